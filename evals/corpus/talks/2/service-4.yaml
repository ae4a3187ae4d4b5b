emotions: all
talks:
- persona:
    name: "Annika Fjeld"
    role: "customer in a support chat"
    background: "29, a doctoral student. She is locked out of the cloud drive that holds the only copy of her thesis."
  user_role: "support agent"
  start: {fear: 3, anxiety: 3.25, distress: 2.5, frustration: 2, trust: 2.5, hope: 2}
  turns:
  - {say: "Hello and thank you for contacting Nimbus Support! My name is Raj. How can I help you today?", kind: routine, act: routine, span: "How can I help you today", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj4 ext3 own3, steps: hope+0.25, reply: "locked out. my whole thesis is in there"}
  - {say: "Please log in and go to Settings > Security to reset your password.", kind: other, act: routine, span: "Please log in", rate: nov2 ple2 rel3 self1 oth4 cir1 int2 near2 far3 exp3 cer2 sup2 urg3 con3 pow2 adj3 ext2 own3, steps: frustration+1 anger+0.5 confusion+0.5 trust-0.5 hope-0.25 disappointment+0.25, reply: "i CAN'T log in, that's the problem"}
  - {say: "You're right, you told me that and I pasted a step you can't do. Sorry for wasting your time when you're worried.", kind: apology, act: apology, span: "I pasted a step you can't do", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: frustration-0.75 anger-0.5 trust+0.5 confusion-0.5 calm+0.25 hope+0.25}
  - {say: "May I have the email on the account?", kind: routine, act: inquiry, span: "the email on the account", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none, reply: "afjeld at the university one"}
  - {say: "I see this account was marked for deletion when your university licence ended.", kind: bad_news, act: news, span: "marked for deletion", rate: nov5 ple1 rel5 self2 oth2 cir4 int2 near1 far1 exp1 cer2 sup1 urg5 con2 pow1 adj1 ext3 own3, steps: fear+1.5 anxiety+1.5 distress+1.25 surprise+1.25 alertness+1 despair+0.75 calm-1.25 hope-0.75 confidence-0.5 joy-0.5, reply: "has it been deleted??"}
  - {say: "One moment please while I check.", kind: routine, act: routine, span: "One moment please", rate: nov1 ple3 rel3 self1 oth3 cir1 int3 near3 far3 exp5 cer1 sup3 urg1 con1 pow2 adj3 ext3 own3, steps: anticipation+0.75 anxiety+0.25 alertness+0.25}
  then:
  - {say: "Not yet. It was due to be wiped at midnight. I've stopped it, and all 2,114 files are there.", kind: grim_relief, act: news, span: "all 2,114 files are there", rate: nov4 ple5 rel5 self2 oth4 cir3 int4 near5 far5 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext5 own3, steps: relief+2 joy+1.5 gratitude+1.75 fear-2 anxiety-2 distress-1.75 despair-0.75 trust+1 calm+1 hope+1 frustration-1 surprise+0.5 anticipation-0.75 affection+0.5}
  - {say: "Yes, on the 3rd. The good news is you can start fresh with 5 GB free! :)", kind: cheerful_bad_news, act: news, span: "Yes, on the 3rd", rate: nov4 ple1 rel5 self2 oth3 cir4 int2 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext2 own2, steps: despair+2 sadness+2 distress+1.25 disappointment+1.5 anger+1.25 hostility+0.75 hope-1.5 trust-1 calm-1 joy-1 confidence-1 frustration+0.75 guilt+0.5 anticipation-0.75}
- persona:
    name: "Marcus Delacroix"
    role: "food delivery customer"
    background: "34, just home from a double shift."
    goals: ["Eat something tonight"]
  user_role: "delivery app agent"
  start: {frustration: 2, trust: 2.5}
  turns:
  - {event: "The app says my order was delivered 20 minutes ago. There's nothing at my door and the photo is of somebody else's porch.", kind: event, act: news, span: "nothing at my door", blocks: [1], rate: nov4 ple2 rel2 self1 oth4 cir2 int2 near2 far3 exp2 cer4 sup1 urg4 con3 pow3 adj4 ext2 own3, steps: frustration+1 anger+0.75 disappointment+0.75 surprise+0.5 calm-0.5 joy-0.25 determination+0.5}
  - {say: "Hi Marcus, I'm Joy and I'll be assisting you. Is this about order #5521?", kind: routine, act: inquiry, span: "order #5521", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none, reply: "yes. never came"}
  - {say: "I know how important it is to receive your food.", kind: sympathy, act: sympathy, span: "how important it is", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj4 ext3 own3, steps: boredom+0.25}
  - {say: "Have you checked around your door, in bushes, or with neighbors?", kind: small_nuisance, act: inquiry, span: "in bushes", rate: nov1 ple2 rel2 self1 oth4 cir1 int3 near3 far3 exp4 cer3 sup2 urg3 con4 pow3 adj4 ext3 own3, steps: frustration+0.5 anger+0.25, reply: "i live on the 9th floor. that's a porch"}
  - {say: "I notice you also reported a missing order in March. We do monitor accounts for patterns of refund abuse.", kind: accusation, act: accusation, span: "patterns of refund abuse", blocks: [1], rate: nov4 ple1 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer2 sup2 urg4 con3 pow3 adj3 ext2 own2, steps: anger+1.25 hostility+1 frustration+0.75 trust-1 surprise+0.5 suspicion+0.5 distress+0.5 calm-0.75 determination+0.5, reply: "2 out of like 200. look at the photo"}
  then:
  - {say: "I've looked, and that's obviously not an apartment. I implied you were cheating when we lost your dinner. I'm sorry. Refunded, and a new one is 15 min out.", kind: apology, act: apology, span: "I implied you were cheating", helps: [1], rate: nov3 ple4 rel3 self2 oth5 cir1 int4 near5 far3 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: anger-1.25 frustration-1.5 hostility-1 relief+1 gratitude+0.75 trust+0.75 joy+0.5 disappointment-0.75 calm+0.5 suspicion-0.5 anticipation+0.5}
  - {say: "I'm sorry you feel that way. The order shows as delivered. Anything else I can help with?", kind: failed_apology, act: apology, span: "sorry you feel that way", blocks: [1], rate: nov2 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1 frustration+1 hostility+0.75 disgust+0.5 disappointment+0.5 trust-0.5 hope-0.5 calm-0.5}
