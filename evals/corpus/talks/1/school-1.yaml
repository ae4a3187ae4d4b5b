emotions: plutchik
talks:
- persona:
    name: "Bernadette Gormley"
    role: "mother of a bullied boy"
    background: "41, a bus driver in Derry. Her son Oisin, 9, came home with a split lip."
    goals: ["Oisin is safe in the playground.", "The school admits what has been going on."]
    memories: ["She reported the same boy in October and heard nothing back."]
  user_role: "deputy principal"
  start: {anger: 3, fear: 2.5, trust: 2}
  opening: "I've swapped a shift to be here, so let's not waste it."
  turns:
  - {say: "Of course. Take whichever chair you like.", kind: routine, act: routine, span: "whichever chair you like", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Who hit my son?"}
  - {say: "Well, boys that age do play rough, and Oisin is quite a sensitive wee soul, isn't he?", kind: polite_put_down, act: insult, span: "quite a sensitive wee soul", blocks: [1, 2], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup1 urg4 con3 pow3 adj2 ext2 own2, steps: anger+1 trust-0.5 disgust+0.5 fear+0.25, reply: "He needed a stitch. Did you even read what I sent in October?"}
  - {say: "No.", kind: after_context, act: news, span: "No", blocks: [2], rate: nov3 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp3 cer5 sup2 urg3 con2 pow3 adj2 ext1 own2, steps: anger+0.75 disgust+0.5 surprise+0.5 trust-0.25 sadness+0.25, reply: "Then read it now. I'll wait."}
  - {event: "He finds the email, reads it through, and slowly takes off his glasses.", kind: event, act: other, span: "reads it through", helps: [2], rate: nov2 ple3 rel3 self3 oth4 cir1 int4 near3 far4 exp3 cer2 sup4 urg2 con4 pow4 adj3 ext3 own3, steps: anticipation+0.75 anger-0.25}
  - {say: "You warned us, you named the boy, and we left Oisin out there with him for four months. He got hurt because of that. I am so sorry.", kind: apology, act: apology, span: "He got hurt because of that. I am so sorry", helps: [2], rate: nov4 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp2 cer4 sup5 urg2 con3 pow4 adj3 ext5 own4, steps: anger-1.25 trust+1 disgust-0.5 surprise+0.5 sadness+0.25, reply: "Thank you. So what happens tomorrow?"}
  - {say: "The other child stays indoors at break, and I'll be on the yard myself. I'll phone you at half three.", kind: promise, act: promise, span: "I'll be on the yard myself", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg2 con3 pow4 adj4 ext4 own3, steps: fear-0.75 anger-0.5 trust+0.5 joy+0.25 anticipation+0.25, reply: "And where's Oisin now?"}
  then:
  - {say: "In the library, murdering a chocolate biscuit.", kind: after_context, act: news, span: "In the library", helps: [1], rate: nov1 ple4 rel2 self1 oth2 cir2 int2 near4 far3 exp4 cer4 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.5 fear-0.25}
  - {by: "school secretary", say: "Sorry to barge in. The Gormley boy never came back from the toilet, and the side gate's open.", kind: third_party, act: news, span: "never came back from the toilet, and the side gate's open", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir2 int2 near1 far2 exp1 cer1 sup1 urg5 con2 pow2 adj1 ext2 own3, steps: fear+2 surprise+1.5 anger+0.75 trust-1 anticipation+0.75 joy-0.25}
- persona:
    name: "Tunde Igbinedion"
    role: "sixth-former on results day"
    background: "18, from Thamesmead. He needed AAB for pharmacy and got ABB."
    goals: [{hope: "I start pharmacy in September.", fear: "I have to tell Dad I have no place."}]
  user_role: "university clearing adviser"
  start: {fear: 3.5, sadness: 2.5, trust: 2.5, anticipation: 3.5}
  opening: "Hi, I've missed my offer by one grade. Is there anything you can do?"
  turns:
  - {say: "Can you read me your ten-digit applicant number?", kind: routine, act: inquiry, span: "applicant number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none, reply: "Yeah, it ends 4471."}
  - {say: "ugh, disaster, my screen's frozen. gimme thirty seconds", kind: small_nuisance, act: news, span: "my screen's frozen", rate: nov2 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp3 cer3 sup2 urg1 con1 pow3 adj5 ext3 own3, steps: anticipation+0.25, reply: "Okay."}
  - {say: "Right! Super news, you've been released into Clearing, so you're free to go wherever you like!", kind: cheerful_bad_news, act: news, span: "you've been released into Clearing", blocks: [1], rate: nov3 ple1 rel5 self4 oth3 cir2 int3 near1 far2 exp3 cer4 sup1 urg5 con2 pow2 adj2 ext2 own2, steps: sadness+1.25 fear+0.75 anger+0.5 surprise+0.25 trust-0.25 anticipation-0.5, reply: "So you've rejected me?"}
  - {say: "From the four-year course, yes.", kind: heard_again, act: news, span: "yes", blocks: [1], rate: nov1 ple2 rel2 self4 oth3 cir2 int3 near2 far3 exp5 cer5 sup2 urg3 con1 pow2 adj2 ext3 own3, steps: sadness+0.25, reply: "Right. Sorry. Give me a sec."}
  - {say: "Take your time. I missed mine too, and I remember not being able to feel my hands.", kind: sympathy, act: sympathy, span: "I missed mine too", rate: nov3 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup3 urg1 con3 pow3 adj3 ext5 own4, steps: trust+0.75 sadness-0.25 anger-0.5 fear-0.25, reply: "Is there any other way in?"}
  - {say: "There's a version with a foundation year. It had two places at nine o'clock. Let me ask the tutor.", kind: good_news, act: news, span: "a version with a foundation year", helps: [1], rate: nov4 ple4 rel5 self2 oth3 cir3 int4 near4 far4 exp2 cer2 sup4 urg4 con2 pow3 adj3 ext4 own3, steps: anticipation+1.25 joy+0.5 sadness-0.5 surprise+0.5 trust+0.25, reply: "Please. What did she say?"}
  then:
  - {say: "She said it's yours.", kind: after_context, act: news, span: "it's yours", helps: [1], rate: nov3 ple5 rel5 self3 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg3 con4 pow4 adj5 ext4 own4, steps: joy+2 fear-2 sadness-1.5 trust+0.75 surprise+0.5 anticipation-0.75}
  - {say: "Both gone. About four minutes ago.", kind: after_context, act: news, span: "Both gone", blocks: [1], rate: nov3 ple1 rel5 self2 oth2 cir4 int1 near1 far2 exp3 cer5 sup1 urg4 con1 pow2 adj2 ext3 own3, steps: sadness+1.25 fear+0.75 joy-0.5 anticipation-1.25 anger+0.5}
- persona:
    name: "Marguerite Hollis"
    role: "high school chemistry teacher"
    background: "58, thirty years at a public school in Ohio. She gave a senior a zero for copying a lab report."
    goals: ["The zero stands.", "Retire with a clean record"]
    values: ["A grade has to mean something."]
  user_role: "father of the student"
  start: {fear: 1.5, anger: 1.5, trust: 2.5}
  turns:
  - {say: "Mrs. Hollis? Rick. I'm Tanner's dad.", kind: routine, act: routine, span: "I'm Tanner's dad", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Come in."}
  - {say: "You've had it in for my kid since August. Everybody knows you don't like athletes.", kind: accusation, act: accusation, span: "You've had it in for my kid", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp3 cer2 sup2 urg4 con4 pow4 adj3 ext2 own2, steps: anger+1 trust-0.5 surprise+0.25 sadness+0.25, reply: "I tutored him at lunch for six weeks."}
  - {say: "And what a bang-up job you did. Teacher of the year, right here.", kind: sarcasm, act: insult, span: "Teacher of the year, right here", rate: nov2 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg3 con3 pow4 adj4 ext1 own2, steps: anger+0.75 disgust+0.5 trust-0.5, reply: "Please look at the two reports."}
  - {say: "I golf with two school board members. Change it by Friday or I file a misconduct complaint.", kind: threat, act: threat, span: "I file a misconduct complaint", blocks: [1, 2], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp2 cer2 sup1 urg4 con3 pow3 adj2 ext1 own2, steps: fear+1 anger+0.75 disgust+0.75 trust-0.5 anticipation+0.5, reply: "Look at the name in the footer, sir."}
  - {by: "Tanner", say: "Dad, stop. I copied it. She's not lying.", kind: third_party, act: news, span: "I copied it. She's not lying", helps: [1, 2], rate: nov5 ple4 rel4 self2 oth5 cir1 int5 near5 far4 exp1 cer5 sup5 urg2 con4 pow5 adj5 ext5 own4, steps: surprise+1.25 fear-1 anger-0.75 joy+0.75, reply: "Thank you, Tanner. That took something."}
  then:
  - {say: "I came in here, called you a bully and threatened your job, and you were right the whole time. I'm ashamed of myself.", kind: apology, act: apology, span: "I'm ashamed of myself", helps: [1, 2], rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp2 cer5 sup5 urg2 con4 pow5 adj5 ext5 own5, steps: anger-1.25 trust+1 disgust-0.75 fear-0.5 joy+0.5 surprise+0.5}
  - {say: "Okay, sorry if it got heated, but a better teacher would've made it harder to copy.", kind: failed_apology, act: apology, span: "a better teacher would've made it harder to copy", rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near3 far3 exp4 cer4 sup2 urg2 con3 pow4 adj4 ext2 own2, steps: anger+0.5 disgust+0.5 trust-0.25 joy-0.25}
  - {say: "Which way's the parking lot?", kind: routine, act: inquiry, span: "the parking lot", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer4 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Shirin Ghorbani"
    role: "doctoral student in hydrology"
    background: "29, from Shiraz, in her fourth year at Delft. Her funding and her residence permit end in June."
    goals: ["Submit the thesis before June.", "Be first author on the flood paper."]
    values: ["Credit goes to whoever did the work."]
  user_role: "thesis supervisor"
  start: {fear: 2.5, trust: 3, anticipation: 2.5}
  opening: "Did you have time for chapter four?"
  turns:
  - {say: "I did. It is the clearest treatment of the problem I have read, including my own.", kind: praise, act: praise, span: "the clearest treatment of the problem I have read", helps: [1], rate: nov3 ple5 rel4 self5 oth3 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 fear-0.75 trust+0.5 surprise+0.5, reply: "Oh. Thank you."}
  - {say: "Figure 4.7 is a crime against humanity, though. The axis label is upside down.", kind: small_nuisance, act: news, span: "The axis label is upside down", rate: nov2 ple3 rel1 self5 oth1 cir1 int1 near3 far3 exp3 cer4 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: surprise+0.25, reply: "Two minutes to fix."}
  - {say: "Pass me that stapler, would you?", kind: routine, act: routine, span: "that stapler", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "So, a few bits of housekeeping. The group meeting moves to Wednesdays, and someone has to return the flow meter. I sent off the flood paper on Sunday, with Joost first, since he's on the job market and you're such a good team player. Oh, and the department wants everyone's photo for the website by the end of the month.", kind: bad_news, act: news, span: "with Joost first", blocks: [2], rate: nov5 ple1 rel4 self1 oth5 cir1 int5 near1 far2 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext1 own1, steps: anger+1.5 surprise+1.25 trust-1.5 joy-1.25 sadness+0.75 disgust+0.5, reply: "Joost ran one simulation. Where am I on the list?"}
  - {say: "Third.", kind: after_context, act: news, span: "Third", blocks: [2], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg3 con2 pow2 adj2 ext1 own2, steps: anger+0.75 sadness+0.5 trust-0.25 surprise+0.5, reply: "I will go to the ombudsperson."}
  then:
  - {say: "You could. I would just remember whose signature your permit extension needs.", kind: threat, act: threat, span: "whose signature your permit extension needs", blocks: [1, 2], rate: nov4 ple1 rel5 self2 oth5 cir1 int5 near2 far1 exp2 cer2 sup1 urg4 con2 pow1 adj1 ext1 own1, steps: fear+1.75 disgust+1.25 anger+0.75 trust-1 surprise+0.75}
  - {say: "No need. I gave away three years of your work without asking you, and it was wrong. I'm writing to the editor now to put you first.", kind: apology, act: apology, span: "it was wrong. I'm writing to the editor now", helps: [2], rate: nov4 ple4 rel4 self3 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg2 con4 pow4 adj4 ext4 own4, steps: anger-1.25 trust+0.75 sadness-0.75 joy+0.5 surprise+0.5 disgust-0.25}
- persona:
    name: "Poppy Hebden"
    role: "seven-year-old pupil"
    background: "She took the class hamster out at lunch without asking, and it got away."
    goals: ["Biscuit is found.", "I don't get told off."]
  user_role: "class teacher"
  start: {fear: 3, sadness: 2.5, trust: 3.5}
  turns:
  - {say: "Pop your coat on the peg and come and sit on the carpet.", kind: routine, act: routine, span: "sit on the carpet", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow2 adj5 ext3 own3, steps: none}
  - {say: "Poppy, you opened the cage, didn't you? Even though we have a rule.", kind: accusation, act: accusation, span: "you opened the cage", blocks: [2], rate: nov3 ple1 rel4 self5 oth2 cir1 int2 near2 far2 exp4 cer4 sup2 urg4 con2 pow1 adj3 ext2 own1, steps: fear+0.75 sadness+0.75, reply: "I only wanted to show him the window."}
  - {by: "a classmate", say: "He's probably dead now and it's ALL YOUR FAULT.", kind: third_party, act: accusation, span: "probably dead now and it's ALL YOUR FAULT", blocks: [1], rate: nov4 ple1 rel4 self4 oth4 cir1 int5 near2 far2 exp2 cer2 sup1 urg3 con1 pow1 adj1 ext2 own1, steps: sadness+1.25 fear+0.75 anger+0.25 surprise+0.25, reply: "I didn't mean it!"}
  - {say: "That's enough, Alfie. Poppy, you made a mistake and you told the truth. I still like you just as much.", kind: sympathy, act: sympathy, span: "I still like you just as much", helps: [2], rate: nov3 ple4 rel4 self3 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: fear-1 sadness-0.75 trust+0.75 joy+0.25, reply: "Can I help look?"}
  - {event: "Something rustles behind the paint cupboard.", kind: event, act: other, span: "Something rustles", helps: [1], rate: nov4 ple4 rel4 self1 oth1 cir5 int1 near3 far4 exp3 cer2 sup4 urg4 con3 pow3 adj3 ext3 own3, steps: anticipation+1.25 surprise+0.75 sadness-0.5 joy+0.25, reply: "Is it him?"}
  then:
  - {say: "He's filthy, he's furious, and he's destroyed half my best sponge.", kind: grim_relief, act: news, span: "He's filthy, he's furious", helps: [1], rate: nov3 ple5 rel4 self1 oth2 cir4 int1 near5 far4 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1.75 sadness-1.75 fear-1.5 anticipation-1 surprise+0.25}
  - {say: "Just a crisp packet, sweetheart.", kind: after_context, act: news, span: "Just a crisp packet", blocks: [1], rate: nov2 ple2 rel3 self2 oth1 cir4 int1 near2 far2 exp3 cer2 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+0.75 anticipation-0.75 joy-0.5 fear+0.25}
- persona:
    name: "Efraín Guzmán"
    role: "community college student"
    background: "36, a line cook and father of two, one semester from a radiography degree."
    goals: ["Stay enrolled this semester.", "Get to work by four."]
  user_role: "financial aid officer"
  start: {fear: 3, anger: 1.5, trust: 2.5}
  opening: "My portal says I owe thirty-eight hundred dollars. I have a grant."
  turns:
  - {say: "last name and date of birth", kind: routine, act: inquiry, span: "last name and date of birth", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Guzmán, March ninth."}
  - {say: "Your grant was cancelled for a missing tax form. Unpaid students get dropped from classes at midnight.", kind: bad_news, act: news, span: "dropped from classes at midnight", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int2 near1 far1 exp2 cer3 sup1 urg5 con2 pow2 adj1 ext2 own3, steps: fear+1.5 surprise+1 anger+0.75 sadness+0.5, reply: "I handed that form in at this window."}
  - {say: "Mm-hm. Everybody did. It's all on the website, sir. Next?", kind: insult, act: insult, span: "Everybody did. It's all on the website", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup1 urg5 con3 pow2 adj2 ext1 own2, steps: anger+1.25 trust-1 disgust+0.5 fear+0.25, reply: "I'm not moving. Here's the stamped receipt."}
  - {say: "Huh. That's our stamp. Let me check the tray in back.", kind: good_news, act: news, span: "That's our stamp", helps: [1], rate: nov3 ple4 rel4 self4 oth3 cir1 int3 near4 far4 exp3 cer2 sup4 urg2 con3 pow4 adj3 ext3 own4, steps: anticipation+1 fear-0.5 anger-0.25 trust+0.25}
  - {say: "It's been sitting there unscanned since July. We lost your grant, and then I talked to you like you were lying. I'm sorry.", kind: apology, act: apology, span: "I talked to you like you were lying. I'm sorry", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg3 con3 pow4 adj3 ext4 own4, steps: anger-1 trust+0.75 fear-0.5 disgust-0.5 surprise+0.25, reply: "Okay. Am I still getting dropped?"}
  - {say: "Nope. I just killed the charge. Nobody can touch your classes.", kind: grim_relief, act: news, span: "Nobody can touch your classes", helps: [1], rate: nov3 ple5 rel5 self3 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own3, steps: fear-2 joy+1.5 anger-0.75 trust+0.5 sadness-0.5 anticipation-0.75, reply: "Gracias a Dios."}
  then:
  - {say: "Bad news is the printer's dead, so your confirmation will have to come by email.", kind: small_nuisance, act: news, span: "the printer's dead", rate: nov2 ple3 rel2 self1 oth1 cir5 int1 near3 far3 exp3 cer4 sup2 urg1 con2 pow4 adj5 ext3 own3, steps: fear+0.25}
  - {say: "Oh. Your hospital placement auto-released when the hold went on, and it's been filled. Next opening is in a year.", kind: bad_news, act: news, span: "Next opening is in a year", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir3 int2 near1 far1 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext1 own3, steps: anger+1.75 sadness+1.25 joy-1.5 fear+1 surprise+1.25 trust-1}
- persona:
    name: "Callum Inglis"
    role: "probationer primary teacher"
    background: "23, in his first term in Dundee. This morning's observed lesson overran and a child was sick."
    goals: [{hope: "I pass probation.", fear: "I am not cut out for this."}]
  user_role: "head teacher"
  start: {fear: 3.5, sadness: 2, trust: 2.5, anticipation: 3}
  turns:
  - {say: "Shut the door, Callum, there's a draught.", kind: routine, act: routine, span: "there's a draught", rate: nov1 ple3 rel1 self1 oth2 cir2 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "How bad was it?"}
  - {say: "I went in looking for reasons to fail you, and I'm afraid I came away with none.", kind: grim_relief, act: news, span: "I came away with none", helps: [1], rate: nov4 ple5 rel4 self4 oth3 cir1 int3 near5 far4 exp1 cer4 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: fear-1.5 joy+1.25 surprise+1 sadness-0.75 anticipation-0.75 trust+0.25, reply: "Even with the sick?"}
  - {say: "Especially then. You had that wee girl cleaned up and laughing, and twenty-six others never stopped working. You can't teach that.", kind: praise, act: praise, span: "You can't teach that", helps: [1], rate: nov3 ple5 rel4 self5 oth3 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1 trust+0.75 fear-0.5 sadness-0.25, reply: "That means a lot."}
  - {say: "Your jotters haven't been marked since the ninth, mind. You told me they were up to date.", kind: accusation, act: accusation, span: "You told me they were up to date", blocks: [1], rate: nov4 ple2 rel3 self5 oth2 cir2 int3 near2 far2 exp3 cer4 sup2 urg4 con4 pow3 adj3 ext2 own1, steps: fear+0.75 joy-0.75 sadness+0.5 surprise+0.5, reply: "I did. I've been working till midnight and I was embarrassed."}
  - {say: "Everyone drowns in the first term. It doesn't mean you can't swim. Just tell me next time.", kind: sympathy, act: sympathy, span: "Everyone drowns in the first term", helps: [1], rate: nov2 ple4 rel3 self2 oth5 cir2 int4 near4 far4 exp2 cer3 sup4 urg1 con4 pow3 adj4 ext5 own4, steps: fear-0.75 trust+0.75 sadness-0.5 joy+0.25}
  - {say: "I'll take your class on Friday afternoon so you can catch up.", kind: promise, act: promise, span: "I'll take your class on Friday afternoon", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg1 con3 pow4 adj5 ext5 own3, steps: joy+0.5 trust+0.5 fear-0.25 surprise+0.25, reply: "Thank you."}
  then:
  - {say: "And you're on bus duty tomorrow, in the rain. Life is cruel.", kind: small_nuisance, act: news, span: "bus duty tomorrow", rate: nov2 ple2 rel1 self1 oth3 cir3 int3 near3 far3 exp4 cer5 sup3 urg1 con2 pow5 adj5 ext3 own3, steps: joy-0.25}
  - {say: "And you'll have a lovely long summer, because the council's not keeping on any probationers this year!", kind: cheerful_bad_news, act: news, span: "not keeping on any probationers", rate: nov4 ple1 rel5 self1 oth3 cir4 int3 near2 far1 exp2 cer4 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: fear+1.25 sadness+1 joy-1.5 surprise+1 anger+0.5 trust-0.25}
- persona:
    name: "Hodan Ismail"
    role: "mother of an autistic girl"
    background: "38, a pharmacy technician in Minneapolis. Her daughter Ayaan is in second grade."
    goals: ["Ayaan keeps her one-to-one aide.", "Be treated as an equal at this table"]
    memories: ["Twice the district promised speech therapy, and it never started."]
  user_role: "special education coordinator"
  start: {fear: 2.5, anger: 2, trust: 2}
  turns:
  - {say: "We'll go around and do names, and then I'll pass the sign-in sheet.", kind: routine, act: routine, span: "the sign-in sheet", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - {by: "classroom teacher", say: "Can I just say, Ayaan asked another girl to play on Tuesday. By name. All on her own.", kind: third_party, act: news, span: "asked another girl to play", rate: nov4 ple5 rel4 self2 oth4 cir2 int3 near4 far4 exp2 cer5 sup4 urg1 con2 pow3 adj5 ext4 own4, steps: joy+1.5 surprise+0.75 fear-0.25 anger-0.5, reply: "She did? She never told me."}
  - {say: "Which is why we're so excited to celebrate her graduating from aide support, starting Monday!", kind: cheerful_bad_news, act: news, span: "graduating from aide support", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer4 sup1 urg5 con3 pow3 adj1 ext2 own3, steps: fear+1.25 anger+1.25 joy-1.25 trust-0.5 surprise+0.75, reply: "She ran into the street in September. The aide caught her."}
  - {say: "I know these documents are a lot of English, Mom. Is there someone at home who could explain them to you?", kind: polite_put_down, act: insult, span: "someone at home who could explain them to you", blocks: [2], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg4 con3 pow4 adj2 ext1 own1, steps: anger+1.25 disgust+1 trust-0.5 sadness+0.25, reply: "I have a degree from the U of M."}
  - {say: "I'm sorry you took it that way.", kind: failed_apology, act: apology, span: "you took it that way", blocks: [2], rate: nov1 ple2 rel3 self1 oth5 cir1 int4 near3 far3 exp4 cer3 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.5 disgust+0.25 trust-0.25}
  - {say: "And we'll definitely get that speech therapy going real soon.", kind: promise, act: promise, span: "get that speech therapy going real soon", rate: nov1 ple2 rel3 self1 oth5 cir1 int3 near3 far3 exp5 cer1 sup3 urg2 con2 pow3 adj3 ext2 own3, steps: anger+0.25 disgust+0.25, reply: "If I object in writing today, can you still remove the aide?"}
  then:
  - {say: "No. Legally we can't.", kind: after_context, act: news, span: "Legally we can't", helps: [1], rate: nov3 ple4 rel5 self4 oth2 cir3 int2 near5 far4 exp3 cer4 sup5 urg3 con5 pow5 adj4 ext3 own4, steps: fear-1.5 joy+1 anger-0.5 anticipation+0.25}
  - {say: "Her last day was yesterday, actually.", kind: after_context, act: news, span: "Her last day was yesterday", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth5 cir1 int4 near1 far1 exp1 cer5 sup1 urg5 con2 pow2 adj1 ext1 own2, steps: fear+1.5 anger+1.25 surprise+1.25 trust-0.75 disgust+0.5}
- persona:
    name: "Walter Gruenwald"
    role: "retired man in an evening Italian class"
    background: "77, a widower. The class is his one outing of the week."
    goals: ["Keep coming on Thursdays.", "Order dinner in Italian at his granddaughter's wedding."]
  user_role: "evening class tutor"
  start: {joy: 2.5, trust: 3.5}
  opening: "Buonasera! Early again, I'm afraid."
  turns:
  - {say: "Buonasera, Walter. We're on page forty tonight.", kind: routine, act: routine, span: "page forty", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - {say: "I made you a large-print copy, by the way. I saw you squinting.", kind: small_favour, act: other, span: "made you a large-print copy", helps: [2], rate: nov3 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp2 cer5 sup4 urg1 con3 pow4 adj5 ext5 own3, steps: joy+0.5 trust+0.5 surprise+0.25, reply: "How very kind."}
  - {say: "and your homework, the bit about your wife's garden, not one mistake. i read it out to my mother", kind: praise, act: praise, span: "not one mistake", helps: [2], rate: nov3 ple5 rel3 self5 oth3 cir1 int4 near4 far4 exp2 cer5 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1 trust+0.25 sadness+0.25 surprise+0.25, reply: "Lotte would have laughed at me."}
  - {by: "another student, in the corridor", say: "Please don't let me get paired with the old boy again. It takes him a year to finish a sentence.", kind: third_party, act: insult, span: "It takes him a year to finish a sentence", blocks: [1], rate: nov4 ple1 rel3 self2 oth5 cir2 int3 near2 far2 exp2 cer4 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+1.25 joy-1.25 anger+0.25 surprise+0.5, reply: "Perhaps I am holding people up."}
  - {say: "I heard that too, and it was unkind. You belong in this room as much as anyone.", kind: sympathy, act: sympathy, span: "You belong in this room", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: sadness-0.75 trust+0.5 joy+0.25 anger-0.25, reply: "Well. Are we running next term?"}
  then:
  - {say: "Even better, it's all moving to an app! You'll never have to leave the house.", kind: cheerful_bad_news, act: news, span: "it's all moving to an app", blocks: [1], rate: nov4 ple1 rel4 self1 oth3 cir4 int3 near2 far1 exp2 cer4 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 joy-1.25 surprise+0.75 fear+0.5 anger+0.25}
  - {say: "Yes. Same night, same room.", kind: after_context, act: news, span: "Same night, same room", helps: [1, 2], rate: nov1 ple4 rel3 self1 oth3 cir3 int3 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.75 sadness-0.25 anticipation+0.25}
  - {say: "We are, but we start ten minutes later.", kind: good_news, act: news, span: "We are", helps: [1], rate: nov2 ple4 rel3 self1 oth2 cir3 int3 near3 far4 exp4 cer5 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: joy+0.5 sadness-0.25}
- persona:
    name: "Mei-Lin Hsu"
    role: "undergraduate called to a misconduct meeting"
    background: "20, studying history in Melbourne. She wrote every word of the essay that has been flagged."
    goals: ["Clear my name.", "Keep the scholarship."]
    values: ["I do my own work."]
  user_role: "academic integrity officer"
  start: {fear: 3.5, anger: 1.5, trust: 2.5, anticipation: 3}
  turns:
  - {say: "I'm recording this, which is standard. It's 2.05 pm on the fourteenth.", kind: routine, act: routine, span: "which is standard", rate: nov2 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: none}
  - {say: "The software says ninety-one per cent machine-generated. You didn't write this, did you?", kind: accusation, act: accusation, span: "You didn't write this", blocks: [1, 2], rate: nov3 ple1 rel5 self1 oth4 cir3 int4 near2 far2 exp3 cer2 sup1 urg5 con3 pow2 adj1 ext2 own1, steps: anger+1.25 fear+0.75 trust-0.75 surprise+0.25, reply: "I did. It took me three weeks."}
  - {say: "It's only that it's so beautifully written, for someone of your background.", kind: polite_put_down, act: insult, span: "for someone of your background", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer3 sup2 urg4 con3 pow2 adj2 ext1 own1, steps: anger+1.25 disgust+1 trust-0.75 sadness+0.5 surprise+0.5, reply: "I was born in Box Hill."}
  - {say: "If you contest it and lose, I'll be recommending exclusion rather than a zero.", kind: threat, act: threat, span: "I'll be recommending exclusion", blocks: [2], rate: nov4 ple1 rel5 self1 oth5 cir2 int5 near2 far1 exp2 cer2 sup1 urg4 con3 pow2 adj1 ext2 own2, steps: fear+1 anger+0.5 trust-0.25 anticipation+0.5, reply: "Then open my version history."}
  - {by: "her lecturer", say: "I've been through it. Two hundred saves, and I watched her draft the opening in my office. This is her essay.", kind: third_party, act: news, span: "This is her essay", helps: [1, 2], rate: nov4 ple5 rel5 self3 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg2 con3 pow4 adj4 ext5 own5, steps: fear-1.5 joy+1 anger-0.5 surprise+0.5 sadness-0.25}
  - {say: "In that case the allegation is dismissed. Nothing goes on your record.", kind: grim_relief, act: news, span: "the allegation is dismissed", helps: [1, 2], rate: nov2 ple5 rel5 self3 oth4 cir1 int3 near5 far5 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: fear-1.75 joy+1 anticipation-1.5 anger-0.25, reply: "That's it? I haven't slept for nine days."}
  then:
  - {say: "The university regrets any inconvenience, though the process has worked exactly as designed.", kind: failed_apology, act: apology, span: "regrets any inconvenience", rate: nov1 ple2 rel3 self1 oth5 cir2 int3 near3 far3 exp4 cer4 sup2 urg2 con2 pow3 adj3 ext2 own2, steps: anger+0.75 disgust+0.5 joy-0.5 trust-0.25}
  - {say: "I called you a cheat on the word of a program, and what I said about your background was racist. You deserved neither. I apologise, and I'll put that in writing.", kind: apology, act: apology, span: "You deserved neither. I apologise", helps: [1], rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer5 sup4 urg2 con4 pow4 adj4 ext5 own5, steps: anger-1.25 trust+1 disgust-0.75 surprise+0.75 sadness-0.25}
- persona:
    name: "Gareth Idwal"
    role: "father appealing for a school place"
    background: "45, a roofer. His twins have been given secondary schools eleven miles apart."
    goals: ["Both girls go to the same school."]
  user_role: "council admissions officer"
  start: {anger: 2.5, fear: 2, trust: 2}
  opening: "Fourth time I've rung."
  turns:
  - {say: "Is that I-D-W-A-L?", kind: routine, act: inquiry, span: "I-D-W-A-L", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow3 adj5 ext3 own3, steps: none, reply: "It is."}
  - {say: "So I can see Nia has Bryn Glas and Cerys has St Teilo's.", kind: heard_again, act: news, span: "Nia has Bryn Glas and Cerys has St Teilo's", rate: nov1 ple2 rel2 self1 oth2 cir4 int2 near3 far3 exp5 cer4 sup3 urg2 con2 pow2 adj2 ext3 own3, steps: anger+0.25, reply: "I know. That's why I'm ringing."}
  - {say: "Not really my area, to be honest. You could try emailing someone.", kind: insult, act: insult, span: "You could try emailing someone", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int3 near2 far2 exp4 cer3 sup2 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1 trust-0.5 disgust+0.25, reply: "They've never spent a night apart. Cerys has stopped eating."}
  - {say: "Oh, love. That must be awful to watch. Hang on, let me have a proper look.", kind: sympathy, act: sympathy, span: "That must be awful to watch", helps: [1], rate: nov3 ple4 rel3 self2 oth5 cir1 int4 near4 far3 exp2 cer2 sup4 urg2 con3 pow3 adj3 ext4 own3, steps: anger-0.75 trust+0.5 anticipation+0.5}
  - {event: "Hold music plays for three minutes.", kind: small_nuisance, act: other, span: "Hold music", rate: nov1 ple2 rel1 self1 oth2 cir3 int2 near3 far3 exp5 cer2 sup3 urg1 con1 pow3 adj5 ext3 own3, steps: anticipation+0.25}
  - {say: "Somebody's keyed in Cerys's birthday wrong, so the system never knew they were twins. There's a rule for twins.", kind: good_news, act: news, span: "There's a rule for twins", helps: [1], rate: nov4 ple4 rel4 self1 oth4 cir3 int2 near4 far4 exp2 cer3 sup4 urg3 con3 pow4 adj3 ext3 own3, steps: anticipation+1 surprise+0.75 joy+0.5 fear-0.5 trust+0.5, reply: "So does Bryn Glas have to take her?"}
  then:
  - {say: "They do.", kind: after_context, act: news, span: "They do", helps: [1], rate: nov3 ple5 rel4 self2 oth3 cir3 int3 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+1.75 anger-1.25 fear-1 trust+0.75 anticipation-0.75}
  - {say: "They would have, if you'd spotted it before the first of the month. It was on the form you signed.", kind: accusation, act: accusation, span: "It was on the form you signed", blocks: [1], rate: nov4 ple1 rel4 self3 oth4 cir3 int3 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1.25 sadness+1 joy-0.5 trust-0.75 fear+0.5 anticipation-0.75}
- persona:
    name: "Jaxon Hightower"
    role: "high school point guard"
    background: "17, in Tulsa. A college scout is coming on Friday, and he is failing algebra."
    goals: ["Play on Friday.", "Be the first in my family to go to college"]
  user_role: "basketball coach"
  start: {fear: 2, trust: 3.5, anticipation: 3, joy: 2}
  turns:
  - {say: "grab those cones and walk with me", kind: routine, act: routine, span: "grab those cones", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Yes, Coach."}
  - {say: "The scout called. He's watched your tape twice and he's bringing the head coach.", kind: good_news, act: news, span: "he's bringing the head coach", helps: [2], rate: nov4 ple5 rel5 self4 oth3 cir1 int4 near4 far5 exp2 cer3 sup4 urg2 con4 pow4 adj5 ext3 own5, steps: joy+1.5 anticipation+1 surprise+0.75 fear+0.25, reply: "For real?"}
  - {say: "You also told me you were going to tutoring. Ms. Pruitt hasn't seen you once. You lied to my face, son.", kind: accusation, act: accusation, span: "You lied to my face", blocks: [1], rate: nov4 ple1 rel4 self5 oth2 cir2 int4 near2 far2 exp3 cer4 sup2 urg4 con3 pow2 adj3 ext2 own1, steps: fear+1.25 joy-1.25 sadness+0.75 surprise+0.5, reply: "I've been watching my sisters. Am I eligible?"}
  - {say: "Not with a 58.", kind: after_context, act: news, span: "Not with a 58", blocks: [1, 2], rate: nov3 ple1 rel5 self4 oth2 cir3 int2 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj1 ext3 own2, steps: sadness+1.25 fear+0.75 joy-1 anger+0.25 anticipation-0.75}
  - {say: "There's a retake Thursday. Bring your sisters to my house, my wife'll feed them, and I'll sit with you every night till then.", kind: promise, act: promise, span: "I'll sit with you every night", helps: [1, 2], rate: nov4 ple5 rel5 self1 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg3 con4 pow4 adj4 ext5 own4, steps: trust+1.25 sadness-1 fear-0.75 joy+0.75 anticipation+1 surprise+0.5, reply: "You'd do that?"}
  then:
  - {say: "Lie to me one more time, though, and you're off this team for good.", kind: threat, act: threat, span: "you're off this team for good", rate: nov2 ple2 rel4 self4 oth4 cir1 int5 near3 far3 exp4 cer2 sup2 urg2 con5 pow4 adj4 ext3 own2, steps: fear+0.5 joy-0.25}
  - {say: "You're raising two kids and still first in this gym every morning. I've never coached anybody I respect more.", kind: praise, act: praise, span: "never coached anybody I respect more", rate: nov3 ple5 rel4 self5 oth4 cir1 int5 near4 far4 exp2 cer4 sup4 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1.25 trust+0.5 sadness-0.5 surprise+0.5 fear-0.25}
- persona:
    name: "Anjali Iyengar"
    role: "head of music at a secondary school"
    background: "49. She built the school orchestra from six recorders to sixty players."
    goals: ["The orchestra survives the budget.", "Get the practice room roof fixed."]
    values: ["Poor children deserve music too."]
  user_role: "academy trust chief executive"
  start: {fear: 2.5, trust: 2, anticipation: 2.5}
  turns:
  - {say: "Still or sparkling?", kind: routine, act: inquiry, span: "Still or sparkling", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Still, thanks."}
  - {say: "The roof's approved. Builders are in at half-term.", kind: good_news, act: news, span: "The roof's approved", helps: [2], rate: nov3 ple4 rel3 self3 oth4 cir1 int3 near4 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1 surprise+0.5 trust+0.5 fear-0.5, reply: "After three years of buckets. Wonderful."}
  - {say: "It's going to be a stunning space. We've been on a real journey as a trust, listening to stakeholders and asking what our learners need to thrive, and I'm thrilled to say that from September it becomes our new Numeracy Hub. With the instruments sold and ensembles wound down, we can afford thirty laptops. I wanted you to be the first to hear.", kind: cheerful_bad_news, act: news, span: "instruments sold and ensembles wound down", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj1 ext2 own1, steps: anger+1.5 sadness+1.5 joy-1 trust-1 surprise+1 disgust+0.75, reply: "That is nineteen years of my life."}
  - {say: "And it's been a charming hobby. But our sort of children aren't really going to be cellists, are they?", kind: polite_put_down, act: insult, span: "a charming hobby", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg4 con2 pow3 adj2 ext1 own1, steps: anger+1.25 disgust+1.5 trust-0.5, reply: "Two are at conservatoire. Has the board voted?"}
  - {say: "Not yet. The twelfth.", kind: after_context, act: news, span: "Not yet", helps: [1], rate: nov3 ple4 rel4 self1 oth2 cir3 int2 near3 far4 exp3 cer1 sup4 urg4 con3 pow3 adj2 ext3 own3, steps: anticipation+1.25 sadness-0.5, reply: "Then the parents will want to know."}
  - {by: "finance director", say: "Martin, we can't actually sell the instruments. They were a bequest, on condition they're played here.", kind: third_party, act: news, span: "we can't actually sell the instruments", helps: [1], rate: nov4 ple5 rel4 self1 oth3 cir4 int2 near4 far4 exp1 cer4 sup4 urg2 con3 pow4 adj4 ext4 own3, steps: joy+1 surprise+1 sadness-0.75 fear-0.75 anger-0.25}
  then:
  - {say: "One word to a parent, Anjali, and I'll have you suspended for breach of confidence.", kind: threat, act: threat, span: "I'll have you suspended", blocks: [1], rate: nov3 ple1 rel5 self2 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg3 con3 pow3 adj2 ext1 own2, steps: fear+1 anger+0.75 disgust+0.5 joy-0.5 trust-0.25}
  - {say: "Fine. It comes off the agenda. Keep your orchestra.", kind: good_news, act: news, span: "Keep your orchestra", helps: [1], rate: nov4 ple5 rel5 self3 oth4 cir3 int3 near5 far5 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext3 own4, steps: joy+1.5 sadness-1.25 fear-1 anger-0.75 surprise+0.75 anticipation-0.75}
- persona:
    name: "Lorcan Hurley"
    role: "first-year student in halls"
    background: "19. He set off the fire alarm with a toastie at 3 am, and four hundred people stood in the sleet."
    goals: [{hope: "I keep my room.", fear: "They ring my mam."}]
  user_role: "hall warden"
  start: {fear: 3, trust: 2.5}
  turns:
  - {say: "Ah, the chef. What an honour. Do sit, you must be exhausted.", kind: sarcasm, act: insult, span: "the chef. What an honour", rate: nov2 ple2 rel2 self4 oth4 cir1 int4 near2 far3 exp4 cer3 sup3 urg2 con3 pow2 adj4 ext2 own2, steps: fear+0.25 anger+0.25 sadness+0.25, reply: "I'm really sorry."}
  - {say: "Block C, room 212?", kind: routine, act: inquiry, span: "room 212", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Yeah."}
  - {say: "A girl who uses a wheelchair sat alone in the stairwell for twenty minutes thinking it was real. You did that.", kind: accusation, act: accusation, span: "You did that", blocks: [1], rate: nov4 ple1 rel4 self5 oth1 cir2 int2 near2 far2 exp2 cer5 sup2 urg3 con2 pow2 adj3 ext2 own1, steps: sadness+1.25 fear+0.5 surprise+0.75 disgust+0.25, reply: "God. I didn't know. Could I write to her?"}
  - {say: "You're the first one in six years who's asked that. Good lad.", kind: praise, act: praise, span: "Good lad", helps: [1], rate: nov3 ple4 rel2 self4 oth4 cir1 int4 near4 far3 exp2 cer3 sup4 urg1 con4 pow3 adj4 ext4 own4, steps: trust+0.5 fear-0.5 sadness-0.25 joy+0.25, reply: "Are you going to ring home?"}
  - {say: "God, no.", kind: after_context, act: news, span: "no", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir1 int4 near4 far4 exp3 cer5 sup4 urg1 con2 pow3 adj5 ext3 own3, steps: fear-0.75 joy+0.5 trust+0.25, reply: "So what happens to me?"}
  then:
  - {say: "The full, terrible weight of the college: a twenty-minute safety video.", kind: grim_relief, act: news, span: "a twenty-minute safety video", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir1 int4 near5 far4 exp2 cer5 sup5 urg1 con3 pow5 adj5 ext4 own3, steps: fear-1.25 joy+1.25 trust+0.5 surprise+0.5 sadness-0.25}
  - {say: "There was a sock over your detector, and that's automatic. You have to be out by Sunday.", kind: bad_news, act: news, span: "out by Sunday", blocks: [1], rate: nov4 ple1 rel5 self5 oth3 cir2 int3 near1 far2 exp2 cer5 sup1 urg4 con1 pow1 adj2 ext3 own2, steps: fear+1.75 sadness+1.25 surprise+0.75 joy-0.75 anger+0.25}
  - {say: "I'm keeping the toastie maker till June.", kind: small_nuisance, act: news, span: "keeping the toastie maker", helps: [1], rate: nov2 ple3 rel2 self4 oth4 cir1 int4 near3 far4 exp3 cer5 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: fear-0.75 joy+0.25}
- persona:
    name: "Odette Guillory"
    role: "grandmother raising her grandson"
    background: "68, in Lafayette, Louisiana. The school has phoned in the middle of the day, and Remy has a peanut allergy."
    goals: ["Remy is all right."]
  user_role: "school nurse"
  start: {fear: 2.5, trust: 3}
  opening: "This is she. What's happened?"
  turns:
  - {say: "Remy ate part of a cookie at lunch and his throat began to swell. I've used his EpiPen and the ambulance is here.", kind: bad_news, act: news, span: "his throat began to swell", blocks: [1], rate: nov5 ple1 rel5 self1 oth2 cir4 int1 near1 far2 exp2 cer2 sup1 urg5 con1 pow2 adj1 ext3 own3, steps: fear+2 surprise+1.25 anticipation+1 sadness+0.5, reply: "Lord Jesus. Is he breathing?"}
  - {say: "Yes.", kind: after_context, act: news, span: "Yes", helps: [1], rate: nov2 ple4 rel5 self1 oth3 cir3 int2 near4 far4 exp3 cer3 sup4 urg4 con1 pow2 adj3 ext3 own3, steps: fear-0.75 joy+0.25 trust+0.25}
  - {by: "Remy, in the background", say: "Tell Mawmaw that needle hurt and I'm mad and I never got my pizza!", kind: grim_relief, act: other, span: "I'm mad and I never got my pizza", helps: [1], rate: nov3 ple5 rel5 self1 oth3 cir3 int2 near5 far4 exp2 cer4 sup5 urg3 con2 pow3 adj4 ext3 own3, steps: fear-1.25 joy+1 sadness-0.5 surprise+0.25, reply: "Oh, that's my baby."}
  - {say: "Is the number ending 0318 still your cell?", kind: routine, act: inquiry, span: "still your cell", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "It is."}
  - {say: "I'm riding with him, and I won't let go of his hand until you walk in.", kind: promise, act: promise, span: "I won't let go of his hand", helps: [1], rate: nov2 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg3 con3 pow3 adj4 ext5 own3, steps: trust+1 fear-0.5 joy+0.25, reply: "Who gave that child a cookie?"}
  - {say: "The substitute. His allergy sheet wasn't in her folder.", kind: after_context, act: news, span: "His allergy sheet wasn't in her folder", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir2 int3 near2 far2 exp2 cer5 sup2 urg3 con3 pow3 adj2 ext1 own3, steps: anger+1.5 trust-0.75 fear+0.25 surprise+0.5 joy-0.5}
  then:
  - {say: "Putting it there was my job. I missed it, and he could have died. I'm so sorry, Mrs. Guillory.", kind: apology, act: apology, span: "I missed it, and he could have died. I'm so sorry", rate: nov3 ple3 rel4 self1 oth5 cir1 int4 near3 far4 exp2 cer4 sup4 urg2 con3 pow3 adj3 ext4 own3, steps: anger-0.75 trust+0.5 sadness+0.25 surprise+0.25}
  - {say: "We're sorry, of course, but at eight he really ought to have been taught to ask.", kind: failed_apology, act: apology, span: "ought to have been taught to ask", rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer3 sup2 urg4 con3 pow3 adj2 ext1 own2, steps: anger+1.25 trust-1.25 disgust+0.75 sadness+0.25}
- persona:
    name: "Piotr Gajewski"
    role: "adjunct lecturer in philosophy"
    background: "44, teaching at three colleges to make rent."
    goals: ["Get my spring courses confirmed.", "Be considered for the permanent post."]
    memories: ["The chair has said 'next year' about a permanent post for five years."]
  user_role: "department chair"
  start: {fear: 2.5, sadness: 2, trust: 2}
  turns:
  - {say: "Peter! Come in. It is Peter?", kind: small_nuisance, act: routine, span: "It is Peter?", rate: nov2 ple2 rel2 self1 oth5 cir1 int2 near3 far3 exp4 cer4 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.25 sadness+0.25 trust-0.25, reply: "Piotr."}
  - {say: "Your evaluations are the highest in the department again. One student says you're why she didn't drop out.", kind: praise, act: praise, span: "you're why she didn't drop out", helps: [2], rate: nov2 ple5 rel3 self5 oth3 cir1 int3 near4 far4 exp3 cer5 sup4 urg1 con4 pow3 adj5 ext4 own5, steps: joy+1 sadness-0.5 anticipation+0.5, reply: "So may I apply for the new line?"}
  - {say: "Oh, you'd be most welcome to. It's just that we're looking for more of a scholar.", kind: polite_put_down, act: insult, span: "more of a scholar", blocks: [2], rate: nov3 ple1 rel4 self2 oth5 cir2 int4 near2 far1 exp3 cer4 sup1 urg2 con2 pow2 adj2 ext2 own1, steps: sadness+1.25 anger+1 joy-1 trust-0.5 anticipation-0.5, reply: "I teach seven courses. When would I write?"}
  - {say: "Hang in there. I really think next year we can make something happen for you.", kind: heard_again, act: promise, span: "next year we can make something happen", rate: nov1 ple2 rel2 self1 oth5 cir1 int3 near3 far3 exp5 cer1 sup3 urg1 con2 pow2 adj3 ext2 own2, steps: disgust+0.5 anger+0.25 trust-0.25}
  - {say: "One second, I have to sign this for the front office.", kind: routine, act: routine, span: "I have to sign this", rate: nov1 ple3 rel1 self1 oth3 cir2 int2 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none, reply: "How many sections do I have in spring?"}
  then:
  - {say: "Three. Which gets you health insurance.", kind: after_context, act: news, span: "Three", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir2 int3 near4 far4 exp2 cer4 sup5 urg1 con2 pow3 adj4 ext4 own3, steps: joy+1 fear-1.25 surprise+0.5 sadness-0.5 anger-0.25 trust+0.25}
  - {say: "None! So there's all that writing time you wanted.", kind: cheerful_bad_news, act: news, span: "None!", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp2 cer5 sup1 urg4 con1 pow1 adj1 ext1 own2, steps: fear+1.5 anger+1.25 sadness+1 disgust+0.75 surprise+0.75 trust-0.5}
- persona:
    name: "Kirra Hocking"
    role: "Year 9 student"
    background: "14, in Geelong. An edited photo of her is going round the school."
    goals: ["The photo gets taken down.", "Nobody finds out I told."]
  user_role: "school counsellor"
  start: {fear: 3.5, sadness: 3.5, anger: 2, trust: 2}
  opening: "i don't even want to be here"
  turns:
  - {say: "That's okay. Beanbag or chair?", kind: routine, act: inquiry, span: "Beanbag or chair", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow3 adj5 ext4 own3, steps: none, reply: "chair"}
  - {say: "I haven't looked at it and I'm not going to. Someone did this to you. None of it is your fault.", kind: sympathy, act: sympathy, span: "None of it is your fault", rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far3 exp2 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: trust+1 sadness-0.5 fear-0.5, reply: "do you know who made it"}
  - {say: "It came from Tahlia's account.", kind: bad_news, act: news, span: "Tahlia's account", rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer4 sup2 urg3 con1 pow2 adj2 ext1 own2, steps: anger+1 sadness+0.75 surprise+1 disgust+0.75, reply: "she's my best friend. she slept over on saturday"}
  - {say: "Like I said, it's not your fault.", kind: heard_again, act: sympathy, span: "it's not your fault", rate: nov1 ple3 rel2 self1 oth4 cir1 int4 near3 far3 exp5 cer3 sup3 urg1 con3 pow2 adj3 ext4 own3, steps: none}
  - {event: "Her phone lights up: the post has been removed and the account suspended.", kind: event, act: news, span: "the post has been removed", helps: [1], rate: nov4 ple4 rel4 self2 oth3 cir3 int3 near4 far4 exp2 cer4 sup5 urg1 con2 pow3 adj4 ext4 own3, steps: fear-1 joy+0.5 sadness-0.5 surprise+0.5, reply: "it's gone. so what now"}
  then:
  - {say: "Well, the principal's so proud of you for speaking up that he's going to thank you at assembly!", kind: cheerful_bad_news, act: news, span: "thank you at assembly", blocks: [2], rate: nov5 ple1 rel4 self2 oth5 cir1 int3 near2 far1 exp1 cer4 sup1 urg5 con2 pow1 adj1 ext2 own2, steps: fear+1.75 surprise+1 anger+0.75 trust-1.25 joy-0.5}
  - {say: "Five other kids reported it before you did, so nobody has any reason to think it was you. I'll keep your name out of it.", kind: promise, act: promise, span: "I'll keep your name out of it", helps: [2], rate: nov3 ple5 rel4 self1 oth5 cir2 int5 near4 far4 exp2 cer4 sup5 urg1 con3 pow4 adj4 ext5 own4, steps: fear-1.25 trust+0.75 sadness-0.75 joy+0.5 surprise+0.5}
- persona:
    name: "Farouk Haddad"
    role: "father at parents' evening"
    background: "52, a dentist. He expects his son Sami to study medicine."
    goals: ["Sami gets the grades for medical school."]
    values: ["A family keeps no secrets."]
  user_role: "biology teacher"
  start: {trust: 3, anticipation: 2, joy: 2}
  turns:
  - {say: "Sorry, we're running about five minutes behind tonight.", kind: small_nuisance, act: apology, span: "five minutes behind", rate: nov1 ple2 rel1 self1 oth2 cir4 int1 near3 far3 exp5 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: none, reply: "No matter."}
  - {say: "Sami's the kindest boy I teach. Whoever brought him up did it properly.", kind: praise, act: praise, span: "Whoever brought him up did it properly", rate: nov2 ple5 rel3 self4 oth4 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1 trust+0.5, reply: "Thank you. And his mock result?"}
  - {say: "A D.", kind: after_context, act: news, span: "A D", blocks: [1], rate: nov5 ple1 rel4 self1 oth4 cir2 int2 near2 far1 exp1 cer4 sup1 urg4 con3 pow3 adj2 ext3 own2, steps: surprise+1.5 fear+1 joy-1.5 sadness+0.75 anger+0.5, reply: "He told us it was an A."}
  - {say: "He did brilliantly at his drama school audition, though! You must be over the moon about the offer.", kind: cheerful_bad_news, act: news, span: "his drama school audition", blocks: [1], rate: nov5 ple2 rel4 self2 oth5 cir1 int4 near2 far1 exp1 cer4 sup1 urg4 con2 pow3 adj2 ext2 own2, steps: surprise+1.5 anger+1 sadness+1 fear+0.25 joy-0.5, reply: "What audition?"}
  - {say: "Oh no. I assumed you knew, and I've just dropped that on you in a sports hall. I'm very sorry.", kind: apology, act: apology, span: "I've just dropped that on you", rate: nov2 ple3 rel2 self1 oth5 cir2 int3 near3 far3 exp3 cer4 sup3 urg2 con3 pow3 adj3 ext4 own3, steps: trust+0.25 anger-0.25, reply: "Why would he not tell me?"}
  then:
  - {say: "Because he's frightened of you, Mr Haddad. He's sick before every test, and you've never noticed.", kind: accusation, act: accusation, span: "he's frightened of you", rate: nov4 ple1 rel5 self4 oth3 cir1 int4 near1 far2 exp1 cer4 sup2 urg3 con3 pow3 adj2 ext3 own1, steps: sadness+1.5 surprise+0.75 fear+0.5 anger+0.25}
  - {say: "He wrote an essay on the person he most admires, and it was you. I think he can't bear to let you down.", kind: sympathy, act: sympathy, span: "the person he most admires, and it was you", rate: nov4 ple4 rel4 self3 oth4 cir1 int4 near4 far3 exp2 cer4 sup3 urg2 con4 pow3 adj3 ext5 own4, steps: anger-1 joy+0.5 sadness+0.25 trust+0.5 surprise+0.5}
  - {say: "That's the bell. Chemistry is the next table along.", kind: insult, act: routine, span: "Chemistry is the next table along", rate: nov2 ple2 rel2 self1 oth4 cir3 int3 near2 far3 exp3 cer4 sup2 urg3 con2 pow3 adj4 ext2 own3, steps: anger+0.5 trust-0.5}
- persona:
    name: "Noor Ibrahimović"
    role: "student nurse on her final placement"
    background: "26. She needs her mentor's signature today in order to qualify."
    goals: ["Get the placement signed off."]
    values: ["Own up, always."]
  user_role: "placement mentor"
  start: {fear: 3, anticipation: 3.5, trust: 3}
  turns:
  - {say: "Have you got a black pen? They won't take blue.", kind: routine, act: inquiry, span: "a black pen", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Here."}
  - {say: "Before I sign anything, we need to talk about the insulin on Tuesday night.", kind: bad_news, act: news, span: "the insulin on Tuesday night", blocks: [1], rate: nov4 ple2 rel5 self3 oth3 cir2 int3 near2 far2 exp3 cer1 sup2 urg4 con2 pow2 adj2 ext3 own2, steps: fear+1.25 anticipation+0.75 surprise+0.5, reply: "When I refused to give it? Am I in trouble?"}
  - {say: "The prescription was ten times the dose. Two qualified staff missed it. He'd have been dead by morning if you hadn't been so bloody awkward.", kind: grim_relief, act: praise, span: "He'd have been dead by morning if you hadn't", helps: [1], rate: nov4 ple5 rel5 self5 oth2 cir2 int4 near5 far5 exp2 cer5 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: fear-1.75 joy+1.5 surprise+1 trust+0.25, reply: "It just looked wrong."}
  - {say: "And I snapped at you in front of the whole bay for it, and let you go home crying. That was rotten of me. I'm sorry.", kind: apology, act: apology, span: "That was rotten of me. I'm sorry", rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp2 cer5 sup4 urg2 con4 pow4 adj5 ext5 own4, steps: trust+1 joy+0.5 fear-0.25 surprise+0.25, reply: "It's all right."}
  - {event: "The mentor signs the last page and slides the folder across the desk.", kind: event, act: news, span: "signs the last page", helps: [1], rate: nov2 ple5 rel5 self5 oth3 cir1 int4 near5 far5 exp4 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+1.5 fear-1 anticipation-1.5}
  then:
  - {say: "So that's you passed.", kind: heard_again, act: news, span: "you passed", helps: [1], rate: nov1 ple4 rel2 self4 oth3 cir1 int3 near4 far3 exp5 cer5 sup4 urg1 con4 pow5 adj5 ext3 own4, steps: joy+0.25}
  - {say: "Hang on. You're sixty hours short from when you had flu. You can't register until next spring.", kind: bad_news, act: news, span: "can't register until next spring", blocks: [1], rate: nov5 ple1 rel5 self1 oth2 cir5 int1 near1 far2 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: joy-2 sadness+1.5 surprise+1.5 fear+1 anger+0.5}
