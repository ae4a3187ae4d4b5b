emotions: plutchik
talks:
- persona:
    name: "Moira Chisholm"
    role: "woman who has rung for an ambulance"
    background: "62, on a croft in Sutherland. Her husband has collapsed in the kitchen."
    goals: ["Keep Angus alive."]
  user_role: "emergency call handler"
  start: {fear: 4.25, surprise: 2.5, trust: 2.5}
  turns:
  - {say: "What's the postcode there?", kind: routine, act: inquiry, span: "the postcode", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg5 con4 pow3 adj4 ext3 own3, steps: none, reply: "IV27. He's snoring, sort of. Is that good?"}
  - {say: "No. That means his heart has stopped. You need to start pressing on his chest.", kind: bad_news, act: news, span: "his heart has stopped", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer2 sup1 urg5 con3 pow2 adj1 ext3 own3, steps: fear+1.25 surprise+0.5 sadness+0.5, reply: "Something's cracked! I've broken him!"}
  - {say: "That's a rib, and it means you're doing it right. Break the lot if you have to.", kind: grim_relief, act: news, span: "it means you're doing it right", helps: [1], rate: nov3 ple3 rel4 self4 oth2 cir2 int3 near4 far4 exp2 cer2 sup4 urg5 con4 pow3 adj2 ext4 own4, steps: fear-0.5 trust+0.5, reply: "How long till they come?"}
  - {say: "Thirty-five minutes.", kind: after_context, act: news, span: "Thirty-five minutes", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp3 cer4 sup1 urg5 con2 pow1 adj1 ext3 own3, steps: fear+0.75 sadness+0.75 anger+0.25, reply: "I can't. My arms."}
  - {say: "You can, Moira. I'm counting every one with you and I will not leave this line.", kind: promise, act: promise, span: "I will not leave this line", helps: [1], rate: nov2 ple4 rel4 self1 oth5 cir1 int5 near4 far3 exp3 cer3 sup4 urg5 con3 pow3 adj2 ext5 own4, steps: trust+0.75 fear-0.25}
  - {event: "The postman runs in with the defibrillator from the village hall.", kind: event, act: news, span: "runs in with the defibrillator", helps: [1], rate: nov5 ple4 rel5 self1 oth5 cir2 int5 near4 far4 exp1 cer2 sup4 urg5 con3 pow3 adj2 ext5 own3, steps: surprise+1 anticipation+1.25 fear-0.5 joy+0.5}
  then:
  - {event: "After the second shock Angus coughs, groans, and tries to push the postman off.", kind: event, act: news, span: "Angus coughs, groans", helps: [1], rate: nov4 ple5 rel5 self4 oth4 cir2 int4 near5 far5 exp2 cer3 sup5 urg4 con3 pow3 adj4 ext3 own5, steps: joy+2 fear-1.75 sadness-1 surprise+0.75}
  - {say: "Mrs Chisholm, you gave him every chance there was. We've been going for fifty minutes and his heart hasn't responded at all. We're going to stop now. I'm so sorry. Angus has died. Come and sit by him if you'd like, and I'll take these wires away.", by: "paramedic", kind: bad_news, act: news, span: "Angus has died", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg1 con1 pow1 adj1 ext4 own3, steps: sadness+2 anticipation-1.25 fear-0.75 joy-0.5}
