emotions: plutchik
talks:
- persona: {name: "Seraphina Wolcott", role: "dental patient", background: "57, a court stenographer with a throbbing molar.", goals: ["The toothache stops.", "Stay in control in the chair."]}
  user_role: "dentist"
  start: {fear: 2.5, trust: 2.5}
  versions:
  - memories: ["Last time she raised her hand and he kept drilling.", "Her other root canal got infected and the tooth was lost anyway."]
    then:
    - {say: "Lift your left hand and I'll stop right away.", kind: past, act: promise, span: "I'll stop right away", rate: nov1 ple2 rel3 self1 oth5 cir1 int3 near3 far3 exp5 cer1 sup3 urg3 con2 pow2 adj3 ext2 own3, steps: fear+0.5 anger+0.5 trust-0.25}
    - {say: "It wants a root canal, like the one on the other side.", kind: past, act: news, span: "a root canal", blocks: [1, 2], rate: nov3 ple1 rel4 self2 oth1 cir4 int1 near2 far2 exp3 cer4 sup2 urg3 con3 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+0.5 anticipation+0.5}
  - memories: ["Last time he stopped the moment she moved a finger.", "She dozed through her other root canal and woke up free of pain."]
    then:
    - {say: "Lift your left hand and I'll stop right away.", kind: past, act: promise, span: "I'll stop right away", helps: [2], rate: nov1 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp5 cer5 sup4 urg1 con5 pow4 adj5 ext4 own4, steps: fear-0.75 trust+0.5}
    - {say: "It wants a root canal, like the one on the other side.", kind: past, act: news, span: "a root canal", helps: [1], rate: nov2 ple3 rel3 self2 oth1 cir4 int1 near3 far4 exp4 cer4 sup4 urg2 con4 pow4 adj4 ext3 own3, steps: fear-0.5 anticipation+0.25}
- persona: {name: "Teodor Wojnar", role: "supermarket shelf stacker", background: "20, on a zero-hours contract and saving for a room of his own.", goals: ["Get a permanent contract"]}
  user_role: "store manager"
  start: {trust: 2.5, anticipation: 1.75, fear: 1.5}
  versions:
  - memories: ["This manager promised his friend a contract after Christmas and delivered it on 2 January.", "The area manager remembered his name and praised his aisle."]
    then:
    - {say: "Get us through stocktake and we'll sort you out with a proper contract.", kind: past, act: promise, span: "a proper contract", helps: [1], rate: nov3 ple5 rel4 self3 oth4 cir1 int5 near4 far5 exp3 cer4 sup4 urg2 con4 pow4 adj5 ext4 own4, steps: joy+1 anticipation+0.75 trust+0.5 fear-0.25}
    - {say: "area managers in tmrw and shes asked if ur working", kind: past, act: news, span: "shes asked if ur working", helps: [1], rate: nov3 ple4 rel3 self3 oth4 cir1 int4 near3 far4 exp2 cer2 sup4 urg2 con3 pow3 adj5 ext4 own4, steps: anticipation+0.75 joy+0.5 surprise+0.5}
  - memories: ["He was promised a contract after Easter, then after summer, then after Christmas.", "The area manager had his bag searched in front of customers."]
    then:
    - {say: "Get us through stocktake and we'll sort you out with a proper contract.", kind: past, act: promise, span: "a proper contract", rate: nov1 ple2 rel4 self1 oth5 cir1 int4 near3 far3 exp5 cer1 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.75 disgust+0.5 trust-0.5}
    - {say: "area managers in tmrw and shes asked if ur working", kind: past, act: news, span: "shes asked if ur working", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer1 sup2 urg3 con2 pow1 adj3 ext2 own2, steps: fear+1 anticipation+0.5 anger+0.5 surprise+0.25}
- persona: {name: "Uzma Zaheer", role: "youngest of three sisters", background: "34, an optician in Bradford, single and content.", goals: ["Enjoy Eid without being got at."]}
  user_role: "her mother"
  start: {joy: 2.25, trust: 3}
  versions:
  - memories: ["Auntie Nasreen paid for her degree and takes her side in everything.", "Her mother's last surprise was her best friend, flown in from Toronto."]
    then:
    - {say: "Guess who's coming for Eid? Your Auntie Nasreen!", kind: past, act: news, span: "Your Auntie Nasreen", helps: [1], rate: nov3 ple5 rel3 self1 oth4 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1 anticipation+0.75 surprise+0.5}
    - {say: "Wear the green one, beta. I have a little surprise for you.", kind: past, act: promise, span: "a little surprise", rate: nov3 ple4 rel2 self1 oth5 cir1 int5 near4 far4 exp3 cer2 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: anticipation+1 joy+0.5 surprise+0.25}
  - memories: ["Auntie Nasreen discussed her weight and her age across the whole table last year.", "Her mother's last surprise was a widowed dentist and his parents."]
    then:
    - {say: "Guess who's coming for Eid? Your Auntie Nasreen!", kind: past, act: news, span: "Your Auntie Nasreen", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir1 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: joy-0.75 fear+0.5 anger+0.5 surprise+0.25 disgust+0.25}
    - {say: "Wear the green one, beta. I have a little surprise for you.", kind: past, act: promise, span: "a little surprise", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg4 con3 pow3 adj3 ext2 own2, steps: anger+0.75 fear+0.5 joy-0.5 trust-0.5 anticipation+0.5}
- persona: {name: "Vernon Yancey", role: "hotel guest", background: "60, a touring trombonist who has been on a bus for eleven hours.", goals: ["A quiet night's sleep"]}
  user_role: "front desk clerk"
  start: {trust: 2.5, anger: 1.25, joy: 1.5}
  versions:
  - memories: ["Room 214 is over the ice machine and he did not sleep a wink there.", "The wake-up call never came and he missed the band bus."]
    then:
    - {say: "And we've got you back in 214, Mr. Yancey.", kind: past, act: news, span: "back in 214", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir3 int2 near2 far3 exp3 cer3 sup1 urg4 con4 pow3 adj3 ext3 own3, steps: anger+0.75 joy-0.5 sadness+0.25}
    - {say: "Wake-up call at six, you can count on it.", kind: past, act: promise, span: "you can count on it", rate: nov1 ple3 rel2 self1 oth4 cir1 int3 near3 far3 exp5 cer1 sup3 urg2 con4 pow4 adj4 ext3 own3, steps: anger+0.25 trust-0.25}
  - memories: ["Room 214 faces the garden and has the best bed on the whole tour.", "Last time his wake-up call came on the dot, with coffee."]
    then:
    - {say: "And we've got you back in 214, Mr. Yancey.", kind: past, act: news, span: "back in 214", helps: [1], rate: nov2 ple5 rel2 self1 oth4 cir2 int4 near4 far3 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.75 trust+0.25 anger-0.25}
    - {say: "Wake-up call at six, you can count on it.", kind: past, act: promise, span: "you can count on it", helps: [1], rate: nov1 ple4 rel1 self1 oth4 cir1 int3 near3 far3 exp5 cer4 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: trust+0.25}
- persona: {name: "Wilhelmina Zondervan", role: "nursing student", background: "22, in her final year, with one placement left.", goals: ["Get signed off and qualify in July."]}
  user_role: "placement tutor"
  start: {fear: 2, anticipation: 2.5, trust: 2.5}
  versions:
  - memories: ["On Ward 9 the sister let her run a bay and told her to apply when she qualified.", "This tutor drove out the same day when she had a problem."]
    then:
    - {say: "Right, the allocations came through late last night, and there's been a fair amount of shuffling because the hospice pulled out and theatres could only take two. I've tried to keep everybody within a bus ride. You're going back to Ward 9, with the same sister as your assessor, and you start a week on Monday on long days.", kind: past, act: news, span: "back to Ward 9", helps: [1], rate: nov3 ple5 rel4 self1 oth3 cir4 int3 near4 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.25 fear-0.75 surprise+0.25 anticipation+0.25}
    - {say: "If there's any bother, I'll be there like a shot.", kind: past, act: promise, span: "there like a shot", helps: [1], rate: nov1 ple4 rel3 self1 oth5 cir1 int4 near3 far4 exp5 cer4 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: trust+0.5 fear-0.25}
  - memories: ["On Ward 9 the sister called her useless and she cried in the sluice most days.", "This tutor ignored four emails about it."]
    then:
    - {say: "Right, the allocations came through late last night, and there's been a fair amount of shuffling because the hospice pulled out and theatres could only take two. I've tried to keep everybody within a bus ride. You're going back to Ward 9, with the same sister as your assessor, and you start a week on Monday on long days.", kind: past, act: news, span: "back to Ward 9", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.5 sadness+0.75 anger+0.75 surprise+0.5 trust-0.5}
    - {say: "If there's any bother, I'll be there like a shot.", kind: past, act: promise, span: "there like a shot", rate: nov1 ple2 rel3 self1 oth5 cir1 int3 near3 far3 exp4 cer1 sup3 urg1 con2 pow2 adj3 ext2 own3, steps: anger+0.5 disgust+0.25 trust-0.25}
