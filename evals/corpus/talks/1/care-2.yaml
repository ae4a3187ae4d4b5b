emotions: plutchik
talks:
- persona:
    name: "Tamsin Carlyon"
    role: "woman with years of pelvic pain"
    background: "28, a florist in Truro. She has just come round from keyhole surgery."
    goals: [{hope: "They found a cause.", fear: "Everything is normal and nobody believes me again."}, "Have children one day."]
    memories: ["Four doctors told her that it was stress."]
  user_role: "gynaecologist"
  start: {fear: 2.75, anticipation: 3, trust: 2, anger: 1.75, sadness: 2}
  turns:
  - {say: "Any sickness from the anaesthetic?", kind: routine, act: inquiry, span: "Any sickness", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "A little. Did you find anything?"}
  - {say: "It was a mess in there, frankly. Endometriosis everywhere. No wonder you couldn't stand up.", kind: grim_relief, act: news, span: "No wonder you couldn't stand up", helps: [1], rate: nov3 ple4 rel5 self1 oth1 cir5 int1 near4 far4 exp3 cer5 sup5 urg2 con3 pow4 adj3 ext4 own5, steps: joy+1 fear-0.75 trust+0.75 anticipation-1 surprise+0.5 sadness-0.25, reply: "It's real. I wasn't making it up."}
  - {say: "I've been back through your notes. You came to us at nineteen, at twenty-one and twice at twenty-four, and each time you described this disease perfectly, and each time we sent you off with a leaflet about relaxation. You lost nine years to pain that we could have treated. I'm sorry. We should have listened.", kind: apology, act: apology, span: "We should have listened", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp1 cer5 sup4 urg1 con3 pow4 adj3 ext5 own5, steps: anger-0.75 trust+1 surprise+0.5 sadness-0.25, reply: "Nobody's ever said that."}
  - {event: "The blood pressure cuff inflates by itself and lets go.", kind: event, act: other, span: "cuff inflates", rate: nov2 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp4 cer3 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: none}
  - {say: "The left tube was too scarred to save.", kind: bad_news, act: news, span: "too scarred to save", blocks: [2], rate: nov4 ple1 rel5 self1 oth3 cir4 int1 near2 far2 exp2 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+1.25 fear+1 joy-0.75 anger+0.5 surprise+0.5, reply: "And the right?"}
  then:
  - {say: "Perfect.", kind: after_context, act: news, span: "Perfect", helps: [2], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near4 far5 exp3 cer4 sup4 urg1 con2 pow3 adj4 ext3 own3, steps: fear-1.25 joy+1 sadness-0.75 anticipation-0.5}
  - {say: "The same, I'm afraid.", kind: after_context, act: news, span: "The same", blocks: [2], rate: nov3 ple1 rel5 self1 oth3 cir4 int1 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj1 ext3 own3, steps: sadness+1.75 anger+1 fear+0.5 joy-0.25 anticipation-0.75}
  - {say: "Let's not get greedy with the questions, I've a long list today. It'll be in the letter.", kind: polite_put_down, act: insult, span: "It'll be in the letter", blocks: [2], rate: nov4 ple2 rel4 self1 oth5 cir2 int4 near2 far3 exp2 cer1 sup2 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1 trust-1.25 fear+0.5 surprise+0.25}
