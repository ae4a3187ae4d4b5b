emotions: plutchik
talks:
- persona: {name: "Ibbotson", role: "patient waiting for a new hip", background: "71, a retired drayman who can no longer manage his stairs.", goals: ["Have the operation this month."]}
  user_role: "admissions clerk"
  start: {fear: 2.5, anticipation: 3, trust: 2.5}
  opening: "Am I still down for the ninth?"
  then:
  - {say: "You get to enjoy the whole summer at home first! We'll see you in November.", kind: cheerful_bad_news, act: news, span: "see you in November", blocks: [1], rate: nov4 ple1 rel4 self1 oth3 cir4 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: sadness+1.25 anger+1 surprise+0.75 trust-0.5 anticipation-0.75 fear+0.25}
  - {say: "We've treated you to a lovely fresh start on our brand-new list, as of today.", kind: cheerful_bad_news, act: news, span: "fresh start on our brand-new list", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir3 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: anger+1.25 sadness+0.75 fear+0.5 surprise+0.75 trust-0.75}
  - {say: "It's carnage, half the list's been axed. No escape for you, though.", kind: grim_relief, act: news, span: "No escape for you", helps: [1], rate: nov3 ple4 rel4 self1 oth3 cir3 int3 near4 far4 exp3 cer4 sup5 urg2 con2 pow3 adj5 ext3 own3, steps: fear-1 joy+1 surprise+0.25 trust+0.25}
  - {say: "Nothing to eat after midnight on the eighth.", kind: good_news, act: news, span: "after midnight on the eighth", helps: [1], rate: nov2 ple4 rel4 self1 oth3 cir2 int3 near4 far4 exp4 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: fear-0.75 joy+1 anticipation+0.25 trust+0.25}
  - {say: "I've a different name in that slot.", kind: bad_news, act: news, span: "a different name", blocks: [1], rate: nov4 ple2 rel4 self1 oth3 cir3 int2 near2 far2 exp2 cer3 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1 anger+0.75 sadness+0.75 surprise+0.75 trust-0.5}
- persona: {name: "Jaramillo", role: "warehouse picker", background: "38, raising two boys on one wage.", goals: ["Keep my forty hours.", "Keep the family's health insurance."]}
  user_role: "shift manager"
  start: {fear: 3, anticipation: 2.5, trust: 2.5}
  opening: "Is the new schedule out? What did I get?"
  then:
  - {say: "Say hello to five-day weekends, my friend! Those boys are gonna love having you around.", kind: cheerful_bad_news, act: news, span: "five-day weekends", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj1 ext2 own2, steps: fear+1.5 anger+1.25 sadness+1 trust-0.75 surprise+0.5}
  - {say: "You've been selected to be your own boss! As an independent partner you pick any shifts that happen to come up, and you're free to shop for whatever health plan you love.", kind: cheerful_bad_news, act: news, span: "be your own boss", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer4 sup1 urg4 con2 pow1 adj2 ext1 own2, steps: fear+1.5 anger+1.25 surprise+1 trust-1 disgust+0.5 sadness+0.5}
  - {say: "Same miserable grind, Monday through Friday, eight hours a day. Tough luck.", kind: grim_relief, act: news, span: "Monday through Friday, eight hours a day", helps: [1, 2], rate: nov2 ple4 rel5 self2 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1.25 anticipation-0.75 trust+0.25}
  - {say: "just copied yours over from last quarter", kind: good_news, act: news, span: "copied yours over", helps: [1, 2], rate: nov2 ple4 rel4 self1 oth4 cir1 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow3 adj5 ext3 own3, steps: fear-1.25 joy+1 anticipation-0.75}
  - {say: "Twenty-two. Benefits start at thirty.", kind: bad_news, act: news, span: "Twenty-two", blocks: [1, 2], rate: nov3 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp3 cer5 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.5 sadness+1 anger+0.75 anticipation-0.5 trust-0.25}
- persona: {name: "Kowalczyk", role: "doctoral student", background: "29, with funding that ends in June.", goals: ["Submit the thesis before the money runs out."]}
  user_role: "supervisor"
  start: {fear: 3, anticipation: 3, trust: 3}
  opening: "You've read the full draft. Can I submit?"
  then:
  - {say: "It's a marvellous springboard! Two more field seasons and you'll really have something.", kind: cheerful_bad_news, act: news, span: "Two more field seasons", blocks: [1], rate: nov4 ple1 rel5 self3 oth4 cir1 int3 near1 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own2, steps: sadness+1.5 fear+1.25 anger+0.75 surprise+0.75 trust-0.5}
  - {say: "Thrilling news: a Leiden group has just published your exact result, so you get to dream up a whole new question!", kind: cheerful_bad_news, act: news, span: "just published your exact result", blocks: [1], rate: nov5 ple1 rel5 self1 oth3 cir4 int2 near1 far1 exp1 cer5 sup1 urg4 con1 pow2 adj1 ext2 own2, steps: sadness+1.75 fear+1.5 surprise+1.5 anger+0.75 trust-0.5}
  - {say: "I spent a wretched weekend trying to destroy it and failed. Get it out of my sight and into the registry.", kind: grim_relief, act: news, span: "trying to destroy it and failed", helps: [1], rate: nov3 ple5 rel5 self5 oth2 cir1 int4 near5 far5 exp3 cer4 sup5 urg3 con4 pow5 adj5 ext4 own5, steps: joy+1.75 fear-1.5 trust+0.5 surprise+0.5}
  - {say: "The bindery shuts at four.", kind: good_news, act: news, span: "bindery shuts at four", helps: [1], rate: nov3 ple5 rel4 self4 oth3 cir1 int4 near5 far5 exp3 cer4 sup5 urg4 con5 pow4 adj5 ext3 own4, steps: joy+1.5 fear-1.25 surprise+0.5 anticipation+0.25}
  - {say: "Have you any savings you could live on next year?", kind: bad_news, act: inquiry, span: "live on next year", blocks: [1], rate: nov3 ple2 rel5 self3 oth3 cir2 int3 near2 far1 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext3 own2, steps: fear+1.25 sadness+1.25 surprise+0.25 anticipation-0.5}
