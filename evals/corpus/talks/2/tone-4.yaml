emotions: plutchik
talks:
- persona:
    name: "Marisol Zepeda"
    role: "patient at a breast clinic"
    background: "47, drives a school bus in Tucson. Her biopsy result is a week late because the clinic mislaid the request form."
    goals: [{hope: "The lump is harmless.", fear: "It is what killed my aunt."}]
  user_role: "breast surgeon"
  start: {fear: 3.5, anger: 2, anticipation: 3.5, trust: 2.5}
  opening: "I've had seven extra nights of this. Please just say it."
  then:
  - {say: "Negative. No cancer, no abnormal cells, nothing for me to cut out.", kind: grim_relief, act: news, span: "No cancer, no abnormal cells", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-2 joy+2 anticipation-1.5 anger-0.5 surprise+0.5 trust+0.5}
  - {say: "So it came back positive, and happily we have a wonderful chemo suite right here in the building!", kind: cheerful_bad_news, act: news, span: "it came back positive", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj1 ext2 own3, steps: fear+1.5 sadness+1.75 surprise+1 anger+0.5 trust-0.5 anticipation-0.5}
  - {say: "It is cancer, Ms. Zepeda. It's small. I want to remove it on the ninth, and I'll take you through each step today.", kind: bad_news, act: news, span: "It is cancer", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far2 exp3 cer4 sup1 urg4 con2 pow3 adj2 ext4 own3, steps: fear+1.25 sadness+1.5 surprise+0.75 trust+0.25 anticipation-0.25}
  - {say: "We lost your form, and you lay awake for a week thinking you might be dying. That was our fault and I'm sorry.", kind: apology, act: apology, span: "That was our fault and I'm sorry", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup3 urg3 con3 pow3 adj3 ext5 own4, steps: anger-0.75 trust+0.75 surprise+0.25}
  - {say: "I'm sorry if the wait felt long. Some patients do get themselves worked up.", kind: failed_apology, act: apology, span: "get themselves worked up", rate: nov3 ple2 rel3 self2 oth5 cir1 int3 near2 far3 exp2 cer3 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: anger+1 trust-0.75 disgust+0.5 sadness+0.25}
  - {say: "You watched your aunt die of this, so of course you're terrified. We'll open it together, and I won't leave until you've asked everything you need to.", kind: sympathy, act: sympathy, span: "of course you're terrified", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer2 sup3 urg2 con3 pow3 adj3 ext5 own4, steps: trust+0.75 fear-0.25 anger-0.5 anticipation+0.25}
  - {say: "Date of birth first, please?", kind: routine, act: inquiry, span: "Date of birth", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "ugh, it's logged me out. ten seconds, sorry", kind: small_nuisance, act: news, span: "it's logged me out", rate: nov2 ple2 rel2 self1 oth1 cir4 int1 near3 far3 exp3 cer3 sup2 urg2 con2 pow3 adj4 ext3 own3, steps: anger+0.25 anticipation+0.25}