- persona:
    name: "Obinna Chukwuma"
    role: "father of a feverish toddler"
    background: "35, an electrician. He is using an out-of-hours chat service at 1 a.m."
    goals: ["Ada is safe.", "Avoid dragging her to hospital for nothing."]
  user_role: "advice line nurse"
  start: {fear: 3, trust: 2.5, anticipation: 2.25}
  opening: "She's 2. Temp 39.4 and there are spots on her tummy."
  turns:
  - {say: "ok. any fits, blue lips or trouble breathing", kind: routine, act: inquiry, span: "fits, blue lips or trouble breathing", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg3 con4 pow3 adj4 ext3 own3, steps: none, reply: "No, none of that."}
  - {say: "wet nappies today?", kind: routine, act: inquiry, span: "wet nappies", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Four. I've written down all her drinks and doses too."}
  - {say: "thats really helpful, youre doing all the right things", kind: praise, act: praise, span: "doing all the right things", rate: nov2 ple4 rel2 self4 oth3 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con4 pow4 adj4 ext4 own4, steps: fear-0.25 trust+0.5 joy+0.25}
  - {event: "The chat window shows Reconnecting for twenty seconds.", kind: event, act: other, span: "Reconnecting", blocks: [1], rate: nov3 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp3 cer2 sup2 urg3 con2 pow3 adj4 ext3 own3, steps: anger+0.25 fear+0.25}
  - {say: "sorry back now. press a glass on the spots and send me a pic", kind: routine, act: routine, span: "press a glass on the spots", rate: nov2 ple3 rel3 self1 oth3 cir2 int3 near3 far3 exp4 cer2 sup3 urg4 con4 pow4 adj4 ext3 own3, steps: anticipation+0.5, reply: "Sent. Is it the meningitis rash?"}
  then:
  - {say: "no. they fade completely, its just a viral rash. let her sleep", kind: after_context, act: news, span: "they fade completely", helps: [1, 2], rate: nov2 ple5 rel5 self1 oth1 cir5 int1 near5 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext4 own3, steps: fear-1.5 joy+1 trust+0.5 anticipation-1}
  - {say: "it could be. im sending an ambulance, unlock your front door now", kind: after_context, act: news, span: "it could be", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer2 sup1 urg5 con2 pow2 adj1 ext4 own3, steps: fear+1.75 surprise+0.75 anticipation+1 sadness+0.5 joy-0.25}
  - {say: "lol dr google strikes again. first baby is it", kind: sarcasm, act: insult, span: "dr google strikes again", rate: nov4 ple2 rel3 self2 oth5 cir1 int4 near2 far3 exp2 cer2 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+1 trust-1 surprise+0.25 joy-0.25}
- persona:
    name: "Winifred Achterberg"
    role: "patient recovering from a hip fracture"
    background: "86, a farmer's widow in Iowa. She has lived in the same house for sixty years."
    goals: ["I want to go home.", "Keep my cat."]
    values: ["Don't be a burden."]
  user_role: "discharge planner"
  start: {fear: 2.25, anticipation: 2.5, trust: 2.5, joy: 1.75}
  opening: "I did the whole hallway today. Twice."
  turns:
  - {say: "So I heard! The therapist says you outwork people half your age.", kind: praise, act: praise, span: "you outwork people half your age", helps: [1], rate: nov2 ple5 rel3 self5 oth2 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+0.75 trust+0.25 fear-0.25, reply: "I milked forty cows."}
  - {say: "How many steps up to your front door?", kind: routine, act: inquiry, span: "How many steps", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Three, with a rail."}
  - {say: "Well, you won't have to bother with those anymore, because your son has found you the most darling studio at Prairie Meadows! They have bingo, and a hairdresser on Thursdays, and a little shelf for your things. He's been so busy for you. He even got the realtor out to the farm last weekend.", kind: cheerful_bad_news, act: news, span: "the most darling studio at Prairie Meadows", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp1 cer4 sup1 urg4 con2 pow2 adj1 ext2 own2, steps: sadness+1.5 anger+1.25 fear+1 surprise+1.25 joy-1.5 trust-0.75, reply: "Nobody asked me."}
  - {say: "Don't mind her, she gets muddled in the afternoons. Just give me the forms.", by: "her son", kind: third_party, act: insult, span: "she gets muddled", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir1 int5 near2 far2 exp2 cer3 sup1 urg5 con2 pow2 adj2 ext1 own1, steps: anger+1 sadness+0.5 trust-0.5 fear+0.25, reply: "I am not muddled. Can he sign for me?"}
  - {say: "No, ma'am. He can't.", kind: after_context, act: news, span: "He can't", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir4 int3 near4 far4 exp3 cer4 sup5 urg3 con5 pow4 adj4 ext4 own5, steps: fear-1.25 sadness-0.75 joy+0.75 trust+0.5 anger-0.25, reply: "Then put that pen away, Gerald."}
  then:
  - {say: "I planned your life with someone else while you were right down the hall. That was wrong of me. Tell me what you want.", kind: apology, act: apology, span: "That was wrong of me", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg3 con5 pow4 adj4 ext5 own5, steps: anger-1 trust+1 sadness-0.5 fear-0.25}
  - {say: "You do realize your family's had to drop everything because you wouldn't use your walker.", kind: accusation, act: accusation, span: "because you wouldn't use your walker", blocks: [1], rate: nov3 ple1 rel4 self4 oth4 cir1 int4 near2 far2 exp3 cer4 sup2 urg3 con3 pow2 adj2 ext2 own1, steps: sadness+1 anger+0.5 trust-0.5 joy-0.75}
- persona:
    name: "Kenji Arakawa"
    role: "owner of a cat in for a dental clean"
    background: "33, an illustrator who lives alone with Mochi."
    goals: ["Mochi is all right.", "Keep the bill under $600"]
  user_role: "vet, on the phone"
  start: {fear: 1.75, trust: 3.25, anticipation: 2, joy: 1.5}
  turns:
  - {say: "Hi, is this Mochi's owner?", kind: routine, act: inquiry, span: "is this Mochi's owner", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer2 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: anticipation+0.25, reply: "Yes. Is she ready?"}
  - {say: "So, um, there's been, we had a problem under the anesthetic. Her heart stopped.", kind: bad_news, act: news, span: "Her heart stopped", blocks: [1], rate: nov5 ple1 rel5 self1 oth2 cir4 int1 near1 far1 exp1 cer3 sup1 urg5 con1 pow1 adj1 ext3 own3, steps: fear+2 surprise+1.75 sadness+1.25 joy-0.5 trust-0.25, reply: "Is she alive?"}
  - {say: "Yes. Yes, sorry. She is.", kind: after_context, act: news, span: "She is", helps: [1], rate: nov3 ple5 rel5 self1 oth3 cir3 int3 near5 far4 exp3 cer3 sup5 urg3 con1 pow2 adj4 ext3 own3, steps: fear-1.25 sadness-1 joy+1, reply: "What happened?"}
  - {say: "A valve on the machine was left closed. It's on our checklist and it got skipped.", kind: bad_news, act: news, span: "it got skipped", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int3 near2 far3 exp2 cer5 sup2 urg3 con2 pow3 adj3 ext2 own3, steps: anger+1.5 trust-0.75 joy-0.5 surprise+0.25, reply: "Skipped by who?"}
  - {say: "By me. You brought me a healthy cat and I nearly killed her because I was hurrying. There's no excuse. I'm so sorry.", kind: apology, act: apology, span: "I nearly killed her because I was hurrying", rate: nov3 ple3 rel4 self1 oth5 cir1 int4 near4 far3 exp2 cer4 sup4 urg2 con3 pow3 adj3 ext4 own3, steps: anger-0.75 trust+0.5, reply: "I appreciate you not hiding it."}
  - {say: "Is this the best number for you overnight?", kind: routine, act: inquiry, span: "the best number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Yes. How is she now?"}
  then:
  - {say: "Furious. She's shredded a blanket and put two holes in my tech.", kind: grim_relief, act: news, span: "Furious", helps: [1], rate: nov3 ple5 rel4 self1 oth1 cir4 int1 near5 far4 exp3 cer4 sup5 urg1 con2 pow3 adj5 ext3 own3, steps: joy+1.25 fear-1.25 anger-0.5 sadness-0.25}
  - {say: "Awake, but she can't see. I don't know whether that will come back.", kind: bad_news, act: news, span: "she can't see", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int2 near1 far1 exp2 cer2 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: sadness+1.5 fear+1 anger+1 surprise+0.5 joy-0.5}
  - {say: "Resting! And I've managed to get the resuscitation down to just nine hundred for you.", kind: cheerful_bad_news, act: news, span: "just nine hundred", blocks: [2], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp1 cer4 sup1 urg4 con3 pow3 adj3 ext1 own2, steps: anger+1.5 disgust+1.25 trust-1.25 surprise+1 joy-0.5}
- persona:
    name: "Shauna Begay"
    role: "new mother on the postnatal ward"
    background: "22, two days after a cesarean. The baby will not latch, and she has slept three hours in all."
    goals: ["Feed my son.", "Be a good mother.", "Go home tomorrow."]
  user_role: "night nurse"
  start: {sadness: 2.75, fear: 2.5, trust: 2.5}
  opening: "Sorry to buzz again."
  turns:
  - {say: "Oh, no trouble. It's not as if I have eleven other mothers.", kind: sarcasm, act: insult, span: "It's not as if I have eleven other mothers", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir2 int4 near2 far3 exp3 cer4 sup2 urg2 con2 pow1 adj3 ext2 own2, steps: sadness+0.75 trust-0.75 anger+0.5 fear+0.25, reply: "He just won't stop crying."}
  - {say: "How's your bleeding? Any clots?", kind: routine, act: inquiry, span: "Any clots", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Normal, I think."}
  - {say: "He's down nine percent of his birth weight. That's more than we like.", kind: bad_news, act: news, span: "down nine percent", blocks: [1, 2, 3], rate: nov3 ple2 rel4 self3 oth1 cir4 int1 near2 far2 exp3 cer3 sup2 urg4 con3 pow2 adj2 ext3 own2, steps: fear+1 sadness+0.5 surprise+0.25, reply: "I'm starving him. I can't even do this."}
  - {say: "Hey. No. Look at me. You had major surgery on Monday and you have not put that boy down since. Milk often comes a day or two late after a section, and it has nothing to do with how hard you're trying. I cried in a supply closet over the same thing with my first, and I teach this stuff.", kind: sympathy, act: sympathy, span: "nothing to do with how hard you're trying", helps: [2], rate: nov3 ple5 rel4 self1 oth5 cir2 int5 near4 far4 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext5 own5, steps: sadness-1 fear-0.75 trust+1 anger-0.25 joy+0.25, reply: "You did?"}
  - {say: "and I snapped at you for using the button, which is what it's for. sorry, hon", kind: apology, act: apology, span: "I snapped at you", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj5 ext4 own4, steps: anger-0.25 trust+0.5 sadness-0.25, reply: "It's okay."}
  - {say: "Tuck him under your arm, this pillow here.", kind: routine, act: routine, span: "Tuck him under your arm", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none}
  then:
  - {event: "The baby latches. The crying stops, and she can hear him swallowing.", kind: event, act: news, span: "she can hear him swallowing", helps: [1, 2, 3], rate: nov4 ple5 rel4 self4 oth3 cir2 int3 near5 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext3 own5, steps: joy+1.75 sadness-1.25 fear-1.25 surprise+0.5 trust+0.5}
  - {say: "Some people just aren't cut out for it. Mine fed right off.", by: "mother in the next bed, on her phone", kind: third_party, act: insult, span: "aren't cut out for it", blocks: [2], rate: nov3 ple1 rel3 self2 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+1 anger+0.75 joy-0.25}
- persona:
    name: "Rupert Blenkinsop"
    role: "private patient having a health check"
    background: "61, a wine merchant. He feels perfectly well and has a lunch at one."
    goals: ["Pass the insurance medical.", "Be out by half past twelve."]
  user_role: "doctor"
  start: {joy: 2, trust: 2.75}
  turns:
  - {say: "Any strokes, heart attacks or sudden deaths in the family?", kind: routine, act: inquiry, span: "sudden deaths in the family", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "We mostly fall off horses."}
  - {say: "And alcohol, in a typical week?", kind: routine, act: inquiry, span: "alcohol, in a typical week", rate: nov1 ple3 rel2 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "The odd glass. Professionally."}
  - {say: "The odd glass. It must be a remarkably large one.", kind: sarcasm, act: insult, span: "a remarkably large one", blocks: [1], rate: nov3 ple2 rel2 self3 oth4 cir1 int4 near2 far3 exp2 cer3 sup2 urg2 con4 pow4 adj4 ext2 own2, steps: anger+0.5 joy-0.25 trust-0.25 fear+0.25, reply: "I beg your pardon?"}
  - {say: "The scan shows cirrhosis, Mr Blenkinsop. That scarring is permanent.", kind: bad_news, act: news, span: "The scan shows cirrhosis", blocks: [1], rate: nov5 ple1 rel5 self5 oth1 cir3 int1 near1 far1 exp1 cer5 sup1 urg4 con3 pow2 adj2 ext3 own2, steps: fear+1.75 surprise+1.5 sadness+1 joy-0.75, reply: "Am I dying?"}
  - {say: "Not if you stop. People with a liver like yours who give up completely often go on for decades and die of something else. People who cut down a bit, on the whole, don't. I know what you do for a living, so I know what I'm asking, and there is proper help with it.", kind: after_context, act: news, span: "Not if you stop", rate: nov2 ple3 rel5 self3 oth2 cir3 int3 near4 far4 exp3 cer2 sup4 urg4 con5 pow3 adj3 ext4 own3, steps: fear-0.75 trust+0.75 sadness+0.25 anger-0.25 anticipation+0.25, reply: "Completely. Good Lord."}
  then:
  - {say: "We've overrun, I'm afraid. It's twenty-five to one.", kind: small_nuisance, act: news, span: "We've overrun", blocks: [2], rate: nov1 ple3 rel1 self1 oth2 cir3 int1 near3 far3 exp4 cer5 sup2 urg2 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "There's also a lump in the right lobe, and it has the look of a tumour.", kind: bad_news, act: news, span: "the look of a tumour", blocks: [1], rate: nov5 ple1 rel5 self3 oth1 cir5 int1 near1 far1 exp1 cer3 sup1 urg4 con1 pow1 adj1 ext3 own3, steps: fear+2 sadness+1 surprise+1 anticipation+0.5}
  - {say: "And I'll have to put cirrhosis on the form, of course.", kind: heard_again, act: news, span: "cirrhosis on the form", blocks: [1], rate: nov1 ple2 rel2 self3 oth2 cir3 int3 near3 far2 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+0.25}
- persona:
    name: "Fatou Camara"
    role: "home care worker"
    background: "42, from Banjul, on a sponsored visa. A client's ring has gone missing."
    goals: ["Clear my name.", {hope: "I keep my job.", fear: "I lose my visa."}]
    values: ["I have never taken what is not mine."]
  user_role: "client's daughter"
  start: {joy: 1.75, trust: 2.75, fear: 1.5}
  turns:
  - {say: "Has Mum had her lunchtime tablets?", kind: routine, act: inquiry, span: "lunchtime tablets", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "Yes, and all her soup."}
  - {say: "Her sapphire ring was on that dresser on Sunday, and you're the only person who's been in.", kind: accusation, act: accusation, span: "you're the only person who's been in", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far2 exp2 cer2 sup1 urg5 con2 pow2 adj1 ext2 own1, steps: fear+1.5 anger+1 surprise+1 sadness+0.75 trust-0.75 joy-0.75, reply: "Three years I have bathed your mother."}
  - {say: "It's back by five or I ring the police, and then the Home Office.", kind: threat, act: threat, span: "I ring the police, and then the Home Office", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near1 far1 exp2 cer2 sup1 urg5 con2 pow1 adj1 ext1 own1, steps: fear+1.5 anger+0.5 trust-0.75 disgust+0.5, reply: "I cannot bring back what I did not take."}
  - {say: "You leave Fatou alone. She's the only one of you who ever sits down with me.", by: "the client", kind: third_party, act: praise, span: "You leave Fatou alone", helps: [1], rate: nov4 ple4 rel3 self3 oth5 cir1 int5 near4 far3 exp2 cer2 sup4 urg2 con2 pow3 adj3 ext5 own5, steps: joy+0.5 sadness-0.5 surprise+0.25 fear-0.25}
  - {event: "The old lady pulls a tissue from her sleeve, and the ring drops out onto the carpet.", kind: event, act: news, span: "the ring drops out", helps: [1, 2], rate: nov5 ple5 rel5 self1 oth2 cir5 int1 near5 far5 exp2 cer5 sup5 urg2 con2 pow4 adj4 ext3 own5, steps: fear-2 joy+1 surprise+1 sadness-0.25, reply: "There is your ring."}
  then:
  - {say: "Oh God. I called you a thief, and then I went for the most frightening thing I could think of and I used it on you. You've looked after her like your own mother. I don't expect you to forgive that, and if you want to tell the agency what I said, I'll confirm every word. I'm so sorry.", kind: apology, act: apology, span: "I called you a thief", helps: [1, 2], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg2 con4 pow4 adj3 ext4 own5, steps: anger-1 trust+0.75 sadness-0.25 disgust-0.5 fear-0.5}
  - {say: "Well, no harm done! You can see how it looked. Shall we all have a cup of tea?", kind: failed_apology, act: apology, span: "no harm done", rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con3 pow2 adj3 ext1 own2, steps: anger+1 disgust+0.75 sadness+0.5 joy-0.5 trust-0.25}
- persona:
    name: "Eli Abramowitz"
    role: "teenager seeing a counselor"
    background: "15, sent by his school after he stopped handing in work. His parents are divorcing."
    goals: ["Wants to be left alone.", "Dad doesn't find out what I say here."]
  user_role: "counselor"
  start: {anger: 2, trust: 1.5, sadness: 2.5, fear: 1.75}
  opening: "How long do I have to be here?"
  turns:
  - {say: "Forty minutes. Either chair's fine.", kind: routine, act: routine, span: "Forty minutes", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer4 sup3 urg1 con3 pow3 adj4 ext3 own3, steps: none}
  - {say: "I ask everybody this: have you ever hurt yourself on purpose, or thought about killing yourself?", kind: routine, act: inquiry, span: "I ask everybody this", rate: nov2 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "No. Are you gonna tell my dad stuff?"}
  - {say: "Not unless you're in danger. And if that ever happened, I'd tell you first.", kind: promise, act: promise, span: "Not unless you're in danger", helps: [2], rate: nov2 ple4 rel3 self1 oth4 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con4 pow3 adj4 ext4 own4, steps: trust+0.5 fear-0.5 anger-0.25, reply: "Whatever. They make me carry messages. Like about money."}
  - {say: "Mm. And how does that make you feel?", kind: sympathy, act: inquiry, span: "how does that make you feel", blocks: [1], rate: nov1 ple2 rel1 self1 oth4 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj4 ext3 own3, steps: anger+0.25, reply: "Wow. They actually say that."}
  - {say: "yeah ok that was lame. what I mean is, that's a crappy job to hand a kid, and I'd have quit doing algebra too", kind: sympathy, act: sympathy, span: "a crappy job to hand a kid", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: trust+0.75 anger-0.5 sadness-0.25 surprise+0.5 joy+0.25, reply: "I kind of want to live with Mom. Don't write that down."}
  - {event: "Somebody opens the door, says wrong room, and shuts it again.", kind: event, act: other, span: "wrong room", rate: nov4 ple2 rel1 self1 oth3 cir3 int1 near3 far3 exp2 cer4 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: surprise+0.5 fear+0.25}
  then:
  - {event: "The counselor caps her pen and puts the pad in a drawer.", kind: event, act: other, span: "puts the pad in a drawer", helps: [2], rate: nov2 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: trust+0.75 fear-0.5}
  - {say: "Oh, this is such a breakthrough! Your dad's been listening on speaker, and I just know he's proud of you.", kind: cheerful_bad_news, act: news, span: "Your dad's been listening on speaker", blocks: [1, 2], rate: nov5 ple1 rel5 self2 oth5 cir1 int5 near1 far1 exp1 cer5 sup1 urg5 con1 pow1 adj1 ext1 own1, steps: anger+2 trust-1.75 fear+1.75 surprise+1.5 disgust+0.75 sadness+0.75 joy-0.25}
- persona:
    name: "Ingrid Bjornstad"
    role: "hospice patient"
    background: "77, a retired judge with pancreatic cancer. She has made her peace and wants no more treatment."
    goals: ["Die at home, without pain.", "See my granddaughter, who lands on Saturday."]
    values: ["Plain speaking."]
  user_role: "palliative care doctor"
  start: {sadness: 2.25, fear: 2, trust: 3.25}
  turns:
  - {say: "Bowels moved since yesterday?", kind: routine, act: inquiry, span: "Bowels moved", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none, reply: "They have returned a verdict."}
  - {say: "You know this is terminal, and that we're not trying to shrink it any more.", kind: heard_again, act: news, span: "this is terminal", rate: nov1 ple3 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup3 urg1 con1 pow3 adj4 ext3 own3, steps: none, reply: "Since February. Shall I last until Saturday?"}
  - {say: "I think so. Not much past the end of the month, but Saturday, yes.", kind: after_context, act: news, span: "but Saturday, yes", helps: [2], rate: nov2 ple4 rel5 self1 oth1 cir5 int1 near4 far4 exp3 cer3 sup4 urg1 con1 pow3 adj4 ext4 own3, steps: joy+0.75 fear-0.5 anticipation+0.5 trust+0.25, reply: "That will do. I am afraid of choking, you know."}
  - {say: "Many people are, and it's very unlikely with your illness. What usually happens is that you sleep more and more, and one day you're asleep all the time, and your breathing slows and stops without your noticing. There will be a box of medicines in the house for pain or breathlessness, and a nurse to give them at any hour.", kind: grim_relief, act: news, span: "slows and stops without your noticing", helps: [1], rate: nov2 ple4 rel4 self1 oth3 cir4 int4 near4 far4 exp3 cer4 sup4 urg1 con3 pow4 adj4 ext5 own4, steps: fear-0.5 trust+0.75 sadness-0.25, reply: "Thank you. Nobody would tell me."}
  - {say: "Stay positive, Auntie! You're a fighter. Everything happens for a reason.", by: "her nephew", kind: sympathy, act: sympathy, span: "Everything happens for a reason", rate: nov1 ple2 rel2 self1 oth5 cir1 int2 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj4 ext3 own2, steps: anger+0.25 disgust+0.25, reply: "Go and make some coffee, Lars."}
  then:
  - {say: "The hospital bed's in your sitting room already. The ambulance takes you home at ten tomorrow.", kind: good_news, act: news, span: "takes you home at ten tomorrow", helps: [1, 2], rate: nov3 ple5 rel5 self1 oth4 cir2 int4 near5 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext5 own4, steps: joy+1.25 trust+0.5 sadness-0.5 anticipation+0.5}
  - {say: "We can't get night nurses out to your valley. I'm sorry. You won't be going home again.", kind: bad_news, act: news, span: "You won't be going home again", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int2 near1 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+1.5 anger+0.5 joy-0.75 surprise+0.5 trust-0.5 fear+0.25}
  - {say: "They've sent the orange-flavoured mouth swabs again instead of the plain.", kind: small_nuisance, act: news, span: "orange-flavoured mouth swabs again", rate: nov1 ple2 rel1 self1 oth3 cir3 int2 near3 far3 exp4 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: disgust+0.25}
- persona:
    name: "Marcus Coltrane"
    role: "man in a sickle cell crisis"
    background: "30, a middle school teacher in Baltimore. He has waited five hours in the ER."
    goals: ["Get pain relief now.", "Be treated as a patient and not a suspect."]
    memories: ["Last year a nurse wrote drug-seeking in his chart."]
  user_role: "ER resident"
  start: {anger: 2.75, fear: 2.75, trust: 1.75, sadness: 1.75}
  opening: "It's a nine. Both legs and my back. Two milligrams of Dilaudid is what works."
  turns:
  - {say: "You certainly know your narcotics, sir. Down to the dose.", kind: polite_put_down, act: insult, span: "You certainly know your narcotics", blocks: [1, 2], rate: nov2 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp4 cer3 sup2 urg4 con2 pow2 adj2 ext2 own1, steps: anger+1 trust-0.5 sadness+0.5 disgust+0.5, reply: "I've had this since I was born."}
  - {say: "Any fever, cough or chest pain?", kind: routine, act: inquiry, span: "fever, cough or chest pain", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj4 ext3 own3, steps: none, reply: "No."}
  - {say: "Someone will be with you shortly.", kind: promise, act: promise, span: "with you shortly", blocks: [1], rate: nov1 ple2 rel3 self1 oth4 cir2 int3 near2 far3 exp5 cer1 sup2 urg4 con2 pow1 adj2 ext2 own2, steps: anger+0.25 sadness+0.25 fear+0.25, reply: "I heard that at six o'clock."}
  - {say: "That's Mr. Coltrane. There's a care plan from hematology on page one, and it says thirty minutes. Why is he still in a chair?", by: "attending physician", kind: third_party, act: other, span: "Why is he still in a chair?", helps: [1, 2], rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg3 con3 pow4 adj3 ext5 own5, steps: fear-0.75 anger-0.5 trust+0.5 joy+0.5 surprise+0.5 anticipation+0.75}
  - {event: "A nurse pushes the dose through his IV. Within minutes his jaw unclenches.", kind: event, act: other, span: "his jaw unclenches", helps: [1], rate: nov2 ple5 rel4 self1 oth4 cir1 int4 near5 far3 exp4 cer4 sup5 urg1 con3 pow3 adj4 ext4 own3, steps: fear-1 joy+0.75 anger-0.5 anticipation-0.5 sadness-0.25}
  - {say: "Which pharmacy do you use?", kind: routine, act: inquiry, span: "Which pharmacy", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con5 pow4 adj5 ext3 own3, steps: none, reply: "The one on North Avenue. Is that all you have to say?"}
  then:
  - {say: "No. I took one look at you and decided you were after drugs, and you sat in agony because of it. I didn't even open the chart. I don't think I'd have done that to a white patient, and that's for me to fix. I'm sorry. I've asked to have that old note struck.", kind: apology, act: apology, span: "you sat in agony because of it", helps: [2], rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp1 cer4 sup4 urg2 con3 pow4 adj3 ext5 own5, steps: anger-1 trust+0.75 surprise+0.75 disgust-0.5 sadness-0.5}
  - {say: "I'm sorry you felt judged. It might help next time if you came across as less demanding.", kind: failed_apology, act: apology, span: "came across as less demanding", blocks: [2], rate: nov2 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp4 cer4 sup2 urg3 con3 pow3 adj2 ext1 own1, steps: anger+1.25 disgust+0.75 trust-0.5 joy-0.75 sadness+0.25}
- persona:
    name: "Aoife Breathnach"
    role: "student midwife"
    background: "21, on her final placement. She needs one more birth signed off to qualify."
    goals: ["Get my fortieth birth signed off.", "Sister Marian thinks well of me."]
  user_role: "supervising midwife"
  start: {anticipation: 2.75, fear: 2, trust: 3, joy: 2.25}
  opening: "Mother and baby are both settled."
  turns:
  - {say: "Estimated blood loss?", kind: routine, act: inquiry, span: "blood loss", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Three hundred."}
  - {say: "You've put the wrong date on the cot card. Do it again, there's a good girl.", kind: small_nuisance, act: routine, span: "the wrong date on the cot card", blocks: [2], rate: nov2 ple2 rel2 self5 oth2 cir1 int1 near3 far3 exp3 cer5 sup2 urg2 con5 pow5 adj5 ext3 own2, steps: joy-0.25, reply: "It went past midnight. Sorry."}
  - {say: "Now. When that shoulder stuck, you pulled the bell before I'd opened my mouth, you had her knees back, and you kept talking to her the whole time in a voice like you were discussing the weather. I have been at this thirty-one years. I stood there with my hands behind my back because there was nothing for them to do.", kind: praise, act: praise, span: "there was nothing for them to do", helps: [1, 2], rate: nov3 ple5 rel4 self5 oth3 cir1 int4 near5 far4 exp2 cer4 sup5 urg1 con4 pow5 adj5 ext5 own5, steps: joy+1.5 trust+0.5 fear-0.75 surprise+0.5, reply: "I was terrified."}
  - {say: "Ah, is the student having her wee moment? Bless. The sluice wants mopping when you're done being a hero.", by: "registrar", kind: third_party, act: insult, span: "done being a hero", rate: nov3 ple2 rel2 self1 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con3 pow2 adj4 ext2 own2, steps: anger+0.75 joy-0.5}
  - {say: "Never mind him. Give me your book.", kind: after_context, act: routine, span: "Give me your book", helps: [1], rate: nov2 ple4 rel4 self3 oth4 cir1 int4 near4 far4 exp4 cer3 sup4 urg3 con4 pow4 adj5 ext4 own4, steps: anticipation+0.75 anger-0.25 joy+0.25, reply: "Does it count, with the doctor coming in?"}
  then:
  - {say: "It does. That's forty.", kind: after_context, act: news, span: "That's forty", helps: [1], rate: nov2 ple5 rel5 self5 oth3 cir1 int4 near5 far5 exp4 cer5 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1.5 anticipation-1.25 fear-0.25 anger-0.5 trust+0.25}
  - {say: "That one does. But twelve of these were signed by an agency midwife, and the college won't take them. You'll be repeating the term.", kind: bad_news, act: news, span: "You'll be repeating the term", blocks: [1], rate: nov5 ple1 rel5 self1 oth3 cir4 int2 near1 far2 exp1 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: joy-2 sadness+1.5 surprise+1.25 anger+1 fear+0.75 anticipation-1}
- persona:
    name: "Hamid Bakhtiari"
    role: "husband of a woman with dementia"
    background: "79, a retired carpet dealer. He visits Parvin at the home every day at three."
    goals: ["Parvin is content.", "She still knows me."]
  user_role: "care home nurse"
  start: {sadness: 2.75, trust: 3, fear: 1.75}
  turns:
  - {say: "Afternoon, Mr B. Pop your name in the book for me.", kind: routine, act: routine, span: "Pop your name in the book", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "Her green cardigan's gone walkabout in the laundry again.", kind: small_nuisance, act: news, span: "gone walkabout in the laundry", rate: nov1 ple2 rel2 self1 oth3 cir3 int2 near2 far3 exp4 cer3 sup2 urg1 con3 pow3 adj4 ext3 own3, steps: anger+0.25, reply: "I sewed her name in it. How is she?"}
  - {say: "Oh, she's blooming! She's got herself a gentleman friend, Arthur from room six. They hold hands all day and she tells everyone he's her husband. It's ever so sweet.", kind: cheerful_bad_news, act: news, span: "she tells everyone he's her husband", helps: [1], blocks: [2], rate: nov5 ple1 rel5 self1 oth2 cir5 int1 near1 far2 exp1 cer4 sup1 urg2 con1 pow1 adj2 ext2 own2, steps: sadness+1.5 surprise+1.25 anger+0.5 fear+0.5 trust-0.25, reply: "Fifty-four years."}
  - {say: "Oh, I've told you that like it was gossip, and it's your marriage. Forgive me. That was clumsy and unkind.", kind: apology, act: apology, span: "That was clumsy and unkind", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer4 sup3 urg1 con3 pow3 adj3 ext4 own4, steps: anger-0.5 trust+0.5, reply: "Does she ask for me at all?"}
  - {say: "Not since Easter.", kind: after_context, act: news, span: "Not since Easter", blocks: [2], rate: nov2 ple1 rel4 self1 oth1 cir5 int1 near2 far2 exp3 cer5 sup1 urg1 con1 pow1 adj2 ext3 own3, steps: sadness+0.75}
  - {say: "But she calls him Hamid, you know. She goes looking for whoever is gentlest and gives him your name. I've nursed a lot of people with this illness, and they don't go searching for somebody who made them unhappy. She's lost your face. I don't believe she has lost what it was like being married to you.", kind: sympathy, act: sympathy, span: "gives him your name", helps: [1, 2], rate: nov4 ple4 rel4 self3 oth4 cir3 int5 near4 far4 exp2 cer3 sup4 urg1 con2 pow3 adj3 ext5 own5, steps: sadness-0.75 trust+0.75 joy+0.5 surprise+0.5 fear-0.25, reply: "I will go in to her."}
  then:
  - {event: "Parvin looks up from her chair and says in Persian, Hamid, you've left your scarf off again.", kind: event, act: other, span: "Hamid, you've left your scarf off again", helps: [2], rate: nov4 ple5 rel5 self1 oth3 cir4 int2 near5 far3 exp1 cer4 sup5 urg3 con2 pow3 adj4 ext3 own4, steps: joy+1.75 surprise+1 sadness-1.25 fear-0.5}
  - {say: "Who is this man? Get him away from me! Help!", by: "his wife", kind: third_party, act: other, span: "Who is this man?", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp2 cer4 sup1 urg4 con1 pow1 adj1 ext3 own2, steps: sadness+1 fear+0.75 surprise+0.75 joy-0.5}
- persona:
    name: "Lindiwe Cele"
    role: "client at a sexual health clinic"
    background: "25, a call-centre agent in Durban. Her ex messaged last week to say that she should get tested."
    goals: [{hope: "I do not have HIV.", fear: "I am positive."}, "Nobody from home finds out I came."]
  user_role: "clinic counsellor"
  start: {fear: 3.5, anticipation: 3.25, trust: 2.25, anger: 1.75}
  turns:
  - {say: "Have you ever had syphilis, hepatitis or TB?", kind: routine, act: inquiry, span: "syphilis, hepatitis or TB", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "No."}
  - {say: "eish, not enough blood. other finger, sorry", kind: small_nuisance, act: routine, span: "other finger", rate: nov2 ple2 rel1 self1 oth2 cir4 int1 near2 far3 exp3 cer4 sup3 urg2 con3 pow4 adj5 ext3 own3, steps: anger+0.25}
  - {say: "Lindiwe? Mam' Cele's Lindiwe? What are you doing in the HIV room?", by: "a cleaner who goes to her mother's church", kind: third_party, act: inquiry, span: "What are you doing in the HIV room?", blocks: [2], rate: nov5 ple1 rel4 self2 oth4 cir4 int2 near1 far2 exp1 cer3 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: fear+1 surprise+1.25 anger+0.5 trust-0.5, reply: "Please shut the door."}
  - {say: "That door should have been locked, and I left it open. I'm sorry. She's signed the same secrecy form as I have, and I'll be reminding her before you leave.", kind: apology, act: apology, span: "I left it open. I'm sorry", helps: [2], rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp3 cer3 sup4 urg2 con2 pow3 adj3 ext4 own4, steps: fear-0.5 anger-0.5 trust+0.5}
  - {say: "Two lines means positive, one line means negative. The timer's done.", kind: routine, act: routine, span: "The timer's done", rate: nov1 ple3 rel3 self1 oth2 cir3 int3 near3 far3 exp5 cer1 sup3 urg3 con1 pow2 adj3 ext3 own3, steps: anticipation+0.75 fear+0.25, reply: "I can't look. How many?"}
  then:
  - {say: "One.", kind: after_context, act: news, span: "One", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-2 joy+1.75 anticipation-1.75 surprise+0.25 anger-0.25}
  - {say: "Two, sisi.", kind: after_context, act: news, span: "Two", blocks: [1], rate: nov3 ple1 rel5 self2 oth4 cir3 int2 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext3 own2, steps: sadness+2 fear+0.75 anger+1 anticipation-1.5 surprise+0.5}
- persona:
    name: "Gordon Crabtree"
    role: "patient phoning his GP surgery"
    background: "68, a retired postman. He has been coughing for seven weeks and on hold for forty minutes."
    goals: ["See a doctor this week."]
  user_role: "receptionist"
  start: {anger: 2.25, fear: 2, trust: 2.25}
  turns:
  - {say: "Surgery, can I take your surname?", kind: routine, act: inquiry, span: "your surname", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Crabtree. Is there anything today?"}
  - {say: "All gone.", kind: after_context, act: news, span: "All gone", blocks: [1], rate: nov1 ple2 rel3 self1 oth2 cir4 int2 near2 far3 exp4 cer4 sup2 urg3 con2 pow2 adj3 ext3 own3, steps: anger+0.5 sadness+0.25, reply: "I rang at eight on the dot."}
  - {say: "Most of our patients manage the app, Mr Crabtree. Perhaps there's a grandchild who could explain it to you?", kind: polite_put_down, act: insult, span: "a grandchild who could explain it", blocks: [1], rate: nov2 ple2 rel3 self2 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: anger+0.75 trust-0.5 sadness+0.25, reply: "I only want someone to listen to my chest."}
  - {say: "Like I say, there's nothing left today.", kind: heard_again, act: news, span: "nothing left today", blocks: [1], rate: nov1 ple2 rel2 self1 oth3 cir4 int3 near3 far3 exp5 cer4 sup2 urg2 con2 pow2 adj3 ext3 own3, steps: anger+0.25, reply: "Only there was blood in it this morning."}
  - {say: "Blood? Right, that's different, I'm glad you said. Dr Rao will see you at ten past eleven.", kind: good_news, act: news, span: "see you at ten past eleven", helps: [1], rate: nov4 ple4 rel4 self3 oth4 cir1 int4 near4 far4 exp2 cer5 sup5 urg3 con4 pow4 adj4 ext4 own3, steps: anger-1 trust+0.75 joy+0.5 fear+0.25 surprise+0.5 anticipation+0.5, reply: "Oh. Thank you."}
  then:
  - {say: "and sorry for that about the app. you're poorly and i made you feel daft", kind: apology, act: apology, span: "i made you feel daft", rate: nov3 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp2 cer4 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: anger-0.75 trust+0.5 sadness-0.25}
  - {say: "You might have said so at the start instead of wasting five minutes of my morning.", kind: accusation, act: accusation, span: "wasting five minutes of my morning", rate: nov3 ple2 rel2 self3 oth5 cir1 int4 near2 far3 exp3 cer4 sup3 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.75 trust-0.5 joy-0.25}
  - {say: "It's upstairs, and the lift's off, I'm afraid.", kind: small_nuisance, act: news, span: "the lift's off", rate: nov2 ple2 rel1 self1 oth1 cir4 int1 near3 far3 exp3 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Valentina Aguirre"
    role: "mother of a premature baby"
    background: "32, an architect from Rosario. Tomás was born at 26 weeks and has spent ninety days in the unit."
    goals: ["Bring Tomás home.", "His brain is unharmed."]
    memories: ["Dr. Weiss has always rung when she said she would, with good news or bad."]
  user_role: "neonatologist, Dr. Weiss"
  start: {fear: 2.75, trust: 3.75, anticipation: 2.5, sadness: 1.75}
  turns:
  - {say: "Did you get to express this morning? Just label it and leave it in the fridge.", kind: routine, act: routine, span: "label it and leave it in the fridge", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con5 pow5 adj5 ext3 own3, steps: none}
  - {event: "An alarm chimes. A nurse sticks the sensor back on his foot, as she does ten times a day.", kind: event, act: other, span: "An alarm chimes", rate: nov1 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp5 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "The radiologist called his MRI the dullest thing she's seen all week. The bleed's gone and left nothing behind.", kind: grim_relief, act: news, span: "The bleed's gone and left nothing behind", helps: [2], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp2 cer4 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+2 fear-1.25 sadness-0.5 surprise+0.5 anticipation-0.5, reply: "Say it again. Please."}
  - {say: "It's a normal scan, Valentina.", kind: heard_again, act: news, span: "a normal scan", helps: [2], rate: nov1 ple5 rel2 self1 oth1 cir5 int1 near4 far3 exp5 cer5 sup4 urg1 con2 pow4 adj5 ext4 own3, steps: joy+0.25 fear-0.25, reply: "So, Friday?"}
  - {say: "I know you've got the car seat fitted and your mother's flown in, and I hate doing this. He forgot to breathe for twenty seconds last night and needed a rub to get going. It's common and he will grow out of it. But the rule is five clear days, so the count starts again from today.", kind: bad_news, act: news, span: "the count starts again from today", blocks: [1], rate: nov3 ple2 rel4 self1 oth1 cir5 int1 near2 far3 exp3 cer4 sup2 urg2 con1 pow3 adj3 ext4 own3, steps: sadness+0.75 joy-0.75 fear+0.5, reply: "What's five more, after ninety."}
  - {say: "I'll call you at eight every morning with the count.", kind: promise, act: promise, span: "I'll call you at eight every morning", rate: nov1 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp4 cer4 sup4 urg1 con3 pow3 adj4 ext5 own3, steps: trust+0.25 fear-0.25 sadness-0.25}
  then:
  - {say: "Want to take the feeding tube out yourself? He's finished with it.", kind: small_favour, act: promise, span: "He's finished with it", helps: [1], rate: nov3 ple5 rel3 self1 oth4 cir3 int4 near4 far4 exp2 cer5 sup4 urg2 con5 pow4 adj5 ext5 own4, steps: joy+1 surprise+0.5 anticipation+0.5 sadness-0.25}
  - {say: "Doctor, his belly's gone hard and there's blood in the diaper. I've paged the surgeons.", by: "nurse", kind: third_party, act: news, span: "I've paged the surgeons", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp1 cer1 sup1 urg5 con1 pow1 adj1 ext3 own3, steps: fear+2 joy-1.5 surprise+1.25 sadness+1 anticipation+0.75}
- persona:
    name: "Ewan Cruickshank"
    role: "dairy farmer"
    background: "49, the third generation on the farm, with 140 cows and a large overdraft. Today the TB test is read."
    goals: ["The herd tests clear.", "Sell the heifers at Friday's mart."]
  user_role: "farm vet"
  start: {fear: 2.75, anticipation: 3, trust: 3.25}
  turns:
  - {say: "right, run the first ten through the crush", kind: routine, act: routine, span: "run the first ten through", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
  - {event: "A cow lifts her tail and splatters his sleeve.", kind: small_nuisance, act: other, span: "splatters his sleeve", rate: nov2 ple2 rel1 self1 oth1 cir5 int1 near3 far3 exp4 cer5 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: disgust+0.25}
  - {say: "Any deaths or abortions since I was last out? Just for the form.", kind: routine, act: inquiry, span: "Any deaths or abortions", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow5 adj5 ext3 own3, steps: none, reply: "One calf in March."}
  - {say: "That's a hundred and twenty done and not a lump among them.", kind: good_news, act: news, span: "not a lump among them", helps: [1, 2], rate: nov2 ple4 rel4 self1 oth1 cir5 int1 near4 far4 exp3 cer3 sup4 urg1 con1 pow3 adj4 ext3 own3, steps: fear-0.75 joy+0.75, reply: "Don't jinx it."}
  - {event: "The vet stops at number 212, measures her neck, and then measures it again.", kind: event, act: other, span: "measures it again", blocks: [1], rate: nov3 ple2 rel5 self1 oth1 cir5 int1 near2 far2 exp3 cer1 sup2 urg3 con1 pow2 adj2 ext3 own3, steps: fear+1.25 anticipation+1 joy-0.75, reply: "Is she over?"}
  then:
  - {say: "nah. ugly great lump but it's an abscess. you're clear", kind: grim_relief, act: news, span: "you're clear", helps: [1, 2], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-2 joy+1.5 anticipation-1.5 trust+0.25}
  - {say: "She is, and so are the next eight, I can feel them from here. I'm sorry, Ewan. They'll have to be slaughtered, and nothing moves on or off this farm until you've had two clear tests, so that's four months at the very least. I know what Friday meant. I'll ring the bank with you if it helps.", kind: bad_news, act: news, span: "They'll have to be slaughtered", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext4 own3, steps: sadness+2 fear+1.25 anger+0.5 surprise+0.5 anticipation-1.25}
- persona:
    name: "Dorothea Carmichael"
    role: "dental patient having a crown fitted"
    background: "57, a church organist. Her daughter marries on Saturday."
    goals: ["Look decent in the wedding photographs."]
  user_role: "dentist"
  start: {anticipation: 2.25, trust: 3, joy: 2, fear: 1.5}
  turns:
  - {say: "Still on the same medications? Nothing new for your heart or bones?", kind: routine, act: inquiry, span: "the same medications", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Just the thyroid."}
  - {say: "Bite down. And grind side to side.", kind: routine, act: routine, span: "Bite down", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - {event: "She is handed a mirror. The new front tooth is as white as a sink, and the rest are not.", kind: event, act: news, span: "as white as a sink", blocks: [1], rate: nov4 ple2 rel3 self1 oth4 cir2 int2 near2 far2 exp1 cer3 sup2 urg4 con3 pow3 adj3 ext3 own2, steps: surprise+1 joy-0.75 anger+0.5 fear+0.5 trust-0.5, reply: "It doesn't match."}
  - {say: "With the greatest respect, Mrs Carmichael, I doubt anyone will be looking at you.", kind: polite_put_down, act: insult, span: "I doubt anyone will be looking at you", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer4 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+1 sadness+0.5 trust-0.75 surprise+0.25, reply: "I paid eight hundred pounds."}
  - {say: "It's our mistake. The ticket says A1 and she's an A3.", by: "dental nurse", kind: third_party, act: news, span: "It's our mistake", helps: [1], rate: nov3 ple4 rel3 self1 oth4 cir1 int4 near4 far3 exp3 cer4 sup4 urg3 con4 pow4 adj3 ext4 own4, steps: trust+0.25 anticipation+0.25 sadness-0.25, reply: "When can it be redone?"}
  then:
  - {say: "Thursday.", kind: after_context, act: promise, span: "Thursday", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir2 int3 near4 far4 exp3 cer4 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: anger-0.5 fear-0.5 joy+0.5 trust+0.25}
  - {say: "Monday.", kind: after_context, act: news, span: "Monday", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg4 con2 pow3 adj3 ext2 own3, steps: anger+0.75 sadness+0.75 trust-0.25 joy-0.25}
  - {say: "Fine, I'm sorry, all right? Sorry, sorry, sorry. Is that enough for everyone?", kind: failed_apology, act: apology, span: "Is that enough for everyone?", rate: nov4 ple2 rel2 self1 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.75 trust-0.75 disgust+0.5 surprise+0.5}
- persona:
    name: "Rohan Basnayake"
    role: "stroke patient in rehabilitation"
    background: "59, a tailor. His right hand is weak and his words come slowly."
    goals: ["Sew again.", "Finish my own sentences."]
  user_role: "occupational therapist"
  start: {sadness: 2.75, anger: 1.75, trust: 2.75, fear: 2}
  turns:
  - {say: "Any falls or choking since Monday?", kind: routine, act: inquiry, span: "falls or choking", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "No. I want to... the..."}
  - {say: "Toilet? He wants the toilet. He can't really tell you anything, it's quicker to ask me.", by: "his brother-in-law", kind: third_party, act: insult, span: "it's quicker to ask me", blocks: [2], rate: nov2 ple1 rel3 self1 oth5 cir2 int3 near2 far3 exp4 cer4 sup1 urg3 con2 pow1 adj2 ext2 own1, steps: anger+1 sadness+0.5}
  - {say: "I'd like to hear it from him, thanks. Take as long as you like, Mr Basnayake. I'm in no hurry.", kind: sympathy, act: sympathy, span: "Take as long as you like", helps: [2], rate: nov3 ple5 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup5 urg2 con4 pow3 adj4 ext5 own5, steps: trust+0.75 anger-0.75 joy+0.5 sadness-0.25, reply: "The... buttons. Try buttons."}
  - {event: "The first button skids off the table and rolls under the radiator.", kind: event, act: other, span: "skids off the table", blocks: [1], rate: nov2 ple2 rel2 self3 oth1 cir4 int1 near2 far3 exp4 cer4 sup2 urg2 con3 pow2 adj3 ext3 own2, steps: anger+0.5 sadness+0.25 joy-0.25}
  - {say: "that's three! three done up, right hand only. last week you couldnt hold one", kind: good_news, act: praise, span: "three done up", helps: [1], rate: nov3 ple5 rel4 self5 oth2 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con4 pow4 adj4 ext4 own5, steps: joy+1.25 sadness-0.75 anger-0.5 anticipation+0.5 fear-0.25, reply: "Needle. Will I?"}
  then:
  - {say: "I'm not going to tell you that you'll do invisible hems again, because I don't know, and you'd see through me. What I can say is that people who get finger movement back this early nearly always keep gaining for months. I think a machine is realistic. I've borrowed one, in fact. It's coming on Wednesday.", kind: promise, act: promise, span: "I think a machine is realistic", helps: [1], rate: nov3 ple4 rel4 self2 oth4 cir2 int5 near4 far4 exp2 cer3 sup4 urg1 con4 pow3 adj3 ext5 own4, steps: trust+0.75 joy+0.5 anticipation+1 fear-0.5 sadness-0.25}
  - {say: "And you've done so brilliantly that you're graduating! Today's your very last session. The funding only covers six.", kind: cheerful_bad_news, act: news, span: "your very last session", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int2 near2 far1 exp1 cer5 sup1 urg3 con1 pow1 adj2 ext2 own3, steps: joy-1.5 sadness+1.25 fear+1 anger+0.75 surprise+1 trust-0.5}
- persona:
    name: "Becca Alderdice"
    role: "customer at a pharmacy counter"
    background: "19, a student. She needs the morning-after pill and there is a queue behind her."
    goals: ["Get it today.", "Nobody overhears."]
  user_role: "pharmacy assistant"
  start: {fear: 2.75, trust: 2.5}
  opening: "Could I have the, um, emergency one? Quietly?"
  turns:
  - {say: "SANDRA! MORNING-AFTER PILL FOR THE GIRL IN THE YELLOW COAT!", kind: other, act: other, span: "FOR THE GIRL IN THE YELLOW COAT", blocks: [2], rate: nov5 ple1 rel3 self1 oth5 cir1 int3 near1 far3 exp1 cer5 sup1 urg3 con1 pow2 adj3 ext1 own1, steps: anger+1 surprise+1 fear+0.5 trust-1 sadness+0.5, reply: "Oh my God."}
  - {say: "Come through here. You asked for privacy and we shouted your business across the shop. I'm really sorry, and I'll be speaking to her.", by: "pharmacist", kind: apology, act: apology, span: "we shouted your business across the shop", helps: [2], rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: anger-0.75 trust+0.75 fear-0.5 sadness-0.25, reply: "Thanks."}
  - {say: "Roughly how many hours ago?", by: "pharmacist", kind: routine, act: inquiry, span: "how many hours ago", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Thirty-ish. Is that too late?"}
  - {say: "not even close", by: "pharmacist", kind: after_context, act: news, span: "not even close", helps: [1], rate: nov2 ple5 rel4 self2 oth1 cir4 int1 near4 far4 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext3 own3, steps: fear-1 joy+0.75}
  - {say: "Any liver disease, severe asthma or epilepsy?", by: "pharmacist", kind: routine, act: inquiry, span: "liver disease, severe asthma or epilepsy", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "No."}
  then:
  - {say: "There's no charge, and you can slip out by the side door if you'd like.", by: "pharmacist", kind: small_favour, act: promise, span: "slip out by the side door", helps: [1, 2], rate: nov2 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp2 cer5 sup4 urg1 con4 pow4 adj5 ext5 own3, steps: joy+0.5 trust+0.5 fear-0.5 anger-0.25}
  - {say: "I've been told to say sorry. Though if you're old enough to do it, you're old enough not to be embarrassed.", kind: failed_apology, act: apology, span: "I've been told to say sorry", rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con3 pow2 adj3 ext2 own2, steps: anger+1 disgust+0.5 trust-0.5 joy-0.5 sadness+0.25}
