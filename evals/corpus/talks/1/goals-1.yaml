emotions: plutchik
talks:
- persona: {name: "Winifred Jolliffe", role: "patient on a medical ward", background: "81, a retired florist, four days into treatment for a chest infection."}
  user_role: "ward doctor"
  start: {fear: 2, trust: 3, anticipation: 2.5}
  versions:
  - goals: ["I want to go home."]
    then:
    - {say: "Transport is booked for two o'clock, so have your bag packed.", kind: opposite_goals, act: news, span: "Transport is booked for two o'clock", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir3 int3 near5 far4 exp3 cer4 sup5 urg3 con3 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.5 trust+0.25 anticipation+0.25}
    - {say: "We'll hang on to you until after the weekend.", kind: opposite_goals, act: news, span: "hang on to you until after the weekend", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far3 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 anger+0.25 fear+0.25 anticipation-0.5}
  - goals: ["I want to be kept in until I feel safe on my feet."]
    then:
    - {say: "Transport is booked for two o'clock, so have your bag packed.", kind: opposite_goals, act: news, span: "Transport is booked for two o'clock", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.25 surprise+0.5 sadness+0.5 trust-0.5 anger+0.25}
    - {say: "We'll hang on to you until after the weekend.", kind: opposite_goals, act: news, span: "hang on to you until after the weekend", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir3 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow3 adj5 ext4 own3, steps: fear-0.75 joy+0.75 trust+0.5 anticipation-0.5}
- persona: {name: "Anjali Kulkarni", role: "patient at a family practice", background: "31, a surveyor. Her period is twelve days late and she has had a blood test."}
  user_role: "practice nurse"
  start: {fear: 2.5, trust: 3, anticipation: 3.5}
  opening: "Just tell me what it says."
  versions:
  - goals: ["Get back to the site by noon.", "I am not pregnant."]
    then:
    - {say: "It came back negative.", kind: opposite_goals, act: news, span: "negative", helps: [2], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1.25 anticipation-1.5 surprise+0.25}
    - {say: "Going by these levels, you're about six weeks along.", kind: opposite_goals, act: news, span: "about six weeks along", blocks: [2], rate: nov4 ple1 rel5 self3 oth2 cir4 int1 near1 far2 exp3 cer5 sup1 urg4 con3 pow3 adj2 ext3 own3, steps: fear+1.5 sadness+0.75 surprise+0.75 anticipation-0.5}
  - goals: ["Get back to the site by noon.", "I am pregnant."]
    then:
    - {say: "It came back negative.", kind: opposite_goals, act: news, span: "negative", blocks: [2], rate: nov3 ple1 rel4 self1 oth1 cir5 int1 near2 far2 exp2 cer5 sup1 urg1 con2 pow2 adj3 ext3 own3, steps: sadness+1.5 anticipation-1.5 surprise+0.5 fear-0.25}
    - {say: "Going by these levels, you're about six weeks along.", kind: opposite_goals, act: news, span: "about six weeks along", helps: [2], rate: nov4 ple5 rel5 self3 oth2 cir4 int2 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+2 fear-0.75 surprise+0.75 anticipation+0.25}
