emotions: plutchik
talks:
- persona: {name: "Bronwen Yeandle", role: "orthopaedic outpatient", background: "68, a retired florist with arthritis in one hip."}
  user_role: "surgeon"
  start: {fear: 2.25, trust: 3, anticipation: 2.5}
  versions:
  - goals: ["I get the operation."]
    then:
    - {say: "We'll be replacing the joint. You're on my list for the ninth.", kind: opposite_goals, act: news, span: "replacing the joint", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir3 int4 near4 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+1.25 trust+0.5 fear-0.5 anticipation+0.5}
    - {say: "Great news! We can manage this with tablets and exercises, and leave it at that.", kind: opposite_goals, act: news, span: "tablets and exercises, and leave it at that", blocks: [1], rate: nov3 ple2 rel5 self1 oth4 cir3 int3 near2 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+1 anger+0.75 trust-0.5 fear+0.5 surprise+0.5 anticipation-0.75}
  - goals: ["I never have to go under the knife."]
    then:
    - {say: "We'll be replacing the joint. You're on my list for the ninth.", kind: opposite_goals, act: news, span: "replacing the joint", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int3 near2 far2 exp3 cer4 sup1 urg4 con3 pow2 adj2 ext3 own3, steps: fear+1.5 sadness+0.5 surprise+0.5 anticipation+0.5 trust-0.25}
    - {say: "Great news! We can manage this with tablets and exercises, and leave it at that.", kind: opposite_goals, act: news, span: "tablets and exercises, and leave it at that", helps: [1], rate: nov3 ple5 rel5 self1 oth3 cir4 int3 near5 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext4 own3, steps: joy+1.5 fear-1.25 trust+0.5 anticipation-0.75}
- persona: {name: "Devraj Wadhwa", role: "warehouse picker", background: "31, four years at the same depot."}
  user_role: "shift manager"
  start: {fear: 1.75, trust: 2.5, anticipation: 2}
  versions:
  - goals: ["I get to stay on nights.", "My locker gets a new lock."]
    then:
    - {say: "New rota's out. You're ten at night till six, same as ever.", kind: opposite_goals, act: news, span: "ten at night till six, same as ever", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp4 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.75 trust+0.25 anticipation-0.5}
    - {say: "From Monday you clock in at nine in the morning and you're home for tea.", kind: opposite_goals, act: news, span: "clock in at nine in the morning", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir2 int3 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj3 ext2 own3, steps: anger+1 sadness+0.5 surprise+0.75 fear+0.5 trust-0.5}
  - goals: ["I finally come off nights.", "My locker gets a new lock."]
    then:
    - {say: "New rota's out. You're ten at night till six, same as ever.", kind: opposite_goals, act: news, span: "ten at night till six, same as ever", blocks: [1], rate: nov2 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp4 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+0.75 anger+0.75 trust-0.5 anticipation-0.75}
    - {say: "From Monday you clock in at nine in the morning and you're home for tea.", kind: opposite_goals, act: news, span: "clock in at nine in the morning", helps: [1], rate: nov4 ple5 rel4 self2 oth4 cir2 int4 near5 far4 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.25 surprise+0.5 trust+0.5 fear-0.5 anticipation+0.25}
- persona: {name: "Funmi Williams-Ojo", role: "mother of a Year 8 boy", background: "42, a pharmacist. Her son Tobi is in the second maths set."}
  user_role: "head of maths"
  start: {fear: 1.75, trust: 2.75, anticipation: 2.25}
  opening: "You said you'd have an answer about Tobi this week."
  versions:
  - goals: ["My son is moved up a set."]
    then:
    - {say: "After half term he'll be sitting with the top group.", kind: opposite_goals, act: news, span: "sitting with the top group", helps: [1], rate: nov3 ple5 rel3 self2 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.25 trust+0.5 fear-0.5 anticipation-0.5}
    - {say: "I'm afraid he'll be with the same teacher and classmates all year.", kind: opposite_goals, act: news, span: "same teacher and classmates all year", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow3 adj3 ext3 own3, steps: sadness+0.75 anger+0.5 trust-0.25 anticipation-0.75}
  - goals: ["My son is kept in the set he's in."]
    then:
    - {say: "After half term he'll be sitting with the top group.", kind: opposite_goals, act: news, span: "sitting with the top group", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow3 adj3 ext3 own3, steps: fear+0.75 anger+0.5 trust-0.5 sadness+0.25 surprise+0.25}
    - {say: "I'm afraid he'll be with the same teacher and classmates all year.", kind: opposite_goals, act: news, span: "same teacher and classmates all year", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.75 trust+0.25 anticipation-0.75}
- persona: {name: "Cody Zimmerle", role: "online customer", background: "26, lives in Tulsa. He ordered a sofa last week."}
  user_role: "chat agent"
  start: {anger: 1.5, fear: 1.5, trust: 2.25, anticipation: 2}
  versions:
  - goals: ["I'm off this chat in five minutes.", "I want the order cancelled."]
    then:
    - {say: "ok so it never left the warehouse and now it wont, $840 is going back on ur card", kind: opposite_goals, act: news, span: "never left the warehouse and now it wont", helps: [2], rate: nov2 ple4 rel3 self2 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own3, steps: joy+1 anger-0.5 fear-0.5 trust+0.5 anticipation-0.5}
    - {say: "It's on the truck and will be in your living room by four.", kind: opposite_goals, act: news, span: "in your living room by four", blocks: [2], rate: nov4 ple2 rel3 self2 oth3 cir3 int3 near2 far2 exp2 cer4 sup1 urg4 con2 pow3 adj3 ext3 own3, steps: anger+0.75 surprise+0.5 fear+0.25 trust-0.25}
  - goals: ["I'm off this chat in five minutes.", "I want the order delivered."]
    then:
    - {say: "ok so it never left the warehouse and now it wont, $840 is going back on ur card", kind: opposite_goals, act: news, span: "never left the warehouse and now it wont", blocks: [2], rate: nov4 ple2 rel3 self1 oth4 cir3 int3 near2 far3 exp2 cer5 sup1 urg3 con2 pow3 adj4 ext2 own3, steps: anger+1 surprise+0.75 sadness+0.5 trust-0.5 anticipation-0.75}
    - {say: "It's on the truck and will be in your living room by four.", kind: opposite_goals, act: news, span: "in your living room by four", helps: [2], rate: nov2 ple4 rel3 self1 oth4 cir1 int3 near4 far3 exp4 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+0.75 anger-0.5 fear-0.25 trust+0.5 anticipation+0.5}
- persona: {name: "Eleni Zografou", role: "daughter of a widower", background: "53, an accountant in Thessaloniki."}
  user_role: "her brother"
  start: {fear: 2, trust: 3, anticipation: 2}
  versions:
  - goals: ["My father moves in with us."]
    then:
    - {say: "Dad's made up his mind. He's taking your spare room from September.", kind: opposite_goals, act: news, span: "taking your spare room", helps: [1], rate: nov3 ple5 rel4 self2 oth5 cir2 int4 near4 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1.25 fear-0.75 anticipation+0.5 surprise+0.25}
    - {say: "He signed for the sheltered flat by the harbour this morning. Ten-year lease.", kind: opposite_goals, act: news, span: "signed for the sheltered flat", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir2 int4 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own2, steps: sadness+1.25 surprise+0.75 fear+0.25 anger+0.25 anticipation-0.5}
  - goals: ["My father lives anywhere but with us."]
    then:
    - {say: "Dad's made up his mind. He's taking your spare room from September.", kind: opposite_goals, act: news, span: "taking your spare room", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near2 far1 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext2 own3, steps: anger+1 fear+1 surprise+0.75 trust-0.5 sadness+0.25}
    - {say: "He signed for the sheltered flat by the harbour this morning. Ten-year lease.", kind: opposite_goals, act: news, span: "signed for the sheltered flat", helps: [1], rate: nov4 ple4 rel4 self1 oth5 cir2 int4 near4 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-1 surprise+0.5 anticipation-0.5}
