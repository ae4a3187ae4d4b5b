emotions: all
talks:
- persona:
    name: "Efua Halm"
    role: "final-year student hoping for a scholarship"
    background: "18, in Cape Coast. She and her cousin Abena both applied for the school's one university award."
    goals: [{hope: "I win the scholarship.", fear: "I end up on my aunt's market stall."}]
  user_role: "headmistress"
  start: {fear: 2.5, anxiety: 3.5, hope: 3.5, anticipation: 4, trust: 3}
  turns:
  - {say: "Come in and switch on the fan.", kind: routine, act: routine, span: "switch on the fan", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow3 adj5 ext3 own3, steps: none, reply: "Yes, Madam."}
  - {say: "The panel said yours was the finest essay they have had in ten years.", kind: praise, act: praise, span: "the finest essay they have had in ten years", helps: [1], rate: nov3 ple5 rel4 self5 oth3 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.25 pride+1.5 hope+1 excitement+1 confidence+0.75 anticipation+0.5 anxiety-0.5 fear-0.5 surprise+0.5}
  - {say: "And such a happy day for your family, because it has gone to Abena!", kind: cheerful_bad_news, act: news, span: "it has gone to Abena", blocks: [1], rate: nov4 ple1 rel5 self2 oth4 cir2 int3 near1 far1 exp2 cer5 sup1 urg2 con1 pow2 adj2 ext2 own2, steps: disappointment+2 envy+1.75 sadness+1.5 distress+1.25 despair+1 hope-2 joy-1.25 excitement-1 pride-0.75 confidence-1 anticipation-1.5 surprise+1 confusion+0.5 fear+0.5 calm-0.75, reply: "But you said mine was the finest."}
  - {say: "Abena has a certain polish. One can't expect it of a girl from your side of the family.", kind: polite_put_down, act: insult, span: "a girl from your side of the family", rate: nov3 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp2 cer4 sup2 urg2 con1 pow1 adj2 ext1 own1, steps: anger+1.25 shame+1 hostility+0.75 envy+0.5 disgust+0.5 trust-1 distress+0.5 loneliness+0.5 pride-0.5 affection-0.5 confidence-0.5}
  - {say: "Is this still your mother's number?", kind: routine, act: inquiry, span: "your mother's number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Yes. Why?"}
  then:
  - {say: "Because one of the judges was so cross that she is paying your fees herself. All four years.", kind: good_news, act: news, span: "she is paying your fees herself", helps: [1], rate: nov5 ple5 rel5 self4 oth5 cir2 int5 near5 far5 exp1 cer4 sup5 urg2 con3 pow4 adj5 ext5 own5, steps: joy+2 surprise+1.75 relief+1.75 gratitude+1.75 hope+2 excitement+1.75 pride+1.25 confidence+1 sadness-1.5 disappointment-2 despair-1 envy-1.5 distress-1.5 anxiety-1.5 fear-1.25 shame-0.75 anger-0.5}
  - {say: "We need someone to serve drinks at Abena's reception.", kind: after_context, act: insult, span: "serve drinks at Abena's reception", rate: nov3 ple1 rel3 self1 oth5 cir1 int3 near2 far3 exp2 cer4 sup2 urg2 con2 pow1 adj2 ext1 own1, steps: anger+1 hostility+1 shame+0.75 envy+0.75 disgust+0.75 distress+0.5 trust-0.5 pride-0.5 calm-0.5 determination+0.25}
- persona:
    name: "Bryce Gustafson"
    role: "college sophomore who bought an essay"
    background: "19, in Fargo. He paid a website for his ethics paper and has felt sick ever since."
    goals: ["I am not expelled."]
    values: ["I was raised to be honest."]
  user_role: "philosophy professor"
  start: {fear: 3, anxiety: 3.5, guilt: 3, trust: 3}
  turns:
  - {say: "Just dump the coat anywhere.", kind: routine, act: routine, span: "dump the coat", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con5 pow3 adj5 ext3 own3, steps: none}
  - {say: "I loved your paper. I told my wife, this is why I teach.", kind: after_context, act: praise, span: "this is why I teach", rate: nov3 ple2 rel3 self5 oth3 cir1 int4 near2 far3 exp2 cer2 sup3 urg3 con4 pow2 adj2 ext3 own1, steps: guilt+1 shame+0.75 distress+0.5 sadness+0.25 calm-0.5 pride-0.25, reply: "Oh. Thanks."}
  - {say: "Then I got the same paper from someone else. You bought it, Bryce.", kind: accusation, act: accusation, span: "You bought it", blocks: [1], rate: nov4 ple1 rel5 self5 oth2 cir2 int4 near1 far1 exp3 cer4 sup1 urg5 con2 pow1 adj2 ext1 own1, steps: fear+1.5 shame+1.75 guilt+0.75 anxiety+1 distress+1.25 surprise+0.75 alertness+1 calm-1.25 confidence-1 pride-1 hope-0.75 despair+0.5, reply: "Yes. I did. I'm sorry."}
  - {say: "On Kant, no less. On lying. Really, my compliments.", kind: sarcasm, act: insult, span: "my compliments", rate: nov2 ple1 rel3 self5 oth3 cir1 int5 near2 far3 exp4 cer4 sup2 urg2 con2 pow1 adj3 ext2 own1, steps: shame+0.75 distress+0.25 sadness+0.25 pride-0.25 confidence-0.25}
  - {say: "You look like you haven't slept in a week. That's been heavy to carry around, hasn't it?", kind: sympathy, act: sympathy, span: "heavy to carry around", rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp2 cer2 sup4 urg1 con3 pow2 adj3 ext5 own3, steps: trust+0.5 gratitude+0.75 relief+0.5 affection+0.5 distress-0.5 shame-0.25 fear-0.25 hope+0.5 loneliness-0.5, reply: "Yeah. Is it going to the dean?"}
  then:
  - {say: "No. You get a zero, you write me a new one by hand, and we never speak of it again.", kind: grim_relief, act: news, span: "we never speak of it again", helps: [1], rate: nov3 ple4 rel5 self3 oth5 cir1 int5 near5 far5 exp2 cer5 sup5 urg2 con4 pow4 adj5 ext5 own3, steps: relief+2 gratitude+1.5 fear-2 anxiety-1.75 distress-1 hope+1.25 joy+0.75 trust+0.75 determination+1 despair-0.5 calm+0.75 affection+0.5 guilt-0.25}
  - {say: "It went this morning.", kind: after_context, act: news, span: "It went this morning", blocks: [1], rate: nov3 ple1 rel5 self5 oth3 cir2 int3 near1 far1 exp3 cer3 sup1 urg3 con1 pow1 adj1 ext3 own2, steps: fear+0.75 anxiety+0.75 despair+1.25 distress+1 sadness+1 hope-1.25 relief-0.5 disappointment+0.75 calm-0.5 anticipation+0.5}
  - {say: "Give me the names of the others who use that site, or I'll push for expulsion.", kind: threat, act: threat, span: "or I'll push for expulsion", blocks: [1], rate: nov4 ple1 rel5 self3 oth5 cir1 int5 near2 far1 exp2 cer2 sup2 urg5 con3 pow2 adj1 ext2 own1, steps: fear+0.75 anxiety+0.75 distress+1 trust-1 suspicion+0.75 anger+0.5 hostility+0.5 gratitude-0.75 affection-0.5 relief-0.5 alertness+0.75 calm-0.75}
