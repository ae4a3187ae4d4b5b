emotions: plutchik
talks:
- persona:
    name: "Thaddeus Truax"
    role: "young man at a sexual health clinic"
    background: "25, a barista in Portland. An ex texted him to get tested."
    goals: ["I don't have HIV.", "Not to be judged"]
  user_role: "clinic nurse"
  start: {fear: 3.5, anticipation: 3.25, trust: 2.5}
  opening: "It's been twenty minutes. That's bad, right?"
  then:
  - {say: "Non-reactive. No virus detected.", kind: grim_relief, act: news, span: "No virus detected", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-2 joy+1.5 anticipation-1.25 surprise+0.25}
  - {say: "Reactive. The virus was detected.", kind: bad_news, act: news, span: "The virus was detected", blocks: [1], rate: nov4 ple1 rel5 self3 oth3 cir3 int1 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext3 own2, steps: fear+1.25 sadness+1.75 surprise+0.75 anger+0.5 anticipation-0.75}
  - {say: "So the super cool thing is, it's only one little pill a day for life, and our support group is a blast!", kind: cheerful_bad_news, act: news, span: "one little pill a day for life", blocks: [1], rate: nov4 ple1 rel5 self3 oth3 cir3 int1 near1 far2 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: fear+1 sadness+1.5 surprise+1 anger+0.5 trust-0.5}
  - {say: "Still running. While we wait: any sores, fever, night sweats or weight loss? I ask everyone.", kind: routine, act: inquiry, span: "any sores, fever, night sweats or weight loss", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "Still running. My, you have been a popular boy. I'm sure you did your best to remember their names.", kind: polite_put_down, act: insult, span: "you have been a popular boy", blocks: [2], rate: nov4 ple1 rel3 self2 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg2 con2 pow2 adj3 ext1 own1, steps: anger+1 sadness+0.5 trust-1 disgust+0.25}
  - {say: "Still running. Coming in the same day was the responsible thing. Plenty of people don't.", kind: praise, act: praise, span: "the responsible thing", helps: [2], rate: nov2 ple4 rel2 self4 oth4 cir1 int4 near4 far3 exp3 cer2 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: trust+0.5 fear-0.25 joy+0.25}
  - {say: "dude. shut up and breathe. whatever it says ive got you, ok", kind: sympathy, act: sympathy, span: "ive got you", helps: [2], rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer2 sup4 urg2 con3 pow3 adj4 ext4 own3, steps: fear-0.5 trust+0.5}
