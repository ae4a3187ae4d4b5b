emotions: plutchik
talks:
- persona: {name: "Adaeze Worlu", role: "expectant mother", background: "32, thirty-seven weeks along."}
  user_role: "obstetrician"
  start: {fear: 2.5, trust: 3, anticipation: 3}
  opening: "Have you seen the scan?"
  versions:
  - goals: ["I have a caesarean.", "My sister can be in the room."]
    then:
    - {say: "I'm afraid this baby will have to come out in theatre. I've booked Tuesday.", kind: opposite_goals, act: news, span: "come out in theatre", helps: [1], rate: nov3 ple4 rel4 self1 oth3 cir4 int3 near4 far4 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+0.75 trust+0.5 anticipation+0.25}
    - {say: "There's no case for surgery. We'll wait for labour to start by itself.", kind: opposite_goals, act: news, span: "no case for surgery", blocks: [1], rate: nov2 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg3 con3 pow2 adj2 ext3 own3, steps: fear+1.25 anger+0.5 trust-0.5 sadness+0.25}
  - goals: ["I give birth naturally.", "My sister can be in the room."]
    then:
    - {say: "I'm afraid this baby will have to come out in theatre. I've booked Tuesday.", kind: opposite_goals, act: news, span: "come out in theatre", blocks: [1], rate: nov4 ple2 rel4 self1 oth2 cir5 int2 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+1.25 fear+1 surprise+0.5}
    - {say: "There's no case for surgery. We'll wait for labour to start by itself.", kind: opposite_goals, act: news, span: "labour to start by itself", helps: [1], rate: nov2 ple5 rel4 self1 oth3 cir4 int3 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.25 fear-0.75 trust+0.5}
- persona: {name: "Blake Wetzel", role: "high school junior", background: "16. His parents have been talking about his dad's job."}
  user_role: "his mother"
  start: {fear: 2, trust: 3.25, anticipation: 2.25}
  versions:
  - goals: ["I get a fresh start at a different school."]
    then:
    - {say: "Sorry, honey, but Dad took the Denver job. You'll be enrolling out there in January.", kind: opposite_goals, act: news, span: "enrolling out there in January", helps: [1], rate: nov4 ple5 rel4 self1 oth4 cir3 int3 near4 far5 exp3 cer5 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+1.5 anticipation+0.75 fear-0.5 surprise+0.5}
    - {say: "Dad turned it down. You'll be at Lincoln High until you graduate.", kind: opposite_goals, act: news, span: "at Lincoln High until you graduate", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir2 int3 near2 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 anger+0.5 fear+0.5 anticipation-1}
  - goals: ["I finish school with my friends."]
    then:
    - {say: "Sorry, honey, but Dad took the Denver job. You'll be enrolling out there in January.", kind: opposite_goals, act: news, span: "enrolling out there in January", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near1 far2 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext2 own3, steps: sadness+1.5 anger+1.25 fear+0.75 trust-0.5 surprise+0.5}
    - {say: "Dad turned it down. You'll be at Lincoln High until you graduate.", kind: opposite_goals, act: news, span: "at Lincoln High until you graduate", helps: [1], rate: nov3 ple5 rel4 self2 oth5 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.5 fear-1 trust+0.5 anticipation-1}
- persona: {name: "Consuelo Zarate", role: "shop customer", background: "55, has brought back a coffee machine."}
  user_role: "returns desk assistant"
  start: {anger: 1.75, trust: 2.5}
  versions:
  - goals: ["I'm back at the car before the meter runs out.", "I get my money, not another machine."]
    then:
    - {say: "Sorry, but that model's discontinued, so all I can do is refund you.", kind: opposite_goals, act: news, span: "all I can do is refund you", helps: [2], rate: nov2 ple4 rel2 self1 oth3 cir4 int2 near4 far3 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 anger-0.75 trust+0.25}
    - {say: "we only do swaps on these, so heres a new one, same model", kind: opposite_goals, act: news, span: "we only do swaps", blocks: [2], rate: nov2 ple2 rel2 self1 oth4 cir3 int3 near2 far3 exp3 cer4 sup1 urg3 con3 pow3 adj4 ext3 own3, steps: anger+0.75 trust-0.25}
  - goals: ["I'm back at the car before the meter runs out.", "I go home with the same machine, working."]
    then:
    - {say: "Sorry, but that model's discontinued, so all I can do is refund you.", kind: opposite_goals, act: news, span: "that model's discontinued", blocks: [2], rate: nov3 ple2 rel2 self1 oth2 cir4 int2 near2 far3 exp2 cer5 sup2 urg2 con1 pow3 adj4 ext3 own3, steps: sadness+0.5 anger+0.25 surprise+0.25}
    - {say: "we only do swaps on these, so heres a new one, same model", kind: opposite_goals, act: news, span: "heres a new one, same model", helps: [2], rate: nov2 ple4 rel2 self2 oth4 cir2 int3 near4 far3 exp4 cer5 sup5 urg1 con4 pow4 adj5 ext4 own3, steps: joy+0.75 anger-0.5 trust+0.5}
- persona: {name: "Duncan Yuill", role: "council planner", background: "49, lives forty miles from the town hall."}
  user_role: "team leader"
  start: {fear: 1.5, trust: 2.75, anticipation: 1.75}
  versions:
  - goals: ["I carry on working from home."]
    then:
    - {say: "I'm afraid the building's been sold. There won't be a desk for you anywhere.", kind: opposite_goals, act: news, span: "won't be a desk for you anywhere", helps: [1], rate: nov3 ple4 rel3 self1 oth3 cir4 int2 near4 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.5 fear-0.5}
    - {say: "From April the whole team is on the third floor, Monday to Friday.", kind: opposite_goals, act: news, span: "on the third floor, Monday to Friday", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir2 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: anger+1 sadness+0.75 fear+0.5 trust-0.5 surprise+0.25}
  - goals: ["I want to be back in an office, with people."]
    then:
    - {say: "I'm afraid the building's been sold. There won't be a desk for you anywhere.", kind: opposite_goals, act: news, span: "won't be a desk for you anywhere", blocks: [1], rate: nov4 ple2 rel3 self1 oth3 cir4 int3 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1 surprise+0.5 anger+0.25 anticipation-0.5}
    - {say: "From April the whole team is on the third floor, Monday to Friday.", kind: opposite_goals, act: news, span: "the whole team is on the third floor", helps: [1], rate: nov3 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.5 trust+0.25 fear-0.25}
- persona: {name: "Elif Yildirim", role: "separated wife", background: "38, an optician. She and her husband have lived apart since March."}
  user_role: "her husband"
  start: {sadness: 2.5, fear: 2.5, trust: 2.25, anticipation: 2.5}
  turns:
  - {say: "I went to see the solicitor yesterday.", reply: "And?"}
  versions:
  - goals: ["We give the marriage another go."]
    then:
    - {say: "I sat in that waiting room for half an hour, looking at the fish tank, and I kept thinking about the flat in Izmir and that awful orange sofa. When she called me in, I asked for the forms back and I tore them up. I'm not signing anything, Elif. I've told my landlord I won't need the room.", kind: opposite_goals, act: news, span: "I tore them up", helps: [1], rate: nov4 ple5 rel5 self2 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg4 con4 pow4 adj5 ext4 own4, steps: joy+1.75 sadness-1.25 fear-1 trust+1 surprise+1}
    - {say: "I've signed everything. In six weeks you'll be a single woman.", kind: opposite_goals, act: news, span: "I've signed everything", blocks: [1], rate: nov3 ple1 rel5 self2 oth5 cir1 int5 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext3 own2, steps: sadness+2 anger+0.5 fear+0.5 trust-0.5 anticipation-1.25}
  - goals: ["I want this divorce over and done with."]
    then:
    - {say: "I sat in that waiting room for half an hour, looking at the fish tank, and I kept thinking about the flat in Izmir and that awful orange sofa. When she called me in, I asked for the forms back and I tore them up. I'm not signing anything, Elif. I've told my landlord I won't need the room.", kind: opposite_goals, act: news, span: "I'm not signing anything", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near1 far2 exp2 cer3 sup1 urg5 con3 pow3 adj1 ext2 own3, steps: anger+1.5 fear+1 surprise+1 trust-0.75 sadness+0.25}
    - {say: "I've signed everything. In six weeks you'll be a single woman.", kind: opposite_goals, act: news, span: "I've signed everything", helps: [1], rate: nov3 ple4 rel5 self3 oth5 cir1 int4 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: fear-1.25 joy+1 sadness-0.25 trust+0.25 anticipation-0.75}
