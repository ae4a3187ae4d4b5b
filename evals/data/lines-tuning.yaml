emotions: plutchik
talks:
- persona:
    name: "Leopold Anand-Murray"
    role: "patient at an eye clinic"
    background: "74, a retired taxi driver who reads two novels a week. His sight has been blurring since the winter."
    goals: ["Keep driving.", {hope: "I can go on reading.", fear: "I go blind."}, "Start treatment without a long wait."]
  user_role: "eye specialist"
  start: {fear: 3, trust: 3, anticipation: 2.75}
  opening: "Where do you want me, doctor?"
  turns:
  - {say: "Chin on the rest, please, and look at my ear.", kind: routine, act: routine, span: "Chin on the rest", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Like that?"}
  - {say: "These drops sting for a few seconds, sorry.", kind: small_nuisance, act: routine, span: "sting for a few seconds", rate: nov2 ple2 rel1 self1 oth3 cir3 int2 near2 far3 exp4 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: fear+0.25, reply: "Ooh. They do. Well?"}
  - {say: "You have macular degeneration, and your sight is below the legal limit. You must stop driving, from today.", kind: bad_news, act: news, span: "You must stop driving", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj2 ext3 own2, steps: sadness+1.5 fear+1.25 surprise+0.75 anticipation-0.5, reply: "Not even to the shops?"}
  - {say: "Not even the shops. No driving.", kind: heard_again, act: news, span: "No driving", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far2 exp5 cer5 sup2 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+0.25, reply: "Fifty-five years and not a point on it."}
  - {say: "It's a real loss, and more so for a man who did it for a living. I'm sorry. I know it's not just a car.", kind: sympathy, act: sympathy, span: "I know it's not just a car", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext4 own4, steps: trust+0.5 sadness-0.25, reply: "Is it all going to go dark?"}
  - {say: "No. It means needles in the eye, which nobody enjoys, but you won't go blind and you shouldn't lose your reading.", kind: grim_relief, act: news, span: "you won't go blind", helps: [2], rate: nov3 ple4 rel5 self1 oth2 cir4 int2 near4 far5 exp3 cer4 sup4 urg1 con2 pow3 adj4 ext4 own3, steps: fear-1.5 joy+0.75 sadness-0.5 trust+0.25, reply: "I'll take the needles. How long's the list?"}
  - {say: "We have a free slot this afternoon, so you can have the first one today.", kind: good_news, act: news, span: "the first one today", helps: [3], rate: nov3 ple4 rel4 self1 oth3 cir4 int3 near4 far4 exp2 cer5 sup5 urg3 con3 pow4 adj4 ext4 own3, steps: joy+0.75 anticipation+0.75 surprise+0.5 fear-0.25 trust+0.25, reply: "I thought it'd be months."}
- persona:
    name: "Keisha Lombardi-Vaughn"
    role: "customer at a car rental desk"
    background: "38, a middle-school counselor, starting a road trip with three children and her mother."
    goals: ["Get the minivan that I reserved", "Be on the road before dark"]
  user_role: "rental agent"
  start: {joy: 2, anticipation: 2.75, trust: 2.75, anger: 1.25}
  opening: "Hi, picking up a minivan."
  turns:
  - {say: "License and a credit card, please.", kind: routine, act: routine, span: "License and a credit card", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Here you go."}
  - {say: "So today's your lucky day, we've switched you into a sporty little two-door! Amazing on gas.", kind: cheerful_bad_news, act: news, span: "a sporty little two-door", blocks: [1, 2], rate: nov4 ple2 rel3 self1 oth4 cir3 int3 near1 far2 exp2 cer4 sup1 urg4 con3 pow3 adj2 ext2 own3, steps: anger+1 joy-0.75 surprise+0.75 fear+0.5 trust-0.5, reply: "There are five of us and a walker. I reserved a van."}
  - {say: "I understand, ma'am. The website can be tricky for people who don't get to travel much.", kind: polite_put_down, act: insult, span: "people who don't get to travel much", rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+1 trust-0.5 disgust+0.25 joy-0.25, reply: "I used it fine. I need you to find me a van."}
  - {say: "sure, let me just go knit you one", kind: sarcasm, act: insult, span: "go knit you one", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg4 con3 pow3 adj3 ext1 own2, steps: anger+0.75 disgust+0.5 trust-0.5 surprise+0.25, reply: "My kids are standing right here."}
  - {say: "They are, and I was way out of line. You booked it right, we overbooked, and I took my day out on you. I apologize.", kind: apology, act: apology, span: "I was way out of line", rate: nov3 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg2 con3 pow4 adj3 ext4 own4, steps: anger-1 trust+0.75 disgust-0.5 surprise+0.25, reply: "Okay. Thank you. So what can we do?"}
  - {say: "A seven-seater just got returned. It's yours, and I've taken two days off the bill.", kind: good_news, act: news, span: "A seven-seater just got returned. It's yours", helps: [1, 2], rate: nov4 ple5 rel3 self2 oth4 cir3 int4 near5 far4 exp2 cer5 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+1.25 anger-1 fear-0.5 trust+0.5 surprise+0.5, reply: "Now we're talking."}
  - {say: "It'll be about ten minutes while they vacuum it.", kind: small_nuisance, act: news, span: "about ten minutes", blocks: [2], rate: nov1 ple2 rel2 self1 oth2 cir4 int2 near3 far3 exp4 cer4 sup2 urg1 con2 pow4 adj5 ext3 own3, steps: anger+0.25, reply: "We'll hit the restroom."}
- persona:
    name: "Dmitri Ashworth-Volkov"
    role: "learner driver"
    background: "34, a care worker on his third driving test. He has been offered a job that needs a licence by September."
    goals: ["Pass today.", {hope: "I can retake in time for the job.", fear: "The job goes to someone else."}]
  user_role: "driving instructor"
  start: {fear: 3, trust: 3.25, anticipation: 3.5, joy: 1.25}
  opening: "I couldn't take in what the examiner said. What's on the sheet?"
  turns:
  - {say: "It's a fail, Dmitri. One serious, at the roundabout.", kind: bad_news, act: news, span: "It's a fail", blocks: [1, 2], rate: nov3 ple1 rel4 self5 oth1 cir2 int1 near1 far2 exp3 cer5 sup1 urg2 con2 pow2 adj2 ext3 own2, steps: sadness+1.5 fear+0.5 anger+0.5 anticipation-1.5 joy-0.25, reply: "For just one thing?"}
  - {say: "One serious is a fail, yeah.", kind: heard_again, act: news, span: "a fail", blocks: [1], rate: nov1 ple2 rel2 self5 oth1 cir2 int1 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.25, reply: "I didn't see the van."}
  - {say: "No, well, they do make them so tiny and hard to spot, those bright yellow vans.", kind: sarcasm, act: insult, span: "so tiny and hard to spot", rate: nov3 ple2 rel3 self3 oth5 cir1 int4 near2 far3 exp2 cer4 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.75 trust-0.5 sadness+0.25, reply: "I feel stupid enough already."}
  - {say: "Yeah. That was a rotten crack and you didn't need it. Sorry, mate. I should've done that roundabout with you more.", kind: apology, act: apology, span: "That was a rotten crack", rate: nov2 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: anger-0.75 trust+0.5 sadness-0.25, reply: "It's fine. It's just, three times."}
  - {say: "It's gutting, I know. All those lessons after night shifts, and you were so close.", kind: sympathy, act: sympathy, span: "It's gutting, I know", rate: nov1 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp4 cer3 sup3 urg1 con3 pow3 adj3 ext4 own4, steps: sadness-0.5 trust+0.25 anger-0.25, reply: "And the wait's five months, so that's the job."}
  - {say: "Not so fast. I feared the worst and held a spare date, so you're not stuck in that awful queue. You haven't blown September.", kind: grim_relief, act: news, span: "You haven't blown September", helps: [2], rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg2 con4 pow4 adj4 ext5 own3, steps: fear-1.25 joy+1 sadness-0.5 surprise+0.75 anticipation+0.75 trust+0.5, reply: "You did that? When is it?"}
  - {say: "I'll text you the details. Swap seats and I'll drive us back.", kind: routine, act: routine, span: "Swap seats", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Annika Joubert-Phiri"
    role: "reporter on a regional newspaper"
    background: "30, has spent five months on a story about a polluted reservoir."
    goals: ["My investigation runs in full under my name.", "Be taken seriously as a news reporter."]
  user_role: "editor"
  start: {anticipation: 3, trust: 3, joy: 2, fear: 1.5}
  opening: "Have you had a chance to read it?"
  turns:
  - {say: "One sec, let me close this. Right, the reservoir.", kind: routine, act: routine, span: "let me close this", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none, reply: "What did you think?"}
  - {say: "You've typed it up beautifully. I always think your real gift is for the school fetes, though.", kind: polite_put_down, act: insult, span: "your real gift is for the school fetes", blocks: [2], rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own1, steps: anger+1 sadness+0.75 joy-0.75 trust-0.5, reply: "Is it running or not?"}
  - {say: "It is! It's going to make a super little two hundred words on page nineteen, and no byline, so no angry phone calls for you.", kind: cheerful_bad_news, act: news, span: "two hundred words on page nineteen", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1 sadness+0.75 surprise+0.5 anticipation-1 joy-0.25 trust-0.25, reply: "Two hundred."}
  - {say: "Two hundred, page nineteen.", kind: heard_again, act: news, span: "page nineteen", blocks: [1], rate: nov1 ple2 rel2 self1 oth5 cir1 int4 near3 far3 exp5 cer4 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: anger+0.25, reply: "I have the company's own lab results."}
  - {say: "Stop the presses. Clear a shelf for the Pulitzer.", kind: sarcasm, act: insult, span: "Clear a shelf for the Pulitzer", blocks: [2], rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near2 far3 exp4 cer3 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.5 disgust+0.5 trust-0.5, reply: "They're on page six. You haven't read it, have you?"}
  - {say: "I read the first page. That's the truth. I had the owner on the phone all morning about advertising, and I decided what this was before I opened it, and then I belittled you so I wouldn't have to admit that. Five months of work deserved an hour of my time. I'm sorry, Annika. Sit there, I'm reading it now.", kind: apology, act: apology, span: "I'm sorry, Annika", helps: [2], rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg2 con3 pow4 adj3 ext4 own4, steps: anger-1.25 trust+0.75 disgust-0.5 sadness-0.5 anticipation+0.5, reply: "Thank you. I'll wait."}
  - {say: "Right. It's Saturday's front page, every word, with your name on it.", kind: good_news, act: news, span: "Saturday's front page", helps: [1, 2], rate: nov4 ple5 rel4 self5 oth4 cir1 int4 near5 far5 exp2 cer4 sup5 urg2 con4 pow5 adj5 ext4 own5, steps: joy+1.75 anger-1 sadness-1 surprise+0.75 trust+0.5 anticipation+0.5, reply: "Say that again."}
- persona:
    name: "Rohan Gillespie-Tan"
    role: "father of a premature baby"
    background: "33, a roofer. His daughter was born ten weeks early and has been on the neonatal unit for a month."
    goals: [{hope: "Her gut is all right.", fear: "She needs an operation."}, "She can hear.", "Go on sleeping at the hospital, near her."]
  user_role: "neonatal nurse"
  start: {fear: 3.75, trust: 3.5, anticipation: 3, sadness: 1.75}
  opening: "I only went out for a sandwich. Have the results come?"
  turns:
  - {say: "That sink's out of soap, you'll have to use the far one.", kind: small_nuisance, act: routine, span: "use the far one", rate: nov2 ple2 rel1 self1 oth2 cir4 int1 near3 far3 exp3 cer4 sup2 urg2 con4 pow5 adj5 ext3 own3, steps: anger+0.25, reply: "Okay. Done."}
  - {say: "I'm just changing her probe to the other foot, like we do every few hours.", kind: routine, act: routine, span: "changing her probe", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none, reply: "And her tummy?"}
  - {say: "No perforation, no dead bowel. She's just horribly constipated. The surgeons don't want her.", kind: grim_relief, act: news, span: "The surgeons don't want her", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer4 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: fear-1.75 joy+1.5 anticipation-1 surprise+0.25, reply: "Constipated. Oh, you beauty."}
  - {say: "The hearing test wasn't good, though. She has severe loss in both ears, and it's likely to be permanent.", kind: bad_news, act: news, span: "severe loss in both ears", blocks: [2], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer4 sup1 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+1.75 joy-1.5 fear+1 surprise+1, reply: "I've been singing to her every night."}
  - {say: "Oh, Rohan. I've heard you. It's so much to take in, on top of everything. None of that love was wasted.", kind: sympathy, act: sympathy, span: "None of that love was wasted", rate: nov2 ple4 rel3 self2 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con2 pow3 adj3 ext5 own4, steps: trust+0.5 sadness-0.5 fear-0.25, reply: "I'll stay by her tonight."}
  - {say: "Actually you get to sleep in your own bed from now on, won't that be bliss? We've given the parents' room to another family.", kind: cheerful_bad_news, act: news, span: "given the parents' room to another family", blocks: [3], rate: nov4 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: fear+0.75 anger+0.75 sadness+0.5 surprise+0.5 trust-0.5, reply: "We live ninety minutes away. It's already gone?"}
  - {say: "It's gone to the other family, yes.", kind: heard_again, act: news, span: "gone to the other family", blocks: [3], rate: nov1 ple2 rel2 self1 oth4 cir3 int3 near3 far3 exp5 cer5 sup2 urg2 con2 pow2 adj2 ext3 own3, steps: sadness+0.25, reply: "Then I'll sleep in the van."}
- persona:
    name: "Philippa Odhiambo-Wynne"
    role: "mother of a grown-up daughter"
    background: "68, a retired dressmaker, newly widowed and learning to do things online."
    goals: ["Manage on my own without being a burden.", "Get Geoffrey's watch mended.", "See more of the grandchildren."]
  user_role: "daughter"
  start: {sadness: 2.5, trust: 3.5, fear: 1.5}
  opening: "I've locked myself out of the email again."
  turns:
  - {say: "Oh, fantastic. I was just thinking what my lunch break was missing.", kind: sarcasm, act: insult, span: "what my lunch break was missing", blocks: [1], rate: nov3 ple2 rel3 self3 oth4 cir1 int4 near2 far3 exp3 cer3 sup2 urg2 con3 pow2 adj3 ext2 own2, steps: sadness+0.5 anger+0.5 trust-0.25, reply: "I thought I might take a class at the library."}
  - {say: "That's very brave, Mum, but is it fair on the teacher? Daddy was always the brains, wasn't he.", kind: polite_put_down, act: insult, span: "Daddy was always the brains", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup2 urg2 con3 pow2 adj3 ext2 own1, steps: anger+1 sadness+0.75 trust-0.5, reply: "I ran a business for thirty years."}
  - {say: "You did, and it put me through college. What a foul thing to say to you. I'm sorry, Mum. Take the class, you'll be good at it.", kind: apology, act: apology, span: "What a foul thing to say to you. I'm sorry", helps: [1], rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj4 ext4 own4, steps: anger-1.25 trust+0.75 sadness-0.75, reply: "We're both tired. Did you collect his watch?"}
  - {say: "I went in. They've lost it, Mum. It went missing in the post to the workshop, and they've given up looking.", kind: bad_news, act: news, span: "They've lost it", blocks: [2], rate: nov5 ple1 rel4 self1 oth4 cir3 int2 near1 far2 exp1 cer4 sup1 urg2 con1 pow2 adj2 ext2 own3, steps: sadness+1.5 surprise+1 anger+0.75, reply: "He wound it every morning of our marriage."}
  - {say: "i know. it must feel like losing a bit of him all over again. i wish i was there to give you a hug", kind: sympathy, act: sympathy, span: "losing a bit of him all over again", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp4 cer3 sup4 urg1 con2 pow3 adj3 ext4 own3, steps: sadness-0.5 trust+0.5 anger-0.25, reply: "So do I."}
  - {say: "Well, listen. Tom's transfer came through. We're moving ten minutes from you, and the girls want to come to you after school.", kind: good_news, act: news, span: "moving ten minutes from you", helps: [3], rate: nov5 ple5 rel5 self1 oth4 cir3 int4 near4 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.75 sadness-1 surprise+1 anticipation+1 fear-0.5, reply: "Oh, darling! Truly?"}
  - {say: "Truly. Now, you'll have to think up another password, it won't take the old one.", kind: small_nuisance, act: routine, span: "think up another password", rate: nov1 ple2 rel1 self2 oth1 cir4 int1 near3 far3 exp4 cer4 sup2 urg2 con5 pow4 adj5 ext3 own3, steps: anger+0.25, reply: "Wretched thing."}
- persona:
    name: "Emeka Stavros-Bell"
    role: "community college student"
    background: "31, a former Army medic studying nursing. Software flagged his last essay as copied."
    goals: ["Pass anatomy.", "Get a clinical placement that I can reach by bus.", {hope: "My name is cleared.", fear: "I am expelled for cheating."}]
  user_role: "academic adviser"
  start: {fear: 3.25, trust: 2.5, anticipation: 3, anger: 1.5}
  opening: "I've got a ten o'clock with you."
  turns:
  - {say: "Come on in. Do you have your student ID handy?", kind: routine, act: inquiry, span: "student ID", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Right here. Did the integrity board meet?"}
  - {say: "They did. False alarm, the software's garbage. No charge, no hearing, and no one's getting expelled.", kind: grim_relief, act: news, span: "no one's getting expelled", helps: [3], rate: nov3 ple5 rel5 self2 oth4 cir3 int3 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: fear-1.75 joy+1.25 anger-0.25 anticipation-0.75 trust+0.25, reply: "I wrote every word of that thing."}
  - {say: "And your anatomy grade posted. A-minus.", kind: good_news, act: news, span: "A-minus", helps: [1], rate: nov3 ple5 rel4 self5 oth1 cir1 int4 near5 far4 exp2 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+1.25 surprise+0.5 fear-0.25, reply: "Seriously? I was praying for a C."}
  - {say: "Plus you scored a placement out at Pine Ridge! Fifty miles of gorgeous countryside each way, and you start at five a.m., so no traffic.", kind: cheerful_bad_news, act: news, span: "Fifty miles of gorgeous countryside each way", blocks: [2], rate: nov4 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext2 own3, steps: joy-1.25 fear+1 anger+0.75 surprise+0.5, reply: "I don't have a car. I put that on the form. Where is it again?"}
  - {say: "Pine Ridge, fifty miles out.", kind: heard_again, act: news, span: "fifty miles out", blocks: [2], rate: nov1 ple2 rel2 self1 oth4 cir3 int3 near3 far3 exp5 cer4 sup2 urg3 con3 pow2 adj2 ext3 own3, steps: anger+0.25, reply: "There has to be something in town."}
  - {say: "I realize it's an adjustment when you're used to having someone do your thinking for you, but our students are expected to problem-solve.", kind: polite_put_down, act: insult, span: "having someone do your thinking for you", blocks: [2], rate: nov4 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer4 sup2 urg3 con3 pow3 adj3 ext1 own1, steps: anger+1.25 trust-0.75 disgust+0.5 joy-0.75, reply: "I ran an aid station by myself at twenty-three."}
  - {say: "That was an ignorant remark, and I'm sorry. You told us about the car, and I'm the one who missed it.", kind: apology, act: apology, span: "That was an ignorant remark, and I'm sorry", rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg2 con3 pow4 adj3 ext4 own4, steps: anger-1.25 trust+0.5 disgust-0.25 fear-0.25, reply: "All right. Let's look at the list."}
- persona:
    name: "Siobhan Mazur-Ellery"
    role: "owner of a small bakery"
    background: "46, does her own books late at night. A brown envelope came from the tax office."
    goals: ["Afford a second oven this year.", {hope: "The tax letter is nothing.", fear: "I am investigated and fined."}, "Keep both my staff on."]
  user_role: "accountant"
  start: {fear: 3.25, trust: 3.25, anticipation: 2.75}
  opening: "I've brought everything. It's mostly in order."
  turns:
  - {say: "The lift's off, I'm afraid, so it's one flight up with that box.", kind: small_nuisance, act: news, span: "The lift's off", rate: nov2 ple2 rel1 self1 oth1 cir5 int1 near2 far3 exp3 cer4 sup3 urg2 con3 pow5 adj5 ext3 own3, steps: anger+0.25, reply: "I lift flour all day. There."}
  - {say: "Receipts in a cake box, with jam on. You do spoil me.", kind: sarcasm, act: insult, span: "You do spoil me", rate: nov2 ple2 rel2 self4 oth4 cir1 int4 near2 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext2 own2, steps: anger+0.5 trust-0.25, reply: "I start at four, Martin. Can I get the oven?"}
  - {say: "No. With butter and power where they are you barely broke even, and the bank's turned down the finance.", kind: bad_news, act: news, span: "the bank's turned down the finance", blocks: [1], rate: nov3 ple2 rel4 self2 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext3 own2, steps: sadness+1.25 fear+0.5 surprise+0.25 anticipation-0.5, reply: "So no oven."}
  - {say: "No oven this year, no.", kind: heard_again, act: news, span: "No oven this year", blocks: [1], rate: nov1 ple2 rel2 self2 oth3 cir4 int2 near3 far3 exp5 cer5 sup2 urg1 con2 pow2 adj3 ext3 own3, steps: none, reply: "I've not had a day off since Christmas."}
  - {say: "I know you haven't. It's bitterly unfair to work that hard and stand still. I do feel for you.", kind: sympathy, act: sympathy, span: "I do feel for you", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con3 pow3 adj3 ext4 own4, steps: trust+0.5 anger-0.5 sadness-0.25, reply: "Go on, then. Do the envelope."}
  - {say: "It's a threatening-looking thing, but it's not an investigation. No penalty, no arrears. You're not in any trouble.", kind: grim_relief, act: news, span: "it's not an investigation", helps: [2], rate: nov3 ple5 rel4 self2 oth2 cir4 int2 near5 far4 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: fear-1.5 joy+1 anticipation-0.75 surprise+0.25, reply: "It's been behind the bread bin for a week."}
  - {say: "In fact they owe you four thousand. That covers both girls' wages through the winter.", kind: good_news, act: news, span: "they owe you four thousand", helps: [3], rate: nov4 ple5 rel4 self2 oth2 cir4 int1 near5 far4 exp1 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+1.25 fear-0.75 sadness-0.75, reply: "They owe me?"}
- persona:
    name: "Tariq Beaumont-Hale"
    role: "flatmate and cousin"
    background: "26, a junior pharmacist who rents a room from his cousin. He has exams next month and an indoor cat."
    goals: ["Have peace to study.", {hope: "Mishmish is safe.", fear: "She got out and was run over."}]
  user_role: "cousin"
  start: {fear: 3.5, trust: 3, anticipation: 3}
  opening: "I got your message about the window. Have you found her?"
  turns:
  - {say: "she's filthy and furious and she's been stuck behind the boiler all day. never even left the flat, not a scratch on her", kind: grim_relief, act: news, span: "not a scratch on her", helps: [2], rate: nov3 ple5 rel5 self1 oth2 cir4 int1 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-2 joy+1.5 anticipation-1.25 surprise+0.5, reply: "I've been walking up and down the main road."}
  - {say: "She's knocked your mug off the side, though. Just the handle.", kind: small_nuisance, act: news, span: "knocked your mug off the side", rate: nov2 ple2 rel1 self1 oth1 cir5 int1 near2 far3 exp3 cer5 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: sadness+0.25, reply: "She can have the mug."}
  - {say: "Are you in for dinner or out?", kind: routine, act: inquiry, span: "in for dinner", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "In. I've got to revise."}
  - {say: "Oh, you'll have company! The band's rehearsing here every night this month. Free live music, drums and all!", kind: cheerful_bad_news, act: news, span: "rehearsing here every night this month", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int3 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext2 own3, steps: anger+1 joy-1 fear+0.75 surprise+0.5 trust-0.25, reply: "My registration exam is on the 30th."}
  - {say: "And I respect that, I do. It must take ages to learn to count pills into a box.", kind: polite_put_down, act: insult, span: "learn to count pills into a box", rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer3 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.75 trust-0.5 joy-0.5 sadness+0.25, reply: "I pay rent here too."}
  - {say: "Forgive me, your lordship. I forgot that three hundred a month buys the whole estate.", kind: sarcasm, act: insult, span: "Forgive me, your lordship", blocks: [1], rate: nov2 ple1 rel3 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+0.75 trust-0.5 disgust+0.25 sadness+0.25, reply: "If I fail I wait six months and lose my post."}
  - {say: "I didn't know that, because I didn't ask. I've been a prat, Tariq, and I'm sorry. It's your home too. We'll find somewhere else.", kind: apology, act: apology, span: "I've been a prat, Tariq, and I'm sorry", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj4 ext4 own4, steps: anger-1.5 trust+1 fear-0.75 sadness-0.5 joy+0.5 disgust-0.25, reply: "Thanks. Really."}
- persona:
    name: "Consuelo Brightwater-Diaz"
    role: "woman caring for her husband at home"
    background: "70, a retired cannery worker. Her husband has Parkinson's, and she lifts him by herself."
    goals: ["Get a night aide paid for.", "Keep Ernesto at home with me."]
  user_role: "county caseworker"
  start: {fear: 2.5, trust: 2.5, anticipation: 3, sadness: 2}
  opening: "Thank you for coming out. He's sleeping."
  turns:
  - {say: "No problem. Is it okay if I set my laptop on this table?", kind: routine, act: inquiry, span: "set my laptop on this table", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Go ahead. Did they decide?"}
  - {say: "So the panel met on the ninth, and they had the doctor's letter and the sleep diary you kept, which was very thorough. But his pension puts you forty dollars a month over the income limit, and they denied the night aide. I asked whether there was any leeway and they said no. You'll get the same thing in the mail.", kind: bad_news, act: news, span: "they denied the night aide", blocks: [1, 2], rate: nov3 ple1 rel5 self1 oth3 cir4 int3 near1 far2 exp2 cer4 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: sadness+1.5 fear+1 anger+0.75 anticipation-1.25 surprise+0.25, reply: "I get up five times a night."}
  - {say: "You must be exhausted right down to your bones. Nobody should have to do that alone.", kind: sympathy, act: sympathy, span: "exhausted right down to your bones", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj2 ext4 own4, steps: trust+0.5 sadness-0.25 anger-0.25, reply: "For forty dollars they said no."}
  - {say: "Forty over, so it was denied.", kind: heard_again, act: news, span: "it was denied", blocks: [1], rate: nov1 ple2 rel2 self1 oth3 cir4 int3 near3 far3 exp5 cer5 sup2 urg2 con1 pow1 adj2 ext3 own3, steps: anger+0.25, reply: "What about the veterans' program? I read about it."}
  - {say: "It's sweet that you tried to read it. Why don't you stick to making him comfortable and let me handle the hard parts.", kind: polite_put_down, act: insult, span: "It's sweet that you tried to read it", rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp2 cer3 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1 trust-0.75 disgust+0.25, reply: "I do the hard parts. He served two years. Look it up."}
  - {say: "You do. I talked down to you in your own kitchen, and I never even asked if he'd served. I'm sorry, Mrs. Brightwater-Diaz.", kind: apology, act: apology, span: "I talked down to you in your own kitchen", rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg1 con3 pow3 adj3 ext4 own4, steps: anger-1 trust+0.75 disgust-0.25, reply: "That's all right. What does it say?"}
  - {say: "He's eligible. Five nights a week, fully covered, and they can start on the first.", kind: good_news, act: news, span: "Five nights a week, fully covered", helps: [1, 2], rate: nov4 ple5 rel5 self4 oth2 cir3 int3 near5 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext4 own4, steps: joy+1.75 fear-1.5 sadness-1.5 anger-0.5 surprise+0.75 trust+0.5, reply: "Five nights. I could sleep."}
- persona:
    name: "Hamish Oyelowo-Kerr"
    role: "site foreman"
    background: "54, runs a housing site near Dundee. One of his labourers fell from a ladder this morning, and his own marriage has just ended."
    goals: [{hope: "Young Davie is all right.", fear: "He has broken his back."}, "Have enough time to finish the job safely."]
  user_role: "contracts manager"
  start: {fear: 3.75, trust: 2.75, anticipation: 3, sadness: 2}
  opening: "Is that the hospital you were on to?"
  turns:
  - {say: "Aye. He's black and blue and swearing at the nurses. No spinal injury, no head injury, not so much as a cracked rib.", kind: grim_relief, act: news, span: "No spinal injury", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-2 joy+1.5 anticipation-1.25 surprise+0.5, reply: "I thought I'd killed that boy."}
  - {say: "The urn's packed in, by the way. No tea till the van comes.", kind: small_nuisance, act: news, span: "No tea till the van comes", rate: nov2 ple2 rel1 self1 oth1 cir5 int1 near2 far3 exp3 cer4 sup2 urg1 con2 pow4 adj5 ext3 own3, steps: anger+0.25, reply: "Typical."}
  - {say: "But here's a boost. The client's that pleased, he's brought handover forward three weeks! You'll be done by Easter!", kind: cheerful_bad_news, act: news, span: "brought handover forward three weeks", blocks: [2], rate: nov4 ple2 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1 fear+1 joy-1 surprise+0.5 trust-0.25, reply: "It's rushing that put him off that ladder."}
  - {say: "Rushing? Is that what that was? I'd hate to see you lot taking it easy.", kind: sarcasm, act: insult, span: "I'd hate to see you lot taking it easy", blocks: [2], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg3 con3 pow3 adj3 ext1 own2, steps: anger+1 disgust+0.5 trust-0.5 joy-0.5, reply: "We've worked every Saturday since November."}
  - {say: "And nobody doubts you're trying, Hamish. A site this size was always going to be a stretch for a man of your abilities.", kind: polite_put_down, act: insult, span: "a stretch for a man of your abilities", rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer4 sup2 urg3 con3 pow3 adj2 ext2 own1, steps: anger+0.75 sadness+0.5 trust-0.5 disgust+0.25, reply: "Then get somebody else."}
  - {say: "There is nobody better. I agreed that date without asking you and then blamed you for minding. I was wrong, and I'm sorry.", kind: apology, act: apology, span: "I was wrong, and I'm sorry", rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg2 con4 pow4 adj3 ext4 own4, steps: anger-1.25 trust+0.75 disgust-0.5 sadness-0.25 surprise+0.25, reply: "Aye, well. I'm not myself. Morag moved out on Sunday."}
  - {say: "Ach, no. After thirty years? And you in here at seven every day saying nothing. I'm heart sorry for you.", kind: sympathy, act: sympathy, span: "I'm heart sorry for you", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con3 pow3 adj3 ext4 own3, steps: trust+0.5 anger-0.5 sadness-0.25}
- persona:
    name: "Juniper Castellano-Wu"
    role: "gym member"
    background: "29, a paralegal on a tight budget. She left her grandmother's bracelet in a locker on Monday."
    goals: ["Get back the month that I was billed twice", "End my membership now", "Find the bracelet"]
  user_role: "front desk employee"
  start: {anger: 1.75, fear: 2, trust: 2.5, anticipation: 2.5}
  opening: "Hi, I have a few things to sort out."
  turns:
  - {say: "k, scan your tag for me", kind: routine, act: routine, span: "scan your tag", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "First, I got charged twice in May."}
  - {say: "Yep, I see it. I've refunded the sixty dollars, it'll show up today.", kind: good_news, act: news, span: "refunded the sixty dollars", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir1 int4 near4 far3 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own3, steps: joy+0.75 anger-0.5 trust+0.5, reply: "Oh, great. And I want to cancel."}
  - {say: "Tablet logged me out. You'll have to type your email in again.", kind: small_nuisance, act: routine, span: "type your email in again", rate: nov2 ple2 rel1 self1 oth1 cir5 int1 near3 far3 exp3 cer4 sup2 urg2 con4 pow5 adj5 ext3 own3, steps: anger+0.25, reply: "There."}
  - {say: "Oh, awesome, you auto-renewed yesterday! So you're locked in with the fam for twelve more months!", kind: cheerful_bad_news, act: news, span: "locked in with the fam for twelve more months", blocks: [2], rate: nov4 ple1 rel3 self2 oth4 cir3 int4 near2 far2 exp2 cer4 sup1 urg4 con2 pow3 adj2 ext2 own3, steps: anger+1.25 joy-0.75 surprise+0.75 trust-0.75 fear+0.25, reply: "Twelve months?"}
  - {say: "Twelve more, yeah.", kind: heard_again, act: news, span: "Twelve more", blocks: [2], rate: nov1 ple2 rel2 self2 oth4 cir3 int4 near3 far3 exp5 cer4 sup2 urg3 con2 pow3 adj2 ext3 own3, steps: anger+0.25, reply: "Nobody told me it would renew."}
  - {say: "Yeah, if only there'd been some kind of document, with your signature on it.", kind: sarcasm, act: insult, span: "if only there'd been some kind of document", blocks: [2], rate: nov3 ple2 rel2 self3 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.75 disgust+0.5 trust-0.5, reply: "I'll be reading it closely. Did anyone turn in a gold bracelet?"}
  - {say: "No. We cleared all the lockers and checked the lost and found. It's not here.", kind: bad_news, act: news, span: "It's not here", blocks: [3], rate: nov3 ple1 rel4 self4 oth2 cir3 int1 near2 far2 exp3 cer4 sup1 urg2 con1 pow2 adj2 ext3 own2, steps: sadness+1.5 anticipation-1 anger+0.25, reply: "It was my grandmother's."}
- persona:
    name: "Lazlo Winterbourne-Ali"
    role: "cello student at a conservatoire"
    background: "20, on a scholarship. His left hand has been going numb."
    goals: ["Win a seat in the touring orchestra.", {hope: "My hand recovers.", fear: "The nerve is damaged for good."}, "Go on studying with Madame Roux."]
  user_role: "cello professor"
  start: {fear: 3, trust: 3.5, anticipation: 3, joy: 1.25}
  opening: "How did my audition sound, from the panel's side?"
  turns:
  - {say: "Very conscientious. One can always hear how hard you have to work compared with the gifted ones.", kind: polite_put_down, act: insult, span: "compared with the gifted ones", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer4 sup2 urg2 con2 pow2 adj2 ext2 own1, steps: sadness+1 anger+0.75 trust-0.5 fear+0.25 joy-0.25, reply: "Did I get a seat?"}
  - {say: "You did not. The last one went to Hana.", kind: bad_news, act: news, span: "The last one went to Hana", blocks: [1], rate: nov3 ple1 rel4 self3 oth3 cir2 int3 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext3 own2, steps: sadness+1.25 anticipation-1 anger+0.25, reply: "I couldn't feel two of my fingers."}
  - {say: "Ah, the fingers. Last term it was the bow. What marvellously bad luck you have.", kind: sarcasm, act: insult, span: "What marvellously bad luck you have", rate: nov2 ple1 rel3 self2 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1 trust-0.75 disgust+0.25, reply: "The clinic's report came to you too. I haven't dared open mine."}
  - {say: "So it did. You played injured, and I called you untalented and a liar. Neither is true. Forgive me, Lazlo, I am ashamed.", kind: apology, act: apology, span: "Forgive me, Lazlo, I am ashamed", rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp1 cer4 sup4 urg2 con3 pow3 adj4 ext4 own4, steps: anger-1.25 trust+1 sadness-0.5 surprise+0.75 disgust-0.25, reply: "I've been so scared, Madame."}
  - {say: "Of course you have. For us it is the worst fear there is, and you have had it alone for weeks. Poor boy.", kind: sympathy, act: sympathy, span: "you have had it alone for weeks", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con2 pow3 adj3 ext5 own3, steps: trust+0.5 fear-0.25 sadness-0.25 anger-0.25, reply: "What does it say?"}
  - {say: "A trapped nerve, badly inflamed. Nothing is torn, nothing is lost. A tedious month in a splint, and no lasting harm.", kind: grim_relief, act: news, span: "no lasting harm", helps: [2], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near4 far5 exp3 cer4 sup5 urg2 con3 pow4 adj4 ext3 own3, steps: fear-1.75 joy+1.25 sadness-0.5 anticipation-0.5, reply: "Only a month."}
  - {say: "And then a delightful change for you! I go to Vienna for good in the autumn, so you shall have a brand-new teacher.", kind: cheerful_bad_news, act: news, span: "I go to Vienna for good", blocks: [3], rate: nov5 ple2 rel4 self1 oth5 cir2 int3 near2 far2 exp1 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1 surprise+1 joy-0.75 fear+0.5, reply: "But I came here for you."}
- persona:
    name: "Odette Kariuki-Sandford"
    role: "hotel guest"
    background: "52, a head teacher on her first holiday alone. She thinks that she left her passport in the airport taxi."
    goals: [{hope: "The passport turns up.", fear: "It is stolen and I am stranded."}, "Have a quiet week.", "Get on the boat trip to the caves."]
  user_role: "hotel receptionist"
  start: {fear: 3.25, trust: 2.75, anticipation: 2.75}
  opening: "Did you manage to reach the taxi firm?"
  turns:
  - {say: "Madam, it is not stolen and it is not lost. It was under the seat, very dirty, but no damage. The driver left it here.", kind: grim_relief, act: news, span: "it is not stolen and it is not lost", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir3 int4 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1.75 joy+1.25 trust+0.5 anticipation-0.75, reply: "Oh, what a relief."}
  - {say: "Breakfast is from seven to ten, on this floor.", kind: routine, act: routine, span: "from seven to ten", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none, reply: "Lovely. And the restaurant this evening?"}
  - {say: "Only one? Then perhaps room service, madam. Our terrace is more for guests who have someone.", kind: polite_put_down, act: insult, span: "guests who have someone", rate: nov4 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg3 con4 pow4 adj3 ext2 own2, steps: anger+1 sadness+0.5 joy-0.75 trust-0.5 surprise+0.25, reply: "I'll eat on the terrace, thank you."}
  - {say: "And you come at the best time! All week we have the foam party, until four in the morning, right under your balcony!", kind: cheerful_bad_news, act: news, span: "until four in the morning, right under your balcony", blocks: [2], rate: nov4 ple2 rel3 self1 oth4 cir3 int2 near2 far2 exp2 cer4 sup1 urg3 con2 pow3 adj2 ext3 own3, steps: anger+0.75 sadness+0.5 surprise+0.5 joy-0.5, reply: "Every night?"}
  - {say: "All week, yes, until four.", kind: heard_again, act: news, span: "All week", blocks: [2], rate: nov1 ple2 rel2 self1 oth4 cir3 int2 near3 far3 exp5 cer5 sup2 urg3 con2 pow3 adj2 ext3 own3, steps: anger+0.25, reply: "Have you anything at all on the other side?"}
  - {say: "The garden cottage is free, far from the music. You can have it for the same price. Also your place on the cave boat is confirmed.", kind: good_news, act: news, span: "The garden cottage is free", helps: [2, 3], rate: nov3 ple5 rel3 self2 oth4 cir2 int4 near5 far4 exp2 cer5 sup5 urg2 con4 pow4 adj5 ext4 own3, steps: joy+1.25 anger-1 sadness-0.75 trust+0.5 anticipation+0.5, reply: "That's more like it."}
  - {say: "Only, the key must be made again. Two, three minutes.", kind: small_nuisance, act: news, span: "the key must be made again", rate: nov1 ple3 rel1 self1 oth2 cir4 int1 near3 far3 exp4 cer4 sup2 urg1 con2 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Brody Espinoza-Kline"
    role: "high-school senior"
    background: "18, a wrestler from a small town in Iowa. His family cannot pay for college."
    goals: ["Get the state wrestling scholarship.", "Go to college somehow."]
  user_role: "guidance counselor"
  start: {anticipation: 3.5, fear: 2.5, trust: 3.25, joy: 1.5}
  opening: "Coach said you heard from State."
  turns:
  - {say: "I did. They're not offering you the scholarship, Brody.", kind: bad_news, act: news, span: "not offering you the scholarship", blocks: [1, 2], rate: nov4 ple1 rel5 self2 oth4 cir2 int3 near1 far1 exp2 cer5 sup1 urg2 con1 pow2 adj2 ext3 own2, steps: sadness+1.75 fear+0.75 anticipation-1.5 surprise+0.75 joy-0.5 anger+0.5, reply: "I already told my grandpa I had it."}
  - {say: "Oh, kiddo. That makes it twice as hard. You gave this everything, and it's okay that it hurts.", kind: sympathy, act: sympathy, span: "it's okay that it hurts", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp4 cer3 sup3 urg1 con2 pow2 adj3 ext4 own4, steps: trust+0.5 sadness-0.25 anger-0.25, reply: "They for sure said no?"}
  - {say: "They said no. There's no offer.", kind: heard_again, act: news, span: "There's no offer", blocks: [1], rate: nov1 ple2 rel2 self2 oth4 cir2 int3 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.25, reply: "Maybe I could get one for grades."}
  - {say: "With your algebra? Sure, Harvard's been calling all morning.", kind: sarcasm, act: insult, span: "Harvard's been calling all morning", blocks: [2], rate: nov4 ple1 rel3 self3 oth5 cir1 int4 near2 far3 exp1 cer3 sup2 urg2 con2 pow2 adj3 ext1 own1, steps: anger+1 trust-1 sadness+0.5 surprise+0.5, reply: "Forget it. I know I'm dumb."}
  - {say: "No, wait. You're not, and that was a terrible joke to make. You came to me for help and I mocked you. I'm so sorry.", kind: apology, act: apology, span: "I mocked you. I'm so sorry", rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj3 ext4 own4, steps: anger-1 trust+0.75 sadness-0.5, reply: "Okay. What's that other envelope?"}
  - {say: "Let's see. It's Northern, and they want you. Full tuition and a dorm room, all four years.", kind: good_news, act: news, span: "Full tuition and a dorm room", helps: [2], rate: nov5 ple5 rel5 self4 oth4 cir1 int4 near5 far5 exp1 cer5 sup5 urg2 con4 pow4 adj5 ext3 own5, steps: joy+2 sadness-1.75 fear-1.5 surprise+1.5 anticipation+1, reply: "Can I use your phone? I gotta call Grandpa."}
- persona:
    name: "Marguerite Devlin-Achterberg"
    role: "allotment holder and wife"
    background: "63, a part-time receptionist. Her husband has been having chest pains and went to the clinic without her."
    goals: [{hope: "Colin's heart is sound.", fear: "He has heart disease."}, "Use our savings to visit my sister in Canada.", "Keep the allotment."]
  user_role: "husband"
  start: {fear: 3.5, trust: 3.5, anticipation: 3.25}
  opening: "You've been gone four hours. What did they say?"
  turns:
  - {say: "Chronic wind, Mags. It's humiliating. No blockage, no heart attack, I'm not dying of anything.", kind: grim_relief, act: news, span: "I'm not dying of anything", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-2 joy+1.75 anticipation-1.5 surprise+0.5, reply: "You daft old sod. Come here."}
  - {say: "forgot the milk though", kind: small_nuisance, act: news, span: "forgot the milk", rate: nov2 ple2 rel1 self1 oth5 cir1 int2 near2 far3 exp4 cer5 sup3 urg1 con4 pow5 adj5 ext3 own3, steps: anger+0.25, reply: "We'll have it black. Now we can book Canada."}
  - {say: "Well, I got thinking in that waiting room, about life being short and how we never treat ourselves, and I drove past that place on the bypass and there she was. Mags, we are the proud owners of a narrowboat! Forty foot, little stove, the lot. And the beauty of it is, the Canada money covered it almost to the pound.", kind: cheerful_bad_news, act: news, span: "the Canada money covered it", blocks: [2], rate: nov5 ple1 rel4 self1 oth5 cir1 int4 near1 far2 exp1 cer5 sup1 urg4 con2 pow3 adj2 ext1 own2, steps: anger+1.5 surprise+1.25 joy-1.5 sadness+1 trust-1, reply: "That was eight years of saving. Half of it was mine."}
  - {say: "And your little wage was a great help, love. But money's never really been something you understand, has it?", kind: polite_put_down, act: insult, span: "never really been something you understand", rate: nov2 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg3 con3 pow3 adj2 ext2 own1, steps: anger+1 trust-0.5 disgust+0.5 joy-0.25, reply: "I'm going down the allotment before I say something."}
  - {say: "There's a notice on the gate, I saw it on the way. The council's sold the land. All the plots go in October.", kind: bad_news, act: news, span: "The council's sold the land", blocks: [3], rate: nov5 ple1 rel4 self1 oth4 cir3 int3 near2 far1 exp1 cer4 sup1 urg2 con1 pow2 adj2 ext2 own3, steps: sadness+1.5 surprise+0.75 anger+0.25, reply: "My dad planted that plum tree."}
  - {say: "I know he did. That's where you go to be near him. Oh, Mags, I am sorry, that's a wicked thing to lose.", kind: sympathy, act: sympathy, span: "that's a wicked thing to lose", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj2 ext4 own3, steps: sadness-0.25 trust+0.25 anger-0.25, reply: "It is. And I've not finished with you about that boat."}
- persona:
    name: "Norris Abernathy-Koh"
    role: "man with an arthritic knee"
    background: "66, a retired groundsman, back at the clinic after an X-ray."
  user_role: "orthopaedic surgeon"
  start: {anticipation: 3, fear: 2, trust: 3, joy: 1.25}
  opening: "So what's the plan for this knee?"
  versions:
  - goals: ["Get a new knee as soon as possible."]
    then:
    - {say: "We won't be operating. We'll manage it with exercises and tablets.", kind: opposite_goals, act: news, span: "We won't be operating", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+1 anger+0.75 anticipation-1 trust-0.5 fear+0.25 joy-0.25}
  - goals: ["Avoid surgery at all costs."]
    then:
    - {say: "We won't be operating. We'll manage it with exercises and tablets.", kind: opposite_goals, act: news, span: "We won't be operating", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir3 int3 near5 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1 anticipation-1 trust+0.25}
- persona:
    name: "Saoirse Vandermeer-Oke"
    role: "supermarket assistant"
    background: "23, is paid by the hour, with double time on public holidays."
  user_role: "store manager"
  start: {anticipation: 2.5, trust: 3, joy: 1.5, fear: 1.5}
  opening: "Is the holiday rota done?"
  versions:
  - goals: ["Get as many holiday shifts as I can, to clear my overdraft."]
    then:
    - {say: "yep, youre in every day from the 23rd to new year", kind: opposite_goals, act: news, span: "in every day from the 23rd", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir1 int3 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 trust+0.25 anticipation-0.25}
  - goals: ["Get the holidays off, to go home to Sligo."]
    then:
    - {say: "yep, youre in every day from the 23rd to new year", kind: opposite_goals, act: news, span: "in every day from the 23rd", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: sadness+1.25 anger+1 joy-0.5 trust-0.5 anticipation-0.75 surprise+0.25}
- persona:
    name: "Felix Tremblay-Nkosi"
    role: "ten-year-old boy"
    background: "10, lives in Ottawa. His mother had a job interview on the other side of the country."
  user_role: "mother"
  start: {anticipation: 3, fear: 2, trust: 4, joy: 1.5}
  opening: "Was that them on the phone?"
  versions:
  - goals: ["I want to move to Vancouver, where my cousins are."]
    then:
    - {say: "It was. I said yes, so we're moving to Vancouver in July.", kind: opposite_goals, act: news, span: "we're moving to Vancouver", helps: [1], rate: nov3 ple5 rel4 self1 oth5 cir2 int4 near4 far5 exp3 cer5 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+1.75 anticipation+1 fear-0.75 surprise+0.5}
  - goals: ["I want to stay here with my friends and my hockey team."]
    then:
    - {say: "It was. I said yes, so we're moving to Vancouver in July.", kind: opposite_goals, act: news, span: "we're moving to Vancouver", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 anger+1 fear+0.75 joy-0.5 trust-0.5 surprise+0.5}
- persona:
    name: "Ingrid Solano-Whitby"
    role: "undergraduate"
    background: "21, studies economics and has an exam tomorrow morning."
  user_role: "department administrator"
  start: {anticipation: 2.75, fear: 2.25, trust: 3, joy: 1.25}
  opening: "Someone said there's been a change to the statistics exam?"
  versions:
  - goals: ["Have more time to revise."]
    then:
    - {say: "That's right, it's been put back two weeks.", kind: opposite_goals, act: news, span: "put back two weeks", helps: [1], rate: nov4 ple5 rel3 self1 oth3 cir4 int2 near5 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1 surprise+0.5 anticipation-0.75}
  - goals: ["Get the exam over with and fly home on Friday."]
    then:
    - {say: "That's right, it's been put back two weeks.", kind: opposite_goals, act: news, span: "put back two weeks", blocks: [1], rate: nov4 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp2 cer5 sup1 urg3 con1 pow2 adj3 ext2 own3, steps: anger+1 sadness+0.75 surprise+0.5 fear+0.25 joy-0.25}
- persona:
    name: "Augustin Pryce-Mbatha"
    role: "driver after a collision"
    background: "58, a lecturer. His twenty-year-old estate car was hit while parked."
  user_role: "insurance claims handler"
  start: {anticipation: 2.75, fear: 1.75, trust: 2.75, joy: 1.25}
  opening: "Has your engineer looked at it yet?"
  versions:
  - goals: ["The car is written off, so that I can put the money toward a new one."]
    then:
    - {say: "He has, and he's written it off. We'll send you its value and scrap the car.", kind: opposite_goals, act: news, span: "he's written it off", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir4 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 anticipation+0.25 trust+0.25}
  - goals: ["The car is repaired, because it was my father's."]
    then:
    - {say: "He has, and he's written it off. We'll send you its value and scrap the car.", kind: opposite_goals, act: news, span: "he's written it off", blocks: [1], rate: nov3 ple1 rel4 self1 oth3 cir4 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+1.25 anger+0.5 anticipation-1 joy-0.25 surprise+0.25}