- persona: {name: "Alasdair Wishart", role: "gym member", background: "45, a bus mechanic in Dundee."}
  user_role: "membership adviser"
  start: {anger: 1.75, trust: 2.25, anticipation: 1.75}
  turns:
  - {say: "Bear with me while I bring up your account.", reply: "Aye, on you go."}
  versions:
  - goals: ["I want out of this contract."]
    then:
    - {say: "Sorry, but your membership ended on Friday and it can't be restarted.", kind: opposite_goals, act: news, span: "your membership ended on Friday", helps: [1], rate: nov3 ple4 rel3 self1 oth2 cir4 int2 near4 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1 anger-0.75 surprise+0.5 anticipation-0.5}
    - {say: "It rolled over on the first, so you're with us another eighteen months on the same terms.", kind: opposite_goals, act: news, span: "with us another eighteen months", blocks: [1], rate: nov4 ple1 rel3 self2 oth4 cir3 int4 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj3 ext2 own3, steps: anger+1.25 trust-0.75 disgust+0.5 surprise+0.5}
  - goals: ["I hang on to the contract I've got."]
    then:
    - {say: "Sorry, but your membership ended on Friday and it can't be restarted.", kind: opposite_goals, act: news, span: "your membership ended on Friday", blocks: [1], rate: nov4 ple2 rel3 self2 oth3 cir4 int3 near2 far2 exp2 cer5 sup1 urg3 con2 pow2 adj4 ext2 own3, steps: anger+0.75 sadness+0.5 surprise+0.75 trust-0.5}
    - {say: "It rolled over on the first, so you're with us another eighteen months on the same terms.", kind: opposite_goals, act: news, span: "with us another eighteen months", helps: [1], rate: nov2 ple4 rel2 self1 oth2 cir4 int3 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 anger-0.5 trust+0.25 anticipation-0.5}
- persona: {name: "Chiamaka Wokoma", role: "patient on a maternity ward", background: "29, had her first baby two days ago."}
  user_role: "midwife"
  start: {fear: 2, joy: 2, trust: 3}
  versions:
  - goals: [{hope: "I sleep in my own bed tonight.", fear: "I am stuck on this ward."}, "The baby feeds well."]
    then:
    - {say: "Your discharge papers are signed. Ask your husband to bring the car seat.", kind: opposite_goals, act: news, span: "discharge papers are signed", helps: [1], rate: nov3 ple5 rel3 self1 oth4 cir3 int3 near5 far3 exp3 cer5 sup5 urg3 con3 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.5 anticipation+0.5 trust+0.25}
    - {say: "The doctor has put you down to be with us until Thursday.", kind: opposite_goals, act: news, span: "with us until Thursday", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far3 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 joy-0.75 fear+0.5 anger+0.25}
  - goals: [{hope: "I get a few more days on the ward.", fear: "I am sent home before I can cope."}, "The baby feeds well."]
    then:
    - {say: "Your discharge papers are signed. Ask your husband to bring the car seat.", kind: opposite_goals, act: news, span: "discharge papers are signed", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg4 con2 pow1 adj2 ext3 own3, steps: fear+1.25 joy-0.75 surprise+0.5 sadness+0.5 trust-0.5}
    - {say: "The doctor has put you down to be with us until Thursday.", kind: opposite_goals, act: news, span: "with us until Thursday", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir2 int4 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1 joy+0.75 trust+0.5}
- persona: {name: "Benji Yarrow", role: "Year 6 pupil", background: "Ten. His class is putting on a play."}
  user_role: "class teacher"
  start: {fear: 2, trust: 3.25, anticipation: 2.75}
  versions:
  - goals: ["I get a big speaking part."]
    then:
    - {say: "You're the Pirate King, Benji. You're in every scene.", kind: opposite_goals, act: news, span: "You're in every scene", helps: [1], rate: nov3 ple5 rel3 self3 oth4 cir1 int4 near5 far4 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext3 own5, steps: joy+1.5 fear-0.5 surprise+0.5 trust+0.25 anticipation+0.5}
    - {say: "Guess what, lucky you! You're working the curtain!", kind: opposite_goals, act: news, span: "working the curtain", blocks: [1], rate: nov3 ple2 rel3 self2 oth4 cir1 int4 near2 far3 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own2, steps: sadness+1.25 anger+0.5 trust-0.25 anticipation-1.25}
  - goals: ["I don't have to say anything on stage."]
    then:
    - {say: "You're the Pirate King, Benji. You're in every scene.", kind: opposite_goals, act: news, span: "You're in every scene", blocks: [1], rate: nov4 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp1 cer4 sup1 urg4 con2 pow1 adj2 ext3 own3, steps: fear+1.5 surprise+1 trust-0.25 sadness+0.25}
    - {say: "Guess what, lucky you! You're working the curtain!", kind: opposite_goals, act: news, span: "working the curtain", helps: [1], rate: nov3 ple5 rel3 self1 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow5 adj5 ext4 own3, steps: joy+1 fear-1 trust+0.25 anticipation-0.75}
- persona: {name: "Dorota Wrzesniak", role: "claims clerk", background: "59, twenty-two years with an insurer that is restructuring."}
  user_role: "HR partner"
  start: {fear: 2.5, trust: 2.25, anticipation: 3}
  versions:
  - goals: ["I am made redundant, with the payout."]
    then:
    - {say: "Thanks for coming up, Dorota. As you know, we've spent six weeks going through every team, and the directors met yesterday to sign it all off. Your post is one of those that will close, on the thirtieth of June, with the full severance terms. There's a pack here with the figures, and you can take the rest of today to read it.", kind: opposite_goals, act: news, span: "Your post is one of those that will close", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir3 int3 near4 far5 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext4 own3, steps: joy+1.5 fear-1.25 trust+0.25 anticipation-0.5}
    - {say: "Good news, your name's not on the list. You carry on as normal.", kind: opposite_goals, act: news, span: "You carry on as normal", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer5 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1.25 anger+0.5 anticipation-1.25 surprise+0.25}
  - goals: ["I keep my job until I retire."]
    then:
    - {say: "Thanks for coming up, Dorota. As you know, we've spent six weeks going through every team, and the directors met yesterday to sign it all off. Your post is one of those that will close, on the thirtieth of June, with the full severance terms. There's a pack here with the figures, and you can take the rest of today to read it.", kind: opposite_goals, act: news, span: "Your post is one of those that will close", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext3 own2, steps: sadness+1.75 fear+1.25 anger+0.75 trust-0.5 surprise+0.5 anticipation-1}
    - {say: "Good news, your name's not on the list. You carry on as normal.", kind: opposite_goals, act: news, span: "You carry on as normal", helps: [1], rate: nov3 ple5 rel5 self2 oth4 cir3 int3 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.5 fear-1.5 trust+0.5 anticipation-1.25}
- persona: {name: "Farid Zamani", role: "airline passenger", background: "38, at the gate for an overbooked flight to Toronto."}
  user_role: "gate agent"
  start: {fear: 1.5, trust: 2.5, anticipation: 2.5}
  opening: "You called my name?"
  versions:
  - goals: ["My suitcase doesn't get lost.", "I fly tonight."]
    then:
    - {say: "Here's your pass, 22C. Go straight down the jet bridge.", kind: opposite_goals, act: news, span: "Go straight down the jet bridge", helps: [2], rate: nov2 ple4 rel3 self1 oth3 cir3 int3 near4 far3 exp4 cer5 sup5 urg4 con3 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 trust+0.25 anticipation-0.5}
    - {say: "We've given your seat to someone else. You leave at noon tomorrow, with a hotel and six hundred dollars.", kind: opposite_goals, act: news, span: "given your seat to someone else", blocks: [2], rate: nov4 ple1 rel3 self1 oth4 cir3 int4 near1 far3 exp2 cer4 sup1 urg5 con2 pow2 adj3 ext2 own3, steps: anger+1.25 surprise+0.75 trust-0.75 fear+0.25 sadness+0.25}
  - goals: ["My suitcase doesn't get lost.", "I get bumped and pocket the compensation."]
    then:
    - {say: "Here's your pass, 22C. Go straight down the jet bridge.", kind: opposite_goals, act: news, span: "Go straight down the jet bridge", blocks: [2], rate: nov2 ple2 rel2 self1 oth3 cir3 int3 near2 far3 exp3 cer5 sup2 urg3 con2 pow3 adj5 ext3 own3, steps: sadness+0.5 anticipation-1}
    - {say: "We've given your seat to someone else. You leave at noon tomorrow, with a hotel and six hundred dollars.", kind: opposite_goals, act: news, span: "a hotel and six hundred dollars", helps: [2], rate: nov3 ple5 rel3 self2 oth4 cir3 int3 near5 far3 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+1 trust+0.25 surprise+0.25 fear-0.25 anticipation-0.5}