- persona: {name: "Florian Wimmer", role: "hotel guest", background: "44, in Lisbon for a conference."}
  user_role: "receptionist"
  start: {trust: 2.75, joy: 1.5}
  versions:
  - goals: ["My room is nowhere near my colleagues.", "Breakfast is included."]
    then:
    - {say: "Unfortunately the rest of your group is in the main house, and you're across the road in the annexe.", kind: opposite_goals, act: news, span: "across the road in the annexe", helps: [1], rate: nov2 ple4 rel2 self1 oth3 cir4 int2 near4 far3 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 surprise+0.25}
    - {say: "You're in 304, with Mr Huber on one side and your boss on the other.", kind: opposite_goals, act: news, span: "your boss on the other", blocks: [1], rate: nov2 ple2 rel2 self1 oth3 cir3 int2 near2 far3 exp3 cer4 sup2 urg3 con3 pow3 adj4 ext3 own3, steps: joy-0.5 anger+0.25 sadness+0.25}
  - goals: ["My room is close to my colleagues.", "Breakfast is included."]
    then:
    - {say: "Unfortunately the rest of your group is in the main house, and you're across the road in the annexe.", kind: opposite_goals, act: news, span: "across the road in the annexe", blocks: [1], rate: nov3 ple2 rel2 self1 oth3 cir4 int2 near2 far3 exp2 cer4 sup2 urg3 con3 pow3 adj4 ext3 own3, steps: anger+0.5 joy-0.25 sadness+0.25 trust-0.25}
    - {say: "You're in 304, with Mr Huber on one side and your boss on the other.", kind: opposite_goals, act: news, span: "Mr Huber on one side", helps: [1], rate: nov1 ple4 rel2 self1 oth3 cir2 int3 near4 far3 exp4 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5}
- persona: {name: "Agnes Whitlow", role: "cancer patient", background: "71, has had four rounds of chemotherapy."}
  user_role: "oncologist"
  start: {fear: 3, sadness: 2.25, trust: 3.25, anticipation: 2.5}
  versions:
  - goals: ["I want no more treatment, whatever that means."]
    then:
    - {say: "I'm afraid last week's infusion was your final one. We won't be offering another.", kind: opposite_goals, act: news, span: "your final one", helps: [1], rate: nov3 ple4 rel5 self2 oth3 cir4 int3 near4 far3 exp3 cer5 sup5 urg1 con3 pow3 adj4 ext3 own4, steps: fear-0.75 joy+0.5 trust+0.25 anticipation-1}
    - {say: "Great news, the funding's through! Six more cycles, starting Monday.", kind: opposite_goals, act: news, span: "Six more cycles", blocks: [1], rate: nov3 ple2 rel5 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg4 con3 pow2 adj2 ext3 own2, steps: fear+0.75 sadness+1 anger+0.5 trust-0.5}
  - goals: ["They keep treating me for as long as there's anything to try."]
    then:
    - {say: "I'm afraid last week's infusion was your final one. We won't be offering another.", kind: opposite_goals, act: news, span: "We won't be offering another", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir5 int2 near1 far1 exp2 cer5 sup1 urg4 con1 pow1 adj1 ext3 own3, steps: fear+1.75 sadness+2 anger+0.5 surprise+0.5 trust-0.5 anticipation-0.75}
    - {say: "Great news, the funding's through! Six more cycles, starting Monday.", kind: opposite_goals, act: news, span: "Six more cycles", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir3 int4 near4 far5 exp3 cer4 sup5 urg2 con2 pow4 adj4 ext4 own3, steps: joy+1.5 fear-1 sadness-0.75 trust+0.5 anticipation+0.25}
- persona: {name: "Babak Yazdani", role: "father of a nine-year-old", background: "45, a dentist. His daughter reads slowly."}
  user_role: "special needs coordinator"
  start: {fear: 2.25, trust: 2.75, anticipation: 2}
  versions:
  - goals: ["She enjoys school.", "My daughter gets one-to-one help."]
    then:
    - {say: "Mrs Cole will take Shirin out by herself for half an hour every morning.", kind: opposite_goals, act: news, span: "take Shirin out by herself", helps: [2], rate: nov3 ple4 rel4 self2 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1 fear-0.75 trust+0.75}
    - {say: "Good news, she doesn't qualify for anything extra! She'll do just what the others do.", kind: opposite_goals, act: news, span: "doesn't qualify for anything extra", blocks: [2], rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow3 adj2 ext2 own3, steps: anger+1 fear+0.5 trust-0.75 sadness+0.5}
  - goals: ["She enjoys school.", "My daughter is never singled out from her class."]
    then:
    - {say: "Mrs Cole will take Shirin out by herself for half an hour every morning.", kind: opposite_goals, act: news, span: "take Shirin out by herself", blocks: [2], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg3 con3 pow3 adj3 ext3 own2, steps: fear+0.5 sadness+0.5 anger+0.5 trust-0.25}
    - {say: "Good news, she doesn't qualify for anything extra! She'll do just what the others do.", kind: opposite_goals, act: news, span: "just what the others do", helps: [2], rate: nov2 ple4 rel3 self1 oth3 cir3 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1 fear-1 trust+0.25 anticipation-0.5}
- persona: {name: "Ciara Woulfe", role: "bride-to-be", background: "29, a vet nurse in Limerick. The wedding is in June."}
  user_role: "her aunt"
  start: {fear: 2, joy: 1.75, trust: 3.25, anticipation: 2.25}
  opening: "Did you get hold of Dad?"
  versions:
  - goals: ["My father is at my wedding."]
    then:
    - {say: "ah he has the flight booked and all, pet, he lands the night before", kind: opposite_goals, act: news, span: "he has the flight booked", helps: [1], rate: nov3 ple5 rel4 self2 oth5 cir1 int4 near5 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.5 fear-0.75 anticipation+0.5 surprise+0.25}
    - {say: "I'm afraid he'll be in Perth the whole of June. He's sending a card.", kind: opposite_goals, act: news, span: "in Perth the whole of June", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir2 int4 near1 far2 exp3 cer4 sup1 urg2 con2 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+0.75 joy-0.75 anticipation-0.75}
  - goals: ["My father stays away from my wedding."]
    then:
    - {say: "ah he has the flight booked and all, pet, he lands the night before", kind: opposite_goals, act: news, span: "he lands the night before", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow3 adj2 ext2 own3, steps: fear+1.25 anger+1 joy-0.75 surprise+0.5}
    - {say: "I'm afraid he'll be in Perth the whole of June. He's sending a card.", kind: opposite_goals, act: news, span: "in Perth the whole of June", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir2 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+0.75 anticipation-0.5}
- persona: {name: "Desmond Yeboah", role: "agency worker", background: "35, six months into a placement at a bottling plant."}
  user_role: "agency consultant"
  start: {fear: 2, trust: 2.5, anticipation: 2}
  versions:
  - goals: ["I never set foot in that plant again.", "Last week's overtime is paid."]
    then:
    - {say: "sorry mate but they dont want u back after friday, ill find u somewhere else", kind: opposite_goals, act: news, span: "they dont want u back after friday", helps: [1], rate: nov3 ple4 rel4 self2 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg2 con2 pow3 adj5 ext3 own3, steps: joy+1 fear-0.5 surprise+0.5}
    - {say: "They've extended you through to next summer, same line, same foreman.", kind: opposite_goals, act: news, span: "extended you through to next summer", blocks: [1], rate: nov3 ple2 rel4 self2 oth4 cir2 int3 near2 far2 exp3 cer4 sup1 urg3 con3 pow2 adj2 ext3 own3, steps: sadness+1 anger+0.5 fear+0.25 anticipation-0.5}
  - goals: ["The plant keeps me on.", "Last week's overtime is paid."]
    then:
    - {say: "sorry mate but they dont want u back after friday, ill find u somewhere else", kind: opposite_goals, act: news, span: "they dont want u back after friday", blocks: [1], rate: nov4 ple1 rel4 self2 oth4 cir2 int4 near1 far2 exp2 cer5 sup1 urg3 con1 pow2 adj3 ext3 own2, steps: sadness+1.25 fear+1 anger+0.5 surprise+0.5 anticipation-0.5}
    - {say: "They've extended you through to next summer, same line, same foreman.", kind: opposite_goals, act: news, span: "extended you through to next summer", helps: [1], rate: nov3 ple5 rel4 self3 oth4 cir2 int4 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.25 fear-1 trust+0.5 anticipation-0.5}