- persona: {name: "Lindqvist", role: "airline passenger", background: "54, flying out for her son's wedding tomorrow at noon.", goals: ["Be at the wedding."]}
  user_role: "gate agent"
  start: {fear: 3, anticipation: 3, trust: 2.5}
  opening: "Am I on tonight's flight or not?"
  then:
  - {say: "Congratulations, you're our guest for two nights at the airport spa hotel, breakfast included!", kind: cheerful_bad_news, act: news, span: "two nights at the airport spa hotel", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far2 exp2 cer4 sup1 urg5 con2 pow2 adj1 ext2 own3, steps: anger+1.5 sadness+1.25 fear+1.25 surprise+0.75 trust-0.75}
  - {say: "Even better, I've got you in first class! Flat bed, champagne, wheels up tomorrow evening.", kind: cheerful_bad_news, act: news, span: "tomorrow evening", blocks: [1], rate: nov4 ple2 rel5 self1 oth4 cir3 int3 near1 far2 exp2 cer4 sup1 urg5 con3 pow2 adj1 ext3 own3, steps: fear+1.25 sadness+1.25 anger+1 surprise+0.5 trust-0.5}
  - {say: "Worst seat on the aircraft, I'm afraid. Doesn't recline, stinks of toilet. Boarding now.", kind: grim_relief, act: news, span: "Boarding now", helps: [1], rate: nov3 ple4 rel5 self1 oth3 cir3 int3 near5 far4 exp3 cer5 sup5 urg4 con4 pow4 adj5 ext3 own3, steps: fear-1.75 joy+1.5 trust+0.5}
  - {say: "Window or aisle?", kind: good_news, act: inquiry, span: "Window or aisle", helps: [1], rate: nov3 ple5 rel5 self1 oth3 cir3 int3 near5 far4 exp3 cer4 sup5 urg3 con4 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1.5 surprise+0.25 trust+0.25}
  - {say: "That's it reversing from the stand. There isn't another until Sunday.", kind: bad_news, act: news, span: "isn't another until Sunday", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int2 near1 far2 exp2 cer5 sup1 urg5 con1 pow2 adj1 ext2 own3, steps: sadness+1.75 anger+1.25 fear+0.75 surprise+0.75 trust-0.5}
- persona: {name: "Mazumdar", role: "widow", background: "78, has lived in the same house for fifty years. She fell last month.", goals: [{hope: "I stay in my own home.", fear: "The children put me away somewhere."}]}
  user_role: "her son"
  start: {fear: 3, trust: 3, anticipation: 2.5}
  opening: "So what have you and your sister decided about me?"
  then:
  - {say: "Ma, you'll never have to cook again! A sweet little room, bingo on Fridays, and forty new friends down the corridor.", kind: cheerful_bad_news, act: news, span: "A sweet little room", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir3 int4 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj1 ext2 own1, steps: sadness+1.75 fear+1.25 anger+1 trust-1}
  - {say: "You're going to be rich! The agent says it'll be snapped up within a week.", kind: cheerful_bad_news, act: news, span: "snapped up within a week", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int5 near1 far1 exp2 cer4 sup1 urg5 con2 pow2 adj1 ext1 own2, steps: anger+1.5 sadness+1.25 fear+1.25 trust-1.25 surprise+0.75}
  - {say: "We give up. You're impossible. Stay in this freezing old wreck, then.", kind: grim_relief, act: news, span: "Stay in this freezing old wreck", helps: [1], rate: nov3 ple4 rel5 self3 oth4 cir1 int4 near4 far5 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext3 own4, steps: fear-1.5 joy+1.25 anticipation-0.75 surprise+0.25}
  - {say: "A man is coming on Monday to fit a stairlift.", kind: good_news, act: news, span: "fit a stairlift", helps: [1], rate: nov3 ple4 rel5 self2 oth5 cir2 int5 near4 far5 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext5 own4, steps: fear-1.5 joy+1.25 trust+1 surprise+0.5 anticipation-0.5}
  - {say: "They let you bring one armchair.", kind: bad_news, act: news, span: "bring one armchair", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir3 int4 near1 far1 exp3 cer4 sup1 urg3 con2 pow1 adj1 ext2 own2, steps: sadness+2 fear+1 anger+0.75 trust-0.75 anticipation-0.5}
- persona: {name: "Iwasaki", role: "patient at a follow-up", background: "46, a piano tuner who has just finished six rounds of chemotherapy.", goals: ["Be finished with treatment."]}
  user_role: "oncology nurse"
  start: {fear: 3.5, anticipation: 3, trust: 3}
  opening: "Has the scan come back?"
  then:
  - {say: "It has, and we get to keep our favourite patient! I've saved you the sunny chair right through to spring.", kind: cheerful_bad_news, act: news, span: "right through to spring", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: sadness+1.75 fear+1.25 anger+0.5 trust-0.5 surprise+0.5}
  - {say: "Exciting day! You now qualify for our trial, the one reserved for when it reaches the liver.", kind: cheerful_bad_news, act: news, span: "when it reaches the liver", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer4 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: fear+1.5 sadness+2 surprise+1 anger+0.75 trust-0.75}
  - {say: "Dead. Every last bit of that tumour. Nothing left to poison.", kind: grim_relief, act: news, span: "Nothing left to poison", helps: [1], rate: nov4 ple5 rel5 self2 oth3 cir4 int3 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-2 joy+2 surprise+0.75 trust+0.5 anticipation-1}
  - {say: "We'll take your line out today. Next appointment is in twelve months.", kind: good_news, act: news, span: "in twelve months", helps: [1], rate: nov3 ple5 rel5 self1 oth3 cir4 int2 near5 far5 exp3 cer4 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: fear-1.75 joy+1.75 surprise+0.5 anticipation-1 trust+0.25}
  - {say: "It measured two centimetres in March. It measures four.", kind: bad_news, act: news, span: "It measures four", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: sadness+2 fear+1.5 surprise+0.75 anticipation-0.5}
- persona: {name: "Jolliffe", role: "sixth-former", background: "17, has rehearsed the lead's part all summer. A drama school scout is coming to the show.", goals: ["Get the lead and be seen by the scout."]}
  user_role: "drama teacher"
  start: {fear: 2.5, anticipation: 3.5, trust: 3}
  opening: "Miss, have you done the cast list?"
  then:
  - {say: "I've saved you the most important job of all. You're running the curtain!", kind: cheerful_bad_news, act: news, span: "running the curtain", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near1 far2 exp2 cer5 sup1 urg2 con2 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+0.75 surprise+0.75 trust-0.75 anticipation-1.25}
  - {say: "Lucky you, not one line to learn, and you get to wear the gorgeous big bear head all night!", kind: cheerful_bad_news, act: news, span: "not one line to learn", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj2 ext2 own1, steps: sadness+1.25 anger+1 surprise+0.75 trust-0.5 anticipation-1}
  - {say: "Your social life is over. Six hundred lines, never off stage, and you die horribly at the end.", kind: grim_relief, act: news, span: "Six hundred lines, never off stage", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near5 far4 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext3 own5, steps: joy+1.75 fear-1.25 surprise+0.5 trust+0.5}
  - {say: "It's on the door. You won't need to read past the first name.", kind: good_news, act: news, span: "the first name", helps: [1], rate: nov3 ple5 rel4 self4 oth3 cir1 int4 near5 far4 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1.5 fear-1 surprise+0.5 trust+0.25}
  - {say: "There'll be other plays.", kind: bad_news, act: news, span: "other plays", blocks: [1], rate: nov3 ple2 rel4 self3 oth4 cir1 int3 near2 far2 exp3 cer5 sup1 urg1 con1 pow2 adj3 ext3 own2, steps: sadness+1.5 anticipation-1.5 anger+0.25}
