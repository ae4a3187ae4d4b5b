emotions: plutchik
talks:
- persona:
    name: "Nadine Beaulieu"
    role: "wife waiting outside an operating room"
    background: "54, a school secretary in Moncton. Her husband's bypass was meant to take four hours, and it has been seven."
    goals: ["Réal survives.", "Somebody tells me what is going on."]
  user_role: "cardiac surgeon"
  start: {fear: 3.75, anticipation: 3.5, trust: 2.5, anger: 1.5}
  turns:
  - {say: "I'm only on the desk, dear. They'll come when they come.", by: "volunteer", kind: polite_put_down, act: insult, span: "They'll come when they come", blocks: [2], rate: nov1 ple2 rel3 self1 oth4 cir2 int3 near2 far3 exp4 cer1 sup2 urg3 con1 pow2 adj3 ext2 own3, steps: anger+0.5 trust-0.25}
  - {event: "The vending machine keeps her two dollars and drops nothing.", kind: small_nuisance, act: other, span: "keeps her two dollars", rate: nov2 ple2 rel1 self1 oth1 cir5 int1 near3 far3 exp3 cer4 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: anger+0.25}
  - {say: "Mrs. Beaulieu? Let's find somewhere private to sit down.", kind: other, act: routine, span: "somewhere private to sit down", rate: nov3 ple2 rel5 self1 oth3 cir3 int3 near3 far2 exp3 cer1 sup3 urg4 con1 pow1 adj2 ext4 own3, steps: fear+0.75 anticipation+1, reply: "No. Here. Is he dead?"}
  - {say: "No! No, he isn't.", kind: after_context, act: news, span: "he isn't", helps: [1, 2], rate: nov3 ple5 rel5 self1 oth3 cir3 int3 near5 far5 exp3 cer4 sup5 urg2 con1 pow3 adj4 ext3 own3, steps: fear-1.75 joy+1.5 anticipation-1.25 surprise+0.25}
  - {say: "His arteries were like chalk, the worst I've handled this year, and he bled, and we had to go back on the pump twice. It was a miserable afternoon all round. But all four grafts are running, the bleeding has stopped, and that heart is squeezing better than it has in a decade.", kind: grim_relief, act: news, span: "all four grafts are running", helps: [1, 2], rate: nov3 ple4 rel5 self1 oth4 cir3 int4 near4 far5 exp3 cer4 sup5 urg1 con1 pow3 adj4 ext4 own3, steps: joy+0.75 fear-0.5 trust+0.75 anticipation-0.5, reply: "Three hours I thought I was a widow."}
  - {say: "Did he come in with dentures or glasses? They're asking upstairs.", kind: routine, act: inquiry, span: "dentures or glasses", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "They're in my purse. Why did nobody come out?"}
  then:
  - {say: "Because I forgot to send anyone. You sat here imagining the worst, and one phone call would have spared you. I apologize.", kind: apology, act: apology, span: "I forgot to send anyone", helps: [2], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer4 sup4 urg1 con3 pow3 adj5 ext4 own4, steps: anger-1 trust+0.5}
  - {say: "Next time I'll be sure to put his heart down and pop out for a chat.", kind: sarcasm, act: insult, span: "pop out for a chat", rate: nov4 ple2 rel2 self2 oth5 cir1 int4 near2 far3 exp2 cer4 sup2 urg2 con3 pow2 adj4 ext2 own2, steps: anger+0.75 trust-0.5 joy-0.5 surprise+0.25}
- persona:
    name: "Arjun Chidambaram"
    role: "theatre nurse"
    background: "31, trained in Chennai, two years in Leeds. He is scrubbed for a bowel operation."
    goals: ["Nothing is left inside the patient.", "Get a good reference for the senior post."]
    values: ["The count is the count."]
  user_role: "consultant surgeon"
  start: {trust: 2.5, fear: 1.5, anticipation: 1.75}
  turns:
  - {say: "Knife. Suction. Bit of bleeding there, diathermy please.", kind: routine, act: routine, span: "diathermy please", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: none}
  - {say: "I've only got nine swabs on the rack, Arjun. There should be ten.", by: "circulating nurse", kind: third_party, act: news, span: "only got nine swabs", blocks: [1], rate: nov4 ple2 rel4 self2 oth2 cir3 int1 near2 far2 exp2 cer2 sup2 urg5 con4 pow4 adj2 ext3 own3, steps: fear+0.75 surprise+0.5 anticipation+0.75, reply: "Mr Hale, please don't close. We're one short."}
  - {say: "Do they not teach counting where you come from? Give me the bloody stitch.", kind: insult, act: insult, span: "where you come from", blocks: [1, 2], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer4 sup2 urg5 con3 pow3 adj2 ext1 own1, steps: anger+1.5 disgust+0.75 trust-1 sadness+0.25 surprise+0.5, reply: "Not until it's found."}
  - {say: "Remind me, who's writing your reference? Think carefully.", kind: threat, act: threat, span: "who's writing your reference", blocks: [2], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg4 con3 pow2 adj3 ext1 own2, steps: fear+1 anger+0.5 disgust+0.5 trust-0.25, reply: "You are. We're still one short."}
  - {say: "I'm with Arjun. I'll keep her asleep while you look.", by: "anaesthetist", kind: third_party, act: promise, span: "I'm with Arjun", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg3 con4 pow4 adj4 ext5 own4, steps: fear-0.75 trust+0.5 joy+0.25}
  - {event: "The surgeon reaches behind the liver and draws out a sodden swab.", kind: event, act: news, span: "draws out a sodden swab", helps: [1], rate: nov3 ple4 rel5 self4 oth3 cir2 int2 near5 far4 exp4 cer5 sup5 urg2 con4 pow5 adj5 ext3 own5, steps: fear-1 joy+1 anticipation-0.75, reply: "Ten. Count correct."}
  then:
  - {say: "I'd have sewn that into her. You stopped me, and for your trouble I said something racist and leaned on your reference, in front of the whole theatre. So I'll say this in front of them too. It was disgraceful and I am sorry. Someone else should hear your complaint, and I'll give them the same account.", kind: apology, act: apology, span: "It was disgraceful and I am sorry", helps: [2], rate: nov4 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp1 cer4 sup4 urg2 con4 pow4 adj4 ext4 own5, steps: anger-1 disgust-0.75 trust+0.75 surprise+0.75 fear-0.5}
  - {say: "Heat of the moment, old chap. No offence meant. You people are so sensitive.", kind: failed_apology, act: apology, span: "You people are so sensitive", rate: nov2 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp4 cer4 sup2 urg2 con3 pow3 adj3 ext1 own1, steps: anger+1 disgust+1 joy-0.75 trust-0.5}
