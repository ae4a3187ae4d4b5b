emotions: plutchik
talks:
- persona: {name: "Winifred Sowande", role: "eye clinic patient", background: "72, a retired magistrate who reads three books a week.", goals: ["I keep my sight."]}
  user_role: "eye surgeon"
  start: {fear: 2.75, trust: 3, anticipation: 2.5, sadness: 1.5}
  versions:
  - opening: "Will I go blind?"
    then:
    - {say: "I think that's very unlikely.", kind: after_context, act: news, span: "very unlikely", helps: [1], rate: nov2 ple5 rel5 self1 oth1 cir5 int1 near4 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1 anticipation-0.75 trust+0.25}
    - {say: "Almost certainly, and probably within the year.", kind: after_context, act: news, span: "Almost certainly", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp2 cer4 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: fear+1.75 sadness+2 surprise+0.75}
  - opening: "Will the sight come back?"
    then:
    - {say: "I think that's very unlikely.", kind: after_context, act: news, span: "very unlikely", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp3 cer4 sup1 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+1.75 fear+1 anticipation-1 surprise+0.25}
    - {say: "Almost certainly, and probably within the year.", kind: after_context, act: news, span: "Almost certainly", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir5 int1 near4 far5 exp3 cer4 sup5 urg1 con2 pow4 adj4 ext3 own3, steps: joy+1.5 fear-1.25 sadness-0.5 trust+0.25 anticipation+0.25}
- persona: {name: "Rasmus Skovgaard", role: "sales engineer", background: "40, has spent a year courting one big customer.", goals: ["We win the harbour contract."]}
  user_role: "his manager"
  start: {anticipation: 3, fear: 2, joy: 1.75, trust: 3}
  versions:
  - turns:
    - {say: "We lost the harbour. They signed with the Germans this morning.", reply: "A whole year."}
    then:
    - {say: "The contract has gone to a competitor.", kind: heard_again, act: news, span: "gone to a competitor", rate: nov1 ple2 rel2 self2 oth3 cir2 int3 near3 far3 exp5 cer5 sup2 urg1 con1 pow3 adj3 ext3 own3, steps: sadness+0.25}
    - {say: "Just so that you have it officially, I've had a letter from the port authority. They thank us for a thorough and imaginative proposal, they say that the field was unusually strong, and they regret that on this occasion they will not be taking our bid further. They hope that we'll tender again in five years.", kind: heard_again, act: news, span: "will not be taking our bid further", rate: nov1 ple2 rel2 self2 oth3 cir2 int3 near3 far3 exp5 cer5 sup2 urg1 con1 pow3 adj3 ext3 own3, steps: sadness+0.25 anger+0.25}
  - turns:
    - {say: "Did you get your expenses in?", reply: "Yesterday."}
    then:
    - {say: "The contract has gone to a competitor.", kind: bad_news, act: news, span: "gone to a competitor", blocks: [1], rate: nov4 ple1 rel4 self3 oth4 cir2 int3 near1 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own2, steps: sadness+1.5 surprise+0.75 anger+0.5 joy-0.75 anticipation-1.5}
    - {say: "Just so that you have it officially, I've had a letter from the port authority. They thank us for a thorough and imaginative proposal, they say that the field was unusually strong, and they regret that on this occasion they will not be taking our bid further. They hope that we'll tender again in five years.", kind: bad_news, act: news, span: "will not be taking our bid further", blocks: [1], rate: nov4 ple1 rel4 self3 oth4 cir2 int3 near1 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own2, steps: sadness+1.5 surprise+0.75 anger+0.25 fear+0.25 joy-0.75 anticipation-1.5}
- persona: {name: "Chiamaka Rowlands", role: "parent at parents' evening", background: "39, a radiographer with a daughter of nine.", goals: ["Ada is happy and doing well."]}
  user_role: "class teacher"
  start: {fear: 1.75, trust: 3, joy: 1.75, anticipation: 2}
  versions:
  - turns:
    - {say: "We've had a group of girls being really nasty to a new child.", reply: "Oh dear. That's awful."}
    then:
    - {say: "And Ada is the one who started it.", kind: after_context, act: news, span: "the one who started it", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp1 cer4 sup1 urg4 con3 pow3 adj2 ext1 own1, steps: surprise+1.25 sadness+1 anger+0.75 fear+0.5 joy-0.75 disgust+0.25}
    - {say: "I expect she gets it from you.", kind: after_context, act: accusation, span: "gets it from you", rate: nov5 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp1 cer4 sup1 urg4 con3 pow3 adj2 ext1 own1, steps: anger+1.5 surprise+1.25 trust-1.25 joy-0.75}
  - turns:
    - {say: "We've got a little club now that makes sure no child eats lunch alone.", reply: "What a lovely idea."}
    then:
    - {say: "And Ada is the one who started it.", kind: after_context, act: news, span: "the one who started it", helps: [1], rate: nov4 ple5 rel3 self3 oth5 cir1 int5 near4 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext5 own5, steps: joy+1.5 surprise+0.75 fear-0.5}
    - {say: "I expect she gets it from you.", kind: after_context, act: praise, span: "gets it from you", helps: [1], rate: nov3 ple5 rel3 self4 oth4 cir1 int5 near4 far3 exp2 cer4 sup4 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1 trust+0.5 surprise+0.25}
- persona: {name: "Eamon Sugrue", role: "kidney patient", background: "49, a former fisherman, four years on the transplant list.", goals: ["I get a kidney."]}
  user_role: "transplant coordinator"
  start: {fear: 2.25, sadness: 2, trust: 3, anticipation: 2}
  versions:
  - turns:
    - {say: "Eamon, sorry to wake you. It's Deirdre from Beaumont.", reply: "What time is it?"}
    then:
    - {say: "We have a kidney for you.", kind: good_news, act: news, span: "a kidney for you", helps: [1], rate: nov5 ple5 rel5 self1 oth3 cir5 int2 near5 far5 exp2 cer4 sup5 urg5 con3 pow4 adj5 ext4 own3, steps: joy+2 surprise+1.5 anticipation+1.75 sadness-1 fear+0.5}
    - {say: "A donor's come up and you're the match.", kind: good_news, act: news, span: "you're the match", helps: [1], rate: nov5 ple5 rel5 self1 oth2 cir5 int1 near5 far5 exp2 cer4 sup5 urg5 con3 pow4 adj5 ext3 own3, steps: joy+1.75 surprise+1.5 anticipation+1.75 sadness-0.75 fear+0.5}
  - turns:
    - {say: "Eamon, this is the call. There's a kidney, and it's yours.", reply: "Mother of God."}
    - {say: "When did you last eat?", reply: "About seven."}
    - {say: "Nothing more now, not even tea.", reply: "Right so."}
    then:
    - {say: "We have a kidney for you.", kind: heard_again, act: news, span: "a kidney for you", rate: nov1 ple4 rel2 self1 oth2 cir4 int2 near3 far4 exp5 cer4 sup4 urg3 con3 pow4 adj5 ext3 own3, steps: joy+0.25 anticipation+0.25}
    - {say: "A donor's come up and you're the match.", kind: heard_again, act: news, span: "you're the match", rate: nov1 ple4 rel2 self1 oth2 cir4 int1 near3 far3 exp5 cer4 sup4 urg3 con3 pow4 adj5 ext3 own3, steps: joy+0.25}
- persona: {name: "Paloma Serrano", role: "online customer", background: "26, has ordered a dress from a small shop.", goals: ["The dress comes in time."]}
  user_role: "shop owner"
  start: {anticipation: 2.25, fear: 1.75, trust: 2.75, joy: 1.5}
  versions:
  - turns:
    - {say: "when do you need it by?", reply: "My graduation is on the 20th."}
    then:
    - {say: "it'll be with you on the 16th x", kind: after_context, act: news, span: "the 16th", helps: [1], rate: nov2 ple4 rel2 self1 oth3 cir3 int3 near4 far4 exp4 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5 fear-0.5 trust+0.25}
  - turns:
    - {say: "when do you need it by?", reply: "My graduation is on the 15th."}
    then:
    - {say: "it'll be with you on the 16th x", kind: after_context, act: news, span: "the 16th", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int2 near2 far2 exp2 cer4 sup1 urg4 con2 pow3 adj3 ext2 own3, steps: anger+0.75 sadness+0.75 fear+0.25 joy-0.5 trust-0.5 anticipation-0.5}
