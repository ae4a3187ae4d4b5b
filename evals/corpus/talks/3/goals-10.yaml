emotions: plutchik
talks:
- persona: {name: "Isidore Mackenzie-Oduya", role: "newspaper reporter", background: "37, has spent five months on a story about a care-home chain."}
  user_role: "editor"
  start: {anticipation: 2.75, fear: 2, trust: 3, joy: 1.5}
  versions:
  - goals: ["The story runs this Sunday.", "My sources stay hidden."]
    then:
    - {say: "It's the front page. The presses start at nine on Saturday night.", kind: opposite_goals, act: news, span: "It's the front page", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near5 far5 exp3 cer4 sup5 urg3 con3 pow4 adj5 ext3 own5, steps: joy+1.5 anticipation+0.75 trust+0.5 fear-0.5}
    - {say: "The election's taken all the space. Yours can wait a fortnight.", kind: opposite_goals, act: news, span: "wait a fortnight", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: anger+1 sadness+0.5 fear+0.25 trust-0.25 anticipation-0.5}
  - goals: ["The story is held until I have checked one doubtful fact.", "My sources stay hidden."]
    then:
    - {say: "It's the front page. The presses start at nine on Saturday night.", kind: opposite_goals, act: news, span: "The presses start at nine on Saturday night", blocks: [1], rate: nov4 ple2 rel4 self2 oth4 cir1 int3 near2 far2 exp2 cer4 sup1 urg5 con3 pow3 adj2 ext3 own2, steps: fear+1.5 surprise+0.5 anticipation+0.5 joy-0.25}
    - {say: "The election's taken all the space. Yours can wait a fortnight.", kind: opposite_goals, act: news, span: "wait a fortnight", helps: [1], rate: nov3 ple4 rel4 self1 oth3 cir4 int2 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1 joy+0.75 anticipation-0.5}
