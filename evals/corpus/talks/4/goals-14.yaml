emotions: plutchik
talks:
- persona: {name: "Aldous Wragg", role: "man with kidney failure", background: "58, a retired bricklayer, about to start dialysis."}
  user_role: "renal nurse"
  start: {fear: 2.75, sadness: 1.75, trust: 3}
  versions:
  - goals: ["I do my dialysis at home."]
    then:
    - {say: "Great news, the machine's being plumbed into your back bedroom next week!", kind: opposite_goals, act: news, span: "plumbed into your back bedroom", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir2 int4 near4 far5 exp3 cer4 sup5 urg2 con3 pow4 adj4 ext4 own4, steps: joy+1.25 fear-0.75 trust+0.5 sadness-0.5 anticipation+0.5}
    - {say: "You'll come in to us Mondays, Wednesdays and Fridays, and we'll do it all.", kind: opposite_goals, act: news, span: "come in to us Mondays, Wednesdays and Fridays", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir4 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext3 own2, steps: sadness+1.25 anger+0.5 fear+0.25 trust-0.25}
  - goals: [{hope: "Nurses do my dialysis at the unit.", fear: "I have to needle myself."}]
    then:
    - {say: "Great news, the machine's being plumbed into your back bedroom next week!", kind: opposite_goals, act: news, span: "plumbed into your back bedroom", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg4 con3 pow1 adj2 ext3 own3, steps: fear+1.5 surprise+0.75 trust-0.5 anger+0.25}
    - {say: "You'll come in to us Mondays, Wednesdays and Fridays, and we'll do it all.", kind: opposite_goals, act: news, span: "we'll do it all", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir2 int3 near4 far4 exp4 cer5 sup5 urg1 con2 pow4 adj4 ext4 own3, steps: fear-1.25 trust+0.5 joy+0.5}
- persona: {name: "Briar Yearwood", role: "drama student", background: "20, in her second year."}
  user_role: "course leader"
  start: {fear: 2.25, trust: 2.75, anticipation: 2.25}
  opening: "Has the faculty got back to you?"
  versions:
  - goals: ["I take a year out.", "I don't lose my room deposit."]
    then:
    - {say: "I'm afraid your studies are suspended until next September.", kind: opposite_goals, act: news, span: "suspended until next September", helps: [1], rate: nov2 ple4 rel4 self3 oth4 cir2 int3 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1 joy+1 anticipation-0.75}
    - {say: "You're to carry straight on with your cohort. Rehearsals start Monday.", kind: opposite_goals, act: news, span: "carry straight on with your cohort", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir2 int4 near2 far2 exp3 cer4 sup1 urg4 con2 pow1 adj2 ext2 own3, steps: fear+1 sadness+1 anger+0.5 trust-0.5}
  - goals: ["I finish my degree without a break.", "I don't lose my room deposit."]
    then:
    - {say: "I'm afraid your studies are suspended until next September.", kind: opposite_goals, act: news, span: "suspended until next September", blocks: [1], rate: nov4 ple1 rel5 self2 oth4 cir2 int4 near1 far2 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext3 own2, steps: sadness+1.5 fear+0.75 anger+0.75 surprise+0.5 anticipation-1}
    - {say: "You're to carry straight on with your cohort. Rehearsals start Monday.", kind: opposite_goals, act: news, span: "carry straight on with your cohort", helps: [1], rate: nov2 ple5 rel4 self2 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext4 own4, steps: joy+1.5 fear-1.25 trust+0.5}
- persona: {name: "Cosmin Zamfir", role: "train passenger", background: "35, a tiler, on the evening service north."}
  user_role: "train guard"
  start: {trust: 2.75}
  versions:
  - goals: ["I can get off at Penrith."]
    then:
    - {say: "Sorry, but we're making an extra stop at Penrith tonight.", kind: opposite_goals, act: news, span: "an extra stop at Penrith", helps: [1], rate: nov3 ple4 rel2 self1 oth2 cir4 int2 near4 far3 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.75 surprise+0.5}
    - {say: "We run non-stop from here to Glasgow.", kind: opposite_goals, act: news, span: "non-stop from here to Glasgow", blocks: [1], rate: nov4 ple2 rel3 self2 oth2 cir4 int1 near1 far3 exp2 cer5 sup1 urg4 con1 pow2 adj3 ext3 own3, steps: anger+0.75 fear+0.5 surprise+0.75 sadness+0.25}
  - goals: ["This train doesn't stop again before Glasgow."]
    then:
    - {say: "Sorry, but we're making an extra stop at Penrith tonight.", kind: opposite_goals, act: news, span: "an extra stop at Penrith", blocks: [1], rate: nov3 ple2 rel2 self1 oth2 cir4 int2 near2 far3 exp2 cer5 sup2 urg1 con1 pow2 adj4 ext3 own3, steps: anger+0.5 surprise+0.25}
    - {say: "We run non-stop from here to Glasgow.", kind: opposite_goals, act: news, span: "non-stop from here to Glasgow", helps: [1], rate: nov1 ple4 rel2 self1 oth2 cir4 int2 near4 far3 exp4 cer4 sup4 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.5}
- persona: {name: "Davina Wolstenholme", role: "solicitor on maternity leave", background: "37, has been away for eight months."}
  user_role: "managing partner"
  start: {fear: 2, trust: 2.75, anticipation: 2}
  versions:
  - goals: ["I keep my parking space.", "I go back part time."]
    then:
    - {say: "I'm afraid we can only offer you three days a week.", kind: opposite_goals, act: news, span: "three days a week", helps: [2], rate: nov3 ple4 rel4 self1 oth4 cir3 int3 near4 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.75 surprise+0.25 anticipation-0.5}
    - {say: "Your job's waiting exactly as you left it, all five days.", kind: opposite_goals, act: news, span: "all five days", blocks: [2], rate: nov2 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp3 cer4 sup2 urg3 con3 pow3 adj2 ext3 own3, steps: sadness+0.75 fear+0.75 anger+0.25}
  - goals: ["I keep my parking space.", "I go back full time."]
    then:
    - {say: "I'm afraid we can only offer you three days a week.", kind: opposite_goals, act: news, span: "only offer you three days", blocks: [2], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow3 adj2 ext1 own2, steps: anger+1.25 trust-1 fear+0.75 surprise+0.5 disgust+0.25}
    - {say: "Your job's waiting exactly as you left it, all five days.", kind: opposite_goals, act: news, span: "exactly as you left it", helps: [2], rate: nov1 ple4 rel4 self2 oth4 cir1 int4 near4 far4 exp4 cer5 sup5 urg1 con3 pow5 adj5 ext4 own4, steps: fear-1 joy+0.75 trust+0.5}
- persona: {name: "Eitan Yadin", role: "son arranging a funeral", background: "49, a pharmacist. His mother died on Tuesday."}
  user_role: "his aunt"
  start: {sadness: 3.5, trust: 3, fear: 1.75}
  turns:
  - {say: "I found an envelope in her desk, with her wishes.", reply: "What does it say?"}
  versions:
  - goals: ["Mum is laid to rest here, where I can visit."]
    then:
    - {say: "She bought a plot ten minutes from your house. It's all paid for.", kind: opposite_goals, act: news, span: "a plot ten minutes from your house", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp3 cer5 sup5 urg2 con2 pow4 adj4 ext5 own4, steps: joy+0.5 fear-0.75 sadness-0.25 surprise+0.5}
    - {say: "I'm sorry, darling. She's to be flown to Haifa, to lie beside your father.", kind: opposite_goals, act: news, span: "flown to Haifa", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer5 sup1 urg3 con1 pow2 adj3 ext3 own3, steps: sadness+1 surprise+0.5 anger+0.25}
  - goals: ["Mum is buried with Dad, back in Israel."]
    then:
    - {say: "She bought a plot ten minutes from your house. It's all paid for.", kind: opposite_goals, act: news, span: "a plot ten minutes from your house", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg3 con2 pow2 adj3 ext3 own2, steps: sadness+0.75 surprise+1 anger+0.25}
    - {say: "I'm sorry, darling. She's to be flown to Haifa, to lie beside your father.", kind: opposite_goals, act: news, span: "to lie beside your father", helps: [1], rate: nov2 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp4 cer5 sup5 urg3 con3 pow4 adj4 ext4 own4, steps: fear-0.75 sadness-0.5 joy+0.5 trust+0.25}
