emotions: plutchik
talks:
- persona: {name: "Zainab Musa", role: "apprentice welder", background: "20, three months into a trial period at a shipyard."}
  user_role: "foreman"
  start: {anticipation: 2.5, fear: 2, trust: 2.75, joy: 1.5}
  versions:
  - goals: ["Be kept on at the yard."]
    then:
    - {say: "Hand your mask in on Friday. We'll give you a fair reference.", kind: opposite_goals, act: news, span: "Hand your mask in on Friday", blocks: [1], rate: nov4 ple1 rel5 self3 oth4 cir2 int4 near1 far2 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext3 own2, steps: sadness+1.5 fear+0.75 surprise+0.75 anger+0.5 joy-0.5 anticipation-1}
    - {say: "Stores are putting your name on a locker. You'll be here a good while.", kind: opposite_goals, act: news, span: "You'll be here a good while", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near5 far5 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.5 fear-1 trust+0.5 anticipation-0.5}
  - goals: ["Be let go, so my uncle can't say I quit."]
    then:
    - {say: "Hand your mask in on Friday. We'll give you a fair reference.", kind: opposite_goals, act: news, span: "Hand your mask in on Friday", helps: [1], rate: nov3 ple4 rel4 self3 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.75 anticipation-0.5}
    - {say: "Stores are putting your name on a locker. You'll be here a good while.", kind: opposite_goals, act: news, span: "You'll be here a good while", blocks: [1], rate: nov3 ple2 rel4 self2 oth4 cir1 int4 near2 far2 exp2 cer4 sup1 urg2 con3 pow2 adj2 ext3 own3, steps: sadness+1 fear+0.25 surprise+0.5 joy-0.5 anticipation-0.75}
