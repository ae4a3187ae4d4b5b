emotions: plutchik
talks:
- persona:
    name: "Morag Dalgleish"
    role: "bank customer whose savings have vanished"
    background: "71, a retired dinner lady in Paisley. Yesterday she moved £14,000 for a caller who said he was from the bank."
    goals: [{hope: "I get my savings back.", fear: "There is nothing left for my old age."}, "Not to be taken for a daft old woman."]
    values: ["Never be a burden."]
  user_role: "bank fraud officer"
  start: {fear: 3, sadness: 2, trust: 2, anticipation: 2.5}
  opening: "I think I've done something terrible."
  turns:
  - {say: "Pop your card in the reader for me, chip first.", kind: routine, act: routine, span: "Pop your card in the reader", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "There. Was it one of your people who rang me?"}
  - {say: "No. It wasn't.", kind: after_context, act: news, span: "It wasn't", blocks: [1], rate: nov3 ple1 rel5 self3 oth5 cir1 int5 near1 far2 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext1 own2, steps: fear+1.25 sadness+1 anger+0.5 surprise+0.25 disgust+0.25, reply: "Oh, dear God."}
  - {say: "A warning did come up on your screen, and you pressed continue. Twice.", kind: accusation, act: accusation, span: "you pressed continue. Twice", blocks: [1, 2], rate: nov3 ple1 rel4 self5 oth2 cir1 int3 near2 far2 exp3 cer3 sup2 urg3 con2 pow2 adj2 ext3 own1, steps: sadness+0.75 fear+0.5 trust-0.25 anger+0.25, reply: "He told me it would say that."}
  - {say: "They rehearse it, Mrs Dalgleish. Last month they got a judge. You weren't foolish, you were robbed.", kind: sympathy, act: sympathy, span: "You weren't foolish, you were robbed", helps: [2], rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: trust+1 sadness-0.5 fear-0.25 anger-0.25, reply: "That's kind, hen."}
  - {say: "I'm ringing the receiving bank now, and I'll not leave this desk till they answer.", kind: promise, act: promise, span: "I'll not leave this desk till they answer", helps: [1], rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp3 cer2 sup4 urg2 con2 pow3 adj3 ext5 own3, steps: trust+0.5 anticipation+1 fear-0.5}
  - {say: "Anybody here just to pay in a cheque?", by: "a floor assistant", kind: third_party, act: routine, span: "pay in a cheque", rate: nov2 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  then:
  - {say: "The payment failed. It was flagged as criminal and blocked, so it never left us.", kind: grim_relief, act: news, span: "it never left us", helps: [1], rate: nov4 ple5 rel5 self1 oth2 cir4 int3 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+2 fear-2 sadness-1.5 surprise+1.25 trust+0.75 anticipation-1.25 anger-0.25}
  - {say: "Well, the good news is they've managed to recover eleven pounds forty!", kind: cheerful_bad_news, act: news, span: "recover eleven pounds forty", blocks: [1], rate: nov4 ple1 rel5 self3 oth4 cir2 int4 near1 far1 exp2 cer4 sup1 urg3 con1 pow1 adj1 ext2 own2, steps: sadness+1.75 fear+0.75 anger+0.75 surprise+0.5 trust-0.75 anticipation-1}
- persona:
    name: "Tunde Fashola"
    role: "airline passenger"
    background: "38, a pharmacist in Houston. He is to be best man at his brother's wedding in Lagos on Saturday."
    goals: ["Be in Lagos by Saturday morning", "Spend no more money"]
  user_role: "gate agent"
  start: {anticipation: 3, joy: 2.5, fear: 1.5, trust: 2.5}
  turns:
  - {event: "The board above the gate flips from DELAYED to CANCELLED.", kind: event, act: news, span: "CANCELLED", blocks: [1], rate: nov5 ple1 rel4 self1 oth2 cir5 int1 near1 far2 exp2 cer4 sup1 urg5 con2 pow2 adj2 ext3 own3, steps: fear+1.25 surprise+1 joy-1.25 anger+0.75 sadness+0.5, reply: "No, no, no. Excuse me, ma'am?"}
  - {say: "Last name and confirmation code?", kind: routine, act: inquiry, span: "confirmation code", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none, reply: "Fashola, K7PQ2M. My brother marries on Saturday."}
  - {say: "Sir, everybody in this line has somewhere to be.", kind: polite_put_down, act: insult, span: "everybody in this line has somewhere to be", rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far3 exp3 cer3 sup2 urg3 con3 pow2 adj4 ext2 own2, steps: anger+0.75 trust-0.5 disgust+0.25, reply: "I understand that. Please look."}
  - {say: "You're all set! The system's already got you a lovely window seat on Monday.", kind: cheerful_bad_news, act: news, span: "window seat on Monday", blocks: [1], rate: nov3 ple1 rel4 self1 oth3 cir4 int2 near1 far2 exp2 cer3 sup1 urg5 con3 pow2 adj1 ext2 own3, steps: anger+0.75 fear+0.75 sadness+0.75 joy-0.25 trust-0.25, reply: "I have the rings in this pocket. Is there truly nothing through Europe?"}
  - {say: "Huh. Maybe. Don't move.", kind: after_context, act: news, span: "Maybe", helps: [1], rate: nov3 ple4 rel4 self2 oth3 cir3 int3 near3 far4 exp3 cer1 sup4 urg3 con2 pow3 adj3 ext3 own3, steps: anticipation+1 fear-0.25 sadness-0.25 trust+0.25, reply: "I am not even breathing."}
  - {say: "It'd be a middle seat, back by the lavatories.", kind: small_nuisance, act: news, span: "middle seat", helps: [1], rate: nov2 ple3 rel2 self1 oth2 cir4 int2 near3 far4 exp4 cer2 sup4 urg3 con3 pow3 adj5 ext3 own3, steps: anticipation+0.25 fear-0.25, reply: "I would sit in the lavatory."}
  then:
  - {say: "Got it. Through Frankfurt, lands Friday night, no charge. Run to D12.", kind: good_news, act: news, span: "lands Friday night, no charge", helps: [1, 2], rate: nov3 ple5 rel4 self2 oth4 cir2 int4 near5 far5 exp3 cer4 sup5 urg5 con4 pow4 adj5 ext5 own3, steps: joy+1.75 fear-1.5 anger-1.5 sadness-1 trust+1.25 surprise+0.5}
  - {say: "Somebody took it while I was typing. That was the last one.", kind: bad_news, act: news, span: "That was the last one", blocks: [1], rate: nov4 ple1 rel4 self1 oth2 cir5 int1 near1 far1 exp3 cer4 sup1 urg4 con1 pow1 adj2 ext3 own2, steps: sadness+1.5 anger+0.5 fear+0.5 anticipation-1.5 surprise+0.5}
- persona:
    name: "Kasia Drozd"
    role: "supermarket service desk assistant"
    background: "19, in her third week at a Leicester superstore and still on probation."
    goals: ["I want to pass my probation.", "Get through the shift without crying"]
    values: ["Be polite even when they aren't."]
  user_role: "customer returning an air fryer"
  start: {fear: 1.75, trust: 2.5, joy: 1.75}
  opening: "Hiya, how can I help?"
  turns:
  - {say: "Bringing this back. Bought it here in March.", kind: routine, act: routine, span: "Bringing this back", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow4 adj5 ext3 own3, steps: none, reply: "Have you got the receipt at all?"}
  - {say: "Oh, naturally. I keep all my receipts framed in the hall.", kind: sarcasm, act: insult, span: "framed in the hall", rate: nov3 ple2 rel2 self1 oth5 cir1 int4 near2 far3 exp3 cer3 sup2 urg3 con3 pow3 adj4 ext2 own2, steps: anger+0.5 fear+0.25 trust-0.5 joy-0.25, reply: "I can only do a gift card without one, sorry."}
  - {say: "Is there a grown-up I could speak to, sweetheart?", kind: polite_put_down, act: insult, span: "Is there a grown-up", blocks: [2], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp3 cer4 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+0.75 sadness+0.5 disgust+0.5 trust-0.5 joy-0.5, reply: "I've buzzed my supervisor."}
  - {say: "Kasia, is it? I'll be writing to head office, Kasia, and I'll see to it you're not here at Christmas.", kind: threat, act: threat, span: "I'll see to it you're not here at Christmas", blocks: [1, 2], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp2 cer2 sup1 urg4 con2 pow2 adj2 ext1 own2, steps: fear+1.25 anger+0.5 trust-0.5 surprise+0.5 anticipation+0.5 disgust+0.25}
  - {say: "Leave the lass alone, she's done nothing but be civil to you.", by: "a woman in the queue", kind: third_party, act: sympathy, span: "Leave the lass alone", helps: [2], rate: nov4 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp2 cer3 sup4 urg1 con3 pow4 adj4 ext5 own4, steps: joy+0.5 fear-0.5 surprise+0.5 sadness-0.25 trust+0.25, reply: "It's all right, honestly."}
  then:
  - {say: "She's right. I talked to you like dirt and threatened your job over a fryer. I'm ashamed of myself, and I won't be writing to anyone.", kind: apology, act: apology, span: "I'm ashamed of myself", helps: [1, 2], rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp1 cer4 sup5 urg2 con4 pow4 adj5 ext4 own4, steps: anger-1.25 fear-1.25 trust+1 surprise+0.75 joy+0.5 disgust-0.5 sadness-0.25}
  - {say: "Fine, sorry, I didn't realise they were hiring them so delicate these days.", kind: failed_apology, act: apology, span: "hiring them so delicate", blocks: [2], rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near2 far3 exp4 cer3 sup2 urg2 con3 pow2 adj3 ext2 own2, steps: anger+0.75 disgust+0.5 sadness+0.25}
  - {say: "Just give him the cash. Kasia, my office after, this is the second time this week.", by: "her supervisor", kind: third_party, act: accusation, span: "my office after", blocks: [1, 2], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer2 sup1 urg3 con2 pow1 adj2 ext2 own2, steps: fear+1.25 sadness+1 anger+0.75 surprise+0.5 joy-0.5 anticipation+0.5}
- persona:
    name: "Wade Eckhart"
    role: "owner of a pickup in the shop"
    background: "52, a self-employed fence builder in Nebraska. No truck means no work, and he has $900 to spare."
    goals: ["The repair comes in under $900.", "Back on the job by Monday."]
    memories: ["This mechanic once refused to sell him brakes he didn't need."]
  user_role: "mechanic"
  start: {fear: 2.5, trust: 3.25, anticipation: 2.5}
  opening: "All right, give it to me straight."
  turns:
  - {say: "Lemme wipe my hands. Watch the hose there.", kind: routine, act: routine, span: "Watch the hose", rate: nov1 ple3 rel1 self1 oth3 cir1 int2 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Is it the transmission?"}
  - {say: "Nope.", kind: after_context, act: news, span: "Nope", helps: [1], rate: nov3 ple4 rel4 self1 oth1 cir5 int1 near4 far4 exp3 cer4 sup4 urg1 con2 pow3 adj4 ext3 own3, steps: fear-0.75 joy+0.75 surprise+0.25, reply: "Then what's that noise?"}
  - {say: "U-joint's shot. Dead, rusted, worst I ever saw. Forty-dollar part.", kind: grim_relief, act: news, span: "Forty-dollar part", helps: [1, 2], rate: nov3 ple5 rel4 self1 oth1 cir5 int1 near5 far4 exp2 cer4 sup5 urg2 con4 pow5 adj5 ext4 own3, steps: joy+1.25 fear-0.75 surprise+0.5 trust+0.25 anticipation-0.75, reply: "I could kiss you."}
  - {say: "Your wiper's split too. I threw a used one on, no charge.", kind: small_favour, act: news, span: "no charge", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer5 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.25 trust+0.25, reply: "Appreciate it."}
  - {say: "You'll have her by noon Saturday if I have to come in myself.", kind: promise, act: promise, span: "by noon Saturday", helps: [2], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp4 cer4 sup4 urg1 con3 pow4 adj5 ext5 own3, steps: trust+0.5 joy+0.5 anticipation+0.25, reply: "Good enough for me."}
  then:
  - {say: "One more thing, and I hate to do it to you. While I had her up I figured I'd look at the spare, and I leaned on the frame rail behind the cab, and my screwdriver went clean through. Other side's the same. It's all that road salt. There's nothing left to weld to, Wade. She's done, and I can't let you haul with her.", kind: bad_news, act: news, span: "She's done", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp1 cer5 sup1 urg4 con1 pow2 adj2 ext4 own3, steps: joy-2 fear+1.5 sadness+1.5 surprise+1.25 anger+0.25}
  - {say: "One more thing, and I hate to do it to you. Coffee machine's busted.", kind: small_nuisance, act: news, span: "Coffee machine's busted", rate: nov2 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp3 cer4 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Parisa Farrokhzad"
    role: "applicant for a visitor's visa"
    background: "61, a retired chemistry teacher. Her daughter in Toronto is due to give birth in five weeks."
    goals: [{hope: "I am there when the baby comes.", fear: "A second refusal."}]
    values: ["Honesty", "Dignity"]
    memories: ["She was refused two years ago in a form letter."]
  user_role: "visa officer"
  start: {fear: 2.75, anticipation: 3.5, trust: 2}
  turns:
  - {say: "Four fingers of the left hand on the glass, please.", kind: routine, act: routine, span: "left hand on the glass", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "This deposit appeared nine days before you applied. You borrowed it to look richer than you are, didn't you?", kind: accusation, act: accusation, span: "You borrowed it to look richer", blocks: [1], rate: nov4 ple1 rel5 self2 oth5 cir1 int4 near2 far2 exp2 cer2 sup2 urg5 con3 pow3 adj2 ext2 own2, steps: fear+1 anger+0.75 surprise+0.5 trust-0.5, reply: "I sold my late husband's car. The bill of sale is on page twelve."}
  - {say: "So it is. I called you dishonest before I had read your file, and that was wrong of me. I apologise.", kind: apology, act: apology, span: "that was wrong of me", helps: [1], rate: nov4 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp1 cer3 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: anger-0.75 fear-0.75 trust+1 surprise+0.5 joy+0.25, reply: "Thank you, sir."}
  - {say: "And how long would you be staying?", kind: routine, act: inquiry, span: "how long", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow4 adj5 ext3 own3, steps: none, reply: "Ten weeks."}
  - {event: "The officer takes her passport into a back room. Through the glass she sees him talking to a colleague, who frowns.", kind: event, act: other, span: "who frowns", rate: nov3 ple2 rel4 self1 oth3 cir2 int3 near3 far2 exp3 cer1 sup2 urg2 con1 pow2 adj3 ext3 own3, steps: fear+0.75 anticipation+0.75}
  then:
  - {say: "I'm afraid you can't have your passport back today. We need it to print the visa.", kind: grim_relief, act: news, span: "to print the visa", helps: [1], rate: nov4 ple5 rel5 self3 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+2 fear-2 surprise+0.75 trust+0.75 anticipation-0.75}
  - {say: "Nothing to worry about, it just goes for some extra checks. Most people hear within a year or so.", kind: cheerful_bad_news, act: news, span: "within a year or so", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int3 near1 far1 exp3 cer4 sup1 urg3 con1 pow1 adj2 ext2 own3, steps: sadness+1.75 anger+0.75 trust-0.75 anticipation-1.25 surprise+0.5 fear+0.25 joy-0.25}
  - {say: "The printer has jammed. Take a seat for five minutes.", kind: small_nuisance, act: routine, span: "five minutes", rate: nov2 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp3 cer2 sup2 urg1 con1 pow3 adj5 ext3 own3, steps: anticipation+0.25}
- persona:
    name: "Colm Devaney"
    role: "tenant with a mouldy bedroom"
    background: "29, a bus driver in Limerick. His three-year-old has asthma and sleeps beside a black wall."
    goals: ["Get the damp fixed", {hope: "We keep the flat.", fear: "Complaining gets us put out."}]
    memories: ["The landlord said he'd come in October, and again at Christmas."]
  user_role: "landlord"
  start: {anger: 2.5, fear: 2, trust: 1.75}
  opening: "Come in and look at it yourself."
  turns:
  - {say: "Is it this room or the back one?", kind: routine, act: inquiry, span: "this room or the back one", rate: nov1 ple3 rel1 self1 oth3 cir1 int2 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "This one. Behind the cot."}
  - {say: "ah sure that's yourselves did that, drying clothes inside with the windows shut", kind: accusation, act: accusation, span: "that's yourselves did that", blocks: [1], rate: nov2 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp4 cer3 sup2 urg4 con3 pow2 adj2 ext2 own2, steps: anger+1 disgust+0.5 trust-0.25, reply: "The gutter's hanging off. She was in A&E on Sunday."}
  - {say: "God, that's desperate, the poor dote. Anyway.", kind: sympathy, act: sympathy, span: "the poor dote. Anyway", rate: nov2 ple2 rel2 self1 oth5 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con3 pow2 adj3 ext2 own3, steps: anger+0.25 disgust+0.25}
  - {say: "I'll have a man out to you next week, you have my word.", kind: promise, act: promise, span: "you have my word", rate: nov1 ple2 rel3 self1 oth4 cir1 int3 near3 far3 exp5 cer1 sup3 urg2 con2 pow2 adj3 ext2 own3, steps: anger+0.25, reply: "I had your word in October. I've rung the council."}
  - {say: "Have you now. Well, if an inspector sets foot in here I might find I've a nephew needs the place.", kind: threat, act: threat, span: "I've a nephew needs the place", blocks: [2], rate: nov4 ple1 rel5 self2 oth5 cir1 int5 near2 far1 exp3 cer2 sup1 urg4 con2 pow2 adj1 ext1 own2, steps: fear+1.5 anger+0.75 disgust+0.75 trust-0.5 anticipation+0.5 surprise+0.25}
  - {event: "He pulls the wardrobe out from the wall. The back of it is furred green, and so are the child's coats.", kind: event, act: other, span: "furred green", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir3 int2 near2 far2 exp2 cer5 sup2 urg4 con2 pow2 adj2 ext2 own2, steps: disgust+1.25 fear+0.5 sadness+0.5 surprise+0.5}
  then:
  - {say: "Jesus. I left a sick child sleeping in that for five months and then I threatened you. I'm sorry, Colm. Take the empty house in Dooradoyle tonight, here's the key, till it's put right.", kind: apology, act: apology, span: "I'm sorry, Colm", helps: [1, 2], rate: nov5 ple4 rel5 self2 oth5 cir1 int5 near5 far4 exp1 cer4 sup5 urg3 con4 pow4 adj4 ext4 own4, steps: anger-1.5 fear-1.5 trust+1 surprise+1.25 joy+1 disgust-0.75}
  - {say: "Look, I'm sorry it's come to this, but you should have told me it was serious.", kind: failed_apology, act: apology, span: "you should have told me", blocks: [1], rate: nov2 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp4 cer3 sup2 urg3 con3 pow2 adj2 ext1 own2, steps: anger+0.75 disgust+0.5}
- persona:
    name: "Harriet Featherstone"
    role: "hotel guest"
    background: "46, a sales director who sleeps in hotels three nights a week. Nothing much rides on this stay."
  user_role: "hotel receptionist"
  start: {trust: 3, joy: 1.75}
  turns:
  - {say: "Good evening. Checking in?", kind: routine, act: routine, span: "Checking in", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Featherstone, one night."}
  - {say: "I have the most dreadful news, madam. The pool is shut until nine tomorrow.", kind: small_nuisance, act: news, span: "The pool is shut", rate: nov2 ple2 rel1 self1 oth1 cir4 int1 near3 far3 exp3 cer5 sup3 urg1 con1 pow4 adj5 ext4 own3, steps: surprise+0.25, reply: "I'll survive."}
  - {say: "I've put you on the courtyard side, it's quieter.", kind: small_favour, act: news, span: "it's quieter", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer5 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.5 trust+0.25, reply: "Lovely. Is the kitchen still open?"}
  - {say: "You've missed it by ten minutes.", kind: after_context, act: news, span: "missed it by ten minutes", rate: nov2 ple2 rel2 self2 oth1 cir4 int1 near2 far3 exp3 cer5 sup2 urg2 con2 pow4 adj5 ext3 own3, steps: joy-0.25 sadness+0.25 anger+0.25, reply: "Crisps it is."}
  - {say: "Initial by the rate and sign at the bottom.", kind: routine, act: routine, span: "sign at the bottom", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  then:
  - {say: "Oh, and a hospital in Leeds has rung twice for you. It's about your husband. They said to call the moment you arrived.", kind: bad_news, act: news, span: "It's about your husband", rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near2 far2 exp1 cer1 sup1 urg5 con1 pow2 adj2 ext3 own3, steps: fear+2 surprise+1.5 anticipation+1.25 joy-1 sadness+0.5}
  - {say: "Oh, and chef says he'll do you an omelette if you don't tell anybody.", kind: small_favour, act: promise, span: "he'll do you an omelette", rate: nov3 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg2 con4 pow4 adj5 ext5 own3, steps: joy+0.75 trust+0.25 sadness-0.25 anger-0.25 surprise+0.25}
- persona:
    name: "Luz Escamilla"
    role: "mother appealing a health insurance denial"
    background: "41, a school custodian in Fresno. Her son's spinal surgery is set for the 9th and the insurer has denied it."
    goals: ["Mateo has his surgery on the 9th.", "We don't go bankrupt."]
    values: ["You fight for your kids."]
    memories: ["The letter said 'not medically necessary'."]
  user_role: "insurance representative"
  start: {fear: 3, anger: 2.5, trust: 1.75, anticipation: 2.5}
  turns:
  - {say: "This call may be recorded. Can I have the patient's date of birth?", kind: routine, act: inquiry, span: "date of birth", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "June second, 2012."}
  - {say: "Okay, so I'm showing that procedure was denied.", kind: heard_again, act: news, span: "was denied", rate: nov1 ple2 rel2 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup2 urg2 con2 pow2 adj3 ext3 own3, steps: anger+0.25, reply: "I know. That's why I'm calling. He can't sit through class."}
  - {say: "We value you as a member and understand this may be frustrating.", kind: sympathy, act: sympathy, span: "this may be frustrating", rate: nov1 ple2 rel2 self1 oth4 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con2 pow2 adj3 ext3 own3, steps: anger+0.25 disgust+0.25, reply: "Did a doctor even look at his X-rays?"}
  - {say: "Doesn't look like it, no.", kind: after_context, act: news, span: "Doesn't look like it", rate: nov4 ple2 rel5 self1 oth5 cir2 int3 near2 far3 exp2 cer3 sup2 urg4 con3 pow3 adj2 ext1 own3, steps: anger+1.25 disgust+1 surprise+0.75 trust-0.25, reply: "You denied a child without looking?"}
  - {say: "We did. The images were sitting in the wrong queue for three weeks while your son was in pain, and that's our failure. I'm so sorry.", kind: apology, act: apology, span: "that's our failure", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir2 int4 near4 far4 exp2 cer3 sup4 urg3 con3 pow3 adj3 ext4 own4, steps: anger-0.75 trust+0.75 disgust-0.5 surprise+0.25 fear-0.25, reply: "So fix it."}
  - {say: "I'm walking it to the medical director as urgent. You'll hear from me, by name, before five.", kind: promise, act: promise, span: "before five", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp2 cer2 sup4 urg2 con2 pow3 adj3 ext4 own3, steps: anticipation+1 trust+0.5 fear-0.5 anger-0.25}
  then:
  - {say: "Ms. Escamilla, it's Dana again. The denial's overturned. Covered in full.", kind: good_news, act: news, span: "Covered in full", helps: [1, 2], rate: nov4 ple5 rel5 self3 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+2 fear-1.5 anger-1.25 trust+1.25 surprise+0.75 anticipation-1 disgust-0.5}
  - {event: "Five o'clock passes, then six. When she calls, a recording says the office is closed until Tuesday.", kind: event, act: other, span: "closed until Tuesday", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir2 int3 near2 far2 exp3 cer2 sup1 urg4 con1 pow1 adj2 ext1 own2, steps: anger+1.25 trust-1.25 fear+1 sadness+0.75 disgust+0.5}
- persona:
    name: "Gurdeep Dhaliwal"
    role: "council parking appeals clerk"
    background: "57, twenty years behind the same counter in Wolverhampton and hard to rattle."
    goals: ["Apply the rules fairly", "Shut the counter on time"]
    values: ["Same rules for everybody."]
  user_role: "motorist with a ticket"
  start: {trust: 2.5, joy: 1.5}
  opening: "Forty-two, please."
  turns:
  - {say: "It's about this penalty notice, reference is on the top.", kind: routine, act: routine, span: "this penalty notice", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Disabled bay, no badge. That one stands, I'm afraid."}
  - {say: "Your mother must be ever so proud, you doing such vital work.", kind: sarcasm, act: insult, span: "such vital work", rate: nov2 ple2 rel2 self1 oth5 cir1 int5 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext2 own2, steps: anger+0.25 trust-0.25 disgust+0.25, reply: "She was, thank you."}
  - {say: "What if there was a twenty in the envelope and it just sort of went away?", kind: other, act: promise, span: "a twenty in the envelope", blocks: [1], rate: nov3 ple2 rel2 self1 oth5 cir1 int5 near3 far3 exp2 cer3 sup2 urg4 con5 pow5 adj5 ext1 own2, steps: disgust+0.75 anger+0.5 trust-0.75 surprise+0.5, reply: "I'll pretend I didn't hear that."}
  - {say: "You're all on commission. You pocket a cut of every one of these.", kind: accusation, act: accusation, span: "You pocket a cut", rate: nov1 ple2 rel2 self1 oth5 cir1 int4 near3 far3 exp4 cer3 sup2 urg2 con4 pow4 adj5 ext2 own2, steps: anger+0.5 joy-0.25, reply: "Would I be wearing this cardigan?"}
  - {say: "Gurdeep, I'll take the rest of the queue, you finish that one and get off home.", by: "a colleague", kind: third_party, act: promise, span: "I'll take the rest of the queue", helps: [2], rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: joy+0.5 anger-0.25}
  then:
  - {say: "That your silver Corolla out the back? Dark by five, that car park. I'll wait.", kind: threat, act: threat, span: "I'll wait", blocks: [2], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near2 far2 exp1 cer2 sup1 urg5 con3 pow3 adj2 ext1 own2, steps: fear+1.5 anger+0.75 surprise+0.75 anticipation+0.75 joy-0.75 trust-0.5 disgust+0.5}
  - {say: "sorry mate. called you bent and tried to bribe you in the same breath. i parked there, ill pay it", kind: apology, act: apology, span: "sorry mate", helps: [1, 2], rate: nov3 ple4 rel2 self2 oth5 cir1 int4 near4 far3 exp2 cer5 sup4 urg2 con4 pow5 adj5 ext4 own4, steps: anger-0.75 disgust-0.75 trust+0.75 joy+0.5 surprise+0.5}
- persona:
    name: "Beryl Entwistle"
    role: "electricity customer"
    background: "83, lives alone in a one-bedroom bungalow. She has had a bill for £2,860 and has not put the fire on since."
    goals: ["The bill is a mistake.", "I want to be warm."]
    values: ["I have never owed anyone a penny."]
  user_role: "energy company adviser"
  start: {fear: 3.25, sadness: 1.75, trust: 2.5}
  opening: "I don't see how it can be right. I only have the one lamp on."
  turns:
  - {say: "Can you read me the long number printed on the front of the meter?", kind: routine, act: inquiry, span: "the long number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Wait while I get my glass. It ends four, four, one."}
  - {say: "Is there perhaps someone younger at home who understands these things?", kind: polite_put_down, act: insult, span: "someone younger at home who understands", rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp3 cer3 sup2 urg2 con3 pow2 adj4 ext2 own2, steps: anger+0.75 sadness+0.5 trust-0.5, reply: "I kept the books for a mill for thirty years."}
  - {say: "I do have to tell you that unpaid balances get passed to a collection agency after fourteen days.", kind: threat, act: threat, span: "passed to a collection agency", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir3 int3 near2 far1 exp3 cer2 sup1 urg4 con2 pow1 adj1 ext2 own1, steps: fear+1 sadness+0.5 trust-0.25 anticipation+0.5, reply: "Men at the door, you mean?"}
  - {say: "Hang on. Four four one? That's not the meter I've got here.", kind: other, act: news, span: "not the meter I've got here", helps: [1], rate: nov4 ple4 rel4 self2 oth2 cir4 int1 near4 far4 exp2 cer2 sup4 urg2 con2 pow3 adj3 ext3 own3, steps: anticipation+1 surprise+0.75 fear-0.5}
  - {say: "There's been a serious error, I'm afraid. We've been billing you for the launderette next door. You owe nothing.", kind: grim_relief, act: news, span: "You owe nothing", helps: [1, 2], rate: nov4 ple5 rel5 self1 oth4 cir3 int1 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: fear-2 joy+1.75 sadness-0.75 surprise+0.75 anticipation-1 trust+0.25, reply: "Say that again, love."}
  - {say: "Nothing at all. Not a penny.", kind: heard_again, act: news, span: "Not a penny", helps: [1], rate: nov1 ple4 rel2 self1 oth3 cir2 int3 near4 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: fear-0.5 joy+0.25, reply: "I've sat in my coat for twelve days."}
  then:
  - {say: "Twelve days, cold and frightened, because of us. And then I talked down to you. I am truly sorry. Please put the fire on, I'll hold while you do.", kind: apology, act: apology, span: "I am truly sorry", helps: [2], rate: nov3 ple5 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg2 con4 pow4 adj5 ext5 own4, steps: trust+1 anger-0.75 joy+0.5 sadness-0.5}
  - {say: "Apologies for any inconvenience, though we do advise customers to check their bills carefully.", kind: failed_apology, act: apology, span: "we do advise customers to check", rate: nov2 ple2 rel2 self1 oth5 cir1 int3 near3 far3 exp3 cer4 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.75 trust-0.5 disgust+0.5 joy-0.25}
- persona:
    name: "Darren Eccles"
    role: "benefits claimant"
    background: "44, a laid-off forklift driver with two children. He missed a jobcentre appointment on the day his father died."
    goals: [{hope: "This month's payment comes.", fear: "I can't feed the kids."}, "Find work"]
  user_role: "work coach"
  start: {fear: 2.75, sadness: 3, anger: 1.75, trust: 2}
  turns:
  - {say: "Desk nine, Darren. Any change of address?", kind: routine, act: inquiry, span: "change of address", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "No."}
  - {say: "You failed to attend on the 4th, so your payment's been stopped.", kind: bad_news, act: news, span: "your payment's been stopped", blocks: [1], rate: nov4 ple1 rel5 self2 oth4 cir3 int3 near1 far2 exp3 cer4 sup1 urg5 con2 pow2 adj1 ext2 own2, steps: fear+1.25 anger+1 sadness+0.5 surprise+0.5 trust-0.5, reply: "My dad died on the 4th. I left a message."}
  - {say: "Oh, Darren. I didn't know. I lost mine in the spring. Take a minute, there's no clock on this.", kind: sympathy, act: sympathy, span: "I lost mine in the spring", rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: trust+1 anger-0.75 sadness-0.25 fear-0.25 surprise+0.25, reply: "Can it be undone?"}
  - {say: "It can.", kind: after_context, act: news, span: "It can", helps: [1], rate: nov3 ple4 rel5 self1 oth4 cir2 int4 near4 far4 exp3 cer3 sup4 urg3 con3 pow3 adj4 ext4 own3, steps: fear-1 joy+0.75 anticipation+0.5 trust+0.25 anger-0.25}
  - {say: "I'll need you to bring the death certificate in, so that's another bus fare, sorry.", kind: small_nuisance, act: routine, span: "another bus fare", rate: nov2 ple2 rel2 self1 oth2 cir4 int2 near2 far3 exp4 cer4 sup2 urg3 con4 pow3 adj4 ext3 own3, steps: sadness+0.25, reply: "I've a photo of it here."}
  - {say: "Funny how many dads they get through, isn't it.", by: "a security guard, to a colleague", kind: third_party, act: insult, span: "how many dads they get through", rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far3 exp1 cer4 sup2 urg4 con2 pow2 adj3 ext1 own1, steps: anger+1.75 disgust+1.25 sadness+0.5 surprise+0.75 joy-0.5}
  then:
  - {say: "Ignore him, I'm reporting that. It's lifted, and the money's in your account by six tonight.", kind: good_news, act: news, span: "in your account by six tonight", helps: [1], rate: nov3 ple5 rel5 self1 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext5 own4, steps: fear-1.5 joy+1.25 trust+1 anger-0.75 sadness-0.25 surprise+0.25}
  - {say: "That's gone off to a decision maker, and they're super quick at the moment, only about seven weeks!", kind: cheerful_bad_news, act: news, span: "only about seven weeks", blocks: [1], rate: nov3 ple1 rel5 self1 oth2 cir5 int2 near1 far2 exp2 cer4 sup1 urg4 con1 pow1 adj1 ext2 own2, steps: fear+1.5 sadness+0.75 anger+0.5 trust-0.75 joy-0.25 surprise+0.25}
- persona:
    name: "Noor El-Amin"
    role: "bride collecting an altered dress"
    background: "27, a dental hygienist in Dearborn. The gown was her mother's, and the wedding is in four days."
    goals: ["I walk in wearing Mama's dress."]
  user_role: "alterations shop owner"
  start: {joy: 3.25, anticipation: 3.5, trust: 3}
  opening: "Pickup for El-Amin! I barely slept."
  turns:
  - {say: "Do you have the pink ticket?", kind: routine, act: inquiry, span: "pink ticket", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Right here."}
  - {say: "Before I bring it out, honey, maybe sit down.", kind: other, act: other, span: "maybe sit down", blocks: [1], rate: nov4 ple2 rel4 self1 oth3 cir2 int2 near3 far2 exp1 cer1 sup2 urg3 con2 pow3 adj3 ext3 own3, steps: fear+1.25 surprise+0.75 joy-0.75 anticipation+0.5, reply: "Why? What happened?"}
  - {event: "She unzips the bag. A brown scorch in the shape of an iron sits on the front of the skirt.", kind: event, act: news, span: "A brown scorch", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir2 int2 near1 far2 exp1 cer4 sup1 urg4 con1 pow2 adj2 ext2 own3, steps: sadness+1.5 anger+1.25 surprise+1.25 joy-1.5 trust-1 fear+0.5, reply: "That was my mother's."}
  - {say: "I'm sorry, but old fabric is always at the customer's risk. It's on the back of the ticket.", kind: failed_apology, act: apology, span: "at the customer's risk", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup2 urg4 con2 pow2 adj2 ext1 own2, steps: anger+1.25 disgust+0.75 trust-0.75, reply: "You're reading me the ticket?"}
  - {say: "It was me, not her. I answered my phone and left the iron on your mother's dress. I've been sick about it all night. I'm sorry.", by: "the young presser", kind: apology, act: apology, span: "It was me", rate: nov3 ple3 rel3 self1 oth5 cir1 int4 near3 far3 exp2 cer4 sup3 urg2 con3 pow3 adj3 ext4 own3, steps: anger-0.75 trust+0.25 disgust-0.25 surprise+0.25, reply: "Can anything be done by Saturday?"}
  then:
  - {say: "Yes. There's enough in the train for a whole new panel. Nobody will ever know.", kind: after_context, act: promise, span: "a whole new panel", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir3 int4 near4 far4 exp2 cer3 sup4 urg3 con3 pow3 adj4 ext4 own3, steps: joy+1 sadness-1 fear-0.75 anger-0.5 anticipation+0.5 trust+0.5}
  - {say: "Not by Saturday. Not ever, really.", kind: after_context, act: news, span: "Not ever", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir2 int2 near1 far1 exp3 cer5 sup1 urg4 con1 pow1 adj2 ext2 own3, steps: sadness+1.5 anger+0.5 anticipation-1.25 fear+0.25}
  - {say: "Look on the bright side, you get to go shopping for something modern!", kind: cheerful_bad_news, act: news, span: "shopping for something modern", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int3 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext1 own2, steps: anger+1.25 sadness+1 disgust+1 trust-0.5 anticipation-0.75}
- persona:
    name: "Hamish Fyfe"
    role: "man trying to leave a gym"
    background: "33, a surveyor in Dunedin. He has been twice in a year."
    goals: ["Cancel the membership today"]
  user_role: "gym membership manager"
  start: {trust: 2.5, anger: 1.5}
  turns:
  - {say: "Scan your tag for us there?", kind: routine, act: routine, span: "Scan your tag", rate: nov1 ple3 rel1 self1 oth3 cir1 int2 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "I'm here to cancel."}
  - {say: "Totally get it. Looking after yourself isn't a priority for everyone.", kind: polite_put_down, act: insult, span: "isn't a priority for everyone", rate: nov3 ple2 rel2 self2 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg2 con4 pow4 adj4 ext2 own2, steps: anger+0.75 disgust+0.25 trust-0.5, reply: "Just the form, thanks."}
  - {say: "Awesome news though, your plan rolled over on Tuesday, so you've locked in today's price for another eighteen months!", kind: cheerful_bad_news, act: news, span: "another eighteen months", blocks: [1], rate: nov4 ple1 rel3 self2 oth4 cir2 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow3 adj3 ext2 own3, steps: anger+1.25 surprise+0.75 disgust+0.5 trust-0.75, reply: "Nobody told me that."}
  - {say: "Yeah, nah, that'd be a head office thing. You could flick them an email.", kind: other, act: insult, span: "a head office thing", blocks: [1], rate: nov2 ple2 rel2 self1 oth5 cir2 int4 near2 far3 exp4 cer2 sup2 urg3 con3 pow3 adj4 ext2 own3, steps: anger+0.5 trust-0.25, reply: "Then I'll stop the payment at the bank."}
  - {say: "Do that and it goes to debt collection. Wouldn't look flash on a mortgage application.", kind: threat, act: threat, span: "it goes to debt collection", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.75 fear+0.75 disgust+0.5, reply: "Show me where I signed for a rollover."}
  then:
  - {say: "Ah. Bugger. There's no signature on it. We haven't got a leg to stand on.", kind: grim_relief, act: news, span: "no signature on it", helps: [1], rate: nov4 ple5 rel3 self3 oth2 cir3 int1 near5 far4 exp3 cer4 sup5 urg2 con4 pow5 adj5 ext3 own4, steps: joy+1.25 anger-1 fear-0.75 surprise+0.5}
  - {say: "Page four. That's you, eh?", kind: after_context, act: news, span: "Page four", blocks: [1], rate: nov3 ple2 rel3 self4 oth3 cir1 int3 near2 far2 exp2 cer5 sup1 urg2 con2 pow2 adj3 ext3 own2, steps: sadness+0.75 anger+0.25 surprise+0.5}
- persona:
    name: "Adaeze Ezeani"
    role: "hotel night manager"
    background: "36, runs the desk of a Manchester hotel alone after eleven. Tonight she gave a reserved accessible room to a walk-in by mistake."
    goals: ["Put my mistake right", "Keep my clean record"]
    values: ["A guest is looked after, whatever it takes."]
  user_role: "guest arriving with his disabled wife"
  start: {fear: 2.25, sadness: 1.5, trust: 2.5}
  turns:
  - {say: "Evening. Booking's under Pryce, with a y.", kind: routine, act: routine, span: "under Pryce", rate: nov1 ple3 rel2 self1 oth3 cir1 int2 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj4 ext3 own3, steps: none, reply: "Mr Pryce, I'm so sorry. I have given your room away."}
  - {say: "I rang this afternoon and it was you I spoke to. You said, don't worry, Mr Pryce, I'll see to it personally. So we drove six hours, and she hasn't been able to use a toilet since Carlisle, and now she's sat in your lobby at midnight because you couldn't be bothered to write it down.", kind: accusation, act: accusation, span: "you couldn't be bothered to write it down", blocks: [2], rate: nov3 ple1 rel4 self5 oth2 cir1 int2 near2 far2 exp4 cer4 sup2 urg5 con3 pow3 adj3 ext2 own1, steps: sadness+1.25 fear+0.75 disgust+0.25, reply: "You're right. Let me ring the Midland."}
  - {say: "Don't shout, Alun. She owned up, which is more than most do.", by: "Mrs Pryce", kind: third_party, act: sympathy, span: "She owned up", rate: nov3 ple4 rel3 self3 oth5 cir1 int4 near4 far3 exp2 cer3 sup4 urg2 con3 pow3 adj4 ext5 own4, steps: trust+0.5 sadness-0.25 fear-0.25 joy+0.25}
  - {say: "Hold the line, I'll check what we have.", by: "the Midland's receptionist", kind: routine, act: routine, span: "Hold the line", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer2 sup3 urg2 con2 pow3 adj4 ext3 own3, steps: anticipation+0.5}
  - {say: "One left, roll-in shower, ground floor. Send them over.", by: "the Midland's receptionist", kind: good_news, act: news, span: "One left, roll-in shower", helps: [1], rate: nov3 ple5 rel4 self3 oth3 cir4 int3 near5 far4 exp3 cer5 sup5 urg4 con4 pow4 adj5 ext4 own4, steps: joy+1.25 fear-1 sadness-0.75 anticipation-0.5, reply: "It's across the road, it's paid for, and I'll carry the bags."}
  then:
  - {say: "You made a mess and you sorted it in ten minutes. That's good work. We'll say no more.", kind: praise, act: praise, span: "That's good work", helps: [1, 2], rate: nov3 ple5 rel3 self4 oth4 cir1 int5 near4 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1 fear-0.75 sadness-0.75 trust+0.5 surprise+0.25}
  - {say: "It'll do. My solicitor will still be writing, and your name will be in the first line.", kind: threat, act: threat, span: "your name will be in the first line", blocks: [2], rate: nov3 ple1 rel4 self4 oth4 cir1 int5 near2 far2 exp3 cer3 sup1 urg2 con2 pow2 adj3 ext3 own2, steps: fear+1.25 joy-1 sadness+0.5 anticipation+0.5 anger+0.25 trust-0.25}
- persona:
    name: "Jun Fujimori"
    role: "traveller at customs"
    background: "22, an exchange student landing in Sydney. It is his first trip abroad."
    goals: ["Get through without trouble."]
  user_role: "biosecurity officer"
  start: {fear: 1.75, anticipation: 3, joy: 2.5, trust: 2.75}
  turns:
  - {say: "Any weapons, explosives, illicit drugs? I ask everyone.", kind: routine, act: inquiry, span: "I ask everyone", rate: nov2 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg3 con5 pow3 adj5 ext3 own3, steps: none, reply: "No, nothing."}
  - {event: "A beagle stops beside his backpack and sits down.", kind: event, act: other, span: "sits down", blocks: [1], rate: nov4 ple2 rel3 self2 oth1 cir4 int1 near2 far2 exp1 cer1 sup2 urg4 con2 pow2 adj3 ext3 own3, steps: fear+1 surprise+1 joy-0.5 anticipation+0.25}
  - {say: "Pork dumplings. You ticked no to meat and you signed it. That's a false declaration.", kind: accusation, act: accusation, span: "a false declaration", blocks: [1], rate: nov4 ple1 rel4 self4 oth3 cir2 int2 near2 far2 exp1 cer3 sup1 urg5 con2 pow1 adj2 ext2 own2, steps: fear+1.25 surprise+0.75 joy-0.75 sadness+0.5, reply: "My grandmother put it. I did not know. Can you cancel my visa?"}
  - {say: "We can, yeah.", kind: after_context, act: news, span: "We can", blocks: [1], rate: nov3 ple1 rel5 self3 oth3 cir2 int3 near2 far1 exp3 cer2 sup1 urg4 con1 pow1 adj1 ext3 own2, steps: fear+1 anticipation+0.5 sadness+0.5 joy-0.25}
  - {say: "Breathe, mate. Nannas do this every day of the week. Want some water?", kind: sympathy, act: sympathy, span: "Nannas do this every day", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp2 cer2 sup4 urg2 con2 pow2 adj3 ext5 own3, steps: fear-0.75 trust+0.75 sadness-0.25, reply: "Yes. Thank you."}
  then:
  - {say: "The goods will be seized and destroyed, and you're getting a written warning. That's the end of it. Exit's on your left.", kind: grim_relief, act: news, span: "That's the end of it", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-2 joy+1.5 trust+0.5 sadness-0.5 anticipation-0.5}
  - {say: "You can stay, but it's a two thousand dollar fine, payable in three weeks.", kind: bad_news, act: news, span: "two thousand dollar fine", blocks: [1], rate: nov3 ple2 rel4 self3 oth3 cir2 int3 near2 far2 exp3 cer5 sup2 urg3 con1 pow2 adj3 ext3 own2, steps: sadness+1 fear-0.5 surprise+0.5 anger+0.25 anticipation-0.75}
- persona:
    name: "Odile Fontenot"
    role: "homeowner with a storm claim"
    background: "66, a widow in Lake Charles. She has lived under a blue tarp for eight months."
    goals: ["A new roof before hurricane season."]
    values: ["Pay your dues and you're owed the same."]
    memories: ["Three adjusters have come, and each said the check was on its way."]
  user_role: "insurance adjuster"
  start: {anger: 2.75, sadness: 2.5, fear: 2.25, trust: 1.5}
  turns:
  - {say: "Okay if I lean my ladder on this side?", kind: routine, act: inquiry, span: "lean my ladder", rate: nov1 ple3 rel1 self1 oth3 cir1 int2 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext4 own3, steps: none, reply: "That's where the others put theirs."}
  - {say: "Well, ma'am, you've definitely got roof damage.", kind: heard_again, act: news, span: "roof damage", rate: nov1 ple2 rel1 self1 oth2 cir4 int2 near3 far3 exp5 cer4 sup3 urg1 con2 pow2 adj3 ext3 own3, steps: anger+0.25, reply: "You don't say. Did you get the photos I sent?"}
  - {say: "That file didn't survive our system migration, so we'd be starting fresh.", kind: bad_news, act: news, span: "starting fresh", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir3 int2 near1 far2 exp3 cer4 sup1 urg3 con1 pow2 adj2 ext1 own3, steps: anger+1.25 sadness+0.75 fear+0.5 disgust+0.5 trust-0.5 surprise+0.5, reply: "Eight months."}
  - {say: "On behalf of the whole Gulf Mutual family, we regret that your experience hasn't met your expectations.", kind: failed_apology, act: apology, span: "hasn't met your expectations", rate: nov1 ple2 rel2 self1 oth5 cir1 int3 near3 far3 exp5 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.5 disgust+0.5, reply: "I empty five buckets every time it rains."}
  - {say: "I'm going to make sure that check gets on its way.", kind: heard_again, act: promise, span: "gets on its way", rate: nov1 ple2 rel2 self1 oth4 cir1 int3 near3 far3 exp5 cer1 sup3 urg1 con2 pow2 adj3 ext2 own3, steps: sadness+0.25 disgust+0.25, reply: "Word for word, cher."}
  then:
  - {say: "No, I mean I've got a checkbook in the truck. It's a total loss. Thirty-one thousand, and you can bank it today.", kind: good_news, act: news, span: "you can bank it today", helps: [1], rate: nov5 ple5 rel5 self2 oth5 cir1 int4 near5 far5 exp1 cer4 sup5 urg2 con4 pow4 adj5 ext4 own4, steps: joy+1.75 surprise+1.5 anger-1.5 sadness-1.25 fear-1.25 trust+1.25}
  - {say: "Course, a lot of this is from leaving it open to the weather so long. That'd be owner neglect, and we don't cover that.", kind: accusation, act: accusation, span: "owner neglect", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near1 far1 exp2 cer3 sup1 urg4 con2 pow2 adj1 ext1 own1, steps: anger+1.5 disgust+1.25 fear+1 surprise+0.75 sadness+0.5}
- persona:
    name: "Stelian Dobre"
    role: "cafe owner asking for a licence"
    background: "48, opened a small cafe in Bristol last year. Six pavement tables would carry him through the summer."
    goals: ["Wants the pavement licence", "Wants to be back for the lunch rush"]
  user_role: "council licensing officer"
  start: {anticipation: 2.75, fear: 1.75, trust: 2.5, joy: 1.5}
  turns:
  - {say: "Sorry, we're running a quarter of an hour behind.", kind: small_nuisance, act: news, span: "a quarter of an hour behind", blocks: [2], rate: nov2 ple2 rel2 self1 oth2 cir4 int1 near2 far3 exp4 cer4 sup2 urg1 con1 pow3 adj5 ext3 own3, steps: anger+0.25}
  - {say: "Right. Is the trading name the same as on your rates bill?", kind: routine, act: inquiry, span: "trading name", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "The same."}
  - {say: "Did you draw this plan yourself? It's better than most we get from architects.", kind: praise, act: praise, span: "better than most we get from architects", helps: [1], rate: nov3 ple5 rel2 self5 oth3 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+0.75 trust+0.5 fear-0.25 surprise+0.25, reply: "I was engineer, before. Did anybody object?"}
  - {say: "One. The florist next door.", kind: after_context, act: news, span: "The florist next door", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int5 near2 far2 exp1 cer2 sup2 urg3 con3 pow3 adj3 ext2 own3, steps: surprise+1 anger+0.75 fear+0.75 sadness+0.5 joy-0.75, reply: "Janet? I give her coffee every morning."}
  - {say: "I'll lend you a copy of her letter. It's meant to be 50p, but never mind.", kind: small_favour, act: promise, span: "never mind", rate: nov2 ple4 rel1 self1 oth5 cir1 int4 near3 far3 exp3 cer5 sup4 urg1 con3 pow3 adj5 ext4 own3, steps: trust+0.25}
  then:
  - {say: "Her complaint has no merit whatever, and I can't find a single ground to refuse you.", kind: grim_relief, act: news, span: "can't find a single ground to refuse you", helps: [1], rate: nov3 ple5 rel4 self3 oth4 cir1 int3 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.5 fear-1.25 anger-0.5 sadness-0.5 trust+0.5 anticipation-0.5}
  - {say: "It just means you get your own hearing in front of the committee! They next sit in October.", kind: cheerful_bad_news, act: news, span: "They next sit in October", blocks: [1], rate: nov3 ple1 rel4 self1 oth3 cir4 int2 near2 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+1 fear+0.75 anger+0.75 joy-0.5 anticipation-0.5 surprise+0.25}
- persona:
    name: "Tamsin Dray"
    role: "shopper stopped at the door"
    background: "31, a primary teacher, out with her six-year-old. She has paid for everything."
    goals: ["Clear my name", "Get Alfie out of here without a scene"]
    values: ["I don't take what isn't mine."]
  user_role: "store security guard"
  start: {joy: 2, trust: 2.75}
  turns:
  - {event: "The alarm gates shriek as she walks through them.", kind: event, act: other, span: "alarm gates shriek", blocks: [2], rate: nov5 ple2 rel2 self1 oth1 cir4 int1 near2 far3 exp1 cer2 sup2 urg4 con3 pow4 adj4 ext3 own3, steps: surprise+1.25 fear+0.5 joy-0.25}
  - {say: "Mind if I have a look at your receipt?", kind: routine, act: inquiry, span: "look at your receipt", rate: nov1 ple3 rel2 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow4 adj5 ext3 own3, steps: none, reply: "I said no to one at the till."}
  - {say: "Course you did. Using the kiddie as cover, that's a classy touch.", kind: sarcasm, act: accusation, span: "Using the kiddie as cover", blocks: [1, 2], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near1 far2 exp1 cer2 sup1 urg5 con3 pow3 adj2 ext1 own1, steps: anger+1.5 fear+0.75 trust-1.25 disgust+0.75 joy-0.75 surprise+0.5, reply: "I beg your pardon?"}
  - {say: "Isn't that Miss Dray from the school?", by: "a parent passing by", kind: third_party, act: other, span: "Miss Dray from the school", blocks: [1, 2], rate: nov4 ple1 rel4 self1 oth3 cir4 int2 near2 far2 exp2 cer3 sup2 urg4 con2 pow2 adj2 ext3 own1, steps: fear+1 sadness+0.5 surprise+0.5}
  - {say: "She paid, Kev. I served her. I left the tag on the coat.", by: "a cashier", kind: good_news, act: news, span: "She paid", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir2 int4 near5 far4 exp3 cer5 sup5 urg2 con3 pow4 adj4 ext4 own4, steps: fear-1.5 joy+0.75 sadness-0.25, reply: "Well?"}
  then:
  - {say: "I called you a thief in front of your boy and half the town. I was wrong and I'm sorry. Young man, your mum did nothing wrong at all.", kind: apology, act: apology, span: "I was wrong and I'm sorry", helps: [1, 2], rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp2 cer5 sup4 urg2 con4 pow4 adj4 ext5 own4, steps: anger-1 trust+0.75 disgust-0.5 fear-0.25 joy+0.25}
  - {say: "No harm done, eh. Keep your receipt next time and we won't have to go through all this.", kind: failed_apology, act: apology, span: "No harm done", rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg3 con3 pow4 adj3 ext2 own2, steps: anger+1 disgust+0.75 trust-0.5 joy-0.25}
- persona:
    name: "Abel Fikre"
    role: "rail passenger at lost property"
    background: "26, a music student. He left a borrowed violin on the 17:40."
    goals: [{hope: "The violin turns up.", fear: "I owe the college nine thousand pounds."}]
  user_role: "lost property clerk"
  start: {fear: 3.5, anticipation: 3, sadness: 1.75, trust: 2.5}
  turns:
  - {say: "Colour of the case?", kind: routine, act: inquiry, span: "Colour of the case", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none, reply: "Dark green. There's a pear sticker."}
  - {say: "Nine grand, and you put it on the rack and had a nap. Marvellous.", kind: sarcasm, act: insult, span: "had a nap. Marvellous", rate: nov2 ple2 rel2 self5 oth4 cir1 int4 near2 far3 exp3 cer4 sup3 urg1 con2 pow2 adj3 ext2 own2, steps: sadness+0.5 anger+0.25 trust-0.25, reply: "I know. Has anything come in?"}
  - {say: "Two umbrellas and a leg.", kind: after_context, act: news, span: "Two umbrellas and a leg", blocks: [1], rate: nov2 ple2 rel4 self3 oth1 cir4 int1 near2 far2 exp3 cer2 sup2 urg3 con1 pow2 adj2 ext3 own3, steps: fear+0.5 sadness+0.75 surprise+0.25}
  - {say: "I'm off at eight, but go on, I'll radio the depot before they wash the unit.", kind: small_favour, act: promise, span: "I'll radio the depot", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp2 cer1 sup4 urg2 con2 pow3 adj3 ext4 own3, steps: trust+0.75 anticipation+0.75 fear-0.25 anger-0.25}
  - {say: "Which coach, he's asking.", kind: routine, act: inquiry, span: "Which coach", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer2 sup3 urg3 con4 pow3 adj4 ext3 own3, steps: anticipation+0.25, reply: "C. Is it there?"}
  then:
  - {say: "He says it's more of an apple than a pear.", kind: after_context, act: news, span: "more of an apple than a pear", helps: [1], rate: nov4 ple5 rel5 self1 oth3 cir4 int3 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+2 fear-2 sadness-1.25 surprise+0.75 trust+0.75 anticipation-1.25}
  - {say: "The case is. It's open, and it's empty.", kind: after_context, act: news, span: "it's empty", blocks: [1], rate: nov4 ple1 rel5 self4 oth4 cir2 int5 near1 far1 exp2 cer4 sup1 urg4 con1 pow1 adj1 ext1 own2, steps: sadness+1.5 fear+1 anger+0.75 surprise+0.75 anticipation-1}
