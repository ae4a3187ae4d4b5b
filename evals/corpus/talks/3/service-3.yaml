emotions: plutchik
talks:
- persona:
    name: "Ingrid Dahlqvist"
    role: "passenger whose dog travelled in the hold"
    background: "49, moving from Malmö to Vancouver. Her old spaniel's crate has not come out with the luggage."
    goals: [{hope: "Bosse is safe.", fear: "He has died alone in a crate."}]
  user_role: "baggage services agent"
  start: {fear: 3.25, anticipation: 3, trust: 2.5, anger: 1.5}
  turns:
  - {say: "Do you have the little barcode sticker they gave you at check-in?", kind: routine, act: inquiry, span: "barcode sticker", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none, reply: "Here. It is a dog, not a bag."}
  - {say: "No worries, most items turn up within five days, and if not you can claim by weight!", kind: cheerful_bad_news, act: news, span: "you can claim by weight", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int2 near2 far1 exp2 cer1 sup1 urg5 con2 pow2 adj1 ext1 own2, steps: anger+1.5 fear+1 disgust+0.75 trust-1 surprise+0.5, reply: "He is thirteen years old. He has no water."}
  - {say: "Oh my God, it's a live animal. I wasn't listening, and I just offered you money by the kilo for your dog. I'm so sorry. Calling the ramp right now.", kind: apology, act: apology, span: "I wasn't listening", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp3 cer2 sup4 urg3 con3 pow3 adj2 ext4 own3, steps: anger-0.75 trust+0.75 disgust-0.5 anticipation+0.5}
  - {say: "yeah hold's empty, no crate on this aircraft", by: "a voice on the radio", kind: third_party, act: news, span: "no crate on this aircraft", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int2 near2 far2 exp2 cer2 sup1 urg5 con1 pow1 adj1 ext2 own3, steps: fear+0.75 sadness+0.75 surprise+0.5 anger+0.25}
  - {say: "I've got Amsterdam on the line. They have him.", kind: good_news, act: news, span: "They have him", helps: [1], rate: nov4 ple4 rel5 self1 oth3 cir3 int3 near4 far4 exp3 cer2 sup4 urg4 con2 pow3 adj3 ext4 own3, steps: fear-0.75 anticipation+1 joy+0.5 surprise+0.25, reply: "Is he all right?"}
  then:
  - {say: "He's bitten nobody, refused nothing, and destroyed a supervisor's sandwich.", kind: grim_relief, act: news, span: "destroyed a supervisor's sandwich", helps: [1], rate: nov3 ple5 rel5 self1 oth3 cir3 int2 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+2 fear-2 sadness-0.75 anger-0.75 anticipation-1.25 trust+0.5}
  - {say: "They're asking if you have anyone here with you.", kind: after_context, act: inquiry, span: "if you have anyone here with you", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir3 int2 near1 far1 exp3 cer4 sup1 urg4 con1 pow1 adj1 ext3 own3, steps: sadness+2 fear+0.75 joy-0.5 surprise+0.5 anticipation-0.75}
  - {say: "He's fine, he's asleep. He'll be on the next flight, so about three hours.", kind: good_news, act: news, span: "He's fine", helps: [1], rate: nov3 ple5 rel5 self1 oth3 cir3 int3 near5 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-2 joy+1.5 sadness-0.75 anger-0.5 trust+0.5 anticipation-0.5}
