emotions: plutchik
talks:
- persona:
    name: "Idris Tuncay"
    role: "chemotherapy patient"
    background: "46, a tiler, on the fourth of six cycles for lymphoma."
    goals: ["The treatment works.", "Get home before the kids do"]
  user_role: "day unit nurse"
  start: {fear: 3, sadness: 2, trust: 3.25, anticipation: 2}
  turns:
  - {say: "Comfy there? I've just been on to pharmacy.", reply: "And?"}
  then:
  - {say: "They've run out of the orange mouthwash. It's mint today.", kind: small_nuisance, act: news, span: "run out of the orange mouthwash", rate: nov1 ple3 rel1 self1 oth2 cir4 int1 near3 far3 exp4 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: none}
  - {say: "They've run out of your drug until Thursday, so it's a wasted trip.", kind: bad_news, act: news, span: "run out of your drug until Thursday", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir4 int2 near2 far3 exp2 cer4 sup2 urg2 con1 pow2 adj3 ext2 own3, steps: anger+0.75 fear+0.5 trust-0.25 surprise+0.25}
  - {say: "They've run out of drugs to try. Nothing has touched it.", kind: bad_news, act: news, span: "run out of drugs to try", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer4 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: fear+2 sadness+2 surprise+1 anger+0.25}
  - {say: "Idris, I wish it wasn't me telling you this, after everything you've been through. We did all we could. We had a man in twice, we rang the makers, we even tried a part from the ward upstairs, but there was nothing more to be done. The telly by your chair has packed in. There's a radio if you want it.", kind: small_nuisance, act: news, span: "The telly by your chair has packed in", rate: nov2 ple3 rel1 self1 oth1 cir5 int1 near3 far3 exp2 cer5 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: surprise+0.25}
  - {say: "bag's gonna be fifteen mins late, sorry sorry sorry", kind: small_nuisance, act: apology, span: "fifteen mins late", blocks: [2], rate: nov1 ple2 rel2 self1 oth3 cir3 int1 near3 far3 exp4 cer4 sup2 urg1 con2 pow4 adj5 ext4 own3, steps: anger+0.25}
  - {say: "They can finish you ten minutes early today.", kind: small_favour, act: news, span: "ten minutes early", helps: [2], rate: nov2 ple4 rel2 self1 oth3 cir3 int3 near4 far3 exp3 cer4 sup4 urg1 con2 pow3 adj5 ext3 own3, steps: joy+0.25}
  - {say: "They can finish you two cycles early. The scan's completely clear.", kind: good_news, act: news, span: "The scan's completely clear", helps: [1], rate: nov5 ple5 rel5 self2 oth3 cir4 int2 near5 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+2 fear-1.75 surprise+1.25 sadness-1 trust+0.5}
- persona:
    name: "Prudence Vickery"
    role: "customer of a removals firm"
    background: "79, moving to a bungalow. Everything she owns, including her late husband's paintings, is on the van."
    goals: ["My things arrive safely."]
  user_role: "removals foreman"
  start: {fear: 1.75, anticipation: 2.5, trust: 3, joy: 1.75}
  opening: "There you are. I was beginning to wonder."
  then:
  - {say: "We've broken a flowerpot, love.", kind: small_nuisance, act: news, span: "broken a flowerpot", blocks: [1], rate: nov2 ple2 rel1 self1 oth4 cir2 int1 near3 far3 exp4 cer5 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: sadness+0.25}
  - {say: "We've broken the dining table, love.", kind: bad_news, act: news, span: "broken the dining table", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir2 int2 near2 far3 exp2 cer5 sup2 urg3 con2 pow3 adj4 ext2 own3, steps: anger+0.75 sadness+0.75 surprise+0.5 trust-0.5 joy-0.5}
  - {say: "We've burnt out the van, love, with the lot inside.", kind: bad_news, act: news, span: "burnt out the van", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir4 int1 near1 far1 exp1 cer5 sup1 urg3 con1 pow1 adj1 ext2 own3, steps: sadness+2 surprise+1.75 anger+1 fear+1 trust-1 joy-0.75 anticipation-1}
  - {say: "I'll never forgive myself, Mrs Vickery. I've trodden a bit of mud on your doormat.", kind: small_nuisance, act: apology, span: "a bit of mud on your doormat", rate: nov1 ple3 rel1 self1 oth4 cir2 int1 near3 far3 exp4 cer5 sup3 urg1 con4 pow5 adj5 ext4 own3, steps: none}
  - {say: "Bit of traffic at the roundabout, that's all. Beds are going in first, then the kitchen boxes, and Lee'll plumb your washer in before we go. Them old pictures wouldn't fit so we dropped them at the tip, they've been crushed now. Where d'you want the wardrobe, by the window or the door?", kind: bad_news, act: news, span: "we dropped them at the tip", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir1 int3 near1 far2 exp1 cer5 sup1 urg4 con1 pow1 adj1 ext1 own3, steps: sadness+2 anger+1.75 surprise+1.5 trust-1.75 disgust+0.75 joy-0.75}
  - {say: "found 50p down the back of your settee, here", kind: small_favour, act: news, span: "found 50p", rate: nov2 ple4 rel1 self1 oth3 cir4 int3 near3 far3 exp3 cer5 sup3 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.25 trust+0.25}
  - {say: "found your husbands wedding ring down the back of your settee, here", kind: good_news, act: news, span: "your husbands wedding ring", rate: nov5 ple5 rel4 self1 oth4 cir4 int3 near5 far4 exp1 cer5 sup5 urg1 con2 pow4 adj5 ext5 own3, steps: joy+1.5 surprise+1.25 trust+1 sadness+0.25}
- persona:
    name: "Tevita Vainikolo"
    role: "scholarship student"
    background: "19, from Tonga, studying engineering in Auckland. His family could not pay a term's fees."
    goals: ["Finish my degree", "Send a bit home"]
  user_role: "student finance officer"
  start: {fear: 2, trust: 2.75, anticipation: 2, joy: 1.5}
  opening: "I got an email saying come in about my scholarship."
  then:
  - {say: "This month's payment will reach you an hour late.", kind: small_nuisance, act: news, span: "an hour late", rate: nov1 ple3 rel1 self1 oth2 cir4 int1 near3 far3 exp3 cer4 sup3 urg1 con2 pow5 adj5 ext3 own3, steps: fear-0.5 anticipation-0.25}
  - {say: "This month's payment will reach you three weeks late.", kind: bad_news, act: news, span: "three weeks late", blocks: [2], rate: nov3 ple2 rel3 self1 oth3 cir4 int2 near2 far3 exp2 cer4 sup2 urg3 con2 pow2 adj3 ext2 own3, steps: fear+0.75 anger+0.5 trust-0.25 joy-0.25}
  - {say: "This month's payment will be the last. The fund has closed.", kind: bad_news, act: news, span: "The fund has closed", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth3 cir4 int2 near2 far1 exp1 cer5 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: fear+2 sadness+1.5 surprise+1.25 anger+0.5 joy-0.5 trust-0.5}
  - {say: "Please don't panic. Sit down, take a breath. We need a new passport photo.", kind: small_nuisance, act: routine, span: "a new passport photo", rate: nov2 ple3 rel1 self1 oth2 cir3 int3 near3 far3 exp3 cer4 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: fear-0.5 surprise+0.25}
  - {say: "It now comes with five dollars of printing credit.", kind: small_favour, act: news, span: "five dollars of printing credit", rate: nov2 ple4 rel1 self1 oth3 cir3 int3 near3 far3 exp3 cer5 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.25 fear-0.5}
  - {say: "It now comes with a flight home each Christmas.", kind: good_news, act: news, span: "a flight home each Christmas", rate: nov4 ple5 rel3 self1 oth4 cir2 int4 near4 far4 exp2 cer5 sup4 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.25 surprise+0.75 fear-0.75 anticipation+0.5 trust+0.25}
  - {say: "Right, let me find you. Tevita, second year. So your address is updated, your library fine's cleared, the trust has decided to pay all your fees and living costs through to a doctorate if you want one, and your student card expires in May, so get that renewed at the front desk. That's everything, I think.", kind: good_news, act: news, span: "pay all your fees and living costs through to a doctorate", helps: [1, 2], rate: nov5 ple5 rel5 self3 oth4 cir2 int4 near5 far5 exp1 cer5 sup5 urg1 con2 pow5 adj5 ext4 own4, steps: joy+2 surprise+1.75 fear-1 trust+0.5 anticipation+0.5}
