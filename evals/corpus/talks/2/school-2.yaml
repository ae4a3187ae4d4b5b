emotions: plutchik
talks:
- persona:
    name: "Thandeka Gumede"
    role: "principal of a township primary school"
    background: "55, in KwaZulu-Natal. She has nine hundred learners and four working toilets."
    goals: ["New toilets are built this year.", "Keep all my teachers."]
    memories: ["The district promised a contractor last March and again in August."]
  user_role: "district official"
  start: {anger: 2.5, fear: 2, trust: 1.5}
  turns:
  - {say: "Morning, Ma'am. Is the car all right under that tree?", kind: routine, act: inquiry, span: "under that tree", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "It is fine there."}
  - {say: "Your Grade 3 reading is the best in the circuit. With sixty to a class, I don't know how you do it.", kind: praise, act: praise, span: "the best in the circuit", rate: nov3 ple4 rel3 self5 oth3 cir1 int4 near4 far3 exp3 cer5 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+0.75 trust+0.25 anger-0.25, reply: "Come and smell the toilets."}
  - {say: "No need, no need. A contractor will be here by month end, you have my word.", kind: promise, act: promise, span: "you have my word", rate: nov1 ple2 rel3 self1 oth5 cir1 int3 near3 far3 exp5 cer1 sup3 urg2 con2 pow2 adj2 ext2 own3, steps: anger+0.5 disgust+0.25 joy-0.25, reply: "I have had your word twice."}
  - {say: "Forgive me, I forgot yours is the only school in the province.", kind: sarcasm, act: insult, span: "yours is the only school in the province", blocks: [1], rate: nov2 ple2 rel3 self2 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.75 disgust+0.5 trust-0.25 joy-0.25}
  - {say: "I need the enrolment register, the green one.", kind: routine, act: routine, span: "the enrolment register", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Here."}
  - {say: "Forty of these have no birth certificates, so they don't count. You lose two posts in January.", kind: bad_news, act: news, span: "You lose two posts in January", blocks: [2], rate: nov4 ple1 rel4 self1 oth3 cir4 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1 fear+0.75 sadness+0.75 surprise+0.5, reply: "They are sitting in my classrooms. I will phone the newspaper."}
  then:
  - {say: "Principals who phone newspapers tend to get audited. Thoroughly.", kind: threat, act: threat, span: "tend to get audited", rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg3 con3 pow3 adj3 ext1 own2, steps: fear+0.75 disgust+1 anger+0.5 trust-0.25}
  - {say: "Wait. Get me an affidavit for each child and I can count them. I'll stamp them myself before I leave.", kind: promise, act: promise, span: "I'll stamp them myself before I leave", helps: [2], rate: nov4 ple4 rel4 self3 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg5 con4 pow4 adj4 ext4 own3, steps: anger-0.75 fear-0.75 sadness-0.5 anticipation+0.75 trust+0.5 surprise+0.5}
- persona:
    name: "Ezra Halpern"
    role: "high school senior"
    background: "17, in New Jersey. His early application had to be complete by last night."
    goals: ["Get into Northwestern."]
  user_role: "guidance counselor"
  start: {fear: 2.5, anticipation: 3, trust: 3}
  opening: "The portal says my transcript is missing. That's a glitch, right?"
  turns:
  - {say: "Let me log in. Just move those folders off the seat.", kind: routine, act: routine, span: "Let me log in", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "You did send it?"}
  - {say: "...I did not.", kind: after_context, act: news, span: "I did not", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int2 near1 far1 exp2 cer3 sup1 urg5 con2 pow2 adj2 ext2 own3, steps: fear+1.5 anger+1.25 surprise+1 trust-1, reply: "I reminded you three times!"}
  - {say: "And I'm sorry, but I have four hundred students, and a fourth reminder wouldn't have killed you.", kind: failed_apology, act: apology, span: "a fourth reminder wouldn't have killed you", rate: nov3 ple1 rel3 self1 oth5 cir2 int4 near2 far3 exp2 cer3 sup2 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1 trust-0.5 disgust+0.5, reply: "Can you please just call them?"}
  - {say: "Read me the number at the bottom of that page.", kind: routine, act: routine, span: "Read me the number", rate: nov1 ple3 rel2 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: anticipation+0.25}
  - {by: "admissions officer, on speaker", say: "Oh, we never penalize a kid for a school's screw-up. Send it by Friday and no harm done.", kind: third_party, act: news, span: "no harm done", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir2 int3 near5 far4 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: fear-2 joy+1 anger-0.75 surprise+0.5 anticipation-0.5, reply: "Oh my God. Okay."}
  then:
  - {say: "It's sent, look. You did everything right, and I nearly sank you and then blamed you for it. I'm sorry, Ezra.", kind: apology, act: apology, span: "I nearly sank you and then blamed you for it", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext5 own4, steps: anger-1.25 trust+1 disgust-0.5 fear-0.5 joy+0.25}
  - {say: "See? All that drama over nothing. Close the door on your way out.", kind: insult, act: insult, span: "All that drama over nothing", rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer3 sup2 urg2 con3 pow2 adj4 ext2 own2, steps: anger+0.75 trust-0.5 disgust+0.25 joy-0.5}
  - {say: "Do you need a hall pass?", kind: routine, act: inquiry, span: "a hall pass", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Sachiko Imamura"
    role: "mother of a toddler at nursery"
    background: "33, an accountant newly moved to Leeds. It is the end of her son's first week."
    goals: [{hope: "Haru settles in.", fear: "He is miserable and it is my fault for working."}]
  user_role: "nursery key worker"
  start: {fear: 2.5, sadness: 2, trust: 3}
  turns:
  - {say: "Hiya! His bag's on the end peg.", kind: routine, act: routine, span: "on the end peg", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none, reply: "Did he cry for long?"}
  - {say: "Hate to break it to you, he'd forgotten you existed before you reached the car.", kind: grim_relief, act: news, span: "he'd forgotten you existed", helps: [1], rate: nov3 ple4 rel3 self1 oth3 cir3 int2 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: fear-1 joy+1 sadness-0.5 surprise+0.25, reply: "Really? Oh, good."}
  - {say: "We have had a massacre, mind. Blue paint. That jumper's never coming back.", kind: small_nuisance, act: news, span: "That jumper's never coming back", rate: nov2 ple3 rel1 self1 oth2 cir4 int1 near3 far3 exp4 cer5 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: surprise+0.25, reply: "It was an old one."}
  - {by: "another mother", say: "Till six every day? Gosh, you're brave. I could never let strangers raise mine.", kind: polite_put_down, act: insult, span: "I could never let strangers raise mine", rate: nov3 ple1 rel3 self2 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg2 con3 pow2 adj3 ext2 own1, steps: sadness+1 anger+0.75 joy-0.75 disgust+0.25}
  - {say: "Take no notice. He shows everyone your photo and says Mama with his whole chest. That's a loved child.", kind: sympathy, act: sympathy, span: "That's a loved child", helps: [1], rate: nov3 ple5 rel3 self3 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg1 con3 pow4 adj5 ext5 own5, steps: sadness-1 joy+1 trust+0.75 anger-0.5, reply: "Thank you. Is there anything else?"}
  then:
  - {say: "just more nappies for monday", kind: routine, act: routine, span: "more nappies", rate: nov1 ple3 rel1 self1 oth2 cir3 int2 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
  - {say: "One thing. Twice today he went blank and stiff for half a minute, and we couldn't rouse him. I think a doctor should see him tonight.", kind: bad_news, act: news, span: "went blank and stiff", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far2 exp1 cer1 sup1 urg5 con2 pow2 adj1 ext3 own3, steps: fear+2 surprise+1.25 joy-1.25 anticipation+1 sadness+0.5 anger+0.25}
- persona:
    name: "Dermot Heffernan"
    role: "geography teacher"
    background: "47. Yesterday he lost his temper and called a pupil thick in front of the class."
    goals: ["Keep my job.", "Put it right with the boy."]
    values: ["You never humiliate a child."]
  user_role: "the pupil's mother"
  start: {fear: 3, sadness: 2.5, trust: 2.5}
  turns:
  - {say: "I've to be gone by four, I'm on a meter.", kind: routine, act: routine, span: "I'm on a meter", rate: nov1 ple3 rel1 self1 oth2 cir3 int2 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Of course."}
  - {say: "He's dyslexic, and you knew that. It took us five years to get him to put his hand up in a class, five years of sitting at the kitchen table every night, and yours was the one subject he liked. He had your map on his bedroom wall. He took it down last night and put it in the bin. That's what you did with one word.", kind: accusation, act: accusation, span: "That's what you did with one word", blocks: [2], rate: nov3 ple1 rel4 self5 oth1 cir1 int2 near1 far2 exp3 cer5 sup1 urg4 con3 pow2 adj2 ext1 own1, steps: sadness+1.5 disgust+0.5 fear+0.25 surprise+0.25, reply: "I've no excuse. I'm ashamed."}
  - {say: "Oh, you're ashamed. Grand so, that's him cured.", kind: sarcasm, act: insult, span: "that's him cured", blocks: [2], rate: nov2 ple2 rel3 self4 oth4 cir1 int5 near2 far3 exp4 cer3 sup2 urg3 con3 pow2 adj3 ext3 own2, steps: sadness+0.5 fear+0.25}
  - {say: "I've a letter to the Teaching Council in this bag, and I'm of a mind to post it.", kind: threat, act: threat, span: "a letter to the Teaching Council", blocks: [1], rate: nov4 ple1 rel5 self4 oth4 cir1 int5 near2 far1 exp3 cer2 sup1 urg4 con2 pow2 adj2 ext3 own2, steps: fear+1.25 anticipation+0.75 surprise+0.25, reply: "That's your right. May I apologise to him in front of the class either way?"}
  - {say: "What day do you have them next?", kind: after_context, act: inquiry, span: "What day", helps: [2], rate: nov2 ple4 rel3 self3 oth4 cir1 int3 near3 far4 exp3 cer2 sup4 urg3 con4 pow3 adj4 ext3 own3, steps: anticipation+0.5 fear-0.25, reply: "Thursday."}
  then:
  - {say: "Do it, so. I'll burn the letter. You're not a bad man, you did a bad thing.", kind: grim_relief, act: promise, span: "I'll burn the letter", helps: [1, 2], rate: nov3 ple5 rel5 self3 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg2 con4 pow4 adj4 ext5 own4, steps: fear-1.75 sadness-1 trust+1 joy+0.75 anticipation-0.5}
  - {say: "He won't be there. He starts at the community school on Monday, and he doesn't want to see you.", kind: bad_news, act: news, span: "he doesn't want to see you", blocks: [2], rate: nov4 ple1 rel4 self5 oth3 cir1 int4 near1 far2 exp2 cer5 sup1 urg1 con1 pow1 adj2 ext3 own1, steps: sadness+1 surprise+0.5 anticipation-0.75}
- persona:
    name: "Valentina Ibarra"
    role: "architecture student at a final crit"
    background: "22, from Rosario. She has slept six hours in three days."
    goals: ["Pass the studio.", "Wants an internship for the summer"]
  user_role: "visiting critic"
  start: {fear: 3, anticipation: 3, trust: 2.5}
  turns:
  - {say: "What scale is the model?", kind: routine, act: inquiry, span: "What scale", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none, reply: "One to two hundred."}
  - {event: "One of the tiny trees falls off the model.", kind: small_nuisance, act: other, span: "tiny trees falls off", rate: nov3 ple2 rel1 self2 oth1 cir4 int1 near3 far3 exp3 cer5 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: surprise+0.25}
  - {say: "A library with no windows. How visionary. I've always felt readers were spoiled by being able to see.", kind: sarcasm, act: insult, span: "How visionary", blocks: [1], rate: nov3 ple1 rel4 self3 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg4 con3 pow3 adj3 ext2 own2, steps: anger+0.75 fear+0.75 sadness+0.5 trust-0.5, reply: "It's lit from above. You're holding the roof."}
  - {say: "And north is which way?", kind: routine, act: inquiry, span: "north is which way", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none, reply: "Toward you."}
  - {say: "Ah. I mocked your work in front of your whole year because I hadn't bothered to read the section. That was cheap. Forgive me.", kind: apology, act: apology, span: "That was cheap. Forgive me", helps: [1], rate: nov4 ple4 rel3 self3 oth5 cir1 int5 near4 far4 exp1 cer4 sup4 urg2 con4 pow4 adj5 ext5 own4, steps: anger-0.75 trust+1 fear-0.75 surprise+0.75 sadness-0.5}
  - {say: "The stair is the best thing I've seen this week, students or otherwise.", kind: praise, act: praise, span: "the best thing I've seen this week", helps: [1, 2], rate: nov3 ple5 rel4 self5 oth3 cir1 int4 near5 far4 exp2 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.5 fear-0.75 surprise+0.5 trust+0.25, reply: "Does your office take interns?"}
  then:
  - {say: "It does now. Paid. Come on Monday.", kind: good_news, act: promise, span: "Paid. Come on Monday", helps: [2], rate: nov4 ple5 rel4 self4 oth4 cir1 int5 near5 far5 exp2 cer4 sup5 urg3 con4 pow5 adj5 ext4 own5, steps: joy+1.5 surprise+1 anticipation+0.75 trust+0.5 fear-0.5}
  - {say: "Mm, there's a form online somewhere. Who's next?", kind: insult, act: insult, span: "there's a form online somewhere", blocks: [2], rate: nov2 ple2 rel3 self2 oth5 cir1 int3 near2 far2 exp3 cer4 sup2 urg1 con2 pow2 adj4 ext2 own2, steps: joy-0.75 sadness+0.5 trust-0.25 anticipation-0.75}
- persona:
    name: "Kwabena Gyamfi"
    role: "father at an exclusion meeting"
    background: "43, a hospital porter in Croydon. His son Yaw, 15, is said to have brought a knife to school."
    goals: ["Yaw sits his GCSEs here.", "Find out the truth."]
    values: ["The same rules for every child."]
  user_role: "headteacher"
  start: {fear: 3.5, anger: 2, trust: 2}
  turns:
  - {say: "Mrs Dunn will be taking the minutes. If the fire alarm goes, it's only a test.", kind: routine, act: routine, span: "taking the minutes", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - {say: "We've found Yaw a wonderful fresh start, at a small unit across the borough with lots of practical subjects!", kind: cheerful_bad_news, act: news, span: "a small unit across the borough", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir1 int4 near1 far1 exp3 cer4 sup1 urg5 con3 pow2 adj1 ext2 own2, steps: anger+1.25 fear+0.75 sadness+0.5 trust-0.5, reply: "He is top set in maths. You mean you are throwing him out."}
  - {say: "With respect, if there were more supervision at home we wouldn't be sitting here.", kind: accusation, act: accusation, span: "more supervision at home", rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far3 exp3 cer3 sup2 urg4 con3 pow2 adj2 ext2 own1, steps: anger+1 disgust+0.75 sadness+0.25 trust-0.25, reply: "Has anybody watched the camera?"}
  - {say: "Not as such.", kind: after_context, act: news, span: "Not as such", blocks: [2], rate: nov3 ple2 rel4 self1 oth5 cir1 int3 near3 far3 exp2 cer2 sup2 urg5 con4 pow3 adj2 ext1 own2, steps: anger+0.5 disgust+0.5 surprise+0.5 anticipation+0.75, reply: "Then we will watch it together."}
  - {say: "Could you angle the blind? There's a glare.", kind: routine, act: routine, span: "angle the blind", rate: nov1 ple3 rel1 self1 oth2 cir2 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  then:
  - {event: "On the screen, another boy slips the knife into Yaw's bag while his back is turned.", kind: event, act: news, span: "another boy slips the knife into Yaw's bag", helps: [1, 2], rate: nov4 ple4 rel5 self3 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg3 con4 pow5 adj4 ext2 own4, steps: fear-2 joy+1 surprise+0.75 sadness-0.75 anger+0.25 anticipation-0.75}
  - {event: "On the screen, Yaw takes the knife from his own sock and shows it to a smaller boy.", kind: event, act: news, span: "takes the knife from his own sock", blocks: [1], helps: [2], rate: nov5 ple1 rel5 self2 oth5 cir1 int4 near1 far1 exp1 cer5 sup1 urg3 con1 pow1 adj1 ext1 own1, steps: sadness+2 surprise+1.5 fear+0.75 disgust+0.5 anticipation-0.5}
  - {say: "It's buffering. Bear with me.", kind: small_nuisance, act: news, span: "It's buffering", rate: nov2 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp3 cer2 sup3 urg1 con1 pow3 adj4 ext3 own3, steps: anticipation+0.25}
- persona:
    name: "Tamsin Illingworth"
    role: "sixteen-year-old boarder"
    background: "Her parents put her in for a violin scholarship. She has hated the violin for years."
    goals: ["I never have to play the violin again.", "My parents don't blame me."]
  user_role: "housemistress"
  start: {fear: 2.5, sadness: 2, trust: 3, anticipation: 2.5}
  turns:
  - {say: "Tea? There's only the ginger biscuits left.", kind: routine, act: inquiry, span: "Tea?", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow3 adj5 ext4 own3, steps: none, reply: "No thanks. Have they written?"}
  - {say: "I'm so terribly sorry, my dear. It's a rejection. They don't want you to reapply.", kind: grim_relief, act: news, span: "It's a rejection", helps: [1], rate: nov3 ple4 rel4 self3 oth3 cir2 int3 near4 far5 exp3 cer5 sup5 urg1 con2 pow3 adj5 ext4 own3, steps: joy+1 sadness-0.5 fear-0.5 anticipation-0.75, reply: "Oh. Right. Gosh."}
  - {say: "You're smiling. You played badly on purpose, didn't you?", kind: accusation, act: accusation, span: "played badly on purpose", blocks: [2], rate: nov4 ple2 rel4 self4 oth3 cir1 int4 near2 far2 exp2 cer2 sup2 urg4 con3 pow2 adj3 ext3 own2, steps: fear+1.25 surprise+0.75 joy-0.75, reply: "A bit. Are you going to tell them?"}
  - {say: "Certainly not.", kind: after_context, act: promise, span: "Certainly not", helps: [2], rate: nov3 ple5 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup5 urg1 con3 pow3 adj5 ext4 own3, steps: fear-1.25 trust+1 joy+0.5}
  - {say: "Eleven years is a long time to do something for other people. You must be awfully tired.", kind: sympathy, act: sympathy, span: "You must be awfully tired", rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: trust+0.5 sadness-0.25 fear-0.25 joy+0.25, reply: "I really am."}
  - {say: "Laundry goes down tonight, don't forget.", kind: routine, act: routine, span: "Laundry goes down tonight", rate: nov1 ple3 rel1 self1 oth2 cir2 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  then:
  - {by: "her father, on the phone", say: "Chin up, Tams, marvellous news! I've found a man in Vienna who'll take you six hours a day, all summer.", kind: cheerful_bad_news, act: news, span: "six hours a day, all summer", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj1 ext3 own2, steps: joy-1.5 sadness+1.25 anger+0.75 fear+0.75 surprise+0.75}
  - {by: "her father, on the phone", say: "We saw your face in that waiting room. We've pushed you for years and never once asked. I'm sorry, darling. You can stop.", kind: apology, act: apology, span: "I'm sorry, darling. You can stop", helps: [1, 2], rate: nov5 ple5 rel5 self2 oth5 cir1 int5 near5 far5 exp1 cer5 sup5 urg2 con4 pow4 adj5 ext5 own5, steps: joy+1.75 surprise+1.25 fear-1 sadness-0.5 trust+0.5}
- persona:
    name: "Rubén Hinojosa"
    role: "welding student at a trade school"
    background: "31, an army veteran in El Paso. He has failed the overhead test twice."
    goals: ["get certified before the pipeline job starts"]
  user_role: "welding instructor"
  start: {fear: 2.5, anger: 1.5, trust: 3, anticipation: 3}
  turns:
  - {say: "kill the gas and bring your coupon over here", kind: routine, act: routine, span: "kill the gas", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none}
  - {by: "a classmate", say: "Third time, grandpa? They let you hold a rifle with those hands?", kind: insult, act: insult, span: "with those hands", rate: nov3 ple1 rel3 self2 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg3 con3 pow4 adj3 ext1 own2, steps: anger+1.25 sadness+0.25 disgust+0.5}
  - {say: "Cody, go sweep something. Hinojosa, I had the shakes for two years after Fallujah. Nothing to be ashamed of.", kind: sympathy, act: sympathy, span: "Nothing to be ashamed of", rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer3 sup4 urg1 con3 pow4 adj4 ext5 own4, steps: trust+1 anger-0.75 sadness-0.25 fear-0.25 surprise+0.25, reply: "Didn't know that, sir."}
  - {say: "What rod were you running?", kind: routine, act: inquiry, span: "What rod", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "7018."}
  - {say: "Well, it's the ugliest weld I ever saw. I bent it double and beat on it, and the damn thing won't crack.", kind: grim_relief, act: news, span: "the damn thing won't crack", helps: [1], rate: nov3 ple5 rel5 self5 oth1 cir1 int4 near5 far5 exp3 cer4 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+1.75 fear-1.25 anger-0.5 anticipation-0.75 surprise+0.5, reply: "That's a pass? When do I get the card?"}
  then:
  - {say: "Ten minutes. Laminator's gotta warm up.", kind: after_context, act: news, span: "Ten minutes", helps: [1], rate: nov1 ple4 rel3 self2 oth2 cir3 int2 near4 far4 exp4 cer5 sup4 urg1 con3 pow5 adj5 ext3 own3, steps: joy+0.5 fear-0.25}
  - {say: "That's the thing. School lost its accreditation this morning. Nothing I sign is worth a nickel.", kind: bad_news, act: news, span: "lost its accreditation", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir4 int2 near1 far1 exp1 cer4 sup1 urg4 con1 pow2 adj2 ext2 own3, steps: joy-1.75 anger+1.5 surprise+1.5 fear+1.25 sadness+1 trust-0.5}
- persona:
    name: "Philippa Garland"
    role: "teacher who led a school trip"
    background: "36. A pupil broke his arm on her trip to the Lake District, and there has been an inquiry."
    goals: [{hope: "I am cleared.", fear: "I am made the scapegoat."}]
    memories: ["She asked for a fourth adult and the head refused on cost."]
  user_role: "head teacher"
  start: {fear: 3.5, anger: 1.5, trust: 2.5}
  turns:
  - {say: "Who's covering your Year 8s?", kind: routine, act: inquiry, span: "covering your Year 8s", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Dev is."}
  - {say: "The hospital rang. No nerve damage, no surgery. He's mainly cross about missing football.", kind: grim_relief, act: news, span: "No nerve damage, no surgery", rate: nov3 ple5 rel4 self1 oth1 cir5 int1 near4 far4 exp3 cer5 sup4 urg1 con1 pow3 adj5 ext3 own3, steps: fear-1 joy+1, reply: "Oh, thank God."}
  - {say: "Now. My report says you chose to go out understaffed.", kind: accusation, act: accusation, span: "you chose to go out understaffed", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near1 far1 exp2 cer3 sup1 urg5 con3 pow3 adj1 ext1 own1, steps: anger+1.75 fear+1 trust-1.25 disgust+1 joy-1 surprise+0.75, reply: "I asked you for another adult. In writing."}
  - {say: "I get a great many emails, Philippa.", kind: insult, act: insult, span: "a great many emails", blocks: [1], rate: nov2 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer2 sup2 urg4 con3 pow3 adj2 ext2 own2, steps: anger+0.5 disgust+0.5 trust-0.25}
  - {by: "union representative", say: "Happily we've got that one, and your answer. 'No money, manage.' The governors have a copy.", kind: third_party, act: news, span: "The governors have a copy", helps: [1], rate: nov3 ple5 rel5 self3 oth5 cir1 int5 near4 far5 exp3 cer4 sup5 urg2 con4 pow5 adj4 ext4 own4, steps: fear-1.5 joy+0.75 anger-0.25 anticipation+0.5}
  then:
  - {say: "It seems mistakes were made on all sides, and I'm sorry we've both been put through this.", kind: failed_apology, act: apology, span: "mistakes were made on all sides", rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near3 far3 exp4 cer3 sup2 urg3 con3 pow4 adj3 ext2 own2, steps: disgust+0.75 anger+0.5}
  - {say: "I refused you, and then I tried to hang it on you because I was frightened. I'll withdraw the report today and tell them why. I'm sorry.", kind: apology, act: apology, span: "I tried to hang it on you", helps: [1], rate: nov4 ple4 rel5 self2 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg2 con4 pow4 adj4 ext4 own4, steps: anger-1 fear-0.75 disgust-0.5 trust+0.5 surprise+0.5}
  - {say: "Let's break for five minutes.", kind: routine, act: routine, span: "break for five minutes", rate: nov2 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Bao Huynh"
    role: "ten-year-old new to the school"
    background: "He came to Calgary from Da Nang in the autumn and eats lunch alone."
    goals: ["I want one friend.", "Be in the science fair."]
  user_role: "grade five teacher"
  start: {sadness: 2.5, fear: 2, trust: 3}
  turns:
  - {say: "Indoor shoes, please, Bao.", kind: routine, act: routine, span: "Indoor shoes", rate: nov1 ple3 rel1 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow3 adj5 ext3 own3, steps: none}
  - {say: "Did you build this pump yourself? From a pop bottle? Bao, that's amazing.", kind: praise, act: praise, span: "that's amazing", helps: [2], rate: nov3 ple5 rel3 self5 oth3 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 sadness-0.5 trust+0.5, reply: "My grandfather show me. Can I go in the fair?"}
  - {say: "You bet! And the fun part is it's all in pairs, so just grab your best buddy!", kind: cheerful_bad_news, act: news, span: "just grab your best buddy", blocks: [2], rate: nov3 ple2 rel4 self1 oth3 cir3 int2 near2 far2 exp2 cer3 sup2 urg3 con2 pow1 adj2 ext3 own2, steps: joy-1 sadness+1 fear+0.75, reply: "I don't have."}
  - {say: "Oh, bud. I said that without thinking, and it hurt. I'm sorry.", kind: apology, act: apology, span: "it hurt. I'm sorry", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con3 pow2 adj3 ext4 own4, steps: trust+0.5 sadness-0.25}
  - {say: "Let me get the list off my desk.", kind: routine, act: routine, span: "get the list", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  then:
  - {by: "a boy called Wyatt", say: "whoa does that shoot water?? can i be with him? you can sit with us at lunch and we'll plan it", kind: third_party, act: promise, span: "can i be with him", helps: [1, 2], rate: nov5 ple5 rel4 self4 oth5 cir1 int4 near5 far5 exp1 cer4 sup5 urg3 con4 pow4 adj5 ext5 own5, steps: joy+2 sadness-1.5 surprise+1.25 fear-1 anticipation+1}
  - {by: "a girl at the next desk", say: "Don't put him with me. His lunch stinks and he can't even talk.", kind: insult, act: insult, span: "His lunch stinks and he can't even talk", blocks: [1, 2], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near1 far2 exp3 cer4 sup1 urg2 con1 pow1 adj2 ext1 own1, steps: sadness+1.5 anger+0.75 fear+0.5 joy-0.25}
- persona:
    name: "Annika Holmgren"
    role: "professor of statistics"
    background: "61, at a university in Edmonton. Final marks went out this morning."
  user_role: "undergraduate"
  start: {trust: 3, joy: 1.5}
  turns:
  - {say: "hi is this office hours", kind: routine, act: inquiry, span: "office hours", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "It is."}
  - {say: "I'm in the Tuesday section, the one in the basement.", kind: routine, act: routine, span: "the Tuesday section", rate: nov1 ple3 rel1 self1 oth2 cir2 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow5 adj5 ext3 own3, steps: none}
  - {say: "No offence, I'm sure the course was really cutting-edge when you started teaching it.", kind: polite_put_down, act: insult, span: "cutting-edge when you started teaching it", rate: nov3 ple2 rel2 self1 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg2 con4 pow5 adj5 ext2 own2, steps: anger+0.5 trust-0.5 joy-0.25 disgust+0.25, reply: "What can I do for you?"}
  - {say: "Give me the B or I'm leaving you one star on every site there is.", kind: threat, act: threat, span: "leaving you one star", rate: nov3 ple2 rel2 self1 oth5 cir1 int5 near3 far3 exp3 cer2 sup2 urg2 con5 pow5 adj5 ext2 own3, steps: disgust+0.5 anger+0.5 trust-0.5, reply: "I shall bear it somehow. Show me the paper."}
  - {say: "Look, your spreadsheet skips question six. For everybody. You've failed like thirty people who passed.", kind: accusation, act: accusation, span: "You've failed like thirty people who passed", rate: nov5 ple1 rel4 self5 oth1 cir2 int1 near2 far2 exp1 cer4 sup2 urg5 con4 pow4 adj3 ext2 own1, steps: surprise+1.25 fear+1 sadness+0.5 anger-0.25 joy-0.25, reply: "Good God. You're right. Has the registrar locked them?"}
  then:
  - {say: "Not till five.", kind: after_context, act: news, span: "Not till five", rate: nov2 ple4 rel4 self1 oth1 cir4 int1 near4 far4 exp3 cer4 sup4 urg5 con5 pow5 adj4 ext3 own3, steps: fear-0.75 joy+0.25 anticipation+0.5}
  - {say: "Yeah. My roommate lost her funding over it. She's at the airport.", kind: bad_news, act: news, span: "lost her funding over it", rate: nov4 ple1 rel4 self5 oth1 cir2 int1 near1 far2 exp2 cer4 sup1 urg5 con3 pow3 adj2 ext2 own1, steps: sadness+1.25 fear+1 surprise+0.5}
  - {say: "Anyway I was a jerk just now, the threatening you and the age thing. I panicked. Sorry.", kind: apology, act: apology, span: "I was a jerk just now", rate: nov3 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp2 cer4 sup4 urg2 con4 pow4 adj5 ext4 own4, steps: anger-0.5 disgust-0.75 trust+0.75}
- persona:
    name: "Shauna Gillespie"
    role: "mother behind on school payments"
    background: "30, a cleaner in Paisley whose hours have been cut. She has told nobody."
    goals: ["Kayla goes on the P7 residential.", {hope: "Nobody knows we're skint.", fear: "Kayla gets singled out."}]
  user_role: "school office manager"
  start: {fear: 2.5, sadness: 2, trust: 2.5}
  turns:
  - {say: "Sign in on the wee screen for me.", kind: routine, act: routine, span: "Sign in", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow3 adj5 ext3 own3, steps: none}
  - {by: "office assistant, loudly, past a queue of parents", say: "Is that the Gillespie mum? The one that's not paid?", kind: third_party, act: other, span: "The one that's not paid", blocks: [2], rate: nov4 ple1 rel4 self3 oth5 cir2 int3 near1 far2 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext1 own1, steps: anger+1 sadness+1 fear+0.5 surprise+0.75 trust-0.75}
  - {say: "Come through the back. That was your private business and we've just shouted it down a corridor. I'm mortified, and I'm sorry.", kind: apology, act: apology, span: "we've just shouted it down a corridor", rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg2 con3 pow3 adj3 ext5 own4, steps: anger-0.75 trust+0.75 sadness-0.25, reply: "How much is it now?"}
  - {say: "Two hundred and ten, same as in the letter.", kind: heard_again, act: news, span: "same as in the letter", blocks: [1], rate: nov1 ple2 rel2 self2 oth1 cir4 int2 near3 far3 exp5 cer5 sup2 urg3 con2 pow1 adj2 ext3 own3, steps: sadness+0.25, reply: "I've not got it."}
  - {say: "There's plenty in the same boat this year. It's no reflection on you.", kind: sympathy, act: sympathy, span: "no reflection on you", rate: nov2 ple4 rel2 self1 oth4 cir2 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext4 own4, steps: sadness-0.25 trust+0.5 fear-0.25}
  - {say: "She's in Mr Boyle's class, is she?", kind: routine, act: inquiry, span: "Mr Boyle's class", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Aye. Will she miss it?"}
  then:
  - {say: "She will not. There's a fund, I've just wiped the lot, and nobody sees the list but me.", kind: good_news, act: news, span: "I've just wiped the lot", helps: [1, 2], rate: nov4 ple5 rel4 self1 oth5 cir2 int5 near5 far4 exp1 cer5 sup5 urg1 con2 pow4 adj5 ext5 own3, steps: joy+1.5 fear-1.25 sadness-1.25 trust+1 surprise+1}
  - {say: "She'll have a brilliant week here helping the Primary Twos! She even gets a special badge.", kind: cheerful_bad_news, act: news, span: "a brilliant week here helping the Primary Twos", blocks: [1, 2], rate: nov3 ple1 rel4 self3 oth3 cir4 int3 near1 far2 exp3 cer4 sup1 urg3 con2 pow1 adj2 ext2 own1, steps: sadness+1.25 anger+0.5 fear+0.5 trust-0.5}
- persona:
    name: "Matthias Hübner"
    role: "doctoral candidate at his viva"
    background: "32, from Graz. Six years on medieval tax rolls, and he has been waiting in the corridor for half an hour."
    goals: ["I pass."]
  user_role: "external examiner"
  start: {fear: 4, anticipation: 4, trust: 2.5}
  turns:
  - {say: "Do come back in. Mind the cable.", kind: routine, act: routine, span: "Mind the cable", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "One can only admire the industry. It is rare to see so much labour spent on so modest a question.", kind: polite_put_down, act: insult, span: "so modest a question", blocks: [1], rate: nov3 ple1 rel4 self3 oth5 cir1 int4 near2 far2 exp3 cer2 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+0.75 fear+0.5 anger+0.5 trust-0.5}
  - {by: "internal examiner", say: "For the record I disagree. I think chapter three will be cited for fifty years.", kind: third_party, act: praise, span: "cited for fifty years", helps: [1], rate: nov3 ple5 rel4 self5 oth3 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con3 pow3 adj5 ext4 own5, steps: joy+1 sadness-0.5 fear-0.5 surprise+0.5}
  - {say: "Is there an umlaut? For the form.", kind: routine, act: inquiry, span: "an umlaut", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "On the u."}
  - {say: "We have argued at some length, and I have missed my train in consequence. I continue to think your introduction overlong and your view of the Exchequer perverse. However, I have been unable to find a single error of substance, try as I might, and we have no choice but to award the degree. My colleague will explain about the binding.", kind: grim_relief, act: news, span: "no choice but to award the degree", helps: [1], rate: nov3 ple5 rel5 self5 oth3 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+2 fear-2 anticipation-1.5 surprise+0.5 sadness-0.25 trust+0.25, reply: "Are there corrections?"}
  then:
  - {say: "Eleven commas.", kind: small_nuisance, act: news, span: "Eleven commas", rate: nov2 ple4 rel2 self4 oth2 cir1 int2 near3 far3 exp3 cer5 sup4 urg2 con5 pow5 adj5 ext3 own3, steps: fear-0.5 joy+0.25}
  - {say: "Only a little jaunt back to the archive and two fresh chapters. A year should do it nicely!", kind: cheerful_bad_news, act: news, span: "two fresh chapters. A year should do it", blocks: [1], rate: nov4 ple1 rel4 self3 oth4 cir1 int4 near2 far2 exp2 cer5 sup2 urg2 con2 pow2 adj2 ext2 own2, steps: joy-1.75 sadness+1.25 anger+0.75 surprise+1 fear+0.5 trust-0.5}
- persona:
    name: "Leilani Iosefa"
    role: "teaching assistant"
    background: "28, in South Auckland. She has been taking whole classes alone on an aide's wage."
    goals: ["Get a place on the paid teacher training scheme.", "Be paid for the cover I've done."]
  user_role: "school principal"
  start: {fear: 2, anger: 2, trust: 3}
  opening: "Have you got a minute? It's about my pay."
  turns:
  - {say: "Walk and talk, I'm due at the gate.", kind: routine, act: routine, span: "Walk and talk", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "I've taken Room 9 on my own for seven weeks."}
  - {say: "Yeah nah, we all muck in, eh. Flick me an email.", kind: insult, act: insult, span: "Flick me an email", blocks: [2], rate: nov2 ple2 rel3 self1 oth5 cir1 int3 near2 far2 exp3 cer3 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: anger+0.75 trust-0.5 sadness+0.25, reply: "I've sent four."}
  - {say: "Four. You've been doing a teacher's job for half the money and I couldn't even answer you. That's poor. I'm sorry, Leilani.", kind: apology, act: apology, span: "That's poor. I'm sorry", helps: [2], rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg2 con3 pow3 adj4 ext4 own4, steps: anger-1 trust+0.75 sadness-0.25}
  - {say: "I'll put the back pay through this arvo. All seven weeks.", kind: promise, act: promise, span: "put the back pay through", helps: [2], rate: nov3 ple5 rel4 self3 oth5 cir1 int5 near4 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1 anger-0.5 trust+0.5 fear-0.5 anticipation+0.5}
  - {say: "Hold this lollipop sign a sec?", kind: routine, act: routine, span: "Hold this lollipop sign", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Sure. Who did you put up for the training scheme?"}
  then:
  - {say: "You, you egg.", kind: after_context, act: news, span: "You", helps: [1], rate: nov3 ple5 rel5 self4 oth4 cir1 int5 near5 far5 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.5 surprise+0.75 trust+0.75 anticipation+0.75 fear-0.5}
  - {say: "My nephew.", kind: after_context, act: news, span: "My nephew", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far1 exp2 cer5 sup1 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1.5 disgust+1 trust-1.5 sadness+1 joy-1 surprise+0.75}
  - {say: "Not you, sorry. You're far too good with the little ones for us ever to let you go!", kind: cheerful_bad_news, act: news, span: "far too good with the little ones for us ever to let you go", blocks: [1], rate: nov3 ple2 rel4 self2 oth5 cir1 int4 near2 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: sadness+1.25 anger+1 joy-1 trust-0.75}
- persona:
    name: "Idris Hamdani"
    role: "law student asking for an extension"
    background: "21, in Bradford. His mother died twelve days ago."
    goals: ["Get two more weeks for the dissertation.", "Wants to get through this without crying"]
  user_role: "student services adviser"
  start: {sadness: 4, fear: 2.5, trust: 2.5}
  turns:
  - {say: "Ticket 58? Desk three, please.", kind: routine, act: routine, span: "Desk three", rate: nov1 ple3 rel1 self1 oth2 cir2 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "I need an extension. There's been a death."}
  - {say: "Another one. Funny how the grandmothers all drop in deadline week.", kind: sarcasm, act: insult, span: "Funny how the grandmothers all drop", blocks: [1, 2], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near1 far2 exp1 cer3 sup2 urg4 con3 pow2 adj2 ext1 own1, steps: anger+1.5 disgust+1 trust-1.25 surprise+0.75 sadness+0.5, reply: "It was my mum."}
  - {say: "Oh God. You've lost your mother and I made a joke of it. That was a vile thing to say. I am so, so sorry.", kind: apology, act: apology, span: "That was a vile thing to say", rate: nov3 ple3 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg2 con3 pow3 adj3 ext4 own4, steps: anger-0.75 disgust-0.5 trust+0.5}
  - {say: "What's the module code?", kind: routine, act: inquiry, span: "the module code", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "LAW6030."}
  - {say: "I really am sorry about what I said.", kind: heard_again, act: apology, span: "really am sorry", rate: nov1 ple3 rel2 self1 oth4 cir1 int4 near3 far3 exp5 cer4 sup3 urg1 con4 pow3 adj4 ext4 own3, steps: anger-0.25, reply: "It's fine. Can I have the two weeks?"}
  then:
  - {say: "Have six. No evidence needed, and I'll tell your tutors so you don't have to keep saying it.", kind: good_news, act: promise, span: "Have six", helps: [1, 2], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near5 far4 exp2 cer5 sup5 urg1 con3 pow4 adj4 ext5 own3, steps: fear-1.25 trust+1 anger-0.5 sadness-0.25 joy+0.5}
  - {say: "Requests closed at noon, I'm afraid. It'll be capped at forty per cent.", kind: bad_news, act: news, span: "capped at forty per cent", blocks: [1, 2], rate: nov4 ple1 rel4 self2 oth2 cir4 int2 near1 far1 exp2 cer4 sup1 urg4 con2 pow1 adj2 ext2 own3, steps: fear+1.25 anger+1 sadness+0.5 trust-0.5 surprise+0.5}
- persona:
    name: "Colette Giroux"
    role: "first-grade teacher"
    background: "26, in Vermont. It is her last conference of a long evening."
    goals: ["The parents agree to a reading assessment for Wren."]
  user_role: "pupil's father"
  start: {fear: 2, trust: 3}
  turns:
  - {say: "Do I sit in the tiny chair?", kind: routine, act: inquiry, span: "the tiny chair", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Everyone does."}
  - {say: "Brought you a cider donut, figured you missed dinner.", kind: small_favour, act: other, span: "a cider donut", rate: nov3 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp2 cer5 sup4 urg1 con3 pow4 adj5 ext5 own3, steps: joy+0.5 trust+0.5 fear-0.25, reply: "I did! So, I'd like to have Wren's reading assessed."}
  - {say: "That's sweet. Do you have kids yourself? No, I didn't think so.", kind: polite_put_down, act: insult, span: "No, I didn't think so", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg3 con3 pow3 adj4 ext2 own2, steps: anger+0.75 joy-0.5 trust-0.5 sadness+0.25, reply: "She's memorizing the books so nobody will notice."}
  - {say: "If she can't read, that's because you haven't taught her. She was fine till September.", kind: accusation, act: accusation, span: "you haven't taught her", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg4 con3 pow3 adj3 ext2 own2, steps: anger+0.75 sadness+0.5 fear+0.5 trust-0.5}
  - {event: "The custodian wheels a trash barrel past the open door.", kind: routine, act: routine, span: "wheels a trash barrel past", rate: nov1 ple3 rel1 self1 oth2 cir2 int2 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none, reply: "Would you just look at the form?"}
  then:
  - {say: "i, uh. i can't. i never could read so good myself, and i took that out on you, and that wasn't right. show me where to sign", kind: apology, act: apology, span: "i took that out on you, and that wasn't right", helps: [1], rate: nov4 ple4 rel4 self2 oth5 cir2 int5 near5 far4 exp1 cer5 sup5 urg3 con4 pow4 adj5 ext5 own4, steps: anger-1.5 trust+1.25 surprise+1 joy+0.75 fear-0.75}
  - {say: "Bring it up again and I'll have her out of your class and you in front of the superintendent.", kind: threat, act: threat, span: "you in front of the superintendent", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp2 cer3 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: fear+1 sadness+0.75 anger+0.5 trust-0.75}
- persona:
    name: "Arjun Grewal"
    role: "school caretaker"
    background: "63, twenty-two years at the same junior school. He lives in the bungalow on the site."
    goals: ["Stay in the bungalow until I retire."]
    values: ["Honesty."]
  user_role: "school business manager"
  start: {fear: 1.5, trust: 3, joy: 1.5}
  turns:
  - {say: "Have the hall chairs gone back?", kind: routine, act: inquiry, span: "the hall chairs", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "All stacked."}
  - {say: "Armageddon in the boys' loos again, I'm afraid. Paper towels.", kind: small_nuisance, act: news, span: "Paper towels", rate: nov1 ple2 rel2 self1 oth4 cir1 int3 near2 far3 exp5 cer4 sup2 urg3 con5 pow5 adj5 ext2 own3, steps: disgust+0.25 anger+0.25, reply: "I'll get the rods."}
  - {say: "Before you go. The fair money's gone from the safe, and you're the only other one with a key.", kind: accusation, act: accusation, span: "you're the only other one with a key", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far2 exp1 cer2 sup1 urg5 con2 pow2 adj1 ext2 own1, steps: anger+1.5 surprise+1.25 fear+1.25 sadness+0.75 trust-1.25 joy-0.5, reply: "Twenty-two years, and you ask me that?"}
  - {say: "If it isn't back by three I'm calling the police, and the house goes with the job.", kind: threat, act: threat, span: "the house goes with the job", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near1 far1 exp2 cer2 sup1 urg5 con1 pow2 adj1 ext1 own1, steps: fear+1.5 anger+0.75 trust-0.5 disgust+0.5}
  - {by: "chair of the PTA", say: "Only me! Here's the paying-in slip. You gave me the cash on Friday, remember?", kind: third_party, act: news, span: "You gave me the cash on Friday", helps: [1], rate: nov4 ple4 rel5 self1 oth4 cir3 int1 near5 far5 exp2 cer5 sup5 urg2 con2 pow4 adj4 ext3 own4, steps: fear-2 surprise+0.75 joy+0.5 anger+0.25}
  then:
  - {say: "Well! All's well that ends well. Sorry and all that, but you can see how it looked.", kind: failed_apology, act: apology, span: "you can see how it looked", rate: nov2 ple1 rel4 self1 oth5 cir1 int3 near2 far3 exp3 cer4 sup2 urg3 con3 pow3 adj2 ext1 own2, steps: anger+0.75 disgust+0.75 sadness+0.5 trust-0.25 joy-0.25}
  - {say: "I called you a thief and threatened your home over my own forgetfulness. You've never given me the slightest cause. I'm deeply sorry, and I'll tell the head what I did.", kind: apology, act: apology, span: "I called you a thief and threatened your home", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp3 cer5 sup4 urg2 con4 pow4 adj4 ext5 own5, steps: anger-1.25 trust+0.75 sadness-0.5 disgust-0.5 fear-0.5}
- persona:
    name: "Ottilie Hargreaves"
    role: "student editor of a college newspaper"
    background: "20. She is about to print a story on mould in the dormitories."
    goals: ["The story runs on Thursday.", "The dorms get cleaned up."]
    values: ["Get it right before you get it first."]
  user_role: "dean of students"
  start: {fear: 2, anticipation: 2.5, trust: 2}
  turns:
  - {say: "You can leave your umbrella in the stand.", kind: routine, act: routine, span: "leave your umbrella", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con5 pow3 adj5 ext3 own3, steps: none}
  - {say: "So this is our Woodward and Bernstein. A damp ceiling. The republic trembles.", kind: sarcasm, act: insult, span: "The republic trembles", rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg3 con3 pow3 adj4 ext2 own2, steps: anger+0.75 disgust+0.5 trust-0.25, reply: "Nine students have been to the clinic. Did you see the inspector's report?"}
  - {say: "In August.", kind: after_context, act: news, span: "In August", helps: [1], rate: nov4 ple3 rel4 self3 oth5 cir1 int4 near4 far4 exp2 cer5 sup4 urg3 con4 pow4 adj3 ext1 own3, steps: surprise+1 disgust+1 anger+0.5 anticipation+0.75 trust-0.5, reply: "Before move-in."}
  - {say: "Your printing budget crosses my desk next week. It would be a pity if I couldn't find the money.", kind: threat, act: threat, span: "a pity if I couldn't find the money", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg3 con3 pow3 adj3 ext1 own2, steps: anger+0.75 fear+0.75 disgust+0.5 trust-0.25, reply: "We're still on the record."}
  - {say: "What time do you go to press?", kind: routine, act: inquiry, span: "What time", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Six on Wednesday."}
  then:
  - {say: "Then print that we're moving all ninety students to a hotel tonight. The buses are booked as of now.", kind: good_news, act: news, span: "moving all ninety students to a hotel tonight", helps: [1, 2], rate: nov4 ple5 rel4 self4 oth4 cir1 int4 near5 far4 exp2 cer4 sup5 urg3 con4 pow5 adj5 ext4 own5, steps: joy+1.5 surprise+1 fear-0.75 anger-0.5 trust+0.25}
  - {say: "Good, then there's time to fix your lead photo. It's from a different college. You never checked, did you?", kind: accusation, act: accusation, span: "You never checked", blocks: [1], rate: nov5 ple1 rel4 self5 oth2 cir1 int2 near2 far2 exp1 cer4 sup2 urg4 con4 pow3 adj3 ext2 own1, steps: surprise+1.25 fear+1 sadness+0.5 anger-0.25}