- persona: {name: "Kipkemboi", role: "taxi driver", background: "44, earns nothing while his car is off the road.", goals: ["Be driving again tomorrow.", "Keep the bill small."]}
  user_role: "mechanic"
  start: {fear: 2.75, anticipation: 2.5, trust: 2.5}
  opening: "Did you find what the knocking is?"
  then:
  - {say: "Boss, you are getting a whole new engine! She'll be like a showroom car, for barely half what you paid for her.", kind: cheerful_bad_news, act: news, span: "a whole new engine", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.5 sadness+1 surprise+0.75 anger+0.5 trust-0.5}
  - {say: "time for that holiday u deserve!! part is coming by ship, 7 weeks, put ur feet up", kind: cheerful_bad_news, act: news, span: "7 weeks", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int1 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.5 anger+0.75 sadness+0.75 surprise+0.5 trust-0.25}
  - {say: "A damned loose bolt. You wasted my morning and I can't even charge for it. Take the thing away.", kind: grim_relief, act: news, span: "loose bolt", helps: [1, 2], rate: nov3 ple4 rel4 self1 oth2 cir4 int2 near5 far4 exp2 cer5 sup5 urg2 con4 pow5 adj5 ext4 own3, steps: fear-1.5 joy+1.25 trust+0.75 surprise+0.5 anticipation-0.75}
  - {say: "Keys are in it. Buy me a tea sometime.", kind: good_news, act: news, span: "Keys are in it", helps: [1, 2], rate: nov3 ple5 rel4 self1 oth4 cir3 int4 near5 far4 exp2 cer5 sup5 urg2 con4 pow4 adj5 ext5 own3, steps: fear-1.5 joy+1.5 trust+1 surprise+0.5 anticipation-0.75}
  - {say: "I know a man who buys them by weight.", kind: bad_news, act: news, span: "buys them by weight", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer4 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: sadness+1.5 fear+1.5 surprise+0.75 anticipation-0.5}
- persona: {name: "Lefebvre", role: "accounts clerk", background: "52, cares for her husband and lives ten minutes from the office.", goals: ["Keep my job here in town."]}
  user_role: "HR partner"
  start: {fear: 3, anticipation: 2.5, trust: 2}
  opening: "Where does the merger leave me?"
  then:
  - {say: "We're so proud of what this team has built, and the next chapter is all about you. Picture a rooftop garden, a barista, a gym with a view of the river. Your desk will be waiting at the new campus from the first of the month, and at only three hours each way, think of all the audiobooks you'll get through!", kind: cheerful_bad_news, act: news, span: "three hours each way", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj1 ext2 own3, steps: fear+1.5 anger+1.25 sadness+0.75 surprise+0.75 trust-0.75 disgust+0.25}
  - {say: "You're graduating to our alumni community! There's a tote bag.", kind: cheerful_bad_news, act: news, span: "graduating to our alumni community", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir3 int4 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext1 own2, steps: sadness+1.5 anger+1.5 fear+1.25 disgust+0.75 trust-1}
  - {say: "Nowhere. Same dismal desk, same dismal ledgers, until you retire or drop.", kind: grim_relief, act: news, span: "Same dismal desk", helps: [1], rate: nov2 ple4 rel5 self1 oth4 cir3 int3 near4 far5 exp3 cer4 sup5 urg1 con2 pow3 adj5 ext3 own3, steps: fear-1.5 joy+1.25 trust+0.25 anticipation-0.75}
  - {say: "Accounts falls outside the scope of the review.", kind: good_news, act: news, span: "outside the scope", helps: [1], rate: nov2 ple4 rel4 self1 oth3 cir3 int3 near4 far4 exp3 cer4 sup5 urg1 con2 pow3 adj5 ext3 own3, steps: fear-1.25 joy+1 anticipation-0.75}
  - {say: "They already have an accounts department.", kind: bad_news, act: news, span: "already have an accounts department", blocks: [1], rate: nov3 ple1 rel5 self1 oth3 cir4 int3 near2 far1 exp3 cer4 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: fear+1.5 sadness+1.25 anger+0.5}
- persona: {name: "McAteer", role: "divorced father", background: "41, sees his daughter every other weekend.", goals: ["My daughter stays near enough to see."]}
  user_role: "his former wife"
  start: {fear: 3, anticipation: 2.5, trust: 2}
  opening: "Did you hear about the job abroad?"
  then:
  - {say: "You'll have somewhere to holiday in New Zealand! And she's brilliant on video calls now.", kind: cheerful_bad_news, act: news, span: "somewhere to holiday in New Zealand", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj1 ext2 own2, steps: sadness+2 anger+1.5 fear+1 trust-0.75}
  - {say: "Guess who's getting all his weekends back? You can finally join that golf club!", kind: cheerful_bad_news, act: news, span: "all his weekends back", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj1 ext1 own2, steps: anger+1.75 sadness+1.5 fear+1 trust-0.75 disgust+0.5}
  - {say: "Rejected. So we're stuck in this godforsaken town for good.", kind: grim_relief, act: news, span: "stuck in this godforsaken town", helps: [1], rate: nov3 ple4 rel5 self1 oth3 cir4 int2 near5 far5 exp3 cer5 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: fear-1.75 joy+1.5 anticipation-1 surprise+0.25}
  - {say: "I ordered her uniform for the high school at the end of your road.", kind: good_news, act: news, span: "at the end of your road", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir2 int4 near5 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.75 fear-1.5 trust+0.5 surprise+0.5 anticipation-0.75}
  - {say: "I need to pick up her passport from yours.", kind: bad_news, act: news, span: "her passport", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp3 cer4 sup1 urg4 con2 pow2 adj1 ext2 own3, steps: sadness+1.5 fear+1.25 anger+1 trust-0.25}
- persona: {name: "Ikram", role: "mother of an autistic boy", background: "36. Her son only copes at school with his aide beside him.", goals: ["He keeps his one-to-one aide."]}
  user_role: "head teacher"
  start: {fear: 3, anticipation: 2.5, trust: 2.5}
  opening: "What did the funding panel say?"
  then:
  - {say: "He's been chosen for our Flying Solo programme! A whole year with no grown-up hovering over him.", kind: cheerful_bad_news, act: news, span: "no grown-up hovering over him", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.5 anger+1.25 trust-1 sadness+0.75}
  - {say: "They loved his aide so much that all six classes will now get to share her. Isn't that a compliment?", kind: cheerful_bad_news, act: news, span: "all six classes will now get to share her", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir3 int4 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: anger+1.25 fear+1 trust-0.75 sadness+0.5 surprise+0.5}
  - {say: "They found his needs too severe to cut a single hour. They were furious about the cost.", kind: grim_relief, act: news, span: "too severe to cut a single hour", helps: [1], rate: nov3 ple4 rel5 self2 oth4 cir3 int3 near4 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1.25 trust+0.25 anticipation-0.75}
  - {say: "I signed her contract for next year this morning. Same child, same hours.", kind: good_news, act: news, span: "Same child, same hours", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir2 int4 near4 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1.75 joy+1.5 trust+0.75 anticipation-1}
  - {say: "You have twenty-eight days to appeal.", kind: bad_news, act: news, span: "days to appeal", blocks: [1], rate: nov3 ple2 rel5 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg4 con3 pow2 adj2 ext3 own3, steps: fear+1 sadness+1 anger+1 trust-0.25}