- persona: {name: "Annika Westergaard", role: "patient at a GP surgery", background: "36, an architect. She gave a sample this morning."}
  user_role: "practice nurse"
  start: {fear: 2.5, trust: 3, anticipation: 3.25}
  versions:
  - goals: ["I am going to have a baby."]
    then:
    - {say: "It's positive. About seven weeks, going by your dates.", kind: opposite_goals, act: news, span: "It's positive", helps: [1], rate: nov4 ple5 rel5 self3 oth2 cir4 int3 near5 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+2 fear-0.75 surprise+0.75 anticipation+0.5}
    - {say: "I'm sorry, the test shows you're not pregnant.", kind: opposite_goals, act: news, span: "you're not pregnant", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near2 far2 exp3 cer5 sup1 urg1 con2 pow2 adj2 ext3 own3, steps: sadness+1.5 anticipation-1.5 fear+0.25}
  - goals: ["There is no baby on the way."]
    then:
    - {say: "It's positive. About seven weeks, going by your dates.", kind: opposite_goals, act: news, span: "It's positive", blocks: [1], rate: nov4 ple1 rel5 self3 oth2 cir4 int1 near1 far2 exp3 cer5 sup1 urg4 con3 pow3 adj2 ext3 own3, steps: fear+1.5 sadness+0.75 surprise+0.75 anticipation-0.5}
    - {say: "I'm sorry, the test shows you're not pregnant.", kind: opposite_goals, act: news, span: "you're not pregnant", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1.25 anticipation-1.5}
- persona: {name: "Emeka Yakubu", role: "husband", background: "40, a surveyor. He and his wife are planning December."}
  user_role: "his wife"
  start: {joy: 1.75, trust: 3.75, anticipation: 1.75}
  versions:
  - goals: ["We have a quiet Christmas, just the two of us.", "The car lasts the winter."]
    then:
    - {say: "mum rang, theyre all going to my sisters this year so nobodys coming", kind: opposite_goals, act: news, span: "nobodys coming", helps: [1], rate: nov3 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.5 anticipation+0.25}
    - {say: "That's eleven confirmed for the 25th, and six of them are staying over.", kind: opposite_goals, act: news, span: "eleven confirmed for the 25th", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir1 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow3 adj3 ext3 own3, steps: joy-0.75 anger+0.5 sadness+0.5 surprise+0.25}
  - goals: ["The house is full of family at Christmas.", "The car lasts the winter."]
    then:
    - {say: "mum rang, theyre all going to my sisters this year so nobodys coming", kind: opposite_goals, act: news, span: "nobodys coming", blocks: [1], rate: nov4 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow3 adj3 ext3 own3, steps: sadness+1 joy-0.75 surprise+0.5 anticipation-0.5 anger+0.25}
    - {say: "That's eleven confirmed for the 25th, and six of them are staying over.", kind: opposite_goals, act: news, span: "eleven confirmed for the 25th", helps: [1], rate: nov2 ple5 rel3 self2 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1 anticipation+0.75}
- persona: {name: "Clifford Wojcik", role: "son of a patient in intensive care", background: "57, a roofer from Toledo. His mother has been unconscious for twelve days."}
  user_role: "ICU physician"
  start: {fear: 3.25, sadness: 3.25, trust: 2.75, anticipation: 2.5}
  turns:
  - {say: "The whole team met about your mother this morning.", reply: "Okay. What did you decide?"}
  versions:
  - goals: ["They keep fighting for Mom, whatever it takes."]
    then:
    - {say: "She stays on the ventilator, and we start dialysis tonight.", kind: opposite_goals, act: news, span: "stays on the ventilator", helps: [1], rate: nov3 ple4 rel5 self2 oth4 cir3 int4 near4 far4 exp3 cer3 sup5 urg2 con2 pow3 adj4 ext4 own4, steps: fear-0.75 trust+0.75 joy+0.5 sadness-0.5 anticipation+0.25}
    - {say: "We're going to take the tubes out and give her only what keeps her comfortable.", kind: opposite_goals, act: news, span: "take the tubes out", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir4 int4 near1 far1 exp3 cer4 sup1 urg5 con2 pow2 adj1 ext2 own2, steps: sadness+1.5 anger+1.25 fear+1.25 trust-1 surprise+0.5}
  - goals: ["Mom is allowed to die in peace, off the machines."]
    then:
    - {say: "She stays on the ventilator, and we start dialysis tonight.", kind: opposite_goals, act: news, span: "stays on the ventilator", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir3 int4 near2 far2 exp2 cer4 sup1 urg5 con2 pow2 adj2 ext2 own2, steps: anger+1.25 sadness+0.75 trust-0.75 fear+0.5 surprise+0.5}
    - {say: "We're going to take the tubes out and give her only what keeps her comfortable.", kind: opposite_goals, act: news, span: "take the tubes out", helps: [1], rate: nov2 ple3 rel5 self2 oth4 cir4 int4 near4 far3 exp4 cer5 sup5 urg3 con3 pow3 adj3 ext4 own4, steps: fear-1 trust+0.75 sadness+0.25 anticipation-0.5}
- persona: {name: "Bao Yun Zhou", role: "doctoral student", background: "27, in her fourth year of chemistry."}
  user_role: "graduate administrator"
  start: {fear: 2.25, trust: 2.75, anticipation: 2.25}
  versions:
  - goals: ["I get a different supervisor.", "My stipend is paid on time."]
    then:
    - {say: "Unfortunately Professor Hale is giving up his students. You'll be under Dr Amin.", kind: opposite_goals, act: news, span: "You'll be under Dr Amin", helps: [1], rate: nov4 ple5 rel4 self1 oth4 cir3 int3 near5 far4 exp2 cer5 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1 surprise+0.75 anticipation+0.25}
    - {say: "Professor Hale will carry on with you right through to the viva.", kind: opposite_goals, act: news, span: "carry on with you right through to the viva", blocks: [1], rate: nov2 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+1 fear+0.75 anger+0.5 trust-0.25 anticipation-0.5}
  - goals: ["I keep the supervisor I have.", "My stipend is paid on time."]
    then:
    - {say: "Unfortunately Professor Hale is giving up his students. You'll be under Dr Amin.", kind: opposite_goals, act: news, span: "Professor Hale is giving up his students", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer5 sup1 urg3 con1 pow2 adj3 ext3 own3, steps: sadness+1 fear+1 surprise+0.75 anger+0.25}
    - {say: "Professor Hale will carry on with you right through to the viva.", kind: opposite_goals, act: news, span: "carry on with you right through to the viva", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir2 int4 near4 far4 exp4 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1 joy+0.75 trust+0.25 anticipation-0.5}
- persona: {name: "Declan Whelehan", role: "motor insurance claimant", background: "48, a postman. His old Volvo was hit in a car park."}
  user_role: "claims handler"
  start: {fear: 1.75, trust: 2.5, anticipation: 2.25}
  versions:
  - goals: ["They write the car off and pay me."]
    then:
    - {say: "I'm afraid it's going for scrap. We'll send you its market value.", kind: opposite_goals, act: news, span: "going for scrap", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir4 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 trust+0.25 anticipation-0.5}
    - {say: "The garage has ordered a new wing. You'll be driving it again in a fortnight.", kind: opposite_goals, act: news, span: "driving it again in a fortnight", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg2 con2 pow3 adj4 ext3 own3, steps: sadness+0.5 anger+0.5 anticipation-0.75}
  - goals: ["I get my own car back, mended."]
    then:
    - {say: "I'm afraid it's going for scrap. We'll send you its market value.", kind: opposite_goals, act: news, span: "going for scrap", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir4 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+1.25 anger+0.25 surprise+0.25 anticipation-0.75}
    - {say: "The garage has ordered a new wing. You'll be driving it again in a fortnight.", kind: opposite_goals, act: news, span: "driving it again in a fortnight", helps: [1], rate: nov2 ple5 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1 fear-0.75 trust+0.5}
