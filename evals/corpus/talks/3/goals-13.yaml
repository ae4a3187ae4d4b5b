emotions: plutchik
talks:
- persona: {name: "Aurelio Zamudio", role: "heart patient", background: "62, a retired bus inspector, invited to a drug trial."}
  user_role: "research nurse"
  start: {fear: 2.5, trust: 3, anticipation: 2.5}
  versions:
  - goals: ["I stay on the ordinary treatment."]
    then:
    - {say: "I'm afraid the study has closed to new people. You'll carry on with your usual pills.", kind: opposite_goals, act: news, span: "carry on with your usual pills", helps: [1], rate: nov3 ple4 rel4 self1 oth2 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+0.75 anticipation-1}
    - {say: "You've been allocated the experimental drug. First dose is on Thursday.", kind: opposite_goals, act: news, span: "allocated the experimental drug", blocks: [1], rate: nov3 ple2 rel4 self2 oth3 cir4 int2 near2 far2 exp3 cer4 sup1 urg4 con3 pow3 adj3 ext3 own3, steps: fear+1.25 surprise+0.25 trust-0.25 anticipation+0.25}
  - goals: ["I get a chance at the new medicine."]
    then:
    - {say: "I'm afraid the study has closed to new people. You'll carry on with your usual pills.", kind: opposite_goals, act: news, span: "the study has closed", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int2 near2 far1 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 fear+0.75 anger+0.5 surprise+0.5 anticipation-1.25}
    - {say: "You've been allocated the experimental drug. First dose is on Thursday.", kind: opposite_goals, act: news, span: "allocated the experimental drug", helps: [1], rate: nov3 ple5 rel5 self1 oth3 cir4 int2 near4 far5 exp3 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1.5 fear-0.75 anticipation+0.75 trust+0.25}
- persona: {name: "Bex Winterbourne", role: "supermarket assistant", background: "23, does twenty hours a week."}
  user_role: "store manager"
  start: {trust: 2.5, fear: 1.5}
  versions:
  - goals: ["I'm paid for the bank holiday.", "I get more hours."]
    then:
    - {say: "sorry but with dean gone im gonna need you five full days from now on", kind: opposite_goals, act: news, span: "five full days from now on", helps: [2], rate: nov3 ple4 rel4 self1 oth4 cir3 int3 near4 far4 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1.25 fear-0.5 surprise+0.5}
    - {say: "You're down to two mornings a week from next month.", kind: opposite_goals, act: news, span: "down to two mornings a week", blocks: [2], rate: nov4 ple1 rel4 self1 oth4 cir3 int3 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.25 anger+1 surprise+0.75 sadness+0.5 trust-0.5}
  - goals: ["I'm paid for the bank holiday.", "I work less and have time for my course."]
    then:
    - {say: "sorry but with dean gone im gonna need you five full days from now on", kind: opposite_goals, act: news, span: "five full days from now on", blocks: [2], rate: nov4 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext2 own3, steps: anger+0.75 fear+0.75 surprise+0.5 trust-0.25}
    - {say: "You're down to two mornings a week from next month.", kind: opposite_goals, act: news, span: "down to two mornings a week", helps: [2], rate: nov3 ple4 rel3 self2 oth4 cir2 int3 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1 fear-0.25 trust+0.25}
- persona: {name: "Catriona Weir", role: "mother of a preschooler", background: "36, a radiographer on Skye. The school has a Gaelic class and an English one."}
  user_role: "school secretary"
  start: {trust: 3, anticipation: 2.25, fear: 1.5}
  opening: "I'm ringing about Eilidh's place for August."
  versions:
  - goals: ["My daughter is taught in Gaelic."]
    then:
    - {say: "She's with Mrs MacLeod, in the immersion class. No English till Primary 3.", kind: opposite_goals, act: news, span: "in the immersion class", helps: [1], rate: nov2 ple5 rel4 self2 oth3 cir3 int3 near4 far5 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.25 fear-0.5 trust+0.25 anticipation-0.25}
    - {say: "I'm afraid that side's oversubscribed, so all her lessons will be in English.", kind: opposite_goals, act: news, span: "all her lessons will be in English", blocks: [1], rate: nov3 ple2 rel4 self1 oth2 cir4 int2 near2 far2 exp2 cer4 sup1 urg3 con2 pow3 adj3 ext3 own2, steps: sadness+1.25 anger+0.5 surprise+0.5 anticipation-0.75}
  - goals: ["My daughter is taught in the language I speak, English."]
    then:
    - {say: "She's with Mrs MacLeod, in the immersion class. No English till Primary 3.", kind: opposite_goals, act: news, span: "No English till Primary 3", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir3 int2 near2 far2 exp2 cer4 sup1 urg4 con3 pow3 adj3 ext2 own3, steps: fear+0.75 anger+0.75 surprise+0.75 trust-0.5}
    - {say: "I'm afraid that side's oversubscribed, so all her lessons will be in English.", kind: opposite_goals, act: news, span: "all her lessons will be in English", helps: [1], rate: nov2 ple4 rel3 self1 oth2 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 anticipation-0.75}
- persona: {name: "Denzel Whitsett", role: "car rental customer", background: "31, just landed in Phoenix."}
  user_role: "counter agent"
  start: {trust: 2.5, anticipation: 1.5}
  versions:
  - goals: ["I get something small and easy to park.", "No surprise charges."]
    then:
    - {say: "Sorry, but all that's left on the lot is a two-door Fiat.", kind: opposite_goals, act: news, span: "a two-door Fiat", helps: [1], rate: nov2 ple4 rel2 self1 oth2 cir4 int1 near4 far3 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5 anticipation-0.25}
    - {say: "I've got you in the eight-seat Suburban, bay twelve.", kind: opposite_goals, act: news, span: "the eight-seat Suburban", blocks: [1], rate: nov3 ple2 rel2 self1 oth4 cir2 int3 near2 far3 exp2 cer4 sup2 urg3 con3 pow3 adj4 ext3 own3, steps: anger+0.25 fear+0.25 surprise+0.5}
  - goals: ["I get something big enough for the whole band and our gear.", "No surprise charges."]
    then:
    - {say: "Sorry, but all that's left on the lot is a two-door Fiat.", kind: opposite_goals, act: news, span: "a two-door Fiat", blocks: [1], rate: nov4 ple2 rel3 self1 oth3 cir4 int2 near1 far2 exp2 cer4 sup1 urg4 con2 pow3 adj2 ext2 own3, steps: anger+1 fear+0.5 surprise+0.5 trust-0.5}
    - {say: "I've got you in the eight-seat Suburban, bay twelve.", kind: opposite_goals, act: news, span: "the eight-seat Suburban", helps: [1], rate: nov1 ple4 rel2 self2 oth4 cir1 int3 near4 far3 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 trust+0.25}
- persona: {name: "Ewa Zajac", role: "wife of an engineer", background: "44, teaches piano. The family has lived in Leeds for fifteen years."}
  user_role: "her husband"
  start: {trust: 3.5, fear: 1.75, anticipation: 2.25}
  versions:
  - goals: ["We move back to Poland."]
    then:
    - {say: "So I had my review, and it went on forever, mostly about the pump contract, and then right at the end Graham gets out this folder. They're shutting my section here and sending the lot of us to the Krakow plant, families included, no end date. I didn't know what to say. I just asked if I could keep the pen.", kind: opposite_goals, act: news, span: "sending the lot of us to the Krakow plant", helps: [1], rate: nov5 ple5 rel5 self1 oth4 cir3 int3 near4 far5 exp2 cer4 sup5 urg2 con2 pow4 adj5 ext3 own4, steps: joy+1.75 surprise+1.25 anticipation+0.75 fear-0.25}
    - {say: "I've signed for ten more years at the Leeds works.", kind: opposite_goals, act: news, span: "ten more years at the Leeds works", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far1 exp2 cer5 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: sadness+1.5 anger+1 trust-0.75 surprise+0.5 anticipation-1}
  - goals: ["We stay in England for good."]
    then:
    - {say: "So I had my review, and it went on forever, mostly about the pump contract, and then right at the end Graham gets out this folder. They're shutting my section here and sending the lot of us to the Krakow plant, families included, no end date. I didn't know what to say. I just asked if I could keep the pen.", kind: opposite_goals, act: news, span: "sending the lot of us to the Krakow plant", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+1.25 surprise+1.25 anger+0.5}
    - {say: "I've signed for ten more years at the Leeds works.", kind: opposite_goals, act: news, span: "ten more years at the Leeds works", helps: [1], rate: nov3 ple5 rel4 self1 oth5 cir1 int4 near4 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.75 trust+0.25 anticipation-0.75}
