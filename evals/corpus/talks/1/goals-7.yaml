emotions: plutchik
talks:
- persona: {name: "Ngaire Munro", role: "deputy head teacher", background: "50, at a primary school in Dunedin whose head is retiring."}
  user_role: "chair of the school board"
  start: {anticipation: 2.75, fear: 2, trust: 3, joy: 1.5}
  versions:
  - goals: ["I become the next head.", "The school keeps its music programme."]
    then:
    - {say: "A man from Christchurch signed the contract this morning.", kind: opposite_goals, act: news, span: "A man from Christchurch signed", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near2 far1 exp2 cer5 sup1 urg2 con1 pow2 adj2 ext3 own2, steps: sadness+1.5 anger+0.75 surprise+0.75 trust-0.5 joy-0.5 anticipation-1.5}
    - {say: "We've stopped advertising. The corner office is yours from January.", kind: opposite_goals, act: news, span: "The corner office is yours", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int5 near5 far5 exp3 cer5 sup5 urg2 con3 pow5 adj5 ext4 own5, steps: joy+1.75 fear-0.75 trust+0.5 surprise+0.5 anticipation+0.25}
  - goals: ["I am not landed with the headship.", "The school keeps its music programme."]
    then:
    - {say: "A man from Christchurch signed the contract this morning.", kind: opposite_goals, act: news, span: "A man from Christchurch signed", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir1 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-1 anticipation-1 surprise+0.25}
    - {say: "We've stopped advertising. The corner office is yours from January.", kind: opposite_goals, act: news, span: "The corner office is yours", blocks: [1], rate: nov4 ple2 rel4 self2 oth5 cir2 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow3 adj2 ext2 own3, steps: fear+1 anger+0.75 surprise+0.75 trust-0.25 joy-0.5}
- persona: {name: "Sandro Maisuradze", role: "amateur boxer", background: "21, a welterweight who works in a car wash."}
  user_role: "trainer"
  start: {fear: 2.25, anticipation: 3, trust: 3.5, joy: 1.5}
  opening: "Who was that on the phone?"
  versions:
  - goals: [{hope: "I fight on Saturday.", fear: "Ten weeks of camp are wasted."}]
    then:
    - {say: "Your man's broken his hand and there's no stand-in.", kind: opposite_goals, act: news, span: "there's no stand-in", blocks: [1], rate: nov4 ple1 rel3 self1 oth2 cir5 int1 near2 far2 exp2 cer5 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.75 surprise+0.75 anticipation-1.5 joy-0.5}
    - {say: "he made weight. ur fourth on the bill", kind: opposite_goals, act: news, span: "fourth on the bill", helps: [1], rate: nov2 ple4 rel3 self2 oth3 cir1 int3 near4 far4 exp4 cer4 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+0.75 anticipation+0.75 fear-0.5}
  - goals: [{hope: "Saturday's bout is scrapped without my having to back out.", fear: "I get badly hurt."}]
    then:
    - {say: "Your man's broken his hand and there's no stand-in.", kind: opposite_goals, act: news, span: "there's no stand-in", helps: [1], rate: nov4 ple5 rel4 self1 oth2 cir5 int1 near5 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-1.25 joy+1 surprise+0.75 anticipation-1.25}
    - {say: "he made weight. ur fourth on the bill", kind: opposite_goals, act: news, span: "fourth on the bill", blocks: [1], rate: nov2 ple2 rel4 self2 oth3 cir1 int3 near2 far2 exp4 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: fear+1 anticipation+0.25 sadness+0.25 joy-0.5}
