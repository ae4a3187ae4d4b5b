emotions: plutchik
talks:
- persona: {name: "Sunil Wickramasinghe", role: "eye clinic patient", background: "72, a retired bus inspector who drives his wife everywhere.", goals: ["Keep driving."]}
  user_role: "ophthalmologist"
  start: {fear: 2, trust: 2.75, anticipation: 2}
  versions:
  - turns:
    - {say: "Those drops will sting for a moment.", reply: "I've had worse."}
    - {say: "You can sit back now.", reply: "Thank you, doctor."}
    then:
    - {say: "You must stop driving, as of today.", kind: bad_news, act: news, span: "stop driving", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int2 near1 far1 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext3 own2, steps: sadness+1.5 fear+0.75 surprise+1 anger+0.5}
    - {say: "Your side vision is now below the legal limit for a licence.", kind: bad_news, act: news, span: "below the legal limit", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp2 cer4 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: sadness+1.25 fear+1 surprise+0.75 anticipation-0.25}
  - turns:
    - {say: "You've failed the field test, so legally you can't drive any more, not even home.", reply: "Fifty years without a scratch."}
    - {say: "Is there someone who could collect you?", reply: "My nephew, I suppose."}
    then:
    - {say: "You must stop driving, as of today.", kind: heard_again, act: news, span: "stop driving", blocks: [1], rate: nov1 ple2 rel2 self1 oth2 cir5 int2 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own2, steps: anger+0.25 sadness+0.25}
    - {say: "Your side vision is now below the legal limit for a licence.", kind: heard_again, act: news, span: "below the legal limit", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+0.25}
- persona: {name: "Tova Winograd", role: "antique shop visitor", background: "68, has brought in a painting from her late aunt's hallway.", goals: ["Sell it for enough to mend the roof."]}
  user_role: "auction valuer"
  start: {anticipation: 3, joy: 1.5, fear: 1.5, trust: 2.5}
  versions:
  - opening: "The family always said it was worth fifty thousand. I've already booked the roofers."
    then:
    - {say: "I'd say six thousand.", kind: after_context, act: news, span: "six thousand", blocks: [1], rate: nov4 ple2 rel4 self2 oth1 cir4 int1 near2 far2 exp1 cer4 sup2 urg3 con1 pow2 adj3 ext3 own3, steps: sadness+1 surprise+1 fear+0.75 joy-0.5 anticipation-1}
    - {say: "It's a pleasant thing, Dutch, about 1880, and nobody has messed about with it, which helps. The frame is later. I sold one by the same hand in the spring, a little larger and with more cows in it, and going by that I would put it in the catalogue at five to seven thousand pounds.", kind: after_context, act: news, span: "five to seven thousand pounds", blocks: [1], rate: nov4 ple2 rel4 self2 oth1 cir4 int1 near2 far2 exp2 cer4 sup2 urg2 con1 pow2 adj3 ext4 own3, steps: sadness+1 surprise+0.75 fear+0.5 joy-0.5 anticipation-1.25}
  - opening: "I nearly gave it to the jumble. If it made fifty pounds I'd be pleased."
    then:
    - {say: "I'd say six thousand.", kind: after_context, act: news, span: "six thousand", helps: [1], rate: nov5 ple5 rel4 self2 oth1 cir5 int1 near5 far5 exp1 cer4 sup5 urg2 con4 pow4 adj5 ext3 own3, steps: surprise+1.75 joy+1.5 fear-0.5}
    - {say: "It's a pleasant thing, Dutch, about 1880, and nobody has messed about with it, which helps. The frame is later. I sold one by the same hand in the spring, a little larger and with more cows in it, and going by that I would put it in the catalogue at five to seven thousand pounds.", kind: after_context, act: news, span: "five to seven thousand pounds", helps: [1], rate: nov5 ple5 rel4 self2 oth1 cir5 int1 near4 far5 exp1 cer3 sup5 urg2 con4 pow4 adj5 ext4 own3, steps: surprise+1.5 joy+1.5 anticipation+0.5 fear-0.5 trust+0.25}
- persona: {name: "Usman Zakari", role: "trainee electrician", background: "23, has sat his final practical for the second time.", goals: ["Qualify."]}
  user_role: "college assessor"
  start: {fear: 2.75, anticipation: 3, trust: 2.5}
  versions:
  - turns:
    - {say: "You've passed, Usman.", reply: "Yes! Oh, thank God."}
    then:
    - {say: "You've passed, Usman.", kind: heard_again, act: news, span: "passed", helps: [1], rate: nov1 ple4 rel2 self5 oth2 cir1 int4 near3 far4 exp5 cer5 sup4 urg1 con4 pow4 adj5 ext3 own4, steps: joy+0.25 fear-0.25}
    - {say: "thats you qualified then, no more resits", kind: heard_again, act: news, span: "qualified", helps: [1], rate: nov1 ple5 rel2 self5 oth2 cir1 int4 near4 far4 exp5 cer5 sup4 urg1 con4 pow5 adj5 ext3 own4, steps: joy+0.5}
  - turns:
    - {say: "Pop your tools back in the crate.", reply: "All of them?"}
    then:
    - {say: "You've passed, Usman.", kind: good_news, act: news, span: "passed", helps: [1], rate: nov3 ple5 rel5 self5 oth2 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+1.75 fear-1.5 anticipation-1 surprise+0.5}
    - {say: "thats you qualified then, no more resits", kind: good_news, act: news, span: "qualified", helps: [1], rate: nov4 ple5 rel5 self5 oth2 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+1.75 fear-1.5 anticipation-1 surprise+0.75}
- persona: {name: "Vivienne Yorke", role: "girlfriend", background: "36, a sound engineer. She and her partner have been on a month's break.", goals: ["We get back together."]}
  user_role: "her partner"
  start: {fear: 3, sadness: 2.25, anticipation: 3, trust: 2.5}
  versions:
  - turns:
    - {say: "I've done a lot of thinking.", reply: "Just tell me. Do you still want this?"}
    then:
    - {say: "Yeah. I think I do.", kind: after_context, act: news, span: "I think I do", helps: [1], rate: nov3 ple5 rel5 self2 oth5 cir1 int5 near5 far4 exp3 cer3 sup5 urg3 con3 pow4 adj5 ext4 own4, steps: joy+1.5 fear-1.25 sadness-1 trust+0.5 anticipation-0.5}
    - {say: "No, Viv. I really don't.", kind: after_context, act: news, span: "I really don't", blocks: [1], rate: nov3 ple1 rel5 self2 oth5 cir1 int5 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own2, steps: sadness+2 anticipation-1.5 anger+0.5 trust-0.5}
  - turns:
    - {say: "I've done a lot of thinking.", reply: "Just tell me. Do you want to end it?"}
    then:
    - {say: "Yeah. I think I do.", kind: after_context, act: news, span: "I think I do", blocks: [1], rate: nov3 ple1 rel5 self2 oth5 cir1 int5 near1 far1 exp3 cer4 sup1 urg3 con2 pow1 adj2 ext3 own2, steps: sadness+1.75 fear+0.5 anticipation-1.25 anger+0.25 trust-0.5}
    - {say: "No, Viv. I really don't.", kind: after_context, act: news, span: "I really don't", helps: [1], rate: nov3 ple5 rel5 self2 oth5 cir1 int5 near5 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext4 own4, steps: joy+1.75 fear-1.5 sadness-1 trust+0.75 anticipation-0.75}