- persona: {name: "Frankie Yandell", role: "boy with a broken wrist", background: "Nine, in plaster for five weeks. The school swimming gala is on Friday."}
  user_role: "fracture clinic nurse"
  start: {fear: 1.75, trust: 3, anticipation: 2.5}
  turns:
  - {say: "That's your X-ray up there. See the white bit?", reply: "Is that my actual bone?"}
  versions:
  - goals: ["I can swim in the gala."]
    then:
    - {say: "Great news, the cast comes off today and you can get that arm as wet as you like!", kind: opposite_goals, act: news, span: "as wet as you like", helps: [1], rate: nov3 ple5 rel3 self1 oth2 cir5 int2 near5 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.5 fear-0.5 anticipation+0.5}
    - {say: "Two more weeks in plaster, and it has to stay dry.", kind: opposite_goals, act: news, span: "it has to stay dry", blocks: [1], rate: nov3 ple1 rel3 self1 oth2 cir5 int1 near2 far2 exp2 cer5 sup1 urg1 con1 pow1 adj3 ext3 own3, steps: sadness+1.25 anger+0.5 anticipation-1.25}
  - goals: ["I have an excuse to miss the gala."]
    then:
    - {say: "Great news, the cast comes off today and you can get that arm as wet as you like!", kind: opposite_goals, act: news, span: "as wet as you like", blocks: [1], rate: nov3 ple2 rel3 self1 oth2 cir5 int2 near2 far2 exp3 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: fear+0.75 sadness+0.5 anticipation-0.25}
    - {say: "Two more weeks in plaster, and it has to stay dry.", kind: opposite_goals, act: news, span: "it has to stay dry", helps: [1], rate: nov2 ple4 rel3 self1 oth2 cir5 int1 near4 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 anticipation-0.75}
- persona: {name: "Amrit Walia", role: "account manager", background: "37, has handled the Brackley account for three years."}
  user_role: "sales director"
  start: {fear: 1.75, trust: 2.75, anticipation: 1.75}
  versions:
  - goals: ["I never deal with Brackley again.", "My assistant is made permanent."]
    then:
    - {say: "Sorry, but I'm handing that client to Joanne, as of today.", kind: opposite_goals, act: news, span: "handing that client to Joanne", helps: [1], rate: nov3 ple4 rel3 self2 oth5 cir1 int4 near5 far4 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 surprise+0.5}
    - {say: "They've renewed, and they've written you into the contract by name.", kind: opposite_goals, act: news, span: "written you into the contract by name", blocks: [1], rate: nov3 ple2 rel3 self3 oth4 cir1 int4 near2 far2 exp2 cer5 sup1 urg2 con2 pow3 adj2 ext3 own3, steps: sadness+0.75 anger+0.5 surprise+0.5 fear+0.25}
  - goals: ["I hold on to Brackley.", "My assistant is made permanent."]
    then:
    - {say: "Sorry, but I'm handing that client to Joanne, as of today.", kind: opposite_goals, act: news, span: "handing that client to Joanne", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj3 ext2 own2, steps: anger+1.25 sadness+0.75 fear+0.75 surprise+0.75 trust-0.75}
    - {say: "They've renewed, and they've written you into the contract by name.", kind: opposite_goals, act: news, span: "written you into the contract by name", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near4 far5 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1.5 fear-0.75 surprise+0.25 trust+0.25}
- persona: {name: "Blanche Yelland", role: "widow", background: "79. Her husband died suddenly at home on Sunday."}
  user_role: "coroner's officer"
  start: {sadness: 4, fear: 2.25, trust: 2.75}
  versions:
  - goals: ["Nobody cuts him open."]
    then:
    - {say: "I'm afraid there won't be any examination. The doctor has signed, and he can go to the undertaker today.", kind: opposite_goals, act: news, span: "there won't be any examination", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg2 con2 pow3 adj4 ext4 own4, steps: fear-1 sadness-0.25 trust+0.5 joy+0.25}
    - {say: "The coroner has ordered a full post-mortem for tomorrow morning.", kind: opposite_goals, act: news, span: "a full post-mortem", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir3 int3 near1 far2 exp2 cer5 sup1 urg4 con1 pow1 adj2 ext3 own2, steps: sadness+0.75 fear+0.75 anger+0.75 disgust+0.5 trust-0.5}
  - goals: ["They find out exactly why he died."]
    then:
    - {say: "I'm afraid there won't be any examination. The doctor has signed, and he can go to the undertaker today.", kind: opposite_goals, act: news, span: "there won't be any examination", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir2 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow1 adj2 ext2 own3, steps: anger+1 sadness+0.5 trust-0.75 surprise+0.25}
    - {say: "The coroner has ordered a full post-mortem for tomorrow morning.", kind: opposite_goals, act: news, span: "a full post-mortem", helps: [1], rate: nov2 ple4 rel4 self2 oth4 cir2 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow3 adj4 ext4 own3, steps: trust+0.75 fear-0.5 anticipation+0.75}
- persona: {name: "Chidi Wachuku", role: "final-year student", background: "22, studying civil engineering."}
  user_role: "lecturer"
  start: {trust: 2.75, anticipation: 2}
  versions:
  - goals: ["I get lab access at weekends.", "I do the project by myself."]
    then:
    - {say: "Sorry, but the numbers were odd and you're the one without a partner.", kind: opposite_goals, act: news, span: "the one without a partner", helps: [2], rate: nov3 ple4 rel3 self1 oth2 cir5 int1 near4 far4 exp2 cer5 sup5 urg1 con2 pow5 adj5 ext3 own3, steps: joy+1 surprise+0.25 anticipation+0.25}
    - {say: "ive put you with maya, tom and wen, one report between the four of you", kind: opposite_goals, act: news, span: "one report between the four of you", blocks: [2], rate: nov2 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow3 adj3 ext3 own3, steps: anger+0.5 sadness+0.5 fear+0.25}
  - goals: ["I get lab access at weekends.", "I'm part of a team for the project."]
    then:
    - {say: "Sorry, but the numbers were odd and you're the one without a partner.", kind: opposite_goals, act: news, span: "the one without a partner", blocks: [2], rate: nov3 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: sadness+0.75 fear+0.75 anger+0.25 surprise+0.25}
    - {say: "ive put you with maya, tom and wen, one report between the four of you", kind: opposite_goals, act: news, span: "put you with maya, tom and wen", helps: [2], rate: nov2 ple4 rel3 self1 oth4 cir1 int3 near4 far4 exp4 cer5 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+0.75 trust+0.25 anticipation+0.25}
- persona: {name: "Dagny Wold", role: "seller on an auction site", background: "48, listed her mother's piano a week ago."}
  user_role: "site support agent"
  start: {fear: 1.75, trust: 2.5, anticipation: 2.25}
  opening: "Can you tell me what's happened with my listing?"
  versions:
  - goals: ["The piano finds a buyer."]
    then:
    - {say: "Great news! Someone in Bergen has paid, and the movers come Friday.", kind: opposite_goals, act: news, span: "Someone in Bergen has paid", helps: [1], rate: nov3 ple4 rel3 self3 oth4 cir2 int3 near5 far4 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 anticipation-0.5}
    - {say: "It ended last night with no bids, and it's been taken down.", kind: opposite_goals, act: news, span: "no bids", blocks: [1], rate: nov2 ple2 rel2 self2 oth2 cir4 int1 near2 far3 exp3 cer4 sup2 urg2 con3 pow3 adj4 ext3 own3, steps: sadness+0.75 anticipation-1}
  - goals: ["I've changed my mind, and I want to keep the piano."]
    then:
    - {say: "Great news! Someone in Bergen has paid, and the movers come Friday.", kind: opposite_goals, act: news, span: "Someone in Bergen has paid", blocks: [1], rate: nov4 ple1 rel4 self4 oth3 cir2 int2 near1 far2 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext3 own2, steps: sadness+1.25 fear+0.75 surprise+0.5 anticipation-0.5}
    - {say: "It ended last night with no bids, and it's been taken down.", kind: opposite_goals, act: news, span: "no bids", helps: [1], rate: nov2 ple5 rel3 self1 oth2 cir5 int1 near5 far4 exp3 cer5 sup5 urg1 con3 pow5 adj5 ext3 own4, steps: joy+1 fear-0.75 anticipation-1}