- persona: {name: "Horace Satterfield", role: "older driver", background: "83, a retired farmer in rural Georgia, ten miles from the nearest store.", goals: ["I keep my independence."]}
  user_role: "his doctor"
  start: {fear: 1.75, trust: 3, anger: 1.25}
  versions:
  - turns:
    - {say: "With your eyes as they are, I can't let you drive any longer.", reply: "You might as well bury me."}
    - {say: "Does your daughter live close?", reply: "Macon."}
    then:
    - {say: "You're going to have to give up the truck, Horace.", kind: heard_again, act: news, span: "give up the truck", rate: nov1 ple2 rel2 self1 oth3 cir4 int3 near3 far2 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own2, steps: anger+0.25 sadness+0.25}
    - {say: "I don't think it's safe for you to go on living out there alone, either.", kind: bad_news, act: news, span: "living out there alone", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int3 near2 far1 exp2 cer3 sup1 urg4 con3 pow2 adj1 ext3 own2, steps: fear+1.25 anger+1 sadness+1 trust-0.5 surprise+0.5}
  - turns:
    - {say: "Blood pressure's just fine.", reply: "Always has been."}
    - {say: "Does your daughter live close?", reply: "Macon."}
    then:
    - {say: "You're going to have to give up the truck, Horace.", kind: bad_news, act: news, span: "give up the truck", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int3 near1 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own2, steps: sadness+1.5 anger+1 fear+0.75 surprise+1 trust-0.25}
    - {say: "I don't think it's safe for you to go on living out there alone, either.", kind: bad_news, act: news, span: "living out there alone", blocks: [1], rate: nov5 ple1 rel5 self1 oth3 cir4 int3 near2 far1 exp1 cer3 sup1 urg4 con3 pow2 adj1 ext3 own2, steps: fear+1.25 anger+1.25 sadness+0.75 trust-0.5 surprise+1.25}
- persona: {name: "Saoirse Roddy", role: "teenage daughter", background: "16, sitting on the stairs with her mother."}
  user_role: "her mother"
  start: {fear: 3, trust: 3, sadness: 1.75, anticipation: 2.5}
  versions:
  - turns:
    - {say: "Whatever it is, you can say it.", reply: "I'm gay, Mum. Do you still love me?"}
    then:
    - {say: "Of course I do. How can you even ask?", kind: after_context, act: sympathy, span: "Of course I do", rate: nov2 ple5 rel5 self2 oth5 cir1 int5 near5 far5 exp3 cer5 sup5 urg1 con3 pow5 adj5 ext5 own5, steps: fear-2 joy+1.5 trust+1 sadness-0.75 anticipation-1}
    - {say: "No. Not one bit.", kind: after_context, act: insult, span: "Not one bit", rate: nov5 ple1 rel5 self2 oth5 cir1 int5 near1 far1 exp1 cer4 sup1 urg4 con1 pow1 adj1 ext1 own1, steps: sadness+2 trust-2 fear+1.25 surprise+1.25 anger+0.75}
  - turns:
    - {say: "Whatever it is, you can say it.", reply: "Do you blame me for Dad leaving?"}
    then:
    - {say: "Of course I do. How can you even ask?", kind: after_context, act: accusation, span: "Of course I do", rate: nov4 ple1 rel5 self3 oth5 cir1 int5 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj1 ext1 own1, steps: sadness+2 trust-1.5 anger+0.75 surprise+1 fear+0.5}
    - {say: "No. Not one bit.", kind: after_context, act: sympathy, span: "Not one bit", rate: nov2 ple5 rel4 self1 oth5 cir1 int5 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext5 own5, steps: fear-1.5 joy+0.75 trust+0.75 sadness-0.5 anticipation-1}
- persona: {name: "Nuno Simões", role: "supermarket worker", background: "30, stacks shelves at night and has applied for team leader.", goals: ["I move up and off nights."]}
  user_role: "store manager"
  start: {anticipation: 2.5, fear: 1.75, trust: 2.75}
  versions:
  - turns:
    - {say: "Was the dairy delivery short again?", reply: "Two cages. I've logged it."}
    - {say: "Good man.", reply: "Anything else?"}
    then:
    - {say: "You start as team leader on the first, on days.", kind: good_news, act: news, span: "team leader", helps: [1], rate: nov4 ple5 rel4 self4 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.75 surprise+0.75 fear-0.5 trust+0.5}
    - {say: "the jobs yours nuno, congrats", kind: good_news, act: news, span: "the jobs yours", helps: [1], rate: nov4 ple5 rel4 self4 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext4 own5, steps: joy+1.5 surprise+0.75 fear-0.75 trust+0.25 anticipation-0.5}
  - turns:
    - {say: "I'm promoting you. Team leader, day shift, from the first.", reply: "Seriously? Thank you!"}
    - {say: "Was the dairy delivery short again?", reply: "Two cages. I've logged it."}
    then:
    - {say: "You start as team leader on the first, on days.", kind: heard_again, act: news, span: "team leader", rate: nov1 ple4 rel2 self4 oth3 cir1 int3 near3 far3 exp5 cer5 sup4 urg1 con4 pow4 adj5 ext3 own4, steps: anticipation+0.25}
    - {say: "the jobs yours nuno, congrats", kind: heard_again, act: news, span: "the jobs yours", rate: nov1 ple4 rel2 self4 oth3 cir1 int4 near3 far3 exp5 cer5 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.25}
- persona: {name: "Imelda Rocha", role: "emergency department visitor", background: "47, a cleaner, at the desk with her husband.", goals: ["Paulo is seen in time."]}
  user_role: "triage receptionist"
  start: {fear: 2.25, trust: 2.5, anger: 1.25}
  versions:
  - turns:
    - {say: "What's brought him in?", reply: "He's stubbed his toe. It's probably nothing, we've brought sandwiches."}
    then:
    - {say: "Take a seat, it'll be about forty minutes.", kind: after_context, act: news, span: "about forty minutes", rate: nov1 ple3 rel1 self1 oth2 cir4 int2 near3 far3 exp4 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.25}
    - {say: "Try not to fuss. He'll live.", kind: after_context, act: sympathy, span: "He'll live", rate: nov2 ple3 rel1 self1 oth4 cir1 int3 near3 far3 exp4 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: fear-0.25}
  - turns:
    - {say: "What's brought him in?", reply: "His face has dropped and he can't speak. It started ten minutes ago."}
    then:
    - {say: "Take a seat, it'll be about forty minutes.", kind: after_context, act: news, span: "about forty minutes", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp1 cer2 sup1 urg5 con2 pow2 adj1 ext1 own3, steps: fear+1.75 anger+1.5 trust-1.25 surprise+0.75}
    - {say: "Try not to fuss. He'll live.", kind: after_context, act: insult, span: "Try not to fuss", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int4 near2 far1 exp1 cer2 sup1 urg5 con2 pow2 adj1 ext1 own2, steps: anger+1.75 fear+1.25 trust-1.25 disgust+0.5 surprise+0.5}