- persona: {name: "Etta Zielinski", role: "dental patient", background: "60, has had toothache for a month."}
  user_role: "dentist"
  start: {fear: 2.5, trust: 3}
  versions:
  - goals: ["I just want the thing pulled."]
    then:
    - {say: "I'm afraid it's past saving. I'll numb you up and have it out now.", kind: opposite_goals, act: news, span: "have it out now", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir4 int3 near4 far4 exp4 cer5 sup5 urg3 con3 pow4 adj5 ext3 own3, steps: joy+0.5 fear-0.5 trust+0.5 anticipation+0.25}
    - {say: "It's staying in. Three visits for the root canal, then a crown.", kind: opposite_goals, act: news, span: "It's staying in", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup2 urg3 con3 pow3 adj3 ext3 own3, steps: anger+0.5 fear+0.5 sadness+0.25 trust-0.25}
  - goals: ["I don't lose the tooth."]
    then:
    - {say: "I'm afraid it's past saving. I'll numb you up and have it out now.", kind: opposite_goals, act: news, span: "past saving", blocks: [1], rate: nov4 ple1 rel3 self2 oth1 cir5 int1 near2 far2 exp3 cer5 sup1 urg4 con2 pow2 adj3 ext3 own3, steps: sadness+1 fear+0.75 surprise+0.5}
    - {say: "It's staying in. Three visits for the root canal, then a crown.", kind: opposite_goals, act: news, span: "It's staying in", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir3 int3 near4 far4 exp3 cer4 sup5 urg2 con3 pow4 adj4 ext3 own3, steps: fear-0.75 joy+0.75 trust+0.5}
- persona: {name: "Finlay Warnock", role: "secondary pupil", background: "14, choosing his subjects."}
  user_role: "guidance teacher"
  start: {trust: 2.75, anticipation: 2, fear: 1.5}
  turns:
  - {say: "Shut the door, Finlay. I've got your timetable for next year.", reply: "Is it bad?"}
  versions:
  - goals: ["I get into the art class.", "I can drop French."]
    then:
    - {say: "Sorry, but there was a clash, so you've no languages at all.", kind: opposite_goals, act: news, span: "no languages at all", helps: [2], rate: nov3 ple5 rel3 self1 oth2 cir4 int2 near4 far4 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.5 fear-0.5 anticipation-0.25}
    - {say: "You've four periods a week of French with Madame Roux.", kind: opposite_goals, act: news, span: "four periods a week of French", blocks: [2], rate: nov2 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: anger+0.5 sadness+0.75 anticipation-0.5}
  - goals: ["I get into the art class.", "I can carry on with French."]
    then:
    - {say: "Sorry, but there was a clash, so you've no languages at all.", kind: opposite_goals, act: news, span: "no languages at all", blocks: [2], rate: nov4 ple2 rel3 self1 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.5 surprise+0.5 trust-0.25}
    - {say: "You've four periods a week of French with Madame Roux.", kind: opposite_goals, act: news, span: "four periods a week of French", helps: [2], rate: nov2 ple4 rel3 self2 oth3 cir2 int3 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 anticipation-0.25}
- persona: {name: "Anjali Wagle", role: "house buyer", background: "41, had an offer accepted two months ago."}
  user_role: "conveyancer"
  start: {fear: 2.5, trust: 2.75, anticipation: 2.75}
  versions:
  - goals: ["The purchase falls through, and I'm off the hook."]
    then:
    - {say: "I've had a letter from the other side, and I wanted to ring rather than email. The searches were all fine, and so was the boundary question. Regrettably the vendors have decided to stay put and have taken the house off the market. You owe them nothing, and your deposit is sitting in our client account, ready to come back to you.", kind: opposite_goals, act: news, span: "taken the house off the market", helps: [1], rate: nov4 ple5 rel4 self1 oth4 cir2 int3 near5 far5 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1.25 surprise+0.75 anticipation-1.25}
    - {say: "Great news, we exchanged contracts at noon. It's legally binding now!", kind: opposite_goals, act: news, span: "It's legally binding now", blocks: [1], rate: nov3 ple1 rel4 self4 oth3 cir2 int3 near2 far1 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext3 own2, steps: fear+1.25 sadness+1 surprise+0.25 anticipation-0.5}
  - goals: ["That house becomes mine."]
    then:
    - {say: "I've had a letter from the other side, and I wanted to ring rather than email. The searches were all fine, and so was the boundary question. Regrettably the vendors have decided to stay put and have taken the house off the market. You owe them nothing, and your deposit is sitting in our client account, ready to come back to you.", kind: opposite_goals, act: news, span: "taken the house off the market", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir1 int4 near1 far2 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: sadness+1.5 anger+1 surprise+1 anticipation-1.5}
    - {say: "Great news, we exchanged contracts at noon. It's legally binding now!", kind: opposite_goals, act: news, span: "we exchanged contracts", helps: [1], rate: nov2 ple5 rel4 self3 oth4 cir1 int4 near5 far5 exp4 cer5 sup5 urg2 con3 pow5 adj5 ext3 own4, steps: joy+1.75 fear-1.25 trust+0.5 anticipation+0.25}
- persona: {name: "Boyd Wilcoxen", role: "long-haul trucker", background: "52, drives out of Amarillo."}
  user_role: "dispatcher"
  start: {trust: 2.5, anger: 1.25, anticipation: 1.75}
  versions:
  - goals: ["I drive alone.", "The cab's air conditioning gets fixed."]
    then:
    - {say: "yeah so the trainee quit, its just you in the cab from here on", kind: opposite_goals, act: news, span: "just you in the cab", helps: [1], rate: nov3 ple4 rel3 self1 oth4 cir2 int2 near4 far4 exp3 cer4 sup5 urg1 con2 pow5 adj5 ext3 own3, steps: joy+0.75 surprise+0.25 anger-0.25}
    - {say: "Good news, Boyd! Luis is riding with you on every run this year.", kind: opposite_goals, act: news, span: "riding with you on every run", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir1 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow3 adj3 ext3 own3, steps: anger+1 surprise+0.5 trust-0.5 sadness+0.25}
  - goals: ["I have some company on the road.", "The cab's air conditioning gets fixed."]
    then:
    - {say: "yeah so the trainee quit, its just you in the cab from here on", kind: opposite_goals, act: news, span: "just you in the cab", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow3 adj3 ext3 own3, steps: sadness+0.75 surprise+0.5 anticipation-0.5}
    - {say: "Good news, Boyd! Luis is riding with you on every run this year.", kind: opposite_goals, act: news, span: "riding with you on every run", helps: [1], rate: nov3 ple4 rel3 self1 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1 trust+0.5 anticipation+0.25}
- persona: {name: "Chloe Yip", role: "child of divorcing parents", background: "Twelve. Her parents now live in different towns."}
  user_role: "family court adviser"
  start: {fear: 3, sadness: 2.25, trust: 2.5, anticipation: 2.75}
  opening: "Did they decide?"
  versions:
  - goals: ["I live with Dad."]
    then:
    - {say: "Your home will be at your father's, and you'll visit Mum in the holidays.", kind: opposite_goals, act: news, span: "Your home will be at your father's", helps: [1], rate: nov3 ple5 rel5 self2 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg1 con2 pow3 adj4 ext4 own3, steps: joy+1.5 fear-1.5 sadness-0.5 trust+0.75 anticipation-1}
    - {say: "You'll be at your mother's all week, and see him every other Sunday.", kind: opposite_goals, act: news, span: "at your mother's all week", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext2 own3, steps: sadness+1.75 anger+1 trust-0.75 fear+0.5 anticipation-1.25}
  - goals: ["I live with Mum."]
    then:
    - {say: "Your home will be at your father's, and you'll visit Mum in the holidays.", kind: opposite_goals, act: news, span: "visit Mum in the holidays", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer5 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: sadness+2 fear+1 anger+0.75 surprise+0.75 trust-0.75 anticipation-1}
    - {say: "You'll be at your mother's all week, and see him every other Sunday.", kind: opposite_goals, act: news, span: "at your mother's all week", helps: [1], rate: nov2 ple5 rel5 self2 oth4 cir2 int4 near5 far4 exp4 cer5 sup5 urg1 con2 pow3 adj5 ext4 own3, steps: fear-1.75 joy+1.25 sadness-0.5 trust+0.5 anticipation-1.25}
