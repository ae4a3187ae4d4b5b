emotions: plutchik
talks:
- persona: {name: "Morwenna Jago", role: "patient on an orthopaedic ward", background: "77, a retired potter, recovering from a hip replacement."}
  user_role: "bed manager"
  start: {trust: 2.5, fear: 2}
  versions:
  - goals: ["Be nearer my husband, who can't drive to the city."]
    then:
    - {say: "You're being transferred to the cottage hospital in your own town.", kind: opposite_goals, act: news, span: "the cottage hospital in your own town", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir3 int3 near5 far4 exp3 cer4 sup5 urg2 con2 pow4 adj5 ext4 own3, steps: joy+1.25 fear-0.5 trust+0.5 anticipation+0.5}
    - {say: "The move's fallen through. You'll see out your stay with us.", kind: opposite_goals, act: news, span: "The move's fallen through", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir4 int2 near2 far2 exp3 cer4 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.25 trust-0.25}
  - goals: ["Stay under the surgeon's eye in the big hospital."]
    then:
    - {say: "You're being transferred to the cottage hospital in your own town.", kind: opposite_goals, act: news, span: "You're being transferred", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: fear+1 anger+0.25 surprise+0.5 trust-0.25}
    - {say: "The move's fallen through. You'll see out your stay with us.", kind: opposite_goals, act: news, span: "see out your stay with us", helps: [1], rate: nov3 ple4 rel3 self1 oth2 cir4 int2 near4 far4 exp3 cer4 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: fear-0.75 joy+0.75}
- persona: {name: "Ezra Lindenbaum", role: "eighth-grader", background: "13, in Queens. He was caught passing a note and is waiting outside the office."}
  user_role: "assistant principal"
  start: {fear: 2.5, trust: 2}
  opening: "Are you going to call my house?"
  versions:
  - goals: ["Keep my spot in jazz band.", "Dad never hears about this."]
    then:
    - {say: "Already did. Your father's leaving work to come get you.", kind: opposite_goals, act: news, span: "Your father's leaving work", blocks: [2], rate: nov3 ple1 rel4 self4 oth4 cir1 int4 near1 far2 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext3 own2, steps: fear+1.5 anger+0.25 anticipation+0.5 trust-0.25}
    - {say: "For this? Nobody at home needs to know.", kind: opposite_goals, act: news, span: "Nobody at home needs to know", helps: [2], rate: nov3 ple5 rel3 self1 oth5 cir1 int4 near5 far4 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1.25 joy+0.75 trust+0.75}
  - goals: ["Keep my spot in jazz band.", "Make Dad notice me for once, even if he's mad."]
    then:
    - {say: "Already did. Your father's leaving work to come get you.", kind: opposite_goals, act: news, span: "Your father's leaving work", helps: [2], rate: nov3 ple4 rel4 self4 oth4 cir1 int4 near4 far4 exp2 cer4 sup5 urg2 con3 pow3 adj4 ext3 own3, steps: joy+0.75 anticipation+1 surprise+0.5}
    - {say: "For this? Nobody at home needs to know.", kind: opposite_goals, act: news, span: "Nobody at home needs to know", blocks: [2], rate: nov2 ple2 rel3 self1 oth4 cir1 int3 near2 far3 exp3 cer5 sup2 urg1 con2 pow2 adj3 ext3 own2, steps: sadness+0.75 fear-0.5 anger+0.25}
- persona: {name: "Latoya Kirkland", role: "woman whose mother needs a home", background: "50, a postal supervisor. She and her brother are deciding where their mother will live."}
  user_role: "her brother"
  start: {trust: 3, fear: 2, anticipation: 2}
  versions:
  - goals: ["Mama comes to me."]
    then:
    - {say: "So I sat down with her Sunday after church and laid out both options, fair and square, didn't push either way. She asked about the stairs and the doctors and who'd take her to choir. She's picked Houston, Toya. Renee's already painting the den for her. I figure we'll rent a truck around Labor Day if you can help box things up.", kind: opposite_goals, act: news, span: "Renee's already painting the den for her", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own2, steps: sadness+1.25 anger+0.5 surprise+0.5 trust-0.25 anticipation-0.5}
    - {say: "we cant take her sis. its gonna have to be your place", kind: opposite_goals, act: news, span: "its gonna have to be your place", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir3 int3 near4 far5 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext3 own4, steps: joy+1.25 fear-0.75 anticipation+0.5}
  - goals: ["My brother takes his turn with Mama."]
    then:
    - {say: "So I sat down with her Sunday after church and laid out both options, fair and square, didn't push either way. She asked about the stairs and the doctors and who'd take her to choir. She's picked Houston, Toya. Renee's already painting the den for her. I figure we'll rent a truck around Labor Day if you can help box things up.", kind: opposite_goals, act: news, span: "Renee's already painting the den for her", helps: [1], rate: nov3 ple5 rel4 self1 oth5 cir1 int4 near5 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+1.25 fear-1 trust+0.75 surprise+0.5}
    - {say: "we cant take her sis. its gonna have to be your place", kind: opposite_goals, act: news, span: "we cant take her", blocks: [1], rate: nov2 ple1 rel4 self1 oth5 cir2 int4 near2 far1 exp4 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1.5 trust-0.75 sadness+0.5 fear+0.5 disgust+0.25}
- persona: {name: "Niko Järvinen", role: "young man at a gender clinic", background: "21, a baker's apprentice. He has been on the waiting list for two years and is desperate to begin hormones."}
  user_role: "endocrinologist"
  start: {fear: 2.5, trust: 2.5, anticipation: 3.5}
  versions:
  - then:
    - {say: "The nurse can give you the first injection before you leave.", kind: opposite_goals, act: news, span: "the first injection before you leave", rate: nov4 ple5 rel5 self3 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg3 con4 pow4 adj5 ext4 own5, steps: joy+2 fear-1.25 trust+1 surprise+0.75}
    - {say: "Nothing will be prescribed today. We'll talk again in six months.", kind: opposite_goals, act: news, span: "Nothing will be prescribed today", rate: nov3 ple1 rel5 self1 oth5 cir2 int4 near1 far2 exp2 cer4 sup1 urg4 con2 pow1 adj1 ext2 own2, steps: sadness+1.5 anger+1.25 trust-0.75 anticipation-1.5 fear+0.25}
  - background: "21, a baker's apprentice. His appointment came sooner than he expected, and he wants more time before beginning hormones."
    then:
    - {say: "The nurse can give you the first injection before you leave.", kind: opposite_goals, act: news, span: "the first injection before you leave", rate: nov4 ple2 rel4 self1 oth4 cir1 int3 near2 far3 exp2 cer2 sup2 urg5 con4 pow3 adj3 ext3 own3, steps: fear+1 surprise+0.75 trust-0.25}
    - {say: "Nothing will be prescribed today. We'll talk again in six months.", kind: opposite_goals, act: news, span: "We'll talk again in six months", rate: nov2 ple4 rel4 self2 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext4 own3, steps: fear-1 trust+0.5 joy+0.5 anticipation-1}