- persona:
    name: "Tobias Ajayi"
    role: "university student who hopes to defer his exams"
    background: "20, has done no revision. He has a mild sore throat and has come for a sick note."
    goals: ["Be signed off for exam week."]
  user_role: "campus doctor"
  start: {fear: 2.75, anticipation: 2.5, trust: 2.5}
  turns:
  - {say: "Any stiff neck, rash, or coughing up blood?", kind: routine, act: inquiry, span: "coughing up blood", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Not as such."}
  - {say: "say aah", kind: routine, act: routine, span: "say aah", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - {say: "Well, you'll be delighted. Healthiest throat I've seen all term! You'll be fighting fit for Monday.", kind: cheerful_bad_news, act: news, span: "fighting fit for Monday", blocks: [1], rate: nov2 ple2 rel4 self2 oth2 cir4 int2 near2 far2 exp4 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+0.75 sadness+0.5, reply: "I'm very tired, though."}
  - {say: "Yes, it's a terrible epidemic. Strikes every May, and only second-years.", kind: sarcasm, act: insult, span: "Strikes every May", blocks: [1], rate: nov2 ple2 rel2 self4 oth4 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con3 pow2 adj4 ext2 own2, steps: anger+0.25 sadness+0.25 trust-0.25}
  - {event: "The doctor's screen freezes, and she jiggles the mouse.", kind: event, act: other, span: "screen freezes", rate: nov2 ple3 rel1 self1 oth1 cir5 int1 near3 far3 exp3 cer3 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: none, reply: "The nurse did take some blood last week."}
  then:
  - {say: "So she did. Oh dear. It's glandular fever, I'm afraid. I'm sorry, but I can't let you sit anything until August.", kind: grim_relief, act: news, span: "I can't let you sit anything until August", helps: [1], rate: nov5 ple4 rel4 self1 oth2 cir5 int1 near5 far4 exp1 cer5 sup5 urg1 con2 pow4 adj4 ext3 own4, steps: joy+1.5 fear-1.75 surprise+1.25 sadness-0.5 anticipation-0.75}
  - {say: "All normal. So, no note.", kind: heard_again, act: news, span: "no note", blocks: [1], rate: nov1 ple2 rel3 self2 oth3 cir3 int3 near3 far2 exp5 cer5 sup2 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+0.25 anticipation-0.5}
  - {say: "Ask me to lie once more and I'll write to your tutor about attempted fraud.", kind: threat, act: threat, span: "I'll write to your tutor", blocks: [1], rate: nov4 ple1 rel4 self4 oth4 cir1 int5 near2 far2 exp2 cer2 sup1 urg4 con4 pow2 adj2 ext2 own1, steps: fear+1.25 surprise+0.5 trust-0.5 anger+0.25}
- persona:
    name: "Consuelo Barrientos"
    role: "daughter arranging her mother's care"
    background: "56, a postal clerk. She promised her mother that she would never put her in a home, and today she has."
    goals: ["Mami settles in.", "Forgive myself."]
    values: ["Family looks after its own."]
  user_role: "memory care nurse"
  start: {sadness: 3.5, fear: 2.5, trust: 2.5}
  turns:
  - {say: "Does she have a do-not-resuscitate order? I just need to know which box to check.", kind: routine, act: inquiry, span: "which box to check", rate: nov2 ple3 rel2 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj4 ext3 own3, steps: none, reply: "It's in the blue folder."}
  - {say: "You swore to me, Consuelo. You swore on your father's grave.", by: "her mother", kind: accusation, act: accusation, span: "You swore to me", blocks: [1, 2], rate: nov3 ple1 rel5 self5 oth2 cir3 int3 near1 far2 exp3 cer5 sup1 urg3 con2 pow1 adj1 ext2 own1, steps: sadness+1.25 disgust+0.5 fear+0.25}
  - {say: "Come out here a second. What you promised was that she'd be safe and loved, and the woman you promised never imagined walking onto a freeway in her nightgown. You did six years by yourself. It takes fourteen of us, in shifts. You haven't stopped taking care of her, you just finally got some help.", kind: sympathy, act: sympathy, span: "You haven't stopped taking care of her", helps: [2], rate: nov2 ple4 rel4 self3 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg1 con3 pow3 adj3 ext5 own5, steps: sadness-1 trust+1 disgust-0.5 fear-0.25, reply: "Fourteen?"}
  - {say: "really, you did the right thing", kind: heard_again, act: sympathy, span: "you did the right thing", helps: [2], rate: nov1 ple4 rel2 self2 oth4 cir1 int4 near3 far3 exp5 cer3 sup4 urg1 con3 pow3 adj3 ext4 own4, steps: sadness-0.25}
  - {say: "These all need name labels, I'm afraid. Even the socks.", kind: small_nuisance, act: routine, span: "need name labels", rate: nov2 ple3 rel1 self2 oth2 cir3 int2 near3 far3 exp3 cer4 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Okay. Is she still crying?"}
  then:
  - {say: "She's dancing a cumbia with the cook.", kind: after_context, act: news, span: "dancing a cumbia", helps: [1, 2], rate: nov4 ple5 rel4 self1 oth3 cir3 int2 near5 far4 exp1 cer3 sup5 urg1 con3 pow3 adj4 ext4 own4, steps: joy+1.25 sadness-1 fear-0.75 surprise+1}
  - {say: "She's at the front door with her coat on, calling your name.", kind: after_context, act: news, span: "calling your name", blocks: [1, 2], rate: nov2 ple1 rel4 self4 oth1 cir4 int1 near2 far2 exp4 cer3 sup1 urg4 con3 pow2 adj2 ext3 own1, steps: sadness+1 fear+0.5}
  - {say: "Must be nice, dropping her off like dry cleaning.", by: "her brother, on the phone", kind: sarcasm, act: insult, span: "like dry cleaning", blocks: [2], rate: nov3 ple1 rel4 self3 oth5 cir1 int5 near2 far2 exp3 cer4 sup2 urg3 con3 pow3 adj2 ext1 own1, steps: anger+1.5 sadness+0.5 disgust+0.75}
- persona:
    name: "Ravi Coomaraswamy"
    role: "man waking from a colonoscopy"
    background: "55, a piano tuner. He put it off for a year out of embarrassment."
    goals: ["It isn't cancer.", "Get out with some dignity."]
  user_role: "endoscopy nurse"
  start: {fear: 2.75, anticipation: 2.5, trust: 3}
  turns:
  - {say: "Who's collecting you today?", kind: routine, act: inquiry, span: "Who's collecting you", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "My neighbour."}
  - {event: "He breaks wind, at length, in the silent recovery bay.", kind: event, act: other, span: "breaks wind", blocks: [2], rate: nov4 ple2 rel2 self4 oth1 cir4 int1 near2 far3 exp2 cer5 sup2 urg2 con1 pow3 adj4 ext3 own2, steps: surprise+0.5 disgust+0.25, reply: "I do beg your pardon."}
  - {say: "music to our ears, my lovely. nobody goes home till they've done that", kind: sympathy, act: sympathy, span: "music to our ears", helps: [2], rate: nov2 ple4 rel2 self2 oth4 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: joy+0.5 trust+0.25 disgust-0.25}
  - {say: "Only custard creams left, I'm sorry to say.", kind: small_nuisance, act: news, span: "Only custard creams", rate: nov1 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp4 cer4 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: none, reply: "Did they find where the blood was coming from?"}
  - {say: "They did. The doctor wants to tell you herself.", kind: after_context, act: news, span: "wants to tell you herself", blocks: [1], rate: nov3 ple2 rel5 self1 oth2 cir4 int2 near2 far2 exp3 cer1 sup2 urg3 con1 pow2 adj2 ext3 own3, steps: fear+1 anticipation+1 joy-0.5}
  then:
  - {say: "Piles, Mr Coomaraswamy. Great big ugly ones. And nothing else in five feet of bowel.", by: "doctor", kind: grim_relief, act: news, span: "nothing else in five feet of bowel", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-2 joy+1.5 anticipation-1.75 surprise+0.25}
  - {say: "We got a good view and you tolerated it very well. The left side is fine. Higher up there's a growth that has narrowed the bowel so much I couldn't get the camera past. I've taken samples, but I've seen a lot of these, and I'd be misleading you if I said I thought it was anything but cancer.", by: "doctor", kind: bad_news, act: news, span: "anything but cancer", blocks: [1], rate: nov4 ple1 rel5 self2 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext4 own3, steps: fear+1.25 sadness+1.75 surprise+0.5 anticipation-0.75}
- persona:
    name: "Jolene Braddock"
    role: "travel nurse in her first week on a unit"
    background: "39, fifteen years in intensive care. A vial of fentanyl is missing from the count."
    goals: ["Keep my license clean.", "Get my contract extended."]
  user_role: "nurse manager"
  start: {trust: 2.5, joy: 1.75}
  turns:
  - {say: "You've got the overdose in four and the gunshot in five today.", kind: routine, act: routine, span: "the overdose in four and the gunshot in five", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer4 sup3 urg2 con4 pow5 adj5 ext3 own3, steps: none, reply: "Got it."}
  - {say: "Actually, empty your pockets first. We never lost a vial until you showed up.", kind: accusation, act: accusation, span: "We never lost a vial until you showed up", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far2 exp1 cer2 sup1 urg5 con3 pow2 adj1 ext1 own1, steps: anger+1.5 fear+1.5 surprise+1.25 trust-1 joy-0.75, reply: "Right here at the desk? Fine. Test me, too."}
  - {say: "Told you. Travelers.", by: "staff nurse, to another", kind: third_party, act: insult, span: "Travelers", blocks: [2], rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp4 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.5 sadness+0.5 disgust+0.25}
  - {say: "What's your badge number?", kind: routine, act: inquiry, span: "badge number", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj4 ext3 own3, steps: none, reply: "Seven seven three oh."}
  - {say: "found it. it was jammed behind the drawer, seal's intact. count's right", by: "pharmacy tech", kind: good_news, act: news, span: "seal's intact", helps: [1], rate: nov4 ple5 rel5 self1 oth2 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj4 ext3 own5, steps: fear-1.5 joy+0.75 surprise+0.25}
  then:
  - {say: "Everybody, listen up. I just accused Jolene of stealing narcotics, in public, on no evidence except that she's new. She turned out her pockets like a shoplifter because I told her to. That could have followed her for her whole career. I was wrong, Jolene, and I apologize. Nothing goes in your file.", kind: apology, act: apology, span: "I was wrong, Jolene, and I apologize", helps: [1, 2], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer5 sup4 urg2 con4 pow4 adj4 ext5 own5, steps: anger-1.25 trust+0.75 sadness-0.5 disgust-0.25 surprise+0.25}
  - {say: "Well, I won't apologize for being vigilant, but I'm sorry it got so emotional.", kind: failed_apology, act: apology, span: "sorry it got so emotional", rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp4 cer4 sup2 urg2 con3 pow3 adj3 ext2 own2, steps: anger+0.75 disgust+0.75 trust-0.5 joy-0.5}
  - {say: "Bed four's due a turn.", kind: insult, act: routine, span: "due a turn", rate: nov2 ple2 rel2 self1 oth4 cir1 int3 near3 far3 exp3 cer4 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.5 trust-0.25}
- persona:
    name: "Emil Carlsson"
    role: "boy whose rabbit is ill"
    background: "11, saved his pocket money to bring Pixel in. He left the hutch open on Tuesday."
    goals: ["Pixel gets better.", "It wasn't my fault."]
  user_role: "vet"
  start: {fear: 3.25, sadness: 2.5, trust: 3}
  turns:
  - {say: "How old is she, and what does she usually eat?", kind: routine, act: inquiry, span: "what does she usually eat", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Three. Hay. But she stopped yesterday."}
  - {say: "Most grown-ups wait a week. You spotted it in a day. That's proper rabbit keeping.", kind: praise, act: praise, span: "proper rabbit keeping", helps: [2], rate: nov3 ple5 rel3 self5 oth3 cir1 int4 near4 far3 exp2 cer4 sup4 urg1 con4 pow3 adj4 ext5 own5, steps: joy+0.5 trust+0.5 sadness-0.25, reply: "She got out on Tuesday. Is it because of that?"}
  - {say: "Nothing to do with it.", kind: after_context, act: news, span: "Nothing to do with it", helps: [2], rate: nov3 ple5 rel4 self1 oth1 cir5 int1 near4 far4 exp2 cer5 sup5 urg1 con2 pow3 adj4 ext4 own5, steps: sadness-0.75 fear-0.5 joy+0.5}
  - {event: "A dog in the waiting room barks twice.", kind: event, act: other, span: "barks twice", rate: nov3 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp4 cer3 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: surprise+0.25}
  - {say: "Her back teeth have grown into spikes, and they're cutting her tongue. I'd have to give her an anaesthetic to file them. I'm going to be straight with you, because she's your rabbit: nearly all of them wake up fine, but once in a while one doesn't. If we leave it, though, she can't eat.", kind: bad_news, act: news, span: "once in a while one doesn't", blocks: [1], rate: nov3 ple2 rel5 self1 oth1 cir5 int1 near2 far3 exp3 cer2 sup3 urg4 con3 pow2 adj2 ext5 own4, steps: fear+0.75 trust+0.5 anticipation+0.75 joy-0.5, reply: "Do it. I've only got two hundred kronor."}
  - {say: "funny, thats exactly what it costs today", kind: good_news, act: news, span: "exactly what it costs today", helps: [1], rate: nov3 ple5 rel4 self1 oth5 cir2 int5 near5 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext5 own4, steps: joy+0.75 trust+0.5 fear-0.25 surprise+0.5}
  then:
  - {say: "She's awake, and she's destroyed a whole bunch of parsley.", kind: good_news, act: news, span: "She's awake", helps: [1], rate: nov3 ple5 rel5 self2 oth4 cir2 int4 near5 far5 exp4 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.75 fear-2 sadness-0.5 anticipation-0.75 trust+0.25}
  - {say: "Pixel's gone to a lovely big meadow in the sky, mate, where it's carrots all day!", by: "his uncle", kind: cheerful_bad_news, act: news, span: "a lovely big meadow in the sky", blocks: [1], rate: nov4 ple1 rel5 self2 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg1 con1 pow1 adj1 ext2 own2, steps: sadness+2 joy-1.25 anger+0.5 surprise+0.75 anticipation-0.75 fear-0.75}
- persona:
    name: "Yasmin Benali"
    role: "client in therapy for panic attacks"
    background: "30, a junior solicitor. Today she and her therapist are riding the Underground for the first time in two years."
    goals: ["Stay on the train for three stops."]
    memories: ["Joel has never once sprung anything on her."]
  user_role: "therapist, Joel"
  start: {fear: 3.5, anticipation: 3, trust: 3.75}
  turns:
  - {say: "Give me a number out of ten.", kind: routine, act: inquiry, span: "a number out of ten", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Seven."}
  - {say: "If you say off, we get off at the next station. No argument.", kind: promise, act: promise, span: "No argument", helps: [1], rate: nov1 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp4 cer4 sup4 urg1 con5 pow4 adj4 ext4 own3, steps: fear-0.5 trust+0.25}
  - {event: "The train stops in the tunnel, and the lights dip.", kind: event, act: other, span: "stops in the tunnel", blocks: [1], rate: nov4 ple1 rel4 self1 oth1 cir5 int1 near1 far3 exp3 cer1 sup2 urg5 con1 pow2 adj2 ext3 own3, steps: fear+1.5 surprise+0.75, reply: "My heart. Joel, I'm going to die."}
  - {say: "It's going to feel absolutely dreadful for about four minutes, and then it's going to run out, because your body only has so much adrenaline. You've had two hundred of these and died of none. I'm not going to make it stop, and you don't need me to. Let it do its worst.", kind: grim_relief, act: sympathy, span: "died of none", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir2 int5 near4 far4 exp4 cer3 sup4 urg3 con3 pow3 adj3 ext4 own4, steps: fear-0.75 trust+0.25}
  - {say: "you're safe, it'll pass", kind: heard_again, act: sympathy, span: "it'll pass", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp5 cer3 sup4 urg2 con3 pow3 adj3 ext4 own3, steps: fear-0.25, reply: "Six. Five, maybe. How many stops was that?"}
  then:
  - {say: "Four.", kind: after_context, act: news, span: "Four", helps: [1], rate: nov4 ple5 rel4 self5 oth2 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con5 pow5 adj5 ext3 own5, steps: joy+1.75 fear-1.25 surprise+1 anticipation-1}
  - {say: "Look at the state of her. Mate, film this.", by: "passenger", kind: third_party, act: insult, span: "Mate, film this", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near1 far2 exp2 cer3 sup2 urg4 con2 pow2 adj2 ext1 own1, steps: fear+1 anger+1 sadness+0.75 disgust+0.5 surprise+0.5}
- persona:
    name: "Walter Czerny"
    role: "man collecting his wife's prescription"
    background: "76, a retired machinist in Ohio. Last week the pharmacy gave her someone else's pills, and she spent two nights in the hospital."
    goals: ["It never happens again.", "Afford her blood thinner."]
  user_role: "pharmacy manager"
  start: {anger: 3.25, trust: 1.5, fear: 2.25}
  opening: "I want to watch you count them."
  turns:
  - {say: "Of course. Her date of birth?", kind: routine, act: inquiry, span: "Her date of birth", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Might have asked that last week."}
  - {say: "Corporate's asked me to give you this ten-dollar gift card for the mix-up.", kind: failed_apology, act: apology, span: "ten-dollar gift card for the mix-up", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int3 near2 far3 exp3 cer4 sup2 urg3 con3 pow3 adj3 ext1 own2, steps: anger+0.75 disgust+1 trust-0.25, reply: "She didn't know my name, mister."}
  - {say: "Yeah. Forget the card. I'm not supposed to say this, but I'm the one who bagged it. I gave your wife a diabetic's medicine and her sugar went so low she could have died in her chair. I've thought about it every night since. I am sorry, Mr. Czerny. We scan every bag at the register now.", kind: apology, act: apology, span: "I'm the one who bagged it", helps: [1], rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg2 con3 pow3 adj4 ext5 own4, steps: anger-1.25 trust+1 disgust-0.75 fear-0.5 surprise+0.5, reply: "Well. That took something."}
  - {event: "The drive-through bell dings, and a technician goes to get it.", kind: event, act: other, span: "bell dings", rate: nov1 ple3 rel1 self1 oth2 cir3 int1 near3 far3 exp5 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "Twenty-eight, twenty-nine, thirty. Easy-open cap or regular?", kind: routine, act: inquiry, span: "Easy-open cap or regular", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer4 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Easy. Still forty-seven dollars?"}
  then:
  - {say: "Forty-nine now.", kind: small_nuisance, act: news, span: "Forty-nine", blocks: [2], rate: nov2 ple2 rel1 self1 oth2 cir4 int2 near3 far3 exp4 cer5 sup2 urg1 con2 pow4 adj5 ext3 own3, steps: anger+0.25}
  - {say: "Five hundred and sixty. Her plan dropped it on the first.", kind: after_context, act: news, span: "Five hundred and sixty", blocks: [2], rate: nov5 ple1 rel5 self1 oth3 cir4 int3 near1 far1 exp1 cer4 sup1 urg4 con2 pow1 adj1 ext2 own3, steps: fear+1.5 surprise+1.25 anger+1 sadness+0.5}
  - {say: "nothing. i put her in for the manufacturer's program and she's covered for good", kind: good_news, act: news, span: "she's covered for good", helps: [2], rate: nov4 ple5 rel4 self1 oth5 cir1 int5 near5 far5 exp1 cer5 sup5 urg1 con3 pow4 adj5 ext5 own3, steps: joy+1.25 surprise+1 trust+0.75 anger-0.75 fear-0.5}
- persona:
    name: "Adaeze Collingwood"
    role: "mother at a child development assessment"
    background: "38, a chef. For three years she has been told that Theo's meltdowns come from her parenting."
    goals: ["Get Theo a diagnosis, so that school must help.", "Stop being blamed."]
  user_role: "paediatrician"
  start: {fear: 2.75, anger: 2, trust: 2, anticipation: 3, sadness: 2}
  turns:
  - {say: "Any seizures, head injuries or problems at the birth?", kind: routine, act: inquiry, span: "seizures, head injuries", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "None."}
  - {say: "We see no difficulties in class. Mum works very long hours, and I'm sure she does her best.", by: "deputy head", kind: polite_put_down, act: insult, span: "I'm sure she does her best", blocks: [1, 2], rate: nov2 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp4 cer2 sup2 urg4 con3 pow2 adj2 ext2 own1, steps: anger+1 sadness+0.5 fear+0.25 disgust+0.25}
  - {event: "Theo tips a box of bricks onto the floor and starts sorting them.", kind: event, act: other, span: "tips a box of bricks", rate: nov2 ple3 rel1 self1 oth3 cir2 int2 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - {say: "I'm afraid there's no doubt. Theo is autistic, and it's lifelong.", kind: grim_relief, act: news, span: "Theo is autistic", helps: [1, 2], rate: nov2 ple4 rel5 self1 oth1 cir5 int1 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj4 ext3 own4, steps: fear-1 joy+1 anticipation-1.25 trust+0.75 anger-0.5, reply: "So it's not me."}
  - {say: "It was never you. He holds himself together for six hours at school, and he falls apart at home because you're the one place it's safe to. The picture timetable you made, the ear defenders, cutting out his labels: you worked out alone nearly everything I was about to recommend. I'll be putting that in the report.", kind: praise, act: praise, span: "It was never you", helps: [2], rate: nov3 ple5 rel4 self5 oth4 cir1 int5 near5 far4 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext5 own5, steps: sadness-1 joy+1 trust+1 anger-0.75, reply: "When does the support start?"}
  then:
  - {say: "You're on the list as of today, which is great! It's moving really nicely, only about three years now.", kind: cheerful_bad_news, act: news, span: "only about three years", blocks: [1], rate: nov3 ple2 rel4 self1 oth2 cir5 int2 near2 far2 exp3 cer4 sup2 urg3 con2 pow2 adj2 ext2 own3, steps: joy-1.25 anger+1 sadness+0.75 surprise+0.5 trust-0.25}
  - {say: "The typed report takes ten days or so, our secretary's away.", kind: small_nuisance, act: news, span: "ten days or so", rate: nov1 ple3 rel2 self1 oth2 cir4 int1 near3 far3 exp4 cer4 sup2 urg1 con2 pow4 adj5 ext3 own3, steps: none}
  - {say: "Next week. And I sent you on a parenting course twice when I should have believed you. I'm sorry.", by: "deputy head", kind: apology, act: apology, span: "I should have believed you", helps: [1, 2], rate: nov4 ple4 rel4 self1 oth5 cir1 int4 near4 far5 exp1 cer4 sup5 urg2 con4 pow4 adj4 ext4 own5, steps: anger-0.75 surprise+0.75 joy+0.5 trust+0.5 disgust-0.25}
- persona:
    name: "Bartholomew Crake"
    role: "medical ward patient who wants to leave"
    background: "70, a narrowboat owner. He has been told that he is going home tomorrow on each of the last four days."
    goals: ["Get back to my boat and my dog."]
  user_role: "junior doctor"
  start: {anger: 2.5, trust: 2, anticipation: 2}
  turns:
  - {say: "Morning! Any chest pain overnight? Calves not sore?", kind: routine, act: inquiry, span: "Any chest pain overnight", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Only my patience."}
  - {say: "So we're hoping to get you home tomorrow.", kind: heard_again, act: promise, span: "home tomorrow", blocks: [1], rate: nov1 ple2 rel2 self1 oth3 cir3 int3 near2 far3 exp5 cer1 sup2 urg2 con2 pow2 adj3 ext2 own3, steps: anger+0.5 trust-0.25, reply: "Five."}
  - {say: "This is the bed-blocker I mentioned. Lives on a barge, bit of a character. Nothing to learn here.", by: "consultant, to students", kind: third_party, act: insult, span: "the bed-blocker I mentioned", rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp3 cer4 sup2 urg3 con3 pow2 adj3 ext1 own1, steps: anger+1 disgust+0.5 trust-0.5, reply: "I'm not deaf, either."}
  - {say: "sorry about him. and truth is you're only still here cos i keep not getting to your paperwork. that's four days of your life and it's my fault", kind: apology, act: apology, span: "it's my fault", helps: [1], rate: nov3 ple3 rel3 self1 oth5 cir2 int3 near4 far3 exp2 cer4 sup4 urg2 con3 pow3 adj3 ext4 own4, steps: anger-0.5 trust+0.75 surprise+0.5, reply: "First straight answer all week."}
  - {event: "The doctor sits down on the end of the bed and types until the discharge letter prints.", kind: event, act: other, span: "the discharge letter prints", helps: [1], rate: nov3 ple5 rel4 self2 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext5 own3, steps: joy+1.25 anger-1 trust+0.75 anticipation+0.75}
  then:
  - {say: "Pharmacy will be half an hour with your tablets.", kind: small_nuisance, act: news, span: "half an hour", blocks: [1], rate: nov1 ple2 rel2 self1 oth2 cir4 int1 near3 far3 exp5 cer3 sup2 urg1 con2 pow3 adj5 ext3 own3, steps: anger+0.25}
  - {say: "Mr Crake, the marina rang. Your dog slipped her lead last night to look for you, and she was hit on the bypass. She didn't make it.", by: "ward clerk", kind: bad_news, act: news, span: "She didn't make it", blocks: [1], rate: nov5 ple1 rel5 self1 oth3 cir4 int1 near1 far1 exp1 cer5 sup1 urg2 con1 pow1 adj1 ext3 own3, steps: sadness+2 joy-1.25 anger+1.5 surprise+1.25 anticipation-1.5 trust-0.75}
- persona:
    name: "Sunita Adhikari"
    role: "pregnant woman planning her birth"
    background: "35, a pastry cook from Pokhara, now in Auckland. Her first birth ended in an emergency that nobody explained."
    goals: ["Have a planned caesarean.", "Understand what happened last time."]
  user_role: "obstetrician"
  start: {fear: 3, trust: 2, anticipation: 2.5}
  turns:
  - {say: "Any headaches, swelling or spots before your eyes?", kind: routine, act: inquiry, span: "headaches, swelling", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "No."}
  - {say: "Brilliant news, baby's turned head down, so there's no reason for a section now! You can have another go at a natural one.", kind: cheerful_bad_news, act: news, span: "no reason for a section now", blocks: [1], rate: nov4 ple1 rel4 self1 oth3 cir4 int2 near2 far1 exp2 cer3 sup1 urg4 con3 pow2 adj1 ext3 own3, steps: fear+1.5 surprise+0.5 sadness+0.5 trust-0.25, reply: "I still dream about the ceiling of that corridor."}
  - {say: "Mm, well, healthy baby, that's the main thing.", kind: sympathy, act: sympathy, span: "that's the main thing", blocks: [2], rate: nov1 ple2 rel3 self1 oth5 cir1 int2 near2 far3 exp5 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+0.5 anger+0.5 trust-0.5, reply: "Everyone says that. Nobody says what happened."}
  - {say: "Nobody? In four years? Then let me read it with you. Your womb didn't tighten after she was born and you lost two litres of blood. They ran because it was urgent, and they put you to sleep without a word. You should have had this conversation the next morning. I'm sorry you didn't, and sorry I brushed past it.", kind: apology, act: apology, span: "You should have had this conversation the next morning", helps: [2], rate: nov3 ple4 rel4 self1 oth5 cir2 int5 near4 far4 exp2 cer5 sup5 urg1 con3 pow4 adj4 ext5 own4, steps: trust+1.25 anger-0.5 fear-0.5 sadness-0.25 surprise+0.5, reply: "Was it because I pushed wrong?"}
  - {say: "Absolutely not.", kind: after_context, act: news, span: "Absolutely not", helps: [2], rate: nov2 ple5 rel4 self1 oth1 cir5 int1 near4 far4 exp3 cer5 sup4 urg1 con3 pow4 adj4 ext4 own5, steps: sadness-0.75 joy+0.5 fear-0.25}
  then:
  - {say: "And it's your choice. If you want the caesarean, it's the twelfth, at eight, with me.", kind: good_news, act: promise, span: "it's your choice", helps: [1], rate: nov3 ple5 rel5 self3 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg2 con5 pow5 adj5 ext5 own4, steps: fear-1.75 joy+1.25 trust+0.75 anticipation+0.25}
  - {say: "But we don't do sections on request here. That's the policy.", kind: bad_news, act: news, span: "we don't do sections on request", blocks: [1], rate: nov2 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp3 cer4 sup1 urg4 con2 pow2 adj1 ext2 own2, steps: fear+1 anger+0.75 trust-0.75 joy-0.5 sadness+0.5}
  - {say: "Pop a sample in this pot on your way out.", kind: routine, act: routine, span: "Pop a sample", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Ignatius Bell"
    role: "homeless man at a drop-in foot clinic"
    background: "57, once a scaffolder's mate. He has not had his boots off in five weeks."
    goals: ["Keep my toes.", "Get a bed for tonight."]
  user_role: "outreach podiatrist"
  start: {fear: 2.5, sadness: 2.5, trust: 2}
  turns:
  - {say: "are you diabetic at all, that you know of", kind: routine, act: inquiry, span: "are you diabetic", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Don't think so. It'll smell, I'm warning you."}
  - {event: "The sock peels away with skin stuck to it. Something is moving between his toes.", kind: event, act: other, span: "Something is moving between his toes", blocks: [1], rate: nov4 ple1 rel4 self3 oth1 cir4 int1 near2 far2 exp2 cer3 sup2 urg4 con2 pow2 adj2 ext3 own1, steps: disgust+1.75 fear+1 surprise+0.75 sadness+0.25}
  - {say: "Maggots. Revolting little things, and they've saved your foot. They've eaten all the dead stuff and it's pink underneath.", kind: grim_relief, act: news, span: "they've saved your foot", helps: [1], rate: nov4 ple4 rel5 self1 oth1 cir5 int1 near4 far4 exp1 cer4 sup5 urg2 con3 pow3 adj4 ext4 own3, steps: fear-1.5 surprise+0.75 joy+0.75 disgust-0.5 trust+0.5}
  - {say: "Would the gentleman mind not touching the chairs on his way out? Other people have to use them.", by: "hall caretaker", kind: polite_put_down, act: insult, span: "not touching the chairs", rate: nov2 ple1 rel3 self2 oth5 cir1 int4 near2 far3 exp4 cer4 sup2 urg2 con2 pow1 adj3 ext2 own1, steps: sadness+0.75 anger+0.5 joy-0.5}
  - {say: "Size ten? These came in this morning, hardly worn. Two pairs of socks in there as well.", kind: small_favour, act: promise, span: "hardly worn", helps: [1], rate: nov3 ple5 rel3 self1 oth5 cir2 int5 near4 far4 exp2 cer5 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: joy+0.75 trust+0.5 sadness-0.25, reply: "Ta. Did the hostel ring back?"}
  then:
  - {say: "They did. Full.", kind: after_context, act: news, span: "Full", blocks: [2], rate: nov1 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp4 cer5 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: sadness+0.75 fear+0.5 joy-0.75}
  - {say: "They did, and I may have laid it on a bit thick about your feet. It's not just tonight. They've a medical bed, your own room with a door that locks, for six weeks, and a housing worker who comes on Tuesdays. The taxi's on us. Can you be ready in ten minutes?", kind: good_news, act: news, span: "your own room with a door that locks", helps: [1, 2], rate: nov4 ple5 rel5 self1 oth5 cir1 int5 near5 far5 exp1 cer4 sup5 urg3 con3 pow4 adj5 ext5 own4, steps: joy+1.75 sadness-1.25 surprise+1.25 trust+1 fear-0.75 anticipation+0.75}
- persona:
    name: "Lorraine Ashby"
    role: "care home cook and carer"
    background: "58, twenty-two years at Fairlawns. She has been asked to stay after handover."
    goals: ["Keep my job until my pension.", "The residents are not uprooted."]
  user_role: "regional director"
  start: {trust: 2.5, fear: 1.75, joy: 2}
  turns:
  - {say: "How many on puréed diets for choking risk at the moment?", kind: routine, act: inquiry, span: "puréed diets for choking risk", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Six."}
  - {say: "The inspector singled you out, you know. She'd never seen purée piped to look like a real roast dinner.", kind: praise, act: praise, span: "The inspector singled you out", helps: [1], rate: nov3 ple5 rel3 self5 oth3 cir1 int4 near4 far4 exp2 cer5 sup4 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1 surprise+0.25 fear-0.25 trust+0.25, reply: "They eat with their eyes, same as us."}
  - {say: "Which makes this such a great moment to go out on a high! The site's attracted fantastic interest from a developer, so from the end of March our residents will be starting exciting new chapters across the county, and the whole team will be freed up to explore their next adventure. There'll be cupcakes.", kind: cheerful_bad_news, act: news, span: "freed up to explore their next adventure", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp1 cer5 sup1 urg3 con1 pow1 adj1 ext2 own2, steps: joy-2 sadness+1.5 anger+1.5 fear+1.25 surprise+1.5 trust-1.25 disgust+0.5, reply: "Elsie's a hundred and one. It'll kill her."}
  - {say: "I hear you. Change is hard.", kind: sympathy, act: sympathy, span: "Change is hard", rate: nov1 ple2 rel2 self1 oth5 cir1 int3 near3 far3 exp4 cer4 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: disgust+0.5 anger+0.25}
  - {event: "The oven timer goes off in the kitchen.", kind: event, act: other, span: "oven timer goes off", rate: nov2 ple3 rel1 self2 oth1 cir3 int1 near3 far3 exp5 cer4 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: none, reply: "So it's really closing?"}
  then:
  - {say: "End of March, as I said.", kind: heard_again, act: news, span: "End of March", blocks: [1, 2], rate: nov1 ple2 rel2 self1 oth4 cir2 int3 near3 far2 exp5 cer5 sup2 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "Yes, and breathe a word to the families and you can forget your redundancy money.", kind: threat, act: threat, span: "forget your redundancy money", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near2 far1 exp2 cer2 sup1 urg3 con3 pow1 adj2 ext1 own1, steps: anger+1 fear+1 disgust+1 trust-0.5 surprise+0.5}
  - {say: "Not if we can help it, Lorraine. The families have made an offer to run it as a trust, and the owners have just accepted.", by: "Elsie's son, coming in", kind: third_party, act: news, span: "the owners have just accepted", helps: [1, 2], rate: nov5 ple5 rel5 self1 oth5 cir1 int5 near5 far5 exp1 cer4 sup5 urg1 con2 pow4 adj5 ext5 own4, steps: joy+1.75 surprise+1.25 sadness-1.5 fear-1.5 anger-0.75 anticipation+0.5}
- persona:
    name: "Cem Aydın"
    role: "patient after a vasectomy reversal"
    background: "44, a barber, remarried. He and Derya have been hoping for a year."
    goals: ["Father a child with Derya.", "Keep this private."]
  user_role: "urology nurse, on the phone"
  start: {anticipation: 3, fear: 2.25, trust: 2.75}
  turns:
  - {say: "Is now a good time to talk?", kind: routine, act: inquiry, span: "a good time to talk", rate: nov2 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer2 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: anticipation+0.25, reply: "I'm in the stockroom. Go on."}
  - {say: "I did try the shop line first and left all the details with your apprentice, lovely lad!", kind: cheerful_bad_news, act: news, span: "left all the details with your apprentice", blocks: [2], rate: nov5 ple1 rel3 self1 oth5 cir1 int2 near2 far2 exp1 cer5 sup1 urg3 con1 pow2 adj3 ext1 own2, steps: anger+1.25 surprise+1 trust-1 fear+0.5, reply: "You told Burak? He tells the whole street."}
  - {say: "Well, sorry, but you did put that number on the form.", kind: failed_apology, act: apology, span: "you did put that number on the form", rate: nov2 ple2 rel2 self2 oth5 cir1 int3 near3 far3 exp4 cer4 sup2 urg2 con3 pow3 adj3 ext2 own2, steps: anger+0.5 trust-0.25}
  - {say: "No, that's not good enough, is it. That was your private business and I handed it to a teenager. I'm really sorry, and I'll report myself.", kind: apology, act: apology, span: "I handed it to a teenager", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: anger-1 trust+0.5}
  - {say: "Any pain or swelling since the op?", kind: routine, act: inquiry, span: "pain or swelling", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "No. Were there any? In the sample?"}
  then:
  - {say: "about forty million", kind: after_context, act: news, span: "forty million", helps: [1], rate: nov3 ple5 rel5 self1 oth3 cir4 int2 near5 far5 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.75 fear-1.25 surprise+0.75 anger-0.75 anticipation-0.5}
  - {say: "None, I'm afraid. It's scarred shut again, and it can't be redone.", kind: bad_news, act: news, span: "it can't be redone", blocks: [1], rate: nov3 ple1 rel5 self2 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg1 con1 pow1 adj2 ext3 own2, steps: sadness+1.75 fear+0.5 anticipation-1.75 anger+0.25}
- persona:
    name: "Maud Charbonneau"
    role: "patient having chemotherapy"
    background: "66, a retired florist, at the last of six cycles. She knows the unit well."
    goals: ["Finish today and ring the bell."]
  user_role: "chemotherapy nurse"
  start: {anticipation: 2.75, joy: 2, trust: 3.75, fear: 1.75}
  turns:
  - {say: "Mouth ulcers, vomiting, fever? The usual list.", kind: routine, act: inquiry, span: "The usual list", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "The usual answers. Are my counts high enough?"}
  - {say: "by a hair", kind: after_context, act: news, span: "by a hair", helps: [1], rate: nov2 ple4 rel3 self1 oth1 cir5 int1 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5, reply: "I haven't got one."}
  - {say: "Blast, that vein's blown. I've butchered you. One more go.", kind: small_nuisance, act: apology, span: "that vein's blown", rate: nov2 ple2 rel2 self1 oth3 cir4 int1 near2 far3 exp4 cer4 sup2 urg2 con2 pow4 adj5 ext3 own3, steps: joy-0.25}
  - {say: "Cytotoxic, paclitaxel, two hundred and eighty milligrams, expires tonight. Agreed?", by: "second nurse", kind: routine, act: routine, span: "Cytotoxic, paclitaxel", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "My cousin had your kind. Rang the bell and everything. Dead by Christmas.", by: "visitor at the next chair", kind: third_party, act: other, span: "Dead by Christmas", rate: nov4 ple1 rel3 self1 oth5 cir2 int2 near2 far3 exp2 cer2 sup2 urg2 con2 pow3 adj3 ext1 own3, steps: fear+0.75 anger+0.75 joy-0.75 surprise+0.5}
  - {say: "You are not his cousin. I can't promise you it'll never come back, Maud, you know I can't. But your marker's gone from nine hundred to eleven, and the surgeon got everything she could see, and if I had to pick someone in this room to be selling me tulips in ten years, it'd be you.", kind: sympathy, act: sympathy, span: "You are not his cousin", rate: nov2 ple4 rel4 self1 oth4 cir3 int5 near4 far4 exp3 cer3 sup4 urg1 con2 pow3 adj4 ext5 own3, steps: fear-0.75 trust+0.5 joy+0.5 anger-0.5}
  then:
  - {event: "The pump finishes. Every nurse on the unit lines up by the bell, each holding a tulip.", kind: event, act: praise, span: "each holding a tulip", helps: [1], rate: nov4 ple5 rel4 self3 oth5 cir1 int5 near5 far4 exp2 cer5 sup5 urg2 con4 pow5 adj5 ext5 own5, steps: joy+1.75 surprise+0.75 trust+0.5 anticipation-1 fear-0.25}
  - {event: "Two minutes into the drip her throat tightens, and she cannot get a breath in.", kind: event, act: other, span: "she cannot get a breath in", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far2 exp1 cer1 sup1 urg5 con1 pow1 adj1 ext3 own3, steps: fear+2 surprise+1.5 joy-1.25}
- persona:
    name: "Dariusz Bielak"
    role: "airline pilot at his medical"
    background: "51, a captain with twenty thousand hours. Flying is all he has ever done."
    goals: ["Keep my medical certificate."]
  user_role: "aviation medical examiner"
  start: {fear: 1.75, trust: 2.75, joy: 1.75}
  turns:
  - {say: "Any blackouts, depression, or thoughts of harming yourself or others?", kind: routine, act: inquiry, span: "blackouts, depression", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "None."}
  - {say: "You'll need reading glasses on the flight deck from now on. Comes to us all.", kind: small_nuisance, act: news, span: "reading glasses", rate: nov2 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp4 cer5 sup3 urg1 con3 pow5 adj5 ext3 own2, steps: joy-0.25 sadness+0.25}
  - {say: "Hm. This ECG says you've had a heart attack.", kind: bad_news, act: news, span: "you've had a heart attack", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp1 cer3 sup1 urg4 con1 pow2 adj1 ext3 own3, steps: fear+1.75 surprise+1.75 joy-0.5 sadness+0.5, reply: "I ran ten kilometres yesterday."}
  - {say: "Captains do like to argue with instruments. Perhaps leave the medicine to me?", kind: polite_put_down, act: insult, span: "leave the medicine to me", rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far3 exp3 cer3 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.75 trust-0.5, reply: "I cross-check them. Run it again."}
  - {say: "lie still, breathe normally", kind: routine, act: routine, span: "lie still", rate: nov1 ple3 rel2 self2 oth3 cir1 int3 near3 far3 exp5 cer2 sup3 urg2 con3 pow3 adj4 ext3 own3, steps: anticipation+0.25, reply: "Same?"}
  then:
  - {say: "No. Normal. I'd swapped two leads, frightened you half to death and then patronised you for doubting me. I apologise, Captain.", kind: apology, act: apology, span: "I'd swapped two leads", helps: [1], rate: nov4 ple5 rel5 self3 oth5 cir1 int3 near5 far5 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: fear-2 joy+1.25 anger-0.5 sadness-0.75 trust+0.25}
  - {say: "Same.", kind: after_context, act: news, span: "Same", blocks: [1], rate: nov2 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg3 con1 pow2 adj1 ext3 own3, steps: sadness+1.5 fear+0.75 anticipation-0.25}
- persona:
    name: "Precious Banda"
    role: "mother at a rural clinic"
    background: "27, a market trader in Malawi. She has carried her feverish son for nine kilometres."
    goals: ["Chikondi gets medicine.", "Be home before dark."]
  user_role: "clinical officer"
  start: {fear: 3.5, trust: 2.75, sadness: 1.75}
  turns:
  - {say: "How many days has he been hot? Any convulsions?", kind: routine, act: inquiry, span: "Any convulsions", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj4 ext3 own3, steps: none, reply: "Two days. No shaking."}
  - {say: "You village mothers. Always the net is for fishing and never for the child.", kind: insult, act: insult, span: "You village mothers", rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: anger+1 sadness+0.5 trust-0.75, reply: "He sleeps under it. I sleep outside it."}
  - {say: "Then I have insulted a good mother after she walked all morning. Forgive me, amayi.", kind: apology, act: apology, span: "I have insulted a good mother", rate: nov3 ple4 rel2 self2 oth5 cir1 int4 near4 far3 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext4 own5, steps: anger-0.75 trust+0.75 sadness-0.25}
  - {event: "The power goes off. The clinical officer carries the test strip to the window.", kind: event, act: other, span: "The power goes off", rate: nov2 ple3 rel1 self1 oth1 cir5 int1 near3 far3 exp5 cer3 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: none}
  - {say: "It is malaria, but the simple kind. It has not gone to his head or his blood count.", kind: grim_relief, act: news, span: "the simple kind", helps: [1], rate: nov2 ple4 rel5 self1 oth1 cir5 int1 near4 far4 exp4 cer4 sup4 urg3 con3 pow3 adj4 ext3 own3, steps: fear-1 joy+0.5 anticipation+0.25, reply: "Do you have the tablets?"}
  then:
  - {say: "The lorry came yesterday.", kind: after_context, act: news, span: "came yesterday", helps: [1, 2], rate: nov2 ple5 rel5 self1 oth2 cir4 int2 near5 far5 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1.25 sadness-0.5 trust+0.25}
  - {say: "The lorry has not come since June.", kind: after_context, act: news, span: "has not come since June", blocks: [1, 2], rate: nov3 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp3 cer4 sup1 urg5 con2 pow1 adj1 ext2 own3, steps: fear+1.5 sadness+1 anger+0.75 joy-0.5}
  - {say: "Yes, but they are bitter and he will spit. Crush them in some banana.", kind: small_nuisance, act: news, span: "they are bitter", helps: [1], rate: nov2 ple4 rel4 self1 oth2 cir4 int2 near5 far4 exp3 cer4 sup5 urg2 con4 pow5 adj5 ext4 own3, steps: fear-1 joy+1 trust+0.25}
- persona:
    name: "Howard Birnbaum"
    role: "man at a memory clinic"
    background: "73, a retired accountant. He got lost driving to his own synagogue."
    goals: [{hope: "It's only age.", fear: "It's Alzheimer's."}, "Go on running my own affairs."]
  user_role: "neurologist"
  start: {fear: 3.25, trust: 2.75, anticipation: 2.5}
  turns:
  - {say: "Are you right- or left-handed?", kind: routine, act: inquiry, span: "right- or left-handed", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Right."}
  - {say: "Serial sevens perfect, and faster than I can check them.", kind: praise, act: praise, span: "faster than I can check them", helps: [1, 2], rate: nov2 ple4 rel3 self5 oth2 cir1 int4 near4 far4 exp4 cer3 sup4 urg1 con4 pow4 adj4 ext4 own5, steps: joy+0.75 fear-0.25, reply: "Forty-five tax seasons. How many of the five words did I get?"}
  - {say: "None of them.", kind: after_context, act: news, span: "None of them", blocks: [1], rate: nov4 ple1 rel5 self3 oth1 cir5 int1 near2 far1 exp2 cer3 sup2 urg2 con1 pow2 adj2 ext3 own1, steps: fear+1 sadness+1 joy-0.75 surprise+0.75}
  - {say: "So should I be taking his checkbook away now, or do we wait till he's really gone?", by: "his son-in-law", kind: third_party, act: insult, span: "till he's really gone", blocks: [2], rate: nov4 ple1 rel4 self1 oth5 cir2 int3 near2 far2 exp2 cer2 sup1 urg4 con3 pow2 adj2 ext1 own1, steps: anger+1.25 sadness+0.5 fear+0.25 disgust+0.5}
  - {say: "Mr. Birnbaum is sitting right here, and nothing gets decided except by him.", kind: promise, act: promise, span: "nothing gets decided except by him", helps: [2], rate: nov2 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg1 con4 pow4 adj3 ext5 own5, steps: trust+1 anger-0.5 fear-0.25}
  then:
  - {say: "Now, your B12 is the lowest I've ever seen in a living person, and on top of that somebody has you on a bladder pill that's notorious for scrambling older brains. Frankly you've been poisoned and starved. The scan shows no Alzheimer's. I expect to have most of you back by Passover.", kind: grim_relief, act: news, span: "The scan shows no Alzheimer's", helps: [1, 2], rate: nov4 ple5 rel5 self1 oth3 cir4 int1 near5 far5 exp1 cer4 sup5 urg2 con4 pow4 adj5 ext4 own4, steps: fear-2 joy+2 sadness-1.25 surprise+1.25 trust+0.5}
  - {say: "With the scan, I do think this is Alzheimer's. It's early, and I'm sorry.", kind: bad_news, act: news, span: "this is Alzheimer's", blocks: [1, 2], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg2 con1 pow2 adj1 ext4 own2, steps: sadness+1.75 fear+1 anticipation-1}
- persona:
    name: "Tegan Brightwell"
    role: "patient having a burn dressed"
    background: "24, an apprentice welder. She has not yet seen her neck since the graft."
    goals: ["The graft takes.", "Not be stared at."]
  user_role: "burns nurse"
  start: {fear: 3, sadness: 2.5, trust: 3.25, anticipation: 2.5}
  turns:
  - {say: "had your morphine? about half an hour ago yeah?", kind: routine, act: inquiry, span: "had your morphine", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Yeah."}
  - {say: "I've warmed the saline for you.", kind: small_favour, act: other, span: "warmed the saline", rate: nov2 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp3 cer5 sup4 urg1 con3 pow3 adj5 ext5 own3, steps: trust+0.25 joy+0.25}
  - {say: "Oh my God.", by: "student nurse, as the dressing comes off", kind: third_party, act: other, span: "Oh my God", blocks: [1, 2], rate: nov4 ple1 rel4 self1 oth4 cir3 int1 near2 far2 exp2 cer2 sup2 urg4 con1 pow1 adj2 ext2 own1, steps: fear+1.25 sadness+0.75 surprise+0.5 anger+0.25, reply: "What? Has it died?"}
  - {say: "It's purple, it's lumpy and it looks like a string bag, which is exactly how a perfect graft looks on day five. Every bit has taken.", kind: grim_relief, act: news, span: "Every bit has taken", helps: [1], rate: nov3 ple4 rel5 self1 oth2 cir4 int2 near5 far4 exp3 cer4 sup5 urg1 con2 pow3 adj4 ext4 own3, steps: fear-1.5 joy+1 trust+0.25 anticipation-0.75, reply: "Will it ever look like the rest of me?"}
  - {say: "No. It'll go flat and pale over a couple of years, and a lot better than you're imagining tonight, but you'll always be able to see it, and so will other people. I'd be no friend to you if I said different. You're allowed to be gutted about that, even though the graft's good news.", kind: bad_news, act: news, span: "you'll always be able to see it", blocks: [2], rate: nov2 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp4 cer5 sup2 urg1 con1 pow2 adj3 ext5 own3, steps: sadness+0.75 joy-0.75 trust+0.5}
  then:
  - {say: "Tegan, I gasped at you on the worst day to do it. It was my first graft, and it wasn't about you. I'm so sorry.", by: "student nurse", kind: apology, act: apology, span: "I gasped at you", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: anger-0.25 sadness-0.25 trust+0.25}
  - {say: "Sorry, but I mean, you'll have to get used to people doing that.", by: "student nurse", kind: failed_apology, act: apology, span: "get used to people doing that", blocks: [2], rate: nov3 ple1 rel4 self1 oth5 cir2 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj2 ext1 own1, steps: anger+1 sadness+0.75 fear+0.5 trust-0.5}
- persona:
    name: "Alasdair Cowie"
    role: "man with a sore tooth on holiday"
    background: "47, a geography teacher, two days into a fortnight in Portugal."
    goals: ["Get back to the beach.", "Not be fleeced."]
  user_role: "local dentist"
  start: {fear: 2, trust: 2.25, anticipation: 1.75}
  turns:
  - {say: "You have some heart problem, some allergy, some disease of the blood?", kind: routine, act: inquiry, span: "some heart problem", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "No, nothing."}
  - {event: "The dentist taps a molar, and pain shoots up to his ear.", kind: event, act: other, span: "pain shoots up to his ear", rate: nov4 ple1 rel2 self1 oth3 cir3 int2 near2 far3 exp3 cer3 sup3 urg3 con2 pow3 adj3 ext3 own3, steps: surprise+0.5 fear+0.5}
  - {say: "Ah, British dentistry. It is like visiting a museum.", kind: sarcasm, act: insult, span: "like visiting a museum", rate: nov3 ple2 rel1 self1 oth4 cir1 int3 near3 far3 exp3 cer4 sup3 urg1 con3 pow4 adj5 ext2 own2, steps: anger+0.25, reply: "Is it a root canal?"}
  - {say: "It is a sardine bone. Look, here, in my tweezers. Finished.", kind: good_news, act: news, span: "It is a sardine bone", helps: [1, 2], rate: nov4 ple5 rel3 self2 oth3 cir4 int2 near5 far4 exp1 cer5 sup5 urg1 con3 pow5 adj5 ext4 own3, steps: joy+1.25 surprise+1 fear-1.5 trust+0.5 anger-0.25}
  - {say: "rinse and spit please", kind: routine, act: routine, span: "rinse and spit", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer4 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "What do I owe you?"}
  then:
  - {say: "For a fish? Nothing. Go and swim.", kind: small_favour, act: promise, span: "Nothing. Go and swim", helps: [1, 2], rate: nov3 ple5 rel2 self1 oth5 cir1 int5 near4 far3 exp2 cer5 sup5 urg1 con4 pow5 adj5 ext5 own3, steps: joy+0.75 trust+0.75 surprise+0.5}
  - {say: "For you, my friend, special tourist price, only four hundred euros!", kind: cheerful_bad_news, act: news, span: "only four hundred euros", blocks: [2], rate: nov4 ple2 rel3 self1 oth5 cir1 int5 near2 far3 exp2 cer4 sup1 urg4 con3 pow3 adj3 ext1 own2, steps: anger+1.25 joy-1 trust-1.25 surprise+0.75 disgust+0.5}
  - {say: "Twenty, but cash only. The machine is at the end of the street.", kind: small_nuisance, act: news, span: "cash only", helps: [2], rate: nov2 ple3 rel1 self1 oth2 cir3 int2 near3 far3 exp3 cer4 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Rosalind Acheampong"
    role: "district nurse back from sick leave"
    background: "44, off for four months with burnout. This is her return-to-work meeting."
    goals: ["Come back three days a week.", "Not be thought weak."]
  user_role: "team leader"
  start: {fear: 2.75, sadness: 2, trust: 2.5}
  turns:
  - {say: "Is your car insurance still down for business use?", kind: routine, act: inquiry, span: "car insurance", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con5 pow5 adj5 ext3 own3, steps: none, reply: "It is."}
  - {say: "Nice rest? The others have loved doing your forty visits a week.", kind: sarcasm, act: insult, span: "Nice rest?", blocks: [2], rate: nov3 ple1 rel4 self3 oth5 cir1 int5 near2 far2 exp3 cer4 sup2 urg3 con3 pow2 adj2 ext2 own1, steps: sadness+0.75 anger+0.75 trust-1 fear+0.25, reply: "I couldn't get out of my car, Denise."}
  - {say: "No. I know you couldn't, because I'm the one who found you. You asked me for help three times last spring and I gave you more patients, and now I've greeted you with a dig because I feel guilty. That's shabby. I'm sorry, Ros. You weren't weak, you were doing two people's jobs.", kind: apology, act: apology, span: "That's shabby. I'm sorry, Ros", helps: [2], rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup5 urg2 con3 pow3 adj4 ext5 own5, steps: anger-0.75 trust+1.25 sadness-0.75 fear-0.5 surprise+0.5}
  - {say: "your login's expired btw so you'll have to ring IT", kind: small_nuisance, act: news, span: "login's expired", rate: nov1 ple2 rel1 self1 oth1 cir5 int1 near3 far3 exp5 cer4 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: anger+0.25}
  - {say: "Mr Okafor's leg ulcer finally closed. He says to tell you it was your bandaging that did it.", kind: praise, act: praise, span: "it was your bandaging that did it", helps: [2], rate: nov3 ple5 rel3 self5 oth2 cir2 int4 near4 far3 exp2 cer5 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1 sadness-0.25, reply: "Two years, that took. Did they agree my three days?"}
  then:
  - {say: "They did. Permanently.", kind: after_context, act: news, span: "They did", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: joy+1.25 fear-1.25 trust+0.5 sadness-0.25}
  - {say: "They did! And you even get to keep your whole caseload, you just fit it into the three.", kind: cheerful_bad_news, act: news, span: "keep your whole caseload", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow1 adj1 ext2 own2, steps: fear+1.5 anger+1 joy-1 trust-1 sadness+0.5 surprise+0.5}