- persona: {name: "Solveig Nordahl", role: "house seller", background: "66, a retired radiologist selling the family home."}
  user_role: "conveyancer"
  start: {anticipation: 2.25, fear: 1.75, trust: 3, joy: 1.25}
  versions:
  - goals: ["Hand over the keys as late as possible."]
    then:
    - {say: "The buyers can't sell theirs until the autumn, so you'll have one more summer there.", kind: opposite_goals, act: news, span: "one more summer there", helps: [1], rate: nov3 ple5 rel3 self1 oth2 cir4 int1 near5 far4 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.5 surprise+0.5}
    - {say: "Everyone in the chain is ready. Book your van for the nineteenth.", kind: opposite_goals, act: news, span: "Book your van for the nineteenth", blocks: [1], rate: nov3 ple2 rel3 self2 oth3 cir3 int2 near2 far2 exp3 cer4 sup1 urg4 con2 pow3 adj3 ext3 own3, steps: sadness+1 fear+0.5 surprise+0.5}
    - {say: "I've filed the meter readings with the other papers.", kind: routine, act: routine, span: "filed the meter readings", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Hand over the keys as soon as possible."]
    then:
    - {say: "The buyers can't sell theirs until the autumn, so you'll have one more summer there.", kind: opposite_goals, act: news, span: "can't sell theirs until the autumn", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir4 int1 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: anger+0.75 sadness+0.75 fear+0.25 anticipation-0.5}
    - {say: "Everyone in the chain is ready. Book your van for the nineteenth.", kind: opposite_goals, act: news, span: "Book your van for the nineteenth", helps: [1], rate: nov3 ple4 rel3 self2 oth3 cir3 int3 near4 far4 exp3 cer4 sup5 urg3 con3 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.5 fear-0.5 trust+0.25}
    - {say: "I've filed the meter readings with the other papers.", kind: routine, act: routine, span: "filed the meter readings", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Babak Mousavi", role: "taxi owner-driver", background: "53, has driven in the same city for twenty years."}
  user_role: "radio newsreader"
  start: {anticipation: 2, fear: 2, trust: 2.5, anger: 1.5}
  versions:
  - background: "53, drives a licensed cab. The ride apps have taken half his fares, and he wants them gone."
    then:
    - {say: "The ride-hailing firms have lost their final appeal and must leave the city by midnight.", kind: opposite_goals, act: news, span: "must leave the city by midnight", rate: nov4 ple5 rel4 self1 oth4 cir2 int3 near5 far5 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext4 own4, steps: joy+1.5 fear-1 surprise+0.75 anger-0.5}
    - {say: "The council has given the app operators a twenty-year licence, with no cap on cars.", kind: opposite_goals, act: news, span: "a twenty-year licence", rate: nov3 ple1 rel5 self1 oth4 cir2 int3 near2 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext2 own3, steps: anger+1.25 fear+1 sadness+1 anticipation-0.5}
  - background: "53, sold his cab and now gets all his fares through a ride app. He needs it to stay."
    then:
    - {say: "The ride-hailing firms have lost their final appeal and must leave the city by midnight.", kind: opposite_goals, act: news, span: "must leave the city by midnight", rate: nov5 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp2 cer5 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: fear+1.75 surprise+1 anger+1 sadness+1}
    - {say: "The council has given the app operators a twenty-year licence, with no cap on cars.", kind: opposite_goals, act: news, span: "a twenty-year licence", rate: nov3 ple4 rel4 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup4 urg1 con1 pow3 adj5 ext3 own3, steps: joy+1 fear-1 anticipation-0.5}
- persona: {name: "Tallulah Nez", role: "college softball pitcher", background: "20, a sophomore with a sore shoulder."}
  user_role: "athletic trainer"
  start: {anticipation: 2.5, fear: 2, trust: 3.25, joy: 1.5}
  opening: "So what did you tell Coach?"
  versions:
  - goals: ["Keep my scholarship.", "Pitch in the regionals."]
    then:
    - {say: "That you don't touch a ball for six weeks.", kind: opposite_goals, act: news, span: "don't touch a ball for six weeks", blocks: [2], rate: nov3 ple1 rel4 self1 oth3 cir4 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+1.25 anger+0.75 fear+0.5 joy-0.5 anticipation-1}
    - {say: "That she can use you as much as she likes on Friday.", kind: opposite_goals, act: news, span: "use you as much as she likes", helps: [2], rate: nov3 ple5 rel4 self2 oth4 cir2 int3 near5 far4 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1.25 fear-0.75 anticipation+0.5 trust+0.25}
  - goals: ["Keep my scholarship.", "Somebody makes me rest before I wreck this arm."]
    then:
    - {say: "That you don't touch a ball for six weeks.", kind: opposite_goals, act: news, span: "don't touch a ball for six weeks", helps: [2], rate: nov3 ple4 rel4 self1 oth4 cir3 int4 near4 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1 joy+0.75 trust+0.75 anticipation-0.75}
    - {say: "That she can use you as much as she likes on Friday.", kind: opposite_goals, act: news, span: "use you as much as she likes", blocks: [2], rate: nov3 ple2 rel4 self2 oth4 cir1 int3 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext2 own3, steps: fear+1.25 trust-0.75 anger+0.5 sadness+0.5}
- persona: {name: "Horatio Mumford", role: "postal customer", background: "40, a lecturer who posted a letter of resignation last night."}
  user_role: "sorting-office clerk"
  start: {fear: 2.25, anticipation: 2.5, trust: 2.5}
  versions:
  - goals: ["The letter never reaches the dean."]
    then:
    - {say: "Signed for at 8.14 this morning, sir.", kind: opposite_goals, act: news, span: "Signed for at 8.14", blocks: [1], rate: nov3 ple1 rel5 self5 oth2 cir2 int2 near1 far2 exp3 cer5 sup1 urg5 con2 pow2 adj2 ext3 own2, steps: fear+1.5 sadness+1 anticipation-0.5}
    - {say: "Not enough stamps, I'm sorry to say. It's on its way back to you.", kind: opposite_goals, act: news, span: "on its way back to you", helps: [1], rate: nov4 ple5 rel5 self3 oth1 cir4 int1 near5 far5 exp1 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.25 surprise+1 anticipation-1}
  - goals: ["The letter reaches the dean today, or I'm bound for another year."]
    then:
    - {say: "Signed for at 8.14 this morning, sir.", kind: opposite_goals, act: news, span: "Signed for at 8.14", helps: [1], rate: nov2 ple4 rel4 self4 oth3 cir1 int3 near4 far5 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.25 fear-1 anticipation-0.75 trust+0.25}
    - {say: "Not enough stamps, I'm sorry to say. It's on its way back to you.", kind: opposite_goals, act: news, span: "on its way back to you", blocks: [1], rate: nov4 ple1 rel4 self4 oth1 cir3 int1 near2 far2 exp1 cer3 sup1 urg5 con3 pow3 adj2 ext3 own2, steps: fear+1.25 surprise+1 anger+0.5 anticipation+0.25}
- persona: {name: "Chiamaka Mbah", role: "speedrunner", background: "23, holds records in an old platform game."}
  user_role: "leaderboard moderator"
  start: {anticipation: 2.25, joy: 1.75, trust: 2.75, fear: 1.5}
  versions:
  - goals: ["The wall glitch is banned."]
    then:
    - {say: "mods voted, any run that goes thru the wall is off the board", kind: opposite_goals, act: news, span: "off the board", helps: [1], rate: nov3 ple4 rel3 self2 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1 trust+0.5 fear-0.25 anticipation-0.5}
    - {say: "If the cartridge lets you do it, it counts. That's final.", kind: opposite_goals, act: news, span: "it counts", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer5 sup1 urg1 con2 pow2 adj4 ext3 own2, steps: anger+0.75 sadness+0.5 trust-0.25 joy-0.5 anticipation-0.5}
    - {say: "We're still using the same timer software, by the way.", kind: routine, act: routine, span: "the same timer software", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - goals: ["The wall glitch stays legal; I spent a year learning it."]
    then:
    - {say: "mods voted, any run that goes thru the wall is off the board", kind: opposite_goals, act: news, span: "off the board", blocks: [1], rate: nov4 ple1 rel3 self1 oth5 cir1 int4 near1 far2 exp2 cer5 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1.25 sadness+1 trust-0.5 surprise+0.5 joy-0.75}
    - {say: "If the cartridge lets you do it, it counts. That's final.", kind: opposite_goals, act: news, span: "it counts", helps: [1], rate: nov2 ple5 rel3 self1 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow5 adj5 ext3 own4, steps: joy+1 fear-0.5 trust+0.5 anticipation-0.5}
    - {say: "We're still using the same timer software, by the way.", kind: routine, act: routine, span: "the same timer software", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Evander Mitsotakis", role: "miner's son in a coal town", background: "43, a mechanic in a town with one power station."}
  user_role: "mayor"
  start: {anticipation: 2.75, fear: 2.25, trust: 2.5, anger: 1.5}
  versions:
  - goals: ["Stay in this town.", "The plant closes, for my daughter's lungs."]
    then:
    - {say: "I was six hours in a corridor in Athens with a cheese pie and the mayor of Kozani. The minister gave us ten minutes and spent four of them on the phone. There will be a committee, naturally, and a fund with a long name. The last boiler goes cold on the thirty-first of December. I wanted you to have it from me.", kind: opposite_goals, act: news, span: "The last boiler goes cold", helps: [2], rate: nov3 ple5 rel5 self1 oth4 cir2 int3 near4 far5 exp3 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1 anger-0.5 trust+0.25 anticipation-0.5}
    - {say: "We've won fifteen more years, and they're relighting unit three.", kind: opposite_goals, act: news, span: "fifteen more years", blocks: [2], rate: nov4 ple1 rel5 self1 oth4 cir2 int4 near2 far1 exp2 cer4 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: anger+1.25 fear+1.25 sadness+1 trust-0.5 surprise+0.5}
  - goals: ["Stay in this town.", "The plant stays open; all my customers work there."]
    then:
    - {say: "I was six hours in a corridor in Athens with a cheese pie and the mayor of Kozani. The minister gave us ten minutes and spent four of them on the phone. There will be a committee, naturally, and a fund with a long name. The last boiler goes cold on the thirty-first of December. I wanted you to have it from me.", kind: opposite_goals, act: news, span: "The last boiler goes cold", blocks: [1, 2], rate: nov3 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 fear+1.25 anger+0.75 anticipation-1}
    - {say: "We've won fifteen more years, and they're relighting unit three.", kind: opposite_goals, act: news, span: "fifteen more years", helps: [1, 2], rate: nov4 ple5 rel5 self1 oth4 cir2 int4 near5 far5 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext4 own3, steps: joy+1.75 fear-1.25 trust+0.75 surprise+0.75 anger-0.5}
- persona: {name: "Lettice Newbold", role: "office worker", background: "28, a purchasing clerk. The seating plan is being redrawn."}
  user_role: "office manager"
  start: {trust: 2.75, joy: 1.75, anticipation: 1.75}
  turns:
  - {say: "I've finished the desks, if you want to know.", reply: "Go on."}
  versions:
  - goals: ["Sit near Anton."]
    then:
    - {say: "You and Anton will be sharing a footrest, practically.", kind: opposite_goals, act: news, span: "sharing a footrest", helps: [1], rate: nov3 ple5 rel3 self1 oth4 cir2 int2 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.75 surprise+0.25}
    - {say: "You're staying put. It's only Anton's lot who go down to the basement.", kind: opposite_goals, act: news, span: "Anton's lot who go down to the basement", blocks: [1], rate: nov3 ple2 rel2 self1 oth4 cir2 int2 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj4 ext3 own3, steps: sadness+0.75 joy-0.5 anticipation-0.5}
  - goals: ["Get out of earshot of Anton."]
    then:
    - {say: "You and Anton will be sharing a footrest, practically.", kind: opposite_goals, act: news, span: "sharing a footrest", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int2 near2 far2 exp2 cer4 sup1 urg3 con3 pow3 adj3 ext3 own3, steps: anger+0.75 sadness+0.25 disgust+0.25 joy-0.75 surprise+0.25}
    - {say: "You're staying put. It's only Anton's lot who go down to the basement.", kind: opposite_goals, act: news, span: "Anton's lot who go down to the basement", helps: [1], rate: nov3 ple4 rel2 self1 oth4 cir2 int2 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.25 anticipation-0.25}
- persona: {name: "Ruslan Magomedov", role: "prisoner awaiting a ruling", background: "41, a former bank clerk held in Vienna at another country's request."}
  user_role: "defence lawyer"
  start: {fear: 3.25, anticipation: 3, trust: 3, sadness: 2}
  versions:
  - goals: [{hope: "I am not sent back.", fear: "They will kill me there."}]
    then:
    - {say: "The minister signed the surrender order. Two officers are flying in to collect you.", kind: opposite_goals, act: news, span: "flying in to collect you", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer4 sup1 urg5 con1 pow1 adj1 ext1 own3, steps: fear+1.75 sadness+1.25 anger+1 surprise+0.5 trust-0.5}
    - {say: "The request has been refused. Whatever happens to you now happens in Austria.", kind: opposite_goals, act: news, span: "The request has been refused", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg1 con1 pow3 adj5 ext4 own3, steps: fear-2 joy+1.75 trust+0.75 sadness-0.75 anticipation-1.25}
  - goals: [{hope: "I am sent home, where my family can visit.", fear: "I rot here among strangers."}]
    then:
    - {say: "The minister signed the surrender order. Two officers are flying in to collect you.", kind: opposite_goals, act: news, span: "flying in to collect you", helps: [1], rate: nov3 ple4 rel5 self2 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg2 con1 pow3 adj4 ext3 own3, steps: joy+1.25 fear-1.25 sadness-0.75 trust+0.5 anticipation+0.25}
    - {say: "The request has been refused. Whatever happens to you now happens in Austria.", kind: opposite_goals, act: news, span: "The request has been refused", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir2 int3 near2 far1 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.75 anger+0.75 fear+0.5 anticipation-1.5}
- persona: {name: "Dorcas Mukasa", role: "member of a savings circle", background: "46, a tailor who pays in with eleven other women each month."}
  user_role: "the circle's treasurer"
  start: {anticipation: 2.5, trust: 3.5, joy: 1.75, fear: 1.5}
  versions:
  - opening: "School fees are due next week. Let my turn be early."
    then:
    - {say: "You drew number twelve. December.", kind: opposite_goals, act: news, span: "number twelve", rate: nov3 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp3 cer5 sup1 urg4 con1 pow2 adj2 ext3 own3, steps: fear+1 sadness+1 joy-0.75 anticipation-1}
    - {say: "Yours was the first paper out. You take the pot home tonight.", kind: opposite_goals, act: news, span: "take the pot home tonight", rate: nov4 ple5 rel4 self1 oth1 cir5 int1 near5 far4 exp2 cer5 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+1.5 surprise+0.75 fear-0.5 anticipation-0.75}
  - opening: "If I get it while my brother's staying, he'll have the lot. Let my turn be last."
    then:
    - {say: "You drew number twelve. December.", kind: opposite_goals, act: news, span: "number twelve", rate: nov3 ple4 rel3 self1 oth1 cir5 int1 near4 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 surprise+0.5 anticipation-1}
    - {say: "Yours was the first paper out. You take the pot home tonight.", kind: opposite_goals, act: news, span: "take the pot home tonight", rate: nov4 ple2 rel3 self1 oth1 cir5 int1 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj3 ext3 own3, steps: fear+1 surprise+0.75 sadness+0.25 joy-0.5}
- persona: {name: "Quentin Maudsley", role: "package-holiday customer", background: "59, a tax inspector booked for Crete on Saturday."}
  user_role: "travel agent"
  start: {anticipation: 2.25, fear: 1.75, trust: 2.75, joy: 1.5}
  versions:
  - goals: ["The operator cancels, so that I get all my money back.", "Avoid a quarrel with Jean."]
    then:
    - {say: "They say the fires are nowhere near your resort, and it's all going ahead.", kind: opposite_goals, act: news, span: "it's all going ahead", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: anger+0.75 sadness+0.5 fear+0.5 trust-0.25}
    - {say: "I'm so sorry, Mr Maudsley. They've pulled every departure this month.", kind: opposite_goals, act: news, span: "pulled every departure", helps: [1], rate: nov3 ple4 rel3 self1 oth3 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 anticipation-0.75}
    - {say: "Could you read me the booking reference? It starts with a K.", kind: routine, act: inquiry, span: "the booking reference", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - goals: ["We get our fortnight in the sun.", "Avoid a quarrel with Jean."]
    then:
    - {say: "They say the fires are nowhere near your resort, and it's all going ahead.", kind: opposite_goals, act: news, span: "it's all going ahead", helps: [1], rate: nov2 ple5 rel3 self1 oth3 cir4 int2 near4 far4 exp3 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 anticipation+0.5}
    - {say: "I'm so sorry, Mr Maudsley. They've pulled every departure this month.", kind: opposite_goals, act: news, span: "pulled every departure", blocks: [1], rate: nov4 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp3 cer5 sup1 urg3 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 anger+0.25 surprise+0.5 joy-0.5 anticipation-1}
    - {say: "Could you read me the booking reference? It starts with a K.", kind: routine, act: inquiry, span: "the booking reference", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Xiomara Noriega", role: "owner of a small cleaning firm", background: "42, employs nine people and has put in a bid for the hospital contract."}
  user_role: "procurement officer"
  start: {anticipation: 3, fear: 2.25, trust: 2.5, joy: 1.25}
  versions:
  - goals: ["We win the hospital."]
    then:
    - {say: "Yours was the lowest of the five, and it's binding. You start on the first.", kind: opposite_goals, act: news, span: "You start on the first", helps: [1], rate: nov3 ple5 rel5 self4 oth3 cir1 int3 near5 far5 exp3 cer5 sup5 urg3 con3 pow4 adj5 ext3 own5, steps: joy+1.75 fear-1 surprise+0.5 trust+0.25}
    - {say: "Another firm came in under you by two hundred dollars.", kind: opposite_goals, act: news, span: "came in under you", blocks: [1], rate: nov3 ple1 rel4 self2 oth3 cir3 int2 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 anger+0.5 fear+0.25 anticipation-1.5}
  - goals: ["We lose, because I left the wages out of my price."]
    then:
    - {say: "Yours was the lowest of the five, and it's binding. You start on the first.", kind: opposite_goals, act: news, span: "it's binding", blocks: [1], rate: nov3 ple1 rel5 self5 oth2 cir2 int2 near1 far1 exp4 cer5 sup1 urg5 con2 pow1 adj1 ext3 own2, steps: fear+1.75 sadness+1 joy-0.25 anticipation-0.5}
    - {say: "Another firm came in under you by two hundred dollars.", kind: opposite_goals, act: news, span: "came in under you", helps: [1], rate: nov4 ple5 rel5 self1 oth3 cir4 int1 near5 far5 exp1 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.25 surprise+1 anticipation-1.5}
- persona: {name: "Alun Nantlais", role: "bell-ringer's neighbour", background: "61, a proofreader who lives beside the parish church."}
  user_role: "churchwarden"
  start: {trust: 2.75, anticipation: 1.75, joy: 1.5, anger: 1.25}
  versions:
  - goals: ["Unbroken sleep"]
    then:
    - {say: "We've fitted a gadget. Not a sound from the tower between eleven and seven.", kind: opposite_goals, act: news, span: "Not a sound from the tower", helps: [1], rate: nov3 ple5 rel3 self2 oth4 cir1 int4 near5 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.25 trust+0.5 surprise+0.25 anger-0.25}
    - {say: "The clock's mended! Every quarter hour, day and night, just as it used to.", kind: opposite_goals, act: news, span: "Every quarter hour, day and night", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir1 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: anger+1 sadness+0.5 fear+0.25 joy-0.5}
  - goals: ["Hear the chimes at night again, as I did as a boy"]
    then:
    - {say: "We've fitted a gadget. Not a sound from the tower between eleven and seven.", kind: opposite_goals, act: news, span: "Not a sound from the tower", blocks: [1], rate: nov3 ple2 rel2 self1 oth4 cir1 int4 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj4 ext3 own3, steps: sadness+0.75 anger+0.5 joy-0.25}
    - {say: "The clock's mended! Every quarter hour, day and night, just as it used to.", kind: opposite_goals, act: news, span: "just as it used to", helps: [1], rate: nov3 ple5 rel2 self1 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1 trust+0.25 anticipation+0.25}
- persona: {name: "Sabine Mauduit", role: "flight attendant", background: "34, on reserve at home for the weekend."}
  user_role: "crew scheduler"
  start: {anticipation: 2, trust: 2.5, joy: 1.75}
  versions:
  - goals: ["Get called out for something long; I need the allowances.", "Keep next Friday free."]
    then:
    - {say: "Tokyo, five days, report in two hours.", kind: opposite_goals, act: news, span: "Tokyo, five days", helps: [1], rate: nov4 ple4 rel3 self1 oth3 cir4 int3 near4 far4 exp3 cer5 sup5 urg5 con2 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.75 surprise+0.5}
    - {say: "nobodys gone sick for once so ur released til monday", kind: opposite_goals, act: news, span: "released til monday", blocks: [1], rate: nov2 ple2 rel2 self1 oth2 cir4 int1 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj4 ext3 own3, steps: sadness+0.5 fear+0.25 joy-0.25 anticipation-0.75}
  - goals: ["Not be called; it's my son's birthday tomorrow.", "Keep next Friday free."]
    then:
    - {say: "Tokyo, five days, report in two hours.", kind: opposite_goals, act: news, span: "Tokyo, five days", blocks: [1], rate: nov4 ple1 rel3 self1 oth3 cir4 int3 near1 far2 exp3 cer5 sup1 urg5 con1 pow2 adj3 ext3 own2, steps: sadness+1.25 anger+0.75 surprise+0.5 joy-0.75}
    - {say: "nobodys gone sick for once so ur released til monday", kind: opposite_goals, act: news, span: "released til monday", helps: [1], rate: nov2 ple5 rel3 self1 oth2 cir4 int2 near5 far3 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 anticipation-0.25}
- persona: {name: "Ptolemy Nkosi", role: "executor's nephew", background: "30, a music teacher whose great-aunt has died."}
  user_role: "notary"
  start: {sadness: 2, anticipation: 2.5, trust: 3, fear: 1.5}
  versions:
  - background: "30, a music teacher. He has loved his great-aunt's crumbling hotel since childhood and hopes she left it to him."
    then:
    - {say: "To my great-nephew, the Grand Marine, with everything in it and everything owing on it.", kind: opposite_goals, act: news, span: "To my great-nephew, the Grand Marine", rate: nov3 ple5 rel4 self2 oth5 cir1 int5 near4 far5 exp3 cer5 sup5 urg2 con2 pow3 adj5 ext4 own4, steps: joy+1.5 surprise+0.5 anticipation+0.25 sadness-0.25}
    - {say: "The hotel passes to your cousin Beryl. You are to have the gramophone.", kind: opposite_goals, act: news, span: "passes to your cousin Beryl", rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg1 con1 pow1 adj3 ext3 own2, steps: sadness+1.5 surprise+0.5 anger+0.5 anticipation-1.25}
    - {say: "The will runs to six pages and was witnessed in this office.", kind: routine, act: routine, span: "runs to six pages", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - background: "30, a music teacher. His great-aunt's crumbling hotel ruined her, and he dreads being saddled with it."
    then:
    - {say: "To my great-nephew, the Grand Marine, with everything in it and everything owing on it.", kind: opposite_goals, act: news, span: "everything owing on it", rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far1 exp3 cer4 sup1 urg3 con3 pow2 adj2 ext3 own3, steps: fear+1.5 sadness+0.5 surprise+0.5 anger+0.25 anticipation-0.5}
    - {say: "The hotel passes to your cousin Beryl. You are to have the gramophone.", kind: opposite_goals, act: news, span: "passes to your cousin Beryl", rate: nov3 ple5 rel4 self1 oth5 cir1 int4 near4 far5 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext4 own3, steps: joy+1.25 fear-0.5 anticipation-1.25 sadness-0.25}
    - {say: "The will runs to six pages and was witnessed in this office.", kind: routine, act: routine, span: "runs to six pages", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Ingeborg Moller", role: "rowing-club member", background: "54, an architect who rows in a veterans' eight."}
  user_role: "club captain"
  start: {anticipation: 2, joy: 1.75, trust: 3}
  opening: "Is there anything from the regatta people?"
  versions:
  - goals: ["Nobody gets hurt.", "We race the best crews there are."]
    then:
    - {say: "They've bumped us into the championship event with the ex-Olympians.", kind: opposite_goals, act: news, span: "into the championship event", helps: [2], rate: nov3 ple4 rel3 self2 oth4 cir2 int3 near4 far4 exp2 cer5 sup5 urg2 con2 pow3 adj5 ext3 own4, steps: joy+1 anticipation+0.75 surprise+0.5}
    - {say: "All the fast boats have scratched. It's us and a crew of beginners.", kind: opposite_goals, act: news, span: "us and a crew of beginners", blocks: [2], rate: nov3 ple2 rel2 self1 oth3 cir3 int1 near2 far3 exp2 cer4 sup1 urg1 con1 pow3 adj4 ext3 own3, steps: sadness+0.5 joy-0.5 anticipation-0.75 surprise+0.25}
  - goals: ["Nobody gets hurt.", "An easy draw, so I win one medal in my life."]
    then:
    - {say: "They've bumped us into the championship event with the ex-Olympians.", kind: opposite_goals, act: news, span: "with the ex-Olympians", blocks: [2], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj4 ext2 own3, steps: sadness+0.75 anger+0.5 surprise+0.5 joy-0.5}
    - {say: "All the fast boats have scratched. It's us and a crew of beginners.", kind: opposite_goals, act: news, span: "us and a crew of beginners", helps: [2], rate: nov3 ple4 rel3 self1 oth3 cir4 int1 near4 far4 exp2 cer3 sup4 urg1 con3 pow5 adj5 ext3 own3, steps: joy+1 anticipation+0.75 surprise+0.5}
- persona: {name: "Cyprian Mazur", role: "lodger", background: "24, a night porter who rents a room in a widow's house."}
  user_role: "landlady"
  start: {trust: 3, joy: 1.5, anticipation: 1.5}
  versions:
  - goals: ["Cook for myself and pay less."]
    then:
    - {say: "I've been to the doctor about my wrists, and my sister's been on at me, and you know what she's like once she starts. The window man's coming Thursday, by the way, so draw your curtains. Anyhow, I shan't be doing your dinners after this week. You can have the bottom shelf of the fridge, and I'll knock forty off.", kind: opposite_goals, act: news, span: "I shan't be doing your dinners", helps: [1], rate: nov3 ple4 rel3 self1 oth4 cir3 int3 near4 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1 surprise+0.5 trust+0.25}
    - {say: "Meals come with the room, dear, and always will. It's liver tonight.", kind: opposite_goals, act: news, span: "Meals come with the room", blocks: [1], rate: nov1 ple2 rel2 self1 oth5 cir1 int3 near3 far2 exp4 cer4 sup1 urg1 con2 pow2 adj4 ext3 own3, steps: sadness+0.5 anger+0.25 joy-0.25}
  - goals: ["Go on eating at her table; it's the only company I get."]
    then:
    - {say: "I've been to the doctor about my wrists, and my sister's been on at me, and you know what she's like once she starts. The window man's coming Thursday, by the way, so draw your curtains. Anyhow, I shan't be doing your dinners after this week. You can have the bottom shelf of the fridge, and I'll knock forty off.", kind: opposite_goals, act: news, span: "I shan't be doing your dinners", blocks: [1], rate: nov4 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1.25 surprise+0.5 joy-0.5 fear+0.25}
    - {say: "Meals come with the room, dear, and always will. It's liver tonight.", kind: opposite_goals, act: news, span: "and always will", helps: [1], rate: nov1 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp4 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.75 trust+0.5}
- persona: {name: "Rosalind Mwangi-Hart", role: "employee under a non-compete clause", background: "40, a sales director who has handed in her notice."}
  user_role: "chief executive"
  start: {anticipation: 2.25, fear: 1.5, trust: 2.25, joy: 1.5}
  turns:
  - {say: "I've read your letter, and I've spoken to legal.", reply: "I thought you might."}
  versions:
  - goals: ["Be sent home on full pay for my notice period."]
    then:
    - {say: "Security will walk you out. You'll be paid until June and you're not to do a stroke of work.", kind: opposite_goals, act: news, span: "not to do a stroke of work", helps: [1], rate: nov3 ple4 rel3 self3 oth4 cir1 int4 near5 far4 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.5 anticipation-0.25}
    - {say: "We trust you completely. You'll run your team right up to the last day.", kind: opposite_goals, act: news, span: "right up to the last day", blocks: [1], rate: nov2 ple2 rel3 self2 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg1 con2 pow3 adj4 ext4 own3, steps: sadness+0.75 anger+0.25 joy-0.5 anticipation-0.75}
  - goals: ["Work out my notice and leave my people in good order."]
    then:
    - {say: "Security will walk you out. You'll be paid until June and you're not to do a stroke of work.", kind: opposite_goals, act: news, span: "Security will walk you out", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp2 cer5 sup1 urg4 con1 pow2 adj3 ext2 own2, steps: anger+1.25 sadness+1 surprise+0.75 trust-0.75 joy-0.5}
    - {say: "We trust you completely. You'll run your team right up to the last day.", kind: opposite_goals, act: news, span: "right up to the last day", helps: [1], rate: nov2 ple5 rel3 self3 oth5 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con3 pow5 adj5 ext5 own5, steps: joy+1 trust+1 fear-0.5 anticipation-0.5}
- persona: {name: "Wilf Marsden", role: "angler", background: "69, a retired gas fitter who fishes a secluded stretch of river."}
  user_role: "water bailiff"
  start: {joy: 2, trust: 3, anticipation: 1.5}
  versions:
  - goals: ["Nobody else finds this place."]
    then:
    - {say: "It's on the telly Sunday. They give the postcode and everything.", kind: opposite_goals, act: news, span: "They give the postcode", blocks: [1], rate: nov4 ple2 rel3 self1 oth4 cir2 int2 near2 far2 exp1 cer4 sup1 urg1 con1 pow1 adj3 ext3 own3, steps: anger+0.75 sadness+0.75 surprise+0.75 joy-0.75}
    - {say: "You're the only one who's bought a permit this year.", kind: opposite_goals, act: news, span: "the only one who's bought a permit", helps: [1], rate: nov2 ple4 rel2 self1 oth2 cir4 int1 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75}
    - {say: "River's about the same height as yesterday.", kind: routine, act: routine, span: "the same height as yesterday", rate: nov1 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - goals: ["More people fish here, or the club will fold."]
    then:
    - {say: "It's on the telly Sunday. They give the postcode and everything.", kind: opposite_goals, act: news, span: "It's on the telly Sunday", helps: [1], rate: nov4 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp1 cer3 sup4 urg1 con2 pow3 adj5 ext3 own3, steps: joy+1 surprise+0.75 anticipation+0.75}
    - {say: "You're the only one who's bought a permit this year.", kind: opposite_goals, act: news, span: "the only one who's bought a permit", blocks: [1], rate: nov3 ple2 rel3 self1 oth2 cir4 int1 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1 fear+0.5 joy-0.75}
    - {say: "River's about the same height as yesterday.", kind: routine, act: routine, span: "the same height as yesterday", rate: nov1 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Anahit Manukyan", role: "daughter of a care-home resident", background: "58, a bookbinder. Her mother's capacity to manage money has been assessed."}
  user_role: "court visitor"
  start: {fear: 2.5, anticipation: 2.5, sadness: 2, trust: 2.75}
  versions:
  - goals: ["I am given control of Mama's accounts before the swindler empties them.", "She stays in her present room."]
    then:
    - {say: "She did very well. She's entirely free to do as she likes with her money.", kind: opposite_goals, act: news, span: "free to do as she likes with her money", blocks: [1], rate: nov3 ple2 rel5 self1 oth3 cir3 int2 near2 far1 exp2 cer4 sup1 urg4 con2 pow1 adj2 ext3 own3, steps: fear+1.25 anger+0.75 sadness+0.5 trust-0.5 surprise+0.5}
    - {say: "From today nothing can leave her bank without a deputy's signature, and the deputy is you.", kind: opposite_goals, act: news, span: "the deputy is you", helps: [1], rate: nov3 ple4 rel5 self3 oth4 cir2 int3 near5 far5 exp3 cer5 sup5 urg3 con4 pow4 adj4 ext3 own4, steps: fear-1.25 joy+1 trust+0.5 anticipation-1}
  - goals: ["Mama keeps her independence, whatever my brother says.", "She stays in her present room."]
    then:
    - {say: "She did very well. She's entirely free to do as she likes with her money.", kind: opposite_goals, act: news, span: "free to do as she likes with her money", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir3 int3 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.5 fear-1.25 sadness-0.75 trust+0.5 anticipation-1}
    - {say: "From today nothing can leave her bank without a deputy's signature, and the deputy is you.", kind: opposite_goals, act: news, span: "without a deputy's signature", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir4 int3 near2 far2 exp2 cer5 sup1 urg2 con2 pow3 adj3 ext3 own2, steps: sadness+1.5 anger+0.5 surprise+0.5 anticipation-1}
- persona: {name: "Jago Menhenick", role: "surf instructor", background: "31, teaches from a hut on a north-coast beach."}
  user_role: "lifeguard"
  start: {joy: 2, anticipation: 2, trust: 3.25}
  versions:
  - opening: "Day off tomorrow. I want it absolutely huge."
    then:
    - {say: "knee high all day mate, barely a ripple", kind: opposite_goals, act: news, span: "barely a ripple", rate: nov2 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp3 cer4 sup1 urg1 con1 pow2 adj4 ext3 own3, steps: sadness+0.5 joy-0.5 anticipation-0.75}
    - {say: "Twelve foot by dawn. We'll have the red flags out.", kind: opposite_goals, act: news, span: "Twelve foot by dawn", rate: nov3 ple5 rel2 self1 oth1 cir5 int1 near4 far3 exp3 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1 anticipation+1.25}
  - opening: "Thirty eight-year-olds booked in tomorrow. I want it tiny."
    then:
    - {say: "knee high all day mate, barely a ripple", kind: opposite_goals, act: news, span: "barely a ripple", rate: nov2 ple4 rel2 self1 oth1 cir5 int1 near4 far3 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation-0.25}
    - {say: "Twelve foot by dawn. We'll have the red flags out.", kind: opposite_goals, act: news, span: "We'll have the red flags out", rate: nov3 ple2 rel3 self1 oth1 cir5 int1 near2 far2 exp2 cer4 sup1 urg4 con1 pow2 adj3 ext3 own3, steps: sadness+0.5 fear+0.5 anger+0.25 surprise+0.5 joy-0.75}
- persona: {name: "Philomène Ngono", role: "motorist at a garage", background: "47, a home-care nurse with a car still under warranty."}
  user_role: "mechanic"
  start: {anticipation: 2.25, fear: 1.75, anger: 1.5, trust: 2.5}
  versions:
  - goals: ["Be back on my rounds by Monday.", "They find a fault while the maker still has to pay."]
    then:
    - {say: "We've had it two days and can't find a thing wrong with it.", kind: opposite_goals, act: news, span: "can't find a thing wrong", blocks: [2], rate: nov2 ple2 rel3 self1 oth3 cir3 int2 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: anger+0.75 fear+0.5 trust-0.5 anticipation-0.5}
    - {say: "Bad news. The gearbox is shot and the whole unit needs replacing.", kind: opposite_goals, act: news, span: "The gearbox is shot", helps: [2], rate: nov3 ple4 rel3 self1 oth2 cir4 int1 near4 far4 exp4 cer4 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+0.75 fear-0.5 trust+0.5 anger-0.25 anticipation-0.5}
  - goals: ["Be back on my rounds by Monday.", "It gets a clean report, so my buyer goes ahead."]
    then:
    - {say: "We've had it two days and can't find a thing wrong with it.", kind: opposite_goals, act: news, span: "can't find a thing wrong", helps: [1, 2], rate: nov2 ple4 rel3 self1 oth2 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 trust+0.25 anticipation-0.75}
    - {say: "Bad news. The gearbox is shot and the whole unit needs replacing.", kind: opposite_goals, act: news, span: "The gearbox is shot", blocks: [1, 2], rate: nov4 ple2 rel3 self1 oth1 cir5 int1 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 fear+0.75 surprise+0.75 anger+0.5}
- persona: {name: "Tancredi Molinari", role: "player in a diplomacy game", background: "45, a history teacher playing Austria by email."}
  user_role: "the player of Russia"
  start: {anticipation: 2.5, joy: 2, trust: 2.5, fear: 1.5}
  versions:
  - goals: ["Russia and Turkey fall out."]
    then:
    - {say: "The Sultan and I have agreed to leave the Black Sea empty for the rest of the game.", kind: opposite_goals, act: news, span: "agreed to leave the Black Sea empty", blocks: [1], rate: nov3 ple2 rel2 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup1 urg3 con3 pow2 adj4 ext3 own3, steps: fear+0.5 joy-0.5 sadness+0.25}
    - {say: "turkey just took sevastopol off me. he is DEAD to me", kind: opposite_goals, act: news, span: "took sevastopol off me", helps: [1], rate: nov4 ple5 rel2 self2 oth4 cir1 int3 near4 far4 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.5 fear-0.5 anticipation+0.25}
  - goals: ["My two allies, Russia and Turkey, stay friends."]
    then:
    - {say: "The Sultan and I have agreed to leave the Black Sea empty for the rest of the game.", kind: opposite_goals, act: news, span: "agreed to leave the Black Sea empty", helps: [1], rate: nov2 ple4 rel2 self2 oth4 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5 trust+0.5 fear-0.25}
    - {say: "turkey just took sevastopol off me. he is DEAD to me", kind: opposite_goals, act: news, span: "took sevastopol off me", blocks: [1], rate: nov4 ple2 rel2 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow3 adj4 ext2 own3, steps: surprise+0.75 fear+0.5 anger+0.25 joy-0.5}
- persona: {name: "Noreen McGlinchey", role: "pub landlady", background: "60, has run the only pub in a border village for twenty-five years."}
  user_role: "roads engineer"
  start: {anticipation: 2.5, fear: 2, trust: 2.5, joy: 1.25}
  opening: "You'll have a cup of tea and tell me about this bypass."
  versions:
  - goals: ["The lorries stop shaking my walls."]
    then:
    - {say: "Once it opens, you could lie down in that street at noon.", kind: opposite_goals, act: news, span: "lie down in that street at noon", helps: [1], rate: nov2 ple5 rel3 self1 oth4 cir2 int3 near3 far5 exp3 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 anticipation+0.5}
    - {say: "It's been shelved. Everything will go on coming past your door.", kind: opposite_goals, act: news, span: "It's been shelved", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg2 con1 pow2 adj3 ext2 own3, steps: anger+1 sadness+0.75 trust-0.5 anticipation-1}
    - {say: "Just a drop of milk, thanks. I'll spread the drawings on this table.", kind: routine, act: routine, span: "spread the drawings", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - goals: ["I keep my passing trade."]
    then:
    - {say: "Once it opens, you could lie down in that street at noon.", kind: opposite_goals, act: news, span: "lie down in that street at noon", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir2 int3 near3 far1 exp3 cer4 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: fear+1.25 sadness+1 anger+0.5}
    - {say: "It's been shelved. Everything will go on coming past your door.", kind: opposite_goals, act: news, span: "It's been shelved", helps: [1], rate: nov4 ple5 rel4 self1 oth4 cir3 int2 near4 far5 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1 surprise+0.5 anticipation-1}
    - {say: "Just a drop of milk, thanks. I'll spread the drawings on this table.", kind: routine, act: routine, span: "spread the drawings", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Eun-ji Moon", role: "doctoral student", background: "29, has a date pencilled in for her thesis defence."}
  user_role: "department secretary"
  start: {anticipation: 2.5, fear: 2.25, trust: 3}
  versions:
  - goals: ["Professor Hale is one of my examiners.", "Graduate in July."]
    then:
    - {say: "Hale has declared a conflict of interest, so it'll be a Dr Ferreira.", kind: opposite_goals, act: news, span: "it'll be a Dr Ferreira", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir3 int2 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj4 ext3 own3, steps: sadness+0.75 fear+0.5 surprise+0.5}
    - {say: "Professor Hale has your thesis and says he's on his second pencil.", kind: opposite_goals, act: news, span: "Professor Hale has your thesis", helps: [1], rate: nov3 ple4 rel3 self2 oth4 cir1 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1 anticipation+0.5 fear-0.25}
  - goals: ["Anyone but Professor Hale examines me.", "Graduate in July."]
    then:
    - {say: "Hale has declared a conflict of interest, so it'll be a Dr Ferreira.", kind: opposite_goals, act: news, span: "it'll be a Dr Ferreira", helps: [1], rate: nov3 ple5 rel4 self1 oth3 cir3 int2 near5 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1 surprise+0.5}
    - {say: "Professor Hale has your thesis and says he's on his second pencil.", kind: opposite_goals, act: news, span: "Professor Hale has your thesis", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir2 int3 near2 far2 exp3 cer4 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: fear+1.5 sadness+0.5 anticipation+0.25}
- persona: {name: "Dashiell Munroe", role: "man with a lottery syndicate", background: "50, a warehouse supervisor who handles the staff's weekly ticket."}
  user_role: "coworker"
  start: {anticipation: 2.5, fear: 1.75, joy: 1.5, trust: 3}
  versions:
  - goals: ["Our numbers come up."]
    then:
    - {say: "All six, Dash. ALL SIX. Where's the ticket?", kind: opposite_goals, act: news, span: "ALL SIX", helps: [1], rate: nov5 ple5 rel5 self2 oth1 cir5 int1 near5 far5 exp1 cer4 sup5 urg4 con2 pow4 adj5 ext3 own3, steps: joy+2 surprise+2 anticipation+0.75 fear-0.5}
    - {say: "Not a single match this week.", kind: opposite_goals, act: news, span: "Not a single match", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg1 con1 pow3 adj5 ext3 own3, steps: sadness+0.25 anticipation-1}
  - goals: ["Our numbers don't come up, because I forgot to buy the ticket."]
    then:
    - {say: "All six, Dash. ALL SIX. Where's the ticket?", kind: opposite_goals, act: news, span: "ALL SIX", blocks: [1], rate: nov5 ple1 rel5 self4 oth1 cir4 int1 near1 far1 exp1 cer5 sup1 urg5 con1 pow1 adj1 ext2 own1, steps: fear+2 surprise+1.75 sadness+1.5 joy-0.5}
    - {say: "Not a single match this week.", kind: opposite_goals, act: news, span: "Not a single match", helps: [1], rate: nov1 ple4 rel3 self1 oth1 cir5 int1 near4 far4 exp5 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-0.75 joy+0.75 anticipation-1.25}
- persona: {name: "Maite Murguía", role: "social-housing applicant", background: "36, a single mother who has been offered a flat at last."}
  user_role: "allocations officer"
  start: {anticipation: 2.75, fear: 2.25, trust: 2.5, joy: 1.5}
  versions:
  - background: "36, a single mother waiting for a council flat. She wants to be as far from her former husband's family as she can get."
    then:
    - {say: "It's right across the county, two buses and a train from your in-laws.", kind: opposite_goals, act: news, span: "two buses and a train from your in-laws", rate: nov3 ple5 rel4 self1 oth3 cir3 int3 near5 far5 exp3 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.25 trust+0.5}
    - {say: "You'll like this: it's on the same landing as the children's grandmother.", kind: opposite_goals, act: news, span: "the same landing as the children's grandmother", rate: nov4 ple1 rel5 self1 oth3 cir3 int2 near2 far1 exp1 cer3 sup1 urg4 con2 pow2 adj1 ext2 own3, steps: fear+1.5 surprise+0.75 anger+0.75 trust-0.75 joy-0.5}
  - background: "36, a widow waiting for a council flat. She can only keep her job if her late husband's family are near enough to mind the children."
    then:
    - {say: "It's right across the county, two buses and a train from your in-laws.", kind: opposite_goals, act: news, span: "two buses and a train from your in-laws", rate: nov3 ple2 rel5 self1 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+1 anger+0.5 joy-0.5}
    - {say: "You'll like this: it's on the same landing as the children's grandmother.", kind: opposite_goals, act: news, span: "the same landing as the children's grandmother", rate: nov4 ple5 rel5 self1 oth4 cir3 int4 near5 far5 exp1 cer4 sup5 urg2 con2 pow4 adj5 ext4 own3, steps: joy+1.75 fear-1.25 surprise+1 trust+0.75}
- persona: {name: "Roscoe Nabors", role: "school-bus driver", background: "63, drives for a rural district in Alabama."}
  user_role: "transportation supervisor"
  start: {trust: 2.75, joy: 1.75, anticipation: 1.75}
  turns:
  - {say: "Roscoe, about old number 9.", reply: "What about her?"}
  versions:
  - goals: ["Keep my route.", "Get a bus with air conditioning."]
    then:
    - {say: "She passed inspection, so she's yours for three more years.", kind: opposite_goals, act: news, span: "yours for three more years", blocks: [2], rate: nov2 ple2 rel3 self1 oth3 cir3 int2 near2 far2 exp3 cer4 sup1 urg1 con2 pow2 adj3 ext3 own3, steps: sadness+0.5 anger+0.5 joy-0.5 anticipation-0.5}
    - {say: "She goes to the crusher Friday. Yours is the electric one out front.", kind: opposite_goals, act: news, span: "Yours is the electric one", helps: [2], rate: nov4 ple5 rel3 self1 oth4 cir2 int3 near5 far4 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.25 surprise+0.5 anticipation+0.5 trust+0.25}
  - goals: ["Keep my route.", "Drive the same old bus until I retire."]
    then:
    - {say: "She passed inspection, so she's yours for three more years.", kind: opposite_goals, act: news, span: "yours for three more years", helps: [2], rate: nov2 ple5 rel3 self2 oth3 cir3 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1 anticipation-0.5}
    - {say: "She goes to the crusher Friday. Yours is the electric one out front.", kind: opposite_goals, act: news, span: "She goes to the crusher Friday", blocks: [2], rate: nov4 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 surprise+0.5 anger+0.25 fear+0.25 joy-0.75}
- persona: {name: "Indira Maharjan", role: "claimant after an accident", background: "39, a chef who was knocked off her scooter."}
  user_role: "claims solicitor"
  start: {anticipation: 2.5, fear: 2, anger: 1.75, trust: 3}
  versions:
  - goals: ["One lump sum, so I can open my own place."]
    then:
    - {say: "Thank you for your patience while the other side changed solicitors, twice. We now have their final position, which the court has approved. Liability is admitted, the scooter is covered, and so is the physiotherapy. The damages will reach you as a fixed amount every month for life, and cannot be drawn early. My own invoice follows separately.", kind: opposite_goals, act: news, span: "a fixed amount every month for life", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir2 int3 near3 far2 exp2 cer5 sup2 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.5 anticipation-1 trust-0.25}
    - {say: "It all comes in a single cheque, and then they're done with you.", kind: opposite_goals, act: news, span: "a single cheque", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir1 int3 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1.5 fear-0.75 anger-0.5 anticipation+0.5}
    - {say: "I'll need a copy of your passport for the file, any time this month.", kind: routine, act: routine, span: "a copy of your passport", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - goals: ["A steady income that my husband can't get at all at once."]
    then:
    - {say: "Thank you for your patience while the other side changed solicitors, twice. We now have their final position, which the court has approved. Liability is admitted, the scooter is covered, and so is the physiotherapy. The damages will reach you as a fixed amount every month for life, and cannot be drawn early. My own invoice follows separately.", kind: opposite_goals, act: news, span: "a fixed amount every month for life", helps: [1], rate: nov3 ple5 rel5 self2 oth4 cir1 int3 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.5 fear-1 trust+0.5 anger-0.5 anticipation-1}
    - {say: "It all comes in a single cheque, and then they're done with you.", kind: opposite_goals, act: news, span: "a single cheque", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir2 int3 near3 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+0.5 anger+0.25 trust-0.25}
    - {say: "I'll need a copy of your passport for the file, any time this month.", kind: routine, act: routine, span: "a copy of your passport", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Crispin Mallory", role: "theatre-goer", background: "48, a shy actuary at a magic show with his niece."}
  user_role: "magician"
  start: {joy: 2, anticipation: 2.25, fear: 1.5, trust: 2.5}
  versions:
  - goals: ["Get picked to go on stage; I promised myself I'd be braver."]
    then:
    - {say: "The gentleman in the green jumper. Yes, you, sir. Up you come.", kind: opposite_goals, act: other, span: "Up you come", helps: [1], rate: nov4 ple4 rel2 self2 oth4 cir3 int3 near4 far4 exp2 cer5 sup5 urg5 con3 pow3 adj5 ext3 own4, steps: joy+1 surprise+0.75 anticipation+0.75 fear+0.25}
    - {say: "No, not you, sir. The lady just behind.", kind: opposite_goals, act: other, span: "not you, sir", blocks: [1], rate: nov3 ple2 rel2 self1 oth4 cir3 int2 near2 far3 exp3 cer5 sup1 urg1 con1 pow3 adj5 ext3 own3, steps: sadness+0.5 joy-0.25 anticipation-0.75 fear-0.25}
  - goals: ["Get through the evening without being picked."]
    then:
    - {say: "The gentleman in the green jumper. Yes, you, sir. Up you come.", kind: opposite_goals, act: other, span: "Up you come", blocks: [1], rate: nov5 ple2 rel3 self1 oth4 cir3 int3 near2 far3 exp2 cer4 sup1 urg5 con2 pow2 adj3 ext3 own3, steps: fear+1.25 surprise+1 joy-0.75}
    - {say: "No, not you, sir. The lady just behind.", kind: opposite_goals, act: other, span: "not you, sir", helps: [1], rate: nov3 ple4 rel2 self1 oth4 cir3 int2 near4 far3 exp3 cer4 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+0.5 fear-0.5 anticipation-0.5}
- persona: {name: "Yolanda Nascimento", role: "hospital pharmacist", background: "44, has worked with the same dispensing software for a decade."}
  user_role: "IT lead"
  start: {trust: 2.5, anticipation: 1.75, anger: 1.5, fear: 1.5}
  versions:
  - goals: ["No dosing errors.", "The old system is replaced.", "Leave on time on Fridays."]
    then:
    - {say: "vendor went bust so ur keeping what uve got, prob 5 yrs", kind: opposite_goals, act: news, span: "keeping what uve got", blocks: [2], rate: nov4 ple2 rel3 self1 oth2 cir4 int1 near2 far2 exp2 cer4 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: anger+0.75 sadness+0.75 surprise+0.5 anticipation-0.5}
    - {say: "We pull the plug on it at midnight on the ninth. No way back.", kind: opposite_goals, act: news, span: "pull the plug on it", helps: [2], rate: nov3 ple4 rel3 self2 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.5 anger-0.5 trust+0.25}
  - goals: ["No dosing errors.", "They leave the old system alone.", "Leave on time on Fridays."]
    then:
    - {say: "vendor went bust so ur keeping what uve got, prob 5 yrs", kind: opposite_goals, act: news, span: "keeping what uve got", helps: [2], rate: nov4 ple4 rel3 self1 oth2 cir4 int1 near4 far4 exp2 cer4 sup5 urg1 con1 pow5 adj5 ext3 own3, steps: joy+1 fear-0.5 surprise+0.5 anger-0.25}
    - {say: "We pull the plug on it at midnight on the ninth. No way back.", kind: opposite_goals, act: news, span: "pull the plug on it", blocks: [2], rate: nov3 ple2 rel3 self1 oth4 cir1 int4 near2 far2 exp3 cer5 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: fear+1 anger+0.75 trust-0.25 anticipation+0.25}
- persona: {name: "Baltasar Núñez", role: "father of a young footballer", background: "46, a roofer whose twelve-year-old has had a trial at a big academy far from home."}
  user_role: "academy scout"
  start: {anticipation: 3, fear: 2, trust: 2.5, joy: 1.5}
  opening: "He's waiting in the car. What do I tell him?"
  versions:
  - goals: ["Iker gets his chance at the academy."]
    then:
    - {say: "That there's a bed for him in the residence from August.", kind: opposite_goals, act: news, span: "a bed for him in the residence", helps: [1], rate: nov3 ple5 rel5 self2 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own5, steps: joy+1.75 fear-0.75 surprise+0.5 trust+0.5}
    - {say: "That he should keep enjoying his football with his village team.", kind: opposite_goals, act: news, span: "with his village team", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp3 cer5 sup1 urg3 con1 pow2 adj3 ext3 own3, steps: sadness+1.5 anger+0.25 joy-0.5 anticipation-1.5}
  - goals: ["Iker grows up at home, without my having to forbid anything."]
    then:
    - {say: "That there's a bed for him in the residence from August.", kind: opposite_goals, act: news, span: "a bed for him in the residence", blocks: [1], rate: nov3 ple2 rel5 self2 oth4 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con3 pow2 adj2 ext3 own3, steps: sadness+1.25 fear+1 surprise+0.5 anticipation-0.75}
    - {say: "That he should keep enjoying his football with his village team.", kind: opposite_goals, act: news, span: "with his village team", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+1 anticipation-1.5 sadness+0.25}
- persona: {name: "Agnetha Munthe", role: "library user", background: "82, a retired botanist who reads in the town library every morning."}
  user_role: "librarian"
  start: {joy: 1.75, trust: 3.25}
  versions:
  - opening: "It's like a tomb in here. I do miss hearing children."
    then:
    - {say: "Toddler singing moves into this room next week, every day at ten.", kind: opposite_goals, act: news, span: "Toddler singing moves into this room", rate: nov3 ple4 rel2 self1 oth4 cir2 int3 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.5 surprise+0.25}
    - {say: "This floor is to be adults only from now on, and strictly silent.", kind: opposite_goals, act: news, span: "adults only from now on", rate: nov3 ple2 rel2 self1 oth4 cir1 int3 near2 far2 exp3 cer4 sup1 urg1 con2 pow2 adj4 ext3 own3, steps: sadness+0.75 joy-0.5}
    - {say: "Your fern book is due back on the twentieth.", kind: routine, act: routine, span: "due back on the twentieth", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con5 pow4 adj5 ext3 own3, steps: none}
  - opening: "This is the last quiet room in town. Long may it stay so."
    then:
    - {say: "Toddler singing moves into this room next week, every day at ten.", kind: opposite_goals, act: news, span: "Toddler singing moves into this room", rate: nov4 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: anger+0.75 sadness+0.5 surprise+0.5 joy-0.75}
    - {say: "This floor is to be adults only from now on, and strictly silent.", kind: opposite_goals, act: news, span: "strictly silent", rate: nov2 ple4 rel2 self1 oth4 cir1 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+0.75 trust+0.25}
    - {say: "Your fern book is due back on the twentieth.", kind: routine, act: routine, span: "due back on the twentieth", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con5 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Kenji Matsuoka", role: "franchise holder", background: "55, runs a convenience store under a national brand."}
  user_role: "regional manager"
  start: {fear: 2.25, anticipation: 2.5, trust: 2.25, anger: 1.5}
  versions:
  - goals: ["Be allowed to shut at night.", "Keep the franchise."]
    then:
    - {say: "Head office has studied the footfall for all two hundred stores in the prefecture, and I must say your oden sales were remarked upon. There will be new uniforms in spring, in a sort of teal. As to your own branch, the lights are to go off from midnight until six. The Christmas cake quota is unchanged.", kind: opposite_goals, act: news, span: "the lights are to go off from midnight until six", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir2 int3 near5 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.5 fear-1 surprise+0.5 trust+0.5 anger-0.5}
    - {say: "Your doors will never be locked. That is written into the renewal.", kind: opposite_goals, act: news, span: "Your doors will never be locked", blocks: [1], rate: nov2 ple1 rel4 self1 oth5 cir1 int4 near2 far1 exp4 cer5 sup1 urg2 con2 pow1 adj2 ext2 own3, steps: sadness+1.25 anger+1 trust-0.5 anticipation-1}
  - goals: ["Stay open all night, when I make my best money.", "Keep the franchise."]
    then:
    - {say: "Head office has studied the footfall for all two hundred stores in the prefecture, and I must say your oden sales were remarked upon. There will be new uniforms in spring, in a sort of teal. As to your own branch, the lights are to go off from midnight until six. The Christmas cake quota is unchanged.", kind: opposite_goals, act: news, span: "the lights are to go off from midnight until six", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir2 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: anger+1 fear+1 surprise+0.5 sadness+0.5 trust-0.5}
    - {say: "Your doors will never be locked. That is written into the renewal.", kind: opposite_goals, act: news, span: "Your doors will never be locked", helps: [1, 2], rate: nov2 ple4 rel4 self2 oth4 cir1 int3 near4 far5 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1 fear-1 trust+0.5 anticipation-0.75}
- persona: {name: "Temperance Nyoni", role: "bus traveller at a border", background: "33, a trader crossing from Zimbabwe with six bags."}
  user_role: "fellow passenger"
  start: {fear: 2, anticipation: 2.25, trust: 2.5}
  versions:
  - goals: ["The officers search the bus and find who took my purse."]
    then:
    - {say: "eh, they are, they're just waving us through today, sister", kind: opposite_goals, act: news, span: "just waving us through", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int2 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 anger+0.75 anticipation-0.75}
    - {say: "Everybody off. They're opening every bag and turning out pockets.", kind: opposite_goals, act: news, span: "opening every bag", helps: [1], rate: nov3 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer2 sup4 urg3 con2 pow3 adj4 ext3 own3, steps: joy+0.5 anticipation+1 fear-0.25}
  - goals: ["Get across without my bags being opened."]
    then:
    - {say: "eh, they are, they're just waving us through today, sister", kind: opposite_goals, act: news, span: "just waving us through", helps: [1], rate: nov3 ple5 rel4 self1 oth3 cir4 int2 near5 far4 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-1 joy+1 anticipation-1 surprise+0.25}
    - {say: "Everybody off. They're opening every bag and turning out pockets.", kind: opposite_goals, act: news, span: "opening every bag", blocks: [1], rate: nov4 ple1 rel4 self2 oth4 cir2 int3 near2 far2 exp3 cer3 sup1 urg5 con1 pow2 adj2 ext3 own3, steps: fear+1.5 anticipation+0.5 surprise+0.5}
- persona: {name: "Lorcan Meagher", role: "best man", background: "34, an electrician, at his friend's wedding reception."}
  user_role: "toastmaster"
  start: {anticipation: 2.75, fear: 2, joy: 2.25, trust: 3}
  turns:
  - {say: "A word about the running order, sir. The kitchen's behind.", reply: "Right. What does that mean for me?"}
  versions:
  - goals: ["Give the speech I've been polishing since March."]
    then:
    - {say: "The couple have decided on the bride's father only, and then straight to the band.", kind: opposite_goals, act: news, span: "the bride's father only", blocks: [1], rate: nov4 ple2 rel3 self1 oth4 cir3 int3 near2 far3 exp1 cer4 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: sadness+1 anger+0.5 surprise+0.75 joy-0.75 anticipation-1.25}
    - {say: "You'll have to fill. Take twenty minutes rather than five.", kind: opposite_goals, act: news, span: "twenty minutes rather than five", helps: [1], rate: nov3 ple4 rel3 self1 oth3 cir4 int2 near4 far3 exp2 cer4 sup5 urg4 con4 pow4 adj5 ext3 own4, steps: joy+0.75 anticipation+0.75 surprise+0.5}
  - goals: ["Say as little as possible into that microphone."]
    then:
    - {say: "The couple have decided on the bride's father only, and then straight to the band.", kind: opposite_goals, act: news, span: "the bride's father only", helps: [1], rate: nov4 ple5 rel3 self1 oth4 cir3 int3 near5 far3 exp1 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1 surprise+0.75 anticipation-1.25}
    - {say: "You'll have to fill. Take twenty minutes rather than five.", kind: opposite_goals, act: news, span: "twenty minutes rather than five", blocks: [1], rate: nov4 ple1 rel3 self1 oth3 cir4 int2 near1 far3 exp1 cer4 sup1 urg5 con2 pow1 adj3 ext3 own3, steps: fear+1.5 surprise+0.75 joy-1 anger+0.25}
- persona: {name: "Halcyone Merriweather", role: "owner of a holiday cottage", background: "52, a potter in a seaside town that is debating short lets."}
  user_role: "council officer"
  start: {anticipation: 2.25, fear: 2, trust: 2.5, anger: 1.25}
  versions:
  - goals: ["Short lets are curbed, so my son can afford to rent here.", "Keep my studio."]
    then:
    - {say: "From April no house may be let for under ninety days at a time.", kind: opposite_goals, act: news, span: "no house may be let for under ninety days", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir1 int4 near4 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.25 fear-0.75 trust+0.5 surprise+0.5}
    - {say: "Members felt that owners should do as they please with their own property.", kind: opposite_goals, act: news, span: "owners should do as they please", blocks: [1], rate: nov2 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp4 cer4 sup1 urg2 con2 pow2 adj2 ext2 own2, steps: anger+1 sadness+1 disgust+0.25 trust-0.5 anticipation-0.75}
  - goals: ["I can go on letting my cottage by the weekend.", "Keep my studio."]
    then:
    - {say: "From April no house may be let for under ninety days at a time.", kind: opposite_goals, act: news, span: "no house may be let for under ninety days", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: fear+1.25 anger+1 sadness+0.5 surprise+0.5 trust-0.5}
    - {say: "Members felt that owners should do as they please with their own property.", kind: opposite_goals, act: news, span: "owners should do as they please", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-1 trust+0.25 anticipation-0.75}
