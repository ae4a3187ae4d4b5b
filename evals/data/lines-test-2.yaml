emotions: plutchik
talks:
- persona:
    name: "Aoife Brannigan-Sule"
    role: "woman who is 32 weeks pregnant"
    background: "35, a librarian in Cork, expecting her first child after two losses. She came in because the baby had gone quiet."
    goals: [{hope: "The baby is well.", fear: "I lose this one too."}, "Have the home birth that I planned.", "Keep the same midwife throughout."]
  user_role: "midwife"
  start: {fear: 4, trust: 3.25, anticipation: 3}
  opening: "You've been looking at that screen a long time."
  turns:
  - {say: "Only because she won't stop thrashing about. There's no distress, no sign of anything wrong with her at all.", kind: grim_relief, act: news, span: "no sign of anything wrong with her", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer4 sup5 urg1 con1 pow3 adj5 ext4 own3, steps: fear-2 joy+1.75 anticipation-1 trust+0.25, reply: "Oh, thank God. Oh, you little madam."}
  - {say: "I've got gel on your waistband, I'm afraid. It'll be a bit damp.", kind: small_nuisance, act: news, span: "gel on your waistband", rate: nov2 ple2 rel1 self1 oth4 cir2 int1 near3 far3 exp4 cer5 sup3 urg1 con3 pow5 adj5 ext3 own3, steps: disgust+0.25, reply: "I'll live."}
  - {say: "The placenta is lying over the cervix, though. That means a caesarean in hospital. You can't have her at home.", kind: bad_news, act: news, span: "You can't have her at home", blocks: [2], rate: nov4 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp2 cer4 sup1 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 fear+1 joy-1 surprise+0.75, reply: "Even with you there?"}
  - {say: "Even with me there. It has to be the section.", kind: heard_again, act: news, span: "It has to be the section", blocks: [2], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+0.25, reply: "It's stupid to mind. It's just that both the other times were in that theatre."}
  - {say: "It's not one bit stupid. After what you went through in there, of course you wanted your own four walls.", kind: sympathy, act: sympathy, span: "It's not one bit stupid", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp4 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: trust+0.5 sadness-0.5 fear-0.25, reply: "Will it be all strangers?"}
  - {say: "I checked the roster and I'm on theatre that whole week. I'll be right beside you.", kind: good_news, act: news, span: "I'm on theatre that whole week", helps: [3], rate: nov3 ple5 rel4 self1 oth3 cir3 int4 near4 far4 exp3 cer4 sup5 urg1 con2 pow4 adj4 ext5 own3, steps: joy+1 fear-0.75 trust+0.5 sadness-0.25, reply: "That makes all the difference."}
  - {say: "Have you your folder there? I'll just write today in.", kind: routine, act: inquiry, span: "your folder", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Desmond Ferreira-Platt"
    role: "restaurant guest"
    background: "60, a postman. He booked months ago for his wife's first meal out since chemotherapy."
    goals: ["Give Lorna a special evening at the window table.", "Not be made to feel that we don't belong."]
  user_role: "restaurant host"
  start: {joy: 2.75, anticipation: 3, trust: 3, fear: 1.25}
  opening: "Evening. We've a table for half seven."
  turns:
  - {say: "Good evening. Under what name?", kind: routine, act: inquiry, span: "Under what name", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Ferreira-Platt. It's the window one."}
  - {say: "The cloakroom's full, so I'm afraid you'll have to keep your umbrella with you.", kind: small_nuisance, act: news, span: "keep your umbrella with you", rate: nov2 ple3 rel1 self1 oth2 cir4 int1 near3 far3 exp3 cer4 sup2 urg1 con2 pow5 adj5 ext3 own3, steps: none, reply: "No bother."}
  - {say: "And we've found you a wonderfully cosy spot in the basement instead, so handy for the lavatories!", kind: cheerful_bad_news, act: news, span: "in the basement instead", blocks: [1], rate: nov4 ple2 rel3 self1 oth5 cir2 int4 near2 far3 exp2 cer4 sup1 urg4 con3 pow2 adj3 ext2 own2, steps: anger+1 joy-1 surprise+0.75 sadness+0.5 trust-0.5, reply: "I booked the window in February."}
  - {say: "We do find that guests who aren't used to this sort of restaurant feel more comfortable out of the way, sir.", kind: polite_put_down, act: insult, span: "aren't used to this sort of restaurant", blocks: [1, 2], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp2 cer4 sup1 urg3 con3 pow2 adj2 ext1 own1, steps: anger+1.25 disgust+0.75 trust-0.75 joy-0.5 sadness+0.25, reply: "I paid a deposit for that table."}
  - {say: "A whole twenty pounds. I'm surprised we didn't name it after you.", kind: sarcasm, act: insult, span: "surprised we didn't name it after you", blocks: [2], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp3 cer4 sup2 urg4 con3 pow2 adj2 ext1 own2, steps: anger+0.75 disgust+0.5 trust-0.5 joy-0.25, reply: "My wife's been ill for a year. She picked that table off your website from her hospital bed."}
  - {say: "Sir, I've behaved disgracefully. I gave your table away, and then I insulted you to cover it. I am truly sorry, to you both.", kind: apology, act: apology, span: "I am truly sorry, to you both", helps: [2], rate: nov4 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg2 con4 pow4 adj3 ext4 own4, steps: anger-1 disgust-0.5 trust+0.75 surprise+0.5, reply: "Well. It takes something to say so."}
  - {say: "The other party has agreed to move. The window's yours, and dinner is on the house.", kind: good_news, act: news, span: "The window's yours", helps: [1], rate: nov4 ple5 rel3 self2 oth5 cir1 int5 near5 far4 exp2 cer5 sup5 urg2 con4 pow4 adj5 ext5 own4, steps: joy+1.5 anger-1.25 sadness-0.75 trust+0.5 disgust-0.5 surprise+0.5, reply: "Come on, love. We're by the window."}
- persona:
    name: "Kenji Albright-Mori"
    role: "doctoral student in ecology"
    background: "28, in his fifth year, on a student visa. A freezer holding his samples failed over the weekend."
    goals: ["My field samples are safe.", {hope: "I finish the thesis on my present funding.", fear: "I have to leave the country without a degree."}]
  user_role: "thesis adviser"
  start: {fear: 3.5, trust: 3, anticipation: 3}
  opening: "I just saw the email about the freezer."
  turns:
  - {say: "Sit down a second, Kenji. Which shelf were yours on?", kind: routine, act: inquiry, span: "Which shelf", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj4 ext3 own3, steps: none, reply: "Second from the top."}
  - {say: "Then they're gone. Everything on that shelf thawed, both of your Alaska seasons.", kind: bad_news, act: news, span: "they're gone", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: sadness+1.75 fear+0.75 anger+0.5 surprise+0.5 anticipation-1, reply: "Maybe if we refroze them right now."}
  - {say: "Oh, sure, and then we'll un-boil some eggs. Five years of grad school, folks.", kind: sarcasm, act: insult, span: "Five years of grad school, folks", rate: nov3 ple1 rel3 self2 oth5 cir1 int4 near2 far3 exp2 cer4 sup2 urg2 con2 pow2 adj3 ext1 own1, steps: anger+1 trust-0.75 sadness+0.25 disgust+0.25, reply: "I've just lost two years and you're making jokes."}
  - {say: "You're right. I'm upset and I aimed it at the one person who's lost the most. That was unkind, and I'm sorry.", kind: apology, act: apology, span: "That was unkind, and I'm sorry", rate: nov3 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj3 ext4 own4, steps: anger-1 trust+0.5 disgust-0.25, reply: "Okay. So there's really nothing left."}
  - {say: "No. Both seasons thawed.", kind: heard_again, act: news, span: "Both seasons thawed", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg1 con1 pow1 adj2 ext3 own3, steps: sadness+0.25, reply: "I missed my grandmother's funeral for the second one."}
  - {say: "I remember. You gave up so much for those boxes, and it's heartbreaking. You don't have to be okay about it today.", kind: sympathy, act: sympathy, span: "You don't have to be okay about it today", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con2 pow2 adj3 ext5 own4, steps: trust+0.5 sadness-0.5 anger-0.25, reply: "My funding ends in August. So does my visa."}
  - {say: "I talked to the committee an hour ago. Chapter four is dead, and we're going to cut it out and bury it. But frankly it was always the weakest part, and not one of them thinks you need it. You are not losing the degree, you are not doing another field season, and nobody is putting you on a plane. You defend in June with the three you have.", kind: grim_relief, act: news, span: "You are not losing the degree", helps: [2], rate: nov4 ple4 rel5 self2 oth4 cir2 int4 near5 far5 exp2 cer4 sup5 urg2 con4 pow4 adj4 ext4 own3, steps: fear-2 joy+1.25 sadness-0.75 surprise+0.75 trust+0.5 anticipation+0.5, reply: "They really said that?"}
- persona:
    name: "Bernadette Oduya-Clarke"
    role: "legal secretary"
    background: "59, has worked for the same firm for 26 years. She is three years from her pension."
    goals: ["Keep working with the probate team.", "Get the pay rise that I was promised."]
    values: ["Loyalty should run both ways."]
  user_role: "practice manager"
  start: {trust: 3, joy: 1.75, anticipation: 2, fear: 1.5}
  opening: "Is now still all right for my review?"
  turns:
  - {say: "Yes, it's the same form as last year. Should take twenty minutes.", kind: routine, act: routine, span: "the same form as last year", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none, reply: "Fire away."}
  - {say: "Exciting times, Bernie. You're going to be the new face of our post room! No more stuffy old probate for you.", kind: cheerful_bad_news, act: news, span: "the new face of our post room", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp1 cer4 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: surprise+1 sadness+1 anger+1 joy-0.75 trust-0.5 fear+0.5, reply: "I'm being taken off probate?"}
  - {say: "Off probate and into the post room, that's it.", kind: heard_again, act: news, span: "into the post room", blocks: [1], rate: nov1 ple2 rel2 self1 oth5 cir2 int4 near3 far2 exp5 cer4 sup2 urg2 con2 pow2 adj2 ext3 own3, steps: sadness+0.25, reply: "May I ask why?"}
  - {say: "We just felt it would be kinder, at your time of life, not to ask you to keep up with the others.", kind: polite_put_down, act: insult, span: "at your time of life", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup2 urg3 con2 pow2 adj2 ext1 own1, steps: anger+1 disgust+0.5 sadness+0.5 trust-0.5, reply: "I trained every one of them on the new system."}
  - {say: "Did you now. Our very own Bill Gates.", kind: sarcasm, act: insult, span: "Our very own Bill Gates", rate: nov2 ple2 rel3 self1 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+0.75 disgust+0.5 trust-0.25, reply: "Look at the training log. Page two."}
  - {say: "So you did. I assumed things because of your age, and then I sneered when you corrected me. That's inexcusable. I apologise.", kind: apology, act: apology, span: "That's inexcusable. I apologise", rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg2 con4 pow4 adj3 ext4 own4, steps: anger-1 disgust-0.5 trust+0.5 sadness-0.25 surprise+0.25, reply: "Accepted. Where does that leave me?"}
  - {say: "In probate. The move's off. And the partners have signed your rise, backdated to April.", kind: good_news, act: news, span: "the partners have signed your rise", helps: [1, 2], rate: nov4 ple5 rel4 self3 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.5 sadness-1.25 anger-0.75 fear-0.75 trust+0.5 surprise+0.5, reply: "I'll have that in an email, please."}
- persona:
    name: "Anselm Tuiasosopo-Reid"
    role: "homeowner after a storm"
    background: "49, a school caretaker in Auckland. A metre of water came through his house, and the family is in a motel."
    goals: [{hope: "The house can be repaired.", fear: "It is condemned."}, "Save the family photographs.", "The insurer pays for the motel until we can go home."]
  user_role: "insurance assessor"
  start: {fear: 3.5, sadness: 2.5, trust: 2.5, anticipation: 3}
  opening: "You found us all right, then."
  turns:
  - {say: "I did, but I've parked you in. You'll need to give me a shout if you want the ute out.", kind: small_nuisance, act: news, span: "I've parked you in", rate: nov2 ple2 rel1 self1 oth4 cir2 int2 near3 far3 exp3 cer4 sup3 urg1 con4 pow5 adj5 ext3 own3, steps: anger+0.25, reply: "Not going anywhere."}
  - {say: "And the house was built in what, the seventies?", kind: routine, act: inquiry, span: "built in what, the seventies", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Seventy-four. What did the engineer say?"}
  - {say: "That it stinks and the carpets are ruined, but the piles haven't moved. It's not a write-off and it won't be demolished.", kind: grim_relief, act: news, span: "it won't be demolished", helps: [1], rate: nov3 ple4 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer4 sup5 urg1 con2 pow3 adj4 ext3 own3, steps: fear-1.5 joy+1.25 sadness-0.5 anticipation-0.5 trust+0.25, reply: "Dad built it solid. And the albums you sent off?"}
  - {say: "The restorers couldn't save any of them. The pictures had washed right off the paper.", kind: bad_news, act: news, span: "couldn't save any of them", blocks: [2], rate: nov3 ple1 rel4 self1 oth1 cir5 int1 near1 far2 exp3 cer5 sup1 urg1 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 joy-1 anticipation-0.5 surprise+0.25, reply: "Those were the only ones of my mum."}
  - {say: "Ah, mate. I'm so sorry. There's nothing on my form that comes close to that.", kind: sympathy, act: sympathy, span: "I'm so sorry", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: trust+0.5 sadness-0.25, reply: "No. How long till we're back in?"}
  - {say: "About six months. And you're free to stay wherever you like from Friday, because that's when our motel cover wraps up. Nice chance to catch up with the rellies!", kind: cheerful_bad_news, act: news, span: "that's when our motel cover wraps up", blocks: [3], rate: nov4 ple1 rel4 self1 oth4 cir3 int3 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.25 anger+1.25 trust-0.75 surprise+0.75 joy-0.25, reply: "This Friday? There's six of us."}
  - {say: "cover ends friday, yeah", kind: heard_again, act: news, span: "cover ends friday", blocks: [3], rate: nov1 ple2 rel2 self1 oth3 cir4 int3 near3 far3 exp5 cer5 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: anger+0.25}
- persona:
    name: "Tamsin Gallagher-Roy"
    role: "seventeen-year-old daughter"
    background: "17, lives with her father. She has applied to art school, and her best friend moved away last month."
    goals: ["Get into art school.", "Dad takes my work seriously.", "Visit Jun in the holidays."]
  user_role: "father"
  start: {trust: 3, joy: 1.75, anticipation: 2.5, sadness: 1.5}
  opening: "I'm up. I was painting till three."
  turns:
  - {say: "Noon already? Steady on, you'll burn out at this rate.", kind: sarcasm, act: insult, span: "you'll burn out at this rate", rate: nov2 ple2 rel2 self3 oth4 cir1 int4 near2 far3 exp4 cer3 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.5 joy-0.25, reply: "It's my portfolio, Dad. It's work."}
  - {say: "Of course it is, sweetheart. And it's nice to have a hobby when you're not one of the academic ones.", kind: polite_put_down, act: insult, span: "not one of the academic ones", blocks: [2], rate: nov3 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext2 own1, steps: anger+1 sadness+1 trust-0.75 joy-0.5, reply: "You've never even looked at it."}
  - {say: "No, I haven't. I get scared about money and it comes out as digs at you. That's not fair, and I'm sorry, Tam. Will you show me?", kind: apology, act: apology, span: "That's not fair, and I'm sorry", helps: [2], rate: nov4 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg2 con4 pow4 adj4 ext5 own4, steps: anger-1.25 trust+1 sadness-0.75 surprise+0.5 joy+0.25, reply: "Maybe after toast. Did Jun's mum ring about Easter?"}
  - {say: "She did. They're going to be in Seoul the whole holiday, so the visit's off.", kind: bad_news, act: news, span: "the visit's off", blocks: [3], rate: nov3 ple2 rel3 self1 oth3 cir3 int2 near2 far2 exp2 cer5 sup1 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+1.25 anticipation-0.5 surprise+0.5 joy-0.25, reply: "That's the only thing I had to look forward to."}
  - {say: "I know, pet. It's been lonely without her, hasn't it. I've seen it.", kind: sympathy, act: sympathy, span: "It's been lonely without her", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj3 ext4 own3, steps: trust+0.5 sadness-0.5 anger-0.25, reply: "Yeah. Is that letter for me? You open it, I can't."}
  - {say: "It's Glasgow. Tam, you're in. They've offered you a place.", kind: good_news, act: news, span: "They've offered you a place", helps: [1], rate: nov4 ple5 rel5 self5 oth3 cir1 int4 near5 far5 exp3 cer5 sup5 urg2 con4 pow5 adj5 ext3 own5, steps: joy+2 surprise+1.25 sadness-1.25 anticipation+1, reply: "Shut up. Shut up! Give it here!"}
  - {say: "And I've burnt your toast. That was the last of the white, so it's brown or nothing.", kind: small_nuisance, act: news, span: "burnt your toast", rate: nov2 ple3 rel1 self1 oth4 cir2 int1 near2 far3 exp4 cer5 sup3 urg1 con4 pow5 adj5 ext3 own3, steps: none, reply: "I do not care about toast."}
- persona:
    name: "Viktor Szabo-Ainsley"
    role: "man recovering from a stroke"
    background: "69, a former maths teacher whose speech is slow but whose mind is sharp. He had a dizzy spell on Sunday."
    goals: ["Walk unaided.", "Carry on with physiotherapy.", {hope: "Sunday was nothing.", fear: "It was a second stroke."}]
  user_role: "rehabilitation physiotherapist"
  start: {fear: 3, trust: 3, anticipation: 2.25, sadness: 1.75}
  opening: "Ready. When you are."
  turns:
  - {say: "Same as usual, then. Up to the cone and back.", kind: routine, act: routine, span: "Up to the cone and back", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "There. Time?"}
  - {say: "Fourteen seconds, and steady all the way. You're ready to give up the frame.", kind: good_news, act: news, span: "ready to give up the frame", helps: [1], rate: nov3 ple5 rel4 self5 oth2 cir2 int4 near5 far5 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext3 own5, steps: joy+1.5 sadness-0.5 fear-0.25 anticipation+0.5 surprise+0.25, reply: "Good. Hate that frame."}
  - {say: "And hooray, today's your last session! Your six funded weeks are up, so you never have to see me again!", kind: cheerful_bad_news, act: news, span: "today's your last session", blocks: [2], rate: nov4 ple2 rel4 self1 oth2 cir4 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: fear+0.75 sadness+0.75 joy-1 surprise+0.75 anger+0.5, reply: "But the arm. We have not. Started."}
  - {say: "It's the six weeks, you see. Today's the last one.", kind: heard_again, act: news, span: "Today's the last one", blocks: [2], rate: nov1 ple2 rel2 self1 oth2 cir4 int3 near3 far2 exp5 cer5 sup2 urg2 con2 pow2 adj2 ext3 own3, steps: anger+0.25, reply: "I want. To appeal."}
  - {say: "Aren't you clever, knowing that word! Shall we wait for your wife, though, so there's someone who can follow it all?", kind: polite_put_down, act: insult, span: "someone who can follow it all", blocks: [2], rate: nov3 ple1 rel4 self1 oth5 cir1 int3 near2 far3 exp3 cer4 sup2 urg3 con2 pow2 adj2 ext2 own1, steps: anger+1.25 trust-0.75 sadness+0.5 joy-0.5 disgust+0.25, reply: "Slow mouth. Not. Slow head."}
  - {say: "No. You're quite right. I talked to you like a child and I should know better than anyone. I'm sorry, Viktor. Take all the time you need.", kind: apology, act: apology, span: "I talked to you like a child", rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con4 pow4 adj4 ext4 own4, steps: anger-1.25 trust+0.75 sadness-0.25 disgust-0.25, reply: "Thank you. Sunday. The scan?"}
  - {say: "No new clot, no bleed, no new damage. It wasn't a stroke, just a nasty ear infection.", kind: grim_relief, act: news, span: "It wasn't a stroke", helps: [3], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-1.75 joy+1.25 anticipation-0.75 sadness-0.25 surprise+0.25, reply: "An ear. Ha."}
- persona:
    name: "Shanice Delacroix-Webb"
    role: "customer at a phone repair shop"
    background: "27, a home health aide in Baltimore. Her phone went in the bath, with her late brother's voicemails on it."
    goals: ["Get the phone working without buying a new one", {hope: "I hear Andre's voicemails again.", fear: "They are erased."}, "Have a phone for work tomorrow"]
  user_role: "repair technician"
  start: {fear: 3, trust: 2.5, anticipation: 3, sadness: 1.75}
  opening: "Hi, I dropped off the wet one this morning?"
  turns:
  - {say: "yep gimme like five minutes, gotta finish with this guy first", kind: small_nuisance, act: routine, span: "gimme like five minutes", rate: nov1 ple2 rel2 self1 oth3 cir3 int2 near3 far3 exp4 cer4 sup2 urg1 con2 pow3 adj5 ext3 own3, steps: anger+0.25, reply: "Okay. I did try the hair dryer on it first, if that helps."}
  - {say: "A hair dryer. Perfect. That's exactly what they teach us at the academy.", kind: sarcasm, act: insult, span: "exactly what they teach us at the academy", rate: nov3 ple2 rel2 self3 oth4 cir1 int4 near2 far3 exp2 cer3 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.75 trust-0.5 fear+0.25, reply: "I panicked, all right? Can you fix it?"}
  - {say: "No. The board's corroded. You're going to need a new phone.", kind: bad_news, act: news, span: "You're going to need a new phone", blocks: [1, 2, 3], rate: nov3 ple1 rel4 self3 oth1 cir4 int1 near1 far2 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: sadness+1.25 fear+1 surprise+0.25 anticipation-0.5, reply: "Not even with a new battery?"}
  - {say: "Not with anything. Like I said, it can't be fixed.", kind: heard_again, act: news, span: "it can't be fixed", blocks: [1], rate: nov1 ple2 rel2 self3 oth1 cir4 int1 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+0.25, reply: "My brother's voice is on there. He passed in June."}
  - {say: "Oh, man. I'm sorry. I kept my dad's for years, I know what those are.", kind: sympathy, act: sympathy, span: "I know what those are", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: trust+0.75 anger-0.5 sadness-0.25, reply: "So they're gone."}
  - {say: "The phone's dead as a doornail, but they didn't die with it. I just checked your carrier account. Not one of them got erased.", kind: grim_relief, act: news, span: "Not one of them got erased", helps: [2], rate: nov4 ple5 rel5 self1 oth2 cir4 int2 near5 far5 exp1 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.75 fear-1.75 sadness-1.25 surprise+1 trust+0.5 anger-0.5, reply: "All eleven? Oh my God."}
  - {say: "And I've got a loaner you can have tonight, free, till you get sorted out.", kind: good_news, act: promise, span: "a loaner you can have tonight, free", helps: [3], rate: nov3 ple5 rel3 self1 oth5 cir1 int5 near4 far4 exp2 cer5 sup5 urg2 con4 pow4 adj5 ext5 own3, steps: joy+0.75 trust+0.75 fear-0.5 surprise+0.25, reply: "You're saving my week."}
- persona:
    name: "Oskar Nwosu-Pemberton"
    role: "trainee teacher"
    background: "25, on his second school placement. A parent complained about him last week."
    goals: ["Keep teaching the sixth-form history class.", {hope: "The complaint is dismissed.", fear: "I am taken off the course."}]
  user_role: "mentor teacher"
  start: {fear: 3, trust: 2.75, anticipation: 2.5, joy: 1.5}
  opening: "Have you got ten minutes before the bell?"
  turns:
  - {say: "Just about. Did you do the register for period two?", kind: routine, act: inquiry, span: "the register for period two", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Yes, it's in."}
  - {say: "The copier's having a breakdown again, so you'll have to use the one upstairs.", kind: small_nuisance, act: news, span: "use the one upstairs", rate: nov1 ple2 rel1 self1 oth1 cir5 int1 near2 far3 exp4 cer4 sup2 urg2 con3 pow4 adj5 ext3 own3, steps: anger+0.25, reply: "Of course it is. Any news on that complaint?"}
  - {say: "Thrown out. The head called it malicious rubbish. No hearing, no warning, and the university never hears of it.", kind: grim_relief, act: news, span: "Thrown out", helps: [2], rate: nov3 ple5 rel5 self2 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own4, steps: fear-1.75 joy+1.25 anticipation-0.75 trust+0.25, reply: "I've felt sick for a week."}
  - {say: "Oh, and I've a present for you. I'm taking the sixth form back, so you get lovely lunchtime detentions instead. No marking!", kind: cheerful_bad_news, act: news, span: "I'm taking the sixth form back", blocks: [1], rate: nov4 ple2 rel3 self2 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: joy-1 sadness+0.75 anger+0.75 surprise+0.5 trust-0.25, reply: "But I've planned the whole Reformation unit."}
  - {say: "You have, and it's ever so colourful. I just think they deserve a historian in their exam year.", kind: polite_put_down, act: insult, span: "they deserve a historian", blocks: [1], rate: nov3 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup2 urg3 con2 pow2 adj3 ext2 own1, steps: anger+1 sadness+0.5 trust-0.5 joy-0.5 disgust+0.25, reply: "I've got a first in it."}
  - {say: "Have you really? You must mention it more often.", kind: sarcasm, act: insult, span: "You must mention it more often", rate: nov2 ple2 rel2 self2 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg2 con3 pow2 adj3 ext2 own2, steps: anger+0.5 trust-0.25 disgust+0.25 joy-0.25, reply: "Have I done something to you?"}
  - {say: "No. You haven't. The truth is they asked if they could keep you next term, and I've taught that class for eleven years, and it stung. So I've been running down your work, which is good, and which I'm supposed to be helping with. It's petty and it's my problem. I'm sorry, Oskar. I'll stop.", kind: apology, act: apology, span: "It's petty and it's my problem. I'm sorry", rate: nov4 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp1 cer4 sup4 urg2 con3 pow4 adj4 ext4 own5, steps: anger-1.25 trust+1 surprise+0.75 sadness-0.75 disgust-0.5 joy+0.5, reply: "I didn't expect that. Thank you."}
- persona:
    name: "Farida Yusupova-Kent"
    role: "assembly worker"
    background: "44, a single mother of two. English is her third language, and she was an engineer in Tashkent."
    goals: ["Keep my job at the plant.", "Have enough to cover rent until I find other work."]
  user_role: "human resources officer"
  start: {fear: 3, trust: 2.5, anticipation: 3}
  opening: "My line leader said you want me."
  turns:
  - {say: "Yes, thanks for coming up. It's Farida from line three, is that right?", kind: routine, act: inquiry, span: "Farida from line three", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "That's right."}
  - {say: "As you'll have heard, we lost the contract for the heaters in the autumn, and the directors have been looking at every option since then. They met again on Monday. Line three is closing, and your job ends on the thirtieth. It's nothing to do with your work, and it's the same for everyone on the line. There's a letter here that sets it out.", kind: bad_news, act: news, span: "your job ends on the thirtieth", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth3 cir4 int3 near1 far1 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+1.5 anger+0.5 surprise+0.5 anticipation-0.75, reply: "I have two boys. There is only me."}
  - {say: "I know. It's a horrible thing to be told, and with the two of them depending on you. Take a minute.", kind: sympathy, act: sympathy, span: "It's a horrible thing to be told", rate: nov1 ple4 rel2 self1 oth5 cir1 int4 near3 far3 exp4 cer3 sup3 urg1 con2 pow2 adj2 ext4 own3, steps: trust+0.25 sadness-0.25 anger-0.25, reply: "The thirtieth of this month."}
  - {say: "Yes, the thirtieth is your last day.", kind: heard_again, act: news, span: "the thirtieth is your last day", blocks: [1], rate: nov1 ple2 rel2 self1 oth3 cir4 int3 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: none, reply: "I would like to read the agreement before I sign."}
  - {say: "You're very welcome to try, but there are some quite long words in it. Is there an English person who could help you?", kind: polite_put_down, act: insult, span: "some quite long words in it", rate: nov3 ple1 rel3 self1 oth5 cir1 int3 near2 far3 exp3 cer4 sup2 urg3 con3 pow3 adj3 ext2 own1, steps: anger+1.25 trust-0.75 disgust+0.5, reply: "I have a master's degree. And you have counted my years wrong, in clause four."}
  - {say: "So I have. And what I said just now was insulting. I judged you by your accent, and I'm sorry.", kind: apology, act: apology, span: "I judged you by your accent, and I'm sorry", rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg1 con4 pow4 adj3 ext4 own4, steps: anger-1 trust+0.5 disgust-0.5 surprise+0.25, reply: "Thank you. So with nine years, how much?"}
  - {say: "With nine it comes to seven months' pay, in one lump on your last day. That's over double what's written there.", kind: good_news, act: news, span: "seven months' pay", helps: [2], rate: nov4 ple4 rel4 self3 oth3 cir3 int3 near4 far4 exp2 cer5 sup5 urg1 con3 pow4 adj4 ext4 own3, steps: fear-1.25 joy+1 sadness-0.5 surprise+0.5 trust+0.25, reply: "Seven months. Then I can breathe."}
- persona:
    name: "Joaquin Bellamy-Cruz"
    role: "divorced father"
    background: "42, an electrician who has his eight-year-old on alternate weekends. His own father is in a hospice."
    goals: [{hope: "Lucia's wrist is fine.", fear: "She broke it while I was watching her."}, "Have Lucia for Christmas, as agreed."]
  user_role: "ex-wife"
  start: {fear: 3, trust: 2.5, sadness: 2, anticipation: 2.5}
  opening: "How is she? What did urgent care say?"
  turns:
  - {say: "its swollen and purple and she screamed the place down but nothings broken", kind: grim_relief, act: news, span: "nothings broken", helps: [1], rate: nov3 ple4 rel4 self1 oth1 cir5 int1 near4 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-1.5 joy+0.75 anticipation-0.75, reply: "Thank God. Poor kid."}
  - {say: "She left her lunchbox in your truck, so you'll have to swing it by sometime.", kind: small_nuisance, act: news, span: "left her lunchbox in your truck", rate: nov2 ple3 rel1 self2 oth3 cir2 int1 near2 far3 exp4 cer4 sup3 urg2 con5 pow5 adj5 ext3 own3, steps: none, reply: "I'll drop it tomorrow."}
  - {say: "Also, fun update! Greg surprised us with Hawaii for Christmas, the 20th through New Year's. She is over the moon!", kind: cheerful_bad_news, act: news, span: "Hawaii for Christmas", blocks: [2], rate: nov5 ple1 rel4 self1 oth5 cir1 int4 near1 far2 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext1 own2, steps: anger+1.5 sadness+1 surprise+0.75 trust-0.75 joy-0.75, reply: "It's my year, Dana. I had it all planned."}
  - {say: "Right, because what kid would pick Maui over a pull-out couch and a gas station ham.", kind: sarcasm, act: insult, span: "a pull-out couch and a gas station ham", blocks: [2], rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp3 cer4 sup2 urg3 con2 pow2 adj3 ext1 own1, steps: anger+0.75 sadness+0.5 disgust+0.5 trust-0.25, reply: "I do the best I can."}
  - {say: "I know you do, and honestly, we've all learned to be really grateful for whatever that turns out to be.", kind: polite_put_down, act: insult, span: "whatever that turns out to be", rate: nov2 ple1 rel3 self2 oth5 cir1 int5 near2 far3 exp3 cer4 sup2 urg3 con2 pow2 adj3 ext2 own1, steps: anger+0.5 sadness+0.5 disgust+0.25 trust-0.25, reply: "It's my dad's last Christmas. I wanted her there."}
  - {say: "Oh, Joaquin. I was being cruel because I knew I was in the wrong. It's your year and I had no right to say yes. I'm sorry. I'll talk to Greg about the dates.", kind: apology, act: apology, span: "I had no right to say yes. I'm sorry", helps: [2], rate: nov4 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg2 con3 pow3 adj3 ext4 own4, steps: anger-1.5 trust+1 sadness-0.5 disgust-0.5 surprise+0.5, reply: "Thank you. He didn't know me yesterday."}
  - {say: "That must have been awful. He's such a good man, and you've been carrying this all by yourself.", kind: sympathy, act: sympathy, span: "That must have been awful", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj3 ext4 own4, steps: trust+0.5 sadness-0.5 anger-0.5}
- persona:
    name: "Henrietta Osei-Lockwood"
    role: "tenant"
    background: "71, a retired nurse on a small pension. She has rented the same ground-floor flat for fourteen years and grows roses there."
    goals: ["Get the damp in the bedroom fixed.", "Keep my garden.", "Stay in this flat for good."]
  user_role: "property manager"
  start: {trust: 2.5, anger: 1.5, anticipation: 2, joy: 1.5}
  opening: "I'm returning your call, dear."
  turns:
  - {say: "Thanks for ringing back. This is 2A Linden Road, yes?", kind: routine, act: inquiry, span: "2A Linden Road", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "That's the one."}
  - {say: "The landlord's approved the damp work. They'll do the whole bedroom wall on Monday.", kind: good_news, act: news, span: "approved the damp work", helps: [1], rate: nov3 ple4 rel3 self2 oth4 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1 anger-0.5 trust+0.5 surprise+0.25 anticipation+0.25, reply: "At last! That's marvellous."}
  - {say: "They can't give a time, so you'd need to stay in for the morning.", kind: small_nuisance, act: news, span: "stay in for the morning", rate: nov1 ple2 rel2 self1 oth3 cir3 int2 near2 far3 exp4 cer4 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: anger+0.25, reply: "I can shop in the afternoon."}
  - {say: "And you'll love this, no more weeding! The whole garden's being paved over for smart new parking.", kind: cheerful_bad_news, act: news, span: "The whole garden's being paved over", blocks: [2], rate: nov5 ple1 rel4 self1 oth5 cir1 int4 near2 far1 exp1 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: sadness+1.25 joy-1.25 anger+1 surprise+1 trust-0.5, reply: "The rose bed as well?"}
  - {say: "All of it's being paved, yes.", kind: heard_again, act: news, span: "All of it's being paved", blocks: [2], rate: nov1 ple2 rel2 self1 oth5 cir1 int4 near3 far2 exp5 cer5 sup2 urg2 con2 pow2 adj2 ext3 own3, steps: sadness+0.25, reply: "I shall write to the owner."}
  - {say: "Oh, do. He lives for your letters.", kind: sarcasm, act: insult, span: "He lives for your letters", blocks: [2], rate: nov3 ple2 rel3 self2 oth5 cir1 int5 near2 far3 exp2 cer3 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.75 trust-0.5 disgust+0.5 joy-0.25, reply: "Why is he doing all this now?"}
  - {say: "Because he's selling. Your tenancy won't be renewed, and you'll have to be out by the end of June.", kind: bad_news, act: news, span: "you'll have to be out by the end of June", blocks: [3], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp1 cer4 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: fear+2 sadness+1.25 surprise+1 anger+0.5 trust-0.25, reply: "But where would I go?"}
- persona:
    name: "Ravi Thistlewood-Nair"
    role: "apprentice chef"
    background: "19, in his first kitchen. A diner fell ill last night after eating his mussels, and he has entered a young chefs' competition."
    goals: ["Make the competition final.", {hope: "The diner's illness was not my doing.", fear: "I poisoned someone."}, "Have Saturday off for my sister's engagement."]
  user_role: "head chef"
  start: {fear: 3.5, trust: 3, anticipation: 3}
  opening: "Chef, is there any word on the woman from table six?"
  turns:
  - {say: "I've had the lab on. Norovirus, sick as a dog, her whole office has it. Nothing to do with your mussels.", kind: grim_relief, act: news, span: "Nothing to do with your mussels", helps: [2], rate: nov3 ple4 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own4, steps: fear-2 joy+1.25 anticipation-0.5 surprise+0.25, reply: "I checked every one, I swear. Did the competition people write?"}
  - {say: "They did. You didn't get through.", kind: bad_news, act: news, span: "You didn't get through", blocks: [1], rate: nov3 ple2 rel4 self4 oth3 cir1 int3 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext3 own2, steps: sadness+1.25 joy-1 anticipation-1 surprise+0.25, reply: "Oh. I thought the duck was good."}
  - {say: "It was perfectly pleasant. The world needs canteen cooks too, you know, there's no shame in it.", kind: polite_put_down, act: insult, span: "The world needs canteen cooks too", rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer4 sup2 urg2 con2 pow2 adj2 ext2 own1, steps: sadness+0.75 anger+0.75 trust-0.5 joy-0.25, reply: "I want my own place one day."}
  - {say: "oh well then. i'd best book now before michelin finds out", kind: sarcasm, act: insult, span: "before michelin finds out", rate: nov2 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: anger+1 trust-0.5 disgust+0.25 sadness+0.25, reply: "I came in on every day off for two months, Chef."}
  - {say: "You did. I've just kicked you when you were down, and I didn't mean a word. You're the best apprentice I've had. Sorry, son.", kind: apology, act: apology, span: "kicked you when you were down", rate: nov4 ple5 rel3 self2 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg1 con3 pow4 adj4 ext4 own5, steps: anger-1.25 trust+0.75 sadness-0.5 joy+0.5 surprise+0.5 disgust-0.25, reply: "Thanks, Chef. I just really wanted it."}
  - {say: "Course you did. It hurts like hell when you've put yourself on the plate. I cried in a car park over my first one.", kind: sympathy, act: sympathy, span: "It hurts like hell", rate: nov3 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: sadness-0.5 trust+0.5 anger-0.25, reply: "Did you?"}
  - {say: "Here's something to cheer you up. Ninety covers booked Saturday and you're on all day, noon till close. You'll have a ball!", kind: cheerful_bad_news, act: news, span: "you're on all day, noon till close", blocks: [3], rate: nov4 ple2 rel3 self1 oth4 cir3 int2 near2 far2 exp2 cer4 sup1 urg4 con3 pow2 adj3 ext3 own3, steps: sadness+0.5 anger+0.5 fear+0.5 surprise+0.5 joy-0.5, reply: "Saturday's my sister's engagement. I put it in the book."}
- persona:
    name: "Lucille Arceneaux-Boyd"
    role: "customer at a pharmacy counter"
    background: "66, a retired school bus driver in Louisiana with a heart condition. She took her evening pill twice by mistake."
    goals: [{hope: "The double dose does no harm.", fear: "I have damaged my heart."}, "Keep my prescriptions affordable.", "Not have to drive into town every month."]
  user_role: "pharmacist"
  start: {fear: 3.25, trust: 3, anticipation: 2.5}
  opening: "I called a while ago about taking two of my pressure pills."
  turns:
  - {say: "Yes ma'am. What's your last name and birthday?", kind: routine, act: inquiry, span: "last name and birthday", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none, reply: "Arceneaux-Boyd, March second."}
  - {say: "You might have a lousy headache, but that's nowhere near an overdose. It hasn't hurt your heart and you don't need the ER.", kind: grim_relief, act: news, span: "nowhere near an overdose", helps: [1], rate: nov3 ple4 rel5 self2 oth1 cir4 int1 near5 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1.75 joy+1 anticipation-1 trust+0.25, reply: "Lord, I was ready to call my son."}
  - {say: "Don't feel bad. Two different bottles is an awful lot for someone like you to keep track of.", kind: polite_put_down, act: insult, span: "an awful lot for someone like you", rate: nov3 ple2 rel3 self2 oth5 cir1 int3 near2 far3 exp2 cer4 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.75 trust-0.5 joy-0.5 sadness+0.25, reply: "I kept track of sixty children for thirty years. I'll take my refill."}
  - {say: "Sure thing! And your plan has moved your blood thinner up to its Premier tier, so today it's just two hundred and ten dollars!", kind: cheerful_bad_news, act: news, span: "just two hundred and ten dollars", blocks: [2], rate: nov4 ple1 rel4 self1 oth3 cir4 int3 near1 far2 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1 anger+1 surprise+1 sadness+0.5 joy-0.5, reply: "It was thirty last month!"}
  - {say: "It's two-ten now, ma'am.", kind: heard_again, act: news, span: "two-ten now", blocks: [2], rate: nov1 ple2 rel2 self1 oth3 cir4 int3 near3 far3 exp5 cer5 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: anger+0.25, reply: "I can't pay that. Is there nothing else?"}
  - {say: "Hold on. You qualify for the maker's assistance program. Ten dollars a month, and they mail it to your house.", kind: good_news, act: news, span: "Ten dollars a month, and they mail it", helps: [2, 3], rate: nov4 ple5 rel4 self2 oth4 cir3 int4 near5 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+1.5 fear-1.25 anger-1.25 sadness-0.75 trust+0.75 surprise+0.5, reply: "Well, sign me up."}
  - {say: "This pen's about dead, so you'll have to bear down hard.", kind: small_nuisance, act: routine, span: "This pen's about dead", rate: nov2 ple3 rel1 self1 oth1 cir5 int1 near3 far3 exp4 cer4 sup2 urg2 con4 pow5 adj5 ext3 own3, steps: none}
- persona:
    name: "Milo Etxeberria-Grant"
    role: "eleven-year-old pupil"
    background: "11, quiet, has looked after the class rabbit all year and wants to be a vet."
    goals: ["Biscuit gets better.", "Get a place on the farm trip."]
  user_role: "class teacher"
  start: {fear: 2.5, trust: 3.5, anticipation: 2.5, joy: 1.25}
  opening: "Sir, why's Biscuit's hutch empty?"
  turns:
  - {say: "Milo, Biscuit died at the vet's last night. He was very old and his heart stopped.", kind: bad_news, act: news, span: "Biscuit died", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far2 exp2 cer5 sup1 urg1 con1 pow1 adj2 ext4 own3, steps: sadness+2 surprise+1 anticipation-1 joy-0.25, reply: "But I brought him dandelions."}
  - {say: "Oh, Milo. You were his best friend in this whole school. It's all right to be really sad.", kind: sympathy, act: sympathy, span: "It's all right to be really sad", rate: nov2 ple4 rel3 self2 oth5 cir1 int4 near4 far3 exp4 cer3 sup3 urg1 con2 pow2 adj3 ext5 own4, steps: trust+0.5 sadness-0.25 fear-0.5, reply: "Could he just be hibernating?"}
  - {say: "No, he's died, like I told you. He isn't coming back.", kind: heard_again, act: news, span: "he's died", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp5 cer5 sup2 urg1 con1 pow1 adj2 ext3 own3, steps: sadness+0.25, reply: "Vets get it wrong sometimes. They should check again."}
  - {say: "Yes, I'm sure she'd be thrilled to get a second opinion from Year Six.", kind: sarcasm, act: insult, span: "a second opinion from Year Six", rate: nov4 ple1 rel3 self2 oth5 cir1 int4 near2 far3 exp1 cer3 sup2 urg2 con2 pow1 adj3 ext2 own2, steps: anger+0.75 trust-1 sadness+0.25 surprise+0.5, reply: "You don't have to make fun."}
  - {say: "No, I don't. That was a mean thing to say and you'd done nothing wrong. I'm sorry, Milo.", kind: apology, act: apology, span: "That was a mean thing to say", rate: nov3 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: anger-0.75 trust+0.75 sadness-0.25, reply: "It's okay."}
  - {say: "I was going to tell you at break. You've got a place on the farm trip, and you'll be helping with the lambs.", kind: good_news, act: news, span: "You've got a place on the farm trip", helps: [2], rate: nov3 ple4 rel3 self3 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj4 ext4 own4, steps: joy+1 anticipation+1 sadness-0.5 surprise+0.5 trust+0.25, reply: "With the bottles and everything?"}
- persona:
    name: "Dagny Castellanos-Frith"
    role: "bride-to-be"
    background: "32, a paramedic, marrying in three weeks. She was largely raised by her grandmother."
    goals: [{hope: "The venue is still ours.", fear: "It has gone bust with our deposit."}, "Keep the wedding small.", "Nana is there on the day."]
  user_role: "mother"
  start: {fear: 3, trust: 2.75, anticipation: 3, joy: 1.75}
  opening: "Mum, did you get through to the barn? Is it true they've gone under?"
  turns:
  - {say: "It's the other barn that's bankrupt, the one up the road. Terrible mess. Yours isn't closing and you haven't lost a penny.", kind: grim_relief, act: news, span: "you haven't lost a penny", helps: [1], rate: nov3 ple5 rel4 self1 oth1 cir5 int1 near5 far4 exp3 cer5 sup5 urg1 con1 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1.25 surprise+0.25 anticipation-0.25, reply: "Oh, I could kiss you."}
  - {say: "total catastrophe on the napkins though, theyve come in cream not ivory", kind: small_nuisance, act: news, span: "cream not ivory", rate: nov2 ple2 rel1 self1 oth3 cir3 int1 near3 far3 exp3 cer5 sup3 urg1 con4 pow5 adj5 ext3 own3, steps: surprise+0.25, reply: "Nobody will know. Did you see the dress photo?"}
  - {say: "I did. I do admire you, darling. Most girls with your arms would have wanted a sleeve.", kind: polite_put_down, act: insult, span: "Most girls with your arms", rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con3 pow3 adj3 ext2 own1, steps: anger+1 sadness+0.5 joy-1 trust-0.5, reply: "Thanks, Mum."}
  - {say: "And wonderful news, I asked everyone from the golf club and all thirty-four can come!", kind: cheerful_bad_news, act: news, span: "all thirty-four can come", blocks: [2], rate: nov4 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg4 con3 pow3 adj2 ext2 own2, steps: anger+1.25 surprise+0.75 joy-0.5 trust-0.5 fear+0.25, reply: "We said twenty people! As long as Nana's at the front, I suppose."}
  - {say: "That's the other reason I rang. Her doctor says she's too frail to travel. She won't be at the wedding.", kind: bad_news, act: news, span: "She won't be at the wedding", blocks: [3], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far2 exp2 cer4 sup1 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+1.75 fear+0.75 joy-0.5 surprise+0.5 anticipation-0.75, reply: "She was going to walk me in."}
  - {say: "I know, my love. You've pictured it since you were little. I'm so sorry, I know nobody can stand in for her.", kind: sympathy, act: sympathy, span: "nobody can stand in for her", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow3 adj3 ext4 own3, steps: trust+0.5 anger-0.5 sadness-0.25}
- persona:
    name: "Zainab Carmichael-Diallo"
    role: "patient at a surgery"
    background: "37, a tax inspector with two children. She has been tired and queasy for a fortnight."
  user_role: "practice nurse"
  start: {anticipation: 3.5, fear: 2.25, trust: 3, joy: 1.25}
  opening: "Has it been long enough to read it?"
  versions:
  - goals: ["We have a third child."]
    then:
    - {say: "It has. It's positive, you're about seven weeks pregnant.", kind: opposite_goals, act: news, span: "seven weeks pregnant", helps: [1], rate: nov3 ple5 rel5 self4 oth3 cir3 int4 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+2 surprise+0.75 fear-0.5 anticipation+0.5}
  - goals: ["We have no more children."]
    then:
    - {say: "It has. It's positive, you're about seven weeks pregnant.", kind: opposite_goals, act: news, span: "seven weeks pregnant", blocks: [1], rate: nov4 ple1 rel5 self3 oth3 cir4 int1 near1 far2 exp2 cer5 sup1 urg4 con3 pow3 adj2 ext3 own3, steps: fear+1.5 sadness+1 surprise+1 joy-0.25 anticipation-0.5}
- persona:
    name: "Clive Rasmussen-Obi"
    role: "clerk at a county council"
    background: "61, has thirty years' service. A redundancy round with a generous payout is under way."
  user_role: "line manager"
  start: {anticipation: 3, fear: 2, trust: 3, joy: 1.25}
  opening: "Come on, then. Am I on the list or not?"
  versions:
  - goals: ["Keep my job until I am sixty-six."]
    then:
    - {say: "You're not, Clive. Your post is staying, and you with it.", kind: opposite_goals, act: news, span: "Your post is staying", helps: [1], rate: nov3 ple5 rel5 self2 oth4 cir3 int3 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: joy+1.5 fear-1 anticipation-1.25 trust+0.25}
  - goals: ["Be made redundant, take the payout and retire this year."]
    then:
    - {say: "You're not, Clive. Your post is staying, and you with it.", kind: opposite_goals, act: news, span: "Your post is staying", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer5 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1.25 anger+0.5 anticipation-1.25 surprise+0.25 joy-0.25}
- persona:
    name: "Thandeka Mulvaney-Zulu"
    role: "mother of twins who are starting school"
    background: "40, a quantity surveyor in Durban. Her boys are five."
  user_role: "school secretary"
  start: {anticipation: 2.5, fear: 1.5, trust: 3, joy: 1.5}
  opening: "I'm phoning to ask about the class lists for January."
  versions:
  - goals: ["The boys are in the same class."]
    then:
    - {say: "I have them here. Sipho's with Mrs Naidoo and Liam's with Mr Botha.", kind: opposite_goals, act: news, span: "Sipho's with Mrs Naidoo and Liam's with Mr Botha", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg3 con3 pow3 adj3 ext3 own3, steps: sadness+0.75 fear+0.5 anger+0.5 joy-0.5 surprise+0.25}
  - goals: ["The boys are put in separate classes, so that each makes his own friends."]
    then:
    - {say: "I have them here. Sipho's with Mrs Naidoo and Liam's with Mr Botha.", kind: opposite_goals, act: news, span: "Sipho's with Mrs Naidoo and Liam's with Mr Botha", helps: [1], rate: nov2 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1 fear-0.5 anticipation-0.5 trust+0.25}
- persona:
    name: "Pieter Langford-Amadi"
    role: "father of a grown-up son"
    background: "64, a retired harbour pilot. His son has just finished university."
  user_role: "son"
  start: {anticipation: 2.25, trust: 3.5, joy: 2, sadness: 1.25}
  opening: "So, have you decided what you're doing after the summer?"
  versions:
  - goals: ["Have my son living at home again, as the house is too quiet."]
    then:
    - {say: "yeah im moving back in with you, for a year at least", kind: opposite_goals, act: news, span: "moving back in with you", helps: [1], rate: nov3 ple5 rel4 self2 oth5 cir2 int4 near4 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1.5 anticipation+0.75 surprise+0.5 sadness-0.25}
  - goals: ["My son gets a place of his own, so that I have the house to myself at last."]
    then:
    - {say: "yeah im moving back in with you, for a year at least", kind: opposite_goals, act: news, span: "moving back in with you", blocks: [1], rate: nov3 ple2 rel3 self1 oth5 cir2 int4 near2 far2 exp2 cer4 sup1 urg3 con4 pow4 adj3 ext2 own3, steps: joy-0.75 anger+0.5 sadness+0.5 surprise+0.5 anticipation-0.25}
- persona:
    name: "Corinne Abiodun-Vickers"
    role: "woman with a ticket for a work trip"
    background: "45, a sales manager, booked on the last train to a two-day company retreat."
  user_role: "station ticket clerk"
  start: {anticipation: 2.25, trust: 3, fear: 1.5, joy: 1.25}
  opening: "Is the 19:40 to Penrith running?"
  versions:
  - goals: ["Get to the retreat tonight and make my case to the directors."]
    then:
    - {say: "No, the line's flooded. There's no way of getting up there before Friday.", kind: opposite_goals, act: news, span: "no way of getting up there before Friday", blocks: [1], rate: nov4 ple1 rel4 self1 oth1 cir5 int1 near1 far2 exp2 cer5 sup1 urg4 con1 pow2 adj3 ext3 own3, steps: sadness+1 anger+0.75 fear+0.75 surprise+0.75 joy-0.25}
  - goals: ["Find a watertight excuse to miss the retreat."]
    then:
    - {say: "No, the line's flooded. There's no way of getting up there before Friday.", kind: opposite_goals, act: news, span: "no way of getting up there before Friday", helps: [1], rate: nov4 ple5 rel3 self1 oth1 cir5 int1 near5 far4 exp2 cer5 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+1.25 surprise+0.75 fear-0.5 anticipation-0.5}