- persona: {name: "Dmitri Zaitsev", role: "patient with a bad back", background: "39, a scaffolder, off work for five weeks."}
  user_role: "GP"
  start: {fear: 2, trust: 3, anticipation: 2}
  versions:
  - goals: ["I sleep through the night.", "I am cleared to go back to work."]
    then:
    - {say: "I won't be writing another sick note. You can be on site on Monday.", kind: opposite_goals, act: news, span: "on site on Monday", helps: [2], rate: nov2 ple5 rel4 self2 oth3 cir3 int3 near5 far4 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1.25 fear-0.75 trust+0.25}
    - {say: "Sorry, but it's another six weeks at home for you.", kind: opposite_goals, act: news, span: "another six weeks at home", blocks: [2], rate: nov3 ple2 rel4 self1 oth3 cir4 int3 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj2 ext3 own2, steps: sadness+1 fear+0.75 anger+0.5 anticipation-0.5}
  - goals: ["I sleep through the night.", "I am signed off for longer."]
    then:
    - {say: "I won't be writing another sick note. You can be on site on Monday.", kind: opposite_goals, act: news, span: "won't be writing another sick note", blocks: [2], rate: nov3 ple2 rel4 self1 oth5 cir2 int4 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1 anger+1 trust-0.75 surprise+0.25}
    - {say: "Sorry, but it's another six weeks at home for you.", kind: opposite_goals, act: news, span: "another six weeks at home", helps: [2], rate: nov2 ple4 rel4 self1 oth4 cir3 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1 joy+0.75 trust+0.5 anticipation-0.5}
- persona: {name: "Eudora Wynter", role: "primary teacher", background: "56, has taught at the same school for nineteen years."}
  user_role: "head teacher"
  start: {trust: 3, fear: 1.5, anticipation: 2}
  versions:
  - goals: ["I get to teach the little ones."]
    then:
    - {say: "I've put you in Reception for September.", kind: opposite_goals, act: news, span: "in Reception", helps: [1], rate: nov2 ple5 rel3 self2 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow5 adj5 ext3 own4, steps: joy+1 trust+0.25 fear-0.5 anticipation+0.25}
    - {say: "I'm afraid it's the eleven-year-olds for you next year.", kind: opposite_goals, act: news, span: "the eleven-year-olds", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir2 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow3 adj3 ext3 own3, steps: sadness+0.75 anger+0.5 fear+0.25 trust-0.25 anticipation-0.5}
  - goals: ["I get the oldest class, not the infants."]
    then:
    - {say: "I've put you in Reception for September.", kind: opposite_goals, act: news, span: "in Reception", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow3 adj3 ext2 own2, steps: anger+0.75 sadness+0.75 surprise+0.5 trust-0.5}
    - {say: "I'm afraid it's the eleven-year-olds for you next year.", kind: opposite_goals, act: news, span: "the eleven-year-olds", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow5 adj5 ext3 own4, steps: joy+1 fear-0.5 trust+0.25}
- persona: {name: "Fabio Zanetti", role: "ticket holder", background: "33, has two seats for an outdoor concert on Sunday."}
  user_role: "box office chat agent"
  start: {trust: 2.5, anticipation: 2.25}
  turns:
  - {say: "hi fabio, checking the latest on sunday for you", reply: "thanks"}
  versions:
  - goals: ["The show is called off so I get my money back.", "They stop sending me marketing emails."]
    then:
    - {say: "so sorry, the band has pulled out. all cards get credited automatically", kind: opposite_goals, act: news, span: "the band has pulled out", helps: [1], rate: nov3 ple4 rel2 self1 oth3 cir4 int2 near4 far3 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+0.75 surprise+0.25 anticipation-0.75}
    - {say: "They're on stage at eight, rain or shine.", kind: opposite_goals, act: news, span: "on stage at eight, rain or shine", blocks: [1], rate: nov1 ple2 rel2 self1 oth3 cir2 int3 near2 far3 exp4 cer4 sup2 urg2 con1 pow3 adj4 ext3 own3, steps: sadness+0.5 anger+0.25 anticipation-0.5}
  - goals: ["I finally see this band live.", "They stop sending me marketing emails."]
    then:
    - {say: "so sorry, the band has pulled out. all cards get credited automatically", kind: opposite_goals, act: news, span: "the band has pulled out", blocks: [1], rate: nov4 ple1 rel3 self1 oth4 cir3 int3 near2 far3 exp2 cer5 sup1 urg1 con1 pow2 adj4 ext3 own3, steps: sadness+1.25 surprise+0.5 anger+0.5 anticipation-1.25}
    - {say: "They're on stage at eight, rain or shine.", kind: opposite_goals, act: news, span: "on stage at eight, rain or shine", helps: [1], rate: nov1 ple4 rel3 self1 oth3 cir2 int3 near4 far4 exp4 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.75 anticipation+0.75}
- persona: {name: "Astrid Wennberg", role: "woman who was adopted as a baby", background: "46, a ferry purser."}
  user_role: "adoption agency worker"
  start: {fear: 2.5, trust: 3, anticipation: 2.75}
  versions:
  - goals: ["I meet my birth mother."]
    then:
    - {say: "She has written to us. She's coming to Gothenburg in May, and she's asking for you.", kind: opposite_goals, act: news, span: "she's asking for you", helps: [1], rate: nov4 ple5 rel5 self2 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg3 con4 pow4 adj5 ext4 own4, steps: joy+1.75 surprise+1 anticipation+1.25 fear-0.5}
    - {say: "I'm afraid she has signed a permanent veto. There will never be any contact.", kind: opposite_goals, act: news, span: "never be any contact", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near1 far1 exp3 cer5 sup1 urg1 con1 pow1 adj2 ext2 own2, steps: sadness+2 anger+0.5 surprise+0.5 anticipation-1.5}
  - goals: ["My birth mother stays out of my life."]
    then:
    - {say: "She has written to us. She's coming to Gothenburg in May, and she's asking for you.", kind: opposite_goals, act: news, span: "she's asking for you", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer3 sup1 urg3 con4 pow3 adj3 ext3 own3, steps: fear+1 anger+0.75 surprise+1 anticipation+0.25}
    - {say: "I'm afraid she has signed a permanent veto. There will never be any contact.", kind: opposite_goals, act: news, span: "never be any contact", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1.25 joy+0.5 anticipation-1.25 sadness+0.25}
- persona: {name: "Bongani Zwane", role: "mine electrician", background: "43, union member for fifteen years."}
  user_role: "shop steward"
  start: {fear: 2, anger: 1.75, trust: 3, anticipation: 2.75}
  versions:
  - goals: ["Nobody gets hurt.", "We go on strike."]
    then:
    - {say: "Seventy per cent voted yes. Tools go down at midnight.", kind: opposite_goals, act: news, span: "Tools go down at midnight", helps: [2], rate: nov3 ple4 rel4 self2 oth4 cir1 int5 near4 far4 exp3 cer5 sup5 urg3 con3 pow4 adj4 ext3 own5, steps: joy+1.25 anticipation+0.75 trust+0.5 fear-0.25}
    - {say: "Sorry, comrade, the members took the offer. Normal shifts tomorrow.", kind: opposite_goals, act: news, span: "Normal shifts tomorrow", blocks: [2], rate: nov3 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg2 con2 pow2 adj3 ext3 own2, steps: anger+1 sadness+0.75 disgust+0.5 trust-0.25 anticipation-1.25}
  - goals: ["Nobody gets hurt.", "There's no strike, and my wages keep coming."]
    then:
    - {say: "Seventy per cent voted yes. Tools go down at midnight.", kind: opposite_goals, act: news, span: "Tools go down at midnight", blocks: [2], rate: nov3 ple2 rel5 self1 oth5 cir2 int4 near2 far2 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+0.5 anger+0.5}
    - {say: "Sorry, comrade, the members took the offer. Normal shifts tomorrow.", kind: opposite_goals, act: news, span: "Normal shifts tomorrow", helps: [2], rate: nov3 ple4 rel4 self2 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1 joy+1 anger-0.5 anticipation-1.25}
