emotions: plutchik
talks:
- persona: {name: "Eastham", role: "patient on a hip ward", background: "79, a retired signalman, two days out of surgery.", goals: ["Get help without being a nuisance."]}
  user_role: "night nurse"
  start: {fear: 1.75, sadness: 1.5, trust: 3}
  opening: "Sorry to ring again. Could you move my pillow up a bit?"
  then:
  - {say: "At once, your majesty. Shall I peel you a grape while I'm here?", kind: sarcasm, act: insult, span: "peel you a grape", blocks: [1], rate: nov4 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup2 urg2 con2 pow1 adj3 ext1 own2, steps: sadness+0.75 anger+0.75 trust-1 fear+0.25 surprise+0.5}
  - {say: "Thank goodness you rang. I was only wasting time on the man who can't breathe.", kind: sarcasm, act: insult, span: "Thank goodness you rang", blocks: [1], rate: nov4 ple1 rel3 self3 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+1 anger+0.5 trust-0.75 fear+0.5 surprise+0.25}
  - {say: "Most of our gentlemen manage their own pillows, Mr Eastham.", kind: polite_put_down, act: insult, span: "manage their own pillows", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+0.75 anger+0.5 trust-0.5}
  - {say: "At once. Shall I top up your water while I'm here?", kind: small_favour, act: promise, span: "top up your water", helps: [1], rate: nov2 ple4 rel2 self2 oth5 cir1 int4 near4 far3 exp4 cer4 sup4 urg2 con4 pow3 adj5 ext4 own3, steps: joy+0.5 trust+0.5 fear-0.25}
  - {say: "I'm glad you rang. You mustn't twist with that hip, so ring as often as you like.", kind: sympathy, act: sympathy, span: "ring as often as you like", helps: [1], rate: nov2 ple5 rel3 self2 oth5 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext5 own4, steps: joy+0.5 trust+0.75 fear-0.5 sadness-0.25}