- persona:
    name: "Nnamdi Whitlock"
    role: "doctoral student"
    background: "29, in his fifth year of a hydrology PhD. Last month his supervisor showed his results at a conference without naming him."
    goals: ["Submit the thesis before the funding ends in June.", "Get credit for my own work."]
  user_role: "thesis supervisor"
  start: {fear: 2.5, anger: 2.5, trust: 2, anticipation: 2.5}
  turns:
  - {say: "Sit down. I've been through the whole draft.", reply: "And? I'd also like to talk about Vienna."}
  then:
  - {say: "I spent the weekend trying to tear it apart and I failed miserably. Submit it.", kind: grim_relief, act: news, span: "I failed miserably. Submit it", helps: [1], rate: nov4 ple5 rel5 self5 oth3 cir1 int4 near5 far5 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext4 own5, steps: joy+1.5 fear-1.25 surprise+0.75 trust+0.5 anger-0.5 anticipation-0.25}
  - {say: "There's such an exciting thesis in here! One more field season, a year or so, and we'll really have something.", kind: cheerful_bad_news, act: news, span: "One more field season, a year or so", blocks: [1], rate: nov4 ple1 rel5 self3 oth4 cir2 int3 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: fear+1.25 sadness+1.25 anger+0.75 surprise+0.75 trust-0.5}
  - {say: "Chapter four is the clearest account of that aquifer anyone has written. I learned from it.", kind: praise, act: praise, span: "the clearest account of that aquifer", helps: [1, 2], rate: nov3 ple5 rel4 self5 oth4 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 trust+0.5 fear-0.5 surprise+0.5 anger-0.25}
  - {say: "Oh yes, Vienna. Do forgive me for not stopping the conference to announce the arrival of a genius.", kind: sarcasm, act: insult, span: "announce the arrival of a genius", blocks: [2], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.25 disgust+0.75 trust-0.75 sadness+0.5 surprise+0.25}
  - {say: "I stood up in front of three hundred people and let them think your four years in the mud were mine. I could tell you the slide was made in a hurry, but I noticed your name was missing and I carried on talking. It was a kind of theft. I've written to the organisers to correct the record, and you're copied in. I'm sorry, Nnamdi.", kind: apology, act: apology, span: "It was a kind of theft", helps: [2], rate: nov4 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp1 cer4 sup5 urg2 con4 pow4 adj4 ext5 own5, steps: anger-1.25 trust+1 surprise+1 joy+0.75 fear-0.25}
  - {say: "Apologies for any confusion over the slides, but it's all the lab's work in the end, isn't it?", kind: failed_apology, act: apology, span: "it's all the lab's work in the end", blocks: [2], rate: nov2 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp4 cer4 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+0.75 trust-0.5 disgust+0.5 sadness+0.25}
  - {say: "It's very thorough. Not everyone needs to have ideas; the field depends on its measurers too.", kind: polite_put_down, act: insult, span: "Not everyone needs to have ideas", blocks: [2], rate: nov3 ple1 rel4 self3 oth5 cir1 int4 near2 far2 exp2 cer3 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+1 anger+0.75 trust-0.5 fear+0.5 disgust+0.25}
  - {say: "Is this the version from Tuesday or Wednesday?", kind: routine, act: inquiry, span: "Tuesday or Wednesday", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Philippa Yardley"
    role: "stranded airline passenger"
    background: "61, a retired magistrate, on her way to her only son's wedding in Lisbon tomorrow at noon. The airline gave her seat to someone else."
    goals: ["I am in Lisbon before the ceremony."]
  user_role: "gate agent"
  start: {anger: 3, fear: 3, trust: 2, anticipation: 2.5}
  opening: "I booked that seat in January. What do you propose to do?"
  then:
  - {say: "You're in luck, madam, I've got you a complimentary upgrade on Sunday evening's flight!", kind: cheerful_bad_news, act: news, span: "Sunday evening's flight", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir2 int3 near1 far2 exp2 cer4 sup1 urg5 con2 pow3 adj1 ext2 own3, steps: anger+1.25 fear+1 sadness+1 trust-0.5 surprise+0.5}
  - {say: "I have a seat for you on the 19:40. It's confirmed, and you land tonight.", kind: good_news, act: news, span: "It's confirmed, and you land tonight", helps: [1], rate: nov3 ple5 rel5 self2 oth4 cir2 int4 near5 far4 exp3 cer4 sup5 urg3 con4 pow4 adj5 ext4 own3, steps: fear-1.5 joy+1.25 anger-1 trust+0.75 surprise+0.25}
  - {say: "There's nothing to Lisbon before three tomorrow, with us or anyone else.", kind: bad_news, act: news, span: "nothing to Lisbon before three tomorrow", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir3 int2 near1 far2 exp3 cer5 sup1 urg5 con1 pow2 adj1 ext2 own3, steps: sadness+1.75 anger+1 fear+0.5 surprise+0.5 trust-0.25 anticipation-0.75}
  - {say: "I'm sure it's a very important occasion, madam. Everybody's is. Do take a seat.", kind: polite_put_down, act: insult, span: "Everybody's is", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far3 exp3 cer2 sup2 urg4 con3 pow3 adj2 ext2 own2, steps: anger+1 trust-0.75 disgust+0.5 fear+0.25}
  - {say: "We regret any inconvenience. Overbooking is covered in the conditions that you accepted.", kind: failed_apology, act: apology, span: "the conditions that you accepted", rate: nov1 ple2 rel3 self2 oth5 cir2 int3 near2 far3 exp4 cer3 sup2 urg4 con3 pow3 adj2 ext2 own2, steps: anger+0.75 disgust+0.5 trust-0.5}
  - {say: "We sold your seat twice and it's put your son's wedding at risk. That's wrong, and I'm sorry. Could you go via Porto?", kind: apology, act: apology, span: "That's wrong, and I'm sorry", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer2 sup4 urg4 con4 pow3 adj3 ext5 own4, steps: anger-1 trust+0.75 fear-0.5 anticipation+0.5}
  - {say: "Any bags in the hold?", kind: routine, act: inquiry, span: "bags in the hold", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow4 adj5 ext3 own3, steps: none}
  - {say: "right so some poor bloke's been sick all over departures and they won't let him fly, so, erm, 14C's yours", kind: grim_relief, act: news, span: "14C's yours", helps: [1], rate: nov5 ple4 rel5 self1 oth2 cir5 int1 near5 far4 exp1 cer5 sup5 urg4 con3 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1.25 surprise+1 anger-0.75 trust+0.25}
- persona:
    name: "Rustam Yuldashev"
    role: "warehouse picker"
    background: "38, sends half his pay to his parents in Samarkand. Layoffs are being announced today, and his last two paychecks were short."
    goals: [{hope: "I keep my job.", fear: "I can't send money home."}, "Get the missing pay."]
  user_role: "shift manager"
  start: {fear: 3, anger: 2, trust: 2.5, anticipation: 3}
  opening: "They said you want to see me."
  then:
  - {say: "Forty people are getting cut on Friday and it's going to be ugly. You're not one of them.", kind: grim_relief, act: news, span: "You're not one of them", helps: [1], rate: nov3 ple4 rel5 self2 oth4 cir3 int3 near4 far5 exp3 cer5 sup5 urg1 con2 pow3 adj5 ext3 own3, steps: fear-1.5 joy+1 anticipation-1 sadness+0.25 surprise+0.5 trust+0.25}
  - {say: "Big day, buddy! As of Friday you're free to chase whatever dream you like, and we'll throw in a resume workshop.", kind: cheerful_bad_news, act: news, span: "As of Friday you're free", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp3 cer5 sup1 urg4 con1 pow1 adj2 ext2 own2, steps: fear+1.5 sadness+1.5 anger+1.25 trust-1 disgust+0.5 surprise+0.5 anticipation-0.75}
  - {say: "Your job's safe, and the missing six hundred dollars goes in tonight.", kind: good_news, act: news, span: "Your job's safe", helps: [1, 2], rate: nov3 ple5 rel5 self2 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.75 fear-1.75 anger-0.75 trust+0.75 surprise+0.5 anticipation-1}
  - {say: "Eleven months without a single mispick. I've never had anybody as careful as you.", kind: praise, act: praise, span: "never had anybody as careful as you", helps: [1], rate: nov3 ple4 rel3 self5 oth4 cir1 int4 near4 far4 exp2 cer2 sup4 urg1 con3 pow3 adj4 ext4 own5, steps: joy+0.75 trust+0.5 fear-0.25 surprise+0.25}
  - {say: "wow, only took you twenty minutes to cross one building. real speed demon", kind: sarcasm, act: insult, span: "real speed demon", rate: nov3 ple2 rel3 self2 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg2 con3 pow2 adj4 ext2 own2, steps: anger+0.75 fear+0.5 trust-0.5 sadness+0.25}
  - {say: "I forgot to put in your overtime. Twice. Your folks went short because of me, and I'm sorry. It's filed now.", kind: apology, act: apology, span: "Your folks went short because of me", helps: [2], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer4 sup4 urg2 con3 pow3 adj4 ext5 own4, steps: anger-0.75 trust+0.75 joy+0.5 fear-0.5 surprise+0.5}
  - {say: "Your locker's jammed again, so use number twelve today.", kind: small_nuisance, act: news, span: "locker's jammed again", rate: nov2 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp3 cer4 sup2 urg2 con3 pow4 adj5 ext3 own3, steps: anger+0.25 fear-0.25}
  - {say: "I know you've got two old people counting on every check, and waiting to hear if you're laid off is brutal. I don't have the list yet. The minute I do, I'll come find you.", kind: sympathy, act: sympathy, span: "waiting to hear if you're laid off is brutal", rate: nov2 ple4 rel3 self1 oth5 cir2 int4 near4 far3 exp3 cer1 sup3 urg1 con2 pow3 adj3 ext5 own4, steps: trust+0.75 fear-0.25 anger-0.25}
- persona:
    name: "Orla Wetherby"
    role: "daughter who looks after her father"
    background: "52, has nursed her father alone for three years. Her brother promised to cover last weekend and never turned up."
    goals: ["I get two weeks off in August.", "Someone in this family notices what I do."]
  user_role: "her brother"
  start: {anger: 3, sadness: 2.5, trust: 2}
  turns:
  - {say: "Hiya. Is now a bad time?", reply: "I sat in the hall with my coat on for five hours, Declan."}
  then:
  - {say: "I know. I left you sitting there with your bag packed and I hadn't even the guts to ring. It was selfish. I'm so sorry.", kind: apology, act: apology, span: "It was selfish. I'm so sorry", helps: [2], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup4 urg2 con4 pow3 adj4 ext4 own4, steps: anger-1 trust+0.5 sadness-0.5 surprise+0.5}
  - {say: "look im sorry ok but some of us have actual jobs", kind: failed_apology, act: apology, span: "some of us have actual jobs", blocks: [2], rate: nov2 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.25 sadness+0.5 disgust+0.75 trust-0.5}
  - {say: "Ah, Saint Orla. Will I ring the Vatican, or have you done that yourself as well?", kind: sarcasm, act: insult, span: "Saint Orla", blocks: [2], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp3 cer3 sup1 urg3 con3 pow3 adj2 ext1 own1, steps: anger+1.5 sadness+0.75 trust-0.75 disgust+0.5}
  - {say: "You're a saint, and I mean that. Dad's alive and in his own bed because of you.", kind: praise, act: praise, span: "in his own bed because of you", helps: [2], rate: nov3 ple4 rel4 self5 oth4 cir1 int4 near4 far3 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext4 own5, steps: joy+0.75 anger-0.5 sadness-0.5 trust+0.25 surprise+0.25}
  - {say: "Wait till you hear, we've won a villa in Crete! The whole of August! The kids are over the moon.", kind: cheerful_bad_news, act: news, span: "The whole of August", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir3 int3 near2 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1.25 sadness+1 surprise+0.75 trust-0.75 disgust+0.5}
  - {say: "Our holiday's fallen through, total disaster, so I'm stuck here all August. I've told work I'm moving in with Dad.", kind: grim_relief, act: news, span: "I'm moving in with Dad", helps: [1], rate: nov4 ple4 rel4 self1 oth4 cir4 int3 near4 far4 exp1 cer3 sup4 urg2 con3 pow3 adj4 ext4 own3, steps: joy+0.75 surprise+0.75 anticipation+0.75 anger-0.5 sadness-0.5}
  - {say: "You haven't slept a full night in three years, and you're watching him disappear a bit more every week, and there's nobody there at four in the morning when he doesn't know who you are. I don't think I ever let myself picture it until now. You must be so lonely, Orla. You don't have to be grand about it with me.", kind: sympathy, act: sympathy, span: "You must be so lonely, Orla", helps: [2], rate: nov4 ple4 rel4 self2 oth5 cir2 int5 near4 far4 exp1 cer3 sup5 urg2 con3 pow3 adj4 ext5 own4, steps: anger-1 trust+0.75 sadness-0.25 surprise+0.5 joy+0.5}
  - {say: "Hang on, you're breaking up, I'll have to ring you on the landline.", kind: small_nuisance, act: routine, span: "you're breaking up", rate: nov2 ple2 rel1 self1 oth2 cir4 int1 near3 far3 exp4 cer3 sup3 urg2 con3 pow4 adj5 ext3 own3, steps: anger+0.25}
- persona:
    name: "Mikko Ylitalo"
    role: "owner of a sick dog"
    background: "70, a widowed forester. His spaniel Rekku has been in surgery for two hours."
    goals: ["Rekku comes home."]
  user_role: "veterinarian"
  start: {fear: 3.5, sadness: 2, trust: 3, anticipation: 3}
  opening: "Is it over?"
  then:
  - {say: "It was a filthy, stinking, rotten sock. No tumour. He'll be sore and furious for a week.", kind: grim_relief, act: news, span: "No tumour", helps: [1], rate: nov4 ple5 rel5 self1 oth2 cir5 int1 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-2 joy+1.75 sadness-1 surprise+1 trust+0.5 anticipation-1}
  - {say: "He's so peaceful now, and what a lovely long life you gave him.", kind: cheerful_bad_news, act: news, span: "He's so peaceful now", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext4 own3, steps: sadness+2 surprise+0.5 fear-0.75 anticipation-1.5}
  - {say: "He's awake and wagging. You can take him home tomorrow.", kind: good_news, act: news, span: "take him home tomorrow", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir3 int4 near5 far5 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.75 fear-1.75 sadness-0.75 trust+0.75 anticipation-0.25}
  - {say: "The growth has spread to his liver and I couldn't remove it. We can keep him comfortable at home for a few weeks.", kind: bad_news, act: news, span: "spread to his liver", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext4 own3, steps: sadness+1.75 fear+0.5 surprise+0.25 anticipation-0.75}
  - {say: "Not yet. I know you're afraid he'll die on that table and you'll go back to an empty house. His heart is steady, and my best nurse hasn't left his side.", kind: sympathy, act: sympathy, span: "His heart is steady", helps: [1], rate: nov2 ple4 rel4 self1 oth5 cir2 int4 near4 far3 exp3 cer2 sup4 urg1 con1 pow3 adj3 ext5 own3, steps: fear-0.75 trust+0.75 sadness-0.25}
  - {say: "Most owners would have waited till Monday. You spotted it in an hour, and that gave him his chance.", kind: praise, act: praise, span: "that gave him his chance", rate: nov2 ple4 rel3 self5 oth4 cir1 int4 near4 far3 exp3 cer2 sup4 urg1 con3 pow3 adj4 ext4 own5, steps: joy+0.5 trust+0.5 sadness-0.25 fear-0.25}
  - {say: "Nearly. Does he eat wet food or dry?", kind: routine, act: inquiry, span: "wet food or dry", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - {say: "I'm sure you did your best, for a gentleman of your age. Dogs are rather a lot to keep track of.", kind: polite_put_down, act: insult, span: "for a gentleman of your age", rate: nov3 ple1 rel4 self3 oth5 cir1 int4 near2 far3 exp1 cer3 sup2 urg2 con3 pow2 adj3 ext2 own1, steps: anger+0.75 sadness+0.75 trust-1 fear+0.25 surprise+0.25}
- persona:
    name: "Priyanka Wadhwa"
    role: "mother of a seven-year-old with a nut allergy"
    background: "36, an auditor in Leicester. Yesterday a teaching assistant gave her son a flapjack with cashews in it, and he needed his adrenaline pen."
    goals: [{hope: "Aarav is safe at school.", fear: "Next time nobody finds the pen."}]
  user_role: "head teacher"
  start: {anger: 3.5, fear: 3, trust: 1.75}
  opening: "His photograph is on your staffroom wall. How did this happen?"
  then:
  - {say: "Nobody checked the label. We gave your child something that could have killed him, after you'd warned us in writing. I am deeply sorry.", kind: apology, act: apology, span: "Nobody checked the label", rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg2 con4 pow4 adj3 ext5 own4, steps: anger-1 trust+0.75 fear-0.25 surprise+0.25}
  - {say: "We're sorry it happened, though at seven he really ought to know to ask.", kind: failed_apology, act: apology, span: "he really ought to know to ask", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir1 int4 near2 far2 exp2 cer3 sup1 urg4 con3 pow3 adj1 ext1 own2, steps: anger+1.25 disgust+1 trust-0.75 fear+0.5 surprise+0.5}
  - {say: "It's lovely that you're so involved, Mrs Wadhwa. First-time mums often are. Why not leave the running of the school to us?", kind: polite_put_down, act: insult, span: "First-time mums often are", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer3 sup1 urg4 con3 pow3 adj2 ext1 own1, steps: anger+1.25 trust-0.75 disgust+0.75 fear+0.5}
  - {say: "Shall I hire him a royal food taster, then? I'm sure the budget will stretch.", kind: sarcasm, act: insult, span: "a royal food taster", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near2 far2 exp1 cer3 sup1 urg4 con3 pow3 adj1 ext1 own1, steps: anger+1.5 disgust+1.25 trust-0.75 surprise+0.75 fear+0.5}
  - {say: "You saw him fighting for breath, and now we're asking you to leave him here again. Any parent would be frightened. Come in with him for as many mornings as you need.", kind: sympathy, act: sympathy, span: "Any parent would be frightened", helps: [1], rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup4 urg2 con4 pow4 adj3 ext5 own4, steps: trust+0.75 anger-0.5 fear-0.5}
  - {say: "From this morning the school is nut-free, there's a pen in his classroom, and every adult has been trained.", kind: good_news, act: news, span: "the school is nut-free", helps: [1], rate: nov3 ple4 rel5 self3 oth5 cir1 int5 near4 far5 exp2 cer4 sup5 urg1 con4 pow4 adj4 ext5 own4, steps: fear-1 anger-0.75 trust+1 joy+0.5 surprise+0.25}
  - {say: "On a brighter note, we're freeing up space by keeping all the adrenaline pens in a smart new locked cabinet over in the annexe!", kind: cheerful_bad_news, act: news, span: "locked cabinet over in the annexe", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int3 near2 far1 exp1 cer4 sup1 urg5 con3 pow3 adj1 ext1 own3, steps: fear+1.25 anger+1 surprise+1 trust-0.75 disgust+0.25}
  - {say: "Is the mobile still the best number for you?", kind: routine, act: inquiry, span: "best number for you", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Quentin Zabel"
    role: "customer at a garage"
    background: "26, delivers pizzas in a fourteen-year-old Corolla. He has four hundred dollars to his name."
    goals: ["Get the car back today for under $400."]
  user_role: "mechanic"
  start: {fear: 2.5, trust: 2.5, anticipation: 2.5}
  opening: "So that grinding noise. How bad?"
  then:
  - {say: "heat shield's shot, rusted clean through, dead as a doornail. i ripped it off. twenty bucks", kind: grim_relief, act: news, span: "twenty bucks", helps: [1], rate: nov3 ple5 rel4 self1 oth2 cir4 int2 near5 far4 exp2 cer5 sup5 urg1 con3 pow5 adj5 ext4 own3, steps: joy+1.25 fear-1.25 surprise+0.75 trust+0.75 anticipation-0.75}
  - {say: "You picked a great week, we've got a special on transmissions! Only twenty-six hundred.", kind: cheerful_bad_news, act: news, span: "Only twenty-six hundred", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp2 cer4 sup1 urg4 con1 pow1 adj2 ext3 own3, steps: fear+1.5 sadness+1 surprise+0.75 anger+0.5 trust-0.25 anticipation-0.5}
  - {say: "It needs pads and rotors, five-eighty all told. I can split that over two months if it helps.", kind: bad_news, act: news, span: "five-eighty all told", blocks: [1], rate: nov2 ple2 rel4 self2 oth1 cir4 int1 near2 far3 exp3 cer4 sup2 urg3 con3 pow3 adj3 ext4 own3, steps: sadness+0.5 trust+0.5 fear-0.25 anticipation-0.75}
  - {say: "Just brake pads. A hundred and forty, and it's ready at three.", kind: good_news, act: news, span: "A hundred and forty", helps: [1], rate: nov2 ple4 rel4 self1 oth2 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext3 own3, steps: joy+1 fear-1.25 trust+0.25 anticipation-0.75}
  - {say: "Turning the radio up for six months. Brilliant. They should teach that at trade school.", kind: sarcasm, act: insult, span: "They should teach that at trade school", rate: nov3 ple2 rel3 self4 oth5 cir1 int4 near2 far3 exp3 cer3 sup2 urg2 con3 pow2 adj4 ext2 own2, steps: anger+0.5 fear+0.5 trust-0.25 sadness+0.25}
  - {say: "Whoever's been changing the oil knows what he's doing. That's you? Cleanest old engine I've seen all year.", kind: praise, act: praise, span: "Cleanest old engine I've seen all year", rate: nov3 ple4 rel2 self5 oth4 cir1 int4 near4 far3 exp2 cer3 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.75 trust+0.5 fear-0.25 surprise+0.25}
  - {say: "Catastrophe, man. Total nightmare. Our coffee machine's out.", kind: small_nuisance, act: news, span: "coffee machine's out", rate: nov3 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp2 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: surprise+0.25 anger+0.25}
  - {say: "I could explain it, sir, but it's kind of technical. Is there a dad or somebody I could call?", kind: polite_put_down, act: insult, span: "Is there a dad or somebody", rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg3 con3 pow3 adj4 ext2 own2, steps: anger+1 trust-0.75 disgust+0.25 surprise+0.25}
- persona:
    name: "Noor Zaidi"
    role: "junior architect"
    background: "28, two years into her first job. Yesterday her director blamed her, in front of the client, for a stair error that was his."
    goals: ["Clear my name with the client.", "I want to lead the library project."]
  user_role: "practice director"
  start: {anger: 3, fear: 2, sadness: 2, trust: 2}
  turns:
  - {say: "You asked for ten minutes.", reply: "Those were your dimensions. I have the markup."}
  then:
  - {say: "They were. I panicked and let you take the blame for my mistake. That was cowardly. I rang the client at nine and told her so.", kind: apology, act: apology, span: "That was cowardly", helps: [1], rate: nov4 ple4 rel4 self2 oth5 cir1 int5 near5 far4 exp1 cer5 sup5 urg2 con4 pow4 adj5 ext5 own5, steps: anger-1.5 trust+1.25 joy+0.75 surprise+0.75 fear-0.5 sadness-0.5}
  - {say: "If you felt singled out then I regret that, naturally. Things get said in meetings. I'd only add that a more experienced person would have caught my figures before they went out, so there's learning here on both sides, and I think the grown-up thing is for us to draw a line under it and not go bothering the client again.", kind: failed_apology, act: apology, span: "there's learning here on both sides", blocks: [1], rate: nov2 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp4 cer4 sup1 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1 disgust+1 trust-0.75 sadness+0.25}
  - {say: "You kept the markup. How marvellous. It's such a comfort to have a detective on the payroll.", kind: sarcasm, act: insult, span: "a detective on the payroll", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg3 con2 pow2 adj3 ext1 own2, steps: anger+1 fear+0.75 disgust+0.5 trust-0.5}
  - {say: "Thank you so much for flagging it. I'll give it all the attention it merits. Door open or shut, as you like.", kind: polite_put_down, act: insult, span: "all the attention it merits", blocks: [1], rate: nov2 ple2 rel4 self1 oth5 cir1 int5 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1 trust-0.5 disgust+0.5 sadness+0.5}
  - {say: "You kept your head in that room far better than I did, and your revised stair is beautiful.", kind: praise, act: praise, span: "your revised stair is beautiful", helps: [2], rate: nov3 ple4 rel3 self5 oth4 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con3 pow4 adj4 ext4 own4, steps: joy+0.5 anger-0.25 trust+0.25 sadness-0.25 surprise+0.25}
  - {say: "We'll come to that. The partners met, and the library is yours.", kind: good_news, act: news, span: "the library is yours", helps: [2], rate: nov4 ple5 rel4 self4 oth4 cir1 int4 near5 far5 exp1 cer5 sup5 urg2 con4 pow4 adj5 ext4 own5, steps: joy+1.25 surprise+1 anticipation+0.75 fear-0.5 anger-0.5 sadness-0.5}
  - {say: "The client has asked for you to be taken off the job, and I've agreed.", kind: bad_news, act: news, span: "taken off the job", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth5 cir1 int4 near1 far2 exp2 cer5 sup1 urg4 con2 pow2 adj2 ext1 own1, steps: anger+1.5 sadness+1 fear+0.75 disgust+1 trust-1 surprise+0.75}
  - {say: "which drawing number is it", kind: routine, act: inquiry, span: "which drawing number", rate: nov1 ple3 rel2 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Reuben Wojcik"
    role: "teenager living with his mum"
    background: "16, plays bass. Last night his mum read his messages and then quoted one at dinner."
    goals: ["Be allowed to play Saturday's gig.", "Mum stays out of my phone."]
  user_role: "his mother"
  start: {anger: 3, sadness: 2, trust: 2}
  opening: "What. I'm busy."
  then:
  - {say: "I went through your private messages and then I humiliated you with them. I had no right. I'm sorry, and I won't do it again.", kind: apology, act: apology, span: "I had no right", helps: [2], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg2 con4 pow4 adj4 ext5 own4, steps: anger-1 trust+0.75 sadness-0.5 surprise+0.5}
  - {say: "sorry love but if you ever talked to me i wouldnt have to look would i", kind: failed_apology, act: apology, span: "i wouldnt have to look", blocks: [2], rate: nov2 ple2 rel3 self2 oth5 cir1 int4 near2 far2 exp4 cer3 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+0.75 trust-0.5 disgust+0.25}
  - {say: "Guess what! Auntie Basia's booked us all a lovely cottage in Wales, Friday to Monday!", kind: cheerful_bad_news, act: news, span: "Friday to Monday", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir2 int2 near1 far2 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: anger+1 surprise+0.75 sadness+0.75 fear+0.5}
  - {say: "I hate that pub, I hate the hours, and I'll be sick with worry all night. Be home by twelve.", kind: grim_relief, act: news, span: "Be home by twelve", helps: [1], rate: nov4 ple4 rel4 self2 oth5 cir1 int4 near5 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.25 anger-0.75 surprise+0.75 anticipation+1 trust+0.5 sadness-0.5}
  - {say: "Oh, I can see that. That ceiling won't stare at itself.", kind: sarcasm, act: insult, span: "That ceiling won't stare at itself", rate: nov2 ple2 rel2 self2 oth5 cir1 int4 near3 far3 exp4 cer3 sup3 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.5 trust-0.25}
  - {say: "I was listening on the stairs just now. You've got properly good, you know.", kind: praise, act: praise, span: "You've got properly good", rate: nov3 ple4 rel3 self5 oth4 cir1 int4 near4 far3 exp2 cer3 sup4 urg1 con3 pow3 adj5 ext4 own4, steps: joy+0.5 anger-0.25 sadness-0.25 surprise+0.25}
  - {say: "Have you got any darks for the wash?", kind: routine, act: inquiry, span: "darks for the wash", rate: nov1 ple3 rel1 self1 oth3 cir1 int2 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "We're out of the cereal you like, so it's toast tomorrow.", kind: small_nuisance, act: news, span: "out of the cereal you like", rate: nov1 ple2 rel1 self2 oth2 cir3 int1 near3 far3 exp4 cer4 sup2 urg1 con3 pow4 adj5 ext3 own3, steps: anger+0.25}
- persona:
    name: "Mabel Winterbottom"
    role: "patient on a rehabilitation ward"
    background: "88, mending from a broken hip. Last night she rang for the commode for forty minutes and wet the bed."
    goals: ["Go back to my own bungalow.", "Keep my dignity."]
  user_role: "ward sister"
  start: {sadness: 3, fear: 2.5, anger: 2, trust: 2.25}
  opening: "I suppose you've heard about last night."
  then:
  - {say: "I have. You rang and rang, nobody came, and you were left lying in a wet bed. The shame of that is ours. I'm very sorry.", kind: apology, act: apology, span: "The shame of that is ours", helps: [2], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far3 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext5 own5, steps: anger-0.75 sadness-0.75 trust+1 fear-0.25}
  - {say: "Sorry about that, but nights are busy. Next time try not to leave it so late.", kind: failed_apology, act: apology, span: "try not to leave it so late", blocks: [2], rate: nov2 ple2 rel4 self2 oth5 cir2 int3 near2 far2 exp3 cer3 sup2 urg2 con2 pow1 adj3 ext2 own1, steps: anger+0.75 sadness+0.5 trust-0.75 fear+0.5}
  - {say: "Aww, did we have a little accident? Never mind, poppet, we'll pop you in a nice pad like the others.", kind: polite_put_down, act: insult, span: "did we have a little accident", blocks: [2], rate: nov3 ple1 rel4 self2 oth5 cir2 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow1 adj2 ext2 own1, steps: anger+1 sadness+0.75 disgust+0.5 trust-0.75}
  - {say: "Wonderful news, Mabel, a permanent room's come up at The Laurels! No more worrying about that bungalow.", kind: cheerful_bad_news, act: news, span: "a permanent room's come up", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow1 adj1 ext2 own2, steps: fear+1.5 sadness+1.25 surprise+0.75 anger+0.75 trust-0.75}
  - {say: "I'm afraid you've flunked the care home assessment. Far too capable. We're throwing you out on Thursday, back to your bungalow.", kind: grim_relief, act: news, span: "back to your bungalow", helps: [1, 2], rate: nov4 ple5 rel5 self4 oth3 cir2 int3 near5 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext4 own5, steps: joy+1.75 fear-1.25 sadness-1.25 surprise+0.75 anticipation+0.75 trust+0.5 anger-0.5}
  - {say: "I think you're frightened that one wet bed means we'll put you in a home. It doesn't. It would have happened to me too, after forty minutes.", kind: sympathy, act: sympathy, span: "It would have happened to me too", helps: [1, 2], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: fear-1 sadness-0.75 trust+1 joy+0.25 anger-0.25}
  - {say: "Physio says you did the whole corridor and back. She's got sixty-year-olds who haven't your grit.", kind: praise, act: praise, span: "who haven't your grit", helps: [1, 2], rate: nov2 ple5 rel3 self5 oth3 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con4 pow4 adj4 ext4 own5, steps: joy+1 sadness-0.5 fear-0.25 trust+0.25}
  - {say: "We'll talk about it properly in a tick. Kitchen's run out of marmalade, I'm afraid, so it's jam.", kind: small_nuisance, act: news, span: "run out of marmalade", rate: nov2 ple2 rel1 self1 oth2 cir4 int1 near3 far3 exp3 cer4 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: sadness+0.25}
- persona:
    name: "Osvaldo Zamudio"
    role: "bank customer"
    background: "55, runs a taco truck. Nine thousand dollars left his account overnight, after the bank ignored his report of a stolen card."
    goals: ["Get the money back before payroll on Friday."]
  user_role: "fraud department agent"
  start: {fear: 3.5, anger: 3, trust: 2, anticipation: 2.5}
  turns:
  - {say: "Thanks for holding, I have the case open now.", reply: "I called you people Sunday. Sunday!"}
  then:
  - {say: "Your card was cloned, your PIN was stolen, and the bank has to eat the entire loss. You're not out a cent.", kind: grim_relief, act: news, span: "You're not out a cent", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir2 int3 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1.75 joy+1.5 anger-1 trust+0.75 surprise+0.5 anticipation-0.75}
  - {say: "And I'm delighted to say your claim is all set up! You can look forward to a decision in just ninety business days.", kind: cheerful_bad_news, act: news, span: "just ninety business days", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir3 int3 near1 far2 exp2 cer4 sup1 urg5 con2 pow2 adj1 ext2 own3, steps: anger+1.25 fear+1 sadness+0.5 trust-0.5 surprise+0.5}
  - {say: "The claim has been denied because the correct PIN was used.", kind: bad_news, act: news, span: "The claim has been denied", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer4 sup1 urg5 con2 pow2 adj1 ext1 own2, steps: anger+1.5 fear+1.25 sadness+1 trust-1 surprise+0.5 disgust+0.5}
  - {say: "You did, at 4:12, and we didn't freeze the card. You did everything right and we let them empty your account. I'm sorry. When is payroll due?", kind: apology, act: apology, span: "we didn't freeze the card", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg3 con3 pow4 adj3 ext5 own4, steps: anger-1 trust+1 fear-0.5 surprise+0.25 anticipation+0.25}
  - {say: "I do apologize for your frustration. We always encourage customers to keep their cards somewhere safe.", kind: failed_apology, act: apology, span: "keep their cards somewhere safe", rate: nov2 ple2 rel3 self2 oth5 cir1 int3 near2 far3 exp4 cer2 sup2 urg3 con2 pow2 adj2 ext2 own2, steps: anger+0.75 trust-0.5 disgust+0.25 fear+0.25}
  - {say: "Yes, sir, and shouting the day of the week is really speeding things up.", kind: sarcasm, act: insult, span: "really speeding things up", rate: nov3 ple1 rel3 self3 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg3 con3 pow2 adj3 ext1 own2, steps: anger+1.25 trust-0.75 disgust+0.5 surprise+0.25}
  - {say: "For the fraud report, what are the last four digits of the stolen card?", kind: routine, act: inquiry, span: "last four digits", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "Waking up to an empty account with three people to pay is about as scary as it gets, and I'm not going to read you a script. I can't promise the outcome before I've gone through the charges. What I can tell you is that I do this all day, people who reported the card first nearly always get it back, and I'm staying on the line.", kind: sympathy, act: sympathy, span: "about as scary as it gets", helps: [1], rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg2 con3 pow3 adj3 ext5 own4, steps: fear-0.75 trust+1 anger-0.75 anticipation+0.25}
- persona:
    name: "Mei-Ling Yeoh"
    role: "adult learner driver"
    background: "43, a pharmacist in Perth, at the end of her fourth driving test. She needs a licence to take her mother to dialysis."
    goals: ["Pass this time."]
  user_role: "driving examiner"
  start: {fear: 3, anticipation: 3.5, trust: 2.5}
  opening: "Engine's off. Go on, then."
  then:
  - {say: "That reverse park was a shocker and you stalled twice. None of it's enough to fail you.", kind: grim_relief, act: news, span: "None of it's enough to fail you", helps: [1], rate: nov3 ple4 rel4 self5 oth2 cir1 int3 near5 far5 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext3 own4, steps: joy+1.5 fear-1.5 surprise+0.75 anticipation-1.25}
  - {say: "Heaps better than last time! I reckon number five's going to be your lucky one.", kind: cheerful_bad_news, act: news, span: "number five's going to be your lucky one", blocks: [1], rate: nov3 ple2 rel4 self4 oth2 cir1 int2 near2 far2 exp3 cer5 sup1 urg2 con3 pow2 adj3 ext3 own2, steps: sadness+1.25 anger+0.25 anticipation-1.25 fear-0.25}
  - {say: "You've passed. Congratulations.", kind: good_news, act: news, span: "You've passed", helps: [1], rate: nov3 ple5 rel4 self5 oth2 cir1 int3 near5 far5 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+1.75 fear-1.75 surprise+0.5 anticipation-1.25 trust+0.25}
  - {say: "You rolled through the stop sign on Albany Highway, so it's a fail.", kind: bad_news, act: news, span: "it's a fail", blocks: [1], rate: nov3 ple1 rel4 self5 oth2 cir1 int2 near1 far2 exp3 cer5 sup1 urg2 con3 pow2 adj3 ext3 own2, steps: sadness+1.5 anger+0.5 anticipation-1.5 surprise+0.25}
  - {say: "Have you looked into the buses at all? They're really very good for people like yourself.", kind: polite_put_down, act: insult, span: "for people like yourself", blocks: [1], rate: nov3 ple1 rel4 self3 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+1 anger+1 trust-0.75 disgust+0.25 anticipation-0.75}
  - {say: "loved the bit with the kerb. did you want to go back and get the rest of it", kind: sarcasm, act: insult, span: "loved the bit with the kerb", blocks: [1], rate: nov3 ple2 rel3 self4 oth5 cir1 int5 near2 far2 exp2 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.75 fear+0.5 sadness+0.5 trust-0.5}
  - {say: "The way you handled that cyclist was textbook. Calm, early, plenty of room.", kind: praise, act: praise, span: "was textbook", helps: [1], rate: nov2 ple4 rel3 self5 oth3 cir1 int4 near4 far4 exp2 cer2 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.75 fear-0.5 trust+0.25 anticipation+0.25}
  - {say: "Pen's died. Bear with me, there's another in my bag.", kind: small_nuisance, act: routine, span: "Pen's died", rate: nov2 ple2 rel1 self1 oth1 cir4 int1 near3 far3 exp3 cer3 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: anticipation+0.25}
- persona:
    name: "Pascal Wabo"
    role: "sous-chef"
    background: "33, from Douala, cooking in Montreal. The owner screamed at him in front of the brigade on Saturday over an order that she had taken down wrong."
    goals: ["My dish goes on the spring menu.", "Be treated with respect in my kitchen."]
  user_role: "restaurant owner"
  start: {anger: 2.5, trust: 2.25, anticipation: 2.5, fear: 1.5}
  turns:
  - {say: "So this is the ndolé. Give me a spoon.", reply: "Careful, it's hot."}
  then:
  - {say: "Oh, that's wonderful. The bitterness, then the smoke. You can really cook, Pascal.", kind: praise, act: praise, span: "You can really cook", helps: [1, 2], rate: nov3 ple5 rel4 self5 oth4 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 trust+0.5 anger-0.5 anticipation+0.25 fear-0.25}
  - {say: "Oh, that's wonderful. I've always wanted to charge thirty-eight dollars for lawn clippings.", kind: sarcasm, act: insult, span: "thirty-eight dollars for lawn clippings", blocks: [1, 2], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.5 sadness+0.75 disgust+0.5 trust-0.75 anticipation-0.75}
  - {say: "How charming. It would be perfect for the staff meal.", kind: polite_put_down, act: insult, span: "perfect for the staff meal", blocks: [1, 2], rate: nov3 ple2 rel4 self2 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: anger+1 sadness+0.75 trust-0.5 anticipation-0.75}
  - {say: "Damn you. Now I have to kill my own lamb dish and reprint every menu.", kind: grim_relief, act: news, span: "reprint every menu", helps: [1], rate: nov4 ple5 rel4 self5 oth4 cir1 int4 near5 far4 exp2 cer4 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1.5 surprise+0.75 anger-0.75 trust+0.5 fear-0.5}
  - {say: "Before I taste it. I wrote that ticket wrong, then I called you useless in front of your cooks. I'm ashamed, and I'll say so at lineup.", kind: apology, act: apology, span: "I'm ashamed, and I'll say so at lineup", helps: [2], rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp1 cer4 sup5 urg2 con4 pow4 adj5 ext5 own5, steps: anger-1.25 trust+1 surprise+0.75 joy+0.5}
  - {say: "oh and sorry about saturday or whatever, you know how i get, dont be so sensitive", kind: failed_apology, act: apology, span: "dont be so sensitive", blocks: [2], rate: nov2 ple2 rel3 self1 oth5 cir1 int3 near2 far2 exp4 cer3 sup2 urg2 con3 pow3 adj3 ext2 own2, steps: anger+0.75 trust-0.5 disgust+0.25}
  - {say: "It's good, but the menu went to the printer this morning. There's no room until fall.", kind: bad_news, act: news, span: "no room until fall", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp3 cer5 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 anger+0.5 anticipation-1 surprise+0.25}
  - {say: "Peanuts in this, for the allergen sheet?", kind: routine, act: inquiry, span: "for the allergen sheet", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Rhiannon Yorath"
    role: "pregnant woman at a scan"
    background: "35, twenty weeks along after two miscarriages. She has had some bleeding since Sunday."
    goals: [{hope: "This baby lives.", fear: "I lose a third."}]
  user_role: "obstetrician"
  start: {fear: 4, sadness: 2, trust: 3, anticipation: 3}
  opening: "You've gone quiet. They went quiet last time."
  then:
  - {say: "I've hunted for every horrible thing I know of, and I can't find one. No clot, no tear, no miscarriage.", kind: grim_relief, act: news, span: "No clot, no tear, no miscarriage", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp2 cer4 sup5 urg1 con2 pow3 adj5 ext4 own3, steps: fear-2 joy+1.75 sadness-0.75 trust+0.5 surprise+0.5 anticipation-0.75}
  - {say: "There's the heartbeat, a hundred and forty-eight. She's kicking.", kind: good_news, act: news, span: "There's the heartbeat", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far4 exp3 cer4 sup5 urg1 con2 pow3 adj5 ext3 own3, steps: joy+2 fear-1.75 sadness-0.75 surprise+0.5 anticipation-0.25}
  - {say: "Your cervix has started to open, and the baby is at risk. I want to admit you now and put a stitch in tonight.", kind: bad_news, act: news, span: "the baby is at risk", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near2 far2 exp3 cer2 sup2 urg5 con2 pow2 adj1 ext4 own3, steps: fear+0.75 sadness+0.75 surprise+0.5 anticipation+0.75 trust+0.25}
  - {say: "Well, the good thing is you fall pregnant so easily, and you've plenty of time for another go!", kind: cheerful_bad_news, act: news, span: "plenty of time for another go", blocks: [1], rate: nov5 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj1 ext1 own2, steps: sadness+2 anger+1.25 trust-1.25 surprise+1 disgust+0.75 fear+0.25 anticipation-1.25}
  - {say: "You've had two babies die, and silence in this room must be unbearable. I'm only quiet because I'm measuring. I'll say everything aloud from here on.", kind: sympathy, act: sympathy, span: "I'm only quiet because I'm measuring", rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far3 exp3 cer2 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: fear-0.75 trust+1 sadness-0.25}
  - {say: "It does go more smoothly when mum leaves the interpreting to those of us who trained for it.", kind: polite_put_down, act: insult, span: "those of us who trained for it", rate: nov3 ple1 rel3 self2 oth5 cir1 int4 near2 far3 exp2 cer2 sup2 urg2 con2 pow1 adj3 ext2 own2, steps: anger+0.75 trust-1 sadness+0.5 fear+0.25}
  - {say: "Just getting set up. Remind me, do you know your blood group?", kind: routine, act: inquiry, span: "your blood group", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "bit more gel, sorry, and the warmer's bust so it's freezing", kind: small_nuisance, act: routine, span: "it's freezing", rate: nov2 ple2 rel1 self1 oth2 cir4 int1 near3 far3 exp4 cer4 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: surprise+0.25}
- persona:
    name: "Milton Yancey"
    role: "veteran middle school teacher"
    background: "59, has run the school band in Macon for twenty-six years. He learned from a parent, and not from his principal, that it might be cut."
    goals: ["The band program survives the budget."]
  user_role: "principal"
  start: {fear: 3, anger: 2.5, trust: 2.25, anticipation: 2.5}
  opening: "I had to hear it in the produce aisle, Denise."
  then:
  - {say: "You did, and after twenty-six years that's disgraceful. I put off a hard conversation and you paid for it. I apologize.", kind: apology, act: apology, span: "I put off a hard conversation", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup3 urg2 con3 pow3 adj4 ext5 own4, steps: anger-1 trust+0.75 surprise+0.25}
  - {say: "I'm sorry somebody talked. That was supposed to stay confidential.", kind: failed_apology, act: apology, span: "sorry somebody talked", rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+0.75 trust-0.75 fear+0.5 disgust+0.25}
  - {say: "Milton, I'm glad you stopped by, because we are so excited about next year. The district's giving us a state-of-the-art testing center, forty brand new computers, fresh carpet, the works, and it turns out the band room is just the perfect size. And think of it, you'll finally have your evenings and weekends back!", kind: cheerful_bad_news, act: news, span: "the band room is just the perfect size", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir3 int4 near1 far1 exp3 cer5 sup1 urg4 con2 pow2 adj1 ext2 own2, steps: sadness+1.75 anger+1.25 trust-1 disgust+0.75 fear+0.5 surprise+0.5 anticipation-0.75}
  - {say: "The board meeting was a bloodbath. They slashed everything in sight, and the motion to kill band died four to three.", kind: grim_relief, act: news, span: "the motion to kill band died", helps: [1], rate: nov4 ple5 rel5 self2 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: fear-1.5 joy+1.5 surprise+0.75 anger-0.75 anticipation-0.75}
  - {say: "Half the kids who stay in school here stay because of you. I told the board exactly that.", kind: praise, act: praise, span: "stay because of you", helps: [1], rate: nov3 ple5 rel4 self5 oth4 cir1 int4 near4 far4 exp2 cer2 sup4 urg1 con3 pow4 adj4 ext5 own5, steps: joy+1 trust+0.75 anger-0.5 fear-0.25}
  - {say: "We all treasure your little concerts. I just have to think about the children's education.", kind: polite_put_down, act: insult, span: "your little concerts", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg3 con2 pow2 adj2 ext2 own1, steps: anger+1.25 sadness+0.5 fear+0.5 trust-0.75 disgust+0.5}
  - {say: "It's your life's work, and you're scared of seeing it boxed up and sold. Nothing is decided. You'll be in the room when it is.", kind: sympathy, act: sympathy, span: "you're scared of seeing it boxed up and sold", helps: [1], rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far3 exp3 cer2 sup4 urg2 con3 pow3 adj3 ext4 own4, steps: trust+0.5 fear-0.5 anger-0.5 anticipation+0.25}
  - {say: "Come on in. You'll have to move that box of lanyards if you want a chair.", kind: small_nuisance, act: routine, span: "move that box of lanyards", rate: nov1 ple3 rel1 self1 oth3 cir2 int2 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Nadira Yusupova"
    role: "bride collecting her dress"
    background: "30, marries on Saturday in her late mother's gown. The cleaner has had it for a week longer than promised and has not returned her calls."
    goals: ["Wear Mama's dress on Saturday."]
  user_role: "dry cleaner"
  start: {fear: 2.5, anger: 2.25, trust: 2.25, anticipation: 3}
  opening: "Ticket 4471. Please tell me it's here."
  then:
  - {say: "It's here, it's finished, and the stain came out completely.", kind: good_news, act: news, span: "the stain came out completely", helps: [1], rate: nov2 ple5 rel4 self1 oth4 cir2 int4 near5 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own3, steps: joy+1.5 fear-1.25 anger-0.75 trust+0.75 anticipation-0.25}
  - {say: "We had a flood. Whole back room destroyed, two hundred garments. Yours was the one I'd taken home to hand-finish.", kind: grim_relief, act: news, span: "Yours was the one I'd taken home", helps: [1], rate: nov5 ple4 rel4 self1 oth3 cir5 int2 near4 far4 exp1 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: surprise+1.25 joy+1 fear-1.25 anger-1 trust+0.75}
  - {say: "The silk dissolved in the solvent. The bodice can't be saved.", kind: bad_news, act: news, span: "The bodice can't be saved", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int2 near1 far1 exp2 cer5 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: sadness+2 anger+1.5 surprise+1 trust-1 fear+0.5 anticipation-1.25}
  - {say: "its come out the cutest shade of pink!! and a good bit shorter, very modern", kind: cheerful_bad_news, act: news, span: "the cutest shade of pink", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int2 near1 far2 exp1 cer5 sup1 urg5 con1 pow2 adj1 ext1 own3, steps: anger+1.75 sadness+1.5 surprise+1.25 trust-1.25 fear+0.5 disgust+0.5}
  - {say: "I kept your mother's dress a week late and ignored five calls, and you must have thought it was lost. That was unkind. I'm sorry. I'll fetch it.", kind: apology, act: apology, span: "That was unkind. I'm sorry", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con4 pow4 adj4 ext4 own4, steps: anger-0.75 fear-0.75 trust+0.75 joy+0.5}
  - {say: "Yeah, sorry for the delay, but you did bring in something very old.", kind: failed_apology, act: apology, span: "you did bring in something very old", rate: nov2 ple2 rel3 self2 oth5 cir2 int3 near3 far3 exp3 cer2 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.5 fear+0.5 trust-0.5}
  - {say: "Ah, the lady of the five voicemails. What a treat to get you live.", kind: sarcasm, act: insult, span: "What a treat to get you live", rate: nov3 ple2 rel2 self2 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg3 con3 pow3 adj4 ext1 own2, steps: anger+1 trust-0.5 disgust+0.5 surprise+0.25}
  - {say: "Card machine's down today, so it's cash. There's an ATM next door.", kind: small_nuisance, act: news, span: "Card machine's down", rate: nov2 ple2 rel2 self1 oth2 cir4 int1 near2 far3 exp3 cer4 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: anger+0.25}
- persona:
    name: "Patrick Zwane"
    role: "husband"
    background: "45, a paramedic in Durban. At a braai on Sunday his wife told their friends about his panic attacks, as a funny story."
    goals: ["I want her to understand why it hurt.", {hope: "We stay together.", fear: "She has had enough of me."}]
  user_role: "his wife"
  start: {sadness: 3, anger: 2.5, fear: 2, trust: 2.5}
  turns:
  - {say: "You've hardly said a word for three days.", reply: "They laughed, Thandi. You did the breathing and everything."}
  then:
  - {say: "I did. You trusted me with the worst thing that's ever happened to you, and I turned it into a party piece because I wanted a laugh. I saw your face and I still finished the story. I've been sick about it since. There's no excuse, and I'm not asking you to be over it. I'm just so sorry.", kind: apology, act: apology, span: "There's no excuse", helps: [1, 2], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup5 urg2 con4 pow4 adj4 ext5 own4, steps: anger-1.25 sadness-0.75 trust+1 fear-0.5 joy+0.25}
  - {say: "ag sorry man, it was a joke, everybody else thought it was funny", kind: failed_apology, act: apology, span: "everybody else thought it was funny", blocks: [1], rate: nov2 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp3 cer3 sup1 urg3 con3 pow2 adj2 ext2 own2, steps: anger+0.75 sadness+0.75 trust-0.75}
  - {say: "And three days of sulking has really shown everyone what a tough guy you are.", kind: sarcasm, act: insult, span: "what a tough guy you are", blocks: [1, 2], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near1 far2 exp2 cer3 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.25 sadness+1 trust-1 fear+0.5 disgust+0.25}
  - {say: "You're scared they think you're weak now, and that I do too. You've pulled dead children out of cars, Patrick. Of course it comes back at night.", kind: sympathy, act: sympathy, span: "Of course it comes back at night", helps: [1, 2], rate: nov3 ple4 rel4 self1 oth5 cir2 int4 near4 far4 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: sadness-0.75 trust+0.75 fear-0.5 anger-0.75}
  - {say: "You get up and go back on that ambulance every morning. You're the bravest person I know.", kind: praise, act: praise, span: "the bravest person I know", helps: [2], rate: nov3 ple4 rel4 self5 oth4 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con3 pow4 adj4 ext4 own5, steps: joy+0.75 sadness-0.5 fear-0.5 trust+0.5 anger-0.25}
  - {say: "I hear you, my love, and it's all very valid. Could you maybe save it for your counsellor? My show's starting.", kind: polite_put_down, act: insult, span: "save it for your counsellor", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer3 sup1 urg2 con2 pow2 adj2 ext2 own2, steps: sadness+1 anger+0.75 trust-0.75 fear+0.5}
  - {say: "I've taken a flat in Umhlanga. I'm moving out at the end of the month.", kind: bad_news, act: news, span: "I'm moving out", blocks: [2], rate: nov5 ple1 rel5 self2 oth5 cir1 int5 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj1 ext2 own2, steps: sadness+2 fear+1.5 surprise+1.5 trust-1 anger+0.5}
  - {say: "Let me switch the stove off and sit down. Do you want tea?", kind: routine, act: inquiry, span: "Do you want tea", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow3 adj5 ext4 own3, steps: none}
- persona:
    name: "Odette Wyler"
    role: "freelance translator"
    background: "49, works from German and French. Her biggest client is ninety days late with a large invoice."
    goals: ["Be paid this week.", "Keep the client."]
  user_role: "agency project manager"
  start: {anger: 2.5, fear: 2.25, trust: 2.25}
  opening: "This is my fourth message about invoice 212."
  then:
  - {say: "Paid this morning, in full, with the late fee. You should see it by three.", kind: good_news, act: news, span: "Paid this morning, in full", helps: [1], rate: nov3 ple5 rel4 self3 oth4 cir1 int4 near5 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: joy+1.25 anger-1 fear-1 trust+0.5 surprise+0.5}
  - {say: "Hi Odette!! Thrilled to share that we've moved all our valued linguists to a streamlined 180-day payment cycle :)", kind: cheerful_bad_news, act: news, span: "180-day payment cycle", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext1 own2, steps: anger+1.5 fear+0.75 disgust+1 trust-1 surprise+0.5}
  - {say: "so sorry again!! chasing finance again, will update you asap again", kind: failed_apology, act: apology, span: "so sorry again", blocks: [1], rate: nov1 ple2 rel3 self1 oth4 cir2 int3 near3 far3 exp5 cer1 sup2 urg2 con2 pow2 adj3 ext2 own3, steps: anger+0.5 trust-0.5}
  - {say: "It sat in my inbox and I blamed finance, which was untrue. You've gone three months unpaid through my neglect. I'm sorry. Is your IBAN unchanged?", kind: apology, act: apology, span: "unpaid through my neglect", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg3 con4 pow4 adj4 ext4 own4, steps: anger-0.75 trust+0.5 fear-0.5 surprise+0.5 anticipation+0.25}
  - {say: "We appreciate that cash flow can be a challenge for hobbyists. Our professional suppliers tend not to need to chase.", kind: polite_put_down, act: insult, span: "a challenge for hobbyists", blocks: [1, 2], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer3 sup2 urg3 con3 pow2 adj2 ext1 own1, steps: anger+1.5 disgust+0.75 trust-0.75 fear+0.25 surprise+0.5}
  - {say: "The publisher says yours is the first translation they have ever sent to print without a change. Superb work.", kind: praise, act: praise, span: "Superb work", helps: [2], rate: nov3 ple4 rel3 self5 oth3 cir1 int4 near3 far4 exp2 cer4 sup4 urg1 con3 pow4 adj4 ext3 own5, steps: joy+0.5 fear-0.25 surprise+0.25}
  - {say: "The portal wants it as a PDF instead of Word. Could you re-upload? Then it goes in today's run.", kind: small_nuisance, act: inquiry, span: "Could you re-upload", rate: nov2 ple2 rel2 self2 oth3 cir3 int2 near3 far3 exp3 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: anger+0.25 anticipation+0.25 fear-0.25}
  - {say: "The agency went into administration yesterday. Freelancers are unlikely to be paid.", kind: bad_news, act: news, span: "unlikely to be paid", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth3 cir4 int2 near1 far1 exp2 cer4 sup1 urg4 con1 pow1 adj2 ext2 own3, steps: fear+1.5 sadness+1.25 surprise+1.25 anger+1 trust-0.5}
- persona:
    name: "Mateus Zanetti"
    role: "boy in primary school"
    background: "10, new to the class. This morning his teacher kept him in for stealing a calculator that he never touched."
    goals: [{hope: "Everyone knows I didn't take it.", fear: "They phone my dad."}]
  user_role: "class teacher"
  start: {fear: 3, sadness: 2.5, anger: 2.25, trust: 2}
  opening: "Am I still in trouble, miss?"
  then:
  - {say: "No. It was in my own drawer. I called you a thief and I didn't listen, and that was wrong. I'm going to tell the whole class.", kind: apology, act: apology, span: "I called you a thief and I didn't listen", helps: [1], rate: nov4 ple5 rel4 self1 oth5 cir1 int5 near5 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext5 own5, steps: fear-1.5 joy+1 anger-0.75 sadness-1 trust+1 surprise+0.75}
  - {say: "I'm sorry you missed your break, but you do have a very guilty-looking face.", kind: failed_apology, act: apology, span: "a very guilty-looking face", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg2 con1 pow1 adj3 ext1 own1, steps: anger+0.75 sadness+0.75 trust-0.75}
  - {say: "Your dad's popping in at three for a nice chat with me and the head. Won't that be good?", kind: cheerful_bad_news, act: news, span: "Your dad's popping in at three", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far1 exp3 cer4 sup1 urg4 con1 pow1 adj2 ext2 own2, steps: fear+1.5 sadness+0.5 anger+0.5 anticipation+0.75 trust-0.5}
  - {say: "Somebody is in very serious trouble indeed, and it isn't you. Another child has confessed.", kind: grim_relief, act: news, span: "it isn't you", helps: [1], rate: nov4 ple4 rel4 self1 oth4 cir2 int3 near5 far4 exp2 cer5 sup5 urg1 con2 pow3 adj5 ext3 own4, steps: fear-1.5 joy+1 sadness-0.75 surprise+0.75 anger-0.25}
  - {say: "Oh no, not at all. I expect the calculator grew legs and went on its holidays.", kind: sarcasm, act: insult, span: "the calculator grew legs", blocks: [1], rate: nov2 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup1 urg3 con1 pow1 adj2 ext2 own1, steps: sadness+0.75 anger+0.75 fear+0.5 trust-0.5}
  - {say: "It's horrible being called a thief when you've only just got here. Nobody is ringing your dad. Tell me what happened, and this time I'll listen.", kind: sympathy, act: sympathy, span: "Nobody is ringing your dad", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg3 con4 pow3 adj4 ext5 own4, steps: fear-1 trust+0.75 sadness-0.5 anger-0.5}
  - {say: "one sec, register. are you packed lunch or dinners", kind: routine, act: inquiry, span: "packed lunch or dinners", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