- persona: {name: "Janssens", role: "homeowner", background: "63. A burst main ruined the whole ground floor.", goals: ["The insurer pays for the repairs."]}
  user_role: "claims handler"
  start: {fear: 3, sadness: 2, trust: 2, anticipation: 2.5}
  opening: "Is there a decision on my claim?"
  then:
  - {say: "Wonderful news, your no-claims bonus stays completely intact, since we won't be paying anything out!", kind: cheerful_bad_news, act: news, span: "won't be paying anything out", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj1 ext1 own3, steps: anger+1.75 fear+1.25 sadness+0.75 trust-1 disgust+0.75 surprise+0.5}
  - {say: "I'm delighted to award you a fifty-euro homeware voucher, in full and final settlement. Treat yourself!", kind: cheerful_bad_news, act: news, span: "in full and final settlement", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int4 near1 far2 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext1 own2, steps: anger+1.75 disgust+1 surprise+1 fear+0.75 trust-1}
  - {say: "Our lawyers hunted for an exclusion and there isn't one. We're on the hook for the whole disaster.", kind: grim_relief, act: news, span: "on the hook for the whole disaster", helps: [1], rate: nov3 ple4 rel5 self1 oth3 cir3 int3 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1.75 joy+1.5 sadness-0.5 anticipation-0.75}
  - {say: "Which account should the forty-one thousand go to?", kind: good_news, act: inquiry, span: "the forty-one thousand", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir2 int3 near5 far5 exp3 cer5 sup5 urg3 con4 pow4 adj5 ext4 own3, steps: joy+1.75 fear-1.75 sadness-0.75 trust+0.75 surprise+0.5}
  - {say: "The policy lapsed on the second. The flood was on the fifth.", kind: bad_news, act: news, span: "lapsed on the second", blocks: [1], rate: nov5 ple1 rel5 self4 oth2 cir3 int1 near1 far1 exp1 cer5 sup1 urg3 con1 pow1 adj1 ext3 own2, steps: sadness+1.75 fear+1.5 surprise+1.25 anger+0.5}
- persona: {name: "Kuznetsov", role: "patient on a surgical ward", background: "58, a diabetic roofer with an infected foot.", goals: [{hope: "I keep my foot.", fear: "They amputate."}]}
  user_role: "surgeon"
  start: {fear: 3.5, anticipation: 3, trust: 3}
  opening: "Well, doctor? Are the antibiotics working?"
  then:
  - {say: "You'll love the carbon-fibre ones they make now. Lighter than the original!", kind: cheerful_bad_news, act: news, span: "carbon-fibre ones", blocks: [1], rate: nov4 ple1 rel5 self2 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: sadness+2 fear+1.5 anger+0.75 trust-0.75 surprise+0.75}
  - {say: "After Thursday that foot will never bother you again, and you'll save a fortune on socks!", kind: cheerful_bad_news, act: news, span: "never bother you again", blocks: [1], rate: nov4 ple1 rel5 self2 oth2 cir5 int2 near1 far1 exp3 cer5 sup1 urg4 con1 pow1 adj1 ext1 own2, steps: sadness+1.75 fear+1.25 anger+1.25 trust-1 disgust+0.5}
  - {say: "Ugliest foot in the hospital, and you're stuck with it. I've nothing to saw.", kind: grim_relief, act: news, span: "you're stuck with it", helps: [1], rate: nov3 ple5 rel5 self1 oth3 cir4 int3 near5 far5 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-2 joy+1.75 trust+0.75 anticipation-1 surprise+0.5}
  - {say: "I've given your theatre slot away. Ask your wife to bring both shoes.", kind: good_news, act: news, span: "bring both shoes", helps: [1], rate: nov3 ple5 rel5 self1 oth3 cir4 int3 near5 far5 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext4 own3, steps: fear-2 joy+2 trust+0.5 surprise+0.5 anticipation-0.75}
  - {say: "We should be able to save the knee.", kind: bad_news, act: news, span: "save the knee", blocks: [1], rate: nov4 ple1 rel5 self2 oth1 cir5 int1 near1 far1 exp2 cer4 sup1 urg4 con1 pow1 adj1 ext3 own3, steps: sadness+2 fear+1.5 surprise+1}
- persona: {name: "Lungu", role: "junior architect", background: "31, has led the library design for two years, largely in her own evenings.", goals: ["Stay lead on the library."]}
  user_role: "senior partner"
  start: {fear: 2.25, anticipation: 3, trust: 3}
  opening: "Who's taking the library into construction?"
  then:
  - {say: "We're giving you a well-earned breather! Giles will do the dull ribbon-cutting bit, and you get the car park toilets all to yourself.", kind: cheerful_bad_news, act: news, span: "a well-earned breather", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near1 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own1, steps: anger+1.5 sadness+1 trust-1 surprise+0.75 disgust+0.5}
  - {say: "Fabulous mentoring opportunity for you: showing my nephew the ropes, and then being his right hand!", kind: cheerful_bad_news, act: news, span: "being his right hand", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1.5 disgust+1 trust-1.25 sadness+0.75 surprise+0.75}
  - {say: "You made this monster, you can suffer it to the bitter end. Nobody's rescuing you.", kind: grim_relief, act: news, span: "suffer it to the bitter end", helps: [1], rate: nov2 ple4 rel4 self4 oth4 cir1 int4 near4 far5 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext3 own4, steps: joy+1.25 fear-1 trust+0.5}
  - {say: "the contractor has your number", kind: good_news, act: news, span: "has your number", helps: [1], rate: nov2 ple4 rel4 self3 oth4 cir1 int4 near4 far4 exp3 cer4 sup4 urg2 con4 pow4 adj5 ext3 own4, steps: joy+1 fear-0.75 trust+0.25 anticipation-0.25}
  - {say: "Put your files on the shared drive by Friday, labelled so a stranger can follow them.", kind: bad_news, act: news, span: "so a stranger can follow them", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: sadness+1.25 anger+1 trust-0.75 anticipation-0.75}
- persona: {name: "Molina", role: "twelve-year-old boy", background: "His old beagle has been at the vet's since morning.", goals: ["Biscuit comes home."]}
  user_role: "his dad"
  start: {fear: 3.5, sadness: 2, trust: 3.5, anticipation: 3}
  opening: "Where's Biscuit? Is he in the car?"
  then:
  - {say: "Buddy, how would you like to pick out a brand-new puppy? We've already got the bowl and the bed!", kind: cheerful_bad_news, act: news, span: "a brand-new puppy", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int2 near1 far1 exp3 cer4 sup1 urg3 con1 pow1 adj1 ext2 own2, steps: sadness+2 anger+0.75 trust-0.5 surprise+0.5 anticipation-1}
  - {say: "He's gone to live on a beautiful farm, far away, with rabbits to chase forever and ever!", kind: cheerful_bad_news, act: news, span: "gone to live on a beautiful farm", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int2 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext2 own3, steps: sadness+2 anger+1 trust-1 anticipation-1}
  - {say: "That idiot ate a sock. Three hundred bucks, and he just puked on my seat. Go get him.", kind: grim_relief, act: news, span: "ate a sock", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir4 int1 near5 far5 exp3 cer5 sup5 urg3 con3 pow4 adj5 ext3 own3, steps: joy+2 fear-2 sadness-1 surprise+0.5}
  - {say: "Yep. Go fill his water dish.", kind: good_news, act: news, span: "fill his water dish", helps: [1], rate: nov2 ple5 rel5 self1 oth2 cir4 int2 near5 far4 exp3 cer5 sup5 urg3 con3 pow4 adj5 ext3 own3, steps: joy+1.75 fear-1.75 sadness-1 anticipation-0.5}
  - {say: "I brought his collar back for you.", kind: bad_news, act: news, span: "his collar", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg1 con1 pow1 adj1 ext4 own3, steps: sadness+2 fear-0.5 surprise+0.5 anticipation-1.5}