- persona:
    name: "Rosalind Ince"
    role: "history teacher at a training day"
    background: "57, and at her thirty-first September training day. Her classroom is not ready."
    goals: ["Get out by two and sort my room."]
  user_role: "education consultant"
  start: {boredom: 2.5, frustration: 1.5, trust: 2.5}
  turns:
  - {say: "So this slide just sets out the slides we'll be covering in the next set of slides.", kind: routine, act: routine, span: "sets out the slides", rate: nov1 ple2 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: boredom+0.75 interest-0.5 alertness-0.5}
  - {say: "We're leveraging a meta-dialogic oracy spine to de-silo the affective throughline. Yes?", kind: other, act: inquiry, span: "meta-dialogic oracy spine", rate: nov2 ple2 rel1 self1 oth4 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con3 pow3 adj5 ext3 own3, steps: confusion+1 boredom+0.25 frustration+0.25 trust-0.25, reply: "Could you say that in English?"}
  - {say: "Great challenge! Change can feel scary for our more long-serving colleagues.", kind: polite_put_down, act: insult, span: "scary for our more long-serving colleagues", rate: nov3 ple2 rel2 self2 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con3 pow4 adj4 ext2 own2, steps: anger+0.75 hostility+0.75 disgust+0.5 shame+0.25 trust-0.5 boredom-0.75 calm-0.5 alertness+0.5}
  - {say: "There are sticky notes in the middle of each table.", kind: routine, act: routine, span: "sticky notes", rate: nov1 ple3 rel1 self1 oth2 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: boredom+0.25}
  - {by: "a new young teacher", say: "Miss Ince? You won't remember me. You taught me in Year 9, when I was in care. You're the reason I'm here.", kind: third_party, act: praise, span: "You're the reason I'm here", rate: nov5 ple5 rel4 self5 oth4 cir2 int5 near5 far4 exp1 cer5 sup4 urg2 con4 pow5 adj5 ext5 own5, steps: joy+1.75 pride+1.75 affection+1.5 surprise+1.25 gratitude+1 interest+1.25 boredom-1.75 anger-0.75 hostility-0.5 frustration-0.5 confidence+0.5, reply: "Dean Foley. Back row, by the radiator."}
  then:
  - {say: "Tragic news, everyone. The projector has died and we'll have to abandon the afternoon.", kind: grim_relief, act: news, span: "abandon the afternoon", helps: [1], rate: nov4 ple5 rel2 self1 oth1 cir5 int1 near4 far3 exp2 cer5 sup5 urg1 con1 pow5 adj5 ext3 own3, steps: joy+0.75 relief+1 surprise+0.5 frustration-0.5 boredom-0.5 excitement+0.25 calm+0.25}
  - {say: "Treat for you all, I've been given a bonus ninety minutes, and it's role-play!", kind: cheerful_bad_news, act: news, span: "a bonus ninety minutes", blocks: [1], rate: nov3 ple2 rel2 self1 oth4 cir2 int3 near2 far3 exp3 cer4 sup1 urg1 con1 pow3 adj4 ext3 own3, steps: frustration+1 disappointment+0.5 boredom+0.5 joy-0.5 anger+0.25 calm-0.25}
