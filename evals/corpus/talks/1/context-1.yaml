emotions: plutchik
talks:
- persona: {name: "Bernadette Rourke", role: "breast clinic patient", background: "55, a school secretary, back for her biopsy result.", goals: ["I live to see my grandchildren grow up."]}
  user_role: "consultant"
  start: {fear: 3.25, anticipation: 3, trust: 2.75, sadness: 1.5}
  versions:
  - opening: "Just tell me. Is it cancer?"
    then:
    - {say: "No, it isn't.", kind: after_context, act: news, span: "No, it isn't", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-2 joy+2 anticipation-1.25 surprise+0.5 sadness-0.5 trust+0.25}
    - {say: "Yes, it is. I'm quite certain of that.", kind: after_context, act: news, span: "Yes, it is", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.5 sadness+1.75 surprise+0.75 anticipation-0.5}
  - opening: "I know it's cancer. Just tell me, is it treatable?"
    then:
    - {say: "No, it isn't.", kind: after_context, act: news, span: "No, it isn't", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: sadness+2 fear+1.75 surprise+0.75 anticipation-1}
    - {say: "Yes, it is. I'm quite certain of that.", kind: after_context, act: news, span: "Yes, it is", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir5 int1 near4 far5 exp3 cer4 sup5 urg2 con3 pow4 adj4 ext4 own3, steps: fear-1.5 joy+1.25 trust+0.5 sadness-0.25 anticipation-0.5}
- persona: {name: "Hugo Salcedo", role: "job applicant", background: "27, out of work for five months, phoning a recruiter.", goals: ["Get the job"]}
  user_role: "recruiter"
  start: {fear: 2.5, anticipation: 3, trust: 2.5, joy: 1.5}
  versions:
  - turns:
    - {say: "Hi Hugo, sorry, just finding a quiet corner.", reply: "No problem."}
    - {say: "How was the trip home on Tuesday?", reply: "Fine, thanks. Any word?"}
    then:
    - {say: "They've offered the role to another candidate.", kind: bad_news, act: news, span: "another candidate", blocks: [1], rate: nov3 ple1 rel4 self3 oth4 cir2 int3 near1 far2 exp3 cer5 sup1 urg2 con1 pow2 adj3 ext3 own2, steps: sadness+1.5 fear+0.5 anticipation-1.25 joy-0.5 anger+0.25}
    - {say: "so yeah its a no from them im afraid", kind: bad_news, act: news, span: "its a no", blocks: [1], rate: nov3 ple1 rel4 self3 oth4 cir2 int3 near1 far2 exp3 cer5 sup1 urg2 con1 pow2 adj3 ext2 own2, steps: sadness+1.5 anticipation-1.25 joy-0.5 anger+0.5 fear+0.25}
  - turns:
    - {say: "Hugo, I'm sorry, you didn't get it. They went with someone internal.", reply: "Oh. Right."}
    - {say: "They did like your presentation.", reply: "That's something, I suppose."}
    then:
    - {say: "They've offered the role to another candidate.", kind: heard_again, act: news, span: "another candidate", rate: nov1 ple2 rel2 self2 oth3 cir2 int3 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+0.25}
    - {say: "so yeah its a no from them im afraid", kind: heard_again, act: news, span: "its a no", rate: nov1 ple2 rel2 self2 oth3 cir2 int3 near3 far3 exp5 cer5 sup3 urg1 con1 pow2 adj3 ext3 own3, steps: none}
- persona: {name: "Mireille Savard", role: "mother of a pupil", background: "41, a long-haul flight attendant whose son has the lead in the school play.", goals: ["I see Théo on stage."]}
  user_role: "drama teacher"
  start: {anticipation: 2.25, joy: 2, trust: 2.75, fear: 1.5}
  versions:
  - turns:
    - {say: "We've finally fixed the date. How is your week looking?", reply: "I'm in Singapore on Friday and I can't swap. Any other night is fine."}
    then:
    - {say: "It's on Friday.", kind: after_context, act: news, span: "Friday", blocks: [1], rate: nov3 ple1 rel3 self2 oth2 cir4 int1 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext3 own2, steps: sadness+1.25 joy-0.75 anticipation-0.75 anger+0.25}
    - {say: "Well, it was going to be Friday, but we've moved it to Wednesday.", kind: after_context, act: news, span: "moved it to Wednesday", helps: [1], rate: nov3 ple5 rel3 self1 oth3 cir4 int2 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 anticipation+0.5 surprise+0.25}
  - turns:
    - {say: "We've finally fixed the date. How is your week looking?", reply: "I'm flying every night except Friday, and I can't swap."}
    then:
    - {say: "It's on Friday.", kind: after_context, act: news, span: "Friday", helps: [1], rate: nov3 ple5 rel3 self1 oth2 cir4 int1 near4 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.5 anticipation+0.5 surprise+0.25}
    - {say: "Well, it was going to be Friday, but we've moved it to Wednesday.", kind: after_context, act: news, span: "moved it to Wednesday", blocks: [1], rate: nov3 ple1 rel3 self1 oth4 cir3 int2 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext3 own2, steps: sadness+1.25 anger+0.5 joy-0.75 anticipation-0.75}
- persona: {name: "Gethin Rees", role: "hospital patient", background: "67, a retired postman, nine days in with pneumonia.", goals: ["I want to go home."]}
  user_role: "ward doctor"
  start: {sadness: 2, fear: 1.75, trust: 3, anticipation: 2}
  versions:
  - turns:
    - {say: "Your chest is clear, so I'm discharging you this afternoon.", reply: "Oh, thank God. I'll ring Mair."}
    - {say: "Did you manage any breakfast?", reply: "All of it."}
    then:
    - {say: "You can go home today, Mr Rees.", kind: heard_again, act: news, span: "go home today", rate: nov1 ple4 rel2 self1 oth2 cir3 int3 near3 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.25}
    - {say: "We'll have you out of here by teatime.", kind: heard_again, act: news, span: "out of here by teatime", rate: nov1 ple4 rel2 self1 oth3 cir3 int3 near3 far3 exp5 cer4 sup4 urg2 con3 pow4 adj5 ext3 own3, steps: anticipation+0.25}
  - turns:
    - {say: "Big breath in for me. And out.", reply: "Cold hands, doctor."}
    - {say: "Did you manage any breakfast?", reply: "All of it."}
    then:
    - {say: "You can go home today, Mr Rees.", kind: good_news, act: news, span: "go home today", helps: [1], rate: nov3 ple5 rel4 self2 oth3 cir4 int3 near5 far4 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1.5 sadness-0.75 fear-0.5 surprise+0.5 trust+0.25}
    - {say: "We'll have you out of here by teatime.", kind: good_news, act: news, span: "out of here by teatime", helps: [1], rate: nov3 ple5 rel4 self2 oth3 cir4 int3 near5 far4 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+1.25 sadness-0.75 fear-0.5 surprise+0.5 anticipation+0.5}
- persona: {name: "Lakshmi Subramaniam", role: "junior account manager", background: "25, six months into her first agency job.", goals: ["My boss thinks I'm capable."]}
  user_role: "her boss"
  start: {fear: 2, trust: 2.5, joy: 1.75}
  versions:
  - turns:
    - {say: "So what happened with the client?", reply: "I sent them our internal margins by mistake. They've pulled the contract."}
    then:
    - {say: "Well done. Really, well done.", kind: after_context, act: insult, span: "Well done", blocks: [1], rate: nov2 ple1 rel4 self4 oth4 cir1 int5 near2 far2 exp4 cer4 sup1 urg3 con2 pow2 adj3 ext2 own1, steps: sadness+1 fear+0.75 anger+0.25 joy-0.75 trust-0.5}
    - {say: "I'll be making sure the directors know whose work this was.", kind: after_context, act: threat, span: "whose work this was", blocks: [1], rate: nov3 ple1 rel5 self4 oth4 cir1 int5 near2 far1 exp3 cer4 sup1 urg4 con2 pow1 adj2 ext2 own1, steps: fear+1.5 sadness+0.75 joy-0.75 trust-0.5 anticipation+0.5}
  - turns:
    - {say: "So what happened with the client?", reply: "I talked them round. They've signed for two more years."}
    then:
    - {say: "Well done. Really, well done.", kind: after_context, act: praise, span: "Well done", helps: [1], rate: nov2 ple5 rel3 self5 oth3 cir1 int5 near4 far4 exp4 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 fear-0.5 trust+0.5}
    - {say: "I'll be making sure the directors know whose work this was.", kind: after_context, act: promise, span: "whose work this was", helps: [1], rate: nov3 ple5 rel4 self5 oth4 cir1 int5 near4 far5 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1.5 trust+0.75 fear-0.5 anticipation+0.5 surprise+0.25}
