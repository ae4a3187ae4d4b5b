emotions: plutchik
talks:
- persona: {name: "Zsófia Kertész", role: "woman in labour", background: "34, an architect, nine hours into labour with her second child."}
  user_role: "midwife"
  start: {fear: 2.5, trust: 3.5, anticipation: 3.5}
  versions:
  - goals: ["Get an epidural.", "The baby arrives safely."]
    then:
    - {say: "You're fully dilated. There's no time for anything but pushing now.", kind: opposite_goals, act: news, span: "no time for anything but pushing", blocks: [1], rate: nov4 ple1 rel4 self1 oth1 cir5 int1 near2 far3 exp2 cer5 sup1 urg5 con1 pow2 adj2 ext3 own3, steps: fear+1.25 surprise+0.5 anger+0.25 anticipation+0.5}
    - {say: "The anaesthetist is outside with his trolley. Sit up and curl forward.", kind: opposite_goals, act: news, span: "The anaesthetist is outside", helps: [1], rate: nov2 ple5 rel4 self2 oth4 cir1 int4 near5 far3 exp4 cer4 sup5 urg4 con4 pow4 adj5 ext4 own3, steps: fear-1 joy+1 trust+0.5}
  - goals: ["Do it this time with no needles in my back.", "The baby arrives safely."]
    then:
    - {say: "You're fully dilated. There's no time for anything but pushing now.", kind: opposite_goals, act: news, span: "no time for anything but pushing", helps: [1, 2], rate: nov3 ple4 rel4 self3 oth1 cir4 int1 near4 far4 exp3 cer4 sup5 urg5 con4 pow4 adj4 ext3 own5, steps: joy+1 anticipation+0.75 fear-0.25}
    - {say: "The anaesthetist is outside with his trolley. Sit up and curl forward.", kind: opposite_goals, act: news, span: "The anaesthetist is outside", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int3 near2 far3 exp1 cer3 sup1 urg5 con4 pow3 adj2 ext2 own2, steps: anger+1 fear+0.75 trust-0.75 surprise+0.75}
- persona: {name: "Idris Lawal", role: "pupil in Year 10", background: "14, in Peckham. The maths groups are being rearranged after the mocks."}
  user_role: "form tutor"
  start: {fear: 1.5, trust: 3, anticipation: 2.5}
  versions:
  - goals: ["Get into harder maths, because I'm bored stiff."]
    then:
    - {say: "From Monday you go from set two to set three.", kind: opposite_goals, act: news, span: "from set two to set three", blocks: [1], rate: nov4 ple1 rel4 self3 oth4 cir1 int4 near2 far2 exp1 cer4 sup1 urg3 con2 pow2 adj2 ext2 own1, steps: anger+1 sadness+0.75 surprise+0.75 trust-0.5 anticipation-0.5}
    - {say: "You'll be joining the group that's starting calculus.", kind: opposite_goals, act: news, span: "the group that's starting calculus", helps: [1], rate: nov3 ple5 rel3 self4 oth3 cir1 int4 near4 far5 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+1.25 anticipation+0.5 trust+0.25 fear-0.25}
  - goals: ["Drop to a slower class, because I'm drowning."]
    then:
    - {say: "From Monday you go from set two to set three.", kind: opposite_goals, act: news, span: "from set two to set three", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 trust+0.25 anticipation-0.5}
    - {say: "You'll be joining the group that's starting calculus.", kind: opposite_goals, act: news, span: "the group that's starting calculus", blocks: [1], rate: nov4 ple2 rel4 self2 oth4 cir1 int4 near2 far2 exp1 cer4 sup1 urg3 con2 pow1 adj2 ext3 own3, steps: fear+1.25 surprise+1 sadness+0.25 trust-0.25}
- persona: {name: "Maureen Keogh", role: "wife of thirty years", background: "57, a school cook in Liverpool. She and her husband have been living apart since Easter."}
  user_role: "her husband"
  start: {fear: 2, sadness: 2.5, trust: 2, anticipation: 2.5}
  opening: "You said you had something to tell me."
  versions:
  - goals: ["The kids aren't dragged into it.", "He agrees to the divorce."]
    then:
    - {say: "I've signed them, Mo. They went in the post last night.", kind: opposite_goals, act: news, span: "I've signed them", helps: [2], rate: nov3 ple4 rel5 self2 oth5 cir1 int5 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.25 fear-0.75 trust+0.5 anticipation-0.75 surprise+0.25}
    - {say: "I've sacked the solicitor and torn the lot up. I'm not ending this marriage.", kind: opposite_goals, act: news, span: "I'm not ending this marriage", blocks: [2], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near2 far1 exp2 cer3 sup1 urg4 con2 pow3 adj2 ext2 own2, steps: anger+1.5 fear+0.5 surprise+0.75 trust-0.5 sadness+0.25}
  - goals: ["The kids aren't dragged into it.", "We get back together."]
    then:
    - {say: "I've signed them, Mo. They went in the post last night.", kind: opposite_goals, act: news, span: "I've signed them", blocks: [2], rate: nov3 ple1 rel5 self2 oth5 cir1 int5 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own2, steps: sadness+1.75 fear+0.5 anger+0.5 anticipation-1.25 surprise+0.25}
    - {say: "I've sacked the solicitor and torn the lot up. I'm not ending this marriage.", kind: opposite_goals, act: news, span: "I'm not ending this marriage", helps: [2], rate: nov4 ple5 rel5 self2 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg3 con4 pow4 adj5 ext4 own4, steps: joy+1.75 sadness-1.25 trust+1 surprise+1 fear-0.75}