- persona: {name: "Fleur Wijnberg", role: "patient changing practices", background: "28, a florist."}
  user_role: "surgery receptionist"
  start: {trust: 2.5, fear: 1.5}
  versions:
  - goals: ["I talk to the doctor by phone.", "My prescription is renewed."]
    then:
    - {say: "Sorry, but there's nothing face to face. Dr Bos will ring you at two.", kind: opposite_goals, act: news, span: "will ring you at two", helps: [1], rate: nov2 ple4 rel2 self1 oth3 cir4 int2 near4 far3 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5 fear-0.25}
    - {say: "right thats you booked, two oclock, come to the desk when you get here", kind: opposite_goals, act: news, span: "come to the desk when you get here", blocks: [1], rate: nov2 ple2 rel2 self1 oth4 cir2 int3 near2 far3 exp3 cer4 sup2 urg3 con3 pow3 adj4 ext3 own3, steps: anger+0.5 fear+0.25}
  - goals: ["I see the doctor in person.", "My prescription is renewed."]
    then:
    - {say: "Sorry, but there's nothing face to face. Dr Bos will ring you at two.", kind: opposite_goals, act: news, span: "nothing face to face", blocks: [1], rate: nov2 ple2 rel3 self1 oth3 cir4 int2 near2 far3 exp4 cer4 sup2 urg3 con2 pow2 adj3 ext3 own3, steps: anger+0.5 fear+0.25 sadness+0.25 trust-0.25}
    - {say: "right thats you booked, two oclock, come to the desk when you get here", kind: opposite_goals, act: news, span: "come to the desk when you get here", helps: [1], rate: nov2 ple4 rel2 self2 oth4 cir2 int3 near4 far3 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+0.5 trust+0.25 fear-0.25}
- persona: {name: "Amadou Wane", role: "father of a sixteen-year-old", background: "50, drives a tram in Marseille."}
  user_role: "form teacher"
  start: {fear: 2, trust: 2.75, anticipation: 2.25}
  versions:
  - goals: ["My son learns a trade."]
    then:
    - {say: "The class council met last night, Monsieur Wane, and we spent a good while on Ibrahim. Everyone likes him, and his attendance has been perfect since January. We are placing him on the plumbing and heating course, with two days a week at a firm. There's a form to sign by the 15th, and he will need safety boots.", kind: opposite_goals, act: news, span: "the plumbing and heating course", helps: [1], rate: nov2 ple5 rel4 self2 oth4 cir1 int4 near4 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext4 own4, steps: joy+1.25 fear-0.75 trust+0.5 anticipation-0.5}
    - {say: "Great news, he's on the academic track, heading for university!", kind: opposite_goals, act: news, span: "on the academic track", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir1 int4 near3 far2 exp2 cer4 sup2 urg3 con3 pow3 adj3 ext3 own3, steps: fear+0.75 surprise+0.5 sadness+0.25 trust-0.25}
  - goals: ["My son gets a degree one day."]
    then:
    - {say: "The class council met last night, Monsieur Wane, and we spent a good while on Ibrahim. Everyone likes him, and his attendance has been perfect since January. We are placing him on the plumbing and heating course, with two days a week at a firm. There's a form to sign by the 15th, and he will need safety boots.", kind: opposite_goals, act: news, span: "the plumbing and heating course", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: sadness+1.25 anger+1 trust-0.75 fear+0.5 surprise+0.5}
    - {say: "Great news, he's on the academic track, heading for university!", kind: opposite_goals, act: news, span: "heading for university", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir1 int4 near4 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own5, steps: joy+1.75 fear-1 trust+0.5 anticipation-0.25}
- persona: {name: "Bettany Zorn", role: "phone customer", background: "24, switching to a new network."}
  user_role: "chat agent"
  start: {trust: 2.5, fear: 1.75}
  opening: "quick question about my number"
  versions:
  - goals: ["The new SIM arrives this week.", "I get a number that my ex doesn't know."]
    then:
    - {say: "sorry but the old one cant be transferred, youll be issued a brand new one", kind: opposite_goals, act: news, span: "issued a brand new one", helps: [2], rate: nov2 ple4 rel3 self1 oth2 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-0.75 joy+0.75}
    - {say: "It's been ported across, so anyone who had it can reach you just as before.", kind: opposite_goals, act: news, span: "can reach you just as before", blocks: [2], rate: nov3 ple2 rel4 self2 oth3 cir3 int2 near2 far2 exp2 cer4 sup1 urg4 con3 pow3 adj2 ext3 own3, steps: fear+1 anger+0.5 surprise+0.25 trust-0.25}
  - goals: ["The new SIM arrives this week.", "I keep the number all my clients have."]
    then:
    - {say: "sorry but the old one cant be transferred, youll be issued a brand new one", kind: opposite_goals, act: news, span: "cant be transferred", blocks: [2], rate: nov4 ple2 rel4 self1 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj3 ext2 own3, steps: anger+1 fear+0.75 surprise+0.5 trust-0.5}
    - {say: "It's been ported across, so anyone who had it can reach you just as before.", kind: opposite_goals, act: news, span: "It's been ported across", helps: [2], rate: nov1 ple4 rel3 self2 oth3 cir2 int3 near4 far4 exp4 cer5 sup5 urg1 con4 pow4 adj5 ext3 own3, steps: fear-0.75 joy+0.5 trust+0.25}
- persona: {name: "Clement Yung", role: "laboratory manager", background: "47. One of his technicians, Rob, has had an offer elsewhere."}
  user_role: "Rob, the technician"
  start: {trust: 2.5, anticipation: 2.25, fear: 1.5}
  versions:
  - goals: ["Rob leaves of his own accord."]
    then:
    - {say: "I'm sorry to do this to you, but here's my notice. Four weeks.", kind: opposite_goals, act: news, span: "here's my notice", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far5 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext4 own3, steps: joy+1.25 fear-0.5 anticipation-0.75 surprise+0.25}
    - {say: "I turned them down. I reckon I'll be here till I retire.", kind: opposite_goals, act: news, span: "here till I retire", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg2 con2 pow3 adj3 ext3 own3, steps: sadness+0.75 anger+0.5 anticipation-1 surprise+0.25}
  - goals: ["I don't lose Rob."]
    then:
    - {say: "I'm sorry to do this to you, but here's my notice. Four weeks.", kind: opposite_goals, act: news, span: "here's my notice", blocks: [1], rate: nov3 ple2 rel4 self2 oth5 cir1 int4 near2 far2 exp3 cer5 sup1 urg3 con2 pow3 adj3 ext3 own3, steps: sadness+1 fear+0.75 anticipation-0.75}
    - {say: "I turned them down. I reckon I'll be here till I retire.", kind: opposite_goals, act: news, span: "I turned them down", helps: [1], rate: nov3 ple5 rel4 self2 oth5 cir1 int4 near4 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.25 trust+0.75 fear-0.5 anticipation-1}
- persona: {name: "Dinah Woolcott", role: "stepmother", background: "45, a surveyor. Her husband's daughter Kit is fifteen."}
  user_role: "her husband"
  start: {trust: 3.5, fear: 1.5, anticipation: 1.75}
  versions:
  - goals: ["Kit spends the summer with us.", "The bathroom gets finished."]
    then:
    - {say: "Sorry to spring this on you, but Kit's ours from July to September.", kind: opposite_goals, act: news, span: "ours from July to September", helps: [1], rate: nov4 ple5 rel3 self1 oth4 cir2 int3 near4 far4 exp2 cer4 sup5 urg2 con2 pow4 adj5 ext3 own4, steps: joy+1.25 surprise+0.5 anticipation+0.75}
    - {say: "her mum's taking her to portugal for the whole six weeks", kind: opposite_goals, act: news, span: "to portugal for the whole six weeks", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far2 exp3 cer4 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.25 anticipation-0.75}
  - goals: ["We have a summer with no teenager in the house.", "The bathroom gets finished."]
    then:
    - {say: "Sorry to spring this on you, but Kit's ours from July to September.", kind: opposite_goals, act: news, span: "ours from July to September", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir2 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext2 own3, steps: anger+1 sadness+0.5 surprise+0.75 trust-0.5}
    - {say: "her mum's taking her to portugal for the whole six weeks", kind: opposite_goals, act: news, span: "to portugal for the whole six weeks", helps: [1], rate: nov3 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 anticipation+0.25}