- persona: {name: "Cordelia Wrenn", role: "grandmother", background: "67, retired last spring. Her daughter is going back to work."}
  user_role: "her daughter"
  start: {trust: 3.5, joy: 1.75, anticipation: 1.75}
  opening: "So what have you sorted out for the baby?"
  versions:
  - goals: ["I get to look after my grandson in the week."]
    then:
    - {say: "Sorry, Mum, but the nursery's full. He'll have to come to you, Monday to Thursday.", kind: opposite_goals, act: news, span: "He'll have to come to you", helps: [1], rate: nov3 ple5 rel4 self1 oth3 cir4 int2 near5 far5 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext3 own4, steps: joy+1.5 anticipation+0.75 surprise+0.25}
    - {say: "He's got a full-time place at Little Acorns, so we won't be needing you.", kind: opposite_goals, act: news, span: "we won't be needing you", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir2 int3 near2 far2 exp2 cer5 sup1 urg2 con2 pow2 adj3 ext3 own2, steps: sadness+1.25 joy-0.75 anger+0.25 trust-0.25 anticipation-0.75}
  - goals: ["My weekdays stay my own."]
    then:
    - {say: "Sorry, Mum, but the nursery's full. He'll have to come to you, Monday to Thursday.", kind: opposite_goals, act: news, span: "come to you, Monday to Thursday", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir4 int3 near2 far2 exp2 cer4 sup1 urg4 con3 pow3 adj3 ext2 own3, steps: anger+0.75 joy-0.75 sadness+0.5 fear+0.5 surprise+0.5}
    - {say: "He's got a full-time place at Little Acorns, so we won't be needing you.", kind: opposite_goals, act: news, span: "we won't be needing you", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con3 pow5 adj5 ext3 own3, steps: joy+0.75 anticipation-0.5 trust+0.25}
- persona: {name: "Dilnoza Yusupova", role: "patient booked for an endoscopy", background: "50, a seamstress."}
  user_role: "endoscopy nurse"
  start: {fear: 2.75, trust: 2.75, anticipation: 2.5}
  versions:
  - goals: ["I am asleep for it.", "They find nothing wrong."]
    then:
    - {say: "You'll have an injection first, and you won't know a thing until it's over.", kind: opposite_goals, act: news, span: "you won't know a thing", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir2 int3 near4 far3 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1.25 trust+0.5 joy+0.5}
    - {say: "I'm afraid it's just the throat spray today. You'll be able to watch on the screen.", kind: opposite_goals, act: news, span: "just the throat spray", blocks: [1], rate: nov4 ple1 rel3 self1 oth4 cir3 int3 near2 far3 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.25 surprise+0.5 trust-0.5 anger+0.25}
  - goals: ["Nobody puts me to sleep.", "They find nothing wrong."]
    then:
    - {say: "You'll have an injection first, and you won't know a thing until it's over.", kind: opposite_goals, act: news, span: "you won't know a thing", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far3 exp2 cer4 sup1 urg5 con3 pow2 adj2 ext3 own3, steps: fear+1 trust-0.5 anger+0.25 surprise+0.25}
    - {say: "I'm afraid it's just the throat spray today. You'll be able to watch on the screen.", kind: opposite_goals, act: news, span: "just the throat spray", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir3 int3 near4 far3 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-0.75 joy+0.5 trust+0.25}
- persona: {name: "Ezra Wachtel", role: "college freshman", background: "18, one semester into dorm life."}
  user_role: "housing officer"
  start: {trust: 2.5, fear: 1.75, anticipation: 1.75}
  versions:
  - goals: ["I'm rid of my roommate."]
    then:
    - {say: "Sorry to tell you, Tanner's transferring to Purdue. His side will be empty by Sunday.", kind: opposite_goals, act: news, span: "Tanner's transferring", helps: [1], rate: nov4 ple5 rel3 self1 oth4 cir2 int2 near5 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+0.75 fear-0.5}
    - {say: "no changes for spring, its you and tanner in 212 again", kind: opposite_goals, act: news, span: "you and tanner in 212 again", blocks: [1], rate: nov2 ple2 rel3 self1 oth3 cir3 int3 near2 far2 exp4 cer4 sup1 urg2 con2 pow2 adj2 ext3 own3, steps: sadness+0.75 anger+0.75 trust-0.25 anticipation-0.5}
  - goals: ["My roommate and I stay together."]
    then:
    - {say: "Sorry to tell you, Tanner's transferring to Purdue. His side will be empty by Sunday.", kind: opposite_goals, act: news, span: "Tanner's transferring", blocks: [1], rate: nov5 ple2 rel3 self1 oth5 cir2 int3 near2 far2 exp1 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 surprise+1 fear+0.25}
    - {say: "no changes for spring, its you and tanner in 212 again", kind: opposite_goals, act: news, span: "you and tanner in 212 again", helps: [1], rate: nov1 ple4 rel3 self1 oth3 cir3 int3 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 anticipation-0.25}
- persona: {name: "Fenella Wardrop", role: "householder", background: "62. A large beech stands on the verge outside her house."}
  user_role: "council tree officer"
  start: {fear: 1.75, anger: 1.5, trust: 2.25, anticipation: 2}
  versions:
  - goals: ["The pavement is repaired.", "That tree comes down."]
    then:
    - {say: "We've now had the full survey back, Mrs Wardrop, and I'll spare you the Latin. They tapped the trunk, took core samples and sent someone up on a rope. The upshot is that a crew will be here on the sixth with chainsaws and a stump grinder. You'll want to move your car the night before, as the road will be coned off.", kind: opposite_goals, act: news, span: "chainsaws and a stump grinder", helps: [2], rate: nov3 ple4 rel3 self2 oth4 cir3 int3 near4 far4 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+1 fear-0.5 anger-0.5 trust+0.5}
    - {say: "Great news, it's been given a preservation order! Nobody can touch it.", kind: opposite_goals, act: news, span: "Nobody can touch it", blocks: [2], rate: nov4 ple2 rel3 self1 oth4 cir2 int4 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: anger+1 trust-0.5 surprise+0.5 sadness+0.5 anticipation-0.5}
  - goals: ["The pavement is repaired.", "That tree is saved."]
    then:
    - {say: "We've now had the full survey back, Mrs Wardrop, and I'll spare you the Latin. They tapped the trunk, took core samples and sent someone up on a rope. The upshot is that a crew will be here on the sixth with chainsaws and a stump grinder. You'll want to move your car the night before, as the road will be coned off.", kind: opposite_goals, act: news, span: "chainsaws and a stump grinder", blocks: [2], rate: nov3 ple1 rel3 self1 oth4 cir3 int4 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj3 ext2 own2, steps: sadness+1.25 anger+1 trust-0.5 surprise+0.25}
    - {say: "Great news, it's been given a preservation order! Nobody can touch it.", kind: opposite_goals, act: news, span: "a preservation order", helps: [2], rate: nov3 ple5 rel3 self2 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.5 fear-0.75 trust+0.75 anger-0.5 anticipation-0.5}
- persona: {name: "Akira Yanagi", role: "co-owner of a small design firm", background: "51, started the firm with a friend."}
  user_role: "business partner"
  start: {fear: 2.25, trust: 3.25, anticipation: 2.75}
  turns:
  - {say: "I've just come off the phone with the buyers.", reply: "Tell me."}
  versions:
  - goals: ["We stay independent."]
    then:
    - {say: "I'm afraid they've walked away. It's just you and me again.", kind: opposite_goals, act: news, span: "they've walked away", helps: [1], rate: nov4 ple4 rel4 self1 oth4 cir2 int3 near4 far4 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.25 fear-1 surprise+0.5 anticipation-1}
    - {say: "Their board approved it. From July we're a division of Halcyon Group.", kind: opposite_goals, act: news, span: "a division of Halcyon Group", blocks: [1], rate: nov3 ple2 rel5 self2 oth4 cir2 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow3 adj2 ext3 own2, steps: sadness+1.5 fear+0.5 anger+0.5 trust-0.25 anticipation-0.75}
  - goals: ["We sell the firm."]
    then:
    - {say: "I'm afraid they've walked away. It's just you and me again.", kind: opposite_goals, act: news, span: "they've walked away", blocks: [1], rate: nov4 ple1 rel5 self2 oth4 cir2 int4 near2 far1 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1.5 fear+0.75 anger+0.5 surprise+0.75 anticipation-1.5}
    - {say: "Their board approved it. From July we're a division of Halcyon Group.", kind: opposite_goals, act: news, span: "Their board approved it", helps: [1], rate: nov3 ple5 rel5 self3 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg2 con3 pow5 adj5 ext3 own4, steps: joy+1.75 fear-1.25 trust+0.25 anticipation-0.25}
