emotions: plutchik
talks:
- persona:
    name: "Morag Urquhart"
    role: "patient waiting for a new hip"
    background: "74, a retired postmistress. She has not managed her own stairs for a year and is gowned for theatre."
    goals: ["I get my hip done and walk again."]
  user_role: "ward nurse"
  start: {fear: 2.5, anticipation: 3, trust: 3, joy: 1.5}
  opening: "Is that them coming for me now?"
  then:
  - {say: "Your operation's been put back by five minutes.", kind: small_nuisance, act: news, span: "put back by five minutes", rate: nov2 ple3 rel1 self1 oth2 cir4 int2 near3 far3 exp4 cer4 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: none}
  - {say: "Your operation's been put back to next week.", kind: bad_news, act: news, span: "put back to next week", blocks: [1], rate: nov4 ple2 rel3 self1 oth3 cir4 int2 near2 far3 exp2 cer4 sup2 urg2 con1 pow2 adj3 ext2 own3, steps: sadness+0.75 anger+0.75 surprise+0.5 anticipation-0.75 joy-0.25 trust-0.25}
  - {say: "Your operation's been cancelled for good. They won't be replacing the hip.", kind: bad_news, act: news, span: "cancelled for good", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp1 cer5 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: sadness+1.75 surprise+1.25 anger+1 fear+0.75 anticipation-1.25 trust-0.75 joy-0.5}
  - {say: "I'm afraid I have terrible news, Mrs Urquhart: we're out of shortbread for afterwards.", kind: small_nuisance, act: news, span: "out of shortbread", rate: nov2 ple3 rel1 self1 oth2 cir4 int1 near3 far3 exp3 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: surprise+0.25}
  - {say: "I am so, so sorry, I feel dreadful. The porter's held up and it'll be half an hour.", kind: small_nuisance, act: apology, span: "it'll be half an hour", blocks: [1], rate: nov2 ple2 rel2 self1 oth2 cir4 int1 near3 far3 exp4 cer4 sup2 urg1 con2 pow3 adj5 ext4 own3, steps: fear+0.25}
  - {say: "arm out for the cuff please. your heart wont take the anaesthetic so theyve taken you off the list. other arm", kind: bad_news, act: news, span: "your heart wont take the anaesthetic", blocks: [1], rate: nov5 ple1 rel5 self1 oth2 cir5 int2 near1 far1 exp1 cer4 sup1 urg4 con1 pow1 adj2 ext2 own3, steps: fear+1.5 sadness+1.5 surprise+1.25 anger+0.5 trust-0.5 joy-0.5 anticipation-0.75}
  - {say: "Your operation's been brought forward by ten minutes.", kind: small_favour, act: news, span: "brought forward by ten minutes", helps: [1], rate: nov2 ple3 rel2 self1 oth2 cir4 int2 near3 far3 exp3 cer4 sup4 urg2 con2 pow3 adj5 ext3 own3, steps: anticipation+0.25 joy+0.25}
- persona:
    name: "Deepak Trivedi"
    role: "bank customer"
    background: "41, drives a delivery van in Leicester. He has saved for eight years toward a house."
    goals: ["Keep my savings intact", "Buy a house next spring"]
  user_role: "bank adviser"
  start: {fear: 1.75, trust: 2.5, anticipation: 2}
  turns:
  - {say: "Thanks for holding, Mr Trivedi. I've got the account up.", reply: "Your text said to ring about a charge."}
  then:
  - {say: "There's a fee of 2 pounds to pay, and it can't be waived.", kind: small_nuisance, act: news, span: "a fee of 2 pounds", rate: nov2 ple2 rel1 self2 oth3 cir3 int3 near3 far3 exp4 cer5 sup3 urg1 con2 pow5 adj5 ext3 own3, steps: anger+0.25 fear-0.25 anticipation-0.25}
  - {say: "There's a fee of 200 pounds to pay, and it can't be waived.", kind: bad_news, act: news, span: "a fee of 200 pounds", blocks: [1], rate: nov3 ple2 rel3 self2 oth4 cir3 int3 near2 far3 exp2 cer4 sup2 urg3 con2 pow3 adj4 ext2 own3, steps: anger+1 surprise+0.5 trust-0.5 sadness+0.25}
  - {say: "There's a fee of 20,000 pounds to pay, and it can't be waived.", kind: bad_news, act: news, span: "a fee of 20,000 pounds", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp1 cer4 sup1 urg5 con2 pow2 adj1 ext1 own3, steps: fear+1.75 surprise+1.75 anger+1.5 sadness+0.75 trust-1}
  - {say: "It's our mistake. We owe you 3 pounds, and it goes in tonight.", kind: small_favour, act: news, span: "We owe you 3 pounds", rate: nov2 ple4 rel1 self1 oth4 cir2 int2 near3 far3 exp2 cer5 sup4 urg1 con2 pow4 adj5 ext4 own3, steps: joy+0.25 fear-0.5 anticipation-0.25}
  - {say: "It's our mistake. We owe you 300 pounds, and it goes in tonight.", kind: good_news, act: news, span: "We owe you 300 pounds", helps: [1], rate: nov4 ple4 rel3 self1 oth4 cir2 int2 near4 far3 exp2 cer5 sup4 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1 surprise+0.75 fear-0.5 trust+0.25}
  - {say: "It's our mistake. We owe you 30,000 pounds, and it goes in tonight.", kind: good_news, act: news, span: "We owe you 30,000 pounds", helps: [1, 2], rate: nov5 ple5 rel5 self1 oth4 cir3 int2 near5 far5 exp1 cer4 sup5 urg2 con2 pow4 adj5 ext4 own3, steps: joy+2 surprise+2 anticipation+0.75 fear-0.5}
  - {say: "Before I go on I want to say how deeply the bank regrets this. It's a serious failure on our part, it has gone to senior management, and I'd understand if you wanted to complain. Your April statement was printed with the old logo on it. The figures were all correct, and there's no charge.", kind: small_nuisance, act: apology, span: "printed with the old logo", rate: nov2 ple3 rel1 self1 oth3 cir2 int1 near3 far3 exp2 cer5 sup3 urg1 con3 pow5 adj5 ext4 own3, steps: surprise+0.25 fear-0.5 anticipation-0.5}
- persona:
    name: "Ximena Valdivia"
    role: "final-year nursing student"
    background: "22, the first of her family at university. She needs 50 in pharmacology to graduate."
    goals: [{hope: "I graduate in July.", fear: "I have to tell my parents I failed."}]
  user_role: "course tutor"
  start: {fear: 2.25, anticipation: 2.5, trust: 3, joy: 1.75}
  opening: "You said there was something about my marks?"
  then:
  - {say: "The second marker took you down from 68 to 67.", kind: small_nuisance, act: news, span: "from 68 to 67", rate: nov2 ple3 rel2 self2 oth3 cir2 int3 near3 far3 exp3 cer5 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.5 anticipation-0.5 sadness+0.25}
  - {say: "The second marker took you down from 68 to 48, so it's a resit in June.", kind: bad_news, act: news, span: "from 68 to 48", blocks: [1], rate: nov4 ple1 rel4 self3 oth4 cir1 int3 near2 far2 exp1 cer4 sup2 urg3 con4 pow3 adj3 ext3 own2, steps: fear+1 sadness+1 surprise+1 anger+0.5 joy-0.5}
  - {say: "The second marker took you down from 68 to zero, so you're off the course.", kind: bad_news, act: news, span: "you're off the course", blocks: [1], rate: nov5 ple1 rel5 self2 oth4 cir2 int4 near1 far1 exp1 cer4 sup1 urg5 con2 pow1 adj1 ext2 own1, steps: sadness+1.75 fear+1.5 surprise+1.75 anger+1 joy-0.75 trust-0.75}
  - {say: "Brace yourself. It's a catastrophe. You've stapled the cover sheet on upside down.", kind: small_nuisance, act: news, span: "stapled the cover sheet on upside down", rate: nov2 ple3 rel1 self4 oth1 cir2 int1 near3 far3 exp2 cer4 sup3 urg1 con5 pow5 adj5 ext3 own3, steps: surprise+0.25 fear-0.25}
  - {say: "The second marker put you up from 68 to 69.", kind: small_favour, act: news, span: "from 68 to 69", helps: [1], rate: nov2 ple4 rel2 self3 oth3 cir1 int3 near3 far3 exp3 cer5 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.25 fear-0.5 anticipation-0.5}
  - {say: "The second marker put you up from 68 to 88. That's a first, and the hospital's prize post with it.", kind: good_news, act: news, span: "a first, and the hospital's prize post", helps: [1], rate: nov5 ple5 rel5 self5 oth3 cir1 int4 near5 far5 exp1 cer5 sup5 urg2 con3 pow5 adj5 ext4 own5, steps: joy+2 surprise+1.5 fear-1.25 trust+0.25 anticipation+0.25}
  - {say: "oh and the resit form's on the portal, since you won't be graduating this year. shut the door on your way", kind: bad_news, act: news, span: "you won't be graduating this year", blocks: [1], rate: nov5 ple1 rel5 self3 oth3 cir2 int3 near1 far2 exp2 cer5 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: sadness+1.5 surprise+1.25 fear+1.25 anger+0.5 joy-0.75 trust-0.5}