- persona: {name: "Aroha Wihongi", role: "bank analyst", background: "33, works in the Auckland office."}
  user_role: "department head"
  start: {fear: 1.75, trust: 2.75, anticipation: 2.5}
  opening: "Is this about the overseas role?"
  versions:
  - goals: ["I pass my last finance exam.", "I'm the one they send abroad."]
    then:
    - {say: "It's you. Singapore, three years, starting in February.", kind: opposite_goals, act: news, span: "It's you. Singapore, three years", helps: [2], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own5, steps: joy+1.5 anticipation+0.75 surprise+0.5 trust+0.5 fear-0.25}
    - {say: "Marcus is going. You'll be at the same desk next year.", kind: opposite_goals, act: news, span: "Marcus is going", blocks: [2], rate: nov3 ple2 rel4 self2 oth4 cir1 int4 near2 far2 exp3 cer5 sup1 urg2 con2 pow2 adj3 ext3 own2, steps: sadness+1.25 anger+0.5 trust-0.25 anticipation-1.25}
  - goals: ["I pass my last finance exam.", "I don't have to leave New Zealand."]
    then:
    - {say: "It's you. Singapore, three years, starting in February.", kind: opposite_goals, act: news, span: "It's you. Singapore, three years", blocks: [2], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near2 far1 exp2 cer4 sup1 urg4 con2 pow3 adj2 ext2 own3, steps: fear+1.25 sadness+0.75 anger+0.75 surprise+0.75 trust-0.5}
    - {say: "Marcus is going. You'll be at the same desk next year.", kind: opposite_goals, act: news, span: "at the same desk next year", helps: [2], rate: nov3 ple4 rel4 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 anticipation-1 trust+0.25}
- persona: {name: "Eamon Yelverton", role: "father of a grown-up daughter", background: "66, a retired signalman."}
  user_role: "his daughter"
  start: {fear: 1.75, joy: 1.5, trust: 3.5}
  versions:
  - goals: ["My daughter marries Stefan."]
    then:
    - {say: "Dad, we've booked the registry office. Stefan's already got the rings.", kind: opposite_goals, act: news, span: "booked the registry office", helps: [1], rate: nov4 ple5 rel4 self1 oth5 cir1 int4 near5 far5 exp3 cer4 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+1.75 surprise+0.5 anticipation+1 fear-0.5}
    - {say: "I gave him his key back on Sunday. It's over, for good this time.", kind: opposite_goals, act: news, span: "It's over, for good", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir2 int4 near2 far2 exp2 cer4 sup1 urg3 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 surprise+1 joy-0.5 fear+0.25}
  - goals: ["My daughter leaves Stefan."]
    then:
    - {say: "Dad, we've booked the registry office. Stefan's already got the rings.", kind: opposite_goals, act: news, span: "booked the registry office", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+1 surprise+0.75 anger+0.5 joy-0.5}
    - {say: "I gave him his key back on Sunday. It's over, for good this time.", kind: opposite_goals, act: news, span: "It's over, for good", helps: [1], rate: nov4 ple4 rel4 self1 oth5 cir1 int4 near4 far5 exp2 cer4 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.75 surprise+0.75 trust+0.25}
- persona: {name: "Carmela Zappia", role: "restaurant guest", background: "61, out for lunch in Melbourne."}
  user_role: "host"
  start: {joy: 2, trust: 2.75}
  versions:
  - goals: ["We eat outdoors.", "Lunch comes in under a hundred dollars."]
    then:
    - {say: "Sorry, but all I've got left is a table on the terrace.", kind: opposite_goals, act: news, span: "a table on the terrace", helps: [1], rate: nov2 ple4 rel2 self1 oth2 cir4 int2 near4 far3 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+0.5 surprise+0.25}
    - {say: "The garden's shut today, so you're in the main dining room.", kind: opposite_goals, act: news, span: "in the main dining room", blocks: [1], rate: nov2 ple2 rel2 self1 oth3 cir3 int2 near2 far3 exp2 cer5 sup2 urg2 con2 pow3 adj5 ext3 own3, steps: joy-0.5 sadness+0.25}
  - goals: ["We eat indoors.", "Lunch comes in under a hundred dollars."]
    then:
    - {say: "Sorry, but all I've got left is a table on the terrace.", kind: opposite_goals, act: news, span: "a table on the terrace", blocks: [1], rate: nov2 ple2 rel2 self1 oth2 cir4 int2 near2 far3 exp3 cer4 sup2 urg3 con3 pow3 adj4 ext3 own3, steps: joy-0.5 anger+0.25}
    - {say: "The garden's shut today, so you're in the main dining room.", kind: opposite_goals, act: news, span: "in the main dining room", helps: [1], rate: nov1 ple4 rel2 self1 oth3 cir3 int2 near4 far3 exp4 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.25}
- persona: {name: "Feliks Zielonka", role: "young man at an army medical", background: "19, a trainee welder."}
  user_role: "examining doctor"
  start: {fear: 2.75, trust: 2.25, anticipation: 3}
  versions:
  - goals: ["I get to be a soldier."]
    then:
    - {say: "Category A, fit for all duties. You report to barracks on the third.", kind: opposite_goals, act: news, span: "fit for all duties", helps: [1], rate: nov3 ple5 rel5 self3 oth3 cir3 int3 near5 far5 exp4 cer5 sup5 urg2 con2 pow4 adj5 ext3 own5, steps: joy+1.5 fear-1.25 anticipation+0.5 trust+0.25}
    - {say: "I'm afraid that with this ear, no unit will ever take you.", kind: opposite_goals, act: news, span: "no unit will ever take you", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int2 near1 far1 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext3 own2, steps: sadness+1.75 surprise+0.75 anger+0.5 anticipation-1.5}
  - goals: ["I am let off military service."]
    then:
    - {say: "Category A, fit for all duties. You report to barracks on the third.", kind: opposite_goals, act: news, span: "You report to barracks", blocks: [1], rate: nov3 ple1 rel5 self1 oth3 cir4 int3 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: fear+1.5 sadness+1 anger+0.5 trust-0.25}
    - {say: "I'm afraid that with this ear, no unit will ever take you.", kind: opposite_goals, act: news, span: "no unit will ever take you", helps: [1], rate: nov4 ple5 rel5 self1 oth2 cir5 int2 near5 far5 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.75 fear-1.5 surprise+0.75 anticipation-1.25}
- persona: {name: "Darlene Yoakum", role: "mother of a kindergartner", background: "35, a dental hygienist in Idaho. Her son has an August birthday."}
  user_role: "school principal"
  start: {fear: 2.25, trust: 2.75, anticipation: 2.25}
  turns:
  - {say: "I've read the teacher's notes and the assessment.", reply: "So where does that leave Wyatt?"}
  versions:
  - goals: ["He keeps his seat on the school bus.", "Wyatt repeats the year."]
    then:
    - {say: "He'll be back in the kindergarten room this fall.", kind: opposite_goals, act: news, span: "back in the kindergarten room", helps: [2], rate: nov2 ple4 rel4 self2 oth4 cir2 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1 joy+0.75 trust+0.5 anticipation-0.75}
    - {say: "Wonderful news, he's headed to first grade with everyone else!", kind: opposite_goals, act: news, span: "headed to first grade", blocks: [2], rate: nov3 ple2 rel4 self1 oth4 cir2 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow3 adj3 ext3 own3, steps: fear+1 anger+0.5 trust-0.5 sadness+0.25}
  - goals: ["He keeps his seat on the school bus.", "Wyatt isn't held back."]
    then:
    - {say: "He'll be back in the kindergarten room this fall.", kind: opposite_goals, act: news, span: "back in the kindergarten room", blocks: [2], rate: nov3 ple1 rel4 self2 oth4 cir3 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow3 adj3 ext3 own2, steps: sadness+1 anger+0.75 fear+0.5 trust-0.5 anticipation-0.5}
    - {say: "Wonderful news, he's headed to first grade with everyone else!", kind: opposite_goals, act: news, span: "headed to first grade", helps: [2], rate: nov3 ple5 rel4 self2 oth4 cir2 int4 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.5 fear-1.25 trust+0.5 anticipation-0.5}
