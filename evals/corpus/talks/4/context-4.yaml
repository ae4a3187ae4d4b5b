emotions: plutchik
talks:
- persona: {name: "Sybil Wetherall", role: "patient after bowel surgery", background: "69, a retired postmistress, just round from the anaesthetic.", goals: ["The cancer is gone."]}
  user_role: "surgeon"
  start: {fear: 3, anticipation: 3, trust: 2.75, sadness: 1.5}
  versions:
  - opening: "Did you get all of it?"
    then:
    - {say: "Yes, Mrs Wetherall.", kind: after_context, act: news, span: "Yes", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir3 int4 near5 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.75 fear-1.5 trust+0.75 anticipation-1 sadness-0.5}
    - {say: "No. I wanted to come and tell you that myself.", kind: after_context, act: news, span: "No", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp3 cer4 sup1 urg3 con1 pow1 adj1 ext4 own3, steps: fear+1.5 sadness+1.75 surprise+0.5 anticipation-0.5}
  - opening: "Had it spread, when you looked?"
    then:
    - {say: "Yes, Mrs Wetherall.", kind: after_context, act: news, span: "Yes", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: sadness+2 fear+1.75 surprise+0.5 anticipation-0.75}
    - {say: "No. I wanted to come and tell you that myself.", kind: after_context, act: news, span: "No", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir5 int2 near5 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext5 own3, steps: joy+1.75 fear-1.5 trust+0.75 anticipation-1 sadness-0.25 surprise+0.25}
- persona: {name: "Tomasz Wlodarczyk", role: "warehouse picker", background: "39, with two children and a new mortgage.", goals: ["Keep my job."]}
  user_role: "operations manager"
  start: {fear: 2, trust: 2.5, joy: 1.5}
  versions:
  - turns:
    - {say: "Is that scanner still playing up?", reply: "Only in the cold aisle."}
    - {say: "I'll get you another from stores.", reply: "Thanks."}
    then:
    - {say: "The depot is closing at the end of March.", kind: bad_news, act: news, span: "closing at the end of March", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir4 int3 near1 far1 exp1 cer5 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: fear+1.5 sadness+1.25 surprise+1.25 anger+0.75 joy-0.5}
    - {say: "There won't be jobs for any of the pickers after Easter, I'm afraid.", kind: bad_news, act: news, span: "won't be jobs for any of the pickers", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj2 ext3 own2, steps: fear+1.75 sadness+1.25 surprise+1 anger+0.75 joy-0.5 trust-0.25}
  - turns:
    - {say: "They're shutting this site on 31 March, and every picking job goes with it.", reply: "All of us? I've just bought a house."}
    - {say: "I know. You'll get a letter.", reply: "A letter."}
    then:
    - {say: "The depot is closing at the end of March.", kind: heard_again, act: news, span: "closing at the end of March", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir4 int3 near3 far2 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+0.25}
    - {say: "There won't be jobs for any of the pickers after Easter, I'm afraid.", kind: heard_again, act: news, span: "won't be jobs for any of the pickers", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir3 int3 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.25 anger+0.25}
- persona: {name: "Umaima Zafar", role: "university student", background: "20, studies geology and has just been told she must resit one paper.", goals: ["Sit the resit without missing my sister's wedding."]}
  user_role: "exams officer"
  start: {fear: 2, anticipation: 2.5, trust: 2.5, joy: 1.25}
  versions:
  - turns:
    - {say: "Any dates you can't do?", reply: "I'm in Lahore for the wedding from the 10th to the 20th of August. Anything outside that."}
    then:
    - {say: "It's fixed for the 14th.", kind: after_context, act: news, span: "the 14th", blocks: [1], rate: nov4 ple1 rel4 self2 oth2 cir4 int2 near1 far2 exp2 cer5 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: sadness+1 fear+0.75 anger+0.5 surprise+0.5 anticipation-0.5}
    - {say: "27 august, 9.30, sports hall", kind: after_context, act: news, span: "27 august", helps: [1], rate: nov2 ple4 rel4 self1 oth2 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.75 anticipation-0.5}
  - turns:
    - {say: "Any dates you can't do?", reply: "I'm in Lahore for the wedding from the 22nd of August to the end of the month. Anything before that."}
    then:
    - {say: "It's fixed for the 14th.", kind: after_context, act: news, span: "the 14th", helps: [1], rate: nov2 ple4 rel4 self1 oth2 cir4 int2 near4 far4 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 anticipation-0.5}
    - {say: "27 august, 9.30, sports hall", kind: after_context, act: news, span: "27 august", blocks: [1], rate: nov4 ple1 rel4 self2 oth2 cir4 int2 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: sadness+1 fear+0.75 anger+0.5 surprise+0.5 joy-0.25}
- persona: {name: "Valerio Zanetti", role: "grandfather-to-be", background: "66, a retired baker who had given up hoping for grandchildren.", goals: ["To see the family go on."]}
  user_role: "his daughter"
  start: {joy: 1.75, trust: 3.25}
  versions:
  - turns:
    - {say: "Papà, I'm expecting. It's due in May.", reply: "Madonna! Let me sit down."}
    - {say: "Are you crying?", reply: "It's the onions."}
    then:
    - {say: "You're going to be a nonno.", kind: heard_again, act: news, span: "going to be a nonno", helps: [1], rate: nov1 ple5 rel2 self1 oth4 cir3 int4 near3 far4 exp5 cer4 sup4 urg1 con1 pow4 adj5 ext4 own4, steps: joy+0.5}
    - {say: "So there'll be a baby in the house by May.", kind: heard_again, act: news, span: "a baby in the house", helps: [1], rate: nov1 ple4 rel2 self1 oth4 cir3 int4 near3 far3 exp5 cer4 sup4 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.25 anticipation+0.25}
  - turns:
    - {say: "Papà, have you had the boiler looked at?", reply: "Next week, next week."}
    - {say: "What are you chopping?", reply: "Onions."}
    then:
    - {say: "You're going to be a nonno.", kind: good_news, act: news, span: "going to be a nonno", helps: [1], rate: nov5 ple5 rel5 self1 oth4 cir3 int4 near5 far5 exp1 cer4 sup5 urg2 con1 pow4 adj5 ext4 own4, steps: joy+2 surprise+1.5 anticipation+1.25 trust+0.25}
    - {say: "So there'll be a baby in the house by May.", kind: good_news, act: news, span: "a baby in the house", helps: [1], rate: nov5 ple5 rel5 self1 oth4 cir3 int4 near4 far5 exp1 cer4 sup5 urg3 con1 pow4 adj5 ext3 own3, steps: joy+1.75 surprise+1.75 anticipation+1.25}
- persona: {name: "Wanda Yablonski", role: "car owner", background: "58, a home health aide whose transmission has failed.", goals: ["Get the car fixed without going into debt."]}
  user_role: "service adviser"
  start: {fear: 2.5, anticipation: 2.25, trust: 2.25}
  versions:
  - opening: "I've got five hundred dollars to my name. What's it going to be?"
    then:
    - {say: "Eleven hundred, all in.", kind: after_context, act: news, span: "Eleven hundred", blocks: [1], rate: nov3 ple1 rel4 self1 oth2 cir4 int2 near2 far2 exp3 cer4 sup1 urg4 con2 pow1 adj2 ext3 own3, steps: fear+1 sadness+0.75 surprise+0.25 anticipation-0.5}
    - {say: "So I had Luis drop the pan and take a proper look, and I called around to two different yards about the part, because the dealer price is just silly. We can have it here Wednesday and get you rolling by Friday. With the fluid, the labor and the tax, you're looking at right about nine-fifty.", kind: after_context, act: news, span: "right about nine-fifty", blocks: [1], rate: nov3 ple2 rel4 self1 oth2 cir4 int2 near2 far2 exp3 cer4 sup2 urg3 con2 pow2 adj2 ext4 own3, steps: fear+0.75 sadness+0.75 anticipation-0.5 trust+0.25}
  - opening: "The dealer quoted me four thousand. I can manage fifteen hundred, tops. What's it going to be?"
    then:
    - {say: "Eleven hundred, all in.", kind: after_context, act: news, span: "Eleven hundred", helps: [1], rate: nov3 ple4 rel4 self1 oth3 cir3 int3 near4 far4 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext4 own3, steps: fear-1 joy+1 surprise+0.5 trust+0.5 anticipation-0.5}
    - {say: "So I had Luis drop the pan and take a proper look, and I called around to two different yards about the part, because the dealer price is just silly. We can have it here Wednesday and get you rolling by Friday. With the fluid, the labor and the tax, you're looking at right about nine-fifty.", kind: after_context, act: news, span: "right about nine-fifty", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir2 int4 near5 far4 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext5 own3, steps: joy+1.25 fear-1.25 trust+1 surprise+0.5 anticipation-0.5}