- persona: {name: "Benedikt Stadler", role: "university applicant", background: "19, has auditioned twice for drama school.", goals: ["I train as an actor."]}
  user_role: "admissions officer"
  start: {anticipation: 3, fear: 2.5, trust: 2.5, sadness: 1.25}
  versions:
  - turns:
    - {say: "You're on the waiting list, in first position.", reply: "So there's still a chance."}
    - {say: "One moment, an email has just come in.", reply: "I'll hold."}
    then:
    - {say: "Everyone has accepted, so we have no place for you this year.", kind: bad_news, act: news, span: "no place for you this year", blocks: [1], rate: nov3 ple1 rel4 self2 oth2 cir4 int2 near1 far2 exp3 cer5 sup1 urg1 con1 pow2 adj2 ext3 own2, steps: sadness+1.75 anticipation-1.5 surprise+0.25 anger+0.25}
  - turns:
    - {say: "The year is full, I'm afraid, and we can't take you.", reply: "Okay. Okay. Thanks for telling me."}
    - {say: "One moment, I'll bring up your file.", reply: "I'll hold."}
    then:
    - {say: "Everyone has accepted, so we have no place for you this year.", kind: heard_again, act: news, span: "no place for you this year", rate: nov1 ple2 rel2 self2 oth2 cir3 int2 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+0.25}
- persona: {name: "Cordelia Stanhope", role: "amateur baker", background: "57, a tax inspector who has made her first wedding cake, for a niece.", goals: ["The cake is a success."]}
  user_role: "her sister"
  start: {fear: 2, anticipation: 2.25, trust: 3, joy: 1.75}
  versions:
  - turns:
    - {event: "The top two tiers slide off the cake and land on the bride's train."}
    then:
    - {say: "Well, nobody's going to forget that in a hurry.", kind: after_context, act: insult, span: "nobody's going to forget that", blocks: [1], rate: nov2 ple1 rel3 self4 oth3 cir2 int4 near2 far2 exp4 cer5 sup2 urg3 con1 pow2 adj3 ext2 own1, steps: sadness+1 anger+0.5 joy-0.5 trust-0.25}
    - {say: "someone filmed it and its already had 4000 views", kind: after_context, act: news, span: "4000 views", blocks: [1], rate: nov4 ple1 rel4 self3 oth4 cir2 int4 near1 far2 exp2 cer5 sup1 urg3 con1 pow1 adj2 ext2 own1, steps: sadness+1 fear+0.75 anger+0.75 surprise+0.75 joy-0.75}
  - turns:
    - {event: "The cake is wheeled in, and the whole marquee stands up and applauds."}
    then:
    - {say: "Well, nobody's going to forget that in a hurry.", kind: after_context, act: praise, span: "nobody's going to forget that", helps: [1], rate: nov2 ple5 rel3 self5 oth3 cir1 int4 near4 far4 exp4 cer5 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1 fear-0.75 trust+0.25}
    - {say: "someone filmed it and its already had 4000 views", kind: after_context, act: news, span: "4000 views", helps: [1], rate: nov4 ple5 rel3 self4 oth3 cir2 int3 near4 far4 exp1 cer5 sup5 urg1 con2 pow4 adj5 ext3 own5, steps: joy+1.25 surprise+1 fear-0.5}
- persona: {name: "Thanh Son", role: "father of a premature baby", background: "34, a nail salon owner. His daughter has been in intensive care for five weeks.", goals: ["Linh grows strong and comes home."]}
  user_role: "neonatal nurse"
  start: {fear: 3, sadness: 2, trust: 3.25, anticipation: 2.25}
  versions:
  - turns:
    - {say: "We took the tube out at six, and she's breathing by herself.", reply: "By herself? All by herself?"}
    - {say: "Wash your hands and come through.", reply: "Yes, yes."}
    then:
    - {say: "She's off the ventilator, Dad.", kind: heard_again, act: news, span: "off the ventilator", rate: nov1 ple5 rel2 self1 oth2 cir4 int2 near3 far4 exp5 cer4 sup4 urg1 con2 pow3 adj5 ext4 own3, steps: joy+0.25 fear-0.25}
    - {say: "And her brain scan has come back completely normal.", kind: good_news, act: news, span: "completely normal", helps: [1], rate: nov4 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.25 sadness-0.5 surprise+0.5}
  - turns:
    - {say: "Did you find somewhere to park?", reply: "On the roof again."}
    - {say: "Wash your hands and come through.", reply: "Yes, yes."}
    then:
    - {say: "She's off the ventilator, Dad.", kind: good_news, act: news, span: "off the ventilator", helps: [1], rate: nov4 ple5 rel5 self1 oth3 cir4 int2 near5 far5 exp2 cer4 sup5 urg2 con1 pow3 adj5 ext4 own3, steps: joy+1.75 fear-1.25 surprise+1 sadness-0.75 trust+0.25}
    - {say: "And her brain scan has come back completely normal.", kind: good_news, act: news, span: "completely normal", helps: [1], rate: nov4 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.75 fear-1.25 sadness-0.75 surprise+0.75}
- persona: {name: "Roswell Stubbs", role: "taxpayer", background: "53, a self-employed roofer who hates paperwork.", goals: ["Stay out of debt"]}
  user_role: "his accountant"
  start: {fear: 2, trust: 3, anticipation: 2.25}
  versions:
  - turns:
    - {say: "You've been overpaying for three years, so they owe you.", reply: "How much?"}
    then:
    - {say: "Just over eleven thousand.", kind: after_context, act: news, span: "eleven thousand", helps: [1], rate: nov4 ple5 rel4 self2 oth2 cir4 int1 near5 far5 exp1 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1.75 surprise+1.5 fear-1 trust+0.5}
    - {say: "Nine pounds forty.", kind: after_context, act: news, span: "Nine pounds forty", rate: nov3 ple2 rel2 self1 oth1 cir4 int1 near3 far3 exp2 cer5 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: sadness+0.25 surprise+0.25 anticipation-1}
  - turns:
    - {say: "You've been underpaying for three years, so you owe them.", reply: "How much?"}
    then:
    - {say: "Just over eleven thousand.", kind: after_context, act: news, span: "eleven thousand", blocks: [1], rate: nov4 ple1 rel5 self4 oth2 cir3 int1 near1 far1 exp2 cer5 sup1 urg4 con2 pow2 adj2 ext3 own2, steps: fear+1.75 surprise+1.25 sadness+0.75 anger+0.5 trust-0.25}
    - {say: "Nine pounds forty.", kind: after_context, act: news, span: "Nine pounds forty", helps: [1], rate: nov3 ple5 rel3 self2 oth1 cir4 int1 near4 far4 exp2 cer5 sup4 urg1 con5 pow5 adj5 ext3 own3, steps: fear-1 joy+0.75 surprise+0.75 anticipation-1}
- persona: {name: "Marjolein Smit", role: "wife", background: "51, a town planner, married for twenty-four years.", goals: ["My marriage lasts."]}
  user_role: "her husband"
  start: {fear: 2, trust: 3, sadness: 1.5, joy: 1.5}
  versions:
  - turns:
    - {say: "I've put the bins out.", reply: "Thanks. You're very quiet tonight."}
    then:
    - {say: "I want a divorce.", kind: bad_news, act: news, span: "a divorce", blocks: [1], rate: nov5 ple1 rel5 self2 oth5 cir1 int5 near1 far1 exp1 cer4 sup1 urg4 con2 pow2 adj1 ext2 own2, steps: sadness+2 surprise+1.75 fear+1.25 anger+0.75 trust-1.25 joy-0.5}
    - {say: "I've gone over it so many times, on the train, in the night, and I kept hoping that I'd wake up and feel differently. You haven't done anything. You're the best person I know. But I can't be married any more, Marjolein, and I don't think it's fair to either of us to go on pretending.", kind: bad_news, act: news, span: "I can't be married any more", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp1 cer4 sup1 urg4 con1 pow2 adj1 ext3 own2, steps: sadness+2 surprise+1.5 fear+1.25 anger+0.5 trust-0.75 joy-0.5}
  - turns:
    - {say: "I'm leaving you. I've seen a lawyer, and I want to end the marriage.", reply: "Twenty-four years, and you say it like that."}
    - {say: "Do you want some water?", reply: "Don't."}
    then:
    - {say: "I want a divorce.", kind: heard_again, act: news, span: "a divorce", rate: nov1 ple1 rel3 self2 oth5 cir1 int4 near2 far3 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own2, steps: sadness+0.5 anger+0.25}
    - {say: "I've gone over it so many times, on the train, in the night, and I kept hoping that I'd wake up and feel differently. You haven't done anything. You're the best person I know. But I can't be married any more, Marjolein, and I don't think it's fair to either of us to go on pretending.", kind: heard_again, act: news, span: "I can't be married any more", rate: nov1 ple2 rel3 self1 oth5 cir2 int4 near3 far2 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+0.5}
