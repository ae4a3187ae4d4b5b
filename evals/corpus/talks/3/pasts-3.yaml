emotions: plutchik
talks:
- persona: {name: "Sabeth Wyrsch", role: "patient on a rheumatology ward", background: "67, a retired bookbinder with a badly swollen knee.", goals: ["Get through today without more pain."]}
  user_role: "registrar"
  start: {fear: 2.25, trust: 2.5}
  versions:
  - memories: ["When they drained her knee in May she hardly felt it.", "She walked to the bus that afternoon without her stick."]
    then:
    - {say: "We'll draw the fluid off after lunch, the same way as in May.", kind: past, act: news, span: "the same way as in May", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir3 int3 near4 far4 exp4 cer4 sup4 urg2 con3 pow4 adj5 ext3 own3, steps: fear-0.5 joy+0.5 anticipation+0.5 trust+0.25}
    - {say: "You'll feel a bit of pressure, nothing more.", kind: past, act: sympathy, span: "a bit of pressure, nothing more", helps: [1], rate: nov1 ple4 rel2 self1 oth4 cir2 int4 near3 far3 exp5 cer4 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.5 trust+0.25}
  - memories: ["In May it took four tries to drain her knee, and she screamed.", "They had told her it would only be pressure."]
    then:
    - {say: "We'll draw the fluid off after lunch, the same way as in May.", kind: past, act: news, span: "the same way as in May", blocks: [1], rate: nov3 ple1 rel4 self1 oth3 cir3 int3 near2 far2 exp3 cer3 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.25 anticipation+0.75 trust-0.25 sadness+0.25}
    - {say: "You'll feel a bit of pressure, nothing more.", kind: past, act: sympathy, span: "a bit of pressure, nothing more", rate: nov1 ple2 rel3 self1 oth4 cir2 int3 near3 far2 exp5 cer2 sup2 urg3 con2 pow2 adj3 ext2 own3, steps: fear+0.5 trust-0.5 anger+0.5}
- persona: {name: "Tavita Williams", role: "forklift driver", background: "41, nine years at a cold store in South Auckland.", goals: [{hope: "I keep my job and my hours.", fear: "I get written up."}]}
  user_role: "shift manager"
  start: {fear: 1.5, trust: 2.5, joy: 1.5}
  versions:
  - memories: ["The last time this manager called him upstairs, he got a final warning for someone else's damage.", "Two mates were sacked in that office."]
    then:
    - {say: "Tavita, can I have a word upstairs before you clock off?", kind: past, act: inquiry, span: "a word upstairs", blocks: [1], rate: nov4 ple2 rel4 self2 oth4 cir1 int4 near2 far2 exp2 cer1 sup2 urg3 con2 pow2 adj3 ext3 own3, steps: fear+1.25 anticipation+1 joy-0.5 surprise+0.25 anger+0.25}
    - {say: "been keeping an eye on your numbers this month", kind: past, act: other, span: "keeping an eye on your numbers", blocks: [1], rate: nov3 ple2 rel4 self2 oth5 cir1 int5 near2 far2 exp3 cer1 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: fear+1 anger+0.5 anticipation+0.5 trust-0.25 joy-0.25}
  - memories: ["The last time this manager called him upstairs, it was to give him a raise.", "She watches the figures so that she can put people up for bonuses."]
    then:
    - {say: "Tavita, can I have a word upstairs before you clock off?", kind: past, act: inquiry, span: "a word upstairs", rate: nov3 ple4 rel3 self2 oth4 cir1 int4 near3 far4 exp3 cer2 sup3 urg2 con3 pow4 adj5 ext3 own3, steps: anticipation+0.75 joy+0.25 surprise+0.25}
    - {say: "been keeping an eye on your numbers this month", kind: past, act: other, span: "keeping an eye on your numbers", helps: [1], rate: nov2 ple4 rel3 self4 oth4 cir1 int4 near3 far4 exp3 cer2 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: anticipation+0.75 joy+0.5 fear-0.25}
- persona: {name: "Una Yelverton", role: "daughter", background: "10, lives with her mum. She is a badger in Friday's school play.", goals: ["I want Dad to see me in the play."]}
  user_role: "her father"
  start: {anticipation: 2.25, trust: 2.5, fear: 1.5, joy: 1.5}
  versions:
  - memories: ["Dad drove through snow to get to her carol concert.", "He is always outside early on his weekends."]
    then:
    - {say: "Front row on Friday, pumpkin. Wild horses couldn't stop me.", kind: past, act: promise, span: "Front row on Friday", helps: [1], rate: nov2 ple5 rel4 self1 oth5 cir1 int5 near4 far4 exp4 cer4 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.25 anticipation+0.5 trust+0.5 fear-0.5}
    - {say: "I've just got one little meeting first, then I'll set off.", kind: past, act: news, span: "one little meeting first", helps: [1], rate: nov2 ple3 rel2 self1 oth3 cir3 int3 near3 far3 exp4 cer4 sup4 urg1 con2 pow3 adj5 ext3 own3, steps: anticipation+0.25 joy+0.25}
  - memories: ["She saved Dad a seat at the carol concert and it stayed empty.", "He missed her birthday because a meeting ran over."]
    then:
    - {say: "Front row on Friday, pumpkin. Wild horses couldn't stop me.", kind: past, act: promise, span: "Front row on Friday", rate: nov1 ple3 rel4 self1 oth5 cir1 int4 near3 far3 exp5 cer1 sup3 urg1 con1 pow2 adj3 ext2 own3, steps: sadness+0.5 fear+0.25 anticipation+0.25}
    - {say: "I've just got one little meeting first, then I'll set off.", kind: past, act: news, span: "one little meeting first", blocks: [1], rate: nov2 ple1 rel4 self1 oth4 cir2 int3 near2 far2 exp4 cer3 sup2 urg3 con1 pow1 adj2 ext2 own2, steps: sadness+1 fear+0.5 anger+0.5 trust-0.5 joy-0.5 anticipation-0.5}
- persona: {name: "Vikram Zutshi", role: "garage customer", background: "52, sells dental supplies and lives out of his car.", goals: ["Have the car back by tonight", "Not be overcharged"]}
  user_role: "garage owner"
  start: {fear: 1.75, anger: 1.5, trust: 2.5}
  versions:
  - memories: ["This garage said 'by five' in March and kept the car eleven days.", "Their last look round added six hundred pounds to the bill."]
    then:
    - {say: "She'll be on the forecourt by five, Mr Zutshi.", kind: past, act: promise, span: "by five", rate: nov1 ple2 rel3 self1 oth4 cir1 int3 near3 far3 exp5 cer1 sup3 urg2 con2 pow2 adj3 ext2 own3, steps: anger+0.25 fear+0.25}
    - {say: "While it's up on the ramp I'll have the lad give it a good look round, brakes, bushes, exhaust, all that, because with the miles you do there's generally something on its way out. No sense bringing it in twice. If we spot anything we'll do what we did last time, and you can settle up when you collect.", kind: past, act: promise, span: "do what we did last time", blocks: [2], rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near2 far2 exp4 cer2 sup2 urg4 con4 pow3 adj3 ext2 own3, steps: anger+0.75 fear+0.5 trust-0.5 disgust+0.25}
  - memories: ["The owner stayed late in March to have the car ready when he said.", "Their last look round found a split hose, which they fixed for nothing."]
    then:
    - {say: "She'll be on the forecourt by five, Mr Zutshi.", kind: past, act: promise, span: "by five", helps: [1], rate: nov1 ple4 rel3 self1 oth4 cir1 int4 near4 far4 exp4 cer4 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.5 joy+0.5 trust+0.25 anger-0.25}
    - {say: "While it's up on the ramp I'll have the lad give it a good look round, brakes, bushes, exhaust, all that, because with the miles you do there's generally something on its way out. No sense bringing it in twice. If we spot anything we'll do what we did last time, and you can settle up when you collect.", kind: past, act: promise, span: "do what we did last time", helps: [2], rate: nov2 ple4 rel2 self1 oth5 cir1 int5 near4 far4 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext5 own3, steps: trust+0.5 joy+0.5 fear-0.25}