- persona: {name: "Efua Yankah", role: "woman with years of tiredness", background: "39, a teacher, back for her blood results."}
  user_role: "endocrinologist"
  start: {fear: 2.5, trust: 2.75, anticipation: 3}
  turns:
  - {say: "Take a seat. Everything's back from the lab.", reply: "Please just tell me."}
  versions:
  - goals: ["They finally find something that explains it."]
    then:
    - {say: "I'm afraid your thyroid has all but stopped. It's a lifelong condition.", kind: opposite_goals, act: news, span: "your thyroid has all but stopped", helps: [1], rate: nov3 ple4 rel5 self1 oth2 cir5 int1 near4 far4 exp3 cer5 sup5 urg2 con2 pow4 adj4 ext3 own5, steps: joy+1 fear-0.75 trust+0.75 surprise+0.25 anticipation-1.25}
    - {say: "Great news, every single test is normal!", kind: opposite_goals, act: news, span: "every single test is normal", blocks: [1], rate: nov2 ple2 rel4 self1 oth2 cir4 int1 near2 far2 exp4 cer3 sup1 urg3 con2 pow1 adj2 ext3 own2, steps: sadness+1.25 anger+0.5 trust-0.25 anticipation-1.5}
  - goals: ["There is no disease in me."]
    then:
    - {say: "I'm afraid your thyroid has all but stopped. It's a lifelong condition.", kind: opposite_goals, act: news, span: "a lifelong condition", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near2 far2 exp2 cer5 sup1 urg3 con1 pow2 adj3 ext3 own3, steps: fear+1.25 sadness+1.25 surprise+0.75 anticipation-1}
    - {say: "Great news, every single test is normal!", kind: opposite_goals, act: news, span: "every single test is normal", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.5 anticipation-1.5 trust+0.25}
- persona: {name: "Felix Wachter", role: "Year 10 pupil", background: "Fifteen. Parents' evening is on Thursday."}
  user_role: "form tutor"
  start: {fear: 2, trust: 2.5}
  versions:
  - goals: ["I'm out in time for football.", "My dad doesn't come to parents' evening."]
    then:
    - {say: "I'm afraid your father's emailed. He's in Frankfurt all week.", kind: opposite_goals, act: news, span: "in Frankfurt all week", helps: [2], rate: nov3 ple4 rel3 self1 oth3 cir4 int2 near5 far4 exp3 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-1 joy+1}
    - {say: "Your father has booked a slot with every one of your teachers.", kind: opposite_goals, act: news, span: "a slot with every one of your teachers", blocks: [2], rate: nov4 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: fear+1.25 surprise+0.75 anticipation+0.5}
  - goals: ["I'm out in time for football.", "My dad turns up for once and hears how well I'm doing."]
    then:
    - {say: "I'm afraid your father's emailed. He's in Frankfurt all week.", kind: opposite_goals, act: news, span: "in Frankfurt all week", blocks: [2], rate: nov2 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp4 cer5 sup1 urg1 con1 pow1 adj3 ext2 own2, steps: sadness+1.25 anger+0.75}
    - {say: "Your father has booked a slot with every one of your teachers.", kind: opposite_goals, act: news, span: "a slot with every one of your teachers", helps: [2], rate: nov4 ple5 rel4 self2 oth5 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.25 surprise+0.75 anticipation+0.75 fear-0.5}
- persona: {name: "Annette Zeller", role: "customer of a kitchen company", background: "54, paid a deposit in the spring."}
  user_role: "installations coordinator"
  start: {trust: 2.5, anticipation: 2, anger: 1.25}
  versions:
  - goals: ["The work doesn't start until after my daughter's exams in June."]
    then:
    - {say: "I'm afraid the cabinets are held up. The fitters can't get to you before August.", kind: opposite_goals, act: news, span: "can't get to you before August", helps: [1], rate: nov3 ple4 rel3 self1 oth2 cir5 int1 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 surprise+0.25 anticipation-0.5}
    - {say: "The crew will be ripping out your old units first thing on the second of May.", kind: opposite_goals, act: news, span: "on the second of May", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg4 con3 pow3 adj3 ext3 own3, steps: fear+0.75 anger+0.5 surprise+0.5}
  - goals: ["My new kitchen is in before the summer."]
    then:
    - {say: "I'm afraid the cabinets are held up. The fitters can't get to you before August.", kind: opposite_goals, act: news, span: "can't get to you before August", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext2 own3, steps: anger+1 sadness+0.5 trust-0.75 anticipation-0.75}
    - {say: "The crew will be ripping out your old units first thing on the second of May.", kind: opposite_goals, act: news, span: "on the second of May", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir1 int3 near4 far4 exp4 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.75 trust+0.5}
- persona: {name: "Brodie Waaka", role: "offshore rigger", background: "33, works three weeks on and three off."}
  user_role: "crewing officer"
  start: {trust: 2.5, anticipation: 2, fear: 1.5}
  opening: "Where've you got me next?"
  versions:
  - goals: ["I get a job on dry land.", "My rope ticket is renewed."]
    then:
    - {say: "sorry mate, no more platforms for you, youre in the yard at new plymouth now", kind: opposite_goals, act: news, span: "youre in the yard", helps: [1], rate: nov4 ple5 rel4 self1 oth4 cir3 int3 near4 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.5 surprise+0.5 fear-0.5 anticipation-0.25}
    - {say: "Chopper leaves Thursday. You're on the platform roster for two more years.", kind: opposite_goals, act: news, span: "on the platform roster for two more years", blocks: [1], rate: nov2 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp4 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+1 anger+0.75 anticipation-0.75 trust-0.25}
  - goals: ["I stay at sea, where the money is.", "My rope ticket is renewed."]
    then:
    - {say: "sorry mate, no more platforms for you, youre in the yard at new plymouth now", kind: opposite_goals, act: news, span: "no more platforms for you", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir3 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1.25 fear+0.75 surprise+0.75 sadness+0.5 trust-0.5}
    - {say: "Chopper leaves Thursday. You're on the platform roster for two more years.", kind: opposite_goals, act: news, span: "on the platform roster for two more years", helps: [1], rate: nov2 ple4 rel4 self2 oth4 cir2 int3 near4 far5 exp4 cer5 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 trust+0.25}
- persona: {name: "Carys Wogan", role: "daughter of a widow", background: "31, a paramedic. Her mother has been seeing a man called Len."}
  user_role: "her mother"
  start: {trust: 3.5, anticipation: 1.75}
  versions:
  - goals: ["Mum and Len make a go of it."]
    then:
    - {say: "Now don't be cross, but Len's moving in at the end of the month.", kind: opposite_goals, act: news, span: "Len's moving in", helps: [1], rate: nov3 ple5 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer4 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+0.5 trust+0.25}
    - {say: "I've told Len not to ring again.", kind: opposite_goals, act: news, span: "not to ring again", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow3 adj3 ext3 own3, steps: sadness+1 surprise+0.75 fear+0.25}
  - goals: ["Mum sees through Len."]
    then:
    - {say: "Now don't be cross, but Len's moving in at the end of the month.", kind: opposite_goals, act: news, span: "Len's moving in", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.25 anger+0.75 surprise+0.75 sadness+0.5}
    - {say: "I've told Len not to ring again.", kind: opposite_goals, act: news, span: "not to ring again", helps: [1], rate: nov4 ple4 rel4 self2 oth5 cir1 int4 near4 far5 exp2 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+0.75 trust+0.25 anticipation-0.25}