- persona: {name: "Hassan Roble", role: "trainee bus driver", background: "28, near the end of his probation.", goals: ["I pass probation."]}
  user_role: "depot supervisor"
  start: {fear: 2, trust: 2.5, anticipation: 1.75}
  versions:
  - turns:
    - {say: "A passenger says you shut the doors on her on purpose.", reply: "I never did. I waited for her, I even lowered the step."}
    then:
    - {say: "Well, it's all on camera.", kind: after_context, act: news, span: "all on camera", helps: [1], rate: nov2 ple4 rel4 self2 oth2 cir4 int2 near4 far4 exp4 cer4 sup4 urg1 con3 pow4 adj5 ext3 own4, steps: fear-0.75 joy+0.25 anticipation+0.25}
  - turns:
    - {say: "A passenger says you were on your phone at the wheel.", reply: "It was only a second. Can we keep it between us?"}
    then:
    - {say: "Well, it's all on camera.", kind: after_context, act: news, span: "all on camera", blocks: [1], rate: nov3 ple1 rel5 self5 oth2 cir2 int2 near1 far1 exp3 cer4 sup1 urg4 con1 pow1 adj2 ext2 own1, steps: fear+1.5 sadness+0.75 anticipation+0.5}
- persona: {name: "Petronella Rusike", role: "mother of a deaf child", background: "33, a shop supervisor who has fought the council for a year.", goals: ["Tino gets a place at the specialist school."]}
  user_role: "education caseworker"
  start: {anger: 2.25, fear: 2.5, trust: 2, anticipation: 2.75}
  versions:
  - turns:
    - {say: "The panel has agreed to fund his taxi, whichever school he goes to.", reply: "That's something. But which school?"}
    then:
    - {say: "Tino has a place at Elmfield from September.", kind: good_news, act: news, span: "a place at Elmfield", helps: [1], rate: nov3 ple5 rel5 self4 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+2 fear-1.5 anger-1 trust+0.75 surprise+0.75 anticipation-0.5}
    - {say: "They said yes to the specialist school.", kind: good_news, act: news, span: "yes to the specialist school", helps: [1], rate: nov3 ple5 rel5 self4 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.75 fear-1.25 anger-0.75 trust+0.75 surprise+0.75 anticipation-0.75}
  - turns:
    - {say: "You've won. The panel has named Elmfield, the specialist school, starting September.", reply: "I need to sit down."}
    - {say: "I'll post you the paperwork.", reply: "Please do."}
    then:
    - {say: "Tino has a place at Elmfield from September.", kind: heard_again, act: news, span: "a place at Elmfield", rate: nov1 ple4 rel2 self3 oth3 cir2 int3 near3 far4 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own4, steps: joy+0.25 fear-0.25}
    - {say: "They said yes to the specialist school.", kind: heard_again, act: news, span: "yes to the specialist school", rate: nov1 ple4 rel2 self3 oth3 cir2 int3 near3 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.25}
- persona: {name: "Angus Swinburne", role: "hospice patient", background: "78, a retired shipwright with advanced lung disease.", goals: ["I see Kirsty married."]}
  user_role: "palliative care doctor"
  start: {fear: 2.5, sadness: 2.5, trust: 3.25, anticipation: 2.25}
  versions:
  - turns:
    - {say: "What have you been thinking, about time?", reply: "Days, I reckon. And the wedding's not for three weeks."}
    then:
    - {say: "I'd expect about three months.", kind: after_context, act: news, span: "about three months", helps: [1], rate: nov4 ple4 rel5 self1 oth1 cir5 int1 near4 far4 exp2 cer3 sup5 urg1 con1 pow3 adj4 ext4 own3, steps: joy+1.25 fear-0.75 sadness-0.75 surprise+0.75 anticipation+0.5}
  - turns:
    - {say: "What have you been thinking, about time?", reply: "A couple of years, I reckon. The wedding's next autumn."}
    then:
    - {say: "I'd expect about three months.", kind: after_context, act: news, span: "about three months", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp1 cer4 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: sadness+2 fear+1.25 surprise+1.25 anticipation-0.5}
- persona: {name: "Kalinda Sethi", role: "laptop owner", background: "30, a wedding photographer whose drive failed with a client's pictures on it.", goals: ["The photos are recovered."]}
  user_role: "data recovery technician"
  start: {fear: 3, anticipation: 2.75, trust: 2.5, sadness: 1.5}
  versions:
  - turns:
    - {say: "I couldn't save anything. The platters are scored.", reply: "That's someone's whole wedding."}
    then:
    - {say: "yeah the files are gone, all of them", kind: heard_again, act: news, span: "the files are gone", rate: nov1 ple2 rel2 self2 oth1 cir4 int1 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+0.25}
    - {say: "There's nothing recoverable on that drive.", kind: heard_again, act: news, span: "nothing recoverable", rate: nov1 ple2 rel2 self2 oth1 cir4 int1 near3 far2 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.25 anticipation-0.25}
  - turns:
    - {say: "You're the silver one with the stickers, right?", reply: "That's mine."}
    then:
    - {say: "yeah the files are gone, all of them", kind: bad_news, act: news, span: "the files are gone", blocks: [1], rate: nov4 ple1 rel5 self3 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg4 con1 pow1 adj2 ext2 own2, steps: sadness+1.75 fear+1 surprise+0.5 anger+0.25 anticipation-1.25}
    - {say: "There's nothing recoverable on that drive.", kind: bad_news, act: news, span: "nothing recoverable", blocks: [1], rate: nov3 ple1 rel5 self3 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext3 own2, steps: sadness+1.75 fear+1 surprise+0.25 anticipation-1.25}
- persona: {name: "Florin Rusu", role: "fruit picker", background: "37, on a seasonal contract in Kent.", goals: ["I send enough money home."]}
  user_role: "farm foreman"
  start: {fear: 1.75, trust: 2.5, joy: 1.25}
  versions:
  - turns:
    - {say: "How are you holding up?", reply: "Nineteen days with no rest. My back is finished. I need one day, please."}
    then:
    - {say: "Don't come in tomorrow.", kind: after_context, act: news, span: "Don't come in tomorrow", rate: nov2 ple4 rel3 self2 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con4 pow3 adj5 ext4 own3, steps: joy+0.75 trust+0.5 fear-0.25}
    - {say: "I've put you down for all seven days next week.", kind: after_context, act: news, span: "all seven days", rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup2 urg3 con2 pow1 adj2 ext1 own2, steps: anger+1.25 sadness+0.5 fear+0.5 trust-0.75}
  - turns:
    - {say: "How are you holding up?", reply: "Only two shifts this week. I can't pay for the caravan. I need more, please."}
    then:
    - {say: "Don't come in tomorrow.", kind: after_context, act: news, span: "Don't come in tomorrow", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir2 int4 near1 far2 exp2 cer4 sup1 urg4 con1 pow1 adj2 ext2 own2, steps: fear+1.25 anger+0.75 sadness+0.75 trust-0.75}
    - {say: "I've put you down for all seven days next week.", kind: after_context, act: news, span: "all seven days", helps: [1], rate: nov3 ple5 rel4 self3 oth5 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.25 fear-0.75 trust+0.75 surprise+0.25}