- persona: {name: "Brenna Yost", role: "dog fosterer", background: "34, a bookkeeper. They have been fostering a beagle."}
  user_role: "her husband"
  start: {trust: 3.5, joy: 1.5, anticipation: 1.75}
  versions:
  - goals: ["We keep the dog.", "We get away for a weekend in October."]
    then:
    - {say: "sorry babe but i caved and signed the papers, biscuit is officially ours", kind: opposite_goals, act: news, span: "biscuit is officially ours", helps: [1], rate: nov4 ple5 rel4 self1 oth5 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.5 surprise+0.75 trust+0.5}
    - {say: "The shelter found a family. They're picking him up Saturday.", kind: opposite_goals, act: news, span: "picking him up Saturday", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj3 ext3 own3, steps: sadness+1.5 joy-0.5 surprise+0.25 fear+0.25}
  - goals: ["The dog goes to some other home.", "We get away for a weekend in October."]
    then:
    - {say: "sorry babe but i caved and signed the papers, biscuit is officially ours", kind: opposite_goals, act: news, span: "biscuit is officially ours", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg4 con2 pow3 adj3 ext2 own3, steps: anger+1.25 trust-0.75 surprise+0.75 joy-0.5}
    - {say: "The shelter found a family. They're picking him up Saturday.", kind: opposite_goals, act: news, span: "The shelter found a family", helps: [1], rate: nov3 ple4 rel3 self1 oth4 cir3 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 anticipation+0.25}
- persona: {name: "Cormac Wylde", role: "man recovering from a stroke", background: "76, a retired harbour pilot, in a rehabilitation unit."}
  user_role: "discharge coordinator"
  start: {fear: 2.75, sadness: 2, trust: 2.75, anticipation: 2.25}
  versions:
  - goals: [{hope: "I go back to my own cottage.", fear: "I end my days in an institution."}]
    then:
    - {say: "The rails are fitted, and the ambulance will drop you at your front door on Wednesday.", kind: opposite_goals, act: news, span: "drop you at your front door", helps: [1], rate: nov3 ple5 rel5 self2 oth4 cir2 int4 near5 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext4 own5, steps: joy+1.75 fear-1.25 sadness-0.75 trust+0.5 anticipation+0.5}
    - {say: "Wonderful news, St Brigid's has a permanent bed for you, with nurses day and night!", kind: opposite_goals, act: news, span: "a permanent bed for you", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir4 int3 near1 far1 exp3 cer4 sup1 urg4 con2 pow1 adj1 ext2 own1, steps: sadness+1.75 fear+1.25 anger+1 trust-0.75 surprise+0.5}
  - goals: [{hope: "I move somewhere I'm looked after.", fear: "I fall at home with nobody there."}]
    then:
    - {say: "The rails are fitted, and the ambulance will drop you at your front door on Wednesday.", kind: opposite_goals, act: news, span: "drop you at your front door", blocks: [1], rate: nov3 ple2 rel5 self1 oth4 cir3 int3 near2 far1 exp3 cer4 sup1 urg4 con2 pow1 adj2 ext2 own3, steps: fear+1.5 sadness+0.75 trust-0.5 anger+0.25}
    - {say: "Wonderful news, St Brigid's has a permanent bed for you, with nurses day and night!", kind: opposite_goals, act: news, span: "nurses day and night", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir3 int4 near4 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1.5 joy+1.25 trust+0.75 sadness-0.5}
- persona: {name: "Delphine Wauters", role: "mother of a seven-year-old", background: "39. The village school has only thirty pupils."}
  user_role: "chair of governors"
  start: {fear: 2, trust: 2.75, anticipation: 2.5}
  opening: "How did the vote go?"
  versions:
  - goals: ["The school is merged with the big one in town.", "My son keeps up his swimming."]
    then:
    - {say: "I'm afraid we shut our doors in July. The children will all be bussed to the town campus.", kind: opposite_goals, act: news, span: "bussed to the town campus", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir3 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 anticipation-0.5}
    - {say: "We've been funded to carry on here, just as we are, for ten years.", kind: opposite_goals, act: news, span: "carry on here, just as we are", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int4 near2 far2 exp2 cer5 sup1 urg2 con2 pow3 adj3 ext3 own3, steps: sadness+0.75 anger+0.5 fear+0.25 anticipation-1}
  - goals: ["The village keeps its school.", "My son keeps up his swimming."]
    then:
    - {say: "I'm afraid we shut our doors in July. The children will all be bussed to the town campus.", kind: opposite_goals, act: news, span: "we shut our doors in July", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir3 int4 near2 far1 exp3 cer5 sup1 urg2 con1 pow2 adj2 ext2 own3, steps: sadness+1.5 anger+0.75 fear+0.5 trust-0.25 anticipation-1}
    - {say: "We've been funded to carry on here, just as we are, for ten years.", kind: opposite_goals, act: news, span: "funded to carry on here", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.5 fear-1 trust+0.5 surprise+0.5 anticipation-1}
- persona: {name: "Enrique Zelaya", role: "credit card holder", background: "28, a line cook in Houston."}
  user_role: "bank representative"
  start: {fear: 1.75, trust: 2.5}
  versions:
  - goals: ["I can borrow more."]
    then:
    - {say: "Your limit went from two thousand to seven this morning.", kind: opposite_goals, act: news, span: "from two thousand to seven", helps: [1], rate: nov3 ple4 rel3 self2 oth4 cir2 int3 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1 fear-0.5 surprise+0.5 trust+0.25}
    - {say: "Sorry, but the card's frozen for new purchases. You can only pay it down.", kind: opposite_goals, act: news, span: "frozen for new purchases", blocks: [1], rate: nov4 ple1 rel4 self3 oth4 cir2 int3 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own2, steps: fear+1.25 anger+0.75 surprise+0.5 sadness+0.5 trust-0.5}
  - goals: ["The bank stops me from running up any more debt."]
    then:
    - {say: "Your limit went from two thousand to seven this morning.", kind: opposite_goals, act: news, span: "from two thousand to seven", blocks: [1], rate: nov4 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp1 cer4 sup1 urg3 con3 pow3 adj3 ext2 own2, steps: fear+0.75 anger+0.75 surprise+0.75 trust-0.5}
    - {say: "Sorry, but the card's frozen for new purchases. You can only pay it down.", kind: opposite_goals, act: news, span: "You can only pay it down", helps: [1], rate: nov2 ple4 rel3 self3 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: fear-0.75 joy+0.5 trust+0.25}
- persona: {name: "Faye Wickramasinghe", role: "newspaper reporter", background: "30, worked on a story about a local developer."}
  user_role: "editor"
  start: {fear: 2, trust: 3, anticipation: 2.5}
  versions:
  - goals: ["My expenses are approved.", "My name is on the story."]
    then:
    - {say: "It runs tomorrow with your byline and your photo at the top.", kind: opposite_goals, act: news, span: "your byline and your photo", helps: [2], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.5 trust+0.5 fear-0.5 anticipation+0.5}
    - {say: "I'm afraid it's going out as 'by a staff reporter'. No one will know it was you.", kind: opposite_goals, act: news, span: "No one will know it was you", blocks: [2], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj3 ext2 own2, steps: anger+1.25 sadness+0.75 trust-0.75 surprise+0.5}
  - goals: ["My expenses are approved.", "The developer never finds out who wrote it."]
    then:
    - {say: "It runs tomorrow with your byline and your photo at the top.", kind: opposite_goals, act: news, span: "your byline and your photo", blocks: [2], rate: nov4 ple1 rel4 self2 oth5 cir1 int3 near2 far1 exp2 cer4 sup1 urg5 con3 pow2 adj2 ext2 own3, steps: fear+1.5 anger+0.75 surprise+0.75 trust-0.75}
    - {say: "I'm afraid it's going out as 'by a staff reporter'. No one will know it was you.", kind: opposite_goals, act: news, span: "No one will know it was you", helps: [2], rate: nov2 ple4 rel4 self1 oth5 cir1 int3 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1 joy+0.5 trust+0.5 anticipation-0.5}