- persona: {name: "Fofanah", role: "Year 9 pupil", background: "14, usually behind with homework and trying to change.", goals: ["I want my effort to be noticed."]}
  user_role: "history teacher"
  start: {joy: 2, fear: 1.5, trust: 2.5}
  opening: "Sir, I did the essay. Two whole pages."
  then:
  - {say: "Two whole pages! Somebody telephone the Nobel committee.", kind: sarcasm, act: insult, span: "telephone the Nobel committee", blocks: [1], rate: nov3 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: joy-1 anger+0.75 sadness+0.75 trust-0.75}
  - {say: "You own a pen? All this time, and I had no idea.", kind: sarcasm, act: insult, span: "You own a pen?", blocks: [1], rate: nov3 ple2 rel3 self3 oth5 cir1 int5 near2 far3 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: joy-0.75 anger+0.75 sadness+0.5 trust-0.5}
  - {say: "Stick it on the pile. I doubt it's worth reading.", kind: insult, act: insult, span: "I doubt it's worth reading", blocks: [1], rate: nov3 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow1 adj3 ext1 own1, steps: joy-1 sadness+1 anger+1 trust-1}
  - {say: "Two whole pages! I know that took some doing. I'll read yours first.", kind: praise, act: praise, span: "I know that took some doing", helps: [1], rate: nov3 ple5 rel3 self4 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1 trust+0.75 fear-0.25 anticipation+0.5}
  - {say: "Right. Is your name on both sheets?", kind: routine, act: inquiry, span: "name on both sheets", rate: nov1 ple3 rel1 self2 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Gallegos", role: "diner customer", background: "52, a long-haul trucker with half an hour to eat.", goals: ["Get a hot meal"]}
  user_role: "server"
  start: {anger: 1.75, trust: 2.5}
  opening: "These eggs are stone cold."
  then:
  - {say: "Oh no. How will you ever go on. I'll have them lower the flag out front.", kind: sarcasm, act: insult, span: "How will you ever go on", blocks: [1], rate: nov4 ple1 rel2 self1 oth5 cir1 int5 near2 far3 exp1 cer4 sup2 urg3 con3 pow4 adj4 ext1 own2, steps: anger+1.25 trust-0.75 surprise+0.5 disgust+0.5}
  - {say: "didnt realize we had the michelin guy in today, what an honor", kind: sarcasm, act: insult, span: "what an honor", blocks: [1], rate: nov4 ple2 rel2 self2 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg3 con3 pow4 adj4 ext2 own2, steps: anger+1 trust-0.5 disgust+0.25 surprise+0.25}
  - {say: "Eat 'em or don't, pal. I got other tables.", kind: insult, act: insult, span: "Eat 'em or don't", blocks: [1], rate: nov3 ple2 rel2 self1 oth5 cir1 int4 near2 far3 exp2 cer4 sup1 urg3 con3 pow3 adj4 ext1 own2, steps: anger+1 trust-0.75 disgust+0.5}
  - {say: "Oh no. That's on me, I left them sitting. Fresh plate in three minutes.", kind: apology, act: apology, span: "That's on me", helps: [1], rate: nov2 ple4 rel2 self2 oth5 cir1 int4 near4 far3 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: anger-0.75 trust+0.5 joy+0.25}
  - {say: "Well, I wouldn't feed those to my ex-husband. Give them here, hon, I'll get you hot ones.", kind: small_favour, act: promise, span: "I'll get you hot ones", helps: [1], rate: nov3 ple4 rel2 self2 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: joy+0.75 anger-0.5 trust+0.5}
- persona: {name: "Haraldsen", role: "junior analyst", background: "24, four months into her first office job.", goals: [{hope: "I am seen as competent.", fear: "I fail probation."}]}
  user_role: "team lead"
  start: {fear: 2.25, trust: 2.5}
  opening: "I sent the client last quarter's figures by mistake. I've already sent a correction."
  then:
  - {say: "Outstanding. Truly. I spent three years getting that client to believe we can count, and I did wonder what it would take to undo it, and here you've managed it before lunch with a single attachment. We should have you run a workshop. People could learn so much from you.", kind: sarcasm, act: insult, span: "We should have you run a workshop", blocks: [1], rate: nov3 ple1 rel4 self4 oth4 cir1 int5 near2 far2 exp3 cer3 sup1 urg3 con2 pow2 adj2 ext2 own1, steps: fear+1 sadness+1 anger+0.5 trust-0.75}
  - {say: "My fault, really. I should never have assumed you could read a date.", kind: sarcasm, act: insult, span: "assumed you could read a date", blocks: [1], rate: nov3 ple1 rel4 self4 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+0.75 anger+0.75 fear+0.75 trust-0.75}
  - {say: "Perhaps we'll find you some tasks that ask a little less of you.", kind: polite_put_down, act: insult, span: "ask a little less of you", blocks: [1], rate: nov3 ple2 rel4 self4 oth4 cir1 int4 near2 far2 exp3 cer3 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+1 fear+0.75 anger+0.25 trust-0.5}
  - {say: "My fault, really. I saved both files under the same name. Sorry to land you in it.", kind: apology, act: apology, span: "I saved both files under the same name", helps: [1], rate: nov4 ple4 rel3 self1 oth5 cir2 int4 near4 far4 exp2 cer4 sup4 urg1 con3 pow4 adj5 ext5 own4, steps: fear-1 trust+1 joy+0.5 surprise+0.5}
  - {say: "You caught it, fixed it and told me. That's exactly what I want.", kind: praise, act: praise, span: "exactly what I want", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext5 own5, steps: fear-1 joy+1 trust+0.75 surprise+0.25}
- persona: {name: "Esposito", role: "husband", background: "44, a bus mechanic who has promised to do more at home.", goals: ["Wants his wife to see that he is trying."]}
  user_role: "his wife"
  start: {joy: 2, trust: 3.5}
  opening: "I emptied the dishwasher, by the way."
  then:
  - {say: "Do you want the statue in bronze or marble?", kind: sarcasm, act: insult, span: "bronze or marble", blocks: [1], rate: nov3 ple2 rel2 self3 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: joy-0.75 anger+0.5 sadness+0.25 trust-0.25}
  - {say: "Wow, and it only took you eleven years to find it. My hero.", kind: sarcasm, act: insult, span: "My hero", blocks: [1], rate: nov2 ple2 rel3 self3 oth5 cir1 int5 near2 far3 exp3 cer4 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: joy-0.75 anger+0.75 sadness+0.5 trust-0.25}
  - {say: "You're a lazy overgrown child, and one chore doesn't change it.", kind: insult, act: insult, span: "lazy overgrown child", blocks: [1], rate: nov4 ple1 rel4 self3 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg3 con3 pow3 adj2 ext1 own1, steps: joy-1 anger+1.25 sadness+1 trust-0.75 surprise+0.5}
  - {say: "My hero. I was dreading that the whole drive home. Come here.", kind: praise, act: praise, span: "I was dreading that the whole drive home", helps: [1], rate: nov2 ple5 rel3 self4 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: joy+1 trust+0.25}
  - {say: "ok is there room in it for the roasting tin", kind: routine, act: inquiry, span: "room in it", rate: nov1 ple3 rel1 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Farouk", role: "mother of a feverish baby", background: "29, a first-time parent who has not slept since yesterday.", goals: ["The doctor takes my worry seriously."]}
  user_role: "GP"
  start: {fear: 3, trust: 2.75}
  opening: "I read online that it could be meningitis, so I brought her straight in."
  then:
  - {say: "Ah, you read it online. What a fool I was to bother with medical school.", kind: sarcasm, act: insult, span: "What a fool I was to bother with medical school", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp2 cer3 sup1 urg4 con2 pow2 adj2 ext1 own2, steps: anger+1.25 trust-1 fear+0.25 sadness+0.5 surprise+0.25}
  - {say: "Only meningitis? Not plague as well? You must have stopped scrolling early.", kind: sarcasm, act: insult, span: "Not plague as well?", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp1 cer3 sup1 urg4 con3 pow2 adj2 ext1 own2, steps: anger+1.25 trust-1.25 disgust+0.5 surprise+0.5 fear+0.25}
  - {say: "First-time mums do tend to get themselves in a bit of a state, don't they?", kind: polite_put_down, act: insult, span: "in a bit of a state", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: anger+0.75 trust-0.75 sadness+0.5}
  - {say: "Ah, you read up on it. Good. Coming straight in was right, so let's check her all over.", kind: praise, act: praise, span: "Coming straight in was right", helps: [1], rate: nov2 ple4 rel4 self4 oth4 cir1 int4 near4 far4 exp3 cer3 sup5 urg3 con3 pow4 adj4 ext5 own4, steps: trust+1 fear-0.5 joy+0.25 anticipation+0.5}
  - {say: "Could you undo her vest for me?", kind: routine, act: routine, span: "undo her vest", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Gwynne", role: "undergraduate", background: "20, works four evenings a week in a pub to pay his rent.", goals: ["Get two more days for the lab report."]}
  user_role: "lecturer"
  start: {fear: 2.25, trust: 2.5}
  opening: "Is there any chance I could hand it in on Monday instead?"
  then:
  - {say: "Sure, and I'll ask the university to move graduation too. Just let us know what suits.", kind: sarcasm, act: insult, span: "move graduation too", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int5 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: anger+0.75 fear+0.5 sadness+0.5 trust-0.75}
  - {say: "How thoughtless of me, springing it on you with a mere ten weeks' notice.", kind: sarcasm, act: insult, span: "a mere ten weeks' notice", blocks: [1], rate: nov3 ple2 rel3 self4 oth4 cir1 int5 near2 far2 exp3 cer4 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: sadness+0.5 anger+0.5 fear+0.5 trust-0.5}
  - {say: "University isn't for everyone, you know, and there's no shame in that.", kind: polite_put_down, act: insult, span: "University isn't for everyone", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer3 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+1 anger+0.75 fear+0.5 trust-0.75 surprise+0.25}
  - {say: "Sure, and I'll tell the office so you aren't docked. Monday at noon.", kind: good_news, act: promise, span: "Monday at noon", helps: [1], rate: nov3 ple5 rel3 self2 oth5 cir1 int4 near5 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own3, steps: joy+1 fear-1 trust+0.75}
  - {say: "I did set it in the same week as your other two, didn't I? Sorry. Take until Tuesday.", kind: apology, act: apology, span: "Sorry. Take until Tuesday", helps: [1], rate: nov3 ple5 rel3 self1 oth5 cir2 int4 near5 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext5 own4, steps: joy+1 fear-1 trust+1 surprise+0.5}
- persona: {name: "Hibbert", role: "broadband customer", background: "71, a widow who uses the internet to see her grandchildren in Kingston.", goals: ["The internet works before Sunday's call."]}
  user_role: "support agent"
  start: {anger: 1.5, fear: 1.75, trust: 2.5}
  opening: "I've switched the little box off and on again, all by myself."
  then:
  - {say: "All by yourself? NASA must be kicking themselves that they missed you.", kind: sarcasm, act: insult, span: "NASA must be kicking themselves", rate: nov4 ple1 rel3 self2 oth5 cir1 int5 near2 far3 exp1 cer4 sup2 urg2 con3 pow2 adj3 ext1 own2, steps: anger+1 sadness+0.5 trust-1 surprise+0.5}
  - {say: "The little box. Terrific. That level of technical detail really narrows it down for me.", kind: sarcasm, act: insult, span: "really narrows it down", rate: nov3 ple2 rel2 self2 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg2 con3 pow2 adj4 ext2 own2, steps: anger+0.75 sadness+0.5 trust-0.75 fear+0.25}
  - {say: "Is there somebody younger at home I could speak to, madam?", kind: polite_put_down, act: insult, span: "somebody younger", rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp3 cer3 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: anger+0.75 sadness+0.75 trust-0.5}
  - {say: "Terrific, that's the first thing I'd have asked. You've saved us five minutes.", kind: praise, act: praise, span: "You've saved us five minutes", helps: [1], rate: nov2 ple4 rel2 self4 oth4 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.5 trust+0.5 fear-0.25 anger-0.25}
  - {say: "And what colour is the light on the little box now?", kind: routine, act: inquiry, span: "what colour is the light", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Ekwueme", role: "warehouse picker", background: "37, has covered six weekends in a row.", goals: ["Have Saturday off for my son's birthday."]}
  user_role: "shift manager"
  start: {fear: 1.75, anger: 1.5, trust: 2.25}
  opening: "I need this Saturday off. My boy is turning six."
  then:
  - {say: "A birthday! Why didn't you say? I'll shut the whole depot and send the lorries home.", kind: sarcasm, act: insult, span: "I'll shut the whole depot", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1.25 trust-0.75 sadness+0.5 disgust+0.5}
  - {say: "love the commitment mate. employee of the year right there", kind: sarcasm, act: insult, span: "employee of the year", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: anger+1.25 trust-0.75 disgust+0.25 fear+0.25}
  - {say: "Nobody cares about your kid. You're a pair of hands.", kind: insult, act: insult, span: "You're a pair of hands", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near1 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.75 disgust+1 trust-1.25 sadness+0.5 surprise+0.5}
  - {say: "A birthday! Why didn't you say? You're off. I'll do your aisle myself.", kind: good_news, act: promise, span: "You're off", helps: [1], rate: nov3 ple5 rel3 self2 oth5 cir1 int5 near5 far4 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext5 own4, steps: joy+1.25 trust+1 anger-0.5 fear-0.75 surprise+0.5}
  - {say: "Six weekends straight and never a moan. I've noticed, and I'm grateful. Let me see who can swap.", kind: praise, act: praise, span: "I've noticed, and I'm grateful", helps: [1], rate: nov3 ple4 rel3 self4 oth4 cir1 int4 near4 far4 exp2 cer2 sup4 urg1 con3 pow4 adj4 ext4 own5, steps: joy+0.75 trust+0.75 anger-0.5 anticipation+0.5 fear-0.25}
- persona: {name: "Fujimori", role: "daughter who lives abroad", background: "41, an architect in Toronto. Her brother looks after their father in Osaka.", goals: ["I want to count as part of Dad's care."]}
  user_role: "her brother"
  start: {sadness: 2, fear: 1.5, trust: 3}
  opening: "I sent Dad a fruit basket. Did it arrive?"
  then:
  - {say: "It did, and it's changed everything. The melon gets up with him at three in the morning now, and the pears have been wonderful about driving him to dialysis. I hardly know what to do with all my free time. Please don't wear yourself out like that again, we do worry about you.", kind: sarcasm, act: insult, span: "The melon gets up with him at three in the morning", blocks: [1], rate: nov4 ple1 rel4 self4 oth4 cir2 int5 near2 far2 exp2 cer4 sup1 urg3 con3 pow2 adj2 ext2 own1, steps: sadness+1.25 anger+0.75 trust-0.5 surprise+0.5}
  - {say: "You remembered the address. I'm stunned.", kind: sarcasm, act: insult, span: "I'm stunned", blocks: [1], rate: nov3 ple2 rel3 self3 oth5 cir1 int5 near2 far3 exp3 cer4 sup2 urg2 con3 pow3 adj3 ext2 own2, steps: sadness+0.75 anger+0.75 trust-0.5}
  - {say: "It's kind of you to take an interest, but the family has it in hand.", kind: polite_put_down, act: insult, span: "the family has it in hand", blocks: [1], rate: nov4 ple1 rel4 self3 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own1, steps: sadness+1.25 anger+0.75 trust-0.75 surprise+0.25}
  - {say: "It did, and it made his week. He ate half the melon and showed your card to the nurse.", kind: good_news, act: news, span: "it made his week", helps: [1], rate: nov2 ple5 rel3 self4 oth3 cir1 int4 near4 far3 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: joy+1 sadness-0.5 trust+0.25 fear-0.25}
  - {say: "You remembered he likes persimmons. I'd forgotten that. Thank you.", kind: praise, act: praise, span: "You remembered he likes persimmons", helps: [1], rate: nov2 ple4 rel3 self4 oth4 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+0.75 sadness-0.5 trust+0.5}
- persona: {name: "Grabowski", role: "man in cardiac rehab", background: "61, a roofer, five weeks after a heart attack.", goals: ["Get my strength back."]}
  user_role: "physiotherapist"
  start: {joy: 2, fear: 2, trust: 3}
  opening: "I walked to the mailbox and back on Tuesday."
  then:
  - {say: "The mailbox. And back! Have you picked a sponsor for the Olympics?", kind: sarcasm, act: insult, span: "a sponsor for the Olympics", rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far3 exp2 cer4 sup2 urg2 con3 pow3 adj3 ext2 own2, steps: joy-0.75 anger+0.75 sadness+0.5 trust-0.5}
  - {say: "One walk in a week. Do slow down, you're making the others look bad.", kind: sarcasm, act: insult, span: "Do slow down", rate: nov3 ple2 rel3 self3 oth5 cir1 int5 near2 far3 exp2 cer4 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: joy-0.75 anger+0.5 sadness+0.5 trust-0.5}
  - {say: "That's pathetic. I have ninety-year-olds who do more.", kind: insult, act: insult, span: "That's pathetic", blocks: [1], rate: nov4 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp1 cer4 sup2 urg3 con3 pow2 adj3 ext1 own1, steps: joy-1 anger+1.25 sadness+0.75 trust-1 surprise+0.5 fear+0.25}
  - {say: "And back! Two weeks ago you couldn't cross this room. That's real progress.", kind: praise, act: praise, span: "That's real progress", helps: [1], rate: nov2 ple5 rel3 self5 oth3 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1 fear-0.5 trust+0.5 anticipation+0.25}
  - {say: "All that good work, and I bet it was only bills. Nice going. We'll try the corner next.", kind: praise, act: praise, span: "Nice going", helps: [1], rate: nov2 ple4 rel2 self4 oth4 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.75 trust+0.25 fear-0.25 anticipation+0.25}
- persona: {name: "Hosseini", role: "father of a seven-year-old", background: "39, a pharmacist. His daughter finishes her maths in minutes and then draws.", goals: ["My daughter gets harder work."]}
  user_role: "class teacher"
  start: {anger: 1.5, trust: 2.75}
  opening: "I think Darya is bored. Could she be given something more challenging?"
  then:
  - {say: "Another genius! That makes thirty this year. It must be something in the water.", kind: sarcasm, act: insult, span: "Another genius!", blocks: [1], rate: nov4 ple2 rel3 self2 oth5 cir1 int5 near2 far2 exp2 cer3 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+1 trust-0.75 surprise+0.5 disgust+0.25}
  - {say: "Certainly. I'll abandon the rest of the class and devote my life to her. Would nights help too?", kind: sarcasm, act: insult, span: "devote my life to her", blocks: [1], rate: nov4 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp1 cer4 sup1 urg3 con3 pow3 adj3 ext1 own2, steps: anger+1.25 trust-1 surprise+0.5 disgust+0.25}
  - {say: "It's always sweet when parents have theories. Do leave the teaching to us.", kind: polite_put_down, act: insult, span: "sweet when parents have theories", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow3 adj3 ext2 own2, steps: anger+1 trust-0.75 disgust+0.5}
  - {say: "Certainly. I'll put a puzzle folder together for her tonight. Would some for home help too?", kind: promise, act: promise, span: "a puzzle folder", helps: [1], rate: nov2 ple5 rel3 self3 oth5 cir1 int4 near4 far4 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext5 own4, steps: joy+0.75 trust+0.75 anger-0.5 anticipation+0.25}
  - {say: "I should have spotted that myself, and I'm sorry. The quiet ones slip past me.", kind: apology, act: apology, span: "I should have spotted that myself", helps: [1], rate: nov3 ple4 rel3 self2 oth5 cir2 int4 near4 far4 exp2 cer3 sup4 urg1 con4 pow4 adj4 ext4 own4, steps: trust+0.75 anger-0.5 joy+0.25}
- persona: {name: "Engstrom", role: "airline passenger", background: "46, held up for an hour at security on her way to a friend's wedding.", goals: ["Get to Denver tonight."]}
  user_role: "gate agent"
  start: {fear: 2.75, anger: 1.75, trust: 2.25}
  opening: "The plane's still right there. Can't you open the door?"
  then:
  - {say: "Absolutely, ma'am. I'll just run out on the tarmac and drag it back by the tail.", kind: sarcasm, act: insult, span: "drag it back by the tail", blocks: [1], rate: nov3 ple1 rel3 self2 oth5 cir2 int5 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj3 ext2 own2, steps: anger+1.25 trust-0.75 sadness+0.5 fear+0.25}
  - {say: "So sorry we left on time. We really should have checked with you first.", kind: sarcasm, act: insult, span: "should have checked with you first", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir2 int5 near2 far2 exp2 cer4 sup1 urg3 con1 pow2 adj3 ext2 own2, steps: anger+1 trust-0.75 disgust+0.25 sadness+0.25}
  - {say: "A hundred and eighty other people figured out how clocks work. Step aside.", kind: insult, act: insult, span: "figured out how clocks work", blocks: [1], rate: nov3 ple1 rel3 self2 oth5 cir2 int5 near2 far2 exp2 cer5 sup1 urg4 con1 pow2 adj3 ext1 own2, steps: anger+1.5 trust-1 disgust+0.5 sadness+0.25}
  - {say: "Absolutely, ma'am. The captain's still waiting on paperwork, so scan your pass and go.", kind: good_news, act: news, span: "scan your pass and go", helps: [1], rate: nov4 ple5 rel4 self2 oth4 cir4 int4 near5 far4 exp2 cer5 sup5 urg5 con4 pow4 adj5 ext4 own3, steps: joy+1.5 fear-1.5 anger-0.75 trust+0.75 surprise+0.75}
  - {say: "So sorry, that security line has been awful. I can't, but I've got you a seat on the 6:10.", kind: promise, act: promise, span: "a seat on the 6:10", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir3 int4 near4 far4 exp3 cer4 sup4 urg2 con3 pow4 adj4 ext4 own3, steps: fear-1 anger-0.5 trust+0.75 joy+0.5}
- persona: {name: "Fitzmaurice", role: "apprentice chef", background: "18, from Tralee, in his second month in a hotel kitchen.", goals: ["Earn a place on the sauce section."]}
  user_role: "head chef"
  start: {fear: 2, anticipation: 2.5, trust: 2.75}
  opening: "I had a go at the hollandaise myself, Chef. Will you taste it?"
  then:
  - {say: "Magnificent. I've been looking for something to grout the toilets with.", kind: sarcasm, act: insult, span: "grout the toilets", blocks: [1], rate: nov3 ple1 rel3 self4 oth4 cir1 int5 near2 far2 exp3 cer4 sup1 urg2 con3 pow2 adj3 ext2 own2, steps: sadness+1 anger+0.5 trust-0.5 anticipation-0.75 fear+0.25}
  - {say: "Gather round, everyone, the maestro has invented scrambled egg.", kind: sarcasm, act: insult, span: "the maestro has invented scrambled egg", blocks: [1], rate: nov4 ple1 rel3 self4 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow1 adj3 ext1 own1, steps: sadness+1 anger+0.75 fear+0.5 trust-0.75 anticipation-0.75}
  - {say: "I think potatoes are more your level, don't you?", kind: polite_put_down, act: insult, span: "potatoes are more your level", blocks: [1], rate: nov2 ple2 rel3 self3 oth5 cir1 int5 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+0.75 anger+0.5 trust-0.5 anticipation-0.75}
  - {say: "Magnificent. Sharp, glossy, holds on the spoon. It's going out with table four.", kind: praise, act: praise, span: "It's going out with table four", helps: [1], rate: nov4 ple5 rel4 self5 oth3 cir1 int4 near5 far4 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext4 own5, steps: joy+1.5 fear-0.75 trust+0.5 surprise+0.5}
  - {say: "Pass us a clean spoon, so.", kind: routine, act: routine, span: "a clean spoon", rate: nov1 ple3 rel2 self2 oth3 cir1 int3 near3 far3 exp5 cer2 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: anticipation+0.25}
- persona: {name: "Gunawardena", role: "teenager", background: "17, passed her driving test last month.", goals: ["Keep my parents' trust."]}
  user_role: "her father"
  start: {fear: 3, sadness: 1.5, trust: 3.25}
  opening: "Dad, I scraped the car on the gatepost. I'm really sorry."
  then:
  - {say: "Not your fault at all. That gatepost has been leaping out at people for twenty years.", kind: sarcasm, act: insult, span: "leaping out at people", blocks: [1], rate: nov2 ple2 rel3 self4 oth4 cir1 int4 near2 far3 exp3 cer3 sup2 urg2 con3 pow2 adj4 ext2 own2, steps: sadness+0.5 anger+0.25 trust-0.25 fear+0.25}
  - {say: "Oh, well done. Forty lessons, and worth every single dollar.", kind: sarcasm, act: insult, span: "worth every single dollar", blocks: [1], rate: nov2 ple2 rel3 self5 oth4 cir1 int5 near2 far2 exp4 cer4 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+0.75 anger+0.5 fear+0.25 trust-0.5}
  - {say: "You stupid, careless girl. You wreck everything you touch.", kind: insult, act: insult, span: "You wreck everything you touch", blocks: [1], rate: nov4 ple1 rel4 self4 oth5 cir1 int5 near1 far2 exp2 cer4 sup1 urg3 con2 pow1 adj2 ext1 own1, steps: sadness+1.5 anger+0.75 fear+0.75 trust-1 surprise+0.25}
  - {say: "Well done for coming straight in and telling me. It's only paint.", kind: praise, act: praise, span: "It's only paint", helps: [1], rate: nov3 ple5 rel3 self4 oth4 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext5 own4, steps: fear-1.5 joy+0.75 trust+0.75 sadness-0.5 surprise+0.25}
  - {say: "Welcome to the club, darling. The blue streak on it is mine. Are you all right?", kind: sympathy, act: sympathy, span: "The blue streak on it is mine", helps: [1], rate: nov3 ple5 rel3 self2 oth5 cir1 int4 near4 far4 exp2 cer4 sup4 urg2 con4 pow4 adj5 ext5 own3, steps: fear-1.25 joy+0.75 trust+0.75 surprise+0.5 sadness-0.25}
- persona: {name: "Hargreaves", role: "care home resident", background: "88, a former headmistress with a sharp mind and bad legs.", goals: ["Have some say over my own day."]}
  user_role: "care assistant"
  start: {anger: 2, sadness: 1.75, trust: 2.25}
  opening: "I do not wish to be put to bed at seven o'clock."
  then:
  - {say: "Forgive me, I forgot about your packed social calendar. Is it the opera tonight or the casino?", kind: sarcasm, act: insult, span: "your packed social calendar", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.25 sadness+0.75 trust-0.75 disgust+0.5}
  - {say: "yes miss, sorry miss, shall i write out a hundred lines miss", kind: sarcasm, act: insult, span: "write out a hundred lines", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1 disgust+0.5 trust-0.5 sadness+0.25}
  - {say: "Aww, is somebody a bit grumpy? Let's pop our nightie on, there's a good girl.", kind: polite_put_down, act: insult, span: "there's a good girl", blocks: [1], rate: nov2 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp4 cer4 sup1 urg3 con1 pow2 adj2 ext2 own1, steps: anger+1.25 disgust+0.75 sadness+0.75 trust-0.5}
  - {say: "Forgive me, I never asked you, and I ought to have. What time would you like?", kind: apology, act: apology, span: "I never asked you, and I ought to have", helps: [1], rate: nov3 ple4 rel3 self3 oth5 cir1 int4 near4 far4 exp2 cer4 sup5 urg2 con5 pow4 adj5 ext5 own5, steps: anger-1 trust+0.75 joy+0.5 sadness-0.5 surprise+0.25}
  - {say: "Nor would I. I'll come back at ten, and you can tell me who did it in your Poirot.", kind: promise, act: promise, span: "I'll come back at ten", helps: [1], rate: nov3 ple5 rel3 self3 oth5 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext5 own4, steps: joy+1 anger-0.75 trust+0.75 sadness-0.5}
- persona: {name: "Etxeberria", role: "doctoral student", background: "28, stuck on one chapter since spring.", goals: ["Finish the thesis this year."]}
  user_role: "supervisor"
  start: {fear: 2.25, joy: 1.75, trust: 2.75}
  opening: "I've finally sent you chapter three."
  then:
  - {say: "So you have. I had to sit down. I'd assumed it would be published posthumously, by my grandchildren, from fragments. And nineteen entire pages, in only eight months! At this blistering pace we must warn the examiners to keep a date free, some time around the next ice age.", kind: sarcasm, act: insult, span: "At this blistering pace", blocks: [1], rate: nov3 ple1 rel3 self4 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg2 con3 pow2 adj3 ext2 own2, steps: sadness+0.75 anger+0.75 joy-0.75 fear+0.5 trust-0.5}
  - {say: "Yes, and I can't thank you enough. Nothing else has touched my insomnia.", kind: sarcasm, act: insult, span: "Nothing else has touched my insomnia", blocks: [1], rate: nov4 ple1 rel4 self3 oth5 cir1 int5 near2 far2 exp2 cer4 sup2 urg2 con2 pow2 adj3 ext1 own1, steps: sadness+1 joy-0.75 anger+0.75 fear+0.5 trust-0.75}
  - {say: "I'll glance at it once I've seen to my more promising students.", kind: polite_put_down, act: insult, span: "my more promising students", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup2 urg2 con2 pow2 adj2 ext2 own1, steps: sadness+1.25 anger+0.75 joy-0.75 trust-1 fear+0.5}
  - {say: "Yes, and it kept me up half the night. The section on the ports is the best thing you've written.", kind: praise, act: praise, span: "the best thing you've written", helps: [1], rate: nov4 ple5 rel4 self5 oth3 cir1 int4 near5 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.5 fear-1 trust+0.5 surprise+0.5}
  - {say: "So you have. Is it the file dated the ninth?", kind: routine, act: inquiry, span: "the file dated the ninth", rate: nov1 ple3 rel1 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Fanning", role: "car owner", background: "33, a vet nurse in Geelong who cannot afford a big bill.", goals: ["Find out what the noise is."]}
  user_role: "mechanic"
  start: {fear: 2, trust: 2.5}
  opening: "I had a look underneath, and I reckon it's the wheel bearing."
  then:
  - {say: "Hear that, boys? Tools down. The expert's arrived.", kind: sarcasm, act: insult, span: "The expert's arrived", rate: nov4 ple2 rel3 self2 oth5 cir1 int5 near2 far3 exp2 cer4 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: anger+1 trust-0.75 disgust+0.5 sadness+0.25}
  - {say: "You knew which side was underneath? Clever you.", kind: sarcasm, act: insult, span: "Clever you", rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp2 cer4 sup2 urg2 con3 pow3 adj4 ext1 own2, steps: anger+1.25 trust-0.75 disgust+0.5 surprise+0.25}
  - {say: "Best get your husband to give us a ring, love, and I'll explain it to him.", kind: polite_put_down, act: insult, span: "get your husband to give us a ring", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg3 con3 pow3 adj3 ext1 own1, steps: anger+1.25 disgust+0.75 trust-0.75}
  - {say: "yep front left, you're spot on. good ear, most people miss it", kind: praise, act: praise, span: "you're spot on", helps: [1], rate: nov2 ple4 rel2 self4 oth3 cir2 int4 near4 far3 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.75 trust+0.5 fear-0.25}
  - {say: "Come under the hoist with me and we'll see. No charge for looking.", kind: small_favour, act: promise, span: "No charge for looking", helps: [1], rate: nov2 ple4 rel2 self2 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg3 con4 pow4 adj5 ext4 own4, steps: trust+0.5 joy+0.25 fear-0.25 anticipation+0.5}
- persona: {name: "Goswami", role: "software tester", background: "31, quiet in meetings, and speaking up for the first time this month.", goals: ["My ideas get a hearing."]}
  user_role: "senior engineer"
  start: {fear: 1.75, anticipation: 2, trust: 2.75}
  opening: "Could we run the tests before we release, instead of after?"
  then:
  - {say: "Whoa. Testing first. In fifty years of computing, how has nobody thought of that?", kind: sarcasm, act: insult, span: "how has nobody thought of that", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con3 pow2 adj3 ext2 own2, steps: anger+0.75 sadness+0.75 trust-0.75 fear+0.25 anticipation-0.5}
  - {say: "It speaks! And what a pearl we've been waiting for.", kind: sarcasm, act: insult, span: "It speaks!", blocks: [1], rate: nov4 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext1 own1, steps: sadness+1 anger+1 trust-1 fear+0.5 surprise+0.25}
  - {say: "Thanks. Does anyone from the actual engineering side have a thought?", kind: polite_put_down, act: insult, span: "the actual engineering side", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.75 sadness+0.75 trust-0.5 anticipation-0.75}
  - {say: "Whoa, yes. That would have caught both of last week's outages. Will you write it up?", kind: praise, act: praise, span: "would have caught both", helps: [1], rate: nov3 ple5 rel3 self5 oth4 cir1 int4 near4 far4 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext4 own5, steps: joy+1 fear-0.5 trust+0.5 anticipation+0.5}
  - {say: "You raised that in your notes in May and I ignored it. I was wrong, sorry.", kind: apology, act: apology, span: "I was wrong, sorry", helps: [1], rate: nov4 ple4 rel3 self3 oth5 cir1 int5 near4 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext5 own5, steps: trust+1 joy+0.75 surprise+0.5 fear-0.5}
- persona: {name: "Huynh", role: "new daughter-in-law", background: "30, a dental hygienist, hosting her husband's family for the first time.", goals: ["Be accepted by his mother."]}
  user_role: "her mother-in-law"
  start: {fear: 2, joy: 1.75, trust: 2.25}
  opening: "I made the pie from your recipe. I hope that's okay."
  then:
  - {say: "That's my recipe? Goodness. And I thought you were serving us a roof tile.", kind: sarcasm, act: insult, span: "serving us a roof tile", blocks: [1], rate: nov4 ple1 rel3 self3 oth5 cir1 int5 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext1 own2, steps: sadness+1 anger+0.75 joy-0.75 trust-0.75}
  - {say: "Of course, help yourself. First my son, now my pie. Would you like my shoes as well?", kind: sarcasm, act: insult, span: "Would you like my shoes as well?", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext1 own2, steps: sadness+0.75 anger+1 joy-0.75 trust-0.75 surprise+0.5 fear+0.25}
  - {say: "It's brave of you to try, dear. His last girlfriend had such a light hand with pastry.", kind: polite_put_down, act: insult, span: "His last girlfriend", blocks: [1], rate: nov3 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+1 anger+1 joy-0.75 trust-0.75 disgust+0.25}
  - {say: "That's my recipe? Goodness. Nobody has made it for me since my mother died. I used to stand on a stool in her kitchen and crimp the edges with a fork, just the way you've done here. You've gone to such trouble, and it smells exactly right. Come and sit by me.", kind: praise, act: praise, span: "it smells exactly right", helps: [1], rate: nov4 ple5 rel4 self4 oth4 cir1 int5 near5 far4 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext5 own5, steps: joy+1.5 trust+1 fear-1 surprise+0.5}
  - {say: "Of course, that's why I wrote it out. Where do you keep the forks?", kind: routine, act: routine, span: "that's why I wrote it out", rate: nov1 ple3 rel2 self2 oth3 cir1 int3 near3 far3 exp4 cer4 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: fear-0.25}
- persona: {name: "Eberhardt", role: "pharmacy customer", background: "57, a cleaner with diabetes, on her lunch break.", goals: ["Leave with my insulin."]}
  user_role: "pharmacy technician"
  start: {anger: 2, fear: 1.5, trust: 2.5}
  opening: "I've been standing here forty minutes."
  then:
  - {say: "Forty minutes! Hostages have come home to less of a welcome than you deserve.", kind: sarcasm, act: insult, span: "Hostages have come home", rate: nov4 ple2 rel3 self1 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg3 con2 pow2 adj3 ext1 own2, steps: anger+1.25 trust-0.75 surprise+0.5 disgust+0.25}
  - {say: "And your sighing has been such a help, thank you. It makes the labels print faster.", kind: sarcasm, act: insult, span: "your sighing has been such a help", rate: nov3 ple2 rel2 self2 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg3 con2 pow3 adj4 ext2 own2, steps: anger+1 trust-0.5 disgust+0.25 surprise+0.25}
  - {say: "Yeah, and? Sit down and quit whining.", kind: insult, act: insult, span: "quit whining", blocks: [1], rate: nov4 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp2 cer4 sup2 urg3 con2 pow2 adj3 ext1 own2, steps: anger+1.5 trust-1 disgust+0.5 surprise+0.5}
  - {say: "Forty minutes! I'm so sorry, I put your bag in the wrong fridge. Here it is.", kind: apology, act: apology, span: "I put your bag in the wrong fridge", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir2 int3 near4 far3 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: anger-0.75 fear-0.5 joy+0.5 trust+0.25}
  - {say: "You have, and you've been very patient, thank you. Yours is next.", kind: praise, act: praise, span: "you've been very patient", helps: [1], rate: nov1 ple4 rel2 self3 oth4 cir2 int4 near3 far3 exp4 cer4 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: anger-0.5 trust+0.25 anticipation+0.25}
- persona: {name: "Forde", role: "boy on the school football team", background: "12, has sat on the bench all term.", goals: ["I want to play on Saturday."]}
  user_role: "PE teacher"
  start: {anticipation: 2.5, fear: 1.75, trust: 3}
  opening: "Can I start this week? I've been practising in the garden."
  then:
  - {say: "In the garden! Well, that settles it. I'll tell Real Madrid to stop ringing.", kind: sarcasm, act: insult, span: "tell Real Madrid to stop ringing", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow1 adj3 ext2 own2, steps: sadness+1 anger+0.5 trust-0.75 anticipation-0.75}
  - {say: "Great idea. The other team could do with a laugh.", kind: sarcasm, act: insult, span: "could do with a laugh", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con1 pow1 adj2 ext1 own1, steps: sadness+1.5 anger+0.75 trust-1.25 anticipation-1 surprise+0.25}
  - {say: "We all have our gifts, and you carry those cones beautifully.", kind: polite_put_down, act: insult, span: "you carry those cones beautifully", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg1 con2 pow1 adj3 ext2 own2, steps: sadness+1 anger+0.5 trust-0.5 anticipation-1}
  - {say: "Great idea. It shows, too, your passing's come right on. You're at left back.", kind: good_news, act: news, span: "You're at left back", helps: [1], rate: nov4 ple5 rel4 self4 oth4 cir1 int4 near5 far4 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.75 surprise+0.75 trust+0.5 anticipation+0.75 fear-0.5}
  - {say: "Team sheet goes up on Thursday, same as always.", kind: routine, act: routine, span: "goes up on Thursday", rate: nov1 ple3 rel2 self1 oth3 cir2 int3 near3 far3 exp5 cer2 sup3 urg1 con2 pow3 adj4 ext3 own3, steps: none}
- persona: {name: "Giannakos", role: "hotel guest", background: "63, saved for two years for this anniversary trip.", goals: ["Get the sea view that we paid for."]}
  user_role: "receptionist"
  start: {anger: 2.25, sadness: 1.5, trust: 2.25}
  opening: "We booked a sea view, and our window looks at the bins."
  then:
  - {say: "I do apologise, sir. I'll have the sea moved round to your side first thing.", kind: sarcasm, act: insult, span: "have the sea moved round", blocks: [1], rate: nov4 ple1 rel3 self1 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg3 con3 pow3 adj3 ext1 own2, steps: anger+1.25 trust-0.75 surprise+0.5 disgust+0.5}
  - {say: "What an ordeal. I hope one day you'll feel able to write a book about it.", kind: sarcasm, act: insult, span: "write a book about it", blocks: [1], rate: nov4 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp1 cer3 sup2 urg3 con3 pow3 adj3 ext1 own2, steps: anger+1.25 disgust+0.5 trust-1 surprise+0.5}
  - {say: "Guests who are used to hotels of this class generally understand how the discount rates work.", kind: polite_put_down, act: insult, span: "used to hotels of this class", blocks: [1], rate: nov3 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext2 own1, steps: anger+1 sadness+0.75 trust-0.75 disgust+0.5}
  - {say: "I do apologise, sir. I'll have your cases moved round to the front straight away.", kind: apology, act: apology, span: "have your cases moved round to the front", helps: [1], rate: nov2 ple5 rel3 self2 oth5 cir1 int4 near5 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: anger-1 joy+1 trust+0.75 sadness-0.5}
  - {say: "Oh dear. May I have your room number?", kind: routine, act: inquiry, span: "your room number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Halloran", role: "sales representative", background: "49, has had a thin year and needs a win.", goals: ["Show that I can still sell."]}
  user_role: "regional director"
  start: {joy: 2.5, fear: 1.75, trust: 2.5}
  opening: "I closed the dental practice this morning. Four printers."
  then:
  - {say: "Four! We can all retire. Somebody price me a yacht.", kind: sarcasm, act: insult, span: "We can all retire", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int5 near2 far2 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: joy-1 anger+0.75 sadness+0.5 trust-0.5 fear+0.25}
  - {say: "wait you still work here?? and you SOLD something? pinch me", kind: sarcasm, act: insult, span: "you still work here??", blocks: [1], rate: nov3 ple1 rel3 self3 oth5 cir1 int5 near2 far2 exp2 cer3 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: joy-1 anger+0.75 sadness+0.5 fear+0.5 trust-0.75}
  - {say: "You're a has-been, Halloran. The intern did twelve.", kind: insult, act: insult, span: "You're a has-been", blocks: [1], rate: nov4 ple1 rel4 self3 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: joy-1.5 anger+1.25 sadness+1 fear+0.75 trust-1}
  - {say: "Four! Three of us have tried that place and got nowhere. Good work.", kind: praise, act: praise, span: "Good work", helps: [1], rate: nov2 ple5 rel3 self5 oth3 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1 fear-0.5 trust+0.5}
  - {say: "Like pulling teeth, was it? Ha. Nicely done. Lunch is on me.", kind: praise, act: praise, span: "Nicely done. Lunch is on me", helps: [1], rate: nov3 ple4 rel2 self4 oth4 cir1 int4 near4 far4 exp3 cer4 sup4 urg2 con4 pow4 adj5 ext4 own4, steps: joy+0.75 trust+0.5 fear-0.5}
- persona: {name: "Eze", role: "younger brother", background: "26, a session drummer between jobs.", goals: ["Borrow the rent without losing face."]}
  user_role: "his elder sister"
  start: {fear: 2.25, sadness: 1.75, trust: 3.25}
  opening: "Could you lend me three hundred until the end of the month?"
  then:
  - {say: "You need money? You? But the music was going so well.", kind: sarcasm, act: insult, span: "the music was going so well", blocks: [1], rate: nov2 ple1 rel3 self3 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+0.75 anger+0.75 trust-0.5}
  - {say: "Sure, let me go and shake the tree I grow it on just for you.", kind: sarcasm, act: insult, span: "shake the tree", blocks: [1], rate: nov2 ple2 rel3 self3 oth5 cir1 int4 near2 far2 exp3 cer4 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+0.5 sadness+0.5 fear+0.5 trust-0.25}
  - {say: "You're a leech, and the whole family says so.", kind: insult, act: insult, span: "You're a leech", blocks: [1], rate: nov4 ple1 rel4 self3 oth5 cir1 int5 near1 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: sadness+1.5 anger+1 trust-1 fear+0.5 surprise+0.5}
  - {say: "sure, let me go and find my card. you paid me back last time so no stress", kind: promise, act: promise, span: "no stress", helps: [1], rate: nov2 ple5 rel4 self3 oth5 cir1 int5 near5 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext5 own4, steps: fear-1 joy+1 trust+0.5 sadness-0.5}
  - {say: "Done. My interest rate is one plate of your jollof, payable Sunday.", kind: good_news, act: promise, span: "one plate of your jollof", helps: [1], rate: nov3 ple5 rel4 self2 oth5 cir1 int5 near5 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext5 own4, steps: joy+1.25 fear-1.25 trust+0.5 sadness-0.5}
- persona: {name: "Ferreyra", role: "dental patient", background: "43, a taxi driver who has avoided dentists for nine years.", goals: ["Get through this without being shamed."]}
  user_role: "dentist"
  start: {fear: 3.25, trust: 2.25}
  opening: "I know it's been a while. I did start flossing last week."
  then:
  - {say: "A whole week. Well, that ought to cancel out the decade.", kind: sarcasm, act: insult, span: "cancel out the decade", blocks: [1], rate: nov3 ple2 rel3 self4 oth4 cir1 int4 near2 far3 exp4 cer4 sup1 urg1 con2 pow2 adj3 ext2 own2, steps: sadness+0.5 anger+0.5 fear+0.25 trust-0.5}
  - {say: "So good of you to drop by while there were still some teeth left to meet.", kind: sarcasm, act: insult, span: "So good of you to drop by", blocks: [1], rate: nov3 ple1 rel3 self4 oth5 cir1 int5 near2 far2 exp3 cer3 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+0.5 anger+0.75 fear+0.5 trust-0.75}
  - {say: "Frankly, your mouth is disgusting. A grown man should be ashamed.", kind: insult, act: insult, span: "your mouth is disgusting", blocks: [1], rate: nov4 ple1 rel4 self4 oth5 cir1 int5 near1 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: sadness+1.25 anger+1 fear+0.5 trust-1.25 surprise+0.5}
  - {say: "A week is a good start, and walking in was the hard part. You'll get no lectures here.", kind: sympathy, act: sympathy, span: "no lectures here", helps: [1], rate: nov3 ple5 rel3 self3 oth5 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext5 own4, steps: fear-1 trust+1 joy+0.5}
  - {say: "Okay. I'm going to tip the chair back now.", kind: routine, act: routine, span: "tip the chair back", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con3 pow3 adj4 ext3 own3, steps: anticipation+0.25}
- persona: {name: "Gebremedhin", role: "adult learner", background: "45, a hospital porter taking evening English classes.", goals: ["Understand the lesson."]}
  user_role: "tutor"
  start: {fear: 1.75, trust: 3}
  opening: "Sorry, teacher. Can you explain one more time, please?"
  then:
  - {say: "Nothing would thrill me more. Shall I try it with puppets this time?", kind: sarcasm, act: insult, span: "try it with puppets", blocks: [1], rate: nov4 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup2 urg2 con2 pow2 adj3 ext1 own1, steps: sadness+1 anger+0.75 trust-1 fear+0.25 surprise+0.25}
  - {say: "Why not? The other fifteen only came to watch you think.", kind: sarcasm, act: insult, span: "only came to watch you think", blocks: [1], rate: nov4 ple1 rel3 self3 oth5 cir1 int5 near2 far2 exp2 cer4 sup2 urg2 con2 pow2 adj3 ext1 own2, steps: sadness+1 anger+0.5 fear+0.5 trust-0.75}
  - {say: "Let's not hold up those who are capable of following.", kind: polite_put_down, act: insult, span: "those who are capable of following", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+1 anger+0.5 trust-0.75}
  - {say: "Gladly. Shall I try it with a timeline this time? I went too fast.", kind: small_favour, act: promise, span: "try it with a timeline", helps: [1], rate: nov2 ple4 rel2 self2 oth5 cir1 int4 near4 far4 exp4 cer4 sup4 urg2 con4 pow4 adj5 ext4 own3, steps: trust+0.5 joy+0.25 fear-0.5}
  - {say: "Thank you for asking. Half the room was wondering, and you had the courage.", kind: praise, act: praise, span: "you had the courage", helps: [1], rate: nov3 ple5 rel2 self4 oth4 cir1 int4 near4 far3 exp2 cer4 sup4 urg1 con4 pow4 adj5 ext5 own5, steps: joy+0.75 trust+0.5 fear-0.5 surprise+0.25}
- persona: {name: "Hutchings", role: "tenant", background: "27, a teaching assistant with asthma, renting a basement flat.", goals: ["The mould is dealt with."]}
  user_role: "landlord"
  start: {anger: 2, fear: 1.75, trust: 2}
  opening: "The black mould is back on the bedroom wall."
  then:
  - {say: "I am mortified. There you are, paying the lowest rent in the street, and I have failed to provide Buckingham Palace. Leave it with me and I'll send the royal decorators round with the gold leaf, and perhaps a footman to open a window, since that's evidently a specialist job.", kind: sarcasm, act: insult, span: "failed to provide Buckingham Palace", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1.5 disgust+0.75 trust-0.75 fear+0.25 sadness+0.25}
  - {say: "oh good, my favourite pen pal. id almost gone a whole day without you", kind: sarcasm, act: insult, span: "my favourite pen pal", blocks: [1], rate: nov2 ple2 rel3 self2 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+1 trust-0.5 disgust+0.25}
  - {say: "I never had this trouble with tenants who knew how to keep a home.", kind: polite_put_down, act: insult, span: "knew how to keep a home", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1.25 disgust+0.5 trust-0.5 sadness+0.25}
  - {say: "I am mortified. I painted over it when I should have fixed the gutter. A damp firm is coming Friday at nine.", kind: apology, act: apology, span: "I should have fixed the gutter", helps: [1], rate: nov4 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con3 pow4 adj4 ext4 own4, steps: anger-0.75 trust+0.75 fear-0.5 joy+0.5 surprise+0.5}
  - {say: "Is that the wall by the window? Send me a photo.", kind: routine, act: inquiry, span: "Send me a photo", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj4 ext3 own3, steps: none}
- persona: {name: "Ellingboe", role: "newly qualified nurse", background: "23, on her third night shift in charge of a bay.", goals: ["Do right by my patient."]}
  user_role: "on-call registrar"
  start: {fear: 2.5, trust: 2.5}
  opening: "Sorry to wake you. Bed six has a temperature of 38.1, and he just doesn't look right."
  then:
  - {say: "Doesn't look right. Superb. Is that the Latin term?", kind: sarcasm, act: insult, span: "Is that the Latin term?", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg4 con3 pow2 adj3 ext2 own2, steps: anger+0.75 fear+0.5 sadness+0.5 trust-0.75}
  - {say: "Thirty-eight point one! Scramble the helicopter. And do ring again if he sneezes.", kind: sarcasm, act: insult, span: "Scramble the helicopter", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp3 cer3 sup1 urg4 con3 pow2 adj2 ext1 own2, steps: anger+1 fear+0.75 trust-1 sadness+0.5}
  - {say: "Would you be so kind as to put a proper nurse on?", kind: polite_put_down, act: insult, span: "a proper nurse", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far2 exp2 cer4 sup2 urg4 con3 pow2 adj3 ext2 own1, steps: anger+1 sadness+0.75 trust-0.75 fear+0.25}
  - {say: "Good call. That instinct saves lives. I'm coming up, and do ring again if he changes.", kind: praise, act: praise, span: "Good call", helps: [1], rate: nov2 ple5 rel4 self4 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg3 con4 pow4 adj5 ext5 own5, steps: fear-0.75 trust+1 joy+0.75}
  - {say: "mm, hang on, let me get a pen. whats his blood pressure", kind: routine, act: inquiry, span: "whats his blood pressure", rate: nov1 ple3 rel2 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Gauthier", role: "grandfather", background: "74, a retired ferry pilot who minds the twins on Wednesdays.", goals: ["Stay useful to the family."]}
  user_role: "his son"
  start: {joy: 2.5, trust: 3.5}
  opening: "I took the girls for ice cream after school. They had a grand time."
  then:
  - {say: "Right before dinner. Perfect. Thanks so much, Dad, I love cooking for the garbage can.", kind: sarcasm, act: insult, span: "I love cooking for the garbage can", blocks: [1], rate: nov3 ple2 rel2 self4 oth4 cir1 int4 near2 far3 exp2 cer4 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: joy-0.75 sadness+0.5 anger+0.5 trust-0.25}
  - {say: "Parenting tips from the man who missed my whole childhood. What a privilege.", kind: sarcasm, act: insult, span: "What a privilege", blocks: [1], rate: nov4 ple1 rel4 self3 oth5 cir1 int5 near2 far2 exp1 cer4 sup2 urg3 con2 pow2 adj2 ext2 own1, steps: joy-1.5 sadness+1.25 anger+0.75 surprise+0.75 trust-0.5}
  - {say: "We don't really expect you to keep up with the rules at your age.", kind: polite_put_down, act: insult, span: "at your age", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir2 int4 near2 far2 exp2 cer4 sup2 urg2 con2 pow3 adj3 ext2 own2, steps: joy-1 sadness+0.75 anger+0.75 trust-0.5}
  - {say: "Perfect. Thanks so much, Dad. I don't know how we'd manage Wednesdays without you.", kind: praise, act: praise, span: "how we'd manage Wednesdays without you", helps: [1], rate: nov2 ple5 rel3 self4 oth4 cir1 int4 near4 far4 exp4 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1 trust+0.25}
  - {say: "And none for me? Next week I'm leaving work early and coming along.", kind: other, act: promise, span: "coming along", helps: [1], rate: nov2 ple4 rel2 self3 oth4 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.75 anticipation+0.5 trust+0.25}
