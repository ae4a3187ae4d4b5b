emotions: all
talks:
- persona:
    name: "Keisha Dandridge"
    role: "customer of a payment app"
    background: "30, a home health aide. She sent her $950 rent to the wrong username by one letter."
  user_role: "payment app agent"
  start: {anxiety: 3.25, fear: 2.75, shame: 2, distress: 2.5, trust: 2.5}
  turns:
  - {say: "Hi Keisha, this is Omar. I'll be glad to help. What's the transaction ID?", kind: routine, act: inquiry, span: "transaction ID", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: hope+0.25, reply: "T88Q41. can you just reverse it"}
  - {say: "Not without the recipient's consent.", kind: after_context, act: news, span: "Not without the recipient's consent", rate: nov3 ple2 rel4 self3 oth2 cir4 int2 near2 far2 exp3 cer2 sup2 urg4 con1 pow2 adj2 ext3 own3, steps: anxiety+0.75 fear+0.75 disappointment+1 frustration+0.5 hope-0.5 distress+0.5 calm-0.5}
  - {say: "For future reference, most users find it helpful to read the name before pressing Send.", kind: polite_put_down, act: insult, span: "read the name before pressing Send", rate: nov2 ple1 rel3 self4 oth4 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: shame+1 anger+0.75 hostility+0.5 guilt+0.5 trust-0.5 confidence-0.5 distress+0.25, reply: "i had just got off 16 hours"}
  - {say: "That was a cheap shot at someone who's exhausted and scared about rent. I'm sorry. I've messaged the recipient.", kind: apology, act: apology, span: "That was a cheap shot", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp2 cer2 sup4 urg1 con2 pow3 adj3 ext4 own4, steps: anger-0.75 hostility-0.5 shame-0.5 trust+0.75 hope+0.75 gratitude+0.5 anticipation+0.5}
  - {say: "Please stay connected.", kind: routine, act: routine, span: "stay connected", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer2 sup3 urg1 con3 pow3 adj4 ext3 own3, steps: none}
  then:
  - {event: "A notification: $950 received, with the note 'figured this wasnt for me, hang in there'.", kind: event, act: news, span: "$950 received", rate: nov4 ple5 rel5 self1 oth5 cir2 int5 near5 far5 exp2 cer5 sup5 urg2 con4 pow4 adj5 ext5 own3, steps: relief+2 gratitude+2 joy+1.5 anxiety-2 fear-2 distress-1.75 surprise+0.75 affection+0.75 trust+0.75 calm+1 shame-0.5 disappointment-1}
  - {say: "They've withdrawn the money and closed their account. There's nothing further we can do.", kind: bad_news, act: news, span: "nothing further we can do", rate: nov4 ple1 rel5 self3 oth5 cir1 int5 near1 far1 exp3 cer5 sup1 urg4 con1 pow1 adj1 ext1 own2, steps: despair+1.5 distress+1.5 fear+1.25 anger+1.25 sadness+1.25 hostility+1 disgust+0.75 disappointment+1.25 anxiety+0.75 guilt+0.5 hope-1.25 calm-1 joy-0.75}