- persona: {name: "Xavi Zamorano", role: "injured athlete", background: "19, a hurdler who fell in training last week.", goals: ["Run at the nationals in June."]}
  user_role: "sports doctor"
  start: {fear: 2.5, anticipation: 2.5, trust: 2.75}
  versions:
  - turns:
    - {say: "How are you getting on with the crutches?", reply: "Fine. Stairs are slow."}
    then:
    - {say: "The cruciate ligament is torn right through.", kind: bad_news, act: news, span: "torn right through", blocks: [1], rate: nov4 ple1 rel5 self2 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: sadness+1.75 fear+1 surprise+0.75 anticipation-0.75 anger+0.25}
    - {say: "You won't be racing this year.", kind: bad_news, act: news, span: "won't be racing this year", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far2 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.75 anger+0.5 surprise+0.75 fear+0.5 anticipation-1}
  - turns:
    - {say: "It's a complete rupture of the ACL, Xavi. That's your season over.", reply: "No. No, no."}
    - {say: "Take a minute.", reply: "I'm okay. Go on."}
    then:
    - {say: "The cruciate ligament is torn right through.", kind: heard_again, act: news, span: "torn right through", blocks: [1], rate: nov1 ple2 rel2 self2 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.25}
    - {say: "You won't be racing this year.", kind: heard_again, act: news, span: "won't be racing this year", blocks: [1], rate: nov1 ple2 rel3 self1 oth1 cir5 int1 near3 far2 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.5}
- persona: {name: "Yetunde Williamson", role: "mother", background: "44, a tax inspector. Her son of sixteen is two hours late home, and there has been a crash on the bypass.", goals: ["Femi is safe."]}
  user_role: "her husband"
  start: {fear: 3.5, anticipation: 3, trust: 3.25}
  versions:
  - turns:
    - {say: "That was Kyle's dad on the phone.", reply: "Was Femi in that car? Tell me."}
    then:
    - {say: "He was.", kind: after_context, act: news, span: "He was", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp3 cer3 sup1 urg5 con1 pow1 adj1 ext3 own3, steps: fear+1.5 sadness+1.25 surprise+0.75 anticipation+0.5}
    - {say: "no love. no he wasnt", kind: after_context, act: news, span: "no he wasnt", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer4 sup5 urg2 con2 pow3 adj5 ext3 own3, steps: fear-1.75 joy+1.5 anticipation-1}
  - turns:
    - {say: "That was Kyle's dad on the phone.", reply: "Was Femi at theirs the whole time? Please say he was."}
    then:
    - {say: "He was.", kind: after_context, act: news, span: "He was", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir4 int1 near5 far5 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: fear-2 joy+1.5 anticipation-1.25 anger+0.25}
    - {say: "no love. no he wasnt", kind: after_context, act: news, span: "no he wasnt", blocks: [1], rate: nov3 ple1 rel5 self1 oth2 cir4 int1 near2 far2 exp3 cer1 sup2 urg5 con1 pow1 adj1 ext3 own3, steps: fear+1.25 sadness+0.5 anticipation+0.5}
- persona: {name: "Zachariah Womack", role: "high school senior", background: "18, works weekends at a feed store and would be the first in his family at college.", goals: ["Find a way to pay for college"]}
  user_role: "guidance counselor"
  start: {fear: 2, anticipation: 2.25, trust: 2.75}
  versions:
  - turns:
    - {say: "Zach, you won the Harlan scholarship. Full tuition, four years.", reply: "You're kidding me. Full?"}
    - {say: "Do you want to call your mom?", reply: "She's on shift till three."}
    - {say: "You can use my phone then.", reply: "Yes ma'am."}
    then:
    - {say: "The Harlan committee picked you.", kind: heard_again, act: news, span: "picked you", helps: [1], rate: nov1 ple4 rel2 self4 oth4 cir1 int4 near3 far4 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own4, steps: joy+0.25}
    - {say: "You won't owe a cent in tuition.", kind: heard_again, act: news, span: "won't owe a cent", helps: [1], rate: nov1 ple5 rel2 self4 oth3 cir1 int4 near3 far4 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5 fear-0.25}
  - turns:
    - {say: "Did you turn in your cap and gown form?", reply: "Yesterday."}
    - {say: "And how's your mom?", reply: "Working a lot."}
    then:
    - {say: "The Harlan committee picked you.", kind: good_news, act: news, span: "picked you", helps: [1], rate: nov4 ple5 rel5 self4 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg2 con3 pow4 adj5 ext4 own5, steps: joy+1.75 surprise+1.25 fear-0.75 trust+0.25}
    - {say: "You won't owe a cent in tuition.", kind: good_news, act: news, span: "won't owe a cent", helps: [1], rate: nov5 ple5 rel5 self3 oth3 cir2 int4 near5 far5 exp1 cer4 sup5 urg2 con3 pow4 adj5 ext4 own4, steps: joy+2 surprise+1.5 fear-1 anticipation+0.5}
- persona: {name: "Solveig Wangberg", role: "project engineer", background: "36, her department is being split into two teams.", goals: ["Work for someone I can stand."]}
  user_role: "department head"
  start: {fear: 1.75, anticipation: 2.5, trust: 2.5, joy: 1.5}
  versions:
  - turns:
    - {say: "Between ourselves, any preference?", reply: "I'd follow Anders anywhere. If it's Britt, I'll be looking for another job."}
    then:
    - {say: "Well, it's Britt.", kind: after_context, act: news, span: "it's Britt", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir2 int3 near2 far1 exp3 cer5 sup1 urg3 con2 pow3 adj2 ext3 own3, steps: sadness+0.75 anger+0.75 fear+0.5 joy-0.5 anticipation-0.75}
    - {say: "You report to Anders from the first of the month.", kind: after_context, act: news, span: "report to Anders", helps: [1], rate: nov2 ple5 rel4 self2 oth4 cir2 int4 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.25 fear-0.75 trust+0.25 anticipation-0.5}
  - turns:
    - {say: "Between ourselves, any preference?", reply: "Britt taught me everything I know. Anders has made me cry twice."}
    then:
    - {say: "Well, it's Britt.", kind: after_context, act: news, span: "it's Britt", helps: [1], rate: nov2 ple5 rel4 self1 oth4 cir2 int3 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.75 anticipation-0.75}
    - {say: "You report to Anders from the first of the month.", kind: after_context, act: news, span: "report to Anders", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir2 int3 near2 far1 exp3 cer5 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: fear+1.25 sadness+0.75 anger+0.5 joy-0.5 trust-0.5}
- persona: {name: "Trevor Yeomans", role: "rail passenger", background: "51, on his way to his daughter's engagement dinner in York.", goals: ["Be in York by seven."]}
  user_role: "station assistant"
  start: {joy: 2, trust: 2.5, anticipation: 2}
  versions:
  - turns:
    - {say: "Can I see your ticket, sir?", reply: "There you are."}
    - {say: "Lovely. Coffee's by the footbridge.", reply: "Ta."}
    then:
    - {say: "The 16.40 to York is cancelled.", kind: bad_news, act: news, span: "cancelled", blocks: [1], rate: nov4 ple2 rel3 self1 oth2 cir4 int2 near2 far2 exp2 cer5 sup2 urg4 con2 pow3 adj3 ext3 own3, steps: anger+0.75 fear+0.5 surprise+0.5 joy-0.5}
    - {say: "wires are down at Retford mate, nothing going north tonight", kind: bad_news, act: news, span: "nothing going north tonight", blocks: [1], rate: nov5 ple1 rel4 self1 oth1 cir5 int1 near1 far2 exp1 cer5 sup1 urg5 con1 pow2 adj2 ext3 own3, steps: sadness+1 surprise+1 anger+0.75 joy-1 fear+0.5}
  - turns:
    - {say: "Everything northbound is off until morning, yours included. Overhead lines at Retford.", reply: "You're joking. It's my daughter's do."}
    then:
    - {say: "The 16.40 to York is cancelled.", kind: heard_again, act: news, span: "cancelled", blocks: [1], rate: nov1 ple2 rel2 self1 oth2 cir4 int2 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj3 ext3 own3, steps: anger+0.25}
    - {say: "wires are down at Retford mate, nothing going north tonight", kind: heard_again, act: news, span: "nothing going north tonight", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg3 con1 pow2 adj3 ext3 own3, steps: anger+0.25 sadness+0.25}