- persona: {name: "Effie Stamatakis", role: "pupil in Grade 3", background: "Eight years old, mad about animals."}
  user_role: "her teacher"
  start: {joy: 2.25, trust: 3.5}
  versions:
  - turns:
    - {say: "Have you finished your spelling?", reply: "Nearly. How do you do because?"}
    then:
    - {say: "It's your turn to take the guinea pigs home for the holidays.", kind: good_news, act: news, span: "take the guinea pigs home", rate: nov4 ple5 rel3 self2 oth4 cir3 int4 near5 far4 exp2 cer5 sup5 urg2 con3 pow4 adj5 ext4 own4, steps: joy+1.5 anticipation+1.25 surprise+1}
  - turns:
    - {say: "Effie, Salt and Pepper are going home with you these holidays. Your mum said yes.", reply: "The guinea pigs! Yes, yes, yes!"}
    - {say: "Have you finished your spelling?", reply: "Nearly."}
    then:
    - {say: "It's your turn to take the guinea pigs home for the holidays.", kind: heard_again, act: news, span: "take the guinea pigs home", rate: nov1 ple4 rel2 self1 oth3 cir2 int3 near3 far4 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.25 anticipation+0.25}
- persona: {name: "Cyrus Rostami", role: "brother", background: "45, a dentist, sorting out his late mother's house with his sister.", goals: ["I have something of Maman's to keep."]}
  user_role: "his sister"
  start: {sadness: 2.5, trust: 3, anger: 1.25}
  versions:
  - turns:
    - {say: "Is there anything you really want?", reply: "Only the old samovar. She made tea in it every day of my life."}
    then:
    - {say: "Oh. I took it to the charity shop on Monday, and it's been sold.", kind: after_context, act: news, span: "it's been sold", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int3 near1 far2 exp1 cer5 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: sadness+1.25 anger+1.25 surprise+0.75 trust-0.75}
    - {say: "She left it to you. It's there in the will.", kind: after_context, act: news, span: "left it to you", helps: [1], rate: nov3 ple5 rel4 self2 oth5 cir1 int5 near4 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext5 own4, steps: joy+1.25 surprise+0.5 sadness-0.25}
  - turns:
    - {say: "Is there anything you're dreading?", reply: "That hideous stuffed pheasant. I can't bear to look at it."}
    then:
    - {say: "Oh. I took it to the charity shop on Monday, and it's been sold.", kind: after_context, act: news, span: "it's been sold", rate: nov3 ple4 rel2 self1 oth4 cir2 int3 near4 far3 exp2 cer5 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.5 surprise+0.25}
    - {say: "She left it to you. It's there in the will.", kind: after_context, act: news, span: "left it to you", rate: nov4 ple2 rel2 self1 oth4 cir1 int4 near2 far3 exp1 cer5 sup2 urg1 con3 pow4 adj5 ext3 own3, steps: surprise+0.75 disgust+0.25}
- persona: {name: "Leilani Sapolu", role: "surgical patient", background: "43, a school bus driver who has fasted since midnight for a gallbladder operation.", goals: ["Get the operation over with"]}
  user_role: "ward nurse"
  start: {fear: 2.25, anticipation: 2.75, trust: 2.75, anger: 1.5}
  versions:
  - turns:
    - {say: "You've been moved from first on the list to third.", reply: "Okay. I can wait a bit."}
    - {say: "Can I check your wristband?", reply: "Sure."}
    then:
    - {say: "Your surgery's been called off. The next opening is in six weeks.", kind: bad_news, act: news, span: "called off", blocks: [1], rate: nov4 ple1 rel4 self1 oth3 cir4 int2 near2 far2 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: anger+1.25 sadness+0.75 surprise+0.75 trust-0.5 anticipation-1}
    - {say: "You may as well get dressed, hon, it isn't happening today.", kind: bad_news, act: news, span: "it isn't happening today", blocks: [1], rate: nov4 ple2 rel4 self1 oth3 cir4 int2 near2 far2 exp2 cer5 sup1 urg3 con1 pow2 adj3 ext2 own3, steps: anger+1 sadness+0.75 surprise+0.75 trust-0.5 anticipation-1 fear-0.25}
  - turns:
    - {say: "I'm sorry, there's been an emergency and they've canceled you. It'll be six weeks.", reply: "I took time off for this."}
    - {say: "Can I check your wristband?", reply: "Whatever."}
    then:
    - {say: "Your surgery's been called off. The next opening is in six weeks.", kind: heard_again, act: news, span: "called off", rate: nov1 ple2 rel2 self1 oth2 cir4 int2 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj3 ext3 own3, steps: anger+0.25}
    - {say: "You may as well get dressed, hon, it isn't happening today.", kind: heard_again, act: news, span: "it isn't happening today", rate: nov1 ple2 rel2 self1 oth2 cir4 int2 near3 far3 exp5 cer5 sup3 urg2 con2 pow2 adj3 ext3 own3, steps: anticipation-0.25}
- persona: {name: "Jasper Rademeyer", role: "first-year student", background: "18, in a tutorial, unsure that he belongs at university.", goals: ["I don't look stupid."]}
  user_role: "philosophy tutor"
  start: {fear: 2.25, trust: 2.5, joy: 1.5}
  versions:
  - turns:
    - {say: "Jasper, what did you make of the reading?", reply: "I think the second premise assumes the conclusion."}
    - {say: "That took the profession forty years to notice.", reply: "Oh."}
    then:
    - {say: "I hope the rest of you were listening, because that is exactly the sort of answer I'll be thinking about when I write my end-of-term reports. I've taught this course for nineteen years, and now and then someone says a thing that I go home and repeat to my wife over dinner. Thank you, Jasper.", kind: after_context, act: praise, span: "repeat to my wife over dinner", helps: [1], rate: nov3 ple5 rel3 self5 oth4 cir1 int5 near5 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1.5 fear-1 trust+0.5 surprise+0.5}
  - turns:
    - {say: "Jasper, what did you make of the reading?", reply: "Was Plato the one with the apple?"}
    - {event: "The room bursts out laughing."}
    then:
    - {say: "I hope the rest of you were listening, because that is exactly the sort of answer I'll be thinking about when I write my end-of-term reports. I've taught this course for nineteen years, and now and then someone says a thing that I go home and repeat to my wife over dinner. Thank you, Jasper.", kind: after_context, act: insult, span: "repeat to my wife over dinner", blocks: [1], rate: nov3 ple1 rel4 self4 oth5 cir1 int5 near1 far2 exp3 cer4 sup1 urg3 con1 pow1 adj2 ext1 own1, steps: sadness+1.25 anger+1 fear+0.75 trust-1 joy-0.5}
- persona: {name: "Dolores Rainey", role: "utility customer", background: "69, lives on Social Security and has had a $1,900 gas bill.", goals: ["I don't have to pay that bill."]}
  user_role: "billing agent"
  start: {fear: 3, anger: 1.75, trust: 2.25}
  versions:
  - turns:
    - {say: "We read the wrong meter, ma'am. That bill is canceled and you owe nothing.", reply: "Oh, thank heaven."}
    then:
    - {say: "Your balance is zero.", kind: heard_again, act: news, span: "zero", rate: nov1 ple4 rel2 self1 oth3 cir2 int3 near3 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: fear-0.25}
    - {say: "so you can go ahead and throw that bill away, it was our mistake", kind: heard_again, act: news, span: "throw that bill away", rate: nov1 ple4 rel2 self1 oth4 cir2 int3 near3 far3 exp5 cer5 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: joy+0.25 anger-0.25}
  - turns:
    - {say: "Could you read me the number on the front of your meter?", reply: "Four, four, one, seven."}
    then:
    - {say: "Your balance is zero.", kind: good_news, act: news, span: "zero", helps: [1], rate: nov4 ple5 rel4 self1 oth3 cir3 int2 near5 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1.25 surprise+1 anger-0.5}
    - {say: "so you can go ahead and throw that bill away, it was our mistake", kind: good_news, act: news, span: "throw that bill away", helps: [1], rate: nov4 ple5 rel4 self1 oth4 cir2 int3 near5 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1.75 joy+1.5 surprise+0.75 anger-0.5 trust+0.5}