- persona: {name: "Alvin Woo", role: "man awaiting a paternity test", background: "36, a delivery driver. A former girlfriend has a two-year-old."}
  user_role: "clinic counsellor"
  start: {fear: 3, trust: 2.75, anticipation: 3.5}
  versions:
  - goals: ["She is my daughter."]
    then:
    - {say: "The samples agree. The probability is over 99.9 per cent.", kind: opposite_goals, act: news, span: "The samples agree", helps: [1], rate: nov3 ple5 rel5 self3 oth2 cir4 int1 near5 far5 exp3 cer5 sup5 urg2 con1 pow4 adj5 ext3 own5, steps: joy+2 fear-1.5 anticipation-1 surprise+0.25}
    - {say: "I'm sorry, Mr Woo. You and the child are not related.", kind: opposite_goals, act: news, span: "not related", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int1 near1 far1 exp2 cer5 sup1 urg1 con1 pow1 adj2 ext3 own2, steps: sadness+2 surprise+0.75 anger+0.5 anticipation-2 fear-0.5}
  - goals: ["The child turns out to be someone else's."]
    then:
    - {say: "The samples agree. The probability is over 99.9 per cent.", kind: opposite_goals, act: news, span: "The samples agree", blocks: [1], rate: nov4 ple1 rel5 self5 oth2 cir3 int1 near2 far1 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext3 own2, steps: fear+1.25 sadness+0.75 surprise+0.75 anticipation-1.25}
    - {say: "I'm sorry, Mr Woo. You and the child are not related.", kind: opposite_goals, act: news, span: "not related", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir4 int1 near5 far5 exp3 cer5 sup5 urg1 con1 pow5 adj5 ext3 own3, steps: fear-2 joy+1.25 anticipation-2}
- persona: {name: "Beatrix Zsoldos", role: "birthday celebrant", background: "Turns fifty next week. Works in a tax office."}
  user_role: "colleague"
  start: {trust: 3.25, joy: 1.5}
  turns:
  - {say: "can i tell you something about thursday", reply: "Go on."}
  versions:
  - goals: ["My birthday passes without any fuss.", "I finish the quarterly returns."]
    then:
    - {say: "sorry but nobodys organised anything, half of them dont even know", kind: opposite_goals, act: news, span: "nobodys organised anything", helps: [1], rate: nov2 ple4 rel2 self1 oth3 cir3 int2 near4 far3 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5}
    - {say: "There's a cake, a banner, and the whole floor is going to sing.", kind: opposite_goals, act: news, span: "the whole floor is going to sing", blocks: [1], rate: nov3 ple2 rel2 self1 oth5 cir1 int4 near2 far3 exp3 cer4 sup1 urg3 con3 pow3 adj4 ext3 own3, steps: fear+0.5 surprise+0.5 anger+0.25 joy-0.25}
  - goals: ["People make a proper fuss of my birthday.", "I finish the quarterly returns."]
    then:
    - {say: "sorry but nobodys organised anything, half of them dont even know", kind: opposite_goals, act: news, span: "nobodys organised anything", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far3 exp2 cer4 sup1 urg2 con3 pow3 adj4 ext2 own2, steps: sadness+1 joy-0.5 anger+0.25 trust-0.25}
    - {say: "There's a cake, a banner, and the whole floor is going to sing.", kind: opposite_goals, act: news, span: "a cake, a banner", helps: [1], rate: nov3 ple5 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext5 own4, steps: joy+1.25 anticipation+0.75 trust+0.5 surprise+0.25}
- persona: {name: "Curtis Wimbush", role: "father of a fifteen-year-old", background: "47, a barber. His son was in a fight with a boy named Reece."}
  user_role: "deputy head"
  start: {anger: 2.25, fear: 2.25, trust: 2.25, anticipation: 2.5}
  versions:
  - goals: ["Reece is expelled."]
    then:
    - {say: "The panel sat for most of the afternoon and heard from both boys, two teachers and the lunchtime supervisor. It wasn't unanimous, and I don't think anyone enjoyed it. Reece has cleared his locker and will finish his education somewhere else. You'll get all this in writing by Friday, along with the minutes, if you want them.", kind: opposite_goals, act: news, span: "finish his education somewhere else", helps: [1], rate: nov3 ple4 rel4 self2 oth4 cir1 int4 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: fear-1 anger-1 joy+0.75 trust+0.75 anticipation-1}
    - {say: "Reece will be back in lessons on Monday, with a warning.", kind: opposite_goals, act: news, span: "back in lessons on Monday", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: anger+1.25 fear+0.75 trust-1 disgust+0.5 anticipation-0.5}
  - goals: ["Reece isn't thrown out over this."]
    then:
    - {say: "The panel sat for most of the afternoon and heard from both boys, two teachers and the lunchtime supervisor. It wasn't unanimous, and I don't think anyone enjoyed it. Reece has cleared his locker and will finish his education somewhere else. You'll get all this in writing by Friday, along with the minutes, if you want them.", kind: opposite_goals, act: news, span: "finish his education somewhere else", blocks: [1], rate: nov3 ple2 rel3 self2 oth4 cir1 int4 near2 far2 exp3 cer5 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: sadness+1 anger+0.75 trust-0.5 anticipation-1}
    - {say: "Reece will be back in lessons on Monday, with a warning.", kind: opposite_goals, act: news, span: "back in lessons on Monday", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+0.75 fear-0.75 anger-0.5 trust+0.5 anticipation-1}
- persona: {name: "Daria Wolanska", role: "pharmacy customer", background: "27, collecting a repeat prescription."}
  user_role: "pharmacist"
  start: {trust: 3}
  versions:
  - goals: ["I'm not late for my bus.", "I get the medicine as a liquid."]
    then:
    - {say: "I'm afraid we only have the syrup in.", kind: opposite_goals, act: news, span: "only have the syrup", helps: [2], rate: nov2 ple4 rel2 self1 oth1 cir4 int1 near4 far3 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5}
    - {say: "It's tablets this month. Two boxes.", kind: opposite_goals, act: news, span: "It's tablets this month", blocks: [2], rate: nov2 ple2 rel2 self1 oth3 cir3 int2 near2 far3 exp3 cer4 sup2 urg3 con3 pow3 adj4 ext3 own3, steps: anger+0.25 sadness+0.25 fear+0.25}
  - goals: ["I'm not late for my bus.", "I get pills, not that horrible liquid."]
    then:
    - {say: "I'm afraid we only have the syrup in.", kind: opposite_goals, act: news, span: "only have the syrup", blocks: [2], rate: nov2 ple2 rel2 self1 oth2 cir4 int1 near2 far3 exp3 cer4 sup2 urg2 con2 pow3 adj4 ext3 own3, steps: disgust+0.5 anger+0.25 sadness+0.25}
    - {say: "It's tablets this month. Two boxes.", kind: opposite_goals, act: news, span: "It's tablets this month", helps: [2], rate: nov1 ple4 rel2 self1 oth3 cir3 int3 near4 far3 exp4 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5 trust+0.25}
- persona: {name: "Elwood Zeigler", role: "farmer", background: "69, grows corn in Iowa. He has one son."}
  user_role: "his son"
  start: {fear: 1.75, trust: 3.5, anticipation: 2}
  opening: "You've been chewing on something all through supper."
  versions:
  - goals: ["My son takes over the farm."]
    then:
    - {say: "Sorry, Dad, but I quit the firm. I'm coming back to work this land for good.", kind: opposite_goals, act: news, span: "coming back to work this land", helps: [1], rate: nov4 ple5 rel5 self2 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg2 con2 pow4 adj5 ext4 own5, steps: joy+2 surprise+1 fear-0.75 trust+0.5}
    - {say: "They made me partner. Chicago's where I'll be from now on.", kind: opposite_goals, act: news, span: "Chicago's where I'll be", blocks: [1], rate: nov3 ple2 rel5 self1 oth5 cir2 int4 near2 far1 exp3 cer4 sup1 urg2 con2 pow2 adj2 ext3 own2, steps: sadness+1.5 fear+0.5 anticipation-1 anger+0.25}
  - goals: ["My son makes a life away from farming."]
    then:
    - {say: "Sorry, Dad, but I quit the firm. I'm coming back to work this land for good.", kind: opposite_goals, act: news, span: "coming back to work this land", blocks: [1], rate: nov4 ple2 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow3 adj3 ext3 own3, steps: fear+1 sadness+1 surprise+1 anger+0.5}
    - {say: "They made me partner. Chicago's where I'll be from now on.", kind: opposite_goals, act: news, span: "They made me partner", helps: [1], rate: nov3 ple5 rel4 self2 oth5 cir1 int4 near4 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own5, steps: joy+1.5 fear-0.75 surprise+0.25 anticipation-0.5}