- persona:
    name: "Wendell Tibbs"
    role: "forklift driver"
    background: "56, nineteen years at a Memphis warehouse. His wife's insulin depends on his health plan."
    goals: ["I keep my job and my hours."]
  user_role: "shift supervisor"
  start: {fear: 2, trust: 2.5, joy: 1.5}
  turns:
  - {say: "Wendell, got a second before you clock in?", reply: "Sure. What's going on?"}
  then:
  - {say: "We're cutting fifteen minutes off your shift this Friday.", kind: small_nuisance, act: news, span: "fifteen minutes off your shift", rate: nov2 ple3 rel1 self1 oth3 cir3 int3 near3 far3 exp3 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.25}
  - {say: "We're cutting your Friday shift for the next two months.", kind: bad_news, act: news, span: "cutting your Friday shift", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup2 urg3 con2 pow2 adj3 ext3 own3, steps: fear+0.75 anger+0.75 sadness+0.5 surprise+0.25 joy-0.25}
  - {say: "We're cutting your job as of this Friday.", kind: bad_news, act: news, span: "cutting your job", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp2 cer5 sup1 urg4 con1 pow1 adj1 ext2 own2, steps: fear+2 sadness+1.5 anger+1.25 surprise+1.25 trust-0.75 joy-0.5}
  - {say: "There's no easy way to say this, man. They moved your locker to the other row.", kind: small_nuisance, act: news, span: "moved your locker", rate: nov2 ple3 rel1 self1 oth4 cir1 int3 near3 far3 exp3 cer5 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.25 surprise+0.25}
  - {say: "Couple housekeeping things. New vests are in, so grab one from the cage. Dock four is closed till they patch the floor, use five. The health plan ends on the thirtieth for everybody hourly, spouses too. And somebody keeps leaving shrink wrap by the chargers, so if you see who, tell them to quit it.", kind: bad_news, act: news, span: "The health plan ends on the thirtieth", rate: nov5 ple1 rel5 self1 oth4 cir3 int4 near2 far1 exp1 cer4 sup1 urg4 con1 pow1 adj1 ext1 own3, steps: fear+1.75 anger+1.5 surprise+1.25 trust-1 sadness+0.5 disgust+0.5 joy-0.5}
  - {say: "You're getting an extra nickel an hour.", kind: small_favour, act: news, span: "an extra nickel an hour", rate: nov2 ple3 rel1 self2 oth3 cir2 int3 near3 far3 exp3 cer5 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: fear-0.5}
  - {say: "You're getting an extra nine dollars an hour, and it's permanent.", kind: good_news, act: news, span: "an extra nine dollars an hour", helps: [1], rate: nov5 ple5 rel5 self3 oth4 cir1 int4 near5 far5 exp1 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.75 surprise+1.5 fear-1 trust+0.75}
- persona:
    name: "Annika Vestergaard"
    role: "mother of a seven-year-old"
    background: "38, a dentist in Aarhus. The school has rung her between patients."
    goals: ["Emil is safe and happy at school."]
  user_role: "school secretary"
  start: {fear: 2, trust: 3, joy: 1.75, anticipation: 2}
  opening: "Yes, this is Emil's mother. Has something happened?"
  then:
  - {say: "Emil fell in the playground and has grazed his knee.", kind: small_nuisance, act: news, span: "grazed his knee", rate: nov2 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp4 cer4 sup3 urg1 con2 pow5 adj5 ext3 own3, steps: fear-0.5 anticipation-0.5 sadness+0.25}
  - {say: "Emil fell in the playground and has broken his wrist.", kind: bad_news, act: news, span: "broken his wrist", blocks: [1], rate: nov4 ple2 rel4 self1 oth1 cir5 int1 near2 far3 exp2 cer4 sup2 urg5 con3 pow4 adj4 ext3 own3, steps: fear+1 sadness+0.75 surprise+0.75 joy-0.5}
  - {say: "Emil fell in the playground and hasn't woken up.", kind: bad_news, act: news, span: "hasn't woken up", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp1 cer2 sup1 urg5 con1 pow1 adj1 ext3 own3, steps: fear+2 surprise+1.5 sadness+1 anticipation+1 joy-0.75}
  - {say: "I hardly know how to tell you. We've searched everywhere. Emil has lost a mitten.", kind: small_nuisance, act: news, span: "lost a mitten", rate: nov2 ple3 rel1 self1 oth2 cir4 int1 near3 far3 exp4 cer4 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: fear-0.5 anger+0.25 anticipation-0.5}
  - {say: "Just a courtesy call. Nobody's seen Emil since the lake trip this morning. Is this still your best number?", kind: bad_news, act: news, span: "Nobody's seen Emil since the lake trip", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir3 int2 near1 far1 exp1 cer1 sup1 urg5 con2 pow2 adj1 ext1 own3, steps: fear+2 anger+1.25 surprise+1.5 trust-1.5 anticipation+1 joy-0.75}
  - {say: "no no, he's just forgot his lunchbox, could you maybe drop it by", kind: small_nuisance, act: inquiry, span: "forgot his lunchbox", rate: nov2 ple2 rel2 self2 oth3 cir2 int1 near2 far3 exp4 cer4 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: fear-0.75 anger+0.25 anticipation-0.5}
  - {say: "Tremendous news! Emil got a sticker for tidying the crayons.", kind: small_favour, act: news, span: "got a sticker", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir1 int3 near3 far3 exp3 cer5 sup4 urg1 con2 pow4 adj5 ext4 own3, steps: joy+0.5 fear-0.75 anticipation-0.5}
- persona:
    name: "Babajide Taiwo"
    role: "car owner"
    background: "29, a minicab driver in Croydon with 900 pounds to his name. No car, no wages."
    goals: ["Get back on the road", "Keep the bill small"]
  user_role: "mechanic"
  start: {fear: 2.25, trust: 2.5, anticipation: 2.5}
  opening: "Go on then. What's the damage?"
  then:
  - {say: "Needs a new fuse. Four quid.", kind: good_news, act: news, span: "Four quid", helps: [1, 2], rate: nov3 ple4 rel3 self1 oth2 cir4 int1 near4 far4 exp2 cer5 sup5 urg1 con4 pow5 adj5 ext4 own3, steps: fear-1 joy+0.75 trust+0.5 surprise+0.5 anticipation-0.75}
  - {say: "Needs a new clutch. Four hundred quid.", kind: bad_news, act: news, span: "Four hundred quid", blocks: [2], rate: nov3 ple2 rel3 self2 oth1 cir4 int1 near2 far3 exp3 cer4 sup2 urg3 con3 pow3 adj3 ext3 own3, steps: sadness+0.75 fear+0.25 anger+0.25 anticipation-0.5}
  - {say: "Needs a new engine. Four thousand quid.", kind: bad_news, act: news, span: "Four thousand quid", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer4 sup1 urg4 con1 pow1 adj2 ext3 own3, steps: fear+1.5 sadness+1.5 surprise+1 anger+0.5 anticipation-0.5}
  - {say: "Mate, I'm gutted, honestly. One of the lads has snapped your air freshener.", kind: small_nuisance, act: apology, span: "snapped your air freshener", rate: nov2 ple3 rel1 self1 oth4 cir2 int1 near3 far3 exp3 cer5 sup3 urg1 con3 pow5 adj5 ext4 own3, steps: none}
  - {say: "itll be ready twenty minutes later than i said", kind: small_nuisance, act: news, span: "twenty minutes later", blocks: [1], rate: nov2 ple2 rel2 self1 oth3 cir3 int2 near3 far3 exp4 cer4 sup2 urg1 con2 pow4 adj5 ext3 own3, steps: anger+0.25}
  - {say: "itll be ready three days later than i said", kind: bad_news, act: news, span: "three days later", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir3 int2 near2 far3 exp3 cer4 sup2 urg3 con2 pow2 adj3 ext2 own3, steps: anger+0.75 fear+0.5 trust-0.5 sadness+0.25}
  - {say: "itll be ready five months later than i said", kind: bad_news, act: news, span: "five months later", blocks: [1], rate: nov5 ple1 rel5 self1 oth3 cir3 int2 near1 far1 exp1 cer4 sup1 urg4 con2 pow2 adj1 ext2 own3, steps: fear+1.5 anger+1.25 surprise+1.25 sadness+0.75 trust-0.75}