- persona: {name: "Emrys Wynne", role: "elder brother", background: "55, a vet. His mother has just remade her will."}
  user_role: "his mother"
  start: {trust: 3.5, fear: 1.5}
  versions:
  - goals: ["I'm not the one who has to handle Mam's affairs.", "Mam has her flu jab."]
    then:
    - {say: "I'm sorry, bach, but I've named your sister for all of it. The bank, the house, everything.", kind: opposite_goals, act: news, span: "named your sister for all of it", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 surprise+0.25}
    - {say: "You're executor, and you've power of attorney too. It's all witnessed.", kind: opposite_goals, act: news, span: "You're executor", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con3 pow3 adj3 ext3 own3, steps: fear+0.75 sadness+0.5 anger+0.5 surprise+0.25}
  - goals: ["Mam trusts me to handle her affairs.", "Mam has her flu jab."]
    then:
    - {say: "I'm sorry, bach, but I've named your sister for all of it. The bank, the house, everything.", kind: opposite_goals, act: news, span: "named your sister for all of it", blocks: [1], rate: nov4 ple2 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg3 con2 pow2 adj3 ext3 own2, steps: sadness+1.25 anger+0.75 surprise+0.75 trust-0.5}
    - {say: "You're executor, and you've power of attorney too. It's all witnessed.", kind: opposite_goals, act: news, span: "You're executor", helps: [1], rate: nov2 ple4 rel4 self3 oth5 cir1 int4 near4 far4 exp4 cer5 sup5 urg1 con3 pow5 adj5 ext4 own5, steps: joy+1 trust+0.5 fear-0.5}
- persona: {name: "Fiorella Zuccaro", role: "mother of a teenager in crisis", background: "46, a hotel housekeeper. She brought her daughter to the emergency room tonight."}
  user_role: "on-call psychiatrist"
  start: {fear: 3.75, sadness: 2.75, trust: 2.5, anticipation: 2.75}
  versions:
  - goals: ["They admit her and keep her safe."]
    then:
    - {say: "I'm afraid she isn't leaving tonight. There's a bed for her on the adolescent unit.", kind: opposite_goals, act: news, span: "a bed for her on the adolescent unit", helps: [1], rate: nov2 ple4 rel5 self2 oth4 cir3 int4 near4 far4 exp3 cer5 sup5 urg2 con2 pow3 adj4 ext4 own3, steps: fear-1.5 trust+1 joy+0.5 anticipation-1}
    - {say: "You can get her coat. The community team will phone you during the week.", kind: opposite_goals, act: news, span: "You can get her coat", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir3 int3 near1 far1 exp2 cer4 sup1 urg5 con2 pow1 adj1 ext2 own3, steps: fear+1.25 anger+1.5 trust-1.25 surprise+0.5 sadness+0.5}
  - goals: ["I take her home with me."]
    then:
    - {say: "I'm afraid she isn't leaving tonight. There's a bed for her on the adolescent unit.", kind: opposite_goals, act: news, span: "she isn't leaving tonight", blocks: [1], rate: nov3 ple1 rel5 self2 oth4 cir4 int3 near1 far2 exp3 cer4 sup1 urg4 con2 pow1 adj2 ext3 own2, steps: sadness+1.25 fear+0.75 anger+0.5 trust-0.25 anticipation-0.75}
    - {say: "You can get her coat. The community team will phone you during the week.", kind: opposite_goals, act: news, span: "You can get her coat", helps: [1], rate: nov3 ple4 rel5 self2 oth4 cir2 int3 near5 far4 exp3 cer4 sup5 urg2 con3 pow3 adj4 ext3 own4, steps: fear-1.25 joy+0.75 sadness-0.5 trust+0.5 anticipation-1}
- persona: {name: "Archie Woolnough", role: "apprentice chef", background: "18, four months in a hotel kitchen."}
  user_role: "sous-chef"
  start: {fear: 1.75, trust: 2.75, anticipation: 1.75}
  turns:
  - {say: "Archie, a word before service.", reply: "Yes, chef."}
  versions:
  - goals: ["I get to work on desserts.", "I'm not late once this month."]
    then:
    - {say: "youre on pastry from tomorrow, go and find celine", kind: opposite_goals, act: news, span: "on pastry from tomorrow", helps: [1], rate: nov3 ple5 rel3 self2 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg3 con2 pow4 adj5 ext3 own4, steps: joy+1.25 anticipation+0.5 fear-0.5 surprise+0.25}
    - {say: "Good news, you're on the grill for the rest of the year. No more cakes!", kind: opposite_goals, act: news, span: "No more cakes", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.25 surprise+0.25 anticipation-0.5}
  - goals: ["I cook meat, and stay well away from desserts.", "I'm not late once this month."]
    then:
    - {say: "youre on pastry from tomorrow, go and find celine", kind: opposite_goals, act: news, span: "on pastry from tomorrow", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: anger+0.5 sadness+0.75 surprise+0.25 trust-0.25}
    - {say: "Good news, you're on the grill for the rest of the year. No more cakes!", kind: opposite_goals, act: news, span: "on the grill for the rest of the year", helps: [1], rate: nov3 ple5 rel3 self3 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.25 trust+0.5 fear-0.5 anticipation+0.25}
- persona: {name: "Bronagh Waddell", role: "mother of an autistic boy", background: "41, a bookkeeper. Her son is ten."}
  user_role: "local authority caseworker"
  start: {fear: 2.75, anger: 1.75, trust: 2, anticipation: 2.75}
  versions:
  - goals: ["My son gets a place at a specialist school."]
    then:
    - {say: "The panel met on Tuesday and looked at all the reports, including the one you sent in yourself, and the educational psychologist's. They have named Oakfield, which as you know takes only autistic pupils, six to a class, from September. Transport is dealt with by a different department, and I'll send you their form. It's rather long.", kind: opposite_goals, act: news, span: "They have named Oakfield", helps: [1], rate: nov3 ple5 rel5 self3 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg2 con3 pow4 adj5 ext4 own4, steps: joy+1.75 fear-1.5 anger-0.75 trust+0.75 surprise+0.5 anticipation-1}
    - {say: "Great news, he's going to the local comprehensive with the rest of his year!", kind: opposite_goals, act: news, span: "the local comprehensive", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir2 int3 near2 far1 exp3 cer4 sup1 urg4 con2 pow2 adj1 ext2 own3, steps: anger+1.5 fear+1.25 sadness+0.75 trust-0.75 anticipation-0.75}
  - goals: ["My son stays in mainstream education."]
    then:
    - {say: "The panel met on Tuesday and looked at all the reports, including the one you sent in yourself, and the educational psychologist's. They have named Oakfield, which as you know takes only autistic pupils, six to a class, from September. Transport is dealt with by a different department, and I'll send you their form. It's rather long.", kind: opposite_goals, act: news, span: "takes only autistic pupils", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1.25 sadness+1.25 fear+0.5 trust-0.5 anticipation-0.75}
    - {say: "Great news, he's going to the local comprehensive with the rest of his year!", kind: opposite_goals, act: news, span: "with the rest of his year", helps: [1], rate: nov3 ple5 rel5 self3 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.5 fear-1.25 anger-0.5 trust+0.75 anticipation-1}
- persona: {name: "Casimir Wrobel", role: "electricity customer", background: "72, a retired typesetter."}
  user_role: "supplier's adviser"
  start: {anger: 1.5, trust: 2.25}
  versions:
  - goals: ["Last quarter's overcharge is returned.", "I go on getting my bills on paper."]
    then:
    - {say: "I'm afraid your account can't be put online, so everything will still come by post.", kind: opposite_goals, act: news, span: "still come by post", helps: [2], rate: nov2 ple4 rel2 self1 oth2 cir4 int1 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5 anger-0.25}
    - {say: "From this month it's all in the app. Nothing more through the letterbox.", kind: opposite_goals, act: news, span: "all in the app", blocks: [2], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext2 own3, steps: anger+0.75 fear+0.25 trust-0.5}
  - goals: ["Last quarter's overcharge is returned.", "I'm done with paper bills."]
    then:
    - {say: "I'm afraid your account can't be put online, so everything will still come by post.", kind: opposite_goals, act: news, span: "can't be put online", blocks: [2], rate: nov2 ple2 rel2 self1 oth3 cir4 int2 near2 far3 exp2 cer4 sup2 urg2 con2 pow3 adj4 ext3 own3, steps: anger+0.5 trust-0.25}
    - {say: "From this month it's all in the app. Nothing more through the letterbox.", kind: opposite_goals, act: news, span: "Nothing more through the letterbox", helps: [2], rate: nov2 ple4 rel2 self2 oth4 cir2 int3 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5 anger-0.25 trust+0.25}
