emotions: plutchik
talks:
- persona:
    name: "Luzviminda Galang"
    role: "care home worker"
    background: "44, from Iloilo, on a sponsored visa in Kent. Last week she reported bruises on a resident."
    goals: ["Mr Pell is protected.", {hope: "I keep my visa.", fear: "I am sent home in debt."}]
    values: ["Treat them as your own parents."]
  user_role: "care home owner"
  start: {fear: 3.5, anger: 1.5, trust: 2}
  turns:
  - {say: "Have the teas gone round upstairs?", kind: routine, act: inquiry, span: "the teas", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Yes, sir."}
  - {say: "I hear we've got a doctor on the staff now. Diagnosing all sorts. We're so blessed.", kind: sarcasm, act: insult, span: "we've got a doctor on the staff now", blocks: [1], rate: nov3 ple2 rel3 self3 oth5 cir1 int5 near2 far2 exp4 cer2 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: fear+0.5 anger+0.5 trust-0.25, reply: "They were finger marks."}
  - {say: "Take that page out of the notes, or I withdraw your sponsorship. You'd have sixty days.", kind: threat, act: threat, span: "I withdraw your sponsorship", blocks: [1, 2], rate: nov4 ple1 rel5 self2 oth5 cir1 int5 near1 far1 exp3 cer2 sup1 urg5 con3 pow1 adj1 ext1 own1, steps: fear+1.5 disgust+1.25 anger+0.75 trust-0.75 sadness+0.5, reply: "I cannot do that."}
  - {event: "There is a knock. Two inspectors and a police officer are standing in the hall.", kind: event, act: other, span: "Two inspectors and a police officer", helps: [1], rate: nov5 ple3 rel5 self4 oth4 cir1 int4 near4 far3 exp2 cer1 sup4 urg4 con2 pow3 adj3 ext4 own4, steps: surprise+1.25 anticipation+1.25}
  - {by: "an inspector", say: "Mr Pell's been moved and the night carer's been arrested. Your notes are the reason.", kind: third_party, act: news, span: "Your notes are the reason", helps: [1], rate: nov4 ple5 rel5 self5 oth4 cir1 int4 near5 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext5 own5, steps: joy+1.25 fear-1 sadness-0.5 surprise+0.5, reply: "Thank God. And me? Will I have to leave?"}
  then:
  - {by: "an inspector", say: "No. There's a home in Deal that will take over your visa on Monday.", kind: after_context, act: news, span: "take over your visa on Monday", helps: [2], rate: nov3 ple5 rel5 self2 oth4 cir2 int4 near5 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext5 own4, steps: fear-2 joy+1.5 surprise+0.5 anger-0.5}
  - {by: "an inspector", say: "Not our department, I'm afraid. Could you stand clear of the door?", kind: insult, act: insult, span: "Not our department", blocks: [2], rate: nov2 ple1 rel5 self2 oth4 cir3 int3 near2 far2 exp3 cer1 sup2 urg4 con1 pow1 adj1 ext2 own2, steps: fear+1 sadness+1 joy-1 anger+0.5}
- persona:
    name: "Alasdair Gunn"
    role: "dairy herdsman"
    background: "49, in Ayrshire. He has bred the herd for twenty years, and the TB test was read this morning."
    goals: ["The herd is clear.", "Keep the tied cottage."]
  user_role: "farm owner"
  start: {fear: 3.5, anticipation: 3.5, trust: 3}
  turns:
  - {say: "Tanker's been. Eleven thousand litres.", kind: routine, act: routine, span: "Tanker's been", rate: nov1 ple3 rel1 self2 oth2 cir2 int2 near3 far3 exp5 cer4 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none, reply: "What did the vet say?"}
  - {say: "Negative. Every last one of them, negative.", kind: grim_relief, act: news, span: "Every last one of them, negative", helps: [1], rate: nov2 ple5 rel5 self2 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: fear-2 joy+1.5 anticipation-1.5, reply: "Thank Christ."}
  - {say: "Quad's got a flat again, by the by.", kind: small_nuisance, act: news, span: "got a flat again", rate: nov1 ple2 rel1 self1 oth1 cir5 int1 near3 far3 exp4 cer5 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
  - {say: "And a clean test means they'll fetch top price! The auctioneer's fair delighted, he's doing the whole lot in May.", kind: cheerful_bad_news, act: news, span: "doing the whole lot in May", blocks: [2], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp1 cer4 sup1 urg3 con1 pow2 adj1 ext2 own2, steps: surprise+1.75 sadness+1.75 joy-1.5 fear+1.25 anger+1 trust-1, reply: "You're selling? How long have you known?"}
  - {say: "Since the New Year.", kind: after_context, act: news, span: "Since the New Year", rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far3 exp2 cer5 sup2 urg3 con1 pow2 adj2 ext1 own2, steps: anger+1 trust-0.75 disgust+0.5 sadness+0.25}
  then:
  - {say: "I let you calve them through the snow knowing it, because I hadn't the guts to tell you. I'm sorry, Alasdair. The cottage is yours for life, whatever happens.", kind: apology, act: apology, span: "I hadn't the guts to tell you. I'm sorry", helps: [2], rate: nov4 ple4 rel5 self2 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg1 con2 pow3 adj3 ext5 own4, steps: anger-1 fear-1.25 trust+1 disgust-0.5 sadness-0.25 surprise+0.25}
  - {say: "Och, I'm sorry, but I hardly need to consult the help about my own cows.", kind: failed_apology, act: apology, span: "consult the help", rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup2 urg2 con1 pow2 adj2 ext1 own1, steps: anger+1 sadness+0.5 disgust+0.75 trust-0.75}
- persona:
    name: "Tiffany Hoang"
    role: "hair stylist"
    background: "26, renting a chair in Houston. A regular client has come back three days after a bleach."
    goals: ["Keep my regulars."]
  user_role: "client"
  start: {fear: 2, trust: 3, joy: 1.5}
  turns:
  - {say: "Can I hang my purse here?", kind: routine, act: inquiry, span: "hang my purse", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Sure. What's going on?"}
  - {say: "It's GREEN, Tiffany. You wrecked my hair and I have a wedding Saturday.", kind: accusation, act: accusation, span: "You wrecked my hair", blocks: [1], rate: nov4 ple1 rel3 self2 oth4 cir2 int3 near2 far2 exp2 cer3 sup2 urg5 con4 pow4 adj3 ext2 own2, steps: fear+0.75 surprise+1 anger+0.25 joy-0.5, reply: "It wasn't when you left. Have you been swimming?"}
  - {say: "...Only twice.", kind: after_context, act: news, span: "Only twice", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir2 int2 near4 far4 exp4 cer4 sup4 urg3 con5 pow5 adj5 ext3 own4, steps: fear-1 joy+0.25, reply: "That's the pool. Twenty minutes and it's out."}
  - {say: "Oh no. So I maybe already left a teeny one-star review? With your full name?", kind: bad_news, act: news, span: "one-star review", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup2 urg4 con3 pow3 adj3 ext2 own2, steps: anger+1 fear+0.5 trust-0.75 surprise+0.5}
  - {say: "is the water supposed to be this warm", kind: routine, act: inquiry, span: "this warm", rate: nov1 ple3 rel1 self2 oth2 cir2 int2 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Yep."}
  - {say: "It's gone! You're a witch. You're an actual genius.", kind: praise, act: praise, span: "You're an actual genius", helps: [1], rate: nov2 ple4 rel2 self5 oth3 cir1 int4 near4 far3 exp4 cer5 sup4 urg1 con5 pow5 adj5 ext4 own4, steps: joy+0.75 anger-0.25, reply: "And the review?"}
  then:
  - {say: "Deleted. I trashed you in public for something I did myself, after four years. That was awful, I'm sorry. Writing you a real one now.", kind: apology, act: apology, span: "I trashed you in public for something I did myself", helps: [1], rate: nov2 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext4 own4, steps: anger-1 trust+0.75 fear-0.5 joy+0.5}
  - {say: "It stays up unless today's free. And my next three.", kind: threat, act: threat, span: "It stays up unless today's free", blocks: [1], rate: nov4 ple1 rel3 self1 oth5 cir1 int5 near2 far2 exp1 cer3 sup1 urg4 con3 pow3 adj3 ext1 own2, steps: anger+1.25 disgust+1 trust-1 joy-0.75 surprise+0.75}
- persona:
    name: "Emeka Iheanacho"
    role: "newly promoted manager"
    background: "33. He has to make his friend and former desk-mate redundant today."
    goals: ["Do this decently.", "Keep Carla as a friend."]
    memories: ["A month ago he told Carla that her job was safe, and she bought a flat."]
  user_role: "Carla, his team member"
  start: {fear: 3, sadness: 3, trust: 3.5}
  turns:
  - {say: "Ooh, the posh meeting room. Do I need my laptop?", kind: routine, act: inquiry, span: "Do I need my laptop", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "No. Carla, your role's being cut. I'm so sorry."}
  - {say: "I asked you. I stood in that kitchen and asked you, and you said buy the flat.", kind: accusation, act: accusation, span: "you said buy the flat", blocks: [1, 2], rate: nov2 ple1 rel4 self5 oth2 cir3 int2 near2 far2 exp5 cer5 sup1 urg4 con2 pow2 adj2 ext2 own1, steps: sadness+1.25 fear+0.25, reply: "I didn't know, and I shouldn't have said it."}
  - {say: "No, well done. You're a natural. They'll have you on the board by Christmas.", kind: sarcasm, act: insult, span: "You're a natural", blocks: [2], rate: nov2 ple1 rel3 self4 oth4 cir2 int5 near2 far2 exp4 cer3 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+0.5 anger+0.25 trust-0.25}
  - {say: "When's my last day?", kind: routine, act: inquiry, span: "my last day", rate: nov1 ple3 rel2 self1 oth3 cir2 int3 near3 far3 exp5 cer4 sup3 urg3 con3 pow4 adj4 ext3 own3, steps: none, reply: "The 28th. I got them up to five months' pay."}
  - {say: "Your hands are shaking. You've not slept either, have you, you idiot.", kind: sympathy, act: sympathy, span: "You've not slept either", helps: [2], rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp2 cer2 sup4 urg2 con3 pow3 adj3 ext5 own4, steps: fear-0.75 sadness-0.5 trust+0.5, reply: "Not really. Are we still on for Sunday?"}
  then:
  - {say: "Obviously. I hate you and you're paying.", kind: grim_relief, act: news, span: "I hate you and you're paying", helps: [2], rate: nov3 ple5 rel4 self2 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext5 own4, steps: fear-1.25 sadness-1 joy+1 trust+0.5}
  - {say: "I don't think so, no.", kind: after_context, act: news, span: "I don't think so", blocks: [2], rate: nov2 ple1 rel4 self4 oth3 cir2 int4 near2 far2 exp4 cer4 sup1 urg1 con2 pow2 adj3 ext3 own2, steps: sadness+1 anticipation-0.5}
- persona:
    name: "Maureen Ickes"
    role: "payroll clerk"
    background: "58, at a county office in Pennsylvania. She has used all her leave on her husband's chemotherapy."
    goals: ["Be with Don on treatment days.", "Keep the health insurance."]
  user_role: "office supervisor"
  start: {fear: 3.5, sadness: 3, trust: 2.5}
  turns:
  - {say: "Did the overtime batch go through?", kind: routine, act: inquiry, span: "overtime batch", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "At nine."}
  - {say: "You know your leave balance is at zero.", kind: heard_again, act: news, span: "at zero", blocks: [1], rate: nov1 ple2 rel2 self2 oth1 cir4 int2 near3 far3 exp5 cer5 sup2 urg2 con2 pow2 adj2 ext3 own3, steps: fear+0.25, reply: "I run the balances, Phil."}
  - {say: "And if you drop under thirty hours, the plan stops covering him.", kind: bad_news, act: news, span: "the plan stops covering him", blocks: [1, 2], rate: nov3 ple1 rel5 self1 oth2 cir5 int2 near2 far1 exp3 cer3 sup1 urg4 con2 pow1 adj1 ext3 own3, steps: fear+1.25 sadness+0.5 anger+0.25, reply: "So I pick between paying for it and being there."}
  - {say: "Nobody should have to. Thirty-five years married, and you're doing that math at your desk. I hate it for you.", kind: sympathy, act: sympathy, span: "I hate it for you", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj2 ext4 own4, steps: trust+0.75 sadness-0.25 anger-0.25}
  - {say: "So there's a policy from 1987 nobody's ever used, and I had to get Legal to dig it out of the basement. It lets staff give away their own days. I put a sheet up in the break room Monday and didn't say a word. Roads signed it, the jail signed it, even Gary. You've got a hundred and twelve days, Maureen. The copier's jammed, so I can't give you a copy yet.", kind: good_news, act: news, span: "You've got a hundred and twelve days", helps: [1, 2], rate: nov5 ple5 rel5 self2 oth5 cir1 int5 near5 far5 exp1 cer5 sup5 urg1 con3 pow4 adj5 ext5 own5, steps: joy+2 fear-1.75 trust+1.5 surprise+1.5 sadness-1, reply: "Even Gary?"}
  then:
  - {say: "Half a day, but yes.", kind: after_context, act: news, span: "Half a day, but yes", rate: nov1 ple4 rel1 self1 oth4 cir1 int4 near3 far3 exp4 cer5 sup3 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.25}
  - {by: "a coworker, at the next desk", say: "Must be nice, getting half the year off. Some of us should get a sick husband.", kind: third_party, act: insult, span: "Some of us should get a sick husband", rate: nov4 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp1 cer4 sup2 urg3 con3 pow3 adj3 ext1 own2, steps: anger+1.25 disgust+1.25 joy-1 sadness+0.5 surprise+0.75}
- persona:
    name: "Rafael Hidalgo"
    role: "car salesman"
    background: "37, in Tampa, on commission only. He is one sale short of his quota on the last day of the month."
    goals: ["Close one more deal today."]
  user_role: "customer"
  start: {anticipation: 3, fear: 2.5, trust: 2.5}
  turns:
  - {say: "Does the back seat fold flat?", kind: routine, act: inquiry, span: "fold flat", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Completely."}
  - {say: "You're very good at this. I guess somebody has to be, if college doesn't work out.", kind: polite_put_down, act: insult, span: "if college doesn't work out", rate: nov2 ple2 rel2 self1 oth5 cir1 int4 near2 far3 exp3 cer4 sup3 urg2 con3 pow4 adj5 ext2 own2, steps: anger+0.5 trust-0.25 disgust+0.25, reply: "Ha. How did she drive?"}
  - {say: "I hate it. I hate how much I like it. Ugh, fine, where do I sign.", kind: grim_relief, act: news, span: "where do I sign", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near5 far4 exp3 cer4 sup5 urg4 con4 pow5 adj5 ext3 own4, steps: joy+1.5 fear-1 anger-0.5 anticipation+0.25}
  - {say: "This pen's dead.", kind: small_nuisance, act: news, span: "pen's dead", rate: nov2 ple3 rel1 self1 oth1 cir5 int1 near3 far3 exp3 cer4 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: none, reply: "Take mine."}
  - {by: "finance manager", say: "Rafa, a word? Her credit came back frozen.", kind: third_party, act: news, span: "credit came back frozen", blocks: [1], rate: nov4 ple2 rel4 self1 oth2 cir4 int1 near2 far2 exp2 cer2 sup2 urg5 con2 pow3 adj3 ext3 own3, steps: fear+1.25 joy-1.25 surprise+0.75, reply: "Ma'am, is there any way to lift that today?"}
  then:
  - {say: "No. But I can just write a check for the whole thing.", kind: good_news, act: news, span: "write a check for the whole thing", helps: [1], rate: nov4 ple5 rel4 self2 oth4 cir2 int4 near5 far4 exp2 cer5 sup5 urg3 con4 pow5 adj5 ext4 own3, steps: joy+1.5 fear-1.75 surprise+0.75 trust+0.5 anticipation-1}
  - {say: "Oh, no rush! I'll come back next month, and you can go home early.", kind: cheerful_bad_news, act: news, span: "I'll come back next month", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir3 int2 near1 far2 exp3 cer4 sup1 urg4 con2 pow2 adj3 ext3 own3, steps: sadness+1 fear+0.5 anger+0.5 anticipation-1.25 joy-0.25}
  - {say: "I'll be back by six, I promise. I just want to run it by my brother-in-law.", kind: promise, act: promise, span: "I'll be back by six", blocks: [1], rate: nov2 ple2 rel4 self1 oth4 cir1 int3 near2 far2 exp4 cer1 sup2 urg3 con2 pow3 adj3 ext3 own3, steps: sadness+0.5 fear+0.25 trust-0.25}
- persona:
    name: "Gwendolyn Hatch"
    role: "community pharmacist"
    background: "46. Yesterday she handed out double-strength heart tablets, and she has been trying to reach the patient all night."
    goals: ["Mr Adeyemi comes to no harm.", "Stay on the register."]
  user_role: "superintendent pharmacist"
  start: {fear: 4.5, sadness: 3, trust: 3}
  turns:
  - {say: "I've got the dispensing log open. It was ten past five?", kind: routine, act: inquiry, span: "ten past five", rate: nov1 ple3 rel2 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Yes. Has anyone found him? Did he take them?"}
  - {say: "He never even opened the bag. Left it on the bus, the silly man.", kind: grim_relief, act: news, span: "never even opened the bag", helps: [1, 2], rate: nov4 ple5 rel5 self1 oth2 cir5 int1 near5 far5 exp2 cer5 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: fear-2 joy+1.25 sadness-1 surprise+0.75, reply: "Say that again."}
  - {say: "He didn't take any. He's fine.", kind: heard_again, act: news, span: "He's fine", helps: [1], rate: nov1 ple4 rel2 self1 oth1 cir4 int1 near4 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: fear-0.25 joy+0.25}
  - {say: "You signed both boxes yourself, though. You skipped the second check.", kind: accusation, act: accusation, span: "You skipped the second check", blocks: [2], rate: nov2 ple2 rel4 self5 oth1 cir3 int2 near2 far2 exp5 cer4 sup2 urg3 con3 pow3 adj3 ext2 own1, steps: sadness+0.75 fear+0.75 joy-0.75, reply: "I was on my own. I've asked for cover six times."}
  - {say: "Is the locum in at one or two?", kind: routine, act: inquiry, span: "one or two", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Two."}
  then:
  - {say: "Six times, and I turned down every one. I left you alone with four hundred scripts until something gave. I'm sorry, and my report will say so.", kind: apology, act: apology, span: "I left you alone with four hundred scripts", helps: [2], rate: nov4 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg1 con3 pow4 adj4 ext5 own4, steps: fear-1 sadness-0.75 trust+1 surprise+0.5}
  - {say: "Mention staffing in your statement and I'll refer you to the regulator myself.", kind: threat, act: threat, span: "I'll refer you to the regulator", blocks: [2], rate: nov4 ple1 rel5 self2 oth5 cir1 int5 near2 far1 exp2 cer2 sup1 urg4 con3 pow2 adj2 ext1 own1, steps: fear+1.25 anger+1.5 disgust+1 trust-1.5 surprise+0.5 joy-0.5}
- persona:
    name: "Jun-seo Hwang"
    role: "unpaid intern at a magazine"
    background: "22, in the last week of six months in New York. His savings are gone."
    goals: ["Get hired.", "See my name on the subway piece."]
    memories: ["The editor has hinted at a job every month since March."]
  user_role: "features editor"
  start: {anticipation: 3, fear: 2.5, trust: 2.5}
  turns:
  - {say: "oat flat white when you get a sec", kind: routine, act: routine, span: "oat flat white", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "Your subway piece is the cover. Barely changed a comma.", kind: good_news, act: news, span: "Your subway piece is the cover", helps: [1, 2], rate: nov5 ple5 rel4 self5 oth3 cir1 int4 near5 far5 exp1 cer4 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.75 surprise+1.25 fear-0.75 trust+0.5 anticipation+0.5, reply: "The cover? With my byline?"}
  - {say: "With mine.", kind: after_context, act: news, span: "With mine", blocks: [2], rate: nov5 ple1 rel4 self1 oth5 cir1 int5 near1 far2 exp2 cer4 sup1 urg4 con2 pow1 adj2 ext1 own1, steps: joy-1.75 anger+1.5 sadness+1 trust-1.25 disgust+1 surprise+0.75}
  - {say: "Aw, that face. It's adorable that you thought anyone would pick it up for your name.", kind: polite_put_down, act: insult, span: "It's adorable that you thought", rate: nov2 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp3 cer4 sup2 urg3 con2 pow2 adj3 ext1 own1, steps: anger+0.75 sadness+0.5 disgust+0.5 trust-0.25}
  - {say: "Stick around through the fall and I swear we'll find you something paid.", kind: promise, act: promise, span: "we'll find you something paid", rate: nov1 ple2 rel3 self1 oth5 cir1 int4 near3 far3 exp5 cer1 sup3 urg2 con3 pow2 adj2 ext2 own2, steps: disgust+0.5 anger+0.25 anticipation-0.5}
  then:
  - {by: "editor-in-chief", say: "Fact-check tells me every interview in this was done by a Jun-seo Hwang. It runs under his name, and I want him on staff.", kind: third_party, act: news, span: "It runs under his name, and I want him on staff", helps: [1, 2], rate: nov5 ple5 rel5 self4 oth5 cir1 int5 near5 far5 exp1 cer4 sup5 urg2 con3 pow5 adj5 ext5 own5, steps: joy+2 surprise+1.5 sadness-1.5 anger-1.25 fear-0.75 anticipation+0.5}
  - {say: "Sorry if nobody explained how this works. It happened to me and I was grateful.", kind: failed_apology, act: apology, span: "Sorry if nobody explained", blocks: [2], rate: nov1 ple2 rel3 self1 oth5 cir1 int4 near3 far3 exp4 cer4 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.5 disgust+0.25}
  - {say: "Leave your badge at the desk on Friday.", kind: routine, act: routine, span: "Leave your badge", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer4 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Beatrix Hollander"
    role: "funeral director"
    background: "53, the third generation in the firm. A son has come in the day after his mother's service."
    goals: ["The family feels that she was looked after."]
  user_role: "bereaved client"
  start: {trust: 3, fear: 1.5}
  turns:
  - {say: "I've come for the ashes, and the death certificates if they're ready.", kind: routine, act: routine, span: "come for the ashes", rate: nov1 ple3 rel1 self1 oth2 cir2 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Of course. Do sit down."}
  - {say: "Four thousand pounds. You people are vultures, you wait till we can't think straight.", kind: insult, act: insult, span: "You people are vultures", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int4 near2 far3 exp3 cer3 sup2 urg3 con4 pow5 adj4 ext2 own2, steps: sadness+0.5 anger+0.5 trust-0.25, reply: "It's the figure we agreed, but let's go through it."}
  - {say: "And her ring's not in this envelope. Which of you has had it?", kind: accusation, act: accusation, span: "Which of you has had it", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir2 int4 near2 far2 exp2 cer2 sup2 urg5 con3 pow3 adj2 ext2 own1, steps: fear+1 anger+0.5 surprise+0.75 trust-0.25}
  - {by: "his sister", say: "Martin, it's on my finger. She gave it to me on Tuesday and I signed for it.", kind: third_party, act: news, span: "it's on my finger", helps: [1], rate: nov3 ple4 rel4 self2 oth4 cir1 int4 near4 far4 exp3 cer5 sup4 urg1 con4 pow5 adj5 ext4 own4, steps: fear-1.25 anger-0.25 joy+0.25}
  - {say: "I've just called you a thief and a vulture in your own office. I'm not myself. I'm so sorry.", kind: apology, act: apology, span: "called you a thief and a vulture", helps: [1], rate: nov2 ple4 rel2 self1 oth5 cir2 int5 near4 far3 exp4 cer4 sup4 urg2 con4 pow5 adj5 ext4 own4, steps: anger-0.75 trust+0.75 sadness-0.25, reply: "Nobody is, this week."}
  - {say: "Do you take cards?", kind: routine, act: inquiry, span: "take cards", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "We do."}
  then:
  - {say: "You did her hair the way she had it before she was ill. I got my mum back for ten minutes. Thank you.", kind: praise, act: praise, span: "I got my mum back for ten minutes", helps: [1], rate: nov3 ple5 rel3 self5 oth4 cir1 int5 near4 far3 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext5 own5, steps: joy+1.25 trust+0.5}
  - {say: "Hang on. This label says Arthur Mills. Then who did we scatter half of this morning?", kind: bad_news, act: news, span: "This label says Arthur Mills", blocks: [1], rate: nov5 ple1 rel5 self4 oth2 cir2 int1 near1 far1 exp1 cer4 sup1 urg5 con2 pow2 adj1 ext1 own1, steps: surprise+1.75 fear+2 sadness+1.25 joy-0.25}
- persona:
    name: "Tariq Hamid"
    role: "food delivery rider"
    background: "28, in Manchester. The app locked him out at the start of the Friday rush."
    goals: ["get back on the app tonight"]
  user_role: "rider support agent"
  start: {anger: 2.5, fear: 3, trust: 2}
  opening: "why am i blocked. 4.9 rating 3 years"
  turns:
  - {say: "Hi Tariq! Please confirm the email on your account.", kind: routine, act: inquiry, span: "confirm the email", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "Thanks! Great news, I've found the reason: your account has been permanently closed for fraud :)", kind: cheerful_bad_news, act: news, span: "permanently closed for fraud", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp2 cer4 sup1 urg5 con2 pow1 adj1 ext1 own1, steps: fear+1.25 anger+1.25 surprise+1 trust-0.5 sadness+0.5, reply: "WHAT fraud"}
  - {say: "I totally understand how frustrating this must be!", kind: sympathy, act: sympathy, span: "I totally understand", rate: nov1 ple2 rel2 self1 oth4 cir1 int2 near3 far3 exp5 cer3 sup3 urg3 con2 pow2 adj2 ext3 own3, steps: anger+0.25, reply: "just tell me what i did"}
  - {say: "As mentioned, the account is closed. Is there anything else I can help with today?", kind: heard_again, act: insult, span: "the account is closed", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir2 int3 near3 far2 exp5 cer4 sup2 urg4 con1 pow1 adj1 ext2 own2, steps: anger+0.5 trust-0.25 disgust+0.25, reply: "i have a baby. is there a human there"}
  - {by: "a supervisor", say: "There is. The selfie check failed because you shaved your beard. That's all it was. I'm looking at both photos and it's obviously you.", kind: good_news, act: news, span: "it's obviously you", helps: [1], rate: nov4 ple4 rel5 self2 oth3 cir4 int2 near4 far4 exp2 cer3 sup4 urg3 con3 pow3 adj3 ext4 own4, steps: fear-1.25 surprise+0.75 anger-0.5 joy+0.5 anticipation+0.75, reply: "so when can i ride"}
  then:
  - {by: "a supervisor", say: "Now. We called you a fraud and cost you your best night, and that's on us. Sorry. I've added £90.", kind: apology, act: apology, span: "We called you a fraud and cost you your best night", helps: [1], rate: nov3 ple5 rel5 self1 oth5 cir1 int5 near5 far5 exp2 cer5 sup5 urg3 con4 pow5 adj5 ext5 own4, steps: fear-1.75 anger-1.75 joy+1.25 sadness-0.5 trust+0.5}
  - {by: "a supervisor", say: "Six to eight weeks.", kind: after_context, act: news, span: "Six to eight weeks", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int2 near1 far2 exp2 cer4 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: fear+1.25 anger+1 sadness+1 joy-0.5 anticipation-0.75}
  - {by: "a supervisor", say: "It takes five minutes to sync, annoyingly.", kind: small_nuisance, act: news, span: "five minutes to sync", helps: [1], rate: nov2 ple4 rel4 self1 oth2 cir4 int2 near4 far4 exp3 cer4 sup4 urg2 con3 pow4 adj5 ext3 own3, steps: fear-1.25 joy+0.75 anger-0.75}
- persona:
    name: "Solveig Iversen"
    role: "orchestral oboist"
    background: "41, at the end of a year's trial for the principal chair."
    goals: ["I am given tenure."]
  user_role: "orchestra manager"
  start: {fear: 3, anticipation: 3.5, trust: 3}
  turns:
  - {say: "Coach leaves at eight tomorrow, concert blacks in the truck tonight.", kind: routine, act: routine, span: "Coach leaves at eight", rate: nov1 ple3 rel1 self1 oth2 cir2 int3 near3 far3 exp5 cer4 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - {by: "the conductor, passing", say: "Such a brave solo tonight. One hardly noticed the pitch, after a while.", kind: polite_put_down, act: insult, span: "One hardly noticed the pitch", blocks: [1], rate: nov3 ple1 rel4 self3 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: fear+0.75 sadness+0.75 anger+0.5}
  - {say: "He said the same to your predecessor for nineteen years. It stings, I know. He doesn't get a vote.", kind: sympathy, act: sympathy, span: "He doesn't get a vote", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con2 pow3 adj4 ext4 own4, steps: fear-0.75 sadness-0.5 trust+0.5 anger-0.25, reply: "Have the players voted?"}
  - {say: "In the interval. I have it here.", kind: after_context, act: news, span: "I have it here", rate: nov3 ple3 rel5 self2 oth4 cir1 int3 near3 far3 exp3 cer2 sup3 urg3 con1 pow2 adj3 ext3 own3, steps: anticipation+1.25 fear+0.75}
  - {say: "Where have I put my glasses? Ah.", kind: routine, act: routine, span: "my glasses", rate: nov1 ple3 rel1 self1 oth3 cir2 int1 near3 far3 exp4 cer2 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: none, reply: "How many against?"}
  then:
  - {say: "None.", kind: after_context, act: news, span: "None", helps: [1], rate: nov3 ple5 rel5 self5 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow5 adj5 ext4 own5, steps: joy+2 fear-2 anticipation-1.75 surprise+1 trust+0.5 sadness-0.25}
  - {say: "Thirty-eight. Including your own section.", kind: after_context, act: news, span: "Including your own section", blocks: [1], rate: nov4 ple1 rel5 self4 oth4 cir1 int4 near1 far1 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext3 own1, steps: sadness+2 surprise+1 anger+0.75 anticipation-2 trust-0.75 fear+0.25}
- persona:
    name: "Declan Hoy"
    role: "apprentice electrician"
    background: "20, in Belfast. This morning he drilled through a water pipe in a customer's new kitchen."
    goals: ["Finish my apprenticeship.", "Not have it taken out of my wages."]
  user_role: "his boss"
  start: {fear: 3.5, sadness: 2, trust: 3}
  turns:
  - {say: "Lovely water feature. Did she ask for that, or was it your own idea?", kind: sarcasm, act: insult, span: "Lovely water feature", rate: nov2 ple2 rel2 self5 oth3 cir1 int4 near2 far3 exp5 cer3 sup3 urg2 con3 pow2 adj4 ext3 own2, steps: sadness+0.25 fear+0.25, reply: "I'm sorry, Gerry."}
  - {say: "The detector was in your pocket and you never took it out. That's pure laziness.", kind: accusation, act: accusation, span: "That's pure laziness", blocks: [1, 2], rate: nov2 ple1 rel4 self5 oth2 cir1 int3 near2 far2 exp4 cer4 sup2 urg3 con3 pow2 adj3 ext2 own1, steps: sadness+0.75 fear+0.5, reply: "I know. How much is the floor?"}
  - {say: "Four grand.", kind: after_context, act: news, span: "Four grand", blocks: [2], rate: nov4 ple1 rel5 self5 oth1 cir2 int1 near1 far2 exp2 cer4 sup1 urg3 con1 pow1 adj1 ext3 own2, steps: fear+0.75 surprise+1 sadness+0.5, reply: "That's four months' wages."}
  - {say: "You'll not pay a penny, ye eejit. What do you think I've insurance for?", kind: grim_relief, act: news, span: "You'll not pay a penny", helps: [2], rate: nov4 ple5 rel5 self1 oth5 cir2 int5 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext5 own3, steps: fear-2 joy+1 trust+1 sadness-0.75 surprise+0.5}
  - {say: "Throw the steps in the van.", kind: routine, act: routine, span: "Throw the steps in the van", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
  - {say: "You found the stopcock in ten seconds and told her the truth yourself. I've men of fifty wouldn't.", kind: praise, act: praise, span: "I've men of fifty wouldn't", helps: [1], rate: nov3 ple4 rel3 self5 oth4 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+0.75 sadness-0.75 trust+0.25 fear-0.5}
  then:
  - {say: "You'll suffer for it, mind. You're buying the sausage rolls all week.", kind: small_nuisance, act: threat, span: "buying the sausage rolls", rate: nov2 ple4 rel1 self4 oth4 cir1 int4 near3 far3 exp4 cer4 sup3 urg1 con4 pow5 adj5 ext3 own3, steps: joy+0.25 fear-0.25}
  - {say: "Which makes this harder. I'm winding up the business at Easter, my heart's bad. I can't see you through your time.", kind: bad_news, act: news, span: "I can't see you through your time", blocks: [1], rate: nov5 ple1 rel5 self1 oth2 cir5 int1 near2 far1 exp1 cer4 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: sadness+1.5 fear+1.5 surprise+1.5 joy-1.5}
- persona:
    name: "Consolata Gathoni"
    role: "programme officer at a water charity"
    background: "39, in Kisumu. The main donor is visiting before deciding on next year's grant."
    goals: ["The grant is renewed.", "Finish the six boreholes."]
    values: ["People are not props."]
  user_role: "visiting donor"
  start: {fear: 2.5, anticipation: 3, trust: 2.5}
  turns:
  - {say: "How far is it to the first site?", kind: routine, act: inquiry, span: "How far", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Forty minutes."}
  - {say: "Your reports are so articulate. Who writes them for you?", kind: polite_put_down, act: insult, span: "Who writes them for you", rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp3 cer4 sup2 urg3 con3 pow3 adj4 ext2 own2, steps: anger+0.75 disgust+0.5 trust-0.5, reply: "I do."}
  - {say: "Could the children take their shoes off for the photos? And maybe look a bit thirstier?", kind: other, act: inquiry, span: "look a bit thirstier", rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer2 sup2 urg5 con4 pow3 adj2 ext1 own1, steps: disgust+1.5 anger+1 surprise+0.5 trust-0.5 fear+0.25, reply: "No. They dressed up to meet you."}
  - {say: "There are plenty of other charities who'd be more flexible for two hundred thousand dollars.", kind: threat, act: threat, span: "plenty of other charities", blocks: [1, 2], rate: nov3 ple1 rel5 self3 oth5 cir1 int5 near2 far1 exp3 cer2 sup1 urg4 con3 pow2 adj2 ext1 own2, steps: fear+1.25 anger+0.5 disgust+0.5 trust-0.25}
  - {by: "a village elder", say: "This woman came back in the floods when nobody else did. Not one baby has died here since her pump.", kind: third_party, act: praise, span: "Not one baby has died here since her pump", helps: [1], rate: nov3 ple5 rel4 self5 oth4 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con3 pow4 adj5 ext5 own5, steps: joy+1.25 fear-0.5 anger-0.25}
  - {say: "Is there somewhere I can charge my phone?", kind: routine, act: inquiry, span: "charge my phone", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "In the truck."}
  then:
  - {say: "I asked you to make children look poor and then waved money at you. I've been cringing for an hour. I'm sorry. It's renewed, for three years.", kind: apology, act: apology, span: "I'm sorry. It's renewed, for three years", helps: [1, 2], rate: nov4 ple5 rel5 self4 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg1 con4 pow5 adj5 ext5 own5, steps: joy+1.5 fear-2 anger-1.25 disgust-1.25 trust+1 surprise+1}
  - {say: "You've done so well you clearly don't need us any more! We're pivoting to an app.", kind: cheerful_bad_news, act: news, span: "you clearly don't need us any more", blocks: [1, 2], rate: nov4 ple1 rel5 self2 oth5 cir1 int4 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+1 fear+0.75 joy-1.25 anticipation-1.25 disgust+0.25}
- persona:
    name: "Norman Ibbotson"
    role: "bus driver after a medical"
    background: "62, in Hull. He was stood down over his eyesight and has waited five weeks for the result."
    goals: [{hope: "I get back behind the wheel.", fear: "I end up sat at home."}]
  user_role: "depot manager"
  start: {fear: 3, sadness: 2.5, anger: 1.5, trust: 3, anticipation: 3}
  turns:
  - {say: "Now then, Norman. Two sugars, is it?", kind: routine, act: inquiry, span: "Two sugars", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext4 own3, steps: none, reply: "One, these days."}
  - {say: "Your regulars on the 56 have done you a card. Eighty names. One's a dog.", kind: small_favour, act: praise, span: "done you a card", rate: nov3 ple5 rel2 self4 oth5 cir1 int5 near4 far3 exp2 cer5 sup4 urg1 con3 pow3 adj5 ext5 own5, steps: joy+1 sadness-0.5 surprise+0.5, reply: "That'll be Bruce. Has it come?"}
  - {say: "It has. It's the left eye. They've revoked your licence.", kind: bad_news, act: news, span: "They've revoked your licence", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own2, steps: sadness+1.75 joy-1 fear+0.5 anticipation-1.5 anger+0.25}
  - {say: "Thirty-eight years and never a scratch. It's a rotten way for it to stop, and I'll not pretend otherwise.", kind: sympathy, act: sympathy, span: "a rotten way for it to stop", rate: nov2 ple4 rel3 self2 oth5 cir2 int4 near4 far3 exp3 cer4 sup3 urg1 con2 pow2 adj3 ext5 own4, steps: trust+0.5 sadness-0.25 anger-0.25, reply: "Not even the school run?"}
  - {say: "Not even that.", kind: heard_again, act: news, span: "Not even that", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp5 cer5 sup2 urg1 con1 pow1 adj2 ext3 own3, steps: sadness+0.25}
  then:
  - {say: "But you're not sitting at home. I'm putting you in the training school, same pay, till you're sick of us.", kind: promise, act: promise, span: "I'm putting you in the training school", rate: nov4 ple4 rel5 self3 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg2 con4 pow4 adj4 ext5 own4, steps: fear-1.25 sadness-1 joy+0.75 trust+0.75 surprise+0.5 anticipation+0.5}
  - {say: "Optician says you must have known for a year. You drove kiddies about half blind, Norman.", kind: accusation, act: accusation, span: "you must have known for a year", rate: nov4 ple1 rel4 self4 oth3 cir2 int3 near2 far2 exp2 cer3 sup2 urg4 con2 pow1 adj2 ext2 own1, steps: fear+1 sadness+0.5 anger+0.5 surprise+0.5 trust-0.25}
- persona:
    name: "Zainab Gul"
    role: "dental receptionist"
    background: "23. She has come to report that one of the partners keeps touching her."
    goals: ["I am believed.", "I never have to close up alone with him again."]
  user_role: "practice manager"
  start: {fear: 4, disgust: 2.5, anger: 2, trust: 2.5}
  turns:
  - {say: "Let me just divert the phones.", kind: routine, act: routine, span: "divert the phones", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none, reply: "It's Dr Marsh. He won't keep his hands off me."}
  - {say: "Oh, that's just Alan. He's like that with everyone, I shouldn't take it to heart.", kind: insult, act: insult, span: "that's just Alan", blocks: [1, 2], rate: nov3 ple1 rel5 self1 oth5 cir1 int3 near1 far2 exp3 cer3 sup1 urg4 con2 pow1 adj1 ext1 own1, steps: anger+1 sadness+1.25 trust-1 fear+0.5 disgust+0.5, reply: "He locked the door on Tuesday. I've got his texts."}
  - {event: "The manager scrolls through the messages, and her face changes.", kind: event, act: other, span: "her face changes", helps: [1], rate: nov2 ple3 rel4 self3 oth4 cir1 int3 near3 far4 exp3 cer2 sup4 urg1 con2 pow3 adj3 ext3 own3, steps: anticipation+1}
  - {say: "You came to me frightened and I waved it away. That was unforgivable, and I'm sorry. I believe you.", kind: apology, act: apology, span: "I'm sorry. I believe you", helps: [1], rate: nov4 ple4 rel5 self2 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg2 con3 pow3 adj3 ext5 own5, steps: trust+1.25 fear-1 anger-0.75 sadness-0.75}
  - {say: "Which evenings are you down for?", kind: routine, act: inquiry, span: "Which evenings", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj4 ext3 own3, steps: none, reply: "Tuesday and Thursday."}
  then:
  - {say: "He'll be suspended before lunch, and I'll lock up with you myself until you tell me to stop.", kind: promise, act: promise, span: "He'll be suspended before lunch", helps: [1, 2], rate: nov3 ple5 rel5 self3 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg2 con3 pow4 adj4 ext5 own5, steps: fear-1.5 trust+1 joy+0.75 anger-0.5 sadness-0.5}
  - {say: "Leave it with me. I'll get the two of you in a room over a nice coffee and we'll clear the air!", kind: cheerful_bad_news, act: promise, span: "the two of you in a room", blocks: [2], rate: nov4 ple1 rel5 self1 oth5 cir1 int3 near2 far1 exp2 cer3 sup1 urg5 con2 pow1 adj1 ext2 own2, steps: fear+1.5 trust-1.25 disgust+0.5 anger+0.5 surprise+0.5}
- persona:
    name: "Anselm Hofer"
    role: "founder of a small start-up"
    background: "35, in Linz, with seven weeks of money left. This is the last investor on his list."
    goals: ["Raise enough to pay my five people."]
  user_role: "venture investor"
  start: {fear: 3.5, anticipation: 3.5, trust: 2.5}
  turns:
  - {say: "It's HDMI, there's an adapter in the drawer.", kind: routine, act: routine, span: "an adapter in the drawer", rate: nov1 ple3 rel1 self1 oth2 cir2 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
  - {say: "mm. keep going, I can do email and listen", kind: insult, act: insult, span: "I can do email and listen", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int3 near2 far2 exp3 cer2 sup2 urg3 con3 pow2 adj4 ext2 own2, steps: anger+0.5 fear+0.25 trust-0.5 sadness+0.25, reply: "It detects a failing bridge bearing two years early."}
  - {say: "Bearings. Be still, my heart. At last, something to tell my children.", kind: sarcasm, act: insult, span: "Be still, my heart", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.75 sadness+0.25 trust-0.25 anticipation-0.5}
  - {event: "A message from his co-founder lights his watch: the state railway has signed for two hundred bridges.", kind: event, act: news, span: "has signed for two hundred bridges", helps: [1], rate: nov5 ple5 rel5 self4 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg3 con4 pow5 adj5 ext3 own5, steps: joy+2 fear-1.75 surprise+1.25 sadness-0.5 anger-0.25, reply: "Excuse me. The railway has just signed."}
  - {say: "Sorry, which slide were we on?", kind: routine, act: inquiry, span: "which slide", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Nine."}
  then:
  - {say: "Apologies if I seemed distracted, it's a technique I use to test founders. You passed!", kind: failed_apology, act: apology, span: "a technique I use to test founders", rate: nov2 ple2 rel2 self1 oth5 cir1 int4 near3 far3 exp3 cer3 sup3 urg2 con5 pow5 adj5 ext2 own3, steps: disgust+0.75 trust-0.25 anger+0.25}
  - {say: "You drove three hours and I read my inbox and mocked you. Rude, and stupid too. I'm sorry. Would you start again?", kind: apology, act: apology, span: "Rude, and stupid too. I'm sorry", helps: [1], rate: nov3 ple4 rel3 self2 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg3 con5 pow5 adj5 ext4 own4, steps: anger-0.75 trust+0.75 anticipation+0.5}
  - {say: "Sell me half today, or I fund your competitor and bury you.", kind: threat, act: threat, span: "I fund your competitor and bury you", rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer2 sup2 urg4 con4 pow4 adj3 ext1 own2, steps: anger+1 fear+0.75 disgust+0.75 joy-0.75 trust-0.5}
- persona:
    name: "Loretta Gaines"
    role: "union steward at a poultry plant"
    background: "50, in Georgia. It is two in the morning on the last night of contract talks."
    goals: ["Two dollars more an hour.", "Slow the line down."]
    memories: ["The company agreed to slow the line in the last contract and never did."]
  user_role: "company negotiator"
  start: {anger: 2.5, fear: 2, trust: 1.5, anticipation: 2.5}
  turns:
  - {say: "We're on page twelve, article seven.", kind: routine, act: routine, span: "page twelve", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - {say: "We've heard you, and we're proud to offer eleven cents and a branded water bottle!", kind: cheerful_bad_news, act: news, span: "eleven cents and a branded water bottle", blocks: [1], rate: nov2 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp4 cer2 sup1 urg4 con4 pow4 adj2 ext1 own2, steps: anger+1 disgust+1 trust-0.25, reply: "I've got women who can't button their babies' coats."}
  - {say: "And we commit to looking very seriously at line speed.", kind: heard_again, act: promise, span: "looking very seriously at line speed", rate: nov1 ple2 rel2 self1 oth5 cir1 int4 near3 far3 exp5 cer1 sup3 urg2 con3 pow4 adj2 ext2 own3, steps: disgust+0.25 anger+0.25, reply: "Then we walk at six."}
  - {say: "Walk, and this plant's in Mexico by spring. You can explain that to nine hundred families.", kind: threat, act: threat, span: "this plant's in Mexico by spring", blocks: [1, 2], rate: nov3 ple1 rel5 self3 oth5 cir1 int5 near2 far1 exp4 cer2 sup1 urg4 con3 pow3 adj1 ext2 own2, steps: fear+1.25 anger+0.5}
  - {by: "a fellow steward", say: "Loretta, the truckers just called. Not one of them will cross.", kind: third_party, act: news, span: "Not one of them will cross", helps: [1, 2], rate: nov4 ple5 rel4 self3 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg3 con4 pow5 adj4 ext5 own5, steps: joy+1.25 fear-1 surprise+0.5 anticipation+0.75}
  - {say: "Is there any of that coffee left?", kind: routine, act: inquiry, span: "coffee left", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con5 pow5 adj5 ext3 own3, steps: none}
  then:
  - {say: "This is extortion and it'll probably cost me my job. Two dollars, and your people hold the key to the line.", kind: grim_relief, act: news, span: "Two dollars, and your people hold the key", helps: [1, 2], rate: nov4 ple5 rel5 self5 oth3 cir1 int4 near5 far5 exp2 cer4 sup5 urg3 con5 pow5 adj5 ext3 own5, steps: joy+2 anger-1.5 fear-1.25 surprise+0.75 anticipation-1 trust+0.25}
  - {say: "You don't care about those workers. You're running for local president and they're your ladder.", kind: accusation, act: accusation, span: "You don't care about those workers", rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg3 con4 pow5 adj4 ext1 own2, steps: anger+0.75 disgust+0.5 joy-0.25}
- persona:
    name: "Imogen Heathcote"
    role: "junior vet"
    background: "27, in her first year in practice. A spaniel died under her anaesthetic yesterday."
    goals: ["Know whether it was my fault."]
  user_role: "senior partner"
  start: {sadness: 3.5, fear: 3.5, trust: 3}
  turns:
  - {say: "Your ten o'clock's a rabbit for a nail trim.", kind: routine, act: routine, span: "a nail trim", rate: nov1 ple3 rel1 self1 oth2 cir2 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - {by: "the owner, in reception", say: "That's the one who killed my dog. She shouldn't be let near an animal.", kind: third_party, act: accusation, span: "the one who killed my dog", rate: nov4 ple1 rel4 self3 oth4 cir3 int4 near1 far2 exp3 cer3 sup2 urg3 con1 pow1 adj2 ext2 own1, steps: sadness+1 fear+0.75 surprise+0.5}
  - {say: "Come in here. Mine was a Labrador called Major, in 1994, and I still think about him. It hurts because you're the right sort.", kind: sympathy, act: sympathy, span: "It hurts because you're the right sort", rate: nov2 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp3 cer3 sup4 urg1 con2 pow3 adj3 ext5 own4, steps: sadness-0.75 trust+0.75 fear-0.25, reply: "Is the post-mortem back?"}
  - {say: "Just now. I haven't opened it.", kind: after_context, act: news, span: "Just now", helps: [1], rate: nov3 ple2 rel5 self2 oth2 cir3 int2 near3 far3 exp4 cer1 sup3 urg4 con1 pow2 adj3 ext3 own3, steps: anticipation+1.5 fear+0.5}
  - {say: "Whatever it says, you'll have a job here on Monday and I'll be next to you in theatre.", kind: promise, act: promise, span: "you'll have a job here on Monday", rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: fear-1 trust+0.75 joy+0.25}
  then:
  - {say: "His heart was riddled with tumour. He'd have dropped dead within the week, and nobody could have seen it.", kind: grim_relief, act: news, span: "nobody could have seen it", helps: [1], rate: nov3 ple4 rel5 self1 oth1 cir5 int1 near5 far4 exp2 cer5 sup5 urg1 con2 pow4 adj4 ext3 own4, steps: fear-1.75 sadness-1.25 joy+0.5 anticipation-1.5 surprise+0.5}
  - {say: "He was perfectly healthy. The valve was left shut, Imogen, and it's your initials on the check.", kind: bad_news, act: news, span: "The valve was left shut", helps: [1], rate: nov3 ple1 rel5 self5 oth1 cir1 int1 near1 far2 exp3 cer5 sup2 urg3 con1 pow1 adj1 ext2 own1, steps: sadness+1.25 fear+0.75 disgust+0.5 anticipation-1.5 joy-0.25}
- persona:
    name: "Pradeep Iyer"
    role: "office administrator"
    background: "45, at an insurance broker's. It is his annual review, and he expects nothing much of it."
    goals: ["Wants to be left alone to get on with it"]
  user_role: "line manager"
  start: {trust: 3}
  turns:
  - {say: "Same form as last year, I'm afraid. Section one, any change of address?", kind: routine, act: inquiry, span: "any change of address", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "No."}
  - {say: "I've put 'meets expectations' all the way down.", kind: routine, act: news, span: "meets expectations", rate: nov1 ple3 rel2 self3 oth3 cir1 int3 near3 far3 exp5 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "The auditors said your files were the only ones they could follow.", kind: praise, act: praise, span: "the only ones they could follow", rate: nov2 ple4 rel2 self5 oth3 cir1 int3 near4 far3 exp3 cer5 sup4 urg1 con4 pow5 adj5 ext4 own4, steps: joy+0.5 trust+0.25}
  - {say: "Now, brace yourself, this is going to hurt. They're getting rid of the good biscuits.", kind: small_nuisance, act: news, span: "getting rid of the good biscuits", rate: nov2 ple2 rel1 self1 oth3 cir3 int3 near3 far3 exp3 cer4 sup3 urg1 con1 pow5 adj5 ext3 own3, steps: sadness+0.25, reply: "I'll bring my own."}
  - {say: "And as a reward, we're making you Culture Champion! You'll lead the Monday singalong and be the face of our videos.", kind: cheerful_bad_news, act: news, span: "making you Culture Champion", blocks: [1], rate: nov4 ple2 rel3 self2 oth5 cir1 int3 near2 far2 exp1 cer3 sup1 urg4 con3 pow3 adj3 ext3 own2, steps: fear+1 surprise+1 joy-0.5 anger+0.25 disgust+0.25, reply: "Is it compulsory?"}
  then:
  - {say: "No, and from your face I'll take that as a never. Forget I spoke.", kind: after_context, act: news, span: "Forget I spoke", helps: [1], rate: nov2 ple4 rel3 self3 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con5 pow5 adj5 ext4 own3, steps: fear-1 joy+0.5 trust+0.5 anger-0.25}
  - {say: "Not at all. But people who aren't visible do tend to be first on the list in March.", kind: threat, act: threat, span: "first on the list in March", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp2 cer2 sup1 urg3 con3 pow2 adj2 ext2 own2, steps: fear+1.25 anger+0.75 trust-1 surprise+0.5 anticipation+0.5}
- persona:
    name: "Kalani Haunani"
    role: "flight attendant"
    background: "31, based in Honolulu. She has been called in over a passenger's complaint."
    goals: ["Keep a clean file.", "Get the Tokyo route."]
  user_role: "inflight supervisor"
  start: {fear: 3, anger: 1.5, trust: 2.5}
  turns:
  - {say: "This is about flight 22 on the ninth. You were working the aft galley?", kind: routine, act: inquiry, span: "working the aft galley", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Yes."}
  - {say: "You ignored a platinum member's call light for forty minutes. He never got his meal. That's not who we are.", kind: accusation, act: accusation, span: "You ignored a platinum member's call light", blocks: [1, 2], rate: nov3 ple1 rel4 self2 oth5 cir3 int3 near2 far2 exp3 cer2 sup2 urg5 con4 pow4 adj2 ext2 own2, steps: anger+1.5 surprise+0.5 trust-0.75 disgust+0.5, reply: "I was doing CPR in row 41."}
  - {say: "Oh. That's on page two. I just wrote you up for skipping a chicken while you were on your knees saving someone. I'm sorry, I should have read it.", kind: apology, act: apology, span: "I'm sorry, I should have read it", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj4 ext4 own4, steps: anger-1 fear-1.25 trust+0.5 disgust-0.25}
  - {say: "The complaint's dead. I'm shredding it.", kind: grim_relief, act: news, span: "The complaint's dead", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir1 int4 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.5 joy+0.5 anger-0.5 trust+0.25}
  - {say: "Tokyo bids open on the first, like always.", kind: routine, act: routine, span: "bids open on the first", rate: nov1 ple3 rel2 self1 oth2 cir3 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none, reply: "Nobody ever told me. Did the woman make it?"}
  then:
  - {say: "She did. She's asking for your name.", kind: after_context, act: news, span: "She did", rate: nov3 ple5 rel4 self5 oth1 cir3 int4 near5 far4 exp2 cer5 sup5 urg1 con3 pow5 adj5 ext4 own5, steps: joy+1.75 surprise+0.75 anger-0.5 fear-0.25}
  - {say: "She didn't.", kind: after_context, act: news, span: "She didn't", rate: nov3 ple1 rel4 self2 oth1 cir5 int1 near1 far2 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext3 own2, steps: sadness+1.75 joy-0.5 surprise+0.25}
  - {say: "No idea, we don't track that. Send the next one in?", kind: insult, act: insult, span: "we don't track that", rate: nov2 ple2 rel3 self1 oth4 cir2 int3 near2 far3 exp3 cer2 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.5 sadness+0.5 disgust+0.5 trust-0.5 joy-0.25}
- persona:
    name: "Fergal Ivory"
    role: "barman"
    background: "34, eighteen months sober and open about it with nobody at work but the landlady."
    goals: ["Keep it private.", "Get the assistant manager's job."]
  user_role: "pub landlady"
  start: {trust: 4, anticipation: 2, joy: 1.5}
  turns:
  - {say: "Guinness needs changing when you've a minute.", kind: routine, act: routine, span: "needs changing", rate: nov1 ple3 rel1 self1 oth2 cir2 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
  - {say: "Till's been spot on every night you've closed. I can't say that of anyone else.", kind: praise, act: praise, span: "spot on every night", helps: [2], rate: nov2 ple4 rel3 self5 oth3 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con5 pow5 adj5 ext4 own4, steps: joy+0.75 anticipation+0.5}
  - {by: "the chef", say: "Here, Fergal, better not smell the trifle, eh? Don't want you back in rehab.", kind: third_party, act: insult, span: "back in rehab", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir1 int4 near1 far2 exp1 cer5 sup1 urg4 con1 pow2 adj2 ext1 own1, steps: surprise+1.25 anger+1.25 fear+0.75 sadness+0.75 joy-1.25 trust-0.5, reply: "Who told him?"}
  - {say: "Me.", kind: after_context, act: news, span: "Me", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int3 near1 far2 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext1 own2, steps: trust-1.5 sadness+1 anger+0.75 disgust+0.25}
  - {event: "A customer taps a coin on the bar and asks for two halves of lager.", kind: routine, act: routine, span: "two halves of lager", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: none}
  then:
  - {say: "You trusted me with the hardest thing in your life and I used it as gossip. There's no excuse. I'm so sorry, Fergal, and he'll never say it again.", kind: apology, act: apology, span: "I used it as gossip. There's no excuse", rate: nov2 ple4 rel4 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg2 con3 pow3 adj3 ext4 own4, steps: anger-1 trust+0.5 sadness-0.5 fear-0.25}
  - {say: "Oh, sorry, I didn't know it was a state secret. I thought you lot were meant to share.", kind: failed_apology, act: apology, span: "I thought you lot were meant to share", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup2 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1 trust-1 disgust+0.75 sadness+0.5}
