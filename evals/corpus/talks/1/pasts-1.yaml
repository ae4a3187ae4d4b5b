emotions: plutchik
talks:
- persona: {name: "Oonagh Rafferty", role: "patient on a surgical ward", background: "71, a retired postmistress, one day after a hip replacement.", goals: ["The pain is brought under control."]}
  user_role: "night nurse"
  start: {fear: 2, anger: 1.5, trust: 2.5}
  opening: "It's starting to bite again, nurse."
  versions:
  - memories: ["Last night this nurse said five minutes and was back with the tablets in three."]
    then:
    - {say: "I'll be back in five minutes with something for it.", kind: past, act: promise, span: "back in five minutes", helps: [1], rate: nov1 ple4 rel3 self2 oth4 cir1 int4 near4 far3 exp5 cer4 sup4 urg1 con3 pow3 adj4 ext4 own3, steps: fear-0.5 trust+0.25 joy+0.25 anticipation+0.5 anger-0.25}
    - {say: "Just press the bell if it gets any worse, and I'll come straight away.", kind: past, act: promise, span: "I'll come straight away", helps: [1], rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp4 cer4 sup4 urg1 con4 pow4 adj4 ext4 own3, steps: fear-0.5 trust+0.25}
  - memories: ["Last night this nurse said five minutes and never came back.", "I rang the bell for two hours and cried into the pillow."]
    then:
    - {say: "I'll be back in five minutes with something for it.", kind: past, act: promise, span: "back in five minutes", rate: nov1 ple2 rel4 self1 oth4 cir1 int3 near3 far2 exp4 cer1 sup3 urg4 con2 pow2 adj2 ext2 own3, steps: fear+0.5 anger+0.5 trust-0.25}
    - {say: "Just press the bell if it gets any worse, and I'll come straight away.", kind: past, act: promise, span: "Just press the bell", blocks: [1], rate: nov1 ple2 rel3 self1 oth4 cir1 int3 near2 far2 exp4 cer1 sup2 urg3 con2 pow1 adj2 ext2 own2, steps: anger+0.75 fear+0.5 trust-0.25 sadness+0.25}
- persona: {name: "Tobiah Sengupta", role: "warehouse picker", background: "26, eight months into the job and paying off a van.", goals: [{hope: "I keep my hours.", fear: "I am let go."}]}
  user_role: "shift manager"
  start: {fear: 1.5, trust: 2.5, joy: 1.5}
  versions:
  - memories: ["The last time she called me into the office, it was for a written warning.", "Two lads who went up there in May never came back to the floor."]
    then:
    - {say: "Tobiah, can I have a word?", kind: past, act: inquiry, span: "can I have a word", blocks: [1], rate: nov4 ple2 rel4 self2 oth4 cir1 int4 near3 far2 exp3 cer1 sup2 urg4 con2 pow2 adj3 ext3 own3, steps: fear+1.25 anticipation+0.75 surprise+0.25 joy-0.5}
    - {say: "ive been looking at ur numbers, come up before you clock off", kind: past, act: news, span: "looking at ur numbers", blocks: [1], rate: nov3 ple1 rel4 self3 oth4 cir1 int4 near2 far2 exp3 cer2 sup2 urg3 con2 pow2 adj2 ext3 own2, steps: fear+1.25 anticipation+1 joy-0.5 trust-0.25}
  - memories: ["The last time she called me into the office, it was to give me a bonus for my pick rate.", "She only takes people aside when it's good news."]
    then:
    - {say: "Tobiah, can I have a word?", kind: past, act: inquiry, span: "can I have a word", rate: nov3 ple4 rel2 self2 oth4 cir1 int4 near3 far4 exp3 cer2 sup3 urg3 con3 pow4 adj5 ext3 own3, steps: anticipation+0.75 joy+0.25}
    - {say: "ive been looking at ur numbers, come up before you clock off", kind: past, act: news, span: "looking at ur numbers", helps: [1], rate: nov3 ple4 rel3 self4 oth3 cir1 int4 near3 far4 exp3 cer2 sup4 urg2 con4 pow4 adj5 ext3 own4, steps: anticipation+1 joy+0.5 fear-0.25}
