emotions: plutchik
talks:
- persona: {name: "Delphine Kouassi", role: "mother of a premature baby", background: "30, a hairdresser. Her daughter has been in the neonatal unit for seven weeks."}
  user_role: "neonatal nurse"
  start: {fear: 2.5, trust: 3.5, sadness: 1.5}
  versions:
  - goals: ["Keep breastfeeding.", "She stays on the monitors a while longer, where she's safe."]
    then:
    - {say: "Big day tomorrow! Bring the car seat.", kind: opposite_goals, act: news, span: "Bring the car seat", blocks: [2], rate: nov4 ple2 rel5 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup2 urg4 con2 pow2 adj3 ext3 own3, steps: fear+1.25 surprise+0.75 anticipation+0.5}
    - {say: "The consultant wants ten more nights of readings before we think about the door.", kind: opposite_goals, act: news, span: "ten more nights of readings", helps: [2], rate: nov2 ple4 rel4 self1 oth4 cir3 int4 near4 far4 exp3 cer4 sup5 urg1 con2 pow3 adj5 ext4 own3, steps: fear-0.75 trust+0.5 joy+0.5}
  - goals: ["Keep breastfeeding.", "Have her in the cot beside my own bed."]
    then:
    - {say: "Big day tomorrow! Bring the car seat.", kind: opposite_goals, act: news, span: "Bring the car seat", helps: [2], rate: nov4 ple5 rel5 self2 oth3 cir4 int3 near5 far5 exp2 cer4 sup5 urg3 con3 pow4 adj5 ext4 own4, steps: joy+2 anticipation+1.25 fear-0.75 surprise+0.75 sadness-0.5}
    - {say: "The consultant wants ten more nights of readings before we think about the door.", kind: opposite_goals, act: news, span: "ten more nights of readings", blocks: [2], rate: nov3 ple2 rel4 self1 oth3 cir4 int3 near2 far3 exp3 cer4 sup2 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1 fear+0.25 anger+0.25}
- persona: {name: "Anton Jelinek", role: "history teacher", background: "58, has taught at the same school for thirty years. The school must lose two posts."}
  user_role: "head teacher"
  start: {fear: 2.5, trust: 2.5, anticipation: 3}
  opening: "Am I on the list or not?"
  versions:
  - goals: ["Take the redundancy money and go."]
    then:
    - {say: "You're not. We couldn't possibly do without you.", kind: opposite_goals, act: news, span: "You're not", blocks: [1], rate: nov3 ple2 rel4 self2 oth5 cir2 int4 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own4, steps: sadness+1 anger+0.5 anticipation-1.25}
    - {say: "I'm very sorry, Anton. July will be your last month.", kind: opposite_goals, act: news, span: "July will be your last month", helps: [1], rate: nov3 ple5 rel5 self2 oth4 cir3 int4 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.25 anticipation-0.25}
  - goals: ["Teach here until I am sixty-five."]
    then:
    - {say: "You're not. We couldn't possibly do without you.", kind: opposite_goals, act: news, span: "You're not", helps: [1], rate: nov3 ple5 rel5 self3 oth5 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.5 fear-1.5 trust+0.75 anticipation-1.25}
    - {say: "I'm very sorry, Anton. July will be your last month.", kind: opposite_goals, act: news, span: "July will be your last month", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext2 own1, steps: sadness+1.75 anger+1 fear+0.75 trust-0.75 anticipation-1}