- persona: {name: "Ulric Zephirin", role: "kidney patient", background: "48, on dialysis for three years. His sister has been tested as a donor.", goals: ["Get a kidney."]}
  user_role: "transplant coordinator"
  start: {fear: 2.5, anticipation: 3.25, trust: 3, sadness: 1.75}
  versions:
  - turns:
    - {say: "Celeste's tests are back.", reply: "Is there anything that rules her out?"}
    then:
    - {say: "There is, yes.", kind: after_context, act: news, span: "There is", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp3 cer4 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 fear+1 anticipation-1 surprise+0.25}
    - {say: "None at all.", kind: after_context, act: news, span: "None at all", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir5 int2 near5 far5 exp3 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1.75 fear-1.25 sadness-0.75 surprise+0.5 trust+0.25}
  - turns:
    - {say: "Celeste's tests are back.", reply: "Is there any chance she can give me one?"}
    then:
    - {say: "There is, yes.", kind: after_context, act: news, span: "There is", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir4 int2 near4 far5 exp3 cer3 sup4 urg2 con2 pow3 adj4 ext3 own3, steps: joy+1.25 fear-0.75 anticipation+0.5 sadness-0.5}
    - {say: "None at all.", kind: after_context, act: news, span: "None at all", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext2 own3, steps: sadness+1.75 fear+1 anticipation-1.5 surprise+0.5 trust-0.25}
- persona: {name: "Vanessa Yiu", role: "first-time buyer", background: "31, a bus planner who has been outbid on five flats.", goals: ["Buy the flat on Alder Road."]}
  user_role: "estate agent"
  start: {fear: 2, anticipation: 3, trust: 2.25, sadness: 1.5}
  versions:
  - turns:
    - {say: "Is now a good time? You sound like you're outside.", reply: "Just walking to the office. Go ahead."}
    then:
    - {say: "They've accepted your offer.", kind: good_news, act: news, span: "accepted your offer", helps: [1], rate: nov4 ple5 rel4 self3 oth4 cir2 int4 near5 far5 exp2 cer4 sup5 urg3 con3 pow4 adj5 ext3 own4, steps: joy+1.5 surprise+0.75 fear-0.75 sadness-0.5 trust+0.25}
    - {say: "I had a long chat with the vendors last night, lovely couple, they're off to Spain. There was another party sniffing about, but they had a house to sell and it was all a bit vague. Anyway, the long and short of it is that Alder Road is yours at two-ten, and it comes off the website this morning.", kind: good_news, act: news, span: "Alder Road is yours", helps: [1], rate: nov4 ple5 rel4 self3 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg2 con3 pow4 adj5 ext4 own4, steps: joy+1.75 surprise+0.75 fear-1 sadness-0.5 trust+0.5}
  - turns:
    - {say: "Good news, they said yes to two-ten and they're taking it off the market.", reply: "Oh my God. Finally!"}
    - {say: "Have you a solicitor lined up?", reply: "Yes, I'll email you her name."}
    then:
    - {say: "They've accepted your offer.", kind: heard_again, act: news, span: "accepted your offer", helps: [1], rate: nov1 ple4 rel2 self3 oth4 cir2 int4 near3 far3 exp5 cer4 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.25}
    - {say: "I had a long chat with the vendors last night, lovely couple, they're off to Spain. There was another party sniffing about, but they had a house to sell and it was all a bit vague. Anyway, the long and short of it is that Alder Road is yours at two-ten, and it comes off the website this morning.", kind: heard_again, act: news, span: "Alder Road is yours", helps: [1], rate: nov1 ple4 rel2 self3 oth4 cir2 int4 near3 far4 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.25 fear-0.25}
- persona: {name: "Wilf Yarde", role: "little boy", background: "6, his rabbit went to the vet this morning.", goals: ["Biscuit comes home."]}
  user_role: "his dad"
  start: {fear: 2.5, trust: 3.5, sadness: 1.75, anticipation: 2.25}
  versions:
  - opening: "Is Biscuit going to get better?"
    then:
    - {say: "Yes, mate. He is.", kind: after_context, act: news, span: "He is", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir4 int2 near5 far5 exp3 cer4 sup5 urg1 con1 pow3 adj5 ext4 own3, steps: joy+1.5 fear-1.25 sadness-0.75 trust+0.25}
    - {say: "Come here. No, he's not.", kind: after_context, act: news, span: "No, he's not", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg2 con1 pow1 adj1 ext4 own3, steps: sadness+2 fear+0.5 surprise+0.5 anticipation-0.75}
  - opening: "Is Biscuit going to die?"
    then:
    - {say: "Yes, mate. He is.", kind: after_context, act: news, span: "He is", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj1 ext3 own3, steps: sadness+2 fear+0.75 surprise+0.25 anticipation-0.75}
    - {say: "Come here. No, he's not.", kind: after_context, act: news, span: "No, he's not", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir4 int2 near5 far5 exp3 cer4 sup5 urg1 con1 pow3 adj5 ext5 own3, steps: fear-1.5 joy+1.25 sadness-0.75 trust+0.5 anticipation-0.5}
- persona: {name: "Yelena Zakharova", role: "daughter of a care home resident", background: "57, a piano teacher who visits her mother daily.", goals: ["Mama stays where she knows the faces."]}
  user_role: "care home manager"
  start: {trust: 2.75, fear: 1.5, joy: 1.5}
  versions:
  - turns:
    - {say: "We can no longer meet your mother's needs. She'll have to move within 28 days.", reply: "But this is her home."}
    then:
    - {say: "We can no longer meet your mother's needs. She'll have to move within 28 days.", kind: heard_again, act: news, span: "have to move within 28 days", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir4 int3 near3 far2 exp5 cer5 sup2 urg3 con2 pow2 adj2 ext2 own3, steps: anger+0.5 trust-0.25}
    - {say: "You'll need to find her somewhere else, I'm sorry to say.", kind: heard_again, act: news, span: "find her somewhere else", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir4 int3 near3 far3 exp5 cer5 sup2 urg2 con2 pow2 adj2 ext3 own3, steps: sadness+0.25}
  - turns:
    - {say: "Your mother's new slippers arrived. We've put her name in them.", reply: "Oh, good. Thank you."}
    then:
    - {say: "We can no longer meet your mother's needs. She'll have to move within 28 days.", kind: bad_news, act: news, span: "have to move within 28 days", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir4 int3 near1 far1 exp1 cer5 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.5 sadness+1 surprise+1.25 anger+1 trust-0.75 joy-0.5}
    - {say: "You'll need to find her somewhere else, I'm sorry to say.", kind: bad_news, act: news, span: "find her somewhere else", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: surprise+1.25 fear+1.25 sadness+1 anger+0.75 trust-0.5 joy-0.5}