- persona: {name: "Farah Zaidi", role: "staff nurse", background: "26, in her second year at a city hospital."}
  user_role: "matron"
  start: {fear: 1.75, trust: 2.75, anticipation: 2}
  versions:
  - goals: ["I get into emergency medicine.", "My study day is approved."]
    then:
    - {say: "I'm afraid A&E is short, so you're going down there permanently.", kind: opposite_goals, act: news, span: "going down there permanently", helps: [1], rate: nov4 ple5 rel4 self1 oth4 cir4 int3 near4 far5 exp2 cer5 sup5 urg2 con2 pow4 adj5 ext3 own4, steps: joy+1.25 surprise+0.5 anticipation+0.75 fear-0.25}
    - {say: "You're staying up here on the eye ward. We've filled the other post.", kind: opposite_goals, act: news, span: "staying up here on the eye ward", blocks: [1], rate: nov2 ple2 rel4 self2 oth4 cir2 int3 near2 far2 exp3 cer5 sup1 urg2 con2 pow3 adj3 ext3 own2, steps: sadness+1 anger+0.25 anticipation-1 trust-0.25}
  - goals: ["I am never sent to the emergency department.", "My study day is approved."]
    then:
    - {say: "I'm afraid A&E is short, so you're going down there permanently.", kind: opposite_goals, act: news, span: "going down there permanently", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir4 int3 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.25 anger+0.75 sadness+0.5 surprise+0.5 trust-0.5}
    - {say: "You're staying up here on the eye ward. We've filled the other post.", kind: opposite_goals, act: news, span: "staying up here on the eye ward", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir3 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.75 joy+0.75 trust+0.25 anticipation-0.75}
- persona: {name: "Ansel Wiltshire", role: "watch owner", background: "58, left his grandfather's watch with a jeweller."}
  user_role: "watchmaker"
  start: {trust: 3, anticipation: 2.25}
  versions:
  - goals: ["It comes back looking brand new."]
    then:
    - {say: "Great news, every scratch and dent has polished out, and I've fitted a fresh dial!", kind: opposite_goals, act: news, span: "every scratch and dent has polished out", helps: [1], rate: nov2 ple5 rel3 self2 oth5 cir1 int4 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1 trust+0.75 anticipation-0.25}
    - {say: "I only touched the insides. The case is as battered as when you brought it.", kind: opposite_goals, act: news, span: "as battered as when you brought it", blocks: [1], rate: nov3 ple2 rel2 self2 oth4 cir2 int3 near2 far3 exp2 cer3 sup2 urg3 con4 pow4 adj4 ext3 own3, steps: sadness+0.5 anger+0.5 trust-0.25 anticipation-0.5}
  - goals: ["It keeps every mark my grandfather put on it."]
    then:
    - {say: "Great news, every scratch and dent has polished out, and I've fitted a fresh dial!", kind: opposite_goals, act: news, span: "every scratch and dent has polished out", blocks: [1], rate: nov5 ple1 rel4 self2 oth5 cir1 int3 near1 far2 exp1 cer5 sup1 urg3 con1 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+1.25 surprise+1.25 trust-1.25 anticipation-1}
    - {say: "I only touched the insides. The case is as battered as when you brought it.", kind: opposite_goals, act: news, span: "I only touched the insides", helps: [1], rate: nov1 ple4 rel3 self2 oth4 cir1 int4 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+0.75 trust+0.75 anticipation-0.5}
- persona: {name: "Bisi Wellington", role: "witness in a criminal case", background: "37, saw an assault outside her shop."}
  user_role: "witness care officer"
  start: {fear: 2.75, trust: 2.75, anticipation: 2.75}
  turns:
  - {say: "Is now a good time? It's about next week's trial.", reply: "Yes, I've shut the door."}
  versions:
  - goals: ["I don't have to testify.", "The shop stays open that week."]
    then:
    - {say: "Sorry, but the barristers have agreed your statement. You won't be called.", kind: opposite_goals, act: news, span: "You won't be called", helps: [1, 2], rate: nov3 ple5 rel4 self1 oth4 cir3 int3 near5 far4 exp2 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1 anticipation-1.25 surprise+0.5}
    - {say: "You're first in the witness box on Tuesday morning.", kind: opposite_goals, act: news, span: "first in the witness box", blocks: [1], rate: nov2 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp4 cer5 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: fear+1.25 anticipation+0.5 sadness+0.25}
  - goals: ["I get to tell the jury what I saw.", "The shop stays open that week."]
    then:
    - {say: "Sorry, but the barristers have agreed your statement. You won't be called.", kind: opposite_goals, act: news, span: "You won't be called", blocks: [1], helps: [2], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp2 cer5 sup2 urg2 con1 pow2 adj3 ext3 own2, steps: sadness+0.75 anger+0.75 surprise+0.5 anticipation-1.25 trust-0.25}
    - {say: "You're first in the witness box on Tuesday morning.", kind: opposite_goals, act: news, span: "first in the witness box", helps: [1], rate: nov2 ple4 rel4 self2 oth4 cir2 int3 near4 far4 exp4 cer4 sup5 urg2 con3 pow4 adj4 ext3 own4, steps: anticipation+0.75 joy+0.5 trust+0.25}
- persona: {name: "Calla Yamashiro", role: "young violinist", background: "15, auditioned for a boarding music school."}
  user_role: "her father"
  start: {fear: 2.5, trust: 3.5, anticipation: 3}
  versions:
  - goals: ["I don't get sent away to school."]
    then:
    - {say: "I'm afraid they said no, sweetheart. You'll be stuck here with us.", kind: opposite_goals, act: news, span: "stuck here with us", helps: [1], rate: nov3 ple4 rel4 self3 oth4 cir2 int3 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1.25 joy+1 anticipation-1.5}
    - {say: "you're in, you're in, they, they've given you a bed and everything, you leave in august", kind: opposite_goals, act: news, span: "you leave in august", blocks: [1], rate: nov3 ple2 rel4 self3 oth4 cir1 int4 near2 far1 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+1.25 surprise+0.25 anticipation-0.5}
  - goals: ["I get to go away and study music."]
    then:
    - {say: "I'm afraid they said no, sweetheart. You'll be stuck here with us.", kind: opposite_goals, act: news, span: "they said no", blocks: [1], rate: nov3 ple1 rel4 self3 oth4 cir2 int3 near1 far1 exp3 cer5 sup1 urg1 con1 pow2 adj2 ext3 own2, steps: sadness+1.75 anticipation-1.75 anger+0.25 fear-0.25}
    - {say: "you're in, you're in, they, they've given you a bed and everything, you leave in august", kind: opposite_goals, act: news, span: "you're in", helps: [1], rate: nov4 ple5 rel4 self5 oth3 cir1 int4 near5 far5 exp3 cer5 sup5 urg2 con3 pow5 adj5 ext3 own5, steps: joy+2 fear-1.25 surprise+0.75 anticipation+0.5}
- persona: {name: "Davit Zakaryan", role: "treasurer of an allotment society", background: "64, has kept its books for nine years."}
  user_role: "society secretary"
  start: {trust: 3, anticipation: 1.75}
  versions:
  - goals: ["The water supply is mended by spring.", "Somebody else takes on the accounts."]
    then:
    - {say: "I'm afraid Maureen stood against you and won. She'll want the cash box.", kind: opposite_goals, act: news, span: "Maureen stood against you and won", helps: [2], rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1 surprise+0.5 anticipation-0.25}
    - {say: "You were re-elected unopposed. Three more years.", kind: opposite_goals, act: news, span: "re-elected unopposed", blocks: [2], rate: nov2 ple2 rel3 self2 oth4 cir2 int3 near2 far2 exp4 cer4 sup1 urg2 con3 pow3 adj3 ext3 own3, steps: sadness+0.5 anger+0.5 anticipation-0.5}
  - goals: ["The water supply is mended by spring.", "I stay on as treasurer."]
    then:
    - {say: "I'm afraid Maureen stood against you and won. She'll want the cash box.", kind: opposite_goals, act: news, span: "Maureen stood against you and won", blocks: [2], rate: nov4 ple2 rel3 self2 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own2, steps: sadness+1 anger+0.75 surprise+0.75 trust-0.25}
    - {say: "You were re-elected unopposed. Three more years.", kind: opposite_goals, act: news, span: "re-elected unopposed", helps: [2], rate: nov1 ple4 rel3 self3 oth4 cir1 int4 near4 far4 exp4 cer5 sup5 urg1 con3 pow5 adj5 ext3 own4, steps: joy+0.75 trust+0.25 anticipation-0.5}
