emotions: plutchik
talks:
- persona:
    name: "Bronwen Treharne"
    role: "cancer survivor at her five-year check"
    background: "59, a sheep farmer's wife in Powys. A new backache has frightened her."
    goals: ["It hasn't come back."]
  user_role: "oncologist"
  start: {fear: 3.5, anticipation: 3, trust: 3.5}
  turns:
  - {say: "I have your bone scan here.", reply: "I've told Huw to wait in the car."}
  then:
  - {say: "No sign of disease. That pain is nothing but a worn-out, degenerate old disc.", kind: grim_relief, act: news, span: "No sign of disease", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-2 joy+1.75 surprise+0.5 anticipation-1.25}
  - {say: "It lit up like a Christmas tree, bright as anything, all the way down!", kind: cheerful_bad_news, act: news, span: "lit up like a Christmas tree", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: fear+1.5 sadness+1.75 surprise+0.75 trust-0.5 anger+0.25}
  - {say: "This is the end of the road for us, I'm afraid. I never want to see you again. You're cured.", kind: grim_relief, act: news, span: "You're cured", helps: [1], rate: nov4 ple5 rel5 self2 oth3 cir4 int2 near5 far5 exp2 cer5 sup5 urg1 con2 pow5 adj5 ext4 own3, steps: joy+2 fear-2 surprise+1 trust+0.25 anticipation-1.25}
  - {say: "This is the end of the road for treatment, I'm afraid. It's in the spine.", kind: bad_news, act: news, span: "It's in the spine", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: sadness+2 fear+1.5 surprise+0.5 anticipation-1}
  - {say: "Go and fetch him in and tell him to book a holiday, it's beautifully clear!", kind: good_news, act: news, span: "it's beautifully clear", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg2 con2 pow5 adj5 ext4 own3, steps: joy+2 fear-2 trust+0.25 anticipation-1}
  - {say: "While it opens, the mastectomy was the left side, wasn't it? The letter's smudged.", kind: routine, act: inquiry, span: "the mastectomy was the left side", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "Well, that's daft. You've carried this by yourself for six weeks, haven't you, and told him it was the lambing. You're the most pig-headed patient I have. Whatever's on here, good or bad, you don't hear it alone, not in my clinic. I'll go out in the rain and get him myself.", kind: sympathy, act: sympathy, span: "you don't hear it alone", rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp2 cer2 sup4 urg2 con3 pow3 adj4 ext4 own3, steps: trust+0.5 anticipation+0.5 surprise+0.25}