- persona: {name: "Philippa Naismith", role: "saver and borrower", background: "62, a part-time librarian in Hexham."}
  user_role: "financial adviser"
  start: {anticipation: 2, fear: 1.75, trust: 3, joy: 1.5}
  versions:
  - goals: ["Interest rates go up; I live off my savings."]
    then:
    - {say: "The Bank took half a point off at noon.", kind: opposite_goals, act: news, span: "took half a point off", blocks: [1], rate: nov3 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp3 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+0.5 fear+0.5 anger+0.25 joy-0.25 anticipation-0.25}
    - {say: "I'm afraid it's five and a quarter now, up from four and a half.", kind: opposite_goals, act: news, span: "up from four and a half", helps: [1], rate: nov3 ple4 rel3 self1 oth3 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 surprise+0.25}
    - {say: "The committee meets eight times a year, generally on a Thursday.", kind: routine, act: routine, span: "meets eight times a year", rate: nov1 ple3 rel1 self1 oth2 cir2 int2 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Interest rates come down before I remortgage."]
    then:
    - {say: "The Bank took half a point off at noon.", kind: opposite_goals, act: news, span: "took half a point off", helps: [1], rate: nov3 ple4 rel3 self1 oth3 cir4 int2 near4 far4 exp3 cer5 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 surprise+0.25}
    - {say: "I'm afraid it's five and a quarter now, up from four and a half.", kind: opposite_goals, act: news, span: "up from four and a half", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir4 int2 near2 far2 exp2 cer5 sup1 urg3 con1 pow2 adj3 ext3 own3, steps: fear+1 sadness+0.5 surprise+0.5 joy-0.5}
    - {say: "The committee meets eight times a year, generally on a Thursday.", kind: routine, act: routine, span: "meets eight times a year", rate: nov1 ple3 rel1 self1 oth2 cir2 int2 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Kwabena Nkansah", role: "flat-sharer", background: "29, a radiographer who shares a flat in Croydon."}
  user_role: "his flatmate"
  start: {trust: 2.75, anticipation: 1.75, joy: 1.75, fear: 1.25}
  versions:
  - background: "29, a radiographer in Croydon. For months he has been wishing that his flatmate would move out."
    then:
    - {say: "So me and Jas have put a deposit down on a place in Hove.", kind: opposite_goals, act: news, span: "put a deposit down on a place in Hove", rate: nov4 ple4 rel3 self1 oth5 cir1 int3 near4 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+0.75 anticipation+0.5}
    - {say: "turned down the glasgow job btw. ur stuck with me", kind: opposite_goals, act: news, span: "ur stuck with me", rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far2 exp3 cer4 sup1 urg2 con2 pow3 adj3 ext3 own3, steps: sadness+0.75 anger+0.5 joy-0.75 anticipation-0.5}
  - background: "29, a radiographer in Croydon. His flatmate is his best friend, and he hopes they go on sharing for years."
    then:
    - {say: "So me and Jas have put a deposit down on a place in Hove.", kind: opposite_goals, act: news, span: "put a deposit down on a place in Hove", rate: nov4 ple2 rel4 self1 oth5 cir1 int3 near2 far2 exp2 cer4 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 surprise+1 fear+0.5 joy-0.5}
    - {say: "turned down the glasgow job btw. ur stuck with me", kind: opposite_goals, act: news, span: "ur stuck with me", rate: nov3 ple5 rel3 self2 oth5 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 trust+0.5 fear-0.25 surprise+0.25}
- persona: {name: "Ileana Moraru", role: "seasonal worker", background: "38, has packed fruit in Kent for three years. Her papers are with the Home Office."}
  user_role: "immigration caseworker"
  start: {fear: 2.75, anticipation: 3, trust: 2.5, sadness: 1.75}
  versions:
  - goals: ["Keep sending money to my mother.", "I want to be sent home on the free return scheme."]
    then:
    - {say: "A seat has been booked for you to Chisinau on the twelfth.", kind: opposite_goals, act: news, span: "booked for you to Chisinau", helps: [2], rate: nov3 ple5 rel4 self3 oth4 cir2 int3 near5 far4 exp3 cer5 sup5 urg3 con3 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.25 sadness-0.5 anticipation+0.5 trust+0.5}
    - {say: "You won't be going anywhere for at least another year.", kind: opposite_goals, act: news, span: "won't be going anywhere", blocks: [2], rate: nov3 ple1 rel4 self1 oth3 cir4 int3 near2 far1 exp2 cer4 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 anger+0.75 fear+0.5 anticipation-1 trust-0.5}
  - goals: ["Keep sending money to my mother.", "I want to remain in England."]
    then:
    - {say: "A seat has been booked for you to Chisinau on the twelfth.", kind: opposite_goals, act: news, span: "booked for you to Chisinau", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp2 cer4 sup1 urg5 con1 pow1 adj1 ext2 own2, steps: fear+1.75 sadness+1.5 anger+0.75 surprise+0.75 trust-0.75}
    - {say: "You won't be going anywhere for at least another year.", kind: opposite_goals, act: news, span: "won't be going anywhere", helps: [1, 2], rate: nov3 ple5 rel5 self1 oth3 cir4 int3 near5 far4 exp3 cer4 sup4 urg1 con2 pow3 adj5 ext3 own3, steps: joy+1.5 fear-1.25 sadness-0.5 anticipation-1 trust+0.25}
- persona: {name: "Barnaby Mudge", role: "pub quiz regular", background: "57, a postman who captains a team called the Second Class."}
  user_role: "quizmaster"
  start: {joy: 2.25, anticipation: 2, trust: 3}
  versions:
  - goals: ["Lots of sport questions tonight"]
    then:
    - {say: "I've swapped the football round for one on opera.", kind: opposite_goals, act: news, span: "swapped the football round", blocks: [1], rate: nov3 ple2 rel2 self1 oth5 cir1 int3 near2 far3 exp2 cer5 sup2 urg1 con2 pow2 adj5 ext3 own3, steps: joy-0.5 anger+0.25 surprise+0.25}
    - {say: "Rounds two, four and five are cricket, darts and the Olympics.", kind: opposite_goals, act: news, span: "cricket, darts and the Olympics", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir1 int3 near4 far3 exp2 cer5 sup5 urg1 con3 pow5 adj5 ext3 own3, steps: joy+0.5 anticipation+0.5}
  - goals: ["As little sport as possible tonight"]
    then:
    - {say: "I've swapped the football round for one on opera.", kind: opposite_goals, act: news, span: "swapped the football round", helps: [1], rate: nov3 ple4 rel2 self1 oth5 cir1 int3 near4 far3 exp2 cer5 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5 surprise+0.25 anticipation+0.25}
    - {say: "Rounds two, four and five are cricket, darts and the Olympics.", kind: opposite_goals, act: news, span: "cricket, darts and the Olympics", blocks: [1], rate: nov2 ple2 rel2 self1 oth4 cir1 int3 near2 far3 exp2 cer5 sup1 urg1 con2 pow2 adj5 ext3 own3, steps: joy-0.5 anger+0.25 anticipation-0.25}
- persona: {name: "Shirin Moghaddam", role: "product designer", background: "34, works for a kitchenware company in Toronto."}
  user_role: "HR partner"
  start: {anticipation: 2, fear: 1.5, trust: 2.5, joy: 1.5}
  turns:
  - {say: "Have you seen the memo that went round at nine?", reply: "Not yet. What does it say?"}
  versions:
  - goals: ["Keep working from home.", "Ship the new kettle on time."]
    then:
    - {say: "They aren't renewing the lease on King Street, and they aren't looking for anywhere else.", kind: opposite_goals, act: news, span: "aren't renewing the lease", helps: [1], rate: nov4 ple4 rel3 self1 oth4 cir2 int3 near4 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 surprise+0.5 anticipation-0.5}
    - {say: "Exciting times! Everyone gets their own desk back, Monday to Friday.", kind: opposite_goals, act: news, span: "Monday to Friday", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext2 own3, steps: anger+1 sadness+0.75 surprise+0.5 trust-0.5 joy-0.5}
  - goals: ["Have the whole team in one room again.", "Ship the new kettle on time."]
    then:
    - {say: "They aren't renewing the lease on King Street, and they aren't looking for anywhere else.", kind: opposite_goals, act: news, span: "aren't renewing the lease", blocks: [1], rate: nov4 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1 surprise+0.5 anger+0.25 joy-0.5 anticipation-0.5}
    - {say: "Exciting times! Everyone gets their own desk back, Monday to Friday.", kind: opposite_goals, act: news, span: "Everyone gets their own desk back", helps: [1], rate: nov4 ple5 rel3 self1 oth5 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.5 surprise+0.5 trust+0.25}
- persona: {name: "Aurelio Nogueira", role: "fisherman", background: "61, works a small boat out of a village north of Porto."}
  user_role: "harbour master"
  start: {anticipation: 2.5, fear: 2, trust: 2.75, anger: 1.5}
  versions:
  - goals: ["The marina is built, and I can take tourists out."]
    then:
    - {say: "I had lunch with the mayor's brother-in-law, who as you know can't keep anything to himself. First it was his gallstones, then his boy's exams. Then over the coffee he tells me the European money has gone to Viana instead, all of it, and the drawings for the pontoons are back in the drawer. So there you are.", kind: opposite_goals, act: news, span: "the European money has gone to Viana instead", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir3 int2 near2 far2 exp2 cer4 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.5 surprise+0.5 anticipation-1}
    - {say: "The dredger arrives in May. Two hundred berths for yachts.", kind: opposite_goals, act: news, span: "Two hundred berths for yachts", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir2 int3 near4 far5 exp3 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1.25 anticipation+0.75 fear-0.75 anger-0.25}
  - goals: ["The harbour is left to the fishing boats."]
    then:
    - {say: "I had lunch with the mayor's brother-in-law, who as you know can't keep anything to himself. First it was his gallstones, then his boy's exams. Then over the coffee he tells me the European money has gone to Viana instead, all of it, and the drawings for the pontoons are back in the drawer. So there you are.", kind: opposite_goals, act: news, span: "the European money has gone to Viana instead", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir3 int2 near4 far5 exp2 cer4 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+1.25 fear-0.75 surprise+0.5 anger-0.5 anticipation-0.75}
    - {say: "The dredger arrives in May. Two hundred berths for yachts.", kind: opposite_goals, act: news, span: "Two hundred berths for yachts", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir2 int4 near2 far1 exp3 cer4 sup1 urg3 con2 pow1 adj2 ext2 own2, steps: anger+1.25 sadness+1 fear+0.75 trust-0.25}
- persona: {name: "Tamsin Nuttall", role: "salon client", background: "43, a probation officer having her hair coloured."}
  user_role: "hairdresser"
  start: {anticipation: 2.25, fear: 1.5, joy: 2, trust: 3.25}
  versions:
  - goals: ["A change that everyone will notice"]
    then:
    - {say: "Honestly, nobody would guess you'd had anything done.", kind: opposite_goals, act: news, span: "nobody would guess", blocks: [1], rate: nov3 ple2 rel2 self1 oth4 cir2 int2 near2 far3 exp2 cer4 sup1 urg3 con3 pow3 adj4 ext3 own3, steps: sadness+0.5 joy-0.5 anger+0.25 trust-0.25 anticipation-0.5}
    - {say: "ooh, it's, wow, it's really taken. they'll see you from the car park", kind: opposite_goals, act: news, span: "they'll see you from the car park", helps: [1], rate: nov3 ple5 rel2 self2 oth4 cir2 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1 anticipation+0.25 fear-0.25 trust+0.25}
    - {say: "Lean back for me, I'll just rinse the last of it.", kind: routine, act: routine, span: "Lean back for me", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Cover the grey without anyone noticing"]
    then:
    - {say: "Honestly, nobody would guess you'd had anything done.", kind: opposite_goals, act: news, span: "nobody would guess", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 trust+0.25 anticipation-0.5}
    - {say: "ooh, it's, wow, it's really taken. they'll see you from the car park", kind: opposite_goals, act: news, span: "they'll see you from the car park", blocks: [1], rate: nov4 ple1 rel3 self1 oth4 cir2 int2 near2 far2 exp1 cer4 sup1 urg4 con3 pow3 adj3 ext2 own2, steps: fear+1 surprise+1 anger+0.75 joy-0.75 trust-0.75}
    - {say: "Lean back for me, I'll just rinse the last of it.", kind: routine, act: routine, span: "Lean back for me", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Hollis McAdoo", role: "one of a dead rancher's heirs", background: "47, sells irrigation gear in Nebraska. His uncle left two wills."}
  user_role: "probate lawyer"
  start: {anticipation: 3, fear: 2.25, sadness: 1.75, trust: 2.75, joy: 1.25}
  versions:
  - goals: ["Uncle Ray gets a decent headstone.", "The later will stands.", "Keep this out of the papers."]
    then:
    - {say: "The judge found that he wasn't of sound mind in his last year.", kind: opposite_goals, act: news, span: "wasn't of sound mind in his last year", blocks: [2], rate: nov3 ple1 rel4 self1 oth4 cir2 int3 near1 far2 exp2 cer5 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+1.25 anger+1 surprise+0.5 anticipation-1.25}
    - {say: "The one from 2009 is waste paper. The court goes by the most recent.", kind: opposite_goals, act: news, span: "goes by the most recent", helps: [2], rate: nov3 ple5 rel4 self1 oth4 cir2 int3 near5 far5 exp4 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.25 anticipation-1 trust+0.5}
  - goals: ["Uncle Ray gets a decent headstone.", "The later will is thrown out.", "Keep this out of the papers."]
    then:
    - {say: "The judge found that he wasn't of sound mind in his last year.", kind: opposite_goals, act: news, span: "wasn't of sound mind in his last year", helps: [2], rate: nov3 ple4 rel4 self2 oth4 cir2 int3 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.25 fear-1 anticipation-1 trust+0.5 surprise+0.25}
    - {say: "The one from 2009 is waste paper. The court goes by the most recent.", kind: opposite_goals, act: news, span: "goes by the most recent", blocks: [2], rate: nov3 ple1 rel4 self1 oth4 cir2 int3 near2 far1 exp3 cer5 sup1 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+1.25 anger+1 joy-0.25 anticipation-1.25 trust-0.25}
- persona: {name: "Mei-Lin Ng", role: "cruise passenger", background: "72, a retired bank teller on a coastal cruise."}
  user_role: "cabin steward"
  start: {joy: 2.25, trust: 3, anticipation: 1.75}
  versions:
  - opening: "I booked this whole trip just to set foot in Nagasaki."
    then:
    - {say: "The captain has decided on a day at sea tomorrow instead.", kind: opposite_goals, act: news, span: "a day at sea tomorrow instead", rate: nov4 ple1 rel3 self1 oth3 cir4 int3 near2 far2 exp2 cer5 sup1 urg2 con1 pow1 adj3 ext3 own3, steps: sadness+1.25 joy-1 anger+0.5 surprise+0.75 anticipation-0.75}
    - {say: "We dock at six, and your group will be ashore for eleven hours.", kind: opposite_goals, act: news, span: "ashore for eleven hours", rate: nov2 ple5 rel3 self1 oth3 cir2 int3 near4 far4 exp4 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+1}
  - opening: "My feet are finished. I can't face being marched round Nagasaki."
    then:
    - {say: "The captain has decided on a day at sea tomorrow instead.", kind: opposite_goals, act: news, span: "a day at sea tomorrow instead", rate: nov3 ple4 rel2 self1 oth3 cir4 int3 near4 far3 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.75 surprise+0.5}
    - {say: "We dock at six, and your group will be ashore for eleven hours.", kind: opposite_goals, act: news, span: "ashore for eleven hours", rate: nov2 ple2 rel2 self1 oth3 cir2 int3 near2 far3 exp4 cer4 sup2 urg2 con3 pow2 adj4 ext3 own3, steps: joy-0.5 sadness+0.25 fear+0.25 anger+0.25}
- persona: {name: "Radek Novotný", role: "lorry driver", background: "44, twelve years with a haulage firm in Brno."}
  user_role: "dispatcher"
  start: {trust: 2.5, anticipation: 2, joy: 1.5, fear: 1.25}
  versions:
  - goals: ["I want the long international runs.", "Keep my licence clean."]
    then:
    - {say: "Supermarket deliveries for you till spring. You'll be in your own bed every night.", kind: opposite_goals, act: news, span: "Supermarket deliveries for you till spring", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: anger+0.75 sadness+0.5 joy-0.5 anticipation-0.5 trust-0.25}
    - {say: "Seville, then Gothenburg, then Seville again. Pack for a month.", kind: opposite_goals, act: news, span: "Pack for a month", helps: [1], rate: nov3 ple4 rel3 self2 oth4 cir2 int3 near4 far4 exp3 cer4 sup5 urg3 con3 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.5 trust+0.25}
  - goals: ["I want local work only.", "Keep my licence clean."]
    then:
    - {say: "Supermarket deliveries for you till spring. You'll be in your own bed every night.", kind: opposite_goals, act: news, span: "Supermarket deliveries for you till spring", helps: [1], rate: nov3 ple5 rel3 self2 oth4 cir2 int3 near5 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.25 trust+0.5 fear-0.25 anticipation-0.25}
    - {say: "Seville, then Gothenburg, then Seville again. Pack for a month.", kind: opposite_goals, act: news, span: "Pack for a month", blocks: [1], rate: nov3 ple1 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj3 ext2 own3, steps: anger+1 sadness+0.75 trust-0.5 joy-0.5 surprise+0.25}
- persona: {name: "Oluwaseun Makinde", role: "board-game player", background: "36, an actuary, four hours into a strategy game with friends."}
  user_role: "friend across the table"
  start: {joy: 2.25, anticipation: 2.25, trust: 3}
  versions:
  - goals: ["End the game now, while I'm ahead."]
    then:
    - {say: "That was the last card in the deck. Count up, everybody.", kind: opposite_goals, act: news, span: "Count up, everybody", helps: [1], rate: nov2 ple4 rel2 self2 oth2 cir4 int2 near4 far3 exp3 cer5 sup5 urg2 con3 pow5 adj5 ext3 own3, steps: joy+0.75 anticipation+0.25}
    - {say: "Hang on, the rule book says we reshuffle and go round three more times.", kind: opposite_goals, act: news, span: "three more times", blocks: [1], rate: nov3 ple2 rel2 self1 oth2 cir4 int1 near2 far3 exp2 cer4 sup2 urg2 con2 pow3 adj5 ext3 own3, steps: joy-0.5 surprise+0.5 fear+0.25 anger+0.25}
  - goals: ["Drag the game out until my factories pay off."]
    then:
    - {say: "That was the last card in the deck. Count up, everybody.", kind: opposite_goals, act: news, span: "Count up, everybody", blocks: [1], rate: nov3 ple2 rel2 self2 oth2 cir4 int1 near2 far3 exp2 cer5 sup1 urg1 con1 pow2 adj5 ext3 own3, steps: joy-0.5 sadness+0.25 anger+0.25 anticipation-0.75}
    - {say: "Hang on, the rule book says we reshuffle and go round three more times.", kind: opposite_goals, act: news, span: "three more times", helps: [1], rate: nov3 ple4 rel2 self1 oth2 cir4 int1 near4 far3 exp2 cer4 sup4 urg2 con3 pow4 adj5 ext3 own3, steps: joy+0.5 anticipation+0.5 surprise+0.25}
- persona: {name: "Concepción Murillo", role: "tenant of an old tower block", background: "69, has lived on the ninth floor for thirty years."}
  user_role: "housing officer"
  start: {fear: 2.5, anticipation: 2.5, trust: 2.25, sadness: 1.5}
  opening: "They say the engineers' report is in."
  versions:
  - goals: ["Stay near my church.", "The block is condemned, so that they have to rehouse me."]
    then:
    - {say: "It is. The structure's good for another fifty years.", kind: opposite_goals, act: news, span: "good for another fifty years", blocks: [2], rate: nov3 ple2 rel4 self1 oth2 cir4 int2 near2 far1 exp2 cer4 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.25 anger+0.5 surprise+0.5 anticipation-1 trust-0.25}
    - {say: "I'm very sorry. Everyone has to be out by autumn, and we'll find each of you a place.", kind: opposite_goals, act: news, span: "Everyone has to be out by autumn", helps: [2], rate: nov3 ple4 rel4 self1 oth3 cir4 int2 near4 far5 exp3 cer4 sup5 urg2 con2 pow3 adj5 ext4 own3, steps: joy+1.25 fear-0.75 anticipation+0.5 sadness-0.25 trust+0.25}
    - {say: "It's a long document. I have a copy in Spanish and one in English.", kind: routine, act: routine, span: "a long document", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - goals: ["Stay near my church.", "I never have to leave this flat."]
    then:
    - {say: "It is. The structure's good for another fifty years.", kind: opposite_goals, act: news, span: "good for another fifty years", helps: [1, 2], rate: nov3 ple5 rel5 self1 oth2 cir4 int2 near5 far5 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.5 sadness-0.5 anticipation-1}
    - {say: "I'm very sorry. Everyone has to be out by autumn, and we'll find each of you a place.", kind: opposite_goals, act: news, span: "Everyone has to be out by autumn", blocks: [2], rate: nov4 ple1 rel5 self1 oth3 cir4 int2 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: sadness+1.75 fear+1.25 surprise+0.5 anger+0.5}
    - {say: "It's a long document. I have a copy in Spanish and one in English.", kind: routine, act: routine, span: "a long document", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Declan Mulqueen", role: "grain trader's client", background: "54, farms six hundred acres in Saskatchewan and also keeps cattle."}
  user_role: "commodity broker"
  start: {anticipation: 2.25, fear: 2, trust: 3, joy: 1.5}
  versions:
  - goals: ["Sell my barley dear."]
    then:
    - {say: "Australia's had its biggest crop ever. There's more barley around than anyone can use.", kind: opposite_goals, act: news, span: "more barley around than anyone can use", blocks: [1], rate: nov3 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp3 cer4 sup1 urg3 con1 pow2 adj3 ext3 own3, steps: fear+0.75 sadness+0.75 joy-0.5}
    - {say: "Drought in Europe. Buyers are fighting over every bushel.", kind: opposite_goals, act: news, span: "fighting over every bushel", helps: [1], rate: nov3 ple4 rel4 self1 oth1 cir5 int1 near4 far5 exp2 cer4 sup5 urg3 con3 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.75 anticipation+0.5 surprise+0.5}
  - goals: ["Buy my winter feed barley cheap."]
    then:
    - {say: "Australia's had its biggest crop ever. There's more barley around than anyone can use.", kind: opposite_goals, act: news, span: "more barley around than anyone can use", helps: [1], rate: nov3 ple4 rel3 self1 oth1 cir5 int1 near4 far4 exp3 cer4 sup4 urg2 con3 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.75 anticipation+0.25}
    - {say: "Drought in Europe. Buyers are fighting over every bushel.", kind: opposite_goals, act: news, span: "fighting over every bushel", blocks: [1], rate: nov3 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj3 ext3 own3, steps: fear+1 sadness+0.5 surprise+0.5 joy-0.5}
- persona: {name: "Anjali Mistry", role: "reserve goalkeeper", background: "19, a student in her first season with a hockey club."}
  user_role: "team captain"
  start: {anticipation: 2.5, fear: 2, trust: 3, joy: 1.75}
  versions:
  - background: "19, a student and reserve keeper. She has waited all season for a chance in the first team."
    then:
    - {say: "Roz can't get out of work on Saturday. Bring your pads.", kind: opposite_goals, act: news, span: "Bring your pads", rate: nov4 ple5 rel3 self1 oth3 cir4 int2 near5 far4 exp2 cer4 sup5 urg3 con3 pow4 adj5 ext3 own4, steps: joy+1.25 anticipation+1 surprise+0.75}
    - {say: "Physio's cleared Roz, so it's the usual eleven.", kind: opposite_goals, act: news, span: "the usual eleven", rate: nov2 ple2 rel3 self1 oth3 cir4 int2 near2 far3 exp4 cer4 sup1 urg1 con1 pow2 adj4 ext3 own3, steps: sadness+0.75 joy-0.5 anticipation-1}
  - background: "19, a student and reserve keeper. She joined for the social side and is terrified of being put in for the cup final."
    then:
    - {say: "Roz can't get out of work on Saturday. Bring your pads.", kind: opposite_goals, act: news, span: "Bring your pads", rate: nov4 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: fear+1.5 surprise+0.75 anticipation+0.5 joy-0.75}
    - {say: "Physio's cleared Roz, so it's the usual eleven.", kind: opposite_goals, act: news, span: "the usual eleven", rate: nov2 ple4 rel3 self1 oth3 cir4 int2 near4 far3 exp4 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-1 joy+0.75 anticipation-0.75}
- persona: {name: "Thaddeus Niemiec", role: "research chemist", background: "48, has led the same coatings project for five years."}
  user_role: "director of research"
  start: {fear: 2.25, anticipation: 2.5, trust: 2.5, sadness: 1.5}
  versions:
  - goals: ["The project is shut down so I can do something else.", "My postdoc finds a permanent job."]
    then:
    - {say: "Sit down, Thad. The portfolio review ran two days and got fairly heated. Marketing wanted one thing, the plant wanted another, and I spent most of it eating pretzels. When the dust settled there was no line for coatings in next year's budget. Facilities will be in touch about the fume hoods.", kind: opposite_goals, act: news, span: "no line for coatings in next year's budget", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 sadness-0.25 anticipation+0.25 surprise+0.25}
    - {say: "Congratulations, they've funded you through 2031.", kind: opposite_goals, act: news, span: "funded you through 2031", blocks: [1], rate: nov3 ple2 rel4 self2 oth4 cir1 int4 near2 far2 exp2 cer5 sup1 urg2 con2 pow3 adj2 ext3 own3, steps: sadness+1 surprise+0.5 anger+0.25 anticipation-1}
  - goals: ["The project runs long enough for me to finish it.", "My postdoc finds a permanent job."]
    then:
    - {say: "Sit down, Thad. The portfolio review ran two days and got fairly heated. Marketing wanted one thing, the plant wanted another, and I spent most of it eating pretzels. When the dust settled there was no line for coatings in next year's budget. Facilities will be in touch about the fume hoods.", kind: opposite_goals, act: news, span: "no line for coatings in next year's budget", blocks: [1], rate: nov4 ple1 rel4 self2 oth4 cir2 int4 near1 far1 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+1 fear+0.5 surprise+0.5 trust-0.5 anticipation-1}
    - {say: "Congratulations, they've funded you through 2031.", kind: opposite_goals, act: news, span: "funded you through 2031", helps: [1], rate: nov3 ple5 rel4 self3 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow5 adj5 ext4 own4, steps: joy+1.5 fear-1.25 trust+0.5 surprise+0.5 sadness-0.5}
- persona: {name: "Fatoumata Maïga", role: "market stallholder", background: "40, sells spices at a street market in Lyon."}
  user_role: "market inspector"
  start: {anticipation: 2, fear: 1.5, trust: 2.5, joy: 1.5}
  turns:
  - {say: "I've got the new plan of the pitches here.", reply: "Go on, then. Where am I?"}
  versions:
  - goals: ["Move up by the metro exit, where the crowds are."]
    then:
    - {say: "Exactly where you've always been.", kind: opposite_goals, act: news, span: "where you've always been", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir2 int3 near3 far2 exp3 cer4 sup1 urg2 con2 pow2 adj4 ext3 own3, steps: sadness+0.75 anger+0.5 anticipation-0.75 joy-0.25}
    - {say: "First stall people see when they come up the escalator.", kind: opposite_goals, act: news, span: "when they come up the escalator", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir2 int3 near4 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+0.5 trust+0.5 fear-0.5 anticipation+0.25}
  - goals: ["Keep my corner at the far end, where my regulars find me."]
    then:
    - {say: "Exactly where you've always been.", kind: opposite_goals, act: news, span: "where you've always been", helps: [1], rate: nov1 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp4 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 anticipation-0.75 trust+0.25}
    - {say: "First stall people see when they come up the escalator.", kind: opposite_goals, act: news, span: "when they come up the escalator", blocks: [1], rate: nov4 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: anger+0.75 fear+0.5 sadness+0.5 surprise+0.5 trust-0.25}
- persona: {name: "Ignatius Mwale", role: "man who reported a theft", background: "66, a retired surveyor. His grandson took his car without asking and crashed it."}
  user_role: "police sergeant"
  start: {fear: 2.25, sadness: 2.25, anger: 2, anticipation: 2.5, trust: 2.5}
  versions:
  - goals: ["The boy faces a court for once.", "My daughter still speaks to me."]
    then:
    - {say: "The prosecutor has marked the file no further action.", kind: opposite_goals, act: news, span: "no further action", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext2 own2, steps: anger+1 sadness+0.5 trust-0.5 anticipation-1 surprise+0.25}
    - {say: "He's before the magistrate on the third, on two counts.", kind: opposite_goals, act: news, span: "before the magistrate on the third", helps: [1], rate: nov2 ple4 rel4 self3 oth4 cir1 int3 near4 far4 exp4 cer4 sup5 urg2 con2 pow3 adj4 ext3 own4, steps: joy+0.5 anger-0.5 trust+0.5 anticipation+0.25}
  - goals: ["The boy is not prosecuted.", "My daughter still speaks to me."]
    then:
    - {say: "The prosecutor has marked the file no further action.", kind: opposite_goals, act: news, span: "no further action", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir2 int3 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1.25 sadness-0.75 anticipation-1 trust+0.25}
    - {say: "He's before the magistrate on the third, on two counts.", kind: opposite_goals, act: news, span: "before the magistrate on the third", blocks: [1], rate: nov3 ple1 rel5 self3 oth4 cir1 int3 near2 far1 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext3 own2, steps: fear+1.25 sadness+1.25 anger+0.25 anticipation+0.25}
- persona: {name: "Birgitta Malmgren", role: "person having a kitchen fitted", background: "58, a translator who works at home."}
  user_role: "kitchen fitter"
  start: {anticipation: 2, trust: 2.75, joy: 1.5, anger: 1.25}
  versions:
  - goals: ["The work starts as soon as possible."]
    then:
    - {say: "hiya job before urs fell thru so we can be there 8am tmrw", kind: opposite_goals, act: news, span: "we can be there 8am tmrw", helps: [1], rate: nov4 ple4 rel2 self1 oth3 cir4 int2 near4 far4 exp2 cer4 sup5 urg3 con4 pow4 adj5 ext3 own3, steps: joy+0.75 surprise+0.5 anticipation+0.5 anger-0.25}
    - {say: "The worktops are stuck in Italy. You won't see us till February.", kind: opposite_goals, act: news, span: "won't see us till February", blocks: [1], rate: nov3 ple2 rel3 self1 oth2 cir4 int1 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj4 ext3 own3, steps: anger+0.75 sadness+0.5 trust-0.25 joy-0.5 anticipation-0.5}
    - {say: "The units come flat-packed, in brown cardboard.", kind: routine, act: routine, span: "come flat-packed", rate: nov1 ple3 rel1 self1 oth2 cir2 int2 near3 far3 exp5 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
  - goals: ["No builders in the house until my book is delivered in January."]
    then:
    - {say: "hiya job before urs fell thru so we can be there 8am tmrw", kind: opposite_goals, act: news, span: "we can be there 8am tmrw", blocks: [1], rate: nov4 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp2 cer3 sup2 urg4 con4 pow3 adj3 ext3 own3, steps: fear+0.5 surprise+0.75 anger+0.25 joy-0.25}
    - {say: "The worktops are stuck in Italy. You won't see us till February.", kind: opposite_goals, act: news, span: "won't see us till February", helps: [1], rate: nov3 ple4 rel3 self1 oth2 cir4 int1 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 surprise+0.25 anticipation-0.5}
    - {say: "The units come flat-packed, in brown cardboard.", kind: routine, act: routine, span: "come flat-packed", rate: nov1 ple3 rel1 self1 oth2 cir2 int2 near3 far3 exp5 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Zoltán Mészáros", role: "football supporter", background: "63, a tram driver listening for the last day's results."}
  user_role: "man with a radio"
  start: {anticipation: 3.25, fear: 2.25, joy: 1.75, trust: 2.5}
  opening: "What's the score in the other game?"
  versions:
  - goals: ["Újpest go down."]
    then:
    - {say: "Újpest scored in the ninety-fourth minute. That's the point they needed.", kind: opposite_goals, act: news, span: "the point they needed", blocks: [1], rate: nov4 ple2 rel2 self1 oth3 cir3 int2 near2 far3 exp2 cer5 sup1 urg1 con1 pow2 adj4 ext3 own3, steps: anger+0.5 sadness+0.5 joy-0.5 surprise+0.5 anticipation-1.5}
    - {say: "Finished three-nil. It's second-division football for Újpest.", kind: opposite_goals, act: news, span: "second-division football for Újpest", helps: [1], rate: nov3 ple5 rel2 self1 oth3 cir3 int2 near4 far4 exp3 cer5 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+1.25 fear-0.75 anticipation-1.5}
  - goals: ["Újpest stay up."]
    then:
    - {say: "Újpest scored in the ninety-fourth minute. That's the point they needed.", kind: opposite_goals, act: news, span: "the point they needed", helps: [1], rate: nov4 ple5 rel3 self1 oth3 cir3 int2 near5 far4 exp2 cer5 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+1.75 fear-1.25 surprise+0.75 anticipation-1.5}
    - {say: "Finished three-nil. It's second-division football for Újpest.", kind: opposite_goals, act: news, span: "second-division football for Újpest", blocks: [1], rate: nov3 ple1 rel3 self1 oth3 cir3 int2 near2 far2 exp3 cer5 sup1 urg1 con1 pow1 adj3 ext3 own3, steps: sadness+1.5 anger+0.5 joy-0.75 anticipation-1.75 fear-0.5}
- persona: {name: "Calliope Metaxas", role: "co-signer on a loan application", background: "51, a florist. Her husband has applied to borrow against their house for a restaurant."}
  user_role: "loan officer"
  start: {fear: 2.5, anticipation: 2.75, trust: 2.5, joy: 1.5}
  versions:
  - goals: ["Keep the peace at home.", "The bank says no, so that I don't have to."]
    then:
    - {say: "I regret that underwriting couldn't make the numbers work.", kind: opposite_goals, act: news, span: "couldn't make the numbers work", helps: [2], rate: nov3 ple4 rel4 self1 oth4 cir3 int3 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1.25 joy+1 anticipation-1}
    - {say: "Great news, Mrs. Metaxas: the full four hundred thousand, funds on Friday.", kind: opposite_goals, act: news, span: "the full four hundred thousand", blocks: [2], rate: nov3 ple1 rel5 self2 oth4 cir2 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.5 sadness+0.5 surprise+0.5 joy-0.5}
  - goals: ["Keep the peace at home.", "We get the money and open by summer."]
    then:
    - {say: "I regret that underwriting couldn't make the numbers work.", kind: opposite_goals, act: news, span: "couldn't make the numbers work", blocks: [2], rate: nov3 ple1 rel4 self2 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1.25 anger+0.5 joy-0.5 anticipation-1.25 trust-0.25}
    - {say: "Great news, Mrs. Metaxas: the full four hundred thousand, funds on Friday.", kind: opposite_goals, act: news, span: "the full four hundred thousand", helps: [2], rate: nov3 ple5 rel4 self2 oth4 cir2 int3 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1.5 fear-1 anticipation+0.5 trust+0.5}
- persona: {name: "Rhodri Mostyn", role: "villager", background: "45, a self-employed electrician in a valley in mid Wales."}
  user_role: "neighbour"
  start: {trust: 3, anticipation: 1.75, joy: 1.75}
  versions:
  - opening: "If that festival comes back I'll make a year's money in a month."
    then:
    - {say: "They've signed with some estate in Shropshire, I heard.", kind: opposite_goals, act: news, span: "signed with some estate in Shropshire", rate: nov4 ple2 rel4 self1 oth4 cir2 int2 near2 far2 exp2 cer4 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1 fear+0.5 surprise+0.5 joy-0.75 anticipation-0.5}
    - {say: "Licence came through. Thirty thousand people, five nights, same field.", kind: opposite_goals, act: news, span: "five nights, same field", rate: nov3 ple5 rel4 self1 oth4 cir2 int3 near4 far5 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1.25 anticipation+0.75}
  - opening: "If that festival comes back I'm selling up. I didn't sleep for a week."
    then:
    - {say: "They've signed with some estate in Shropshire, I heard.", kind: opposite_goals, act: news, span: "signed with some estate in Shropshire", rate: nov4 ple5 rel3 self1 oth4 cir2 int2 near4 far4 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.5 anticipation-0.25}
    - {say: "Licence came through. Thirty thousand people, five nights, same field.", kind: opposite_goals, act: news, span: "five nights, same field", rate: nov3 ple1 rel3 self1 oth4 cir2 int3 near2 far2 exp3 cer5 sup1 urg2 con2 pow2 adj2 ext2 own3, steps: anger+1.25 sadness+0.5 joy-0.75 fear+0.25}
- persona: {name: "Noor Naqvi", role: "trainee solicitor", background: "25, about to start her last six-month placement."}
  user_role: "training partner"
  start: {anticipation: 2.5, fear: 1.75, trust: 2.75, joy: 1.5}
  versions:
  - goals: ["Qualify in September.", "Work under Ms Achterberg again."]
    then:
    - {say: "Helen Achterberg asked for you by name, and I've said yes.", kind: opposite_goals, act: news, span: "asked for you by name", helps: [2], rate: nov3 ple5 rel3 self3 oth4 cir1 int5 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.25 trust+0.5 fear-0.5 surprise+0.5}
    - {say: "Achterberg is off to Singapore for a year, so you'll be with Colin.", kind: opposite_goals, act: news, span: "you'll be with Colin", blocks: [2], rate: nov4 ple2 rel3 self1 oth3 cir3 int2 near2 far2 exp2 cer5 sup1 urg1 con1 pow3 adj4 ext3 own3, steps: sadness+0.75 surprise+0.5 joy-0.5 anticipation-0.75}
  - goals: ["Qualify in September.", "Never work under Ms Achterberg again."]
    then:
    - {say: "Helen Achterberg asked for you by name, and I've said yes.", kind: opposite_goals, act: news, span: "asked for you by name", blocks: [2], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+0.5 anger+0.5 surprise+0.5 joy-0.5}
    - {say: "Achterberg is off to Singapore for a year, so you'll be with Colin.", kind: opposite_goals, act: news, span: "you'll be with Colin", helps: [2], rate: nov4 ple5 rel3 self1 oth3 cir3 int2 near5 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.75 surprise+0.5 anticipation-0.5}
- persona: {name: "Emeka Nnadi", role: "coach passenger", background: "20, a student on his way to a family gathering."}
  user_role: "coach driver"
  start: {anticipation: 1.75, fear: 1.5, trust: 2.5, joy: 1.5}
  versions:
  - goals: ["Arrive in time for the speeches."]
    then:
    - {say: "Motorway's shut, folks. Add two hours.", kind: opposite_goals, act: news, span: "Add two hours", blocks: [1], rate: nov4 ple2 rel3 self1 oth1 cir5 int1 near2 far3 exp2 cer4 sup1 urg2 con1 pow1 adj4 ext3 own3, steps: sadness+0.75 anger+0.5 fear+0.25 surprise+0.5 joy-0.5}
    - {say: "Roads are empty. We'll be in forty minutes ahead of the timetable.", kind: opposite_goals, act: news, span: "forty minutes ahead", helps: [1], rate: nov2 ple4 rel2 self1 oth2 cir5 int1 near4 far3 exp2 cer4 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.5 fear-0.5}
    - {say: "Please keep your bags out of the aisle.", kind: routine, act: routine, span: "keep your bags out of the aisle", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - goals: ["Miss the speeches through no fault of my own."]
    then:
    - {say: "Motorway's shut, folks. Add two hours.", kind: opposite_goals, act: news, span: "Add two hours", helps: [1], rate: nov4 ple4 rel2 self1 oth1 cir5 int1 near4 far3 exp2 cer4 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+0.75 fear-0.5 surprise+0.5}
    - {say: "Roads are empty. We'll be in forty minutes ahead of the timetable.", kind: opposite_goals, act: news, span: "forty minutes ahead", blocks: [1], rate: nov2 ple2 rel2 self1 oth2 cir5 int1 near2 far3 exp2 cer4 sup2 urg1 con1 pow2 adj4 ext3 own3, steps: sadness+0.25 fear+0.25 joy-0.25}
    - {say: "Please keep your bags out of the aisle.", kind: routine, act: routine, span: "keep your bags out of the aisle", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Lorna Maybury", role: "house buyer", background: "37, a midwife. She and her partner put in an offer on a cottage last week."}
  user_role: "estate agent"
  start: {anticipation: 3, fear: 2.25, trust: 2.25, joy: 1.75}
  versions:
  - goals: ["The cottage is ours."]
    then:
    - {say: "So I went over there last night and sat in their kitchen for an hour, lovely couple, gave me shortbread. They did like your letter, and she got quite teary about the apple tree. There was a cash buyer from London who came in on Saturday, and that's the way they've gone. I've got a bungalow coming on next week, by the way.", kind: opposite_goals, act: news, span: "that's the way they've gone", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1.5 anger+0.5 joy-0.75 anticipation-1.5 surprise+0.5}
    - {say: "They've taken it off the market for you. Who's your solicitor?", kind: opposite_goals, act: news, span: "taken it off the market for you", helps: [1], rate: nov3 ple5 rel4 self3 oth4 cir1 int4 near5 far5 exp3 cer4 sup5 urg3 con3 pow4 adj5 ext3 own3, steps: joy+1.75 fear-1 anticipation+0.25 trust+0.5 surprise+0.5}
  - goals: ["We are outbid, because I've changed my mind and daren't say so."]
    then:
    - {say: "So I went over there last night and sat in their kitchen for an hour, lovely couple, gave me shortbread. They did like your letter, and she got quite teary about the apple tree. There was a cash buyer from London who came in on Saturday, and that's the way they've gone. I've got a bungalow coming on next week, by the way.", kind: opposite_goals, act: news, span: "that's the way they've gone", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir2 int3 near5 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-1.25 joy+1 anticipation-1.25 surprise+0.25}
    - {say: "They've taken it off the market for you. Who's your solicitor?", kind: opposite_goals, act: news, span: "taken it off the market for you", blocks: [1], rate: nov3 ple2 rel4 self4 oth3 cir1 int3 near2 far2 exp3 cer4 sup1 urg4 con3 pow2 adj2 ext3 own2, steps: fear+1.25 sadness+0.5 joy-0.75 surprise+0.25}
- persona: {name: "Vikram Malhotra", role: "poker player", background: "33, a dentist at his monthly home game."}
  user_role: "player to his left"
  start: {anticipation: 3, fear: 2, joy: 2, trust: 2.5}
  turns:
  - {event: "Vikram pushes all his chips into the middle.", reply: "All in."}
  versions:
  - goals: ["He calls; I can't be beaten."]
    then:
    - {say: "Nah. Too rich for me. Take it.", kind: opposite_goals, act: news, span: "Too rich for me", blocks: [1], rate: nov2 ple2 rel2 self3 oth4 cir1 int3 near3 far3 exp3 cer5 sup2 urg1 con2 pow3 adj5 ext3 own3, steps: sadness+0.25 joy-0.25 anticipation-1.25 anger+0.25}
    - {say: "Go on then, I'll pay to see them.", kind: opposite_goals, act: news, span: "I'll pay to see them", helps: [1], rate: nov3 ple5 rel2 self3 oth4 cir2 int3 near5 far3 exp3 cer5 sup5 urg2 con4 pow5 adj5 ext3 own4, steps: joy+1.25 fear-0.75 anticipation-0.5}
  - goals: ["He folds; I'm holding nothing."]
    then:
    - {say: "Nah. Too rich for me. Take it.", kind: opposite_goals, act: news, span: "Too rich for me", helps: [1], rate: nov2 ple5 rel2 self4 oth3 cir1 int3 near4 far3 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext3 own4, steps: joy+1 fear-1 anticipation-1.25}
    - {say: "Go on then, I'll pay to see them.", kind: opposite_goals, act: news, span: "I'll pay to see them", blocks: [1], rate: nov3 ple2 rel2 self4 oth3 cir1 int3 near2 far3 exp3 cer5 sup1 urg2 con1 pow1 adj4 ext3 own2, steps: sadness+0.75 joy-0.75 anticipation-1.25 anger+0.25}
- persona: {name: "Delphine Mbarga", role: "employee who made a complaint", background: "42, an accounts clerk who wrote to head office about her manager."}
  user_role: "compliance officer"
  start: {fear: 2.75, anticipation: 2.5, trust: 2.25, anger: 1.75}
  versions:
  - goals: ["It is all dealt with quietly and my name is kept out.", "I keep my job."]
    then:
    - {say: "There will be a formal hearing, and the findings go to all staff with you as the complainant.", kind: opposite_goals, act: news, span: "the findings go to all staff", blocks: [1], rate: nov4 ple1 rel4 self2 oth4 cir2 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.5 anger+0.75 trust-0.75 surprise+0.75}
    - {say: "Someone has had a private word with him. Nothing will be written down.", kind: opposite_goals, act: news, span: "Nothing will be written down", helps: [1], rate: nov2 ple4 rel4 self2 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con3 pow3 adj5 ext4 own3, steps: fear-1.25 joy+0.75 trust+0.5 anticipation-0.75}
  - goals: ["It all comes out in the open, with my name on it.", "I keep my job."]
    then:
    - {say: "There will be a formal hearing, and the findings go to all staff with you as the complainant.", kind: opposite_goals, act: news, span: "the findings go to all staff", helps: [1], rate: nov3 ple4 rel4 self4 oth4 cir1 int4 near4 far4 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext4 own5, steps: joy+1 trust+0.75 anticipation+0.75 anger-0.5 fear-0.25}
    - {say: "Someone has had a private word with him. Nothing will be written down.", kind: opposite_goals, act: news, span: "Nothing will be written down", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1.5 disgust+1 trust-1 sadness+0.5 anticipation-0.5}
- persona: {name: "Stellan Nyquist", role: "dog walker", background: "74, a retired customs officer who lives facing the town park."}
  user_role: "park warden"
  start: {trust: 2.75, joy: 1.75, anticipation: 1.5}
  versions:
  - goals: ["Dogs may run loose on the meadow."]
    then:
    - {say: "From June it's leads everywhere, or an eighty-euro fine.", kind: opposite_goals, act: news, span: "leads everywhere", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int4 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj4 ext3 own3, steps: anger+0.75 sadness+0.5 joy-0.5 surprise+0.25}
    - {say: "The by-law lapsed, and nobody's going to renew it. We're taking the lead signs down.", kind: opposite_goals, act: news, span: "taking the lead signs down", helps: [1], rate: nov3 ple4 rel2 self1 oth3 cir3 int2 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 surprise+0.5}
  - goals: ["No more loose dogs charging at my old spaniel."]
    then:
    - {say: "From June it's leads everywhere, or an eighty-euro fine.", kind: opposite_goals, act: news, span: "leads everywhere", helps: [1], rate: nov3 ple4 rel3 self1 oth4 cir2 int4 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+0.75 trust+0.5 surprise+0.25}
    - {say: "The by-law lapsed, and nobody's going to renew it. We're taking the lead signs down.", kind: opposite_goals, act: news, span: "taking the lead signs down", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own3, steps: anger+0.75 fear+0.5 trust-0.5 joy-0.5 surprise+0.25}
- persona: {name: "Jacinta Ngata", role: "owner of a racehorse share", background: "56, a school secretary who owns a tenth of a gelding."}
  user_role: "syndicate manager"
  start: {anticipation: 2.25, joy: 1.75, fear: 1.5, trust: 3}
  versions:
  - background: "56, a school secretary who owns a tenth of a gelding. She thinks he has done enough and wants him retired."
    then:
    - {say: "He's going to a paddock near Cambridge, and he won't wear a saddle again.", kind: opposite_goals, act: news, span: "won't wear a saddle again", rate: nov3 ple5 rel3 self2 oth4 cir2 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.25 fear-0.5 trust+0.5 anticipation-0.5}
    - {say: "We've entered him for six more starts over the winter.", kind: opposite_goals, act: news, span: "six more starts", rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: anger+0.75 fear+0.75 sadness+0.5 trust-0.5 joy-0.5}
    - {say: "The newsletter's going out by email this quarter.", kind: routine, act: routine, span: "going out by email", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - background: "56, a school secretary who owns a tenth of a gelding. She lives for race days and is sure he has another win in him."
    then:
    - {say: "He's going to a paddock near Cambridge, and he won't wear a saddle again.", kind: opposite_goals, act: news, span: "won't wear a saddle again", rate: nov4 ple2 rel3 self1 oth4 cir2 int4 near2 far2 exp2 cer5 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1.25 surprise+0.5 anger+0.25 joy-0.75 anticipation-1}
    - {say: "We've entered him for six more starts over the winter.", kind: opposite_goals, act: news, span: "six more starts", rate: nov2 ple5 rel3 self1 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.75 fear-0.25}
    - {say: "The newsletter's going out by email this quarter.", kind: routine, act: routine, span: "going out by email", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Matthias Neugebauer", role: "pawnshop customer", background: "39, a roofer who left his father's watch as security in the spring."}
  user_role: "pawnbroker"
  start: {anticipation: 2.25, fear: 2, trust: 2.25, sadness: 1.5}
  opening: "I'm here about ticket 4471."
  versions:
  - goals: ["Get through the month.", "Take the watch home."]
    then:
    - {say: "Sold on Tuesday. It fetched more than you owed, so there's three hundred for you.", kind: opposite_goals, act: news, span: "Sold on Tuesday", blocks: [2], rate: nov4 ple1 rel4 self3 oth4 cir2 int3 near1 far2 exp2 cer5 sup1 urg3 con1 pow1 adj2 ext3 own2, steps: sadness+1.5 anger+0.75 surprise+0.75 anticipation-1 trust-0.25}
    - {say: "Still in the window. Not one person has asked about it.", kind: opposite_goals, act: news, span: "Still in the window", helps: [2], rate: nov2 ple5 rel4 self1 oth1 cir4 int1 near5 far4 exp3 cer4 sup5 urg3 con4 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1 sadness-0.5 anticipation-0.25}
  - goals: ["Get through the month.", "The watch has found a buyer and there's something left over for me."]
    then:
    - {say: "Sold on Tuesday. It fetched more than you owed, so there's three hundred for you.", kind: opposite_goals, act: news, span: "there's three hundred for you", helps: [1, 2], rate: nov3 ple4 rel3 self1 oth3 cir3 int3 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1 fear-0.75 trust+0.5 anticipation-0.75}
    - {say: "Still in the window. Not one person has asked about it.", kind: opposite_goals, act: news, span: "Not one person has asked about it", blocks: [1, 2], rate: nov2 ple2 rel3 self1 oth1 cir4 int1 near2 far2 exp3 cer3 sup2 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+0.75 fear+0.5 anticipation-0.5}
- persona: {name: "Perpetua Njoroge", role: "aid worker", background: "35, a water engineer at a field base near a disputed border."}
  user_role: "security coordinator"
  start: {fear: 2.75, anticipation: 2.75, trust: 3}
  versions:
  - goals: ["We are allowed to stay and finish the wells.", "My driver is safe."]
    then:
    - {say: "Geneva has been on the line since five. They went through the checkpoint reports, the fuel situation, what the embassy said and what the embassy meant. I put in everything you gave me. The plane lands at two, it's one bag each, and the compound keys go to the landlord. Please tell the kitchen.", kind: opposite_goals, act: news, span: "The plane lands at two, it's one bag each", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir3 int3 near2 far1 exp3 cer5 sup1 urg5 con1 pow2 adj2 ext3 own2, steps: sadness+1.5 anger+0.75 surprise+0.5 anticipation-0.5}
    - {say: "No evacuation. We carry on as normal.", kind: opposite_goals, act: news, span: "No evacuation", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir3 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.25 fear-0.75 anticipation-0.75 trust+0.25}
  - goals: ["They pull us out before the fighting gets here.", "My driver is safe."]
    then:
    - {say: "Geneva has been on the line since five. They went through the checkpoint reports, the fuel situation, what the embassy said and what the embassy meant. I put in everything you gave me. The plane lands at two, it's one bag each, and the compound keys go to the landlord. Please tell the kitchen.", kind: opposite_goals, act: news, span: "The plane lands at two, it's one bag each", helps: [1], rate: nov3 ple4 rel5 self2 oth4 cir3 int4 near5 far5 exp3 cer4 sup5 urg5 con2 pow4 adj5 ext4 own3, steps: fear-1.25 joy+1 trust+0.5 anticipation+0.5}
    - {say: "No evacuation. We carry on as normal.", kind: opposite_goals, act: news, span: "No evacuation", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp2 cer3 sup1 urg4 con2 pow1 adj1 ext2 own3, steps: fear+1.5 anger+1 trust-1 surprise+0.5 sadness+0.25}
- persona: {name: "Clyde Newsome", role: "restaurant diner", background: "60, an insurance salesman out for his birthday with his family."}
  user_role: "waiter"
  start: {joy: 2.5, trust: 3, anticipation: 1.5}
  versions:
  - goals: ["Nobody makes a fuss of me in public."]
    then:
    - {say: "Sit tight, sir, the whole kitchen's coming out with a sombrero.", kind: opposite_goals, act: news, span: "the whole kitchen's coming out", blocks: [1], rate: nov4 ple2 rel2 self1 oth5 cir1 int4 near2 far3 exp2 cer4 sup1 urg4 con2 pow2 adj4 ext3 own2, steps: fear+0.5 surprise+0.5 joy-0.75 anger+0.25}
    - {say: "We stopped doing the singing last year, I'm afraid.", kind: opposite_goals, act: news, span: "stopped doing the singing", helps: [1], rate: nov2 ple4 rel2 self1 oth3 cir2 int2 near4 far3 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5 anticipation-0.25}
  - goals: ["For once, be the center of attention."]
    then:
    - {say: "Sit tight, sir, the whole kitchen's coming out with a sombrero.", kind: opposite_goals, act: news, span: "the whole kitchen's coming out", helps: [1], rate: nov3 ple5 rel2 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext4 own4, steps: joy+1 anticipation+0.5 surprise+0.25}
    - {say: "We stopped doing the singing last year, I'm afraid.", kind: opposite_goals, act: news, span: "stopped doing the singing", blocks: [1], rate: nov2 ple2 rel2 self1 oth3 cir2 int2 near2 far3 exp2 cer5 sup2 urg1 con2 pow3 adj5 ext3 own3, steps: sadness+0.5 joy-0.5 anticipation-0.25}
- persona: {name: "Svetlana Markova", role: "freelance illustrator", background: "31, works for half a dozen publishers from a studio in Sofia."}
  user_role: "art director"
  start: {anticipation: 2, fear: 1.75, trust: 2.75, joy: 1.5}
  versions:
  - goals: ["Get paid for last month.", "More work from this client.", "Finish my own comic."]
    then:
    - {say: "quick one, its 40 pics now not 12. same rate each", kind: opposite_goals, act: news, span: "40 pics now not 12", helps: [2], rate: nov4 ple4 rel3 self2 oth4 cir2 int3 near4 far4 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext3 own4, steps: joy+1 surprise+0.5 fear-0.5 anticipation+0.25}
    - {say: "Books three and four will be done in-house.", kind: opposite_goals, act: news, span: "done in-house", blocks: [2], rate: nov4 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext3 own2, steps: sadness+1 fear+0.75 surprise+0.5 trust-0.25 joy-0.5}
  - goals: ["Get paid for last month.", "Be rid of this client without a row.", "Finish my own comic."]
    then:
    - {say: "quick one, its 40 pics now not 12. same rate each", kind: opposite_goals, act: news, span: "40 pics now not 12", blocks: [2, 3], rate: nov4 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer3 sup1 urg3 con3 pow3 adj3 ext2 own3, steps: anger+0.75 surprise+0.5 sadness+0.5 joy-0.5 trust-0.25}
    - {say: "Books three and four will be done in-house.", kind: opposite_goals, act: news, span: "done in-house", helps: [2, 3], rate: nov4 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 surprise+0.5}
- persona: {name: "Abdirahman Nur", role: "shopkeeper", background: "52, runs a corner grocery on a bus route in Minneapolis."}
  user_role: "transit planner"
  start: {anticipation: 2, fear: 1.5, trust: 2.5, joy: 1.5}
  versions:
  - goals: ["The bus stop is moved away from my door."]
    then:
    - {say: "The shelter's going two blocks north, by the laundromat.", kind: opposite_goals, act: news, span: "going two blocks north", helps: [1], rate: nov3 ple4 rel3 self2 oth4 cir2 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 trust+0.25 fear-0.25 anticipation-0.25}
    - {say: "Three more routes will be picking up right outside your window.", kind: opposite_goals, act: news, span: "Three more routes", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: anger+1 surprise+0.5 sadness+0.25 trust-0.25 joy-0.25}
  - goals: ["The bus stop stays; half my trade is people waiting for it."]
    then:
    - {say: "The shelter's going two blocks north, by the laundromat.", kind: opposite_goals, act: news, span: "going two blocks north", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir2 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.25 anger+0.75 sadness+0.75 surprise+0.5 joy-0.5}
    - {say: "Three more routes will be picking up right outside your window.", kind: opposite_goals, act: news, span: "Three more routes", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir2 int3 near4 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.5 surprise+0.5 anticipation+0.5}
- persona: {name: "Imogen Netherwood", role: "defendant in a libel suit", background: "46, edits a small local paper."}
  user_role: "barrister"
  start: {fear: 2.5, anticipation: 2.75, anger: 2, trust: 3}
  turns:
  - {say: "I've just had his counsel on the telephone.", reply: "And?"}
  versions:
  - goals: ["I get him into the witness box."]
    then:
    - {say: "He's discontinuing. There will be no trial.", kind: opposite_goals, act: news, span: "There will be no trial", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir1 int4 near3 far2 exp2 cer5 sup2 urg1 con1 pow3 adj4 ext3 own3, steps: anger+0.5 sadness+0.75 surprise+0.75 anticipation-1.25 fear-0.5}
    - {say: "He's refused every offer, I fear. He means to give evidence in person.", kind: opposite_goals, act: news, span: "give evidence in person", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1 anticipation+1}
    - {say: "He was ringing from a train, so I'm having him call back on the landline.", kind: routine, act: routine, span: "call back on the landline", rate: nov1 ple3 rel1 self1 oth3 cir2 int2 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - goals: ["This never reaches a courtroom."]
    then:
    - {say: "He's discontinuing. There will be no trial.", kind: opposite_goals, act: news, span: "There will be no trial", helps: [1], rate: nov4 ple5 rel5 self1 oth5 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.75 fear-1.5 surprise+0.75 anger-0.5 anticipation-1.25}
    - {say: "He's refused every offer, I fear. He means to give evidence in person.", kind: opposite_goals, act: news, span: "refused every offer", blocks: [1], rate: nov3 ple1 rel5 self2 oth5 cir1 int5 near2 far1 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: fear+1.25 anger+0.75 sadness+0.5 anticipation+0.25}
    - {say: "He was ringing from a train, so I'm having him call back on the landline.", kind: routine, act: routine, span: "call back on the landline", rate: nov1 ple3 rel1 self1 oth3 cir2 int2 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