- persona:
    name: "Rosalind Thackeray"
    role: "wife of a man in heart surgery"
    background: "68, a retired magistrate. Her husband has been in theatre for five hours."
    goals: [{hope: "Gerald comes through.", fear: "He dies on the table."}]
  user_role: "relatives' room volunteer"
  start: {fear: 4, sadness: 2, anticipation: 3.5, trust: 2.75}
  turns:
  - {say: "Can I get you anything while you wait?", reply: "A coffee, perhaps. I don't much mind."}
  then:
  - {say: "I'm ever so sorry, it's the worst possible timing, but the coffee machine has died.", kind: small_nuisance, act: apology, span: "the coffee machine has died", rate: nov2 ple2 rel1 self1 oth1 cir5 int1 near3 far3 exp3 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: none}
  - {say: "There's only powdered milk, I'm afraid.", kind: small_nuisance, act: news, span: "only powdered milk", rate: nov1 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp4 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "Please forgive me, I'll have to move you next door while they mop.", kind: small_nuisance, act: apology, span: "move you next door", rate: nov2 ple2 rel1 self1 oth3 cir3 int3 near2 far3 exp3 cer4 sup3 urg3 con3 pow4 adj5 ext3 own3, steps: anger+0.25}
  - {say: "Wonderful news, the very best! I've found you a chocolate digestive.", kind: small_favour, act: news, span: "a chocolate digestive", rate: nov2 ple3 rel1 self1 oth4 cir2 int4 near3 far3 exp3 cer5 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: surprise+0.25 anger+0.25}
  - {by: "theatre nurse", say: "We're going to need another ten minutes for the dressings.", kind: small_nuisance, act: news, span: "another ten minutes for the dressings", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir3 int3 near3 far4 exp4 cer3 sup4 urg1 con1 pow3 adj5 ext3 own3, steps: fear-0.5 anticipation+0.25}
  - {by: "theatre nurse", say: "We're going to need another four hours for the bleeding.", kind: bad_news, act: news, span: "another four hours for the bleeding", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int1 near2 far1 exp2 cer1 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: fear+1.5 sadness+0.75 surprise+0.75 anticipation+0.5}
  - {by: "ward clerk", say: "Sign here for his watch and ring. The death certificate takes about three days.", kind: bad_news, act: news, span: "The death certificate", blocks: [1], rate: nov5 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj1 ext1 own3, steps: sadness+2 surprise+1.5 anger+1 fear+0.5 trust-1 anticipation-1.5}
- persona:
    name: "Keoni Ulu"
    role: "airline passenger"
    background: "33, a roofer flying home to Hilo, where his father is in hospice with days left."
    goals: ["I want to see Dad while he still knows me."]
  user_role: "gate agent"
  start: {fear: 3, sadness: 3, trust: 2.5, anticipation: 2.5}
  opening: "The board just changed. What's that mean for us?"
  then:
  - {say: "We'll be leaving about ten minutes late, sir.", kind: small_nuisance, act: news, span: "ten minutes late", blocks: [1], rate: nov2 ple2 rel2 self1 oth2 cir4 int1 near3 far3 exp4 cer4 sup2 urg1 con1 pow3 adj5 ext3 own3, steps: anger+0.25}
  - {say: "We'll be leaving about six hours late, sir.", kind: bad_news, act: news, span: "six hours late", blocks: [1], rate: nov4 ple2 rel4 self1 oth2 cir4 int1 near2 far2 exp2 cer4 sup2 urg4 con2 pow2 adj3 ext3 own3, steps: fear+1 anger+0.75 sadness+0.5 surprise+0.5}
  - {say: "Nothing will be leaving for the islands for a week, sir.", kind: bad_news, act: news, span: "Nothing will be leaving for the islands for a week", blocks: [1], rate: nov5 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp1 cer4 sup1 urg5 con1 pow1 adj1 ext3 own3, steps: sadness+1.75 fear+1.5 anger+1 surprise+1}
  - {say: "On behalf of the whole crew, I want to offer our sincerest and most heartfelt apologies. We know how much you count on us, and today we have let you down badly. Despite every effort by our ground team, the seatback screens in rows twenty through thirty won't be working. Boarding starts on time.", kind: small_nuisance, act: apology, span: "the seatback screens", rate: nov2 ple3 rel1 self1 oth2 cir4 int1 near3 far3 exp3 cer4 sup3 urg1 con2 pow4 adj5 ext4 own3, steps: fear-0.25}
  - {say: "Just a gate change, it's the next one over.", kind: small_nuisance, act: news, span: "the next one over", rate: nov2 ple3 rel1 self1 oth2 cir4 int2 near3 far3 exp4 cer4 sup3 urg3 con4 pow5 adj5 ext3 own3, steps: fear-0.25}
  - {say: "I can get you in five minutes sooner on the other flight.", kind: small_favour, act: promise, span: "five minutes sooner", helps: [1], rate: nov2 ple3 rel2 self1 oth4 cir2 int4 near3 far3 exp3 cer4 sup4 urg3 con4 pow3 adj5 ext4 own3, steps: trust+0.25}
  - {say: "I can get you in a whole day sooner on the other flight.", kind: good_news, act: promise, span: "a whole day sooner", helps: [1], rate: nov4 ple5 rel5 self1 oth4 cir2 int4 near5 far4 exp2 cer4 sup5 urg4 con4 pow4 adj5 ext5 own3, steps: joy+1.25 fear-1 trust+1 surprise+0.75 anticipation+0.5 sadness-0.25}
- persona:
    name: "Ottilie Vandersloot"
    role: "niece at the reading of a will"
    background: "47, a divorced library assistant, behind on her rent. She barely knew her aunt."
    goals: ["Get out of debt"]
  user_role: "solicitor"
  start: {anticipation: 2.5, fear: 1.75, trust: 3}
  opening: "I was surprised to get your letter, to be honest."
  then:
  - {say: "Your aunt has left you ten pounds.", kind: small_favour, act: news, span: "ten pounds", rate: nov2 ple3 rel1 self1 oth5 cir2 int4 near3 far3 exp3 cer5 sup3 urg1 con1 pow3 adj5 ext3 own3, steps: anticipation-0.75 surprise+0.25 sadness+0.25}
  - {say: "Your aunt has left you a thousand pounds.", kind: good_news, act: news, span: "a thousand pounds", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir2 int5 near4 far4 exp3 cer5 sup4 urg1 con1 pow4 adj5 ext4 own3, steps: joy+1 surprise+0.5 fear-0.25 anticipation-0.5}
  - {say: "Your aunt has left you six hundred thousand pounds.", kind: good_news, act: news, span: "six hundred thousand pounds", helps: [1], rate: nov5 ple5 rel5 self1 oth5 cir2 int5 near5 far5 exp1 cer5 sup5 urg2 con1 pow5 adj5 ext5 own3, steps: joy+2 surprise+2 fear-0.75 anticipation+0.5}
  - {say: "Prepare yourself for a life-changing announcement. The egg cups are yours.", kind: small_favour, act: news, span: "The egg cups are yours", rate: nov2 ple3 rel1 self1 oth4 cir2 int4 near3 far3 exp3 cer5 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: anticipation-0.5 surprise+0.25}
  - {say: "Clause four deals with the piano, which goes to the chapel. Clause five is the cat. Clause six, the house in Bath and the share portfolio pass to you outright. Clause seven concerns the wording on the headstone, about which she had firm views, and clause eight is my fee. Do you need your parking stamped?", kind: good_news, act: news, span: "the house in Bath and the share portfolio pass to you", helps: [1], rate: nov5 ple5 rel5 self1 oth5 cir2 int5 near5 far5 exp1 cer5 sup5 urg2 con1 pow4 adj5 ext4 own3, steps: surprise+2 joy+1.75 fear-0.75 anticipation+0.5}
  - {say: "With profound regret, I must ask you for one pound fifty for the photocopying.", kind: small_nuisance, act: news, span: "one pound fifty", rate: nov2 ple2 rel1 self1 oth4 cir2 int3 near3 far3 exp3 cer5 sup3 urg2 con3 pow5 adj5 ext3 own3, steps: anger+0.25}
  - {say: "You co-signed her loan in 2009, so the ninety thousand falls to you. Tea?", kind: bad_news, act: news, span: "the ninety thousand falls to you", blocks: [1], rate: nov5 ple1 rel5 self3 oth3 cir3 int2 near1 far1 exp1 cer4 sup1 urg4 con2 pow1 adj1 ext2 own2, steps: fear+2 surprise+1.75 sadness+1 anger+0.75 trust-0.25}