- persona:
    name: "Jignesh Vora"
    role: "shopkeeper seeking a loan"
    background: "48, needs forty thousand to keep his hardware shop through the winter."
    goals: ["Get the loan.", "Be treated as a serious businessman"]
  user_role: "business banking manager"
  start: {fear: 2.75, anticipation: 3, trust: 2.5}
  opening: "You have had my figures for two weeks now."
  then:
  - {say: "And we're delighted to offer you our free budgeting webinar in place of a loan!", kind: cheerful_bad_news, act: news, span: "in place of a loan", blocks: [1, 2], rate: nov3 ple1 rel5 self2 oth4 cir2 int3 near1 far1 exp3 cer5 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: fear+1.25 anger+1.25 sadness+1 trust-0.75 anticipation-1}
  - {say: "And we're delighted to offer you the full amount, at a point under the usual rate!", kind: good_news, act: news, span: "the full amount", helps: [1, 2], rate: nov3 ple5 rel5 self4 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg2 con4 pow4 adj5 ext4 own4, steps: joy+1.75 fear-1.5 trust+0.75 surprise+0.5}
  - {say: "Risk tried hard to kill it and couldn't. Their refusal has been overruled.", kind: grim_relief, act: news, span: "Their refusal has been overruled", helps: [1], rate: nov3 ple5 rel5 self3 oth4 cir2 int4 near4 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.5 fear-1.25 surprise+0.5 trust+0.5}
  - {say: "And we did enjoy them. It's rare to see such imagination in a forecast.", kind: polite_put_down, act: insult, span: "such imagination in a forecast", blocks: [1, 2], rate: nov3 ple2 rel4 self3 oth5 cir1 int4 near2 far2 exp2 cer3 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1 fear+0.75 sadness+0.5 trust-0.5}
  - {say: "And we did admire them. It's rare to see such care in a forecast.", kind: praise, act: praise, span: "such care in a forecast", helps: [1, 2], rate: nov2 ple4 rel3 self5 oth4 cir1 int4 near4 far4 exp3 cer2 sup4 urg1 con3 pow4 adj4 ext4 own4, steps: joy+0.75 fear-0.5 trust+0.25 anticipation+0.25}
  - {say: "I just have to read the standard wording, the same as on your mortgage. Your home may be repossessed if you do not keep up repayments. Missed payments can have severe consequences and may lead to legal action or bankruptcy. Calls are recorded for the prevention of crime. There, that's done. Can you hear me all right?", kind: routine, act: routine, span: "the standard wording", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - {say: "yeah sorry, things get buried, you shouldve chased really", kind: failed_apology, act: apology, span: "you shouldve chased really", blocks: [2], rate: nov2 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp3 cer2 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: anger+1 trust-0.75 fear+0.25}
- persona:
    name: "Cordelia Upton"
    role: "junior barrister"
    background: "28, has just finished her first cross-examination in front of her head of chambers."
    goals: ["Be offered a permanent place"]
  user_role: "head of chambers"
  start: {fear: 2.5, anticipation: 2.75, joy: 1.75, trust: 2.5}
  opening: "I hope I didn't go on too long."
  then:
  - {say: "Not at all. The prosecution was most grateful for your help.", kind: sarcasm, act: insult, span: "The prosecution was most grateful", blocks: [1], rate: nov3 ple1 rel4 self4 oth4 cir1 int5 near2 far2 exp2 cer3 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+1 fear+0.75 anger+0.5 joy-0.75}
  - {say: "Not at all. The client was most grateful for your help, and so am I.", kind: praise, act: praise, span: "and so am I", helps: [1], rate: nov2 ple5 rel4 self5 oth4 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+1 fear-0.75 trust+0.5}
  - {say: "That was vicious, cold-blooded and cruel. I haven't enjoyed a morning so much in years.", kind: praise, act: praise, span: "haven't enjoyed a morning so much in years", helps: [1], rate: nov3 ple5 rel4 self5 oth4 cir1 int4 near4 far4 exp2 cer3 sup5 urg1 con4 pow5 adj5 ext4 own4, steps: joy+1.25 fear-1 surprise+0.5 trust+0.25}
  - {say: "You have such a pleasant telephone manner. Have you ever thought of becoming a receptionist?", kind: polite_put_down, act: insult, span: "becoming a receptionist", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near2 far1 exp2 cer4 sup1 urg2 con2 pow2 adj2 ext1 own1, steps: anger+1.25 sadness+1.25 fear+0.5 joy-0.75 trust-1}
  - {say: "The committee has voted, and I fear there's no escape. It's a life sentence with us.", kind: grim_relief, act: news, span: "a life sentence with us", helps: [1], rate: nov4 ple5 rel5 self5 oth4 cir1 int5 near5 far5 exp2 cer5 sup5 urg2 con3 pow5 adj5 ext4 own5, steps: joy+2 fear-1.5 surprise+1 trust+0.5}
  - {say: "The committee has voted, and we all agree you'll be a tremendous asset to some other set!", kind: cheerful_bad_news, act: news, span: "some other set", blocks: [1], rate: nov4 ple1 rel5 self3 oth4 cir1 int4 near1 far1 exp2 cer5 sup1 urg2 con1 pow2 adj2 ext3 own2, steps: sadness+1.75 fear+0.75 anger+0.5 joy-0.75 anticipation-1.25}
  - {say: "Later. Is the stabbing at two or half past, and have you got the arson papers?", kind: routine, act: inquiry, span: "Is the stabbing at two", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Mamadou Traore"
    role: "asylum seeker"
    background: "31, a former radio journalist who has waited three years for his appeal."
    goals: [{hope: "I can stay and work.", fear: "I am sent back to prison."}]
  user_role: "caseworker at a law centre"
  start: {fear: 3.75, sadness: 2.5, anticipation: 3, trust: 3}
  opening: "The English in this letter is too difficult. What does it mean?"
  then:
  - {say: "The removal order is quashed. The refusal was unlawful. They can't deport you.", kind: grim_relief, act: news, span: "The removal order is quashed", helps: [1], rate: nov4 ple5 rel5 self2 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+2 fear-2 sadness-1 surprise+1 trust+0.5}
  - {say: "Your appeal is dismissed. The refusal stands. They can deport you.", kind: bad_news, act: news, span: "Your appeal is dismissed", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp3 cer4 sup1 urg5 con1 pow1 adj1 ext2 own2, steps: fear+1.25 sadness+2 anger+0.75 surprise+0.5}
  - {say: "It says they're pleased to confirm your complimentary flight home on Tuesday, with a meal and a generous baggage allowance!", kind: cheerful_bad_news, act: news, span: "flight home on Tuesday", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp2 cer4 sup1 urg5 con1 pow1 adj1 ext1 own2, steps: fear+1.25 sadness+1.5 anger+1 surprise+1 trust-0.75}
  - {say: "home office has given up. theyre not contesting, no more hearings, its over", kind: grim_relief, act: news, span: "home office has given up", helps: [1], rate: nov4 ple5 rel5 self2 oth4 cir2 int3 near5 far5 exp1 cer4 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.75 fear-2 surprise+1.25 sadness-0.75}
  - {say: "Only that they got our post. The bit about detention and removal is printed on every one.", kind: routine, act: routine, span: "Only that they got our post", rate: nov1 ple3 rel1 self1 oth2 cir3 int3 near3 far3 exp4 cer3 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: fear-0.25 anticipation-0.5}
  - {say: "Don't worry, nobody expects you to manage. I suppose journalist means something simpler over there.", kind: polite_put_down, act: insult, span: "journalist means something simpler over there", rate: nov4 ple1 rel3 self1 oth5 cir1 int3 near2 far3 exp2 cer3 sup2 urg2 con2 pow2 adj3 ext1 own1, steps: anger+1 sadness+0.5 trust-1 disgust+0.5}
  - {say: "It's too difficult for the English too. It's badly written, Mr Traore, not badly read. Shall we do it together?", kind: sympathy, act: sympathy, span: "badly written, Mr Traore, not badly read", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer2 sup4 urg2 con3 pow3 adj4 ext5 own4, steps: trust+0.5 fear-0.25 joy+0.25}
- persona:
    name: "Peggy Tull"
    role: "neighbour whose tree was felled"
    background: "81, came home to find that next door's contractors had cut down the cherry her husband planted."
    goals: ["Wants it owned up to"]
  user_role: "her neighbour"
  start: {anger: 3, sadness: 3.5, trust: 1.75}
  opening: "Forty-one years that tree stood there."
  then:
  - {say: "Stan planted it, and I had it cut down without so much as knocking on your door. I told them it was on my side because I wanted the light, and I never checked. It's gone and I can't put it back, and you have to look at that stump every morning. I'm so very sorry, Peggy.", kind: apology, act: apology, span: "I'm so very sorry, Peggy", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup5 urg1 con3 pow3 adj3 ext4 own4, steps: anger-1 trust+0.75 sadness-0.25}
  - {say: "I'm sorry you got so attached to it.", kind: failed_apology, act: apology, span: "sorry you got so attached", blocks: [1], rate: nov2 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer3 sup1 urg2 con2 pow2 adj2 ext2 own2, steps: anger+1 sadness+0.25 disgust+0.5 trust-0.5}
  - {say: "ive said sorry twice now, what dyou want, blood?", kind: failed_apology, act: apology, span: "what dyou want, blood", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup1 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1 trust-0.5 sadness+0.25 fear+0.25}
  - {say: "And look at all this glorious sunshine! You'll be thrilled, they're doing your roses tomorrow, no charge!", kind: cheerful_bad_news, act: news, span: "they're doing your roses tomorrow", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp1 cer3 sup1 urg5 con3 pow2 adj2 ext1 own2, steps: anger+1.5 fear+0.75 surprise+0.75 trust-0.5}
  - {say: "Shall we have a minute's silence? I could get a bugler.", kind: sarcasm, act: insult, span: "I could get a bugler", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer3 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.5 disgust+1 sadness+0.5 trust-0.75}
  - {by: "tree surgeon", say: "They failed to kill it, missus. They never poisoned the stump. It'll be shooting by April.", kind: grim_relief, act: news, span: "They failed to kill it", rate: nov4 ple4 rel4 self1 oth2 cir4 int1 near4 far4 exp1 cer3 sup4 urg1 con3 pow3 adj4 ext3 own3, steps: sadness-0.75 joy+0.75 surprise+0.75 anticipation+0.5 anger-0.25}
  - {by: "tree surgeon", say: "It's dead, missus. They poisoned the stump. Nothing'll come from that.", kind: bad_news, act: news, span: "They poisoned the stump", rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer5 sup2 urg1 con1 pow1 adj2 ext2 own3, steps: sadness+0.75 anger+0.75 disgust+0.5}
- persona:
    name: "Dashiell Tran"
    role: "high school senior"
    background: "18, has applied to one college that he really wants. His mother has opened the portal for him."
    goals: ["Get into Michigan", "Make Mom proud"]
  user_role: "his mother"
  start: {fear: 3, anticipation: 4, trust: 3.75, joy: 1.5}
  opening: "I can't look. What does it say?"
  then:
  - {say: "It says I'm losing my baby. It says my house will be empty and I'll cry every night. You're in.", kind: grim_relief, act: news, span: "You're in", helps: [1, 2], rate: nov4 ple5 rel5 self5 oth3 cir2 int4 near5 far5 exp3 cer5 sup5 urg1 con3 pow5 adj5 ext4 own5, steps: joy+2 fear-1.75 surprise+0.75 anticipation-0.75}
  - {say: "It says they had a record year of outstanding applicants and wish you every success in your bright future!", kind: cheerful_bad_news, act: news, span: "wish you every success", blocks: [1], rate: nov3 ple1 rel4 self3 oth4 cir3 int3 near1 far2 exp3 cer5 sup1 urg1 con1 pow2 adj2 ext3 own2, steps: sadness+1.75 joy-0.5 anticipation-2 anger+0.25 fear-0.5}
  - {say: "It says congratulations, and there's confetti falling all down the screen!", kind: good_news, act: news, span: "It says congratulations", helps: [1, 2], rate: nov3 ple5 rel5 self5 oth3 cir2 int4 near5 far5 exp3 cer5 sup5 urg1 con3 pow5 adj5 ext3 own5, steps: joy+2 fear-2 surprise+0.75 anticipation-1}
  - {say: "It says denied. I'm sorry, con.", kind: bad_news, act: news, span: "It says denied", blocks: [1, 2], rate: nov3 ple1 rel4 self3 oth4 cir3 int3 near1 far2 exp3 cer5 sup1 urg1 con1 pow2 adj2 ext3 own2, steps: sadness+1.75 joy-0.5 anticipation-2 fear-0.5}
  - {say: "it says session expired. whats your password again", kind: routine, act: inquiry, span: "session expired", rate: nov1 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp4 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "Still loading. Don't worry, we never counted on you the way we did your sister.", kind: polite_put_down, act: insult, span: "we never counted on you", blocks: [2], rate: nov3 ple1 rel4 self2 oth5 cir1 int3 near2 far2 exp2 cer3 sup1 urg2 con2 pow2 adj2 ext2 own1, steps: sadness+1.25 anger+0.75 trust-0.75 joy-0.5}
  - {say: "Still loading. Listen, dummy. You think I cleaned teeth for twenty years so some office in Ann Arbor could tell me what you're worth? I know what you're worth, I was there. If they say no they're idiots and we get pho. If they say yes we get pho. Now stop chewing your sleeve.", kind: sympathy, act: sympathy, span: "I know what you're worth", helps: [2], rate: nov2 ple5 rel4 self2 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg1 con3 pow4 adj4 ext5 own5, steps: fear-0.75 joy+0.75 trust+0.5}
- persona:
    name: "Solveig Utne"
    role: "employee who reported harassment"
    background: "33, a lab technician. She made a complaint about her supervisor ten weeks ago."
    goals: ["I never have to work with him again.", "I am believed."]
  user_role: "HR investigator"
  start: {fear: 3, anger: 2.5, trust: 2, anticipation: 2.5}
  turns:
  - {say: "Thanks for coming up. The process has concluded.", reply: "And what happens now?"}
  then:
  - {say: "He's been terminated for gross misconduct and barred from the site.", kind: grim_relief, act: news, span: "terminated for gross misconduct", helps: [1, 2], rate: nov4 ple5 rel5 self3 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: fear-1.75 joy+1.25 anger-1 trust+1 surprise+0.5}
  - {say: "Happy to say we found no wrongdoing at all, so you two can get back to being a great team!", kind: cheerful_bad_news, act: news, span: "we found no wrongdoing at all", blocks: [1, 2], rate: nov3 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp3 cer4 sup1 urg4 con2 pow1 adj1 ext1 own1, steps: anger+1.75 fear+1.25 disgust+1.25 sadness+1 trust-1}
  - {say: "We failed to find any evidence, and your complaint has been dropped.", kind: bad_news, act: news, span: "your complaint has been dropped", blocks: [1, 2], rate: nov3 ple1 rel5 self1 oth4 cir2 int3 near1 far1 exp3 cer5 sup1 urg3 con2 pow1 adj2 ext2 own2, steps: sadness+1.25 anger+1.25 fear+1.25 trust-0.75}
  - {say: "We failed to find any evidence for his story, and his complaint against you has been dropped.", kind: grim_relief, act: news, span: "his complaint against you has been dropped", helps: [2], rate: nov3 ple4 rel4 self2 oth4 cir1 int3 near4 far4 exp3 cer4 sup4 urg1 con2 pow3 adj4 ext4 own4, steps: fear-1 joy+0.75 trust+0.5 anger-0.25}
  - {say: "First, we left you sitting three metres from him for ten weeks, frightened every day, while we held meetings. You asked twice to be moved and I didn't answer. You told the truth, and we made you pay for it. That was a failure, and it was mine. I apologise.", kind: apology, act: apology, span: "That was a failure, and it was mine", helps: [2], rate: nov4 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext4 own5, steps: anger-1 trust+1 fear-0.5 surprise+0.5}
  - {say: "We do regret it if the process felt long to someone as sensitive as you.", kind: failed_apology, act: apology, span: "someone as sensitive as you", blocks: [2], rate: nov2 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1 disgust+0.5 trust-0.5 fear+0.25}
  - {say: "I'll go through it. Do you want the misconduct report on paper or by email?", kind: routine, act: inquiry, span: "on paper or by email", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow3 adj5 ext3 own3, steps: anticipation+0.25}
- persona:
    name: "Lamar Tolliver"
    role: "waiter"
    background: "24, working a double to make rent. Table nine has been his all evening."
    goals: ["Make decent tips", "No complaints to the manager"]
  user_role: "diner"
  start: {joy: 1.75, trust: 2.5, fear: 1.25}
  opening: "How was everything tonight, folks?"
  then:
  - {say: "Oh, fantastic. I love my soup cold and my steak an hour late.", kind: sarcasm, act: accusation, span: "I love my soup cold", blocks: [1, 2], rate: nov3 ple2 rel3 self3 oth4 cir2 int4 near2 far3 exp3 cer3 sup2 urg4 con3 pow3 adj4 ext2 own2, steps: anger+0.5 fear+0.5 sadness+0.25 joy-0.5}
  - {say: "Oh, fantastic. I loved the soup, and you were right about the steak.", kind: praise, act: praise, span: "you were right about the steak", helps: [1], rate: nov1 ple4 rel2 self4 oth4 cir1 int4 near4 far3 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.5 trust+0.25}
  - {say: "I need to speak to your manager. It's criminal that she isn't paying you double.", kind: praise, act: praise, span: "criminal that she isn't paying you double", helps: [1, 2], rate: nov3 ple5 rel3 self5 oth4 cir1 int5 near4 far4 exp2 cer4 sup4 urg2 con4 pow4 adj5 ext5 own4, steps: joy+1 surprise+0.5 trust+0.25}
  - {say: "I need to speak to your manager. It's criminal that she pays you at all.", kind: insult, act: insult, span: "criminal that she pays you at all", blocks: [1, 2], rate: nov4 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp2 cer3 sup1 urg4 con2 pow2 adj3 ext1 own1, steps: anger+1 fear+1 sadness+0.5 joy-0.75 trust-0.5}
  - {say: "You did nicely. I was just telling my son, this is why we stay in school.", kind: polite_put_down, act: insult, span: "this is why we stay in school", rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg2 con2 pow2 adj3 ext1 own1, steps: anger+1 sadness+0.5 disgust+0.5 joy-0.5 trust-0.5}
  - {say: "So blessed! And we've left you something way better than money, it's a little card about Jesus!", kind: cheerful_bad_news, act: news, span: "something way better than money", blocks: [1], rate: nov3 ple2 rel2 self1 oth5 cir1 int4 near2 far3 exp3 cer5 sup2 urg1 con1 pow2 adj4 ext2 own3, steps: anger+0.75 sadness+0.25 joy-0.5}
  - {say: "fine. one death by chocolate and a bloody mary pls", kind: routine, act: routine, span: "one death by chocolate", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Eudora Vickers"
    role: "disability benefit claimant"
    background: "54, has multiple sclerosis. Her payments were reviewed after a twenty-minute assessment."
    goals: ["Keep my benefit."]
  user_role: "benefits officer"
  start: {fear: 3.25, anger: 1.75, trust: 1.75, anticipation: 2.5}
  opening: "I've been on hold for fifty minutes. Is there a decision?"
  then:
  - {say: "There is, and it's great news about your health! You've been found fully fit for work!", kind: cheerful_bad_news, act: news, span: "found fully fit for work", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp3 cer4 sup1 urg4 con2 pow1 adj1 ext1 own2, steps: fear+1.5 anger+1.5 sadness+1 disgust+0.75 trust-0.75}
  - {say: "You've been classed as severely and permanently incapacitated, so you won't be assessed again.", kind: grim_relief, act: news, span: "you won't be assessed again", helps: [1], rate: nov3 ple4 rel5 self1 oth4 cir3 int3 near4 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1.75 joy+1 anger-0.5 trust+0.5 sadness+0.25}
  - {say: "the sanction's been cancelled and the overpayment's written off. you owe nothing", kind: grim_relief, act: news, span: "the sanction's been cancelled", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir2 int3 near5 far4 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1.5 joy+1.25 surprise+0.5 trust+0.5}
  - {say: "the award's been cancelled and theres an overpayment. you owe 4,000", kind: bad_news, act: news, span: "the award's been cancelled", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp2 cer4 sup1 urg4 con2 pow1 adj1 ext2 own2, steps: fear+1.75 anger+1.25 sadness+1.25 surprise+0.75 trust-0.5}
  - {say: "Fifty minutes! What stamina. I'll just pop that in your notes, shall I?", kind: sarcasm, act: threat, span: "What stamina", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer2 sup2 urg3 con2 pow1 adj2 ext1 own2, steps: anger+1.25 fear+0.75 disgust+0.75 trust-0.75}
  - {say: "Fifty minutes holding a phone, with your hands. We shouldn't put you through that, and I'm sorry.", kind: apology, act: apology, span: "We shouldn't put you through that", rate: nov3 ple4 rel2 self1 oth5 cir2 int4 near4 far3 exp2 cer2 sup3 urg1 con3 pow3 adj4 ext4 own4, steps: anger-0.5 trust+0.5}
  - {say: "Usual questions first. Have you been in hospital, in prison or abroad since we last spoke?", kind: routine, act: inquiry, span: "in hospital, in prison or abroad", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Anton Ulbrich"
    role: "son who has cared for his father"
    background: "52, has nursed their father alone for three years while his brother lived abroad."
    goals: ["Some help at last", "To have it acknowledged"]
  user_role: "his brother"
  start: {anger: 2.75, sadness: 2.5, trust: 2}
  turns:
  - {say: "So this is the new bed. He looks smaller.", reply: "He is smaller. You'd have seen it happen."}
  then:
  - {say: "I left you with all of it. The nights, the nappies, him calling you by my name. I sent a hamper at Christmas and told myself that was something, and I let you lose Katrin over it without once getting on a plane. I was a coward, Toni. I'm sorry.", kind: apology, act: apology, span: "I was a coward, Toni. I'm sorry", helps: [2], rate: nov4 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp1 cer4 sup5 urg2 con3 pow3 adj4 ext4 own5, steps: anger-1.25 trust+1 surprise+0.75 sadness-0.25}
  - {say: "Look, I'm sorry, but you never had much of a career to give up.", kind: failed_apology, act: apology, span: "you never had much of a career to give up", blocks: [2], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup1 urg3 con2 pow3 adj2 ext1 own1, steps: anger+1.5 sadness+0.5 disgust+0.75 trust-0.75}
  - {say: "Saint Anton. Do you polish the halo yourself, or does the council send someone?", kind: sarcasm, act: insult, span: "Saint Anton", blocks: [2], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp3 cer3 sup1 urg3 con3 pow3 adj2 ext1 own2, steps: anger+1.5 trust-0.75 disgust+0.5 sadness+0.25}
  - {say: "You're a saint, Anton. He hasn't a sore on him. I know what that takes.", kind: praise, act: praise, span: "I know what that takes", helps: [2], rate: nov3 ple4 rel3 self5 oth4 cir1 int4 near4 far3 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: anger-0.5 joy+0.5 trust+0.5 sadness-0.25}
  - {say: "You've got it all running so beautifully that I've signed on for three more years in Chile!", kind: cheerful_bad_news, act: news, span: "three more years in Chile", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int4 near2 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext1 own2, steps: anger+1.75 sadness+1 trust-0.75 disgust+0.75 fear+0.5}
  - {say: "You look like a corpse. Get out of this house. I mean it, go away for a month, I'm moving in.", kind: sympathy, act: promise, span: "go away for a month, I'm moving in", helps: [1, 2], rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near5 far4 exp1 cer3 sup5 urg2 con4 pow4 adj4 ext5 own4, steps: surprise+1 joy+1 anger-1 trust+0.75 sadness-0.5}
  - {say: "where dyou keep the morphine chart, nurse is asking", kind: routine, act: inquiry, span: "the morphine chart", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Rukmini Thapa"
    role: "mother of a girl with a fever"
    background: "29, brought her three-year-old to the emergency department at two in the morning with a rash."
    goals: ["Asha is all right.", "Not be thought hysterical"]
  user_role: "paediatrician"
  start: {fear: 4, anticipation: 3, trust: 2.75}
  opening: "Is it meningitis? I did the glass test but I couldn't tell."
  then:
  - {say: "We've ruled out meningitis and sepsis. It's a miserable, rotten, harmless virus.", kind: grim_relief, act: news, span: "ruled out meningitis and sepsis", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-2 joy+1.5 trust+0.5 anticipation-1.25}
  - {say: "We can't rule out meningitis or sepsis. She's getting worse.", kind: bad_news, act: news, span: "She's getting worse", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer1 sup1 urg5 con1 pow1 adj1 ext3 own3, steps: fear+1 sadness+1.25 anticipation+0.75}
  - {say: "Top marks, Mum, spot on! And we're in luck, there's one bed left in intensive care!", kind: cheerful_bad_news, act: news, span: "one bed left in intensive care", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer2 sup1 urg5 con1 pow1 adj1 ext2 own3, steps: fear+1 sadness+1.25 surprise+0.75 anger+0.25 trust-0.25}
  - {say: "I'll look in a second. First baby? It shows, bless you. We do love our regular worriers.", kind: polite_put_down, act: insult, span: "our regular worriers", blocks: [2], rate: nov2 ple2 rel3 self2 oth5 cir1 int3 near2 far3 exp3 cer2 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.75 trust-0.75 sadness+0.25}
  - {say: "I'll look in a second. You did just right to bring her. I'd have brought mine.", kind: sympathy, act: sympathy, span: "You did just right to bring her", helps: [2], rate: nov2 ple4 rel3 self4 oth4 cir1 int4 near4 far3 exp3 cer2 sup4 urg1 con3 pow3 adj3 ext4 own4, steps: trust+0.75 fear-0.25}
  - {say: "Let's see. Has she had her jabs for tetanus, polio and diphtheria?", kind: routine, act: inquiry, span: "tetanus, polio and diphtheria", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "her temp's dropped, the rash is dying off and she's just thrown a cup at me", kind: grim_relief, act: news, span: "her temp's dropped", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir5 int1 near5 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1.75 joy+1.25 anticipation-0.75 trust+0.25}
- persona:
    name: "Fergus Veitch"
    role: "wedding photographer"
    background: "39, has sent a couple their gallery. His business lives on word of mouth."
    goals: ["A good review", "Get the balance paid"]
  user_role: "the bride"
  start: {anticipation: 2.5, fear: 1.75, joy: 2, trust: 3}
  turns:
  - {say: "hi fergus, we've been through all 600", reply: "Brilliant! What did you think?"}
  then:
  - {say: "love how you got the back of my head in so many. really captured it", kind: sarcasm, act: accusation, span: "the back of my head in so many", blocks: [1], rate: nov4 ple2 rel3 self4 oth4 cir1 int4 near2 far2 exp2 cer3 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: sadness+0.75 fear+0.75 anger+0.25 joy-0.75 surprise+0.5}
  - {say: "love how you got my nan laughing in so many. really captured her", kind: praise, act: praise, span: "really captured her", helps: [1], rate: nov2 ple5 rel3 self5 oth4 cir1 int4 near4 far4 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1 fear-0.5 trust+0.25}
  - {say: "im dead. im actually deceased. mum had to lie down. how DARE you be this good", kind: praise, act: praise, span: "how DARE you be this good", helps: [1], rate: nov3 ple5 rel3 self5 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1.25 fear-0.75 surprise+0.25}
  - {say: "They're very nice. Honestly, you can hardly tell them from my uncle's.", kind: polite_put_down, act: insult, span: "hardly tell them from my uncle's", blocks: [1], rate: nov3 ple2 rel3 self3 oth5 cir1 int3 near2 far2 exp2 cer3 sup2 urg2 con2 pow3 adj3 ext2 own2, steps: sadness+0.75 anger+0.75 joy-0.75}
  - {say: "We adore them, and we've had the most gorgeous idea for how to thank you! I've got nearly nine hundred followers, so instead of the boring old two thousand pounds we're going to tag you in every single post! Think of the exposure! Josh says you'll probably want to pay us, ha ha!", kind: cheerful_bad_news, act: news, span: "instead of the boring old two thousand pounds", blocks: [2], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp1 cer3 sup1 urg4 con3 pow3 adj2 ext1 own2, steps: anger+1.25 surprise+0.75 disgust+0.75 fear+0.5 trust-1.25 joy-0.75}
  - {say: "We adore them! The balance is paid, and my two bridesmaids want to book you!", kind: good_news, act: news, span: "The balance is paid", helps: [1, 2], rate: nov3 ple5 rel4 self5 oth4 cir1 int4 near5 far4 exp3 cer5 sup5 urg2 con4 pow5 adj5 ext4 own4, steps: joy+1.25 fear-0.75 trust+0.5 anticipation+0.25}
  - {say: "Will write properly later. Which folder has the shots of us with the knife?", kind: routine, act: inquiry, span: "the shots of us with the knife", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Ileana Ungureanu"
    role: "tenant facing eviction"
    background: "37, a cleaner with twins. She withheld rent over black mould, and her landlord took her to court."
    goals: ["We keep the flat.", "The mould is dealt with."]
  user_role: "housing adviser"
  start: {fear: 3.5, anger: 2.25, trust: 3, anticipation: 2.75}
  opening: "The judge spoke so fast. Did we lose?"
  then:
  - {say: "His claim failed. The notice was invalid, the eviction's void, and he's been fined.", kind: grim_relief, act: news, span: "the eviction's void", helps: [1], rate: nov4 ple5 rel5 self2 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: joy+1.75 fear-2 anger-0.75 trust+0.5 surprise+0.5}
  - {say: "His claim succeeded. The notice was valid, and possession's granted.", kind: bad_news, act: news, span: "possession's granted", blocks: [1], rate: nov3 ple1 rel5 self2 oth4 cir3 int4 near1 far1 exp3 cer5 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: fear+1.25 sadness+1.5 anger+1 anticipation-0.75}
  - {say: "Look on the sunny side, no more mould! And you've a whole fourteen days to pack!", kind: cheerful_bad_news, act: news, span: "fourteen days to pack", blocks: [1], rate: nov3 ple1 rel5 self2 oth4 cir3 int3 near1 far1 exp3 cer5 sup1 urg5 con1 pow1 adj1 ext2 own3, steps: fear+1.5 sadness+1.5 anger+1 trust-0.75}
  - {say: "You won! You stay, and he has a month to fix every wall!", kind: good_news, act: news, span: "You won", helps: [1, 2], rate: nov4 ple5 rel5 self3 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+2 fear-2 anger-0.75 surprise+0.75 trust+0.5}
  - {by: "landlord", say: "I'm sorry about the children's chests, but if you people opened a window there'd be no mould.", kind: failed_apology, act: apology, span: "if you people opened a window", blocks: [2], rate: nov2 ple1 rel4 self1 oth5 cir1 int4 near2 far3 exp4 cer3 sup2 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.25 disgust+1}
  - {by: "landlord", say: "I saw the photos in there. Your boys slept under that for two winters while I ignored you. I'm ashamed.", kind: apology, act: apology, span: "I'm ashamed", helps: [2], rate: nov4 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp1 cer3 sup4 urg2 con3 pow3 adj4 ext4 own4, steps: anger-0.75 surprise+1 fear-0.5 trust+0.25}
  - {say: "It's only lunch. When he said the defendant, that's just you. Back at two.", kind: routine, act: routine, span: "It's only lunch", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp3 cer3 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: fear-0.25}
- persona:
    name: "Walt Vandenberg"
    role: "stroke patient in rehab"
    background: "66, a retired lineman. He has just managed ten steps between the bars and wants to quit for the day."
    goals: ["Walk my daughter down the aisle in June"]
    values: ["No pity."]
  user_role: "physical therapist"
  start: {sadness: 2.75, anger: 2, fear: 2.25, trust: 3}
  opening: "That's it. I'm done. This is pointless."
  then:
  - {say: "Quit whining, you old mule. Last month it was zero. I'm getting you down that aisle if it kills us both.", kind: sympathy, act: promise, span: "I'm getting you down that aisle", helps: [1], rate: nov2 ple4 rel4 self3 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg3 con4 pow3 adj4 ext4 own4, steps: trust+0.5 sadness-0.5 joy+0.5 fear-0.25 anticipation+0.5}
  - {say: "Quit whining. You're dead weight, and I've got patients who are worth the effort.", kind: insult, act: insult, span: "You're dead weight", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp1 cer3 sup1 urg3 con2 pow1 adj2 ext1 own1, steps: anger+1.25 sadness+1.25 trust-1.5 surprise+0.5}
  - {say: "Aww, who did ten big steps? You did! Does somebody want a sticker?", kind: polite_put_down, act: insult, span: "Does somebody want a sticker", rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp2 cer3 sup2 urg2 con3 pow2 adj3 ext2 own1, steps: anger+1 disgust+0.5 sadness+0.25 trust-0.5}
  - {say: "Well, here's something to smile about! Your insurance says you've reached your full potential, which is such an achievement, so today's your graduation! No more getting up early, no more of me bossing you around. And the wheelchair is yours to keep, in any color you like. It'll look so sharp with ribbons on it in June!", kind: cheerful_bad_news, act: news, span: "you've reached your full potential", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir4 int3 near1 far1 exp2 cer4 sup1 urg4 con2 pow1 adj1 ext2 own2, steps: sadness+1.5 anger+1.5 fear+1 trust-0.75 surprise+0.75}
  - {say: "Too bad. The insurer lost the appeal, so you're sentenced to twelve more weeks of me.", kind: grim_relief, act: news, span: "twelve more weeks of me", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir3 int4 near4 far4 exp2 cer5 sup4 urg1 con3 pow3 adj4 ext4 own3, steps: joy+0.75 fear-0.5 sadness-0.5 trust+0.5 surprise+0.25}
  - {say: "Ten steps, unassisted, on a leg that didn't work in March. That's good work, Mr. Vandenberg.", kind: praise, act: praise, span: "That's good work", helps: [1], rate: nov2 ple4 rel3 self5 oth3 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con4 pow3 adj4 ext4 own4, steps: joy+0.5 sadness-0.5 anger-0.25 trust+0.25}
  - {say: "ok sit. pain out of ten? any falls since tuesday?", kind: routine, act: inquiry, span: "pain out of ten", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Zanele Tshabalala"
    role: "charity director"
    background: "45, runs a shelter with thirty beds. Auditors have been in for a week after an anonymous tip."
    goals: ["The shelter keeps its funding.", "My honesty is not in doubt."]
  user_role: "lead auditor"
  start: {fear: 3, anger: 1.75, trust: 2.25, anticipation: 2.75}
  opening: "You've packed up your boxes, I see."
  then:
  - {say: "We searched for fraud, theft and false invoicing. It has been a complete waste of a week.", kind: grim_relief, act: news, span: "a complete waste of a week", helps: [1, 2], rate: nov3 ple5 rel5 self4 oth3 cir1 int3 near5 far5 exp3 cer5 sup5 urg1 con3 pow5 adj5 ext4 own5, steps: fear-1.75 joy+1.5 anger-0.5 trust+0.5 anticipation-1}
  - {say: "It's been such a rewarding week! We found far more than we'd hoped, and the police are very keen!", kind: cheerful_bad_news, act: news, span: "the police are very keen", blocks: [1, 2], rate: nov5 ple1 rel5 self2 oth4 cir2 int3 near1 far1 exp1 cer3 sup1 urg5 con2 pow2 adj1 ext2 own1, steps: fear+1.75 surprise+1.5 anger+0.75 sadness+0.75 trust-0.5}
  - {say: "Two hundred thousand is missing, and the grant is suspended.", kind: bad_news, act: news, span: "the grant is suspended", blocks: [1, 2], rate: nov5 ple1 rel5 self2 oth4 cir2 int4 near1 far1 exp1 cer4 sup1 urg5 con2 pow2 adj1 ext1 own2, steps: fear+1.75 surprise+1.5 sadness+1.25 anger+0.75}
  - {say: "Nobody could think you dishonest, Mrs Tshabalala. Fraud takes a certain grasp of numbers.", kind: polite_put_down, act: insult, span: "Fraud takes a certain grasp of numbers", helps: [2], rate: nov3 ple2 rel3 self2 oth5 cir1 int5 near3 far3 exp2 cer3 sup3 urg2 con3 pow3 adj4 ext2 own2, steps: anger+1 fear-0.5 trust-0.5 disgust+0.25}
  - {say: "Nobody could think you dishonest, Mrs Tshabalala. You kept the receipt for a single light bulb.", kind: praise, act: praise, span: "Nobody could think you dishonest", helps: [1, 2], rate: nov3 ple5 rel4 self5 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 fear-1.25 trust+0.75 anger-0.5}
  - {say: "On Monday I questioned you like a criminal in front of your own staff and two of the women who live here. I had one unsigned letter and no evidence, and I let them all think you'd been stealing from them. It was needless and it was cruel. I've told them so, and now I'm telling you. I'm sorry.", kind: apology, act: apology, span: "It was needless and it was cruel", helps: [2], rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg1 con3 pow4 adj5 ext5 own5, steps: anger-0.75 trust+1 fear-1 joy+0.5 surprise+0.5}
  - {say: "Just moving rooms. Is the shredder the one by the emergency exit?", kind: routine, act: inquiry, span: "Is the shredder the one", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Kasper Uusitalo"
    role: "student on a group project"
    background: "21, did most of the work. A teammate presented it as her own while he was ill."
    goals: ["Get the mark I earned."]
  user_role: "his teammate"
  start: {anger: 3, trust: 1.75, sadness: 1.75, fear: 1.75}
  opening: "I watched the recording. My name isn't even on the slide."
  then:
  - {say: "i deleted it. you were in bed with flu and i stole your work. ive emailed the lecturer and told her. im sorry", kind: apology, act: apology, span: "i stole your work", helps: [1], rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg2 con3 pow4 adj4 ext4 own4, steps: anger-1 trust+0.5 fear-0.5 surprise+0.75}
  - {say: "omg sorry if that came across weird!! it was a team effort tho", kind: failed_apology, act: apology, span: "sorry if that came across weird", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near3 far2 exp4 cer3 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.75 disgust+0.5 trust-0.5}
  - {say: "Apologies. Mistakes were made with the slides.", kind: failed_apology, act: apology, span: "Mistakes were made", blocks: [1], rate: nov1 ple2 rel2 self1 oth5 cir1 int4 near3 far3 exp4 cer3 sup2 urg2 con3 pow3 adj3 ext2 own3, steps: anger+0.5 trust-0.25}
  - {say: "Thanks for turning up, by the way. Oh wait.", kind: sarcasm, act: insult, span: "Thanks for turning up", rate: nov3 ple1 rel3 self2 oth5 cir2 int5 near2 far3 exp3 cer3 sup2 urg3 con3 pow3 adj3 ext1 own2, steps: anger+1.25 disgust+0.5 trust-0.5}
  - {say: "You're so good at the behind-the-scenes bits. It seemed kinder not to draw attention to you.", kind: polite_put_down, act: insult, span: "kinder not to draw attention to you", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg3 con3 pow3 adj3 ext1 own1, steps: anger+1 disgust+0.75 sadness+0.5 trust-0.5}
  - {say: "But we got an A! Well, those who presented did. You get a super easy resit in August!", kind: cheerful_bad_news, act: news, span: "a super easy resit in August", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near1 far2 exp2 cer4 sup1 urg4 con3 pow2 adj2 ext1 own2, steps: anger+1.5 fear+0.75 sadness+0.75 surprise+0.75 disgust+0.5}
  - {by: "lecturer", say: "Her version didn't survive the file history. Your zero has been struck out.", kind: grim_relief, act: news, span: "Your zero has been struck out", helps: [1], rate: nov4 ple5 rel4 self3 oth4 cir1 int4 near5 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.25 anger-1 fear-0.75 sadness-0.5 surprise+0.5}
- persona:
    name: "Odalys Valcarcel"
    role: "wife of a fisherman"
    background: "43, has been at the harbour office since her husband's boat stopped answering in the storm."
    goals: ["Nestor comes home."]
  user_role: "coast guard officer"
  start: {fear: 4.25, sadness: 2.5, anticipation: 3.5, trust: 3}
  opening: "You took your hat off. Why did you take your hat off?"
  then:
  - {say: "The boat's a total loss, ma'am, sunk. No fatalities. All four are on our cutter, cold and cursing.", kind: grim_relief, act: news, span: "No fatalities", helps: [1], rate: nov4 ple5 rel5 self1 oth4 cir4 int3 near5 far4 exp2 cer5 sup5 urg2 con1 pow4 adj4 ext5 own3, steps: fear-2 joy+2 sadness-1 trust+0.75 surprise+0.75 anticipation-0.75}
  - {say: "The boat's been found in perfect condition, ma'am, not a scratch. There's nobody aboard.", kind: bad_news, act: news, span: "There's nobody aboard", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer3 sup1 urg4 con1 pow1 adj1 ext3 own3, steps: sadness+1.5 fear+0.75 surprise+1}
  - {say: "The search has been called off. They limped into Key West an hour ago with a dead radio.", kind: grim_relief, act: news, span: "They limped into Key West", helps: [1], rate: nov4 ple5 rel5 self1 oth3 cir4 int1 near5 far5 exp2 cer5 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+2 fear-2 sadness-1.5 surprise+1 anticipation-1}
  - {say: "The search has been called off. We found no trace.", kind: bad_news, act: news, span: "We found no trace", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir5 int2 near1 far1 exp3 cer4 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: sadness+2 anger+0.75 trust-0.5 anticipation-1.5}
  - {say: "Wonderful news, we saved three of the four! Your husband was a real hero, they all say so!", kind: cheerful_bad_news, act: news, span: "Your husband was a real hero", blocks: [1], rate: nov5 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp2 cer4 sup1 urg3 con1 pow1 adj1 ext1 own3, steps: sadness+2 anger+1 surprise+1 trust-0.75 anticipation-1.5}
  - {say: "It's just wet, ma'am. Is this the best number for you, if we get disconnected?", kind: routine, act: inquiry, span: "Is this the best number", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: fear-0.25}
- persona:
    name: "Reuben Tewksbury"
    role: "apprentice joiner"
    background: "19, has just shown the old man who trains him his first finished cabinet."
    goals: ["Hear him say it's good", "Be kept on after my time's up"]
  user_role: "master joiner"
  start: {anticipation: 3, fear: 2, joy: 2, trust: 3.25}
  opening: "It's done. Go on, have a look."
  then:
  - {say: "Hm. Can't find owt wrong with it. And I've tried, you little sod.", kind: praise, act: praise, span: "Can't find owt wrong with it", helps: [1], rate: nov3 ple5 rel4 self5 oth4 cir1 int4 near5 far4 exp2 cer4 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1.5 fear-0.75 trust+0.25 surprise+0.5}
  - {say: "Oh, that's grand. Handy, them gaps. You'll not need to open the door.", kind: sarcasm, act: insult, span: "Handy, them gaps", blocks: [1], rate: nov3 ple2 rel3 self4 oth4 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con4 pow3 adj3 ext2 own2, steps: sadness+0.75 anger+0.5 joy-0.75 anticipation-0.75}
  - {say: "Oh, that's grand. Look at them dovetails. You'll not get a hair in there.", kind: praise, act: praise, span: "Look at them dovetails", helps: [1], rate: nov3 ple5 rel4 self5 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1.25 fear-0.75 trust+0.25 anticipation-0.5}
  - {say: "It's firewood, and you're a waste of good oak.", kind: insult, act: insult, span: "a waste of good oak", blocks: [1, 2], rate: nov4 ple1 rel4 self3 oth5 cir1 int5 near1 far2 exp2 cer4 sup1 urg2 con2 pow2 adj2 ext1 own1, steps: sadness+1.5 anger+1 joy-1 trust-1 fear+0.5}
  - {say: "Back's wrong. Take it off and do it again. Don't pull that face, I made mine four times and my gaffer put the first one on the stove. If I thought you were ordinary I'd say it was lovely and let you go and fit kitchens. You're not, so I won't. Kettle first.", kind: sympathy, act: praise, span: "If I thought you were ordinary", helps: [2], rate: nov3 ple4 rel3 self4 oth5 cir1 int5 near3 far4 exp3 cer3 sup4 urg2 con5 pow4 adj4 ext4 own4, steps: trust+0.5 joy+0.5 fear-0.25 anticipation-0.5}
  - {say: "Champion, and a lovely one to end on! I've sold up, lad! Spain on the first, and you're free as a bird!", kind: cheerful_bad_news, act: news, span: "I've sold up", helps: [1], blocks: [2], rate: nov5 ple1 rel5 self1 oth5 cir2 int3 near2 far1 exp1 cer5 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: surprise+1.5 sadness+1.25 fear+1.25 anger+0.5 joy-0.75 trust-0.75}
  - {say: "in a minute. pass us the bastard file and shift that carcass", kind: routine, act: routine, span: "pass us the bastard file", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Maribel Ugarte"
    role: "woman awaiting a gene test"
    background: "34, her father has Huntington's disease. She has put off having children until she knows."
    goals: ["I don't carry the gene.", "Start a family"]
  user_role: "genetic counsellor"
  start: {fear: 4, anticipation: 3.75, trust: 3.25, sadness: 2}
  turns:
  - {say: "Are you sure that you want the result today?", reply: "Yes. Before I change my mind."}
  then:
  - {say: "The mutation is absent. You didn't inherit it and you can't pass it on.", kind: grim_relief, act: news, span: "The mutation is absent", helps: [1, 2], rate: nov4 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-2 joy+2 surprise+0.75 sadness-0.5 anticipation-1.5}
  - {say: "It's a positive result. You did inherit it.", kind: bad_news, act: news, span: "You did inherit it", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj1 ext3 own3, steps: sadness+2 fear+1 surprise+0.5 anger+0.25 anticipation-1.5}
  - {say: "Well, you could have ten wonderful years before any symptoms, and it's such an exciting time for research!", kind: cheerful_bad_news, act: news, span: "ten wonderful years before any symptoms", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj1 ext2 own3, steps: sadness+2 fear+1 anger+0.5 trust-0.5 anticipation-1.5}
  - {say: "Then go and paint that spare room, because you're clear!", kind: good_news, act: news, span: "you're clear", helps: [1, 2], rate: nov4 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con2 pow5 adj5 ext4 own3, steps: joy+2 fear-2 surprise+0.75 sadness-0.75 trust+0.25 anticipation-1}
  - {say: "Then I need your signature here, under where it says predictive test for a fatal disorder, same as last time.", kind: routine, act: routine, span: "I need your signature here", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow3 adj5 ext3 own3, steps: none}
  - {say: "Before I open it: last month I rang and left you a message that just said we needed to talk, and then I went on leave. You spent nineteen days believing you were going to die like your father, over a diary clash. That was thoughtless, and I did it. I'm truly sorry.", kind: apology, act: apology, span: "That was thoughtless, and I did it", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer2 sup3 urg2 con3 pow3 adj4 ext4 own4, steps: trust+0.5 anticipation+0.25}
- persona:
    name: "Ibrahim Touray"
    role: "school caretaker"
    background: "61, came in at four to clear the snow so that the school could open."
    goals: ["Keep my job and the house that goes with it"]
    values: ["Respect."]
  user_role: "new head teacher"
  start: {joy: 1.75, trust: 2.5, fear: 1.5}
  opening: "Morning. Paths are all gritted."
  then:
  - {say: "Marvellous. And I see you've buried my car. Thank you so very much.", kind: sarcasm, act: accusation, span: "you've buried my car", rate: nov3 ple2 rel2 self4 oth4 cir2 int4 near2 far3 exp2 cer4 sup2 urg3 con4 pow3 adj4 ext2 own2, steps: anger+0.75 sadness+0.25 joy-0.5 trust-0.5 fear+0.25}
  - {say: "Marvellous. And I see you've dug out my space. Thank you so very much.", kind: praise, act: praise, span: "Thank you so very much", rate: nov2 ple4 rel2 self5 oth4 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.5 trust+0.5}
  - {say: "Splendid. Would you be a dear and use the back entrance when parents are about? One likes to give the right impression.", kind: polite_put_down, act: insult, span: "use the back entrance when parents are about", rate: nov4 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup2 urg2 con2 pow2 adj3 ext1 own1, steps: anger+1.25 sadness+0.75 disgust+0.5 trust-1 joy-0.75}
  - {say: "Mr Touray, would you do us the honour of coming in by the front and joining assembly? The children want to clap.", kind: praise, act: praise, span: "The children want to clap", rate: nov4 ple5 rel3 self5 oth5 cir1 int5 near4 far4 exp1 cer4 sup4 urg2 con4 pow4 adj5 ext5 own5, steps: joy+1.25 trust+0.75 surprise+0.75}
  - {say: "And that's the last time you'll ever have to, you lucky man! We've a fabulous contractor starting at Easter, and your cottage will make the sweetest nursery!", kind: cheerful_bad_news, act: news, span: "a fabulous contractor starting at Easter", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp1 cer4 sup1 urg4 con1 pow1 adj1 ext1 own2, steps: fear+1.75 sadness+1.5 anger+1.25 surprise+1.5 trust-1 joy-0.75}
  - {say: "The governors wanted to outsource you. I've killed it. That plan is buried and it won't be back.", kind: grim_relief, act: news, span: "I've killed it", helps: [1], rate: nov4 ple4 rel5 self2 oth5 cir1 int5 near4 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext5 own4, steps: joy+1 trust+1.25 surprise+0.75 fear-0.25}
  - {say: "ta. is the lockdown drill today or is it the fire one", kind: routine, act: inquiry, span: "is the lockdown drill today", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Cressida Vane"
    role: "hairdresser's client"
    background: "26, asked for a trim and honey highlights. Her hair is now orange and snapping, two days before an audition."
    goals: ["Get it fixed before Thursday.", "An honest apology"]
  user_role: "salon owner"
  start: {anger: 3, fear: 2.75, sadness: 2.25, trust: 1.5}
  opening: "It's coming out in my hand. Look."
  then:
  - {say: "I left the bleach on and took a phone call. I've burnt your hair, right before your big day. I'm so sorry.", kind: apology, act: apology, span: "I've burnt your hair", helps: [2], rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer4 sup4 urg2 con3 pow3 adj3 ext4 own4, steps: anger-0.75 trust+0.75}
  - {say: "sorry babe but it was in shocking condition when you came in", kind: failed_apology, act: apology, span: "it was in shocking condition", blocks: [2], rate: nov2 ple1 rel3 self2 oth5 cir1 int4 near2 far3 exp3 cer3 sup1 urg3 con3 pow3 adj2 ext2 own2, steps: anger+1.25 trust-0.5 disgust+0.5}
  - {say: "Ooh, how exciting, you get to try a buzz cut! So freeing!", kind: cheerful_bad_news, act: news, span: "you get to try a buzz cut", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int2 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: sadness+1.25 anger+1.25 fear+0.75 surprise+0.5 trust-0.5}
  - {say: "That's only the dead ends. I can't find any damage above the last inch, and toner will kill the orange in an hour.", kind: grim_relief, act: news, span: "can't find any damage above the last inch", helps: [1], rate: nov3 ple4 rel4 self1 oth3 cir3 int3 near4 far4 exp2 cer3 sup4 urg2 con3 pow3 adj4 ext3 own3, steps: fear-1 sadness-0.75 joy+0.5 anger-0.5 trust+0.25}
  - {say: "I wouldn't fret, my love. I'm sure you mostly go up for the character parts anyway, don't you? The funny friend, the girl at the till. It isn't as though they'd be seeing you for your looks, and that's such a strength, really, because those girls can go on working for ever.", kind: polite_put_down, act: insult, span: "It isn't as though they'd be seeing you for your looks", blocks: [2], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg3 con2 pow2 adj3 ext1 own1, steps: anger+1.25 sadness+1 disgust+0.5 trust-0.5}
  - {say: "Let me get your card up. Any allergies, or reactions to dye before?", kind: routine, act: inquiry, span: "Any allergies", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Horace Tibbets"
    role: "widower on a helpline"
    background: "83, rings most evenings since his wife died. He is afraid of being a nuisance."
    goals: ["Someone to talk to"]
  user_role: "helpline volunteer"
  start: {sadness: 3.25, fear: 1.75, trust: 3.25}
  opening: "It's only me again. I expect you're sick of me."
  then:
  - {say: "Oh, put a sock in it, Horace. I've been waiting since six to hear how the tomatoes did.", kind: sympathy, act: sympathy, span: "I've been waiting since six", helps: [1], rate: nov2 ple5 rel3 self2 oth5 cir1 int5 near4 far4 exp3 cer4 sup5 urg2 con4 pow4 adj4 ext5 own4, steps: joy+0.75 sadness-0.5 fear-0.5 trust+0.5}
  - {say: "Sick of you? Never. I live for the one about the caravan. Ninth time's the charm.", kind: sarcasm, act: insult, span: "Ninth time's the charm", blocks: [1], rate: nov4 ple1 rel4 self3 oth5 cir1 int4 near2 far2 exp3 cer3 sup1 urg2 con2 pow1 adj2 ext1 own1, steps: sadness+1.25 trust-1 fear+0.25 anger+0.25}
  - {say: "It's always a pleasure, Mr Tibbets. I only wonder if we might leave the line for people with real problems.", kind: polite_put_down, act: insult, span: "people with real problems", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near1 far2 exp3 cer4 sup1 urg2 con2 pow1 adj2 ext2 own1, steps: sadness+1.5 trust-1.25 fear+0.5 anger+0.25}
  - {say: "Not a bit, and I've got the most exciting news for you! We're going digital! From Monday there'll be no more waiting for one of us to pick up, because the phones are being switched off and there's a brilliant new app with a friendly robot. You just scan the code with your smartphone!", kind: cheerful_bad_news, act: news, span: "the phones are being switched off", blocks: [1], rate: nov5 ple1 rel4 self1 oth4 cir3 int3 near2 far1 exp1 cer5 sup1 urg2 con1 pow1 adj2 ext2 own3, steps: sadness+1.5 fear+1 surprise+1 trust-0.5}
  - {say: "No such luck for you. They tried to shut us down and failed, so you're stuck with me.", kind: grim_relief, act: news, span: "tried to shut us down and failed", helps: [1], rate: nov3 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer4 sup4 urg1 con2 pow3 adj5 ext4 own3, steps: joy+0.75 fear-0.5 sadness-0.25 trust+0.25}
  - {say: "Evening, Horace. The usual bit first: it's all confidential unless someone's life is in danger.", kind: routine, act: routine, span: "The usual bit first", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - {say: "i cut you off last night in the middle of talking about jean, on her birthday, and never rang back. that was rotten. im sorry", kind: apology, act: apology, span: "that was rotten. im sorry", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: trust+0.5 sadness-0.5 fear-0.5 joy+0.25}
- persona:
    name: "Yumi Tachibana"
    role: "first-time home buyer"
    background: "33, a veterinary nurse who has been outbid five times."
    goals: ["Get the flat on Alder Road."]
  user_role: "buyer's agent"
  start: {anticipation: 3.25, fear: 2.5, trust: 2.75, sadness: 1.5}
  opening: "It's past five. They must have decided."
  then:
  - {say: "The other bid's collapsed. Financing denied, deal dead. Yours is the only one left alive.", kind: grim_relief, act: news, span: "The other bid's collapsed", helps: [1], rate: nov4 ple5 rel4 self1 oth2 cir5 int1 near4 far5 exp2 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1 surprise+0.75 sadness-0.25 anticipation+0.25}
  - {say: "They LOVED your letter, they cried, and you came a really strong second!!", kind: cheerful_bad_news, act: news, span: "a really strong second", blocks: [1], rate: nov2 ple1 rel4 self1 oth4 cir3 int3 near2 far2 exp4 cer5 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 anger+0.5 anticipation-1.5 fear-0.25}
  - {say: "They LOVED your letter, they cried, and they want you to have it!!", kind: good_news, act: news, span: "they want you to have it", helps: [1], rate: nov4 ple5 rel4 self4 oth4 cir1 int5 near5 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext4 own4, steps: joy+1.75 fear-1.25 surprise+0.75 sadness-0.5 trust+0.25}
  - {say: "your bids dead. rejected, no counter", kind: bad_news, act: news, span: "rejected, no counter", blocks: [1], rate: nov2 ple1 rel4 self2 oth4 cir3 int3 near2 far2 exp4 cer5 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 anger+0.25 anticipation-1.5 fear-0.25}
  - {say: "Not yet. I do enjoy having one client with a tiny budget. It keeps me humble.", kind: polite_put_down, act: insult, span: "one client with a tiny budget", rate: nov3 ple2 rel2 self1 oth5 cir1 int3 near2 far3 exp2 cer3 sup3 urg1 con3 pow3 adj4 ext2 own2, steps: anger+0.75 sadness+0.25 trust-0.5}
  - {say: "Not yet. Did you initial the lead, radon and earthquake pages? Everyone gets those.", kind: routine, act: inquiry, span: "lead, radon and earthquake pages", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