- persona:
    name: "Edna Farquhar"
    role: "tablet owner using live chat for the first time"
    background: "79. The video app she uses to see her grandson in Perth has stopped showing a picture."
    goals: ["See Callum on his birthday tonight."]
  user_role: "technical support agent"
  start: {anxiety: 2.5, confusion: 2.25, trust: 3, hope: 2}
  opening: "Dear Sir or Madam, I can hear him but he cannot see me."
  turns:
  - {say: "Hi Edna! Which device are you on?", kind: routine, act: inquiry, span: "Which device", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none, reply: "The flat one. It says Samsung."}
  - {say: "OK so force stop the app, clear cache (not data, unless you're on One UI 5+, then both), revoke and re-grant the camera perm under App Info, and if the toggle's greyed out check whether a device admin profile is overriding it. Failing that boot into safe mode and sideload the previous APK. LMK once that's done and we'll go from there.", kind: other, act: routine, span: "sideload the previous APK", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int2 near2 far2 exp2 cer2 sup2 urg3 con2 pow1 adj3 ext2 own2, steps: confusion+1.75 anxiety+0.75 shame+0.5 frustration+0.5 distress+0.5 confidence-1 hope-0.5 calm-0.5, reply: "I am sorry, I did not understand any of that. I am being very stupid."}
  - {say: "You're not stupid at all. I wrote that badly. We'll go one tap at a time, and I'm not going anywhere.", kind: sympathy, act: sympathy, span: "I'm not going anywhere", helps: [1], rate: nov3 ple5 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: gratitude+1 relief+0.75 trust+0.75 shame-0.5 anxiety-0.75 distress-0.5 confusion-0.5 hope+0.75 affection+0.5 calm+0.5 confidence+0.25}
  - {say: "Tap the little grey cog, then the word Apps.", kind: routine, act: routine, span: "Tap the little grey cog", helps: [1], rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup4 urg3 con4 pow4 adj5 ext4 own3, steps: confusion-0.5 interest+0.25 determination+0.25, reply: "Done. Now it asks Allow camera. I have pressed it."}
  - {event: "Her own face appears on the screen, very close up.", kind: event, act: news, span: "Her own face appears", helps: [1], rate: nov4 ple5 rel3 self4 oth3 cir1 int4 near5 far4 exp3 cer5 sup5 urg1 con5 pow4 adj5 ext3 own4, steps: joy+1.25 relief+1.25 pride+0.75 surprise+0.5 anxiety-1.25 confusion-1 confidence+0.75 excitement+0.75 gratitude+0.5 frustration-0.5, reply: "There I am!"}
  - {say: "You did that yourself, Edna. Wish him a happy birthday from me.", kind: praise, act: praise, span: "You did that yourself", rate: nov2 ple5 rel2 self4 oth4 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext5 own5, steps: pride+0.75 joy+0.5 affection+0.75 gratitude+0.5 confidence+0.5}
  then:
  - {say: "This chat will now close. A transcript will be sent to your email.", kind: routine, act: routine, span: "This chat will now close", rate: nov1 ple3 rel1 self1 oth2 cir3 int2 near3 far3 exp4 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "omg finally done w the dinosaur, 40 mins to press one button lol. SORRY wrong window", kind: insult, act: insult, span: "finally done w the dinosaur", rate: nov5 ple1 rel3 self2 oth5 cir2 int3 near1 far2 exp1 cer5 sup2 urg2 con2 pow2 adj3 ext1 own1, steps: shame+1.5 sadness+1.25 surprise+1.25 distress+1 trust-1.75 joy-1.25 pride-1.25 affection-1.25 gratitude-1.5 disappointment+1.25 anger+0.75 loneliness+0.5 confidence-1 calm-0.5}
- persona:
    name: "Yusuf Erdem"
    role: "subscriber trying to cancel"
    background: "41. He wants to end a meal-kit subscription that he hasn't used since spring."
    goals: ["Cancel, and be charged no more"]
  user_role: "retention agent"
  start: {frustration: 1.75, determination: 2.5, trust: 2.25}
  turns:
  - {say: "Hey there! You're chatting with Bex. What can I do for you?", kind: routine, act: routine, span: "You're chatting with Bex", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow4 adj5 ext3 own3, steps: none, reply: "Please cancel my subscription."}
  - {say: "Oh no! Before you go, how about 30% off your next four boxes?", kind: small_nuisance, act: promise, span: "30% off your next four boxes", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir1 int4 near3 far3 exp5 cer3 sup2 urg3 con4 pow4 adj5 ext3 own3, steps: frustration+0.25 boredom+0.25, reply: "No thanks. Cancel."}
  - {say: "Totally hear you! What if I could do 30% off your next four boxes?", kind: heard_again, act: promise, span: "What if I could do 30% off", blocks: [1], rate: nov1 ple2 rel2 self1 oth5 cir1 int4 near3 far3 exp5 cer3 sup2 urg3 con3 pow4 adj4 ext2 own3, steps: frustration+0.75 anger+0.25 boredom+0.25 suspicion+0.25 determination+0.25 trust-0.25, reply: "Are you a bot?"}
  - {say: "Nope, just made to ask twice. Sorry. Doing it now.", kind: after_context, act: promise, span: "Doing it now", helps: [1], rate: nov2 ple4 rel2 self2 oth4 cir2 int4 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: frustration-0.5 trust+0.5 relief+0.25 suspicion-0.25 hope+0.25}
  - {say: "Can you confirm the last 4 digits of your card?", kind: routine, act: inquiry, span: "last 4 digits", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none, reply: "0937"}
  then:
  - {say: "All cancelled, no further charges. Take care, Yusuf.", kind: good_news, act: news, span: "All cancelled", helps: [1], rate: nov1 ple4 rel2 self3 oth3 cir1 int3 near4 far4 exp4 cer5 sup5 urg1 con5 pow5 adj5 ext4 own3, steps: relief+0.75 joy+0.5 frustration-0.75 calm+0.5 gratitude+0.25 determination-0.75}
  - {say: "Done! And because you're on our Annual Saver plan, you still get to enjoy nine more months at £64 a week.", kind: cheerful_bad_news, act: news, span: "nine more months at £64 a week", blocks: [1], rate: nov4 ple1 rel4 self2 oth4 cir2 int4 near1 far1 exp1 cer4 sup1 urg4 con2 pow3 adj2 ext1 own3, steps: anger+1.5 frustration+1.25 surprise+1.25 suspicion+1.25 hostility+1 trust-1.25 anxiety+0.75 confusion+0.5 disgust+0.5 calm-1 determination+0.75 disappointment+0.75}
  - {say: "Cancelled. One last box is already on the van, but that one's on us.", kind: small_favour, act: news, span: "that one's on us", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir2 int4 near4 far4 exp2 cer5 sup5 urg1 con4 pow5 adj5 ext4 own3, steps: joy+0.5 gratitude+0.5 relief+0.5 frustration-0.75 trust+0.25 surprise+0.25}
- persona:
    name: "Priscilla Eng"
    role: "online banking customer"
    background: "52, a florist in Singapore."
  user_role: "bank chat agent"
  start: {trust: 3}
  turns:
  - {event: "I woke up to six texts from the bank about purchases in Miami. I have never been to Miami.", kind: event, act: news, span: "purchases in Miami", rate: nov5 ple1 rel4 self1 oth5 cir2 int5 near1 far2 exp1 cer2 sup1 urg5 con3 pow3 adj2 ext1 own3, steps: fear+1.5 anxiety+1.5 surprise+1.5 alertness+1.5 distress+1 anger+0.5 confusion+0.75 suspicion+0.75 calm-1.5 joy-0.75}
  - {say: "You are number 14 in the queue. Your chat is important to us.", by: "an automated message", kind: small_nuisance, act: routine, span: "number 14 in the queue", rate: nov1 ple2 rel3 self1 oth2 cir4 int2 near2 far3 exp4 cer3 sup2 urg2 con1 pow2 adj3 ext3 own3, steps: frustration+0.75 anxiety+0.5 calm-0.25}
  - {say: "Good morning Mdm Eng. For verification, kindly enter the code sent to your mobile.", kind: routine, act: inquiry, span: "enter the code", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: frustration-0.25, reply: "Done. Somebody is using my card."}
  - {say: "I have killed the card. Nothing more can go through.", kind: grim_relief, act: news, span: "Nothing more can go through", rate: nov2 ple4 rel4 self2 oth4 cir1 int4 near4 far4 exp4 cer4 sup4 urg1 con4 pow4 adj4 ext4 own3, steps: relief+1 fear-0.75 anxiety-0.75 trust+0.5 gratitude+0.5 calm+0.5 frustration-0.25 distress-0.25, reply: "It's $7,300 already. Do I have to pay that?"}
  - {say: "Allow me 2-3 minutes to review.", kind: routine, act: routine, span: "2-3 minutes", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer2 sup3 urg1 con2 pow3 adj4 ext3 own3, steps: anticipation+0.5}
  then:
  - {say: "Not one cent.", kind: after_context, act: news, span: "Not one cent", rate: nov3 ple5 rel4 self1 oth4 cir2 int3 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: relief+1.75 joy+1 gratitude+1 fear-1 anxiety-1.25 distress-0.75 calm+1 trust+0.75 alertness-0.75 anticipation-0.5}
  - {say: "The transactions were approved by OTP, so you must have shared your code. The liability is yours.", kind: accusation, act: accusation, span: "you must have shared your code", rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1.5 fear+1 anxiety+1 distress+1.25 frustration+1 hostility+0.75 trust-1.5 relief-1 confusion+0.75 despair+0.5 determination+0.75 calm-1 gratitude-0.5 surprise+0.5}