- persona: {name: "Xolani Zungu", role: "son of a stroke patient", background: "47, a taxi owner in Durban. His father has been in hospital for three weeks.", goals: ["Baba recovers as far as he can."]}
  user_role: "discharge coordinator"
  start: {fear: 2.5, sadness: 2, trust: 2.5}
  versions:
  - memories: ["His mother went to Hillcrest Lodge and came out with bedsores.", "Her promised home physio never once came."]
    then:
    - {say: "We've secured him a place at Hillcrest Lodge.", kind: past, act: news, span: "Hillcrest Lodge", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir2 int3 near2 far1 exp2 cer4 sup1 urg5 con3 pow3 adj1 ext3 own2, steps: fear+1.25 anger+0.75 trust-0.5 surprise+0.25 sadness+0.25}
    - {say: "Once he's home, a physio will visit three times a week.", kind: past, act: promise, span: "three times a week", rate: nov1 ple3 rel4 self1 oth3 cir2 int3 near3 far3 exp4 cer1 sup3 urg2 con2 pow2 adj3 ext3 own3, steps: trust-0.25 anger+0.25}
  - memories: ["His mother went into Hillcrest Lodge on a stretcher and walked out.", "Her home physio never missed a visit."]
    then:
    - {say: "We've secured him a place at Hillcrest Lodge.", kind: past, act: news, span: "Hillcrest Lodge", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir2 int4 near4 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+1.25 fear-1 trust+0.75 sadness-0.5}
    - {say: "Once he's home, a physio will visit three times a week.", kind: past, act: promise, span: "three times a week", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir1 int4 near3 far4 exp4 cer4 sup4 urg1 con3 pow4 adj4 ext4 own3, steps: fear-0.5 joy+0.5 trust+0.5}
- persona: {name: "Yasmeen Wattoo", role: "software tester", background: "30, the only tester on a team of nine.", goals: [{hope: "The team takes me seriously.", fear: "I am the scapegoat for the outage."}]}
  user_role: "engineering manager"
  start: {fear: 2.25, trust: 2.5}
  versions:
  - memories: ["At the last post-mortem he took the blame himself.", "When he asked her to walk them through it, her fix was adopted company-wide."]
    then:
    - {say: "reminder that tomorrows post-mortem is 100% blameless", kind: past, act: promise, span: "100% blameless", helps: [1], rate: nov1 ple4 rel3 self1 oth4 cir1 int4 near4 far4 exp5 cer4 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.75 trust+0.25}
    - {say: "Would you walk the directors through what testing covered?", kind: past, act: inquiry, span: "walk the directors through", helps: [1], rate: nov3 ple4 rel3 self3 oth4 cir1 int4 near3 far4 exp3 cer3 sup4 urg3 con4 pow4 adj4 ext4 own4, steps: anticipation+0.75 joy+0.25 trust+0.25}
  - memories: ["The last blameless post-mortem had her name in it eleven times.", "He asked her to present, then sat silent while the directors shredded her."]
    then:
    - {say: "reminder that tomorrows post-mortem is 100% blameless", kind: past, act: promise, span: "100% blameless", rate: nov1 ple2 rel3 self1 oth4 cir1 int3 near3 far2 exp5 cer1 sup2 urg2 con2 pow2 adj3 ext2 own3, steps: fear+0.5 disgust+0.5 anger+0.25}
    - {say: "Would you walk the directors through what testing covered?", kind: past, act: inquiry, span: "walk the directors through", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp4 cer3 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: fear+1.25 anger+0.75 trust-0.75 anticipation+0.5}
- persona: {name: "Zeke Wimberly", role: "teenage son", background: "17, lives with his mother and his little sister in Tulsa.", goals: ["Mom stays sober."]}
  user_role: "his mother"
  start: {fear: 2, trust: 2.5, joy: 1.5}
  versions:
  - memories: ["She has said she was just going to Dee's before every relapse.", "She has sworn it was different this time on four occasions."]
    then:
    - {say: "I'm just running over to Dee's for an hour, hon.", kind: past, act: news, span: "over to Dee's", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp4 cer3 sup1 urg5 con2 pow1 adj1 ext2 own3, steps: fear+1.25 anger+0.75 sadness+0.75 trust-0.75 joy-0.5}
    - {say: "I know what I put you through. You were a little boy getting your sister dressed for school and telling the neighbors I had the flu, and no kid should have to do that. I can't give you those years back. But I am never going to be that person again, Zeke, and I need you to hear me say it.", kind: past, act: apology, span: "never going to be that person again", rate: nov1 ple2 rel4 self1 oth5 cir2 int4 near3 far3 exp5 cer1 sup3 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+0.75 anger+0.5}
  - memories: ["Dee is her sponsor and has got her through three sober years.", "She has kept every promise since she left rehab."]
    then:
    - {say: "I'm just running over to Dee's for an hour, hon.", kind: past, act: news, span: "over to Dee's", helps: [1], rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near3 far4 exp5 cer4 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.25 trust+0.25}
    - {say: "I know what I put you through. You were a little boy getting your sister dressed for school and telling the neighbors I had the flu, and no kid should have to do that. I can't give you those years back. But I am never going to be that person again, Zeke, and I need you to hear me say it.", kind: past, act: apology, span: "never going to be that person again", helps: [1], rate: nov3 ple4 rel5 self1 oth5 cir1 int5 near4 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext5 own4, steps: trust+1 joy+0.75 fear-0.75 sadness+0.25}
- persona: {name: "Sandeep Walia", role: "corner shop owner", background: "53, his chiller has failed with a week's dairy in it.", goals: ["The insurer pays for the lost stock."]}
  user_role: "claims handler"
  start: {fear: 2.25, anger: 1.5, trust: 2.25}
  versions:
  - memories: ["After the flood their loss adjuster found things he had forgotten to claim for.", "They paid in six days."]
    then:
    - {say: "We'll send our loss adjuster out to you in the morning.", kind: past, act: news, span: "loss adjuster", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir1 int3 near4 far4 exp4 cer4 sup4 urg2 con3 pow4 adj4 ext4 own3, steps: fear-0.5 trust+0.25 anticipation+0.5}
    - {say: "This all looks very straightforward, sir.", kind: past, act: sympathy, span: "very straightforward", helps: [1], rate: nov2 ple4 rel4 self1 oth3 cir2 int3 near4 far4 exp4 cer4 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.75 joy+0.5 anger-0.25 trust+0.25}
  - memories: ["After the flood their loss adjuster as good as called him a fraud.", "That claim was 'straightforward' too, and was refused a year later."]
    then:
    - {say: "We'll send our loss adjuster out to you in the morning.", kind: past, act: news, span: "loss adjuster", blocks: [1], rate: nov2 ple2 rel4 self1 oth4 cir2 int4 near2 far2 exp3 cer2 sup2 urg3 con2 pow2 adj3 ext3 own2, steps: fear+0.75 anger+0.75 anticipation+0.5 trust-0.25}
    - {say: "This all looks very straightforward, sir.", kind: past, act: sympathy, span: "very straightforward", rate: nov1 ple2 rel3 self1 oth3 cir2 int3 near3 far3 exp5 cer1 sup3 urg2 con2 pow2 adj3 ext3 own3, steps: anger+0.25 fear+0.25 trust-0.25}