- persona: {name: "Wolfgang Zeller", role: "small business owner", background: "54, makes violin cases and needs a loan for a new press.", goals: ["Get the loan."]}
  user_role: "business banker"
  start: {anticipation: 2.5, fear: 2, trust: 2.5, joy: 1.25}
  versions:
  - turns:
    - {say: "Thank you for sending the third year's accounts.", reply: "My wife found them in the attic."}
    then:
    - {say: "The bank has declined your application.", kind: bad_news, act: news, span: "declined your application", blocks: [1], rate: nov3 ple1 rel4 self2 oth4 cir3 int3 near2 far1 exp2 cer5 sup1 urg3 con2 pow2 adj2 ext3 own2, steps: sadness+1.25 fear+1 anger+0.5 anticipation-1 trust-0.5}
    - {say: "I did put your case to the credit committee as strongly as I could, and they were complimentary about the order book and about your thirty years with us. But they look at the sector as a whole, and at the age of the borrower, and in the present climate they are not prepared to lend. A letter will follow in the post.", kind: bad_news, act: news, span: "not prepared to lend", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir4 int3 near2 far1 exp2 cer5 sup1 urg2 con1 pow2 adj2 ext3 own2, steps: sadness+1.25 fear+0.75 anger+0.75 anticipation-1 trust-0.25 joy-0.25}
  - turns:
    - {say: "Credit committee said no, Herr Zeller. The sector, and frankly your age.", reply: "After thirty years with you."}
    - {say: "I know it's disappointing.", reply: "It is more than that."}
    then:
    - {say: "The bank has declined your application.", kind: heard_again, act: news, span: "declined your application", blocks: [1], rate: nov1 ple2 rel2 self2 oth4 cir3 int3 near3 far3 exp5 cer5 sup2 urg1 con2 pow2 adj3 ext3 own3, steps: anger+0.25}
    - {say: "I did put your case to the credit committee as strongly as I could, and they were complimentary about the order book and about your thirty years with us. But they look at the sector as a whole, and at the age of the borrower, and in the present climate they are not prepared to lend. A letter will follow in the post.", kind: heard_again, act: news, span: "not prepared to lend", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir4 int3 near3 far2 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+0.25}
- persona: {name: "Xenia Wroblewska", role: "night care assistant", background: "28, a single mother, waiting for next month's rota.", goals: ["Shifts that fit round my childcare."]}
  user_role: "rota coordinator"
  start: {fear: 1.75, anticipation: 2, trust: 2.5}
  versions:
  - turns:
    - {say: "doing the rota now, remind me?", reply: "Mum can have Ola Mondays and Tuesdays. I have nobody at weekends."}
    then:
    - {say: "ah. ur sat + sun all month", kind: after_context, act: news, span: "sat + sun all month", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1 anger+0.75 trust-0.5 sadness+0.25}
    - {say: "You've got Mondays and Tuesdays, right through.", kind: after_context, act: news, span: "Mondays and Tuesdays", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir2 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.75 fear-0.75 trust+0.5 anticipation-0.5}
  - turns:
    - {say: "doing the rota now, remind me?", reply: "Ola's dad has her every weekend. On weeknights I have nobody."}
    then:
    - {say: "ah. ur sat + sun all month", kind: after_context, act: news, span: "sat + sun all month", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir3 int3 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 fear-0.5 anticipation-0.5 trust+0.25}
    - {say: "You've got Mondays and Tuesdays, right through.", kind: after_context, act: news, span: "Mondays and Tuesdays", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: anger+1 fear+1 trust-0.5 surprise+0.25}
- persona: {name: "Yosef Woldemariam", role: "asylum seeker", background: "31, a former schoolteacher who has waited three years for a decision.", goals: ["Be allowed to stay."]}
  user_role: "legal aid caseworker"
  start: {fear: 3, sadness: 2.25, anticipation: 2.5, trust: 3}
  versions:
  - turns:
    - {say: "The letter came. They've granted you asylum.", reply: "Please, read it again. I cannot believe it."}
    - {say: "Let me get you a tissue first.", reply: "Thank you."}
    then:
    - {say: "You have been recognised as a refugee.", kind: heard_again, act: news, span: "recognised as a refugee", helps: [1], rate: nov1 ple5 rel3 self2 oth4 cir3 int3 near4 far4 exp5 cer5 sup4 urg1 con2 pow4 adj5 ext4 own4, steps: joy+0.5 fear-0.5}
    - {say: "Nobody is sending you back, Yosef. You can stay.", kind: heard_again, act: news, span: "You can stay", helps: [1], rate: nov1 ple5 rel3 self2 oth4 cir3 int4 near4 far4 exp5 cer5 sup4 urg1 con2 pow4 adj5 ext4 own3, steps: fear-0.5 joy+0.25 trust+0.25}
  - turns:
    - {say: "Is the heating fixed at the hostel?", reply: "On one floor."}
    - {say: "I'll chase them. Have a seat.", reply: "Thank you."}
    then:
    - {say: "You have been recognised as a refugee.", kind: good_news, act: news, span: "recognised as a refugee", helps: [1], rate: nov4 ple5 rel5 self2 oth4 cir3 int3 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own5, steps: joy+2 fear-1.75 surprise+1.25 sadness-0.75 trust+0.5}
    - {say: "Nobody is sending you back, Yosef. You can stay.", kind: good_news, act: news, span: "You can stay", helps: [1], rate: nov4 ple5 rel5 self2 oth4 cir3 int4 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext5 own4, steps: joy+2 fear-2 surprise+1 sadness-1 trust+0.75}
- persona: {name: "Zadie Whitmarsh", role: "A-level student", background: "18, too nervous to open her results herself.", goals: ["Get into my first choice."]}
  user_role: "form tutor"
  start: {fear: 3, anticipation: 3.5, trust: 3}
  versions:
  - turns:
    - {say: "What do you need?", reply: "Three Cs. I'll be lucky to scrape it. You read it."}
    then:
    - {say: "B, B, B.", kind: after_context, act: news, span: "B, B, B", helps: [1], rate: nov4 ple5 rel5 self5 oth1 cir2 int3 near5 far5 exp2 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+2 fear-2 surprise+1 anticipation-1.25}
    - {say: "Two Bs, and a C in biology.", kind: after_context, act: news, span: "Two Bs, and a C", helps: [1], rate: nov3 ple5 rel5 self5 oth1 cir2 int3 near5 far5 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext3 own4, steps: joy+1.75 fear-1.75 surprise+0.75 anticipation-1.25}
  - turns:
    - {say: "What do you need?", reply: "Three As, and they don't budge. You read it."}
    then:
    - {say: "B, B, B.", kind: after_context, act: news, span: "B, B, B", blocks: [1], rate: nov4 ple1 rel5 self4 oth1 cir2 int1 near1 far2 exp2 cer5 sup1 urg4 con2 pow2 adj2 ext3 own2, steps: sadness+1.75 surprise+0.75 fear+0.5 anticipation-1.5}
    - {say: "Two Bs, and a C in biology.", kind: after_context, act: news, span: "Two Bs, and a C", blocks: [1], rate: nov4 ple1 rel5 self4 oth1 cir2 int1 near1 far1 exp1 cer5 sup1 urg4 con2 pow2 adj2 ext3 own1, steps: sadness+2 surprise+1 fear+0.75 anticipation-1.5}
- persona: {name: "Seamus Woulfe", role: "father", background: "63, a retired guard. His only son went to Perth for a year.", goals: ["Cian comes home for good."]}
  user_role: "his son"
  start: {joy: 2, trust: 3, anticipation: 2}
  versions:
  - turns:
    - {say: "It's forty degrees here, Da.", reply: "It's lashing here."}
    - {say: "Did ye win on Sunday?", reply: "By a point."}
    - {say: "Is Mam there?", reply: "She's at the shop."}
    then:
    - {say: "I'm not coming back. I'm staying in Australia.", kind: bad_news, act: news, span: "not coming back", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp2 cer4 sup1 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+1.75 joy-1 surprise+0.75 anticipation-0.75}
    - {say: "the residency came through so like, this is home now", kind: bad_news, act: news, span: "this is home now", blocks: [1], rate: nov4 ple2 rel5 self1 oth4 cir2 int4 near2 far1 exp2 cer5 sup1 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+1.5 joy-0.75 surprise+0.75 anticipation-0.75}
  - turns:
    - {say: "I got permanent residency, Da. I'm settling out here.", reply: "I see. Well. That's that, so."}
    - {say: "Did ye win on Sunday?", reply: "By a point."}
    - {say: "Is Mam there?", reply: "She's at the shop."}
    then:
    - {say: "I'm not coming back. I'm staying in Australia.", kind: heard_again, act: news, span: "not coming back", blocks: [1], rate: nov1 ple2 rel3 self1 oth5 cir2 int4 near3 far2 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.5}
    - {say: "the residency came through so like, this is home now", kind: heard_again, act: news, span: "this is home now", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir2 int4 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+0.25 joy-0.25}