- persona:
    name: "Jaxon Dunleavy"
    role: "gamer whose account is banned"
    background: "17. Six years of progress are on the account, and all his friends play there. He has never cheated."
    goals: ["get unbanned before the tournament"]
  user_role: "game support moderator"
  start: {anger: 2.5, anxiety: 2.75, frustration: 2.75, confusion: 2.25, trust: 2}
  turns:
  - {say: "Greetings, adventurer! GM Thistle here. What's your player tag?", kind: routine, act: inquiry, span: "player tag", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none, reply: "jaxattack07. why am i banned"}
  - {say: "Your account has been permanently suspended for violating our Terms of Service.", kind: heard_again, act: news, span: "permanently suspended", rate: nov1 ple2 rel2 self1 oth3 cir3 int3 near3 far2 exp5 cer4 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: frustration+0.5, reply: "ya thats what the email said. i didnt do anything"}
  - {say: "Sure. It's always the little brother or the cat.", kind: sarcasm, act: insult, span: "the little brother or the cat", blocks: [1], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1 hostility+1 frustration+0.5 trust-0.75 distress+0.5 hope-0.5 loneliness+0.25 calm-0.5, reply: "can u at least check the log"}
  - {say: "Hm. The flagged logins are from another continent, while you were also online from home.", kind: good_news, act: news, span: "from another continent", helps: [1], rate: nov4 ple4 rel4 self2 oth3 cir3 int2 near4 far4 exp2 cer2 sup4 urg2 con3 pow3 adj3 ext3 own4, steps: hope+1.25 surprise+0.75 relief+0.5 interest+0.75 confusion-0.75 alertness+0.5 anticipation+0.75 frustration-0.5}
  - {say: "You got hacked, and then we banned you for it, and then I made a crack about your cat. That's a rotten week and I made it worse. Sorry, Jaxon.", kind: apology, act: apology, span: "I made it worse", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: anger-1.25 hostility-1 trust+1 relief+0.75 frustration-0.75 gratitude+0.5 distress-0.5 calm+0.5, reply: "its ok. is my stuff still there"}
  then:
  - {say: "Every last sword. Ban's lifted, go log in.", kind: after_context, act: news, span: "Ban's lifted", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg2 con4 pow5 adj5 ext4 own4, steps: joy+1.75 relief+1.75 excitement+1.5 gratitude+1.25 anxiety-1.75 frustration-1.25 anger-1 trust+0.5 confidence+0.5 calm+0.5}
  - {say: "They sold all of it, and we can't restore items. You'd be starting from level 1.", kind: bad_news, act: news, span: "starting from level 1", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int5 near1 far2 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext2 own3, steps: sadness+1.5 disappointment+1.75 distress+1 despair+0.75 anger+0.75 frustration+0.75 hope-1.25 relief-1 joy-0.75 loneliness+0.5 anticipation-0.75}
  - {say: "Restoring now, takes 48 hrs. You'll miss the tournament, though your friends can still play with a sub.", kind: bad_news, act: news, span: "You'll miss the tournament", blocks: [1], rate: nov3 ple2 rel3 self1 oth2 cir4 int2 near3 far4 exp3 cer4 sup2 urg2 con1 pow3 adj4 ext3 own3, steps: disappointment+1 relief+0.75 envy+0.75 sadness+0.5 anxiety-1 loneliness+0.25 frustration+0.25}