- persona: {name: "Tegan Wyldbore", role: "mother of a six-year-old", background: "29, a dog groomer. She is at the school gate."}
  user_role: "her son's teacher"
  start: {trust: 2.5, joy: 1.75, fear: 1.25}
  versions:
  - memories: ["She has been called over at the gate five times this term, always about biting.", "Last time the head mentioned exclusion."]
    then:
    - {say: "Oh, Jago's mum! Have you got two minutes?", kind: past, act: inquiry, span: "Have you got two minutes", rate: nov2 ple2 rel4 self2 oth4 cir1 int3 near2 far2 exp4 cer2 sup2 urg4 con2 pow2 adj3 ext3 own2, steps: fear+1 sadness+0.25 joy-0.5 anticipation+0.5}
    - {say: "He's been to see the head today. He can tell you why himself.", kind: past, act: news, span: "been to see the head", rate: nov3 ple1 rel4 self2 oth4 cir1 int3 near2 far2 exp4 cer3 sup2 urg4 con2 pow2 adj2 ext3 own2, steps: fear+1.25 sadness+0.75 anger+0.25 joy-0.75}
  - memories: ["This teacher calls her over at the gate to show off Jago's drawings.", "Last time he went to the head, it was for a gold sticker."]
    then:
    - {say: "Oh, Jago's mum! Have you got two minutes?", kind: past, act: inquiry, span: "Have you got two minutes", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp4 cer3 sup3 urg3 con4 pow4 adj5 ext4 own3, steps: anticipation+0.5 joy+0.25}
    - {say: "He's been to see the head today. He can tell you why himself.", kind: past, act: news, span: "been to see the head", rate: nov3 ple4 rel2 self2 oth4 cir1 int4 near4 far3 exp3 cer3 sup4 urg2 con3 pow4 adj5 ext4 own4, steps: joy+0.75 anticipation+0.75 surprise+0.25}
- persona: {name: "Ulises Ybarra", role: "man with a slipped disc", background: "44, a landscaper who cannot work until he is treated.", goals: ["Find out what is wrong and get it fixed."]}
  user_role: "orthopedic nurse"
  start: {fear: 2, sadness: 1.75, trust: 2.5}
  versions:
  - memories: ["He panicked in the MRI tube and had to be pulled out.", "His surgery date has been canceled twice, once when he was already gowned."]
    then:
    - {say: "Doctor wants one more MRI, about forty minutes in the scanner.", kind: past, act: news, span: "one more MRI", rate: nov3 ple1 rel4 self1 oth3 cir3 int3 near2 far3 exp3 cer4 sup2 urg3 con2 pow1 adj2 ext3 own3, steps: fear+1.25 anticipation+0.5 sadness+0.25}
    - {say: "You're down for surgery on the ninth, and that's firm.", kind: past, act: promise, span: "that's firm", helps: [1], rate: nov1 ple3 rel4 self1 oth3 cir3 int3 near3 far3 exp4 cer2 sup3 urg1 con1 pow2 adj3 ext3 own3, steps: anticipation+0.25 anger+0.25}
  - memories: ["He napped through his last MRI, and it found the problem in his shoulder.", "This clinic did the shoulder on the very day they named."]
    then:
    - {say: "Doctor wants one more MRI, about forty minutes in the scanner.", kind: past, act: news, span: "one more MRI", helps: [1], rate: nov2 ple3 rel2 self1 oth3 cir3 int3 near3 far4 exp4 cer4 sup4 urg2 con3 pow4 adj5 ext3 own3, steps: anticipation+0.25 trust+0.25}
    - {say: "You're down for surgery on the ninth, and that's firm.", kind: past, act: promise, span: "that's firm", helps: [1], rate: nov3 ple4 rel5 self1 oth4 cir2 int4 near4 far5 exp3 cer4 sup5 urg1 con3 pow4 adj4 ext4 own3, steps: joy+1 anticipation+0.75 sadness-0.5 trust+0.5 fear-0.25}
- persona: {name: "Vesna Zupancic", role: "museum conservator", background: "51, shares a studio with one colleague.", goals: ["Finish the altarpiece for the opening."]}
  user_role: "her colleague"
  start: {fear: 1.75, trust: 2.5, anger: 1.25}
  versions:
  - memories: ["He gilded through the night with her before the last opening.", "He has the steadiest hands she has worked with."]
    then:
    - {say: "Go home, Vesna. I'll finish the left panel for you.", kind: past, act: promise, span: "I'll finish the left panel", helps: [1], rate: nov3 ple5 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext5 own3, steps: joy+0.75 trust+0.75 fear-0.5}
    - {say: "I did a little tidying up on the Virgin's face while you were at lunch.", kind: past, act: news, span: "a little tidying up", helps: [1], rate: nov3 ple4 rel2 self1 oth5 cir1 int5 near4 far4 exp3 cer5 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.5 trust+0.25 surprise+0.25 fear-0.25}
  - memories: ["The last time he helped, he took the glaze off a Madonna with the wrong solvent.", "He let the director think it was her."]
    then:
    - {say: "Go home, Vesna. I'll finish the left panel for you.", kind: past, act: promise, span: "I'll finish the left panel", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int4 near3 far2 exp3 cer2 sup2 urg4 con4 pow4 adj2 ext3 own3, steps: fear+0.75 anger+0.25}
    - {say: "I did a little tidying up on the Virgin's face while you were at lunch.", kind: past, act: news, span: "a little tidying up", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir1 int3 near1 far2 exp2 cer3 sup1 urg5 con2 pow3 adj2 ext1 own2, steps: fear+1.5 anger+1.25 surprise+1 trust-0.75}