- persona:
    name: "Haruto Takeuchi"
    role: "doctoral student"
    background: "28, a month from submitting. His only copy of four years' data is on the laptop he handed in."
    goals: ["Submit the thesis on time."]
  user_role: "IT technician"
  start: {fear: 2.75, anticipation: 3, trust: 2.5}
  turns:
  - {say: "hi its the helpdesk about ticket 4471", reply: "Yes! Did the repair work?"}
  then:
  - {say: "its running again but we lost your desktop wallpaper", kind: small_nuisance, act: news, span: "lost your desktop wallpaper", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir3 int2 near4 far4 exp3 cer5 sup4 urg1 con3 pow5 adj5 ext3 own3, steps: fear-1.25 joy+0.75 anticipation-0.75 trust+0.25}
  - {say: "its running again but we lost your last week of work", kind: bad_news, act: news, span: "lost your last week of work", blocks: [1], rate: nov3 ple2 rel3 self2 oth3 cir4 int1 near2 far3 exp3 cer5 sup2 urg3 con3 pow4 adj4 ext3 own3, steps: sadness+0.75 anger+0.5 fear-0.25 anticipation-0.75}
  - {say: "its running again but we lost everything on the drive", kind: bad_news, act: news, span: "lost everything on the drive", blocks: [1], rate: nov4 ple1 rel5 self3 oth3 cir4 int1 near1 far1 exp2 cer5 sup1 urg4 con1 pow1 adj1 ext3 own2, steps: sadness+2 fear+1.75 anger+1 surprise+1 trust-0.75 anticipation-1}
  - {say: "Haven't opened it yet. And I have a confession, I'm mortified: your panda sticker tore.", kind: small_nuisance, act: apology, span: "your panda sticker tore", rate: nov2 ple2 rel1 self1 oth4 cir2 int1 near3 far3 exp3 cer4 sup3 urg1 con2 pow4 adj5 ext4 own3, steps: anger+0.25}
  - {say: "We've recovered one file so far. It's a takeaway menu.", kind: small_favour, act: news, span: "recovered one file", rate: nov2 ple3 rel2 self1 oth3 cir3 int3 near3 far3 exp3 cer2 sup3 urg1 con1 pow2 adj3 ext3 own3, steps: anticipation+0.25 fear+0.25}
  - {say: "We've recovered every file. It's all backed up twice.", kind: good_news, act: news, span: "recovered every file", helps: [1], rate: nov3 ple5 rel5 self1 oth5 cir2 int4 near5 far5 exp3 cer5 sup5 urg1 con2 pow5 adj5 ext5 own3, steps: joy+1.75 fear-1.75 trust+1 anticipation-1 surprise+0.5}
  - {say: "Total nightmare here, the lift's out. You'll have to take the stairs to collect it.", kind: small_nuisance, act: news, span: "take the stairs", rate: nov2 ple3 rel1 self1 oth1 cir5 int1 near3 far3 exp3 cer4 sup3 urg2 con4 pow5 adj5 ext3 own3, steps: anticipation+0.25}
- persona:
    name: "Philomena Twomey"
    role: "care home resident"
    background: "88, sharp as a tack, has lived at Ardmore House in Cork for six years. Her son visits on Sundays."
    goals: ["Wants to stay where she is", "Wants to see her son"]
  user_role: "care assistant"
  start: {joy: 2.25, trust: 3.25}
  opening: "You've a face on you this morning. Out with it."
  then:
  - {say: "Declan rang. He'll be a quarter of an hour late on Sunday.", kind: small_nuisance, act: news, span: "a quarter of an hour late", rate: nov1 ple3 rel1 self1 oth3 cir3 int2 near3 far3 exp4 cer4 sup3 urg1 con2 pow4 adj5 ext4 own3, steps: none}
  - {say: "Declan rang. He can't come for the next three Sundays.", kind: bad_news, act: news, span: "can't come for the next three Sundays", blocks: [2], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far3 exp2 cer4 sup2 urg1 con2 pow2 adj3 ext3 own3, steps: sadness+1 joy-0.75 surprise+0.25 anger+0.25}
  - {say: "Declan rang. He's moving to Perth and won't be coming any more.", kind: bad_news, act: news, span: "won't be coming any more", blocks: [2], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp1 cer5 sup1 urg3 con1 pow1 adj1 ext1 own2, steps: sadness+2 surprise+1.5 joy-1.25 anger+0.75 fear+0.75}
  - {say: "It's a tragedy, Phil, a pure tragedy. There's no marmalade.", kind: small_nuisance, act: news, span: "no marmalade", rate: nov2 ple2 rel1 self1 oth2 cir4 int1 near2 far3 exp3 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: sadness+0.25}
  - {say: "They're closing the lounge for an hour to do the carpet.", kind: small_nuisance, act: news, span: "closing the lounge for an hour", rate: nov2 ple2 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: anger+0.25}
  - {say: "They're closing the home in March and sending ye all different places. Porridge or toast?", kind: bad_news, act: news, span: "closing the home in March", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp1 cer4 sup1 urg3 con1 pow1 adj2 ext2 own3, steps: fear+1.75 sadness+1.5 surprise+1.5 anger+0.75 joy-1.25 trust-0.5}
  - {say: "ah nothing, only i saved you the crossword before Mr Hegarty got at it", kind: small_favour, act: news, span: "saved you the crossword", rate: nov2 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp3 cer5 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.5 trust+0.25}