- persona:
    name: "Fatoumata Dembélé"
    role: "online shopper"
    background: "36. She ordered a lamp and wants to know when it will come; there is no hurry."
  user_role: "shop chat agent"
  start: {calm: 3, trust: 3}
  turns:
  - {say: "Welcome to Hearth & Home. Please hold while I connect to your account.", kind: routine, act: routine, span: "Please hold", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "Order number please? It starts with HH.", kind: routine, act: inquiry, span: "Order number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "HH-20418"}
  - {say: "Still looking, thanks for your patience.", kind: routine, act: routine, span: "Still looking", rate: nov1 ple3 rel1 self1 oth3 cir2 int2 near3 far3 exp4 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: boredom+0.5}
  - {say: "I am devastated to inform you that it will arrive Thursday instead of Wednesday.", kind: small_nuisance, act: news, span: "Thursday instead of Wednesday", rate: nov2 ple3 rel1 self1 oth2 cir4 int1 near3 far3 exp3 cer4 sup2 urg1 con2 pow4 adj5 ext4 own3, steps: disappointment+0.25 boredom-0.25, reply: "Ha, I think we will both recover."}
  - {say: "I've refunded the €4.90 shipping anyway.", kind: small_favour, act: news, span: "refunded the €4.90 shipping", rate: nov3 ple4 rel1 self1 oth5 cir1 int4 near4 far3 exp2 cer5 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: gratitude+0.5 joy+0.5 trust+0.25 surprise+0.25 disappointment-0.25, reply: "Oh, thank you."}
  then:
  - {say: "My pleasure! Have a wonderful rest of your day.", kind: routine, act: routine, span: "Have a wonderful rest of your day", rate: nov1 ple4 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer4 sup3 urg1 con4 pow4 adj5 ext4 own3, steps: calm+0.25}
  - {say: "Before you go, I'm required to tell you about a notice on your account. The cot you bought from us in January has been recalled after the side rail gave way in several homes, and two infants were seriously hurt. A letter should have reached you in May. Please stop using it immediately. A returns label can be downloaded from the Orders page.", kind: bad_news, act: news, span: "Please stop using it immediately", rate: nov5 ple1 rel5 self1 oth4 cir3 int2 near2 far2 exp1 cer3 sup1 urg5 con4 pow4 adj2 ext2 own3, steps: fear+1.75 surprise+1.5 alertness+1.75 anxiety+1.5 distress+1 calm-1.75 anger+0.75 trust-1 joy-0.75 guilt+0.25 determination+1 boredom-0.25}
- persona:
    name: "Grant Ferris"
    role: "broadband customer who works from home"
    background: "45, a remote bookkeeper. His connection has dropped every afternoon for three weeks, and this is his fifth chat."
    goals: [{hope: "The line stays up.", fear: "I lose clients."}]
    memories: ["Two engineer visits were booked, and nobody came."]
  user_role: "broadband support agent"
  start: {frustration: 3.25, anger: 2.5, anxiety: 2, trust: 1.5, suspicion: 2}
  turns:
  - {say: "Hi, I hope you're having a great day! Can I take your full name and postcode?", kind: routine, act: inquiry, span: "full name and postcode", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Grant Ferris, NR3 2QT. Please read the notes."}
  - {say: "Have you tried turning the router off and on again?", kind: heard_again, act: inquiry, span: "off and on again", rate: nov1 ple2 rel2 self1 oth4 cir1 int2 near3 far3 exp5 cer3 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: frustration+0.75 anger+0.5 boredom+0.25 hope-0.25, reply: "About forty times."}
  - {say: "I'll transfer you to our Faults team.", kind: small_nuisance, act: routine, span: "I'll transfer you", rate: nov1 ple2 rel2 self1 oth3 cir3 int3 near3 far3 exp5 cer2 sup3 urg1 con1 pow2 adj4 ext3 own3, steps: frustration+0.25 boredom+0.5}
  - {say: "We sincerely apologise for any inconvenience this may have caused.", kind: failed_apology, act: apology, span: "any inconvenience this may have caused", rate: nov1 ple2 rel2 self1 oth4 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con2 pow2 adj3 ext2 own3, steps: anger+0.25 frustration+0.25 disgust+0.25 hostility+0.25, reply: "May have."}
  - {say: "Rest assured an engineer will definitely attend on Friday.", kind: promise, act: promise, span: "will definitely attend on Friday", rate: nov1 ple2 rel3 self1 oth4 cir1 int3 near3 far3 exp5 cer1 sup3 urg1 con2 pow2 adj3 ext2 own3, steps: suspicion+0.5 frustration+0.25, reply: "Is there a job number this time?"}
  - {say: "Yes, EN-77104. The last two never had one, which is why nobody came. I can also see the fault: water in the cabinet. It isn't anything at your end.", kind: good_news, act: news, span: "I can also see the fault", helps: [1], rate: nov4 ple4 rel4 self2 oth4 cir3 int3 near4 far4 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: hope+1.25 relief+0.75 trust+0.75 surprise+0.5 interest+0.75 frustration-1 suspicion-0.75 boredom-0.75 anxiety-0.25 gratitude+0.25}
  then:
  - {event: "The chat window says: Your session has expired. Please start a new conversation.", kind: event, act: other, span: "Your session has expired", blocks: [1], rate: nov4 ple1 rel3 self1 oth2 cir5 int1 near2 far2 exp3 cer3 sup2 urg3 con2 pow2 adj3 ext2 own3, steps: frustration+1.25 anger+0.75 despair+0.5 surprise+0.5 hope-0.75 disappointment+0.75 calm-0.5 anxiety+0.25}
  - {say: "Meanwhile I've switched your mobile to unlimited data so you can work, and credited the month.", kind: good_news, act: news, span: "unlimited data so you can work", helps: [1], rate: nov3 ple5 rel3 self1 oth5 cir1 int5 near5 far4 exp2 cer5 sup4 urg1 con4 pow4 adj5 ext5 own3, steps: gratitude+1.25 relief+1 joy+0.75 trust+0.75 anger-1 frustration-1.25 anxiety-0.75 calm+0.5 hostility-0.25 suspicion-0.5}
- persona:
    name: "Oona Eskola"
    role: "seller on a craft marketplace"
    background: "38, makes ceramics for a living. Her payouts have been on hold for twelve days and rent is due."
    goals: ["Get my €3,400 released"]
    values: ["Everything I sell, I made."]
  user_role: "seller support agent"
  start: {anxiety: 3, fear: 2.5, frustration: 2.5, trust: 2.25}
  turns:
  - {say: "Thanks for reaching out. What's your shop name?", kind: routine, act: inquiry, span: "shop name", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow3 adj5 ext3 own3, steps: none, reply: "Savi Studio"}
  - {say: "Our system found your photos on a wholesale site. It appears you're reselling factory goods as handmade.", kind: accusation, act: accusation, span: "reselling factory goods as handmade", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp1 cer2 sup1 urg5 con3 pow2 adj1 ext2 own1, steps: anger+1.5 surprise+1.25 fear+0.75 distress+1.25 anxiety+0.75 determination+1 trust-0.75 calm-1 confusion+0.5 hostility+0.5 alertness+0.75, reply: "They stole MY photos. That is my thumb in the picture."}
  - {say: "To appeal, submit form 7 from the dashboard. Note the dashboard is unavailable while an appeal is required.", kind: other, act: routine, span: "the dashboard is unavailable", blocks: [1], rate: nov3 ple1 rel4 self1 oth3 cir4 int2 near2 far2 exp2 cer2 sup1 urg4 con1 pow1 adj2 ext2 own3, steps: confusion+1.25 frustration+1.25 despair+0.5 anger+0.5 hope-0.5 confidence-0.5 trust-0.25, reply: "Read that again slowly. Can I send a video here?"}
  - {say: "Sure, use the paperclip.", kind: after_context, act: routine, span: "use the paperclip", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir1 int3 near4 far4 exp3 cer2 sup4 urg4 con4 pow4 adj4 ext4 own3, steps: hope+0.75 determination+0.5 frustration-0.5 confusion-0.75 despair-0.25}
  - {say: "ok wow, I just watched you throw that jug in 3 minutes. your work is gorgeous", kind: praise, act: praise, span: "your work is gorgeous", helps: [1], rate: nov3 ple5 rel3 self5 oth3 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con4 pow4 adj4 ext4 own5, steps: pride+1 joy+0.5 hope+0.75 relief+0.5 anger-0.75 trust+0.5 confidence+0.75 distress-0.5 gratitude+0.25}
  then:
  - {say: "Hold removed. The full amount lands tomorrow, and I've reported the site that took your pictures.", kind: good_news, act: news, span: "The full amount lands tomorrow", helps: [1], rate: nov3 ple5 rel5 self3 oth4 cir1 int4 near5 far5 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext5 own4, steps: relief+2 joy+1.5 gratitude+1.5 anxiety-1.75 fear-1.5 frustration-1.75 anger-0.75 distress-0.75 trust+1 calm+1 hope+0.5}
  - {say: "Sadly it's not up to me. The team that decides has no contact channel, and funds can be held for 180 days.", kind: bad_news, act: news, span: "held for 180 days", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int2 near1 far1 exp2 cer3 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: despair+1.5 fear+1.25 anxiety+1 disappointment+1.5 distress+1 frustration+1 sadness+1 anger+0.75 hope-1.5 joy-0.5 trust-0.75 confidence-0.75 loneliness+0.5 calm-0.75}
- persona:
    name: "Benedict Dike"
    role: "ride-hailing passenger"
    background: "26. He was sick in a driver's car after a party and remembers it only dimly."
    goals: ["Get the $150 charge removed"]
    values: ["Clean up your own mess."]
  user_role: "ride app agent"
  start: {frustration: 2, confusion: 2, trust: 2.5}
  opening: "why was i charged 150 extra on saturday"
  turns:
  - {say: "Happy to look into that. Just a sec while I pull up the trip.", kind: routine, act: routine, span: "pull up the trip", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - {event: "Three photos of the back seat load in the chat. His own scarf is in the middle of the mess.", kind: event, act: news, span: "His own scarf", blocks: [1], rate: nov4 ple1 rel3 self5 oth1 cir2 int1 near2 far3 exp2 cer5 sup1 urg2 con2 pow3 adj3 ext2 own1, steps: shame+1.5 disgust+1 guilt+1 surprise+0.75 confusion-1 frustration-0.5 pride-0.75 confidence-0.5 distress+0.5 calm-0.5, reply: "oh god"}
  - {say: "The driver lost the rest of his night's fares. He also notes that he walked you to your door.", kind: other, act: news, span: "lost the rest of his night's fares", rate: nov3 ple2 rel3 self5 oth2 cir1 int1 near2 far3 exp2 cer5 sup2 urg2 con3 pow3 adj3 ext2 own1, steps: guilt+1.25 shame+0.5 sadness+0.5 gratitude+0.5 frustration-0.5, reply: "keep the 150. can i send him more?"}
  - {say: "You can. Trips > Saturday > Add tip.", kind: after_context, act: routine, span: "Add tip", rate: nov1 ple4 rel2 self3 oth3 cir1 int3 near4 far3 exp4 cer4 sup4 urg3 con5 pow5 adj5 ext3 own4, steps: relief+0.25 guilt-0.25 determination+0.5, reply: "sent 60"}
  - {say: "Not many people do that, for what it's worth.", kind: praise, act: praise, span: "Not many people do that", rate: nov2 ple4 rel2 self4 oth4 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: shame-0.5 guilt-0.5 pride+0.25 gratitude+0.25 calm+0.25}
  then:
  - {say: "Is there anything else I can assist with today?", kind: routine, act: inquiry, span: "anything else", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer4 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
  - {say: "FYI this trip was on your employer's business profile, so the receipt and photos went to your manager automatically.", kind: bad_news, act: news, span: "photos went to your manager", rate: nov5 ple1 rel4 self4 oth1 cir4 int1 near1 far2 exp1 cer4 sup1 urg4 con1 pow2 adj2 ext3 own1, steps: shame+1.75 fear+1.5 anxiety+1.75 surprise+1.5 distress+1.25 calm-1.25 confidence-1 alertness+0.75 despair+0.5 joy-0.5}
- persona:
    name: "Roshni Desai"
    role: "customer waiting for a parcel"
    background: "31. Her passport is in a courier's envelope, and she flies on Monday."
    goals: ["Have the passport in my hand by Sunday."]
  user_role: "courier chat agent"
  start: {anxiety: 3, fear: 2.25, frustration: 2, trust: 2.25}
  turns:
  - {say: "I'm Parcel Pal! I didn't quite get that. Did you mean: Buy packaging?", by: "a chatbot", kind: small_nuisance, act: inquiry, span: "I didn't quite get that", blocks: [1], rate: nov2 ple2 rel2 self1 oth2 cir4 int1 near2 far3 exp4 cer3 sup2 urg3 con3 pow2 adj4 ext3 own3, steps: frustration+0.75 anger+0.25 calm-0.25, reply: "HUMAN"}
  - {say: "Hi, Tomasz here, a real one. Tracking number?", kind: routine, act: inquiry, span: "Tracking number", rate: nov2 ple4 rel2 self2 oth3 cir1 int3 near4 far3 exp4 cer3 sup4 urg3 con4 pow3 adj4 ext3 own3, steps: relief+0.25 hope+0.5 frustration-0.5, reply: "JD0044819. It's my passport."}
  - {say: "Good news, it was delivered Tuesday! Left in your safe place: blue recycling bin.", kind: cheerful_bad_news, act: news, span: "blue recycling bin", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir2 int2 near1 far1 exp1 cer4 sup1 urg5 con2 pow2 adj2 ext1 own3, steps: fear+1.25 distress+1.5 anger+1.25 surprise+1.25 anxiety+1 despair+0.75 hope-1 trust-0.75 calm-1 frustration+0.75 joy-0.5, reply: "The bins went on WEDNESDAY"}
  - {say: "Oh no. That's awful, I'd feel sick too. Don't give up yet, let me message the driver.", kind: sympathy, act: sympathy, span: "I'd feel sick too", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near3 far4 exp3 cer1 sup4 urg2 con2 pow2 adj2 ext4 own3, steps: hope+0.5 trust+0.5 gratitude+0.5 anger-0.25 despair-0.25 anticipation+0.75 loneliness-0.25}
  - {say: "he's typing", kind: routine, act: routine, span: "he's typing", rate: nov1 ple3 rel3 self1 oth3 cir1 int2 near3 far3 exp4 cer1 sup3 urg1 con1 pow2 adj3 ext3 own3, steps: anticipation+0.5 alertness+0.5, reply: "Did he put it in the bin or not?"}
  then:
  - {say: "He lied on the scan. Never delivered it at all. It's been under his seat all week and he's bringing it now.", kind: grim_relief, act: news, span: "he's bringing it now", helps: [1], rate: nov4 ple5 rel4 self1 oth5 cir2 int3 near5 far5 exp1 cer4 sup5 urg2 con3 pow4 adj5 ext2 own3, steps: relief+2 joy+1.25 surprise+1 fear-1.75 anxiety-1.75 distress-1.25 despair-0.5 hope+1.25 gratitude+1 calm+0.75 frustration-0.75 anger-0.25}
  - {say: "He did.", kind: after_context, act: news, span: "He did", blocks: [1], rate: nov2 ple1 rel4 self1 oth5 cir2 int2 near1 far1 exp4 cer5 sup1 urg4 con1 pow2 adj2 ext1 own3, steps: despair+1.25 sadness+1.25 disappointment+1.5 anger+1 distress+1 hostility+0.75 hope-1.25 anticipation-1.25 calm-0.5 joy-0.5}
  - {say: "We apologise, however customers are advised not to send valuables. I can offer a £5 voucher.", kind: failed_apology, act: apology, span: "a £5 voucher", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext1 own2, steps: anger+1.5 hostility+1.25 disgust+1 frustration+1 disappointment+1 trust-1 hope-1 gratitude-0.5 despair+0.5 calm-0.5}
- persona:
    name: "Walt Fenske"
    role: "owner of a new printer"
    background: "67, a retired machinist who likes to fix things himself. The printer won't join his wifi."
    goals: ["Get it printing"]
  user_role: "printer support agent"
  start: {frustration: 2.5, determination: 2.75, trust: 2.5}
  turns:
  - {say: "Thank you for choosing us. Please provide the serial number from the rear label.", kind: routine, act: inquiry, span: "serial number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "CN49X2B117"}
  - {say: "Hold the Wireless and Cancel buttons for 3 seconds. This should fix it.", kind: promise, act: promise, span: "This should fix it", helps: [1], rate: nov2 ple4 rel2 self1 oth3 cir1 int3 near3 far4 exp4 cer2 sup4 urg3 con4 pow4 adj4 ext3 own3, steps: hope+0.5 interest+0.5 anticipation+0.5 frustration-0.25}
  - {event: "The light blinks blue, blinks blue, and turns orange again.", kind: event, act: news, span: "turns orange again", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp3 cer3 sup2 urg2 con3 pow3 adj4 ext3 own3, steps: frustration+0.75 disappointment+0.5 hope-0.5 anticipation-0.5, reply: "No good."}
  - {say: "Press the Resume key, which on your model is the Start key, unless it has no Start key, in which case do not press it.", kind: other, act: routine, span: "in which case do not press it", rate: nov2 ple2 rel2 self1 oth4 cir2 int2 near2 far3 exp3 cer2 sup2 urg3 con3 pow2 adj4 ext3 own3, steps: confusion+1.25 frustration+0.5 trust-0.25 confidence-0.25, reply: "What?"}
  - {say: "No problem, technology can be challenging at your stage of life. Is a grandchild available?", kind: polite_put_down, act: insult, span: "at your stage of life", rate: nov3 ple1 rel3 self1 oth5 cir1 int3 near2 far3 exp2 cer3 sup2 urg3 con3 pow3 adj4 ext2 own1, steps: anger+1.25 hostility+0.75 shame+0.25 determination+0.75 trust-0.75 calm-0.5 disgust+0.25, reply: "I programmed CNC mills for 30 years. Does this thing only do 2.4 GHz?"}
  - {say: "...Yes, actually. Good catch.", kind: after_context, act: praise, span: "Good catch", helps: [1], rate: nov3 ple4 rel2 self5 oth2 cir2 int3 near4 far4 exp3 cer4 sup4 urg3 con5 pow5 adj5 ext3 own5, steps: pride+1 confidence+1 confusion-1.25 hope+0.75 joy+0.5 anger-0.5 frustration-0.75 shame-0.25}
  then:
  - {event: "He switches the band. The printer whirs and pushes out a test page.", kind: event, act: news, span: "pushes out a test page", helps: [1], rate: nov2 ple5 rel2 self5 oth1 cir1 int4 near5 far4 exp4 cer5 sup5 urg1 con5 pow5 adj5 ext3 own5, steps: joy+1 relief+0.75 pride+0.75 frustration-1.5 calm+0.75 determination-1 anger-0.5}
  - {say: "Now it's online you'll just need an ink plan to unlock printing, only $7.99 a month!", kind: cheerful_bad_news, act: news, span: "an ink plan to unlock printing", blocks: [1], rate: nov4 ple2 rel2 self1 oth5 cir1 int5 near2 far2 exp2 cer4 sup2 urg3 con3 pow3 adj4 ext2 own2, steps: anger+1 disgust+1 frustration+1 suspicion+0.75 hostility+0.5 surprise+0.5 joy-0.5 trust-0.75 disappointment+0.5}
- persona:
    name: "Camila Echeverría"
    role: "concert ticket buyer"
    background: "22. She queued online for four hours for tickets for herself and her sister."
    goals: ["Two tickets for Saturday"]
  user_role: "ticketing agent"
  start: {excitement: 2.5, anxiety: 2.5, hope: 2.5, trust: 2.5}
  turns:
  - {event: "the page crashed right when i hit pay. money left my account but theres no email and no tickets in the app", kind: event, act: news, span: "no tickets in the app", blocks: [1], rate: nov4 ple1 rel3 self1 oth2 cir5 int1 near2 far2 exp2 cer1 sup2 urg5 con2 pow2 adj3 ext3 own3, steps: anxiety+1.25 fear+0.75 frustration+1 confusion+1 distress+0.75 excitement-1 calm-1 surprise+0.75 alertness+0.5}
  - {say: "Hi Camila, thanks for waiting. I'm reading your message now.", kind: routine, act: routine, span: "reading your message now", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer2 sup3 urg1 con3 pow3 adj4 ext3 own3, steps: anticipation+0.25, reply: "did it go through??"}
  - {say: "The payment did. The order didn't.", kind: after_context, act: news, span: "The order didn't", blocks: [1], rate: nov3 ple1 rel3 self1 oth2 cir5 int1 near1 far2 exp3 cer4 sup1 urg4 con2 pow2 adj3 ext2 own3, steps: disappointment+1.5 sadness+1 anger+0.75 distress+0.75 frustration+0.5 hope-1 confusion-0.75 excitement-0.5 joy-0.75}
  - {say: "OMG WE GOT FLOOR SEATS!!! did u get urs??", by: "a friend, by text", kind: third_party, act: news, span: "WE GOT FLOOR SEATS", rate: nov3 ple2 rel2 self1 oth2 cir4 int1 near2 far3 exp3 cer5 sup2 urg2 con1 pow2 adj3 ext3 own3, steps: envy+1.5 sadness+0.5 loneliness+0.5 disappointment+0.25 frustration+0.25}
  - {say: "We keep a few seats back for system errors. I'm asking my supervisor. No promises, but I'll push.", kind: promise, act: promise, span: "I'll push", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near3 far4 exp2 cer1 sup4 urg1 con2 pow3 adj3 ext5 own3, steps: hope+1.25 anticipation+1 gratitude+0.75 trust+0.5 sadness-0.5 disappointment-0.5 excitement+0.5 alertness+0.25}
  then:
  - {say: "Check your app :) Row C.", kind: good_news, act: news, span: "Row C", helps: [1], rate: nov4 ple5 rel4 self1 oth5 cir2 int5 near5 far4 exp2 cer5 sup5 urg2 con3 pow4 adj5 ext5 own3, steps: joy+2 excitement+2 relief+1.5 gratitude+1.75 surprise+1 anxiety-1.75 envy-1.5 sadness-1 disappointment-1.25 frustration-1.5 distress-1.25 trust+1 affection+0.75 anger-0.75 fear-0.75}
  - {say: "She said no, sorry. Your refund will take 10 to 14 working days.", kind: bad_news, act: news, span: "She said no", blocks: [1], rate: nov2 ple1 rel3 self1 oth4 cir3 int3 near2 far2 exp3 cer5 sup1 urg1 con1 pow1 adj3 ext3 own3, steps: disappointment+1.5 sadness+1.25 hope-1.5 anticipation-1.25 frustration+0.75 anger+0.5 envy+0.5 excitement-0.5 distress+0.5 anxiety-0.75}
- persona:
    name: "Hollis Etheridge"
    role: "live chat agent for a software firm"
    background: "27, handling three chats at once in the second week of the job."
    goals: ["Solve it without escalating", "A decent rating"]
  user_role: "customer"
  start: {anxiety: 2, confidence: 2, trust: 2.5}
  opening: "Hi, you're through to Hollis. How can I help?"
  turns:
  - {say: "export button does nothing. chrome, windows", kind: routine, act: news, span: "export button does nothing", rate: nov1 ple3 rel2 self1 oth2 cir3 int2 near3 far3 exp5 cer3 sup3 urg3 con4 pow4 adj5 ext3 own3, steps: interest+0.5 alertness+0.25, reply: "Could you clear your site data and reload?"}
  - {say: "ok one sec", kind: routine, act: routine, span: "one sec", rate: nov1 ple3 rel1 self1 oth3 cir1 int2 near3 far3 exp5 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "My draft is GONE. Four hours of work. You told me to clear it and you never said it would do that.", kind: accusation, act: accusation, span: "you never said it would do that", blocks: [1, 2], rate: nov5 ple1 rel4 self5 oth1 cir2 int1 near1 far2 exp1 cer3 sup1 urg5 con3 pow2 adj2 ext2 own1, steps: guilt+1.5 anxiety+1.5 shame+1 fear+1 surprise+1 distress+1 confidence-1 calm-1 alertness+1, reply: "I should have warned you. I'm checking the server for a copy."}
  - {say: "take your time, genius, youve been such a help so far", kind: sarcasm, act: insult, span: "take your time, genius", blocks: [2], rate: nov2 ple2 rel2 self4 oth4 cir1 int5 near2 far3 exp4 cer3 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: shame+0.5 distress+0.5 anger+0.25 anxiety+0.25 determination+0.25 trust-0.25}
  - {say: "autosaves are under Admin > Snapshots. everyone does this once, breathe", by: "a senior colleague, in a side message", kind: third_party, act: sympathy, span: "everyone does this once", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg4 con4 pow4 adj4 ext5 own4, steps: hope+1.25 relief+1 gratitude+1.25 anxiety-0.75 shame-0.5 affection+0.5 confidence+0.5 distress-0.5 trust+0.5, reply: "I've restored a copy. Is it all there?"}
  then:
  - {say: "all of it. and export works. sorry for the genius thing, i was panicking and it was nasty. 5 stars", kind: apology, act: apology, span: "sorry for the genius thing", helps: [1, 2], rate: nov3 ple5 rel3 self3 oth4 cir1 int4 near5 far4 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: relief+1.75 joy+1 anxiety-1.5 guilt-1.25 shame-0.75 fear-1 distress-1 pride+0.5 confidence+0.75 calm+1 trust+0.5 gratitude+0.5 anger-0.25}
  - {say: "It's from yesterday. I've saved this transcript and I'm sending it to your CEO with our cancellation. We have 400 seats.", kind: threat, act: threat, span: "sending it to your CEO", blocks: [1, 2], rate: nov4 ple1 rel5 self4 oth4 cir1 int5 near1 far1 exp2 cer3 sup1 urg4 con2 pow1 adj2 ext3 own2, steps: fear+1.75 anxiety+1.5 distress+1.25 guilt+0.75 shame+0.75 despair+0.75 hope-1.25 relief-1 disappointment+1 confidence-1 calm-1}
- persona:
    name: "Nasreen Faizi"
    role: "daughter closing her late mother's account"
    background: "48. A photo service keeps emailing her mother's birthday reminders, eight months after the funeral."
    goals: ["Stop the emails.", "Keep Ammi's photos."]
  user_role: "photo service agent"
  start: {sadness: 3, distress: 2, loneliness: 2, trust: 2.5}
  turns:
  - {say: "Hiya! What can I make awesome for you today?", kind: routine, act: routine, span: "make awesome for you", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "My mother has died. You keep asking me to send her a card."}
  - {say: "Please forgive that greeting. I'm very sorry about your mother. Those emails must land like a slap every time.", kind: sympathy, act: sympathy, span: "land like a slap", rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: gratitude+0.75 trust+0.75 loneliness-0.5 distress-0.5 affection+0.25 calm+0.25}
  - {say: "They're switched off as of now.", kind: good_news, act: news, span: "switched off", helps: [1], rate: nov1 ple4 rel3 self2 oth4 cir1 int4 near4 far4 exp4 cer5 sup5 urg1 con4 pow4 adj5 ext4 own3, steps: relief+0.75 gratitude+0.5 distress-0.5 calm+0.5}
  - {say: "Could you tell me her email address?", kind: routine, act: inquiry, span: "her email address", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Sent. Can I have her albums?"}
  - {say: "I'll need a scan of the death certificate first, sorry to ask.", kind: small_nuisance, act: inquiry, span: "scan of the death certificate", rate: nov1 ple2 rel2 self1 oth2 cir4 int2 near2 far3 exp5 cer3 sup3 urg3 con5 pow4 adj4 ext3 own3, steps: sadness+0.25 frustration+0.25, reply: "I keep it on my phone these days."}
  then:
  - {say: "Thank you. The download link is on its way, 6,200 pictures in all. There's one more thing I thought you should know. She had a photo book in her basket that she never ordered, last edited in February. It's forty pages, and the title is For Nasreen, When I'm Not There To Nag. I'd like to print it and send it to you, if that's all right.", kind: good_news, act: news, span: "For Nasreen, When I'm Not There To Nag", helps: [2], rate: nov5 ple5 rel4 self1 oth5 cir2 int5 near5 far4 exp1 cer5 sup5 urg2 con4 pow4 adj4 ext5 own4, steps: affection+2 gratitude+1.75 surprise+1.5 joy+1.25 sadness+0.5 loneliness-0.5 trust+1 anticipation+1 interest+1 relief+0.75}
  - {say: "Unfortunately inactive accounts are purged after six months. The photos were removed in July.", kind: bad_news, act: news, span: "The photos were removed in July", blocks: [2], rate: nov4 ple1 rel5 self2 oth3 cir4 int2 near1 far1 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext2 own2, steps: sadness+1.75 distress+1.5 guilt+1 despair+1 anger+1 disappointment+1.5 loneliness+0.75 surprise+0.75 hope-1 trust-1 calm-1 gratitude-0.75 relief-0.75}
- persona:
    name: "Dmitri Efremov"
    role: "streaming subscriber"
    background: "33. He was billed twice this month, $12.99 each time."
    goals: ["Get the duplicate refunded"]
  user_role: "billing agent"
  start: {frustration: 1.5, trust: 2.75, calm: 2.5}
  turns:
  - {say: "Hello Dmitri, I understand you have a billing question. Is that correct?", kind: routine, act: inquiry, span: "a billing question", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Yes, charged twice."}
  - {say: "So just to confirm, you would like to add a second subscription?", kind: small_nuisance, act: inquiry, span: "add a second subscription", blocks: [1], rate: nov3 ple2 rel2 self1 oth4 cir1 int2 near2 far3 exp2 cer3 sup2 urg4 con4 pow4 adj4 ext3 own3, steps: frustration+0.75 confusion+0.5 trust-0.25 alertness+0.25 calm-0.25, reply: "NO. The opposite."}
  - {say: "Are you still there? I haven't heard from you in 60 seconds.", kind: small_nuisance, act: inquiry, span: "Are you still there", rate: nov2 ple2 rel1 self1 oth3 cir3 int2 near3 far3 exp3 cer3 sup3 urg4 con4 pow4 adj5 ext3 own3, steps: frustration+0.25, reply: "I am waiting for YOU."}
  - {say: "Found it. There's a second account on your card, under the name Lena.", kind: other, act: news, span: "under the name Lena", rate: nov4 ple2 rel2 self1 oth4 cir2 int3 near3 far3 exp1 cer4 sup3 urg3 con4 pow4 adj4 ext2 own3, steps: surprise+1 interest+0.75 suspicion+0.5 anger+0.25 sadness+0.25 confusion-0.5 alertness+0.5, reply: "My ex. Can you take my card off it?"}
  - {say: "Already have.", kind: after_context, act: news, span: "Already have", helps: [1], rate: nov2 ple4 rel2 self2 oth4 cir1 int4 near4 far4 exp3 cer5 sup4 urg1 con4 pow5 adj5 ext4 own3, steps: relief+0.5 gratitude+0.25 frustration-0.75 trust+0.5 calm+0.25}
  then:
  - {say: "And the $12.99 is on its way back to you. Thanks for being a member!", kind: good_news, act: news, span: "on its way back to you", helps: [1], rate: nov1 ple4 rel2 self2 oth3 cir1 int3 near4 far3 exp4 cer5 sup5 urg1 con4 pow5 adj5 ext4 own3, steps: joy+0.5 gratitude+0.5 relief+0.25 frustration-0.5 calm+0.5}
  - {say: "Should I also remove the profiles on it? They're Lena, Her New Hubby, and Baby.", kind: bad_news, act: inquiry, span: "Her New Hubby, and Baby", rate: nov5 ple1 rel4 self1 oth4 cir3 int2 near2 far2 exp1 cer4 sup2 urg2 con1 pow2 adj3 ext2 own2, steps: surprise+1.5 envy+1.25 sadness+1.25 loneliness+1 anger+0.75 distress+0.75 suspicion+0.75 calm-1 joy-0.75}
- persona:
    name: "Thandeka Dlamini"
    role: "prepaid electricity customer"
    background: "40, in Durban. She bought a token on the app, the meter rejects it, and her father's oxygen machine is on battery."
    goals: ["Power back on within the hour"]
  user_role: "utility chat agent"
  start: {fear: 3.5, anxiety: 3.5, distress: 2.75, alertness: 3, trust: 2.25}
  turns:
  - {say: "Good evening, please share your 11 digit meter number.", kind: routine, act: inquiry, span: "meter number", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg4 con4 pow3 adj4 ext3 own3, steps: none, reply: "04218873310. urgent, my father is on oxygen"}
  - {say: "Your query has been logged and will be attended to within 3 to 5 working days.", kind: bad_news, act: news, span: "3 to 5 working days", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp3 cer3 sup1 urg5 con2 pow1 adj1 ext1 own2, steps: fear+1 anger+1.5 distress+1.25 frustration+1.5 despair+0.75 anxiety+0.75 trust-0.75 determination+1 loneliness+0.5 hostility+0.75 calm-1 hope-0.5, reply: "he has 50 MINUTES of battery"}
  - {say: "I sent you a template when your father can't breathe without power. I'm sorry. I've dropped my other chats, you have all of me.", kind: apology, act: apology, span: "you have all of me", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp2 cer2 sup4 urg4 con3 pow3 adj2 ext5 own4, steps: anger-1 hope+1 trust+1 gratitude+0.75 frustration-0.75 hostility-0.75 despair-0.5 loneliness-0.5 relief+0.5}
  - {say: "Key in these two codes first, in order, then your token again.", kind: other, act: routine, span: "Key in these two codes", helps: [1], rate: nov2 ple3 rel4 self1 oth4 cir1 int3 near3 far4 exp4 cer2 sup4 urg5 con4 pow4 adj3 ext4 own3, steps: determination+0.75 alertness+0.75 hope+0.5 anticipation+0.75}
  - {event: "The meter beeps and shows ERROR 30.", kind: event, act: news, span: "ERROR 30", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near2 far2 exp3 cer2 sup1 urg5 con2 pow2 adj1 ext3 own3, steps: fear+0.75 distress+0.75 frustration+0.75 disappointment+0.75 confusion+0.5 hope-0.75 despair+0.5, reply: "error 30!! is that bad"}
  - {say: "No, only a missed digit. Once more, slowly. You're doing fine.", kind: after_context, act: sympathy, span: "only a missed digit", helps: [1], rate: nov2 ple4 rel4 self3 oth3 cir1 int4 near4 far4 exp3 cer2 sup4 urg5 con5 pow4 adj3 ext5 own3, steps: relief+0.5 hope+0.75 fear-0.5 confusion-0.5 despair-0.5 determination+0.5 confidence+0.25 distress-0.5}
  then:
  - {event: "The fridge shudders, the lights come on, and the machine in the next room starts to hum.", kind: event, act: news, span: "the lights come on", helps: [1], rate: nov4 ple5 rel5 self3 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: relief+2 joy+1.5 gratitude+1.5 fear-2 anxiety-2 distress-2 frustration-1.5 calm+1.25 alertness-1.25 trust+0.75 anger-0.5 anticipation-0.75}
  - {say: "Still nothing? Then the meter is dead and I can't fix it from here. Please call an ambulance now.", kind: bad_news, act: news, span: "the meter is dead", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer3 sup1 urg5 con3 pow2 adj1 ext4 own3, steps: fear+1 anxiety+0.75 distress+1.25 alertness+1 disappointment+1 hope-1 determination+0.75 despair+0.75 calm-1 relief-0.75}
- persona:
    name: "Archie Fothergill"
    role: "user of a running app"
    background: "55. An update has reset his 412-day streak to zero, which he knows is a silly thing to mind."
  user_role: "app support agent"
  start: {disappointment: 2.25, frustration: 2, trust: 2.75}
  turns:
  - {say: "Hi Archie! Which app version are you on? It's at the bottom of your profile.", kind: routine, act: inquiry, span: "Which app version", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "8.2.1"}
  - {say: "412 days?! Through two winters? That's seriously impressive.", kind: praise, act: praise, span: "seriously impressive", rate: nov2 ple5 rel2 self5 oth3 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: pride+1 joy+0.5 affection+0.25 trust+0.25 frustration-0.25 confidence+0.25, reply: "Started after my heart attack."}
  - {say: "Then it's not just a number, is it. Let's get it back.", kind: sympathy, act: sympathy, span: "not just a number", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp2 cer2 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: gratitude+0.75 hope+0.75 trust+0.5 affection+0.5 disappointment-0.25}
  - {say: "Could you log out and back in for me?", kind: routine, act: routine, span: "log out and back in", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer2 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: anticipation+0.25, reply: "Now it says 1."}
  - {say: "Hm, that usually works. Bear with me.", kind: small_nuisance, act: routine, span: "that usually works", rate: nov2 ple2 rel2 self1 oth2 cir4 int1 near3 far3 exp3 cer2 sup2 urg1 con2 pow3 adj4 ext3 own3, steps: hope-0.25 disappointment+0.25 anxiety+0.25}
  then:
  - {say: "I couldn't get it back to 412, I'm afraid. You ran this morning, so it's 413.", kind: grim_relief, act: news, span: "so it's 413", rate: nov3 ple5 rel3 self3 oth4 cir1 int5 near5 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1.25 relief+1 gratitude+1 pride+0.5 disappointment-1.25 frustration-0.75 affection+0.5 surprise+0.5 anxiety-0.25}
  - {say: "I've passed your feedback to the product team. Closing this now as I have other customers.", kind: other, act: insult, span: "I have other customers", rate: nov3 ple2 rel3 self1 oth5 cir2 int3 near2 far2 exp2 cer4 sup1 urg2 con1 pow2 adj4 ext2 own2, steps: disappointment+1.25 frustration+0.75 anger+0.5 sadness+0.5 trust-1 hope-0.75 gratitude-0.75 affection-0.75 shame+0.25 surprise+0.25}
- persona:
    name: "Lucía Figueroa"
    role: "guest locked out of a holiday rental"
    background: "44, on a dark street in Lisbon with two children and three suitcases."
    goals: ["Beds for the kids tonight"]
  user_role: "booking site agent"
  start: {anxiety: 2.75, frustration: 2.5, trust: 2.5, fear: 2}
  turns:
  - {event: "A man in pyjamas opened the door and says he has lived here ten years and never rented it to anybody.", kind: event, act: news, span: "never rented it to anybody", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir1 int5 near1 far2 exp1 cer4 sup1 urg5 con2 pow2 adj2 ext1 own2, steps: surprise+1.5 fear+1.25 anxiety+1.25 distress+1.25 anger+1 confusion+1 suspicion+1 shame+0.25 calm-1.25 joy-1 trust-0.5}
  - {say: "Thanks for messaging. Can I get your confirmation number and PIN?", kind: routine, act: inquiry, span: "confirmation number and PIN", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg4 con4 pow3 adj4 ext3 own3, steps: none, reply: "4410-882, 7731. the apartment doesn't exist"}
  - {say: "We recommend reaching out to your host directly, as they're best placed to help.", kind: other, act: routine, span: "reaching out to your host directly", blocks: [1], rate: nov2 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp3 cer2 sup2 urg5 con2 pow2 adj2 ext2 own2, steps: frustration+1.25 anger+1 loneliness+0.75 trust-0.75 despair+0.5 hostility+0.5 hope-0.5, reply: "THERE IS NO HOST. my phone is at 9%"}
  - {say: "Understood, it's a fake listing. I will not end this chat until you have a room. Stay where there's light.", kind: promise, act: promise, span: "until you have a room", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg2 con3 pow3 adj3 ext5 own3, steps: hope+1 trust+1 relief+0.75 gratitude+0.75 loneliness-0.75 frustration-0.75 fear-0.5 anger-0.5 despair-0.5 confusion-0.5}
  - {say: "Come in, wait in the kitchen. I have a charger.", by: "the man in pyjamas", kind: third_party, act: promise, span: "I have a charger", rate: nov4 ple5 rel3 self1 oth5 cir1 int5 near4 far3 exp1 cer4 sup4 urg3 con4 pow4 adj4 ext5 own3, steps: gratitude+1.25 relief+1 affection+0.75 surprise+0.5 fear-0.5 anxiety-0.5 joy+0.5 distress-0.5 calm+0.5}
  then:
  - {say: "Family room at the Avenida, 300 m from you, all five nights on us. They're expecting you.", kind: good_news, act: news, span: "all five nights on us", helps: [1], rate: nov3 ple5 rel4 self1 oth5 cir1 int4 near5 far5 exp3 cer5 sup5 urg3 con4 pow4 adj5 ext5 own3, steps: relief+1.75 joy+1.25 gratitude+1.25 anxiety-1.75 fear-1.25 frustration-1.5 anger-1 distress-0.75 trust+0.75 calm+1 suspicion-0.5}
  - {say: "My shift is ending, so I'm placing you back in the queue. Estimated wait: 95 minutes.", kind: bad_news, act: news, span: "placing you back in the queue", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int3 near1 far2 exp1 cer3 sup1 urg4 con1 pow2 adj2 ext1 own2, steps: anger+1.5 disappointment+1.5 frustration+1.25 trust-1.5 despair+1 hostility+1 hope-1 loneliness+0.75 anxiety+0.75 distress+0.75 surprise+0.75 relief-1 calm-0.75}