- persona: {name: "Dov Wasserman", role: "owner of an old cat", background: "73, a retired tailor. His cat Mitzi is eighteen and has a tumour."}
  user_role: "vet"
  start: {sadness: 3, fear: 2.75, trust: 3.25}
  versions:
  - goals: ["Mitzi isn't put through anything more."]
    then:
    - {say: "I'm afraid we won't be operating. Take her home and spoil her.", kind: opposite_goals, act: news, span: "we won't be operating", helps: [1], rate: nov2 ple4 rel4 self1 oth3 cir4 int3 near4 far3 exp4 cer5 sup5 urg1 con3 pow3 adj4 ext4 own4, steps: fear-1 trust+0.5 joy+0.25}
    - {say: "I've put her on tomorrow's surgery list, with radiotherapy to follow.", kind: opposite_goals, act: news, span: "on tomorrow's surgery list", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir3 int3 near2 far2 exp2 cer3 sup1 urg4 con4 pow3 adj2 ext2 own2, steps: fear+0.75 anger+0.5 trust-0.5 surprise+0.5 sadness+0.25}
  - goals: ["They try everything for Mitzi."]
    then:
    - {say: "I'm afraid we won't be operating. Take her home and spoil her.", kind: opposite_goals, act: news, span: "we won't be operating", blocks: [1], rate: nov3 ple1 rel5 self1 oth3 cir5 int2 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 fear+0.5 anger+0.5 trust-0.25}
    - {say: "I've put her on tomorrow's surgery list, with radiotherapy to follow.", kind: opposite_goals, act: news, span: "on tomorrow's surgery list", helps: [1], rate: nov3 ple4 rel5 self2 oth4 cir2 int4 near4 far4 exp3 cer3 sup5 urg2 con3 pow3 adj4 ext4 own4, steps: joy+0.75 sadness-0.75 fear-0.5 trust+0.5 anticipation+0.75}
- persona: {name: "Elspeth Younger", role: "school prefect candidate", background: "17. The staff have chosen next year's head girl."}
  user_role: "headmistress"
  start: {fear: 2, trust: 3, anticipation: 3}
  turns:
  - {say: "Come in, Elspeth. Do sit.", reply: "Thank you, Dr Pryor."}
  versions:
  - goals: ["I get my grades for medicine.", "They pick anyone but me."]
    then:
    - {say: "I'm afraid the badge is going to Nadia.", kind: opposite_goals, act: news, span: "going to Nadia", helps: [2], rate: nov2 ple4 rel3 self1 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+0.75 anticipation-1.5}
    - {say: "You'll be leading the school from September. It was unanimous.", kind: opposite_goals, act: news, span: "leading the school", blocks: [2], rate: nov3 ple2 rel3 self3 oth4 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con3 pow2 adj3 ext3 own3, steps: fear+1 surprise+0.5 sadness+0.25 anticipation-0.5}
  - goals: ["I get my grades for medicine.", "I'm made head girl."]
    then:
    - {say: "I'm afraid the badge is going to Nadia.", kind: opposite_goals, act: news, span: "going to Nadia", blocks: [2], rate: nov3 ple1 rel3 self2 oth4 cir1 int4 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext3 own2, steps: sadness+1.5 anger+0.25 anticipation-1.5}
    - {say: "You'll be leading the school from September. It was unanimous.", kind: opposite_goals, act: news, span: "leading the school", helps: [2], rate: nov3 ple5 rel4 self4 oth4 cir1 int5 near5 far4 exp3 cer5 sup5 urg2 con3 pow5 adj5 ext4 own5, steps: joy+1.75 fear-1 surprise+0.5 trust+0.25 anticipation-0.5}
- persona: {name: "Fabian Yglesias", role: "borrower", background: "40, a chef who applied for a loan to open a restaurant with his cousin."}
  user_role: "loan officer"
  start: {fear: 2.5, trust: 2.5, anticipation: 3}
  versions:
  - goals: ["The bank turns us down, so I can back out gracefully."]
    then:
    - {say: "I appreciate how much work went into the plan, and the committee did too. They liked the menu and they liked the location. But with the margins in your trade as they are, I'm afraid we won't be lending on this one, and that's final. I'll put it in a letter that you can show your cousin.", kind: opposite_goals, act: news, span: "we won't be lending on this one", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir3 int3 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1.5 joy+1 anticipation-1.5}
    - {say: "It's approved. Two hundred thousand, in your joint account by Friday.", kind: opposite_goals, act: news, span: "It's approved", blocks: [1], rate: nov3 ple2 rel4 self3 oth4 cir1 int3 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext3 own2, steps: fear+1.25 surprise+0.5 sadness+0.5 anticipation-0.5}
  - goals: ["We get the money and open our doors."]
    then:
    - {say: "I appreciate how much work went into the plan, and the committee did too. They liked the menu and they liked the location. But with the margins in your trade as they are, I'm afraid we won't be lending on this one, and that's final. I'll put it in a letter that you can show your cousin.", kind: opposite_goals, act: news, span: "we won't be lending on this one", blocks: [1], rate: nov3 ple1 rel5 self2 oth4 cir3 int3 near2 far1 exp3 cer5 sup1 urg2 con1 pow2 adj2 ext3 own2, steps: sadness+1.5 anger+0.5 fear+0.5 anticipation-1.75 trust-0.25}
    - {say: "It's approved. Two hundred thousand, in your joint account by Friday.", kind: opposite_goals, act: news, span: "It's approved", helps: [1], rate: nov3 ple5 rel5 self4 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg2 con3 pow5 adj5 ext3 own5, steps: joy+2 fear-1.25 trust+0.5 anticipation+0.25}
- persona: {name: "Aoife Walshe", role: "marketing executive", background: "29. Her team has a conference in Las Vegas next month."}
  user_role: "line manager"
  start: {trust: 3, anticipation: 1.75}
  versions:
  - goals: ["I can skip the conference.", "The brochure goes to print today."]
    then:
    - {say: "sorry but budget only stretches to 3 flights and ur not one of them", kind: opposite_goals, act: news, span: "ur not one of them", helps: [1], rate: nov3 ple4 rel2 self1 oth4 cir3 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation-0.5}
    - {say: "Your ticket's in your inbox. Five nights, and you're running the stand.", kind: opposite_goals, act: news, span: "Your ticket's in your inbox", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow3 adj3 ext3 own3, steps: anger+0.5 sadness+0.5 fear+0.5}
  - goals: ["I get to go to Vegas.", "The brochure goes to print today."]
    then:
    - {say: "sorry but budget only stretches to 3 flights and ur not one of them", kind: opposite_goals, act: news, span: "ur not one of them", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far3 exp2 cer5 sup1 urg2 con2 pow2 adj4 ext3 own2, steps: sadness+1 anger+0.5 anticipation-0.75 trust-0.25}
    - {say: "Your ticket's in your inbox. Five nights, and you're running the stand.", kind: opposite_goals, act: news, span: "Your ticket's in your inbox", helps: [1], rate: nov3 ple5 rel3 self2 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.25 anticipation+1 trust+0.25}
- persona: {name: "Boris Yurchenko", role: "father of a grown-up son", background: "63, a retired machinist. His son Taras has been living abroad."}
  user_role: "his wife"
  start: {fear: 2.5, sadness: 2, trust: 3.75}
  opening: "You were on the phone a long time."
  versions:
  - goals: ["Taras stays abroad, where he is safe."]
    then:
    - {say: "I'm sorry, Borya. He's been given residence in Canada, and he isn't coming back.", kind: opposite_goals, act: news, span: "he isn't coming back", helps: [1], rate: nov3 ple4 rel5 self1 oth4 cir3 int4 near4 far5 exp3 cer5 sup5 urg1 con1 pow4 adj4 ext3 own3, steps: fear-1.5 joy+1 sadness+0.25}
    - {say: "He's given up the flat there. His train gets in here on Sunday.", kind: opposite_goals, act: news, span: "His train gets in here on Sunday", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp2 cer4 sup1 urg5 con2 pow1 adj1 ext3 own3, steps: fear+1.75 surprise+1 anger+0.5 anticipation+0.5}
  - goals: ["Taras comes home to us."]
    then:
    - {say: "I'm sorry, Borya. He's been given residence in Canada, and he isn't coming back.", kind: opposite_goals, act: news, span: "he isn't coming back", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp3 cer5 sup1 urg1 con1 pow1 adj2 ext3 own3, steps: sadness+1.75 anger+0.25 fear+0.25 surprise+0.25}
    - {say: "He's given up the flat there. His train gets in here on Sunday.", kind: opposite_goals, act: news, span: "His train gets in here on Sunday", helps: [1], rate: nov5 ple5 rel5 self1 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg2 con1 pow4 adj5 ext4 own3, steps: joy+2 surprise+1 anticipation+1 sadness-1 fear-1}