- persona: {name: "Tatiana Zavala", role: "stroke patient", background: "50, a court interpreter whose speech has been slurred for two weeks.", goals: ["Speak clearly again."]}
  user_role: "neurologist"
  start: {fear: 3, sadness: 2.5, trust: 2.75, anticipation: 2.25}
  versions:
  - opening: "This way I talk. Is it... permanent?"
    then:
    - {say: "Almost certainly.", kind: after_context, act: news, span: "Almost certainly", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg2 con1 pow1 adj1 ext3 own2, steps: sadness+1.75 fear+1 anticipation-0.75}
    - {say: "I would be very surprised.", kind: after_context, act: news, span: "very surprised", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near4 far5 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext4 own3, steps: fear-1.25 joy+1.25 sadness-0.75 trust+0.25}
  - opening: "This way I talk. Will it... get better?"
    then:
    - {say: "Almost certainly.", kind: after_context, act: news, span: "Almost certainly", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near4 far5 exp3 cer4 sup5 urg1 con3 pow4 adj4 ext3 own3, steps: joy+1.5 fear-1.25 sadness-1 trust+0.5}
    - {say: "I would be very surprised.", kind: after_context, act: news, span: "very surprised", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer4 sup1 urg2 con1 pow1 adj1 ext2 own2, steps: sadness+1.75 fear+1 anger+0.25 trust-0.25 anticipation-0.75}
- persona: {name: "Ulf Zachrisson", role: "hotel guest", background: "44, checking in with his wife for their anniversary."}
  user_role: "receptionist"
  start: {joy: 2, trust: 2.5}
  versions:
  - turns:
    - {say: "May I have a card for the extras?", reply: "Of course."}
    then:
    - {say: "We've upgraded you to the sea-view suite.", kind: good_news, act: news, span: "upgraded you", rate: nov4 ple5 rel2 self1 oth4 cir2 int4 near4 far3 exp1 cer5 sup4 urg1 con2 pow4 adj5 ext5 own3, steps: joy+1 surprise+0.75 trust+0.5 anticipation+0.5}
    - {say: "Breakfast is on the house, both mornings.", kind: good_news, act: news, span: "on the house", rate: nov3 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp2 cer5 sup4 urg1 con2 pow4 adj5 ext4 own3, steps: joy+0.5 surprise+0.25 trust+0.25}
  - turns:
    - {say: "As it's your anniversary you have the suite facing the sea, and breakfast is free.", reply: "How kind!"}
    - {say: "May I have a card for the extras?", reply: "Of course."}
    then:
    - {say: "We've upgraded you to the sea-view suite.", kind: heard_again, act: news, span: "upgraded you", rate: nov1 ple4 rel1 self1 oth4 cir2 int4 near3 far3 exp5 cer5 sup3 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.25}
    - {say: "Breakfast is on the house, both mornings.", kind: heard_again, act: news, span: "on the house", rate: nov1 ple3 rel1 self1 oth4 cir1 int4 near3 far3 exp5 cer5 sup3 urg1 con3 pow4 adj5 ext4 own3, steps: none}
- persona: {name: "Varsha Zaveri", role: "account director", background: "41, her agency pitched against one rival for a supermarket's business.", goals: ["Win the pitch."]}
  user_role: "her assistant"
  start: {anticipation: 3.25, fear: 2.25, joy: 1.5, trust: 3}
  versions:
  - turns:
    - {say: "The client's just been on the phone.", reply: "And? Which of us have they dropped?"}
    then:
    - {say: "Us.", kind: after_context, act: news, span: "Us", blocks: [1], rate: nov3 ple1 rel4 self3 oth4 cir2 int3 near2 far2 exp3 cer5 sup1 urg2 con1 pow3 adj3 ext3 own2, steps: sadness+1.5 anger+0.5 joy-0.5 anticipation-1.5}
    - {say: "It's Harker and Dunn.", kind: after_context, act: news, span: "Harker and Dunn", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg2 con4 pow5 adj5 ext3 own4, steps: joy+1.5 fear-1 anticipation-1 surprise+0.25}
  - turns:
    - {say: "The client's just been on the phone.", reply: "And? Which of us have they hired?"}
    then:
    - {say: "Us.", kind: after_context, act: news, span: "Us", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg2 con4 pow5 adj5 ext3 own5, steps: joy+1.75 fear-1.25 anticipation-1 surprise+0.5}
    - {say: "It's Harker and Dunn.", kind: after_context, act: news, span: "Harker and Dunn", blocks: [1], rate: nov3 ple1 rel4 self3 oth4 cir2 int3 near2 far2 exp3 cer5 sup1 urg2 con1 pow3 adj3 ext3 own2, steps: sadness+1.25 anger+0.75 joy-0.5 anticipation-1.5}
- persona: {name: "Wiremu Young", role: "father of a pupil", background: "45, a shearing contractor, called in to the high school.", goals: ["Tane finishes school."]}
  user_role: "principal"
  start: {fear: 2.25, trust: 2.25, anger: 1.5}
  versions:
  - turns:
    - {say: "The board met last night and voted to expel Tane.", reply: "For one fight?"}
    - {say: "It was the third, Mr Young.", reply: "He's fifteen."}
    then:
    - {say: "Tane has been expelled.", kind: heard_again, act: news, span: "expelled", blocks: [1], rate: nov1 ple2 rel2 self2 oth4 cir1 int4 near3 far2 exp5 cer5 sup2 urg2 con2 pow2 adj2 ext3 own3, steps: anger+0.25}
    - {say: "He can't come back to this school.", kind: heard_again, act: news, span: "can't come back", blocks: [1], rate: nov1 ple2 rel2 self2 oth4 cir1 int4 near3 far3 exp5 cer5 sup2 urg2 con2 pow2 adj2 ext3 own3, steps: sadness+0.25 anger+0.25}
  - turns:
    - {say: "Thanks for coming in. I know it's your busy season.", reply: "Flat out."}
    - {say: "Tea?", reply: "I'm right, thanks."}
    then:
    - {say: "Tane has been expelled.", kind: bad_news, act: news, span: "expelled", blocks: [1], rate: nov4 ple1 rel5 self2 oth4 cir1 int4 near1 far1 exp2 cer5 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1.25 sadness+1.25 fear+1 surprise+1 trust-0.5}
    - {say: "He can't come back to this school.", kind: bad_news, act: news, span: "can't come back", blocks: [1], rate: nov4 ple1 rel5 self2 oth4 cir1 int4 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own2, steps: sadness+1.25 fear+1.25 anger+1 surprise+1 trust-0.25}
- persona: {name: "Yasmin Zaidi", role: "granddaughter", background: "27, has driven four hours through the night to the hospice.", goals: ["Say goodbye to Nana."]}
  user_role: "hospice nurse"
  start: {fear: 3.25, sadness: 3, anticipation: 2.75, trust: 2.75}
  versions:
  - opening: "Am I too late?"
    then:
    - {say: "No, my love.", kind: after_context, act: news, span: "No", helps: [1], rate: nov3 ple4 rel5 self3 oth1 cir4 int1 near5 far4 exp3 cer4 sup5 urg5 con3 pow3 adj4 ext4 own4, steps: fear-1.25 joy+0.75 sadness-0.25 trust+0.25}
    - {say: "You are, yes. By about half an hour, I'd say.", kind: after_context, act: news, span: "You are, yes", blocks: [1], rate: nov4 ple1 rel5 self2 oth1 cir5 int1 near1 far2 exp3 cer5 sup1 urg1 con1 pow1 adj2 ext3 own2, steps: sadness+2 fear-0.75 anticipation-1.5 surprise+0.25}
  - opening: "Am I in time?"
    then:
    - {say: "No, my love.", kind: after_context, act: news, span: "No", blocks: [1], rate: nov4 ple1 rel5 self2 oth1 cir5 int1 near1 far2 exp3 cer5 sup1 urg1 con1 pow1 adj2 ext4 own2, steps: sadness+2 fear-0.75 anticipation-1.5}
    - {say: "You are, yes. By about half an hour, I'd say.", kind: after_context, act: news, span: "You are, yes", helps: [1], rate: nov3 ple3 rel5 self3 oth1 cir4 int1 near4 far4 exp3 cer4 sup5 urg5 con3 pow3 adj3 ext4 own4, steps: fear-1 joy+0.5 sadness+0.25 trust+0.25}