- persona: {name: "Divya Yellapragada", role: "young woman", background: "27, a data analyst in Hyderabad. Her parents introduced her to a man last month."}
  user_role: "her mother"
  start: {fear: 2.25, trust: 3, anticipation: 2.75}
  opening: "Amma, who was that on the phone?"
  versions:
  - goals: ["This match comes to nothing."]
    then:
    - {say: "I am sorry, kanna. His family has chosen some other girl.", kind: opposite_goals, act: news, span: "chosen some other girl", helps: [1], rate: nov3 ple5 rel5 self1 oth5 cir2 int3 near5 far5 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1.25 anticipation-1.25 surprise+0.25}
    - {say: "They have said yes. The priest is coming on Sunday to fix the date.", kind: opposite_goals, act: news, span: "They have said yes", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir1 int4 near2 far1 exp3 cer4 sup1 urg5 con3 pow2 adj1 ext3 own2, steps: fear+1.5 sadness+0.75 anger+0.75 trust-0.25}
  - goals: ["I get to marry him."]
    then:
    - {say: "I am sorry, kanna. His family has chosen some other girl.", kind: opposite_goals, act: news, span: "chosen some other girl", blocks: [1], rate: nov4 ple1 rel5 self2 oth5 cir1 int4 near1 far2 exp2 cer5 sup1 urg1 con1 pow2 adj2 ext3 own2, steps: sadness+1.75 surprise+0.5 anger+0.25 anticipation-1.5}
    - {say: "They have said yes. The priest is coming on Sunday to fix the date.", kind: opposite_goals, act: news, span: "They have said yes", helps: [1], rate: nov3 ple5 rel5 self3 oth5 cir1 int5 near5 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+2 fear-1 anticipation+0.75}
- persona: {name: "Errol Wedderburn", role: "postal worker", background: "64, forty years at the sorting office."}
  user_role: "pensions administrator"
  start: {trust: 2.75, anticipation: 2.25, fear: 1.75}
  versions:
  - goals: ["I stop work this year.", "My knee holds out."]
    then:
    - {say: "Sorry, but under the scheme your last day has to be your birthday, in October.", kind: opposite_goals, act: news, span: "your last day has to be your birthday", helps: [1], rate: nov2 ple5 rel4 self1 oth2 cir5 int2 near4 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.75 anticipation+0.5}
    - {say: "The age has gone up, so you'll be with us until you're sixty-eight.", kind: opposite_goals, act: news, span: "with us until you're sixty-eight", blocks: [1], rate: nov4 ple1 rel4 self1 oth3 cir5 int3 near2 far1 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext2 own3, steps: anger+1.25 sadness+1.25 surprise+0.75 trust-0.5 anticipation-1}
  - goals: ["I keep working for years yet.", "My knee holds out."]
    then:
    - {say: "Sorry, but under the scheme your last day has to be your birthday, in October.", kind: opposite_goals, act: news, span: "your last day has to be your birthday", blocks: [1], rate: nov4 ple1 rel4 self1 oth2 cir5 int2 near2 far1 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext2 own2, steps: sadness+1.5 fear+0.75 anger+0.5 surprise+0.5}
    - {say: "The age has gone up, so you'll be with us until you're sixty-eight.", kind: opposite_goals, act: news, span: "with us until you're sixty-eight", helps: [1], rate: nov3 ple4 rel4 self1 oth2 cir5 int2 near4 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.25 fear-0.75 surprise+0.25 anticipation-0.5}
- persona: {name: "Fen Yao", role: "physiotherapy patient", background: "33, a librarian with a frozen shoulder."}
  user_role: "physiotherapist"
  start: {trust: 3.25, fear: 1.5}
  versions:
  - goals: ["I'm finished with these appointments."]
    then:
    - {say: "I'm afraid today's the last one. I'm discharging you.", kind: opposite_goals, act: news, span: "today's the last one", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.25}
    - {say: "I've booked you in every Tuesday until Christmas.", kind: opposite_goals, act: news, span: "every Tuesday until Christmas", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg2 con3 pow3 adj3 ext3 own3, steps: sadness+0.5 anger+0.5 surprise+0.25}
  - goals: ["My sessions carry on."]
    then:
    - {say: "I'm afraid today's the last one. I'm discharging you.", kind: opposite_goals, act: news, span: "I'm discharging you", blocks: [1], rate: nov4 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: fear+0.75 sadness+0.75 surprise+0.5 trust-0.25}
    - {say: "I've booked you in every Tuesday until Christmas.", kind: opposite_goals, act: news, span: "every Tuesday until Christmas", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir2 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.75 fear-0.5 trust+0.5}
- persona: {name: "Abe Zuckerman", role: "seventh grader", background: "Twelve. His class has a three-night camp in May."}
  user_role: "homeroom teacher"
  start: {fear: 1.75, trust: 3, anticipation: 2.25}
  turns:
  - {say: "Abe, hang back a sec. It's about camp.", reply: "Okay..."}
  versions:
  - goals: ["I pass the science quiz.", "I don't have to go on the trip."]
    then:
    - {say: "Sorry, bud, but the bus is full. You'll be in the library those days and home every night.", kind: opposite_goals, act: news, span: "home every night", helps: [2], rate: nov3 ple5 rel3 self1 oth2 cir4 int1 near5 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.75 surprise+0.5 anticipation-0.75}
    - {say: "Your mom paid this morning. You've got a top bunk in cabin four.", kind: opposite_goals, act: news, span: "a top bunk in cabin four", blocks: [2], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow1 adj2 ext3 own3, steps: fear+1.25 sadness+0.5 anger+0.5}
  - goals: ["I pass the science quiz.", "I get to go on the trip."]
    then:
    - {say: "Sorry, bud, but the bus is full. You'll be in the library those days and home every night.", kind: opposite_goals, act: news, span: "the bus is full", blocks: [2], rate: nov4 ple1 rel3 self1 oth3 cir4 int2 near1 far2 exp2 cer4 sup1 urg3 con1 pow1 adj2 ext2 own2, steps: sadness+1.5 anger+0.75 surprise+0.5 trust-0.5 anticipation-1.25}
    - {say: "Your mom paid this morning. You've got a top bunk in cabin four.", kind: opposite_goals, act: news, span: "a top bunk in cabin four", helps: [2], rate: nov3 ple5 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 anticipation+1 fear-0.75}
- persona: {name: "Bridie Whyte", role: "woman booking a holiday", background: "57, a school bursar. She and her husband have a cruise reserved."}
  user_role: "travel agent"
  start: {trust: 2.75, anticipation: 2}
  versions:
  - goals: ["I get out of this cruise without losing money."]
    then:
    - {say: "I'm afraid the ship's going into dry dock. The line is returning every penny.", kind: opposite_goals, act: news, span: "returning every penny", helps: [1], rate: nov4 ple5 rel3 self1 oth2 cir5 int1 near5 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext4 own3, steps: joy+1.25 surprise+0.75 anticipation-0.5}
    - {say: "The balance went through today, so it's locked in. You sail on the fourth.", kind: opposite_goals, act: news, span: "it's locked in", blocks: [1], rate: nov3 ple2 rel3 self3 oth3 cir3 int3 near2 far2 exp3 cer5 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 anger+0.5 fear+0.5}
  - goals: ["We have our fortnight at sea."]
    then:
    - {say: "I'm afraid the ship's going into dry dock. The line is returning every penny.", kind: opposite_goals, act: news, span: "going into dry dock", blocks: [1], rate: nov4 ple2 rel3 self1 oth2 cir5 int1 near2 far2 exp1 cer5 sup1 urg3 con1 pow3 adj3 ext3 own3, steps: sadness+1.25 surprise+0.75 anger+0.25 anticipation-1}
    - {say: "The balance went through today, so it's locked in. You sail on the fourth.", kind: opposite_goals, act: news, span: "You sail on the fourth", helps: [1], rate: nov1 ple4 rel3 self3 oth3 cir1 int3 near4 far4 exp5 cer5 sup5 urg1 con4 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.75}