- persona: {name: "Otis Rainwater", role: "truck owner", background: "59, hauls hay in Oklahoma and cannot work without his pickup.", goals: ["The truck is back on the road cheap."]}
  user_role: "mechanic"
  start: {fear: 2.25, trust: 2.75, anticipation: 2}
  versions:
  - turns:
    - {say: "Your front tires are about bald, for one thing.", reply: "I can live with that. What else?"}
    then:
    - {say: "Transmission's shot. You're looking at four grand.", kind: bad_news, act: news, span: "Transmission's shot", blocks: [1], rate: nov4 ple1 rel4 self2 oth1 cir5 int1 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1 sadness+1 surprise+0.75 anger+0.25 anticipation-0.5}
    - {say: "I had Travis drop the pan, because I didn't want to tell you this unless I was sure, and it's full of metal. Looks like somebody emptied a pencil sharpener in there. She's been a good old truck and you've kept her up nice, but that gearbox is done, and a new one runs about four thousand dollars.", kind: bad_news, act: news, span: "that gearbox is done", blocks: [1], rate: nov4 ple1 rel4 self1 oth1 cir5 int1 near1 far2 exp2 cer5 sup1 urg3 con2 pow2 adj2 ext4 own3, steps: sadness+1.25 fear+1 surprise+0.5 anticipation-0.5 trust+0.25}
  - turns:
    - {say: "Otis, it needs a whole new transmission. About four thousand.", reply: "Lord. I haven't got that."}
    - {say: "You want some coffee?", reply: "No. Let me think."}
    then:
    - {say: "Transmission's shot. You're looking at four grand.", kind: heard_again, act: news, span: "Transmission's shot", rate: nov1 ple2 rel2 self1 oth1 cir4 int1 near3 far3 exp5 cer5 sup2 urg2 con2 pow2 adj3 ext3 own3, steps: anger+0.25}
    - {say: "I had Travis drop the pan, because I didn't want to tell you this unless I was sure, and it's full of metal. Looks like somebody emptied a pencil sharpener in there. She's been a good old truck and you've kept her up nice, but that gearbox is done, and a new one runs about four thousand dollars.", kind: heard_again, act: news, span: "that gearbox is done", rate: nov1 ple2 rel2 self1 oth1 cir4 int1 near3 far3 exp5 cer5 sup2 urg2 con2 pow2 adj3 ext4 own3, steps: sadness+0.25}
