emotions: plutchik
talks:
- persona: {name: "Thandeka Mabuza", role: "payroll officer", background: "41, nine years with a shipping firm in Durban."}
  user_role: "head of finance"
  start: {fear: 2, anticipation: 2.5, trust: 2.5, joy: 1.5}
  versions:
  - goals: ["I get the transfer to Cape Town."]
    then:
    - {say: "Your desk will be on the fourth floor of the Cape Town office, from March.", kind: opposite_goals, act: news, span: "the Cape Town office, from March", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir2 int4 near4 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1.5 fear-0.75 surprise+0.5 trust+0.25 anticipation+0.25}
    - {say: "We filled the opening down there with a local hire.", kind: opposite_goals, act: news, span: "filled the opening down there", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp3 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 anger+0.5 joy-0.5 anticipation-1 trust-0.25}
  - goals: ["I stay in Durban."]
    then:
    - {say: "Your desk will be on the fourth floor of the Cape Town office, from March.", kind: opposite_goals, act: news, span: "the Cape Town office, from March", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: sadness+1 anger+1 fear+0.75 surprise+0.75 joy-0.5 trust-0.5}
    - {say: "We filled the opening down there with a local hire.", kind: opposite_goals, act: news, span: "filled the opening down there", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-1 anticipation-0.75 surprise+0.25}
- persona: {name: "Gethin Maddocks", role: "part-owner of a hill farm", background: "58. He and his two sisters inherited the farm last spring."}
  user_role: "solicitor"
  start: {fear: 2.25, anticipation: 2.5, sadness: 1.75, trust: 3}
  opening: "You said there'd be word by Friday."
  versions:
  - goals: ["Stay on speaking terms with my sisters.", "The sale goes through."]
    then:
    - {say: "I'm afraid the buyer's bank has declined to lend.", kind: opposite_goals, act: news, span: "declined to lend", blocks: [2], rate: nov4 ple1 rel4 self1 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg3 con1 pow2 adj3 ext3 own3, steps: sadness+1 fear+0.75 surprise+0.75 anger+0.25 anticipation-0.5}
    - {say: "Contracts were exchanged at ten past two. Nobody can back out now.", kind: opposite_goals, act: news, span: "Nobody can back out now", helps: [2], rate: nov2 ple5 rel4 self2 oth4 cir1 int3 near5 far5 exp4 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.25 anticipation-0.75 trust+0.25 sadness-0.25}
  - goals: ["Stay on speaking terms with my sisters.", "The sale falls through."]
    then:
    - {say: "I'm afraid the buyer's bank has declined to lend.", kind: opposite_goals, act: news, span: "declined to lend", helps: [2], rate: nov4 ple4 rel4 self1 oth3 cir4 int2 near5 far4 exp2 cer4 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+1.25 fear-0.75 surprise+0.75 sadness-0.5 anticipation-0.5}
    - {say: "Contracts were exchanged at ten past two. Nobody can back out now.", kind: opposite_goals, act: news, span: "Nobody can back out now", blocks: [2], rate: nov2 ple1 rel5 self2 oth4 cir1 int3 near1 far1 exp4 cer5 sup1 urg1 con1 pow1 adj2 ext3 own2, steps: sadness+1.75 anger+0.5 anticipation-1.25}