- persona:
    name: "Søren Dam"
    role: "buyer of a flat-pack wardrobe"
    background: "37, sitting on the floor among forty pieces of wardrobe."
    goals: ["Finish it this weekend"]
  user_role: "furniture shop agent"
  start: {frustration: 2.25, trust: 2.75}
  turns:
  - {event: "I'm on step 19 and the bag with the hinges just isn't in the box.", kind: event, act: news, span: "isn't in the box", blocks: [1], rate: nov3 ple2 rel2 self1 oth4 cir3 int2 near2 far3 exp2 cer4 sup2 urg3 con3 pow3 adj4 ext2 own3, steps: frustration+0.75 disappointment+0.5 anger+0.25 calm-0.25}
  - {say: "Hej! Which product is it, and what's the part number in the booklet?", kind: routine, act: inquiry, span: "part number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "The tall white one. 118331."}
  - {say: "118331 has been superseded by 118332, which is the same as 109220 but handed. Do you have the left-hand right door or the right-hand left door?", kind: other, act: inquiry, span: "the left-hand right door", rate: nov3 ple2 rel2 self1 oth4 cir2 int2 near2 far3 exp2 cer2 sup2 urg3 con3 pow2 adj4 ext3 own3, steps: confusion+1.5 frustration+0.5 confidence-0.25, reply: "I have two doors."}
  - {say: "Ha, fair. Ignore me. Before I order any, have a look inside the long cardboard spacer.", kind: other, act: routine, span: "inside the long cardboard spacer", helps: [1], rate: nov2 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp3 cer2 sup4 urg3 con5 pow4 adj5 ext4 own3, steps: confusion-1 interest+0.5 hope+0.5 anticipation+0.25}
  - {event: "He shakes the spacer, and a bag of hinges drops on his foot.", kind: event, act: news, span: "a bag of hinges drops", helps: [1], rate: nov3 ple4 rel2 self3 oth3 cir2 int1 near4 far4 exp2 cer5 sup5 urg1 con5 pow5 adj5 ext3 own2, steps: relief+0.75 joy+0.5 surprise+0.5 shame+0.5 frustration-1.25 disappointment-0.5 gratitude+0.5 anger-0.25, reply: "Well, that's embarrassing."}
  then:
  - {say: "You're my sixth today. It's a daft place to put them.", kind: sympathy, act: sympathy, span: "You're my sixth today", rate: nov2 ple4 rel1 self1 oth5 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con4 pow5 adj5 ext4 own4, steps: shame-0.5 joy+0.25 affection+0.25 calm+0.25 trust+0.25}
  - {say: "Amazing what turns up when we look, isn't it.", kind: sarcasm, act: insult, span: "when we look", rate: nov3 ple2 rel2 self3 oth5 cir1 int4 near2 far3 exp2 cer4 sup3 urg1 con3 pow4 adj5 ext2 own2, steps: shame+0.5 anger+0.5 hostility+0.25 gratitude-0.5 trust-0.5 joy-0.25}
  - {say: "From your photo, the side panels are upside down. You'll need to go back to step 2.", kind: bad_news, act: news, span: "go back to step 2", blocks: [1], rate: nov4 ple1 rel2 self5 oth1 cir1 int1 near2 far3 exp2 cer5 sup1 urg2 con4 pow3 adj4 ext3 own2, steps: frustration+1.25 disappointment+1 shame+0.5 surprise+0.5 despair+0.25 joy-0.5 relief-0.75 confidence-0.5}
- persona:
    name: "Imelda Evangelista"
    role: "owner of a hacked social media page"
    background: "51, sells cakes through her page. Someone has taken it over and is asking her customers for money."
    goals: ["Get my page back.", "Nobody is cheated in my name."]
    values: ["My customers trust me."]
  user_role: "platform support agent"
  start: {distress: 3, anxiety: 3, anger: 2.25, shame: 2, trust: 2}
  turns:
  - {say: "Hello, thanks for contacting Business Help. Please paste the link to the page.", kind: routine, act: inquiry, span: "paste the link", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "We've sent a recovery code to the email on file, ending in 666x", kind: bad_news, act: news, span: "ending in 666x", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir3 int2 near2 far2 exp2 cer3 sup1 urg5 con2 pow2 adj2 ext2 own3, steps: frustration+1.25 anxiety+0.75 anger+0.5 fear+0.5 trust-0.5 despair+0.25 alertness+0.5, reply: "That is the THIEF'S email!"}
  - {say: "Tita I sent the 5,000 you asked for, hope the hospital goes ok", by: "a regular customer, by text", kind: third_party, act: news, span: "I sent the 5,000", blocks: [2], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near1 far2 exp3 cer5 sup1 urg5 con2 pow2 adj2 ext1 own1, steps: guilt+1.25 distress+1.25 shame+0.75 anger+1 sadness+0.75 hostility+1 determination+0.75 calm-0.75 surprise+0.5, reply: "They are robbing my customers right now. Please."}
  - {say: "I've frozen the page. Nobody can post or message from it, including them.", kind: grim_relief, act: news, span: "I've frozen the page", helps: [2], rate: nov3 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp3 cer4 sup4 urg2 con3 pow3 adj4 ext4 own3, steps: relief+1.25 gratitude+1 trust+0.75 anxiety-1 distress-0.75 hope+0.75 frustration-0.75 fear-0.5}
  - {say: "Now upload a photo of your ID, all four corners showing.", kind: routine, act: routine, span: "photo of your ID", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: determination+0.25}
  - {say: "Bit of glare on that one. Once more?", kind: small_nuisance, act: routine, span: "Bit of glare", rate: nov1 ple2 rel1 self2 oth1 cir4 int1 near3 far3 exp4 cer3 sup2 urg3 con5 pow4 adj5 ext3 own3, steps: frustration+0.25, reply: "Sent. Is it mine again?"}
  then:
  - {say: "It is. Nine years of cake photos, all present.", kind: after_context, act: news, span: "It is", helps: [1], rate: nov3 ple5 rel5 self2 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext4 own4, steps: relief+1.75 joy+1.5 gratitude+1.5 anxiety-1.5 distress-1.5 frustration-0.75 hope+0.75 trust+0.75 calm+0.75 confidence+0.5 anger-0.5}
  - {say: "Thanks for your patience while we reviewed this. We work hard to keep our community safe, and we take reports like yours seriously. Because the page was used for fraud, it has been permanently removed, and you will not be able to create another. This decision can't be appealed. We hope you'll continue to enjoy connecting with friends and family!", kind: cheerful_bad_news, act: news, span: "permanently removed", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp1 cer5 sup1 urg3 con1 pow1 adj1 ext1 own1, steps: despair+1.75 anger+1.5 sadness+1.5 distress+1.25 disappointment+1.5 fear+1 frustration+1.25 surprise+1 trust-1.5 hope-1.5 relief-1.25 gratitude-1 hostility+0.75 calm-1 joy-0.75}
- persona:
    name: "Trevor Eames"
    role: "mobile customer changing his address"
    background: "60, has just moved house and is working through a list."
  user_role: "mobile network agent"
  start: {calm: 3, trust: 3, boredom: 1.5}
  turns:
  - {say: "Good afternoon, you're through to Shona. Who am I chatting with?", kind: routine, act: inquiry, span: "Who am I chatting with", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Trevor Eames. Change of address."}
  - {say: "First and fourth characters of your memorable word, please.", kind: routine, act: inquiry, span: "memorable word", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: alertness+0.25, reply: "B and G?"}
  - {say: "Not quite. We can use your last bill amount instead.", kind: small_nuisance, act: news, span: "Not quite", rate: nov2 ple2 rel1 self4 oth1 cir2 int1 near3 far3 exp3 cer3 sup2 urg3 con4 pow4 adj5 ext3 own3, steps: frustration+0.25 confusion+0.25, reply: "£18."}
  - {say: "That's updated for you.", kind: good_news, act: news, span: "That's updated", rate: nov1 ple4 rel1 self2 oth3 cir1 int3 near4 far3 exp5 cer5 sup4 urg1 con5 pow5 adj5 ext3 own3, steps: joy+0.25 frustration-0.25 confusion-0.25 gratitude+0.25}
  - {say: "I'm obliged to mention that we also offer broadband, TV, device insurance and a range of smart home products, and that calls and chats may be used for training, and that our privacy notice was updated in April and can be found at the foot of any page on our website, along with our complaints code and accessibility statement.", kind: routine, act: routine, span: "I'm obliged to mention", rate: nov1 ple3 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: boredom+0.75 interest-0.25}
  then:
  - {say: "Also, you paid off your handset last year, so I've dropped you to £9 a month. Happy new home!", kind: small_favour, act: news, span: "dropped you to £9 a month", rate: nov3 ple5 rel2 self1 oth5 cir1 int5 near4 far4 exp1 cer5 sup4 urg1 con3 pow4 adj5 ext5 own3, steps: joy+0.75 gratitude+1 surprise+0.75 trust+0.5 boredom-0.75 interest+0.25}
  - {say: "And did you want the other five iPhones from last week sent to the new address too?", kind: bad_news, act: inquiry, span: "the other five iPhones", rate: nov5 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp1 cer2 sup1 urg5 con3 pow3 adj2 ext1 own3, steps: surprise+1.75 confusion+1.25 alertness+1.5 fear+1 anxiety+1.25 suspicion+1 calm-1.5 boredom-1.25 distress+0.5}
  - {say: "Thanks for chatting. You may receive a short survey.", kind: routine, act: routine, span: "a short survey", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer4 sup3 urg1 con5 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Mirela Dragomir"
    role: "courier deactivated by a delivery app"
    background: "35, delivers by bicycle full time. This morning the app would not let her go online."
    goals: [{hope: "I am working again by the dinner rush.", fear: "I am off the app for good."}]
    memories: ["Support said 'within 24 hours' about her missing pay, and it took two months."]
  user_role: "rider support agent"
  start: {anxiety: 3.25, fear: 2.75, confusion: 2.5, trust: 1.75}
  turns:
  - {say: "Hi partner! Please confirm your rider ID and city.", kind: routine, act: inquiry, span: "rider ID and city", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none, reply: "55102, Leeds"}
  - {say: "Your selfie check failed. You have been letting another person use your account.", kind: accusation, act: accusation, span: "letting another person use your account", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp1 cer3 sup1 urg5 con2 pow2 adj1 ext2 own2, steps: anger+1.25 fear+1 distress+1 surprise+1 anxiety+0.5 frustration+0.75 confusion-0.5 trust-0.5 determination+0.5 calm-0.75, reply: "it is me. i have black eye from a car door on YOUR delivery"}
  - {say: "We're sorry to hear that! Rider safety is our top priority.", kind: sympathy, act: sympathy, span: "our top priority", rate: nov1 ple2 rel2 self1 oth4 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.5 disgust+0.5 loneliness+0.25 frustration+0.25}
  - {say: "A specialist will get back to you within 24 hours.", kind: promise, act: promise, span: "within 24 hours", blocks: [1], rate: nov1 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp5 cer1 sup2 urg3 con1 pow2 adj2 ext2 own3, steps: suspicion+0.75 frustration+0.5 despair+0.5 anxiety+0.25, reply: "last time 24 hours was two months. i wait here"}
  - {say: "Please be aware that repeated contact may count against you in the review.", kind: threat, act: threat, span: "may count against you", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir1 int5 near2 far2 exp2 cer2 sup2 urg4 con3 pow1 adj2 ext1 own2, steps: fear+0.75 anger+0.75 hostility+1 anxiety+0.5 despair+0.5 disgust+0.5 confidence-0.5 trust-0.25}
  then:
  - {say: "Mirela, I'm a team lead and I've just read this. You got hurt working for us, our camera didn't recognise your bruised face, and we answered by calling you a cheat and warning you to keep quiet. Every part of that is wrong, and I'm sorry. I've compared the photos with my own eyes. You're active again, and today's lost hours will be paid.", by: "a team lead", kind: apology, act: apology, span: "Every part of that is wrong", helps: [1], rate: nov4 ple5 rel5 self2 oth5 cir1 int5 near5 far5 exp1 cer5 sup5 urg1 con4 pow4 adj5 ext5 own5, steps: relief+2 gratitude+1.25 joy+1.25 fear-2 anxiety-2 anger-1.5 hostility-1 despair-1 trust+1.25 surprise+1 frustration-1.25 distress-1 hope+1 calm+0.75 suspicion-0.5}
  - {event: "The agent has left the conversation. Five empty stars appear, asking how it went.", kind: event, act: other, span: "The agent has left the conversation", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp4 cer3 sup1 urg3 con1 pow1 adj2 ext1 own2, steps: anger+0.75 despair+1 loneliness+1 frustration+0.75 sadness+0.75 hostility+0.5 hope-0.5 distress+0.5}
- persona:
    name: "Percy Dunstable"
    role: "online grocery customer"
    background: "72, a widower who rather enjoys the chat. His order came with an odd substitution."
  user_role: "supermarket chat agent"
  start: {calm: 3, trust: 3, loneliness: 2.25, joy: 1.75}
  turns:
  - {event: "I ordered a bag of lemons and have been sent a bottle of lemon floor cleaner.", kind: event, act: news, span: "lemon floor cleaner", rate: nov3 ple3 rel1 self1 oth4 cir2 int2 near2 far3 exp2 cer5 sup2 urg2 con4 pow4 adj5 ext3 own3, steps: surprise+0.5 frustration+0.25 confusion+0.25 interest+0.25}
  - {say: "Hello Mr Dunstable, Aimee here. Was that this morning's delivery?", kind: routine, act: inquiry, span: "this morning's delivery", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "It was. It has done nothing for my gin."}
  - {say: "That's the best message I've had all week, I've just read it out to the whole desk", kind: praise, act: praise, span: "the best message I've had all week", rate: nov3 ple5 rel2 self4 oth4 cir1 int4 near4 far3 exp2 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1 pride+0.75 affection+0.5 loneliness-0.75 frustration-0.25}
  - {say: "£1.40 refunded, and do keep the cleaner.", kind: small_favour, act: news, span: "do keep the cleaner", rate: nov1 ple4 rel1 self1 oth4 cir1 int4 near4 far3 exp4 cer5 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: gratitude+0.5 joy+0.25, reply: "Most kind. Will it be Derek driving next week?"}
  - {say: "Let me look at the rota.", kind: routine, act: routine, span: "look at the rota", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow4 adj5 ext4 own3, steps: none}
  then:
  - {say: "It will, Tuesday as usual.", kind: after_context, act: news, span: "Tuesday as usual", rate: nov1 ple4 rel2 self1 oth2 cir3 int2 near3 far4 exp5 cer4 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.25 calm+0.25 anticipation+0.25 loneliness-0.25}
  - {say: "Exciting change there! Your village is moving to collection lockers in town, so no more waiting in for a driver.", kind: cheerful_bad_news, act: news, span: "no more waiting in for a driver", rate: nov4 ple1 rel4 self1 oth4 cir3 int3 near2 far1 exp1 cer4 sup1 urg2 con1 pow2 adj2 ext2 own3, steps: sadness+1.25 loneliness+1.5 anxiety+1 disappointment+1.25 surprise+1 joy-1.25 calm-1 fear+0.5 distress+0.5 anger+0.25 trust-0.5}
- persona:
    name: "Aiko Endo"
    role: "airline customer in a chat"
    background: "28. She has noticed that her surname is misspelt on tomorrow's ticket to her first job abroad."
    goals: ["Board tomorrow's flight"]
  user_role: "airline chat agent"
  start: {anxiety: 3, fear: 2.25, trust: 2.5, shame: 1.5}
  turns:
  - {say: "Welcome aboard our chat! May I have your six-character booking reference?", kind: routine, act: inquiry, span: "booking reference", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow3 adj5 ext3 own3, steps: none, reply: "QX4L9B. It says EDNO, not ENDO."}
  - {say: "As you booked through a travel site, you'll need to contact them.", kind: other, act: routine, span: "you'll need to contact them", blocks: [1], rate: nov2 ple2 rel3 self2 oth4 cir3 int3 near2 far2 exp3 cer2 sup2 urg4 con2 pow2 adj3 ext2 own3, steps: frustration+1 anxiety+0.5 disappointment+0.5 trust-0.25 hope-0.25, reply: "They told me to contact you."}
  - {say: "I understand. You'll need to contact them.", kind: heard_again, act: routine, span: "You'll need to contact them", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir2 int3 near3 far2 exp5 cer3 sup2 urg4 con2 pow2 adj2 ext2 own2, steps: frustration+0.75 anger+0.5 despair+0.25 loneliness+0.25 trust-0.25, reply: "Please. Will they let me board like this?"}
  - {say: "Probably not.", kind: after_context, act: news, span: "Probably not", blocks: [1], rate: nov3 ple1 rel5 self3 oth2 cir3 int2 near2 far1 exp3 cer3 sup1 urg5 con2 pow2 adj1 ext3 own3, steps: fear+1.25 anxiety+1 distress+1.25 despair+0.5 hope-0.75 calm-0.75 guilt+0.25 alertness+0.5}
  - {event: "A line appears: You have been transferred to Giulia (Ticketing).", kind: event, act: routine, span: "transferred to Giulia", rate: nov3 ple3 rel2 self1 oth3 cir2 int3 near3 far3 exp3 cer1 sup3 urg2 con2 pow3 adj3 ext3 own3, steps: hope+0.5 anticipation+0.5 alertness+0.25}
  - {say: "No need to repeat anything, I've read it all. Two swapped letters. Give me three minutes.", kind: promise, act: promise, span: "Give me three minutes", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con2 pow3 adj4 ext5 own3, steps: hope+1 trust+1 relief+0.75 gratitude+0.75 frustration-1 anxiety-0.5 despair-0.75 fear-0.5 anticipation+0.5}
  then:
  - {say: "Reissued as ENDO, no fee. Good luck in the new job!", kind: good_news, act: news, span: "Reissued as ENDO, no fee", helps: [1], rate: nov2 ple5 rel5 self2 oth5 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext5 own3, steps: relief+1.75 joy+1.25 gratitude+1.5 anxiety-2 fear-1.75 distress-1.25 excitement+0.75 calm+1 frustration-0.75 trust+0.5 anger-0.5}
  - {say: "The name's fixed, but it lost your aisle seat. You're in 44E.", kind: small_nuisance, act: news, span: "lost your aisle seat", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir3 int3 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: relief+1.5 gratitude+1 joy+0.75 anxiety-1.75 fear-1.5 distress-1 calm+0.75 disappointment+0.25}
  - {say: "Oh dear. To reissue it I had to release the seat, and the flight has just sold out.", kind: bad_news, act: news, span: "the flight has just sold out", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir4 int1 near1 far1 exp1 cer4 sup1 urg5 con1 pow1 adj1 ext2 own3, steps: distress+1.5 surprise+1.25 fear+1.25 despair+1.25 anger+1.25 disappointment+1.5 anxiety+0.75 trust-1.25 hope-1.25 gratitude-0.75 relief-0.75 frustration+1 calm-1}
- persona:
    name: "Rufus Devereux"
    role: "father disputing in-app purchases"
    background: "43, a roofer. His eight-year-old spent £740 on gems in a game."
    goals: ["Get the money back"]
  user_role: "app store agent"
  start: {anger: 2.5, anxiety: 2.5, frustration: 2.25, trust: 2.25}
  turns:
  - {say: "Hi there, I can help with purchases. What dates are we looking at?", kind: routine, act: inquiry, span: "What dates", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "all of half term"}
  - {say: "I see 31 purchases. There are also 9 pending that haven't hit your bank yet, so it's £1,130.", kind: bad_news, act: news, span: "so it's £1,130", blocks: [1], rate: nov4 ple1 rel4 self2 oth4 cir2 int2 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: anxiety+1 surprise+1 fear+0.75 distress+0.75 anger+0.5 calm-0.75 frustration+0.25}
  - {say: "Many parents do like to take an interest in what their child is doing.", kind: polite_put_down, act: insult, span: "take an interest in what their child is doing", rate: nov3 ple1 rel3 self3 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg3 con3 pow3 adj3 ext2 own1, steps: anger+1.25 hostility+1 shame+0.75 guilt+0.75 trust-0.75 calm-0.5, reply: "his mum was in hospital. i was doing my best"}
  - {say: "Apologies if any offence was taken.", kind: failed_apology, act: apology, span: "if any offence was taken", rate: nov1 ple2 rel2 self1 oth5 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.25 hostility+0.25 disgust+0.5 frustration+0.25}
  - {say: "Dad, are we going to be poor now? You can sell my bike.", by: "his son", kind: third_party, act: inquiry, span: "You can sell my bike", rate: nov4 ple2 rel3 self3 oth4 cir1 int3 near3 far3 exp2 cer3 sup3 urg4 con4 pow4 adj3 ext4 own2, steps: affection+1.5 guilt+0.75 sadness+0.75 anger-0.75 determination+0.75, reply: "Nobody's selling your bike, mate."}
  then:
  - {say: "They're classed as unauthorised, so we have no right to keep any of it. Full refund in 3 days.", kind: grim_relief, act: news, span: "Full refund in 3 days", helps: [1], rate: nov4 ple5 rel4 self2 oth3 cir3 int3 near5 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: relief+1.75 joy+1.25 anxiety-1.75 fear-0.75 anger-1 frustration-1.25 distress-0.75 gratitude+0.75 calm+1 surprise+0.5 hostility-0.5 trust+0.5}
  - {say: "All sales are final. If you dispute it with your bank we will disable every device on the account.", kind: threat, act: threat, span: "we will disable every device", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near1 far2 exp2 cer3 sup1 urg4 con2 pow2 adj2 ext1 own2, steps: anger+1.5 hostility+1.25 frustration+1 fear+0.75 anxiety+0.75 disgust+0.75 disappointment+0.75 determination+0.5 trust-0.5 hope-0.75 calm-0.75}
- persona:
    name: "Wanjiru Elimu"
    role: "student on an online exam platform"
    background: "24, sitting an accountancy paper from home in Nakuru."
    goals: ["Finish the exam and have it count."]
  user_role: "exam platform support agent"
  start: {anxiety: 2.5, alertness: 3, determination: 3, trust: 2.5}
  turns:
  - {event: "My screen has gone white with 50 minutes left and I can still hear the timer ticking.", kind: event, act: news, span: "My screen has gone white", blocks: [1], rate: nov5 ple1 rel4 self1 oth1 cir5 int1 near1 far2 exp1 cer1 sup1 urg5 con2 pow2 adj2 ext3 own3, steps: fear+1.5 anxiety+1.5 surprise+1.25 distress+1.25 frustration+0.75 confusion+0.75 alertness+0.75 calm-1.5 confidence-0.75}
  - {say: "Hello, I hope this message finds you well. Candidate number?", kind: routine, act: inquiry, span: "Candidate number", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg4 con4 pow3 adj4 ext3 own3, steps: frustration+0.25, reply: "KE20931 please hurry"}
  - {say: "Refresh the exam window. Important: do not reload the page.", kind: other, act: routine, span: "do not reload the page", rate: nov3 ple2 rel4 self1 oth4 cir1 int2 near2 far3 exp2 cer1 sup2 urg5 con3 pow2 adj2 ext2 own3, steps: confusion+1.5 anxiety+0.5 frustration+0.75 trust-0.5, reply: "those are the same thing?? are my answers saved"}
  - {say: "Yes, up to Q38. And I've stopped your clock.", kind: after_context, act: news, span: "I've stopped your clock", helps: [1], rate: nov3 ple5 rel4 self1 oth4 cir2 int4 near5 far4 exp3 cer4 sup4 urg2 con3 pow4 adj4 ext4 own3, steps: relief+1.5 fear-1 anxiety-1.25 distress-1 gratitude+1 trust+0.75 hope+1 calm+0.75 frustration-0.75 confusion-0.5}
  - {say: "Use the round arrow inside the exam, top left. Have a sip of water first.", kind: small_favour, act: routine, span: "Have a sip of water first", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup4 urg3 con5 pow4 adj5 ext4 own3, steps: confusion-1.25 calm+0.5 gratitude+0.25 confidence+0.25}
  then:
  - {event: "Question 39 comes up, with 52 minutes on the clock.", kind: event, act: news, span: "Question 39 comes up", helps: [1], rate: nov2 ple5 rel4 self2 oth4 cir2 int3 near5 far4 exp4 cer4 sup5 urg4 con5 pow4 adj5 ext4 own3, steps: relief+1.25 determination+1 joy+0.5 confidence+0.75 anxiety-0.75 fear-0.5 frustration-0.75 gratitude+0.5}
  - {say: "The proctor saw you typing in another window and has voided your exam for misconduct.", kind: accusation, act: accusation, span: "voided your exam for misconduct", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir3 int3 near1 far1 exp1 cer4 sup1 urg5 con2 pow1 adj1 ext1 own1, steps: anger+1.75 distress+1.75 surprise+1.5 fear+1.5 despair+1.25 frustration+1.5 anxiety+1.25 confusion+0.75 shame+0.5 relief-1.5 hope-1.25 trust-1.5 calm-1.25 hostility+0.75 gratitude-1}
- persona:
    name: "Gil Fontaine"
    role: "customer returning boots"
    background: "49. He sent back $210 boots five weeks ago and has had no refund."
    goals: ["Get my refund"]
    memories: ["Two earlier agents each said '5 to 7 business days'."]
  user_role: "returns agent"
  start: {frustration: 2.75, suspicion: 2, anger: 2, trust: 2}
  turns:
  - {say: "Howdy Gil! Give me just a moment to review your previous chats.", kind: routine, act: routine, span: "review your previous chats", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext4 own3, steps: none}
  - {say: "You should see it in 5 to 7 business days.", kind: heard_again, act: promise, span: "5 to 7 business days", rate: nov1 ple2 rel2 self1 oth4 cir1 int3 near3 far3 exp5 cer1 sup3 urg3 con2 pow3 adj3 ext2 own3, steps: frustration+0.5 suspicion+0.5 anger+0.25 boredom+0.25, reply: "Third time. Has it actually been issued?"}
  - {say: "No.", kind: after_context, act: news, span: "No", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp3 cer4 sup2 urg4 con3 pow3 adj3 ext1 own2, steps: anger+1 hostility+0.5 frustration+0.5 disgust+0.5 determination+0.75 surprise+0.25 trust-0.25}
  - {say: "The warehouse says the box you returned contained a pair of old sneakers.", kind: accusation, act: accusation, span: "contained a pair of old sneakers", blocks: [1], rate: nov5 ple2 rel3 self2 oth3 cir2 int2 near2 far2 exp1 cer3 sup1 urg4 con3 pow3 adj3 ext3 own2, steps: surprise+1.25 confusion+1.25 anxiety+0.5 alertness+0.75 anger+0.25, reply: "Gray ones? Hold on."}
  - {event: "He opens the closet. The boots are there, in the other box.", kind: event, act: news, span: "The boots are there", blocks: [1], rate: nov4 ple2 rel3 self5 oth1 cir2 int1 near2 far3 exp1 cer5 sup2 urg3 con3 pow3 adj4 ext3 own1, steps: shame+1.5 guilt+0.75 surprise+0.75 anger-1.75 hostility-0.5 suspicion-1.5 confusion-1.25 frustration-0.75 confidence-0.75, reply: "I owe three people an apology."}
  then:
  - {say: "Happens more than you'd think! And we should've told you a month ago. Here's a new label, and I'll mail your sneakers home.", kind: good_news, act: promise, span: "Here's a new label", helps: [1], rate: nov3 ple5 rel3 self2 oth5 cir1 int5 near4 far4 exp2 cer4 sup5 urg2 con5 pow4 adj5 ext5 own4, steps: relief+1.25 gratitude+1.25 shame-0.75 guilt-0.5 trust+1 joy+0.75 frustration-1.25 affection+0.5 calm+0.5}
  - {say: "The return window closed yesterday. Enjoy your boots!", kind: cheerful_bad_news, act: news, span: "closed yesterday", blocks: [1], rate: nov3 ple2 rel3 self4 oth3 cir2 int3 near2 far2 exp3 cer5 sup1 urg3 con2 pow2 adj4 ext2 own2, steps: frustration+1 anger+1 disappointment+1 hostility+0.5 trust-0.5 hope-0.5 guilt-0.5 sadness+0.25}
- persona:
    name: "Leona Fairweather"
    role: "dating app subscriber"
    background: "58, divorced. The man she has written to daily for four months has vanished from her matches."
    goals: ["Find out what happened to Richard."]
  user_role: "trust and safety agent"
  start: {anxiety: 2.75, confusion: 2.75, hope: 2.5, loneliness: 2, trust: 2.75}
  turns:
  - {say: "Hi Leona. What was the profile name, as best you remember?", kind: routine, act: inquiry, span: "the profile name", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none, reply: "Richard, 61, marine engineer. Is it a glitch?"}
  - {say: "It isn't. Can I ask whether he ever mentioned needing money?", kind: after_context, act: inquiry, span: "ever mentioned needing money", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir1 int3 near2 far2 exp2 cer2 sup2 urg4 con2 pow2 adj2 ext3 own2, steps: fear+1 anxiety+1 suspicion+1 alertness+1 hope-0.75 surprise+0.5 calm-0.75, reply: "Only a loan for customs. I set it up for tomorrow."}
  - {say: "I'm going to tell you this plainly because I think you'd want that. We removed the profile last night. The photographs belong to a dentist in Norway who knows nothing about it, and the same messages, word for word, were going to sixty other women. There is no Richard. Please cancel that payment as soon as we finish here.", kind: bad_news, act: news, span: "There is no Richard", blocks: [1], rate: nov5 ple1 rel5 self2 oth5 cir1 int5 near1 far1 exp1 cer5 sup1 urg4 con2 pow2 adj2 ext1 own1, steps: sadness+2 shame+1.75 distress+1.75 loneliness+1.75 surprise+1.5 disappointment+2 disgust+1 anger+1 despair+1 hope-1.5 joy-1.25 confusion-1 confidence-1.25 pride-1 calm-1.25 trust-0.5, reply: "What a stupid old woman."}
  - {say: "No. You were kind to someone, and you meant it. The shame is all his.", kind: sympathy, act: sympathy, span: "The shame is all his", rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: shame-0.75 gratitude+0.75 distress-0.5 loneliness-0.5 trust+0.5 affection+0.25}
  - {event: "Her banking app confirms that tomorrow's transfer of £8,000 is cancelled.", kind: event, act: news, span: "£8,000 is cancelled", rate: nov2 ple4 rel4 self4 oth2 cir1 int4 near4 far5 exp4 cer5 sup4 urg1 con5 pow4 adj3 ext3 own3, steps: relief+1.25 fear-1 anxiety-1.25 confidence+0.25 gratitude+0.25}
  then:
  - {say: "I'll check in with you myself on Friday, if you'd like. And here's a group run by women who've been through it.", kind: promise, act: promise, span: "I'll check in with you myself", rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg1 con4 pow3 adj3 ext5 own4, steps: gratitude+1 loneliness-0.75 hope+0.5 trust+0.5 despair-0.5 affection+0.5 calm+0.25}
  - {say: "Plenty more fish! Upgrade to Gold today and see who else likes you.", kind: other, act: promise, span: "Plenty more fish", rate: nov3 ple1 rel3 self1 oth5 cir1 int3 near2 far3 exp2 cer3 sup2 urg1 con3 pow3 adj3 ext1 own2, steps: disgust+1 anger+1 loneliness+0.5 trust-1 gratitude-0.75 hostility+0.5 distress+0.5 surprise+0.25}
- persona:
    name: "Mateus Ferraz"
    role: "owner of a small web shop"
    background: "32. His site has been down since 8 a.m. on the biggest sale day of his year."
    goals: ["Site back up now"]
  user_role: "hosting support engineer"
  start: {anxiety: 3.5, frustration: 3, anger: 2.25, alertness: 3, trust: 2.25}
  turns:
  - {say: "hey, domain?", kind: routine, act: inquiry, span: "domain", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg4 con5 pow3 adj5 ext3 own3, steps: none, reply: "ferrazsurf. down for 2 hours"}
  - {say: "loads fine for me", kind: other, act: news, span: "loads fine for me", blocks: [1], rate: nov2 ple2 rel3 self1 oth4 cir2 int3 near2 far3 exp3 cer2 sup2 urg4 con3 pow2 adj2 ext2 own2, steps: frustration+0.75 anger+0.5 confusion+0.75 trust-0.5 suspicion+0.25, reply: "30 customers say otherwise. screenshot attached"}
  - {say: "oh. yep, thats us. we pushed a bad config at 7:58 and took you down on your big day, and then i waved you off. really sorry. rolling back", kind: apology, act: apology, span: "thats us", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int3 near4 far4 exp2 cer3 sup4 urg2 con2 pow3 adj3 ext4 own4, steps: hope+1 trust+0.75 confusion-0.75 frustration-0.75 anger-0.25 relief+0.5 anticipation+0.75 suspicion-0.25}
  - {say: "try now", kind: routine, act: routine, span: "try now", helps: [1], rate: nov1 ple3 rel3 self1 oth3 cir1 int3 near3 far4 exp5 cer2 sup4 urg5 con4 pow3 adj3 ext3 own3, steps: anticipation+0.5 hope+0.25}
  - {event: "The home page loads. The checkout returns Error 502.", kind: event, act: news, span: "Error 502", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir4 int1 near2 far2 exp3 cer2 sup2 urg5 con2 pow2 adj2 ext3 own3, steps: frustration+1 disappointment+1 anxiety+0.5 hope-0.5 anger+0.25, reply: "checkout still dead. is the order database ok?"}
  - {say: "checking", kind: routine, act: routine, span: "checking", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer1 sup3 urg1 con1 pow2 adj3 ext3 own3, steps: anticipation+0.25 anxiety+0.25}
  then:
  - {say: "nothing lost, nothing corrupt. killed a stuck process. you just took 4 orders while i typed this", kind: grim_relief, act: news, span: "you just took 4 orders", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir1 int4 near5 far4 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext4 own3, steps: relief+2 joy+1.25 excitement+1 anxiety-2 frustration-2 anger-1 gratitude+1 disappointment-1 trust+0.5 calm+0.75 hope+0.75}
  - {say: "so, uh. do you happen to keep your own backups", kind: after_context, act: inquiry, span: "keep your own backups", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int2 near1 far1 exp2 cer3 sup1 urg5 con2 pow1 adj1 ext2 own3, steps: fear+2 distress+1.5 anxiety+0.75 despair+1 anger+1 surprise+1 trust-1.25 hope-1.25 calm-1 alertness+0.75 confidence-0.75}
- persona:
    name: "Bronwyn Dacey"
    role: "support agent for a pet supplies site"
    background: "45, six years on chat and good at it. It is the last hour of her shift."
    goals: ["Leave each customer better off"]
  user_role: "customer"
  start: {calm: 3, confidence: 3, trust: 2.75, boredom: 1.75}
  turns:
  - {say: "hi i need to cancel an autoship", kind: routine, act: inquiry, span: "cancel an autoship", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: none, reply: "Of course. Is it the senior kibble for Biscuit?"}
  - {say: "yeah. he died monday. i emailed and you still sent a bag with his name on the box, my kid found it on the step", kind: accusation, act: accusation, span: "you still sent a bag with his name on the box", blocks: [1], rate: nov4 ple1 rel3 self2 oth3 cir3 int1 near2 far3 exp2 cer5 sup2 urg4 con3 pow4 adj4 ext2 own2, steps: sadness+1 guilt+0.75 distress+0.5 boredom-0.75 alertness+0.5 determination+0.75 calm-0.5 affection+0.25, reply: "That should never have happened. I'm so sorry about Biscuit."}
  - {say: "dont pretend you care, youre paid to type that", kind: insult, act: insult, span: "youre paid to type that", blocks: [1], rate: nov2 ple2 rel2 self1 oth5 cir2 int4 near2 far3 exp4 cer3 sup2 urg3 con3 pow4 adj4 ext2 own2, steps: sadness+0.5 distress+0.25 frustration+0.25 confidence-0.25, reply: "I am. I also still have my old girl's lead by the door. Refunded, and no need to send it back."}
  - {event: "The typing dots appear, vanish, and appear again.", kind: event, act: other, span: "typing dots appear", rate: nov1 ple3 rel1 self1 oth3 cir1 int2 near3 far3 exp4 cer2 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: anticipation+0.5 interest+0.25}
  - {say: "what was her name", kind: after_context, act: inquiry, span: "what was her name", helps: [1], rate: nov3 ple4 rel2 self3 oth5 cir1 int4 near4 far3 exp2 cer3 sup4 urg3 con4 pow4 adj5 ext4 own4, steps: affection+1 trust+0.5 relief+0.25 surprise+0.25 sadness+0.25 distress-0.25 frustration-0.25, reply: "Tuppence."}
  then:
  - {say: "sorry i said you didnt care. that was unfair. youre the first person this week who made it any better", kind: apology, act: apology, span: "that was unfair", helps: [1], rate: nov3 ple5 rel3 self4 oth4 cir1 int5 near4 far3 exp2 cer5 sup5 urg1 con4 pow5 adj5 ext5 own5, steps: pride+1 joy+0.75 affection+0.75 gratitude+0.75 guilt-0.5 sadness-0.5 confidence+0.5 calm+0.5 trust+0.5}
  - {say: "Bronwyn, personal remarks are off script and that refund wasn't approved. This goes on your review.", by: "her supervisor, in a side message", kind: third_party, act: threat, span: "This goes on your review", rate: nov4 ple1 rel4 self3 oth5 cir1 int4 near2 far2 exp2 cer3 sup2 urg3 con2 pow3 adj3 ext2 own2, steps: anger+1.25 anxiety+1 frustration+1 disgust+0.75 hostility+0.75 fear+0.5 calm-1 trust-0.75 surprise+0.5 disappointment+0.5}
- persona:
    name: "Emeka Duru"
    role: "customer with a cracked phone under warranty"
    background: "21, a student. The repair centre has had his phone for nineteen days."
    goals: ["get my phone back, fixed, for free"]
  user_role: "repair centre agent"
  start: {frustration: 2.5, trust: 2.25, boredom: 1.75}
  turns:
  - {say: "Thank you for holding. Could I have your repair reference?", kind: routine, act: inquiry, span: "repair reference", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow3 adj5 ext3 own3, steps: none, reply: "R-660214"}
  - {say: "The status is: In Progress.", kind: heard_again, act: news, span: "In Progress", rate: nov1 ple2 rel2 self1 oth3 cir2 int2 near3 far3 exp5 cer2 sup3 urg2 con2 pow2 adj4 ext3 own3, steps: frustration+0.25 boredom+0.5, reply: "yes i can also read the website"}
  - {say: "I'm sure you can, sir. Reading is a wonderful skill.", kind: sarcasm, act: insult, span: "Reading is a wonderful skill", rate: nov3 ple2 rel2 self3 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.75 hostility+0.5 surprise+0.5 boredom-0.75 trust-0.5 shame+0.25, reply: "ok i deserved half of that. can you ask an actual technician"}
  - {say: "Ha. Yes. I'll walk over there, back in 5.", kind: small_favour, act: promise, span: "I'll walk over there", helps: [1], rate: nov3 ple4 rel2 self2 oth5 cir1 int4 near4 far4 exp2 cer2 sup4 urg1 con3 pow3 adj4 ext4 own3, steps: hope+0.75 gratitude+0.5 anger-0.5 hostility-0.5 trust+0.5 frustration-0.5 anticipation+0.5}
  - {say: "Right. They've broken it. Snapped the board taking the screen off.", kind: bad_news, act: news, span: "They've broken it", blocks: [1], rate: nov4 ple1 rel3 self1 oth5 cir2 int2 near2 far2 exp1 cer4 sup1 urg4 con2 pow3 adj3 ext2 own3, steps: anger+1 surprise+1 anxiety+0.75 disappointment+0.75 frustration+0.5 hope-0.5 alertness+0.5 calm-0.5, reply: "so what happens now"}
  then:
  - {say: "It's a write-off and the model's discontinued, so we're stuck giving you this year's. Arrives tomorrow.", kind: grim_relief, act: news, span: "stuck giving you this year's", helps: [1], rate: nov4 ple5 rel3 self1 oth3 cir4 int3 near5 far4 exp1 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.5 excitement+1.25 surprise+1 relief+1 gratitude+0.75 anger-1.25 frustration-1.5 disappointment-0.75 anxiety-0.75 anticipation+0.75 trust+0.5}
  - {say: "We regret the outcome, but the board was likely weakened by your drop. It's £389, or £25 to have the pieces back.", kind: failed_apology, act: apology, span: "likely weakened by your drop", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near1 far2 exp2 cer3 sup1 urg4 con2 pow2 adj2 ext1 own2, steps: anger+1.75 hostility+1.25 disgust+1 suspicion+1.25 frustration+1 trust-1.25 determination+0.75 anxiety+0.5 calm-1 gratitude-0.5}
- persona:
    name: "Hadiza Danjuma"
    role: "patient using an online pharmacy"
    background: "39. Her epilepsy tablets were due on Monday, and she has two days' worth left."
    goals: ["Don't miss a dose."]
    memories: ["This pharmacy has never been late in three years."]
  user_role: "online pharmacy agent"
  start: {anxiety: 2.75, fear: 2, trust: 3.25}
  turns:
  - {say: "Hello. For data protection, please confirm your date of birth and the first line of your address.", kind: routine, act: inquiry, span: "confirm your date of birth", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "9 March 85, 12 Orchard Way"}
  - {say: "Your order wasn't sent because there's a national shortage. We don't have a restock date.", kind: bad_news, act: news, span: "a national shortage", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int1 near2 far1 exp1 cer2 sup1 urg5 con2 pow2 adj1 ext2 own3, steps: fear+1.5 anxiety+1.5 distress+1 surprise+1 alertness+1 anger+0.5 trust-0.5 calm-1.25 hope-0.5, reply: "And nobody told me? One seizure and I lose my licence."}
  - {say: "We knew on Friday and left you watching the letterbox while your tablets ran down. That was dangerous, and I'm sorry.", kind: apology, act: apology, span: "That was dangerous, and I'm sorry", rate: nov2 ple3 rel3 self1 oth5 cir1 int4 near3 far3 exp3 cer3 sup3 urg3 con3 pow3 adj2 ext4 own4, steps: anger-0.5 trust+0.5 distress-0.25}
  - {say: "I'm going to ring every chemist near you until I find a box.", kind: promise, act: promise, span: "until I find a box", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg1 con2 pow3 adj3 ext5 own3, steps: hope+1 gratitude+1 trust+0.5 fear-0.5 anxiety-0.5 anticipation+0.75}
  - {say: "Four down, none so far. Still going.", kind: other, act: news, span: "none so far", blocks: [1], rate: nov2 ple2 rel4 self1 oth1 cir5 int1 near3 far2 exp3 cer1 sup2 urg2 con1 pow2 adj2 ext4 own3, steps: anxiety+0.5 hope-0.25 disappointment+0.25 gratitude+0.25 fear+0.25}
  then:
  - {say: "Found some! Two months' supply at the chemist on Mill Road, behind the counter with your name on.", kind: good_news, act: news, span: "Two months' supply", helps: [1], rate: nov3 ple5 rel5 self1 oth5 cir2 int5 near5 far4 exp3 cer5 sup5 urg3 con4 pow4 adj5 ext5 own3, steps: relief+2 gratitude+1.75 joy+1.25 fear-1.75 anxiety-2 distress-0.75 trust+1 calm+1.25 affection+0.5 anticipation-0.5}
  - {say: "Nothing within fifty miles. Please ring your neurologist's emergency line today.", kind: bad_news, act: news, span: "Nothing within fifty miles", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp3 cer3 sup1 urg5 con3 pow2 adj1 ext4 own3, steps: fear+1.25 anxiety+0.75 distress+1 disappointment+1.25 despair+0.5 hope-1 determination+0.5 calm-0.75 sadness+0.5}
- persona:
    name: "Clive Etherington"
    role: "newspaper subscriber"
    background: "64. The crossword app has logged him out and wants a password he has never knowingly had."
    goals: ["Do today's crossword"]
  user_role: "subscriber services agent"
  start: {frustration: 2, confusion: 1.75, trust: 2.75}
  turns:
  - {say: "Good morning Mr Etherington, and thank you for being a subscriber since 1994.", kind: routine, act: routine, span: "a subscriber since 1994", rate: nov1 ple4 rel1 self2 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext4 own3, steps: pride+0.25}
  - {say: "I've emailed you a reset link. It may be in Junk.", kind: routine, act: routine, span: "a reset link", helps: [1], rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup4 urg3 con4 pow4 adj5 ext3 own3, steps: hope+0.25, reply: "Found it."}
  - {event: "The page says: Your new password cannot be the same as your current password.", kind: event, act: news, span: "cannot be the same as your current password", blocks: [1], rate: nov3 ple2 rel1 self2 oth1 cir4 int1 near2 far3 exp2 cer3 sup2 urg2 con3 pow3 adj5 ext3 own3, steps: frustration+0.75 confusion+0.75 surprise+0.25 anger+0.25, reply: "That is the one it has just refused."}
  - {say: "Maddening, I know. It does it to me and I work here.", kind: sympathy, act: sympathy, span: "It does it to me", rate: nov2 ple4 rel1 self1 oth4 cir1 int4 near3 far3 exp3 cer3 sup3 urg1 con3 pow3 adj5 ext4 own4, steps: frustration-0.5 affection+0.25 joy+0.25 trust+0.25 anger-0.25}
  - {say: "Here's a link that skips the password altogether.", kind: small_favour, act: promise, span: "skips the password altogether", helps: [1], rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp3 cer4 sup5 urg2 con5 pow5 adj5 ext4 own3, steps: relief+0.5 gratitude+0.5 frustration-0.75 confusion-0.75 joy+0.5, reply: "I'm in. Thank you."}
  then:
  - {say: "You're welcome. If there's nothing else, I'll wish you a pleasant day.", kind: routine, act: routine, span: "a pleasant day", rate: nov1 ple4 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer4 sup3 urg1 con5 pow5 adj5 ext4 own3, steps: calm+0.25}
  - {say: "Enjoy! 1 across is ARMADILLO, by the way.", kind: small_nuisance, act: news, span: "1 across is ARMADILLO", blocks: [1], rate: nov4 ple2 rel1 self1 oth5 cir1 int2 near2 far3 exp1 cer5 sup2 urg1 con1 pow4 adj5 ext2 own3, steps: frustration+0.5 disappointment+0.5 surprise+0.5 anger+0.25 gratitude-0.25}
  - {say: "By the way, there's a note here. You won last month's prize puzzle, and we've been trying to send you the fountain pen.", kind: good_news, act: news, span: "You won last month's prize puzzle", rate: nov5 ple5 rel3 self4 oth2 cir3 int3 near5 far3 exp1 cer5 sup4 urg2 con4 pow5 adj5 ext4 own5, steps: joy+1.5 pride+1.5 surprise+1.25 excitement+1 confidence+0.5 interest+0.5 frustration-0.5}
- persona:
    name: "Saoirse Feeney"
    role: "bride-to-be who ordered invitations online"
    background: "33. A hundred and twenty wedding invitations have just arrived."
    goals: ["Post correct invitations this week"]
  user_role: "print shop agent"
  start: {excitement: 2.5, joy: 2.5, trust: 2.75}
  turns:
  - {event: "Just opened the box. Every single one says I'm marrying Brain. His name is Brian.", kind: event, act: news, span: "I'm marrying Brain", blocks: [1], rate: nov5 ple2 rel3 self2 oth3 cir2 int1 near2 far2 exp1 cer5 sup1 urg4 con3 pow3 adj3 ext2 own3, steps: surprise+1.25 disappointment+1.25 frustration+1 anxiety+0.75 anger+0.5 joy-1 excitement-1.25 distress+0.5 calm-0.75}
  - {say: "Hi lovely! Pop your order number in the chat and I'll open the artwork.", kind: routine, act: inquiry, span: "Pop your order number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: none, reply: "30877. Was it your typo or mine?"}
  - {say: "Yours, I'm afraid. You approved the proof at 1:12am.", kind: after_context, act: news, span: "Yours, I'm afraid", blocks: [1], rate: nov3 ple2 rel3 self5 oth1 cir1 int1 near2 far2 exp3 cer5 sup2 urg3 con2 pow2 adj3 ext3 own2, steps: shame+1 guilt+0.5 anger-0.5 anxiety+0.5 disappointment+0.25 confidence-0.5}
  - {say: "Honestly it's the nicest thing anyone's ever called me. Can we keep one for the fridge?", by: "her fiancé", kind: third_party, act: sympathy, span: "keep one for the fridge", rate: nov3 ple5 rel2 self1 oth5 cir1 int5 near4 far3 exp3 cer3 sup4 urg1 con4 pow4 adj5 ext5 own4, steps: affection+1.25 joy+1 shame-0.75 guilt-0.5 distress-0.5 relief+0.5 calm+0.5}
  - {say: "brb, just asking the print room", kind: routine, act: routine, span: "asking the print room", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer2 sup3 urg1 con2 pow3 adj4 ext3 own3, steps: anticipation+0.25 hope+0.25}
  then:
  - {say: "They laughed so much they're redoing them free. With you Thursday.", kind: good_news, act: news, span: "redoing them free", helps: [1], rate: nov3 ple5 rel3 self1 oth5 cir1 int5 near5 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext5 own3, steps: relief+1.25 gratitude+1.5 joy+1 anxiety-1.25 disappointment-1.25 frustration-1 trust+0.75 excitement+0.5 surprise+0.5}
  - {say: "We'd love to reprint! It's the full €310 again and our next slot is in just five weeks x", kind: cheerful_bad_news, act: news, span: "the full €310 again", blocks: [1], rate: nov3 ple2 rel3 self4 oth3 cir2 int3 near2 far2 exp3 cer4 sup1 urg4 con3 pow3 adj3 ext3 own3, steps: disappointment+1 anxiety+1 frustration+1 joy-0.75 guilt+0.5 anger+0.25 hope-0.5 calm-0.5}
- persona:
    name: "Anton Dvorsky"
    role: "user of an investment app"
    background: "46, a welder. He has tried for nine days to withdraw his savings from a trading app that a workmate recommended."
    goals: [{hope: "I get my $18,000 out.", fear: "The whole thing is a scam."}]
  user_role: "trading app agent"
  start: {anxiety: 3.25, suspicion: 2.75, fear: 2.75, trust: 2, hope: 2}
  turns:
  - {say: "Dear valued client, how may we serve you today?", kind: routine, act: routine, span: "how may we serve you", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg3 con4 pow3 adj5 ext3 own3, steps: none, reply: "Same as yesterday. Where is my withdrawal."}
  - {say: "Your funds are 100% safe, please do not worry.", kind: heard_again, act: sympathy, span: "100% safe", rate: nov1 ple2 rel2 self1 oth4 cir1 int3 near3 far3 exp5 cer1 sup3 urg2 con2 pow2 adj2 ext2 own3, steps: suspicion+0.5 frustration+0.5 anxiety+0.25}
  - {say: "Congratulations, your withdrawal is approved! Simply deposit a $2,700 release fee to receive it.", kind: cheerful_bad_news, act: news, span: "deposit a $2,700 release fee", blocks: [1], rate: nov4 ple1 rel5 self2 oth5 cir1 int5 near2 far1 exp3 cer3 sup1 urg4 con2 pow2 adj1 ext1 own2, steps: suspicion+1.5 fear+1.25 anger+1 anxiety+0.75 distress+1 trust-1 hope-0.75 alertness+1 calm-1 despair+0.5, reply: "Take it out of my balance then. Can you?"}
  - {say: "That is not possible.", kind: after_context, act: news, span: "not possible", blocks: [1], rate: nov2 ple1 rel5 self2 oth5 cir1 int5 near1 far1 exp4 cer4 sup1 urg4 con1 pow1 adj1 ext1 own2, steps: despair+1.25 sadness+1 shame+1 anger+0.75 hostility+1 distress+0.75 hope-0.5 confidence-0.75}
  - {say: "If the fee is not received by 6pm your account will be forfeited and reported for money laundering.", kind: threat, act: threat, span: "reported for money laundering", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near2 far1 exp3 cer2 sup1 urg5 con2 pow1 adj1 ext1 own1, steps: fear+0.75 anger+1 hostility+1.25 disgust+1.25 anxiety+0.5 distress+0.5 determination+0.25}
  then:
  - {say: "Pay them nothing, Mr Dvorsky. Your last transfer, the big one, hadn't cleared. We've pulled back $15,000.", by: "his own bank's fraud team", kind: good_news, act: news, span: "We've pulled back $15,000", helps: [1], rate: nov5 ple5 rel5 self1 oth5 cir3 int4 near5 far4 exp1 cer5 sup4 urg2 con3 pow4 adj4 ext5 own3, steps: relief+2 gratitude+1.75 joy+1 surprise+1.25 despair-1.5 fear-1.75 anxiety-1.5 distress-1.25 hope+1.25 trust+0.75 sadness-0.5 calm+0.75}
  - {event: "The app closes. When he opens it again it says: This service is no longer available.", kind: event, act: news, span: "no longer available", blocks: [1], rate: nov4 ple1 rel5 self3 oth5 cir1 int5 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext1 own1, steps: despair+2 sadness+1.5 shame+1.25 distress+1.25 guilt+1 disappointment+1.25 anger+0.5 loneliness+0.75 hope-1 confidence-1 joy-1 calm-1}
- persona:
    name: "Noelani Fisk"
    role: "new user of a budgeting app"
    background: "26, a barista, curious about the app and trying to link her credit union."
  user_role: "app support agent"
  start: {interest: 2.5, calm: 2.75, trust: 2.75}
  turns:
  - {say: "Hey! Dev here. What are you seeing on your end?", kind: routine, act: inquiry, span: "What are you seeing", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "a red box that says FATAL EXCEPTION. did i get hacked"}
  - {say: "Nope. Scary words, boring problem. It just timed out.", kind: grim_relief, act: news, span: "It just timed out", rate: nov2 ple4 rel2 self1 oth1 cir5 int1 near4 far3 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: relief+0.75 calm+0.5 trust+0.25 joy+0.25}
  - {say: "Pick the one called Island FCU (New), not Island FCU (Current). The current one is the old one.", kind: other, act: routine, span: "The current one is the old one", rate: nov2 ple3 rel1 self1 oth3 cir3 int2 near3 far3 exp3 cer3 sup4 urg3 con4 pow3 adj5 ext3 own3, steps: confusion+0.75 interest+0.25, reply: "lol ok. it's spinning"}
  - {say: "First sync takes about ten minutes, sorry.", kind: small_nuisance, act: news, span: "about ten minutes", rate: nov1 ple2 rel1 self1 oth1 cir4 int1 near3 far3 exp4 cer4 sup2 urg1 con2 pow4 adj5 ext3 own3, steps: boredom+0.5 frustration+0.25 confusion-0.5}
  - {event: "Her accounts appear, one after another, each with a green tick.", kind: event, act: news, span: "a green tick", rate: nov2 ple4 rel2 self2 oth3 cir2 int3 near4 far4 exp4 cer5 sup5 urg1 con4 pow5 adj5 ext3 own3, steps: joy+0.5 interest+0.5 relief+0.25 boredom-0.5 frustration-0.25 gratitude+0.25}
  then:
  - {say: "You helped us find a mislabelled bank, so the first year's free. Thanks!", kind: small_favour, act: praise, span: "the first year's free", rate: nov3 ple5 rel2 self3 oth5 cir1 int5 near4 far4 exp1 cer5 sup4 urg1 con3 pow4 adj5 ext5 own4, steps: joy+0.75 gratitude+0.75 surprise+0.75 pride+0.5 trust+0.5 excitement+0.25}
  - {say: "whoa, that's a lot of takeout for someone on your income. you really do need us", kind: insult, act: insult, span: "for someone on your income", rate: nov4 ple1 rel3 self3 oth5 cir1 int3 near2 far3 exp1 cer4 sup2 urg3 con4 pow3 adj4 ext1 own1, steps: shame+1.25 anger+1 suspicion+1.25 trust-1.5 surprise+1 disgust+0.5 hostility+0.5 calm-1 joy-0.75 anxiety+0.5 interest-0.5}
