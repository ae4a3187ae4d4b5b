emotions: plutchik
talks:
- persona: {name: "Abernethy", role: "surgical patient", background: "67, a retired postman with diabetes.", goals: ["I keep walking the hills."]}
  user_role: "ward nurse"
  start: {sadness: 3.5, fear: 3, trust: 2.5}
  turns:
  - {say: "They couldn't save the foot.", reply: "Forty years I walked on that."}
  then:
  - {say: "That's a cruel thing to have taken off a walking man.", kind: sympathy, act: sympathy, span: "a cruel thing", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: sadness-0.5 trust+0.75}
  - {say: "Grieve for it as long as you like. I'm on all night.", kind: sympathy, act: sympathy, span: "Grieve for it", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext5 own3, steps: sadness-0.5 fear-0.5 trust+0.75}
  - {say: "Bloody awful, pet.", kind: sympathy, act: sympathy, span: "Bloody awful", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj3 ext4 own3, steps: sadness-0.25 trust+0.5}
  - {say: "Yes. It's been amputated.", kind: heard_again, act: news, span: "amputated", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far2 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "I'm so sorry, the other one is going the same way.", kind: bad_news, act: news, span: "the other one is going the same way", blocks: [1], rate: nov4 ple1 rel5 self2 oth1 cir5 int1 near2 far1 exp2 cer3 sup1 urg3 con2 pow1 adj1 ext3 own3, steps: fear+1.5 sadness+1 surprise+0.75 anticipation+0.5}
- persona: {name: "Banerjee", role: "sixth-form student", background: "18, has wanted to be a vet since she was six.", goals: ["Get into vet school"]}
  user_role: "form tutor"
  start: {sadness: 3.5, fear: 2.5, trust: 3}
  turns:
  - {say: "Your last choice has turned you down too.", reply: "So that's all four."}
  then:
  - {say: "Four rejections, after all those freezing dawns in lambing sheds. Of course you're crushed.", kind: sympathy, act: sympathy, span: "Of course you're crushed", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: sadness-0.5 trust+0.5}
  - {say: "It hurts, and it doesn't make you a failure. Two of my best got in second time round.", kind: sympathy, act: sympathy, span: "it doesn't make you a failure", helps: [1], rate: nov2 ple4 rel3 self2 oth4 cir1 int5 near4 far4 exp3 cer2 sup4 urg1 con4 pow3 adj4 ext4 own4, steps: sadness-0.75 fear-0.5 trust+0.5 anticipation+0.25}
  - {say: "Cry away. Nobody needs this room.", kind: sympathy, act: sympathy, span: "Cry away", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con4 pow3 adj4 ext5 own3, steps: sadness-0.25 fear-0.25 trust+0.5}
  - {say: "No offers, no.", kind: heard_again, act: news, span: "No offers", rate: nov1 ple2 rel2 self3 oth3 cir3 int3 near3 far3 exp5 cer5 sup2 urg1 con2 pow2 adj3 ext3 own3, steps: sadness+0.25}
  - {say: "Aw, I know, devastating. Still, you were never really vet material, were you?", kind: polite_put_down, act: insult, span: "never really vet material", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp1 cer3 sup2 urg3 con2 pow2 adj2 ext1 own1, steps: sadness+0.75 anger+1 trust-1.25 surprise+0.5}
