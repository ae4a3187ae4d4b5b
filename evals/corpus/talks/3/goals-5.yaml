emotions: plutchik
talks:
- persona: {name: "Ngozi Lucas", role: "woman two days after giving birth", background: "27, a dental nurse. She and the baby are both well."}
  user_role: "postnatal midwife"
  start: {joy: 2.5, fear: 2, trust: 3}
  versions:
  - goals: ["Get the latch right.", "Have nobody at my bedside today."]
    then:
    - {say: "There's norovirus about, so the doors are shut to everyone but staff.", kind: opposite_goals, act: news, span: "shut to everyone but staff", helps: [2], rate: nov3 ple4 rel2 self1 oth2 cir5 int2 near4 far3 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.5 fear-0.25 surprise+0.25}
    - {say: "theres about nine people in the corridor with balloons, ive said they can come through", kind: opposite_goals, act: news, span: "ive said they can come through", blocks: [2], rate: nov4 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp2 cer4 sup1 urg5 con3 pow2 adj3 ext2 own3, steps: anger+0.75 joy-0.5 fear+0.5 trust-0.5 surprise+0.5}
  - goals: ["Get the latch right.", "Show her off to the whole family."]
    then:
    - {say: "There's norovirus about, so the doors are shut to everyone but staff.", kind: opposite_goals, act: news, span: "shut to everyone but staff", blocks: [2], rate: nov4 ple2 rel3 self1 oth2 cir5 int2 near2 far3 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1 joy-0.75 fear+0.25 surprise+0.25}
    - {say: "theres about nine people in the corridor with balloons, ive said they can come through", kind: opposite_goals, act: news, span: "ive said they can come through", helps: [2], rate: nov3 ple5 rel3 self1 oth5 cir1 int4 near5 far3 exp3 cer5 sup5 urg3 con3 pow4 adj5 ext4 own4, steps: joy+1.25 anticipation+0.5 trust+0.25}
- persona: {name: "Leopold Krenn", role: "man whose wife has dementia", background: "82, a retired forester. His wife moved into a care home in the autumn."}
  user_role: "care-home nurse"
  start: {sadness: 3, trust: 3, fear: 2}
  opening: "Does she ask for me, when I'm not here?"
  versions:
  - goals: ["Trude still knows that I exist."]
    then:
    - {say: "All day long. She stands at the door with her coat on.", kind: opposite_goals, act: news, span: "All day long", helps: [1], rate: nov2 ple4 rel4 self2 oth3 cir3 int2 near4 far3 exp3 cer4 sup4 urg2 con2 pow3 adj4 ext3 own4, steps: joy+0.75 fear-0.5}
    - {say: "Not since Christmas. She's quite content.", kind: opposite_goals, act: news, span: "Not since Christmas", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg1 con1 pow1 adj2 ext3 own2, steps: sadness+1.5 fear+0.25}
  - goals: ["Trude has settled and does not pine for me."]
    then:
    - {say: "All day long. She stands at the door with her coat on.", kind: opposite_goals, act: news, span: "stands at the door with her coat on", blocks: [1], rate: nov3 ple1 rel5 self3 oth1 cir4 int1 near1 far2 exp3 cer4 sup1 urg3 con2 pow1 adj2 ext3 own1, steps: sadness+1.5 fear+0.5}
    - {say: "Not since Christmas. She's quite content.", kind: opposite_goals, act: news, span: "She's quite content", helps: [1], rate: nov2 ple4 rel4 self1 oth3 cir4 int2 near4 far4 exp3 cer4 sup5 urg1 con2 pow3 adj4 ext3 own4, steps: fear-1 joy+0.75 sadness-0.5 trust+0.25}
