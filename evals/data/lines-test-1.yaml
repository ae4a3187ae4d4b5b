emotions: plutchik
talks:
- persona:
    name: "Maureen Aldous-Finch"
    role: "patient on an orthopaedic ward"
    background: "76, a retired dinner lady who fell on her back step last night. Her terrier is alone in the house."
    goals: ["I get back on my feet without an operation.", "Somebody looks after Pickle.", {hope: "I keep living in my own home.", fear: "I am put in a care home."}]
  user_role: "ward doctor"
  start: {fear: 2.5, trust: 3, anticipation: 2.5, sadness: 1.5}
  opening: "Are you the one with my X-ray?"
  turns:
  - {say: "That's me. Could you just tell me your date of birth first?", kind: routine, act: inquiry, span: "your date of birth", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Ninth of June, forty-eight."}
  - {say: "Thanks. This curtain's stuck, so you'll have the sun in your eyes for a minute.", kind: small_nuisance, act: news, span: "the sun in your eyes", rate: nov2 ple2 rel1 self1 oth1 cir4 int1 near3 far3 exp3 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: anger+0.25, reply: "I'll squint. Go on."}
  - {say: "Your hip is broken, Mrs Aldous-Finch. It won't mend by itself, so we need to operate tomorrow.", kind: bad_news, act: news, span: "Your hip is broken", blocks: [1, 3], rate: nov4 ple1 rel5 self2 oth1 cir5 int1 near1 far2 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: fear+1.5 sadness+1.25 surprise+0.5 anticipation+0.25, reply: "Oh, no. My sister went in for her hip and never saw her own kitchen again."}
  - {say: "I'm so sorry about your sister. No wonder you're frightened. I'll sit here a minute, there's no rush.", kind: sympathy, act: sympathy, span: "No wonder you're frightened", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: trust+0.75 fear-0.5 sadness-0.25, reply: "You're kind. And there's no other way?"}
  - {say: "No, as I said, it's broken and it does need the operation.", kind: heard_again, act: news, span: "it does need the operation", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+0.25, reply: "And after? You'll be packing me off to a home, I suppose."}
  - {say: "You'll be sore and you'll curse the physios, but no. I can't see any reason you'd lose your house over this.", kind: grim_relief, act: news, span: "can't see any reason you'd lose your house", helps: [3], rate: nov3 ple4 rel5 self2 oth2 cir4 int2 near4 far5 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: fear-1.25 joy+1 sadness-0.5 trust+0.25 surprise+0.25, reply: "I can put up with sore."}
  - {say: "And your neighbour rang the desk. She's got Pickle at hers and she'll keep him as long as you need.", kind: good_news, act: news, span: "She's got Pickle at hers", helps: [2], rate: nov3 ple5 rel4 self1 oth5 cir1 int5 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext5 own3, steps: joy+1.25 fear-0.75 sadness-0.5 surprise+0.25 trust+0.25, reply: "Oh, bless her. He'll be on her settee already."}
- persona:
    name: "Tunde Akinola-Marsh"
    role: "customer at a garage"
    background: "41, a self-employed florist. His only van has been in for a clutch since Monday."
    goals: ["Have the van for Saturday's wedding delivery", "Pay no more than the quote"]
  user_role: "service desk adviser"
  start: {anger: 1.5, fear: 2, trust: 2.5, anticipation: 2}
  opening: "Morning. I'm here about the white Transit."
  turns:
  - {say: "whats the reg on that one", kind: routine, act: inquiry, span: "the reg", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "It ends in KVD."}
  - {say: "Ah, you're in luck, we've managed to squeeze it in for next Wednesday! You'll have it back good as new.", kind: cheerful_bad_news, act: news, span: "next Wednesday", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir2 int3 near1 far2 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext2 own3, steps: anger+1.25 fear+1 surprise+0.75 trust-0.5, reply: "Wednesday? I was told today. I've got a wedding on Saturday."}
  - {say: "With respect, sir, a gearbox is a little more involved than putting tulips in a jug.", kind: polite_put_down, act: insult, span: "putting tulips in a jug", rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer4 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+1 disgust+0.5 trust-0.5 surprise+0.25, reply: "I have it in writing that it'd be ready today."}
  - {say: "Ooh, in writing. Well, that changes everything, I'll get the lads to drop their tools and salute.", kind: sarcasm, act: insult, span: "drop their tools and salute", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg3 con3 pow3 adj3 ext1 own2, steps: anger+0.75 disgust+0.75 trust-0.5, reply: "Just read it. That's your signature."}
  - {say: "That is my signature. I promised you today, I forgot to put it on the board, and then I was rude to you about it. I'm sorry. You didn't deserve any of that.", kind: apology, act: apology, span: "I'm sorry. You didn't deserve any of that", rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg2 con3 pow4 adj3 ext4 own4, steps: anger-1.25 disgust-0.75 trust+0.75 surprise+0.5, reply: "All right. Thank you. But what do I do about Saturday?"}
  - {say: "Gaz has just messaged back. He's staying late to do it, so it'll be ready at eight tomorrow, at the price we quoted.", kind: good_news, act: news, span: "ready at eight tomorrow", helps: [1, 2], rate: nov4 ple5 rel4 self2 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+1.25 fear-1.25 anger-0.75 trust+0.5 surprise+0.25, reply: "That'll do it. Tell Gaz I owe him."}
  - {say: "You'll have to walk round to the back gate for it, mind. Front's not open till half past.", kind: small_nuisance, act: news, span: "walk round to the back gate", rate: nov2 ple3 rel1 self1 oth2 cir4 int2 near3 far3 exp3 cer4 sup2 urg1 con3 pow5 adj5 ext3 own3, steps: none, reply: "Back gate, fine."}
- persona:
    name: "Priyanka Rao-Whitlock"
    role: "final-year chemistry student"
    background: "22, the first of her family at university. She nursed her father through the spring and missed many labs."
    goals: ["I pass physical chemistry.", {hope: "I graduate this year.", fear: "I have to repeat the year and cannot pay."}]
    values: ["Work hard and make no excuses."]
  user_role: "personal tutor"
  start: {fear: 3, trust: 3, anticipation: 3, joy: 1.25}
  opening: "Your email said to come in before the marks go up."
  turns:
  - {say: "Yes. You've failed physical chemistry, I'm afraid. Thirty-two percent.", kind: bad_news, act: news, span: "You've failed physical chemistry", blocks: [1, 2], rate: nov4 ple1 rel4 self4 oth1 cir3 int1 near1 far2 exp3 cer5 sup1 urg3 con2 pow2 adj2 ext3 own2, steps: sadness+1.5 fear+1 surprise+0.5 anticipation-0.75 joy-0.25, reply: "Thirty-two? Is that with the coursework?"}
  - {say: "That's everything. Thirty-two, so it's a fail.", kind: heard_again, act: news, span: "it's a fail", blocks: [1], rate: nov1 ple2 rel2 self4 oth1 cir3 int1 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own2, steps: sadness+0.25, reply: "I really thought I'd done enough."}
  - {say: "Well, skipping seven labs was certainly an inspired revision strategy.", kind: sarcasm, act: insult, span: "an inspired revision strategy", rate: nov3 ple1 rel3 self2 oth5 cir1 int5 near2 far3 exp2 cer4 sup2 urg3 con3 pow2 adj3 ext2 own1, steps: anger+1.25 trust-1 sadness+0.5 disgust+0.25 surprise+0.25, reply: "I was taking my dad to dialysis. I sent you the letter in March."}
  - {say: "You did. It's here, and I never opened it. That was a cheap thing to say and I've let you down badly. I'm sorry, Priyanka.", kind: apology, act: apology, span: "I've let you down badly. I'm sorry", rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg2 con3 pow3 adj3 ext4 own4, steps: anger-0.75 trust+0.5 disgust-0.25 surprise+0.25 sadness-0.25, reply: "Okay. It was three times a week, that's all. I did my reading in the car park."}
  - {say: "That's an awful lot to carry at twenty-two. You must be worn out.", kind: sympathy, act: sympathy, span: "an awful lot to carry", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj3 ext4 own4, steps: trust+0.5 sadness-0.5 anger-0.25 fear-0.25, reply: "I am. Do I have to do the whole year again?"}
  - {say: "No. You'll lose three weeks of summer to a miserable resit, but a fail in this one can't hold you back a year, and there's no fee.", kind: grim_relief, act: news, span: "can't hold you back a year", helps: [2], rate: nov3 ple4 rel4 self1 oth2 cir4 int2 near4 far5 exp2 cer4 sup4 urg2 con4 pow4 adj4 ext3 own3, steps: fear-1.5 joy+1 sadness-0.75 anticipation+0.5 surprise+0.5, reply: "Oh, thank God. I can do a resit."}
  - {say: "The form's in the tray by the door. Student number goes at the top.", kind: routine, act: routine, span: "The form's in the tray", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Dale Kowalczyk-Byrne"
    role: "warehouse shift lead"
    background: "52, nineteen years at a distribution center in Ohio. He coaches his granddaughter's softball team in the evenings."
    goals: ["Stay on day shift.", "Be treated as someone who knows the floor."]
  user_role: "new operations manager"
  start: {trust: 2.5, joy: 2, fear: 1.5}
  opening: "You wanted to see me?"
  turns:
  - {say: "Yeah, come on in. Either chair.", kind: routine, act: routine, span: "come on in", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Is this about my dock plan?"}
  - {say: "I did glance at it. It's a really nice effort for somebody without a college background.", kind: polite_put_down, act: insult, span: "for somebody without a college background", blocks: [2], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer4 sup2 urg2 con3 pow3 adj3 ext2 own2, steps: anger+1 trust-0.5 joy-0.5 disgust+0.25 sadness+0.25, reply: "Huh. Okay."}
  - {say: "So we've been taking a fresh look at the whole building, where the energy is, where the talent is, and your name kept coming up, which is a great thing. Starting the first of the month you get to head up our evening crew, three to midnight! It's a super bunch of people and I honestly think you're going to love having your mornings free.", kind: cheerful_bad_news, act: news, span: "head up our evening crew, three to midnight", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir2 int4 near2 far1 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: anger+1 surprise+1 sadness+0.75 fear+0.5 joy-0.5 trust-0.25, reply: "Evenings. You're putting me on evenings."}
  - {say: "Three to midnight, from the first. Right.", kind: heard_again, act: news, span: "Three to midnight", blocks: [1], rate: nov1 ple2 rel2 self1 oth5 cir2 int4 near3 far2 exp5 cer4 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: anger+0.25, reply: "I coach my granddaughter's team at six."}
  - {say: "Oh, well, by all means, let's run a national supply chain around Little League.", kind: sarcasm, act: insult, span: "run a national supply chain around Little League", blocks: [1, 2], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far2 exp3 cer4 sup2 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1 disgust+0.75 trust-0.5, reply: "Her mom died last year. It's the one thing she still shows up for."}
  - {say: "Dale, I'm sorry. That was a jerk thing to say, and so was the college crack. I rearranged your life without asking you one question.", kind: apology, act: apology, span: "I'm sorry. That was a jerk thing to say", helps: [2], rate: nov4 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp2 cer3 sup4 urg2 con3 pow3 adj3 ext4 own4, steps: anger-1.25 trust+0.75 disgust-0.5 surprise+0.5, reply: "I appreciate you saying it."}
  - {say: "You're staying on days. I've just taken your name off, and Ramirez wanted evenings anyway.", kind: good_news, act: news, span: "You're staying on days", helps: [1], rate: nov4 ple5 rel4 self3 oth5 cir1 int5 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.5 anger-1 sadness-0.75 fear-0.75 trust+0.5 surprise+0.5, reply: "Thank you. I mean that."}
- persona:
    name: "Sunniva Berg-Halloran"
    role: "daughter of a care-home resident"
    background: "58, a bookkeeper. Her father has dementia, and she visits every day on foot."
    goals: [{hope: "Dad's fall did no harm.", fear: "He has bled into his brain."}, "Dad goes on knowing who I am.", "Keep him close enough to visit daily."]
  user_role: "care-home manager"
  start: {fear: 3.5, trust: 3, anticipation: 3, sadness: 2}
  opening: "I came as soon as I got the message about his fall."
  turns:
  - {say: "The sign-in screen's frozen, so I'll need you to fill in the paper one again.", kind: small_nuisance, act: routine, span: "fill in the paper one again", rate: nov2 ple2 rel1 self1 oth2 cir4 int1 near3 far3 exp3 cer4 sup2 urg2 con3 pow4 adj5 ext3 own3, steps: anger+0.25, reply: "Fine. There."}
  - {say: "We'll go in my office, it's just on the left.", kind: routine, act: routine, span: "go in my office", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Has the hospital rung?"}
  - {say: "They have. He's got a shocking black eye, but there's no bleed and no fracture. They couldn't find a thing.", kind: grim_relief, act: news, span: "no bleed and no fracture", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far4 exp3 cer5 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: fear-1.75 joy+1.25 anticipation-1 sadness-0.25 surprise+0.25, reply: "Oh, thank heaven."}
  - {say: "His memory assessment came back too, and he's declined a lot. The consultant thinks he'll stop recognising family within months.", kind: bad_news, act: news, span: "he'll stop recognising family within months", blocks: [2], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp3 cer4 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.75 fear+0.75 joy-1.25 surprise+0.25, reply: "He called me by Mum's name on Sunday. I told myself he was tired."}
  - {say: "It's a cruel thing, missing someone who's sitting right in front of you. We all see how much you love him.", kind: sympathy, act: sympathy, span: "We all see how much you love him", rate: nov2 ple4 rel3 self2 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: trust+0.75 sadness-0.5 fear-0.25, reply: "At least I'm only round the corner."}
  - {say: "Now, the happy part is he's been given a gorgeous room at our specialist home on the coast! Sea view, and it's only two hours on the train.", kind: cheerful_bad_news, act: news, span: "only two hours on the train", blocks: [3], rate: nov5 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: sadness+1 anger+1 surprise+1 fear+0.75 trust-0.75, reply: "Two hours? You're moving him?"}
  - {say: "To the home on the coast, yes.", kind: heard_again, act: news, span: "the home on the coast", blocks: [3], rate: nov1 ple2 rel2 self1 oth4 cir3 int3 near3 far2 exp5 cer4 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: anger+0.25, reply: "I want to see who decided that."}
- persona:
    name: "Callum Petrakis-Dunne"
    role: "younger brother"
    background: "29, a barista in Melbourne. He and his sister are clearing their late mother's house."
    goals: ["Keep Mum's piano.", "Find her recipe book.", "Get through this without falling out with Thea."]
  user_role: "older sister"
  start: {sadness: 2.5, trust: 3, anger: 1.25}
  opening: "Sorry I'm late. Where do you want me?"
  turns:
  - {say: "Oh good, the cavalry. And only three hours after I did the entire garage.", kind: sarcasm, act: insult, span: "Oh good, the cavalry", blocks: [3], rate: nov2 ple2 rel2 self3 oth4 cir1 int4 near2 far3 exp4 cer3 sup2 urg3 con3 pow3 adj4 ext2 own2, steps: anger+0.5 sadness+0.25 trust-0.25, reply: "I couldn't swap my shift. I can do the bank stuff if you like."}
  - {say: "That's sweet, Cal, but it's probably best left to someone with a grown-up job.", kind: polite_put_down, act: insult, span: "someone with a grown-up job", blocks: [3], rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg3 con3 pow2 adj3 ext2 own1, steps: anger+1 sadness+0.5 trust-0.5 disgust+0.25, reply: "Wow. I did her tablets every night for a year, Thea."}
  - {say: "you did. and i wasn't here and i've been taking that out on you. i'm sorry cal, that was horrible of me", kind: apology, act: apology, span: "i'm sorry cal, that was horrible of me", helps: [3], rate: nov3 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg2 con4 pow4 adj4 ext5 own4, steps: anger-1.25 trust+1 sadness-0.25 disgust-0.25 surprise+0.25 joy+0.25, reply: "It's all right. Did the piano bloke come?"}
  - {say: "He did. The frame's cracked right through. It can't be repaired, it'll have to go to the tip.", kind: bad_news, act: news, span: "It can't be repaired", blocks: [1], rate: nov4 ple1 rel4 self1 oth1 cir5 int1 near2 far2 exp2 cer5 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 surprise+0.5 joy-0.25, reply: "It's the only thing I wanted."}
  - {say: "I know, mate. That was your place, you and her on that stool. Come here.", kind: sympathy, act: sympathy, span: "That was your place, you and her", helps: [3], rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: trust+0.5 sadness-0.5 anger-0.25 joy+0.25, reply: "Can I keep the stool, at least?"}
  - {say: "Course. And guess what was inside it. Her recipe book, all of it, even the spanakopita. It's yours.", kind: good_news, act: news, span: "Her recipe book, all of it", helps: [2], rate: nov4 ple5 rel4 self1 oth3 cir4 int3 near5 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.5 surprise+1 sadness-0.75 trust+0.25, reply: "No way. I've turned that kitchen upside down."}
  - {say: "We're out of bin bags, though. You'll have to run down to the servo.", kind: small_nuisance, act: news, span: "out of bin bags", rate: nov2 ple2 rel1 self1 oth2 cir4 int1 near2 far3 exp4 cer4 sup3 urg2 con4 pow5 adj5 ext3 own3, steps: anger+0.25, reply: "I've only just parked. Okay."}
- persona:
    name: "Yesenia Ortega-Lindqvist"
    role: "mother of a second-grader"
    background: "36, a dental assistant. Her son Mateo has dyslexia and pushed another boy on Friday."
    goals: ["Mateo learns to read.", "He keeps his one-to-one reading help.", {hope: "Friday is forgotten.", fear: "He is suspended."}]
  user_role: "assistant principal"
  start: {fear: 2.75, trust: 2.5, anticipation: 2.5}
  opening: "Hi, I'm Mateo's mom. We had a three-thirty?"
  turns:
  - {say: "We did. Let me pull up his file.", kind: routine, act: routine, span: "pull up his file", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none, reply: "Sure."}
  - {say: "His reading has gone up a full grade level since September. That's the biggest gain in the class.", kind: good_news, act: news, span: "gone up a full grade level", helps: [1], rate: nov3 ple5 rel4 self3 oth4 cir1 int4 near4 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.5 surprise+0.5 fear-0.5 trust+0.25, reply: "That's Mrs. Abara. He loves those sessions."}
  - {say: "And so we're thrilled to say he's graduating from one-to-one support! From Monday he gets to do it all on his own.", kind: cheerful_bad_news, act: news, span: "graduating from one-to-one support", blocks: [1, 2], rate: nov4 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext2 own3, steps: fear+1 joy-1 anger+0.75 surprise+0.75 trust-0.5, reply: "But he's still a year behind. I've read the research on this."}
  - {say: "It's wonderful when parents look things up online. We do tend to leave these decisions to people with training, though.", kind: polite_put_down, act: insult, span: "leave these decisions to people with training", blocks: [2], rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1 trust-0.5 disgust+0.5 joy-0.5, reply: "So it just stops."}
  - {say: "The sessions end Monday, yes.", kind: heard_again, act: news, span: "The sessions end Monday", blocks: [2], rate: nov1 ple2 rel2 self1 oth4 cir3 int3 near3 far2 exp5 cer4 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: anger+0.25 sadness+0.25, reply: "I sit with him an hour every night. Don't talk to me like I don't know my son."}
  - {say: "You're right. I was condescending, and I apologize. You know him better than anyone in this building, and you should have been asked.", kind: apology, act: apology, span: "I was condescending, and I apologize", rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp2 cer3 sup4 urg2 con4 pow4 adj3 ext4 own4, steps: anger-1 trust+0.75 disgust-0.5 surprise+0.25, reply: "Thank you. And what about Friday?"}
  - {say: "We looked at the video and the other family has dropped the complaint. No suspension, no punishment, nothing on his record.", kind: grim_relief, act: news, span: "No suspension, no punishment", helps: [3], rate: nov3 ple4 rel4 self1 oth4 cir2 int3 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1.25 joy+1 anticipation-0.75 anger-0.25 trust+0.25, reply: "Okay. That's one thing off my chest."}
- persona:
    name: "Hamid Sadeghi-Crowe"
    role: "airline passenger"
    background: "47, a surveyor, changing planes on the way to his daughter's graduation. Her present, his late wife's necklace, is in his checked bag."
    goals: ["Be at tonight's family dinner.", "Reach the ceremony at noon tomorrow.", "The bag is not lost."]
  user_role: "transfer desk agent"
  start: {fear: 2.5, anger: 1.75, trust: 2.5, anticipation: 2.5}
  opening: "Excuse me, the board's stopped showing my flight to Halifax."
  turns:
  - {say: "This terminal's just died on me. Can you shuffle down to the next counter?", kind: small_nuisance, act: routine, span: "shuffle down to the next counter", rate: nov2 ple2 rel1 self1 oth1 cir5 int1 near2 far3 exp3 cer4 sup3 urg3 con3 pow4 adj5 ext3 own3, steps: anger+0.25, reply: "All right. It's quite important that I get there."}
  - {say: "Is it? Gosh. Everybody else in this line is just here for the atmosphere.", kind: sarcasm, act: insult, span: "just here for the atmosphere", rate: nov3 ple2 rel2 self2 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg2 con3 pow2 adj4 ext2 own2, steps: anger+0.75 trust-0.5 disgust+0.25 surprise+0.25, reply: "Please just look."}
  - {say: "It's cancelled. Fog. Nothing else is going to Halifax tonight.", kind: bad_news, act: news, span: "It's cancelled", blocks: [1, 2], rate: nov4 ple1 rel4 self1 oth1 cir5 int1 near1 far2 exp3 cer5 sup1 urg4 con1 pow2 adj2 ext3 own3, steps: fear+1 sadness+1 anger+0.25 surprise+0.5, reply: "Nothing at all?"}
  - {say: "nothing tonight sir, like i said", kind: heard_again, act: news, span: "nothing tonight", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg3 con1 pow2 adj3 ext3 own3, steps: sadness+0.25, reply: "My daughter graduates tomorrow. Her mother's gone, I'm all she's got in the audience."}
  - {say: "Oh, that's hard. Of all the nights to be stuck here. I'd be beside myself too.", kind: sympathy, act: sympathy, span: "I'd be beside myself too", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup3 urg1 con3 pow3 adj3 ext4 own3, steps: trust+0.5 anger-0.5 sadness-0.25, reply: "And my bag? They said some had gone astray."}
  - {say: "Yours never got anywhere. It's been dumped in a cage downstairs, so it's not one of the lost ones.", kind: grim_relief, act: news, span: "not one of the lost ones", helps: [3], rate: nov3 ple4 rel4 self1 oth2 cir4 int1 near4 far4 exp3 cer4 sup5 urg2 con2 pow3 adj5 ext3 own3, steps: fear-0.75 joy+0.75 anger-0.25, reply: "Good. That's something."}
  - {say: "And I've got you the last seat on the 6:10. You land at 8:30, three and a half hours to spare.", kind: good_news, act: news, span: "the last seat on the 6:10", helps: [2], rate: nov3 ple5 rel4 self1 oth4 cir2 int4 near5 far4 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+1.25 fear-1.25 sadness-0.75 trust+0.75 anger-0.5 anticipation+0.5, reply: "Thank you. Print it before it vanishes."}
- persona:
    name: "Wren Oyelaran-Tate"
    role: "junior designer at an agency"
    background: "24, five months into her first job. She spent three weekends on a pitch and yesterday emailed a draft to the wrong client."
    goals: ["Present my own work at the pitch.", {hope: "I pass probation.", fear: "The email gets me sacked."}]
  user_role: "creative director"
  start: {fear: 2.75, trust: 2.75, anticipation: 2.5, joy: 1.5}
  opening: "Have you got a sec to talk about Thursday?"
  turns:
  - {say: "Yes! Brilliant news, you're off the hook. Jasper's going to present your concepts, so you don't even need to come in the room!", kind: cheerful_bad_news, act: news, span: "Jasper's going to present your concepts", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: sadness+1 anger+0.75 surprise+0.75 joy-0.5 trust-0.5 anticipation-0.5, reply: "Oh. I was really hoping to do it myself."}
  - {say: "And I love that. It's just that clients like to hear from someone with a bit of presence, you understand.", kind: polite_put_down, act: insult, span: "someone with a bit of presence", blocks: [1], rate: nov3 ple1 rel3 self2 oth5 cir1 int4 near2 far2 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+0.75 anger+0.75 trust-0.5, reply: "I presented all the time at college."}
  - {say: "At college! Why didn't you say? Somebody ring Cannes.", kind: sarcasm, act: insult, span: "Somebody ring Cannes", rate: nov3 ple1 rel3 self2 oth5 cir1 int5 near2 far3 exp3 cer4 sup2 urg3 con2 pow2 adj3 ext1 own1, steps: anger+1 disgust+0.5 sadness+0.25 trust-0.5, reply: "The whole studio heard that."}
  - {say: "They did, and I'm ashamed of it. I had someone do exactly that to me when I was starting out and I swore I never would. You came with a perfectly fair question about your own work and I made you look small to get a laugh. I'm sorry, Wren. I'll say so in front of them at stand-up.", kind: apology, act: apology, span: "I made you look small to get a laugh. I'm sorry", rate: nov4 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg2 con3 pow3 adj4 ext5 own4, steps: anger-1.25 trust+1 sadness-0.5 disgust-0.5 surprise+0.5, reply: "Thanks. That would help, actually."}
  - {say: "Are the files in the shared folder or on your desktop?", kind: routine, act: inquiry, span: "in the shared folder", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Shared folder."}
  - {say: "Ugh, they've come out as PNGs. Can you export them again as PDFs? Five minutes.", kind: small_nuisance, act: routine, span: "export them again", rate: nov2 ple2 rel2 self2 oth2 cir3 int1 near2 far3 exp3 cer4 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: anger+0.25, reply: "Will do. Um, and that email yesterday. Am I in trouble?"}
  - {say: "It bounced. Dead address. Nobody saw it, nobody cares, and nobody's getting fired.", kind: grim_relief, act: news, span: "nobody's getting fired", helps: [2], rate: nov4 ple5 rel4 self1 oth2 cir5 int1 near5 far4 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1.25 surprise+0.5 sadness-0.25, reply: "I didn't sleep at all last night."}
- persona:
    name: "Gethin Prosser-Adeyemi"
    role: "owner of an old collie"
    background: "67, a widowed hill farmer who left school at fifteen. His dog Fly has been off her food for a fortnight."
    goals: ["Fly gets better.", "If she must go, she goes at home."]
  user_role: "vet"
  start: {fear: 3, trust: 3, sadness: 1.75, anticipation: 2.5}
  opening: "Well, you've had her all morning. What's the verdict?"
  turns:
  - {say: "Come through, and just push the door to behind you.", kind: routine, act: routine, span: "Come through", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Right."}
  - {say: "We did the bloods first and they weren't too far off, so I went on and scanned her tummy, and she was very good about it. There's a large tumour on her spleen, and it has already spread to the liver. I had my colleague look as well. I'm afraid we can't cure it, and I think she has a few weeks.", kind: bad_news, act: news, span: "we can't cure it", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext4 own3, steps: sadness+2 fear+0.5 surprise+0.5 anticipation-1, reply: "She's the only one I talk to, most days."}
  - {say: "Thirteen years at your heel. She's family, I know she is. I'm so very sorry.", kind: sympathy, act: sympathy, span: "She's family, I know she is", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp4 cer3 sup3 urg1 con2 pow3 adj3 ext5 own4, steps: trust+0.5 sadness-0.25 fear-0.25, reply: "Weeks, you said."}
  - {say: "A few weeks, yes.", kind: heard_again, act: news, span: "A few weeks", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far2 exp5 cer5 sup2 urg1 con1 pow1 adj2 ext3 own3, steps: sadness+0.25, reply: "Can I see this scan?"}
  - {say: "By all means, though I doubt it would mean much to you. Shall I find the leaflet with the pictures instead?", kind: polite_put_down, act: insult, span: "I doubt it would mean much to you", rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp2 cer4 sup2 urg3 con3 pow3 adj4 ext2 own2, steps: anger+1 trust-0.75 disgust+0.25 surprise+0.25, reply: "I've been scanning ewes since before you were born."}
  - {say: "Of course you have. That was patronising, and today of all days. I'm sorry. Here, come round my side of the screen.", kind: apology, act: apology, span: "That was patronising, and today of all days. I'm sorry", rate: nov2 ple4 rel2 self2 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con4 pow4 adj4 ext4 own4, steps: anger-0.75 trust+0.5 disgust-0.25, reply: "Aye, I see it. I don't want her ending on that table."}
  - {say: "She can go home with you today, comfortable on tablets. And we do come out to the farm, so she can stay there to the end.", kind: good_news, act: news, span: "She can go home with you today", helps: [2], rate: nov3 ple4 rel4 self1 oth4 cir2 int4 near4 far4 exp3 cer4 sup5 urg2 con4 pow4 adj4 ext5 own4, steps: fear-1 joy+0.75 trust+0.5 sadness-0.5, reply: "That's all I'd ask."}
- persona:
    name: "Noor Haddad-Ellison"
    role: "wife, just home from a twelve-hour shift"
    background: "39, a radiographer. She and her husband have not had a weekend alone in two years, and her mother has just had a biopsy."
    goals: ["A quiet anniversary weekend, only the two of us.", {hope: "The ceiling stain is nothing.", fear: "We need a new roof that we cannot afford."}]
  user_role: "husband"
  start: {fear: 2.75, trust: 3.5, joy: 1.5, sadness: 1.5}
  opening: "Did the roofer come? How bad is it?"
  turns:
  - {say: "Dead pigeon, rotting in the gutter. Absolutely foul. That's all it was, there's nothing wrong with the roof.", kind: grim_relief, act: news, span: "nothing wrong with the roof", helps: [2], rate: nov4 ple4 rel4 self1 oth1 cir5 int1 near5 far4 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+1.25 surprise+0.5 disgust+0.25, reply: "A pigeon! I'd been pricing up loans."}
  - {say: "tragic news tho, i finished the nice yoghurts", kind: small_nuisance, act: news, span: "finished the nice yoghurts", rate: nov2 ple2 rel1 self1 oth5 cir1 int3 near2 far3 exp4 cer5 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: anger+0.25, reply: "I was thinking about those on the bus."}
  - {say: "Oh, and guess who's joining us at the cottage? Mum and Dad! Both nights! They're so excited.", kind: cheerful_bad_news, act: news, span: "Mum and Dad! Both nights!", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir1 int3 near2 far2 exp1 cer4 sup1 urg3 con3 pow3 adj3 ext2 own3, steps: anger+1 joy-1 surprise+0.75 sadness+0.5 trust-0.25, reply: "On our anniversary? You didn't think to ask me?"}
  - {say: "Sorry, yes, because you're so easy to get hold of and such a delight when I do.", kind: sarcasm, act: insult, span: "such a delight when I do", rate: nov3 ple1 rel3 self2 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+1 sadness+0.5 trust-0.5 joy-0.5, reply: "I'm at work, Rob."}
  - {say: "I know, darling, and nobody expects you to be good at the family side of things as well.", kind: polite_put_down, act: insult, span: "nobody expects you to be good at the family side", rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer3 sup2 urg3 con3 pow3 adj2 ext2 own1, steps: anger+0.75 sadness+0.75 trust-0.5 disgust+0.25 joy-0.25, reply: "That really hurt."}
  - {say: "It was meant to, and it isn't even true. I messed up and lashed out. I'm sorry. I'll ring them tonight and tell them it was my mistake.", kind: apology, act: apology, span: "I messed up and lashed out. I'm sorry", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg2 con4 pow4 adj4 ext4 own4, steps: anger-1.5 trust+0.75 sadness-0.5 disgust-0.25 joy+0.25, reply: "Thank you. I'm just done in. Mama still hasn't had her results."}
  - {say: "Oh, love. Scanning other people all day with that hanging over you. That's rotten.", kind: sympathy, act: sympathy, span: "with that hanging over you", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp4 cer3 sup4 urg1 con3 pow3 adj3 ext4 own3, steps: trust+0.5 sadness-0.5 anger-0.5 fear-0.25}
- persona:
    name: "Bao Nguyen-Fairley"
    role: "bank customer"
    background: "31, runs a food truck and wants to open a small restaurant. Last week his card was cloned."
    goals: ["Get the stolen $900 back", "Keep my banking costs down", "Get the loan for the restaurant"]
  user_role: "bank's chat agent"
  start: {fear: 2, trust: 2.5, anticipation: 3, anger: 1.5}
  opening: "Hi, checking on my fraud claim and my loan application."
  turns:
  - {say: "Sure. What are the last four digits of the account with the fraud on it?", kind: routine, act: inquiry, span: "last four digits", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "4417."}
  - {say: "Your claim was approved. The full $900 went back into your account this morning.", kind: good_news, act: news, span: "The full $900 went back", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir2 int3 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.25 fear-0.5 trust+0.5 anger-0.5 anticipation-0.25, reply: "Awesome. And the loan?"}
  - {say: "thats a diffrent system so i need you to enter the text code one more time", kind: small_nuisance, act: routine, span: "enter the text code one more time", rate: nov2 ple2 rel1 self1 oth2 cir4 int2 near3 far3 exp4 cer4 sup2 urg3 con4 pow5 adj5 ext3 own3, steps: anger+0.25, reply: "Done."}
  - {say: "While that loads, congratulations! Your free account is being upgraded to Business Plus, for just $45 a month!", kind: cheerful_bad_news, act: news, span: "just $45 a month", blocks: [2], rate: nov4 ple2 rel3 self1 oth4 cir3 int4 near2 far2 exp2 cer4 sup2 urg3 con2 pow3 adj3 ext2 own3, steps: anger+0.75 joy-0.5 trust-0.5 surprise+0.5 disgust+0.25, reply: "I didn't ask for that. So no more free account?"}
  - {say: "Correct, it will be $45 monthly.", kind: heard_again, act: news, span: "$45 monthly", blocks: [2], rate: nov1 ple2 rel2 self1 oth4 cir3 int3 near3 far3 exp5 cer5 sup2 urg2 con2 pow3 adj3 ext3 own3, steps: anger+0.25, reply: "I might have to take my business somewhere else."}
  - {say: "Oh no. However will the bank survive without the noodle truck.", kind: sarcasm, act: insult, span: "However will the bank survive", rate: nov4 ple1 rel3 self2 oth5 cir1 int5 near2 far3 exp1 cer4 sup2 urg3 con3 pow3 adj3 ext1 own2, steps: anger+1.25 disgust+0.75 trust-0.75 surprise+0.75 joy-0.5, reply: "I'm screenshotting that. Just tell me about the loan."}
  - {say: "The loan was declined. You can't reapply for twelve months.", kind: bad_news, act: news, span: "The loan was declined", blocks: [3], rate: nov3 ple1 rel5 self2 oth4 cir3 int3 near2 far1 exp3 cer5 sup1 urg2 con1 pow2 adj2 ext3 own2, steps: sadness+1.5 anger+0.5 fear+0.5 anticipation-1.25 joy-0.25 surprise+0.25, reply: "The lease will be gone by then."}
- persona:
    name: "Ottoline Mbeki-Shaw"
    role: "sixteen-year-old on the school swimming team"
    background: "16, has trained before dawn since she was nine. She hurt her shoulder three weeks ago."
    goals: ["Swim at nationals in May.", {hope: "The shoulder heals.", fear: "I need surgery and never race again."}, "Stay in the senior squad with my friends."]
  user_role: "swimming coach"
  start: {fear: 3, trust: 3.25, anticipation: 3, joy: 1.25}
  opening: "Did the physio send you my scan? I've been reading up and I reckon it's only a strain."
  turns:
  - {say: "Bless you. Let's leave the thinking to other people, shall we? It's never been your event.", kind: polite_put_down, act: insult, span: "It's never been your event", rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer4 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: anger+0.75 sadness+0.5 trust-0.5 surprise+0.25, reply: "Okay. What does it say, then?"}
  - {say: "It's a tear. No racing for twelve weeks, so you're out of nationals.", kind: bad_news, act: news, span: "you're out of nationals", blocks: [1], rate: nov4 ple1 rel5 self2 oth1 cir5 int1 near1 far2 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.75 fear+0.75 surprise+0.75 anger+0.25 anticipation-1 joy-0.25, reply: "But I could tape it. I could just do the heats."}
  - {say: "Genius. Swimming through it has worked so beautifully up to now.", kind: sarcasm, act: insult, span: "worked so beautifully up to now", rate: nov2 ple1 rel3 self3 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1 sadness+0.25 trust-0.5, reply: "You told me to swim through it!"}
  - {say: "I did. You said it hurt and I didn't listen, and now I'm sniping at you for it. This is my fault, Otti, not yours. I'm sorry.", kind: apology, act: apology, span: "This is my fault, Otti, not yours. I'm sorry", rate: nov4 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg2 con3 pow3 adj3 ext4 own4, steps: anger-1 trust+0.75 surprise+0.5 sadness-0.25, reply: "I just worked so hard."}
  - {say: "I know you did. All those five o'clock mornings. Have a cry if you need one, anybody would.", kind: sympathy, act: sympathy, span: "Have a cry if you need one", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con3 pow3 adj3 ext5 own4, steps: sadness-0.5 trust+0.5 anger-0.25, reply: "Are they going to cut it open?"}
  - {say: "No knife, no permanent damage. Just the dullest, most painful three months of rubber bands you've ever had.", kind: grim_relief, act: news, span: "No knife, no permanent damage", helps: [2], rate: nov3 ple4 rel5 self1 oth1 cir5 int1 near4 far5 exp3 cer4 sup4 urg1 con4 pow4 adj4 ext3 own3, steps: fear-1.5 joy+0.75 sadness-0.5 anticipation+0.25, reply: "So I'll race again. Okay."}
  - {say: "And you get to spend the rest of the year with the under-elevens instead of the seniors! Lovely warm pool, they'll adore you.", kind: cheerful_bad_news, act: news, span: "with the under-elevens instead of the seniors", blocks: [3], rate: nov4 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext3 own2, steps: sadness+0.75 anger+0.5 joy-0.5 surprise+0.5, reply: "All my friends are in seniors."}
- persona:
    name: "Ignatius Moreau-Kipling"
    role: "man with diabetes, at a clinic review"
    background: "63, a bus driver. He has an ulcer on his foot and has been walking off weight all year."
    goals: [{hope: "The foot heals.", fear: "They take my toe."}, "Stay off insulin injections.", "Keep my bus licence."]
  user_role: "diabetes nurse"
  start: {fear: 3.25, trust: 2.75, anticipation: 2.5}
  opening: "Shall I get up on the couch?"
  turns:
  - {say: "Please. It's jammed on the high setting, so it's a bit of a climb.", kind: small_nuisance, act: routine, span: "a bit of a climb", rate: nov2 ple2 rel1 self1 oth1 cir5 int1 near2 far3 exp3 cer4 sup3 urg2 con3 pow4 adj5 ext3 own3, steps: anger+0.25, reply: "Oof. Right. How's it look?"}
  - {say: "Ugly as sin, and it'll leave a scar. But the infection never got to the bone, so nobody's amputating anything.", kind: grim_relief, act: news, span: "nobody's amputating anything", helps: [1], rate: nov3 ple5 rel5 self2 oth2 cir4 int1 near5 far5 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1.5 anticipation-0.5 trust+0.25 surprise+0.25, reply: "I'd been saying goodbye to that toe."}
  - {say: "Sleeve up for me and I'll do your blood pressure.", kind: routine, act: routine, span: "do your blood pressure", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "I've been very careful with my food, you know."}
  - {say: "I'm sure you think so. We don't expect too much willpower from our larger gentlemen.", kind: polite_put_down, act: insult, span: "don't expect too much willpower", rate: nov3 ple1 rel3 self2 oth5 cir1 int4 near2 far3 exp2 cer4 sup2 urg2 con3 pow2 adj3 ext2 own1, steps: anger+1 trust-0.75 joy-0.75 sadness+0.5 disgust+0.25, reply: "I've lost a stone since January."}
  - {say: "Well, I've a little treat for you. You're getting your very own insulin pen! Four tiny jabs a day, and it comes in blue or silver.", kind: cheerful_bad_news, act: news, span: "your very own insulin pen", blocks: [2, 3], rate: nov4 ple1 rel4 self2 oth2 cir4 int2 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: fear+1.25 sadness+1 surprise+0.5 joy-0.75 anger+0.25, reply: "Insulin. After all that walking."}
  - {say: "Yes, insulin, four times a day.", kind: heard_again, act: news, span: "insulin, four times a day", blocks: [2], rate: nov1 ple2 rel2 self2 oth1 cir4 int1 near3 far3 exp5 cer5 sup2 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+0.25, reply: "That's my job gone, then."}
  - {say: "Actually the doctor's already been through that with your depot and the licensing people. You've been cleared to keep driving.", kind: good_news, act: news, span: "cleared to keep driving", helps: [3], rate: nov4 ple5 rel5 self1 oth4 cir2 int4 near5 far5 exp2 cer4 sup5 urg1 con3 pow4 adj4 ext4 own3, steps: joy+1.25 fear-1.25 sadness-0.75 surprise+0.75 anger-0.25 trust+0.25, reply: "You might have led with that."}
- persona:
    name: "Marisol Quispe-Hartley"
    role: "hotel housekeeper"
    background: "45, sends half her pay to her mother in Arequipa and has not been home in four years."
    goals: ["Keep my full-time hours.", "Get three weeks off in December to see my mother."]
    values: ["Do the job properly even when nobody checks."]
  user_role: "housekeeping supervisor"
  start: {fear: 2, trust: 3, joy: 1.5, anticipation: 2}
  opening: "I finished the fourth floor. Is the new schedule out?"
  turns:
  - {say: "It is. They're closing the east wing and everybody's cut to three days a week, you included.", kind: bad_news, act: news, span: "cut to three days a week", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int3 near1 far2 exp2 cer4 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: fear+1.5 sadness+1 surprise+0.75 anger+0.5 joy-0.5, reply: "Three days. I pay for my mother's medicine with this."}
  - {say: "I know you do, and I hate it for you. It's scary when somebody's counting on your check.", kind: sympathy, act: sympathy, span: "I hate it for you", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near3 far3 exp3 cer3 sup4 urg1 con2 pow2 adj3 ext4 own3, steps: trust+0.5 sadness-0.25 anger-0.25, reply: "Maybe four days, for the ones with more years?"}
  - {say: "it's three for everybody, same as i said", kind: heard_again, act: news, span: "three for everybody", blocks: [1], rate: nov1 ple2 rel2 self1 oth3 cir4 int3 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+0.25, reply: "Could you ask them, at least?"}
  - {say: "Ask them! Wow. Never crossed my mind. Good thing I've got you here to tell me how to do my job.", kind: sarcasm, act: insult, span: "Good thing I've got you here", rate: nov4 ple2 rel3 self2 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: anger+0.75 trust-0.75 sadness+0.25 surprise+0.5, reply: "I was only asking."}
  - {say: "You were, and I bit your head off. I'm sorry, Marisol. You've got every right to ask.", kind: apology, act: apology, span: "I bit your head off. I'm sorry", rate: nov2 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: anger-0.75 trust+0.5 sadness-0.25, reply: "It's okay. It's a bad day for you too."}
  - {say: "One thing did come through. Your December leave is approved, all three weeks, at your old full-time pay.", kind: good_news, act: news, span: "Your December leave is approved", helps: [2], rate: nov3 ple5 rel4 self2 oth4 cir2 int4 near4 far4 exp2 cer5 sup5 urg1 con2 pow3 adj5 ext4 own3, steps: joy+1.5 anticipation+1 sadness-0.5 fear-0.25 surprise+0.5 trust+0.25, reply: "All three? I'm going to call her on my break."}
- persona:
    name: "Fergus Lindo-Baptiste"
    role: "grandfather"
    background: "78, a retired joiner who lives alone. He minds his grandson every Wednesday and scraped a parked car last week."
    goals: [{hope: "The scrape blows over.", fear: "I am prosecuted."}, "Keep my Wednesdays with Theo.", "See my old friend Winston again."]
  user_role: "daughter"
  start: {fear: 2.5, trust: 3.5, joy: 2}
  opening: "Did you get hold of the man with the Volvo?"
  turns:
  - {say: "I did. He says it's a heap of junk, it's going for scrap on Friday, and he can't be bothered with police or insurance.", kind: grim_relief, act: news, span: "can't be bothered with police or insurance", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir3 int3 near5 far4 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1.25 joy+1 surprise+0.5, reply: "Well, there's a mercy. Did you bring my paper?"}
  - {say: "They'd sold out of yours, so I had to get the other one.", kind: small_nuisance, act: news, span: "sold out of yours", rate: nov2 ple2 rel1 self1 oth1 cir5 int1 near2 far3 exp3 cer5 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: anger+0.25, reply: "Rotten crossword. I thought I'd put those shelves up for you this week."}
  - {say: "That's a lovely thought, Dad, but we'd like them straight, so we're getting a proper man in.", kind: polite_put_down, act: insult, span: "we're getting a proper man in", rate: nov3 ple2 rel3 self2 oth5 cir2 int3 near2 far3 exp2 cer4 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+0.75 anger+0.75 joy-0.75 trust-0.5, reply: "Fifty years I was a proper man."}
  - {say: "And you're getting your Wednesdays back! Theo's got a place at after-school club, so you can put your feet up all week.", kind: cheerful_bad_news, act: news, span: "Theo's got a place at after-school club", blocks: [2], rate: nov4 ple1 rel4 self2 oth5 cir1 int3 near2 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: sadness+1.25 joy-1 surprise+0.5 anger+0.5 fear+0.25 trust-0.25, reply: "I see. Well, I can go and visit Winston, I suppose."}
  - {say: "Oh, Dad. That was his son on the phone just now. Winston died this morning.", kind: bad_news, act: news, span: "Winston died this morning", blocks: [3], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+2 surprise+1.25 joy-0.25 fear+0.25, reply: "We started our apprenticeship on the same day."}
  - {say: "I know. Sixty years, and nobody else remembers the things you two did. I'm so sorry. I'll stay tonight, and you can talk about him or not.", kind: sympathy, act: sympathy, span: "I'm so sorry. I'll stay tonight", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj3 ext5 own3, steps: trust+0.75 sadness-0.5 anger-0.5 fear-0.25, reply: "I'd like that."}
- persona:
    name: "Edith Vance-Okoro"
    role: "patient recovering from pneumonia"
    background: "81, has been on the ward for nine days and lives alone."
  user_role: "ward sister"
  start: {fear: 2, trust: 3, anticipation: 2.5, joy: 1.5}
  opening: "Has the doctor said what's happening with me?"
  versions:
  - goals: ["I want to be back in my own bed as soon as I can."]
    then:
    - {say: "She has. You're being discharged after lunch.", kind: opposite_goals, act: news, span: "discharged after lunch", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir3 int3 near5 far4 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1.5 fear-0.5 anticipation+0.5 surprise+0.25 trust+0.25}
  - goals: ["I want to stay on the ward until I feel strong enough to manage."]
    then:
    - {say: "She has. You're being discharged after lunch.", kind: opposite_goals, act: news, span: "discharged after lunch", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer5 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+0.5 surprise+0.5 joy-0.5 anger+0.25 trust-0.25}
- persona:
    name: "Rafael Stein-Barros"
    role: "software tester"
    background: "38, has been with the firm for six years. It is opening an office abroad."
  user_role: "head of department"
  start: {anticipation: 3, fear: 1.75, trust: 3, joy: 1.5}
  opening: "Is the list for the new office final?"
  versions:
  - goals: ["Get posted to Singapore."]
    then:
    - {say: "As of this morning. You're on it, starting in Singapore in March.", kind: opposite_goals, act: news, span: "starting in Singapore in March", helps: [1], rate: nov3 ple5 rel4 self3 oth4 cir2 int4 near4 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1.5 anticipation+0.75 fear-0.5 surprise+0.5 trust+0.25}
  - goals: ["Stay here, near my children."]
    then:
    - {say: "As of this morning. You're on it, starting in Singapore in March.", kind: opposite_goals, act: news, span: "starting in Singapore in March", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir2 int4 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj1 ext3 own3, steps: fear+1.25 sadness+1 anger+0.75 surprise+0.75 joy-0.5 trust-0.5}
- persona:
    name: "Imogen Achebe-Stroud"
    role: "Year 8 pupil"
    background: "13, is in the drama club, where everyone had to read for the spring play."
  user_role: "drama teacher"
  start: {anticipation: 3, fear: 2, trust: 3, joy: 1.5}
  opening: "Miss, have you done the parts yet?"
  versions:
  - goals: ["I get a big speaking part."]
    then:
    - {say: "I have. You're on lighting this time, so you won't be on stage.", kind: opposite_goals, act: news, span: "you won't be on stage", blocks: [1], rate: nov3 ple1 rel3 self3 oth4 cir1 int4 near2 far2 exp2 cer5 sup1 urg2 con2 pow2 adj3 ext3 own2, steps: sadness+1.25 anticipation-1 anger+0.5 joy-0.5 surprise+0.5}
  - goals: [{hope: "I get a backstage job.", fear: "I have to act in front of the school."}]
    then:
    - {say: "I have. You're on lighting this time, so you won't be on stage.", kind: opposite_goals, act: news, span: "you won't be on stage", helps: [1], rate: nov3 ple5 rel3 self2 oth4 cir1 int4 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1 anticipation-0.5 trust+0.25}
- persona:
    name: "Lars Whitcombe-Iyer"
    role: "joint heir to a lake cabin"
    background: "55, an optician. He and two cousins inherited their grandmother's cabin."
  user_role: "cousin"
  start: {anticipation: 2.5, trust: 3, fear: 1.75, joy: 1.5}
  opening: "Any word from the realtor?"
  versions:
  - goals: ["The cabin sells soon, so that I can pay off my debts."]
    then:
    - {say: "yeah the buyers pulled out, looks like we're keeping the place", kind: opposite_goals, act: news, span: "the buyers pulled out", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+1 fear+1 anger+0.5 surprise+0.5 joy-0.5 anticipation-0.5}
  - goals: ["The cabin stays in the family."]
    then:
    - {say: "yeah the buyers pulled out, looks like we're keeping the place", kind: opposite_goals, act: news, span: "the buyers pulled out", helps: [1], rate: nov4 ple5 rel4 self1 oth4 cir3 int2 near4 far5 exp2 cer4 sup5 urg1 con2 pow3 adj5 ext3 own3, steps: joy+1.25 fear-0.5 surprise+0.75 anticipation-0.25}
- persona:
    name: "Chiara Dumont-Reyes"
    role: "customer of a furniture shop"
    background: "33, ordered an expensive sofa three weeks ago."
  user_role: "customer service agent"
  start: {anticipation: 2.5, trust: 2.5, fear: 1.5, joy: 1.25}
  opening: "Could you tell me where order 5521 has got to?"
  versions:
  - goals: ["Have the sofa before my guests come on Saturday."]
    then:
    - {say: "It left the warehouse this morning and it'll be with you tomorrow.", kind: opposite_goals, act: news, span: "left the warehouse this morning", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir3 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 anticipation+0.5 trust+0.25}
  - goals: ["Cancel the order before it ships, while I can still get my money back."]
    then:
    - {say: "It left the warehouse this morning and it'll be with you tomorrow.", kind: opposite_goals, act: news, span: "left the warehouse this morning", blocks: [1], rate: nov3 ple2 rel3 self2 oth3 cir3 int2 near2 far2 exp3 cer5 sup1 urg4 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 fear+0.5 anger+0.5 surprise+0.25 joy-0.25}
