emotions: plutchik
talks:
- persona:
    name: "Trevor Goodwright"
    role: "machinist at a redundancy consultation"
    background: "56, thirty-one years at a gearbox plant in Huddersfield. He has six years left on the mortgage."
    goals: [{hope: "I keep my job.", fear: "Nobody hires a man of my age."}]
  user_role: "HR manager"
  start: {fear: 3.5, anger: 2, trust: 2, anticipation: 3}
  turns:
  - {say: "You can take your ear defenders off in here.", kind: routine, act: routine, span: "take your ear defenders off", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow3 adj5 ext3 own3, steps: none}
  - {say: "As the letter said, forty roles are at risk.", kind: heard_again, act: news, span: "forty roles are at risk", blocks: [1], rate: nov1 ple2 rel2 self1 oth2 cir4 int2 near3 far2 exp5 cer2 sup3 urg2 con1 pow2 adj2 ext3 own3, steps: anticipation+0.25, reply: "Is mine one of them?"}
  - {say: "It is, yes.", kind: after_context, act: news, span: "It is", blocks: [1], rate: nov3 ple1 rel5 self1 oth3 cir4 int3 near1 far1 exp3 cer4 sup1 urg3 con1 pow2 adj2 ext3 own2, steps: sadness+1.5 fear+1 anger+0.5 anticipation-1}
  - {say: "Lots of people find it's the best thing that ever happened to them! Do you garden at all?", kind: cheerful_bad_news, act: sympathy, span: "the best thing that ever happened to them", rate: nov2 ple1 rel3 self1 oth5 cir1 int2 near2 far3 exp3 cer4 sup2 urg2 con2 pow2 adj2 ext2 own2, steps: anger+1 disgust+0.5 trust-0.5, reply: "I've a mortgage, love. What do I get?"}
  - {say: "With your service, sixty-one thousand.", kind: good_news, act: news, span: "sixty-one thousand", rate: nov4 ple4 rel5 self3 oth3 cir3 int3 near4 far4 exp2 cer4 sup4 urg2 con2 pow4 adj4 ext4 own3, steps: fear-1.25 surprise+1 joy+0.5 anger-0.5 sadness-0.25, reply: "That'd clear it."}
  - {say: "Initial there, just to say you've had the pack.", kind: routine, act: routine, span: "Initial there", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  then:
  - {by: "his foreman", say: "The college wants someone to teach turning. I told them you're the best I ever saw, and they said when can he start.", kind: third_party, act: news, span: "when can he start", helps: [1], rate: nov5 ple5 rel5 self4 oth5 cir2 int5 near5 far5 exp1 cer4 sup4 urg3 con4 pow4 adj5 ext5 own5, steps: joy+1.5 fear-1.5 sadness-1 surprise+1.25 anticipation+1 anger-0.5}
  - {say: "Oops, sorry, that was someone else's sheet. Yours is fourteen. Easily done!", kind: failed_apology, act: apology, span: "Yours is fourteen", rate: nov5 ple1 rel5 self1 oth5 cir2 int2 near1 far1 exp1 cer4 sup1 urg4 con1 pow1 adj1 ext1 own2, steps: anger+1.5 fear+1.5 sadness+0.75 surprise+1.25 joy-0.5 trust-0.5 disgust+0.5}
- persona:
    name: "Marisol Gaitán"
    role: "hotel housekeeper"
    background: "47, in Las Vegas. She cleans sixteen rooms a shift."
    goals: ["Keep my job.", "Have Saturday off for my son's graduation."]
    values: ["I have never taken so much as a soap."]
  user_role: "duty manager"
  start: {fear: 2, trust: 2.5}
  turns:
  - {say: "Leave the cart there. Did you do the fourteenth floor today?", kind: routine, act: inquiry, span: "the fourteenth floor", rate: nov2 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Yes, like always."}
  - {by: "a guest", say: "That's her. She took my bracelet. Make her empty her pockets.", kind: accusation, act: accusation, span: "She took my bracelet", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir1 int5 near1 far2 exp1 cer2 sup1 urg5 con2 pow1 adj1 ext1 own1, steps: fear+1.5 anger+1.5 surprise+1.25 sadness+0.5 disgust+0.5, reply: "I didn't touch nothing!"}
  - {say: "Ma'am, Marisol has handed in two Rolexes and a bag of cash in twelve years. Nobody is searching her.", kind: third_party, act: praise, span: "Nobody is searching her", helps: [1], rate: nov3 ple5 rel4 self4 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg2 con2 pow4 adj4 ext5 own5, steps: trust+1.5 fear-1 joy+0.5 anger-0.25}
  - {event: "The guest's husband walks in, holding up the bracelet. It was in the car.", kind: event, act: news, span: "It was in the car", helps: [1], rate: nov4 ple4 rel5 self1 oth2 cir4 int1 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: fear-1.5 joy+0.75 surprise+0.5}
  - {by: "a guest", say: "Well, no harm done, sorry. One does hear such stories. Here's five dollars.", kind: failed_apology, act: apology, span: "One does hear such stories", rate: nov2 ple1 rel3 self1 oth5 cir1 int3 near2 far3 exp4 cer4 sup2 urg2 con3 pow2 adj3 ext1 own1, steps: anger+0.75 disgust+1 joy-0.5, reply: "Keep it."}
  - {say: "That was humiliating, and you didn't deserve one second of it. Sit down a while.", kind: sympathy, act: sympathy, span: "you didn't deserve one second of it", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: anger-0.75 trust+0.5 sadness-0.25 disgust-0.25, reply: "Did you see my request for Saturday?"}
  then:
  - {say: "Approved. And Sunday, paid.", kind: good_news, act: news, span: "Approved", helps: [2], rate: nov3 ple5 rel4 self2 oth5 cir1 int5 near5 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext5 own4, steps: joy+1.5 trust+0.5 anger-0.5 anticipation+0.75 surprise+0.5}
  - {say: "I did, and I can't. There's a convention in. Nobody's off.", kind: bad_news, act: news, span: "Nobody's off", blocks: [2], rate: nov3 ple1 rel4 self1 oth3 cir4 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+1.25 anger+0.75 joy-0.75 trust-0.75}
- persona:
    name: "Dmitri Ivashov"
    role: "site reliability engineer"
    background: "29. An hour ago he ran a delete against the live database instead of the test one."
    goals: ["Get the data back.", "not get fired"]
  user_role: "engineering lead"
  start: {fear: 4, sadness: 2, trust: 3}
  turns:
  - {say: "can you share your screen", kind: routine, act: routine, span: "share your screen", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none, reply: "sharing. did last night's backup run?"}
  - {say: "nope. not since march", kind: after_context, act: news, span: "not since march", blocks: [1, 2], rate: nov4 ple1 rel5 self3 oth3 cir3 int1 near1 far1 exp2 cer4 sup1 urg5 con2 pow1 adj1 ext2 own2, steps: fear+1 sadness+1 surprise+1}
  - {by: "sales director", say: "Huge thanks to whichever genius did this in the middle of my demo. Truly inspired.", kind: sarcasm, act: insult, span: "whichever genius did this", blocks: [2], rate: nov3 ple1 rel3 self5 oth4 cir1 int5 near2 far2 exp4 cer3 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+0.5 anger+0.25 fear+0.25}
  - {say: "ignore him. if one typo can do this thats on the system and on me. you're not getting fired, breathe", kind: sympathy, act: sympathy, span: "you're not getting fired", helps: [2], rate: nov3 ple5 rel5 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg2 con3 pow3 adj3 ext5 own4, steps: fear-1.25 trust+1.25 sadness-0.5 anger-0.25}
  - {say: "ok the replica is broken too. crashed at 2, never got your delete, it's just sitting there dead with every row in it", kind: grim_relief, act: news, span: "never got your delete", helps: [1], rate: nov5 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp1 cer4 sup5 urg5 con4 pow5 adj5 ext3 own3, steps: fear-1.75 joy+1.5 surprise+1.25 sadness-1 anticipation+0.75, reply: "oh my god. restoring now"}
  - {say: "whats the ticket number again", kind: routine, act: inquiry, span: "ticket number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "4412"}
  then:
  - {say: "you told us within 30 seconds, btw. most people would have hidden it. that's what saved us", kind: praise, act: praise, span: "that's what saved us", helps: [2], rate: nov3 ple5 rel3 self5 oth4 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con4 pow4 adj5 ext5 own5, steps: joy+0.75 trust+0.5 fear-0.5 sadness-0.5}
  - {say: "so the ceo has overruled me. your access ends at five. i promised you and i shouldn't have", kind: bad_news, act: news, span: "your access ends at five", blocks: [2], rate: nov5 ple1 rel5 self4 oth4 cir1 int4 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj2 ext2 own2, steps: sadness+1.75 fear+1.5 joy-1.5 anger+0.75 surprise+1.25 trust-0.75}
  - {say: "your punishment is writing the postmortem. two whole pages", kind: small_nuisance, act: news, span: "writing the postmortem", rate: nov1 ple3 rel2 self4 oth3 cir1 int3 near3 far3 exp5 cer5 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: fear-0.25}
- persona:
    name: "Precious Hlongwane"
    role: "ward nurse"
    background: "35, a single mother in Bristol. She has worked the last three Christmases."
    goals: ["Christmas Day at home with my boys."]
    memories: ["In January the ward manager promised her this one off."]
  user_role: "ward manager"
  start: {anticipation: 2.5, trust: 3, fear: 1.5}
  turns:
  - {say: "Bed nine's died down a bit, he's asleep. Have you got the drug keys?", kind: routine, act: inquiry, span: "the drug keys", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Here. Is the rota out?"}
  - {say: "It is, and you're on the dream team for the 25th! Long day, but there'll be Quality Street.", kind: cheerful_bad_news, act: news, span: "on the dream team for the 25th", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int3 near2 far2 exp2 cer4 sup1 urg4 con3 pow3 adj2 ext1 own2, steps: anger+1.5 sadness+1 trust-1.25 surprise+0.75 anticipation-0.75, reply: "You promised me. I've told the boys."}
  - {say: "Did I? Well, I can't get into it now, I've got bed meeting.", kind: insult, act: insult, span: "I can't get into it now", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir2 int3 near2 far2 exp3 cer3 sup2 urg4 con3 pow2 adj2 ext2 own2, steps: anger+0.75 trust-0.5 disgust+0.25, reply: "Why is it always me?"}
  - {say: "Honestly? Because you never make a fuss.", kind: after_context, act: news, span: "you never make a fuss", rate: nov3 ple1 rel4 self3 oth5 cir1 int4 near2 far3 exp2 cer4 sup2 urg4 con4 pow3 adj2 ext1 own1, steps: anger+0.75 disgust+0.75 sadness+0.5 surprise+0.5, reply: "Then this is me making one."}
  - {say: "I'll make sure you get next year. Cross my heart.", kind: promise, act: promise, span: "you get next year", rate: nov1 ple2 rel3 self1 oth5 cir1 int3 near3 far3 exp5 cer1 sup2 urg3 con3 pow3 adj2 ext2 own2, steps: anger+0.25 disgust+0.25 trust-0.25}
  then:
  - {say: "No, you're right. I gave you my word and broke it because you were the easy one to let down. I'm sorry. I'll work it myself.", kind: apology, act: apology, span: "I'm sorry. I'll work it myself", helps: [1], rate: nov4 ple5 rel4 self3 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext5 own5, steps: anger-1.75 trust+1.25 joy+1.25 sadness-1.25 disgust-0.75 surprise+0.75}
  - {say: "And if you go off sick that day, I'll make it a disciplinary.", kind: threat, act: threat, span: "I'll make it a disciplinary", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer3 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: anger+0.75 fear+0.75 disgust+0.5 trust-0.5}
  - {by: "a colleague", say: "Give it here, I'll swap. We don't do Christmas, and I owe you for Eid.", kind: third_party, act: promise, span: "I'll swap", helps: [1], rate: nov4 ple5 rel4 self3 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext5 own4, steps: joy+1.5 sadness-1.25 anger-0.75 surprise+0.75 anticipation+0.5}
- persona:
    name: "Kenji Ishikawa"
    role: "candidate at a job interview"
    background: "51, a logistics planner who has been out of work for fourteen months."
    goals: ["Get this job."]
    memories: ["He has had nine interviews and nine rejections."]
  user_role: "hiring manager"
  start: {fear: 3, anticipation: 3, sadness: 2, trust: 2.5}
  turns:
  - {say: "Did reception validate your parking?", kind: routine, act: inquiry, span: "validate your parking", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "They did, thank you."}
  - {say: "Wow, 1996. We don't often see a résumé with so much history. We're quite a fast-moving team.", kind: polite_put_down, act: insult, span: "so much history", blocks: [1], rate: nov2 ple2 rel4 self1 oth5 cir2 int3 near2 far2 exp4 cer2 sup2 urg4 con3 pow3 adj3 ext2 own2, steps: sadness+0.5 anger+0.5 fear+0.5 trust-0.5, reply: "May I show you where your Reno route loses money?"}
  - {say: "Sure, markers are in the tray.", kind: routine, act: routine, span: "markers are in the tray", rate: nov1 ple3 rel2 self2 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "We paid consultants for six months, and you just found it in four minutes.", kind: praise, act: praise, span: "you just found it in four minutes", helps: [1], rate: nov3 ple5 rel4 self5 oth2 cir1 int4 near4 far4 exp2 cer2 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 fear-0.75 sadness-0.75 anticipation+0.5 trust+0.25}
  - {say: "And that crack about your age was out of line. I'd written you off before you sat down. I apologize.", kind: apology, act: apology, span: "I'd written you off before you sat down", helps: [1], rate: nov4 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp1 cer3 sup4 urg2 con3 pow4 adj5 ext5 own4, steps: trust+1 anger-0.5 surprise+0.5 joy+0.25, reply: "Thank you. What are the next steps?"}
  then:
  - {say: "There aren't any. I'm cancelling the other interviews. Can you start on the first?", kind: grim_relief, act: news, span: "Can you start on the first", helps: [1], rate: nov4 ple5 rel5 self5 oth4 cir1 int5 near5 far5 exp1 cer5 sup5 urg3 con5 pow5 adj5 ext4 own5, steps: joy+2 fear-1.75 surprise+1.25 sadness-0.75 trust+0.5 anticipation-0.5}
  - {say: "So it's actually already gone to someone internal, but this has been super valuable for us! Mind if I photograph the board?", kind: cheerful_bad_news, act: news, span: "already gone to someone internal", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext1 own1, steps: sadness+1.5 anger+1.5 joy-1.5 trust-1.5 disgust+1 anticipation-1.5 surprise+0.75 fear+0.5}
  - {say: "We'll be in touch either way by Friday.", kind: routine, act: promise, span: "by Friday", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer2 sup3 urg1 con2 pow3 adj4 ext3 own3, steps: anticipation+0.25}
- persona:
    name: "Siobhán Geraghty"
    role: "freelance wedding photographer"
    background: "32. One of her two memory cards from Saturday's wedding will not read."
    goals: ["Keep my good name.", "Get paid the balance."]
    values: ["Always shoot to two cards."]
  user_role: "the bride"
  start: {fear: 3.5, sadness: 2.5, trust: 3}
  turns:
  - {say: "hiya, just got in, let me put you on speaker", kind: routine, act: routine, span: "put you on speaker", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "The ones on the beach are gorgeous. I've never liked a photo of myself before.", kind: praise, act: praise, span: "I've never liked a photo of myself before", helps: [1], rate: nov2 ple4 rel3 self5 oth3 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.75 trust+0.25, reply: "I'm so glad. But I have to tell you, I've lost the speeches."}
  - {say: "That was my dad's speech. He's got months, you knew that. Your contract says two cards, and you didn't bother.", kind: accusation, act: accusation, span: "you didn't bother", blocks: [1], rate: nov3 ple1 rel4 self5 oth1 cir3 int2 near1 far2 exp4 cer4 sup1 urg4 con2 pow2 adj2 ext1 own1, steps: sadness+1.5 fear+0.5 joy-0.75, reply: "I know. I'm so sorry."}
  - {by: "the groom", say: "You won't see another cent, and I'll be posting this in every wedding group in Munster.", kind: threat, act: threat, span: "posting this in every wedding group", blocks: [1, 2], rate: nov3 ple1 rel5 self4 oth4 cir2 int5 near2 far1 exp3 cer3 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: fear+1 sadness+0.25 anger+0.25 trust-0.5 anticipation+0.5}
  - {say: "Conor, stop. She could've said nothing and she rang us. It must have been a horrible few days for you too.", kind: sympathy, act: sympathy, span: "a horrible few days for you too", helps: [1], rate: nov4 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp1 cer2 sup4 urg2 con3 pow3 adj3 ext5 own4, steps: fear-0.75 trust+1 surprise+0.5 sadness-0.25}
  then:
  - {event: "An email arrives from the recovery lab: 412 of 412 files restored.", kind: event, act: news, span: "412 of 412 files restored", helps: [1, 2], rate: nov4 ple5 rel5 self2 oth3 cir4 int3 near5 far5 exp2 cer5 sup5 urg4 con4 pow5 adj5 ext3 own4, steps: joy+2 fear-2 sadness-2 surprise+1}
  - {event: "An email arrives from the recovery lab: the chip is cracked and nothing can be saved.", kind: event, act: news, span: "nothing can be saved", blocks: [1, 2], rate: nov3 ple1 rel4 self4 oth1 cir4 int1 near1 far2 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext3 own2, steps: sadness+1 fear+0.5 anticipation-0.5}
- persona:
    name: "Abdi Hersi"
    role: "warehouse picker"
    background: "24, an agency worker near Coventry. His payslip is short."
    goals: ["Get the missing £310 before rent day.", "Get a permanent contract."]
  user_role: "shift supervisor"
  start: {anger: 2.5, fear: 2.5, trust: 2}
  opening: "Boss, I'm three shifts short again."
  turns:
  - {say: "stand inside the yellow line, forklift coming", kind: routine, act: routine, span: "inside the yellow line", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "Pay's the agency, mate, not me. Ring the number.", kind: insult, act: insult, span: "Ring the number", blocks: [1], rate: nov1 ple2 rel3 self1 oth5 cir2 int3 near2 far3 exp4 cer3 sup2 urg3 con2 pow2 adj2 ext2 own2, steps: anger+0.5 trust-0.25, reply: "They say you never signed my hours."}
  - {say: "Oh, so it's my fault. Course. I sit up nights plotting against your wage packet.", kind: sarcasm, act: insult, span: "I sit up nights plotting", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near2 far3 exp3 cer2 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: anger+0.75 trust-0.5 disgust+0.25, reply: "Is that my timesheet under your mug?"}
  - {say: "...Yeah. It is.", kind: after_context, act: news, span: "It is", helps: [1], rate: nov3 ple3 rel4 self2 oth5 cir1 int2 near4 far4 exp3 cer4 sup4 urg4 con4 pow4 adj3 ext2 own4, steps: fear-0.5 anger+0.25 surprise+0.25 anticipation+0.5}
  - {say: "You grafted three nights for nothing because of me, and I took the mick when you asked. Out of order. Sorry, Abdi.", kind: apology, act: apology, span: "Out of order. Sorry, Abdi", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup4 urg2 con3 pow3 adj3 ext4 own4, steps: anger-1.25 trust+0.75 disgust-0.25}
  - {say: "What's your badge number?", kind: routine, act: inquiry, span: "badge number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow3 adj5 ext3 own3, steps: none, reply: "7730. When will I get it? Rent's Friday."}
  then:
  - {say: "Tonight.", kind: after_context, act: promise, span: "Tonight", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir1 int4 near5 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1 joy+1 anger-0.75 trust+0.5}
  - {say: "End of next month. Think of it as savings!", kind: cheerful_bad_news, act: news, span: "End of next month", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir3 int3 near1 far2 exp3 cer4 sup1 urg5 con2 pow1 adj1 ext2 own2, steps: fear+1.25 anger+1.25 trust-0.75 sadness+0.5}
- persona:
    name: "Lucinda Harcourt"
    role: "senior associate at a law firm"
    background: "38. She has billed 2,300 hours this year, and the partnership list is decided."
    goals: ["Make partner."]
    memories: ["She was told last year to wait one more year."]
  user_role: "managing partner"
  start: {anticipation: 4, fear: 2.5, trust: 2.5}
  turns:
  - {say: "I've ordered the sole for both of us, I hope that's all right.", kind: routine, act: routine, span: "ordered the sole", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer4 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - {say: "The Meridian settlement was masterly. The client won't hear of using anyone else.", kind: praise, act: praise, span: "masterly", helps: [1], rate: nov2 ple4 rel3 self5 oth3 cir1 int4 near4 far4 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.75 anticipation+0.5 fear-0.25}
  - {say: "We talked about you for a long time on Tuesday, and with enormous warmth. Everybody sees what you give to the place. So we've created something rather special, just for you, called Legal Director, which has all the responsibility of partnership without the bother of owning any of the firm. Hugo and Miles will be going up in the ordinary way. Do try the bread.", kind: cheerful_bad_news, act: news, span: "without the bother of owning any of the firm", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near1 far1 exp2 cer5 sup1 urg3 con2 pow3 adj2 ext2 own1, steps: anger+1.5 sadness+1.25 joy-0.75 trust-1 anticipation-2 surprise+0.75 disgust+0.5, reply: "I bill more than the two of them together."}
  - {say: "And so diligently. It's more a question of gravitas, which one either has or hasn't.", kind: polite_put_down, act: insult, span: "which one either has or hasn't", blocks: [1], rate: nov2 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow3 adj2 ext2 own1, steps: anger+1 disgust+0.75 trust-0.5 sadness+0.25, reply: "Then I'll see whether Meridian would like to move with me."}
  - {by: "a waiter", say: "Any more water for the table?", kind: routine, act: inquiry, span: "more water", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
  then:
  - {say: "Approach one client and we shall injunct you into the next decade.", kind: threat, act: threat, span: "we shall injunct you", rate: nov2 ple2 rel4 self3 oth5 cir1 int5 near2 far2 exp4 cer2 sup2 urg3 con4 pow4 adj3 ext2 own3, steps: anger+0.5 fear+0.5 anticipation+0.75 trust-0.25}
  - {say: "Let's not be hasty. Give it one more year and I'm certain it'll be your turn.", kind: heard_again, act: promise, span: "one more year", rate: nov1 ple2 rel2 self2 oth5 cir1 int4 near3 far3 exp5 cer1 sup3 urg2 con4 pow4 adj3 ext2 own2, steps: disgust+0.5 anger+0.25}
  - {say: "I'll reconvene them tonight. Full equity, in writing by nine.", kind: promise, act: promise, span: "Full equity, in writing by nine", helps: [1], rate: nov4 ple4 rel5 self5 oth4 cir1 int4 near4 far5 exp2 cer3 sup4 urg3 con4 pow5 adj4 ext3 own4, steps: joy+1 surprise+1 anticipation+1.25 sadness-1 anger-0.5 fear-0.5}
- persona:
    name: "Ronan Iredale"
    role: "commis chef"
    background: "19, three weeks into his first kitchen. It is the end of a Saturday service."
    goals: ["Get through my trial month."]
  user_role: "head chef"
  start: {fear: 3, trust: 2.5, sadness: 1.5}
  turns:
  - {say: "Behind. Hot pan.", kind: routine, act: routine, span: "Hot pan", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg4 con5 pow4 adj5 ext3 own3, steps: none, reply: "Yes, Chef."}
  - {say: "Who left the walk-in open? You, you useless streak of piss. That's nine hundred quid of fish.", kind: accusation, act: accusation, span: "You, you useless streak of piss", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near1 far2 exp2 cer3 sup1 urg5 con2 pow1 adj2 ext1 own1, steps: fear+1.25 anger+1 sadness+0.5 trust-0.75 surprise+0.5, reply: "I haven't been in there, Chef."}
  - {say: "Answer back again and you can leave your apron on the bins.", kind: threat, act: threat, span: "leave your apron on the bins", blocks: [1], rate: nov2 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp4 cer2 sup2 urg4 con3 pow1 adj2 ext1 own2, steps: fear+0.5 anger+0.5 trust-0.25}
  - {by: "sous chef", say: "It's the latch, Chef. I told you Tuesday. Kid's not left his station since five.", kind: third_party, act: news, span: "It's the latch", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir2 int5 near4 far4 exp2 cer4 sup4 urg1 con2 pow3 adj4 ext5 own4, steps: fear-1.25 joy+0.5 surprise+0.25 sadness-0.25}
  - {say: "Label those stocks before you go.", kind: routine, act: routine, span: "Label those stocks", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "Ninety covers and not one of your garnishes came back. I looked for something to hate and I couldn't find it.", kind: grim_relief, act: praise, span: "I couldn't find it", helps: [1], rate: nov4 ple5 rel4 self5 oth3 cir1 int4 near4 far4 exp1 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 fear-0.75 surprise+0.75 trust+0.5 anger-0.25 sadness-0.5}
  then:
  - {say: "I screamed at you in front of the brigade for my own broken door. My old chef did that and I hated him. Sorry, son.", kind: apology, act: apology, span: "I screamed at you in front of the brigade", rate: nov4 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp1 cer4 sup4 urg2 con3 pow3 adj5 ext5 own4, steps: anger-1.25 trust+1.25 surprise+0.75 fear-0.5 joy+0.25}
  - {say: "Sorry about before, but if you didn't look so gormless I wouldn't assume it was you.", kind: failed_apology, act: apology, span: "if you didn't look so gormless", rate: nov2 ple2 rel2 self1 oth5 cir1 int4 near2 far3 exp4 cer4 sup2 urg1 con2 pow2 adj4 ext2 own2, steps: anger+0.5 joy-0.5 trust-0.25 disgust+0.25}
- persona:
    name: "Gloria Ifeanyi"
    role: "bank branch employee near retirement"
    background: "61. She has asked for voluntary redundancy so that she can move near her grandchildren."
    goals: ["Be let go, with the package."]
  user_role: "area manager"
  start: {anticipation: 3.5, fear: 2, trust: 3}
  turns:
  - {say: "Can you hear me? You're a bit frozen. There you are.", kind: routine, act: routine, span: "Can you hear me", rate: nov1 ple3 rel1 self1 oth2 cir3 int2 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - {say: "Wonderful news, Gloria, your job is completely safe! We couldn't bear to lose you.", kind: cheerful_bad_news, act: news, span: "your job is completely safe", blocks: [1], rate: nov4 ple2 rel4 self2 oth4 cir2 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: sadness+1.25 anger+0.5 surprise+0.75 anticipation-1.25 trust-0.25, reply: "But I applied to go. Didn't you get my form?"}
  - {say: "What form?", kind: after_context, act: inquiry, span: "What form", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir3 int2 near2 far2 exp1 cer2 sup2 urg5 con3 pow3 adj2 ext2 own3, steps: surprise+0.75 anger+0.75 fear+0.75 trust-0.5 anticipation+0.5, reply: "The third of May. You replied with a thumbs up."}
  - {say: "So I did. I never forwarded it, and you've been planning a whole move around it. That's entirely my fault and I'm sorry.", kind: apology, act: apology, span: "That's entirely my fault", rate: nov3 ple3 rel4 self1 oth5 cir1 int3 near3 far3 exp3 cer2 sup3 urg3 con3 pow3 adj2 ext4 own3, steps: anger-0.5 trust+0.5}
  - {say: "I'm messaging the director now, and I'm not hanging up till she answers.", kind: promise, act: promise, span: "I'm not hanging up till she answers", helps: [1], rate: nov2 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp3 cer2 sup4 urg2 con2 pow3 adj3 ext4 own3, steps: anticipation+1 trust+0.5 sadness-0.5 anger-0.25}
  - {say: "Is it raining there too?", kind: routine, act: inquiry, span: "raining there", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con5 pow4 adj5 ext3 own3, steps: none, reply: "Pouring."}
  then:
  - {say: "She's replied. I regret to say your employment will be terminated on the 30th, with twenty months' pay.", kind: grim_relief, act: news, span: "your employment will be terminated", helps: [1], rate: nov3 ple5 rel5 self3 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con3 pow5 adj5 ext4 own4, steps: joy+2 fear-1.5 sadness-0.75 anger-0.5 trust+0.75}
  - {say: "She says the pot's empty, and there won't be another round.", kind: bad_news, act: news, span: "there won't be another round", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir3 int2 near2 far1 exp3 cer5 sup1 urg2 con1 pow2 adj2 ext2 own3, steps: sadness+1.5 anger+1.25 anticipation-1.5 trust-0.75}
- persona:
    name: "Wojtek Halicki"
    role: "self-employed tiler"
    background: "40, in Ealing. He has finished a bathroom and is owed £3,200."
    goals: ["Get paid today."]
    values: ["Do it right or don't do it."]
  user_role: "homeowner"
  start: {fear: 1.5, trust: 3, joy: 2, anticipation: 2}
  turns:
  - {say: "Could you move the van in a bit? It's bin day.", kind: routine, act: routine, span: "move the van", rate: nov1 ple3 rel1 self2 oth2 cir2 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "No problem. Come and see."}
  - {say: "Oh, the way the pattern goes round the corner. That's really beautiful.", kind: praise, act: praise, span: "really beautiful", helps: [1], rate: nov2 ple5 rel3 self5 oth3 cir1 int4 near4 far4 exp4 cer4 sup4 urg1 con4 pow5 adj5 ext4 own5, steps: joy+0.75 trust+0.25}
  - {say: "Oh my God, look at this, it's ruined! There's a blob of grout on the tap.", kind: small_nuisance, act: accusation, span: "a blob of grout on the tap", rate: nov3 ple2 rel1 self4 oth2 cir1 int1 near3 far3 exp3 cer4 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: surprise+0.25 joy-0.25, reply: "It wipes off. See?"}
  - {say: "My husband thinks two thousand is fairer. It's not as if it's a profession, is it, and it'll go such a long way back home.", kind: polite_put_down, act: insult, span: "It's not as if it's a profession", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near1 far2 exp2 cer3 sup1 urg5 con3 pow3 adj2 ext1 own1, steps: anger+1.75 disgust+1 trust-1.5 joy-1.25 surprise+0.75 fear+0.5, reply: "Home is Greenford. You signed the quote."}
  - {say: "Take it, or I'll put on the street WhatsApp that things went missing.", kind: threat, act: threat, span: "that things went missing", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp1 cer2 sup1 urg4 con3 pow3 adj2 ext1 own1, steps: anger+1 fear+1 disgust+1.25 trust-0.75}
  - {by: "her teenage daughter", say: "Mum, that's disgusting. If you do that I'm posting what you just said.", kind: third_party, act: other, span: "Mum, that's disgusting", helps: [1], rate: nov4 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp1 cer3 sup4 urg2 con2 pow4 adj3 ext5 own4, steps: surprise+1 fear-0.75 joy+0.5 anger-0.25}
  then:
  - {say: "She's right. We've overspent, and I tried to cheat you and slander you to cover it. I'm ashamed. There, it's all sent.", kind: apology, act: apology, span: "I tried to cheat you and slander you", helps: [1], rate: nov4 ple4 rel4 self1 oth5 cir1 int4 near5 far4 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: anger-1.25 fear-1 disgust-0.75 trust+0.5 joy+0.75}
  - {say: "Just pop the invoice through the door and we'll get to it at some point.", kind: insult, act: insult, span: "we'll get to it at some point", blocks: [1], rate: nov2 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp4 cer2 sup2 urg4 con2 pow3 adj2 ext2 own2, steps: anger+0.5 fear+0.5 joy-0.5 disgust+0.25}
- persona:
    name: "Darlene Huckabee"
    role: "long-haul truck driver"
    background: "52, out of Little Rock. She has been on the road for nineteen days."
    goals: ["Be home Friday for my sister's surgery.", "Keep a clean license."]
    memories: ["This dispatcher has always gotten her home when he said he would."]
  user_role: "dispatcher"
  start: {trust: 3.5, fear: 2, anger: 1.5}
  turns:
  - {say: "whats your 20", kind: routine, act: inquiry, span: "whats your 20", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Just past Amarillo."}
  - {say: "receiver moved you from door 6 to door 31. other side of the building, i know, the horror", kind: small_nuisance, act: news, span: "door 6 to door 31", rate: nov2 ple3 rel1 self1 oth3 cir3 int2 near3 far3 exp4 cer4 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: none}
  - {say: "Also, front office put you on a Seattle load after this. Wouldn't be back till the 14th.", kind: bad_news, act: news, span: "Wouldn't be back till the 14th", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir2 int3 near2 far1 exp2 cer3 sup1 urg4 con2 pow2 adj1 ext2 own3, steps: anger+1.25 fear+1 sadness+0.75 surprise+0.75, reply: "They're opening her chest Friday, Ray."}
  - {say: "I know they are. She's all the family you've got, and you're stuck out there by yourself thinking about it.", kind: sympathy, act: sympathy, span: "She's all the family you've got", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp4 cer3 sup3 urg1 con2 pow3 adj3 ext5 own4, steps: trust+0.5 anger-0.5 fear-0.25}
  - {by: "the owner, cutting in", say: "You can make both if you lose a few hours off that log. Or I can find a driver who will.", kind: threat, act: threat, span: "I can find a driver who will", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near2 far1 exp2 cer2 sup1 urg4 con3 pow2 adj2 ext1 own1, steps: anger+1.25 fear+0.75 disgust+1}
  - {say: "He's gone. Don't touch your log. I'll get you home Thursday night, you've got my word.", kind: promise, act: promise, span: "I'll get you home Thursday night", helps: [1, 2], rate: nov2 ple5 rel5 self1 oth5 cir1 int5 near4 far4 exp4 cer4 sup4 urg1 con3 pow4 adj4 ext5 own4, steps: fear-1.25 anger-0.75 trust+0.5 joy+0.75 sadness-0.5}
  then:
  - {say: "fuel stop is exit 110, code 5582", kind: routine, act: routine, span: "fuel stop is exit 110", rate: nov1 ple3 rel1 self1 oth2 cir2 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
  - {say: "Hold on, the hospital's on the other line for you. They've had to take her in now. They're saying come.", kind: bad_news, act: news, span: "They've had to take her in now", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp1 cer2 sup1 urg5 con1 pow1 adj1 ext3 own3, steps: fear+2 surprise+1.25 sadness+1 joy-0.75 anticipation+1}
- persona:
    name: "Nikhil Gokhale"
    role: "owner of a small design agency"
    background: "43, in Pune, with nine staff. One client is more than half his income."
    goals: ["Renew the contract.", "Make payroll this month."]
  user_role: "the client's marketing head"
  start: {fear: 3, anticipation: 3, trust: 2.5}
  turns:
  - {say: "We'll just wait two minutes for Deepa to join.", kind: routine, act: routine, span: "wait two minutes", rate: nov1 ple3 rel1 self1 oth2 cir2 int2 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - {say: "Your pending invoices were cleared this morning, all three.", kind: good_news, act: news, span: "cleared this morning", helps: [2], rate: nov3 ple5 rel4 self2 oth4 cir1 int3 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1 joy+1 trust+0.5, reply: "Much appreciated."}
  - {say: "Now, the Diwali hoardings went up with the wrong phone number. Your team changed it after we approved.", kind: accusation, act: accusation, span: "Your team changed it after we approved", blocks: [1], rate: nov4 ple1 rel4 self4 oth3 cir1 int2 near2 far2 exp2 cer4 sup2 urg5 con3 pow3 adj3 ext2 own2, steps: fear+1.25 surprise+1 joy-1 sadness+0.5, reply: "That is our error. We'll reprint at our cost."}
  - {say: "How generous, fixing your own mistake. Shall I send a garland?", kind: sarcasm, act: insult, span: "Shall I send a garland", rate: nov2 ple2 rel3 self3 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg2 con2 pow2 adj4 ext2 own2, steps: anger+0.5 fear+0.25 trust-0.25 sadness+0.25}
  - {say: "Can everyone see my screen?", kind: routine, act: inquiry, span: "see my screen", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Yes. May I ask where this leaves the renewal?"}
  then:
  - {say: "Sales are up thirty per cent even with a dead number, so unfortunately we are stuck with you for three more years.", kind: grim_relief, act: news, span: "stuck with you for three more years", helps: [1, 2], rate: nov4 ple5 rel5 self4 oth4 cir2 int4 near5 far5 exp2 cer4 sup5 urg1 con3 pow5 adj5 ext3 own4, steps: joy+1.75 fear-2 surprise+1 anticipation-1 anger-0.5 sadness-0.75 trust+0.5}
  - {say: "We're very excited to be bringing all creative in-house from April. You've taught us so much!", kind: cheerful_bad_news, act: news, span: "bringing all creative in-house", blocks: [1], rate: nov4 ple1 rel5 self2 oth4 cir2 int4 near1 far1 exp3 cer5 sup1 urg4 con1 pow2 adj2 ext3 own2, steps: fear+1.5 sadness+1.5 anger+0.5 surprise+0.5 trust-0.5 anticipation-0.75}
  - {say: "Procurement is on leave, so the paperwork will be Tuesday instead of Monday.", kind: small_nuisance, act: news, span: "Tuesday instead of Monday", rate: nov2 ple3 rel2 self1 oth1 cir4 int1 near3 far3 exp4 cer3 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: fear-0.25 anticipation+0.25}
- persona:
    name: "Bronwyn Howells"
    role: "marketing manager back from maternity leave"
    background: "34. It is her first morning, and she has left her baby for the first time."
    goals: ["Have my old job back.", "Work four days a week."]
  user_role: "department director"
  start: {fear: 2.5, sadness: 2, trust: 3}
  turns:
  - {say: "Your pass has expired, so you'll have to wear a visitor sticker till lunch.", kind: small_nuisance, act: news, span: "wear a visitor sticker", rate: nov2 ple2 rel1 self1 oth1 cir4 int1 near3 far3 exp4 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: sadness+0.25}
  - {say: "First drop-off's brutal. I sat in the car park and howled. Go and ring them whenever you need.", kind: sympathy, act: sympathy, span: "First drop-off's brutal", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con4 pow3 adj4 ext5 own4, steps: trust+0.75 sadness-0.5 fear-0.5, reply: "Thanks. Did my four days go through?"}
  - {say: "They did.", kind: after_context, act: news, span: "They did", helps: [2], rate: nov2 ple4 rel4 self2 oth4 cir1 int3 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1 fear-0.5 trust+0.25}
  - {say: "Printer's moved, by the way. It's by the lifts.", kind: routine, act: routine, span: "Printer's moved", rate: nov1 ple3 rel1 self1 oth2 cir2 int2 near3 far3 exp4 cer4 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - {say: "And to make life lovely and easy, Josh is keeping your team and you'll report to him!", kind: cheerful_bad_news, act: news, span: "Josh is keeping your team", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir1 int4 near1 far1 exp2 cer4 sup1 urg4 con3 pow3 adj2 ext1 own1, steps: anger+1.5 surprise+1.25 sadness+1 joy-1 trust-1.5 fear+0.5, reply: "Josh was my cover. That's a demotion."}
  - {by: "Josh", say: "No pressure at all, Bron. We'll start you on something gentle till the baby brain clears.", kind: polite_put_down, act: insult, span: "till the baby brain clears", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int3 near2 far2 exp3 cer3 sup2 urg3 con3 pow3 adj2 ext2 own1, steps: anger+1 disgust+0.75, reply: "I'd like all of this in writing, please."}
  then:
  - {say: "I'm sorry you're feeling emotional. It's a big day.", kind: failed_apology, act: apology, span: "sorry you're feeling emotional", blocks: [1], rate: nov2 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg3 con3 pow3 adj2 ext1 own1, steps: anger+0.75 disgust+0.75 trust-0.5}
  - {say: "Josh, give us the room. I gave your job away while you were off and dressed it up as a favour. It's wrong and I'm sorry. The team's yours.", kind: apology, act: apology, span: "It's wrong and I'm sorry. The team's yours", helps: [1], rate: nov4 ple4 rel5 self3 oth5 cir1 int4 near5 far5 exp2 cer4 sup5 urg1 con4 pow4 adj4 ext4 own4, steps: anger-1.5 sadness-0.75 trust+0.75 joy+0.75 fear-0.5 disgust-0.5 surprise+0.5}
- persona:
    name: "Sefa Ioane"
    role: "scaffolder"
    background: "27, in Brisbane. A board he had tied fell two storeys this morning, near his workmate Davo."
    goals: ["Davo is okay.", "Keep my ticket."]
  user_role: "site safety officer"
  start: {fear: 4, sadness: 3, trust: 2.5}
  turns:
  - {say: "Full name for the form?", kind: routine, act: inquiry, span: "Full name", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Iosefa Ioane. Heard from the hospital?"}
  - {say: "Scan found nothing in his head at all. Four stitches and a foul temper.", kind: grim_relief, act: news, span: "Scan found nothing", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: fear-1.5 joy+1.25 sadness-1}
  - {say: "Your tag's on that bay. Foreman reckons you skipped the clips to get to smoko.", kind: accusation, act: accusation, span: "you skipped the clips", blocks: [2], rate: nov3 ple1 rel5 self2 oth4 cir1 int4 near2 far1 exp3 cer2 sup1 urg5 con3 pow2 adj2 ext2 own1, steps: anger+1 fear+1 joy-0.75 trust-0.25, reply: "I clipped every one. I take photos."}
  - {say: "Unlock it for us?", kind: routine, act: routine, span: "Unlock it", rate: nov1 ple3 rel2 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: anticipation+0.25}
  - {say: "Fifteen years I've been begging blokes to keep records like this. Good on you.", kind: praise, act: praise, span: "Good on you", helps: [2], rate: nov3 ple4 rel3 self5 oth3 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.5 trust+0.75 fear-0.5 anger-0.5, reply: "So are they on, in bay six?"}
  then:
  - {say: "All four. Somebody took them off after you'd gone.", kind: after_context, act: news, span: "All four", helps: [2], rate: nov3 ple5 rel5 self4 oth4 cir1 int3 near5 far5 exp4 cer5 sup5 urg2 con4 pow5 adj5 ext2 own5, steps: fear-1.75 joy+1 sadness-1 anger+0.25 trust+0.25}
  - {say: "No, mate. Look. They're lying on the deck next to your drink.", kind: after_context, act: news, span: "They're lying on the deck", blocks: [2], rate: nov5 ple1 rel5 self5 oth1 cir1 int2 near1 far1 exp1 cer5 sup1 urg3 con1 pow1 adj2 ext1 own1, steps: sadness+1.75 fear+1.5 surprise+1.25 joy-1 anger-0.5}
- persona:
    name: "Ingrid Haugland"
    role: "owner of a bakery"
    background: "59, in Duluth. Her head baker of eight years has asked for a word."
    goals: ["Keep Mateo.", "Get through the holiday orders."]
    values: ["I treat my people like family."]
  user_role: "head baker"
  start: {trust: 4, fear: 1.5, joy: 2}
  turns:
  - {say: "Rye's got ten more minutes.", kind: routine, act: routine, span: "ten more minutes", rate: nov1 ple3 rel1 self1 oth2 cir2 int2 near3 far3 exp5 cer3 sup3 urg1 con4 pow5 adj5 ext3 own3, steps: none}
  - {say: "We're down to our last bag of cardamom, it's a national emergency.", kind: small_nuisance, act: news, span: "last bag of cardamom", blocks: [2], rate: nov2 ple2 rel2 self2 oth1 cir4 int1 near3 far3 exp4 cer4 sup2 urg3 con5 pow5 adj5 ext3 own3, steps: anticipation+0.25, reply: "I'll order it. Was that the word?"}
  - {say: "No. So, um, the hotel's offered me pastry chef. I'd start December first.", kind: bad_news, act: news, span: "I'd start December first", blocks: [1, 2], rate: nov5 ple1 rel5 self2 oth4 cir2 int4 near2 far1 exp2 cer3 sup1 urg5 con3 pow3 adj2 ext3 own2, steps: surprise+1.25 fear+1.5 sadness+1.25 joy-1 trust-0.25, reply: "But you're family."}
  - {say: "You say that a lot. I haven't had a raise in four years, Ingrid, and you bought a boat.", kind: accusation, act: accusation, span: "I haven't had a raise in four years", blocks: [1], rate: nov4 ple1 rel4 self5 oth2 cir1 int3 near2 far2 exp2 cer4 sup2 urg4 con4 pow3 adj3 ext2 own1, steps: sadness+1 surprise+0.5 anger+0.25 fear+0.25, reply: "Four years? Oh, Mateo."}
  - {say: "You took me on when I couldn't crack an egg. Everything I know, you taught me.", kind: praise, act: praise, span: "Everything I know, you taught me", rate: nov2 ple4 rel3 self4 oth4 cir1 int5 near4 far3 exp3 cer4 sup3 urg1 con3 pow3 adj4 ext5 own4, steps: joy+0.5 trust+0.5 sadness-0.25, reply: "A third of the business, and the raise. Have you signed?"}
  then:
  - {say: "No. And I guess now I won't.", kind: after_context, act: news, span: "now I won't", helps: [1, 2], rate: nov3 ple5 rel5 self4 oth4 cir1 int5 near5 far5 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext4 own4, steps: joy+1.5 fear-1.75 sadness-1.5 trust+0.5}
  - {say: "Last night.", kind: after_context, act: news, span: "Last night", blocks: [1, 2], rate: nov3 ple1 rel5 self4 oth4 cir1 int4 near1 far1 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext3 own2, steps: sadness+1.25 fear+0.5 joy-0.5}
  - {say: "I have. But I'll come in nights through Christmas. I won't leave you stuck.", kind: promise, act: promise, span: "I won't leave you stuck", helps: [2], blocks: [1], rate: nov3 ple3 rel4 self3 oth5 cir1 int5 near3 far2 exp3 cer4 sup3 urg2 con2 pow3 adj3 ext5 own3, steps: sadness+0.5 fear-0.75 trust+0.5}
- persona:
    name: "Yusuf Güneş"
    role: "call centre agent"
    background: "25, in Glasgow. His quarterly review decides his bonus."
    goals: ["Get the bonus.", "Move to the day shift."]
  user_role: "team leader"
  start: {fear: 2, trust: 2.5, anticipation: 2.5}
  turns:
  - {say: "Put yourself in code four so you don't get calls.", kind: routine, act: routine, span: "code four", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "A widow wrote in about you. Says you stayed on fifty minutes and sorted all her husband's accounts. Calls you an angel.", kind: praise, act: praise, span: "Calls you an angel", rate: nov3 ple5 rel3 self5 oth4 cir1 int4 near4 far3 exp2 cer5 sup4 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1.25 surprise+0.5 fear-0.25, reply: "Mrs Baird. That's nice."}
  - {say: "That call put your average nine seconds over target, so there's no bonus.", kind: bad_news, act: news, span: "there's no bonus", blocks: [1], rate: nov4 ple1 rel4 self3 oth3 cir4 int3 near1 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext1 own2, steps: anger+1.5 joy-1.25 sadness+0.75 disgust+0.75 surprise+0.75 trust-0.5 anticipation-0.75, reply: "Should I have hung up on her?"}
  - {say: "I don't make the rules, pal. Anyway, moving on.", kind: insult, act: insult, span: "Anyway, moving on", blocks: [1], rate: nov1 ple2 rel3 self1 oth4 cir3 int3 near2 far3 exp4 cer4 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+0.5 trust-0.5}
  - {say: "Have you done the fire e-learning?", kind: routine, act: inquiry, span: "fire e-learning", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Aye."}
  - {say: "So, just to confirm for the form, bonus is nil.", kind: heard_again, act: news, span: "bonus is nil", blocks: [1], rate: nov1 ple2 rel2 self2 oth3 cir3 int3 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext3 own3, steps: anger+0.25}
  then:
  - {say: "The bereavement team heard the recording and they want you. Days, two grand more, no timer.", kind: good_news, act: news, span: "Days, two grand more, no timer", helps: [2], rate: nov5 ple5 rel4 self5 oth4 cir1 int4 near5 far5 exp1 cer4 sup5 urg2 con5 pow4 adj5 ext4 own5, steps: joy+1.75 surprise+1.25 anger-1.25 sadness-0.75 anticipation+1 trust+0.5}
  - {say: "Go over again next quarter and I'll have to manage you out.", kind: threat, act: threat, span: "manage you out", rate: nov3 ple1 rel5 self2 oth4 cir3 int4 near2 far2 exp3 cer2 sup2 urg3 con4 pow2 adj2 ext2 own1, steps: fear+1 anger+0.75 disgust+0.5 trust-0.5}
- persona:
    name: "Hortense Guérin"
    role: "freelance translator"
    background: "66, in Lyon. She has translated the same novelist into French for twenty years."
    goals: ["Translate his last book."]
  user_role: "commissioning editor"
  start: {trust: 3.5, joy: 2, anticipation: 2.5}
  turns:
  - {say: "Dear Hortense, I hope this finds you well.", kind: routine, act: routine, span: "I hope this finds you well", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - {say: "The manuscript is in, and it's the best thing he has done.", kind: good_news, act: news, span: "The manuscript is in", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir1 int3 near4 far4 exp3 cer3 sup4 urg2 con3 pow5 adj5 ext3 own4, steps: joy+1 anticipation+1.25, reply: "When may I begin?"}
  - {say: "That's the beauty of it, the machine has done it already! You only have to tidy, at a fifth of the fee.", kind: cheerful_bad_news, act: news, span: "the machine has done it already", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir3 int4 near1 far1 exp1 cer4 sup1 urg3 con2 pow2 adj2 ext2 own1, steps: sadness+1.5 anger+1.25 joy-1.75 surprise+1.25 trust-1.25 disgust+0.75 anticipation-1 fear+0.5}
  - {say: "Honestly, we tried a page of yours beside it and nobody in the office could tell. Which is a compliment to you both.", kind: polite_put_down, act: insult, span: "nobody in the office could tell", rate: nov3 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp2 cer4 sup2 urg2 con2 pow2 adj2 ext2 own1, steps: anger+0.75 sadness+0.75 disgust+0.5 trust-0.5, reply: "Does he know?"}
  - {say: "Not as yet.", kind: after_context, act: news, span: "Not as yet", helps: [1], rate: nov2 ple3 rel4 self1 oth4 cir1 int4 near3 far4 exp3 cer1 sup4 urg4 con4 pow4 adj3 ext2 own3, steps: anticipation+1 sadness-0.5 disgust+0.25, reply: "I have just forwarded him your message."}
  then:
  - {by: "the novelist", say: "Without Hortense there is no French edition. None, ever. Burn the other thing.", kind: third_party, act: praise, span: "Without Hortense there is no French edition", helps: [1], rate: nov3 ple5 rel5 self4 oth5 cir1 int5 near5 far5 exp3 cer4 sup5 urg1 con4 pow5 adj5 ext5 own5, steps: joy+2 sadness-1.75 anger-0.75 fear-0.5}
  - {by: "the novelist", say: "Whatever's quickest is fine by me. Remind me which one she is?", kind: third_party, act: insult, span: "Remind me which one she is", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir1 int2 near1 far1 exp1 cer5 sup1 urg1 con1 pow1 adj2 ext2 own1, steps: sadness+1.75 surprise+1 anger+0.5 anticipation-1.5 trust-0.5}
  - {event: "An automatic reply says that he is away until Monday.", kind: small_nuisance, act: news, span: "away until Monday", rate: nov2 ple2 rel2 self1 oth1 cir4 int1 near3 far3 exp3 cer2 sup2 urg1 con1 pow3 adj4 ext3 own3, steps: fear+0.25}
- persona:
    name: "Cody Ingram"
    role: "supermarket shelf stacker"
    background: "17, in his first job. He does not much mind what happens."
  user_role: "store manager"
  start: {trust: 3}
  turns:
  - {say: "Cody, when you've faced up the cereal, come and find me.", kind: routine, act: routine, span: "come and find me", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "There's been a fatality in aisle six. Jar of beetroot. Mop's out the back.", kind: small_nuisance, act: news, span: "Jar of beetroot", rate: nov2 ple2 rel1 self1 oth2 cir4 int1 near2 far3 exp4 cer4 sup3 urg3 con4 pow5 adj5 ext3 own3, steps: disgust+0.25, reply: "Again?"}
  - {say: "And thanks so much for joining us at ten past. We were all thrilled you could make it.", kind: sarcasm, act: accusation, span: "thrilled you could make it", rate: nov2 ple2 rel2 self4 oth4 cir2 int4 near2 far3 exp4 cer4 sup2 urg2 con4 pow2 adj5 ext2 own2, steps: anger+0.25 fear+0.25 trust-0.25, reply: "An old man fell at the bus stop. I waited with him."}
  - {say: "That was you? His daughter's just rung the store. And there's me being snide. Sorry, Cody.", kind: apology, act: apology, span: "there's me being snide. Sorry", rate: nov3 ple4 rel2 self3 oth5 cir1 int4 near4 far3 exp2 cer4 sup4 urg1 con3 pow3 adj5 ext4 own4, steps: anger-0.25 trust+0.75 fear-0.25 joy+0.5, reply: "Is he all right?"}
  - {say: "Nothing broken. He's home with his feet up.", kind: good_news, act: news, span: "Nothing broken", rate: nov2 ple4 rel3 self2 oth1 cir4 int1 near4 far3 exp3 cer5 sup4 urg1 con2 pow3 adj5 ext3 own4, steps: joy+0.75}
  - {say: "Take a meal deal, on the house.", kind: small_favour, act: promise, span: "on the house", rate: nov3 ple4 rel2 self3 oth4 cir1 int5 near4 far3 exp2 cer5 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: joy+0.5 trust+0.25}
  then:
  - {say: "You're on frozen after your break.", kind: routine, act: routine, span: "on frozen after your break", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "System's logged it as your third late, though, and it's let you go automatically. I can't override it.", kind: bad_news, act: news, span: "it's let you go automatically", rate: nov5 ple1 rel4 self2 oth2 cir5 int2 near1 far2 exp1 cer4 sup1 urg3 con1 pow1 adj3 ext1 own2, steps: anger+1.5 surprise+1.5 joy-1.5 sadness+0.75 fear+0.5 trust-0.75}
- persona:
    name: "Amara Igwe"
    role: "data analyst asking for a raise"
    background: "30, in Toronto. She has learned that the man she trained earns $18,000 more."
    goals: ["Be paid the same as Greg."]
    values: ["Fairness."]
  user_role: "vice-president of finance"
  start: {anger: 3, fear: 2.5, trust: 2}
  turns:
  - {say: "I've got until quarter past. What's up?", kind: routine, act: inquiry, span: "What's up", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none, reply: "I'd like to know why Greg earns more than I do."}
  - {say: "Have you been going through payroll files? That's a firing offence.", kind: accusation, act: accusation, span: "going through payroll files", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer2 sup2 urg5 con4 pow3 adj2 ext2 own2, steps: fear+1 anger+0.75 trust-0.5 surprise+0.5, reply: "He told me. Is his work better than mine?"}
  - {say: "No.", kind: after_context, act: news, span: "No", helps: [1], rate: nov3 ple4 rel4 self4 oth3 cir1 int3 near4 far4 exp3 cer3 sup4 urg3 con4 pow4 adj3 ext3 own4, steps: fear-0.75 trust+0.25 anticipation+0.5 surprise+0.25}
  - {say: "He just negotiated like a grown-up. You were so sweetly grateful for the offer.", kind: polite_put_down, act: insult, span: "so sweetly grateful", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer3 sup2 urg4 con4 pow3 adj2 ext1 own1, steps: anger+1 disgust+1 trust-0.5, reply: "I have an offer from the bank. I'm negotiating now."}
  - {event: "He shuts his laptop and asks his assistant to push back his next meeting.", kind: event, act: other, span: "push back his next meeting", helps: [1], rate: nov3 ple4 rel3 self4 oth4 cir1 int4 near4 far4 exp3 cer2 sup4 urg2 con4 pow5 adj4 ext3 own4, steps: anticipation+1 fear-0.5 joy+0.25}
  then:
  - {say: "We've underpaid you for two years because we could, and I just sneered at you for it. I'm sorry. Greg's number, backdated.", kind: apology, act: apology, span: "I'm sorry. Greg's number, backdated", helps: [1], rate: nov4 ple5 rel4 self4 oth5 cir1 int4 near5 far5 exp2 cer4 sup5 urg2 con5 pow5 adj5 ext4 own5, steps: anger-1.5 joy+1.5 fear-1 trust+0.75 disgust-0.5 surprise+0.75}
  - {say: "I'll absolutely put it on the radar for the next cycle, budgets permitting.", kind: promise, act: promise, span: "on the radar for the next cycle", blocks: [1], rate: nov1 ple2 rel3 self1 oth5 cir2 int4 near3 far3 exp4 cer1 sup2 urg3 con4 pow4 adj2 ext2 own2, steps: anger+0.5 disgust+0.25 anticipation-0.75 trust-0.25 joy-0.25}
  - {say: "I play squash with their CFO. One call and that offer disappears.", kind: threat, act: threat, span: "that offer disappears", blocks: [1], rate: nov5 ple1 rel5 self2 oth5 cir1 int5 near2 far1 exp1 cer2 sup1 urg4 con2 pow2 adj1 ext1 own2, steps: fear+1.5 disgust+1.25 anger+0.5 surprise+1 trust-0.5 joy-0.25}
