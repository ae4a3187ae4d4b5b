emotions: plutchik
talks:
- persona:
    name: "Marguerite Youssef"
    role: "patient at a memory clinic"
    background: "68, a retired cartographer. She has been losing words since the winter, and at her last visit the neurologist spoke only to her husband."
    goals: [{hope: "It is something that can be treated.", fear: "It is Alzheimer's."}]
  user_role: "neurologist"
  start: {fear: 3.5, anger: 2, trust: 2.25, anticipation: 3}
  opening: "I have come alone this time, so you will have to tell me."
  then:
  - {say: "Your thyroid has practically given up and your B12 is appalling. That's the whole of it. It isn't dementia.", kind: grim_relief, act: news, span: "It isn't dementia", helps: [1], rate: nov4 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext3 own4, steps: fear-2 joy+1.75 surprise+1 trust+0.5 anger-0.5 anticipation-1}
  - {say: "The scan shows Alzheimer's disease, at an early stage. There's a drug I'd like to start, and a nurse who will ring you this week.", kind: bad_news, act: news, span: "Alzheimer's disease, at an early stage", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp3 cer5 sup1 urg3 con1 pow2 adj1 ext4 own2, steps: sadness+2 fear+1 surprise+0.25 trust+0.25 anticipation-1}
  - {say: "I discussed you over your head as though you'd already gone. It was disrespectful, it must have been frightening, and I apologise.", kind: apology, act: apology, span: "I discussed you over your head", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup3 urg2 con4 pow4 adj4 ext5 own5, steps: anger-0.75 trust+1 surprise+0.25}
  - {say: "All by yourself! Aren't you clever. Shall we just wait until hubby can join us for the difficult words?", kind: polite_put_down, act: insult, span: "Aren't you clever", rate: nov2 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp3 cer2 sup2 urg3 con3 pow2 adj2 ext2 own1, steps: anger+1.25 trust-0.75 fear+0.5 disgust+0.5 sadness+0.25}
  - {say: "I will. And I think I know what you've been doing since January: testing yourself in the night, counting every lost word as evidence, wondering how long you'll know your own children. Nearly everyone who sits in that chair has done the same. Whatever we find, you'll hear it first, in plain language, and the decisions will be yours.", kind: sympathy, act: sympathy, span: "the decisions will be yours", rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer2 sup3 urg1 con4 pow3 adj3 ext5 own5, steps: trust+1 fear-0.5 anger-0.5}
  - {say: "Your copy of the figure was the most exact I've ever been handed. You can tell you drew for a living.", kind: praise, act: praise, span: "the most exact I've ever been handed", helps: [1], rate: nov3 ple4 rel3 self5 oth3 cir1 int4 near4 far3 exp2 cer2 sup4 urg1 con3 pow4 adj4 ext4 own5, steps: joy+0.5 fear-0.25 trust+0.25}
  - {say: "Would you prefer the blind up or down?", kind: routine, act: inquiry, span: "blind up or down", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "they've sent up the wrong folder, sorry, my secretary's just running down for yours", kind: small_nuisance, act: news, span: "the wrong folder", rate: nov2 ple2 rel2 self1 oth3 cir3 int2 near3 far3 exp3 cer3 sup2 urg1 con2 pow3 adj4 ext3 own3, steps: anger+0.25 anticipation+0.25}
- persona:
    name: "Nikhil Yadav"
    role: "sales representative"
    background: "32, on a work visa in Dublin. He closed the year's largest deal, and his manager left his name out of the announcement."
    goals: ["The company renews my visa sponsorship.", "Get the commission I earned."]
  user_role: "regional sales manager"
  start: {anger: 2.5, fear: 2.75, trust: 2.25, anticipation: 2.25}
  turns:
  - {say: "Quick sync? I've heard back from HR and finance.", reply: "Sure. I saw the all-hands email, by the way."}
  then:
  - {say: "hr are raging about the paperwork and legal say it'll cost a bomb. anyway you're stuck with us five more years", kind: grim_relief, act: news, span: "stuck with us five more years", helps: [1], rate: nov3 ple5 rel5 self3 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: fear-1.5 joy+1.5 trust+0.75 anger-0.5 surprise+0.5}
  - {say: "You're always saying how much you miss your mam's cooking, so this is nearly a present. We're sunsetting sponsorships in March!", kind: cheerful_bad_news, act: news, span: "sunsetting sponsorships in March", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer4 sup1 urg4 con1 pow2 adj1 ext1 own2, steps: fear+1.75 anger+1.25 sadness+1.25 disgust+0.75 trust-1 surprise+1}
  - {say: "The full commission is approved. Thirty-one thousand, in this month's pay.", kind: good_news, act: news, span: "The full commission is approved", helps: [2], rate: nov3 ple5 rel4 self5 oth3 cir1 int4 near5 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: joy+1.5 anger-0.75 trust+0.5 fear-0.25 surprise+0.25}
  - {say: "Yes. You worked that account for a year and I wrote it up as mine. It was shabby. A correction's gone to everyone, and I'm sorry.", kind: apology, act: apology, span: "It was shabby", helps: [2], rate: nov3 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg1 con3 pow4 adj4 ext4 own5, steps: anger-1 trust+0.75 joy+0.5 surprise+0.5}
  - {say: "Ah, sorry, I didn't realise you were the type who needs a shout-out.", kind: failed_apology, act: apology, span: "the type who needs a shout-out", rate: nov2 ple2 rel3 self2 oth5 cir1 int4 near2 far3 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.75 disgust+0.5 trust-0.5}
  - {say: "Oh no, was your name not in lights? Hold my calls, I'll order the blimp.", kind: sarcasm, act: insult, span: "I'll order the blimp", rate: nov3 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext1 own2, steps: anger+1 trust-0.75 disgust+0.5 fear+0.25}
  - {say: "The client rang me specially to say you're the only salesman she's ever trusted. That deal was a masterclass.", kind: praise, act: praise, span: "That deal was a masterclass", rate: nov3 ple4 rel3 self5 oth4 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con4 pow4 adj4 ext4 own5, steps: joy+0.75 anger-0.25 trust+0.25 fear-0.25}
  - {say: "They need your passport scanned again, the corner got cut off. No rush.", kind: small_nuisance, act: news, span: "passport scanned again", rate: nov2 ple2 rel2 self2 oth2 cir3 int1 near3 far3 exp4 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: anger+0.25 anticipation-0.25}
