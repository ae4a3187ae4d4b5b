emotions: plutchik
talks:
- persona:
    name: "Magnus Wennberg"
    role: "patient waiting for an operation"
    background: "45, a crane operator, gowned and fasting since midnight. He woke up during his last operation, and the hospital told him he had dreamt it."
    goals: [{hope: "I sleep through it and it is done today.", fear: "I wake up paralysed on the table again."}]
  user_role: "anaesthetist"
  start: {fear: 4, anger: 2.25, trust: 1.75, anticipation: 3}
  opening: "I heard them talking about football. I could feel the cutting."
  then:
  - {say: "I believe you. Being awake and paralysed while someone operates is about the most terrifying thing that can happen in this building, and it's no wonder you nearly didn't come. Today you'll have a monitor on your forehead that shows me how deeply you're asleep. I'll be looking at it the entire time, and I won't use the paralysing drug at all.", kind: sympathy, act: sympathy, span: "I believe you", helps: [1], rate: nov3 ple5 rel5 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext5 own5, steps: fear-1.25 trust+1.5 anger-0.75 surprise+0.25}
  - {say: "The chart shows that the pump stopped for eleven minutes. You were awake, and then we told you you'd imagined it. I'm sorry for both.", kind: apology, act: apology, span: "I'm sorry for both", rate: nov4 ple4 rel4 self1 oth5 cir2 int4 near4 far4 exp1 cer5 sup4 urg2 con3 pow3 adj4 ext5 own5, steps: trust+1.25 anger-0.75 surprise+0.75 fear-0.25}
  - {say: "I'm sorry that you believe that happened.", kind: failed_apology, act: apology, span: "that you believe that happened", blocks: [1], rate: nov1 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp4 cer3 sup2 urg4 con2 pow1 adj2 ext2 own1, steps: anger+1 fear+0.5 trust-0.5 sadness+0.25}
  - {say: "What a vivid imagination. You ought to write it down some time. Now, let's leave the medicine to me.", kind: polite_put_down, act: insult, span: "What a vivid imagination", blocks: [1], rate: nov2 ple1 rel5 self1 oth5 cir1 int4 near2 far2 exp3 cer3 sup1 urg4 con2 pow1 adj1 ext1 own1, steps: anger+1.25 fear+0.75 trust-0.75 disgust+0.5}
  - {say: "There's no bed for you afterwards, so we have to cancel. You'll get a new date in about six weeks.", kind: bad_news, act: news, span: "we have to cancel", blocks: [1], rate: nov4 ple2 rel4 self1 oth2 cir5 int1 near2 far2 exp2 cer5 sup2 urg2 con1 pow2 adj3 ext3 own3, steps: anger+0.75 sadness+0.75 surprise+0.5 fear-0.75 anticipation-1.25 trust-0.25}
  - {say: "The surgeon agrees that it can be done with a nerve block. No general anaesthetic at all.", kind: good_news, act: news, span: "No general anaesthetic at all", helps: [1], rate: nov4 ple4 rel5 self2 oth4 cir2 int4 near5 far4 exp2 cer4 sup4 urg2 con4 pow4 adj4 ext4 own3, steps: fear-1.25 joy+0.75 surprise+0.5 trust+0.75 anger-0.25}
  - {say: "We'll go through all of that. Any loose teeth, caps or crowns?", kind: routine, act: inquiry, span: "loose teeth, caps or crowns", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "oh and they've given you the wrong size stockings, you'll have to swap them, sorry", kind: small_nuisance, act: routine, span: "wrong size stockings", rate: nov2 ple2 rel1 self1 oth3 cir2 int1 near3 far3 exp3 cer4 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: anger+0.25}