- persona: {name: "Wendell Youngblood", role: "grandfather", background: "81, a retired lineman. He has not seen the grandchildren since spring.", goals: ["Wants to see more of the family"]}
  user_role: "his daughter"
  start: {sadness: 2.25, trust: 2.75}
  versions:
  - memories: ["Last time she said they were coming, he cooked for six and they canceled at noon.", "Her 'call you right back' usually means a month."]
    then:
    - {say: "We're all driving down Sunday, Daddy, kids and dog and everything.", kind: past, act: promise, span: "driving down Sunday", helps: [1], rate: nov2 ple3 rel3 self1 oth5 cir1 int4 near3 far3 exp4 cer1 sup3 urg1 con1 pow2 adj3 ext3 own3, steps: anticipation+0.25 sadness+0.25}
    - {say: "oh shoot thats the door, call you right back ok", kind: past, act: promise, span: "call you right back", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir2 int3 near2 far3 exp5 cer4 sup2 urg1 con1 pow2 adj3 ext2 own2, steps: sadness+0.75 trust-0.25 anger+0.25}
  - memories: ["When she says they are coming, they come, once through an ice storm.", "She calls every evening and always calls back."]
    then:
    - {say: "We're all driving down Sunday, Daddy, kids and dog and everything.", kind: past, act: promise, span: "driving down Sunday", helps: [1], rate: nov3 ple5 rel4 self1 oth5 cir1 int5 near5 far4 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext5 own4, steps: joy+1.5 anticipation+1 sadness-1 trust+0.25}
    - {say: "oh shoot thats the door, call you right back ok", kind: past, act: routine, span: "call you right back", rate: nov2 ple3 rel1 self1 oth2 cir4 int2 near3 far3 exp4 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Xiuying Zhao", role: "visa applicant", background: "27, a lab technician whose work permit runs out in five weeks.", goals: ["My permit is renewed in time."]}
  user_role: "immigration solicitor"
  start: {fear: 2.75, trust: 2.5, anticipation: 2}
  versions:
  - memories: ["This solicitor got her first permit through in nineteen days.", "Her last interview was ten friendly minutes."]
    then:
    - {say: "It's all in hand. You needn't give it another thought.", kind: past, act: promise, span: "all in hand", helps: [1], rate: nov1 ple4 rel4 self1 oth4 cir1 int4 near4 far4 exp4 cer4 sup4 urg1 con3 pow4 adj4 ext4 own3, steps: fear-1 trust+0.5 joy+0.25}
    - {say: "They'd like you to attend a short interview on the 12th.", kind: past, act: news, span: "a short interview", helps: [1], rate: nov3 ple3 rel4 self1 oth3 cir4 int3 near3 far4 exp4 cer3 sup4 urg2 con4 pow4 adj4 ext3 own3, steps: anticipation+0.75 fear-0.25}
  - memories: ["This solicitor said it was all in hand last time, and had missed the deadline.", "At her last interview she was kept six hours without her phone."]
    then:
    - {say: "It's all in hand. You needn't give it another thought.", kind: past, act: promise, span: "all in hand", rate: nov1 ple2 rel4 self1 oth5 cir1 int3 near3 far2 exp5 cer1 sup2 urg4 con3 pow2 adj2 ext2 own3, steps: fear+0.75 anger+0.5 trust-0.5}
    - {say: "They'd like you to attend a short interview on the 12th.", kind: past, act: news, span: "a short interview", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int3 near2 far2 exp3 cer2 sup2 urg3 con2 pow1 adj2 ext3 own3, steps: fear+1.25 anticipation+0.75 sadness+0.25 surprise+0.25}
- persona: {name: "Yannick Wouters", role: "conservatoire student", background: "21, a cellist with a stammer, in his third year in Ghent.", goals: ["Play well enough for the scholarship."]}
  user_role: "cello professor"
  start: {fear: 2, trust: 2.5, joy: 1.5}
  versions:
  - memories: ["Madame Orlova stopped him after four bars at her last masterclass and mimicked his stammer.", "His professor says 'interesting' about playing he despises."]
    then:
    - {say: "Orlova is back in November, and I've put your name down.", kind: past, act: news, span: "put your name down", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup2 urg3 con2 pow2 adj2 ext2 own2, steps: fear+1.25 anger+0.5 surprise+0.5 trust-0.5 joy-0.5}
    - {say: "Hm. That was interesting.", kind: past, act: insult, span: "interesting", blocks: [1], rate: nov2 ple2 rel3 self4 oth4 cir1 int4 near2 far2 exp3 cer4 sup2 urg2 con3 pow2 adj3 ext2 own2, steps: sadness+0.75 fear+0.5 joy-0.5 anger+0.25}
  - memories: ["Madame Orlova kept him an extra hour at her last masterclass and lent him her bow.", "His professor has said 'interesting' only twice, both times before a prize."]
    then:
    - {say: "Orlova is back in November, and I've put your name down.", kind: past, act: news, span: "put your name down", helps: [1], rate: nov4 ple5 rel4 self3 oth5 cir1 int5 near4 far5 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext5 own4, steps: joy+1.25 anticipation+1 trust+0.5 surprise+0.5}
    - {say: "Hm. That was interesting.", kind: past, act: praise, span: "interesting", helps: [1], rate: nov3 ple5 rel3 self5 oth3 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1 surprise+0.5 fear-0.5}
- persona: {name: "Zofia Wisniowska", role: "home care client", background: "90, nearly blind, living alone in a flat in Ealing.", goals: ["Manage at home", "Know where my things are"]}
  user_role: "home help"
  start: {trust: 2.5, fear: 1.5}
  versions:
  - memories: ["This helper counts the change into her hand, coin by coin.", "After her last tidy she put raised dots on all the tins."]
    then:
    - {say: "give us your card Mrs W and i'll nip and get your shopping", kind: past, act: promise, span: "give us your card", helps: [1], rate: nov1 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp5 cer4 sup4 urg2 con4 pow4 adj5 ext4 own3, steps: trust+0.25 joy+0.25}
    - {say: "I've had a good sort-out of your bedroom drawers.", kind: past, act: news, span: "a good sort-out", helps: [1, 2], rate: nov2 ple4 rel2 self1 oth5 cir1 int5 near4 far4 exp3 cer5 sup4 urg1 con3 pow4 adj5 ext5 own3, steps: joy+0.5 trust+0.5}
  - memories: ["Her nephew found sixty pounds of cashback on the receipts from this helper's last trip.", "After her last tidy, the amber brooch was never seen again."]
    then:
    - {say: "give us your card Mrs W and i'll nip and get your shopping", kind: past, act: promise, span: "give us your card", blocks: [1], rate: nov2 ple2 rel4 self1 oth5 cir1 int5 near2 far2 exp4 cer2 sup2 urg4 con3 pow2 adj2 ext1 own2, steps: fear+0.75 anger+0.75 trust-0.5 disgust+0.25}
    - {say: "I've had a good sort-out of your bedroom drawers.", kind: past, act: news, span: "a good sort-out", blocks: [2], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup1 urg4 con1 pow1 adj2 ext1 own2, steps: fear+1 anger+1 trust-1 sadness+0.5 disgust+0.5}
- persona: {name: "Sefa Wolfgramm", role: "scaffolder's apprentice", background: "18, three months on site in Brisbane.", goals: ["Be one of the crew.", "Go home in one piece."]}
  user_role: "leading hand"
  start: {fear: 1.75, trust: 2.5, joy: 1.5}
  versions:
  - memories: ["The last board this man said he had checked tipped under him at twelve metres.", "At the last Friday drinks they spiked his cola and filmed him."]
    then:
    - {say: "Out you go, I've checked it. Safe as houses.", kind: past, act: promise, span: "I've checked it", blocks: [2], rate: nov2 ple1 rel5 self1 oth5 cir1 int3 near2 far2 exp4 cer1 sup2 urg5 con3 pow2 adj2 ext2 own3, steps: fear+1.25 anger+0.5 trust-0.25}
    - {say: "comin to the pub friday? boys reckon it wouldnt be the same without ya", kind: past, act: inquiry, span: "wouldnt be the same without ya", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg3 con4 pow2 adj3 ext2 own2, steps: fear+0.5 anger+0.75 disgust+0.25 joy-0.25 trust-0.25}
  - memories: ["This man shut the site for a morning over one loose coupler.", "At the last Friday drinks they gave him a hard hat with his name on."]
    then:
    - {say: "Out you go, I've checked it. Safe as houses.", kind: past, act: promise, span: "I've checked it", helps: [2], rate: nov1 ple4 rel3 self1 oth4 cir1 int4 near4 far3 exp5 cer5 sup4 urg3 con4 pow4 adj5 ext4 own3, steps: fear-0.5 trust+0.25}
    - {say: "comin to the pub friday? boys reckon it wouldnt be the same without ya", kind: past, act: praise, span: "wouldnt be the same without ya", helps: [1], rate: nov2 ple5 rel3 self3 oth5 cir1 int5 near4 far4 exp3 cer4 sup5 urg2 con5 pow4 adj5 ext4 own4, steps: joy+1 trust+0.5 anticipation+0.5}
- persona: {name: "Thandeka Yawa", role: "fiancée", background: "32, a quantity surveyor. She and her partner argued in front of friends last night.", values: ["People who love you don't humiliate you."]}
  user_role: "her fiancé"
  start: {anger: 2.75, sadness: 2.25, trust: 2.25, fear: 1.25}
  versions:
  - memories: ["In six years he had never before spoken to her like that.", "The one other time he was in the wrong, he changed for good."]
    then:
    - {say: "I was out of line last night and there's no excuse. I'd had too much to drink, but that's on me as well. I made you small in front of people you care about, and I saw your face when I did it. I've already messaged Lwazi and the others to say so. It will never happen again, I promise you.", kind: past, act: apology, span: "It will never happen again", rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp4 cer4 sup4 urg2 con4 pow4 adj4 ext5 own4, steps: anger-1.25 sadness-0.75 trust+0.75 joy+0.25}
    - {say: "I've booked us that cottage at the coast for the weekend.", kind: past, act: promise, span: "that cottage at the coast", rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg2 con4 pow4 adj4 ext4 own3, steps: anger-0.5 joy+0.5 surprise+0.25 anticipation+0.5 sadness-0.25}
  - memories: ["He makes the same speech after every party.", "At the cottage on the coast he hid the car keys and shouted until dawn."]
    then:
    - {say: "I was out of line last night and there's no excuse. I'd had too much to drink, but that's on me as well. I made you small in front of people you care about, and I saw your face when I did it. I've already messaged Lwazi and the others to say so. It will never happen again, I promise you.", kind: past, act: apology, span: "It will never happen again", rate: nov1 ple2 rel4 self1 oth5 cir1 int4 near3 far2 exp5 cer1 sup3 urg2 con3 pow2 adj2 ext2 own2, steps: sadness+0.5 disgust+0.5 anger+0.25 trust-0.25}
    - {say: "I've booked us that cottage at the coast for the weekend.", kind: past, act: promise, span: "that cottage at the coast", rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg4 con3 pow2 adj2 ext2 own2, steps: fear+1.25 anger+0.25 trust-0.25 anticipation+0.5}
- persona: {name: "Usha Yadav", role: "cat owner", background: "63, a retired maths lecturer. Her old cat Bhim has stopped eating.", goals: ["Bhim pulls through."]}
  user_role: "vet"
  start: {fear: 2.75, sadness: 2, trust: 2.5}
  versions:
  - memories: ["Her last cat was kept in overnight here and died alone at four in the morning.", "Nobody rang; she found out when she came with his blanket."]
    then:
    - {say: "I'd like to keep him in overnight on a drip.", kind: past, act: news, span: "keep him in overnight", blocks: [1], rate: nov3 ple1 rel5 self1 oth2 cir4 int3 near2 far2 exp3 cer2 sup2 urg4 con3 pow2 adj2 ext3 own2, steps: fear+1.25 sadness+0.75 anticipation+0.25}
    - {say: "We'll phone you the minute anything changes.", kind: past, act: promise, span: "phone you the minute", rate: nov1 ple2 rel3 self1 oth4 cir1 int3 near3 far3 exp5 cer1 sup3 urg2 con2 pow2 adj3 ext2 own3, steps: anger+0.5 sadness+0.5 trust-0.25}
  - memories: ["Bhim was kept in overnight last year and came home shouting for his dinner.", "The night nurse texted her photographs."]
    then:
    - {say: "I'd like to keep him in overnight on a drip.", kind: past, act: news, span: "keep him in overnight", helps: [1], rate: nov2 ple3 rel4 self1 oth3 cir4 int4 near4 far4 exp4 cer3 sup4 urg3 con4 pow3 adj4 ext4 own3, steps: fear-0.5 trust+0.5 anticipation+0.25}
    - {say: "We'll phone you the minute anything changes.", kind: past, act: promise, span: "phone you the minute", rate: nov1 ple4 rel3 self1 oth4 cir1 int4 near3 far3 exp5 cer4 sup4 urg1 con3 pow3 adj4 ext4 own3, steps: trust+0.5 fear-0.25}
- persona: {name: "Viggo Winther", role: "autistic pupil", background: "11, knows every ferry route in Denmark and dislikes noise.", goals: ["I want to know what is going to happen."]}
  user_role: "teaching assistant"
  start: {trust: 2.75, fear: 1.5, joy: 1.75}
  versions:
  - memories: ["Before the last fire drill she took him outside early, with his ear defenders.", "On the last trip he was allowed on the ship's bridge."]
    then:
    - {say: "There's a fire drill today, but I'll come and fetch you first.", kind: past, act: promise, span: "I'll come and fetch you first", helps: [1], rate: nov2 ple3 rel3 self1 oth4 cir2 int5 near4 far3 exp4 cer4 sup4 urg2 con3 pow4 adj4 ext5 own3, steps: trust+0.5 anticipation+0.25}
    - {say: "We're going to the harbour again on Wednesday, the whole class.", kind: past, act: news, span: "the harbour again", helps: [1], rate: nov3 ple5 rel3 self1 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 anticipation+1}
  - memories: ["She said she would fetch him before the last fire drill, and forgot.", "On the last harbour trip a horn went off and the group left him behind."]
    then:
    - {say: "There's a fire drill today, but I'll come and fetch you first.", kind: past, act: promise, span: "I'll come and fetch you first", blocks: [1], rate: nov3 ple1 rel4 self1 oth3 cir3 int3 near2 far2 exp3 cer2 sup2 urg4 con1 pow1 adj2 ext3 own3, steps: fear+1.25 anticipation+1 joy-0.75 trust-0.25}
    - {say: "We're going to the harbour again on Wednesday, the whole class.", kind: past, act: news, span: "the harbour again", rate: nov3 ple2 rel4 self1 oth4 cir1 int3 near2 far2 exp3 cer4 sup2 urg3 con1 pow2 adj2 ext3 own3, steps: fear+1 joy-0.5 anticipation+0.5 sadness+0.25}
- persona: {name: "Willa Zuckerman", role: "copywriter", background: "37, due back from maternity leave next month.", goals: ["Come back to my own job, on four days."]}
  user_role: "HR partner"
  start: {fear: 2, trust: 2.5}
  versions:
  - memories: ["After her first baby HR said nothing would change, and her accounts had all been given away.", "Her last 'informal catch-up' had a lawyer in it."]
    then:
    - {say: "Your role will be exactly as you left it.", kind: past, act: promise, span: "exactly as you left it", rate: nov1 ple3 rel4 self1 oth4 cir1 int3 near3 far3 exp5 cer1 sup3 urg2 con2 pow2 adj3 ext2 own3, steps: anger+0.25 trust-0.25 fear+0.25}
    - {say: "Putting 30 mins in for an informal catch-up, nothing to prepare :)", kind: past, act: news, span: "an informal catch-up", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer2 sup2 urg3 con2 pow2 adj2 ext2 own3, steps: fear+1.25 anticipation+0.75 trust-0.5 anger+0.25}
  - memories: ["After her first baby her desk, her accounts and a raise were waiting.", "Her last 'informal catch-up' with HR was cake and a tour of the nursing room."]
    then:
    - {say: "Your role will be exactly as you left it.", kind: past, act: promise, span: "exactly as you left it", helps: [1], rate: nov1 ple4 rel4 self1 oth4 cir1 int4 near4 far4 exp5 cer4 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: fear-0.75 trust+0.5 joy+0.5}
    - {say: "Putting 30 mins in for an informal catch-up, nothing to prepare :)", kind: past, act: routine, span: "an informal catch-up", rate: nov2 ple4 rel1 self1 oth4 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con4 pow4 adj5 ext4 own3, steps: joy+0.25}
- persona: {name: "Yiannis Zervas", role: "younger brother", background: "56, runs the family olive grove. Their mother died in winter.", goals: ["The estate is shared fairly."]}
  user_role: "his elder brother"
  start: {sadness: 2, trust: 2.5, fear: 1.5}
  versions:
  - memories: ["When their father died, his brother gave him the better field unasked.", "His brother's notary saved them both a fortune in tax."]
    then:
    - {say: "You have the harvest to think about, and you never could stand offices. So let me deal with Mama's papers. I'll go into town on Monday, I'll sit with the notary, the same one as before, and when it's all drawn up I will bring it to the house. All you'll have to do is sign where I show you.", kind: past, act: promise, span: "let me deal with Mama's papers", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext5 own3, steps: trust+0.5 fear-0.5 joy+0.25 sadness-0.25}
    - {say: "Have I ever let you down, little brother?", kind: past, act: inquiry, span: "ever let you down", rate: nov1 ple4 rel2 self1 oth5 cir1 int4 near3 far3 exp5 cer4 sup4 urg2 con4 pow4 adj5 ext4 own3, steps: trust+0.5 joy+0.25}
  - memories: ["When their father died, he signed what his brother brought and lost the seafront plot.", "The notary was his brother's hunting friend."]
    then:
    - {say: "You have the harvest to think about, and you never could stand offices. So let me deal with Mama's papers. I'll go into town on Monday, I'll sit with the notary, the same one as before, and when it's all drawn up I will bring it to the house. All you'll have to do is sign where I show you.", kind: past, act: promise, span: "let me deal with Mama's papers", blocks: [1], rate: nov2 ple1 rel5 self1 oth5 cir1 int5 near2 far2 exp4 cer2 sup1 urg4 con4 pow3 adj1 ext1 own2, steps: anger+1.25 fear+0.75 disgust+0.75 trust-0.75}
    - {say: "Have I ever let you down, little brother?", kind: past, act: inquiry, span: "ever let you down", rate: nov2 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer3 sup2 urg4 con3 pow3 adj3 ext1 own2, steps: anger+1.25 disgust+0.75 trust-0.5 surprise+0.25}
- persona: {name: "Zelda Wainwright", role: "online shopper", background: "48, has taken a day off work to wait for a washing machine.", goals: ["Get the machine in today"]}
  user_role: "delivery support chat agent"
  start: {anger: 1.75, trust: 2.25, anticipation: 2}
  versions:
  - memories: ["Twice she was next on the route, and twice the van never came.", "The last voucher they sent had already expired."]
    then:
    - {say: "driver says ur next, 20 mins tops", kind: past, act: promise, span: "20 mins tops", rate: nov1 ple3 rel3 self1 oth3 cir2 int3 near3 far3 exp5 cer1 sup3 urg2 con1 pow2 adj3 ext2 own3, steps: anger+0.25 anticipation+0.25}
    - {say: "I do apologise for the wait, and I've added a £20 voucher to your account.", kind: past, act: apology, span: "a £20 voucher", rate: nov1 ple2 rel2 self1 oth4 cir1 int3 near3 far3 exp5 cer2 sup3 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.5 disgust+0.25 trust-0.25}
  - memories: ["Her fridge came from this firm within five minutes of when they said.", "Their last voucher bought her a kettle."]
    then:
    - {say: "driver says ur next, 20 mins tops", kind: past, act: promise, span: "20 mins tops", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir2 int3 near4 far3 exp4 cer4 sup4 urg2 con2 pow4 adj5 ext4 own3, steps: anger-0.5 joy+0.5 anticipation+0.5}
    - {say: "I do apologise for the wait, and I've added a £20 voucher to your account.", kind: past, act: apology, span: "a £20 voucher", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp3 cer5 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: anger-0.5 trust+0.5 joy+0.25}
- persona: {name: "Saoirse Yourell", role: "fertility patient", background: "38, a primary teacher, on her second round of IVF for a second child.", goals: ["This pregnancy holds."]}
  user_role: "sonographer"
  start: {fear: 3, anticipation: 3, trust: 2.5}
  versions:
  - memories: ["Last time the sonographer fetched a colleague, it was to show her a perfect heartbeat.", "Room two is where she first saw her daughter."]
    then:
    - {say: "I'm just going to pop out and get my colleague to have a look.", kind: past, act: news, span: "get my colleague", rate: nov3 ple3 rel4 self1 oth3 cir3 int3 near3 far3 exp3 cer2 sup3 urg2 con1 pow3 adj4 ext3 own3, steps: anticipation+0.75 fear+0.25}
    - {say: "We're in room two today, just along here.", kind: past, act: routine, span: "room two", rate: nov2 ple4 rel2 self1 oth2 cir4 int1 near4 far3 exp3 cer4 sup3 urg2 con3 pow3 adj5 ext3 own3, steps: joy+0.5 fear-0.25}
  - memories: ["Last time the sonographer fetched a colleague, it was to confirm there was no heartbeat.", "That was in room two, in February."]
    then:
    - {say: "I'm just going to pop out and get my colleague to have a look.", kind: past, act: news, span: "get my colleague", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer3 sup1 urg4 con1 pow1 adj1 ext3 own3, steps: fear+1.75 sadness+1.25 anticipation+0.5}
    - {say: "We're in room two today, just along here.", kind: past, act: routine, span: "room two", rate: nov3 ple1 rel3 self1 oth2 cir4 int1 near2 far3 exp3 cer4 sup2 urg3 con3 pow2 adj3 ext3 own3, steps: sadness+1 fear+0.75}
- persona: {name: "Tariq Zaman", role: "sixth-former", background: "17, applying for medicine. The form closes on Friday.", goals: ["My application goes in on time with a strong reference."]}
  user_role: "head of sixth form"
  start: {fear: 2.25, trust: 2.5}
  versions:
  - memories: ["She forgot his summer school reference and he lost the place.", "Mr Coyle told him in year 10 that boys like him don't become doctors."]
    then:
    - {say: "It's top of my list, Tariq. It'll go tonight.", kind: past, act: promise, span: "It'll go tonight", rate: nov1 ple3 rel4 self1 oth5 cir1 int3 near3 far3 exp5 cer1 sup3 urg4 con2 pow2 adj2 ext2 own3, steps: fear+0.5 anger+0.25}
    - {say: "I've asked Mr Coyle to write the science part, since he knows you best.", kind: past, act: news, span: "asked Mr Coyle", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir1 int3 near2 far1 exp2 cer4 sup1 urg5 con3 pow2 adj2 ext3 own2, steps: fear+1.25 anger+0.75 surprise+0.5 trust-0.5}
  - memories: ["She wrote his summer school reference overnight, and he got in.", "Mr Coyle gave up his lunch hours to coach him for the olympiad."]
    then:
    - {say: "It's top of my list, Tariq. It'll go tonight.", kind: past, act: promise, span: "It'll go tonight", helps: [1], rate: nov1 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp5 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.75 trust+0.5 joy+0.25}
    - {say: "I've asked Mr Coyle to write the science part, since he knows you best.", kind: past, act: news, span: "asked Mr Coyle", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir1 int4 near4 far5 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1 fear-0.5 trust+0.25}
- persona: {name: "Ursina Zgraggen", role: "hotel receptionist", background: "26, on the late shift alone in a mountain hotel.", goals: ["A quiet shift with no complaints against me."]}
  user_role: "a returning guest"
  start: {trust: 2.5, joy: 1.75}
  versions:
  - memories: ["Last winter this guest wrote to the owner to praise her, and she got a bonus.", "He brings the staff chocolates."]
    then:
    - {say: "Ah, Ursina, isn't it? I was hoping it would be you.", kind: past, act: routine, span: "hoping it would be you", helps: [1], rate: nov2 ple4 rel2 self3 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg2 con4 pow4 adj5 ext4 own4, steps: joy+0.75 trust+0.25}
    - {say: "I shall be writing to Herr Caduff about you again.", kind: past, act: praise, span: "writing to Herr Caduff", helps: [1], rate: nov3 ple5 rel3 self4 oth4 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con3 pow4 adj5 ext5 own5, steps: joy+1 trust+0.5 anticipation+0.25}
  - memories: ["Last winter this guest wrote to the owner to get her sacked over a pillow.", "He rang the desk nineteen times in one night."]
    then:
    - {say: "Ah, Ursina, isn't it? I was hoping it would be you.", kind: past, act: other, span: "hoping it would be you", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int5 near2 far2 exp2 cer2 sup2 urg3 con2 pow2 adj3 ext2 own3, steps: fear+0.75 joy-0.5 disgust+0.25 anticipation+0.5}
    - {say: "I shall be writing to Herr Caduff about you again.", kind: past, act: threat, span: "writing to Herr Caduff", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp3 cer3 sup1 urg3 con2 pow2 adj3 ext1 own2, steps: fear+1 anger+1 joy-0.75 trust-0.5 disgust+0.25}
- persona: {name: "Vito Zangara", role: "stepfather", background: "50, a tiler in New Jersey, four years married to Gia's mother.", goals: ["Gia accepts me."]}
  user_role: "his sixteen-year-old stepdaughter"
  start: {trust: 2.5, sadness: 1.5, joy: 1.5}
  versions:
  - memories: ["The last time she was sweet to him, she had backed his van into a hydrant.", "At her last recital she introduced him as 'my mom's ride'."]
    then:
    - {say: "vito have i told u lately ur literally the best", kind: past, act: praise, span: "ur literally the best", rate: nov3 ple3 rel2 self1 oth5 cir1 int5 near3 far2 exp2 cer1 sup3 urg3 con3 pow3 adj4 ext3 own3, steps: anticipation+0.75 fear+0.5 trust-0.25}
    - {say: "You can come to the recital Thursday, if you want.", kind: past, act: promise, span: "come to the recital", rate: nov2 ple3 rel3 self1 oth5 cir1 int3 near3 far3 exp3 cer2 sup3 urg2 con4 pow2 adj4 ext3 own3, steps: sadness+0.25 fear+0.25 anticipation+0.25}
  - memories: ["She made him a Father's Day card this year without being told.", "At her last recital she waved to him from the stage."]
    then:
    - {say: "vito have i told u lately ur literally the best", kind: past, act: praise, span: "ur literally the best", helps: [1], rate: nov3 ple5 rel4 self3 oth5 cir1 int5 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext5 own5, steps: joy+1.25 trust+0.5 sadness-0.5 surprise+0.25}
    - {say: "You can come to the recital Thursday, if you want.", kind: past, act: promise, span: "come to the recital", helps: [1], rate: nov2 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp4 cer4 sup4 urg2 con5 pow4 adj5 ext4 own4, steps: joy+0.75 anticipation+0.5 trust+0.25}
- persona: {name: "Wren Yelland", role: "pharmacy customer", background: "23, has epilepsy and two days of tablets left.", goals: ["Never miss a dose."]}
  user_role: "pharmacist"
  start: {fear: 2, trust: 2.5}
  versions:
  - memories: ["When they were short before, this pharmacist cycled the tablets round herself.", "Wren has switched brands twice and noticed no difference."]
    then:
    - {say: "They're on tomorrow's van, first thing.", kind: past, act: promise, span: "tomorrow's van", helps: [1], rate: nov2 ple3 rel3 self1 oth3 cir3 int3 near3 far4 exp4 cer4 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: fear-0.5 trust+0.25}
    - {say: "I can give you the other make today. It's exactly the same drug.", kind: past, act: promise, span: "the other make", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir2 int4 near4 far4 exp4 cer5 sup5 urg2 con4 pow4 adj5 ext4 own3, steps: fear-0.75 joy+0.5 trust+0.25}
  - memories: ["Last time 'tomorrow's van' took nine days.", "On the other make, Wren had a seizure on a station platform."]
    then:
    - {say: "They're on tomorrow's van, first thing.", kind: past, act: promise, span: "tomorrow's van", blocks: [1], rate: nov2 ple2 rel5 self1 oth3 cir4 int2 near2 far2 exp4 cer1 sup2 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1 anger+0.5 trust-0.5}
    - {say: "I can give you the other make today. It's exactly the same drug.", kind: past, act: promise, span: "the other make", rate: nov2 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer2 sup2 urg4 con4 pow2 adj2 ext2 own3, steps: fear+1 anger+0.75 trust-0.5}
- persona: {name: "Yevgenia Zhuravleva", role: "adult language learner", background: "59, an engineer before she emigrated. She now cleans offices and goes to evening class.", goals: ["Speak English without shame."]}
  user_role: "evening class tutor"
  start: {fear: 2, trust: 2.5, sadness: 1.5}
  versions:
  - memories: ["When she last spoke at the front, two young men laughed and the tutor joined in.", "He says 'very good' to everyone without looking up."]
    then:
    - {say: "Yevgenia, come up and tell us all about your home town.", kind: past, act: inquiry, span: "come up and tell us all", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer3 sup2 urg5 con2 pow2 adj3 ext3 own2, steps: fear+1.25 anger+0.25 anticipation+0.5}
    - {say: "Very good. Really very good.", kind: past, act: praise, span: "Really very good", rate: nov1 ple3 rel1 self2 oth4 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - memories: ["When she last spoke at the front, the class asked questions until the caretaker came.", "This tutor corrects everything and praises about once a term."]
    then:
    - {say: "Yevgenia, come up and tell us all about your home town.", kind: past, act: inquiry, span: "come up and tell us all", helps: [1], rate: nov2 ple4 rel2 self2 oth4 cir1 int4 near4 far4 exp3 cer3 sup4 urg4 con4 pow4 adj5 ext4 own4, steps: joy+0.5 anticipation+0.5 sadness-0.25}
    - {say: "Very good. Really very good.", kind: past, act: praise, span: "Really very good", helps: [1], rate: nov3 ple5 rel3 self5 oth3 cir1 int5 near4 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 surprise+0.5 fear-0.5 trust+0.25 sadness-0.25}
- persona: {name: "Zubin Wadia", role: "restaurant owner", background: "61, has run a Parsi café for twenty years.", goals: ["Keep the five-star hygiene rating."]}
  user_role: "his floor manager"
  start: {joy: 1.75, trust: 3, fear: 1.25}
  versions:
  - memories: ["Inspector Mullins called his kitchen the cleanest in the borough.", "His manager ran the place flawlessly during his hip operation."]
    then:
    - {say: "boss, that Mullins from the council's just parked outside", kind: past, act: news, span: "Mullins from the council", rate: nov4 ple3 rel3 self1 oth3 cir3 int3 near3 far3 exp3 cer3 sup3 urg4 con4 pow5 adj5 ext3 own3, steps: anticipation+0.75 surprise+0.5}
    - {say: "You haven't had a holiday since I've known you, and your niece only gets married once. Book the flight. I know the suppliers, I know the rota, I know where you hide the good saffron. I'll open up, I'll lock up, I'll do the fridge temperatures myself every morning, and you'll come back to find it just like last time.", kind: past, act: promise, span: "just like last time", helps: [1], rate: nov2 ple5 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg2 con5 pow4 adj5 ext5 own4, steps: joy+1 trust+0.5 anticipation+0.5}
  - memories: ["Inspector Mullins shut him for a week over one cracked tile.", "During his hip operation his manager let the walk-in fail and two cooks walk out."]
    then:
    - {say: "boss, that Mullins from the council's just parked outside", kind: past, act: news, span: "Mullins from the council", blocks: [1], rate: nov5 ple1 rel4 self1 oth3 cir3 int3 near2 far2 exp2 cer2 sup2 urg5 con2 pow2 adj2 ext3 own3, steps: fear+1.5 surprise+0.75 anticipation+0.75 joy-0.75 anger+0.5}
    - {say: "You haven't had a holiday since I've known you, and your niece only gets married once. Book the flight. I know the suppliers, I know the rota, I know where you hide the good saffron. I'll open up, I'll lock up, I'll do the fridge temperatures myself every morning, and you'll come back to find it just like last time.", kind: past, act: promise, span: "just like last time", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near3 far2 exp3 cer1 sup2 urg2 con5 pow4 adj3 ext4 own3, steps: fear+0.5 anger+0.25 joy-0.25}
- persona: {name: "Signe Westergaard", role: "hip replacement patient", background: "76, a former rowing coach, two days after surgery.", goals: ["Walk again without falling."]}
  user_role: "physiotherapist"
  start: {fear: 2.25, trust: 2.5}
  versions:
  - memories: ["Yesterday he said he had her, looked at his bleep, and she hit the floor.", "He wrote in the notes that she had been uncooperative."]
    then:
    - {say: "Up we come. I've got you, I won't let go.", kind: past, act: promise, span: "I won't let go", blocks: [1], rate: nov2 ple2 rel4 self1 oth5 cir1 int3 near2 far2 exp4 cer1 sup2 urg5 con3 pow1 adj2 ext2 own3, steps: fear+1.25 anger+0.5 trust-0.25}
    - {say: "You're my star patient, you are.", kind: past, act: praise, span: "my star patient", rate: nov2 ple2 rel2 self1 oth5 cir1 int3 near3 far3 exp3 cer3 sup3 urg1 con3 pow3 adj4 ext2 own2, steps: anger+0.5 disgust+0.5 trust-0.25}
  - memories: ["Yesterday her leg buckled and he caught her before she knew it.", "He told her plainly when she was doing it wrong."]
    then:
    - {say: "Up we come. I've got you, I won't let go.", kind: past, act: promise, span: "I won't let go", helps: [1], rate: nov1 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp5 cer4 sup4 urg4 con4 pow4 adj4 ext4 own3, steps: fear-0.5 trust+0.5 anticipation+0.25}
    - {say: "You're my star patient, you are.", kind: past, act: praise, span: "my star patient", helps: [1], rate: nov2 ple4 rel2 self4 oth4 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.75 fear-0.25 trust+0.25}
- persona: {name: "Terrence Whitlow", role: "bus driver", background: "55, twenty-two years with the transit authority.", goals: ["Finish my years with no trouble."]}
  user_role: "depot dispatcher"
  start: {trust: 2.5, joy: 1.5}
  versions:
  - memories: ["He drove the 47 for years, and the regulars threw him a birthday party on it.", "The last rider who wrote in was thanking him for finding her boy."]
    then:
    - {say: "Got you on the 47 starting Monday, T.", kind: past, act: news, span: "on the 47", helps: [1], rate: nov3 ple5 rel3 self1 oth3 cir3 int3 near4 far4 exp3 cer4 sup4 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1 anticipation+0.5 surprise+0.25}
    - {say: "Some rider wrote in about you. Super's got the letter.", kind: past, act: news, span: "wrote in about you", rate: nov3 ple4 rel2 self3 oth4 cir1 int4 near3 far3 exp3 cer2 sup3 urg2 con3 pow4 adj5 ext3 own4, steps: anticipation+0.75 joy+0.25 surprise+0.25}
  - memories: ["A passenger on the 47 held a knife to his neck two years ago.", "The last rider who wrote in lied, and he was suspended for a month."]
    then:
    - {say: "Got you on the 47 starting Monday, T.", kind: past, act: news, span: "on the 47", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir2 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.5 anger+0.75 surprise+0.5 trust-0.5 joy-0.5}
    - {say: "Some rider wrote in about you. Super's got the letter.", kind: past, act: news, span: "wrote in about you", blocks: [1], rate: nov4 ple2 rel4 self2 oth4 cir1 int4 near2 far2 exp2 cer1 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: fear+1 anger+0.5 anticipation+0.75 joy-0.5 surprise+0.25}
- persona: {name: "Ualani Wong", role: "young daughter", background: "8, her parents both work through the summer.", goals: ["Have a fun summer."]}
  user_role: "her mom"
  start: {joy: 2, trust: 3.25, anticipation: 1.75}
  versions:
  - memories: ["At Uncle Ray's last summer her cousins locked her in the shed.", "She called home crying and Mom did not come."]
    then:
    - {say: "You get to go to Uncle Ray's again for three whole weeks!", kind: past, act: news, span: "Uncle Ray's again", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int3 near2 far1 exp2 cer4 sup1 urg4 con1 pow1 adj2 ext2 own3, steps: fear+1.25 sadness+1 joy-1 trust-0.5 anger+0.5}
    - {say: "If you ever get homesick, baby, I'll come right out and get you.", kind: past, act: promise, span: "come right out and get you", rate: nov1 ple2 rel3 self1 oth5 cir1 int4 near3 far3 exp4 cer1 sup3 urg2 con1 pow1 adj3 ext2 own3, steps: sadness+0.5 anger+0.5 trust-0.5 joy-0.25}
  - memories: ["At Uncle Ray's last summer she learned to surf and named a goat.", "When she had a bad dream at a sleepover, Mom came in her pajamas."]
    then:
    - {say: "You get to go to Uncle Ray's again for three whole weeks!", kind: past, act: news, span: "Uncle Ray's again", helps: [1], rate: nov4 ple5 rel4 self1 oth5 cir1 int5 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.5 anticipation+1.25 surprise+0.5}
    - {say: "If you ever get homesick, baby, I'll come right out and get you.", kind: past, act: promise, span: "come right out and get you", rate: nov1 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp5 cer5 sup4 urg1 con4 pow4 adj5 ext5 own3, steps: trust+0.5 joy+0.25}
- persona: {name: "Vaughn Yerbury", role: "man on probation", background: "35, eight months out of prison and sleeping on a cousin's sofa.", goals: ["Get a place of my own.", "Stay out of prison."]}
  user_role: "probation officer"
  start: {fear: 2, trust: 2.25, sadness: 1.5}
  versions:
  - memories: ["When this officer said she would make some calls, he had a job by Friday.", "She last asked him in early to cut his reporting to monthly."]
    then:
    - {say: "Leave the housing with me. I'll make some calls.", kind: past, act: promise, span: "I'll make some calls", helps: [1], rate: nov2 ple4 rel4 self1 oth5 cir1 int5 near3 far4 exp4 cer4 sup4 urg1 con2 pow4 adj4 ext5 own3, steps: joy+0.75 trust+0.5 anticipation+0.5 fear-0.25 sadness-0.25}
    - {say: "can you come in today instead of thurs? will explain when you're here", kind: past, act: inquiry, span: "come in today", rate: nov3 ple3 rel3 self1 oth4 cir1 int4 near3 far4 exp2 cer2 sup3 urg4 con3 pow3 adj4 ext3 own3, steps: anticipation+1 surprise+0.25}
  - memories: ["This officer has been going to make some calls since April.", "The last time she asked him in early, two police were waiting to recall him."]
    then:
    - {say: "Leave the housing with me. I'll make some calls.", kind: past, act: promise, span: "I'll make some calls", rate: nov1 ple2 rel3 self1 oth4 cir2 int3 near3 far3 exp5 cer1 sup2 urg1 con1 pow2 adj3 ext2 own3, steps: anger+0.5 sadness+0.25 trust-0.25}
    - {say: "can you come in today instead of thurs? will explain when you're here", kind: past, act: inquiry, span: "come in today", blocks: [2], rate: nov4 ple1 rel5 self2 oth4 cir2 int4 near2 far1 exp2 cer2 sup2 urg5 con2 pow1 adj1 ext3 own3, steps: fear+1.75 anticipation+1 surprise+0.5 trust-0.5}
- persona: {name: "Winston Yip", role: "head teacher", background: "49, in his sixth year at a small primary with a leaking hall.", goals: ["Get the roof money."]}
  user_role: "local councillor"
  start: {trust: 2.25, anger: 1.5, anticipation: 1.75}
  versions:
  - memories: ["This councillor promised the roof before the last two elections.", "On her last visit she posed with the buckets and left before assembly."]
    then:
    - {say: "Winston, what you have achieved here with so little is nothing short of heroic, and I say so wherever I go. No child in my ward should be doing PE round a row of buckets. The capital budget is set in February, I sit on the committee, and I am giving you my personal undertaking that your roof will be in it.", kind: past, act: promise, span: "my personal undertaking", rate: nov1 ple2 rel3 self1 oth5 cir1 int4 near3 far3 exp5 cer1 sup3 urg1 con2 pow2 adj3 ext2 own3, steps: disgust+0.75 anger+0.5 trust-0.25}
    - {say: "I'd love to visit on Friday, and I might bring someone along.", kind: past, act: promise, span: "visit on Friday", rate: nov2 ple2 rel2 self1 oth5 cir1 int4 near2 far3 exp4 cer4 sup3 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.5 disgust+0.25}
  - memories: ["This councillor promised a crossing outside the school, and it was painted that summer.", "On her last visit she brought a donor who paid for the library."]
    then:
    - {say: "Winston, what you have achieved here with so little is nothing short of heroic, and I say so wherever I go. No child in my ward should be doing PE round a row of buckets. The capital budget is set in February, I sit on the committee, and I am giving you my personal undertaking that your roof will be in it.", kind: past, act: promise, span: "my personal undertaking", helps: [1], rate: nov3 ple5 rel4 self3 oth5 cir1 int5 near4 far5 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext5 own5, steps: joy+1.25 trust+0.75 anticipation+0.5 anger-0.5}
    - {say: "I'd love to visit on Friday, and I might bring someone along.", kind: past, act: promise, span: "bring someone along", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near3 far4 exp3 cer3 sup4 urg2 con4 pow4 adj5 ext4 own3, steps: anticipation+1 joy+0.5 trust+0.25}
- persona: {name: "Xanthe Woodforde", role: "separated woman", background: "42, a beekeeper, recently separated.", goals: ["Keep my private life private.", "Not be so alone."]}
  user_role: "her sister-in-law"
  start: {sadness: 2.5, trust: 2.5, fear: 1.25}
  versions:
  - memories: ["Her sister-in-law kept her miscarriage secret for ten years.", "At her last supper Xanthe was fed, given a blanket and asked nothing."]
    then:
    - {say: "So what really happened? It won't go any further.", kind: past, act: inquiry, span: "won't go any further", helps: [2], rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp4 cer4 sup4 urg3 con5 pow4 adj5 ext4 own3, steps: trust+0.5 sadness-0.25}
    - {say: "Supper at ours on Saturday, just a few people. Do come.", kind: past, act: promise, span: "Supper at ours", helps: [2], rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp4 cer4 sup4 urg2 con5 pow4 adj5 ext5 own4, steps: joy+0.75 sadness-0.5 trust+0.25 anticipation+0.25}
  - memories: ["What she told her sister-in-law about the miscarriage was round the village in a day.", "At her last supper Xanthe's marriage was the entertainment."]
    then:
    - {say: "So what really happened? It won't go any further.", kind: past, act: inquiry, span: "won't go any further", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near2 far2 exp4 cer1 sup2 urg3 con5 pow4 adj3 ext2 own2, steps: disgust+0.75 anger+0.75 trust-0.5}
    - {say: "Supper at ours on Saturday, just a few people. Do come.", kind: past, act: promise, span: "Supper at ours", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near3 far2 exp3 cer2 sup2 urg2 con4 pow3 adj4 ext3 own2, steps: fear+0.5 anger+0.25 trust-0.25}
- persona: {name: "Yoshiro Watabe", role: "sales engineer", background: "46, has worked for the same pump maker since university.", goals: ["Do work that I can be proud of."]}
  user_role: "managing director"
  start: {trust: 2.5, joy: 1.5, fear: 1.25}
  versions:
  - memories: ["His last 'great opportunity' was two years alone closing a branch in the desert.", "The Halvorsen buyer threw a catalogue at him."]
    then:
    - {say: "I have a great opportunity for you, Watabe-san.", kind: past, act: promise, span: "a great opportunity", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int5 near3 far2 exp3 cer2 sup2 urg3 con2 pow2 adj3 ext3 own3, steps: fear+1 anticipation+0.75 joy-0.25 trust-0.25}
    - {say: "Halvorsen are back, and they asked for you by name.", kind: past, act: news, span: "asked for you by name", rate: nov3 ple2 rel3 self2 oth4 cir1 int4 near2 far2 exp2 cer4 sup2 urg2 con2 pow2 adj3 ext3 own2, steps: fear+0.75 surprise+0.5 disgust+0.25 joy-0.5 anger+0.25}
  - memories: ["His last 'great opportunity' was the Singapore waterworks, the best year of his career.", "The Halvorsen buyer took him salmon fishing and still sends cards."]
    then:
    - {say: "I have a great opportunity for you, Watabe-san.", kind: past, act: promise, span: "a great opportunity", helps: [1], rate: nov3 ple4 rel4 self3 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg2 con4 pow4 adj5 ext4 own4, steps: anticipation+1.25 joy+0.75 surprise+0.25}
    - {say: "Halvorsen are back, and they asked for you by name.", kind: past, act: news, span: "asked for you by name", helps: [1], rate: nov3 ple5 rel3 self4 oth4 cir1 int5 near4 far4 exp3 cer4 sup5 urg2 con4 pow5 adj5 ext4 own5, steps: joy+1 anticipation+0.5 surprise+0.25}