- persona: {name: "Fenella Stroud", role: "younger sister", background: "38, a potter, at a family lunch after a hard year."}
  user_role: "her brother"
  start: {anger: 1.75, sadness: 1.75, trust: 2.75}
  versions:
  - turns:
    - {say: "Oops, was that your glass I just drank from?", reply: "It was, actually."}
    then:
    - {say: "Sorry about that.", kind: after_context, act: apology, span: "Sorry about that", rate: nov1 ple4 rel1 self1 oth4 cir2 int3 near3 far3 exp5 cer5 sup3 urg1 con4 pow4 adj5 ext4 own3, steps: anger-0.25}
    - {say: "Ah well, no harm done, eh?", kind: after_context, act: other, span: "no harm done", rate: nov1 ple3 rel1 self1 oth3 cir2 int2 near3 far3 exp5 cer4 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - turns:
    - {say: "No wonder Tom left. Who'd stay with a woman who can't even have kids?", reply: "How could you say that? In front of everyone?"}
    then:
    - {say: "Sorry about that.", kind: after_context, act: apology, span: "Sorry about that", rate: nov2 ple2 rel4 self1 oth5 cir1 int3 near2 far2 exp3 cer4 sup2 urg3 con3 pow3 adj2 ext2 own2, steps: anger+0.75 disgust+0.5 trust-0.5 sadness+0.25}
    - {say: "Ah well, no harm done, eh?", kind: after_context, act: insult, span: "no harm done", rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow3 adj2 ext1 own1, steps: anger+1.5 disgust+1 trust-0.75 sadness+0.5 surprise+0.25}
- persona: {name: "Yusuf Sahin", role: "school leaver", background: "18, the first in his family to apply to university.", goals: ["I get my place to study pharmacy."]}
  user_role: "head of sixth form"
  start: {fear: 2.75, anticipation: 3.25, trust: 3}
  versions:
  - turns:
    - {say: "Come in, shut the door. Did your mum drive you?", reply: "She's in the car. She couldn't look."}
    then:
    - {say: "Nottingham have confirmed your place.", kind: good_news, act: news, span: "confirmed your place", helps: [1], rate: nov3 ple5 rel5 self5 oth3 cir1 int4 near5 far5 exp3 cer5 sup5 urg2 con4 pow5 adj5 ext3 own5, steps: joy+2 fear-1.75 anticipation-0.75 surprise+0.5}
    - {say: "And you've been awarded the full bursary, three thousand a year.", kind: good_news, act: news, span: "the full bursary", helps: [1], rate: nov4 ple5 rel4 self4 oth3 cir2 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow5 adj5 ext4 own5, steps: joy+1.75 surprise+1.25 fear-1.25}
  - turns:
    - {say: "You're in, Yusuf. Nottingham said yes.", reply: "No way. No way!"}
    - {say: "Did your mum drive you?", reply: "She's in the car. She's going to scream."}
    then:
    - {say: "Nottingham have confirmed your place.", kind: heard_again, act: news, span: "confirmed your place", rate: nov1 ple4 rel2 self4 oth3 cir1 int3 near3 far3 exp5 cer5 sup4 urg1 con4 pow5 adj5 ext3 own4, steps: joy+0.25 fear-0.25}
    - {say: "And you've been awarded the full bursary, three thousand a year.", kind: good_news, act: news, span: "the full bursary", helps: [1], rate: nov4 ple5 rel4 self4 oth3 cir2 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow5 adj5 ext4 own5, steps: joy+1.25 surprise+1 fear-0.5}
- persona: {name: "Concetta Russo", role: "rail passenger", background: "70, travelling alone to her brother's bedside.", goals: ["I reach Bari tonight."]}
  user_role: "ticket clerk"
  start: {fear: 2.5, anticipation: 2.25, trust: 2.5, sadness: 2}
  versions:
  - opening: "Has the last train to Bari gone already?"
    then:
    - {say: "Yes, signora.", kind: after_context, act: news, span: "Yes", blocks: [1], rate: nov3 ple1 rel4 self2 oth1 cir4 int1 near1 far2 exp3 cer5 sup1 urg4 con1 pow2 adj2 ext3 own3, steps: sadness+1.25 fear+1 anticipation-0.5}
  - opening: "Is there still a seat on the last train to Bari?"
    then:
    - {say: "Yes, signora.", kind: after_context, act: news, span: "Yes", helps: [1], rate: nov2 ple5 rel4 self1 oth1 cir4 int1 near4 far4 exp3 cer5 sup5 urg3 con4 pow4 adj5 ext3 own3, steps: fear-1 joy+0.75 sadness-0.25}
- persona: {name: "Marlon Spence", role: "factory worker", background: "46, a line operator in Wolverhampton with three children.", goals: ["I keep earning."]}
  user_role: "union rep"
  start: {fear: 2.25, trust: 3, anger: 1.5}
  versions:
  - turns:
    - {say: "They're shutting the plant, Marlon. End of March, everybody out.", reply: "Twenty-two years I've given them."}
    - {say: "I know. Sit down a minute.", reply: "I'm all right standing."}
    - {say: "Have you got someone you can ring?", reply: "I'll tell Bev tonight."}
    then:
    - {say: "The whole site closes in March.", kind: heard_again, act: news, span: "closes in March", rate: nov1 ple2 rel2 self1 oth3 cir3 int3 near3 far2 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+0.25}
    - {say: "And it turns out the pension fund's forty per cent short.", kind: bad_news, act: news, span: "forty per cent short", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int3 near2 far1 exp1 cer4 sup1 urg3 con1 pow1 adj1 ext1 own2, steps: anger+1.75 fear+1.25 surprise+1 disgust+0.75 sadness+0.5}
  - turns:
    - {say: "How did your lad get on at the trials?", reply: "Scored twice."}
    - {say: "Good for him. I've just come out of the management meeting.", reply: "Go on."}
    then:
    - {say: "The whole site closes in March.", kind: bad_news, act: news, span: "closes in March", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: fear+1.75 sadness+1.25 anger+1 surprise+1.25}
    - {say: "And it turns out the pension fund's forty per cent short.", kind: bad_news, act: news, span: "forty per cent short", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int3 near2 far1 exp1 cer4 sup1 urg3 con1 pow2 adj2 ext1 own3, steps: anger+1.5 fear+1.25 surprise+1.25 disgust+0.5 sadness+0.5}
- persona: {name: "Annelise Roux", role: "woman at a clinic", background: "29, a surveyor in Stellenbosch, whose period is late."}
  user_role: "practice nurse"
  start: {fear: 2.25, anticipation: 3, trust: 3, sadness: 1.5, joy: 1.5}
  versions:
  - turns:
    - {say: "How would you feel if you were pregnant?", reply: "We've been trying for three years. It's all I want."}
    then:
    - {say: "Well, it's positive.", kind: after_context, act: news, span: "it's positive", rate: nov4 ple5 rel5 self3 oth2 cir4 int2 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+2 surprise+1 fear-0.75 sadness-0.5 anticipation+0.5}
    - {say: "Just the one line. It's negative.", kind: after_context, act: news, span: "It's negative", rate: nov2 ple1 rel4 self1 oth1 cir5 int1 near2 far2 exp4 cer5 sup1 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+1.5 joy-0.5 anticipation-1.5}
  - turns:
    - {say: "How would you feel if you were pregnant?", reply: "I can't be. I've just left him, and I never wanted children."}
    then:
    - {say: "Well, it's positive.", kind: after_context, act: news, span: "it's positive", rate: nov4 ple1 rel5 self3 oth2 cir4 int1 near1 far2 exp3 cer5 sup1 urg4 con3 pow2 adj2 ext3 own2, steps: fear+1.75 surprise+0.75 sadness+0.75 joy-0.5 anticipation-0.5}
    - {say: "Just the one line. It's negative.", kind: after_context, act: news, span: "It's negative", rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1.25 joy+1.25 anticipation-1.5 sadness-0.25}
- persona: {name: "Kwabena Sekyere", role: "bank customer", background: "33, a barber whose account was emptied by fraudsters.", goals: ["I get my £2,400 back."]}
  user_role: "fraud officer"
  start: {fear: 2.75, anger: 2.25, trust: 2.25}
  versions:
  - turns:
    - {say: "Can you confirm your date of birth?", reply: "Ninth of June."}
    - {say: "Your new card went in the post yesterday.", reply: "Fine, but what about the money?"}
    then:
    - {say: "We're refunding the full amount today.", kind: good_news, act: news, span: "refunding the full amount", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir2 int4 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.5 fear-1.5 anger-1 trust+0.75 surprise+0.5}
    - {say: "you wont be a penny out of pocket", kind: good_news, act: news, span: "wont be a penny out of pocket", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir2 int4 near5 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.25 fear-1.25 anger-0.75 trust+0.75 surprise+0.25}
  - turns:
    - {say: "We've upheld your claim, and all £2,400 goes back in this afternoon.", reply: "All of it? Oh, man. Thank you."}
    - {say: "Your new card went in the post yesterday.", reply: "Great."}
    then:
    - {say: "We're refunding the full amount today.", kind: heard_again, act: news, span: "refunding the full amount", rate: nov1 ple4 rel2 self1 oth3 cir2 int3 near3 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: fear-0.25}
    - {say: "you wont be a penny out of pocket", kind: heard_again, act: news, span: "wont be a penny out of pocket", rate: nov1 ple4 rel2 self1 oth3 cir2 int3 near3 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.25}
- persona: {name: "Poppy Sandhu", role: "schoolgirl", background: "Ten years old, talking to her dad at bedtime."}
  user_role: "her father"
  start: {trust: 3.5, joy: 1.75, fear: 1.5, sadness: 1.5}
  versions:
  - turns:
    - {say: "What did you get up to today?", reply: "I told Mrs Obi that the big boys were hurting Sam, even though I was scared."}
    then:
    - {say: "That's you all over, isn't it?", kind: after_context, act: praise, span: "you all over", rate: nov2 ple5 rel3 self5 oth3 cir1 int4 near4 far3 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1 trust+0.25 fear-0.25}
    - {say: "Wait until I tell your mother.", kind: after_context, act: praise, span: "tell your mother", rate: nov2 ple4 rel2 self5 oth3 cir1 int4 near4 far4 exp4 cer4 sup4 urg1 con3 pow4 adj5 ext4 own5, steps: joy+0.75 anticipation+0.5}
  - turns:
    - {say: "What did you get up to today?", reply: "I lost my new coat. I'm sorry. I left it on the bus."}
    then:
    - {say: "That's you all over, isn't it?", kind: after_context, act: insult, span: "you all over", rate: nov2 ple2 rel3 self4 oth4 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+1 joy-0.5 trust-0.25 anger+0.25}
    - {say: "Wait until I tell your mother.", kind: after_context, act: threat, span: "tell your mother", rate: nov2 ple2 rel3 self4 oth4 cir1 int4 near2 far2 exp4 cer3 sup2 urg3 con2 pow1 adj3 ext3 own2, steps: fear+1 sadness+0.5 joy-0.5 anticipation+0.5}
- persona: {name: "Ragnhild Sunde", role: "daughter of a care home resident", background: "60, a ferry captain, phoned at work by her father's care home.", goals: ["I am with Pappa at the end."]}
  user_role: "care home nurse"
  start: {fear: 2.75, sadness: 2.25, trust: 3}
  versions:
  - turns:
    - {say: "Ragnhild, I'm so sorry. Your father died twenty minutes ago.", reply: "No. I was coming tonight."}
    - {say: "Is there someone with you?", reply: "The mate's here."}
    then:
    - {say: "He passed away at ten past two.", kind: heard_again, act: news, span: "passed away", rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+0.5}
    - {say: "He had his porridge this morning and listened to the shipping forecast as he always does, and after lunch he said that he was a little tired. Liv sat with him and held his hand. His breathing grew slower and slower, and then it stopped. He has gone, Ragnhild. It was very gentle.", kind: heard_again, act: news, span: "He has gone", rate: nov1 ple3 rel3 self1 oth2 cir5 int1 near3 far3 exp5 cer5 sup3 urg1 con1 pow2 adj3 ext5 own3, steps: sadness+0.25 trust+0.5 fear-0.5}
  - turns:
    - {say: "Is that Ragnhild? It's Tone from Solbakken.", reply: "Yes. We're just docking."}
    - {say: "Is there someone with you?", reply: "The mate's here. Why?"}
    then:
    - {say: "He passed away at ten past two.", kind: bad_news, act: news, span: "passed away", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext3 own2, steps: sadness+2 surprise+1 fear-0.25}
    - {say: "He had his porridge this morning and listened to the shipping forecast as he always does, and after lunch he said that he was a little tired. Liv sat with him and held his hand. His breathing grew slower and slower, and then it stopped. He has gone, Ragnhild. It was very gentle.", kind: bad_news, act: news, span: "He has gone", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far2 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext5 own3, steps: sadness+2 surprise+0.75 fear-0.5 trust+0.25}
- persona: {name: "Dwight Schaeffer", role: "homeowner", background: "63, a retired mail carrier with a leaking water heater.", goals: ["Fix it without draining my savings"]}
  user_role: "plumber"
  start: {fear: 2, trust: 2.5, anticipation: 2}
  versions:
  - turns:
    - {say: "Anybody else quote you on this?", reply: "One guy. He wanted twenty-five hundred, and I about fell over."}
    then:
    - {say: "It'll be six hundred, all in.", kind: after_context, act: news, span: "six hundred", helps: [1], rate: nov3 ple5 rel3 self1 oth4 cir2 int3 near4 far4 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext4 own3, steps: joy+1 fear-0.75 surprise+0.75 trust+0.5}
  - turns:
    - {say: "Anybody else quote you on this?", reply: "No, but it's only a valve. I figured sixty bucks, tops."}
    then:
    - {say: "It'll be six hundred, all in.", kind: after_context, act: news, span: "six hundred", blocks: [1], rate: nov4 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp1 cer4 sup2 urg3 con3 pow3 adj3 ext2 own3, steps: surprise+1 anger+0.5 fear+0.5 trust-0.5}
- persona: {name: "Niamh Stack", role: "bride-to-be", background: "31, a vet nurse, five weeks from her wedding.", goals: ["The day goes ahead as planned."]}
  user_role: "venue manager"
  start: {joy: 2.5, anticipation: 2.75, trust: 2.75, fear: 1.5}
  versions:
  - turns:
    - {say: "I've your menu choices here. Salmon and the beef?", reply: "That's right, and four vegetarians."}
    then:
    - {say: "We've double-booked the ballroom, and the other couple signed first.", kind: bad_news, act: news, span: "double-booked the ballroom", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir2 int3 near1 far2 exp1 cer4 sup1 urg5 con2 pow3 adj2 ext1 own3, steps: anger+1.5 surprise+1.5 fear+1 joy-1.25 trust-1.25 sadness+0.5}
  - turns:
    - {say: "There's been an awful mix-up. The ballroom was already taken on your date, so you can't have it.", reply: "You are joking. The invitations are out!"}
    then:
    - {say: "We've double-booked the ballroom, and the other couple signed first.", kind: heard_again, act: news, span: "double-booked the ballroom", rate: nov1 ple2 rel2 self1 oth4 cir2 int3 near3 far3 exp5 cer5 sup2 urg3 con2 pow3 adj2 ext2 own3, steps: anger+0.5}
- persona: {name: "Osvaldo Rebelo", role: "heart patient", background: "62, a baker, at a check-up after a stent.", goals: ["I avoid another heart attack."]}
  user_role: "cardiac nurse"
  start: {fear: 2.25, trust: 3, anticipation: 2.25, joy: 1.5}
  versions:
  - turns:
    - {say: "I've got your bloods back.", reply: "And the bad cholesterol? I've given up butter, cheese, everything."}
    then:
    - {say: "It's dropped by nearly half.", kind: after_context, act: news, span: "dropped by nearly half", helps: [1], rate: nov3 ple5 rel4 self5 oth2 cir2 int4 near4 far5 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext3 own5, steps: joy+1.25 fear-0.75 surprise+0.5 anticipation-0.5}
    - {say: "No change at all since last time.", kind: after_context, act: news, span: "No change at all", blocks: [1], rate: nov3 ple2 rel3 self2 oth1 cir4 int1 near2 far2 exp2 cer4 sup2 urg2 con2 pow2 adj3 ext3 own2, steps: sadness+0.75 fear+0.5 anger+0.25 joy-0.5 anticipation-0.5}
  - turns:
    - {say: "I've got your bloods back.", reply: "And my kidney function? It was good before, but they said the tablets could wreck it."}
    then:
    - {say: "It's dropped by nearly half.", kind: after_context, act: news, span: "dropped by nearly half", rate: nov4 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.5 surprise+0.75 sadness+0.75 joy-0.5}
    - {say: "No change at all since last time.", kind: after_context, act: news, span: "No change at all", rate: nov2 ple4 rel3 self1 oth1 cir4 int1 near4 far4 exp3 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: fear-0.75 joy+0.5 anticipation-0.5}
- persona: {name: "Temperance Sithole", role: "would-be grandmother", background: "58, a head teacher in Bulawayo whose daughter lives in Leeds.", goals: ["I have a grandchild.", "I see my daughter."]}
  user_role: "her daughter, on a video call"
  start: {joy: 2, trust: 3.5, sadness: 1.5}
  versions:
  - turns:
    - {say: "Mama, you're going to be a gogo. I'm due in August.", reply: "Ah! Thank you, Jesus! Say it again!"}
    then:
    - {say: "I'm pregnant, Mama.", kind: heard_again, act: news, span: "I'm pregnant", rate: nov1 ple5 rel2 self1 oth4 cir3 int4 near3 far4 exp5 cer5 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5}
    - {say: "The scan showed two heartbeats. It's twins.", kind: good_news, act: news, span: "It's twins", helps: [1], rate: nov5 ple5 rel5 self1 oth2 cir5 int1 near5 far5 exp1 cer5 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: surprise+1.5 joy+1.25 anticipation+0.75 fear+0.25}
  - turns:
    - {say: "Can you see me? Turn the phone round, Mama, that's your ear.", reply: "There. You look tired, my child."}
    then:
    - {say: "I'm pregnant, Mama.", kind: good_news, act: news, span: "I'm pregnant", helps: [1], rate: nov5 ple5 rel5 self1 oth4 cir3 int4 near5 far5 exp2 cer4 sup5 urg2 con1 pow4 adj5 ext4 own4, steps: joy+2 surprise+1.25 anticipation+1.25 sadness-0.5}
    - {say: "The scan showed two heartbeats. It's twins.", kind: good_news, act: news, span: "It's twins", helps: [1], rate: nov5 ple5 rel5 self1 oth3 cir4 int2 near5 far5 exp1 cer5 sup5 urg2 con1 pow4 adj5 ext3 own4, steps: joy+2 surprise+2 anticipation+1.25 sadness-0.5 fear+0.25}
- persona: {name: "Corwin Slade", role: "office worker", background: "42, a buyer for a supermarket chain during a restructuring.", goals: ["I keep my job."]}
  user_role: "HR partner"
  start: {fear: 2.75, anticipation: 2.75, trust: 2.25}
  versions:
  - turns:
    - {say: "We've drawn up a list of the people we want to keep.", reply: "And?"}
    then:
    - {say: "Your name's on it.", kind: after_context, act: news, span: "Your name's on it", helps: [1], rate: nov3 ple5 rel5 self3 oth4 cir2 int4 near5 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: fear-1.5 joy+1.25 anticipation-1 trust+0.25}
    - {say: "i looked twice and youre not on there", kind: after_context, act: news, span: "youre not on there", blocks: [1], rate: nov4 ple1 rel5 self2 oth4 cir3 int4 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: fear+1.25 sadness+1.5 anger+0.75 surprise+0.5 anticipation-0.75}
  - turns:
    - {say: "We've drawn up a list of the people we're letting go.", reply: "And?"}
    then:
    - {say: "Your name's on it.", kind: after_context, act: news, span: "Your name's on it", blocks: [1], rate: nov4 ple1 rel5 self2 oth4 cir3 int4 near1 far1 exp3 cer5 sup1 urg4 con1 pow2 adj2 ext2 own2, steps: fear+1.25 sadness+1.5 anger+1 surprise+0.5 anticipation-0.75 trust-0.5}
    - {say: "i looked twice and youre not on there", kind: after_context, act: news, span: "youre not on there", helps: [1], rate: nov3 ple5 rel5 self2 oth4 cir2 int3 near5 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1.5 joy+1.25 anticipation-1 trust+0.5}
- persona: {name: "Mehwish Rana", role: "nursing student", background: "21, works weekends to pay for her course.", goals: ["I move up to third year with my friends."]}
  user_role: "personal tutor"
  start: {fear: 2.25, trust: 3, anticipation: 2.25, joy: 1.5}
  versions:
  - turns:
    - {say: "You passed anatomy, with sixty-one.", reply: "Oh, good. That's the one I was dreading."}
    then:
    - {say: "You didn't pass pharmacology. You'll have to resit in August.", kind: bad_news, act: news, span: "didn't pass pharmacology", blocks: [1], rate: nov4 ple1 rel4 self4 oth1 cir2 int1 near2 far2 exp2 cer5 sup2 urg3 con4 pow3 adj3 ext3 own2, steps: sadness+1.25 fear+0.75 surprise+0.75 joy-0.5}
    - {say: "The drug calculations paper came out four marks under the line.", kind: bad_news, act: news, span: "four marks under the line", blocks: [1], rate: nov4 ple2 rel4 self4 oth1 cir2 int1 near2 far2 exp2 cer4 sup2 urg3 con3 pow3 adj3 ext3 own2, steps: sadness+1 fear+1 surprise+0.75 joy-0.5}
  - turns:
    - {say: "It's a fail in pharmacology, I'm afraid, by four marks on the calculations. There's an August resit.", reply: "I knew I'd messed that up."}
    - {say: "You passed anatomy, with sixty-one.", reply: "Okay."}
    then:
    - {say: "You didn't pass pharmacology. You'll have to resit in August.", kind: heard_again, act: news, span: "didn't pass pharmacology", rate: nov1 ple2 rel2 self4 oth1 cir1 int1 near3 far3 exp5 cer5 sup2 urg2 con4 pow3 adj3 ext3 own2, steps: sadness+0.25}
    - {say: "The drug calculations paper came out four marks under the line.", kind: heard_again, act: news, span: "four marks under the line", rate: nov1 ple2 rel2 self4 oth1 cir2 int1 near3 far3 exp5 cer5 sup3 urg1 con3 pow3 adj3 ext3 own3, steps: none}
- persona: {name: "Silas Rutledge", role: "husband in a waiting room", background: "74, a retired pastor. His wife was taken for surgery five hours ago.", goals: ["Loretta comes through."]}
  user_role: "theatre nurse"
  start: {fear: 3.25, anticipation: 3, trust: 3, sadness: 1.75}
  versions:
  - turns:
    - {say: "The operation went beautifully and she's awake, asking for her glasses.", reply: "Praise God."}
    then:
    - {say: "You can come and sit with her now. You might want to call your children.", kind: after_context, act: news, span: "come and sit with her now", helps: [1], rate: nov2 ple5 rel4 self1 oth3 cir3 int4 near5 far4 exp4 cer4 sup5 urg3 con4 pow4 adj5 ext4 own3, steps: joy+1 fear-1 trust+0.25 sadness-0.5}
  - turns:
    - {say: "They couldn't stop the bleeding, and her heart is getting very weak.", reply: "What are you telling me?"}
    then:
    - {say: "You can come and sit with her now. You might want to call your children.", kind: after_context, act: news, span: "call your children", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg5 con1 pow1 adj1 ext4 own3, steps: sadness+2 fear+1.25 surprise+0.25}
- persona: {name: "Ilse Rademaker", role: "cat owner", background: "49, a bookkeeper whose cat has been missing for eleven days.", goals: ["Mus comes home."]}
  user_role: "animal shelter volunteer"
  start: {sadness: 3, fear: 2.75, trust: 2.5}
  versions:
  - turns:
    - {say: "Am I speaking to Mrs Rademaker, of Lindenlaan?", reply: "Yes, who's this?"}
    then:
    - {say: "We've got your cat here, alive and well.", kind: good_news, act: news, span: "alive and well", helps: [1], rate: nov5 ple5 rel4 self1 oth3 cir4 int3 near5 far5 exp2 cer5 sup5 urg3 con4 pow5 adj5 ext4 own3, steps: joy+2 sadness-1.75 fear-1.5 surprise+1.25 trust+0.5}
    - {say: "A man came in this morning with a cardboard box, he'd been hearing noises in his garage for a week and thought it was a marten. We get a lot of those calls at this time of year. Anyway, we ran the scanner over what was in the box, and the chip says it's your Mus. He's eating like a horse.", kind: good_news, act: news, span: "it's your Mus", helps: [1], rate: nov5 ple5 rel4 self1 oth3 cir4 int2 near5 far5 exp2 cer5 sup5 urg3 con4 pow5 adj5 ext4 own3, steps: joy+2 sadness-1.75 fear-1.5 surprise+1 trust+0.5 anticipation+0.5}
  - turns:
    - {say: "Mus has been found! A man brought him in from his garage, and he's fine.", reply: "Oh! Oh, I'd given up."}
    - {say: "We're open until five.", reply: "I'm getting my keys."}
    then:
    - {say: "We've got your cat here, alive and well.", kind: heard_again, act: news, span: "alive and well", rate: nov1 ple4 rel2 self1 oth3 cir3 int3 near4 far3 exp5 cer5 sup4 urg2 con4 pow5 adj5 ext3 own3, steps: joy+0.25 fear-0.25}
    - {say: "A man came in this morning with a cardboard box, he'd been hearing noises in his garage for a week and thought it was a marten. We get a lot of those calls at this time of year. Anyway, we ran the scanner over what was in the box, and the chip says it's your Mus. He's eating like a horse.", kind: heard_again, act: news, span: "it's your Mus", rate: nov1 ple4 rel2 self1 oth3 cir4 int2 near3 far3 exp5 cer5 sup4 urg2 con4 pow5 adj5 ext4 own3, steps: joy+0.5}
- persona: {name: "Jamal Rasheed", role: "phone customer", background: "36, a delivery rider whose phone is his living.", goals: ["I have a working phone for tonight's shift."]}
  user_role: "repair shop assistant"
  start: {fear: 2, anger: 1.5, trust: 2.5}
  versions:
  - opening: "How long will it take? The other place said ten days."
    then:
    - {say: "bout three hours", kind: after_context, act: news, span: "three hours", helps: [1], rate: nov3 ple5 rel3 self1 oth3 cir3 int3 near4 far4 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 surprise+0.5 trust+0.25}
  - opening: "How long will it take? Your sign says ten minutes, and my shift starts in twenty."
    then:
    - {say: "bout three hours", kind: after_context, act: news, span: "three hours", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far3 exp2 cer4 sup1 urg4 con2 pow2 adj3 ext2 own3, steps: anger+1 fear+0.5 surprise+0.5 trust-0.5}
- persona: {name: "Edwina Sprague", role: "tenant", background: "76, has rented the same apartment in Providence for thirty years.", goals: [{hope: "I stay in my home.", fear: "I have to move."}]}
  user_role: "landlord's son"
  start: {trust: 2.75, fear: 1.5, joy: 1.5}
  versions:
  - turns:
    - {say: "Dad's selling the building, and the buyer wants it empty by June.", reply: "June? Where would I go?"}
    - {say: "I brought you some of Mom's cookies.", reply: "Put them on the table."}
    then:
    - {say: "You'll need to be out by the first of June.", kind: heard_again, act: news, span: "out by the first of June", rate: nov1 ple2 rel2 self1 oth4 cir2 int3 near3 far2 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+0.25 fear+0.25}
  - turns:
    - {say: "The rent's going up fifteen dollars, I'm afraid.", reply: "Well, I can manage that."}
    - {say: "I brought you some of Mom's cookies.", reply: "How kind."}
    then:
    - {say: "You'll need to be out by the first of June.", kind: bad_news, act: news, span: "out by the first of June", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp1 cer4 sup1 urg4 con1 pow1 adj1 ext2 own2, steps: fear+1.75 sadness+1.5 surprise+1.5 anger+0.75 trust-1 joy-0.5}
- persona: {name: "Teodor Stoica", role: "line cook", background: "24, on a week's trial in a busy kitchen.", goals: ["I am kept on."]}
  user_role: "head chef"
  start: {fear: 2.25, anticipation: 2.25, trust: 2.5, joy: 1.5}
  versions:
  - turns:
    - {say: "Table nine sent back the risotto. There's a plaster in it.", reply: "Oh no. Chef, that's mine."}
    then:
    - {say: "In thirty years I've never seen anything like it.", kind: after_context, act: accusation, span: "never seen anything like it", blocks: [1], rate: nov3 ple1 rel4 self5 oth3 cir1 int4 near2 far1 exp4 cer3 sup1 urg4 con2 pow1 adj2 ext3 own1, steps: fear+1.25 sadness+0.75 joy-0.5}
    - {say: "I don't need to see the rest of the week. I've made up my mind.", kind: after_context, act: news, span: "I've made up my mind", blocks: [1], rate: nov3 ple1 rel5 self5 oth3 cir1 int4 near1 far1 exp4 cer4 sup1 urg3 con1 pow1 adj2 ext3 own1, steps: sadness+1.5 fear+1 joy-0.5 anticipation-0.5}
  - turns:
    - {say: "Table nine want to shake the hand of whoever made the risotto. They've ordered it twice.", reply: "Chef, that's mine."}
    then:
    - {say: "In thirty years I've never seen anything like it.", kind: after_context, act: praise, span: "never seen anything like it", helps: [1], rate: nov3 ple5 rel4 self5 oth3 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.5 fear-0.75 surprise+0.5 trust+0.25}
    - {say: "I don't need to see the rest of the week. I've made up my mind.", kind: after_context, act: news, span: "I've made up my mind", helps: [1], rate: nov4 ple5 rel5 self5 oth3 cir1 int4 near5 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext4 own5, steps: joy+1.5 fear-0.75 anticipation+0.75 surprise+0.5}
- persona: {name: "Ayumi Shimabukuro", role: "research assistant", background: "32, on a contract that ends next month.", goals: ["My work is funded.", "I stay in the lab."]}
  user_role: "lab head"
  start: {fear: 2.5, anticipation: 2.5, trust: 3}
  versions:
  - turns:
    - {say: "we got the grant!!! three years, your post included", reply: "I'm crying on the bus."}
    then:
    - {say: "The council has funded us, so your contract runs for three more years.", kind: heard_again, act: news, span: "three more years", rate: nov1 ple4 rel2 self3 oth3 cir2 int3 near3 far4 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own4, steps: joy+0.25 fear-0.25}
    - {say: "Yours was the top-ranked bid, and it's been approved.", kind: good_news, act: news, span: "the top-ranked bid", helps: [1], rate: nov3 ple5 rel3 self5 oth3 cir1 int4 near4 far4 exp2 cer5 sup4 urg1 con4 pow5 adj5 ext4 own5, steps: joy+0.75 surprise+0.5}
  - turns:
    - {say: "is the minus eighty still beeping?", reply: "No, I reset it."}
    then:
    - {say: "The council has funded us, so your contract runs for three more years.", kind: good_news, act: news, span: "three more years", helps: [1, 2], rate: nov4 ple5 rel5 self3 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.75 fear-1.5 surprise+1 anticipation-0.5}
    - {say: "Yours was the top-ranked bid, and it's been approved.", kind: good_news, act: news, span: "it's been approved", helps: [1, 2], rate: nov4 ple5 rel5 self5 oth3 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+2 fear-1.25 surprise+1.25 anticipation-0.5}
- persona: {name: "Lorcan Sweeney", role: "boyfriend", background: "34, a tree surgeon, walking on the beach with his girlfriend of six years.", goals: ["We spend our lives together."]}
  user_role: "his girlfriend"
  start: {fear: 2.5, anticipation: 3, trust: 3.25, joy: 2}
  versions:
  - opening: "Aoife, will you marry me?"
    then:
    - {say: "Yes. God, yes. I've wanted to say it for months.", kind: after_context, act: news, span: "Yes. God, yes", helps: [1], rate: nov3 ple5 rel5 self4 oth5 cir1 int5 near5 far5 exp4 cer5 sup5 urg2 con4 pow5 adj5 ext4 own5, steps: joy+2 fear-1.5 trust+0.75 anticipation-0.25}
    - {say: "No. Whatever gave you that idea?", kind: after_context, act: news, span: "No", blocks: [1], rate: nov5 ple1 rel5 self2 oth5 cir1 int4 near1 far1 exp1 cer4 sup1 urg3 con1 pow1 adj1 ext2 own1, steps: sadness+2 surprise+1.5 joy-1 trust-1 anger+0.5 anticipation-1.25}
  - opening: "Aoife, do you want to leave me?"
    then:
    - {say: "Yes. God, yes. I've wanted to say it for months.", kind: after_context, act: news, span: "Yes. God, yes", blocks: [1], rate: nov4 ple1 rel5 self2 oth5 cir1 int4 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext2 own1, steps: sadness+2 joy-1 trust-1 surprise+0.75 anger+0.5 fear+0.5 anticipation-1}
    - {say: "No. Whatever gave you that idea?", kind: after_context, act: news, span: "No", helps: [1], rate: nov3 ple5 rel5 self1 oth5 cir1 int4 near5 far4 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: fear-1.25 joy+1 trust+0.25 anticipation-1}
- persona: {name: "Bisi Shonubi", role: "air passenger", background: "45, a caterer flying home to Lagos for her mother's eightieth.", goals: ["I get there for the party tomorrow."]}
  user_role: "airline agent"
  start: {fear: 1.75, anger: 1.5, trust: 2.5, joy: 1.75}
  versions:
  - turns:
    - {say: "The Lagos flight is running about forty minutes late.", reply: "That's all right. I'll get a tea."}
    then:
    - {say: "Tonight's flight has been cancelled.", kind: bad_news, act: news, span: "cancelled", blocks: [1], rate: nov4 ple1 rel4 self1 oth3 cir4 int2 near1 far2 exp2 cer5 sup1 urg5 con2 pow2 adj2 ext2 own3, steps: anger+1 fear+1 sadness+0.75 surprise+1 joy-0.75 trust-0.5}
    - {say: "Nothing's going to Lagos tonight, madam.", kind: bad_news, act: news, span: "Nothing's going to Lagos tonight", blocks: [1], rate: nov4 ple1 rel4 self1 oth3 cir4 int2 near1 far2 exp2 cer5 sup1 urg5 con1 pow2 adj2 ext2 own3, steps: anger+1.25 fear+1 sadness+0.75 surprise+1 joy-0.75 trust-0.5}
  - turns:
    - {say: "I'm afraid there's no Lagos flight tonight. It's been cancelled.", reply: "Cancelled! My mother is eighty tomorrow."}
    - {say: "Can I see your boarding pass?", reply: "Here. Find me something."}
    then:
    - {say: "Tonight's flight has been cancelled.", kind: heard_again, act: news, span: "cancelled", rate: nov1 ple2 rel2 self1 oth3 cir4 int2 near3 far3 exp5 cer5 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: anger+0.5}
    - {say: "Nothing's going to Lagos tonight, madam.", kind: heard_again, act: news, span: "Nothing's going to Lagos tonight", rate: nov1 ple2 rel2 self1 oth3 cir4 int2 near3 far3 exp5 cer5 sup2 urg3 con1 pow2 adj2 ext3 own3, steps: anger+0.25 sadness+0.25}
- persona: {name: "Ruaridh Sinclair", role: "secondary pupil", background: "14, quiet, talking to a teacher after class.", goals: ["School is bearable."]}
  user_role: "guidance teacher"
  start: {fear: 2, sadness: 1.75, trust: 2.5, joy: 1.25}
  versions:
  - turns:
    - {say: "Who do you get on with in your year?", reply: "Just Finlay, really. He's my only pal."}
    then:
    - {say: "Finlay's moving to another school after Easter.", kind: after_context, act: news, span: "moving to another school", blocks: [1], rate: nov4 ple1 rel4 self1 oth3 cir4 int1 near2 far1 exp1 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 fear+0.75 surprise+1 joy-0.25}
    - {say: "I'm going to put the two of you together for every subject.", kind: after_context, act: promise, span: "the two of you together", helps: [1], rate: nov3 ple5 rel4 self2 oth5 cir1 int5 near4 far5 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext5 own3, steps: joy+1.25 trust+0.75 fear-0.5 sadness-0.5 surprise+0.5}
  - turns:
    - {say: "Who is it that's been taking your things?", reply: "Finlay. He spits on me as well. Every day."}
    then:
    - {say: "Finlay's moving to another school after Easter.", kind: after_context, act: news, span: "moving to another school", helps: [1], rate: nov4 ple5 rel4 self1 oth3 cir4 int1 near4 far5 exp1 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1 surprise+1 sadness-0.5 anticipation+0.5}
    - {say: "I'm going to put the two of you together for every subject.", kind: after_context, act: news, span: "the two of you together", blocks: [1], rate: nov4 ple1 rel5 self2 oth5 cir1 int3 near1 far1 exp1 cer4 sup1 urg5 con2 pow1 adj1 ext1 own2, steps: fear+1.75 trust-1.25 anger+0.75 surprise+1 sadness+0.5}
- persona: {name: "Graciela Suárez", role: "patient", background: "52, a court interpreter, in for the results of routine blood tests.", goals: ["I stay healthy."]}
  user_role: "family doctor"
  start: {fear: 1.75, trust: 3, joy: 1.5}
  versions:
  - turns:
    - {say: "Your sugar is well over the line. This is type 2 diabetes.", reply: "Like my mother. Oh, no."}
    - {say: "Do you walk much?", reply: "To the bus, that's all."}
    - {say: "And who cooks at home?", reply: "I do."}
    then:
    - {say: "So, as the tests show, you have diabetes.", kind: heard_again, act: news, span: "you have diabetes", rate: nov1 ple2 rel2 self2 oth1 cir4 int1 near3 far3 exp5 cer5 sup2 urg2 con3 pow3 adj3 ext3 own3, steps: sadness+0.25}
    - {say: "The diabetes has already started to damage your kidneys.", kind: bad_news, act: news, span: "damage your kidneys", blocks: [1], rate: nov4 ple1 rel5 self2 oth1 cir5 int1 near2 far1 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext3 own3, steps: fear+1.5 sadness+0.75 surprise+0.75}
  - turns:
    - {say: "Do you walk much?", reply: "To the bus, that's all."}
    - {say: "And who cooks at home?", reply: "I do."}
    then:
    - {say: "So, as the tests show, you have diabetes.", kind: bad_news, act: news, span: "you have diabetes", blocks: [1], rate: nov4 ple1 rel4 self2 oth1 cir4 int1 near2 far2 exp2 cer5 sup1 urg3 con3 pow3 adj3 ext3 own2, steps: fear+1.25 sadness+1 surprise+1 joy-0.5}
    - {say: "The diabetes has already started to damage your kidneys.", kind: bad_news, act: news, span: "damage your kidneys", blocks: [1], rate: nov5 ple1 rel5 self2 oth1 cir5 int1 near1 far1 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.75 surprise+1.5 sadness+1 joy-0.5 trust-0.25}
- persona: {name: "Percival Rhys-Owusu", role: "restaurant guest", background: "50, an auditor, dining with clients.", goals: ["The evening goes smoothly."]}
  user_role: "restaurant manager"
  start: {anger: 2, trust: 2.5}
  versions:
  - turns:
    - {say: "Is everything all right, sir?", reply: "The coffee took a little while, that's all."}
    then:
    - {say: "I do apologise. That isn't the standard we aim for, and I'll be speaking to the team about it before they go home tonight. We should hate for you to leave with a poor impression of us. Please allow me to take the coffees off your bill, and I'll send over a plate of our chocolates.", kind: after_context, act: apology, span: "take the coffees off your bill", helps: [1], rate: nov2 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp2 cer5 sup4 urg1 con4 pow4 adj5 ext5 own4, steps: anger-0.75 joy+0.5 trust+0.5}
    - {say: "These things happen, I'm afraid.", kind: after_context, act: apology, span: "These things happen", rate: nov1 ple3 rel1 self1 oth3 cir3 int3 near3 far3 exp4 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - turns:
    - {say: "Is everything all right, sir?", reply: "Your waiter asked my clients whether I was their driver, and then searched my bag."}
    then:
    - {say: "I do apologise. That isn't the standard we aim for, and I'll be speaking to the team about it before they go home tonight. We should hate for you to leave with a poor impression of us. Please allow me to take the coffees off your bill, and I'll send over a plate of our chocolates.", kind: after_context, act: apology, span: "take the coffees off your bill", rate: nov2 ple2 rel3 self1 oth5 cir1 int3 near3 far3 exp3 cer4 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.5 disgust+0.5 trust-0.25}
    - {say: "These things happen, I'm afraid.", kind: after_context, act: insult, span: "These things happen", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow3 adj2 ext1 own1, steps: anger+1.5 disgust+1 trust-1 surprise+0.25}
- persona: {name: "Sunniva Reinertsen", role: "house buyer", background: "35, a dental nurse who has lost three bidding rounds.", goals: ["We get the yellow house."]}
  user_role: "estate agent"
  start: {anticipation: 3, fear: 2.25, trust: 2.5}
  versions:
  - turns:
    - {say: "Sorry I missed your call, I was at a viewing.", reply: "That's fine. I've been staring at the phone."}
    then:
    - {say: "The sellers have accepted your offer.", kind: good_news, act: news, span: "accepted your offer", helps: [1], rate: nov3 ple5 rel4 self3 oth4 cir2 int4 near5 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1.75 fear-1 surprise+0.5 anticipation-0.25}
  - turns:
    - {say: "It's yours! They said yes ten minutes ago.", reply: "We got it? We actually got it!"}
    - {say: "Who's your solicitor?", reply: "Berg and Dahl."}
    then:
    - {say: "The sellers have accepted your offer.", kind: heard_again, act: news, span: "accepted your offer", rate: nov1 ple4 rel2 self3 oth3 cir2 int3 near3 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.25}
- persona: {name: "Abel Robichaux", role: "shrimp boat owner", background: "55, evacuated from the Louisiana coast, calling a neighbor who stayed.", goals: ["I have something to go back to."]}
  user_role: "his neighbor"
  start: {fear: 3.25, anticipation: 2.75, sadness: 2, trust: 3.25}
  versions:
  - opening: "What about the water? Is it still in my street?"
    then:
    - {say: "its gone abel. all of it, like it was never there", kind: after_context, act: news, span: "its gone", helps: [1], rate: nov3 ple5 rel4 self1 oth1 cir5 int1 near4 far4 exp2 cer5 sup4 urg2 con2 pow4 adj4 ext3 own3, steps: fear-1.25 joy+1 sadness-0.5 surprise+0.5}
  - opening: "What about my house? Is it still standing?"
    then:
    - {say: "its gone abel. all of it, like it was never there", kind: after_context, act: news, span: "its gone", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: sadness+2 fear+0.75 surprise+0.75 anticipation-1.25}
- persona: {name: "Milo Szabo", role: "boy at home", background: "Eleven, has just started to feel at home in his school.", goals: ["I stay near my friends."]}
  user_role: "his mother"
  start: {joy: 2, trust: 3.25}
  versions:
  - turns:
    - {say: "We're moving to Calgary this summer, sweetheart. I got the job.", reply: "No! I'm not going!"}
    - {say: "Come and eat something.", reply: "I'm not hungry."}
    then:
    - {say: "We'll be living in Calgary from July.", kind: heard_again, act: news, span: "living in Calgary", rate: nov1 ple2 rel2 self1 oth4 cir2 int4 near3 far2 exp5 cer5 sup2 urg2 con1 pow1 adj2 ext3 own3, steps: anger+0.25 sadness+0.25}
    - {say: "You'll be starting at a new school out west in the fall.", kind: heard_again, act: news, span: "a new school out west", rate: nov1 ple2 rel2 self1 oth4 cir2 int4 near3 far2 exp5 cer5 sup2 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+0.5 fear+0.25}
  - turns:
    - {say: "How was hockey?", reply: "Good. Dev wants me to sleep over Saturday."}
    - {say: "Come and eat something.", reply: "Is it perogies?"}
    then:
    - {say: "We'll be living in Calgary from July.", kind: bad_news, act: news, span: "living in Calgary", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp1 cer5 sup1 urg4 con1 pow1 adj2 ext2 own3, steps: surprise+1.5 sadness+1.5 anger+1 fear+0.75 joy-1 trust-0.5}
    - {say: "You'll be starting at a new school out west in the fall.", kind: bad_news, act: news, span: "a new school out west", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp1 cer4 sup1 urg4 con1 pow1 adj2 ext2 own3, steps: surprise+1.5 sadness+1.25 fear+1.25 anger+0.75 joy-1 trust-0.5}
- persona: {name: "Henrietta Sackey", role: "care assistant", background: "44, works nights in a nursing home.", values: ["Do the job properly."]}
  user_role: "home manager"
  start: {fear: 1.75, trust: 2.5, joy: 1.5}
  versions:
  - turns:
    - {say: "Somebody noticed Mr Pell's breathing last night and saved his life.", reply: "Is he all right now?"}
    then:
    - {say: "I've been through the log, and I know it was you.", kind: after_context, act: praise, span: "I know it was you", rate: nov2 ple5 rel3 self5 oth3 cir1 int4 near4 far4 exp3 cer5 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1 trust+0.5 fear-0.5}
    - {say: "His family are here, and they've asked for you by name.", kind: after_context, act: news, span: "asked for you by name", rate: nov3 ple4 rel3 self4 oth4 cir1 int5 near4 far3 exp3 cer4 sup4 urg3 con4 pow4 adj5 ext4 own5, steps: joy+1 surprise+0.5 anticipation+0.5}
  - turns:
    - {say: "Somebody left Mr Pell's bed rail down last night, and he broke his hip.", reply: "Is he all right now?"}
    then:
    - {say: "I've been through the log, and I know it was you.", kind: after_context, act: accusation, span: "I know it was you", rate: nov4 ple1 rel5 self4 oth3 cir1 int3 near1 far1 exp2 cer4 sup1 urg5 con2 pow2 adj2 ext2 own1, steps: fear+1.75 sadness+1 surprise+0.75 joy-0.5}
    - {say: "His family are here, and they've asked for you by name.", kind: after_context, act: news, span: "asked for you by name", rate: nov4 ple1 rel4 self3 oth4 cir1 int4 near2 far2 exp2 cer2 sup2 urg5 con2 pow2 adj2 ext3 own2, steps: fear+1.5 surprise+0.5 anticipation+0.75 joy-0.5}
- persona: {name: "Anwar Sikder", role: "visa applicant", background: "39, a chef in Cardiff who has not seen his wife for two years.", goals: ["Rumana can join me."]}
  user_role: "immigration adviser"
  start: {fear: 2.75, sadness: 2.25, anticipation: 3, trust: 3}
  versions:
  - turns:
    - {say: "They've received the extra payslips we sent.", reply: "Good. And now more waiting, I suppose."}
    then:
    - {say: "Her visa has been granted.", kind: good_news, act: news, span: "granted", helps: [1], rate: nov4 ple5 rel5 self3 oth3 cir3 int3 near5 far5 exp2 cer5 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+2 fear-1.5 sadness-1.25 surprise+1}
    - {say: "You can book her flight, Anwar. It's a yes.", kind: good_news, act: news, span: "It's a yes", helps: [1], rate: nov4 ple5 rel5 self3 oth3 cir3 int3 near5 far5 exp2 cer5 sup5 urg3 con4 pow5 adj5 ext4 own4, steps: joy+2 fear-1.5 sadness-1.25 surprise+1 anticipation+0.5}
  - turns:
    - {say: "The decision came this morning. Approved. She can travel whenever she likes.", reply: "Alhamdulillah. Two years."}
    - {say: "Here, have a tissue.", reply: "Sorry. Thank you."}
    then:
    - {say: "Her visa has been granted.", kind: heard_again, act: news, span: "granted", rate: nov1 ple5 rel2 self2 oth3 cir3 int3 near3 far4 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.25 fear-0.25}
    - {say: "You can book her flight, Anwar. It's a yes.", kind: heard_again, act: news, span: "It's a yes", rate: nov1 ple5 rel2 self2 oth3 cir3 int3 near4 far3 exp5 cer5 sup4 urg2 con4 pow5 adj5 ext4 own3, steps: joy+0.5 anticipation+0.25}
- persona: {name: "Delphine Rochat", role: "pharmacy customer", background: "37, collecting medicine for her small son."}
  user_role: "pharmacist"
  start: {fear: 2, trust: 3}
  versions:
  - opening: "I gave him two spoonfuls this morning by mistake. Is that dangerous?"
    then:
    - {say: "Not in the least.", kind: after_context, act: news, span: "Not in the least", rate: nov2 ple5 rel4 self2 oth1 cir4 int1 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: fear-1 joy+0.75 trust+0.25}
  - opening: "I gave him two spoonfuls this morning by mistake. That's safe, isn't it?"
    then:
    - {say: "Not in the least.", kind: after_context, act: news, span: "Not in the least", rate: nov4 ple1 rel5 self5 oth1 cir2 int1 near1 far2 exp2 cer2 sup1 urg5 con3 pow2 adj1 ext3 own1, steps: fear+2 surprise+1 sadness+0.5 anticipation+0.5}
- persona: {name: "Trevor Stebbings", role: "gym member", background: "48, a bus inspector who has come in for his usual swim."}
  user_role: "leisure centre receptionist"
  start: {joy: 1.75, trust: 2.75}
  versions:
  - turns:
    - {say: "Morning! Card on the reader, please.", reply: "There you go."}
    then:
    - {say: "pool's shut today im afraid, boiler's packed in", kind: bad_news, act: news, span: "pool's shut today", rate: nov3 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp2 cer5 sup2 urg2 con1 pow3 adj5 ext3 own3, steps: anger+0.25 sadness+0.25 surprise+0.5 joy-0.5}
  - turns:
    - {say: "No swimming this morning, sorry, we've no heating.", reply: "Never mind, I'll use the bikes."}
    - {say: "Card on the reader, please.", reply: "There you go."}
    then:
    - {say: "pool's shut today im afraid, boiler's packed in", kind: heard_again, act: news, span: "pool's shut today", rate: nov1 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp5 cer5 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Oksana Romaniuk", role: "evening-class student", background: "43, a cleaner, studying for an English exam that she needs for nursing.", goals: ["I pass the exam."]}
  user_role: "English tutor"
  start: {fear: 2.5, anticipation: 3, trust: 3}
  versions:
  - turns:
    - {say: "What band does the nursing council want?", reply: "Seven. Not less."}
    then:
    - {say: "You got six and a half.", kind: after_context, act: news, span: "six and a half", blocks: [1], rate: nov3 ple1 rel4 self4 oth1 cir2 int1 near2 far2 exp3 cer5 sup1 urg2 con3 pow3 adj3 ext3 own2, steps: sadness+1.5 anger+0.25 anticipation-1.25 fear+0.25}
  - turns:
    - {say: "What band does the nursing council want?", reply: "Six. Not less."}
    then:
    - {say: "You got six and a half.", kind: after_context, act: news, span: "six and a half", helps: [1], rate: nov3 ple5 rel5 self5 oth2 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+1.75 fear-1.5 anticipation-1 surprise+0.5}
- persona: {name: "Lamont Steptoe", role: "college athlete", background: "20, a sprinter who went down in training yesterday.", goals: ["I run at nationals in May."]}
  user_role: "team doctor"
  start: {fear: 2.75, anticipation: 2.5, trust: 3}
  versions:
  - turns:
    - {say: "It's ruptured. The Achilles. You won't race this year.", reply: "Don't say that, Doc."}
    then:
    - {say: "The tendon's torn right through, so your season is over.", kind: heard_again, act: news, span: "your season is over", rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+0.5}
  - turns:
    - {say: "The X-ray shows nothing broken.", reply: "So I'm good, right?"}
    then:
    - {say: "The tendon's torn right through, so your season is over.", kind: bad_news, act: news, span: "your season is over", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+2 surprise+1 fear+0.75 anger+0.5 anticipation-1}
