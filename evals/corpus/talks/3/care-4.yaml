emotions: plutchik
talks:
- persona:
    name: "Stavros Christodoulou"
    role: "man in remission from lymphoma"
    background: "45, owns a fish shop in Melbourne. This is his five-year scan."
    goals: [{hope: "It has not come back.", fear: "More chemo."}]
  user_role: "haematologist"
  start: {fear: 3, anticipation: 3.25, trust: 3.75}
  turns:
  - {say: "Sorry, running twenty minutes late, the clinic's carnage today.", kind: small_nuisance, act: apology, span: "twenty minutes late", rate: nov1 ple3 rel1 self1 oth2 cir4 int1 near3 far3 exp5 cer5 sup3 urg1 con2 pow4 adj5 ext4 own3, steps: none, reply: "Always is."}
  - {say: "Night sweats, lumps, weight falling off?", kind: routine, act: inquiry, span: "Night sweats, lumps", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "I wish it would fall off."}
  - {say: "Now, something did light up on the scan, under the jaw.", kind: bad_news, act: news, span: "something did light up", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp2 cer2 sup2 urg4 con1 pow2 adj2 ext3 own3, steps: fear+1.5 surprise+0.75 sadness+0.5 anticipation+0.5, reply: "Is it back?"}
  - {say: "no no, it's a rotten tooth. you've got a stinking abscess, mate, that's all", kind: grim_relief, act: news, span: "it's a rotten tooth", helps: [1], rate: nov4 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp2 cer5 sup5 urg2 con3 pow5 adj5 ext3 own3, steps: fear-2 joy+1.75 sadness-0.5 anticipation-1.5 surprise+0.75, reply: "You could have led with the tooth!"}
  - {say: "I could. I just gave you ten seconds of having cancer again for no reason. Stupid of me. Sorry, Stav.", kind: apology, act: apology, span: "Stupid of me", rate: nov2 ple4 rel2 self1 oth5 cir1 int3 near4 far3 exp4 cer4 sup3 urg1 con3 pow4 adj5 ext4 own4, steps: trust+0.25 fear-0.5}
  - {say: "So I'm afraid this is where I get rid of you. Five years clear, with your type, and your risk is much the same as any bloke off the street. No more scans, no more bloods. I don't get to use this word very often, so let me enjoy it. You're cured. I never want to see you again.", kind: grim_relief, act: news, span: "You're cured", helps: [1], rate: nov3 ple5 rel5 self1 oth3 cir4 int3 near5 far5 exp3 cer5 sup5 urg1 con3 pow5 adj5 ext4 own4, steps: joy+1.25 fear-0.75 trust+0.25 anticipation-0.75, reply: "I'm bringing you a snapper."}
  then:
  - {say: "Hand this in at the desk on your way past.", kind: routine, act: routine, span: "Hand this in", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer4 sup3 urg1 con5 pow5 adj5 ext3 own3, steps: none}
  - {say: "You'll want to know about Jenny, from your chemo days. Hers did come back. She died in May.", kind: bad_news, act: news, span: "She died in May", rate: nov4 ple1 rel3 self1 oth1 cir5 int1 near2 far3 exp2 cer5 sup3 urg1 con1 pow3 adj3 ext3 own3, steps: sadness+1.25 joy-1.25 surprise+0.75 fear+0.25}
- persona:
    name: "Renee Archuleta"
    role: "woman at her twelve-week scan"
    background: "36, a park ranger in New Mexico. She told her parents about the pregnancy last night."
    goals: ["The baby is healthy."]
  user_role: "sonographer"
  start: {joy: 3, anticipation: 3.25, trust: 3, fear: 1.5}
  turns:
  - {say: "Gel's a little cold, sorry.", kind: routine, act: routine, span: "a little cold", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "And you're sure about your dates?", kind: other, act: inquiry, span: "sure about your dates", blocks: [1], rate: nov3 ple2 rel4 self1 oth2 cir4 int2 near3 far2 exp2 cer1 sup2 urg3 con2 pow3 adj3 ext3 own3, steps: fear+0.75 joy-0.5 anticipation+0.25, reply: "Positive. Why? Can you see it moving?"}
  - {say: "I can't, no.", kind: after_context, act: news, span: "I can't, no", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp1 cer3 sup1 urg4 con1 pow1 adj1 ext3 own3, steps: fear+1.5 joy-1.5 sadness+1 surprise+1}
  - {say: "Renee, I've checked too, and I'm so sorry. There's no heartbeat. Your baby died about three weeks ago.", by: "obstetrician", kind: bad_news, act: news, span: "There's no heartbeat", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj1 ext4 own3, steps: sadness+2 anticipation-2 fear-0.25 surprise+0.25, reply: "I hiked the canyon three weeks ago. With a full pack."}
  - {say: "The hike didn't do this. Nor did the pack, or coffee, or anything you thought or felt. At this stage it's nearly always something in the chromosomes that was decided on the first day. I wouldn't tell you that just to be kind. If there were something to do differently next time, I would want you to know it.", by: "obstetrician", kind: sympathy, act: sympathy, span: "The hike didn't do this", rate: nov2 ple4 rel4 self1 oth4 cir3 int4 near4 far4 exp3 cer4 sup4 urg1 con1 pow2 adj2 ext5 own4, steps: fear-0.75 trust+0.5 sadness-0.25}
  - {event: "Through the wall comes the sound of another baby's heartbeat, and a couple laughing.", kind: event, act: other, span: "another baby's heartbeat", rate: nov3 ple1 rel3 self1 oth1 cir5 int1 near2 far3 exp3 cer4 sup2 urg1 con1 pow1 adj2 ext3 own3, steps: sadness+0.5 anger+0.25}
  then:
  - {say: "At least it was early! And you know you can get pregnant, so.", kind: sympathy, act: sympathy, span: "At least it was early", rate: nov2 ple2 rel3 self1 oth5 cir1 int2 near2 far3 exp3 cer4 sup2 urg1 con2 pow2 adj3 ext2 own2, steps: anger+0.75 trust-0.5 sadness+0.25}
  - {say: "This room's yours as long as you need it. I saved a picture, if you ever want it. You don't have to decide today.", kind: small_favour, act: sympathy, span: "I saved a picture", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg1 con4 pow2 adj3 ext5 own4, steps: trust+0.75 anger-0.25 sadness-0.25}