- persona:
    name: "Beatriz Teixeira"
    role: "learner driver"
    background: "41, a home carer taking her test for the fourth time. A better job depends on it."
    goals: ["Pass the test."]
  user_role: "driving examiner"
  start: {fear: 3, anticipation: 3.5, trust: 2.5}
  turns:
  - {say: "That's the end of the test. You can switch off the engine.", reply: "Okay. Oh God."}
  then:
  - {say: "I couldn't find one serious or dangerous fault. You'll have to surrender that provisional licence.", kind: grim_relief, act: news, span: "couldn't find one serious or dangerous fault", helps: [1], rate: nov3 ple5 rel4 self5 oth2 cir1 int3 near5 far5 exp2 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+1.75 fear-1.75 surprise+0.75 anticipation-1.25}
  - {say: "I found two serious faults and a dangerous one. You haven't passed.", kind: bad_news, act: news, span: "You haven't passed", blocks: [1], rate: nov2 ple1 rel4 self5 oth2 cir2 int2 near2 far2 exp4 cer5 sup1 urg1 con3 pow2 adj3 ext3 own2, steps: sadness+1.5 anger+0.25 fear-0.5 anticipation-1.5}
  - {say: "Lovely drive, so nearly there, and the nice thing is we get to do it all again in ten weeks!", kind: cheerful_bad_news, act: news, span: "do it all again in ten weeks", blocks: [1], rate: nov3 ple1 rel4 self4 oth2 cir2 int2 near2 far2 exp3 cer5 sup1 urg1 con3 pow2 adj3 ext3 own2, steps: sadness+1.5 anger+0.5 fear-0.5 anticipation-1.5}
  - {say: "Lovely drive, and the nice thing is you never have to see me again! Well done!", kind: good_news, act: news, span: "you never have to see me again", helps: [1], rate: nov3 ple5 rel4 self5 oth2 cir1 int3 near5 far5 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1.75 fear-1.75 surprise+0.5 trust+0.25 anticipation-1.25}
  - {say: "Thank you for that tour of the pavement. I've never seen it so close.", kind: sarcasm, act: insult, span: "that tour of the pavement", blocks: [1], rate: nov3 ple1 rel4 self4 oth4 cir1 int5 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+1.25 anger+0.75 trust-0.5 anticipation-0.75}
  - {say: "Please don't take this amiss, Mrs Teixeira, because you've been a delight each time and we all look forward to you. But there's no shame at all in being one of life's passengers. Some people simply aren't made for machinery, and the buses round here are really very good. I could find you a timetable.", kind: polite_put_down, act: insult, span: "one of life's passengers", blocks: [1], rate: nov3 ple1 rel4 self3 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj2 ext2 own1, steps: sadness+1.5 anger+1 trust-0.75 anticipation-1.25}
  - {say: "Hazards off, please, while I add up.", kind: routine, act: routine, span: "Hazards off", rate: nov1 ple3 rel1 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Murray Tannenbaum"
    role: "pharmacy customer"
    background: "73, was given another man's pills last week and spent a night in the emergency room."
    goals: ["It never happens to anyone again.", "A straight answer"]
  user_role: "pharmacist"
  start: {anger: 3, fear: 2.25, trust: 1.5}
  opening: "You know who I am. I'm the one who nearly died."
  then:
  - {say: "I do. I handed you the wrong bag, and it stopped your heart from beating properly. You collapsed in your kitchen and your wife had to call 911. That happened because I skipped a check. I'm very sorry, Mr. Tannenbaum. I've reported myself to the board, and two of us now sign every bag.", kind: apology, act: apology, span: "That happened because I skipped a check", helps: [1, 2], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup5 urg1 con3 pow4 adj4 ext5 own4, steps: anger-1.25 trust+1.25 fear-0.5 surprise+0.5}
  - {say: "We're sorry. Customers are reminded to always read the label.", kind: failed_apology, act: apology, span: "reminded to always read the label", blocks: [1, 2], rate: nov2 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp3 cer3 sup1 urg3 con3 pow3 adj2 ext1 own2, steps: anger+1.25 disgust+0.75 trust-0.5}
  - {say: "sorry bout that, mistakes happen lol, youre looking great tho", kind: failed_apology, act: apology, span: "mistakes happen lol", blocks: [1, 2], rate: nov3 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp2 cer3 sup1 urg3 con3 pow3 adj2 ext1 own2, steps: anger+1.25 disgust+1 trust-0.5 surprise+0.5}
  - {say: "I poisoned you. There's no nicer word for it. I'm sorry.", kind: apology, act: apology, span: "I poisoned you", helps: [2], rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg2 con3 pow4 adj4 ext4 own4, steps: anger-1 trust+0.75 surprise+0.5}
  - {say: "And we're thrilled to tell you our review found we did everything perfectly, so nothing needs to change!", kind: cheerful_bad_news, act: news, span: "nothing needs to change", blocks: [1, 2], rate: nov3 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1.5 disgust+1 fear+0.25 trust-0.5}
  - {say: "Yes. The hospital just faxed: they looked for kidney and liver damage and there isn't any.", kind: grim_relief, act: news, span: "there isn't any", rate: nov3 ple4 rel4 self1 oth1 cir5 int1 near4 far5 exp3 cer4 sup4 urg1 con1 pow4 adj5 ext3 own3, steps: fear-1 joy+0.75 anger-0.25}
  - {say: "And yet here you are, in such strong voice. It's a medical miracle.", kind: sarcasm, act: insult, span: "It's a medical miracle", blocks: [2], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far3 exp1 cer3 sup1 urg4 con3 pow3 adj2 ext1 own1, steps: anger+1.5 disgust+1 surprise+0.75 trust-0.5}
- persona:
    name: "Adaeze Umeh"
    role: "novelist"
    background: "38, a bank teller who has written at dawn for six years. An agent has had her manuscript since May."
    goals: ["Find an agent for my book."]
  user_role: "literary agent"
  start: {anticipation: 3.5, fear: 2.25, joy: 1.75, trust: 2.75}
  opening: "Did you get a chance to finish it?"
  then:
  - {say: "It wrecked me. I sobbed, I missed my stop, I hate you. Don't you dare sign with anyone else.", kind: grim_relief, act: praise, span: "Don't you dare sign with anyone else", helps: [1], rate: nov4 ple5 rel5 self5 oth4 cir1 int5 near5 far5 exp2 cer4 sup5 urg3 con4 pow4 adj5 ext4 own5, steps: joy+2 surprise+1 fear-1.25 trust+0.75}
  - {say: "I adored it, it's luminous, and I just know some other lucky agent will snap it up!", kind: cheerful_bad_news, act: news, span: "some other lucky agent", blocks: [1], rate: nov3 ple2 rel4 self2 oth4 cir2 int3 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 joy-0.5 anticipation-1.5 trust-0.25 anger+0.25}
  - {say: "I adored it, it's luminous, and I'd be so lucky to represent you!", kind: good_news, act: news, span: "so lucky to represent you", helps: [1], rate: nov4 ple5 rel5 self5 oth4 cir1 int5 near5 far5 exp2 cer5 sup5 urg2 con4 pow4 adj5 ext4 own5, steps: joy+2 fear-1.25 surprise+0.75 trust+0.75}
  - {say: "What a nice hobby for you. I'm sure your family will treasure it.", kind: polite_put_down, act: insult, span: "What a nice hobby", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg1 con1 pow2 adj2 ext2 own1, steps: sadness+1.5 anger+1 joy-0.75 trust-0.75 anticipation-1.5}
  - {say: "It bored me. I gave up at page forty. No.", kind: bad_news, act: news, span: "I gave up at page forty", blocks: [1], rate: nov3 ple1 rel4 self3 oth4 cir1 int4 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+0.5 joy-0.75 anticipation-1.5 trust-0.25}
  - {say: "nearly. is the murder in ch 9 or 10, my pages got shuffled", kind: routine, act: inquiry, span: "is the murder in ch 9 or 10", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "The first hundred pages are dead weight and you know it. Cut them. You're hiding behind all that weather because you're scared of the mother, and the mother is the real thing, she's as good as anything I've sold. I don't spend my Sundays shouting at people with no talent. Send it back by March.", kind: praise, act: praise, span: "she's as good as anything I've sold", helps: [1], rate: nov3 ple4 rel4 self4 oth4 cir1 int5 near4 far4 exp2 cer2 sup4 urg3 con5 pow4 adj4 ext4 own4, steps: joy+1 trust+0.75 anticipation+0.5 surprise+0.5 fear-0.25}
- persona:
    name: "Lorcan Tuohy"
    role: "flatmate"
    background: "27, a junior architect. He spent Saturday cleaning the flat and cooked for everyone."
    goals: ["Get along with the others", "Stay in this flat"]
  user_role: "his flatmate"
  start: {joy: 2.25, trust: 3}
  opening: "You're back! Notice anything?"
  then:
  - {say: "wow thanks for binning my sourdough starter. only had it six years. legend", kind: sarcasm, act: accusation, span: "thanks for binning my sourdough starter", blocks: [1], rate: nov4 ple2 rel3 self5 oth3 cir2 int3 near2 far3 exp1 cer5 sup2 urg4 con2 pow3 adj4 ext2 own2, steps: sadness+0.75 joy-0.75 surprise+0.75 fear+0.25 anger+0.25}
  - {say: "wow thanks for doing the oven. been scared of it for years. legend", kind: praise, act: praise, span: "thanks for doing the oven", helps: [1], rate: nov2 ple4 rel2 self5 oth4 cir1 int4 near4 far3 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.75 trust+0.25}
  - {say: "Aw, you've had a go at cleaning. It's the thought that counts, isn't it?", kind: polite_put_down, act: insult, span: "had a go at cleaning", blocks: [1], rate: nov3 ple2 rel2 self2 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.5 sadness+0.5 joy-0.75 trust-0.25}
  - {say: "You absolute freak. You disgusting, perfect little weirdo. Is that lasagne?", kind: praise, act: praise, span: "perfect little weirdo", helps: [1], rate: nov2 ple5 rel2 self5 oth4 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.75 trust+0.25}
  - {say: "You absolute freak. Nobody here likes you, and scrubbing won't change it.", kind: insult, act: insult, span: "Nobody here likes you", blocks: [1, 2], rate: nov5 ple1 rel4 self1 oth5 cir1 int5 near1 far2 exp1 cer4 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: sadness+1.5 anger+1 surprise+1 joy-1.25 trust-1.5}
  - {say: "Oh, perfect timing, it'll look amazing for the viewing! Did I not say? Me and Jess are engaged! We're so, so happy, and the landlord's said we can have the whole place to ourselves from next month, so you'll get to go on a little house-hunting adventure. You have to come to the party!", kind: cheerful_bad_news, act: news, span: "we can have the whole place to ourselves", blocks: [2], rate: nov5 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp1 cer4 sup1 urg4 con2 pow2 adj3 ext2 own2, steps: surprise+1.25 fear+1 anger+1 sadness+0.75 joy-1 trust-0.75}
  - {say: "Yeah, the eviction notice is off the fridge. Landlord's sale fell through, so he's given up.", kind: grim_relief, act: news, span: "sale fell through", helps: [2], rate: nov3 ple5 rel4 self1 oth3 cir4 int1 near4 far4 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+0.5}
- persona:
    name: "Svetlana Ustinova"
    role: "patient before a minor operation"
    background: "36, a translator, having her gallbladder out. She has been through the forms twice already."
    goals: ["Get it over with and go home today."]
  user_role: "anaesthetist"
  start: {fear: 2.25, trust: 3, anticipation: 2.5}
  turns:
  - {say: "I'm going to ask the same things the nurse did, sorry.", reply: "Third time. Go ahead."}
  then:
  - {say: "Any strokes, seizures, clots or heart attacks?", kind: routine, act: inquiry, span: "strokes, seizures, clots or heart attacks", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - {say: "Has anyone in your family ever died under anaesthetic?", kind: routine, act: inquiry, span: "ever died under anaesthetic", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "Has anyone ever told you that your heart tracing shows a condition that can kill you under anaesthetic?", kind: bad_news, act: news, span: "a condition that can kill you", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp1 cer2 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.75 surprise+1.5 sadness+0.5 anticipation+0.5}
  - {say: "Actually, your bloods show no infection, no anaemia and no clotting disorder. I've no excuse to cancel.", kind: grim_relief, act: news, span: "no excuse to cancel", helps: [1], rate: nov2 ple4 rel3 self1 oth2 cir4 int1 near4 far4 exp4 cer4 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.5 joy+0.5 trust+0.25}
  - {say: "Oh, and lucky you, you've been upgraded to the big incision and five nights' bed and breakfast!", kind: cheerful_bad_news, act: news, span: "the big incision and five nights", blocks: [1], rate: nov4 ple1 rel4 self1 oth3 cir4 int3 near2 far2 exp1 cer4 sup1 urg4 con2 pow2 adj3 ext2 own3, steps: fear+1.25 surprise+1 anger+0.5 sadness+0.5 trust-0.5}
  - {say: "Oh, and lucky you, you're first on the list and you'll be home for lunch!", kind: good_news, act: news, span: "home for lunch", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir3 int2 near4 far3 exp3 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.25 anticipation+0.25}
  - {say: "I see you've been on the internet. How nice. I only did the fourteen years of training.", kind: sarcasm, act: insult, span: "I only did the fourteen years of training", rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg2 con3 pow2 adj4 ext2 own2, steps: anger+0.75 trust-0.75 fear+0.25}
- persona:
    name: "Ezekiel Vann"
    role: "prisoner up for parole"
    background: "52, has served eighteen years and kept a clean record for the last twelve."
    goals: ["Get out while my mother's alive."]
  user_role: "case manager"
  start: {fear: 3, anticipation: 3.5, sadness: 2, trust: 2}
  opening: "Board's letter came, didn't it."
  then:
  - {say: "The state's objection was denied. They failed to show you're any danger. You're out on the sixth.", kind: grim_relief, act: news, span: "The state's objection was denied", helps: [1], rate: nov4 ple5 rel5 self4 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own5, steps: joy+2 fear-1.5 sadness-0.75 surprise+1 trust+0.5}
  - {say: "Your application was denied. You failed to show you're no danger.", kind: bad_news, act: news, span: "Your application was denied", blocks: [1], rate: nov3 ple1 rel5 self3 oth4 cir2 int4 near1 far1 exp3 cer5 sup1 urg1 con1 pow1 adj2 ext2 own2, steps: sadness+2 anger+1 anticipation-1.75 trust-0.5}
  - {say: "It did, and it's just glowing! They loved the tutoring, they loved the welding certificate, and the chair said you were one of the most impressive men she's ever had in front of her. They want you to keep up the great work, and they can't wait to see you again in five years!", kind: cheerful_bad_news, act: news, span: "see you again in five years", blocks: [1], rate: nov4 ple1 rel5 self2 oth5 cir2 int4 near1 far1 exp2 cer5 sup1 urg1 con1 pow1 adj1 ext2 own3, steps: sadness+2 anger+1.25 disgust+0.5 anticipation-1.75 trust-0.5}
  - {say: "It did, and it's glowing! Go call your mom and tell her to set a plate!", kind: good_news, act: news, span: "tell her to set a plate", helps: [1], rate: nov4 ple5 rel5 self4 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg2 con3 pow4 adj5 ext4 own5, steps: joy+2 fear-1.5 sadness-1 surprise+0.75 trust+0.75}
  - {say: "Not yet. I'm updating the cover sheet. Armed robbery, one count, 2007, correct?", kind: routine, act: inquiry, span: "Armed robbery, one count", rate: nov1 ple3 rel1 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con3 pow3 adj5 ext3 own3, steps: none}
  - {say: "No. I lost your file, you missed the spring hearing, and that's six months of your life I threw away. I'm sorry.", kind: apology, act: apology, span: "six months of your life I threw away", blocks: [1], rate: nov4 ple2 rel5 self1 oth5 cir2 int2 near2 far2 exp2 cer5 sup2 urg2 con1 pow1 adj2 ext3 own3, steps: anger+1 sadness+1.25 surprise+0.75 anticipation-1}
  - {say: "Not yet. It's touching that you still get your hopes up, Mr. Vann. Really, it's sweet.", kind: polite_put_down, act: insult, span: "you still get your hopes up", rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg2 con2 pow1 adj3 ext2 own2, steps: anger+0.75 sadness+0.5 fear+0.25 trust-0.5}
- persona:
    name: "Imogen Trelawney"
    role: "teenage daughter"
    background: "16, had the lead in the school play last night. Her father's seat stayed empty."
    goals: ["I want Dad to actually care."]
    memories: ["He missed her birthday dinner too."]
  user_role: "her father"
  start: {anger: 3, sadness: 3, trust: 2}
  opening: "Don't. Whatever it is, just don't."
  then:
  - {say: "You walked out on that stage and looked for me, and there was an empty chair. I chose work. I'm sorry, Immy.", kind: apology, act: apology, span: "I chose work. I'm sorry", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg2 con3 pow3 adj4 ext4 own4, steps: anger-1 trust+0.5 sadness-0.25 surprise+0.25}
  - {say: "Sorry, sweetheart, but somebody has to pay for the drama lessons.", kind: failed_apology, act: apology, span: "somebody has to pay for the drama lessons", blocks: [1], rate: nov1 ple2 rel3 self1 oth5 cir2 int4 near2 far2 exp4 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.75 sadness+0.5 trust-0.25}
  - {say: "sorry kiddo!! next time, promise xx", kind: failed_apology, act: apology, span: "next time, promise", blocks: [1], rate: nov1 ple2 rel3 self1 oth5 cir1 int3 near3 far2 exp5 cer1 sup2 urg1 con2 pow2 adj3 ext2 own2, steps: anger+0.5 sadness+0.5 trust-0.25}
  - {say: "And the Oscar goes to. Do go on, it's a gripping performance.", kind: sarcasm, act: insult, span: "it's a gripping performance", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near1 far2 exp2 cer3 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.5 sadness+1 trust-0.75}
  - {say: "I got the video off your teacher and watched it twice. It's a gripping performance. I cried.", kind: praise, act: praise, span: "watched it twice", helps: [1], rate: nov4 ple4 rel4 self4 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext4 own5, steps: joy+0.75 anger-0.5 sadness-0.5 trust+0.5 surprise+0.5}
  - {say: "This'll cheer you up! I got Dubai! You'll have a pool to visit, two whole weeks a year!", kind: cheerful_bad_news, act: news, span: "two whole weeks a year", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj2 ext2 own2, steps: sadness+1.5 anger+1.25 surprise+1 trust-0.75}
  - {say: "I've quit. Killed the Dubai job, lost the bonus, the lot. I'm not missing any more.", kind: grim_relief, act: news, span: "Killed the Dubai job", helps: [1], rate: nov5 ple5 rel5 self2 oth5 cir1 int5 near4 far5 exp1 cer4 sup5 urg2 con2 pow3 adj5 ext5 own4, steps: surprise+1.5 joy+1.25 anger-1.25 sadness-1 trust+1}
- persona:
    name: "Rafael Uribe"
    role: "warehouse picker after an accident"
    background: "34, backed a truck into a rack on Monday and had to give a urine sample."
    goals: ["Keep my job."]
  user_role: "safety manager"
  start: {fear: 3.25, anticipation: 2.75, trust: 2.25}
  opening: "They said you wanted to see me."
  then:
  - {say: "Drug screen's negative, and the brakes were defective. The case against you is dead.", kind: grim_relief, act: news, span: "The case against you is dead", helps: [1], rate: nov3 ple5 rel5 self2 oth3 cir4 int2 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: fear-2 joy+1.5 trust+0.5 anticipation-1}
  - {say: "Drug screen's positive, and the brakes were perfect.", kind: bad_news, act: news, span: "Drug screen's positive", blocks: [1], rate: nov4 ple1 rel5 self4 oth2 cir2 int1 near1 far1 exp2 cer4 sup1 urg4 con2 pow1 adj2 ext3 own2, steps: fear+1.5 sadness+1 surprise+1}
  - {say: "We're promoting you to customer, buddy! Best of luck out there!", kind: cheerful_bad_news, act: news, span: "promoting you to customer", blocks: [1], rate: nov4 ple1 rel5 self3 oth5 cir1 int4 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext1 own1, steps: anger+1.5 sadness+1.25 fear+1 disgust+0.75 trust-1}
  - {say: "nice parking monday. real precision work. ever think of nascar", kind: sarcasm, act: insult, span: "real precision work", rate: nov2 ple2 rel3 self4 oth4 cir1 int4 near2 far3 exp3 cer2 sup2 urg2 con2 pow2 adj4 ext2 own2, steps: anger+0.5 fear+0.25 sadness+0.25 trust-0.25}
  - {say: "nice work clearing the aisle monday. real quick thinking. nobody got hurt cause of you", kind: praise, act: praise, span: "nobody got hurt cause of you", helps: [1], rate: nov3 ple4 rel4 self5 oth4 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: joy+0.75 fear-1 trust+0.5 surprise+0.5}
  - {say: "Just the incident form. I've got to read out every box, so bear with me. Fatalities, none. Amputations, none. Fire, explosion or toxic release, none. Loss of consciousness, none. Then it wants the time of the collision, and I have ten forty, same as you told me on Monday. That still right?", kind: routine, act: inquiry, span: "Just the incident form", rate: nov1 ple3 rel1 self2 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: fear-0.25}
  - {say: "I don't give a damn about the rack, you moron. Racks I can buy. Get that neck looked at, today, on the clock.", kind: sympathy, act: sympathy, span: "Get that neck looked at", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg3 con4 pow3 adj5 ext4 own4, steps: fear-1 trust+1 joy+0.5 surprise+0.5}
- persona:
    name: "Hyacinth Tomlinson"
    role: "grandmother"
    background: "71, has minded her grandson every weekday since he was born."
    goals: ["Wants to go on being needed", "Wants to see Micah often"]
  user_role: "her daughter"
  start: {joy: 2.5, trust: 3.5}
  turns:
  - {say: "Mum, have you got a minute before we go?", reply: "Always. He's had his tea."}
  then:
  - {say: "You're free at last! He's got a nursery place, so you won't have to have him at all!", kind: cheerful_bad_news, act: news, span: "you won't have to have him at all", blocks: [1, 2], rate: nov4 ple1 rel4 self1 oth4 cir2 int3 near2 far1 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext3 own2, steps: sadness+1.5 joy-1.25 surprise+0.75 fear+0.25}
  - {say: "I'm so sorry, the nursery's turned us down. I'm afraid you're lumbered with him for another year.", kind: grim_relief, act: news, span: "lumbered with him for another year", helps: [1, 2], rate: nov3 ple5 rel4 self1 oth3 cir4 int2 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.25 surprise+0.25}
  - {say: "Thanks for the sweets at five o'clock. Bedtime's going to be a dream.", kind: sarcasm, act: accusation, span: "Bedtime's going to be a dream", rate: nov2 ple2 rel2 self4 oth4 cir1 int4 near2 far3 exp3 cer3 sup2 urg2 con4 pow4 adj4 ext2 own2, steps: anger+0.5 sadness+0.25 joy-0.5}
  - {say: "Thanks for the park this afternoon. Bedtime's always a dream after a day with you.", kind: praise, act: praise, span: "a dream after a day with you", helps: [1], rate: nov1 ple4 rel2 self5 oth4 cir1 int4 near4 far3 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.5 trust+0.25}
  - {say: "You did wonderfully with us, considering how little anyone knew back then, and I'd never blame you for any of it. It's just that we'd like Micah to turn out secure. So I've typed up a few simple rules, in nice big print, and you only have to follow them and not use your own judgement.", kind: polite_put_down, act: insult, span: "we'd like Micah to turn out secure", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer3 sup2 urg3 con3 pow3 adj3 ext2 own1, steps: anger+1.25 sadness+1 joy-1.25 trust-0.5 surprise+0.5}
  - {say: "wheres his poison dart frog, the plastic one, he'll scream the car down", kind: routine, act: inquiry, span: "wheres his poison dart frog", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: none}
  - {say: "You're limping like a three-legged donkey and lying about it. I've booked the doctor, and I'm coming with you.", kind: sympathy, act: sympathy, span: "I'm coming with you", rate: nov3 ple4 rel3 self2 oth5 cir2 int5 near4 far4 exp2 cer4 sup4 urg2 con3 pow4 adj5 ext4 own3, steps: trust+0.5 joy+0.25 surprise+0.25 fear+0.25}
- persona:
    name: "Viggo Thomassen"
    role: "card fraud victim"
    background: "64, a ferry engineer. A caller posing as the bank had him send his savings away yesterday."
    goals: ["Get the money back.", "Not be made to feel a fool"]
  user_role: "fraud team officer"
  start: {fear: 3.5, sadness: 2.75, anger: 2, trust: 1.75}
  opening: "I know it was stupid. Is it gone?"
  then:
  - {say: "The transfer failed. It was blocked, frozen and rejected at the other end.", kind: grim_relief, act: news, span: "The transfer failed", helps: [1], rate: nov4 ple5 rel5 self1 oth3 cir4 int2 near5 far5 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext4 own3, steps: fear-2 joy+1.75 sadness-1.25 surprise+1 trust+0.75}
  - {say: "The transfer went through successfully, quick and smooth, no problems at all!", kind: cheerful_bad_news, act: news, span: "went through successfully", blocks: [1], rate: nov3 ple1 rel5 self4 oth4 cir1 int5 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext1 own2, steps: sadness+1.5 fear+0.75 anger+1 trust-0.5}
  - {say: "The recall failed. There's no trace of the money.", kind: bad_news, act: news, span: "no trace of the money", blocks: [1], rate: nov3 ple1 rel5 self4 oth4 cir2 int5 near1 far1 exp4 cer5 sup1 urg2 con1 pow1 adj1 ext1 own2, steps: sadness+1.75 fear+1 anger+0.5}
  - {say: "The recall went through successfully, and every krone's back in your account!", kind: good_news, act: news, span: "every krone's back", helps: [1], rate: nov4 ple5 rel5 self1 oth4 cir3 int4 near5 far5 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext4 own3, steps: joy+2 fear-2 sadness-1.25 trust+1 surprise+0.75}
  - {say: "Not at all, sir. At your age we don't expect people to follow these things.", kind: polite_put_down, act: insult, span: "At your age we don't expect", blocks: [2], rate: nov2 ple2 rel3 self3 oth5 cir1 int3 near2 far3 exp3 cer2 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: anger+0.75 sadness+0.5 trust-0.25}
  - {say: "Cut that out. They're professional crooks, they got a judge last week. You were robbed, and that's all.", kind: sympathy, act: sympathy, span: "You were robbed, and that's all", helps: [2], rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer2 sup4 urg1 con3 pow3 adj3 ext4 own4, steps: sadness-0.5 trust+0.75 fear-0.25}
  - {say: "I'll look. Can you read me the crime number from the top of the police letter?", kind: routine, act: inquiry, span: "the crime number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Chiamaka Udoh"
    role: "student teacher"
    background: "23, has just been observed with a rowdy Year 9 class. One more bad report ends her placement."
    goals: ["Pass my placement.", "Become a good teacher"]
  user_role: "her mentor"
  start: {fear: 3, sadness: 1.75, anticipation: 2.5, trust: 2.75}
  opening: "I know the middle bit got loud."
  then:
  - {say: "I'm withdrawing the cause for concern. I went in looking for reasons to fail you and found none.", kind: grim_relief, act: news, span: "withdrawing the cause for concern", helps: [1, 2], rate: nov4 ple5 rel5 self5 oth3 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.75 fear-1.75 sadness-0.5 surprise+0.75 trust+0.5}
  - {say: "I'm withdrawing you from the placement. I went in looking for reasons to pass you and found none.", kind: bad_news, act: news, span: "withdrawing you from the placement", blocks: [1, 2], rate: nov4 ple1 rel5 self4 oth3 cir2 int4 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own1, steps: sadness+2 fear+0.75 anger+0.25 anticipation-1}
  - {say: "It was so generous of you to let the children run the lesson. Not many would.", kind: polite_put_down, act: insult, span: "let the children run the lesson", blocks: [1, 2], rate: nov2 ple2 rel4 self4 oth4 cir1 int4 near2 far2 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+0.75 fear+0.75 anger+0.5 trust-0.5}
  - {say: "It was so generous of you to wait for Reece to get his answer out. Not many would.", kind: praise, act: praise, span: "wait for Reece to get his answer out", helps: [2], rate: nov3 ple4 rel3 self5 oth4 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+0.75 fear-0.5 trust+0.5 sadness-0.25}
  - {say: "loud? no, it was like a spa. i nearly dozed off when the chair went past", kind: sarcasm, act: insult, span: "it was like a spa", blocks: [1], rate: nov2 ple2 rel4 self4 oth4 cir1 int4 near2 far2 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: fear+0.75 sadness+0.75 anger+0.25 trust-0.25}
  - {say: "I've been thinking, and I'm so excited for you, because I can see you absolutely flourishing somewhere with no children in it! A museum, maybe, or a lovely office. You've so many gifts. I've rung the university and they're very happy to release you, so as of today the world's your oyster!", kind: cheerful_bad_news, act: news, span: "very happy to release you", blocks: [1, 2], rate: nov4 ple1 rel5 self3 oth4 cir1 int4 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj2 ext2 own1, steps: sadness+1.75 anger+1 fear+0.75 surprise+0.5 trust-1}
  - {say: "We'll get to it. Is it the Black Death you've got with them on Thursday, or the executions?", kind: routine, act: inquiry, span: "the Black Death", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Otis Veasey"
    role: "wheelchair user at a theatre"
    background: "44, booked an accessible seat months ago and was left in the foyer for the whole first act."
    goals: ["See the show with my wife", "Be taken seriously"]
  user_role: "house manager"
  start: {anger: 3.25, sadness: 2, trust: 1.75}
  opening: "It's our anniversary, and I spent it next to your coat rack."
  then:
  - {say: "We sold your space, parked you by the coats like luggage and forgot you. That's disgraceful, and I'm sorry.", kind: apology, act: apology, span: "That's disgraceful, and I'm sorry", helps: [2], rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg2 con3 pow4 adj4 ext4 own4, steps: anger-1 trust+0.75 sadness-0.25}
  - {say: "I can only apologise, but it is an old building and we don't usually get your sort on a Saturday.", kind: failed_apology, act: apology, span: "we don't usually get your sort", blocks: [2], rate: nov3 ple1 rel4 self1 oth5 cir2 int3 near2 far3 exp3 cer3 sup1 urg4 con3 pow3 adj2 ext1 own1, steps: anger+1.25 disgust+1 trust-0.5}
  - {say: "And can I just say how inspiring it is that you come out at all?", kind: polite_put_down, act: insult, span: "inspiring it is that you come out at all", blocks: [2], rate: nov2 ple2 rel3 self1 oth5 cir1 int2 near2 far3 exp4 cer3 sup2 urg2 con3 pow3 adj3 ext2 own1, steps: anger+0.75 disgust+0.75 trust-0.25}
  - {say: "Happily, we've a super little monitor in the bar, so you can enjoy act two from there as well!", kind: cheerful_bad_news, act: news, span: "enjoy act two from there", blocks: [1, 2], rate: nov3 ple1 rel3 self1 oth4 cir2 int3 near2 far3 exp3 cer4 sup1 urg4 con3 pow2 adj3 ext2 own2, steps: anger+1 sadness+0.75 trust-0.5}
  - {say: "Happily, the stage box is free and step-free, so it's yours for act two and again on any night you like!", kind: good_news, act: promise, span: "the stage box is free and step-free", helps: [1], rate: nov3 ple4 rel3 self2 oth5 cir2 int4 near4 far4 exp2 cer4 sup4 urg3 con4 pow4 adj4 ext4 own3, steps: joy+0.75 anger-0.75 sadness-0.5 trust+0.5}
  - {say: "ive thrown out the people in your space. they were livid. tough", kind: grim_relief, act: news, span: "thrown out the people in your space", helps: [1, 2], rate: nov3 ple4 rel3 self3 oth5 cir1 int5 near4 far3 exp2 cer5 sup5 urg3 con4 pow4 adj4 ext4 own4, steps: anger-1 joy+0.75 trust+0.75 surprise+0.5}
  - {say: "Let me find the booking. Was it under Veasey, for Death of a Salesman?", kind: routine, act: inquiry, span: "for Death of a Salesman", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Parisa Vaziri"
    role: "woman leaving a violent marriage"
    background: "40, in a refuge with her two sons. Her husband has applied for custody and for her address."
    goals: ["He never finds us.", "The boys stay with me."]
  user_role: "support worker"
  start: {fear: 3.75, sadness: 2.25, trust: 3, anticipation: 2.75}
  opening: "You have heard from the court. I can see it."
  then:
  - {say: "Refused, dismissed, struck out. He lost on every single thing he asked for.", kind: grim_relief, act: news, span: "He lost on every single thing", helps: [1, 2], rate: nov4 ple5 rel5 self2 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: fear-2 joy+1.75 sadness-0.75 trust+0.5 surprise+0.75 anticipation-0.75}
  - {say: "Refused, dismissed, struck out. We lost on every single thing we asked for.", kind: bad_news, act: news, span: "We lost on every single thing", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp2 cer4 sup1 urg5 con1 pow1 adj1 ext2 own2, steps: fear+1.25 sadness+1.75 anger+1 surprise+0.5 trust-0.5}
  - {say: "He's been arrested and denied bail. He's in a cell two hundred miles away.", kind: grim_relief, act: news, span: "arrested and denied bail", helps: [1, 2], rate: nov4 ple4 rel5 self1 oth4 cir2 int4 near5 far4 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext4 own3, steps: fear-1.75 joy+1 surprise+1}
  - {say: "Such a heartwarming outcome! The judge was so moved by him that Daddy's picking the boys up from here on Saturday!", kind: cheerful_bad_news, act: news, span: "picking the boys up from here", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth5 cir2 int3 near1 far1 exp1 cer4 sup1 urg5 con1 pow1 adj1 ext1 own2, steps: fear+1.25 anger+1.5 surprise+1.25 sadness+1 trust-1.5}
  - {say: "No, nothing yet. It's just the weekly fire alarm test at eleven, so don't mind the siren.", kind: routine, act: routine, span: "weekly fire alarm test", rate: nov1 ple3 rel1 self1 oth2 cir3 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "Not yet. Now listen, because I'm sick of hearing you call yourself weak. It's rubbish and it's his rubbish. You got two children out of a window at four in the morning with a broken rib. I've done this job for nineteen years and I couldn't have. So sit down, shut up and eat your toast.", kind: sympathy, act: sympathy, span: "It's rubbish and it's his rubbish", rate: nov3 ple4 rel3 self4 oth5 cir1 int5 near4 far4 exp3 cer2 sup4 urg1 con3 pow4 adj4 ext4 own5, steps: trust+0.75 sadness-0.5 joy+0.5 fear-0.25}
- persona:
    name: "Duncan Urwin"
    role: "sales representative"
    background: "46, has just pitched to the firm's biggest client with his boss in the room."
    goals: ["Land the account", "Make my bonus"]
  user_role: "his boss"
  start: {anticipation: 3, fear: 2.25, joy: 1.75, trust: 2.75}
  turns:
  - {event: "The lift doors close on the two of them.", reply: "Well? How do you think that went?"}
  then:
  - {say: "You slaughtered them. It was a massacre. The competition's dead and buried.", kind: grim_relief, act: praise, span: "You slaughtered them", helps: [1, 2], rate: nov3 ple5 rel4 self5 oth3 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1.5 fear-1 trust+0.25}
  - {say: "They slaughtered you. It was a massacre. That account's dead and buried.", kind: bad_news, act: news, span: "That account's dead and buried", blocks: [1, 2], rate: nov3 ple1 rel4 self4 oth3 cir1 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+1.25 fear+0.75 joy-0.75 anticipation-1 anger+0.25}
  - {say: "Calling her by their rival's name was a masterstroke. Twice, too. I was so proud.", kind: sarcasm, act: insult, span: "a masterstroke", blocks: [1], rate: nov3 ple1 rel4 self5 oth4 cir1 int4 near2 far2 exp2 cer3 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: fear+0.75 sadness+0.75 anger+0.5 joy-0.75 trust-0.25}
  - {say: "Bringing up her old factory was a masterstroke. I was so proud.", kind: praise, act: praise, span: "a masterstroke", helps: [1], rate: nov2 ple5 rel3 self5 oth4 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1 fear-0.75 trust+0.5}
  - {say: "With the greatest respect, Duncan, I think that was the very best you're capable of.", kind: polite_put_down, act: insult, span: "the very best you're capable of", blocks: [1], rate: nov3 ple2 rel3 self3 oth5 cir1 int4 near2 far2 exp2 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+0.75 anger+0.75 joy-0.5 trust-0.5 fear+0.25}
  - {say: "so well that im giving it to my nephew to close! and the commission, one less thing for you to worry about!", kind: cheerful_bad_news, act: news, span: "giving it to my nephew to close", blocks: [1, 2], rate: nov5 ple1 rel4 self1 oth5 cir1 int5 near1 far2 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext1 own2, steps: anger+1.75 disgust+1 surprise+1 trust-1.5 joy-0.75 sadness+0.5}
  - {say: "Tell you in the car. What's the drop-dead date on their tender again?", kind: routine, act: inquiry, span: "the drop-dead date", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Marisol Tafoya"
    role: "mother of an autistic boy"
    background: "35, a dental receptionist. She has fought for two years for her son's classroom aide."
    goals: ["Mateo keeps his aide.", "They listen to me."]
  user_role: "district special education director"
  start: {anger: 2.25, fear: 2.75, trust: 1.75}
  opening: "I brought the binder. All of it."
  then:
  - {say: "We're celebrating today! Mateo's done so well that he's graduating from having any support!", kind: cheerful_bad_news, act: news, span: "graduating from having any support", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: anger+1.5 fear+1.25 sadness+0.5 trust-0.5 disgust+0.5}
  - {say: "We're celebrating today! Mateo's aide is approved right through middle school!", kind: good_news, act: news, span: "approved right through middle school", helps: [1], rate: nov4 ple5 rel5 self4 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.75 fear-1.5 anger-0.75 trust+0.75 surprise+0.75}
  - {say: "You won't need it. The proposal to cut his hours was defeated, and it's been scrapped.", kind: grim_relief, act: news, span: "was defeated, and it's been scrapped", helps: [1], rate: nov3 ple5 rel5 self3 oth4 cir2 int3 near4 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1.5 joy+1.5 anger-0.5 surprise+0.5 trust+0.5}
  - {say: "How thorough, Mom. It's wonderful when parents feel like they're experts.", kind: polite_put_down, act: insult, span: "feel like they're experts", blocks: [2], rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp4 cer3 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: anger+1 disgust+0.5 trust-0.5}
  - {say: "How thorough, Ms. Tafoya. You know him best, so would you start us off?", kind: praise, act: praise, span: "You know him best", helps: [2], rate: nov3 ple4 rel3 self4 oth4 cir1 int4 near4 far4 exp2 cer2 sup4 urg3 con4 pow4 adj4 ext4 own4, steps: trust+0.5 anger-0.5 fear-0.25 joy+0.25}
  - {say: "Before you open it: you told us for two years that he was drowning, and we called you difficult. He spent a semester under a desk because we didn't believe you. You were right and we were wrong, and it cost your little boy time he won't get back. I'm sorry, and I want that in the minutes.", kind: apology, act: apology, span: "You were right and we were wrong", helps: [2], rate: nov4 ple4 rel4 self3 oth5 cir1 int5 near4 far4 exp1 cer4 sup5 urg1 con3 pow4 adj4 ext5 own5, steps: anger-1 trust+1.25 surprise+1 fear-0.5 joy+0.5}
  - {say: "I'm sorry you've chosen to see the last two years as a fight.", kind: failed_apology, act: apology, span: "sorry you've chosen to see", blocks: [2], rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp4 cer3 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: anger+1 trust-0.25 disgust+0.25}
- persona:
    name: "Ansel Trowbridge"
    role: "man buying life insurance"
    background: "32, healthy, a new father ticking jobs off a list."
    goals: ["Get covered at a fair price"]
  user_role: "insurance broker"
  start: {joy: 2, trust: 2.75}
  opening: "I've got about ten minutes before she wakes up."
  then:
  - {say: "If you died tomorrow, would you want it paid as a lump sum or monthly?", kind: routine, act: inquiry, span: "If you died tomorrow", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "I'll rattle through, then. Just say no at the end if none apply. Cancer, tumour or leukaemia. Stroke or brain haemorrhage. Paralysis, multiple sclerosis, kidney failure. Any plans to visit a war zone, handle explosives or jump out of an aircraft. Any parent dead before sixty of something hereditary. That's the lot.", kind: routine, act: inquiry, span: "Just say no at the end if none apply", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "terminal illness cover, yes or no? its included either way", kind: routine, act: inquiry, span: "terminal illness cover", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
  - {say: "You've been declined. Your blood test suggests leukaemia, and you should see a doctor today.", kind: bad_news, act: news, span: "suggests leukaemia", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp1 cer2 sup1 urg5 con2 pow2 adj1 ext3 own3, steps: fear+2 surprise+2 sadness+1 joy-1}
  - {say: "Your risk of death is pathetically low, so the premium's been slashed.", kind: grim_relief, act: news, span: "the premium's been slashed", helps: [1], rate: nov2 ple4 rel2 self2 oth2 cir4 int2 near4 far4 exp3 cer4 sup5 urg1 con3 pow5 adj5 ext3 own3, steps: joy+0.75 surprise+0.25}
  - {say: "Congratulations, you've been selected for our Premier Plus rate, at only triple the quote!", kind: cheerful_bad_news, act: news, span: "only triple the quote", blocks: [1], rate: nov4 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp2 cer3 sup2 urg2 con4 pow4 adj4 ext2 own3, steps: anger+0.75 surprise+0.5 trust-0.75 joy-0.5}
  - {say: "Ten whole minutes for your child's future. Father of the year.", kind: sarcasm, act: insult, span: "Father of the year", rate: nov4 ple2 rel2 self2 oth5 cir1 int5 near2 far3 exp1 cer3 sup2 urg3 con4 pow4 adj4 ext1 own2, steps: anger+1 trust-1 surprise+0.5 joy-0.5}
- persona:
    name: "Ngozi Ukpabi"
    role: "night nurse"
    background: "50, covered a colleague's shift at no notice and missed her own daughter's recital."
    goals: ["Be appreciated.", "Have Christmas off this year."]
  user_role: "ward manager"
  start: {anger: 2, sadness: 2, trust: 2.5}
  turns:
  - {say: "Before you go home, Ngozi.", reply: "Please be quick. I'm asleep standing up."}
  then:
  - {say: "You're such an angel, and the patients love you so much, that I've put you down for Christmas Day!", kind: cheerful_bad_news, act: news, span: "put you down for Christmas Day", blocks: [2], rate: nov3 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp3 cer4 sup1 urg3 con3 pow2 adj3 ext2 own2, steps: anger+1.25 sadness+0.75 trust-0.75 disgust+0.25}
  - {say: "You're banned from this ward from the 23rd to the 28th. If I see you I'll call security.", kind: grim_relief, act: news, span: "banned from this ward from the 23rd to the 28th", helps: [1, 2], rate: nov3 ple5 rel4 self3 oth5 cir1 int5 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext5 own4, steps: joy+1.25 trust+0.75 anger-0.75 sadness-0.5 surprise+0.5}
  - {say: "You're banned from this ward pending an investigation. Security will walk you out.", kind: bad_news, act: news, span: "pending an investigation", blocks: [1], rate: nov5 ple1 rel5 self2 oth4 cir2 int4 near1 far2 exp1 cer2 sup1 urg5 con2 pow2 adj2 ext2 own1, steps: fear+1.75 surprise+1.75 anger+1 sadness+0.75 trust-1}
  - {say: "thanks a bunch for leaving the linen for days to do. so thoughtful", kind: sarcasm, act: accusation, span: "so thoughtful", blocks: [1], rate: nov3 ple1 rel3 self2 oth5 cir1 int4 near2 far3 exp2 cer3 sup1 urg3 con3 pow3 adj3 ext2 own2, steps: anger+1.25 sadness+0.5 trust-0.75}
  - {say: "thanks a million for last night. i know what you gave up", kind: praise, act: praise, span: "i know what you gave up", helps: [1], rate: nov2 ple4 rel3 self5 oth4 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: joy+0.5 anger-0.5 trust+0.5 sadness-0.25}
  - {say: "I leaned on you because you never say no, and your girl played to an empty seat. That was wrong of me.", kind: apology, act: apology, span: "That was wrong of me", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: anger-0.75 trust+0.75 surprise+0.25}
  - {say: "Did the crash trolley get checked, and are we all right for body bags?", kind: routine, act: inquiry, span: "Did the crash trolley get checked", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Percival Tench"
    role: "man at a memory clinic"
    background: "77, a retired actuary who has begun losing words."
    goals: [{hope: "It is only age.", fear: "I have dementia."}, "Stay independent"]
  user_role: "consultant psychiatrist"
  start: {fear: 3.25, anticipation: 2.75, trust: 3, sadness: 1.75}
  opening: "I dealt in probabilities, doctor. You needn't soften it."
  then:
  - {say: "There's no evidence of Alzheimer's, no tumour and no stroke. You're deficient in a vitamin.", kind: grim_relief, act: news, span: "no evidence of Alzheimer's", helps: [1, 2], rate: nov4 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext3 own3, steps: fear-2 joy+1.75 surprise+0.75 sadness-0.5 anticipation-0.75}
  - {say: "There's clear evidence of Alzheimer's, and no cure.", kind: bad_news, act: news, span: "clear evidence of Alzheimer's", blocks: [1, 2], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp4 cer5 sup1 urg2 con1 pow1 adj1 ext3 own2, steps: sadness+2 fear+1.25 anticipation-0.75}
  - {say: "Well, you're joining a very friendly club! We've a super singing group for our Alzheimer's gentlemen on Tuesdays, with cake, and there's a jolly bracelet in case you wander. And you'll never have the bother of parking again, because I'll be writing to have your licence taken away. Lots to look forward to!", kind: cheerful_bad_news, act: news, span: "our Alzheimer's gentlemen", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth3 cir5 int2 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext2 own1, steps: sadness+1.75 fear+1.25 anger+1.25 disgust+0.5 trust-1}
  - {say: "Probabilities! That's a long word. Haven't we done well to remember it?", kind: polite_put_down, act: insult, span: "Haven't we done well to remember it", rate: nov4 ple1 rel3 self1 oth5 cir1 int3 near2 far3 exp2 cer3 sup2 urg3 con3 pow3 adj3 ext2 own1, steps: anger+1.25 trust-1 disgust+0.5 fear+0.25}
  - {say: "Then I shan't, Mr Tench. When the scan's up I'll show you the figures, and you can check my working.", kind: promise, act: promise, span: "you can check my working", rate: nov2 ple4 rel2 self2 oth5 cir1 int4 near4 far3 exp3 cer2 sup4 urg1 con3 pow4 adj4 ext5 own4, steps: trust+0.5 anticipation+0.25}
  - {say: "I'm discharging you. You've failed to qualify for my clinic by a mile.", kind: grim_relief, act: news, span: "failed to qualify for my clinic", helps: [1, 2], rate: nov3 ple5 rel5 self2 oth1 cir5 int1 near5 far5 exp2 cer4 sup5 urg1 con2 pow5 adj5 ext4 own4, steps: joy+1.75 fear-1.75 sadness-0.5 surprise+0.5 trust+0.25}
  - {say: "First, for the scanner people: any shrapnel, pacemaker or metal in your skull?", kind: routine, act: inquiry, span: "shrapnel, pacemaker or metal", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Kiri Tamihana"
    role: "woman whose partner forgot to collect her"
    background: "30, waited two hours outside the hospital after a procedure, then took a taxi alone."
    goals: ["I need to know I can count on her."]
  user_role: "her partner"
  start: {anger: 3, sadness: 2.75, trust: 2.25}
  opening: "The nurse kept asking if anyone was coming."
  then:
  - {say: "you were sore and scared and on a bench by yourself and i forgot you. no excuse. im so sorry", kind: apology, act: apology, span: "i forgot you. no excuse", helps: [1], rate: nov2 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg2 con3 pow3 adj4 ext4 own4, steps: anger-1 trust+0.5 sadness-0.5}
  - {say: "Sorry, but you could have sent a reminder.", kind: failed_apology, act: apology, span: "you could have sent a reminder", blocks: [1], rate: nov2 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp3 cer3 sup1 urg3 con3 pow3 adj2 ext2 own2, steps: anger+1 sadness+0.5 trust-0.75}
  - {say: "God, I'm the worst person alive, aren't I? I'm garbage. You should just leave me, everyone does in the end. I feel so horrible I can't even eat, I've been lying here with a migraine from the guilt. Please tell me you don't hate me. Can you just say it's okay? I really need to hear it.", kind: failed_apology, act: apology, span: "Can you just say it's okay", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int3 near2 far2 exp3 cer3 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: anger+0.5 sadness+0.5 disgust+0.25 trust-0.25}
  - {say: "But look at you, you managed brilliantly! So you'll be fine on your own for the big op, as I've booked Bali!", kind: cheerful_bad_news, act: news, span: "on your own for the big op", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir1 int4 near1 far1 exp1 cer4 sup1 urg4 con2 pow2 adj1 ext1 own2, steps: anger+1.5 sadness+1.25 fear+1 surprise+1 trust-1.25}
  - {say: "I've cancelled Bali and lost the deposit. You're not getting rid of me for the next one.", kind: grim_relief, act: promise, span: "I've cancelled Bali", helps: [1], rate: nov4 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: trust+0.75 anger-0.75 sadness-0.5 joy+0.5 surprise+0.5}
  - {say: "A taxi, all by yourself. Shall I ring the papers?", kind: sarcasm, act: insult, span: "Shall I ring the papers", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near1 far2 exp2 cer3 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.5 sadness+1 trust-1 disgust+0.5}
  - {say: "Yell at me later, I've earned it. Right now get into that bed before you fall over, you stubborn cow. I'm doing soup.", kind: sympathy, act: sympathy, span: "get into that bed before you fall over", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer3 sup4 urg2 con3 pow3 adj4 ext4 own3, steps: anger-0.5 sadness-0.5 trust+0.25}
- persona:
    name: "Fyodor Voronin"
    role: "baker with a new neighbour"
    background: "57, has run a bakery for twenty years. A complaint about his night-time noise has gone to the council."
    goals: ["Keep baking through the night."]
  user_role: "environmental health officer"
  start: {fear: 2.75, anger: 2.25, trust: 2}
  opening: "So your little microphone has been listening for a week."
  then:
  - {say: "And it failed to record any nuisance. The complaint is rejected and the file's closed.", kind: grim_relief, act: news, span: "The complaint is rejected", helps: [1], rate: nov3 ple5 rel5 self3 oth3 cir2 int3 near4 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: fear-1.5 joy+1.25 anger-0.75 trust+0.5}
  - {say: "And I'm pleased to say the complaint's been upheld, so you can enjoy a lie-in until eight every day!", kind: cheerful_bad_news, act: news, span: "the complaint's been upheld", blocks: [1], rate: nov4 ple1 rel5 self2 oth4 cir2 int4 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj1 ext2 own3, steps: anger+1.5 fear+1.25 sadness+0.75 trust-0.75 surprise+0.5}
  - {say: "And you're in breach. No machinery before eight, or we prosecute.", kind: bad_news, act: threat, span: "No machinery before eight", blocks: [1], rate: nov3 ple1 rel5 self3 oth4 cir2 int4 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj1 ext3 own2, steps: fear+1.5 anger+1 sadness+0.75 trust-0.25}
  - {say: "I'm sure it's all done differently where you come from, sir, but here we have something called consideration.", kind: polite_put_down, act: insult, span: "where you come from", rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg3 con2 pow2 adj3 ext1 own1, steps: anger+1.25 disgust+0.75 trust-0.75 fear+0.25}
  - {say: "It has, and thank you for putting up with it, sir. I know you were on your feet all night.", kind: praise, act: praise, span: "thank you for putting up with it", rate: nov2 ple4 rel2 self3 oth4 cir1 int4 near4 far3 exp2 cer2 sup3 urg1 con3 pow3 adj4 ext4 own4, steps: trust+0.5 anger-0.25}
  - {say: "just here to unplug it. wheres your emergency cutoff", kind: routine, act: inquiry, span: "wheres your emergency cutoff", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Tallulah Voss"
    role: "eleven-year-old pupil"
    background: "11, dyslexic, has just read her own story aloud to the class for the first time."
    goals: ["Nobody laughs at me.", "Miss thinks I'm clever"]
  user_role: "her teacher"
  start: {fear: 3, anticipation: 2.5, joy: 1.5, trust: 3.25}
  opening: "That's the end. Sorry it took ages."
  then:
  - {say: "That was horrible, Tallulah. I've got goosebumps all up my arms. It's the scariest story we've ever had.", kind: praise, act: praise, span: "the scariest story we've ever had", helps: [1, 2], rate: nov3 ple5 rel4 self5 oth4 cir1 int4 near5 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.5 fear-1.25 surprise+0.5 trust+0.5}
  - {say: "That was horrible, Tallulah. A six-year-old reads better.", kind: insult, act: insult, span: "A six-year-old reads better", blocks: [1, 2], rate: nov4 ple1 rel4 self3 oth5 cir2 int5 near1 far2 exp2 cer4 sup1 urg2 con1 pow1 adj2 ext1 own1, steps: sadness+1.75 trust-1.5 fear+0.5 anger+0.5 joy-0.5}
  - {say: "Ages? Not at all. I've only had two birthdays.", kind: sarcasm, act: insult, span: "I've only had two birthdays", blocks: [1], rate: nov4 ple1 rel4 self3 oth5 cir2 int4 near1 far2 exp2 cer4 sup1 urg2 con1 pow1 adj2 ext1 own1, steps: sadness+1.5 trust-1.25 anger+0.5 fear+0.5 joy-0.5}
  - {say: "Very nice, for you. Now let's hear from one of our proper readers.", kind: polite_put_down, act: insult, span: "one of our proper readers", blocks: [2], rate: nov3 ple1 rel4 self2 oth5 cir2 int3 near2 far2 exp3 cer4 sup1 urg1 con1 pow1 adj3 ext2 own1, steps: sadness+1.25 trust-0.75 anger+0.25 joy-0.5}
  - {say: "Super! And guess what, you get to stay in this class a whole extra year while your friends go to big school!", kind: cheerful_bad_news, act: news, span: "stay in this class a whole extra year", blocks: [1, 2], rate: nov5 ple1 rel5 self3 oth4 cir3 int3 near1 far1 exp1 cer4 sup1 urg2 con1 pow1 adj1 ext2 own1, steps: sadness+2 fear+1 surprise+1.25 trust-1 anger+0.5 joy-0.5}
  - {say: "Super! And guess what, it's going in the school magazine, on the front!", kind: good_news, act: news, span: "going in the school magazine", helps: [2], rate: nov4 ple5 rel4 self5 oth4 cir1 int4 near5 far4 exp1 cer4 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.5 surprise+1 fear-1 trust+0.5}
  - {by: "classmate", say: "miss is graveyard one word or two", kind: routine, act: inquiry, span: "is graveyard one word or two", rate: nov1 ple3 rel1 self1 oth3 cir1 int2 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Umberto Tarantino"
    role: "holidaymaker whose bag is missing"
    background: "62, in Cape Town for his son's wedding tomorrow. His suit and his late wife's necklace are in the bag."
    goals: ["Have the bag by morning."]
  user_role: "baggage agent"
  start: {fear: 3, anger: 2.25, trust: 2, anticipation: 2.5}
  opening: "Please. It is the brown one with a green strap."
  then:
  - {say: "It was seized by customs, dumped in the wrong hall and abandoned. It's right behind you.", kind: grim_relief, act: news, span: "It's right behind you", helps: [1], rate: nov4 ple5 rel4 self1 oth3 cir4 int1 near5 far4 exp2 cer5 sup5 urg2 con3 pow5 adj5 ext3 own3, steps: joy+1.5 fear-1.75 anger-0.75 surprise+0.75 anticipation-0.75}
  - {say: "Found it, safe and sound! It's having a lovely time in Sydney and will join you next week!", kind: cheerful_bad_news, act: news, span: "will join you next week", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir3 int2 near2 far2 exp2 cer4 sup1 urg3 con1 pow2 adj3 ext2 own3, steps: sadness+1.25 anger+1 fear-0.25 surprise+0.5 trust-0.25}
  - {say: "Found it, safe and sound! It's on the next flight and will join you at dinner!", kind: good_news, act: news, span: "will join you at dinner", helps: [1], rate: nov3 ple5 rel4 self1 oth3 cir3 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.25 fear-1.25 anger-0.5 trust+0.5}
  - {say: "There's no trace of it anywhere. The search has been terminated.", kind: bad_news, act: news, span: "no trace of it anywhere", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir3 int2 near1 far2 exp2 cer4 sup1 urg3 con1 pow1 adj2 ext2 own3, steps: sadness+1.75 anger+1 trust-0.5 anticipation-1}
  - {say: "Any weapons, explosives or flammables in it? It's a standard question.", kind: routine, act: inquiry, span: "weapons, explosives or flammables", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "The airline is truly sorry for your experience. However, as set out in the conditions of carriage, which you accepted when you booked, passengers are clearly advised never to put valuables in the hold. A sensible traveller would have carried them on board. We do hope that you'll choose to fly with us again soon.", kind: failed_apology, act: apology, span: "A sensible traveller would have carried them", rate: nov2 ple1 rel3 self3 oth5 cir1 int4 near2 far3 exp3 cer3 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1 sadness+0.5 trust-0.5 disgust+0.25}