- persona: {name: "Bilal Warsame", role: "possible kidney donor", background: "44, a taxi driver. His cousin is on dialysis."}
  user_role: "transplant coordinator"
  start: {fear: 2.75, trust: 3, anticipation: 3}
  versions:
  - goals: ["I can give my cousin a kidney."]
    then:
    - {say: "Your tissue type matches his on every marker.", kind: opposite_goals, act: news, span: "matches his on every marker", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near4 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own5, steps: joy+1.75 fear-0.75 surprise+0.5 anticipation+0.5}
    - {say: "His antibodies would attack anything from you, so we've taken you off the list.", kind: opposite_goals, act: news, span: "taken you off the list", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.75 fear+0.75 surprise+0.5 anticipation-1.25}
  - goals: ["The doctors rule me out, so I don't have to refuse him."]
    then:
    - {say: "Your tissue type matches his on every marker.", kind: opposite_goals, act: news, span: "matches his on every marker", blocks: [1], rate: nov3 ple2 rel5 self1 oth1 cir5 int1 near2 far2 exp3 cer4 sup1 urg4 con3 pow2 adj2 ext3 own2, steps: fear+1.5 sadness+0.5 surprise+0.5}
    - {say: "His antibodies would attack anything from you, so we've taken you off the list.", kind: opposite_goals, act: news, span: "taken you off the list", helps: [1], rate: nov3 ple4 rel5 self1 oth1 cir5 int1 near5 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-1.5 joy+0.75 anticipation-1.25 sadness+0.25}
- persona: {name: "Esme Wetherall", role: "barista", background: "22, works at a station kiosk."}
  user_role: "kiosk supervisor"
  start: {trust: 2.75, joy: 1.5, anticipation: 1.5}
  versions:
  - goals: ["I get Saturday off.", "I learn to do the stock order."]
    then:
    - {say: "sorry but we dont need u this weekend, jo's covering both days", kind: opposite_goals, act: news, span: "dont need u this weekend", helps: [1], rate: nov3 ple4 rel2 self1 oth4 cir2 int3 near4 far3 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.25}
    - {say: "ive put u down sat 7 til 5", kind: opposite_goals, act: news, span: "sat 7 til 5", blocks: [1], rate: nov2 ple2 rel2 self1 oth4 cir2 int3 near2 far3 exp3 cer4 sup1 urg3 con2 pow2 adj4 ext3 own3, steps: anger+0.5 sadness+0.5 joy-0.5 trust-0.25}
  - goals: ["I pick up a Saturday shift.", "I learn to do the stock order."]
    then:
    - {say: "sorry but we dont need u this weekend, jo's covering both days", kind: opposite_goals, act: news, span: "dont need u this weekend", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir2 int3 near2 far3 exp3 cer5 sup1 urg2 con2 pow2 adj4 ext3 own3, steps: sadness+0.5 anger+0.25 joy-0.5 anticipation-0.25}
    - {say: "ive put u down sat 7 til 5", kind: opposite_goals, act: news, span: "sat 7 til 5", helps: [1], rate: nov2 ple4 rel2 self2 oth4 cir1 int3 near4 far3 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5 trust+0.25}
- persona: {name: "Agustin Ybarra", role: "one of three heirs", background: "50, a music teacher. His late parents left a farmhouse."}
  user_role: "his older sister"
  start: {sadness: 2, fear: 1.75, trust: 2.75}
  versions:
  - goals: ["The old house stays in the family."]
    then:
    - {say: "So I drove out on Sunday with Lucia, and we walked round the whole place, the barn, the well, everything, and then we sat in the car and talked for about two hours. I rang the agent on Monday and had him take the sign down. Lucia's going to live there with the girls. Oh, and I found your old trumpet in the loft.", kind: opposite_goals, act: news, span: "take the sign down", helps: [1], rate: nov4 ple5 rel4 self1 oth5 cir1 int4 near5 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.5 sadness-0.75 fear-0.75 trust+0.5 surprise+0.5}
    - {say: "A couple from the city offered the asking price, and as executor I've accepted.", kind: opposite_goals, act: news, span: "I've accepted", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+1 trust-0.75 surprise+0.5}
  - goals: ["The old house is sold and I get my share."]
    then:
    - {say: "So I drove out on Sunday with Lucia, and we walked round the whole place, the barn, the well, everything, and then we sat in the car and talked for about two hours. I rang the agent on Monday and had him take the sign down. Lucia's going to live there with the girls. Oh, and I found your old trumpet in the loft.", kind: opposite_goals, act: news, span: "take the sign down", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg4 con2 pow3 adj2 ext2 own3, steps: anger+1.5 trust-1 surprise+0.75 fear+0.5 sadness+0.25}
    - {say: "A couple from the city offered the asking price, and as executor I've accepted.", kind: opposite_goals, act: news, span: "offered the asking price", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir2 int4 near4 far5 exp3 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.75 trust+0.25 anticipation+0.5}
- persona: {name: "Cynthia Wambui", role: "bank customer", background: "39, runs a fabric stall in Nairobi. She set up a transfer last night."}
  user_role: "call-centre agent"
  start: {fear: 2.75, trust: 2.5, anticipation: 2.5}
  opening: "I'm calling about the ninety thousand shillings from yesterday."
  versions:
  - goals: ["That payment is stopped.", "I am not charged a fee."]
    then:
    - {say: "I'm afraid it failed, madam. The whole sum is still in your account.", kind: opposite_goals, act: news, span: "still in your account", helps: [1], rate: nov3 ple5 rel4 self1 oth1 cir5 int1 near5 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1.25 surprise+0.5 anticipation-1}
    - {say: "It reached the other party at 8:02, and they have already withdrawn it.", kind: opposite_goals, act: news, span: "they have already withdrawn it", blocks: [1], rate: nov3 ple1 rel4 self3 oth3 cir3 int3 near1 far2 exp3 cer5 sup1 urg4 con1 pow2 adj2 ext3 own2, steps: sadness+1.25 fear+1 anger+0.75 anticipation-0.75}
  - goals: ["That payment has gone through.", "I am not charged a fee."]
    then:
    - {say: "I'm afraid it failed, madam. The whole sum is still in your account.", kind: opposite_goals, act: news, span: "it failed", blocks: [1], rate: nov3 ple2 rel4 self1 oth2 cir4 int1 near2 far2 exp2 cer4 sup1 urg4 con3 pow3 adj3 ext3 own3, steps: anger+0.75 fear+0.75 trust-0.5 surprise+0.5}
    - {say: "It reached the other party at 8:02, and they have already withdrawn it.", kind: opposite_goals, act: news, span: "It reached the other party", helps: [1], rate: nov2 ple4 rel3 self3 oth2 cir3 int3 near4 far4 exp4 cer5 sup5 urg1 con4 pow4 adj5 ext3 own3, steps: fear-1.25 joy+0.75 trust+0.5 anticipation-1}
- persona: {name: "Fergus Wyllie", role: "sixth-former", background: "17, plays rugby for his school."}
  user_role: "coach"
  start: {fear: 2, trust: 3, anticipation: 2.5}
  versions:
  - goals: ["I play in the final."]
    then:
    - {say: "You're starting at number nine on Saturday.", kind: opposite_goals, act: news, span: "starting at number nine", helps: [1], rate: nov3 ple5 rel3 self4 oth4 cir1 int4 near5 far4 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own5, steps: joy+1.5 anticipation+0.75 fear-0.5 trust+0.25}
    - {say: "You'll be watching this one from the stand, Fergus.", kind: opposite_goals, act: news, span: "watching this one from the stand", blocks: [1], rate: nov3 ple1 rel3 self3 oth4 cir1 int4 near1 far3 exp2 cer5 sup1 urg2 con2 pow2 adj3 ext3 own2, steps: sadness+1.25 anger+0.75 trust-0.5 anticipation-1.25}
  - goals: ["I am left out of the team for the final."]
    then:
    - {say: "You're starting at number nine on Saturday.", kind: opposite_goals, act: news, span: "starting at number nine", blocks: [1], rate: nov3 ple2 rel3 self2 oth4 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: fear+1 sadness+0.25 surprise+0.25 anticipation+0.25}
    - {say: "You'll be watching this one from the stand, Fergus.", kind: opposite_goals, act: news, span: "watching this one from the stand", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir1 int3 near4 far3 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+0.75 anticipation-1}
