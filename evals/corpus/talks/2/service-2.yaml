emotions: plutchik
talks:
- persona:
    name: "Renske Dijkstra"
    role: "first-time buyer"
    background: "35, a freelance translator. Her offer on a flat lapses on Friday unless the mortgage is approved."
    goals: [{hope: "The mortgage is approved by Friday.", fear: "Someone else gets the flat."}]
    values: ["I earn my own way."]
  user_role: "mortgage adviser"
  start: {anticipation: 3.5, fear: 2.5, trust: 2.75, joy: 1.5}
  turns:
  - {say: "Come through. Tea, coffee?", kind: routine, act: routine, span: "Tea, coffee", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext4 own3, steps: none, reply: "Nothing, thanks. Is the valuation back?"}
  - {say: "It is, and they couldn't find a thing wrong.", kind: grim_relief, act: news, span: "couldn't find a thing wrong", helps: [1], rate: nov2 ple4 rel4 self1 oth2 cir4 int2 near4 far4 exp3 cer4 sup4 urg1 con2 pow3 adj5 ext3 own3, steps: joy+0.75 fear-0.5}
  - {say: "Now, this little translating hobby. Is there a husband with a proper salary we could add?", kind: polite_put_down, act: insult, span: "little translating hobby", blocks: [1], rate: nov4 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer3 sup2 urg4 con3 pow3 adj3 ext2 own1, steps: anger+1.25 trust-1 disgust+0.75 joy-0.5 surprise+0.5 fear+0.25, reply: "That hobby made sixty-eight thousand last year."}
  - {say: "So I see. I belittled your living and assumed you needed a man to sign. That was crass, and I'm sorry.", kind: apology, act: apology, span: "That was crass", rate: nov3 ple4 rel3 self2 oth5 cir1 int4 near4 far3 exp2 cer4 sup4 urg1 con4 pow4 adj4 ext4 own4, steps: anger-0.75 trust+0.5 disgust-0.5, reply: "Let's get on."}
  - {say: "Are these the last three years' returns?", kind: routine, act: inquiry, span: "three years' returns", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Yes, in order."}
  - {event: "He presses a key. A small wheel turns on the screen for a long time.", kind: event, act: other, span: "A small wheel turns", rate: nov1 ple2 rel4 self1 oth1 cir4 int1 near3 far3 exp4 cer1 sup3 urg1 con1 pow3 adj3 ext3 own3, steps: anticipation+0.75 fear+0.25}
  then:
  - {say: "So the way the model works, it takes your three years and it doesn't average them, it picks the lowest, which for you is the year you were ill, and then it stress-tests that against a rate rise. It's quite a clever system really. So that comes out as a decline. But you'd be very welcome to try us again in twelve months, and we do have a nice savings product in the meantime.", kind: cheerful_bad_news, act: news, span: "that comes out as a decline", blocks: [1], rate: nov4 ple1 rel4 self2 oth2 cir5 int2 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+0.75 joy-0.75 anticipation-1.5 fear+0.5 trust-0.5 surprise+0.5}
  - {say: "Approved. The full amount. Go and ring the agent.", kind: good_news, act: news, span: "Approved. The full amount", helps: [1], rate: nov3 ple5 rel4 self4 oth2 cir2 int3 near5 far5 exp3 cer5 sup5 urg3 con4 pow5 adj5 ext3 own5, steps: joy+2 fear-1.5 anger-0.5 trust+0.5 surprise+0.5 anticipation-0.75}
- persona:
    name: "Terrell Dupree"
    role: "cable company call centre agent"
    background: "28, on his sixtieth call of the day. One more bad survey this month costs him his bonus."
    goals: ["Keep the bonus", "Be treated like a person"]
  user_role: "caller whose TV is out"
  start: {fear: 1.75, anger: 1.5, trust: 2.25}
  opening: "Thanks for holding, this is Terrell."
  turns:
  - {say: "fifty-five minutes. wow. they must have had to go wake you up", kind: sarcasm, act: insult, span: "go wake you up", blocks: [2], rate: nov1 ple2 rel2 self1 oth5 cir2 int4 near3 far3 exp5 cer3 sup2 urg3 con3 pow4 adj5 ext2 own2, steps: anger+0.25, reply: "I'm sorry about the wait. What's the service address?"}
  - {say: "418 alder, apartment b", kind: routine, act: routine, span: "418 alder", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "There's a line down on your block. Crews are on it."}
  - {say: "You read off a card for a living because you're too dumb to do anything else.", kind: insult, act: insult, span: "too dumb to do anything else", blocks: [2], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext1 own1, steps: anger+1.25 sadness+0.5 disgust+0.5 trust-0.75, reply: "Ma'am, I'm trying to help."}
  - {say: "I know there's a survey after this. If it's not on in ten minutes you get zeros.", kind: threat, act: threat, span: "you get zeros", blocks: [1], rate: nov2 ple1 rel4 self1 oth5 cir2 int5 near2 far2 exp4 cer3 sup1 urg4 con1 pow2 adj3 ext2 own2, steps: fear+1 anger+0.5 anticipation+0.5, reply: "I can't fix a pole from here. Could I get the game on your phone for you?"}
  - {say: "...You can do that?", kind: after_context, act: inquiry, span: "You can do that", helps: [1], rate: nov3 ple4 rel3 self4 oth3 cir1 int2 near4 far4 exp3 cer2 sup4 urg3 con4 pow4 adj4 ext3 own4, steps: anticipation+0.5 fear-0.5 anger-0.25, reply: "Sending the link now."}
  - {say: "Hang on, I need my glasses.", kind: routine, act: routine, span: "need my glasses", rate: nov1 ple3 rel1 self1 oth3 cir2 int2 near3 far3 exp4 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  then:
  - {say: "It's playing. He's smiling. Listen, it's my husband, he's in hospice in the front room and this is likely the last game he'll see, and I took all that out on you. I called you dumb. You're not, you're the only one today who's thought of anything. I had no right, and I'm sorry, and you're getting tens.", kind: apology, act: apology, span: "I had no right, and I'm sorry", helps: [1, 2], rate: nov4 ple4 rel4 self4 oth5 cir2 int5 near5 far4 exp1 cer4 sup5 urg2 con4 pow4 adj5 ext5 own5, steps: anger-1.75 fear-1.25 trust+1.25 joy+1 surprise+0.75 disgust-0.5 sadness+0.25}
  - {say: "Screen's tiny. Still zeros. Bye.", kind: bad_news, act: news, span: "Still zeros", blocks: [1, 2], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near1 far2 exp3 cer5 sup1 urg1 con1 pow1 adj3 ext1 own2, steps: anger+1.25 sadness+1 disgust+0.75 trust-0.5 anticipation-0.75}
- persona:
    name: "Concetta Falzone"
    role: "pharmacy customer"
    background: "59, a seamstress in Newark with type 1 diabetes. She has one day of insulin left and it is Friday evening."
    goals: ["Leave with my insulin.", "Pay my usual $35."]
  user_role: "pharmacy technician"
  start: {fear: 2, trust: 3}
  turns:
  - {say: "Picking up or dropping off?", kind: routine, act: inquiry, span: "Picking up", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Picking up. Falzone."}
  - {say: "All ready for you! That's just six hundred and twelve dollars today.", kind: cheerful_bad_news, act: news, span: "six hundred and twelve dollars", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth2 cir4 int2 near1 far2 exp1 cer3 sup1 urg5 con2 pow2 adj1 ext3 own3, steps: surprise+1.5 fear+1.5 anger+0.5 trust-0.25, reply: "There's a mistake. Did you run my insurance?"}
  - {say: "yeah it says terminated", kind: after_context, act: news, span: "terminated", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth3 cir4 int2 near1 far1 exp1 cer3 sup1 urg5 con2 pow1 adj1 ext3 own3, steps: fear+0.75 surprise+0.5 sadness+0.5 anger+0.25, reply: "I have one day left. What am I supposed to do?"}
  - {say: "You'd have to take that up with them Monday. Can I help who's next?", kind: other, act: insult, span: "Can I help who's next", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir2 int4 near2 far2 exp2 cer3 sup1 urg5 con2 pow1 adj1 ext1 own2, steps: anger+1.25 trust-1.25 fear+0.5 disgust+0.5, reply: "I could be dead Monday."}
  - {say: "Mrs. Falzone, nobody leaves my counter without insulin. One way or another it's going home with you.", by: "the pharmacist", kind: promise, act: promise, span: "nobody leaves my counter without insulin", helps: [1], rate: nov4 ple5 rel5 self2 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg2 con3 pow4 adj4 ext5 own4, steps: fear-1.5 trust+1.25 joy+0.75 anger-0.5 anticipation+0.25}
  - {say: "Let me see the card itself a second.", by: "the pharmacist", kind: routine, act: routine, span: "see the card", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer2 sup3 urg3 con4 pow3 adj4 ext3 own3, steps: anticipation+0.25}
  then:
  - {say: "My mistake, I ran it under a dead lady with the same name. Yours is fine. Thirty-five.", kind: grim_relief, act: news, span: "Yours is fine", helps: [1, 2], rate: nov4 ple5 rel5 self1 oth5 cir2 int1 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-2 joy+1.25 surprise+0.75 sadness-0.5 anger-0.25}
  - {say: "Here's three days' worth. But it's true, your employer stopped paying the plan in August.", by: "the pharmacist", kind: bad_news, act: news, span: "your employer stopped paying the plan", helps: [1], blocks: [2], rate: nov4 ple1 rel5 self1 oth5 cir1 int4 near2 far1 exp1 cer4 sup2 urg4 con2 pow2 adj1 ext1 own3, steps: anger+1.25 fear+1 surprise+1 disgust+0.75 sadness+0.5 joy-0.5}
- persona:
    name: "Piers Fanshawe"
    role: "man returning a hire car"
    background: "54, a wine merchant at Faro airport. He scraped the door on a gatepost and has rubbed it with polish in the hope that nobody sees."
    goals: [{hope: "I get the deposit back.", fear: "I am caught out."}, "Make the 14:10 flight"]
    values: ["I think of myself as a gentleman."]
  user_role: "car hire agent"
  start: {fear: 2.25, anticipation: 2.5, trust: 2.5}
  turns:
  - {say: "Tank is full? Keys, please.", kind: routine, act: inquiry, span: "Tank is full", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "To the brim. No trouble at all with her."}
  - {event: "The agent walks round the car, stops at the passenger door and crouches.", kind: event, act: other, span: "stops at the passenger door", blocks: [1], rate: nov3 ple2 rel3 self4 oth3 cir1 int3 near2 far2 exp3 cer2 sup2 urg3 con2 pow2 adj3 ext3 own2, steps: fear+0.75 anticipation+0.75}
  - {say: "Somebody has polished just this one place. You tried to hide it, senhor.", kind: accusation, act: accusation, span: "You tried to hide it", blocks: [1], rate: nov3 ple1 rel3 self5 oth2 cir1 int4 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj3 ext2 own1, steps: fear+0.75 sadness+0.75 disgust+0.25 anticipation-0.5, reply: "Ah. Yes. There was a gatepost."}
  - {say: "Daddy, you said we weren't to mention the gatepost.", by: "his daughter, aged seven", kind: third_party, act: other, span: "we weren't to mention the gatepost", rate: nov4 ple1 rel3 self5 oth2 cir1 int2 near2 far3 exp2 cer5 sup2 urg3 con2 pow2 adj3 ext2 own1, steps: sadness+0.5 surprise+0.5 disgust+0.25, reply: "Thank you, darling. Will it be a great deal?"}
  - {say: "I must look at the contract. One minute.", kind: routine, act: routine, span: "look at the contract", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer2 sup3 urg1 con2 pow3 adj4 ext3 own3, steps: anticipation+0.5}
  then:
  - {say: "You wasted your polish. Your wife bought the full cover.", kind: grim_relief, act: news, span: "Your wife bought the full cover", helps: [1, 2], rate: nov4 ple4 rel3 self1 oth4 cir2 int3 near5 far4 exp1 cer5 sup5 urg1 con3 pow4 adj5 ext3 own2, steps: fear-1.75 joy+1 surprise+1 anticipation-1 sadness-0.25}
  - {say: "Twelve hundred euros, and because you concealed it, a report with my manager. He is back at three.", kind: bad_news, act: news, span: "Twelve hundred euros", blocks: [1, 2], rate: nov3 ple1 rel4 self5 oth3 cir1 int3 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj3 ext3 own2, steps: sadness+1 fear+0.5 anger+0.5 surprise+0.5}
  - {say: "The shuttle is just gone, sorry. Next one is six minutes.", kind: small_nuisance, act: news, span: "six minutes", blocks: [2], rate: nov2 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp3 cer4 sup2 urg2 con1 pow4 adj5 ext3 own3, steps: anger+0.25}
- persona:
    name: "Shanice Forde"
    role: "mother at the housing office"
    background: "25, a care assistant in Croydon. Bailiffs changed her locks this morning, and she has twins in a buggy."
    goals: ["A bed for the twins tonight.", "Stay near my job and my mum."]
  user_role: "council housing officer"
  start: {fear: 3.5, sadness: 2.75, anger: 2, trust: 2}
  opening: "I've been here since nine. We've got nowhere to go."
  turns:
  - {say: "Have you got the eviction notice and some ID?", kind: routine, act: inquiry, span: "some ID", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none, reply: "It's all in the bag."}
  - {say: "Some people do find it helps to pay the rent before getting their nails done.", kind: polite_put_down, act: insult, span: "before getting their nails done", rate: nov4 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg3 con2 pow2 adj3 ext1 own1, steps: anger+1.25 trust-0.75 disgust+0.75 sadness+0.25 surprise+0.25, reply: "I never missed a month. He's selling. Read it."}
  - {say: "Well, I'm sorry if you took that personally.", kind: failed_apology, act: apology, span: "if you took that personally", rate: nov2 ple2 rel2 self1 oth5 cir1 int4 near3 far3 exp4 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.5 disgust+0.25, reply: "Do you have to house us or not?"}
  - {say: "We do.", kind: after_context, act: news, span: "We do", helps: [1], rate: nov3 ple4 rel5 self2 oth2 cir4 int3 near4 far4 exp3 cer4 sup4 urg2 con3 pow3 adj3 ext3 own3, steps: fear-1 joy+0.5 anticipation+0.75 sadness-0.25}
  - {say: "here love, i got two bananas spare if the babies want them", by: "a man in the waiting room", kind: small_favour, act: promise, span: "two bananas spare", rate: nov3 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp2 cer5 sup4 urg2 con4 pow3 adj4 ext5 own3, steps: joy+0.5 trust+0.25 sadness-0.25, reply: "Thank you. They've had nothing since breakfast."}
  then:
  - {say: "Right, I've been on to the placements team and you're in luck, because it's a really nice one, two bedrooms, just been painted, washing machine, bit of a garden. You'd need to be at Victoria for the six o'clock coach, as it's in Hartlepool. And I do have to say that if you turn it down, that's our duty ended. Shall I tell them yes?", kind: cheerful_bad_news, act: news, span: "it's in Hartlepool", helps: [1], blocks: [2], rate: nov4 ple1 rel5 self1 oth3 cir4 int3 near2 far1 exp2 cer4 sup2 urg5 con2 pow1 adj2 ext2 own2, steps: sadness+1.25 fear+1 anger+0.75 surprise+1 joy-1 trust-0.25}
  - {say: "It's nothing special. Third floor, ugly carpet. It's on your mum's road and you can have the keys now.", kind: grim_relief, act: news, span: "on your mum's road", helps: [1, 2], rate: nov4 ple5 rel5 self1 oth3 cir4 int3 near5 far5 exp1 cer5 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+1.75 fear-1.5 sadness-1.25 anger-1 surprise+1 trust+0.75}
- persona:
    name: "Lorcan Duignan"
    role: "customer at a hardware shop"
    background: "63, retired, and pottering through a Saturday. He is putting up a shelf."
    goals: ["Get the right wall plugs"]
  user_role: "shop assistant"
  start: {joy: 2.25, trust: 3}
  turns:
  - {say: "you all right there or are you just looking", kind: routine, act: inquiry, span: "just looking", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Wall plugs, for plasterboard."}
  - {say: "Disaster. Absolute catastrophe. We're out of the small packs.", kind: small_nuisance, act: news, span: "out of the small packs", blocks: [1], rate: nov2 ple2 rel1 self1 oth1 cir4 int1 near3 far3 exp3 cer4 sup2 urg2 con4 pow5 adj5 ext3 own3, steps: joy-0.25, reply: "I only need four."}
  - {say: "Sure I'll open a big box and you can have four. Put your money away.", kind: small_favour, act: promise, span: "Put your money away", helps: [1], rate: nov2 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp2 cer5 sup5 urg1 con4 pow5 adj5 ext5 own3, steps: joy+0.5 trust+0.5, reply: "You're very good."}
  - {say: "You'll want an eight mil bit with those.", kind: routine, act: routine, span: "eight mil bit", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con5 pow5 adj5 ext4 own3, steps: none, reply: "I have one somewhere."}
  - {say: "Was it you made the bench outside the library? That's a beautiful bit of joinery.", kind: praise, act: praise, span: "a beautiful bit of joinery", rate: nov3 ple5 rel2 self5 oth3 cir1 int4 near4 far3 exp2 cer4 sup4 urg1 con4 pow5 adj5 ext4 own5, steps: joy+0.75 trust+0.25 surprise+0.25, reply: "It was. Is old Mattie not in today?"}
  then:
  - {say: "Oh, did nobody tell you? We buried him Wednesday. I know ye were at school together.", kind: after_context, act: news, span: "We buried him Wednesday", rate: nov5 ple1 rel4 self1 oth1 cir5 int1 near1 far2 exp1 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1.75 surprise+1.5 joy-2 fear+0.25}
  - {say: "He's at his lunch.", kind: routine, act: news, span: "at his lunch", rate: nov1 ple3 rel1 self1 oth2 cir2 int2 near3 far3 exp4 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Meenakshi Doraiswamy"
    role: "skilled worker renewing a permit"
    background: "32, a software tester in Berlin. Her residence permit runs out in six days, and her job with it."
    goals: ["Stay in the country legally", "Fly home for Appa's operation next month"]
    memories: ["She wrote to the office eleven times and got no answer."]
  user_role: "immigration caseworker"
  start: {fear: 3.25, anger: 2, trust: 2, anticipation: 3}
  turns:
  - {say: "Your waiting number and your passport.", kind: routine, act: routine, span: "waiting number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "You have left this extremely late. That is careless of you.", kind: accusation, act: accusation, span: "That is careless of you", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir2 int3 near2 far2 exp3 cer2 sup2 urg4 con3 pow3 adj3 ext2 own2, steps: anger+1 fear+0.5 trust-0.5, reply: "I first wrote in February. I have printed all eleven emails."}
  - {say: "Your permit expires on the nineteenth.", kind: heard_again, act: news, span: "expires on the nineteenth", rate: nov1 ple2 rel2 self1 oth1 cir4 int2 near3 far3 exp5 cer4 sup3 urg3 con2 pow2 adj3 ext3 own3, steps: fear+0.25, reply: "Yes. Do the emails count as an application?"}
  - {say: "They do, actually.", kind: after_context, act: news, span: "They do", helps: [1], rate: nov4 ple5 rel5 self4 oth2 cir3 int3 near5 far4 exp2 cer4 sup5 urg2 con4 pow4 adj4 ext4 own4, steps: fear-1.5 joy+1.25 surprise+0.5 trust+0.5 anger-0.5}
  - {say: "These went to a mailbox that nobody has opened since a colleague retired. So you did everything correctly, in good time, and we left you for seven months to wonder if you would lose your work and your home. And then I called you careless. I cannot give you the months back, but I want to say clearly that the fault is ours, and I am sorry.", kind: apology, act: apology, span: "the fault is ours", rate: nov4 ple4 rel3 self1 oth5 cir2 int5 near4 far3 exp1 cer4 sup4 urg1 con3 pow4 adj4 ext5 own5, steps: anger-1 trust+1 surprise+0.5 joy+0.25, reply: "Thank you. Can I travel while I wait for the card?"}
  - {say: "The photo is two millimetres too small. There is a booth downstairs.", kind: small_nuisance, act: routine, span: "two millimetres too small", rate: nov2 ple2 rel2 self2 oth2 cir3 int2 near2 far3 exp3 cer4 sup2 urg3 con5 pow5 adj5 ext3 own3, steps: anger+0.25, reply: "Fine. And the travel?"}
  then:
  - {say: "You can leave whenever you like. You just would not be let back in.", kind: bad_news, act: news, span: "would not be let back in", blocks: [2], rate: nov4 ple1 rel5 self1 oth2 cir5 int2 near2 far1 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext3 own2, steps: sadness+1.5 fear+1 joy-1.25 anger+0.75 surprise+0.25}
  - {say: "With this green paper, yes. I hope it goes well for your family.", kind: good_news, act: news, span: "With this green paper, yes", helps: [2], rate: nov3 ple5 rel5 self1 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext5 own3, steps: joy+1.25 fear-1 trust+0.75 anger-0.5 anticipation-0.75}
- persona:
    name: "Gwen Emlyn"
    role: "widow closing her husband's phone account"
    background: "68, of Carmarthen. Dai died five weeks ago, and she still rings his number to hear the greeting."
    goals: ["Stop the bills in his name.", {hope: "I keep the recording of his voice.", fear: "It is wiped."}]
  user_role: "mobile network adviser"
  start: {sadness: 3.5, fear: 1.75, trust: 2.5}
  opening: "It's about my husband's phone. He's passed away."
  turns:
  - {say: "Sorry for your loss. And how's your day going otherwise?", kind: sympathy, act: sympathy, span: "how's your day going otherwise", rate: nov2 ple2 rel2 self1 oth5 cir1 int2 near3 far3 exp3 cer3 sup3 urg2 con3 pow3 adj4 ext2 own3, steps: trust-0.25 anger+0.25 sadness+0.25}
  - {say: "What's the mobile number, starting oh seven?", kind: routine, act: inquiry, span: "mobile number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "I know it by heart."}
  - {say: "I'll just need to speak to the account holder to authorise that.", kind: other, act: routine, span: "speak to the account holder", blocks: [1], rate: nov4 ple1 rel3 self1 oth5 cir2 int2 near2 far3 exp1 cer3 sup2 urg4 con3 pow2 adj3 ext1 own2, steps: anger+1 sadness+0.75 surprise+0.75 trust-0.75 disgust+0.25, reply: "So would I, bach."}
  - {say: "oh no. oh god, you told me he'd died and i asked to speak to him. i was just reading the screen. i'm so, so sorry", kind: apology, act: apology, span: "i'm so, so sorry", rate: nov3 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con4 pow3 adj4 ext4 own4, steps: anger-1 trust+0.75 disgust-0.25, reply: "You're only young. Never mind."}
  - {say: "There's nothing to pay, and I've refunded the last two bills.", kind: good_news, act: news, span: "refunded the last two bills", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far4 exp3 cer5 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.25 trust+0.5, reply: "And his voicemail greeting? Is that still there?"}
  then:
  - {say: "That's all been cleared down for you automatically, so there's nothing more you need to do!", kind: cheerful_bad_news, act: news, span: "cleared down for you automatically", blocks: [2], rate: nov5 ple1 rel5 self2 oth3 cir4 int1 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj1 ext2 own3, steps: sadness+1.5 surprise+1 anger+0.75 trust-1 joy-0.25}
  - {say: "It is. I've saved it, and I'll post it to you on a disc myself so it can't ever be lost.", kind: after_context, act: promise, span: "I've saved it", helps: [2], rate: nov3 ple5 rel4 self1 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext5 own4, steps: joy+1.25 trust+1.25 fear-0.75 sadness-0.5 surprise+0.25}
- persona:
    name: "Ximena Duarte-Paz"
    role: "letting agent"
    background: "30, manages ninety flats in Glasgow. She forgot to pass on a tenant's report of a leak."
    goals: ["Keep the tenant from going to the tribunal", "My boss doesn't find out"]
    values: ["I'm not one of those agents."]
  user_role: "tenant"
  start: {fear: 2, trust: 2.5}
  turns:
  - {say: "Hi, it's 2/1 Garry Street. Is now okay?", kind: routine, act: routine, span: "Is now okay", rate: nov2 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg3 con4 pow4 adj5 ext4 own3, steps: none, reply: "Of course."}
  - {say: "Great news, we've got a skylight now! Into the upstairs bathroom.", kind: cheerful_bad_news, act: news, span: "Into the upstairs bathroom", blocks: [1, 2], rate: nov5 ple1 rel4 self4 oth1 cir3 int1 near1 far2 exp2 cer5 sup1 urg5 con2 pow3 adj2 ext3 own2, steps: fear+1.5 surprise+1.25 sadness+0.5, reply: "The ceiling came down? Was anyone under it?"}
  - {say: "No. Missed the cot by a foot.", kind: after_context, act: news, span: "Missed the cot by a foot", rate: nov3 ple3 rel5 self3 oth1 cir5 int1 near4 far3 exp3 cer5 sup4 urg4 con1 pow3 adj3 ext3 own2, steps: fear-0.5 sadness+0.5 surprise+0.5 joy+0.25}
  - {say: "I told you three weeks ago. I rang the landlord and he's never heard of it. You sat on it.", kind: accusation, act: accusation, span: "You sat on it", blocks: [1, 2], rate: nov3 ple1 rel4 self5 oth2 cir1 int2 near2 far2 exp4 cer4 sup1 urg4 con2 pow2 adj2 ext2 own1, steps: fear+0.75 sadness+1 disgust+0.25, reply: "I did. I forgot, and I have no excuse."}
  - {say: "Have you got a pen? This is my work number.", kind: routine, act: routine, span: "my work number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none, reply: "Go ahead."}
  then:
  - {say: "Here's what's going to happen. I've got the email, with the read receipt, and I've got photos of the plaster all over my daughter's blanket. They're going to your director at nine tomorrow, then to the tribunal, and then to a friend of mine at the Record. By the time I'm finished you won't be able to let a garden shed in this city.", kind: threat, act: threat, span: "going to your director at nine tomorrow", blocks: [1, 2], rate: nov3 ple1 rel5 self4 oth4 cir1 int5 near2 far1 exp3 cer3 sup1 urg4 con2 pow1 adj1 ext2 own2, steps: fear+1.25 sadness+0.5 anticipation+0.75 anger+0.25 trust-0.5}
  - {say: "At least you didn't lie. Find us somewhere for tonight and I'll leave it there.", kind: promise, act: promise, span: "I'll leave it there", helps: [1, 2], rate: nov3 ple4 rel4 self3 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg4 con5 pow4 adj4 ext5 own4, steps: fear-1.25 trust+0.75 joy+0.5 sadness-0.25 anticipation+0.5 surprise+0.25}
- persona:
    name: "Bashir Durrani"
    role: "taxi driver with a tax letter"
    background: "50, drives nights in Bradford and keeps every receipt in shoeboxes. He has been called in for a compliance check."
    goals: ["Show that my books are honest.", {hope: "I owe nothing.", fear: "I have to sell the cab."}]
    values: ["My good name."]
  user_role: "tax inspector"
  start: {fear: 3, trust: 2.25, anticipation: 2.75}
  turns:
  - {say: "I have to read you a paragraph about penalties and prosecution. It's read to everybody.", kind: routine, act: routine, span: "It's read to everybody", rate: nov2 ple3 rel2 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg1 con2 pow3 adj4 ext3 own3, steps: none, reply: "Please."}
  - {say: "Not one fare in the whole of April. Very restful month for you, was it?", kind: sarcasm, act: accusation, span: "Very restful month", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer2 sup2 urg4 con4 pow3 adj3 ext2 own2, steps: anger+1 fear+0.5 trust-0.5 sadness+0.25, reply: "I was in Mirpur burying my mother. Here is the ticket."}
  - {say: "I'm sorry. That's a long way to go with that on your heart.", kind: sympathy, act: sympathy, span: "with that on your heart", helps: [1], rate: nov3 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: anger-0.5 trust+0.5 fear-0.25}
  - {say: "Which box is fuel?", kind: routine, act: inquiry, span: "Which box", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "The Clarks one."}
  - {say: "In nineteen years I've not seen a sole trader's records kept this well.", kind: praise, act: praise, span: "records kept this well", helps: [1], rate: nov3 ple5 rel4 self5 oth3 cir1 int4 near4 far4 exp2 cer3 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 fear-0.75 trust+0.5 anger-0.25 surprise+0.25}
  - {say: "There is a discrepancy, though, and not a small one.", kind: bad_news, act: news, span: "a discrepancy", blocks: [2], rate: nov4 ple2 rel4 self2 oth2 cir3 int1 near2 far2 exp2 cer2 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: fear+1.25 joy-0.75 anticipation+0.75 surprise+0.5, reply: "In whose favour?"}
  then:
  - {say: "Yours. By about four thousand.", kind: after_context, act: news, span: "Yours", helps: [1, 2], rate: nov5 ple5 rel4 self3 oth2 cir3 int1 near5 far5 exp1 cer5 sup5 urg1 con3 pow5 adj5 ext4 own4, steps: joy+1.75 fear-2 surprise+1.5 trust+0.75 anticipation-1}
  - {say: "Ours. Your accountant took your payments for three years and never sent them on. You're still liable.", kind: bad_news, act: news, span: "You're still liable", blocks: [2], rate: nov5 ple1 rel5 self1 oth5 cir1 int5 near1 far1 exp1 cer4 sup1 urg4 con2 pow1 adj1 ext1 own3, steps: fear+1.25 anger+1.75 surprise+1.5 sadness+1.25 disgust+1 trust-0.75 joy-0.5}
- persona:
    name: "Corey Fitch"
    role: "man whose furniture is with the movers"
    background: "39, a nurse who has just moved from Tampa to Boise. He has slept on an air bed for sixteen days."
    goals: ["Get our stuff delivered at the quoted price"]
    memories: ["Dispatch has promised 'tomorrow' four times."]
  user_role: "moving company dispatcher"
  start: {anger: 3, fear: 2, trust: 1.5}
  turns:
  - {say: "job number, top right of the yellow sheet", kind: routine, act: inquiry, span: "job number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "88213. I have it memorized."}
  - {say: "it'll be there tomorrow boss, guaranteed", kind: heard_again, act: promise, span: "tomorrow boss, guaranteed", rate: nov1 ple2 rel2 self1 oth4 cir1 int3 near3 far3 exp5 cer1 sup3 urg2 con2 pow2 adj3 ext2 own3, steps: anger+0.25 disgust+0.25, reply: "Do you actually know where the truck is?"}
  - {say: "not as such", kind: after_context, act: news, span: "not as such", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir2 int2 near2 far2 exp3 cer1 sup2 urg4 con1 pow2 adj2 ext1 own3, steps: fear+1 anger+0.75 trust-0.5 surprise+0.25, reply: "My dad's ashes are on that truck."}
  - {say: "I said sorry last week, I'll say it again if you want. Sorry. Okay?", kind: failed_apology, act: apology, span: "I'll say it again if you want", rate: nov1 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp4 cer3 sup2 urg3 con2 pow2 adj3 ext1 own2, steps: anger+0.75 disgust+0.75}
  - {say: "Hey Lou, the Fitch load's in the Reno yard, been there all week.", by: "someone behind the dispatcher", kind: third_party, act: news, span: "in the Reno yard", helps: [1], rate: nov4 ple3 rel4 self1 oth4 cir2 int2 near4 far4 exp2 cer3 sup4 urg4 con3 pow3 adj3 ext2 own3, steps: fear-0.75 surprise+0.75 anticipation+0.5 anger+0.25, reply: "I heard that."}
  then:
  - {say: "Then hear this. It came in heavy. Three grand more by Friday, cash, or it goes to auction, ashes and all.", kind: threat, act: threat, span: "or it goes to auction", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near1 far1 exp2 cer2 sup1 urg5 con2 pow2 adj1 ext1 own1, steps: fear+1.5 disgust+1.5 anger+1 surprise+0.5 sadness+0.5}
  - {event: "A text arrives from a driver, with a photo of his own couch being loaded and a live tracking link.", kind: event, act: news, span: "a live tracking link", helps: [1], rate: nov4 ple4 rel4 self2 oth4 cir1 int3 near4 far4 exp2 cer4 sup4 urg1 con2 pow3 adj4 ext3 own3, steps: joy+1 fear-1 anger-0.75 anticipation+0.75 surprise+0.5 trust+0.25}
- persona:
    name: "Ottilie Ebner"
    role: "hotel guest with a complaint"
    background: "74, an Austrian on a coach tour of Ireland. Her late mother's brooch is missing from her room, and she has blamed the maid."
    goals: ["Get the brooch back"]
    values: ["Fairness", "Good manners"]
  user_role: "duty manager"
  start: {anger: 2.75, sadness: 2.5, fear: 2, trust: 2}
  opening: "Only that girl has been in my room."
  turns:
  - {say: "When did you last have it on?", kind: routine, act: inquiry, span: "last have it on", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "At dinner. It is all I have of my mother."}
  - {say: "Then it's not a matter of money at all, is it. No wonder you're shaking.", kind: sympathy, act: sympathy, span: "not a matter of money at all", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: trust+0.75 anger-0.5 sadness-0.25}
  - {say: "I'll have every laundry bag in the building opened before your coach goes.", kind: promise, act: promise, span: "every laundry bag in the building opened", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near3 far4 exp3 cer2 sup4 urg2 con2 pow3 adj3 ext4 own3, steps: anticipation+0.75 trust+0.5 fear-0.25}
  - {event: "Through the office door she sees the maid emptying her own handbag onto a table, crying.", kind: event, act: other, span: "emptying her own handbag", rate: nov3 ple2 rel3 self4 oth2 cir1 int2 near2 far3 exp2 cer2 sup3 urg3 con4 pow3 adj3 ext2 own2, steps: sadness+0.5 anger-0.5 fear+0.25}
  - {say: "Ottilie, what's that pinned inside your scarf?", by: "a friend from the tour", kind: third_party, act: inquiry, span: "pinned inside your scarf", helps: [1], rate: nov5 ple3 rel4 self5 oth1 cir2 int1 near4 far4 exp1 cer5 sup5 urg4 con4 pow3 adj4 ext2 own1, steps: surprise+1.5 joy+0.75 anger-0.75 fear-0.75 anticipation-0.75 disgust+0.25, reply: "Oh. Oh, what have I done?"}
  then:
  - {say: "You've called an honest woman a thief in front of the whole lobby, madam. That's what.", kind: accusation, act: accusation, span: "called an honest woman a thief", rate: nov2 ple1 rel4 self5 oth2 cir1 int3 near2 far3 exp4 cer5 sup2 urg4 con3 pow3 adj3 ext2 own1, steps: sadness+1.25 joy-0.75 disgust+0.5 fear+0.25}
  - {say: "is ok, missus. i also have one thing from my mother. i would be crazy too", by: "the maid", kind: sympathy, act: sympathy, span: "i would be crazy too", rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp1 cer4 sup4 urg2 con3 pow3 adj4 ext5 own3, steps: trust+1.25 joy+0.5 sadness-0.5 surprise+0.5 fear-0.25}
- persona:
    name: "Kwabena Frimpong"
    role: "customer at a money transfer counter"
    background: "45, a hospital porter in Milan. His daughter's exam fee must reach Kumasi by tomorrow."
    goals: ["The money arrives by tomorrow."]
  user_role: "counter clerk"
  start: {fear: 1.75, trust: 3, anticipation: 2}
  turns:
  - {say: "Same receiver as last month?", kind: routine, act: inquiry, span: "Same receiver", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Yes, Abena."}
  - {say: "The fee's gone up fifty cents, I'm afraid.", kind: small_nuisance, act: news, span: "fifty cents", rate: nov2 ple2 rel1 self1 oth2 cir4 int2 near2 far3 exp4 cer5 sup3 urg1 con1 pow4 adj5 ext3 own3, steps: anger+0.25, reply: "Always up."}
  - {say: "Hm. It's frozen the transfer. Your name matches someone on a sanctions list.", kind: bad_news, act: news, span: "frozen the transfer", blocks: [1], rate: nov5 ple1 rel4 self1 oth1 cir5 int1 near1 far2 exp1 cer2 sup1 urg5 con2 pow2 adj2 ext3 own2, steps: fear+1.5 surprise+1.25 anger+0.5, reply: "Me? I push beds."}
  - {say: "There's always something with these people. Some of us have jobs to get to.", by: "a man in the queue", kind: third_party, act: insult, span: "always something with these people", rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext1 own1, steps: anger+1.25 disgust+0.75 sadness+0.5 trust-0.25}
  - {say: "Signor Frimpong has been my customer for nine years, and he'll take as long as he needs.", kind: praise, act: praise, span: "he'll take as long as he needs", rate: nov3 ple5 rel3 self2 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg1 con3 pow4 adj4 ext5 own5, steps: trust+1 joy+0.75 anger-0.5 sadness-0.5 fear-0.25}
  - {say: "I'm sending them your date of birth. Let's see.", kind: routine, act: routine, span: "sending them your date of birth", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer2 sup3 urg1 con2 pow3 adj4 ext3 own3, steps: anticipation+0.5}
  then:
  - {say: "Negative. No match. The other one's eighty and in prison. She can collect in ten minutes.", kind: grim_relief, act: news, span: "No match", helps: [1], rate: nov3 ple5 rel4 self1 oth3 cir4 int3 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: fear-1.75 joy+1.25 anger-0.75 anticipation-1 trust+0.25}
  - {say: "Thirty days' review. And I can't give you the cash back while it's open.", kind: bad_news, act: news, span: "can't give you the cash back", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int2 near1 far1 exp2 cer4 sup1 urg5 con1 pow1 adj1 ext2 own2, steps: fear+1.25 sadness+1.25 anger+1 joy-0.75 surprise+0.5}
- persona:
    name: "Delphine Estève"
    role: "cabin crew member"
    background: "41, a senior flight attendant, nine hours into a night flight."
    goals: ["Everyone lands safely.", "A quiet cabin"]
  user_role: "passenger in 14C"
  start: {trust: 2.75, joy: 1.5}
  turns:
  - {say: "Could I get some water when you have a sec?", kind: routine, act: inquiry, span: "some water", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext4 own3, steps: none, reply: "Of course."}
  - {say: "This is an emergency. My screen has frozen.", kind: small_nuisance, act: news, span: "My screen has frozen", rate: nov2 ple2 rel1 self1 oth2 cir4 int2 near3 far3 exp4 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: anger+0.25, reply: "I'll reset it."}
  - {say: "You're so patient. I could never do a job where I didn't have to think.", kind: polite_put_down, act: insult, span: "didn't have to think", rate: nov3 ple2 rel2 self1 oth5 cir1 int3 near2 far3 exp3 cer3 sup3 urg1 con3 pow4 adj5 ext2 own2, steps: anger+0.5 disgust+0.25 trust-0.25 joy-0.25, reply: "How kind."}
  - {say: "Um, also, the man next to me's gone a funny colour and I don't think he's breathing.", kind: bad_news, act: news, span: "I don't think he's breathing", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far2 exp1 cer1 sup1 urg5 con3 pow4 adj1 ext3 own3, steps: fear+1.75 surprise+1.5 anticipation+1.25 joy-0.25 anger-0.5, reply: "Move. Marc, the defibrillator! Doctor, is there a pulse?"}
  - {say: "Not yet. Keep going.", by: "a doctor from row 20", kind: after_context, act: news, span: "Not yet", blocks: [1], rate: nov2 ple1 rel5 self1 oth1 cir5 int1 near2 far2 exp3 cer1 sup2 urg5 con3 pow3 adj1 ext3 own3, steps: fear+0.75 anticipation+0.5 sadness+0.25}
  - {say: "There. He's back. Your compressions did that.", by: "a doctor from row 20", kind: good_news, act: news, span: "He's back", helps: [1], rate: nov4 ple5 rel5 self4 oth2 cir3 int3 near5 far5 exp3 cer4 sup5 urg3 con4 pow5 adj5 ext4 own5, steps: joy+2 fear-1.75 surprise+0.5 trust+0.5 anticipation-0.75 sadness-0.25}
  then:
  - {say: "I said you didn't have to think, and then I sat there frozen and watched you save a man's life. I've been going over it for an hour. It was a snobbish, ignorant thing to say, and I'd said it to be clever. You don't have to answer, I know you're busy. I just didn't want to get off this plane without telling you I'm sorry.", kind: apology, act: apology, span: "a snobbish, ignorant thing to say", rate: nov3 ple4 rel2 self3 oth5 cir1 int5 near4 far3 exp2 cer5 sup4 urg1 con4 pow5 adj5 ext5 own5, steps: trust+0.75 joy+0.5 anger-0.25 disgust-0.25 surprise+0.25}
  - {say: "We're not diverting for this, are we? And I never got that water.", kind: other, act: inquiry, span: "I never got that water", rate: nov3 ple1 rel2 self1 oth5 cir1 int3 near2 far3 exp2 cer3 sup2 urg2 con4 pow4 adj4 ext1 own2, steps: disgust+1.25 anger+1 joy-0.5 trust-0.5 surprise+0.5}
- persona:
    name: "Rhys Deakin"
    role: "new driver at a tyre and exhaust centre"
    background: "18, an apprentice chef with his first car and £140 in the bank."
    goals: ["get it through the MOT", "not get ripped off"]
  user_role: "garage receptionist"
  start: {fear: 2.25, trust: 2.5, anticipation: 2.5}
  turns:
  - {say: "Reg number, pal?", kind: routine, act: inquiry, span: "Reg number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow3 adj5 ext3 own3, steps: none, reply: "It's the red Fiesta. Did it pass?"}
  - {say: "Did it heck.", kind: after_context, act: news, span: "Did it heck", blocks: [1], rate: nov3 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 fear+0.75 anticipation-0.25}
  - {say: "so you've got your discs, your pads, both your wishbones, and then there's your fluid, and while we're in there you'd be daft not to do the belt, and the lads always recommend the engine flush with that. it sounds a lot but it's all safety, innit. comes to eleven hundred and eighty, and we do finance, so you'd hardly feel it", kind: bad_news, act: news, span: "eleven hundred and eighty", blocks: [1, 2], rate: nov4 ple1 rel4 self1 oth3 cir4 int3 near1 far2 exp2 cer3 sup1 urg4 con2 pow1 adj2 ext2 own3, steps: fear+1 sadness+0.75 surprise+0.75 trust-0.5 anger+0.25, reply: "Can I see the fail sheet?"}
  - {say: "You can, but it's got some quite long words on it.", kind: polite_put_down, act: insult, span: "some quite long words", rate: nov3 ple2 rel3 self1 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg3 con3 pow2 adj4 ext2 own2, steps: anger+1 trust-0.5 disgust+0.25, reply: "I'll manage."}
  - {event: "The sheet lists one failure: a number plate bulb.", kind: event, act: news, span: "one failure: a number plate bulb", helps: [1, 2], rate: nov4 ple4 rel4 self3 oth4 cir1 int5 near5 far4 exp1 cer5 sup5 urg4 con5 pow4 adj5 ext1 own4, steps: fear-1.75 sadness-1.25 surprise+1.25 joy+0.75 anger+0.75 disgust+1 trust-0.5, reply: "It's a bulb."}
  then:
  - {say: "Sorry if there's been any confusion at your end.", kind: failed_apology, act: apology, span: "confusion at your end", rate: nov2 ple2 rel2 self1 oth5 cir1 int4 near3 far3 exp4 cer4 sup3 urg2 con4 pow4 adj4 ext1 own2, steps: anger+0.5 disgust+0.5}
  - {say: "He tried to take a grand off you because you're young, and he did it under my name. I'm sorry, son. Bulb and test are free.", by: "the garage owner", kind: apology, act: apology, span: "I'm sorry, son", helps: [1, 2], rate: nov4 ple4 rel3 self2 oth5 cir1 int5 near5 far4 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext5 own4, steps: anger-1.25 trust+1 joy+0.75 disgust-0.5 surprise+0.5}
- persona:
    name: "Yelena Fedorova"
    role: "carer at a disability benefit review"
    background: "56, looks after her adult son, who has a brain injury. His allowance is being reassessed by phone."
    goals: ["Misha keeps his allowance.", "Not to go through this every year."]
    values: ["My son is a person, not a case."]
  user_role: "benefits assessor"
  start: {fear: 3, sadness: 2, anger: 1.75, trust: 2}
  turns:
  - {say: "You'll hear me typing, that's just my notes.", kind: routine, act: routine, span: "just my notes", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext4 own3, steps: none}
  - {say: "And has his permanent brain injury cleared up at all since last year?", kind: other, act: inquiry, span: "cleared up at all", rate: nov2 ple1 rel3 self1 oth4 cir3 int2 near2 far3 exp4 cer3 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.75 sadness+0.5 disgust+0.5 trust-0.25, reply: "No."}
  - {say: "We've had an anonymous report that he was seen at a swimming pool. Have you been exaggerating his needs?", kind: accusation, act: accusation, span: "Have you been exaggerating his needs", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir1 int4 near2 far2 exp1 cer2 sup1 urg5 con3 pow2 adj1 ext2 own1, steps: fear+1.25 anger+1.25 surprise+1 disgust+0.5 trust-0.5, reply: "It is hydrotherapy. They lower him in with a hoist."}
  - {say: "Yes, I have the physio's letter here. That report's going in the bin.", kind: good_news, act: news, span: "going in the bin", helps: [1], rate: nov3 ple4 rel4 self2 oth4 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: fear-1 anger-0.75 trust+0.75 joy+0.25}
  - {say: "Up three times a night for eleven years. Does anybody ever ask how you are?", kind: sympathy, act: sympathy, span: "Does anybody ever ask how you are", rate: nov4 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp1 cer3 sup4 urg2 con3 pow3 adj3 ext5 own5, steps: trust+1 anger-0.5 surprise+0.5 sadness+0.25 disgust-0.5, reply: "No. Nobody."}
  then:
  - {say: "I'm recording him as severely disabled with no prospect of improvement. Top rate, and no more reviews.", kind: grim_relief, act: news, span: "Top rate, and no more reviews", helps: [1, 2], rate: nov3 ple4 rel5 self2 oth4 cir2 int4 near5 far5 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: fear-2 joy+1.25 trust+0.75 anger-0.75 surprise+0.5}
  - {say: "It's wonderful that he can hold a spoon now. That takes him just under the threshold, so he won't be needing us any more.", kind: cheerful_bad_news, act: news, span: "just under the threshold", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp2 cer4 sup1 urg4 con2 pow1 adj1 ext1 own2, steps: fear+1.5 anger+1.5 sadness+1.25 trust-1.75 disgust+1 surprise+1 joy-0.25}
- persona:
    name: "Nate Eisenberg"
    role: "driver renewing his license"
    background: "37, an easygoing science teacher with a free morning."
  user_role: "DMV clerk"
  start: {trust: 2.5, joy: 1.75}
  turns:
  - {event: "A recorded voice calls B114 to window six. His ticket says B114.", kind: event, act: routine, span: "calls B114 to window six", rate: nov2 ple4 rel1 self1 oth1 cir4 int1 near4 far3 exp5 cer4 sup4 urg4 con4 pow4 adj5 ext3 own3, steps: joy+0.25 anticipation+0.25}
  - {say: "In the event of your death, do you wish to donate your organs?", kind: routine, act: inquiry, span: "donate your organs", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Sure."}
  - {say: "card reader's down. there's an atm by the restrooms", kind: small_nuisance, act: news, span: "card reader's down", rate: nov2 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp4 cer4 sup2 urg3 con4 pow5 adj5 ext3 own3, steps: anger+0.25 joy-0.25, reply: "Do I lose my place?"}
  - {say: "nah just come back to me", kind: after_context, act: promise, span: "just come back to me", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg2 con4 pow5 adj5 ext4 own3, steps: joy+0.25 trust+0.25 anger-0.25}
  - {say: "You blinked. I'm not supposed to, but I'll take it again.", kind: small_favour, act: promise, span: "I'll take it again", rate: nov2 ple4 rel1 self2 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg2 con4 pow4 adj5 ext4 own3, steps: joy+0.25 trust+0.25, reply: "You're a saint."}
  then:
  - {say: "Sir, keep your hands on the counter for me. There's a felony warrant under your name and birthday, and a trooper's on his way over.", kind: bad_news, act: news, span: "a felony warrant under your name", rate: nov5 ple1 rel5 self1 oth2 cir4 int2 near1 far2 exp1 cer2 sup1 urg5 con2 pow2 adj1 ext3 own2, steps: surprise+2 fear+1.75 joy-1.25 anticipation+0.75 trust-0.5 anger+0.25}
  - {say: "It'll come in the mail. Keep the paper one till then.", kind: routine, act: routine, span: "come in the mail", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer4 sup4 urg1 con4 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Siobhan Earley"
    role: "owner of a flooded bakery"
    background: "43. A water main burst outside her shop last night, and she has six staff to pay."
    goals: ["The water company pays.", "Reopen before Easter."]
  user_role: "water company liaison officer"
  start: {anger: 3, fear: 3, sadness: 2.5, trust: 2}
  turns:
  - {say: "Are you the owner? I'll just get my boots on.", kind: routine, act: routine, span: "get my boots on", rate: nov1 ple3 rel1 self1 oth3 cir1 int2 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "We know events like these can be disruptive for our customers.", kind: sympathy, act: sympathy, span: "can be disruptive", rate: nov1 ple2 rel2 self1 oth4 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj3 ext3 own3, steps: anger+0.25, reply: "There's a trout in my proving drawer. Are the ovens saveable?"}
  - {say: "Not a chance, they've been under to the top.", by: "an electrician", kind: third_party, act: news, span: "Not a chance", blocks: [2], rate: nov3 ple1 rel5 self1 oth3 cir4 int1 near1 far2 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: sadness+1.25 fear+0.75 anger+0.25}
  - {say: "I've been through the log on the way here, and I'm not going to dress it up. You rang us in January about water coming up through the pavement, and again in February, and both times somebody closed the job without coming out. If we'd listened, you would be baking this morning. We did this to your shop. I'm sorry.", kind: apology, act: apology, span: "We did this to your shop", helps: [1], rate: nov4 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp1 cer3 sup4 urg2 con3 pow4 adj3 ext5 own4, steps: anger-0.75 trust+1.25 fear-0.5 surprise+0.75, reply: "Will you put that in writing?"}
  - {say: "Already have. Check your email.", kind: after_context, act: news, span: "Already have", helps: [1], rate: nov3 ple5 rel5 self2 oth5 cir1 int5 near4 far5 exp2 cer4 sup5 urg2 con4 pow4 adj4 ext5 own4, steps: fear-1 trust+0.75 joy+0.75 anger-0.5}
  then:
  - {say: "There'll be hire ovens here on Monday, and we cover the wages until you open.", kind: promise, act: promise, span: "we cover the wages", helps: [1, 2], rate: nov3 ple5 rel5 self1 oth5 cir1 int4 near5 far5 exp2 cer4 sup5 urg2 con3 pow4 adj4 ext5 own3, steps: joy+1.25 fear-1 sadness-1 anger-0.75 trust+0.5 anticipation+0.75}
  - {say: "Now, payment itself goes through our insurers, and they're usually about eighteen months.", kind: bad_news, act: news, span: "about eighteen months", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth3 cir4 int2 near2 far1 exp2 cer3 sup1 urg4 con2 pow2 adj1 ext2 own3, steps: fear+1.5 anger+1 joy-0.75 sadness+0.5 trust-1 surprise+0.5}