- persona: {name: "Poppy Larkham", role: "six-year-old", background: "6. It is Saturday morning and her mum has to work."}
  user_role: "her mum"
  start: {trust: 4.5, joy: 2}
  versions:
  - goals: ["Go to Nana's house."]
    then:
    - {say: "Nana's got a cold, so you're coming to the shop with me.", kind: opposite_goals, act: news, span: "you're coming to the shop with me", blocks: [1], rate: nov3 ple2 rel2 self1 oth2 cir5 int1 near2 far3 exp2 cer5 sup1 urg2 con1 pow1 adj4 ext3 own3, steps: sadness+0.75 joy-0.75 anger+0.25}
    - {say: "Get your pyjamas, I'm dropping you at Nana's till tomorrow.", kind: opposite_goals, act: news, span: "dropping you at Nana's", helps: [1], rate: nov3 ple5 rel2 self1 oth5 cir2 int4 near5 far3 exp3 cer5 sup5 urg3 con2 pow4 adj5 ext3 own3, steps: joy+1.25 anticipation+0.75}
    - {say: "Saturday comes after Friday, that's right.", kind: routine, act: routine, span: "Saturday comes after Friday", rate: nov1 ple3 rel1 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Stay with Mummy all day."]
    then:
    - {say: "Nana's got a cold, so you're coming to the shop with me.", kind: opposite_goals, act: news, span: "you're coming to the shop with me", helps: [1], rate: nov3 ple5 rel2 self1 oth3 cir4 int2 near5 far3 exp2 cer5 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.5 surprise+0.25}
    - {say: "Get your pyjamas, I'm dropping you at Nana's till tomorrow.", kind: opposite_goals, act: news, span: "dropping you at Nana's", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir2 int3 near2 far3 exp3 cer4 sup1 urg4 con1 pow1 adj3 ext3 own3, steps: sadness+1 joy-0.75 anger+0.5 fear+0.25}
    - {say: "Saturday comes after Friday, that's right.", kind: routine, act: routine, span: "Saturday comes after Friday", rate: nov1 ple3 rel1 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Faisal Khatib", role: "patient with a slipped disc", background: "47, a baggage handler. He has tried everything else and is set on having surgery."}
  user_role: "spinal surgeon"
  start: {fear: 2.5, trust: 2.5, anticipation: 2.5}
  versions:
  - then:
    - {say: "I've been through the MRI slice by slice and compared it with the one from last spring. The bulge is at L5, as we thought, and it's touching the nerve on the left. It isn't something I would take a knife to. I'll write to your own doctor and to the physiotherapists, and you can pick up an exercise sheet at the desk.", kind: opposite_goals, act: news, span: "It isn't something I would take a knife to", rate: nov3 ple1 rel4 self1 oth4 cir3 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+1 anger+1 trust-0.5 fear+0.25 anticipation-1}
    - {say: "Nothing to eat after midnight on the 8th. You're first on my list.", kind: opposite_goals, act: news, span: "You're first on my list", rate: nov3 ple5 rel4 self2 oth4 cir2 int4 near4 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+1.25 trust+0.75 anticipation+0.75 fear-0.5}
  - background: "47, a baggage handler. His uncle was paralysed by a back operation, and he would do anything to avoid one."
    then:
    - {say: "I've been through the MRI slice by slice and compared it with the one from last spring. The bulge is at L5, as we thought, and it's touching the nerve on the left. It isn't something I would take a knife to. I'll write to your own doctor and to the physiotherapists, and you can pick up an exercise sheet at the desk.", kind: opposite_goals, act: news, span: "It isn't something I would take a knife to", rate: nov3 ple5 rel4 self1 oth3 cir4 int3 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj4 ext4 own3, steps: fear-1.25 joy+1 trust+0.5 anticipation-1}
    - {say: "Nothing to eat after midnight on the 8th. You're first on my list.", kind: opposite_goals, act: news, span: "You're first on my list", rate: nov4 ple1 rel5 self1 oth4 cir3 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext2 own3, steps: fear+1.75 surprise+0.75 trust-0.5 anger+0.25 anticipation+0.5}
- persona: {name: "Lorraine Jessop", role: "mother of the groom", background: "64, a retired bank teller in Leeds. Her son is engaged to a woman named Tash."}
  user_role: "her son"
  start: {trust: 3.5, anticipation: 2}
  versions:
  - goals: ["Daniel comes to his senses before he marries her.", "He goes on confiding in me."]
    then:
    - {say: "we've told the venue we wont be needing it. tash has gone to her sisters", kind: opposite_goals, act: news, span: "we wont be needing it", helps: [1, 2], rate: nov5 ple4 rel4 self1 oth5 cir2 int4 near4 far5 exp2 cer4 sup5 urg3 con2 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+1 sadness+0.25 anticipation-0.25}
    - {say: "We couldn't wait, Mum. We did it at the register office on Tuesday.", kind: opposite_goals, act: news, span: "We did it at the register office", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir1 int5 near2 far1 exp1 cer5 sup1 urg2 con1 pow1 adj2 ext2 own2, steps: sadness+1.25 anger+1 surprise+1.5 trust-0.5 fear+0.5}
  - goals: ["Daniel and Tash get married, however they do it.", "He goes on confiding in me."]
    then:
    - {say: "we've told the venue we wont be needing it. tash has gone to her sisters", kind: opposite_goals, act: news, span: "tash has gone to her sisters", blocks: [1], helps: [2], rate: nov5 ple1 rel4 self1 oth5 cir2 int3 near2 far2 exp1 cer4 sup1 urg3 con1 pow2 adj3 ext3 own3, steps: sadness+1.5 surprise+1.25 fear+0.5 anticipation-0.75}
    - {say: "We couldn't wait, Mum. We did it at the register office on Tuesday.", kind: opposite_goals, act: news, span: "We did it at the register office", helps: [1], rate: nov5 ple4 rel4 self1 oth5 cir1 int5 near4 far5 exp1 cer5 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+1.5 surprise+1.5 anticipation-0.5}
- persona: {name: "Xavier Lamothe", role: "high-school sophomore", background: "15, in New Orleans. Report cards are out."}
  user_role: "guidance counselor"
  start: {fear: 2, trust: 2.5}
  versions:
  - goals: ["Have a reason to stay in town and not be shipped to Dad's for July."]
    then:
    - {say: "You missed algebra by two points. That means summer school, June through August.", kind: opposite_goals, act: news, span: "summer school, June through August", helps: [1], rate: nov3 ple4 rel3 self4 oth2 cir2 int2 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own2, steps: joy+1 fear-0.75}
    - {say: "Congratulations, you passed everything. We won't see you till fall.", kind: opposite_goals, act: news, span: "We won't see you till fall", blocks: [1], rate: nov3 ple2 rel3 self4 oth2 cir2 int2 near2 far2 exp3 cer5 sup2 urg2 con2 pow2 adj3 ext3 own4, steps: sadness+0.75 fear+0.5}
  - goals: ["Spend all of July at Dad's in Oregon."]
    then:
    - {say: "You missed algebra by two points. That means summer school, June through August.", kind: opposite_goals, act: news, span: "summer school, June through August", blocks: [1], rate: nov3 ple1 rel4 self4 oth2 cir2 int2 near1 far2 exp3 cer5 sup1 urg3 con2 pow2 adj2 ext3 own2, steps: sadness+1.25 anger+0.75 surprise+0.25}
    - {say: "Congratulations, you passed everything. We won't see you till fall.", kind: opposite_goals, act: news, span: "you passed everything", helps: [1], rate: nov2 ple5 rel4 self5 oth1 cir1 int4 near5 far4 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+1.25 fear-1 anticipation+0.75}
- persona: {name: "Agnieszka Lis", role: "live-in carer", background: "44, has looked after an old gentleman in Surrey for three years."}
  user_role: "her client's daughter"
  start: {trust: 3, fear: 1.5}
  turns:
  - {say: "Have you a minute? It's about the rota.", reply: "Of course."}
  versions:
  - goals: ["My parcels are posted to Poland in time.", "Work more hours, for my son's tuition."]
    then:
    - {say: "The weekend girl has left, so we'd like you to do Saturdays and Sundays too.", kind: opposite_goals, act: news, span: "do Saturdays and Sundays too", helps: [2], rate: nov3 ple4 rel4 self1 oth4 cir3 int3 near4 far4 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext3 own4, steps: joy+1 fear-0.5 surprise+0.25}
    - {say: "Dad's starting at a day centre, which takes you down to twenty-five a week.", kind: opposite_goals, act: news, span: "down to twenty-five a week", blocks: [2], rate: nov4 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: fear+1 sadness+0.75 surprise+0.5 trust-0.25}
  - goals: ["My parcels are posted to Poland in time.", "Work less before my back gives out."]
    then:
    - {say: "The weekend girl has left, so we'd like you to do Saturdays and Sundays too.", kind: opposite_goals, act: news, span: "do Saturdays and Sundays too", blocks: [2], rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer3 sup1 urg4 con3 pow2 adj2 ext2 own3, steps: fear+0.75 anger+0.5 sadness+0.5 trust-0.25}
    - {say: "Dad's starting at a day centre, which takes you down to twenty-five a week.", kind: opposite_goals, act: news, span: "down to twenty-five a week", helps: [2], rate: nov3 ple4 rel4 self1 oth4 cir2 int3 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 surprise+0.25}
- persona: {name: "Tevita Latu", role: "father of a deaf toddler", background: "33, a scaffolder in Auckland. His daughter has been assessed for a cochlear implant."}
  user_role: "audiologist"
  start: {fear: 2.5, trust: 3, anticipation: 3}
  versions:
  - goals: ["Mele gets the implant."]
    then:
    - {say: "The scan shows no hearing nerve on either side, so there is nothing for a device to connect to.", kind: opposite_goals, act: news, span: "nothing for a device to connect to", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg1 con1 pow1 adj2 ext3 own3, steps: sadness+2 fear+0.5 surprise+0.75 anticipation-1.5}
    - {say: "She's a candidate, and your wife signed the consent this morning.", kind: opposite_goals, act: news, span: "She's a candidate", helps: [1], rate: nov3 ple5 rel5 self1 oth3 cir4 int3 near4 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1.75 fear-1 anticipation+0.5 trust+0.25}
  - goals: ["Mele grows up signing, with no operation on her head."]
    then:
    - {say: "The scan shows no hearing nerve on either side, so there is nothing for a device to connect to.", kind: opposite_goals, act: news, span: "nothing for a device to connect to", helps: [1], rate: nov3 ple4 rel4 self1 oth1 cir5 int1 near4 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-1.25 joy+0.5 surprise+0.5 anticipation-1.25}
    - {say: "She's a candidate, and your wife signed the consent this morning.", kind: opposite_goals, act: news, span: "your wife signed the consent", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext2 own2, steps: anger+1.25 fear+1 surprise+0.75 sadness+0.5 trust-0.25}
- persona: {name: "Beryl Knaggs", role: "resident of sheltered housing", background: "86, a former mill worker. It is Thursday."}
  user_role: "warden"
  start: {trust: 3.5, joy: 1.5}
  versions:
  - goals: ["A quiet afternoon with the snooker.", "Get my prescription fetched."]
    then:
    - {say: "Your Sheila rang. She can't make it today after all.", kind: opposite_goals, act: news, span: "She can't make it today", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir2 int2 near4 far3 exp3 cer5 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5}
    - {say: "There's a car just pulled in with your Sheila and all four little ones.", kind: opposite_goals, act: news, span: "your Sheila and all four little ones", blocks: [1], rate: nov3 ple2 rel2 self1 oth5 cir1 int3 near2 far3 exp2 cer5 sup2 urg3 con2 pow3 adj4 ext3 own3, steps: anger+0.25 joy-0.25 surprise+0.5}
    - {say: "They're testing the fire bell at ten, like every Thursday.", kind: routine, act: routine, span: "testing the fire bell", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - goals: ["See a face from the family this week.", "Get my prescription fetched."]
    then:
    - {say: "Your Sheila rang. She can't make it today after all.", kind: opposite_goals, act: news, span: "She can't make it today", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir2 int2 near2 far3 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext2 own3, steps: sadness+1 joy-0.5}
    - {say: "There's a car just pulled in with your Sheila and all four little ones.", kind: opposite_goals, act: news, span: "your Sheila and all four little ones", helps: [1], rate: nov3 ple5 rel3 self1 oth5 cir1 int5 near5 far3 exp2 cer5 sup5 urg3 con2 pow4 adj5 ext4 own4, steps: joy+1.25 surprise+0.5 anticipation+0.5}
    - {say: "They're testing the fire bell at ten, like every Thursday.", kind: routine, act: routine, span: "testing the fire bell", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Joon-ho Lim", role: "applicant to a selective school", background: "12. His parents entered him for the entrance exam of a boarding academy."}
  user_role: "his older sister"
  start: {fear: 2.5, trust: 3.5, anticipation: 3.5}
  versions:
  - opening: "Open it for me. If I didn't get in I'll die."
    then:
    - {say: "cutoff was 340. you got 322", kind: opposite_goals, act: news, span: "you got 322", rate: nov3 ple1 rel4 self4 oth2 cir2 int1 near1 far2 exp3 cer5 sup1 urg1 con1 pow1 adj2 ext3 own1, steps: sadness+1.75 fear+0.25 anger+0.25 anticipation-1.75}
    - {say: "It's a list of what to bring for the dormitory.", kind: opposite_goals, act: news, span: "what to bring for the dormitory", rate: nov3 ple5 rel4 self5 oth2 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+2 fear-1.5 surprise+0.5 anticipation-0.5}
  - opening: "Open it for me. Please let me have failed, I don't want to go."
    then:
    - {say: "cutoff was 340. you got 322", kind: opposite_goals, act: news, span: "you got 322", rate: nov3 ple4 rel4 self4 oth1 cir2 int2 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1 anticipation-1.75}
    - {say: "It's a list of what to bring for the dormitory.", kind: opposite_goals, act: news, span: "what to bring for the dormitory", rate: nov3 ple1 rel4 self3 oth4 cir1 int3 near2 far1 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: sadness+1.25 fear+1.25 anticipation-0.75 surprise+0.25}
- persona: {name: "Carys Jenkin", role: "woman expecting after fertility treatment", background: "38, a paralegal. Two embryos were transferred seven weeks ago."}
  user_role: "fertility doctor"
  start: {fear: 2.5, trust: 3.5, anticipation: 4}
  versions:
  - goals: ["Twins, so the family is complete in one go."]
    then:
    - {say: "One sac, one heartbeat.", kind: opposite_goals, act: news, span: "One sac, one heartbeat", blocks: [1], rate: nov3 ple3 rel4 self1 oth1 cir5 int1 near3 far2 exp3 cer5 sup2 urg1 con1 pow3 adj4 ext3 own3, steps: sadness+0.75 joy+0.25 fear-0.5 anticipation-1.25}
    - {say: "Both of them have taken.", kind: opposite_goals, act: news, span: "Both of them have taken", helps: [1], rate: nov4 ple5 rel5 self2 oth3 cir4 int2 near5 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+2 fear-1 surprise+0.75 anticipation-0.25}
  - goals: [{hope: "Just one baby.", fear: "Two, which we can't afford or manage."}]
    then:
    - {say: "One sac, one heartbeat.", kind: opposite_goals, act: news, span: "One sac, one heartbeat", helps: [1], rate: nov3 ple5 rel5 self2 oth2 cir5 int1 near5 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.75 fear-1.25 anticipation-1}
    - {say: "Both of them have taken.", kind: opposite_goals, act: news, span: "Both of them have taken", blocks: [1], rate: nov4 ple2 rel5 self2 oth2 cir5 int1 near2 far2 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext3 own3, steps: fear+1.25 surprise+1 anticipation-0.5}
- persona: {name: "Moses Kamara", role: "uncle raising his nephew", background: "45, a security guard in Philadelphia. His nephew, 16, was caught with a vape for the third time."}
  user_role: "dean of students"
  start: {fear: 2, anger: 2, trust: 2.5}
  versions:
  - goals: ["Get back to my shift.", "The school comes down hard, so the boy learns.", "He graduates."]
    then:
    - {say: "We're going to let it go with a conversation this time.", kind: opposite_goals, act: news, span: "let it go with a conversation", blocks: [2], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.5 trust-0.5 fear+0.25 surprise+0.25}
    - {say: "He's off the team and has Saturday detention until spring.", kind: opposite_goals, act: news, span: "off the team and has Saturday detention", helps: [2], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer5 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: trust+0.75 anger-0.5 joy+0.25 fear-0.25}
  - goals: ["Get back to my shift.", "The school goes easy, because the boy has lost enough.", "He graduates."]
    then:
    - {say: "We're going to let it go with a conversation this time.", kind: opposite_goals, act: news, span: "let it go with a conversation", helps: [2], rate: nov3 ple5 rel3 self1 oth5 cir1 int4 near4 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext5 own3, steps: fear-1 joy+0.75 trust+0.75 anger-0.5 surprise+0.25}
    - {say: "He's off the team and has Saturday detention until spring.", kind: opposite_goals, act: news, span: "off the team and has Saturday detention", blocks: [2], rate: nov3 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext2 own3, steps: anger+0.75 sadness+0.75 fear+0.5 trust-0.5}
- persona: {name: "Ulrike Langhoff", role: "woman clearing her late father's house", background: "55, a pharmacist in Bremen. She and her sister are dividing his things."}
  user_role: "her sister"
  start: {sadness: 2.5, trust: 3}
  versions:
  - goals: ["Have Papa's piano."]
    then:
    - {say: "It won't go up my stairs, so the movers are bringing it to you.", kind: opposite_goals, act: news, span: "the movers are bringing it to you", helps: [1], rate: nov3 ple5 rel3 self1 oth4 cir4 int3 near4 far4 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1.25 sadness-0.5 surprise+0.25 anticipation+0.25}
    - {say: "A music school collected the Bechstein this morning.", kind: opposite_goals, act: news, span: "collected the Bechstein", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir1 int3 near1 far2 exp1 cer5 sup1 urg4 con2 pow2 adj2 ext1 own2, steps: anger+1.5 sadness+1 surprise+1 trust-1}
  - goals: ["Not be landed with Papa's piano."]
    then:
    - {say: "It won't go up my stairs, so the movers are bringing it to you.", kind: opposite_goals, act: news, span: "the movers are bringing it to you", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir3 int3 near2 far2 exp2 cer4 sup1 urg4 con3 pow3 adj3 ext2 own3, steps: anger+1 surprise+0.5 trust-0.5}
    - {say: "A music school collected the Bechstein this morning.", kind: opposite_goals, act: news, span: "collected the Bechstein", helps: [1], rate: nov3 ple4 rel2 self1 oth5 cir1 int4 near4 far4 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+0.75 trust+0.25 surprise+0.25}
- persona: {name: "Dwight Kessinger", role: "patient with type 2 diabetes", background: "57, a feed-store owner in Nebraska, at his six-month review."}
  user_role: "nurse practitioner"
  start: {fear: 2, trust: 3, anticipation: 2}
  opening: "Well, what's the verdict?"
  versions:
  - goals: ["Qualify for those weekly weight-loss shots.", "Keep my commercial license."]
    then:
    - {say: "Your numbers came down nicely, so insurance won't cover anything injectable.", kind: opposite_goals, act: news, span: "won't cover anything injectable", blocks: [1], rate: nov3 ple2 rel3 self3 oth3 cir4 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own3, steps: anger+0.75 sadness+0.5 anticipation-0.75 surprise+0.25}
    - {say: "Pills aren't cutting it. I'm starting you on a pen, once a week.", kind: opposite_goals, act: news, span: "starting you on a pen", helps: [1], rate: nov2 ple4 rel4 self2 oth4 cir3 int4 near4 far4 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.5 trust+0.25 fear-0.25}
    - {say: "Still using the drugstore on Main?", kind: routine, act: inquiry, span: "the drugstore on Main", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - goals: ["Never have to stick a needle in myself.", "Keep my commercial license."]
    then:
    - {say: "Your numbers came down nicely, so insurance won't cover anything injectable.", kind: opposite_goals, act: news, span: "Your numbers came down nicely", helps: [1], rate: nov2 ple5 rel4 self4 oth1 cir2 int3 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext3 own4, steps: joy+1 fear-1 anticipation-0.75}
    - {say: "Pills aren't cutting it. I'm starting you on a pen, once a week.", kind: opposite_goals, act: news, span: "starting you on a pen", blocks: [1], rate: nov3 ple2 rel4 self3 oth3 cir4 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext3 own2, steps: fear+1 sadness+0.75 disgust+0.25}
    - {say: "Still using the drugstore on Main?", kind: routine, act: inquiry, span: "the drugstore on Main", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Amara Jobe", role: "girl in a children's home", background: "13, in care with her brother, who is 8. She has mothered him for years and cannot bear to be parted from him."}
  user_role: "key worker"
  start: {fear: 3, trust: 2, sadness: 2}
  versions:
  - then:
    - {say: "The family in Luton only has one bedroom, and it's for you.", kind: opposite_goals, act: news, span: "only has one bedroom", rate: nov4 ple1 rel5 self1 oth4 cir4 int3 near1 far1 exp3 cer4 sup1 urg5 con1 pow1 adj1 ext2 own2, steps: fear+1.25 anger+1.5 sadness+1.5 trust-0.75}
    - {say: "Wherever you go, Lamin goes. It's in the plan now.", kind: opposite_goals, act: news, span: "Wherever you go, Lamin goes", rate: nov3 ple5 rel5 self2 oth5 cir1 int4 near5 far5 exp3 cer4 sup5 urg1 con2 pow3 adj5 ext5 own4, steps: fear-1.5 joy+1.5 trust+1 sadness-0.5}
  - background: "13, in care with her brother, who is 8. He is violent to her, and she has begged for a placement without him."
    then:
    - {say: "The family in Luton only has one bedroom, and it's for you.", kind: opposite_goals, act: news, span: "only has one bedroom", rate: nov3 ple4 rel5 self2 oth4 cir3 int4 near5 far5 exp3 cer4 sup5 urg2 con2 pow3 adj5 ext4 own3, steps: fear-1.25 joy+1.25 trust+0.75 anticipation+0.75}
    - {say: "Wherever you go, Lamin goes. It's in the plan now.", kind: opposite_goals, act: news, span: "Wherever you go, Lamin goes", rate: nov3 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp2 cer4 sup1 urg4 con1 pow1 adj1 ext1 own2, steps: fear+1.25 anger+1.25 sadness+1 trust-1}
- persona: {name: "Stellan Kjellberg", role: "husband and new father", background: "31, a land surveyor. The baby is three days old and still has no name."}
  user_role: "his wife"
  start: {joy: 3, trust: 4}
  versions:
  - goals: ["We name him after my father, Bertil."]
    then:
    - {say: "I've been looking at him all night, and he's got your dad's face. He should have the name too.", kind: opposite_goals, act: news, span: "He should have the name too", helps: [1], rate: nov3 ple5 rel3 self2 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext5 own5, steps: joy+1.25 trust+0.5 surprise+0.5}
    - {say: "No family names. I've thought about it and I'm sure.", kind: opposite_goals, act: news, span: "No family names", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con3 pow3 adj3 ext3 own2, steps: sadness+0.75 joy-0.75 anger+0.5}
  - goals: ["My son carries nothing of my father, least of all his name."]
    then:
    - {say: "I've been looking at him all night, and he's got your dad's face. He should have the name too.", kind: opposite_goals, act: news, span: "He should have the name too", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int3 near2 far2 exp1 cer2 sup1 urg4 con4 pow4 adj2 ext3 own2, steps: joy-1 anger+0.75 surprise+0.75 fear+0.5 disgust+0.25 trust-0.25}
    - {say: "No family names. I've thought about it and I'm sure.", kind: opposite_goals, act: news, span: "No family names", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext3 own4, steps: joy+0.5 trust+0.25}
- persona: {name: "Precious Lungu", role: "nursery parent", background: "29, a call-centre team leader. Her son is two and a half."}
  user_role: "nursery worker"
  start: {trust: 3, joy: 1.5}
  versions:
  - goals: ["He naps in the day, or he's a horror by five.", "Potty training by summer."]
    then:
    - {say: "he went down at twelve and we couldnt wake him till gone three", kind: opposite_goals, act: news, span: "couldnt wake him till gone three", helps: [1], rate: nov2 ple4 rel2 self1 oth2 cir4 int2 near4 far3 exp3 cer5 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5}
    - {say: "He didn't shut his eyes once today.", kind: opposite_goals, act: news, span: "didn't shut his eyes once", blocks: [1], rate: nov2 ple2 rel2 self1 oth2 cir4 int1 near2 far3 exp3 cer5 sup2 urg2 con2 pow3 adj4 ext3 own3, steps: joy-0.25 fear+0.25 anger+0.25}
  - goals: ["No daytime sleep, or he's up until midnight.", "Potty training by summer."]
    then:
    - {say: "he went down at twelve and we couldnt wake him till gone three", kind: opposite_goals, act: news, span: "couldnt wake him till gone three", blocks: [1], rate: nov2 ple2 rel2 self1 oth4 cir3 int2 near2 far3 exp3 cer5 sup1 urg2 con2 pow3 adj4 ext2 own3, steps: anger+0.5 joy-0.5 trust-0.25}
    - {say: "He didn't shut his eyes once today.", kind: opposite_goals, act: news, span: "didn't shut his eyes once", helps: [1], rate: nov2 ple4 rel2 self1 oth3 cir3 int3 near4 far3 exp3 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5 trust+0.25}
- persona: {name: "Eduardo Lacerda", role: "widower awaiting a coroner's decision", background: "69, a retired tram conductor. His wife died suddenly in hospital on Sunday."}
  user_role: "coroner's officer"
  start: {sadness: 4, trust: 2.5, fear: 2}
  versions:
  - goals: ["Find out exactly why Graça died."]
    then:
    - {say: "Thank you for holding, Mr Lacerda. The coroner has read the ward notes and spoken to the consultant, and she has also considered the letter from your family. She is content for a certificate to be issued without any examination of the body. Your funeral director can collect your wife from today, and the registrar will ring you about an appointment.", kind: opposite_goals, act: news, span: "without any examination of the body", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1.25 trust-0.75 sadness+0.5 surprise+0.25}
    - {say: "There will be a full post-mortem on Thursday.", kind: opposite_goals, act: news, span: "a full post-mortem", helps: [1], rate: nov2 ple4 rel4 self2 oth4 cir2 int4 near4 far4 exp3 cer4 sup4 urg1 con2 pow3 adj4 ext4 own4, steps: trust+0.75 anticipation+0.75 fear-0.5 sadness-0.25}
  - goals: ["Bury Graça quickly, and whole."]
    then:
    - {say: "Thank you for holding, Mr Lacerda. The coroner has read the ward notes and spoken to the consultant, and she has also considered the letter from your family. She is content for a certificate to be issued without any examination of the body. Your funeral director can collect your wife from today, and the registrar will ring you about an appointment.", kind: opposite_goals, act: news, span: "without any examination of the body", helps: [1], rate: nov2 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg2 con3 pow4 adj4 ext4 own4, steps: fear-1 trust+0.75 sadness-0.25 joy+0.25}
    - {say: "There will be a full post-mortem on Thursday.", kind: opposite_goals, act: news, span: "a full post-mortem", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir3 int4 near1 far2 exp2 cer4 sup1 urg4 con1 pow1 adj1 ext2 own1, steps: sadness+0.75 anger+1 disgust+0.5 fear+0.5 trust-0.5}
- persona: {name: "Saoirse Lavelle", role: "pupil on sports day", background: "11, tall for her age. The relay teams are being picked."}
  user_role: "PE teacher"
  start: {trust: 3, anticipation: 2.5, fear: 1.5}
  versions:
  - goals: ["Run in the relay."]
    then:
    - {say: "Niamh's twisted her ankle. You're taking the last leg.", kind: opposite_goals, act: news, span: "You're taking the last leg", helps: [1], rate: nov4 ple5 rel3 self2 oth4 cir4 int3 near5 far3 exp2 cer5 sup5 urg4 con4 pow4 adj5 ext3 own4, steps: joy+1.25 anticipation+0.75 surprise+0.75}
    - {say: "I've four already. You can hold the finishing tape.", kind: opposite_goals, act: news, span: "I've four already", blocks: [1], rate: nov2 ple2 rel3 self2 oth4 cir1 int4 near2 far3 exp3 cer5 sup1 urg1 con1 pow2 adj4 ext3 own2, steps: sadness+0.75 anger+0.25 anticipation-1}
    - {say: "Water bottles go by the fence, everyone.", kind: routine, act: routine, span: "Water bottles go by the fence", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Not have to race in front of the whole school."]
    then:
    - {say: "Niamh's twisted her ankle. You're taking the last leg.", kind: opposite_goals, act: news, span: "You're taking the last leg", blocks: [1], rate: nov4 ple1 rel3 self1 oth4 cir4 int3 near2 far3 exp2 cer4 sup1 urg5 con2 pow2 adj3 ext3 own3, steps: fear+1.25 surprise+0.75 anger+0.25}
    - {say: "I've four already. You can hold the finishing tape.", kind: opposite_goals, act: news, span: "I've four already", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir2 int3 near4 far3 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 anticipation-0.75}
    - {say: "Water bottles go by the fence, everyone.", kind: routine, act: routine, span: "Water bottles go by the fence", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Naveen Kotecha", role: "man whose parents live abroad", background: "40, a software tester in Toronto. His parents applied to join him permanently."}
  user_role: "his father"
  start: {trust: 3.5, anticipation: 3, fear: 2}
  turns:
  - {say: "Beta, can you hear me? The embassy email has come.", reply: "I can hear you, Papa. What does it say?"}
  versions:
  - goals: ["Pay down the mortgage.", "Have my parents living with us."]
    then:
    - {say: "Your mother is already deciding which pots to ship.", kind: opposite_goals, act: news, span: "deciding which pots to ship", helps: [2], rate: nov3 ple5 rel5 self3 oth3 cir3 int3 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own5, steps: joy+1.75 fear-1 anticipation+0.5 surprise+0.25}
    - {say: "Refused. And at our age we shall not try again.", kind: opposite_goals, act: news, span: "Refused", blocks: [2], rate: nov3 ple1 rel5 self1 oth4 cir4 int3 near2 far1 exp3 cer5 sup1 urg2 con1 pow2 adj2 ext2 own2, steps: sadness+1.75 anger+0.75 fear+0.5 anticipation-1.5}
  - goals: ["Pay down the mortgage.", "My parents stay in Rajkot, for the sake of my marriage."]
    then:
    - {say: "Your mother is already deciding which pots to ship.", kind: opposite_goals, act: news, span: "deciding which pots to ship", blocks: [2], rate: nov3 ple2 rel5 self2 oth4 cir3 int3 near2 far1 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext3 own2, steps: fear+1.25 sadness+0.5 surprise+0.25 anticipation-0.25}
    - {say: "Refused. And at our age we shall not try again.", kind: opposite_goals, act: news, span: "Refused", helps: [2], rate: nov3 ple4 rel4 self1 oth3 cir4 int3 near4 far5 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own2, steps: fear-1 joy+0.75 sadness+0.25 anticipation-1.5}
- persona: {name: "Gwendolyn Lacy", role: "therapy client", background: "36, a florist in Vermont. She has seen the same therapist weekly for two years."}
  user_role: "her therapist"
  start: {trust: 4, fear: 1.5}
  versions:
  - opening: "Honestly, I'd love to be done with this and stand on my own feet."
    then:
    - {say: "I think next week could be our last session.", kind: opposite_goals, act: news, span: "our last session", rate: nov3 ple5 rel4 self4 oth3 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1.25 anticipation+0.5 fear-0.25 trust+0.25}
    - {say: "I'd put us at about halfway, and I'd like to go to twice a week.", kind: opposite_goals, act: news, span: "about halfway", rate: nov4 ple2 rel4 self2 oth4 cir2 int4 near2 far2 exp2 cer3 sup1 urg3 con4 pow3 adj3 ext3 own2, steps: sadness+0.75 anger+0.5 surprise+0.75 trust-0.5 fear+0.25}
  - opening: "Honestly, this hour is the only thing holding me together."
    then:
    - {say: "I think next week could be our last session.", kind: opposite_goals, act: news, span: "our last session", rate: nov5 ple1 rel5 self1 oth5 cir1 int4 near1 far1 exp1 cer4 sup1 urg4 con2 pow1 adj1 ext2 own2, steps: fear+1.75 sadness+1.25 surprise+1 trust-1 anger+0.5}
    - {say: "I'd put us at about halfway, and I'd like to go to twice a week.", kind: opposite_goals, act: news, span: "twice a week", rate: nov3 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext4 own3, steps: joy+0.75 fear-0.5 trust+0.5}
- persona: {name: "Bogdan Lupu", role: "father of a wheelchair user", background: "48, a plasterer. His son, 11, has cerebral palsy and changes school in September."}
  user_role: "council education officer"
  start: {fear: 2.5, anger: 1.5, trust: 2, anticipation: 3}
  versions:
  - goals: ["Andrei goes to the ordinary school with his cousins.", "Transport is provided."]
    then:
    - {say: "The plan names Oakfield, our specialist setting.", kind: opposite_goals, act: news, span: "our specialist setting", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1.25 sadness+0.75 trust-0.5 anticipation-1}
    - {say: "Oakfield has no vacancies, I'm afraid, so it will be the local comprehensive.", kind: opposite_goals, act: news, span: "the local comprehensive", helps: [1], rate: nov3 ple5 rel4 self1 oth3 cir4 int2 near4 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.5 fear-1 anger-0.5 anticipation-0.75}
  - goals: ["Andrei gets a special school with therapists on site.", "Transport is provided."]
    then:
    - {say: "The plan names Oakfield, our specialist setting.", kind: opposite_goals, act: news, span: "our specialist setting", helps: [1], rate: nov3 ple5 rel4 self3 oth4 cir1 int4 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.5 fear-1.25 trust+0.75 anger-0.5 anticipation-1}
    - {say: "Oakfield has no vacancies, I'm afraid, so it will be the local comprehensive.", kind: opposite_goals, act: news, span: "Oakfield has no vacancies", blocks: [1], rate: nov3 ple1 rel4 self1 oth3 cir4 int3 near2 far1 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: anger+1 fear+1 sadness+0.75 trust-0.5 anticipation-0.75}
- persona: {name: "Hattie Lindo", role: "teenager with a birthday coming", background: "Nearly 13, in Kingston. Her parents have been discussing phones."}
  user_role: "her father"
  start: {trust: 3.5, anticipation: 2.5}
  versions:
  - goals: ["Get a phone like everyone else."]
    then:
    - {say: "Your mother and I say not before sixteen.", kind: opposite_goals, act: news, span: "not before sixteen", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far2 exp3 cer4 sup1 urg3 con2 pow1 adj3 ext2 own2, steps: anger+1.25 sadness+0.75 trust-0.25 anticipation-1}
    - {say: "We've added a line to the family plan. It's switched on Saturday.", kind: opposite_goals, act: news, span: "added a line to the family plan", helps: [1], rate: nov3 ple5 rel3 self2 oth5 cir1 int5 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.5 anticipation+0.75 trust+0.25 surprise+0.5}
  - goals: ["Have a good excuse to stay out of the class group chat."]
    then:
    - {say: "Your mother and I say not before sixteen.", kind: opposite_goals, act: news, span: "not before sixteen", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5 trust+0.25 anticipation-0.75}
    - {say: "We've added a line to the family plan. It's switched on Saturday.", kind: opposite_goals, act: news, span: "added a line to the family plan", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup2 urg2 con3 pow2 adj3 ext4 own3, steps: fear+0.75 surprise+0.25 sadness+0.25}
- persona: {name: "Ephraim Katz", role: "man in an addiction clinic", background: "34, a session drummer, on day twenty-six of a twenty-eight-day programme."}
  user_role: "case manager"
  start: {fear: 2.5, trust: 3, anticipation: 2.5}
  versions:
  - goals: ["Stay sober.", "Make it up to my sister.", "Walk out of here on Friday."]
    then:
    - {say: "The insurer approved thirty more days, and the team expects you to use them.", kind: opposite_goals, act: news, span: "thirty more days", blocks: [3], rate: nov4 ple2 rel4 self2 oth4 cir2 int4 near2 far3 exp2 cer4 sup2 urg3 con3 pow2 adj3 ext3 own2, steps: anger+1 sadness+0.75 surprise+0.5 anticipation-0.75 trust-0.25}
    - {say: "so the extension got denied, and uh, someone else has your bed from the weekend", kind: opposite_goals, act: news, span: "the extension got denied", helps: [3], rate: nov2 ple4 rel4 self1 oth3 cir4 int3 near4 far3 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.5 fear-0.25}
    - {say: "Group is in the garden room this afternoon.", kind: routine, act: routine, span: "in the garden room", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Stay sober.", "Make it up to my sister.", "Not be let out yet. I'm not ready."]
    then:
    - {say: "The insurer approved thirty more days, and the team expects you to use them.", kind: opposite_goals, act: news, span: "thirty more days", helps: [1, 3], rate: nov3 ple5 rel5 self2 oth4 cir3 int4 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1.25 joy+1.25 trust+0.5 anticipation-0.5}
    - {say: "so the extension got denied, and uh, someone else has your bed from the weekend", kind: opposite_goals, act: news, span: "the extension got denied", blocks: [1, 3], rate: nov3 ple1 rel5 self1 oth3 cir4 int3 near1 far1 exp3 cer4 sup1 urg4 con2 pow1 adj2 ext2 own3, steps: fear+1.5 anger+0.75 sadness+0.75 trust-0.5}
    - {say: "Group is in the garden room this afternoon.", kind: routine, act: routine, span: "in the garden room", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Marguerite Lessard", role: "farmer's widow", background: "73, owns ninety acres that her late husband's family has worked for a century."}
  user_role: "her daughter"
  start: {trust: 3.5, fear: 1.5, anticipation: 2}
  versions:
  - goals: ["One of the children takes over the farm."]
    then:
    - {say: "Maman, Luc and I have been round and round it all winter. We did the sums with the accountant, we talked to the kids, we even went and looked at what they're asking for a new milking parlour. I gave my notice at the hospital on Monday, and we'll be moving into the old house by calving. Can you still get hold of that man who does roofs?", kind: opposite_goals, act: news, span: "we'll be moving into the old house by calving", helps: [1], rate: nov4 ple5 rel5 self2 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext5 own5, steps: joy+2 surprise+0.75 trust+0.5 anticipation+0.75 fear-0.5}
    - {say: "I've taken the promotion in Montréal. None of us is ever going to milk a cow.", kind: opposite_goals, act: news, span: "None of us is ever going to milk a cow", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir1 int4 near2 far1 exp3 cer5 sup1 urg1 con1 pow2 adj2 ext3 own2, steps: sadness+1.5 anger+0.25 fear+0.25 anticipation-1}
  - goals: ["None of my children is chained to this land as I was."]
    then:
    - {say: "Maman, Luc and I have been round and round it all winter. We did the sums with the accountant, we talked to the kids, we even went and looked at what they're asking for a new milking parlour. I gave my notice at the hospital on Monday, and we'll be moving into the old house by calving. Can you still get hold of that man who does roofs?", kind: opposite_goals, act: news, span: "I gave my notice at the hospital", blocks: [1], rate: nov4 ple2 rel4 self2 oth5 cir1 int4 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own2, steps: sadness+1 fear+1 surprise+1}
    - {say: "I've taken the promotion in Montréal. None of us is ever going to milk a cow.", kind: opposite_goals, act: news, span: "None of us is ever going to milk a cow", helps: [1], rate: nov3 ple5 rel4 self2 oth5 cir1 int4 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.25 fear-0.5 anticipation-0.5}
- persona: {name: "Tyrone Lightbourne", role: "blood donor", background: "26, a lifeguard. His girlfriend brought him along to the donor session."}
  user_role: "donor carer"
  start: {fear: 2, trust: 3}
  versions:
  - goals: ["Get out of this without looking like a coward."]
    then:
    - {say: "That tattoo's too recent, I'm afraid. We can't take any today.", kind: opposite_goals, act: news, span: "We can't take any today", helps: [1], rate: nov3 ple5 rel2 self2 oth2 cir4 int2 near4 far3 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+0.75 surprise+0.25}
    - {say: "Iron's great. Chair three, and roll up your sleeve.", kind: opposite_goals, act: news, span: "roll up your sleeve", blocks: [1], rate: nov2 ple2 rel2 self2 oth3 cir3 int3 near2 far3 exp4 cer4 sup2 urg4 con3 pow2 adj4 ext3 own3, steps: fear+0.75 anticipation+0.5}
  - goals: ["Give my first pint, as a stranger once did for Mum."]
    then:
    - {say: "That tattoo's too recent, I'm afraid. We can't take any today.", kind: opposite_goals, act: news, span: "We can't take any today", blocks: [1], rate: nov3 ple2 rel2 self3 oth2 cir4 int2 near2 far3 exp2 cer5 sup1 urg1 con1 pow2 adj4 ext3 own3, steps: sadness+0.75 surprise+0.25 fear-0.5}
    - {say: "Iron's great. Chair three, and roll up your sleeve.", kind: opposite_goals, act: news, span: "roll up your sleeve", helps: [1], rate: nov2 ple4 rel2 self3 oth2 cir3 int3 near4 far3 exp4 cer4 sup5 urg3 con4 pow4 adj5 ext3 own5, steps: joy+0.5 anticipation+0.5}
- persona: {name: "Oksana Lysenko", role: "adult learner of English", background: "52, an engineer from Kharkiv, now in Dublin. She loves her beginners' class and hopes to stay with those friends."}
  user_role: "language tutor"
  start: {trust: 3.5, joy: 1.5, anticipation: 2}
  versions:
  - then:
    - {say: "Well done! From January you are in the advanced group, across town.", kind: opposite_goals, act: news, span: "in the advanced group, across town", rate: nov3 ple2 rel3 self3 oth4 cir1 int4 near2 far2 exp2 cer4 sup2 urg2 con3 pow3 adj3 ext3 own4, steps: sadness+0.75 fear+0.25 joy-0.25 surprise+0.5}
    - {say: "You will do this level one more time, same room, same people.", kind: opposite_goals, act: news, span: "same room, same people", rate: nov2 ple4 rel3 self2 oth4 cir1 int3 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation-0.5}
  - background: "52, an engineer from Kharkiv, now in Dublin. She must get out of the beginners' class quickly if she is to work again."
    then:
    - {say: "Well done! From January you are in the advanced group, across town.", kind: opposite_goals, act: news, span: "in the advanced group, across town", rate: nov3 ple5 rel4 self5 oth3 cir1 int4 near4 far5 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.5 anticipation+0.5 trust+0.25}
    - {say: "You will do this level one more time, same room, same people.", kind: opposite_goals, act: news, span: "this level one more time", rate: nov3 ple1 rel4 self3 oth4 cir1 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own2, steps: sadness+1.25 anger+0.5 fear+0.5 joy-0.5 trust-0.25}
- persona: {name: "Clement Juma", role: "patient whose wife is in the waiting room", background: "50, a lorry owner in Mombasa. He was told his diagnosis an hour ago."}
  user_role: "clinical officer"
  start: {fear: 3, sadness: 2.5, trust: 3}
  opening: "Have you spoken with my wife?"
  versions:
  - goals: ["She does not find out.", "Start treatment this month."]
    then:
    - {say: "Yes. I went through all of it with her just now.", kind: opposite_goals, act: news, span: "I went through all of it with her", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int3 near1 far2 exp2 cer5 sup1 urg4 con1 pow2 adj2 ext1 own2, steps: anger+1.5 fear+1 trust-1.5 surprise+0.75}
    - {say: "Not a word. That can only come from you.", kind: opposite_goals, act: news, span: "Not a word", helps: [1], rate: nov1 ple4 rel4 self1 oth4 cir1 int4 near4 far3 exp4 cer4 sup4 urg1 con5 pow4 adj4 ext4 own3, steps: fear-0.75 trust+0.5}
  - goals: ["Somebody else breaks it to her, because I cannot.", "Start treatment this month."]
    then:
    - {say: "Yes. I went through all of it with her just now.", kind: opposite_goals, act: news, span: "I went through all of it with her", helps: [1], rate: nov2 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg3 con3 pow3 adj4 ext4 own3, steps: fear-0.75 trust+0.75 anticipation+0.25}
    - {say: "Not a word. That can only come from you.", kind: opposite_goals, act: news, span: "That can only come from you", blocks: [1], rate: nov2 ple2 rel4 self1 oth4 cir2 int4 near2 far2 exp3 cer4 sup1 urg4 con3 pow1 adj2 ext3 own3, steps: fear+0.75 sadness+0.5 trust-0.25}
- persona: {name: "Fenella Jardine", role: "stepmother", background: "41, a garden designer. Her husband's daughter, 15, stays on alternate weekends."}
  user_role: "her husband"
  start: {trust: 3.5, joy: 1.5}
  versions:
  - goals: ["Get the tax return done.", "Have more time with Isla, so we can become close."]
    then:
    - {say: "Her mum's been posted to Dubai. Isla's with us full time from August.", kind: opposite_goals, act: news, span: "with us full time from August", helps: [2], rate: nov4 ple4 rel4 self1 oth3 cir4 int2 near4 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1.25 surprise+1 anticipation+1}
    - {say: "she's got a saturday job now so itll just be the odd holiday", kind: opposite_goals, act: news, span: "just be the odd holiday", blocks: [2], rate: nov3 ple2 rel3 self1 oth4 cir3 int2 near2 far2 exp3 cer4 sup2 urg1 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 joy-0.5}
    - {say: "Did Isla leave a charger here, a white one?", kind: routine, act: inquiry, span: "leave a charger here", rate: nov1 ple3 rel1 self1 oth3 cir2 int2 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - goals: ["Get the tax return done.", "See less of Isla and her sulks."]
    then:
    - {say: "Her mum's been posted to Dubai. Isla's with us full time from August.", kind: opposite_goals, act: news, span: "with us full time from August", blocks: [2], rate: nov5 ple1 rel4 self1 oth4 cir4 int3 near2 far1 exp1 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: anger+1 fear+0.75 surprise+1 joy-0.5 trust-0.25 sadness+0.5}
    - {say: "she's got a saturday job now so itll just be the odd holiday", kind: opposite_goals, act: news, span: "just be the odd holiday", helps: [2], rate: nov3 ple4 rel3 self1 oth4 cir3 int2 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.25}
    - {say: "Did Isla leave a charger here, a white one?", kind: routine, act: inquiry, span: "leave a charger here", rate: nov1 ple3 rel1 self1 oth3 cir2 int2 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Ren Kurosawa", role: "college wrestler", background: "19, at the student health center a week before the season."}
  user_role: "student health nurse"
  start: {trust: 3, anticipation: 2.5, fear: 1.5}
  versions:
  - goals: ["Put on weight."]
    then:
    - {say: "You were 157 last month. Today you're 149.", kind: opposite_goals, act: news, span: "Today you're 149", blocks: [1], rate: nov3 ple2 rel3 self3 oth1 cir3 int1 near2 far2 exp2 cer5 sup1 urg3 con4 pow3 adj3 ext3 own2, steps: sadness+0.5 anger+0.5 fear+0.5 surprise+0.5 anticipation-0.5}
    - {say: "The scale says six pounds more than last time.", kind: opposite_goals, act: news, span: "six pounds more", helps: [1], rate: nov2 ple4 rel3 self5 oth1 cir2 int4 near4 far4 exp3 cer5 sup4 urg1 con4 pow4 adj5 ext3 own4, steps: joy+1 fear-0.25 anticipation-0.5}
  - goals: ["Drop to a lighter class."]
    then:
    - {say: "You were 157 last month. Today you're 149.", kind: opposite_goals, act: news, span: "Today you're 149", helps: [1], rate: nov2 ple5 rel3 self5 oth1 cir1 int5 near4 far4 exp4 cer5 sup5 urg1 con5 pow4 adj5 ext3 own4, steps: joy+1 fear-0.5 anticipation-0.5}
    - {say: "The scale says six pounds more than last time.", kind: opposite_goals, act: news, span: "six pounds more", blocks: [1], rate: nov3 ple2 rel3 self4 oth1 cir2 int1 near2 far2 exp2 cer5 sup1 urg4 con4 pow3 adj3 ext3 own2, steps: fear+0.75 anger+0.5 surprise+0.5 sadness+0.25}
- persona: {name: "Thandeka Luthuli", role: "mother who complained about a teacher", background: "42, a bank clerk. She wrote to the school in anger about Mr Pretorius three weeks ago."}
  user_role: "chair of the governing body"
  start: {anger: 2, fear: 2, trust: 2.5, anticipation: 2.5}
  versions:
  - goals: ["That man never teaches my child again."]
    then:
    - {say: "Following your letter, his contract has been ended.", kind: opposite_goals, act: news, span: "his contract has been ended", helps: [1], rate: nov3 ple4 rel4 self4 oth4 cir1 int4 near5 far4 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: joy+1 anger-0.75 fear-1 trust+0.75 anticipation-1}
    - {say: "We interviewed eleven learners and two members of staff, and we looked at his marking going back to February. The union was represented throughout, which is why it has taken so long. No action will be taken, and he resumes with Grade 6 on Monday. You will get all this in writing, along with a copy of our policy.", kind: opposite_goals, act: news, span: "he resumes with Grade 6 on Monday", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1.25 trust-1 fear+0.5 disgust+0.5 anticipation-1}
  - goals: ["He doesn't lose his job over my hasty letter."]
    then:
    - {say: "Following your letter, his contract has been ended.", kind: opposite_goals, act: news, span: "his contract has been ended", blocks: [1], rate: nov4 ple1 rel4 self4 oth4 cir1 int2 near2 far2 exp2 cer5 sup1 urg4 con2 pow2 adj2 ext2 own1, steps: sadness+1.25 surprise+0.75 fear+0.5 anticipation-1}
    - {say: "We interviewed eleven learners and two members of staff, and we looked at his marking going back to February. The union was represented throughout, which is why it has taken so long. No action will be taken, and he resumes with Grade 6 on Monday. You will get all this in writing, along with a copy of our policy.", kind: opposite_goals, act: news, span: "No action will be taken", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: fear-1 joy+0.75 trust+0.5 anger-0.25 anticipation-1}
- persona: {name: "Alvin Loh", role: "man in a plaster cast", background: "23, a warehouse picker. He broke his wrist five weeks ago."}
  user_role: "fracture clinic doctor"
  start: {trust: 3, anticipation: 2.5}
  versions:
  - goals: ["Stay on paid light duties a bit longer.", "The wrist heals straight."]
    then:
    - {say: "It's knitted. The saw's next door, and then you can lift what you like.", kind: opposite_goals, act: news, span: "you can lift what you like", blocks: [1], helps: [2], rate: nov2 ple2 rel2 self1 oth2 cir5 int1 near2 far3 exp3 cer5 sup2 urg2 con1 pow3 adj4 ext3 own3, steps: sadness+0.5 anticipation-0.75}
    - {say: "Nicely aligned but slow. Nothing heavier than a mug for another month.", kind: opposite_goals, act: news, span: "Nothing heavier than a mug for another month", helps: [1, 2], rate: nov2 ple4 rel2 self1 oth2 cir5 int1 near4 far3 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation-0.75}
  - goals: ["Be climbing again by next week.", "The wrist heals straight."]
    then:
    - {say: "It's knitted. The saw's next door, and then you can lift what you like.", kind: opposite_goals, act: news, span: "you can lift what you like", helps: [1, 2], rate: nov2 ple5 rel3 self1 oth2 cir5 int1 near5 far4 exp3 cer5 sup5 urg2 con4 pow5 adj5 ext3 own3, steps: joy+1.25 anticipation+0.25 trust+0.25}
    - {say: "Nicely aligned but slow. Nothing heavier than a mug for another month.", kind: opposite_goals, act: news, span: "Nothing heavier than a mug for another month", blocks: [1], helps: [2], rate: nov3 ple2 rel3 self1 oth1 cir5 int1 near2 far3 exp2 cer4 sup2 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+0.75 anger+0.5 anticipation-1}
- persona: {name: "Ilse Kuiper", role: "woman who gave a DNA sample", background: "49, a dairy inspector. She and the man who raised her both took a home test."}
  user_role: "her half-sister"
  start: {fear: 2.5, trust: 3.5, anticipation: 3.5}
  versions:
  - opening: "I just need him to be my real father. I couldn't stand it otherwise."
    then:
    - {say: "You and he share no DNA at all.", kind: opposite_goals, act: news, span: "share no DNA at all", rate: nov4 ple1 rel5 self1 oth4 cir3 int2 near1 far2 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext2 own1, steps: sadness+2 surprise+1 anger+0.5 fear+0.5 anticipation-1.5}
    - {say: "fifty percent match. it says parent", kind: opposite_goals, act: news, span: "it says parent", rate: nov2 ple5 rel5 self1 oth2 cir5 int1 near5 far4 exp4 cer5 sup5 urg1 con1 pow4 adj5 ext3 own5, steps: joy+1.5 fear-1.5 anticipation-1.75}
  - opening: "After what he did to us, I pray I haven't a drop of his blood."
    then:
    - {say: "You and he share no DNA at all.", kind: opposite_goals, act: news, span: "share no DNA at all", rate: nov4 ple5 rel4 self1 oth3 cir4 int1 near5 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own5, steps: joy+1.5 fear-1.25 surprise+1 anticipation-1.25}
    - {say: "fifty percent match. it says parent", kind: opposite_goals, act: news, span: "it says parent", rate: nov2 ple1 rel4 self1 oth2 cir5 int1 near2 far2 exp4 cer5 sup1 urg1 con1 pow2 adj3 ext3 own2, steps: sadness+1.25 disgust+0.75 anticipation-1.75}
- persona: {name: "Desmond Kwarteng", role: "father at a school concert", background: "44, a quantity surveyor, in the third row of the hall."}
  user_role: "another parent"
  start: {joy: 2, trust: 3}
  versions:
  - goals: ["Hear Abena's solo and slip out early for the match."]
    then:
    - {say: "They've swapped the order. The soloists are on last now, after the raffle.", kind: opposite_goals, act: news, span: "The soloists are on last now", blocks: [1], rate: nov3 ple2 rel2 self1 oth4 cir2 int2 near2 far3 exp2 cer4 sup2 urg1 con1 pow2 adj4 ext3 own3, steps: anger+0.5 joy-0.5}
    - {say: "Your girl's up first, look, she's already at the mic.", kind: opposite_goals, act: news, span: "Your girl's up first", helps: [1], rate: nov3 ple4 rel2 self1 oth3 cir3 int2 near4 far3 exp3 cer5 sup5 urg3 con2 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.5}
    - {say: "Is this the same hall they use for voting?", kind: routine, act: inquiry, span: "the same hall", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Abena doesn't sing until her mother, who is stuck in traffic, gets here."]
    then:
    - {say: "They've swapped the order. The soloists are on last now, after the raffle.", kind: opposite_goals, act: news, span: "The soloists are on last now", helps: [1], rate: nov3 ple4 rel2 self1 oth3 cir3 int2 near4 far3 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.75 surprise+0.25}
    - {say: "Your girl's up first, look, she's already at the mic.", kind: opposite_goals, act: news, span: "Your girl's up first", blocks: [1], rate: nov4 ple2 rel3 self1 oth3 cir3 int2 near2 far3 exp2 cer5 sup1 urg4 con1 pow2 adj4 ext3 own3, steps: sadness+0.5 joy-0.5 surprise+0.5 fear+0.25}
    - {say: "Is this the same hall they use for voting?", kind: routine, act: inquiry, span: "the same hall", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Paloma Jurado", role: "woman at forty weeks", background: "28, a ceramicist, on the antenatal ward for a check."}
  user_role: "registrar"
  start: {fear: 2, trust: 3, anticipation: 3}
  turns:
  - {say: "The trace looks fine. How are you feeling?", reply: "Enormous. What happens now?"}
  versions:
  - goals: ["A healthy baby.", "Hold on until Javi's ship docks on Sunday."]
    then:
    - {say: "We'll start the drip tonight. You should have her by breakfast.", kind: opposite_goals, act: news, span: "have her by breakfast", blocks: [2], rate: nov4 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj3 ext3 own3, steps: sadness+1 fear+0.75 surprise+0.75 anticipation+0.5}
    - {say: "No sign of anything, and we wouldn't intervene for another ten days.", kind: opposite_goals, act: news, span: "wouldn't intervene for another ten days", helps: [2], rate: nov2 ple4 rel4 self1 oth3 cir4 int2 near4 far4 exp3 cer3 sup4 urg1 con2 pow3 adj5 ext3 own3, steps: joy+1 fear-0.75}
  - goals: ["A healthy baby.", "Get this pregnancy over with."]
    then:
    - {say: "We'll start the drip tonight. You should have her by breakfast.", kind: opposite_goals, act: news, span: "have her by breakfast", helps: [2], rate: nov4 ple5 rel4 self1 oth4 cir2 int4 near5 far4 exp2 cer4 sup5 urg3 con3 pow4 adj5 ext3 own3, steps: joy+1.25 anticipation+1.25 surprise+0.5 trust+0.25}
    - {say: "No sign of anything, and we wouldn't intervene for another ten days.", kind: opposite_goals, act: news, span: "wouldn't intervene for another ten days", blocks: [2], rate: nov2 ple2 rel3 self1 oth3 cir4 int3 near2 far3 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 anger+0.5 anticipation-0.75}
- persona: {name: "Hamish Leckie", role: "owner of an old dog", background: "67, a retired gamekeeper. His collie is fifteen and has stopped eating."}
  user_role: "vet"
  start: {sadness: 3, fear: 2.5, trust: 3.5}
  versions:
  - goals: ["Have one more summer with her."]
    then:
    - {say: "It's only a rotten tooth. She could go on another year.", kind: opposite_goals, act: news, span: "She could go on another year", helps: [1], rate: nov4 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1.75 sadness-1.5 fear-1.25 surprise+0.75}
    - {say: "I think it's time, Hamish. I can do it today.", kind: opposite_goals, act: news, span: "I think it's time", blocks: [1], rate: nov3 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp3 cer4 sup1 urg4 con2 pow1 adj2 ext4 own3, steps: sadness+1.75 fear+0.25}
  - goals: ["Be told it's right to let her go, for I can't watch her struggle any longer."]
    then:
    - {say: "It's only a rotten tooth. She could go on another year.", kind: opposite_goals, act: news, span: "She could go on another year", blocks: [1], rate: nov4 ple2 rel4 self1 oth2 cir5 int1 near2 far2 exp2 cer3 sup2 urg3 con3 pow2 adj3 ext3 own2, steps: surprise+0.75 fear+0.5 sadness+0.25}
    - {say: "I think it's time, Hamish. I can do it today.", kind: opposite_goals, act: news, span: "I think it's time", helps: [1], rate: nov2 ple3 rel5 self2 oth3 cir4 int3 near4 far4 exp4 cer4 sup5 urg3 con4 pow3 adj4 ext5 own4, steps: fear-1.25 trust+0.5 sadness+0.25}