- persona: {name: "Tobias Lindqvist", role: "pupil in Year 8", background: "13, in the drama club. The parts for the spring play are being given out."}
  user_role: "drama teacher"
  start: {fear: 2, trust: 3, anticipation: 3}
  versions:
  - goals: ["Play the lead."]
    then:
    - {say: "I'm afraid Hamza got Oliver. You'll be on the lighting desk.", kind: opposite_goals, act: news, span: "Hamza got Oliver", blocks: [1], rate: nov3 ple1 rel4 self2 oth4 cir1 int4 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext3 own2, steps: sadness+1.25 anger+0.5 anticipation-1 fear-0.25 trust-0.25}
    - {say: "You've more lines to learn than anyone, so start tonight.", kind: opposite_goals, act: news, span: "more lines to learn than anyone", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near5 far4 exp3 cer5 sup5 urg3 con4 pow4 adj5 ext3 own5, steps: joy+1.5 surprise+0.5 fear-0.5 trust+0.25 anticipation+0.25}
    - {say: "Rehearsals are in the small hall, same as last term.", kind: routine, act: routine, span: "in the small hall", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Stay backstage where nobody looks at me."]
    then:
    - {say: "I'm afraid Hamza got Oliver. You'll be on the lighting desk.", kind: opposite_goals, act: news, span: "You'll be on the lighting desk", helps: [1], rate: nov2 ple5 rel3 self1 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-1 anticipation-0.75}
    - {say: "You've more lines to learn than anyone, so start tonight.", kind: opposite_goals, act: news, span: "more lines to learn than anyone", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.5 surprise+1 anger+0.25 trust-0.25}
    - {say: "Rehearsals are in the small hall, same as last term.", kind: routine, act: routine, span: "in the small hall", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Dolores Juarez", role: "mother of a grown son", background: "58, a bus dispatcher in Tucson. Her son, 27, has lived with her since spring."}
  user_role: "her son"
  start: {trust: 3.5, joy: 1.5}
  versions:
  - goals: ["Have the house to myself again.", "He keeps his job.", "We stay on good terms."]
    then:
    - {say: "signed a lease today ma. i get the keys on the 1st", kind: opposite_goals, act: news, span: "signed a lease today", helps: [1], rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near4 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+0.75 anticipation+0.75 trust+0.25}
    - {say: "The landlord gave that apartment to another couple, so it'll be a year at least.", kind: opposite_goals, act: news, span: "it'll be a year at least", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir4 int2 near2 far2 exp3 cer4 sup1 urg2 con3 pow3 adj3 ext3 own3, steps: sadness+0.75 anger+0.5 joy-0.5 surprise+0.25}
  - goals: ["He goes on living here with me.", "He keeps his job.", "We stay on good terms."]
    then:
    - {say: "signed a lease today ma. i get the keys on the 1st", kind: opposite_goals, act: news, span: "signed a lease today", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 surprise+0.75 fear+0.5 joy-0.5}
    - {say: "The landlord gave that apartment to another couple, so it'll be a year at least.", kind: opposite_goals, act: news, span: "it'll be a year at least", helps: [1], rate: nov3 ple4 rel4 self1 oth3 cir4 int2 near4 far4 exp3 cer4 sup5 urg1 con2 pow3 adj5 ext3 own3, steps: joy+1 surprise+0.25}
- persona: {name: "Emeka Kalu", role: "patient awaiting a knee operation", background: "52, a roofer. He has been counting the days to the operation, as he cannot work until it is done."}
  user_role: "admissions clerk"
  start: {fear: 2, trust: 2.5, anticipation: 2.5}
  versions:
  - then:
    - {say: "Your date has moved from the 3rd of March to the 19th of June.", kind: opposite_goals, act: news, span: "to the 19th of June", rate: nov4 ple1 rel5 self1 oth3 cir4 int3 near1 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: anger+1.25 fear+0.75 sadness+0.75 surprise+0.5 trust-0.5 anticipation-0.5}
    - {say: "Somebody has dropped out, and we've put you in their place this Friday.", kind: opposite_goals, act: news, span: "put you in their place this Friday", rate: nov4 ple5 rel4 self1 oth3 cir4 int3 near5 far4 exp2 cer4 sup5 urg3 con3 pow4 adj5 ext4 own3, steps: joy+1.25 surprise+0.75 anticipation+1 trust+0.5 fear-0.25}
  - background: "52, a roofer. He needs the operation put off until summer, as he has a big contract to finish first."
    then:
    - {say: "Your date has moved from the 3rd of March to the 19th of June.", kind: opposite_goals, act: news, span: "to the 19th of June", rate: nov3 ple4 rel4 self1 oth3 cir4 int3 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 surprise+0.5 anticipation-0.5}
    - {say: "Somebody has dropped out, and we've put you in their place this Friday.", kind: opposite_goals, act: news, span: "put you in their place this Friday", rate: nov4 ple2 rel4 self1 oth3 cir4 int3 near2 far2 exp1 cer4 sup1 urg4 con3 pow3 adj2 ext3 own3, steps: fear+1 surprise+1 anger+0.5 trust-0.25}
- persona: {name: "Hye-jin Kwak", role: "parent of a seven-year-old", background: "39, a pharmacist. Her daughter is one of the youngest in second grade."}
  user_role: "school principal"
  start: {fear: 2, trust: 2.5, anticipation: 2.5}
  versions:
  - goals: ["Mina keeps enjoying school.", {hope: "Mina repeats the year.", fear: "She is pushed on before she is ready."}]
    then:
    - {say: "Thanks for coming in. We went through the reading scores, the math folder and the notes from her teacher, and the counselor sat in on two mornings as well. After all that, the team has placed her on the third-grade roster for the fall. The supply list goes out in July, and the office can help with the bus form.", kind: opposite_goals, act: news, span: "placed her on the third-grade roster", blocks: [2], rate: nov3 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow3 adj3 ext3 own3, steps: fear+0.75 anger+0.5 sadness+0.5 trust-0.25 anticipation-0.5}
    - {say: "She'll be in the same room with Mrs. Ott again come September.", kind: opposite_goals, act: news, span: "the same room with Mrs. Ott again", helps: [2], rate: nov2 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1 fear-0.75 trust+0.5 anticipation-0.75}
  - goals: ["Mina keeps enjoying school.", {hope: "Mina moves up with her friends.", fear: "She is held back."}]
    then:
    - {say: "Thanks for coming in. We went through the reading scores, the math folder and the notes from her teacher, and the counselor sat in on two mornings as well. After all that, the team has placed her on the third-grade roster for the fall. The supply list goes out in July, and the office can help with the bus form.", kind: opposite_goals, act: news, span: "placed her on the third-grade roster", helps: [2], rate: nov2 ple5 rel4 self1 oth5 cir1 int4 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.25 fear-1 trust+0.5 anticipation-0.75}
    - {say: "She'll be in the same room with Mrs. Ott again come September.", kind: opposite_goals, act: news, span: "the same room with Mrs. Ott again", blocks: [2], rate: nov3 ple1 rel4 self1 oth4 cir2 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow3 adj2 ext3 own2, steps: sadness+1 fear+0.5 anger+0.75 trust-0.25 anticipation-0.5}
- persona: {name: "Fergal Keaveney", role: "husband and father of two", background: "44, a vet in Sligo. It is the second week of December."}
  user_role: "his wife"
  start: {trust: 3.5, joy: 2}
  turns:
  - {say: "That was Mam on the phone.", reply: "And? What's she doing for Christmas?"}
  versions:
  - goals: ["A Christmas with just the four of us."]
    then:
    - {say: "She's booked herself on a cruise until the sixth of January.", kind: opposite_goals, act: news, span: "on a cruise until the sixth of January", helps: [1], rate: nov4 ple5 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.75 anticipation+0.25}
    - {say: "We'll need to clear out the spare room by the 22nd.", kind: opposite_goals, act: news, span: "clear out the spare room", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp4 cer4 sup1 urg2 con2 pow3 adj4 ext3 own3, steps: joy-0.5 anger+0.5 sadness+0.25}
  - goals: ["The children have their granny here for Christmas."]
    then:
    - {say: "She's booked herself on a cruise until the sixth of January.", kind: opposite_goals, act: news, span: "on a cruise until the sixth of January", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer5 sup1 urg1 con1 pow2 adj4 ext3 own3, steps: sadness+0.75 surprise+0.75 joy-0.5 anger+0.25}
    - {say: "We'll need to clear out the spare room by the 22nd.", kind: opposite_goals, act: news, span: "clear out the spare room", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp4 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.5}
- persona: {name: "Marek Jablonski", role: "son of a care-home resident", background: "56, a tram mechanic. His father, 90, has advanced dementia and has stopped swallowing."}
  user_role: "geriatrician"
  start: {fear: 3, sadness: 3, trust: 2.5}
  versions:
  - goals: ["Dad is allowed to die without tubes.", "My sister gets here to see him."]
    values: ["I do right by my father."]
    then:
    - {say: "The team has decided to place a feeding line into his stomach tomorrow.", kind: opposite_goals, act: news, span: "place a feeding line into his stomach", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp2 cer4 sup1 urg5 con2 pow2 adj2 ext2 own2, steps: anger+1.25 fear+0.75 trust-0.75 sadness+0.5 surprise+0.5}
    - {say: "From here on it will be mouth care and comfort, and nothing more.", kind: opposite_goals, act: news, span: "mouth care and comfort, and nothing more", helps: [1], rate: nov2 ple3 rel5 self2 oth4 cir3 int4 near4 far4 exp4 cer4 sup5 urg2 con3 pow3 adj4 ext4 own4, steps: fear-1 trust+0.75 sadness+0.25 joy+0.25}
  - goals: ["Everything possible is done to keep Dad alive.", "My sister gets here to see him."]
    values: ["I do right by my father."]
    then:
    - {say: "The team has decided to place a feeding line into his stomach tomorrow.", kind: opposite_goals, act: news, span: "place a feeding line into his stomach", helps: [1, 2], rate: nov3 ple4 rel5 self2 oth5 cir2 int4 near4 far4 exp3 cer4 sup5 urg2 con3 pow3 adj4 ext4 own4, steps: fear-0.75 trust+0.75 joy+0.5 sadness-0.5 anticipation+0.5}
    - {say: "From here on it will be mouth care and comfort, and nothing more.", kind: opposite_goals, act: news, span: "mouth care and comfort, and nothing more", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir4 int4 near1 far1 exp3 cer4 sup1 urg5 con2 pow2 adj1 ext2 own2, steps: sadness+1.25 anger+1.25 fear+1 trust-0.75}
- persona: {name: "Priscilla Lartey", role: "secondary-school student", background: "15, lives in Kumasi. There is a chemistry test on the timetable this morning."}
  user_role: "classmate"
  start: {fear: 1.5, trust: 3, anticipation: 2}
  versions:
  - goals: ["Sit the test today while it's all fresh in my head."]
    then:
    - {say: "sir is off sick, they say we'll do it after the break in two weeks", kind: opposite_goals, act: news, span: "after the break in two weeks", blocks: [1], rate: nov4 ple2 rel2 self1 oth2 cir5 int1 near2 far3 exp2 cer4 sup2 urg1 con1 pow3 adj4 ext3 own3, steps: anger+0.5 surprise+0.5 sadness+0.25 anticipation-0.5}
    - {say: "He's already putting the papers out on the desks.", kind: opposite_goals, act: news, span: "putting the papers out", helps: [1], rate: nov1 ple4 rel2 self1 oth4 cir1 int3 near4 far3 exp5 cer5 sup4 urg4 con4 pow4 adj5 ext3 own3, steps: anticipation+0.5 joy+0.25}
  - goals: ["Get more time, because I haven't opened the book."]
    then:
    - {say: "sir is off sick, they say we'll do it after the break in two weeks", kind: opposite_goals, act: news, span: "after the break in two weeks", helps: [1], rate: nov4 ple5 rel3 self1 oth2 cir5 int1 near5 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 surprise+0.5 anticipation-0.5}
    - {say: "He's already putting the papers out on the desks.", kind: opposite_goals, act: news, span: "putting the papers out", blocks: [1], rate: nov2 ple2 rel3 self3 oth3 cir1 int3 near2 far2 exp4 cer5 sup1 urg4 con1 pow1 adj3 ext3 own2, steps: fear+1 sadness+0.25 anticipation+0.25}
- persona: {name: "Noor Khoury", role: "expectant mother", background: "29, a translator, 37 weeks into her first pregnancy."}
  user_role: "obstetrician"
  start: {fear: 2.5, trust: 3, anticipation: 3}
  versions:
  - goals: ["The baby is healthy.", "Have a planned caesarean.", "Sami is with me at the birth."]
    then:
    - {say: "Good news, he's turned head down, so we've taken you off the theatre list.", kind: opposite_goals, act: news, span: "taken you off the theatre list", blocks: [2], rate: nov4 ple2 rel4 self1 oth3 cir4 int3 near2 far2 exp2 cer4 sup1 urg3 con3 pow2 adj2 ext3 own3, steps: fear+1 surprise+0.5 anger+0.25 sadness+0.25 trust-0.25}
    - {say: "You won't be going into labour. We'll deliver him surgically on the 14th.", kind: opposite_goals, act: news, span: "deliver him surgically on the 14th", helps: [2], rate: nov2 ple4 rel4 self2 oth4 cir3 int4 near4 far4 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: fear-1 joy+1 trust+0.5 anticipation+0.25}
    - {say: "Bring your maternity notes each time you come.", kind: routine, act: routine, span: "Bring your maternity notes", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con5 pow4 adj5 ext3 own3, steps: none}
  - goals: ["The baby is healthy.", "Give birth without an operation.", "Sami is with me at the birth."]
    then:
    - {say: "Good news, he's turned head down, so we've taken you off the theatre list.", kind: opposite_goals, act: news, span: "taken you off the theatre list", helps: [2], rate: nov4 ple5 rel4 self1 oth2 cir5 int2 near5 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1 surprise+0.5 trust+0.25}
    - {say: "You won't be going into labour. We'll deliver him surgically on the 14th.", kind: opposite_goals, act: news, span: "deliver him surgically on the 14th", blocks: [2], rate: nov4 ple2 rel4 self1 oth4 cir4 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+1 fear+0.75 surprise+0.5 anger+0.25}
    - {say: "Bring your maternity notes each time you come.", kind: routine, act: routine, span: "Bring your maternity notes", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con5 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Callum Laidlaw", role: "schoolboy", background: "11, lives in Perth with his parents and a younger sister."}
  user_role: "his father"
  start: {trust: 3.5, fear: 1.5, anticipation: 2.5}
  versions:
  - opening: "Please say we're not moving. All my friends are here."
    then:
    - {say: "Mum turned the Aberdeen job down this morning.", kind: opposite_goals, act: news, span: "turned the Aberdeen job down", rate: nov3 ple5 rel4 self1 oth5 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+1.5 fear-0.5 trust+0.25 surprise+0.25 anticipation-1}
    - {say: "The For Sale board goes up on Monday.", kind: opposite_goals, act: news, span: "For Sale board goes up", rate: nov3 ple1 rel4 self1 oth5 cir2 int4 near1 far2 exp3 cer4 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 anger+1 fear+0.75 trust-0.5 anticipation-0.5}
  - opening: "Please say we're moving. I can't stand another term at that school."
    then:
    - {say: "Mum turned the Aberdeen job down this morning.", kind: opposite_goals, act: news, span: "turned the Aberdeen job down", rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.25 fear+1 anger+0.75 trust-0.25 anticipation-1}
    - {say: "The For Sale board goes up on Monday.", kind: opposite_goals, act: news, span: "For Sale board goes up", rate: nov3 ple5 rel4 self1 oth5 cir2 int4 near4 far5 exp3 cer4 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+1.5 anticipation+0.5 fear-0.5 trust+0.25}
- persona: {name: "Beatrix Lammers", role: "sister of a kidney patient", background: "47, a bookkeeper. She has been tested as a possible donor for her brother."}
  user_role: "transplant coordinator"
  start: {fear: 2.5, trust: 3, anticipation: 3.5}
  versions:
  - goals: ["Be the one who gives Joost a kidney."]
    then:
    - {say: "His antibodies react against your cells, so we won't be going further with you.", kind: opposite_goals, act: news, span: "we won't be going further with you", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 fear+0.75 anticipation-1.25 surprise+0.25}
    - {say: "Of the five people we tested, you are the only one who is suitable.", kind: opposite_goals, act: news, span: "the only one who is suitable", helps: [1], rate: nov3 ple5 rel5 self2 oth1 cir5 int1 near4 far5 exp3 cer4 sup5 urg3 con4 pow4 adj5 ext3 own5, steps: joy+1.5 fear-0.5 surprise+0.5 anticipation+0.25}
  - goals: ["Be ruled out on medical grounds, so I never have to tell him no."]
    then:
    - {say: "His antibodies react against your cells, so we won't be going further with you.", kind: opposite_goals, act: news, span: "we won't be going further with you", helps: [1], rate: nov3 ple4 rel5 self1 oth1 cir5 int1 near5 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own2, steps: fear-1.25 joy+0.75 anticipation-1.25 sadness+0.25}
    - {say: "Of the five people we tested, you are the only one who is suitable.", kind: opposite_goals, act: news, span: "the only one who is suitable", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far2 exp2 cer4 sup1 urg3 con3 pow2 adj2 ext3 own2, steps: fear+1.75 sadness+0.5 surprise+0.75}
- persona: {name: "Rangi Kereama", role: "father of twins", background: "36, a forklift driver in Rotorua. His boys start school next month."}
  user_role: "school secretary"
  start: {trust: 3, anticipation: 2}
  versions:
  - goals: ["The boys are in separate classes.", "Get a place in after-school care."]
    then:
    - {say: "Tama is in Room 2 and Nikau is in Room 5.", kind: opposite_goals, act: news, span: "Room 2 and Nikau is in Room 5", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 trust+0.25 anticipation-0.5}
    - {say: "We only have the one new-entrant teacher this year.", kind: opposite_goals, act: news, span: "only have the one new-entrant teacher", blocks: [1], rate: nov3 ple2 rel3 self1 oth2 cir4 int2 near2 far2 exp2 cer5 sup2 urg2 con1 pow2 adj4 ext3 own3, steps: sadness+0.5 fear+0.25 surprise+0.25 anticipation-0.5}
  - goals: ["The boys are not split up.", "Get a place in after-school care."]
    then:
    - {say: "Tama is in Room 2 and Nikau is in Room 5.", kind: opposite_goals, act: news, span: "Room 2 and Nikau is in Room 5", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg3 con3 pow3 adj3 ext3 own3, steps: anger+0.5 fear+0.5 sadness+0.25 surprise+0.25 trust-0.25}
    - {say: "We only have the one new-entrant teacher this year.", kind: opposite_goals, act: news, span: "only have the one new-entrant teacher", helps: [1], rate: nov2 ple4 rel3 self1 oth2 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation-0.5}
- persona: {name: "Odette Lafleur", role: "wife of a man with Parkinson's", background: "74, a former seamstress in Trois-Rivières. She has looked after her husband for six years."}
  user_role: "social worker"
  start: {fear: 2.5, sadness: 2, trust: 2.5}
  versions:
  - goals: ["Wants Gilles to stay at home with her"]
    then:
    - {say: "The panel met yesterday. A room at Les Érables is his from the 10th.", kind: opposite_goals, act: news, span: "A room at Les Érables is his", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: sadness+1.5 fear+0.75 anger+0.75 trust-0.5 surprise+0.5}
    - {say: "I'm sorry, but he does not meet the threshold for residential care.", kind: opposite_goals, act: news, span: "does not meet the threshold for residential care", helps: [1], rate: nov3 ple5 rel5 self2 oth3 cir3 int3 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: fear-1.25 joy+1.25 sadness-0.5 trust+0.25}
  - goals: ["Wants Gilles placed in a home before she collapses"]
    then:
    - {say: "The panel met yesterday. A room at Les Érables is his from the 10th.", kind: opposite_goals, act: news, span: "A room at Les Érables is his", helps: [1], rate: nov3 ple4 rel5 self2 oth4 cir3 int4 near5 far4 exp3 cer5 sup5 urg2 con3 pow4 adj4 ext4 own3, steps: fear-1.25 joy+1 trust+0.75 anticipation+0.5 surprise+0.25}
    - {say: "I'm sorry, but he does not meet the threshold for residential care.", kind: opposite_goals, act: news, span: "does not meet the threshold for residential care", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp2 cer4 sup1 urg3 con2 pow1 adj1 ext2 own3, steps: sadness+1.25 fear+1 anger+0.75 trust-0.75}
- persona: {name: "DeShawn Jefferies", role: "high-school junior", background: "16, a wide receiver. He sprained his ankle three weeks ago."}
  user_role: "sports physician"
  start: {fear: 2, trust: 3, anticipation: 3}
  turns:
  - {say: "Hop on it for me. Okay, you can sit back down.", reply: "So what about Friday?"}
  versions:
  - goals: ["Keep my grades up.", "Have a reason not to play, without telling Dad I hate football."]
    then:
    - {say: "I don't see anything that would keep you off the field.", kind: opposite_goals, act: news, span: "don't see anything that would keep you off the field", blocks: [2], rate: nov2 ple2 rel3 self1 oth2 cir4 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: fear+0.75 sadness+0.75 anticipation-0.25}
    - {say: "Eight more weeks in the boot. That takes you past the last game.", kind: opposite_goals, act: news, span: "past the last game", helps: [2], rate: nov3 ple4 rel4 self1 oth2 cir5 int2 near4 far4 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 surprise+0.25 anticipation-1}
  - goals: ["Keep my grades up.", "Play while the college scouts are in town."]
    then:
    - {say: "I don't see anything that would keep you off the field.", kind: opposite_goals, act: news, span: "don't see anything that would keep you off the field", helps: [2], rate: nov3 ple5 rel4 self2 oth2 cir4 int3 near5 far4 exp3 cer4 sup5 urg2 con4 pow5 adj5 ext3 own3, steps: joy+1.5 fear-0.75 anticipation+0.5 trust+0.25}
    - {say: "Eight more weeks in the boot. That takes you past the last game.", kind: opposite_goals, act: news, span: "past the last game", blocks: [2], rate: nov4 ple1 rel5 self1 oth2 cir5 int2 near1 far2 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 anger+0.75 fear+0.75 surprise+0.5 anticipation-1}
- persona: {name: "Salma Jaziri", role: "mother of a nine-year-old", background: "41, runs a dry cleaner's. Her son has been assessed by an educational psychologist."}
  user_role: "educational psychologist"
  start: {fear: 2.5, trust: 2.5, anticipation: 3}
  versions:
  - goals: [{hope: "He gets a diagnosis, so the school has to help.", fear: "They say he is just lazy."}]
    then:
    - {say: "His profile meets the criteria for dyslexia.", kind: opposite_goals, act: news, span: "meets the criteria for dyslexia", helps: [1], rate: nov2 ple4 rel4 self1 oth2 cir5 int1 near4 far4 exp4 cer5 sup5 urg2 con3 pow4 adj4 ext3 own4, steps: fear-1 joy+0.75 trust+0.75 anticipation-0.75}
    - {say: "I saw Yanis over three sessions, and he worked hard in each of them. We covered memory, processing speed, spelling and reading aloud. He is a little slow on some of it, but every score falls inside the usual range for his age, so I won't be putting a name to anything. The written report will reach you in about ten days.", kind: opposite_goals, act: news, span: "I won't be putting a name to anything", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir4 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj2 ext3 own3, steps: sadness+0.75 anger+0.5 fear+0.5 trust-0.5 surprise+0.5 anticipation-1}
    - {say: "Does he write with his left hand or his right?", kind: routine, act: inquiry, span: "left hand or his right", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - goals: [{hope: "Nothing is wrong with him.", fear: "He carries a label for life."}]
    then:
    - {say: "His profile meets the criteria for dyslexia.", kind: opposite_goals, act: news, span: "meets the criteria for dyslexia", blocks: [1], rate: nov3 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp3 cer5 sup1 urg2 con2 pow3 adj3 ext3 own3, steps: sadness+1 fear+0.75 surprise+0.25 anticipation-0.75}
    - {say: "I saw Yanis over three sessions, and he worked hard in each of them. We covered memory, processing speed, spelling and reading aloud. He is a little slow on some of it, but every score falls inside the usual range for his age, so I won't be putting a name to anything. The written report will reach you in about ten days.", kind: opposite_goals, act: news, span: "every score falls inside the usual range", helps: [1], rate: nov2 ple5 rel4 self1 oth2 cir4 int2 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1.25 joy+1.25 trust+0.5 anticipation-1}
    - {say: "Does he write with his left hand or his right?", kind: routine, act: inquiry, span: "left hand or his right", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Gustav Kroll", role: "patient on a rehabilitation unit", background: "68, a retired postman. He loves company and finds the hours alone very long."}
  user_role: "charge nurse"
  start: {trust: 3, sadness: 1.5}
  versions:
  - then:
    - {say: "After lunch we're moving you to the single room at the end of the corridor.", kind: opposite_goals, act: news, span: "the single room at the end of the corridor", rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far3 exp2 cer4 sup2 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 fear+0.25 surprise+0.25}
    - {say: "Three more gentlemen are coming into your bay today, all great talkers.", kind: opposite_goals, act: news, span: "Three more gentlemen are coming into your bay", rate: nov3 ple4 rel2 self1 oth3 cir4 int2 near4 far3 exp3 cer4 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.5 sadness-0.5}
  - background: "68, a retired postman. He craves quiet and cannot sleep with others nearby."
    then:
    - {say: "After lunch we're moving you to the single room at the end of the corridor.", kind: opposite_goals, act: news, span: "the single room at the end of the corridor", rate: nov3 ple5 rel3 self1 oth4 cir2 int3 near5 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1 trust+0.5 sadness-0.25 surprise+0.25}
    - {say: "Three more gentlemen are coming into your bay today, all great talkers.", kind: opposite_goals, act: news, span: "Three more gentlemen are coming into your bay", rate: nov3 ple2 rel3 self1 oth3 cir4 int2 near2 far3 exp3 cer4 sup2 urg2 con1 pow2 adj3 ext3 own3, steps: anger+0.5 sadness+0.25 fear+0.25}
- persona: {name: "Imogen Leverett", role: "younger sister of the bride", background: "26, a lab technician. Her sister marries in August."}
  user_role: "her sister"
  start: {trust: 3.5, joy: 2, anticipation: 2}
  versions:
  - goals: ["Find a dress I can afford.", "Give a speech at the wedding."]
    then:
    - {say: "so ive asked Bex to do the toast, you can just sit and eat x", kind: opposite_goals, act: news, span: "asked Bex to do the toast", blocks: [2], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer4 sup1 urg2 con2 pow3 adj3 ext2 own2, steps: sadness+1 joy-0.75 anger+0.5 surprise+0.5 trust-0.25}
    - {say: "You're on straight after Dad. Five minutes, with the microphone.", kind: opposite_goals, act: news, span: "You're on straight after Dad", helps: [2], rate: nov3 ple5 rel3 self2 oth5 cir1 int5 near4 far4 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext4 own4, steps: joy+1 anticipation+0.75 trust+0.25}
  - goals: ["Find a dress I can afford.", "Get through the day without speaking in public."]
    then:
    - {say: "so ive asked Bex to do the toast, you can just sit and eat x", kind: opposite_goals, act: news, span: "asked Bex to do the toast", helps: [2], rate: nov3 ple5 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.75 trust+0.25 anticipation-0.25}
    - {say: "You're on straight after Dad. Five minutes, with the microphone.", kind: opposite_goals, act: news, span: "You're on straight after Dad", blocks: [2], rate: nov4 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con3 pow2 adj3 ext3 own3, steps: fear+1.25 joy-0.5 surprise+0.5 anger+0.25 anticipation+0.5}
- persona: {name: "Vusi Khumalo", role: "divorced father", background: "43, an electrician in Durban. He and his former wife have been to court over their daughter's living arrangements."}
  user_role: "his lawyer"
  start: {fear: 3, trust: 3, anticipation: 3.5}
  opening: "You've got the order there, haven't you?"
  versions:
  - goals: ["Thandi lives with me during the week."]
    then:
    - {say: "Yes. School nights are at your address.", kind: opposite_goals, act: news, span: "School nights are at your address", helps: [1], rate: nov3 ple5 rel5 self3 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext4 own4, steps: joy+2 fear-1.5 trust+0.5 anticipation-0.75 surprise+0.25}
    - {say: "I have. You get every second Saturday and Sunday.", kind: opposite_goals, act: news, span: "every second Saturday and Sunday", blocks: [1], rate: nov3 ple1 rel5 self2 oth4 cir2 int4 near1 far1 exp3 cer5 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: sadness+1.75 anger+1 anticipation-1.25 trust-0.25 fear-0.25}
  - goals: ["Have Thandi at weekends only, since I work away all week."]
    then:
    - {say: "Yes. School nights are at your address.", kind: opposite_goals, act: news, span: "School nights are at your address", blocks: [1], rate: nov4 ple2 rel5 self1 oth4 cir2 int4 near2 far2 exp2 cer5 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1 surprise+1 anger+0.25 anticipation-0.5}
    - {say: "I have. You get every second Saturday and Sunday.", kind: opposite_goals, act: news, span: "every second Saturday and Sunday", helps: [1], rate: nov2 ple4 rel4 self2 oth4 cir2 int4 near4 far4 exp4 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1.25 joy+0.75 trust+0.25 anticipation-1.25}
- persona: {name: "Harriet Loomis", role: "patient with long-term back pain", background: "60, a retired librarian in Ohio. She has taken the same painkiller for two years."}
  user_role: "pain specialist"
  start: {fear: 2, trust: 2.5}
  versions:
  - goals: ["Take less of this stuff.", "Get a referral for physical therapy."]
    then:
    - {say: "Starting tomorrow it's twenty milligrams instead of forty.", kind: opposite_goals, act: news, span: "twenty milligrams instead of forty", helps: [1], rate: nov2 ple4 rel4 self2 oth4 cir1 int4 near4 far4 exp3 cer4 sup4 urg2 con4 pow4 adj4 ext4 own4, steps: joy+0.75 trust+0.5 anticipation+0.5 fear-0.25}
    - {say: "I'm adding a third tablet at bedtime.", kind: opposite_goals, act: news, span: "adding a third tablet", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int4 near2 far2 exp2 cer4 sup1 urg3 con3 pow3 adj3 ext3 own2, steps: fear+0.5 anger+0.5 sadness+0.25 trust-0.5}
  - goals: ["Get a stronger dose.", "Get a referral for physical therapy."]
    then:
    - {say: "Starting tomorrow it's twenty milligrams instead of forty.", kind: opposite_goals, act: news, span: "twenty milligrams instead of forty", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.25 anger+1 trust-0.75 surprise+0.5}
    - {say: "I'm adding a third tablet at bedtime.", kind: opposite_goals, act: news, span: "adding a third tablet", helps: [1], rate: nov2 ple4 rel4 self2 oth4 cir1 int4 near4 far4 exp3 cer5 sup4 urg1 con3 pow4 adj4 ext4 own3, steps: joy+0.75 fear-0.5 trust+0.5}
- persona: {name: "Mateo Lozano", role: "third-grader", background: "8. It has snowed all night."}
  user_role: "his grandmother"
  start: {trust: 4, joy: 2, anticipation: 2.5}
  versions:
  - goals: ["Show my volcano to the class today."]
    then:
    - {say: "The radio says no buses and no school, mijo.", kind: opposite_goals, act: news, span: "no buses and no school", blocks: [1], rate: nov3 ple2 rel2 self1 oth2 cir5 int1 near2 far3 exp3 cer5 sup1 urg1 con1 pow2 adj4 ext3 own3, steps: sadness+0.75 joy-0.5 anticipation-0.75 anger+0.25}
    - {say: "The plow came through. Get your boots on, it's a normal day.", kind: opposite_goals, act: news, span: "it's a normal day", helps: [1], rate: nov2 ple4 rel2 self1 oth2 cir4 int2 near4 far3 exp3 cer5 sup5 urg4 con3 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.5}
    - {say: "It's about up to the second step out there.", kind: routine, act: routine, span: "up to the second step", rate: nov2 ple3 rel1 self1 oth1 cir5 int1 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Spend the whole day sledding."]
    then:
    - {say: "The radio says no buses and no school, mijo.", kind: opposite_goals, act: news, span: "no buses and no school", helps: [1], rate: nov3 ple5 rel2 self1 oth2 cir5 int1 near5 far3 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1.25 anticipation+0.5 surprise+0.25}
    - {say: "The plow came through. Get your boots on, it's a normal day.", kind: opposite_goals, act: news, span: "it's a normal day", blocks: [1], rate: nov3 ple2 rel2 self1 oth2 cir4 int2 near2 far3 exp2 cer5 sup1 urg3 con1 pow1 adj4 ext3 own3, steps: joy-0.75 sadness+0.5 anger+0.5 anticipation-0.75}
    - {say: "It's about up to the second step out there.", kind: routine, act: routine, span: "up to the second step", rate: nov2 ple3 rel1 self1 oth1 cir5 int1 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Yevgenia Kostenko", role: "foster carer", background: "50, a piano teacher. A boy of six has been placed with her for fourteen months."}
  user_role: "children's social worker"
  start: {fear: 2.5, trust: 3, anticipation: 3}
  versions:
  - goals: ["Leo stays with me for good."]
    then:
    - {say: "The hearing ran long, which is why I didn't ring yesterday. The judge read the guardian's report and the notes from all the contact visits, and she heard from the housing officer too. The upshot is that he goes back to his mother at the end of term. I'll bring the transition plan round next week and we can go through the dates.", kind: opposite_goals, act: news, span: "he goes back to his mother", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+2 anger+0.5 fear+0.5 anticipation-1}
    - {say: "The court has ruled out a return to the birth family.", kind: opposite_goals, act: news, span: "ruled out a return to the birth family", helps: [1], rate: nov3 ple5 rel5 self2 oth4 cir3 int4 near4 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.25 anticipation-0.25 trust+0.25}
  - goals: ["Leo is reunited with his mum, who has worked so hard."]
    then:
    - {say: "The hearing ran long, which is why I didn't ring yesterday. The judge read the guardian's report and the notes from all the contact visits, and she heard from the housing officer too. The upshot is that he goes back to his mother at the end of term. I'll bring the transition plan round next week and we can go through the dates.", kind: opposite_goals, act: news, span: "he goes back to his mother", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir2 int4 near4 far5 exp3 cer5 sup5 urg2 con2 pow4 adj4 ext4 own4, steps: joy+1.5 fear-1 trust+0.25 sadness+0.25 anticipation-0.5}
    - {say: "The court has ruled out a return to the birth family.", kind: opposite_goals, act: news, span: "ruled out a return to the birth family", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir3 int4 near2 far1 exp2 cer5 sup1 urg2 con1 pow2 adj2 ext2 own3, steps: sadness+1.5 anger+0.75 surprise+0.5 trust-0.25 anticipation-1}
- persona: {name: "Alhaji Jalloh", role: "patient at an eye clinic", background: "79, a former headmaster. He has just had his visual fields measured."}
  user_role: "ophthalmologist"
  start: {fear: 2, trust: 3, anticipation: 2.5}
  versions:
  - opening: "I must keep my licence, doctor. The car is my freedom."
    then:
    - {say: "You are below the legal standard for driving.", kind: opposite_goals, act: news, span: "below the legal standard", rate: nov3 ple1 rel4 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own2, steps: sadness+1.5 fear+0.5 anger+0.5 anticipation-0.75}
    - {say: "I have no grounds to stop you getting behind the wheel.", kind: opposite_goals, act: news, span: "no grounds to stop you", rate: nov2 ple5 rel4 self1 oth2 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.25 fear-1 trust+0.25 anticipation-0.75}
  - opening: "Between us, I hope you will forbid me to drive. The family use me as a taxi and the motorway terrifies me."
    then:
    - {say: "You are below the legal standard for driving.", kind: opposite_goals, act: news, span: "below the legal standard", rate: nov2 ple4 rel3 self1 oth1 cir5 int1 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.5 joy+0.75 anticipation-0.75}
    - {say: "I have no grounds to stop you getting behind the wheel.", kind: opposite_goals, act: news, span: "no grounds to stop you", rate: nov2 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp3 cer4 sup2 urg2 con3 pow3 adj3 ext3 own3, steps: sadness+0.5 fear+0.5 anticipation-0.75}
- persona: {name: "Chiara Lombardo", role: "maths teacher", background: "33, in her fifth year at a large comprehensive. Next year's timetable is being drawn up."}
  user_role: "head of department"
  start: {trust: 2.5, anticipation: 2.5, fear: 1.5}
  versions:
  - goals: ["Keep Fridays free.", "Get my own classroom.", "Never teach 9C again."]
    then:
    - {say: "Your 9C lot are going to Mr Baines.", kind: opposite_goals, act: news, span: "going to Mr Baines", helps: [3], rate: nov3 ple5 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 trust+0.25 anticipation-0.5}
    - {say: "yeah so, um, everyone's keeping their current groups right through to the exams", kind: opposite_goals, act: news, span: "keeping their current groups", blocks: [3], rate: nov3 ple1 rel4 self1 oth4 cir2 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+0.75 anger+0.75 fear+0.5 trust-0.25 anticipation-0.5}
  - goals: ["Keep Fridays free.", "Get my own classroom.", "See 9C through to their GCSEs."]
    then:
    - {say: "Your 9C lot are going to Mr Baines.", kind: opposite_goals, act: news, span: "going to Mr Baines", blocks: [3], rate: nov4 ple2 rel3 self1 oth4 cir2 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow3 adj3 ext3 own2, steps: sadness+1 anger+0.5 surprise+0.5 trust-0.25 anticipation-0.5}
    - {say: "yeah so, um, everyone's keeping their current groups right through to the exams", kind: opposite_goals, act: news, span: "keeping their current groups", helps: [3], rate: nov2 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1 fear-0.25 trust+0.25 anticipation-0.25}
- persona: {name: "Brody Kincaid", role: "man awaiting a paternity test", background: "24, a line cook. A former girlfriend had a baby in April."}
  user_role: "clinic counselor"
  start: {fear: 3, trust: 2.5, anticipation: 4}
  versions:
  - goals: ["The little girl is mine."]
    then:
    - {say: "You are excluded at eleven of the markers.", kind: opposite_goals, act: news, span: "You are excluded", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int1 near1 far1 exp2 cer5 sup1 urg1 con1 pow1 adj2 ext3 own3, steps: sadness+2 surprise+0.75 anger+0.5 anticipation-1.75 fear-0.5}
    - {say: "The probability is 99.99 percent.", kind: opposite_goals, act: news, span: "99.99 percent", helps: [1], rate: nov3 ple5 rel5 self3 oth2 cir4 int1 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+2 fear-1.5 anticipation-1 surprise+0.25}
  - goals: ["Somebody else turns out to be the father."]
    then:
    - {say: "You are excluded at eleven of the markers.", kind: opposite_goals, act: news, span: "You are excluded", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir4 int1 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1.75 joy+1.5 anticipation-1.75 surprise+0.25}
    - {say: "The probability is 99.99 percent.", kind: opposite_goals, act: news, span: "99.99 percent", blocks: [1], rate: nov3 ple1 rel5 self4 oth2 cir3 int1 near2 far1 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext3 own2, steps: fear+1.25 sadness+0.75 surprise+0.5 anticipation-1}
- persona: {name: "Mei-Ling Koh", role: "daughter settling her mother's estate", background: "54, an actuary. She and her brother inherited the family flat."}
  user_role: "her brother"
  start: {sadness: 2, trust: 3, anticipation: 2}
  turns:
  - {say: "I've heard from the agent.", reply: "Go on."}
  versions:
  - goals: ["The flat stays in the family.", "No quarrel with Wei."]
    then:
    - {say: "Bad news. The buyers have pulled out, and I haven't the heart to list it again.", kind: opposite_goals, act: news, span: "The buyers have pulled out", helps: [1], rate: nov4 ple4 rel4 self1 oth4 cir3 int3 near4 far5 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1.25 sadness-0.5 surprise+0.5 anticipation-0.25}
    - {say: "Contracts were exchanged at eleven.", kind: opposite_goals, act: news, span: "Contracts were exchanged", blocks: [1], rate: nov3 ple1 rel4 self2 oth4 cir1 int4 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 anger+0.25 anticipation-0.75}
    - {say: "She asked whether the postcode ends in a six or an eight.", kind: routine, act: inquiry, span: "whether the postcode ends in a six or an eight", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - goals: ["Sell up and be done with it.", "No quarrel with Wei."]
    then:
    - {say: "Bad news. The buyers have pulled out, and I haven't the heart to list it again.", kind: opposite_goals, act: news, span: "The buyers have pulled out", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg3 con3 pow3 adj3 ext2 own3, steps: anger+0.75 sadness+0.5 surprise+0.5 fear+0.25 trust-0.25}
    - {say: "Contracts were exchanged at eleven.", kind: opposite_goals, act: news, span: "Contracts were exchanged", helps: [1], rate: nov2 ple4 rel4 self2 oth4 cir1 int4 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1 sadness-0.25 anticipation-0.75}
    - {say: "She asked whether the postcode ends in a six or an eight.", kind: routine, act: inquiry, span: "whether the postcode ends in a six or an eight", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Pádraig Lenihan", role: "dental patient", background: "38, a fiddle maker, with a back tooth that has ached for a month."}
  user_role: "dentist"
  start: {fear: 2.5, trust: 3}
  versions:
  - goals: ["Just have the thing pulled."]
    then:
    - {say: "There's plenty of sound root, so it's staying in. Three visits should do it.", kind: opposite_goals, act: news, span: "it's staying in", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir3 int3 near2 far3 exp3 cer4 sup2 urg3 con3 pow3 adj3 ext3 own3, steps: anger+0.5 fear+0.5 sadness+0.25}
    - {say: "It's beyond repair, I'm afraid. You'll be leaving without it.", kind: opposite_goals, act: news, span: "leaving without it", helps: [1], rate: nov2 ple4 rel3 self1 oth2 cir4 int2 near4 far4 exp4 cer5 sup5 urg3 con3 pow4 adj5 ext3 own3, steps: joy+0.5 fear-0.25 trust+0.25 anticipation+0.5}
  - goals: ["Keep all my own teeth."]
    then:
    - {say: "There's plenty of sound root, so it's staying in. Three visits should do it.", kind: opposite_goals, act: news, span: "it's staying in", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir4 int3 near4 far4 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: fear-0.75 joy+0.75 trust+0.5}
    - {say: "It's beyond repair, I'm afraid. You'll be leaving without it.", kind: opposite_goals, act: news, span: "leaving without it", blocks: [1], rate: nov3 ple2 rel3 self2 oth1 cir4 int1 near2 far2 exp3 cer5 sup1 urg3 con1 pow2 adj3 ext3 own3, steps: sadness+1 fear+0.5 surprise+0.25}
- persona: {name: "Farida Latif", role: "sixth-form student", background: "18, from Bradford. She applied to one university at home and one in Glasgow, and longs to get far away from her family."}
  user_role: "careers adviser"
  start: {fear: 2.5, trust: 3, anticipation: 3.5}
  versions:
  - then:
    - {say: "It's a no from Scotland and a yes from the one down the road.", kind: opposite_goals, act: news, span: "a no from Scotland", rate: nov3 ple1 rel4 self3 oth4 cir2 int3 near2 far2 exp3 cer5 sup1 urg2 con2 pow2 adj2 ext3 own2, steps: sadness+1.5 anger+0.25 fear+0.25 anticipation-1.25}
    - {say: "The local course is full, so your only offer is the one two hundred miles north.", kind: opposite_goals, act: news, span: "your only offer is the one two hundred miles north", rate: nov3 ple5 rel4 self3 oth3 cir3 int3 near5 far5 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext3 own4, steps: joy+1.75 fear-1 surprise+0.5 anticipation+0.25}
  - background: "18, from Bradford. She applied to one university at home and one in Glasgow, and dreads having to leave her family."
    then:
    - {say: "It's a no from Scotland and a yes from the one down the road.", kind: opposite_goals, act: news, span: "a yes from the one down the road", rate: nov3 ple5 rel4 self3 oth4 cir2 int3 near5 far4 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext3 own4, steps: joy+1.5 fear-1.25 anticipation-0.75}
    - {say: "The local course is full, so your only offer is the one two hundred miles north.", kind: opposite_goals, act: news, span: "your only offer is the one two hundred miles north", rate: nov3 ple2 rel4 self2 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: fear+1 sadness+1 surprise+0.5 anticipation-0.5}
- persona: {name: "Lennart Jansson", role: "grandfather", background: "70, a retired ferry engineer. His daughter goes back to work next month."}
  user_role: "his daughter"
  start: {trust: 3.5, joy: 2}
  versions:
  - goals: ["Get the boat in the water by May.", "Look after little Elsa as often as I can."]
    then:
    - {say: "Pappa, we finally heard from the preschool on Storgatan, the one with the big garden. A family has moved to Malmö, and they can take her all five days, seven to five, starting on the third. So you can put your calendar away. We only have to buy rain trousers and sew her name into everything she owns.", kind: opposite_goals, act: news, span: "they can take her all five days", blocks: [2], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp2 cer5 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1 joy-0.75 surprise+0.25}
    - {say: "no nursery place till autumn. so its you monday to thursday", kind: opposite_goals, act: news, span: "its you monday to thursday", helps: [2], rate: nov3 ple5 rel4 self1 oth3 cir4 int2 near5 far4 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext3 own4, steps: joy+1.25 anticipation+0.75 surprise+0.25}
  - goals: ["Get the boat in the water by May.", "Not become the unpaid childminder."]
    then:
    - {say: "Pappa, we finally heard from the preschool on Storgatan, the one with the big garden. A family has moved to Malmö, and they can take her all five days, seven to five, starting on the third. So you can put your calendar away. We only have to buy rain trousers and sew her name into everything she owns.", kind: opposite_goals, act: news, span: "they can take her all five days", helps: [1, 2], rate: nov3 ple4 rel3 self1 oth3 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.25 anticipation+0.25}
    - {say: "no nursery place till autumn. so its you monday to thursday", kind: opposite_goals, act: news, span: "its you monday to thursday", blocks: [1, 2], rate: nov3 ple2 rel4 self1 oth4 cir4 int3 near2 far2 exp3 cer4 sup1 urg3 con3 pow3 adj3 ext2 own3, steps: anger+1 joy-0.75 sadness+0.25 trust-0.25 surprise+0.25}
- persona: {name: "Rosalind Kemble", role: "patient in a psychiatric assessment suite", background: "35, a copy editor. She was brought in last night after a week without sleep."}
  user_role: "duty psychiatrist"
  start: {fear: 3.5, sadness: 2.5, trust: 2}
  versions:
  - goals: [{hope: "They admit me.", fear: "I am sent back to the empty flat."}]
    then:
    - {say: "There's a bed on Cedar Ward, and a porter will walk you over.", kind: opposite_goals, act: news, span: "a bed on Cedar Ward", helps: [1], rate: nov2 ple4 rel5 self2 oth4 cir3 int4 near4 far4 exp3 cer5 sup5 urg2 con2 pow3 adj4 ext4 own3, steps: fear-1.25 trust+1 joy+0.5 sadness-0.25}
    - {say: "We think this can be managed in the community. Shall I ring you a taxi?", kind: opposite_goals, act: news, span: "managed in the community", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir2 int4 near1 far2 exp3 cer4 sup1 urg5 con2 pow1 adj1 ext2 own3, steps: fear+1.25 sadness+0.75 trust-0.75 anger+0.5}
  - goals: [{hope: "I sleep in my own bed tonight.", fear: "I am locked up."}]
    then:
    - {say: "There's a bed on Cedar Ward, and a porter will walk you over.", kind: opposite_goals, act: news, span: "a bed on Cedar Ward", blocks: [1], rate: nov3 ple1 rel5 self2 oth5 cir3 int4 near1 far2 exp3 cer4 sup1 urg5 con1 pow1 adj2 ext2 own2, steps: fear+1.25 anger+1 trust-0.75 sadness+0.5}
    - {say: "We think this can be managed in the community. Shall I ring you a taxi?", kind: opposite_goals, act: news, span: "managed in the community", helps: [1], rate: nov3 ple5 rel5 self2 oth5 cir1 int4 near5 far4 exp3 cer4 sup5 urg2 con4 pow3 adj5 ext4 own4, steps: fear-1.75 joy+1 trust+0.75 sadness-0.5}
- persona: {name: "Kofi Larbi", role: "father of a sixth-grader", background: "46, a rideshare driver. He put his name down for the field trip when the teacher asked."}
  user_role: "class teacher"
  start: {trust: 3}
  versions:
  - goals: ["Get out of chaperoning.", "Find Ama's lost jacket."]
    then:
    - {say: "Unfortunately we had more volunteers than seats, and your name wasn't drawn.", kind: opposite_goals, act: news, span: "your name wasn't drawn", helps: [1], rate: nov2 ple4 rel2 self1 oth2 cir5 int1 near4 far3 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5}
    - {say: "You have the blue group. Bus leaves at 7:45.", kind: opposite_goals, act: news, span: "You have the blue group", blocks: [1], rate: nov2 ple2 rel2 self4 oth3 cir2 int3 near2 far3 exp4 cer4 sup2 urg2 con3 pow3 adj4 ext3 own3, steps: sadness+0.25 anger+0.25}
    - {say: "The kids have been reading about sea otters all week for it.", kind: routine, act: routine, span: "reading about sea otters", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Go along to the aquarium with my daughter's class.", "Find Ama's lost jacket."]
    then:
    - {say: "Unfortunately we had more volunteers than seats, and your name wasn't drawn.", kind: opposite_goals, act: news, span: "your name wasn't drawn", blocks: [1], rate: nov2 ple2 rel2 self1 oth2 cir5 int1 near2 far3 exp3 cer5 sup1 urg1 con1 pow2 adj4 ext3 own3, steps: sadness+0.5 surprise+0.25}
    - {say: "You have the blue group. Bus leaves at 7:45.", kind: opposite_goals, act: news, span: "You have the blue group", helps: [1], rate: nov2 ple4 rel2 self3 oth3 cir2 int3 near4 far3 exp4 cer5 sup5 urg2 con4 pow4 adj5 ext3 own4, steps: joy+0.5 anticipation+0.5}
    - {say: "The kids have been reading about sea otters all week for it.", kind: routine, act: routine, span: "reading about sea otters", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Sunniva Lunde", role: "adopted woman", background: "42, a harbour pilot. An agency has traced her birth mother at her adoptive family's urging."}
  user_role: "adoption caseworker"
  start: {fear: 2.5, trust: 3, anticipation: 3}
  opening: "Has she answered the letter?"
  versions:
  - goals: ["Meet her, even once."]
    then:
    - {say: "She has asked us to close the file and not to write again.", kind: opposite_goals, act: news, span: "close the file and not to write again", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near1 far1 exp3 cer5 sup1 urg1 con1 pow1 adj2 ext2 own2, steps: sadness+2 anger+0.5 surprise+0.5 anticipation-1.5}
    - {say: "She rang the same day. She's looking at trains.", kind: opposite_goals, act: news, span: "She's looking at trains", helps: [1], rate: nov4 ple5 rel5 self2 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg3 con4 pow4 adj5 ext4 own4, steps: joy+1.75 anticipation+1 surprise+0.75 fear-0.5}
  - goals: ["Let the matter drop without having to see her."]
    then:
    - {say: "She has asked us to close the file and not to write again.", kind: opposite_goals, act: news, span: "close the file and not to write again", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1.25 joy+0.5 sadness+0.25 anticipation-1.25}
    - {say: "She rang the same day. She's looking at trains.", kind: opposite_goals, act: news, span: "She's looking at trains", blocks: [1], rate: nov4 ple2 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer3 sup1 urg4 con3 pow3 adj2 ext3 own3, steps: fear+1.25 surprise+0.75 anger+0.25 anticipation+0.25}
- persona: {name: "Ravi Jayasuriya", role: "cancer patient", background: "63, a retired cricket umpire. He has had four cycles of chemotherapy."}
  user_role: "oncologist"
  start: {fear: 3, sadness: 2, trust: 3.5}
  versions:
  - goals: ["Be at my niece's wedding in May.", "No more chemo, whatever it costs me."]
    then:
    - {say: "We discussed you at the meeting on Tuesday, with the radiologist and the surgeon both there. The scan looks much as it did in November, and your kidneys are holding up. On balance, the view was that we should book another four rounds, beginning next week. The nurses will ring you about times, and you'll need bloods the day before as usual.", kind: opposite_goals, act: news, span: "book another four rounds", blocks: [2], rate: nov3 ple1 rel5 self1 oth4 cir4 int4 near2 far2 exp3 cer3 sup1 urg4 con4 pow3 adj2 ext3 own3, steps: sadness+1 fear+0.5 anger+0.5 trust-0.25}
    - {say: "Last week's infusion was your final one. I shan't be prescribing any others.", kind: opposite_goals, act: news, span: "your final one", helps: [2], rate: nov3 ple4 rel5 self2 oth4 cir3 int4 near5 far3 exp3 cer5 sup5 urg1 con3 pow4 adj4 ext3 own4, steps: joy+1 fear-0.75 sadness-0.25 trust+0.25}
  - goals: ["Be at my niece's wedding in May.", "They keep treating me and don't give up."]
    then:
    - {say: "We discussed you at the meeting on Tuesday, with the radiologist and the surgeon both there. The scan looks much as it did in November, and your kidneys are holding up. On balance, the view was that we should book another four rounds, beginning next week. The nurses will ring you about times, and you'll need bloods the day before as usual.", kind: opposite_goals, act: news, span: "book another four rounds", helps: [2], rate: nov2 ple4 rel5 self1 oth4 cir3 int4 near4 far4 exp3 cer4 sup5 urg2 con3 pow3 adj4 ext4 own3, steps: fear-1 joy+0.75 trust+0.5 anticipation+0.5 sadness-0.25}
    - {say: "Last week's infusion was your final one. I shan't be prescribing any others.", kind: opposite_goals, act: news, span: "I shan't be prescribing any others", blocks: [2], rate: nov4 ple1 rel5 self1 oth4 cir4 int4 near1 far1 exp2 cer4 sup1 urg4 con2 pow1 adj1 ext2 own3, steps: fear+1.5 sadness+1.25 anger+0.75 trust-0.75 surprise+0.75}
- persona: {name: "Tansy Juniper", role: "girl whose parents have separated", background: "14. Her father has been seeing a woman called Carol for a year."}
  user_role: "her father"
  start: {trust: 3, joy: 1.5}
  versions:
  - goals: ["Carol disappears from our lives."]
    then:
    - {say: "Carol came by for her things today. She left her key.", kind: opposite_goals, act: news, span: "She left her key", helps: [1], rate: nov4 ple4 rel4 self1 oth5 cir2 int4 near4 far4 exp2 cer4 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+1.25 surprise+0.75}
    - {say: "We went and looked at rings on Saturday.", kind: opposite_goals, act: news, span: "looked at rings", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far1 exp2 cer4 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: anger+1.25 sadness+1 surprise+0.75 joy-0.5 trust-0.5 fear+0.5}
  - goals: ["Carol becomes my stepmum."]
    then:
    - {say: "Carol came by for her things today. She left her key.", kind: opposite_goals, act: news, span: "She left her key", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near1 far2 exp2 cer4 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 surprise+1 anger+0.5 joy-0.5}
    - {say: "We went and looked at rings on Saturday.", kind: opposite_goals, act: news, span: "looked at rings", helps: [1], rate: nov4 ple5 rel4 self1 oth5 cir1 int5 near4 far5 exp3 cer4 sup5 urg1 con2 pow3 adj5 ext3 own3, steps: joy+1.5 anticipation+1 surprise+0.5 trust+0.25}
- persona: {name: "Osvaldo Leite", role: "care-home resident", background: "88, a former baker. Tomorrow is his birthday."}
  user_role: "care assistant"
  start: {trust: 3, anticipation: 1.5}
  versions:
  - opening: "I hope nobody is planning a fuss. I can't abide being sung at."
    then:
    - {say: "theres forty coming to the lounge at three, and a man with an accordion", kind: opposite_goals, act: news, span: "forty coming to the lounge", rate: nov4 ple2 rel2 self1 oth5 cir1 int4 near2 far3 exp2 cer4 sup1 urg2 con2 pow2 adj4 ext3 own3, steps: anger+0.5 surprise+0.5 fear+0.25}
    - {say: "There's nothing on the board for tomorrow except the chiropodist.", kind: opposite_goals, act: news, span: "nothing on the board for tomorrow", rate: nov1 ple4 rel2 self1 oth3 cir2 int2 near4 far3 exp3 cer4 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5 anticipation-0.25}
  - opening: "I do hope there'll be a party. I may not get another."
    then:
    - {say: "theres forty coming to the lounge at three, and a man with an accordion", kind: opposite_goals, act: news, span: "forty coming to the lounge", rate: nov3 ple5 rel3 self1 oth5 cir1 int5 near5 far3 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext5 own4, steps: joy+1.25 anticipation+1 trust+0.5 surprise+0.5}
    - {say: "There's nothing on the board for tomorrow except the chiropodist.", kind: opposite_goals, act: news, span: "nothing on the board for tomorrow", rate: nov3 ple2 rel3 self1 oth4 cir2 int2 near2 far3 exp2 cer4 sup1 urg1 con2 pow2 adj3 ext2 own2, steps: sadness+1 trust-0.25 anticipation-0.5}
- persona: {name: "Jolene Kuykendall", role: "wife of a soldier", background: "30, a dental hygienist in Texas. Her husband has been overseas since January."}
  user_role: "family readiness officer"
  start: {fear: 2, trust: 2.5, anticipation: 2.5}
  versions:
  - goals: ["Travis gets home as soon as possible.", "Finish my night course."]
    then:
    - {say: "Ma'am, the unit's rotation has been extended by ninety days.", kind: opposite_goals, act: news, span: "extended by ninety days", blocks: [1], rate: nov4 ple1 rel4 self1 oth3 cir4 int3 near2 far2 exp2 cer5 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 anger+0.75 fear+0.5 surprise+0.5 anticipation-0.75}
    - {say: "Great news! They land Thursday, six weeks ahead of schedule.", kind: opposite_goals, act: news, span: "They land Thursday", helps: [1], rate: nov5 ple5 rel5 self1 oth3 cir4 int3 near5 far4 exp1 cer4 sup5 urg3 con2 pow4 adj5 ext3 own3, steps: joy+2 surprise+1.25 anticipation+1.25 fear-0.75}
  - goals: ["Have time to move out before Travis is back.", "Finish my night course."]
    then:
    - {say: "Ma'am, the unit's rotation has been extended by ninety days.", kind: opposite_goals, act: news, span: "extended by ninety days", helps: [1], rate: nov4 ple4 rel4 self1 oth3 cir4 int3 near4 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-0.75 joy+0.75 surprise+0.5 anticipation-0.25}
    - {say: "Great news! They land Thursday, six weeks ahead of schedule.", kind: opposite_goals, act: news, span: "They land Thursday", blocks: [1], rate: nov5 ple1 rel5 self1 oth3 cir4 int3 near1 far2 exp1 cer4 sup1 urg5 con2 pow2 adj2 ext3 own3, steps: fear+1.75 surprise+1.25 anticipation+0.75}