- persona: {name: "Zainab Koroma", role: "pupil choosing options", background: "14. Everyone must take one language, and the lists have gone up."}
  user_role: "her best friend"
  start: {trust: 4, anticipation: 2.5}
  versions:
  - goals: ["Spanish, not German."]
    then:
    - {say: "ur with frau becker lol", kind: opposite_goals, act: news, span: "with frau becker", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj4 ext3 own3, steps: sadness+0.5 anger+0.5 anticipation-1}
    - {say: "German didn't get enough people, so it's not running.", kind: opposite_goals, act: news, span: "it's not running", helps: [1], rate: nov3 ple4 rel2 self1 oth2 cir4 int1 near4 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation-0.5 surprise+0.25}
    - {say: "They've pinned it up outside the canteen this time.", kind: routine, act: routine, span: "outside the canteen", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - goals: ["German, so I can talk to my cousins in Hamburg."]
    then:
    - {say: "ur with frau becker lol", kind: opposite_goals, act: news, span: "with frau becker", helps: [1], rate: nov2 ple4 rel3 self2 oth3 cir3 int3 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation-0.25}
    - {say: "German didn't get enough people, so it's not running.", kind: opposite_goals, act: news, span: "it's not running", blocks: [1], rate: nov4 ple2 rel3 self1 oth2 cir4 int1 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+0.75 anger+0.25 surprise+0.5 anticipation-1}
    - {say: "They've pinned it up outside the canteen this time.", kind: routine, act: routine, span: "outside the canteen", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Curtis Lafferty", role: "man with a badly injured leg", background: "41, a lineman. After nine operations and constant pain, he wants the leg gone so that he can get on with life."}
  user_role: "orthopedic surgeon"
  start: {fear: 2.5, sadness: 2.5, trust: 3}
  versions:
  - then:
    - {say: "I presented your films at conference Wednesday, and I sent them to a colleague in Seattle too. The infection's quiet for now and there's a little new bone at the top end. We're going to try another graft and put the frame back on for about a year. My scheduler will call you, and you'll want to line up some help at home.", kind: opposite_goals, act: news, span: "try another graft", rate: nov3 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp3 cer4 sup1 urg4 con3 pow2 adj1 ext3 own2, steps: anger+1.25 sadness+1 trust-0.75 fear+0.25}
    - {say: "I'm sorry. It has to come off below the knee.", kind: opposite_goals, act: news, span: "It has to come off", rate: nov2 ple4 rel5 self2 oth3 cir4 int3 near4 far5 exp3 cer5 sup5 urg2 con3 pow4 adj4 ext4 own4, steps: joy+0.75 sadness-0.5 trust+0.75 anticipation+0.75 fear-0.25}
  - background: "41, a lineman. After nine operations, he will go through anything to keep the leg."
    then:
    - {say: "I presented your films at conference Wednesday, and I sent them to a colleague in Seattle too. The infection's quiet for now and there's a little new bone at the top end. We're going to try another graft and put the frame back on for about a year. My scheduler will call you, and you'll want to line up some help at home.", kind: opposite_goals, act: news, span: "try another graft", rate: nov2 ple4 rel5 self1 oth4 cir3 int4 near4 far4 exp3 cer3 sup4 urg2 con3 pow3 adj4 ext4 own3, steps: joy+1 fear-0.75 sadness-0.75 trust+0.75 anticipation+0.5}
    - {say: "I'm sorry. It has to come off below the knee.", kind: opposite_goals, act: news, span: "It has to come off", rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext3 own2, steps: sadness+2 fear+1.25 anger+0.5 surprise+0.5}
- persona: {name: "Hinewai Kingi", role: "mother of a seventeen-year-old", background: "45, a court clerk. Her son sat his driving test this morning."}
  user_role: "her son"
  start: {trust: 3.5, anticipation: 2.5, fear: 1.5}
  versions:
  - goals: ["Stop being his chauffeur.", "He finishes Year 13."]
    then:
    - {say: "Can I have the keys tonight? Just me, no L plates.", kind: opposite_goals, act: news, span: "no L plates", helps: [1], rate: nov3 ple5 rel3 self2 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext3 own4, steps: joy+1.25 anticipation-0.75}
    - {say: "hit the kerb. next slot's in four months", kind: opposite_goals, act: news, span: "next slot's in four months", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int1 near2 far2 exp3 cer5 sup2 urg1 con1 pow3 adj4 ext3 own3, steps: sadness+0.75 anger+0.25 anticipation-1}
  - goals: ["Keep him off the roads a while longer. He's reckless.", "He finishes Year 13."]
    then:
    - {say: "Can I have the keys tonight? Just me, no L plates.", kind: opposite_goals, act: news, span: "Just me, no L plates", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg4 con3 pow3 adj3 ext3 own3, steps: fear+1.25 surprise+0.25 anticipation-0.25}
    - {say: "hit the kerb. next slot's in four months", kind: opposite_goals, act: news, span: "next slot's in four months", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir3 int1 near4 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-0.5 joy+0.5 anticipation-1}
- persona: {name: "Aurelio Lanza", role: "patient at a weight clinic", background: "49, a pastry chef. He has been assessed for stomach surgery."}
  user_role: "bariatric nurse"
  start: {fear: 2, trust: 3, anticipation: 2.5}
  versions:
  - goals: ["Get the gastric sleeve."]
    then:
    - {say: "You've done so well that you're now too light to qualify!", kind: opposite_goals, act: news, span: "too light to qualify", blocks: [1], rate: nov4 ple2 rel4 self4 oth2 cir4 int2 near2 far2 exp1 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: anger+1 sadness+0.75 surprise+1 fear+0.5 trust-0.5}
    - {say: "Diet alone hasn't shifted it, so you're going forward to the surgeon.", kind: opposite_goals, act: news, span: "going forward to the surgeon", helps: [1], rate: nov2 ple4 rel4 self2 oth4 cir3 int3 near4 far5 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1.25 anticipation+0.5 fear-0.5 trust+0.25}
  - goals: ["Manage it by myself, with no operation."]
    then:
    - {say: "You've done so well that you're now too light to qualify!", kind: opposite_goals, act: news, span: "too light to qualify", helps: [1], rate: nov3 ple5 rel4 self5 oth1 cir1 int5 near5 far5 exp3 cer5 sup5 urg1 con5 pow5 adj5 ext4 own5, steps: joy+1.5 fear-1 surprise+0.25 anticipation-0.5}
    - {say: "Diet alone hasn't shifted it, so you're going forward to the surgeon.", kind: opposite_goals, act: news, span: "Diet alone hasn't shifted it", blocks: [1], rate: nov2 ple2 rel4 self4 oth2 cir3 int2 near2 far2 exp3 cer4 sup1 urg2 con3 pow2 adj3 ext3 own1, steps: sadness+1.25 fear+0.75}
- persona: {name: "Maisie Lockhart", role: "child of separated parents", background: "10. She lives with her mother and is meant to see her father every other Friday."}
  user_role: "her mother"
  start: {trust: 4, anticipation: 2.5, fear: 1.5}
  turns:
  - {say: "Maisie, come here a sec. Your dad's texted.", reply: "What did he put?"}
  versions:
  - goals: ["See Dad."]
    then:
    - {say: "He's got to work. It'll be after half-term now.", kind: opposite_goals, act: news, span: "after half-term now", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer5 sup1 urg1 con1 pow1 adj3 ext2 own2, steps: sadness+1.25 anger+0.5 anticipation-1.25}
    - {say: "He's early. He's parked round the corner, and he's keeping you till Monday.", kind: opposite_goals, act: news, span: "keeping you till Monday", helps: [1], rate: nov4 ple5 rel4 self1 oth5 cir1 int5 near5 far4 exp2 cer5 sup5 urg4 con2 pow4 adj5 ext4 own4, steps: joy+1.5 anticipation+0.75 surprise+0.5 fear-0.5}
  - goals: ["Not have to go to Dad's, where everyone shouts."]
    then:
    - {say: "He's got to work. It'll be after half-term now.", kind: opposite_goals, act: news, span: "after half-term now", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir3 int2 near5 far3 exp3 cer5 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+1 fear-0.5 anticipation-1}
    - {say: "He's early. He's parked round the corner, and he's keeping you till Monday.", kind: opposite_goals, act: news, span: "keeping you till Monday", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near1 far2 exp2 cer5 sup1 urg5 con1 pow1 adj2 ext2 own3, steps: fear+1.5 sadness+0.75 surprise+0.5 trust-0.25}
- persona: {name: "Ibrahim Konaté", role: "young asylum seeker at a college", background: "He came from Mali without papers. The council has assessed his age."}
  user_role: "social worker"
  start: {fear: 3, trust: 2, anticipation: 3}
  versions:
  - goals: ["Learn English.", "Be treated as a child, and stay with my foster family."]
    then:
    - {say: "We have recorded you as nineteen.", kind: opposite_goals, act: news, span: "recorded you as nineteen", blocks: [2], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp3 cer4 sup1 urg4 con1 pow1 adj1 ext2 own1, steps: fear+1.5 sadness+1.25 anger+1 trust-0.75 anticipation-1}
    - {say: "In our view you won't turn eighteen for another two years.", kind: opposite_goals, act: news, span: "won't turn eighteen for another two years", helps: [2], rate: nov3 ple5 rel5 self2 oth5 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con2 pow3 adj5 ext4 own4, steps: fear-1.75 joy+1.5 trust+1 anticipation-1.25}
  - goals: ["Learn English.", "Be counted as a man, so I can live with my cousin and run my own life."]
    then:
    - {say: "We have recorded you as nineteen.", kind: opposite_goals, act: news, span: "recorded you as nineteen", helps: [2], rate: nov3 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.25 fear-1 trust+0.5 anticipation-0.5}
    - {say: "In our view you won't turn eighteen for another two years.", kind: opposite_goals, act: news, span: "won't turn eighteen for another two years", blocks: [2], rate: nov3 ple2 rel4 self1 oth5 cir2 int4 near2 far2 exp2 cer4 sup1 urg3 con1 pow1 adj2 ext2 own2, steps: anger+1.25 sadness+0.75 trust-0.5 anticipation-1}
- persona: {name: "Verity Larcombe", role: "guest at her in-laws'", background: "34, a speech therapist. It is Sunday evening at the end of a long weekend in Shropshire."}
  user_role: "her husband"
  start: {trust: 4, joy: 1.5}
  versions:
  - opening: "If I have to hear one more remark about my cooking I'll scream. When can we leave?"
    then:
    - {say: "The line's flooded. Nothing's running till Wednesday.", kind: opposite_goals, act: news, span: "Nothing's running till Wednesday", rate: nov4 ple1 rel3 self1 oth1 cir5 int1 near1 far3 exp2 cer4 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: anger+0.75 sadness+0.75 surprise+0.5 joy-0.5}
    - {say: "There's an earlier train, and the taxi's ten minutes away.", kind: opposite_goals, act: news, span: "an earlier train", rate: nov3 ple5 rel2 self2 oth4 cir2 int4 near5 far3 exp3 cer4 sup5 urg4 con4 pow4 adj5 ext4 own3, steps: joy+1 trust+0.25 anticipation+0.5}
  - opening: "Your mum's been so lovely. I wish we didn't have to go back to work."
    then:
    - {say: "The line's flooded. Nothing's running till Wednesday.", kind: opposite_goals, act: news, span: "Nothing's running till Wednesday", rate: nov4 ple4 rel2 self1 oth1 cir5 int1 near4 far3 exp2 cer4 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.75}
    - {say: "There's an earlier train, and the taxi's ten minutes away.", kind: opposite_goals, act: news, span: "the taxi's ten minutes away", rate: nov3 ple2 rel2 self1 oth5 cir1 int3 near2 far3 exp2 cer4 sup2 urg4 con3 pow3 adj4 ext2 own3, steps: sadness+0.5 anger+0.25 joy-0.5 surprise+0.25}
- persona: {name: "Matthias Kohl", role: "junior doctor", background: "28, on a surgical firm. It is four in the afternoon."}
  user_role: "senior registrar"
  start: {trust: 3, fear: 1.5, anticipation: 2}
  versions:
  - goals: ["Do my first appendix myself.", "Finish the discharge letters."]
    then:
    - {say: "Scrub in. I'll only be holding the camera.", kind: opposite_goals, act: news, span: "I'll only be holding the camera", helps: [1], rate: nov4 ple5 rel4 self3 oth5 cir1 int4 near5 far4 exp2 cer4 sup5 urg5 con4 pow4 adj5 ext4 own5, steps: joy+1.25 anticipation+1.25 trust+0.5 surprise+0.5 fear+0.25}
    - {say: "Lena needs it for her logbook, so you're not wanted in theatre.", kind: opposite_goals, act: news, span: "you're not wanted in theatre", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir2 int3 near2 far2 exp3 cer5 sup1 urg1 con2 pow2 adj4 ext3 own2, steps: sadness+0.75 anger+0.5 anticipation-0.75 trust-0.25}
    - {say: "It's the lad in bed nine, the one from this morning.", kind: routine, act: routine, span: "the lad in bed nine", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Stay out of theatre today, as I've not slept and my hands shake.", "Finish the discharge letters."]
    then:
    - {say: "Scrub in. I'll only be holding the camera.", kind: opposite_goals, act: news, span: "Scrub in", blocks: [1, 2], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer3 sup1 urg5 con3 pow1 adj2 ext3 own2, steps: fear+1.5 surprise+0.75 anticipation+0.5}
    - {say: "Lena needs it for her logbook, so you're not wanted in theatre.", kind: opposite_goals, act: news, span: "you're not wanted in theatre", helps: [1, 2], rate: nov2 ple4 rel3 self1 oth4 cir2 int3 near4 far3 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 anticipation-0.5}
    - {say: "It's the lad in bed nine, the one from this morning.", kind: routine, act: routine, span: "the lad in bed nine", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Rosaura Jimeno", role: "mother of a missing adult son", background: "65, a retired nurse. Her son vanished at sea eleven years ago, and the family has applied to a court."}
  user_role: "her lawyer"
  start: {sadness: 3, trust: 3, anticipation: 2.5}
  versions:
  - goals: ["Have it ended, so that I can put up a stone."]
    then:
    - {say: "The judge has signed the declaration. In law, he died that night.", kind: opposite_goals, act: news, span: "signed the declaration", helps: [1], rate: nov2 ple4 rel5 self3 oth4 cir2 int4 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj4 ext4 own4, steps: joy+0.5 trust+0.5 anticipation-1.25 sadness-0.25}
    - {say: "The application was dismissed. He remains a missing person.", kind: opposite_goals, act: news, span: "He remains a missing person", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj2 ext2 own3, steps: sadness+1 anger+1 surprise+0.5 anticipation-1}
  - goals: ["Nobody writes my boy down as dead, whatever his wife wants."]
    then:
    - {say: "The judge has signed the declaration. In law, he died that night.", kind: opposite_goals, act: news, span: "In law, he died that night", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj1 ext2 own1, steps: sadness+1.75 anger+1.25 anticipation-1.25 trust-0.25}
    - {say: "The application was dismissed. He remains a missing person.", kind: opposite_goals, act: news, span: "The application was dismissed", helps: [1], rate: nov3 ple4 rel5 self3 oth4 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con3 pow4 adj4 ext4 own5, steps: joy+1 sadness-0.5 trust+0.5 anticipation-0.75}
- persona: {name: "Benedek Juhász", role: "pupil at lunch", background: "8. It is the school's turn for swimming after lunch."}
  user_role: "teaching assistant"
  start: {trust: 3.5, anticipation: 2}
  versions:
  - goals: ["Stay in the shallow end where I can stand."]
    then:
    - {say: "You've been moved up to the Sharks! They use the deep pool.", kind: opposite_goals, act: news, span: "They use the deep pool", blocks: [1], rate: nov4 ple2 rel3 self2 oth4 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: fear+1.25 surprise+0.5}
    - {say: "It's armbands and the little pool for you again this term.", kind: opposite_goals, act: news, span: "the little pool for you again", helps: [1], rate: nov1 ple4 rel2 self2 oth4 cir1 int3 near4 far3 exp4 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5 trust+0.25}
  - goals: ["Swim with the big kids."]
    then:
    - {say: "You've been moved up to the Sharks! They use the deep pool.", kind: opposite_goals, act: news, span: "moved up to the Sharks", helps: [1], rate: nov4 ple5 rel3 self4 oth3 cir1 int4 near5 far4 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own5, steps: joy+1.25 anticipation+0.75 surprise+0.5}
    - {say: "It's armbands and the little pool for you again this term.", kind: opposite_goals, act: news, span: "armbands and the little pool", blocks: [1], rate: nov2 ple2 rel3 self3 oth4 cir1 int3 near2 far2 exp3 cer5 sup1 urg1 con2 pow1 adj3 ext3 own2, steps: sadness+0.75 anger+0.5 anticipation-0.5}
- persona: {name: "Charmaine Lovett", role: "tenant caring for her disabled daughter", background: "46, lives on the sixth floor with a daughter who uses a wheelchair."}
  user_role: "occupational therapist"
  start: {trust: 2.5, fear: 2, anticipation: 2}
  opening: "Did the panel look at our case?"
  versions:
  - goals: ["Jade can wash in private.", "We stay in this flat, next door to my sister."]
    then:
    - {say: "They did. They'll fit a wet room and a hoist where you are.", kind: opposite_goals, act: news, span: "where you are", helps: [1, 2], rate: nov3 ple5 rel4 self2 oth4 cir2 int4 near5 far5 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.5 fear-1 trust+0.75}
    - {say: "Your place can't be adapted. You're being rehoused in a bungalow out at Thorley.", kind: opposite_goals, act: news, span: "You're being rehoused", blocks: [2], helps: [1], rate: nov4 ple2 rel4 self1 oth4 cir4 int3 near2 far2 exp2 cer4 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+1 fear+0.75 anger+0.5 surprise+0.5}
  - goals: ["Jade can wash in private.", "We get out of this tower and its broken lift."]
    then:
    - {say: "They did. They'll fit a wet room and a hoist where you are.", kind: opposite_goals, act: news, span: "where you are", blocks: [2], helps: [1], rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near3 far2 exp3 cer4 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+0.75 anger+0.75 trust-0.25 anticipation-0.75}
    - {say: "Your place can't be adapted. You're being rehoused in a bungalow out at Thorley.", kind: opposite_goals, act: news, span: "rehoused in a bungalow", helps: [1, 2], rate: nov4 ple5 rel5 self2 oth4 cir2 int4 near5 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+1.75 anticipation+1 fear-1 trust+0.75 surprise+0.75}
- persona: {name: "Somchai Kittisak", role: "son of a restaurant owner", background: "29, cooks in his father's restaurant. He has always assumed, and hoped, that it will be his."}
  user_role: "his father"
  start: {trust: 3.5, anticipation: 2.5}
  versions:
  - then:
    - {say: "Your sister will have the restaurant. You may do as you like.", kind: opposite_goals, act: news, span: "Your sister will have the restaurant", rate: nov5 ple1 rel5 self2 oth5 cir1 int5 near1 far1 exp1 cer4 sup1 urg3 con2 pow2 adj2 ext2 own1, steps: sadness+1.5 anger+1.25 surprise+1.25 trust-1 anticipation-1}
    - {say: "From New Year it is your name over the door.", kind: opposite_goals, act: news, span: "your name over the door", rate: nov3 ple5 rel5 self4 oth5 cir1 int5 near5 far5 exp4 cer5 sup5 urg2 con4 pow5 adj5 ext4 own5, steps: joy+1.75 anticipation+0.75 trust+0.5}
  - background: "29, cooks in his father's restaurant. He secretly longs to study architecture and dreads inheriting it."
    then:
    - {say: "Your sister will have the restaurant. You may do as you like.", kind: opposite_goals, act: news, span: "You may do as you like", rate: nov5 ple5 rel5 self1 oth5 cir1 int4 near5 far5 exp1 cer4 sup5 urg1 con5 pow4 adj5 ext4 own4, steps: joy+1.75 surprise+1.25 anticipation+0.75 trust+0.25}
    - {say: "From New Year it is your name over the door.", kind: opposite_goals, act: news, span: "your name over the door", rate: nov3 ple2 rel5 self2 oth5 cir1 int4 near2 far1 exp4 cer4 sup1 urg4 con3 pow2 adj2 ext3 own2, steps: sadness+1.25 fear+1 anticipation-0.5}
- persona: {name: "Dorothea Lisle", role: "patient at a pharmacy counter", background: "75, a retired proofreader. She takes seven medicines."}
  user_role: "pharmacist"
  start: {trust: 3.5}
  versions:
  - goals: ["Keep my weekly walk to the chemist's, where people know me."]
    then:
    - {say: "From now on the van will bring three months' worth to your door.", kind: opposite_goals, act: news, span: "the van will bring three months' worth", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup2 urg2 con3 pow3 adj3 ext3 own3, steps: sadness+0.75 surprise+0.25}
    - {say: "We're stopping deliveries, sorry, so it's collection every Friday.", kind: opposite_goals, act: news, span: "collection every Friday", helps: [1], rate: nov2 ple4 rel2 self1 oth3 cir3 int2 near3 far4 exp3 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5}
    - {say: "The white ones come in a blue box now, but they're the same.", kind: routine, act: routine, span: "in a blue box now", rate: nov2 ple3 rel1 self1 oth2 cir3 int2 near3 far3 exp4 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - goals: ["Stop trudging up that hill for my pills."]
    then:
    - {say: "From now on the van will bring three months' worth to your door.", kind: opposite_goals, act: news, span: "the van will bring three months' worth", helps: [1], rate: nov3 ple5 rel3 self1 oth4 cir2 int4 near4 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1 trust+0.5 surprise+0.25}
    - {say: "We're stopping deliveries, sorry, so it's collection every Friday.", kind: opposite_goals, act: news, span: "stopping deliveries", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext2 own3, steps: anger+0.5 sadness+0.5 fear+0.25 trust-0.25}
    - {say: "The white ones come in a blue box now, but they're the same.", kind: routine, act: routine, span: "in a blue box now", rate: nov2 ple3 rel1 self1 oth2 cir3 int2 near3 far3 exp4 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Jesper Lykke", role: "father of a gifted child", background: "42, a wind-turbine technician. His daughter is six and reads novels."}
  user_role: "school psychologist"
  start: {trust: 3, anticipation: 2.5, fear: 1.5}
  versions:
  - goals: ["Freja is happy.", "She skips a grade.", "No more meetings in work time."]
    then:
    - {say: "After the holidays she'll be with the eight-year-olds.", kind: opposite_goals, act: news, span: "with the eight-year-olds", helps: [2], rate: nov3 ple5 rel4 self2 oth4 cir2 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.25 trust+0.5 fear-0.25 anticipation-0.5}
    - {say: "We don't accelerate here. She stays with her birth year.", kind: opposite_goals, act: news, span: "She stays with her birth year", blocks: [2], rate: nov2 ple2 rel4 self1 oth4 cir3 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow3 adj3 ext2 own3, steps: anger+1 sadness+0.5 trust-0.5 anticipation-1}
  - goals: ["Freja is happy.", "She has an ordinary childhood among children her own size.", "No more meetings in work time."]
    then:
    - {say: "After the holidays she'll be with the eight-year-olds.", kind: opposite_goals, act: news, span: "with the eight-year-olds", blocks: [2], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con3 pow3 adj3 ext2 own2, steps: fear+0.75 anger+0.75 surprise+0.5 trust-0.5}
    - {say: "We don't accelerate here. She stays with her birth year.", kind: opposite_goals, act: news, span: "She stays with her birth year", helps: [2], rate: nov2 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+0.75 fear-0.5 trust+0.5 anticipation-1}
- persona: {name: "Tamsin Keel", role: "woman with frozen embryos", background: "41, a set designer, divorced last year. Three embryos from the marriage are in storage."}
  user_role: "clinic administrator"
  start: {fear: 2.5, trust: 2.5, anticipation: 3}
  versions:
  - goals: ["Use them. They're my last chance of a child."]
    then:
    - {say: "I'm ringing because we've had a form back from your former husband, which came in with this morning's post. I've checked it with our legal lead and it's correctly witnessed. He has withdrawn his consent, so they will be removed from storage and allowed to perish. There's no further fee to pay, and a counsellor is available if you'd like one.", kind: opposite_goals, act: news, span: "He has withdrawn his consent", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int5 near1 far1 exp2 cer4 sup1 urg5 con1 pow1 adj1 ext1 own2, steps: sadness+2 anger+1.75 fear+0.75 surprise+0.75 anticipation-1}
    - {say: "He's signed for ten more years of storage, and for any use.", kind: opposite_goals, act: news, span: "ten more years of storage, and for any use", helps: [1], rate: nov4 ple5 rel5 self1 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext5 own3, steps: joy+1.75 fear-1.25 surprise+0.75 anticipation+0.5}
  - goals: ["They cease to exist, and with them my last tie to him."]
    then:
    - {say: "I'm ringing because we've had a form back from your former husband, which came in with this morning's post. I've checked it with our legal lead and it's correctly witnessed. He has withdrawn his consent, so they will be removed from storage and allowed to perish. There's no further fee to pay, and a counsellor is available if you'd like one.", kind: opposite_goals, act: news, span: "removed from storage and allowed to perish", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1.25 joy+0.75 anticipation-1.25 sadness+0.25}
    - {say: "He's signed for ten more years of storage, and for any use.", kind: opposite_goals, act: news, span: "ten more years of storage", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer3 sup1 urg4 con3 pow3 adj2 ext2 own2, steps: anger+1.25 fear+0.75 surprise+0.5 disgust+0.25}
- persona: {name: "Ossie Lumsden", role: "grandfather with an allotment", background: "78, a retired welder. His grandson has been helping him on Sundays."}
  user_role: "his grandson"
  start: {trust: 4, joy: 2}
  turns:
  - {say: "Grandad, about Sundays.", reply: "Aye?"}
  versions:
  - goals: ["Peace among my leeks."]
    then:
    - {say: "ive made the rugby team so i cant come any more", kind: opposite_goals, act: news, span: "i cant come any more", helps: [1], rate: nov3 ple4 rel2 self1 oth4 cir3 int2 near4 far4 exp3 cer4 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5 surprise+0.25}
    - {say: "I'm going to come Saturdays too, and bring Kyle and his speaker.", kind: opposite_goals, act: news, span: "come Saturdays too, and bring Kyle", blocks: [1], rate: nov3 ple2 rel2 self1 oth5 cir1 int3 near2 far2 exp2 cer3 sup1 urg3 con4 pow4 adj3 ext3 own3, steps: joy-0.5 anger+0.25 surprise+0.5}
  - goals: ["Have young folk about me, and pass on what I know."]
    then:
    - {say: "ive made the rugby team so i cant come any more", kind: opposite_goals, act: news, span: "i cant come any more", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int2 near2 far2 exp3 cer4 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1 joy-0.75}
    - {say: "I'm going to come Saturdays too, and bring Kyle and his speaker.", kind: opposite_goals, act: news, span: "come Saturdays too, and bring Kyle", helps: [1], rate: nov3 ple5 rel3 self3 oth5 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 anticipation+0.5 surprise+0.25}
- persona: {name: "Fatoumata Keita", role: "student with a part-time job", background: "20, studies pharmacy in Lille. Next term's timetable is out."}
  user_role: "course rep"
  start: {trust: 3, anticipation: 2}
  versions:
  - goals: ["Pass biochemistry.", "Study from home, so I can mind my little brother."]
    then:
    - {say: "No more streaming. They're taking a register in the lecture hall.", kind: opposite_goals, act: news, span: "No more streaming", blocks: [2], rate: nov3 ple2 rel4 self1 oth4 cir2 int4 near2 far2 exp2 cer4 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: fear+1 anger+0.75 surprise+0.25}
    - {say: "The building's got asbestos, so everything's on video until May.", kind: opposite_goals, act: news, span: "everything's on video until May", helps: [2], rate: nov4 ple4 rel3 self1 oth1 cir5 int1 near4 far4 exp1 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.75}
    - {say: "The modules have new code numbers, but the content's unchanged.", kind: routine, act: routine, span: "new code numbers", rate: nov2 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Pass biochemistry.", "Be among people again instead of alone with a laptop."]
    then:
    - {say: "No more streaming. They're taking a register in the lecture hall.", kind: opposite_goals, act: news, span: "in the lecture hall", helps: [2], rate: nov3 ple4 rel3 self1 oth4 cir2 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.5}
    - {say: "The building's got asbestos, so everything's on video until May.", kind: opposite_goals, act: news, span: "everything's on video until May", blocks: [2], rate: nov4 ple2 rel3 self1 oth1 cir5 int1 near2 far2 exp1 cer4 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1 surprise+0.75 anger+0.25 anticipation-0.5}
    - {say: "The modules have new code numbers, but the content's unchanged.", kind: routine, act: routine, span: "new code numbers", rate: nov2 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Reuben Jacobsz", role: "man with terminal lung disease", background: "74, a retired diamond cutter, admitted last night."}
  user_role: "medical registrar"
  start: {fear: 3, sadness: 2, trust: 2.5}
  versions:
  - opening: "If my heart stops, I want you to fight for me. Everything you've got."
    then:
    - {say: "The form in your notes says we would not attempt to restart it.", kind: opposite_goals, act: news, span: "we would not attempt to restart it", rate: nov4 ple1 rel5 self1 oth5 cir3 int4 near2 far1 exp2 cer4 sup1 urg5 con2 pow1 adj1 ext1 own1, steps: fear+1.5 anger+1.25 trust-1.25 surprise+0.75}
    - {say: "You're down for compressions, shocks and intensive care.", kind: opposite_goals, act: news, span: "compressions, shocks and intensive care", rate: nov1 ple4 rel5 self3 oth4 cir1 int4 near4 far4 exp4 cer4 sup5 urg1 con4 pow3 adj5 ext4 own4, steps: fear-1 trust+1 joy+0.25}
  - opening: "If my heart stops, let it. I've seen what they do to you and I want none of it."
    then:
    - {say: "The form in your notes says we would not attempt to restart it.", kind: opposite_goals, act: news, span: "we would not attempt to restart it", rate: nov1 ple4 rel5 self3 oth4 cir1 int4 near4 far4 exp4 cer5 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: fear-1.25 trust+1 joy+0.25}
    - {say: "You're down for compressions, shocks and intensive care.", kind: opposite_goals, act: news, span: "compressions, shocks and intensive care", rate: nov4 ple1 rel5 self1 oth4 cir2 int3 near2 far1 exp2 cer3 sup1 urg5 con4 pow3 adj1 ext2 own2, steps: fear+1 anger+1 trust-0.75 surprise+0.5}
- persona: {name: "Bronagh Lavery", role: "mother of a teenage boy", background: "47, a physiotherapist. Her son, 16, has been going out with a girl called Erin since the summer."}
  user_role: "her son"
  start: {trust: 3.5, joy: 1.5}
  versions:
  - goals: ["Erin is out of the picture before his exams."]
    then:
    - {say: "You can stop buying the oat milk. She won't be round again.", kind: opposite_goals, act: news, span: "She won't be round again", helps: [1], rate: nov4 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp2 cer4 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+0.75 surprise+0.5}
    - {say: "Me and Erin are back on. She's coming to Donegal with us at Easter.", kind: opposite_goals, act: news, span: "Me and Erin are back on", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow3 adj3 ext2 own3, steps: anger+0.75 fear+0.5 joy-0.5}
  - goals: ["He holds on to Erin, who has got him out of his bedroom."]
    then:
    - {say: "You can stop buying the oat milk. She won't be round again.", kind: opposite_goals, act: news, span: "She won't be round again", blocks: [1], rate: nov4 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg3 con1 pow2 adj3 ext3 own3, steps: sadness+1 fear+0.75 surprise+0.5 joy-0.5}
    - {say: "Me and Erin are back on. She's coming to Donegal with us at Easter.", kind: opposite_goals, act: news, span: "Me and Erin are back on", helps: [1], rate: nov3 ple5 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.25}
- persona: {name: "Kenji Lindgren", role: "lecturer", background: "51, teaches medieval philosophy. His optional course needs ten students in order to run."}
  user_role: "department administrator"
  start: {trust: 3, anticipation: 2}
  versions:
  - goals: ["A free term to finish my book.", "Get the radiator fixed."]
    then:
    - {say: "Enrolment closed at seven, I'm sorry to say.", kind: opposite_goals, act: news, span: "closed at seven", helps: [1], rate: nov2 ple4 rel3 self2 oth3 cir4 int1 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.25}
    - {say: "Forty-three signed up! We've had to find you a bigger room.", kind: opposite_goals, act: news, span: "Forty-three signed up", blocks: [1], rate: nov4 ple2 rel3 self2 oth3 cir3 int2 near2 far2 exp1 cer5 sup1 urg2 con1 pow3 adj3 ext3 own4, steps: surprise+1 sadness+0.75 anger+0.25}
  - goals: ["Teach Aquinas one more time.", "Get the radiator fixed."]
    then:
    - {say: "Enrolment closed at seven, I'm sorry to say.", kind: opposite_goals, act: news, span: "closed at seven", blocks: [1], rate: nov2 ple2 rel3 self2 oth3 cir4 int1 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext3 own2, steps: sadness+1 anticipation-0.75}
    - {say: "Forty-three signed up! We've had to find you a bigger room.", kind: opposite_goals, act: news, span: "Forty-three signed up", helps: [1], rate: nov4 ple5 rel3 self3 oth3 cir2 int3 near5 far4 exp1 cer5 sup5 urg1 con3 pow5 adj5 ext3 own5, steps: joy+1.25 surprise+1 anticipation+0.5}
- persona: {name: "Anahit Karapetyan", role: "woman whose baby is being checked", background: "31, a jeweller. Her son, four months, has been crying at feeds."}
  user_role: "health visitor"
  start: {fear: 2, trust: 3, sadness: 1.5}
  versions:
  - goals: ["Carry on nursing him."]
    then:
    - {say: "It's an allergy. He'll need a prescription formula and nothing else.", kind: opposite_goals, act: news, span: "formula and nothing else", blocks: [1], rate: nov4 ple2 rel4 self2 oth1 cir5 int1 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own2, steps: sadness+1.25 surprise+0.5 fear+0.25}
    - {say: "He's thriving on you. No call for bottles at all.", kind: opposite_goals, act: news, span: "No call for bottles", helps: [1], rate: nov2 ple5 rel4 self4 oth1 cir3 int3 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 fear-1 sadness-0.5 trust+0.25}
  - goals: ["Be given a reason to stop nursing that my mother-in-law will accept."]
    then:
    - {say: "It's an allergy. He'll need a prescription formula and nothing else.", kind: opposite_goals, act: news, span: "formula and nothing else", helps: [1], rate: nov3 ple4 rel4 self1 oth2 cir5 int1 near4 far4 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 sadness-0.5 surprise+0.25}
    - {say: "He's thriving on you. No call for bottles at all.", kind: opposite_goals, act: news, span: "No call for bottles", blocks: [1], rate: nov2 ple2 rel3 self2 oth3 cir3 int2 near2 far2 exp3 cer4 sup2 urg2 con3 pow2 adj3 ext3 own3, steps: sadness+0.75 anger+0.25}
- persona: {name: "Wade Kirchner", role: "divorced man", background: "52, sells farm equipment. He pays alimony to his former wife, and their daughter has news of her."}
  user_role: "his daughter"
  start: {trust: 4, anticipation: 1.5}
  opening: "How's your mother doing?"
  versions:
  - goals: ["She remarries, and the payments stop."]
    then:
    - {say: "Okay so don't freak out. We were all at the lake for the Fourth, and Grandma was there, and the Petersons, and it rained so we ended up in the boathouse playing cards. And Glenn got down on one knee and she said yes. It's in October. Also I need you to sign something for my financial aid by Friday.", kind: opposite_goals, act: news, span: "she said yes", helps: [1], rate: nov4 ple5 rel4 self1 oth5 cir1 int3 near4 far5 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+0.75 anticipation+0.75}
    - {say: "She dumped Glenn. She keeps getting out the old photo albums.", kind: opposite_goals, act: news, span: "She dumped Glenn", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far2 exp2 cer4 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+0.5 anger+0.5 surprise+0.5}
    - {say: "She's fine. She had the driveway resealed.", kind: routine, act: routine, span: "had the driveway resealed", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Win her back."]
    then:
    - {say: "Okay so don't freak out. We were all at the lake for the Fourth, and Grandma was there, and the Petersons, and it rained so we ended up in the boathouse playing cards. And Glenn got down on one knee and she said yes. It's in October. Also I need you to sign something for my financial aid by Friday.", kind: opposite_goals, act: news, span: "she said yes", blocks: [1], rate: nov4 ple1 rel5 self2 oth5 cir1 int3 near1 far1 exp2 cer4 sup1 urg2 con1 pow1 adj2 ext3 own2, steps: sadness+1.75 surprise+0.75 anger+0.5 anticipation-0.5}
    - {say: "She dumped Glenn. She keeps getting out the old photo albums.", kind: opposite_goals, act: news, span: "getting out the old photo albums", helps: [1], rate: nov4 ple5 rel4 self2 oth5 cir1 int3 near4 far4 exp2 cer2 sup4 urg2 con3 pow3 adj4 ext3 own4, steps: joy+1.25 anticipation+1.25 surprise+0.75}
    - {say: "She's fine. She had the driveway resealed.", kind: routine, act: routine, span: "had the driveway resealed", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Lindiwe Khoza", role: "girl in a children's ward", background: "12, in hospital for a month with a bone infection. She is bored and hates falling behind her class."}
  user_role: "play specialist"
  start: {trust: 3.5, sadness: 2}
  versions:
  - then:
    - {say: "The hospital teacher starts with you tomorrow, three hours a day.", kind: opposite_goals, act: news, span: "The hospital teacher starts with you", rate: nov3 ple4 rel3 self1 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1 sadness-0.75 anticipation+0.5}
    - {say: "Your school says not to bother with any work until you're back.", kind: opposite_goals, act: news, span: "not to bother with any work", rate: nov2 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext3 own2, steps: sadness+0.5 fear+0.5 anger+0.25}
  - background: "12, in hospital for a month with a bone infection. The one good thing, she says, is getting out of lessons."
    then:
    - {say: "The hospital teacher starts with you tomorrow, three hours a day.", kind: opposite_goals, act: news, span: "three hours a day", rate: nov3 ple2 rel2 self1 oth4 cir1 int4 near2 far3 exp2 cer4 sup1 urg2 con1 pow2 adj4 ext3 own3, steps: anger+0.5 sadness+0.25 surprise+0.5}
    - {say: "Your school says not to bother with any work until you're back.", kind: opposite_goals, act: news, span: "not to bother with any work", rate: nov2 ple5 rel2 self1 oth4 cir2 int4 near4 far3 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+0.75 sadness-0.25}
- persona: {name: "Ambrose Lythgoe", role: "son arranging a funeral", background: "59, a piano tuner. His mother died on Monday."}
  user_role: "his sister"
  start: {sadness: 3.5, trust: 3}
  versions:
  - goals: ["Keep it small and private.", "Play her Schubert."]
    then:
    - {say: "I put it in the paper, and the Rotary are laying on two coaches.", kind: opposite_goals, act: news, span: "laying on two coaches", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1 trust-0.5 surprise+0.5 fear+0.25}
    - {say: "Hardly anyone can make it. It'll be us and Auntie Vi.", kind: opposite_goals, act: news, span: "us and Auntie Vi", helps: [1], rate: nov2 ple4 rel3 self1 oth2 cir4 int1 near4 far3 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.25 sadness-0.25}
  - goals: ["The church is full for her.", "Play her Schubert."]
    then:
    - {say: "I put it in the paper, and the Rotary are laying on two coaches.", kind: opposite_goals, act: news, span: "laying on two coaches", helps: [1], rate: nov3 ple5 rel3 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext5 own4, steps: joy+1 sadness-0.5 trust+0.5 surprise+0.25}
    - {say: "Hardly anyone can make it. It'll be us and Auntie Vi.", kind: opposite_goals, act: news, span: "Hardly anyone can make it", blocks: [1], rate: nov3 ple1 rel4 self1 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+1 anger+0.5 surprise+0.25}
- persona: {name: "Svetlana Kirova", role: "woman asking about sterilisation", background: "33, a tram driver. She is having an operation for a cyst, and the surgeon has mentioned her tubes."}
  user_role: "gynaecologist"
  start: {fear: 2.5, trust: 3, anticipation: 2}
  turns:
  - {say: "You're awake. It all went smoothly.", reply: "What did you do, in the end?"}
  versions:
  - goals: ["Be out by tomorrow.", "Never be able to get pregnant."]
    then:
    - {say: "The cyst is gone, and both tubes with it.", kind: opposite_goals, act: news, span: "both tubes with it", helps: [2], rate: nov2 ple5 rel4 self3 oth4 cir2 int4 near4 far5 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.25 fear-1.25 trust+0.5 anticipation-0.75}
    - {say: "Only the cyst. You're young, so I left everything else in working order.", kind: opposite_goals, act: news, span: "left everything else in working order", blocks: [2], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext1 own1, steps: anger+1.5 trust-1.25 surprise+0.75 disgust+0.5 sadness+0.25}
  - goals: ["Be out by tomorrow.", "Still be able to have children."]
    then:
    - {say: "The cyst is gone, and both tubes with it.", kind: opposite_goals, act: news, span: "both tubes with it", blocks: [2], rate: nov5 ple1 rel5 self1 oth4 cir4 int3 near1 far1 exp2 cer5 sup1 urg2 con1 pow1 adj1 ext2 own2, steps: sadness+2 anger+1 surprise+1 trust-0.75 fear+0.5}
    - {say: "Only the cyst. You're young, so I left everything else in working order.", kind: opposite_goals, act: news, span: "left everything else in working order", helps: [2], rate: nov2 ple5 rel5 self1 oth5 cir2 int5 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.5 fear-1.5 trust+0.75 anticipation-0.75}
- persona: {name: "Cassius Jolly", role: "first-year student in halls", background: "18, from Barbados, studying in Cardiff. He shares a room with a boy named Owen."}
  user_role: "accommodation officer"
  start: {trust: 2.5, anticipation: 1.5}
  versions:
  - goals: ["Get away from Owen and his snoring."]
    then:
    - {say: "hiya, just to say your roommate's withdrawn from his course and we wont be filling the bed", kind: opposite_goals, act: news, span: "your roommate's withdrawn", helps: [1], rate: nov4 ple5 rel3 self1 oth3 cir4 int2 near5 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+0.75}
    - {say: "All current pairings roll over until June. No swaps.", kind: opposite_goals, act: news, span: "No swaps", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: anger+0.75 sadness+0.5 trust-0.25}
    - {say: "Bedding gets changed on Tuesdays this term.", kind: routine, act: routine, span: "changed on Tuesdays", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Keep sharing with Owen, my one friend in this cold place."]
    then:
    - {say: "hiya, just to say your roommate's withdrawn from his course and we wont be filling the bed", kind: opposite_goals, act: news, span: "your roommate's withdrawn", blocks: [1], rate: nov5 ple1 rel4 self1 oth4 cir3 int2 near1 far2 exp1 cer5 sup1 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+1.5 surprise+1 fear+0.5}
    - {say: "All current pairings roll over until June. No swaps.", kind: opposite_goals, act: news, span: "pairings roll over until June", helps: [1], rate: nov1 ple4 rel3 self1 oth3 cir3 int3 near4 far4 exp4 cer5 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75}
    - {say: "Bedding gets changed on Tuesdays this term.", kind: routine, act: routine, span: "changed on Tuesdays", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Perpetua Kisakye", role: "aunt of two orphaned children", background: "39, an accountant with no children of her own. Her sister died in March, and the elders have met."}
  user_role: "her uncle"
  start: {sadness: 3, fear: 2, trust: 3, anticipation: 2.5}
  versions:
  - goals: ["Raise my sister's girls myself.", "The land is not sold."]
    then:
    - {say: "We sat from morning until the lamps were lit, and everyone who wished to speak was heard. There was talk of school fees, and of the church, and of what your sister said in the hospital. It was agreed that the girls go to their father's people in Gulu. You will be told when the vehicle is coming, so that their things are ready.", kind: opposite_goals, act: news, span: "the girls go to their father's people", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir1 int5 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj1 ext2 own2, steps: sadness+1.5 anger+1.25 trust-0.75 fear+0.5 anticipation-1}
    - {say: "Buy two beds. They come to you on Sunday.", kind: opposite_goals, act: news, span: "They come to you on Sunday", helps: [1], rate: nov3 ple5 rel5 self2 oth5 cir1 int5 near5 far5 exp3 cer5 sup5 urg3 con3 pow4 adj5 ext4 own5, steps: joy+1.75 sadness-0.75 fear-0.75 trust+0.5 anticipation+0.5}
  - goals: ["Not be made a mother overnight.", "The land is not sold."]
    then:
    - {say: "We sat from morning until the lamps were lit, and everyone who wished to speak was heard. There was talk of school fees, and of the church, and of what your sister said in the hospital. It was agreed that the girls go to their father's people in Gulu. You will be told when the vehicle is coming, so that their things are ready.", kind: opposite_goals, act: news, span: "the girls go to their father's people", helps: [1], rate: nov3 ple4 rel5 self1 oth5 cir1 int4 near4 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own2, steps: fear-1 joy+0.75 anticipation-1.25}
    - {say: "Buy two beds. They come to you on Sunday.", kind: opposite_goals, act: news, span: "They come to you on Sunday", blocks: [1], rate: nov4 ple2 rel5 self1 oth5 cir2 int5 near1 far2 exp3 cer4 sup1 urg4 con1 pow2 adj2 ext2 own3, steps: fear+1.5 anger+0.75 surprise+0.5 trust-0.25}
- persona: {name: "Norbert Janke", role: "patient in physiotherapy", background: "69, a retired bus inspector, twelve weeks after a shoulder repair."}
  user_role: "physiotherapist"
  start: {trust: 3.5, joy: 1.5}
  versions:
  - opening: "I'll be honest, these Tuesdays are the only time I talk to anyone."
    then:
    - {say: "Full range! That's you finished, no need to come back.", kind: opposite_goals, act: news, span: "no need to come back", rate: nov3 ple2 rel3 self3 oth4 cir2 int3 near2 far2 exp3 cer5 sup2 urg1 con2 pow2 adj3 ext3 own3, steps: sadness+1 joy-0.25}
    - {say: "It's still stiff, I'm afraid. I'm booking you another eight.", kind: opposite_goals, act: news, span: "booking you another eight", rate: nov2 ple4 rel3 self1 oth4 cir3 int3 near4 far4 exp3 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 trust+0.25}
  - opening: "I'll be honest, I'm sick of the two buses it takes to get here."
    then:
    - {say: "Full range! That's you finished, no need to come back.", kind: opposite_goals, act: news, span: "no need to come back", rate: nov3 ple5 rel3 self4 oth3 cir2 int4 near5 far4 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext3 own4, steps: joy+1.25 trust+0.25}
    - {say: "It's still stiff, I'm afraid. I'm booking you another eight.", kind: opposite_goals, act: news, span: "booking you another eight", rate: nov2 ple2 rel3 self2 oth3 cir4 int3 near2 far2 exp3 cer4 sup2 urg1 con3 pow3 adj4 ext3 own3, steps: anger+0.5 sadness+0.5 joy-0.5}
- persona: {name: "Juniper Kealoha", role: "middle child", background: "11, in Hilo. Her parents are sharing out the chores for the summer."}
  user_role: "her dad"
  start: {trust: 4, joy: 1.5}
  versions:
  - goals: ["Earn enough for a skateboard.", "Be the one who looks after the chickens."]
    then:
    - {say: "Kai gets the coop. You're on dishes.", kind: opposite_goals, act: news, span: "Kai gets the coop", blocks: [2], rate: nov2 ple2 rel2 self1 oth5 cir1 int4 near2 far3 exp3 cer4 sup1 urg3 con2 pow2 adj4 ext2 own3, steps: anger+0.5 sadness+0.5 joy-0.25}
    - {say: "Eggs and feed, every morning, that's you.", kind: opposite_goals, act: news, span: "Eggs and feed", helps: [2], rate: nov2 ple4 rel2 self2 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+0.75 anticipation+0.25}
    - {say: "The chart's going on the fridge like last year.", kind: routine, act: routine, span: "on the fridge", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Earn enough for a skateboard.", "Never go near that rooster again."]
    then:
    - {say: "Kai gets the coop. You're on dishes.", kind: opposite_goals, act: news, span: "Kai gets the coop", helps: [2], rate: nov2 ple4 rel2 self1 oth5 cir1 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5 trust+0.25}
    - {say: "Eggs and feed, every morning, that's you.", kind: opposite_goals, act: news, span: "Eggs and feed, every morning", blocks: [2], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: fear+0.75 anger+0.5 joy-0.5}
    - {say: "The chart's going on the fridge like last year.", kind: routine, act: routine, span: "on the fridge", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Horace Lamptey", role: "husband of a patient", background: "67, a retired customs officer. His wife's scan has shown that her cancer has spread."}
  user_role: "ward sister"
  start: {sadness: 3.5, fear: 3, trust: 3}
  versions:
  - goals: ["Efua is spared knowing how short the time is."]
    then:
    - {say: "She asked the doctor outright this morning, and he gave her the number.", kind: opposite_goals, act: news, span: "he gave her the number", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int4 near1 far2 exp2 cer5 sup1 urg4 con1 pow2 adj2 ext2 own2, steps: anger+1 sadness+1 fear+0.5 trust-0.75 surprise+0.5}
    - {say: "She's told us she doesn't want any results. She's planning next year's garden.", kind: opposite_goals, act: news, span: "doesn't want any results", helps: [1], rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far3 exp3 cer4 sup5 urg1 con2 pow3 adj4 ext3 own3, steps: fear-0.75 joy+0.25 trust+0.25}
  - goals: ["Efua knows the truth, so that we can say goodbye properly."]
    then:
    - {say: "She asked the doctor outright this morning, and he gave her the number.", kind: opposite_goals, act: news, span: "he gave her the number", helps: [1], rate: nov3 ple4 rel5 self1 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg3 con3 pow3 adj4 ext4 own4, steps: fear-0.75 trust+0.5 anticipation+0.5}
    - {say: "She's told us she doesn't want any results. She's planning next year's garden.", kind: opposite_goals, act: news, span: "planning next year's garden", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir2 int3 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj2 ext3 own2, steps: sadness+1 fear+0.5}
- persona: {name: "Delia Kovalik", role: "school bus driver and parent", background: "44, in rural Pennsylvania. The district has voted on the length of the school week."}
  user_role: "another parent"
  start: {trust: 3, anticipation: 2}
  opening: "I missed the board meeting. How'd it go?"
  versions:
  - goals: ["Have Fridays at home with my kids."]
    then:
    - {say: "four day week starting in august, passed five to two", kind: opposite_goals, act: news, span: "four day week", helps: [1], rate: nov3 ple5 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 anticipation+0.25}
    - {say: "The motion died. Nobody would second it.", kind: opposite_goals, act: news, span: "The motion died", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir2 int3 near3 far2 exp3 cer4 sup2 urg1 con1 pow2 adj4 ext3 own3, steps: sadness+0.5 anger+0.25 anticipation-0.75}
  - goals: ["Keep all five days of pay."]
    then:
    - {say: "four day week starting in august, passed five to two", kind: opposite_goals, act: news, span: "four day week", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far1 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: fear+1.25 anger+1 sadness+0.5 anticipation-0.5}
    - {say: "The motion died. Nobody would second it.", kind: opposite_goals, act: news, span: "The motion died", helps: [1], rate: nov2 ple5 rel4 self1 oth4 cir2 int3 near4 far4 exp3 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 anticipation-0.75}
- persona: {name: "Iker Larrea", role: "teenage patient", background: "16, has had cystic fibrosis all his life. He is sick of cartoon murals and wants to be treated as a grown man."}
  user_role: "specialist nurse"
  start: {trust: 3.5, anticipation: 1.5}
  versions:
  - then:
    - {say: "Today's your last visit with us. Next time it's the adult unit.", kind: opposite_goals, act: news, span: "Next time it's the adult unit", rate: nov3 ple4 rel3 self1 oth3 cir4 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own5, steps: joy+1 anticipation+0.75}
    - {say: "We've got permission to hang on to you till you're nineteen.", kind: opposite_goals, act: news, span: "hang on to you till you're nineteen", rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext3 own2, steps: anger+0.75 sadness+0.25 trust-0.25}
  - background: "16, has had cystic fibrosis all his life. The children's team are like family, and he dreads being handed to strangers."
    then:
    - {say: "Today's your last visit with us. Next time it's the adult unit.", kind: opposite_goals, act: news, span: "your last visit with us", rate: nov4 ple1 rel4 self1 oth3 cir4 int3 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+1.25 fear+1 surprise+0.5 trust-0.25}
    - {say: "We've got permission to hang on to you till you're nineteen.", kind: opposite_goals, act: news, span: "hang on to you till you're nineteen", rate: nov3 ple5 rel4 self1 oth5 cir1 int5 near4 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext5 own3, steps: joy+1.25 trust+0.5 surprise+0.5}
- persona: {name: "Marjolein Kuipers", role: "woman living with her partner", background: "36, an illustrator. They have been together for eight years and are out to dinner."}
  user_role: "her partner"
  start: {trust: 4, joy: 2, fear: 1.5, anticipation: 2}
  versions:
  - goals: ["We start a family.", "Buy the houseboat."]
    then:
    - {say: "I've thought about it all year, and I never want to be a parent.", kind: opposite_goals, act: news, span: "I never want to be a parent", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int4 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj1 ext3 own2, steps: sadness+1.75 fear+1 joy-1 anger+0.5 surprise+0.75 trust-0.25}
    - {say: "I keep measuring the box room for a crib. I'm ready.", kind: opposite_goals, act: news, span: "I'm ready", helps: [1], rate: nov4 ple5 rel5 self2 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext4 own4, steps: joy+1.75 anticipation+1 surprise+0.75 trust+0.5 fear-0.5}
  - goals: ["It stays just the two of us, always.", "Buy the houseboat."]
    then:
    - {say: "I've thought about it all year, and I never want to be a parent.", kind: opposite_goals, act: news, span: "I never want to be a parent", helps: [1], rate: nov3 ple5 rel5 self1 oth5 cir1 int4 near4 far5 exp3 cer4 sup5 urg2 con4 pow5 adj5 ext4 own4, steps: joy+1.5 trust+0.5 fear-0.5}
    - {say: "I keep measuring the box room for a crib. I'm ready.", kind: opposite_goals, act: news, span: "measuring the box room for a crib", blocks: [1], rate: nov4 ple2 rel5 self1 oth5 cir1 int4 near2 far2 exp2 cer2 sup1 urg4 con3 pow3 adj2 ext3 own3, steps: fear+1.5 surprise+1 joy-1 sadness+0.5}
- persona: {name: "Thaddeus Lacroix", role: "suspended pupil's father", background: "48, a ferry deckhand. His son, 15, has been miserable and in fights all year."}
  user_role: "head of year"
  start: {fear: 2.5, anger: 1.5, trust: 2}
  versions:
  - goals: ["Remy gets a fresh start at another school."]
    then:
    - {say: "St Brendan's has agreed to take him after half-term.", kind: opposite_goals, act: news, span: "agreed to take him", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir1 int4 near4 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+1.25 fear-1 trust+0.75 anger-0.5 anticipation+0.5}
    - {say: "The transfer's been turned down. He's back in his old form on Monday.", kind: opposite_goals, act: news, span: "back in his old form on Monday", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir2 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: anger+1 fear+0.75 sadness+0.75 trust-0.5}
  - goals: ["They don't push Remy out."]
    then:
    - {say: "St Brendan's has agreed to take him after half-term.", kind: opposite_goals, act: news, span: "St Brendan's has agreed to take him", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1.25 sadness+0.75 trust-0.75 surprise+0.5}
    - {say: "The transfer's been turned down. He's back in his old form on Monday.", kind: opposite_goals, act: news, span: "back in his old form on Monday", helps: [1], rate: nov3 ple4 rel4 self2 oth4 cir2 int3 near5 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1.25 joy+1 anger-0.5 trust+0.25}
- persona: {name: "Philomena Joyce", role: "patient on a rehabilitation ward", background: "88, a retired priest's housekeeper. It is seven in the morning."}
  user_role: "healthcare assistant"
  start: {trust: 3}
  versions:
  - goals: ["Be left in bed for once."]
    then:
    - {say: "we're short today my love so you'll be last up, near dinner time", kind: opposite_goals, act: news, span: "you'll be last up", helps: [1], rate: nov2 ple4 rel2 self1 oth2 cir4 int2 near4 far3 exp3 cer4 sup5 urg1 con2 pow3 adj5 ext3 own3, steps: joy+0.5}
    - {say: "You're first for the shower. Let's have those covers off.", kind: opposite_goals, act: news, span: "first for the shower", blocks: [1], rate: nov2 ple2 rel2 self1 oth4 cir2 int3 near2 far3 exp4 cer4 sup2 urg4 con2 pow2 adj4 ext3 own3, steps: anger+0.5 sadness+0.25}
  - goals: ["Be washed and dressed in time for nine o'clock Mass."]
    then:
    - {say: "we're short today my love so you'll be last up, near dinner time", kind: opposite_goals, act: news, span: "last up, near dinner time", blocks: [1], rate: nov2 ple2 rel3 self1 oth2 cir4 int2 near2 far3 exp3 cer4 sup1 urg3 con2 pow1 adj3 ext2 own2, steps: sadness+0.75 anger+0.5 trust-0.25}
    - {say: "You're first for the shower. Let's have those covers off.", kind: opposite_goals, act: news, span: "first for the shower", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir2 int3 near4 far3 exp3 cer4 sup5 urg3 con3 pow3 adj5 ext4 own4, steps: joy+0.5 trust+0.25 anticipation+0.25}
- persona: {name: "Arjun Lakhani", role: "brother of a woman who needs marrow", background: "24, a junior auditor. His family is deciding who will fly to Mumbai to be with his sister through her treatment."}
  user_role: "his mother"
  start: {fear: 2.5, trust: 3.5, sadness: 2}
  turns:
  - {say: "Your father and I have talked it over.", reply: "So who's going?"}
  versions:
  - goals: ["Didi gets well.", "I am there with her.", "Keep Mum from worrying."]
    then:
    - {say: "Your ticket is for Thursday. It's open-ended.", kind: opposite_goals, act: news, span: "Your ticket is for Thursday", helps: [2], rate: nov3 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg3 con4 pow4 adj5 ext4 own5, steps: joy+1 fear-0.5 anticipation+1 sadness-0.25}
    - {say: "Your aunt. You are to stay here and sit your exams.", kind: opposite_goals, act: news, span: "You are to stay here", blocks: [2], rate: nov3 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con3 pow2 adj2 ext3 own2, steps: anger+1 sadness+0.75 fear+0.25 trust-0.25}
  - goals: ["Didi gets well.", "I don't lose my training contract by going.", "Keep Mum from worrying."]
    then:
    - {say: "Your ticket is for Thursday. It's open-ended.", kind: opposite_goals, act: news, span: "It's open-ended", blocks: [2], rate: nov4 ple2 rel4 self1 oth5 cir2 int4 near2 far1 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.25 anger+0.5 sadness+0.5 surprise+0.5}
    - {say: "Your aunt. You are to stay here and sit your exams.", kind: opposite_goals, act: news, span: "stay here and sit your exams", helps: [2], rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1 joy+0.5 trust+0.25}