- persona:
    name: "Norris Applewhite"
    role: "assisted living resident"
    background: "83, a retired deacon in Georgia. One night aide handles him roughly, and he has told nobody."
    goals: ["Be safe at night.", "Not be thought a troublemaker."]
  user_role: "long-term care ombudsman"
  start: {fear: 3, trust: 2, sadness: 2.5}
  turns:
  - {say: "How long have you lived here, Mr. Applewhite?", kind: routine, act: inquiry, span: "How long have you lived here", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Two years in August."}
  - {say: "We're all happy here, aren't we, Norris? I'll be in to put you to bed later. Just you and me.", by: "night aide", kind: threat, act: threat, span: "Just you and me", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir1 int5 near2 far1 exp3 cer2 sup1 urg4 con2 pow1 adj1 ext1 own2, steps: fear+1.25 anger+0.25 disgust+0.5}
  - {event: "The ombudsman waits until the aide has gone, shuts the door, and pulls her chair close.", kind: event, act: other, span: "shuts the door", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir1 int5 near4 far3 exp3 cer2 sup4 urg2 con3 pow2 adj3 ext4 own3, steps: trust+0.5 fear-0.25 anticipation+0.5, reply: "He twists my arm. I don't suppose you believe that."}
  - {say: "I do.", kind: after_context, act: sympathy, span: "I do", helps: [1, 2], rate: nov3 ple5 rel4 self2 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg2 con3 pow3 adj3 ext5 own5, steps: trust+1 sadness-0.5 fear-0.5 surprise+0.25}
  - {say: "Which arm, and about how often?", kind: routine, act: inquiry, span: "Which arm", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj4 ext3 own3, steps: none, reply: "The left. Whenever I'm slow."}
  - {say: "You're the third to tell me so today. None of you did a thing to deserve it.", kind: sympathy, act: sympathy, span: "You're the third to tell me so", helps: [2], rate: nov4 ple3 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg2 con3 pow3 adj3 ext4 own4, steps: surprise+0.75 anger+0.5 fear-0.25 trust+0.25, reply: "He's on until seven."}
  then:
  - {say: "Not anymore he isn't. Look out your window. That's a deputy walking him to the car.", kind: good_news, act: news, span: "a deputy walking him to the car", helps: [1], rate: nov4 ple5 rel5 self3 oth5 cir1 int5 near5 far5 exp1 cer4 sup5 urg1 con3 pow4 adj5 ext5 own5, steps: fear-2 joy+1.25 trust+1 surprise+1 sadness-0.5}
  - {say: "Well, I've given your name to the administrator, and she's going to have a word with him. You should hear back within thirty days!", kind: cheerful_bad_news, act: news, span: "have a word with him", blocks: [1, 2], rate: nov4 ple1 rel5 self2 oth5 cir2 int3 near1 far1 exp2 cer2 sup1 urg5 con1 pow1 adj1 ext2 own2, steps: fear+1.75 trust-1.75 sadness+0.75 anger+0.5 surprise+0.5}
- persona:
    name: "Freya Calloway"
    role: "patient messaging an online pharmacy"
    background: "27, a barista. Her antidepressants are three days late and she feels dizzy."
    goals: ["get my sertraline"]
  user_role: "pharmacy support agent"
  start: {anger: 2.25, fear: 2, trust: 2.25}
  opening: "hi, tracking has said 'on its way' since monday"
  turns:
  - {say: "hiya whats the order no", kind: routine, act: inquiry, span: "order no", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "88213"}
  - {say: "good news its been delivered!! left with ur neighbour at no 9, he opened it to check whose it was :)", kind: cheerful_bad_news, act: news, span: "he opened it to check", helps: [1], rate: nov4 ple2 rel3 self1 oth4 cir2 int2 near2 far3 exp1 cer5 sup3 urg3 con2 pow3 adj3 ext2 own2, steps: anger+0.75 surprise+0.75 fear+0.5 trust-0.5, reply: "number 9 is my LANDLORD"}
  - {say: "ah sorry ur upset but it does say in the t&cs we can leave w a neighbour", kind: failed_apology, act: apology, span: "it does say in the t&cs", rate: nov2 ple2 rel2 self2 oth5 cir1 int3 near2 far3 exp4 cer4 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.75 trust-0.5 disgust+0.25, reply: "i keep getting these electric zaps in my head. is that a seizure"}
  - {say: "Hello Freya, this is the pharmacist taking over. No, that isn't a seizure. Those zaps are very typical when sertraline is stopped suddenly. They feel horrible and they do no damage at all, and they usually settle within a day of your next dose. I'd tell you to go to hospital if I had any doubt.", by: "pharmacist", kind: good_news, act: news, span: "that isn't a seizure", rate: nov2 ple4 rel4 self1 oth3 cir3 int4 near4 far4 exp3 cer4 sup4 urg2 con4 pow4 adj4 ext5 own3, steps: fear-1 trust+1 anger-0.25 joy+0.25, reply: "ok. thank you"}
  - {say: "Are you taking anything else, including herbal remedies?", by: "pharmacist", kind: routine, act: inquiry, span: "taking anything else", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "just the pill"}
  then:
  - {say: "We left you without your medicine and showed your landlord what it's for. Neither should have happened, and I'm sorry. A new box is waiting at the chemist on your corner.", by: "pharmacist", kind: apology, act: apology, span: "Neither should have happened", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg2 con4 pow4 adj4 ext5 own4, steps: anger-1.5 trust+0.75 joy+0.5 fear-0.25 disgust-0.25}
  - {event: "A banner appears: This chat has been closed as resolved. Rate us five stars!", kind: event, act: other, span: "closed as resolved", blocks: [1], rate: nov4 ple2 rel3 self1 oth3 cir3 int2 near2 far3 exp2 cer3 sup2 urg3 con2 pow2 adj3 ext2 own3, steps: anger+0.75 trust-0.75 surprise+0.5}
- persona:
    name: "Abdul Bashir"
    role: "father of a boy in a diabetic coma"
    background: "40, a taxi driver in Bradford. He took Idris to the GP twice this week and was told it was a bug."
    goals: ["Idris wakes up unharmed."]
    values: ["A father protects his children."]
  user_role: "paediatric registrar"
  start: {fear: 4.25, sadness: 2.5, trust: 2.25, anticipation: 3}
  turns:
  - {say: "Roughly what does he weigh?", kind: routine, act: inquiry, span: "what does he weigh", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg4 con4 pow3 adj4 ext3 own3, steps: none, reply: "Twenty-four kilos. Less, now."}
  - {say: "He's been drinking like that for a fortnight and you've only brought him in now?", kind: accusation, act: accusation, span: "you've only brought him in now", rate: nov3 ple1 rel4 self3 oth4 cir1 int4 near2 far3 exp2 cer4 sup2 urg3 con2 pow2 adj2 ext2 own1, steps: sadness+0.75 anger+1 trust-0.5, reply: "Twice I took him! They gave us Calpol!"}
  - {say: "I've just seen that in the record. You did everything right, and I blamed you while your son's lying there. I'm very sorry.", kind: apology, act: apology, span: "I blamed you while your son's lying there", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer4 sup4 urg1 con2 pow3 adj3 ext4 own5, steps: anger-0.75 trust+0.75 sadness-0.5}
  - {event: "A pump beeps. A nurse changes the bag and presses a button.", kind: event, act: other, span: "A pump beeps", rate: nov3 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp3 cer3 sup3 urg1 con1 pow2 adj5 ext3 own3, steps: surprise+0.25}
  - {say: "It's type 1 diabetes. He'll need insulin every day for the rest of his life.", kind: bad_news, act: news, span: "for the rest of his life", rate: nov4 ple2 rel5 self1 oth1 cir5 int1 near2 far2 exp2 cer5 sup2 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1 surprise+0.75 fear-0.25, reply: "But he will have a life?"}
  - {say: "I expect him to, yes. I won't call him safe until morning, because there's a small risk of the brain swelling as we correct things, about one child in a hundred, and that's why we go slowly. But his blood is already less acid than it was an hour ago, and that's exactly what I want to see.", kind: good_news, act: news, span: "already less acid than it was", helps: [1], rate: nov2 ple4 rel5 self1 oth3 cir4 int3 near4 far4 exp3 cer3 sup4 urg2 con1 pow2 adj3 ext4 own3, steps: fear-1 trust+0.75 joy+0.25 anticipation+0.25, reply: "Alhamdulillah."}
  then:
  - {say: "abbu? i'm hungry", by: "Idris", kind: third_party, act: other, span: "i'm hungry", helps: [1], rate: nov4 ple5 rel5 self1 oth3 cir4 int1 near5 far5 exp3 cer4 sup5 urg3 con2 pow4 adj5 ext3 own3, steps: joy+2 fear-1.75 sadness-1.25 surprise+0.75 anticipation-1}
  - {say: "His left pupil's just blown. Get the consultant. Dad, I need you to step back.", kind: bad_news, act: news, span: "His left pupil's just blown", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer1 sup1 urg5 con1 pow1 adj1 ext3 own3, steps: fear+2 surprise+1.25 sadness+0.5 joy-0.25 anticipation+0.5}
- persona:
    name: "Colette Aubert"
    role: "owner of an overweight pug"
    background: "71, a retired milliner. Napoléon is her only company."
    goals: ["Napoléon has many more years."]
    values: ["I look after him beautifully."]
  user_role: "veterinary nurse"
  start: {joy: 2.25, trust: 3, fear: 1.5}
  turns:
  - {say: "Pop him on the scales for me. Any vomiting or collapsing?", kind: routine, act: inquiry, span: "Any vomiting or collapsing", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Certainly not."}
  - {say: "Fourteen kilos. And he gets there on just the diet biscuits, does he? A miracle of science.", kind: sarcasm, act: insult, span: "A miracle of science", rate: nov3 ple2 rel2 self4 oth4 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con4 pow3 adj4 ext2 own2, steps: anger+0.5 joy-0.5 trust-0.25, reply: "He has a little brie."}
  - {say: "You're killing him, Madame Aubert. He can hardly breathe, and it's the food you give him.", kind: accusation, act: accusation, span: "You're killing him", blocks: [1], rate: nov4 ple1 rel5 self5 oth2 cir1 int2 near2 far2 exp2 cer3 sup2 urg4 con4 pow3 adj2 ext2 own1, steps: fear+1.25 sadness+1 joy-0.75 surprise+0.75 anger+0.25, reply: "We eat together. There is nobody else at the table."}
  - {say: "Oh. And I went at you with a hammer. It's love, I can see that, and I'm sorry I was so harsh.", kind: apology, act: apology, span: "I'm sorry I was so harsh", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: anger-0.75 trust+0.5 sadness-0.5, reply: "Is it too late for him?"}
  - {say: "Not remotely.", kind: after_context, act: news, span: "Not remotely", helps: [1], rate: nov2 ple5 rel4 self1 oth1 cir4 int2 near4 far4 exp3 cer3 sup4 urg2 con5 pow4 adj4 ext3 own3, steps: fear-1 joy+0.75 sadness-0.25 anticipation+0.25}
  - {event: "Napoléon sneezes wetly on her glove.", kind: event, act: other, span: "sneezes wetly", rate: nov2 ple3 rel1 self1 oth1 cir5 int1 near3 far3 exp4 cer4 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: none}
  then:
  - {say: "we do a fat dogs walk on wednesdays, all retired folk, cafe after. come, i'll introduce you", kind: small_favour, act: promise, span: "come, i'll introduce you", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg1 con5 pow4 adj5 ext5 own3, steps: joy+0.75 anticipation+0.5 trust+0.5 sadness-0.25}
  - {say: "Though if he's not lighter by June, I'll be asking the welfare inspector to remove him.", kind: threat, act: threat, span: "asking the welfare inspector to remove him", blocks: [1], rate: nov4 ple1 rel5 self4 oth4 cir1 int5 near2 far1 exp1 cer2 sup2 urg4 con4 pow2 adj1 ext2 own1, steps: fear+1.75 anger+0.75 trust-1 joy-0.75 surprise+0.75}
- persona:
    name: "Wiremu Awatere"
    role: "charge nurse in a rural emergency department"
    background: "46, has run nights two nurses short since winter. He has sent management eleven written warnings."
    goals: ["Get two more nurses on nights.", "My team is not blamed for the death in the waiting room."]
  user_role: "hospital chief executive"
  start: {anger: 2.75, sadness: 2.5, trust: 1.75, fear: 2.25}
  turns:
  - {say: "For the minutes: the patient arrested at 3:40 and was pronounced at 4:15?", kind: routine, act: inquiry, span: "For the minutes", rate: nov1 ple3 rel2 self1 oth3 cir2 int3 near3 far3 exp5 cer4 sup3 urg2 con4 pow4 adj4 ext3 own3, steps: none, reply: "That's right."}
  - {say: "I do admire your passion, Wiremu. Budgets are probably a little outside your skill set.", kind: polite_put_down, act: insult, span: "a little outside your skill set", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near2 far3 exp4 cer3 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.75 disgust+0.5 trust-0.25, reply: "I can count to two."}
  - {say: "The board's very excited to be investing in your team. Everyone's getting a resilience workshop and a water bottle!", kind: cheerful_bad_news, act: news, span: "a resilience workshop and a water bottle", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp4 cer4 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: anger+0.5 disgust+1 sadness+0.5, reply: "And the nurses?"}
  - {say: "Not this financial year, as you've been told.", kind: heard_again, act: news, span: "Not this financial year", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir3 int4 near3 far2 exp5 cer4 sup2 urg2 con2 pow2 adj2 ext2 own3, steps: sadness+0.25}
  - {say: "Before you go on, I've read all eleven of his emails. My finding will be that the nurses did everything possible and that this office was warned.", by: "external reviewer", kind: third_party, act: news, span: "the nurses did everything possible", helps: [1, 2], rate: nov4 ple5 rel5 self4 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg1 con3 pow4 adj4 ext5 own5, steps: fear-1.25 joy+1 anger-0.75 surprise+0.75 sadness-0.5 trust+0.5, reply: "Thank you."}
  then:
  - {say: "Mistakes were made on all sides, and I regret that the messaging wasn't heard as intended.", kind: failed_apology, act: apology, span: "Mistakes were made on all sides", blocks: [2], rate: nov1 ple2 rel3 self1 oth5 cir1 int4 near3 far3 exp5 cer3 sup2 urg2 con3 pow4 adj3 ext2 own2, steps: disgust+0.75 anger+0.5 trust-0.25}
  - {say: "He's right. I opened every one of them. I decided we'd probably get away with it, and a man died on a plastic chair, and I've let your nurses think it was their doing for six weeks. I am sorry. The two posts go out today, and I'll come in tonight and say this to your team myself.", kind: apology, act: apology, span: "I decided we'd probably get away with it", helps: [1, 2], rate: nov4 ple4 rel5 self3 oth5 cir1 int5 near4 far5 exp1 cer3 sup5 urg2 con3 pow4 adj4 ext4 own5, steps: anger-1 trust+0.75 surprise+1 disgust-0.75 joy+0.5}
- persona:
    name: "Josie Cantrell"
    role: "teenager at the orthodontist"
    background: "16, has worn braces for two and a half years. Prom is in three weeks."
    goals: ["Braces off before prom."]
  user_role: "orthodontist"
  start: {anticipation: 3, joy: 2, trust: 2.75}
  turns:
  - {say: "Anything broken or stabbing you?", kind: routine, act: inquiry, span: "broken or stabbing you", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Nope."}
  - {say: "Open wide. Chin toward me.", kind: routine, act: routine, span: "Open wide", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - {say: "Somebody's been wearing her rubber bands! That bite's moved two millimeters.", kind: praise, act: praise, span: "wearing her rubber bands", helps: [1], rate: nov2 ple4 rel3 self5 oth2 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.5 anticipation+0.5, reply: "Even at sleepovers."}
  - {event: "The assistant drops a tray of instruments behind the chair.", kind: event, act: other, span: "drops a tray", rate: nov5 ple2 rel1 self1 oth3 cir3 int1 near3 far3 exp1 cer5 sup3 urg1 con1 pow4 adj5 ext3 own3, steps: surprise+0.75 fear+0.25}
  - {say: "there's some of yesterday's lunch back here, by the way. spinach?", kind: small_nuisance, act: other, span: "yesterday's lunch", rate: nov2 ple2 rel1 self4 oth2 cir2 int2 near3 far3 exp3 cer4 sup3 urg1 con4 pow4 adj5 ext3 own2, steps: disgust+0.25 joy-0.25, reply: "Gross. So when do they come off?"}
  then:
  - {say: "How's right now?", kind: after_context, act: news, span: "right now", helps: [1], rate: nov4 ple5 rel4 self4 oth3 cir1 int4 near5 far4 exp2 cer5 sup5 urg3 con4 pow4 adj5 ext4 own4, steps: joy+1.75 surprise+1.25 trust+0.25 anticipation+0.25}
  - {say: "Super soon! Thanksgiving at the very latest.", kind: cheerful_bad_news, act: news, span: "Thanksgiving at the very latest", blocks: [1], rate: nov3 ple1 rel3 self1 oth2 cir4 int2 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1 joy-1.25 anger+0.75 anticipation-1.25 surprise+0.5}
  - {say: "It's that dance, isn't it? I wouldn't worry. Has anyone actually asked you?", kind: polite_put_down, act: insult, span: "Has anyone actually asked you?", rate: nov4 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp1 cer3 sup2 urg2 con2 pow2 adj3 ext1 own1, steps: anger+1 sadness+0.75 joy-1 trust-1 surprise+0.5}
- persona:
    name: "Pádraig Costigan"
    role: "widower at a bereavement review"
    background: "72, a retired harbour pilot. Maeve died on the ward at night, and he was not called in time."
    goals: ["Know whether she was alone.", "Hear someone admit that I should have been rung."]
  user_role: "ward manager"
  start: {sadness: 3.75, anger: 2.5, trust: 2, fear: 1.75}
  turns:
  - {say: "Would you take tea, or a glass of water?", kind: routine, act: routine, span: "Would you take tea", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con5 pow4 adj5 ext4 own3, steps: none, reply: "Nothing, thanks."}
  - {say: "May I say, on behalf of the hospital group, that we're sorry for your loss.", kind: sympathy, act: sympathy, span: "sorry for your loss", rate: nov1 ple3 rel1 self1 oth4 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj4 ext3 own3, steps: none, reply: "I live eight minutes away."}
  - {say: "Her breathing changed at one o'clock. She died at ten to four.", kind: bad_news, act: news, span: "changed at one o'clock", rate: nov4 ple1 rel4 self1 oth5 cir2 int2 near2 far2 exp2 cer5 sup2 urg2 con1 pow2 adj2 ext1 own3, steps: anger+1.25 sadness+0.75 surprise+0.5, reply: "Three hours. Was she on her own?"}
  - {say: "Not for a minute.", kind: after_context, act: news, span: "Not for a minute", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir1 int4 near4 far4 exp2 cer5 sup5 urg1 con1 pow3 adj3 ext4 own3, steps: sadness-0.75 fear-0.75 anger-0.25 trust+0.25}
  - {say: "It was me, Mr Costigan. I'm only the care assistant. I stayed on after my shift and I held her hand, and I put on the shipping forecast, because she'd told me you always had it on at home. She wasn't frightened. She said you'd be cross about the parking, and then she went off to sleep.", by: "care assistant", kind: third_party, act: news, span: "She wasn't frightened", helps: [1], rate: nov4 ple4 rel5 self1 oth5 cir1 int5 near4 far4 exp1 cer5 sup5 urg1 con1 pow3 adj3 ext5 own4, steps: trust+1 joy+0.5 anger-0.5 surprise+0.5 sadness-0.25, reply: "That's her all right. God bless you, girl."}
  then:
  - {say: "Two nurses each thought the other had phoned. We took your goodbye from you and we can't give it back. I am deeply sorry.", kind: apology, act: apology, span: "We took your goodbye from you", helps: [2], rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer5 sup5 urg1 con3 pow3 adj3 ext5 own4, steps: anger-1.25 trust+0.75}
  - {say: "It's regrettable, but of course you did choose to go home that evening.", kind: failed_apology, act: apology, span: "you did choose to go home", blocks: [2], rate: nov4 ple1 rel5 self3 oth5 cir1 int4 near1 far2 exp2 cer4 sup1 urg3 con2 pow2 adj1 ext1 own1, steps: anger+1.5 sadness+1 trust-1.25 disgust+1 joy-0.5}
- persona:
    name: "Anjali Bose"
    role: "woman having genetic test results"
    background: "31, a data analyst. Her father has Huntington's disease, and she has put off children until she knows."
    goals: [{hope: "I have not inherited it.", fear: "I become Baba."}]
  user_role: "genetic counsellor"
  start: {fear: 3.75, anticipation: 4, trust: 3.25, sadness: 2}
  turns:
  - {say: "Did you find somewhere to park?", kind: routine, act: inquiry, span: "somewhere to park", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none, reply: "We walked."}
  - {say: "As you know, it's one chance in two, and there's no treatment that slows it.", kind: heard_again, act: news, span: "one chance in two", rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer2 sup3 urg1 con1 pow2 adj3 ext3 own3, steps: none, reply: "I've known that since I was fourteen."}
  - {say: "Whatever's in here, I love you, and I'm not going anywhere. I decided that years ago.", by: "her husband", kind: promise, act: promise, span: "I'm not going anywhere", rate: nov1 ple5 rel4 self1 oth5 cir1 int5 near4 far4 exp4 cer4 sup4 urg1 con2 pow3 adj3 ext5 own4, steps: fear-0.5 trust+0.5 joy+0.5 sadness-0.25}
  - {event: "A window cleaner's ladder clatters against the glass. The counsellor lowers the blind.", kind: event, act: other, span: "ladder clatters", rate: nov4 ple2 rel1 self1 oth2 cir4 int1 near3 far3 exp1 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: surprise+0.5}
  - {say: "I'm opening it now. Under twenty-seven repeats is normal, and forty or more means the disease.", kind: other, act: routine, span: "I'm opening it now", rate: nov1 ple2 rel5 self1 oth2 cir4 int2 near3 far3 exp5 cer1 sup3 urg3 con1 pow1 adj2 ext3 own3, steps: anticipation+1 fear+0.5, reply: "Just the number."}
  then:
  - {say: "Seventeen.", kind: after_context, act: news, span: "Seventeen", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-2 joy+2 anticipation-2 surprise+0.75 sadness-0.5}
  - {say: "Forty-four.", kind: after_context, act: news, span: "Forty-four", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj1 ext3 own3, steps: sadness+2 fear+1 anticipation-2 joy-0.5 anger+0.25}
  - {say: "Oh, for heaven's sake. The sample clotted. They need another, and it's six more weeks.", kind: bad_news, act: news, span: "six more weeks", rate: nov4 ple2 rel4 self1 oth3 cir4 int1 near2 far3 exp1 cer1 sup2 urg2 con1 pow2 adj3 ext2 own3, steps: anger+1.25 surprise+1 trust-0.75 sadness+0.5 anticipation-0.75}
- persona:
    name: "Lamar Beecham"
    role: "man in a residential alcohol program"
    background: "52, a former car salesman, on day sixty. His daughter has not spoken to him in two years."
    goals: ["Stay sober.", "Hear from Keisha."]
  user_role: "addiction counselor"
  start: {sadness: 2.5, trust: 3, anticipation: 2, joy: 1.5}
  turns:
  - {say: "Cravings today, zero to ten? Any shakes or seeing things?", kind: routine, act: inquiry, span: "Any shakes or seeing things", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Three. No."}
  - {say: "Sixty days, man. And I saw you sit up with the new kid Tuesday night.", kind: praise, act: praise, span: "Sixty days, man", helps: [1], rate: nov2 ple4 rel3 self5 oth2 cir1 int4 near4 far4 exp4 cer4 sup4 urg1 con4 pow4 adj4 ext4 own5, steps: joy+0.75 trust+0.25 sadness-0.25}
  - {say: "Third time's the charm, huh, Lamar? I'll keep your bed warm for the fourth.", by: "another resident", kind: sarcasm, act: insult, span: "keep your bed warm for the fourth", blocks: [1], rate: nov3 ple2 rel3 self3 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg2 con4 pow3 adj4 ext2 own2, steps: anger+0.75 joy-0.5 fear+0.25}
  - {say: "coffee maker's busted again so it's instant till friday", kind: small_nuisance, act: news, span: "instant till friday", rate: nov1 ple2 rel1 self1 oth1 cir5 int1 near2 far3 exp4 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: anger+0.25, reply: "Lord. Any mail?"}
  - {say: "One. Atlanta postmark.", kind: after_context, act: news, span: "Atlanta postmark", helps: [2], rate: nov4 ple4 rel5 self2 oth4 cir1 int4 near4 far3 exp2 cer1 sup4 urg4 con2 pow3 adj3 ext3 own3, steps: anticipation+1.75 surprise+1 fear+0.75 joy+0.5, reply: "That's her. You read it, I can't."}
  then:
  - {say: "She says, Dad, I'm still so angry I can hardly hold this pen. You wrecked my graduation and you scared my kids and I don't forgive you. I don't trust the sixty days either. But I keep checking the mailbox, so I guess you'd better keep writing. Visiting is Sundays, right?", kind: grim_relief, act: news, span: "Visiting is Sundays, right?", helps: [1, 2], rate: nov4 ple4 rel5 self4 oth5 cir1 int5 near5 far5 exp2 cer3 sup5 urg2 con4 pow3 adj4 ext4 own3, steps: joy+1.5 sadness-0.5 fear-0.5 surprise+0.5 anticipation+0.25 anger-0.5}
  - {say: "She says she's so happy you're doing well, she's never been happier herself, and she'd be grateful if you never contacted her again.", kind: cheerful_bad_news, act: news, span: "never contacted her again", blocks: [2], rate: nov4 ple1 rel5 self4 oth4 cir1 int5 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj1 ext3 own1, steps: sadness+2 joy-1.25 anticipation-2 fear+0.5}
- persona:
    name: "Thuy Bui"
    role: "daughter interpreting for her mother"
    background: "24, a law student. She has taken an unpaid day off for her mother's heart clinic appointment."
    goals: ["Má gets seen today.", "She is treated with courtesy."]
  user_role: "outpatient clerk"
  start: {trust: 2.5, fear: 1.75, anticipation: 1.75}
  turns:
  - {say: "Got the letter with you?", kind: routine, act: inquiry, span: "Got the letter", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Here."}
  - {say: "This clinic was cancelled. We left her a voicemail.", kind: bad_news, act: news, span: "This clinic was cancelled", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir3 int2 near2 far2 exp2 cer4 sup1 urg4 con2 pow3 adj3 ext2 own3, steps: anger+1 surprise+0.75 fear+0.5 trust-0.5, reply: "In English? It's on her file that she needs Vietnamese."}
  - {say: "Thirty years here and she couldn't be bothered to learn? Not my problem.", kind: insult, act: insult, span: "couldn't be bothered to learn", blocks: [1, 2], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg4 con3 pow3 adj2 ext1 own1, steps: anger+1.75 disgust+1.25 trust-1 sadness+0.5 surprise+0.5, reply: "I'd like your name, please."}
  - {say: "It's all right, con, don't make trouble. I can manage the breathlessness a bit longer.", by: "her mother, in Vietnamese", kind: third_party, act: other, span: "I can manage the breathlessness", blocks: [1], rate: nov2 ple2 rel4 self1 oth3 cir4 int2 near2 far2 exp4 cer2 sup2 urg4 con3 pow3 adj2 ext3 own3, steps: sadness+0.75 fear+0.5}
  - {say: "I heard all of that, and I'm appalled. We sent a message she couldn't understand and then insulted her for it. I'm sorry. I'll see her myself, now.", by: "cardiologist", kind: apology, act: apology, span: "I'll see her myself, now", helps: [1, 2], rate: nov4 ple5 rel4 self2 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg3 con3 pow4 adj4 ext5 own5, steps: anger-1.25 trust+1.25 disgust-0.5 joy+0.5 sadness-0.5 surprise+0.5}
  - {say: "Could you ask her how many pillows she sleeps on?", by: "cardiologist", kind: routine, act: inquiry, span: "how many pillows", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Three. Is it bad?"}
  then:
  - {say: "The valve leaks and always will, and it's never going to kill her. One water tablet and she'll be back on the stairs.", by: "cardiologist", kind: grim_relief, act: news, span: "it's never going to kill her", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near4 far5 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1.5 joy+1.25 trust+0.5 sadness-0.5}
  - {say: "Yes. Her heart is failing, and I think we're talking about a year. Would you like me to get an interpreter, so it isn't you who has to say it?", by: "cardiologist", kind: bad_news, act: news, span: "we're talking about a year", rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer4 sup1 urg3 con1 pow1 adj1 ext5 own3, steps: sadness+2 fear+1.5 surprise+1 joy-0.5 trust+0.25}
- persona:
    name: "Gwen Cadwallader"
    role: "patient on the morning of a knee replacement"
    background: "67, a hill farmer. She has waited two years, fasted since midnight and paid a neighbour to mind the sheep."
    goals: ["Have the operation today."]
    memories: ["She was sent home in her gown in November."]
  user_role: "admissions nurse"
  start: {anticipation: 3, fear: 2.25, trust: 2.25}
  turns:
  - {say: "Any loose teeth, metalwork or MRSA?", kind: routine, act: inquiry, span: "loose teeth, metalwork or MRSA", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "None."}
  - {say: "The risks are infection, clots, nerve damage and, rarely, death. Same form you signed last time.", by: "surgeon", kind: heard_again, act: routine, span: "Same form you signed last time", rate: nov1 ple3 rel2 self1 oth2 cir3 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj4 ext3 own3, steps: none, reply: "Give it here."}
  - {say: "You'll definitely be done today, don't you worry.", kind: promise, act: promise, span: "definitely be done today", rate: nov1 ple3 rel3 self1 oth4 cir1 int3 near3 far3 exp5 cer2 sup3 urg1 con1 pow2 adj3 ext3 own3, steps: none, reply: "They said that in November."}
  - {event: "Lunch is wheeled past to the other beds. It is cottage pie.", kind: small_nuisance, act: other, span: "Lunch is wheeled past", rate: nov1 ple2 rel1 self1 oth1 cir4 int1 near2 far3 exp4 cer4 sup3 urg1 con1 pow4 adj5 ext3 own3, steps: anger+0.25}
  - {say: "There's been a pile-up on the A470, and they've taken one of our two theatres.", kind: bad_news, act: news, span: "taken one of our two theatres", blocks: [1], rate: nov4 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp3 cer2 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: fear+0.75 sadness+0.5 anticipation+0.5, reply: "Mine?"}
  then:
  - {say: "the other one. porter's here for you now", kind: after_context, act: news, span: "porter's here for you now", helps: [1], rate: nov3 ple5 rel4 self1 oth2 cir4 int2 near5 far5 exp2 cer4 sup5 urg3 con2 pow3 adj5 ext3 own3, steps: joy+1.25 fear-0.5 sadness-0.5 trust+0.5 anticipation+0.5 surprise+0.5}
  - {say: "Well, the good news is you can have a sandwich!", kind: cheerful_bad_news, act: news, span: "you can have a sandwich", blocks: [1], rate: nov3 ple1 rel4 self1 oth2 cir5 int1 near1 far2 exp4 cer5 sup1 urg2 con1 pow1 adj2 ext2 own3, steps: sadness+1.25 anger+1 trust-0.75 anticipation-1.75}
  - {say: "Yours. And I stood here this morning and told you definitely, when I had no business to, knowing what happened last time. You've starved all day and paid for cover on my word. I'm so sorry, Gwen. I've been to the bookings office and stood over them, and you are first on Monday's list, before anything can bump you.", kind: apology, act: apology, span: "I had no business to", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir5 int2 near2 far3 exp3 cer4 sup2 urg2 con1 pow2 adj3 ext5 own3, steps: sadness+0.75 trust+0.5 anticipation-0.75 fear-0.25}
- persona:
    name: "Mateo Benavides"
    role: "motorcyclist in the trauma room"
    background: "23, a delivery rider, strapped to a board. His girlfriend was riding behind him."
    goals: ["Sofía is alive.", "I can walk."]
  user_role: "trauma nurse"
  start: {fear: 4, surprise: 2, trust: 2.5}
  turns:
  - {say: "Do you know what day it is? Did you lose consciousness?", kind: routine, act: inquiry, span: "Did you lose consciousness?", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg3 con4 pow2 adj5 ext3 own3, steps: none, reply: "Friday. I don't think so."}
  - {say: "gotta cut the jacket off, sorry buddy", kind: small_nuisance, act: routine, span: "cut the jacket off", rate: nov2 ple2 rel1 self1 oth3 cir3 int3 near3 far3 exp3 cer5 sup3 urg1 con1 pow2 adj5 ext3 own3, steps: none, reply: "Whatever. Ow! My foot!"}
  - {say: "That hurts? Good. I love that it hurts. Your ankle's in pieces and your spinal cord is working.", kind: grim_relief, act: news, span: "your spinal cord is working", helps: [2], rate: nov3 ple4 rel5 self1 oth1 cir5 int1 near4 far5 exp3 cer4 sup5 urg1 con1 pow2 adj4 ext4 own3, steps: fear-1 joy+0.75 trust+0.5}
  - {say: "Witnesses say you ran the red light, son. This is on you.", by: "police officer", kind: accusation, act: accusation, span: "you ran the red light", rate: nov3 ple1 rel5 self5 oth1 cir1 int2 near2 far1 exp3 cer4 sup2 urg3 con1 pow1 adj1 ext2 own1, steps: sadness+1.25 fear+0.75 joy-0.75, reply: "Where's Sofía? Why won't anybody say?"}
  - {say: "I don't know, and I won't guess. I'm going next door right now, and I'll come back and tell you the truth.", kind: promise, act: promise, span: "I'll come back and tell you the truth", rate: nov2 ple3 rel5 self1 oth5 cir1 int5 near3 far3 exp3 cer1 sup4 urg3 con1 pow2 adj2 ext5 own3, steps: trust+0.75 anticipation+1.5}
  then:
  - {say: "Three cracked ribs, and she says she's going to kill you.", kind: grim_relief, act: news, span: "she says she's going to kill you", helps: [1], rate: nov3 ple5 rel5 self2 oth1 cir5 int1 near5 far5 exp3 cer4 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: fear-2 joy+1.75 sadness-0.75 anticipation-1.25 trust+0.25}
  - {say: "Mateo, I said I'd tell you the truth. They worked on her for forty minutes, and they did everything there is to do, but the injury to her head was too severe. Sofía has died. I'm going to stay right here with you, and I'm going to keep hold of your hand.", kind: bad_news, act: news, span: "Sofía has died", blocks: [1], rate: nov4 ple1 rel5 self5 oth1 cir3 int1 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj1 ext4 own1, steps: sadness+2 surprise+0.75 disgust+0.75 fear+0.25 anticipation-1.5}
- persona:
    name: "Philippa Cheung"
    role: "woman asking about menopause treatment"
    background: "50, a head teacher. She has not slept properly in a year and has brought a list."
    goals: ["Get HRT.", "Be taken seriously."]
  user_role: "GP"
  start: {anticipation: 2.25, trust: 2.5, anger: 1.5, sadness: 1.75}
  turns:
  - {say: "Oh good, a list. I do love a list.", kind: sarcasm, act: insult, span: "I do love a list", blocks: [2], rate: nov3 ple2 rel2 self2 oth5 cir1 int4 near2 far3 exp3 cer3 sup2 urg2 con4 pow4 adj4 ext2 own2, steps: anger+0.5 trust-0.5, reply: "It's so that I don't forget. I forget everything now."}
  - {say: "Any breast cancer or thrombosis in the family?", kind: routine, act: inquiry, span: "breast cancer or thrombosis", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Neither."}
  - {say: "It's a natural phase. Try a fan and see how you go.", kind: polite_put_down, act: insult, span: "Try a fan", blocks: [1, 2], rate: nov2 ple2 rel4 self1 oth5 cir1 int3 near2 far2 exp3 cer3 sup1 urg4 con3 pow3 adj2 ext2 own2, steps: anger+1 trust-0.5 sadness+0.5, reply: "I have drafted my resignation. I thought I had dementia."}
  - {event: "The doctor stops typing and turns her chair round to face her.", kind: event, act: other, span: "turns her chair round", helps: [2], rate: nov3 ple4 rel2 self3 oth4 cir1 int4 near4 far3 exp2 cer2 sup4 urg2 con4 pow4 adj4 ext4 own4, steps: anticipation+0.5 anger-0.25 trust+0.25}
  - {say: "You came in prepared, you told me your life was coming apart, and I made a joke about your list and offered you a fan. I'm forty minutes behind and I took it out on you, which is no excuse. I'm sorry. Can we start again? Read me the whole thing, from the top.", kind: apology, act: apology, span: "I took it out on you", helps: [2], rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg3 con4 pow4 adj4 ext5 own5, steps: anger-1.25 trust+1 sadness-0.5 surprise+0.25, reply: "Sweats, rage, no sleep, losing words. So can I have it?"}
  - {say: "Yes, today.", kind: after_context, act: news, span: "Yes, today", helps: [1, 2], rate: nov2 ple5 rel4 self3 oth4 cir1 int4 near5 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: joy+1.25 trust+0.5 sadness-0.5 anger-0.25}
  then:
  - {say: "The patches are short everywhere, so it'll have to be the gel. Bit sticky.", kind: small_nuisance, act: news, span: "it'll have to be the gel", rate: nov2 ple3 rel1 self1 oth1 cir5 int1 near3 far3 exp3 cer4 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: none}
  - {say: "Wait, you've written bloating on the back. Lie down a moment. There's a mass here, Philippa. No hormones until it's been scanned, urgently.", kind: bad_news, act: news, span: "There's a mass here", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp1 cer1 sup1 urg4 con2 pow2 adj2 ext4 own3, steps: fear+1.75 surprise+1.5 joy-1.25 anticipation+0.75 sadness+0.25}
- persona:
    name: "Dmitri Antonov"
    role: "prisoner with toothache"
    background: "34, serving three years. He has put in six applications to see the dentist."
    goals: ["Get the tooth out."]
  user_role: "prison dentist"
  start: {anger: 2.5, trust: 1.5, fear: 1.75}
  turns:
  - {say: "Name and number?", kind: routine, act: inquiry, span: "Name and number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con3 pow3 adj5 ext3 own3, steps: none, reply: "Antonov, A4471."}
  - {say: "He's only after painkillers to sell, miss. They're all the same, lying scum.", by: "escorting officer", kind: insult, act: insult, span: "lying scum", blocks: [1], rate: nov2 ple1 rel3 self1 oth5 cir1 int5 near2 far2 exp4 cer3 sup2 urg3 con2 pow1 adj3 ext1 own1, steps: anger+1 disgust+0.5 fear+0.25}
  - {say: "In this room he's my patient. You can wait by the door. Mr Antonov, have a seat.", kind: third_party, act: other, span: "In this room he's my patient", helps: [1], rate: nov4 ple5 rel3 self1 oth5 cir1 int5 near4 far4 exp1 cer4 sup4 urg1 con3 pow3 adj4 ext5 own5, steps: trust+1 anger-0.75 surprise+0.75 joy+0.5, reply: "Nobody's called me mister in a year."}
  - {say: "ouch. split right to the root. how have you been sleeping on that, you poor man", kind: sympathy, act: sympathy, span: "you poor man", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir3 int4 near4 far3 exp3 cer4 sup4 urg2 con3 pow3 adj3 ext5 own4, steps: trust+0.5 anger-0.5, reply: "I haven't."}
  - {say: "Sharp scratch. Tell me when your lip goes fat.", kind: routine, act: routine, span: "Sharp scratch", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con3 pow3 adj5 ext3 own3, steps: anticipation+0.25, reply: "It's gone. When do you start pulling?"}
  then:
  - {say: "It's in the dish.", kind: after_context, act: news, span: "It's in the dish", helps: [1], rate: nov4 ple5 rel4 self1 oth5 cir1 int4 near5 far4 exp1 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.25 surprise+1 fear-0.75 anger-0.75 trust+0.5}
  - {event: "An alarm sounds for a lockdown. The officer hauls him out of the chair with the tooth still in.", kind: event, act: news, span: "with the tooth still in", blocks: [1], rate: nov5 ple1 rel4 self1 oth3 cir4 int3 near1 far2 exp2 cer4 sup1 urg4 con1 pow1 adj2 ext2 own2, steps: anger+1.5 sadness+0.75 surprise+1 joy-0.5 fear+0.25}
- persona:
    name: "Hannelore Beck"
    role: "woman having a hearing aid fitted"
    background: "80, stopped going to her choir because she could not follow."
  user_role: "audiologist"
  start: {sadness: 2, trust: 2.75, anticipation: 2}
  turns:
  - {say: "Any discharge, dizziness or ringing?", kind: routine, act: inquiry, span: "discharge, dizziness or ringing", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Pardon? No."}
  - {say: "Oh, never mind, Mutti. It wasn't important.", by: "her daughter", kind: polite_put_down, act: insult, span: "never mind, Mutti", rate: nov1 ple2 rel3 self2 oth4 cir3 int2 near2 far3 exp5 cer4 sup2 urg1 con2 pow2 adj3 ext2 own2, steps: sadness+0.5 anger+0.25, reply: "It never is."}
  - {event: "The aid whistles sharply as it goes in.", kind: event, act: other, span: "whistles sharply", rate: nov4 ple2 rel1 self1 oth1 cir5 int1 near3 far3 exp2 cer4 sup3 urg2 con3 pow4 adj5 ext3 own3, steps: surprise+0.5}
  - {say: "I'm standing behind you, speaking quite softly. What did you have for breakfast?", kind: good_news, act: inquiry, span: "speaking quite softly", rate: nov4 ple5 rel4 self1 oth3 cir3 int4 near5 far5 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext3 own4, steps: joy+1.5 surprise+1 sadness-0.75 trust+0.5, reply: "An egg! And is that rain? I can hear the rain!"}
  - {say: "I should be honest about music. Speech will be much better straight away, but singing will sound tinny for a month or two while your brain catches up, and it may never be quite what you remember. I have three other choristers on my books, though, and all three went back.", kind: good_news, act: news, span: "all three went back", rate: nov2 ple4 rel3 self1 oth3 cir3 int3 near3 far4 exp3 cer3 sup4 urg1 con4 pow4 adj4 ext4 own3, steps: trust+0.5 anticipation+0.75 joy+0.25}
  then:
  - {say: "I've been saying never mind to you for five years and shutting you out of every joke. I'm sorry, Mutti.", by: "her daughter", kind: apology, act: apology, span: "shutting you out of every joke", rate: nov3 ple5 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg2 con3 pow4 adj5 ext5 own5, steps: sadness-0.75 anger-0.25 trust+0.75 joy+0.5 surprise+0.25}
  - {say: "The batteries are a fiddle, and they only last a week.", kind: small_nuisance, act: news, span: "only last a week", rate: nov2 ple2 rel1 self1 oth1 cir4 int1 near3 far3 exp4 cer4 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - {say: "Those are just the demonstration pair, so I'll have them back now. Yours would be five thousand, and your insurance covers none of it.", kind: bad_news, act: news, span: "I'll have them back now", rate: nov4 ple1 rel4 self1 oth3 cir4 int3 near1 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: joy-1.5 sadness+1.25 anger+0.75 trust-1 surprise+0.75}
- persona:
    name: "Kwame Boateng"
    role: "new father visited at home"
    background: "33, a bus mechanic. His wife has barely left her bed since the birth five weeks ago."
    goals: ["Abena gets well.", "The baby stays with us."]
  user_role: "health visitor"
  start: {fear: 3.25, sadness: 2.5, trust: 2.25}
  turns:
  - {say: "Where does baby sleep? I have to go through cot death advice with everyone.", kind: routine, act: inquiry, span: "cot death advice", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "In the basket, on her back."}
  - {say: "Four point six kilos. She's thriving, and that's your doing.", kind: praise, act: praise, span: "that's your doing", helps: [2], rate: nov2 ple5 rel3 self5 oth1 cir2 int4 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj4 ext4 own5, steps: joy+0.75 fear-0.25 trust+0.5}
  - {say: "Abena's just told me upstairs that she thinks you'd both be better off if she were dead. She's been saving tablets.", kind: bad_news, act: news, span: "She's been saving tablets", blocks: [1], rate: nov5 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp2 cer2 sup1 urg5 con3 pow2 adj1 ext3 own3, steps: fear+1.75 sadness+1.25 surprise+1 joy-0.75, reply: "I thought she was tired. Will you take the baby?"}
  - {say: "God, no.", kind: after_context, act: news, span: "God, no", helps: [2], rate: nov2 ple4 rel5 self1 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg2 con3 pow3 adj3 ext4 own4, steps: fear-0.75 trust+0.5}
  - {say: "This is an illness, Kwame, and it's one we're good at treating. I've got the tablets in my bag. The perinatal team will be here at two, and I'm not leaving before they come. It won't be quick, it may be months, but I've seen dozens of women as ill as this and I've seen them laughing again.", kind: promise, act: promise, span: "I'm not leaving before they come", helps: [1], rate: nov2 ple4 rel5 self1 oth5 cir2 int5 near4 far4 exp3 cer3 sup4 urg3 con3 pow3 adj3 ext5 own3, steps: fear-1 trust+1 sadness-0.25 anticipation+0.5}
  - {event: "The doorbell rings. It is a parcel for next door.", kind: event, act: other, span: "a parcel for next door", rate: nov3 ple3 rel1 self1 oth2 cir3 int1 near3 far3 exp3 cer4 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: surprise+0.25}
  then:
  - {say: "and who's been looking after you? sit down, im making you toast", kind: sympathy, act: sympathy, span: "who's been looking after you", rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: trust+0.5 sadness-0.5 fear-0.25 joy+0.25}
  - {say: "Five weeks in the same house and you never noticed? What kind of husband are you?", by: "his mother-in-law", kind: accusation, act: accusation, span: "What kind of husband are you?", rate: nov3 ple1 rel4 self4 oth4 cir1 int5 near2 far3 exp3 cer4 sup2 urg3 con2 pow2 adj2 ext2 own1, steps: sadness+1 anger+0.75 fear+0.25}
- persona:
    name: "Scarlett Amundsen"
    role: "veterinary nurse"
    background: "29, five years at the practice. She has been called into the senior partner's office."
    goals: ["Get the head nurse job.", "Leave on time for once."]
  user_role: "senior partner"
  start: {anticipation: 2.5, trust: 2.75, fear: 1.75}
  turns:
  - {say: "Two euthanasias and an amputation tomorrow morning. Is theatre stocked?", kind: routine, act: inquiry, span: "Is theatre stocked?", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "All done."}
  - {say: "The spaniel you sat up with has eaten and gone home. I'd given up on him.", kind: good_news, act: praise, span: "has eaten and gone home", helps: [1], rate: nov3 ple5 rel3 self4 oth1 cir3 int3 near4 far4 exp3 cer5 sup4 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1 fear-0.25, reply: "Oh, good boy."}
  - {say: "Now, you'll be thrilled. We've found a head nurse! My niece. And you get to train her.", kind: cheerful_bad_news, act: news, span: "My niece", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir1 int5 near1 far2 exp1 cer5 sup1 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1.5 joy-1 sadness+1 surprise+1.25 trust-1.25 disgust+0.5 anticipation-1, reply: "You said it was mine if I did the diploma."}
  - {say: "You're marvellous with a mop and a poorly hamster, Scarlett. One has to know one's level.", kind: polite_put_down, act: insult, span: "know one's level", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer4 sup2 urg3 con3 pow2 adj2 ext1 own1, steps: anger+1 disgust+0.75 sadness+0.25 trust-0.25}
  - {say: "there'll be something for you next year, promise", kind: promise, act: promise, span: "something for you next year", rate: nov1 ple2 rel2 self1 oth4 cir1 int3 near3 far3 exp4 cer1 sup3 urg1 con2 pow2 adj3 ext2 own2, steps: disgust+0.25 anger+0.25}
  then:
  - {say: "Oh, and someone's been sick in kennel four. Before you go?", kind: small_nuisance, act: routine, span: "sick in kennel four", blocks: [2], rate: nov1 ple2 rel2 self1 oth4 cir3 int3 near2 far3 exp4 cer4 sup2 urg3 con3 pow4 adj4 ext2 own2, steps: anger+0.5}
  - {event: "Her phone lights up. The referral hospital is offering her its senior post, at six thousand more.", kind: event, act: news, span: "offering her its senior post", helps: [1], rate: nov5 ple5 rel5 self4 oth4 cir2 int4 near5 far5 exp2 cer4 sup5 urg3 con5 pow5 adj5 ext4 own5, steps: joy+1.75 surprise+1 sadness-1 anger-0.75 anticipation+1 fear-0.5}