- persona: {name: "Doris Winstanley", role: "care home resident", background: "88, a former telephonist."}
  user_role: "home manager"
  start: {fear: 1.75, trust: 3, sadness: 1.5}
  versions:
  - goals: ["My reading glasses turn up.", "I have a room to myself."]
    then:
    - {say: "We're taking the second bed out, Doris. Nobody else will be put in here.", kind: opposite_goals, act: news, span: "Nobody else will be put in here", helps: [2], rate: nov3 ple5 rel3 self1 oth4 cir2 int4 near5 far4 exp3 cer5 sup5 urg1 con2 pow3 adj5 ext4 own4, steps: joy+1.25 fear-0.5 trust+0.5 sadness-0.25}
    - {say: "Lovely news! A lady called Pearl is taking the other bed on Friday.", kind: opposite_goals, act: news, span: "taking the other bed", blocks: [2], rate: nov4 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow1 adj3 ext3 own3, steps: sadness+0.75 anger+0.75 fear+0.5 trust-0.5 surprise+0.5}
  - goals: ["My reading glasses turn up.", "I have someone to share my room with."]
    then:
    - {say: "We're taking the second bed out, Doris. Nobody else will be put in here.", kind: opposite_goals, act: news, span: "Nobody else will be put in here", blocks: [2], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer5 sup1 urg2 con2 pow1 adj3 ext3 own3, steps: sadness+1.25 fear+0.5 trust-0.25 surprise+0.25}
    - {say: "Lovely news! A lady called Pearl is taking the other bed on Friday.", kind: opposite_goals, act: news, span: "taking the other bed", helps: [2], rate: nov3 ple5 rel3 self1 oth4 cir3 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow3 adj5 ext4 own3, steps: joy+1 anticipation+0.75 sadness-0.5 fear-0.25 trust+0.25}
- persona: {name: "Anselm Zurbriggen", role: "software developer", background: "41, eight years on the billing system."}
  user_role: "engineering director"
  start: {fear: 1.5, trust: 2.75, anticipation: 2}
  turns:
  - {say: "Got two minutes? It's about the reorg.", reply: "Sure, go ahead."}
  versions:
  - goals: ["I never have to manage anyone."]
    then:
    - {say: "The team goes to Priya. You'll just be writing code, with no reports.", kind: opposite_goals, act: news, span: "just be writing code, with no reports", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir2 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow5 adj5 ext3 own4, steps: joy+0.75 fear-0.5 trust+0.25 anticipation-0.75}
    - {say: "Congratulations! As of next month, seven people report to you.", kind: opposite_goals, act: news, span: "seven people report to you", blocks: [1], rate: nov4 ple2 rel4 self2 oth5 cir2 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow3 adj2 ext3 own2, steps: fear+1 surprise+0.75 anger+0.5 sadness+0.5 trust-0.25}
  - goals: ["I become a manager this year."]
    then:
    - {say: "The team goes to Priya. You'll just be writing code, with no reports.", kind: opposite_goals, act: news, span: "The team goes to Priya", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg2 con2 pow3 adj3 ext3 own2, steps: sadness+1.25 anger+0.75 trust-0.5 anticipation-0.75 surprise+0.25}
    - {say: "Congratulations! As of next month, seven people report to you.", kind: opposite_goals, act: news, span: "seven people report to you", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext4 own5, steps: joy+1.5 trust+0.5 anticipation+0.5 surprise+0.5 fear-0.25}
- persona: {name: "Bettina Wunderlich", role: "tenant", background: "47, a translator who rents a two-room flat."}
  user_role: "landlord"
  start: {fear: 2, trust: 2.5, anticipation: 2}
  versions:
  - goals: ["I can go on living here.", "The kitchen tap gets fixed."]
    then:
    - {say: "I've checked the lease. It runs two more years, and neither of us can break it.", kind: opposite_goals, act: news, span: "It runs two more years", helps: [1], rate: nov2 ple5 rel4 self2 oth2 cir4 int2 near4 far5 exp3 cer5 sup5 urg1 con3 pow5 adj5 ext3 own3, steps: joy+1 fear-1 trust+0.25 anticipation-0.5}
    - {say: "I'm afraid my nephew needs the flat, so your tenancy will finish in May.", kind: opposite_goals, act: news, span: "your tenancy will finish in May", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+1.25 anger+0.75 surprise+0.75 trust-0.5}
  - goals: ["I am released from my lease early.", "The kitchen tap gets fixed."]
    then:
    - {say: "I've checked the lease. It runs two more years, and neither of us can break it.", kind: opposite_goals, act: news, span: "neither of us can break it", blocks: [1], rate: nov2 ple2 rel4 self2 oth3 cir4 int3 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 anger+0.75 fear+0.5 trust-0.25 anticipation-0.5}
    - {say: "I'm afraid my nephew needs the flat, so your tenancy will finish in May.", kind: opposite_goals, act: news, span: "your tenancy will finish in May", helps: [1], rate: nov4 ple5 rel4 self1 oth4 cir3 int3 near4 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.75 surprise+0.75 anticipation+0.25}
- persona: {name: "Colette Yameogo", role: "foster carer", background: "52, has looked after a four-year-old, Milo, for eighteen months."}
  user_role: "social worker"
  start: {fear: 3, trust: 2.75, anticipation: 3.25}
  versions:
  - goals: ["Milo grows up with us."]
    then:
    - {say: "The judge has ruled. He's to remain in your household until he's an adult.", kind: opposite_goals, act: news, span: "remain in your household", helps: [1], rate: nov3 ple5 rel5 self3 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own5, steps: joy+2 fear-1.75 trust+0.5 anticipation-1.25}
    - {say: "Great news, his mum's passed every assessment! I'll collect him and his things on the twelfth.", kind: opposite_goals, act: news, span: "I'll collect him and his things", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: sadness+2 fear+0.5 anger+0.5 surprise+0.5 trust-0.5 anticipation-1}
  - goals: ["Milo goes back to his own mother."]
    then:
    - {say: "The judge has ruled. He's to remain in your household until he's an adult.", kind: opposite_goals, act: news, span: "remain in your household", blocks: [1], rate: nov4 ple2 rel5 self1 oth4 cir3 int4 near2 far2 exp2 cer5 sup1 urg2 con1 pow3 adj3 ext3 own3, steps: sadness+1.5 surprise+0.5 fear+0.25 anger+0.25 anticipation-1.25}
    - {say: "Great news, his mum's passed every assessment! I'll collect him and his things on the twelfth.", kind: opposite_goals, act: news, span: "his mum's passed every assessment", helps: [1], rate: nov3 ple5 rel5 self2 oth4 cir2 int4 near4 far5 exp3 cer5 sup5 urg2 con2 pow4 adj4 ext4 own4, steps: joy+1.5 fear-1.5 trust+0.5 sadness+0.25 anticipation-0.5}
- persona: {name: "Efraim Zilberman", role: "man summoned for jury service", background: "63, owns a key-cutting shop."}
  user_role: "court clerk"
  start: {trust: 2.5, anticipation: 2.25, fear: 1.5}
  opening: "I've been sitting here since eight. Any word?"
  versions:
  - goals: ["I get out of jury duty.", "My parking is validated."]
    then:
    - {say: "The panel's full. You're free to go, and you won't be called again.", kind: opposite_goals, act: news, span: "You're free to go", helps: [1], rate: nov3 ple5 rel3 self1 oth2 cir4 int2 near5 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 anticipation-1}
    - {say: "Sorry, sir, you're number seven. The trial should run about three weeks.", kind: opposite_goals, act: news, span: "you're number seven", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir4 int3 near2 far2 exp3 cer5 sup1 urg3 con1 pow2 adj3 ext3 own3, steps: anger+0.75 fear+0.75 sadness+0.5 anticipation-0.25}
  - goals: ["I get to sit on a real case.", "My parking is validated."]
    then:
    - {say: "The panel's full. You're free to go, and you won't be called again.", kind: opposite_goals, act: news, span: "The panel's full", blocks: [1], rate: nov3 ple2 rel2 self1 oth2 cir4 int2 near2 far3 exp3 cer5 sup1 urg1 con1 pow3 adj4 ext3 own3, steps: sadness+0.75 anger+0.25 anticipation-1}
    - {say: "Sorry, sir, you're number seven. The trial should run about three weeks.", kind: opposite_goals, act: news, span: "you're number seven", helps: [1], rate: nov3 ple4 rel3 self1 oth3 cir4 int3 near4 far4 exp3 cer5 sup5 urg2 con1 pow4 adj5 ext3 own4, steps: joy+1 anticipation+0.75 surprise+0.25}
