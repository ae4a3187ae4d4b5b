emotions: plutchik
talks:
- persona: {name: "Tariq Siddiqui", role: "dialysis patient", background: "54, a former taxi driver with one working fistula.", goals: ["My arm holds out."]}
  user_role: "charge nurse"
  start: {fear: 1.75, trust: 3, joy: 1.5}
  versions:
  - memories: ["The last student who needled me went straight through the vein, and my arm was black for a month."]
    then:
    - {say: "We've a student with us today. She'll be putting your needles in.", kind: past, act: news, span: "She'll be putting your needles in", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer3 sup2 urg5 con3 pow3 adj2 ext2 own3, steps: fear+1.25 anger+0.5 joy-0.25 trust-0.25}
    - {say: "I'll be standing right here the whole time.", kind: past, act: promise, span: "standing right here", rate: nov1 ple3 rel3 self1 oth4 cir1 int4 near3 far3 exp4 cer2 sup3 urg3 con3 pow3 adj3 ext3 own3, steps: fear+0.25}
  - memories: ["The last student who needled me was the gentlest I've had, and she sent me a card when she qualified."]
    then:
    - {say: "We've a student with us today. She'll be putting your needles in.", kind: past, act: news, span: "She'll be putting your needles in", rate: nov2 ple4 rel2 self1 oth3 cir2 int3 near3 far3 exp3 cer4 sup3 urg2 con4 pow4 adj5 ext3 own4, steps: anticipation+0.25 joy+0.25}
    - {say: "I'll be standing right here the whole time.", kind: past, act: promise, span: "standing right here", helps: [1], rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp5 cer4 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: fear-0.25 trust+0.25}