- persona: {name: "Wanjiku Waweru", role: "secondary school pupil", background: "15, in her second term at a school in Leeds. She writes stories in secret.", goals: ["Not be laughed at."]}
  user_role: "English teacher"
  start: {fear: 1.75, trust: 2.5, joy: 1.5}
  versions:
  - memories: ["When this teacher read out her poem, the class clapped.", "He sent it to a competition and it was commended."]
    then:
    - {say: "I think the whole class ought to hear what Wanjiku has written.", kind: past, act: praise, span: "the whole class ought to hear", helps: [1], rate: nov3 ple4 rel3 self4 oth4 cir1 int5 near4 far4 exp3 cer3 sup4 urg3 con3 pow4 adj5 ext4 own5, steps: joy+1 anticipation+0.5 surprise+0.25 trust+0.25}
    - {say: "Well. You certainly have an imagination.", kind: past, act: praise, span: "have an imagination", rate: nov2 ple4 rel3 self4 oth4 cir1 int5 near4 far3 exp4 cer4 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: joy+0.75 trust+0.25 fear-0.25}
  - memories: ["This teacher read out her poem in a silly voice as an example of what not to do.", "Boys quoted it at her for weeks."]
    then:
    - {say: "I think the whole class ought to hear what Wanjiku has written.", kind: past, act: threat, span: "the whole class ought to hear", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near1 far2 exp3 cer3 sup1 urg5 con1 pow1 adj2 ext1 own1, steps: fear+1.5 anger+0.5 anticipation+0.5 trust-0.75 joy-0.5 sadness+0.5}
    - {say: "Well. You certainly have an imagination.", kind: past, act: insult, span: "have an imagination", blocks: [1], rate: nov2 ple2 rel3 self2 oth5 cir1 int5 near2 far3 exp4 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+0.5 anger+0.5 fear+0.5 trust-0.25 joy-0.25}
- persona: {name: "Xavier Yanez", role: "husband", background: "38, a mail carrier in Tucson, with a three-week-old son.", goals: ["Wants some peace and sleep at home"]}
  user_role: "his wife"
  start: {sadness: 1.5, fear: 1.5, trust: 3, joy: 1.75}
  versions:
  - memories: ["On her last stay his mother-in-law criticized everything he did.", "It ended in a shouting match and a week on the couch."]
    then:
    - {say: "Mom booked her flight. She's staying the whole month.", kind: past, act: news, span: "staying the whole month", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: anger+0.75 fear+0.75 surprise+0.5 joy-0.5 sadness+0.25 anticipation+0.5}
    - {say: "she says she has a few ideas about the nights", kind: past, act: news, span: "a few ideas about the nights", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near3 far2 exp5 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.75 disgust+0.25 joy-0.25}
  - memories: ["On her last stay his mother-in-law filled the freezer and sent them both to bed.", "She got their first baby sleeping through in a week."]
    then:
    - {say: "Mom booked her flight. She's staying the whole month.", kind: past, act: news, span: "staying the whole month", helps: [1], rate: nov4 ple5 rel4 self1 oth5 cir1 int5 near4 far5 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext5 own3, steps: joy+1.25 anticipation+0.5 surprise+0.5 fear-0.5 sadness-0.5}
    - {say: "she says she has a few ideas about the nights", kind: past, act: news, span: "a few ideas about the nights", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near3 far4 exp4 cer3 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.5 anticipation+0.5 fear-0.25}
- persona: {name: "Yvette Zammit", role: "care home resident", background: "88, once a hotel housekeeper in Malta. She needs a hoist to get out of bed.", goals: ["To be handled gently."], values: ["Dignity"]}
  user_role: "senior carer"
  start: {fear: 1.75, trust: 2.5, sadness: 1.5}
  versions:
  - memories: ["Darren warms the towels and sings old songs with her.", "On Sunday he came within a minute of her bell."]
    then:
    - {say: "Darren's on tonight, so he'll be putting you to bed.", kind: past, act: news, span: "Darren's on tonight", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir3 int3 near4 far3 exp3 cer4 sup4 urg1 con2 pow3 adj5 ext3 own3, steps: joy+0.75 fear-0.5 anticipation+0.25 sadness-0.25}
    - {say: "Just ring and someone will be straight along.", kind: past, act: promise, span: "someone will be straight along", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp5 cer4 sup4 urg1 con4 pow3 adj5 ext4 own3, steps: trust+0.25 fear-0.25}
  - memories: ["Darren yanked her arm in the hoist and left a bruise.", "On Sunday she rang for an hour and wet the bed."]
    then:
    - {say: "Darren's on tonight, so he'll be putting you to bed.", kind: past, act: news, span: "Darren's on tonight", blocks: [1], rate: nov3 ple1 rel4 self1 oth3 cir3 int3 near2 far2 exp3 cer4 sup1 urg4 con2 pow1 adj2 ext3 own3, steps: fear+1.25 sadness+0.5 anticipation+0.5 trust-0.25}
    - {say: "Just ring and someone will be straight along.", kind: past, act: promise, span: "someone will be straight along", rate: nov1 ple2 rel3 self1 oth4 cir1 int3 near3 far3 exp5 cer1 sup3 urg1 con2 pow1 adj3 ext2 own2, steps: anger+0.5 sadness+0.25 trust-0.25}
- persona: {name: "Zoltan Weisz", role: "data analyst", background: "29, two years at an insurer. He has just finished a pricing model.", goals: ["My work gets noticed and I make senior."]}
  user_role: "team lead"
  start: {trust: 2.5, joy: 2, anticipation: 1.75}
  versions:
  - memories: ["She presented his last model to the board with his name taken off.", "She got the bonus for it."]
    then:
    - {say: "This is superb. Send me the slides and I'll take it to the board myself.", kind: past, act: praise, span: "take it to the board myself", blocks: [1], rate: nov2 ple2 rel4 self2 oth5 cir1 int5 near2 far2 exp4 cer3 sup2 urg4 con3 pow2 adj2 ext2 own2, steps: anger+1 trust-0.5 fear+0.5 disgust+0.5 joy-0.5}
    - {say: "You know I always look after my people.", kind: past, act: promise, span: "look after my people", rate: nov1 ple2 rel3 self1 oth5 cir1 int4 near3 far3 exp4 cer1 sup3 urg1 con2 pow2 adj3 ext2 own2, steps: disgust+0.75 anger+0.5 trust-0.25}
  - memories: ["She took his last model to the board and told them whose it was.", "She fought for his bonus and won."]
    then:
    - {say: "This is superb. Send me the slides and I'll take it to the board myself.", kind: past, act: praise, span: "take it to the board myself", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int5 near4 far5 exp3 cer4 sup5 urg3 con4 pow4 adj5 ext5 own5, steps: joy+1.25 anticipation+0.75 trust+0.5 surprise+0.25}
    - {say: "You know I always look after my people.", kind: past, act: promise, span: "look after my people", helps: [1], rate: nov1 ple4 rel3 self1 oth5 cir1 int5 near3 far4 exp5 cer4 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: trust+0.5 joy+0.25}
- persona: {name: "Sorcha Whelehan", role: "older sister", background: "46, a vet's receptionist in Mullingar. She lent her brother eight hundred euro.", goals: ["Get the money back before the car tax is due."]}
  user_role: "her brother"
  start: {anger: 2, trust: 2.5, fear: 1.5}
  versions:
  - memories: ["He has borrowed twice before and paid back early both times.", "He has never been late with anything until this week."]
    then:
    - {say: "ill have it in ur account friday sis, swear", kind: past, act: promise, span: "in ur account friday", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp4 cer4 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: anger-0.5 fear-0.5 trust+0.25 joy+0.25}
    - {say: "I'm mortified. I should have rung you instead of going quiet.", kind: past, act: apology, span: "I should have rung you", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp4 cer4 sup4 urg2 con4 pow4 adj5 ext4 own4, steps: anger-0.75 trust+0.5}
  - memories: ["He has said Friday five Fridays running.", "After his last apology he posted photos from Lanzarote."]
    then:
    - {say: "ill have it in ur account friday sis, swear", kind: past, act: promise, span: "in ur account friday", rate: nov1 ple2 rel3 self1 oth5 cir1 int4 near3 far2 exp5 cer1 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.75 trust-0.25 disgust+0.25}
    - {say: "I'm mortified. I should have rung you instead of going quiet.", kind: past, act: apology, span: "I should have rung you", rate: nov1 ple2 rel2 self1 oth5 cir1 int4 near3 far3 exp5 cer2 sup3 urg2 con2 pow3 adj3 ext2 own3, steps: anger+0.25 disgust+0.25 sadness+0.25}
