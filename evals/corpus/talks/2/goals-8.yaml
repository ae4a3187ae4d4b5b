emotions: plutchik
talks:
- persona: {name: "Ottoline Mercer", role: "understudy", background: "26, covers the lead in a touring musical."}
  user_role: "stage manager"
  start: {anticipation: 2.5, fear: 1.75, joy: 1.75, trust: 3}
  versions:
  - goals: ["The tour is extended."]
    then:
    - {say: "The set goes into storage after Cardiff.", kind: opposite_goals, act: news, span: "goes into storage after Cardiff", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 fear+0.5 joy-0.75 anticipation-1}
    - {say: "They've added eleven towns, and your contract rolls on automatically.", kind: opposite_goals, act: news, span: "added eleven towns", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir3 int3 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.75 surprise+0.5}
  - goals: ["The tour ends on time, so I am free for the television job."]
    then:
    - {say: "The set goes into storage after Cardiff.", kind: opposite_goals, act: news, span: "goes into storage after Cardiff", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir3 int3 near4 far5 exp4 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.75 anticipation+0.25}
    - {say: "They've added eleven towns, and your contract rolls on automatically.", kind: opposite_goals, act: news, span: "your contract rolls on automatically", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir3 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: sadness+1 anger+0.75 fear+0.75 surprise+0.75 joy-0.75}
- persona: {name: "Huw Meredith", role: "house owner", background: "64, a retired quarryman with a stone house on the edge of a village."}
  user_role: "heritage inspector"
  start: {anticipation: 2.25, fear: 1.75, trust: 2.5, joy: 1.5}
  opening: "You've been up in that roof a long while."
  versions:
  - goals: ["The house is listed, so nobody can ever knock it down.", "Get the chimney mended."]
    then:
    - {say: "Those beams are from about 1480. Not a nail can be moved here without permission now.", kind: opposite_goals, act: news, span: "Not a nail can be moved", helps: [1], rate: nov4 ple5 rel3 self1 oth3 cir4 int3 near4 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.25 surprise+0.75 fear-0.75 anticipation-0.5}
    - {say: "It's all Victorian imitation. Of no interest to us.", kind: opposite_goals, act: news, span: "Of no interest to us", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg2 con1 pow2 adj3 ext3 own2, steps: sadness+1 fear+0.25 anger+0.25 surprise+0.5 anticipation-1}
  - goals: ["I am free to gut the place and put in big windows.", "Get the chimney mended."]
    then:
    - {say: "Those beams are from about 1480. Not a nail can be moved here without permission now.", kind: opposite_goals, act: news, span: "Not a nail can be moved", blocks: [1], rate: nov4 ple2 rel4 self1 oth3 cir4 int3 near2 far1 exp2 cer4 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: anger+1 sadness+0.75 surprise+0.75 joy-0.5 anticipation-0.75}
    - {say: "It's all Victorian imitation. Of no interest to us.", kind: opposite_goals, act: news, span: "Of no interest to us", helps: [1], rate: nov3 ple4 rel3 self1 oth3 cir4 int2 near4 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 anticipation-0.25}