- persona: {name: "Castellanos", role: "airline passenger", background: "41, stuck in Dallas on the way to his grandmother's funeral.", goals: ["I am at the burial."]}
  user_role: "gate agent"
  start: {sadness: 3, anger: 3, trust: 2}
  turns:
  - {say: "The storm's grounded us until tomorrow afternoon.", reply: "They bury her at nine."}
  then:
  - {say: "Oh, sir. Missing her funeral from a plastic chair. That is just heartbreaking.", kind: sympathy, act: sympathy, span: "just heartbreaking", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup3 urg1 con2 pow2 adj3 ext5 own3, steps: anger-0.75 sadness-0.25 trust+0.75}
  - {say: "I'd be furious too.", kind: sympathy, act: sympathy, span: "furious too", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp3 cer3 sup3 urg1 con3 pow3 adj3 ext4 own4, steps: anger-0.5 trust+0.25}
  - {say: "You didn't let her down. You did everything a grandson could to get there.", kind: sympathy, act: sympathy, span: "You didn't let her down", rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext5 own5, steps: sadness-0.5 anger-0.5 trust+0.75}
  - {say: "Nothing leaves tonight.", kind: heard_again, act: news, span: "Nothing leaves", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj3 ext3 own3, steps: anger+0.25}
  - {say: "May I see your boarding pass?", kind: routine, act: inquiry, span: "boarding pass", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Dziedzic", role: "machinist", background: "56, thirty years at one plant.", goals: ["Keep earning until my pension."]}
  user_role: "shop steward"
  start: {fear: 3.5, anger: 3, sadness: 2.5, trust: 2.5}
  turns:
  - {say: "They're shutting the line in March. You're on the list.", reply: "Who hires a man my age?"}
  then:
  - {say: "Thirty years and they bin you like swarf. It stinks, and I've told them so.", kind: sympathy, act: sympathy, span: "It stinks, and I've told them so", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp4 cer3 sup4 urg1 con3 pow3 adj3 ext4 own4, steps: trust+0.75 anger-0.25 sadness-0.25}
  - {say: "You're scared stiff. Anyone with a mortgage would be. You won't face it on your own.", kind: sympathy, act: sympathy, span: "You won't face it on your own", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext5 own3, steps: fear-0.75 trust+0.5 sadness-0.25}
  - {say: "its a kick in the teeth mate, im gutted for you", kind: sympathy, act: sympathy, span: "gutted for you", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp4 cer3 sup3 urg1 con3 pow2 adj3 ext4 own3, steps: trust+0.5 sadness-0.25 anger-0.25}
  - {say: "Redundant as of March, that's right.", kind: heard_again, act: news, span: "Redundant as of March", rate: nov1 ple2 rel2 self1 oth4 cir3 int3 near3 far2 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: none}
  - {say: "It gets worse. They've raided the pension fund, and half of it's gone.", kind: bad_news, act: news, span: "raided the pension fund", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int5 near1 far1 exp1 cer4 sup1 urg4 con1 pow2 adj1 ext1 own2, steps: anger+1.5 fear+1.25 disgust+1.25 surprise+1.25 sadness+0.5}
- persona: {name: "Adeyemi", role: "younger sister", background: "33, on her third round of IVF.", goals: ["I have a baby."]}
  user_role: "older sister"
  start: {sadness: 4, fear: 2.5, trust: 3.5}
  turns:
  - {say: "I looked, like you asked. It's negative.", reply: "I really thought this time."}
  then:
  - {say: "Every needle, every month, and nothing to hold. It's so wickedly unfair.", kind: sympathy, act: sympathy, span: "so wickedly unfair", rate: nov1 ple4 rel3 self1 oth4 cir2 int4 near4 far3 exp4 cer3 sup3 urg1 con2 pow2 adj3 ext5 own3, steps: sadness-0.25 trust+0.5}
  - {say: "I'm here.", kind: sympathy, act: sympathy, span: "I'm here", rate: nov1 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp5 cer4 sup4 urg1 con3 pow3 adj3 ext4 own3, steps: sadness-0.25 fear-0.25 trust+0.25}
  - {say: "I'm not going to say one hopeful thing, because you'd throw the soap at me and you'd be right. We'll sit on this horrible cold floor and be miserable together for as long as it takes. And if anybody rings to ask, they can deal with me.", kind: sympathy, act: sympathy, span: "be miserable together", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: sadness-0.75 fear-0.25 trust+0.75 joy+0.25}
  - {say: "Only the one line. It didn't take.", kind: heard_again, act: news, span: "It didn't take", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "Poor you. Maybe it's just not meant to be, and honestly kids are exhausting.", kind: polite_put_down, act: insult, span: "just not meant to be", rate: nov3 ple1 rel3 self1 oth5 cir1 int3 near2 far3 exp2 cer3 sup2 urg2 con3 pow2 adj3 ext2 own2, steps: anger+1 sadness+0.5 trust-0.75}
- persona: {name: "Brannigan", role: "dog owner", background: "72, a widower who lives with an old collie.", goals: ["I bring Fly home."]}
  user_role: "vet"
  start: {sadness: 4, fear: 2, trust: 3}
  turns:
  - {say: "Her heart stopped on the table. We couldn't get her back.", reply: "I should have brought her sooner."}
  then:
  - {say: "That tumour would have killed her whenever you came. You missed nothing.", kind: sympathy, act: sympathy, span: "You missed nothing", rate: nov2 ple4 rel4 self1 oth4 cir3 int4 near4 far4 exp3 cer4 sup4 urg1 con2 pow3 adj4 ext5 own4, steps: sadness-0.75 fear-0.5 trust+0.5}
  - {say: "Fourteen years at your heel. That's a desperate loss.", kind: sympathy, act: sympathy, span: "a desperate loss", rate: nov1 ple4 rel3 self1 oth4 cir1 int4 near3 far3 exp4 cer3 sup3 urg1 con2 pow2 adj3 ext4 own4, steps: trust+0.5 sadness-0.25}
  - {say: "Stay with her as long as you want. I'll stay too, if you'd rather not be alone.", kind: sympathy, act: sympathy, span: "I'll stay too", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg2 con4 pow3 adj3 ext5 own3, steps: trust+0.75 sadness-0.25 fear-0.25}
  - {say: "She's dead, yes.", kind: heard_again, act: news, span: "She's dead", blocks: [1], rate: nov1 ple2 rel2 self2 oth1 cir5 int1 near2 far3 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "I'll fetch her collar from the back.", kind: routine, act: routine, span: "fetch her collar", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj4 ext3 own3, steps: none}
- persona: {name: "Chaudhry", role: "doctoral student", background: "28, in her fifth year of cell biology.", goals: ["Finish the thesis this year"]}
  user_role: "lab manager"
  start: {sadness: 3, fear: 3.5, anger: 2, trust: 2.5}
  turns:
  - {say: "The freezer failed over the weekend. Your samples thawed.", reply: "That's two years."}
  then:
  - {say: "Two years of your life in a puddle. I feel sick for you.", kind: sympathy, act: sympathy, span: "I feel sick for you", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp4 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: trust+0.5 sadness-0.25 anger-0.25}
  - {say: "It's a disaster, and none of it is your fault. I'll tell your committee exactly that.", kind: sympathy, act: sympathy, span: "none of it is your fault", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: fear-0.75 trust+0.75 sadness-0.25 anger-0.25}
  - {say: "scream if u need to. i would", kind: sympathy, act: sympathy, span: "scream if u need to", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near3 far3 exp3 cer3 sup3 urg1 con4 pow3 adj4 ext4 own3, steps: anger-0.25 fear-0.25 trust+0.25}
  - {say: "All ruined. Like I said.", kind: heard_again, act: news, span: "All ruined", blocks: [1], rate: nov1 ple2 rel2 self1 oth2 cir5 int1 near3 far2 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext2 own3, steps: sadness+0.25 anger+0.25}
  - {say: "And I hate to add this, but your funding won't be extended past June.", kind: bad_news, act: news, span: "won't be extended past June", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow1 adj2 ext2 own3, steps: fear+1.25 sadness+0.75 anger+0.75 surprise+0.5}
- persona: {name: "Delacroix", role: "bank customer", background: "78, a retired piano teacher tricked by a caller.", goals: ["I get my savings back."]}
  user_role: "fraud adviser"
  start: {sadness: 3, fear: 3.5, trust: 2}
  turns:
  - {say: "That caller wasn't from the bank. Nine thousand has left your account.", reply: "What a stupid old woman I am."}
  then:
  - {say: "You were robbed by a professional liar, madam. The shame is entirely his.", kind: sympathy, act: sympathy, span: "The shame is entirely his", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext5 own5, steps: sadness-0.75 trust+0.75 fear-0.25}
  - {say: "It's a vile, frightening thing to have happen in your own kitchen.", kind: sympathy, act: sympathy, span: "a vile, frightening thing", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con3 pow2 adj3 ext4 own4, steps: trust+0.5 fear-0.25 sadness-0.25}
  - {say: "Not stupid. They fooled a judge last week.", kind: sympathy, act: sympathy, span: "Not stupid", rate: nov3 ple4 rel3 self1 oth4 cir1 int4 near4 far3 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: sadness-0.5 trust+0.5 surprise+0.25}
  - {say: "It was a scam, yes. The money's out.", kind: heard_again, act: news, span: "It was a scam", rate: nov1 ple2 rel2 self3 oth5 cir1 int5 near3 far3 exp5 cer4 sup2 urg2 con2 pow2 adj2 ext2 own2, steps: sadness+0.25}
  - {say: "I do sympathise, but we did send everyone a leaflet.", kind: polite_put_down, act: insult, span: "we did send everyone a leaflet", rate: nov3 ple2 rel3 self3 oth5 cir1 int4 near2 far2 exp3 cer3 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+0.5 anger+0.5 trust-0.75 fear+0.25}
- persona: {name: "Aoki", role: "junior designer", background: "26, stayed late for a month on a pitch.", goals: ["My work is recognised."]}
  user_role: "colleague"
  start: {anger: 3.5, sadness: 2.5, trust: 2.5}
  turns:
  - {say: "Greg presented your deck as his own.", reply: "He didn't even mention me?"}
  then:
  - {say: "That's theft, plain and ugly. I know whose work it was.", kind: sympathy, act: sympathy, span: "I know whose work it was", helps: [1], rate: nov2 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext4 own5, steps: trust+0.75 sadness-0.5 anger-0.25}
  - {say: "ugh. you have every right to be livid", kind: sympathy, act: sympathy, span: "every right to be livid", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp4 cer3 sup3 urg1 con3 pow3 adj4 ext4 own4, steps: anger-0.5 trust+0.5}
  - {say: "Being erased like that really wounds. Come for a walk and rant at me.", kind: sympathy, act: sympathy, span: "rant at me", rate: nov2 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp3 cer3 sup4 urg2 con4 pow3 adj4 ext5 own3, steps: anger-0.5 sadness-0.5 trust+0.5}
  - {say: "Took all the credit, yep.", kind: heard_again, act: news, span: "Took all the credit", blocks: [1], rate: nov1 ple2 rel2 self1 oth5 cir1 int5 near3 far3 exp5 cer5 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.25}
  - {say: "They've promoted him for it. You report to him from Monday.", kind: bad_news, act: news, span: "You report to him from Monday", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near2 far1 exp2 cer5 sup1 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1 disgust+1 fear+0.5 sadness+0.5 surprise+0.75}
- persona: {name: "Bjornstad", role: "nine-year-old boy", background: "His father moved out in spring.", goals: ["Dad comes to my birthday."]}
  user_role: "grandmother"
  start: {sadness: 3.5, anger: 2, trust: 3.5}
  turns:
  - {say: "Your dad rang. He isn't coming on Saturday.", reply: "He promised."}
  then:
  - {say: "He did, and he broke it, and that's rotten. Come here, lamb.", kind: sympathy, act: sympathy, span: "that's rotten. Come here", rate: nov1 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp4 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: sadness-0.5 anger-0.5 trust+0.5}
  - {say: "It's nothing bad you did. Not one thing.", kind: sympathy, act: sympathy, span: "nothing bad you did", rate: nov2 ple4 rel3 self1 oth4 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con2 pow3 adj4 ext4 own4, steps: sadness-0.5 trust+0.25}
  - {say: "Makes your tummy ache, missing somebody that much, doesn't it?", kind: sympathy, act: sympathy, span: "missing somebody that much", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg2 con3 pow2 adj3 ext5 own3, steps: sadness-0.25 anger-0.25 trust+0.5}
  - {say: "He won't be at the party, no.", kind: heard_again, act: news, span: "won't be at the party", blocks: [1], rate: nov1 ple2 rel2 self1 oth5 cir2 int3 near3 far3 exp5 cer5 sup2 urg1 con1 pow1 adj3 ext2 own3, steps: sadness+0.25}
  - {say: "Pop your shoes by the door, would you?", kind: routine, act: routine, span: "shoes by the door", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Cisneros", role: "clinic patient", background: "45, a bus driver with two teenagers.", goals: [{hope: "I see my kids grow up.", fear: "The cancer kills me."}]}
  user_role: "oncology nurse"
  start: {fear: 4, sadness: 3, trust: 2.5}
  turns:
  - {say: "The biopsy showed cancer in the left breast.", reply: "I can't stop shaking."}
  then:
  - {say: "It's a terrifying word. Shake all you need, I've got your hand.", kind: sympathy, act: sympathy, span: "I've got your hand", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj3 ext5 own3, steps: fear-0.5 trust+0.75 sadness-0.25}
  - {say: "You're thinking about dying and leaving those kids. Nearly every mother in that chair goes straight there, and it's the loneliest thought in the world. I can't promise how this goes, and I won't lie to you. But you can say the worst of it out loud to me, any day.", kind: sympathy, act: sympathy, span: "say the worst of it out loud to me", rate: nov2 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: fear-0.5 trust+1 sadness-0.25}
  - {say: "Scary as hell, I know.", kind: sympathy, act: sympathy, span: "Scary as hell", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp4 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: fear-0.25 trust+0.25}
  - {say: "It is malignant, that's correct.", kind: heard_again, act: news, span: "It is malignant", rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far2 exp5 cer4 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: fear+0.25}
  - {say: "I know it's a lot. The scan shows it in your liver as well.", kind: bad_news, act: news, span: "in your liver as well", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer4 sup1 urg4 con1 pow1 adj1 ext3 own3, steps: fear+1.75 sadness+1.5 surprise+0.75}
- persona: {name: "Dlamini", role: "shop owner", background: "50, runs a fabric shop in Durban.", goals: ["Reopen the shop."]}
  user_role: "insurance assessor"
  start: {sadness: 3.5, fear: 3, trust: 2}
  turns:
  - {say: "The flood has spoiled all the stock.", reply: "My mother started this shop."}
  then:
  - {say: "Then it is far more than cloth lying in that mud. I am deeply sorry.", kind: sympathy, act: sympathy, span: "far more than cloth", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup3 urg1 con3 pow3 adj3 ext5 own4, steps: trust+0.75 sadness-0.5}
  - {say: "Eish. What a heartbreak.", kind: sympathy, act: sympathy, span: "What a heartbreak", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp3 cer3 sup3 urg1 con3 pow2 adj3 ext4 own3, steps: trust+0.5 sadness-0.25}
  - {say: "The forms can wait. Nobody should have to count their own wreckage in a hurry.", kind: sympathy, act: sympathy, span: "The forms can wait", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup4 urg1 con4 pow3 adj4 ext5 own3, steps: trust+0.5 fear-0.5 sadness-0.25}
  - {say: "None of it can be sold.", kind: heard_again, act: news, span: "None of it can be sold", rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext3 own3, steps: none}
  - {say: "Sadly, your policy excludes river water. We will pay nothing.", kind: bad_news, act: news, span: "We will pay nothing", blocks: [1], rate: nov4 ple1 rel5 self2 oth3 cir4 int3 near1 far1 exp2 cer4 sup1 urg3 con2 pow1 adj1 ext2 own3, steps: fear+1.25 sadness+1 anger+1.25 trust-0.75 surprise+0.75}
- persona: {name: "Amundsen", role: "school footballer", background: "16, captain of her team.", goals: ["Play in the state final"]}
  user_role: "coach"
  start: {sadness: 3.5, anger: 2.5, fear: 2, trust: 3}
  turns:
  - {say: "It's the ACL. Your season's over.", reply: "One game. I needed one more game."}
  then:
  - {say: "This sucks, kid.", kind: sympathy, act: sympathy, span: "This sucks", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp4 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: anger-0.25 sadness-0.25 trust+0.25}
  - {say: "You dragged us all the way here and got robbed at the door. You're still my captain.", kind: sympathy, act: sympathy, span: "You're still my captain", rate: nov2 ple4 rel3 self3 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext5 own5, steps: sadness-0.75 trust+0.75 anger-0.25 joy+0.25}
  - {say: "I wrecked mine at nineteen and bawled for a week. No need to act tough with me.", kind: sympathy, act: sympathy, span: "No need to act tough", rate: nov3 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup3 urg1 con3 pow3 adj4 ext5 own4, steps: sadness-0.5 trust+0.5 fear-0.25}
  - {say: "Torn. You're out.", kind: heard_again, act: news, span: "You're out", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg1 con1 pow1 adj3 ext3 own3, steps: sadness+0.25}
  - {say: "Yeah, yeah, tragic. Can you cry somewhere else? I've got a final to plan.", kind: insult, act: insult, span: "cry somewhere else", rate: nov4 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp1 cer4 sup2 urg3 con2 pow2 adj3 ext1 own1, steps: anger+1 sadness+0.75 trust-1.25 surprise+0.5 disgust+0.25}
- persona: {name: "Boateng", role: "son of a care-home resident", background: "52, visits his mother every Sunday.", goals: ["Mum still knows me."]}
  user_role: "care assistant"
  start: {sadness: 3.5, fear: 2.5, trust: 3}
  turns:
  - {say: "She asked me who the nice man was. She didn't recognise you.", reply: "That's the first time."}
  then:
  - {say: "It's like being bereaved with her sat right there. It's a wicked illness.", kind: sympathy, act: sympathy, span: "a wicked illness", rate: nov2 ple4 rel3 self1 oth4 cir2 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext5 own3, steps: trust+0.75 sadness-0.25}
  - {say: "She's lost your name, but she's always calmer after you've been. I see it every week.", kind: sympathy, act: sympathy, span: "always calmer after you've been", rate: nov3 ple4 rel4 self3 oth4 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext5 own5, steps: sadness-0.75 fear-0.25 trust+0.5 joy+0.25}
  - {say: "oh love. the first time is the worst. sit a minute with me", kind: sympathy, act: sympathy, span: "sit a minute with me", rate: nov1 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp4 cer3 sup3 urg1 con3 pow3 adj3 ext4 own3, steps: sadness-0.5 trust+0.5}
  - {say: "She took you for a stranger, yes.", kind: heard_again, act: news, span: "took you for a stranger", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp5 cer4 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "The sign-out book's on the hall table.", kind: routine, act: routine, span: "sign-out book", rate: nov1 ple3 rel1 self1 oth2 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Cavendish", role: "repair-shop customer", background: "38, widowed last year.", goals: ["Recover my wife's voice messages."]}
  user_role: "phone technician"
  start: {sadness: 4, anger: 1.5, trust: 2.5}
  turns:
  - {say: "The memory chip's cracked. I can't get anything off it.", reply: "That was all I had of her voice."}
  then:
  - {say: "God. That's like losing her twice. I'm so sorry, man.", kind: sympathy, act: sympathy, span: "like losing her twice", rate: nov2 ple4 rel3 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext5 own3, steps: trust+0.5 sadness-0.25 anger-0.25}
  - {say: "I'll flip the sign to closed. Tell me about her, if you want.", kind: sympathy, act: sympathy, span: "Tell me about her", rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp1 cer3 sup4 urg2 con4 pow3 adj3 ext5 own4, steps: trust+1 sadness-0.5 surprise+0.25 anger-0.25}
  - {say: "Don't torture yourself over backups. Nobody in that much pain thinks of them.", kind: sympathy, act: sympathy, span: "Don't torture yourself", rate: nov2 ple4 rel2 self2 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con3 pow3 adj3 ext4 own4, steps: sadness-0.25 trust+0.5}
  - {say: "Unrecoverable, I'm afraid.", kind: heard_again, act: news, span: "Unrecoverable", blocks: [1], rate: nov1 ple2 rel2 self2 oth1 cir5 int1 near3 far2 exp5 cer5 sup2 urg1 con1 pow1 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "Sorry for your loss and all that. Great excuse for an upgrade, though!", kind: polite_put_down, act: insult, span: "Great excuse for an upgrade", rate: nov4 ple1 rel3 self1 oth5 cir1 int3 near2 far3 exp2 cer3 sup2 urg2 con3 pow3 adj3 ext1 own2, steps: anger+1.25 disgust+0.75 trust-1 sadness+0.25 surprise+0.5}
- persona: {name: "Dragomir", role: "newly qualified nurse", background: "23, six weeks into her first post.", goals: ["I am a safe nurse."]}
  user_role: "charge nurse"
  start: {fear: 4, sadness: 3, trust: 2.5}
  turns:
  - {say: "Bed four got a double dose from you. He's fine, but it has to be reported.", reply: "I could have killed him."}
  then:
  - {say: "That cold, sick horror? Every good nurse here has had it. Me included.", kind: sympathy, act: sympathy, span: "Every good nurse here has had it", rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: fear-0.75 sadness-0.5 trust+0.75}
  - {say: "We left you alone with twelve patients. I won't have you hanged for that.", kind: sympathy, act: sympathy, span: "I won't have you hanged for that", helps: [1], rate: nov3 ple4 rel4 self1 oth5 cir2 int5 near4 far4 exp2 cer4 sup4 urg1 con3 pow4 adj4 ext5 own4, steps: fear-1 trust+1 sadness-0.25}
  - {say: "Nasty fright. Breathe.", kind: sympathy, act: sympathy, span: "Nasty fright", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg2 con3 pow3 adj3 ext4 own3, steps: fear-0.25 trust+0.25}
  - {say: "Twice the amount, and it goes on an incident form.", kind: heard_again, act: news, span: "Twice the amount", rate: nov1 ple2 rel2 self5 oth1 cir2 int1 near3 far3 exp5 cer5 sup2 urg2 con2 pow2 adj3 ext3 own2, steps: fear+0.25}
  - {say: "I've just been told you're suspended pending a hearing.", kind: bad_news, act: news, span: "suspended pending a hearing", blocks: [1], rate: nov4 ple1 rel5 self4 oth3 cir2 int3 near1 far2 exp3 cer3 sup1 urg3 con2 pow1 adj2 ext3 own1, steps: fear+1 sadness+1 surprise+0.5 anticipation+0.5}
- persona: {name: "Alcaraz", role: "bride-to-be", background: "30, three weeks from her wedding.", goals: ["I marry Tomas."]}
  user_role: "father"
  start: {sadness: 4, anger: 2.5, fear: 2, trust: 3.5}
  turns:
  - {say: "He came by the house, mija. He's calling it off.", reply: "He couldn't even tell me himself."}
  then:
  - {say: "It was a coward's way to do it, and you deserved so much better.", kind: sympathy, act: sympathy, span: "you deserved so much better", rate: nov1 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp4 cer3 sup4 urg1 con3 pow3 adj3 ext4 own5, steps: sadness-0.5 trust+0.5 anger-0.25}
  - {say: "I'm no good at this, you know I'm not, your mother always did the talking. But I can see your heart is broken, and if I could take the pain and carry it myself I would. So I'm just going to sit here on the step next to you.", kind: sympathy, act: sympathy, span: "sit here on the step next to you", rate: nov2 ple5 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: sadness-0.75 trust+0.75 fear-0.5 anger-0.25}
  - {say: "My poor girl.", kind: sympathy, act: sympathy, span: "My poor girl", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp5 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: sadness-0.25 trust+0.25}
  - {say: "There's no wedding. That's what he said.", kind: heard_again, act: news, span: "There's no wedding", blocks: [1], rate: nov1 ple2 rel2 self1 oth5 cir1 int4 near3 far2 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext2 own3, steps: sadness+0.25}
  - {say: "There's more. He's been seeing your cousin since Easter.", kind: bad_news, act: news, span: "seeing your cousin since Easter", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir1 int5 near1 far2 exp1 cer5 sup1 urg3 con1 pow2 adj1 ext1 own1, steps: anger+1.75 disgust+1.5 surprise+1.25 sadness+0.75}
- persona: {name: "Bellweather", role: "parent", background: "39, mother of a shy eleven-year-old.", goals: ["My son is safe at school."]}
  user_role: "school counsellor"
  start: {sadness: 3, anger: 3, fear: 3, trust: 2}
  turns:
  - {say: "He's been bullied since autumn. He eats lunch in the toilets.", reply: "And I never noticed."}
  then:
  - {say: "That is an agonising thing for a mother to picture.", kind: sympathy, act: sympathy, span: "an agonising thing", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj3 ext4 own3, steps: trust+0.5 anger-0.25}
  - {say: "Children hide their misery best from the people they love most. You haven't failed him.", kind: sympathy, act: sympathy, span: "You haven't failed him", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: sadness-0.5 trust+0.75 anger-0.25}
  - {say: "Be angry. I am. What they did was cruel, and I'm on his side and yours.", kind: sympathy, act: sympathy, span: "on his side and yours", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg2 con3 pow4 adj3 ext5 own4, steps: anger-0.5 fear-0.5 trust+0.75}
  - {say: "Picked on for months, yes.", kind: heard_again, act: news, span: "Picked on for months", rate: nov1 ple2 rel2 self2 oth5 cir1 int4 near3 far3 exp5 cer4 sup2 urg3 con3 pow3 adj2 ext2 own3, steps: sadness+0.25}
  - {say: "I hear you, I really do, but some children rather invite it.", kind: polite_put_down, act: insult, span: "some children rather invite it", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp1 cer3 sup1 urg4 con3 pow3 adj2 ext1 own2, steps: anger+1.5 trust-1 disgust+0.75 surprise+0.5 fear+0.25}
- persona: {name: "Cheung", role: "tenant", background: "63, has rented the same flat for twenty-two years.", goals: ["I stay in my home."]}
  user_role: "housing adviser"
  start: {fear: 3.5, sadness: 3, trust: 2.5}
  turns:
  - {say: "The notice is valid. You'll have to leave by May.", reply: "I raised my daughter there."}
  then:
  - {say: "Being turned out of your home is a real bereavement. You are not making a fuss.", kind: sympathy, act: sympathy, span: "You are not making a fuss", rate: nov2 ple4 rel3 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con3 pow3 adj3 ext5 own4, steps: sadness-0.5 trust+0.5}
  - {say: "It's legal and it's heartless. I hate it for you.", kind: sympathy, act: sympathy, span: "I hate it for you", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext4 own4, steps: trust+0.5 sadness-0.25}
  - {say: "You're dreading the street. I won't close your file until there's a roof over you.", kind: sympathy, act: sympathy, span: "I won't close your file", rate: nov2 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg2 con3 pow3 adj4 ext5 own3, steps: fear-0.75 trust+0.75 sadness-0.25}
  - {say: "Out by May. It stands.", kind: heard_again, act: news, span: "It stands", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir3 int3 near3 far2 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: fear+0.25}
  - {say: "I'll take a copy of this for the file.", kind: routine, act: routine, span: "take a copy", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Donnachie", role: "dairy farmer", background: "59, bred his herd from his father's cows.", goals: ["Keep the herd"]}
  user_role: "government vet"
  start: {sadness: 4, anger: 2.5, fear: 2.5, trust: 2}
  turns:
  - {say: "Forty tested positive for TB. They'll have to be culled.", reply: "I know every one by name."}
  then:
  - {say: "I know you do. It's a black day, and there's no dressing it up.", kind: sympathy, act: sympathy, span: "It's a black day", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: trust+0.5 anger-0.5 sadness-0.25}
  - {say: "Disease doesn't care how good a stockman you are. These beasts never wanted for anything.", kind: sympathy, act: sympathy, span: "never wanted for anything", rate: nov2 ple4 rel3 self3 oth4 cir1 int4 near4 far3 exp3 cer4 sup4 urg1 con2 pow3 adj3 ext5 own5, steps: sadness-0.5 trust+0.5 anger-0.25}
  - {say: "I'll stand with you when the lorry comes. No man should watch that alone.", kind: sympathy, act: sympathy, span: "I'll stand with you", rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg1 con3 pow3 adj3 ext5 own3, steps: trust+1 fear-0.25 anger-0.5 sadness-0.25}
  - {say: "All forty go for slaughter.", kind: heard_again, act: news, span: "go for slaughter", blocks: [1], rate: nov1 ple2 rel2 self1 oth2 cir5 int2 near2 far3 exp5 cer5 sup2 urg1 con1 pow1 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "The office just rang. They want the calves as well, every one.", kind: bad_news, act: news, span: "the calves as well", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int3 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: sadness+1 anger+1 fear+1 surprise+0.75}
- persona: {name: "Achterberg", role: "stroke patient", background: "61, a cellist.", goals: ["I play again."]}
  user_role: "physiotherapist"
  start: {sadness: 4, fear: 2.5, trust: 3}
  turns:
  - {say: "The fine movement in that hand is unlikely to return.", reply: "Then who am I?"}
  then:
  - {say: "It has stolen the thing you loved best. You have every reason to mourn.", kind: sympathy, act: sympathy, span: "every reason to mourn", rate: nov2 ple4 rel3 self1 oth4 cir2 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext5 own4, steps: sadness-0.25 trust+0.75}
  - {say: "No exercises today. Let's just be sad about it.", kind: sympathy, act: sympathy, span: "just be sad about it", rate: nov3 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp2 cer3 sup3 urg1 con4 pow3 adj4 ext5 own3, steps: sadness-0.5 trust+0.5}
  - {say: "Still a musician. One who's been dealt a filthy blow.", kind: sympathy, act: sympathy, span: "Still a musician", rate: nov2 ple4 rel3 self2 oth4 cir1 int5 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj3 ext4 own5, steps: sadness-0.5 fear-0.25 trust+0.5}
  - {say: "The fingers probably won't recover, no.", kind: heard_again, act: news, span: "probably won't recover", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far2 exp5 cer4 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "Aw, bless. Well, everyone has to give up their little hobbies sometime.", kind: polite_put_down, act: insult, span: "their little hobbies", rate: nov3 ple1 rel3 self1 oth5 cir1 int3 near2 far3 exp2 cer3 sup2 urg2 con3 pow2 adj3 ext2 own1, steps: anger+1.25 trust-1 sadness+0.25 disgust+0.5}
- persona: {name: "Bukowski", role: "learner driver", background: "35, needs a licence for a delivery job.", goals: ["Pass the test."]}
  user_role: "driving instructor"
  start: {sadness: 3, anger: 2, trust: 3}
  turns:
  - {say: "It's a fail. The roundabout again.", reply: "Third time. I'm useless."}
  then:
  - {say: "Sickening, that. One bad second in forty good minutes.", kind: sympathy, act: sympathy, span: "Sickening, that", rate: nov1 ple4 rel2 self2 oth4 cir1 int4 near4 far3 exp4 cer3 sup3 urg1 con3 pow3 adj4 ext4 own4, steps: sadness-0.5 anger-0.25 trust+0.25}
  - {say: "You're not useless, you're petrified, and that's a thing we can mend.", kind: sympathy, act: sympathy, span: "You're not useless", helps: [1], rate: nov2 ple4 rel3 self2 oth5 cir1 int4 near4 far4 exp3 cer2 sup4 urg1 con4 pow4 adj4 ext4 own4, steps: sadness-0.5 trust+0.5 anticipation+0.25}
  - {say: "hard luck, honestly", kind: sympathy, act: sympathy, span: "hard luck", rate: nov1 ple4 rel1 self1 oth4 cir1 int4 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj4 ext4 own3, steps: sadness-0.25 trust+0.25}
  - {say: "You didn't pass, no.", kind: heard_again, act: news, span: "didn't pass", rate: nov1 ple2 rel2 self4 oth2 cir2 int2 near3 far3 exp5 cer5 sup2 urg1 con2 pow3 adj3 ext3 own3, steps: none}
  - {say: "Swap seats and I'll drive us back.", kind: routine, act: routine, span: "Swap seats", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer4 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Contreras", role: "hotel housekeeper", background: "44, eleven years without a complaint.", goals: ["My name is cleared."]}
  user_role: "floor supervisor"
  start: {fear: 3.5, anger: 3, sadness: 2.5, trust: 2.5}
  turns:
  - {say: "The guest in 508 says you stole her watch.", reply: "I never took so much as a soap."}
  then:
  - {say: "I believe you.", kind: sympathy, act: sympathy, span: "I believe you", helps: [1], rate: nov2 ple5 rel4 self2 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext5 own5, steps: fear-0.75 trust+1 anger-0.5 sadness-0.25}
  - {say: "Being called a thief after eleven years is humiliating. It makes my blood boil.", kind: sympathy, act: sympathy, span: "It makes my blood boil", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj3 ext4 own4, steps: trust+0.75 anger-0.25 fear-0.25 sadness-0.25}
  - {say: "Of course you're frightened, it's her word against a maid's. I'm not leaving your side today.", kind: sympathy, act: sympathy, span: "not leaving your side", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer3 sup4 urg2 con3 pow3 adj3 ext5 own3, steps: fear-0.5 trust+0.75}
  - {say: "She's accusing you. That's the complaint.", kind: heard_again, act: news, span: "She's accusing you", rate: nov1 ple2 rel2 self1 oth5 cir1 int4 near3 far3 exp5 cer3 sup2 urg3 con2 pow2 adj2 ext2 own2, steps: anger+0.25}
  - {say: "She's called the police, and they're in the lobby asking for you.", kind: bad_news, act: news, span: "called the police", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near1 far2 exp2 cer2 sup1 urg5 con2 pow1 adj1 ext2 own2, steps: fear+1.5 surprise+0.75 anger+0.5 anticipation+0.75}
- persona: {name: "Dufresne", role: "elder brother", background: "47, was driving through the night to the hospice.", goals: ["I say goodbye to Papa."]}
  user_role: "younger brother"
  start: {sadness: 4.5, anger: 1.5, trust: 3.5}
  turns:
  - {say: "He died twenty minutes ago.", reply: "I stopped for gas. I stopped for gas."}
  then:
  - {say: "Hey. No. You drove nine hours in the dark, and I told him you were coming, and he squeezed my hand, so he knew. It's a brutal thing to miss him by so little and I'd give anything to change it. But you are not going to carry that gas station around.", kind: sympathy, act: sympathy, span: "so he knew", rate: nov3 ple4 rel4 self2 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con2 pow3 adj3 ext5 own4, steps: sadness-0.75 trust+0.75 anger-0.25}
  - {say: "I know. It's unbearable. Come here.", kind: sympathy, act: sympathy, span: "Come here", rate: nov1 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp4 cer3 sup3 urg1 con3 pow2 adj3 ext4 own3, steps: sadness-0.25 trust+0.5}
  - {say: "Fall apart if you have to. I've got you.", kind: sympathy, act: sympathy, span: "I've got you", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp4 cer4 sup4 urg1 con3 pow3 adj3 ext5 own3, steps: sadness-0.5 trust+0.5 anger-0.25}
  - {say: "He's gone, yeah.", kind: heard_again, act: news, span: "He's gone", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp5 cer5 sup2 urg1 con1 pow1 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "Must be so hard for you. Some of us were here all month.", kind: sarcasm, act: insult, span: "Some of us were here all month", rate: nov3 ple1 rel4 self3 oth5 cir1 int5 near2 far2 exp2 cer3 sup2 urg3 con2 pow2 adj2 ext2 own1, steps: anger+1 sadness+0.5 trust-1}
- persona: {name: "Aziz", role: "scholarship pupil", background: "14, new to the country and the school.", goals: ["I want friends here."]}
  user_role: "school librarian"
  start: {sadness: 3.5, fear: 2.5, anger: 2, trust: 2.5}
  turns:
  - {say: "I saw the video they made of your accent.", reply: "Everyone has seen it."}
  then:
  - {say: "It was spiteful and small, and you did nothing to earn it.", kind: sympathy, act: sympathy, span: "you did nothing to earn it", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: sadness-0.5 trust+0.75 anger-0.25}
  - {say: "Being laughed at so far from home must be horribly lonely.", kind: sympathy, act: sympathy, span: "horribly lonely", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: sadness-0.25 trust+0.5}
  - {say: "Hide in here whenever it's too much. You needn't talk.", kind: sympathy, act: sympathy, span: "Hide in here", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con4 pow3 adj4 ext5 own3, steps: fear-0.75 trust+0.5 sadness-0.25}
  - {say: "It has gone round the school, yes.", kind: heard_again, act: news, span: "gone round the school", rate: nov1 ple2 rel2 self1 oth5 cir1 int4 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext2 own2, steps: sadness+0.25}
  - {say: "Is that atlas going back or being renewed?", kind: routine, act: inquiry, span: "going back or being renewed", rate: nov2 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Birtwistle", role: "garage customer", background: "29, a home carer who drives between clients.", goals: ["Have a car for work on Monday."]}
  user_role: "mechanic"
  start: {fear: 3, sadness: 2.5, anger: 2, trust: 2.5}
  turns:
  - {say: "Engine's seized. It's scrap.", reply: "I've only just paid it off."}
  then:
  - {say: "That's a right sickener, that is. You'd looked after it and all.", kind: sympathy, act: sympathy, span: "a right sickener", rate: nov1 ple4 rel2 self2 oth4 cir1 int4 near3 far3 exp3 cer3 sup3 urg1 con3 pow3 adj3 ext4 own4, steps: trust+0.5 anger-0.25 sadness-0.25}
  - {say: "no car no wages, i get it. id be panicking too. have a brew first", kind: sympathy, act: sympathy, span: "id be panicking too", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con3 pow3 adj3 ext4 own3, steps: fear-0.25 trust+0.5 anger-0.25}
  - {say: "Worst luck always lands on them that least deserve it. I'm sorry, lass.", kind: sympathy, act: sympathy, span: "least deserve it", rate: nov2 ple4 rel2 self1 oth4 cir2 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj4 ext4 own4, steps: sadness-0.5 trust+0.25}
  - {say: "Dead. Not worth fixing.", kind: heard_again, act: news, span: "Not worth fixing", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj3 ext3 own3, steps: none}
  - {say: "And there's two hundred and eighty to pay for the tow and the strip-down.", kind: bad_news, act: news, span: "two hundred and eighty to pay", rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer5 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: fear+0.75 anger+0.75 sadness+0.25 trust-0.25 surprise+0.25}
- persona: {name: "Cardoso", role: "new father", background: "32, his daughter was born eleven weeks early.", goals: [{hope: "She comes home.", fear: "She dies."}]}
  user_role: "neonatal doctor"
  start: {fear: 4.5, sadness: 3, trust: 3}
  turns:
  - {say: "We had to put her back on the ventilator.", reply: "I'm afraid to go to sleep."}
  then:
  - {say: "There is no fear worse than this one. If anything changes I will wake you myself.", kind: sympathy, act: sympathy, span: "I will wake you myself", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj3 ext5 own3, steps: fear-0.5 trust+0.75}
  - {say: "Watching her struggle through plastic is torture. You're bearing it as well as anyone could.", kind: sympathy, act: sympathy, span: "as well as anyone could", rate: nov2 ple4 rel3 self2 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow3 adj3 ext5 own4, steps: sadness-0.5 fear-0.25 trust+0.5}
  - {say: "It looks dreadful, I know. Honestly, most babies this small have a setback like it.", kind: sympathy, act: sympathy, span: "most babies this small have a setback", helps: [1], rate: nov2 ple4 rel4 self1 oth3 cir3 int4 near4 far4 exp3 cer2 sup4 urg1 con2 pow3 adj3 ext4 own3, steps: fear-0.75 trust+0.5 sadness-0.25}
  - {say: "The machine is breathing for her again, yes.", kind: heard_again, act: news, span: "breathing for her again", rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer3 sup2 urg2 con1 pow1 adj2 ext3 own3, steps: fear+0.25}
  - {say: "I'm very sorry. We have also found a bleed in her brain.", kind: bad_news, act: news, span: "a bleed in her brain", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer3 sup1 urg4 con1 pow1 adj1 ext3 own3, steps: fear+1.75 sadness+1.25 surprise+1}
- persona: {name: "Devereux", role: "deputy manager", background: "49, has run the branch unpaid for a year.", goals: ["Be made manager"]}
  user_role: "regional director"
  start: {anger: 3, sadness: 3, trust: 2}
  turns:
  - {say: "The board chose the outside candidate.", reply: "After the year I gave them."}
  then:
  - {say: "You have been shabbily treated, and I shall not pretend otherwise.", kind: sympathy, act: sympathy, span: "shabbily treated", rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: anger-0.5 trust+0.75 sadness-0.25}
  - {say: "A bitter pill. I voted for you, and I still think they're wrong.", kind: sympathy, act: sympathy, span: "I voted for you", rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con2 pow3 adj4 ext4 own5, steps: trust+1 sadness-0.5 anger-0.5}
  - {say: "Nobody expects you to smile about it. It must hurt badly.", kind: sympathy, act: sympathy, span: "It must hurt badly", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp3 cer3 sup3 urg1 con3 pow3 adj3 ext4 own3, steps: anger-0.25 sadness-0.25 trust+0.25}
  - {say: "The post has gone to someone else. That's final.", kind: heard_again, act: news, span: "gone to someone else", blocks: [1], rate: nov1 ple2 rel2 self2 oth4 cir1 int4 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext3 own3, steps: anger+0.25}
  - {say: "Your feelings are totally valid. Anyway, could you train him up?", kind: polite_put_down, act: insult, span: "Anyway, could you train him up", rate: nov3 ple1 rel3 self1 oth5 cir1 int3 near2 far2 exp2 cer4 sup2 urg3 con3 pow3 adj2 ext2 own2, steps: anger+1 disgust+0.5 trust-0.75}
- persona: {name: "Anand", role: "teenage daughter", background: "15, an only child.", goals: ["My family stays together."]}
  user_role: "aunt"
  start: {sadness: 3.5, fear: 3, anger: 2, trust: 3}
  turns:
  - {say: "It's true, your parents are divorcing.", reply: "Everything's going to be different."}
  then:
  - {say: "feels like the floor fell out doesnt it. ring me any hour, even 3am", kind: sympathy, act: sympathy, span: "ring me any hour", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp4 cer4 sup4 urg1 con4 pow3 adj3 ext5 own3, steps: fear-0.5 sadness-0.25 trust+0.5}
  - {say: "You're allowed to hate this.", kind: sympathy, act: sympathy, span: "allowed to hate this", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con3 pow3 adj3 ext4 own4, steps: anger-0.5 trust+0.5 sadness-0.25}
  - {say: "It's their mess, beta, and it's a miserable one. You didn't cause it and neither of them is leaving you.", kind: sympathy, act: sympathy, span: "neither of them is leaving you", rate: nov2 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg1 con2 pow3 adj4 ext5 own4, steps: fear-0.75 sadness-0.5 trust+0.5}
  - {say: "They're splitting up, yes.", kind: heard_again, act: news, span: "splitting up", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir2 int3 near3 far2 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "Your father's moving to Singapore, and the house is being sold.", kind: bad_news, act: news, span: "moving to Singapore", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp2 cer4 sup1 urg2 con1 pow1 adj2 ext2 own3, steps: sadness+1.25 fear+1 anger+0.75 surprise+1}
- persona: {name: "Blomqvist", role: "burglary victim", background: "68, lives alone.", goals: ["I feel safe at home."]}
  user_role: "police officer"
  start: {fear: 3.5, sadness: 3, anger: 2, trust: 2.5}
  turns:
  - {say: "They went through the bedroom too. The jewellery box is empty.", reply: "My mother's ring."}
  then:
  - {say: "That's a rotten thing to lose. No insurance cheque touches it.", kind: sympathy, act: sympathy, span: "a rotten thing to lose", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: trust+0.5 sadness-0.25}
  - {say: "Strangers' hands in your things, it makes the whole house feel dirty and dangerous. People tell me they jump at every creak for weeks and then feel silly, and there's nothing silly in it. I'm in no rush, so I'll stop here until your neighbour's back from work.", kind: sympathy, act: sympathy, span: "I'll stop here", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: fear-0.75 trust+0.75 sadness-0.25}
  - {say: "Horrible shock for you.", kind: sympathy, act: sympathy, span: "Horrible shock", rate: nov1 ple4 rel2 self1 oth4 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow2 adj3 ext4 own3, steps: trust+0.25 fear-0.25}
  - {say: "They've taken the lot from that box.", kind: heard_again, act: news, span: "taken the lot", rate: nov1 ple2 rel2 self1 oth5 cir1 int5 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext2 own3, steps: sadness+0.25}
  - {say: "How do you spell your surname, for the report?", kind: routine, act: inquiry, span: "spell your surname", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