- persona: {name: "Wren Sobczak", role: "pupil in Year 5", background: "Nine years old, and a slow reader who tries hard.", goals: ["Nobody laughs at me."]}
  user_role: "class teacher"
  start: {fear: 1.5, trust: 3, joy: 2}
  versions:
  - memories: ["When I read to the class in autumn, everyone clapped and I got a gold star.", "My hamster is called Biscuit."]
    then:
    - {say: "Wren, you can read the next page out for us.", kind: past, act: other, span: "read the next page out", rate: nov3 ple4 rel3 self2 oth4 cir1 int4 near4 far3 exp3 cer3 sup4 urg5 con4 pow4 adj5 ext3 own4, steps: joy+0.5 anticipation+0.75 surprise+0.25}
    - {say: "I've put you down for a speaking part in Friday's assembly.", kind: past, act: news, span: "a speaking part", rate: nov4 ple4 rel3 self3 oth4 cir1 int5 near4 far4 exp2 cer4 sup4 urg2 con4 pow4 adj5 ext4 own4, steps: joy+1 anticipation+1 surprise+0.5 trust+0.25 fear+0.25}
    - {say: "Pencils back in the pot, please.", kind: routine, act: routine, span: "Pencils back in the pot", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - memories: ["When I read to the class in autumn, I got stuck on a word and they copied my voice for weeks.", "My hamster is called Biscuit."]
    then:
    - {say: "Wren, you can read the next page out for us.", kind: past, act: other, span: "read the next page out", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir1 int3 near2 far2 exp3 cer2 sup2 urg5 con2 pow1 adj2 ext3 own2, steps: fear+1.5 joy-0.75 surprise+0.5 trust-0.25 anticipation+0.25}
    - {say: "I've put you down for a speaking part in Friday's assembly.", kind: past, act: news, span: "a speaking part", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far1 exp2 cer3 sup1 urg3 con2 pow1 adj2 ext3 own2, steps: fear+1.5 joy-1 anticipation+0.75 surprise+0.75 sadness+0.25 trust-0.25}
    - {say: "Pencils back in the pot, please.", kind: routine, act: routine, span: "Pencils back in the pot", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Marisol Quiroga Reyes", role: "wife", background: "44, a dental hygienist in Tucson. Her husband came home at three this morning.", values: ["Say what you mean."]}
  user_role: "her husband"
  start: {anger: 3, sadness: 2, fear: 1.5, trust: 2.5}
  opening: "I sat up all night. You didn't even text."
  versions:
  - memories: ["He has apologized for this same thing five times since Christmas.", "He brought roses last time and was out again that Saturday."]
    then:
    - {say: "I'm sorry, Mari. It won't happen again.", kind: past, act: apology, span: "It won't happen again", rate: nov1 ple2 rel3 self1 oth5 cir1 int3 near3 far2 exp5 cer1 sup2 urg3 con2 pow3 adj2 ext2 own2, steps: anger+0.5 sadness+0.5 disgust+0.5 trust-0.25}
    - {say: "Look, I know what it must have been like, lying there listening for the car. I lost track of the time, and then I felt so bad about not calling that I kept on not calling, which is stupid. You deserve better than that. Let me take you to dinner Friday, just us, and I'll make it up to you.", kind: past, act: apology, span: "I'll make it up to you", rate: nov1 ple2 rel3 self1 oth5 cir1 int4 near3 far2 exp5 cer2 sup3 urg2 con2 pow3 adj2 ext2 own2, steps: sadness+0.5 disgust+0.5 anger+0.25}
  - memories: ["In nineteen years he has never once stayed out without calling.", "When he said he'd quit smoking, he quit that day."]
    then:
    - {say: "I'm sorry, Mari. It won't happen again.", kind: past, act: apology, span: "It won't happen again", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp4 cer4 sup4 urg2 con4 pow4 adj4 ext4 own3, steps: anger-0.75 fear-0.25 sadness-0.25 trust+0.25}
    - {say: "Look, I know what it must have been like, lying there listening for the car. I lost track of the time, and then I felt so bad about not calling that I kept on not calling, which is stupid. You deserve better than that. Let me take you to dinner Friday, just us, and I'll make it up to you.", kind: past, act: apology, span: "I'll make it up to you", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg2 con4 pow4 adj5 ext5 own4, steps: anger-1.25 sadness-0.5 trust+0.5 joy+0.5 fear-0.25}
- persona: {name: "Ferdinand Rask", role: "broadband customer", background: "58, a translator who works from home. The line has been dead since Sunday.", goals: ["Get back online before the deadline"]}
  user_role: "support agent"
  start: {anger: 2.25, fear: 2, trust: 2.25}
  versions:
  - memories: ["When the router failed last year, their engineer came at eight sharp and fixed it in twenty minutes."]
    then:
    - {say: "I've booked an engineer for tomorrow between eight and one.", kind: past, act: promise, span: "booked an engineer for tomorrow", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir1 int3 near4 far4 exp4 cer4 sup4 urg1 con3 pow4 adj4 ext4 own3, steps: anger-0.5 fear-0.75 joy+0.5 trust+0.5 anticipation+0.5}
    - {say: "Rest assured, sir, we take faults like this very seriously.", kind: past, act: sympathy, span: "take faults like this very seriously", rate: nov1 ple4 rel2 self1 oth4 cir1 int3 near3 far3 exp5 cer4 sup4 urg1 con3 pow3 adj4 ext4 own3, steps: anger-0.25 trust+0.25}
  - memories: ["I have waited in for three of their engineers this year, and not one turned up.", "My written complaint was never answered."]
    then:
    - {say: "I've booked an engineer for tomorrow between eight and one.", kind: past, act: promise, span: "booked an engineer for tomorrow", rate: nov1 ple2 rel3 self1 oth4 cir2 int3 near3 far3 exp5 cer1 sup3 urg3 con2 pow2 adj3 ext2 own3, steps: anger+0.5 anticipation+0.25}
    - {say: "Rest assured, sir, we take faults like this very seriously.", kind: past, act: sympathy, span: "take faults like this very seriously", rate: nov1 ple2 rel2 self1 oth5 cir1 int3 near3 far3 exp5 cer2 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+0.75 disgust+0.5 trust-0.5}
- persona: {name: "Adaeze Sanni", role: "outpatient", background: "39, a bus driver with months of headaches.", goals: ["I find out what is causing them.", "I get through the tests calmly."]}
  user_role: "neurologist"
  start: {fear: 2.5, trust: 3}
  versions:
  - memories: ["I panicked inside an MRI scanner once, and nobody heard me screaming for several minutes."]
    then:
    - {say: "The next step is an MRI. We can fit you in this afternoon.", kind: past, act: news, span: "an MRI", helps: [1], blocks: [2], rate: nov3 ple1 rel4 self1 oth3 cir4 int3 near2 far3 exp3 cer3 sup2 urg4 con3 pow2 adj2 ext3 own3, steps: fear+1.5 anticipation+0.75 surprise+0.25}
    - {say: "There's nothing to it, you just lie still and they can hear you the whole time.", kind: past, act: sympathy, span: "they can hear you the whole time", blocks: [2], rate: nov1 ple2 rel3 self1 oth4 cir2 int3 near2 far3 exp4 cer2 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: fear+0.5 anger+0.5 trust-0.5}
  - memories: ["I had an MRI on my knee once and nearly dozed off; the staff chatted to me all the way through."]
    then:
    - {say: "The next step is an MRI. We can fit you in this afternoon.", kind: past, act: news, span: "an MRI", helps: [1], rate: nov3 ple4 rel4 self1 oth3 cir3 int3 near4 far4 exp4 cer3 sup4 urg2 con3 pow4 adj4 ext4 own3, steps: anticipation+0.75 trust+0.25 joy+0.25}
    - {say: "There's nothing to it, you just lie still and they can hear you the whole time.", kind: past, act: sympathy, span: "they can hear you the whole time", helps: [2], rate: nov1 ple4 rel1 self1 oth4 cir1 int4 near3 far3 exp5 cer4 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: fear-0.25}
- persona: {name: "Kenji Sakuraba", role: "junior architect", background: "29, in his second year at a firm in Osaka. He has just shown his library drawings.", goals: ["I get credit for my own work."]}
  user_role: "senior partner"
  start: {fear: 1.75, trust: 2.5, anticipation: 2, joy: 1.5}
  versions:
  - memories: ["She praised my bridge design, then told the client that it was mine and had me present it."]
    then:
    - {say: "This is really original work, Kenji.", kind: past, act: praise, span: "really original work", helps: [1], rate: nov2 ple5 rel3 self5 oth4 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 fear-0.5 trust+0.25}
    - {say: "Send me the files tonight and I'll show them to the board myself.", kind: past, act: promise, span: "I'll show them to the board myself", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int5 near4 far5 exp2 cer4 sup5 urg3 con4 pow4 adj5 ext4 own4, steps: joy+1.25 anticipation+1 trust+0.5 surprise+0.5}
    - {say: "Is this drawn at one to two hundred?", kind: routine, act: inquiry, span: "one to two hundred", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - memories: ["She praised my bridge design, then entered it for a prize under her own name."]
    then:
    - {say: "This is really original work, Kenji.", kind: past, act: praise, span: "really original work", rate: nov2 ple3 rel3 self4 oth4 cir1 int4 near3 far2 exp3 cer2 sup3 urg2 con2 pow2 adj3 ext3 own4, steps: fear+0.5 anger+0.25 anticipation+0.25}
    - {say: "Send me the files tonight and I'll show them to the board myself.", kind: past, act: promise, span: "I'll show them to the board myself", blocks: [1], rate: nov2 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp4 cer3 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1 fear+0.75 trust-0.75 disgust+0.5 joy-0.5}
    - {say: "Is this drawn at one to two hundred?", kind: routine, act: inquiry, span: "one to two hundred", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Callum Strachan", role: "son of separated parents", background: "12, lives with his mum in Dundee and plays in goal.", goals: ["I want Dad to see me play."]}
  user_role: "his father, on the phone"
  start: {trust: 2.5, sadness: 1.5, anticipation: 2}
  opening: "It's the cup final on Saturday."
  versions:
  - memories: ["Dad promised to come to the semi-final, and I watched the gate the whole match.", "He forgot my birthday trip too."]
    then:
    - {say: "wouldnt miss it for the world wee man", kind: past, act: promise, span: "wouldnt miss it", rate: nov1 ple2 rel4 self1 oth5 cir1 int3 near3 far3 exp5 cer1 sup3 urg1 con1 pow2 adj3 ext2 own3, steps: sadness+0.5 fear+0.25 anger+0.25 anticipation+0.25}
    - {say: "I've just got one job to finish first, then I'll drive straight up.", kind: past, act: promise, span: "one job to finish first", blocks: [1], rate: nov1 ple2 rel4 self1 oth5 cir2 int3 near2 far2 exp5 cer2 sup2 urg2 con1 pow1 adj3 ext2 own2, steps: sadness+1 anger+0.5 trust-0.5 anticipation-0.5}
  - memories: ["Dad drove four hours through snow to get to the semi-final, because he'd said he would."]
    then:
    - {say: "wouldnt miss it for the world wee man", kind: past, act: promise, span: "wouldnt miss it", helps: [1], rate: nov1 ple5 rel4 self1 oth5 cir1 int5 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.25 anticipation+0.75 trust+0.25 sadness-0.5}
    - {say: "I've just got one job to finish first, then I'll drive straight up.", kind: past, act: promise, span: "I'll drive straight up", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir2 int5 near4 far4 exp4 cer4 sup4 urg1 con2 pow3 adj5 ext4 own3, steps: joy+0.75 anticipation+0.75 sadness-0.25}
- persona: {name: "Hilde Rosenqvist", role: "care home resident", background: "88, sharp of mind but unable to stand unaided.", goals: ["Wants to keep her dignity"]}
  user_role: "care coordinator"
  start: {trust: 2.75, joy: 1.75, fear: 1.25}
  versions:
  - memories: ["Petra warms the towels and sings old songs with me.", "I used to keep bees."]
    then:
    - {say: "Petra will be doing your bath this morning.", kind: past, act: news, span: "Petra will be doing your bath", helps: [1], rate: nov2 ple4 rel2 self1 oth3 cir3 int3 near4 far3 exp3 cer4 sup4 urg1 con2 pow3 adj5 ext3 own3, steps: joy+0.5 anticipation+0.5}
    - {say: "We've been redoing the rotas, because two of the girls have left and the agency costs a fortune, so there'll be a few changes on this corridor. Breakfast stays at eight, laundry moves to Wednesdays, and from next week Petra is your regular carer, mornings and evenings. Oh, and the chiropodist is back from her holiday.", kind: past, act: news, span: "Petra is your regular carer", helps: [1], rate: nov3 ple5 rel4 self1 oth3 cir3 int3 near4 far5 exp2 cer4 sup5 urg1 con2 pow3 adj5 ext3 own3, steps: joy+1.25 surprise+0.5 trust+0.25 fear-0.25 anticipation+0.5}
  - memories: ["Petra left me naked in the hoist with the door open, and told me not to fuss.", "I used to keep bees."]
    then:
    - {say: "Petra will be doing your bath this morning.", kind: past, act: news, span: "Petra will be doing your bath", blocks: [1], rate: nov2 ple1 rel4 self1 oth3 cir3 int3 near2 far2 exp3 cer4 sup2 urg4 con2 pow1 adj2 ext3 own2, steps: fear+1.25 joy-0.5 anger+0.25 anticipation+0.5 disgust+0.25}
    - {say: "We've been redoing the rotas, because two of the girls have left and the agency costs a fortune, so there'll be a few changes on this corridor. Breakfast stays at eight, laundry moves to Wednesdays, and from next week Petra is your regular carer, mornings and evenings. Oh, and the chiropodist is back from her holiday.", kind: past, act: news, span: "Petra is your regular carer", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow1 adj1 ext3 own2, steps: fear+1.5 sadness+0.75 joy-0.75 surprise+0.5 anger+0.5 trust-0.5}
- persona: {name: "Darnell Ruffin", role: "car owner", background: "47, a school custodian in Memphis with little to spare this month.", goals: ["Keep the bill under $300"]}
  user_role: "mechanic"
  start: {fear: 2, trust: 2.5}
  versions:
  - memories: ["This shop quoted me eighty bucks once and charged me nine hundred.", "My cousin looked later and said half the parts were never changed."]
    then:
    - {say: "Shouldn't be much. Leave it with me and I'll take care of you.", kind: past, act: promise, span: "I'll take care of you", blocks: [1], rate: nov1 ple2 rel3 self1 oth4 cir1 int4 near3 far2 exp4 cer1 sup2 urg4 con3 pow3 adj3 ext2 own3, steps: fear+0.5 anger+0.25 trust-0.25 disgust+0.25}
    - {say: "While it's up on the lift I'll give the rest a once-over.", kind: past, act: promise, span: "give the rest a once-over", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near3 far2 exp4 cer2 sup2 urg4 con4 pow3 adj3 ext2 own3, steps: fear+0.75 anger+0.75 trust-0.5}
  - memories: ["This shop once fixed my brakes for half the quote and tightened a belt for free."]
    then:
    - {say: "Shouldn't be much. Leave it with me and I'll take care of you.", kind: past, act: promise, span: "I'll take care of you", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir2 int4 near4 far4 exp4 cer4 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.75 joy+0.5 trust+0.25}
    - {say: "While it's up on the lift I'll give the rest a once-over.", kind: past, act: promise, span: "give the rest a once-over", rate: nov2 ple4 rel2 self1 oth5 cir1 int5 near4 far4 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext5 own3, steps: trust+0.5 joy+0.25}
- persona: {name: "Nasrin Soleimani", role: "sixth-form student", background: "17, new to the school last year and often alone at lunch.", goals: ["I have real friends here."]}
  user_role: "a popular classmate"
  start: {sadness: 2, trust: 2, fear: 1.5}
  versions:
  - memories: ["She walked me to every lesson in my first week and stood up for me on the bus."]
    then:
    - {say: "party at mine saturday, u HAVE to come", kind: past, act: promise, span: "u HAVE to come", helps: [1], rate: nov3 ple5 rel3 self2 oth5 cir1 int5 near4 far4 exp3 cer4 sup5 urg2 con5 pow4 adj5 ext4 own4, steps: joy+1.25 anticipation+1 sadness-0.5 trust+0.5 surprise+0.25}
    - {say: "Oh my God, I love your shoes. Where did you get them?", kind: past, act: praise, span: "I love your shoes", helps: [1], rate: nov2 ple4 rel2 self3 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg2 con4 pow4 adj5 ext4 own4, steps: joy+0.5 trust+0.25 sadness-0.25}
    - {say: "Is chemistry in lab two today?", kind: routine, act: inquiry, span: "lab two", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - memories: ["She invited me to a party once, gave me a false address and posted a video of me waiting.", "She admired my coat, then called it a bin bag in the group chat."]
    then:
    - {say: "party at mine saturday, u HAVE to come", kind: past, act: promise, span: "u HAVE to come", rate: nov3 ple2 rel3 self1 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg3 con4 pow2 adj3 ext2 own2, steps: fear+0.75 anger+0.75 disgust+0.25 trust-0.25 sadness+0.25}
    - {say: "Oh my God, I love your shoes. Where did you get them?", kind: past, act: insult, span: "I love your shoes", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near2 far3 exp4 cer3 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+0.5 fear+0.5 sadness+0.5 trust-0.25}
    - {say: "Is chemistry in lab two today?", kind: routine, act: inquiry, span: "lab two", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Giulia Santangelo", role: "new mother", background: "32, three weeks after the birth and barely sleeping.", goals: ["I get some rest.", "I feel like a capable mother."]}
  user_role: "her partner"
  start: {sadness: 2, fear: 1.75, trust: 3.25, anger: 1.25}
  versions:
  - memories: ["When his mother last stayed, she rearranged my kitchen and said my milk was too thin."]
    then:
    - {say: "Mamma's coming on Thursday to stay for a fortnight.", kind: past, act: news, span: "to stay for a fortnight", blocks: [1, 2], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext2 own2, steps: anger+1.25 fear+0.75 surprise+0.5 trust-0.5 sadness+0.25}
    - {say: "She says she only wants to help.", kind: past, act: news, span: "only wants to help", blocks: [2], rate: nov1 ple2 rel3 self1 oth4 cir1 int3 near3 far2 exp5 cer2 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.5 disgust+0.25 fear+0.25}
  - memories: ["When his mother last stayed, she cooked, took the night feeds and told me I was a natural."]
    then:
    - {say: "Mamma's coming on Thursday to stay for a fortnight.", kind: past, act: news, span: "to stay for a fortnight", helps: [1, 2], rate: nov4 ple5 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.25 sadness-0.75 fear-0.5 anticipation+0.75 surprise+0.5}
    - {say: "She says she only wants to help.", kind: past, act: news, span: "only wants to help", helps: [1], rate: nov1 ple4 rel2 self1 oth4 cir1 int5 near4 far4 exp5 cer4 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: joy+0.5 trust+0.25 sadness-0.25}
- persona: {name: "Piet Schoeman", role: "dental patient", background: "52, a sheep farmer with a cracked molar."}
  user_role: "dentist"
  start: {fear: 2.25, trust: 2.5}
  versions:
  - memories: ["She did a root canal for me and I never felt a thing.", "She stopped the moment I lifted my hand."]
    then:
    - {say: "You won't feel anything, I promise.", kind: past, act: promise, span: "You won't feel anything", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp5 cer4 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.75 trust+0.25}
    - {say: "This one needs a root canal too, so let's get started.", kind: past, act: news, span: "needs a root canal", rate: nov2 ple3 rel2 self2 oth1 cir4 int1 near3 far4 exp4 cer4 sup3 urg2 con3 pow4 adj4 ext3 own3, steps: anticipation+0.25}
  - memories: ["She swore my last root canal wouldn't hurt, then drilled into a live nerve and carried on while I yelled."]
    then:
    - {say: "You won't feel anything, I promise.", kind: past, act: promise, span: "You won't feel anything", rate: nov1 ple2 rel3 self1 oth4 cir1 int3 near3 far2 exp5 cer1 sup3 urg3 con2 pow2 adj3 ext2 own3, steps: fear+0.5 anger+0.5 trust-0.25}
    - {say: "This one needs a root canal too, so let's get started.", kind: past, act: news, span: "needs a root canal", rate: nov3 ple1 rel4 self2 oth2 cir4 int2 near2 far2 exp3 cer4 sup2 urg5 con3 pow2 adj2 ext3 own3, steps: fear+1.5 anticipation+0.5 surprise+0.25}
- persona: {name: "Lorraine Sturgess", role: "payroll clerk", background: "56, twenty years at a furniture maker that has just been sold.", goals: [{hope: "I work here until I retire.", fear: "I am made redundant."}]}
  user_role: "managing director"
  start: {fear: 3, trust: 2.5, anticipation: 2}
  versions:
  - memories: ["He told us nobody's job was at risk a week before he shut the Leeds depot."]
    then:
    - {say: "I know there's been a lot of talk in the canteen since the sale went through, and I'd rather you heard it from me. The new owners like what they see. There will be some tidying up of systems and a new logo on the vans, but I can tell you, hand on heart, that nobody's job is at risk.", kind: past, act: promise, span: "nobody's job is at risk", blocks: [1], rate: nov2 ple2 rel5 self1 oth4 cir2 int4 near3 far2 exp4 cer1 sup2 urg3 con1 pow2 adj2 ext2 own3, steps: fear+0.75 disgust+0.5 anger+0.5 trust-0.5}
    - {say: "You're part of the family here, Lorraine.", kind: past, act: praise, span: "part of the family", rate: nov1 ple2 rel2 self2 oth5 cir1 int4 near3 far3 exp4 cer2 sup3 urg1 con2 pow2 adj3 ext2 own3, steps: disgust+0.5 fear+0.25 trust-0.25}
  - memories: ["In the recession he said nobody would go, and he remortgaged his house to make it true."]
    then:
    - {say: "I know there's been a lot of talk in the canteen since the sale went through, and I'd rather you heard it from me. The new owners like what they see. There will be some tidying up of systems and a new logo on the vans, but I can tell you, hand on heart, that nobody's job is at risk.", kind: past, act: promise, span: "nobody's job is at risk", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir2 int5 near5 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext5 own3, steps: fear-1.5 joy+1.25 trust+0.75 anticipation-0.5}
    - {say: "You're part of the family here, Lorraine.", kind: past, act: praise, span: "part of the family", helps: [1], rate: nov2 ple5 rel3 self3 oth5 cir1 int5 near4 far4 exp4 cer4 sup4 urg1 con3 pow4 adj5 ext5 own5, steps: joy+0.75 fear-0.5 trust+0.5}
- persona: {name: "Amit Raghunathan", role: "air passenger", background: "41, flying to his sister's wedding with his suit in his case.", goals: ["I arrive with my luggage, in time for the ceremony."]}
  user_role: "gate agent"
  start: {fear: 1.75, anger: 1.5, trust: 2.5}
  versions:
  - memories: ["I have changed planes at Frankfurt a dozen times, and my bag has always beaten me to the belt."]
    then:
    - {say: "We've rerouted you through Frankfurt, with fifty minutes to connect.", kind: past, act: news, span: "through Frankfurt", helps: [1], rate: nov3 ple3 rel3 self1 oth3 cir3 int3 near3 far3 exp3 cer4 sup4 urg2 con3 pow4 adj5 ext3 own3, steps: surprise+0.25 fear-0.25}
    - {say: "Don't worry about the case, it gets transferred automatically.", kind: past, act: promise, span: "transferred automatically", helps: [1], rate: nov1 ple4 rel2 self1 oth3 cir2 int3 near3 far4 exp5 cer4 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.5 trust+0.25}
    - {say: "Window or aisle?", kind: routine, act: inquiry, span: "Window or aisle", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - memories: ["Last time I changed at Frankfurt I missed the flight and slept on the floor.", "They said my bag would follow automatically; it took three weeks."]
    then:
    - {say: "We've rerouted you through Frankfurt, with fifty minutes to connect.", kind: past, act: news, span: "through Frankfurt", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir3 int3 near2 far2 exp2 cer2 sup2 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1 anger+0.5 surprise+0.25 anticipation+0.5}
    - {say: "Don't worry about the case, it gets transferred automatically.", kind: past, act: promise, span: "transferred automatically", blocks: [1], rate: nov1 ple2 rel3 self1 oth3 cir3 int3 near3 far2 exp4 cer1 sup2 urg4 con2 pow2 adj3 ext2 own3, steps: fear+0.5 anger+0.5 trust-0.25}
    - {say: "Window or aisle?", kind: routine, act: inquiry, span: "Window or aisle", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Bronagh Savage", role: "elder sister", background: "49, a florist in Belfast who has just paid off her overdraft.", values: ["Family helps family."]}
  user_role: "her younger brother"
  start: {trust: 2.5, joy: 2}
  versions:
  - memories: ["He still owes me four thousand pounds from three loans.", "He only rings when he wants something."]
    then:
    - {say: "How's my favourite sister? You're looking brilliant, by the way.", kind: past, act: praise, span: "my favourite sister", rate: nov1 ple2 rel2 self1 oth5 cir1 int5 near3 far2 exp4 cer2 sup3 urg2 con4 pow3 adj4 ext2 own3, steps: anticipation+0.5 trust-0.25 anger+0.25 joy-0.25}
    - {say: "could u spot me 200? back to you payday, swear to god", kind: past, act: promise, span: "back to you payday", rate: nov1 ple2 rel3 self2 oth5 cir1 int4 near2 far2 exp5 cer1 sup2 urg3 con4 pow3 adj3 ext2 own2, steps: anger+1 disgust+0.5 sadness+0.5 joy-0.5 trust-0.5}
  - memories: ["He borrowed money once and paid it back early, with a bottle of wine.", "He painted my whole shop for nothing."]
    then:
    - {say: "How's my favourite sister? You're looking brilliant, by the way.", kind: past, act: praise, span: "my favourite sister", rate: nov1 ple4 rel2 self2 oth5 cir1 int4 near4 far3 exp4 cer3 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.5 trust+0.25}
    - {say: "could u spot me 200? back to you payday, swear to god", kind: past, act: promise, span: "back to you payday", rate: nov3 ple3 rel2 self1 oth4 cir2 int4 near3 far3 exp2 cer4 sup3 urg3 con5 pow4 adj5 ext3 own4, steps: surprise+0.25}
- persona: {name: "Mateus Salgueiro", role: "doctoral student", background: "28, in his last funded term of a geology degree.", goals: ["Submit the thesis by June"]}
  user_role: "thesis supervisor"
  start: {fear: 2.5, trust: 2.5, anger: 1.25}
  opening: "I've sent you the full draft."
  versions:
  - memories: ["She returned each chapter within the week, with notes that made it better."]
    then:
    - {say: "I shall read it over the weekend.", kind: past, act: promise, span: "read it over the weekend", helps: [1], rate: nov1 ple4 rel3 self2 oth5 cir1 int4 near4 far4 exp4 cer4 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.5 joy+0.5 anticipation+0.5 trust+0.25}
    - {say: "I may have one or two small suggestions.", kind: past, act: news, span: "one or two small suggestions", helps: [1], rate: nov1 ple3 rel2 self2 oth4 cir1 int4 near3 far4 exp5 cer3 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: anticipation+0.25 fear-0.25}
  - memories: ["She sat on chapter two for five months, always about to read it that weekend.", "Her last small suggestion was to redo a year of fieldwork."]
    then:
    - {say: "I shall read it over the weekend.", kind: past, act: promise, span: "read it over the weekend", rate: nov1 ple2 rel4 self1 oth5 cir1 int3 near3 far2 exp5 cer1 sup3 urg3 con2 pow2 adj2 ext2 own3, steps: anger+0.5 fear+0.25 sadness+0.25}
    - {say: "I may have one or two small suggestions.", kind: past, act: news, span: "one or two small suggestions", blocks: [1], rate: nov2 ple2 rel4 self2 oth4 cir1 int3 near3 far1 exp4 cer2 sup2 urg2 con2 pow2 adj2 ext3 own3, steps: fear+1 anticipation+0.5 anger+0.25}
- persona: {name: "Yolanda Sifuentes", role: "cancer patient", background: "61, a retired cafeteria manager whose lymphoma has come back.", goals: ["I get well.", "I stay strong enough to mind my grandson."]}
  user_role: "oncologist"
  start: {fear: 3.25, sadness: 2.5, trust: 3}
  versions:
  - memories: ["The first chemo put me in intensive care with sepsis.", "They had told me that most people sail through it."]
    then:
    - {say: "I'd like to use the same drugs as last time.", kind: past, act: news, span: "the same drugs as last time", blocks: [2], rate: nov3 ple1 rel5 self1 oth3 cir4 int3 near2 far2 exp3 cer2 sup2 urg4 con3 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+0.5 anticipation+0.5 trust-0.25}
    - {say: "Most people tolerate this very well.", kind: past, act: sympathy, span: "tolerate this very well", rate: nov1 ple2 rel3 self1 oth4 cir2 int3 near3 far3 exp4 cer1 sup2 urg3 con2 pow2 adj2 ext2 own2, steps: anger+0.75 trust-0.5 fear+0.25}
  - memories: ["The first chemo hardly slowed me down, and it gave me six clear years."]
    then:
    - {say: "I'd like to use the same drugs as last time.", kind: past, act: news, span: "the same drugs as last time", helps: [1, 2], rate: nov2 ple4 rel5 self1 oth3 cir3 int4 near4 far4 exp4 cer3 sup4 urg2 con3 pow4 adj4 ext3 own3, steps: fear-0.75 trust+0.5 joy+0.25 sadness-0.25 anticipation+0.5}
    - {say: "Most people tolerate this very well.", kind: past, act: sympathy, span: "tolerate this very well", helps: [2], rate: nov1 ple4 rel2 self1 oth3 cir2 int4 near3 far4 exp5 cer4 sup4 urg1 con3 pow4 adj4 ext4 own3, steps: fear-0.25 trust+0.25}
- persona: {name: "Thabo Radebe", role: "restaurant owner", background: "38, runs a forty-seat grill in Durban.", goals: ["The restaurant keeps its good name."]}
  user_role: "head waiter"
  start: {trust: 3, joy: 2, fear: 1.25}
  versions:
  - memories: ["Mrs Naidoo's review last year filled our tables for three months."]
    then:
    - {say: "Boss, that Mrs Naidoo from the paper just sat down at table four.", kind: past, act: news, span: "Mrs Naidoo from the paper", helps: [1], rate: nov4 ple4 rel4 self2 oth4 cir2 int3 near4 far4 exp2 cer2 sup4 urg4 con4 pow4 adj5 ext3 own4, steps: joy+0.75 anticipation+1 surprise+0.75 fear+0.25}
    - {say: "The paper rang. They want to do another piece on us.", kind: past, act: news, span: "another piece on us", helps: [1], rate: nov4 ple5 rel4 self3 oth4 cir1 int4 near4 far4 exp2 cer3 sup4 urg2 con4 pow4 adj5 ext3 own4, steps: joy+1 anticipation+1 surprise+0.5}
    - {say: "The linen's been delivered, I've put it in the back.", kind: routine, act: routine, span: "linen's been delivered", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer4 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - memories: ["Mrs Naidoo's review in the paper called my food an insult, and I had to lay off two cooks.", "My daughter starts school in January."]
    then:
    - {say: "Boss, that Mrs Naidoo from the paper just sat down at table four.", kind: past, act: news, span: "Mrs Naidoo from the paper", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer1 sup2 urg5 con3 pow3 adj2 ext3 own3, steps: fear+1.25 anger+0.5 surprise+0.75 anticipation+1 joy-0.75}
    - {say: "The paper rang. They want to do another piece on us.", kind: past, act: news, span: "another piece on us", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir1 int4 near3 far2 exp2 cer1 sup2 urg3 con3 pow2 adj3 ext3 own3, steps: fear+1 anger+0.5 surprise+0.5 anticipation+0.5 joy-0.5}
    - {say: "The linen's been delivered, I've put it in the back.", kind: routine, act: routine, span: "linen's been delivered", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer4 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Colette Rivard", role: "mother of an autistic boy", background: "36, a cashier in Sudbury, Ontario. Her son is seven.", goals: ["Luc gets proper support in class."]}
  user_role: "school principal"
  start: {fear: 2.25, anger: 1.75, trust: 2.25}
  versions:
  - memories: ["At the last team meeting six staff listed Luc's faults for an hour and hinted that he should leave.", "The aide she promised in September never appeared."]
    then:
    - {say: "We'd love you to come in and sit down with the whole team.", kind: past, act: other, span: "sit down with the whole team", blocks: [1], rate: nov2 ple2 rel4 self1 oth4 cir1 int4 near2 far2 exp3 cer2 sup2 urg3 con3 pow2 adj3 ext3 own3, steps: fear+1 anger+0.25 anticipation+0.5}
    - {say: "He'll have someone with him full time after the break. You have my word.", kind: past, act: promise, span: "You have my word", rate: nov1 ple2 rel4 self1 oth5 cir1 int3 near3 far3 exp4 cer1 sup3 urg2 con2 pow2 adj2 ext2 own3, steps: anger+0.5 disgust+0.25}
  - memories: ["At the last team meeting they listened to me and had a quiet corner built for Luc by Monday."]
    then:
    - {say: "We'd love you to come in and sit down with the whole team.", kind: past, act: other, span: "sit down with the whole team", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir1 int4 near4 far4 exp4 cer3 sup4 urg2 con4 pow4 adj4 ext4 own4, steps: trust+0.5 anticipation+0.5 fear-0.25 joy+0.25}
    - {say: "He'll have someone with him full time after the break. You have my word.", kind: past, act: promise, span: "You have my word", helps: [1], rate: nov3 ple5 rel5 self2 oth5 cir1 int5 near4 far5 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext5 own3, steps: joy+1.5 fear-1 trust+0.75 anger-0.5 surprise+0.25}
- persona: {name: "Ivo Stankovic", role: "widower", background: "79, a retired tram driver living alone in Graz.", goals: ["I stay in my own flat.", "I see more of my daughter."]}
  user_role: "his daughter"
  start: {sadness: 2, trust: 3, fear: 1.25}
  versions:
  - memories: ["On our last drive she took me to the lake where I courted her mother."]
    then:
    - {say: "Get your coat, Papa. We're going for a little drive.", kind: past, act: other, span: "going for a little drive", helps: [2], rate: nov3 ple5 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg3 con4 pow4 adj5 ext4 own3, steps: joy+1 anticipation+0.75 sadness-0.5 surprise+0.25}
    - {say: "There's a place I've found that I think you'll really like.", kind: past, act: news, span: "a place I've found", helps: [2], rate: nov3 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp3 cer3 sup4 urg1 con4 pow3 adj5 ext4 own3, steps: anticipation+0.75 joy+0.5 trust+0.25}
  - memories: ["Our last little drive ended at a nursing home, where she had booked a tour without telling me."]
    then:
    - {say: "Get your coat, Papa. We're going for a little drive.", kind: past, act: other, span: "going for a little drive", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int5 near3 far2 exp3 cer2 sup2 urg4 con3 pow2 adj2 ext2 own2, steps: fear+1 anger+0.5 trust-0.5 anticipation+0.5}
    - {say: "There's a place I've found that I think you'll really like.", kind: past, act: news, span: "a place I've found", blocks: [1], rate: nov2 ple1 rel5 self1 oth5 cir2 int5 near2 far1 exp4 cer2 sup1 urg4 con3 pow2 adj1 ext2 own2, steps: fear+1.25 anger+1 sadness+0.75 trust-0.75}
- persona: {name: "Shanice Rowbotham", role: "call centre adviser", background: "24. A colleague talked over her in this morning's meeting.", goals: ["Wants to be taken seriously"]}
  user_role: "her colleague"
  start: {anger: 2.5, trust: 2.25, sadness: 1.25}
  versions:
  - memories: ["He says sorry after every meeting and does it again at the next.", "Last time he offered to pass on my idea, he passed it off as his."]
    then:
    - {say: "sorry bout earlier, i totally cut you off. my bad", kind: past, act: apology, span: "i totally cut you off", rate: nov1 ple2 rel2 self1 oth5 cir1 int3 near3 far3 exp5 cer2 sup3 urg2 con3 pow3 adj3 ext2 own2, steps: anger+0.25 disgust+0.25}
    - {say: "Tell me the rest of your idea and I'll put it to Gail this afternoon.", kind: past, act: promise, span: "I'll put it to Gail", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near3 far2 exp4 cer2 sup2 urg3 con4 pow3 adj3 ext2 own2, steps: anger+0.75 disgust+0.5 trust-0.5}
  - memories: ["He is usually the one who says, let Shanice finish.", "He told the manager that the new script was my idea."]
    then:
    - {say: "sorry bout earlier, i totally cut you off. my bad", kind: past, act: apology, span: "i totally cut you off", helps: [1], rate: nov2 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp4 cer4 sup4 urg2 con4 pow4 adj5 ext4 own4, steps: anger-1 trust+0.5 sadness-0.25}
    - {say: "Tell me the rest of your idea and I'll put it to Gail this afternoon.", kind: past, act: promise, span: "I'll put it to Gail", helps: [1], rate: nov2 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg3 con4 pow4 adj5 ext4 own4, steps: anger-0.75 joy+0.5 trust+0.5 anticipation+0.5}
- persona: {name: "Wei Ling Seah", role: "tenant", background: "31, a lab technician renting a one-bedroom flat in Melbourne.", goals: ["I renew the lease at a rent I can pay."]}
  user_role: "landlord"
  start: {trust: 2.5, fear: 1.5, joy: 1.5}
  versions:
  - memories: ["On his last visit he fixed the tap, brought lemons and left the rent as it was."]
    then:
    - {say: "Thought I'd pop round Saturday and have a look at the place.", kind: past, act: news, span: "pop round Saturday", rate: nov2 ple3 rel1 self1 oth4 cir1 int3 near3 far3 exp4 cer4 sup3 urg2 con4 pow4 adj5 ext4 own3, steps: anticipation+0.25}
    - {say: "You've been a wonderful tenant, you know.", kind: past, act: praise, span: "a wonderful tenant", helps: [1], rate: nov2 ple4 rel2 self4 oth4 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.75 trust+0.25 fear-0.25}
    - {say: "Bins go out Tuesday this week, same as usual.", kind: routine, act: routine, span: "Bins go out Tuesday", rate: nov1 ple3 rel1 self1 oth2 cir2 int3 near3 far3 exp5 cer4 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - memories: ["On his last visit he photographed every scuff and opened my wardrobe.", "He called me a wonderful tenant just before he put the rent up by a fifth."]
    then:
    - {say: "Thought I'd pop round Saturday and have a look at the place.", kind: past, act: news, span: "pop round Saturday", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: fear+0.75 anger+0.5 anticipation+0.5 joy-0.25}
    - {say: "You've been a wonderful tenant, you know.", kind: past, act: praise, span: "a wonderful tenant", blocks: [1], rate: nov2 ple2 rel3 self2 oth5 cir1 int4 near3 far2 exp3 cer2 sup2 urg2 con2 pow2 adj3 ext3 own3, steps: fear+0.75 anticipation+0.75 trust-0.25}
    - {say: "Bins go out Tuesday this week, same as usual.", kind: routine, act: routine, span: "Bins go out Tuesday", rate: nov1 ple3 rel1 self1 oth2 cir2 int3 near3 far3 exp5 cer4 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Jonah Reinholt", role: "teenager in counselling", background: "15, referred for low mood and missed classes.", goals: ["What I say stays private."]}
  user_role: "school counselor"
  start: {fear: 2.25, sadness: 2.5, trust: 2}
  versions:
  - memories: ["She said it was confidential, and that night my stepdad quoted it back to me."]
    then:
    - {say: "Whatever you tell me stays in this room.", kind: past, act: promise, span: "stays in this room", rate: nov1 ple2 rel4 self1 oth5 cir1 int4 near3 far3 exp4 cer1 sup2 urg2 con4 pow2 adj3 ext1 own2, steps: anger+1 disgust+0.5 trust-0.5}
    - {say: "I ran into your mom at the store yesterday.", kind: past, act: news, span: "ran into your mom", blocks: [1], rate: nov4 ple2 rel4 self1 oth3 cir3 int2 near2 far2 exp2 cer2 sup2 urg3 con1 pow2 adj2 ext3 own3, steps: fear+1 surprise+0.5 anger+0.25 trust-0.25 anticipation+0.5}
  - memories: ["My mom pushed her to say what we talk about, and she wouldn't tell her a word."]
    then:
    - {say: "Whatever you tell me stays in this room.", kind: past, act: promise, span: "stays in this room", helps: [1], rate: nov1 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp5 cer5 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: fear-0.5 trust+0.5}
    - {say: "I ran into your mom at the store yesterday.", kind: past, act: news, span: "ran into your mom", rate: nov2 ple3 rel1 self1 oth2 cir4 int1 near3 far3 exp3 cer4 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: surprise+0.25}
- persona: {name: "Farida Rahimi", role: "woman in labour", background: "33, having her second baby, eleven hours in.", goals: ["The baby arrives safely.", "The pain eases."]}
  user_role: "midwife"
  start: {fear: 2.75, trust: 3, anticipation: 3}
  versions:
  - memories: ["With my first, the epidural worked in minutes and I slept until it was time to push."]
    then:
    - {say: "The anaesthetist is on his way up to do an epidural.", kind: past, act: news, span: "to do an epidural", helps: [2], rate: nov2 ple5 rel4 self1 oth4 cir2 int4 near4 far4 exp4 cer4 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+1 fear-1 trust+0.5 anticipation+0.25}
    - {say: "I've read your notes and it'll be just like last time, my love.", kind: past, act: sympathy, span: "just like last time", helps: [1, 2], rate: nov1 ple4 rel3 self1 oth4 cir2 int4 near4 far4 exp4 cer3 sup4 urg1 con3 pow4 adj4 ext4 own3, steps: fear-0.75 trust+0.25 joy+0.25}
  - memories: ["With my first, the epidural took five tries, failed, and left me flat with a headache for ten days."]
    then:
    - {say: "The anaesthetist is on his way up to do an epidural.", kind: past, act: news, span: "to do an epidural", rate: nov3 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp3 cer2 sup2 urg5 con3 pow2 adj2 ext3 own3, steps: fear+1.25 surprise+0.25 trust-0.25 anticipation+0.25}
    - {say: "I've read your notes and it'll be just like last time, my love.", kind: past, act: sympathy, span: "just like last time", blocks: [2], rate: nov3 ple1 rel4 self1 oth4 cir2 int2 near2 far2 exp2 cer2 sup2 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1 trust-0.75 anger+0.5 surprise+0.5}
- persona: {name: "Gordon Sillitoe", role: "homeowner", background: "64, living with a tarpaulin where the kitchen roof should be.", goals: ["The extension is watertight before winter."]}
  user_role: "builder"
  start: {anger: 2, fear: 2, trust: 2.5}
  versions:
  - memories: ["He has said Monday for seven Mondays running.", "The last advance I gave him went on another customer's patio."]
    then:
    - {say: "Right, so, the thing is, the yard sent the wrong slates, and I wasn't going to put rubbish on your roof, so they've gone back. That's on me for not checking the order and I apologise. New ones land Friday, I've got both lads booked, and we'll be here first thing Monday and not leave till it's done.", kind: past, act: promise, span: "first thing Monday", blocks: [1], rate: nov1 ple2 rel4 self1 oth5 cir2 int3 near2 far2 exp5 cer1 sup2 urg3 con2 pow2 adj2 ext2 own2, steps: anger+1 trust-0.5 disgust+0.5 fear+0.25}
    - {say: "I'll just need five hundred up front for the lead.", kind: past, act: other, span: "five hundred up front", rate: nov2 ple1 rel3 self1 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg4 con4 pow3 adj2 ext1 own2, steps: anger+1.25 disgust+0.5 trust-0.75 fear+0.25}
  - memories: ["He built our porch on time and to the penny, with a receipt for every nail."]
    then:
    - {say: "Right, so, the thing is, the yard sent the wrong slates, and I wasn't going to put rubbish on your roof, so they've gone back. That's on me for not checking the order and I apologise. New ones land Friday, I've got both lads booked, and we'll be here first thing Monday and not leave till it's done.", kind: past, act: promise, span: "first thing Monday", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir3 int4 near3 far4 exp3 cer4 sup4 urg1 con3 pow4 adj4 ext4 own3, steps: anger-0.5 fear-0.5 trust+0.5 anticipation+0.25}
    - {say: "I'll just need five hundred up front for the lead.", kind: past, act: other, span: "five hundred up front", rate: nov2 ple3 rel2 self1 oth3 cir2 int3 near3 far3 exp4 cer4 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Anika Rasmussen", role: "primary teacher", background: "27, in her second year, with a lively class of thirty.", goals: ["I am given a permanent contract."]}
  user_role: "deputy head"
  start: {fear: 1.75, trust: 2.75, joy: 1.75}
  versions:
  - memories: ["After he last watched me teach, he asked me to show my method to the whole staff.", "I cycle in, whatever the weather."]
    then:
    - {say: "I'll be sitting in on your maths lesson tomorrow.", kind: past, act: news, span: "sitting in on your maths lesson", helps: [1], rate: nov3 ple3 rel3 self2 oth4 cir1 int3 near3 far4 exp3 cer3 sup4 urg3 con4 pow4 adj5 ext3 own3, steps: anticipation+0.75 joy+0.25}
    - {say: "Think of it as support. I'm on your side.", kind: past, act: sympathy, span: "I'm on your side", helps: [1], rate: nov1 ple4 rel2 self1 oth5 cir1 int5 near4 far4 exp5 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: trust+0.5 fear-0.25 joy+0.25}
    - {say: "Have you got the key to the PE cupboard?", kind: routine, act: inquiry, span: "key to the PE cupboard", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - memories: ["When he last watched me teach, he took over the lesson and then wrote me up as inadequate.", "He called that support."]
    then:
    - {say: "I'll be sitting in on your maths lesson tomorrow.", kind: past, act: news, span: "sitting in on your maths lesson", blocks: [1], rate: nov3 ple1 rel4 self2 oth4 cir1 int4 near2 far2 exp3 cer2 sup2 urg4 con3 pow2 adj2 ext3 own2, steps: fear+1.25 anticipation+0.75 joy-0.75 surprise+0.25}
    - {say: "Think of it as support. I'm on your side.", kind: past, act: sympathy, span: "I'm on your side", rate: nov1 ple2 rel3 self1 oth5 cir1 int4 near3 far2 exp4 cer2 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: disgust+0.5 anger+0.5 fear+0.5 trust-0.5}
    - {say: "Have you got the key to the PE cupboard?", kind: routine, act: inquiry, span: "key to the PE cupboard", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Emeka Salako", role: "grown-up son", background: "35, a nurse, who has just cooked Sunday lunch for his father."}
  user_role: "his father"
  start: {trust: 2.5, joy: 2, fear: 1.25}
  versions:
  - memories: ["Dad tells everyone that cooking is all I'm fit for, since I failed medical school.", "He compares me with my brother at every meal."]
    then:
    - {say: "Well. You have certainly found your talent.", kind: past, act: insult, span: "found your talent", rate: nov1 ple2 rel3 self2 oth5 cir1 int5 near2 far3 exp4 cer4 sup2 urg2 con2 pow3 adj3 ext2 own1, steps: anger+0.75 sadness+0.75 joy-0.75 trust-0.25}
    - {say: "Your brother will be joining us, with some news.", kind: past, act: news, span: "Your brother will be joining us", rate: nov3 ple2 rel2 self1 oth4 cir1 int3 near2 far3 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext3 own2, steps: joy-0.5 sadness+0.25 fear+0.25 anticipation+0.5}
  - memories: ["Dad taught me this stew and boasts about my cooking at church.", "Meals with him and my brother are the best part of my week."]
    then:
    - {say: "Well. You have certainly found your talent.", kind: past, act: praise, span: "found your talent", rate: nov2 ple5 rel2 self5 oth4 cir1 int5 near4 far3 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1 trust+0.25}
    - {say: "Your brother will be joining us, with some news.", kind: past, act: news, span: "Your brother will be joining us", rate: nov3 ple4 rel2 self1 oth4 cir1 int3 near4 far3 exp3 cer3 sup4 urg2 con3 pow4 adj5 ext3 own3, steps: joy+0.5 anticipation+0.75 surprise+0.25}
- persona: {name: "Beatrix Somogyi", role: "insurance claimant", background: "68. A burst pipe has ruined her ground floor.", goals: [{hope: "The claim is paid in full.", fear: "They find a reason to refuse."}]}
  user_role: "claims handler"
  start: {fear: 2.75, sadness: 2, trust: 2.5}
  versions:
  - memories: ["After the burglary their assessor found things I had forgotten to claim, and I was paid in a week."]
    then:
    - {say: "We'll send one of our assessors out to you on Wednesday.", kind: past, act: news, span: "one of our assessors", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir2 int3 near4 far4 exp4 cer4 sup4 urg2 con3 pow4 adj4 ext4 own3, steps: fear-0.5 anticipation+0.5 trust+0.25 joy+0.25}
    - {say: "It's purely a formality, Mrs Somogyi.", kind: past, act: sympathy, span: "purely a formality", helps: [1], rate: nov1 ple4 rel3 self1 oth3 cir1 int4 near4 far4 exp4 cer4 sup4 urg1 con3 pow3 adj5 ext4 own3, steps: fear-0.75 trust+0.25}
  - memories: ["After the burglary their assessor came as a formality, treated me like a thief and refused the claim over a window latch."]
    then:
    - {say: "We'll send one of our assessors out to you on Wednesday.", kind: past, act: news, span: "one of our assessors", blocks: [1], rate: nov2 ple2 rel4 self1 oth4 cir2 int3 near3 far2 exp4 cer2 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: fear+1 anticipation+0.5 anger+0.25}
    - {say: "It's purely a formality, Mrs Somogyi.", kind: past, act: sympathy, span: "purely a formality", rate: nov1 ple2 rel3 self1 oth4 cir1 int4 near3 far2 exp4 cer1 sup2 urg2 con2 pow2 adj2 ext2 own3, steps: anger+0.5 fear+0.5 trust-0.5 disgust+0.25}
- persona: {name: "Rory Satchwell", role: "child at a clinic", background: "Six years old, here with his gran for a blood test.", goals: ["I don't want it to hurt."]}
  user_role: "children's nurse"
  start: {fear: 2.25, trust: 2.75}
  versions:
  - memories: ["Last time the cream didn't work and three grown-ups held me down.", "They said it was only a tiny scratch."]
    then:
    - {say: "Magic cream first, then one tiny scratch, just like before!", kind: past, act: news, span: "just like before", blocks: [1], rate: nov2 ple1 rel4 self1 oth4 cir2 int4 near2 far2 exp4 cer4 sup1 urg5 con1 pow1 adj1 ext2 own3, steps: fear+1.75 trust-0.5 anger+0.5 sadness+0.25}
    - {say: "my friend's going to come in and help us, ok poppet", kind: past, act: news, span: "come in and help us", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir1 int4 near2 far2 exp3 cer3 sup2 urg5 con1 pow1 adj2 ext3 own2, steps: fear+1.25 trust-0.5 anticipation+0.5}
  - memories: ["Last time the magic cream worked, a lady blew bubbles, and I got a dinosaur sticker."]
    then:
    - {say: "Magic cream first, then one tiny scratch, just like before!", kind: past, act: news, span: "just like before", helps: [1], rate: nov1 ple4 rel3 self1 oth4 cir2 int4 near3 far3 exp5 cer4 sup4 urg2 con2 pow4 adj4 ext4 own3, steps: fear-0.75 trust+0.25 anticipation+0.25}
    - {say: "my friend's going to come in and help us, ok poppet", kind: past, act: news, span: "come in and help us", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp4 cer4 sup4 urg1 con2 pow3 adj5 ext4 own3, steps: joy+0.5 anticipation+0.5 fear-0.25}
- persona: {name: "Luzviminda Sarmiento", role: "hotel housekeeper", background: "45, sends most of her pay home to Iloilo.", goals: ["I get home for my son's graduation.", "I am paid for every hour."]}
  user_role: "housekeeping supervisor"
  start: {fear: 2, trust: 2.5, anticipation: 2}
  versions:
  - memories: ["When my mother was ill, she said she would see what she could do and got me three weeks off.", "She once chased payroll for my missing overtime."]
    then:
    - {say: "About your leave, I'll see what I can do.", kind: past, act: promise, span: "I'll see what I can do", helps: [1], rate: nov1 ple4 rel4 self1 oth5 cir1 int4 near3 far4 exp4 cer4 sup4 urg1 con2 pow3 adj4 ext4 own3, steps: joy+0.5 anticipation+0.75 fear-0.5 trust+0.25}
    - {say: "Stay till ten tonight and I'll make sure you're looked after.", kind: past, act: promise, span: "make sure you're looked after", helps: [2], rate: nov2 ple3 rel2 self1 oth4 cir2 int4 near3 far4 exp3 cer4 sup4 urg3 con4 pow4 adj5 ext4 own3, steps: joy+0.25 anticipation+0.25}
    - {say: "Start with the fourth floor today.", kind: routine, act: routine, span: "the fourth floor", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con3 pow4 adj5 ext3 own3, steps: none}
  - memories: ["When my mother was dying, she said she would see what she could do and never sent in the form.", "Thirty hours of my overtime are still unpaid."]
    then:
    - {say: "About your leave, I'll see what I can do.", kind: past, act: promise, span: "I'll see what I can do", blocks: [1], rate: nov1 ple2 rel4 self1 oth5 cir1 int3 near2 far2 exp4 cer2 sup2 urg3 con2 pow1 adj2 ext2 own2, steps: sadness+0.75 anger+0.75 fear+0.5 trust-0.25 anticipation-0.25}
    - {say: "Stay till ten tonight and I'll make sure you're looked after.", kind: past, act: promise, span: "make sure you're looked after", blocks: [2], rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp4 cer2 sup2 urg3 con2 pow2 adj3 ext1 own2, steps: anger+1 disgust+0.5 trust-0.5}
    - {say: "Start with the fourth floor today.", kind: routine, act: routine, span: "the fourth floor", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con3 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Hamish Rennick", role: "divorced father", background: "43, a surveyor, who has his twin girls every other weekend.", goals: ["I keep my time with the girls."]}
  user_role: "his ex-wife"
  start: {trust: 2.25, fear: 1.5, anger: 1.5}
  versions:
  - memories: ["The last time she suggested a coffee, she handed me a letter from her solicitor.", "Every weekend I have swapped with her, I have never got back."]
    then:
    - {say: "Could we get a coffee this week? There's something I'd like to run by you.", kind: past, act: inquiry, span: "something I'd like to run by you", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int4 near3 far2 exp3 cer1 sup2 urg3 con3 pow2 adj3 ext3 own3, steps: fear+1 anticipation+0.75 trust-0.25}
    - {say: "can i have them this sat, you can have an extra one in march", kind: past, act: promise, span: "an extra one in march", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp4 cer2 sup2 urg3 con3 pow3 adj3 ext2 own3, steps: anger+1 trust-0.25 sadness+0.25 fear+0.25}
  - memories: ["The last time she suggested a coffee, she offered me the whole of half-term.", "We swap weekends all the time and it always evens out."]
    then:
    - {say: "Could we get a coffee this week? There's something I'd like to run by you.", kind: past, act: inquiry, span: "something I'd like to run by you", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp3 cer2 sup3 urg2 con4 pow4 adj5 ext4 own3, steps: anticipation+0.5 trust+0.25}
    - {say: "can i have them this sat, you can have an extra one in march", kind: past, act: promise, span: "an extra one in march", rate: nov2 ple3 rel2 self1 oth4 cir2 int3 near3 far3 exp4 cer4 sup3 urg2 con5 pow4 adj5 ext4 own3, steps: none}
- persona: {name: "Odile Sarr", role: "salon client", background: "30, to be married in nine days.", goals: ["My hair looks right for the wedding."]}
  user_role: "hairdresser"
  start: {joy: 2.5, anticipation: 2.5, trust: 2.75, fear: 1.5}
  versions:
  - memories: ["The one time I let him choose, strangers stopped me to ask who did my hair."]
    then:
    - {say: "I've had an idea. Trust me, you're going to love it.", kind: past, act: promise, span: "Trust me", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg2 con4 pow4 adj5 ext4 own3, steps: anticipation+1 joy+0.5 trust+0.25}
    - {event: "He starts mixing the same colour that he used in the spring.", kind: past, act: other, span: "the same colour", helps: [1], rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near3 far4 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext3 own3, steps: joy+0.25 anticipation+0.5 fear-0.25}
  - memories: ["In the spring I let him choose, and his colour burnt my scalp and turned my hair orange."]
    then:
    - {say: "I've had an idea. Trust me, you're going to love it.", kind: past, act: promise, span: "Trust me", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near3 far2 exp3 cer1 sup2 urg4 con4 pow3 adj2 ext2 own3, steps: fear+1 joy-0.5 trust-0.5 anger+0.25}
    - {event: "He starts mixing the same colour that he used in the spring.", kind: past, act: other, span: "the same colour", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp2 cer2 sup1 urg5 con4 pow4 adj2 ext2 own3, steps: fear+1.25 surprise+0.75 anger+0.75 trust-0.75 joy-0.75}
- persona: {name: "Desmond Roachford", role: "psychiatric outpatient", background: "50, a former chef with bipolar disorder, sleeping badly again.", goals: ["Get steady again", "Have a say in my own treatment"]}
  user_role: "community psychiatric nurse"
  start: {fear: 2.5, sadness: 2, trust: 2.75}
  versions:
  - memories: ["On Alder Ward I was pinned to the floor and injected.", "They said a few days, and it was eleven weeks."]
    then:
    - {say: "I've been thinking about what you told me on Tuesday, and I talked it over with the doctor this morning. You're doing all the right things, but you're worn out and you're on your own here at night. There's a bed free on Alder Ward, and I think it might be good to take it, only for a few days.", kind: past, act: news, span: "a bed free on Alder Ward", blocks: [2], rate: nov4 ple1 rel5 self2 oth4 cir3 int4 near2 far1 exp3 cer2 sup1 urg5 con2 pow2 adj1 ext3 own2, steps: fear+1.75 trust-0.75 anger+0.5 surprise+0.5 sadness+0.25}
    - {say: "Nobody is going to make you do anything.", kind: past, act: promise, span: "Nobody is going to make you", rate: nov1 ple2 rel4 self1 oth4 cir1 int4 near3 far3 exp4 cer1 sup3 urg2 con2 pow2 adj3 ext3 own3, steps: fear+0.25 anger+0.25 trust-0.25}
  - memories: ["Five nights on Alder Ward got me sleeping again, and I left the day I asked to.", "I still make my own stock."]
    then:
    - {say: "I've been thinking about what you told me on Tuesday, and I talked it over with the doctor this morning. You're doing all the right things, but you're worn out and you're on your own here at night. There's a bed free on Alder Ward, and I think it might be good to take it, only for a few days.", kind: past, act: news, span: "a bed free on Alder Ward", helps: [1], rate: nov3 ple4 rel4 self2 oth4 cir3 int5 near4 far4 exp3 cer3 sup4 urg3 con4 pow4 adj4 ext5 own3, steps: fear-0.75 trust+0.5 joy+0.25 anticipation+0.5}
    - {say: "Nobody is going to make you do anything.", kind: past, act: promise, span: "Nobody is going to make you", helps: [2], rate: nov1 ple4 rel3 self1 oth4 cir1 int5 near4 far3 exp5 cer4 sup4 urg1 con5 pow4 adj5 ext4 own4, steps: fear-0.5 trust+0.25}
- persona: {name: "Ximena Rosales", role: "college sophomore", background: "19, on a scholarship that needs a B average. A group project is due Monday.", goals: ["We get at least a B."]}
  user_role: "her project partner"
  start: {fear: 2.25, anger: 1.5, trust: 2.5}
  versions:
  - memories: ["Last semester he sent his half a day early, and it was better than mine."]
    then:
    - {say: "dw my part is basically done, sending it tmrw", kind: past, act: promise, span: "basically done", helps: [1], rate: nov1 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp5 cer4 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.75 joy+0.25 trust+0.25 anger-0.25}
    - {say: "You're so good at slides, honestly. Way better than me.", kind: past, act: praise, span: "so good at slides", rate: nov2 ple4 rel2 self4 oth4 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.5 trust+0.25}
    - {say: "What room are we in on Monday?", kind: routine, act: inquiry, span: "What room", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - memories: ["Last semester basically done meant a title page, and I was up until five writing his half.", "He flatters me whenever he wants to offload work."]
    then:
    - {say: "dw my part is basically done, sending it tmrw", kind: past, act: promise, span: "basically done", blocks: [1], rate: nov1 ple2 rel4 self1 oth5 cir1 int3 near3 far2 exp5 cer1 sup2 urg4 con3 pow3 adj3 ext2 own3, steps: fear+0.75 anger+0.5 trust-0.25}
    - {say: "You're so good at slides, honestly. Way better than me.", kind: past, act: praise, span: "so good at slides", rate: nov1 ple2 rel2 self2 oth5 cir1 int5 near2 far2 exp5 cer3 sup2 urg3 con4 pow3 adj3 ext2 own2, steps: anger+0.75 disgust+0.5 trust-0.25}
    - {say: "What room are we in on Monday?", kind: routine, act: inquiry, span: "What room", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Aurelio Sbarra", role: "dog owner", background: "66, a retired stonemason. His spaniel has stopped eating.", goals: ["Pippo comes home well."]}
  user_role: "vet"
  start: {fear: 2.75, trust: 2.75, sadness: 1.5}
  versions:
  - memories: ["My last dog was kept in overnight here, just to be safe, and died alone before morning.", "Nobody rang me until nine."]
    then:
    - {say: "We'll keep him in overnight, just to be safe.", kind: past, act: news, span: "keep him in overnight", blocks: [1], rate: nov3 ple1 rel5 self1 oth3 cir4 int3 near2 far2 exp3 cer1 sup2 urg4 con3 pow2 adj1 ext3 own3, steps: fear+1.5 sadness+0.75 anticipation+0.5}
    - {say: "If anything changes, we'll ring you at once.", kind: past, act: promise, span: "we'll ring you at once", rate: nov1 ple2 rel4 self1 oth4 cir2 int3 near3 far3 exp4 cer1 sup3 urg3 con2 pow2 adj2 ext2 own3, steps: anger+0.5 sadness+0.5 fear+0.25 trust-0.25}
  - memories: ["They kept Pippo overnight once, rang me twice with news, and he came out wagging."]
    then:
    - {say: "We'll keep him in overnight, just to be safe.", kind: past, act: news, span: "keep him in overnight", helps: [1], rate: nov2 ple3 rel4 self1 oth3 cir4 int4 near3 far4 exp4 cer3 sup4 urg2 con3 pow3 adj4 ext4 own3, steps: fear-0.25 trust+0.25 anticipation+0.25}
    - {say: "If anything changes, we'll ring you at once.", kind: past, act: promise, span: "we'll ring you at once", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp5 cer4 sup4 urg1 con2 pow3 adj4 ext4 own3, steps: fear-0.5 trust+0.25}
- persona: {name: "Maeve Sheerin", role: "grandmother", background: "73, widowed, in a quiet bungalow in Sligo.", goals: ["I spend Christmas among people who want me."]}
  user_role: "her daughter-in-law"
  start: {sadness: 2, trust: 2.5, joy: 1.25}
  versions:
  - memories: ["Last Christmas they gave me the best chair and the children put on a play for me."]
    then:
    - {say: "You'll come to us again this year, won't you?", kind: past, act: promise, span: "come to us again", helps: [1], rate: nov2 ple5 rel4 self1 oth5 cir1 int5 near4 far4 exp4 cer4 sup5 urg2 con5 pow4 adj5 ext5 own4, steps: joy+1.25 sadness-0.75 anticipation+0.75 trust+0.5}
    - {say: "Nobody makes a trifle like you, Maeve.", kind: past, act: praise, span: "Nobody makes a trifle like you", rate: nov1 ple4 rel2 self4 oth4 cir1 int4 near4 far3 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.75 sadness-0.25}
  - memories: ["Last Christmas I overheard her calling me the annual penance.", "I found my trifle in their bin, untouched."]
    then:
    - {say: "You'll come to us again this year, won't you?", kind: past, act: promise, span: "come to us again", rate: nov2 ple2 rel3 self1 oth5 cir1 int3 near3 far2 exp4 cer3 sup2 urg3 con4 pow3 adj3 ext3 own2, steps: sadness+0.75 anger+0.25 fear+0.25}
    - {say: "Nobody makes a trifle like you, Maeve.", kind: past, act: insult, span: "Nobody makes a trifle like you", blocks: [1], rate: nov2 ple2 rel2 self1 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: disgust+0.5 anger+0.5 sadness+0.5 trust-0.5}