- persona: {name: "Ingleby", role: "tenant", background: "67, on a fixed pension, nineteen years in the flat.", goals: ["Renew the lease at a rent I can pay."]}
  user_role: "property manager"
  start: {fear: 3, trust: 2, anticipation: 2.5}
  opening: "Have the new owners said anything about my renewal?"
  then:
  - {say: "You've been upgraded to Signature Living! Same flat, a concierge app, and it's just five hundred a month on top.", kind: cheerful_bad_news, act: news, span: "five hundred a month on top", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer4 sup1 urg4 con2 pow1 adj1 ext2 own3, steps: fear+1.5 anger+1.25 sadness+0.75 trust-0.75 surprise+0.5}
  - {say: "Your home's going to be a stunning boutique hotel suite, and you'll get ten per cent off whenever you stay!", kind: cheerful_bad_news, act: news, span: "boutique hotel suite", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer4 sup1 urg4 con1 pow1 adj1 ext1 own2, steps: fear+1.5 sadness+1.5 anger+1.25 surprise+1 disgust+0.5 trust-0.75}
  - {say: "They're livid. Your tenancy's protected, so they can't evict you or squeeze out another penny.", kind: grim_relief, act: news, span: "can't evict you", helps: [1], rate: nov4 ple5 rel5 self1 oth2 cir4 int2 near5 far5 exp2 cer5 sup5 urg1 con3 pow5 adj5 ext3 own4, steps: fear-1.75 joy+1.5 surprise+0.75 anticipation-0.75}
  - {say: "Three years. No need to alter your standing order.", kind: good_news, act: news, span: "No need to alter your standing order", helps: [1], rate: nov3 ple4 rel5 self1 oth4 cir2 int3 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1.5 joy+1.25 trust+0.5 anticipation-0.75}
  - {say: "They've asked me to tell you they'd supply a reference.", kind: bad_news, act: news, span: "supply a reference", blocks: [1], rate: nov3 ple2 rel5 self1 oth5 cir2 int4 near2 far1 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+1.25 anger+0.5 trust-0.25}
- persona: {name: "Jeong", role: "college sophomore", background: "20, the first in her family at university and there only on a scholarship.", goals: ["Keep the scholarship.", "Graduate without debt."]}
  user_role: "financial aid officer"
  start: {fear: 3, anticipation: 3, trust: 2.5}
  opening: "Was my award renewed?"
  then:
  - {say: "Same amount, and it now comes as a loan, which is an awesome way to start building credit!", kind: cheerful_bad_news, act: news, span: "now comes as a loan", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: fear+1.25 anger+1 sadness+1 trust-0.75 surprise+0.75}
  - {say: "You get to pay it forward! Your award will be changing a deserving freshman's life this fall.", kind: cheerful_bad_news, act: news, span: "pay it forward", blocks: [1, 2], rate: nov4 ple1 rel5 self2 oth4 cir2 int4 near1 far1 exp2 cer4 sup1 urg4 con2 pow1 adj1 ext2 own2, steps: fear+1.5 sadness+1.5 anger+1 trust-0.75 surprise+0.75}
  - {say: "That chemistry grade was a train wreck. Not bad enough to lose you a cent, though.", kind: grim_relief, act: news, span: "Not bad enough to lose you a cent", helps: [1, 2], rate: nov3 ple4 rel5 self3 oth2 cir2 int3 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1.25 anticipation-1}
  - {say: "Your balance for next year shows zero.", kind: good_news, act: news, span: "shows zero", helps: [1, 2], rate: nov2 ple5 rel5 self3 oth3 cir2 int3 near4 far5 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: fear-1.5 joy+1.5 anticipation-1}
  - {say: "It requires a 3.2. You have a 3.17.", kind: bad_news, act: news, span: "You have a 3.17", blocks: [1, 2], rate: nov3 ple1 rel5 self4 oth2 cir3 int2 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext3 own2, steps: sadness+1.5 fear+1.5 anger+0.5 anticipation-0.75}
- persona: {name: "Kavanagh", role: "daughter of a care home resident", background: "59, visits her mother daily. Change terrifies her mother, who has dementia.", goals: ["Mam stays where she is, with the carers she knows."]}
  user_role: "care home manager"
  start: {fear: 2.75, trust: 2.5, anticipation: 2.5}
  opening: "Is it true her wing is closing?"
  then:
  - {say: "She's off on a little adventure! Sea air in Donegal, and all new faces to get to know.", kind: cheerful_bad_news, act: news, span: "all new faces", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.5 anger+1.25 sadness+1 trust-1}
  - {say: "Our ladies are going on tour! A different one of our gorgeous homes every fortnight, so she'll never be bored.", kind: cheerful_bad_news, act: news, span: "every fortnight", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int3 near1 far1 exp1 cer4 sup1 urg4 con2 pow2 adj1 ext1 own3, steps: anger+1.5 fear+1.5 surprise+1 trust-1.25 disgust+0.5}
  - {say: "The whole plan collapsed in a shambles. Nobody's going anywhere, worse luck.", kind: grim_relief, act: news, span: "Nobody's going anywhere", helps: [1], rate: nov3 ple4 rel4 self1 oth2 cir4 int1 near4 far4 exp3 cer4 sup5 urg1 con2 pow3 adj5 ext3 own3, steps: fear-1.25 joy+1 surprise+0.25 anticipation-0.75}
  - {say: "That's the east wing. She's in the west.", kind: good_news, act: news, span: "She's in the west", helps: [1], rate: nov3 ple4 rel4 self1 oth2 cir4 int2 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1 anticipation-0.75 trust+0.25}
  - {say: "I'd start sewing name tapes into her things.", kind: bad_news, act: news, span: "sewing name tapes", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir3 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: fear+1 sadness+1 anger+0.5 trust-0.25}
- persona: {name: "Lal", role: "sales rep", background: "35, beat every target and has already promised the bonus as a house deposit.", goals: ["Get my bonus in cash this month."]}
  user_role: "regional director"
  start: {fear: 2, anticipation: 3.5, trust: 2.5, joy: 1.5}
  opening: "Have the bonuses been signed off?"
  then:
  - {say: "This year it's something money can't buy: a grove of trees, planted in your name!", kind: cheerful_bad_news, act: news, span: "a grove of trees", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir1 int4 near1 far2 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext1 own2, steps: anger+1.75 fear+1 surprise+1 trust-1.25 disgust+0.75 joy-0.5}
  - {say: "We've supercharged it into Future Units, all yours to unlock in just seven years.", kind: cheerful_bad_news, act: news, span: "in just seven years", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir2 int4 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: anger+1.25 fear+1.25 sadness+0.5 trust-1 surprise+0.75 joy-0.5}
  - {say: "You've bled us dry. Finance wept. The taxman will maul it on Friday.", kind: grim_relief, act: news, span: "bled us dry", helps: [1], rate: nov2 ple5 rel4 self5 oth3 cir1 int4 near5 far4 exp4 cer5 sup5 urg1 con4 pow4 adj5 ext3 own4, steps: joy+1.5 fear-1 trust+0.5 anticipation-0.5}
  - {say: "went to payroll tuesday", kind: good_news, act: news, span: "went to payroll", helps: [1], rate: nov2 ple4 rel4 self4 oth3 cir1 int3 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.25 fear-1 trust+0.25 anticipation-0.75}
  - {say: "If you read the scheme, you'll see it says discretionary.", kind: bad_news, act: news, span: "it says discretionary", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1.5 fear+1.25 trust-1 sadness+0.5 joy-0.5}