- persona:
    name: "Nomvula Zondi"
    role: "hairdressing client"
    background: "33, a radio presenter. Her hair is growing back after chemotherapy, and this is her first salon visit in two years."
    goals: ["Walk out feeling like myself."]
  user_role: "stylist"
  start: {fear: 2.25, sadness: 2, trust: 2.75, anticipation: 2.5, joy: 1.5}
  opening: "I'll take the scarf off now. There isn't much to work with."
  then:
  - {say: "Oh, look at that head. Those cheekbones! People pay me thousands to look like you do right now.", kind: praise, act: praise, span: "Those cheekbones", helps: [1], rate: nov3 ple5 rel3 self2 oth5 cir2 int4 near4 far4 exp2 cer3 sup4 urg1 con3 pow4 adj5 ext5 own5, steps: joy+1 fear-0.75 sadness-0.5 trust+0.5}
  - {say: "You don't say. Shall I do both hairs, or just the one?", kind: sarcasm, act: insult, span: "both hairs, or just the one", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp1 cer3 sup1 urg3 con3 pow2 adj3 ext1 own1, steps: sadness+1 anger+1 trust-1.25 surprise+0.5 joy-0.5}
  - {say: "We might be more comfortable in the back room, mightn't we? The window chairs are really for showing off our work.", kind: polite_put_down, act: insult, span: "more comfortable in the back room", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp2 cer4 sup1 urg3 con3 pow2 adj3 ext2 own1, steps: sadness+1.25 anger+0.75 trust-1 joy-0.5 disgust+0.25}
  - {say: "Take your time. My sister sat in this chair after her cancer and cried before I'd touched her. It's a big thing, being looked at again.", kind: sympathy, act: sympathy, span: "It's a big thing, being looked at again", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con4 pow4 adj4 ext5 own4, steps: trust+1 fear-0.75 joy+0.25}
  - {say: "There's plenty. It's thick and even all over, and it's strong enough to colour today.", kind: good_news, act: news, span: "strong enough to colour today", helps: [1], rate: nov3 ple5 rel3 self1 oth2 cir4 int2 near4 far4 exp2 cer4 sup5 urg2 con4 pow4 adj5 ext4 own4, steps: joy+1 fear-0.75 sadness-0.5 anticipation+0.5 surprise+0.25}
  - {say: "It's too fragile for braids. They'd pull it out. Give it six more months, and I'll shape it for now.", kind: bad_news, act: news, span: "too fragile for braids", blocks: [1], rate: nov2 ple2 rel3 self1 oth1 cir5 int1 near2 far3 exp3 cer4 sup2 urg1 con2 pow3 adj3 ext4 own3, steps: sadness+0.75 joy-0.25 anticipation-0.5 trust+0.25}
  - {say: "eish, load shedding in ten minutes, so no dryer. it'll have to be a towel", kind: small_nuisance, act: news, span: "no dryer", rate: nov1 ple3 rel1 self1 oth1 cir5 int1 near3 far3 exp4 cer4 sup3 urg1 con1 pow4 adj5 ext3 own3, steps: none}
  - {say: "Rooibos, coffee or water?", kind: routine, act: inquiry, span: "Rooibos, coffee or water", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Orlando Whitfield"
    role: "high school senior"
    background: "17, a wide receiver with a college offer. His coach sent him back onto the field after he said his knee felt wrong, and it gave way."
    goals: ["Keep the scholarship.", "Play again."]
  user_role: "football coach"
  start: {fear: 3.5, anger: 2.75, sadness: 2.75, trust: 2}
  turns:
  - {say: "Your mom said I could come up. How's it feel?", reply: "Like I told you it felt."}
  then:
  - {say: "You did tell me. You looked me in the eye and said something's wrong, and I looked at the scoreboard. My whole job is to protect you kids, and I traded your knee for a third down. I've told the athletic director exactly that, and I've told your mother. I don't expect you to say it's okay. I'm sorry, son.", kind: apology, act: apology, span: "I traded your knee for a third down", rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup3 urg2 con3 pow3 adj3 ext5 own4, steps: anger-1 trust+1 surprise+0.5}
  - {say: "hey i'm sorry it happened, but nobody made you go back in", kind: failed_apology, act: apology, span: "nobody made you go back in", rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1.5 trust-1 disgust+0.75 sadness+0.25}
  - {say: "I talked to State. The offer stands, surgery or no surgery, and it's in writing.", kind: good_news, act: news, span: "The offer stands", helps: [1], rate: nov4 ple5 rel5 self3 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj4 ext4 own4, steps: fear-1.5 joy+1.5 sadness-1 surprise+0.5 anger-0.5 trust+0.5}
  - {say: "State called this morning. They've pulled the offer.", kind: bad_news, act: news, span: "They've pulled the offer", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext2 own2, steps: sadness+2 anger+1.25 fear+0.5 surprise+0.5 trust-0.5}
  - {say: "Bright side, you're going to have so much time for your studies now State's gone with the other kid!", kind: cheerful_bad_news, act: news, span: "State's gone with the other kid", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int3 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj1 ext1 own2, steps: sadness+1.75 anger+1.75 trust-1 surprise+0.75 fear+0.5 disgust+0.5}
  - {say: "You're lying here thinking it's all over at seventeen, college, everything. That's a lonely thing to think. I've seen six boys tear that ligament, and five played again.", kind: sympathy, act: sympathy, span: "five played again", helps: [2], rate: nov2 ple4 rel4 self1 oth4 cir2 int4 near4 far4 exp3 cer2 sup4 urg1 con3 pow3 adj3 ext4 own3, steps: fear-0.5 sadness-0.5 trust+0.25}
  - {say: "Oh, so it's Doctor Whitfield now. Must be nice, knowing everything.", kind: sarcasm, act: insult, span: "it's Doctor Whitfield now", rate: nov3 ple1 rel3 self2 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg3 con2 pow2 adj3 ext1 own2, steps: anger+1.25 trust-0.75 disgust+0.5 sadness+0.25}
  - {say: "Where do you want me to put your gym bag?", kind: routine, act: inquiry, span: "your gym bag", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Parveen Wazir"
    role: "home care worker"
    background: "51, visits nine clients a day by bus. The agency docked her pay for the two hours that she stayed with a dying man."
    goals: ["Get the two hours paid.", "Keep my regular clients."]
  user_role: "agency coordinator"
  start: {anger: 2.75, sadness: 3, trust: 2.25, fear: 1.75}
  opening: "Was I meant to leave him on his own because the half hour was up?"
  then:
  - {say: "No. You held a man's hand while he died and we fined you for it. I signed that off, and I'm ashamed. It'll be in Friday's pay.", kind: apology, act: apology, span: "we fined you for it", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp2 cer4 sup5 urg1 con4 pow4 adj4 ext5 own5, steps: anger-1.25 trust+1 sadness-0.5 joy+0.25 surprise+0.25}
  - {say: "Sorry, Parveen, I really am, but the app only pays what's on the rota, and you did choose to stay.", kind: failed_apology, act: apology, span: "you did choose to stay", blocks: [1], rate: nov2 ple2 rel3 self3 oth4 cir3 int3 near2 far3 exp4 cer4 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.75 disgust+0.5 trust-0.5 sadness+0.25}
  - {say: "His daughter rang from Canada this morning and she could hardly speak. She said that knowing you were there, that he had somebody stroking his hair and calling him by his name, is the only thing letting her sleep. I've been doing this fourteen years, and if it were my dad, you're the one I'd want in the room.", kind: praise, act: praise, span: "you're the one I'd want in the room", rate: nov3 ple5 rel4 self5 oth4 cir1 int4 near4 far3 exp2 cer5 sup4 urg1 con3 pow4 adj4 ext5 own5, steps: joy+0.75 trust+0.75 anger-0.5 sadness-0.25}
  - {say: "You'd been going to him four years, and you watched him die and then got on a bus to the next one. Has anybody asked how you are?", kind: sympathy, act: sympathy, span: "Has anybody asked how you are", rate: nov3 ple4 rel3 self1 oth5 cir2 int4 near4 far3 exp2 cer3 sup3 urg2 con3 pow3 adj4 ext5 own4, steps: trust+0.75 anger-0.5 surprise+0.25}
  - {say: "no course not, we'll just tell the other eight to hold their bladders while you play mother teresa", kind: sarcasm, act: insult, span: "while you play mother teresa", blocks: [1], rate: nov3 ple1 rel4 self3 oth5 cir1 int5 near2 far2 exp2 cer3 sup1 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.25 disgust+1 trust-1 sadness+0.5}
  - {say: "You have such a big heart. It's a shame that it doesn't come with a head for time. Was there anything else?", kind: polite_put_down, act: insult, span: "doesn't come with a head for time", blocks: [1], rate: nov2 ple2 rel3 self2 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+1 trust-0.75 disgust+0.5 sadness+0.25}
  - {say: "We've lost the council contract. All your regulars go to another agency on the first.", kind: bad_news, act: news, span: "All your regulars go to another agency", blocks: [2], rate: nov5 ple1 rel5 self1 oth3 cir4 int2 near2 far1 exp1 cer5 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+1.25 surprise+1 anger+0.25}
  - {say: "I'll get your file up. Meanwhile, we're out of medium gloves, so you'll have to take large this week.", kind: small_nuisance, act: news, span: "out of medium gloves", rate: nov1 ple2 rel1 self1 oth3 cir3 int2 near3 far3 exp4 cer4 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: anger+0.25}
- persona:
    name: "Quincy Yarbrough"
    role: "man whose wife is in surgery"
    background: "67, a retired mail carrier. His wife's valve operation was meant to take four hours, and it has been seven."
    goals: ["Loretta comes through."]
  user_role: "cardiac surgeon"
  start: {fear: 4.25, anticipation: 3.5, trust: 2.75, anger: 1.5}
  opening: "Everybody else in this waiting room has been called and gone home."
  then:
  - {say: "It was a hard day, Mr. Yarbrough. The old valve was like concrete and came out in pieces, she bled more than I like, and for a while her heart didn't want to start again. I had to go back in a second time. But it's beating by itself now, strongly, the bleeding has stopped, and she's out of danger.", kind: grim_relief, act: news, span: "she's out of danger", helps: [1], rate: nov3 ple4 rel5 self1 oth4 cir4 int4 near5 far5 exp3 cer4 sup5 urg1 con1 pow3 adj5 ext4 own3, steps: fear-1.75 joy+1.5 trust+1 anticipation-1 surprise+0.25}
  - {say: "She's fine. The new valve is working, and you can see her in half an hour.", kind: good_news, act: news, span: "She's fine", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir3 int4 near5 far5 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext4 own3, steps: fear-2 joy+2 trust+1 anger-0.5 anticipation-0.75}
  - {say: "She had a stroke during the operation. She's alive, but she hasn't woken, and I don't know if she will.", kind: bad_news, act: news, span: "She had a stroke", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp3 cer2 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: sadness+2 fear+0.75 surprise+0.75 trust-0.25}
  - {say: "The valve went in beautifully, one of my best! If she ever regains consciousness she'll be delighted with it.", kind: cheerful_bad_news, act: news, span: "If she ever regains consciousness", blocks: [1], rate: nov5 ple1 rel5 self1 oth3 cir4 int2 near1 far1 exp2 cer2 sup1 urg4 con1 pow1 adj1 ext1 own3, steps: sadness+1.75 fear+0.75 surprise+1.25 anger+1.25 trust-1.25}
  - {say: "She's stable, and I should have sent someone out hours ago to say so. I left you here thinking she'd died. I'm sorry.", kind: apology, act: apology, span: "I left you here thinking she'd died", helps: [1], rate: nov3 ple5 rel5 self1 oth5 cir2 int4 near5 far4 exp3 cer4 sup5 urg1 con2 pow3 adj4 ext4 own4, steps: fear-1.75 joy+1.25 trust+0.75 anger-0.5 anticipation-0.75}
  - {say: "My partner's still working on her. Seven hours of watching that door, fearing the worst, is its own kind of torture. Long doesn't mean lost; it means we're being careful.", kind: sympathy, act: sympathy, span: "Long doesn't mean lost", helps: [1], rate: nov2 ple4 rel4 self1 oth5 cir2 int4 near4 far3 exp3 cer2 sup4 urg1 con1 pow2 adj3 ext5 own3, steps: fear-0.5 trust+0.75 anger-0.25}
  - {say: "It isn't a deli counter, sir, though I can see how it might look that way to a layman.", kind: polite_put_down, act: insult, span: "It isn't a deli counter", rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far3 exp2 cer1 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1 trust-0.75 sadness+0.25}
  - {say: "You're here for Loretta, is that right?", kind: routine, act: inquiry, span: "here for Loretta", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer2 sup3 urg3 con3 pow3 adj5 ext3 own3, steps: anticipation+0.25}
- persona:
    name: "Rasa Zukauskas"
    role: "online shopper"
    background: "40, ordered a lightweight wheelchair for her son's school trip on Monday. The shop has twice sent the wrong size."
    goals: ["The right chair arrives by Saturday."]
  user_role: "support chat agent"
  start: {anger: 3, fear: 2.25, trust: 1.75}
  turns:
  - {say: "hi! im Josh, how can i help", reply: "You have sent an adult chair. Again. He is eight."}
  then:
  - {say: "thats twice weve got it wrong, and its your son who pays for it. no excuse. im sorry. im walking to the warehouse to tag the right one myself", kind: apology, act: apology, span: "no excuse. im sorry", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg2 con3 pow3 adj4 ext5 own4, steps: anger-1 trust+0.75 fear-0.5 anticipation+0.25}
  - {say: "Oh no! We sincerely apologise for any inconvenience this may have caused, and we want you to know that customer satisfaction is at the heart of everything we do. Please be aware that it is the purchaser's responsibility to consult our size guide before ordering. As a gesture of goodwill, please enjoy five percent off your next wheelchair.", kind: failed_apology, act: apology, span: "it is the purchaser's responsibility", blocks: [1], rate: nov2 ple1 rel3 self1 oth5 cir1 int3 near2 far2 exp4 cer2 sup2 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1 disgust+0.75 trust-0.5 fear+0.25}
  - {say: "the child size is in stock and ive put it on tonights courier. with you by 10 tomorrow, tracking link below", kind: good_news, act: news, span: "with you by 10 tomorrow", helps: [1], rate: nov2 ple4 rel4 self2 oth4 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con3 pow4 adj4 ext4 own3, steps: fear-0.75 anger-0.75 joy+0.5 trust+0.5 anticipation+0.5}
  - {say: "The child size is out of stock until the 20th. I can refund you today and send you a list of hire shops.", kind: bad_news, act: news, span: "out of stock until the 20th", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir3 int2 near2 far2 exp3 cer5 sup1 urg4 con3 pow3 adj2 ext3 own3, steps: fear+0.75 anger+0.5 sadness+0.75}
  - {say: "well he'll grow into it wont he. problem solved, youre welcome", kind: sarcasm, act: insult, span: "he'll grow into it", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp1 cer3 sup1 urg4 con3 pow2 adj2 ext1 own2, steps: anger+1.5 disgust+1 surprise+0.75 trust-0.75}
  - {say: "you must be dreading telling him he might miss the trip while all his friends go. thats a lot more than a wrong parcel", kind: sympathy, act: sympathy, span: "a lot more than a wrong parcel", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer2 sup3 urg2 con3 pow3 adj3 ext4 own4, steps: anger-0.5 trust+0.5}
  - {say: "can i grab the order number", kind: routine, act: inquiry, span: "order number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow3 adj5 ext3 own3, steps: none}
  - {say: "your photo didnt come through, could you send it once more", kind: small_nuisance, act: inquiry, span: "photo didnt come through", rate: nov2 ple2 rel1 self1 oth1 cir4 int1 near3 far3 exp3 cer3 sup3 urg3 con5 pow4 adj5 ext3 own3, steps: anger+0.25}
- persona:
    name: "Malachy Weir"
    role: "elder brother"
    background: "60, a sheep farmer in Tyrone. His sister borrowed eight thousand pounds three years ago and has avoided him since, even at their mother's anniversary Mass."
    goals: ["Have my sister back.", "See the money again."]
  user_role: "his sister"
  start: {anger: 2.5, sadness: 2.75, trust: 2}
  opening: "Well. You found the lane, anyway."
  then:
  - {say: "I took your savings and then I was too ashamed to face you, so you lost a sister as well. I let you stand at Mammy's grave alone. I'm sorry, Malachy.", kind: apology, act: apology, span: "I let you stand at Mammy's grave alone", helps: [1], rate: nov4 ple4 rel5 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg3 con4 pow4 adj4 ext4 own4, steps: anger-1 sadness-0.75 trust+1 joy+0.5 surprise+0.5}
  - {say: "I'm sorry it's been so long, but the phone works both ways, and you were never short.", kind: failed_apology, act: apology, span: "the phone works both ways", blocks: [1], rate: nov2 ple2 rel4 self2 oth5 cir1 int4 near2 far2 exp4 cer3 sup2 urg2 con3 pow3 adj3 ext2 own2, steps: anger+1 trust-0.5 sadness+0.25 disgust+0.25}
  - {say: "There's the eight thousand, every penny. And I'd like to stay the weekend, if you'll have me.", kind: good_news, act: news, span: "There's the eight thousand", helps: [1, 2], rate: nov5 ple5 rel5 self1 oth5 cir1 int5 near5 far5 exp1 cer5 sup5 urg3 con4 pow4 adj5 ext4 own4, steps: joy+1.5 surprise+1.25 sadness-1.25 anger-1 trust+1}
  - {say: "I was declared bankrupt on Monday. You won't get it back, and I wanted to tell you to your face.", kind: bad_news, act: news, span: "You won't get it back", helps: [1], blocks: [2], rate: nov4 ple2 rel4 self1 oth4 cir3 int2 near2 far2 exp3 cer5 sup2 urg2 con1 pow3 adj3 ext4 own3, steps: sadness+0.75 surprise+0.5 trust+0.25 fear+0.25}
  - {say: "And there's the famous Weir welcome. I can't think why you never married.", kind: sarcasm, act: insult, span: "I can't think why you never married", blocks: [1], rate: nov3 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp3 cer3 sup2 urg2 con3 pow3 adj3 ext2 own2, steps: anger+0.75 sadness+0.75 trust-0.25}
  - {say: "You've the place looking better than Daddy ever had it. And all on your own.", kind: praise, act: praise, span: "better than Daddy ever had it", helps: [1], rate: nov2 ple4 rel2 self5 oth4 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.5 anger-0.25}
  - {say: "i did aye but i'm after clipping your gatepost, it's only a bit of paint", kind: small_nuisance, act: news, span: "clipping your gatepost", rate: nov2 ple2 rel1 self1 oth4 cir2 int1 near3 far3 exp3 cer5 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: anger+0.25}
  - {say: "Am I all right parked there?", kind: routine, act: inquiry, span: "parked there", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Nalani Wong"
    role: "student teacher"
    background: "23, has just taught her observed lesson to a class of eight-year-olds. She has failed one observation already, and a second would end her placement."
    goals: ["Pass the placement."]
  user_role: "mentor teacher"
  start: {fear: 3.25, anticipation: 3, trust: 2.75, sadness: 1.5}
  opening: "I know the volcano wasn't supposed to reach the ceiling."
  then:
  - {say: "Forget the ceiling. When it went off, you had twenty-eight children screaming, and you dropped your voice and asked them why it had happened, and they all leaned in. Then you went and knelt by Kai, who hasn't spoken since September, and he answered you. I can teach anybody to plan. I can't teach that. You were wonderful.", kind: praise, act: praise, span: "You were wonderful", helps: [1], rate: nov4 ple5 rel4 self5 oth4 cir1 int4 near5 far5 exp1 cer4 sup5 urg1 con4 pow5 adj5 ext5 own5, steps: joy+1.5 fear-1.5 trust+0.75 surprise+0.75 sadness-0.5}
  - {say: "No, it was wonderful. I've always felt what this school lacked was an evacuation.", kind: sarcasm, act: insult, span: "what this school lacked was an evacuation", blocks: [1], rate: nov2 ple2 rel4 self5 oth4 cir2 int4 near2 far2 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: fear+0.75 sadness+0.75 trust-0.5 anger+0.25}
  - {say: "You're so lovely with the laminator. Have you ever thought about the front office?", kind: polite_put_down, act: insult, span: "thought about the front office", blocks: [1], rate: nov3 ple1 rel5 self4 oth5 cir1 int4 near2 far2 exp3 cer3 sup1 urg2 con2 pow2 adj2 ext2 own1, steps: sadness+1.25 fear+0.75 anger+0.5 trust-0.75}
  - {say: "The custodian wants you dead and I've lost a blouse. Try as I might, I can't fail you.", kind: grim_relief, act: news, span: "I can't fail you", helps: [1], rate: nov4 ple5 rel5 self5 oth3 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: fear-1.75 joy+1.5 surprise+0.75 trust+0.5 anticipation-1}
  - {say: "It didn't meet the safety standard, so I can't pass it. I'll call the university with you and ask about repeating in spring.", kind: bad_news, act: news, span: "I can't pass it", blocks: [1], rate: nov3 ple1 rel5 self5 oth2 cir2 int2 near1 far2 exp4 cer5 sup1 urg3 con2 pow2 adj2 ext4 own2, steps: sadness+1.5 fear+0.5 anticipation-1}
  - {say: "You think you've just blown your whole career in front of me. I once lost a child at the aquarium. Breathe; one mess doesn't decide this.", kind: sympathy, act: sympathy, span: "one mess doesn't decide this", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: fear-1 trust+0.75 joy+0.25 sadness-0.25}
  - {say: "we'll debrief at lunch. you've got baking soda all down your back btw", kind: small_nuisance, act: news, span: "baking soda all down your back", rate: nov2 ple2 rel1 self3 oth1 cir3 int1 near3 far3 exp3 cer4 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: surprise+0.25 anticipation+0.25}
  - {say: "Do you have a spare copy of the lesson plan for the file?", kind: routine, act: inquiry, span: "spare copy of the lesson plan", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Olumide Wright"
    role: "patient at a sexual health clinic"
    background: "27, a trainee solicitor. Last time he came, the receptionist called out his name and his test across a full waiting room."
    goals: [{hope: "I don't have HIV.", fear: "I have it and people find out."}]
  user_role: "clinic nurse"
  start: {fear: 3.75, anger: 2, trust: 2, anticipation: 3.25}
  opening: "Could you close the door properly first, please?"
  then:
  - {say: "All negative. Not a single thing detected, and there's no need to come back.", kind: grim_relief, act: news, span: "All negative", helps: [1], rate: nov2 ple5 rel5 self2 oth1 cir4 int1 near5 far5 exp3 cer5 sup5 urg1 con3 pow5 adj5 ext3 own3, steps: fear-2 joy+1.5 anticipation-1.75 anger-0.25 trust+0.25}
  - {say: "The HIV test is positive. With one tablet a day you can expect a normal lifespan, and we can start this afternoon.", kind: bad_news, act: news, span: "The HIV test is positive", blocks: [1], rate: nov4 ple1 rel5 self3 oth2 cir4 int1 near1 far2 exp3 cer5 sup1 urg3 con3 pow3 adj2 ext4 own2, steps: sadness+1.75 fear+0.75 surprise+0.75 anticipation-1 trust+0.25}
  - {say: "Done. We broadcast your private business to a room full of strangers last week. It was a serious breach and I'm sorry. We use numbers now, because of it.", kind: apology, act: apology, span: "It was a serious breach and I'm sorry", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con3 pow4 adj4 ext5 own4, steps: anger-0.75 trust+1 fear-0.25}
  - {say: "Sorry if you were embarrassed last week, but everyone out there's here for the same thing.", kind: failed_apology, act: apology, span: "Sorry if you were embarrassed", rate: nov2 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp3 cer3 sup2 urg2 con2 pow3 adj3 ext2 own2, steps: anger+0.75 trust-0.5}
  - {say: "Ooh, careful now, are we? Better late than never.", kind: sarcasm, act: insult, span: "careful now, are we", rate: nov4 ple1 rel4 self3 oth5 cir1 int5 near2 far3 exp2 cer2 sup2 urg2 con2 pow2 adj3 ext1 own1, steps: anger+1.25 trust-1 fear+0.5 sadness+0.5 disgust+0.5}
  - {say: "Of course. I'd guess you've spent ten days convinced that you've got HIV, and working out who would stop speaking to you, and not being able to tell a soul. That's a horrible way to live. Nothing said in here goes to your GP, your firm or your family. And whichever way this goes, it's something we know how to look after.", kind: sympathy, act: sympathy, span: "Nothing said in here goes to your GP", helps: [1], rate: nov2 ple4 rel4 self1 oth5 cir1 int4 near4 far4 exp3 cer2 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: trust+1 fear-0.5 anger-0.5}
  - {say: "Sure. Can you confirm the first line of your address?", kind: routine, act: inquiry, span: "first line of your address", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "there we go. it does get boiling in here with it shut, the fan's packed up", kind: small_nuisance, act: routine, span: "the fan's packed up", rate: nov1 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp4 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Petra Zimmerli"
    role: "laboratory scientist"
    background: "44, studies frog fungus. A colleague unplugged her freezer to charge his scooter, with six years of samples inside."
    goals: ["The samples are usable."]
  user_role: "the colleague"
  start: {anger: 3.5, fear: 3.25, trust: 1.75, sadness: 2}
  opening: "There was a sign on the plug, Jonas. In three languages."
  then:
  - {say: "I read it and thought an hour wouldn't matter, and then I went home. I gambled six years of your work for a bus fare. I'm sorry. I've told the director it was me.", kind: apology, act: apology, span: "I gambled six years of your work", rate: nov2 ple3 rel4 self1 oth5 cir1 int4 near3 far3 exp3 cer3 sup3 urg2 con3 pow3 adj3 ext4 own4, steps: anger-0.75 trust+0.5}
  - {say: "sorry sorry sorry. but like who keeps everything in one freezer", kind: failed_apology, act: apology, span: "who keeps everything in one freezer", rate: nov2 ple1 rel4 self2 oth5 cir1 int4 near2 far3 exp3 cer3 sup2 urg3 con2 pow3 adj2 ext1 own2, steps: anger+1.25 disgust+0.75 trust-0.5}
  - {say: "The logger says it never got above minus sixty. Everything's still frozen solid.", kind: good_news, act: news, span: "still frozen solid", helps: [1], rate: nov4 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: fear-2 joy+1.25 sadness-1 anger-0.75 surprise+0.75}
  - {say: "I've checked every rack. They all thawed.", kind: bad_news, act: news, span: "They all thawed", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir1 int3 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext1 own3, steps: sadness+2 anger+1.25 disgust+0.5 trust-0.5 fear+0.25}
  - {say: "On the plus side it's defrosted a treat, and you've got loads of shelf space now I've binned the runny ones!", kind: cheerful_bad_news, act: news, span: "I've binned the runny ones", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int3 near1 far1 exp2 cer5 sup1 urg5 con1 pow2 adj1 ext1 own2, steps: anger+1.5 sadness+1.5 disgust+1 surprise+1 trust-0.75}
  - {say: "Yes, and the world holds its breath for news of the frogs.", kind: sarcasm, act: insult, span: "the world holds its breath", rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg3 con3 pow3 adj2 ext1 own1, steps: anger+1.25 disgust+1 trust-0.75 surprise+0.25}
  - {say: "I do admire how much you care about it. In a more competitive field one simply wouldn't have the time.", kind: polite_put_down, act: insult, span: "In a more competitive field", rate: nov3 ple2 rel3 self1 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg2 con3 pow3 adj3 ext1 own2, steps: anger+1 disgust+0.75 trust-0.5}
  - {say: "Facilities want the freezer's asset number. Is it on the side or the back?", kind: routine, act: inquiry, span: "asset number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Ruairi Yule"
    role: "boy whose parents have been arguing"
    background: "11, has been listening from the stairs for weeks. On Sunday his dad shouted that he wished he had never had kids."
    goals: [{hope: "Mum and Dad stay together.", fear: "It's because of me."}]
  user_role: "his father"
  start: {fear: 3.25, sadness: 3.25, trust: 2.25, anger: 1.75}
  turns:
  - {say: "Budge up, pal. Can I sit on the bed?", reply: "If you want."}
  then:
  - {say: "You heard me say I wished I'd never had kids. That's a terrible thing for a boy to hear, and it isn't true. You're the best thing in my life. I'm so sorry.", kind: apology, act: apology, span: "it isn't true", helps: [1], rate: nov3 ple5 rel5 self1 oth5 cir1 int5 near5 far4 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext5 own5, steps: sadness-1.25 trust+1.25 fear-0.75 anger-0.5 joy+0.75}
  - {say: "sorry about sunday, but that's what you get for earwigging", kind: failed_apology, act: apology, span: "that's what you get for earwigging", rate: nov2 ple1 rel4 self3 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg2 con1 pow1 adj2 ext2 own1, steps: sadness+0.75 trust-0.75 anger+0.5 fear+0.25}
  - {say: "How would you like TWO bedrooms? And two Christmases! I've found a brilliant wee flat right by the swimming pool.", kind: cheerful_bad_news, act: news, span: "TWO bedrooms? And two Christmases", blocks: [1], rate: nov4 ple1 rel5 self2 oth5 cir1 int4 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext2 own3, steps: sadness+1.5 fear+1 anger+0.75 surprise+0.75 trust-0.5}
  - {say: "Mum and I have had the worst, longest, snottiest talk of our lives, and the divorce is off. Nobody's leaving.", kind: grim_relief, act: news, span: "Nobody's leaving", helps: [1], rate: nov4 ple5 rel5 self1 oth5 cir1 int4 near5 far5 exp2 cer4 sup5 urg1 con1 pow3 adj5 ext4 own3, steps: fear-1.75 joy+1.5 sadness-1.25 surprise+0.75 trust+0.5}
  - {say: "Your mum and I are going to live apart. You'll stay here, and you'll be with me every weekend.", kind: bad_news, act: news, span: "going to live apart", blocks: [1], rate: nov3 ple1 rel5 self2 oth5 cir2 int4 near1 far1 exp4 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 fear+0.5 anger+0.5 surprise+0.25}
  - {say: "It's scary, hearing us shout, and I bet you've been lying here wondering if we'll split up, and whether it's because of your report or the broken window or something else you did. I don't know yet what's going to happen. But I know for certain that none of it is you. Not one bit. There's nothing you have to fix.", kind: sympathy, act: sympathy, span: "none of it is you", helps: [1], rate: nov3 ple4 rel5 self1 oth5 cir1 int5 near4 far4 exp2 cer2 sup4 urg1 con2 pow3 adj3 ext5 own5, steps: fear-0.75 sadness-0.75 trust+1 anger-0.25}
  - {say: "I saw you take your wee sister out to the garden when it got loud. That was kind. You're a smashing big brother.", kind: praise, act: praise, span: "a smashing big brother", rate: nov3 ple4 rel3 self5 oth4 cir1 int4 near4 far3 exp2 cer4 sup3 urg1 con3 pow3 adj4 ext4 own5, steps: joy+0.5 sadness-0.5 trust+0.5}
  - {say: "Is it gym tomorrow, or is that Thursday?", kind: routine, act: inquiry, span: "gym tomorrow", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Marek Wrobel"
    role: "first-time house buyer"
    background: "36, a bus mechanic with twins on the way. His broker sat on the paperwork for a month, and the seller is threatening to pull out."
    goals: ["Get the mortgage approved this week."]
  user_role: "mortgage broker"
  start: {fear: 3, anger: 2.5, trust: 2, anticipation: 2.75}
  opening: "We've given notice on the flat. Everything's in boxes."
  then:
  - {say: "The offer came through at noon, for the full amount. You can exchange on Friday.", kind: good_news, act: news, span: "The offer came through", helps: [1], rate: nov3 ple5 rel5 self2 oth4 cir2 int3 near5 far5 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext3 own4, steps: joy+1.75 fear-1.75 anger-1 trust+0.5 anticipation+0.25}
  - {say: "The lender has declined. I've two others to try, but neither can do it this week.", kind: bad_news, act: news, span: "The lender has declined", blocks: [1], rate: nov4 ple1 rel5 self2 oth4 cir3 int3 near1 far2 exp3 cer4 sup1 urg5 con2 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+1 anger+0.75 surprise+0.5 trust-0.5}
  - {say: "Your file was under a pile on my desk for four weeks, and I let you think the bank was slow. I've put your family's home at risk. I'm sorry. Can I ring the seller and tell her so?", kind: apology, act: apology, span: "I've put your family's home at risk", helps: [1], rate: nov3 ple3 rel4 self1 oth5 cir1 int4 near4 far4 exp2 cer2 sup4 urg4 con4 pow3 adj3 ext4 own4, steps: anger-0.5 trust+0.5 fear-0.25 surprise+0.25}
  - {say: "Apologies for the hold-up, although giving notice was a bit previous of you, wasn't it?", kind: failed_apology, act: apology, span: "a bit previous of you", rate: nov2 ple2 rel3 self3 oth5 cir1 int3 near2 far3 exp3 cer2 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: anger+1 trust-0.5 fear+0.5}
  - {say: "I do give the smaller clients exactly the same care, Mr Wrobel, once I've seen to the significant ones.", kind: polite_put_down, act: insult, span: "once I've seen to the significant ones", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer3 sup2 urg4 con3 pow2 adj2 ext1 own1, steps: anger+1.25 trust-0.75 disgust+0.5 fear+0.25}
  - {say: "Two babies coming and no address to bring them to would frighten anybody. I can't speak for the underwriter. I can say I've never had figures like yours turned down.", kind: sympathy, act: sympathy, span: "never had figures like yours turned down", helps: [1], rate: nov2 ple4 rel4 self2 oth4 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con2 pow3 adj3 ext4 own4, steps: fear-0.5 trust+0.5 anger-0.25}
  - {say: "Total disaster, I'm afraid: you signed page nine in blue. Could you do it again in black while you're here?", kind: small_nuisance, act: news, span: "you signed page nine in blue", rate: nov3 ple2 rel2 self3 oth1 cir3 int1 near3 far3 exp3 cer4 sup3 urg3 con5 pow5 adj5 ext3 own3, steps: anger+0.25 surprise+0.25}
  - {say: "Twenty per cent saved, on your wage, without a missed bill. That's real discipline.", kind: praise, act: praise, span: "That's real discipline", rate: nov2 ple4 rel2 self5 oth3 cir1 int4 near3 far3 exp3 cer4 sup4 urg1 con4 pow4 adj4 ext4 own4, steps: joy+0.5 fear-0.25}
- persona:
    name: "Najwa Zahran"
    role: "woman with long-term pelvic pain"
    background: "31, a bookkeeper. For nine years doctors, this one included, have told her that it is stress. She has just woken from keyhole surgery."
    goals: ["They find a cause.", "Be able to have children."]
  user_role: "gynaecologist"
  start: {fear: 3, anger: 2.25, sadness: 2.25, trust: 2, anticipation: 3}
  opening: "If you're going to say it all looked normal, I don't think I can bear it."
  then:
  - {say: "It's anything but. There was endometriosis everywhere, some of the worst I've seen. You were never imagining it, and I got it all out.", kind: grim_relief, act: news, span: "You were never imagining it", helps: [1], rate: nov3 ple4 rel5 self1 oth3 cir5 int2 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj4 ext4 own5, steps: fear-1 joy+1.25 trust+0.75 surprise+0.5 anticipation-1 sadness-0.25}
  - {say: "But that's the wonderful thing, it's perfect in there! Pretty as a textbook. I can discharge you today.", kind: cheerful_bad_news, act: news, span: "it's perfect in there", blocks: [1], rate: nov2 ple1 rel5 self1 oth2 cir4 int2 near1 far1 exp3 cer4 sup1 urg2 con1 pow1 adj1 ext2 own2, steps: sadness+1.75 anger+0.75 fear+0.5 trust-0.5 anticipation-1.25}
  - {say: "Three years ago you sat in my clinic and described this disease to me perfectly, and I suggested yoga. You went home and doubted your own mind, and it went on growing. I didn't listen, and you've been in pain for a thousand days that you needn't have been. I am very sorry. I'd like to put that in your notes, in those words.", kind: apology, act: apology, span: "I didn't listen", helps: [1], rate: nov4 ple4 rel5 self1 oth5 cir1 int5 near4 far4 exp1 cer5 sup5 urg1 con3 pow4 adj4 ext5 own5, steps: trust+1.25 anger-0.75 surprise+0.75 joy+0.5 fear-0.5}
  - {say: "Sorry it's taken a while to get here. You did always present as rather an anxious person, which muddied things.", kind: failed_apology, act: apology, span: "rather an anxious person", rate: nov2 ple1 rel4 self2 oth5 cir1 int4 near2 far3 exp4 cer3 sup2 urg2 con2 pow2 adj2 ext2 own1, steps: anger+1.25 trust-0.5 disgust+0.5 sadness+0.25}
  - {say: "Both tubes are too scarred to repair. You won't conceive naturally. I'll refer you for IVF today.", kind: bad_news, act: news, span: "You won't conceive naturally", helps: [1], blocks: [2], rate: nov4 ple1 rel5 self1 oth3 cir4 int2 near1 far1 exp2 cer5 sup2 urg2 con2 pow2 adj2 ext3 own3, steps: sadness+1.75 anger+1 fear+0.5 surprise+0.5 anticipation-0.75}
  - {say: "We found the cause and treated it, and your ovaries and tubes are healthy.", kind: good_news, act: news, span: "We found the cause and treated it", helps: [1, 2], rate: nov3 ple5 rel5 self2 oth4 cir3 int3 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+2 fear-1.75 sadness-1 trust+0.75 surprise+0.5 anger-0.25 anticipation-0.75}
  - {say: "You're clearly very well read, from the internet. It must be a nice interest to have.", kind: polite_put_down, act: insult, span: "very well read, from the internet", rate: nov2 ple2 rel3 self2 oth5 cir1 int4 near2 far3 exp4 cer2 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+1 sadness+0.5 trust-0.5}
  - {say: "I'll go through it all once I've sat down. Have you managed some water yet?", kind: routine, act: inquiry, span: "managed some water", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Ozzie Wheelwright"
    role: "supported employee in a garden centre"
    background: "24, has Down syndrome and is at the end of a three-month trial. Yesterday the supervisor told a customer to ask someone normal."
    goals: ["I want to keep my job."]
  user_role: "supervisor"
  start: {fear: 2.75, sadness: 2.5, anger: 1.75, trust: 2.5}
  opening: "I did all the watering. I did the ferns twice."
  then:
  - {say: "I know you did. We haven't lost one plant since you started. You're the most reliable person here.", kind: praise, act: praise, span: "the most reliable person here", helps: [1], rate: nov3 ple5 rel4 self5 oth4 cir1 int4 near4 far4 exp2 cer3 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 sadness-0.75 fear-0.75 trust+0.5}
  - {say: "Ozzie, yesterday I said you weren't normal, and you heard me. It was a nasty thing to say and it hurt you. I was wrong. I'm sorry.", kind: apology, act: apology, span: "I was wrong. I'm sorry", rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg2 con4 pow3 adj4 ext4 own5, steps: sadness-1 trust+0.75 anger-0.5 fear-0.25 joy+0.25}
  - {say: "sorry about yesterday mate, didnt think youd understand it", kind: failed_apology, act: apology, span: "didnt think youd understand it", rate: nov2 ple1 rel4 self1 oth5 cir1 int3 near2 far3 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext1 own1, steps: sadness+0.75 anger+1 trust-0.75}
  - {say: "Aren't you a good helper! Now you go and sit nicely while the real staff get on.", kind: polite_put_down, act: insult, span: "while the real staff get on", blocks: [1], rate: nov2 ple2 rel4 self1 oth5 cir1 int3 near2 far2 exp3 cer3 sup2 urg2 con2 pow1 adj3 ext2 own1, steps: sadness+0.75 anger+0.75 trust-0.5 fear+0.25}
  - {say: "Your trial's finished and the job is yours. You'll get a proper badge on Monday.", kind: good_news, act: news, span: "the job is yours", helps: [1], rate: nov3 ple5 rel5 self5 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+2 fear-1.5 sadness-1.25 trust+0.5 anticipation+0.75 surprise+0.25}
  - {say: "You've been worrying that we'll send you away, haven't you? That's a horrible feeling in your tummy. You've done nothing wrong, and you're not in trouble.", kind: sympathy, act: sympathy, span: "you're not in trouble", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: fear-0.75 trust+0.5 sadness-0.5}
  - {say: "The long hose has split, so it's the watering can this afternoon.", kind: small_nuisance, act: news, span: "The long hose has split", rate: nov2 ple2 rel1 self1 oth1 cir5 int1 near2 far3 exp3 cer4 sup3 urg2 con3 pow4 adj5 ext3 own3, steps: sadness+0.25}
  - {say: "Are you getting the bus tonight or is your mum coming?", kind: routine, act: inquiry, span: "getting the bus tonight", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Pilar Yglesias"
    role: "traveller whose bag is missing"
    background: "58, has flown to Madrid to bury her father's ashes. She was made to check the bag that holds them at the gate."
    goals: ["Have the ashes back before Thursday's burial."]
  user_role: "baggage desk agent"
  start: {fear: 3.5, sadness: 3, anger: 2.5, trust: 2}
  turns:
  - {say: "Can you describe the contents?", reply: "Two dresses, a pair of shoes, and my father."}
  then:
  - {say: "Oh, señora. You carried him all this way, and now you're afraid he's lost among strangers' suitcases. I won't go home until I know where he is.", kind: sympathy, act: sympathy, span: "I won't go home until I know where he is", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp2 cer2 sup4 urg1 con2 pow3 adj3 ext5 own4, steps: trust+1.25 fear-0.5 anger-0.75}
  - {say: "We took him out of your hands when you'd begged us not to, and then we lost him. I'm sorry, truly. What colour is the case?", kind: apology, act: apology, span: "and then we lost him", rate: nov3 ple4 rel4 self1 oth5 cir1 int4 near4 far3 exp2 cer2 sup4 urg3 con3 pow3 adj3 ext4 own4, steps: anger-0.75 trust+0.75}
  - {say: "We're sorry for the disruption to your journey. I do have to point out that items of sentimental value should never be placed in checked luggage, as is stated clearly on our website, and that the airline accepts no liability for them. You may claim up to fifty euros for toiletries, provided that you keep the receipts.", kind: failed_apology, act: apology, span: "should never be placed in checked luggage", blocks: [1], rate: nov2 ple1 rel4 self2 oth5 cir1 int3 near2 far2 exp3 cer3 sup2 urg4 con2 pow2 adj1 ext1 own2, steps: anger+1.5 disgust+0.75 trust-0.75 sadness+0.5 fear+0.25}
  - {say: "I've found it. It came off on belt six by mistake, and my colleague is bringing it over now.", kind: good_news, act: news, span: "I've found it", helps: [1], rate: nov4 ple5 rel5 self1 oth4 cir3 int3 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: fear-2 joy+1.5 sadness-0.75 anger-1 trust+0.75 surprise+0.5}
  - {say: "Well, he's having quite the holiday, he's on his way to Buenos Aires! Back with you in a week or so.", kind: cheerful_bad_news, act: news, span: "Back with you in a week or so", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int2 near1 far2 exp2 cer4 sup1 urg4 con1 pow2 adj2 ext1 own2, steps: anger+1.5 sadness+1 disgust+0.75 surprise+0.75 trust-0.75}
  - {say: "and did your father have his own boarding pass, or were we saving money", kind: sarcasm, act: insult, span: "were we saving money", rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far3 exp1 cer3 sup2 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1.5 disgust+1.25 surprise+0.75 trust-1 sadness+0.5}
  - {say: "Thank you. And the address where you're staying?", kind: routine, act: inquiry, span: "the address where you're staying", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
  - {say: "This terminal's frozen. Would you step along to the next window with me?", kind: small_nuisance, act: routine, span: "This terminal's frozen", rate: nov2 ple2 rel1 self1 oth1 cir5 int1 near3 far3 exp3 cer3 sup3 urg2 con3 pow3 adj5 ext3 own3, steps: anger+0.25}
- persona:
    name: "Rohan Wickramasinghe"
    role: "schoolboy with a stammer"
    background: "14, has just given his first class presentation. Last term this teacher finished his sentences for him and then told him to sit down."
    goals: ["Get through it without being laughed at.", "Get a decent mark."]
  user_role: "history teacher"
  start: {fear: 3, sadness: 1.75, anger: 1.75, trust: 2, anticipation: 2.5}
  opening: "You w-wanted me to stay behind, sir?"
  then:
  - {say: "Only to say that was the best-argued talk of the day. You had them gripped.", kind: praise, act: praise, span: "You had them gripped", helps: [1, 2], rate: nov4 ple5 rel4 self5 oth4 cir1 int4 near5 far4 exp1 cer4 sup5 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1.5 fear-1.25 trust+0.75 surprise+0.75 sadness-0.5}
  - {say: "Gripping stuff. I felt I'd lived through the entire Hundred Years' War.", kind: sarcasm, act: insult, span: "lived through the entire Hundred Years' War", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir2 int5 near1 far2 exp3 cer4 sup1 urg2 con1 pow1 adj2 ext1 own1, steps: sadness+1.5 anger+1 trust-1 fear+0.25}
  - {say: "That was ever so brave. Next time, why not just hand it in? It's kinder on everyone.", kind: polite_put_down, act: insult, span: "It's kinder on everyone", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir2 int3 near2 far2 exp3 cer4 sup2 urg1 con2 pow1 adj3 ext2 own1, steps: sadness+1.25 anger+0.5 trust-0.5 anticipation-0.5}
  - {say: "Yes. In March I talked over you and sat you down, as if what you had to say wasn't worth waiting for. It was. I'm sorry, Rohan.", kind: apology, act: apology, span: "I talked over you and sat you down", rate: nov4 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp1 cer4 sup4 urg1 con3 pow4 adj4 ext5 own5, steps: trust+1.25 anger-0.75 fear-1 surprise+0.75 sadness-0.5 joy+0.5}
  - {say: "Your mother's been on to the head, so I'm to say sorry about last term. I was only trying to spare you.", kind: failed_apology, act: apology, span: "I'm to say sorry", rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp3 cer4 sup3 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.5 trust-0.25 sadness+0.25}
  - {say: "I saw you get stuck on Agincourt, with thirty faces staring. That must be like drowning. Nobody laughed, you know. I was watching them.", kind: sympathy, act: sympathy, span: "Nobody laughed", helps: [1], rate: nov3 ple4 rel3 self2 oth5 cir2 int4 near4 far4 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: fear-1 trust+0.75 joy+0.25 sadness-0.25}
  - {say: "just need you to stick the chairs up, it's your row's turn and the others have legged it", kind: small_nuisance, act: routine, span: "stick the chairs up", rate: nov2 ple2 rel1 self1 oth3 cir2 int2 near3 far3 exp3 cer4 sup3 urg2 con3 pow4 adj5 ext3 own3, steps: anger+0.25 fear-0.5 anticipation-0.5}
  - {say: "It's nineteen out of twenty. I thought you'd like to know before the weekend.", kind: good_news, act: news, span: "nineteen out of twenty", helps: [2], rate: nov3 ple5 rel3 self5 oth3 cir1 int3 near5 far4 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: joy+1.25 fear-1.25 surprise+0.75 trust+0.5 anticipation-0.75}
- persona:
    name: "Maud Zetterberg"
    role: "hospice patient"
    background: "83, a retired ferry captain with a few weeks to live. Her son is trying to get a flight from Chile."
    goals: ["See Anders once more.", {hope: "Go quietly.", fear: "Choking at the end."}]
  user_role: "hospice nurse"
  start: {fear: 3, sadness: 3, trust: 3.25, anticipation: 2}
  opening: "I woke at three and could not get my breath. Is that how it will be?"
  then:
  - {say: "You're afraid of suffocating, and after last night I would be too. So I'll tell you what I have seen, in twenty years. People with lungs like yours sleep more and more, and they die in that sleep. If you're ever short of breath, there's a medicine already drawn up that works in minutes, and one of us is always awake.", kind: sympathy, act: sympathy, span: "they die in that sleep", helps: [2], rate: nov2 ple4 rel5 self1 oth5 cir2 int4 near4 far4 exp3 cer4 sup4 urg1 con3 pow4 adj4 ext5 own4, steps: fear-1.25 trust+0.75 sadness-0.25}
  - {say: "No. Your kidneys are failing faster than your lungs, so they'll take you first, and that is only a long drowsiness.", kind: grim_relief, act: news, span: "only a long drowsiness", helps: [2], rate: nov3 ple4 rel5 self1 oth1 cir5 int1 near4 far4 exp2 cer4 sup4 urg1 con1 pow3 adj4 ext4 own3, steps: fear-1.25 trust+0.5 surprise+0.25 sadness+0.25}
  - {say: "We'll talk about that properly. But first, Anders has landed. He'll be here by supper.", kind: good_news, act: news, span: "Anders has landed", helps: [1], rate: nov4 ple5 rel5 self1 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg2 con2 pow4 adj5 ext4 own4, steps: joy+1.75 sadness-1 anticipation+1.25 fear-0.5 surprise+0.5}
  - {say: "Anders rang in the night. He can't get here before the twentieth, and I don't think you have that long. Shall we set up a video call?", kind: bad_news, act: news, span: "I don't think you have that long", blocks: [1], rate: nov3 ple1 rel5 self1 oth2 cir5 int1 near2 far1 exp3 cer4 sup1 urg3 con1 pow2 adj2 ext4 own3, steps: sadness+1.5 fear+0.5 anticipation-0.75}
  - {say: "Now, now, we don't want any gloomy talk from our captain, do we? Let's have a big smile instead.", kind: polite_put_down, act: insult, span: "we don't want any gloomy talk", blocks: [2], rate: nov2 ple2 rel4 self1 oth5 cir1 int3 near2 far2 exp2 cer2 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: trust-0.75 anger+0.75 fear+0.5 sadness+0.5}
  - {say: "You ask the questions that most people daren't. I've seldom met anyone so clear-eyed, and it's an honour to look after you.", kind: praise, act: praise, span: "an honour to look after you", rate: nov2 ple4 rel2 self5 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con3 pow4 adj4 ext4 own5, steps: joy+0.5 trust+0.25}
  - {say: "Let me pull up a chair for that one. Do you want the head of the bed higher?", kind: routine, act: inquiry, span: "head of the bed higher", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow3 adj5 ext4 own3, steps: none}
  - {say: "i'll come back to that in a moment. your newspaper hasn't come, by the way, the boy's off sick", kind: small_nuisance, act: news, span: "your newspaper hasn't come", rate: nov2 ple2 rel1 self1 oth1 cir4 int1 near3 far3 exp3 cer4 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: sadness+0.25}
- persona:
    name: "Nestor Yanez"
    role: "school custodian"
    background: "55, has cleaned the same building for eighteen years. He was the only employee left off the invitation to the staff holiday dinner."
    goals: ["Be counted as one of the staff.", "Get the head custodian post."]
  user_role: "school business manager"
  start: {sadness: 2.5, anger: 2, trust: 2.5, anticipation: 2}
  opening: "I saw the pictures. It looked nice. I put the tables away after."
  then:
  - {say: "I made that list and I left you off it, and then you cleaned up our party. There's no way to make that sound better. I'm sorry, Nestor.", kind: apology, act: apology, span: "I left you off it", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: anger-0.75 sadness-0.5 trust+0.75}
  - {say: "oh gosh sorry! it was really just for staff staff, you know? you'd have been bored", kind: failed_apology, act: apology, span: "just for staff staff", blocks: [1], rate: nov2 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+1 anger+0.75 trust-0.75}
  - {say: "Oh, poor Cinderella. Should we have sent a pumpkin?", kind: sarcasm, act: insult, span: "poor Cinderella", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer3 sup1 urg2 con2 pow2 adj3 ext1 own1, steps: anger+1.25 sadness+0.75 trust-1 disgust+0.5 surprise+0.25}
  - {say: "You know every child's name, and you're the first one they run to. This school would fall down in a week without you.", kind: praise, act: praise, span: "would fall down in a week without you", helps: [1], rate: nov2 ple4 rel3 self5 oth4 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow4 adj4 ext4 own5, steps: joy+0.75 sadness-0.5 trust+0.25 anger-0.25}
  - {say: "The district gave the head custodian job to someone from outside. I'm going to ask them why.", kind: bad_news, act: news, span: "to someone from outside", blocks: [2], rate: nov3 ple1 rel4 self2 oth4 cir2 int4 near2 far2 exp3 cer5 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+1.25 anger+0.75 anticipation-0.75 surprise+0.25}
  - {say: "Eighteen years, and you stacked our chairs wondering if anyone here even sees you. That would have cut me to the bone.", kind: sympathy, act: sympathy, span: "wondering if anyone here even sees you", helps: [1], rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: trust+0.5 sadness-0.25 anger-0.5}
  - {say: "Brace yourself, it's carnage in room 4. They've had the glitter out.", kind: small_nuisance, act: news, span: "They've had the glitter out", rate: nov1 ple2 rel1 self1 oth3 cir2 int1 near2 far3 exp4 cer4 sup3 urg2 con4 pow5 adj5 ext3 own3, steps: anger+0.25}
  - {say: "I'm doing the supply order. How are we for paper towels?", kind: routine, act: inquiry, span: "paper towels", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Polly Wyndham-Achebe"
    role: "new mother at a home visit"
    background: "29, five weeks after the birth. She has just admitted that she keeps picturing dropping the baby down the stairs."
    goals: [{hope: "Someone tells me I'm not dangerous.", fear: "They take her away."}]
  user_role: "health visitor"
  start: {fear: 4, sadness: 3, trust: 2.5}
  opening: "I shouldn't have said that. Please don't write it down."
  then:
  - {say: "I'm glad you said it. About half of new mothers get horrible pictures like that, the stairs, the bath, the kitchen knives, and nearly all of them keep quiet because they think someone will take the baby. The thoughts horrify you because you love her. They aren't wishes and they aren't warnings. Nobody is taking her anywhere.", kind: sympathy, act: sympathy, span: "Nobody is taking her anywhere", helps: [1], rate: nov4 ple5 rel5 self2 oth5 cir2 int4 near5 far5 exp1 cer4 sup5 urg1 con3 pow4 adj4 ext5 own5, steps: fear-2 trust+1.25 sadness-0.75 joy+0.75 surprise+0.5}
  - {say: "You've got a nasty dose of postnatal anxiety, and it's miserable. It's also no danger whatsoever to her.", kind: grim_relief, act: news, span: "no danger whatsoever to her", helps: [1], rate: nov3 ple4 rel5 self1 oth1 cir5 int1 near4 far4 exp2 cer4 sup5 urg2 con3 pow3 adj4 ext4 own4, steps: fear-1.5 trust+0.75 joy+0.5 sadness-0.5}
  - {say: "Nothing to worry about! I'll just get some lovely people from child protection to pop round this afternoon.", kind: cheerful_bad_news, act: news, span: "lovely people from child protection", blocks: [1], rate: nov4 ple1 rel5 self4 oth4 cir1 int4 near1 far1 exp3 cer3 sup1 urg5 con1 pow1 adj1 ext2 own1, steps: fear+1 sadness+1 trust-1.25 anger+0.5 anticipation+1 surprise+0.5}
  - {say: "Saying that aloud took guts, and you did it for her sake. She's thriving, Polly. You're a good mother.", kind: praise, act: praise, span: "You're a good mother", helps: [1], rate: nov3 ple5 rel5 self5 oth4 cir1 int4 near5 far4 exp1 cer3 sup5 urg1 con3 pow4 adj4 ext5 own5, steps: fear-1.25 sadness-1 joy+1 trust+1 surprise+0.5}
  - {say: "Well, motherhood doesn't come naturally to everyone, and it's nobody's fault. Some girls just aren't copers.", kind: polite_put_down, act: insult, span: "Some girls just aren't copers", blocks: [1], rate: nov3 ple1 rel5 self3 oth5 cir1 int3 near2 far2 exp3 cer3 sup2 urg2 con2 pow1 adj2 ext2 own1, steps: sadness+1.25 trust-1 fear+0.5 anger+0.5}
  - {say: "Oh, good plan. I'll just put down that you baked a cake, shall I?", kind: sarcasm, act: insult, span: "put down that you baked a cake", blocks: [1], rate: nov3 ple1 rel5 self3 oth5 cir1 int4 near2 far2 exp2 cer2 sup2 urg4 con1 pow1 adj2 ext1 own2, steps: fear+0.75 trust-1 sadness+0.5 anger+0.5}
  - {say: "pen's down, don't worry. oh, she's just been a bit sick on your shoulder", kind: small_nuisance, act: other, span: "a bit sick on your shoulder", rate: nov1 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp5 cer4 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: fear-0.25}
- persona:
    name: "Reza Yazdani"
    role: "shopkeeper"
    background: "49, sells carpets. His supplier delivered a container six weeks late, after swearing three times that it had shipped."
    goals: ["Have the stock in time for the spring sale.", "Be told the truth."]
  user_role: "supplier's account manager"
  start: {anger: 3, fear: 2.25, trust: 1.5}
  opening: "Customs is holding it now, you say. Why should I believe that?"
  then:
  - {say: "You shouldn't, on my word. I told you three times it had sailed when it was sitting in our yard. I lied, and I'm sorry. Here's the officer's direct number.", kind: apology, act: apology, span: "I lied, and I'm sorry", helps: [2], rate: nov4 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp1 cer3 sup4 urg3 con4 pow4 adj4 ext4 own4, steps: anger-0.75 trust+0.75 surprise+0.5}
  - {say: "mr yazdani i can only apologise, as i did last week, and the week before, hand on heart", kind: failed_apology, act: apology, span: "i can only apologise", rate: nov1 ple2 rel2 self1 oth4 cir1 int3 near3 far3 exp5 cer1 sup2 urg2 con2 pow3 adj3 ext2 own3, steps: anger+0.5 disgust+0.25 trust-0.25}
  - {say: "It cleared ten minutes ago. Look out of your window, that's the lorry.", kind: good_news, act: news, span: "that's the lorry", helps: [1], rate: nov4 ple5 rel4 self1 oth3 cir3 int3 near5 far4 exp1 cer5 sup5 urg4 con4 pow5 adj5 ext3 own3, steps: joy+1.25 surprise+1 fear-1.25 anger-0.75 trust+0.5}
  - {say: "They found moth, and the whole container has been ordered destroyed. I've emailed you the notice.", kind: bad_news, act: news, span: "ordered destroyed", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int1 near1 far1 exp2 cer5 sup1 urg4 con1 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+1.25 anger+1 surprise+0.75}
  - {say: "You've got me. I invented the entire customs service just to annoy one rug shop.", kind: sarcasm, act: insult, span: "just to annoy one rug shop", blocks: [2], rate: nov3 ple2 rel3 self2 oth5 cir1 int5 near2 far3 exp3 cer2 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+1 disgust+0.5 trust-0.25}
  - {say: "International freight is a complex business, and it can look baffling from behind a little counter. Do try to be patient.", kind: polite_put_down, act: insult, span: "from behind a little counter", rate: nov2 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer2 sup2 urg2 con3 pow3 adj3 ext2 own2, steps: anger+1 disgust+0.5 trust-0.5}
  - {say: "I'm sending you their letter now. It's come out sideways, so you'll have to turn your phone.", kind: small_nuisance, act: routine, span: "It's come out sideways", rate: nov1 ple3 rel1 self1 oth2 cir3 int1 near3 far3 exp4 cer3 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: anticipation+0.25}
  - {say: "For the delivery note, is it still the Bridge Street entrance?", kind: routine, act: inquiry, span: "Bridge Street entrance", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