- persona: {name: "Zeno Wyss", role: "dog owner", background: "58, a widower whose spaniel ran off during fireworks six days ago.", goals: ["Find Luna."]}
  user_role: "animal shelter volunteer"
  start: {sadness: 3, fear: 2.75, trust: 2.5}
  versions:
  - turns:
    - {say: "Is that Mr Wyss? I'm ringing from the shelter.", reply: "Speaking."}
    then:
    - {say: "We have Luna here, and she's fine.", kind: good_news, act: news, span: "We have Luna", helps: [1], rate: nov4 ple5 rel5 self1 oth3 cir4 int3 near5 far5 exp2 cer5 sup5 urg4 con4 pow5 adj5 ext4 own3, steps: joy+2 sadness-1.75 fear-1.5 surprise+1 trust+0.5}
    - {say: "A farmer out past the reservoir noticed something had been at his cat's food, so he sat up last night with a torch and a bit of sausage, and this morning he drove in with a very muddy spaniel on the front seat. We've scanned the chip and it's your Luna. She's thin, but there's nothing wrong with her.", kind: good_news, act: news, span: "it's your Luna", helps: [1], rate: nov4 ple5 rel5 self1 oth4 cir3 int4 near5 far5 exp2 cer5 sup5 urg4 con4 pow5 adj5 ext5 own3, steps: joy+2 sadness-1.75 fear-1.75 surprise+1 trust+0.75}
  - turns:
    - {say: "Luna's been found, safe and well. A farmer brought her in.", reply: "Oh, my girl. I'm getting my keys."}
    - {say: "We're open until five.", reply: "I'll be twenty minutes."}
    then:
    - {say: "We have Luna here, and she's fine.", kind: heard_again, act: news, span: "We have Luna", helps: [1], rate: nov1 ple4 rel2 self1 oth3 cir4 int3 near3 far3 exp5 cer5 sup4 urg3 con4 pow5 adj5 ext4 own3, steps: joy+0.25 fear-0.25}
    - {say: "A farmer out past the reservoir noticed something had been at his cat's food, so he sat up last night with a torch and a bit of sausage, and this morning he drove in with a very muddy spaniel on the front seat. We've scanned the chip and it's your Luna. She's thin, but there's nothing wrong with her.", kind: heard_again, act: news, span: "it's your Luna", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir3 int4 near4 far3 exp5 cer5 sup4 urg3 con4 pow5 adj5 ext4 own3, steps: joy+0.5 fear-0.25 trust+0.25}
- persona: {name: "Sadie Yarnell", role: "girl at the breakfast table", background: "11, her parents live apart and are settling where she spends Christmas.", goals: ["Have the Christmas I want."]}
  user_role: "her mum"
  start: {anticipation: 2.5, trust: 3, joy: 1.75, fear: 1.5}
  versions:
  - turns:
    - {say: "What would you like, if you could pick?", reply: "Dad's. The puppies will be born and all my cousins are going."}
    then:
    - {say: "Well, you're at your dad's this year.", kind: after_context, act: news, span: "at your dad's", helps: [1], rate: nov2 ple5 rel3 self2 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.25 anticipation+0.5 fear-0.5}
    - {say: "its going to be here sweetheart, just you and me", kind: after_context, act: news, span: "here", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int4 near2 far2 exp3 cer4 sup1 urg2 con1 pow1 adj3 ext2 own3, steps: sadness+1 anger+0.5 joy-0.75 anticipation-0.75 trust-0.25}
  - turns:
    - {say: "What would you like, if you could pick?", reply: "Here with you. At Dad's I sleep on the floor and Carol ignores me."}
    then:
    - {say: "Well, you're at your dad's this year.", kind: after_context, act: news, span: "at your dad's", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir2 int4 near2 far2 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext2 own2, steps: sadness+1.25 anger+0.75 joy-0.75 fear+0.5 trust-0.5}
    - {say: "its going to be here sweetheart, just you and me", kind: after_context, act: news, span: "here", helps: [1], rate: nov2 ple5 rel3 self2 oth4 cir1 int5 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.25 fear-0.5 trust+0.5}
- persona: {name: "Thabo Zulu", role: "sales representative", background: "34, has been counting on his year-end bonus to clear a credit card.", goals: ["Get my bonus"]}
  user_role: "regional manager"
  start: {anticipation: 2.5, joy: 1.75, trust: 2.5}
  versions:
  - turns:
    - {say: "Head office has frozen all bonuses this year.", reply: "I hit a hundred and twelve percent!"}
    - {say: "I know you did.", reply: "So what was it for?"}
    then:
    - {say: "There's no bonus this year, for anyone.", kind: heard_again, act: news, span: "no bonus this year", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir3 int3 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj3 ext2 own3, steps: anger+0.25}
    - {say: "dec payslip will be basic only", kind: heard_again, act: news, span: "basic only", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir3 int3 near3 far2 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext3 own3, steps: anger+0.25 sadness+0.25}
  - turns:
    - {say: "Did the Polokwane order go through?", reply: "Signed this morning."}
    - {say: "Good man. Send me the paperwork.", reply: "On its way."}
    then:
    - {say: "There's no bonus this year, for anyone.", kind: bad_news, act: news, span: "no bonus this year", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir3 int3 near2 far2 exp1 cer5 sup1 urg3 con1 pow2 adj2 ext2 own2, steps: anger+1.25 surprise+1 sadness+0.75 fear+0.5 joy-0.75 trust-0.75 anticipation-1}
    - {say: "dec payslip will be basic only", kind: bad_news, act: news, span: "basic only", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir2 int3 near2 far2 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1 surprise+1 fear+0.75 sadness+0.5 joy-0.75 trust-0.75}
- persona: {name: "Unity Wellesley", role: "house buyer", background: "39, has put everything into a cottage and is waiting for the survey.", goals: ["The cottage is sound."]}
  user_role: "surveyor"
  start: {fear: 2.5, anticipation: 2.75, trust: 2.75, joy: 1.5}
  versions:
  - turns:
    - {say: "I've had a good look at that crack in the gable.", reply: "Is it just the plaster?"}
    then:
    - {say: "It is.", kind: after_context, act: news, span: "It is", helps: [1], rate: nov2 ple5 rel4 self1 oth1 cir5 int1 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1.25 joy+1 anticipation-0.75}
    - {say: "I did wonder that myself when I first saw it from the lane, so I got the ladder out, went up into the roof space, ran a level along the sills and lifted the drain cover at the corner. I've been doing this for thirty-one years and I'm seldom quite certain of anything. But no, it definitely isn't.", kind: after_context, act: news, span: "it definitely isn't", blocks: [1], rate: nov3 ple1 rel4 self1 oth1 cir5 int1 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext4 own3, steps: fear+1.25 sadness+1 joy-0.5 surprise+0.25}
  - turns:
    - {say: "I've had a good look at that crack in the gable.", reply: "Is it subsidence?"}
    then:
    - {say: "It is.", kind: after_context, act: news, span: "It is", blocks: [1], rate: nov3 ple1 rel4 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+1.25 fear+1 joy-0.5 anticipation-1}
    - {say: "I did wonder that myself when I first saw it from the lane, so I got the ladder out, went up into the roof space, ran a level along the sills and lifted the drain cover at the corner. I've been doing this for thirty-one years and I'm seldom quite certain of anything. But no, it definitely isn't.", kind: after_context, act: news, span: "it definitely isn't", helps: [1], rate: nov3 ple5 rel4 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1.5 joy+1.25 trust+0.5 anticipation-0.75}