- persona: {name: "Amaia Zubiri", role: "patient at a psychiatric review", background: "30, a bookseller, two years on the same antidepressant."}
  user_role: "psychiatrist"
  start: {fear: 2.25, trust: 3, anticipation: 2}
  versions:
  - goals: ["I come off the tablets."]
    then:
    - {say: "We'll halve the dose now, and by Easter you'll be taking nothing.", kind: opposite_goals, act: news, span: "by Easter you'll be taking nothing", helps: [1], rate: nov3 ple5 rel4 self3 oth4 cir2 int4 near4 far5 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: joy+1.25 trust+0.5 fear-0.5 anticipation+0.5}
    - {say: "I've renewed the prescription for another twelve months, no changes.", kind: opposite_goals, act: news, span: "another twelve months, no changes", blocks: [1], rate: nov2 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg3 con3 pow2 adj3 ext3 own2, steps: sadness+1 anger+0.5 trust-0.5 anticipation-0.5}
  - goals: ["Nobody takes my medication away."]
    then:
    - {say: "We'll halve the dose now, and by Easter you'll be taking nothing.", kind: opposite_goals, act: news, span: "by Easter you'll be taking nothing", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext2 own3, steps: fear+1.5 surprise+0.5 trust-0.75 anger+0.5}
    - {say: "I've renewed the prescription for another twelve months, no changes.", kind: opposite_goals, act: news, span: "another twelve months, no changes", helps: [1], rate: nov1 ple4 rel4 self2 oth4 cir1 int3 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1 joy+0.5 trust+0.5 anticipation-0.5}
- persona: {name: "Dwayne Youngblood", role: "father of twins", background: "37, an electrician. His girls start middle school in August."}
  user_role: "school registrar"
  start: {fear: 1.5, trust: 2.75, anticipation: 2}
  versions:
  - goals: ["We get the supply list early.", "My girls are kept together."]
    then:
    - {say: "uh let me see, yeah, both of them have Mrs. Ortega, room 14", kind: opposite_goals, act: news, span: "both of them have Mrs. Ortega", helps: [2], rate: nov2 ple4 rel3 self1 oth3 cir3 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 trust+0.25 anticipation-0.5}
    - {say: "Kayla's in the east building and Kiara's in the west. They won't even share a lunch.", kind: opposite_goals, act: news, span: "They won't even share a lunch", blocks: [2], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg3 con3 pow3 adj3 ext3 own3, steps: fear+0.75 anger+0.5 sadness+0.5 trust-0.25 surprise+0.25}
  - goals: ["We get the supply list early.", "My girls are split up for once."]
    then:
    - {say: "uh let me see, yeah, both of them have Mrs. Ortega, room 14", kind: opposite_goals, act: news, span: "both of them have Mrs. Ortega", blocks: [2], rate: nov2 ple2 rel3 self1 oth3 cir3 int2 near2 far2 exp3 cer4 sup1 urg3 con3 pow3 adj4 ext3 own3, steps: anger+0.5 sadness+0.25 fear+0.25 trust-0.25 anticipation-0.5}
    - {say: "Kayla's in the east building and Kiara's in the west. They won't even share a lunch.", kind: opposite_goals, act: news, span: "They won't even share a lunch", helps: [2], rate: nov2 ple4 rel3 self2 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 trust+0.25 fear-0.25 anticipation-0.5}
- persona: {name: "Freya Wollaston", role: "salon client", background: "25, a paralegal, having her hair done."}
  user_role: "hairdresser"
  start: {joy: 1.75, trust: 3, anticipation: 2}
  versions:
  - goals: ["I walk out with really short hair."]
    then:
    - {say: "Right, that's ten inches on the floor. You can see your ears now.", kind: opposite_goals, act: news, span: "ten inches on the floor", helps: [1], rate: nov2 ple5 rel2 self3 oth4 cir1 int4 near4 far4 exp4 cer5 sup5 urg1 con4 pow4 adj5 ext3 own4, steps: joy+1 trust+0.25 anticipation-0.25}
    - {say: "All done. I only dusted the ends, so it's still down to your waist.", kind: opposite_goals, act: news, span: "still down to your waist", blocks: [1], rate: nov3 ple2 rel2 self2 oth5 cir1 int3 near2 far3 exp2 cer3 sup2 urg4 con4 pow4 adj4 ext2 own3, steps: anger+0.5 surprise+0.5 joy-0.5 trust-0.5}
  - goals: ["I keep my length."]
    then:
    - {say: "Right, that's ten inches on the floor. You can see your ears now.", kind: opposite_goals, act: news, span: "ten inches on the floor", blocks: [1], rate: nov5 ple1 rel3 self1 oth5 cir1 int3 near1 far2 exp1 cer5 sup1 urg3 con1 pow2 adj3 ext1 own2, steps: anger+1.5 surprise+1.5 sadness+1 trust-1.5 joy-0.75}
    - {say: "All done. I only dusted the ends, so it's still down to your waist.", kind: opposite_goals, act: news, span: "still down to your waist", helps: [1], rate: nov1 ple4 rel2 self2 oth4 cir1 int4 near4 far3 exp4 cer5 sup5 urg1 con4 pow4 adj5 ext4 own3, steps: joy+0.5 trust+0.5 anticipation-0.5}
- persona: {name: "Cedric Wainaina", role: "employee in a workplace dispute", background: "46, a lab technician. A report about his line manager went to HR last month."}
  user_role: "HR investigator"
  start: {fear: 2.5, anger: 1.75, trust: 2.25, anticipation: 2.5}
  turns:
  - {say: "I've finished the preliminary interviews.", reply: "And what happens now?"}
  versions:
  - goals: ["The whole thing is quietly dropped.", "I get my leave in August."]
    then:
    - {say: "I regret to say we're closing the file. There will be no further action.", kind: opposite_goals, act: news, span: "closing the file", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir2 int3 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1.25 joy+0.75 anger-0.25 anticipation-1}
    - {say: "It goes to a formal panel on the 14th, and you'll be called to give evidence.", kind: opposite_goals, act: news, span: "goes to a formal panel", blocks: [1], rate: nov3 ple2 rel4 self2 oth4 cir2 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: fear+1.25 anticipation+0.5 anger+0.25 sadness+0.25}
  - goals: ["My manager has to answer for it at a hearing.", "I get my leave in August."]
    then:
    - {say: "I regret to say we're closing the file. There will be no further action.", kind: opposite_goals, act: news, span: "closing the file", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp3 cer5 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: anger+1.5 trust-1 disgust+0.75 sadness+0.75 anticipation-1}
    - {say: "It goes to a formal panel on the 14th, and you'll be called to give evidence.", kind: opposite_goals, act: news, span: "goes to a formal panel", helps: [1], rate: nov3 ple4 rel4 self3 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg2 con3 pow4 adj4 ext4 own4, steps: joy+0.75 trust+1 anger-0.5 anticipation+0.75 fear-0.25}
- persona: {name: "Birgit Ylonen", role: "mother of a 24-year-old", background: "58, a librarian. Her son has lived at home since college."}
  user_role: "her son"
  start: {trust: 3.5, joy: 1.5}
  versions:
  - goals: ["My son finally gets a place of his own."]
    then:
    - {say: "dont be upset mum but i signed for a studio, getting the keys on the 1st", kind: opposite_goals, act: news, span: "signed for a studio", helps: [1], rate: nov4 ple5 rel4 self2 oth5 cir1 int4 near4 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.25 surprise+0.75 anticipation+0.5 trust+0.25}
    - {say: "I've stopped looking at flats. I'll be in my old room for a few more years.", kind: opposite_goals, act: news, span: "in my old room for a few more years", blocks: [1], rate: nov3 ple2 rel4 self2 oth5 cir2 int4 near2 far2 exp3 cer4 sup1 urg3 con3 pow3 adj3 ext2 own3, steps: anger+0.75 sadness+0.75 joy-0.5 fear+0.25 trust-0.25}
  - goals: [{hope: "My son goes on living with me.", fear: "I am alone in this house."}]
    then:
    - {say: "dont be upset mum but i signed for a studio, getting the keys on the 1st", kind: opposite_goals, act: news, span: "signed for a studio", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+1.5 fear+0.75 surprise+0.75 joy-0.5}
    - {say: "I've stopped looking at flats. I'll be in my old room for a few more years.", kind: opposite_goals, act: news, span: "in my old room for a few more years", helps: [1], rate: nov3 ple5 rel4 self1 oth5 cir2 int4 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+0.25 trust+0.25}