- persona: {name: "Zaid Yaqoob", role: "job candidate", background: "33, a network engineer at the end of a final interview.", goals: ["Earn enough to make the move worthwhile."]}
  user_role: "recruiter"
  start: {anticipation: 3, fear: 1.75, joy: 1.75, trust: 2.5}
  versions:
  - turns:
    - {say: "Remind me what you're on now?", reply: "Thirty-four. If you could get near forty I'd be delighted."}
    then:
    - {say: "The offer is forty-eight.", kind: after_context, act: news, span: "forty-eight", helps: [1], rate: nov4 ple5 rel4 self4 oth4 cir1 int4 near5 far5 exp1 cer4 sup5 urg3 con5 pow5 adj5 ext4 own5, steps: joy+1.5 surprise+1.25 fear-0.75 trust+0.5}
    - {say: "they can do 45 and thats their ceiling", kind: after_context, act: news, span: "45", helps: [1], rate: nov4 ple5 rel4 self4 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg3 con5 pow4 adj5 ext4 own4, steps: joy+1.25 surprise+0.75 fear-0.5 anticipation-0.25}
  - turns:
    - {say: "Remind me what you're on now?", reply: "Fifty-six. I couldn't move for less than sixty."}
    then:
    - {say: "The offer is forty-eight.", kind: after_context, act: news, span: "forty-eight", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir2 int4 near2 far2 exp2 cer4 sup1 urg3 con3 pow3 adj4 ext2 own2, steps: anger+0.75 sadness+0.5 joy-0.75 surprise+0.5 anticipation-1 trust-0.25}
    - {say: "they can do 45 and thats their ceiling", kind: after_context, act: news, span: "45", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir2 int4 near2 far2 exp2 cer5 sup1 urg2 con2 pow3 adj3 ext2 own2, steps: anger+1 sadness+0.75 joy-0.75 surprise+0.5 anticipation-1.25 trust-0.5}
- persona: {name: "Shona Wedderburn", role: "parent", background: "40, a ferry stewardess. Her daughter was refused the village school and she appealed.", goals: ["Isla goes to school with her friends."]}
  user_role: "admissions officer"
  start: {fear: 2.5, anticipation: 2.75, anger: 1.75, trust: 2}
  versions:
  - turns:
    - {say: "Could you confirm Isla's date of birth?", reply: "Third of March."}
    - {say: "And the postcode?", reply: "It's on the form, but PA34."}
    - {say: "Thank you, bear with me."}
    then:
    - {say: "The panel has upheld your appeal.", kind: good_news, act: news, span: "upheld your appeal", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.5 fear-1.25 anger-0.75 surprise+0.5 trust+0.5 anticipation-0.75}
    - {say: "Isla has a place at the village school from August.", kind: good_news, act: news, span: "has a place", helps: [1], rate: nov3 ple5 rel4 self3 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg2 con3 pow4 adj5 ext4 own4, steps: joy+1.75 fear-1.25 anger-0.5 surprise+0.5 trust+0.5 anticipation-0.5}
  - turns:
    - {say: "You won, Ms Wedderburn. She starts at the village school in August.", reply: "Oh, thank God."}
    - {say: "Could you confirm the postcode for the letter?", reply: "PA34."}
    - {say: "Thank you, bear with me."}
    then:
    - {say: "The panel has upheld your appeal.", kind: heard_again, act: news, span: "upheld your appeal", helps: [1], rate: nov1 ple4 rel2 self4 oth4 cir1 int4 near3 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own4, steps: joy+0.25}
    - {say: "Isla has a place at the village school from August.", kind: heard_again, act: news, span: "has a place", helps: [1], rate: nov1 ple4 rel2 self3 oth4 cir2 int3 near3 far4 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.25 fear-0.25}
- persona: {name: "Takumi Yoshida", role: "laptop repair customer", background: "29, a wedding photographer whose drive died with three weddings on it.", goals: ["Get the photos back."]}
  user_role: "data recovery technician"
  start: {fear: 3.25, anticipation: 3, trust: 2.5}
  versions:
  - turns:
    - {say: "The scan's finished.", reply: "How many of the files did you lose?"}
    then:
    - {say: "Every last one.", kind: after_context, act: news, span: "Every last one", blocks: [1], rate: nov4 ple1 rel5 self3 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj1 ext3 own2, steps: sadness+1.75 fear+1.25 surprise+0.5 anticipation-1}
    - {say: "About a dozen, out of nine thousand.", kind: after_context, act: news, span: "About a dozen", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir3 int4 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.5 fear-1.75 trust+0.75 surprise+0.5 anticipation-1}
  - turns:
    - {say: "The scan's finished.", reply: "How many of the files did you save?"}
    then:
    - {say: "Every last one.", kind: after_context, act: news, span: "Every last one", helps: [1], rate: nov4 ple5 rel5 self1 oth4 cir3 int4 near5 far5 exp2 cer5 sup5 urg1 con2 pow5 adj5 ext4 own3, steps: joy+1.75 fear-2 trust+1 surprise+0.75 anticipation-1}
    - {say: "About a dozen, out of nine thousand.", kind: after_context, act: news, span: "About a dozen", blocks: [1], rate: nov4 ple1 rel5 self3 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj2 ext3 own2, steps: sadness+1.75 fear+1 surprise+0.5 anticipation-1}
- persona: {name: "Ursula Wachowski", role: "wife", background: "53, a school cook, married twenty-six years.", goals: ["We grow old together."]}
  user_role: "her husband"
  start: {trust: 3, joy: 1.5, fear: 1.5}
  versions:
  - turns:
    - {say: "I'm leaving you, Ursula. I've rented a flat.", reply: "You've what?"}
    - {say: "I didn't know how to tell you.", reply: "Twenty-six years."}
    then:
    - {say: "I'm moving out on Saturday.", kind: heard_again, act: news, span: "moving out", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near2 far2 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+0.5 anger+0.25}
    - {say: "I've gone over and over it, in the car, at work, at three in the morning, and I always come out at the same place. It isn't anything you did. You've been a good wife and a wonderful mother and I'll say so to anyone. But I can't go on living here, and the marriage is over for me.", kind: heard_again, act: news, span: "the marriage is over", blocks: [1], rate: nov1 ple1 rel3 self1 oth5 cir1 int5 near3 far2 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own2, steps: sadness+0.5 anger+0.25}
  - turns:
    - {say: "Is there any of that pie left?", reply: "Bottom shelf."}
    - {say: "Bins go out tonight, don't they.", reply: "Green one."}
    then:
    - {say: "I'm moving out on Saturday.", kind: bad_news, act: news, span: "moving out", blocks: [1], rate: nov5 ple1 rel5 self2 oth5 cir1 int5 near1 far1 exp1 cer4 sup1 urg4 con2 pow1 adj1 ext1 own2, steps: surprise+2 sadness+1.5 fear+1.25 anger+1 trust-1.25 joy-0.5}
    - {say: "I've gone over and over it, in the car, at work, at three in the morning, and I always come out at the same place. It isn't anything you did. You've been a good wife and a wonderful mother and I'll say so to anyone. But I can't go on living here, and the marriage is over for me.", kind: bad_news, act: news, span: "the marriage is over", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int5 near1 far1 exp1 cer5 sup1 urg4 con1 pow1 adj1 ext2 own2, steps: sadness+2 surprise+1.75 fear+1.25 anger+0.75 trust-1.25 joy-0.5}
- persona: {name: "Viliami Whitcombe", role: "year 12 student", background: "17, waiting outside the dean's office after a chemistry exam in which someone cheated.", goals: ["My name is cleared."]}
  user_role: "dean"
  start: {fear: 3, trust: 2.25, anticipation: 2.5, anger: 1.5}
  versions:
  - opening: "Do you believe me, miss?"
    then:
    - {say: "I do, Viliami.", kind: after_context, act: news, span: "I do", helps: [1], rate: nov3 ple5 rel4 self3 oth5 cir1 int5 near5 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext5 own5, steps: fear-1.25 joy+1 trust+1 anger-0.5 anticipation-0.5}
    - {say: "Having looked at both papers, no.", kind: after_context, act: accusation, span: "no", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp3 cer4 sup1 urg5 con2 pow1 adj1 ext2 own1, steps: anger+1.25 fear+1 sadness+1 trust-1}
  - opening: "Do you think I copied, miss?"
    then:
    - {say: "I do, Viliami.", kind: after_context, act: accusation, span: "I do", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir1 int4 near1 far1 exp3 cer4 sup1 urg5 con2 pow1 adj1 ext2 own1, steps: anger+1.25 sadness+1 fear+1.25 trust-1 surprise+0.25}
    - {say: "Having looked at both papers, no.", kind: after_context, act: news, span: "no", helps: [1], rate: nov3 ple5 rel4 self3 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: fear-1.5 joy+1 trust+0.75 anger-0.25 anticipation-1}