- persona: {name: "Tomoko Nishimura", role: "department-store buyer", background: "47, buys tableware for a chain in Osaka."}
  user_role: "her section chief"
  start: {anticipation: 2, trust: 2.75, joy: 1.5, fear: 1.5}
  versions:
  - goals: ["Go to the Milan fair this year"]
    then:
    - {say: "There's one air ticket in the budget, and it has Mr Ueda's name on it.", kind: opposite_goals, act: news, span: "it has Mr Ueda's name on it", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg1 con2 pow2 adj4 ext3 own2, steps: sadness+0.75 anger+0.5 joy-0.5 anticipation-0.75}
    - {say: "Please check that your passport is good for April.", kind: opposite_goals, act: news, span: "your passport is good for April", helps: [1], rate: nov3 ple4 rel3 self2 oth4 cir1 int4 near4 far4 exp3 cer4 sup4 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1 anticipation+0.75 surprise+0.25 fear-0.25}
    - {say: "Last year's fair catalogue is on the shelf behind you.", kind: routine, act: routine, span: "on the shelf behind you", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - goals: ["Be spared the Milan fair this year"]
    then:
    - {say: "There's one air ticket in the budget, and it has Mr Ueda's name on it.", kind: opposite_goals, act: news, span: "it has Mr Ueda's name on it", helps: [1], rate: nov3 ple4 rel3 self1 oth4 cir3 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 anticipation-0.75}
    - {say: "Please check that your passport is good for April.", kind: opposite_goals, act: news, span: "your passport is good for April", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir1 int3 near2 far2 exp3 cer4 sup2 urg2 con2 pow2 adj4 ext3 own3, steps: sadness+0.5 fear+0.5 anger+0.25 joy-0.5}
    - {say: "Last year's fair catalogue is on the shelf behind you.", kind: routine, act: routine, span: "on the shelf behind you", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "DeShawn Mayfield", role: "high-school wrestler", background: "16, a junior in Akron."}
  user_role: "coach"
  start: {anticipation: 2.25, fear: 1.75, trust: 3.25, joy: 1.5}
  versions:
  - background: "16, a junior in Akron. He is sick of starving himself to 138 pounds and hopes to be moved up a weight class."
    then:
    - {say: "I need you at 138 through February.", kind: opposite_goals, act: news, span: "at 138 through February", rate: nov2 ple2 rel3 self1 oth5 cir2 int4 near2 far2 exp4 cer4 sup1 urg2 con2 pow2 adj2 ext3 own3, steps: sadness+0.75 anger+0.75 trust-0.25 anticipation-0.75 joy-0.25}
    - {say: "You're with the bigger guys from now on. Go eat something.", kind: opposite_goals, act: news, span: "with the bigger guys from now on", rate: nov3 ple5 rel3 self2 oth5 cir1 int4 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.25 trust+0.5 fear-0.5 surprise+0.5}
  - background: "16, a junior in Akron. He is unbeaten at 138 pounds and is afraid of being moved up a weight class."
    then:
    - {say: "I need you at 138 through February.", kind: opposite_goals, act: news, span: "at 138 through February", rate: nov2 ple4 rel3 self3 oth4 cir1 int4 near4 far4 exp4 cer4 sup5 urg1 con3 pow5 adj5 ext3 own4, steps: joy+0.75 fear-0.75 trust+0.25 anticipation-0.25}
    - {say: "You're with the bigger guys from now on. Go eat something.", kind: opposite_goals, act: news, span: "with the bigger guys from now on", rate: nov4 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: fear+1 anger+0.5 sadness+0.5 surprise+0.5 trust-0.25}
- persona: {name: "Marguerite Naudé", role: "creditor of a failing firm", background: "59, runs a packaging business. A bakery chain owes her a great deal."}
  user_role: "accountant"
  start: {fear: 2.5, anger: 2, anticipation: 2.5, trust: 3}
  versions:
  - goals: ["Keep my own twelve staff.", "The chain is wound up, so that my credit insurance pays out."]
    then:
    - {say: "The liquidators changed the locks this morning.", kind: opposite_goals, act: news, span: "liquidators changed the locks", helps: [1, 2], rate: nov3 ple4 rel4 self1 oth3 cir3 int3 near4 far4 exp3 cer5 sup5 urg3 con3 pow4 adj5 ext3 own3, steps: joy+1 fear-1 anger-0.25 anticipation-0.5}
    - {say: "Some investor has thrown them a lifeline. They'll limp on for a year at least.", kind: opposite_goals, act: news, span: "They'll limp on for a year", blocks: [2], rate: nov4 ple2 rel4 self1 oth4 cir2 int2 near2 far2 exp2 cer4 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: anger+0.75 fear+0.75 sadness+0.5 surprise+0.5}
  - goals: ["Keep my own twelve staff.", "The chain survives; it is my biggest customer."]
    then:
    - {say: "The liquidators changed the locks this morning.", kind: opposite_goals, act: news, span: "liquidators changed the locks", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth3 cir4 int2 near1 far1 exp3 cer5 sup1 urg4 con1 pow2 adj2 ext3 own3, steps: fear+1.5 sadness+1.25 surprise+0.5 anger+0.5 anticipation-0.75}
    - {say: "Some investor has thrown them a lifeline. They'll limp on for a year at least.", kind: opposite_goals, act: news, span: "thrown them a lifeline", helps: [1, 2], rate: nov4 ple4 rel5 self1 oth4 cir2 int3 near4 far4 exp2 cer3 sup4 urg1 con1 pow3 adj4 ext3 own3, steps: joy+1.25 fear-1 surprise+0.5 anger-0.25}
- persona: {name: "Pádraig Moynihan", role: "holidaymaker", background: "68, a retired creamery manager on a coach tour of Spain."}
  user_role: "tour guide"
  start: {joy: 2.25, trust: 3, anticipation: 1.75}
  versions:
  - goals: ["A lie-in, just once"]
    then:
    - {say: "Cases outside your doors at a quarter to six, please.", kind: opposite_goals, act: news, span: "a quarter to six", blocks: [1], rate: nov2 ple2 rel2 self1 oth4 cir2 int3 near2 far3 exp3 cer4 sup1 urg2 con2 pow2 adj4 ext3 own3, steps: joy-0.5 anger+0.5}
    - {say: "The driver needs his rest hours, so nothing happens tomorrow before noon.", kind: opposite_goals, act: news, span: "nothing happens tomorrow before noon", helps: [1], rate: nov3 ple4 rel2 self1 oth2 cir4 int2 near4 far3 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 surprise+0.25}
  - goals: ["Reach the Alhambra ahead of the heat and the crowds"]
    then:
    - {say: "Cases outside your doors at a quarter to six, please.", kind: opposite_goals, act: news, span: "a quarter to six", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir2 int3 near4 far3 exp3 cer4 sup4 urg2 con3 pow4 adj5 ext3 own3, steps: joy+0.5 anticipation+0.5}
    - {say: "The driver needs his rest hours, so nothing happens tomorrow before noon.", kind: opposite_goals, act: news, span: "nothing happens tomorrow before noon", blocks: [1], rate: nov3 ple2 rel2 self1 oth2 cir4 int2 near2 far3 exp2 cer4 sup1 urg2 con2 pow2 adj4 ext3 own3, steps: joy-0.5 sadness+0.5 anger+0.25 anticipation-0.25}
- persona: {name: "Laleh Najafi", role: "party to a custody case", background: "39, an optician. Her former husband has asked the court about moving their son abroad."}
  user_role: "family lawyer"
  start: {fear: 3, anticipation: 3, trust: 3, sadness: 1.75}
  turns:
  - {say: "The judgment came by email ten minutes ago.", reply: "Just tell me."}
  versions:
  - goals: ["Darius is happy.", "Darius goes on living with me."]
    then:
    - {say: "He starts school in Vancouver in September.", kind: opposite_goals, act: news, span: "starts school in Vancouver", blocks: [2], rate: nov4 ple1 rel5 self1 oth5 cir1 int4 near1 far1 exp2 cer5 sup1 urg4 con1 pow1 adj1 ext2 own2, steps: sadness+2 anger+1.25 fear+0.75 surprise+0.75 anticipation-1.5}
    - {say: "His father's application is dismissed in full.", kind: opposite_goals, act: news, span: "dismissed in full", helps: [2], rate: nov3 ple5 rel5 self2 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+2 fear-2 sadness-0.5 anticipation-1.5 trust+0.5}
  - goals: ["Darius is happy.", "Darius is allowed to go with his father, out of this country before the call-up."]
    then:
    - {say: "He starts school in Vancouver in September.", kind: opposite_goals, act: news, span: "starts school in Vancouver", helps: [2], rate: nov3 ple4 rel5 self2 oth4 cir1 int4 near4 far5 exp3 cer5 sup5 urg2 con2 pow4 adj4 ext4 own4, steps: joy+1.5 fear-1.75 anticipation-1 sadness+0.25 trust+0.25}
    - {say: "His father's application is dismissed in full.", kind: opposite_goals, act: news, span: "dismissed in full", blocks: [2], rate: nov3 ple1 rel5 self1 oth4 cir2 int4 near2 far1 exp2 cer4 sup1 urg4 con2 pow1 adj1 ext2 own3, steps: fear+1.5 sadness+1.25 anger+1 surprise+0.5 anticipation-0.75}
- persona: {name: "Finlay McTaggart", role: "fantasy-league player", background: "30, a scaffolder in a league with his workmates."}
  user_role: "workmate"
  start: {joy: 2, anticipation: 2.25, trust: 3}
  versions:
  - goals: ["Okafor scores this weekend; he's my captain."]
    then:
    - {say: "okafor not even on the bench mate", kind: opposite_goals, act: news, span: "not even on the bench", blocks: [1], rate: nov4 ple2 rel2 self1 oth3 cir3 int2 near2 far3 exp2 cer5 sup1 urg1 con1 pow2 adj5 ext3 own3, steps: joy-0.5 anger+0.5 surprise+0.5 sadness+0.25 anticipation-0.75}
    - {say: "He's taking the match ball home. Left foot, right foot, header.", kind: opposite_goals, act: news, span: "taking the match ball home", helps: [1], rate: nov4 ple5 rel2 self2 oth3 cir3 int2 near5 far3 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.25 surprise+0.5 anticipation-0.5}
  - goals: ["Okafor does nothing this weekend; I'm the only one who sold him."]
    then:
    - {say: "okafor not even on the bench mate", kind: opposite_goals, act: news, span: "not even on the bench", helps: [1], rate: nov4 ple4 rel2 self2 oth3 cir3 int2 near4 far3 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own4, steps: joy+0.75 surprise+0.5 anticipation-0.5}
    - {say: "He's taking the match ball home. Left foot, right foot, header.", kind: opposite_goals, act: news, span: "taking the match ball home", blocks: [1], rate: nov4 ple2 rel2 self3 oth3 cir3 int1 near2 far3 exp2 cer5 sup1 urg1 con1 pow2 adj4 ext3 own2, steps: joy-0.75 sadness+0.5 anger+0.5 surprise+0.5 anticipation-0.5}
- persona: {name: "Beatriz Magalhães", role: "council employee", background: "54, a records clerk in a town that may merge with its neighbour."}
  user_role: "returning officer"
  start: {anticipation: 3, fear: 2, trust: 2.75, joy: 1.5}
  versions:
  - goals: ["The two towns become one."]
    then:
    - {say: "I, the undersigned, having counted the papers from all nine polling stations, and having set aside forty-one as spoiled, one of which bore only a drawing of a goat, declare as follows. In favour, three thousand and twelve. Against, four thousand six hundred and five. The hall must be cleared by midnight, as it is wanted for badminton.", kind: opposite_goals, act: news, span: "Against, four thousand six hundred and five", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.25 joy-0.5 anticipation-1.5}
    - {say: "From January there will be a single mayor for both banks of the river.", kind: opposite_goals, act: news, span: "a single mayor for both banks", helps: [1], rate: nov3 ple5 rel3 self2 oth4 cir2 int3 near4 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.25 fear-0.75 anticipation-0.75}
    - {say: "The ballot boxes go back to the basement afterwards.", kind: routine, act: routine, span: "go back to the basement", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - goals: ["Our town keeps its own name and its own hall."]
    then:
    - {say: "I, the undersigned, having counted the papers from all nine polling stations, and having set aside forty-one as spoiled, one of which bore only a drawing of a goat, declare as follows. In favour, three thousand and twelve. Against, four thousand six hundred and five. The hall must be cleared by midnight, as it is wanted for badminton.", kind: opposite_goals, act: news, span: "Against, four thousand six hundred and five", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir2 int3 near4 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.5 fear-1 anticipation-1.5}
    - {say: "From January there will be a single mayor for both banks of the river.", kind: opposite_goals, act: news, span: "a single mayor for both banks", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir2 int3 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext3 own2, steps: sadness+1.25 fear+0.5 anger+0.5 joy-0.5 anticipation-1.25}
    - {say: "The ballot boxes go back to the basement afterwards.", kind: routine, act: routine, span: "go back to the basement", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Yevgeny Nazarov", role: "phone-repair customer", background: "41, a caretaker who has brought in a water-damaged phone."}
  user_role: "repair technician"
  start: {fear: 2.25, anticipation: 2.5, trust: 2.5, sadness: 1.5}
  versions:
  - opening: "Every picture I have of my late wife is on there."
    then:
    - {say: "The memory's blank. No lab on earth could get anything off it.", kind: opposite_goals, act: news, span: "The memory's blank", rate: nov3 ple1 rel5 self2 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg1 con1 pow1 adj2 ext3 own3, steps: sadness+2 anticipation-1.25 anger+0.25 surprise+0.25}
    - {say: "It's all still there, right back to 2016.", kind: opposite_goals, act: news, span: "all still there", rate: nov3 ple5 rel5 self1 oth3 cir3 int3 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.75 fear-1.25 trust+1 sadness-0.5 anticipation-1}
  - opening: "It goes back to my employer tomorrow, and I'd hate them to read what's on there."
    then:
    - {say: "The memory's blank. No lab on earth could get anything off it.", kind: opposite_goals, act: news, span: "The memory's blank", rate: nov3 ple4 rel3 self1 oth1 cir5 int1 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1.25 joy+1 anticipation-1}
    - {say: "It's all still there, right back to 2016.", kind: opposite_goals, act: news, span: "all still there", rate: nov3 ple2 rel3 self2 oth1 cir4 int1 near2 far2 exp3 cer3 sup2 urg4 con3 pow3 adj3 ext3 own3, steps: fear+0.75 surprise+0.25 anticipation+0.25}
- persona: {name: "Sunniva Moe", role: "offshore cook", background: "36, works on a North Sea platform, two weeks on and four off."}
  user_role: "radio operator"
  start: {anticipation: 2.25, trust: 3, joy: 1.75, fear: 1.25}
  versions:
  - goals: ["Be home for Christmas Eve.", "Pass the hygiene audit."]
    then:
    - {say: "Fog till the weekend. No helicopters.", kind: opposite_goals, act: news, span: "No helicopters", blocks: [1], rate: nov3 ple1 rel3 self1 oth1 cir5 int1 near1 far3 exp3 cer4 sup1 urg1 con1 pow1 adj3 ext3 own3, steps: sadness+1.25 anger+0.5 joy-0.75 anticipation-1}
    - {say: "Your relief is coming out two days early. You're off on the twenty-first.", kind: opposite_goals, act: news, span: "You're off on the twenty-first", helps: [1], rate: nov3 ple5 rel3 self1 oth3 cir3 int3 near5 far4 exp2 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1.25 anticipation+0.5 surprise+0.5 fear-0.25}
  - goals: ["Stay aboard over Christmas, on triple pay.", "Pass the hygiene audit."]
    then:
    - {say: "Fog till the weekend. No helicopters.", kind: opposite_goals, act: news, span: "No helicopters", helps: [1], rate: nov3 ple4 rel3 self1 oth1 cir5 int1 near4 far4 exp3 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.25 anticipation-0.25}
    - {say: "Your relief is coming out two days early. You're off on the twenty-first.", kind: opposite_goals, act: news, span: "You're off on the twenty-first", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir3 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj4 ext3 own3, steps: sadness+0.5 anger+0.5 surprise+0.5 joy-0.5 anticipation-0.5}
- persona: {name: "Leopold Marchetti", role: "landlord", background: "71, lets the flat over his old barber's shop."}
  user_role: "his tenant"
  start: {anticipation: 1.75, trust: 2.75, fear: 1.5, joy: 1.5}
  opening: "You wanted a word?"
  versions:
  - goals: ["No lawyers.", "Have the flat empty so I can sell it."]
    then:
    - {say: "I've been offered a post in Dublin, so this is my month's notice.", kind: opposite_goals, act: news, span: "this is my month's notice", helps: [1, 2], rate: nov4 ple4 rel3 self1 oth4 cir3 int3 near4 far5 exp2 cer5 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+0.5 fear-0.5 anticipation+0.5}
    - {say: "We love it here, and we've decided to use the option for five more years.", kind: opposite_goals, act: news, span: "five more years", blocks: [2], rate: nov3 ple2 rel4 self2 oth5 cir1 int3 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 anger+0.5 fear+0.5 joy-0.5}
  - goals: ["No lawyers.", "Keep the rent coming in without a gap."]
    then:
    - {say: "I've been offered a post in Dublin, so this is my month's notice.", kind: opposite_goals, act: news, span: "this is my month's notice", blocks: [2], rate: nov4 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp2 cer5 sup2 urg3 con2 pow3 adj3 ext3 own3, steps: fear+0.75 sadness+0.5 surprise+0.5 joy-0.25}
    - {say: "We love it here, and we've decided to use the option for five more years.", kind: opposite_goals, act: news, span: "five more years", helps: [2], rate: nov3 ple5 rel3 self2 oth5 cir1 int4 near4 far5 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.25 fear-0.5 trust+0.5}
- persona: {name: "Adwoa Mensah-Clarke", role: "taxpayer", background: "38, teaches yoga and does some bookkeeping for one large studio."}
  user_role: "tax officer"
  start: {fear: 2.25, anticipation: 2.5, trust: 2.25}
  versions:
  - goals: ["I am recognised as an employee, with holiday and sick pay."]
    then:
    - {say: "Our view is that you are in business on your own account.", kind: opposite_goals, act: news, span: "in business on your own account", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.75 anticipation-1 trust-0.25}
    - {say: "The studio will have to put you on its payroll, backdated three years.", kind: opposite_goals, act: news, span: "put you on its payroll", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir2 int3 near5 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.5 fear-1 trust+0.75 surprise+0.5 anticipation-0.75}
  - goals: ["I stay self-employed and keep my expenses."]
    then:
    - {say: "Our view is that you are in business on your own account.", kind: opposite_goals, act: news, span: "in business on your own account", helps: [1], rate: nov2 ple4 rel4 self2 oth4 cir2 int3 near4 far4 exp4 cer4 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1 fear-1.25 anticipation-1 trust+0.25}
    - {say: "The studio will have to put you on its payroll, backdated three years.", kind: opposite_goals, act: news, span: "put you on its payroll", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: fear+1 anger+0.75 sadness+0.5 surprise+0.5 trust-0.25}
- persona: {name: "Joaquín Navarrete", role: "racing cyclist", background: "28, rides for a small professional team."}
  user_role: "sports director"
  start: {anticipation: 2.5, fear: 1.75, joy: 1.75, trust: 3}
  versions:
  - goals: ["A wet, filthy race tomorrow; that's when I win.", "Get a contract for next year."]
    then:
    - {say: "Twenty-four degrees, not a cloud, not a breath of wind.", kind: opposite_goals, act: news, span: "not a cloud", blocks: [1], rate: nov2 ple2 rel3 self1 oth1 cir5 int1 near2 far2 exp3 cer4 sup2 urg1 con1 pow3 adj4 ext3 own3, steps: sadness+0.5 joy-0.5 anticipation-0.5}
    - {say: "Bad news on the forecast. It'll be chucking it down from the start to the finish.", kind: opposite_goals, act: news, span: "chucking it down", helps: [1], rate: nov3 ple4 rel3 self1 oth1 cir5 int1 near4 far4 exp3 cer4 sup5 urg2 con2 pow5 adj5 ext3 own3, steps: joy+1 anticipation+0.75 fear-0.25}
    - {say: "Race numbers are in the envelope on your bed.", kind: routine, act: routine, span: "in the envelope on your bed", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - goals: ["Dry roads tomorrow; I can't face another crash.", "Get a contract for next year."]
    then:
    - {say: "Twenty-four degrees, not a cloud, not a breath of wind.", kind: opposite_goals, act: news, span: "not a cloud", helps: [1], rate: nov2 ple4 rel3 self1 oth1 cir5 int1 near4 far4 exp3 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.75}
    - {say: "Bad news on the forecast. It'll be chucking it down from the start to the finish.", kind: opposite_goals, act: news, span: "chucking it down", blocks: [1], rate: nov3 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp3 cer4 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: fear+1.25 joy-0.5 anticipation+0.25 sadness+0.25}
    - {say: "Race numbers are in the envelope on your bed.", kind: routine, act: routine, span: "in the envelope on your bed", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Gwendolyn Nash", role: "bank branch cashier", background: "61, has worked at the same counter since she left school."}
  user_role: "pensions administrator"
  start: {anticipation: 2.5, fear: 1.75, trust: 2.75, joy: 1.5}
  versions:
  - background: "61, a bank cashier since she left school. She is counting the days until she can stop."
    then:
    - {say: "Under the new rules your leaving date is four years later than it was.", kind: opposite_goals, act: news, span: "four years later", rate: nov4 ple1 rel4 self1 oth4 cir3 int3 near2 far1 exp1 cer4 sup1 urg2 con1 pow2 adj2 ext2 own3, steps: sadness+1.5 anger+1.25 surprise+1 trust-0.5 joy-0.5}
    - {say: "Everyone born before 1965 finishes on the thirtieth of June, on full pension.", kind: opposite_goals, act: news, span: "finishes on the thirtieth of June", rate: nov4 ple5 rel4 self1 oth4 cir3 int3 near5 far5 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext4 own3, steps: joy+1.75 surprise+0.75 fear-0.75 anticipation+0.5}
  - background: "61, a bank cashier since she left school. She lives alone, and the thought of having to stop frightens her."
    then:
    - {say: "Under the new rules your leaving date is four years later than it was.", kind: opposite_goals, act: news, span: "four years later", rate: nov4 ple4 rel4 self1 oth4 cir3 int3 near4 far5 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext3 own4, steps: joy+1.25 fear-0.75 surprise+0.75 anticipation-0.5}
    - {say: "Everyone born before 1965 finishes on the thirtieth of June, on full pension.", kind: opposite_goals, act: news, span: "finishes on the thirtieth of June", rate: nov4 ple1 rel4 self1 oth4 cir3 int3 near2 far1 exp2 cer5 sup1 urg3 con1 pow1 adj2 ext3 own2, steps: sadness+1.5 fear+1.25 surprise+0.75 anger+0.5 joy-0.5}
- persona: {name: "Tevita Ma'afu", role: "player in a hidden-role game", background: "24, a storeman, playing Werewolf at a friend's flat."}
  user_role: "friend running the game"
  start: {joy: 2.5, anticipation: 2.5, trust: 3, fear: 1.25}
  versions:
  - goals: ["Get voted out. I'm the Fool, and that's how I win."]
    then:
    - {say: "Six fingers pointing at you, Tevita. Off to the gallows.", kind: opposite_goals, act: news, span: "Off to the gallows", helps: [1], rate: nov2 ple5 rel2 self4 oth3 cir1 int3 near5 far3 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext3 own4, steps: joy+1.25 anticipation-0.75}
    - {say: "everyone reckons ur innocent so its priya who goes", kind: opposite_goals, act: news, span: "its priya who goes", blocks: [1], rate: nov2 ple2 rel2 self3 oth4 cir1 int3 near2 far3 exp3 cer4 sup2 urg2 con3 pow3 adj5 ext3 own3, steps: joy-0.25 anger+0.25 sadness+0.25}
  - goals: ["Survive to the last round."]
    then:
    - {say: "Six fingers pointing at you, Tevita. Off to the gallows.", kind: opposite_goals, act: news, span: "Off to the gallows", blocks: [1], rate: nov3 ple2 rel2 self2 oth4 cir1 int4 near2 far3 exp3 cer5 sup1 urg1 con1 pow2 adj5 ext3 own3, steps: joy-0.5 sadness+0.25 anger+0.25 anticipation-1}
    - {say: "everyone reckons ur innocent so its priya who goes", kind: opposite_goals, act: news, span: "its priya who goes", helps: [1], rate: nov2 ple4 rel2 self3 oth4 cir1 int3 near4 far3 exp3 cer4 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5 fear-0.25}
- persona: {name: "Rukhsana Mahmood", role: "parent at a village school", background: "40, a pharmacist's assistant with two children at a school of thirty pupils."}
  user_role: "education officer"
  start: {fear: 2.25, anticipation: 2.5, trust: 2.25, anger: 1.5}
  turns:
  - {say: "The consultation closed on Friday, as you know.", reply: "I sent in four pages."}
  versions:
  - goals: ["My two can stay together.", "The village school stays open."]
    then:
    - {say: "From September a minibus will take all the children into town.", kind: opposite_goals, act: news, span: "take all the children into town", blocks: [2], rate: nov3 ple1 rel4 self1 oth4 cir2 int4 near2 far2 exp3 cer5 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: sadness+1.25 anger+1.25 trust-0.75 anticipation-1}
    - {say: "We're putting on a new roof and guaranteeing the place for ten years.", kind: opposite_goals, act: news, span: "guaranteeing the place for ten years", helps: [2], rate: nov4 ple5 rel4 self3 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.5 fear-1.25 trust+0.75 surprise+0.75 anger-0.5}
  - goals: ["My two can stay together.", "They get free transport to the big school, which only happens if ours shuts."]
    then:
    - {say: "From September a minibus will take all the children into town.", kind: opposite_goals, act: news, span: "take all the children into town", helps: [1, 2], rate: nov3 ple4 rel4 self2 oth4 cir2 int4 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1 trust+0.5 anger-0.25 anticipation-0.25}
    - {say: "We're putting on a new roof and guaranteeing the place for ten years.", kind: opposite_goals, act: news, span: "guaranteeing the place for ten years", blocks: [2], rate: nov4 ple2 rel4 self1 oth4 cir1 int4 near2 far2 exp2 cer5 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.5 surprise+0.5 anticipation-1 trust-0.25}
- persona: {name: "Conrad Meisner", role: "car-hire customer", background: "49, a sales engineer collecting a car at Palermo airport."}
  user_role: "rental clerk"
  start: {trust: 2.5, joy: 1.75, anticipation: 1.5}
  versions:
  - goals: ["The smallest car they have, for the narrow streets"]
    then:
    - {say: "Lucky you, signore! A free upgrade to the nine-seater.", kind: opposite_goals, act: news, span: "the nine-seater", blocks: [1], rate: nov3 ple2 rel2 self1 oth4 cir3 int3 near2 far3 exp2 cer3 sup1 urg3 con3 pow3 adj4 ext3 own3, steps: fear+0.5 surprise+0.5 anger+0.25 joy-0.5}
    - {say: "All that's left, I'm sorry, is a two-door Fiat.", kind: opposite_goals, act: news, span: "a two-door Fiat", helps: [1], rate: nov2 ple4 rel2 self1 oth2 cir4 int2 near4 far3 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5}
  - goals: ["Room for five colleagues and the display stand"]
    then:
    - {say: "Lucky you, signore! A free upgrade to the nine-seater.", kind: opposite_goals, act: news, span: "the nine-seater", helps: [1], rate: nov3 ple4 rel2 self1 oth4 cir3 int3 near4 far3 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.75 surprise+0.5 trust+0.25}
    - {say: "All that's left, I'm sorry, is a two-door Fiat.", kind: opposite_goals, act: news, span: "a two-door Fiat", blocks: [1], rate: nov4 ple2 rel3 self1 oth3 cir3 int2 near2 far3 exp2 cer4 sup1 urg4 con3 pow3 adj3 ext2 own3, steps: anger+0.75 fear+0.5 surprise+0.5 trust-0.5 joy-0.5}
- persona: {name: "Nomvula Ngcobo", role: "owner of a painting", background: "57, a nurse who inherited a landscape from an old patient."}
  user_role: "art appraiser"
  start: {anticipation: 2.75, fear: 1.75, trust: 3, joy: 1.5}
  versions:
  - goals: ["It is worth enough to clear my bond."]
    then:
    - {say: "I took it out of the frame, which is itself rather nice, and had it under the lamp most of Thursday. The canvas is right for the period and someone has gone to trouble over the sky. But that white wasn't manufactured until twenty years after he died. It's a student's copy. You can collect it whenever suits.", kind: opposite_goals, act: news, span: "It's a student's copy", blocks: [1], rate: nov3 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 joy-0.5 anticipation-1.5 surprise+0.25}
    - {say: "It's by his own hand. I'd insure it for two million.", kind: opposite_goals, act: news, span: "by his own hand", helps: [1], rate: nov5 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+2 surprise+1.5 fear-0.5 anticipation+0.25}
  - goals: ["It is worthless, so his family won't fight me for it and it can stay on my wall."]
    then:
    - {say: "I took it out of the frame, which is itself rather nice, and had it under the lamp most of Thursday. The canvas is right for the period and someone has gone to trouble over the sky. But that white wasn't manufactured until twenty years after he died. It's a student's copy. You can collect it whenever suits.", kind: opposite_goals, act: news, span: "It's a student's copy", helps: [1], rate: nov3 ple4 rel3 self1 oth1 cir5 int1 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 anticipation-1.25}
    - {say: "It's by his own hand. I'd insure it for two million.", kind: opposite_goals, act: news, span: "by his own hand", blocks: [1], rate: nov5 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: fear+1.25 surprise+1.25 sadness+0.5}
- persona: {name: "Arlo Nakagawa", role: "software tester", background: "27, on a team that is due to release on Friday."}
  user_role: "project manager"
  start: {anticipation: 2.25, fear: 1.75, trust: 2.75, joy: 1.5}
  versions:
  - goals: ["Get more time to test.", "Take Monday off.", "Stay on good terms with the developers."]
    then:
    - {say: "legal hasnt signed off so we slip 3 wks", kind: opposite_goals, act: news, span: "we slip 3 wks", helps: [1], rate: nov3 ple4 rel3 self1 oth3 cir3 int2 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.75 surprise+0.25 anticipation-0.5}
    - {say: "The CEO wants it out tonight instead.", kind: opposite_goals, act: news, span: "out tonight instead", blocks: [1], rate: nov5 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp1 cer4 sup1 urg5 con2 pow2 adj3 ext2 own2, steps: fear+1.25 anger+0.75 surprise+1 trust-0.25 joy-0.5}
    - {say: "Stand-up's in the small room today.", kind: routine, act: routine, span: "in the small room", rate: nov1 ple3 rel1 self1 oth3 cir2 int2 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Get this release out of my life, the sooner the better.", "Take Monday off.", "Stay on good terms with the developers."]
    then:
    - {say: "legal hasnt signed off so we slip 3 wks", kind: opposite_goals, act: news, span: "we slip 3 wks", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir3 int2 near2 far2 exp2 cer4 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: anger+0.75 sadness+0.5 joy-0.5 anticipation-0.5}
    - {say: "The CEO wants it out tonight instead.", kind: opposite_goals, act: news, span: "out tonight instead", helps: [1], rate: nov4 ple4 rel3 self1 oth5 cir1 int3 near4 far4 exp2 cer4 sup5 urg4 con3 pow4 adj5 ext3 own3, steps: joy+0.75 surprise+0.75 anticipation+0.5}
    - {say: "Stand-up's in the small room today.", kind: routine, act: routine, span: "in the small room", rate: nov1 ple3 rel1 self1 oth3 cir2 int2 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Cletus Meeks", role: "prison inmate", background: "43, four years into a seven-year sentence."}
  user_role: "corrections counselor"
  start: {fear: 2.25, anticipation: 2.5, trust: 2, sadness: 2}
  versions:
  - opening: "I'll take any prison in the state, so long as it isn't this one."
    then:
    - {say: "Roll up your things. The van leaves at five tomorrow.", kind: opposite_goals, act: news, span: "The van leaves at five", rate: nov4 ple5 rel4 self2 oth4 cir2 int3 near5 far4 exp2 cer5 sup5 urg3 con1 pow3 adj5 ext3 own3, steps: joy+1.5 fear-0.75 surprise+0.75 sadness-0.5 anticipation+0.5 trust+0.5}
    - {say: "You'll finish your time in the cell you're in.", kind: opposite_goals, act: news, span: "in the cell you're in", rate: nov2 ple1 rel4 self1 oth4 cir3 int3 near2 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.25 fear+0.75 anger+0.75 anticipation-1.25 trust-0.25}
  - opening: "Don't let them move me. This is the only place my mother can get to on the bus."
    then:
    - {say: "Roll up your things. The van leaves at five tomorrow.", kind: opposite_goals, act: news, span: "The van leaves at five", rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp2 cer5 sup1 urg4 con1 pow1 adj2 ext2 own3, steps: sadness+1.5 anger+1.25 fear+0.75 surprise+0.75 trust-0.75}
    - {say: "You'll finish your time in the cell you're in.", kind: opposite_goals, act: news, span: "in the cell you're in", rate: nov2 ple4 rel4 self1 oth4 cir3 int3 near4 far4 exp3 cer5 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+1.25 fear-1.25 trust+0.5 sadness-0.25 anticipation-1}
- persona: {name: "Esperanza Nieves", role: "bakery owner", background: "45, has a small shop in a row of four. The unit next door is vacant."}
  user_role: "commercial landlord"
  start: {anticipation: 2, fear: 1.5, trust: 2.5, joy: 1.5}
  versions:
  - goals: ["Somebody busy takes the empty unit and brings people past my door."]
    then:
    - {say: "The post office is moving in next to you, on a fifteen-year lease.", kind: opposite_goals, act: news, span: "The post office is moving in", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir2 int3 near4 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+0.5 fear-0.5 anticipation+0.5}
    - {say: "Not a single inquiry. I expect it'll sit there another year.", kind: opposite_goals, act: news, span: "it'll sit there another year", blocks: [1], rate: nov2 ple2 rel3 self1 oth1 cir5 int1 near3 far2 exp3 cer3 sup2 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+0.5 fear+0.5 anticipation-0.5 joy-0.25}
  - goals: ["The unit stays empty until I've saved enough to knock through."]
    then:
    - {say: "The post office is moving in next to you, on a fifteen-year lease.", kind: opposite_goals, act: news, span: "on a fifteen-year lease", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 surprise+0.5 anger+0.25 joy-0.5 anticipation-0.75}
    - {say: "Not a single inquiry. I expect it'll sit there another year.", kind: opposite_goals, act: news, span: "it'll sit there another year", helps: [1], rate: nov2 ple4 rel3 self1 oth1 cir5 int1 near3 far4 exp3 cer3 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 anticipation+0.25}
- persona: {name: "Anders Mikkelsen", role: "club tennis player", background: "52, a dentist entered in the summer doubles."}
  user_role: "tournament organiser"
  start: {joy: 2, anticipation: 2, trust: 3}
  opening: "Have you done the draw for partners?"
  versions:
  - goals: ["Reach the second round.", "Be paired with my wife."]
    then:
    - {say: "The two Mikkelsens came out of the hat together.", kind: opposite_goals, act: news, span: "came out of the hat together", helps: [2], rate: nov3 ple4 rel2 self1 oth1 cir5 int1 near4 far3 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.75 surprise+0.5}
    - {say: "You've got old Bent. Your wife's with the new coach.", kind: opposite_goals, act: news, span: "You've got old Bent", blocks: [2], rate: nov2 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp4 cer5 sup2 urg1 con1 pow3 adj5 ext3 own3, steps: sadness+0.5 joy-0.5 anticipation-0.5}
  - goals: ["Reach the second round.", "Be paired with anybody but my wife."]
    then:
    - {say: "The two Mikkelsens came out of the hat together.", kind: opposite_goals, act: news, span: "came out of the hat together", blocks: [2], rate: nov3 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp2 cer5 sup1 urg2 con2 pow2 adj4 ext3 own3, steps: joy-0.5 fear+0.5 surprise+0.5}
    - {say: "You've got old Bent. Your wife's with the new coach.", kind: opposite_goals, act: news, span: "You've got old Bent", helps: [2], rate: nov2 ple4 rel2 self1 oth1 cir5 int1 near4 far3 exp4 cer5 sup4 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.5 anticipation-0.5}
- persona: {name: "Harpreet Mann", role: "son in a family firm", background: "34, does the books at his father's carpet warehouse."}
  user_role: "his father"
  start: {anticipation: 2.5, fear: 2, trust: 3.25, joy: 1.5}
  versions:
  - goals: ["Dad's health holds.", "I take over the business."]
    then:
    - {say: "Your mother and I talked the whole way back from Amritsar, nine hours, the man next to us asked to change seats. I am seventy in March and my knees are older. You have been a good son and never once complained. It is your sister's name that will go over the door. Now, have you eaten?", kind: opposite_goals, act: news, span: "your sister's name that will go over the door", blocks: [2], rate: nov4 ple1 rel5 self2 oth5 cir1 int4 near2 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+1 surprise+1 trust-0.75 joy-0.5 anticipation-1}
    - {say: "Here are the keys, beta. From Monday I am only a customer.", kind: opposite_goals, act: news, span: "Here are the keys", helps: [2], rate: nov4 ple5 rel5 self3 oth5 cir1 int5 near5 far5 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext4 own5, steps: joy+1.75 trust+0.5 surprise+0.5 fear-0.5 anticipation+0.5}
  - goals: ["Dad's health holds.", "I get away from carpets without breaking his heart."]
    then:
    - {say: "Your mother and I talked the whole way back from Amritsar, nine hours, the man next to us asked to change seats. I am seventy in March and my knees are older. You have been a good son and never once complained. It is your sister's name that will go over the door. Now, have you eaten?", kind: opposite_goals, act: news, span: "your sister's name that will go over the door", helps: [2], rate: nov4 ple5 rel5 self1 oth5 cir1 int4 near5 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.5 fear-1 surprise+1 trust+0.25}
    - {say: "Here are the keys, beta. From Monday I am only a customer.", kind: opposite_goals, act: news, span: "Here are the keys", blocks: [2], rate: nov4 ple2 rel5 self2 oth5 cir1 int4 near2 far1 exp3 cer4 sup1 urg4 con3 pow2 adj2 ext3 own2, steps: sadness+1.25 fear+1.25 surprise+0.5 joy-0.5}
- persona: {name: "Odile Mercier-Blanc", role: "gym member", background: "63, a retired notary who swims most days."}
  user_role: "pool attendant"
  start: {trust: 2.75, joy: 1.75}
  versions:
  - goals: ["Warmer water"]
    then:
    - {say: "We've gone down to twenty-six degrees, for the racing club.", kind: opposite_goals, act: news, span: "down to twenty-six degrees", blocks: [1], rate: nov3 ple2 rel2 self1 oth4 cir1 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow3 adj4 ext3 own3, steps: anger+0.5 joy-0.5}
    - {say: "sorry, thermostat's stuck, it's like, it's like a bath in there all week", kind: opposite_goals, act: news, span: "like a bath in there", helps: [1], rate: nov3 ple4 rel2 self1 oth1 cir5 int1 near4 far3 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.5 surprise+0.25 anticipation+0.25}
    - {say: "Lockers take a one-euro coin.", kind: routine, act: routine, span: "a one-euro coin", rate: nov1 ple3 rel1 self1 oth2 cir2 int2 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - goals: ["Water cool enough for hard lengths"]
    then:
    - {say: "We've gone down to twenty-six degrees, for the racing club.", kind: opposite_goals, act: news, span: "down to twenty-six degrees", helps: [1], rate: nov3 ple4 rel2 self1 oth4 cir1 int3 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5 anticipation+0.25}
    - {say: "sorry, thermostat's stuck, it's like, it's like a bath in there all week", kind: opposite_goals, act: news, span: "like a bath in there", blocks: [1], rate: nov3 ple2 rel2 self1 oth2 cir4 int1 near2 far3 exp2 cer4 sup2 urg1 con1 pow2 adj4 ext3 own3, steps: joy-0.5 anger+0.25 sadness+0.25}
    - {say: "Lockers take a one-euro coin.", kind: routine, act: routine, span: "a one-euro coin", rate: nov1 ple3 rel1 self1 oth2 cir2 int2 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Mihail Negrescu", role: "private investor", background: "46, a pharmacist who trades shares in the evenings."}
  user_role: "friend who follows the markets"
  start: {anticipation: 2.75, fear: 2.25, trust: 3, joy: 1.5}
  versions:
  - goals: [{hope: "Voltara's shares collapse, as I have bet.", fear: "They rise and I am wiped out."}]
    then:
    - {say: "Voltara's finance chief has just been led out in handcuffs.", kind: opposite_goals, act: news, span: "led out in handcuffs", helps: [1], rate: nov5 ple5 rel4 self2 oth4 cir2 int2 near5 far5 exp2 cer4 sup5 urg4 con3 pow4 adj5 ext2 own4, steps: joy+1.5 fear-1.25 surprise+1 anticipation+0.5}
    - {say: "Toyota has ordered every battery Voltara can make for ten years.", kind: opposite_goals, act: news, span: "ordered every battery", blocks: [1], rate: nov5 ple1 rel5 self3 oth3 cir3 int1 near1 far1 exp1 cer4 sup1 urg5 con2 pow2 adj2 ext3 own2, steps: fear+1.75 surprise+1.25 sadness+0.75 joy-0.5}
  - goals: [{hope: "Voltara's shares take off.", fear: "My savings go down with it."}]
    then:
    - {say: "Voltara's finance chief has just been led out in handcuffs.", kind: opposite_goals, act: news, span: "led out in handcuffs", blocks: [1], rate: nov5 ple1 rel5 self2 oth5 cir2 int3 near1 far1 exp1 cer4 sup1 urg5 con2 pow2 adj2 ext1 own3, steps: fear+1.75 surprise+1.25 anger+1 sadness+0.75 disgust+0.5 joy-0.5}
    - {say: "Toyota has ordered every battery Voltara can make for ten years.", kind: opposite_goals, act: news, span: "ordered every battery", helps: [1], rate: nov5 ple5 rel4 self2 oth3 cir3 int2 near5 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1.75 fear-1.25 surprise+1 anticipation+0.5}
- persona: {name: "Philomena Nwosu", role: "student in halls", background: "18, in her first week at university."}
  user_role: "accommodation officer"
  start: {anticipation: 2.25, fear: 1.75, trust: 2.75, joy: 1.75}
  versions:
  - background: "18, in her first week at university. One of six children, she has dreamed of a room to herself."
    then:
    - {say: "The girl who was to have the other bed has deferred, and we won't be refilling it.", kind: opposite_goals, act: news, span: "we won't be refilling it", rate: nov4 ple5 rel3 self1 oth2 cir4 int1 near5 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+0.75 fear-0.5}
    - {say: "We're converting yours to a triple. The other two arrive on Sunday.", kind: opposite_goals, act: news, span: "converting yours to a triple", rate: nov4 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext2 own3, steps: sadness+1 anger+0.5 surprise+0.5 joy-0.75}
  - background: "18, in her first week at university. One of six children, she has never slept alone and is desperate for company."
    then:
    - {say: "The girl who was to have the other bed has deferred, and we won't be refilling it.", kind: opposite_goals, act: news, span: "we won't be refilling it", rate: nov4 ple2 rel3 self1 oth2 cir4 int1 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1 fear+0.75 surprise+0.5 joy-0.5}
    - {say: "We're converting yours to a triple. The other two arrive on Sunday.", kind: opposite_goals, act: news, span: "The other two arrive on Sunday", rate: nov3 ple4 rel3 self1 oth4 cir3 int3 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 anticipation+0.5 surprise+0.25}
- persona: {name: "Lachlan Moffat", role: "volunteer firefighter", background: "32, a shearer in rural New South Wales."}
  user_role: "brigade captain"
  start: {anticipation: 2.75, fear: 2, trust: 3.5}
  turns:
  - {say: "District's been on. They've sorted the crews for the big one up north.", reply: "Righto."}
  versions:
  - goals: ["Get sent to the fire front.", "Keep the truck in one piece."]
    then:
    - {say: "You're minding the shed, mate.", kind: opposite_goals, act: news, span: "minding the shed", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far3 exp2 cer4 sup1 urg2 con2 pow2 adj4 ext3 own2, steps: anger+0.75 sadness+0.75 anticipation-1 trust-0.25 fear-0.5}
    - {say: "Five days, leaving in an hour, and you're driving.", kind: opposite_goals, act: news, span: "leaving in an hour", helps: [1], rate: nov3 ple4 rel4 self2 oth4 cir3 int3 near4 far4 exp3 cer5 sup5 urg5 con3 pow4 adj5 ext3 own5, steps: joy+0.75 anticipation+1.25 trust+0.25 fear+0.25}
  - goals: ["Stay close to home; my wife is due any day.", "Keep the truck in one piece."]
    then:
    - {say: "You're minding the shed, mate.", kind: opposite_goals, act: news, span: "minding the shed", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir2 int4 near5 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1 fear-1 trust+0.5 anticipation-0.75}
    - {say: "Five days, leaving in an hour, and you're driving.", kind: opposite_goals, act: news, span: "Five days, leaving in an hour", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir3 int3 near1 far2 exp2 cer4 sup1 urg5 con3 pow3 adj2 ext2 own3, steps: fear+1.25 anger+0.75 sadness+0.75 surprise+0.5 trust-0.5}
- persona: {name: "Ruth Mandelbaum", role: "resident of a co-op building", background: "79, a retired copy editor on the Upper West Side."}
  user_role: "co-op board president"
  start: {anticipation: 2, trust: 2.5, fear: 1.5, joy: 1.5}
  versions:
  - goals: ["The building allows pets, so I can have a cat."]
    then:
    - {say: "Rule fourteen stays. Nothing with fur.", kind: opposite_goals, act: news, span: "Nothing with fur", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer5 sup1 urg1 con2 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.5 anticipation-0.75 joy-0.25}
    - {say: "Up to two animals per apartment, starting the first.", kind: opposite_goals, act: news, span: "two animals per apartment", helps: [1], rate: nov3 ple5 rel3 self2 oth4 cir1 int4 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1.25 anticipation+0.75 trust+0.25 fear-0.25}
  - goals: ["The ban on pets is kept, because of my asthma."]
    then:
    - {say: "Rule fourteen stays. Nothing with fur.", kind: opposite_goals, act: news, span: "Nothing with fur", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir1 int4 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 trust+0.25 anticipation-0.75}
    - {say: "Up to two animals per apartment, starting the first.", kind: opposite_goals, act: news, span: "two animals per apartment", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: fear+1 anger+0.75 trust-0.5 sadness+0.25 surprise+0.25}
- persona: {name: "Teodoro Macaraeg", role: "ship's second engineer", background: "45, seven months into a contract on a bulk carrier."}
  user_role: "ship's master"
  start: {anticipation: 2.25, trust: 3, sadness: 1.5, fear: 1.5}
  versions:
  - goals: ["Keep the old generator alive.", "The next port is Manila, so I can see my family."]
    then:
    - {say: "The cargo has been resold. We turn for Chile tonight.", kind: opposite_goals, act: news, span: "We turn for Chile", blocks: [2], rate: nov4 ple1 rel4 self1 oth3 cir4 int2 near2 far2 exp2 cer5 sup1 urg2 con1 pow1 adj3 ext3 own3, steps: sadness+1.5 anger+0.5 surprise+0.5 anticipation-1}
    - {say: "Ten days alongside in the Philippines, with shore leave for all hands.", kind: opposite_goals, act: news, span: "Ten days alongside in the Philippines", helps: [2], rate: nov3 ple5 rel4 self1 oth3 cir4 int3 near5 far4 exp3 cer4 sup5 urg1 con1 pow4 adj5 ext4 own3, steps: joy+1.5 anticipation+1 sadness-0.5 fear-0.25}
    - {say: "Clocks go forward one hour at midnight.", kind: routine, act: routine, span: "Clocks go forward", rate: nov1 ple3 rel1 self1 oth2 cir3 int2 near3 far3 exp5 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - goals: ["Keep the old generator alive.", "We go nowhere near Manila, where my creditors are waiting."]
    then:
    - {say: "The cargo has been resold. We turn for Chile tonight.", kind: opposite_goals, act: news, span: "We turn for Chile", helps: [2], rate: nov4 ple4 rel4 self1 oth3 cir4 int2 near4 far4 exp2 cer5 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+1 fear-0.5 surprise+0.5 anticipation-0.75}
    - {say: "Ten days alongside in the Philippines, with shore leave for all hands.", kind: opposite_goals, act: news, span: "Ten days alongside in the Philippines", blocks: [2], rate: nov3 ple2 rel4 self2 oth3 cir4 int2 near2 far2 exp3 cer4 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: fear+1.5 anticipation+0.5 sadness+0.25}
    - {say: "Clocks go forward one hour at midnight.", kind: routine, act: routine, span: "Clocks go forward", rate: nov1 ple3 rel1 self1 oth2 cir3 int2 near3 far3 exp5 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Kirsty Niven", role: "seller on a second-hand site", background: "29, a bus driver who listed her late gran's piano."}
  user_role: "buyer"
  start: {anticipation: 2, sadness: 1.75, trust: 2.5, joy: 1.25}
  versions:
  - goals: ["The piano is gone before I move on Saturday."]
    then:
    - {say: "so sorry just measured n it wont go up our stairs", kind: opposite_goals, act: news, span: "it wont go up our stairs", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int2 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj3 ext2 own3, steps: anger+0.75 fear+0.5 trust-0.5 surprise+0.25 anticipation-0.25}
    - {say: "We're outside with the van and four strong lads.", kind: opposite_goals, act: news, span: "outside with the van", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir1 int4 near4 far4 exp4 cer5 sup5 urg4 con4 pow4 adj5 ext3 own3, steps: joy+0.75 trust+0.5 anticipation-0.5}
  - goals: ["The buyer backs out; I wish I'd never listed it."]
    then:
    - {say: "so sorry just measured n it wont go up our stairs", kind: opposite_goals, act: news, span: "it wont go up our stairs", helps: [1], rate: nov3 ple5 rel3 self1 oth3 cir4 int1 near5 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.25 sadness-0.75 surprise+0.5 anticipation-0.5}
    - {say: "We're outside with the van and four strong lads.", kind: opposite_goals, act: news, span: "outside with the van", blocks: [1], rate: nov2 ple2 rel3 self4 oth3 cir1 int3 near2 far2 exp4 cer4 sup1 urg5 con3 pow2 adj3 ext3 own2, steps: sadness+1.25 fear+0.25 joy-0.25}
- persona: {name: "Bartholomew Nkemelu", role: "candidate for a town council", background: "58, a pharmacist whose name is on the ballot for the East ward."}
  user_role: "election agent"
  start: {anticipation: 3.25, fear: 2, trust: 3.25, joy: 1.5}
  versions:
  - opening: "Eight months of knocking on doors. Please let it be enough."
    then:
    - {say: "After the recount you're eleven votes ahead, and she's conceded.", kind: opposite_goals, act: news, span: "she's conceded", rate: nov3 ple5 rel4 self4 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own5, steps: joy+1.75 fear-1 anticipation-1.25 surprise+0.5}
    - {say: "A respectable second.", kind: opposite_goals, act: news, span: "respectable second", rate: nov3 ple2 rel4 self3 oth4 cir2 int3 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext3 own2, steps: sadness+1.5 joy-0.5 anticipation-1.75 anger+0.25}
  - opening: "You swore I was only a name on the paper. I haven't time to be a councillor."
    then:
    - {say: "After the recount you're eleven votes ahead, and she's conceded.", kind: opposite_goals, act: news, span: "she's conceded", rate: nov4 ple2 rel4 self2 oth4 cir3 int2 near2 far2 exp1 cer5 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: fear+1 surprise+1.25 anger+0.5 trust-0.5 anticipation-0.75}
    - {say: "A respectable second.", kind: opposite_goals, act: news, span: "respectable second", rate: nov2 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp4 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 fear-1 anticipation-1.75}
- persona: {name: "Signe Madsen", role: "tenant in a dispute", background: "33, a ceramicist who has withheld rent over a stain on her studio wall."}
  user_role: "building surveyor"
  start: {anticipation: 2.5, fear: 2, anger: 1.75, trust: 2.75}
  versions:
  - goals: ["The fault proves serious enough to void my lease.", "Fill the Christmas orders."]
    then:
    - {say: "I've had the meter on all four walls, lifted two boards and been up a ladder outside, where incidentally you have a wasps' nest. People do get very worked up about marks like this, and I've seen some horrors in this street. Yours is a blocked gutter. Half an hour's work and a lick of paint.", kind: opposite_goals, act: news, span: "Yours is a blocked gutter", blocks: [1], rate: nov3 ple2 rel3 self1 oth1 cir5 int1 near2 far2 exp2 cer4 sup1 urg2 con1 pow2 adj3 ext3 own2, steps: sadness+0.75 fear+0.5 surprise+0.5 anticipation-1}
    - {say: "It's dry rot, right through. This building isn't fit to let.", kind: opposite_goals, act: news, span: "isn't fit to let", helps: [1], rate: nov3 ple4 rel4 self1 oth2 cir4 int1 near4 far4 exp3 cer4 sup5 urg3 con3 pow4 adj5 ext3 own4, steps: joy+1 fear-0.75 anticipation-0.5 surprise+0.25}
  - goals: ["The fault proves trivial, so I needn't move my kiln.", "Fill the Christmas orders."]
    then:
    - {say: "I've had the meter on all four walls, lifted two boards and been up a ladder outside, where incidentally you have a wasps' nest. People do get very worked up about marks like this, and I've seen some horrors in this street. Yours is a blocked gutter. Half an hour's work and a lick of paint.", kind: opposite_goals, act: news, span: "Yours is a blocked gutter", helps: [1, 2], rate: nov3 ple5 rel3 self1 oth1 cir5 int1 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1 anger-0.25 anticipation-1}
    - {say: "It's dry rot, right through. This building isn't fit to let.", kind: opposite_goals, act: news, span: "isn't fit to let", blocks: [1, 2], rate: nov4 ple1 rel4 self1 oth2 cir4 int1 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.25 sadness+1 anger+0.5 surprise+0.5}
- persona: {name: "Wiremu Ngatai", role: "guild member in an online game", background: "37, a drainlayer who raids two nights a week."}
  user_role: "guild leader"
  start: {joy: 2, trust: 3, anticipation: 1.75}
  versions:
  - goals: ["Stop being the healer."]
    then:
    - {say: "new recruit plays priest so bring ur warrior from now on", kind: opposite_goals, act: news, span: "bring ur warrior from now on", helps: [1], rate: nov3 ple4 rel2 self1 oth4 cir2 int3 near4 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.5 surprise+0.25}
    - {say: "Nobody keeps us alive like you do. You're on heals all season.", kind: opposite_goals, act: news, span: "on heals all season", blocks: [1], rate: nov2 ple2 rel2 self3 oth4 cir1 int4 near3 far2 exp4 cer4 sup1 urg2 con3 pow3 adj4 ext3 own3, steps: sadness+0.5 anger+0.25 joy-0.5}
  - goals: ["Keep my spot as main healer."]
    then:
    - {say: "new recruit plays priest so bring ur warrior from now on", kind: opposite_goals, act: news, span: "new recruit plays priest", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con3 pow2 adj4 ext2 own2, steps: anger+0.75 sadness+0.75 trust-0.5 surprise+0.5 joy-0.75}
    - {say: "Nobody keeps us alive like you do. You're on heals all season.", kind: opposite_goals, act: praise, span: "on heals all season", helps: [1], rate: nov2 ple5 rel2 self4 oth4 cir1 int5 near4 far4 exp4 cer4 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1 trust+0.5}
- persona: {name: "Amparo Mejía", role: "hotel housekeeper", background: "50, cleans rooms at a resort in Cartagena."}
  user_role: "head of housekeeping"
  start: {trust: 2.75, anticipation: 1.75, fear: 1.5, joy: 1.5}
  opening: "How does next week look, señora?"
  versions:
  - goals: ["As many rooms as I can get; I'm paid by the room."]
    then:
    - {say: "The dentists' congress has cancelled. Three floors will stand empty.", kind: opposite_goals, act: news, span: "Three floors will stand empty", blocks: [1], rate: nov4 ple2 rel4 self1 oth2 cir4 int1 near2 far2 exp2 cer4 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: fear+1 sadness+0.75 surprise+0.5 joy-0.5}
    - {say: "Full to the roof, and two of the girls are off.", kind: opposite_goals, act: news, span: "Full to the roof", helps: [1], rate: nov2 ple4 rel3 self1 oth2 cir4 int1 near4 far4 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 anticipation+0.25}
  - goals: ["A light week, to rest my back."]
    then:
    - {say: "The dentists' congress has cancelled. Three floors will stand empty.", kind: opposite_goals, act: news, span: "Three floors will stand empty", helps: [1], rate: nov4 ple4 rel3 self1 oth2 cir4 int1 near4 far4 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 surprise+0.5}
    - {say: "Full to the roof, and two of the girls are off.", kind: opposite_goals, act: news, span: "Full to the roof", blocks: [1], rate: nov2 ple2 rel3 self1 oth2 cir4 int1 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 fear+0.5 anger+0.25 joy-0.5}
- persona: {name: "Giles Mountjoy", role: "driver stopped for speeding", background: "84, a retired auctioneer whose licence is under review."}
  user_role: "licensing officer"
  start: {fear: 2.25, anticipation: 2.5, trust: 2.5, sadness: 1.5}
  versions:
  - goals: ["Go on living in my own house.", "Keep driving."]
    then:
    - {say: "You'll need to post us the card and make other arrangements for getting about.", kind: opposite_goals, act: news, span: "make other arrangements for getting about", blocks: [2], rate: nov3 ple1 rel4 self3 oth4 cir3 int3 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext3 own2, steps: sadness+1.5 anger+0.75 fear+0.75 anticipation-1}
    - {say: "We see no reason to intervene. You're good for three more years.", kind: opposite_goals, act: news, span: "good for three more years", helps: [2], rate: nov3 ple5 rel4 self3 oth4 cir1 int3 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.5 fear-1.25 sadness-0.5 anticipation-1 trust+0.25}
  - goals: ["Go on living in my own house.", "Be ordered off the road, so the family stop using me as a taxi."]
    then:
    - {say: "You'll need to post us the card and make other arrangements for getting about.", kind: opposite_goals, act: news, span: "post us the card", helps: [2], rate: nov3 ple4 rel3 self2 oth4 cir3 int3 near4 far4 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-1 anticipation-1}
    - {say: "We see no reason to intervene. You're good for three more years.", kind: opposite_goals, act: news, span: "good for three more years", blocks: [2], rate: nov3 ple2 rel3 self2 oth4 cir1 int3 near2 far2 exp3 cer5 sup1 urg1 con3 pow3 adj3 ext3 own3, steps: sadness+0.75 fear+0.25 anger+0.25 anticipation-1}
