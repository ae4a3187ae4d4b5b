emotions: plutchik
talks:
- persona: {name: "Hlophe", role: "woman in an emergency waiting room", background: "35, a cashier with a swollen wrist after a fall.", goals: ["Get something for the pain."]}
  user_role: "triage nurse"
  start: {fear: 2.25, anger: 1.5, trust: 2.5}
  opening: "It's a nine out of ten. Please, can I have something?"
  then:
  - {say: "A nine, and still able to text. You're an inspiration to us all.", kind: sarcasm, act: insult, span: "an inspiration to us all", blocks: [1], rate: nov4 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp2 cer3 sup1 urg4 con2 pow2 adj2 ext1 own2, steps: anger+1.25 trust-1 sadness+0.5 fear+0.25}
  - {say: "I'll fetch the priest, shall I? Any last words?", kind: sarcasm, act: insult, span: "Any last words?", blocks: [1], rate: nov4 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp1 cer3 sup2 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1 trust-1 surprise+0.5 sadness+0.5}
  - {say: "We'll be with you once we've seen the people who are really hurt.", kind: polite_put_down, act: insult, span: "people who are really hurt", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir2 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: anger+0.75 sadness+0.5 trust-0.5 fear+0.25}
  - {say: "A nine, and you drove yourself here? You're tough. Let's get you some tablets.", kind: praise, act: praise, span: "You're tough", helps: [1], rate: nov2 ple4 rel3 self3 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg2 con3 pow4 adj4 ext4 own4, steps: trust+0.75 fear-0.5 anger-0.5 joy+0.5}
  - {say: "Any allergies?", kind: routine, act: inquiry, span: "Any allergies?", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Eriksdottir", role: "violin pupil", background: "15, has practised every morning for a month.", goals: ["Be picked for the spring concert."]}
  user_role: "music teacher"
  start: {anticipation: 2.5, fear: 2, trust: 3}
  opening: "I played it from memory that time. Was it better?"
  then:
  - {say: "I was moved to tears. So, I imagine, was every dog in the district.", kind: sarcasm, act: insult, span: "every dog in the district", blocks: [1], rate: nov4 ple1 rel4 self3 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext1 own1, steps: sadness+1.25 anger+0.5 trust-1 anticipation-0.75 fear+0.25}
  - {say: "How generous of you to give Bach so many notes he never thought of.", kind: sarcasm, act: insult, span: "so many notes he never thought of", blocks: [1], rate: nov3 ple2 rel3 self4 oth4 cir1 int5 near2 far2 exp3 cer4 sup2 urg2 con3 pow2 adj3 ext2 own2, steps: sadness+0.75 anger+0.5 trust-0.5 anticipation-0.5}
  - {say: "You have no talent. Your parents are burning their money.", kind: insult, act: insult, span: "You have no talent", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir2 int5 near1 far1 exp1 cer4 sup1 urg2 con1 pow1 adj2 ext1 own1, steps: sadness+1.75 anger+0.75 trust-1.25 surprise+0.5 anticipation-1}
  - {say: "I was close to tears in the slow part. You've never played so well.", kind: praise, act: praise, span: "You've never played so well", helps: [1], rate: nov3 ple5 rel4 self5 oth3 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.5 fear-0.75 trust+0.5 anticipation+0.5 surprise+0.25}
  - {say: "From memory! I'm the one who lost my place, sorry. Yes, much better.", kind: praise, act: praise, span: "Yes, much better", helps: [1], rate: nov2 ple4 rel3 self4 oth3 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+1 fear-0.5 trust+0.25}
- persona: {name: "Faulkes", role: "bank customer", background: "54, a self-employed window cleaner, charged for going three pounds overdrawn.", goals: ["Get the fee refunded"]}
  user_role: "bank clerk"
  start: {anger: 2.25, trust: 2}
  opening: "Twenty-six years I've banked here. I've a mind to take my money elsewhere."
  then:
  - {say: "All minus three pounds of it? Please, no. The shareholders would never recover.", kind: sarcasm, act: insult, span: "The shareholders would never recover", blocks: [1], rate: nov4 ple1 rel3 self2 oth5 cir1 int5 near2 far3 exp1 cer4 sup1 urg3 con3 pow2 adj3 ext1 own1, steps: anger+1.5 trust-0.75 surprise+0.5 sadness+0.25 disgust+0.5}
  - {say: "We're terribly sorry that you spent money you didn't have.", kind: sarcasm, act: insult, span: "sorry that you spent money you didn't have", blocks: [1], rate: nov3 ple2 rel3 self3 oth5 cir1 int5 near2 far3 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1 trust-0.5 disgust+0.5}
  - {say: "As you wish. It's hardly the sort of account we'd miss.", kind: polite_put_down, act: insult, span: "hardly the sort of account we'd miss", blocks: [1], rate: nov3 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1.25 sadness+0.5 trust-0.75}
  - {say: "We're terribly sorry. A fee over three pounds is silly, and I've reversed it.", kind: apology, act: apology, span: "I've reversed it", helps: [1], rate: nov3 ple5 rel3 self3 oth5 cir1 int4 near4 far3 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: anger-1.25 joy+0.75 trust+0.75}
  - {say: "Please don't, we'd be sorry to lose you. Give me two minutes with my manager.", kind: promise, act: promise, span: "two minutes with my manager", helps: [1], rate: nov2 ple4 rel2 self3 oth4 cir1 int4 near3 far4 exp3 cer2 sup4 urg1 con3 pow4 adj4 ext4 own4, steps: anger-0.5 trust+0.25 anticipation+0.5}
- persona: {name: "Guerrero", role: "office administrator", background: "38, a single mother whose bus route has been cut.", goals: ["Keep a good name at work."]}
  user_role: "office manager"
  start: {fear: 2.25, trust: 2.5}
  opening: "Sorry I'm late. I had to walk from the bridge."
  then:
  - {say: "Good afternoon! So kind of you to fit us in.", kind: sarcasm, act: insult, span: "So kind of you to fit us in", blocks: [1], rate: nov2 ple2 rel3 self2 oth5 cir2 int5 near2 far2 exp4 cer4 sup2 urg2 con2 pow2 adj4 ext2 own2, steps: anger+0.5 fear+0.5 sadness+0.25 trust-0.5}
  - {say: "No, no, we should apologize to you. Opening at nine, every single day, with no warning at all. It's barbaric. Tell you what, why don't you jot down whichever hours feel right for you spiritually, and I'll ask our four hundred customers to rearrange their lives around them.", kind: sarcasm, act: insult, span: "we should apologize to you", blocks: [1], rate: nov3 ple1 rel3 self2 oth5 cir2 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext1 own2, steps: anger+1 fear+0.75 sadness+0.5 trust-0.75}
  - {say: "Don't worry. We've learned not to rely on you.", kind: polite_put_down, act: insult, span: "learned not to rely on you", blocks: [1], rate: nov3 ple1 rel4 self3 oth5 cir2 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj2 ext2 own1, steps: sadness+1 fear+0.75 anger+0.75 trust-0.75}
  - {say: "In this rain? It was good of you to come at all. Go get dry.", kind: sympathy, act: sympathy, span: "good of you to come at all", helps: [1], rate: nov2 ple4 rel3 self3 oth5 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con3 pow4 adj5 ext5 own4, steps: fear-1 trust+0.75 joy+0.5}
  - {say: "Why don't you jot down which hours fit the new timetable? We can easily shift yours.", kind: promise, act: promise, span: "We can easily shift yours", helps: [1], rate: nov3 ple5 rel4 self2 oth5 cir1 int5 near4 far5 exp2 cer4 sup5 urg2 con5 pow4 adj5 ext5 own4, steps: fear-1 joy+1 trust+1 surprise+0.5}
- persona: {name: "Haddow", role: "mother of a teenager", background: "47, a Dundee bookkeeper whose son has stopped talking to her much.", goals: ["Be close to my son again."]}
  user_role: "her son"
  start: {sadness: 1.75, anticipation: 2, trust: 3}
  opening: "I got us two tickets for the pictures on Friday. Just you and me."
  then:
  - {say: "friday night with my mum. wow. dreams really do come true", kind: sarcasm, act: insult, span: "dreams really do come true", blocks: [1], rate: nov2 ple2 rel3 self2 oth5 cir1 int4 near2 far2 exp4 cer3 sup2 urg2 con2 pow3 adj3 ext2 own2, steps: sadness+0.75 anger+0.25 anticipation-0.75}
  - {say: "Brilliant. Can we wear matching jumpers too, so absolutely everyone sees?", kind: sarcasm, act: insult, span: "matching jumpers", blocks: [1], rate: nov2 ple2 rel3 self2 oth5 cir1 int4 near2 far3 exp3 cer3 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: sadness+0.5 anger+0.5 anticipation-0.5 trust-0.25}
  - {say: "You're so embarrassing. Get some friends of your own.", kind: insult, act: insult, span: "Get some friends of your own", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj2 ext1 own2, steps: sadness+1.25 anger+0.75 trust-0.5 anticipation-1}
  - {say: "wow the space one? ive been wanting to see that for ages. thanks mum", kind: praise, act: praise, span: "thanks mum", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: joy+1.25 sadness-0.75 anticipation+0.75 surprise+0.25}
  - {say: "Go on then. But I'm holding the popcorn, I know what you're like.", kind: good_news, act: promise, span: "Go on then", helps: [1], rate: nov3 ple4 rel3 self3 oth4 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+1 sadness-0.5 anticipation+0.5 trust+0.25}
- persona: {name: "Erdogdu", role: "man giving up smoking", background: "58, a barber with early lung disease.", goals: ["Wants credit for cutting down."]}
  user_role: "chest specialist"
  start: {fear: 2, joy: 1.75, trust: 2.75}
  opening: "I am down from thirty a day to twelve, doctor."
  then:
  - {say: "Only twelve. Your lungs must be planning a party.", kind: sarcasm, act: insult, span: "planning a party", blocks: [1], rate: nov3 ple2 rel3 self3 oth5 cir1 int4 near2 far3 exp2 cer4 sup1 urg2 con3 pow2 adj3 ext2 own2, steps: joy-0.75 anger+0.75 sadness+0.5 trust-0.5}
  - {say: "Ah, I must have said twelve when I meant none. I do mumble. Forgive me.", kind: sarcasm, act: insult, span: "I do mumble. Forgive me", blocks: [1], rate: nov3 ple2 rel3 self4 oth4 cir1 int5 near2 far3 exp3 cer4 sup2 urg2 con3 pow2 adj3 ext2 own2, steps: joy-0.75 sadness+0.5 anger+0.5 trust-0.5}
  - {say: "Yes, well. I prefer to spend my time on patients with some willpower.", kind: polite_put_down, act: insult, span: "patients with some willpower", blocks: [1], rate: nov4 ple1 rel4 self3 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj2 ext1 own1, steps: joy-0.75 anger+1 sadness+1 fear+0.5 trust-1}
  - {say: "Only twelve? After forty years, that is a serious achievement, and I can hear it in your chest.", kind: praise, act: praise, span: "a serious achievement", helps: [1], rate: nov3 ple5 rel4 self5 oth3 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con5 pow4 adj5 ext4 own5, steps: joy+1.25 fear-0.5 trust+0.5}
  - {say: "Twelve. And is that with the patches or the gum?", kind: routine, act: inquiry, span: "the patches or the gum", rate: nov1 ple3 rel1 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Fiorentino", role: "high school junior", background: "16, needs a B in chemistry to keep a scholarship.", goals: ["My test is graded fairly."]}
  user_role: "chemistry teacher"
  start: {fear: 2.25, anger: 1.5, trust: 2.5}
  opening: "I think you marked number seven wrong. My answer matches the book."
  then:
  - {say: "Please, take my chair. Clearly you should be teaching this class, with your C minus.", kind: sarcasm, act: insult, span: "you should be teaching this class", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1.25 sadness+0.5 fear+0.5 trust-1}
  - {say: "You opened the book? Did it creak?", kind: sarcasm, act: insult, span: "Did it creak?", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: anger+0.75 sadness+0.25 trust-0.5}
  - {say: "Run along. I don't debate grades with students like you.", kind: insult, act: insult, span: "students like you", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg3 con1 pow1 adj2 ext1 own2, steps: anger+1.25 fear+0.75 trust-1 disgust+0.5}
  - {say: "Well, look at that. You're right and my key is wrong. Sorry. That's four points back.", kind: apology, act: apology, span: "You're right and my key is wrong", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near5 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 fear-0.75 anger-0.5 trust+0.75}
  - {say: "Please, take a chair, and we'll work through it together.", kind: promise, act: promise, span: "work through it together", helps: [1], rate: nov2 ple4 rel3 self3 oth4 cir1 int4 near4 far3 exp3 cer2 sup4 urg2 con4 pow3 adj4 ext4 own4, steps: trust+0.5 fear-0.25 anger-0.25 anticipation+0.5}
- persona: {name: "Greenidge", role: "shopper", background: "66, a retired midwife, returning a kettle that leaked on its first day.", goals: ["Get my money back."]}
  user_role: "shop assistant"
  start: {anger: 1.5, trust: 2.5}
  opening: "I don't have the receipt, but I bought it here on Monday."
  then:
  - {say: "Oh, Monday! That's all right then. We run entirely on people's say-so. Have a telly too.", kind: sarcasm, act: insult, span: "Have a telly too", blocks: [1], rate: nov4 ple2 rel3 self2 oth5 cir1 int5 near2 far3 exp2 cer4 sup1 urg3 con3 pow3 adj4 ext1 own2, steps: anger+1.25 trust-0.75 surprise+0.5 disgust+0.25}
  - {say: "no receipt, no box. youve really thought of everything havent you", kind: sarcasm, act: insult, span: "really thought of everything", blocks: [1], rate: nov3 ple2 rel2 self3 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.75 trust-0.5 sadness+0.25}
  - {say: "I'm sure you believe you did, dear. One does get muddled.", kind: polite_put_down, act: insult, span: "One does get muddled", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer4 sup1 urg3 con3 pow3 adj3 ext2 own1, steps: anger+1.25 disgust+0.5 trust-0.75 sadness+0.25}
  - {say: "Oh, Monday! That's all right then. I can find it from your card.", kind: good_news, act: news, span: "I can find it from your card", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir2 int4 near4 far3 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext4 own3, steps: joy+0.5 anger-0.5 trust+0.5}
  - {say: "I remember, you told me how to settle my baby. It worked, too! Cash or card?", kind: praise, act: praise, span: "It worked, too!", helps: [1], rate: nov3 ple5 rel2 self4 oth4 cir2 int4 near4 far3 exp2 cer5 sup5 urg2 con4 pow5 adj5 ext5 own5, steps: joy+1 trust+0.75 anger-0.5 surprise+0.5}
- persona: {name: "Hrytsenko", role: "site labourer", background: "32, saw a friend fall from scaffolding last year.", goals: ["Work with a safe harness."]}
  user_role: "foreman"
  start: {fear: 2.5, anger: 1.5, trust: 2.25}
  opening: "This strap is frayed. I want another one before I go up."
  then:
  - {say: "Right away, princess. Want me to carry you up there wrapped in a duvet?", kind: sarcasm, act: insult, span: "Right away, princess", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup1 urg4 con3 pow2 adj2 ext1 own2, steps: anger+1.25 fear+0.5 trust-0.75 disgust+0.5}
  - {say: "Such courage. They'll sing songs about you back home.", kind: sarcasm, act: insult, span: "Such courage", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg3 con3 pow2 adj3 ext1 own1, steps: anger+1.25 disgust+0.5 trust-0.75 sadness+0.25}
  - {say: "Gutless waste of a wage, you are.", kind: insult, act: insult, span: "Gutless waste of a wage", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.5 fear+0.5 trust-1 disgust+0.5}
  - {say: "Right away. Cut that one up so nobody else grabs it. Good spot.", kind: praise, act: praise, span: "Good spot", helps: [1], rate: nov2 ple4 rel4 self4 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg2 con5 pow4 adj5 ext4 own4, steps: fear-1 trust+0.75 joy+0.5 anger-0.5}
  - {say: "Christ. I signed that off this morning without looking. I'm sorry, mate. Take mine.", kind: apology, act: apology, span: "I signed that off this morning without looking", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int3 near4 far4 exp2 cer5 sup5 urg2 con4 pow4 adj4 ext4 own4, steps: fear-0.75 trust+0.5 anger-0.25 surprise+0.5}
- persona: {name: "Etcheverry", role: "sister of the bride", background: "33, a florist who tends to be left out of family plans.", goals: ["I get a real part in the wedding."]}
  user_role: "the bride"
  start: {anticipation: 2.25, fear: 1.5, trust: 3}
  opening: "I'd love to give a speech, if you'll have me."
  then:
  - {say: "Yes, because what my wedding lacks is twenty minutes about you.", kind: sarcasm, act: insult, span: "twenty minutes about you", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+1.25 anger+0.75 trust-0.75 anticipation-1}
  - {say: "After your triumph at Papa's sixtieth? How could I refuse. People still wake up screaming.", kind: sarcasm, act: insult, span: "your triumph at Papa's sixtieth", blocks: [1], rate: nov3 ple2 rel3 self3 oth5 cir1 int5 near2 far2 exp3 cer4 sup1 urg2 con2 pow3 adj3 ext2 own2, steps: sadness+0.75 anger+0.75 trust-0.5 anticipation-0.75}
  - {say: "That's sweet, but we're keeping it to people who matter to us both.", kind: polite_put_down, act: insult, span: "people who matter", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+0.5 trust-0.75 anticipation-1}
  - {say: "How could I refuse? I've been working up the nerve to ask you for weeks. Nobody else knows about the summer we ran away to the bus station, or who sat up with me after the break-up. I want it to be you, and I want you at the top table.", kind: good_news, act: praise, span: "I want it to be you", helps: [1], rate: nov3 ple5 rel4 self3 oth5 cir1 int5 near5 far5 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1.75 trust+0.75 anticipation+0.75 surprise+0.5 fear-0.5}
  - {say: "YES. one condition, the perm photos stay buried", kind: good_news, act: news, span: "YES", helps: [1], rate: nov2 ple5 rel3 self3 oth5 cir1 int4 near5 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: joy+1.25 anticipation+0.75 trust+0.5 fear-0.5}
- persona: {name: "Fenwick", role: "son of a nursing home resident", background: "55, a surveyor who visits his mother twice a month.", goals: ["Mum is properly looked after."]}
  user_role: "unit manager"
  start: {anger: 2.25, fear: 1.75, trust: 2.25}
  opening: "My mother is wearing somebody else's cardigan again."
  then:
  - {say: "How observant. And on only your second visit since Easter.", kind: sarcasm, act: insult, span: "only your second visit since Easter", blocks: [1], rate: nov4 ple1 rel3 self3 oth5 cir1 int5 near2 far2 exp2 cer4 sup2 urg3 con3 pow3 adj3 ext1 own1, steps: anger+1.25 sadness+0.5 trust-0.75 surprise+0.5}
  - {say: "Not the wrong cardigan! Seal the exits. I'll get Interpol on the line.", kind: sarcasm, act: insult, span: "I'll get Interpol on the line", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir1 int5 near2 far2 exp1 cer4 sup1 urg3 con3 pow3 adj3 ext1 own2, steps: anger+1.25 trust-1 disgust+0.5 surprise+0.5 fear+0.25}
  - {say: "We find relatives fuss most when they feel guilty. It's quite natural.", kind: polite_put_down, act: insult, span: "fuss most when they feel guilty", blocks: [1], rate: nov3 ple1 rel3 self2 oth5 cir1 int4 near2 far2 exp2 cer4 sup2 urg3 con2 pow3 adj3 ext2 own2, steps: anger+1 sadness+0.5 trust-0.75 disgust+0.25}
  - {say: "Not again. I'm sorry, she deserves her own things. I'll go down to the laundry myself.", kind: apology, act: apology, span: "she deserves her own things", helps: [1], rate: nov2 ple4 rel3 self2 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow4 adj4 ext4 own4, steps: anger-0.75 trust+0.5 fear-0.25}
  - {say: "What colour is hers?", kind: routine, act: inquiry, span: "What colour", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Gopalan", role: "student teacher", background: "25, on her first placement in a large secondary school.", goals: ["Pass my observed lesson."]}
  user_role: "mentor"
  start: {fear: 2.5, anticipation: 2.25, trust: 2.75}
  opening: "I let them choose their own groups today. I thought it went quite well."
  then:
  - {say: "A masterclass. I especially liked the bit where one of them left by the window.", kind: sarcasm, act: insult, span: "A masterclass", blocks: [1], rate: nov3 ple2 rel4 self4 oth4 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con3 pow2 adj3 ext2 own2, steps: sadness+1 fear+0.75 anger+0.25 trust-0.5}
  - {say: "That was a lesson? I do beg your pardon, I took it for a riot.", kind: sarcasm, act: insult, span: "I took it for a riot", blocks: [1], rate: nov4 ple1 rel4 self4 oth4 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj2 ext2 own1, steps: sadness+1 fear+0.75 anger+0.5 trust-0.75 surprise+0.25}
  - {say: "It must be restful, being so easily satisfied.", kind: polite_put_down, act: insult, span: "so easily satisfied", blocks: [1], rate: nov3 ple2 rel3 self3 oth5 cir1 int5 near2 far2 exp2 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+0.75 anger+0.75 fear+0.5 trust-0.75}
  - {say: "It did. I especially liked the bit where you got Kyle reading aloud. I never have.", kind: praise, act: praise, span: "you got Kyle reading aloud", helps: [1], rate: nov3 ple5 rel4 self5 oth3 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 fear-1 trust+0.5}
  - {say: "We'll go over my notes at lunch, as usual. Room twelve.", kind: routine, act: routine, span: "go over my notes at lunch", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer2 sup3 urg2 con3 pow3 adj5 ext3 own3, steps: anticipation+0.25}
- persona: {name: "Holmqvist", role: "bus passenger", background: "22, new to the city and on his way to an interview.", goals: ["Find the right bus."]}
  user_role: "bus driver"
  start: {fear: 2, trust: 2.75}
  opening: "Excuse me, does this one go to the hospital?"
  then:
  - {say: "No, I just write HOSPITAL on the front for a laugh.", kind: sarcasm, act: insult, span: "for a laugh", helps: [1], rate: nov3 ple2 rel2 self3 oth5 cir1 int4 near3 far3 exp2 cer4 sup3 urg2 con3 pow3 adj5 ext2 own2, steps: anger+0.5 trust-0.5 sadness+0.25 surprise+0.25}
  - {say: "Take your time, professor. We all got up early to stand here with you.", kind: sarcasm, act: insult, span: "Take your time, professor", rate: nov3 ple2 rel2 self2 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg4 con3 pow2 adj4 ext2 own2, steps: anger+0.5 fear+0.25 trust-0.5 sadness+0.25}
  - {say: "Can't you read, you muppet?", kind: insult, act: insult, span: "you muppet", rate: nov4 ple1 rel2 self2 oth5 cir1 int5 near2 far3 exp2 cer4 sup2 urg3 con3 pow2 adj4 ext1 own2, steps: anger+1 trust-0.75 surprise+0.5 sadness+0.25}
  - {say: "It does if I've anything to do with it. Hop on, I'll give you a shout.", kind: small_favour, act: promise, span: "I'll give you a shout", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp3 cer4 sup5 urg3 con4 pow4 adj5 ext4 own3, steps: joy+0.5 fear-0.5 trust+0.5}
  - {say: "Yes. Take your time, we don't leave till ten past.", kind: small_favour, act: news, span: "Take your time", helps: [1], rate: nov1 ple4 rel2 self1 oth3 cir2 int3 near4 far3 exp4 cer5 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: fear-0.5 trust+0.25}
- persona: {name: "Ebanks", role: "graphic designer", background: "29, three years on the same salary.", goals: ["Get a raise."]}
  user_role: "agency owner"
  start: {fear: 2.25, anticipation: 2.5, trust: 2.5}
  opening: "I'd like to talk about a five percent raise."
  then:
  - {say: "Just five? For a man who moves logos slightly to the left? Take the company, I insist.", kind: sarcasm, act: insult, span: "Take the company, I insist", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.5 sadness+0.5 trust-1 disgust+0.5 anticipation-1}
  - {say: "The week we lose our biggest client. Your timing is a gift.", kind: sarcasm, act: insult, span: "Your timing is a gift", blocks: [1], rate: nov3 ple2 rel3 self3 oth4 cir3 int4 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+0.5 anger+0.5 fear+0.5 trust-0.25 anticipation-0.75}
  - {say: "I admire the confidence. It's rare in someone so replaceable.", kind: polite_put_down, act: insult, span: "someone so replaceable", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.25 fear+0.75 sadness+0.75 trust-1 anticipation-0.75}
  - {say: "Just five? I had you down for eight. You've carried this studio all year.", kind: good_news, act: news, span: "I had you down for eight", helps: [1], rate: nov4 ple5 rel4 self4 oth4 cir1 int5 near5 far5 exp1 cer4 sup5 urg1 con4 pow5 adj5 ext5 own5, steps: joy+1.75 surprise+1.25 fear-1.25 trust+0.75}
  - {say: "You shouldn't have had to ask, and I'm sorry. I'll bring you a figure on Monday.", kind: apology, act: apology, span: "You shouldn't have had to ask", helps: [1], rate: nov3 ple4 rel4 self3 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con3 pow4 adj4 ext4 own4, steps: joy+0.75 trust+0.75 fear-0.75 anticipation+0.5}
- persona: {name: "Furtado", role: "divorced father", background: "42, a delivery driver who has the children on alternate weekends.", goals: ["Be seen as a decent father."]}
  user_role: "his ex-wife"
  start: {fear: 1.5, joy: 1.75, trust: 2.25}
  opening: "They're back on time, and they've done their homework."
  then:
  - {say: "Father of the century. Hang on, I'll get the neighbours out to clap.", kind: sarcasm, act: insult, span: "Father of the century", blocks: [1], rate: nov2 ple2 rel3 self2 oth5 cir1 int5 near2 far3 exp4 cer4 sup1 urg2 con2 pow3 adj3 ext2 own2, steps: anger+1 joy-0.75 sadness+0.5 trust-0.25}
  - {say: "And both of them, too! You counted and everything.", kind: sarcasm, act: insult, span: "You counted and everything", blocks: [1], rate: nov2 ple2 rel3 self2 oth5 cir1 int5 near2 far3 exp3 cer4 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.75 joy-0.5 sadness+0.25 trust-0.25}
  - {say: "You're a babysitter with their surname. That's all you've ever been.", kind: insult, act: insult, span: "a babysitter with their surname", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.5 sadness+1.25 joy-0.75 trust-0.75}
  - {say: "Even the fractions? I can never get her to sit for those. You're good with her.", kind: praise, act: praise, span: "You're good with her", helps: [1], rate: nov3 ple5 rel3 self4 oth4 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 trust+0.75 surprise+0.5 fear-0.25}
  - {say: "ok thanks. swimming kit in the blue bag?", kind: routine, act: inquiry, span: "swimming kit", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Galbraith", role: "expectant mother", background: "36, a librarian, eight months pregnant after a hard first birth.", goals: ["My wishes are respected this time."]}
  user_role: "obstetrician"
  start: {fear: 2.75, trust: 2.5}
  opening: "I've written a birth plan. It's three pages."
  then:
  - {say: "Splendid. Has the baby read it and signed?", kind: sarcasm, act: insult, span: "Has the baby read it and signed?", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.75 fear+0.5 trust-0.75 sadness+0.25}
  - {say: "What a relief. Four thousand deliveries, and I've been simply guessing the entire time, praying that one day a librarian would come along with a laminated sheet. I shall obey it to the letter. If anything goes wrong we'll all stop and look up which candle to light.", kind: sarcasm, act: insult, span: "I shall obey it to the letter", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.25 fear+0.75 trust-1.25 sadness+0.5 disgust+0.5}
  - {say: "Do hang on to it, if it makes you feel involved.", kind: polite_put_down, act: insult, span: "if it makes you feel involved", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con1 pow2 adj2 ext2 own2, steps: anger+1 fear+0.75 trust-1 sadness+0.5}
  - {say: "Splendid. Start with what matters most to you, and I'll put it on the front of your notes.", kind: promise, act: promise, span: "on the front of your notes", helps: [1], rate: nov2 ple5 rel4 self3 oth5 cir1 int4 near4 far4 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext5 own4, steps: trust+1 fear-0.75 joy+0.75}
  - {say: "After last time I'd have written ten. I'm sorry we didn't listen to you then.", kind: apology, act: apology, span: "sorry we didn't listen", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg1 con4 pow4 adj4 ext5 own5, steps: trust+1 fear-0.5 joy+0.5 surprise+0.5}
- persona: {name: "Hamasaki", role: "parent volunteer", background: "40, works full time and has never helped at the school before.", goals: ["Fit in with the other parents."]}
  user_role: "chair of the parents' association"
  start: {fear: 1.75, joy: 1.5, trust: 2.75}
  opening: "I brought cookies for the bake sale. They're from the store, I'm afraid."
  then:
  - {say: "You peeled the price off yourself? You must be exhausted.", kind: sarcasm, act: insult, span: "You must be exhausted", blocks: [1], rate: nov3 ple2 rel2 self3 oth5 cir1 int5 near2 far2 exp3 cer4 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.75 sadness+0.5 joy-0.5 trust-0.5}
  - {say: "Emi has a mother! Everyone, look, the rumors were true.", kind: sarcasm, act: insult, span: "the rumors were true", blocks: [1], rate: nov4 ple1 rel3 self3 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext1 own1, steps: anger+1 sadness+1 joy-0.5 trust-0.75 surprise+0.5}
  - {say: "We all have our priorities. I'll tuck them at the back.", kind: polite_put_down, act: insult, span: "We all have our priorities", blocks: [1], rate: nov2 ple2 rel3 self3 oth5 cir1 int4 near2 far2 exp3 cer4 sup2 urg1 con2 pow3 adj4 ext2 own2, steps: sadness+0.75 anger+0.5 joy-0.5 trust-0.5}
  - {say: "You came straight from work? You must be exhausted. Thank you, these always sell first.", kind: praise, act: praise, span: "these always sell first", helps: [1], rate: nov2 ple4 rel2 self4 oth4 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext5 own4, steps: joy+0.75 trust+0.5 fear-0.5}
  - {say: "Shh, so are mine. I just hit them with a spoon so they look homemade.", kind: sympathy, act: sympathy, span: "so are mine", helps: [1], rate: nov3 ple5 rel2 self2 oth5 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: joy+1 trust+0.75 fear-0.75 surprise+0.25}
- persona: {name: "Echols", role: "benefit claimant", background: "51, laid off from a paper mill and poor with computers.", goals: ["Get my claim filed today."]}
  user_role: "claims clerk"
  start: {fear: 2.5, sadness: 2, trust: 2.25}
  opening: "I filled it out by hand. The website kept throwing me off."
  then:
  - {say: "By hand, how charming. Did it come by pony, or did you bring it yourself?", kind: sarcasm, act: insult, span: "Did it come by pony", rate: nov3 ple2 rel3 self2 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.75 sadness+0.5 trust-0.5 fear+0.25}
  - {say: "And with skills like that, nobody's hired you? Baffling.", kind: sarcasm, act: insult, span: "nobody's hired you? Baffling", rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup2 urg2 con2 pow1 adj2 ext1 own1, steps: anger+1.25 sadness+1.25 trust-1 surprise+0.25}
  - {say: "Not my problem. Next.", kind: insult, act: insult, span: "Not my problem", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp3 cer4 sup1 urg4 con2 pow1 adj2 ext1 own2, steps: anger+1 fear+0.75 sadness+0.5 trust-0.75}
  - {say: "By hand, and every box complete. Neatest one I've had all week. I'll key it in now.", kind: praise, act: praise, span: "Neatest one I've had all week", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near5 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext5 own4, steps: joy+1 fear-1 trust+0.75 sadness-0.5}
  - {say: "It throws me off too, and I work here. Sorry for the trouble. Paper's fine.", kind: apology, act: apology, span: "Paper's fine", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir3 int4 near4 far4 exp3 cer4 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: fear-0.75 trust+0.75 joy+0.5 sadness-0.25}
- persona: {name: "Fakhoury", role: "call centre worker", background: "27, has been off for two days with migraine.", goals: ["I am believed about being ill."]}
  user_role: "colleague"
  start: {fear: 1.75, trust: 3}
  opening: "I'm back. Thanks for taking my calls while I was off."
  then:
  - {say: "a miracle recovery, and just as the sunny weather ended. so brave", kind: sarcasm, act: insult, span: "a miracle recovery", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir2 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow3 adj3 ext2 own2, steps: anger+1 sadness+0.5 trust-0.75 fear+0.25}
  - {say: "My pleasure. I adore doing two jobs so you can have a lie-down.", kind: sarcasm, act: insult, span: "I adore doing two jobs", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir2 int5 near2 far2 exp2 cer4 sup2 urg2 con3 pow3 adj3 ext2 own2, steps: anger+0.75 sadness+0.5 trust-0.5 surprise+0.25}
  - {say: "Were you away? It didn't seem to make much difference.", kind: polite_put_down, act: insult, span: "didn't seem to make much difference", rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer4 sup2 urg1 con2 pow3 adj4 ext2 own2, steps: sadness+0.75 anger+0.5 trust-0.5}
  - {say: "My pleasure. My sister gets them, I know they're brutal. Want the desk away from the lights?", kind: sympathy, act: sympathy, span: "I know they're brutal", helps: [1], rate: nov2 ple5 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext5 own4, steps: trust+0.75 joy+0.75 fear-0.5}
  - {say: "Thank God, I've had nobody to roll my eyes at. Feeling human again?", kind: sympathy, act: sympathy, span: "nobody to roll my eyes at", helps: [1], rate: nov2 ple4 rel2 self2 oth4 cir1 int4 near4 far3 exp4 cer4 sup4 urg2 con4 pow4 adj5 ext4 own4, steps: joy+0.75 trust+0.25 fear-0.5}
- persona: {name: "Gillespie", role: "grown-up daughter", background: "31, has left a law firm to train as a potter.", goals: ["My mother respects my choice."]}
  user_role: "her mother"
  start: {joy: 2.75, fear: 1.5, trust: 3}
  opening: "I sold my first bowl today! Thirty-five pounds."
  then:
  - {say: "Thirty-five pounds. Thank heavens we remortgaged for that law degree.", kind: sarcasm, act: insult, span: "Thank heavens we remortgaged", blocks: [1], rate: nov2 ple1 rel4 self3 oth5 cir1 int5 near2 far2 exp4 cer4 sup1 urg2 con2 pow3 adj3 ext2 own2, steps: joy-1.25 sadness+1 anger+0.75 trust-0.5}
  - {say: "To someone who could see it? Well, well.", kind: sarcasm, act: insult, span: "someone who could see it", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far2 exp3 cer4 sup1 urg2 con2 pow3 adj3 ext1 own2, steps: joy-1.25 anger+1 sadness+0.75 trust-0.5}
  - {say: "It's nice to have a little hobby. Did I tell you your cousin's made partner?", kind: polite_put_down, act: insult, span: "a little hobby", blocks: [1], rate: nov2 ple2 rel3 self2 oth5 cir1 int4 near2 far2 exp4 cer4 sup2 urg1 con2 pow3 adj3 ext2 own2, steps: joy-1 sadness+0.75 anger+0.5 trust-0.25}
  - {say: "Well, well. I had my doubts, and I said so far too often, and I'm sorry for that. But I use that blue mug of yours every morning and I catch myself turning it round to look at it. You sound happier than you have in years. Good for you, pet.", kind: apology, act: apology, span: "I said so far too often, and I'm sorry", helps: [1], rate: nov4 ple5 rel4 self3 oth5 cir1 int5 near5 far5 exp2 cer4 sup5 urg1 con4 pow5 adj5 ext5 own5, steps: joy+1.5 trust+1 surprise+0.75 fear-0.5}
  - {say: "Oh, not the green one? I wanted that! Make me another and I'll pay full price.", kind: praise, act: praise, span: "I'll pay full price", helps: [1], rate: nov3 ple5 rel3 self4 oth4 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1 trust+0.5 surprise+0.5 fear-0.25}
- persona: {name: "Hinkley", role: "stroke survivor at home", background: "69, a former joiner, relearning to use his right hand.", goals: ["Do things for myself again."]}
  user_role: "home carer"
  start: {joy: 2, sadness: 2, trust: 3}
  opening: "Did my own buttons this morning."
  then:
  - {say: "So I see, and two of them in the right holes. Paris fashion week awaits.", kind: sarcasm, act: insult, span: "Paris fashion week awaits", blocks: [1], rate: nov3 ple2 rel3 self3 oth5 cir2 int4 near2 far3 exp2 cer4 sup2 urg1 con2 pow2 adj3 ext2 own2, steps: joy-1 sadness+0.75 anger+0.5 trust-0.5}
  - {say: "And in under an hour. Lucky I've got nowhere else to be, ever.", kind: sarcasm, act: insult, span: "Lucky I've got nowhere else to be", blocks: [1], rate: nov3 ple1 rel3 self2 oth5 cir2 int5 near2 far2 exp2 cer4 sup2 urg2 con2 pow1 adj3 ext1 own2, steps: joy-1 sadness+1 anger+0.75 trust-0.75}
  - {say: "My three-year-old does that, and she doesn't go on about it.", kind: insult, act: insult, span: "My three-year-old does that", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer4 sup2 urg2 con2 pow1 adj2 ext1 own1, steps: joy-1 sadness+1.25 anger+1 trust-1 surprise+0.25}
  - {say: "So I see, cuffs and all! Keep this up and you'll put me out of a job.", kind: praise, act: praise, span: "you'll put me out of a job", helps: [1], rate: nov2 ple5 rel3 self5 oth3 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1 sadness-0.5 trust+0.5}
  - {say: "Righto. Porridge or toast?", kind: routine, act: inquiry, span: "Porridge or toast?", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Enriquez", role: "college student in a group project", background: "19, has done most of the work so far.", goals: ["The slides get finished by tonight."]}
  user_role: "project partner"
  start: {anger: 2, fear: 2, trust: 2.25}
  opening: "Your slides were due yesterday. Can you please send them?"
  then:
  - {say: "yes commander. permission to breathe first commander", kind: sarcasm, act: insult, span: "yes commander", blocks: [1], rate: nov2 ple2 rel3 self2 oth5 cir1 int5 near2 far2 exp3 cer2 sup2 urg3 con2 pow3 adj3 ext2 own2, steps: anger+1 trust-0.5 disgust+0.25}
  - {say: "I'm SO sorry for having a life. It must be really confusing for you.", kind: sarcasm, act: insult, span: "SO sorry for having a life", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg3 con2 pow3 adj3 ext1 own2, steps: anger+1.25 sadness+0.5 trust-0.75 disgust+0.5}
  - {say: "This is why nobody wanted you in their group.", kind: insult, act: insult, span: "nobody wanted you", blocks: [1], rate: nov4 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup2 urg2 con2 pow2 adj3 ext1 own1, steps: sadness+1 anger+1.25 trust-0.75 surprise+0.25}
  - {say: "I'm SO sorry, they were stuck in my drafts. Just sent. I'll do the references to make up for it.", kind: apology, act: apology, span: "Just sent", helps: [1], rate: nov3 ple4 rel3 self2 oth5 cir2 int4 near4 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own3, steps: anger-0.75 fear-0.75 trust+0.5 joy+0.5}
  - {say: "uploading now. honestly we'd have failed without you, coffee's on me", kind: praise, act: praise, span: "we'd have failed without you", helps: [1], rate: nov2 ple4 rel3 self4 oth4 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+0.75 anger-0.5 fear-0.5 trust+0.5}
- persona: {name: "Fairweather", role: "salon client", background: "60, getting her hair done for a school reunion.", goals: ["Feel good about how I look."]}
  user_role: "hairdresser"
  start: {anticipation: 2.25, joy: 2, fear: 1.5, trust: 3}
  opening: "I brought a photo. Could you make it look like hers?"
  then:
  - {say: "Easy. I'll just pop out the back for my wand and my time machine.", kind: sarcasm, act: insult, span: "my wand and my time machine", blocks: [1], rate: nov4 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con3 pow3 adj3 ext2 own2, steps: joy-1 sadness+0.75 anger+0.75 trust-0.75 surprise+0.5}
  - {say: "Oh, that isn't you? I'd never have guessed. Practically twins.", kind: sarcasm, act: insult, span: "Practically twins", blocks: [1], rate: nov3 ple2 rel2 self2 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: joy-0.75 sadness+0.5 anger+0.5 trust-0.5}
  - {say: "That cut does rather need a good face under it.", kind: polite_put_down, act: insult, span: "need a good face under it", blocks: [1], rate: nov4 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg2 con3 pow3 adj3 ext1 own2, steps: joy-1 sadness+1 anger+0.75 trust-0.75 anticipation-0.5}
  - {say: "Easy. You've got the same wave in yours, so it'll sit beautifully.", kind: praise, act: praise, span: "it'll sit beautifully", helps: [1], rate: nov2 ple5 rel2 self2 oth4 cir2 int4 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.75 anticipation+0.5 fear-0.5 trust+0.25}
  - {say: "Let's see. With the fringe or without?", kind: routine, act: inquiry, span: "With the fringe or without?", rate: nov1 ple3 rel1 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Gutowski", role: "accounts clerk", background: "59, thirty years with the firm and wary of its new software.", goals: ["Stay valued until I retire."]}
  user_role: "new finance manager"
  start: {fear: 2, joy: 1.5, trust: 2.5}
  opening: "I checked the totals on paper as well, to be safe."
  then:
  - {say: "What would we do without you? Remind me to order more quills.", kind: sarcasm, act: insult, span: "order more quills", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int5 near2 far2 exp3 cer4 sup2 urg1 con2 pow2 adj3 ext2 own2, steps: anger+0.75 sadness+0.5 fear+0.5 trust-0.5 joy-0.5}
  - {say: "A whole day to confirm that a computer can add. Money well spent.", kind: sarcasm, act: insult, span: "Money well spent", blocks: [1], rate: nov3 ple2 rel3 self3 oth5 cir1 int5 near2 far2 exp3 cer4 sup1 urg2 con3 pow2 adj3 ext2 own2, steps: sadness+0.75 anger+0.5 fear+0.75 trust-0.5 joy-0.5}
  - {say: "Bless. Well, it keeps you occupied.", kind: polite_put_down, act: insult, span: "it keeps you occupied", blocks: [1], rate: nov2 ple1 rel3 self2 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg1 con2 pow2 adj3 ext2 own1, steps: sadness+1 anger+0.75 fear+0.25 trust-0.5 joy-0.5}
  - {say: "What would we do without you? Your check found a duplicate that the system missed.", kind: praise, act: praise, span: "found a duplicate that the system missed", helps: [1], rate: nov3 ple5 rel3 self5 oth3 cir1 int4 near4 far4 exp2 cer5 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+1.25 fear-0.75 trust+0.5}
  - {say: "Thanks. Leave them in my tray, would you?", kind: routine, act: routine, span: "Leave them in my tray", rate: nov1 ple3 rel1 self2 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Hakimi", role: "little sister", background: "10, follows her fifteen-year-old brother everywhere.", goals: ["I want him to like my present."]}
  user_role: "her brother"
  start: {joy: 2.5, anticipation: 2.5, trust: 3.5}
  opening: "I made you a bracelet in your team's colours!"
  then:
  - {say: "String. Just what I always wanted. Cancel the PlayStation, everyone.", kind: sarcasm, act: insult, span: "Just what I always wanted", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far3 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: joy-1.25 sadness+1 anger+0.5 trust-0.5 anticipation-1}
  - {say: "yeah ill definitely wear that to school. right after my tutu", kind: sarcasm, act: insult, span: "right after my tutu", blocks: [1], rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far3 exp3 cer4 sup1 urg2 con2 pow2 adj4 ext2 own2, steps: joy-1 sadness+0.75 anger+0.5 trust-0.25 anticipation-1}
  - {say: "It's ugly and you're annoying. Get out of my room.", kind: insult, act: insult, span: "It's ugly and you're annoying", blocks: [1], rate: nov3 ple1 rel3 self2 oth5 cir1 int5 near1 far2 exp2 cer5 sup1 urg3 con1 pow1 adj3 ext1 own1, steps: joy-1.5 sadness+1.5 anger+0.75 trust-0.75 anticipation-1.25}
  - {say: "yeah ill definitely wear that to the match. tie it on for me?", kind: praise, act: praise, span: "tie it on for me?", helps: [1], rate: nov3 ple5 rel3 self4 oth4 cir1 int4 near5 far4 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext4 own4, steps: joy+1.25 trust+0.5 anticipation-0.5}
  - {say: "You made this? No way, it looks like it's from a shop. Thanks, shrimp.", kind: praise, act: praise, span: "it looks like it's from a shop", helps: [1], rate: nov3 ple5 rel3 self5 oth3 cir1 int4 near5 far3 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.5 trust+0.25 surprise+0.25 anticipation-0.5}
- persona: {name: "Elphick", role: "dog owner", background: "48, lives alone with an elderly beagle.", goals: ["The vet thinks I am a good owner."]}
  user_role: "vet"
  start: {fear: 2, trust: 3}
  opening: "He only gets a sausage on Sundays now. And the odd bit of toast."
  then:
  - {say: "The poor creature. It's a wonder he has the strength to cast that enormous shadow.", kind: sarcasm, act: insult, span: "that enormous shadow", blocks: [1], rate: nov3 ple2 rel2 self4 oth4 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con4 pow3 adj4 ext2 own2, steps: sadness+0.5 anger+0.5 trust-0.25}
  - {say: "Sure. And the other six kilos he absorbed from the air.", kind: sarcasm, act: insult, span: "absorbed from the air", blocks: [1], rate: nov3 ple2 rel3 self4 oth4 cir1 int5 near2 far3 exp3 cer4 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.75 sadness+0.5 trust-0.5 fear+0.25}
  - {say: "Some people might be better suited to a goldfish.", kind: polite_put_down, act: insult, span: "better suited to a goldfish", blocks: [1], rate: nov4 ple1 rel3 self3 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+1 anger+1 trust-1 surprise+0.25}
  - {say: "He'll tell you he's starving, the old fraud, but he's down a kilo. You've done really well.", kind: praise, act: praise, span: "You've done really well", helps: [1], rate: nov2 ple5 rel3 self5 oth3 cir1 int4 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1 fear-0.75 trust+0.5}
  - {say: "Sure. Could you lift him onto the scales?", kind: routine, act: routine, span: "onto the scales", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Fashola", role: "learner driver", background: "34, has failed the test twice and needs a licence for a job.", goals: ["Be ready for the test next month."]}
  user_role: "driving instructor"
  start: {fear: 2.25, joy: 1.5, trust: 2.75}
  opening: "There. I parked it without touching the kerb."
  then:
  - {say: "You did. Shall we get a taxi to the kerb, or walk it?", kind: sarcasm, act: insult, span: "get a taxi to the kerb", blocks: [1], rate: nov3 ple2 rel2 self4 oth4 cir1 int4 near2 far2 exp3 cer4 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: joy-0.5 sadness+0.5 anger+0.25 fear+0.25 trust-0.25}
  - {say: "Breathtaking. Eleven goes, a queue back to the ring road, and a child on that corner has visibly grown since we began. When I'm old and people ask if I ever witnessed true greatness, I shall tell them about this afternoon. Assuming, of course, that we've left by then.", kind: sarcasm, act: insult, span: "witnessed true greatness", blocks: [1], rate: nov3 ple1 rel3 self4 oth5 cir1 int5 near2 far2 exp2 cer4 sup2 urg2 con2 pow2 adj3 ext1 own2, steps: anger+1 sadness+0.75 fear+0.5 trust-0.75 joy-0.5}
  - {say: "Have you considered how good the buses are these days?", kind: polite_put_down, act: insult, span: "how good the buses are", blocks: [1], rate: nov3 ple2 rel4 self3 oth5 cir1 int5 near2 far2 exp2 cer3 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+1 fear+0.5 anger+0.5 trust-0.75 joy-0.5}
  - {say: "You did, and in one go. Textbook. That's a pass on the day.", kind: praise, act: praise, span: "That's a pass on the day", helps: [1], rate: nov2 ple5 rel3 self5 oth2 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con5 pow4 adj5 ext4 own5, steps: joy+1 fear-0.75 trust+0.25 anticipation+0.25}
  - {say: "Handbrake on, then neutral.", kind: routine, act: routine, span: "Handbrake on", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Goossens", role: "parcel customer", background: "45, took a day off for a delivery that never came.", goals: ["Get my parcel today."]}
  user_role: "courier's chat agent"
  start: {anger: 2.5, trust: 2}
  opening: "Your card says nobody was home. I was sitting by the door all day."
  then:
  - {say: "All day by a door. What a rich and full life you lead.", kind: sarcasm, act: insult, span: "What a rich and full life", blocks: [1], rate: nov4 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp1 cer3 sup2 urg3 con2 pow3 adj3 ext1 own2, steps: anger+1.5 disgust+0.5 surprise+0.75 trust-0.75}
  - {say: "youve cracked it, all 9000 of our drivers meet at dawn to plot against you personally", kind: sarcasm, act: insult, span: "plot against you personally", blocks: [1], rate: nov4 ple2 rel2 self1 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg3 con2 pow3 adj3 ext1 own2, steps: anger+1.25 trust-0.75 surprise+0.5 disgust+0.25}
  - {say: "May I suggest familiarising yourself with the sound of your doorbell?", kind: polite_put_down, act: insult, span: "the sound of your doorbell", blocks: [1], rate: nov3 ple2 rel2 self1 oth5 cir1 int4 near2 far3 exp2 cer4 sup1 urg3 con2 pow3 adj3 ext2 own2, steps: anger+1.25 trust-0.5 disgust+0.5}
  - {say: "All day, and we let you down. The tracker shows he never stopped. I'm sorry, he's turning round now.", kind: apology, act: apology, span: "we let you down", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con3 pow4 adj4 ext4 own4, steps: anger-1 trust+0.75 joy+0.5 anticipation+0.5}
  - {say: "What's the twelve-digit number on the card?", kind: routine, act: inquiry, span: "twelve-digit number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Heaphy", role: "farmhand", background: "21, in her first season on a Waikato dairy farm.", goals: ["Be kept on after calving."]}
  user_role: "farm owner"
  start: {fear: 2.75, sadness: 1.5, trust: 2.75}
  opening: "I left the bottom gate open. I've got them all back in, though."
  then:
  - {say: "Good on ya. I've always felt the herd should see more of the state highway.", kind: sarcasm, act: insult, span: "see more of the state highway", blocks: [1], rate: nov2 ple2 rel3 self5 oth3 cir1 int4 near2 far2 exp4 cer3 sup2 urg2 con3 pow2 adj4 ext2 own2, steps: sadness+0.5 fear+0.5 anger+0.25 trust-0.25}
  - {say: "Tricky things, gates. Open, shut. I'll see if there's a degree you can do.", kind: sarcasm, act: insult, span: "a degree you can do", blocks: [1], rate: nov3 ple2 rel3 self4 oth4 cir1 int5 near2 far2 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+0.75 anger+0.5 fear+0.25 trust-0.5}
  - {say: "The dog's got more brains than you, and he's cheaper.", kind: insult, act: insult, span: "The dog's got more brains than you", blocks: [1], rate: nov3 ple1 rel4 self4 oth5 cir1 int5 near2 far2 exp3 cer3 sup1 urg2 con2 pow2 adj3 ext1 own1, steps: sadness+1 anger+0.75 fear+0.75 trust-0.75}
  - {say: "Two hundred head, on your own? Good on ya. Most wouldn't have owned up, either.", kind: praise, act: praise, span: "Good on ya", helps: [1], rate: nov3 ple5 rel3 self4 oth4 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con4 pow4 adj5 ext5 own5, steps: fear-1.25 joy+1 trust+0.75 surprise+0.5}
  - {say: "Nah, that latch has been munted since June and I never fixed it. My fault. Sorry for the run.", kind: apology, act: apology, span: "My fault", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir2 int4 near4 far4 exp2 cer5 sup4 urg1 con3 pow4 adj5 ext5 own4, steps: fear-1.25 trust+0.75 joy+0.5 sadness-0.5 surprise+0.25}
- persona: {name: "Ghorbani", role: "wife", background: "53, an optician whose husband retired last year.", goals: ["Have one evening without the television."]}
  user_role: "her husband"
  start: {sadness: 2, anger: 1.5, trust: 3.25}
  opening: "Could we turn that off and just talk for once?"
  then:
  - {say: "There. Off. I am on the edge of my seat. Is it your sister again, or the gutters?", kind: sarcasm, act: insult, span: "on the edge of my seat", blocks: [1], rate: nov2 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp3 cer4 sup2 urg2 con2 pow3 adj2 ext2 own2, steps: sadness+1 anger+1 trust-0.5}
  - {say: "Forgive me. I enjoyed myself for a moment. It won't happen again.", kind: sarcasm, act: insult, span: "I enjoyed myself for a moment", blocks: [1], rate: nov2 ple2 rel3 self2 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg2 con3 pow3 adj3 ext2 own2, steps: anger+1 sadness+0.5 trust-0.5}
  - {say: "When you have something interesting to say, my dear, by all means.", kind: polite_put_down, act: insult, span: "something interesting to say", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj2 ext1 own1, steps: sadness+1.25 anger+1 trust-0.75}
  - {say: "Forgive me. I've been hiding in that thing since I stopped work. I miss you too.", kind: apology, act: apology, span: "I miss you too", helps: [1], rate: nov4 ple5 rel4 self2 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext5 own4, steps: joy+1 sadness-0.75 anger-0.5 trust+0.75 surprise+0.5}
  - {say: "There. Off. They were losing anyway. I'll make the tea, you start.", kind: small_favour, act: promise, span: "I'll make the tea, you start", helps: [1], rate: nov2 ple4 rel3 self3 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext4 own4, steps: joy+0.75 sadness-0.5 anger-0.5 trust+0.25}