- persona:
    name: "Joaquim Guterres"
    role: "father at the school gate"
    background: "39, a separated delivery driver in Luton. He has come to collect his daughter Leonor, 6."
    goals: ["Take Leonor home for my weekend."]
    memories: ["His ex-wife once said she would take the child to Brazil."]
  user_role: "after-school club leader"
  start: {joy: 2.5, calm: 3, trust: 3, anticipation: 2}
  turns:
  - {say: "Hello, who are you here for?", kind: routine, act: inquiry, span: "who are you here for", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Leonor. Year 1."}
  - {say: "That's odd, she's not on my sheet.", kind: bad_news, act: news, span: "she's not on my sheet", blocks: [1], rate: nov4 ple2 rel4 self1 oth2 cir3 int1 near2 far3 exp2 cer1 sup2 urg4 con3 pow3 adj3 ext3 own3, steps: confusion+1 anxiety+0.75 fear+0.5 alertness+1 surprise+0.75 calm-0.75 joy-0.5, reply: "She's here every Friday."}
  - {say: "Oh, here we are, her mum fetched her at lunch. So excited, she was, with her little suitcase!", kind: cheerful_bad_news, act: news, span: "with her little suitcase", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir1 int5 near1 far1 exp2 cer2 sup1 urg5 con2 pow2 adj1 ext1 own3, steps: fear+2 anxiety+2 distress+1.75 suspicion+1.5 alertness+1.5 anger+1 surprise+1 determination+1 hostility+0.75 calm-1.25 joy-1 trust-0.5, reply: "There's a court order! It's on her file!"}
  - {say: "Well, I'm sorry, but we can't be expected to keep up with everybody's domestics.", kind: failed_apology, act: apology, span: "everybody's domestics", blocks: [1], rate: nov2 ple1 rel4 self1 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg5 con2 pow2 adj2 ext1 own2, steps: anger+1.25 frustration+1 hostility+1 trust-1 disgust+0.5 loneliness+0.5 distress+0.25}
  - {event: "He rings his ex-wife. It goes straight to voicemail.", kind: event, act: other, span: "straight to voicemail", blocks: [1], rate: nov2 ple1 rel5 self1 oth4 cir2 int3 near2 far2 exp4 cer2 sup2 urg5 con1 pow1 adj1 ext2 own3, steps: fear+0.75 anxiety+0.75 despair+0.75 distress+0.5 suspicion+0.5 frustration+0.5 hope-0.75}
  then:
  - {say: "Wait, no, that's Eleanor. I've read the wrong line and told you your child was gone. Yours is in choir, look, there she is. I'm so sorry.", kind: apology, act: apology, span: "Yours is in choir, look, there she is", helps: [1], rate: nov5 ple5 rel5 self1 oth4 cir2 int2 near5 far5 exp2 cer5 sup5 urg2 con4 pow4 adj5 ext4 own3, steps: relief+2 fear-2 anxiety-2 distress-1.75 suspicion-1.75 despair-0.75 joy+1.25 surprise+1 anger-0.75 hostility-0.75 frustration-1 calm+0.75 hope+1 alertness-0.75 confusion-0.75}
  - {by: "head teacher", say: "I've got the order in my hand and the police on the line. They're alerting the airports now. I'm staying with you.", kind: third_party, act: promise, span: "They're alerting the airports now", helps: [1], rate: nov3 ple4 rel5 self1 oth5 cir1 int5 near4 far4 exp3 cer2 sup4 urg5 con2 pow3 adj1 ext5 own3, steps: hope+1 gratitude+0.75 despair-0.5 loneliness-0.5 fear-0.25 frustration-0.5 anticipation+1 determination+0.5 relief+0.25}
- persona:
    name: "Yumi Hasegawa"
    role: "ballet student"
    background: "16, far from home at a vocational school. The casting for the summer show goes up today."
    goals: ["Dance the lead.", "Be kept on next year."]
  user_role: "ballet mistress"
  start: {anxiety: 3, fear: 2, hope: 3, anticipation: 3.5, trust: 3, loneliness: 2}
  turns:
  - {say: "From the corner, on the left this time.", kind: routine, act: routine, span: "on the left this time", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "Exquisite. Like a wardrobe coming down the stairs.", kind: sarcasm, act: insult, span: "Like a wardrobe coming down the stairs", blocks: [1], rate: nov3 ple1 rel3 self3 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg2 con3 pow2 adj3 ext2 own2, steps: shame+1.25 distress+0.75 sadness+0.5 anxiety+0.5 anger+0.25 confidence-1 pride-0.75 hope-0.5 trust-0.5 calm-0.5, reply: "Sorry, Madame. Who has Giselle?"}
  - {say: "Saskia.", kind: after_context, act: news, span: "Saskia", blocks: [1], rate: nov3 ple1 rel4 self3 oth4 cir1 int4 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext3 own2, steps: disappointment+1.5 envy+1.5 sadness+1 distress+0.5 hope-1.25 anticipation-1.25 confidence-0.5 joy-0.5 excitement-0.5}
  - {by: "Saskia", say: "And Mummy's flying everyone over to watch, both grannies and all! Are yours coming?", kind: third_party, act: inquiry, span: "Are yours coming", rate: nov2 ple2 rel3 self1 oth4 cir3 int2 near2 far3 exp4 cer4 sup2 urg2 con1 pow2 adj3 ext3 own3, steps: envy+1 loneliness+1 sadness+0.5 hostility+0.25 joy-0.25, reply: "It's too far."}
  - {say: "Stay behind. I made the whole class laugh at you, and you are a child six thousand miles from home. It was cruel. I apologise.", kind: apology, act: apology, span: "It was cruel. I apologise", rate: nov4 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp1 cer4 sup4 urg2 con3 pow3 adj4 ext5 own4, steps: surprise+1 trust+0.75 shame-0.75 distress-0.5 loneliness-0.5 anger-0.25 gratitude+0.5 affection+0.5 relief+0.25}
  - {say: "How long have you had those shoes?", kind: routine, act: inquiry, span: "those shoes", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Two weeks, Madame."}
  then:
  - {say: "Get new ones. You can't have Giselle because you won't be here. The company wants you for its summer tour.", kind: grim_relief, act: news, span: "The company wants you", helps: [2], rate: nov5 ple5 rel5 self5 oth4 cir1 int4 near5 far5 exp1 cer4 sup5 urg2 con4 pow4 adj5 ext4 own5, steps: joy+2 surprise+1.75 excitement+2 pride+1.75 hope+1.5 confidence+1.5 envy-1.75 disappointment-1.5 sadness-1.5 shame-0.5 relief+0.75 anticipation+1 distress-0.75}
  - {say: "They will see you out. Your hips are wrong, it is nobody's fault, and we are not keeping you after July.", kind: bad_news, act: news, span: "we are not keeping you after July", blocks: [2], rate: nov4 ple1 rel5 self1 oth3 cir5 int3 near1 far1 exp2 cer5 sup1 urg2 con1 pow1 adj1 ext3 own2, steps: sadness+2 despair+1.75 distress+1.75 disappointment+1.25 shame+0.75 fear+1 anxiety+0.75 loneliness+0.75 surprise+1 hope-1.25 confidence-1.25 calm-1 pride-0.75}
- persona:
    name: "Clifford Hairston"
    role: "adult learner taking a high school equivalency test"
    background: "54, a forklift driver in Memphis who left school at fifteen. Math is his last section."
    goals: ["Get my diploma before my daughter gets hers."]
    memories: ["He failed math by two points in the spring.", "This tutor has never missed a session."]
  user_role: "volunteer tutor"
  start: {anxiety: 3, fear: 2.5, shame: 2, hope: 2.5, trust: 4}
  turns:
  - {say: "evening clifford. same table as always", kind: routine, act: routine, span: "same table as always", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con5 pow4 adj5 ext3 own3, steps: none, reply: "Score's in. I can't look. I'm too dumb for this."}
  - {say: "You work ten hours and then come do fractions. Of course you're scared. It matters to you.", kind: sympathy, act: sympathy, span: "Of course you're scared", rate: nov2 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp4 cer3 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: shame-0.5 anxiety-0.5 gratitude+0.5 affection+0.5 calm+0.5 pride+0.25 trust+0.25 loneliness-0.25}
  - {say: "And whatever it says, I'll be at this table every Tuesday until you've got it.", kind: promise, act: promise, span: "every Tuesday until you've got it", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp4 cer4 sup4 urg1 con4 pow4 adj4 ext5 own4, steps: gratitude+1 hope+0.5 affection+0.75 trust+0.5 fear-0.5 anxiety-0.25 determination+0.5 confidence+0.25, reply: "Go on and open it."}
  - {say: "Argh, it wants a new password. One capital, one symbol, one pint of blood.", kind: small_nuisance, act: news, span: "it wants a new password", rate: nov2 ple2 rel1 self1 oth1 cir5 int1 near3 far3 exp3 cer3 sup2 urg2 con4 pow4 adj5 ext3 own3, steps: frustration+0.25 anticipation+0.25}
  - {say: "Okay, it's loading. Remember, you need 145.", kind: other, act: news, span: "it's loading", rate: nov1 ple3 rel4 self2 oth1 cir3 int2 near3 far3 exp5 cer1 sup3 urg2 con1 pow3 adj3 ext3 own3, steps: anticipation+1 anxiety+0.5 alertness+1 interest+0.5 calm-0.25, reply: "What's it say?"}
  then:
  - {say: "158.", kind: after_context, act: news, span: "158", helps: [1], rate: nov3 ple5 rel5 self5 oth3 cir1 int5 near5 far5 exp2 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+2 pride+2 relief+2 confidence+1.5 excitement+1.25 gratitude+1 hope+1 surprise+1 anxiety-1.75 fear-1 shame-0.75 anticipation-1 calm+0.5}
  - {say: "144.", kind: after_context, act: news, span: "144", blocks: [1], rate: nov2 ple1 rel4 self4 oth1 cir2 int1 near1 far2 exp3 cer5 sup1 urg2 con3 pow2 adj2 ext3 own2, steps: disappointment+1.75 sadness+1.25 frustration+1.25 shame+1 despair+0.75 distress+0.75 hope-1 confidence-1 pride-0.5 anticipation-1 anger+0.25}
  - {say: "It says 'Status NX-7, record held, see jurisdiction.'", kind: other, act: news, span: "Status NX-7, record held", blocks: [1], rate: nov4 ple2 rel4 self1 oth2 cir4 int1 near2 far3 exp1 cer1 sup2 urg3 con2 pow2 adj3 ext3 own3, steps: confusion+1.5 anxiety+0.75 frustration+0.75 surprise+0.75 fear+0.5 suspicion+0.25 calm-0.5}
- persona:
    name: "Maryam Isfahani"
    role: "postdoctoral researcher"
    background: "34, in a cell biology lab. Two years of her samples are in one freezer."
    goals: ["Finish the paper this winter.", "Win my own fellowship."]
    values: ["Never fudge data."]
  user_role: "head of the lab"
  start: {anxiety: 2, hope: 3, trust: 3, interest: 2.5}
  turns:
  - {say: "Lab meeting's in 2B today.", kind: routine, act: routine, span: "in 2B today", rate: nov1 ple3 rel1 self1 oth2 cir2 int2 near3 far3 exp4 cer4 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - {say: "Have you seen your knockout line? It's doing something I've never seen a cell do.", kind: good_news, act: news, span: "something I've never seen a cell do", helps: [1, 2], rate: nov4 ple5 rel4 self4 oth1 cir3 int2 near4 far4 exp2 cer2 sup4 urg3 con4 pow4 adj5 ext3 own4, steps: interest+1.75 excitement+1.5 surprise+1 joy+1 hope+0.75 anticipation+1 alertness+0.75 pride+0.5, reply: "I'll thaw the backups and repeat it."}
  - {say: "Ah. About that. The freezer was unplugged over the weekend. Everything's gone.", kind: bad_news, act: news, span: "Everything's gone", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth4 cir3 int2 near1 far1 exp1 cer5 sup1 urg4 con1 pow2 adj2 ext2 own3, steps: surprise+1.5 distress+1.75 sadness+1.5 despair+1.25 disappointment+1.5 anxiety+1.25 fear+1 anger+0.75 frustration+1 joy-1 excitement-1.5 hope-1.5 calm-1.25, reply: "Unplugged? By whom?"}
  - {say: "Does it matter? Let's not play detective.", kind: insult, act: insult, span: "Let's not play detective", rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer2 sup2 urg3 con3 pow2 adj2 ext2 own2, steps: suspicion+1.5 anger+0.75 frustration+0.75 trust-0.75 alertness+0.5 hostility+0.25, reply: "It matters to me."}
  - {say: "It was me. I needed the socket and forgot. I've destroyed two years of your work, and then I tried to hide it. I'm sorry, Maryam.", kind: apology, act: apology, span: "I've destroyed two years of your work", rate: nov4 ple3 rel4 self1 oth5 cir2 int3 near3 far3 exp2 cer5 sup3 urg2 con2 pow3 adj2 ext4 own3, steps: suspicion-1.25 anger-0.25 trust+0.5 surprise+0.5 frustration-0.25 sadness+0.25}
  then:
  - {say: "I'll pay your salary for two more years from my own fund and give you my technician. The contract's drafted.", kind: promise, act: promise, span: "pay your salary for two more years", helps: [2], rate: nov4 ple4 rel5 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg2 con4 pow4 adj3 ext5 own4, steps: hope+1.25 relief+1 gratitude+0.75 despair-1 fear-0.75 anxiety-0.75 anger-0.75 trust+0.75 determination+0.75 distress-0.5}
  - {say: "So we'll just say you ran it three times. You'll want a reference from me, after all.", kind: threat, act: threat, span: "You'll want a reference from me", blocks: [2], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near2 far1 exp1 cer2 sup1 urg4 con3 pow2 adj1 ext1 own1, steps: disgust+1.75 anger+1.25 fear+1 hostility+1.25 trust-1.75 suspicion+1 anxiety+0.75 distress+0.5 surprise+0.75 loneliness+0.5 determination+0.5 calm-0.75}
  - {say: "And nothing survived, I'm afraid.", kind: heard_again, act: news, span: "nothing survived", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir2 int2 near3 far2 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.25}
- persona:
    name: "Finlay Gow"
    role: "twelve-year-old in detention"
    background: "He is being kept in for a broken window. He did not break it, and he knows who did."
    goals: ["Get home for my birthday tea.", "Not be a grass."]
  user_role: "head of year"
  start: {anger: 2.5, frustration: 2.5, anxiety: 2, trust: 2}
  turns:
  - {say: "Date at the top, and underline it.", kind: routine, act: routine, span: "Date at the top", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: boredom+0.25}
  - {event: "Twenty minutes pass. The clock ticks and the teacher marks books.", kind: event, act: routine, span: "Twenty minutes pass", rate: nov1 ple2 rel1 self1 oth2 cir3 int2 near3 far3 exp5 cer3 sup3 urg1 con1 pow2 adj4 ext3 own3, steps: boredom+1.25 alertness-0.5 interest-0.5 frustration+0.25, reply: "Sir, it wasn't me."}
  - {say: "It's always a Gow. Your brother was a liar and so are you.", kind: accusation, act: accusation, span: "Your brother was a liar and so are you", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup1 urg4 con2 pow1 adj2 ext1 own1, steps: anger+1.5 hostility+1.25 distress+0.75 frustration+0.75 trust-0.75 shame+0.5 loneliness+0.5 boredom-1.25 calm-0.75 sadness+0.5}
  - {say: "Own up or give me a name, or you'll sit here every night till Easter.", kind: threat, act: threat, span: "every night till Easter", blocks: [1, 2], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup1 urg4 con3 pow1 adj2 ext2 own2, steps: fear+1 anxiety+1 distress+0.5 hostility+0.5 determination+0.5 despair+0.25 hope-0.5 calm-0.5, reply: "I'm not saying."}
  - {by: "his friend Struan, at the door", say: "Sir, it was my ball. Finlay wasn't even there. I'm not letting him miss his birthday.", kind: third_party, act: news, span: "it was my ball", helps: [1, 2], rate: nov5 ple5 rel4 self2 oth5 cir1 int5 near5 far4 exp2 cer5 sup5 urg2 con2 pow4 adj5 ext5 own4, steps: relief+1.5 surprise+1.25 gratitude+1.25 affection+1.25 joy+0.75 fear-1 anxiety-1.25 frustration-1 loneliness-0.5 distress-0.75 pride+0.5 hope+0.75}
  then:
  - {say: "Finlay, I called you a liar and dragged your brother into it, and you'd told me the truth. I was wrong. I'm sorry. Away home.", kind: apology, act: apology, span: "I was wrong. I'm sorry", helps: [1], rate: nov4 ple5 rel3 self2 oth5 cir1 int5 near5 far4 exp1 cer5 sup5 urg2 con4 pow4 adj5 ext5 own5, steps: anger-1.5 hostility-1.25 trust+1 pride+0.75 surprise+0.75 joy+0.75 frustration-1 shame-0.5 calm+0.5 relief+0.5}
  - {say: "Sorry, then, I suppose. Call it payment for all the times you weren't caught.", kind: failed_apology, act: apology, span: "all the times you weren't caught", rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near3 far3 exp4 cer4 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.5 hostility+0.75 disgust+0.5 trust-0.25 joy-0.25 disappointment+0.25}
- persona:
    name: "Denise Holloway"
    role: "mother called in about her daughter"
    background: "46, an estate agent who was bullied at school herself. She assumes that Maisie, 13, is the victim."
    goals: ["Protect Maisie."]
    values: ["Kindness comes first."]
  user_role: "pastoral lead"
  start: {anxiety: 2.5, fear: 2, anger: 2, trust: 3, determination: 3}
  opening: "Who's been picking on her?"
  turns:
  - {say: "Let me just put the sign on the door.", kind: routine, act: routine, span: "put the sign on the door", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "Nobody has. It's the other way round.", kind: after_context, act: news, span: "the other way round", blocks: [1], rate: nov5 ple1 rel4 self2 oth4 cir1 int4 near2 far2 exp1 cer3 sup2 urg4 con3 pow3 adj2 ext2 own2, steps: surprise+1.5 confusion+1.25 suspicion+0.5 anxiety+0.75 distress+0.5 alertness+0.75 calm-0.75 determination-0.5, reply: "That can't be right."}
  - {event: "She is handed six pages of messages from Maisie's phone, mocking a girl's stammer.", kind: event, act: news, span: "mocking a girl's stammer", blocks: [1], rate: nov4 ple1 rel5 self3 oth5 cir1 int5 near1 far2 exp1 cer5 sup1 urg4 con3 pow2 adj2 ext1 own1, steps: shame+1.75 disgust+1.25 sadness+1.25 distress+1.5 disappointment+1.75 guilt+1 confusion-0.5 suspicion-0.5 pride-1.25 confidence-1 calm-1 joy-0.5, reply: "I feel sick."}
  - {say: "She says she got the nickname from you. You did the voice in the car.", kind: accusation, act: accusation, span: "You did the voice in the car", rate: nov4 ple1 rel4 self5 oth2 cir1 int2 near1 far2 exp2 cer5 sup2 urg3 con2 pow2 adj2 ext1 own1, steps: guilt+2 shame+1.25 distress+0.75 surprise+0.75 sadness+0.5 anger-0.75 pride-0.75 confidence-0.75, reply: "Once. Oh God, I did."}
  - {say: "Most parents in that chair shout at me. You didn't, and that tells me Maisie's going to be all right.", kind: sympathy, act: sympathy, span: "Maisie's going to be all right", helps: [1], rate: nov3 ple4 rel3 self3 oth5 cir1 int5 near4 far4 exp2 cer2 sup4 urg2 con4 pow3 adj3 ext5 own4, steps: hope+0.75 gratitude+0.75 shame-0.5 distress-0.5 trust+0.5 determination+0.75 anxiety-0.25, reply: "How is the other girl?"}
  then:
  - {say: "Livid, noisy and back in lessons. She's not remotely crushed.", kind: grim_relief, act: news, span: "not remotely crushed", rate: nov3 ple4 rel4 self1 oth3 cir3 int2 near4 far4 exp2 cer4 sup4 urg2 con3 pow3 adj4 ext3 own3, steps: relief+1.25 guilt-0.5 anxiety-0.75 fear-0.5 distress-0.5 hope+0.5 calm+0.25}
  - {say: "She hasn't spoken a word, to anyone, for three weeks.", kind: bad_news, act: news, span: "hasn't spoken a word", rate: nov4 ple1 rel4 self4 oth4 cir1 int3 near1 far2 exp2 cer4 sup2 urg4 con2 pow2 adj1 ext1 own1, steps: guilt+1 sadness+1.25 distress+1 shame+0.5 fear+0.5 anxiety+0.75 hope-0.75 despair+0.25}
- persona:
    name: "Temperance Idowu"
    role: "mature student"
    background: "42, a former care worker in her first month of a social work degree."
    goals: ["Keep up with the course.", "Feel that I belong here."]
  user_role: "group project partner"
  start: {anxiety: 2.5, loneliness: 2.5, trust: 2.5, hope: 2.5}
  turns:
  - {say: "is anyone using this plug", kind: routine, act: inquiry, span: "this plug", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Go ahead. When are we meeting about the talk?"}
  - {say: "oh we did it saturday at the pub, its all in the group chat. the other one", kind: bad_news, act: news, span: "the other one", blocks: [1, 2], rate: nov4 ple1 rel3 self1 oth5 cir1 int3 near2 far2 exp2 cer5 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: loneliness+1.25 sadness+0.75 shame+0.5 anger+0.5 disappointment+0.75 surprise+0.5 envy+0.25 trust-0.5 confidence-0.5, reply: "There's another one?"}
  - {say: "we thought you could click the slides? like if the laptop's not too confusing", kind: polite_put_down, act: insult, span: "if the laptop's not too confusing", blocks: [2], rate: nov2 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp3 cer3 sup2 urg3 con4 pow3 adj3 ext2 own2, steps: anger+0.75 frustration+0.5 hostility+0.5 shame+0.25 determination+0.75 trust-0.25 calm-0.5, reply: "It's on dementia care. I did that for fifteen years. Your second slide is wrong."}
  - {say: "wait seriously. that's so much better than anything in the textbook, you actually KNOW this", kind: praise, act: praise, span: "you actually KNOW this", helps: [1, 2], rate: nov3 ple4 rel3 self5 oth3 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: pride+1 confidence+1 joy+0.75 shame-0.5 anger-0.25 anxiety-0.5 hope+0.5 loneliness-0.25}
  - {say: "hang on my battery's on 2%", kind: routine, act: routine, span: "my battery's on 2%", rate: nov1 ple3 rel1 self1 oth2 cir3 int1 near3 far3 exp4 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  then:
  - {say: "we left you out bc you're older and that's just grim of us. im really sorry. adding you now, come for chips after?", kind: apology, act: apology, span: "we left you out bc you're older", helps: [2], rate: nov3 ple5 rel3 self2 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext5 own4, steps: loneliness-1.5 anger-1 hostility-0.5 trust+1 affection+0.75 joy+0.75 gratitude+0.5 sadness-0.75 hope+0.75 relief+0.5 disappointment-0.5}
  - {say: "cool so just write all that up for us tonight and chloe will present it", kind: insult, act: insult, span: "chloe will present it", blocks: [2], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg4 con4 pow4 adj3 ext2 own2, steps: anger+1 frustration+0.75 hostility+0.5 disappointment+0.75 disgust+0.5 suspicion+0.5 joy-0.75 trust-0.5 loneliness+0.5}
- persona:
    name: "Hamish Galbraith"
    role: "head of a two-teacher island school"
    background: "60. The roll is down to seven, and the council reviews any school with fewer than eight."
    goals: ["The school stays open."]
  user_role: "council education officer"
  start: {anxiety: 3, fear: 2.5, sadness: 2, trust: 2.5, determination: 2.5}
  turns:
  - {say: "Choppy crossing today. Where shall I put my boots?", kind: routine, act: inquiry, span: "Where shall I put my boots", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "By the stove."}
  - {say: "I visit forty schools, and these are the happiest children I see.", kind: praise, act: praise, span: "the happiest children I see", helps: [1], rate: nov2 ple5 rel3 self4 oth3 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj5 ext4 own5, steps: pride+1.25 joy+0.75 hope+0.5 gratitude+0.5 trust+0.25 confidence+0.25}
  - {say: "Which is why I know they'll flourish on the mainland. The hostel has just been redecorated, there's a games room and a lovely warden, and they'd be home most weekends when the boat's running. The committee is really enthusiastic. We're pencilling in a celebration of the school's hundred and forty years for the last day, in June, and we'd love you to say a few words.", kind: cheerful_bad_news, act: news, span: "for the last day, in June", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir4 int3 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj1 ext2 own2, steps: sadness+1.5 distress+1.25 anger+1 despair+1 disappointment+1.25 fear+0.75 hope-1.25 joy-0.75 trust-0.75 calm-1 frustration+0.5, reply: "You said there'd be a consultation."}
  - {say: "And there will be. I promise every view will be carefully considered.", kind: promise, act: promise, span: "every view will be carefully considered", rate: nov1 ple2 rel3 self1 oth4 cir2 int3 near3 far3 exp5 cer2 sup3 urg2 con2 pow2 adj2 ext2 own3, steps: suspicion+1 frustration+0.5 disgust+0.25 anger+0.25 trust-0.25 determination+0.25}
  - {by: "the postwoman, looking in", say: "Hamish, that's the new nurse taken the manse. Four bairns, all under ten.", kind: third_party, act: news, span: "Four bairns, all under ten", helps: [1], rate: nov5 ple5 rel5 self1 oth2 cir5 int1 near5 far5 exp1 cer3 sup5 urg3 con3 pow4 adj4 ext3 own3, steps: hope+2 surprise+1.5 joy+1.25 excitement+1.25 despair-1 sadness-1 distress-0.75 relief+0.75 anticipation+1 confidence+0.75 disappointment-0.75, reply: "That's eleven. Can you close us at eleven?"}
  then:
  - {say: "We cannot.", kind: after_context, act: news, span: "We cannot", helps: [1], rate: nov2 ple5 rel5 self1 oth2 cir4 int2 near5 far5 exp4 cer5 sup5 urg1 con3 pow5 adj5 ext3 own4, steps: relief+2 joy+1.5 fear-1.75 anxiety-1.75 sadness-1 anger-0.75 calm+1 frustration-0.75 anticipation-0.75 confidence+0.5}
  - {say: "We go by September's figure. It's still seven.", kind: bad_news, act: news, span: "It's still seven", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir4 int4 near1 far1 exp2 cer4 sup1 urg4 con2 pow3 adj1 ext2 own2, steps: anger+1.5 frustration+1.75 hostility+1 disappointment+1.25 determination+1 hope-1.25 joy-1.25 excitement-1.25 relief-0.75 suspicion+0.5 trust-0.5}
- persona:
    name: "Paloma Herrera"
    role: "high school junior"
    background: "16, in Fresno. She has been late eleven times because she gets her disabled mother up and dressed."
    goals: [{hope: "Nobody asks about home.", fear: "They split us up."}, "Stay in the honors class."]
  user_role: "assistant principal"
  start: {anxiety: 3.5, fear: 3, loneliness: 3, suspicion: 2.5, trust: 2}
  turns:
  - {say: "Backpack on the floor is fine.", kind: routine, act: routine, span: "Backpack on the floor", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "Eleven tardies. You just can't be bothered to get out of bed, is that it?", kind: accusation, act: accusation, span: "can't be bothered to get out of bed", blocks: [2], rate: nov2 ple1 rel3 self2 oth5 cir3 int4 near2 far2 exp4 cer3 sup2 urg4 con3 pow2 adj3 ext2 own1, steps: anger+1 frustration+0.75 loneliness+0.5 distress+0.5 hostility+0.5 trust-0.25 calm-0.5, reply: "I'm up at five. I have to lift my mom into her chair."}
  - {say: "Every day? Who else is in the house?", kind: after_context, act: inquiry, span: "Who else is in the house", blocks: [1], rate: nov3 ple2 rel5 self4 oth3 cir1 int3 near2 far2 exp3 cer1 sup2 urg5 con3 pow2 adj2 ext3 own3, steps: fear+1 anxiety+1 alertness+1.25 suspicion+0.75 guilt+0.25 calm-0.5, reply: "Are you going to take her away?"}
  - {say: "No. Nobody is taking anybody. That's not what happens, and I won't let it.", kind: promise, act: promise, span: "Nobody is taking anybody", helps: [1], rate: nov3 ple5 rel5 self1 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg1 con2 pow3 adj4 ext5 own3, steps: relief+1.5 fear-1.25 anxiety-1.25 suspicion-0.75 trust+0.75 hope+0.75 calm+0.5 alertness-0.5}
  - {say: "And I just called you lazy, when you've done a shift before I've had my coffee. I'm sorry, mija.", kind: apology, act: apology, span: "I just called you lazy", rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext5 own5, steps: anger-1 hostility-0.5 frustration-0.5 loneliness-1 trust+0.75 pride+0.5 gratitude+0.5 affection+0.5 suspicion-0.5}
  - {say: "What do you have first period?", kind: routine, act: inquiry, span: "first period", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Honors chem."}
  then:
  - {say: "It's sixth period now, and the tardies are gone. There's also a county aide who can do mornings, free, if your mom wants.", kind: good_news, act: news, span: "a county aide who can do mornings", helps: [2], rate: nov4 ple5 rel5 self1 oth5 cir2 int5 near5 far5 exp1 cer4 sup5 urg2 con4 pow4 adj5 ext5 own4, steps: relief+1.5 gratitude+1.75 joy+1.25 hope+1.5 surprise+1 trust+1 anxiety-1 fear-0.75 loneliness-1 suspicion-0.75 calm+0.75}
  - {say: "Let's take that off your plate, then! You'll find regular science so much more relaxing.", kind: cheerful_bad_news, act: news, span: "take that off your plate", blocks: [2], rate: nov4 ple2 rel4 self2 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext2 own2, steps: disappointment+1.25 frustration+1 sadness+0.75 anger+0.75 distress+0.5 trust-0.75 hope-0.75 loneliness+0.5 determination+0.5 gratitude-0.5}
- persona:
    name: "Oskar Ilves"
    role: "exchange student"
    background: "21, from Tartu, on his second day at a British university."
  user_role: "departmental administrator"
  start: {calm: 2.5, interest: 3, anxiety: 1.5, trust: 3}
  turns:
  - {say: "Look at the camera for your card. Lovely.", kind: routine, act: routine, span: "Look at the camera", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "You'll need to pidge your tutor by noughth week, unless you've paid battels, in which case don't.", kind: other, act: routine, span: "pidge your tutor by noughth week", rate: nov3 ple2 rel2 self1 oth3 cir3 int2 near3 far3 exp2 cer2 sup2 urg3 con3 pow2 adj4 ext3 own3, steps: confusion+1.5 anxiety+0.5 confidence-0.5 calm-0.25, reply: "I understood none of those words."}
  - {say: "Nobody does, pet. I've been here since 1998 and I still get lost. It only means leave her a note.", kind: sympathy, act: sympathy, span: "Nobody does, pet", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: confusion-1.25 anxiety-0.5 relief+0.5 affection+0.5 trust+0.25 calm+0.25 joy+0.25}
  - {say: "Oh, catastrophe, we're out of lanyards.", kind: small_nuisance, act: news, span: "out of lanyards", rate: nov2 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp3 cer4 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: none, reply: "I have a pocket."}
  - {say: "Have a lunch voucher instead, I've one spare.", kind: small_favour, act: promise, span: "a lunch voucher", rate: nov3 ple4 rel2 self1 oth5 cir2 int4 near4 far3 exp2 cer5 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: gratitude+0.5 joy+0.5 affection+0.25}
  then:
  - {say: "And the professor's asked if you'd like to help open a Viking grave on Saturday. They think there's a boat.", kind: good_news, act: news, span: "help open a Viking grave", rate: nov4 ple5 rel3 self2 oth4 cir3 int4 near4 far4 exp1 cer4 sup4 urg3 con5 pow4 adj5 ext4 own4, steps: excitement+1.5 interest+1.5 joy+1 surprise+1 anticipation+1.25 alertness+0.5 gratitude+0.25}
  - {say: "Hm. This is a visitor's stamp. You're not allowed to study on it, and I'm obliged to tell the Home Office today.", kind: bad_news, act: news, span: "obliged to tell the Home Office today", rate: nov5 ple1 rel5 self2 oth2 cir4 int2 near1 far1 exp1 cer3 sup1 urg5 con2 pow1 adj2 ext3 own3, steps: fear+1.75 anxiety+1.75 surprise+1.5 distress+1.25 confusion+1 alertness+1.25 loneliness+0.75 calm-1.5 joy-0.75 confidence-0.75 hope-0.5}
  - {say: "The library tour leaves on the hour.", kind: routine, act: routine, span: "library tour", rate: nov1 ple3 rel1 self1 oth2 cir2 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Nasreen Hussaini"
    role: "maths teacher"
    background: "39. She has been acting head of department, unpaid, for two years."
    goals: ["Be made head of maths.", "Leave at three on Fridays for my father's dialysis."]
  user_role: "head teacher"
  start: {hope: 3.5, anxiety: 2.5, anticipation: 3.5, trust: 3, confidence: 3}
  turns:
  - {say: "Two ticks, I'm just finishing this sentence.", kind: routine, act: routine, span: "Two ticks", rate: nov1 ple3 rel1 self1 oth3 cir1 int2 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - {say: "Fridays are sorted. You're off the timetable after lunch.", kind: good_news, act: news, span: "Fridays are sorted", helps: [2], rate: nov2 ple4 rel4 self2 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: relief+1 gratitude+1 joy+0.75 trust+0.5 anxiety-0.5 calm+0.5, reply: "Thank you. And the post?"}
  - {say: "We've gone with Toby. He gave such an energetic presentation.", kind: bad_news, act: news, span: "We've gone with Toby", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near1 far1 exp2 cer5 sup1 urg2 con1 pow2 adj2 ext2 own2, steps: disappointment+1.75 envy+1.25 anger+1 sadness+1 distress+0.75 surprise+1 hope-1.75 anticipation-1.5 joy-0.75 confidence-0.75 trust-0.75 gratitude-0.5 calm-0.75, reply: "I trained Toby. He used my slides."}
  - {say: "And you're a marvellous second fiddle. Not everyone's built to be out in front.", kind: polite_put_down, act: insult, span: "a marvellous second fiddle", blocks: [1], rate: nov2 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup2 urg3 con2 pow3 adj2 ext2 own1, steps: anger+1 hostility+1 shame+0.5 disgust+0.5 trust-0.5 pride-0.5 determination+0.5 frustration+0.5, reply: "Was it because I asked for Fridays?"}
  - {say: "I wouldn't put it quite like that. Not in writing, anyway.", kind: after_context, act: news, span: "Not in writing, anyway", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir2 int5 near2 far2 exp3 cer4 sup2 urg3 con3 pow3 adj2 ext1 own2, steps: suspicion+1.25 anger+0.75 disgust+1 trust-0.75 hostility+0.5 determination+0.75 alertness+0.5 shame-0.25}
  then:
  - {say: "Look, I'm sorry if you'd got your hopes up. You'll still do the timetable for him, won't you?", kind: failed_apology, act: apology, span: "sorry if you'd got your hopes up", rate: nov2 ple1 rel3 self1 oth5 cir1 int3 near2 far3 exp3 cer4 sup2 urg3 con4 pow3 adj3 ext1 own2, steps: anger+0.75 frustration+0.75 hostility+0.75 disgust+0.5 determination+0.5 trust-0.25}
  - {event: "Her phone buzzes. The grammar school is offering her its head of maths post, four days a week.", kind: event, act: news, span: "offering her its head of maths post", helps: [1, 2], rate: nov5 ple5 rel5 self4 oth4 cir2 int4 near5 far5 exp2 cer4 sup5 urg3 con5 pow5 adj5 ext4 own5, steps: joy+1.75 pride+1.5 confidence+1.75 hope+1.5 excitement+1.25 surprise+1.25 envy-1 disappointment-1.25 sadness-1 anger-0.5 relief+0.75 distress-0.75}
- persona:
    name: "Levi Goldfarb"
    role: "eight-year-old in the school play"
    background: "He has one line, as the Second Sheep. His dad has promised to come."
    goals: ["Dad sees me.", "I say my line right."]
    memories: ["Dad missed sports day and the concert."]
  user_role: "drama teacher"
  start: {excitement: 3, anxiety: 2.5, hope: 3, anticipation: 3.5, trust: 3.5, joy: 2}
  turns:
  - {say: "Sheep on the left, please, behind the trees.", kind: routine, act: routine, span: "Sheep on the left", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "Oh no, your ear's dropped off! Hold still, I've got tape.", kind: small_nuisance, act: news, span: "your ear's dropped off", rate: nov3 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp3 cer4 sup2 urg2 con3 pow4 adj5 ext3 own3, steps: surprise+0.25 anxiety+0.25, reply: "Is my dad there?"}
  - {say: "Not yet, poppet.", kind: after_context, act: news, span: "Not yet", blocks: [1], rate: nov1 ple2 rel4 self1 oth4 cir2 int2 near2 far2 exp4 cer2 sup2 urg2 con1 pow1 adj2 ext2 own3, steps: disappointment+0.75 anxiety+0.5 sadness+0.5 hope-0.5 excitement-0.5 loneliness+0.5}
  - {by: "the First Sheep", say: "My dad's in the front row. He took the whole day off and we're getting pizza.", kind: third_party, act: news, span: "My dad's in the front row", rate: nov2 ple2 rel3 self1 oth3 cir2 int2 near2 far3 exp4 cer4 sup3 urg1 con1 pow1 adj3 ext3 own2, steps: envy+1.5 sadness+0.5 loneliness+0.5 joy-0.5 hostility+0.25}
  - {event: "On stage he says his line too early, and the whole hall laughs.", kind: event, act: other, span: "the whole hall laughs", blocks: [2], rate: nov4 ple1 rel3 self5 oth2 cir1 int1 near1 far3 exp2 cer5 sup1 urg3 con2 pow1 adj2 ext3 own2, steps: shame+1.5 distress+1.25 confusion+0.5 surprise+0.75 sadness+0.5 confidence-1 excitement-1 pride-0.75 calm-0.75 anticipation-1, reply: "I ruined it."}
  - {say: "Ruined it? You got the biggest laugh of the night and you kept going. Real actors do that.", kind: praise, act: praise, span: "Real actors do that", helps: [2], rate: nov3 ple4 rel3 self4 oth4 cir1 int5 near4 far3 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: shame-1 distress-0.75 pride+0.75 relief+0.75 joy+0.5 affection+0.5 confidence+0.5 anxiety-0.75}
  then:
  - {say: "And some awful man in a bike helmet was standing at the back, crying his eyes out and shouting 'That's my boy'.", kind: grim_relief, act: news, span: "shouting 'That's my boy'", helps: [1], rate: nov4 ple5 rel5 self2 oth5 cir1 int5 near5 far4 exp2 cer5 sup5 urg3 con3 pow4 adj5 ext5 own5, steps: joy+2 excitement+1.5 pride+1.25 affection+1.25 surprise+1 relief+1 loneliness-1 sadness-1.5 envy-1.5 disappointment-0.75 shame-0.5}
  - {by: "his father, by voice message", say: "Buddy! Work thing, so sorry. Next one for sure, I promise.", kind: failed_apology, act: apology, span: "Next one for sure", blocks: [1], rate: nov2 ple1 rel4 self1 oth5 cir2 int3 near1 far2 exp4 cer5 sup1 urg1 con1 pow1 adj2 ext2 own2, steps: disappointment+1.5 sadness+1.25 loneliness+1 anger+0.75 distress+0.75 hope-1.25 joy-0.75 trust-0.5 envy+0.5 pride-0.5}
- persona:
    name: "Wanjiru Gichuki"
    role: "third-year medical student"
    background: "23, in Nairobi. This morning she fainted in theatre."
    goals: ["Become a surgeon."]
  user_role: "consultant surgeon"
  start: {shame: 3.5, anxiety: 3, fear: 2.5, trust: 2.5}
  turns:
  - {say: "Our sleeping beauty. I trust the floor was to your satisfaction?", kind: sarcasm, act: insult, span: "Our sleeping beauty", rate: nov2 ple2 rel3 self3 oth5 cir2 int4 near2 far3 exp4 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: shame+0.75 distress+0.5 anger+0.25 anxiety+0.25 confidence-0.5 trust-0.25, reply: "I am sorry, Prof. Did I harm the patient?"}
  - {say: "Not in the least. He's complaining bitterly about the porridge.", kind: grim_relief, act: news, span: "Not in the least", rate: nov2 ple4 rel4 self1 oth2 cir3 int1 near4 far4 exp3 cer5 sup4 urg1 con2 pow3 adj5 ext3 own3, steps: relief+1.25 fear-0.75 anxiety-0.75 distress-0.5 guilt-0.5 calm+0.5}
  - {say: "Whose firm were you on last term?", kind: routine, act: inquiry, span: "Whose firm", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow3 adj5 ext3 own3, steps: none, reply: "Dr Otieno's."}
  - {say: "You came in having eaten nothing, and you said nothing when you felt it coming. With a retractor in your hand. That was reckless.", kind: accusation, act: accusation, span: "That was reckless", blocks: [1], rate: nov2 ple2 rel4 self5 oth1 cir2 int2 near2 far2 exp4 cer4 sup2 urg3 con4 pow3 adj3 ext2 own2, steps: guilt+1.25 shame+0.5 anxiety+0.5 sadness+0.25 determination+0.5 confidence-0.25 relief-0.5, reply: "Yes. It won't happen again."}
  - {say: "I went down in my first Caesarean and took the trolley with me. One feels it is the end of the world.", kind: sympathy, act: sympathy, span: "I went down in my first Caesarean", helps: [1], rate: nov4 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp1 cer3 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: shame-1.25 surprise+0.75 relief+0.75 trust+0.75 affection+0.5 hope+0.75 loneliness-0.5 anxiety-0.5 gratitude+0.5}
  then:
  - {say: "Seven tomorrow. Eat first. I'll let you close.", kind: promise, act: promise, span: "I'll let you close", helps: [1], rate: nov4 ple5 rel4 self3 oth5 cir1 int5 near5 far5 exp1 cer4 sup5 urg2 con4 pow4 adj5 ext5 own5, steps: joy+1.25 excitement+1.5 hope+1.25 gratitude+1.25 determination+1 confidence+1 anticipation+1.25 surprise+0.75 shame-0.75 fear-0.5}
  - {say: "Still, have you thought of dermatology? Such sensible hours for a young lady.", kind: polite_put_down, act: insult, span: "sensible hours for a young lady", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg3 con3 pow2 adj2 ext2 own1, steps: anger+1 disappointment+1 frustration+0.75 determination+0.75 hostility+0.5 trust-0.75 hope-0.75 affection-0.5 shame+0.25}
  - {say: "Pass me the next file.", kind: routine, act: routine, span: "the next file", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Murray Ingersoll"
    role: "father who has paid for a school ski trip"
    background: "50, a divorced postal worker in Halifax, Nova Scotia. He worked Christmas overtime for the $1,400."
    goals: ["Get my money back.", "Tess gets some kind of trip."]
    memories: ["The office has twice said the cheque was in the mail."]
  user_role: "school bursar"
  start: {frustration: 3, anger: 2.5, suspicion: 2.5, trust: 2}
  turns:
  - {say: "Bursar's office, go ahead.", kind: routine, act: routine, span: "go ahead", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "It's about the ski trip refund."}
  - {say: "Yes, unfortunately that trip's been cancelled.", kind: heard_again, act: news, span: "been cancelled", rate: nov1 ple2 rel2 self1 oth2 cir4 int2 near3 far3 exp5 cer5 sup3 urg2 con2 pow3 adj3 ext3 own3, steps: frustration+0.5 boredom+0.25, reply: "In January. I know."}
  - {say: "The cheque should be going out any day, I guarantee it.", kind: promise, act: promise, span: "any day, I guarantee it", rate: nov1 ple2 rel3 self1 oth5 cir1 int3 near3 far3 exp5 cer1 sup3 urg3 con2 pow2 adj3 ext2 own3, steps: suspicion+0.75 frustration+0.5 anger+0.5 trust-0.25 determination+0.25, reply: "Do you actually have the money?"}
  - {say: "Not at this precise moment.", kind: after_context, act: news, span: "Not at this precise moment", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer3 sup1 urg4 con2 pow2 adj2 ext1 own3, steps: anger+0.75 anxiety+1 fear+0.5 suspicion+0.75 alertness+0.75 hope-0.75 trust-0.5 calm-0.5}
  - {say: "Most of our families haven't really missed it, to be honest. I do understand it's different for some.", kind: polite_put_down, act: insult, span: "it's different for some", rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer3 sup2 urg3 con3 pow2 adj3 ext2 own1, steps: anger+0.75 shame+0.75 hostility+1 envy+0.5 disgust+0.5 determination+0.5 pride-0.5, reply: "I'll be at the board meeting tonight."}
  then:
  - {say: "You should be. The operator went bust and I strung you along for two months instead of saying so. I'm sorry. I've just sent yours from our reserves; check your phone.", kind: apology, act: apology, span: "I strung you along for two months", helps: [1], rate: nov4 ple4 rel4 self3 oth5 cir2 int5 near5 far4 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext4 own4, steps: relief+1.25 anger-1.25 frustration-1.5 suspicion-1.25 hostility-0.75 anxiety-1 trust+0.75 joy+0.5 surprise+0.5 gratitude+0.25 calm+0.5}
  - {say: "I'd think about that. Tess's bursary is reviewed in May, and we do look at how supportive the family has been.", kind: threat, act: threat, span: "Tess's bursary is reviewed in May", blocks: [1], rate: nov4 ple1 rel5 self2 oth5 cir1 int5 near2 far1 exp2 cer2 sup1 urg4 con3 pow2 adj1 ext1 own2, steps: fear+1.25 anxiety+1.25 hostility+1.25 disgust+1.25 anger+0.75 distress+0.75 surprise+0.75 trust-0.5 confidence-0.5 calm-0.75}
- persona:
    name: "Aoife Hanratty"
    role: "student thinking of dropping out"
    background: "19, in her first year at Galway. She has not been to a lecture, or spoken to anyone, for five weeks."
    goals: ["I want to stop feeling like this."]
  user_role: "personal tutor"
  start: {loneliness: 4, despair: 3, sadness: 3.5, shame: 3, anxiety: 3, trust: 2}
  turns:
  - {say: "You found it all right? It's a warren up here.", kind: routine, act: inquiry, span: "You found it all right", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Am I being thrown out?"}
  - {say: "You are not. You've failed nothing and you've missed nothing that can't be fixed.", kind: grim_relief, act: news, span: "You've failed nothing", helps: [1], rate: nov3 ple4 rel4 self1 oth3 cir3 int3 near4 far4 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext4 own3, steps: relief+1.25 anxiety-1 despair-0.75 hope+0.75 trust+0.5 surprise+0.5 shame-0.25}
  - {say: "Ah but sure these are the best years of your life! Would you not just join a club?", kind: other, act: sympathy, span: "just join a club", blocks: [1], rate: nov1 ple2 rel3 self1 oth5 cir1 int2 near2 far3 exp4 cer3 sup2 urg2 con2 pow1 adj3 ext2 own2, steps: loneliness+0.5 despair+0.5 shame+0.5 frustration+0.5 disappointment+0.5 trust-0.5 hope-0.5, reply: "I can't get as far as the kitchen."}
  - {say: "No. That was a glib thing to say, and it made you feel worse. I'm sorry. Tell me about the kitchen.", kind: apology, act: apology, span: "it made you feel worse. I'm sorry", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer3 sup4 urg2 con4 pow2 adj3 ext5 own4, steps: trust+0.75 loneliness-0.5 frustration-0.5 disappointment-0.5 shame-0.25 gratitude+0.25, reply: "I wait till they've all gone to bed."}
  - {say: "Five weeks of listening at a door. You must have been so lonely. And you still came up three flights to see me today.", kind: sympathy, act: sympathy, span: "You must have been so lonely", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: loneliness-1 shame-0.75 trust+0.75 gratitude+0.75 affection+0.5 relief+0.5 despair-0.5 pride+0.25 hope+0.5}
  - {say: "Tissues are behind the plant.", kind: routine, act: routine, span: "behind the plant", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con4 pow3 adj5 ext4 own3, steps: none, reply: "Is there anyone I could see?"}
  then:
  - {say: "There is, at two today. I'll walk you over and wait outside.", kind: promise, act: promise, span: "I'll walk you over and wait outside", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg3 con4 pow3 adj4 ext5 own4, steps: hope+1.25 gratitude+1 despair-1 loneliness-0.75 relief+0.75 trust+0.5 anticipation+0.75 sadness-0.5 determination+0.5}
  - {say: "There is, and the list's right down this year! Only about fourteen weeks.", kind: cheerful_bad_news, act: news, span: "about fourteen weeks", blocks: [1], rate: nov3 ple1 rel4 self1 oth1 cir5 int1 near2 far2 exp3 cer4 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: despair+1.25 disappointment+1.25 hope-1 sadness+0.5 distress+0.75 loneliness+0.5 anxiety+0.5 relief-0.75}
- persona:
    name: "Stavros Iliadis"
    role: "driving school instructor in training"
    background: "48, a former taxi driver on a college course in Adelaide. This is his last allowed try at the teaching assessment."
    goals: ["Qualify and start earning."]
  user_role: "course assessor"
  start: {anxiety: 3, fear: 2.5, determination: 3, trust: 2.5, anticipation: 3}
  turns:
  - {say: "Pull in anywhere along here and switch off.", kind: routine, act: routine, span: "Pull in anywhere", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: anticipation+0.25}
  - {event: "The assessor writes for a long time, and turns the clipboard away.", kind: event, act: other, span: "turns the clipboard away", rate: nov2 ple2 rel4 self2 oth3 cir1 int3 near3 far2 exp3 cer1 sup3 urg1 con1 pow2 adj3 ext3 own3, steps: anxiety+0.75 anticipation+0.75 suspicion+0.5 alertness+0.75 fear+0.25 calm-0.5}
  - {say: "You grabbed the wheel off your learner at the lights. You can't go doing that.", kind: accusation, act: accusation, span: "You grabbed the wheel", blocks: [1], rate: nov3 ple1 rel5 self3 oth4 cir2 int3 near2 far1 exp2 cer3 sup1 urg5 con3 pow3 adj2 ext2 own2, steps: fear+1 frustration+1 anger+0.75 distress+0.75 anxiety+0.5 determination+0.5 hope-0.75 calm-0.5, reply: "There was a kid on a bike. Check the dashcam."}
  - {say: "How do you rewind this thing?", kind: routine, act: inquiry, span: "rewind this thing", rate: nov1 ple3 rel2 self2 oth3 cir1 int3 near3 far3 exp4 cer2 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: hope+0.25, reply: "Left button."}
  - {say: "Strewth. I never saw him. I was about to fail you for saving a kid's life, mate. I'm sorry.", kind: apology, act: apology, span: "about to fail you for saving a kid's life", helps: [1], rate: nov3 ple5 rel5 self4 oth4 cir1 int4 near5 far4 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext5 own5, steps: relief+1.25 pride+1.25 anger-0.75 frustration-1 fear-1 anxiety-0.75 trust+1 hope+1.25 suspicion-0.5 distress-0.75 confidence+0.75, reply: "So?"}
  then:
  - {say: "So I never want to see you again. Here's your certificate.", kind: grim_relief, act: news, span: "Here's your certificate", helps: [1], rate: nov2 ple5 rel5 self5 oth3 cir1 int4 near5 far5 exp4 cer5 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1.75 relief+1.5 pride+1 excitement+1 anxiety-1.75 fear-1.5 anticipation-1.5 confidence+1 calm+0.75 gratitude+0.5}
  - {say: "So it's one major fault instead of two. You were still doing fifty past the school. It's a fail.", kind: bad_news, act: news, span: "It's a fail", blocks: [1], rate: nov4 ple1 rel5 self4 oth2 cir1 int2 near1 far1 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext3 own2, steps: disappointment+2 sadness+1.5 despair+1.25 distress+1.25 frustration+1 shame+0.75 guilt+0.5 hope-2 relief-1.25 pride-1.25 confidence-1.25 surprise+0.75 anticipation-1.5 fear+0.75}
- persona:
    name: "Xiomara Irizarry"
    role: "school librarian"
    background: "44, in a Florida middle school. A parent has asked for forty books to be taken off the shelves."
    goals: ["Keep the books available.", "Keep my name out of the news."]
    values: ["Every kid should find themselves in a book."]
  user_role: "complaining parent"
  start: {anxiety: 2.5, suspicion: 2, determination: 3, trust: 2}
  turns:
  - {say: "Is this where I return my son's dinosaur book?", kind: routine, act: inquiry, span: "return my son's dinosaur book", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Right in the bin."}
  - {say: "You're deliberately poisoning children. People like you shouldn't be allowed near them.", kind: accusation, act: accusation, span: "deliberately poisoning children", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup1 urg4 con3 pow3 adj2 ext1 own1, steps: anger+1.25 distress+1.25 hostility+1 disgust+0.5 fear+0.5 anxiety+0.5 trust-0.5 calm-1 determination+0.5 alertness+0.75, reply: "Which of them have you read?"}
  - {say: "I don't need to read them.", kind: after_context, act: insult, span: "I don't need to read them", blocks: [1], rate: nov1 ple2 rel3 self1 oth5 cir1 int4 near3 far3 exp5 cer4 sup2 urg2 con3 pow4 adj3 ext2 own3, steps: frustration+1 disgust+0.5 confidence+0.25 determination+0.25}
  - {say: "I have your photo and your street, and nine thousand followers who'd love both.", kind: threat, act: threat, span: "your photo and your street", blocks: [2], rate: nov5 ple1 rel5 self1 oth5 cir1 int5 near1 far1 exp2 cer2 sup1 urg5 con2 pow2 adj1 ext1 own2, steps: fear+1.75 anxiety+1.5 distress+1 alertness+1.25 hostility+1 surprise+1 suspicion+1 loneliness+0.5 calm-1.25 confidence-0.75 trust-0.5}
  - {by: "the principal", say: "That's a threat against my staff, and our resource officer just heard it. Ms. Irizarry has my complete backing.", kind: third_party, act: promise, span: "my complete backing", helps: [1, 2], rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg2 con3 pow4 adj3 ext5 own4, steps: relief+1 gratitude+1.5 fear-0.75 anxiety-0.5 loneliness-0.5 confidence+1 distress-0.5 hope+0.75 affection+0.5}
  then:
  - {say: "Well, I apologize if anyone felt threatened. I only said I had the address.", kind: failed_apology, act: apology, span: "if anyone felt threatened", blocks: [2], rate: nov2 ple2 rel4 self1 oth5 cir1 int4 near3 far2 exp4 cer2 sup2 urg3 con2 pow3 adj2 ext1 own2, steps: disgust+0.75 suspicion+0.75 anger+0.5 hostility+0.5 anxiety+0.25}
  - {by: "a sixth-grade girl", say: "miss i finished it. it's the first one i ever finished. is there another one like it", kind: third_party, act: praise, span: "the first one i ever finished", helps: [1], rate: nov3 ple5 rel3 self4 oth4 cir1 int3 near4 far4 exp3 cer5 sup4 urg2 con5 pow5 adj5 ext4 own5, steps: joy+1.25 pride+1.25 affection+1.25 determination+1 hope+0.75 distress-0.75 anger-0.5 interest+0.5}
  - {event: "The bell rings for fifth period.", kind: routine, act: routine, span: "The bell rings", rate: nov1 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp5 cer3 sup3 urg2 con3 pow4 adj5 ext3 own3, steps: none}