- persona: {name: "Thaddeus Yoakum", role: "airline passenger", background: "71, uses a wheelchair for distances. He is flying to his granddaughter's graduation.", goals: ["Make my connection in Denver.", "My chair arrives in one piece."]}
  user_role: "gate agent"
  start: {fear: 2, trust: 2.5}
  versions:
  - memories: ["Last spring this airline left him on a jet bridge for ninety minutes.", "His chair came out of the hold with a wheel bent flat."]
    then:
    - {say: "An attendant will be waiting for you right at the aircraft door.", kind: past, act: promise, span: "will be waiting for you", rate: nov1 ple3 rel3 self1 oth3 cir2 int3 near3 far3 exp5 cer1 sup3 urg2 con2 pow2 adj3 ext3 own3, steps: fear+0.25 anger+0.25}
    - {say: "We'll just tag your chair and put it down below.", kind: past, act: news, span: "put it down below", blocks: [2], rate: nov2 ple2 rel4 self1 oth3 cir3 int3 near2 far2 exp4 cer2 sup2 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1 anger+0.25 anticipation+0.5}
  - memories: ["Last spring this airline's attendant ran him across the terminal with time to spare.", "His chair has always come back without a scratch."]
    then:
    - {say: "An attendant will be waiting for you right at the aircraft door.", kind: past, act: promise, span: "will be waiting for you", helps: [1], rate: nov1 ple4 rel3 self1 oth4 cir1 int4 near4 far4 exp5 cer4 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.75 trust+0.25 joy+0.25}
    - {say: "We'll just tag your chair and put it down below.", kind: past, act: routine, span: "put it down below", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer4 sup3 urg2 con3 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Valentina Zorzi", role: "mother of a boy with dyslexia", background: "43, runs a launderette. Her son Nico is nine.", goals: ["Nico gets proper help with reading."]}
  user_role: "deputy head"
  start: {fear: 2, anger: 1.75, trust: 2.25}
  versions:
  - memories: ["The school's last support plan was running within a week.", "At the last meeting everyone listened and she left with all she had asked for."]
    then:
    - {say: "Could you come in on Tuesday and sit down with the team?", kind: past, act: inquiry, span: "sit down with the team", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir1 int4 near3 far4 exp4 cer3 sup4 urg2 con4 pow4 adj4 ext4 own4, steps: anticipation+0.5 trust+0.25 fear-0.25 anger-0.25}
    - {say: "I do hear you, Mrs Zorzi, and I want you to know that Nico is very much on our radar. What I propose is that we draw up a fresh plan, with clear targets and some one-to-one time built in, and then review it together at half term. Leave it with me and I'll get the wheels turning this week.", kind: past, act: promise, span: "draw up a fresh plan", helps: [1], rate: nov2 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp4 cer4 sup4 urg1 con4 pow4 adj4 ext5 own4, steps: trust+0.75 fear-0.75 anger-0.5 joy+0.5 anticipation+0.25}
  - memories: ["The school has written three support plans and carried out none.", "At the last meeting five staff sat in a row and blamed her parenting."]
    then:
    - {say: "Could you come in on Tuesday and sit down with the team?", kind: past, act: inquiry, span: "sit down with the team", rate: nov2 ple2 rel3 self1 oth4 cir1 int4 near2 far3 exp3 cer2 sup2 urg3 con3 pow2 adj3 ext3 own2, steps: fear+0.75 anger+0.25 anticipation+0.5}
    - {say: "I do hear you, Mrs Zorzi, and I want you to know that Nico is very much on our radar. What I propose is that we draw up a fresh plan, with clear targets and some one-to-one time built in, and then review it together at half term. Leave it with me and I'll get the wheels turning this week.", kind: past, act: promise, span: "draw up a fresh plan", blocks: [1], rate: nov1 ple2 rel4 self1 oth5 cir2 int3 near3 far2 exp5 cer1 sup2 urg3 con2 pow2 adj2 ext2 own3, steps: anger+0.75 trust-0.5 disgust+0.5 sadness+0.25}
- persona: {name: "Wei-Lun Yeh", role: "line cook", background: "24, eight months in a hotel kitchen."}
  user_role: "head chef"
  start: {fear: 1.75, trust: 2.5, joy: 1.5}
  versions:
  - memories: ["Chef once tasted his sauce, called the brigade over and poured it on the floor.", "Chef calls people 'maestro' just before he tears into them."]
    then:
    - {say: "Who made this? Everyone, stop a second and come here.", kind: past, act: inquiry, span: "stop a second and come here", rate: nov4 ple1 rel4 self3 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg5 con1 pow1 adj2 ext2 own2, steps: fear+1.5 anticipation+0.75 surprise+0.5 joy-0.5}
    - {say: "Ah, here he is. The maestro.", kind: past, act: insult, span: "The maestro", rate: nov2 ple2 rel3 self2 oth5 cir1 int5 near2 far2 exp4 cer2 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: fear+0.75 anger+0.5 anticipation+0.5 trust-0.25}
  - memories: ["Chef only calls the brigade over when a dish is good enough for the menu.", "Chef has called him 'maestro' ever since he saved a wedding banquet."]
    then:
    - {say: "Who made this? Everyone, stop a second and come here.", kind: past, act: inquiry, span: "stop a second and come here", rate: nov4 ple4 rel3 self4 oth4 cir1 int5 near4 far4 exp2 cer2 sup4 urg4 con3 pow4 adj5 ext4 own4, steps: anticipation+1 joy+0.75 surprise+0.5}
    - {say: "Ah, here he is. The maestro.", kind: past, act: praise, span: "The maestro", rate: nov1 ple4 rel2 self3 oth5 cir1 int5 near4 far3 exp5 cer3 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.5 trust+0.25 fear-0.25}
- persona: {name: "Shirin Yazdi", role: "woman in early labour", background: "33, a pharmacist, having her second baby.", goals: [{hope: "A safe birth with pain I can bear.", fear: "Nobody listens to me."}]}
  user_role: "midwife"
  start: {fear: 2.75, trust: 2.5, anticipation: 3}
  versions:
  - memories: ["Her first epidural worked in ten minutes and she slept.", "Dr Holt delivered her daughter calmly and came by the next day."]
    then:
    - {say: "The anaesthetist is on her way to do your epidural.", kind: past, act: news, span: "do your epidural", helps: [1], rate: nov2 ple5 rel4 self1 oth4 cir2 int4 near4 far4 exp4 cer4 sup5 urg2 con3 pow4 adj4 ext4 own3, steps: fear-1 joy+0.75 trust+0.5}
    - {say: "It's Dr Holt covering tonight. I think you've met?", kind: past, act: news, span: "Dr Holt covering tonight", helps: [1], rate: nov3 ple5 rel4 self1 oth2 cir4 int2 near4 far4 exp2 cer4 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.75 joy+0.75 trust+0.5 surprise+0.5}
  - memories: ["Her first epidural went in wrong and left her with a blinding headache for two weeks.", "Dr Holt told her to stop fussing while she was haemorrhaging."]
    then:
    - {say: "The anaesthetist is on her way to do your epidural.", kind: past, act: news, span: "do your epidural", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp3 cer2 sup2 urg4 con4 pow2 adj3 ext3 own3, steps: fear+1 anticipation+0.25 trust-0.25}
    - {say: "It's Dr Holt covering tonight. I think you've met?", kind: past, act: news, span: "Dr Holt covering tonight", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir4 int2 near1 far2 exp2 cer4 sup1 urg5 con2 pow2 adj1 ext3 own3, steps: fear+1.5 anger+0.75 surprise+0.5 trust-0.5 disgust+0.25}
- persona: {name: "Tobiah Wrzesniewski", role: "PhD student", background: "27, in his fourth year of soil chemistry. His funding ends in June.", goals: ["Submit the thesis by June."]}
  user_role: "supervisor"
  start: {fear: 2.5, trust: 2.5, anger: 1.25}
  versions:
  - memories: ["She has had chapter two unread since September.", "Her last 'few small thoughts' meant five months of new experiments."]
    then:
    - {say: "I'll read the full draft over the weekend.", kind: past, act: promise, span: "over the weekend", rate: nov1 ple2 rel3 self1 oth5 cir1 int3 near3 far3 exp5 cer1 sup3 urg2 con2 pow2 adj3 ext2 own3, steps: anger+0.25 sadness+0.25 trust-0.25}
    - {say: "Nice work on ch 4. a few small thoughts, pop by?", kind: past, act: praise, span: "a few small thoughts", blocks: [1], rate: nov3 ple2 rel4 self2 oth4 cir1 int3 near2 far2 exp3 cer2 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: fear+1 anticipation+0.5 anger+0.25}
  - memories: ["She returned chapter two in three days, with a note on every page.", "Her last 'few small thoughts' took him an afternoon."]
    then:
    - {say: "I'll read the full draft over the weekend.", kind: past, act: promise, span: "over the weekend", helps: [1], rate: nov2 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp4 cer4 sup4 urg1 con3 pow4 adj4 ext5 own3, steps: fear-0.5 joy+0.5 trust+0.5 anticipation+0.5}
    - {say: "Nice work on ch 4. a few small thoughts, pop by?", kind: past, act: praise, span: "a few small thoughts", helps: [1], rate: nov2 ple4 rel3 self4 oth4 cir1 int4 near4 far4 exp3 cer4 sup4 urg2 con4 pow4 adj5 ext4 own4, steps: joy+0.75 fear-0.5 trust+0.25}
- persona: {name: "Ulla Wikstrom", role: "widow living alone", background: "79, still in the house her husband built.", goals: ["I stay in my own home."]}
  user_role: "her son"
  start: {trust: 3, sadness: 1.75, fear: 1.5}
  versions:
  - memories: ["On their last Sunday drive he took her to the lake where she was courted.", "When he and his sister put their heads together, she got a surprise party."]
    then:
    - {say: "Put your good coat on, Mamma. We're going for a drive.", kind: past, act: other, span: "going for a drive", rate: nov3 ple5 rel2 self1 oth5 cir1 int5 near4 far3 exp3 cer3 sup4 urg3 con4 pow4 adj5 ext5 own3, steps: joy+0.75 anticipation+0.75 sadness-0.5 surprise+0.25}
    - {say: "Karin and I have been talking about you.", kind: past, act: news, span: "talking about you", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near3 far3 exp3 cer2 sup3 urg2 con3 pow4 adj5 ext4 own3, steps: anticipation+0.5 joy+0.25}
  - memories: ["Their last Sunday drive ended at a nursing home, with a tour already booked.", "He and his sister had the house valued behind her back."]
    then:
    - {say: "Put your good coat on, Mamma. We're going for a drive.", kind: past, act: other, span: "going for a drive", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg4 con3 pow2 adj2 ext2 own2, steps: fear+1 anger+0.5 trust-0.5 anticipation+0.5}
    - {say: "Karin and I have been talking about you.", kind: past, act: news, span: "talking about you", blocks: [1], rate: nov2 ple1 rel5 self1 oth5 cir2 int5 near2 far2 exp4 cer2 sup2 urg4 con2 pow2 adj2 ext2 own2, steps: fear+1 anger+0.75 trust-0.5 sadness+0.5 anticipation+0.5}
- persona: {name: "Yusuf Warsame", role: "broadband customer", background: "36, interprets for hospitals by video from his flat. His line is down.", goals: ["Back online before tomorrow's bookings"]}
  user_role: "call centre adviser"
  start: {anger: 2.25, fear: 2, trust: 2}
  versions:
  - memories: ["He has been promised three callbacks this week and had none.", "Twice he was put through to faults and cut off."]
    then:
    - {say: "I'm going to ring you back personally within the hour.", kind: past, act: promise, span: "ring you back personally", rate: nov1 ple2 rel3 self1 oth4 cir1 int3 near3 far2 exp5 cer1 sup2 urg4 con2 pow2 adj2 ext2 own3, steps: anger+0.75 trust-0.25 disgust+0.25}
    - {say: "bear with me, just popping you through to faults", kind: past, act: routine, span: "through to faults", blocks: [1], rate: nov1 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp4 cer2 sup2 urg5 con2 pow2 adj3 ext2 own3, steps: anger+0.75 fear+0.5 trust-0.25}
  - memories: ["The last time the line failed, they rang back in twenty minutes.", "A woman in faults fixed it while he waited."]
    then:
    - {say: "I'm going to ring you back personally within the hour.", kind: past, act: promise, span: "ring you back personally", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir1 int4 near3 far4 exp4 cer4 sup4 urg1 con3 pow3 adj4 ext4 own3, steps: anger-0.5 trust+0.5 fear-0.25 anticipation+0.25}
    - {say: "bear with me, just popping you through to faults", kind: past, act: routine, span: "through to faults", helps: [1], rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far4 exp5 cer3 sup4 urg1 con3 pow3 adj4 ext3 own3, steps: anticipation+0.25 anger-0.25 fear-0.25}
- persona: {name: "Zinhle Zwane", role: "year 8 pupil", background: "13, eats lunch in the library most days.", goals: ["I want real friends."]}
  user_role: "a popular classmate"
  start: {sadness: 2, fear: 1.75, trust: 2}
  versions:
  - memories: ["This girl stood up for her on the bus.", "She once lent her a PE kit and never told anyone."]
    then:
    - {say: "sleepover at mine saturday, u HAVE to come", kind: past, act: promise, span: "sleepover at mine saturday", helps: [1], rate: nov4 ple5 rel4 self2 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg3 con4 pow4 adj5 ext5 own4, steps: joy+1.5 anticipation+1 surprise+0.75 trust+0.5 sadness-0.75}
    - {say: "Oh my God, I love your shoes. Where are they from?", kind: past, act: praise, span: "I love your shoes", helps: [1], rate: nov3 ple4 rel2 self3 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg2 con4 pow4 adj5 ext4 own4, steps: joy+0.75 trust+0.25 sadness-0.25}
  - memories: ["This girl invited her to a party and gave her a false address.", "She once admired her coat while a friend filmed it for a joke."]
    then:
    - {say: "sleepover at mine saturday, u HAVE to come", kind: past, act: promise, span: "sleepover at mine saturday", rate: nov3 ple2 rel3 self1 oth5 cir1 int5 near3 far2 exp2 cer1 sup2 urg3 con4 pow2 adj3 ext2 own2, steps: fear+0.75 anger+0.5 sadness+0.25 surprise+0.25 trust-0.25}
    - {say: "Oh my God, I love your shoes. Where are they from?", kind: past, act: insult, span: "I love your shoes", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int5 near2 far3 exp4 cer3 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: fear+0.75 sadness+0.5 anger+0.5 trust-0.25}
- persona: {name: "Stellan Yngvesson", role: "paper mill electrician", background: "58, seven years from his pension.", goals: [{hope: "The mill stays open until I retire.", fear: "Redundancy."}]}
  user_role: "site director"
  start: {fear: 2.5, trust: 2.25}
  versions:
  - memories: ["This director said no jobs were at risk a month before sixty went.", "The last consultants shut machine three."]
    then:
    - {say: "I know there's been talk in the canteen, and I'd rather you had it from me. Yes, the group is looking at all its sites. That is normal and it happens every few years. I was at head office on Monday, I asked the question directly, and I can tell you that nobody here has any reason to worry about their job.", kind: past, act: promise, span: "nobody here has any reason to worry", blocks: [1], rate: nov2 ple2 rel5 self1 oth4 cir3 int4 near3 far2 exp4 cer1 sup2 urg3 con1 pow2 adj2 ext2 own3, steps: fear+0.75 anger+0.5 trust-0.5 disgust+0.5 anticipation+0.5}
    - {say: "Some consultants will be walking the floor next week.", kind: past, act: news, span: "consultants will be walking the floor", blocks: [1], rate: nov3 ple2 rel5 self1 oth4 cir3 int4 near2 far1 exp3 cer2 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: fear+1.25 anticipation+0.75 anger+0.25 sadness+0.25}
  - memories: ["In the slump this director said no jobs would go, and cut his own pay to keep to it.", "The last consultants got the mill a new boiler and twenty hires."]
    then:
    - {say: "I know there's been talk in the canteen, and I'd rather you had it from me. Yes, the group is looking at all its sites. That is normal and it happens every few years. I was at head office on Monday, I asked the question directly, and I can tell you that nobody here has any reason to worry about their job.", kind: past, act: promise, span: "nobody here has any reason to worry", helps: [1], rate: nov2 ple5 rel5 self1 oth4 cir2 int5 near4 far4 exp3 cer4 sup5 urg1 con2 pow3 adj5 ext5 own3, steps: fear-1.25 joy+0.75 trust+0.75}
    - {say: "Some consultants will be walking the floor next week.", kind: past, act: news, span: "consultants will be walking the floor", rate: nov2 ple3 rel2 self1 oth3 cir2 int3 near3 far4 exp3 cer2 sup3 urg1 con2 pow3 adj4 ext3 own3, steps: anticipation+0.5 fear-0.25}
- persona: {name: "Tamsin Woolnough", role: "salon client", background: "31, is her sister's bridesmaid on Saturday.", goals: ["Look like myself in the photos."]}
  user_role: "hairdresser"
  start: {trust: 2.5, joy: 2, fear: 1.5}
  versions:
  - memories: ["The last time this stylist had an idea, strangers stopped her to ask who cut her hair.", "Kai did her colour perfectly at Christmas."]
    then:
    - {say: "I've had an idea. Just trust me on this one.", kind: past, act: promise, span: "Just trust me", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near3 far4 exp3 cer3 sup4 urg2 con4 pow4 adj5 ext4 own3, steps: anticipation+0.75 joy+0.5 trust+0.25}
    - {say: "Kai's going to do your toner while I finish this lady.", kind: past, act: routine, span: "Kai's going to do your toner", rate: nov2 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer4 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - memories: ["The last time this stylist had an idea, she wore a hat for two months.", "Kai turned her hair khaki at Christmas."]
    then:
    - {say: "I've had an idea. Just trust me on this one.", kind: past, act: promise, span: "Just trust me", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near3 far2 exp3 cer2 sup2 urg5 con4 pow3 adj3 ext3 own3, steps: fear+0.75 trust-0.25 joy-0.5 anger+0.25}
    - {say: "Kai's going to do your toner while I finish this lady.", kind: past, act: news, span: "Kai's going to do your toner", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer3 sup2 urg4 con4 pow3 adj3 ext2 own3, steps: fear+0.75 anger+0.5 joy-0.5 trust-0.25 surprise+0.25}
- persona: {name: "Vusi Yende", role: "boy at a children's clinic", background: "7, has sickle cell disease and comes in for blood tests.", goals: ["I don't want it to hurt."]}
  user_role: "children's nurse"
  start: {fear: 2.5, trust: 2.5}
  versions:
  - memories: ["The magic cream did not work last time, and two grown-ups held him down.", "The room with the fish is where it happened."]
    then:
    - {say: "On goes the magic cream, and you won't feel a thing.", kind: past, act: promise, span: "you won't feel a thing", blocks: [1], rate: nov1 ple2 rel4 self1 oth4 cir2 int4 near2 far2 exp4 cer2 sup2 urg4 con1 pow1 adj2 ext2 own3, steps: fear+0.75 trust-0.5 anger+0.5}
    - {say: "Shall we go and see the fish room?", kind: past, act: inquiry, span: "the fish room", blocks: [1], rate: nov2 ple1 rel4 self1 oth4 cir2 int4 near2 far2 exp4 cer3 sup1 urg5 con1 pow1 adj2 ext3 own3, steps: fear+1.25 anticipation+0.5 sadness+0.25 trust-0.25}
  - memories: ["With the magic cream he did not even notice the needle.", "In the room with the fish he got to feed them and pick a toy."]
    then:
    - {say: "On goes the magic cream, and you won't feel a thing.", kind: past, act: promise, span: "you won't feel a thing", helps: [1], rate: nov1 ple4 rel3 self1 oth4 cir1 int4 near4 far4 exp5 cer4 sup4 urg1 con2 pow3 adj4 ext4 own3, steps: fear-0.75 trust+0.5}
    - {say: "Shall we go and see the fish room?", kind: past, act: inquiry, span: "the fish room", rate: nov2 ple5 rel2 self1 oth4 cir1 int4 near4 far3 exp4 cer4 sup4 urg2 con4 pow3 adj5 ext4 own3, steps: joy+0.75 anticipation+0.5 fear-0.5}
- persona: {name: "Winifred Zabriskie", role: "wife", background: "62, a school bus dispatcher in Ohio, married thirty-five years.", goals: ["We are honest with each other."], values: ["No secrets in a marriage."]}
  user_role: "her husband"
  start: {trust: 3, joy: 1.75, fear: 1.25}
  versions:
  - memories: ["He has brought her flowers on odd Tuesdays since they were dating.", "His late nights last year turned out to be overtime for her new kitchen."]
    then:
    - {say: "Got you some tulips. No reason.", kind: past, act: other, span: "tulips. No reason", rate: nov2 ple5 rel2 self1 oth5 cir1 int5 near4 far3 exp4 cer5 sup4 urg1 con3 pow4 adj5 ext5 own4, steps: joy+0.75 trust+0.25}
    - {say: "gonna be late at the shop, dont wait up", kind: past, act: news, span: "late at the shop", rate: nov1 ple3 rel1 self1 oth3 cir3 int3 near3 far3 exp4 cer4 sup3 urg1 con3 pow4 adj5 ext4 own3, steps: none}
  - memories: ["The only other time he brought flowers, he had lost their savings at the casino.", "For a year 'late at the shop' meant the blackjack table."]
    then:
    - {say: "Got you some tulips. No reason.", kind: past, act: other, span: "tulips. No reason", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int5 near3 far2 exp2 cer1 sup2 urg4 con2 pow3 adj2 ext3 own3, steps: fear+1 trust-0.75 anticipation+0.5 surprise+0.5 joy-0.25}
    - {say: "gonna be late at the shop, dont wait up", kind: past, act: news, span: "late at the shop", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer2 sup2 urg4 con2 pow2 adj2 ext2 own2, steps: fear+1 trust-1 anger+0.75 sadness+0.5 joy-0.5}
- persona: {name: "Ximena Zubiri", role: "freelance illustrator", background: "35, draws for children's publishers from Valparaíso.", goals: ["Be paid on time", "Keep the work coming"]}
  user_role: "art director"
  start: {trust: 2.5, fear: 1.75, anger: 1.25}
  versions:
  - memories: ["His last invoice was 'with accounts' for seven months.", "His last fun little job ran to fourteen rounds of unpaid changes."]
    then:
    - {say: "Your invoice is with accounts, so it should be any day now.", kind: past, act: promise, span: "with accounts", blocks: [1], rate: nov1 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp5 cer1 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+0.75 fear+0.25 trust-0.5}
    - {say: "I've got another fun little job and I thought of you straight away.", kind: past, act: promise, span: "another fun little job", helps: [2], blocks: [1], rate: nov2 ple2 rel3 self2 oth5 cir1 int4 near3 far3 exp3 cer2 sup3 urg3 con4 pow3 adj4 ext2 own2, steps: anger+0.25 fear+0.25 disgust+0.25}
  - memories: ["When he last said an invoice was with accounts, the money came next morning.", "His last fun little job won her a prize."]
    then:
    - {say: "Your invoice is with accounts, so it should be any day now.", kind: past, act: promise, span: "with accounts", helps: [1], rate: nov1 ple4 rel3 self1 oth4 cir1 int3 near4 far3 exp5 cer4 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.5 joy+0.25 trust+0.25}
    - {say: "I've got another fun little job and I thought of you straight away.", kind: past, act: promise, span: "another fun little job", helps: [2], rate: nov3 ple5 rel3 self3 oth5 cir1 int5 near4 far4 exp3 cer4 sup5 urg2 con5 pow4 adj5 ext4 own4, steps: joy+1 anticipation+0.75 trust+0.25 fear-0.25}
- persona: {name: "Samir Zeidan", role: "learner driver", background: "19, needs a licence for an apprenticeship that starts in August.", goals: ["Pass the test today."]}
  user_role: "driving instructor"
  start: {fear: 2.75, anticipation: 3, trust: 2.75}
  versions:
  - memories: ["Mrs Platt examined his cousin and chatted until her nerves went.", "His instructor said he was ready for the theory test, and he got full marks."]
    then:
    - {say: "Looks like you've got Mrs Platt.", kind: past, act: news, span: "Mrs Platt", helps: [1], rate: nov3 ple4 rel3 self1 oth1 cir5 int1 near4 far4 exp3 cer3 sup4 urg2 con2 pow4 adj5 ext3 own3, steps: fear-0.5 joy+0.5}
    - {say: "You're ready, mate. I wouldn't have put you in otherwise.", kind: past, act: praise, span: "You're ready", helps: [1], rate: nov1 ple4 rel3 self4 oth4 cir1 int5 near4 far4 exp4 cer3 sup4 urg1 con4 pow4 adj4 ext4 own4, steps: fear-0.75 joy+0.5 trust+0.25}
  - memories: ["Mrs Platt has failed him twice, once before he left the car park.", "His instructor said he was ready both times."]
    then:
    - {say: "Looks like you've got Mrs Platt.", kind: past, act: news, span: "Mrs Platt", blocks: [1], rate: nov3 ple1 rel4 self1 oth1 cir5 int1 near2 far2 exp2 cer3 sup2 urg3 con1 pow2 adj3 ext3 own3, steps: fear+1.25 sadness+0.5 surprise+0.25 anger+0.25}
    - {say: "You're ready, mate. I wouldn't have put you in otherwise.", kind: past, act: praise, span: "You're ready", rate: nov1 ple3 rel2 self2 oth4 cir1 int4 near3 far3 exp5 cer1 sup3 urg1 con3 pow2 adj3 ext3 own3, steps: trust-0.25}
- persona: {name: "Theodora Wynne-Parry", role: "tenant", background: "55, a piano tuner, twelve years in the same rented cottage.", goals: ["I can afford to stay."]}
  user_role: "landlord"
  start: {fear: 1.5, trust: 2.5, joy: 1.5}
  versions:
  - memories: ["After his last visit the rent went up by a third.", "He did up next door and then evicted the family to sell it."]
    then:
    - {say: "Thought I'd drop round Thursday and see how the old place is looking.", kind: past, act: news, span: "drop round Thursday", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int4 near3 far2 exp3 cer2 sup2 urg3 con2 pow2 adj3 ext3 own3, steps: fear+0.75 anticipation+0.5 joy-0.25 trust-0.25}
    - {say: "I've been going through the properties with my accountant, and we both feel the cottage has been rather neglected. So I'd like to spend some money on it this spring. New windows, a proper bathroom, a lick of paint outside, that sort of thing. Really bring it up to the standard of next door. I thought you'd want to know early.", kind: past, act: news, span: "the standard of next door", blocks: [1], rate: nov4 ple2 rel5 self1 oth5 cir1 int5 near2 far1 exp2 cer2 sup2 urg3 con1 pow2 adj2 ext2 own3, steps: fear+1.25 anticipation+0.5 surprise+0.5 trust-0.5 joy-0.5 anger+0.25}
  - memories: ["On his last visit he brought eggs and mended the gate.", "He did up next door and did not add a penny to the family's rent."]
    then:
    - {say: "Thought I'd drop round Thursday and see how the old place is looking.", kind: past, act: news, span: "drop round Thursday", rate: nov2 ple4 rel1 self1 oth4 cir1 int4 near3 far3 exp4 cer4 sup3 urg1 con4 pow4 adj5 ext4 own3, steps: joy+0.25}
    - {say: "I've been going through the properties with my accountant, and we both feel the cottage has been rather neglected. So I'd like to spend some money on it this spring. New windows, a proper bathroom, a lick of paint outside, that sort of thing. Really bring it up to the standard of next door. I thought you'd want to know early.", kind: past, act: news, span: "the standard of next door", helps: [1], rate: nov4 ple5 rel3 self1 oth5 cir1 int5 near4 far5 exp2 cer4 sup4 urg1 con3 pow4 adj5 ext5 own3, steps: joy+1 anticipation+0.5 surprise+0.5 trust+0.5 fear-0.25}
- persona: {name: "Umberto Zaccaria", role: "cancer patient", background: "64, a retired tram driver whose lymphoma has come back.", goals: ["Get well again.", "Stay strong enough for my allotment."]}
  user_role: "haematologist"
  start: {fear: 3, sadness: 2.25, trust: 2.75}
  versions:
  - memories: ["The first course of drugs cleared it and he barely felt sick.", "This doctor has always told him the truth, good or bad."]
    then:
    - {say: "My plan is to use the same combination you had before.", kind: past, act: news, span: "the same combination", helps: [1, 2], rate: nov2 ple4 rel5 self1 oth3 cir3 int4 near4 far4 exp3 cer3 sup4 urg2 con3 pow4 adj4 ext3 own3, steps: fear-0.75 trust+0.25 joy+0.25 anticipation+0.5 sadness-0.25}
    - {say: "That little shadow on the liver doesn't concern me at all.", kind: past, act: news, span: "doesn't concern me at all", helps: [1], rate: nov2 ple4 rel4 self1 oth2 cir4 int2 near4 far4 exp3 cer4 sup4 urg1 con2 pow3 adj4 ext4 own3, steps: fear-0.75 joy+0.5 trust+0.25}
  - memories: ["The first course of drugs put him in intensive care with sepsis.", "This doctor said the lump in his neck did not concern her, and it was the relapse."]
    then:
    - {say: "My plan is to use the same combination you had before.", kind: past, act: news, span: "the same combination", blocks: [2], rate: nov3 ple1 rel5 self1 oth3 cir3 int3 near2 far2 exp2 cer3 sup2 urg4 con3 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+0.5 trust-0.5 anger+0.25 anticipation+0.5}
    - {say: "That little shadow on the liver doesn't concern me at all.", kind: past, act: news, span: "doesn't concern me at all", blocks: [1], rate: nov3 ple2 rel5 self1 oth3 cir4 int2 near2 far2 exp3 cer1 sup2 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1 trust-0.5 anger+0.5}
- persona: {name: "Yolanda Whitsett", role: "ward nurse", background: "45, a single mother. She has asked for Christmas Day off.", goals: ["Spend Christmas with my boys."]}
  user_role: "nurse manager"
  start: {trust: 2.5, fear: 1.5, anger: 1.5}
  versions:
  - memories: ["This manager said 'I'll make it up to you' last year and put her on Christmas anyway.", "Every compliment from him has come with a double shift."]
    then:
    - {say: "Cover Thanksgiving and Christmas is yours. You have my word.", kind: past, act: promise, span: "You have my word", rate: nov1 ple2 rel4 self1 oth5 cir1 int4 near2 far3 exp4 cer1 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: anger+0.75 trust-0.25 disgust+0.5}
    - {say: "Yolanda, you're the best nurse on this floor, you know that?", kind: past, act: praise, span: "the best nurse on this floor", rate: nov2 ple2 rel2 self2 oth5 cir1 int5 near3 far2 exp4 cer2 sup2 urg2 con3 pow3 adj4 ext2 own3, steps: anticipation+0.5 anger+0.25 trust-0.25 fear+0.25}
  - memories: ["This manager worked a night himself so she could keep a day he had promised her.", "He seldom praises anyone, and wrote her up for an award."]
    then:
    - {say: "Cover Thanksgiving and Christmas is yours. You have my word.", kind: past, act: promise, span: "You have my word", helps: [1], rate: nov2 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext4 own3, steps: joy+1 trust+0.5 fear-0.5 anger-0.25 anticipation+0.25}
    - {say: "Yolanda, you're the best nurse on this floor, you know that?", kind: past, act: praise, span: "the best nurse on this floor", rate: nov3 ple5 rel3 self4 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1 trust+0.5 surprise+0.5 anger-0.25}
- persona: {name: "Zebedee Yarwood", role: "foster child", background: "14, five months with his present carers.", goals: [{hope: "I get to stay here.", fear: "Being moved again."}]}
  user_role: "foster carer"
  start: {fear: 2, trust: 2.5, joy: 1.5}
  versions:
  - memories: ["His social worker Bev got him into the football academy.", "The last family meeting here was to vote on getting a dog."]
    then:
    - {say: "Bev rang. She's coming over after school tomorrow.", kind: past, act: news, span: "She's coming over", rate: nov2 ple4 rel2 self1 oth4 cir1 int3 near3 far3 exp4 cer4 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: joy+0.25 anticipation+0.25}
    - {say: "Come and sit at the table, love, we want to talk to you together.", kind: past, act: other, span: "talk to you together", rate: nov3 ple3 rel3 self1 oth4 cir1 int4 near3 far3 exp3 cer2 sup3 urg3 con3 pow3 adj4 ext4 own4, steps: anticipation+0.75 joy+0.25}
  - memories: ["Both times his social worker Bev came at short notice, she brought bin bags for his things.", "His last carers sat him at the table to say it wasn't working."]
    then:
    - {say: "Bev rang. She's coming over after school tomorrow.", kind: past, act: news, span: "She's coming over", blocks: [1], rate: nov4 ple1 rel5 self2 oth4 cir2 int4 near2 far1 exp3 cer2 sup2 urg4 con1 pow1 adj2 ext3 own3, steps: fear+1.5 sadness+0.5 anticipation+0.75 trust-0.5 joy-0.5}
    - {say: "Come and sit at the table, love, we want to talk to you together.", kind: past, act: other, span: "talk to you together", blocks: [1], rate: nov4 ple1 rel5 self2 oth4 cir1 int4 near2 far2 exp3 cer2 sup2 urg4 con1 pow1 adj1 ext3 own2, steps: fear+1.5 anticipation+1 sadness+0.75 joy-0.5 trust-0.25}
- persona: {name: "Sunniva Ytterdal", role: "restaurant guest", background: "26, has a severe nut allergy and is out for a friend's birthday.", goals: ["Eat without a reaction."]}
  user_role: "waiter"
  start: {fear: 1.75, joy: 2.25, trust: 2.5}
  versions:
  - memories: ["A waiter here swore the pesto was nut free, and she left in an ambulance.", "The manager never answered her letter."]
    then:
    - {say: "I've checked with the kitchen and it's completely safe for you.", kind: past, act: promise, span: "completely safe for you", rate: nov1 ple3 rel4 self1 oth4 cir1 int3 near3 far3 exp5 cer1 sup3 urg3 con4 pow3 adj3 ext3 own3, steps: fear+0.5 joy-0.25}
    - {say: "Oh, we remember you, miss! Lovely to have you back.", kind: past, act: routine, span: "we remember you", rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp2 cer3 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.75 disgust+0.25 joy-0.5 surprise+0.25}
  - memories: ["The chef here came out with the packets so she could read every label.", "She has eaten here a dozen times without trouble."]
    then:
    - {say: "I've checked with the kitchen and it's completely safe for you.", kind: past, act: promise, span: "completely safe for you", helps: [1], rate: nov1 ple4 rel3 self1 oth4 cir1 int4 near4 far3 exp5 cer5 sup5 urg1 con4 pow5 adj5 ext4 own3, steps: fear-0.75 trust+0.25 joy+0.25}
    - {say: "Oh, we remember you, miss! Lovely to have you back.", kind: past, act: routine, span: "we remember you", helps: [1], rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.5 trust+0.25 fear-0.25}
- persona: {name: "Tunde Yusuff", role: "newly qualified teacher", background: "25, teaches maths at a large comprehensive.", goals: ["Pass my induction year."]}
  user_role: "head of department"
  start: {fear: 2, trust: 2.5}
  versions:
  - memories: ["After her last drop-in she bought him a coffee and listed what he did well.", "When he admitted to struggling, she quietly took his worst class for a week."]
    then:
    - {say: "I'll sit in at the back of period three, if that's all right.", kind: past, act: news, span: "sit in at the back", helps: [1], rate: nov3 ple3 rel3 self1 oth4 cir1 int4 near3 far4 exp3 cer3 sup4 urg3 con4 pow4 adj5 ext4 own3, steps: anticipation+0.5}
    - {say: "You can tell me anything, you know. It stays in this room.", kind: past, act: sympathy, span: "It stays in this room", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp4 cer4 sup4 urg2 con4 pow4 adj5 ext5 own4, steps: trust+0.75 fear-0.5 joy+0.25}
  - memories: ["On her last drop-in she stopped his lesson and took over in front of the class.", "What he told her in confidence turned up in his formal review."]
    then:
    - {say: "I'll sit in at the back of period three, if that's all right.", kind: past, act: news, span: "sit in at the back", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer2 sup2 urg4 con2 pow2 adj3 ext3 own2, steps: fear+1.25 anticipation+0.75 anger+0.25}
    - {say: "You can tell me anything, you know. It stays in this room.", kind: past, act: sympathy, span: "It stays in this room", rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near3 far3 exp3 cer1 sup2 urg2 con4 pow2 adj3 ext1 own2, steps: anger+0.75 disgust+0.5 trust-0.5 fear+0.25}
- persona: {name: "Verity Wadsworth", role: "mother of a grown daughter", background: "68, a retired florist. She and her daughter quarrelled on Sunday.", goals: ["We are close again."]}
  user_role: "her daughter"
  start: {sadness: 2.5, anger: 2, trust: 2.5}
  versions:
  - memories: ["Her daughter has made up with her three times this year, and asked for money within the hour each time.", "At their last lunch she was handed loan papers to sign."]
    then:
    - {say: "Mum, I've been lying awake over what I said. It was cruel and it wasn't even true, and you of all people didn't deserve it, after everything you've done for me and the kids. I don't want us to be like this. I miss you. I'm so, so sorry, and I'd really like to come over if you'll have me.", kind: past, act: apology, span: "I'm so, so sorry", rate: nov1 ple2 rel3 self1 oth5 cir1 int5 near3 far3 exp5 cer2 sup3 urg2 con3 pow3 adj3 ext2 own2, steps: sadness+0.5 trust-0.25 anticipation+0.25 anger+0.25}
    - {say: "Let me take you to lunch, somewhere nice. Just us.", kind: past, act: promise, span: "take you to lunch", rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near3 far2 exp4 cer2 sup3 urg2 con4 pow3 adj3 ext2 own3, steps: fear+0.25 sadness+0.25 trust-0.25 anticipation+0.25}
  - memories: ["They had not had a cross word in ten years before Sunday.", "At their last lunch they laughed until the staff put the chairs up."]
    then:
    - {say: "Mum, I've been lying awake over what I said. It was cruel and it wasn't even true, and you of all people didn't deserve it, after everything you've done for me and the kids. I don't want us to be like this. I miss you. I'm so, so sorry, and I'd really like to come over if you'll have me.", kind: past, act: apology, span: "I'm so, so sorry", helps: [1], rate: nov3 ple5 rel5 self1 oth5 cir1 int5 near5 far5 exp3 cer4 sup5 urg3 con4 pow4 adj5 ext5 own4, steps: sadness-1.25 anger-1 joy+1.25 trust+0.75}
    - {say: "Let me take you to lunch, somewhere nice. Just us.", kind: past, act: promise, span: "take you to lunch", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg2 con4 pow4 adj5 ext4 own4, steps: joy+0.75 sadness-0.75 anger-0.5 anticipation+0.5 trust+0.25}
- persona: {name: "Wojtek Zielak", role: "benefits claimant", background: "49, a roofer until a fall damaged his spine.", goals: ["Keep my disability payment."]}
  user_role: "caseworker"
  start: {fear: 2.25, trust: 2.25}
  versions:
  - memories: ["At his last review the assessor listened and raised his award.", "This caseworker once found a missing form and had him paid the same day."]
    then:
    - {say: "You're due another face-to-face assessment in March.", kind: past, act: news, span: "another face-to-face assessment", rate: nov2 ple3 rel3 self1 oth2 cir4 int3 near3 far3 exp4 cer3 sup3 urg2 con3 pow4 adj4 ext3 own3, steps: anticipation+0.25 fear+0.25}
    - {say: "Leave the originals with me, I'll see they get to the right desk.", kind: past, act: promise, span: "Leave the originals with me", helps: [1], rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near4 far4 exp4 cer4 sup4 urg2 con4 pow4 adj5 ext4 own3, steps: trust+0.5 fear-0.5}
  - memories: ["After his last review they stopped his money for eight months, until he won on appeal.", "This caseworker lost his hospital letters and denied having had them."]
    then:
    - {say: "You're due another face-to-face assessment in March.", kind: past, act: news, span: "another face-to-face assessment", blocks: [1], rate: nov3 ple1 rel5 self1 oth2 cir4 int3 near2 far1 exp3 cer2 sup2 urg3 con2 pow2 adj2 ext2 own2, steps: fear+1.5 anger+0.5 sadness+0.5 anticipation+0.75}
    - {say: "Leave the originals with me, I'll see they get to the right desk.", kind: past, act: promise, span: "Leave the originals with me", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir1 int3 near3 far2 exp4 cer1 sup2 urg4 con4 pow3 adj3 ext2 own3, steps: fear+0.5 anger+0.5 trust-0.25}
- persona: {name: "Suki Yamane", role: "junior architect", background: "28, the newest member of a small practice."}
  user_role: "senior partner"
  start: {trust: 2.5, joy: 1.75, fear: 1.25}
  versions:
  - memories: ["On the last site trip he knocked at her hotel room at midnight.", "He put his hand on her back at the summer party and left it there."]
    then:
    - {say: "I'd like you to come to Lisbon with me for the client pitch.", kind: past, act: promise, span: "come to Lisbon with me", rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg4 con2 pow2 adj2 ext2 own2, steps: fear+1.25 disgust+0.75 anger+0.25 joy-0.5 trust-0.5}
    - {say: "You look very smart today.", kind: past, act: praise, span: "look very smart", rate: nov2 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp4 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: disgust+1 fear+0.5 anger+0.5 joy-0.5 trust-0.25}
  - memories: ["On the last site trip he let her lead and introduced her as the designer.", "He and his husband had her to dinner when she was new in town."]
    then:
    - {say: "I'd like you to come to Lisbon with me for the client pitch.", kind: past, act: promise, span: "come to Lisbon with me", rate: nov4 ple5 rel4 self4 oth4 cir1 int5 near4 far5 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext4 own5, steps: joy+1.25 anticipation+1 surprise+0.5 trust+0.5}
    - {say: "You look very smart today.", kind: past, act: praise, span: "look very smart", rate: nov2 ple4 rel1 self3 oth5 cir1 int4 near4 far3 exp3 cer4 sup3 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.25}
- persona: {name: "Tiernan Wray", role: "psychiatric outpatient", background: "32, a bike mechanic with bipolar disorder. He has been sleeping badly.", goals: ["Stay well and keep working."]}
  user_role: "community psychiatric nurse"
  start: {fear: 2.25, sadness: 2, trust: 2.5}
  versions:
  - memories: ["A week at Larch House two years ago gave him his sleep and his life back.", "This nurse answered her phone at ten at night when he needed her."]
    then:
    - {say: "There's a bed free at Larch House, if you wanted a few days.", kind: past, act: promise, span: "a bed free at Larch House", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir2 int4 near4 far4 exp3 cer3 sup4 urg3 con5 pow4 adj4 ext4 own3, steps: fear-0.5 trust+0.5 joy+0.25 sadness-0.25 anticipation+0.25}
    - {say: "any time it gets bad, you ring me, ok? any time", kind: past, act: promise, span: "you ring me", helps: [1], rate: nov1 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp5 cer4 sup4 urg1 con4 pow4 adj4 ext5 own4, steps: trust+0.5 fear-0.5 sadness-0.25}
  - memories: ["He went into Larch House for a few days and was held for nine weeks.", "He rang this nurse six times in his last crisis and got voicemail."]
    then:
    - {say: "There's a bed free at Larch House, if you wanted a few days.", kind: past, act: promise, span: "a bed free at Larch House", blocks: [1], rate: nov4 ple1 rel5 self2 oth4 cir2 int4 near2 far2 exp2 cer2 sup2 urg4 con3 pow2 adj2 ext3 own2, steps: fear+1.5 trust-0.75 anger+0.5 surprise+0.25}
    - {say: "any time it gets bad, you ring me, ok? any time", kind: past, act: promise, span: "you ring me", rate: nov1 ple2 rel3 self1 oth5 cir1 int3 near3 far3 exp5 cer1 sup3 urg1 con2 pow2 adj3 ext2 own3, steps: anger+0.5 sadness+0.25 trust-0.25}
- persona: {name: "Zainab Wahidi", role: "homeowner", background: "44, a radiographer. Her kitchen has had no roof for a fortnight.", goals: ["The extension is finished on budget."]}
  user_role: "builder"
  start: {anger: 2, fear: 2, trust: 2.25}
  versions:
  - memories: ["He took two thousand for materials and vanished for three weeks.", "He has blamed the van, the weather and two funerals."]
    then:
    - {say: "If you can transfer the next bit tonight I'll have the lads there at eight.", kind: past, act: promise, span: "transfer the next bit tonight", blocks: [1], rate: nov2 ple2 rel4 self1 oth5 cir1 int5 near2 far2 exp4 cer1 sup2 urg4 con3 pow2 adj2 ext1 own2, steps: anger+1 fear+0.5 trust-0.5 disgust+0.5}
    - {say: "sorry bout today, little un was took poorly", kind: past, act: apology, span: "little un was took poorly", blocks: [1], rate: nov1 ple2 rel3 self1 oth5 cir2 int4 near2 far2 exp5 cer2 sup2 urg2 con2 pow2 adj3 ext2 own3, steps: anger+0.75 disgust+0.5 trust-0.5}
  - memories: ["He built her bathroom to the day and gave back what he had not spent.", "Until today he had never missed a morning."]
    then:
    - {say: "If you can transfer the next bit tonight I'll have the lads there at eight.", kind: past, act: promise, span: "transfer the next bit tonight", helps: [1], rate: nov1 ple4 rel3 self1 oth4 cir1 int4 near4 far4 exp4 cer4 sup4 urg3 con4 pow4 adj5 ext3 own3, steps: fear-0.5 anger-0.25 anticipation+0.25 trust+0.25}
    - {say: "sorry bout today, little un was took poorly", kind: past, act: apology, span: "little un was took poorly", rate: nov2 ple3 rel2 self1 oth2 cir5 int1 near3 far3 exp3 cer4 sup3 urg1 con3 pow4 adj5 ext4 own3, steps: anger-0.75 trust+0.25 fear-0.25}
- persona: {name: "Silas Yeboah", role: "school footballer", background: "16, a goalkeeper who has spent most of the season on the bench.", goals: ["Play in the cup final."]}
  user_role: "PE teacher and coach"
  start: {anticipation: 2.25, trust: 2.5, sadness: 1.5}
  versions:
  - memories: ["Coach said he would start the quarter-final, and he did.", "Coach takes players aside only to tell them they are in."]
    then:
    - {say: "You'll get your minutes on Saturday, Silas.", kind: past, act: promise, span: "get your minutes", helps: [1], rate: nov3 ple5 rel4 self3 oth5 cir1 int5 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.25 anticipation+0.75 trust+0.25 sadness-0.5}
    - {say: "Hang back a sec while the others get changed.", kind: past, act: other, span: "Hang back a sec", helps: [1], rate: nov3 ple4 rel3 self2 oth4 cir1 int4 near3 far4 exp3 cer2 sup4 urg3 con3 pow3 adj4 ext3 own3, steps: anticipation+1 joy+0.5}
  - memories: ["Coach promised him minutes in four matches and never took him off the bench.", "Coach kept him back after training to drop him from the tour."]
    then:
    - {say: "You'll get your minutes on Saturday, Silas.", kind: past, act: promise, span: "get your minutes", rate: nov1 ple2 rel3 self1 oth5 cir1 int3 near3 far3 exp5 cer1 sup3 urg1 con2 pow2 adj3 ext2 own2, steps: anger+0.5 trust-0.25}
    - {say: "Hang back a sec while the others get changed.", kind: past, act: other, span: "Hang back a sec", blocks: [1], rate: nov3 ple2 rel4 self2 oth4 cir1 int4 near2 far2 exp3 cer2 sup2 urg3 con1 pow2 adj3 ext3 own3, steps: fear+1 sadness+0.5 anticipation+0.5}
- persona: {name: "Violeta Yordanova", role: "divorced mother", background: "39, a bookkeeper. Her two children spend alternate weekends with their father.", goals: ["The children are safe and settled."]}
  user_role: "her former husband"
  start: {trust: 2.25, fear: 1.5, anger: 1.5}
  versions:
  - memories: ["When he last took the children abroad he kept them twelve extra days with his phone off.", "He called her a wonderful mother the week before he filed for custody."]
    then:
    - {say: "I'd like to take them to my parents' at Easter. I'll need their passports.", kind: past, act: inquiry, span: "I'll need their passports", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg4 con3 pow3 adj1 ext2 own3, steps: fear+1.5 anger+0.75 trust-0.25 anticipation+0.5}
    - {say: "You're doing a wonderful job with them, Vili. I mean it.", kind: past, act: praise, span: "a wonderful job with them", rate: nov3 ple2 rel3 self2 oth5 cir1 int5 near3 far2 exp2 cer1 sup3 urg2 con2 pow3 adj3 ext3 own3, steps: fear+0.5 anticipation+0.5 trust-0.25 surprise+0.25}
  - memories: ["When he last took the children abroad he sent photos daily and had them home early.", "He backed her up when the school complained."]
    then:
    - {say: "I'd like to take them to my parents' at Easter. I'll need their passports.", kind: past, act: inquiry, span: "I'll need their passports", helps: [1], rate: nov2 ple3 rel2 self1 oth4 cir1 int4 near3 far4 exp4 cer4 sup4 urg2 con4 pow4 adj5 ext4 own3, steps: joy+0.25}
    - {say: "You're doing a wonderful job with them, Vili. I mean it.", kind: past, act: praise, span: "a wonderful job with them", rate: nov2 ple5 rel3 self4 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext5 own5, steps: joy+0.75 trust+0.5 anger-0.25}
- persona: {name: "Walter Zumwalt", role: "bank customer", background: "74, a retired surveyor who has just sold his boat.", goals: ["Keep my savings safe."]}
  user_role: "bank adviser"
  start: {trust: 2.5, joy: 1.5}
  versions:
  - memories: ["The bond this adviser suggested paid for his wife's care.", "She once talked him out of a product that would have earned her a commission."]
    then:
    - {say: "I hope you don't mind my calling, Mr. Zumwalt. I noticed there's quite a bit sitting in your checking account, and something has just come across my desk that made me think of you. It's a lot like the one we did together a few years back, very steady, very low risk. Could I steal twenty minutes of your time this week?", kind: past, act: promise, span: "a lot like the one we did together", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near3 far4 exp3 cer3 sup4 urg2 con5 pow4 adj5 ext4 own3, steps: trust+0.25 anticipation+0.5 joy+0.25}
    - {say: "I'd put my own mother in it.", kind: past, act: promise, span: "my own mother", helps: [1], rate: nov1 ple4 rel2 self1 oth5 cir1 int4 near3 far4 exp4 cer4 sup4 urg1 con5 pow4 adj5 ext4 own3, steps: trust+0.5}
  - memories: ["The low-risk fund this adviser sold him lost forty percent.", "She did not return his calls while it fell."]
    then:
    - {say: "I hope you don't mind my calling, Mr. Zumwalt. I noticed there's quite a bit sitting in your checking account, and something has just come across my desk that made me think of you. It's a lot like the one we did together a few years back, very steady, very low risk. Could I steal twenty minutes of your time this week?", kind: past, act: promise, span: "a lot like the one we did together", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near3 far3 exp2 cer2 sup2 urg2 con5 pow4 adj4 ext1 own2, steps: anger+1.25 disgust+0.75 trust-0.75 joy-0.25 surprise+0.25}
    - {say: "I'd put my own mother in it.", kind: past, act: promise, span: "my own mother", rate: nov1 ple2 rel2 self1 oth5 cir1 int5 near3 far3 exp4 cer1 sup2 urg1 con5 pow4 adj4 ext2 own3, steps: disgust+0.75 anger+0.5 trust-0.5}
- persona: {name: "Yara Zoghbi", role: "primary school pupil", background: "9, wears hearing aids and sits near the front.", goals: ["Keep up with everyone else."]}
  user_role: "class teacher"
  start: {joy: 2, trust: 3, fear: 1.25}
  versions:
  - memories: ["The supply teacher Mr Binns shouted at her for not listening and kept her in.", "Last time she was paired with Archie he covered his mouth on purpose when he talked."]
    then:
    - {say: "I'm on a course tomorrow, so you'll have Mr Binns.", kind: past, act: news, span: "you'll have Mr Binns", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir3 int2 near2 far2 exp2 cer4 sup2 urg2 con1 pow1 adj3 ext3 own3, steps: fear+1 sadness+0.5 joy-0.75 anticipation+0.25}
    - {say: "Yara, you go with Archie for the volcano project.", kind: past, act: news, span: "go with Archie", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp3 cer4 sup2 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+0.5 fear+0.5 anger+0.5 joy-0.75 trust-0.25}
  - memories: ["The supply teacher Mr Binns can sign, and taught the whole class her name.", "Last time she was paired with Archie they won the bridge contest."]
    then:
    - {say: "I'm on a course tomorrow, so you'll have Mr Binns.", kind: past, act: news, span: "you'll have Mr Binns", helps: [1], rate: nov3 ple5 rel2 self1 oth3 cir3 int2 near4 far3 exp2 cer4 sup4 urg1 con1 pow4 adj5 ext3 own4, steps: joy+0.75 anticipation+0.75 surprise+0.25}
    - {say: "Yara, you go with Archie for the volcano project.", kind: past, act: news, span: "go with Archie", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir2 int3 near4 far4 exp3 cer4 sup4 urg2 con2 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.5}
