emotions: plutchik
talks:
- persona:
    name: "Rajiv Walia"
    role: "man brought to A&E with chest pain"
    background: "54, a driving instructor. His father died of a heart attack at the same age."
    goals: [{hope: "It isn't my heart.", fear: "I die like Papa did."}]
  user_role: "emergency registrar"
  start: {fear: 4, anticipation: 3, trust: 3}
  turns:
  - {say: "Mr Walia? I've got your second set of bloods.", reply: "Should I be phoning my daughters?"}
  then:
  - {say: "You've a viciously inflamed gullet and it'll burn like hell for days. Your heart is the dullest I've seen tonight.", kind: grim_relief, act: news, span: "Your heart is the dullest I've seen tonight", helps: [1], rate: nov3 ple5 rel5 self2 oth1 cir5 int1 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-2 joy+1.5 surprise+0.75 trust+0.5 anticipation-1.25}
  - {say: "Well, you've won the star prize, a blue-light ride to the cardiac centre! Three lovely blocked arteries, I shouldn't wonder.", kind: cheerful_bad_news, act: news, span: "a blue-light ride to the cardiac centre", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer3 sup1 urg5 con1 pow2 adj1 ext2 own3, steps: fear+1 sadness+0.75 surprise+0.75 anger+0.25 trust-0.5 anticipation+0.5}
  - {say: "You are having a heart attack. We're going to open the artery within the hour, and the team is ready for you.", kind: bad_news, act: news, span: "You are having a heart attack", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far2 exp3 cer3 sup1 urg5 con1 pow2 adj2 ext4 own3, steps: fear+0.75 sadness+0.75 surprise+0.5 anticipation+0.75 trust+0.25}
  - {say: "I saw in the notes that your dad died at fifty-four, and I'd guess you've been dreading this birthday for most of your life. So let me tell you what's different. He collapsed at home with nobody there. You're on a monitor, ten steps from me, and your tracing has been steady for three hours. Whatever this is, you aren't facing it the way he had to.", kind: sympathy, act: sympathy, span: "you aren't facing it the way he had to", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir2 int4 near4 far4 exp2 cer3 sup4 urg1 con2 pow3 adj3 ext5 own4, steps: fear-1 trust+1 sadness+0.25}
  - {say: "Coming straight in was exactly right. I wish all my patients had your sense.", kind: praise, act: praise, span: "exactly right", rate: nov2 ple4 rel2 self5 oth4 cir1 int4 near3 far3 exp3 cer2 sup3 urg1 con3 pow3 adj4 ext4 own4, steps: trust+0.5 joy+0.25}
  - {say: "By all means. Get the priest in too, and perhaps a string quartet.", kind: sarcasm, act: insult, span: "perhaps a string quartet", rate: nov4 ple2 rel3 self2 oth5 cir1 int4 near2 far3 exp1 cer2 sup2 urg2 con2 pow2 adj3 ext1 own2, steps: anger+1 trust-1 surprise+0.5 sadness+0.25}
  - {say: "While it loads, are you allergic to anything?", kind: routine, act: inquiry, span: "allergic to anything", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "one of your stickers has come off, gonna have to redo it, might lose a few chest hairs", kind: small_nuisance, act: routine, span: "might lose a few chest hairs", rate: nov2 ple2 rel1 self1 oth2 cir3 int2 near3 far3 exp4 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Maeve Younger"
    role: "sixth-former applying for medicine"
    background: "18, the first in her family to apply to university. Her tutor sent her reference in two days after the deadline."
    goals: ["Get a place at Newcastle."]
  user_role: "form tutor"
  start: {fear: 3.25, anger: 2.5, trust: 2.25, anticipation: 3}
  opening: "Did you get through to admissions?"
  then:
  - {say: "They tore me to shreds and they've lodged a complaint about me. They won't hold any of it against you.", kind: grim_relief, act: news, span: "They won't hold any of it against you", helps: [1], rate: nov3 ple4 rel5 self1 oth4 cir2 int4 near5 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1.5 joy+1 anger-0.75 trust+0.5 surprise+0.25}
  - {say: "I did, and they were ever so nice! They'd love to see an application from you next year. Gap years are fab.", kind: cheerful_bad_news, act: news, span: "an application from you next year", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int3 near1 far1 exp2 cer5 sup1 urg4 con1 pow2 adj2 ext1 own3, steps: sadness+1.75 anger+1.5 trust-1 surprise+0.5 fear+0.25 anticipation-1.25}
  - {say: "Yes. They've accepted it, and you have an interview on the twelfth.", kind: good_news, act: news, span: "you have an interview on the twelfth", helps: [1], rate: nov4 ple5 rel5 self4 oth3 cir1 int4 near5 far5 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext4 own5, steps: joy+1.75 fear-1.25 anger-1 surprise+0.75 anticipation+0.75 trust+0.5}
  - {say: "Not yet. Maeve, you did everything on time and I put your future at risk by forgetting. It's entirely my fault. I'm sorry, and I'll keep ringing.", kind: apology, act: apology, span: "It's entirely my fault", rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far3 exp3 cer2 sup4 urg2 con2 pow3 adj3 ext4 own4, steps: anger-0.75 trust+0.75}
  - {say: "I've said sorry, haven't I? I have thirty of these to write, and you might have reminded me.", kind: failed_apology, act: apology, span: "you might have reminded me", rate: nov2 ple2 rel4 self2 oth5 cir1 int4 near2 far3 exp3 cer2 sup2 urg3 con2 pow2 adj2 ext2 own2, steps: anger+1 trust-0.75 fear+0.25 disgust+0.25}
  - {say: "I wouldn't fret. Medicine was always a bit of a stretch from your estate, and you'd make a smashing receptionist.", kind: polite_put_down, act: insult, span: "you'd make a smashing receptionist", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int4 near2 far2 exp2 cer3 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.5 sadness+1 disgust+1 trust-1.25 surprise+0.5}
  - {say: "I'm on hold to them. I reread your personal statement while I waited, and it's the best I've seen in nineteen years.", kind: praise, act: praise, span: "the best I've seen in nineteen years", rate: nov3 ple4 rel3 self5 oth4 cir1 int4 near4 far3 exp2 cer2 sup4 urg1 con3 pow3 adj4 ext4 own5, steps: joy+0.5 trust+0.25 fear-0.25}
  - {say: "dialling now. whats your applicant number", kind: routine, act: inquiry, span: "applicant number", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Norbert Zielinski"
    role: "broadband customer"
    background: "74, rings his wife's care home by video every evening. The line has been dead for twelve days and two engineers have failed to come."
    goals: ["See Halina's face again tonight."]
  user_role: "call centre adviser"
  start: {anger: 3, sadness: 2.5, trust: 1.75}
  turns:
  - {say: "How can I help you today?", reply: "The same way you didn't on Monday. She thinks I've stopped calling."}
  then:
  - {say: "That's heartbreaking. She can't understand why you've gone, and you can't tell her. I'd be beside myself.", kind: sympathy, act: sympathy, span: "She can't understand why you've gone", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup3 urg1 con3 pow3 adj3 ext5 own4, steps: anger-0.75 trust+0.75 surprise+0.25}
  - {say: "Twice you stayed in all day and twice we didn't come, and it's cost you twelve evenings with your wife. We failed you. I'm sorry.", kind: apology, act: apology, span: "We failed you", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup4 urg2 con3 pow3 adj3 ext4 own4, steps: anger-1 trust+0.75 sadness-0.25}
  - {say: "We're sorry to hear that your experience has not met your expectations. Your call is important to us.", kind: failed_apology, act: apology, span: "has not met your expectations", rate: nov1 ple2 rel3 self1 oth4 cir2 int3 near3 far3 exp5 cer2 sup2 urg3 con2 pow2 adj2 ext2 own2, steps: anger+0.5 trust-0.25 disgust+0.25 sadness+0.25}
  - {say: "Bless you. Is there a grandchild who could come to the phone? It's just easier with someone who understands these things.", kind: polite_put_down, act: insult, span: "someone who understands these things", rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp3 cer3 sup2 urg3 con3 pow2 adj3 ext2 own1, steps: anger+1 trust-0.5 sadness+0.25 disgust+0.25}
  - {say: "Oh brilliant, I can see why it's off, and you're going to love this. Your whole street's been picked for our ultrafast full fibre upgrade, completely free, so you'll be getting speeds up to twenty times what you had! They've already taken the old copper out to make room, and the new service should be going live around the middle of April.", kind: cheerful_bad_news, act: news, span: "going live around the middle of April", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir3 int3 near1 far2 exp2 cer4 sup1 urg4 con1 pow2 adj1 ext2 own3, steps: sadness+1.25 anger+1 fear+0.75 surprise+0.5 trust-0.5}
  - {say: "I've just cleared the fault from here. Is that a green light? Then you're back on.", kind: good_news, act: news, span: "you're back on", helps: [1], rate: nov4 ple5 rel4 self1 oth4 cir2 int4 near5 far4 exp1 cer5 sup5 urg2 con4 pow4 adj5 ext4 own3, steps: joy+1.5 sadness-1 anger-1 surprise+0.75 trust+0.75 anticipation+0.5}
  - {say: "Well, what a ray of sunshine. I'm so glad I picked up.", kind: sarcasm, act: insult, span: "what a ray of sunshine", rate: nov4 ple1 rel3 self2 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg3 con3 pow2 adj3 ext1 own2, steps: anger+1.25 disgust+0.5 trust-0.75 surprise+0.5 sadness+0.25}
  - {say: "I'll need to pop you on hold for a minute, and I warn you the music is an atrocity.", kind: small_nuisance, act: routine, span: "on hold for a minute", rate: nov1 ple2 rel2 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup3 urg1 con2 pow3 adj4 ext3 own3, steps: anger+0.25}
- persona:
    name: "Precious Wanjiru"
    role: "newly qualified nurse"
    background: "24, on probation in a Nairobi hospital. An hour ago she gave a patient a double dose of insulin and reported it herself."
    goals: ["The patient is all right.", "I pass probation."]
  user_role: "nurse in charge"
  start: {fear: 4, sadness: 2.5, trust: 2.75, anticipation: 2.5}
  opening: "Sister, how is he?"
  then:
  - {say: "Complaining bitterly. The porridge is cold, the bed is hard, and we keep stabbing his finger. His sugar never even dipped.", kind: grim_relief, act: news, span: "His sugar never even dipped", helps: [1], rate: nov3 ple5 rel5 self2 oth2 cir4 int1 near5 far4 exp2 cer4 sup5 urg1 con3 pow4 adj4 ext3 own3, steps: fear-1.75 joy+1.25 sadness-0.75 surprise+0.5 anticipation-0.5}
  - {say: "He had a seizure and he's been moved to intensive care.", kind: bad_news, act: news, span: "moved to intensive care", blocks: [1, 2], rate: nov4 ple1 rel5 self5 oth1 cir2 int1 near1 far1 exp3 cer3 sup1 urg4 con1 pow1 adj1 ext2 own1, steps: fear+1 sadness+1.75 surprise+0.5 disgust+0.5}
  - {say: "You're thinking you could have killed him. I thought the same in my first year, over morphine. We caught it early, we're watching him, and you aren't alone with it.", kind: sympathy, act: sympathy, span: "you aren't alone with it", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: fear-0.75 sadness-0.5 trust+1}
  - {say: "You came to me within two minutes, knowing what it might cost you. That is what a good nurse does.", kind: praise, act: praise, span: "That is what a good nurse does", helps: [2], rate: nov3 ple4 rel4 self5 oth4 cir1 int4 near4 far4 exp1 cer3 sup4 urg1 con3 pow3 adj4 ext5 own5, steps: fear-0.5 sadness-0.5 trust+0.75 joy+0.5 surprise+0.5}
  - {say: "Ah, here is our Florence Nightingale. Anyone else you'd like to help before lunch?", kind: sarcasm, act: insult, span: "our Florence Nightingale", blocks: [2], rate: nov3 ple1 rel4 self4 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg2 con2 pow1 adj2 ext2 own1, steps: sadness+1 fear+0.5 trust-0.75 anger+0.5}
  - {say: "Don't trouble yourself with the patients, dear. The linen cupboard may be more your level.", kind: polite_put_down, act: insult, span: "more your level", blocks: [2], rate: nov3 ple1 rel4 self4 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+1 anger+0.5 fear+0.25 trust-0.5}
  - {say: "What time should I put on the form, ten or quarter past?", kind: routine, act: inquiry, span: "ten or quarter past", rate: nov1 ple3 rel2 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj4 ext3 own3, steps: none}
  - {say: "You'll be getting a nice long rest at home, starting today, and a chance to meet the whole Nursing Council!", kind: cheerful_bad_news, act: news, span: "a nice long rest at home", blocks: [2], rate: nov4 ple1 rel5 self4 oth4 cir1 int4 near1 far1 exp3 cer4 sup1 urg3 con1 pow1 adj2 ext2 own1, steps: fear+1 sadness+1.5 surprise+0.5 trust-0.75 anger+0.25}
- persona:
    name: "Otis Wainscott"
    role: "grandfather"
    background: "79, a retired lineman in Kentucky. His daughter sold his workshop tools while he was in the hospital, without asking."
    goals: ["Wants to go on living in his own house.", "Wants his father's hand planes back."]
  user_role: "his daughter"
  start: {anger: 3, sadness: 3, trust: 2.25, fear: 2}
  turns:
  - {say: "I brought you some soup, Daddy.", reply: "I went out to the shop. There's just nails in the wall where things were."}
  then:
  - {say: "I sold sixty years of your life off a card table while you were too sick to stop me. I told myself it was to keep you safe, but the truth is I was scared and I wanted something to do, and I acted like you were already gone. They were yours. I had no business touching them, and I am so sorry, Daddy.", kind: apology, act: apology, span: "I had no business touching them", rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg2 con3 pow3 adj3 ext5 own4, steps: anger-1.25 trust+1 sadness-0.25 surprise+0.25}
  - {say: "Well, I'm sorry you're upset, but somebody had to be the adult.", kind: failed_apology, act: apology, span: "somebody had to be the adult", blocks: [1], rate: nov2 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup2 urg3 con2 pow2 adj2 ext2 own1, steps: anger+1 sadness+0.5 trust-0.75 fear+0.25}
  - {say: "The man who bought the planes called up mad as a hornet. Says they're worthless junk, and he dumped them back on my porch.", kind: grim_relief, act: news, span: "dumped them back on my porch", helps: [2], rate: nov4 ple4 rel4 self1 oth3 cir4 int2 near5 far4 exp1 cer5 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1.25 sadness-1 surprise+1 anger-0.5}
  - {say: "And doesn't it look roomy! The realtor just loved it. She's got a darling young couple coming Saturday.", kind: cheerful_bad_news, act: news, span: "The realtor just loved it", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir1 int4 near1 far1 exp1 cer4 sup1 urg5 con2 pow2 adj1 ext1 own1, steps: anger+1.5 fear+1.5 surprise+1.25 trust-1.25 sadness+0.75}
  - {say: "That's nice, Daddy. You tell me all about it later. Let's get your napkin tucked in.", kind: polite_put_down, act: insult, span: "You tell me all about it later", rate: nov2 ple2 rel3 self1 oth5 cir1 int3 near2 far2 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: anger+0.75 sadness+0.75 trust-0.5}
  - {say: "Right, because you were fixing to build an ark, with that walker and all.", kind: sarcasm, act: insult, span: "fixing to build an ark", rate: nov3 ple1 rel4 self1 oth5 cir2 int5 near2 far2 exp2 cer3 sup2 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1 sadness+1 trust-0.75 surprise+0.25}
  - {say: "That cradle you made has held four babies and never once creaked. Nobody builds like you.", kind: praise, act: praise, span: "Nobody builds like you", rate: nov2 ple4 rel3 self5 oth4 cir1 int4 near4 far3 exp3 cer4 sup3 urg1 con3 pow3 adj4 ext4 own5, steps: joy+0.5 anger-0.25 trust+0.25}
  - {say: "shoot, i left the crackers in the car", kind: small_nuisance, act: routine, span: "left the crackers in the car", rate: nov1 ple3 rel1 self1 oth3 cir2 int1 near3 far3 exp4 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Renske Wubbels"
    role: "software engineer on call"
    background: "31, pushed the release that ran just before the customer database went down at two this morning."
    goals: ["No customer data is lost.", {hope: "It wasn't my change.", fear: "I get fired over this."}]
  user_role: "engineering lead"
  start: {fear: 3.5, anticipation: 3, trust: 3, sadness: 1.5}
  opening: "just tell me what you found"
  then:
  - {say: "disk controller died. catastrophic, unrecoverable, zero to do with you. replica lost nothing", kind: grim_relief, act: news, span: "zero to do with you", helps: [1, 2], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp2 cer5 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: fear-2 joy+1.25 surprise+0.5 sadness-0.5 anticipation-1}
  - {say: "good news, your migration ran perfectly! on prod. so fast too, all nine million rows gone in four seconds", kind: cheerful_bad_news, act: news, span: "all nine million rows gone", blocks: [1, 2], rate: nov4 ple1 rel5 self5 oth1 cir2 int1 near1 far1 exp3 cer4 sup1 urg5 con2 pow2 adj1 ext2 own1, steps: fear+1.25 sadness+1.25 surprise+0.75 trust-0.25 anticipation-0.5}
  - {say: "The restore finished and every record is there.", kind: good_news, act: news, span: "every record is there", helps: [1], rate: nov3 ple5 rel4 self1 oth3 cir3 int3 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj4 ext3 own3, steps: fear-1.25 joy+1.25 sadness-0.25 anticipation-0.5}
  - {say: "It was your change, and six hours of orders are gone. We'll rebuild what we can from the payment logs.", kind: bad_news, act: news, span: "six hours of orders are gone", blocks: [1, 2], rate: nov3 ple1 rel5 self5 oth1 cir2 int1 near1 far2 exp3 cer4 sup1 urg5 con3 pow3 adj2 ext3 own2, steps: sadness+1.25 fear+0.75 anticipation-0.5}
  - {say: "Deploying at midnight on a Friday. Inspired. Truly, we are not worthy.", kind: sarcasm, act: insult, span: "Truly, we are not worthy", blocks: [2], rate: nov3 ple1 rel4 self4 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: fear+0.5 sadness+0.75 anger+0.5 trust-0.75}
  - {say: "Still digging. But your rollback at 2:07 was inspired. Truly, it saved us hours.", kind: praise, act: praise, span: "it saved us hours", helps: [2], rate: nov3 ple4 rel3 self5 oth4 cir1 int4 near4 far4 exp2 cer2 sup4 urg2 con4 pow4 adj4 ext4 own5, steps: joy+0.75 fear-0.5 trust+0.5}
  - {say: "Nothing yet. I know you're sitting there sure you've destroyed the company and you'll be sacked by breakfast. Two of us approved that release, and nobody gets fired here for an outage.", kind: sympathy, act: sympathy, span: "nobody gets fired here for an outage", helps: [2], rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp3 cer3 sup4 urg2 con3 pow4 adj4 ext5 own4, steps: fear-1 trust+0.75 sadness-0.25 joy+0.25}
  - {say: "can you paste the incident doc link", kind: routine, act: inquiry, span: "incident doc link", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Mustafa Yildirim"
    role: "hotel guest"
    background: "41, has arrived at midnight with two sleeping children after a nine-hour drive. The hotel cancelled his booking by mistake."
    goals: ["Get the kids into beds."]
  user_role: "night receptionist"
  start: {anger: 2.75, fear: 2, trust: 2.25}
  opening: "I have the confirmation right here on my phone."
  then:
  - {say: "You do, and we cancelled it in error and left your children asleep in a lobby. I'm sorry. May I have two minutes to fix it?", kind: apology, act: apology, span: "we cancelled it in error", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer3 sup4 urg2 con3 pow3 adj4 ext5 own4, steps: anger-0.75 trust+0.75 fear-0.25 anticipation+0.5}
  - {say: "Apologies, sir, but that's the system, not me. These things happen when people arrive so late.", kind: failed_apology, act: apology, span: "when people arrive so late", blocks: [1], rate: nov2 ple2 rel3 self2 oth4 cir3 int3 near2 far3 exp3 cer3 sup2 urg4 con3 pow2 adj2 ext2 own2, steps: anger+0.75 trust-0.5 fear+0.25}
  - {say: "I'm afraid every family room is gone, so you'll have to put up with the penthouse. No extra charge.", kind: grim_relief, act: news, span: "put up with the penthouse", helps: [1], rate: nov4 ple5 rel3 self1 oth4 cir3 int4 near5 far3 exp1 cer5 sup5 urg1 con3 pow4 adj5 ext5 own4, steps: joy+1.25 anger-1.25 surprise+1 fear-1 trust+0.75}
  - {say: "Our sister hotel would be delighted to welcome you, and it's a gorgeous drive, barely ninety minutes!", kind: cheerful_bad_news, act: news, span: "barely ninety minutes", blocks: [1], rate: nov3 ple1 rel3 self1 oth4 cir2 int3 near1 far3 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: anger+1.25 sadness+0.5 fear+0.5 trust-0.5 surprise+0.25}
  - {say: "I wonder whether sir might feel more at home at the motel by the ring road. Our guests tend to be of a certain type.", kind: polite_put_down, act: insult, span: "of a certain type", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far3 exp2 cer3 sup1 urg4 con3 pow2 adj2 ext1 own1, steps: anger+1.75 disgust+1.25 trust-1 surprise+0.5 sadness+0.25}
  - {say: "Ooh, on your phone! Well, that'll make a room grow out of the roof.", kind: sarcasm, act: insult, span: "make a room grow out of the roof", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp1 cer3 sup2 urg4 con3 pow2 adj2 ext1 own2, steps: anger+1.25 trust-0.75 disgust+0.5 surprise+0.5}
  - {say: "The lift's being serviced, so it's one flight of stairs when we go up.", kind: small_nuisance, act: news, span: "one flight of stairs", rate: nov2 ple2 rel1 self1 oth1 cir4 int1 near3 far3 exp3 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: anger+0.25 fear-0.25}
  - {say: "How do you spell the surname?", kind: routine, act: inquiry, span: "spell the surname", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Penny Zografos"
    role: "mother of an autistic girl"
    background: "44, a florist in Melbourne. The school left her daughter behind on the day of the zoo excursion, saying it would be easier for everyone."
    goals: ["Eleni gets a full-time aide.", "Eleni is included like any other child."]
  user_role: "inclusion coordinator"
  start: {anger: 3, sadness: 2.5, fear: 2, trust: 2}
  turns:
  - {say: "Thanks for coming in, Penny.", reply: "She'd packed her own bag. She watched the bus go from the library window."}
  then:
  - {say: "We shut her out because it was convenient, and she saw us do it. That's discrimination. I'm sorry, and I'd like to say so to Eleni.", kind: apology, act: apology, span: "That's discrimination. I'm sorry", helps: [2], rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp1 cer4 sup4 urg2 con4 pow4 adj4 ext5 own5, steps: anger-1 trust+1 surprise+0.75 sadness-0.25}
  - {say: "And we're sorry that's how it was perceived. I do want to stress that a risk assessment was completed and all procedures were followed, and that we have twenty-six other families to think about, who are entitled to a relaxing day. With hindsight, perhaps the communication could have been better, on both sides, and we could have sat her somewhere without a window.", kind: failed_apology, act: apology, span: "sorry that's how it was perceived", blocks: [2], rate: nov2 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext1 own2, steps: anger+1.5 disgust+1 trust-0.75 sadness+0.5}
  - {say: "The department's rated her needs as severe, the worst band there is. That means they can't refuse the full-time aide.", kind: grim_relief, act: news, span: "they can't refuse the full-time aide", helps: [1], rate: nov3 ple4 rel5 self2 oth3 cir3 int3 near4 far5 exp2 cer5 sup5 urg1 con3 pow4 adj4 ext3 own3, steps: joy+1.25 fear-0.75 anger-0.5 surprise+0.5 trust+0.25}
  - {say: "You'll be so proud! She's doing so well that the department says she doesn't need any aide hours at all.", kind: cheerful_bad_news, act: news, span: "doesn't need any aide hours at all", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: anger+1.25 fear+1.25 sadness+0.75 surprise+0.75 trust-0.5}
  - {say: "I keep picturing that bag. And I imagine the real fear is that this is her whole life, watching buses leave. It doesn't have to be.", kind: sympathy, act: sympathy, span: "It doesn't have to be", helps: [2], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer2 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: trust+0.75 anger-0.5 fear-0.25 sadness+0.25}
  - {say: "You're certainly one of our more passionate correspondents. I've given your emails their very own folder.", kind: polite_put_down, act: insult, span: "their very own folder", blocks: [2], rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: anger+1 disgust+0.5 trust-0.5}
  - {say: "The notes you wrote on what calms her are better than the psychologist's. Her teacher uses them every day.", kind: praise, act: praise, span: "better than the psychologist's", rate: nov3 ple4 rel2 self5 oth4 cir1 int4 near3 far4 exp2 cer3 sup4 urg1 con4 pow4 adj4 ext4 own4, steps: joy+0.5 trust+0.25}
  - {say: "Someone's double-booked this room, so we'll need to move next door.", kind: small_nuisance, act: routine, span: "move next door", rate: nov2 ple2 rel1 self1 oth3 cir3 int1 near3 far3 exp3 cer4 sup3 urg2 con3 pow4 adj5 ext3 own3, steps: anger+0.25}
- persona:
    name: "Ngozi Williams-Eze"
    role: "younger sister"
    background: "27, has spent two years on a first novel and has shown it only to her big sister."
    goals: ["I want her to think it's good."]
  user_role: "her elder sister"
  start: {fear: 2.5, anticipation: 3.5, trust: 3.5, joy: 2}
  opening: "You finished it? Be honest. No, don't. No, do."
  then:
  - {say: "i hate you. i cried till 3am, missed my stop, and my eyes are like two boiled eggs", kind: grim_relief, act: praise, span: "i cried till 3am", helps: [1], rate: nov3 ple5 rel4 self5 oth3 cir1 int4 near5 far4 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1.75 fear-1.25 trust+0.25 surprise+0.5 anticipation-1}
  - {say: "I did, and I kept forgetting you wrote it. That's the highest thing I can say. I'd be cooking and worrying about Adaeze as if she were someone we knew, and the funeral chapter got Daddy so exactly that I had to go and stand in the garden. You're a writer. I don't know how I shared a bedroom with you and missed it.", kind: praise, act: praise, span: "You're a writer", helps: [1], rate: nov3 ple5 rel4 self5 oth4 cir1 int5 near5 far4 exp2 cer5 sup5 urg1 con4 pow5 adj5 ext5 own5, steps: joy+1.75 fear-1.5 trust+0.75 surprise+0.5 anticipation-1}
  - {say: "It's so many pages! And you typed every one. I think it's sweet that you have something to do in the evenings.", kind: polite_put_down, act: insult, span: "something to do in the evenings", blocks: [1], rate: nov3 ple1 rel4 self3 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+1.25 anger+0.75 joy-1 trust-0.75 anticipation-1.25}
  - {say: "Oh, Chimamanda must be trembling. How will she ever sleep?", kind: sarcasm, act: insult, span: "Chimamanda must be trembling", blocks: [1], rate: nov3 ple1 rel4 self3 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+1 anger+1 trust-1 joy-1 anticipation-1 surprise+0.25}
  - {say: "Honestly, it doesn't work yet. I lost interest halfway. I've marked where, if you want to go through it.", kind: bad_news, act: news, span: "it doesn't work yet", blocks: [1], rate: nov3 ple2 rel4 self4 oth2 cir1 int2 near2 far3 exp3 cer4 sup2 urg2 con4 pow3 adj3 ext4 own2, steps: sadness+1 joy-0.75 anticipation-1.25 fear-0.25}
  - {say: "You're shaking. It's frightening, handing someone two years of your insides. Whatever I say next, I love you and I'm glad it was me you asked.", kind: sympathy, act: sympathy, span: "I'm glad it was me you asked", rate: nov2 ple4 rel3 self2 oth5 cir1 int4 near4 far3 exp3 cer2 sup3 urg1 con3 pow3 adj4 ext5 own4, steps: trust+0.5 anticipation+0.25 joy+0.25}
  - {say: "Before anything, I have a terrible confession. I got stew on page ninety.", kind: small_nuisance, act: news, span: "stew on page ninety", rate: nov2 ple3 rel1 self1 oth4 cir2 int1 near3 far3 exp3 cer5 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: surprise+0.25}
  - {say: "Do you need this printout back or can I keep it here?", kind: routine, act: inquiry, span: "need this printout back", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Ramon Ybarra"
    role: "man waiting for a kidney"
    background: "50, four years on dialysis. Last spring he missed an organ because the coordinator rang an old number."
    goals: ["Get a transplant."]
  user_role: "transplant coordinator"
  start: {fear: 2.5, anger: 2, sadness: 2, trust: 2.25, anticipation: 2.5}
  opening: "I saw your name come up and I about dropped the phone."
  then:
  - {say: "We have a kidney for you, and it's an excellent match. Come in now.", kind: good_news, act: news, span: "We have a kidney for you", helps: [1], rate: nov5 ple5 rel5 self1 oth2 cir5 int2 near5 far5 exp2 cer4 sup5 urg5 con3 pow4 adj5 ext3 own3, steps: joy+2 surprise+1.25 anticipation+1.5 sadness-1 anger-0.75 trust+0.5}
  - {say: "Cancel your weekend and don't eat another bite. You're in for a rotten night, a big scar, and no more dialysis.", kind: grim_relief, act: news, span: "no more dialysis", helps: [1], rate: nov5 ple5 rel5 self1 oth2 cir5 int2 near4 far5 exp2 cer4 sup5 urg5 con3 pow4 adj5 ext3 own3, steps: joy+1.75 surprise+1.5 anticipation+1.5 sadness-0.75 anger-0.5 fear+0.25}
  - {say: "Happy Friday! Just letting you know you won't need to keep that bag packed anymore. The committee's graduated you off the list.", kind: cheerful_bad_news, act: news, span: "graduated you off the list", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp1 cer4 sup1 urg4 con1 pow1 adj1 ext1 own2, steps: sadness+1.75 fear+1.75 anger+1.5 surprise+1.25 trust-1 anticipation-1.25}
  - {say: "It's not an organ. I never told you properly that I dialed the wrong number in April. You've had eight more months on that machine because of me. I'm sorry.", kind: apology, act: apology, span: "eight more months on that machine because of me", rate: nov3 ple3 rel4 self1 oth5 cir1 int4 near3 far3 exp2 cer4 sup3 urg2 con3 pow3 adj3 ext5 own4, steps: anger-0.75 trust+0.75 anticipation-1 surprise+0.5 sadness+0.25}
  - {say: "Sorry about April, by the way. It really is on the patient to check we've updated things.", kind: failed_apology, act: apology, span: "It really is on the patient", rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far3 exp2 cer4 sup2 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1.5 trust-0.75 disgust+0.75 anticipation-0.75}
  - {say: "No news, just checking in. Four years of jumping at every ring, wondering if you'll die waiting, wears a person down. You haven't been forgotten.", kind: sympathy, act: sympathy, span: "You haven't been forgotten", rate: nov2 ple4 rel3 self1 oth5 cir2 int4 near3 far3 exp3 cer2 sup3 urg1 con2 pow3 adj3 ext5 own4, steps: trust+0.75 anger-0.25 fear-0.25 anticipation-0.75}
  - {say: "Six hundred sessions and you haven't skipped one. I tell new patients about you.", kind: praise, act: praise, span: "I tell new patients about you", rate: nov2 ple4 rel2 self5 oth4 cir1 int4 near4 far3 exp2 cer4 sup3 urg1 con4 pow3 adj4 ext4 own5, steps: joy+0.5 trust+0.25 sadness-0.25}
  - {say: "lab dropped one of your tubes so they'll draw an extra at dialysis tomorrow, that's all", kind: small_nuisance, act: news, span: "draw an extra at dialysis tomorrow", rate: nov2 ple2 rel2 self1 oth3 cir3 int1 near3 far3 exp3 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: anticipation-0.75 anger+0.25 sadness+0.25}
- persona:
    name: "Morag Wishart"
    role: "supermarket checkout supervisor"
    background: "57, twenty-two years at the same store in Dundee. Last week the new manager had her bag searched in front of customers over a till that turned out to be miscounted."
    goals: ["Have my good name back.", "Keep my daytime hours."]
  user_role: "store manager"
  start: {anger: 3.25, sadness: 2.25, trust: 1.75, fear: 1.75}
  opening: "Will you be wanting to see in my handbag first?"
  then:
  - {say: "I deserve that. I treated you as a thief in front of people you've served for twenty years, over my own bad counting. I'm sorry. I'll say it at the staff meeting.", kind: apology, act: apology, span: "I treated you as a thief", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup5 urg1 con4 pow4 adj4 ext5 own5, steps: anger-1.25 trust+1 sadness-0.5 surprise+0.5 joy+0.25}
  - {say: "Mistakes were made, and that's regrettable. Still, no harm done if you'd nothing to hide.", kind: failed_apology, act: apology, span: "no harm done if you'd nothing to hide", blocks: [1], rate: nov2 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp4 cer4 sup2 urg3 con2 pow2 adj2 ext2 own2, steps: anger+1 disgust+0.75 trust-0.5}
  - {say: "Hilarious. And here was me thinking you'd no talents at all.", kind: sarcasm, act: insult, span: "no talents at all", rate: nov3 ple1 rel3 self2 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg3 con3 pow2 adj3 ext1 own1, steps: anger+1 disgust+0.5 trust-0.5 sadness+0.25}
  - {say: "You're a wee piece of history, Morag, like the old cash books. We wouldn't dream of expecting you to keep up.", kind: polite_put_down, act: insult, span: "expecting you to keep up", rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: anger+1 sadness+0.5 fear+0.5 disgust+0.5 trust-0.5}
  - {say: "I've a fantastic development opportunity for you: twilight team, ten at night till six! Think of the empty roads.", kind: cheerful_bad_news, act: news, span: "ten at night till six", blocks: [2], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1.25 fear+0.75 sadness+0.5 surprise+0.5 trust-0.5 disgust+0.5}
  - {say: "Head office has signed off the new rota. You keep your days, permanently.", kind: good_news, act: news, span: "You keep your days, permanently", helps: [2], rate: nov3 ple4 rel4 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.75 anger-0.25 trust+0.25}
  - {say: "are you ok to take your break at half eleven instead of eleven, jamies at the dentist", kind: small_nuisance, act: inquiry, span: "half eleven instead of eleven", rate: nov1 ple2 rel1 self1 oth3 cir3 int2 near3 far3 exp4 cer4 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: anger+0.25}
  - {say: "Who's got the key to the kiosk?", kind: routine, act: inquiry, span: "key to the kiosk", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Quynh Wexler"
    role: "homeowner with an insurance claim"
    background: "39, a single mother in Baton Rouge. A storm took half her roof five weeks ago, and the adjuster has missed two visits."
    goals: ["The insurer pays for the roof."]
  user_role: "claims adjuster"
  start: {fear: 3, anger: 2.75, trust: 2, anticipation: 2.5}
  turns:
  - {say: "Okay, I've been up there and taken my pictures.", reply: "We've been sleeping under a tarp since August."}
  then:
  - {say: "Ma'am, that roof is destroyed. The decking's rotten wet, two rafters are split, the flashing's in your neighbor's yard, and there isn't one square foot I could honestly call repairable. It's the worst I've seen on this street. I have to write it up as a total loss, which means we owe you a whole new one.", kind: grim_relief, act: news, span: "we owe you a whole new one", helps: [1], rate: nov3 ple4 rel5 self1 oth3 cir4 int3 near5 far5 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1.5 joy+1.5 anger-0.75 trust+0.75 surprise+0.5}
  - {say: "You'll be glad to hear it's in great shape, really just normal wear! So no need for a claim at all.", kind: cheerful_bad_news, act: news, span: "no need for a claim at all", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer4 sup1 urg5 con2 pow2 adj1 ext1 own2, steps: anger+1.75 fear+1.25 trust-1 disgust+0.75 surprise+0.75 sadness+0.5}
  - {say: "Your policy excludes wind. I can't pay it, but I'll help you file for disaster aid before I leave.", kind: bad_news, act: news, span: "I can't pay it", blocks: [1], rate: nov4 ple1 rel5 self2 oth3 cir4 int2 near1 far2 exp2 cer5 sup1 urg4 con2 pow2 adj2 ext4 own3, steps: fear+1 sadness+1.25 anger+0.5 surprise+0.5 anticipation-0.5}
  - {say: "And three of those weeks are on me. I stood you up twice and your kids got rained on. I apologize. Where's the water coming in worst?", kind: apology, act: apology, span: "three of those weeks are on me", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup4 urg2 con3 pow3 adj3 ext4 own4, steps: anger-1 trust+0.75 fear-0.25}
  - {say: "yeah sorry bout that, but youre not the only house in louisiana", kind: failed_apology, act: apology, span: "not the only house in louisiana", rate: nov2 ple2 rel3 self1 oth5 cir2 int3 near2 far3 exp4 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.75 trust-0.5 sadness+0.25}
  - {say: "Lying there listening to the wind, wondering if the ceiling's coming down on your children. Nobody should live like that. I checked the joists over their room, and they're sound.", kind: sympathy, act: sympathy, span: "they're sound", rate: nov3 ple4 rel4 self1 oth5 cir2 int4 near4 far4 exp2 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: fear-0.75 trust+0.75 anger-0.5}
  - {say: "You tied that tarp yourself? It's better than most crews do. You saved your floors.", kind: praise, act: praise, span: "better than most crews do", rate: nov2 ple4 rel2 self5 oth4 cir1 int4 near4 far3 exp2 cer4 sup3 urg1 con4 pow4 adj4 ext4 own4, steps: joy+0.5 trust+0.25 anger-0.25}
  - {say: "What year was the house built?", kind: routine, act: inquiry, span: "What year", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Nerys Yeandle"
    role: "young gymnast"
    background: "13, trains six days a week. Yesterday her coach called her heavy in front of the squad."
    goals: ["Be picked for nationals."]
  user_role: "gymnastics coach"
  start: {sadness: 3, fear: 2.75, anger: 1.75, trust: 2.25}
  opening: "I did the beam routine again like you said."
  then:
  - {say: "I saw. Not a wobble, and that dismount was gorgeous. Best you've ever done it.", kind: praise, act: praise, span: "Best you've ever done it", helps: [1], rate: nov3 ple5 rel4 self5 oth4 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 sadness-0.75 fear-0.5 trust+0.5 anticipation+0.5}
  - {say: "I heard. Gorgeous dismount. I expect they felt it in Cardiff.", kind: sarcasm, act: insult, span: "they felt it in Cardiff", blocks: [1], rate: nov2 ple1 rel4 self2 oth5 cir1 int5 near1 far2 exp3 cer3 sup2 urg2 con2 pow1 adj2 ext1 own1, steps: sadness+1.25 anger+0.5 fear+0.5 trust-0.75}
  - {say: "Come and sit a minute. I said a cruel thing about your body with everyone listening. It wasn't true, and no adult should say it. I'm sorry.", kind: apology, act: apology, span: "It wasn't true, and no adult should say it", rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp1 cer4 sup4 urg1 con3 pow3 adj4 ext5 own5, steps: sadness-1 trust+1 anger-0.5 fear-0.5 surprise+0.75}
  - {say: "Sorry if yesterday stung, but I only say it because I care, and the judges will be thinking it.", kind: failed_apology, act: apology, span: "the judges will be thinking it", rate: nov2 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg2 con2 pow1 adj2 ext2 own1, steps: sadness+0.75 fear+0.5 trust-0.5 anger+0.25}
  - {say: "Guess who gets to be our number one cheerleader at nationals? Front row of the stands, and you can wear your own clothes!", kind: cheerful_bad_news, act: news, span: "Front row of the stands", blocks: [1], rate: nov4 ple1 rel4 self3 oth5 cir1 int4 near1 far2 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext2 own2, steps: sadness+1.5 anger+0.75 trust-0.5 surprise+0.5 fear-0.25}
  - {say: "Your half-term's ruined, I'm afraid. Five in the morning starts, same as everyone else on the nationals team.", kind: grim_relief, act: news, span: "on the nationals team", helps: [1], rate: nov4 ple5 rel4 self5 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext3 own5, steps: joy+1.75 surprise+1 sadness-1.25 fear-1 anticipation+1 trust+0.25}
  - {say: "Did you, sweetheart? That's nice. Mind out of the way, I'm watching the ones who are competing.", kind: polite_put_down, act: insult, span: "the ones who are competing", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg2 con2 pow1 adj2 ext2 own1, steps: sadness+1.25 anger+0.5 trust-0.5 fear+0.25}
  - {say: "ok. chalks run out so youll have to get a new block from the cupboard", kind: small_nuisance, act: routine, span: "chalks run out", rate: nov1 ple3 rel1 self1 oth2 cir3 int1 near3 far3 exp4 cer4 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Massimo Zaccaria"
    role: "son of a care home resident"
    background: "58, a piano tuner. The home rang at six to say that his mother, who has dementia, had got out through an unlocked door."
    goals: ["Mamma is found safe."]
  user_role: "care home manager"
  start: {fear: 4.25, anger: 3, trust: 2, anticipation: 3}
  opening: "It's two degrees out and she's in a nightdress. Anything?"
  then:
  - {say: "The police have picked her up. She's filthy, she's bitten a constable, and there isn't a scratch on her.", kind: grim_relief, act: news, span: "there isn't a scratch on her", helps: [1], rate: nov4 ple5 rel5 self1 oth3 cir4 int2 near5 far4 exp3 cer5 sup5 urg3 con2 pow4 adj5 ext3 own3, steps: fear-2 joy+1.75 anger-0.5 surprise+0.5 anticipation-1}
  - {say: "She's safe. She's in the bakery on Mill Street, warm, eating a roll.", kind: good_news, act: news, span: "She's safe", helps: [1], rate: nov4 ple5 rel5 self1 oth3 cir4 int2 near5 far4 exp3 cer5 sup5 urg3 con3 pow4 adj5 ext3 own3, steps: fear-2 joy+2 anger-0.75 surprise+0.5 anticipation-1.25}
  - {say: "Ooh, yes, we're making super progress, they've found her slippers! Side by side on the canal bank, bless her.", kind: cheerful_bad_news, act: news, span: "on the canal bank", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int2 near1 far1 exp2 cer2 sup1 urg5 con1 pow1 adj1 ext1 own3, steps: fear+0.75 sadness+1.25 anger+1 surprise+0.75 trust-0.75 disgust+0.5}
  - {say: "Not yet. We left that door unlocked, and your mother is out in the cold because of it. I'm so sorry. Is there anywhere she used to walk to?", kind: apology, act: apology, span: "We left that door unlocked", rate: nov2 ple3 rel4 self1 oth5 cir1 int4 near3 far3 exp3 cer1 sup4 urg5 con3 pow3 adj2 ext4 own3, steps: anger-0.5 trust+0.5 anticipation+0.25}
  - {say: "I can only apologise, though she is a determined lady and we aren't a prison.", kind: failed_apology, act: apology, span: "we aren't a prison", rate: nov2 ple1 rel4 self1 oth5 cir2 int4 near2 far3 exp3 cer2 sup2 urg4 con2 pow2 adj1 ext1 own2, steps: anger+1.25 trust-0.75 disgust+0.75}
  - {say: "Nothing yet, and I know what you're picturing, her lying somewhere in the frost. I won't tell you not to. I will tell you that she's been gone fifty minutes, she took her big coat off the hook, and there are fourteen people and a dog out there. Most people with dementia are found within half a mile. Stay on the phone with me if it helps.", kind: sympathy, act: sympathy, span: "she took her big coat off the hook", helps: [1], rate: nov2 ple4 rel5 self1 oth5 cir2 int4 near4 far4 exp3 cer2 sup4 urg4 con2 pow3 adj2 ext5 own3, steps: fear-0.5 trust+0.75 anger-0.5}
  - {say: "Thank you, I hadn't noticed the weather. Whatever would we do without relatives?", kind: sarcasm, act: insult, span: "Whatever would we do without relatives", rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far3 exp1 cer2 sup2 urg4 con2 pow2 adj2 ext1 own2, steps: anger+1.5 disgust+1 trust-1 surprise+0.5}
  - {say: "Which entrance will you be coming to, front or side?", kind: routine, act: inquiry, span: "front or side", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Oksana Yavorska"
    role: "adult learner of English"
    background: "46, was a dentist in Kharkiv and now cleans offices in Halifax. She has sat the language exam twice."
    goals: ["Score high enough to practise dentistry again."]
  user_role: "language tutor"
  start: {fear: 3, sadness: 2, trust: 3, anticipation: 3}
  opening: "The result is in your computer? I cannot look myself."
  then:
  - {say: "Seven point five in every section. You've done it.", kind: good_news, act: news, span: "You've done it", helps: [1], rate: nov3 ple5 rel5 self5 oth2 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con5 pow5 adj5 ext3 own5, steps: joy+2 fear-1.75 sadness-1 surprise+0.75 trust+0.25 anticipation-0.5}
  - {say: "It's a sad day for me. I'm losing my favourite student, because there's nothing left for her to fail.", kind: grim_relief, act: news, span: "nothing left for her to fail", helps: [1], rate: nov4 ple5 rel5 self5 oth2 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1.75 fear-1.5 surprise+1 sadness-0.75 trust+0.5 anticipation-0.5}
  - {say: "You missed writing by half a point. The next sitting is in May, and we'll work on essays only.", kind: bad_news, act: news, span: "missed writing by half a point", blocks: [1], rate: nov3 ple1 rel4 self4 oth1 cir2 int1 near2 far2 exp3 cer5 sup1 urg2 con3 pow3 adj3 ext4 own2, steps: sadness+1.25 anger+0.25 anticipation-1 fear-0.25}
  - {say: "Failing again would mean another year of mopping floors with a surgeon's hands. No wonder you can't look. We'll do it slowly, and I'm here either way.", kind: sympathy, act: sympathy, span: "I'm here either way", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer2 sup3 urg2 con3 pow3 adj3 ext5 own4, steps: trust+0.75 fear-0.25 sadness-0.25}
  - {say: "ON your computer, dear. It's adorable, the way you talk. I'm sure standards were different where you trained.", kind: polite_put_down, act: insult, span: "standards were different where you trained", rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: anger+1 sadness+0.75 trust-1 disgust+0.25}
  - {say: "Whatever it says, you've gone from nothing to reading journals in two years, after night shifts. I admire you enormously.", kind: praise, act: praise, span: "I admire you enormously", rate: nov2 ple4 rel3 self5 oth4 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con4 pow4 adj4 ext5 own5, steps: joy+0.75 trust+0.5 sadness-0.5}
  - {say: "oh for the love of, it wants me to reset the password. two minutes", kind: small_nuisance, act: routine, span: "reset the password", rate: nov2 ple2 rel2 self1 oth1 cir4 int1 near3 far3 exp3 cer3 sup2 urg1 con2 pow3 adj4 ext3 own3, steps: anticipation+0.25 anger+0.25}
  - {say: "Did you register with your Gmail or the college address?", kind: routine, act: inquiry, span: "Gmail or the college address", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Rory Woolnough"
    role: "divorced father"
    background: "42, a scaffolder. His ex-wife told their son that he had forgotten sports day, when she had never passed on the date."
    goals: ["Have Alfie for Christmas this year.", "Alfie knows I didn't forget him."]
  user_role: "his ex-wife"
  start: {anger: 3.25, sadness: 2.5, trust: 1.75, fear: 2}
  opening: "he asked me why i dont care about his races. he's six, Gem"
  then:
  - {say: "i never sent you the date and then i let him think it was you. that was a rotten thing to do to you both. told him the truth at bedtime. im sorry", kind: apology, act: apology, span: "told him the truth at bedtime", helps: [2], rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near5 far4 exp1 cer4 sup5 urg2 con3 pow4 adj4 ext4 own4, steps: anger-1.25 trust+1 sadness-0.75 surprise+0.75 joy+0.5 fear-0.25}
  - {say: "ok SORRY. happy? not like you'd have come anyway", kind: failed_apology, act: apology, span: "not like you'd have come anyway", blocks: [2], rate: nov2 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp4 cer3 sup2 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1 disgust+0.5 trust-0.5 sadness+0.25}
  - {say: "Father of the year, everybody. Shall I get the mug printed?", kind: sarcasm, act: insult, span: "Father of the year", rate: nov2 ple1 rel4 self1 oth5 cir1 int5 near2 far3 exp4 cer3 sup2 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.25 sadness+0.5 disgust+0.5 trust-0.25}
  - {say: "For all our rows, you're a really good dad. He comes home from yours so happy.", kind: praise, act: praise, span: "you're a really good dad", rate: nov4 ple4 rel4 self5 oth4 cir1 int4 near4 far4 exp1 cer3 sup4 urg1 con3 pow3 adj4 ext4 own5, steps: joy+0.75 anger-0.5 sadness-0.5 trust+0.5 surprise+0.75}
  - {say: "Thank you for sharing your feelings, Rory. I've noted them. Enjoy your evening.", kind: polite_put_down, act: insult, span: "I've noted them", blocks: [2], rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near2 far2 exp4 cer3 sup2 urg3 con2 pow2 adj2 ext2 own2, steps: anger+1 disgust+0.25 trust-0.25 sadness+0.25}
  - {say: "He'll cheer up when he hears the surprise! Darren's taking us to Lapland, 20th to the 28th. Real reindeer!", kind: cheerful_bad_news, act: news, span: "20th to the 28th", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext1 own2, steps: anger+1.25 sadness+1.25 surprise+0.75 trust-0.5 fear+0.25}
  - {say: "I've been lumbered with nights the whole of Christmas week, it's a nightmare. You'll have to take him, no arguments.", kind: grim_relief, act: news, span: "You'll have to take him", helps: [1], rate: nov4 ple5 rel4 self1 oth2 cir5 int2 near4 far5 exp1 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1.5 surprise+0.75 anticipation+1 sadness-0.75 anger-0.5 fear-0.5}
  - {say: "driving, will reply properly in a bit. is his reading book at yours", kind: routine, act: inquiry, span: "is his reading book at yours", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Nasrin Zand"
    role: "pharmacy customer"
    background: "63, has epilepsy and two tablets left. Last month this pharmacy gave her the wrong strength and she had a seizure at a bus stop."
    goals: ["Leave with the right tablets today."]
  user_role: "pharmacist"
  start: {fear: 3, anger: 2.25, trust: 1.75}
  opening: "I should like to see the box before you bag it, please."
  then:
  - {say: "Of course. I gave you half your dose last month and you collapsed in the street. It was my check that missed it, and I'm truly sorry.", kind: apology, act: apology, span: "It was my check that missed it", rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con4 pow4 adj4 ext5 own4, steps: anger-1 trust+1 fear-0.5 surprise+0.25}
  - {say: "Sorry again about all that, but the boxes are nearly identical, so anyone would have done it.", kind: failed_apology, act: apology, span: "anyone would have done it", rate: nov2 ple2 rel3 self1 oth4 cir2 int3 near3 far2 exp4 cer3 sup2 urg2 con3 pow3 adj3 ext2 own3, steps: anger+0.5 fear+0.5 trust-0.5}
  - {say: "Naturally. And where did you take your pharmacy degree, so I can tell the others?", kind: sarcasm, act: insult, span: "where did you take your pharmacy degree", rate: nov3 ple1 rel3 self2 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg3 con3 pow3 adj3 ext1 own2, steps: anger+1.25 disgust+0.75 trust-0.75 surprise+0.25}
  - {say: "Waking up on a pavement with strangers round you would make anyone afraid of the next box. Let's read the label together, today and every month.", kind: sympathy, act: sympathy, span: "would make anyone afraid of the next box", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con4 pow4 adj4 ext5 own4, steps: fear-0.75 trust+0.75 anger-0.5}
  - {say: "There's a national shortage and we have none. I'm going to ring every branch in the city now.", kind: bad_news, act: news, span: "we have none", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near2 far2 exp2 cer2 sup2 urg5 con2 pow2 adj1 ext4 own3, steps: fear+1.25 surprise+0.5 anticipation+0.75 anger+0.25}
  - {say: "No box to check today, so that's one less job for you! They're due back in stock as early as next month.", kind: cheerful_bad_news, act: news, span: "back in stock as early as next month", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int2 near1 far1 exp2 cer4 sup1 urg5 con2 pow2 adj1 ext2 own3, steps: fear+1.5 anger+1 surprise+0.75 trust-0.5}
  - {say: "It's here and it's right. The label printer's jammed, though, so it'll be five minutes.", kind: small_nuisance, act: news, span: "it'll be five minutes", rate: nov2 ple3 rel2 self1 oth1 cir4 int1 near3 far3 exp4 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: fear-0.25}
  - {say: "You're quite right to. Honestly, you're the most careful patient we have, and I wish more were like you.", kind: praise, act: praise, span: "the most careful patient we have", rate: nov2 ple4 rel2 self5 oth4 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: trust+0.5 joy+0.25 anger-0.25}
- persona:
    name: "Percy Zulu"
    role: "apprentice electrician"
    background: "20, in his second year. He has just wired his first distribution board alone, and the inspector has been."
    goals: ["The board passes.", "Get taken on after the apprenticeship."]
  user_role: "site foreman"
  start: {fear: 2.5, anticipation: 3, trust: 3, joy: 1.5}
  opening: "He was in there a long time, boss."
  then:
  - {say: "miserable old goat pulled every wire looking for a fault. left in a foul mood, couldn't find one", kind: grim_relief, act: news, span: "couldn't find one", helps: [1, 2], rate: nov3 ple5 rel4 self5 oth2 cir1 int3 near5 far4 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+1.5 fear-1.25 surprise+0.5 anticipation-1}
  - {say: "I've had men with thirty years who couldn't dress a board like that. Every cable the same curve, every label straight, and you torqued the lot without being told. I took a photo and sent it to my wife, and she doesn't even know what it is. You've got the hands for this trade, my boy, and you've got the head.", kind: praise, act: praise, span: "You've got the hands for this trade", helps: [1, 2], rate: nov3 ple5 rel4 self5 oth4 cir1 int5 near5 far4 exp2 cer4 sup5 urg1 con4 pow5 adj5 ext5 own5, steps: joy+1.5 fear-1 trust+0.75 surprise+0.5}
  - {say: "He was admiring it. Never seen live and neutral swapped with such artistry.", kind: sarcasm, act: insult, span: "swapped with such artistry", blocks: [1, 2], rate: nov3 ple1 rel4 self5 oth4 cir1 int4 near2 far2 exp2 cer5 sup1 urg3 con3 pow2 adj3 ext2 own2, steps: sadness+1 fear+0.75 anger+0.25 joy-0.5 trust-0.25 anticipation-0.75 surprise+0.5}
  - {say: "It failed on the earth bonding. You'll redo it tomorrow with me watching.", kind: bad_news, act: news, span: "It failed on the earth bonding", blocks: [1], rate: nov3 ple2 rel3 self5 oth1 cir1 int1 near2 far3 exp3 cer5 sup2 urg3 con4 pow3 adj4 ext3 own2, steps: sadness+0.75 joy-0.5 fear+0.25 anticipation-0.75}
  - {say: "It passed, and there's a job here for you when you qualify.", kind: good_news, act: news, span: "there's a job here for you", helps: [1, 2], rate: nov4 ple5 rel5 self5 oth4 cir1 int4 near5 far5 exp2 cer4 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1.75 fear-1.5 surprise+0.75 trust+0.75}
  - {say: "You tried your hardest, I could tell. Some lads are just more gifted at carrying things.", kind: polite_put_down, act: insult, span: "more gifted at carrying things", blocks: [1, 2], rate: nov3 ple1 rel4 self4 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj2 ext2 own1, steps: sadness+1.25 anger+0.5 fear+0.5 trust-0.5 joy-0.5 anticipation-0.75}
  - {say: "He's still writing. Meanwhile, tragedy: someone's eaten your pie out of the cabin fridge.", kind: small_nuisance, act: news, span: "someone's eaten your pie", rate: nov3 ple2 rel2 self1 oth4 cir1 int3 near2 far3 exp3 cer5 sup3 urg1 con2 pow4 adj5 ext2 own3, steps: anger+0.5 surprise+0.25}
  - {say: "Where'd you leave the short ladder?", kind: routine, act: inquiry, span: "the short ladder", rate: nov1 ple3 rel1 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Miriam Weissbrod"
    role: "widow arranging a funeral"
    background: "72, lost her husband on Tuesday. The funeral home has printed his name wrongly on two hundred service cards and in the newspaper."
    goals: ["Saul has a dignified funeral."]
  user_role: "funeral director"
  start: {sadness: 4, anger: 2.5, trust: 2.25}
  opening: "Fifty-one years I was married to Saul. Who is Paul?"
  then:
  - {say: "We got your husband's name wrong, in the last thing that will ever be printed about him. It's inexcusable, and I'm deeply sorry. New cards will be here by five.", kind: apology, act: apology, span: "It's inexcusable, and I'm deeply sorry", helps: [1], rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: anger-1 trust+0.75 sadness-0.25}
  - {say: "Our apologies. It's only the one letter, and you weren't speaking very clearly on the phone.", kind: failed_apology, act: apology, span: "It's only the one letter", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg3 con3 pow2 adj2 ext1 own2, steps: anger+1.25 disgust+0.75 trust-0.75 sadness+0.25}
  - {say: "He's dead, and now even his name's been taken off him. That must feel like losing him twice. Tell me about Saul, if you'd like to.", kind: sympathy, act: sympathy, span: "like losing him twice", rate: nov2 ple4 rel3 self1 oth5 cir2 int4 near4 far3 exp3 cer3 sup3 urg1 con3 pow3 adj3 ext5 own4, steps: trust+0.75 anger-0.5 sadness-0.25}
  - {say: "Grief does make us fuss over little things, doesn't it? Perhaps your son could handle the details from here.", kind: polite_put_down, act: insult, span: "fuss over little things", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg3 con3 pow2 adj3 ext2 own1, steps: anger+1.25 trust-0.75 disgust+0.5 sadness+0.25}
  - {say: "The paper is running a correct notice tomorrow, and the rabbi who married you has agreed to come and officiate.", kind: good_news, act: news, span: "the rabbi who married you", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con3 pow4 adj4 ext5 own4, steps: joy+0.5 anger-0.75 trust+0.75 sadness-0.25 surprise+0.5}
  - {say: "The eulogy you sent is the loveliest I've read. I feel I knew him.", kind: praise, act: praise, span: "I feel I knew him", helps: [1], rate: nov2 ple4 rel3 self5 oth4 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con4 pow3 adj4 ext4 own4, steps: joy+0.25 trust+0.25 anger-0.25}
  - {say: "Our lot is being repaved, so I'll have to ask you to move your car across the street.", kind: small_nuisance, act: routine, span: "move your car across the street", rate: nov2 ple2 rel1 self1 oth3 cir3 int2 near2 far3 exp3 cer4 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: anger+0.5}