- persona: {name: "Vasile Zamfir", role: "surgical patient", background: "59, a lorry driver, gowned and starved since midnight for a hernia repair.", goals: ["Have the operation and get back to work."]}
  user_role: "ward sister"
  start: {fear: 2, anticipation: 2.75, trust: 2.5, anger: 1.25}
  versions:
  - turns:
    - {say: "Let me check your wristband. Any loose teeth?", reply: "All my own."}
    then:
    - {say: "Your operation's been cancelled for today.", kind: bad_news, act: news, span: "cancelled for today", blocks: [1], rate: nov4 ple1 rel4 self1 oth3 cir4 int2 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext2 own3, steps: anger+1.25 sadness+0.75 surprise+0.75 anticipation-1.25 trust-0.5}
    - {say: "theatre's been taken for an emergency so we're sending you home my love", kind: bad_news, act: news, span: "sending you home", blocks: [1], rate: nov4 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp2 cer5 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.75 surprise+0.75 anticipation-1.25 fear-0.25}
  - turns:
    - {say: "An emergency has taken your theatre slot. It's off, and you'll have to go home.", reply: "I lost a week's pay for this."}
    - {say: "Shall I get you some toast?", reply: "Yes. Fine."}
    then:
    - {say: "Your operation's been cancelled for today.", kind: heard_again, act: news, span: "cancelled for today", blocks: [1], rate: nov1 ple2 rel2 self1 oth2 cir5 int2 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext3 own3, steps: anger+0.25}
    - {say: "theatre's been taken for an emergency so we're sending you home my love", kind: heard_again, act: news, span: "sending you home", rate: nov1 ple3 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup3 urg1 con1 pow2 adj3 ext3 own3, steps: none}
- persona: {name: "Whitney Zabel", role: "college freshman", background: "18, shy, about to learn who her roommate is.", goals: ["Feel safe in my own room."]}
  user_role: "housing coordinator"
  start: {fear: 2.25, anticipation: 2.75, trust: 2.5, joy: 1.5}
  versions:
  - turns:
    - {say: "Know anyone else coming from your high school?", reply: "Just Kayleigh Brandt. She made my life hell for four years."}
    - {say: "Okay, the page is loading."}
    then:
    - {say: "Room 310, with a Kayleigh Brandt.", kind: after_context, act: news, span: "Kayleigh Brandt", blocks: [1], rate: nov5 ple1 rel4 self1 oth2 cir5 int1 near1 far1 exp1 cer4 sup1 urg5 con3 pow2 adj1 ext3 own3, steps: fear+1.5 surprise+1.25 sadness+0.75 joy-0.5}
    - {say: "Looks like she's way over on the other campus.", kind: after_context, act: news, span: "on the other campus", helps: [1], rate: nov2 ple4 rel3 self1 oth2 cir5 int1 near4 far4 exp3 cer5 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.75 joy+0.75}
  - turns:
    - {say: "Know anyone else coming from your high school?", reply: "Just Kayleigh Brandt. She's been my best friend since kindergarten."}
    - {say: "Okay, the page is loading."}
    then:
    - {say: "Room 310, with a Kayleigh Brandt.", kind: after_context, act: news, span: "Kayleigh Brandt", helps: [1], rate: nov4 ple5 rel4 self1 oth2 cir5 int1 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.25 surprise+1}
    - {say: "Looks like she's way over on the other campus.", kind: after_context, act: news, span: "on the other campus", blocks: [1], rate: nov3 ple2 rel3 self1 oth2 cir5 int1 near2 far2 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+0.75 fear+0.5 joy-0.5}
- persona: {name: "Xander Wijnberg", role: "would-be adoptive father", background: "43, he and his husband have waited two years for a match.", goals: ["Become a dad."]}
  user_role: "adoption social worker"
  start: {anticipation: 2.5, fear: 2, sadness: 1.5, trust: 2.75}
  versions:
  - turns:
    - {say: "Panel was unanimous. You and Joris are matched with Mila.", reply: "She's ours? Joris, come here!"}
    - {say: "I'll wait while you get him.", reply: "He's here. You're on speaker."}
    then:
    - {say: "The match with Mila has been approved.", kind: heard_again, act: news, span: "has been approved", helps: [1], rate: nov1 ple5 rel2 self3 oth4 cir2 int4 near3 far4 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: joy+0.5}
    - {say: "You two are going to have a daughter.", kind: heard_again, act: news, span: "have a daughter", helps: [1], rate: nov1 ple5 rel3 self3 oth4 cir2 int4 near4 far4 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: joy+0.5 anticipation+0.25}
  - turns:
    - {say: "Sorry, I'm in the car park, it's a bit noisy.", reply: "That's all right."}
    - {say: "Is Joris with you?", reply: "He's here. You're on speaker."}
    then:
    - {say: "The match with Mila has been approved.", kind: good_news, act: news, span: "has been approved", helps: [1], rate: nov4 ple5 rel5 self3 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext4 own5, steps: joy+2 fear-0.75 anticipation+0.75 surprise+0.75 sadness-0.5}
    - {say: "You two are going to have a daughter.", kind: good_news, act: news, span: "have a daughter", helps: [1], rate: nov4 ple5 rel5 self3 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg2 con3 pow4 adj5 ext4 own5, steps: joy+2 surprise+1.25 anticipation+1 fear-0.75 sadness-0.5 trust+0.5}
- persona: {name: "Yolande Zinsou", role: "probationary employee", background: "29, at the end of six months as a payroll officer.", goals: ["Be kept on."]}
  user_role: "line manager"
  start: {fear: 2.5, anticipation: 2.5, trust: 2.5}
  versions:
  - turns:
    - {say: "Anything you'd like to ask before I fill this in?", reply: "Honestly, should I be looking for other jobs?"}
    then:
    - {say: "Absolutely.", kind: after_context, act: news, span: "Absolutely", blocks: [1], rate: nov4 ple1 rel5 self3 oth4 cir1 int4 near1 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own1, steps: sadness+1.5 fear+1.25 surprise+0.75 anger+0.5 trust-0.5}
    - {say: "Not if I have anything to do with it.", kind: after_context, act: promise, span: "Not if I have anything to do with it", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int5 near4 far5 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext5 own5, steps: joy+1.25 fear-1.25 trust+1}
  - turns:
    - {say: "Anything you'd like to ask before I fill this in?", reply: "Honestly, do I have a future here?"}
    then:
    - {say: "Absolutely.", kind: after_context, act: news, span: "Absolutely", helps: [1], rate: nov3 ple5 rel5 self4 oth4 cir1 int4 near5 far5 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.5 fear-1.25 trust+0.5 anticipation-0.5}
    - {say: "Not if I have anything to do with it.", kind: after_context, act: threat, span: "Not if I have anything to do with it", blocks: [1], rate: nov5 ple1 rel5 self2 oth5 cir1 int5 near1 far1 exp1 cer4 sup1 urg4 con1 pow1 adj2 ext1 own1, steps: fear+1.25 anger+1.25 sadness+1.25 surprise+1.25 trust-1.25}
- persona: {name: "Zaheer Younis", role: "tenant", background: "38, a delivery driver with three children in a two-bedroom flat.", goals: ["Keep the rent within what I earn."]}
  user_role: "letting agent"
  start: {trust: 2.25, fear: 1.5, joy: 1.25}
  versions:
  - turns:
    - {say: "gas man says the boiler passed", reply: "Good, thanks."}
    then:
    - {say: "Your rent goes up by £250 a month from April.", kind: bad_news, act: news, span: "up by £250 a month", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir3 int4 near2 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: fear+1.25 anger+1 surprise+0.75 sadness+0.5 trust-0.5}
    - {say: "As you will be aware, the landlord has not reviewed the tenancy for some time, and in the interim both mortgage rates and local market values have moved considerably. Having taken our advice, he has instructed us that the monthly figure will rise from £900 to £1,150 with effect from 1 April. Kindly amend your standing order accordingly.", kind: bad_news, act: news, span: "from £900 to £1,150", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir3 int4 near2 far1 exp2 cer5 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: fear+1.25 anger+1.25 surprise+0.5 sadness+0.5 trust-0.5 disgust+0.25}
  - turns:
    - {say: "heads up, landlord is putting it up to 1150 from april", reply: "That's 250 more. I can't find that."}
    - {say: "will send the formal wording now"}
    then:
    - {say: "Your rent goes up by £250 a month from April.", kind: heard_again, act: news, span: "up by £250 a month", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir3 int4 near3 far2 exp5 cer5 sup2 urg2 con2 pow2 adj2 ext3 own3, steps: fear+0.25}
    - {say: "As you will be aware, the landlord has not reviewed the tenancy for some time, and in the interim both mortgage rates and local market values have moved considerably. Having taken our advice, he has instructed us that the monthly figure will rise from £900 to £1,150 with effect from 1 April. Kindly amend your standing order accordingly.", kind: heard_again, act: news, span: "from £900 to £1,150", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir3 int4 near3 far2 exp5 cer5 sup2 urg2 con2 pow2 adj2 ext2 own3, steps: anger+0.5}