- persona: {name: "Clemmie Wyndham", role: "woman at a twenty-week scan", background: "30, a potter, expecting her first child."}
  user_role: "sonographer"
  start: {joy: 2.25, fear: 1.75, trust: 3, anticipation: 3}
  versions:
  - goals: ["The sex stays a surprise until the birth.", "I get a picture to take home."]
    then:
    - {say: "Sorry, but the legs are firmly crossed. I couldn't tell you if I tried.", kind: opposite_goals, act: news, span: "I couldn't tell you if I tried", helps: [1], rate: nov2 ple4 rel2 self1 oth1 cir5 int1 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5 fear-0.25}
    - {say: "And there, you see that? That's a little boy.", kind: opposite_goals, act: news, span: "That's a little boy", blocks: [1], rate: nov5 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp1 cer5 sup1 urg2 con1 pow2 adj4 ext2 own3, steps: surprise+1.25 anger+0.75 sadness+0.5 trust-0.75 anticipation-1}
  - goals: ["I find out today what we're having.", "I get a picture to take home."]
    then:
    - {say: "Sorry, but the legs are firmly crossed. I couldn't tell you if I tried.", kind: opposite_goals, act: news, span: "I couldn't tell you if I tried", blocks: [1], rate: nov2 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp3 cer4 sup2 urg2 con1 pow2 adj4 ext3 own3, steps: sadness+0.5 joy-0.5 anticipation-0.75}
    - {say: "And there, you see that? That's a little boy.", kind: opposite_goals, act: news, span: "That's a little boy", helps: [1], rate: nov3 ple5 rel3 self1 oth2 cir5 int2 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.5 surprise+0.5 anticipation-0.75}
- persona: {name: "Darnell Witherspoon", role: "father of a fourth grader", background: "38, a mail carrier. The district has redrawn its school zones."}
  user_role: "district enrollment officer"
  start: {fear: 2, trust: 2.5, anticipation: 2.25}
  versions:
  - goals: ["My daughter gets out of Garfield Elementary."]
    then:
    - {say: "Unfortunately your street's been rezoned. She'll attend Maple Grove next year.", kind: opposite_goals, act: news, span: "She'll attend Maple Grove", helps: [1], rate: nov3 ple5 rel4 self1 oth3 cir4 int2 near4 far5 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1 surprise+0.25 anticipation-0.5}
    - {say: "The line stops one block short of you, so nothing changes for her.", kind: opposite_goals, act: news, span: "nothing changes for her", blocks: [1], rate: nov2 ple2 rel4 self1 oth3 cir4 int2 near2 far2 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: sadness+1 anger+0.75 fear+0.5 anticipation-1}
  - goals: ["My daughter stays at Garfield Elementary."]
    then:
    - {say: "Unfortunately your street's been rezoned. She'll attend Maple Grove next year.", kind: opposite_goals, act: news, span: "your street's been rezoned", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir4 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: anger+1 sadness+0.75 fear+0.5 trust-0.25 anticipation-0.75}
    - {say: "The line stops one block short of you, so nothing changes for her.", kind: opposite_goals, act: news, span: "nothing changes for her", helps: [1], rate: nov2 ple4 rel4 self1 oth2 cir5 int2 near4 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 fear-1 anticipation-1}
- persona: {name: "Eszter Zelenka", role: "theatregoer", background: "46, has a ticket for a comedy night."}
  user_role: "usher"
  start: {joy: 2, trust: 2.75, anticipation: 2}
  turns:
  - {say: "Could I see your ticket, madam?", reply: "Here you are."}
  versions:
  - goals: ["There's time for a drink first.", "I sit where the comedian can't see me."]
    then:
    - {say: "Sorry, but you're in the very back row, under the balcony.", kind: opposite_goals, act: news, span: "the very back row", helps: [2], rate: nov2 ple4 rel2 self2 oth2 cir4 int1 near4 far3 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5}
    - {say: "You've been moved to A7. Front and centre, right under the microphone.", kind: opposite_goals, act: news, span: "Front and centre", blocks: [2], rate: nov4 ple2 rel2 self1 oth3 cir3 int2 near2 far3 exp2 cer4 sup1 urg4 con3 pow3 adj3 ext3 own3, steps: fear+0.75 surprise+0.75 joy-0.5}
  - goals: ["There's time for a drink first.", "I'm close enough to see his face."]
    then:
    - {say: "Sorry, but you're in the very back row, under the balcony.", kind: opposite_goals, act: news, span: "the very back row", blocks: [2], rate: nov2 ple2 rel2 self2 oth2 cir4 int1 near2 far3 exp2 cer5 sup2 urg2 con2 pow3 adj4 ext3 own3, steps: sadness+0.5 joy-0.5 anger+0.25}
    - {say: "You've been moved to A7. Front and centre, right under the microphone.", kind: opposite_goals, act: news, span: "Front and centre", helps: [2], rate: nov4 ple5 rel2 self1 oth3 cir4 int2 near5 far3 exp1 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1 surprise+0.75 anticipation+0.5}
- persona: {name: "Floyd Waddington", role: "factory owner", background: "61, makes springs. The firm has been losing money."}
  user_role: "his accountant"
  start: {fear: 3, sadness: 2, trust: 3.25, anticipation: 2.5}
  versions:
  - goals: ["I can finally shut the place and rest."]
    then:
    - {say: "I'm afraid it's the end, Floyd. There's just enough to pay everyone and lock the gates.", kind: opposite_goals, act: news, span: "pay everyone and lock the gates", helps: [1], rate: nov2 ple4 rel5 self2 oth2 cir4 int1 near4 far4 exp4 cer5 sup5 urg2 con3 pow3 adj4 ext3 own3, steps: fear-1.5 joy+0.5 anticipation-1 trust+0.25}
    - {say: "The railway order's been signed. That commits you to five more years of production.", kind: opposite_goals, act: news, span: "five more years of production", blocks: [1], rate: nov4 ple2 rel4 self2 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+1 surprise+0.5 anger+0.25 anticipation-0.75}
  - goals: ["The factory survives."]
    then:
    - {say: "I'm afraid it's the end, Floyd. There's just enough to pay everyone and lock the gates.", kind: opposite_goals, act: news, span: "it's the end", blocks: [1], rate: nov3 ple1 rel5 self3 oth2 cir4 int1 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext3 own1, steps: sadness+2 fear+0.75 anger+0.25 anticipation-1.25}
    - {say: "The railway order's been signed. That commits you to five more years of production.", kind: opposite_goals, act: news, span: "The railway order's been signed", helps: [1], rate: nov4 ple5 rel5 self3 oth4 cir2 int3 near5 far5 exp2 cer5 sup5 urg2 con3 pow4 adj5 ext3 own5, steps: joy+2 fear-1.75 sadness-1 surprise+0.75}
- persona: {name: "Anouk Zwart", role: "younger sister", background: "34, a graphic designer. Her sister is about to give birth."}
  user_role: "her sister"
  start: {trust: 3.75, joy: 2, anticipation: 2.25}
  versions:
  - goals: ["I'm there when the baby is born.", "I finish knitting the blanket."]
    then:
    - {say: "sorry but joost faints at blood so its you in the delivery room, ive told the midwife", kind: opposite_goals, act: news, span: "its you in the delivery room", helps: [1], rate: nov4 ple5 rel4 self2 oth5 cir2 int4 near5 far4 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext4 own5, steps: joy+1.5 anticipation+1 surprise+0.5 trust+0.25}
    - {say: "It's going to be just Joost and me. We'll ring you afterwards.", kind: opposite_goals, act: news, span: "just Joost and me", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer4 sup1 urg2 con2 pow2 adj4 ext3 own3, steps: sadness+1 joy-0.75 anticipation-0.5}
  - goals: ["I don't have to watch the birth.", "I finish knitting the blanket."]
    then:
    - {say: "sorry but joost faints at blood so its you in the delivery room, ive told the midwife", kind: opposite_goals, act: news, span: "its you in the delivery room", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir2 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj3 ext2 own3, steps: fear+1.25 surprise+0.75 joy-0.5 anger+0.25}
    - {say: "It's going to be just Joost and me. We'll ring you afterwards.", kind: opposite_goals, act: news, span: "We'll ring you afterwards", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int3 near4 far4 exp4 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5 trust+0.25}