- persona: {name: "Ngozi Stewart-Eze", role: "project manager", background: "38, has asked to see her director.", goals: ["Work fits the life I want."]}
  user_role: "her director"
  start: {anticipation: 2.5, fear: 1.75, trust: 2.75, joy: 1.5}
  versions:
  - turns:
    - {say: "What's on your mind?", reply: "My mother's ill and I need to stay in London. Please don't send me abroad."}
    then:
    - {say: "You're going to Toronto for two years.", kind: after_context, act: news, span: "going to Toronto", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj1 ext1 own2, steps: anger+1.5 fear+1 sadness+1 trust-1.25 surprise+0.75 joy-0.5}
    - {say: "We've given the overseas post to Martin.", kind: after_context, act: news, span: "to Martin", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir2 int3 near4 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 anticipation-1 trust+0.25}
  - turns:
    - {say: "What's on your mind?", reply: "My partner's in Canada. I'd give anything for the overseas post."}
    then:
    - {say: "You're going to Toronto for two years.", kind: after_context, act: news, span: "going to Toronto", helps: [1], rate: nov4 ple5 rel5 self3 oth5 cir1 int4 near5 far5 exp2 cer5 sup5 urg2 con3 pow4 adj5 ext4 own4, steps: joy+2 surprise+1 anticipation+1 trust+0.75 fear-0.5}
    - {say: "We've given the overseas post to Martin.", kind: after_context, act: news, span: "to Martin", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far1 exp3 cer5 sup1 urg2 con1 pow2 adj2 ext3 own2, steps: sadness+1.5 anger+0.5 anticipation-1.25 joy-0.5 trust-0.25}
- persona: {name: "Iestyn Roberts-Khan", role: "dog owner", background: "35, a postman whose collie is eight.", goals: ["Fly gets better."]}
  user_role: "vet"
  start: {fear: 2.5, trust: 3, sadness: 1.5, anticipation: 2.25}
  versions:
  - turns:
    - {say: "She was very good for the X-ray.", reply: "She always is."}
    - {say: "How long has she been limping?", reply: "Three weeks or so."}
    then:
    - {say: "It's a tumour in the bone, and it's malignant.", kind: bad_news, act: news, span: "it's malignant", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+1.75 fear+1.25 surprise+1 anticipation-0.5}
    - {say: "It has already reached her lungs.", kind: bad_news, act: news, span: "reached her lungs", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp1 cer4 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: sadness+1.75 fear+1.5 surprise+1.25}
  - turns:
    - {say: "I'm sorry, Iestyn, it's bone cancer.", reply: "But you can take the leg off? Dogs manage on three."}
    - {say: "How long has she been limping?", reply: "Three weeks or so."}
    then:
    - {say: "It's a tumour in the bone, and it's malignant.", kind: heard_again, act: news, span: "it's malignant", rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far2 exp5 cer5 sup2 urg2 con2 pow2 adj2 ext3 own3, steps: sadness+0.25 fear+0.25}
    - {say: "It has already reached her lungs.", kind: bad_news, act: news, span: "reached her lungs", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: sadness+2 fear+0.75 surprise+0.5 anticipation-0.75}
- persona: {name: "Mabel Sixsmith", role: "care home resident", background: "91, a former cinema usherette.", goals: ["I see my son."]}
  user_role: "care assistant"
  start: {sadness: 2, anticipation: 2.25, trust: 3, joy: 1.5}
  versions:
  - opening: "Has our Keith cancelled again?"
    then:
    - {say: "No, love, he hasn't.", kind: after_context, act: news, span: "he hasn't", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con1 pow3 adj5 ext4 own3, steps: joy+0.75 sadness-0.5 anticipation+0.5}
    - {say: "yes, about an hour ago, while you were having your nap", kind: after_context, act: news, span: "yes, about an hour ago", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int3 near2 far2 exp4 cer5 sup1 urg1 con1 pow1 adj3 ext2 own2, steps: sadness+1 anger+0.25 joy-0.5 anticipation-1}
  - opening: "Has our Keith arrived? He was due at two."
    then:
    - {say: "No, love, he hasn't.", kind: after_context, act: news, span: "he hasn't", blocks: [1], rate: nov1 ple2 rel3 self1 oth4 cir2 int2 near2 far3 exp3 cer2 sup2 urg1 con1 pow2 adj3 ext2 own3, steps: sadness+0.5 fear+0.25 joy-0.25}
    - {say: "yes, about an hour ago, while you were having your nap", kind: after_context, act: news, span: "yes, about an hour ago", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg4 con3 pow3 adj5 ext4 own3, steps: joy+1 sadness-0.5 surprise+0.5 anticipation+0.5}
- persona: {name: "Prosper Rwigema", role: "small business owner", background: "41, wants a second oven for his bakery in Kigali.", goals: ["I get the loan."]}
  user_role: "loan officer"
  start: {anticipation: 2.75, fear: 2.25, trust: 2.5}
  versions:
  - turns:
    - {say: "Congratulations, the loan is approved in full.", reply: "You have made my year."}
    - {say: "Please sign here, and here.", reply: "Gladly."}
    then:
    - {say: "As you know, the committee meets on Thursdays, and yesterday there was a long agenda, so your file came up rather late. They looked at the three years of accounts and the letter from the hotel that buys your bread. There was some discussion about the rent. In the end they agreed to lend you the whole sum.", kind: heard_again, act: news, span: "agreed to lend you the whole sum", rate: nov1 ple4 rel2 self3 oth3 cir1 int3 near3 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own4, steps: joy+0.25}
  - turns:
    - {say: "Thank you for coming in through this rain.", reply: "It is nothing."}
    - {say: "Please, take a seat.", reply: "Thank you."}
    then:
    - {say: "As you know, the committee meets on Thursdays, and yesterday there was a long agenda, so your file came up rather late. They looked at the three years of accounts and the letter from the hotel that buys your bread. There was some discussion about the rent. In the end they agreed to lend you the whole sum.", kind: good_news, act: news, span: "agreed to lend you the whole sum", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext4 own4, steps: joy+1.75 fear-1.25 trust+0.5 surprise+0.25 anticipation-0.5}
- persona: {name: "Shauna Riordan", role: "waitress", background: "22, halfway through a double shift in Boston.", goals: ["Get through the night with my dignity"]}
  user_role: "a customer"
  start: {anger: 1.5, trust: 2.5, joy: 1.5}
  versions:
  - turns:
    - {say: "We hated it. Take it all away.", reply: "Sir, you've licked the plates clean."}
    then:
    - {say: "Relax, I'm only kidding.", kind: after_context, act: other, span: "only kidding", rate: nov1 ple4 rel1 self1 oth4 cir1 int4 near3 far3 exp5 cer4 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: joy+0.25}
    - {say: "Here's fifty bucks. That's for you.", kind: after_context, act: praise, span: "fifty bucks", rate: nov4 ple5 rel2 self3 oth5 cir1 int5 near4 far3 exp2 cer5 sup4 urg1 con3 pow4 adj5 ext5 own4, steps: joy+1 surprise+0.75 trust+0.25 anger-0.5}
  - turns:
    - {say: "How much extra to take you back to my hotel?", reply: "Take your hand off me. Now."}
    then:
    - {say: "Relax, I'm only kidding.", kind: after_context, act: insult, span: "only kidding", blocks: [1], rate: nov2 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp4 cer4 sup2 urg4 con3 pow2 adj2 ext1 own2, steps: anger+1 disgust+1 trust-0.5}
    - {say: "Here's fifty bucks. That's for you.", kind: after_context, act: insult, span: "fifty bucks", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far3 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext1 own1, steps: disgust+1.5 anger+1.25 fear+0.5 trust-0.75 joy-0.5}