- persona: {name: "Philippa Rudge", role: "marketing officer", background: "37, four years in the same grade at a drinks company.", goals: ["I am promoted this year."]}
  user_role: "head of department"
  start: {anticipation: 2.5, trust: 2.5, anger: 1.5, fear: 1.5}
  versions:
  - memories: ["He said he'd get me a pay rise by April, and it was in my March payslip."]
    then:
    - {say: "You're next in line. Give me six months.", kind: past, act: promise, span: "You're next in line", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int5 near4 far5 exp3 cer4 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1 anticipation+0.75 trust+0.5 anger-0.25}
    - {say: "I've got a real stretch opportunity for you.", kind: past, act: news, span: "stretch opportunity", helps: [1], rate: nov3 ple4 rel3 self3 oth4 cir1 int5 near4 far4 exp3 cer3 sup4 urg2 con4 pow4 adj5 ext4 own4, steps: anticipation+1 joy+0.5}
    - {say: "Pull the door to, would you?", kind: routine, act: routine, span: "Pull the door to", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - memories: ["I have been next in line at three reviews, and each time he hired from outside.", "His last opportunity was covering two jobs for no extra pay."]
    then:
    - {say: "You're next in line. Give me six months.", kind: past, act: promise, span: "Give me six months", blocks: [1], rate: nov1 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp5 cer2 sup2 urg3 con2 pow2 adj2 ext2 own2, steps: anger+1 sadness+0.5 trust-0.5 anticipation-0.75 disgust+0.25}
    - {say: "I've got a real stretch opportunity for you.", kind: past, act: news, span: "stretch opportunity", rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp4 cer3 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.5 disgust+0.5 trust-0.25}
    - {say: "Pull the door to, would you?", kind: routine, act: routine, span: "Pull the door to", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Destiny Sizemore", role: "foster child", background: "13, in her fourth placement, in eastern Kentucky.", goals: [{hope: "I get to stay here.", fear: "They move me again."}]}
  user_role: "her foster mother"
  start: {fear: 2, trust: 2.5, joy: 1.75}
  versions:
  - memories: ["Every time Miss Angela has come on a weekday, I've had to put my stuff in trash bags.", "The last family took me for pizza the night before they sent me back."]
    then:
    - {say: "Miss Angela's stopping by after school tomorrow, hon.", kind: past, act: news, span: "Miss Angela's stopping by", blocks: [1], rate: nov4 ple1 rel5 self2 oth4 cir2 int4 near2 far1 exp3 cer2 sup2 urg4 con1 pow1 adj1 ext3 own3, steps: fear+1.75 sadness+0.75 joy-0.75 trust-0.5 anticipation+0.75}
    - {say: "We thought we'd all go out for pizza tonight and have a talk.", kind: past, act: promise, span: "pizza tonight and have a talk", blocks: [1], rate: nov3 ple2 rel5 self2 oth5 cir1 int4 near2 far2 exp3 cer2 sup2 urg3 con1 pow1 adj2 ext3 own3, steps: fear+1.25 sadness+0.5 joy-0.5 anticipation+0.75}
  - memories: ["Last time Miss Angela came, she brought my brother to see me.", "We went for pizza when they told me I could paint my room."]
    then:
    - {say: "Miss Angela's stopping by after school tomorrow, hon.", kind: past, act: news, span: "Miss Angela's stopping by", rate: nov2 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer3 sup4 urg1 con2 pow3 adj5 ext3 own3, steps: anticipation+0.75 joy+0.5}
    - {say: "We thought we'd all go out for pizza tonight and have a talk.", kind: past, act: promise, span: "pizza tonight and have a talk", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg1 con3 pow3 adj5 ext4 own4, steps: joy+0.75 anticipation+0.75 trust+0.25}
- persona: {name: "Olusegun Rotimi", role: "bank customer", background: "60, owns a print shop and has just inherited a little money.", goals: ["Keep my savings safe"]}
  user_role: "bank adviser"
  start: {trust: 2.5, fear: 1.5}
  versions:
  - memories: ["This adviser talked me out of a fund that later crashed, though it cost her the commission."]
    then:
    - {say: "Now, you could leave it where it is, and there's nothing wrong with that, but it's earning next to nothing. We have a five-year bond that has just come out, and I thought of you the moment I saw it. The risk is very low. Honestly, it's what I'd tell my own father to do.", kind: past, act: promise, span: "what I'd tell my own father", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir1 int4 near3 far4 exp4 cer4 sup4 urg2 con5 pow4 adj5 ext4 own3, steps: trust+0.5 anticipation+0.5 fear-0.25 joy+0.25}
    - {say: "No need to wade through the small print, I've checked it for you.", kind: past, act: sympathy, span: "I've checked it for you", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp4 cer4 sup4 urg1 con5 pow4 adj5 ext4 own3, steps: trust+0.25}
  - memories: ["This adviser sold me a low-risk plan that lost a third of its value.", "The exit fee was buried on page nineteen."]
    then:
    - {say: "Now, you could leave it where it is, and there's nothing wrong with that, but it's earning next to nothing. We have a five-year bond that has just come out, and I thought of you the moment I saw it. The risk is very low. Honestly, it's what I'd tell my own father to do.", kind: past, act: promise, span: "The risk is very low", blocks: [1], rate: nov1 ple2 rel3 self1 oth5 cir1 int5 near3 far3 exp4 cer2 sup2 urg3 con5 pow4 adj4 ext2 own2, steps: disgust+0.75 anger+0.75 trust-0.5}
    - {say: "No need to wade through the small print, I've checked it for you.", kind: past, act: other, span: "No need to wade through the small print", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near3 far2 exp3 cer2 sup2 urg4 con5 pow4 adj3 ext1 own2, steps: anger+1 trust-1 disgust+0.5 fear+0.25}
- persona: {name: "Signe Ravn", role: "club swimmer", background: "16, trains nine times a week and has just swum a slow heat.", goals: ["I keep my place in the relay."]}
  user_role: "her coach"
  start: {sadness: 2.25, fear: 2, trust: 2.75}
  versions:
  - memories: ["After my last bad race he went over the video in front of the squad and called me a barge."]
    then:
    - {say: "Stay behind after, we'll look at the video.", kind: past, act: other, span: "we'll look at the video", rate: nov2 ple1 rel4 self3 oth4 cir1 int4 near2 far2 exp4 cer3 sup2 urg3 con1 pow1 adj2 ext3 own2, steps: fear+1.25 sadness+0.25 anticipation+0.5}
    - {say: "I only push you because I believe in you.", kind: past, act: praise, span: "because I believe in you", rate: nov1 ple2 rel3 self2 oth5 cir1 int4 near3 far2 exp5 cer3 sup3 urg1 con2 pow2 adj3 ext2 own2, steps: anger+0.5 disgust+0.25 fear+0.25 trust-0.25}
  - memories: ["After my last bad race he quietly showed me one fault on the video, and I took a second off my best."]
    then:
    - {say: "Stay behind after, we'll look at the video.", kind: past, act: promise, span: "we'll look at the video", helps: [1], rate: nov1 ple4 rel3 self3 oth4 cir1 int4 near3 far4 exp4 cer3 sup4 urg2 con4 pow4 adj4 ext4 own3, steps: sadness-0.25 fear-0.25 anticipation+0.5 trust+0.25}
    - {say: "I only push you because I believe in you.", kind: past, act: praise, span: "because I believe in you", helps: [1], rate: nov2 ple5 rel3 self3 oth5 cir1 int5 near4 far4 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext5 own5, steps: joy+0.75 sadness-0.75 fear-0.5 trust+0.5}
- persona: {name: "Clement Soyinka", role: "husband and carer", background: "77, looks after his wife, who has dementia, and has not slept a full night in a year.", goals: ["Ruth is safe and content.", "I get a rest."]}
  user_role: "social worker"
  start: {sadness: 2.5, fear: 2, trust: 2.5}
  versions:
  - memories: ["Ruth came back from her week at Larchfield with her hair done, humming."]
    then:
    - {say: "I've got her a fortnight's respite at Larchfield.", kind: past, act: news, span: "respite at Larchfield", helps: [1, 2], rate: nov3 ple5 rel4 self1 oth5 cir2 int4 near5 far4 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext5 own3, steps: joy+1.25 sadness-0.5 fear-0.5 trust+0.75 anticipation+0.5}
    - {say: "She'll be in very good hands.", kind: past, act: sympathy, span: "very good hands", helps: [1], rate: nov1 ple4 rel3 self1 oth4 cir1 int4 near4 far4 exp5 cer4 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.5 trust+0.25}
    - {say: "Is this still the best number for you?", kind: routine, act: inquiry, span: "best number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - memories: ["Ruth came back from her week at Larchfield with a bedsore, in another woman's clothes.", "I swore to her that I'd never send her there again."]
    then:
    - {say: "I've got her a fortnight's respite at Larchfield.", kind: past, act: news, span: "respite at Larchfield", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer3 sup2 urg4 con4 pow2 adj1 ext2 own2, steps: fear+1 anger+0.75 sadness+0.5 trust-0.5}
    - {say: "She'll be in very good hands.", kind: past, act: sympathy, span: "very good hands", blocks: [1], rate: nov1 ple2 rel3 self1 oth4 cir1 int3 near3 far2 exp4 cer1 sup2 urg3 con3 pow2 adj2 ext2 own3, steps: anger+0.75 disgust+0.5 trust-0.5}
    - {say: "Is this still the best number for you?", kind: routine, act: inquiry, span: "best number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Ji-woo Ryu", role: "freelance illustrator", background: "28, with a thin month ahead and rent due.", goals: ["I earn enough this month."]}
  user_role: "a magazine's art editor"
  start: {fear: 2.25, trust: 2.25}
  versions:
  - memories: ["This editor's last quick job ran to fourteen revisions.", "I chased the invoice for eight months."]
    then:
    - {say: "hey!! got another quick one for you if youre free", kind: past, act: promise, span: "another quick one", rate: nov3 ple2 rel3 self2 oth4 cir1 int3 near3 far3 exp3 cer2 sup3 urg3 con5 pow3 adj3 ext3 own2, steps: anger+0.5 anticipation+0.25 disgust+0.25}
    - {say: "Accounts say that your payment will go out on Friday.", kind: past, act: promise, span: "will go out on Friday", rate: nov1 ple2 rel4 self1 oth4 cir2 int3 near3 far3 exp5 cer1 sup3 urg2 con2 pow2 adj2 ext2 own3, steps: anger+0.5 trust-0.25}
  - memories: ["This editor took my first sketch, doubled the fee and paid in three days."]
    then:
    - {say: "hey!! got another quick one for you if youre free", kind: past, act: promise, span: "another quick one", helps: [1], rate: nov3 ple5 rel4 self3 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg3 con5 pow5 adj5 ext4 own4, steps: joy+1.25 fear-0.75 anticipation+0.75 surprise+0.25 trust+0.25}
    - {say: "Accounts say that your payment will go out on Friday.", kind: past, act: promise, span: "will go out on Friday", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir2 int3 near4 far4 exp4 cer4 sup4 urg1 con2 pow4 adj5 ext4 own3, steps: joy+0.5 fear-0.75 trust+0.25}
- persona: {name: "Noreen Scanlon", role: "mother", background: "62, a dinner lady whose son is in recovery from drink.", goals: [{hope: "Declan stays sober.", fear: "He is drinking again."}]}
  user_role: "her son"
  start: {fear: 2, trust: 2.75, joy: 1.5}
  versions:
  - memories: ["He has been dry six years, and the one time he was tempted he rang me straight away."]
    then:
    - {say: "I'm going to Kev's stag do. I'll be on the lemonade, Mam.", kind: past, act: promise, span: "on the lemonade", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near3 far3 exp4 cer4 sup4 urg1 con2 pow3 adj5 ext4 own3, steps: trust+0.25 joy+0.25}
    - {say: "Sorry I missed Sunday, I'd a bit of a stomach bug.", kind: past, act: apology, span: "a bit of a stomach bug", rate: nov2 ple3 rel1 self1 oth2 cir4 int1 near3 far3 exp3 cer4 sup3 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.25}
  - memories: ["He promised lemonade at his cousin's wedding and I found him in a ditch.", "Every relapse has begun with a stomach bug."]
    then:
    - {say: "I'm going to Kev's stag do. I'll be on the lemonade, Mam.", kind: past, act: promise, span: "on the lemonade", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp3 cer2 sup2 urg4 con2 pow1 adj2 ext2 own3, steps: fear+1.5 sadness+0.5 anger+0.5 joy-0.5 trust-0.25}
    - {say: "Sorry I missed Sunday, I'd a bit of a stomach bug.", kind: past, act: apology, span: "a bit of a stomach bug", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir2 int4 near2 far2 exp3 cer2 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.25 sadness+1 trust-0.75 joy-0.5 anger+0.25}
- persona: {name: "Vikram Sodhi", role: "wheelchair user", background: "34, a software tester on his way to a job interview by train.", goals: ["I get off at my stop and arrive on time."]}
  user_role: "station attendant"
  start: {fear: 1.75, trust: 2.5, anticipation: 2}
  versions:
  - memories: ["Twice this year nobody came with the ramp, and I was carried on to the end of the line.", "My favourite tie is green."]
    then:
    - {say: "I've phoned ahead, there'll be someone waiting with the ramp.", kind: past, act: promise, span: "someone waiting with the ramp", rate: nov1 ple3 rel4 self1 oth4 cir2 int3 near3 far3 exp5 cer1 sup3 urg2 con2 pow2 adj2 ext3 own3, steps: fear+0.5 anticipation+0.25}
    - {say: "You just sit back and leave it all to us, mate.", kind: past, act: sympathy, span: "leave it all to us", rate: nov1 ple2 rel3 self1 oth4 cir1 int3 near3 far2 exp4 cer2 sup2 urg2 con1 pow2 adj3 ext3 own2, steps: anger+0.5 fear+0.25 trust-0.25}
  - memories: ["In three years on this line the ramp has been there every time.", "My favourite tie is green."]
    then:
    - {say: "I've phoned ahead, there'll be someone waiting with the ramp.", kind: past, act: promise, span: "someone waiting with the ramp", helps: [1], rate: nov1 ple4 rel2 self1 oth4 cir1 int3 near4 far4 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.5 trust+0.25}
    - {say: "You just sit back and leave it all to us, mate.", kind: past, act: sympathy, span: "leave it all to us", helps: [1], rate: nov1 ple4 rel1 self1 oth4 cir1 int4 near3 far3 exp4 cer4 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.25 fear-0.25}
- persona: {name: "Elowen Spargo", role: "pupil in Year 8", background: "12, lives on a farm in Cornwall and has never been long from home.", goals: ["Wants to enjoy school"]}
  user_role: "form tutor"
  start: {joy: 2, trust: 3}
  versions:
  - memories: ["At last year's camp I climbed the high ropes first, and Tamsin and I talked all night."]
    then:
    - {say: "Good news, everyone, we're going back to the same camp in June!", kind: past, act: news, span: "back to the same camp", helps: [1], rate: nov3 ple5 rel3 self1 oth4 cir2 int4 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.25 anticipation+1.25 surprise+0.5}
    - {say: "I've put you in with Tamsin again.", kind: past, act: news, span: "with Tamsin again", helps: [1], rate: nov2 ple5 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con2 pow4 adj5 ext4 own3, steps: joy+0.75 anticipation+0.5 trust+0.25}
    - {say: "Planners out, please, and write down the date.", kind: routine, act: routine, span: "Planners out", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - memories: ["At last year's camp I wet my sleeping bag, and Tamsin told the whole coach."]
    then:
    - {say: "Good news, everyone, we're going back to the same camp in June!", kind: past, act: news, span: "back to the same camp", blocks: [1], rate: nov3 ple1 rel4 self1 oth3 cir2 int3 near2 far2 exp3 cer4 sup2 urg2 con2 pow2 adj2 ext3 own2, steps: fear+1.25 joy-0.75 sadness+0.5 anticipation+0.5}
    - {say: "I've put you in with Tamsin again.", kind: past, act: news, span: "with Tamsin again", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: fear+1.25 anger+0.5 trust-0.5 joy-0.75 sadness+0.5}
    - {say: "Planners out, please, and write down the date.", kind: routine, act: routine, span: "Planners out", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Renata Szymanska", role: "pregnant woman", background: "36, an accountant, eighteen weeks along and lying on the scan table.", goals: ["The baby is healthy."]}
  user_role: "sonographer"
  start: {fear: 2, anticipation: 2.75, joy: 2, trust: 3}
  versions:
  - memories: ["In my last pregnancy the sonographer went to fetch a colleague, and they told me there was no heartbeat."]
    then:
    - {say: "I'm just going to pop out and get a colleague.", kind: past, act: news, span: "get a colleague", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp3 cer2 sup1 urg4 con1 pow1 adj1 ext3 own3, steps: fear+2 joy-1 sadness+0.75 anticipation+0.75 surprise+0.5}
    - {say: "Baby's being a bit shy today. I'm sure it's nothing.", kind: past, act: sympathy, span: "I'm sure it's nothing", blocks: [1], rate: nov3 ple2 rel5 self1 oth1 cir5 int1 near2 far2 exp3 cer1 sup2 urg4 con1 pow1 adj1 ext3 own3, steps: fear+1.5 joy-0.75 anticipation+0.5}
  - memories: ["My son lay awkwardly at every scan, and it always took two of them to measure him. He was perfect."]
    then:
    - {say: "I'm just going to pop out and get a colleague.", kind: past, act: news, span: "get a colleague", rate: nov2 ple3 rel2 self1 oth2 cir4 int1 near3 far3 exp4 cer3 sup3 urg1 con2 pow3 adj4 ext3 own3, steps: anticipation+0.25 fear+0.25}
    - {say: "Baby's being a bit shy today. I'm sure it's nothing.", kind: past, act: sympathy, span: "I'm sure it's nothing", rate: nov1 ple4 rel2 self1 oth1 cir4 int1 near3 far3 exp5 cer3 sup3 urg1 con2 pow4 adj5 ext4 own3, steps: joy+0.25}
- persona: {name: "Buck Stallings", role: "machinist", background: "58, thirty years at a plant in Ohio. He has just damaged a costly part.", values: ["Own your mistakes."]}
  user_role: "safety manager"
  start: {fear: 2.5, trust: 2.5}
  versions:
  - memories: ["When Eddie owned up to a mistake, she fixed the machine guard and thanked him in front of everybody."]
    then:
    - {say: "Nobody's looking to blame anyone. Just walk me through it.", kind: past, act: promise, span: "Nobody's looking to blame anyone", rate: nov1 ple4 rel3 self3 oth4 cir1 int4 near4 far4 exp4 cer4 sup4 urg3 con4 pow4 adj5 ext4 own4, steps: fear-1 trust+0.5}
    - {say: "I appreciate your honesty, Buck. I'm going to write all that down.", kind: past, act: praise, span: "I appreciate your honesty", rate: nov1 ple4 rel3 self4 oth4 cir1 int4 near4 far3 exp4 cer4 sup4 urg1 con3 pow4 adj5 ext4 own5, steps: fear-0.5 joy+0.5 trust+0.25}
  - memories: ["She told Eddie nobody was to blame, wrote down what he said and fired him with it."]
    then:
    - {say: "Nobody's looking to blame anyone. Just walk me through it.", kind: past, act: promise, span: "Nobody's looking to blame anyone", rate: nov1 ple2 rel5 self3 oth4 cir1 int5 near3 far2 exp4 cer1 sup2 urg4 con3 pow2 adj2 ext2 own3, steps: fear+0.75 trust-0.5 anger+0.5 disgust+0.25}
    - {say: "I appreciate your honesty, Buck. I'm going to write all that down.", kind: past, act: praise, span: "write all that down", rate: nov2 ple2 rel5 self4 oth4 cir1 int5 near2 far1 exp4 cer2 sup2 urg3 con2 pow2 adj2 ext2 own3, steps: fear+1.25 anticipation+0.5 trust-0.5}
- persona: {name: "Anouk Roelofs", role: "flatmate", background: "25, a junior doctor just in from a night shift, who has found her food eaten.", goals: ["A home where I can rest"]}
  user_role: "her flatmate"
  start: {anger: 2.25, trust: 2.5}
  versions:
  - memories: ["He has eaten my dinner four times this month and never replaced it.", "His last few friends were forty people and a drum kit."]
    then:
    - {say: "oh nooo was that yours?? so sorry, ill get you another", kind: past, act: apology, span: "so sorry, ill get you another", rate: nov1 ple2 rel2 self1 oth5 cir1 int3 near2 far3 exp5 cer2 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.75 disgust+0.25 trust-0.25}
    - {say: "Having a few friends over tonight. We'll be quiet as mice.", kind: past, act: promise, span: "quiet as mice", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far2 exp3 cer4 sup1 urg4 con3 pow3 adj2 ext2 own3, steps: anger+1 fear+0.25 trust-0.25}
  - memories: ["When he broke my mug he searched three shops for the same one.", "His friends play board games in whispers when I'm on nights."]
    then:
    - {say: "oh nooo was that yours?? so sorry, ill get you another", kind: past, act: apology, span: "so sorry, ill get you another", rate: nov2 ple4 rel2 self1 oth5 cir2 int4 near4 far3 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: anger-0.75 trust+0.25}
    - {say: "Having a few friends over tonight. We'll be quiet as mice.", kind: past, act: promise, span: "quiet as mice", rate: nov2 ple3 rel1 self1 oth4 cir1 int4 near3 far3 exp4 cer4 sup3 urg1 con4 pow4 adj5 ext4 own3, steps: none}
- persona: {name: "Moana Ruatapu", role: "parent", background: "40, a ferry deckhand in Wellington whose son is fourteen.", goals: ["Nikau does well at school."]}
  user_role: "dean of Year 10, on the phone"
  start: {fear: 1.5, trust: 2.5, joy: 1.5}
  versions:
  - memories: ["This dean has rung twice, once about a maths prize and once to say how kind Nikau had been."]
    then:
    - {say: "Kia ora, it's Mr Hale from the college. Have you got a minute? It's about Nikau.", kind: past, act: inquiry, span: "It's about Nikau", rate: nov3 ple4 rel3 self1 oth4 cir1 int3 near3 far3 exp3 cer2 sup4 urg3 con3 pow4 adj5 ext4 own3, steps: anticipation+0.75 joy+0.25 surprise+0.25}
    - {say: "Well, he's done it again.", kind: past, act: news, span: "done it again", helps: [1], rate: nov3 ple5 rel3 self2 oth5 cir1 int4 near4 far4 exp3 cer4 sup4 urg2 con3 pow4 adj5 ext4 own4, steps: joy+1 anticipation+0.75 fear-0.25}
    - {say: "Can you hear me all right on this line?", kind: routine, act: routine, span: "hear me all right", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - memories: ["This dean has rung twice, both times about fighting, and said that once more would mean expulsion."]
    then:
    - {say: "Kia ora, it's Mr Hale from the college. Have you got a minute? It's about Nikau.", kind: past, act: inquiry, span: "It's about Nikau", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir1 int3 near2 far2 exp3 cer2 sup2 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.25 anticipation+0.75 joy-0.5}
    - {say: "Well, he's done it again.", kind: past, act: news, span: "done it again", blocks: [1], rate: nov3 ple1 rel5 self2 oth5 cir1 int4 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: fear+1.25 sadness+1 anger+1 joy-0.5}
    - {say: "Can you hear me all right on this line?", kind: routine, act: routine, span: "hear me all right", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Ezra Rabinowitz", role: "diner with a nut allergy", background: "22, out for his girlfriend's birthday.", goals: ["I eat without a reaction."]}
  user_role: "server"
  start: {joy: 2.5, fear: 1.5, trust: 2.75}
  versions:
  - memories: ["A server here once swore a sauce was nut-free, and I left in an ambulance."]
    then:
    - {say: "Oh, you're totally fine, there's no nuts in that.", kind: past, act: promise, span: "no nuts in that", rate: nov1 ple2 rel4 self1 oth4 cir1 int3 near3 far2 exp4 cer1 sup3 urg4 con4 pow3 adj2 ext2 own3, steps: fear+0.75 trust-0.5 anger+0.25 joy-0.25}
    - {say: "The chef's sent out a little surprise for you two.", kind: past, act: other, span: "a little surprise", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir1 int3 near3 far2 exp2 cer2 sup2 urg4 con5 pow3 adj4 ext3 own3, steps: fear+0.75 surprise+0.5 joy-0.25}
  - memories: ["They keep a card about my allergy in the kitchen here, and the chef cooks mine in a separate pan."]
    then:
    - {say: "Oh, you're totally fine, there's no nuts in that.", kind: past, act: promise, span: "no nuts in that", helps: [1], rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp5 cer5 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: fear-0.5 joy+0.25}
    - {say: "The chef's sent out a little surprise for you two.", kind: past, act: other, span: "a little surprise", rate: nov4 ple5 rel2 self1 oth5 cir1 int5 near4 far3 exp2 cer5 sup4 urg1 con4 pow4 adj5 ext5 own3, steps: joy+0.75 surprise+0.75 trust+0.25}
- persona: {name: "Salma Rashwan", role: "unmarried daughter", background: "31, a pharmacist in Alexandria, visiting her mother.", goals: ["I run my own life.", "I get on with Mama."]}
  user_role: "her mother"
  start: {joy: 1.75, trust: 3, anger: 1.25}
  versions:
  - memories: ["Mama's last family dinner was a surprise for my graduation.", "She told my aunts to stop asking when I'll marry."]
    then:
    - {say: "Come on Friday, habibti, it's nothing special, only a little dinner. I'm doing the stuffed pigeon, your uncle may look in, and perhaps one or two other people, I haven't counted. Don't come straight from work with your hair all anyhow. Wear the blue dress, you look so lovely in it, and be here by seven.", kind: past, act: promise, span: "only a little dinner", helps: [2], rate: nov2 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp4 cer4 sup4 urg2 con5 pow4 adj5 ext4 own3, steps: joy+0.75 anticipation+0.75}
    - {say: "I only want you to be happy.", kind: past, act: sympathy, span: "want you to be happy", helps: [2], rate: nov1 ple5 rel2 self1 oth5 cir1 int5 near4 far3 exp5 cer4 sup4 urg1 con4 pow4 adj5 ext5 own4, steps: joy+0.5 trust+0.5}
  - memories: ["At Mama's last two little dinners, a strange man and his parents were waiting to inspect me."]
    then:
    - {say: "Come on Friday, habibti, it's nothing special, only a little dinner. I'm doing the stuffed pigeon, your uncle may look in, and perhaps one or two other people, I haven't counted. Don't come straight from work with your hair all anyhow. Wear the blue dress, you look so lovely in it, and be here by seven.", kind: past, act: promise, span: "one or two other people", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near2 far2 exp4 cer4 sup2 urg3 con4 pow3 adj3 ext2 own2, steps: anger+1 trust-0.5 joy-0.5 fear+0.25}
    - {say: "I only want you to be happy.", kind: past, act: sympathy, span: "want you to be happy", blocks: [1], rate: nov1 ple2 rel2 self1 oth5 cir1 int4 near3 far3 exp5 cer3 sup2 urg2 con3 pow3 adj3 ext3 own2, steps: anger+0.5 sadness+0.25}
- persona: {name: "Leopold Strasser", role: "stroke patient", background: "69, a retired piano tuner, learning to walk again.", goals: ["I walk out of here on my own feet."]}
  user_role: "physiotherapist"
  start: {fear: 2, trust: 2.75, sadness: 1.75}
  versions:
  - memories: ["On the stairs last week she looked away at her phone, and I fell and split my eyebrow."]
    then:
    - {say: "We're going to try the stairs again today.", kind: past, act: news, span: "try the stairs again", rate: nov2 ple2 rel4 self1 oth4 cir2 int3 near2 far3 exp4 cer2 sup3 urg4 con3 pow2 adj3 ext3 own3, steps: fear+1.25 anticipation+0.5}
    - {say: "Let go of the rail. I've got you.", kind: past, act: promise, span: "I've got you", rate: nov2 ple2 rel4 self1 oth4 cir1 int3 near2 far2 exp3 cer1 sup2 urg5 con3 pow1 adj2 ext2 own3, steps: fear+1.25 anger+0.5 trust-0.25}
  - memories: ["On the stairs last week my knee gave way and she caught me at once; then I managed six steps."]
    then:
    - {say: "We're going to try the stairs again today.", kind: past, act: news, span: "try the stairs again", helps: [1], rate: nov1 ple4 rel3 self3 oth4 cir1 int4 near3 far4 exp4 cer3 sup4 urg3 con4 pow4 adj4 ext3 own4, steps: anticipation+0.75 joy+0.5 sadness-0.25}
    - {say: "Let go of the rail. I've got you.", kind: past, act: promise, span: "I've got you", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir1 int5 near4 far4 exp4 cer4 sup4 urg4 con4 pow4 adj4 ext4 own4, steps: trust+0.5 fear-0.25 anticipation+0.5}
- persona: {name: "Kofi Sarpong", role: "apprentice electrician", background: "18, three months on a building site.", goals: ["The crew accepts me."]}
  user_role: "an older electrician"
  start: {trust: 2.5, fear: 1.5, joy: 1.5}
  versions:
  - memories: ["His last special job for me was wiring a whole board, and he told the foreman I'd nailed it."]
    then:
    - {say: "oi kofi, got a special job for you", kind: past, act: other, span: "a special job", helps: [1], rate: nov3 ple4 rel2 self3 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg3 con4 pow4 adj5 ext4 own4, steps: anticipation+0.75 joy+0.5}
    - {say: "Come down the pub after. The lads were asking for you.", kind: past, act: promise, span: "The lads were asking for you", helps: [1], rate: nov3 ple5 rel3 self3 oth5 cir1 int5 near4 far4 exp3 cer4 sup5 urg2 con5 pow4 adj5 ext4 own4, steps: joy+1 trust+0.5 anticipation+0.5 fear-0.25}
    - {say: "Pass us the tape.", kind: routine, act: routine, span: "Pass us the tape", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow4 adj5 ext3 own3, steps: none}
  - memories: ["His last special job got me locked in the site toilet while they filmed.", "At the pub they ran up a tab in my name and left."]
    then:
    - {say: "oi kofi, got a special job for you", kind: past, act: other, span: "a special job", blocks: [1], rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near2 far2 exp4 cer2 sup2 urg4 con2 pow2 adj3 ext2 own2, steps: fear+0.75 anger+0.5 joy-0.5 anticipation+0.25}
    - {say: "Come down the pub after. The lads were asking for you.", kind: past, act: promise, span: "The lads were asking for you", rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near3 far2 exp3 cer2 sup2 urg3 con4 pow2 adj3 ext2 own2, steps: fear+0.5 anger+0.5 trust-0.25}
    - {say: "Pass us the tape.", kind: routine, act: routine, span: "Pass us the tape", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Trudy Ravenscroft", role: "disability claimant", background: "51, has multiple sclerosis and lives on her benefit.", goals: [{hope: "My payments continue.", fear: "They are stopped."}]}
  user_role: "benefits officer"
  start: {fear: 2.25, trust: 2.25}
  versions:
  - memories: ["After my last review they scored me zero, and I used a food bank for nine months until the appeal."]
    then:
    - {say: "Your award is due for a face-to-face review.", kind: past, act: news, span: "face-to-face review", blocks: [1], rate: nov3 ple1 rel5 self1 oth2 cir5 int3 near2 far1 exp3 cer2 sup2 urg3 con2 pow2 adj1 ext3 own2, steps: fear+1.75 anger+0.5 sadness+0.5 anticipation+0.75}
    - {say: "It's only to make sure you're getting everything you're entitled to.", kind: past, act: sympathy, span: "everything you're entitled to", rate: nov1 ple2 rel3 self1 oth4 cir3 int3 near3 far2 exp4 cer1 sup2 urg2 con2 pow2 adj2 ext2 own2, steps: anger+0.75 disgust+0.75 trust-0.5}
  - memories: ["At my last review a kind nurse noticed that I was underclaiming, and my money went up."]
    then:
    - {say: "Your award is due for a face-to-face review.", kind: past, act: news, span: "face-to-face review", rate: nov2 ple3 rel3 self1 oth2 cir4 int3 near3 far3 exp4 cer3 sup3 urg2 con3 pow4 adj4 ext3 own3, steps: anticipation+0.5}
    - {say: "It's only to make sure you're getting everything you're entitled to.", kind: past, act: sympathy, span: "everything you're entitled to", helps: [1], rate: nov1 ple4 rel3 self1 oth3 cir2 int4 near3 far4 exp4 cer4 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: fear-0.5 trust+0.5}
- persona: {name: "Bao Sun", role: "boy at home", background: "Eight years old, an only child who loves trains."}
  user_role: "his mother"
  start: {joy: 2.25, trust: 3.5}
  versions:
  - memories: ["Cousin Hao built a huge railway with me and let me drive."]
    then:
    - {say: "Guess who's coming for the whole weekend? Cousin Hao!", kind: past, act: news, span: "Cousin Hao", rate: nov4 ple5 rel3 self1 oth4 cir1 int4 near5 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.5 anticipation+1.25 surprise+0.75}
    - {say: "You two can play upstairs by yourselves while the grown-ups talk.", kind: past, act: other, span: "play upstairs by yourselves", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp4 cer4 sup4 urg2 con4 pow4 adj5 ext3 own3, steps: joy+0.5 anticipation+0.5}
  - memories: ["Cousin Hao stamped on my best engine and twisted my arm so I wouldn't tell."]
    then:
    - {say: "Guess who's coming for the whole weekend? Cousin Hao!", kind: past, act: news, span: "Cousin Hao", rate: nov4 ple1 rel4 self1 oth4 cir1 int2 near2 far2 exp2 cer4 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: fear+1.5 joy-1.25 surprise+0.5 anger+0.25 sadness+0.25}
    - {say: "You two can play upstairs by yourselves while the grown-ups talk.", kind: past, act: other, span: "play upstairs by yourselves", rate: nov2 ple1 rel4 self1 oth4 cir1 int2 near1 far2 exp3 cer4 sup1 urg4 con2 pow1 adj2 ext3 own3, steps: fear+1.5 joy-1 sadness+0.5 trust-0.25}
- persona: {name: "Ingrid Solheim", role: "ward sister", background: "46, has just been snapped at by a surgeon in front of her team.", goals: ["I am treated with respect on my own ward."]}
  user_role: "the surgeon"
  start: {anger: 3, trust: 2.25, sadness: 1.5}
  versions:
  - memories: ["He humiliates someone weekly, then apologises where nobody can hear.", "After his last apology he complained about my attitude to the director."]
    then:
    - {say: "Ingrid, have you a moment? I have been up since three with a child we nearly lost, which is no excuse, and I spoke to you just now in a way I would not accept from anyone. You were right about the drain, as it happens. I am sorry, and I hope that we can put it behind us.", kind: past, act: apology, span: "I am sorry", rate: nov1 ple2 rel3 self1 oth5 cir2 int4 near3 far3 exp5 cer2 sup3 urg2 con3 pow3 adj3 ext2 own3, steps: disgust+0.5 anger+0.25}
    - {say: "You're the best nurse in this hospital, you know that.", kind: past, act: praise, span: "the best nurse in this hospital", rate: nov1 ple2 rel2 self2 oth5 cir1 int4 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj3 ext2 own2, steps: disgust+0.5 anger+0.25 trust-0.25}
  - memories: ["In twelve years he had never raised his voice to me.", "He wrote the reference that got me this post."]
    then:
    - {say: "Ingrid, have you a moment? I have been up since three with a child we nearly lost, which is no excuse, and I spoke to you just now in a way I would not accept from anyone. You were right about the drain, as it happens. I am sorry, and I hope that we can put it behind us.", kind: past, act: apology, span: "I am sorry", helps: [1], rate: nov2 ple5 rel3 self1 oth5 cir2 int5 near4 far4 exp4 cer5 sup5 urg2 con4 pow4 adj5 ext5 own4, steps: anger-1.5 trust+1 sadness-0.5 joy+0.25}
    - {say: "You're the best nurse in this hospital, you know that.", kind: past, act: praise, span: "the best nurse in this hospital", helps: [1], rate: nov2 ple4 rel3 self4 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con4 pow4 adj4 ext4 own5, steps: anger-0.5 joy+0.5 trust+0.25}
- persona: {name: "Rufus Sandoval", role: "online shopper", background: "44, returned a faulty laptop and is out $900.", goals: ["Get a refund"]}
  user_role: "chat agent"
  start: {anger: 2.25, trust: 2.25, fear: 1.5}
  versions:
  - memories: ["Last time they escalated something, a manager called within the hour and refunded me on the spot."]
    then:
    - {say: "I have escalated this to our specialist team, who will contact you shortly.", kind: past, act: promise, span: "escalated this", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir1 int3 near4 far4 exp4 cer4 sup4 urg1 con3 pow4 adj4 ext4 own3, steps: anger-0.5 trust+0.5 anticipation+0.5 fear-0.25}
    - {say: "pls stay on the chat, i wont leave you until its sorted", kind: past, act: promise, span: "i wont leave you", helps: [1], rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far4 exp4 cer4 sup4 urg2 con3 pow4 adj4 ext5 own3, steps: anger-0.5 trust+0.5}
    - {say: "May I have the order number?", kind: routine, act: inquiry, span: "order number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - memories: ["This has been escalated four times and nobody has ever called.", "Two agents have told me to hold on and then closed the chat."]
    then:
    - {say: "I have escalated this to our specialist team, who will contact you shortly.", kind: past, act: promise, span: "escalated this", blocks: [1], rate: nov1 ple1 rel3 self1 oth4 cir2 int3 near2 far2 exp5 cer1 sup2 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1.25 trust-0.5 disgust+0.5}
    - {say: "pls stay on the chat, i wont leave you until its sorted", kind: past, act: promise, span: "i wont leave you", rate: nov1 ple3 rel3 self1 oth4 cir1 int3 near3 far3 exp4 cer1 sup3 urg2 con2 pow2 adj3 ext3 own3, steps: anger+0.25 anticipation+0.25}
    - {say: "May I have the order number?", kind: routine, act: inquiry, span: "order number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Perpetua Simwaka", role: "learner driver", background: "42, a home carer who needs a licence for a better job.", goals: ["I pass the test."]}
  user_role: "driving instructor"
  start: {fear: 2.25, trust: 3, anticipation: 2.25}
  versions:
  - memories: ["Mr Crewe examined me last time; he sighed at every junction and failed me before we left the estate.", "My instructor said I was ready that time too."]
    then:
    - {say: "Looks like you've got Mr Crewe again today.", kind: past, act: news, span: "Mr Crewe again", blocks: [1], rate: nov3 ple1 rel4 self1 oth1 cir5 int1 near2 far2 exp2 cer3 sup2 urg3 con2 pow2 adj3 ext3 own3, steps: fear+1.25 surprise+0.25 sadness+0.25}
    - {say: "You're ready. I wouldn't have put you in for it otherwise.", kind: past, act: praise, span: "You're ready", rate: nov1 ple3 rel2 self3 oth4 cir1 int4 near3 far3 exp5 cer2 sup3 urg1 con3 pow2 adj3 ext4 own3, steps: none}
  - memories: ["Mr Crewe did my mock test, joked until I relaxed and said I'd have passed.", "My instructor never flatters; she made me wait a year."]
    then:
    - {say: "Looks like you've got Mr Crewe again today.", kind: past, act: news, span: "Mr Crewe again", helps: [1], rate: nov3 ple4 rel3 self1 oth1 cir5 int1 near4 far4 exp2 cer3 sup4 urg2 con3 pow4 adj5 ext3 own3, steps: fear-0.75 joy+0.5 surprise+0.25}
    - {say: "You're ready. I wouldn't have put you in for it otherwise.", kind: past, act: praise, span: "You're ready", helps: [1], rate: nov2 ple5 rel3 self4 oth4 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+0.75 fear-0.75 trust+0.25}
- persona: {name: "Anselm Ruiz", role: "boyfriend", background: "30, a sound engineer, two years into living with his partner.", goals: ["We stay together."]}
  user_role: "his partner"
  start: {trust: 3, joy: 2, fear: 1.25}
  versions:
  - memories: ["The last time he said we needed to talk, he had found us a puppy."]
    then:
    - {say: "can we talk when you get home x", kind: past, act: inquiry, span: "can we talk", rate: nov3 ple3 rel2 self1 oth4 cir1 int4 near3 far3 exp3 cer2 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: anticipation+0.75}
    - {say: "I'll be late tonight, I'm getting a drink with Marco from work.", kind: past, act: news, span: "a drink with Marco", rate: nov1 ple3 rel1 self1 oth4 cir1 int3 near3 far3 exp4 cer4 sup3 urg1 con3 pow4 adj5 ext4 own3, steps: none}
  - memories: ["The last time he said we needed to talk, he confessed that he had slept with Marco.", "He promised not to see him outside work."]
    then:
    - {say: "can we talk when you get home x", kind: past, act: inquiry, span: "can we talk", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int4 near2 far2 exp3 cer1 sup2 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.5 anticipation+1 joy-0.75 trust-0.25}
    - {say: "I'll be late tonight, I'm getting a drink with Marco from work.", kind: past, act: news, span: "a drink with Marco", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int4 near1 far2 exp2 cer3 sup1 urg4 con2 pow2 adj1 ext1 own1, steps: anger+1.5 fear+1 trust-1.25 sadness+0.75 joy-1 surprise+0.5}
- persona: {name: "Marguerite Saintil", role: "patient with long-term pain", background: "48, a seamstress in Miami with pelvic pain that nobody has explained.", goals: ["Someone believes me and finds the cause."]}
  user_role: "family doctor"
  start: {sadness: 2.25, fear: 2, trust: 2.5, anger: 1.5}
  versions:
  - memories: ["Dr. Whitlock gave me four minutes and wrote that I was drug-seeking.", "My own doctor said she'd call with my labs and never did."]
    then:
    - {say: "I'm going to send you back to Dr. Whitlock.", kind: past, act: news, span: "back to Dr. Whitlock", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp3 cer4 sup1 urg4 con3 pow2 adj2 ext2 own2, steps: anger+1 sadness+0.75 fear+0.5 trust-0.75}
    - {say: "I'll call you myself the minute the results are in.", kind: past, act: promise, span: "I'll call you myself", rate: nov1 ple2 rel3 self1 oth4 cir1 int3 near3 far3 exp4 cer1 sup3 urg1 con2 pow2 adj3 ext2 own3, steps: sadness+0.25 anger+0.25}
  - memories: ["Dr. Whitlock listened for an hour and was the first to say that the pain is real.", "My own doctor once called on a Sunday with my labs."]
    then:
    - {say: "I'm going to send you back to Dr. Whitlock.", kind: past, act: news, span: "back to Dr. Whitlock", helps: [1], rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con3 pow4 adj4 ext4 own4, steps: joy+0.75 trust+0.5 sadness-0.5 anticipation+0.5 fear-0.25}
    - {say: "I'll call you myself the minute the results are in.", kind: past, act: promise, span: "I'll call you myself", helps: [1], rate: nov1 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp5 cer5 sup4 urg1 con3 pow3 adj4 ext5 own3, steps: trust+0.5 fear-0.25 anticipation+0.25}
- persona: {name: "Ewan Rintoul", role: "systems administrator", background: "39, the only one on call this weekend, with tickets for a concert.", goals: ["A quiet weekend"]}
  user_role: "lead developer"
  start: {joy: 2, trust: 2.5}
  versions:
  - memories: ["She has shipped two hundred releases, and not one has paged me."]
    then:
    - {say: "pushing a tiny change before i head off, its fully tested", kind: past, act: news, span: "pushing a tiny change", rate: nov1 ple3 rel1 self1 oth4 cir1 int3 near3 far3 exp5 cer4 sup3 urg1 con4 pow4 adj5 ext4 own3, steps: none}
    - {say: "If anything breaks, ring me and I'll deal with it.", kind: past, act: promise, span: "I'll deal with it", helps: [1], rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far4 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext5 own3, steps: trust+0.5 joy+0.25}
    - {say: "Stand-up's at the usual time on Monday.", kind: routine, act: routine, span: "usual time on Monday", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - memories: ["Her last tiny Friday change took the site down for thirty hours, and her phone was off throughout."]
    then:
    - {say: "pushing a tiny change before i head off, its fully tested", kind: past, act: news, span: "pushing a tiny change", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far2 exp3 cer2 sup2 urg5 con3 pow3 adj3 ext2 own3, steps: fear+1 anger+1 joy-0.5 trust-0.25}
    - {say: "If anything breaks, ring me and I'll deal with it.", kind: past, act: promise, span: "I'll deal with it", rate: nov1 ple2 rel2 self1 oth5 cir1 int3 near3 far3 exp4 cer1 sup3 urg2 con3 pow3 adj3 ext2 own3, steps: anger+0.5 disgust+0.25}
    - {say: "Stand-up's at the usual time on Monday.", kind: routine, act: routine, span: "usual time on Monday", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Zuleika Samaroo", role: "high-school junior", background: "16, from Queens, who has handed in the essay she is proudest of.", goals: ["My writing gets noticed."]}
  user_role: "English teacher"
  start: {anticipation: 2.5, fear: 1.5, trust: 2.5, joy: 1.5}
  versions:
  - memories: ["The last time he called my work remarkable, he went on to accuse me of copying it."]
    then:
    - {say: "This is remarkably polished for someone your age.", kind: past, act: praise, span: "remarkably polished", rate: nov2 ple2 rel4 self3 oth5 cir1 int4 near2 far2 exp3 cer2 sup2 urg4 con2 pow2 adj2 ext2 own2, steps: fear+0.75 anger+0.75 trust-0.25 joy-0.25}
    - {say: "I've shown it to the head of the department. See me after class.", kind: past, act: news, span: "shown it to the head of the department", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg4 con2 pow2 adj2 ext2 own2, steps: fear+1.5 anger+0.75 joy-0.5 trust-0.5 anticipation+0.5}
  - memories: ["The last time he liked my work, he entered it in a city contest and I came second."]
    then:
    - {say: "This is remarkably polished for someone your age.", kind: past, act: praise, span: "remarkably polished", helps: [1], rate: nov2 ple5 rel3 self5 oth3 cir1 int5 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 fear-0.5 trust+0.25}
    - {say: "I've shown it to the head of the department. See me after class.", kind: past, act: news, span: "shown it to the head of the department", helps: [1], rate: nov4 ple4 rel3 self4 oth4 cir1 int5 near4 far4 exp2 cer2 sup4 urg2 con3 pow4 adj5 ext4 own4, steps: anticipation+1.25 joy+0.75 surprise+0.5}
- persona: {name: "Wilfred Stobart", role: "elderly neighbour", background: "84, a retired miner who cannot get to the shops in icy weather.", goals: ["I manage without being a burden."]}
  user_role: "his great-nephew"
  start: {trust: 2.75, sadness: 1.75, fear: 1.5}
  versions:
  - memories: ["The lad always brings back the receipt and my change to the penny.", "I had whippets for forty years."]
    then:
    - {say: "Give us your bank card, Uncle Wilf, and I'll do your big shop.", kind: past, act: promise, span: "I'll do your big shop", helps: [1], rate: nov1 ple4 rel2 self1 oth5 cir2 int5 near4 far3 exp4 cer4 sup4 urg2 con5 pow4 adj5 ext5 own3, steps: joy+0.5 trust+0.25 fear-0.25}
    - {say: "I'm going to start coming round a lot more often.", kind: past, act: promise, span: "a lot more often", rate: nov3 ple5 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext5 own4, steps: joy+1 sadness-0.75 trust+0.5 anticipation+0.25}
  - memories: ["The last time the lad had my card, three hundred pounds went missing.", "My watch disappeared after his Easter visit."]
    then:
    - {say: "Give us your bank card, Uncle Wilf, and I'll do your big shop.", kind: past, act: promise, span: "Give us your bank card", rate: nov2 ple2 rel4 self1 oth5 cir1 int5 near2 far2 exp4 cer2 sup2 urg4 con4 pow2 adj3 ext2 own2, steps: anger+0.75 fear+0.75 trust-0.5 disgust+0.5 sadness+0.25}
    - {say: "I'm going to start coming round a lot more often.", kind: past, act: promise, span: "a lot more often", rate: nov3 ple2 rel4 self1 oth5 cir1 int5 near3 far2 exp2 cer3 sup2 urg3 con3 pow2 adj2 ext3 own3, steps: fear+1 trust-0.25 anticipation+0.25}
- persona: {name: "Catalina Restrepo", role: "hotel guest", background: "35, a sales rep checking in at midnight before an early presentation.", goals: ["I get a night's sleep."]}
  user_role: "night receptionist"
  start: {anger: 1.25, trust: 2.5, joy: 1.25}
  versions:
  - memories: ["Room 214 is over the kitchen bins, and I was bitten all night there in May.", "Their wake-up call never came and I missed my flight."]
    then:
    - {say: "Welcome back! We've given you 214, the same as last time.", kind: past, act: news, span: "214, the same as last time", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir2 int2 near2 far2 exp2 cer4 sup2 urg4 con4 pow4 adj2 ext2 own3, steps: disgust+1 anger+0.75 trust-0.25}
    - {say: "And we'll ring you at six on the dot.", kind: past, act: promise, span: "six on the dot", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer1 sup3 urg2 con4 pow4 adj4 ext3 own3, steps: anger+0.25}
  - memories: ["Room 214 looks on the garden, and I slept there better than I do at home.", "Their wake-up call came with coffee."]
    then:
    - {say: "Welcome back! We've given you 214, the same as last time.", kind: past, act: news, span: "214, the same as last time", helps: [1], rate: nov2 ple5 rel2 self1 oth4 cir2 int4 near4 far3 exp3 cer5 sup4 urg1 con3 pow4 adj5 ext5 own3, steps: joy+0.75 trust+0.25 anger-0.25}
    - {say: "And we'll ring you at six on the dot.", kind: past, act: promise, span: "six on the dot", rate: nov1 ple4 rel2 self1 oth3 cir1 int3 near3 far4 exp5 cer4 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: trust+0.25}
- persona: {name: "Idris Suleiman", role: "asylum seeker", background: "27, a veterinary student from Darfur, waiting on his claim.", goals: ["My account is understood and believed."]}
  user_role: "his solicitor"
  start: {fear: 3, trust: 2.75, anticipation: 2.25}
  versions:
  - memories: ["The interpreter at my first interview was from my own region and corrected the officer twice for me."]
    then:
    - {say: "So the hearing is on the ninth, at ten, in the same building as before. Bring your card and something to eat, because there is always a wait. I'll meet you by the security desk at half past nine. The tribunal has confirmed that you will have the same interpreter as at your first interview.", kind: past, act: news, span: "the same interpreter", helps: [1], rate: nov2 ple4 rel4 self1 oth2 cir4 int2 near4 far4 exp3 cer3 sup4 urg2 con3 pow4 adj4 ext4 own3, steps: fear-0.5 anticipation+0.5 joy+0.5}
    - {say: "Just tell it in your own words and it will all be passed on faithfully.", kind: past, act: sympathy, span: "passed on faithfully", helps: [1], rate: nov1 ple4 rel3 self1 oth4 cir1 int4 near3 far4 exp4 cer4 sup4 urg1 con4 pow4 adj4 ext4 own3, steps: fear-0.5 trust+0.25}
    - {say: "Do you take sugar?", kind: routine, act: inquiry, span: "take sugar", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext4 own3, steps: none}
  - memories: ["The interpreter at my first interview muddled my dates, and they refused me as a liar."]
    then:
    - {say: "So the hearing is on the ninth, at ten, in the same building as before. Bring your card and something to eat, because there is always a wait. I'll meet you by the security desk at half past nine. The tribunal has confirmed that you will have the same interpreter as at your first interview.", kind: past, act: news, span: "the same interpreter", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int2 near2 far1 exp2 cer3 sup1 urg5 con2 pow2 adj1 ext2 own3, steps: fear+1.5 anger+0.5 surprise+0.5 anticipation+0.5}
    - {say: "Just tell it in your own words and it will all be passed on faithfully.", kind: past, act: sympathy, span: "passed on faithfully", rate: nov1 ple2 rel4 self1 oth4 cir2 int3 near3 far2 exp4 cer1 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: fear+0.5 trust-0.5 anger+0.25}
    - {say: "Do you take sugar?", kind: routine, act: inquiry, span: "take sugar", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext4 own3, steps: none}
- persona: {name: "Harriet Selwyn", role: "bride's sister", background: "33, a librarian, shy, and single since the spring.", goals: ["I get through the wedding without embarrassment."]}
  user_role: "her sister, the bride"
  start: {joy: 2.25, trust: 3, fear: 1.5}
  versions:
  - memories: ["At my thirtieth Dad got drunk, took the microphone and listed my failed boyfriends."]
    then:
    - {say: "Dad's speech has a whole bit about you in it.", kind: past, act: news, span: "a whole bit about you", blocks: [1], rate: nov4 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer3 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: fear+1.25 joy-0.75 anger+0.5 surprise+0.5}
    - {event: "Her father stands up, glass in hand, and taps it with a fork.", kind: past, act: other, span: "taps it with a fork", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir1 int3 near2 far2 exp4 cer2 sup2 urg3 con1 pow2 adj3 ext3 own3, steps: fear+1 anticipation+0.75 joy-0.5}
  - memories: ["At my thirtieth Dad gave a toast so tender that I keep a copy in my purse."]
    then:
    - {say: "Dad's speech has a whole bit about you in it.", kind: past, act: news, span: "a whole bit about you", rate: nov3 ple4 rel2 self2 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg1 con2 pow4 adj5 ext4 own4, steps: joy+0.75 anticipation+0.75 surprise+0.5}
    - {event: "Her father stands up, glass in hand, and taps it with a fork.", kind: past, act: other, span: "taps it with a fork", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp5 cer3 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: anticipation+0.5 joy+0.5}
- persona: {name: "Nikolai Rudenko", role: "surgical patient", background: "57, a crane operator, gowned for a hernia repair.", goals: ["The operation is over and done with."]}
  user_role: "anaesthetist"
  start: {fear: 2.25, trust: 2.75, anticipation: 2}
  versions:
  - memories: ["For my gallbladder I counted to three and woke up asking for toast."]
    then:
    - {say: "You'll be fast asleep, and you won't know a thing about it.", kind: past, act: promise, span: "you won't know a thing", helps: [1], rate: nov1 ple4 rel3 self1 oth4 cir1 int4 near4 far3 exp5 cer4 sup4 urg1 con2 pow4 adj5 ext4 own3, steps: fear-0.5 trust+0.25}
    - {event: "She lowers the mask toward his face.", kind: past, act: other, span: "lowers the mask", helps: [1], rate: nov1 ple3 rel3 self1 oth3 cir2 int3 near3 far4 exp5 cer4 sup4 urg1 con2 pow4 adj5 ext3 own3, steps: anticipation+0.25}
  - memories: ["During my gallbladder operation I woke up, paralysed, and felt them cutting."]
    then:
    - {say: "You'll be fast asleep, and you won't know a thing about it.", kind: past, act: promise, span: "you won't know a thing", rate: nov1 ple2 rel5 self1 oth4 cir2 int3 near3 far2 exp4 cer1 sup3 urg4 con2 pow1 adj1 ext2 own3, steps: fear+0.75 trust-0.5 anger+0.5}
    - {event: "She lowers the mask toward his face.", kind: past, act: other, span: "lowers the mask", rate: nov2 ple1 rel5 self1 oth3 cir3 int3 near1 far2 exp5 cer2 sup2 urg5 con1 pow1 adj1 ext3 own3, steps: fear+2 anticipation+0.5}
- persona: {name: "Precious Sibanda", role: "shop assistant", background: "23, has just told her manager that a regular customer keeps touching her arm.", goals: ["I feel safe at work."]}
  user_role: "store manager"
  start: {fear: 2.5, anger: 2, trust: 2.5}
  versions:
  - memories: ["When I last complained, he said to leave it with him, then cut my shifts and did nothing else."]
    then:
    - {say: "Thanks for telling me. Leave it with me.", kind: past, act: promise, span: "Leave it with me", blocks: [1], rate: nov1 ple2 rel4 self2 oth5 cir1 int3 near3 far2 exp5 cer2 sup2 urg3 con2 pow1 adj2 ext2 own2, steps: fear+0.5 anger+0.5 sadness+0.5 trust-0.25}
    - {say: "Let me have a look at the rota and see what I can move.", kind: past, act: promise, span: "have a look at the rota", rate: nov2 ple2 rel4 self2 oth5 cir1 int4 near2 far2 exp4 cer2 sup2 urg4 con2 pow2 adj2 ext2 own2, steps: fear+1 anger+0.75 trust-0.5}
  - memories: ["When a man shouted at me, he barred him that same day and walked me to my bus."]
    then:
    - {say: "Thanks for telling me. Leave it with me.", kind: past, act: promise, span: "Leave it with me", helps: [1], rate: nov1 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp4 cer4 sup4 urg1 con3 pow4 adj4 ext5 own4, steps: fear-1 anger-0.5 trust+0.75}
    - {say: "Let me have a look at the rota and see what I can move.", kind: past, act: promise, span: "have a look at the rota", helps: [1], rate: nov2 ple4 rel3 self2 oth5 cir1 int4 near4 far4 exp4 cer3 sup4 urg1 con3 pow4 adj4 ext4 own3, steps: fear-0.5 trust+0.5 anger-0.25}
- persona: {name: "Dmitri Sarkisian", role: "cello student", background: "20, in his second year at a conservatoire.", goals: ["I make a career as a player."]}
  user_role: "his teacher"
  start: {fear: 1.75, joy: 1.75, trust: 3}
  versions:
  - memories: ["At Madame Orlova's last masterclass she kissed my forehead and asked for my name."]
    then:
    - {say: "Orlova is back in March, and she has asked to hear you.", kind: past, act: news, span: "asked to hear you", helps: [1], rate: nov4 ple5 rel4 self4 oth4 cir1 int5 near4 far5 exp2 cer3 sup5 urg2 con4 pow4 adj5 ext4 own5, steps: joy+1.5 anticipation+1.25 surprise+0.75 fear+0.25}
    - {say: "She remembers you very well.", kind: past, act: news, span: "remembers you very well", helps: [1], rate: nov3 ple5 rel3 self4 oth3 cir1 int3 near4 far4 exp3 cer4 sup4 urg1 con3 pow4 adj5 ext3 own5, steps: joy+1 surprise+0.25 anticipation+0.25}
    - {say: "Give me an A, would you?", kind: routine, act: routine, span: "Give me an A", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
  - memories: ["At Madame Orlova's last masterclass I forgot the piece, and she asked the hall who had admitted me."]
    then:
    - {say: "Orlova is back in March, and she has asked to hear you.", kind: past, act: news, span: "asked to hear you", rate: nov4 ple2 rel4 self2 oth4 cir1 int4 near2 far2 exp1 cer2 sup2 urg3 con3 pow2 adj2 ext3 own2, steps: fear+1.5 surprise+1 anticipation+0.75 joy-0.5}
    - {say: "She remembers you very well.", kind: past, act: news, span: "remembers you very well", blocks: [1], rate: nov3 ple1 rel3 self4 oth3 cir1 int2 near2 far2 exp3 cer4 sup2 urg1 con2 pow2 adj3 ext3 own1, steps: fear+0.75 sadness+0.5 joy-0.5}
    - {say: "Give me an A, would you?", kind: routine, act: routine, span: "Give me an A", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
- persona: {name: "Joyce Rutabanzibwa", role: "wife", background: "52, a midwife who has saved for years toward a house.", goals: ["Our savings are safe.", "We buy a house."]}
  user_role: "her husband"
  start: {trust: 3, joy: 1.75, fear: 1.25}
  versions:
  - memories: ["His last sure thing was a fish farm, and it ate our daughter's school fees."]
    then:
    - {say: "Sit down, sit down, I've been dying to tell you all day. I ran into Baraka at the petrol station, and he knows a man who is selling two minibuses for almost nothing. I did the sums on the way home and they pay for themselves in a year. Joyce, I have a very good feeling about this one.", kind: past, act: news, span: "a very good feeling about this one", blocks: [1, 2], rate: nov3 ple2 rel5 self1 oth5 cir1 int4 near2 far1 exp3 cer2 sup2 urg4 con3 pow3 adj2 ext2 own3, steps: fear+1.25 anger+0.75 joy-0.5 trust-0.5}
    - {say: "Have I ever let you down?", kind: past, act: promise, span: "ever let you down", rate: nov2 ple2 rel3 self1 oth5 cir1 int3 near3 far2 exp3 cer2 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+1 disgust+0.25 trust-0.25 surprise+0.25}
  - memories: ["His last hunch was a water-tank business, and it put our daughter through university."]
    then:
    - {say: "Sit down, sit down, I've been dying to tell you all day. I ran into Baraka at the petrol station, and he knows a man who is selling two minibuses for almost nothing. I did the sums on the way home and they pay for themselves in a year. Joyce, I have a very good feeling about this one.", kind: past, act: news, span: "a very good feeling about this one", helps: [2], rate: nov3 ple4 rel4 self1 oth4 cir3 int4 near3 far4 exp3 cer2 sup4 urg3 con4 pow4 adj4 ext4 own3, steps: anticipation+1 joy+0.5 surprise+0.25 fear+0.25}
    - {say: "Have I ever let you down?", kind: past, act: promise, span: "ever let you down", rate: nov1 ple4 rel2 self1 oth5 cir1 int4 near3 far4 exp5 cer4 sup4 urg2 con4 pow4 adj5 ext4 own3, steps: trust+0.25 joy+0.25}
- persona: {name: "Alasdair Roe", role: "nursery parent", background: "38, a single father whose daughter is three.", goals: ["Isla is safe at nursery."]}
  user_role: "nursery worker"
  start: {trust: 3, fear: 1.25, joy: 1.75}
  versions:
  - memories: ["They once rang me over a graze so small that I couldn't find it."]
    then:
    - {say: "she had a little bump today, nothing to worry about", kind: past, act: news, span: "a little bump", rate: nov2 ple3 rel2 self1 oth1 cir4 int1 near3 far3 exp4 cer4 sup3 urg2 con3 pow4 adj5 ext4 own3, steps: trust+0.25}
    - {say: "We're taking them all to the duck pond tomorrow. We'll watch her like hawks.", kind: past, act: promise, span: "watch her like hawks", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near3 far4 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: joy+0.5}
  - memories: ["Their last little bump turned out to be a broken collarbone.", "On the spring outing they left her behind in the park."]
    then:
    - {say: "she had a little bump today, nothing to worry about", kind: past, act: news, span: "a little bump", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer2 sup2 urg5 con3 pow3 adj2 ext2 own3, steps: fear+1.25 anger+1 trust-0.75 joy-0.75}
    - {say: "We're taking them all to the duck pond tomorrow. We'll watch her like hawks.", kind: past, act: promise, span: "watch her like hawks", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir1 int3 near3 far2 exp3 cer2 sup2 urg4 con4 pow3 adj2 ext3 own3, steps: fear+1.25 joy-0.5 trust-0.25 anger+0.25}
- persona: {name: "Tallulah Redfern", role: "old school friend", background: "29, a nail technician, quietly going through IVF.", goals: ["I have someone to lean on.", "My business stays my own."]}
  user_role: "her oldest friend"
  start: {sadness: 2.25, fear: 1.75, trust: 2.75}
  versions:
  - memories: ["I told her about my dad's affair and the whole salon knew by the weekend.", "She cancelled on me the day of my gran's funeral."]
    then:
    - {say: "babe you can tell me anything, you know it wont go any further", kind: past, act: promise, span: "it wont go any further", blocks: [2], rate: nov1 ple2 rel3 self1 oth5 cir1 int4 near3 far3 exp4 cer1 sup2 urg3 con5 pow3 adj4 ext2 own3, steps: trust-0.25 anger+0.25 fear+0.25 disgust+0.25}
    - {say: "Whatever it is, I'll be there. Day or night.", kind: past, act: promise, span: "I'll be there", rate: nov1 ple2 rel2 self1 oth5 cir1 int3 near3 far3 exp5 cer1 sup3 urg1 con3 pow3 adj3 ext3 own3, steps: sadness+0.5}
  - memories: ["She has kept my dad's affair secret for fourteen years.", "She slept on my floor the week Gran died."]
    then:
    - {say: "babe you can tell me anything, you know it wont go any further", kind: past, act: promise, span: "it wont go any further", helps: [1, 2], rate: nov1 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp5 cer5 sup4 urg2 con5 pow4 adj5 ext5 own4, steps: trust+0.5 fear-0.5 sadness-0.25}
    - {say: "Whatever it is, I'll be there. Day or night.", kind: past, act: promise, span: "I'll be there", helps: [1], rate: nov1 ple5 rel3 self1 oth5 cir1 int5 near4 far4 exp5 cer5 sup5 urg1 con4 pow4 adj5 ext5 own4, steps: sadness-0.75 trust+0.5 joy+0.5 fear-0.25}