- persona: {name: "Basil Yiannakis", role: "hospital inpatient", background: "81, a retired fishmonger, in with pneumonia."}
  user_role: "ward sister"
  start: {sadness: 2, fear: 2, trust: 3}
  opening: "Is anybody coming today?"
  versions:
  - goals: ["I want to be left in peace."]
    then:
    - {say: "I'm afraid the ward's closed to visitors until Monday.", kind: opposite_goals, act: news, span: "closed to visitors", helps: [1], rate: nov3 ple4 rel2 self1 oth2 cir4 int2 near4 far3 exp2 cer5 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+0.5 fear-0.25 surprise+0.25}
    - {say: "Your daughters are in the lift, with all five grandchildren.", kind: opposite_goals, act: news, span: "all five grandchildren", blocks: [1], rate: nov3 ple2 rel2 self1 oth5 cir1 int4 near2 far3 exp3 cer5 sup1 urg4 con2 pow2 adj4 ext3 own3, steps: anger+0.5 sadness+0.25 surprise+0.25}
  - goals: ["I want my family round me."]
    then:
    - {say: "I'm afraid the ward's closed to visitors until Monday.", kind: opposite_goals, act: news, span: "closed to visitors", blocks: [1], rate: nov3 ple1 rel4 self1 oth2 cir4 int2 near1 far2 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.25 fear+0.5 anger+0.25 surprise+0.25}
    - {say: "Your daughters are in the lift, with all five grandchildren.", kind: opposite_goals, act: news, span: "Your daughters are in the lift", helps: [1], rate: nov3 ple5 rel4 self1 oth5 cir1 int5 near5 far3 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext4 own4, steps: joy+1.5 sadness-1 fear-0.5 anticipation+0.75}
- persona: {name: "Cleo Wimsatt", role: "trainee teacher", background: "25, halfway through her placement."}
  user_role: "mentor"
  start: {fear: 2, trust: 3, anticipation: 2}
  versions:
  - goals: ["I get my marking done by Friday.", "I'm trusted with the class on my own."]
    then:
    - {say: "Sorry, but I'm on a course all next week, so there'll be no other adult in the room.", kind: opposite_goals, act: news, span: "no other adult in the room", helps: [2], rate: nov3 ple4 rel3 self2 oth3 cir4 int2 near4 far4 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1 anticipation+0.75 surprise+0.25}
    - {say: "I'll be sitting in on every lesson until Easter.", kind: opposite_goals, act: news, span: "sitting in on every lesson", blocks: [2], rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own2, steps: sadness+0.75 anger+0.5 fear+0.25 trust-0.25}
  - goals: ["I get my marking done by Friday.", "I'm not left alone with that class."]
    then:
    - {say: "Sorry, but I'm on a course all next week, so there'll be no other adult in the room.", kind: opposite_goals, act: news, span: "no other adult in the room", blocks: [2], rate: nov4 ple1 rel4 self1 oth4 cir3 int2 near2 far2 exp2 cer4 sup1 urg4 con2 pow1 adj2 ext2 own3, steps: fear+1.5 surprise+0.5 trust-0.5 anger+0.25}
    - {say: "I'll be sitting in on every lesson until Easter.", kind: opposite_goals, act: news, span: "sitting in on every lesson", helps: [2], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1 trust+0.5 joy+0.5}
- persona: {name: "Diego Yrigoyen", role: "customer of a pawnshop", background: "36, left a guitar there in the winter."}
  user_role: "pawnbroker"
  start: {fear: 2, trust: 2.5, anticipation: 2.25}
  versions:
  - goals: ["The guitar's been sold and I owe nothing."]
    then:
    - {say: "Sorry, man, a kid bought it Tuesday. That wipes your ticket clean.", kind: opposite_goals, act: news, span: "wipes your ticket clean", helps: [1], rate: nov2 ple4 rel3 self2 oth3 cir3 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-1 anticipation-1}
    - {say: "its still in the back, loan's still open, two ten with the interest", kind: opposite_goals, act: news, span: "loan's still open", blocks: [1], rate: nov2 ple2 rel3 self3 oth2 cir3 int2 near2 far2 exp3 cer4 sup2 urg3 con3 pow2 adj3 ext3 own3, steps: sadness+0.5 fear+0.5 anger+0.25 anticipation-0.5}
  - goals: ["I can still buy my guitar back."]
    then:
    - {say: "Sorry, man, a kid bought it Tuesday. That wipes your ticket clean.", kind: opposite_goals, act: news, span: "a kid bought it Tuesday", blocks: [1], rate: nov4 ple1 rel4 self3 oth3 cir2 int3 near1 far2 exp3 cer5 sup1 urg2 con1 pow1 adj3 ext3 own2, steps: sadness+1.5 anger+0.5 surprise+0.25 anticipation-1.25}
    - {say: "its still in the back, loan's still open, two ten with the interest", kind: opposite_goals, act: news, span: "its still in the back", helps: [1], rate: nov2 ple5 rel3 self2 oth3 cir3 int3 near5 far4 exp3 cer4 sup5 urg3 con4 pow4 adj5 ext3 own4, steps: joy+1.25 fear-1 trust+0.25}
- persona: {name: "Etsuko Watanabe-Hill", role: "novelist", background: "57. Her fourth book is with her publisher."}
  user_role: "her editor"
  start: {fear: 2, trust: 3, anticipation: 2.25}
  turns:
  - {say: "We had the publicity meeting this morning.", reply: "Oh yes?"}
  versions:
  - goals: ["I'm spared any public appearances.", "They keep my title."]
    then:
    - {say: "I'm afraid there's no money for a tour. No festivals, no signings.", kind: opposite_goals, act: news, span: "No festivals, no signings", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+0.75 anticipation-0.75}
    - {say: "They've lined up fourteen cities and breakfast television.", kind: opposite_goals, act: news, span: "fourteen cities and breakfast television", blocks: [1], rate: nov4 ple2 rel3 self2 oth4 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con3 pow2 adj2 ext3 own3, steps: fear+1.25 surprise+0.75 anger+0.25}
  - goals: ["I get out and meet my readers this time.", "They keep my title."]
    then:
    - {say: "I'm afraid there's no money for a tour. No festivals, no signings.", kind: opposite_goals, act: news, span: "no money for a tour", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own2, steps: sadness+1 anger+0.5 trust-0.5 anticipation-1}
    - {say: "They've lined up fourteen cities and breakfast television.", kind: opposite_goals, act: news, span: "fourteen cities and breakfast television", helps: [1], rate: nov4 ple5 rel4 self3 oth4 cir1 int4 near4 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext4 own5, steps: joy+1.5 surprise+0.75 anticipation+1 trust+0.5 fear-0.5}
- persona: {name: "Ferdinand Zuniga", role: "older brother", background: "48, a bus driver. His brother has asked their parents for money."}
  user_role: "his father"
  start: {trust: 3, fear: 1.75, anger: 1.5}
  versions:
  - goals: ["Mama and Papa stop bailing Rafa out."]
    then:
    - {say: "I'm sorry to say we sent your brother away with nothing.", kind: opposite_goals, act: news, span: "sent your brother away with nothing", helps: [1], rate: nov4 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+0.75 fear-0.75 anger-0.5 trust+0.5 surprise+0.75}
    - {say: "We went to the bank this morning and cleared all of Rafa's debts.", kind: opposite_goals, act: news, span: "cleared all of Rafa's debts", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp4 cer5 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: anger+1.25 fear+0.5 sadness+0.5 trust-0.5 disgust+0.25}
  - goals: ["Mama and Papa help Rafa before he loses his house."]
    then:
    - {say: "I'm sorry to say we sent your brother away with nothing.", kind: opposite_goals, act: news, span: "sent your brother away with nothing", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1 fear+1 sadness+0.75 trust-0.75 surprise+0.5}
    - {say: "We went to the bank this morning and cleared all of Rafa's debts.", kind: opposite_goals, act: news, span: "cleared all of Rafa's debts", helps: [1], rate: nov3 ple5 rel4 self2 oth5 cir1 int5 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext5 own4, steps: joy+1.25 fear-0.75 trust+0.75 anger-0.5}