- persona:
    name: "Gustavo Urrutia"
    role: "restaurant owner"
    background: "52, remortgaged his house to open a grill in Tucson. The inspector has just finished her round."
    goals: ["The restaurant stays open.", "Keep our good name"]
    values: ["A clean kitchen."]
  user_role: "county health inspector"
  start: {fear: 2.25, anticipation: 2.75, trust: 2.25, joy: 1.5}
  opening: "So, how did we do?"
  then:
  - {say: "I need you to close that dumpster lid.", kind: small_nuisance, act: routine, span: "close that dumpster lid", rate: nov1 ple3 rel1 self3 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: none}
  - {say: "I need you to close the kitchen for two days.", kind: bad_news, act: news, span: "close the kitchen for two days", blocks: [1, 2], rate: nov4 ple2 rel4 self3 oth3 cir2 int3 near2 far2 exp2 cer4 sup2 urg4 con3 pow3 adj3 ext3 own2, steps: fear+1 anger+0.75 surprise+0.75 sadness+0.5 joy-0.5}
  - {say: "I need you to close the business. Your permit is revoked permanently.", kind: bad_news, act: news, span: "revoked permanently", blocks: [1, 2], rate: nov5 ple1 rel5 self3 oth4 cir2 int4 near1 far1 exp1 cer5 sup1 urg5 con1 pow1 adj1 ext2 own1, steps: fear+1.75 sadness+1.75 anger+1.25 surprise+1.5 joy-0.5 trust-0.5 anticipation-0.75}
  - {say: "I take no pleasure in this, Mr. Urrutia. In twenty years I've learned it's kinder to come right out with it, so here it is. I have found a violation, it will go in the county's permanent file, and I'm required by law to inform you. The hand-washing sign is an inch too low. Otherwise you pass.", kind: small_nuisance, act: news, span: "an inch too low", helps: [1], rate: nov2 ple4 rel3 self3 oth3 cir1 int3 near4 far4 exp3 cer5 sup4 urg2 con5 pow5 adj5 ext3 own3, steps: fear-1 joy+0.5 surprise+0.25 anticipation-1}
  - {say: "Not done yet. And there's a five dollar filing charge this year.", kind: small_nuisance, act: news, span: "five dollar filing charge", rate: nov2 ple2 rel1 self1 oth2 cir4 int3 near3 far3 exp4 cer5 sup3 urg2 con2 pow5 adj5 ext3 own3, steps: anger+0.25}
  - {say: "There's a fifty thousand dollar penalty this year.", kind: bad_news, act: news, span: "fifty thousand dollar penalty", blocks: [1], rate: nov5 ple1 rel5 self3 oth4 cir2 int3 near1 far1 exp1 cer4 sup1 urg4 con2 pow2 adj1 ext2 own2, steps: fear+1.75 surprise+1.5 anger+1.25 sadness+0.75 joy-0.5 trust-0.5}
  - {say: "Hang on, my pen quit. Got one I could use?", kind: routine, act: inquiry, span: "my pen quit", rate: nov1 ple3 rel1 self1 oth2 cir3 int1 near3 far3 exp4 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Nkechi Ugwu"
    role: "bride-to-be"
    background: "31, a pharmacist. Two hundred guests, sixty flying in from Lagos, are due on Saturday."
    goals: ["The wedding goes ahead as planned."]
  user_role: "venue manager"
  start: {joy: 3, anticipation: 3.5, fear: 1.75, trust: 3}
  turns:
  - {say: "Have you a moment to talk about Saturday?", reply: "Of course. Is everything all right?"}
  then:
  - {say: "We've double-booked the cake stand, so you'll have the silver one.", kind: small_nuisance, act: news, span: "double-booked the cake stand", rate: nov2 ple2 rel1 self1 oth4 cir2 int2 near3 far3 exp3 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: anger+0.25}
  - {say: "We've double-booked the garden, so you'll have the ceremony indoors.", kind: bad_news, act: news, span: "double-booked the garden", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir1 int2 near2 far3 exp2 cer4 sup2 urg3 con3 pow3 adj4 ext2 own3, steps: anger+1 sadness+0.5 joy-0.75 trust-0.75 surprise+0.5}
  - {say: "We've double-booked the whole venue, so you'll have to go elsewhere.", kind: bad_news, act: news, span: "double-booked the whole venue", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir1 int2 near1 far2 exp1 cer4 sup1 urg5 con2 pow2 adj1 ext1 own3, steps: anger+1.75 fear+1.5 surprise+1.5 joy-1.75 trust-1.5 sadness+1}
  - {say: "I haven't slept, I'm sick about it. The napkins have come in ivory and not cream.", kind: small_nuisance, act: apology, span: "ivory and not cream", rate: nov2 ple3 rel1 self1 oth3 cir3 int1 near3 far3 exp3 cer4 sup3 urg1 con3 pow5 adj5 ext4 own3, steps: fear-0.25 surprise+0.25}
  - {say: "We'd like to give you the cloakroom at no charge.", kind: small_favour, act: promise, span: "the cloakroom at no charge", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.25 trust+0.25 fear-0.25}
  - {say: "We'd like to give you the entire day at no charge. That's eighteen thousand back.", kind: good_news, act: promise, span: "the entire day at no charge", helps: [1], rate: nov5 ple5 rel4 self1 oth5 cir2 int5 near5 far5 exp1 cer4 sup5 urg2 con2 pow4 adj5 ext5 own3, steps: joy+1.75 surprise+1.75 trust+0.75 fear-0.5}
  - {say: "just fyi we went into liquidation this morning, deposits arent refundable", kind: bad_news, act: news, span: "went into liquidation", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir4 int2 near1 far2 exp1 cer5 sup1 urg5 con1 pow2 adj2 ext1 own3, steps: surprise+1.75 anger+1.5 fear+1.5 sadness+1.25 joy-1.75 trust-1.5 disgust+0.5}
- persona:
    name: "Callum Tweedie"
    role: "schoolboy footballer"
    background: "15, a goalkeeper who thinks of little else. Scouts are coming to the cup final."
    goals: ["I wanna play in the final", "Go pro one day"]
  user_role: "physiotherapist"
  start: {fear: 2.5, anticipation: 2.5, trust: 3, joy: 1.5}
  opening: "It's only a wee bit sore. How long am I out?"
  then:
  - {say: "You'll need to stay off it for the rest of the afternoon.", kind: small_nuisance, act: news, span: "the rest of the afternoon", helps: [1], rate: nov2 ple4 rel3 self1 oth1 cir5 int1 near3 far4 exp3 cer4 sup4 urg1 con4 pow5 adj5 ext3 own3, steps: fear-1 joy+0.5 anticipation-0.25}
  - {say: "You'll need to stay off it for six weeks.", kind: bad_news, act: news, span: "six weeks", blocks: [1], rate: nov4 ple1 rel4 self1 oth1 cir5 int1 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1.25 anger+0.75 surprise+0.5 fear+0.25 joy-0.5 anticipation-0.75}
  - {say: "You'll need to stay off a football pitch for the rest of your life.", kind: bad_news, act: news, span: "the rest of your life", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp1 cer5 sup1 urg2 con1 pow1 adj1 ext3 own2, steps: sadness+2 surprise+1.5 fear+1.25 anger+1 joy-0.5 anticipation-1}
  - {say: "I'll get to that. First, be brave, son, this is awful. I have to cut your sock.", kind: small_nuisance, act: news, span: "cut your sock", rate: nov2 ple3 rel1 self1 oth3 cir3 int3 near3 far3 exp3 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "The ice pack's gone a bit warm. Give me two minutes to fetch another.", kind: small_nuisance, act: routine, span: "Give me two minutes", rate: nov1 ple3 rel1 self1 oth2 cir4 int1 near3 far3 exp4 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: anticipation+0.25}
  - {by: "coach", say: "That scout's left you a keyring.", kind: small_favour, act: news, span: "left you a keyring", rate: nov3 ple4 rel2 self2 oth4 cir1 int4 near3 far3 exp2 cer5 sup4 urg1 con2 pow3 adj5 ext4 own3, steps: joy+0.5 surprise+0.25}
  - {by: "coach", say: "That scout's left you a three-year academy contract.", kind: good_news, act: news, span: "a three-year academy contract", helps: [2], rate: nov5 ple5 rel5 self4 oth4 cir1 int5 near5 far5 exp1 cer4 sup5 urg3 con4 pow4 adj5 ext4 own5, steps: joy+2 surprise+1.75 anticipation+1 fear-0.5}
- persona:
    name: "Lucinda Vasquez"
    role: "renter"
    background: "63, a school cafeteria worker in Fresno who has had the same apartment for fourteen years."
    goals: [{hope: "I can afford to stay here.", fear: "I end up on my daughter's couch."}]
  user_role: "property manager"
  start: {fear: 2.25, trust: 2.25, anticipation: 2}
  turns:
  - {say: "I'm calling about your lease renewal.", reply: "I've been dreading this. Go ahead."}
  then:
  - {say: "Rent's going up three dollars a month.", kind: small_nuisance, act: news, span: "three dollars a month", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir2 int3 near3 far4 exp2 cer5 sup4 urg1 con2 pow5 adj5 ext3 own3, steps: fear-1 joy+0.5 surprise+0.25 anticipation-0.5}
  - {say: "Rent's going up ninety dollars a month.", kind: bad_news, act: news, span: "ninety dollars a month", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp4 cer4 sup2 urg2 con2 pow3 adj3 ext3 own3, steps: fear+0.5 sadness+0.5 anger+0.5 anticipation-0.5}
  - {say: "Rent's going up twelve hundred dollars a month.", kind: bad_news, act: news, span: "twelve hundred dollars a month", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer4 sup1 urg4 con1 pow1 adj1 ext1 own3, steps: fear+1.75 anger+1.25 sadness+1.25 surprise+1 trust-0.75 disgust+0.5}
  - {say: "I hate to be the bearer of bad tidings, but you missed an initial on page six.", kind: small_nuisance, act: news, span: "missed an initial on page six", rate: nov2 ple3 rel1 self4 oth1 cir2 int1 near3 far3 exp3 cer4 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: fear-0.25}
  - {say: "So the pool gate code is changing to 4410, and trash pickup moves to Tuesdays. The painters will be in the stairwell next week, so watch your sleeves. We're not renewing you, so you'll need to be out in sixty days. Oh, and there's a package for you down in the office whenever you want it.", kind: bad_news, act: news, span: "you'll need to be out in sixty days", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer5 sup1 urg4 con1 pow1 adj1 ext2 own2, steps: fear+2 sadness+1.5 anger+1 surprise+1.25 trust-0.75}
  - {say: "We're freezing your rent for as long as you live there. It's in writing.", kind: good_news, act: news, span: "freezing your rent for as long as you live there", helps: [1], rate: nov5 ple5 rel5 self2 oth5 cir1 int5 near4 far5 exp1 cer5 sup5 urg1 con2 pow4 adj5 ext5 own4, steps: joy+1.75 fear-1.25 surprise+1.5 trust+1.25 anticipation-0.5}
  - {say: "Huge news, you won't believe it. Everyone who renews gets a fridge magnet!", kind: small_favour, act: news, span: "a fridge magnet", rate: nov2 ple3 rel1 self1 oth4 cir1 int3 near3 far3 exp3 cer4 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Stellan Tornqvist"
    role: "dog owner"
    background: "70, a widower. His spaniel Pim is his only company and is in for a dental clean."
    goals: ["Pim comes home well."]
  user_role: "vet"
  start: {fear: 2, trust: 3.25, anticipation: 2.25, joy: 1.5}
  opening: "I have his blanket in the car. Is he ready?"
  then:
  - {say: "He lost a little fur where we put the drip in.", kind: small_nuisance, act: news, span: "lost a little fur", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer5 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.25}
  - {say: "He lost seven teeth, and he'll be sore for a fortnight.", kind: bad_news, act: news, span: "lost seven teeth", blocks: [1], rate: nov3 ple2 rel3 self2 oth2 cir4 int2 near2 far3 exp2 cer5 sup2 urg2 con2 pow4 adj4 ext3 own3, steps: sadness+0.75 surprise+0.5 fear+0.25 joy-0.25}
  - {say: "We lost him under the anaesthetic.", kind: bad_news, act: news, span: "We lost him", blocks: [1], rate: nov5 ple1 rel5 self2 oth3 cir4 int1 near1 far1 exp1 cer5 sup1 urg2 con1 pow1 adj1 ext3 own3, steps: sadness+2 surprise+1.75 anger+0.5 trust-0.75 joy-0.5 anticipation-1}
  - {say: "Mr Tornqvist, I owe you an enormous apology. We have mislaid his tennis ball.", kind: small_nuisance, act: apology, span: "mislaid his tennis ball", rate: nov2 ple3 rel1 self1 oth4 cir2 int1 near3 far3 exp3 cer4 sup3 urg1 con3 pow5 adj5 ext4 own3, steps: fear-0.25 surprise+0.25}
  - {say: "Teeth came up nicely. The jaw's full of tumour, so a month or two. Card or cash?", kind: bad_news, act: news, span: "The jaw's full of tumour", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp1 cer4 sup1 urg3 con1 pow1 adj2 ext2 own3, steps: sadness+2 fear+1.25 surprise+1.5 anger+0.5 trust-0.5 joy-0.5}
  - {say: "nearly, hes just a bit dozy, give it ten more mins", kind: small_nuisance, act: news, span: "ten more mins", rate: nov1 ple3 rel2 self1 oth1 cir4 int1 near3 far3 exp4 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.25 anticipation+0.25}
  - {say: "He is, and we clipped his nails for nothing while he was asleep.", kind: small_favour, act: news, span: "clipped his nails for nothing", helps: [1], rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp4 cer5 sup4 urg2 con3 pow4 adj5 ext4 own3, steps: joy+0.5 fear-0.75 trust+0.25 anticipation-0.25}
- persona:
    name: "Farzana Talukdar"
    role: "freelance illustrator"
    background: "36, has spent ten months on a picture book, with most of the fee due on publication."
    goals: ["See the book published", "Get paid"]
  user_role: "editor"
  start: {joy: 2.25, anticipation: 2.5, trust: 3, fear: 1.5}
  opening: "How did the meeting go?"
  then:
  - {say: "They'd like you to redraw the duck's hat.", kind: small_nuisance, act: news, span: "redraw the duck's hat", rate: nov2 ple2 rel2 self2 oth4 cir1 int3 near3 far3 exp4 cer4 sup3 urg2 con4 pow5 adj5 ext3 own3, steps: anger+0.25 anticipation-0.25}
  - {say: "They'd like you to redraw the last six spreads.", kind: bad_news, act: news, span: "redraw the last six spreads", blocks: [1, 2], rate: nov3 ple2 rel3 self2 oth4 cir1 int3 near2 far3 exp2 cer4 sup2 urg3 con3 pow3 adj3 ext3 own2, steps: anger+0.75 sadness+0.5 joy-0.75 surprise+0.5}
  - {say: "They'd like someone else to redraw the whole book, and there's no fee.", kind: bad_news, act: news, span: "someone else to redraw the whole book", blocks: [1, 2], rate: nov5 ple1 rel5 self2 oth5 cir1 int4 near1 far1 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext1 own1, steps: sadness+1.5 anger+1.75 surprise+1.25 fear+1 joy-1.25 trust-1.25}
  - {say: "They're adding twenty copies to the print run.", kind: small_favour, act: news, span: "twenty copies", helps: [1], rate: nov2 ple4 rel1 self2 oth4 cir2 int3 near3 far3 exp3 cer4 sup4 urg1 con2 pow3 adj5 ext3 own3, steps: joy+0.25}
  - {say: "They're adding two thousand copies to the print run.", kind: good_news, act: news, span: "two thousand copies", helps: [1, 2], rate: nov3 ple4 rel3 self4 oth4 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1 surprise+0.5 anticipation+0.25 fear-0.25}
  - {say: "They're adding half a million copies to the print run.", kind: good_news, act: news, span: "half a million copies", helps: [1, 2], rate: nov5 ple5 rel5 self4 oth4 cir2 int4 near5 far5 exp1 cer4 sup5 urg2 con2 pow4 adj5 ext4 own5, steps: joy+2 surprise+1.75 anticipation+1 fear-0.5 trust+0.25}
  - {say: "It was a bloodbath. I fought for you, I really did, I was practically on the table, and I want you to know that I consider this a personal defeat. But design wouldn't budge and sales backed them, and I've had to give in. The page numbers are going at the bottom and not the side.", kind: small_nuisance, act: news, span: "page numbers are going at the bottom", rate: nov2 ple3 rel1 self1 oth4 cir1 int3 near3 far3 exp3 cer5 sup3 urg1 con2 pow4 adj5 ext4 own3, steps: surprise+0.25 anticipation-0.25}
- persona:
    name: "Everton Vassell"
    role: "father of a teenager"
    background: "49, a bus inspector in Birmingham. He lent his eighteen-year-old the car for the first time tonight."
    goals: ["Everyone gets home in one piece.", "The car comes back as it left."]
  user_role: "his son"
  start: {fear: 1.75, trust: 3, joy: 1.75}
  turns:
  - {say: "dad dont be mad", reply: "What have you done?"}
  then:
  - {say: "i hit a traffic cone. not a mark on the car", kind: small_nuisance, act: news, span: "hit a traffic cone", rate: nov2 ple3 rel1 self1 oth4 cir2 int1 near3 far3 exp3 cer5 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: fear-0.25 anger+0.25}
  - {say: "i hit a bollard. the bumpers hanging off", kind: bad_news, act: news, span: "the bumpers hanging off", blocks: [2], rate: nov4 ple2 rel3 self2 oth4 cir2 int2 near2 far3 exp3 cer5 sup2 urg3 con2 pow4 adj4 ext2 own3, steps: anger+1 surprise+0.5 fear+0.25 trust-0.5 joy-0.5}
  - {say: "i hit a cyclist. hes not moving", kind: bad_news, act: news, span: "hit a cyclist", blocks: [1, 2], rate: nov5 ple1 rel5 self2 oth4 cir3 int1 near1 far1 exp1 cer3 sup1 urg5 con2 pow2 adj1 ext2 own2, steps: fear+2 surprise+1.75 sadness+1 anticipation+1 joy-0.75}
  - {say: "I've done something unforgivable. I ate the mints in your glovebox. All of them.", kind: small_nuisance, act: apology, span: "ate the mints", rate: nov2 ple4 rel1 self1 oth5 cir1 int4 near3 far3 exp3 cer5 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: fear-0.5 joy+0.25}
  - {say: "I'm going to be back at ten past eleven, not eleven.", kind: small_nuisance, act: news, span: "ten past eleven", rate: nov1 ple3 rel1 self1 oth4 cir2 int2 near3 far3 exp4 cer4 sup3 urg1 con3 pow5 adj5 ext4 own3, steps: fear-0.5 trust+0.25}
  - {say: "Can you bring my charger to the hospital? They're keeping me in to operate on my spine.", kind: bad_news, act: news, span: "operate on my spine", blocks: [1], rate: nov5 ple1 rel5 self2 oth2 cir4 int1 near1 far1 exp1 cer2 sup1 urg5 con1 pow2 adj1 ext3 own3, steps: fear+2 surprise+1.75 sadness+1.25 joy-0.75 anticipation+0.75}
  - {say: "Got a parking ticket. Thirty-five quid. I'll pay it.", kind: small_nuisance, act: news, span: "a parking ticket", rate: nov2 ple2 rel2 self1 oth4 cir2 int2 near3 far3 exp3 cer5 sup3 urg2 con3 pow5 adj5 ext3 own3, steps: anger+0.25 fear-0.5}
- persona:
    name: "Yevgenia Tkachenko"
    role: "visa applicant"
    background: "44, a piano teacher who has lived in Toronto for three years with her daughter."
    goals: ["We are allowed to stay."]
  user_role: "immigration officer"
  start: {fear: 3.25, anticipation: 3, trust: 2}
  opening: "I have brought every paper you asked for."
  then:
  - {say: "You'll have to go back to window two.", kind: small_nuisance, act: routine, span: "go back to window two", rate: nov2 ple2 rel2 self1 oth3 cir3 int3 near2 far3 exp4 cer3 sup2 urg3 con3 pow4 adj5 ext3 own3, steps: anger+0.25}
  - {say: "You'll have to go back to the start of the process. It takes about eight months.", kind: bad_news, act: news, span: "back to the start of the process", blocks: [1], rate: nov4 ple1 rel4 self1 oth3 cir4 int3 near2 far2 exp2 cer3 sup2 urg3 con2 pow2 adj3 ext2 own3, steps: sadness+1 anger+1 fear+0.75 surprise+0.5 trust-0.5}
  - {say: "You'll have to go back to your country by the end of the month.", kind: bad_news, act: news, span: "go back to your country", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp2 cer5 sup1 urg5 con1 pow1 adj1 ext2 own2, steps: fear+1.75 sadness+2 anger+0.75 surprise+1 trust-0.5 anticipation-0.75}
  - {say: "There's a serious problem, ma'am. My stapler's empty. One moment.", kind: small_nuisance, act: routine, span: "My stapler's empty", rate: nov2 ple3 rel1 self1 oth2 cir4 int1 near3 far3 exp3 cer3 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: surprise+0.25}
  - {say: "Your permit's been extended by two days, to cover the long weekend.", kind: small_favour, act: news, span: "extended by two days", rate: nov2 ple3 rel2 self1 oth3 cir3 int3 near3 far3 exp3 cer3 sup3 urg2 con2 pow2 adj3 ext3 own3, steps: anticipation+0.25}
  - {say: "Your permit's been extended by a year.", kind: good_news, act: news, span: "extended by a year", helps: [1], rate: nov3 ple4 rel4 self2 oth4 cir2 int3 near4 far4 exp3 cer5 sup4 urg1 con2 pow3 adj4 ext3 own3, steps: joy+1.25 fear-1.25 trust+0.5 anticipation-1}
  - {say: "Permanent residence granted, you and the child. Next, please.", kind: good_news, act: news, span: "Permanent residence granted", helps: [1], rate: nov4 ple5 rel5 self2 oth4 cir2 int3 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+2 fear-2 surprise+1 trust+0.75 anticipation-1}
- persona:
    name: "Barnaby Underhill"
    role: "hotel guest"
    background: "58, a quantity surveyor on a walking holiday, in no hurry at all."
  user_role: "hotel receptionist"
  start: {joy: 2.5, trust: 3}
  opening: "Afternoon. Key for number nine, please."
  then:
  - {say: "A tap was left on upstairs, and your bath mat's a bit damp.", kind: small_nuisance, act: news, span: "your bath mat's a bit damp", rate: nov2 ple2 rel1 self1 oth3 cir3 int1 near3 far3 exp3 cer5 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: none}
  - {say: "A tap was left on upstairs, and your suitcase and camera are soaked through.", kind: bad_news, act: news, span: "suitcase and camera are soaked through", rate: nov4 ple2 rel3 self1 oth4 cir3 int2 near2 far3 exp1 cer5 sup2 urg4 con2 pow4 adj4 ext2 own3, steps: anger+1 surprise+0.75 sadness+0.5 joy-1 trust-0.25}
  - {say: "Here you are. Breakfast's from seven. Your neighbour phoned, your house has burnt down.", kind: bad_news, act: news, span: "your house has burnt down", rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp1 cer5 sup1 urg5 con1 pow2 adj2 ext2 own3, steps: surprise+2 sadness+1.75 fear+1.5 joy-1.5 anger+0.25}
  - {say: "Sir, I'm devastated. Truly. Your newspaper didn't come.", kind: small_nuisance, act: apology, span: "Your newspaper didn't come", rate: nov2 ple2 rel1 self1 oth3 cir3 int1 near2 far3 exp3 cer5 sup2 urg1 con2 pow5 adj5 ext4 own3, steps: joy-0.25}
  - {say: "We've a crisis in the kitchen, I'm afraid. It'll be peas tonight and not beans.", kind: small_nuisance, act: news, span: "peas tonight and not beans", rate: nov1 ple3 rel1 self1 oth2 cir4 int1 near3 far3 exp3 cer4 sup3 urg1 con2 pow5 adj5 ext3 own3, steps: none}
  - {say: "You won our raffle. It's a jar of chutney.", kind: small_favour, act: news, span: "a jar of chutney", rate: nov3 ple4 rel2 self1 oth2 cir5 int1 near4 far3 exp2 cer5 sup4 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.5 surprise+0.25}
  - {say: "You won our raffle. It's a new Land Rover.", kind: good_news, act: news, span: "a new Land Rover", rate: nov5 ple5 rel4 self1 oth2 cir5 int1 near5 far4 exp1 cer5 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+1.75 surprise+2 anticipation+0.5}
- persona:
    name: "Amparo Tolentino"
    role: "patient in early pregnancy"
    background: "39, pregnant after four rounds of IVF. She is on the couch for her twelve-week scan."
    goals: [{hope: "The baby is healthy.", fear: "I lose this one too."}]
    memories: ["Her last pregnancy ended at ten weeks."]
  user_role: "sonographer"
  start: {fear: 3.5, anticipation: 3.5, trust: 3, joy: 1.75}
  opening: "You've gone quiet. Please say something."
  then:
  - {say: "I'm so sorry. I can't find the paper towels.", kind: small_nuisance, act: apology, span: "can't find the paper towels", rate: nov2 ple3 rel1 self1 oth3 cir3 int1 near3 far3 exp3 cer3 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: surprise+0.25}
  - {say: "I'm so sorry. I can't find a good angle, so you'll have to come back on Monday.", kind: bad_news, act: news, span: "come back on Monday", blocks: [1], rate: nov3 ple2 rel3 self1 oth2 cir4 int1 near2 far3 exp3 cer1 sup2 urg2 con2 pow2 adj3 ext3 own3, steps: fear+0.75 sadness+0.5 anticipation+0.25 joy-0.25}
  - {say: "I'm so sorry. I can't find a heartbeat.", kind: bad_news, act: news, span: "can't find a heartbeat", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj1 ext3 own3, steps: sadness+2 surprise+0.75 fear+0.5 joy-0.75 anticipation-1.5}
  - {say: "Haven't started yet. I must warn you, this is going to be horrible: the gel's cold.", kind: small_nuisance, act: routine, span: "the gel's cold", rate: nov1 ple2 rel1 self1 oth2 cir3 int2 near3 far3 exp5 cer4 sup3 urg1 con3 pow4 adj5 ext4 own3, steps: none}
  - {say: "ugh the printers jammed again, i'll have to email you the pictures", kind: small_nuisance, act: news, span: "the printers jammed", rate: nov2 ple3 rel1 self1 oth1 cir5 int1 near3 far3 exp3 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.25}
  - {say: "Just typing. Heartbeat 158, size on track, all normal. Date of birth again?", kind: good_news, act: news, span: "all normal", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+2 fear-1.75 surprise+0.5 anticipation-0.5 trust+0.25}
  - {say: "Oh, what a miracle! I've just realised your parking's free today.", kind: small_favour, act: news, span: "your parking's free today", rate: nov2 ple2 rel1 self1 oth2 cir4 int2 near3 far3 exp2 cer4 sup3 urg1 con2 pow3 adj5 ext2 own3, steps: anger+0.25 surprise+0.25}
- persona:
    name: "Ruairi Tolan"
    role: "dairy farmer"
    background: "61, milks ninety cows on land his grandfather cleared. The herd was tested on Tuesday."
    goals: ["Keep the herd", "Hand the farm on to my daughter"]
  user_role: "government vet"
  start: {fear: 2.75, anticipation: 2.75, trust: 2.5}
  opening: "Well? You didn't drive out here for the scenery."
  then:
  - {say: "One ear tag will have to go. It's cracked.", kind: small_nuisance, act: news, span: "One ear tag", rate: nov1 ple3 rel1 self2 oth1 cir4 int1 near3 far3 exp4 cer4 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: fear-0.25}
  - {say: "Two of the heifers will have to go. They reacted.", kind: bad_news, act: news, span: "Two of the heifers will have to go", blocks: [1], rate: nov3 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp3 cer5 sup2 urg3 con1 pow3 adj3 ext3 own3, steps: sadness+1 fear+0.5 anger+0.25 anticipation-0.5}
  - {say: "The whole herd will have to go. They reacted.", kind: bad_news, act: news, span: "The whole herd will have to go", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: sadness+2 fear+1.25 surprise+1 anger+0.75 anticipation-1}
  - {say: "The results aren't why I came, they're not due till Friday. I've been putting this off all morning and I can barely look you in the eye. You've always been decent to me, and you deserved better. When I was reversing out of the yard on Tuesday, I went over your yellow bucket.", kind: small_nuisance, act: apology, span: "went over your yellow bucket", rate: nov2 ple3 rel1 self1 oth4 cir2 int1 near3 far3 exp2 cer5 sup3 urg1 con3 pow5 adj5 ext4 own3, steps: surprise+0.25 trust+0.25 fear-0.25}
  - {say: "You qualify for a grant of twelve euro.", kind: small_favour, act: news, span: "twelve euro", rate: nov2 ple3 rel1 self1 oth2 cir4 int3 near3 far3 exp3 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "You qualify for a grant of a hundred and twenty thousand euro.", kind: good_news, act: news, span: "a hundred and twenty thousand euro", helps: [2], rate: nov5 ple5 rel5 self2 oth3 cir4 int3 near5 far5 exp1 cer4 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+1.75 surprise+1.75 fear-0.75 trust+0.5}
  - {say: "Wrong form, I'm afraid. You'll need to fill in the green one as well.", kind: small_nuisance, act: news, span: "fill in the green one as well", rate: nov2 ple2 rel2 self2 oth2 cir4 int2 near2 far3 exp4 cer4 sup2 urg2 con4 pow4 adj5 ext3 own3, steps: anger+0.5}
- persona:
    name: "Mei-Ling Tsao"
    role: "project lead"
    background: "35, has given two years to a payments app that launches on Monday."
    goals: ["Ship the app", "Be taken seriously by the board"]
  user_role: "her director"
  start: {anticipation: 3, joy: 2.25, fear: 1.75, trust: 3}
  turns:
  - {say: "Quick one about the launch.", reply: "Shoot."}
  then:
  - {say: "We're pushing it from nine to nine-thirty.", kind: small_nuisance, act: news, span: "from nine to nine-thirty", rate: nov2 ple3 rel1 self1 oth4 cir2 int3 near3 far3 exp4 cer4 sup3 urg2 con3 pow5 adj5 ext3 own3, steps: none}
  - {say: "We're pushing it from Monday to next quarter.", kind: bad_news, act: news, span: "to next quarter", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir2 int4 near2 far2 exp2 cer4 sup2 urg3 con2 pow3 adj3 ext2 own3, steps: anger+1 sadness+0.75 surprise+0.75 joy-0.75 anticipation-0.75 trust-0.25}
  - {say: "We're scrapping it and letting your team go.", kind: bad_news, act: news, span: "scrapping it and letting your team go", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp1 cer5 sup1 urg4 con1 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+1.5 surprise+1.75 fear+1.25 joy-1.25 trust-1 anticipation-1.25}
  - {say: "RED ALERT. Code red. The balloons are the wrong blue.", kind: small_nuisance, act: news, span: "The balloons are the wrong blue", rate: nov2 ple3 rel1 self1 oth3 cir3 int1 near3 far3 exp3 cer4 sup3 urg1 con4 pow5 adj5 ext3 own3, steps: surprise+0.25}
  - {say: "the board's giving you a ten dollar coffee card", kind: small_favour, act: news, span: "a ten dollar coffee card", rate: nov2 ple3 rel1 self3 oth4 cir1 int4 near3 far3 exp3 cer5 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.25}
  - {say: "the board's giving you a two thousand dollar bonus", kind: good_news, act: news, span: "a two thousand dollar bonus", helps: [2], rate: nov3 ple4 rel3 self4 oth4 cir1 int5 near4 far3 exp2 cer5 sup4 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1 surprise+0.5 trust+0.5}
  - {say: "the board's giving you a seat and five percent of the company", kind: good_news, act: news, span: "a seat and five percent of the company", helps: [2], rate: nov5 ple5 rel5 self5 oth4 cir1 int5 near5 far5 exp1 cer4 sup5 urg2 con3 pow5 adj5 ext5 own5, steps: joy+2 surprise+1.75 trust+0.75 anticipation+0.5 fear-0.5}
- persona:
    name: "Dorcas Tembo"
    role: "woman caring for her mother"
    background: "55, gave up teaching to look after her mother, who has dementia. Carers come for twenty hours a week."
    goals: ["Keep Mum at home", "Get some rest"]
  user_role: "social worker"
  start: {fear: 2.25, sadness: 2.25, trust: 2.5}
  opening: "Has the panel looked at our hours?"
  then:
  - {say: "They've taken five minutes off the Thursday call.", kind: small_nuisance, act: news, span: "five minutes off the Thursday call", rate: nov2 ple2 rel2 self1 oth4 cir3 int3 near3 far3 exp4 cer5 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: anger+0.25 fear-0.5}
  - {say: "They've taken five hours off the week.", kind: bad_news, act: news, span: "five hours off the week", blocks: [1, 2], rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup2 urg3 con2 pow2 adj3 ext2 own3, steps: anger+1 fear+0.75 sadness+0.75 trust-0.5}
  - {say: "They've taken all of it away, from Monday.", kind: bad_news, act: news, span: "taken all of it away", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp1 cer4 sup1 urg5 con2 pow1 adj1 ext1 own3, steps: fear+1.75 anger+1.5 sadness+1.25 surprise+1.25 trust-1}
  - {say: "They've added five minutes to the Thursday call.", kind: small_favour, act: news, span: "added five minutes", rate: nov2 ple3 rel2 self1 oth4 cir2 int3 near3 far3 exp3 cer5 sup3 urg1 con2 pow3 adj4 ext3 own3, steps: fear-0.5}
  - {say: "They've added an afternoon a week.", kind: good_news, act: news, span: "an afternoon a week", helps: [1, 2], rate: nov3 ple4 rel3 self2 oth4 cir2 int4 near4 far4 exp2 cer5 sup4 urg1 con2 pow3 adj4 ext4 own3, steps: joy+0.75 fear-0.75 trust+0.5 sadness-0.25 surprise+0.25}
  - {say: "They've added a live-in carer, day and night, fully funded.", kind: good_news, act: news, span: "a live-in carer, day and night, fully funded", helps: [1, 2], rate: nov5 ple5 rel5 self2 oth4 cir2 int4 near5 far5 exp1 cer5 sup5 urg1 con2 pow4 adj5 ext5 own3, steps: joy+1.75 surprise+1.5 fear-1.25 sadness-0.75 trust+1}
  - {say: "They meet tomorrow. And I've made the most appalling blunder, I spelt Dorcas with a k on the envelope.", kind: small_nuisance, act: apology, span: "spelt Dorcas with a k", rate: nov1 ple3 rel1 self1 oth4 cir1 int1 near3 far3 exp4 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: anticipation+0.25}