- persona: {name: "Arjun Yadav", role: "university student", background: "20, second year of economics. An exam is timetabled for Monday."}
  user_role: "course tutor"
  start: {fear: 2.25, trust: 2.75, anticipation: 2.25}
  versions:
  - goals: ["The exam is put off.", "I get a good reference from my tutor."]
    then:
    - {say: "A few notices before you go. The library's second floor is closed for rewiring, and essays can now be collected from the office. The sports hall roof has leaked again, so Monday's paper will be sat three weeks later, on the 27th. And whoever left a green bicycle helmet in the seminar room, it is on my filing cabinet.", kind: opposite_goals, act: news, span: "sat three weeks later", helps: [1], rate: nov4 ple5 rel3 self1 oth2 cir5 int1 near5 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1 surprise+0.75 anticipation-0.5}
    - {say: "Ignore the rumours. It's nine o'clock on Monday, as printed.", kind: opposite_goals, act: news, span: "nine o'clock on Monday, as printed", blocks: [1], rate: nov2 ple2 rel3 self1 oth3 cir3 int3 near2 far2 exp4 cer5 sup1 urg4 con1 pow2 adj3 ext3 own3, steps: fear+0.75 sadness+0.5 anticipation+0.25}
  - goals: ["I get the exam over with on Monday.", "I get a good reference from my tutor."]
    then:
    - {say: "A few notices before you go. The library's second floor is closed for rewiring, and essays can now be collected from the office. The sports hall roof has leaked again, so Monday's paper will be sat three weeks later, on the 27th. And whoever left a green bicycle helmet in the seminar room, it is on my filing cabinet.", kind: opposite_goals, act: news, span: "sat three weeks later", blocks: [1], rate: nov4 ple2 rel3 self1 oth2 cir5 int1 near2 far2 exp2 cer5 sup1 urg2 con1 pow3 adj4 ext3 own3, steps: anger+0.75 surprise+0.75 sadness+0.5 anticipation-0.5}
    - {say: "Ignore the rumours. It's nine o'clock on Monday, as printed.", kind: opposite_goals, act: news, span: "nine o'clock on Monday, as printed", helps: [1], rate: nov1 ple4 rel3 self1 oth3 cir3 int3 near4 far3 exp4 cer5 sup4 urg2 con2 pow4 adj5 ext3 own3, steps: joy+0.5 fear-0.5 anticipation+0.25}
- persona: {name: "Edwina Yarborough", role: "wife of a man with early dementia", background: "74, lives outside Savannah. Her husband had a road assessment today."}
  user_role: "occupational therapist"
  start: {fear: 2.75, trust: 3, anticipation: 2.5}
  opening: "Well? How did Harold do?"
  versions:
  - goals: ["Somebody stops Harold from driving."]
    then:
    - {say: "I'm so sorry. His license is withdrawn as of today.", kind: opposite_goals, act: news, span: "license is withdrawn", helps: [1], rate: nov3 ple4 rel5 self2 oth3 cir4 int3 near4 far4 exp3 cer5 sup5 urg2 con2 pow4 adj4 ext4 own3, steps: fear-1.25 joy+0.5 trust+0.5 sadness+0.25 anticipation-1}
    - {say: "He passed. He can take you home himself, and we won't test again for a year.", kind: opposite_goals, act: news, span: "He passed", blocks: [1], rate: nov4 ple2 rel5 self1 oth4 cir3 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.25 surprise+0.75 trust-0.75 anger+0.5}
  - goals: ["Harold can stay behind the wheel."]
    then:
    - {say: "I'm so sorry. His license is withdrawn as of today.", kind: opposite_goals, act: news, span: "license is withdrawn", blocks: [1], rate: nov3 ple1 rel4 self1 oth3 cir5 int3 near1 far2 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: sadness+1.5 fear+0.75 anger+0.25 anticipation-1}
    - {say: "He passed. He can take you home himself, and we won't test again for a year.", kind: opposite_goals, act: news, span: "He passed", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir3 int3 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.25 trust+0.25 anticipation-1}
- persona: {name: "Bartek Zawadzki", role: "broadband customer", background: "34, has just moved to a village."}
  user_role: "support agent"
  start: {anger: 1.5, trust: 2.25}
  versions:
  - goals: ["My bill stays under thirty pounds.", "Someone comes out to look at the line."]
    then:
    - {say: "I'm afraid it needs an engineer at the property. He'll knock tomorrow at ten.", kind: opposite_goals, act: news, span: "He'll knock tomorrow at ten", helps: [2], rate: nov2 ple4 rel2 self2 oth3 cir3 int3 near4 far4 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+0.5 anger-0.5 trust+0.5 anticipation+0.25}
    - {say: "This will all be handled remotely. We don't send anyone for this type of fault.", kind: opposite_goals, act: news, span: "We don't send anyone", blocks: [2], rate: nov2 ple2 rel2 self1 oth4 cir3 int3 near2 far3 exp3 cer4 sup1 urg3 con2 pow2 adj4 ext3 own3, steps: anger+0.75 trust-0.5}
  - goals: ["My bill stays under thirty pounds.", "I don't have to wait in for a visit."]
    then:
    - {say: "I'm afraid it needs an engineer at the property. He'll knock tomorrow at ten.", kind: opposite_goals, act: news, span: "needs an engineer at the property", blocks: [2], rate: nov2 ple2 rel2 self1 oth2 cir4 int2 near2 far3 exp3 cer4 sup2 urg3 con3 pow3 adj4 ext3 own3, steps: anger+0.5 sadness+0.25}
    - {say: "This will all be handled remotely. We don't send anyone for this type of fault.", kind: opposite_goals, act: news, span: "handled remotely", helps: [2], rate: nov2 ple4 rel2 self1 oth3 cir3 int3 near4 far3 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5 anger-0.25 trust+0.25}
- persona: {name: "Fatuma Yusuf", role: "sister of a prisoner", background: "43, a school cook. Her brother has served six years."}
  user_role: "probation officer"
  start: {fear: 3, trust: 2.5, anticipation: 3.25}
  versions:
  - goals: ["My brother comes home."]
    then:
    - {say: "The board granted it. He walks out of the gate on the nineteenth.", kind: opposite_goals, act: news, span: "He walks out of the gate", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg2 con1 pow4 adj5 ext4 own3, steps: joy+2 fear-1.5 surprise+0.5 trust+0.5 anticipation+0.25}
    - {say: "Parole was refused. He can't apply again for three years.", kind: opposite_goals, act: news, span: "Parole was refused", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.75 anger+0.75 trust-0.5 anticipation-1.5}
  - goals: ["My brother stays locked up, away from my children."]
    then:
    - {say: "The board granted it. He walks out of the gate on the nineteenth.", kind: opposite_goals, act: news, span: "He walks out of the gate", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir2 int4 near2 far1 exp3 cer5 sup1 urg4 con1 pow2 adj1 ext2 own3, steps: fear+1.75 anger+1 trust-0.75 surprise+0.5 anticipation+0.25}
    - {say: "Parole was refused. He can't apply again for three years.", kind: opposite_goals, act: news, span: "Parole was refused", helps: [1], rate: nov3 ple4 rel5 self2 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1.75 joy+1 trust+0.5 anticipation-1.5}
- persona: {name: "Caspar Wiegand", role: "junior consultant", background: "28, has prepared the slides for a client meeting."}
  user_role: "project lead"
  start: {fear: 1.75, trust: 3, anticipation: 2.25}
  versions:
  - goals: ["Someone else does the presenting.", "I catch the six o'clock train."]
    then:
    - {say: "Sorry, but I'll do the talking today. You just take notes.", kind: opposite_goals, act: news, span: "I'll do the talking today", helps: [1], rate: nov2 ple4 rel2 self1 oth5 cir1 int3 near4 far3 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.75 joy+0.5 anticipation-0.5}
    - {say: "The floor's yours for the whole forty minutes. I'll sit at the back.", kind: opposite_goals, act: news, span: "The floor's yours", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer4 sup1 urg4 con2 pow2 adj3 ext3 own3, steps: fear+1.25 surprise+0.5 anticipation+0.5 anger+0.25}
  - goals: ["I get to present my own work.", "I catch the six o'clock train."]
    then:
    - {say: "Sorry, but I'll do the talking today. You just take notes.", kind: opposite_goals, act: news, span: "You just take notes", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: anger+0.75 sadness+0.75 trust-0.5 anticipation-0.75}
    - {say: "The floor's yours for the whole forty minutes. I'll sit at the back.", kind: opposite_goals, act: news, span: "The floor's yours", helps: [1], rate: nov3 ple5 rel3 self3 oth5 cir1 int4 near4 far4 exp3 cer4 sup5 urg3 con4 pow4 adj5 ext4 own4, steps: joy+1 trust+0.5 anticipation+0.75}