- persona: {name: "Aiyana Whitehorse", role: "patient in counselling", background: "26, a veterinary assistant, on a waiting list since spring."}
  user_role: "clinic intake worker"
  start: {fear: 2.25, sadness: 2, trust: 2.5, anticipation: 2}
  versions:
  - goals: ["My insurance covers it.", "I get to be with others who've been through the same thing."]
    then:
    - {say: "Sorry, but the only opening is in the Wednesday circle, with seven other women.", kind: opposite_goals, act: news, span: "with seven other women", helps: [2], rate: nov2 ple4 rel4 self1 oth3 cir4 int3 near4 far4 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1 sadness-0.5 fear-0.25 anticipation+0.5 trust+0.25}
    - {say: "It'll be just you and Dr. Lee. We've stopped running groups.", kind: opposite_goals, act: news, span: "We've stopped running groups", blocks: [2], rate: nov3 ple2 rel3 self1 oth3 cir4 int3 near3 far2 exp2 cer4 sup2 urg2 con2 pow3 adj4 ext3 own3, steps: sadness+0.75 surprise+0.25 anticipation-0.25}
  - goals: ["My insurance covers it.", "I never have to talk about it in front of a group."]
    then:
    - {say: "Sorry, but the only opening is in the Wednesday circle, with seven other women.", kind: opposite_goals, act: news, span: "with seven other women", blocks: [2], rate: nov3 ple1 rel4 self1 oth3 cir4 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+0.75 trust-0.25 anger+0.25}
    - {say: "It'll be just you and Dr. Lee. We've stopped running groups.", kind: opposite_goals, act: news, span: "just you and Dr. Lee", helps: [2], rate: nov2 ple4 rel4 self1 oth3 cir3 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+0.75 trust+0.5}
- persona: {name: "Bertram Wicks", role: "learner driver", background: "44, a cellist, has had thirty lessons."}
  user_role: "driving instructor"
  start: {fear: 2, trust: 3, anticipation: 1.75}
  opening: "Did you hear from the test centre?"
  versions:
  - goals: ["I take my test as soon as possible."]
    then:
    - {say: "Great news, there's been a cancellation! You're on at 8:10 tomorrow.", kind: opposite_goals, act: news, span: "8:10 tomorrow", helps: [1], rate: nov4 ple5 rel3 self1 oth3 cir4 int3 near4 far4 exp2 cer5 sup5 urg4 con3 pow4 adj5 ext4 own3, steps: joy+1 anticipation+1.25 surprise+0.75 trust+0.25}
    - {say: "The first date they've got is five months off.", kind: opposite_goals, act: news, span: "five months off", blocks: [1], rate: nov3 ple2 rel3 self1 oth2 cir5 int1 near2 far2 exp3 cer4 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: anger+0.75 sadness+0.75 anticipation-0.75}
  - goals: ["I have plenty more time to practise first."]
    then:
    - {say: "Great news, there's been a cancellation! You're on at 8:10 tomorrow.", kind: opposite_goals, act: news, span: "8:10 tomorrow", blocks: [1], rate: nov5 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp1 cer4 sup1 urg5 con3 pow2 adj3 ext3 own3, steps: fear+1.5 surprise+1 anticipation+0.5 anger+0.25}
    - {say: "The first date they've got is five months off.", kind: opposite_goals, act: news, span: "five months off", helps: [1], rate: nov2 ple4 rel2 self1 oth1 cir5 int1 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.75 joy+0.5 anticipation-0.5}
- persona: {name: "Chantal Youssef", role: "wedding dress customer", background: "32, an engineer. Her dress was ordered in March."}
  user_role: "bridal shop owner"
  start: {fear: 2.25, trust: 2.5, anticipation: 2.25}
  versions:
  - goals: ["It isn't too late to change my mind about the dress.", "I stay within my budget."]
    then:
    - {say: "I'm so sorry, the workroom hasn't even started. Not a thread has been cut.", kind: opposite_goals, act: news, span: "Not a thread has been cut", helps: [1], rate: nov3 ple5 rel3 self1 oth4 cir2 int2 near5 far4 exp2 cer4 sup5 urg3 con4 pow4 adj5 ext3 own3, steps: joy+1 fear-1 surprise+0.5}
    - {say: "It's finished, down to the last bead, and hanging in the back.", kind: opposite_goals, act: news, span: "finished, down to the last bead", blocks: [1], rate: nov3 ple2 rel3 self3 oth3 cir1 int3 near2 far2 exp3 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1 fear+0.25 anticipation-0.75}
  - goals: ["My dress is ready this week.", "I stay within my budget."]
    then:
    - {say: "I'm so sorry, the workroom hasn't even started. Not a thread has been cut.", kind: opposite_goals, act: news, span: "hasn't even started", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir2 int3 near1 far2 exp1 cer4 sup1 urg5 con2 pow2 adj2 ext1 own3, steps: fear+1.25 anger+1.5 surprise+1 trust-1.25}
    - {say: "It's finished, down to the last bead, and hanging in the back.", kind: opposite_goals, act: news, span: "finished, down to the last bead", helps: [1], rate: nov2 ple5 rel3 self1 oth4 cir1 int4 near5 far4 exp4 cer5 sup5 urg2 con3 pow5 adj5 ext4 own3, steps: joy+1.25 fear-1 trust+0.75 anticipation+0.25}
- persona: {name: "Donal Wrixon", role: "police sergeant", background: "46, has led a missing-person inquiry for a year."}
  user_role: "superintendent"
  start: {fear: 1.75, sadness: 1.75, trust: 2.75}
  versions:
  - goals: ["Somebody takes this case off me."]
    then:
    - {say: "Sit down, Donal. This is no reflection on you, and I've said so upstairs. You've put in more hours than anyone, and the family speak very highly of you. But Dublin are sending their own team, and from Monday the files go to them and you're back on ordinary duties. Take the weekend, and for God's sake get a haircut.", kind: opposite_goals, act: news, span: "the files go to them", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir2 int4 near5 far4 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+0.75 fear-0.75 sadness-0.5 trust+0.5 surprise+0.25}
    - {say: "Good news, I've squared it upstairs. It's yours for as long as it takes.", kind: opposite_goals, act: news, span: "yours for as long as it takes", blocks: [1], rate: nov2 ple2 rel4 self2 oth5 cir1 int3 near2 far2 exp3 cer4 sup1 urg3 con3 pow2 adj2 ext3 own3, steps: sadness+1 fear+0.75 anger+0.25}
  - goals: ["I see this case through myself."]
    then:
    - {say: "Sit down, Donal. This is no reflection on you, and I've said so upstairs. You've put in more hours than anyone, and the family speak very highly of you. But Dublin are sending their own team, and from Monday the files go to them and you're back on ordinary duties. Take the weekend, and for God's sake get a haircut.", kind: opposite_goals, act: news, span: "the files go to them", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir2 int4 near1 far2 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext3 own2, steps: anger+1.25 sadness+1.25 surprise+0.5 trust-0.5}
    - {say: "Good news, I've squared it upstairs. It's yours for as long as it takes.", kind: opposite_goals, act: news, span: "yours for as long as it takes", helps: [1], rate: nov3 ple5 rel4 self3 oth5 cir1 int5 near4 far5 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext5 own5, steps: joy+1 trust+1 fear-0.75 sadness-0.25}