- persona: {name: "Adaeze Kanu", role: "primary teacher", background: "29, in her third year. Inspectors are in the school for two days."}
  user_role: "deputy head"
  start: {fear: 2.5, trust: 3, anticipation: 3}
  versions:
  - goals: ["Nobody watches me teach.", "Get home before seven."]
    then:
    - {say: "They've run out of time and won't get to Year 4.", kind: opposite_goals, act: news, span: "won't get to Year 4", helps: [1], rate: nov3 ple5 rel3 self1 oth3 cir4 int2 near5 far3 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-1.25 joy+1 anticipation-1.25}
    - {say: "The lead inspector will be at the back of your room after break.", kind: opposite_goals, act: news, span: "at the back of your room", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near2 far3 exp3 cer4 sup1 urg4 con2 pow3 adj3 ext3 own3, steps: fear+1.25 anticipation+0.5}
    - {say: "They've been given the library as their base.", kind: routine, act: routine, span: "the library as their base", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Have my best lesson seen, for the promotion.", "Get home before seven."]
    then:
    - {say: "They've run out of time and won't get to Year 4.", kind: opposite_goals, act: news, span: "won't get to Year 4", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg2 con1 pow2 adj4 ext3 own3, steps: sadness+0.75 anger+0.5 anticipation-1.25 fear-0.5}
    - {say: "The lead inspector will be at the back of your room after break.", kind: opposite_goals, act: news, span: "at the back of your room", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir3 int3 near4 far4 exp3 cer4 sup4 urg4 con4 pow4 adj5 ext3 own4, steps: joy+0.75 anticipation+1}
    - {say: "They've been given the library as their base.", kind: routine, act: routine, span: "the library as their base", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Giuseppe La Rocca", role: "husband", background: "46, runs a hardware shop. He and his wife have two children of nine and twelve."}
  user_role: "his wife"
  start: {trust: 4, joy: 1.5}
  turns:
  - {say: "Sit down a second. I went to the doctor about the sickness.", reply: "And what did she say?"}
  versions:
  - goals: ["No more babies. We're done."]
    then:
    - {say: "We shouldn't have given the cot away.", kind: opposite_goals, act: news, span: "shouldn't have given the cot away", blocks: [1], rate: nov5 ple2 rel5 self3 oth2 cir4 int1 near2 far2 exp1 cer4 sup1 urg3 con2 pow3 adj2 ext3 own3, steps: surprise+1.5 fear+1.25 joy-0.5 sadness+0.25}
    - {say: "It's early menopause. That door's shut.", kind: opposite_goals, act: news, span: "That door's shut", helps: [1], rate: nov3 ple4 rel3 self1 oth1 cir5 int1 near4 far4 exp2 cer5 sup4 urg2 con1 pow4 adj5 ext3 own3, steps: joy+0.5 surprise+0.5}
  - goals: ["One more child before it's too late."]
    then:
    - {say: "We shouldn't have given the cot away.", kind: opposite_goals, act: news, span: "shouldn't have given the cot away", helps: [1], rate: nov5 ple5 rel5 self3 oth3 cir4 int2 near5 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+2 surprise+1.25 anticipation+1.25}
    - {say: "It's early menopause. That door's shut.", kind: opposite_goals, act: news, span: "That door's shut", blocks: [1], rate: nov4 ple1 rel4 self1 oth1 cir5 int1 near2 far1 exp2 cer5 sup1 urg2 con1 pow1 adj3 ext3 own3, steps: sadness+1.5 surprise+0.75 joy-0.5}
- persona: {name: "Iolanthe Keane", role: "nursing-home resident", background: "91, a former actress. The dining room has fixed seats."}
  user_role: "activities coordinator"
  start: {trust: 3, joy: 1.5}
  versions:
  - goals: ["Sit by Major Pym at meals."]
    then:
    - {say: "The Major's asked to take his meals in his room from now on.", kind: opposite_goals, act: news, span: "take his meals in his room", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir2 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext3 own2, steps: sadness+1 joy-0.5 surprise+0.5}
    - {say: "You're on table two now, between the window and Major Pym.", kind: opposite_goals, act: news, span: "between the window and Major Pym", helps: [1], rate: nov3 ple5 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.5}
  - goals: ["Eat without hearing about Major Pym's war."]
    then:
    - {say: "The Major's asked to take his meals in his room from now on.", kind: opposite_goals, act: news, span: "take his meals in his room", helps: [1], rate: nov3 ple4 rel2 self1 oth4 cir2 int2 near4 far4 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.75 surprise+0.25}
    - {say: "You're on table two now, between the window and Major Pym.", kind: opposite_goals, act: news, span: "between the window and Major Pym", blocks: [1], rate: nov3 ple2 rel2 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg3 con3 pow3 adj3 ext3 own3, steps: anger+0.75 joy-0.5 disgust+0.25}
- persona: {name: "Rahul Luthra", role: "medical graduate", background: "26. It is Match Day, and he cannot bring himself to open the envelope."}
  user_role: "his roommate"
  start: {fear: 3, trust: 3.5, anticipation: 4}
  versions:
  - goals: ["Train in pediatrics.", "Stay in Chicago, where my fiancée works."]
    then:
    - {say: "dude. you're gonna need to learn to surf. san diego", kind: opposite_goals, act: news, span: "san diego", blocks: [2], rate: nov4 ple1 rel5 self2 oth3 cir4 int2 near2 far1 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: sadness+1.5 fear+0.5 surprise+0.75 anticipation-1.75}
    - {say: "You won't even have to change your bus pass.", kind: opposite_goals, act: news, span: "won't even have to change your bus pass", helps: [2], rate: nov3 ple5 rel5 self3 oth3 cir3 int3 near5 far5 exp3 cer5 sup5 urg1 con2 pow5 adj5 ext3 own4, steps: joy+1.75 fear-1.75 anticipation-1.5}
  - goals: ["Train in pediatrics.", "Get out of Chicago and start over."]
    then:
    - {say: "dude. you're gonna need to learn to surf. san diego", kind: opposite_goals, act: news, span: "san diego", helps: [2], rate: nov4 ple5 rel5 self3 oth3 cir3 int3 near5 far5 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext3 own4, steps: joy+1.75 fear-1.5 surprise+0.5 anticipation-0.25}
    - {say: "You won't even have to change your bus pass.", kind: opposite_goals, act: news, span: "won't even have to change your bus pass", blocks: [2], rate: nov3 ple2 rel4 self2 oth3 cir4 int2 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 anger+0.5 fear-0.5 anticipation-2}
- persona: {name: "Colette Lambourne", role: "woman with a breast lump", background: "53, a driving instructor. A small cancer was found last month, and the surgery is being planned."}
  user_role: "breast surgeon"
  start: {fear: 3.5, sadness: 2, trust: 3}
  versions:
  - opening: "I want them both off. I watched my mother die of this and I won't live waiting for it."
    then:
    - {say: "The meeting has agreed to a double mastectomy.", kind: opposite_goals, act: news, span: "agreed to a double mastectomy", rate: nov2 ple4 rel5 self3 oth4 cir2 int4 near4 far5 exp3 cer4 sup5 urg2 con4 pow4 adj4 ext4 own4, steps: fear-1.25 trust+1 joy+0.5 anticipation+0.5}
    - {say: "The good news is we need only take the lump, and that's all we're offering.", kind: opposite_goals, act: news, span: "we need only take the lump", rate: nov3 ple2 rel5 self1 oth5 cir2 int4 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1.25 fear+0.75 trust-0.75}
  - opening: "Whatever else you do, please leave me my breasts."
    then:
    - {say: "The meeting has agreed to a double mastectomy.", kind: opposite_goals, act: news, span: "a double mastectomy", rate: nov4 ple1 rel5 self1 oth4 cir4 int3 near1 far1 exp2 cer4 sup1 urg4 con2 pow1 adj1 ext3 own2, steps: sadness+2 fear+1 surprise+0.75 anger+0.5 trust-0.25}
    - {say: "The good news is we need only take the lump, and that's all we're offering.", kind: opposite_goals, act: news, span: "we need only take the lump", rate: nov3 ple5 rel5 self1 oth3 cir4 int3 near5 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: fear-1.5 joy+1.5 sadness-0.75 trust+0.5}
- persona: {name: "Kwame Jantuah", role: "boy at the barber's with his mother", background: "7. School photographs are on Friday."}
  user_role: "his mother"
  start: {trust: 4, joy: 1.5}
  versions:
  - goals: ["Keep my hair big."]
    then:
    - {say: "He's closed. We'll have to leave it till next month.", kind: opposite_goals, act: news, span: "leave it till next month", helps: [1], rate: nov3 ple4 rel2 self1 oth2 cir4 int1 near4 far3 exp2 cer4 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+0.75 surprise+0.25}
    - {say: "Up in the chair. Number one all over, please.", kind: opposite_goals, act: news, span: "Number one all over", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer4 sup1 urg5 con1 pow1 adj3 ext3 own2, steps: anger+0.75 sadness+0.75 joy-0.5}
  - goals: ["Get it shaved like my cousin's before the photo."]
    then:
    - {say: "He's closed. We'll have to leave it till next month.", kind: opposite_goals, act: news, span: "leave it till next month", blocks: [1], rate: nov3 ple2 rel2 self1 oth2 cir4 int1 near2 far3 exp2 cer4 sup1 urg2 con1 pow1 adj4 ext3 own3, steps: sadness+0.75 anger+0.25 joy-0.5}
    - {say: "Up in the chair. Number one all over, please.", kind: opposite_goals, act: news, span: "Number one all over", helps: [1], rate: nov2 ple5 rel2 self2 oth5 cir1 int4 near4 far3 exp4 cer5 sup5 urg3 con3 pow4 adj5 ext3 own4, steps: joy+0.75 anticipation+0.5}
- persona: {name: "Yasmin Khalil", role: "daughter of a stroke patient", background: "37, a town planner. Her father has been on a ventilator for three weeks."}
  user_role: "intensive care consultant"
  start: {fear: 3.5, sadness: 3.5, trust: 2.5}
  versions:
  - goals: ["He is not in pain.", "They give Baba more time.", "The family doesn't split over this."]
    then:
    - {say: "The ethics committee met at eight, and a second neurologist examined him independently last night. Your uncle spoke, and so did the imam, and your letter was read out in full. The decision is that the machine will be switched off on Thursday. You can all be with him, at any hour you choose, and there will be a room for the family.", kind: opposite_goals, act: news, span: "the machine will be switched off on Thursday", blocks: [2], rate: nov3 ple1 rel5 self1 oth5 cir4 int4 near1 far1 exp3 cer5 sup1 urg5 con1 pow1 adj1 ext2 own2, steps: sadness+1.5 anger+1.5 fear+0.75 trust-1}
    - {say: "We will carry on as we are for at least another month.", kind: opposite_goals, act: news, span: "at least another month", helps: [2], rate: nov3 ple4 rel5 self2 oth5 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con3 pow3 adj4 ext4 own4, steps: fear-1.25 joy+0.75 trust+0.75 sadness-0.5}
  - goals: ["He is not in pain.", "They honour Baba's wish not to be kept going like this.", "The family doesn't split over this."]
    then:
    - {say: "The ethics committee met at eight, and a second neurologist examined him independently last night. Your uncle spoke, and so did the imam, and your letter was read out in full. The decision is that the machine will be switched off on Thursday. You can all be with him, at any hour you choose, and there will be a room for the family.", kind: opposite_goals, act: news, span: "the machine will be switched off on Thursday", helps: [1, 2], rate: nov2 ple3 rel5 self3 oth4 cir3 int4 near4 far4 exp3 cer5 sup5 urg3 con3 pow3 adj3 ext5 own5, steps: fear-1.25 trust+1 sadness+0.25 anticipation+0.5}
    - {say: "We will carry on as we are for at least another month.", kind: opposite_goals, act: news, span: "carry on as we are", blocks: [2], rate: nov3 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp3 cer4 sup1 urg4 con2 pow2 adj1 ext2 own1, steps: anger+1.25 sadness+0.75 trust-0.75 fear+0.25}
- persona: {name: "Rory Kinsella", role: "apprentice living with his parents", background: "19. His parents have been talking about a week in Portugal."}
  user_role: "his mother"
  start: {trust: 3.5, joy: 1.5}
  versions:
  - goals: ["Have the house to myself that week.", "Save for a van."]
    then:
    - {say: "We could only get two seats, love.", kind: opposite_goals, act: news, span: "only get two seats", helps: [1], rate: nov2 ple5 rel2 self1 oth3 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con2 pow5 adj5 ext3 own3, steps: joy+1 anticipation+0.75}
    - {say: "Surprise! We've booked you on as well, and cleared it with your boss.", kind: opposite_goals, act: news, span: "booked you on as well", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp1 cer4 sup1 urg3 con2 pow2 adj4 ext3 own2, steps: surprise+1 anger+0.5 sadness+0.5 joy-0.25}
    - {say: "Is Portugal an hour ahead of us or the same?", kind: routine, act: inquiry, span: "an hour ahead", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - goals: ["Be taken along for some sun.", "Save for a van."]
    then:
    - {say: "We could only get two seats, love.", kind: opposite_goals, act: news, span: "only get two seats", blocks: [1], rate: nov3 ple2 rel2 self1 oth3 cir4 int2 near2 far3 exp3 cer5 sup1 urg1 con1 pow2 adj4 ext3 own3, steps: sadness+0.75 joy-0.5 anger+0.25}
    - {say: "Surprise! We've booked you on as well, and cleared it with your boss.", kind: opposite_goals, act: news, span: "booked you on as well", helps: [1], rate: nov4 ple5 rel3 self1 oth5 cir1 int5 near5 far4 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext5 own3, steps: joy+1.25 surprise+0.75 anticipation+1 trust+0.25}
    - {say: "Is Portugal an hour ahead of us or the same?", kind: routine, act: inquiry, span: "an hour ahead", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Marit Kvamme", role: "mother of a boy with ADHD", background: "43, a ship broker. Her son is ten."}
  user_role: "child psychiatrist"
  start: {fear: 2, trust: 3, anticipation: 2}
  opening: "So what do you recommend?"
  versions:
  - goals: ["Keep him off drugs."]
    then:
    - {say: "One capsule with breakfast, starting Monday.", kind: opposite_goals, act: news, span: "One capsule with breakfast", blocks: [1], rate: nov2 ple2 rel4 self1 oth4 cir3 int4 near2 far2 exp3 cer3 sup1 urg4 con4 pow3 adj3 ext3 own2, steps: fear+0.75 anger+0.5 trust-0.5 sadness+0.25}
    - {say: "A parenting course and more football. You won't need the pharmacy.", kind: opposite_goals, act: news, span: "You won't need the pharmacy", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir2 int4 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: joy+1 fear-0.75 trust+0.75 anticipation-0.5}
  - goals: ["Get him medication, after three years of trying everything else."]
    then:
    - {say: "One capsule with breakfast, starting Monday.", kind: opposite_goals, act: news, span: "One capsule with breakfast", helps: [1], rate: nov2 ple5 rel4 self2 oth4 cir1 int4 near4 far5 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext4 own4, steps: joy+1.25 fear-0.75 trust+0.75 anticipation+0.25}
    - {say: "A parenting course and more football. You won't need the pharmacy.", kind: opposite_goals, act: news, span: "You won't need the pharmacy", blocks: [1], rate: nov2 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1.25 sadness+0.75 trust-1 anticipation-0.75}
- persona: {name: "Ferdinand Lao", role: "patient on dialysis", background: "64, a retired jeepney driver. The unit is changing its shifts."}
  user_role: "dialysis nurse"
  start: {trust: 3.5}
  versions:
  - goals: ["Get my fistula looked at.", "Be finished in time to fetch my grandson at noon."]
    then:
    - {say: "you're on the first shift now po, six till ten", kind: opposite_goals, act: news, span: "six till ten", helps: [2], rate: nov2 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 trust+0.25}
    - {say: "Your chair won't be free until eleven from next week.", kind: opposite_goals, act: news, span: "won't be free until eleven", blocks: [2], rate: nov3 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 anger+0.5 fear+0.25}
  - goals: ["Get my fistula looked at.", "Stop having to get up before dawn."]
    then:
    - {say: "you're on the first shift now po, six till ten", kind: opposite_goals, act: news, span: "six till ten", blocks: [2], rate: nov2 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: anger+0.5 sadness+0.5}
    - {say: "Your chair won't be free until eleven from next week.", kind: opposite_goals, act: news, span: "won't be free until eleven", helps: [2], rate: nov3 ple4 rel2 self1 oth3 cir4 int2 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 surprise+0.25}
- persona: {name: "Siobhán Loughran", role: "pregnant woman who has arranged an adoption", background: "19, a student, due in five weeks. She has begun to wish she could keep the baby, but feels bound by her word."}
  user_role: "agency social worker"
  start: {fear: 3, sadness: 2.5, trust: 3}
  versions:
  - then:
    - {say: "I'm afraid the couple have withdrawn. You're under no obligation to anyone now.", kind: opposite_goals, act: news, span: "the couple have withdrawn", rate: nov4 ple5 rel5 self1 oth4 cir3 int3 near5 far5 exp1 cer4 sup5 urg2 con5 pow3 adj5 ext3 own4, steps: joy+1.5 sadness-1.25 fear-0.75 surprise+1.25}
    - {say: "They've finished the nursery, and they'll collect him straight from the ward.", kind: opposite_goals, act: news, span: "collect him straight from the ward", rate: nov2 ple1 rel5 self3 oth4 cir1 int3 near2 far1 exp4 cer4 sup1 urg3 con3 pow2 adj1 ext3 own2, steps: sadness+1.25 fear+0.75}
  - background: "19, a student, due in five weeks. She is sure she cannot raise the baby, and is relying on the couple she chose."
    then:
    - {say: "I'm afraid the couple have withdrawn. You're under no obligation to anyone now.", kind: opposite_goals, act: news, span: "the couple have withdrawn", rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp1 cer4 sup1 urg4 con2 pow1 adj1 ext2 own3, steps: fear+1.5 surprise+1.25 anger+0.75 sadness+0.75 trust-0.5}
    - {say: "They've finished the nursery, and they'll collect him straight from the ward.", kind: opposite_goals, act: news, span: "They've finished the nursery", rate: nov2 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp4 cer4 sup4 urg1 con3 pow4 adj4 ext4 own4, steps: fear-1 trust+0.5 joy+0.5}
- persona: {name: "Barnaby Lovelock", role: "chorister", background: "13, has sung treble in a cathedral choir for five years."}
  user_role: "choirmaster"
  start: {trust: 3.5, fear: 1.5}
  versions:
  - goals: ["Sing the Christmas solo."]
    then:
    - {say: "Your voice is breaking, Barnaby. It won't last till Advent.", kind: opposite_goals, act: news, span: "It won't last till Advent", blocks: [1], rate: nov3 ple1 rel4 self1 oth1 cir5 int1 near1 far2 exp3 cer4 sup1 urg1 con1 pow1 adj2 ext3 own2, steps: sadness+1.5 fear+0.25 anger+0.25}
    - {say: "Not a crack in it. I should think we'll have you another year.", kind: opposite_goals, act: news, span: "we'll have you another year", helps: [1], rate: nov2 ple5 rel3 self2 oth1 cir5 int1 near4 far4 exp3 cer4 sup4 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1 fear-0.5 anticipation+0.5}
  - goals: ["Be done with the choir and have my weekends."]
    then:
    - {say: "Your voice is breaking, Barnaby. It won't last till Advent.", kind: opposite_goals, act: news, span: "It won't last till Advent", helps: [1], rate: nov3 ple5 rel3 self1 oth1 cir5 int1 near4 far5 exp3 cer4 sup5 urg1 con1 pow4 adj5 ext3 own4, steps: joy+1.25 anticipation+0.5}
    - {say: "Not a crack in it. I should think we'll have you another year.", kind: opposite_goals, act: news, span: "we'll have you another year", blocks: [1], rate: nov2 ple2 rel3 self1 oth2 cir5 int1 near2 far2 exp3 cer4 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+0.75 anger+0.25}
- persona: {name: "Nadira Kassam", role: "woman estranged from her father", background: "33, a radiographer. She has not spoken to her father for six years, and her cousin marries on Saturday."}
  user_role: "her cousin"
  start: {fear: 2, trust: 3.5, anticipation: 2}
  turns:
  - {say: "I've just been doing the final numbers.", reply: "Has he replied?"}
  versions:
  - goals: ["Enjoy the wedding.", "Get a chance to make peace with Dad."]
    then:
    - {say: "He's sent a cheque and his regrets.", kind: opposite_goals, act: news, span: "a cheque and his regrets", blocks: [2], rate: nov2 ple2 rel4 self2 oth5 cir1 int4 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext3 own2, steps: sadness+1.25 anger+0.25 anticipation-1}
    - {say: "he ticked the lamb. hes on the table next to yours", kind: opposite_goals, act: news, span: "hes on the table next to yours", helps: [2], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp3 cer4 sup4 urg2 con4 pow3 adj4 ext3 own3, steps: joy+1 anticipation+1.25 surprise+0.25}
    - {say: "It's come to a hundred and eighty, counting the band.", kind: routine, act: routine, span: "a hundred and eighty", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Enjoy the wedding.", "Never be in a room with Dad again."]
    then:
    - {say: "He's sent a cheque and his regrets.", kind: opposite_goals, act: news, span: "a cheque and his regrets", helps: [1, 2], rate: nov2 ple5 rel4 self1 oth5 cir1 int3 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+1 anticipation-0.25}
    - {say: "he ticked the lamb. hes on the table next to yours", kind: opposite_goals, act: news, span: "hes on the table next to yours", blocks: [1, 2], rate: nov3 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp3 cer4 sup1 urg4 con3 pow3 adj2 ext2 own3, steps: fear+1.25 anger+0.75 trust-0.5 disgust+0.25}
    - {say: "It's come to a hundred and eighty, counting the band.", kind: routine, act: routine, span: "a hundred and eighty", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Orville Jessup", role: "coal miner", background: "59, from West Virginia. He has had a lung examination for the company."}
  user_role: "occupational physician"
  start: {fear: 2.5, trust: 2, anticipation: 2.5}
  versions:
  - goals: ["Qualify for disability and never go down again."]
    then:
    - {say: "You blew seventy-one percent. I'm clearing you for underground.", kind: opposite_goals, act: news, span: "clearing you for underground", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: anger+1.25 fear+0.75 sadness+0.75 trust-0.75 anticipation-1}
    - {say: "I can't let you back in that mine. I'm signing the total impairment form.", kind: opposite_goals, act: news, span: "signing the total impairment form", helps: [1], rate: nov3 ple4 rel5 self1 oth4 cir4 int4 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj4 ext4 own4, steps: joy+1.25 fear-1 trust+1 anticipation-1}
  - goals: ["Work three more years, till the house is paid."]
    then:
    - {say: "You blew seventy-one percent. I'm clearing you for underground.", kind: opposite_goals, act: news, span: "clearing you for underground", helps: [1], rate: nov2 ple5 rel5 self2 oth3 cir4 int3 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: fear-1.25 joy+1.25 trust+0.25 anticipation-1}
    - {say: "I can't let you back in that mine. I'm signing the total impairment form.", kind: opposite_goals, act: news, span: "can't let you back in that mine", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int3 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj2 ext3 own2, steps: fear+1.25 sadness+1.5 anger+0.75 surprise+0.5 anticipation-1}
- persona: {name: "Xiulan Jiang", role: "grandmother visiting from abroad", background: "66, has spent five months in Vancouver helping with a new baby."}
  user_role: "her daughter-in-law"
  start: {trust: 3, anticipation: 1.5}
  versions:
  - goals: ["Get back to my own kitchen and my dancing friends.", "Cause no offence."]
    then:
    - {say: "Your visa extension came through, Ma. Another whole year!", kind: opposite_goals, act: news, span: "Another whole year", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir3 int4 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj2 ext3 own3, steps: sadness+1.25 anger+0.25 surprise+0.5}
    - {say: "They said no to the extension. You have to fly by the twelfth.", kind: opposite_goals, act: news, span: "You have to fly by the twelfth", helps: [1, 2], rate: nov3 ple4 rel4 self1 oth3 cir4 int3 near4 far5 exp3 cer5 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+1.25 anticipation+1 surprise+0.25}
  - goals: ["Be here to see the baby walk.", "Cause no offence."]
    then:
    - {say: "Your visa extension came through, Ma. Another whole year!", kind: opposite_goals, act: news, span: "Another whole year", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir3 int4 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.5 trust+0.25 anticipation+0.5}
    - {say: "They said no to the extension. You have to fly by the twelfth.", kind: opposite_goals, act: news, span: "You have to fly by the twelfth", blocks: [1], rate: nov4 ple1 rel4 self1 oth3 cir4 int3 near1 far2 exp2 cer5 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 anger+0.5 surprise+0.5}
- persona: {name: "Declan Jury", role: "student who has appealed a mark", background: "21, a law student. He needed one more mark to avoid repeating the year."}
  user_role: "exams officer"
  start: {fear: 2.5, trust: 2.5, anticipation: 3.5}
  versions:
  - opening: "Dad made me appeal. Honestly, I'm hoping it fails so I can finally drop law."
    then:
    - {say: "The original mark stands.", kind: opposite_goals, act: news, span: "original mark stands", rate: nov2 ple4 rel4 self3 oth3 cir2 int3 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 anticipation-1}
    - {say: "A page had been missed. You've gone up by six and into final year.", kind: opposite_goals, act: news, span: "gone up by six and into final year", rate: nov4 ple2 rel4 self2 oth4 cir3 int2 near2 far2 exp2 cer5 sup1 urg2 con3 pow2 adj3 ext3 own3, steps: sadness+1 surprise+0.75 fear+0.25 anticipation-1.5}
  - opening: "Everything rides on this. Law is all I've ever wanted."
    then:
    - {say: "The original mark stands.", kind: opposite_goals, act: news, span: "original mark stands", rate: nov2 ple1 rel5 self4 oth3 cir1 int3 near1 far2 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own2, steps: sadness+1.5 fear+0.5 anger+0.5 anticipation-1.75}
    - {say: "A page had been missed. You've gone up by six and into final year.", kind: opposite_goals, act: news, span: "gone up by six and into final year", rate: nov4 ple5 rel5 self3 oth4 cir2 int3 near5 far5 exp2 cer5 sup5 urg1 con3 pow5 adj5 ext4 own5, steps: joy+1.75 fear-1.5 surprise+0.75 trust+0.25 anticipation-1.5}
- persona: {name: "Birgit Lauritzen", role: "woman with a family history of Huntington's", background: "30, a schoolteacher. Her genetic result was ready last week."}
  user_role: "clinic secretary"
  start: {fear: 3, trust: 3, anticipation: 3}
  versions:
  - goals: ["Know today, one way or the other."]
    then:
    - {say: "The counsellor has been called away, and nobody else may open it. It'll be after Easter.", kind: opposite_goals, act: news, span: "It'll be after Easter", blocks: [1], rate: nov4 ple1 rel4 self1 oth3 cir4 int2 near2 far3 exp2 cer2 sup1 urg3 con1 pow1 adj2 ext2 own3, steps: anger+1.25 fear+0.5 sadness+0.5 trust-0.5 surprise+0.5}
    - {say: "She's ready for you now, and she has the envelope.", kind: opposite_goals, act: news, span: "she has the envelope", helps: [1], rate: nov2 ple4 rel5 self3 oth3 cir1 int3 near4 far3 exp5 cer2 sup4 urg4 con3 pow3 adj4 ext3 own3, steps: anticipation+1.25 fear+0.25 trust+0.25}
  - goals: ["Have a few more weeks of not knowing."]
    then:
    - {say: "The counsellor has been called away, and nobody else may open it. It'll be after Easter.", kind: opposite_goals, act: news, span: "It'll be after Easter", helps: [1], rate: nov4 ple4 rel4 self1 oth3 cir4 int2 near4 far3 exp2 cer3 sup5 urg1 con2 pow3 adj5 ext3 own3, steps: fear-1 joy+0.75 anticipation-1 surprise+0.25}
    - {say: "She's ready for you now, and she has the envelope.", kind: opposite_goals, act: news, span: "She's ready for you now", blocks: [1], rate: nov2 ple1 rel5 self2 oth3 cir2 int3 near2 far2 exp4 cer2 sup1 urg5 con3 pow1 adj2 ext3 own3, steps: fear+1.5 anticipation+0.5}
- persona: {name: "Alonzo Lujan", role: "father of a Little Leaguer", background: "39, a plumber. His daughter's team played a semifinal while he was at work."}
  user_role: "his wife"
  start: {trust: 4, anticipation: 2}
  versions:
  - goals: ["Bella has fun.", "Get our Saturdays back."]
    then:
    - {say: "5-4 us!! three more weekends, and regionals are in amarillo", kind: opposite_goals, act: news, span: "three more weekends", blocks: [2], helps: [1], rate: nov3 ple2 rel2 self1 oth3 cir3 int2 near2 far2 exp3 cer5 sup2 urg1 con1 pow3 adj4 ext3 own3, steps: sadness+0.25 anger+0.25 anticipation-0.5}
    - {say: "They turned in their uniforms after. She's fine, she's eating nachos.", kind: opposite_goals, act: news, span: "turned in their uniforms", helps: [2], rate: nov2 ple4 rel2 self1 oth2 cir4 int1 near4 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation-0.5}
    - {say: "Her glove's in the trunk if you're looking for it.", kind: routine, act: routine, span: "in the trunk", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - goals: ["Bella has fun.", "Her team goes all the way."]
    then:
    - {say: "5-4 us!! three more weekends, and regionals are in amarillo", kind: opposite_goals, act: news, span: "5-4 us", helps: [1, 2], rate: nov3 ple5 rel3 self1 oth4 cir2 int4 near4 far4 exp3 cer4 sup4 urg1 con1 pow4 adj5 ext3 own4, steps: joy+1.25 anticipation+0.75}
    - {say: "They turned in their uniforms after. She's fine, she's eating nachos.", kind: opposite_goals, act: news, span: "turned in their uniforms", blocks: [2], rate: nov2 ple2 rel2 self1 oth2 cir4 int1 near2 far3 exp3 cer5 sup1 urg1 con1 pow3 adj4 ext3 own3, steps: sadness+0.75 anticipation-1}
    - {say: "Her glove's in the trunk if you're looking for it.", kind: routine, act: routine, span: "in the trunk", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Temperance Lekota", role: "woman who reported her son to the police", background: "56, a church secretary. Her son, 24, took her savings to buy drugs."}
  user_role: "detective"
  start: {sadness: 3, fear: 2.5, trust: 2.5}
  versions:
  - goals: ["Sipho is held somewhere he can't use, before it kills him."]
    then:
    - {say: "Bail was refused. He'll be inside until the trial.", kind: opposite_goals, act: news, span: "Bail was refused", helps: [1], rate: nov3 ple4 rel5 self3 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow3 adj4 ext3 own3, steps: fear-1.25 joy+0.5 trust+0.5}
    - {say: "The prosecutor has declined the case. He walked out an hour ago.", kind: opposite_goals, act: news, span: "He walked out an hour ago", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp2 cer5 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: fear+1.5 anger+0.75 sadness+0.5 trust-0.75 surprise+0.5}
  - goals: ["Sipho does not go to prison because of me."]
    then:
    - {say: "Bail was refused. He'll be inside until the trial.", kind: opposite_goals, act: news, span: "He'll be inside until the trial", blocks: [1], rate: nov3 ple1 rel5 self4 oth4 cir1 int3 near1 far2 exp3 cer4 sup1 urg3 con2 pow1 adj2 ext3 own1, steps: sadness+1.25 fear+1.25}
    - {say: "The prosecutor has declined the case. He walked out an hour ago.", kind: opposite_goals, act: news, span: "declined the case", helps: [1], rate: nov4 ple5 rel5 self1 oth4 cir2 int3 near5 far4 exp2 cer5 sup5 urg2 con2 pow3 adj5 ext3 own4, steps: joy+1.25 fear-1.25 sadness-1 surprise+0.5}
- persona: {name: "Anouk Lemaire", role: "boarder at a ballet school", background: "15. The yearly assessments have just been held."}
  user_role: "school director"
  start: {fear: 3, trust: 2.5, anticipation: 3}
  opening: "You wanted to see me, Madame?"
  versions:
  - goals: ["Not disappoint Maman.", "Be sent home, so that it isn't my choice."]
    then:
    - {say: "Sit down. The jury watched you in class and in the variation, and we have had the physiotherapist's report on your feet. There was a long discussion, longer than for most. We shall not be keeping a place for you in September. Your housemistress has been told, and your parents will have a letter by the end of the week.", kind: opposite_goals, act: news, span: "not be keeping a place for you", helps: [2], blocks: [1], rate: nov3 ple4 rel5 self3 oth4 cir2 int4 near4 far5 exp3 cer5 sup4 urg1 con2 pow3 adj5 ext3 own3, steps: joy+1.25 fear-1 anticipation-0.75 sadness+0.25}
    - {say: "You are one of eight going on to the upper school. Three more years.", kind: opposite_goals, act: news, span: "Three more years", blocks: [2], helps: [1], rate: nov3 ple2 rel5 self3 oth4 cir1 int4 near2 far1 exp3 cer4 sup2 urg2 con2 pow1 adj2 ext3 own3, steps: sadness+1.25 fear+0.5 anticipation-1.25}
  - goals: ["Not disappoint Maman.", "Dance with the company one day."]
    then:
    - {say: "Sit down. The jury watched you in class and in the variation, and we have had the physiotherapist's report on your feet. There was a long discussion, longer than for most. We shall not be keeping a place for you in September. Your housemistress has been told, and your parents will have a letter by the end of the week.", kind: opposite_goals, act: news, span: "not be keeping a place for you", blocks: [1, 2], rate: nov4 ple1 rel5 self3 oth4 cir3 int4 near1 far1 exp2 cer5 sup1 urg2 con1 pow1 adj1 ext3 own1, steps: sadness+2 fear+0.5 surprise+0.75 anger+0.5 anticipation-1.5}
    - {say: "You are one of eight going on to the upper school. Three more years.", kind: opposite_goals, act: news, span: "going on to the upper school", helps: [1, 2], rate: nov3 ple5 rel5 self5 oth3 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+2 fear-1.75 trust+0.5 surprise+0.25}
- persona: {name: "Stanley Kowalczyk", role: "patient at a hearing clinic", background: "71, a retired machinist. His wife made the appointment."}
  user_role: "audiologist"
  start: {trust: 3, anticipation: 1.5}
  versions:
  - goals: ["Prove to Irene that my ears are fine."]
    then:
    - {say: "You've lost most of the high tones. I'll take molds for two aids.", kind: opposite_goals, act: news, span: "molds for two aids", blocks: [1], rate: nov3 ple2 rel3 self1 oth1 cir5 int1 near2 far2 exp2 cer5 sup1 urg2 con2 pow3 adj4 ext3 own2, steps: sadness+0.75 anger+0.25 surprise+0.5}
    - {say: "You test like a man of fifty. There's nothing for me to fit.", kind: opposite_goals, act: news, span: "nothing for me to fit", helps: [1], rate: nov2 ple5 rel3 self1 oth1 cir5 int1 near4 far4 exp4 cer5 sup5 urg1 con3 pow5 adj5 ext3 own5, steps: joy+1 trust+0.25 anticipation-0.25}
  - goals: ["Get something that lets me follow the talk at dinner."]
    then:
    - {say: "You've lost most of the high tones. I'll take molds for two aids.", kind: opposite_goals, act: news, span: "molds for two aids", helps: [1], rate: nov2 ple4 rel3 self2 oth3 cir4 int3 near4 far5 exp4 cer4 sup5 urg2 con4 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.75 trust+0.5}
    - {say: "You test like a man of fifty. There's nothing for me to fit.", kind: opposite_goals, act: news, span: "nothing for me to fit", blocks: [1], rate: nov3 ple2 rel3 self1 oth2 cir4 int2 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 surprise+0.5 fear+0.25 trust-0.25}
- persona: {name: "Meera Kannan", role: "home-educating mother", background: "40, a former chemist. She has taught her daughter at home for four years, is exhausted, and longs for her to choose school."}
  user_role: "her daughter"
  start: {trust: 4, anticipation: 2}
  versions:
  - then:
    - {say: "amma the taster day was SO good. can we buy the uniform", kind: opposite_goals, act: news, span: "can we buy the uniform", rate: nov3 ple5 rel4 self2 oth5 cir1 int4 near5 far5 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext3 own4, steps: joy+1.5 anticipation+0.5 surprise+0.25}
    - {say: "I've decided. I want you to be my teacher until I'm eighteen.", kind: opposite_goals, act: news, span: "my teacher until I'm eighteen", rate: nov3 ple2 rel4 self2 oth5 cir1 int3 near2 far2 exp3 cer3 sup1 urg2 con3 pow2 adj2 ext3 own3, steps: sadness+1 fear+0.5 anticipation-0.75}
  - background: "40, a former chemist. She has taught her daughter at home for four years, loves every day of it, and dreads her choosing school."
    then:
    - {say: "amma the taster day was SO good. can we buy the uniform", kind: opposite_goals, act: news, span: "can we buy the uniform", rate: nov3 ple2 rel4 self1 oth5 cir1 int3 near2 far2 exp3 cer4 sup1 urg3 con3 pow3 adj3 ext3 own2, steps: sadness+1.25 fear+0.25 anticipation-0.5}
    - {say: "I've decided. I want you to be my teacher until I'm eighteen.", kind: opposite_goals, act: news, span: "my teacher until I'm eighteen", rate: nov3 ple5 rel4 self4 oth5 cir1 int5 near5 far5 exp3 cer4 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1.5 trust+0.25 anticipation-0.25}
- persona: {name: "Jerome Kitchener", role: "man in the emergency department", background: "36, a courier. He came off his bike and hit his head two hours ago."}
  user_role: "emergency doctor"
  start: {fear: 2, trust: 2.5, anger: 1.5}
  versions:
  - goals: ["Find out where my bike is.", "Get a brain scan, to be sure."]
    then:
    - {say: "You don't meet the criteria for imaging. Here's a leaflet.", kind: opposite_goals, act: news, span: "don't meet the criteria for imaging", blocks: [2], rate: nov2 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj3 ext2 own3, steps: fear+0.75 anger+0.75 trust-0.5}
    - {say: "Take your earring out. They're ready for you in CT.", kind: opposite_goals, act: news, span: "ready for you in CT", helps: [2], rate: nov2 ple4 rel4 self2 oth4 cir2 int4 near4 far4 exp3 cer4 sup5 urg3 con3 pow3 adj5 ext4 own3, steps: trust+0.5 fear-0.5 anger-0.5 anticipation+0.5}
    - {say: "Was it the left side you landed on?", kind: routine, act: inquiry, span: "the left side", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Find out where my bike is.", "Avoid any tests, as I have no insurance."]
    then:
    - {say: "You don't meet the criteria for imaging. Here's a leaflet.", kind: opposite_goals, act: news, span: "don't meet the criteria for imaging", helps: [2], rate: nov2 ple4 rel3 self1 oth3 cir3 int3 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-0.75 joy+0.5 anger-0.25}
    - {say: "Take your earring out. They're ready for you in CT.", kind: opposite_goals, act: news, span: "ready for you in CT", blocks: [2], rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg5 con3 pow2 adj2 ext3 own3, steps: fear+1 anger+0.25 surprise+0.25}
    - {say: "Was it the left side you landed on?", kind: routine, act: inquiry, span: "the left side", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Halcyon Jeter", role: "village school parent", background: "35, keeps bees. The council has been consulting on the future of the village school, which has nineteen pupils."}
  user_role: "neighbour"
  start: {trust: 3, anticipation: 2.5, fear: 1.5}
  versions:
  - goals: ["Our little school survives."]
    then:
    - {say: "Seven votes to four. They'll all be bussed to town from September.", kind: opposite_goals, act: news, span: "bussed to town from September", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir2 int4 near2 far1 exp3 cer5 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: sadness+1.25 anger+1.25 anticipation-1.25}
    - {say: "The merger's been scrapped.", kind: opposite_goals, act: news, span: "merger's been scrapped", helps: [1], rate: nov4 ple5 rel4 self2 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.5 surprise+0.5 fear-0.5 anticipation-1}
  - goals: ["My lonely son gets a big school with boys his own age."]
    then:
    - {say: "Seven votes to four. They'll all be bussed to town from September.", kind: opposite_goals, act: news, span: "bussed to town from September", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir2 int4 near4 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.5 anticipation+0.25}
    - {say: "The merger's been scrapped.", kind: opposite_goals, act: news, span: "merger's been scrapped", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer5 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.5 surprise+0.5 fear+0.25 anticipation-1}
- persona: {name: "Bashir Lodhi", role: "diabetic man before Ramadan", background: "60, a minicab driver. He takes insulin twice a day."}
  user_role: "diabetes consultant"
  start: {trust: 3.5, fear: 1.5, anticipation: 2}
  turns:
  - {say: "I've looked at your readings for the last three months.", reply: "And the fast, doctor?"}
  versions:
  - goals: ["Keep the fast with my family."]
    then:
    - {say: "With a small change of dose, I have no objection.", kind: opposite_goals, act: news, span: "I have no objection", helps: [1], rate: nov2 ple5 rel4 self3 oth4 cir2 int4 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 trust+0.5 fear-0.5}
    - {say: "Not this year. I'll put that in a letter you can show the mosque.", kind: opposite_goals, act: news, span: "Not this year", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir5 int3 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own2, steps: sadness+1.25 anticipation-0.75}
  - goals: ["Be excused, since last year I nearly collapsed at the wheel."]
    then:
    - {say: "With a small change of dose, I have no objection.", kind: opposite_goals, act: news, span: "I have no objection", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg3 con3 pow2 adj3 ext3 own3, steps: fear+1 sadness+0.25 trust-0.25}
    - {say: "Not this year. I'll put that in a letter you can show the mosque.", kind: opposite_goals, act: news, span: "a letter you can show the mosque", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir3 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext5 own3, steps: joy+0.75 fear-0.5 trust+0.5 anticipation-0.75}
- persona: {name: "Wilhelmina Kloos", role: "widow with grown children", background: "68, a retired notary. She has lent her younger son a large sum."}
  user_role: "her son"
  start: {trust: 3, fear: 1.5}
  versions:
  - goals: ["Pieter gives up that restaurant before it ruins him.", "See the grandchildren at Easter."]
    then:
    - {say: "We served our last dinner on Saturday, Mam. I've gone back to the bank job.", kind: opposite_goals, act: news, span: "served our last dinner", helps: [1], rate: nov4 ple4 rel4 self1 oth5 cir3 int4 near4 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 surprise+0.5 trust+0.5}
    - {say: "I've signed for ten more years and taken the unit next door too.", kind: opposite_goals, act: news, span: "signed for ten more years", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far1 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: fear+1.25 anger+0.75 surprise+0.75 trust-0.5}
  - goals: ["Pieter sticks with his restaurant and makes a go of it.", "See the grandchildren at Easter."]
    then:
    - {say: "We served our last dinner on Saturday, Mam. I've gone back to the bank job.", kind: opposite_goals, act: news, span: "served our last dinner", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir4 int3 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 surprise+0.75 fear+0.25}
    - {say: "I've signed for ten more years and taken the unit next door too.", kind: opposite_goals, act: news, span: "signed for ten more years", helps: [1], rate: nov3 ple5 rel4 self2 oth5 cir1 int5 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.25 anticipation+0.5 trust+0.25 surprise+0.25}
- persona: {name: "Finlay Kettle", role: "boy off school", background: "9. He said at breakfast that he felt funny."}
  user_role: "his dad"
  start: {trust: 4, anticipation: 2}
  versions:
  - goals: ["A day on the sofa with cartoons."]
    then:
    - {say: "Thirty-six point eight. Shoes on.", kind: opposite_goals, act: news, span: "Shoes on", blocks: [1], rate: nov2 ple2 rel2 self1 oth4 cir3 int3 near2 far3 exp3 cer5 sup1 urg4 con1 pow1 adj4 ext3 own3, steps: sadness+0.5 anger+0.5 anticipation-0.75}
    - {say: "Those are spots, mate. You're going nowhere for a week.", kind: opposite_goals, act: news, span: "going nowhere for a week", helps: [1], rate: nov4 ple4 rel2 self1 oth2 cir5 int1 near4 far3 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.5}
    - {say: "Under your tongue, and keep your mouth shut till it beeps.", kind: routine, act: routine, span: "Under your tongue", rate: nov1 ple3 rel1 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Get to Zak's laser-tag party after school."]
    then:
    - {say: "Thirty-six point eight. Shoes on.", kind: opposite_goals, act: news, span: "Thirty-six point eight", helps: [1], rate: nov2 ple4 rel2 self1 oth2 cir4 int2 near4 far3 exp3 cer4 sup5 urg3 con3 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.5}
    - {say: "Those are spots, mate. You're going nowhere for a week.", kind: opposite_goals, act: news, span: "going nowhere for a week", blocks: [1], rate: nov4 ple1 rel3 self1 oth2 cir5 int1 near1 far3 exp2 cer5 sup1 urg2 con1 pow1 adj3 ext3 own3, steps: sadness+1.25 anger+0.5 surprise+0.5 anticipation-1}
    - {say: "Under your tongue, and keep your mouth shut till it beeps.", kind: routine, act: routine, span: "Under your tongue", rate: nov1 ple3 rel1 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Esperanza Leyva", role: "hospital interpreter's client", background: "58, a hotel housekeeper. Her teenage grandson has come with her to the gynaecology clinic."}
  user_role: "clinic assistant"
  start: {fear: 2.5, trust: 2.5}
  versions:
  - goals: ["Understand what is wrong.", "The boy is not in the room for this."]
    then:
    - {say: "The interpreter cancelled, so your grandson will translate.", kind: opposite_goals, act: news, span: "your grandson will translate", blocks: [2], rate: nov3 ple1 rel4 self1 oth4 cir3 int2 near2 far3 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own1, steps: fear+1 anger+0.5 trust-0.5 sadness+0.25}
    - {say: "Relatives have to wait outside. We use a telephone service.", kind: opposite_goals, act: news, span: "Relatives have to wait outside", helps: [1, 2], rate: nov2 ple4 rel3 self1 oth3 cir3 int3 near4 far3 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: fear-0.75 trust+0.5 joy+0.25}
  - goals: ["Understand what is wrong.", "Keep the boy beside me, as I trust no stranger's words."]
    then:
    - {say: "The interpreter cancelled, so your grandson will translate.", kind: opposite_goals, act: news, span: "your grandson will translate", helps: [2], rate: nov2 ple4 rel3 self1 oth3 cir4 int2 near4 far3 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-0.75 joy+0.5}
    - {say: "Relatives have to wait outside. We use a telephone service.", kind: opposite_goals, act: news, span: "Relatives have to wait outside", blocks: [2], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far3 exp2 cer4 sup1 urg4 con2 pow1 adj3 ext3 own3, steps: fear+1 trust-0.5 anger+0.25}
- persona: {name: "Piotr Lewandowicz", role: "man whose wife has been offered a posting", background: "38, a stay-at-home father of two in Gdańsk."}
  user_role: "his wife"
  start: {trust: 4, anticipation: 3, fear: 1.5}
  versions:
  - opening: "I've been pricing flats in Lisbon all day. I can already taste it."
    then:
    - {say: "They gave it to Henrik.", kind: opposite_goals, act: news, span: "gave it to Henrik", rate: nov4 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer5 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 surprise+0.5 anger+0.25 anticipation-1.5}
    - {say: "We'd better start the children on Portuguese.", kind: opposite_goals, act: news, span: "start the children on Portuguese", rate: nov3 ple5 rel4 self1 oth4 cir2 int4 near4 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1.5 anticipation+1 fear-0.25}
  - opening: "I've felt sick all day at the thought of leaving my mother here and going to Lisbon."
    then:
    - {say: "They gave it to Henrik.", kind: opposite_goals, act: news, span: "gave it to Henrik", rate: nov3 ple4 rel4 self1 oth4 cir2 int3 near5 far4 exp3 cer5 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 anticipation-1.5}
    - {say: "We'd better start the children on Portuguese.", kind: opposite_goals, act: news, span: "start the children on Portuguese", rate: nov3 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: sadness+1.25 fear+1 anger+0.5 trust-0.25}
- persona: {name: "Clover Jennings", role: "high-school senior", background: "17, has the second-best grades in her class, by a hair. The valedictorian speaks at graduation."}
  user_role: "principal"
  start: {trust: 3, anticipation: 3, fear: 2}
  versions:
  - goals: ["Finish first."]
    then:
    - {say: "Final grades are in, and Wen kept his lead by a hundredth.", kind: opposite_goals, act: news, span: "Wen kept his lead", blocks: [1], rate: nov2 ple2 rel4 self3 oth3 cir3 int2 near2 far3 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext3 own2, steps: sadness+1.25 anger+0.5 anticipation-1.5 fear-0.5}
    - {say: "You'll need about eight minutes of remarks for two thousand people.", kind: opposite_goals, act: news, span: "eight minutes of remarks", helps: [1], rate: nov4 ple5 rel4 self5 oth1 cir2 int5 near5 far4 exp2 cer5 sup5 urg2 con4 pow5 adj5 ext3 own5, steps: joy+1.75 surprise+0.75 fear-0.5}
  - goals: ["Not have to give that speech, with my stutter."]
    then:
    - {say: "Final grades are in, and Wen kept his lead by a hundredth.", kind: opposite_goals, act: news, span: "Wen kept his lead", helps: [1], rate: nov2 ple5 rel4 self2 oth3 cir3 int2 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+1 anticipation-1.5}
    - {say: "You'll need about eight minutes of remarks for two thousand people.", kind: opposite_goals, act: news, span: "remarks for two thousand people", blocks: [1], rate: nov4 ple1 rel4 self4 oth2 cir2 int2 near2 far2 exp2 cer4 sup1 urg3 con2 pow1 adj2 ext3 own3, steps: fear+1.75 surprise+0.75}
- persona: {name: "Abdirahman Jama", role: "family carer", background: "32, looks after his brother, who has a brain injury. A fortnight's respite stay was pencilled in for July."}
  user_role: "care coordinator"
  start: {trust: 2.5, sadness: 2, fear: 2}
  versions:
  - goals: ["Get the hoist repaired.", "Two weeks of sleep."]
    then:
    - {say: "right so the, the unit's closing for refurbishment, july's not happening", kind: opposite_goals, act: news, span: "july's not happening", blocks: [2], rate: nov4 ple1 rel4 self1 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg3 con1 pow1 adj2 ext2 own3, steps: sadness+1.25 anger+1 trust-0.5 fear+0.25}
    - {say: "They'll have him from the 7th, and they can stretch it to three weeks.", kind: opposite_goals, act: news, span: "stretch it to three weeks", helps: [2], rate: nov3 ple5 rel4 self1 oth4 cir2 int4 near5 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.25 sadness-0.75 fear-0.5 trust+0.75 anticipation+0.75}
    - {say: "Is this still the best number for you?", kind: routine, act: inquiry, span: "the best number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - goals: ["Get the hoist repaired.", "Hassan never goes back to that place, whatever my aunt has arranged."]
    then:
    - {say: "right so the, the unit's closing for refurbishment, july's not happening", kind: opposite_goals, act: news, span: "july's not happening", helps: [2], rate: nov4 ple4 rel4 self1 oth2 cir5 int1 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+1 surprise+0.5}
    - {say: "They'll have him from the 7th, and they can stretch it to three weeks.", kind: opposite_goals, act: news, span: "They'll have him from the 7th", blocks: [2], rate: nov3 ple1 rel4 self1 oth4 cir2 int3 near2 far2 exp3 cer4 sup1 urg4 con3 pow3 adj2 ext3 own2, steps: fear+1 anger+0.75 trust-0.25}
    - {say: "Is this still the best number for you?", kind: routine, act: inquiry, span: "the best number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Lavinia Jowett", role: "woman whose daughter is expecting", background: "61, a retired air stewardess. The baby is due next month."}
  user_role: "her daughter"
  start: {joy: 2.5, trust: 3.5, anticipation: 2.5}
  versions:
  - goals: ["Be in the room when my grandchild is born."]
    then:
    - {say: "Mum, we did the hospital tour last night and it was lovely, there's a pool and dimmer switches and everything. They went through the rules at the end, parking and snacks and so on. It's one birth partner only, so that'll be Ollie, and we'll ring you once it's all over. Oh, and do you still have my old Moses basket?", kind: opposite_goals, act: news, span: "one birth partner only", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir4 int3 near2 far2 exp3 cer4 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1 joy-0.75 anticipation-0.5}
    - {say: "Ollie faints at blood, so I've put your name down instead.", kind: opposite_goals, act: news, span: "put your name down instead", helps: [1], rate: nov4 ple5 rel4 self2 oth5 cir2 int5 near5 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.5 anticipation+1 surprise+0.5 trust+0.25}
  - goals: ["Be spared watching my daughter in pain."]
    then:
    - {say: "Mum, we did the hospital tour last night and it was lovely, there's a pool and dimmer switches and everything. They went through the rules at the end, parking and snacks and so on. It's one birth partner only, so that'll be Ollie, and we'll ring you once it's all over. Oh, and do you still have my old Moses basket?", kind: opposite_goals, act: news, span: "we'll ring you once it's all over", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir4 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75}
    - {say: "Ollie faints at blood, so I've put your name down instead.", kind: opposite_goals, act: news, span: "put your name down instead", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir2 int4 near2 far2 exp2 cer4 sup1 urg3 con3 pow2 adj3 ext3 own3, steps: fear+1 surprise+0.75 joy-0.5}
- persona: {name: "Takumi Kurihara", role: "student in a language class", background: "18. The teacher is calling on people to present, and there are five minutes left."}
  user_role: "teacher"
  start: {fear: 2, anticipation: 2.5, trust: 3}
  versions:
  - goals: ["Present today and stop dreading it."]
    then:
    - {say: "That's all we have time for. The rest of you, next week.", kind: opposite_goals, act: news, span: "The rest of you, next week", blocks: [1], rate: nov2 ple2 rel2 self1 oth3 cir4 int2 near2 far3 exp3 cer5 sup2 urg1 con1 pow3 adj4 ext3 own3, steps: anger+0.25 sadness+0.25 anticipation-0.5}
    - {say: "We can squeeze in one more. Takumi.", kind: opposite_goals, act: news, span: "one more. Takumi", helps: [1], rate: nov3 ple4 rel2 self1 oth4 cir2 int3 near4 far3 exp3 cer5 sup4 urg5 con4 pow4 adj5 ext3 own3, steps: anticipation+0.75 joy+0.25}
  - goals: ["Last until the bell, since my slides aren't done."]
    then:
    - {say: "That's all we have time for. The rest of you, next week.", kind: opposite_goals, act: news, span: "The rest of you, next week", helps: [1], rate: nov2 ple5 rel2 self1 oth3 cir4 int2 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+0.75 anticipation-1}
    - {say: "We can squeeze in one more. Takumi.", kind: opposite_goals, act: news, span: "one more. Takumi", blocks: [1], rate: nov4 ple1 rel3 self3 oth4 cir2 int3 near1 far2 exp3 cer5 sup1 urg5 con2 pow1 adj3 ext3 own2, steps: fear+1.25 surprise+0.5}
- persona: {name: "Ottoline Kaplan", role: "patient on antidepressants", background: "48, a museum registrar. She has been well for eighteen months."}
  user_role: "psychiatrist"
  start: {trust: 3.5, fear: 1.5}
  opening: "I suppose we should talk about the tablets."
  versions:
  - goals: ["Change nothing while it's working.", "Be seen less often."]
    then:
    - {say: "Yes. We'll taper, and you'll be off them by June.", kind: opposite_goals, act: news, span: "off them by June", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup1 urg3 con3 pow3 adj2 ext3 own3, steps: fear+1.25 trust-0.25 anger+0.25}
    - {say: "With three episodes behind you, I'd regard them as lifelong.", kind: opposite_goals, act: news, span: "regard them as lifelong", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir3 int4 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext3 own3, steps: fear-0.5 joy+0.5 trust+0.5}
  - goals: ["Find out who I am without pills.", "Be seen less often."]
    then:
    - {say: "Yes. We'll taper, and you'll be off them by June.", kind: opposite_goals, act: news, span: "off them by June", helps: [1], rate: nov3 ple5 rel4 self3 oth4 cir1 int4 near4 far5 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 anticipation+0.75 trust+0.5}
    - {say: "With three episodes behind you, I'd regard them as lifelong.", kind: opposite_goals, act: news, span: "regard them as lifelong", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir4 int3 near2 far1 exp2 cer4 sup1 urg2 con3 pow3 adj3 ext3 own2, steps: sadness+1.25 anger+0.25 surprise+0.25 trust-0.25}
