emotions: plutchik
talks:
- persona:
    name: "Delphine Thibodeaux"
    role: "patient awaiting biopsy results"
    background: "53, a florist in Lafayette. Her mother died of breast cancer."
    goals: [{hope: "The lump is harmless.", fear: "It is what Mama had."}]
  user_role: "breast surgeon"
  start: {fear: 3.75, anticipation: 3.5, trust: 3, sadness: 1.75}
  opening: "I haven't slept in a week. What does it say?"
  then:
  - {say: "It's negative. Every sample was negative.", kind: grim_relief, act: news, span: "Every sample was negative", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-2 joy+1.75 sadness-0.75 anticipation-1.25 surprise+0.5}
  - {say: "It's positive. Every sample was positive.", kind: bad_news, act: news, span: "Every sample was positive", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg4 con1 pow2 adj1 ext3 own3, steps: fear+1.25 sadness+1.75 surprise+0.75 anticipation-0.5}
  - {say: "The lab failed to find a single malignant cell.", kind: grim_relief, act: news, span: "failed to find a single malignant cell", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-2 joy+1.5 surprise+0.75 sadness-0.5 anticipation-1}
  - {say: "The lab failed to label your sample, so we have to cut again.", kind: bad_news, act: news, span: "failed to label your sample", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir2 int2 near2 far3 exp1 cer1 sup2 urg3 con2 pow2 adj3 ext2 own3, steps: anger+1.25 trust-0.75 fear+0.25 surprise+0.75 sadness+0.25}
  - {say: "Well, the great thing is that wigs are just gorgeous now, and you'll have your pick!", kind: cheerful_bad_news, act: news, span: "wigs are just gorgeous now", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int2 near1 far1 exp3 cer4 sup1 urg4 con1 pow1 adj2 ext2 own3, steps: fear+1.25 sadness+1.5 anger+0.75 surprise+1 trust-0.75}
  - {say: "The great thing is it's just a cyst, and you can go enjoy your weekend!", kind: good_news, act: news, span: "it's just a cyst", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con1 pow5 adj5 ext4 own3, steps: joy+2 fear-2 sadness-0.75 anticipation-1.25 trust+0.25}
  - {say: "It's loading. Meanwhile, any bleeding or severe pain where the needle went in?", kind: routine, act: inquiry, span: "any bleeding or severe pain", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Alasdair Tulloch"
    role: "accounts clerk"
    background: "60, thirty-one years with the firm. Redundancies have been rumoured since spring."
    goals: ["Hang on until my pension at sixty-five"]
  user_role: "HR manager"
  start: {fear: 3, anticipation: 2.5, trust: 2.25}
  turns:
  - {say: "Come in, Alasdair. Shut the door.", reply: "Aye. I thought it might be today."}
  then:
  - {say: "Exciting times! From Friday you'll be free to spend every day on that golf swing!", kind: cheerful_bad_news, act: news, span: "free to spend every day on that golf swing", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp4 cer5 sup1 urg3 con1 pow1 adj2 ext2 own2, steps: sadness+1.5 anger+1.25 fear+1 disgust+0.5 trust-0.75 anticipation-0.75}
  - {say: "Exciting times! From Friday you'll be running the new ledger team, on a five-year contract!", kind: good_news, act: news, span: "a five-year contract", helps: [1], rate: nov5 ple5 rel5 self3 oth4 cir2 int4 near5 far5 exp1 cer5 sup5 urg2 con3 pow4 adj5 ext4 own5, steps: joy+1.75 fear-1.75 surprise+1.25 trust+0.75}
  - {say: "The redundancy programme has been terminated. It's dead.", kind: grim_relief, act: news, span: "The redundancy programme has been terminated", helps: [1], rate: nov4 ple5 rel5 self1 oth4 cir3 int3 near4 far5 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-1.75 joy+1.5 surprise+1 anticipation-0.75 trust+0.25}
  - {say: "Your employment has been terminated.", kind: bad_news, act: news, span: "Your employment has been terminated", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp4 cer5 sup1 urg3 con1 pow1 adj2 ext2 own2, steps: sadness+1.75 fear+1.25 anger+0.75 trust-0.5 anticipation-1}
  - {say: "We all so admire how you've never felt the need to keep up.", kind: polite_put_down, act: insult, span: "never felt the need to keep up", rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far2 exp2 cer3 sup2 urg2 con3 pow2 adj3 ext2 own2, steps: anger+1 fear+0.5 sadness+0.5 trust-0.5}
  - {say: "We all so admire how you've never once closed a month late.", kind: praise, act: praise, span: "never once closed a month late", rate: nov2 ple4 rel2 self5 oth4 cir1 int4 near4 far3 exp3 cer2 sup4 urg1 con3 pow3 adj5 ext4 own4, steps: joy+0.5 trust+0.25 anticipation+0.25}
  - {say: "It's only the annual form. Who should get your death-in-service payment? Still your wife?", kind: routine, act: inquiry, span: "death-in-service payment", rate: nov2 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp3 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: fear-0.5 anticipation-0.5}
- persona:
    name: "Priyamvada Upadhyay"
    role: "master's student"
    background: "24, has just presented her first paper to the department."
    goals: ["Be thought good enough for a PhD"]
    values: ["Careful work."]
  user_role: "senior professor"
  start: {fear: 2.25, anticipation: 2.5, joy: 2, trust: 3}
  opening: "I'd really value your opinion, Professor."
  then:
  - {say: "How brave of you to present it at this stage. And the font was delightful.", kind: polite_put_down, act: insult, span: "the font was delightful", blocks: [1], rate: nov3 ple2 rel4 self3 oth5 cir1 int4 near2 far2 exp2 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+1 anger+0.5 joy-0.75 trust-0.5 fear+0.25}
  - {say: "How brave of you to take on Harrow's theorem. And the proof was delightful.", kind: praise, act: praise, span: "the proof was delightful", helps: [1], rate: nov3 ple5 rel4 self5 oth4 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.25 fear-0.75 trust+0.5 surprise+0.25}
  - {say: "I spent the whole hour trying to destroy your argument, and I failed miserably.", kind: grim_relief, act: praise, span: "I failed miserably", helps: [1], rate: nov4 ple5 rel4 self5 oth4 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con3 pow5 adj5 ext4 own5, steps: joy+1.5 fear-1 surprise+0.5 trust+0.5}
  - {say: "Oh, groundbreaking. Nobody's ever thought of drawing a straight line through some dots.", kind: sarcasm, act: insult, span: "Oh, groundbreaking", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp2 cer3 sup1 urg2 con2 pow2 adj3 ext1 own1, steps: sadness+1 anger+1 joy-1 trust-1 surprise+0.5}
  - {say: "Section three is a mess and you mumble. I'm telling you because the idea is the best I've heard from a student in ten years, and I won't have you bury it under bad slides. Come to my office on Monday with a pencil, and we'll take it apart until it's as good as you are.", kind: praise, act: praise, span: "the best I've heard from a student in ten years", helps: [1], rate: nov4 ple4 rel4 self4 oth4 cir1 int5 near4 far5 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext4 own5, steps: joy+1.25 trust+0.75 surprise+0.75 anticipation+0.5 fear-0.5}
  - {say: "Section three is a mess, you mumble, and I can't think who let you in.", kind: insult, act: insult, span: "I can't think who let you in", blocks: [1], rate: nov4 ple1 rel4 self3 oth5 cir1 int5 near1 far2 exp2 cer4 sup1 urg2 con2 pow1 adj2 ext1 own1, steps: sadness+1.5 anger+0.75 fear+0.75 joy-1 trust-1}
  - {say: "In a moment. Remind me, did you reject the null at five per cent or one?", kind: routine, act: inquiry, span: "reject the null", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Darnell Upshaw"
    role: "broadband customer"
    background: "39, works from home. He took a day's unpaid leave for an engineer who never came."
    goals: ["Get the line fixed.", "Somebody admits they messed up."]
  user_role: "customer service lead"
  start: {anger: 3.25, trust: 1.75, fear: 1.5}
  opening: "Eight hours I sat by that door."
  then:
  - {say: "You lost a day's pay, nobody came, and nobody even called. We did that, and I'm sorry.", kind: apology, act: apology, span: "We did that, and I'm sorry", helps: [2], rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg2 con3 pow3 adj4 ext4 own4, steps: anger-1 trust+0.75 surprise+0.25}
  - {say: "I'm so sorry you feel that your expectations weren't met.", kind: failed_apology, act: apology, span: "sorry you feel", blocks: [2], rate: nov1 ple2 rel3 self1 oth5 cir1 int3 near3 far3 exp4 cer3 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.75 trust-0.25 disgust+0.25}
  - {say: "sorry about that but to be fair most people do hear the doorbell", kind: failed_apology, act: apology, span: "most people do hear the doorbell", blocks: [2], rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer3 sup1 urg4 con3 pow3 adj3 ext1 own2, steps: anger+1.25 trust-0.5 disgust+0.5}
  - {say: "Awesome news, Darnell, I've snagged you our very next opening, in just seven weeks!", kind: cheerful_bad_news, act: news, span: "in just seven weeks", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: anger+1.25 fear+0.75 surprise+0.5 trust-0.5}
  - {say: "Awesome news, Darnell, I've snagged you our very next opening, in just forty minutes!", kind: good_news, act: news, span: "in just forty minutes", helps: [1], rate: nov4 ple4 rel4 self2 oth4 cir2 int4 near4 far4 exp2 cer3 sup4 urg2 con3 pow3 adj4 ext4 own3, steps: anger-0.75 joy+0.75 anticipation+0.75 surprise+0.5 trust+0.25}
  - {say: "Eight whole hours, in your own home? However did you survive?", kind: sarcasm, act: insult, span: "However did you survive", blocks: [2], rate: nov4 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp1 cer3 sup1 urg4 con3 pow3 adj3 ext1 own2, steps: anger+1.5 disgust+0.75 trust-0.75 surprise+0.5}
  - {say: "For the ticket, is the line totally dead, or is the alarm light flashing?", kind: routine, act: inquiry, span: "is the line totally dead", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Concetta Tedesco"
    role: "daughter-in-law hosting Sunday lunch"
    background: "33, has cooked for her husband's family for the first time, since six this morning."
    goals: ["I want his mother to accept me."]
  user_role: "her mother-in-law"
  start: {fear: 2.25, anticipation: 2.5, joy: 1.75, trust: 2.25}
  opening: "Well? How is it?"
  then:
  - {say: "It's lovely, dear. So clever of you not to bother with flavour, it's easier on the stomach.", kind: polite_put_down, act: insult, span: "not to bother with flavour", blocks: [1], rate: nov3 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+1 sadness+0.75 joy-0.5 trust-0.5}
  - {say: "It's lovely, dear. So clever of you to put fennel in. Would you write it down for me?", kind: praise, act: praise, span: "Would you write it down for me", helps: [1], rate: nov3 ple5 rel3 self5 oth4 cir1 int4 near4 far4 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext4 own4, steps: joy+1.25 fear-0.75 trust+0.75 anticipation-0.5}
  - {say: "Damn you. Forty years I've made this, and you've murdered mine at the first attempt.", kind: grim_relief, act: praise, span: "you've murdered mine at the first attempt", helps: [1], rate: nov4 ple5 rel3 self5 oth4 cir1 int4 near4 far4 exp1 cer4 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.25 surprise+0.75 fear-0.75 trust+0.5}
  - {say: "I wouldn't give it to the dog.", kind: insult, act: insult, span: "wouldn't give it to the dog", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near1 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext1 own1, steps: anger+1.25 sadness+1.25 surprise+0.5 joy-0.75 trust-0.75}
  - {say: "Sit down, you stupid girl, you're grey. You've fed us all beautifully. I'm doing the dishes.", kind: sympathy, act: sympathy, span: "I'm doing the dishes", helps: [1], rate: nov3 ple4 rel3 self3 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg2 con3 pow4 adj5 ext4 own4, steps: joy+0.75 trust+0.75 fear-0.75 surprise+0.5}
  - {say: "Never mind that, I have the most marvellous surprise for you both. I was saying to Father Aldo only last week how little I see of my boy, and how much help you must need, and then it came to me. I've sold the flat! I'm moving into your spare room on the first, and I need never leave!", kind: cheerful_bad_news, act: news, span: "I'm moving into your spare room", rate: nov5 ple1 rel4 self1 oth5 cir1 int4 near2 far1 exp1 cer4 sup2 urg4 con2 pow2 adj2 ext2 own3, steps: surprise+1.5 fear+1 anger+1 joy-0.75 sadness+0.25}
  - {say: "I haven't started. Is there a sharper knife for the bread?", kind: routine, act: inquiry, span: "a sharper knife", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Jamal Turay"
    role: "man on bail"
    background: "23, an apprentice electrician, charged after a fight that he tried to stop."
    goals: ["Clear my name", "Keep my apprenticeship"]
  user_role: "defence solicitor"
  start: {fear: 3.5, anger: 2, anticipation: 3, trust: 2.75}
  turns:
  - {say: "I've just come off the phone with the prosecution.", reply: "And? Come on, man."}
  then:
  - {say: "The case has collapsed. All charges dropped.", kind: grim_relief, act: news, span: "All charges dropped", helps: [1, 2], rate: nov4 ple5 rel5 self1 oth4 cir3 int3 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+2 fear-2 surprise+1 anger-0.5 trust+0.75 anticipation-1}
  - {say: "Our defence has collapsed. Your witness dropped out.", kind: bad_news, act: news, span: "Your witness dropped out", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth5 cir2 int3 near2 far1 exp2 cer3 sup1 urg4 con2 pow1 adj1 ext2 own3, steps: fear+1.25 anger+1 sadness+1 surprise+0.75}
  - {say: "no trace of you on the weapon. none. not a print, not a drop of blood", kind: grim_relief, act: news, span: "no trace of you on the weapon", helps: [1], rate: nov3 ple4 rel5 self2 oth2 cir4 int2 near4 far4 exp4 cer3 sup4 urg1 con2 pow4 adj4 ext3 own4, steps: fear-1 joy+1 anticipation+0.25}
  - {say: "Brilliant result! Plead guilty and you could be out in as little as three years!", kind: cheerful_bad_news, act: news, span: "as little as three years", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp1 cer3 sup1 urg4 con3 pow1 adj1 ext2 own1, steps: fear+1.25 anger+1.25 sadness+1 surprise+1 trust-1}
  - {say: "Thanks so much for posting about the case online. Really, that's made my job a joy.", kind: sarcasm, act: accusation, span: "that's made my job a joy", blocks: [1], rate: nov3 ple2 rel4 self5 oth3 cir1 int4 near2 far2 exp2 cer3 sup2 urg4 con3 pow2 adj3 ext2 own2, steps: fear+0.75 anger+0.5 sadness+0.25 trust-0.25}
  - {say: "Thanks so much for writing it all down that night. Really, that's made my job easier.", kind: praise, act: praise, span: "that's made my job easier", helps: [1], rate: nov2 ple4 rel3 self5 oth3 cir1 int4 near4 far4 exp3 cer2 sup4 urg1 con4 pow4 adj4 ext4 own4, steps: joy+0.5 fear-0.5 trust+0.25}
  - {say: "They only wanted the date of arrest for their index. The ninth, wasn't it?", kind: routine, act: inquiry, span: "the date of arrest", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: anticipation-0.25}
- persona:
    name: "Winifred Tapsell"
    role: "patient after a fall"
    background: "84, a former headmistress. She rang her bell for an hour last night and wet the bed."
    goals: ["Be treated as a person", "Go home to my own house"]
    values: ["Dignity."]
  user_role: "ward sister"
  start: {anger: 2.75, sadness: 2.5, fear: 2, trust: 2}
  opening: "I should like to know what you have to say about last night."
  then:
  - {say: "You rang for an hour and nobody came. You were left lying in a wet bed, cold and humiliated, on my ward, and then someone tutted at you for it. None of that should have happened, and none of it was your fault. I am ashamed, Miss Tapsell, and I'm very sorry.", kind: apology, act: apology, span: "I am ashamed, Miss Tapsell, and I'm very sorry", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg2 con3 pow3 adj4 ext5 own4, steps: anger-1.25 trust+1 sadness-0.5 fear-0.25 surprise+0.25}
  - {say: "I'm sorry if there was a little wait, but we do have poorly people here.", kind: failed_apology, act: apology, span: "we do have poorly people here", blocks: [1], rate: nov2 ple1 rel3 self1 oth5 cir2 int4 near2 far3 exp3 cer3 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1 sadness+0.25 trust-0.5 disgust+0.25}
  - {say: "Aren't we good with our big words today! Shall we pop our teeth in, poppet?", kind: polite_put_down, act: insult, span: "Aren't we good with our big words", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp3 cer3 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.25 disgust+0.75 sadness+0.5 trust-0.75}
  - {say: "Of course. May I sit down, Miss Tapsell? I'd like to hear it in your own words first.", kind: sympathy, act: sympathy, span: "I'd like to hear it in your own words", helps: [1], rate: nov2 ple4 rel3 self2 oth5 cir1 int4 near4 far3 exp2 cer2 sup4 urg3 con4 pow4 adj4 ext5 own4, steps: anger-0.5 trust+0.5}
  - {say: "Happy news first! We've found you a forever room at Sunnybank, so no more worrying about that old house!", kind: cheerful_bad_news, act: news, span: "a forever room at Sunnybank", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth5 cir3 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow1 adj1 ext2 own1, steps: fear+1.5 sadness+1.5 anger+1.25 surprise+1 trust-0.75}
  - {say: "First, you've been refused a care home place. You fail every criterion, so it's your own house on Friday.", kind: grim_relief, act: news, span: "refused a care home place", helps: [2], rate: nov4 ple5 rel5 self3 oth3 cir3 int3 near4 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.5 fear-0.75 sadness-0.75 anger-0.5 surprise+0.5 anticipation+0.5}
  - {say: "I'll come to it as soon as I've done your chart. Any chest pain or blackouts since breakfast?", kind: routine, act: inquiry, span: "Any chest pain or blackouts", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Rauno Toivonen"
    role: "house seller"
    background: "45, must sell by August to take up a job abroad."
    goals: ["The sale goes through at the agreed price."]
  user_role: "estate agent"
  start: {fear: 2.25, anticipation: 2.75, trust: 2.5, joy: 1.5}
  opening: "You have had the buyers' survey?"
  then:
  - {say: "Rot, damp, subsidence, beetle: he hunted for the lot and came away with nothing.", kind: grim_relief, act: news, span: "came away with nothing", helps: [1], rate: nov3 ple5 rel4 self2 oth1 cir4 int1 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+1 anticipation-0.5}
  - {say: "Rot, damp, subsidence, beetle: he hunted for the lot and found it.", kind: bad_news, act: news, span: "hunted for the lot and found it", blocks: [1], rate: nov4 ple1 rel4 self2 oth1 cir5 int1 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+1 surprise+1 joy-0.5}
  - {say: "Fab news, we get to show your gorgeous home to a whole new set of buyers!", kind: cheerful_bad_news, act: news, span: "a whole new set of buyers", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir3 int3 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1 sadness+0.75 anger+0.75 surprise+0.75 joy-0.5 trust-0.5}
  - {say: "Fab news, they adore your gorgeous home and they've signed!", kind: good_news, act: news, span: "they've signed", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.25 trust+0.5 anticipation-0.5}
  - {say: "theyve abandoned their demand for money off. total surrender", kind: grim_relief, act: news, span: "abandoned their demand for money off", helps: [1], rate: nov3 ple4 rel4 self3 oth4 cir1 int3 near4 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 surprise+0.5}
  - {say: "Not yet. I must say, it takes real confidence to live with decor like yours.", kind: polite_put_down, act: insult, span: "real confidence to live with decor like yours", rate: nov3 ple2 rel2 self2 oth5 cir1 int4 near2 far3 exp2 cer3 sup3 urg2 con3 pow4 adj4 ext2 own2, steps: anger+0.5 trust-0.25 surprise+0.25}
  - {say: "It's due at two. One for the form: ever had a fire, a flood or a burglary?", kind: routine, act: inquiry, span: "a fire, a flood or a burglary", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Destiny Villanueva"
    role: "new line cook"
    background: "20, in the second week of a trial. She has just got through her first Saturday rush."
    goals: ["Get kept on", "Earn Chef's respect"]
  user_role: "head chef"
  start: {fear: 2.5, anticipation: 2.25, trust: 2.5, joy: 1.5}
  turns:
  - {say: "Villanueva. Over here.", reply: "Yes, Chef."}
  then:
  - {say: "Thank you so much for the burnt halibut. Table six was thrilled. Truly a gift.", kind: sarcasm, act: insult, span: "Truly a gift", blocks: [1, 2], rate: nov3 ple1 rel4 self4 oth4 cir1 int5 near2 far2 exp3 cer3 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: fear+0.75 sadness+0.75 anger+0.5 joy-0.5 trust-0.25}
  - {say: "Thank you for catching that nut order. Table six went home safe. Truly.", kind: praise, act: praise, span: "Thank you for catching that nut order", helps: [1, 2], rate: nov3 ple5 rel4 self5 oth4 cir1 int5 near4 far4 exp2 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 fear-0.75 trust+0.5 surprise+0.25}
  - {say: "Your trial's over. Finished. You're stuck in this hellhole full time, God help you.", kind: grim_relief, act: news, span: "stuck in this hellhole full time", helps: [1, 2], rate: nov4 ple5 rel5 self5 oth4 cir1 int5 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.75 fear-1.5 surprise+0.75 trust+0.5}
  - {say: "Your trial's over. Finished. Leave the apron.", kind: bad_news, act: news, span: "Leave the apron", blocks: [1, 2], rate: nov4 ple1 rel5 self3 oth4 cir1 int4 near1 far2 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext2 own2, steps: sadness+1.5 fear+0.75 anger+0.5 surprise+0.75 joy-0.5 anticipation-0.75}
  - {say: "you look like crap. eat this, sit down, i'm not losing a good cook to low blood sugar", kind: sympathy, act: sympathy, span: "not losing a good cook", helps: [1, 2], rate: nov3 ple4 rel3 self3 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg2 con3 pow4 adj5 ext4 own4, steps: joy+0.75 trust+0.75 fear-0.75 surprise+0.25}
  - {say: "you look like crap and you cook like it too", kind: insult, act: insult, span: "you cook like it too", blocks: [2], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp3 cer3 sup1 urg2 con2 pow2 adj3 ext1 own1, steps: sadness+1 anger+1 fear+0.5 trust-0.75 joy-0.5}
  - {say: "Kill the burners and dump the blood out of that tray before you go.", kind: routine, act: routine, span: "Kill the burners", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Osagie Uwaifo"
    role: "father of a pupil"
    background: "47, an anaesthetic technician. His son was wrongly blamed for a theft and named in assembly."
    goals: ["The school clears my son's name.", "He stays in the top set."]
  user_role: "deputy head"
  start: {anger: 3.25, fear: 2, trust: 1.75, sadness: 1.75}
  opening: "He has not eaten properly since that assembly."
  then:
  - {say: "I called your son a thief in front of six hundred children. He wasn't one. I hadn't checked, I frightened him, and he has had to walk these corridors with it for a week. That was my doing and nobody else's. I'm sorry, and tomorrow I'll say so from the same stage.", kind: apology, act: apology, span: "That was my doing and nobody else's", helps: [1], rate: nov4 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp2 cer4 sup5 urg2 con3 pow4 adj4 ext5 own4, steps: anger-1.25 trust+1 surprise+0.5 fear-0.5 joy+0.5 sadness-0.25}
  - {say: "The school regrets any upset that may have arisen on either side.", kind: failed_apology, act: apology, span: "any upset that may have arisen on either side", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp4 cer3 sup2 urg3 con3 pow3 adj2 ext2 own2, steps: anger+0.75 disgust+0.5 trust-0.5}
  - {say: "I do apologise. Although if he didn't look so shifty it would never have happened.", kind: failed_apology, act: apology, span: "if he didn't look so shifty", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer3 sup1 urg4 con3 pow3 adj2 ext1 own1, steps: anger+1.5 disgust+1 trust-0.75 surprise+0.5}
  - {say: "May I say how wonderfully well you speak? One doesn't expect it.", kind: polite_put_down, act: insult, span: "One doesn't expect it", rate: nov4 ple1 rel3 self1 oth5 cir1 int3 near2 far3 exp3 cer3 sup2 urg3 con3 pow3 adj3 ext1 own1, steps: anger+1.25 disgust+1 trust-0.5}
  - {say: "The accusation has been thrown out and the record destroyed.", kind: grim_relief, act: news, span: "thrown out and the record destroyed", helps: [1], rate: nov3 ple4 rel4 self2 oth4 cir1 int4 near4 far5 exp3 cer5 sup4 urg1 con3 pow4 adj4 ext4 own4, steps: fear-0.75 joy+0.75 anger-0.5 trust+0.25}
  - {say: "Then he'll love this! We're giving him a lovely fresh start in the bottom set, with far less pressure!", kind: cheerful_bad_news, act: news, span: "a lovely fresh start in the bottom set", blocks: [2], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far1 exp1 cer4 sup1 urg4 con3 pow3 adj2 ext1 own2, steps: anger+1.5 surprise+0.75 fear+0.75 trust-0.75 disgust+0.5}
- persona:
    name: "Marguerite Vachon"
    role: "blood donor"
    background: "62, a retired bus driver in Sherbrooke, here for her fiftieth donation."
  user_role: "donor nurse"
  start: {joy: 2.25, trust: 3.5}
  opening: "Same arm as always. Ask your questions."
  then:
  - {say: "Have you ever had hepatitis, malaria, syphilis or cancer?", kind: routine, act: inquiry, span: "hepatitis, malaria, syphilis or cancer", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
  - {say: "I have to read you this, you could probably recite it. Giving blood can cause bruising, fainting, nerve injury and, very rarely, damage to an artery. Your blood will be tested for HIV and other serious infections, and we would contact you about any result. If you collapse after leaving, call the number on the card. All okay?", kind: routine, act: routine, span: "I have to read you this", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "Your last donation tested positive for hepatitis.", kind: bad_news, act: news, span: "tested positive for hepatitis", rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext3 own2, steps: fear+1.75 surprise+1.75 sadness+0.75 joy-1.25}
  - {say: "Congratulations, you get to retire your arm! We won't be needing you ever again!", kind: cheerful_bad_news, act: news, span: "We won't be needing you ever again", rate: nov4 ple2 rel3 self1 oth3 cir4 int3 near2 far2 exp1 cer5 sup2 urg2 con1 pow2 adj4 ext2 own2, steps: sadness+1 surprise+0.75 joy-0.75 anger+0.25}
  - {say: "Congratulations, that's fifty! Your last bag went to a newborn, and she's home now!", kind: good_news, act: praise, span: "went to a newborn, and she's home now", rate: nov3 ple5 rel3 self5 oth3 cir2 int4 near4 far3 exp2 cer5 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 surprise+0.5 trust+0.25}
  - {say: "oh good, another expert. what would we do without you", kind: sarcasm, act: insult, span: "another expert", rate: nov4 ple2 rel2 self2 oth5 cir1 int4 near2 far3 exp1 cer3 sup2 urg2 con3 pow4 adj4 ext2 own2, steps: anger+0.75 trust-0.75 joy-0.5 surprise+0.5}
  - {say: "fifty times, in all weathers. honestly what would we do without you", kind: praise, act: praise, span: "what would we do without you", rate: nov2 ple4 rel2 self5 oth4 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: joy+0.75 trust+0.25}
- persona:
    name: "Bogdan Tudose"
    role: "self-employed plasterer"
    background: "44, has been under a tax investigation for nine months."
    goals: [{hope: "I owe nothing.", fear: "They take the van and the house."}]
  user_role: "his accountant"
  start: {fear: 3.25, anticipation: 2.75, trust: 3, anger: 1.75}
  opening: "The brown envelope came to you, yes? Read it."
  then:
  - {say: "They regret that they were unable to establish any liability. The inquiry is abandoned.", kind: grim_relief, act: news, span: "unable to establish any liability", helps: [1], rate: nov4 ple5 rel5 self2 oth3 cir3 int3 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: fear-2 joy+1.5 surprise+0.75 anger-0.25 anticipation-1}
  - {say: "They regret that they were unable to accept any of your receipts. The appeal is refused.", kind: bad_news, act: news, span: "The appeal is refused", blocks: [1], rate: nov3 ple1 rel5 self2 oth4 cir3 int3 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: fear+1.25 anger+1 sadness+1 anticipation-0.5}
  - {say: "They're pleased to offer you a flexible, convenient way to pay your 61,000 pounds!", kind: cheerful_bad_news, act: news, span: "pay your 61,000 pounds", blocks: [1], rate: nov4 ple1 rel5 self2 oth4 cir3 int3 near1 far1 exp2 cer4 sup1 urg4 con2 pow1 adj1 ext2 own3, steps: fear+1.5 sadness+1.25 anger+1 surprise+1.25}
  - {say: "They're pleased to offer you a refund of 2,100 pounds, and the matter's closed!", kind: good_news, act: news, span: "a refund of 2,100 pounds", helps: [1], rate: nov5 ple5 rel5 self2 oth3 cir3 int3 near5 far5 exp1 cer5 sup5 urg1 con2 pow5 adj5 ext4 own4, steps: joy+2 fear-2 surprise+1.25 anger-0.5 anticipation-1}
  - {say: "Before I do: this began because I filed your return late and wrong. You've had nine months of terror for my mistake. I'm sorry, and I'll pay any penalty.", kind: apology, act: apology, span: "nine months of terror for my mistake", helps: [1], rate: nov4 ple3 rel4 self1 oth5 cir1 int4 near4 far4 exp1 cer3 sup4 urg2 con3 pow3 adj4 ext4 own4, steps: surprise+1 fear-0.5 anger+0.25 trust+0.25}
  - {say: "I will. I do love your filing system, by the way. A carrier bag is so refreshingly unpretentious.", kind: polite_put_down, act: insult, span: "so refreshingly unpretentious", rate: nov2 ple2 rel2 self3 oth5 cir1 int4 near2 far3 exp3 cer3 sup3 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.5 trust-0.25}
  - {say: "It's only the standard sheet. Ever been bankrupt or convicted of fraud? I'll tick no.", kind: routine, act: inquiry, span: "bankrupt or convicted of fraud", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: anticipation-0.25}
- persona:
    name: "Saoirse Tierney"
    role: "younger sister"
    background: "29, told her sister in confidence about a miscarriage. By Sunday the whole family knew."
    goals: ["I want her to understand what she did."]
    values: ["A secret is a secret."]
  user_role: "her sister"
  start: {anger: 3.25, sadness: 3, trust: 1.75}
  opening: "Auntie Bríd sent me a Mass card, Orla."
  then:
  - {say: "You trusted me with the worst thing that ever happened to you and I passed it round. I'm so sorry.", kind: apology, act: apology, span: "I passed it round. I'm so sorry", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg2 con3 pow3 adj4 ext4 own4, steps: anger-1 trust+0.75 sadness-0.25}
  - {say: "ok ok im SORRY. there. can we move on now", kind: failed_apology, act: apology, span: "can we move on now", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.75 sadness+0.5 trust-0.25}
  - {say: "I'm sorry, I truly am, but you have to see what it was like for me, carrying that on my own. I was in bits. I couldn't sleep, I was crying in work, and I needed support too, you know. If anything I'm a bit hurt that you haven't asked how I've been through all this.", kind: failed_apology, act: apology, span: "you have to see what it was like for me", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup1 urg3 con2 pow3 adj2 ext1 own2, steps: anger+1.25 disgust+0.75 sadness+0.5 trust-0.5 surprise+0.25}
  - {say: "Oh no, people care about you. How absolutely horrific.", kind: sarcasm, act: insult, span: "How absolutely horrific", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer3 sup1 urg3 con2 pow3 adj2 ext1 own2, steps: anger+1.25 sadness+0.75 trust-0.75 disgust+0.5}
  - {say: "Oh no. That must have been absolutely horrific to open.", kind: sympathy, act: sympathy, span: "horrific to open", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg2 con3 pow3 adj4 ext4 own3, steps: anger-0.25 trust+0.25 sadness-0.25}
  - {say: "Isn't she sweet! And you'll be delighted, I've told the girls at your work too, so you won't have to!", kind: cheerful_bad_news, act: news, span: "I've told the girls at your work too", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir1 int3 near1 far2 exp1 cer5 sup1 urg4 con1 pow2 adj2 ext1 own2, steps: anger+1.5 surprise+1 fear+0.75 sadness+0.5 trust-0.75}
- persona:
    name: "Hemi Te Rangi"
    role: "heart patient"
    background: "58, a shearing contractor, back for review six months after a heart attack. He has given up smoking."
    goals: ["No more surgery", "See my mokopuna grow up"]
  user_role: "cardiologist"
  start: {fear: 2.75, anticipation: 2.5, trust: 3}
  turns:
  - {say: "I've had a good look at the pictures.", reply: "Give it to me straight, doc."}
  then:
  - {say: "Unremarkable. Dull. The most boring heart I've seen all week.", kind: grim_relief, act: news, span: "The most boring heart", helps: [1, 2], rate: nov3 ple5 rel5 self3 oth2 cir4 int1 near4 far5 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: fear-1.5 joy+1.5 trust+0.25 anticipation-0.75}
  - {say: "Remarkable! Really impressive progression, the best blockage I've seen all week!", kind: cheerful_bad_news, act: news, span: "the best blockage I've seen all week", blocks: [1, 2], rate: nov4 ple1 rel5 self2 oth1 cir5 int1 near2 far1 exp2 cer3 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.5 sadness+0.75 surprise+0.75 anger+0.5 trust-0.5}
  - {say: "Your cholesterol's crashed, your pressure's plummeted, and I'm cancelling the bypass.", kind: grim_relief, act: news, span: "I'm cancelling the bypass", helps: [1, 2], rate: nov4 ple5 rel5 self4 oth2 cir3 int3 near5 far5 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext3 own5, steps: joy+1.75 fear-1.5 surprise+0.75 anticipation-0.5}
  - {say: "Your heart's failing, your pressure's plummeted, and you're too weak for a bypass.", kind: bad_news, act: news, span: "Your heart's failing", blocks: [2], rate: nov4 ple1 rel5 self2 oth1 cir5 int1 near1 far1 exp2 cer4 sup1 urg4 con1 pow1 adj1 ext3 own3, steps: fear+1.75 sadness+1.75 surprise+1}
  - {say: "Straight, then. You're too fat and you're still lifting sheep like a fool. You beat the smokes, which I didn't think you would, so I know you can beat the pies. I've got fond of you, you stubborn old goat, and I want you at those kids' weddings. Ten kilos by Christmas, and I'll ring you every month.", kind: sympathy, act: sympathy, span: "I want you at those kids' weddings", helps: [2], rate: nov2 ple4 rel4 self4 oth4 cir2 int5 near3 far4 exp3 cer2 sup4 urg2 con5 pow4 adj4 ext4 own4, steps: trust+0.75 joy+0.5 fear-0.25 anticipation+0.25}
  - {say: "You're too fat, and frankly people like you are a waste of my clinic.", kind: insult, act: insult, span: "a waste of my clinic", rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp1 cer3 sup2 urg3 con2 pow2 adj3 ext1 own1, steps: anger+1.5 trust-1.5 sadness+0.75 disgust+0.5 surprise+0.75}
  - {say: "One box to tick first. The heart attack was March, wasn't it, not April?", kind: routine, act: inquiry, span: "The heart attack was March", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Loretta Vandiver"
    role: "shopper in a boutique"
    background: "55, a school bus driver who saved for months to buy a dress for her son's wedding."
    goals: ["Find a dress I feel good in."]
  user_role: "sales assistant"
  start: {joy: 2.25, anticipation: 2.5, fear: 1.5, trust: 2.75}
  opening: "Could I try the green one in the window?"
  then:
  - {say: "Of course, ma'am, though I wonder if you mightn't feel more at home at the outlet mall.", kind: polite_put_down, act: insult, span: "more at home at the outlet mall", blocks: [1], rate: nov4 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg3 con3 pow3 adj3 ext2 own1, steps: anger+1 sadness+0.75 joy-1 trust-0.75 surprise+0.25}
  - {say: "Of course, ma'am, and I wonder if you mightn't like the big fitting room, it has the best light.", kind: small_favour, act: promise, span: "the big fitting room", helps: [1], rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg2 con4 pow4 adj5 ext4 own4, steps: joy+0.5 trust+0.5 fear-0.25}
  - {say: "I just love it when a lady doesn't let her figure hold her back.", kind: polite_put_down, act: insult, span: "doesn't let her figure hold her back", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg2 con3 pow3 adj3 ext2 own2, steps: sadness+0.75 anger+0.75 joy-0.75 trust-0.5}
  - {say: "oh honey that is gonna kill. with your eyes? theyll drop dead", kind: praise, act: praise, span: "that is gonna kill", helps: [1], rate: nov2 ple5 rel2 self3 oth4 cir2 int4 near4 far3 exp3 cer3 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.75 anticipation+0.5 trust+0.25 fear-0.25}
  - {say: "Isn't it darling? And so popular! The groom's stepmother just bought it for a wedding on the twelfth, the Vandiver one!", kind: cheerful_bad_news, act: news, span: "The groom's stepmother just bought it", blocks: [1], rate: nov4 ple2 rel3 self1 oth3 cir4 int1 near2 far3 exp1 cer5 sup2 urg2 con3 pow3 adj4 ext3 own3, steps: surprise+1 sadness+0.5 anger+0.5 joy-0.75}
  - {say: "Isn't it darling? And we've got it in your size, marked down by half this morning!", kind: good_news, act: news, span: "marked down by half", helps: [1], rate: nov3 ple5 rel3 self1 oth2 cir4 int2 near4 far4 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.5 anticipation+0.5}
  - {say: "Sure. The alarm will scream when I take it off the dummy, pay it no mind.", kind: routine, act: routine, span: "The alarm will scream", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Tariq Usmani"
    role: "sixth-former accused of plagiarism"
    background: "17, wrote every word of his history coursework. His university offer hangs on it."
    goals: ["Prove I didn't cheat", "Keep my offer"]
  user_role: "exams officer"
  start: {fear: 3.5, anger: 2.25, trust: 2.25, anticipation: 3}
  opening: "Has the board decided?"
  then:
  - {say: "The allegation has been rejected as baseless. No further action, no penalty, nothing.", kind: grim_relief, act: news, span: "rejected as baseless", helps: [1, 2], rate: nov3 ple5 rel5 self3 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own5, steps: fear-2 joy+1.75 anger-0.75 trust+0.5 anticipation-1}
  - {say: "Your explanation has been rejected as baseless. No mark, no appeal, nothing.", kind: bad_news, act: news, span: "No mark, no appeal, nothing", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer5 sup1 urg4 con1 pow1 adj1 ext1 own1, steps: sadness+1.75 anger+1.75 fear+1 trust-1 surprise+0.75}
  - {say: "They have, and do you know, I think you'll look back on this as a gift! So many young people rush off to university before they're ready. You're going to have a whole lovely extra year to grow, and a second go at the course, with all that experience behind you. I'm almost jealous!", kind: cheerful_bad_news, act: news, span: "a whole lovely extra year", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth4 cir2 int3 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj2 ext2 own2, steps: sadness+1.5 anger+1.5 fear+0.75 disgust+0.5 trust-0.75 surprise+0.5}
  - {say: "Not yet. Do take it as a compliment. Nobody imagined you could write that well.", kind: polite_put_down, act: insult, span: "Nobody imagined you could write that well", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp3 cer2 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+1 sadness+0.5 trust-0.5}
  - {say: "You're cleared. We branded you a cheat on the word of some software and never asked for your drafts. I'm sorry.", kind: apology, act: apology, span: "We branded you a cheat", helps: [1, 2], rate: nov4 ple5 rel5 self2 oth5 cir1 int5 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext5 own5, steps: fear-2 joy+1.5 anger-1 trust+1 anticipation-1}
  - {say: "Not yet. Sorry for the stress, but you did rather bring it on yourself with all those semicolons.", kind: failed_apology, act: apology, span: "you did rather bring it on yourself", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer2 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1 trust-0.5 fear+0.25}
  - {say: "they sit at 2. whats your candidate number, i need it for the malpractice folder", kind: routine, act: inquiry, span: "whats your candidate number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: anticipation+0.25}
- persona:
    name: "Ewa Tomaszewska"
    role: "software tester"
    background: "31, stayed until two last night to check a release."
    goals: ["My work is noticed.", "Get the senior post"]
  user_role: "engineering manager"
  start: {trust: 2.75, anticipation: 2, joy: 1.75, fear: 1.5}
  turns:
  - {say: "got a sec? its about last nights release", reply: "sure, what's up"}
  then:
  - {say: "stellar testing. only took checkout down for five hours. chefs kiss", kind: sarcasm, act: accusation, span: "stellar testing", blocks: [1, 2], rate: nov4 ple1 rel4 self4 oth4 cir2 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj3 ext2 own2, steps: fear+1 anger+0.75 sadness+0.75 surprise+0.75 joy-0.75 trust-0.5}
  - {say: "stellar testing. that bug wouldve taken checkout down for hours. thank you", kind: praise, act: praise, span: "stellar testing", helps: [1, 2], rate: nov2 ple5 rel3 self5 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1 trust+0.5 fear-0.5}
  - {say: "Zero crashes, zero failures, zero complaints. The error rate fell off a cliff.", kind: grim_relief, act: news, span: "The error rate fell off a cliff", helps: [1], rate: nov2 ple4 rel3 self4 oth2 cir2 int3 near4 far4 exp3 cer5 sup4 urg1 con4 pow4 adj5 ext3 own4, steps: joy+0.75 fear-0.5}
  - {say: "You're so brilliant where you are that we couldn't bear to move you, so Kyle gets the senior post!", kind: cheerful_bad_news, act: news, span: "Kyle gets the senior post", blocks: [2], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: anger+1.25 sadness+1.25 surprise+0.75 trust-0.75 joy-0.75 anticipation-0.75}
  - {say: "It's sweet that you have opinions on the design. Perhaps leave those to the real engineers?", kind: polite_put_down, act: insult, span: "leave those to the real engineers", blocks: [1, 2], rate: nov3 ple1 rel3 self2 oth5 cir1 int4 near2 far2 exp2 cer3 sup2 urg3 con3 pow2 adj3 ext2 own1, steps: anger+1.25 sadness+0.5 trust-0.75 disgust+0.5 joy-0.5}
  - {say: "Which log has the fatal errors in it, the panic one or the crash one? I always forget.", kind: routine, act: inquiry, span: "Which log has the fatal errors", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
  - {say: "I stood up in the all-hands this morning and took the credit for your night's work. I didn't say your name once, and you were sitting right there. It was shabby, and it's the kind of thing that costs people promotions. I've just written to the director to put it right, with you copied in. I'm sorry.", kind: apology, act: apology, span: "took the credit for your night's work", helps: [1, 2], rate: nov4 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg2 con3 pow4 adj5 ext4 own4, steps: trust+0.75 joy+0.5 surprise+0.5}
- persona:
    name: "Fenwick Tasker"
    role: "owner of a sick cat"
    background: "76, a retired signalman. His cat was hit by a car this morning."
    goals: ["Biscuit pulls through."]
  user_role: "veterinary nurse"
  start: {fear: 3.75, sadness: 2.75, trust: 3, anticipation: 3}
  opening: "You can tell me, lass. I've buried a few."
  then:
  - {say: "No fractures, no bleeding, no brain damage. She's furious and she's bitten the vet.", kind: grim_relief, act: news, span: "No fractures, no bleeding, no brain damage", helps: [1], rate: nov4 ple5 rel5 self1 oth2 cir5 int1 near5 far5 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-2 joy+1.75 sadness-1.25 surprise+0.75 anticipation-0.75}
  - {say: "No reflexes, no response, no hope of her waking.", kind: bad_news, act: news, span: "no hope of her waking", blocks: [1], rate: nov3 ple1 rel5 self1 oth3 cir4 int1 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: sadness+2 fear-0.5 anticipation-1.25}
  - {say: "She's all comfy and peaceful now, and chasing butterflies over the rainbow bridge!", kind: cheerful_bad_news, act: news, span: "over the rainbow bridge", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int1 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+2 anger+0.25 fear-0.75 anticipation-1.5 surprise+0.25}
  - {say: "She's all comfy and awake now, and chasing her dinner round the bowl!", kind: good_news, act: news, span: "comfy and awake now", helps: [1], rate: nov4 ple5 rel5 self1 oth3 cir4 int2 near5 far5 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext4 own3, steps: joy+1.75 fear-1.75 sadness-1.25 trust+0.5 surprise+0.5}
  - {say: "No word yet. And stop blaming yourself, you daft old sod. Cats cross roads. You got her here in six minutes.", kind: sympathy, act: sympathy, span: "stop blaming yourself", rate: nov2 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp3 cer2 sup4 urg1 con2 pow3 adj3 ext4 own4, steps: sadness-0.5 trust+0.5 fear-0.25}
  - {say: "No word yet. Well done for letting her out by a main road, that was inspired.", kind: sarcasm, act: accusation, span: "that was inspired", rate: nov4 ple1 rel4 self4 oth5 cir1 int5 near2 far3 exp1 cer3 sup2 urg2 con2 pow2 adj2 ext1 own1, steps: sadness+1 anger+1 trust-1.25 surprise+0.5}
  - {say: "She's still in X-ray. Is she up to date for flu and leukaemia? It's just for her card.", kind: routine, act: inquiry, span: "up to date for flu and leukaemia", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Anjali Thakkar"
    role: "gym member trying to leave"
    background: "28, on her third call to cancel a membership she can't afford."
    goals: ["Cancel it and stop the payments"]
  user_role: "retention agent"
  start: {anger: 2.5, trust: 1.75, fear: 1.5}
  opening: "Just tell me it's cancelled."
  then:
  - {say: "Sadly, your membership has been terminated and you've lost all your benefits.", kind: grim_relief, act: news, span: "your membership has been terminated", helps: [1], rate: nov2 ple5 rel3 self4 oth3 cir1 int3 near4 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext3 own3, steps: joy+1 anger-1 fear-0.5 trust+0.25}
  - {say: "Even better! You've been renewed for another twenty-four amazing months!", kind: cheerful_bad_news, act: news, span: "renewed for another twenty-four amazing months", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext1 own3, steps: anger+1.5 fear+0.75 surprise+0.75 disgust+0.5 trust-0.75}
  - {say: "Sadly, it can't be terminated, and you've lost this month's fee.", kind: bad_news, act: news, span: "it can't be terminated", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir3 int4 near2 far2 exp4 cer4 sup1 urg3 con2 pow2 adj3 ext2 own3, steps: anger+1 fear+0.5 sadness+0.25 trust-0.5}
  - {say: "Even better! It's cancelled, and the last two months are on their way back to you!", kind: good_news, act: news, span: "the last two months are on their way back", helps: [1], rate: nov4 ple5 rel3 self3 oth4 cir1 int4 near5 far4 exp1 cer4 sup5 urg1 con4 pow4 adj5 ext4 own3, steps: joy+1.25 anger-1.25 surprise+0.75 trust+0.75 fear-0.5}
  - {say: "I completely understand. Commitment isn't for everyone, and it's lovely you're so comfortable as you are.", kind: polite_put_down, act: insult, span: "Commitment isn't for everyone", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg3 con3 pow3 adj4 ext2 own2, steps: anger+1 disgust+0.5 trust-0.25}
  - {say: "We sincerely apologise for any inconvenience. Your call is so important to us, and here at PulseLife we're passionate about putting members at the heart of everything we do. We're always listening and always learning, and feedback like yours helps us on that journey. Have you had a chance to look at our new spin timetable?", kind: failed_apology, act: apology, span: "apologise for any inconvenience", blocks: [1], rate: nov1 ple2 rel2 self1 oth5 cir2 int3 near3 far3 exp5 cer2 sup2 urg3 con3 pow3 adj3 ext2 own3, steps: anger+0.75 disgust+0.25 trust-0.25}
- persona:
    name: "Gideon Vosloo"
    role: "recovering alcoholic"
    background: "49, fourteen months sober until last night. He has rung his sponsor from the car."
    goals: ["Get back on the wagon", {hope: "Someone still believes in me.", fear: "Everyone gives up on me."}]
  user_role: "his sponsor"
  start: {sadness: 3.5, fear: 3, disgust: 2.5, trust: 3.25}
  opening: "I drank. Whole bottle. Say what you like."
  then:
  - {say: "Right, you bloody idiot. Stay where you are. I'm getting my shoes on, and I'm not leaving you today.", kind: sympathy, act: sympathy, span: "I'm not leaving you today", helps: [1, 2], rate: nov2 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp3 cer4 sup5 urg2 con3 pow4 adj4 ext5 own4, steps: fear-1 trust+0.75 sadness-0.5 joy+0.25 disgust-0.25}
  - {say: "You bloody idiot. You're a drunk and that's all you'll ever be.", kind: insult, act: insult, span: "that's all you'll ever be", blocks: [1, 2], rate: nov4 ple1 rel5 self4 oth5 cir1 int5 near1 far2 exp2 cer4 sup1 urg2 con2 pow1 adj1 ext1 own1, steps: sadness+1.25 trust-1.5 fear+0.75 anger+0.75 disgust+0.5}
  - {say: "Bravo. Your kids will be bursting with pride.", kind: sarcasm, act: insult, span: "bursting with pride", blocks: [2], rate: nov3 ple1 rel4 self4 oth5 cir1 int5 near2 far2 exp2 cer3 sup1 urg2 con2 pow1 adj2 ext2 own1, steps: sadness+1 anger+0.5 trust-1 disgust+0.5}
  - {say: "And then you rang me. That took guts, and I'm proud of you for it.", kind: praise, act: praise, span: "That took guts", helps: [1, 2], rate: nov3 ple4 rel4 self4 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg1 con4 pow3 adj4 ext5 own4, steps: sadness-0.5 fear-0.75 trust+0.75 disgust-0.5 surprise+0.25 joy+0.25}
  - {say: "Please don't be hard on yourself. Fourteen months was so much more than any of us expected of you.", kind: polite_put_down, act: insult, span: "more than any of us expected of you", blocks: [2], rate: nov3 ple2 rel4 self3 oth5 cir1 int3 near2 far2 exp2 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+0.75 anger+0.5 trust-0.5}
  - {say: "You rang me three times last night before you opened it, and I saw your name and let it go to voicemail because I was watching the rugby. You were on your own in a car park, doing exactly what I told you to do, and I wasn't there. I'm sorry, Gideon. The phone stays on from now.", kind: apology, act: apology, span: "I wasn't there. I'm sorry", helps: [2], rate: nov4 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp1 cer4 sup4 urg2 con3 pow3 adj4 ext4 own4, steps: trust+0.5 fear-0.5 sadness-0.25 disgust-0.5 surprise+0.5}
  - {say: "hang on, battery's dying, let me plug in", kind: routine, act: routine, span: "battery's dying", rate: nov1 ple3 rel1 self1 oth2 cir3 int1 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Noor Tahir"
    role: "mother of a premature baby"
    background: "26, has sat by an incubator for five weeks."
    goals: ["Zayd comes home healthy."]
  user_role: "neonatal registrar"
  start: {fear: 3.5, sadness: 2.25, trust: 3.25, anticipation: 2.75}
  turns:
  - {say: "We've just finished the ward round.", reply: "I saw you all stop at his cot."}
  then:
  - {say: "We're pulling the tube and switching off the ventilator. He doesn't need it any more.", kind: grim_relief, act: news, span: "He doesn't need it any more", helps: [1], rate: nov4 ple5 rel5 self1 oth3 cir4 int2 near5 far5 exp2 cer4 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+1.75 fear-1.25 sadness-0.75 surprise+0.75 trust+0.25}
  - {say: "We think it's time to switch off the ventilator. It isn't helping him any more.", kind: bad_news, act: news, span: "It isn't helping him any more", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp2 cer4 sup1 urg4 con1 pow1 adj1 ext3 own3, steps: sadness+2 fear+1.5 surprise+0.75}
  - {say: "The cultures grew nothing, and the bleed on his brain has disappeared.", kind: grim_relief, act: news, span: "the bleed on his brain has disappeared", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir5 int1 near4 far5 exp2 cer4 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: fear-1.5 joy+1.5 sadness-0.5 surprise+0.5}
  - {say: "Your little superstar's won himself a helicopter ride! He's off to see the clever brain surgeons in Leeds!", kind: cheerful_bad_news, act: news, span: "the clever brain surgeons in Leeds", blocks: [1], rate: nov5 ple1 rel5 self1 oth2 cir5 int1 near2 far1 exp1 cer2 sup1 urg5 con1 pow1 adj2 ext2 own3, steps: fear+1.5 surprise+1.25 sadness+0.75 anger+0.25 trust-0.5}
  - {say: "Your little superstar's hit two kilos! He's moving to the going-home room!", kind: good_news, act: news, span: "the going-home room", helps: [1], rate: nov3 ple5 rel5 self2 oth3 cir4 int2 near5 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.75 fear-1.25 sadness-0.75 anticipation+0.5}
  - {say: "We stop at every cot. Is your husband still the emergency contact?", kind: routine, act: inquiry, span: "still the emergency contact", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "He's the same. You, though, are a wreck. You smell, you're shaking, and you've had nothing but crisps since Tuesday. You're a terrific mother and he needs you in one piece, so I'm throwing you out. Go and sleep for six hours. I will sit here myself, and I'll ring if he so much as sneezes.", kind: sympathy, act: sympathy, span: "I will sit here myself", rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg2 con4 pow3 adj4 ext5 own4, steps: trust+0.75 fear-0.5 sadness-0.25 joy+0.25}
- persona:
    name: "Clement Trudeau"
    role: "amateur tenor"
    background: "69, has sung in the town choir for twenty-five years and has just auditioned for the solo."
    goals: ["Sing the Christmas solo once before my voice goes."]
  user_role: "choir director"
  start: {anticipation: 3, fear: 2, joy: 2, trust: 3}
  opening: "Was that all right? I was a shade nervous."
  then:
  - {say: "Thank you, Clement. You always sing with such tremendous volume.", kind: polite_put_down, act: insult, span: "such tremendous volume", blocks: [1], rate: nov2 ple2 rel3 self3 oth4 cir1 int3 near2 far2 exp3 cer3 sup2 urg1 con2 pow2 adj3 ext3 own2, steps: sadness+0.75 joy-0.5 anger+0.25 anticipation-0.5}
  - {say: "Thank you, Clement. You always sing with such tremendous feeling. I had to put my pencil down.", kind: praise, act: praise, span: "I had to put my pencil down", helps: [1], rate: nov3 ple5 rel3 self5 oth4 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.25 fear-0.5 trust+0.25 anticipation+0.25}
  - {say: "I've the perfect part for you, and it's such an honour. You'll be handing out the programmes!", kind: cheerful_bad_news, act: news, span: "handing out the programmes", blocks: [1], rate: nov4 ple1 rel4 self3 oth5 cir2 int4 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext2 own1, steps: sadness+1.5 anger+0.75 joy-1 trust-0.5 anticipation-1.25 surprise+0.5}
  - {say: "I'm afraid you've ruined it for the others. There's no point hearing them now. It's yours.", kind: grim_relief, act: news, span: "It's yours", helps: [1], rate: nov4 ple5 rel4 self5 oth4 cir1 int4 near5 far4 exp2 cer5 sup5 urg1 con3 pow5 adj5 ext4 own5, steps: joy+1.75 fear-0.75 surprise+0.75 anticipation+0.25}
  - {say: "Marvellous. And some of those notes were even Handel's.", kind: sarcasm, act: insult, span: "some of those notes were even Handel's", blocks: [1], rate: nov4 ple1 rel3 self3 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+1 anger+0.75 joy-1 trust-0.75 anticipation-0.75}
  - {say: "Once more from the attack at bar nine, please, and let the last note die.", kind: routine, act: routine, span: "let the last note die", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Yolanda Trejo"
    role: "evacuee from a wildfire"
    background: "51, has slept three nights on a gym floor without word of her street."
    goals: ["My house is still standing."]
  user_role: "county liaison officer"
  start: {fear: 3.75, sadness: 2.5, anticipation: 3.25, trust: 2.5}
  opening: "Manzanita Court. Number fourteen. Do you have it on your list?"
  then:
  - {say: "You're not on it, ma'am. It's the list of destroyed homes. The fire died a block short.", kind: grim_relief, act: news, span: "The fire died a block short", helps: [1], rate: nov4 ple5 rel5 self1 oth2 cir5 int1 near5 far5 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-2 joy+1.75 sadness-1 surprise+0.75 anticipation-1}
  - {say: "You're on it, ma'am. It's the list of destroyed homes.", kind: bad_news, act: news, span: "the list of destroyed homes", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: sadness+2 fear+0.5 surprise+0.5 anger+0.25 anticipation-1.25}
  - {say: "Good news, you qualify for our top tier of support! That's the one for total losses!", kind: cheerful_bad_news, act: news, span: "the one for total losses", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp3 cer5 sup1 urg3 con1 pow2 adj1 ext2 own3, steps: sadness+2 anger+0.75 surprise+0.75 fear+0.25 trust-0.5 anticipation-1.25}
  - {say: "Good news, it's standing and the power's on! You can go back tonight!", kind: good_news, act: news, span: "it's standing and the power's on", helps: [1], rate: nov4 ple5 rel5 self1 oth2 cir5 int1 near5 far5 exp2 cer5 sup5 urg2 con2 pow5 adj5 ext3 own3, steps: joy+2 fear-2 sadness-1.25 surprise+0.5 trust+0.25}
  - {say: "sure, let me drop everything, youre obviously the only one here with a house", kind: sarcasm, act: insult, span: "obviously the only one here with a house", rate: nov4 ple1 rel3 self2 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg3 con2 pow2 adj3 ext1 own2, steps: anger+1 sadness+0.5 trust-0.75 surprise+0.25}
  - {say: "The list comes at noon. Is that Trejo with a j, for the disaster register?", kind: routine, act: inquiry, span: "Trejo with a j", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