- persona: {name: "Vusi Shabalala", role: "high-school footballer", background: "17, a midfielder hoping to be seen by scouts.", goals: ["I play in the final."]}
  user_role: "his coach"
  start: {anticipation: 2.75, joy: 2, fear: 1.5, trust: 3}
  versions:
  - turns:
    - {say: "You're not playing on Saturday. I'm going with Thulani.", reply: "Coach, the scouts are coming."}
    then:
    - {say: "You're on the bench for the final.", kind: heard_again, act: news, span: "on the bench", rate: nov1 ple2 rel2 self2 oth4 cir1 int4 near3 far3 exp5 cer5 sup2 urg2 con2 pow2 adj3 ext3 own2, steps: anger+0.25 sadness+0.25}
    - {say: "thulani starts, you dont. thats it", kind: heard_again, act: news, span: "you dont", rate: nov1 ple2 rel2 self2 oth4 cir1 int4 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext2 own2, steps: anger+0.5}
  - turns:
    - {say: "Bus leaves at seven on Saturday.", reply: "I'll be there at six, Coach."}
    then:
    - {say: "You're on the bench for the final.", kind: bad_news, act: news, span: "on the bench", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near1 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own2, steps: sadness+1.25 anger+0.75 surprise+1 joy-1 anticipation-1}
    - {say: "thulani starts, you dont. thats it", kind: bad_news, act: news, span: "you dont", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near1 far2 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext2 own2, steps: sadness+1.25 anger+1.25 surprise+1 joy-1 trust-0.5 anticipation-1}
- persona: {name: "Agnieszka Rogalska", role: "mother at the school gate", background: "36, a hotel receptionist, ten minutes late for pick-up.", goals: ["Kuba is safe."]}
  user_role: "teaching assistant"
  start: {fear: 1.75, trust: 3}
  versions:
  - turns:
    - {say: "Hello, are you looking for Kuba?", reply: "Yes. I asked his dad to come, in case I was held up."}
    then:
    - {say: "His dad collected him ten minutes ago.", kind: after_context, act: news, span: "His dad collected him", helps: [1], rate: nov1 ple4 rel2 self2 oth4 cir1 int4 near4 far3 exp5 cer5 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: fear-0.75 joy+0.25}
  - turns:
    - {say: "Hello, are you looking for Kuba?", reply: "Yes. You got the court order? His dad mustn't come near him."}
    then:
    - {say: "His dad collected him ten minutes ago.", kind: after_context, act: news, span: "His dad collected him", blocks: [1], rate: nov5 ple1 rel5 self2 oth5 cir1 int4 near1 far1 exp1 cer2 sup1 urg5 con2 pow2 adj1 ext1 own2, steps: fear+2 anger+1.5 surprise+1.5 trust-1.75}
- persona: {name: "Ravindra Senanayake", role: "former cancer patient", background: "59, a tea buyer, at his five-year check.", goals: [{hope: "I am clear.", fear: "It has come back."}]}
  user_role: "oncologist"
  start: {fear: 3, anticipation: 3, trust: 3.25}
  versions:
  - turns:
    - {say: "Your weight is steady, and the blood count is fine.", reply: "And the scan, doctor?"}
    then:
    - {say: "There's no sign of disease anywhere.", kind: good_news, act: news, span: "no sign of disease", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-2 joy+1.75 anticipation-1.5 trust+0.25}
    - {say: "Your scan is as clean as a whistle.", kind: good_news, act: news, span: "clean as a whistle", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1.75 joy+2 anticipation-1.5 surprise+0.25}
  - turns:
    - {say: "Before you even sit down, the scan is all clear.", reply: "Oh, doctor. Thank you."}
    - {say: "How is your wife?", reply: "Outside, praying."}
    - {say: "Your weight is steady too.", reply: "She sees to that."}
    then:
    - {say: "There's no sign of disease anywhere.", kind: heard_again, act: news, span: "no sign of disease", rate: nov1 ple4 rel2 self1 oth1 cir4 int1 near3 far4 exp5 cer5 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.25 joy+0.25}
    - {say: "Your scan is as clean as a whistle.", kind: heard_again, act: news, span: "clean as a whistle", rate: nov1 ple4 rel2 self1 oth1 cir4 int1 near3 far3 exp5 cer5 sup4 urg1 con2 pow4 adj5 ext4 own3, steps: joy+0.25}
- persona: {name: "Brigitta Sandor", role: "translator", background: "48, has just delivered a long legal document.", goals: ["I keep this client."]}
  user_role: "agency project manager"
  start: {fear: 1.75, anticipation: 2, trust: 2.75, joy: 1.5}
  versions:
  - opening: "Did the reviewer find any mistakes?"
    then:
    - {say: "Not a single one.", kind: after_context, act: news, span: "Not a single one", helps: [1], rate: nov2 ple5 rel3 self5 oth2 cir1 int3 near4 far4 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+1 fear-0.75 anticipation-0.5}
    - {say: "loads tbh, i lost count", kind: after_context, act: news, span: "loads", blocks: [1], rate: nov4 ple1 rel4 self5 oth2 cir1 int2 near2 far2 exp1 cer4 sup1 urg4 con3 pow3 adj2 ext2 own1, steps: fear+1 sadness+0.75 surprise+1 joy-0.5}
  - opening: "Have you any more jobs for me this quarter?"
    then:
    - {say: "Not a single one.", kind: after_context, act: news, span: "Not a single one", blocks: [1], rate: nov3 ple2 rel4 self2 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: fear+1 sadness+0.75 joy-0.5 surprise+0.25}
    - {say: "loads tbh, i lost count", kind: after_context, act: news, span: "loads", helps: [1], rate: nov3 ple5 rel4 self3 oth3 cir3 int3 near4 far5 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext3 own4, steps: joy+1.25 fear-0.75 anticipation+0.5 surprise+0.25}
- persona: {name: "Clifton Samuels", role: "parcel recipient", background: "66, expecting a box of his late brother's records from Kingston."}
  user_role: "courier's help line"
  start: {fear: 2, sadness: 1.75, trust: 2.25, anger: 1.5}
  versions:
  - turns:
    - {say: "I'm sorry to say that the parcel's been declared lost.", reply: "Those can't be replaced."}
    - {say: "Can I confirm your postcode?", reply: "SE15."}
    then:
    - {say: "We've searched the depot and we cannot locate your item.", kind: heard_again, act: news, span: "cannot locate your item", rate: nov1 ple2 rel2 self1 oth4 cir2 int2 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext2 own3, steps: anger+0.25 sadness+0.25}
  - turns:
    - {say: "It cleared customs on the fourth.", reply: "Good, so it's nearly here."}
    - {say: "Can I confirm your postcode?", reply: "SE15."}
    then:
    - {say: "We've searched the depot and we cannot locate your item.", kind: bad_news, act: news, span: "cannot locate your item", rate: nov4 ple1 rel4 self1 oth4 cir3 int2 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: sadness+1.25 anger+1 fear+0.5 surprise+0.75 trust-0.75}
- persona: {name: "Rosalind Seabrook", role: "mother of a grown son", background: "64, a retired nurse, on the phone to her son in Perth."}
  user_role: "her son"
  start: {joy: 1.75, trust: 3.25, fear: 1.5, sadness: 1.5}
  versions:
  - turns:
    - {say: "Mum, I've booked flights. We're all coming home to England.", reply: "Oh, Daniel! For how long?"}
    then:
    - {say: "For good, this time.", kind: after_context, act: news, span: "For good", rate: nov4 ple5 rel5 self1 oth5 cir1 int5 near5 far5 exp1 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+2 surprise+1.25 anticipation+1 sadness-0.5}
    - {say: "Only a couple of days.", kind: after_context, act: news, span: "a couple of days", rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near3 far2 exp2 cer4 sup2 urg1 con2 pow3 adj4 ext3 own3, steps: sadness+0.5 joy-0.25 surprise+0.25}
  - turns:
    - {say: "Mum, Jess has gone to her parents' and taken the kids.", reply: "Oh, Daniel. For how long?"}
    then:
    - {say: "For good, this time.", kind: after_context, act: news, span: "For good", rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer4 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: sadness+1.5 fear+1 surprise+0.75 joy-0.75}
    - {say: "Only a couple of days.", kind: after_context, act: news, span: "a couple of days", rate: nov2 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer3 sup4 urg1 con2 pow3 adj4 ext3 own3, steps: fear-0.5 sadness-0.25 joy+0.25}