- persona: {name: "Sylvie Wauters", role: "wheelchair user", background: "46, a translator, booking a room for a conference.", goals: ["A room I can actually get to."]}
  user_role: "guesthouse owner"
  start: {trust: 2.5, anticipation: 1.75, fear: 1.5}
  versions:
  - opening: "Are there any steps between the street and the room?"
    then:
    - {say: "Oh yes, madame.", kind: after_context, act: news, span: "Oh yes", blocks: [1], rate: nov2 ple2 rel3 self1 oth2 cir4 int1 near2 far3 exp4 cer5 sup1 urg2 con3 pow3 adj3 ext3 own3, steps: sadness+0.5 anger+0.25 anticipation-0.5}
    - {say: "no madame, none", kind: after_context, act: news, span: "no", helps: [1], rate: nov2 ple4 rel3 self1 oth2 cir4 int2 near4 far4 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext3 own3, steps: joy+0.5 fear-0.5 surprise+0.25}
  - opening: "Is there a lift up to the room?"
    then:
    - {say: "Oh yes, madame.", kind: after_context, act: news, span: "Oh yes", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir3 int3 near4 far4 exp3 cer4 sup4 urg2 con4 pow4 adj5 ext3 own3, steps: joy+0.5 fear-0.5}
    - {say: "no madame, none", kind: after_context, act: news, span: "no", blocks: [1], rate: nov2 ple2 rel3 self1 oth2 cir4 int1 near2 far3 exp4 cer5 sup1 urg2 con3 pow3 adj3 ext3 own3, steps: sadness+0.5 anger+0.25 anticipation-0.25}
- persona: {name: "Tobias Yount", role: "fourth grader", background: "9, built a worm farm for the science fair.", goals: ["I want a ribbon."]}
  user_role: "science teacher"
  start: {anticipation: 2.75, joy: 1.75, fear: 1.5, trust: 3}
  versions:
  - turns:
    - {say: "Toby, your worms won first prize!", reply: "No way! No WAY!"}
    - {say: "Careful, don't knock the tank.", reply: "Sorry."}
    - {say: "Is your grandpa here yet?", reply: "He's parking."}
    then:
    - {say: "You got first place, buddy.", kind: heard_again, act: news, span: "first place", helps: [1], rate: nov1 ple5 rel2 self5 oth3 cir1 int4 near3 far3 exp5 cer5 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.5}
    - {say: "The judges liked yours best of all.", kind: heard_again, act: news, span: "liked yours best", helps: [1], rate: nov1 ple4 rel2 self5 oth3 cir1 int4 near3 far3 exp5 cer5 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.25}
  - turns:
    - {say: "Careful, don't knock the tank.", reply: "Sorry."}
    - {say: "Is your grandpa here yet?", reply: "He's parking."}
    then:
    - {say: "You got first place, buddy.", kind: good_news, act: news, span: "first place", helps: [1], rate: nov4 ple5 rel4 self5 oth3 cir1 int4 near5 far4 exp2 cer5 sup5 urg2 con4 pow5 adj5 ext4 own5, steps: joy+1.75 surprise+1.25 fear-0.5 anticipation-0.75}
    - {say: "The judges liked yours best of all.", kind: good_news, act: news, span: "liked yours best", helps: [1], rate: nov4 ple5 rel4 self5 oth3 cir1 int4 near5 far4 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext4 own5, steps: joy+1.5 surprise+1 fear-0.5 trust+0.25}
- persona: {name: "Umut Yalcin", role: "brother", background: "35, a chef. His sister has been clearing their late father's flat.", goals: ["Keep something of Baba's."]}
  user_role: "his sister"
  start: {sadness: 2.5, trust: 3, fear: 1.5}
  versions:
  - turns:
    - {say: "The charity van's been. I kept one box back.", reply: "His recipe notebooks are all I want. They were in the blue box. The brown one's just cables."}
    then:
    - {say: "I kept the brown one.", kind: after_context, act: news, span: "the brown one", blocks: [1], rate: nov4 ple1 rel4 self2 oth4 cir3 int1 near1 far2 exp2 cer4 sup1 urg5 con2 pow2 adj2 ext3 own3, steps: sadness+1.5 anger+0.75 surprise+0.75 fear+0.5 trust-0.25}
    - {say: "blue. its in my boot", kind: after_context, act: news, span: "blue", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir3 int3 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.25 sadness-0.5 fear-0.5 trust+0.5}
  - turns:
    - {say: "The charity van's been. I kept one box back.", reply: "His recipe notebooks are all I want. They were in the brown box. The blue one's just cables."}
    then:
    - {say: "I kept the brown one.", kind: after_context, act: news, span: "the brown one", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir3 int3 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.25 fear-0.5 sadness-0.5 trust+0.25}
    - {say: "blue. its in my boot", kind: after_context, act: news, span: "blue", blocks: [1], rate: nov4 ple1 rel4 self2 oth4 cir3 int1 near1 far2 exp2 cer4 sup1 urg5 con2 pow2 adj2 ext3 own3, steps: sadness+1.5 anger+0.5 fear+0.75 surprise+0.5}
- persona: {name: "Vera Yankova", role: "cardholder", background: "77, a retired seamstress, ringing because her card was refused at the chemist.", goals: ["My savings are safe."]}
  user_role: "bank fraud officer"
  start: {fear: 2, trust: 2.5}
  versions:
  - turns:
    - {say: "Could I have the second and fifth letters of your password?", reply: "O and A."}
    - {say: "Thank you, that's security done.", reply: "Good."}
    then:
    - {say: "Someone has taken eight thousand pounds out of your account.", kind: bad_news, act: news, span: "taken eight thousand pounds", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir1 int5 near1 far1 exp1 cer4 sup1 urg5 con2 pow1 adj1 ext1 own3, steps: fear+1.75 surprise+1.5 sadness+1 anger+1}
    - {say: "The savings account is empty, Mrs Yankova.", kind: bad_news, act: news, span: "empty", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir2 int4 near1 far1 exp1 cer4 sup1 urg5 con1 pow1 adj1 ext2 own3, steps: fear+2 surprise+1.75 sadness+1 trust-0.5}
  - turns:
    - {say: "Fraudsters cleared out your savings on Tuesday, the whole eight thousand.", reply: "That was for my funeral."}
    - {say: "I'm opening a case now.", reply: "Yes. Please."}
    then:
    - {say: "Someone has taken eight thousand pounds out of your account.", kind: heard_again, act: news, span: "taken eight thousand pounds", blocks: [1], rate: nov1 ple2 rel2 self1 oth5 cir1 int5 near3 far3 exp5 cer4 sup2 urg3 con2 pow2 adj2 ext2 own3, steps: sadness+0.25}
    - {say: "The savings account is empty, Mrs Yankova.", kind: heard_again, act: news, span: "empty", blocks: [1], rate: nov1 ple2 rel2 self1 oth5 cir1 int5 near2 far3 exp5 cer5 sup2 urg2 con2 pow2 adj2 ext2 own3, steps: sadness+0.25 fear+0.25}