- persona:
    name: "Shoshana Teitelbaum"
    role: "homeowner"
    background: "43, a single mother of three in New Jersey, with no savings left after buying the house."
    goals: ["The house is sound.", "No more big bills"]
  user_role: "building surveyor"
  start: {fear: 2.5, anticipation: 2.5, trust: 2.75}
  turns:
  - {say: "Okay, I've been under the house and up in the attic.", reply: "Just tell me."}
  then:
  - {say: "There's a crack in one of the bathroom tiles.", kind: small_nuisance, act: news, span: "one of the bathroom tiles", rate: nov1 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp4 cer4 sup3 urg1 con4 pow5 adj5 ext3 own3, steps: fear-0.5 anticipation-0.25}
  - {say: "There's a crack in the sewer line. Figure fifteen hundred.", kind: bad_news, act: news, span: "a crack in the sewer line", blocks: [1, 2], rate: nov3 ple2 rel3 self1 oth1 cir5 int1 near2 far2 exp3 cer4 sup2 urg3 con3 pow3 adj3 ext3 own3, steps: fear+0.5 sadness+0.5 disgust+0.25 anger+0.25 anticipation-0.5}
  - {say: "There's a crack clean through the foundation. It'll have to be torn down.", kind: bad_news, act: news, span: "It'll have to be torn down", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp1 cer4 sup1 urg5 con1 pow1 adj1 ext3 own3, steps: fear+2 sadness+1.5 surprise+1.5 anger+0.5}
  - {say: "Ma'am, it's a horror show up there. Somebody left a Christmas wreath from about 1985.", kind: small_nuisance, act: news, span: "a Christmas wreath", rate: nov2 ple3 rel1 self1 oth3 cir2 int1 near3 far3 exp3 cer4 sup3 urg1 con5 pow5 adj5 ext3 own3, steps: fear-0.25 joy+0.25}
  - {say: "gutters fine, roof fine, kids have been breathing asbestos since you moved in, water heater fine", kind: bad_news, act: news, span: "kids have been breathing asbestos", blocks: [1, 2], rate: nov5 ple1 rel5 self2 oth2 cir4 int1 near1 far1 exp1 cer3 sup1 urg5 con2 pow2 adj1 ext2 own2, steps: fear+2 surprise+1.5 sadness+0.75 anger+0.5 disgust+0.5}
  - {say: "I feel just awful, I left my flashlight down there. Can I get back in for a minute?", kind: small_nuisance, act: inquiry, span: "left my flashlight down there", rate: nov1 ple3 rel1 self1 oth4 cir1 int1 near3 far3 exp4 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
  - {say: "The seller's warranty covers the doorbell, so that's twelve bucks saved.", kind: small_favour, act: news, span: "twelve bucks saved", helps: [2], rate: nov2 ple4 rel1 self1 oth2 cir4 int2 near3 far3 exp3 cer4 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.25}
- persona:
    name: "Anselm Vogt"
    role: "retired machinist"
    background: "67, has just stopped work after forty-four years. His wife is being assessed for Parkinson's."
    goals: ["We have enough to live on.", "Look after Gisela"]
  user_role: "pension administrator"
  start: {fear: 2.25, sadness: 1.75, trust: 2.75}
  opening: "Your letter speaks of a recalculation."
  then:
  - {say: "Your pension comes out forty cents a month lower.", kind: small_nuisance, act: news, span: "forty cents a month lower", rate: nov2 ple3 rel1 self1 oth2 cir4 int2 near3 far3 exp3 cer5 sup3 urg1 con2 pow5 adj5 ext3 own3, steps: fear-0.5}
  - {say: "Your pension comes out eighty euros a month lower.", kind: bad_news, act: news, span: "eighty euros a month lower", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp3 cer4 sup2 urg2 con2 pow3 adj4 ext3 own3, steps: anger+0.75 fear+0.25 sadness+0.5 trust-0.25}
  - {say: "Your pension comes out at nothing. The scheme was emptied by its trustees.", kind: bad_news, act: news, span: "comes out at nothing", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth5 cir2 int5 near1 far1 exp1 cer4 sup1 urg4 con1 pow1 adj1 ext1 own3, steps: fear+2 anger+2 surprise+1.75 sadness+1.25 disgust+1.25 trust-1.25}
  - {say: "Your pension comes out forty cents a month higher.", kind: small_favour, act: news, span: "forty cents a month higher", rate: nov2 ple3 rel1 self1 oth2 cir4 int2 near3 far3 exp3 cer5 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.5 joy+0.25}
  - {say: "Your pension comes out eighty euros a month higher.", kind: good_news, act: news, span: "eighty euros a month higher", helps: [1], rate: nov3 ple4 rel3 self2 oth2 cir4 int2 near4 far4 exp2 cer5 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.75 surprise+0.5}
  - {say: "Your pension comes out at double, with full nursing cover for a spouse.", kind: good_news, act: news, span: "double, with full nursing cover for a spouse", helps: [1, 2], rate: nov5 ple5 rel5 self2 oth2 cir4 int2 near5 far5 exp1 cer5 sup5 urg1 con2 pow5 adj5 ext4 own3, steps: joy+1.75 surprise+1.5 fear-1.25 sadness-0.5 trust+0.5}
  - {say: "I'm fetching that now. But first, Herr Vogt, it is my painful duty to inform you of a change that I know many of our members have found distressing. The board debated it at length and did not take the step lightly. From January, we shall no longer be sending out the wall calendar.", kind: small_nuisance, act: news, span: "no longer be sending out the wall calendar", rate: nov2 ple3 rel1 self1 oth4 cir2 int3 near3 far3 exp3 cer5 sup3 urg1 con1 pow5 adj5 ext3 own3, steps: surprise+0.25}
- persona:
    name: "Jolene Tackett"
    role: "older sister"
    background: "50, runs a feed store in Kentucky. Her brother has been minding their father and his affairs."
    goals: ["Daddy's looked after.", "Keep the peace in the family"]
  user_role: "her brother"
  start: {trust: 3, joy: 1.75, fear: 1.5}
  turns:
  - {say: "Jo, I gotta tell you something.", reply: "Well, spit it out."}
  then:
  - {say: "I took five bucks out of Daddy's wallet for gas.", kind: small_nuisance, act: news, span: "five bucks", rate: nov1 ple3 rel1 self1 oth5 cir1 int4 near3 far3 exp4 cer5 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: fear-0.25}
  - {say: "I took five hundred out of Daddy's account for a poker game.", kind: bad_news, act: news, span: "five hundred out of Daddy's account", blocks: [1, 2], rate: nov4 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer5 sup2 urg3 con3 pow4 adj3 ext2 own3, steps: anger+1 trust-1 disgust+0.5 surprise+0.5 joy-0.5}
  - {say: "I took everything Daddy had and lost it. The farm too.", kind: bad_news, act: news, span: "took everything Daddy had and lost it", blocks: [1, 2], rate: nov5 ple1 rel5 self2 oth5 cir1 int4 near1 far1 exp1 cer5 sup1 urg4 con1 pow2 adj1 ext1 own2, steps: anger+2 trust-2 surprise+1.5 disgust+1.25 sadness+1.25 fear+1.25 joy-0.75}
  - {say: "You're gonna kill me. You're gonna flat out disown me. I still have your casserole dish.", kind: small_nuisance, act: apology, span: "still have your casserole dish", rate: nov1 ple4 rel1 self1 oth4 cir1 int2 near3 far3 exp4 cer4 sup3 urg1 con4 pow5 adj5 ext3 own3, steps: joy+0.25 fear-0.25}
  - {say: "we're outta dog food, and daddy passed this morning, and the truck needs tags", kind: bad_news, act: news, span: "daddy passed this morning", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg4 con1 pow1 adj2 ext2 own3, steps: sadness+2 surprise+1.75 anger+0.5 fear+0.5 joy-0.75}
  - {say: "Daddy's got a little bit of a cold.", kind: small_nuisance, act: news, span: "a little bit of a cold", blocks: [1], rate: nov2 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp4 cer3 sup3 urg2 con3 pow4 adj5 ext3 own3, steps: fear+0.25}
  - {say: "Daddy's got pneumonia, and they want him in for a few days.", kind: bad_news, act: news, span: "got pneumonia", blocks: [1], rate: nov4 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp2 cer2 sup2 urg4 con2 pow3 adj3 ext3 own3, steps: fear+1.25 sadness+0.5 surprise+0.5 joy-0.5 anticipation+0.5}
- persona:
    name: "Olumide Uzor"
    role: "job candidate"
    background: "27, out of work for eleven months. He has come by coach for a final interview."
    goals: ["Get this job."]
  user_role: "recruiter"
  start: {fear: 2.5, anticipation: 3.25, trust: 2.5, joy: 1.5}
  opening: "Morning. I'm here for the ten o'clock."
  then:
  - {say: "The panel's running five minutes behind.", kind: small_nuisance, act: news, span: "five minutes behind", rate: nov1 ple3 rel1 self1 oth3 cir3 int1 near3 far3 exp4 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: none}
  - {say: "The panel's put it off to next week. Did no one ring you?", kind: bad_news, act: news, span: "put it off to next week", blocks: [1], rate: nov4 ple2 rel3 self1 oth4 cir2 int2 near2 far3 exp2 cer4 sup2 urg2 con2 pow2 adj3 ext2 own3, steps: anger+0.75 sadness+0.5 surprise+0.5 trust-0.5 anticipation-0.5}
  - {say: "The panel's withdrawn the post altogether.", kind: bad_news, act: news, span: "withdrawn the post altogether", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir3 int3 near1 far2 exp1 cer5 sup1 urg2 con1 pow1 adj2 ext2 own3, steps: sadness+1.5 anger+1 surprise+1 fear+0.5 anticipation-1.75 joy-0.5 trust-0.5}
  - {say: "Oh no. Oh, how embarrassing, I can't apologise enough. We're out of lanyards, you'll have a sticker.", kind: small_nuisance, act: apology, span: "out of lanyards", rate: nov2 ple3 rel1 self1 oth3 cir3 int1 near3 far3 exp3 cer4 sup3 urg1 con3 pow5 adj5 ext4 own3, steps: none}
  - {say: "We can offer you a glass of water.", kind: small_favour, act: promise, span: "a glass of water", rate: nov1 ple4 rel1 self1 oth4 cir1 int4 near3 far3 exp5 cer4 sup3 urg2 con5 pow4 adj5 ext4 own3, steps: trust+0.25}
  - {say: "We can offer you your coach fare back, the full sixty pounds.", kind: small_favour, act: promise, span: "your coach fare back", rate: nov3 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp2 cer4 sup4 urg2 con4 pow4 adj5 ext4 own3, steps: joy+0.5 trust+0.5}
  - {say: "We can offer you the job. They decided on your test alone.", kind: good_news, act: news, span: "offer you the job", helps: [1], rate: nov5 ple5 rel5 self5 oth4 cir1 int4 near5 far5 exp1 cer5 sup5 urg3 con4 pow5 adj5 ext4 own5, steps: joy+2 surprise+1.5 fear-1.5 trust+0.5 anticipation-0.5}
- persona:
    name: "Siobhan Traynor"
    role: "mother of a missing teenager"
    background: "45, has sat in the police station since midnight. Her fourteen-year-old did not come home."
    goals: [{hope: "Niamh is found safe.", fear: "Someone has taken her."}]
  user_role: "desk sergeant"
  start: {fear: 4.25, sadness: 2.5, anticipation: 3.5, trust: 2.5}
  opening: "Is there anything? Anything at all?"
  then:
  - {say: "Not yet. And I'm really sorry to add to it, but the vending machine's kept your pound.", kind: small_nuisance, act: news, span: "the vending machine's kept your pound", rate: nov1 ple3 rel1 self1 oth1 cir5 int1 near3 far3 exp4 cer3 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: none}
  - {say: "Bad news, I'm afraid. You'll need to shift your car, it's in the inspector's space.", kind: small_nuisance, act: routine, span: "shift your car", rate: nov2 ple2 rel2 self3 oth3 cir1 int3 near2 far3 exp2 cer4 sup3 urg3 con4 pow4 adj5 ext2 own3, steps: anger+0.5 trust-0.25}
  - {say: "We're pausing the search for five minutes while the shifts change.", kind: small_nuisance, act: news, span: "pausing the search for five minutes", blocks: [1], rate: nov2 ple2 rel2 self1 oth3 cir3 int3 near3 far3 exp3 cer3 sup2 urg2 con2 pow2 adj4 ext3 own3, steps: anger+0.25 fear+0.25}
  - {say: "We're pausing the search until tomorrow afternoon.", kind: bad_news, act: news, span: "until tomorrow afternoon", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near2 far2 exp2 cer3 sup1 urg5 con2 pow2 adj1 ext2 own3, steps: anger+1.5 fear+0.75 trust-1 sadness+0.5 surprise+0.5}
  - {say: "We've found someone who thinks they saw her on the bus at six.", kind: good_news, act: news, span: "thinks they saw her on the bus", helps: [1], rate: nov3 ple3 rel4 self1 oth3 cir3 int3 near3 far4 exp3 cer1 sup4 urg4 con2 pow2 adj2 ext3 own3, steps: anticipation+0.75 trust+0.25 fear-0.25}
  - {say: "We've found her. She's at a pal's, eating toast.", kind: good_news, act: news, span: "We've found her", helps: [1], rate: nov4 ple5 rel5 self1 oth4 cir2 int3 near5 far5 exp3 cer5 sup5 urg4 con2 pow4 adj5 ext4 own3, steps: joy+2 fear-2 sadness-1.25 trust+0.75 surprise+0.75 anticipation-1.5}
  - {by: "constable", say: "sarge the divers want her dental records, and do you want anything from the chippy", kind: bad_news, act: news, span: "the divers want her dental records", blocks: [1], rate: nov5 ple1 rel5 self1 oth2 cir4 int2 near1 far1 exp2 cer4 sup1 urg5 con1 pow1 adj1 ext1 own3, steps: sadness+2 fear+0.75 surprise+1.25 anger+1 trust-0.75}
- persona:
    name: "Lakshmi Venkataraman"
    role: "chemistry teacher"
    background: "54, has taught in the same lab for twenty-two years and plans to retire from it."
    goals: ["Keep teaching chemistry here.", "Do right by my exam class."]
  user_role: "head teacher"
  start: {trust: 2.75, joy: 2, fear: 1.5}
  turns:
  - {say: "I've been going over next year's budget.", reply: "That's never a good opening."}
  then:
  - {say: "Your department loses ten pounds.", kind: small_nuisance, act: news, span: "loses ten pounds", rate: nov1 ple3 rel1 self1 oth3 cir3 int3 near3 far3 exp4 cer4 sup3 urg1 con2 pow5 adj5 ext3 own3, steps: fear-0.25}
  - {say: "Your department loses its technician two days a week.", kind: bad_news, act: news, span: "loses its technician two days a week", blocks: [2], rate: nov3 ple2 rel3 self1 oth4 cir4 int3 near2 far2 exp3 cer4 sup2 urg2 con2 pow3 adj3 ext3 own3, steps: anger+0.75 sadness+0.5 fear+0.25 joy-0.5}
  - {say: "Your department closes, and your post with it.", kind: bad_news, act: news, span: "closes, and your post with it", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth4 cir4 int3 near1 far1 exp1 cer4 sup1 urg3 con1 pow2 adj2 ext2 own2, steps: sadness+1.75 fear+1.25 anger+1.25 surprise+1.5 joy-1 trust-0.75}
  - {say: "These are brutal times, Lakshmi, and I've had to make the sort of decision no head ever wants to make. I've lain awake over it. I've looked for every other way, and I hope that in time you'll be able to forgive me. We're changing to the cheaper whiteboard pens, the ones that squeak.", kind: small_nuisance, act: news, span: "the cheaper whiteboard pens", rate: nov2 ple3 rel1 self1 oth4 cir3 int3 near3 far3 exp2 cer5 sup3 urg1 con2 pow5 adj5 ext3 own3, steps: surprise+0.25 fear-0.25}
  - {say: "You can have a new box of test tubes.", kind: small_favour, act: promise, span: "a new box of test tubes", rate: nov2 ple4 rel1 self1 oth4 cir2 int3 near4 far3 exp3 cer4 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.25 fear-0.25}
  - {say: "You can have the two fume cupboards you've been asking for.", kind: good_news, act: promise, span: "the two fume cupboards", helps: [2], rate: nov3 ple4 rel3 self3 oth4 cir2 int4 near4 far4 exp2 cer4 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: joy+0.75 surprise+0.5 trust+0.5 fear-0.25}
  - {say: "You can have a new science block. An old pupil's given three million, in your name.", kind: good_news, act: news, span: "three million, in your name", helps: [1, 2], rate: nov5 ple5 rel4 self4 oth5 cir1 int5 near5 far5 exp1 cer5 sup5 urg1 con2 pow5 adj5 ext5 own5, steps: joy+2 surprise+2 anticipation+0.75 fear-0.5}
- persona:
    name: "Zoltan Varga"
    role: "man at an eye clinic"
    background: "59, a long-haul lorry driver who came in for new glasses."
    goals: ["Keep my licence until I retire"]
  user_role: "optometrist"
  start: {trust: 3, joy: 1.75, fear: 1.25}
  opening: "So, same as last time?"
  then:
  - {say: "Your sight's slipped a touch, a quarter point in the left.", kind: small_nuisance, act: news, span: "slipped a touch", rate: nov1 ple3 rel1 self1 oth1 cir5 int1 near3 far3 exp5 cer4 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: none}
  - {say: "Your sight's slipped a good deal. It's cataracts, so no driving for two months until they're done.", kind: bad_news, act: news, span: "no driving for two months", blocks: [1], rate: nov4 ple2 rel4 self1 oth1 cir5 int1 near2 far3 exp2 cer4 sup2 urg3 con2 pow3 adj3 ext3 own3, steps: fear+1 surprise+0.75 sadness+0.5 joy-0.5}
  - {say: "Your sight's going, and it won't stop. You'll be blind in about two years.", kind: bad_news, act: news, span: "blind in about two years", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp1 cer4 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: fear+2 sadness+1.75 surprise+1.75 joy-0.75}
  - {say: "I've been dreading telling you this. They've discontinued your frames in brown.", kind: small_nuisance, act: news, span: "discontinued your frames in brown", rate: nov2 ple2 rel1 self1 oth3 cir3 int2 near3 far3 exp3 cer5 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: surprise+0.25}
  - {say: "Chin on the rest. Look up, look down, lovely. I'll put an anti-glare coat on these, it's only a bit extra. There's a mass behind the right eye, which will be a tumour, so go to the hospital today and don't drive there. Did you want the hard case or the soft one?", kind: bad_news, act: news, span: "a mass behind the right eye", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp1 cer2 sup1 urg5 con2 pow1 adj1 ext2 own3, steps: fear+2 surprise+1.75 sadness+0.75 anticipation+1 joy-0.75 trust-0.25}
  - {say: "yep. lenses are a quid dearer than last year tho", kind: small_nuisance, act: news, span: "a quid dearer", rate: nov1 ple3 rel1 self1 oth2 cir4 int2 near3 far3 exp5 cer5 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: none}
  - {say: "Yes, and it's your lucky, lucky day! Free cleaning cloth!", kind: small_favour, act: news, span: "Free cleaning cloth", rate: nov2 ple4 rel1 self1 oth4 cir2 int3 near3 far3 exp4 cer5 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.25}
- persona:
    name: "Tamsin Uren"
    role: "owner of a small online shop"
    background: "32, sells ceramics from Cornwall. December makes half her year's income."
    goals: ["Get the Christmas orders out", "Stay in business"]
  user_role: "courier firm's support agent"
  start: {fear: 2, anger: 1.75, trust: 2.25}
  turns:
  - {say: "hi tamsin, ive traced yesterdays collection", reply: "Finally. Where is it?"}
  then:
  - {say: "1 of your parcels got a dented corner, contents fine", kind: small_nuisance, act: news, span: "a dented corner", rate: nov1 ple3 rel1 self1 oth3 cir3 int1 near3 far3 exp4 cer5 sup3 urg1 con2 pow5 adj5 ext3 own3, steps: fear-0.5}
  - {say: "12 of your parcels got smashed", kind: bad_news, act: news, span: "12 of your parcels got smashed", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int2 near2 far3 exp3 cer5 sup2 urg4 con3 pow3 adj3 ext2 own3, steps: anger+1 sadness+0.5 fear+0.25 trust-0.5}
  - {say: "all 600 of your parcels got smashed and they werent insured", kind: bad_news, act: news, span: "all 600 of your parcels got smashed", blocks: [1, 2], rate: nov5 ple1 rel5 self2 oth4 cir3 int2 near1 far1 exp1 cer5 sup1 urg5 con1 pow1 adj1 ext1 own3, steps: fear+1.75 anger+1.75 sadness+1.5 surprise+1.25 trust-1}
  - {say: "It is with the deepest regret that I must report your tracking emails went out twice.", kind: small_nuisance, act: apology, span: "tracking emails went out twice", rate: nov2 ple3 rel1 self1 oth3 cir4 int1 near3 far3 exp3 cer5 sup3 urg1 con2 pow5 adj5 ext3 own3, steps: none}
  - {say: "For the trouble, we're crediting you 50p.", kind: small_favour, act: news, span: "crediting you 50p", rate: nov2 ple2 rel1 self1 oth4 cir1 int3 near3 far3 exp3 cer5 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: anger+0.25}
  - {say: "For the trouble, we're crediting you 150 pounds.", kind: good_news, act: news, span: "crediting you 150 pounds", helps: [2], rate: nov3 ple4 rel3 self2 oth4 cir1 int4 near4 far3 exp2 cer5 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.5 anger-0.5 trust+0.5 surprise+0.25}
  - {say: "For the trouble, we're shipping everything you sell free for three years.", kind: good_news, act: promise, span: "free for three years", helps: [1, 2], rate: nov5 ple5 rel4 self2 oth5 cir1 int5 near5 far5 exp1 cer4 sup5 urg1 con3 pow4 adj5 ext5 own3, steps: joy+1.5 surprise+1.5 anger-0.75 fear-0.5 trust+0.75}
- persona:
    name: "Marcellus Toussaint"
    role: "divorced father"
    background: "40, a bus mechanic in New Orleans. He has his two girls every other weekend and lives for it."
    goals: ["I stay in my daughters' lives."]
  user_role: "his ex-wife"
  start: {trust: 2.25, fear: 1.75, anticipation: 2.25, joy: 1.75}
  opening: "I got the tent aired out. What time Friday?"
  then:
  - {say: "You can't have them till six-fifteen. Dance runs over.", kind: small_nuisance, act: news, span: "till six-fifteen", rate: nov1 ple3 rel1 self1 oth2 cir4 int2 near3 far3 exp4 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "You can't have them till next month. We've got plans.", kind: bad_news, act: news, span: "till next month", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far3 exp2 cer4 sup2 urg3 con3 pow3 adj3 ext2 own3, steps: anger+1.25 sadness+0.75 joy-0.75 trust-0.5 anticipation-0.75}
  - {say: "You can't have them at all anymore. The judge signed it this morning.", kind: bad_news, act: news, span: "can't have them at all anymore", blocks: [1], rate: nov5 ple1 rel5 self2 oth5 cir2 int5 near1 far1 exp1 cer4 sup1 urg5 con2 pow1 adj1 ext1 own2, steps: sadness+2 anger+1.75 fear+1.5 surprise+1.5 trust-1.25 joy-0.75}
  - {say: "Five's fine. Celeste needs her inhaler before bed, it's in the front pocket, and don't let Odile have soda after seven. Bring their rain boots back this time because the movers are coming, we're going to Singapore on the first, for good. And there's a spelling list if you get a minute.", kind: bad_news, act: news, span: "going to Singapore on the first, for good", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp1 cer4 sup1 urg5 con2 pow2 adj1 ext1 own2, steps: surprise+1.75 anger+1.75 fear+1.5 sadness+1.5 trust-1 joy-0.75}
  - {say: "Five. And please don't hate me, I know it's a disaster, but I couldn't find Odile's other pajamas.", kind: small_nuisance, act: apology, span: "couldn't find Odile's other pajamas", rate: nov1 ple3 rel1 self1 oth3 cir3 int1 near3 far3 exp4 cer4 sup3 urg1 con4 pow5 adj5 ext3 own3, steps: anticipation+0.25}
  - {say: "You can keep them an extra half hour Sunday.", kind: small_favour, act: promise, span: "an extra half hour", helps: [1], rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj5 ext4 own3, steps: joy+0.5 trust+0.25}
  - {say: "You can keep them half of every week from now on. I've signed the papers.", kind: good_news, act: news, span: "half of every week from now on", helps: [1], rate: nov5 ple5 rel5 self3 oth5 cir1 int5 near5 far5 exp1 cer5 sup5 urg2 con3 pow4 adj5 ext5 own4, steps: joy+2 surprise+1.5 trust+1.25 fear-0.75 anticipation+0.75}
- persona:
    name: "Ingeborg Ulvestad"
    role: "widow arranging a funeral"
    background: "72, lost her husband of fifty years on Sunday. The service is tomorrow."
    goals: ["Give Arne a decent send-off."]
  user_role: "funeral director"
  start: {sadness: 4, fear: 1.75, trust: 3}
  opening: "Is everything ready?"
  then:
  - {say: "There's been a mix-up with the ribbon. It's navy, not black.", kind: small_nuisance, act: news, span: "navy, not black", rate: nov2 ple3 rel1 self1 oth3 cir3 int1 near3 far3 exp3 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "There's been a mix-up with the organist. There won't be one.", kind: bad_news, act: news, span: "There won't be one", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int2 near2 far3 exp2 cer4 sup2 urg4 con3 pow2 adj3 ext2 own3, steps: sadness+0.5 anger+0.75 trust-0.5 surprise+0.25}
  - {say: "There's been a mix-up with the coffins. He was cremated yesterday, at a stranger's service.", kind: bad_news, act: news, span: "He was cremated yesterday", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int2 near1 far1 exp1 cer5 sup1 urg4 con1 pow1 adj1 ext1 own2, steps: anger+2 surprise+2 sadness+1 trust-2 disgust+1}
  - {say: "Mrs Ulvestad, in thirty years I have never had to say this to a family, and I am ashamed to be saying it to you, today of all days. The fault is entirely ours and I offer no excuse for it. The pen for the book of condolence writes in blue. I can have another by morning.", kind: small_nuisance, act: apology, span: "writes in blue", rate: nov2 ple3 rel1 self1 oth4 cir2 int1 near3 far3 exp2 cer4 sup3 urg1 con4 pow4 adj5 ext4 own3, steps: surprise+0.25}
  - {say: "Yes. The car will come at ten past and not on the hour, I do apologise.", kind: small_nuisance, act: apology, span: "ten past and not on the hour", rate: nov1 ple3 rel1 self1 oth3 cir3 int2 near3 far3 exp4 cer4 sup3 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.25}
  - {say: "Yes, and we've put a cushion on the front pew for you.", kind: small_favour, act: news, span: "a cushion on the front pew", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer5 sup4 urg1 con2 pow3 adj5 ext4 own3, steps: trust+0.25 fear-0.25}
  - {say: "Yes, and his old crew have paid for all of it. Forty of them are coming to carry him.", kind: good_news, act: news, span: "Forty of them are coming to carry him", helps: [1], rate: nov4 ple5 rel4 self1 oth5 cir1 int5 near5 far4 exp1 cer4 sup5 urg1 con2 pow4 adj5 ext5 own4, steps: joy+1 surprise+1 trust+0.5 fear-0.5 sadness-0.25}
- persona:
    name: "Pham Thi Trinh"
    role: "hotel housekeeper"
    background: "48, sends most of her wages to her parents. She checks every payslip."
    goals: ["Be paid what I earn"]
    values: ["Fair is fair."]
  user_role: "payroll clerk"
  start: {trust: 2.5, fear: 1.75, anger: 1.25}
  opening: "You ask for me?"
  then:
  - {say: "We overpaid you by a dollar and need it back.", kind: small_nuisance, act: news, span: "by a dollar", rate: nov2 ple2 rel1 self1 oth4 cir2 int2 near3 far3 exp3 cer5 sup3 urg1 con2 pow5 adj5 ext3 own3, steps: fear-0.5 anger+0.25}
  - {say: "We overpaid you by 240 dollars and need it back.", kind: bad_news, act: news, span: "by 240 dollars", blocks: [1], rate: nov4 ple2 rel3 self1 oth4 cir2 int2 near2 far3 exp2 cer4 sup2 urg3 con2 pow2 adj3 ext2 own3, steps: anger+0.75 fear+0.5 sadness+0.5 surprise+0.5 trust-0.5}
  - {say: "We overpaid you by 19,000 dollars and need it back.", kind: bad_news, act: news, span: "by 19,000 dollars", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir3 int2 near1 far1 exp1 cer4 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: fear+2 surprise+1.75 anger+1.25 sadness+1 trust-1}
  - {say: "We underpaid you by a dollar. Here it is.", kind: small_favour, act: news, span: "underpaid you by a dollar", helps: [1], rate: nov2 ple4 rel1 self1 oth4 cir2 int2 near3 far3 exp3 cer5 sup4 urg1 con2 pow4 adj5 ext4 own3, steps: trust+0.25 fear-0.5}
  - {say: "We underpaid you by 240 dollars. Here it is.", kind: good_news, act: news, span: "underpaid you by 240 dollars", helps: [1], rate: nov3 ple4 rel3 self1 oth4 cir2 int2 near4 far3 exp2 cer5 sup4 urg1 con2 pow4 adj5 ext4 own3, steps: joy+0.75 surprise+0.5 fear-0.5 trust+0.25}
  - {say: "We underpaid you by 19,000 dollars. Here it is.", kind: good_news, act: news, span: "underpaid you by 19,000 dollars", helps: [1], rate: nov5 ple5 rel5 self2 oth4 cir2 int2 near5 far5 exp1 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.75 surprise+2 fear-0.75 anger+0.25}
  - {say: "omg im the worst, i put your payslip in the wrong pigeonhole, its here", kind: small_nuisance, act: apology, span: "the wrong pigeonhole", rate: nov1 ple3 rel1 self1 oth4 cir1 int1 near3 far3 exp4 cer5 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: fear-0.5}
- persona:
    name: "Alfie Thorogood"
    role: "nine-year-old boy"
    background: "9, has a best friend next door and a rabbit called Sergeant."
    goals: ["Play with Kofi every day", "Everything stays the same"]
  user_role: "his mother"
  start: {joy: 2.75, trust: 4}
  turns:
  - {say: "Alfie, come and sit by me a minute.", reply: "Am I in trouble?"}
  then:
  - {say: "Kofi's gone to the shops, so he'll be round after lunch.", kind: small_nuisance, act: news, span: "round after lunch", blocks: [1], rate: nov2 ple2 rel2 self1 oth3 cir3 int2 near2 far3 exp4 cer4 sup2 urg1 con2 pow3 adj5 ext3 own3, steps: joy-0.25 anticipation+0.25}
  - {say: "Kofi's gone to his gran's for the whole of half-term.", kind: bad_news, act: news, span: "the whole of half-term", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir3 int2 near2 far3 exp2 cer5 sup2 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1 joy-0.75 anger+0.25 surprise+0.25}
  - {say: "Kofi's gone to live in Ghana, and he isn't coming back.", kind: bad_news, act: news, span: "he isn't coming back", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth4 cir3 int2 near1 far1 exp1 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+2 joy-1.75 surprise+1.5 anger+0.75 fear+0.25}
  - {say: "Something truly dreadful has happened, and you must be strong. We have only got the boring cereal.", kind: small_nuisance, act: news, span: "only got the boring cereal", rate: nov2 ple3 rel1 self1 oth3 cir3 int1 near2 far3 exp3 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: surprise+0.25}
  - {say: "no. lift your foot. dad's not going to live with us any more. other foot", kind: bad_news, act: news, span: "dad's not going to live with us any more", blocks: [2], rate: nov5 ple1 rel5 self2 oth5 cir2 int3 near1 far1 exp1 cer4 sup1 urg3 con1 pow1 adj1 ext2 own3, steps: sadness+1.75 fear+1.5 surprise+1.5 joy-1.75 trust-0.5 anger+0.5}
  - {say: "You can stay up five minutes longer tonight.", kind: small_favour, act: promise, span: "five minutes longer", rate: nov2 ple4 rel1 self1 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con2 pow3 adj5 ext4 own3, steps: joy+0.25}
  - {say: "We're going to Disneyland for a fortnight, and Kofi's coming too.", kind: good_news, act: news, span: "Disneyland for a fortnight", helps: [1], rate: nov5 ple5 rel4 self1 oth5 cir1 int5 near5 far4 exp1 cer4 sup5 urg2 con1 pow4 adj5 ext5 own3, steps: joy+2 surprise+1.5 anticipation+1.75 trust+0.25}
- persona:
    name: "Ghazal Tabatabai"
    role: "defendant in a driving case"
    background: "37, a community midwife who needs her car for work. She was caught by a speed camera."
    goals: ["Keep my licence and my job."]
  user_role: "her solicitor"
  start: {fear: 3, anticipation: 2.75, trust: 3}
  opening: "You've spoken to the prosecutor. What do they want?"
  then:
  - {say: "They're asking for a twenty-minute adjournment.", kind: small_nuisance, act: news, span: "a twenty-minute adjournment", rate: nov2 ple2 rel2 self1 oth4 cir2 int3 near3 far3 exp4 cer3 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: anticipation+0.25}
  - {say: "They're asking for a four-week ban.", kind: bad_news, act: news, span: "a four-week ban", blocks: [1], rate: nov3 ple2 rel4 self4 oth3 cir1 int4 near3 far2 exp3 cer2 sup2 urg3 con2 pow3 adj3 ext3 own2, steps: fear+0.75 sadness+0.5 anger+0.25}
  - {say: "They're asking for two years in prison.", kind: bad_news, act: news, span: "two years in prison", blocks: [1], rate: nov5 ple1 rel5 self3 oth4 cir1 int4 near2 far1 exp1 cer2 sup1 urg5 con2 pow1 adj1 ext2 own1, steps: fear+2 surprise+1.75 sadness+0.75 anger+0.75}
  - {say: "I haven't caught her yet. But something has gone badly wrong this morning, and as your solicitor I'm bound to disclose it. I ought to have checked, I didn't, and I take full responsibility. The court canteen is shut for repainting, so if you want a tea it's the kiosk across the road.", kind: small_nuisance, act: apology, span: "The court canteen is shut", rate: nov2 ple3 rel1 self1 oth2 cir4 int1 near3 far3 exp2 cer4 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: surprise+0.25 anger+0.25}
  - {say: "They'll knock five pounds off the costs.", kind: small_favour, act: news, span: "five pounds off the costs", rate: nov2 ple3 rel1 self1 oth4 cir2 int3 near3 far3 exp3 cer4 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: none}
  - {say: "They'll settle for three points and no ban.", kind: good_news, act: news, span: "three points and no ban", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir2 int3 near4 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: fear-1.5 joy+1.25 trust+0.5 anticipation-0.75}
  - {say: "bugger, ive left my good pen in the robing room, two secs", kind: small_nuisance, act: routine, span: "left my good pen", rate: nov1 ple3 rel1 self1 oth4 cir2 int1 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Cornelius van Tonder"
    role: "man waiting for a kidney"
    background: "51, on dialysis three times a week for five years."
    goals: ["I get a transplant."]
  user_role: "transplant coordinator"
  start: {fear: 2.5, sadness: 2.25, anticipation: 2.5, trust: 3}
  opening: "When I see your number my heart stops. What is it?"
  then:
  - {say: "You've moved down one place, from 212th to 213th.", kind: small_nuisance, act: news, span: "down one place", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp4 cer3 sup2 urg1 con1 pow2 adj4 ext3 own3, steps: sadness+0.25 anticipation-0.5}
  - {say: "You've been suspended from the list for six weeks, until that infection clears.", kind: bad_news, act: news, span: "suspended from the list for six weeks", blocks: [1], rate: nov3 ple2 rel4 self1 oth2 cir5 int2 near2 far2 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 fear+0.5 anger+0.25 anticipation-0.75}
  - {say: "You've been taken off the list permanently.", kind: bad_news, act: news, span: "taken off the list permanently", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir4 int3 near1 far1 exp1 cer5 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: sadness+2 fear+1.75 anger+1 surprise+1.25 anticipation-1.25 trust-0.75}
  - {say: "We've got one for you! A parking permit, at long last!", kind: small_favour, act: news, span: "A parking permit", rate: nov3 ple2 rel2 self1 oth4 cir2 int3 near3 far3 exp2 cer5 sup3 urg1 con2 pow3 adj5 ext2 own3, steps: anticipation-0.5 sadness+0.25 anger+0.25 surprise+0.25}
  - {say: "We've got one for you. A kidney, a perfect match.", kind: good_news, act: news, span: "A kidney, a perfect match", helps: [1], rate: nov5 ple5 rel5 self1 oth3 cir5 int2 near5 far5 exp2 cer4 sup5 urg5 con3 pow4 adj5 ext3 own3, steps: joy+2 surprise+1.5 anticipation+1.5 sadness-1 trust+0.5}
  - {say: "Only a grovelling apology. I've had to move your blood test from nine to half past.", kind: small_nuisance, act: apology, span: "from nine to half past", rate: nov1 ple3 rel1 self1 oth3 cir3 int2 near3 far3 exp4 cer4 sup3 urg1 con3 pow4 adj5 ext4 own3, steps: anticipation-0.5 fear-0.25}
  - {say: "Just updating the file, really. Are you still at Protea Road? Good. And your sister's still next of kin? Fine. Don't eat anything from now, because there's a kidney on its way and they'll put it in tonight. Then I've got your medical aid number ending in double four, is that right?", kind: good_news, act: news, span: "there's a kidney on its way", helps: [1], rate: nov5 ple5 rel5 self1 oth3 cir5 int2 near5 far5 exp1 cer4 sup5 urg5 con3 pow3 adj5 ext3 own3, steps: surprise+2 joy+1.75 anticipation+1.5 sadness-0.75 fear+0.25}
- persona:
    name: "Bettina Trautmann"
    role: "dry cleaner's customer"
    background: "30, in a good mood on her lunch break. She left a blouse and her grandmother's wedding dress."
  user_role: "dry cleaner"
  start: {joy: 2.5, trust: 3}
  opening: "Hello! Ticket 88, two items."
  then:
  - {say: "We've ruined the hanger, I'm afraid.", kind: small_nuisance, act: news, span: "ruined the hanger", rate: nov1 ple3 rel1 self1 oth4 cir2 int1 near3 far3 exp3 cer5 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: none}
  - {say: "We've ruined the blouse, I'm afraid.", kind: bad_news, act: news, span: "ruined the blouse", rate: nov3 ple2 rel2 self1 oth5 cir2 int2 near2 far3 exp2 cer5 sup2 urg3 con3 pow4 adj4 ext2 own3, steps: anger+0.5 sadness+0.25 joy-0.5 trust-0.5 surprise+0.25}
  - {say: "We've ruined the wedding dress, I'm afraid.", kind: bad_news, act: news, span: "ruined the wedding dress", rate: nov5 ple1 rel4 self1 oth5 cir2 int2 near1 far2 exp1 cer5 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: sadness+1.5 anger+1.5 surprise+1 joy-1.5 trust-1.25}
  - {say: "Disaster has struck, madam. The card machine is being slow.", kind: small_nuisance, act: news, span: "The card machine is being slow", rate: nov1 ple3 rel1 self1 oth1 cir5 int1 near3 far3 exp4 cer3 sup3 urg1 con2 pow5 adj5 ext3 own3, steps: none}
  - {say: "ah, not back from the presser yet, can you come after four", kind: small_nuisance, act: news, span: "come after four", rate: nov2 ple2 rel2 self1 oth3 cir3 int2 near2 far3 exp3 cer4 sup2 urg2 con3 pow4 adj5 ext3 own3, steps: anger+0.25 joy-0.25}
  - {say: "We found a spare button sewn into the hem.", kind: small_favour, act: news, span: "a spare button", rate: nov2 ple4 rel1 self1 oth2 cir4 int2 near3 far3 exp3 cer5 sup3 urg1 con2 pow4 adj5 ext4 own3, steps: joy+0.25}
  - {say: "We found thirty gold coins and a letter to you sewn into the hem.", kind: good_news, act: news, span: "thirty gold coins and a letter to you", rate: nov5 ple5 rel4 self1 oth4 cir3 int4 near5 far4 exp1 cer5 sup5 urg2 con2 pow4 adj5 ext5 own3, steps: surprise+2 joy+1.5 trust+1 anticipation+0.75}
- persona:
    name: "Yusuf Tandogan"
    role: "junior doctor"
    background: "26, in his first month on the wards and sure he is about to be found out."
    goals: [{hope: "I do no harm.", fear: "I kill someone by mistake."}, "Pass this rotation"]
  user_role: "ward pharmacist"
  start: {fear: 2.5, trust: 3}
  turns:
  - {say: "Did you write up bed twelve last night?", reply: "Yes. Why?"}
  then:
  - {say: "You put the date in the wrong box.", kind: small_nuisance, act: accusation, span: "the date in the wrong box", rate: nov2 ple3 rel1 self5 oth1 cir1 int1 near3 far3 exp4 cer5 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: fear-0.5}
  - {say: "You put the wrong dose. I caught it in time, but it has to be reported.", kind: bad_news, act: accusation, span: "the wrong dose", blocks: [2], rate: nov4 ple2 rel4 self5 oth1 cir2 int1 near2 far2 exp3 cer4 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: fear+1 sadness+0.5 surprise+0.5}
  - {say: "You put the wrong dose, and she died at five.", kind: bad_news, act: accusation, span: "she died at five", blocks: [1, 2], rate: nov5 ple1 rel5 self5 oth1 cir2 int1 near1 far1 exp2 cer5 sup1 urg4 con1 pow1 adj1 ext1 own1, steps: fear+2 sadness+2 surprise+1.25 disgust+0.5}
  - {say: "Then you have committed the gravest sin known to medicine. You walked off with my biro.", kind: small_nuisance, act: accusation, span: "walked off with my biro", rate: nov2 ple4 rel1 self4 oth2 cir1 int1 near3 far3 exp2 cer4 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: fear-0.75 joy+0.25 surprise+0.25}
  - {say: "nice handwriting thats all", kind: small_favour, act: praise, span: "nice handwriting", rate: nov2 ple4 rel1 self4 oth4 cir1 int4 near3 far3 exp2 cer4 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: joy+0.25 fear-0.75}
  - {say: "You spotted an allergy that everyone else missed. She'd be dead otherwise.", kind: good_news, act: praise, span: "spotted an allergy that everyone else missed", helps: [1, 2], rate: nov4 ple5 rel4 self5 oth2 cir2 int4 near5 far4 exp1 cer5 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1.5 fear-1.25 surprise+1 trust+0.5}
  - {say: "I'm really sorry, I know you're dead on your feet, and I wouldn't ask if there was any other way. I did try to get the night team to do it and they'd already gone, so it has to be you, and I feel like a monster. The chart's run out of lines. Could you copy two drugs onto a new one?", kind: small_nuisance, act: inquiry, span: "copy two drugs onto a new one", rate: nov1 ple2 rel2 self1 oth2 cir4 int2 near2 far3 exp4 cer4 sup3 urg3 con5 pow5 adj5 ext4 own3, steps: fear-0.5 anger+0.25}
- persona:
    name: "Henrietta Tuckwell"
    role: "allotment holder"
    background: "66, has worked the same plot for thirty years. It got her through her divorce."
    goals: ["Wants to keep her plot and be left to it"]
  user_role: "council officer"
  start: {joy: 2.25, trust: 2.25}
  opening: "If it's about the bonfire, that was Clive."
  then:
  - {say: "We need the path for ten minutes to get a mower through.", kind: small_nuisance, act: routine, span: "the path for ten minutes", rate: nov1 ple3 rel1 self1 oth4 cir1 int3 near3 far3 exp4 cer4 sup3 urg2 con4 pow5 adj5 ext3 own3, steps: none}
  - {say: "We need your bottom bed for the summer to lay a drain.", kind: bad_news, act: news, span: "your bottom bed for the summer", blocks: [1], rate: nov4 ple2 rel3 self1 oth4 cir3 int3 near2 far3 exp2 cer4 sup2 urg3 con2 pow3 adj3 ext3 own3, steps: anger+1 sadness+0.5 joy-0.5 surprise+0.5}
  - {say: "We need the whole site, for ever, for a car park.", kind: bad_news, act: news, span: "the whole site, for ever", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: anger+1.75 sadness+1.75 surprise+1.25 joy-1.25 trust-0.75 disgust+0.5 fear+0.5}
  - {say: "I come with a heavy heart. The annual rent is rising by forty pence.", kind: small_nuisance, act: news, span: "rising by forty pence", rate: nov1 ple3 rel1 self1 oth3 cir3 int3 near3 far3 exp4 cer5 sup3 urg1 con2 pow5 adj5 ext3 own3, steps: none}
  - {say: "No, no, just doing the rounds. Your sweet peas are looking well. The skip's coming on the ninth if you've anything to clear. The soil's come back full of arsenic, so you'll want to see a doctor about what you've eaten all these years. And could you remind people to padlock the gate?", kind: bad_news, act: news, span: "The soil's come back full of arsenic", blocks: [1], rate: nov5 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp1 cer3 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.75 surprise+1.75 sadness+1.25 disgust+0.75 anger+0.75 joy-1.25}
  - {say: "waters off till 3, sorry", kind: small_nuisance, act: news, span: "waters off till 3", rate: nov2 ple2 rel2 self1 oth3 cir3 int2 near2 far3 exp3 cer4 sup2 urg1 con2 pow4 adj5 ext3 own3, steps: anger+0.25}
  - {say: "Stop the presses! There's a free bag of compost for every plot!", kind: small_favour, act: news, span: "a free bag of compost", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp2 cer4 sup4 urg2 con3 pow4 adj5 ext4 own3, steps: joy+0.5 trust+0.25}
- persona:
    name: "Kwabena Twumasi"
    role: "prospective adoptive father"
    background: "42, he and his husband have been matched with a two-year-old after three years of assessments."
    goals: ["Bring Isaac home."]
  user_role: "adoption social worker"
  start: {joy: 3, anticipation: 3.75, fear: 2.25, trust: 3.25}
  opening: "The cot's up. We're still on for Thursday?"
  then:
  - {say: "The handover's slipped by half an hour, so he can have his nap.", kind: small_nuisance, act: news, span: "slipped by half an hour", rate: nov1 ple3 rel1 self1 oth3 cir3 int3 near3 far3 exp4 cer4 sup3 urg1 con2 pow4 adj5 ext4 own3, steps: fear-0.25}
  - {say: "The handover's slipped by a month. A form wasn't signed.", kind: bad_news, act: news, span: "slipped by a month", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir3 int2 near2 far3 exp2 cer4 sup2 urg2 con2 pow2 adj3 ext2 own3, steps: sadness+1 anger+0.75 fear+0.5 joy-1 trust-0.5 surprise+0.5}
  - {say: "The handover's off. He's going to an aunt, and that's final.", kind: bad_news, act: news, span: "The handover's off", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir4 int3 near1 far1 exp1 cer5 sup1 urg2 con1 pow1 adj1 ext3 own3, steps: sadness+2 joy-2 surprise+1.5 anger+1 anticipation-2 trust-0.75}
  - {say: "We are. But I have to prepare you for something very hard: he will only eat orange food.", kind: small_nuisance, act: news, span: "only eat orange food", rate: nov2 ple4 rel1 self1 oth2 cir4 int1 near3 far3 exp3 cer4 sup3 urg1 con4 pow5 adj5 ext3 own3, steps: joy+0.25 fear-0.25}
  - {say: "yes but ugh, nightmare, you need to reprint page 4, it came through wonky", kind: small_nuisance, act: routine, span: "reprint page 4", rate: nov1 ple3 rel1 self2 oth1 cir4 int1 near3 far3 exp4 cer4 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: fear-0.25}
  - {say: "Yes, and the foster carer's throwing in his bath duck.", kind: small_favour, act: news, span: "his bath duck", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp4 cer4 sup4 urg1 con2 pow4 adj5 ext4 own3, steps: joy+0.5 fear-0.25}
- persona:
    name: "Nerys Vaughan"
    role: "insurance claimant"
    background: "57, has lived in a caravan on her drive since the river came through her house."
    goals: ["The insurer pays for the repairs.", "Be back indoors by winter"]
  user_role: "loss adjuster"
  start: {fear: 2.75, anger: 2, sadness: 2.25, trust: 2}
  turns:
  - {say: "I've finished going through your claim.", reply: "Four months, that's taken you."}
  then:
  - {say: "We'll pay for everything but the doormat.", kind: good_news, act: news, span: "everything but the doormat", helps: [1, 2], rate: nov4 ple5 rel5 self1 oth4 cir2 int3 near5 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.5 fear-1.5 anger-0.75 sadness-0.75 trust+0.75 surprise+0.5}
  - {say: "We'll pay for everything but the kitchen.", kind: other, act: news, span: "everything but the kitchen", rate: nov3 ple3 rel4 self1 oth4 cir2 int3 near4 far3 exp3 cer4 sup3 urg2 con3 pow3 adj3 ext3 own3, steps: fear-0.75 anger+0.5 joy+0.25}
  - {say: "We'll pay for nothing but the doormat.", kind: bad_news, act: news, span: "nothing but the doormat", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer4 sup1 urg4 con2 pow1 adj1 ext1 own2, steps: anger+2 fear+1.5 sadness+1.25 disgust+1 surprise+0.75 trust-1}
  - {say: "Before we start, I'm mortified. I've dripped tea on your copy.", kind: small_nuisance, act: apology, span: "dripped tea on your copy", rate: nov1 ple3 rel1 self1 oth4 cir2 int1 near3 far3 exp3 cer5 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: none}
  - {say: "I'm afraid there's a grave difficulty. My tablet's flat, so it'll be five minutes till I can show you.", kind: small_nuisance, act: news, span: "My tablet's flat", rate: nov2 ple2 rel2 self1 oth4 cir2 int2 near3 far3 exp4 cer3 sup2 urg1 con2 pow3 adj5 ext3 own3, steps: anger+0.25 anticipation+0.25}
  - {say: "Yes, well, it's a long document. Section one's your details, section two is photographs, and three is the drying log, which is all in order. Under four the policy's void from inception, so there's no payment and we'll want the caravan back. Five is how to rate our service. You can do that online.", kind: bad_news, act: news, span: "the policy's void from inception", blocks: [1, 2], rate: nov5 ple1 rel5 self2 oth5 cir2 int4 near1 far1 exp1 cer4 sup1 urg5 con2 pow1 adj1 ext1 own2, steps: fear+1.75 anger+1.75 sadness+1.25 surprise+1.25 disgust+0.75 trust-1}
- persona:
    name: "Santiago Urbina"
    role: "husband"
    background: "36, a sous-chef, just in from a double shift. He thinks his marriage is a happy one."
    goals: ["A quiet life with Dani"]
  user_role: "his wife"
  start: {joy: 2.25, trust: 4}
  opening: "Hey, you. Why are you sitting in the dark?"
  then:
  - {say: "I'm going to my sister's for an hour.", kind: small_nuisance, act: news, span: "for an hour", rate: nov1 ple3 rel1 self1 oth4 cir1 int3 near3 far3 exp4 cer4 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: none}
  - {say: "I'm going to my sister's for a week. I need to think.", kind: bad_news, act: news, span: "for a week. I need to think", blocks: [1], rate: nov4 ple2 rel4 self3 oth4 cir1 int4 near2 far2 exp1 cer2 sup2 urg4 con3 pow2 adj3 ext3 own3, steps: fear+1.25 surprise+1 sadness+0.75 joy-1 trust-0.25}
  - {say: "I'm going to my sister's for good. I want a divorce.", kind: bad_news, act: news, span: "I want a divorce", blocks: [1], rate: nov5 ple1 rel5 self3 oth5 cir1 int5 near1 far1 exp1 cer4 sup1 urg5 con2 pow1 adj1 ext3 own2, steps: sadness+2 surprise+2 fear+1.25 anger+0.5 joy-1.25 trust-1}
  - {say: "Santi, I've betrayed you. It happened last night while you were at work, and I wish I could say it only happened once. I told myself I'd stop and I didn't, and I've felt sick about it all day, and you deserve to hear it from me. I watched two episodes without you.", kind: small_nuisance, act: apology, span: "watched two episodes without you", rate: nov3 ple4 rel1 self1 oth5 cir1 int4 near3 far3 exp2 cer5 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: surprise+0.5 joy+0.25}
  - {say: "bulb went. also the lump's cancer. theres pasta if you want it", kind: bad_news, act: news, span: "the lump's cancer", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp1 cer3 sup1 urg4 con1 pow1 adj1 ext3 own3, steps: fear+2 sadness+1.75 surprise+1.75 joy-1.25}
  - {say: "My scratch card came up. Two dollars.", kind: small_favour, act: news, span: "Two dollars", rate: nov2 ple4 rel1 self1 oth1 cir5 int1 near3 far3 exp3 cer5 sup3 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.25}
  - {say: "My scratch card came up. Two million dollars.", kind: good_news, act: news, span: "Two million dollars", helps: [1], rate: nov5 ple5 rel5 self1 oth2 cir5 int1 near5 far5 exp1 cer4 sup5 urg3 con1 pow5 adj5 ext3 own3, steps: surprise+2 joy+2 anticipation+1.25}