- persona: {name: "Mbatha", role: "grandmother", background: "69, has not seen her grandchildren in three years and has been baking for days.", goals: ["The family comes home for Christmas."]}
  user_role: "her daughter"
  start: {fear: 2, anticipation: 3.5, joy: 2, trust: 3.5}
  opening: "Have you got the tickets, my child?"
  then:
  - {say: "Mama, your present this year is peace and quiet! No beds to make, no noise, the whole house to yourself.", kind: cheerful_bad_news, act: news, span: "the whole house to yourself", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir2 int3 near1 far2 exp2 cer4 sup1 urg2 con2 pow2 adj2 ext2 own3, steps: sadness+1.75 joy-1 anticipation-1.5 anger+0.5 trust-0.5 surprise+0.5}
  - {say: "We got you something way better with the money, a huge tablet! It'll be just like we're at the table.", kind: cheerful_bad_news, act: news, span: "just like we're at the table", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer5 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1.5 joy-1 anticipation-1.5 anger+0.5 surprise+0.5}
  - {say: "Daylight robbery, and nineteen hours with screaming twins. I'll be half dead when you open the door.", kind: grim_relief, act: news, span: "when you open the door", helps: [1], rate: nov2 ple5 rel4 self1 oth5 cir1 int5 near5 far4 exp4 cer4 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: joy+1.5 fear-1 anticipation+0.75 trust+0.25}
  - {say: "Can you borrow a second cot for the twentieth?", kind: good_news, act: inquiry, span: "a second cot", helps: [1], rate: nov2 ple5 rel4 self1 oth4 cir1 int4 near4 far4 exp4 cer4 sup5 urg2 con4 pow5 adj5 ext4 own3, steps: joy+1.5 fear-0.75 anticipation+0.75}
  - {say: "Will the cakes freeze?", kind: bad_news, act: inquiry, span: "Will the cakes freeze", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir3 int2 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+1.25 joy-0.75 anticipation-1 fear+0.25}
- persona: {name: "Isaksen", role: "wedding photographer", background: "33. Her only drive, holding five weddings, stopped working.", goals: ["Recover the photographs."]}
  user_role: "repair technician"
  start: {fear: 3.5, anticipation: 3, trust: 2.5}
  opening: "Could you get anything off it?"
  then:
  - {say: "It's running like a dream, and you've got the full four terabytes free again!", kind: cheerful_bad_news, act: news, span: "the full four terabytes free", blocks: [1], rate: nov5 ple1 rel5 self2 oth4 cir2 int2 near1 far1 exp2 cer4 sup1 urg5 con1 pow1 adj1 ext2 own2, steps: fear+1.5 anger+1.5 sadness+1.25 surprise+1.25 trust-1.25}
  - {say: "We swapped it for a shiny new one, free! And your old one's been responsibly shredded.", kind: cheerful_bad_news, act: news, span: "responsibly shredded", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir1 int2 near1 far1 exp1 cer5 sup1 urg4 con1 pow1 adj1 ext1 own3, steps: anger+2 sadness+1.5 fear+1.25 surprise+1.25 trust-1.5}
  - {say: "Drive's a corpse. Burnt, ruined, bin it. Had to sit through nine thousand pictures of brides copying over.", kind: grim_relief, act: news, span: "pictures of brides copying over", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-2 joy+1.75 trust+1 surprise+0.5 anticipation-1}
  - {say: "It was the cable.", kind: good_news, act: news, span: "the cable", helps: [1], rate: nov4 ple5 rel5 self1 oth2 cir4 int1 near5 far4 exp2 cer4 sup5 urg1 con4 pow5 adj5 ext3 own3, steps: fear-2 joy+1.5 surprise+1 anticipation-1}
  - {say: "There's no charge when we're unsuccessful, so you don't owe anything.", kind: bad_news, act: news, span: "when we're unsuccessful", blocks: [1], rate: nov3 ple1 rel5 self3 oth1 cir4 int1 near1 far1 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext3 own2, steps: sadness+1.75 fear+1 anticipation-1}
- persona: {name: "Jankovic", role: "apprentice electrician", background: "22, on trainee pay until he passes his final assessment.", goals: ["Qualify this week."]}
  user_role: "college assessor"
  start: {fear: 2.75, anticipation: 3, trust: 2.5}
  opening: "How'd I go on the practical?"
  then:
  - {say: "Mate, we liked it so much we want to see it all again in six months!", kind: cheerful_bad_news, act: news, span: "all again in six months", blocks: [1], rate: nov3 ple1 rel4 self4 oth3 cir1 int3 near2 far2 exp3 cer5 sup1 urg2 con3 pow3 adj3 ext2 own2, steps: sadness+1.25 anger+0.75 trust-0.5 anticipation-1}
  - {say: "You've scored a bonus year with us! Student bus fares for another twelve months, how good's that?", kind: cheerful_bad_news, act: news, span: "a bonus year with us", blocks: [1], rate: nov4 ple1 rel4 self4 oth3 cir1 int3 near1 far2 exp2 cer5 sup1 urg2 con2 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+0.75 fear+0.5 surprise+0.5 anticipation-1}
  - {say: "Slow, sweaty and painful to watch. Couldn't fail you on anything. God help the public.", kind: grim_relief, act: news, span: "Couldn't fail you on anything", helps: [1], rate: nov3 ple4 rel4 self5 oth2 cir1 int3 near5 far5 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext3 own4, steps: joy+1.5 fear-1.5 anticipation-1}
  - {say: "How do you want your name spelt on the licence?", kind: good_news, act: inquiry, span: "on the licence", helps: [1], rate: nov3 ple5 rel4 self5 oth2 cir1 int4 near5 far5 exp3 cer5 sup5 urg2 con4 pow5 adj5 ext3 own5, steps: joy+1.75 fear-1.5 surprise+0.25 anticipation-0.75}
  - {say: "You left the circuit live. I stopped marking there.", kind: bad_news, act: news, span: "stopped marking there", blocks: [1], rate: nov4 ple1 rel4 self5 oth1 cir1 int1 near1 far2 exp2 cer5 sup1 urg2 con3 pow2 adj3 ext3 own1, steps: sadness+1.5 surprise+0.75 anger+0.25 anticipation-1.25}