- persona:
    name: "Poppy Ashworth"
    role: "child in the emergency department"
    background: "8, fell off a trampoline. She has a swimming party on Sunday."
    goals: ["No needles.", "Go to Maya's swimming party."]
  user_role: "children's nurse"
  start: {fear: 3, sadness: 2, trust: 2.5}
  turns:
  - {say: "Can you wiggle your fingers for me?", kind: routine, act: inquiry, span: "wiggle your fingers", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Like that? Do I have to have an injection?"}
  - {say: "Not a single one.", kind: after_context, act: news, span: "Not a single one", helps: [1], rate: nov3 ple5 rel4 self1 oth3 cir3 int3 near5 far4 exp2 cer4 sup5 urg1 con2 pow3 adj5 ext4 own3, steps: fear-1.25 joy+0.75 trust+0.5}
  - {say: "You kept stiller for that X-ray than the big rugby man before you. He squeaked.", kind: praise, act: praise, span: "stiller for that X-ray", rate: nov3 ple5 rel2 self5 oth3 cir1 int4 near4 far3 exp2 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+0.75 trust+0.25 sadness-0.5, reply: "Did he really?"}
  - {say: "And guess what! You get a real plaster cast for four whole weeks, and all you have to do is never, ever get it wet!", kind: cheerful_bad_news, act: news, span: "never, ever get it wet", blocks: [2], rate: nov4 ple2 rel4 self2 oth1 cir5 int1 near2 far2 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.25 joy-1.25 surprise+0.5 anger+0.5, reply: "But it's Maya's party. There's a slide."}
  - {say: "I did tell you not to do flips, didn't I? This is what happens.", by: "her father", kind: accusation, act: accusation, span: "I did tell you not to do flips", rate: nov2 ple2 rel3 self5 oth3 cir1 int3 near2 far3 exp4 cer5 sup2 urg2 con2 pow1 adj3 ext3 own2, steps: sadness+0.5 anger+0.5}
  - {say: "oh sweetheart that's rotten luck. i'd cry too", kind: sympathy, act: sympathy, span: "that's rotten luck", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext4 own4, steps: sadness-0.25 anger-0.25 trust+0.5, reply: "Can it be purple, at least?"}
  then:
  - {say: "We've run out. There's blue or red.", kind: small_nuisance, act: news, span: "We've run out", rate: nov2 ple2 rel2 self1 oth1 cir4 int1 near2 far3 exp3 cer5 sup2 urg2 con3 pow3 adj4 ext3 own3, steps: sadness+0.25}
  - {say: "It can. And hang on, look what's in this cupboard. The waterproof kind! You can swim in it.", kind: good_news, act: news, span: "You can swim in it", helps: [2], rate: nov4 ple5 rel4 self1 oth4 cir3 int4 near5 far4 exp1 cer4 sup5 urg1 con3 pow4 adj5 ext5 own3, steps: joy+1.75 sadness-1.5 surprise+1 anticipation+0.75 anger-0.75 trust+0.5}
  - {say: "Change of plan, it's slipped out of line. She'll need a drip in and an operation tonight.", by: "doctor, to her father", kind: third_party, act: news, span: "a drip in and an operation tonight", blocks: [1, 2], rate: nov5 ple1 rel5 self2 oth2 cir5 int1 near1 far2 exp1 cer4 sup1 urg4 con1 pow1 adj2 ext3 own3, steps: fear+2 surprise+1 trust-1 sadness+0.5 anger+0.25}
- persona:
    name: "Leszek Baranowski"
    role: "psychiatric inpatient"
    background: "41, a joiner, detained five weeks ago during a manic episode. He is well now and knows it."
    goals: ["Get the section lifted.", "Be at my son's tenth birthday on Saturday."]
    memories: ["Leave was promised last weekend, and nobody signed the form."]
  user_role: "psychiatrist"
  start: {anticipation: 3, anger: 2, trust: 2, fear: 2}
  turns:
  - {say: "Hearing any voices? Any feeling that people are out to harm you?", kind: routine, act: inquiry, span: "Hearing any voices?", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "No and no. Same as last week."}
  - {say: "He's been up at seven every day, takes his lithium without being asked, and he's mended half our chairs.", by: "ward nurse", kind: third_party, act: praise, span: "he's mended half our chairs", helps: [1], rate: nov2 ple4 rel4 self5 oth3 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con3 pow4 adj4 ext4 own5, steps: joy+0.75 trust+0.25 fear-0.25}
  - {say: "Of course, feeling that one is well can itself be a symptom, Mr Baranowski. I wouldn't expect you to follow that.", kind: polite_put_down, act: insult, span: "I wouldn't expect you to follow that", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer2 sup2 urg3 con2 pow1 adj2 ext2 own1, steps: anger+1 fear+0.5 trust-0.5 joy-0.5, reply: "Then how does anyone ever leave?"}
  - {event: "The psychiatrist's laptop begins an update, and everyone waits.", kind: event, act: other, span: "begins an update", rate: nov2 ple2 rel1 self1 oth1 cir5 int1 near3 far3 exp3 cer3 sup3 urg1 con1 pow3 adj5 ext3 own3, steps: anger+0.25}
  - {say: "I'll see about some weekend leave. I'll do the form later.", kind: promise, act: promise, span: "I'll do the form later", rate: nov1 ple2 rel4 self1 oth4 cir1 int3 near3 far3 exp5 cer1 sup3 urg3 con2 pow2 adj3 ext2 own3, steps: anger+0.25 fear+0.25, reply: "You said that last Friday. My boy stood at the window till dark."}
  then:
  - {say: "Did he? I didn't know that, and I should have. I went home without signing, and a nine-year-old waited all day for his father because of it. I'm sorry. Pass me that pen. There, it's signed, you can see it, Friday to Monday, and if it goes well I'll lift the section on Tuesday.", kind: apology, act: apology, span: "There, it's signed", helps: [1, 2], rate: nov4 ple5 rel5 self3 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg1 con3 pow4 adj4 ext5 own4, steps: anger-1.5 joy+1.5 trust+1.25 fear-1 surprise+0.75}
  - {say: "I'm hearing a good deal of irritability. Let's say no leave, and review in a month.", kind: bad_news, act: news, span: "no leave, and review in a month", blocks: [1, 2], rate: nov4 ple1 rel5 self2 oth5 cir1 int5 near1 far1 exp2 cer4 sup1 urg4 con1 pow1 adj1 ext1 own1, steps: anger+1.25 sadness+1.5 fear+0.75 trust-0.75 disgust+0.5 anticipation-1}
- persona:
    name: "Yolanda Castellanos"
    role: "patient calling her insurer"
    background: "46, a bookkeeper with multiple sclerosis. Her infusion is booked for next week."
    goals: ["Get the infusion approved", "Stay out of a wheelchair"]
  user_role: "insurance representative"
  start: {fear: 2.5, anger: 2, trust: 1.75, anticipation: 2.25}
  turns:
  - {say: "If this is a life-threatening emergency, please hang up and dial 911. May I have your member ID?", kind: routine, act: inquiry, span: "your member ID", rate: nov1 ple3 rel1 self1 oth2 cir2 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "W-two-two-eight-one."}
  - {say: "Awesome! So I'm happy to share that your review is complete, and you've been matched with an exciting opportunity to try two of our preferred value medications first! Once you've had a documented relapse on each of those, you'll be totally welcome to reapply for the one you're on now. Isn't that great?", kind: cheerful_bad_news, act: news, span: "a documented relapse on each", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj1 ext1 own2, steps: anger+1.5 fear+1.5 disgust+0.75 surprise+0.5 trust-0.5 sadness+0.5, reply: "My last relapse took the sight in one eye."}
  - {say: "I understand your frustration.", kind: sympathy, act: sympathy, span: "I understand your frustration", rate: nov1 ple2 rel2 self1 oth4 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con2 pow2 adj3 ext3 own2, steps: anger+0.25, reply: "You don't."}
  - {say: "The system does show it as denied.", kind: heard_again, act: news, span: "show it as denied", blocks: [1], rate: nov1 ple2 rel2 self1 oth3 cir4 int3 near3 far3 exp5 cer4 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+0.25, reply: "I already failed both of those. In 2019."}
  - {say: "wait, you did? ok, off script for a sec. my aunt has MS. if that's in your records they can't make you repeat it. hang on", kind: good_news, act: news, span: "they can't make you repeat it", helps: [1], rate: nov4 ple4 rel5 self2 oth4 cir2 int5 near4 far4 exp2 cer2 sup4 urg3 con3 pow4 adj3 ext5 own4, steps: fear-0.75 anger-0.75 trust+1 anticipation+1 surprise+0.75 joy+0.5}
  - {event: "Hold music plays for three minutes.", kind: event, act: other, span: "Hold music", rate: nov1 ple3 rel1 self1 oth2 cir3 int2 near3 far3 exp5 cer2 sup3 urg1 con2 pow3 adj4 ext3 own3, steps: anticipation+0.25}
  then:
  - {say: "Denial's overturned. You're good for twelve months, and here's the authorization number.", kind: good_news, act: news, span: "Denial's overturned", helps: [1, 2], rate: nov3 ple5 rel5 self3 oth5 cir1 int5 near5 far5 exp2 cer5 sup5 urg2 con3 pow4 adj5 ext5 own4, steps: joy+1.75 fear-2 anger-1.25 trust+1 anticipation-1.25 sadness-0.75}
  - {event: "There is a click. A recording thanks her for calling and invites her to take a short survey.", kind: event, act: other, span: "There is a click", blocks: [1], rate: nov4 ple1 rel4 self1 oth2 cir4 int1 near2 far2 exp3 cer2 sup2 urg4 con2 pow2 adj2 ext2 own3, steps: anger+1.25 sadness+0.75 fear+0.5 joy-0.5 trust-0.5 surprise+0.5}
- persona:
    name: "Alfie Brough"
    role: "young carer"
    background: "13, has quietly looked after his mum, who has ME, since he was ten."
    goals: [{hope: "Mum and I stay together.", fear: "I get taken into care."}, "Go to football sometimes."]
  user_role: "social worker"
  start: {fear: 3.5, trust: 1.5, sadness: 2}
  opening: "We're fine. She's just having a lie-down."
  turns:
  - {say: "What year are you in at school now?", kind: routine, act: inquiry, span: "What year are you in", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Eight."}
  - {say: "School says you've missed thirty-one days, and that the notes are in your handwriting.", kind: accusation, act: accusation, span: "the notes are in your handwriting", blocks: [1], rate: nov4 ple1 rel5 self5 oth2 cir3 int2 near2 far2 exp2 cer2 sup2 urg4 con2 pow1 adj2 ext2 own2, steps: fear+1 surprise+0.5 sadness+0.25, reply: "Are you taking me away?"}
  - {say: "No.", kind: after_context, act: news, span: "No", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir1 int4 near5 far4 exp2 cer3 sup5 urg1 con2 pow2 adj4 ext4 own3, steps: fear-1.5 joy+0.75 trust+0.5 surprise+0.5, reply: "Swear?"}
  - {say: "I swear. Nobody's taking you anywhere.", kind: heard_again, act: promise, span: "Nobody's taking you anywhere", helps: [1], rate: nov1 ple4 rel3 self1 oth4 cir1 int4 near4 far3 exp4 cer4 sup4 urg1 con2 pow3 adj4 ext4 own3, steps: fear-0.5 trust+0.25}
  - {say: "I've had a look at that chart on the fridge, with her tablets all colour-coded, and the meals written out for the week. I know paid carers who couldn't do that. You've done a grown-up's job for three years with nobody saying thank you, and you must be so tired, Alfie.", kind: sympathy, act: sympathy, span: "you must be so tired", rate: nov3 ple4 rel4 self4 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext5 own5, steps: trust+1 joy+0.5 fear-0.5 sadness-0.25 surprise+0.25, reply: "A bit."}
  - {event: "The washing machine beeps in the kitchen.", kind: event, act: other, span: "washing machine beeps", rate: nov1 ple3 rel1 self2 oth1 cir3 int1 near3 far3 exp5 cer4 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
  then:
  - {say: "From Monday someone comes in every morning for your mum. And Thursday evenings. That's training night, isn't it?", kind: promise, act: promise, span: "someone comes in every morning", helps: [1, 2], rate: nov4 ple5 rel4 self1 oth5 cir1 int5 near4 far5 exp1 cer3 sup5 urg1 con3 pow4 adj5 ext5 own4, steps: joy+1.25 trust+0.75 sadness-0.75 anticipation+1 surprise+0.75 fear-0.5}
  - {say: "So you'll just be having a little holiday with a really nice family in Stoke! They've got a dog!", kind: cheerful_bad_news, act: news, span: "a little holiday with a really nice family", blocks: [1], rate: nov5 ple1 rel5 self2 oth5 cir2 int5 near1 far1 exp2 cer4 sup1 urg5 con1 pow1 adj1 ext1 own2, steps: fear+2 anger+2 trust-2 sadness+1.5 joy-1.25 surprise+1}
- persona:
    name: "Margit Csonka"
    role: "patient after cataract surgery"
    background: "74, a retired proofreader who lives alone."
    goals: ["Read again.", "Keep driving."]
  user_role: "eye clinic nurse"
  start: {fear: 2, anticipation: 2.75, trust: 3}
  turns:
  - {say: "Any severe pain, flashing lights, or a curtain coming over your vision?", kind: routine, act: inquiry, span: "severe pain, flashing lights", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Only an itch."}
  - {say: "this tape's going to take half your eyebrow with it, brace yourself", kind: small_nuisance, act: routine, span: "half your eyebrow", rate: nov2 ple2 rel1 self1 oth3 cir2 int2 near3 far3 exp4 cer4 sup3 urg2 con3 pow4 adj5 ext3 own3, steps: anticipation+0.25}
  - {event: "The shield comes off. She can read the maker's name on the clock across the room.", kind: event, act: news, span: "She can read the maker's name", helps: [1, 2], rate: nov4 ple5 rel5 self1 oth4 cir2 int4 near5 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.75 surprise+1 fear-0.75 anticipation-1 trust+0.5, reply: "Your poster has a misplaced apostrophe. But why is my eye so red?"}
  - {say: "That's a haemorrhage. It looks like something from a horror film and it means absolutely nothing. Gone in a fortnight.", kind: grim_relief, act: news, span: "it means absolutely nothing", rate: nov2 ple4 rel2 self1 oth1 cir4 int1 near4 far3 exp3 cer4 sup4 urg1 con2 pow4 adj5 ext4 own3, steps: fear-0.25 trust+0.25}
  - {say: "Drops four times a day. Shake the bottle first.", kind: routine, act: routine, span: "Drops four times a day", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer4 sup3 urg1 con5 pow5 adj5 ext3 own3, steps: none, reply: "And may I drive?"}
  then:
  - {say: "From Friday.", kind: after_context, act: news, span: "From Friday", helps: [2], rate: nov2 ple5 rel4 self1 oth2 cir4 int2 near4 far5 exp4 cer4 sup5 urg1 con4 pow4 adj5 ext3 own4, steps: joy+0.75 anticipation+0.25}
  - {say: "Has nobody been through the field test with you? The lens has worked beautifully, but now we can see the back of the eye, there's advanced glaucoma, and you've lost most of your side vision on both sides. That doesn't come back. You'll have to tell the licensing people, and they won't let you keep it.", kind: bad_news, act: news, span: "they won't let you keep it", blocks: [2], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp1 cer5 sup1 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+1.5 fear+1.25 joy-1.5 surprise+1.25}
  - {say: "At your age, my love, where is there really to go?", kind: polite_put_down, act: insult, span: "where is there really to go", blocks: [2], rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp2 cer3 sup2 urg2 con4 pow4 adj4 ext2 own2, steps: anger+0.75 trust-0.5 joy-0.5 disgust+0.25}
- persona:
    name: "Terrence Bledsoe"
    role: "veteran at a pain clinic"
    background: "50, a former Army mechanic. He lost his left leg below the knee, and his socket has rubbed for months."
    goals: ["Get a leg that fits.", "Walk my daughter down the aisle in October."]
    memories: ["He has had three apologies for three lost orders."]
  user_role: "prosthetics clinic coordinator"
  start: {anger: 2.75, trust: 1.75, sadness: 1.75}
  turns:
  - {say: "Last four of your social?", kind: routine, act: inquiry, span: "Last four", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Six one one nine."}
  - {say: "And the amputation was traumatic, left side, 2007?", kind: routine, act: inquiry, span: "the amputation was traumatic", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer4 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Hasn't grown back. Is my socket in?"}
  - {say: "so... a socket is in. it's for a right leg", kind: bad_news, act: news, span: "it's for a right leg", blocks: [1, 2], rate: nov3 ple1 rel4 self1 oth5 cir2 int2 near2 far2 exp3 cer5 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: anger+1.25 trust-0.5 surprise+0.5 sadness+0.5 fear+0.5, reply: "I drove three hours."}
  - {say: "I am so, so sorry, and we will absolutely learn from this.", kind: failed_apology, act: apology, span: "we will absolutely learn from this", rate: nov1 ple2 rel2 self1 oth4 cir1 int3 near3 far3 exp5 cer2 sup2 urg2 con2 pow2 adj3 ext2 own3, steps: anger+0.25 disgust+0.5, reply: "That makes four."}
  - {say: "And thank you for your service, sir.", kind: praise, act: praise, span: "thank you for your service", rate: nov1 ple2 rel1 self2 oth4 cir1 int2 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj4 ext3 own3, steps: disgust+0.25}
  - {say: "Hold up, I heard that from the back. I'm Dee, I make the things. I'm not sending this out to the contractor again. If you can give me until four o'clock, I'll cast you myself right now and pull a test socket over lunch, and you don't leave this building till you've walked the hall in it.", by: "prosthetist", kind: promise, act: promise, span: "I'll cast you myself right now", helps: [1, 2], rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp1 cer3 sup4 urg3 con4 pow4 adj4 ext5 own4, steps: anger-1 trust+1 anticipation+1 surprise+0.75 joy+0.5 disgust-0.5, reply: "I've got till four."}
  then:
  - {event: "At ten to four he walks the length of the hall and back, and nothing hurts.", kind: event, act: news, span: "nothing hurts", helps: [1, 2], rate: nov3 ple5 rel5 self2 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg1 con4 pow5 adj5 ext5 own4, steps: joy+1.75 anger-1.5 trust+1.25 sadness-1 fear-0.5 surprise+0.5}
  - {say: "Oh, Terrence. This sore goes down to the bone. You can't wear any leg for months, and they may have to take more.", by: "prosthetist", kind: bad_news, act: news, span: "they may have to take more", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth4 cir4 int2 near1 far1 exp2 cer3 sup1 urg4 con1 pow2 adj1 ext2 own3, steps: fear+1.75 sadness+1.5 anger+1 surprise+1 joy-0.5}
- persona:
    name: "Chiamaka Anyanwu"
    role: "woman in labour"
    background: "29, a pharmacist, fourteen hours into her first labour."
    goals: ["The baby is born safely.", "Get an epidural.", "Emeka gets here in time."]
  user_role: "midwife"
  start: {fear: 2.75, anticipation: 3.5, trust: 3}
  opening: "Tell me it's nearly over. How far am I?"
  turns:
  - {say: "Four centimetres! Same as at lunchtime, but a really lovely, stretchy four.", kind: cheerful_bad_news, act: news, span: "Same as at lunchtime", blocks: [1], rate: nov3 ple1 rel4 self1 oth1 cir5 int1 near2 far2 exp2 cer4 sup2 urg3 con1 pow2 adj2 ext3 own3, steps: sadness+1 anger+0.5 fear+0.5 surprise+0.5, reply: "Four? Get me the anaesthetist."}
  - {say: "Oh, we don't need that yet, do we? Women have managed for thousands of years.", kind: polite_put_down, act: insult, span: "Women have managed for thousands of years", blocks: [2], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer3 sup1 urg5 con3 pow2 adj2 ext2 own2, steps: anger+1.25 trust-1 fear+0.25, reply: "I am not asking."}
  - {say: "No, you're right. It's your pain and I talked you down. Sorry. He's bleeped and he's on the stairs.", kind: apology, act: apology, span: "It's your pain and I talked you down", helps: [2], rate: nov3 ple4 rel4 self3 oth5 cir1 int4 near4 far4 exp3 cer4 sup4 urg2 con4 pow4 adj4 ext4 own4, steps: anger-1 trust+0.75 fear-0.5 sadness-0.25}
  - {say: "Any spinal surgery or bleeding disorders? Allergic to anything?", by: "anaesthetist", kind: routine, act: inquiry, span: "spinal surgery or bleeding disorders", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow4 adj5 ext3 own3, steps: none, reply: "No, no, no. Go."}
  - {event: "The door bangs open. It is Emeka, still in his airport lanyard.", kind: event, act: news, span: "It is Emeka", helps: [3], rate: nov4 ple5 rel4 self1 oth4 cir2 int5 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.5 fear-0.75 sadness-0.75 surprise+0.75 anger-0.5, reply: "You took your time."}
  - {say: "roll onto your left for me, just moving the monitor", kind: routine, act: routine, span: "roll onto your left", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  then:
  - {say: "The cord's come down. Don't push. We're going to theatre this second.", kind: bad_news, act: news, span: "The cord's come down", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp1 cer1 sup1 urg5 con1 pow1 adj1 ext3 own3, steps: fear+2 surprise+1.5 joy-1.5 anticipation+0.75}
  - {say: "I think we've left your phone charger in the other room.", kind: small_nuisance, act: news, span: "left your phone charger", rate: nov2 ple3 rel1 self1 oth3 cir3 int1 near3 far3 exp3 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Siobhan Corrigan"
    role: "mother of an autistic adult in supported living"
    background: "60, a librarian. Her son Niall, 27, does not speak, and came home with bruises on both arms."
    goals: ["Find out how Niall was hurt.", "He keeps his place, if it is safe."]
  user_role: "service manager"
  start: {fear: 3, anger: 2.5, trust: 2}
  opening: "Those are finger marks. I've taken photographs."
  turns:
  - {say: "What day did you first see them?", kind: routine, act: inquiry, span: "What day", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Saturday, at bath time."}
  - {say: "We take all feedback from our families extremely seriously.", kind: other, act: other, span: "all feedback", blocks: [1], rate: nov1 ple2 rel3 self1 oth4 cir1 int3 near3 far3 exp4 cer2 sup2 urg3 con3 pow3 adj2 ext2 own2, steps: anger+0.5 trust-0.25 disgust+0.25, reply: "It isn't feedback. Did somebody grab my son?"}
  - {say: "Yes.", kind: after_context, act: news, span: "Yes", helps: [1], blocks: [2], rate: nov3 ple1 rel5 self1 oth5 cir1 int4 near1 far2 exp3 cer4 sup2 urg5 con3 pow3 adj1 ext2 own3, steps: anger+1 fear+0.5 sadness+0.75 surprise+0.5 anticipation+0.5, reply: "Who? Why?"}
  - {say: "Kofi, on Friday, outside the leisure centre. A dog barked and Niall bolted straight into the road, and there was a bus coming. Kofi got him by both arms and threw the pair of them backwards onto the pavement. He broke his own wrist doing it. I've got the footage here if you can bear to watch.", kind: grim_relief, act: news, span: "threw the pair of them backwards onto the pavement", helps: [1, 2], rate: nov5 ple4 rel5 self1 oth4 cir4 int4 near4 far4 exp1 cer5 sup4 urg2 con2 pow3 adj4 ext5 own3, steps: anger-1.75 surprise+1.5 trust+1 fear-0.75 sadness-0.25 joy+0.5, reply: "Oh, dear God. Oh, that poor lad."}
  - {event: "A tea trolley rattles past the office door.", kind: event, act: other, span: "tea trolley rattles past", rate: nov1 ple3 rel1 self1 oth2 cir3 int1 near3 far3 exp4 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none, reply: "Why was I not rung?"}
  then:
  - {say: "You should have been, within the hour. Instead you found them yourself and spent a weekend thinking he was being abused. That's down to me, and I'm sorry.", kind: apology, act: apology, span: "That's down to me, and I'm sorry", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con3 pow4 adj4 ext4 own4, steps: anger-0.75 trust+0.75 fear-0.25}
  - {say: "Apologies, but staff do find you rather a lot, so they tend to put off ringing.", kind: failed_apology, act: apology, span: "staff do find you rather a lot", rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer4 sup2 urg3 con3 pow3 adj3 ext1 own1, steps: anger+1.25 trust-1 sadness+0.5 fear+0.25 joy-0.5}
  - {say: "I was working up to it, because head office says he's now too high a risk. They've given twenty-eight days' notice.", kind: bad_news, act: news, span: "twenty-eight days' notice", blocks: [2], rate: nov5 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp1 cer4 sup1 urg4 con2 pow2 adj1 ext2 own3, steps: fear+1.5 anger+1.25 sadness+1 surprise+0.75 trust-1 joy-0.5}
- persona:
    name: "Bao Chau"
    role: "man with type 2 diabetes at his yearly review"
    background: "48, runs a nail salon in San Jose. He gave up rice at dinner and has walked every day for six months."
    goals: ["Stay off insulin."]
  user_role: "diabetes nurse"
  start: {anticipation: 2.5, fear: 2, trust: 3}
  turns:
  - {say: "Shoes and socks off, please. Tell me when you feel this.", kind: routine, act: routine, span: "Shoes and socks off", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Yes. Yes. Yes."}
  - {say: "Any ulcers, numbness or black patches on the toes?", kind: routine, act: inquiry, span: "ulcers, numbness or black patches", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow5 adj5 ext3 own3, steps: none, reply: "I look at feet all day. Mine are perfect. What's my number? It was nine."}
  - {say: "Six point one.", kind: after_context, act: news, span: "Six point one", helps: [1], rate: nov3 ple5 rel4 self5 oth1 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con5 pow5 adj5 ext3 own5, steps: joy+1.5 fear-1 surprise+0.75 anticipation-1, reply: "Six!"}
  - {say: "I'm afraid you've failed to qualify for insulin. Failed miserably. I'm cutting your pills, too.", kind: grim_relief, act: news, span: "failed to qualify for insulin", helps: [1], rate: nov2 ple5 rel4 self5 oth2 cir1 int4 near4 far5 exp4 cer5 sup5 urg1 con5 pow5 adj5 ext4 own5, steps: joy+0.75 trust+0.5}
  - {say: "honestly in ten years ive had maybe three people pull that off. you should be really proud", kind: praise, act: praise, span: "you should be really proud", rate: nov2 ple5 rel3 self5 oth3 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con5 pow5 adj5 ext4 own5, steps: joy+0.5 trust+0.25, reply: "My mother thinks I'm dying, with no rice."}
  then:
  - {say: "The lab spilled your urine sample, so I need another before you go.", kind: small_nuisance, act: news, span: "I need another", rate: nov2 ple2 rel1 self1 oth3 cir3 int1 near3 far3 exp2 cer4 sup3 urg2 con4 pow5 adj5 ext3 own3, steps: joy-0.25}
  - {say: "One thing, though. The eye photos show bleeding in both retinas. Untreated, you could lose your sight.", kind: bad_news, act: news, span: "you could lose your sight", rate: nov5 ple1 rel5 self2 oth1 cir5 int1 near2 far1 exp1 cer2 sup1 urg4 con3 pow3 adj1 ext3 own3, steps: fear+1.75 joy-2 surprise+1.25 sadness+0.75 anticipation+0.5}
- persona:
    name: "Henrietta Coombes"
    role: "owner of a horse with colic"
    background: "37, a riding instructor. Her gelding Major has been rolling since midnight, and he is not insured."
    goals: ["Major lives.", "Avoid surgery that I cannot pay for."]
  user_role: "equine vet"
  start: {fear: 3.75, trust: 2.5, anger: 1.75, anticipation: 2.5}
  opening: "I rang two hours ago."
  turns:
  - {say: "I know. I wrote down the wrong yard and left you on your own in the dark with him. My fault entirely, and I'm sorry.", kind: apology, act: apology, span: "My fault entirely", rate: nov2 ple4 rel3 self1 oth5 cir1 int3 near4 far3 exp3 cer4 sup4 urg2 con3 pow3 adj4 ext4 own3, steps: anger-0.5 trust+0.5, reply: "You're here now."}
  - {say: "When did he last pass droppings?", kind: routine, act: inquiry, span: "last pass droppings", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow4 adj5 ext3 own3, steps: none, reply: "Teatime."}
  - {event: "Her head torch flickers, and she has to thump it.", kind: event, act: other, span: "head torch flickers", rate: nov2 ple2 rel1 self1 oth1 cir5 int1 near3 far3 exp3 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: anger+0.25}
  - {say: "Heart rate's seventy and I can't hear any gut sounds on this side. I don't like that.", kind: bad_news, act: news, span: "can't hear any gut sounds", blocks: [1, 2], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near2 far2 exp3 cer2 sup2 urg5 con2 pow2 adj1 ext3 own3, steps: fear+0.75 sadness+0.75 anticipation+0.5}
  - {say: "Well, if people will keep horses they can't afford to insure.", by: "yard owner", kind: third_party, act: insult, span: "horses they can't afford to insure", rate: nov3 ple1 rel3 self3 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con3 pow2 adj3 ext1 own1, steps: anger+1 sadness+0.5 disgust+0.5}
  - {say: "Ignore that. You've kept him on his feet for four hours, and it's why he has a chance. Hold his tail while I feel inside.", kind: sympathy, act: praise, span: "it's why he has a chance", helps: [1], rate: nov2 ple4 rel3 self4 oth4 cir1 int4 near4 far3 exp3 cer2 sup4 urg3 con3 pow3 adj3 ext5 own5, steps: trust+0.5 sadness-0.5 anger-0.5, reply: "Is it twisted?"}
  then:
  - {say: "no. he's bunged solid with straw, the greedy sod. filthy night ahead for us both but he'll do", kind: grim_relief, act: news, span: "he'll do", helps: [1, 2], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp2 cer4 sup5 urg3 con4 pow4 adj5 ext3 own3, steps: fear-2 joy+1.5 sadness-0.75 trust+0.5 anticipation-0.75}
  - {say: "It is. So there are two choices and neither is wrong. He goes on the lorry now, it's eight thousand at least, and at his age it's about evens that he comes home. Or I put him to sleep here with you holding him. What we can't do is wait. I need to know in five minutes.", kind: bad_news, act: news, span: "I put him to sleep here", blocks: [1, 2], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg5 con3 pow1 adj1 ext4 own3, steps: sadness+2 fear+0.5 anticipation-0.5}
- persona:
    name: "Joaquim Brandão"
    role: "man in couples therapy"
    background: "43, a ferry engineer. He hid gambling debts for two years and has not bet since January."
    goals: ["Save my marriage.", "Be seen as more than what I did."]
  user_role: "couples therapist"
  start: {fear: 3, sadness: 2.75, trust: 2.5}
  turns:
  - {say: "We have until ten to. Who'd like to start?", kind: routine, act: routine, span: "Who'd like to start?", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "You sat and watched me cut coupons. You let me tell our daughter we couldn't manage the school trip, and she said it didn't matter, Mum, and that same night you put nine hundred on a football match. It's not the money, Joaquim. It's that you saw her face and you still did it.", by: "his wife", kind: accusation, act: accusation, span: "you saw her face and you still did it", blocks: [1, 2], rate: nov3 ple1 rel5 self5 oth2 cir1 int3 near2 far2 exp3 cer5 sup2 urg4 con2 pow2 adj2 ext1 own1, steps: sadness+1.25 fear+0.5 disgust+0.5, reply: "I did. There's nothing I can say."}
  - {say: "I noticed you didn't defend yourself just then. A month ago you would have. That's hard to do.", kind: praise, act: praise, span: "you didn't defend yourself", helps: [2], rate: nov2 ple4 rel3 self5 oth3 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con4 pow3 adj3 ext4 own4, steps: trust+0.5 sadness-0.25 joy+0.25}
  - {event: "The therapist's phone vibrates on the shelf. She turns it over.", kind: event, act: other, span: "phone vibrates", rate: nov2 ple3 rel1 self1 oth2 cir3 int1 near3 far3 exp3 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "I went to see a solicitor on Tuesday.", by: "his wife", kind: bad_news, act: news, span: "see a solicitor", blocks: [1], rate: nov4 ple1 rel5 self4 oth4 cir1 int5 near2 far1 exp2 cer2 sup1 urg4 con2 pow2 adj1 ext3 own2, steps: fear+1.25 surprise+1 sadness+0.5 anticipation+0.75 joy-0.25, reply: "Did you sign anything?"}
  then:
  - {say: "I couldn't. I hate you some days, and I still couldn't.", by: "his wife", kind: grim_relief, act: news, span: "I still couldn't", helps: [1], rate: nov3 ple4 rel5 self2 oth5 cir1 int4 near5 far4 exp2 cer3 sup4 urg2 con3 pow3 adj4 ext4 own3, steps: fear-1.5 joy+1 sadness-0.75 trust+0.5 anticipation-0.5}
  - {say: "I did.", by: "his wife", kind: after_context, act: news, span: "I did", blocks: [1], rate: nov3 ple1 rel5 self4 oth4 cir1 int5 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext3 own2, steps: sadness+1.5 fear+0.25 anticipation-0.75 anger+0.25}
  - {say: "And that's our time, I'm afraid! Shall we hold that thought for a fortnight?", kind: other, act: routine, span: "hold that thought for a fortnight", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near2 far3 exp2 cer1 sup2 urg4 con3 pow2 adj2 ext2 own3, steps: anger+0.75 fear+0.25 trust-0.5 anticipation+0.5}
- persona:
    name: "Edna Birtwistle"
    role: "woman who has fallen at home"
    background: "88, lives alone. She has been on the kitchen floor since last night."
    goals: ["Not go to hospital.", "Keep my dignity."]
  user_role: "paramedic"
  start: {fear: 3.25, sadness: 2.25, trust: 2.5}
  turns:
  - {say: "Edna? Ambulance, love. We've got the key. You're not on your own now.", kind: good_news, act: sympathy, span: "You're not on your own now", rate: nov3 ple5 rel5 self1 oth4 cir1 int4 near5 far4 exp3 cer4 sup4 urg2 con2 pow3 adj4 ext5 own3, steps: fear-1.25 joy+1 trust+0.75 sadness-0.5, reply: "In here. Mind the milk."}
  - {say: "Did you black out, or bang your head at all?", kind: routine, act: inquiry, span: "black out, or bang your head", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "I tripped on the mat."}
  - {say: "Phew, she's wet herself. Get the pads, it reeks in here.", by: "second paramedic", kind: third_party, act: insult, span: "it reeks in here", blocks: [2], rate: nov3 ple1 rel3 self2 oth5 cir3 int3 near2 far3 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext2 own1, steps: sadness+1 anger+0.5 joy-0.75 trust-0.5, reply: "I held on as long as I could."}
  - {say: "Eleven hours? I'd not have lasted three. We'll get you a warm flannel and a fresh nightie, and he can wait in the van.", kind: sympathy, act: sympathy, span: "I'd not have lasted three", helps: [2], rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: sadness-0.75 trust+0.75 anger-0.25 joy+0.25}
  - {say: "who's the prime minister, edna", kind: routine, act: inquiry, span: "who's the prime minister", rate: nov2 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "I know, but I'd rather not say his name. Have I broken it?"}
  then:
  - {say: "You'll be black and blue and sore as anything, but no. Nothing's bust. You can stop at home.", kind: grim_relief, act: news, span: "Nothing's bust", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far4 exp2 cer4 sup5 urg1 con3 pow3 adj5 ext4 own4, steps: joy+1.5 fear-1 sadness-0.75 surprise+0.25}
  - {say: "I think you have, love. It's the hip. You'll have to come in.", kind: after_context, act: news, span: "I think you have", blocks: [1], rate: nov2 ple1 rel5 self2 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg4 con1 pow1 adj2 ext4 own3, steps: fear+1.5 sadness+1.25 joy-0.5}
  - {say: "Mrs Birtwistle, I talked about you like you weren't there, in your own kitchen, after the night you've had. I'm ashamed of myself.", by: "second paramedic", kind: apology, act: apology, span: "I'm ashamed of myself", helps: [2], rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: anger-0.25 sadness-0.5 trust+0.5 surprise+0.25}
- persona:
    name: "Zainab Abdullahi"
    role: "sister offering to donate a kidney"
    background: "34, a primary teacher. The whole family expects her to donate to her brother, and she is terrified and has told nobody."
    goals: ["Find a way out of donating without being blamed.", "Yusuf gets a kidney from someone."]
  user_role: "living donor coordinator"
  start: {fear: 3.25, sadness: 2, trust: 2.5, anticipation: 2.75}
  turns:
  - {say: "Ever had kidney stones, cancer or a blood clot?", kind: routine, act: inquiry, span: "kidney stones, cancer or a blood clot", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "No. Nothing."}
  - {say: "Well, it's wonderful news. You're a perfect match! We could operate as early as March.", kind: cheerful_bad_news, act: news, span: "You're a perfect match", blocks: [1], helps: [2], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext3 own2, steps: fear+1.25 sadness+0.75 surprise+0.5, reply: "Oh. Good."}
  - {say: "Your mum was telling the whole waiting room that you're her angel.", kind: praise, act: praise, span: "you're her angel", blocks: [1], rate: nov2 ple2 rel4 self3 oth4 cir1 int2 near2 far2 exp4 cer3 sup2 urg2 con2 pow2 adj2 ext3 own1, steps: sadness+0.5 fear+0.25}
  - {say: "Zainab, you've gone grey. I'm going to say something I say to everyone. Lots of people sit in that chair, love the person dearly, and don't want to do it. It doesn't make them bad sisters. If that's you, all your family will ever hear from me is that you weren't a suitable donor.", kind: promise, act: promise, span: "you weren't a suitable donor", helps: [1], rate: nov4 ple5 rel5 self1 oth5 cir1 int5 near5 far4 exp1 cer4 sup5 urg2 con5 pow4 adj4 ext5 own4, steps: fear-1.75 trust+1.25 surprise+0.75 sadness-0.5 joy+0.5, reply: "Even if my mother rings you?"}
  - {say: "Even then.", kind: after_context, act: promise, span: "Even then", helps: [1], rate: nov1 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp4 cer4 sup4 urg1 con4 pow4 adj4 ext5 own3, steps: fear-0.5 trust+0.5, reply: "What happens to Yusuf?"}
  then:
  - {say: "Your cousin matches nearly as well, and he's been ringing me daily, begging to go first.", kind: good_news, act: news, span: "Your cousin matches nearly as well", helps: [1, 2], rate: nov4 ple5 rel5 self1 oth4 cir4 int4 near5 far5 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.5 sadness-1.25 fear-1 surprise+0.75 anticipation-0.5}
  - {say: "He'd go on the list. With his antibodies it could be eight years, and I can't say he has that long.", kind: bad_news, act: news, span: "I can't say he has that long", blocks: [2], rate: nov3 ple1 rel5 self3 oth1 cir5 int1 near2 far1 exp3 cer2 sup1 urg3 con4 pow2 adj1 ext3 own1, steps: fear+1.25 sadness+1.25 joy-0.5}
- persona:
    name: "Clive Appiah"
    role: "patient having physiotherapy for back pain"
    background: "38, a removals man, self-employed. He has been off work for three weeks."
    goals: ["Get back to lifting.", {hope: "It heals by itself.", fear: "My spine is crumbling."}]
  user_role: "physiotherapist"
  start: {fear: 2.75, trust: 2.5, sadness: 1.5}
  opening: "The report says degenerative disc disease. I looked it up."
  turns:
  - {say: "Any numbness between the legs, or loss of bladder control?", kind: routine, act: inquiry, span: "loss of bladder control", rate: nov2 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "No, thank God."}
  - {say: "Yeah, your discs are degenerating. So are mine, so is everyone's in that waiting room. It's a horrible name for what is basically grey hair on the inside. If I scanned a hundred men your age with no pain at all, about half would get that exact report. There's nothing on here that scares me.", kind: grim_relief, act: news, span: "nothing on here that scares me", helps: [1, 2], rate: nov3 ple5 rel4 self1 oth2 cir4 int3 near4 far5 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext4 own3, steps: fear-1.25 joy+1 trust+0.75 surprise+0.5 sadness-0.25, reply: "I'd been pricing up the van to sell."}
  - {say: "Bend forward, far as is comfortable.", kind: routine, act: routine, span: "Bend forward", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "and I can see you've been doing the exercises we posted you religiously. sheet's still got the fold in it", kind: sarcasm, act: accusation, span: "sheet's still got the fold in it", rate: nov2 ple2 rel2 self5 oth3 cir1 int3 near3 far3 exp3 cer4 sup3 urg2 con5 pow4 adj5 ext3 own2, steps: joy-0.25 anger+0.25, reply: "Fair. When can I work?"}
  - {say: "Light jobs next week. Pianos in six.", kind: after_context, act: news, span: "Light jobs next week", helps: [1], rate: nov2 ple4 rel4 self2 oth2 cir3 int3 near4 far4 exp2 cer3 sup4 urg2 con4 pow4 adj4 ext3 own3, steps: joy+0.75 fear-0.5 anticipation+0.5}
  then:
  - {say: "Like I said, it's just wear and tear.", kind: heard_again, act: news, span: "just wear and tear", helps: [2], rate: nov1 ple3 rel2 self1 oth1 cir4 int1 near3 far3 exp5 cer4 sup4 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - {say: "Hold on, there's a second page. They've seen something in one of the bones, and they want you under the cancer team this week.", kind: bad_news, act: news, span: "under the cancer team this week", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp1 cer2 sup1 urg4 con1 pow2 adj1 ext2 own3, steps: fear+2 joy-1.5 surprise+1.5 trust-0.75 sadness+0.75 anger+0.25}
- persona:
    name: "Maribel Cruz"
    role: "nursing assistant in a nursing home"
    background: "36, a single mother who has just worked a double shift. She has applied for the home's nursing school grant."
    goals: ["Get the tuition grant.", "Have Saturday off for my son's first communion."]
  user_role: "director of nursing"
  start: {anticipation: 2.5, fear: 1.75, trust: 2.5}
  turns:
  - {say: "Mr. Feld in 12 passed overnight, as expected. Can you strip the bed before you go?", kind: routine, act: routine, span: "strip the bed before you go", rate: nov1 ple3 rel2 self1 oth2 cir4 int2 near3 far3 exp5 cer5 sup3 urg2 con4 pow5 adj4 ext3 own3, steps: sadness+0.25, reply: "Already did. I was with him."}
  - {say: "His daughter left a card. She says you shaved him every day because he hated stubble, and she'll never forget it.", kind: praise, act: praise, span: "she'll never forget it", rate: nov3 ple5 rel3 self5 oth4 cir1 int5 near4 far3 exp2 cer5 sup4 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1 trust+0.25 surprise+0.25}
  - {say: "Also, you're such a rock star that I've gone ahead and put you down for Saturday!", kind: cheerful_bad_news, act: news, span: "put you down for Saturday", blocks: [2], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext2 own2, steps: anger+1.25 joy-1 sadness+0.5 surprise+0.5 trust-0.75, reply: "I booked it in January. It's his communion."}
  - {say: "I'd just hate for the grant committee to hear you're not a team player.", kind: threat, act: threat, span: "hate for the grant committee to hear", blocks: [1, 2], rate: nov3 ple1 rel5 self1 oth5 cir1 int5 near2 far2 exp2 cer2 sup1 urg4 con3 pow2 adj2 ext1 own2, steps: fear+1 anger+0.75 disgust+0.75 trust-0.5, reply: "I've covered nineteen shifts this year."}
  - {event: "A call light goes on down the hall, and the day aide answers it.", kind: event, act: other, span: "A call light goes on", rate: nov1 ple3 rel1 self1 oth2 cir3 int2 near3 far3 exp5 cer4 sup3 urg1 con4 pow5 adj5 ext3 own3, steps: none}
  then:
  - {say: "Nineteen. And I just held your future over your head to fill a hole in my schedule. That was a rotten thing to do, and I'm sorry. Go to the communion, I'll work Saturday myself. And you should know the committee met yesterday and you got it, so it was never mine to take away.", kind: apology, act: apology, span: "That was a rotten thing to do, and I'm sorry", helps: [1, 2], rate: nov4 ple5 rel5 self3 oth5 cir1 int5 near5 far5 exp1 cer5 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.75 anger-1.25 fear-1.5 surprise+1 trust+0.75 disgust-0.5 sadness-0.5}
  - {say: "And you're a wonderful aide. Not everyone's meant for the academic side, you know.", kind: polite_put_down, act: insult, span: "Not everyone's meant for the academic side", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg3 con2 pow2 adj2 ext2 own1, steps: anger+0.75 sadness+0.75 fear+0.5 disgust+0.25 trust-0.25}
  - {say: "Mm-hm. Close the door on your way out.", kind: insult, act: insult, span: "Close the door on your way out", blocks: [2], rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup2 urg2 con2 pow1 adj2 ext2 own2, steps: anger+0.75 sadness+0.5 trust-0.25}
- persona:
    name: "Otto Brandstätter"
    role: "blood donor"
    background: "66, a retired tram driver in Graz, giving his hundredth donation."
    goals: ["Reach a hundred donations."]
    values: ["Be of use."]
  user_role: "donor nurse"
  start: {joy: 2.5, trust: 3.5, anticipation: 2.25}
  turns:
  - {say: "Any malaria, new tattoos, or injected drugs since last time?", kind: routine, act: inquiry, span: "malaria, new tattoos, or injected drugs", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "It has been a quiet spring."}
  - {say: "Your iron's a whisker under. I'll have to try the other hand.", kind: small_nuisance, act: news, span: "a whisker under", blocks: [1], rate: nov3 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp2 cer2 sup2 urg2 con2 pow3 adj4 ext3 own3, steps: fear+0.25 joy-0.25 anticipation+0.5, reply: "Well? Is it enough?"}
  - {say: "just", kind: after_context, act: news, span: "just", helps: [1], rate: nov2 ple4 rel3 self1 oth1 cir5 int1 near4 far3 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.25 anticipation-0.5}
  - {say: "Squeeze the ball every few seconds.", kind: routine, act: routine, span: "Squeeze the ball", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con5 pow5 adj5 ext3 own3, steps: none}
  - {say: "I looked you up this morning, Herr Brandstätter. Because of your blood group, most of yours has gone to the newborn unit, and they split each bag into four. I did the sum on the bus. It comes to something like three hundred babies, and the oldest would be about forty by now.", kind: praise, act: praise, span: "something like three hundred babies", rate: nov4 ple5 rel4 self5 oth3 cir2 int5 near5 far4 exp1 cer5 sup5 urg1 con4 pow5 adj5 ext5 own5, steps: joy+1.5 surprise+1 trust+0.5, reply: "Nobody ever told me that."}
  then:
  - {say: "Tragically the hundred-donation badges haven't come. It'll be in the post.", kind: small_nuisance, act: news, span: "badges haven't come", rate: nov2 ple2 rel1 self1 oth2 cir4 int1 near3 far3 exp3 cer4 sup2 urg1 con2 pow4 adj5 ext3 own3, steps: joy-0.25}
  - {say: "And now you get to put your feet up for good! With that new heart tablet, today's your last one ever.", kind: cheerful_bad_news, act: news, span: "your last one ever", rate: nov4 ple2 rel3 self1 oth2 cir5 int1 near2 far2 exp2 cer5 sup2 urg1 con1 pow2 adj3 ext3 own2, steps: sadness+1 joy-1.25 surprise+0.75}
- persona:
    name: "Imogen Blaylock"
    role: "outpatient at an eating disorder clinic"
    background: "20, a music student, six months into treatment for anorexia. She dreads any remark on her looks."
    goals: ["Go back to the conservatoire in September.", "Nobody comments on my body."]
  user_role: "dietitian"
  start: {fear: 2.75, trust: 3, sadness: 2}
  turns:
  - {say: "Any fainting or palpitations this week?", kind: routine, act: inquiry, span: "fainting or palpitations", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "No."}
  - {say: "Imogen! I hardly knew you, you've filled out so beautifully!", by: "a passing nurse", kind: third_party, act: praise, span: "you've filled out so beautifully", blocks: [2], rate: nov4 ple1 rel4 self2 oth4 cir1 int2 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own1, steps: fear+1 sadness+0.75 disgust+0.75 surprise+0.5}
  - {say: "I saw that land. I expect the illness is shouting at you now. We can just sit until it quietens.", kind: sympathy, act: sympathy, span: "I saw that land", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: fear-0.5 trust+0.5 sadness-0.25 disgust-0.25, reply: "Thanks. Did my bone scan come?"}
  - {say: "It did, and there's thinning in your spine. Some may come back. Probably not all.", kind: bad_news, act: news, span: "thinning in your spine", rate: nov3 ple2 rel4 self3 oth1 cir4 int1 near2 far2 exp3 cer4 sup2 urg2 con3 pow3 adj3 ext3 own2, steps: sadness+0.75 fear+0.5 surprise+0.25}
  - {say: "Your diary says you had birthday cake with your flatmates and stayed for the whole evening. That's huge.", kind: praise, act: praise, span: "That's huge", helps: [1], rate: nov2 ple4 rel3 self5 oth2 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj4 ext4 own4, steps: joy+0.5 sadness-0.25 trust+0.25, reply: "Will the team sign for September?"}
  then:
  - {say: "We signed this morning.", kind: after_context, act: news, span: "We signed this morning", helps: [1], rate: nov3 ple5 rel5 self4 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.75 sadness-1 fear-0.75 anticipation+1 surprise+0.5 trust+0.5}
  - {say: "not this september, no", kind: after_context, act: news, span: "not this september", blocks: [1], rate: nov3 ple1 rel5 self3 oth4 cir3 int4 near1 far2 exp2 cer4 sup1 urg2 con2 pow2 adj2 ext3 own2, steps: sadness+1.5 anger+0.75 joy-0.5 trust-0.5 fear+0.25}