- persona: {name: "Haruto Kobayashi", role: "boy at a piano lesson", background: "10. He has had lessons every Wednesday since he was five."}
  user_role: "his mother"
  start: {trust: 4, joy: 1.5}
  versions:
  - goals: ["Quit piano"]
    then:
    - {say: "Mrs. Abe is retiring, and we won't be looking for anyone else.", kind: opposite_goals, act: news, span: "we won't be looking for anyone else", helps: [1], rate: nov4 ple5 rel3 self1 oth4 cir3 int4 near5 far4 exp1 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+1 trust+0.25}
    - {say: "I've paid up to next March, and added Saturdays.", kind: opposite_goals, act: news, span: "added Saturdays", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg3 con1 pow1 adj3 ext2 own3, steps: anger+1 sadness+0.75 joy-0.5 trust-0.25 surprise+0.25}
    - {say: "Your music bag is on the hook by the door.", kind: routine, act: routine, span: "on the hook by the door", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Become a concert pianist"]
    then:
    - {say: "Mrs. Abe is retiring, and we won't be looking for anyone else.", kind: opposite_goals, act: news, span: "we won't be looking for anyone else", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir2 int4 near1 far1 exp1 cer4 sup1 urg4 con2 pow1 adj2 ext2 own2, steps: sadness+1.5 anger+1 surprise+1 trust-0.75 joy-0.5}
    - {say: "I've paid up to next March, and added Saturdays.", kind: opposite_goals, act: news, span: "added Saturdays", helps: [1], rate: nov3 ple5 rel3 self2 oth5 cir1 int5 near4 far4 exp3 cer5 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1 anticipation+0.5 trust+0.25 surprise+0.25}
    - {say: "Your music bag is on the hook by the door.", kind: routine, act: routine, span: "on the hook by the door", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Lucinda Jarrold", role: "patient signed off with stress", background: "45, a payroll manager. After six weeks off she is climbing the walls and wants her desk back."}
  user_role: "GP"
  start: {fear: 2, trust: 3, sadness: 2}
  versions:
  - then:
    - {say: "I'm extending your note for another two months.", kind: opposite_goals, act: news, span: "another two months", rate: nov3 ple2 rel4 self1 oth4 cir2 int4 near2 far2 exp2 cer4 sup1 urg3 con3 pow2 adj2 ext3 own2, steps: sadness+0.75 anger+0.75 trust-0.25 fear+0.25}
    - {say: "The certificate runs out on Friday and I see no reason to write a new one.", kind: opposite_goals, act: news, span: "no reason to write a new one", rate: nov2 ple5 rel4 self3 oth4 cir2 int4 near4 far4 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext3 own4, steps: joy+1 sadness-0.75 anticipation+0.75 fear-0.5}
  - background: "45, a payroll manager. After six weeks off she still feels sick at the thought of the office."
    then:
    - {say: "I'm extending your note for another two months.", kind: opposite_goals, act: news, span: "another two months", rate: nov2 ple4 rel4 self1 oth4 cir2 int4 near5 far4 exp3 cer5 sup5 urg1 con3 pow3 adj5 ext4 own3, steps: fear-1 joy+0.75 trust+0.75 sadness-0.25}
    - {say: "The certificate runs out on Friday and I see no reason to write a new one.", kind: opposite_goals, act: news, span: "no reason to write a new one", rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near1 far2 exp2 cer4 sup1 urg4 con2 pow1 adj2 ext2 own2, steps: fear+1.5 trust-0.75 anger+0.5 sadness+0.5 surprise+0.5}
- persona: {name: "Anselm Kibet", role: "father of a teenage girl", background: "49, a tea-factory supervisor in Kericho. Secondary-school placements came out today."}
  user_role: "primary head teacher"
  start: {trust: 3, anticipation: 3.5, fear: 2}
  versions:
  - goals: ["The fees are within reach.", "Chebet boards at a school far from the village.", "She keeps up her running."]
    then:
    - {say: "She has been placed at the day school, ten minutes' walk from your gate.", kind: opposite_goals, act: news, span: "placed at the day school", blocks: [2], rate: nov3 ple2 rel4 self1 oth3 cir4 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.5 anticipation-1.25 surprise+0.25}
    - {say: "It is Nairobi. You will see her at the end of each term.", kind: opposite_goals, act: news, span: "It is Nairobi", helps: [2], rate: nov3 ple5 rel4 self2 oth4 cir3 int3 near4 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own5, steps: joy+1.5 fear-0.5 surprise+0.5 anticipation-0.5}
  - goals: ["The fees are within reach.", "Chebet goes on sleeping under my roof.", "She keeps up her running."]
    then:
    - {say: "She has been placed at the day school, ten minutes' walk from your gate.", kind: opposite_goals, act: news, span: "placed at the day school", helps: [1, 2], rate: nov3 ple5 rel4 self1 oth3 cir4 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1 anticipation-1.25}
    - {say: "It is Nairobi. You will see her at the end of each term.", kind: opposite_goals, act: news, span: "It is Nairobi", blocks: [2], rate: nov3 ple2 rel4 self1 oth3 cir4 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+1.25 fear+0.75 surprise+0.5 anticipation-0.75}
- persona: {name: "Bernadette Lachance", role: "daughter of a man in intensive care", background: "51, a court stenographer. Her father has been unconscious for nine days."}
  user_role: "ICU nurse"
  start: {fear: 3, sadness: 3, trust: 3}
  turns:
  - {say: "Your brother phoned the unit about an hour ago.", reply: "Marc did? What did he say?"}
  versions:
  - goals: ["Marc stays away from Dad's bedside."]
    then:
    - {say: "He was at the gate, about to board. He asked about parking.", kind: opposite_goals, act: news, span: "about to board", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj3 ext3 own3, steps: anger+1 fear+0.5 surprise+0.5 anticipation+0.5}
    - {say: "I'm so sorry. He said to let him know when it's over.", kind: opposite_goals, act: news, span: "let him know when it's over", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp4 cer4 sup4 urg1 con2 pow4 adj5 ext2 own3, steps: fear-0.5 joy+0.25 disgust+0.25}
  - goals: ["Marc comes, so I'm not doing this alone."]
    then:
    - {say: "He was at the gate, about to board. He asked about parking.", kind: opposite_goals, act: news, span: "about to board", helps: [1], rate: nov4 ple5 rel4 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj4 ext4 own3, steps: joy+1 fear-0.75 sadness-0.5 anticipation+0.75 surprise+0.25}
    - {say: "I'm so sorry. He said to let him know when it's over.", kind: opposite_goals, act: news, span: "let him know when it's over", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near1 far2 exp2 cer4 sup1 urg2 con2 pow2 adj2 ext1 own3, steps: sadness+1 anger+1.25 disgust+0.5 fear+0.25 surprise+0.25}
- persona: {name: "Wiremu Lemon", role: "doctoral student", background: "28, studies estuary birds. His thesis was handed in last month."}
  user_role: "graduate office administrator"
  start: {fear: 2.5, trust: 2.5, anticipation: 3}
  versions:
  - goals: ["Get the oral exam over with soon."]
    then:
    - {say: "hi, external examiner cant do may any more. next she has free is september", kind: opposite_goals, act: news, span: "next she has free is september", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir3 int2 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own3, steps: anger+0.75 sadness+0.75 anticipation-0.75 surprise+0.25 trust-0.25}
    - {say: "It's been brought forward to this coming Tuesday.", kind: opposite_goals, act: news, span: "brought forward", helps: [1], rate: nov4 ple4 rel4 self1 oth4 cir2 int3 near4 far4 exp2 cer4 sup5 urg4 con3 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+1 surprise+0.5}
  - goals: ["Have a few months to prepare for the oral exam."]
    then:
    - {say: "hi, external examiner cant do may any more. next she has free is september", kind: opposite_goals, act: news, span: "next she has free is september", helps: [1], rate: nov3 ple4 rel4 self1 oth3 cir4 int2 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+0.75 anticipation-0.5 surprise+0.25}
    - {say: "It's been brought forward to this coming Tuesday.", kind: opposite_goals, act: news, span: "brought forward", blocks: [1], rate: nov5 ple1 rel4 self1 oth4 cir2 int3 near1 far2 exp1 cer4 sup1 urg5 con2 pow2 adj2 ext2 own3, steps: fear+1.5 surprise+1.25 anger+0.5 anticipation+0.5}
- persona: {name: "Consuelo Lira", role: "mother of three boys", background: "37, sells flowers in Puebla. She is at her twenty-week scan."}
  user_role: "sonographer"
  start: {joy: 2, trust: 3, anticipation: 3}
  versions:
  - goals: ["Everything is normal.", "A girl at last."]
    then:
    - {say: "Well, your sons are getting a little sister.", kind: opposite_goals, act: news, span: "a little sister", helps: [2], rate: nov4 ple5 rel4 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.75 surprise+0.75 anticipation-0.25}
    - {say: "Number four is the same model as the other three.", kind: opposite_goals, act: news, span: "the same model as the other three", blocks: [2], rate: nov2 ple2 rel3 self1 oth1 cir5 int1 near2 far3 exp4 cer5 sup2 urg1 con1 pow3 adj4 ext3 own3, steps: sadness+0.75 joy-0.5 anticipation-1}
    - {say: "A bit more gel. Turn toward me, please.", kind: routine, act: routine, span: "Turn toward me", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow4 adj5 ext3 own3, steps: none}
  - goals: ["Everything is normal.", "Another boy, since boys are what I know."]
    then:
    - {say: "Well, your sons are getting a little sister.", kind: opposite_goals, act: news, span: "a little sister", blocks: [2], rate: nov4 ple2 rel3 self1 oth1 cir5 int1 near3 far2 exp2 cer5 sup2 urg1 con1 pow3 adj4 ext3 own3, steps: surprise+0.75 fear+0.5 joy-0.25 sadness+0.25 anticipation-0.75}
    - {say: "Number four is the same model as the other three.", kind: opposite_goals, act: news, span: "the same model as the other three", helps: [2], rate: nov2 ple5 rel3 self1 oth1 cir5 int1 near4 far4 exp4 cer5 sup5 urg1 con1 pow5 adj5 ext3 own3, steps: joy+1 anticipation-0.5}
    - {say: "A bit more gel. Turn toward me, please.", kind: routine, act: routine, span: "Turn toward me", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Artyom Lebedev", role: "young man at a conscription medical", background: "19, works in a tyre shop. He had asthma as a child."}
  user_role: "examining doctor"
  start: {fear: 3, trust: 2, anticipation: 3.5}
  versions:
  - goals: ["Serve, like my father and his father."]
    then:
    - {say: "Lungs are perfect. Category A. Next, please.", kind: opposite_goals, act: news, span: "Category A", helps: [1], rate: nov3 ple5 rel4 self2 oth2 cir4 int3 near4 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own5, steps: joy+1.5 fear-1.5 anticipation-0.25}
    - {say: "With that wheeze, no unit will take you. Get dressed.", kind: opposite_goals, act: news, span: "no unit will take you", blocks: [1], rate: nov3 ple1 rel5 self1 oth2 cir5 int2 near2 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own1, steps: sadness+1.5 anger+0.75 anticipation-1.5 fear-0.25}
  - goals: ["Be found unfit."]
    then:
    - {say: "Lungs are perfect. Category A. Next, please.", kind: opposite_goals, act: news, span: "Category A", blocks: [1], rate: nov3 ple1 rel5 self1 oth3 cir4 int3 near1 far1 exp3 cer5 sup1 urg4 con1 pow1 adj1 ext3 own3, steps: fear+1.5 sadness+1 anger+0.5 trust-0.25 anticipation-0.5}
    - {say: "With that wheeze, no unit will take you. Get dressed.", kind: opposite_goals, act: news, span: "no unit will take you", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir5 int2 near5 far5 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+2 fear-1.75 anticipation-1.5 surprise+0.5 trust+0.25}
- persona: {name: "Philippa Lacey", role: "eldest of four siblings", background: "62, a retired dentist. Their mother's will is being read."}
  user_role: "family solicitor"
  start: {sadness: 2.5, trust: 3, anticipation: 2}
  versions:
  - opening: "I only hope she hasn't left me in charge of it all. I'm worn out."
    then:
    - {say: "Your mother revised this twice, most recently the winter before last. There are small gifts to the church and the lifeboats, and the remainder is divided equally, as you expected. She names your brother Giles as sole executor, so the accounts, the house and the tax will be for him to see to. I'll send each of you a copy this afternoon.", kind: opposite_goals, act: news, span: "Giles as sole executor", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.75 sadness-0.25 anticipation-0.75}
    - {say: "The administration falls to you, and to you alone.", kind: opposite_goals, act: news, span: "to you alone", rate: nov2 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp4 cer5 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+0.5 anger+0.5 fear+0.5 anticipation-0.5}
  - opening: "I do hope she's left me in charge. The others would make a dog's dinner of it."
    then:
    - {say: "Your mother revised this twice, most recently the winter before last. There are small gifts to the church and the lifeboats, and the remainder is divided equally, as you expected. She names your brother Giles as sole executor, so the accounts, the house and the tax will be for him to see to. I'll send each of you a copy this afternoon.", kind: opposite_goals, act: news, span: "Giles as sole executor", rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp1 cer5 sup1 urg2 con1 pow2 adj3 ext3 own2, steps: anger+0.75 sadness+0.75 surprise+1 fear+0.25 anticipation-0.75}
    - {say: "The administration falls to you, and to you alone.", kind: opposite_goals, act: news, span: "to you alone", rate: nov2 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp4 cer5 sup5 urg2 con4 pow5 adj5 ext3 own5, steps: joy+0.75 sadness-0.25 anticipation-0.25}
- persona: {name: "Nkechi Johnbull", role: "student nurse", background: "22, in her second year. Placements have just been allocated."}
  user_role: "placement coordinator"
  start: {trust: 2.5, anticipation: 3, fear: 1.5}
  versions:
  - goals: ["Work with children.", "No more than one bus to get there."]
    then:
    - {say: "You've got twelve weeks on care of the elderly.", kind: opposite_goals, act: news, span: "care of the elderly", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup2 urg2 con2 pow3 adj4 ext3 own3, steps: sadness+0.75 anger+0.25 anticipation-1}
    - {say: "Report to paediatrics on the 6th.", kind: opposite_goals, act: news, span: "paediatrics", helps: [1], rate: nov3 ple5 rel3 self2 oth4 cir3 int3 near4 far4 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1.25 anticipation+0.25 fear-0.25 trust+0.25}
  - goals: ["Anything but sick children. I couldn't bear it.", "No more than one bus to get there."]
    then:
    - {say: "You've got twelve weeks on care of the elderly.", kind: opposite_goals, act: news, span: "care of the elderly", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir3 int3 near4 far4 exp3 cer5 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.5 joy+0.75 anticipation-0.75}
    - {say: "Report to paediatrics on the 6th.", kind: opposite_goals, act: news, span: "paediatrics", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+0.5 surprise+0.25}
- persona: {name: "Earl Ledbetter", role: "widower", background: "76, a retired trucker in Arkansas. A stray hound has been on his porch for three weeks."}
  user_role: "his granddaughter"
  start: {trust: 4, joy: 1.5}
  versions:
  - goals: ["Keep that dog."]
    then:
    - {say: "pawpaw we found the owners!! theyre driving over rn", kind: opposite_goals, act: news, span: "we found the owners", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir2 int3 near1 far2 exp2 cer4 sup1 urg3 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 joy-0.5 surprise+0.5}
    - {say: "No chip, nobody answered the flyers, and the shelter is full.", kind: opposite_goals, act: news, span: "nobody answered the flyers", helps: [1], rate: nov2 ple5 rel3 self1 oth2 cir4 int1 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext3 own3, steps: joy+1.25 anticipation+0.25}
  - goals: ["Be rid of that dog."]
    then:
    - {say: "pawpaw we found the owners!! theyre driving over rn", kind: opposite_goals, act: news, span: "we found the owners", helps: [1], rate: nov4 ple4 rel2 self1 oth4 cir2 int4 near4 far4 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+0.75 surprise+0.25 trust+0.25}
    - {say: "No chip, nobody answered the flyers, and the shelter is full.", kind: opposite_goals, act: news, span: "the shelter is full", blocks: [1], rate: nov2 ple2 rel2 self1 oth2 cir4 int1 near2 far2 exp3 cer4 sup2 urg2 con3 pow3 adj4 ext3 own3, steps: anger+0.5 joy-0.25 sadness+0.25}
- persona: {name: "Shirin Karimi", role: "patient with unexplained tiredness", background: "40, a cellist. She has been exhausted for two years and has had a new round of tests."}
  user_role: "consultant physician"
  start: {fear: 2.5, sadness: 2, trust: 2.5, anticipation: 3}
  versions:
  - goals: ["They find something, anything, that explains it."]
    then:
    - {say: "Happily, every single result is normal.", kind: opposite_goals, act: news, span: "every single result is normal", blocks: [1], rate: nov2 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp3 cer4 sup1 urg2 con1 pow1 adj2 ext3 own2, steps: sadness+1 anger+0.5 trust-0.25 anticipation-1.25 fear+0.25}
    - {say: "I'm afraid you have coeliac disease. The biopsy leaves no doubt.", kind: opposite_goals, act: news, span: "you have coeliac disease", helps: [1], rate: nov4 ple4 rel5 self1 oth1 cir5 int1 near4 far5 exp2 cer5 sup5 urg2 con4 pow4 adj4 ext3 own5, steps: joy+1.25 fear-0.75 sadness-0.5 trust+0.75 surprise+0.75 anticipation-0.5}
  - goals: ["It is only overwork, and there is no illness."]
    then:
    - {say: "Happily, every single result is normal.", kind: opposite_goals, act: news, span: "every single result is normal", helps: [1], rate: nov2 ple5 rel4 self1 oth1 cir5 int1 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1.25 joy+1.25 anticipation-1.25 sadness-0.25}
    - {say: "I'm afraid you have coeliac disease. The biopsy leaves no doubt.", kind: opposite_goals, act: news, span: "you have coeliac disease", blocks: [1], rate: nov4 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp2 cer5 sup1 urg2 con2 pow3 adj3 ext3 own3, steps: sadness+1 fear+0.75 surprise+0.75 anticipation-0.75}
- persona: {name: "Dmitri Kallas", role: "father of a toddler", background: "35, a sound engineer. He and his partner are sorting out the week."}
  user_role: "his partner"
  start: {trust: 4, joy: 2}
  versions:
  - goals: ["Finish the mix by Friday.", "Do bedtime with Ada tonight."]
    then:
    - {say: "She conked out in the car, so I've already put her down.", kind: opposite_goals, act: news, span: "I've already put her down", blocks: [2], rate: nov2 ple2 rel2 self1 oth3 cir4 int2 near2 far3 exp3 cer5 sup2 urg1 con1 pow3 adj5 ext3 own3, steps: sadness+0.5 joy-0.25}
    - {say: "im stuck at work till 9, bath and stories are all yours", kind: opposite_goals, act: news, span: "bath and stories are all yours", helps: [2], rate: nov2 ple4 rel2 self1 oth3 cir4 int2 near4 far3 exp3 cer4 sup5 urg2 con4 pow5 adj5 ext3 own4, steps: joy+0.5 anticipation+0.25}
    - {say: "Her sleeping bag's the green one now, the other is in the wash.", kind: routine, act: routine, span: "the green one now", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - goals: ["Finish the mix by Friday.", "One evening off from putting Ada to bed."]
    then:
    - {say: "She conked out in the car, so I've already put her down.", kind: opposite_goals, act: news, span: "I've already put her down", helps: [2], rate: nov2 ple4 rel2 self1 oth3 cir4 int2 near4 far3 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.75 surprise+0.25}
    - {say: "im stuck at work till 9, bath and stories are all yours", kind: opposite_goals, act: news, span: "bath and stories are all yours", blocks: [2], rate: nov2 ple2 rel2 self1 oth3 cir4 int2 near2 far3 exp3 cer4 sup1 urg2 con2 pow3 adj4 ext3 own3, steps: anger+0.5 joy-0.5 sadness+0.25}
    - {say: "Her sleeping bag's the green one now, the other is in the wash.", kind: routine, act: routine, span: "the green one now", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Aaliyah Joyner", role: "ninth-grader", background: "14, in Baltimore. Yesterday she told the school counselor about trouble at home."}
  user_role: "school counselor"
  start: {fear: 3, trust: 2.5, sadness: 2}
  opening: "Did you tell anybody?"
  versions:
  - goals: ["Some grown-up finally steps in."]
    then:
    - {say: "I made a report. A caseworker will be at your house this afternoon.", kind: opposite_goals, act: news, span: "A caseworker will be at your house", helps: [1], rate: nov3 ple4 rel5 self3 oth5 cir1 int5 near4 far4 exp3 cer4 sup5 urg3 con2 pow3 adj4 ext5 own4, steps: trust+1 joy+0.5 fear-0.5 anticipation+1 sadness-0.25}
    - {say: "No. It doesn't rise to that level, so it goes no further than this room.", kind: opposite_goals, act: news, span: "it goes no further than this room", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir1 int4 near2 far1 exp2 cer4 sup1 urg3 con2 pow1 adj2 ext2 own2, steps: sadness+1.25 trust-1 anger+0.75 fear+0.5}
  - goals: ["Nobody else finds out what I said."]
    then:
    - {say: "I made a report. A caseworker will be at your house this afternoon.", kind: opposite_goals, act: news, span: "I made a report", blocks: [1], rate: nov4 ple1 rel5 self3 oth5 cir1 int4 near1 far2 exp2 cer5 sup1 urg5 con1 pow1 adj1 ext2 own2, steps: fear+1.5 anger+1.25 trust-1.25 surprise+0.5}
    - {say: "No. It doesn't rise to that level, so it goes no further than this room.", kind: opposite_goals, act: news, span: "it goes no further than this room", helps: [1], rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con3 pow3 adj4 ext4 own3, steps: fear-1.25 trust+0.75 joy+0.5}
- persona: {name: "Herschel Lipsky", role: "patient after a fall", background: "84, a retired tailor. He is proud of managing alone and wants no strangers in his apartment."}
  user_role: "discharge planner"
  start: {fear: 2, trust: 2.5}
  versions:
  - then:
    - {say: "An aide will let herself in at eight, noon and six, every day.", kind: opposite_goals, act: news, span: "An aide will let herself in", rate: nov3 ple1 rel4 self1 oth4 cir2 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext2 own1, steps: anger+1.25 sadness+0.5 trust-0.5 fear+0.25}
    - {say: "You scored too well on the stairs. We can't send anyone.", kind: opposite_goals, act: news, span: "We can't send anyone", rate: nov2 ple5 rel4 self4 oth2 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+1.25 fear-0.75 trust+0.25}
  - background: "84, a retired tailor. He is frightened of managing alone and is counting on help in his apartment."
    then:
    - {say: "An aide will let herself in at eight, noon and six, every day.", kind: opposite_goals, act: news, span: "An aide will let herself in", rate: nov2 ple5 rel4 self1 oth4 cir2 int4 near5 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1 joy+1 trust+0.75}
    - {say: "You scored too well on the stairs. We can't send anyone.", kind: opposite_goals, act: news, span: "We can't send anyone", rate: nov3 ple1 rel5 self2 oth3 cir4 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow1 adj2 ext2 own3, steps: fear+1.5 sadness+0.75 anger+0.5 trust-0.5 surprise+0.25}
- persona: {name: "Thuy Luong", role: "mother of a university student", background: "48, owns a nail salon in Melbourne. Her son is in his first year."}
  user_role: "her son"
  start: {trust: 3.5, anticipation: 1.5, joy: 1.5}
  versions:
  - goals: ["Minh eats properly.", "Minh becomes a doctor."]
    then:
    - {say: "Mum, so, I've been meaning to ring, it's been flat out here. The new share house is fine, the heater works now. Anyway I went to see the faculty on Tuesday and I've transferred out of medicine, I start at the conservatorium in July. Also I might bring some washing home on the weekend if that's all right.", kind: opposite_goals, act: news, span: "I've transferred out of medicine", blocks: [2], rate: nov5 ple1 rel5 self1 oth5 cir1 int5 near2 far1 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1.25 sadness+1.25 surprise+1.25 fear+0.75 trust-0.75 joy-0.5}
    - {say: "I sold the violin. I need the time for anatomy.", kind: opposite_goals, act: news, span: "I need the time for anatomy", helps: [2], rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: joy+0.75 trust+0.5 surprise+0.25}
  - goals: ["Minh eats properly.", "Minh follows his music and stops studying medicine to please his father."]
    then:
    - {say: "Mum, so, I've been meaning to ring, it's been flat out here. The new share house is fine, the heater works now. Anyway I went to see the faculty on Tuesday and I've transferred out of medicine, I start at the conservatorium in July. Also I might bring some washing home on the weekend if that's all right.", kind: opposite_goals, act: news, span: "I've transferred out of medicine", helps: [2], rate: nov5 ple5 rel4 self2 oth5 cir1 int5 near4 far5 exp2 cer5 sup5 urg2 con2 pow4 adj5 ext3 own5, steps: joy+1.5 surprise+1 trust+0.25 anticipation+0.5}
    - {say: "I sold the violin. I need the time for anatomy.", kind: opposite_goals, act: news, span: "I sold the violin", blocks: [2], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg3 con2 pow2 adj3 ext3 own2, steps: sadness+1.25 surprise+0.75 fear+0.5 joy-0.5}
- persona: {name: "Gethin Llewellyn", role: "patient on a surgical ward", background: "55, a sheep farmer, three days after bowel surgery."}
  user_role: "dietitian"
  start: {trust: 3, fear: 1.5}
  versions:
  - goals: ["Eat a proper dinner."]
    then:
    - {say: "Clear fluids only for one more day.", kind: opposite_goals, act: news, span: "Clear fluids only", blocks: [1], rate: nov2 ple2 rel2 self1 oth3 cir4 int3 near2 far3 exp3 cer4 sup2 urg1 con1 pow2 adj4 ext3 own3, steps: sadness+0.5 anger+0.25}
    - {say: "It's cottage pie at five, and I want to see the plate empty.", kind: opposite_goals, act: news, span: "cottage pie at five", helps: [1], rate: nov3 ple5 rel2 self1 oth4 cir2 int4 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.5 fear-0.25}
  - goals: ["Not be made to eat while I feel this sick."]
    then:
    - {say: "Clear fluids only for one more day.", kind: opposite_goals, act: news, span: "Clear fluids only", helps: [1], rate: nov1 ple4 rel2 self1 oth3 cir3 int3 near4 far3 exp3 cer4 sup4 urg1 con2 pow3 adj5 ext3 own3, steps: fear-0.25 joy+0.25 trust+0.25}
    - {say: "It's cottage pie at five, and I want to see the plate empty.", kind: opposite_goals, act: news, span: "I want to see the plate empty", blocks: [1], rate: nov3 ple2 rel2 self1 oth5 cir1 int4 near2 far3 exp2 cer4 sup1 urg3 con3 pow2 adj3 ext3 own3, steps: disgust+0.75 fear+0.5 anger+0.25}
- persona: {name: "Ottilie Jäger", role: "exchange student", background: "16, from Leipzig, four months into a stay with a host family in Idaho."}
  user_role: "exchange coordinator"
  start: {trust: 3, fear: 2, anticipation: 2.5}
  turns:
  - {say: "I talked with head office and with your parents.", reply: "Okay. And what is decided?"}
  versions:
  - goals: ["Pass U.S. History.", "Stay in America as long as I can.", "Not hurt anyone's feelings."]
    then:
    - {say: "Your flight is now December 20th rather than June.", kind: opposite_goals, act: news, span: "December 20th rather than June", blocks: [2], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near1 far2 exp2 cer5 sup1 urg3 con1 pow1 adj2 ext2 own3, steps: sadness+1.5 anger+0.75 surprise+0.75 trust-0.5 anticipation-0.75}
    - {say: "The Hendersons will have you through the summer as well.", kind: opposite_goals, act: news, span: "through the summer as well", helps: [2], rate: nov3 ple5 rel4 self2 oth5 cir1 int4 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext5 own4, steps: joy+1.5 fear-0.75 trust+0.5 surprise+0.25}
    - {say: "Is your last name with the two dots on this form, or with an e?", kind: routine, act: inquiry, span: "with the two dots", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - goals: ["Pass U.S. History.", "Be back in Leipzig as soon as I can.", "Not hurt anyone's feelings."]
    then:
    - {say: "Your flight is now December 20th rather than June.", kind: opposite_goals, act: news, span: "December 20th rather than June", helps: [2], rate: nov3 ple5 rel4 self2 oth5 cir1 int4 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.5 fear-0.75 anticipation+0.75 trust+0.5}
    - {say: "The Hendersons will have you through the summer as well.", kind: opposite_goals, act: news, span: "through the summer as well", blocks: [2], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far1 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: sadness+1.25 surprise+1 fear+0.5 anger+0.5 trust-0.5}
    - {say: "Is your last name with the two dots on this form, or with an e?", kind: routine, act: inquiry, span: "with the two dots", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Mustafa Kaya", role: "man who had a vasectomy", background: "42, a furniture importer. He had the operation some time ago and has given a sample."}
  user_role: "urology nurse"
  start: {fear: 2, trust: 3, anticipation: 3}
  versions:
  - goals: ["Never father another child."]
    then:
    - {say: "The lab found no sperm at all.", kind: opposite_goals, act: news, span: "no sperm at all", helps: [1], rate: nov2 ple4 rel4 self3 oth3 cir2 int3 near4 far4 exp4 cer5 sup5 urg1 con3 pow5 adj5 ext3 own3, steps: joy+0.75 fear-1 anticipation-1.25}
    - {say: "The tubes seem to have joined up again. Your count is forty million.", kind: opposite_goals, act: news, span: "joined up again", blocks: [1], rate: nov4 ple2 rel4 self1 oth2 cir5 int1 near2 far2 exp1 cer5 sup1 urg3 con3 pow3 adj3 ext3 own3, steps: surprise+1 fear+0.75 anger+0.5 trust-0.25 anticipation-0.75}
  - goals: ["Have a baby with my new wife."]
    then:
    - {say: "The lab found no sperm at all.", kind: opposite_goals, act: news, span: "no sperm at all", blocks: [1], rate: nov2 ple1 rel4 self4 oth1 cir3 int2 near2 far1 exp4 cer4 sup1 urg2 con2 pow2 adj2 ext3 own2, steps: sadness+1.25 fear+0.5 anticipation-1.25}
    - {say: "The tubes seem to have joined up again. Your count is forty million.", kind: opposite_goals, act: news, span: "joined up again", helps: [1], rate: nov4 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext3 own4, steps: joy+1.75 surprise+1 fear-0.75 anticipation+0.25}
- persona: {name: "Georgina Kitto", role: "mother of a five-year-old", background: "32, a postwoman in Cornwall. Her son was in a scuffle with a boy called Alfie last week."}
  user_role: "reception teacher"
  start: {trust: 3, fear: 1.5}
  versions:
  - goals: ["Jago is kept well away from Alfie."]
    then:
    - {say: "I've put the two of them at the same table.", kind: opposite_goals, act: news, span: "at the same table", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow3 adj3 ext2 own3, steps: anger+0.75 fear+0.75 trust-0.5 surprise+0.5}
    - {say: "Alfie's family are off to Plymouth. Friday is his last day.", kind: opposite_goals, act: news, span: "Friday is his last day", helps: [1], rate: nov4 ple4 rel3 self1 oth3 cir4 int2 near4 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 surprise+0.5}
  - goals: ["Jago stays close to Alfie, his only friend."]
    then:
    - {say: "I've put the two of them at the same table.", kind: opposite_goals, act: news, span: "at the same table", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.75 trust+0.5 fear-0.5}
    - {say: "Alfie's family are off to Plymouth. Friday is his last day.", kind: opposite_goals, act: news, span: "Friday is his last day", blocks: [1], rate: nov4 ple2 rel4 self1 oth3 cir4 int2 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1 fear+0.5 surprise+0.75}
- persona: {name: "Renaud Joubert", role: "patient with motor neurone disease", background: "59, a former wine merchant. He was screened for a drug trial last month."}
  user_role: "research nurse"
  start: {fear: 2.5, sadness: 2.5, trust: 3}
  versions:
  - opening: "This trial is the only chance I have. Tell me I'm in."
    then:
    - {say: "The last place went to a patient in Lyon yesterday.", kind: opposite_goals, act: news, span: "The last place went to a patient in Lyon", rate: nov4 ple1 rel5 self1 oth3 cir4 int2 near1 far1 exp2 cer5 sup1 urg2 con1 pow1 adj1 ext3 own3, steps: sadness+1.75 fear+1 anger+0.75 surprise+0.5 trust-0.25}
    - {say: "You're participant 114. It's weekly infusions here, for a year.", kind: opposite_goals, act: news, span: "You're participant 114", rate: nov3 ple5 rel5 self1 oth3 cir4 int3 near4 far5 exp3 cer4 sup5 urg2 con3 pow3 adj4 ext3 own3, steps: joy+1.75 fear-0.75 sadness-1 anticipation+1 trust+0.5}
  - opening: "I only applied to please my wife. I pray they won't take me, I want my last months at the sea."
    then:
    - {say: "The last place went to a patient in Lyon yesterday.", kind: opposite_goals, act: news, span: "The last place went to a patient in Lyon", rate: nov3 ple4 rel4 self1 oth3 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 sadness-0.25}
    - {say: "You're participant 114. It's weekly infusions here, for a year.", kind: opposite_goals, act: news, span: "weekly infusions here, for a year", rate: nov3 ple2 rel5 self3 oth3 cir3 int3 near2 far2 exp3 cer4 sup1 urg3 con3 pow2 adj2 ext3 own2, steps: sadness+1.25 fear+0.5 anger+0.25}
- persona: {name: "Keisha Langhorne", role: "woman planning a family Thanksgiving", background: "43, a claims adjuster in Atlanta. The family takes turns to host."}
  user_role: "her aunt"
  start: {trust: 3.5, joy: 2}
  versions:
  - goals: ["Show everyone the new house this Thanksgiving.", "Keep Mama and Uncle Roy from fighting."]
    then:
    - {say: "Denise spoke up first, baby, so it's at hers. You just bring rolls.", kind: opposite_goals, act: news, span: "it's at hers", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp2 cer4 sup1 urg2 con3 pow3 adj4 ext3 own3, steps: sadness+0.5 anger+0.5 joy-0.5}
    - {say: "I gave all twenty-six of them your address.", kind: opposite_goals, act: news, span: "gave all twenty-six of them your address", helps: [1], rate: nov3 ple5 rel3 self2 oth5 cir1 int4 near4 far4 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext3 own4, steps: joy+1 anticipation+1}
  - goals: ["Be a guest for once and cook nothing much.", "Keep Mama and Uncle Roy from fighting."]
    then:
    - {say: "Denise spoke up first, baby, so it's at hers. You just bring rolls.", kind: opposite_goals, act: news, span: "You just bring rolls", helps: [1], rate: nov2 ple5 rel2 self1 oth5 cir1 int3 near4 far4 exp3 cer4 sup5 urg1 con3 pow5 adj5 ext3 own3, steps: joy+0.75 anticipation+0.25}
    - {say: "I gave all twenty-six of them your address.", kind: opposite_goals, act: news, span: "gave all twenty-six of them your address", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con3 pow3 adj3 ext2 own2, steps: anger+1 joy-0.75 surprise+0.75 trust-0.5}
- persona: {name: "Sandeep Lall", role: "son of an elderly woman", background: "53, a tax inspector. His mother's memory has been tested, and she wants to change her will."}
  user_role: "old-age psychiatrist"
  start: {fear: 2.5, trust: 2.5, anticipation: 3}
  versions:
  - goals: ["Mum goes on making her own decisions."]
    then:
    - {say: "I spent ninety minutes with her, with an interpreter present and nobody from the family in the room. She was charming, and gave me a good deal of advice about my hair. She could not, however, hold the information long enough to weigh it, and I have recorded that she lacks capacity. The form has gone to her solicitor.", kind: opposite_goals, act: news, span: "she lacks capacity", blocks: [1], rate: nov3 ple1 rel5 self1 oth2 cir5 int2 near2 far1 exp3 cer5 sup1 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+1.5 fear+0.5 anticipation-1}
    - {say: "She understands perfectly well, and may sign whatever she likes.", kind: opposite_goals, act: news, span: "may sign whatever she likes", helps: [1], rate: nov2 ple5 rel4 self1 oth2 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.25 fear-1.25 trust+0.5 anticipation-1}
  - goals: ["Get the legal power to stop Mum signing everything over to her lodger."]
    then:
    - {say: "I spent ninety minutes with her, with an interpreter present and nobody from the family in the room. She was charming, and gave me a good deal of advice about my hair. She could not, however, hold the information long enough to weigh it, and I have recorded that she lacks capacity. The form has gone to her solicitor.", kind: opposite_goals, act: news, span: "she lacks capacity", helps: [1], rate: nov2 ple4 rel5 self2 oth3 cir4 int3 near4 far4 exp4 cer5 sup5 urg3 con4 pow4 adj4 ext4 own3, steps: fear-1.25 joy+0.5 trust+0.75 sadness+0.25 anticipation-0.75}
    - {say: "She understands perfectly well, and may sign whatever she likes.", kind: opposite_goals, act: news, span: "may sign whatever she likes", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1 anger+1 trust-0.75 surprise+0.5 anticipation-0.5}
- persona: {name: "Elsie Kirkbride", role: "girl at a new school", background: "9. The class is going on a three-night trip to the Lakes."}
  user_role: "her stepfather"
  start: {trust: 3, anticipation: 2.5, fear: 1.5}
  versions:
  - goals: ["I don't want to sleep away from home."]
    then:
    - {say: "The hostel's flooded, pet. The whole thing's off.", kind: opposite_goals, act: news, span: "The whole thing's off", helps: [1], rate: nov4 ple5 rel3 self1 oth1 cir5 int1 near5 far4 exp1 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.5 surprise+0.75 anticipation-1}
    - {say: "Guess what! We scraped the money together and you're on the coach.", kind: opposite_goals, act: news, span: "you're on the coach", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow1 adj2 ext4 own3, steps: fear+1.25 sadness+0.5 surprise+0.5}
    - {say: "Is Windermere the long one or is that Ullswater?", kind: routine, act: inquiry, span: "Is Windermere the long one", rate: nov2 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - goals: ["I want to go canoeing with everyone."]
    then:
    - {say: "The hostel's flooded, pet. The whole thing's off.", kind: opposite_goals, act: news, span: "The whole thing's off", blocks: [1], rate: nov4 ple1 rel3 self1 oth1 cir5 int1 near1 far3 exp1 cer5 sup1 urg1 con1 pow1 adj3 ext3 own3, steps: sadness+1.25 surprise+0.75 anger+0.5 anticipation-1.25}
    - {say: "Guess what! We scraped the money together and you're on the coach.", kind: opposite_goals, act: news, span: "you're on the coach", helps: [1], rate: nov3 ple5 rel3 self1 oth5 cir1 int5 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext5 own3, steps: joy+1.5 anticipation+1 trust+0.5 surprise+0.5 fear-0.5}
    - {say: "Is Windermere the long one or is that Ullswater?", kind: routine, act: inquiry, span: "Is Windermere the long one", rate: nov2 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Ignatius Lobo", role: "patient at a health centre", background: "66, a retired purser from Goa. He has seen Dr Fenn for eleven years."}
  user_role: "receptionist"
  start: {trust: 2.5}
  opening: "Who have you put me with?"
  versions:
  - goals: ["Be out by eleven.", "See anybody except Dr Fenn."]
    then:
    - {say: "Your usual doctor, room four.", kind: opposite_goals, act: news, span: "Your usual doctor", blocks: [2], rate: nov1 ple2 rel2 self1 oth3 cir3 int2 near2 far3 exp4 cer4 sup2 urg3 con3 pow3 adj4 ext3 own3, steps: anger+0.5 fear+0.25}
    - {say: "sorry, she's, she's on leave, so it'll have to be the locum", kind: opposite_goals, act: news, span: "it'll have to be the locum", helps: [2], rate: nov2 ple4 rel2 self1 oth2 cir4 int2 near4 far3 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5 anticipation+0.25}
  - goals: ["Be out by eleven.", "See Dr Fenn and nobody else."]
    then:
    - {say: "Your usual doctor, room four.", kind: opposite_goals, act: news, span: "Your usual doctor", helps: [2], rate: nov1 ple4 rel2 self1 oth3 cir2 int3 near4 far3 exp4 cer5 sup4 urg2 con3 pow4 adj5 ext3 own3, steps: joy+0.25 trust+0.25}
    - {say: "sorry, she's, she's on leave, so it'll have to be the locum", kind: opposite_goals, act: news, span: "it'll have to be the locum", blocks: [2], rate: nov3 ple2 rel2 self1 oth2 cir4 int2 near2 far3 exp2 cer5 sup2 urg2 con2 pow3 adj4 ext3 own3, steps: sadness+0.5 anger+0.25 fear+0.25}
- persona: {name: "Marisol Lugo", role: "sister of a man in prison", background: "39, a home health aide. Her brother has served seven years and had a parole hearing today."}
  user_role: "her mother"
  start: {fear: 2.5, trust: 3.5, anticipation: 4}
  versions:
  - goals: [{hope: "Nando comes home.", fear: "He grows old in there."}]
    then:
    - {say: "They'll look at it again in five years.", kind: opposite_goals, act: news, span: "again in five years", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp3 cer5 sup1 urg1 con1 pow1 adj2 ext2 own3, steps: sadness+1.75 anger+1 anticipation-2 fear+0.25}
    - {say: "We pick him up on the ninth.", kind: opposite_goals, act: news, span: "pick him up on the ninth", helps: [1], rate: nov4 ple5 rel5 self1 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext4 own3, steps: joy+2 fear-1.25 surprise+0.5 anticipation+0.25}
  - goals: [{hope: "Nando stays locked up.", fear: "He turns up at my door."}]
    then:
    - {say: "They'll look at it again in five years.", kind: opposite_goals, act: news, span: "again in five years", helps: [1], rate: nov3 ple4 rel5 self1 oth4 cir2 int4 near5 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext4 own3, steps: fear-1.5 joy+1 anticipation-2}
    - {say: "We pick him up on the ninth.", kind: opposite_goals, act: news, span: "pick him up on the ninth", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir2 int4 near1 far1 exp3 cer5 sup1 urg4 con1 pow2 adj1 ext2 own3, steps: fear+2 anger+0.75 surprise+0.5 trust-0.25}
- persona: {name: "Tadeusz Kmiec", role: "school caretaker and parent", background: "50, stood for parent governor because a friend nominated him. He has come to want it badly."}
  user_role: "clerk to the governors"
  start: {trust: 3, anticipation: 2.5}
  versions:
  - then:
    - {say: "Mrs Oyelaran had 88 votes and you had 61.", kind: opposite_goals, act: news, span: "88 votes and you had 61", rate: nov3 ple2 rel3 self2 oth4 cir2 int3 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj4 ext3 own2, steps: sadness+1 anticipation-1.25}
    - {say: "The other candidate withdrew, so it's yours for four years.", kind: opposite_goals, act: news, span: "it's yours for four years", rate: nov4 ple5 rel3 self2 oth4 cir3 int2 near4 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.25 surprise+0.5 anticipation-0.25}
  - background: "50, stood for parent governor because a friend nominated him. He has regretted it ever since and hopes to lose."
    then:
    - {say: "Mrs Oyelaran had 88 votes and you had 61.", kind: opposite_goals, act: news, span: "88 votes and you had 61", rate: nov2 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation-1.25}
    - {say: "The other candidate withdrew, so it's yours for four years.", kind: opposite_goals, act: news, span: "it's yours for four years", rate: nov4 ple2 rel3 self3 oth4 cir3 int2 near2 far2 exp2 cer4 sup1 urg3 con3 pow3 adj3 ext3 own3, steps: surprise+0.75 fear+0.5 sadness+0.5 anger+0.25 anticipation-0.75}
- persona: {name: "Yolanda Kruger", role: "mother of a coughing baby", background: "27, a cashier in Bloemfontein. Her son of eleven months has an ear infection."}
  user_role: "clinic doctor"
  start: {fear: 2.5, trust: 2.5}
  versions:
  - goals: ["Leave with antibiotics.", "Get some sleep tonight."]
    then:
    - {say: "It'll clear by itself. I'm not writing a script.", kind: opposite_goals, act: news, span: "I'm not writing a script", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir2 int4 near2 far3 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: anger+0.75 fear+0.25 trust-0.5}
    - {say: "Amoxicillin, three times a day for a week.", kind: opposite_goals, act: news, span: "Amoxicillin", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir2 int4 near4 far4 exp4 cer5 sup5 urg2 con4 pow4 adj5 ext4 own3, steps: fear-0.75 trust+0.5 joy+0.5}
    - {say: "Hold him on your lap, facing the window.", kind: routine, act: routine, span: "Hold him on your lap", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none}
  - goals: ["He isn't put on yet more antibiotics.", "Get some sleep tonight."]
    then:
    - {say: "It'll clear by itself. I'm not writing a script.", kind: opposite_goals, act: news, span: "I'm not writing a script", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir3 int4 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: fear-0.75 joy+0.5 trust+0.5}
    - {say: "Amoxicillin, three times a day for a week.", kind: opposite_goals, act: news, span: "Amoxicillin", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp4 cer4 sup2 urg3 con3 pow2 adj3 ext3 own3, steps: sadness+0.5 fear+0.25 anger+0.25 trust-0.25}
    - {say: "Hold him on your lap, facing the window.", kind: routine, act: routine, span: "Hold him on your lap", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Cormac Judge", role: "teenager with an older brother", background: "15. He has shared a bedroom with his brother all his life."}
  user_role: "his brother"
  start: {trust: 3.5, joy: 1.5}
  versions:
  - goals: ["Have the room to myself."]
    then:
    - {say: "got the apprenticeship in cork. digs included", kind: opposite_goals, act: news, span: "in cork. digs included", helps: [1], rate: nov4 ple5 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 anticipation+0.75 surprise+0.5}
    - {say: "I've deferred college. You're stuck with me another year.", kind: opposite_goals, act: news, span: "stuck with me another year", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: anger+0.75 sadness+0.5 surprise+0.5 joy-0.5}
  - goals: ["Donal doesn't leave me alone with Mam and Dad."]
    then:
    - {say: "got the apprenticeship in cork. digs included", kind: opposite_goals, act: news, span: "in cork. digs included", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir2 int3 near2 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.25 fear+1 joy-0.5 surprise+0.5 anger+0.25}
    - {say: "I've deferred college. You're stuck with me another year.", kind: opposite_goals, act: news, span: "stuck with me another year", helps: [1], rate: nov4 ple5 rel4 self1 oth5 cir1 int4 near5 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext4 own3, steps: joy+1.5 trust+0.5 surprise+0.5}
- persona: {name: "Inés Larrañaga", role: "hospice patient", background: "72, a retired geography teacher, with a few weeks to live."}
  user_role: "palliative care doctor"
  start: {fear: 2.5, sadness: 2.5, trust: 3.5}
  versions:
  - goals: ["Be free of pain.", "Die in my own bed.", "Finish the letters to my grandchildren."]
    then:
    - {say: "I rang the district team this morning, and then the equipment store, and then your son. They are two nurses short and there is no one to cover nights in your valley until the new year. So this room is yours for as long as you need it. We can bring in your own quilt and pictures, and the cat may visit.", kind: opposite_goals, act: news, span: "this room is yours for as long as you need it", blocks: [2], rate: nov3 ple1 rel5 self1 oth2 cir5 int2 near2 far1 exp3 cer4 sup1 urg2 con1 pow1 adj2 ext4 own3, steps: sadness+1.5 fear+0.25 anger+0.25}
    - {say: "The ambulance will take you up to the house tomorrow, and you won't be coming back to us.", kind: opposite_goals, act: news, span: "take you up to the house tomorrow", helps: [2], rate: nov3 ple5 rel5 self2 oth4 cir2 int4 near5 far4 exp3 cer4 sup5 urg2 con3 pow3 adj5 ext5 own4, steps: joy+1.5 fear-0.75 sadness-0.5 trust+0.5 anticipation+0.75}
  - goals: ["Be free of pain.", "Spare my family a death in the house.", "Finish the letters to my grandchildren."]
    then:
    - {say: "I rang the district team this morning, and then the equipment store, and then your son. They are two nurses short and there is no one to cover nights in your valley until the new year. So this room is yours for as long as you need it. We can bring in your own quilt and pictures, and the cat may visit.", kind: opposite_goals, act: news, span: "this room is yours for as long as you need it", helps: [2], rate: nov2 ple4 rel4 self1 oth3 cir4 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow3 adj5 ext5 own4, steps: fear-1 joy+0.75 trust+0.5 sadness-0.25}
    - {say: "The ambulance will take you up to the house tomorrow, and you won't be coming back to us.", kind: opposite_goals, act: news, span: "you won't be coming back to us", blocks: [2], rate: nov4 ple1 rel5 self1 oth4 cir2 int4 near2 far1 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext2 own2, steps: fear+1.25 sadness+0.75 trust-0.75 surprise+0.5 anger+0.5}
- persona: {name: "Babajide Lasisi", role: "undergraduate", background: "20, studies economics. A seminar project counts for a third of his mark."}
  user_role: "seminar tutor"
  start: {trust: 3, anticipation: 2}
  versions:
  - goals: ["Wants to work alone"]
    then:
    - {say: "It's teams of five this year, one mark between you.", kind: opposite_goals, act: news, span: "teams of five", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp3 cer5 sup1 urg2 con2 pow3 adj4 ext3 own3, steps: anger+0.5 fear+0.25 sadness+0.25}
    - {say: "The numbers are odd and you're the one left over, sorry. It'll be a solo effort.", kind: opposite_goals, act: news, span: "a solo effort", helps: [1], rate: nov3 ple4 rel3 self1 oth2 cir5 int1 near4 far4 exp2 cer5 sup5 urg1 con4 pow5 adj5 ext3 own3, steps: joy+0.75 surprise+0.25}
  - goals: ["Wants people to share the load with"]
    then:
    - {say: "It's teams of five this year, one mark between you.", kind: opposite_goals, act: news, span: "teams of five", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5 anticipation+0.25}
    - {say: "The numbers are odd and you're the one left over, sorry. It'll be a solo effort.", kind: opposite_goals, act: news, span: "the one left over", blocks: [1], rate: nov4 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: sadness+0.75 fear+0.75 anger+0.5 trust-0.25 surprise+0.25}
- persona: {name: "Annika Laine", role: "woman whose husband has been offered early retirement", background: "60, a weaver who works from home near Turku."}
  user_role: "her husband"
  start: {trust: 4, anticipation: 2.5}
  versions:
  - opening: "I hope you said yes. I've waited thirty years to have you around."
    then:
    - {say: "I signed on for three more years.", kind: opposite_goals, act: news, span: "three more years", rate: nov4 ple2 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer5 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+1.25 anger+0.75 trust-0.5 surprise+0.5 anticipation-1}
    - {say: "I hand in my pass on the thirtieth.", kind: opposite_goals, act: news, span: "hand in my pass", rate: nov3 ple5 rel4 self2 oth5 cir1 int5 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.5 anticipation+0.5 trust+0.25}
  - opening: "I hope you said no. I love you, but I can't have you under my feet all day."
    then:
    - {say: "I signed on for three more years.", kind: opposite_goals, act: news, span: "three more years", rate: nov2 ple4 rel3 self2 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1 anticipation-1}
    - {say: "I hand in my pass on the thirtieth.", kind: opposite_goals, act: news, span: "hand in my pass", rate: nov3 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer5 sup1 urg2 con2 pow3 adj3 ext3 own3, steps: fear+0.5 anger+0.5 sadness+0.5 surprise+0.25 anticipation-0.5}
- persona: {name: "Wendell Jacoby", role: "patient before a colonoscopy", background: "61, a high-school band director. He is on the gurney in a gown."}
  user_role: "endoscopy nurse"
  start: {fear: 2.5, trust: 3}
  turns:
  - {say: "Can you confirm your date of birth?", reply: "June ninth. Is this going to be soon?"}
  versions:
  - goals: ["Be out cold for it.", "They find nothing."]
    then:
    - {say: "You won't know a thing until you wake up in recovery.", kind: opposite_goals, act: news, span: "You won't know a thing", helps: [1], rate: nov1 ple4 rel3 self1 oth4 cir1 int3 near4 far3 exp4 cer4 sup5 urg1 con2 pow3 adj5 ext4 own3, steps: fear-1 trust+0.25 joy+0.25}
    - {say: "We're doing it unsedated today, so you can watch on the screen.", kind: opposite_goals, act: news, span: "unsedated", blocks: [1], rate: nov4 ple1 rel3 self1 oth4 cir2 int3 near1 far3 exp1 cer4 sup1 urg5 con3 pow2 adj2 ext2 own3, steps: fear+1.25 surprise+1 anger+0.5 trust-0.5 disgust+0.25}
    - {say: "Your glasses and shoes go in the bag under the bed.", kind: routine, act: routine, span: "go in the bag", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Stay awake, because going under terrifies me.", "They find nothing."]
    then:
    - {say: "You won't know a thing until you wake up in recovery.", kind: opposite_goals, act: news, span: "You won't know a thing", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir1 int3 near2 far3 exp3 cer4 sup1 urg5 con3 pow2 adj2 ext3 own3, steps: fear+1.25 trust-0.25 anger+0.25}
    - {say: "We're doing it unsedated today, so you can watch on the screen.", kind: opposite_goals, act: news, span: "unsedated", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir1 int3 near4 far3 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext4 own3, steps: fear-1 trust+0.5 joy+0.5}
    - {say: "Your glasses and shoes go in the bag under the bed.", kind: routine, act: routine, span: "go in the bag", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Rukhsana Jamil", role: "young woman whose parents are arranging a match", background: "25, an optometrist in Lahore. She met a suitor and his family last Sunday."}
  user_role: "her mother"
  start: {fear: 2, trust: 3, anticipation: 3}
  versions:
  - goals: ["Keep my job.", "Marry Bilal."]
    then:
    - {say: "His mother telephoned. They have settled on a cousin in Multan.", kind: opposite_goals, act: news, span: "settled on a cousin in Multan", blocks: [2], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near1 far2 exp2 cer5 sup1 urg1 con1 pow1 adj2 ext3 own2, steps: sadness+1.5 surprise+0.5 anger+0.5 anticipation-1.5}
    - {say: "They are coming on Friday with sweets, to fix a date.", kind: opposite_goals, act: news, span: "to fix a date", helps: [2], rate: nov3 ple5 rel5 self3 oth5 cir1 int5 near5 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext4 own4, steps: joy+1.75 anticipation+1 fear-0.75 surprise+0.25}
  - goals: ["Keep my job.", "This match falls through without my being blamed."]
    then:
    - {say: "His mother telephoned. They have settled on a cousin in Multan.", kind: opposite_goals, act: news, span: "settled on a cousin in Multan", helps: [2], rate: nov4 ple5 rel4 self1 oth5 cir2 int4 near5 far5 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1 surprise+0.5 anticipation-1.25}
    - {say: "They are coming on Friday with sweets, to fix a date.", kind: opposite_goals, act: news, span: "to fix a date", blocks: [2], rate: nov3 ple1 rel5 self1 oth5 cir1 int4 near2 far1 exp3 cer4 sup1 urg4 con2 pow2 adj1 ext2 own2, steps: fear+1.5 sadness+0.75 anger+0.75 trust-0.5}
- persona: {name: "Lachlan Kerr", role: "boy at an orthodontist's", background: "12, from Geelong. His front teeth cross a little."}
  user_role: "orthodontist"
  start: {fear: 1.5, trust: 3, anticipation: 2}
  versions:
  - goals: ["No braces."]
    then:
    - {say: "It's too mild to treat. I don't need to see you again.", kind: opposite_goals, act: news, span: "too mild to treat", helps: [1], rate: nov2 ple5 rel3 self1 oth2 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 anticipation-0.75}
    - {say: "Top and bottom, about two years. Pick a colour.", kind: opposite_goals, act: news, span: "Top and bottom, about two years", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir4 int3 near2 far2 exp3 cer5 sup1 urg2 con1 pow1 adj3 ext3 own2, steps: sadness+1 anger+0.5 fear+0.5}
  - goals: ["Get my teeth straightened so the teasing stops."]
    then:
    - {say: "It's too mild to treat. I don't need to see you again.", kind: opposite_goals, act: news, span: "too mild to treat", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow1 adj2 ext3 own3, steps: sadness+1 anger+0.5 fear+0.25 trust-0.5 anticipation-0.75}
    - {say: "Top and bottom, about two years. Pick a colour.", kind: opposite_goals, act: news, span: "Top and bottom, about two years", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir2 int3 near4 far5 exp4 cer5 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.5 trust+0.25 fear-0.25}