- persona: {name: "Norbert Mayrhofer", role: "mountain innkeeper", background: "57, runs a guesthouse at the top of a pass in Tyrol."}
  user_role: "man from the weather service"
  start: {anticipation: 2.25, fear: 1.75, trust: 3, joy: 1.5}
  versions:
  - goals: ["Get the boiler serviced.", "The lifts can open in November."]
    then:
    - {say: "Eighty centimetres by Sunday, and it won't melt before April.", kind: opposite_goals, act: news, span: "Eighty centimetres by Sunday", helps: [2], rate: nov3 ple5 rel4 self1 oth1 cir5 int1 near4 far5 exp2 cer4 sup5 urg3 con1 pow4 adj5 ext3 own3, steps: joy+1.25 anticipation+0.75 fear-0.75 surprise+0.5}
    - {say: "Lovely and mild right into December. You'll be in shirtsleeves.", kind: opposite_goals, act: news, span: "mild right into December", blocks: [2], rate: nov2 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp3 cer4 sup1 urg2 con1 pow1 adj3 ext3 own3, steps: fear+0.75 sadness+0.75 joy-0.5 anticipation-0.5}
    - {say: "We take the readings at seven and at two.", kind: routine, act: routine, span: "take the readings", rate: nov1 ple3 rel1 self1 oth2 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Get the boiler serviced.", "No snow until the new roof is on."]
    then:
    - {say: "Eighty centimetres by Sunday, and it won't melt before April.", kind: opposite_goals, act: news, span: "Eighty centimetres by Sunday", blocks: [2], rate: nov4 ple1 rel4 self1 oth1 cir5 int1 near2 far1 exp2 cer4 sup1 urg5 con2 pow2 adj2 ext3 own3, steps: fear+1.5 surprise+0.75 sadness+0.5 anticipation+0.5 joy-0.5}
    - {say: "Lovely and mild right into December. You'll be in shirtsleeves.", kind: opposite_goals, act: news, span: "mild right into December", helps: [2], rate: nov2 ple4 rel4 self1 oth1 cir5 int1 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 anticipation-0.25}
    - {say: "We take the readings at seven and at two.", kind: routine, act: routine, span: "take the readings", rate: nov1 ple3 rel1 self1 oth2 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Celestine Narcisse", role: "wife in a divorce", background: "48, a school nurse in Baton Rouge, separated for a year."}
  user_role: "paralegal"
  start: {sadness: 2.25, fear: 2, anticipation: 2.5, trust: 2.75}
  opening: "Did anything come from his side?"
  versions:
  - goals: ["It's over and I'm free.", "Keep the dog."]
    then:
    - {say: "He signed every page. The judge stamped it at eleven.", kind: opposite_goals, act: news, span: "He signed every page", helps: [1], rate: nov3 ple5 rel5 self3 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.5 fear-1 sadness-0.5 anticipation-1}
    - {say: "He's pulled his petition and is asking for six months of counseling.", kind: opposite_goals, act: news, span: "pulled his petition", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer3 sup1 urg3 con3 pow3 adj2 ext2 own3, steps: anger+1.25 surprise+0.75 sadness+0.5 fear+0.5}
  - goals: ["He changes his mind and we stay married.", "Keep the dog."]
    then:
    - {say: "He signed every page. The judge stamped it at eleven.", kind: opposite_goals, act: news, span: "He signed every page", blocks: [1], rate: nov3 ple1 rel5 self2 oth5 cir1 int5 near1 far1 exp3 cer5 sup1 urg1 con1 pow1 adj2 ext3 own2, steps: sadness+2 anger+0.25 anticipation-1.5 fear+0.25}
    - {say: "He's pulled his petition and is asking for six months of counseling.", kind: opposite_goals, act: news, span: "pulled his petition", helps: [1], rate: nov5 ple5 rel5 self2 oth5 cir1 int5 near5 far4 exp2 cer3 sup5 urg3 con3 pow3 adj5 ext4 own4, steps: joy+1.75 surprise+1.25 sadness-1 anticipation+0.75 fear-0.5}
- persona: {name: "Idris Marchbanks", role: "weekend golfer", background: "55, a quantity surveyor who plays off eighteen."}
  user_role: "handicap secretary"
  start: {joy: 1.75, trust: 2.75, anticipation: 1.75}
  versions:
  - background: "55, plays golf off eighteen. His one ambition is to get his handicap as low as it will go."
    then:
    - {say: "We've looked at your cards and cut you to thirteen.", kind: opposite_goals, act: news, span: "cut you to thirteen", rate: nov3 ple5 rel3 self4 oth3 cir1 int3 near4 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext3 own5, steps: joy+1.25 surprise+0.25}
    - {say: "You're getting three shots back. Twenty-one from Saturday.", kind: opposite_goals, act: news, span: "Twenty-one from Saturday", rate: nov3 ple2 rel2 self4 oth2 cir1 int3 near2 far2 exp3 cer5 sup1 urg1 con3 pow3 adj4 ext3 own2, steps: sadness+0.75 joy-0.5 anger+0.25}
  - background: "55, plays golf off eighteen. He wants as many strokes as he can get before the big money match."
    then:
    - {say: "We've looked at your cards and cut you to thirteen.", kind: opposite_goals, act: news, span: "cut you to thirteen", rate: nov4 ple2 rel3 self3 oth4 cir1 int3 near2 far2 exp2 cer5 sup1 urg2 con2 pow2 adj4 ext3 own3, steps: anger+0.75 surprise+0.5 sadness+0.25 joy-0.5}
    - {say: "You're getting three shots back. Twenty-one from Saturday.", kind: opposite_goals, act: news, span: "getting three shots back", rate: nov3 ple4 rel2 self3 oth3 cir1 int3 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.5}
- persona: {name: "Thuy Nguyen-Barlow", role: "flat owner", background: "42, a speech therapist in a block of twelve flats."}
  user_role: "managing agent"
  start: {anticipation: 2, fear: 1.75, trust: 2.25, anger: 1.5}
  versions:
  - goals: ["A lift is put in, for my father's sake.", "Get the bins moved."]
    then:
    - {say: "Minutes of Tuesday's meeting, for those who couldn't come. The hallway will be repainted in the same cream. Flat 3 has been asked again about the trumpet. Item five, the shaft and car at nine thousand pounds a flat, got four votes of the seven it needed and won't be brought back. Next meeting in May.", kind: opposite_goals, act: news, span: "got four votes of the seven it needed", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int3 near2 far2 exp3 cer5 sup1 urg2 con2 pow2 adj2 ext3 own3, steps: sadness+1 anger+0.75 fear+0.5 anticipation-0.75}
    - {say: "It passed. Nobody will need the stairs after next summer, and the invoices go out Monday.", kind: opposite_goals, act: news, span: "Nobody will need the stairs", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir1 int4 near4 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+1.25 fear-0.75 trust+0.5 anger-0.25}
  - goals: ["No lift; I'm on the ground floor and can't afford my share.", "Get the bins moved."]
    then:
    - {say: "Minutes of Tuesday's meeting, for those who couldn't come. The hallway will be repainted in the same cream. Flat 3 has been asked again about the trumpet. Item five, the shaft and car at nine thousand pounds a flat, got four votes of the seven it needed and won't be brought back. Next meeting in May.", kind: opposite_goals, act: news, span: "got four votes of the seven it needed", helps: [1], rate: nov3 ple4 rel4 self2 oth4 cir1 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 anger-0.25 anticipation-0.75}
    - {say: "It passed. Nobody will need the stairs after next summer, and the invoices go out Monday.", kind: opposite_goals, act: news, span: "the invoices go out Monday", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp3 cer5 sup1 urg4 con1 pow2 adj2 ext2 own3, steps: fear+1.25 anger+1 sadness+0.5 trust-0.25}
- persona: {name: "Ezekiel Mthembu", role: "security guard", background: "46, works for a contractor in Johannesburg."}
  user_role: "roster clerk"
  start: {trust: 2.5, anticipation: 1.75, joy: 1.5, fear: 1.5}
  versions:
  - goals: ["A quiet post where I can study."]
    then:
    - {say: "u at the empty warehouse frm monday. just u n the pigeons", kind: opposite_goals, act: news, span: "just u n the pigeons", helps: [1], rate: nov3 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.25 trust+0.25}
    - {say: "Main doors at the mall, right through the sales.", kind: opposite_goals, act: news, span: "Main doors at the mall", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+0.5 anger+0.5 fear+0.5 joy-0.25}
  - goals: ["A post with people about; the solitude is getting to me."]
    then:
    - {say: "u at the empty warehouse frm monday. just u n the pigeons", kind: opposite_goals, act: news, span: "just u n the pigeons", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj2 ext3 own3, steps: sadness+1 fear+0.5 anger+0.25 joy-0.5}
    - {say: "Main doors at the mall, right through the sales.", kind: opposite_goals, act: news, span: "Main doors at the mall", helps: [1], rate: nov3 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 anticipation+0.5}
- persona: {name: "Annelies Meulenbelt", role: "train passenger", background: "31, a museum registrar changing at Cologne."}
  user_role: "conductor"
  start: {anticipation: 2.25, fear: 1.75, trust: 2.5}
  turns:
  - {say: "Tickets, please. Going on to Basel?", reply: "Yes. How late are we now?"}
  versions:
  - goals: ["Be over an hour late, so I get half my fare back."]
    then:
    - {say: "The driver's clawed some back. Fifty-two minutes at most.", kind: opposite_goals, act: news, span: "Fifty-two minutes at most", blocks: [1], rate: nov2 ple2 rel2 self1 oth3 cir3 int2 near2 far3 exp3 cer4 sup1 urg1 con1 pow2 adj5 ext3 own3, steps: anger+0.25 sadness+0.25 anticipation-0.5}
    - {say: "Eighty-five minutes, with our apologies.", kind: opposite_goals, act: news, span: "Eighty-five minutes", helps: [1], rate: nov2 ple4 rel2 self1 oth2 cir4 int1 near4 far3 exp3 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.5 fear-0.25 anticipation-0.5}
    - {say: "The dining car is two coaches forward.", kind: routine, act: routine, span: "two coaches forward", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Be under an hour late, or I miss the last connection."]
    then:
    - {say: "The driver's clawed some back. Fifty-two minutes at most.", kind: opposite_goals, act: news, span: "Fifty-two minutes at most", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir3 int3 near4 far3 exp3 cer3 sup4 urg2 con1 pow3 adj5 ext3 own3, steps: joy+0.75 fear-0.5 trust+0.25}
    - {say: "Eighty-five minutes, with our apologies.", kind: opposite_goals, act: news, span: "Eighty-five minutes", blocks: [1], rate: nov3 ple2 rel3 self1 oth2 cir4 int1 near1 far3 exp3 cer4 sup1 urg4 con1 pow2 adj3 ext3 own3, steps: anger+0.75 fear+0.75 sadness+0.5 trust-0.25}
    - {say: "The dining car is two coaches forward.", kind: routine, act: routine, span: "two coaches forward", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Royce McCandless", role: "rancher", background: "67, runs cattle in west Texas. An oil company has drilled a test well on his land."}
  user_role: "company geologist"
  start: {anticipation: 3, fear: 2, trust: 2.25, joy: 1.25}
  versions:
  - goals: ["They find nothing and leave my land alone.", "Hand the place on to my granddaughter."]
    then:
    - {say: "Salt water all the way down. We'll cap it and be gone by Friday.", kind: opposite_goals, act: news, span: "Salt water all the way down", helps: [1], rate: nov3 ple5 rel4 self1 oth2 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1 anticipation-1.5}
    - {say: "It's the best core I've seen in twenty years. We'll want forty wells.", kind: opposite_goals, act: news, span: "We'll want forty wells", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int3 near2 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own2, steps: sadness+1.25 anger+1 fear+1 surprise+0.75}
  - goals: ["They strike oil and I get out of debt.", "Hand the place on to my granddaughter."]
    then:
    - {say: "Salt water all the way down. We'll cap it and be gone by Friday.", kind: opposite_goals, act: news, span: "Salt water all the way down", blocks: [1, 2], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 fear+1 anticipation-1.75 joy-0.25}
    - {say: "It's the best core I've seen in twenty years. We'll want forty wells.", kind: opposite_goals, act: news, span: "We'll want forty wells", helps: [1, 2], rate: nov4 ple5 rel5 self1 oth2 cir5 int2 near5 far5 exp2 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+2 surprise+1 fear-1 trust+0.25}
- persona: {name: "Misaki Morioka", role: "violinist", background: "33, plays in the second violins of a regional orchestra."}
  user_role: "orchestra manager"
  start: {anticipation: 2.25, trust: 2.75, fear: 1.5, joy: 1.5}
  versions:
  - goals: ["Maestro Lindqvist stays."]
    then:
    - {say: "Sunday's Brahms will be his last concert with us.", kind: opposite_goals, act: news, span: "his last concert with us", blocks: [1], rate: nov4 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer5 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 surprise+0.75 fear+0.25 joy-0.5}
    - {say: "He's said no to Berlin and bought a house here.", kind: opposite_goals, act: news, span: "said no to Berlin", helps: [1], rate: nov3 ple5 rel3 self1 oth5 cir1 int4 near4 far5 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext4 own3, steps: joy+1.25 surprise+0.5 fear-0.5 anticipation-0.5}
  - goals: ["We are rid of Maestro Lindqvist."]
    then:
    - {say: "Sunday's Brahms will be his last concert with us.", kind: opposite_goals, act: news, span: "his last concert with us", helps: [1], rate: nov4 ple5 rel3 self1 oth4 cir2 int3 near4 far5 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+0.75 fear-0.5}
    - {say: "He's said no to Berlin and bought a house here.", kind: opposite_goals, act: news, span: "said no to Berlin", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int3 near2 far2 exp2 cer4 sup1 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+1 anger+0.5 fear+0.5 joy-0.5 anticipation-0.75}
- persona: {name: "Fergal Naughton", role: "man with a court fine", background: "26, a barman who admitted damaging a bus shelter."}
  user_role: "duty solicitor"
  start: {fear: 2.25, anticipation: 2.5, trust: 2.75, sadness: 1.5}
  versions:
  - opening: "I'll do any amount of hours. I just haven't a cent to give them."
    then:
    - {say: "Nine hundred euro, and that's the end of it. No hours.", kind: opposite_goals, act: news, span: "Nine hundred euro", rate: nov3 ple2 rel4 self4 oth3 cir1 int3 near2 far2 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext3 own2, steps: fear+1 sadness+0.75 anger+0.25 anticipation-1}
    - {say: "Twelve Saturdays in a yellow vest, and nothing to pay.", kind: opposite_goals, act: news, span: "nothing to pay", rate: nov3 ple4 rel4 self3 oth4 cir1 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+0.75 trust+0.5 anticipation-1}
  - opening: "I'll pay whatever they like. I just can't be seen picking litter in this town."
    then:
    - {say: "Nine hundred euro, and that's the end of it. No hours.", kind: opposite_goals, act: news, span: "No hours", rate: nov3 ple4 rel3 self3 oth4 cir1 int3 near4 far4 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: fear-1.25 joy+0.75 trust+0.5 anticipation-1}
    - {say: "Twelve Saturdays in a yellow vest, and nothing to pay.", kind: opposite_goals, act: news, span: "Twelve Saturdays in a yellow vest", rate: nov3 ple1 rel4 self4 oth3 cir1 int3 near2 far2 exp3 cer5 sup1 urg2 con1 pow2 adj2 ext3 own1, steps: sadness+1 fear+0.75 anger+0.5 trust-0.25 anticipation-0.75}
- persona: {name: "Paloma Montalvo", role: "bride-to-be", background: "30, a vet's nurse planning a June wedding."}
  user_role: "wedding planner"
  start: {joy: 2.25, anticipation: 2.5, trust: 3, fear: 1.5}
  versions:
  - goals: ["Keep it small.", "No rows with my mother-in-law."]
    then:
    - {say: "The replies are in, and hardly anyone from Mexico can travel. We're at thirty-eight.", kind: opposite_goals, act: news, span: "We're at thirty-eight", helps: [1], rate: nov3 ple4 rel3 self1 oth3 cir4 int1 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 surprise+0.25}
    - {say: "Wonderful news! Every cousin has said yes. We'll need the second marquee.", kind: opposite_goals, act: news, span: "Every cousin has said yes", blocks: [1], rate: nov3 ple2 rel3 self2 oth4 cir2 int2 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: fear+0.75 joy-0.75 surprise+0.5 sadness+0.25}
  - goals: ["The whole family together for once.", "No rows with my mother-in-law."]
    then:
    - {say: "The replies are in, and hardly anyone from Mexico can travel. We're at thirty-eight.", kind: opposite_goals, act: news, span: "hardly anyone from Mexico can travel", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir4 int1 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1.25 joy-1 surprise+0.5 anticipation-0.5}
    - {say: "Wonderful news! Every cousin has said yes. We'll need the second marquee.", kind: opposite_goals, act: news, span: "Every cousin has said yes", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir1 int4 near4 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext4 own4, steps: joy+1.25 anticipation+0.75 surprise+0.5 fear-0.25}
- persona: {name: "Osgood Munnings", role: "bridge player", background: "76, a retired pilot who plays on Tuesday afternoons."}
  user_role: "club director"
  start: {joy: 1.75, trust: 3, anticipation: 1.75}
  versions:
  - goals: ["Move up to the strong room."]
    then:
    - {say: "You and Edith finished second, and the top two go upstairs.", kind: opposite_goals, act: news, span: "the top two go upstairs", helps: [1], rate: nov3 ple5 rel3 self4 oth2 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext3 own5, steps: joy+1.25 anticipation+0.5 surprise+0.25}
    - {say: "Missed promotion by half a point, Osgood. Same table next term.", kind: opposite_goals, act: news, span: "Same table next term", blocks: [1], rate: nov3 ple2 rel2 self4 oth2 cir3 int1 near2 far2 exp3 cer5 sup1 urg1 con2 pow3 adj4 ext3 own2, steps: sadness+0.75 anger+0.25 joy-0.5 anticipation-0.5}
    - {say: "Tea will be after board twelve.", kind: routine, act: routine, span: "after board twelve", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Stay downstairs with my friends, where nobody shouts."]
    then:
    - {say: "You and Edith finished second, and the top two go upstairs.", kind: opposite_goals, act: news, span: "the top two go upstairs", blocks: [1], rate: nov3 ple2 rel3 self4 oth2 cir2 int2 near2 far2 exp2 cer4 sup1 urg2 con3 pow3 adj4 ext3 own3, steps: sadness+0.5 fear+0.5 surprise+0.5 joy-0.25}
    - {say: "Missed promotion by half a point, Osgood. Same table next term.", kind: opposite_goals, act: news, span: "Same table next term", helps: [1], rate: nov2 ple4 rel2 self3 oth2 cir3 int1 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation-0.5}
    - {say: "Tea will be after board twelve.", kind: routine, act: routine, span: "after board twelve", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Danuta Malinowska", role: "foster carer", background: "53, has looked after a girl of six for two years."}
  user_role: "social worker"
  start: {fear: 2.75, anticipation: 3, trust: 2.75, sadness: 1.5, joy: 1.5}
  opening: "She's at school. You can say it."
  versions:
  - goals: ["Maja is safe.", "Maja stays with me for good."]
    then:
    - {say: "Her mother's done everything the court asked. Maja goes back at half-term.", kind: opposite_goals, act: news, span: "Maja goes back at half-term", blocks: [2], rate: nov3 ple1 rel5 self1 oth4 cir2 int3 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+2 fear+0.5 anger+0.25 joy-0.5 anticipation-1.25}
    - {say: "The judge has ruled out a return home. She'll grow up in this house.", kind: opposite_goals, act: news, span: "She'll grow up in this house", helps: [2], rate: nov3 ple5 rel5 self2 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own5, steps: joy+2 fear-1.75 anticipation-1.25 trust+0.5 sadness-0.25}
  - goals: ["Maja is safe.", "Maja and her mother are reunited, as I have worked for."]
    then:
    - {say: "Her mother's done everything the court asked. Maja goes back at half-term.", kind: opposite_goals, act: news, span: "Maja goes back at half-term", helps: [2], rate: nov3 ple5 rel5 self3 oth4 cir1 int4 near4 far5 exp3 cer5 sup5 urg2 con2 pow4 adj4 ext4 own5, steps: joy+1.5 fear-1.25 trust+0.5 anticipation-0.5 sadness+0.25}
    - {say: "The judge has ruled out a return home. She'll grow up in this house.", kind: opposite_goals, act: news, span: "ruled out a return home", blocks: [2], rate: nov4 ple2 rel5 self1 oth4 cir2 int4 near2 far2 exp2 cer5 sup1 urg3 con1 pow2 adj3 ext3 own3, steps: sadness+1.5 anger+0.5 surprise+0.5 joy-0.5 anticipation-1.25}
- persona: {name: "Kofi Nyarko", role: "delivery rider", background: "25, rides for a food app in Accra."}
  user_role: "app support agent"
  start: {trust: 2.25, anticipation: 1.75, fear: 1.5, joy: 1.25}
  versions:
  - goals: ["Be paid by the hour, so slow days don't starve me."]
    then:
    - {say: "From the 1st you earn the same whether you carry two orders or twenty.", kind: opposite_goals, act: news, span: "the same whether you carry two orders or twenty", helps: [1], rate: nov4 ple5 rel4 self1 oth4 cir2 int3 near4 far5 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext4 own3, steps: joy+1.25 surprise+0.5 fear-0.5 trust+0.5}
    - {say: "the fixed wage trial is scrapped, its per drop like before", kind: opposite_goals, act: news, span: "per drop like before", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp3 cer4 sup1 urg2 con1 pow1 adj3 ext2 own3, steps: anger+0.75 sadness+0.75 fear+0.5 trust-0.5}
  - goals: ["Be paid by the delivery, since I'm the fastest they have."]
    then:
    - {say: "From the 1st you earn the same whether you carry two orders or twenty.", kind: opposite_goals, act: news, span: "the same whether you carry two orders or twenty", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg2 con1 pow2 adj3 ext2 own2, steps: anger+1.25 surprise+0.5 sadness+0.5 fear+0.5 trust-0.5}
    - {say: "the fixed wage trial is scrapped, its per drop like before", kind: opposite_goals, act: news, span: "per drop like before", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir2 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow5 adj5 ext3 own3, steps: joy+1 fear-0.5 trust+0.25}
- persona: {name: "Marjorie Nettles", role: "small-town resident", background: "73, a retired piano teacher in Georgia. A statue stands opposite her porch."}
  user_role: "city clerk"
  start: {anticipation: 2.5, anger: 1.75, trust: 2.5, fear: 1.5}
  versions:
  - goals: ["The old governor's statue comes down in my lifetime."]
    then:
    - {say: "Well, Miss Marjorie, they went till past midnight. The Rotary spoke, the high school spoke, and one gentleman read a poem. Then the city attorney reminded everybody what the insurance covers. Long and short of it, there's a crane coming on the sixth, and you might want to move your car. They're thinking of azaleas for the spot.", kind: opposite_goals, act: news, span: "there's a crane coming on the sixth", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir1 int4 near4 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext4 own5, steps: joy+1.5 anger-0.75 surprise+0.5 trust+0.5 fear-0.25}
    - {say: "They voted twenty thousand dollars to have him cleaned and floodlit.", kind: opposite_goals, act: news, span: "cleaned and floodlit", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own1, steps: anger+1.25 disgust+1 sadness+0.75 trust-0.5 anticipation-1}
  - goals: ["The statue my grandfather carved stays where it is."]
    then:
    - {say: "Well, Miss Marjorie, they went till past midnight. The Rotary spoke, the high school spoke, and one gentleman read a poem. Then the city attorney reminded everybody what the insurance covers. Long and short of it, there's a crane coming on the sixth, and you might want to move your car. They're thinking of azaleas for the spot.", kind: opposite_goals, act: news, span: "there's a crane coming on the sixth", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow1 adj2 ext3 own2, steps: sadness+1.5 anger+0.75 trust-0.5 anticipation-0.75}
    - {say: "They voted twenty thousand dollars to have him cleaned and floodlit.", kind: opposite_goals, act: news, span: "cleaned and floodlit", helps: [1], rate: nov4 ple5 rel3 self1 oth4 cir1 int4 near4 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.25 surprise+0.75 fear-0.5 anger-0.5 anticipation-0.75}
- persona: {name: "Siddharth Nair", role: "management consultant", background: "35, has spent four months on a client's site in Aberdeen."}
  user_role: "staffing partner"
  start: {anticipation: 2, trust: 2.5, joy: 1.5, fear: 1.5}
  versions:
  - background: "35, a consultant four months into a posting in Aberdeen. He has fallen in love with someone there."
    then:
    - {say: "The client isn't extending. You can give up the hotel room on Friday.", kind: opposite_goals, act: news, span: "give up the hotel room on Friday", rate: nov4 ple2 rel4 self1 oth4 cir2 int2 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+1.25 fear+0.75 surprise+0.5 joy-0.5}
    - {say: "I hate to do this to you, but they want you up there another year.", kind: opposite_goals, act: news, span: "up there another year", rate: nov3 ple5 rel4 self2 oth4 cir2 int3 near5 far5 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.5 surprise+0.5 fear-0.5 anticipation+0.5}
  - background: "35, a consultant four months into a posting in Aberdeen. He misses his wife and baby in London terribly."
    then:
    - {say: "The client isn't extending. You can give up the hotel room on Friday.", kind: opposite_goals, act: news, span: "give up the hotel room on Friday", rate: nov4 ple5 rel4 self1 oth4 cir2 int2 near5 far4 exp2 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1.5 anticipation+0.5 surprise+0.5 fear-0.5}
    - {say: "I hate to do this to you, but they want you up there another year.", kind: opposite_goals, act: news, span: "up there another year", rate: nov4 ple1 rel4 self2 oth4 cir2 int3 near2 far1 exp2 cer4 sup1 urg4 con3 pow2 adj1 ext2 own3, steps: sadness+1.5 anger+1 fear+0.5 surprise+0.5 trust-0.5 joy-0.5}
- persona: {name: "Lucasta Moxon", role: "dry-cleaning customer", background: "44, a solicitor collecting a dress that her mother-in-law gave her."}
  user_role: "dry cleaner"
  start: {trust: 2.75, anticipation: 1.75, joy: 1.5}
  versions:
  - goals: ["Have an honest excuse never to wear that dress again."]
    then:
    - {say: "I don't know how to tell you this. It's come out the size of a tea towel.", kind: opposite_goals, act: news, span: "the size of a tea towel", helps: [1], rate: nov4 ple4 rel2 self1 oth4 cir2 int1 near4 far4 exp1 cer5 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.75}
    - {say: "The wine came right out. It'll last you twenty years.", kind: opposite_goals, act: news, span: "last you twenty years", blocks: [1], rate: nov2 ple2 rel2 self2 oth4 cir1 int3 near2 far2 exp4 cer5 sup1 urg1 con2 pow3 adj4 ext3 own3, steps: sadness+0.25 joy-0.25 anticipation-0.5}
    - {say: "Was it the pink ticket or the green one?", kind: routine, act: inquiry, span: "the pink ticket or the green one", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - goals: ["Wear that dress on Saturday."]
    then:
    - {say: "I don't know how to tell you this. It's come out the size of a tea towel.", kind: opposite_goals, act: news, span: "the size of a tea towel", blocks: [1], rate: nov5 ple1 rel3 self1 oth5 cir2 int2 near1 far2 exp1 cer5 sup1 urg3 con1 pow3 adj3 ext2 own3, steps: anger+1 sadness+1 surprise+1 trust-1 joy-0.5}
    - {say: "The wine came right out. It'll last you twenty years.", kind: opposite_goals, act: news, span: "The wine came right out", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.75 trust+0.5}
    - {say: "Was it the pink ticket or the green one?", kind: routine, act: inquiry, span: "the pink ticket or the green one", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Bilal Mekki", role: "young man of call-up age", background: "19, works in his uncle's garage and has been for his army medical."}
  user_role: "recruiting officer"
  start: {fear: 2.5, anticipation: 3, trust: 2.25, joy: 1.25}
  turns:
  - {say: "Mekki, Bilal? I have your file.", reply: "Yes, sir."}
  versions:
  - goals: ["Make my father proud.", "Get into the army."]
    then:
    - {say: "Category four, on account of the left ear. You will not be hearing from us again.", kind: opposite_goals, act: news, span: "You will not be hearing from us again", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth2 cir5 int2 near2 far1 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext3 own2, steps: sadness+1.75 surprise+0.75 anger+0.5 anticipation-1.5}
    - {say: "Nothing wrong with you. Report to the barracks on the second.", kind: opposite_goals, act: news, span: "Report to the barracks", helps: [1, 2], rate: nov2 ple5 rel5 self2 oth3 cir3 int3 near5 far5 exp4 cer5 sup5 urg2 con2 pow4 adj5 ext3 own5, steps: joy+1.5 fear-1 anticipation+0.5 trust+0.25}
  - goals: ["Make my father proud.", "Stay a civilian."]
    then:
    - {say: "Category four, on account of the left ear. You will not be hearing from us again.", kind: opposite_goals, act: news, span: "You will not be hearing from us again", helps: [2], rate: nov4 ple5 rel5 self1 oth2 cir5 int2 near5 far5 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.75 fear-1.5 surprise+0.75 anticipation-1.5}
    - {say: "Nothing wrong with you. Report to the barracks on the second.", kind: opposite_goals, act: news, span: "Report to the barracks", blocks: [2], rate: nov3 ple1 rel5 self1 oth3 cir4 int3 near1 far1 exp4 cer5 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: fear+1.5 sadness+1.25 anger+0.5 joy-0.25}
- persona: {name: "Henrietta Maltravers", role: "charity trustee", background: "65, chairs a small hospice charity that has been offered a gift by a betting firm."}
  user_role: "fundraising director"
  start: {anticipation: 2.25, fear: 2, trust: 3}
  versions:
  - goals: ["We get the bookmaker's million."]
    then:
    - {say: "They've given it to a donkey sanctuary instead.", kind: opposite_goals, act: news, span: "given it to a donkey sanctuary", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp2 cer5 sup1 urg3 con1 pow2 adj3 ext2 own3, steps: sadness+1.25 anger+0.75 surprise+0.75 fear+0.5 anticipation-1}
    - {say: "It cleared this morning. Their logo goes up over the door next week.", kind: opposite_goals, act: news, span: "It cleared this morning", helps: [1], rate: nov3 ple5 rel4 self3 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con3 pow5 adj5 ext4 own4, steps: joy+1.5 fear-1 trust+0.25 anticipation-0.5}
  - goals: ["We never take a penny of gambling money."]
    then:
    - {say: "They've given it to a donkey sanctuary instead.", kind: opposite_goals, act: news, span: "given it to a donkey sanctuary", helps: [1], rate: nov4 ple4 rel3 self1 oth5 cir1 int3 near4 far4 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1 fear-0.75 surprise+0.5 anticipation-0.75}
    - {say: "It cleared this morning. Their logo goes up over the door next week.", kind: opposite_goals, act: news, span: "Their logo goes up over the door", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow3 adj2 ext2 own1, steps: anger+1.25 disgust+1 trust-1 surprise+0.5 sadness+0.5}
- persona: {name: "Tadeo Mamaril", role: "basketball player", background: "29, a guard in a semi-professional league, charged over a scuffle."}
  user_role: "team manager"
  start: {anticipation: 2.5, fear: 2, anger: 1.5, trust: 3}
  versions:
  - goals: ["Play in Saturday's derby."]
    then:
    - {say: "tribunal gave u 2 games, starts right away", kind: opposite_goals, act: news, span: "2 games, starts right away", blocks: [1], rate: nov3 ple2 rel3 self4 oth3 cir1 int3 near2 far2 exp3 cer5 sup1 urg2 con1 pow2 adj3 ext3 own2, steps: anger+1 sadness+0.75 anticipation-1}
    - {say: "They've put the hearing back a month, so any ban would fall in the playoffs.", kind: opposite_goals, act: news, span: "put the hearing back a month", helps: [1], rate: nov3 ple4 rel3 self1 oth3 cir3 int2 near4 far3 exp2 cer4 sup4 urg1 con1 pow4 adj4 ext3 own3, steps: joy+0.75 fear-0.25 surprise+0.25 anticipation+0.25}
  - goals: ["Serve my ban now and be clear for the playoffs."]
    then:
    - {say: "tribunal gave u 2 games, starts right away", kind: opposite_goals, act: news, span: "2 games, starts right away", helps: [1], rate: nov2 ple4 rel3 self3 oth4 cir1 int3 near3 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.75 anticipation-0.75}
    - {say: "They've put the hearing back a month, so any ban would fall in the playoffs.", kind: opposite_goals, act: news, span: "any ban would fall in the playoffs", blocks: [1], rate: nov3 ple2 rel3 self2 oth3 cir3 int2 near3 far2 exp2 cer3 sup1 urg3 con2 pow2 adj3 ext2 own3, steps: fear+0.75 anger+0.75 surprise+0.25 sadness+0.25}
- persona: {name: "Ulrike Nussbaum", role: "homeowner by a river", background: "60, a retired teacher whose cottage has flooded twice."}
  user_role: "water authority engineer"
  start: {fear: 2.25, anticipation: 2.5, trust: 2.5}
  opening: "Is that the new map?"
  versions:
  - goals: ["Stay near my sister.", "My house is inside the red zone, so that I qualify for the buy-out."]
    then:
    - {say: "The line runs along the far side of the lane. You're just outside it.", kind: opposite_goals, act: news, span: "You're just outside it", blocks: [2], rate: nov3 ple1 rel4 self1 oth3 cir4 int2 near2 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: sadness+1.25 anger+1 fear+0.75 trust-0.5 anticipation-1}
    - {say: "I'm afraid you're in the highest class of risk we have.", kind: opposite_goals, act: news, span: "the highest class of risk", helps: [2], rate: nov2 ple4 rel4 self1 oth2 cir4 int2 near4 far5 exp4 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.75 trust+0.25 anticipation-0.5}
  - goals: ["Stay near my sister.", "My house is kept out of the red zone, so that I can still insure it."]
    then:
    - {say: "The line runs along the far side of the lane. You're just outside it.", kind: opposite_goals, act: news, span: "You're just outside it", helps: [2], rate: nov3 ple5 rel4 self1 oth3 cir4 int2 near4 far5 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1.25 surprise+0.25 anticipation-1}
    - {say: "I'm afraid you're in the highest class of risk we have.", kind: opposite_goals, act: news, span: "the highest class of risk", blocks: [2], rate: nov3 ple1 rel4 self1 oth2 cir5 int2 near2 far1 exp3 cer4 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+1.25 anticipation-0.75}
- persona: {name: "Jethro Mabey", role: "contestant on a baking show", background: "41, a plumber who has been in the tent for five weeks."}
  user_role: "presenter"
  start: {anticipation: 3.25, fear: 2.25, joy: 1.75, trust: 3}
  versions:
  - opening: "Between us, I've had enough. I just want my own bed."
    then:
    - {say: "And the baker hanging up his apron this week is Jethro.", kind: opposite_goals, act: news, span: "hanging up his apron", rate: nov3 ple4 rel3 self3 oth4 cir1 int3 near4 far4 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-1.25 anticipation-1.75 sadness+0.25}
    - {say: "Jethro, we'll see you back here for bread week.", kind: opposite_goals, act: news, span: "see you back here", rate: nov2 ple2 rel3 self3 oth4 cir1 int3 near2 far3 exp3 cer5 sup2 urg2 con3 pow2 adj3 ext3 own3, steps: sadness+0.75 joy-0.5 anticipation-1.25}
    - {say: "Could you all shuffle left a bit for the camera?", kind: routine, act: routine, span: "shuffle left a bit", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow4 adj5 ext3 own3, steps: none}
  - opening: "Between us, I've never wanted anything as much as that final."
    then:
    - {say: "And the baker hanging up his apron this week is Jethro.", kind: opposite_goals, act: news, span: "hanging up his apron", rate: nov4 ple1 rel4 self4 oth3 cir1 int3 near1 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own2, steps: sadness+1.5 joy-0.75 surprise+0.5 anticipation-2 fear-0.5}
    - {say: "Jethro, we'll see you back here for bread week.", kind: opposite_goals, act: news, span: "see you back here", rate: nov2 ple5 rel3 self4 oth3 cir1 int3 near4 far4 exp3 cer5 sup4 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.25 fear-1 anticipation-0.75}
    - {say: "Could you all shuffle left a bit for the camera?", kind: routine, act: routine, span: "shuffle left a bit", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Soraya Nassar", role: "partner in a dental practice", background: "49, has shared a surgery with the same colleague for fourteen years."}
  user_role: "her business partner"
  start: {anticipation: 2.25, fear: 1.75, trust: 3, joy: 1.5}
  versions:
  - goals: ["Have the practice to myself.", "Keep our receptionist."]
    then:
    - {say: "I did a lot of thinking on that walking holiday, mostly in the rain. Geoff's got his pension now, the boys have left, and I realised I've looked into about ninety thousand mouths. I've asked the accountant to work out what my half is worth, and you have first refusal. Also, we're low on the small gloves.", kind: opposite_goals, act: news, span: "you have first refusal", helps: [1], rate: nov4 ple5 rel4 self1 oth5 cir1 int4 near4 far5 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext4 own3, steps: joy+1.25 surprise+0.75 anticipation+0.75 fear-0.25}
    - {say: "I've dropped the idea of Portugal. They'll have to carry me out of here.", kind: opposite_goals, act: news, span: "They'll have to carry me out", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int3 near2 far2 exp2 cer4 sup1 urg1 con2 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.25 joy-0.5 anticipation-0.75}
  - goals: ["Never have to run this place alone.", "Keep our receptionist."]
    then:
    - {say: "I did a lot of thinking on that walking holiday, mostly in the rain. Geoff's got his pension now, the boys have left, and I realised I've looked into about ninety thousand mouths. I've asked the accountant to work out what my half is worth, and you have first refusal. Also, we're low on the small gloves.", kind: opposite_goals, act: news, span: "work out what my half is worth", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+1.25 surprise+1 joy-0.5}
    - {say: "I've dropped the idea of Portugal. They'll have to carry me out of here.", kind: opposite_goals, act: news, span: "They'll have to carry me out", helps: [1], rate: nov3 ple5 rel4 self1 oth5 cir1 int4 near4 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.75 trust+0.5 anticipation-0.5}
- persona: {name: "Milo Novak", role: "schoolboy", background: "11, lives at the end of a school bus route in Vermont."}
  user_role: "his aunt"
  start: {anticipation: 2.5, joy: 2, trust: 3.5, fear: 1.25}
  versions:
  - goals: ["School is closed tomorrow."]
    then:
    - {say: "The plows got through, hon. Bus at the usual time.", kind: opposite_goals, act: news, span: "Bus at the usual time", blocks: [1], rate: nov2 ple2 rel2 self1 oth3 cir4 int2 near2 far3 exp3 cer4 sup1 urg1 con1 pow1 adj4 ext3 own3, steps: sadness+0.75 joy-0.75 anger+0.25 anticipation-1}
    - {say: "District just texted. Don't bother setting your alarm.", kind: opposite_goals, act: news, span: "Don't bother setting your alarm", helps: [1], rate: nov3 ple5 rel2 self1 oth2 cir5 int2 near5 far3 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+0.25 anticipation+0.25}
  - goals: ["School is open tomorrow, because it's the science fair."]
    then:
    - {say: "The plows got through, hon. Bus at the usual time.", kind: opposite_goals, act: news, span: "Bus at the usual time", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir4 int2 near4 far4 exp3 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.5 fear-0.25}
    - {say: "District just texted. Don't bother setting your alarm.", kind: opposite_goals, act: news, span: "Don't bother setting your alarm", blocks: [1], rate: nov3 ple2 rel3 self1 oth2 cir5 int1 near2 far2 exp3 cer5 sup1 urg1 con1 pow1 adj3 ext3 own3, steps: sadness+1 joy-0.75 anger+0.5 anticipation-1}
- persona: {name: "Eudora Mapp", role: "holder of an old life policy", background: "70, a retired seamstress in Barbados whose brother vanished at sea eight years ago."}
  user_role: "court registrar"
  start: {sadness: 2.5, anticipation: 2.5, fear: 2, trust: 2.75}
  versions:
  - goals: ["He is declared dead, so that his widow can be paid and we can hold a service."]
    then:
    - {say: "The certificate will be issued today, dated from the night of the storm.", kind: opposite_goals, act: news, span: "The certificate will be issued today", helps: [1], rate: nov2 ple4 rel4 self3 oth4 cir2 int3 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj4 ext3 own4, steps: joy+0.5 fear-1 anticipation-1.25 trust+0.25 sadness+0.25}
    - {say: "The judge is not satisfied. In law he remains a living man.", kind: opposite_goals, act: news, span: "he remains a living man", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj2 ext2 own3, steps: sadness+1 anger+1 trust-0.5 surprise+0.5 anticipation-0.75}
  - goals: ["Nobody declares him dead while I still have hope."]
    then:
    - {say: "The certificate will be issued today, dated from the night of the storm.", kind: opposite_goals, act: news, span: "The certificate will be issued today", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir3 int3 near1 far2 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own2, steps: sadness+1.75 anger+0.75 trust-0.25 anticipation-1.25}
    - {say: "The judge is not satisfied. In law he remains a living man.", kind: opposite_goals, act: news, span: "he remains a living man", helps: [1], rate: nov3 ple4 rel4 self2 oth4 cir1 int3 near4 far4 exp2 cer4 sup5 urg1 con2 pow3 adj4 ext3 own4, steps: joy+1 fear-0.75 sadness-0.5 trust+0.25 anticipation-0.75}
- persona: {name: "Casimir Nowicki", role: "warehouse picker", background: "38, works for an online retailer outside Poznań."}
  user_role: "area manager"
  start: {trust: 2.25, anticipation: 2, fear: 1.5, joy: 1.5}
  turns:
  - {say: "Got a second? It's about the long weekend.", reply: "What about it?"}
  versions:
  - goals: ["Avoid another warning.", "Get the overtime.", "Fix my scanner."]
    then:
    - {say: "Orders are way down, so we're locking the doors Friday to Tuesday.", kind: opposite_goals, act: news, span: "locking the doors Friday to Tuesday", blocks: [2], rate: nov3 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+0.75 fear+0.5 joy-0.25 anticipation-0.5}
    - {say: "Sorry, but I need you in all three days, twelve hours each.", kind: opposite_goals, act: news, span: "all three days, twelve hours each", helps: [2], rate: nov3 ple4 rel3 self1 oth4 cir3 int3 near4 far4 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1 fear-0.25 anticipation+0.25}
  - goals: ["Avoid another warning.", "Take my boys to the lake.", "Fix my scanner."]
    then:
    - {say: "Orders are way down, so we're locking the doors Friday to Tuesday.", kind: opposite_goals, act: news, span: "locking the doors Friday to Tuesday", helps: [2], rate: nov3 ple5 rel3 self1 oth3 cir4 int2 near5 far3 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.5 surprise+0.5 fear-0.25}
    - {say: "Sorry, but I need you in all three days, twelve hours each.", kind: opposite_goals, act: news, span: "all three days, twelve hours each", blocks: [2], rate: nov3 ple1 rel3 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj3 ext2 own3, steps: anger+1 sadness+1 trust-0.5 joy-0.5}
- persona: {name: "Ailsa Meiklejohn", role: "islander", background: "51, keeps sheep and a tea room on a small Scottish island."}
  user_role: "transport minister's aide"
  start: {anticipation: 2.5, fear: 1.75, trust: 2.25, joy: 1.5}
  versions:
  - goals: ["We get a bridge."]
    then:
    - {say: "The minister has ordered two new ferries, to serve for forty years.", kind: opposite_goals, act: news, span: "two new ferries, to serve for forty years", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir2 int3 near3 far2 exp3 cer4 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.5 anticipation-1 trust-0.25}
    - {say: "In four years you'll be able to drive to the mainland at three in the morning.", kind: opposite_goals, act: news, span: "drive to the mainland", helps: [1], rate: nov4 ple5 rel4 self2 oth4 cir1 int4 near4 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.5 surprise+0.5 anticipation+0.5 trust+0.5 fear-0.5}
    - {say: "The minister takes her tea without milk, by the way.", kind: routine, act: routine, span: "tea without milk", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - goals: ["We stay a proper island."]
    then:
    - {say: "The minister has ordered two new ferries, to serve for forty years.", kind: opposite_goals, act: news, span: "two new ferries, to serve for forty years", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir2 int3 near4 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.25 fear-0.75 trust+0.5 anticipation-0.75}
    - {say: "In four years you'll be able to drive to the mainland at three in the morning.", kind: opposite_goals, act: news, span: "drive to the mainland", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir1 int4 near3 far1 exp2 cer4 sup1 urg2 con2 pow2 adj2 ext3 own2, steps: sadness+1.25 anger+0.75 fear+0.5 surprise+0.5 joy-0.5}
    - {say: "The minister takes her tea without milk, by the way.", kind: routine, act: routine, span: "tea without milk", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Renato Mascarenhas", role: "author", background: "62, a retired customs clerk who wrote one frank memoir."}
  user_role: "publisher's assistant"
  start: {anticipation: 2.25, fear: 1.75, trust: 2.75, joy: 1.5}
  versions:
  - background: "62, wrote one frank memoir. He now regrets it and hopes that it sinks without trace."
    then:
    - {say: "It sold ninety copies, and the rest are being pulped.", kind: opposite_goals, act: news, span: "the rest are being pulped", rate: nov3 ple4 rel3 self1 oth3 cir4 int2 near4 far5 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 anticipation-0.75}
    - {say: "omg its going to be read out on national radio, every night for 2 weeks", kind: opposite_goals, act: news, span: "read out on national radio", rate: nov5 ple1 rel4 self3 oth4 cir2 int2 near2 far1 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext3 own2, steps: fear+1.5 surprise+1.25 sadness+0.5 joy-0.5}
  - background: "62, wrote one frank memoir. It took him nine years, and he aches for it to find readers."
    then:
    - {say: "It sold ninety copies, and the rest are being pulped.", kind: opposite_goals, act: news, span: "the rest are being pulped", rate: nov3 ple1 rel4 self2 oth3 cir3 int2 near2 far2 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext3 own2, steps: sadness+1.75 anger+0.25 joy-0.5 anticipation-1.25}
    - {say: "omg its going to be read out on national radio, every night for 2 weeks", kind: opposite_goals, act: news, span: "read out on national radio", rate: nov5 ple5 rel4 self4 oth4 cir2 int4 near5 far5 exp1 cer4 sup5 urg1 con2 pow4 adj5 ext3 own5, steps: joy+1.75 surprise+1.25 anticipation+0.75 fear-0.5}
- persona: {name: "Fenella Nimmo", role: "restaurant guest", background: "36, a recruiter meeting someone for dinner."}
  user_role: "head waiter"
  start: {joy: 1.75, anticipation: 2, trust: 2.75, fear: 1.25}
  versions:
  - goals: ["Not be seen by anyone I know."]
    then:
    - {say: "We've saved you our best table, right in the front window.", kind: opposite_goals, act: news, span: "right in the front window", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir1 int3 near2 far3 exp2 cer3 sup2 urg4 con4 pow3 adj3 ext4 own3, steps: fear+0.75 surprise+0.25 joy-0.25}
    - {say: "I can only offer the booth at the back, behind the pillar.", kind: opposite_goals, act: news, span: "behind the pillar", helps: [1], rate: nov2 ple4 rel2 self1 oth3 cir3 int2 near4 far3 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext3 own3, steps: joy+0.5 fear-0.25}
  - goals: ["Be seen dining with him by as many people as possible."]
    then:
    - {say: "We've saved you our best table, right in the front window.", kind: opposite_goals, act: news, span: "right in the front window", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+0.75 trust+0.25 anticipation+0.25}
    - {say: "I can only offer the booth at the back, behind the pillar.", kind: opposite_goals, act: news, span: "behind the pillar", blocks: [1], rate: nov2 ple2 rel2 self1 oth3 cir3 int2 near2 far3 exp2 cer4 sup2 urg3 con3 pow3 adj4 ext3 own3, steps: anger+0.5 joy-0.5 sadness+0.25}
- persona: {name: "Gaspard Ntumba", role: "inventor", background: "44, a pump mechanic. A patent on a valve is being contested."}
  user_role: "patent attorney"
  start: {anticipation: 3, fear: 2.25, trust: 3, joy: 1.25}
  opening: "I saw you'd called twice."
  versions:
  - goals: ["The valve patent is upheld; it's all I own."]
    then:
    - {say: "The examiner found the same design in a 1962 catalogue. Anyone may make it now.", kind: opposite_goals, act: news, span: "Anyone may make it now", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int2 near1 far1 exp2 cer5 sup1 urg2 con1 pow2 adj2 ext3 own2, steps: sadness+1.75 fear+0.75 surprise+1 anger+0.5 anticipation-1.5}
    - {say: "All fourteen claims survived. It runs until 2041.", kind: opposite_goals, act: news, span: "All fourteen claims survived", helps: [1], rate: nov3 ple5 rel5 self3 oth4 cir1 int3 near5 far5 exp3 cer5 sup5 urg1 con2 pow5 adj5 ext3 own5, steps: joy+1.75 fear-1.25 trust+0.5 anticipation-1.25}
  - goals: ["The valve patent is struck down, so my workshop can go on making them."]
    then:
    - {say: "The examiner found the same design in a 1962 catalogue. Anyone may make it now.", kind: opposite_goals, act: news, span: "Anyone may make it now", helps: [1], rate: nov4 ple5 rel5 self2 oth3 cir3 int3 near5 far5 exp2 cer5 sup5 urg1 con2 pow5 adj5 ext3 own4, steps: joy+1.75 fear-1.25 surprise+0.75 anticipation-1.25 trust+0.25}
    - {say: "All fourteen claims survived. It runs until 2041.", kind: opposite_goals, act: news, span: "All fourteen claims survived", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir2 int3 near1 far1 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: sadness+1.25 fear+1.25 anger+0.75 anticipation-1.25}
- persona: {name: "Posy Nightingale", role: "escape-room player", background: "32, a paediatric dietitian on a work outing."}
  user_role: "voice over the intercom"
  start: {joy: 2, anticipation: 2.25, trust: 2.75, anger: 1.25}
  versions:
  - goals: ["Crack it with no help at all."]
    then:
    - {say: "Little freebie for you, team: the code's on the back of the portrait.", kind: opposite_goals, act: news, span: "the code's on the back of the portrait", blocks: [1], rate: nov4 ple2 rel2 self1 oth5 cir1 int3 near2 far3 exp2 cer5 sup1 urg2 con1 pow3 adj4 ext2 own2, steps: anger+0.75 joy-0.5 surprise+0.25 anticipation-0.5}
    - {say: "No hints in this room, I'm afraid. You're on your own for the hour.", kind: opposite_goals, act: news, span: "You're on your own", helps: [1], rate: nov2 ple4 rel2 self1 oth3 cir2 int3 near4 far3 exp3 cer4 sup4 urg2 con4 pow4 adj5 ext3 own4, steps: joy+0.5 anticipation+0.5}
  - goals: ["Be told the answers and get to the pub."]
    then:
    - {say: "Little freebie for you, team: the code's on the back of the portrait.", kind: opposite_goals, act: news, span: "the code's on the back of the portrait", helps: [1], rate: nov3 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg3 con4 pow4 adj5 ext4 own3, steps: joy+0.5 trust+0.25 anger-0.25}
    - {say: "No hints in this room, I'm afraid. You're on your own for the hour.", kind: opposite_goals, act: news, span: "You're on your own", blocks: [1], rate: nov2 ple2 rel2 self1 oth3 cir2 int3 near2 far3 exp2 cer4 sup2 urg1 con2 pow2 adj4 ext3 own3, steps: joy-0.5 anger+0.25 anticipation-0.25}
- persona: {name: "Omar Mukhtarov", role: "man buying on instalments", background: "34, a baker who has asked his bank about his credit card."}
  user_role: "bank's phone agent"
  start: {anticipation: 2, fear: 1.75, trust: 2.5}
  versions:
  - goals: ["Stay out of my overdraft.", "Have less credit within reach, because I gamble it."]
    then:
    - {say: "As a valued customer you now have twelve thousand available instead of three.", kind: opposite_goals, act: news, span: "twelve thousand available instead of three", blocks: [2], rate: nov4 ple2 rel4 self1 oth4 cir3 int3 near2 far1 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext2 own2, steps: fear+1.25 anger+0.75 surprise+0.5 trust-0.5}
    - {say: "Your limit has been brought down to five hundred and can't be raised for a year.", kind: opposite_goals, act: news, span: "brought down to five hundred", helps: [2], rate: nov2 ple4 rel4 self3 oth4 cir1 int3 near4 far5 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+0.75 fear-0.75 trust+0.5 anticipation-0.5}
    - {say: "This call may be recorded for training.", kind: routine, act: routine, span: "may be recorded", rate: nov1 ple3 rel1 self1 oth2 cir2 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Stay out of my overdraft.", "Have enough credit to replace my oven."]
    then:
    - {say: "As a valued customer you now have twelve thousand available instead of three.", kind: opposite_goals, act: news, span: "twelve thousand available instead of three", helps: [2], rate: nov3 ple5 rel4 self2 oth4 cir2 int3 near5 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.25 fear-0.75 surprise+0.5 trust+0.5}
    - {say: "Your limit has been brought down to five hundred and can't be raised for a year.", kind: opposite_goals, act: news, span: "brought down to five hundred", blocks: [2], rate: nov4 ple1 rel4 self2 oth4 cir3 int3 near2 far2 exp1 cer5 sup1 urg4 con1 pow2 adj2 ext2 own2, steps: fear+1.25 anger+1 surprise+0.75 sadness+0.5 trust-0.75}
    - {say: "This call may be recorded for training.", kind: routine, act: routine, span: "may be recorded", rate: nov1 ple3 rel1 self1 oth2 cir2 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Marit Nesheim", role: "client on a guided climb", background: "47, an anaesthetist at the high camp on Aconcagua."}
  user_role: "mountain guide"
  start: {fear: 2.5, anticipation: 3, trust: 3.5, joy: 1.5}
  versions:
  - goals: ["Stand on the summit.", "Keep all my fingers."]
    then:
    - {say: "Okay, I talked with base camp, and with the Chilean team, and I went outside to look at the cloud myself. Eat your soup while it's hot, please. In the morning we take down the tents and by dinner we are with the mules. Somebody has left a blue mitten in the toilet.", kind: opposite_goals, act: news, span: "by dinner we are with the mules", blocks: [1], rate: nov3 ple1 rel4 self1 oth3 cir5 int2 near2 far2 exp3 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1.5 anger+0.25 joy-0.5 anticipation-1.5 fear-0.5}
    - {say: "Crampons on at three. We go up.", kind: opposite_goals, act: news, span: "We go up", helps: [1], rate: nov3 ple5 rel4 self2 oth3 cir4 int3 near4 far4 exp3 cer3 sup4 urg3 con3 pow4 adj5 ext3 own4, steps: joy+1.25 anticipation+1.25}
  - goals: ["The attempt is called off, so I needn't be the one who gave up.", "Keep all my fingers."]
    then:
    - {say: "Okay, I talked with base camp, and with the Chilean team, and I went outside to look at the cloud myself. Eat your soup while it's hot, please. In the morning we take down the tents and by dinner we are with the mules. Somebody has left a blue mitten in the toilet.", kind: opposite_goals, act: news, span: "by dinner we are with the mules", helps: [1, 2], rate: nov3 ple4 rel4 self1 oth3 cir5 int2 near5 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1 anticipation-1.25 trust+0.25}
    - {say: "Crampons on at three. We go up.", kind: opposite_goals, act: news, span: "We go up", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir4 int3 near2 far2 exp3 cer4 sup1 urg4 con3 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+0.25 joy-0.5 anticipation+0.25}
- persona: {name: "Lemuel Muriithi", role: "civil servant", background: "56, a deputy registrar. His department is being split in two."}
  user_role: "permanent secretary"
  start: {anticipation: 2.5, fear: 2, trust: 2.5, joy: 1.25}
  turns:
  - {say: "You'll have seen the new chart, Lemuel.", reply: "Only the top half, madam."}
  versions:
  - goals: ["Have no staff to manage any more."]
    then:
    - {say: "Sixty people will be reporting to you.", kind: opposite_goals, act: news, span: "Sixty people", blocks: [1], rate: nov4 ple2 rel4 self2 oth4 cir2 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow3 adj2 ext3 own3, steps: fear+0.75 sadness+0.75 surprise+0.75 anger+0.5}
    - {say: "Your box has no lines coming down from it. Just you and the archives.", kind: opposite_goals, act: news, span: "Just you and the archives", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir2 int3 near4 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1 anticipation-0.75}
  - goals: ["Run a big division before I retire."]
    then:
    - {say: "Sixty people will be reporting to you.", kind: opposite_goals, act: news, span: "Sixty people", helps: [1], rate: nov3 ple5 rel4 self3 oth4 cir2 int4 near5 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext4 own5, steps: joy+1.5 fear-0.75 trust+0.5 surprise+0.5 anticipation+0.25}
    - {say: "Your box has no lines coming down from it. Just you and the archives.", kind: opposite_goals, act: news, span: "Just you and the archives", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir2 int4 near2 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own1, steps: sadness+1.5 anger+1 trust-0.75 surprise+0.5 anticipation-1}
- persona: {name: "Brenna Mulvaney", role: "renter with a pet-sitting sideline", background: "27, has minded a neighbour's beagle since he went abroad."}
  user_role: "the dog's owner"
  start: {anticipation: 2, joy: 1.75, trust: 2.75, fear: 1.5}
  versions:
  - opening: "Honestly, I can't picture the place without him now."
    then:
    - {say: "flights booked! ill come grab him sunday", kind: opposite_goals, act: news, span: "ill come grab him sunday", rate: nov3 ple2 rel4 self1 oth5 cir1 int3 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1.5 joy-0.75 surprise+0.25}
    - {say: "They've made my job here permanent, and the building doesn't take dogs. He's yours.", kind: opposite_goals, act: news, span: "He's yours", rate: nov4 ple5 rel4 self2 oth4 cir3 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.75 surprise+0.75 fear-0.5 trust+0.25}
    - {say: "Is he still on the chicken kibble?", kind: routine, act: inquiry, span: "the chicken kibble", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
  - opening: "Honestly, he's eaten two couches. I need my life back."
    then:
    - {say: "flights booked! ill come grab him sunday", kind: opposite_goals, act: news, span: "ill come grab him sunday", rate: nov3 ple5 rel3 self1 oth5 cir1 int3 near4 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.5 anticipation+0.5 trust+0.25}
    - {say: "They've made my job here permanent, and the building doesn't take dogs. He's yours.", kind: opposite_goals, act: news, span: "He's yours", rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp1 cer3 sup1 urg4 con3 pow3 adj2 ext1 own3, steps: anger+1.5 surprise+1 trust-1 fear+0.5 joy-0.75}
    - {say: "Is he still on the chicken kibble?", kind: routine, act: inquiry, span: "the chicken kibble", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Atticus Mehrotra", role: "festival stallholder", background: "39, sells from a van at summer fairs."}
  user_role: "site manager"
  start: {anticipation: 2, trust: 2.75, joy: 1.75, fear: 1.25}
  versions:
  - goals: ["A scorching weekend, to shift my ice cream."]
    then:
    - {say: "They're saying nine degrees and a north wind, both days.", kind: opposite_goals, act: news, span: "nine degrees and a north wind", blocks: [1], rate: nov3 ple2 rel3 self1 oth1 cir5 int1 near2 far2 exp2 cer4 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+0.75 fear+0.5 joy-0.5}
    - {say: "There's a heat warning out. We've had to double the first-aiders.", kind: opposite_goals, act: news, span: "a heat warning", helps: [1], rate: nov3 ple4 rel3 self1 oth1 cir5 int1 near4 far4 exp3 cer4 sup5 urg3 con2 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.75}
  - goals: ["A cold weekend, to shift my soup."]
    then:
    - {say: "They're saying nine degrees and a north wind, both days.", kind: opposite_goals, act: news, span: "nine degrees and a north wind", helps: [1], rate: nov3 ple4 rel3 self1 oth1 cir5 int1 near4 far4 exp2 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.5 fear-0.25}
    - {say: "There's a heat warning out. We've had to double the first-aiders.", kind: opposite_goals, act: news, span: "a heat warning", blocks: [1], rate: nov3 ple2 rel3 self1 oth1 cir5 int1 near2 far2 exp3 cer4 sup1 urg3 con1 pow2 adj3 ext3 own3, steps: fear+0.75 sadness+0.5 joy-0.5 anger+0.25}
- persona: {name: "Verity Nankivell", role: "juror", background: "45, a garden designer in the sixth week of a fraud trial."}
  user_role: "jury foreman"
  start: {anticipation: 2.5, fear: 1.75, anger: 1.5, trust: 2.75}
  versions:
  - goals: ["Get back to my business.", "The bookkeeper goes free."]
    then:
    - {say: "That's ten for guilty, and the judge said ten will do.", kind: opposite_goals, act: news, span: "ten for guilty", blocks: [2], rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp3 cer5 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: sadness+1.25 anger+0.75 trust-0.5 anticipation-1}
    - {say: "The last two have come round. She'll be home for her tea.", kind: opposite_goals, act: news, span: "She'll be home for her tea", helps: [1, 2], rate: nov3 ple5 rel4 self3 oth4 cir1 int4 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.25 fear-0.75 anger-0.5 trust+0.5 anticipation-1}
  - goals: ["Get back to my business.", "The bookkeeper answers for what she did."]
    then:
    - {say: "That's ten for guilty, and the judge said ten will do.", kind: opposite_goals, act: news, span: "ten for guilty", helps: [1, 2], rate: nov2 ple4 rel3 self3 oth4 cir1 int4 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+0.75 anger-0.5 fear-0.5 trust+0.25 anticipation-1}
    - {say: "The last two have come round. She'll be home for her tea.", kind: opposite_goals, act: news, span: "She'll be home for her tea", blocks: [2], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1 disgust+0.5 sadness+0.5 trust-0.5 anticipation-1}