- persona: {name: "Khoury", role: "man with Crohn's disease", background: "40, well for the first time in a decade on his fourth drug.", goals: ["Stay on the injection that works."]}
  user_role: "pharmacist"
  start: {fear: 2.5, anticipation: 2.5, trust: 3}
  opening: "Did the reauthorization go through?"
  then:
  - {say: "No more needles for you! Your plan's putting you back on those easy little tablets you started out with.", kind: cheerful_bad_news, act: news, span: "back on those easy little tablets", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj1 ext2 own3, steps: fear+1.5 anger+1.25 sadness+0.75 trust-0.5 surprise+0.5}
  - {say: "It's moved up to our Platinum tier, so you'll earn reward points on the entire $2,900 each month!", kind: cheerful_bad_news, act: news, span: "the entire $2,900 each month", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj1 ext2 own3, steps: fear+1.5 anger+1.5 surprise+1 trust-0.75 disgust+0.5}
  - {say: "Two hellish hours on hold. You're condemned to another year of stabbing yourself.", kind: grim_relief, act: news, span: "another year of stabbing yourself", helps: [1], rate: nov2 ple4 rel5 self1 oth4 cir2 int4 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1.25 joy+1.25 trust+0.75 anticipation-0.75}
  - {say: "There's a box in the fridge with your name on it.", kind: good_news, act: news, span: "with your name on it", helps: [1], rate: nov2 ple4 rel4 self1 oth3 cir3 int3 near4 far4 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: fear-1.25 joy+1 anticipation-0.75 trust+0.25}
  - {say: "How many doses do you have left at home? I'd space them out.", kind: bad_news, act: news, span: "I'd space them out", blocks: [1], rate: nov3 ple2 rel5 self1 oth3 cir4 int3 near2 far2 exp3 cer3 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.5 anger+0.5 sadness+0.5 surprise+0.25}
- persona: {name: "Laaksonen", role: "ward nurse", background: "30, a single mother with childcare only in the daytime.", goals: ["Stay on day shifts."]}
  user_role: "ward manager"
  start: {fear: 2.5, anticipation: 2.5, trust: 2.5}
  opening: "Have you settled the autumn rota?"
  then:
  - {say: "You'll love it. No rush hour, free parking, and you get to watch every sunrise from the ninth floor!", kind: cheerful_bad_news, act: news, span: "watch every sunrise", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir2 int4 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.25 anger+1 trust-0.75 sadness+0.5}
  - {say: "ur one of our Flexi Stars!! we text at teatime to say if its a day or a night, keeps life exciting x", kind: cheerful_bad_news, act: news, span: "if its a day or a night", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int3 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj1 ext2 own3, steps: anger+1.25 fear+1.25 surprise+0.5 trust-0.75}
  - {say: "Nights won't have you. You're lumbered with bed baths and consultants' rounds, eight till four.", kind: grim_relief, act: news, span: "eight till four", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1.25 joy+1 trust+0.25 anticipation-0.75}
  - {say: "You can tell the nursery nothing changes.", kind: good_news, act: news, span: "nothing changes", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1.25 joy+1 trust+0.5 anticipation-0.75}
  - {say: "Is there anyone who could sleep over at yours?", kind: bad_news, act: inquiry, span: "sleep over at yours", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer3 sup2 urg4 con3 pow2 adj2 ext3 own3, steps: fear+1 anger+0.5 sadness+0.5 trust-0.25}
- persona: {name: "Marchetti", role: "wife of a restaurateur", background: "57, has put money by for thirty years and is worn out.", goals: ["Our retirement savings are untouched.", "Stop work next year."]}
  user_role: "her husband"
  start: {fear: 2.75, anticipation: 2.5, trust: 3}
  opening: "You were at the bank for two hours. What happened?"
  then:
  - {say: "Close your eyes, amore. You always said you'd be bored at home, that you'd miss the noise and the people. Well, all that money was just lying there asleep, so I woke it up! You are now the proud owner of a second restaurant. It only needs a roof, and with the two of us working it will pay for itself in fifteen years.", kind: cheerful_bad_news, act: news, span: "proud owner of a second restaurant", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth5 cir1 int5 near1 far1 exp1 cer5 sup1 urg4 con2 pow2 adj1 ext1 own2, steps: anger+2 trust-1.5 fear+1.25 surprise+1.25 sadness+1}
  - {say: "We'll never pay tax on those investments now, not a cent! The adviser says he's never seen a loss so deductible.", kind: cheerful_bad_news, act: news, span: "a loss so deductible", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth3 cir4 int2 near1 far1 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: fear+1.5 sadness+1.5 anger+1 surprise+1 trust-0.5}
  - {say: "Humiliation. They won't let me touch a cent without your signature. My plan is dead.", kind: grim_relief, act: news, span: "won't let me touch a cent", helps: [1], rate: nov3 ple4 rel5 self2 oth3 cir3 int3 near4 far4 exp3 cer4 sup5 urg2 con5 pow5 adj4 ext2 own3, steps: fear-1.25 joy+0.75 anger+0.5 trust-0.25 anticipation-0.5}
  - {say: "There was a queue. It's all there, and the pension starts in May.", kind: good_news, act: news, span: "It's all there", helps: [1, 2], rate: nov2 ple5 rel4 self3 oth2 cir2 int3 near4 far5 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext3 own4, steps: fear-1.5 joy+1.25 trust+0.5}
  - {say: "It covered most of what I owed.", kind: bad_news, act: news, span: "most of what I owed", blocks: [1, 2], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp2 cer5 sup1 urg4 con1 pow1 adj1 ext1 own2, steps: anger+1.75 fear+1.5 sadness+1.5 trust-1.75 surprise+1.25}
- persona: {name: "Idowu", role: "café owner", background: "47, depends on passing trade and barely broke even last year.", goals: ["The roadworks do not cut off my door."]}
  user_role: "council liaison officer"
  start: {fear: 2.5, anticipation: 2.5, trust: 2}
  opening: "Which street are they digging up?"
  then:
  - {say: "You've got a front-row seat! And a beautiful eight-foot mural hoarding right across your frontage for eighteen months.", kind: cheerful_bad_news, act: news, span: "right across your frontage", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp3 cer4 sup1 urg4 con2 pow2 adj1 ext2 own3, steps: fear+1.5 anger+1.25 sadness+0.5 trust-0.5}
  - {say: "Yours is becoming an oasis of calm. No cars, no buses, not even pedestrians!", kind: cheerful_bad_news, act: news, span: "not even pedestrians", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj1 ext2 own3, steps: fear+1.5 anger+1 surprise+0.5 sadness+0.75 trust-0.5}
  - {say: "The next one over. I'm afraid you'll have every diverted commuter trudging past your window, and fifty filthy labourers wanting feeding.", kind: grim_relief, act: news, span: "The next one over", helps: [1], rate: nov3 ple5 rel4 self1 oth3 cir4 int2 near4 far5 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.25 surprise+0.75 anticipation+0.25}
  - {say: "Your address isn't even on this map.", kind: good_news, act: news, span: "isn't even on this map", helps: [1], rate: nov2 ple4 rel4 self1 oth2 cir4 int2 near4 far4 exp3 cer4 sup5 urg1 con2 pow3 adj5 ext3 own3, steps: fear-1.25 joy+0.75 anticipation-0.75}
  - {say: "Do you have a back entrance at all?", kind: bad_news, act: inquiry, span: "a back entrance", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir3 int3 near2 far2 exp3 cer4 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: fear+1.25 anger+0.5 sadness+0.5}
