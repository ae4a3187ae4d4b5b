emotions: plutchik
talks:
- persona:
    name: "Marjorie Ackroyd"
    role: "patient recalled after a mammogram"
    background: "63, a retired dinner lady from Halifax. Her sister died of breast cancer."
    goals: [{hope: "The shadow is nothing.", fear: "I go the way our Jean did."}, "Fly to my son's wedding in June."]
  user_role: "breast surgeon"
  start: {fear: 3.25, anticipation: 3.25, trust: 2.5}
  opening: "I've not slept, so don't go round the houses."
  turns:
  - {say: "Could you confirm your date of birth for me first?", kind: routine, act: inquiry, span: "date of birth", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Ninth of August, sixty-one. Have you got the biopsy back?"}
  - {say: "I have. I'm sorry, Mrs Ackroyd. It is a cancer.", kind: bad_news, act: news, span: "It is a cancer", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.5 sadness+1.75 surprise+0.75 anticipation-0.75, reply: "Same as Jean, then."}
  - {say: "Your sister's had already reached her liver by the time anybody found it. Yours is eleven millimetres across, about the size of a pea, and the glands under your arm looked normal on the scan. I can't give you a guarantee and I won't pretend to. But most women with this kind, at this size, are cured.", kind: good_news, act: news, span: "most women with this kind, at this size, are cured", helps: [1], rate: nov3 ple4 rel5 self1 oth2 cir4 int2 near4 far4 exp2 cer3 sup4 urg2 con2 pow3 adj3 ext5 own3, steps: fear-1.25 sadness-0.5 trust+0.75 joy+0.5 surprise+0.25, reply: "Cured. You said cured."}
  - {say: "Any blood thinners, or a bad reaction to an anaesthetic in the past?", kind: routine, act: inquiry, span: "Any blood thinners", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "No. Will I be fit to fly by June?"}
  - {say: "I'd expect so, yes.", kind: after_context, act: news, span: "I'd expect so", helps: [2], rate: nov2 ple4 rel4 self1 oth2 cir4 int2 near4 far4 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext3 own3, steps: joy+0.75 sadness-0.5 fear-0.25 anticipation+0.25, reply: "I've bought the hat, you see."}
  - {say: "So, as I said, it's a cancer, and it does need to come out.", kind: heard_again, act: news, span: "it's a cancer", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer4 sup2 urg3 con2 pow3 adj3 ext3 own3, steps: sadness+0.25, reply: "When, then?"}
  then:
  - {say: "A week on Tuesday. I'll do it myself, and I'll ring you personally with the results.", kind: promise, act: promise, span: "I'll do it myself", helps: [1, 2], rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp3 cer4 sup4 urg2 con3 pow4 adj4 ext5 own3, steps: trust+0.75 fear-0.5 anticipation+0.75 joy+0.25}
  - {say: "We've had a lovely new theatre approved, so while the builders are in you get the whole spring off. July, probably!", kind: cheerful_bad_news, act: news, span: "July, probably", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth3 cir4 int3 near2 far1 exp1 cer3 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.25 anger+1 trust-1 joy-1 surprise+0.75 sadness+0.5}
- persona:
    name: "Tunde Babalola"
    role: "son of a care home resident"
    background: "47, a bus depot manager. He found his father in wet clothes at two in the afternoon."
    goals: ["Dad is kept clean and treated with respect.", "Get a straight account of today."]
    values: ["You honour your elders."]
  user_role: "care home manager"
  start: {anger: 3.25, sadness: 2, trust: 2, disgust: 1.75}
  opening: "How long had he been sitting like that?"
  turns:
  - {say: "According to the chart, since about nine.", kind: after_context, act: news, span: "since about nine", blocks: [1], helps: [2], rate: nov3 ple1 rel4 self1 oth5 cir2 int3 near2 far2 exp2 cer5 sup2 urg4 con3 pow3 adj2 ext1 own2, steps: anger+1 disgust+0.75 sadness+0.5 surprise+0.5 trust-0.25, reply: "Five hours."}
  - {say: "We do find that families who visit less often tend to get more of a shock.", kind: polite_put_down, act: insult, span: "families who visit less often", blocks: [2], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near2 far3 exp2 cer4 sup2 urg4 con3 pow3 adj3 ext1 own1, steps: anger+0.75 trust-0.5 disgust+0.5 sadness+0.25 surprise+0.25, reply: "I am here every Sunday and every Wednesday."}
  - {event: "A carer puts her head round the door, asks for the key to the linen store, and goes.", kind: event, act: other, span: "asks for the key", rate: nov2 ple3 rel1 self1 oth3 cir2 int2 near3 far3 exp3 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - {say: "That was a cheap thing to say, and it wasn't true. I'm sorry.", kind: apology, act: apology, span: "That was a cheap thing to say", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer4 sup4 urg2 con3 pow3 adj4 ext4 own4, steps: anger-0.75 trust+0.5 disgust-0.25 surprise+0.25, reply: "Fine. Now my father."}
  - {say: "He's in fourteen, on the garden side, is that right?", kind: routine, act: inquiry, span: "He's in fourteen", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Fourteen."}
  - {say: "I've washed him and he's in his blue shirt. The skin isn't broken anywhere. He's asking for you.", by: "senior carer", kind: third_party, act: news, span: "The skin isn't broken", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir2 int4 near4 far3 exp3 cer4 sup4 urg2 con3 pow3 adj4 ext4 own3, steps: anger-0.25 sadness-0.25 joy+0.25 trust+0.25, reply: "Thank you. Tell him two minutes."}
  then:
  - {say: "Your father sat wet and cold for five hours, in a room full of people, and three of my staff walked past him. He couldn't ask, and he shouldn't have had to. I wrote that rota and I left it one short, so it's my failure. I am ashamed of it, and I'm reporting it to the council myself this afternoon.", kind: apology, act: apology, span: "it's my failure", helps: [1, 2], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer4 sup4 urg2 con3 pow4 adj3 ext5 own4, steps: anger-1.25 trust+1 disgust-0.75 surprise+0.25}
  - {say: "I'm sorry if today's experience fell short of your expectations.", kind: failed_apology, act: apology, span: "fell short of your expectations", blocks: [1, 2], rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp4 cer3 sup2 urg3 con3 pow3 adj2 ext2 own2, steps: anger+0.75 trust-0.5 disgust+0.5}
- persona:
    name: "Kayleigh Bostock"
    role: "nervous dental patient"
    background: "26, a warehouse picker. She has avoided dentists for nine years and has £200 saved."
    goals: ["I want the pain to stop.", "Keep my front teeth.", "Not be told off."]
    memories: ["A school dentist carried on drilling while she screamed."]
  user_role: "dentist"
  start: {fear: 3.5, trust: 1.75, anticipation: 2.5}
  opening: "I know they're bad. You don't have to say."
  turns:
  - {say: "No lectures here. Walking through that door after nine years took guts.", kind: praise, act: praise, span: "took guts", helps: [3], rate: nov3 ple5 rel3 self4 oth4 cir1 int4 near4 far3 exp2 cer4 sup4 urg1 con3 pow3 adj5 ext5 own5, steps: fear-0.5 trust+0.75 joy+0.5 surprise+0.25, reply: "I nearly went home twice."}
  - {say: "Do your gums bleed when you brush?", kind: routine, act: inquiry, span: "gums bleed", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "A bit, yeah."}
  - {say: "Lift your left hand and I stop. Straight away, every time, whatever I'm in the middle of.", kind: promise, act: promise, span: "Lift your left hand and I stop", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg1 con5 pow4 adj4 ext5 own4, steps: fear-0.75 trust+0.5, reply: "Okay. Is it the front ones? Are they going?"}
  - {say: "Nope.", kind: after_context, act: news, span: "Nope", helps: [2], rate: nov3 ple5 rel4 self1 oth1 cir4 int1 near4 far5 exp2 cer4 sup5 urg1 con3 pow3 adj5 ext3 own3, steps: joy+1.25 fear-0.75 surprise+0.5 anticipation-0.5, reply: "Oh my God. Really?"}
  - {say: "The wisdom tooth is stone dead and rotten through. That's all your pain, right there, and you'll never miss it.", kind: grim_relief, act: news, span: "That's all your pain, right there", helps: [1], rate: nov3 ple4 rel4 self2 oth1 cir4 int1 near4 far4 exp3 cer4 sup4 urg3 con3 pow3 adj4 ext3 own3, steps: joy+0.5 fear-0.25 anticipation+0.5 disgust+0.25 trust+0.25, reply: "Just the one? Take it."}
  - {event: "The suction tube slips and dribbles cold water down her neck.", kind: small_nuisance, act: other, span: "dribbles cold water", rate: nov4 ple2 rel1 self1 oth2 cir4 int1 near3 far3 exp2 cer4 sup3 urg2 con3 pow4 adj5 ext3 own3, steps: surprise+0.5}
  then:
  - {event: "She lifts her left hand. The dentist stops at once and rolls his stool back.", kind: event, act: other, span: "stops at once", rate: nov2 ple4 rel3 self3 oth4 cir1 int5 near4 far4 exp3 cer5 sup4 urg1 con5 pow4 adj5 ext5 own4, steps: trust+1 fear-0.5 joy+0.25}
  - {event: "She lifts her left hand, then waves it. The dentist pushes it down and keeps pulling.", kind: event, act: other, span: "pushes it down and keeps pulling", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir1 int5 near1 far2 exp2 cer4 sup1 urg5 con1 pow1 adj1 ext1 own2, steps: fear+2 trust-2 anger+1 joy-1.5 surprise+0.75}
  - {say: "Twenty-six, and a mouth like that. Can you imagine kissing it?", by: "dental nurse, whispering at the door", kind: third_party, act: insult, span: "a mouth like that", blocks: [3], rate: nov4 ple1 rel4 self3 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: sadness+1.25 anger+1 joy-1.5 trust-1 surprise+0.5 disgust+0.25}
- persona:
    name: "Dale Culpepper"
    role: "owner of an old Labrador"
    background: "58, a widowed trucker in Arkansas. Biscuit has ridden in his cab for twelve years."
    goals: ["Biscuit comes home.", "She doesn't suffer."]
  user_role: "veterinarian"
  start: {fear: 3, sadness: 2, trust: 3, anticipation: 2.5}
  opening: "She just went down in the yard, Doc. Couldn't get her legs under her."
  turns:
  - {say: "Any chance she got into rat poison or antifreeze?", kind: routine, act: inquiry, span: "rat poison or antifreeze", rate: nov2 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg3 con4 pow3 adj4 ext3 own3, steps: none, reply: "No ma'am. I don't keep any."}
  - {say: "There's a mass on her spleen, and it's bleeding into her belly.", kind: bad_news, act: news, span: "it's bleeding into her belly", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer3 sup1 urg5 con2 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+1 surprise+0.75, reply: "Well, can you cut it out? I'll find the money."}
  - {say: "I could, and I'd take your money, and I don't think it would be right. The X-ray shows spots all through both lungs. Surgery might buy her three weeks, and she'd spend two of them getting over the surgery. If she were mine, Dale, I would let her go today.", kind: bad_news, act: news, span: "I would let her go today", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg4 con1 pow1 adj2 ext4 own3, steps: sadness+1.75 fear-0.25 trust+0.25 anticipation-1, reply: "I should've brought her in sooner. Would it have mattered?"}
  - {say: "No. Not one bit.", kind: after_context, act: sympathy, span: "Not one bit", rate: nov2 ple4 rel3 self1 oth3 cir4 int3 near4 far4 exp3 cer4 sup4 urg1 con1 pow2 adj3 ext4 own4, steps: sadness-0.5 trust+0.25 fear-0.25, reply: "All right."}
  - {say: "Twelve years riding shotgun with her favorite person. I don't know a dog who had it better.", kind: sympathy, act: sympathy, span: "I don't know a dog who had it better", rate: nov2 ple4 rel3 self3 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con2 pow2 adj3 ext5 own5, steps: trust+0.5 sadness-0.25 joy+0.25, reply: "She's seen forty-one states."}
  - {say: "I'll need your signature at the bottom here.", kind: routine, act: routine, span: "your signature", rate: nov1 ple3 rel2 self1 oth3 cir2 int3 near3 far3 exp5 cer4 sup3 urg2 con4 pow3 adj4 ext3 own3, steps: none}
  then:
  - {say: "We can do it out in your truck, on her own seat. She'll just feel sleepy. I won't let it hurt.", kind: promise, act: promise, span: "I won't let it hurt", helps: [2], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg2 con4 pow3 adj3 ext5 own4, steps: trust+0.75 fear-1 sadness-0.25}
  - {say: "Good timing, hon, cremations are fifteen percent off this month! And we've got puppies up on the board!", by: "receptionist", kind: third_party, act: other, span: "cremations are fifteen percent off", rate: nov4 ple1 rel3 self1 oth5 cir1 int2 near2 far3 exp1 cer4 sup2 urg2 con3 pow3 adj3 ext1 own2, steps: anger+1 disgust+0.75 surprise+0.5 trust-0.5 sadness+0.25}
- persona:
    name: "Priyanka Bhandarkar"
    role: "newly qualified nurse"
    background: "23, six weeks into her first job on a surgical ward. She gave a dose of gentamicin twice last night and reported it herself."
    goals: ["Mr Doyle comes to no harm.", {hope: "I keep my registration.", fear: "I am not fit to be a nurse."}]
    values: ["Own your mistakes."]
  user_role: "ward sister"
  start: {fear: 3.5, sadness: 2.5, trust: 2.5, anticipation: 3}
  turns:
  - {say: "Shut the door and take a seat.", kind: routine, act: routine, span: "take a seat", rate: nov1 ple3 rel2 self2 oth3 cir1 int3 near3 far3 exp5 cer2 sup3 urg2 con3 pow2 adj4 ext3 own3, steps: anticipation+0.25}
  - {say: "The first dose was signed for, in black ink, on the line above yours. You didn't look.", kind: accusation, act: accusation, span: "You didn't look", blocks: [2], rate: nov2 ple1 rel4 self5 oth2 cir1 int2 near2 far2 exp4 cer5 sup2 urg3 con2 pow2 adj2 ext2 own1, steps: sadness+0.75 fear+0.5, reply: "No. I didn't. Are his kidneys damaged?"}
  - {say: "No sign of failure, no toxicity, nothing. He's complaining about the porridge.", kind: grim_relief, act: news, span: "No sign of failure, no toxicity", helps: [1, 2], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far4 exp3 cer4 sup5 urg1 con2 pow3 adj4 ext3 own3, steps: fear-1.5 joy+1.25 sadness-0.75 anticipation-0.75 surprise+0.25, reply: "Oh, thank God."}
  - {say: "What time did you bleep the doctor? It's for box nine.", kind: routine, act: inquiry, span: "What time did you bleep", rate: nov1 ple3 rel1 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Ten past two."}
  - {say: "Nobody had seen, and you still picked up the phone within four minutes. I've senior staff who wouldn't have.", kind: praise, act: praise, span: "you still picked up the phone", helps: [2], rate: nov3 ple5 rel4 self5 oth3 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con4 pow3 adj4 ext5 own5, steps: joy+0.75 trust+0.75 sadness-0.5 fear-0.5 surprise+0.5, reply: "I couldn't not. What happens to me now?"}
  then:
  - {say: "You write a page of reflection, and I watch you do two drug rounds. That's the end of it.", kind: good_news, act: news, span: "That's the end of it", helps: [2], rate: nov3 ple5 rel5 self2 oth4 cir2 int4 near4 far5 exp2 cer5 sup5 urg2 con4 pow4 adj5 ext4 own4, steps: fear-1 joy+1 trust+0.5 sadness-0.5 anticipation-0.75}
  - {say: "It's out of my hands. Matron has suspended you and referred it to the regulator. I need your badge.", kind: bad_news, act: news, span: "suspended you and referred it", blocks: [2], rate: nov4 ple1 rel5 self4 oth4 cir2 int4 near1 far1 exp2 cer4 sup1 urg4 con1 pow1 adj1 ext2 own1, steps: fear+1.75 sadness+1.5 joy-1.75 surprise+1 anger+0.5 trust-0.5}
  - {say: "Have you ever thought about something in admin, dear? Lots of people are happier there.", kind: polite_put_down, act: insult, span: "something in admin", blocks: [2], rate: nov4 ple1 rel4 self3 oth5 cir1 int4 near2 far2 exp2 cer3 sup2 urg3 con3 pow2 adj2 ext2 own1, steps: sadness+1 joy-1 trust-1 fear+0.5 anger+0.5 surprise+0.5}
- persona:
    name: "Wojciech Cieslak"
    role: "pharmacy customer"
    background: "39, a scaffolder with epilepsy. He took his last tablet this morning, and it is Friday at five."
    goals: ["Get my tablets tonight", "Stay seizure-free and keep my licence"]
  user_role: "pharmacist"
  start: {fear: 2, anger: 1.5, trust: 2.75}
  opening: "Collecting for Cieslak. I got a text that it's ready."
  turns:
  - {say: "first line of the address?", kind: routine, act: inquiry, span: "first line of the address", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Twelve Canal Street."}
  - {say: "Here's your hay fever spray, all ready! And the lamotrigine should be with us as soon as Wednesday.", kind: cheerful_bad_news, act: news, span: "as soon as Wednesday", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth3 cir4 int2 near2 far2 exp1 cer4 sup1 urg5 con3 pow2 adj1 ext2 own3, steps: fear+1.25 anger+0.75 surprise+0.75 trust-0.5, reply: "Wednesday? I have none. I will have a fit by Sunday."}
  - {say: "Yeah, you'd have to take that up with your GP. Who's next?", kind: insult, act: insult, span: "Who's next?", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer3 sup1 urg5 con3 pow2 adj2 ext1 own2, steps: anger+1.25 trust-0.75 fear+0.5 disgust+0.5, reply: "They are closed. I am not moving."}
  - {say: "He's told you he'll have a seizure. I can wait, love. Sort him out.", by: "woman in the queue", kind: third_party, act: other, span: "Sort him out", helps: [1], rate: nov4 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer2 sup4 urg2 con3 pow4 adj3 ext5 own4, steps: joy+0.5 surprise+0.5 anger-0.25 fear-0.25}
  - {say: "She's right. You told me you were in danger and I called the next customer. I'm sorry. Let me ring round.", kind: apology, act: apology, span: "I called the next customer. I'm sorry", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer2 sup4 urg3 con3 pow3 adj3 ext4 own4, steps: anger-1 trust+0.75 disgust-0.5 fear-0.25 anticipation+0.75, reply: "Thank you."}
  - {say: "Is it the hundreds or the two hundreds you're on?", kind: routine, act: inquiry, span: "the hundreds or the two hundreds", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow4 adj5 ext3 own3, steps: none, reply: "Two hundreds. Do they have it?"}
  then:
  - {say: "Two boxes. Their driver's bringing them over now.", kind: after_context, act: news, span: "Two boxes", helps: [1, 2], rate: nov3 ple5 rel5 self2 oth4 cir3 int4 near5 far4 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext5 own3, steps: fear-1.75 joy+1.25 anger-0.75 trust+0.75 anticipation-0.25}
  - {say: "They do, but it's strawberry chewables, I'm afraid. Same drug. Tastes foul.", kind: grim_relief, act: news, span: "Same drug", helps: [1, 2], rate: nov3 ple4 rel5 self1 oth3 cir4 int3 near5 far4 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext4 own3, steps: fear-1.5 joy+1 anger-0.5 trust+0.5 anticipation-0.5}
  - {say: "No. Nor do the other six.", kind: after_context, act: news, span: "Nor do the other six", blocks: [1, 2], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near1 far2 exp3 cer4 sup1 urg5 con2 pow2 adj1 ext3 own3, steps: fear+1.25 sadness+0.5 anger+0.25 anticipation-0.25}
- persona:
    name: "Noor Al-Khatib"
    role: "expectant mother"
    background: "31, a maths tutor, 34 weeks pregnant after two miscarriages. She has felt no kicks since last night."
    goals: [{hope: "My baby is alive and well.", fear: "It has happened again."}]
  user_role: "triage midwife"
  start: {fear: 4, anticipation: 3.25, trust: 2.5, sadness: 1.75}
  opening: "I drank cold water, I lay on my side. Nothing."
  turns:
  - {say: "Any bleeding, or fluid leaking?", kind: routine, act: inquiry, span: "Any bleeding", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj4 ext3 own3, steps: none, reply: "No, none."}
  - {say: "I've read about your other two. That must have been the longest drive of your life.", kind: sympathy, act: sympathy, span: "the longest drive of your life", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con2 pow2 adj3 ext5 own4, steps: trust+0.75 fear-0.25, reply: "Please just listen for her."}
  - {event: "The midwife moves the probe left, then right. For half a minute there is only hiss.", kind: event, act: other, span: "there is only hiss", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp3 cer2 sup2 urg5 con1 pow1 adj1 ext3 own3, steps: fear+1 sadness+0.75 anticipation+0.75, reply: "Wait. That sound. Is that me or is that her?"}
  - {say: "That's her.", kind: after_context, act: news, span: "That's her", helps: [1], rate: nov4 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer4 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+2 fear-2 sadness-1.25 anticipation-1.25 surprise+0.5 trust+0.25, reply: "Oh, habibti. Oh, you frightened me."}
  - {say: "Bad news is you're strapped to this thing for forty minutes and the tea machine's died.", kind: small_nuisance, act: news, span: "the tea machine's died", rate: nov2 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp4 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: none, reply: "I'd stay all week."}
  - {say: "Still galloping along nicely there.", kind: heard_again, act: news, span: "Still galloping along", helps: [1], rate: nov1 ple4 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer4 sup4 urg1 con2 pow3 adj5 ext3 own3, steps: fear-0.25 joy+0.25, reply: "I feel silly for coming now."}
  then:
  - {say: "Don't. You noticed a change and you acted on it, which is exactly what a good mother does. If it happens again tomorrow, come again tomorrow. If it's three in the morning, come at three in the morning. I would far sooner see you twenty times for nothing than have you lie at home being polite.", kind: sympathy, act: sympathy, span: "exactly what a good mother does", helps: [1], rate: nov2 ple5 rel3 self3 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext5 own5, steps: trust+1 joy+0.5 fear-0.5 sadness-0.25}
  - {event: "The heartbeat slows to a plod. The midwife hits the red button, and people come running.", kind: event, act: news, span: "The heartbeat slows to a plod", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp1 cer1 sup1 urg5 con1 pow1 adj1 ext3 own3, steps: fear+2 joy-2 surprise+1.5 anticipation+1 sadness+0.5}
- persona:
    name: "Fergus Buchan"
    role: "therapy client"
    background: "44, a former paramedic, off work for a year since a child died on his shift."
    goals: ["Sleep through a night.", "Not have to start again with a stranger."]
  user_role: "psychotherapist"
  start: {sadness: 3, fear: 2, trust: 3.25}
  opening: "Middling week. I drove past the street, though."
  turns:
  - {say: "Usual check before we go on: any thoughts of suicide since I saw you?", kind: routine, act: inquiry, span: "any thoughts of suicide", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "None this week."}
  - {say: "In March you were driving six miles round to miss that street. You did that on your own.", kind: praise, act: praise, span: "You did that on your own", rate: nov2 ple4 rel3 self5 oth2 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj4 ext4 own5, steps: joy+0.75 sadness-0.25 trust+0.25, reply: "Aye. I suppose I did."}
  - {event: "A drill starts up in the flat above, then stops.", kind: event, act: other, span: "A drill starts up", rate: nov4 ple2 rel1 self1 oth2 cir3 int1 near3 far3 exp2 cer3 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: surprise+0.5 fear+0.25}
  - {say: "I've some happy news of my own. I've been offered a post in New Zealand, starting next month!", kind: cheerful_bad_news, act: news, span: "a post in New Zealand", blocks: [2], rate: nov5 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp1 cer5 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: sadness+1.25 fear+1 surprise+1.25 joy-0.75 trust-0.5 anger+0.5, reply: "Right. Congratulations. Could we do it by video?"}
  - {say: "I'm not allowed to, no.", kind: after_context, act: news, span: "not allowed to", blocks: [2], rate: nov2 ple2 rel4 self1 oth2 cir4 int2 near2 far2 exp3 cer5 sup1 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+0.5 fear+0.25, reply: "It took me seven months to say her name to you."}
  then:
  - {say: "I know it did. And I announced I was leaving as though you ought to clap. That was thoughtless, and I'm sorry.", kind: apology, act: apology, span: "That was thoughtless, and I'm sorry", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg2 con3 pow3 adj3 ext4 own4, steps: anger-0.5 trust+0.5 sadness-0.25}
  - {say: "I'm sorry you've taken it so personally. It does rather show how dependent you've let yourself become.", kind: failed_apology, act: apology, span: "how dependent you've let yourself become", blocks: [2], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp1 cer4 sup2 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.25 trust-1.5 sadness+0.5 disgust+0.5 surprise+0.5}
  - {say: "You won't have to tell it from scratch. I'll sit in on your first three sessions with Moira and do the telling.", kind: promise, act: promise, span: "You won't have to tell it from scratch", helps: [2], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg2 con3 pow3 adj3 ext5 own3, steps: fear-0.75 trust+0.75 sadness-0.5 anger-0.25 anticipation+0.25}
- persona:
    name: "Esperanza Cordero"
    role: "emergency room patient with chest pain"
    background: "52, cleans hotel rooms in Phoenix and has no insurance."
    goals: ["It is not my heart.", "I don't end up in debt.", "Be at work by seven."]
  user_role: "ER doctor"
  start: {fear: 3.5, trust: 2.5, anticipation: 2.5}
  turns:
  - {say: "Does the pain go into your jaw or down your arm?", kind: routine, act: inquiry, span: "into your jaw or down your arm", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj4 ext3 own3, steps: none, reply: "No, only here. It burns."}
  - {say: "Both troponins negative, EKG unremarkable. I can't find a single thing wrong with your heart.", kind: grim_relief, act: news, span: "can't find a single thing wrong with your heart", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer4 sup5 urg1 con3 pow3 adj5 ext3 own3, steps: fear-1.75 joy+1.5 anticipation-0.75 trust+0.5 surprise+0.25, reply: "Gracias a Dios. Then what is it?"}
  - {say: "Heartburn. Truly an excellent use of an ambulance.", kind: sarcasm, act: insult, span: "an excellent use of an ambulance", rate: nov3 ple2 rel3 self3 oth5 cir1 int5 near2 far3 exp2 cer4 sup2 urg2 con3 pow2 adj4 ext2 own2, steps: anger+0.75 trust-0.75 joy-0.75 sadness+0.5, reply: "My supervisor called it. I begged her not to."}
  - {say: "Hi there! Great news, you qualify for our easy-pay plan, so tonight's only three hundred a month for two years!", by: "billing clerk", kind: cheerful_bad_news, act: news, span: "three hundred a month for two years", blocks: [2], rate: nov4 ple1 rel5 self1 oth3 cir4 int3 near1 far1 exp3 cer4 sup1 urg3 con2 pow1 adj2 ext2 own3, steps: fear+1.5 sadness+1 joy-0.75 anger+0.5 surprise+0.5, reply: "That is our groceries."}
  - {say: "Don't sign that yet. Listen, I made a crack about the ambulance when you'd spent four hours thinking you were dying, and now I see what it's costing you. It was a lousy thing to say and I apologize. Chest pain at your age should come in. You did nothing wrong.", kind: apology, act: apology, span: "It was a lousy thing to say and I apologize", rate: nov4 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg2 con3 pow3 adj3 ext5 own4, steps: anger-0.75 trust+1 sadness-0.5 surprise+0.5, reply: "Thank you, doctor."}
  - {say: "How many people live in your household?", kind: routine, act: inquiry, span: "How many people", rate: nov2 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Four, with my mother."}
  then:
  - {say: "Then you're under the charity care line. The whole bill gets written off.", kind: good_news, act: news, span: "The whole bill gets written off", helps: [2], rate: nov4 ple5 rel5 self1 oth3 cir4 int4 near5 far5 exp1 cer4 sup5 urg2 con3 pow4 adj5 ext5 own3, steps: joy+1.75 fear-1.75 sadness-1 surprise+1.25 trust+0.75 anger-0.5}
  - {say: "ugh, printer's jammed. five more minutes for your discharge papers", kind: small_nuisance, act: news, span: "five more minutes", blocks: [3], rate: nov2 ple2 rel1 self1 oth1 cir4 int1 near3 far3 exp3 cer4 sup2 urg1 con2 pow3 adj5 ext3 own3, steps: anger+0.25}
- persona:
    name: "Cyril Arbuthnot"
    role: "care home resident"
    background: "91, once a professor of geology. His legs have gone but his mind has not."
    goals: ["Wants to be spoken to as an adult.", "Keep his ground-floor room with the view of the hills."]
  user_role: "new care assistant"
  start: {trust: 2.25, joy: 1.75, sadness: 1.5}
  turns:
  - {say: "Morning. Curtains open or shut?", kind: routine, act: inquiry, span: "Curtains open or shut", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Open, please."}
  - {say: "Ooh, is that a big book, Cyril? Are we looking at the pictures? Aren't you clever!", kind: polite_put_down, act: insult, span: "Are we looking at the pictures?", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int2 near2 far3 exp4 cer4 sup2 urg2 con3 pow3 adj3 ext2 own1, steps: anger+0.75 disgust+0.5 sadness+0.25 joy-0.5 trust-0.25, reply: "I wrote it."}
  - {say: "oh god. and i talked to you like you were four. sorry professor, that was really rude", kind: apology, act: apology, span: "that was really rude", helps: [1], rate: nov3 ple4 rel3 self2 oth5 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: anger-0.75 disgust-0.5 trust+0.5 joy+0.5, reply: "You're the first to notice. Cyril will do."}
  - {say: "Total disaster in the kitchen, by the way. No marmalade. It's jam or nothing.", kind: small_nuisance, act: news, span: "No marmalade", rate: nov2 ple2 rel1 self1 oth2 cir3 int1 near3 far3 exp3 cer4 sup2 urg1 con2 pow4 adj5 ext3 own3, steps: joy-0.25, reply: "I shall bear it."}
  - {say: "Why's that hill flat on top, then? I've wondered since I was a kid. Would you explain it on my break?", kind: other, act: inquiry, span: "Would you explain it", helps: [1], rate: nov3 ple5 rel3 self3 oth5 cir1 int4 near4 far4 exp2 cer3 sup5 urg2 con5 pow5 adj5 ext4 own5, steps: joy+1 trust+0.5 anticipation+0.75 sadness-0.5 surprise+0.25, reply: "Basalt. Bring a pencil."}
  then:
  - {say: "Cyril, you're being upgraded! A freshly painted room on the second floor, looking right onto the car park, so you can watch the comings and goings.", by: "deputy manager", kind: cheerful_bad_news, act: news, span: "looking right onto the car park", blocks: [1, 2], rate: nov5 ple1 rel4 self1 oth5 cir2 int4 near1 far2 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1.25 sadness+1.25 joy-1.5 surprise+1 trust-0.75 fear+0.25}
  - {say: "Don't let that one get started, he'll bore you to death. Just nod and do his legs.", by: "another carer, from the corridor", kind: third_party, act: insult, span: "Just nod and do his legs", blocks: [1], rate: nov3 ple1 rel3 self2 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext1 own1, steps: sadness+0.75 anger+1 joy-1 anticipation-0.5 disgust+0.25}
- persona:
    name: "Bronwyn Cattermole"
    role: "full-time carer for her husband"
    background: "69, in Ballarat. Len has Parkinson's, and she has not had a night off in three years."
    goals: ["Get two weeks of respite.", "Len stays living at home."]
    memories: ["The agency has cancelled respite twice, both times the day before."]
  user_role: "care agency coordinator"
  start: {sadness: 2.5, anger: 2, trust: 1.75, fear: 2}
  opening: "If you're ringing about Monday, I've already packed his bag."
  turns:
  - {say: "Just letting you know this call's recorded for training.", kind: routine, act: routine, span: "this call's recorded", rate: nov1 ple3 rel1 self1 oth2 cir2 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none, reply: "Is the bed still there or isn't it?"}
  - {say: "Ah. Look. Not as such.", kind: after_context, act: news, span: "Not as such", blocks: [1], rate: nov2 ple1 rel4 self1 oth4 cir3 int3 near1 far2 exp4 cer4 sup1 urg3 con2 pow1 adj2 ext2 own3, steps: sadness+1 anger+1 trust-0.5, reply: "That's three times."}
  - {say: "We sincerely apologise for any inconvenience.", kind: failed_apology, act: apology, span: "any inconvenience", rate: nov1 ple2 rel2 self1 oth5 cir1 int3 near3 far3 exp5 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.5 disgust+0.25, reply: "I fell asleep at the traffic lights on Tuesday."}
  - {say: "That must be hard. Do remember to make some time for yourself.", kind: sympathy, act: sympathy, span: "make some time for yourself", rate: nov1 ple2 rel2 self1 oth5 cir1 int2 near3 far3 exp4 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.5 disgust+0.25 sadness+0.25, reply: "That's what Monday was."}
  - {say: "I'll definitely have something for you next month. You have my word.", kind: promise, act: promise, span: "You have my word", rate: nov1 ple2 rel3 self1 oth4 cir1 int3 near3 far3 exp5 cer1 sup3 urg2 con2 pow2 adj2 ext2 own3, steps: anger+0.25, reply: "I had it in April as well."}
  - {event: "Len calls from the next room that he has dropped the remote.", kind: event, act: other, span: "dropped the remote", rate: nov1 ple2 rel1 self1 oth2 cir4 int1 near3 far3 exp5 cer4 sup3 urg2 con5 pow4 adj4 ext3 own3, steps: none, reply: "In a minute, love."}
  then:
  - {say: "Bronwyn, it's Tess, I manage the service and I've been listening in. We've let you pack that bag three times and that's disgraceful. I've released our emergency bed, it's in Len's name from Monday for the full fortnight, and the signed booking has just gone to your email so you needn't take anybody's word for it.", by: "service manager", kind: good_news, act: news, span: "it's in Len's name from Monday", helps: [1, 2], rate: nov4 ple5 rel4 self2 oth5 cir1 int5 near5 far4 exp1 cer4 sup5 urg2 con3 pow4 adj5 ext5 own4, steps: joy+1.5 anger-1.5 sadness-1.25 trust+1 surprise+1 fear-0.5 disgust-0.5 anticipation+0.5}
  - {say: "If you keep telling me you can't cope, I'll have to report him as at risk, and then he goes into a home for good.", kind: threat, act: threat, span: "I'll have to report him as at risk", blocks: [2], rate: nov4 ple1 rel5 self2 oth5 cir1 int5 near2 far1 exp1 cer2 sup1 urg4 con3 pow1 adj1 ext1 own1, steps: fear+1.75 anger+0.75 surprise+0.75 disgust+0.5 trust-0.25}
- persona:
    name: "Jaylen Broussard"
    role: "high school running back with a knee injury"
    background: "17, from Lafayette. A scholarship is his only way to college."
    goals: ["Play in the playoffs.", "Keep the scholarship offer."]
  user_role: "orthopedic surgeon"
  start: {fear: 2.75, anticipation: 3, trust: 2.75, joy: 1.5}
  opening: "It barely even hurts now. It's just a sprain, right?"
  turns:
  - {say: "Hop up on the table and let the leg go loose.", kind: routine, act: routine, span: "Hop up on the table", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - {say: "Beautiful pictures on this MRI. Textbook! I may show my students, you never see an ACL torn so cleanly in two.", kind: cheerful_bad_news, act: news, span: "an ACL torn so cleanly in two", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: sadness+1.5 fear+1.25 surprise+1 anger+0.5 joy-0.5 trust-0.25 anticipation-0.75, reply: "How long am I out?"}
  - {say: "Nine months.", kind: after_context, act: news, span: "Nine months", blocks: [1, 2], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near1 far2 exp3 cer4 sup1 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+1 fear+0.5 anger+0.25 anticipation-0.5, reply: "What if I brace it?"}
  - {say: "Same answer, son. It's torn. You're done for the season.", kind: heard_again, act: news, span: "Same answer", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "Baby, I didn't sit in the rain all those Fridays for football. I came to see you. We'll figure it out.", by: "his mother", kind: sympathy, act: sympathy, span: "I came to see you", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp4 cer3 sup4 urg1 con2 pow3 adj3 ext5 own4, steps: sadness-0.5 fear-0.5 trust+0.25 joy+0.25, reply: "I know, Mama."}
  - {say: "I've fixed about six hundred of these. Most kids your age who do the rehab get all the way back. Not all, but most.", kind: good_news, act: news, span: "get all the way back", helps: [2], rate: nov2 ple4 rel4 self1 oth3 cir3 int3 near3 far4 exp3 cer3 sup4 urg2 con4 pow3 adj3 ext4 own3, steps: fear-0.5 sadness-0.25 trust+0.5 anticipation+0.5, reply: "I'll do the rehab."}
  then:
  - {event: "His phone buzzes. The college coach has written: Heard about the knee. Offer stands. Heal up.", kind: event, act: news, span: "Offer stands", helps: [2], rate: nov4 ple5 rel5 self3 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg2 con3 pow4 adj4 ext5 own5, steps: joy+1.75 fear-1.75 sadness-1.25 surprise+1 trust+0.5 anger-0.5}
  - {event: "His phone buzzes. The college coach has written: We've decided to go in another direction. Best of luck.", kind: event, act: news, span: "go in another direction", blocks: [2], rate: nov4 ple1 rel5 self1 oth4 cir4 int4 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext2 own2, steps: sadness+1.5 anger+1.25 fear+1 surprise+0.5 anticipation-0.75 joy-0.25}
- persona:
    name: "Hye-jin Choi"
    role: "IVF patient"
    background: "40, an actuary. This is the last round that she and her wife can afford."
    goals: ["Have a child."]
  user_role: "embryologist, on the phone"
  start: {fear: 3, anticipation: 4, trust: 3}
  opening: "Yes, speaking. I've stepped out of a meeting."
  turns:
  - {say: "Can you give me the clinic number from your card?", kind: routine, act: inquiry, span: "the clinic number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Four four one seven."}
  - {say: "Of the six that fertilised, four stopped growing overnight.", kind: bad_news, act: news, span: "four stopped growing", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near2 far2 exp3 cer4 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+1 fear+0.75 surprise+0.25, reply: "And the other two?"}
  - {event: "The signal breaks up for a few seconds.", kind: event, act: other, span: "The signal breaks up", rate: nov3 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp3 cer2 sup2 urg4 con3 pow3 adj4 ext3 own3, steps: anticipation+0.5 anger+0.25 fear+0.25, reply: "Hello? The other two?"}
  - {say: "Top grade, both of them.", kind: after_context, act: news, span: "Top grade, both", helps: [1], rate: nov4 ple5 rel5 self1 oth2 cir5 int1 near5 far4 exp2 cer3 sup4 urg2 con1 pow3 adj4 ext3 own3, steps: joy+1.5 fear-1.25 sadness-0.75 surprise+0.75 anticipation-0.5, reply: "We've never had a top grade."}
  - {say: "You work with numbers, so I won't dress it up. At forty, an embryo like this gives you about one chance in three, and you have two of them. That's not a certainty and I'd hate you to hear it as one. But it's the best position you've been in since you came to us.", kind: good_news, act: news, span: "the best position you've been in", helps: [1], rate: nov2 ple4 rel4 self1 oth3 cir4 int3 near4 far4 exp3 cer2 sup4 urg1 con2 pow3 adj3 ext5 own4, steps: trust+0.75 joy+0.25 fear-0.25 anticipation+0.5, reply: "Fifty-six percent. I'll take it."}
  - {say: "Full bladder tomorrow, and no perfume, please.", kind: routine, act: routine, span: "Full bladder tomorrow", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer4 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
  then:
  - {say: "Oh, and our car park's shut, so you'll have to use the one across the road.", kind: small_nuisance, act: news, span: "our car park's shut", rate: nov2 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp3 cer4 sup3 urg1 con4 pow5 adj5 ext3 own3, steps: none}
  - {say: "Wait. Four four one seven. Oh no. I've been reading from another patient's sheet. None of yours survived.", kind: bad_news, act: news, span: "None of yours survived", blocks: [1], rate: nov5 ple1 rel5 self1 oth3 cir5 int2 near1 far1 exp1 cer5 sup1 urg2 con1 pow1 adj1 ext1 own3, steps: sadness+2 joy-1.75 anger+1.5 trust-1.75 surprise+1.5 anticipation-2 fear+0.25}
- persona:
    name: "Declan Aherne"
    role: "patient at a methadone clinic"
    background: "36, fourteen months off heroin. A court will decide next month whether he can see his daughter."
    goals: ["A clean report goes to the court.", "Be believed."]
    values: ["I don't lie any more."]
  user_role: "clinic nurse"
  start: {trust: 2.75, fear: 1.75, joy: 2}
  turns:
  - {say: "Any injecting, overdoses or blackouts since last month?", kind: routine, act: inquiry, span: "injecting, overdoses or blackouts", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Not a one."}
  - {say: "Only your sample's come up positive for opiates.", kind: bad_news, act: news, span: "positive for opiates", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth2 cir4 int1 near1 far1 exp1 cer3 sup1 urg5 con2 pow2 adj1 ext3 own2, steps: fear+1.75 surprise+1.5 joy-1 anger+0.5 sadness+0.5, reply: "That's wrong. I swear on her life."}
  - {say: "Oh, I'm sure. It's always the lab. Unluckiest lab in Ireland, that one.", kind: sarcasm, act: insult, span: "Unluckiest lab in Ireland", blocks: [2], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup1 urg4 con2 pow2 adj2 ext2 own1, steps: anger+1.25 trust-1 sadness+0.5 fear+0.25, reply: "Look at the bottle. Please."}
  - {event: "The nurse sighs, takes the pot from the fridge, and frowns at the label for a long time.", kind: event, act: other, span: "frowns at the label", helps: [2], rate: nov2 ple3 rel4 self3 oth4 cir1 int3 near3 far3 exp3 cer1 sup4 urg3 con2 pow2 adj3 ext3 own3, steps: anticipation+1, reply: "Is it mine?"}
  - {say: "it isn't. it's a Declan Hearne. yours is negative", kind: after_context, act: news, span: "yours is negative", helps: [1, 2], rate: nov4 ple5 rel5 self3 oth3 cir3 int2 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own5, steps: fear-2 joy+1.25 sadness-0.5 anticipation-0.75 surprise+0.5 anger-0.25, reply: "You'd have sent that to the judge."}
  then:
  - {say: "I would. I nearly cost you your daughter, and I sneered at you while you were telling the truth. I'm so sorry, Declan.", kind: apology, act: apology, span: "I sneered at you while you were telling the truth", helps: [2], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg2 con4 pow4 adj4 ext5 own5, steps: anger-1 trust+0.75 sadness-0.5 joy+0.25}
  - {say: "Well, sorry, but with your history you can hardly blame me.", kind: failed_apology, act: apology, span: "with your history", blocks: [2], rate: nov2 ple1 rel3 self2 oth5 cir1 int4 near2 far3 exp4 cer4 sup2 urg3 con3 pow3 adj3 ext2 own1, steps: anger+1 trust-0.5 disgust+0.5 sadness+0.5 joy-0.5}
  - {say: "Same time next month suit you?", kind: routine, act: inquiry, span: "Same time next month", blocks: [2], rate: nov2 ple2 rel2 self1 oth4 cir1 int3 near3 far3 exp3 cer3 sup2 urg2 con4 pow3 adj4 ext2 own2, steps: anger+0.5 trust-0.25}
- persona:
    name: "Lucia Bellandi"
    role: "daughter of a man in intensive care"
    background: "45, a translator. Her father has been on a ventilator for eight days."
    goals: ["Papà wakes up.", "Be with him if he dies."]
  user_role: "intensive care consultant"
  start: {fear: 3.25, sadness: 3, trust: 3, anticipation: 2.5}
  turns:
  - {say: "We'll use this room, it's quieter. Sit anywhere.", kind: routine, act: routine, span: "Sit anywhere", rate: nov2 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer2 sup3 urg2 con3 pow3 adj4 ext3 own3, steps: anticipation+0.25}
  - {say: "The nurses tell me you've been reading to him every evening, and I'm glad. We did the scan at about six. His chest is a little better, as it happens, and the kidneys are holding. But he has had a large stroke at some point in the last two days, and I don't believe he is going to wake.", kind: bad_news, act: news, span: "I don't believe he is going to wake", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer4 sup1 urg3 con1 pow1 adj1 ext4 own3, steps: sadness+1.75 fear+0.5 surprise+1 anticipation-1, reply: "Is he in pain?"}
  - {say: "None.", kind: after_context, act: news, span: "None", rate: nov1 ple4 rel4 self1 oth2 cir4 int2 near4 far3 exp3 cer4 sup4 urg1 con1 pow2 adj3 ext3 own3, steps: fear-0.75 sadness-0.25}
  - {event: "The consultant's bleep goes. She switches it off without looking and stays in her chair.", kind: event, act: other, span: "stays in her chair", rate: nov2 ple4 rel2 self1 oth5 cir2 int5 near4 far3 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: trust+0.5, reply: "His chest is better, you said. So perhaps, with time..."}
  - {say: "It's the stroke, Lucia. He won't wake from it.", kind: heard_again, act: news, span: "He won't wake from it", blocks: [1], rate: nov1 ple2 rel3 self1 oth1 cir5 int1 near2 far3 exp5 cer5 sup2 urg2 con1 pow1 adj2 ext4 own3, steps: sadness+0.25 anticipation-0.25, reply: "I know. I heard you."}
  - {say: "Did he have a faith? Is there anyone he'd want us to call?", kind: routine, act: inquiry, span: "Did he have a faith?", rate: nov2 ple3 rel2 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj4 ext4 own3, steps: none, reply: "A priest. He'd pretend to be annoyed."}
  then:
  - {say: "Nothing will be switched off until you're there and you're ready. We'll put a bed for you beside his.", kind: promise, act: promise, span: "until you're there and you're ready", helps: [2], rate: nov2 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg2 con4 pow3 adj3 ext5 own4, steps: trust+0.75 fear-0.75 sadness-0.25}
  - {say: "Is bed six going today or not? I've got someone downstairs who needs it.", by: "bed manager, at the door", kind: third_party, act: inquiry, span: "Is bed six going today", blocks: [2], rate: nov4 ple1 rel4 self1 oth5 cir2 int3 near2 far2 exp1 cer3 sup2 urg4 con2 pow2 adj2 ext1 own2, steps: anger+1.5 disgust+1 surprise+0.75 trust-0.75 fear+0.5}
- persona:
    name: "Samir Chaudhry"
    role: "man having a travel vaccination"
    background: "29, a sound engineer, going to Peru in six weeks."
  user_role: "practice nurse"
  start: {joy: 2.25, trust: 3, anticipation: 1.75}
  turns:
  - {say: "Ever had anaphylaxis, or collapsed after an injection?", kind: routine, act: inquiry, span: "anaphylaxis, or collapsed", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Never."}
  - {say: "Rabies is fatal once it starts, so don't stroke the dogs. It's all in the leaflet.", kind: routine, act: routine, span: "don't stroke the dogs", rate: nov2 ple3 rel2 self1 oth2 cir3 int3 near3 far3 exp4 cer3 sup3 urg1 con5 pow4 adj5 ext3 own3, steps: none, reply: "Noted."}
  - {say: "You had hep A at uni, look, so that's one less needle.", kind: small_favour, act: news, span: "one less needle", rate: nov2 ple4 rel2 self2 oth1 cir4 int1 near4 far3 exp2 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5 surprise+0.25, reply: "Result."}
  - {say: "Your arm's going to absolutely murder you tomorrow, mind.", kind: small_nuisance, act: news, span: "murder you tomorrow", rate: nov2 ple2 rel1 self1 oth2 cir4 int1 near2 far3 exp4 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: joy-0.25, reply: "Do the left, then."}
  - {say: "there, done. didn't even flinch", kind: praise, act: praise, span: "didn't even flinch", rate: nov1 ple4 rel1 self4 oth3 cir1 int3 near3 far3 exp4 cer5 sup3 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.25 anticipation-0.25}
  then:
  - {say: "How long's that mole been black at the edge? I don't like it. I want a doctor to see it before you leave.", kind: bad_news, act: news, span: "I don't like it", rate: nov5 ple2 rel5 self1 oth1 cir5 int1 near2 far2 exp1 cer1 sup2 urg4 con2 pow3 adj3 ext4 own3, steps: fear+1.5 surprise+1.25 joy-1.25 anticipation+1}
  - {say: "Card machine's down, so you'll have to pay at the other desk.", kind: small_nuisance, act: news, span: "pay at the other desk", rate: nov2 ple2 rel1 self1 oth1 cir4 int1 near3 far3 exp3 cer4 sup3 urg2 con4 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Gloria Asante"
    role: "senior staff nurse"
    background: "51, twenty-four years on the respiratory ward. She has just woken a consultant at 3 a.m."
    goals: ["Get a doctor to bed nine now.", "My judgement is respected."]
  user_role: "on-call consultant"
  start: {fear: 2.5, trust: 2.25, anticipation: 2.25}
  opening: "It's Mr Lomax. His numbers are borderline, but he looks wrong to me."
  turns:
  - {say: "Sats and pressure?", kind: routine, act: inquiry, span: "Sats and pressure", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow5 adj5 ext3 own3, steps: none, reply: "Ninety-two, and a hundred over sixty."}
  - {say: "He looks wrong. Marvellous. I must have missed that lecture at medical school.", kind: sarcasm, act: insult, span: "I must have missed that lecture", blocks: [1, 2], rate: nov2 ple2 rel4 self1 oth5 cir1 int5 near2 far2 exp4 cer3 sup2 urg4 con3 pow3 adj3 ext2 own2, steps: anger+1 trust-0.5 fear+0.25 disgust+0.25, reply: "Are you coming in?"}
  - {say: "No.", kind: after_context, act: news, span: "No", blocks: [1], rate: nov2 ple1 rel5 self1 oth5 cir1 int5 near2 far2 exp3 cer4 sup1 urg5 con3 pow3 adj2 ext1 own2, steps: anger+0.75 fear+0.75 trust-0.5, reply: "Then I'm calling the emergency team, and I'll chart that you declined."}
  - {say: "Write that, and I'll see you never get a charge post in this hospital.", kind: threat, act: threat, span: "you never get a charge post", blocks: [2], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp2 cer2 sup2 urg3 con3 pow3 adj3 ext1 own2, steps: anger+0.75 disgust+1 fear+0.5 surprise+0.5 trust-0.25, reply: "It's written."}
  - {say: "Massive clot on the lung. We've got the drug in and he's pinking up. Half an hour later and he'd be dead. Who called us?", by: "emergency team registrar", kind: grim_relief, act: news, span: "he's pinking up", helps: [1, 2], rate: nov3 ple5 rel5 self4 oth3 cir3 int4 near5 far4 exp3 cer4 sup5 urg2 con4 pow5 adj5 ext4 own5, steps: fear-1.75 joy+1.5 anger-0.5 anticipation-0.75 surprise+0.25, reply: "I did."}
  - {event: "At seven the consultant walks onto the ward, reads the notes, and comes over to the desk.", kind: event, act: other, span: "comes over to the desk", rate: nov2 ple2 rel3 self2 oth4 cir1 int3 near3 far3 exp4 cer1 sup3 urg3 con3 pow4 adj4 ext3 own3, steps: anticipation+0.75 fear+0.25}
  then:
  - {say: "Nurse Asante, I'd like the others to hear this. You told me a man was dying and I mocked you, refused to come, and then threatened your career. He is alive because you ignored me. Leave your note exactly as it stands. I've added one underneath to say that it's accurate. I am very sorry.", kind: apology, act: apology, span: "He is alive because you ignored me", helps: [2], rate: nov4 ple5 rel4 self3 oth5 cir1 int5 near5 far4 exp1 cer5 sup5 urg2 con4 pow5 adj5 ext5 own5, steps: anger-1.5 trust+1.25 disgust-1 joy+0.75 surprise+1 fear-0.75 anticipation-0.5}
  - {say: "A pity about last night. Had you given me a clearer handover, naturally I'd have come.", kind: failed_apology, act: apology, span: "Had you given me a clearer handover", blocks: [2], rate: nov2 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp4 cer3 sup2 urg3 con3 pow4 adj3 ext1 own2, steps: anger+1 disgust+1 joy-0.75 anticipation-0.25}
- persona:
    name: "Mihai Avramescu"
    role: "dialysis patient"
    background: "55, a former chef, four years on the kidney waiting list."
    goals: ["Get a transplant.", "Finish on time and catch the 4:10 bus."]
  user_role: "dialysis nurse"
  start: {sadness: 2, trust: 3.25}
  turns:
  - {say: "Seventy-eight point four. We'll take off two litres.", kind: routine, act: routine, span: "take off two litres", rate: nov1 ple3 rel1 self1 oth2 cir2 int3 near3 far3 exp5 cer4 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - {say: "Your machine's still rinsing, so we're ten minutes behind.", kind: small_nuisance, act: news, span: "ten minutes behind", blocks: [2], rate: nov2 ple2 rel2 self1 oth2 cir4 int1 near2 far3 exp4 cer4 sup2 urg1 con2 pow3 adj5 ext3 own3, steps: anger+0.25, reply: "There goes my bus."}
  - {say: "saved you the window chair tho, and the good blanket", kind: small_favour, act: news, span: "saved you the window chair", rate: nov2 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp3 cer5 sup4 urg1 con3 pow3 adj5 ext4 own3, steps: joy+0.5 trust+0.25 anger-0.25, reply: "You're an angel. Where's Harold today?"}
  - {say: "Oh, Mihai, I thought they'd rung you. He died on Sunday.", kind: bad_news, act: news, span: "He died on Sunday", rate: nov5 ple1 rel4 self1 oth1 cir5 int1 near1 far2 exp2 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+1.5 surprise+1 fear+0.75 joy-0.5, reply: "Three years he sat next to me."}
  - {say: "He told me your arguments about soup were the only reason he kept turning up. I miss him too.", kind: sympathy, act: sympathy, span: "the only reason he kept turning up", rate: nov3 ple4 rel3 self3 oth5 cir1 int4 near4 far3 exp2 cer4 sup3 urg1 con2 pow3 adj3 ext5 own4, steps: trust+0.5 sadness-0.25 joy+0.25, reply: "He put sugar in it. Barbarian."}
  then:
  - {say: "Don't needle him! Transplant's on the phone. They've got a match and they want him there by two.", by: "charge nurse", kind: third_party, act: news, span: "They've got a match", helps: [1], rate: nov5 ple5 rel5 self1 oth2 cir5 int2 near5 far5 exp1 cer3 sup5 urg5 con3 pow3 adj4 ext3 own3, steps: joy+1.75 surprise+1.75 anticipation+2 sadness-0.75 fear+0.25}
  - {say: "There's a letter for you as well. After that heart scan, they've taken you off the list.", kind: bad_news, act: news, span: "taken you off the list", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir5 int3 near1 far1 exp2 cer4 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: sadness+1.75 fear+1.5 surprise+0.75 anger+0.75 joy-0.25}