- persona: {name: "Matthias Rehn", role: "office worker", background: "33, a claims clerk who likes his desk by the window."}
  user_role: "office manager"
  start: {joy: 1.75, trust: 2.75}
  versions:
  - turns:
    - {say: "Did you sign Uschi's card?", reply: "This morning."}
    then:
    - {say: "We're closing at noon on Friday, so everyone gets a half day.", kind: good_news, act: news, span: "a half day", rate: nov3 ple4 rel2 self1 oth4 cir2 int4 near4 far3 exp2 cer5 sup4 urg1 con2 pow4 adj5 ext4 own3, steps: joy+0.75 surprise+0.5 anticipation+0.5}
    - {say: "Your desk is moving down to the basement next week.", kind: bad_news, act: news, span: "down to the basement", rate: nov4 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup2 urg2 con2 pow2 adj4 ext2 own2, steps: anger+0.75 sadness+0.5 surprise+0.75 joy-0.5}
  - turns:
    - {say: "Two things. Friday afternoon's off for everybody, and you're being moved to the basement next week.", reply: "Well, one out of two."}
    - {say: "Did you sign Uschi's card?", reply: "This morning."}
    then:
    - {say: "We're closing at noon on Friday, so everyone gets a half day.", kind: heard_again, act: news, span: "a half day", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer5 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
    - {say: "Your desk is moving down to the basement next week.", kind: heard_again, act: news, span: "down to the basement", rate: nov1 ple2 rel2 self1 oth3 cir2 int3 near3 far3 exp5 cer5 sup2 urg1 con2 pow2 adj4 ext3 own3, steps: anger+0.25}
- persona: {name: "Inés Saavedra", role: "physiotherapy patient", background: "31, a dancer, four months after knee surgery.", goals: ["I dance again."]}
  user_role: "physiotherapist"
  start: {fear: 2.25, sadness: 1.75, trust: 3, joy: 1.5}
  versions:
  - turns:
    - {say: "How has the week been?", reply: "Wonderful. No pain at all, and I did a full class."}
    then:
    - {say: "I think this is how it's going to be from now on.", kind: after_context, act: news, span: "from now on", helps: [1], rate: nov3 ple5 rel5 self3 oth2 cir3 int2 near4 far5 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext3 own4, steps: joy+1.5 fear-1 sadness-0.75 trust+0.25}
    - {say: "There's really nothing more I can do for you.", kind: after_context, act: news, span: "nothing more I can do", helps: [1], rate: nov3 ple5 rel4 self4 oth3 cir2 int3 near4 far5 exp3 cer4 sup5 urg1 con4 pow5 adj5 ext4 own4, steps: joy+1.25 fear-0.75 sadness-0.5 surprise+0.25}
  - turns:
    - {say: "How has the week been?", reply: "Awful. It gives way on the stairs and I can't sleep for the ache."}
    then:
    - {say: "I think this is how it's going to be from now on.", kind: after_context, act: news, span: "from now on", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer4 sup1 urg2 con1 pow1 adj1 ext3 own2, steps: sadness+2 fear+1 joy-0.5 surprise+0.5 anger+0.25}
    - {say: "There's really nothing more I can do for you.", kind: after_context, act: news, span: "nothing more I can do", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int3 near1 far1 exp2 cer4 sup1 urg3 con2 pow1 adj1 ext2 own3, steps: sadness+1.75 fear+1.25 anger+0.5 trust-0.5 joy-0.5}
- persona: {name: "Gulnara Sadykova", role: "sister of a missing hiker", background: "29, a pharmacist, waiting at the rescue post since last night.", goals: ["Timur is found alive."]}
  user_role: "rescue coordinator"
  start: {fear: 4, anticipation: 3.25, sadness: 2.25, trust: 2.75}
  versions:
  - turns:
    - {say: "The dogs have found his rucksack by the river.", reply: "Only the rucksack?"}
    - {say: "Wait, the radio.", reply: "What are they saying?"}
    then:
    - {say: "They've got him. He's cold, but he's talking.", kind: good_news, act: news, span: "They've got him", helps: [1], rate: nov4 ple5 rel5 self1 oth4 cir3 int4 near5 far5 exp2 cer5 sup5 urg2 con1 pow4 adj5 ext5 own3, steps: joy+2 fear-2 sadness-1.25 surprise+1 trust+1 anticipation-1}
    - {say: "Your brother is alive.", kind: good_news, act: news, span: "alive", helps: [1], rate: nov4 ple5 rel5 self1 oth3 cir4 int3 near5 far5 exp2 cer4 sup5 urg3 con1 pow3 adj5 ext4 own3, steps: joy+2 fear-1.75 sadness-1 surprise+1 trust+0.5}
  - turns:
    - {say: "Timur's been found in a shepherd's hut, chilled but chatting away.", reply: "Oh God. Oh, thank you."}
    - {say: "Drink your tea.", reply: "My hands won't hold it."}
    then:
    - {say: "They've got him. He's cold, but he's talking.", kind: heard_again, act: news, span: "They've got him", rate: nov1 ple5 rel2 self1 oth3 cir3 int3 near4 far3 exp5 cer5 sup4 urg1 con1 pow4 adj5 ext4 own3, steps: fear-0.5 joy+0.25}
    - {say: "Your brother is alive.", kind: heard_again, act: news, span: "alive", rate: nov1 ple5 rel3 self1 oth3 cir3 int3 near3 far3 exp5 cer5 sup4 urg1 con1 pow4 adj5 ext4 own3, steps: fear-0.25 joy+0.5}
- persona: {name: "Barnaby Slocombe", role: "allotment holder", background: "70, a retired signalman, talking over the fence."}
  user_role: "his neighbour"
  start: {joy: 1.75, trust: 3}
  versions:
  - turns:
    - {say: "You look puzzled, Barnaby.", reply: "Somebody watered my plot the whole fortnight I was in hospital."}
    then:
    - {say: "That was me, actually.", kind: after_context, act: news, span: "That was me", rate: nov3 ple5 rel3 self1 oth5 cir1 int5 near4 far4 exp2 cer5 sup4 urg2 con2 pow4 adj5 ext5 own4, steps: joy+1 trust+1 surprise+0.5}
    - {say: "and id do it again, dont you worry", kind: after_context, act: promise, span: "id do it again", rate: nov2 ple5 rel2 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con3 pow4 adj5 ext5 own4, steps: joy+0.75 trust+0.75}
  - turns:
    - {say: "You look puzzled, Barnaby.", reply: "Somebody told the committee I'd abandoned my plot, while I was in hospital."}
    then:
    - {say: "That was me, actually.", kind: after_context, act: news, span: "That was me", rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp1 cer5 sup2 urg3 con2 pow3 adj3 ext1 own2, steps: anger+1.25 trust-1.5 surprise+1 sadness+0.5 joy-0.75}
    - {say: "and id do it again, dont you worry", kind: after_context, act: threat, span: "id do it again", rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp1 cer4 sup1 urg4 con2 pow3 adj2 ext1 own2, steps: anger+1.5 trust-1.75 disgust+0.75 surprise+1 joy-0.75}
- persona: {name: "Yasmin Shaladi", role: "supply teacher", background: "34, covering a maternity leave and hoping to stay.", goals: ["I have work next term."]}
  user_role: "head teacher"
  start: {fear: 2, anticipation: 2.25, trust: 3, joy: 1.5}
  versions:
  - turns:
    - {say: "Claire's coming back early, so your last day will be the nineteenth.", reply: "Oh. I'd hoped for the summer."}
    then:
    - {say: "We won't be needing you after the nineteenth.", kind: heard_again, act: news, span: "won't be needing you", rate: nov1 ple2 rel2 self1 oth3 cir4 int3 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+0.25}
  - turns:
    - {say: "Your class assembly was a delight.", reply: "They worked so hard on it."}
    then:
    - {say: "We won't be needing you after the nineteenth.", kind: bad_news, act: news, span: "won't be needing you", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer5 sup1 urg3 con1 pow2 adj3 ext2 own2, steps: sadness+1.25 fear+1 surprise+1 joy-0.5 trust-0.25 anticipation-0.75}