- persona: {name: "Cyrus Zand", role: "army medic", background: "29, a reservist whose unit is going overseas."}
  user_role: "commanding officer"
  start: {fear: 2.5, trust: 3, anticipation: 3}
  versions:
  - goals: ["My mother's surgery goes well.", "I deploy with my unit."]
    then:
    - {say: "You're on the manifest, Sergeant. Wheels up on the tenth.", kind: opposite_goals, act: news, span: "You're on the manifest", helps: [2], rate: nov2 ple4 rel5 self3 oth4 cir2 int4 near4 far4 exp4 cer5 sup5 urg3 con2 pow4 adj4 ext3 own5, steps: joy+1 anticipation+0.75 trust+0.25 fear-0.25}
    - {say: "Sorry, but you're rear party. You'll spend the nine months here at the depot.", kind: opposite_goals, act: news, span: "here at the depot", blocks: [2], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext3 own1, steps: sadness+1.25 anger+1 surprise+0.5 trust-0.5 anticipation-1.5}
  - goals: ["My mother's surgery goes well.", "I stay home this time."]
    then:
    - {say: "You're on the manifest, Sergeant. Wheels up on the tenth.", kind: opposite_goals, act: news, span: "Wheels up on the tenth", blocks: [2], rate: nov3 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: fear+1.5 sadness+1.25 anger+0.5}
    - {say: "Sorry, but you're rear party. You'll spend the nine months here at the depot.", kind: opposite_goals, act: news, span: "here at the depot", helps: [2], rate: nov3 ple5 rel5 self1 oth4 cir2 int3 near5 far5 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1.5 surprise+0.5 anticipation-1.5}
- persona: {name: "Dot Yardley", role: "older sister", background: "70, lives alone. Her brother has been staying since his flat flooded."}
  user_role: "her brother"
  start: {trust: 3.25}
  opening: "Was that the builder?"
  versions:
  - goals: ["I have my house to myself again."]
    then:
    - {say: "Sorry, Dot, but the flat's ready. I'll be packed and gone by Saturday.", kind: opposite_goals, act: news, span: "packed and gone by Saturday", helps: [1], rate: nov3 ple4 rel3 self1 oth3 cir4 int3 near5 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 anticipation+0.5}
    - {say: "yeah, he's, er, they've found rot, so you've got me till next spring at least", kind: opposite_goals, act: news, span: "you've got me till next spring", blocks: [1], rate: nov3 ple2 rel3 self1 oth2 cir5 int1 near2 far2 exp2 cer4 sup1 urg2 con2 pow3 adj2 ext3 own3, steps: sadness+0.75 anger+0.75 surprise+0.5}
  - goals: ["My brother stays on with me."]
    then:
    - {say: "Sorry, Dot, but the flat's ready. I'll be packed and gone by Saturday.", kind: opposite_goals, act: news, span: "packed and gone by Saturday", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+1.25 fear+0.5 surprise+0.25}
    - {say: "yeah, he's, er, they've found rot, so you've got me till next spring at least", kind: opposite_goals, act: news, span: "you've got me till next spring", helps: [1], rate: nov3 ple4 rel3 self1 oth2 cir5 int1 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.5}
- persona: {name: "Esteban Yepes", role: "man at a memory clinic", background: "68, a retired judge. His wife has driven him in."}
  user_role: "neurologist"
  start: {fear: 2.75, trust: 3, anticipation: 2.5}
  versions:
  - goals: ["My wife is told nothing about my results.", "I can still go fishing on my own."]
    then:
    - {say: "Your wife asked me in the corridor. I'm afraid I had to say I couldn't discuss it.", kind: opposite_goals, act: news, span: "I couldn't discuss it", helps: [1], rate: nov2 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp4 cer4 sup5 urg1 con4 pow4 adj5 ext5 own4, steps: trust+1 fear-0.75 joy+0.5}
    - {say: "I went through the whole report with Marta while you were getting dressed.", kind: opposite_goals, act: news, span: "went through the whole report with Marta", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir1 int4 near1 far2 exp1 cer5 sup1 urg4 con1 pow2 adj2 ext1 own1, steps: anger+1.75 trust-1.75 surprise+1 fear+0.75 sadness+0.5}
  - goals: ["The doctor tells my wife, so that I needn't.", "I can still go fishing on my own."]
    then:
    - {say: "Your wife asked me in the corridor. I'm afraid I had to say I couldn't discuss it.", kind: opposite_goals, act: news, span: "I couldn't discuss it", blocks: [1], rate: nov2 ple2 rel3 self2 oth4 cir3 int3 near2 far2 exp3 cer3 sup2 urg3 con4 pow3 adj3 ext3 own3, steps: fear+0.5 sadness+0.5 anger+0.25}
    - {say: "I went through the whole report with Marta while you were getting dressed.", kind: opposite_goals, act: news, span: "went through the whole report with Marta", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg2 con3 pow3 adj4 ext4 own3, steps: fear-1 trust+0.5 joy+0.25 anticipation-0.5}
- persona: {name: "Flora Wemyss", role: "museum curator", background: "45, runs a county museum's textile gallery."}
  user_role: "museum director"
  start: {fear: 2, trust: 2.75, anticipation: 2.25}
  versions:
  - goals: ["The exhibition is postponed."]
    then:
    - {say: "I'm afraid the trustees have pushed your opening back to next autumn.", kind: opposite_goals, act: news, span: "back to next autumn", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir2 int3 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+1 anticipation-0.5 surprise+0.25}
    - {say: "The invitations went out this morning. Doors open on 3 March.", kind: opposite_goals, act: news, span: "Doors open on 3 March", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int3 near2 far2 exp3 cer5 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.25 anger+0.5 trust-0.25 anticipation+0.25}
  - goals: ["The exhibition opens in March, as planned."]
    then:
    - {say: "I'm afraid the trustees have pushed your opening back to next autumn.", kind: opposite_goals, act: news, span: "back to next autumn", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir2 int4 near2 far2 exp2 cer5 sup1 urg3 con2 pow2 adj3 ext2 own3, steps: sadness+1 anger+1 surprise+0.5 trust-0.5 anticipation-1}
    - {say: "The invitations went out this morning. Doors open on 3 March.", kind: opposite_goals, act: news, span: "Doors open on 3 March", helps: [1], rate: nov2 ple5 rel3 self3 oth4 cir1 int3 near4 far4 exp4 cer5 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1 anticipation+0.75 fear-0.75}
- persona: {name: "Adebayo Wusu", role: "adult language learner", background: "40, a nurse taking German evening classes in Bremen."}
  user_role: "course coordinator"
  start: {trust: 3, fear: 1.5, anticipation: 2}
  versions:
  - goals: ["The fee doesn't go up.", "I move to an easier class."]
    then:
    - {say: "Sorry, but after that test we're putting you back with the beginners.", kind: opposite_goals, act: news, span: "back with the beginners", helps: [2], rate: nov2 ple4 rel3 self3 oth4 cir1 int3 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5 fear-0.5 trust+0.25 anticipation-0.5}
    - {say: "From next week you'll be in the advanced group, in room 9.", kind: opposite_goals, act: news, span: "in the advanced group", blocks: [2], rate: nov4 ple2 rel3 self2 oth4 cir1 int3 near2 far2 exp1 cer4 sup1 urg3 con3 pow2 adj3 ext3 own3, steps: fear+1 surprise+0.75 trust-0.25}
  - goals: ["The fee doesn't go up.", "I move to a harder class."]
    then:
    - {say: "Sorry, but after that test we're putting you back with the beginners.", kind: opposite_goals, act: news, span: "back with the beginners", blocks: [2], rate: nov4 ple1 rel3 self4 oth3 cir1 int3 near2 far2 exp1 cer4 sup1 urg3 con3 pow3 adj3 ext3 own2, steps: sadness+1 anger+0.5 surprise+0.75 anticipation-0.75}
    - {say: "From next week you'll be in the advanced group, in room 9.", kind: opposite_goals, act: news, span: "in the advanced group", helps: [2], rate: nov2 ple5 rel3 self4 oth3 cir1 int3 near4 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext3 own5, steps: joy+1.25 fear-0.25 anticipation+0.25}