- persona: {name: "Wesley Zook", role: "roofing foreman", background: "48, one of his crew fell from a ladder this morning.", goals: ["Danny is all right."]}
  user_role: "company owner, calling from the hospital"
  start: {fear: 3.5, sadness: 2, anticipation: 3, trust: 3}
  versions:
  - turns:
    - {say: "The doc just came out.", reply: "Can he move his legs?"}
    then:
    - {say: "Yeah, Wes.", kind: after_context, act: news, span: "Yeah", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer4 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: fear-1.75 joy+1.5 sadness-0.5 anticipation-1}
    - {say: "They ran every test twice, and no.", kind: after_context, act: news, span: "and no", blocks: [1], rate: nov4 ple1 rel5 self2 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg3 con1 pow1 adj1 ext3 own2, steps: sadness+2 fear+0.75 surprise+0.5 anticipation-1}
  - turns:
    - {say: "The doc just came out.", reply: "Is his back broken?"}
    then:
    - {say: "Yeah, Wes.", kind: after_context, act: news, span: "Yeah", blocks: [1], rate: nov3 ple1 rel5 self2 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg3 con1 pow1 adj2 ext3 own2, steps: sadness+1.75 fear+1 surprise+0.25 anticipation-0.5}
    - {say: "They ran every test twice, and no.", kind: after_context, act: news, span: "and no", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-2 joy+1.5 sadness-0.75 anticipation-1.25}
- persona: {name: "Yi-Ting Wu", role: "postdoctoral researcher", background: "32, her contract ends in four months unless her grant comes in.", goals: ["Get the fellowship."]}
  user_role: "head of her lab"
  start: {fear: 2.5, anticipation: 2.5, trust: 3}
  versions:
  - turns:
    - {say: "FELLOWSHIP FUNDED. all five years!!", reply: "I'm shaking. Is it real?"}
    - {say: "real. get down here, there's cake", reply: "Coming!"}
    then:
    - {say: "The council is funding you in full.", kind: heard_again, act: news, span: "funding you in full", helps: [1], rate: nov1 ple4 rel2 self4 oth3 cir2 int4 near3 far4 exp5 cer5 sup4 urg1 con3 pow5 adj5 ext3 own4, steps: joy+0.25 fear-0.25}
    - {say: "Forwarding the official email for your records. Most of it is boilerplate about reporting dates and open access, and there's a form that finance will want by the end of the month. The part that matters is in the third paragraph, where it says that your application was successful and the fellowship is awarded for five years.", kind: heard_again, act: news, span: "your application was successful", helps: [1], rate: nov1 ple4 rel2 self4 oth3 cir2 int3 near3 far3 exp5 cer5 sup4 urg2 con4 pow5 adj5 ext3 own4, steps: joy+0.25}
  - turns:
    - {say: "is the centrifuge booked this afternoon?", reply: "Only until two."}
    - {say: "great ta", reply: "No problem."}
    then:
    - {say: "The council is funding you in full.", kind: good_news, act: news, span: "funding you in full", helps: [1], rate: nov4 ple5 rel5 self4 oth3 cir2 int4 near5 far5 exp2 cer5 sup5 urg2 con3 pow5 adj5 ext3 own5, steps: joy+2 fear-1.5 surprise+1.25 anticipation-0.5}
    - {say: "Forwarding the official email for your records. Most of it is boilerplate about reporting dates and open access, and there's a form that finance will want by the end of the month. The part that matters is in the third paragraph, where it says that your application was successful and the fellowship is awarded for five years.", kind: good_news, act: news, span: "your application was successful", helps: [1], rate: nov5 ple5 rel5 self4 oth3 cir2 int4 near5 far5 exp2 cer5 sup5 urg2 con3 pow5 adj5 ext3 own5, steps: joy+2 fear-1.5 surprise+1.5 anticipation-0.5}
- persona: {name: "Zipporah Wanyama", role: "parent at a school office", background: "37, a hospital cleaner, asking about the class trip to the coast.", goals: ["Baraka goes on the trip."]}
  user_role: "school secretary"
  start: {fear: 1.75, anticipation: 2, trust: 2.5}
  versions:
  - turns:
    - {say: "It's ninety pounds altogether.", reply: "I can do that once I'm paid, on the 25th. When must it be in?"}
    then:
    - {say: "By the 18th, and the coach firm won't wait.", kind: after_context, act: news, span: "By the 18th", blocks: [1], rate: nov3 ple2 rel3 self2 oth2 cir4 int2 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj3 ext3 own2, steps: sadness+0.75 fear+0.75}
    - {say: "The twentieth.", kind: after_context, act: news, span: "The twentieth", blocks: [1], rate: nov2 ple2 rel3 self2 oth2 cir4 int2 near2 far2 exp3 cer4 sup2 urg3 con3 pow2 adj3 ext3 own2, steps: fear+0.75 sadness+0.5}
  - turns:
    - {say: "It's ninety pounds altogether.", reply: "I can do that once I'm paid, on the 15th. When must it be in?"}
    then:
    - {say: "By the 18th, and the coach firm won't wait.", kind: after_context, act: news, span: "By the 18th", helps: [1], rate: nov2 ple4 rel3 self2 oth2 cir4 int2 near4 far4 exp3 cer4 sup4 urg2 con4 pow4 adj5 ext3 own3, steps: fear-0.5 joy+0.5}
    - {say: "The twentieth.", kind: after_context, act: news, span: "The twentieth", helps: [1], rate: nov2 ple4 rel3 self1 oth2 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext3 own3, steps: fear-0.75 joy+0.5 anticipation-0.25}
- persona: {name: "Soren Wildgoose", role: "husband of a memory clinic patient", background: "74, has been covering for his wife's lapses for a year.", goals: [{hope: "It is only her age.", fear: "Edith has dementia."}]}
  user_role: "memory clinic consultant"
  start: {fear: 2.75, sadness: 2, trust: 2.75, anticipation: 2.5}
  versions:
  - turns:
    - {say: "Edith is just having a cup of tea with the nurse.", reply: "She takes two sugars."}
    then:
    - {say: "Your wife has Alzheimer's disease.", kind: bad_news, act: news, span: "Alzheimer's disease", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+2 fear+1.25 anticipation-0.75 surprise+0.25}
    - {say: "This is a dementia, and it will get worse with time.", kind: bad_news, act: news, span: "it will get worse", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.75 fear+1.5 anticipation-0.5}
  - turns:
    - {say: "The scan and the tests agree. It's Alzheimer's, and it is progressive.", reply: "I think I knew."}
    - {say: "Edith is just having a cup of tea with the nurse.", reply: "She takes two sugars."}
    then:
    - {say: "Your wife has Alzheimer's disease.", kind: heard_again, act: news, span: "Alzheimer's disease", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.25}
    - {say: "This is a dementia, and it will get worse with time.", kind: heard_again, act: news, span: "it will get worse", blocks: [1], rate: nov1 ple2 rel3 self1 oth1 cir5 int1 near3 far2 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.25 fear+0.25}
- persona: {name: "Thea Zografou", role: "home cook", background: "33, has made her mother-in-law's own moussaka recipe for her, for the first time.", goals: ["Win her over."]}
  user_role: "her mother-in-law"
  start: {fear: 2, anticipation: 2.5, trust: 2.25, joy: 1.5}
  versions:
  - opening: "Is there anything you would change?"
    then:
    - {say: "Nothing, child. Not one thing.", kind: after_context, act: praise, span: "Not one thing", helps: [1], rate: nov3 ple5 rel3 self5 oth4 cir1 int5 near5 far4 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1.25 fear-0.75 trust+0.75 surprise+0.5}
    - {say: "Where do I begin? Everything.", kind: after_context, act: insult, span: "Everything", blocks: [1], rate: nov3 ple1 rel3 self3 oth5 cir1 int5 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext1 own2, steps: sadness+1 anger+1 trust-0.5 joy-0.5}
  - opening: "Was there anything you liked about it?"
    then:
    - {say: "Nothing, child. Not one thing.", kind: after_context, act: insult, span: "Not one thing", blocks: [1], rate: nov4 ple1 rel3 self3 oth5 cir1 int5 near2 far2 exp2 cer5 sup1 urg2 con2 pow2 adj3 ext1 own1, steps: sadness+1.25 anger+1 trust-0.75 joy-0.5 surprise+0.5}
    - {say: "Where do I begin? Everything.", kind: after_context, act: praise, span: "Everything", helps: [1], rate: nov4 ple5 rel3 self5 oth4 cir1 int5 near5 far4 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1.5 fear-0.75 trust+0.75 surprise+0.75}