- persona: {name: "Effie Zervas", role: "girl whose family is moving house", background: "Eleven. She has a sister, Thea, who is nine."}
  user_role: "her mother"
  start: {trust: 3.75, anticipation: 2.25}
  turns:
  - {say: "We got the house on Alder Road.", reply: "What about bedrooms?"}
  versions:
  - goals: ["We can bring the trampoline.", "I still share with Thea."]
    then:
    - {say: "Sorry, love, there are only two, so it's bunk beds again.", kind: opposite_goals, act: news, span: "bunk beds again", helps: [2], rate: nov2 ple4 rel3 self1 oth3 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 anticipation-0.5}
    - {say: "You're up in the attic all by yourself, and she's downstairs next to us.", kind: opposite_goals, act: news, span: "all by yourself", blocks: [2], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: fear+1 sadness+0.75 surprise+0.25}
  - goals: ["We can bring the trampoline.", "I get my own room at last."]
    then:
    - {say: "Sorry, love, there are only two, so it's bunk beds again.", kind: opposite_goals, act: news, span: "bunk beds again", blocks: [2], rate: nov3 ple2 rel3 self1 oth4 cir3 int2 near2 far2 exp2 cer5 sup1 urg2 con1 pow1 adj3 ext3 own3, steps: sadness+1 anger+0.75 anticipation-1 trust-0.25}
    - {say: "You're up in the attic all by yourself, and she's downstairs next to us.", kind: opposite_goals, act: news, span: "all by yourself", helps: [2], rate: nov3 ple5 rel3 self1 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.5 anticipation+0.75 surprise+0.25}
- persona: {name: "Fintan Yore", role: "man whose wife is in a nursing home", background: "77, a retired vet. His wife has advanced dementia and has stopped eating."}
  user_role: "geriatrician"
  start: {sadness: 3.25, fear: 3, trust: 3}
  versions:
  - goals: ["Maeve is never moved from her own room again."]
    then:
    - {say: "I'm afraid we won't be sending her to hospital, now or later. We'll look after her here.", kind: opposite_goals, act: news, span: "We'll look after her here", helps: [1], rate: nov2 ple4 rel5 self2 oth4 cir3 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow3 adj3 ext4 own4, steps: fear-1.25 trust+0.75 sadness-0.25}
    - {say: "The ambulance is on its way. They'll admit her and start a drip.", kind: opposite_goals, act: news, span: "The ambulance is on its way", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir3 int3 near1 far2 exp2 cer4 sup1 urg5 con2 pow2 adj2 ext2 own2, steps: anger+1.25 fear+1 trust-1 sadness+0.5 surprise+0.5}
  - goals: ["Maeve is taken in and treated."]
    then:
    - {say: "I'm afraid we won't be sending her to hospital, now or later. We'll look after her here.", kind: opposite_goals, act: news, span: "won't be sending her to hospital", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir4 int4 near1 far1 exp2 cer4 sup1 urg5 con2 pow1 adj1 ext2 own2, steps: sadness+1.25 fear+1.25 anger+1 trust-1}
    - {say: "The ambulance is on its way. They'll admit her and start a drip.", kind: opposite_goals, act: news, span: "They'll admit her", helps: [1], rate: nov3 ple4 rel5 self2 oth4 cir2 int4 near4 far4 exp3 cer4 sup5 urg4 con2 pow3 adj4 ext4 own4, steps: fear-0.75 trust+0.75 sadness-0.5 anticipation+0.5 joy+0.25}
- persona: {name: "Azra Zukic", role: "mother of a Year 3 girl", background: "35, a lab assistant. She has filled in the school's volunteer form."}
  user_role: "class teacher"
  start: {trust: 3, joy: 1.5}
  versions:
  - goals: ["I'm not needed for the zoo trip.", "The lost cardigan turns up."]
    then:
    - {say: "Sorry, but we've already got all the parent helpers we can fit on the coach.", kind: opposite_goals, act: news, span: "all the parent helpers we can fit", helps: [1], rate: nov2 ple4 rel2 self1 oth3 cir4 int2 near4 far3 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5}
    - {say: "hi! youre down for friday, group of six, bring a packed lunch x", kind: opposite_goals, act: news, span: "youre down for friday", blocks: [1], rate: nov2 ple2 rel2 self3 oth3 cir2 int3 near2 far3 exp3 cer4 sup2 urg2 con3 pow3 adj4 ext3 own3, steps: joy-0.5 sadness+0.25 anger+0.25}
  - goals: ["I get to go on the zoo trip with my daughter.", "The lost cardigan turns up."]
    then:
    - {say: "Sorry, but we've already got all the parent helpers we can fit on the coach.", kind: opposite_goals, act: news, span: "all the parent helpers we can fit", blocks: [1], rate: nov2 ple2 rel2 self1 oth3 cir4 int2 near2 far3 exp3 cer5 sup1 urg1 con2 pow3 adj4 ext3 own3, steps: sadness+0.75 joy-0.5}
    - {say: "hi! youre down for friday, group of six, bring a packed lunch x", kind: opposite_goals, act: news, span: "youre down for friday", helps: [1], rate: nov2 ple4 rel2 self3 oth4 cir2 int3 near4 far3 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+0.75 anticipation+0.5}
- persona: {name: "Buck Yeager", role: "landowner", background: "67, has forty acres in Wyoming. A new highway is being planned."}
  user_role: "state right-of-way agent"
  start: {fear: 2, trust: 2, anticipation: 2.5, anger: 1.5}
  opening: "Well, which route did they pick?"
  versions:
  - goals: ["The state buys me out."]
    then:
    - {say: "I'm afraid it runs right through your kitchen. We'll be purchasing the whole parcel.", kind: opposite_goals, act: news, span: "purchasing the whole parcel", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir3 int3 near4 far5 exp3 cer4 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+1.5 fear-0.75 anger-0.5 anticipation-0.25}
    - {say: "It goes six miles north. We won't need an inch of yours.", kind: opposite_goals, act: news, span: "won't need an inch of yours", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir4 int3 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 anger+0.5 fear+0.25 anticipation-1.5}
  - goals: ["I die on this land, like my father did."]
    then:
    - {say: "I'm afraid it runs right through your kitchen. We'll be purchasing the whole parcel.", kind: opposite_goals, act: news, span: "right through your kitchen", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp3 cer4 sup1 urg4 con1 pow1 adj1 ext2 own1, steps: anger+1.75 sadness+1.5 fear+1 trust-0.75 surprise+0.5}
    - {say: "It goes six miles north. We won't need an inch of yours.", kind: opposite_goals, act: news, span: "won't need an inch of yours", helps: [1], rate: nov3 ple5 rel5 self1 oth3 cir4 int3 near5 far5 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own4, steps: joy+1.5 fear-1 anger-0.5 trust+0.5 anticipation-1.5}
- persona: {name: "Cressida Wolde", role: "office administrator", background: "42. A colleague, Martin, has been on secondment for a year."}
  user_role: "office manager"
  start: {trust: 3}
  versions:
  - goals: ["The new chairs arrive.", "Martin comes back to our office."]
    then:
    - {say: "Sorry, but you'll have to clear the spare desk. Martin starts with us again on Monday.", kind: opposite_goals, act: news, span: "Martin starts with us again", helps: [2], rate: nov3 ple5 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+1.25 anticipation+0.75 surprise+0.5}
    - {say: "oh did you hear, cardiff are keeping martin permanently", kind: opposite_goals, act: news, span: "keeping martin permanently", blocks: [2], rate: nov4 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer5 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1 surprise+0.75}
  - goals: ["The new chairs arrive.", "I never have to work beside Martin again."]
    then:
    - {say: "Sorry, but you'll have to clear the spare desk. Martin starts with us again on Monday.", kind: opposite_goals, act: news, span: "Martin starts with us again", blocks: [2], rate: nov4 ple1 rel4 self1 oth4 cir2 int3 near2 far1 exp3 cer5 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1 anger+0.75 disgust+0.5 surprise+0.5 sadness+0.5}
    - {say: "oh did you hear, cardiff are keeping martin permanently", kind: opposite_goals, act: news, span: "keeping martin permanently", helps: [2], rate: nov4 ple5 rel4 self1 oth4 cir2 int3 near4 far5 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+0.75}