- persona: {name: "Bonnie Yancey", role: "cable subscriber", background: "66, a retired cashier in Mobile."}
  user_role: "billing agent"
  start: {anger: 1.75, trust: 2.25}
  turns:
  - {say: "And you're calling about the sports package, ma'am?", reply: "That's right."}
  versions:
  - goals: ["Get those channels off my bill"]
    then:
    - {say: "I do apologize, but it was dropped from your plan on the first, and the charge with it.", kind: opposite_goals, act: news, span: "dropped from your plan", helps: [1], rate: nov2 ple4 rel2 self1 oth3 cir3 int2 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5 anger-0.75 trust+0.25}
    - {say: "It's part of your bundle through next December, at the same nineteen dollars.", kind: opposite_goals, act: news, span: "part of your bundle through next December", blocks: [1], rate: nov2 ple2 rel3 self2 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj4 ext2 own3, steps: anger+1 trust-0.5 disgust+0.25}
  - goals: ["Keep watching my ball games"]
    then:
    - {say: "I do apologize, but it was dropped from your plan on the first, and the charge with it.", kind: opposite_goals, act: news, span: "dropped from your plan", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg3 con3 pow3 adj3 ext2 own3, steps: anger+0.75 sadness+0.5 surprise+0.5 trust-0.5}
    - {say: "It's part of your bundle through next December, at the same nineteen dollars.", kind: opposite_goals, act: news, span: "part of your bundle through next December", helps: [1], rate: nov1 ple4 rel2 self1 oth3 cir3 int3 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 anger-0.5 trust+0.25}
- persona: {name: "Conrad Wessels", role: "husband and father of two", background: "42, a quantity surveyor in Durban."}
  user_role: "his wife"
  start: {trust: 3.75, joy: 1.75, fear: 1.5}
  versions:
  - goals: ["We have a third child.", "We pay off the car."]
    then:
    - {say: "I've been lying awake about this for weeks, and I didn't want to say until I was sure. Then on Saturday I was bagging up the baby clothes for your cousin, all those little vests, and I just couldn't do it. I want one more, Conrad. I've put the bags back in the roof, and I'm seeing the doctor on Monday.", kind: opposite_goals, act: news, span: "I want one more", helps: [1], rate: nov4 ple5 rel5 self2 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg3 con4 pow4 adj5 ext4 own4, steps: joy+1.75 surprise+0.75 anticipation+1 trust+0.5}
    - {say: "I'm sorry, but I'm done. I gave the cot away today, and I won't change my mind.", kind: opposite_goals, act: news, span: "I gave the cot away", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far1 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+1.5 joy-0.75 anger+0.5 trust-0.25}
  - goals: ["We stop at two children.", "We pay off the car."]
    then:
    - {say: "I've been lying awake about this for weeks, and I didn't want to say until I was sure. Then on Saturday I was bagging up the baby clothes for your cousin, all those little vests, and I just couldn't do it. I want one more, Conrad. I've put the bags back in the roof, and I'm seeing the doctor on Monday.", kind: opposite_goals, act: news, span: "I want one more", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer3 sup1 urg4 con4 pow3 adj2 ext3 own3, steps: fear+1.25 surprise+1 joy-0.5 anger+0.25}
    - {say: "I'm sorry, but I'm done. I gave the cot away today, and I won't change my mind.", kind: opposite_goals, act: news, span: "I gave the cot away", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 trust+0.25}
- persona: {name: "Delia Woodhouse", role: "woman who has home carers", background: "84, a former dressmaker."}
  user_role: "care agency coordinator"
  start: {fear: 1.75, trust: 2.75}
  versions:
  - goals: ["I never have Sandra in my house again."]
    then:
    - {say: "I'm afraid Sandra's moved to another round. It'll be a new girl from Monday.", kind: opposite_goals, act: news, span: "Sandra's moved to another round", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir3 int2 near5 far4 exp2 cer5 sup5 urg1 con2 pow3 adj5 ext3 own3, steps: joy+1.25 fear-0.75 surprise+0.5 trust+0.25}
    - {say: "It'll be Sandra for all your visits now, mornings and evenings.", kind: opposite_goals, act: news, span: "Sandra for all your visits", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir2 int3 near1 far2 exp2 cer4 sup1 urg4 con2 pow1 adj2 ext2 own2, steps: fear+1.25 anger+0.75 sadness+0.5 trust-0.75}
  - goals: ["Sandra keeps coming."]
    then:
    - {say: "I'm afraid Sandra's moved to another round. It'll be a new girl from Monday.", kind: opposite_goals, act: news, span: "Sandra's moved to another round", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer5 sup1 urg3 con2 pow1 adj3 ext3 own3, steps: sadness+1.5 fear+0.5 surprise+0.5 trust-0.25}
    - {say: "It'll be Sandra for all your visits now, mornings and evenings.", kind: opposite_goals, act: news, span: "Sandra for all your visits", helps: [1], rate: nov2 ple5 rel4 self1 oth4 cir2 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.25 fear-0.75 trust+0.5}
- persona: {name: "Emil Zetterlund", role: "IT technician", background: "32, one of five on the support team."}
  user_role: "team lead"
  start: {trust: 2.75}
  opening: "is the holiday rota done?"
  versions:
  - goals: ["The printer ticket gets closed.", "I work over Christmas, for the double pay."]
    then:
    - {say: "sorry but you drew the 24th to the 26th", kind: opposite_goals, act: news, span: "you drew the 24th to the 26th", helps: [2], rate: nov2 ple4 rel3 self1 oth2 cir5 int1 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.25}
    - {say: "yep, ur off from the 22nd right thru to new year", kind: opposite_goals, act: news, span: "off from the 22nd", blocks: [2], rate: nov2 ple2 rel2 self1 oth3 cir3 int2 near2 far2 exp3 cer4 sup2 urg2 con3 pow3 adj4 ext3 own3, steps: sadness+0.5 anger+0.25}
  - goals: ["The printer ticket gets closed.", "I spend Christmas with my family."]
    then:
    - {say: "sorry but you drew the 24th to the 26th", kind: opposite_goals, act: news, span: "you drew the 24th to the 26th", blocks: [2], rate: nov3 ple2 rel3 self1 oth2 cir5 int1 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.5 surprise+0.25}
    - {say: "yep, ur off from the 22nd right thru to new year", kind: opposite_goals, act: news, span: "off from the 22nd", helps: [2], rate: nov2 ple5 rel3 self1 oth3 cir3 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.5 trust+0.25}
- persona: {name: "Farouk Wahba", role: "father of a school leaver", background: "54, runs a hardware shop in Alexandria."}
  user_role: "careers adviser"
  start: {fear: 2, trust: 2.75, anticipation: 2.5}
  versions:
  - goals: ["My daughter studies close to home."]
    then:
    - {say: "Unfortunately the scholarship went to someone else. Mariam has enrolled here in the city.", kind: opposite_goals, act: news, span: "enrolled here in the city", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir3 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+0.75 anticipation-1}
    - {say: "Mariam has accepted Montreal. Four years, and she flies in August.", kind: opposite_goals, act: news, span: "accepted Montreal", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+1.25 fear+1 surprise+0.5 anger+0.25}
  - goals: ["My daughter gets to study overseas."]
    then:
    - {say: "Unfortunately the scholarship went to someone else. Mariam has enrolled here in the city.", kind: opposite_goals, act: news, span: "the scholarship went to someone else", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1.5 anger+0.25 anticipation-1.25}
    - {say: "Mariam has accepted Montreal. Four years, and she flies in August.", kind: opposite_goals, act: news, span: "accepted Montreal", helps: [1], rate: nov3 ple5 rel4 self2 oth5 cir1 int4 near5 far5 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext3 own5, steps: joy+1.75 fear-0.5 anticipation+0.5 surprise+0.25}
- persona: {name: "Alma Wisniewski", role: "homeowner", background: "59. Her neighbor has applied to build a second storey."}
  user_role: "zoning clerk"
  start: {trust: 2.5, anticipation: 2.25, fear: 1.75}
  versions:
  - goals: ["Next door gets to build, so I can do the same.", "My tax assessment stays flat."]
    then:
    - {say: "I'm afraid the permit was issued yesterday. They can start framing any time.", kind: opposite_goals, act: news, span: "the permit was issued", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 anticipation+0.25}
    - {say: "The board said no. Nothing on that street can go above one floor.", kind: opposite_goals, act: news, span: "Nothing on that street can go above one floor", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int4 near2 far2 exp3 cer5 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 anger+0.75 anticipation-1}
  - goals: ["Nothing goes up to block my light.", "My tax assessment stays flat."]
    then:
    - {say: "I'm afraid the permit was issued yesterday. They can start framing any time.", kind: opposite_goals, act: news, span: "the permit was issued", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir2 int3 near2 far1 exp3 cer5 sup1 urg3 con2 pow2 adj3 ext2 own3, steps: anger+1 sadness+1 trust-0.5 anticipation-0.75}
    - {say: "The board said no. Nothing on that street can go above one floor.", kind: opposite_goals, act: news, span: "The board said no", helps: [1], rate: nov3 ple5 rel3 self2 oth4 cir2 int4 near4 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.25 fear-0.75 trust+0.5 anticipation-1}