- persona: {name: "Kiko Nakasone", role: "barista", background: "22, works at a coffee stand in a Honolulu mall."}
  user_role: "shift lead"
  start: {trust: 2.5, joy: 1.75, anticipation: 1.5}
  versions:
  - goals: ["Pick up more hours"]
    then:
    - {say: "ur on 3 days next week instead of 5", kind: opposite_goals, act: news, span: "3 days next week instead of 5", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg3 con3 pow2 adj3 ext3 own3, steps: sadness+0.5 anger+0.5 fear+0.5 joy-0.5 surprise+0.25}
    - {say: "Dev quit, so his Saturdays and Sundays go to you.", kind: opposite_goals, act: news, span: "his Saturdays and Sundays go to you", helps: [1], rate: nov4 ple4 rel3 self1 oth4 cir3 int3 near4 far4 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.5 anticipation+0.25}
    - {say: "The schedule's on the clipboard by the sink, same as always.", kind: routine, act: routine, span: "on the clipboard by the sink", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Cut back my hours"]
    then:
    - {say: "ur on 3 days next week instead of 5", kind: opposite_goals, act: news, span: "3 days next week instead of 5", helps: [1], rate: nov3 ple4 rel3 self2 oth4 cir2 int3 near4 far3 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 trust+0.25 surprise+0.25}
    - {say: "Dev quit, so his Saturdays and Sundays go to you.", kind: opposite_goals, act: news, span: "his Saturdays and Sundays go to you", blocks: [1], rate: nov4 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj3 ext2 own3, steps: anger+1 surprise+0.5 joy-0.5 trust-0.25 sadness+0.25}
    - {say: "The schedule's on the clipboard by the sink, same as always.", kind: routine, act: routine, span: "on the clipboard by the sink", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Orville Nesbitt", role: "citizen called for jury duty", background: "66, a retired bus mechanic in Toledo."}
  user_role: "court clerk"
  start: {anticipation: 2.25, fear: 1.5, trust: 2.5, joy: 1.5}
  versions:
  - background: "66, a retired bus mechanic in Toledo. He has always longed to sit on a real trial."
    then:
    - {say: "Number forty-one, you won't be needed. Leave your badge in the tray.", kind: opposite_goals, act: news, span: "you won't be needed", rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far3 exp3 cer5 sup1 urg2 con1 pow2 adj4 ext3 own3, steps: sadness+0.75 joy-0.5 anticipation-1}
    - {say: "Take seat nine in the box. The judge expects this to run three weeks.", kind: opposite_goals, act: news, span: "Take seat nine in the box", rate: nov3 ple5 rel3 self2 oth4 cir3 int3 near4 far4 exp3 cer5 sup5 urg3 con2 pow4 adj5 ext3 own4, steps: joy+1.25 anticipation+0.75 surprise+0.5 fear-0.25}
  - background: "66, a retired bus mechanic in Toledo. He is praying to be sent home before his fishing trip on Monday."
    then:
    - {say: "Number forty-one, you won't be needed. Leave your badge in the tray.", kind: opposite_goals, act: news, span: "you won't be needed", rate: nov3 ple4 rel3 self1 oth4 cir3 int3 near5 far4 exp3 cer5 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 anticipation-0.5 surprise+0.25}
    - {say: "Take seat nine in the box. The judge expects this to run three weeks.", kind: opposite_goals, act: news, span: "Take seat nine in the box", rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp3 cer5 sup1 urg3 con1 pow2 adj3 ext3 own3, steps: sadness+0.75 anger+0.75 joy-0.5 surprise+0.5 anticipation-0.5}
- persona: {name: "Priyamvada Nadkarni", role: "club cricketer", background: "27, a pharmacist in Leicester who keeps wicket at weekends."}
  user_role: "club secretary"
  start: {anticipation: 2.25, joy: 1.75, fear: 1.5, trust: 3}
  versions:
  - goals: ["Sunday's match is played."]
    then:
    - {say: "The umpires have been out, and there's standing water at both ends.", kind: opposite_goals, act: news, span: "standing water at both ends", blocks: [1], rate: nov3 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp3 cer4 sup2 urg1 con1 pow2 adj4 ext3 own3, steps: sadness+0.5 joy-0.5 anticipation-0.5}
    - {say: "Pitch has drained. Toss is at half twelve.", kind: opposite_goals, act: news, span: "Toss is at half twelve", helps: [1], rate: nov2 ple4 rel2 self1 oth2 cir5 int1 near4 far3 exp3 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.5 fear-0.25}
  - goals: ["Sunday's match is called off, so my finger gets another week to heal."]
    then:
    - {say: "The umpires have been out, and there's standing water at both ends.", kind: opposite_goals, act: news, span: "standing water at both ends", helps: [1], rate: nov3 ple4 rel2 self1 oth1 cir5 int1 near4 far4 exp3 cer4 sup4 urg1 con1 pow3 adj5 ext3 own3, steps: joy+0.5 fear-0.5}
    - {say: "Pitch has drained. Toss is at half twelve.", kind: opposite_goals, act: news, span: "Toss is at half twelve", blocks: [1], rate: nov2 ple2 rel3 self1 oth2 cir5 int1 near2 far2 exp3 cer4 sup1 urg3 con2 pow3 adj4 ext3 own3, steps: fear+0.5 joy-0.5 sadness+0.25}
- persona: {name: "Bogdan Munteanu", role: "press operator", background: "60, thirty-one years at a car-parts plant that is shedding staff."}
  user_role: "personnel manager"
  start: {fear: 2.75, anticipation: 3, trust: 2.25, sadness: 1.5}
  versions:
  - goals: ["I am made redundant and get the payout.", "My apprentice is looked after."]
    then:
    - {say: "Thanks for coming up, I know you're mid-shift. We went through the whole floor with the union last week, line by line, and it took longer than anybody wanted. Forty posts go at the end of June, and yours is one of them. The figures are in this envelope, and there's a copy in the post to your home as well.", kind: opposite_goals, act: news, span: "yours is one of them", helps: [1], rate: nov3 ple4 rel5 self2 oth4 cir3 int3 near4 far5 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.25 anticipation-0.5 surprise+0.25 trust+0.25}
    - {say: "Good news, Bogdan! We can't do without you. You're not on the list.", kind: opposite_goals, act: news, span: "You're not on the list", blocks: [1], rate: nov3 ple2 rel4 self2 oth4 cir2 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+1.25 anger+0.5 surprise+0.5 anticipation-1}
  - goals: ["I keep my job until I am sixty-five.", "My apprentice is looked after."]
    then:
    - {say: "Thanks for coming up, I know you're mid-shift. We went through the whole floor with the union last week, line by line, and it took longer than anybody wanted. Forty posts go at the end of June, and yours is one of them. The figures are in this envelope, and there's a copy in the post to your home as well.", kind: opposite_goals, act: news, span: "yours is one of them", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext3 own2, steps: sadness+1.75 fear+1.25 anger+1 surprise+0.5 trust-0.5 anticipation-1}
    - {say: "Good news, Bogdan! We can't do without you. You're not on the list.", kind: opposite_goals, act: news, span: "You're not on the list", helps: [1], rate: nov3 ple5 rel5 self3 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.75 fear-1.5 trust+0.5 sadness-0.5 anticipation-1 surprise+0.25}
- persona: {name: "Leilani Moana", role: "airline passenger", background: "35, a surveyor, at the gate in Auckland for an oversold flight."}
  user_role: "gate agent"
  start: {anticipation: 2.25, fear: 1.5, trust: 2.5, joy: 1.5}
  turns:
  - {say: "Ms Moana? Could I see your boarding pass a moment?", reply: "Here you go."}
  versions:
  - goals: ["Get bumped and collect the $600 voucher"]
    then:
    - {say: "Two people never showed, so there's room for everyone after all.", kind: opposite_goals, act: news, span: "room for everyone after all", blocks: [1], rate: nov3 ple2 rel2 self1 oth2 cir4 int1 near2 far3 exp3 cer5 sup1 urg2 con1 pow3 adj5 ext3 own3, steps: sadness+0.5 joy-0.25 anticipation-0.75}
    - {say: "I'm sorry, we've had to move you to tomorrow morning, with the usual compensation.", kind: opposite_goals, act: news, span: "move you to tomorrow morning", helps: [1], rate: nov3 ple4 rel3 self2 oth4 cir3 int3 near4 far4 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1 anticipation-0.5 surprise+0.25 fear-0.25}
  - goals: ["Be on this plane tonight"]
    then:
    - {say: "Two people never showed, so there's room for everyone after all.", kind: opposite_goals, act: news, span: "room for everyone after all", helps: [1], rate: nov3 ple4 rel3 self1 oth2 cir4 int1 near4 far3 exp3 cer5 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 anticipation-0.5}
    - {say: "I'm sorry, we've had to move you to tomorrow morning, with the usual compensation.", kind: opposite_goals, act: news, span: "move you to tomorrow morning", blocks: [1], rate: nov4 ple1 rel3 self1 oth4 cir3 int3 near1 far3 exp2 cer4 sup1 urg4 con2 pow2 adj3 ext2 own3, steps: anger+1.25 sadness+0.5 surprise+0.5 trust-0.5 joy-0.5}
- persona: {name: "Cormac Nugent", role: "resident of a market town", background: "49, a picture framer who lives above his shop on Bridge Street."}
  user_role: "town councillor"
  start: {anticipation: 2.5, fear: 1.75, trust: 2.25, anger: 1.5}
  versions:
  - goals: ["My shop stays afloat.", "Bridge Street is closed to traffic.", "The library keeps its Saturday hours."]
    then:
    - {say: "It went seven to five. The bollards go in after Easter.", kind: opposite_goals, act: news, span: "The bollards go in after Easter", helps: [2], rate: nov3 ple5 rel3 self2 oth4 cir1 int4 near4 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.25 fear-0.5 trust+0.5 anger-0.5 anticipation-0.25}
    - {say: "The county says the buses have no other route, so things stay as they are.", kind: opposite_goals, act: news, span: "things stay as they are", blocks: [2], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 anger+0.75 anticipation-0.75 trust-0.25}
  - goals: ["My shop stays afloat.", "Cars can still drive down Bridge Street.", "The library keeps its Saturday hours."]
    then:
    - {say: "It went seven to five. The bollards go in after Easter.", kind: opposite_goals, act: news, span: "The bollards go in after Easter", blocks: [1, 2], rate: nov3 ple1 rel4 self1 oth4 cir1 int4 near2 far1 exp3 cer5 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: anger+1 fear+0.75 sadness+0.75 trust-0.5 anticipation-0.5}
    - {say: "The county says the buses have no other route, so things stay as they are.", kind: opposite_goals, act: news, span: "things stay as they are", helps: [2], rate: nov3 ple4 rel3 self1 oth4 cir3 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow3 adj5 ext3 own3, steps: joy+1 fear-0.75 anger-0.25 anticipation-0.75}
- persona: {name: "Yusra Mansour", role: "player in a weekly tabletop game", background: "29, a lab technician. She has played the same elf ranger for two years."}
  user_role: "game master"
  start: {joy: 2.5, anticipation: 2.5, trust: 3.5, fear: 1.5}
  versions:
  - goals: ["My ranger dies gloriously tonight so I can start a new character."]
    then:
    - {say: "thats ur third failed save. she falls holding the bridge and doesnt get up", kind: opposite_goals, act: news, span: "doesnt get up", helps: [1], rate: nov3 ple4 rel2 self2 oth2 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.25 fear-0.25 sadness+0.25}
    - {say: "The cleric reaches you just in time. Take twelve hit points.", kind: opposite_goals, act: news, span: "reaches you just in time", blocks: [1], rate: nov3 ple2 rel2 self1 oth4 cir2 int4 near2 far3 exp3 cer4 sup2 urg2 con3 pow4 adj5 ext3 own3, steps: joy-0.5 anger+0.25 sadness+0.25 anticipation-0.25}
    - {say: "Can you pass the twenty-sided die? It's by your mug.", kind: routine, act: routine, span: "pass the twenty-sided die", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - goals: ["My ranger lives to see the end of the campaign."]
    then:
    - {say: "thats ur third failed save. she falls holding the bridge and doesnt get up", kind: opposite_goals, act: news, span: "doesnt get up", blocks: [1], rate: nov4 ple2 rel3 self2 oth2 cir4 int2 near2 far2 exp2 cer5 sup1 urg1 con1 pow2 adj4 ext3 own3, steps: sadness+1.25 joy-1 surprise+0.5 anticipation-0.75}
    - {say: "The cleric reaches you just in time. Take twelve hit points.", kind: opposite_goals, act: news, span: "reaches you just in time", helps: [1], rate: nov3 ple4 rel2 self1 oth4 cir2 int4 near4 far4 exp3 cer4 sup4 urg2 con3 pow4 adj5 ext4 own3, steps: joy+0.75 fear-0.5}
    - {say: "Can you pass the twenty-sided die? It's by your mug.", kind: routine, act: routine, span: "pass the twenty-sided die", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Dolores Madrigal", role: "mother of a prisoner", background: "63, a school cook in Fresno. Her son has served six years."}
  user_role: "parole office liaison"
  start: {fear: 3, anticipation: 3.25, sadness: 2.25, trust: 2.5}
  versions:
  - goals: [{hope: "My son comes home this year.", fear: "He stays inside."}]
    then:
    - {say: "The board will not look at his case again for thirty-six months.", kind: opposite_goals, act: news, span: "not look at his case again for thirty-six months", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir2 int4 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+2 anger+0.75 fear+0.25 anticipation-1.5 trust-0.25}
    - {say: "He walks out of the gate on the ninth, at eight in the morning.", kind: opposite_goals, act: news, span: "walks out of the gate on the ninth", helps: [1], rate: nov4 ple5 rel5 self1 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+2 fear-1.5 sadness-1 surprise+0.75 anticipation+0.5 trust+0.5}
  - goals: [{hope: "My son stays inside, where he cannot hurt me.", fear: "He is let out."}]
    then:
    - {say: "The board will not look at his case again for thirty-six months.", kind: opposite_goals, act: news, span: "not look at his case again for thirty-six months", helps: [1], rate: nov3 ple4 rel5 self1 oth4 cir2 int4 near5 far4 exp3 cer5 sup5 urg1 con1 pow3 adj4 ext3 own3, steps: fear-1.75 joy+0.75 anticipation-1.25 trust+0.25 sadness+0.25}
    - {say: "He walks out of the gate on the ninth, at eight in the morning.", kind: opposite_goals, act: news, span: "walks out of the gate on the ninth", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir2 int4 near2 far1 exp3 cer5 sup1 urg4 con1 pow1 adj1 ext3 own3, steps: fear+1.75 surprise+0.75 sadness+0.5 anger+0.5 trust-0.5 anticipation+0.5}
- persona: {name: "Henrik Myklebust", role: "tenant", background: "31, a sound engineer who rents a one-bedroom flat in Bergen."}
  user_role: "landlady"
  start: {fear: 1.75, anticipation: 2, trust: 2.5}
  versions:
  - opening: "I'll be honest, I'm hoping to get out of the lease before summer."
    then:
    - {say: "My niece needs somewhere from April, so I'd like the keys back by then.", kind: opposite_goals, act: news, span: "I'd like the keys back by then", rate: nov4 ple4 rel3 self1 oth4 cir3 int3 near4 far4 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 surprise+0.75 trust+0.25}
    - {say: "The paper says December of next year, and I mean to keep to it.", kind: opposite_goals, act: news, span: "I mean to keep to it", rate: nov2 ple2 rel3 self2 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: anger+0.75 sadness+0.5 fear+0.25 trust-0.25 anticipation-0.5}
  - opening: "I'll be honest, I'm hoping to stay here as long as I possibly can."
    then:
    - {say: "My niece needs somewhere from April, so I'd like the keys back by then.", kind: opposite_goals, act: news, span: "I'd like the keys back by then", rate: nov4 ple1 rel4 self1 oth4 cir3 int4 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: sadness+1.25 fear+1 surprise+1 anger+0.5 trust-0.5}
    - {say: "The paper says December of next year, and I mean to keep to it.", kind: opposite_goals, act: promise, span: "I mean to keep to it", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp4 cer4 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.75 fear-0.5 trust+0.5 anticipation-0.5}
- persona: {name: "Adaeze Nwachukwu", role: "small importer", background: "44, trades in fabric between Lagos and Manchester."}
  user_role: "currency broker"
  start: {anticipation: 2.25, fear: 1.75, trust: 3, joy: 1.5}
  versions:
  - goals: ["Pay my staff on time.", "The pound rises before Friday's settlement."]
    then:
    - {say: "Sterling shed three per cent overnight.", kind: opposite_goals, act: news, span: "shed three per cent", blocks: [2], rate: nov4 ple2 rel3 self1 oth1 cir5 int1 near2 far2 exp2 cer4 sup1 urg4 con1 pow2 adj3 ext3 own3, steps: fear+0.75 sadness+0.5 surprise+0.75 joy-0.5}
    - {say: "Each pound buys you about sixty naira more than it did on Monday.", kind: opposite_goals, act: news, span: "about sixty naira more", helps: [2], rate: nov3 ple4 rel3 self1 oth1 cir5 int1 near4 far4 exp3 cer3 sup4 urg3 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 surprise+0.25 anticipation+0.25}
  - goals: ["Pay my staff on time.", "The pound falls before Friday's settlement."]
    then:
    - {say: "Sterling shed three per cent overnight.", kind: opposite_goals, act: news, span: "shed three per cent", helps: [2], rate: nov4 ple4 rel3 self1 oth1 cir5 int1 near4 far4 exp2 cer4 sup5 urg3 con2 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.75 fear-0.5}
    - {say: "Each pound buys you about sixty naira more than it did on Monday.", kind: opposite_goals, act: news, span: "about sixty naira more", blocks: [2], rate: nov3 ple2 rel3 self1 oth1 cir5 int1 near2 far2 exp3 cer3 sup2 urg3 con1 pow2 adj3 ext3 own3, steps: fear+0.75 sadness+0.25 joy-0.25 surprise+0.25}
- persona: {name: "Tobias Nettleship", role: "junior analyst", background: "24, six months into his first office job."}
  user_role: "team leader"
  start: {fear: 2, anticipation: 2.25, trust: 2.75, joy: 1.5}
  versions:
  - goals: ["Wants to be the one who presents to the board"]
    then:
    - {say: "Marguerite will do the talking on Thursday. You can work the slides.", kind: opposite_goals, act: news, span: "Marguerite will do the talking", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj4 ext3 own2, steps: sadness+0.75 anger+0.5 joy-0.5 anticipation-0.75 trust-0.25}
    - {say: "They're your numbers, so you've got the floor for twenty minutes.", kind: opposite_goals, act: news, span: "you've got the floor", helps: [1], rate: nov3 ple5 rel3 self3 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg3 con4 pow4 adj5 ext4 own4, steps: joy+1.25 anticipation+0.75 trust+0.5 surprise+0.25}
  - goals: ["Wants to get out of presenting to the board"]
    then:
    - {say: "Marguerite will do the talking on Thursday. You can work the slides.", kind: opposite_goals, act: news, span: "Marguerite will do the talking", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int3 near4 far3 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+0.75 anticipation-0.75 trust+0.25}
    - {say: "They're your numbers, so you've got the floor for twenty minutes.", kind: opposite_goals, act: news, span: "you've got the floor", blocks: [1], rate: nov3 ple2 rel3 self2 oth4 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: fear+1.25 anticipation+0.5 surprise+0.5 joy-0.5}
- persona: {name: "Rosalba Mazzarella", role: "car owner", background: "52, a dental receptionist. Her twelve-year-old Fiat was hit while parked."}
  user_role: "insurance assessor"
  start: {fear: 1.75, anger: 1.75, anticipation: 2.25, trust: 2.5}
  turns:
  - {say: "I've had it up on the ramp this morning.", reply: "And what's the verdict?"}
  versions:
  - goals: ["The car is written off and I get a cheque.", "My premium does not go up."]
    then:
    - {say: "It's only panels. You'll be driving it again in ten days.", kind: opposite_goals, act: news, span: "driving it again in ten days", blocks: [1], rate: nov3 ple2 rel3 self1 oth2 cir4 int2 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj4 ext3 own3, steps: sadness+0.5 anger+0.25 anticipation-0.75}
    - {say: "Unfortunately the repair would cost more than the vehicle is worth.", kind: opposite_goals, act: news, span: "cost more than the vehicle is worth", helps: [1], rate: nov3 ple4 rel3 self1 oth2 cir4 int2 near4 far4 exp3 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 anger-0.25 anticipation-0.25}
    - {say: "Is the registration document in the glovebox?", kind: routine, act: inquiry, span: "registration document", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - goals: ["I get my own little car back.", "My premium does not go up."]
    then:
    - {say: "It's only panels. You'll be driving it again in ten days.", kind: opposite_goals, act: news, span: "driving it again in ten days", helps: [1], rate: nov3 ple5 rel3 self1 oth2 cir4 int2 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 anger-0.25 trust+0.25 anticipation-0.5}
    - {say: "Unfortunately the repair would cost more than the vehicle is worth.", kind: opposite_goals, act: news, span: "cost more than the vehicle is worth", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1.25 anger+0.25 fear+0.25 anticipation-0.75}
    - {say: "Is the registration document in the glovebox?", kind: routine, act: inquiry, span: "registration document", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Idrissa Ndiaye", role: "professional footballer", background: "23, a full-back at a second-division club in France."}
  user_role: "his agent"
  start: {anticipation: 3, fear: 2, trust: 3, joy: 1.5}
  versions:
  - goals: ["Keep fit.", "I want to move to Belgium in this window."]
    then:
    - {say: "so yeah, Ghent, they, uh, they went and signed the Norwegian kid instead", kind: opposite_goals, act: news, span: "signed the Norwegian kid instead", blocks: [2], rate: nov4 ple1 rel4 self2 oth4 cir2 int3 near2 far2 exp2 cer5 sup1 urg3 con1 pow2 adj3 ext3 own2, steps: sadness+1.25 anger+0.5 surprise+0.5 joy-0.5 anticipation-1.25 trust-0.25}
    - {say: "The clubs have shaken hands on a fee. You're expected in Ghent on Tuesday.", kind: opposite_goals, act: news, span: "expected in Ghent on Tuesday", helps: [2], rate: nov3 ple5 rel4 self3 oth4 cir1 int4 near5 far5 exp3 cer4 sup5 urg3 con3 pow4 adj5 ext3 own4, steps: joy+1.75 fear-0.75 anticipation+0.5 trust+0.5 surprise+0.5}
  - goals: ["Keep fit.", "I don't want to be sold."]
    then:
    - {say: "so yeah, Ghent, they, uh, they went and signed the Norwegian kid instead", kind: opposite_goals, act: news, span: "signed the Norwegian kid instead", helps: [2], rate: nov3 ple4 rel4 self1 oth4 cir2 int3 near4 far4 exp3 cer4 sup4 urg1 con2 pow3 adj5 ext3 own3, steps: joy+1 fear-0.75 surprise+0.25 anticipation-0.75}
    - {say: "The clubs have shaken hands on a fee. You're expected in Ghent on Tuesday.", kind: opposite_goals, act: news, span: "shaken hands on a fee", blocks: [2], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1.25 sadness+1 fear+0.75 surprise+0.75 trust-0.75 joy-0.5}
- persona: {name: "Winifred Mossop", role: "allotment holder", background: "77, has grown leeks on plot fourteen since 1989."}
  user_role: "chair of the allotment society"
  start: {trust: 3, joy: 1.75, anticipation: 1.75}
  versions:
  - goals: ["The sycamore by my plot comes down."]
    then:
    - {say: "The council has put a preservation order on it.", kind: opposite_goals, act: news, span: "a preservation order", blocks: [1], rate: nov3 ple2 rel2 self1 oth4 cir2 int3 near2 far2 exp2 cer5 sup1 urg1 con1 pow2 adj4 ext3 own3, steps: anger+0.5 sadness+0.5 joy-0.5 surprise+0.25 anticipation-0.5}
    - {say: "Two men with chainsaws are booked for Wednesday.", kind: opposite_goals, act: news, span: "chainsaws are booked", helps: [1], rate: nov3 ple4 rel2 self2 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.5 trust+0.25}
  - goals: ["The sycamore by my plot is left standing."]
    then:
    - {say: "The council has put a preservation order on it.", kind: opposite_goals, act: news, span: "a preservation order", helps: [1], rate: nov3 ple5 rel3 self1 oth4 cir2 int4 near4 far4 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1 surprise+0.5 trust+0.25 anticipation-0.5}
    - {say: "Two men with chainsaws are booked for Wednesday.", kind: opposite_goals, act: news, span: "chainsaws are booked", blocks: [1], rate: nov4 ple1 rel3 self1 oth4 cir1 int4 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj3 ext2 own3, steps: sadness+1 anger+0.75 surprise+0.5 joy-0.75 trust-0.5}
- persona: {name: "Farrukh Mirzoev", role: "party to a contract dispute", background: "46, runs a tiling business in Brooklyn."}
  user_role: "attorney"
  start: {fear: 2.25, anger: 1.75, anticipation: 2.5, trust: 3}
  versions:
  - goals: ["Get this trial over with as soon as possible.", "Keep the legal bills down."]
    then:
    - {say: "I was in the courthouse on another matter and ran into the judge's clerk by the elevators. We talked about her daughter's wedding for a bit, and then she mentioned they've redone the calendar. There's a big fraud case eating the whole spring, so we've gone from March to November. I'll have my assistant mail you the notice.", kind: opposite_goals, act: news, span: "from March to November", blocks: [1], rate: nov3 ple2 rel3 self1 oth2 cir4 int2 near2 far2 exp2 cer4 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: anger+0.75 sadness+0.75 surprise+0.5 anticipation-0.5 fear+0.25}
    - {say: "Another case settled, and we've inherited their slot. It's a week from Monday.", kind: opposite_goals, act: news, span: "a week from Monday", helps: [1], rate: nov4 ple4 rel4 self1 oth2 cir4 int2 near4 far4 exp2 cer4 sup5 urg3 con2 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+1 surprise+0.75 anger-0.25}
  - goals: ["Put off the trial for as long as I can.", "Keep the legal bills down."]
    then:
    - {say: "I was in the courthouse on another matter and ran into the judge's clerk by the elevators. We talked about her daughter's wedding for a bit, and then she mentioned they've redone the calendar. There's a big fraud case eating the whole spring, so we've gone from March to November. I'll have my assistant mail you the notice.", kind: opposite_goals, act: news, span: "from March to November", helps: [1], rate: nov3 ple4 rel4 self1 oth2 cir4 int2 near5 far4 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 fear-1 surprise+0.5 anticipation-0.75}
    - {say: "Another case settled, and we've inherited their slot. It's a week from Monday.", kind: opposite_goals, act: news, span: "a week from Monday", blocks: [1], rate: nov5 ple1 rel4 self1 oth2 cir4 int2 near2 far2 exp1 cer4 sup1 urg5 con2 pow2 adj2 ext3 own3, steps: fear+1.5 surprise+1 anticipation+0.75 anger+0.25}
- persona: {name: "Saoirse McElhinney", role: "hotel guest", background: "28, checking in for a friend's wedding weekend."}
  user_role: "receptionist"
  start: {joy: 2, trust: 2.75, anticipation: 1.75}
  versions:
  - background: "28, checking in for a friend's wedding weekend. She hopes to be right in the thick of the party."
    then:
    - {say: "You're in the garden annexe, about five minutes' walk from the others.", kind: opposite_goals, act: news, span: "five minutes' walk from the others", rate: nov2 ple2 rel2 self1 oth3 cir3 int3 near2 far3 exp2 cer4 sup2 urg3 con3 pow3 adj4 ext3 own3, steps: sadness+0.5 joy-0.5 anger+0.25}
    - {say: "Room 12, directly over the ballroom, between the best man and the bridesmaids.", kind: opposite_goals, act: news, span: "directly over the ballroom", rate: nov2 ple4 rel2 self1 oth3 cir3 int3 near4 far3 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5 anticipation+0.5}
  - background: "28, checking in for a friend's wedding weekend. She hopes to slip off early each night and sleep."
    then:
    - {say: "You're in the garden annexe, about five minutes' walk from the others.", kind: opposite_goals, act: news, span: "five minutes' walk from the others", rate: nov2 ple4 rel2 self1 oth3 cir3 int3 near4 far3 exp3 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5}
    - {say: "Room 12, directly over the ballroom, between the best man and the bridesmaids.", kind: opposite_goals, act: news, span: "directly over the ballroom", rate: nov3 ple2 rel2 self1 oth3 cir3 int3 near2 far3 exp2 cer4 sup1 urg3 con3 pow3 adj4 ext3 own3, steps: joy-0.5 anger+0.25 fear+0.25 sadness+0.25}
- persona: {name: "Anselm Niederberger", role: "co-founder of a software firm", background: "39, owns a fifth of a company in Zurich that has had a takeover bid."}
  user_role: "company lawyer"
  start: {anticipation: 3, fear: 2.25, trust: 3, joy: 1.5}
  opening: "Well? Have they counted?"
  versions:
  - goals: ["We stay independent.", "Nobody on my team is laid off."]
    then:
    - {say: "They needed two thirds of the shares. They have sixty-one per cent.", kind: opposite_goals, act: news, span: "They have sixty-one per cent", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir2 int4 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.5 fear-1 anticipation-1.25 surprise+0.25}
    - {say: "As of the first of July you are a division of the Americans.", kind: opposite_goals, act: news, span: "a division of the Americans", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near1 far2 exp3 cer5 sup1 urg2 con1 pow2 adj2 ext3 own2, steps: sadness+1.5 anger+0.75 fear+0.5 joy-0.5 anticipation-1.25}
  - goals: ["The takeover happens and I cash out.", "Nobody on my team is laid off."]
    then:
    - {say: "They needed two thirds of the shares. They have sixty-one per cent.", kind: opposite_goals, act: news, span: "They have sixty-one per cent", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir2 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow3 adj3 ext3 own3, steps: sadness+1.25 anger+0.75 surprise+0.5 joy-0.5 anticipation-1.25}
    - {say: "As of the first of July you are a division of the Americans.", kind: opposite_goals, act: news, span: "a division of the Americans", helps: [1], rate: nov3 ple5 rel4 self3 oth4 cir1 int4 near5 far5 exp4 cer5 sup5 urg1 con2 pow5 adj5 ext3 own4, steps: joy+1.75 fear-1 anticipation-0.75}
- persona: {name: "Jun-ho Nam", role: "online gamer", background: "17, plays a team shooter most evenings."}
  user_role: "teammate"
  start: {joy: 2, anticipation: 2, trust: 3, anger: 1.5}
  versions:
  - goals: ["The sniper class gets weakened in the patch."]
    then:
    - {say: "notes r out. rifle dmg down 30% lol", kind: opposite_goals, act: news, span: "rifle dmg down 30%", helps: [1], rate: nov3 ple4 rel2 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.75 anger-0.5 surprise+0.25}
    - {say: "They didn't touch snipers at all. The devs say they're fine as they are.", kind: opposite_goals, act: news, span: "didn't touch snipers at all", blocks: [1], rate: nov2 ple2 rel2 self1 oth4 cir1 int4 near3 far2 exp3 cer4 sup1 urg1 con1 pow2 adj4 ext3 own3, steps: anger+0.75 joy-0.5 anticipation-0.5 disgust+0.25}
    - {say: "The patch is about four gigs, it downloads by itself.", kind: routine, act: routine, span: "downloads by itself", rate: nov1 ple3 rel1 self1 oth2 cir2 int2 near3 far3 exp4 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - goals: ["My sniper stays as strong as it is now."]
    then:
    - {say: "notes r out. rifle dmg down 30% lol", kind: opposite_goals, act: news, span: "rifle dmg down 30%", blocks: [1], rate: nov3 ple2 rel2 self1 oth4 cir2 int3 near2 far2 exp2 cer5 sup1 urg1 con1 pow2 adj4 ext3 own3, steps: anger+0.75 sadness+0.5 joy-0.5 surprise+0.5}
    - {say: "They didn't touch snipers at all. The devs say they're fine as they are.", kind: opposite_goals, act: news, span: "didn't touch snipers at all", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir1 int3 near4 far4 exp3 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.5 anger-0.25 anticipation-0.5}
    - {say: "The patch is about four gigs, it downloads by itself.", kind: routine, act: routine, span: "downloads by itself", rate: nov1 ple3 rel1 self1 oth2 cir2 int2 near3 far3 exp4 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Marisol Narváez", role: "army medic", background: "30, a sergeant based in Texas."}
  user_role: "company commander"
  start: {fear: 2.25, anticipation: 3, trust: 3.25, joy: 1.5}
  versions:
  - goals: ["Deploy with my unit.", "Make staff sergeant."]
    then:
    - {say: "You'll be running the clinic here while the rest of us are gone.", kind: opposite_goals, act: news, span: "here while the rest of us are gone", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir2 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own2, steps: sadness+1.25 anger+0.75 surprise+0.75 anticipation-1 trust-0.25 joy-0.5}
    - {say: "You're on the manifest. Wheels up on the fourteenth, nine months.", kind: opposite_goals, act: news, span: "You're on the manifest", helps: [1], rate: nov2 ple4 rel4 self2 oth4 cir2 int4 near4 far4 exp4 cer5 sup5 urg3 con2 pow4 adj5 ext3 own4, steps: joy+1 anticipation+0.75 fear-0.25 trust+0.25}
  - goals: ["Be home for my daughter's first year.", "Make staff sergeant."]
    then:
    - {say: "You'll be running the clinic here while the rest of us are gone.", kind: opposite_goals, act: news, span: "here while the rest of us are gone", helps: [1], rate: nov4 ple5 rel5 self1 oth5 cir2 int4 near5 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.75 fear-1.25 surprise+0.75 trust+0.5 anticipation-1}
    - {say: "You're on the manifest. Wheels up on the fourteenth, nine months.", kind: opposite_goals, act: news, span: "Wheels up on the fourteenth, nine months", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: sadness+1.75 fear+1 anger+0.5 joy-0.5 anticipation-0.25}
- persona: {name: "Eustace Mbeki-Lowe", role: "man at an auction", background: "70, a retired dentist who follows the sales of old clocks."}
  user_role: "saleroom assistant"
  start: {anticipation: 2.75, joy: 1.75, fear: 1.5, trust: 2.75}
  versions:
  - goals: ["Lot 88 fetches as much as possible."]
    then:
    - {say: "There are four telephone bidders lined up for eighty-eight, and a museum.", kind: opposite_goals, act: news, span: "four telephone bidders", helps: [1], rate: nov3 ple4 rel3 self1 oth3 cir3 int2 near4 far4 exp2 cer2 sup4 urg2 con1 pow3 adj5 ext3 own3, steps: joy+1 anticipation+0.75 surprise+0.5 fear-0.25}
    - {say: "With this snow, hardly any of the dealers have turned up.", kind: opposite_goals, act: news, span: "hardly any of the dealers have turned up", blocks: [1], rate: nov3 ple2 rel3 self1 oth1 cir5 int1 near2 far2 exp3 cer3 sup2 urg3 con2 pow2 adj3 ext3 own3, steps: fear+0.75 sadness+0.5 joy-0.5}
  - goals: ["Lot 88 goes cheaply, to me."]
    then:
    - {say: "There are four telephone bidders lined up for eighty-eight, and a museum.", kind: opposite_goals, act: news, span: "four telephone bidders", blocks: [1], rate: nov3 ple2 rel2 self1 oth3 cir3 int2 near2 far2 exp2 cer3 sup2 urg2 con2 pow2 adj4 ext3 own3, steps: sadness+0.5 fear+0.5 joy-0.5 surprise+0.5}
    - {say: "With this snow, hardly any of the dealers have turned up.", kind: opposite_goals, act: news, span: "hardly any of the dealers have turned up", helps: [1], rate: nov3 ple4 rel2 self1 oth1 cir5 int1 near4 far4 exp3 cer2 sup4 urg2 con3 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.5 fear-0.25}
- persona: {name: "Bronwyn Meakin", role: "homeowner", background: "55, a bookkeeper on a quiet road outside Geelong."}
  user_role: "planning officer"
  start: {fear: 2, anticipation: 2.5, trust: 2.25, anger: 1.5}
  turns:
  - {say: "You're ringing about the paddock behind number thirty?", reply: "That's the one. The sixty townhouses."}
  versions:
  - goals: ["My mother can move in with us.", "The development is stopped."]
    then:
    - {say: "The applicant withdrew on Monday.", kind: opposite_goals, act: news, span: "withdrew on Monday", helps: [2], rate: nov4 ple5 rel4 self2 oth4 cir2 int3 near4 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.75 surprise+0.75 anger-0.5 anticipation-0.75}
    - {say: "None of the objections was upheld.", kind: opposite_goals, act: news, span: "None of the objections was upheld", blocks: [2], rate: nov3 ple1 rel4 self1 oth4 cir2 int4 near2 far1 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: anger+1.25 sadness+1 trust-0.5 fear+0.25 anticipation-0.75}
  - goals: ["My mother can move in with us.", "The development goes ahead, since I have money in it."]
    then:
    - {say: "The applicant withdrew on Monday.", kind: opposite_goals, act: news, span: "withdrew on Monday", blocks: [2], rate: nov5 ple1 rel4 self1 oth4 cir2 int3 near1 far2 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.25 surprise+1.25 anger+0.75 sadness+0.75}
    - {say: "None of the objections was upheld.", kind: opposite_goals, act: news, span: "None of the objections was upheld", helps: [2], rate: nov3 ple4 rel4 self1 oth4 cir2 int3 near4 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.75 trust+0.25 anticipation-0.5 anger-0.25}
- persona: {name: "Lasse Mäkinen", role: "ferry passenger", background: "42, a joiner, on an island with his in-laws."}
  user_role: "harbour attendant"
  start: {anticipation: 2, trust: 2.75, joy: 1.5, fear: 1.25}
  versions:
  - opening: "One more night in that cottage and I'll swim for it."
    then:
    - {say: "Nothing's leaving this harbour before Tuesday.", kind: opposite_goals, act: news, span: "Nothing's leaving this harbour", rate: nov3 ple1 rel3 self1 oth1 cir5 int1 near2 far3 exp2 cer4 sup1 urg2 con1 pow1 adj3 ext3 own3, steps: sadness+0.75 anger+0.75 joy-0.5 surprise+0.5 anticipation-0.5}
    - {say: "Wind's dropped. The four o'clock is running as normal.", kind: opposite_goals, act: news, span: "running as normal", rate: nov2 ple4 rel3 self1 oth1 cir5 int1 near4 far3 exp3 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.25 anticipation+0.25}
  - opening: "I'd give anything for an excuse not to be back at work tomorrow."
    then:
    - {say: "Nothing's leaving this harbour before Tuesday.", kind: opposite_goals, act: news, span: "Nothing's leaving this harbour", rate: nov3 ple4 rel2 self1 oth1 cir5 int1 near4 far3 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.5}
    - {say: "Wind's dropped. The four o'clock is running as normal.", kind: opposite_goals, act: news, span: "running as normal", rate: nov2 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp4 cer4 sup2 urg2 con2 pow3 adj5 ext3 own3, steps: sadness+0.5 joy-0.25 anticipation-0.5}
- persona: {name: "Chipo Mutasa", role: "care-home worker", background: "37, a union member at a home in Coventry."}
  user_role: "union representative"
  start: {anticipation: 2.5, fear: 2, anger: 1.75, trust: 3}
  versions:
  - goals: ["We go on strike.", "The residents come to no harm."]
    then:
    - {say: "Turnout was forty-four per cent, and the law wants fifty.", kind: opposite_goals, act: news, span: "the law wants fifty", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir3 int2 near2 far2 exp2 cer5 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.75 anticipation-1 surprise+0.5}
    - {say: "Pickets at the gate from six on Monday. Bring gloves.", kind: opposite_goals, act: news, span: "Pickets at the gate", helps: [1], rate: nov3 ple4 rel4 self2 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg3 con3 pow4 adj4 ext3 own4, steps: joy+1 anticipation+1 trust+0.5}
    - {say: "The branch has a new email address, it's on the noticeboard.", kind: routine, act: routine, span: "a new email address", rate: nov2 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
  - goals: ["There is no strike; I can't lose the wages.", "The residents come to no harm."]
    then:
    - {say: "Turnout was forty-four per cent, and the law wants fifty.", kind: opposite_goals, act: news, span: "the law wants fifty", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir3 int2 near4 far4 exp3 cer5 sup5 urg1 con2 pow3 adj5 ext3 own3, steps: fear-1 joy+0.75 anticipation-1 surprise+0.25}
    - {say: "Pickets at the gate from six on Monday. Bring gloves.", kind: opposite_goals, act: news, span: "Pickets at the gate", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+0.5 anger+0.25 anticipation+0.25}
    - {say: "The branch has a new email address, it's on the noticeboard.", kind: routine, act: routine, span: "a new email address", rate: nov2 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Percival Nankervis", role: "broadband customer", background: "81, a widower in Cornwall."}
  user_role: "call-centre adviser"
  start: {anger: 1.75, trust: 2.25, fear: 1.5}
  versions:
  - goals: ["End the contract."]
    then:
    - {say: "Good news, it renewed itself last night for another two years!", kind: opposite_goals, act: news, span: "renewed itself last night", blocks: [1], rate: nov4 ple1 rel3 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj3 ext2 own3, steps: anger+1.25 surprise+0.75 trust-0.75 disgust+0.25 fear+0.25}
    - {say: "Your line goes off at midnight, and there'll be no more bills from us.", kind: opposite_goals, act: news, span: "Your line goes off at midnight", helps: [1], rate: nov2 ple4 rel2 self3 oth4 cir1 int3 near4 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext3 own3, steps: joy+0.75 anger-0.5 fear-0.25 trust+0.25}
  - goals: ["Keep the service exactly as it is."]
    then:
    - {say: "Good news, it renewed itself last night for another two years!", kind: opposite_goals, act: news, span: "renewed itself last night", helps: [1], rate: nov2 ple4 rel2 self1 oth3 cir3 int3 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 anger-0.5 trust+0.25}
    - {say: "Your line goes off at midnight, and there'll be no more bills from us.", kind: opposite_goals, act: news, span: "Your line goes off at midnight", blocks: [1], rate: nov5 ple1 rel4 self1 oth4 cir2 int3 near1 far2 exp1 cer4 sup1 urg5 con2 pow2 adj2 ext2 own3, steps: fear+1 anger+1 surprise+1 trust-0.75}
- persona: {name: "Oksana Melnyk", role: "club runner", background: "33, an accountant entered for a mountain race."}
  user_role: "race marshal"
  start: {anticipation: 2.75, fear: 1.75, joy: 2, trust: 3}
  versions:
  - goals: ["Run the full course over the summit.", "Finish ahead of my brother."]
    then:
    - {say: "Right, listen in, everyone. Bag drop closes in ten minutes, the toilets behind the church are now unlocked, and someone's left the lights on in a green Skoda. Mountain rescue have had a look at the ridge, so we'll be turning you round at the hut, which makes it nineteen kilometres rather than thirty-four. Soup at the finish as usual.", kind: opposite_goals, act: news, span: "turning you round at the hut", blocks: [1], rate: nov4 ple2 rel3 self1 oth2 cir5 int2 near2 far3 exp2 cer5 sup1 urg2 con1 pow2 adj4 ext3 own3, steps: sadness+0.75 joy-0.75 anger+0.25 surprise+0.5 anticipation-0.5}
    - {say: "No changes. All thirty-four kilometres, top included.", kind: opposite_goals, act: news, span: "top included", helps: [1], rate: nov1 ple4 rel3 self1 oth3 cir3 int3 near4 far3 exp4 cer5 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.5 fear-0.25}
  - goals: ["They shorten the course, because I haven't trained.", "Finish ahead of my brother."]
    then:
    - {say: "Right, listen in, everyone. Bag drop closes in ten minutes, the toilets behind the church are now unlocked, and someone's left the lights on in a green Skoda. Mountain rescue have had a look at the ridge, so we'll be turning you round at the hut, which makes it nineteen kilometres rather than thirty-four. Soup at the finish as usual.", kind: opposite_goals, act: news, span: "turning you round at the hut", helps: [1], rate: nov4 ple4 rel3 self1 oth2 cir5 int2 near5 far3 exp2 cer5 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 surprise+0.5}
    - {say: "No changes. All thirty-four kilometres, top included.", kind: opposite_goals, act: news, span: "All thirty-four kilometres", blocks: [1], rate: nov1 ple2 rel3 self2 oth3 cir3 int3 near2 far3 exp4 cer5 sup1 urg2 con2 pow2 adj4 ext3 own3, steps: fear+0.75 joy-0.5 sadness+0.25}
- persona: {name: "Desmond Maraj", role: "man with a family loan", background: "48, drives a taxi in Port of Spain. He lent his cousin money against a boat."}
  user_role: "his cousin"
  start: {anticipation: 2, trust: 2.5, anger: 1.5, joy: 1.5}
  versions:
  - goals: ["I get my cash back; I have no use for a boat."]
    then:
    - {say: "boy i cyah raise it. come for the keys, she yours", kind: opposite_goals, act: news, span: "come for the keys, she yours", blocks: [1], rate: nov3 ple2 rel4 self2 oth4 cir3 int2 near2 far2 exp3 cer4 sup1 urg3 con2 pow3 adj3 ext2 own3, steps: anger+1 sadness+0.5 trust-0.5 fear+0.5 joy-0.25}
    - {say: "Check your account. Every cent is there.", kind: opposite_goals, act: news, span: "Every cent is there", helps: [1], rate: nov3 ple5 rel4 self1 oth5 cir1 int5 near5 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.25 trust+1 anger-0.5 surprise+0.5 anticipation-0.5}
  - goals: ["He misses the deadline, so the boat becomes mine."]
    then:
    - {say: "boy i cyah raise it. come for the keys, she yours", kind: opposite_goals, act: news, span: "come for the keys, she yours", helps: [1], rate: nov3 ple4 rel3 self2 oth4 cir3 int3 near5 far4 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext4 own3, steps: joy+1.25 anticipation+0.25 anger-0.25 trust+0.25}
    - {say: "Check your account. Every cent is there.", kind: opposite_goals, act: news, span: "Every cent is there", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near3 far2 exp2 cer5 sup2 urg1 con1 pow3 adj4 ext4 own3, steps: sadness+0.5 surprise+0.5 anticipation-0.75 joy-0.25}
- persona: {name: "Hortense Marchand", role: "parish volunteer", background: "68, a retired postmistress who sits on the fete committee."}
  user_role: "vicar"
  start: {trust: 3.25, joy: 1.75, anticipation: 2, fear: 1.25}
  opening: "I hear the committee met without me."
  versions:
  - goals: ["Someone else takes over as treasurer.", "The roof fund reaches its target."]
    then:
    - {say: "Young Mr Patel has the cash box and the books now.", kind: opposite_goals, act: news, span: "has the cash box and the books now", helps: [1], rate: nov3 ple4 rel3 self1 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.25 fear-0.25 anticipation-0.5}
    - {say: "You were voted in for three more years. Unanimously!", kind: opposite_goals, act: news, span: "three more years", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con3 pow3 adj3 ext2 own3, steps: anger+0.75 sadness+0.5 joy-0.5 trust-0.25 surprise+0.25}
  - goals: ["I carry on as treasurer.", "The roof fund reaches its target."]
    then:
    - {say: "Young Mr Patel has the cash box and the books now.", kind: opposite_goals, act: news, span: "has the cash box and the books now", blocks: [1], rate: nov4 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: sadness+1.25 anger+1 trust-1 surprise+0.75 joy-0.75}
    - {say: "You were voted in for three more years. Unanimously!", kind: opposite_goals, act: news, span: "three more years", helps: [1], rate: nov2 ple5 rel3 self3 oth4 cir1 int5 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.25 trust+0.5 fear-0.25 anticipation-0.5}
- persona: {name: "Tariq Noorzai", role: "witness to a warehouse fire", background: "36, a forklift driver who gave a statement last year."}
  user_role: "prosecutor's assistant"
  start: {fear: 2.5, anticipation: 2.5, trust: 2.5}
  versions:
  - background: "36, a forklift driver who gave a statement about a warehouse fire. He badly wants to tell a court what he saw."
    then:
    - {say: "The defence has accepted your written statement, so you needn't attend.", kind: opposite_goals, act: news, span: "you needn't attend", rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far3 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+0.75 anger+0.5 anticipation-1 surprise+0.5 fear-0.25}
    - {say: "You're first up on Wednesday, in open court.", kind: opposite_goals, act: news, span: "first up on Wednesday", rate: nov3 ple4 rel4 self2 oth4 cir1 int3 near4 far4 exp4 cer4 sup5 urg3 con3 pow4 adj5 ext3 own4, steps: joy+0.75 anticipation+1 trust+0.25}
    - {say: "Is it still the same mobile number for you?", kind: routine, act: inquiry, span: "same mobile number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - background: "36, a forklift driver who gave a statement about a warehouse fire. He dreads ever having to face the owner in a courtroom."
    then:
    - {say: "The defence has accepted your written statement, so you needn't attend.", kind: opposite_goals, act: news, span: "you needn't attend", rate: nov3 ple5 rel4 self1 oth4 cir2 int3 near5 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1.25 anticipation-1 surprise+0.5}
    - {say: "You're first up on Wednesday, in open court.", kind: opposite_goals, act: news, span: "first up on Wednesday", rate: nov3 ple1 rel4 self2 oth4 cir1 int3 near2 far2 exp3 cer4 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: fear+1.5 anticipation+0.5 sadness+0.25 surprise+0.25}
    - {say: "Is it still the same mobile number for you?", kind: routine, act: inquiry, span: "same mobile number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Ximena Mamani", role: "chess player", background: "15, at her first national junior tournament."}
  user_role: "her coach"
  start: {anticipation: 2.75, fear: 2, joy: 1.75, trust: 3.5}
  versions:
  - goals: ["Get a game against the top seed"]
    then:
    - {say: "Board one, black pieces. It's the champion.", kind: opposite_goals, act: news, span: "It's the champion", helps: [1], rate: nov3 ple4 rel3 self2 oth1 cir4 int1 near4 far4 exp3 cer5 sup5 urg3 con2 pow3 adj5 ext3 own4, steps: joy+1 anticipation+1 surprise+0.5}
    - {say: "Number one has gone home with flu, so nobody will be facing her.", kind: opposite_goals, act: news, span: "nobody will be facing her", blocks: [1], rate: nov4 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp2 cer5 sup1 urg1 con1 pow3 adj4 ext3 own3, steps: sadness+0.75 surprise+0.5 anticipation-0.75 joy-0.5}
  - goals: ["Avoid the top seed"]
    then:
    - {say: "Board one, black pieces. It's the champion.", kind: opposite_goals, act: news, span: "It's the champion", blocks: [1], rate: nov3 ple2 rel3 self1 oth1 cir5 int1 near2 far2 exp3 cer5 sup1 urg3 con2 pow2 adj4 ext3 own3, steps: fear+1 joy-0.5 sadness+0.25 surprise+0.5 anticipation+0.25}
    - {say: "Number one has gone home with flu, so nobody will be facing her.", kind: opposite_goals, act: news, span: "nobody will be facing her", helps: [1], rate: nov4 ple4 rel3 self1 oth1 cir5 int1 near4 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.75 surprise+0.75}
- persona: {name: "Wendell Muncy", role: "trailer-park resident", background: "59, owns a small lot beside a state highway in Kentucky."}
  user_role: "highway department agent"
  start: {fear: 2.5, anticipation: 2.5, trust: 2, anger: 1.5}
  versions:
  - goals: ["Pay off my medical debt.", "The state buys my land."]
    then:
    - {say: "The engineers looked at three routes over the winter, and there was a good deal of back and forth about the creek and the Baptist cemetery. I won't bore you with the drainage study. Where they've landed is the northern line, which passes about half a mile from your fence and doesn't touch you at all. You may hear some blasting come fall.", kind: opposite_goals, act: news, span: "doesn't touch you at all", blocks: [1, 2], rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near2 far1 exp3 cer4 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.25 fear+0.5 anger+0.5 anticipation-1}
    - {say: "The on-ramp goes right through your kitchen. We'll be making you an offer.", kind: opposite_goals, act: news, span: "goes right through your kitchen", helps: [1, 2], rate: nov3 ple4 rel4 self1 oth4 cir3 int3 near4 far5 exp3 cer4 sup5 urg2 con3 pow3 adj5 ext3 own3, steps: joy+1.5 fear-1 anticipation+0.5 surprise+0.5 trust+0.25}
  - goals: ["Pay off my medical debt.", "I live out my days on this lot."]
    then:
    - {say: "The engineers looked at three routes over the winter, and there was a good deal of back and forth about the creek and the Baptist cemetery. I won't bore you with the drainage study. Where they've landed is the northern line, which passes about half a mile from your fence and doesn't touch you at all. You may hear some blasting come fall.", kind: opposite_goals, act: news, span: "doesn't touch you at all", helps: [2], rate: nov3 ple5 rel5 self1 oth4 cir3 int3 near5 far5 exp3 cer4 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+1.5 fear-1.5 anger-0.5 anticipation-1 trust+0.25}
    - {say: "The on-ramp goes right through your kitchen. We'll be making you an offer.", kind: opposite_goals, act: news, span: "goes right through your kitchen", blocks: [2], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp3 cer4 sup1 urg4 con2 pow1 adj1 ext2 own3, steps: sadness+1.5 anger+1.5 fear+1 surprise+0.5 trust-0.5}
- persona: {name: "Annika Norrby", role: "online shopper", background: "26, a nursery teacher who ordered a sofa on Sunday night."}
  user_role: "customer-service chat agent"
  start: {anticipation: 2, fear: 1.5, trust: 2.5}
  turns:
  - {say: "one sec, pulling up order 55120", reply: "Thanks."}
  versions:
  - goals: ["The order is cancelled before it costs me anything."]
    then:
    - {say: "looks like ur card never went thru so the system dropped it", kind: opposite_goals, act: news, span: "the system dropped it", helps: [1], rate: nov3 ple4 rel2 self1 oth1 cir5 int1 near4 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 surprise+0.5 anticipation-0.5}
    - {say: "It's paid for and already on the lorry.", kind: opposite_goals, act: news, span: "already on the lorry", blocks: [1], rate: nov3 ple2 rel3 self3 oth3 cir2 int2 near2 far2 exp3 cer4 sup1 urg4 con2 pow3 adj4 ext3 own3, steps: fear+0.5 sadness+0.5 anger+0.25 surprise+0.25}
  - goals: ["The sofa is here for my housewarming."]
    then:
    - {say: "looks like ur card never went thru so the system dropped it", kind: opposite_goals, act: news, span: "the system dropped it", blocks: [1], rate: nov4 ple2 rel3 self2 oth2 cir4 int1 near2 far2 exp1 cer4 sup1 urg4 con3 pow3 adj4 ext2 own3, steps: anger+0.75 surprise+0.75 sadness+0.5 trust-0.5 fear+0.25}
    - {say: "It's paid for and already on the lorry.", kind: opposite_goals, act: news, span: "already on the lorry", helps: [1], rate: nov2 ple4 rel2 self2 oth3 cir1 int3 near4 far4 exp4 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 anticipation+0.25 trust+0.25}
- persona: {name: "Rafael Montenegro", role: "line cook", background: "32, four years at a steakhouse in Chicago."}
  user_role: "restaurant owner"
  start: {anticipation: 2.25, fear: 1.5, trust: 2.75, joy: 1.5}
  versions:
  - goals: ["Get on days so I can see my kids.", "Save for a food truck."]
    then:
    - {say: "From next week you start at seven a.m. and you're out by three.", kind: opposite_goals, act: news, span: "you're out by three", helps: [1], rate: nov3 ple5 rel4 self2 oth5 cir1 int4 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.5 trust+0.5 fear-0.5 surprise+0.5}
    - {say: "Lunch went to Bettina. You'll keep closing.", kind: opposite_goals, act: news, span: "You'll keep closing", blocks: [1], rate: nov2 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj2 ext3 own3, steps: sadness+1 anger+0.75 trust-0.5 anticipation-0.75 joy-0.5}
  - goals: ["Stay on nights so I can take classes in the morning.", "Save for a food truck."]
    then:
    - {say: "From next week you start at seven a.m. and you're out by three.", kind: opposite_goals, act: news, span: "you start at seven a.m.", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext2 own3, steps: anger+1 fear+0.75 surprise+0.75 sadness+0.5 trust-0.5}
    - {say: "Lunch went to Bettina. You'll keep closing.", kind: opposite_goals, act: news, span: "You'll keep closing", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int3 near4 far4 exp4 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 anticipation-0.75}
- persona: {name: "Gulnara Nurlanova", role: "train traveller", background: "45, a geologist on the overnight train to Almaty."}
  user_role: "carriage attendant"
  start: {trust: 2.75, joy: 1.5, anticipation: 1.5}
  versions:
  - opening: "Fourteen hours. I do hope there's somebody to talk to."
    then:
    - {say: "The other three berths haven't been sold.", kind: opposite_goals, act: news, span: "haven't been sold", rate: nov2 ple2 rel2 self1 oth1 cir4 int1 near2 far3 exp3 cer4 sup2 urg1 con2 pow3 adj5 ext3 own3, steps: sadness+0.5 joy-0.25 anticipation-0.25}
    - {say: "Three sisters are joining you at the next stop, on their way to a wedding.", kind: opposite_goals, act: news, span: "Three sisters are joining you", rate: nov2 ple4 rel2 self1 oth2 cir4 int1 near4 far3 exp3 cer4 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5 anticipation+0.5}
    - {say: "Sheets and a towel are on the upper shelf.", kind: routine, act: routine, span: "on the upper shelf", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - opening: "Fourteen hours. I do hope I won't have to talk to anybody."
    then:
    - {say: "The other three berths haven't been sold.", kind: opposite_goals, act: news, span: "haven't been sold", rate: nov2 ple4 rel2 self1 oth1 cir4 int1 near4 far3 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 surprise+0.25}
    - {say: "Three sisters are joining you at the next stop, on their way to a wedding.", kind: opposite_goals, act: news, span: "Three sisters are joining you", rate: nov2 ple2 rel2 self1 oth2 cir4 int1 near2 far3 exp3 cer4 sup1 urg2 con2 pow3 adj4 ext3 own3, steps: joy-0.5 anger+0.25 sadness+0.25}
    - {say: "Sheets and a towel are on the upper shelf.", kind: routine, act: routine, span: "on the upper shelf", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Alasdair MacQuarrie", role: "divorcing husband", background: "53, a vet. The family house in Perth has to be valued for the settlement."}
  user_role: "valuer"
  start: {anticipation: 2.5, fear: 2, sadness: 2, trust: 2.5}
  versions:
  - goals: ["The children are kept out of it.", "A low valuation, so I can afford to buy her out.", "It is all signed by Christmas."]
    then:
    - {say: "I've been round twice now and I've spoken to a couple of colleagues who know the street. The roof's original, the kitchen's tired, and the garden faces the wrong way. But the school catchment changed in August, and that trumps the lot. I'm putting it ninety thousand above the figure you both had in mind.", kind: opposite_goals, act: news, span: "ninety thousand above the figure", blocks: [2], rate: nov4 ple1 rel4 self1 oth2 cir4 int2 near2 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+1 fear+1 surprise+1 anger+0.25 anticipation-0.5}
    - {say: "I'm sorry to say the market here has slipped by about a fifth.", kind: opposite_goals, act: news, span: "slipped by about a fifth", helps: [2], rate: nov3 ple4 rel4 self1 oth1 cir5 int1 near4 far4 exp2 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 surprise+0.5 sadness-0.25 anticipation-0.5}
  - goals: ["The children are kept out of it.", "A high valuation, since she is buying me out.", "It is all signed by Christmas."]
    then:
    - {say: "I've been round twice now and I've spoken to a couple of colleagues who know the street. The roof's original, the kitchen's tired, and the garden faces the wrong way. But the school catchment changed in August, and that trumps the lot. I'm putting it ninety thousand above the figure you both had in mind.", kind: opposite_goals, act: news, span: "ninety thousand above the figure", helps: [2], rate: nov4 ple5 rel4 self1 oth2 cir4 int2 near4 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+1 fear-0.75 sadness-0.25 anticipation-0.5}
    - {say: "I'm sorry to say the market here has slipped by about a fifth.", kind: opposite_goals, act: news, span: "slipped by about a fifth", blocks: [2], rate: nov3 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp2 cer4 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1 fear+0.75 surprise+0.5 anticipation-0.5}