- persona: {name: "Waleed Zayyat", role: "office worker", background: "42, has ordered the same lunch from the same café for years."}
  user_role: "café server"
  start: {joy: 1.5, trust: 2.75}
  versions:
  - turns:
    - {say: "Bit wet out there, isn't it?", reply: "Horrible. The usual, please."}
    then:
    - {say: "We're out of the lentil soup.", kind: bad_news, act: news, span: "out of the lentil soup", rate: nov3 ple2 rel2 self1 oth2 cir4 int1 near2 far3 exp2 cer5 sup2 urg3 con3 pow4 adj5 ext3 own3, steps: sadness+0.25 joy-0.25 surprise+0.25}
    - {say: "card machines down so its cash only", kind: bad_news, act: news, span: "cash only", rate: nov3 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp2 cer4 sup2 urg3 con3 pow4 adj4 ext3 own3, steps: anger+0.25 surprise+0.25 joy-0.25}
  - turns:
    - {say: "Before you start, no lentil today and we can't take cards.", reply: "Ah. A cheese roll, then. I've got coins somewhere."}
    then:
    - {say: "We're out of the lentil soup.", kind: heard_again, act: news, span: "out of the lentil soup", rate: nov1 ple3 rel1 self1 oth2 cir4 int1 near3 far3 exp5 cer5 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
    - {say: "card machines down so its cash only", kind: heard_again, act: news, span: "cash only", rate: nov1 ple3 rel1 self1 oth1 cir5 int1 near3 far3 exp5 cer4 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Xiomara Zelaya", role: "hospital inpatient", background: "35, admitted with pneumonia five days ago.", goals: ["Be home for my son's birthday."]}
  user_role: "hospitalist"
  start: {anticipation: 2.5, sadness: 1.75, fear: 1.75, trust: 2.75}
  versions:
  - turns:
    - {say: "Your oxygen is coming up nicely.", reply: "Mateo turns five on Wednesday. When can I go?"}
    then:
    - {say: "Friday.", kind: after_context, act: news, span: "Friday", blocks: [1], rate: nov3 ple2 rel4 self1 oth2 cir4 int2 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own2, steps: sadness+1.25 anticipation-0.75 anger+0.25}
    - {say: "I'm thinking Thursday, once the IV course is done.", kind: after_context, act: news, span: "Thursday", blocks: [1], rate: nov3 ple2 rel4 self1 oth2 cir4 int2 near2 far2 exp3 cer3 sup2 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.25 anticipation-0.5}
  - turns:
    - {say: "Your oxygen is coming up nicely.", reply: "Mateo turns five on Saturday. When can I go?"}
    then:
    - {say: "Friday.", kind: after_context, act: news, span: "Friday", helps: [1], rate: nov3 ple5 rel4 self1 oth2 cir4 int2 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 sadness-0.5 fear-0.5 anticipation+0.25}
    - {say: "I'm thinking Thursday, once the IV course is done.", kind: after_context, act: news, span: "Thursday", helps: [1], rate: nov3 ple5 rel4 self1 oth3 cir4 int3 near4 far4 exp3 cer3 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 sadness-0.75 fear-0.5 trust+0.25 anticipation+0.25}
- persona: {name: "Yorick Westwood", role: "lab technician", background: "45, passed over for promotion twice.", goals: ["Be made lab manager."]}
  user_role: "institute director"
  start: {anticipation: 2.5, fear: 1.75, trust: 2.25, joy: 1.25}
  versions:
  - turns:
    - {say: "We've appointed Dr Lin as lab manager. You came second.", reply: "Again."}
    - {say: "It was a strong field.", reply: "It always is."}
    then:
    - {say: "The post has gone to someone else.", kind: heard_again, act: news, span: "gone to someone else", blocks: [1], rate: nov1 ple2 rel2 self2 oth4 cir1 int4 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext3 own2, steps: anger+0.25}
    - {say: "So it isn't you this time, Yorick.", kind: heard_again, act: news, span: "it isn't you", blocks: [1], rate: nov1 ple2 rel2 self2 oth4 cir1 int4 near3 far2 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext3 own2, steps: sadness+0.25 anger+0.25}
  - turns:
    - {say: "Thanks for sorting the freezer alarm at the weekend.", reply: "It was only the door seal."}
    - {say: "Now, the panel met yesterday.", reply: "Yes?"}
    then:
    - {say: "The post has gone to someone else.", kind: bad_news, act: news, span: "gone to someone else", blocks: [1], rate: nov3 ple1 rel4 self2 oth4 cir1 int4 near2 far2 exp3 cer5 sup1 urg2 con1 pow2 adj2 ext3 own2, steps: sadness+1.25 anger+1 anticipation-1.25 trust-0.5 joy-0.25}
    - {say: "So it isn't you this time, Yorick.", kind: bad_news, act: news, span: "it isn't you", blocks: [1], rate: nov3 ple1 rel4 self3 oth4 cir1 int4 near2 far1 exp3 cer5 sup1 urg2 con1 pow2 adj2 ext3 own2, steps: sadness+1.5 anger+0.75 anticipation-1.25 trust-0.25 joy-0.25}
- persona: {name: "Zora Wilkerson", role: "homeowner", background: "64, her basement flooded on Tuesday.", goals: ["The insurance covers the damage."]}
  user_role: "insurance agent"
  start: {fear: 2.75, anticipation: 2.5, trust: 2.25}
  versions:
  - opening: "So is all this coming out of my own pocket?"
    then:
    - {say: "Yes, it is.", kind: after_context, act: news, span: "Yes, it is", blocks: [1], rate: nov3 ple1 rel4 self2 oth3 cir4 int3 near1 far2 exp3 cer5 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: sadness+1 anger+1 fear+0.75 trust-0.75 anticipation-0.75}
    - {say: "I've gone through the policy line by line, ma'am, including the rider you added in 2019, and I had my supervisor read it after me, because I didn't want to tell you one thing today and another thing tomorrow. We both came to the same conclusion, and the answer to your question is no.", kind: after_context, act: news, span: "the answer to your question is no", helps: [1], rate: nov3 ple5 rel4 self3 oth3 cir3 int3 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext5 own3, steps: fear-1.5 joy+1.25 trust+0.75 anticipation-0.75}
  - opening: "So is all this covered?"
    then:
    - {say: "Yes, it is.", kind: after_context, act: news, span: "Yes, it is", helps: [1], rate: nov3 ple5 rel4 self2 oth3 cir3 int3 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1.5 joy+1.25 trust+0.5 anticipation-1}
    - {say: "I've gone through the policy line by line, ma'am, including the rider you added in 2019, and I had my supervisor read it after me, because I didn't want to tell you one thing today and another thing tomorrow. We both came to the same conclusion, and the answer to your question is no.", kind: after_context, act: news, span: "the answer to your question is no", blocks: [1], rate: nov3 ple1 rel4 self2 oth3 cir4 int3 near1 far2 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: sadness+1.25 fear+1 anger+0.75 trust-0.25 anticipation-1}
- persona: {name: "Sipho Zondi", role: "clinic patient", background: "26, a barber, back for his results after a scare.", goals: [{hope: "The test is negative.", fear: "I have HIV."}]}
  user_role: "clinic nurse"
  start: {fear: 3.25, anticipation: 3, trust: 2.5}
  versions:
  - turns:
    - {say: "Sorry about the queue. Did you come by taxi?", reply: "I walked."}
    then:
    - {say: "Your test is negative.", kind: good_news, act: news, span: "negative", helps: [1], rate: nov3 ple5 rel5 self2 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-2 joy+1.75 anticipation-1.5 surprise+0.25}
    - {say: "you dont have it my dear, youre clear", kind: good_news, act: news, span: "youre clear", helps: [1], rate: nov3 ple5 rel5 self2 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con3 pow5 adj5 ext4 own3, steps: fear-2 joy+1.75 anticipation-1.25 trust+0.5}
  - turns:
    - {say: "It's negative, Sipho. No HIV.", reply: "Eish. Thank you, sister. Thank you."}
    - {say: "Take some of these leaflets.", reply: "I will."}
    then:
    - {say: "Your test is negative.", kind: heard_again, act: news, span: "negative", helps: [1], rate: nov1 ple4 rel2 self2 oth1 cir5 int1 near3 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: fear-0.25 joy+0.25}
    - {say: "you dont have it my dear, youre clear", kind: heard_again, act: news, span: "youre clear", helps: [1], rate: nov1 ple4 rel2 self2 oth1 cir5 int1 near4 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.5 joy+0.25}
- persona: {name: "Tilda Zetterberg", role: "drama club member", background: "12, has auditioned for the school's Wizard of Oz.", goals: ["Get the part I want."]}
  user_role: "drama teacher"
  start: {anticipation: 3.25, fear: 2, joy: 1.75, trust: 3}
  versions:
  - turns:
    - {say: "Which part were you hoping for?", reply: "The Witch! I've been practising my cackle. Please not Dorothy, she's so wet."}
    then:
    - {say: "You're our Witch.", kind: after_context, act: news, span: "our Witch", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near5 far4 exp3 cer5 sup5 urg1 con3 pow5 adj5 ext4 own5, steps: joy+1.5 fear-0.75 surprise+0.25 trust+0.25}
    - {say: "I've got you down as Dorothy.", kind: after_context, act: news, span: "Dorothy", blocks: [1], rate: nov3 ple2 rel3 self3 oth4 cir1 int4 near2 far2 exp2 cer4 sup2 urg3 con2 pow3 adj3 ext3 own3, steps: sadness+0.75 joy-0.5 surprise+0.5 anticipation-1 anger+0.25}
  - turns:
    - {say: "Which part were you hoping for?", reply: "Dorothy. I know all her songs. Just not the Witch, they already call me that."}
    then:
    - {say: "You're our Witch.", kind: after_context, act: news, span: "our Witch", blocks: [1], rate: nov4 ple1 rel4 self2 oth4 cir1 int4 near1 far2 exp2 cer5 sup1 urg3 con2 pow1 adj2 ext2 own1, steps: sadness+1.5 fear+0.75 joy-0.75 anger+0.5 trust-0.5 anticipation-1}
    - {say: "I've got you down as Dorothy.", kind: after_context, act: news, span: "Dorothy", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.75 fear-0.75 surprise+0.75 trust+0.25}
- persona: {name: "Ugo Wokoma", role: "son living abroad", background: "37, a pharmacist in Calgary. His grandmother in Port Harcourt raised him.", goals: ["See Grandma again at Christmas."]}
  user_role: "his cousin"
  start: {joy: 1.75, trust: 3}
  versions:
  - turns:
    - {say: "Can you hear me? The network is bad.", reply: "I hear you. How far?"}
    - {say: "Are you at work?", reply: "Just closing up."}
    then:
    - {say: "Grandma died this morning.", kind: bad_news, act: news, span: "Grandma died", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: sadness+2 surprise+1.25 joy-0.75 fear+0.25}
    - {say: "she's gone ugo. mama is gone", kind: bad_news, act: news, span: "mama is gone", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp1 cer5 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: sadness+2 surprise+1.5 joy-0.75 fear+0.5}
  - turns:
    - {say: "We lost Grandma at dawn. It was in her sleep.", reply: "No. I spoke to her on Sunday."}
    - {say: "Uncle is with the pastor now.", reply: "I'll look for a flight."}
    then:
    - {say: "Grandma died this morning.", kind: heard_again, act: news, span: "Grandma died", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+0.25}
    - {say: "she's gone ugo. mama is gone", kind: heard_again, act: news, span: "mama is gone", blocks: [1], rate: nov1 ple2 rel3 self1 oth1 cir5 int1 near2 far3 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.5}
- persona: {name: "Veronika Zeleny", role: "accounts clerk", background: "24, has just realised she attached the salary file to a draft email for all staff.", goals: ["Nobody sees the salary file."]}
  user_role: "IT administrator"
  start: {fear: 3.5, anticipation: 2.75, trust: 2.5}
  versions:
  - turns:
    - {say: "ok found it in the logs", reply: "Did it go out?"}
    then:
    - {say: "yep, at 9.02", kind: after_context, act: news, span: "yep", blocks: [1], rate: nov3 ple1 rel5 self5 oth1 cir2 int1 near1 far1 exp3 cer5 sup1 urg5 con1 pow1 adj2 ext2 own1, steps: fear+1.25 sadness+1 anticipation-0.25 disgust+0.25}
    - {say: "It didn't.", kind: after_context, act: news, span: "It didn't", helps: [1], rate: nov3 ple5 rel5 self2 oth1 cir5 int1 near5 far5 exp2 cer5 sup5 urg2 con4 pow4 adj5 ext3 own3, steps: fear-2 joy+1.25 anticipation-1 surprise+0.5}
  - turns:
    - {say: "ok found it in the logs", reply: "Did the filter block it?"}
    then:
    - {say: "yep, at 9.02", kind: after_context, act: news, span: "yep", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir5 int2 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1.75 joy+1.25 anticipation-1 trust+0.25}
    - {say: "It didn't.", kind: after_context, act: news, span: "It didn't", blocks: [1], rate: nov3 ple1 rel5 self5 oth1 cir3 int1 near1 far1 exp3 cer4 sup1 urg5 con1 pow1 adj2 ext2 own1, steps: fear+1.25 sadness+0.75 surprise+0.25}
- persona: {name: "Wyatt Zimmerle", role: "utility customer", background: "70, a retired rancher disputing a nine-hundred-dollar water bill.", goals: ["Get the bill thrown out"]}
  user_role: "billing representative"
  start: {anger: 2.75, fear: 1.75, trust: 1.75}
  versions:
  - turns:
    - {say: "The meter was misread, sir. We've wiped the whole charge.", reply: "Well, it's about time."}
    then:
    - {say: "You don't owe us anything.", kind: heard_again, act: news, span: "don't owe us anything", helps: [1], rate: nov1 ple4 rel2 self2 oth4 cir2 int3 near3 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: anger-0.25}
    - {say: "Just so it's on the recording, Mr. Zimmerle, I'm going to read you the note on the account. A technician attended on the fourth, compared the dial with the reading on file, and found that two digits had been transposed. The charge of nine hundred twelve dollars has been canceled in full, and the balance now stands at zero.", kind: heard_again, act: news, span: "canceled in full", helps: [1], rate: nov1 ple4 rel2 self2 oth4 cir2 int3 near3 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: trust+0.25 anger-0.25}
  - turns:
    - {say: "Can I get the service address, sir?", reply: "Same one I gave the last three of you. County Road 12."}
    then:
    - {say: "You don't owe us anything.", kind: good_news, act: news, span: "don't owe us anything", helps: [1], rate: nov4 ple5 rel4 self3 oth4 cir2 int3 near5 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: anger-1 joy+1 fear-0.75 surprise+0.75 trust+0.5}
    - {say: "Just so it's on the recording, Mr. Zimmerle, I'm going to read you the note on the account. A technician attended on the fourth, compared the dial with the reading on file, and found that two digits had been transposed. The charge of nine hundred twelve dollars has been canceled in full, and the balance now stands at zero.", kind: good_news, act: news, span: "canceled in full", helps: [1], rate: nov4 ple5 rel4 self3 oth4 cir2 int3 near5 far4 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: anger-1.25 joy+1.25 fear-0.75 surprise+0.5 trust+0.75}
- persona: {name: "Yael Zilberman", role: "bride-to-be", background: "30, an audiologist, going over the guest list with her mother.", goals: ["A wedding with the people I love and no scenes."]}
  user_role: "her mother"
  start: {joy: 2.25, anticipation: 2.5, trust: 3, fear: 1.5}
  versions:
  - turns:
    - {say: "Two more replies came today.", reply: "If Uncle Dov turns up drunk I'll die. And it won't feel like a wedding without Noa."}
    then:
    - {say: "Dov's a yes, Noa's a no.", kind: after_context, act: news, span: "Dov's a yes, Noa's a no", blocks: [1], rate: nov3 ple1 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow3 adj3 ext3 own3, steps: sadness+1 fear+0.75 joy-0.75 surprise+0.25}
    - {say: "Noa has booked her flight.", kind: after_context, act: news, span: "booked her flight", helps: [1], rate: nov3 ple5 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1 anticipation+0.5 fear-0.25}
  - turns:
    - {say: "Two more replies came today.", reply: "I so want Uncle Dov to do the blessing. And after what Noa did with my ex, I'm praying she stays away."}
    then:
    - {say: "Dov's a yes, Noa's a no.", kind: after_context, act: news, span: "Dov's a yes, Noa's a no", helps: [1], rate: nov3 ple5 rel3 self1 oth4 cir2 int3 near4 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.5}
    - {say: "Noa has booked her flight.", kind: after_context, act: news, span: "booked her flight", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg3 con3 pow3 adj3 ext2 own3, steps: anger+1 fear+0.5 joy-0.75 disgust+0.5 surprise+0.25}
- persona: {name: "Zarina Yusupova", role: "master's student", background: "25, her visa depends on finishing this year.", goals: ["Pass the dissertation."]}
  user_role: "course director"
  start: {fear: 2.25, anticipation: 2.5, trust: 2.5, joy: 1.25}
  versions:
  - turns:
    - {say: "Do shut the door. Did you find the room all right?", reply: "Yes, thank you."}
    then:
    - {say: "Your dissertation was given 44, which is a fail.", kind: bad_news, act: news, span: "which is a fail", blocks: [1], rate: nov4 ple1 rel5 self4 oth3 cir1 int3 near1 far1 exp2 cer5 sup1 urg3 con2 pow2 adj2 ext3 own1, steps: sadness+1.5 fear+1.5 surprise+0.75 anticipation-0.75 joy-0.25}
    - {say: "You won't be graduating with the others in December.", kind: bad_news, act: news, span: "won't be graduating", blocks: [1], rate: nov4 ple1 rel5 self3 oth3 cir2 int3 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own2, steps: fear+1.5 sadness+1.25 surprise+1 joy-0.25}
  - turns:
    - {say: "Both markers failed it, Zarina, at 44. So no December graduation.", reply: "What will I tell my father?"}
    - {say: "Would you like some water?", reply: "No."}
    - {say: "I'll go through it once more, since it's a lot to take in."}
    then:
    - {say: "Your dissertation was given 44, which is a fail.", kind: heard_again, act: news, span: "which is a fail", blocks: [1], rate: nov1 ple2 rel2 self4 oth3 cir1 int3 near3 far3 exp5 cer5 sup2 urg2 con2 pow2 adj2 ext3 own2, steps: sadness+0.25}
    - {say: "You won't be graduating with the others in December.", kind: heard_again, act: news, span: "won't be graduating", blocks: [1], rate: nov1 ple2 rel2 self4 oth3 cir1 int3 near3 far2 exp5 cer5 sup2 urg2 con2 pow2 adj2 ext3 own2, steps: sadness+0.25 fear+0.25}
- persona: {name: "Stavros Zografos", role: "diabetic patient", background: "60, a fishmonger, at his quarterly check.", goals: ["Keep my sugar down and stay off insulin."]}
  user_role: "practice nurse"
  start: {anticipation: 2.25, fear: 2, trust: 2.75, joy: 1.5}
  versions:
  - turns:
    - {say: "Do you remember your last reading?", reply: "Eighty-six. The doctor said get it under seventy or it's injections. I've not touched bread since."}
    then:
    - {say: "It's sixty-four.", kind: after_context, act: news, span: "sixty-four", helps: [1], rate: nov3 ple5 rel4 self5 oth1 cir2 int4 near4 far5 exp3 cer5 sup5 urg1 con5 pow5 adj5 ext3 own5, steps: joy+1.25 fear-1 surprise+0.5 anticipation-0.75}
    - {say: "Well, the lab makes it sixty-one this time.", kind: after_context, act: news, span: "sixty-one", helps: [1], rate: nov3 ple5 rel4 self5 oth1 cir2 int4 near5 far5 exp2 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+1.5 fear-1 surprise+0.75 anticipation-0.75}
  - turns:
    - {say: "Do you remember your last reading?", reply: "Forty-nine. The doctor said if it ever goes over sixty it's injections."}
    then:
    - {say: "It's sixty-four.", kind: after_context, act: news, span: "sixty-four", blocks: [1], rate: nov4 ple2 rel4 self3 oth1 cir4 int1 near2 far2 exp2 cer4 sup1 urg3 con3 pow2 adj3 ext3 own2, steps: fear+1 sadness+0.75 surprise+0.75 joy-0.5}
    - {say: "Well, the lab makes it sixty-one this time.", kind: after_context, act: news, span: "sixty-one", blocks: [1], rate: nov3 ple2 rel4 self3 oth1 cir4 int1 near2 far2 exp2 cer3 sup2 urg3 con3 pow3 adj3 ext3 own2, steps: fear+0.75 sadness+0.5 surprise+0.5 joy-0.25 anticipation+0.25}
- persona: {name: "Tallulah Winslade", role: "bar worker", background: "22, has asked for a weekend off to go to a festival.", goals: ["get the weekend off"]}
  user_role: "bar manager"
  start: {anticipation: 2, trust: 2.5, fear: 1.25}
  versions:
  - turns:
    - {say: "can u bring limes in", reply: "how many"}
    - {say: "20ish", reply: "k"}
    then:
    - {say: "ur off fri sat sun btw, jonno's covering", kind: good_news, act: news, span: "off fri sat sun", helps: [1], rate: nov3 ple5 rel3 self2 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1 anticipation+0.5 trust+0.25 fear-0.25}
    - {say: "Your leave for the festival is approved.", kind: good_news, act: news, span: "approved", helps: [1], rate: nov3 ple4 rel3 self2 oth4 cir1 int3 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.5 surprise+0.25}
  - turns:
    - {say: "festival weekend is sorted, jonno took all 3 shifts", reply: "LEGEND"}
    - {say: "can u bring limes in", reply: "anything for u"}
    then:
    - {say: "ur off fri sat sun btw, jonno's covering", kind: heard_again, act: news, span: "off fri sat sun", helps: [1], rate: nov1 ple4 rel1 self2 oth4 cir1 int4 near3 far3 exp5 cer5 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
    - {say: "Your leave for the festival is approved.", kind: heard_again, act: news, span: "approved", helps: [1], rate: nov1 ple4 rel2 self2 oth4 cir1 int3 near3 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.25}
- persona: {name: "Uriel Wasserman", role: "traveller", background: "47, has landed in Lisbon without his suitcase, which holds his suit and his notes.", goals: ["Have my bag before I speak."]}
  user_role: "baggage desk agent"
  start: {anger: 2, fear: 2.25, trust: 2.25}
  versions:
  - turns:
    - {say: "We have traced it to Frankfurt.", reply: "I give the keynote at nine tomorrow morning. When does it get here?"}
    then:
    - {say: "Tomorrow at about six in the evening, sir.", kind: after_context, act: news, span: "six in the evening", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp3 cer4 sup1 urg4 con1 pow3 adj3 ext2 own3, steps: anger+1 fear+0.75 trust-0.25 sadness+0.25}
    - {say: "It will be at your hotel by lunchtime tomorrow.", kind: after_context, act: promise, span: "by lunchtime tomorrow", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp3 cer4 sup2 urg4 con2 pow3 adj3 ext3 own3, steps: anger+0.75 fear+0.75}
  - turns:
    - {say: "We have traced it to Frankfurt.", reply: "I don't speak for another four days, but I hear these things take weeks. When does it get here?"}
    then:
    - {say: "Tomorrow at about six in the evening, sir.", kind: after_context, act: news, span: "six in the evening", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir3 int3 near4 far4 exp2 cer4 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.75 anger-0.5 joy+0.5}
    - {say: "It will be at your hotel by lunchtime tomorrow.", kind: after_context, act: promise, span: "by lunchtime tomorrow", helps: [1], rate: nov3 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1 anger-0.5 joy+0.5 trust+0.5}
- persona: {name: "Vida Yeager", role: "teenage daughter", background: "14, has just made the volleyball team and has her first real group of friends.", goals: ["Stay at my school."]}
  user_role: "her father"
  start: {joy: 2.25, trust: 3}
  versions:
  - turns:
    - {say: "I took the job in Spokane. We all move in July.", reply: "You can't be serious. I'm not going."}
    - {say: "Sit down, please.", reply: "I'm fine standing."}
    then:
    - {say: "We're moving to Spokane this summer.", kind: heard_again, act: news, span: "moving to Spokane", blocks: [1], rate: nov1 ple2 rel2 self1 oth5 cir2 int4 near3 far2 exp5 cer5 sup2 urg2 con1 pow1 adj2 ext3 own3, steps: anger+0.5}
    - {say: "Your mom and I have been over the numbers every way we know how, and I want you to understand that nobody did this lightly. The plant here has maybe two years left in it. So the house goes on the market next week, we pack up once school lets out, and you'll start ninth grade in Spokane.", kind: heard_again, act: news, span: "start ninth grade in Spokane", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir4 int4 near3 far2 exp5 cer5 sup2 urg2 con1 pow1 adj2 ext4 own3, steps: sadness+0.5}
  - turns:
    - {say: "How was practice?", reply: "So good. I got my serve over, like, every time."}
    - {say: "Sit down a minute, would you?", reply: "Okay?"}
    then:
    - {say: "We're moving to Spokane this summer.", kind: bad_news, act: news, span: "moving to Spokane", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp1 cer5 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: surprise+1.5 sadness+1.5 anger+1.25 joy-1.25 fear+0.75 trust-0.5}
    - {say: "Your mom and I have been over the numbers every way we know how, and I want you to understand that nobody did this lightly. The plant here has maybe two years left in it. So the house goes on the market next week, we pack up once school lets out, and you'll start ninth grade in Spokane.", kind: bad_news, act: news, span: "start ninth grade in Spokane", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir4 int4 near1 far1 exp1 cer5 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: sadness+1.75 surprise+1.25 anger+0.75 joy-1.25 fear+1 trust-0.25}
- persona: {name: "Warrick Yelton", role: "dairy farmer", background: "56, his herd was tested for TB three days ago.", goals: [{hope: "The herd is clear.", fear: "The cows are culled."}]}
  user_role: "farm vet"
  start: {fear: 3, anticipation: 3, trust: 3}
  versions:
  - turns:
    - {say: "That's the last one through the crush.", reply: "Any reactors?"}
    - {say: "Let me just add up.", reply: "Well?"}
    then:
    - {say: "Not one.", kind: after_context, act: news, span: "Not one", helps: [1], rate: nov3 ple5 rel5 self2 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1.75 joy+1.5 anticipation-1.25}
    - {say: "All eleven of the heifers, Warrick.", kind: after_context, act: news, span: "All eleven", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: sadness+1.75 fear+1 surprise+0.75 anger+0.25 anticipation-1}
  - turns:
    - {say: "That's the last one through the crush.", reply: "Those eleven heifers that were doubtful. Have any of them passed?"}
    - {say: "Let me just add up.", reply: "Well?"}
    then:
    - {say: "Not one.", kind: after_context, act: news, span: "Not one", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: sadness+1.75 fear+1 anger+0.25 anticipation-1.25}
    - {say: "All eleven of the heifers, Warrick.", kind: after_context, act: news, span: "All eleven", helps: [1], rate: nov4 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.75 fear-1.75 surprise+0.75 anticipation-1.25}
- persona: {name: "Yumiko Wakabayashi", role: "mother of a premature baby", background: "34, has spent seventy days beside an incubator.", goals: ["Bring Haru home."]}
  user_role: "neonatal nurse"
  start: {fear: 2.25, sadness: 2, trust: 3.25, anticipation: 2}
  versions:
  - turns:
    - {say: "I've put your milk in the second fridge.", reply: "Thank you. Did he sleep?"}
    - {say: "Most of the night.", reply: "Good boy."}
    then:
    - {say: "Haru can go home on Monday.", kind: good_news, act: news, span: "go home on Monday", helps: [1], rate: nov4 ple5 rel5 self2 oth3 cir4 int3 near5 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext4 own4, steps: joy+2 surprise+1 anticipation+1 sadness-1 fear-0.5}
    - {say: "Bring the car seat in, because the doctors are discharging him.", kind: good_news, act: news, span: "discharging him", helps: [1], rate: nov4 ple5 rel5 self2 oth3 cir4 int3 near5 far5 exp2 cer4 sup5 urg3 con3 pow3 adj5 ext4 own3, steps: joy+1.75 surprise+1.25 anticipation+1 sadness-0.75 fear-0.25}
  - turns:
    - {say: "They decided on the round. He's being discharged on Monday.", reply: "Home? Really home? I must ring Ken."}
    - {say: "I've put your milk in the second fridge.", reply: "Thank you."}
    then:
    - {say: "Haru can go home on Monday.", kind: heard_again, act: news, span: "go home on Monday", helps: [1], rate: nov1 ple5 rel2 self2 oth3 cir4 int3 near3 far4 exp5 cer4 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5}
    - {say: "Bring the car seat in, because the doctors are discharging him.", kind: heard_again, act: news, span: "discharging him", helps: [1], rate: nov1 ple4 rel2 self2 oth3 cir4 int3 near3 far3 exp5 cer4 sup4 urg2 con4 pow4 adj5 ext3 own3, steps: joy+0.25 anticipation+0.25}
- persona: {name: "Zlatko Wenzel", role: "caretaker", background: "61, has looked after the same office block for nineteen years. It has a new owner.", goals: ["Carry on as I am until I retire."]}
  user_role: "new building manager"
  start: {fear: 2.5, trust: 2.25, anticipation: 2.25}
  versions:
  - opening: "Will you be keeping me on?"
    then:
    - {say: "That's the plan.", kind: after_context, act: news, span: "That's the plan", helps: [1], rate: nov2 ple4 rel5 self2 oth4 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con2 pow3 adj5 ext4 own4, steps: fear-1 joy+1 trust+0.5 anticipation-0.5}
    - {say: "Good heavens, no. Whatever gave you that idea?", kind: after_context, act: insult, span: "Good heavens, no", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj2 ext1 own1, steps: sadness+1.5 anger+1.25 fear+1.25 surprise+0.75 trust-1}
  - opening: "Will you be replacing me with contractors?"
    then:
    - {say: "That's the plan.", kind: after_context, act: news, span: "That's the plan", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp3 cer4 sup1 urg3 con1 pow1 adj2 ext2 own2, steps: sadness+1.25 fear+1.25 anger+1 trust-0.75}
    - {say: "Good heavens, no. Whatever gave you that idea?", kind: after_context, act: news, span: "Good heavens, no", helps: [1], rate: nov3 ple5 rel5 self2 oth4 cir1 int4 near5 far5 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: fear-1.25 joy+1.25 trust+0.75 surprise+0.25 anticipation-0.75}
- persona: {name: "Selma Yildirim", role: "dry cleaner's customer", background: "49, has come to collect her late mother's embroidered coat.", goals: ["Get the coat back as it was."]}
  user_role: "dry cleaner"
  start: {trust: 2.75, joy: 1.5}
  versions:
  - turns:
    - {say: "I'm so sorry. The colours ran in the machine and it can't be put right.", reply: "That was my mother's."}
    then:
    - {say: "The coat is ruined, I'm afraid.", kind: heard_again, act: news, span: "ruined", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir2 int2 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+0.25 anger+0.25}
    - {say: "the red's gone all through the, through the silk, it won't come out", kind: heard_again, act: news, span: "it won't come out", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir3 int2 near2 far3 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.5}
  - turns:
    - {say: "Have you got your ticket there?", reply: "Yes, 418. The long coat."}
    then:
    - {say: "The coat is ruined, I'm afraid.", kind: bad_news, act: news, span: "ruined", blocks: [1], rate: nov5 ple1 rel4 self1 oth4 cir2 int2 near1 far2 exp1 cer5 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: sadness+1.5 anger+1.25 surprise+1.25 trust-1 joy-0.5}
    - {say: "the red's gone all through the, through the silk, it won't come out", kind: bad_news, act: news, span: "it won't come out", blocks: [1], rate: nov5 ple1 rel4 self1 oth4 cir3 int2 near1 far2 exp1 cer5 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: sadness+1.75 anger+1 surprise+1 trust-0.75 joy-0.5}