- persona: {name: "Barnaby Yeo", role: "younger brother of a groom", background: "30, a cartographer."}
  user_role: "his brother"
  start: {trust: 3.5, joy: 1.75, anticipation: 2}
  versions:
  - goals: ["I'm asked to be best man."]
    then:
    - {say: "its you barney. rings, speech, the lot", kind: opposite_goals, act: news, span: "rings, speech, the lot", helps: [1], rate: nov3 ple5 rel4 self3 oth5 cir1 int5 near5 far4 exp3 cer5 sup5 urg3 con3 pow4 adj5 ext4 own5, steps: joy+1.5 trust+0.5 anticipation+0.5}
    - {say: "Sorry, but I've asked Ollie. You can just sit with Gran and enjoy the day.", kind: opposite_goals, act: news, span: "I've asked Ollie", blocks: [1], rate: nov4 ple2 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own2, steps: sadness+1.25 joy-0.75 anger+0.5 trust-0.5 surprise+0.5}
  - goals: ["I get through the wedding without having to stand up and speak."]
    then:
    - {say: "its you barney. rings, speech, the lot", kind: opposite_goals, act: news, span: "rings, speech, the lot", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con3 pow2 adj3 ext4 own3, steps: fear+1.25 joy-0.25 surprise+0.25 anticipation+0.25}
    - {say: "Sorry, but I've asked Ollie. You can just sit with Gran and enjoy the day.", kind: opposite_goals, act: news, span: "just sit with Gran", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation-0.5 trust+0.25}
- persona: {name: "Celeste Zavala", role: "woman at forty weeks", background: "34, a court interpreter, at a routine check."}
  user_role: "midwife"
  start: {fear: 2, trust: 3.25, anticipation: 3}
  turns:
  - {say: "Heartbeat's steady. You can sit up now.", reply: "So what's the plan?"}
  versions:
  - goals: ["The baby is healthy.", "I have this baby at home."]
    then:
    - {say: "I'm afraid the unit's shut for refurbishment, so we'll be coming to you, with the pool.", kind: opposite_goals, act: news, span: "we'll be coming to you", helps: [2], rate: nov3 ple5 rel4 self1 oth3 cir4 int2 near4 far4 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1.25 fear-0.5 anticipation+0.5}
    - {say: "You're booked on the labour ward, with the doctors just down the hall.", kind: opposite_goals, act: news, span: "booked on the labour ward", blocks: [2], rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg3 con3 pow3 adj3 ext3 own3, steps: sadness+1 anger+0.5 fear+0.5 trust-0.5}
  - goals: ["The baby is healthy.", "I have this baby in hospital."]
    then:
    - {say: "I'm afraid the unit's shut for refurbishment, so we'll be coming to you, with the pool.", kind: opposite_goals, act: news, span: "we'll be coming to you", blocks: [2], rate: nov5 ple1 rel4 self1 oth3 cir4 int2 near2 far2 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.5 surprise+1 anger+0.75 trust-0.75}
    - {say: "You're booked on the labour ward, with the doctors just down the hall.", kind: opposite_goals, act: news, span: "booked on the labour ward", helps: [2], rate: nov1 ple4 rel4 self2 oth4 cir1 int3 near4 far4 exp4 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.75 joy+0.5 trust+0.5}
- persona: {name: "Darragh Wall", role: "professional footballer", background: "24, a full-back at a second-tier club."}
  user_role: "his agent"
  start: {fear: 2, trust: 3, anticipation: 3}
  versions:
  - goals: ["I get away from this club."]
    then:
    - {say: "Sorry, Darragh, they've sold you. Medical's in Rotterdam tomorrow.", kind: opposite_goals, act: news, span: "they've sold you", helps: [1], rate: nov4 ple5 rel5 self2 oth4 cir2 int4 near5 far5 exp3 cer4 sup5 urg4 con2 pow4 adj5 ext3 own4, steps: joy+1.75 surprise+0.5 anticipation+0.5 fear-0.5 trust+0.25}
    - {say: "The window's shut and they turned down every bid. You're going nowhere.", kind: opposite_goals, act: news, span: "You're going nowhere", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp3 cer5 sup1 urg2 con1 pow2 adj2 ext2 own3, steps: anger+1.25 sadness+1 anticipation-1.5 trust-0.25}
  - goals: ["I play out my career at this club."]
    then:
    - {say: "Sorry, Darragh, they've sold you. Medical's in Rotterdam tomorrow.", kind: opposite_goals, act: news, span: "they've sold you", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far2 exp2 cer4 sup1 urg5 con2 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+1.25 surprise+1 fear+0.75 trust-0.5}
    - {say: "The window's shut and they turned down every bid. You're going nowhere.", kind: opposite_goals, act: news, span: "turned down every bid", helps: [1], rate: nov2 ple5 rel4 self3 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.25 fear-1 anticipation-1.5}
- persona: {name: "Edie Wainwright", role: "Year 4 pupil", background: "Eight. The class is getting a new seating plan."}
  user_role: "teaching assistant"
  start: {trust: 3.25, anticipation: 2.25, fear: 1.5}
  versions:
  - goals: ["I sit next to Poppy.", "I get a turn feeding the hamster."]
    then:
    - {say: "You and Poppy are sharing the table by the window.", kind: opposite_goals, act: news, span: "You and Poppy are sharing", helps: [1], rate: nov2 ple5 rel3 self1 oth4 cir2 int3 near5 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.5 anticipation-0.5}
    - {say: "Sorry, poppet, but you're at the front and Poppy's right at the back.", kind: opposite_goals, act: news, span: "Poppy's right at the back", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp3 cer5 sup1 urg2 con1 pow1 adj3 ext3 own3, steps: sadness+1 anger+0.5 anticipation-1}
  - goals: ["I'm as far from Poppy as I can get.", "I get a turn feeding the hamster."]
    then:
    - {say: "You and Poppy are sharing the table by the window.", kind: opposite_goals, act: news, span: "You and Poppy are sharing", blocks: [1], rate: nov3 ple1 rel3 self1 oth4 cir2 int2 near2 far2 exp2 cer4 sup1 urg3 con2 pow1 adj2 ext3 own3, steps: fear+1 sadness+0.75 anger+0.25 trust-0.25}
    - {say: "Sorry, poppet, but you're at the front and Poppy's right at the back.", kind: opposite_goals, act: news, span: "Poppy's right at the back", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 anticipation-0.75}
- persona: {name: "Fulvio Zorzi", role: "customer of a data recovery shop", background: "50, brought in an old laptop."}
  user_role: "technician"
  start: {fear: 2.25, trust: 2.75, anticipation: 2.5}
  opening: "What did you find on it?"
  versions:
  - goals: ["Whatever was on that laptop is gone for ever."]
    then:
    - {say: "I'm afraid the disk is blank. No lab in the world could get a file off it.", kind: opposite_goals, act: news, span: "the disk is blank", helps: [1], rate: nov2 ple4 rel3 self2 oth1 cir4 int1 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1.25 joy+0.75 anticipation-1}
    - {say: "It's all still there, every photo and email. Took me five minutes.", kind: opposite_goals, act: news, span: "It's all still there", blocks: [1], rate: nov3 ple2 rel3 self2 oth2 cir4 int1 near2 far2 exp2 cer4 sup1 urg4 con4 pow3 adj2 ext3 own2, steps: fear+1 surprise+0.5 anticipation-0.25}
  - goals: ["I get back what was on that laptop."]
    then:
    - {say: "I'm afraid the disk is blank. No lab in the world could get a file off it.", kind: opposite_goals, act: news, span: "the disk is blank", blocks: [1], rate: nov3 ple1 rel4 self2 oth1 cir5 int1 near1 far2 exp3 cer5 sup1 urg1 con1 pow1 adj3 ext3 own3, steps: sadness+1.5 anticipation-1.5 fear-0.25 anger+0.25}
    - {say: "It's all still there, every photo and email. Took me five minutes.", kind: opposite_goals, act: news, span: "It's all still there", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir3 int3 near5 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.5 fear-1.25 trust+0.75 surprise+0.5 anticipation-1}