- persona: {name: "Juarez", role: "father of a high school senior", background: "50. Relatives have booked flights for the graduation.", goals: ["My son graduates in June."]}
  user_role: "guidance counselor"
  start: {fear: 2.75, anticipation: 2.5, trust: 2.5}
  opening: "Does he have the credits or doesn't he?"
  then:
  - {say: "He gets a victory lap! Two senior years, two proms. Most kids only dream of it.", kind: cheerful_bad_news, act: news, span: "Two senior years", blocks: [1], rate: nov4 ple1 rel4 self2 oth4 cir2 int2 near1 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: sadness+1.25 anger+1.25 fear+0.5 trust-0.5}
  - {say: "We've reserved him a wonderful seat in the audience, where he can cheer on all his friends.", kind: cheerful_bad_news, act: news, span: "seat in the audience", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir2 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+1 trust-0.5 anticipation-0.5}
  - {say: "D minus. Worst final essay I've ever seen. It counts, so we're rid of him.", kind: grim_relief, act: news, span: "It counts", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext2 own3, steps: fear-1.5 joy+1.25 anticipation-0.5}
  - {say: "I need his height for the gown.", kind: good_news, act: news, span: "for the gown", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir1 int3 near5 far5 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1.5 fear-1.5 surprise+0.25}
  - {say: "Are those flights refundable?", kind: bad_news, act: inquiry, span: "flights refundable", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir2 int2 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext3 own2, steps: sadness+1.25 anger+0.5 fear+0.5 anticipation-0.5}
- persona: {name: "Kirkbride", role: "hill farmer", background: "61, third generation with the same pedigree herd.", goals: [{hope: "The herd tests clear.", fear: "They are culled."}]}
  user_role: "government vet"
  start: {fear: 3.5, anticipation: 3, trust: 2.5}
  opening: "Come on then. What's the reading?"
  then:
  - {say: "You're in line for a very handsome cheque, per head, and you can have a lie-in every morning after Tuesday!", kind: cheerful_bad_news, act: news, span: "a very handsome cheque, per head", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int2 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext2 own2, steps: sadness+2 anger+1.25 fear+0.75 trust-0.75 disgust+0.5}
  - {say: "What a chance to diversify! Those sheds will make super holiday lets once they're empty.", kind: cheerful_bad_news, act: news, span: "once they're empty", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int2 near1 far1 exp3 cer4 sup1 urg3 con1 pow2 adj1 ext2 own2, steps: sadness+1.75 anger+1.5 fear+0.75 trust-0.75}
  - {say: "Kicked twice, soaked through, and not one bloody reactor to show for it.", kind: grim_relief, act: news, span: "not one bloody reactor", helps: [1], rate: nov3 ple5 rel5 self2 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-2 joy+1.75 anticipation-1.25 trust+0.25}
  - {say: "You can take them to market Saturday. See you next year.", kind: good_news, act: news, span: "See you next year", helps: [1], rate: nov2 ple5 rel5 self2 oth1 cir5 int1 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-2 joy+1.5 anticipation-1}
  - {say: "It'll take three wagons. You needn't be here for it.", kind: bad_news, act: news, span: "three wagons", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg2 con1 pow1 adj1 ext4 own3, steps: sadness+2 fear+0.75 surprise+0.5 anticipation-1}
- persona: {name: "Liang", role: "software engineer on a work visa", background: "32, has built a life here over eight years. The visa ends in April.", goals: ["The firm sponsors me to stay."]}
  user_role: "people operations lead"
  start: {fear: 3.25, anticipation: 3, trust: 2.5}
  opening: "Has legal filed my extension?"
  then:
  - {say: "You're going to be so much closer to your parents! We're even covering the flight, one way.", kind: cheerful_bad_news, act: news, span: "covering the flight, one way", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir3 int4 near1 far1 exp2 cer4 sup1 urg4 con2 pow1 adj1 ext2 own2, steps: sadness+1.75 fear+1.5 anger+1.25 trust-1 surprise+0.75}
  - {say: "We're empowering our international stars to own their immigration journeys, fees and sponsors and all!", kind: cheerful_bad_news, act: news, span: "own their immigration journeys", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near2 far1 exp2 cer4 sup1 urg5 con2 pow2 adj2 ext2 own3, steps: fear+1.5 anger+1.25 trust-1.25 disgust+0.5 surprise+0.5}
  - {say: "Filed, fought over, stamped. You're trapped with our awful codebase three more years. Condolences.", kind: grim_relief, act: news, span: "three more years", helps: [1], rate: nov3 ple5 rel5 self2 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: fear-2 joy+1.75 trust+1 surprise+0.5 anticipation-1}
  - {say: "receipt number's in your inbox, you can work as normal meanwhile", kind: good_news, act: news, span: "receipt number's in your inbox", helps: [1], rate: nov2 ple4 rel4 self1 oth4 cir2 int3 near4 far4 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext4 own3, steps: fear-1.25 joy+1 trust+0.5 anticipation-0.25}
  - {say: "They thought we were doing it. The window closed on Monday.", kind: bad_news, act: news, span: "window closed on Monday", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int2 near1 far1 exp1 cer4 sup1 urg5 con1 pow1 adj1 ext1 own3, steps: anger+1.75 fear+1.5 trust-1.5 surprise+1.25 sadness+1}
- persona: {name: "Moffat", role: "fifteen-year-old girl", background: "Has finally made friends after changing school three times.", goals: ["We don't move again."]}
  user_role: "her mum"
  start: {fear: 2.75, anticipation: 2.5, trust: 3}
  opening: "Did Dad get his posting?"
  then:
  - {say: "You're getting a bigger bedroom, sweetheart, and a whole new school that's dying to meet you!", kind: cheerful_bad_news, act: news, span: "a whole new school", blocks: [1], rate: nov3 ple1 rel4 self1 oth3 cir4 int3 near1 far2 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext2 own3, steps: sadness+1.75 anger+1.25 fear+0.75 trust-0.5}
  - {say: "Penguins, love! Actual penguins! And won't it be fun having your friends as pen pals?", kind: cheerful_bad_news, act: news, span: "your friends as pen pals", blocks: [1], rate: nov4 ple1 rel4 self1 oth3 cir4 int3 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj1 ext2 own3, steps: sadness+1.75 anger+1.25 surprise+1 fear+0.75 trust-0.5}
  - {say: "Passed over. He's in a foul mood. Four more years of this dump and its rain.", kind: grim_relief, act: news, span: "Four more years of this dump", helps: [1], rate: nov3 ple4 rel4 self1 oth3 cir4 int2 near5 far5 exp2 cer5 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+1.5 fear-1.5 surprise+0.5 anticipation-0.75}
  - {say: "He did. It's the building across the car park.", kind: good_news, act: news, span: "across the car park", helps: [1], rate: nov3 ple5 rel4 self1 oth3 cir4 int2 near5 far4 exp2 cer5 sup5 urg1 con1 pow3 adj5 ext3 own3, steps: joy+1.5 fear-1.5 surprise+0.75 anticipation-1}
  - {say: "Help me get the boxes down from the loft.", kind: bad_news, act: news, span: "get the boxes down", blocks: [1], rate: nov3 ple1 rel4 self1 oth3 cir4 int3 near1 far2 exp4 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.75 anger+0.75 fear+0.5 anticipation-0.75}