- persona:
    name: "Malik Diallo"
    role: "bank teller"
    background: "24, eight months at a branch in Columbus. His drawer has to balance, and he was written up once already."
    goals: ["Follow the ID rules", "No more write-ups"]
  user_role: "long-standing customer"
  start: {trust: 2.75, joy: 1.75, fear: 1.25}
  turns:
  - {say: "Morning. Two thousand out of checking, in fifties.", kind: routine, act: routine, span: "in fifties", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: none, reply: "Sure thing. May I see your ID?"}
  - {say: "I was banking here before you were born, young man, but I suppose they have to give you something to do.", kind: polite_put_down, act: insult, span: "give you something to do", blocks: [1], rate: nov2 ple2 rel2 self1 oth5 cir1 int4 near2 far3 exp3 cer3 sup2 urg3 con4 pow3 adj4 ext2 own2, steps: anger+0.5 joy-0.5 trust-0.25, reply: "It's to protect your account, sir."}
  - {say: "I golf with your regional president. One call.", kind: threat, act: threat, span: "One call", blocks: [2], rate: nov3 ple2 rel4 self2 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg4 con3 pow2 adj3 ext2 own2, steps: fear+1 anger+0.5 disgust+0.5 trust-0.5, reply: "I understand. I still need to see it."}
  - {say: "Malik's doing exactly what I trained him to, Mr. Voss.", by: "the branch manager", kind: third_party, act: praise, span: "exactly what I trained him to", helps: [1, 2], rate: nov3 ple5 rel3 self4 oth4 cir1 int5 near4 far4 exp3 cer4 sup5 urg1 con4 pow5 adj5 ext5 own5, steps: fear-1 joy+1 trust+0.5 anger-0.25}
  - {say: "Here. License.", kind: routine, act: routine, span: "License", helps: [1], rate: nov1 ple3 rel1 self2 oth3 cir1 int3 near3 far3 exp4 cer4 sup4 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Thank you. Eighteen, nineteen, two thousand."}
  then:
  - {say: "You've shorted me two hundred. I watched you palm it.", kind: accusation, act: accusation, span: "I watched you palm it", blocks: [2], rate: nov5 ple1 rel5 self1 oth5 cir1 int5 near2 far2 exp1 cer2 sup1 urg5 con3 pow3 adj2 ext1 own1, steps: anger+1.5 fear+1.25 surprise+1 joy-1.25 trust-0.75 disgust+0.75}
  - {say: "You've given me a fifty too many. Better have it back before they count you out.", kind: other, act: news, span: "Better have it back", helps: [2], rate: nov4 ple4 rel3 self3 oth5 cir1 int5 near4 far4 exp1 cer5 sup4 urg3 con4 pow4 adj5 ext5 own2, steps: surprise+1 trust+1 anger-0.75 disgust-0.5 joy+0.5}
- persona:
    name: "Philippa Drummond"
    role: "householder asking for planning permission"
    background: "58. She wants a ground-floor bedroom built for her husband, who has motor neurone disease."
    goals: ["Build while Ian can still use it."]
    memories: ["This officer has always rung back when he said he would."]
  user_role: "planning officer"
  start: {fear: 2.75, sadness: 2.75, trust: 3, anticipation: 2.5}
  turns:
  - {say: "I've got the drawings up. It's the east elevation, isn't it?", kind: routine, act: inquiry, span: "the east elevation", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "By the pear tree, yes."}
  - {say: "So, highways are content, and the parish council had no comment, and the tree officer only wants some fencing round the roots. The ecologist did find a few droppings in the eaves, which means a bat survey, and those can't be done until May, so nothing can start before then. Oh, and conservation liked your choice of brick very much.", kind: bad_news, act: news, span: "nothing can start before then", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int1 near2 far1 exp1 cer4 sup1 urg4 con1 pow2 adj1 ext3 own3, steps: sadness+1.25 fear+1 anger+0.75 surprise+0.75, reply: "It's October. He may not have May."}
  - {say: "I know. I've thought about the two of you all weekend.", kind: sympathy, act: sympathy, span: "thought about the two of you", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj2 ext5 own4, steps: trust+0.5 anger-0.5 sadness-0.25}
  - {say: "There's a lab that can test the droppings. I'll drive them there myself and ring you on Thursday.", kind: promise, act: promise, span: "I'll drive them there myself", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg1 con2 pow3 adj3 ext5 own3, steps: trust+0.75 anticipation+1 fear-0.5 joy+0.25}
  - {event: "On Thursday, at one minute past nine, the phone rings.", kind: event, act: other, span: "the phone rings", rate: nov2 ple3 rel4 self1 oth4 cir1 int4 near3 far3 exp5 cer1 sup3 urg5 con2 pow3 adj3 ext4 own3, steps: anticipation+0.75 fear+0.25 trust+0.25, reply: "Well? Is it bats?"}
  then:
  - {say: "You have a bad infestation of mice.", kind: grim_relief, act: news, span: "infestation of mice", helps: [1], rate: nov4 ple5 rel5 self1 oth2 cir5 int1 near5 far5 exp3 cer5 sup5 urg3 con4 pow4 adj5 ext4 own3, steps: joy+1.75 fear-1.5 sadness-1 surprise+0.75 anticipation-1.25 trust+0.25 anger-0.25}
  - {say: "It is. A rare kind.", kind: after_context, act: news, span: "A rare kind", blocks: [1], rate: nov2 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj1 ext3 own3, steps: sadness+1.25 anticipation-1.75 anger+0.5 fear+0.5 joy-0.25}
- persona:
    name: "Tevita Fonua"
    role: "debtor on the phone"
    background: "34, a scaffolder in South Auckland, off work with a broken wrist and three payments behind on the family van."
    goals: ["Keep the van", "Mum doesn't hear about it"]
    values: ["Provide for the family."]
  user_role: "collections agent"
  start: {fear: 3, sadness: 2, trust: 2}
  turns:
  - {say: "Am I speaking with Tevita? Just confirm your street for me.", kind: routine, act: inquiry, span: "confirm your street", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Bader Drive."}
  - {say: "You're three payments behind.", kind: heard_again, act: news, span: "three payments behind", rate: nov1 ple2 rel2 self3 oth1 cir4 int2 near3 far3 exp5 cer4 sup3 urg3 con2 pow2 adj3 ext3 own2, steps: sadness+0.25, reply: "I know. I broke my wrist."}
  - {say: "Must be nice, feet up all day on other people's money.", kind: sarcasm, act: insult, span: "feet up all day", rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext1 own1, steps: anger+1.25 sadness+0.5 trust-0.5 disgust+0.5}
  - {say: "We can send the tow truck on Sunday. You'll all be at church, won't you? We could collect it from there.", kind: threat, act: threat, span: "We could collect it from there", blocks: [1, 2], rate: nov4 ple1 rel5 self2 oth5 cir1 int5 near2 far1 exp2 cer2 sup1 urg4 con2 pow1 adj1 ext1 own1, steps: fear+1.25 anger+0.75 disgust+0.75 trust-0.5 anticipation+0.5, reply: "Please. Is there nothing for when you're injured?"}
  - {say: "I'm taking over this call, Mr Fonua. You were just mocked and threatened with shame in front of your church. That's not allowed, and I apologise.", by: "a team leader", kind: apology, act: apology, span: "That's not allowed, and I apologise", helps: [2], rate: nov4 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp1 cer3 sup4 urg2 con3 pow3 adj3 ext4 own4, steps: anger-1 fear-0.75 trust+0.75 surprise+0.75 disgust-0.5}
  - {say: "What date was the accident?", by: "a team leader", kind: routine, act: inquiry, span: "What date", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Second of May."}
  then:
  - {say: "You've been paying for injury cover since day one. It clears the arrears and pays until you're back.", by: "a team leader", kind: good_news, act: news, span: "It clears the arrears", helps: [1, 2], rate: nov5 ple5 rel5 self2 oth2 cir4 int2 near5 far5 exp1 cer4 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: joy+2 fear-2 surprise+1.5 sadness-1.25 trust+1 anger-0.5}
  - {say: "The van does still have to come back, I'm afraid. We can do it on a weekday.", by: "a team leader", kind: bad_news, act: news, span: "still have to come back", blocks: [1], rate: nov3 ple1 rel5 self3 oth3 cir3 int3 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext3 own2, steps: sadness+1.5 fear+0.5 anger+0.25 anticipation-0.5}
- persona:
    name: "Bonnie Faircloth"
    role: "supermarket shopper"
    background: "62, doing the weekly shop in Macon, Georgia, and in no hurry."
    goals: ["Use my coupons."]
  user_role: "cashier"
  start: {joy: 2, trust: 3}
  turns:
  - {say: "find everything okay today", kind: routine, act: inquiry, span: "find everything okay", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con5 pow4 adj5 ext3 own3, steps: none, reply: "And then some."}
  - {say: "ooh this one expired yesterday", kind: small_nuisance, act: news, span: "expired yesterday", blocks: [1], rate: nov2 ple2 rel1 self3 oth1 cir3 int1 near2 far3 exp3 cer4 sup2 urg1 con2 pow4 adj5 ext3 own3, steps: joy-0.25, reply: "Well, shoot."}
  - {say: "I didn't see a date, did you see a date? Dollar off.", kind: small_favour, act: news, span: "Dollar off", helps: [1], rate: nov2 ple4 rel1 self1 oth5 cir1 int5 near4 far3 exp2 cer5 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.5 trust+0.25}
  - {event: "The bag splits, and a jar of pickles smashes on the floor.", kind: event, act: other, span: "a jar of pickles smashes", rate: nov5 ple2 rel1 self1 oth2 cir5 int1 near2 far3 exp1 cer5 sup2 urg3 con3 pow4 adj5 ext3 own3, steps: surprise+1 joy-0.25 disgust+0.25}
  - {say: "That's on me, I overloaded it and now it's all over your shoes. Sorry, Miss Bonnie. Jaylen's getting you another.", kind: apology, act: apology, span: "That's on me", rate: nov2 ple4 rel1 self1 oth5 cir1 int4 near4 far3 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: trust+0.25 joy+0.25 disgust-0.25, reply: "They're old shoes."}
  - {say: "Eighty-four nineteen. Go ahead and tap.", kind: routine, act: routine, span: "Go ahead and tap", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: none}
  then:
  - {event: "The card is declined. Her phone shows a balance of $0.00 and eleven withdrawals that she did not make.", kind: event, act: news, span: "eleven withdrawals that she did not make", rate: nov5 ple1 rel5 self1 oth5 cir2 int5 near1 far2 exp1 cer3 sup1 urg5 con2 pow2 adj1 ext1 own3, steps: fear+1.75 surprise+1.75 joy-1.25 anger+1 sadness+0.5 trust-0.5}
  - {say: "It didn't read. It does that. One more time.", kind: small_nuisance, act: routine, span: "It didn't read", rate: nov2 ple3 rel1 self1 oth1 cir5 int1 near3 far3 exp4 cer3 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Anselm Ekwueme"
    role: "student at a consulate"
    background: "23, from Enugu, with a full scholarship to study in Michigan. Term starts in nineteen days."
    goals: ["I get the student visa."]
    values: ["Do not shame the family who paid for this."]
  user_role: "consular officer"
  start: {fear: 3, anticipation: 3.75, trust: 2.25, joy: 1.5}
  turns:
  - {say: "I'm sorry, you don't qualify. Next.", by: "the officer, to the applicant ahead", kind: third_party, act: news, span: "you don't qualify", rate: nov2 ple2 rel3 self1 oth4 cir2 int3 near3 far2 exp3 cer2 sup3 urg2 con1 pow2 adj3 ext3 own3, steps: fear+0.5 anticipation+0.25 sadness+0.25}
  - {say: "Morning. Slide your documents under the glass.", kind: routine, act: routine, span: "Slide your documents", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "This essay is remarkably well written. Who helped you with it?", kind: polite_put_down, act: insult, span: "Who helped you with it", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer2 sup2 urg4 con3 pow3 adj3 ext2 own2, steps: anger+0.75 fear+0.5 trust-0.5, reply: "Nobody, madam. Ask me anything about membranes."}
  - {say: "Okay, that's the first time anyone's made desalination interesting at this window.", kind: praise, act: praise, span: "made desalination interesting", helps: [1], rate: nov3 ple4 rel3 self5 oth3 cir1 int4 near4 far4 exp2 cer2 sup4 urg1 con4 pow4 adj4 ext4 own5, steps: joy+0.75 fear-0.5 anger-0.5 trust+0.5 anticipation+0.25}
  - {say: "Ever been a member of a terrorist organization, or taken part in genocide?", kind: routine, act: inquiry, span: "member of a terrorist organization", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none, reply: "No, madam. Is it approved?"}
  then:
  - {say: "Buy a warm coat.", kind: after_context, act: news, span: "Buy a warm coat", helps: [1], rate: nov4 ple5 rel5 self4 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+2 fear-2 trust+0.75 surprise+0.75 anger-0.25 anticipation-0.5}
  - {say: "You're clearly a very able young man, and this isn't any reflection on you or your school. The law requires me to presume that every applicant intends to stay, and with no property, no wife and no job to come back to, you haven't overcome that today. There's no appeal. This sheet explains it. You're free to pay the fee and apply again.", kind: bad_news, act: news, span: "you haven't overcome that today", blocks: [1], rate: nov4 ple1 rel5 self2 oth4 cir3 int3 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj1 ext3 own2, steps: sadness+2 joy-1.25 anticipation-2 anger+0.75 trust-0.75 surprise+0.5 fear+0.25}
- persona:
    name: "Fenella Dewar"
    role: "tenant at a check-out inspection"
    background: "27, a junior vet. She scrubbed the flat for two days and needs the £1,300 deposit for her next place."
    goals: ["Get the whole deposit back"]
    memories: ["She photographed every room on the day she moved in."]
  user_role: "landlady"
  start: {fear: 2, trust: 2.25, anticipation: 2.5}
  turns:
  - {say: "Both sets of keys there? Good.", kind: routine, act: inquiry, span: "Both sets of keys", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "You've done your best, dear. We weren't all brought up to the same standard.", kind: polite_put_down, act: insult, span: "weren't all brought up to the same standard", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: anger+1 disgust+0.5 trust-0.5 fear+0.25}
  - {say: "And you've burnt my worktop and put the toaster over it. That's the deposit gone.", kind: accusation, act: accusation, span: "you've burnt my worktop", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer3 sup1 urg5 con4 pow4 adj2 ext1 own2, steps: anger+1.25 fear+0.5 surprise+0.75 trust-0.5 disgust+0.5, reply: "Here it is on the day I moved in. See the date?"}
  - {say: "Well, I'm sorry, I'm sure, but it's a very suspicious sort of person who goes round taking photographs.", kind: failed_apology, act: apology, span: "a very suspicious sort of person", rate: nov2 ple2 rel2 self2 oth5 cir1 int4 near3 far4 exp4 cer3 sup3 urg2 con4 pow4 adj4 ext2 own2, steps: anger+0.5 disgust+0.5 fear-0.5, reply: "Which scheme is the deposit in?"}
  - {say: "Scheme?", kind: after_context, act: inquiry, span: "Scheme", rate: nov4 ple3 rel4 self1 oth5 cir1 int3 near3 far3 exp2 cer2 sup3 urg3 con4 pow4 adj3 ext1 own3, steps: surprise+1 anticipation+0.5 trust-0.25 fear+0.25, reply: "You can be ordered to pay three times over for that."}
  then:
  - {say: "Try it, and see what sort of reference I give your new people.", kind: threat, act: threat, span: "what sort of reference I give", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg4 con3 pow3 adj3 ext1 own2, steps: fear+1 anger+0.75 disgust+0.75}
  - {event: "The landlady taps at her phone in silence. Fenella's banking app chimes: £1,300 received.", kind: event, act: news, span: "£1,300 received", helps: [1], rate: nov4 ple5 rel4 self4 oth4 cir1 int4 near5 far4 exp2 cer5 sup5 urg1 con5 pow5 adj5 ext3 own5, steps: joy+1.5 fear-1.5 anger-1.25 surprise+0.5 anticipation-1.25}
- persona:
    name: "Osvaldo Ferreyra"
    role: "owner of a small garage"
    background: "60, has run the same two-bay shop for thirty years and lives on word of mouth."
    goals: ["Get paid for the clutch job.", "Keep my good name."]
    values: ["Honest work at an honest price."]
  user_role: "customer collecting her car"
  start: {trust: 3, joy: 1.75}
  turns:
  - {say: "hi, im here for the blue civic", kind: routine, act: routine, span: "the blue civic", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "All done. Eight-forty, like I quoted."}
  - {say: "So my boyfriend watched a video, and he says a clutch is like a two hour job and the part's ninety bucks online, and he says places like this see a woman coming and just make up a number. He also says you probably didn't even change it, you just adjusted something. I'm not saying that, I'm just saying that's what it looks like.", kind: accusation, act: accusation, span: "you probably didn't even change it", blocks: [1, 2], rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer2 sup2 urg4 con4 pow4 adj3 ext2 own1, steps: anger+1.25 trust-0.75 joy-0.75 sadness+0.25 disgust+0.25, reply: "Your old clutch is in that box."}
  - {say: "Knock off half or I post about you. I have forty thousand followers.", kind: threat, act: threat, span: "or I post about you", blocks: [1, 2], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer2 sup1 urg4 con3 pow2 adj2 ext1 own2, steps: fear+1 anger+0.75 disgust+1 trust-0.75 surprise+0.25, reply: "The price is the price."}
  - {say: "Miss, the dealer wanted sixteen hundred for mine. This man's the only honest mechanic in the county.", by: "another customer", kind: third_party, act: praise, span: "the only honest mechanic in the county", helps: [2], rate: nov3 ple5 rel3 self4 oth4 cir1 int5 near4 far4 exp2 cer3 sup4 urg1 con3 pow4 adj4 ext5 own5, steps: joy+0.75 anger-0.5 fear-0.25 trust+0.25}
  - {say: "Do you take Amex?", kind: after_context, act: inquiry, span: "Do you take Amex", helps: [1], rate: nov3 ple4 rel3 self2 oth4 cir1 int3 near4 far3 exp3 cer4 sup4 urg2 con5 pow5 adj5 ext3 own4, steps: fear-0.5 anger-0.25 joy+0.25, reply: "We do."}
  then:
  - {say: "I called you a crook and tried to blackmail you because I'm broke and I panicked. That was really low. I'm sorry.", kind: apology, act: apology, span: "That was really low", helps: [2], rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg2 con4 pow5 adj5 ext4 own4, steps: anger-1 disgust-1 trust+0.75 fear-0.25 surprise+0.25}
  - {say: "sorry but you have to admit you do kind of look like the type", kind: failed_apology, act: apology, span: "look like the type", rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con3 pow4 adj4 ext1 own1, steps: anger+1 disgust+0.75 trust-0.5 joy-0.5 sadness+0.25}
- persona:
    name: "Hyun-woo Do"
    role: "honeymooner at a resort desk"
    background: "31, an accountant from Busan. He saved two years for the sea-view villa and has told his wife it is a surprise."
    goals: ["Give Jiwoo the villa I promised myself she would have"]
  user_role: "resort receptionist"
  start: {joy: 3.5, anticipation: 3.5, trust: 3}
  turns:
  - {say: "Welcome! A cold towel for you both, and some hibiscus tea.", kind: small_favour, act: routine, span: "A cold towel", rate: nov2 ple4 rel1 self1 oth4 cir1 int3 near4 far3 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: joy+0.25}
  - {say: "May I copy your passports?", kind: routine, act: inquiry, span: "copy your passports", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "We're delighted to have moved you to our Heritage Room, just steps from the car park and our exciting new construction!", kind: cheerful_bad_news, act: news, span: "just steps from the car park", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir2 int4 near1 far2 exp1 cer3 sup1 urg4 con3 pow3 adj2 ext2 own2, steps: joy-1.5 anger+1.25 surprise+1 sadness+0.75 trust-1, reply: "I paid for the villa. In January."}
  - {say: "The villas are really more for our regular class of guest, sir.", kind: polite_put_down, act: insult, span: "our regular class of guest", blocks: [1], rate: nov4 ple1 rel3 self1 oth5 cir1 int5 near2 far2 exp2 cer3 sup2 urg4 con3 pow2 adj3 ext1 own1, steps: anger+1.25 disgust+0.75 trust-0.75 sadness+0.25 joy-0.5}
  - {say: "You booked a villa? For me? I'd sleep in the car park with you, silly.", by: "his wife", kind: third_party, act: sympathy, span: "I'd sleep in the car park with you", rate: nov3 ple5 rel3 self3 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con3 pow4 adj4 ext5 own5, steps: joy+1 sadness-0.5 anger-0.5, reply: "I would still like the manager."}
  then:
  - {say: "We sold your villa twice, and then we insulted you in front of your wife on your honeymoon. I'm ashamed. The owner's house is empty, and it's yours for the week.", by: "the general manager", kind: apology, act: apology, span: "it's yours for the week", helps: [1], rate: nov4 ple5 rel4 self2 oth5 cir1 int5 near5 far4 exp1 cer5 sup5 urg1 con4 pow5 adj5 ext5 own4, steps: anger-1.75 joy+1.5 trust+1.25 surprise+1 disgust-0.75 sadness-0.5}
  - {say: "The manager is in a meeting. All week, I believe.", kind: other, act: insult, span: "All week, I believe", blocks: [1], rate: nov2 ple1 rel3 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup1 urg3 con2 pow2 adj3 ext1 own2, steps: anger+1 disgust+0.5 trust-0.25 joy-0.5 anticipation-0.75}
- persona:
    name: "Maureen Fogarty"
    role: "pensioner with no heating"
    background: "77, in a council flat in Birkenhead. She has waited in on three days for a gas engineer."
    goals: ["I want my boiler going."]
    memories: ["Twice the office swore that someone would come before noon."]
  user_role: "gas engineer"
  start: {anger: 2.25, sadness: 2, trust: 2, fear: 1.5}
  turns:
  - {event: "The doorbell rings at ten to twelve. There is a van outside.", kind: event, act: other, span: "There is a van outside", helps: [1], rate: nov3 ple4 rel3 self1 oth4 cir1 int3 near4 far4 exp2 cer3 sup4 urg4 con4 pow3 adj4 ext3 own3, steps: joy+0.75 anticipation+0.75 surprise+0.5 anger-0.25}
  - {say: "three days they had you sat here? that's a disgrace that is, i'd go spare if it was me nan", kind: sympathy, act: sympathy, span: "that's a disgrace", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: trust+0.75 anger-0.5 sadness-0.25}
  - {say: "where's your stopcock, queen", kind: routine, act: inquiry, span: "where's your stopcock", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Under the sink."}
  - {say: "Been getting headaches, have you? Only this has been leaking carbon monoxide. Another week of it running and you'd not have woken up.", kind: bad_news, act: news, span: "leaking carbon monoxide", blocks: [1], rate: nov5 ple1 rel5 self1 oth2 cir5 int1 near2 far3 exp1 cer4 sup2 urg4 con2 pow2 adj3 ext3 own3, steps: fear+1.5 surprise+1.5 joy-0.75 anger+0.25, reply: "Am I poisoned?"}
  - {say: "No. It's been off long enough. Breaking down's the best thing it ever did.", kind: after_context, act: news, span: "It's been off long enough", rate: nov3 ple4 rel5 self1 oth1 cir5 int1 near5 far4 exp3 cer4 sup4 urg1 con2 pow3 adj4 ext4 own3, steps: fear-1 joy+0.5 trust+0.25}
  - {say: "I'll leave you these two heaters off the van.", kind: small_favour, act: promise, span: "two heaters", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer5 sup4 urg1 con3 pow3 adj4 ext4 own3, steps: joy+0.5 trust+0.5}
  then:
  - {say: "A new one will be fitted tomorrow, Mrs Fogarty. Someone will be with you before noon.", by: "the repairs office, by phone", kind: heard_again, act: promise, span: "before noon", rate: nov1 ple2 rel2 self1 oth4 cir1 int3 near3 far3 exp5 cer1 sup3 urg1 con1 pow2 adj3 ext3 own3, steps: anger+0.25 anticipation+0.25}
  - {say: "I'm condemning it. It's scrap. Which means they've got to give you a new one, and I've one on the van.", kind: grim_relief, act: news, span: "I've one on the van", helps: [1], rate: nov4 ple5 rel4 self1 oth4 cir2 int4 near5 far5 exp1 cer4 sup5 urg1 con3 pow4 adj5 ext5 own3, steps: joy+1.5 trust+0.75 sadness-0.75 fear-0.75 anger-0.5 surprise+0.75}
- persona:
    name: "Zofia Dembska"
    role: "insurance claims handler"
    background: "33, takes motor claims by phone. She refused this caller's claim last week, by the book, and did not like doing it."
    goals: ["Find a way to pay him", "Stay inside the rules"]
    values: ["Treat callers as I'd want my dad treated."]
  user_role: "policyholder"
  start: {sadness: 1.75, fear: 1.5, trust: 2.75}
  turns:
  - {say: "It's claim ending double six, three. Mr Oakes.", kind: routine, act: routine, span: "claim ending double six", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "I remember, Mr Oakes."}
  - {say: "I don't want to make a fuss. It's only that without the car I can't get to the home to see Jean, it's three buses, and she doesn't understand why I've stopped coming. The nurse says she sits by the window. I've paid you people for forty-one years and I was four days late once. I just wondered how you sleep, that's all.", kind: accusation, act: accusation, span: "I just wondered how you sleep", rate: nov3 ple1 rel3 self4 oth2 cir3 int3 near2 far3 exp3 cer3 sup2 urg3 con2 pow2 adj3 ext2 own1, steps: sadness+1.25 disgust+0.25 fear+0.25, reply: "Not well. Did we ever send you a reminder?"}
  - {say: "Nothing came, no.", kind: after_context, act: news, span: "Nothing came", helps: [1, 2], rate: nov3 ple4 rel3 self2 oth3 cir3 int1 near4 far4 exp3 cer2 sup4 urg4 con4 pow4 adj4 ext3 own4, steps: anticipation+1 joy+0.5 sadness-0.25 surprise+0.25, reply: "Stay on the line. That might matter."}
  - {say: "Zofia, you're at nineteen minutes. It's not the Samaritans.", by: "her team leader", kind: third_party, act: insult, span: "It's not the Samaritans", blocks: [1], rate: nov2 ple2 rel2 self2 oth5 cir1 int4 near2 far3 exp4 cer3 sup2 urg3 con3 pow3 adj4 ext2 own2, steps: anger+0.75 disgust+0.5 fear+0.25 trust-0.25}
  - {say: "I'm still here. I've the kettle on.", kind: routine, act: routine, span: "I'm still here", rate: nov1 ple3 rel1 self1 oth3 cir1 int2 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  then:
  - {say: "We failed to send notice, so the cancellation's void. We're liable for the lot.", by: "an underwriter", kind: grim_relief, act: news, span: "We're liable for the lot", helps: [1, 2], rate: nov3 ple5 rel3 self4 oth3 cir2 int3 near5 far4 exp3 cer5 sup5 urg3 con4 pow5 adj5 ext4 own5, steps: joy+1.5 sadness-1.25 fear-0.5 anticipation-0.5 anger-0.25}
  - {say: "Oh, hang on. There's one here behind the clock. Red writing. Is that it?", kind: bad_news, act: news, span: "one here behind the clock", blocks: [1], rate: nov4 ple2 rel3 self1 oth3 cir3 int1 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext4 own3, steps: sadness+1 joy-0.5 anticipation-0.75 surprise+0.5}
- persona:
    name: "Emeric Falk"
    role: "rail passenger with the wrong ticket"
    background: "20, a student going home for the weekend with £31 to his name."
    goals: [{hope: "No fine.", fear: "A criminal record."}]
  user_role: "ticket inspector"
  start: {trust: 2.5, joy: 2}
  turns:
  - {say: "Tickets and railcards from Crewe, please.", kind: routine, act: routine, span: "Tickets and railcards", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "This railcard ran out on Tuesday.", kind: bad_news, act: news, span: "ran out on Tuesday", blocks: [1], rate: nov4 ple2 rel3 self4 oth1 cir2 int1 near2 far2 exp1 cer3 sup2 urg4 con2 pow2 adj3 ext3 own2, steps: fear+1 surprise+1 joy-0.75, reply: "What? I honestly didn't know."}
  - {say: "Do you know, you're the very first person who's ever said that to me.", kind: sarcasm, act: insult, span: "the very first person", blocks: [1], rate: nov2 ple2 rel2 self2 oth5 cir1 int4 near2 far3 exp3 cer3 sup2 urg2 con2 pow2 adj4 ext2 own2, steps: anger+0.5 trust-0.5 fear+0.25}
  - {say: "It's a hundred and six pounds now, or I take your details and we prosecute.", kind: threat, act: threat, span: "we prosecute", blocks: [1], rate: nov4 ple1 rel4 self3 oth4 cir2 int4 near2 far1 exp2 cer2 sup1 urg5 con2 pow1 adj2 ext2 own2, steps: fear+1.5 sadness+0.5 anger+0.25 joy-0.25, reply: "I've got thirty-one. Could I renew it right now?"}
  - {say: "I've four more coaches to do. I might be slow coming back.", kind: after_context, act: promise, span: "I might be slow coming back", helps: [1], rate: nov4 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg5 con4 pow4 adj4 ext5 own3, steps: fear-1 trust+1 joy+0.5 anger-0.5 anticipation+0.75 surprise+0.5}
  then:
  - {event: "The train enters a long tunnel, and the payment page hangs.", kind: event, act: other, span: "the payment page hangs", blocks: [1], rate: nov3 ple2 rel3 self1 oth1 cir5 int1 near2 far2 exp3 cer1 sup2 urg4 con1 pow2 adj3 ext3 own3, steps: fear+0.75 anger+0.5 anticipation+0.5 joy-0.25}
  - {say: "Valid railcard. Can't think what I was looking at before. Have a good weekend.", kind: good_news, act: news, span: "Valid railcard", helps: [1], rate: nov2 ple5 rel4 self3 oth5 cir1 int5 near5 far4 exp4 cer5 sup5 urg1 con4 pow4 adj5 ext5 own4, steps: fear-1.5 joy+1 trust+0.5 sadness-0.5 anticipation-0.75}
- persona:
    name: "Adwoa Darko"
    role: "parent at the school admissions office"
    background: "39, a bus depot supervisor. Her autistic son has been given a school an hour away, not the one his sister attends."
    goals: ["Kofi goes to the same school as his sister.", "Be taken seriously"]
  user_role: "council admissions officer"
  start: {anger: 2.5, fear: 2.5, trust: 2}
  turns:
  - {say: "Is that Kofi with a K?", kind: routine, act: inquiry, span: "with a K", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Yes."}
  - {say: "He's been allocated Northfield.", kind: heard_again, act: news, span: "allocated Northfield", rate: nov1 ple2 rel2 self1 oth3 cir3 int2 near3 far3 exp5 cer4 sup2 urg2 con2 pow3 adj3 ext3 own3, steps: anger+0.25, reply: "That is why I'm standing here."}
  - {say: "Every mum thinks hers is a special case. It's all on the website.", kind: other, act: insult, span: "Every mum thinks hers is a special case", blocks: [1, 2], rate: nov2 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: anger+1 trust-0.5 disgust+0.5, reply: "Did you apply the sibling rule?"}
  - {say: "...He has a sibling?", kind: after_context, act: inquiry, span: "He has a sibling", helps: [1], rate: nov4 ple3 rel4 self2 oth5 cir2 int2 near4 far4 exp2 cer2 sup4 urg4 con4 pow4 adj3 ext2 own3, steps: surprise+0.75 anticipation+1 fear-0.5 anger+0.25, reply: "Box seven. In capitals."}
  - {say: "You filled it in perfectly, we missed it, and I've just lectured you for our own blunder. I apologise, Mrs Darko.", kind: apology, act: apology, span: "lectured you for our own blunder", helps: [2], rate: nov3 ple4 rel3 self2 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg2 con4 pow4 adj4 ext4 own5, steps: anger-1 trust+0.75 disgust-0.5 joy+0.25}
  - {say: "I'll just ring the school. Do sit.", kind: routine, act: routine, span: "ring the school", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer2 sup3 urg1 con2 pow3 adj4 ext4 own3, steps: anticipation+0.25}
  then:
  - {say: "They're full, they're over their limit, and the head's not happy. But as it's our error they can't refuse him.", kind: grim_relief, act: news, span: "they can't refuse him", helps: [1], rate: nov3 ple5 rel5 self3 oth3 cir2 int3 near5 far5 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext4 own4, steps: joy+1.75 fear-1 anger-1.25 trust+0.5 anticipation-0.75}
  - {say: "He's shot right up to first on the waiting list! Someone usually leaves by Year 3.", kind: cheerful_bad_news, act: news, span: "Someone usually leaves by Year 3", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir3 int2 near2 far2 exp2 cer3 sup2 urg4 con2 pow3 adj2 ext2 own3, steps: anger+1.25 sadness+0.75 fear+0.75 trust-0.75 joy-0.25}
- persona:
    name: "Vernon Eastwick"
    role: "customer at a jeweller's"
    background: "69, selling his father's gold watch to pay for his wife's dental work. The family always said it was worth thousands."
    goals: ["Raise $3,000"]
  user_role: "jeweller"
  start: {anticipation: 3, sadness: 2, trust: 2.75}
  turns:
  - {say: "Set it on the pad there and I'll get my loupe.", kind: routine, act: routine, span: "get my loupe", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "It was my father's."}
  - {say: "It's never easy, bringing these in. Take all the time you want.", kind: sympathy, act: sympathy, span: "never easy", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp4 cer3 sup3 urg1 con4 pow3 adj4 ext4 own4, steps: trust+0.5 sadness-0.25}
  - {say: "Somebody's wound this every day for sixty years. It's been beautifully kept.", kind: praise, act: praise, span: "beautifully kept", rate: nov2 ple4 rel2 self4 oth3 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj5 ext4 own5, steps: joy+0.5 trust+0.25 anticipation+0.25, reply: "Every morning. It's solid gold, isn't it?"}
  - {say: "Plated.", kind: after_context, act: news, span: "Plated", blocks: [1], rate: nov4 ple1 rel4 self1 oth1 cir5 int1 near2 far2 exp1 cer5 sup1 urg2 con1 pow2 adj2 ext3 own2, steps: sadness+1.25 surprise+1.25 fear+0.75 joy-0.5 anticipation-1}
  - {say: "Mind if I pop the back off?", kind: routine, act: inquiry, span: "pop the back off", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow3 adj5 ext4 own3, steps: none, reply: "Might as well."}
  then:
  - {say: "Now, the case is worthless, as I said, and the strap's a replacement, and the crystal is scratched. But you see that little arrow and the number? This movement was made for Navy divers, and there are perhaps forty left. I can't afford to buy it from you. An auction house will get you twenty-five thousand dollars, and I'll write down who to ask for.", kind: good_news, act: news, span: "twenty-five thousand dollars", helps: [1], rate: nov5 ple5 rel5 self1 oth2 cir5 int2 near5 far5 exp1 cer4 sup5 urg2 con4 pow4 adj5 ext5 own4, steps: joy+2 surprise+2 sadness-1.5 trust+1.25 fear-0.75 anticipation+1}
  - {say: "I could go to forty dollars. Enough for a nice lunch!", kind: cheerful_bad_news, act: news, span: "forty dollars", blocks: [1], rate: nov2 ple1 rel4 self1 oth2 cir4 int2 near2 far2 exp3 cer5 sup1 urg2 con2 pow1 adj2 ext2 own2, steps: sadness+1 fear+0.5 anger+0.25 anticipation-1 trust-0.25}
- persona:
    name: "Leilani Fuimaono"
    role: "post office counter clerk"
    background: "52, has served the same small town for fifteen years. It is the week before Christmas."
    goals: ["Keep the line moving"]
  user_role: "customer with a parcel"
  start: {joy: 2, trust: 3}
  turns:
  - {say: "just this one, going to perth", kind: routine, act: routine, span: "going to perth", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: none, reply: "Anything dangerous inside?"}
  - {say: "Only my fruitcake. It's been known to kill.", kind: routine, act: routine, span: "Only my fruitcake", rate: nov2 ple4 rel1 self1 oth4 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con5 pow5 adj5 ext3 own3, steps: joy+0.25, reply: "Nineteen-sixty."}
  - {say: "I've got it all in ten cent pieces, I hope that's all right.", kind: small_nuisance, act: news, span: "all in ten cent pieces", blocks: [1], rate: nov3 ple2 rel1 self1 oth4 cir1 int2 near2 far3 exp2 cer4 sup2 urg3 con4 pow5 adj5 ext3 own3, steps: anger+0.25 surprise+0.25 joy-0.25}
  - {say: "No rush, love! I only came in as a young man!", by: "a man in the line", kind: sarcasm, act: insult, span: "I only came in as a young man", rate: nov2 ple2 rel2 self1 oth5 cir2 int4 near2 far3 exp4 cer3 sup2 urg3 con3 pow4 adj5 ext2 own2, steps: anger+0.5 joy-0.25}
  - {say: "And this tin's for you. You read me my letters all that winter my eyes were bad, and I haven't forgotten.", kind: praise, act: praise, span: "I haven't forgotten", rate: nov3 ple5 rel3 self4 oth5 cir1 int5 near4 far3 exp2 cer5 sup4 urg1 con4 pow5 adj5 ext5 own5, steps: joy+1.25 trust+0.5 anger-0.75 surprise+0.5, reply: "Oh, you'll set me off."}
  then:
  - {say: "Such a shame they're shutting you in March. It's in this morning's paper. You did know?", kind: bad_news, act: news, span: "shutting you in March", rate: nov5 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp1 cer4 sup1 urg3 con1 pow2 adj2 ext1 own2, steps: surprise+1.75 joy-2 fear+1.25 sadness+1.25 anger+1 trust-0.75}
  - {say: "Oh, bother, I've put the old postcode on. Can we do the label again?", kind: small_nuisance, act: inquiry, span: "do the label again", blocks: [1], rate: nov2 ple2 rel1 self1 oth4 cir1 int1 near2 far3 exp3 cer4 sup2 urg3 con5 pow5 adj5 ext3 own3, steps: joy-0.25}
- persona:
    name: "Idris Elmi"
    role: "market trader whose van was towed"
    background: "42, sells fish. The van was taken from a loading bay at dawn with the day's stock inside."
    goals: ["Get the van out before the fish spoils.", "Not pay for their mistake."]
  user_role: "car pound attendant"
  start: {anger: 3, fear: 2.75, trust: 1.75}
  opening: "White Transit. I had a permit in the window."
  turns:
  - {say: "logbook, licence, proof of insurance", kind: routine, act: routine, span: "logbook, licence", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none, reply: "They're in the van."}
  - {say: "can't let you go to the van without the documents. not my problem mate", kind: other, act: insult, span: "not my problem mate", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir3 int4 near2 far2 exp2 cer3 sup1 urg5 con2 pow2 adj2 ext2 own2, steps: anger+1.25 fear+0.5 disgust+0.5 trust-0.5 surprise+0.25, reply: "Is the fridge unit still running, at least?"}
  - {say: "we switch everything off", kind: after_context, act: news, span: "switch everything off", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir2 int3 near1 far2 exp3 cer3 sup1 urg5 con2 pow2 adj2 ext2 own3, steps: fear+1 anger+0.5 sadness+0.5}
  - {say: "Raise your voice once more and this hatch comes down till two.", kind: threat, act: threat, span: "this hatch comes down till two", blocks: [1], rate: nov3 ple1 rel4 self3 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg4 con4 pow1 adj2 ext2 own2, steps: fear+0.5 anger+0.25 disgust+0.25, reply: "I am speaking very quietly."}
  - {say: "Gary, that Transit's got a valid permit. It's right there in our own photo.", by: "a supervisor", kind: third_party, act: news, span: "got a valid permit", helps: [1, 2], rate: nov4 ple5 rel4 self2 oth4 cir1 int3 near5 far4 exp2 cer4 sup5 urg4 con3 pow4 adj4 ext4 own4, steps: joy+1 fear-1 anger-0.75 surprise+0.5 trust+0.5 anticipation+0.5}
  then:
  - {say: "We took your van when you'd done nothing wrong, we turned off your fridge, and then you got treated like a nuisance for wanting it back. That's your whole day's living we've been playing with. I'm sorry, Mr Elmi. The gate's open, there's nothing to pay, and if any of that stock's gone, give me the invoice and I'll sign for it today.", by: "a supervisor", kind: apology, act: apology, span: "I'm sorry, Mr Elmi", helps: [1, 2], rate: nov3 ple5 rel4 self1 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg3 con4 pow4 adj5 ext5 own4, steps: anger-1.75 fear-1.25 trust+1.25 joy+0.75 disgust-0.5 sadness-0.5}
  - {say: "yeah well, sorry, but you could of stuck it somewhere more obvious", kind: failed_apology, act: apology, span: "somewhere more obvious", rate: nov2 ple2 rel2 self1 oth5 cir1 int4 near3 far3 exp4 cer4 sup3 urg2 con3 pow4 adj4 ext2 own2, steps: anger+0.5 disgust+0.5}
  - {event: "He opens the back doors, and the smell of warm mackerel rolls out.", kind: event, act: news, span: "the smell of warm mackerel", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir2 int2 near1 far2 exp4 cer5 sup1 urg3 con1 pow2 adj3 ext2 own3, steps: disgust+1.25 sadness+1.25 anger+0.75 joy-1 anticipation-0.5}
- persona:
    name: "Carys Esposito"
    role: "new mother registering a birth"
    background: "30, happy and short of sleep, with a twelve-day-old daughter in a sling."
    goals: ["Get her registered as Nerys Lucia"]
  user_role: "registrar"
  start: {joy: 3.25, trust: 3, anticipation: 2}
  turns:
  - {say: "Have you brought the red book from the hospital?", kind: routine, act: inquiry, span: "the red book", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Somewhere under the nappies."}
  - {say: "What a lovely name. And out of the house by ten, you're doing marvellously.", kind: praise, act: praise, span: "you're doing marvellously", rate: nov2 ple5 rel2 self4 oth4 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.5 trust+0.5}
  - {say: "It's a criminal offence to give false information, so do check the spellings.", kind: routine, act: routine, span: "check the spellings", rate: nov2 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "All correct. Can I put her dad on? He died in June."}
  - {say: "Were you married? No. Then not today, I'm afraid. That box has to stay blank.", kind: bad_news, act: news, span: "That box has to stay blank", rate: nov4 ple1 rel4 self1 oth1 cir5 int2 near1 far2 exp2 cer4 sup1 urg3 con1 pow2 adj2 ext3 own2, steps: sadness+1.75 joy-1.75 anger+0.75 surprise+0.75, reply: "Blank. Like he was nobody."}
  - {say: "He was her father, whatever this form says. Tell me his name. I'd like to hear it.", kind: sympathy, act: sympathy, span: "Tell me his name", rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer3 sup4 urg2 con3 pow3 adj3 ext5 own4, steps: trust+0.75 anger-0.5 sadness-0.25, reply: "Luca. Is it blank for ever?"}
  then:
  - {say: "No. A court can declare it, and they nearly always do. I'll fill in the form with you now.", kind: after_context, act: promise, span: "A court can declare it", rate: nov3 ple5 rel4 self1 oth4 cir3 int4 near4 far5 exp3 cer3 sup4 urg3 con4 pow4 adj4 ext5 own4, steps: sadness-1 joy+1 trust+0.5 anticipation+0.75 anger-0.25}
  - {say: "I couldn't say, that's legal advice. My ten-thirty's here.", kind: other, act: insult, span: "My ten-thirty's here", rate: nov3 ple2 rel3 self1 oth5 cir2 int3 near2 far2 exp2 cer2 sup2 urg2 con2 pow2 adj2 ext2 own2, steps: trust-1 sadness+0.5 anger+0.75 surprise+0.25}
- persona:
    name: "Dov Feldstein"
    role: "shop owner applying for a loan"
    background: "47, runs a bicycle shop in Leeds and wants £20,000 to get through the winter."
    goals: ["Get the loan", "Keep the house out of it"]
    memories: ["The bank's last manager promised an overdraft, then withdrew it."]
  user_role: "business banking manager"
  start: {fear: 2.5, trust: 2, anticipation: 2.75}
  turns:
  - {say: "Did you find somewhere to lock the bike?", kind: routine, act: inquiry, span: "lock the bike", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con5 pow4 adj5 ext4 own3, steps: none, reply: "Your railings."}
  - {say: "I do admire you lifestyle businesses. So brave, not minding about profit.", kind: polite_put_down, act: insult, span: "not minding about profit", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far2 exp3 cer2 sup2 urg2 con3 pow2 adj4 ext2 own2, steps: anger+0.75 trust-0.25 fear+0.25 disgust+0.25}
  - {say: "Leave it with me. I'm sure we can get it through.", kind: promise, act: promise, span: "I'm sure we can get it through", rate: nov2 ple3 rel3 self1 oth4 cir1 int3 near3 far3 exp4 cer1 sup3 urg1 con2 pow2 adj3 ext3 own3, steps: anticipation+0.25, reply: "Your predecessor was sure too."}
  - {say: "Yes, I read that. We gave you our word, you ordered stock on it, and we pulled out. It nearly sank you. The bank should have apologised then, so I'm doing it now.", kind: apology, act: apology, span: "The bank should have apologised then", rate: nov4 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp1 cer4 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: trust+0.75 anger-0.75 surprise+0.75 disgust-0.25}
  - {say: "Credit's just come back. It's a yes.", kind: good_news, act: news, span: "It's a yes", helps: [1], rate: nov3 ple5 rel5 self3 oth3 cir2 int3 near5 far4 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1.5 fear-1 trust+0.5 surprise+0.5 anticipation-0.5, reply: "What's the catch?"}
  then:
  - {say: "A thirty-pound arrangement fee. Daylight robbery, I know.", kind: small_nuisance, act: news, span: "thirty-pound arrangement fee", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer5 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: fear-0.5 joy+0.25}
  - {say: "None at all! We just pop a little charge on the family home.", kind: cheerful_bad_news, act: news, span: "charge on the family home", blocks: [2], rate: nov3 ple1 rel5 self1 oth4 cir2 int4 near2 far2 exp3 cer3 sup2 urg3 con3 pow2 adj2 ext2 own2, steps: fear+1.25 joy-1.25 anger+0.75 trust-0.75 sadness+0.25}