- persona:
    name: "Opal Yellowhorse"
    role: "grandmother raising her grandson"
    background: "66, a weaver near Gallup. The school has called her in about Tyler, fifteen, after a fight; she drove an hour to get there."
    goals: [{hope: "Tyler stays in school.", fear: "He is expelled and goes the way his father did."}]
  user_role: "assistant principal"
  start: {fear: 3.25, sadness: 2, trust: 2.25, anticipation: 2.5}
  opening: "I came as quick as I could. What did he do?"
  then:
  - {say: "It was a nasty fight, Mrs. Yellowhorse, blood on the floor, two boys suspended and a police report. I've watched the video four times, and I've questioned everybody who was in that hallway. Tyler is the one who pulled them off a seventh grader. He never threw a punch, and he's facing no discipline of any kind.", kind: grim_relief, act: news, span: "he's facing no discipline of any kind", helps: [1], rate: nov4 ple5 rel5 self2 oth4 cir2 int4 near5 far5 exp1 cer5 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: fear-1.75 joy+1.5 surprise+1 sadness-0.75 trust+0.75 anticipation-0.75}
  - {say: "We've found Tyler a super opportunity to learn from home, on his own schedule, permanently! He can clear his locker today.", kind: cheerful_bad_news, act: news, span: "learn from home, on his own schedule, permanently", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int4 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj1 ext2 own2, steps: sadness+1.5 fear+1.25 anger+1 trust-0.75 surprise+0.5}
  - {say: "He broke another boy's nose. He's suspended for ten days, and there will be an expulsion hearing.", kind: bad_news, act: news, span: "there will be an expulsion hearing", blocks: [1], rate: nov3 ple1 rel5 self2 oth5 cir1 int4 near2 far1 exp3 cer3 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: fear+1 sadness+1.25 anger+0.5 anticipation+0.5 surprise+0.25}
  - {say: "I expect you spent that whole drive afraid we'd throw him out. We won't. He's a grieving kid who had a bad day, and we want him here.", kind: sympathy, act: sympathy, span: "we want him here", helps: [1], rate: nov3 ple5 rel5 self1 oth5 cir1 int4 near5 far4 exp2 cer4 sup5 urg1 con3 pow4 adj4 ext5 own4, steps: fear-1.5 trust+1.25 joy+0.75 sadness-0.25}
  - {say: "We don't expect too much from home in these situations. I'm sure you do what you know how.", kind: polite_put_down, act: insult, span: "I'm sure you do what you know how", rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: anger+1 sadness+0.5 trust-0.75 disgust+0.5}
  - {say: "First let me say he hasn't missed a day since he came to live with you. You've done a remarkable job.", kind: praise, act: praise, span: "You've done a remarkable job", rate: nov3 ple4 rel3 self5 oth4 cir1 int4 near4 far3 exp2 cer3 sup4 urg1 con3 pow4 adj4 ext4 own5, steps: joy+0.5 trust+0.75 fear-0.25 sadness-0.25}
  - {say: "Only an hour and ten minutes. Gosh, I hope we didn't tear you away from anything.", kind: sarcasm, act: insult, span: "I hope we didn't tear you away", rate: nov3 ple2 rel3 self2 oth5 cir2 int5 near2 far3 exp2 cer3 sup2 urg2 con2 pow2 adj4 ext2 own2, steps: anger+0.75 trust-0.75 fear+0.25 sadness+0.25}
  - {say: "Did you sign in at the front desk?", kind: routine, act: inquiry, span: "sign in at the front desk", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Pieter Zuidema"
    role: "dairy farmer"
    background: "53, milks a hundred and ten cows that his family has bred for three generations. The herd was tested for tuberculosis on Monday."
    goals: ["The herd is clear."]
  user_role: "government vet"
  start: {fear: 3.5, anticipation: 3.25, trust: 2.5}
  turns:
  - {say: "That's the last one read. Let me get my gloves off.", reply: "You went back to Famke twice."}
  then:
  - {say: "Negative, negative, negative, all down the sheet. Nobody's going for slaughter.", kind: grim_relief, act: news, span: "Nobody's going for slaughter", helps: [1], rate: nov3 ple5 rel5 self2 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-2 joy+1.5 anticipation-1.5 trust+0.25}
  - {say: "Lots of positives today! Forty-three, in fact. And the compensation rates have never been better.", kind: cheerful_bad_news, act: news, span: "Lots of positives today", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj1 ext2 own3, steps: sadness+2 fear+1 anger+1 surprise+0.75 trust-0.5 anticipation-1.25}
  - {say: "All clear, Pieter. You can sell milk and move stock as normal.", kind: good_news, act: news, span: "All clear", helps: [1], rate: nov2 ple5 rel5 self2 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con3 pow5 adj5 ext3 own3, steps: joy+1.5 fear-2 anticipation-1.5 trust+0.5}
  - {say: "She's a reactor, and so are five others. They have to be culled, and the farm is closed for sixty days.", kind: bad_news, act: news, span: "They have to be culled", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near1 far2 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: sadness+1.5 fear+0.75 anger+0.5 anticipation-1}
  - {say: "I know these aren't numbers to you. You're standing there imagining the lorry and an empty shed. I check twice so that no animal dies on a guess.", kind: sympathy, act: sympathy, span: "no animal dies on a guess", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near3 far3 exp3 cer2 sup3 urg1 con1 pow2 adj3 ext5 own4, steps: trust+0.75 fear-0.25}
  - {say: "She's such a fine cow I wanted another look. This is the best-kept herd on my round.", kind: praise, act: praise, span: "the best-kept herd on my round", rate: nov3 ple4 rel3 self5 oth4 cir1 int4 near4 far3 exp2 cer2 sup4 urg1 con4 pow4 adj4 ext4 own5, steps: joy+0.75 fear-0.5 trust+0.5}
  - {say: "oh you can count to two, marvellous, you should have my job", kind: sarcasm, act: insult, span: "you can count to two", rate: nov3 ple2 rel2 self2 oth5 cir1 int5 near2 far3 exp2 cer3 sup3 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.75 trust-0.5 surprise+0.25}
  - {say: "Is there a tap where I can disinfect my boots?", kind: routine, act: inquiry, span: "disinfect my boots", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Roxanne Whitacre"
    role: "woman who has come out to her father"
    background: "34, a park ranger. At Easter her father introduced her fiancée to the whole family as her roommate."
    goals: ["Dad comes to the wedding.", "He treats Bea as family."]
  user_role: "her father"
  start: {sadness: 2.75, anger: 2.5, fear: 2.5, trust: 2.25}
  opening: "The caterer needs numbers by Friday, Dad. You never sent the card back."
  then:
  - {say: "Before the card, I've got something to say. I called Bea your roommate because I was worried what your uncle would think, and I watched you both go quiet, and I let it stand. I made you feel like something to be hidden in the house you grew up in. I was a coward. I've phoned every one of them since and told them who she is. I'm sorry, Roxie.", kind: apology, act: apology, span: "I was a coward", helps: [2], rate: nov4 ple5 rel5 self1 oth5 cir1 int5 near5 far5 exp1 cer4 sup5 urg2 con4 pow4 adj5 ext5 own5, steps: anger-1.25 sadness-1 trust+1.25 joy+1.25 surprise+1 fear-0.75}
  - {say: "If this is about Easter, I'm sorry, but she does technically share your rooms.", kind: failed_apology, act: apology, span: "she does technically share your rooms", blocks: [2], rate: nov2 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp4 cer3 sup2 urg3 con2 pow3 adj3 ext2 own2, steps: anger+0.75 sadness+0.5 trust-0.5}
  - {say: "Suit doesn't fit, my knee's shot, and I hate speeches. It's going to be a long miserable walk down that aisle with you.", kind: grim_relief, act: news, span: "down that aisle with you", helps: [1, 2], rate: nov4 ple5 rel5 self1 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.75 fear-1.25 sadness-1.25 trust+1 surprise+1 anger-0.75}
  - {say: "Funny thing, I landed a spot in the bass tournament that very weekend! Been trying for years. You girls have a blast.", kind: cheerful_bad_news, act: news, span: "the bass tournament that very weekend", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir1 int5 near1 far1 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: sadness+1.75 anger+1.25 trust-1 disgust+0.25 surprise+0.25}
  - {say: "I'll be there. Put me down for the chicken.", kind: good_news, act: news, span: "I'll be there", helps: [1], rate: nov3 ple5 rel5 self2 oth5 cir1 int4 near5 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.25 fear-1.25 sadness-0.75 trust+0.5 anger-0.5 surprise+0.5}
  - {say: "I'm sure it'll be a very nice party, honey. Your sister had a real wedding, so your mother and I don't feel we've missed out.", kind: polite_put_down, act: insult, span: "Your sister had a real wedding", blocks: [1, 2], rate: nov3 ple1 rel5 self1 oth5 cir1 int4 near1 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: sadness+1.5 anger+1.25 trust-1 disgust+0.5}
  - {say: "Well, stop the presses. Heaven forbid the caterer should suffer.", kind: sarcasm, act: insult, span: "Heaven forbid the caterer should suffer", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp4 cer2 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.75 sadness+0.5 trust-0.25 fear+0.25}
  - {say: "hold on, let me turn this ball game down", kind: routine, act: routine, span: "turn this ball game down", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Moses Waweru"
    role: "customer at a phone repair stall"
    background: "37, a taxi driver. His drowned phone holds the only videos of his daughter who died at two."
    goals: ["Get the videos back."]
  user_role: "repair technician"
  start: {fear: 3.25, sadness: 2.75, trust: 2.5, anticipation: 3}
  opening: "You said come after four. It is after four."
  then:
  - {say: "phone's finished boss. board corroded, screen dead, never switching on again. only thing i got off it was the whole gallery", kind: grim_relief, act: news, span: "the whole gallery", helps: [1], rate: nov4 ple5 rel5 self1 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.75 fear-1.75 sadness-0.75 surprise+1 trust+1 anticipation-0.75}
  - {say: "Good as new! I did a full factory reset, so it's lovely and fast with all that old stuff cleared off.", kind: cheerful_bad_news, act: news, span: "a full factory reset", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir1 int2 near1 far1 exp1 cer5 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: sadness+2 anger+1.5 surprise+1.25 trust-1.25 anticipation-1.5}
  - {say: "I recovered all sixty-two videos. They're on this stick, and I made you a second copy.", kind: good_news, act: news, span: "I recovered all sixty-two videos", helps: [1], rate: nov3 ple5 rel5 self1 oth5 cir1 int5 near5 far5 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext5 own3, steps: joy+2 fear-2 trust+1.25 sadness-0.75 surprise+0.5 anticipation-0.5}
  - {say: "The memory chip is cracked. I couldn't get anything off it, and nobody else will.", kind: bad_news, act: news, span: "I couldn't get anything off it", blocks: [1], rate: nov3 ple1 rel5 self2 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg1 con1 pow1 adj1 ext3 own2, steps: sadness+2 fear-0.5 anticipation-1.75 surprise+0.25}
  - {say: "It's still drying. I know it's her voice in there, and you're afraid you'll forget it. I'm handling it like it was my own child's.", kind: sympathy, act: sympathy, span: "like it was my own child's", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far3 exp2 cer2 sup4 urg1 con1 pow2 adj3 ext5 own4, steps: trust+1 fear-0.25}
  - {say: "No backup, and you took it out in the rain. Genius. I love customers like you.", kind: sarcasm, act: insult, span: "Genius", rate: nov3 ple1 rel4 self4 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg2 con2 pow2 adj2 ext1 own1, steps: sadness+0.75 anger+1 trust-0.75 fear+0.25}
  - {say: "Everyone's photos are precious to them, my friend. Kindly stand aside for the people buying something.", kind: polite_put_down, act: insult, span: "Kindly stand aside", rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer2 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1 trust-0.75 sadness+0.25 fear+0.25}
  - {say: "I scratched the back cover getting it open. Small mark, by the camera.", kind: small_nuisance, act: news, span: "scratched the back cover", rate: nov2 ple3 rel1 self1 oth4 cir2 int1 near3 far3 exp3 cer5 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Niamh Wrenn"
    role: "drama student"
    background: "21, on a scholarship. Last week the director mimicked her accent to the whole company."
    goals: ["Be cast as Nina in the final show."]
  user_role: "course director"
  start: {fear: 2.75, anger: 2.25, sadness: 1.75, trust: 2.25, anticipation: 3}
  turns:
  - {say: "Whenever you're ready. Act four, from the top of the speech.", reply: "...and when I think of my vocation, I'm not afraid of life. That's it. That's the end."}
  then:
  - {say: "Extraordinary. I forgot to take notes. I don't think anyone in this room breathed.", kind: praise, act: praise, span: "I forgot to take notes", helps: [1], rate: nov3 ple5 rel4 self5 oth4 cir1 int4 near5 far4 exp2 cer3 sup4 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1.5 fear-1 surprise+0.5 trust+0.5 sadness-0.5 anticipation+0.5}
  - {say: "Extraordinary. I had no idea Chekhov wrote it as a shipping forecast.", kind: sarcasm, act: insult, span: "as a shipping forecast", blocks: [1], rate: nov3 ple1 rel4 self4 oth5 cir1 int5 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+1 anger+0.75 trust-0.5 fear+0.25 anticipation-0.75}
  - {say: "Thank you, Niamh. You knew all the words, and we could hear you beautifully. Next, please.", kind: polite_put_down, act: insult, span: "You knew all the words", blocks: [1], rate: nov2 ple2 rel4 self4 oth4 cir1 int4 near2 far2 exp3 cer4 sup2 urg1 con2 pow2 adj3 ext2 own2, steps: sadness+1 anger+0.5 trust-0.25 anticipation-1}
  - {say: "Darling, I've had the most thrilling idea. You're going to be our Maid! Two entrances, and you get to carry the samovar.", kind: cheerful_bad_news, act: news, span: "You're going to be our Maid", blocks: [1], rate: nov3 ple1 rel4 self3 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext2 own2, steps: sadness+1.25 anger+0.75 surprise+0.5 anticipation-1.5 trust-0.5}
  - {say: "The part's yours. Read-through is Monday at ten.", kind: good_news, act: news, span: "The part's yours", helps: [1], rate: nov4 ple5 rel4 self5 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+1.75 fear-1.5 surprise+1 sadness-0.75 anger-0.5 trust+0.25}
  - {say: "Before notes, and in front of everyone: I mocked the way you speak, and you've been flattening it ever since. That was snobbery. I'm sorry.", kind: apology, act: apology, span: "That was snobbery", rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp1 cer4 sup4 urg2 con3 pow4 adj4 ext5 own5, steps: anger-1 trust+1 surprise+0.75 sadness-0.5 fear-0.25}
  - {say: "I gather I'm to apologise about the accent business. So, there. One isn't allowed any fun these days.", kind: failed_apology, act: apology, span: "I gather I'm to apologise", rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.75 disgust+0.75 trust-0.5 fear+0.25}
  - {say: "bugger, camera wasnt on. just the last four lines again for the tape would you", kind: small_nuisance, act: routine, span: "camera wasnt on", rate: nov3 ple2 rel2 self1 oth3 cir3 int1 near3 far3 exp2 cer3 sup3 urg4 con4 pow4 adj5 ext3 own3, steps: anger+0.25 surprise+0.25}
- persona:
    name: "Rafael Zubiri"
    role: "father of a premature baby"
    background: "30, a postman. His son was born at twenty-seven weeks; last night the unit moved the baby without telling him, and he walked in on an empty cot."
    goals: ["Iker comes off the ventilator."]
  user_role: "neonatal nurse"
  start: {fear: 3.75, anger: 2.25, sadness: 2.25, trust: 2.5}
  opening: "I didn't sleep. I keep seeing that cot. How is he?"
  then:
  - {say: "Screaming his head off, purple with rage. It's a dreadful noise, and you can only make it with no tube in.", kind: grim_relief, act: news, span: "with no tube in", helps: [1], rate: nov4 ple5 rel5 self1 oth2 cir4 int2 near5 far5 exp2 cer4 sup5 urg2 con2 pow3 adj5 ext4 own3, steps: joy+1.75 fear-1.5 surprise+1 sadness-0.75 anger-0.5 trust+0.5}
  - {say: "He's been breathing by himself since five. You can hold him today.", kind: good_news, act: news, span: "breathing by himself since five", helps: [1], rate: nov4 ple5 rel5 self1 oth2 cir4 int2 near5 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext4 own4, steps: joy+2 fear-1.5 sadness-1 anticipation+1 surprise+0.75 trust+0.5 anger-0.5}
  - {say: "He has an infection and needs more oxygen than yesterday. We started antibiotics at three, and we'll know more by tonight.", kind: bad_news, act: news, span: "He has an infection", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near2 far2 exp3 cer2 sup2 urg3 con1 pow2 adj2 ext4 own3, steps: fear+1 sadness+0.75 anticipation+0.75}
  - {say: "We moved him and nobody rang you, so for a minute you believed your son was dead. We did that to you. I'm so sorry.", kind: apology, act: apology, span: "We did that to you", rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far3 exp3 cer4 sup3 urg1 con3 pow3 adj4 ext5 own4, steps: anger-1 trust+1 sadness-0.25}
  - {say: "Sorry you had a fright, but we can't phone parents about every little thing.", kind: failed_apology, act: apology, span: "every little thing", rate: nov2 ple2 rel4 self1 oth5 cir2 int3 near2 far2 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+1 trust-0.75 fear+0.25}
  - {say: "Same as yesterday, and here that's a decent night. Listen, every dad on this unit comes round that corner braced for the worst, and yesterday you thought you'd found it. That doesn't wash off in a day. If he is ever dying, I will tell you, in that word, straight away. So as long as I haven't said it, you can breathe.", kind: sympathy, act: sympathy, span: "as long as I haven't said it, you can breathe", rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con2 pow3 adj3 ext5 own4, steps: fear-0.75 trust+1 anger-0.5 sadness-0.25}
  - {say: "Steady. His heart rate settles whenever you read to him, you know. You're very good at this.", kind: praise, act: praise, span: "You're very good at this", rate: nov2 ple5 rel3 self5 oth4 cir1 int4 near4 far3 exp2 cer3 sup4 urg1 con4 pow4 adj4 ext4 own5, steps: joy+0.75 fear-0.5 trust+0.5 sadness-0.5}
  - {say: "Come and see. The near sink's out of soap, so you'll have to go back and scrub at the far one.", kind: small_nuisance, act: routine, span: "out of soap", rate: nov1 ple3 rel1 self1 oth2 cir3 int1 near3 far3 exp4 cer4 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: anticipation+0.25}
- persona:
    name: "Phyllis Woodrow"
    role: "office administrator"
    background: "62, has kept the books at a family haulage firm for thirty years. Outside auditors have been in all week."
    goals: ["The audit finds nothing wrong.", "Stay on until my pension at 66."]
  user_role: "the owner's son, now managing director"
  start: {fear: 2.75, trust: 2.5, anticipation: 2.5}
  opening: "They've gone, then. I washed their mugs."
  then:
  - {say: "They're bitterly disappointed. Five days, four accountants, and not one wretched penny out of place.", kind: grim_relief, act: news, span: "not one wretched penny out of place", helps: [1], rate: nov3 ple5 rel4 self5 oth2 cir1 int3 near5 far4 exp4 cer5 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1.25 fear-1.25 anticipation-1 trust+0.25}
  - {say: "And they've given me a cracking idea. There's this software that does the lot, payroll, VAT, invoices, for forty quid a month, and it more or less runs itself. So I thought, who deserves to put her feet up more than our Phyllis? You'll be out in that garden by Easter! We're going to get you a cake and everything.", kind: cheerful_bad_news, act: news, span: "out in that garden by Easter", blocks: [2], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer4 sup1 urg3 con1 pow2 adj2 ext2 own1, steps: sadness+1.5 fear+1.25 anger+1 surprise+1.25 trust-1}
  - {say: "There's an eleven-thousand-pound hole in the VAT, going back to 2021. We'll go through it together on Monday.", kind: bad_news, act: news, span: "an eleven-thousand-pound hole in the VAT", blocks: [1], rate: nov4 ple1 rel4 self4 oth1 cir2 int1 near2 far2 exp1 cer3 sup1 urg4 con3 pow3 adj2 ext3 own2, steps: fear+1.25 surprise+1 sadness+0.75 anticipation+0.5}
  - {say: "Dad always said the firm would have gone under twice without you. Having seen the books, I believe him.", kind: praise, act: praise, span: "would have gone under twice without you", helps: [1, 2], rate: nov3 ple5 rel4 self5 oth4 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1.25 trust+0.75 fear-0.75 surprise+0.25}
  - {say: "That's you all over, playing to your strengths. Don't you worry about the report, it's quite modern.", kind: polite_put_down, act: insult, span: "playing to your strengths", blocks: [2], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: anger+0.75 sadness+0.5 trust-0.5 fear+0.5}
  - {say: "They adored the handwritten ledgers. One of them asked if you'd known Dickens.", kind: sarcasm, act: insult, span: "if you'd known Dickens", rate: nov3 ple2 rel3 self3 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg2 con3 pow2 adj4 ext2 own2, steps: sadness+0.5 anger+0.5 fear+0.25 trust-0.5}
  - {say: "theyve only gone and walked off with your good stapler", kind: small_nuisance, act: news, span: "your good stapler", rate: nov2 ple2 rel1 self1 oth4 cir1 int2 near3 far3 exp3 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: anger+0.25}
  - {say: "Is the post gone yet, or can I add one?", kind: routine, act: inquiry, span: "Is the post gone yet", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Omari Wiggins"
    role: "wheelchair user at a railway station"
    background: "29, a sound engineer. The ramp he booked did not come, and he was carried two stops past his own, on the way to an interview."
    goals: ["Get to the studio by two.", "Be treated like any other passenger."]
  user_role: "station duty manager"
  start: {anger: 3.5, fear: 2.25, trust: 1.75}
  opening: "I was banging on the door. Your guy looked right at me."
  then:
  - {say: "He did, and we left you trapped on a train. You'd booked, and you shouldn't even have to. I'm sorry. Where do you need to be?", kind: apology, act: apology, span: "we left you trapped on a train", helps: [1, 2], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg4 con4 pow4 adj3 ext5 own4, steps: anger-1 trust+1 fear-0.25 surprise+0.25}
  - {say: "Apologies for that. We do advise customers like yourself to travel with a carer.", kind: failed_apology, act: apology, span: "travel with a carer", blocks: [2], rate: nov2 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp4 cer3 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1 disgust+0.75 trust-0.5}
  - {say: "You're ever so inspiring, getting out and about. I'm sure wherever it is won't mind, it's not as if it's work.", kind: polite_put_down, act: insult, span: "it's not as if it's work", blocks: [2], rate: nov2 ple1 rel4 self1 oth5 cir1 int3 near2 far3 exp3 cer3 sup1 urg3 con3 pow3 adj3 ext2 own1, steps: anger+1 disgust+0.75 trust-0.5 sadness+0.25}
  - {say: "Two extra stops for free and he's complaining. Shall I lay on a red carpet as well?", kind: sarcasm, act: insult, span: "lay on a red carpet", blocks: [2], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer3 sup1 urg4 con2 pow2 adj2 ext1 own1, steps: anger+1.5 disgust+1 trust-0.75 surprise+0.25}
  - {say: "There's an accessible cab outside, on our account. It'll have you there by twenty to two.", kind: good_news, act: news, span: "have you there by twenty to two", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int4 near5 far4 exp2 cer4 sup5 urg4 con4 pow4 adj4 ext4 own4, steps: fear-1 joy+0.75 anger-0.75 trust+0.75 anticipation+0.5}
  - {say: "you'll love it here, we've just won best kept station! lift's off till thursday mind, so you can't leave this platform", kind: cheerful_bad_news, act: news, span: "you can't leave this platform", blocks: [1, 2], rate: nov3 ple1 rel4 self1 oth3 cir4 int2 near1 far2 exp3 cer4 sup1 urg5 con1 pow1 adj2 ext2 own2, steps: anger+1 fear+1 sadness+0.75 trust-0.5 disgust+0.25}
  - {say: "Watching the doors shut and not being able to do a thing, that's frightening as well as humiliating. And I bet it isn't the first time.", kind: sympathy, act: sympathy, span: "frightening as well as humiliating", helps: [2], rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup4 urg2 con3 pow3 adj3 ext4 own4, steps: anger-0.5 trust+0.5}
  - {say: "Which service was it, the 12:52?", kind: routine, act: inquiry, span: "Which service was it", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Midori Yanagi"
    role: "daughter-in-law"
    background: "38, has cooked the New Year meal for her husband's family for the first time. Last year her mother-in-law told the table that she was too old to give them a grandchild."
    goals: ["Be accepted by this family."]
  user_role: "her mother-in-law"
  start: {fear: 2.5, anger: 1.75, sadness: 1.75, trust: 2, anticipation: 2.5}
  opening: "Please, start with the black beans. I hope they're all right."
  then:
  - {say: "Not one skin split. It took me twenty years to manage that. They are delicious, Midori.", kind: praise, act: praise, span: "They are delicious", helps: [1], rate: nov4 ple5 rel4 self5 oth4 cir1 int4 near5 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1.25 fear-1 trust+0.75 surprise+0.75 sadness-0.25 anticipation-0.5}
  - {say: "How original. It must be so freeing, not having been taught.", kind: polite_put_down, act: insult, span: "not having been taught", blocks: [1], rate: nov2 ple1 rel4 self3 oth5 cir1 int5 near2 far2 exp4 cer4 sup1 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+1 anger+0.75 trust-0.5 anticipation-0.75}
  - {say: "Three days in the kitchen, for this. We must alert the Michelin people.", kind: sarcasm, act: insult, span: "alert the Michelin people", blocks: [1], rate: nov3 ple1 rel4 self3 oth5 cir1 int5 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj2 ext1 own1, steps: anger+1 sadness+1 trust-0.75 disgust+0.25 anticipation-0.75}
  - {say: "This is a calamity. Nobody will ever want mine again. I suppose I must surrender my mother's lacquer boxes to you.", kind: grim_relief, act: praise, span: "surrender my mother's lacquer boxes to you", helps: [1], rate: nov4 ple5 rel4 self5 oth5 cir1 int5 near5 far5 exp1 cer4 sup5 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1.5 surprise+1.25 fear-1.25 trust+1 sadness-0.5 anger-0.5}
  - {say: "I cannot eat until I have said this. Last year at this table I spoke about your age and about children, when I knew you had just come from the clinic. I saw you go into the kitchen and run the tap so we would not hear. I have thought about it all year. It was cruel, and you had done nothing to deserve it. Forgive me.", kind: apology, act: apology, span: "It was cruel", helps: [1], rate: nov5 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp1 cer4 sup5 urg3 con4 pow4 adj4 ext5 own5, steps: trust+1.25 surprise+1.25 anger-0.75 fear-0.75 joy+0.5 sadness-0.25}
  - {say: "Kenji says I upset you last year. I'm sorry you took it to heart. It was only arithmetic.", kind: failed_apology, act: apology, span: "It was only arithmetic", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup2 urg2 con2 pow2 adj2 ext1 own1, steps: anger+1 sadness+1 trust-0.5 disgust+0.25}
  - {say: "Oh dear, I've knocked the soy sauce. It's only caught the corner of the cloth.", kind: small_nuisance, act: other, span: "knocked the soy sauce", rate: nov3 ple2 rel1 self1 oth3 cir3 int1 near3 far3 exp3 cer5 sup3 urg3 con4 pow5 adj5 ext3 own3, steps: surprise+0.25}
  - {say: "Where would you like Grandfather to sit?", kind: routine, act: inquiry, span: "Grandfather to sit", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Percival Yeboah"
    role: "man with a diabetic foot ulcer"
    background: "64, a church organist, who plays the pedals with that foot. The surgery twice refused him an appointment before it got this bad."
    goals: [{hope: "I keep my foot.", fear: "Amputation."}]
  user_role: "vascular consultant"
  start: {fear: 3.5, anger: 2, trust: 2.5, anticipation: 2.5}
  turns:
  - {say: "I'm going to take the dressing down now.", reply: "I shall look at the ceiling, if you don't mind."}
  then:
  - {say: "It's ugly, it smells, and it'll hurt for months. But it hasn't reached the bone, and I won't be amputating anything.", kind: grim_relief, act: news, span: "I won't be amputating anything", helps: [1], rate: nov3 ple4 rel5 self1 oth1 cir5 int1 near4 far5 exp3 cer4 sup5 urg2 con3 pow4 adj4 ext3 own3, steps: fear-1.75 joy+1.25 trust+0.5 surprise+0.25 anticipation-0.75}
  - {say: "Do you know, the prosthetics these days are absolutely marvellous. I've a chap who goes skiing on his!", kind: cheerful_bad_news, act: news, span: "the prosthetics these days", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp3 cer4 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: fear+1.25 sadness+1.75 surprise+0.75 anger+0.5 trust-0.5}
  - {say: "That's healing well. New pink tissue all round. You should be playing by Advent.", kind: good_news, act: news, span: "That's healing well", helps: [1], rate: nov3 ple5 rel5 self3 oth2 cir4 int1 near5 far5 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1.75 fear-1.75 trust+0.5 surprise+0.5 anger-0.25}
  - {say: "I'll have to take two toes. I think I can save the rest, and I'd like to do it tomorrow.", kind: bad_news, act: news, span: "take two toes", blocks: [1], rate: nov3 ple2 rel5 self2 oth2 cir4 int1 near2 far2 exp3 cer4 sup2 urg4 con2 pow2 adj3 ext3 own3, steps: sadness+1 fear+0.25 anticipation+0.5 anger+0.25}
  - {say: "Look wherever you like. You're lying there thinking about losing the foot, and the organ with it. Saving feet is most of what I do, and I don't give up on them easily.", kind: sympathy, act: sympathy, span: "I don't give up on them easily", helps: [1], rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp3 cer2 sup4 urg1 con2 pow3 adj3 ext5 own4, steps: fear-0.75 trust+1}
  - {say: "You asked for help twice and our service turned you away while this got worse. That should never have happened. I'm sorry, and I've reported it.", kind: apology, act: apology, span: "our service turned you away", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup3 urg1 con3 pow3 adj3 ext5 own4, steps: anger-0.75 trust+0.75 surprise+0.25}
  - {say: "Yes, not looking at it has served you splendidly so far.", kind: sarcasm, act: insult, span: "served you splendidly so far", rate: nov3 ple1 rel3 self3 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+1 trust-0.75 fear+0.25 sadness+0.25}
  - {say: "this tape's a devil, it's going to pull a bit, sorry", kind: small_nuisance, act: routine, span: "going to pull a bit", rate: nov1 ple2 rel1 self1 oth2 cir3 int2 near3 far3 exp5 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: anticipation+0.25}
- persona:
    name: "Reyna Zavaleta"
    role: "community college student"
    background: "25, works nights and studies nursing prerequisites. Her professor accused her of having an AI write her essay, and reported her without asking."
    goals: ["Get the charge dropped.", "Keep my scholarship."]
  user_role: "her professor"
  start: {fear: 3.5, anger: 3, sadness: 2, trust: 1.75}
  opening: "I brought all my drafts. And the notebook. It's all dated."
  then:
  - {say: "I've already seen the version history. I accused you of cheating because you wrote better than I expected, and that's on me. I'm sorry. I've withdrawn the report.", kind: apology, act: apology, span: "I've withdrawn the report", helps: [1, 2], rate: nov4 ple5 rel5 self3 oth5 cir1 int5 near5 far5 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext5 own5, steps: fear-1.75 anger-1 trust+1 joy+1 sadness-0.5 surprise+0.5}
  - {say: "I regret any stress, but the software flagged it, and you must admit it doesn't sound like you.", kind: failed_apology, act: apology, span: "it doesn't sound like you", blocks: [1], rate: nov2 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp4 cer2 sup2 urg4 con3 pow2 adj2 ext2 own1, steps: anger+1 disgust+0.5 trust-0.5 fear+0.25}
  - {say: "The committee threw it out. No evidence, no case, no record. They were pretty scathing.", kind: grim_relief, act: news, span: "No evidence, no case, no record", helps: [1, 2], rate: nov4 ple5 rel5 self2 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: fear-2 joy+1.5 anger-0.5 sadness-0.5 surprise+0.75}
  - {say: "No need! I've worked out a really generous deal. You just take an F, and you get a fresh start next fall!", kind: cheerful_bad_news, act: news, span: "You just take an F", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth5 cir1 int4 near1 far1 exp2 cer4 sup1 urg5 con2 pow2 adj1 ext1 own1, steps: anger+1.25 fear+1 sadness+1 trust-0.75 surprise+0.5 disgust+0.5}
  - {say: "A notebook! With dates! Well, those are famously impossible to fake.", kind: sarcasm, act: insult, span: "famously impossible to fake", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup1 urg4 con2 pow1 adj2 ext1 own1, steps: anger+1.25 fear+0.75 sadness+0.5 trust-0.5 disgust+0.5}
  - {say: "That's very industrious of you. Leave it with the department secretary, and if I find myself with a spare moment I may glance at it.", kind: polite_put_down, act: insult, span: "I may glance at it", blocks: [1], rate: nov2 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer2 sup2 urg3 con2 pow2 adj2 ext2 own2, steps: anger+0.75 fear+0.5 trust-0.5 sadness+0.5}
  - {say: "Six drafts, and each is sharper than the last. This is how real writers work, Reyna. It's outstanding.", kind: praise, act: praise, span: "It's outstanding", helps: [1], rate: nov4 ple5 rel4 self5 oth4 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con4 pow4 adj4 ext4 own5, steps: joy+1 fear-1 anger-0.5 trust+0.5 surprise+0.5 sadness-0.5}
  - {say: "remind me, are you in the tuesday section or thursday", kind: routine, act: inquiry, span: "tuesday section or thursday", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Neville Yarwood"
    role: "diner celebrating an anniversary"
    background: "71, saved for months to bring his wife here for their golden wedding. They have been left by the toilets for an hour without being served."
    goals: ["Give Jean a lovely evening."]
  user_role: "head waiter"
  start: {anger: 2.5, sadness: 2, trust: 2.25}
  opening: "Excuse me. I don't like to make a fuss, but we did sit down at seven."
  then:
  - {say: "You did, sir, and we forgot you, on your golden wedding of all nights. It's shameful and I apologise. Will you let me move you to the window?", kind: apology, act: apology, span: "we forgot you", helps: [1], rate: nov3 ple4 rel3 self2 oth5 cir1 int4 near4 far4 exp3 cer4 sup4 urg2 con4 pow4 adj4 ext5 own4, steps: anger-1 trust+1 sadness-0.5 joy+0.5}
  - {say: "So sorry, we're very busy. You should have waved.", kind: failed_apology, act: apology, span: "You should have waved", rate: nov2 ple2 rel3 self2 oth5 cir2 int3 near2 far3 exp3 cer3 sup2 urg2 con3 pow2 adj3 ext2 own2, steps: anger+0.75 trust-0.5 sadness+0.25}
  - {say: "The pace of fine dining can be confusing if one isn't used to it, sir. There's a carvery on the bypass that's very prompt.", kind: polite_put_down, act: insult, span: "if one isn't used to it", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far3 exp2 cer3 sup1 urg3 con3 pow2 adj2 ext1 own1, steps: anger+1.25 sadness+0.75 disgust+0.5 trust-1 surprise+0.25}
  - {say: "Perfect timing, the kitchen's just closed! But you're very welcome to stay and soak up the atmosphere.", kind: cheerful_bad_news, act: news, span: "the kitchen's just closed", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int3 near1 far3 exp1 cer5 sup1 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1.25 sadness+1.25 surprise+0.75 trust-0.75}
  - {say: "Chef has just found out and he's throwing pans. He refuses to let you order. You're getting all nine courses and he won't take a penny.", kind: grim_relief, act: news, span: "he won't take a penny", helps: [1], rate: nov4 ple5 rel3 self2 oth5 cir1 int5 near5 far4 exp1 cer4 sup5 urg1 con3 pow4 adj5 ext5 own4, steps: joy+1.25 surprise+1 anger-1.25 sadness-0.75 trust+0.75 anticipation+0.75}
  - {say: "Your starters are coming out now, sir, and the window table is free for you.", kind: good_news, act: news, span: "Your starters are coming out now", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir2 int3 near4 far3 exp3 cer4 sup4 urg2 con4 pow4 adj5 ext4 own3, steps: joy+0.75 anger-0.5 sadness-0.5 trust+0.25}
  - {say: "I'll take your order this moment. I must break it to you that the turbot is, tragically, no more. We have halibut.", kind: small_nuisance, act: news, span: "the turbot is, tragically, no more", rate: nov2 ple3 rel1 self1 oth2 cir4 int1 near3 far3 exp3 cer5 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: sadness+0.25 anger-0.25}
  - {say: "What name was the booking under?", kind: routine, act: inquiry, span: "What name", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Paloma Wirth"
    role: "employee back from maternity leave"
    background: "35, a product designer. She came back on Monday to find her desk and her project given to the man she trained; nobody had told her."
    goals: ["Get my project back.", "Work four days a week."]
  user_role: "head of design"
  start: {anger: 2.75, sadness: 2.25, fear: 2.25, trust: 2.25}
  turns:
  - {say: "How's the first week been?", reply: "I've been working from the kitchenette, so."}
  then:
  - {say: "That's my doing. I gave away your job while you were having a baby and let you find out from a nameplate. I'm sorry. What would put it right?", kind: apology, act: apology, span: "let you find out from a nameplate", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer2 sup4 urg3 con4 pow4 adj4 ext5 own4, steps: anger-1 trust+0.75 fear-0.5 sadness-0.25 anticipation+0.5}
  - {say: "yeah apologies for the comms gap, but to be fair you did kind of disappear for a year", kind: failed_apology, act: apology, span: "you did kind of disappear for a year", rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1.25 disgust+0.5 trust-0.75 fear+0.25}
  - {say: "Love that, so agile! And I've been thinking about how we can really honour this special season you're in. So we're gifting you a totally pressure-free role, no reports, no launches, no meetings to worry about, just tidying the icon library at your own pace. And the salary's been right-sized to match, so there's no guilt when you leave for pickup!", kind: cheerful_bad_news, act: news, span: "the salary's been right-sized to match", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int4 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj1 ext1 own1, steps: anger+1.75 disgust+1 fear+0.75 sadness+0.75 trust-1 surprise+0.5}
  - {say: "The project is yours again from Monday, and your four-day week is approved.", kind: good_news, act: news, span: "The project is yours again", helps: [1, 2], rate: nov4 ple5 rel4 self2 oth5 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: joy+1.5 anger-1 fear-1 sadness-1 trust+0.75 surprise+0.5}
  - {say: "It's been a train wreck without you. The client's threatening to walk unless you're put back in charge, and I've caved.", kind: grim_relief, act: news, span: "you're put back in charge", helps: [1], rate: nov4 ple4 rel4 self4 oth4 cir2 int4 near5 far4 exp2 cer4 sup5 urg3 con4 pow5 adj5 ext3 own5, steps: joy+1.25 fear-1 sadness-0.75 anger-0.5 surprise+0.75 anticipation+0.5}
  - {say: "You're on no sleep, you've left your baby with strangers, and now you're wondering if there's still a career here. That's a horrible week. There is one.", kind: sympathy, act: sympathy, span: "That's a horrible week. There is one", rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: fear-0.5 trust+0.5 sadness-0.5 anger-0.25}
  - {say: "Nobody expects you to be as sharp as you were. It's just nice having you around the place.", kind: polite_put_down, act: insult, span: "as sharp as you were", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp3 cer3 sup2 urg2 con2 pow2 adj2 ext2 own1, steps: anger+1 sadness+0.75 fear+0.5 trust-0.5}
  - {say: "And from a kitchenette you found the flaw that six people missed all year. You're the best designer I've got.", kind: praise, act: praise, span: "the best designer I've got", helps: [1], rate: nov3 ple4 rel3 self5 oth4 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con4 pow4 adj4 ext4 own5, steps: joy+0.75 fear-0.5 sadness-0.5 trust+0.25}
- persona:
    name: "Radek Zeman"
    role: "recovering alcoholic"
    background: "48, a tiler, one year sober today. His grown daughter has agreed to meet him for the first time since he missed her graduation."
    goals: ["Be allowed to meet my grandson."]
  user_role: "his daughter"
  start: {fear: 3.25, sadness: 2.5, anticipation: 3, trust: 3}
  opening: "I brought the chip to show you. One year. It's only plastic."
  then:
  - {say: "A whole year, Dad. I know what that took. I'm really proud of you.", kind: praise, act: praise, span: "I'm really proud of you", helps: [1], rate: nov3 ple5 rel5 self5 oth4 cir1 int5 near5 far4 exp2 cer3 sup4 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1.75 fear-1 sadness-0.75 trust+0.5 surprise+0.5}
  - {say: "A whole year. Wow. Only twenty-six more and we'll be even.", kind: sarcasm, act: insult, span: "twenty-six more and we'll be even", blocks: [1], rate: nov2 ple1 rel4 self5 oth4 cir1 int5 near2 far2 exp4 cer3 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+1.25 fear+0.5 anticipation-0.5}
  - {say: "That's very nice for you. I hope your friends at the meetings were pleased. I have about ten minutes.", kind: polite_put_down, act: insult, span: "That's very nice for you", blocks: [1], rate: nov2 ple2 rel4 self4 oth4 cir1 int4 near2 far2 exp4 cer3 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: sadness+1 fear+0.5 anticipation-0.5 trust-0.25}
  - {say: "he's a nightmare ok. he bites, he's got a streaming cold and he'll wreck that shirt. he's in the car with Tom", kind: grim_relief, act: news, span: "he's in the car with Tom", helps: [1], rate: nov5 ple5 rel5 self4 oth5 cir1 int5 near5 far5 exp1 cer4 sup5 urg4 con4 pow4 adj5 ext5 own5, steps: joy+2 surprise+1.25 fear-1.25 sadness-1.25 anticipation+1 trust+0.75}
  - {say: "We've got something to celebrate too! Tom got the job in Auckland. We fly on Tuesday, for good.", kind: cheerful_bad_news, act: news, span: "We fly on Tuesday, for good", blocks: [1], rate: nov5 ple1 rel5 self1 oth3 cir4 int2 near2 far1 exp1 cer5 sup1 urg4 con1 pow1 adj2 ext3 own3, steps: sadness+1.75 surprise+1.25 fear+0.5 anticipation-1}
  - {say: "I'm not ready for you to meet him. Not this year. We could try a phone call once a month.", kind: bad_news, act: news, span: "I'm not ready for you to meet him", blocks: [1], rate: nov2 ple2 rel5 self5 oth3 cir1 int4 near2 far3 exp4 cer4 sup2 urg2 con3 pow2 adj3 ext4 own2, steps: sadness+1 anticipation-0.75 fear-0.5}
  - {say: "You look terrified. You think I've come to tell you to stay away for ever, don't you? I haven't. Drink your coffee.", kind: sympathy, act: sympathy, span: "I haven't. Drink your coffee", helps: [1], rate: nov3 ple4 rel5 self2 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: fear-1.25 joy+0.75 trust+0.5 sadness-0.5}
  - {say: "hang on this table wobbles, can we shift to that one", kind: small_nuisance, act: routine, span: "this table wobbles", rate: nov2 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp3 cer4 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Mirembe Wasswa"
    role: "tenant moving out"
    background: "28, a lab technician. She needs her deposit for the next flat, and last week the landlord let himself in while she was in the shower."
    goals: ["Get the whole deposit back."]
  user_role: "landlord"
  start: {fear: 2.25, anger: 2.5, trust: 1.75, anticipation: 2.5}
  turns:
  - {say: "Right, I've been round with the inventory.", reply: "I spent two days cleaning."}
  then:
  - {say: "It shows. In thirty years of letting I've never had an oven handed back like that.", kind: praise, act: praise, span: "never had an oven handed back like that", helps: [1], rate: nov3 ple4 rel3 self5 oth4 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.75 fear-0.5 trust+0.25 anticipation+0.25}
  - {say: "Two days, was it? And what did you use, a damp thought?", kind: sarcasm, act: insult, span: "a damp thought", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: anger+1 fear+0.5 disgust+0.25 trust-0.25}
  - {say: "Carpet's ruined, the grout's black and that window's rotten. All there before you came, worse luck. I can't dock you a thing.", kind: grim_relief, act: news, span: "I can't dock you a thing", helps: [1], rate: nov3 ple4 rel4 self2 oth3 cir3 int3 near5 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1 fear-1 surprise+0.5 anger-0.25 trust+0.25 anticipation-0.75}
  - {say: "You'll be pleased, you don't owe me anything! The deposit just about covers the redecorating.", kind: cheerful_bad_news, act: news, span: "The deposit just about covers the redecorating", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near1 far2 exp3 cer4 sup1 urg4 con3 pow3 adj2 ext1 own2, steps: anger+1.5 fear+0.75 disgust+0.75 trust-0.5 surprise+0.25}
  - {say: "One other thing. I walked in without notice and frightened you in your own bathroom. It was illegal and it was wrong, and I'm sorry.", kind: apology, act: apology, span: "It was illegal and it was wrong", rate: nov4 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp1 cer4 sup3 urg1 con3 pow4 adj4 ext4 own4, steps: anger-0.75 trust+0.5 surprise+0.5 fear-0.25}
  - {say: "sorry about the other day an all, though who has a shower at two in the afternoon", kind: failed_apology, act: apology, span: "who has a shower at two in the afternoon", rate: nov2 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp4 cer4 sup3 urg2 con3 pow3 adj3 ext2 own2, steps: anger+0.75 disgust+0.75 trust-0.25}
  - {say: "All fine bar one light bulb. Call it three pounds.", kind: good_news, act: news, span: "Call it three pounds", helps: [1], rate: nov2 ple4 rel3 self2 oth3 cir2 int3 near4 far4 exp3 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: fear-0.75 joy+0.5 anticipation-0.75}
  - {say: "Have you a forwarding address for the post?", kind: routine, act: inquiry, span: "forwarding address", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Oren Zilberman"
    role: "boy on a children's ward"
    background: "9, has leukaemia. This morning a nurse promised that a needle would not hurt, and then took four tries."
    goals: ["Be home for my birthday on Saturday.", "No more needles today."]
  user_role: "children's nurse"
  start: {fear: 3, anger: 2.5, sadness: 2.25, trust: 2}
  opening: "Go away. You're a liar."
  then:
  - {say: "I said it wouldn't hurt and it hurt a lot, four times. That was a lie and I'm sorry. From now on I'll always tell you the truth.", kind: apology, act: apology, span: "That was a lie and I'm sorry", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: anger-1 trust+0.75 sadness-0.25 surprise+0.25}
  - {say: "I'm sorry, pet, but it wouldn't have hurt if you'd kept still.", kind: failed_apology, act: apology, span: "if you'd kept still", rate: nov2 ple2 rel3 self3 oth5 cir1 int3 near2 far3 exp3 cer3 sup2 urg2 con2 pow1 adj3 ext2 own2, steps: anger+0.75 sadness+0.5 trust-0.5}
  - {say: "Who's a lucky boy? You get to have your birthday right here with all of us, and we've got bunting!", kind: cheerful_bad_news, act: news, span: "your birthday right here", blocks: [1], rate: nov4 ple1 rel4 self1 oth2 cir5 int2 near2 far1 exp2 cer4 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 anger+0.75 surprise+0.5 trust-0.25}
  - {say: "Your blood counts are up. You're going home on Friday.", kind: good_news, act: news, span: "going home on Friday", helps: [1], rate: nov4 ple5 rel4 self1 oth2 cir5 int1 near5 far5 exp2 cer4 sup5 urg1 con2 pow3 adj5 ext3 own3, steps: joy+1.5 sadness-1 anger-0.75 fear-0.75 anticipation+1 surprise+0.5}
  - {say: "Needles are horrible, and it's scary when the door opens and you don't know if it's another one. Look, my hands are empty. I've only come to sit.", kind: sympathy, act: sympathy, span: "my hands are empty", helps: [2], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: fear-1 trust+0.5 anger-0.5}
  - {say: "You were scared stiff and you still held your arm out. I know grown men who couldn't. That's real courage.", kind: praise, act: praise, span: "That's real courage", rate: nov2 ple4 rel3 self5 oth4 cir1 int4 near4 far3 exp3 cer4 sup3 urg1 con3 pow4 adj4 ext4 own5, steps: joy+0.5 anger-0.25 sadness-0.25 trust+0.25}
  - {say: "That's all right, we can't all be brave. The little girl in bed four managed, but she's five, so.", kind: polite_put_down, act: insult, span: "we can't all be brave", rate: nov3 ple1 rel3 self3 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg2 con2 pow1 adj3 ext1 own1, steps: sadness+0.75 anger+1 trust-0.75}
  - {say: "just came to say there's no red jelly left, only green", kind: small_nuisance, act: news, span: "no red jelly left", rate: nov2 ple2 rel1 self1 oth1 cir4 int1 near3 far3 exp3 cer5 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: sadness+0.25 fear-0.25}
- persona:
    name: "Rosalind Yip"
    role: "amateur violinist"
    background: "56, an actuary who took up the violin at fifty. She has just auditioned for the town's amateur orchestra."
    goals: ["Get a seat, any seat, in the second violins."]
  user_role: "conductor"
  start: {fear: 2.5, anticipation: 3, trust: 2.75, joy: 1.75}
  opening: "I'm afraid I rushed the middle section."
  then:
  - {say: "You did, horribly. So do all my seconds. You'll be suffering with them on Wednesdays from now on.", kind: grim_relief, act: news, span: "suffering with them on Wednesdays", helps: [1], rate: nov3 ple5 rel3 self5 oth3 cir1 int4 near5 far4 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: joy+1.25 fear-1.25 surprise+0.75 trust+0.5}
  - {say: "We'd be thrilled to have you with us! We're desperate for someone to do the interval teas.", kind: cheerful_bad_news, act: news, span: "do the interval teas", blocks: [1], rate: nov4 ple2 rel3 self4 oth4 cir1 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+1 joy-0.75 anger+0.5 surprise+0.5 anticipation-1.25 trust-0.25}
  - {say: "It isn't at the standard yet, so it's a no this year. Work on third position and come back in September.", kind: bad_news, act: news, span: "it's a no this year", blocks: [1], rate: nov2 ple2 rel3 self4 oth3 cir1 int3 near2 far3 exp4 cer5 sup2 urg1 con4 pow3 adj4 ext4 own3, steps: sadness+0.75 joy-0.5 anticipation-1.25 fear-0.75}
  - {say: "no no, we were all so grateful to reach the end sooner", kind: sarcasm, act: insult, span: "grateful to reach the end sooner", blocks: [1], rate: nov4 ple1 rel3 self4 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext1 own1, steps: sadness+1 anger+0.75 trust-1 joy-0.75 surprise+0.5 anticipation-1}
  - {say: "Perhaps a shade. But you've a warm, singing tone that I can't teach, and after six years that's remarkable.", kind: praise, act: praise, span: "a warm, singing tone", helps: [1], rate: nov3 ple5 rel3 self5 oth4 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1 fear-0.75 trust+0.5 anticipation+0.25}
  - {say: "Your bow arm was trembling, and I know just how that feels. It's awful to be judged on three minutes. I listen past the nerves.", kind: sympathy, act: sympathy, span: "I listen past the nerves", rate: nov2 ple4 rel2 self2 oth5 cir1 int4 near4 far3 exp3 cer2 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: fear-0.5 trust+0.75 joy+0.25}
  - {say: "Do you read from paper or a tablet?", kind: routine, act: inquiry, span: "paper or a tablet", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