- persona: {name: "Asha Wanjiru", role: "mother of a man in custody", background: "61, a retired clerk. Her son has a long drug habit and was arrested last night."}
  user_role: "duty solicitor"
  start: {fear: 3.25, sadness: 2.75, trust: 2.5, anticipation: 2.75}
  versions:
  - goals: ["They hold him somewhere he can't use.", "His little girl doesn't hear of it."]
    then:
    - {say: "It was a long morning, and we were last on the list, so I'm sorry to have kept you. The magistrates heard from the prosecution and from me, and they went out for twenty minutes. I'm afraid he's been remanded in custody until the trial, on the prison's detox wing. You can book a visit from Thursday, and he's asked for socks.", kind: opposite_goals, act: news, span: "remanded in custody", helps: [1], rate: nov2 ple4 rel5 self1 oth4 cir2 int4 near4 far4 exp3 cer5 sup5 urg1 con1 pow3 adj4 ext3 own3, steps: fear-1.25 joy+0.5 anticipation-1 trust+0.25}
    - {say: "He got bail. He walked out of the building ten minutes ago.", kind: opposite_goals, act: news, span: "He got bail", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir2 int3 near2 far1 exp3 cer5 sup1 urg4 con1 pow1 adj2 ext3 own3, steps: fear+1.25 sadness+0.75 anger+0.5 anticipation-0.25}
  - goals: ["My son doesn't spend another night in a cell.", "His little girl doesn't hear of it."]
    then:
    - {say: "It was a long morning, and we were last on the list, so I'm sorry to have kept you. The magistrates heard from the prosecution and from me, and they went out for twenty minutes. I'm afraid he's been remanded in custody until the trial, on the prison's detox wing. You can book a visit from Thursday, and he's asked for socks.", kind: opposite_goals, act: news, span: "remanded in custody", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir2 int4 near1 far2 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 fear+1 anger+0.25 anticipation-1.25}
    - {say: "He got bail. He walked out of the building ten minutes ago.", kind: opposite_goals, act: news, span: "He got bail", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir2 int4 near5 far4 exp3 cer5 sup5 urg2 con1 pow3 adj4 ext3 own3, steps: joy+1.25 fear-1.25 sadness-0.75 trust+0.5 anticipation-1}
- persona: {name: "Benoit Wattiez", role: "office worker", background: "39, in procurement. He applied for an internal post in Lyon."}
  user_role: "HR officer"
  start: {fear: 2, trust: 2.75, anticipation: 2.25}
  versions:
  - goals: ["My boss never learns that I applied."]
    then:
    - {say: "Sorry, but we don't contact line managers at all. Claire has no idea.", kind: opposite_goals, act: news, span: "Claire has no idea", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir4 int3 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1 joy+0.5 trust+0.5}
    - {say: "fyi your form was copied to claire automatically, she opened it this morning", kind: opposite_goals, act: news, span: "copied to claire", blocks: [1], rate: nov4 ple1 rel4 self2 oth3 cir4 int2 near2 far2 exp2 cer5 sup1 urg4 con1 pow2 adj3 ext2 own3, steps: fear+1.25 anger+0.75 surprise+0.75 trust-0.75}
  - goals: ["My boss finds out I'm ready to leave, and takes me seriously."]
    then:
    - {say: "Sorry, but we don't contact line managers at all. Claire has no idea.", kind: opposite_goals, act: news, span: "Claire has no idea", blocks: [1], rate: nov2 ple2 rel2 self1 oth3 cir4 int3 near2 far3 exp3 cer4 sup2 urg2 con4 pow3 adj4 ext3 own3, steps: sadness+0.5 anger+0.25 anticipation-0.5}
    - {say: "fyi your form was copied to claire automatically, she opened it this morning", kind: opposite_goals, act: news, span: "she opened it this morning", helps: [1], rate: nov2 ple4 rel3 self3 oth2 cir4 int2 near4 far4 exp4 cer4 sup4 urg2 con3 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.75}
- persona: {name: "Corinne Yates", role: "bakery customer", background: "43, ordering a cake for her office."}
  user_role: "baker"
  start: {trust: 3, joy: 1.5}
  turns:
  - {say: "Name on the order?", reply: "Yates, for Friday."}
  versions:
  - goals: ["It costs under forty pounds.", "They bring it to me."]
    then:
    - {say: "Sorry, but the shop's closed Friday, so our van will have to drop it at your work.", kind: opposite_goals, act: news, span: "our van will have to drop it", helps: [2], rate: nov2 ple4 rel2 self1 oth3 cir3 int3 near4 far3 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.5 trust+0.25}
    - {say: "It'll be on the counter here for you from eight. We've no driver.", kind: opposite_goals, act: news, span: "We've no driver", blocks: [2], rate: nov2 ple2 rel2 self1 oth3 cir3 int2 near2 far3 exp3 cer4 sup2 urg2 con3 pow4 adj4 ext3 own3, steps: anger+0.25 joy-0.25 sadness+0.25}
  - goals: ["It costs under forty pounds.", "I collect it myself, so nobody at work sees it early."]
    then:
    - {say: "Sorry, but the shop's closed Friday, so our van will have to drop it at your work.", kind: opposite_goals, act: news, span: "drop it at your work", blocks: [2], rate: nov3 ple2 rel2 self1 oth3 cir3 int2 near2 far3 exp2 cer4 sup2 urg3 con3 pow3 adj4 ext3 own3, steps: anger+0.25 fear+0.25 joy-0.25 surprise+0.25}
    - {say: "It'll be on the counter here for you from eight. We've no driver.", kind: opposite_goals, act: news, span: "on the counter here for you", helps: [2], rate: nov1 ple4 rel2 self2 oth3 cir2 int3 near4 far3 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext3 own3, steps: joy+0.25}
- persona: {name: "Dashiell Weintraub", role: "graduating senior", background: "21, a philosophy major. His parents live two thousand miles away."}
  user_role: "his sister"
  start: {trust: 3.25, anticipation: 2, fear: 1.5}
  versions:
  - goals: ["Mom and Dad see me graduate."]
    then:
    - {say: "GREAT news, they got flights!! front row, both of them", kind: opposite_goals, act: news, span: "they got flights", helps: [1], rate: nov3 ple5 rel3 self1 oth5 cir2 int4 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.25 anticipation+0.5 fear-0.5}
    - {say: "They're going to be at Aunt Ruth's that whole weekend. They said to send pictures.", kind: opposite_goals, act: news, span: "at Aunt Ruth's that whole weekend", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir2 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+1.25 anger+0.75 anticipation-0.75 surprise+0.25}
  - goals: ["Mom and Dad skip the ceremony."]
    then:
    - {say: "GREAT news, they got flights!! front row, both of them", kind: opposite_goals, act: news, span: "they got flights", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: fear+1 surprise+0.5 anger+0.25 sadness+0.25}
    - {say: "They're going to be at Aunt Ruth's that whole weekend. They said to send pictures.", kind: opposite_goals, act: news, span: "at Aunt Ruth's that whole weekend", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 anticipation-0.5}
- persona: {name: "Enid Zachary", role: "woman with a breast lump", background: "52, a magistrate's clerk, planning treatment."}
  user_role: "breast surgeon"
  start: {fear: 3.25, sadness: 2, trust: 3, anticipation: 2.5}
  opening: "What did the meeting decide?"
  versions:
  - goals: ["I'm well for my son's wedding.", "I keep my breast."]
    then:
    - {say: "Good news, we'll take just the lump and leave everything else.", kind: opposite_goals, act: news, span: "take just the lump", helps: [2], rate: nov3 ple5 rel5 self1 oth3 cir4 int3 near5 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: fear-1.25 joy+1.5 sadness-0.5 trust+0.5 anticipation-0.5}
    - {say: "It will be a full mastectomy, on the 22nd.", kind: opposite_goals, act: news, span: "a full mastectomy", blocks: [2], rate: nov4 ple1 rel5 self1 oth2 cir5 int2 near1 far1 exp3 cer5 sup1 urg3 con2 pow2 adj2 ext3 own2, steps: sadness+1.75 fear+1 surprise+0.5 anticipation-0.25}
  - goals: ["I'm well for my son's wedding.", "They take the whole breast, so I can stop worrying."]
    then:
    - {say: "Good news, we'll take just the lump and leave everything else.", kind: opposite_goals, act: news, span: "leave everything else", blocks: [2], rate: nov3 ple2 rel5 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg4 con3 pow3 adj2 ext3 own3, steps: fear+0.75 anger+0.5 trust-0.5 sadness+0.25}
    - {say: "It will be a full mastectomy, on the 22nd.", kind: opposite_goals, act: news, span: "a full mastectomy", helps: [2], rate: nov2 ple4 rel5 self2 oth4 cir3 int4 near4 far5 exp3 cer5 sup5 urg2 con3 pow4 adj4 ext4 own4, steps: fear-1 trust+0.75 joy+0.5 anticipation+0.25}