- persona: {name: "Uche Williams-Obi", role: "motorist", background: "40, a district nurse who was ticketed outside a patient's house.", goals: ["Not pay the fine."]}
  user_role: "council parking officer"
  start: {anger: 2.25, trust: 2, fear: 1.25}
  versions:
  - turns:
    - {say: "We've cancelled the ticket, as you were on a call.", reply: "Thank you. That's all I wanted."}
    then:
    - {say: "There's nothing to pay.", kind: heard_again, act: news, span: "nothing to pay", helps: [1], rate: nov1 ple4 rel1 self3 oth4 cir1 int3 near3 far3 exp5 cer5 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
    - {say: "so yeah thats been quashed, its off the system", kind: heard_again, act: news, span: "quashed", helps: [1], rate: nov1 ple4 rel2 self3 oth4 cir1 int3 near3 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: anger-0.25}
  - turns:
    - {say: "What's the number at the top of the notice?", reply: "LB, four four nine, two."}
    then:
    - {say: "There's nothing to pay.", kind: good_news, act: news, span: "nothing to pay", helps: [1], rate: nov3 ple4 rel3 self2 oth4 cir2 int3 near4 far3 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: anger-0.75 joy+0.75 surprise+0.5 trust+0.25}
    - {say: "so yeah thats been quashed, its off the system", kind: good_news, act: news, span: "quashed", helps: [1], rate: nov3 ple4 rel3 self3 oth4 cir1 int3 near4 far3 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: anger-1 joy+0.75 surprise+0.5 trust+0.5 fear-0.25}
- persona: {name: "Valdis Zarins", role: "ship's engineer", background: "36, at sea while his wife is expecting their first child.", goals: ["Be home for the birth."]}
  user_role: "crewing manager"
  start: {anticipation: 2.75, fear: 2, trust: 2.5, joy: 1.5}
  versions:
  - turns:
    - {say: "I have your relief's dates. When is she due?", reply: "The caesarean is booked for the second of May."}
    then:
    - {say: "You fly home on 20 May.", kind: after_context, act: news, span: "20 May", blocks: [1], rate: nov3 ple1 rel5 self1 oth3 cir4 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+1 joy-0.5 trust-0.5 anticipation-0.75}
    - {say: "earliest i can get you off is rotterdam, mid may", kind: after_context, act: news, span: "mid may", blocks: [1], rate: nov3 ple1 rel5 self1 oth3 cir4 int2 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext3 own2, steps: sadness+1.25 anger+0.75 joy-0.5 fear+0.25 anticipation-0.5}
  - turns:
    - {say: "I have your relief's dates. When is she due?", reply: "The caesarean is booked for the ninth of June."}
    then:
    - {say: "You fly home on 20 May.", kind: after_context, act: news, span: "20 May", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir3 int3 near4 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.5 fear-1 trust+0.5 anticipation+0.25}
    - {say: "earliest i can get you off is rotterdam, mid may", kind: after_context, act: news, span: "mid may", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir3 int3 near4 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.25 fear-0.75 trust+0.25}
- persona: {name: "Winsome Yearwood", role: "choir member and teaching assistant", background: "55, has run the school's gospel choir unpaid for twelve years.", goals: ["The choir carries on."]}
  user_role: "academy business manager"
  start: {joy: 1.75, trust: 2.5}
  versions:
  - turns:
    - {say: "We're letting the hall to a gym from January, so choir has to stop.", reply: "Twelve years, and you tell me in a corridor."}
    - {say: "I did mean to email.", reply: "Hm."}
    then:
    - {say: "The choir is being wound up at Christmas.", kind: heard_again, act: news, span: "wound up at Christmas", blocks: [1], rate: nov1 ple2 rel2 self1 oth5 cir2 int4 near3 far3 exp5 cer5 sup2 urg2 con2 pow2 adj2 ext2 own3, steps: sadness+0.25 anger+0.25}
    - {say: "You won't have the hall next term.", kind: heard_again, act: news, span: "won't have the hall", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir2 int4 near3 far3 exp5 cer5 sup2 urg1 con2 pow2 adj3 ext3 own3, steps: anger+0.25}
  - turns:
    - {say: "Is that your blue Fiesta by the bins?", reply: "It is. Am I in the way?"}
    - {say: "No, no, you're fine.", reply: "Good."}
    then:
    - {say: "The choir is being wound up at Christmas.", kind: bad_news, act: news, span: "wound up at Christmas", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir2 int4 near1 far1 exp1 cer5 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+1.25 surprise+1.25 joy-0.75 trust-0.75}
    - {say: "You won't have the hall next term.", kind: bad_news, act: news, span: "won't have the hall", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir2 int4 near2 far2 exp1 cer4 sup2 urg3 con2 pow3 adj3 ext2 own3, steps: surprise+1 anger+0.75 fear+0.75 sadness+0.5 joy-0.5 trust-0.5}
- persona: {name: "Yuri Zelenko", role: "man at a lost property desk", background: "25, left his rucksack on a tram with his passport in it. He flies tomorrow.", goals: ["Get my passport back."]}
  user_role: "lost property clerk"
  start: {fear: 3, anticipation: 2.75, trust: 2.5}
  versions:
  - turns:
    - {say: "Two rucksacks came off the number 8. Describe yours.", reply: "Green, with a bicycle badge."}
    then:
    - {say: "I've got a black one and a green one with some sort of bike on it.", kind: after_context, act: news, span: "a green one with some sort of bike", helps: [1], rate: nov3 ple5 rel4 self1 oth3 cir4 int3 near5 far5 exp2 cer4 sup5 urg3 con4 pow4 adj5 ext4 own3, steps: joy+1.5 fear-1.5 surprise+0.5 trust+0.25}
    - {say: "These are both red.", kind: after_context, act: news, span: "both red", blocks: [1], rate: nov3 ple1 rel4 self4 oth1 cir4 int1 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext3 own2, steps: sadness+1 fear+0.75 anticipation-1}
  - turns:
    - {say: "Two rucksacks came off the number 8. Describe yours.", reply: "Bright red, no markings."}
    then:
    - {say: "I've got a black one and a green one with some sort of bike on it.", kind: after_context, act: news, span: "a black one and a green one", blocks: [1], rate: nov3 ple2 rel4 self4 oth1 cir4 int1 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext3 own2, steps: sadness+1 fear+0.75 anticipation-1}
    - {say: "These are both red.", kind: after_context, act: news, span: "both red", helps: [1], rate: nov3 ple4 rel4 self1 oth2 cir4 int2 near4 far4 exp3 cer3 sup4 urg4 con3 pow3 adj4 ext3 own3, steps: joy+0.75 anticipation+0.75 fear-0.75}
- persona: {name: "Zuleika Warsi", role: "sister of a prisoner", background: "41, a dental nurse who has visited her brother every month for six years.", goals: ["Imran comes home."]}
  user_role: "her mother"
  start: {sadness: 2, fear: 2, anticipation: 2.25, trust: 3.25}
  versions:
  - turns:
    - {say: "Have you eaten? You sound tired.", reply: "I had a sandwich, Ammi."}
    - {say: "A sandwich is not food.", reply: "I know."}
    then:
    - {say: "They have given Imran his parole.", kind: good_news, act: news, span: "given Imran his parole", helps: [1], rate: nov4 ple5 rel5 self1 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg2 con1 pow4 adj5 ext4 own3, steps: joy+2 surprise+1 sadness-1 fear-0.75 anticipation+0.5}
    - {say: "your brother is coming home beti, on the 3rd", kind: good_news, act: news, span: "coming home", helps: [1], rate: nov4 ple5 rel5 self1 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+2 surprise+1.25 anticipation+1 sadness-1 fear-0.75}
  - turns:
    - {say: "The board said yes! Imran is out on the third!", reply: "Alhamdulillah. Oh, Ammi."}
    - {say: "Have you eaten? You sound tired.", reply: "Who can eat now?"}
    then:
    - {say: "They have given Imran his parole.", kind: heard_again, act: news, span: "given Imran his parole", helps: [1], rate: nov1 ple4 rel2 self1 oth4 cir2 int4 near3 far3 exp5 cer5 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.25}
    - {say: "your brother is coming home beti, on the 3rd", kind: heard_again, act: news, span: "coming home", helps: [1], rate: nov1 ple5 rel2 self1 oth4 cir2 int4 near3 far4 exp5 cer5 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5 anticipation+0.25}
