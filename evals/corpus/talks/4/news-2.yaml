emotions: plutchik
talks:
- persona: {name: "Ilunga", role: "mother of a premature baby", background: "27, has spent seven weeks beside an incubator.", goals: ["Take my daughter home this week."]}
  user_role: "neonatal nurse"
  start: {fear: 3, anticipation: 3, trust: 3.5}
  opening: "What did they say on the ward round?"
  then:
  - {say: "Little madam has got herself the VIP suite, with her very own nurse and that clever breathing machine back again!", kind: cheerful_bad_news, act: news, span: "breathing machine back again", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far2 exp2 cer3 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: fear+2 sadness+1.25 surprise+0.75 trust-0.5}
  - {say: "Another month of free babysitting for you, Mum. Catch up on some films!", kind: cheerful_bad_news, act: news, span: "Another month", blocks: [1], rate: nov3 ple2 rel4 self1 oth2 cir5 int1 near2 far2 exp2 cer4 sup1 urg2 con1 pow2 adj2 ext2 own3, steps: sadness+1.5 fear+0.75 anger+0.5 trust-0.5 anticipation-0.75}
  - {say: "She's being evicted. Too fat, too loud. You'll never sleep again after tomorrow.", kind: grim_relief, act: news, span: "being evicted", helps: [1], rate: nov3 ple5 rel5 self2 oth3 cir4 int3 near5 far5 exp3 cer4 sup5 urg3 con3 pow4 adj5 ext4 own3, steps: joy+2 fear-1.5 anticipation+0.5 surprise+0.5 trust+0.25}
  - {say: "Do you own a car seat? Bring it in the morning.", kind: good_news, act: news, span: "Bring it in the morning", helps: [1], rate: nov3 ple5 rel5 self1 oth3 cir4 int2 near5 far5 exp3 cer4 sup5 urg3 con4 pow4 adj5 ext3 own3, steps: joy+2 fear-1.25 anticipation+0.75 surprise+0.5}
  - {say: "I'd renew your monthly parking pass.", kind: bad_news, act: news, span: "renew your monthly parking pass", blocks: [1], rate: nov3 ple2 rel4 self1 oth1 cir5 int1 near2 far2 exp3 cer4 sup1 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+1.25 fear+0.75 anticipation-0.75}
- persona: {name: "Jessop", role: "history teacher", background: "55, has taught A level for twenty-five years and dreads the lower school.", goals: ["Keep teaching my subject."]}
  user_role: "deputy head"
  start: {fear: 2.25, anticipation: 2.5, trust: 2.5}
  opening: "May I see next year's timetable?"
  then:
  - {say: "We're unleashing your hidden talents! Year Seven maths, Year Eight netball, and not one essay to mark.", kind: cheerful_bad_news, act: news, span: "Year Seven maths, Year Eight netball", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: anger+1.25 sadness+1 fear+0.5 surprise+0.75 trust-0.75}
  - {say: "Meet our first Roving Learning Ambassador! Whoever's off sick, you get their class. Every day a surprise.", kind: cheerful_bad_news, act: news, span: "Whoever's off sick, you get their class", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near1 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own1, steps: anger+1.5 sadness+1 disgust+0.5 trust-1 fear+0.5}
  - {say: "Plague, famine and beheadings from dawn to dusk, as usual. No reprieve.", kind: grim_relief, act: news, span: "as usual", helps: [1], rate: nov2 ple4 rel4 self2 oth4 cir1 int3 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: fear-1 joy+1 trust+0.25 anticipation-0.75}
  - {say: "Fourteen signed up, so the course runs.", kind: good_news, act: news, span: "the course runs", helps: [1], rate: nov2 ple4 rel4 self3 oth3 cir3 int2 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1 fear-1 anticipation-0.5}
  - {say: "You'll notice there's no column for history.", kind: bad_news, act: news, span: "no column for history", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir3 int4 near2 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: sadness+1.5 fear+1 anger+1 surprise+0.75 trust-0.5}
- persona: {name: "Karimi", role: "bride-to-be", background: "30, with two hundred guests invited for a fortnight's time.", goals: ["The wedding goes ahead in the ballroom we paid for."]}
  user_role: "hotel events manager"
  start: {fear: 2.75, anticipation: 3, trust: 2.5}
  opening: "Your message said there was a query about our booking?"
  then:
  - {say: "Intimate weddings are so in, and we've secured you our darling Snug. It seats twenty-four!", kind: cheerful_bad_news, act: news, span: "seats twenty-four", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir2 int3 near1 far2 exp1 cer4 sup1 urg5 con2 pow3 adj1 ext1 own3, steps: anger+1.75 fear+1.25 surprise+1 trust-1.25 sadness+0.5}
  - {say: "As our gift, you get to stay engaged a little longer. Your new date is a magical Tuesday in February!", kind: cheerful_bad_news, act: news, span: "Tuesday in February", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir2 int3 near1 far2 exp1 cer4 sup1 urg5 con2 pow2 adj1 ext1 own3, steps: anger+1.75 sadness+1.25 surprise+1.25 trust-1.25 fear+0.75}
  - {say: "Ghastly mess. We double-booked, and I've had to throw the other lot out. They're threatening to sue.", kind: grim_relief, act: news, span: "throw the other lot out", helps: [1], rate: nov4 ple4 rel4 self1 oth4 cir2 int3 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1.25 joy+0.75 surprise+0.5}
  - {say: "Napkins. White or ivory. That's all it was.", kind: good_news, act: news, span: "That's all it was", helps: [1], rate: nov2 ple4 rel3 self1 oth3 cir1 int2 near4 far3 exp3 cer5 sup4 urg2 con5 pow5 adj5 ext3 own3, steps: fear-1.5 joy+0.75 anticipation-0.5}
  - {say: "The administrators take the keys on Friday. You'll be listed as a creditor.", kind: bad_news, act: news, span: "listed as a creditor", blocks: [1], rate: nov5 ple1 rel5 self1 oth3 cir4 int2 near1 far2 exp1 cer5 sup1 urg5 con1 pow2 adj1 ext2 own3, steps: fear+1.5 sadness+1.5 anger+1.25 surprise+1.5 trust-1}
- persona: {name: "Lomax", role: "machinist", background: "64, with bad knees and a calendar on which he crosses off the days.", goals: ["Retire in March on a full pension."]}
  user_role: "pensions administrator"
  start: {fear: 2.5, anticipation: 3, trust: 2.5}
  opening: "Do these scheme changes touch me?"
  then:
  - {say: "Research shows that staying active keeps you young, so we're gifting you four extra years with your workmates!", kind: cheerful_bad_news, act: news, span: "four extra years", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp2 cer4 sup1 urg3 con1 pow2 adj1 ext1 own2, steps: anger+1.75 sadness+1.5 fear+0.75 trust-1 disgust+0.5 anticipation-1}
  - {say: "Yours has been slimmed down beautifully. You won't even reach the tax threshold now!", kind: cheerful_bad_news, act: news, span: "slimmed down beautifully", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp2 cer4 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: anger+1.5 fear+1.5 sadness+0.75 trust-1 surprise+0.5}
  - {say: "It's a massacre for anyone under sixty. You're too ancient to be hit.", kind: grim_relief, act: news, span: "too ancient to be hit", helps: [1], rate: nov3 ple4 rel5 self1 oth3 cir4 int2 near4 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1.25 joy+1.25}
  - {say: "The figure and the date on your last statement stand.", kind: good_news, act: news, span: "on your last statement stand", helps: [1], rate: nov2 ple4 rel4 self1 oth3 cir3 int3 near4 far4 exp4 cer5 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1.25 joy+1 trust+0.25}
  - {say: "The protection covers those born before June. You're July.", kind: bad_news, act: news, span: "You're July", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir5 int2 near2 far1 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext2 own3, steps: sadness+1.5 anger+1.25 fear+1 surprise+0.5}
- persona: {name: "Mendonça", role: "younger brother", background: "39, lent his sister his savings and now needs them for a tax bill.", goals: ["Get my twelve thousand back this week."]}
  user_role: "his sister"
  start: {fear: 2.5, anger: 1.5, trust: 2.5, anticipation: 2.5}
  opening: "You said Friday. Have you got it?"
  then:
  - {say: "better!!! i made u a shareholder. u now own 5% of my candle business", kind: cheerful_bad_news, act: news, span: "5% of my candle business", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext1 own2, steps: anger+1.75 fear+1.25 trust-1.25 surprise+0.75}
  - {say: "I'm making it so easy for you, a nice steady twenty a month. Like a little pension!", kind: cheerful_bad_news, act: news, span: "twenty a month", blocks: [1], rate: nov3 ple2 rel4 self2 oth5 cir1 int4 near1 far2 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: anger+1.5 fear+1 trust-1 disgust+0.25}
  - {say: "Check your account, you vulture. I hope you choke on it.", kind: grim_relief, act: news, span: "Check your account", helps: [1], rate: nov3 ple3 rel4 self2 oth5 cir1 int4 near5 far4 exp3 cer4 sup5 urg2 con4 pow4 adj4 ext2 own2, steps: fear-1.25 joy+0.75 sadness+0.25 anticipation-0.5}
  - {say: "I sold the car yesterday. Same account number?", kind: good_news, act: news, span: "Same account number", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int5 near5 far4 exp3 cer4 sup5 urg3 con4 pow4 adj5 ext5 own3, steps: fear-1.25 joy+1 trust+1 anger-0.5 surprise+0.5}
  - {say: "What happens if a person pays their tax late?", kind: bad_news, act: inquiry, span: "pays their tax late", blocks: [1], rate: nov3 ple2 rel4 self2 oth5 cir2 int3 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: anger+1.25 fear+1.25 trust-1}
- persona: {name: "Imhof", role: "retired postman", background: "80, lives six miles from the nearest shop.", goals: ["Keep driving."]}
  user_role: "optometrist"
  start: {fear: 2.75, anticipation: 2.5, trust: 3}
  opening: "Did I see enough of the little lights?"
  then:
  - {say: "Think what you'll save on petrol! And the community minibus is ever so jolly, it comes every other Wednesday.", kind: cheerful_bad_news, act: news, span: "what you'll save on petrol", blocks: [1], rate: nov3 ple1 rel4 self1 oth2 cir5 int1 near1 far1 exp3 cer4 sup1 urg2 con1 pow2 adj2 ext3 own2, steps: sadness+1.5 fear+1 anger+0.75 anticipation-0.75}
  - {say: "From today you get to be chauffeured, like royalty. Your grandson will be thrilled with the car!", kind: cheerful_bad_news, act: news, span: "you get to be chauffeured", blocks: [1], rate: nov4 ple1 rel4 self1 oth2 cir5 int2 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext2 own2, steps: sadness+1.5 anger+1 fear+0.75 trust-0.25}
  - {say: "They're worn-out old eyes and they won't improve. But I've no grounds to take you off the road.", kind: grim_relief, act: news, span: "no grounds to take you off the road", helps: [1], rate: nov2 ple4 rel4 self2 oth1 cir4 int1 near4 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: fear-1.25 joy+1.25 anticipation-0.75}
  - {say: "Mind the bollard when you reverse out. Two years, same again.", kind: good_news, act: news, span: "when you reverse out", helps: [1], rate: nov2 ple4 rel4 self2 oth1 cir4 int1 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.25 fear-1.5 anticipation-0.75}
  - {say: "Is there somebody who could come and fetch your car?", kind: bad_news, act: inquiry, span: "come and fetch your car", blocks: [1], rate: nov4 ple1 rel4 self1 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg3 con1 pow2 adj2 ext3 own2, steps: sadness+1.5 fear+1 surprise+0.5 anticipation-0.75}
- persona: {name: "Joshi", role: "mother of a four-year-old", background: "37, has no car. Her older child attends the school next door.", goals: ["Both children are at the same school."]}
  user_role: "school admissions officer"
  start: {fear: 2.5, anticipation: 3, trust: 2.5}
  opening: "Which school has she been given?"
  then:
  - {say: "She'll have a chance to shine out of her brother's shadow, and children do adore a ride on two buses!", kind: cheerful_bad_news, act: news, span: "two buses", blocks: [1], rate: nov4 ple2 rel4 self1 oth3 cir4 int3 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: anger+1.25 fear+1 sadness+0.5 surprise+0.5 trust-0.5}
  - {say: "Congratulations, she's made it onto the waiting list, and in the top ninety!", kind: cheerful_bad_news, act: news, span: "onto the waiting list", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir4 int2 near2 far2 exp2 cer3 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: fear+1.25 anger+0.75 sadness+0.75 trust-0.25}
  - {say: "Brutal year, we refused dozens. She scraped the last place at her brother's.", kind: grim_relief, act: news, span: "scraped the last place", helps: [1], rate: nov3 ple5 rel4 self1 oth2 cir4 int2 near4 far5 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.5 anticipation-1}
  - {say: "She can wear his old jumpers.", kind: good_news, act: news, span: "his old jumpers", helps: [1], rate: nov2 ple4 rel4 self1 oth3 cir3 int3 near4 far4 exp4 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1.25 anticipation-1}
  - {say: "Sibling priority was withdrawn last autumn. I'll spell the name for you, you won't know it.", kind: bad_news, act: news, span: "Sibling priority was withdrawn", blocks: [1], rate: nov4 ple2 rel4 self1 oth3 cir4 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: fear+1 anger+1 sadness+0.75 surprise+0.75}
- persona: {name: "Kealoha", role: "first-time buyer", background: "34, has given notice on his rental and stretched his budget to its limit.", goals: ["Close on the house.", "Keep the payment where it was quoted."]}
  user_role: "loan officer"
  start: {fear: 3, anticipation: 3, trust: 2.5}
  opening: "Anything from underwriting?"
  then:
  - {say: "You've been matched with our Freedom rate! It starts three points higher and it's free to grow from there.", kind: cheerful_bad_news, act: news, span: "three points higher", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.5 anger+1.25 trust-1 surprise+0.5}
  - {say: "You get to keep house hunting, which is honestly the fun part! And no thirty years of debt.", kind: cheerful_bad_news, act: news, span: "keep house hunting", blocks: [1], rate: nov4 ple1 rel5 self2 oth4 cir3 int3 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: sadness+1.5 fear+1.25 anger+1 trust-0.75 anticipation-0.75}
  - {say: "They tore your file apart and found nothing. You're in hock till you're sixty-four, at the rate I quoted.", kind: grim_relief, act: news, span: "found nothing", helps: [1, 2], rate: nov2 ple5 rel5 self3 oth3 cir2 int3 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1.75 fear-1.75 trust+0.5}
  - {say: "Title company, Thursday, ten. Bring ID.", kind: good_news, act: news, span: "Title company, Thursday", helps: [1], rate: nov2 ple5 rel5 self2 oth3 cir2 int3 near4 far5 exp4 cer4 sup5 urg3 con4 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.5 anticipation+0.5 trust+0.25}
  - {say: "Has your landlord re-rented your place yet? I'd call him.", kind: bad_news, act: news, span: "I'd call him", blocks: [1], rate: nov4 ple1 rel5 self2 oth3 cir3 int2 near2 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.5 sadness+1.25 surprise+0.5 anger+0.25}
- persona: {name: "Llewellyn", role: "intern", background: "23, six months unpaid and at the end of her overdraft.", goals: ["Get a paid job here."]}
  user_role: "magazine editor"
  start: {fear: 2.75, anticipation: 3.5, trust: 3}
  opening: "Did you get a chance to talk about the staff job?"
  then:
  - {say: "Darling, everyone adores you, and I went in there and absolutely fought for you. I said we cannot lose this girl. And I won! You can stay another whole year on exactly the same terms, with heaps more responsibility and your name in the back of the magazine. You simply can't buy exposure like that.", kind: cheerful_bad_news, act: news, span: "on exactly the same terms", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir2 int4 near2 far2 exp2 cer4 sup1 urg3 con3 pow2 adj1 ext2 own2, steps: sadness+1.25 anger+1.25 fear+0.75 trust-1 disgust+0.5 anticipation-1.25}
  - {say: "Yes, and you have the honour of training the lovely boy who got it!", kind: cheerful_bad_news, act: news, span: "training the lovely boy who got it", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near1 far2 exp2 cer5 sup1 urg2 con1 pow2 adj2 ext1 own1, steps: anger+1.5 sadness+1.5 trust-1.25 surprise+0.75 anticipation-1.5}
  - {say: "It's a dying industry and the hours are vile. Twenty-eight thousand. Don't say I didn't warn you.", kind: grim_relief, act: news, span: "Twenty-eight thousand", helps: [1], rate: nov3 ple5 rel5 self4 oth4 cir1 int4 near5 far5 exp3 cer4 sup5 urg3 con4 pow4 adj5 ext3 own5, steps: joy+1.75 fear-1.5 trust+0.5 surprise+0.5}
  - {say: "Payroll need your bank details by five.", kind: good_news, act: news, span: "need your bank details", helps: [1], rate: nov3 ple5 rel5 self4 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg4 con5 pow4 adj5 ext3 own4, steps: joy+1.75 fear-1.5 surprise+0.75 trust+0.5}
  - {say: "Leave your pass at reception on Friday, would you.", kind: bad_news, act: news, span: "Leave your pass", blocks: [1], rate: nov4 ple1 rel5 self2 oth5 cir2 int4 near1 far2 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext2 own2, steps: sadness+1.5 fear+1 anger+1 trust-1 anticipation-1.5}
- persona: {name: "Mihailescu", role: "wife", background: "45, works from the spare room and is criticised daily by her visiting mother-in-law.", goals: ["Have our home to ourselves again."]}
  user_role: "her husband"
  start: {fear: 2.25, anger: 2, trust: 3, anticipation: 2.5}
  opening: "Did you ask your mother when she's leaving?"
  then:
  - {say: "She loves it here so much she's sold her flat! You'll have cooking tips every single day.", kind: cheerful_bad_news, act: news, span: "she's sold her flat", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir1 int4 near1 far1 exp2 cer5 sup1 urg4 con2 pow2 adj1 ext2 own2, steps: anger+1.5 fear+1 surprise+1.25 sadness+0.75 trust-1}
  - {say: "Surprise, Aunt Doina's coming to keep her company till Easter! And you get a cosy new office on the landing.", kind: cheerful_bad_news, act: news, span: "coming to keep her company till Easter", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near1 far2 exp1 cer4 sup1 urg4 con3 pow3 adj2 ext2 own2, steps: anger+1.5 surprise+1 trust-0.75 sadness+0.5 fear+0.25}
  - {say: "She says the bed is torture, the town is ugly, and she won't endure one more night. She's packing.", kind: grim_relief, act: news, span: "She's packing", helps: [1], rate: nov4 ple4 rel4 self2 oth5 cir1 int4 near5 far4 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1 anger-0.5 surprise+0.75}
  - {say: "The 9.40 tomorrow. I've printed the ticket.", kind: good_news, act: news, span: "The 9.40 tomorrow", helps: [1], rate: nov3 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+1.25 fear-1 anger-0.75 trust+0.75}
  - {say: "She's had her post redirected.", kind: bad_news, act: news, span: "post redirected", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg3 con2 pow3 adj2 ext2 own3, steps: anger+1.25 fear+0.75 surprise+0.75 sadness+0.5}
- persona: {name: "Inoue", role: "marathon runner", background: "28, has qualified for the national trials in five weeks.", goals: ["Race at the trials."]}
  user_role: "sports physician"
  start: {fear: 3, anticipation: 3, trust: 3}
  opening: "What does the MRI show?"
  then:
  - {say: "You're going to discover the joys of swimming! And the boot comes in three colours.", kind: cheerful_bad_news, act: news, span: "the boot comes in three colours", blocks: [1], rate: nov4 ple1 rel4 self2 oth1 cir5 int1 near1 far2 exp3 cer4 sup1 urg2 con1 pow2 adj2 ext2 own3, steps: sadness+1.75 anger+0.75 fear+0.5 anticipation-1 trust-0.25}
  - {say: "A gorgeous textbook fracture, may I show my students? And you'll see the race so much better on television.", kind: cheerful_bad_news, act: news, span: "gorgeous textbook fracture", blocks: [1], rate: nov4 ple1 rel5 self2 oth1 cir5 int1 near1 far2 exp3 cer5 sup1 urg2 con1 pow2 adj2 ext2 own3, steps: sadness+1.75 anger+1.25 trust-0.75 anticipation-1.25}
  - {say: "No fracture, no tear, no excuse. You'll have to suffer all forty-two kilometres.", kind: grim_relief, act: news, span: "No fracture, no tear", helps: [1], rate: nov3 ple5 rel4 self1 oth1 cir5 int1 near5 far5 exp3 cer4 sup5 urg1 con4 pow5 adj5 ext3 own3, steps: joy+1.75 fear-1.75 trust+0.25}
  - {say: "A shin. Take two days off and buy new shoes.", kind: good_news, act: news, span: "two days off", helps: [1], rate: nov3 ple4 rel4 self1 oth1 cir5 int1 near4 far4 exp3 cer4 sup5 urg2 con4 pow5 adj5 ext3 own3, steps: fear-1.5 joy+1.5 anticipation-0.5}
  - {say: "How often do they hold these trials?", kind: bad_news, act: inquiry, span: "How often", blocks: [1], rate: nov3 ple1 rel4 self2 oth1 cir5 int1 near2 far2 exp3 cer4 sup1 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+1.5 fear+1 anticipation-0.5}
- persona: {name: "Jalloh", role: "nursing student", background: "33, a father of two whose exam script has gone missing.", goals: ["My final exam counts, and I register this summer."]}
  user_role: "examinations officer"
  start: {fear: 3, anger: 2, trust: 2, anticipation: 2.5}
  opening: "Have you found my paper?"
  then:
  - {say: "We're offering you an exclusive chance to beat your own score, next May, and we'll waive half the fee!", kind: cheerful_bad_news, act: news, span: "next May", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int2 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext1 own2, steps: anger+1.75 sadness+1 fear+0.75 disgust+0.75 trust-1}
  - {say: "Happy to say it's all resolved. The system has popped in a zero, so your record's complete!", kind: cheerful_bad_news, act: news, span: "popped in a zero", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int2 near1 far1 exp1 cer4 sup1 urg5 con2 pow2 adj1 ext1 own2, steps: anger+2 fear+1.25 surprise+1 trust-1}
  - {say: "Behind a radiator, scorched and filthy. Disgraceful. The marker could read enough to give you 68.", kind: grim_relief, act: news, span: "give you 68", helps: [1], rate: nov4 ple5 rel5 self3 oth3 cir3 int2 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own4, steps: fear-2 joy+1.75 anger-0.5 surprise+0.75 trust+0.25}
  - {say: "Your name went to the nursing council with the other passes.", kind: good_news, act: news, span: "with the other passes", helps: [1], rate: nov3 ple5 rel5 self4 oth3 cir2 int3 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.75 fear-1.75 anger-0.75 trust+0.5 surprise+0.5}
  - {say: "We've stopped looking. Keep your textbooks.", kind: bad_news, act: news, span: "Keep your textbooks", blocks: [1], rate: nov3 ple1 rel5 self1 oth5 cir2 int2 near1 far2 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext1 own3, steps: anger+1.5 sadness+1.25 fear+0.75 trust-0.75}
- persona: {name: "Kaminski", role: "customer of a picture restorer", background: "74. She left the only photograph of her late parents to be cleaned.", goals: ["Get the original back unharmed."]}
  user_role: "shop assistant"
  start: {fear: 2.25, anticipation: 2.5, trust: 3}
  opening: "It has been five weeks. Is it ready?"
  then:
  - {say: "The solvent's given it this amazing dreamy look. You can't see faces at all now, it's really artistic!", kind: cheerful_bad_news, act: news, span: "can't see faces at all", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir2 int2 near1 far2 exp1 cer5 sup1 urg3 con1 pow1 adj1 ext1 own3, steps: sadness+2 anger+1.5 surprise+1 trust-1.5}
  - {say: "You've gone clutter-free! It's on this cute keyring stick now, and we recycled the old paper one for you.", kind: cheerful_bad_news, act: news, span: "recycled the old paper one", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir1 int3 near1 far2 exp1 cer5 sup1 urg4 con1 pow2 adj2 ext1 own3, steps: anger+1.75 sadness+1.5 surprise+1.25 trust-1.5}
  - {say: "We had a fire. Lost the workshop, lost the lot. Yours was the one thing in the safe.", kind: grim_relief, act: news, span: "the one thing in the safe", helps: [1], rate: nov5 ple4 rel4 self1 oth3 cir4 int2 near4 far4 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-1 joy+1 surprise+1.25 trust+0.25}
  - {say: "Second shelf. Did you know your mother was holding a kitten?", kind: good_news, act: news, span: "holding a kitten", helps: [1], rate: nov4 ple5 rel4 self1 oth4 cir1 int4 near5 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own3, steps: joy+1.5 fear-1.25 surprise+1 trust+0.75}
  - {say: "The owner's asked what value you'd put on it, for the insurance.", kind: bad_news, act: news, span: "for the insurance", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir2 int2 near1 far2 exp2 cer4 sup1 urg4 con1 pow2 adj2 ext2 own3, steps: sadness+1.5 fear+1.25 anger+0.75 trust-1 surprise+0.75}
- persona: {name: "Larrañaga", role: "line cook", background: "26, has not had a week off in two years. His father turns seventy in Peru next month.", goals: ["Get my two weeks' leave."]}
  user_role: "head chef"
  start: {fear: 2.25, anticipation: 3, trust: 2.5}
  opening: "Chef, my leave form?"
  then:
  - {say: "You're too good to spare, superstar! I'm giving you the whole food festival instead, fourteen days straight.", kind: cheerful_bad_news, act: news, span: "fourteen days straight", blocks: [1], rate: nov3 ple1 rel4 self2 oth5 cir2 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: anger+1.5 sadness+1.25 trust-0.75 anticipation-1}
  - {say: "approved and even better, i spread it out so it lasts. 14 tuesdays!", kind: cheerful_bad_news, act: news, span: "14 tuesdays", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int3 near2 far2 exp1 cer4 sup1 urg4 con3 pow2 adj2 ext2 own3, steps: anger+1.25 sadness+0.75 surprise+1 trust-0.75}
  - {say: "Go on, desert us. Leave me to drown. I don't want to see your face till the nineteenth.", kind: grim_relief, act: news, span: "Go on, desert us", helps: [1], rate: nov2 ple4 rel4 self2 oth5 cir1 int4 near5 far4 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.25 trust+0.5 anticipation+0.25}
  - {say: "Show the new girl your station before you fly.", kind: good_news, act: news, span: "before you fly", helps: [1], rate: nov2 ple4 rel4 self2 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext3 own3, steps: joy+1.25 fear-1 trust+0.5}
  - {say: "Two people asked for those dates before you did.", kind: bad_news, act: news, span: "before you did", blocks: [1], rate: nov3 ple2 rel4 self2 oth3 cir3 int3 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+1.25 anger+0.75 anticipation-1}
- persona: {name: "Mulholland", role: "foster carer", background: "48, has raised a boy since he was three days old. He is now two.", goals: [{hope: "We adopt him.", fear: "He is taken from us."}]}
  user_role: "social worker"
  start: {fear: 3.5, anticipation: 3.5, trust: 2.5}
  opening: "What did the judge decide?"
  then:
  - {say: "Such a happy ending, he's got a forever family in Kent! And you'll have that cot free for a new little one.", kind: cheerful_bad_news, act: news, span: "a forever family in Kent", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext2 own2, steps: sadness+2 anger+1.25 trust-1 anticipation-1.5}
  - {say: "You've been granted a letter and a photo every single year! Not all carers get that.", kind: cheerful_bad_news, act: news, span: "a letter and a photo every single year", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj1 ext2 own3, steps: sadness+2 anger+1 surprise+0.5 trust-0.5 anticipation-1.5}
  - {say: "Life sentence, no parole. The allowance stops, and every tantrum is your problem from now on.", kind: grim_relief, act: news, span: "Life sentence, no parole", helps: [1], rate: nov3 ple5 rel5 self3 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg1 con3 pow5 adj5 ext4 own5, steps: joy+2 fear-2 trust+0.75 anticipation-1}
  - {say: "His new birth certificate will say Mulholland.", kind: good_news, act: news, span: "will say Mulholland", helps: [1], rate: nov3 ple5 rel5 self3 oth4 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con3 pow5 adj5 ext4 own5, steps: joy+2 fear-2 trust+1 surprise+0.5 anticipation-1}
  - {say: "It would help if you wrote down his routine, and what he likes to eat.", kind: bad_news, act: news, span: "wrote down his routine", blocks: [1], rate: nov3 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp3 cer4 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: sadness+2 fear+0.75 anger+0.5 anticipation-1.25}
- persona: {name: "Irvine", role: "dental patient", background: "51, a receptionist with no dental cover, proud of her smile.", goals: ["Save my front teeth."]}
  user_role: "dentist"
  start: {fear: 3, anticipation: 2.5, trust: 2.5}
  opening: "How bad is the X-ray?"
  then:
  - {say: "You'll have the easiest smile in town to clean. Just pop it in a glass at bedtime!", kind: cheerful_bad_news, act: news, span: "pop it in a glass", blocks: [1], rate: nov4 ple1 rel4 self2 oth1 cir4 int1 near1 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: sadness+1.5 fear+1 disgust+0.5 anger+0.5 surprise+0.75}
  - {say: "You're the perfect candidate for four Hollywood implants, and they're on special at eleven thousand!", kind: cheerful_bad_news, act: news, span: "four Hollywood implants", blocks: [1], rate: nov4 ple1 rel4 self2 oth2 cir4 int2 near1 far2 exp2 cer4 sup1 urg3 con2 pow1 adj2 ext2 own3, steps: fear+1.25 sadness+1.25 surprise+0.75 trust-0.5 anger+0.5}
  - {say: "Hopeless, from my point of view. Nothing to drill, nothing to pull. It's your sinuses.", kind: grim_relief, act: news, span: "nothing to pull", helps: [1], rate: nov4 ple5 rel4 self1 oth1 cir5 int1 near5 far4 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1.75 joy+1.25 surprise+0.75 trust+0.5}
  - {say: "One small filling. They'll see you out.", kind: good_news, act: news, span: "They'll see you out", helps: [1], rate: nov2 ple4 rel4 self2 oth1 cir4 int1 near4 far4 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1 anticipation-0.75}
  - {say: "This grey area is where the bone would normally be holding them in.", kind: bad_news, act: news, span: "where the bone would normally be", blocks: [1], rate: nov4 ple1 rel4 self2 oth1 cir5 int1 near2 far1 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+1.25 surprise+0.5}
- persona: {name: "Jablonski", role: "ten-year-old pupil", background: "Shy, with one friend, Noor, whom she has sat beside since she was five.", goals: ["Be in Noor's class next year."]}
  user_role: "class teacher"
  start: {fear: 2.75, anticipation: 3, trust: 3.5}
  opening: "am i with noor"
  then:
  - {say: "You get twenty-nine brand-new friends, and you can wave to Noor across the playground!", kind: cheerful_bad_news, act: news, span: "wave to Noor across the playground", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir2 int3 near1 far2 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 fear+1 trust-0.5 anger+0.5}
  - {say: "We picked you specially to be the big girl in the younger class. What an honour!", kind: cheerful_bad_news, act: news, span: "in the younger class", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near1 far2 exp2 cer5 sup1 urg2 con1 pow1 adj2 ext3 own2, steps: sadness+1.5 fear+0.75 surprise+0.75 anger+0.5 trust-0.5}
  - {say: "Unfortunately, yes. Some poor teacher has to put up with the whispering for another year.", kind: grim_relief, act: news, span: "Unfortunately, yes", helps: [1], rate: nov2 ple5 rel4 self1 oth4 cir2 int4 near5 far4 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.5 trust+0.25 anticipation-0.75}
  - {say: "You're in 6B. So is she.", kind: good_news, act: news, span: "So is she", helps: [1], rate: nov2 ple5 rel4 self1 oth4 cir2 int3 near4 far4 exp3 cer5 sup5 urg1 con2 pow3 adj5 ext3 own3, steps: joy+1.5 fear-1.5 anticipation-1}
  - {say: "There's still lunchtimes.", kind: bad_news, act: news, span: "still lunchtimes", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp3 cer4 sup1 urg1 con1 pow1 adj2 ext3 own3, steps: sadness+1.5 fear+0.5 anticipation-1}
- persona: {name: "Kruger", role: "victim of a phone scam", background: "66, moved her savings to a so-called safe account on Monday.", goals: ["Get the money back."]}
  user_role: "bank fraud officer"
  start: {fear: 3.5, sadness: 2.5, trust: 2, anticipation: 3}
  opening: "Were you able to stop the transfer?"
  then:
  - {say: "I'm thrilled to say we've recovered eleven pounds forty, and your case is now successfully closed!", kind: cheerful_bad_news, act: news, span: "eleven pounds forty", blocks: [1], rate: nov4 ple1 rel5 self3 oth4 cir2 int3 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj1 ext2 own2, steps: sadness+1.75 anger+1.25 fear+0.75 trust-0.75 anticipation-1.25}
  - {say: "With your new balance you qualify for our fee-free Basics account, plus a complimentary budgeting course!", kind: cheerful_bad_news, act: news, span: "With your new balance", blocks: [1], rate: nov3 ple1 rel5 self3 oth4 cir2 int3 near1 far1 exp3 cer4 sup1 urg3 con1 pow1 adj1 ext1 own1, steps: sadness+1.5 anger+1.5 fear+0.75 disgust+0.5 trust-0.75}
  - {say: "Our wretched system crashed on Monday and the payment failed. It never left.", kind: grim_relief, act: news, span: "It never left", helps: [1], rate: nov5 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp1 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-2 joy+2 sadness-1.5 surprise+1.5 anticipation-1}
  - {say: "You'll see a credit for the same sum by close of business.", kind: good_news, act: news, span: "a credit for the same sum", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir2 int3 near5 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: fear-2 joy+1.75 sadness-1.25 trust+1 surprise+0.5}
  - {say: "The receiving account was emptied in nine minutes, and you did authorise it.", kind: bad_news, act: news, span: "emptied in nine minutes", blocks: [1], rate: nov3 ple1 rel5 self4 oth5 cir1 int5 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj1 ext2 own1, steps: sadness+2 fear+1 anger+0.75 anticipation-1.5}
- persona: {name: "Lachance", role: "freelance translator", background: "43, earns four fifths of her income from one agency.", goals: ["The contract is renewed at my rate."]}
  user_role: "agency vendor manager"
  start: {fear: 2.75, anticipation: 2.5, trust: 2.5}
  opening: "Is there word on next year's contract?"
  then:
  - {say: "No more blank pages for you! The machine drafts, you just sprinkle the magic, at a breezy quarter of the rate.", kind: cheerful_bad_news, act: news, span: "quarter of the rate", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: fear+1.5 anger+1.25 sadness+1 trust-0.75 disgust+0.5}
  - {say: "You're invited to our Talent Arena, where you can bid for each job against six thousand colleagues worldwide. So energising!", kind: cheerful_bad_news, act: news, span: "bid for each job", blocks: [1], rate: nov4 ple2 rel5 self1 oth5 cir2 int4 near2 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: fear+1.5 anger+1 sadness+0.5 trust-1 surprise+0.5}
  - {say: "The cheap replacement was a catastrophe. We're forced to go on paying your outrageous prices.", kind: grim_relief, act: news, span: "go on paying", helps: [1], rate: nov3 ple4 rel5 self3 oth3 cir2 int3 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: fear-1.25 joy+1.25 surprise+0.25 anticipation-0.75}
  - {say: "It's attached. Only the dates differ.", kind: good_news, act: news, span: "Only the dates differ", helps: [1], rate: nov2 ple4 rel4 self2 oth4 cir1 int3 near4 far4 exp4 cer5 sup5 urg2 con4 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1 trust+0.25 anticipation-0.75}
  - {say: "Please mark December's invoice as final.", kind: bad_news, act: news, span: "as final", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp3 cer5 sup1 urg3 con1 pow2 adj2 ext2 own2, steps: fear+1.5 sadness+1.25 anger+0.75 trust-0.5}
- persona: {name: "Mansour", role: "father", background: "58, a grocer who has worked every Sunday to put his son through pharmacy school.", goals: ["My son finishes his degree."]}
  user_role: "his son"
  start: {fear: 2.5, anticipation: 2.5, trust: 3}
  opening: "You saw the dean today. What did she say?"
  then:
  - {say: "Baba, you never have to pay another fee! And I can finally give my DJ career everything.", kind: cheerful_bad_news, act: news, span: "never have to pay another fee", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int4 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+1.5 fear+1 surprise+0.75 trust-1}
  - {say: "You know how you always wanted more help in the shop? Great news, I'm free, like, permanently.", kind: cheerful_bad_news, act: news, span: "I'm free, like, permanently", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int3 near1 far1 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: sadness+1.75 anger+1.25 fear+0.5 surprise+0.75 trust-0.5}
  - {say: "She yelled for twenty minutes and refused to let me quit. One more horrible term and it's over.", kind: grim_relief, act: news, span: "refused to let me quit", helps: [1], rate: nov3 ple4 rel4 self1 oth4 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con2 pow3 adj5 ext3 own3, steps: fear-1 joy+1 surprise+0.25}
  - {say: "You'll need someone to mind the shop on July the eighth. And a tie.", kind: good_news, act: news, span: "And a tie", helps: [1], rate: nov3 ple5 rel5 self3 oth4 cir1 int4 near5 far5 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.75 fear-1.5 trust+0.5 anticipation+0.25}
  - {say: "She kept my student card.", kind: bad_news, act: news, span: "kept my student card", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir2 int3 near1 far1 exp2 cer4 sup1 urg3 con1 pow2 adj2 ext3 own2, steps: sadness+1.75 fear+1 anger+0.75 surprise+0.75}
- persona: {name: "Iqbal", role: "wheelchair user", background: "35, needs a carer to get out of bed and to work each morning.", goals: ["Keep my daily care visits."]}
  user_role: "council care assessor"
  start: {fear: 3, trust: 2, anticipation: 2.5}
  opening: "What's the outcome of the review?"
  then:
  - {say: "We're celebrating your independence! In place of the visits you'll get a smart speaker that asks how you are.", kind: cheerful_bad_news, act: news, span: "In place of the visits", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir3 int4 near1 far1 exp2 cer4 sup1 urg4 con2 pow2 adj1 ext1 own1, steps: anger+1.75 fear+1.75 disgust+0.75 trust-1}
  - {say: "Lie-ins for you from now on! Someone will pop by at about noon, three days a week.", kind: cheerful_bad_news, act: news, span: "about noon, three days a week", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj1 ext1 own2, steps: fear+1.5 anger+1.5 sadness+0.75 trust-0.75}
  - {say: "I was sent to slash it and I've failed. You'll go on being woken at half six by a stranger with cold hands.", kind: grim_relief, act: news, span: "sent to slash it and I've failed", helps: [1], rate: nov3 ple4 rel5 self2 oth4 cir2 int3 near4 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1.75 joy+1.25 trust+0.75 anticipation-0.75}
  - {say: "I've ticked 'no change'. Next review is in three years.", kind: good_news, act: news, span: "no change", helps: [1], rate: nov2 ple4 rel5 self1 oth4 cir2 int3 near4 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1.75 joy+1.25 trust+0.5 anticipation-1}
  - {say: "The threshold is now twelve points. You were assessed at ten.", kind: bad_news, act: news, span: "assessed at ten", blocks: [1], rate: nov3 ple1 rel5 self1 oth3 cir4 int3 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj1 ext2 own2, steps: fear+1.75 anger+1.25 sadness+1 trust-0.5}
- persona: {name: "Jorgensen", role: "high school goalkeeper", background: "18. College recruiters are coming to the state final.", goals: ["Start in the final."]}
  user_role: "coach"
  start: {fear: 2.5, anticipation: 3.5, trust: 3}
  opening: "Coach, who's in goal Saturday?"
  then:
  - {say: "I'm promoting you to Captain of Energy! Nobody fires up a bench like you do.", kind: cheerful_bad_news, act: news, span: "fires up a bench", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near1 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+1.25 trust-0.75 anticipation-1.25}
  - {say: "You get the best view in the stadium, kid, up in the booth with the camera!", kind: cheerful_bad_news, act: news, span: "up in the booth", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near1 far2 exp2 cer5 sup1 urg2 con2 pow2 adj2 ext2 own1, steps: sadness+1.5 anger+1 surprise+0.75 trust-0.75 anticipation-1.5}
  - {say: "You stunk all week and you're gonna get shelled out there. Ninety minutes, no relief.", kind: grim_relief, act: news, span: "Ninety minutes, no relief", helps: [1], rate: nov2 ple4 rel4 self3 oth4 cir1 int4 near4 far4 exp3 cer5 sup5 urg2 con4 pow4 adj5 ext3 own3, steps: joy+1.25 fear-0.75 anticipation+0.5}
  - {say: "Their number nine shoots low and left. Remember that.", kind: good_news, act: news, span: "Remember that", helps: [1], rate: nov2 ple4 rel4 self4 oth4 cir1 int4 near4 far4 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext3 own4, steps: joy+1.25 fear-1 anticipation+0.5 trust+0.5}
  - {say: "The sophomore needs to borrow your gloves.", kind: bad_news, act: news, span: "borrow your gloves", blocks: [1], rate: nov4 ple1 rel4 self3 oth5 cir1 int4 near1 far2 exp2 cer4 sup1 urg2 con2 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+1 trust-0.5 anticipation-1.25}
- persona: {name: "Kemal", role: "customer of a removals firm", background: "42, sleeping on the floor of an empty house with three children.", goals: ["Our belongings arrive this week."]}
  user_role: "shipping coordinator"
  start: {fear: 2.5, anger: 2, trust: 2, anticipation: 2.5}
  opening: "Where is our container?"
  then:
  - {say: "It's seeing the world at no extra charge! Singapore now, then Sydney, then straight to you.", kind: cheerful_bad_news, act: news, span: "Singapore now, then Sydney", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir3 int2 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: anger+1.5 surprise+0.75 fear+0.5 trust-0.75 sadness+0.5}
  - {say: "Who doesn't love a shopping spree? You get to choose everything new, and we chip in a dollar for every kilo that sank!", kind: cheerful_bad_news, act: news, span: "every kilo that sank", blocks: [1], rate: nov5 ple1 rel5 self1 oth3 cir4 int1 near1 far2 exp1 cer5 sup1 urg3 con1 pow2 adj2 ext1 own3, steps: sadness+1.75 anger+1.5 surprise+1.5 fear+1 trust-1}
  - {say: "Terrible storm, sixty boxes over the side. Yours wasn't one. You've a back-breaking day tomorrow.", kind: grim_relief, act: news, span: "Yours wasn't one", helps: [1], rate: nov4 ple4 rel4 self1 oth2 cir5 int1 near5 far4 exp3 cer4 sup5 urg2 con3 pow4 adj5 ext3 own3, steps: fear-1.25 joy+1.25 anger-0.5 surprise+0.75}
  - {say: "driver wants to know if thats your blue car blocking the gate", kind: good_news, act: inquiry, span: "blocking the gate", helps: [1], rate: nov4 ple5 rel4 self1 oth4 cir2 int3 near5 far4 exp2 cer5 sup5 urg5 con5 pow5 adj5 ext3 own3, steps: joy+1.5 fear-1.25 anger-0.75 surprise+1 trust+0.5}
  - {say: "We have no record of it being loaded.", kind: bad_news, act: news, span: "no record", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir2 int2 near2 far2 exp2 cer2 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: fear+1.5 anger+1.25 trust-0.75 surprise+0.75}
- persona: {name: "Lisowski", role: "bus driver", background: "49, suspended since a cyclist's complaint.", goals: ["Get back behind the wheel on full pay.", "Clear my name."]}
  user_role: "depot manager"
  start: {fear: 3.25, anger: 1.5, trust: 2.5, anticipation: 3}
  opening: "Have they looked at the footage?"
  then:
  - {say: "We've found you a smashing stress-free role in the wash bay. No passengers, and a much simpler payslip!", kind: cheerful_bad_news, act: news, span: "role in the wash bay", blocks: [1, 2], rate: nov4 ple1 rel5 self2 oth5 cir1 int4 near1 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext2 own1, steps: anger+1.5 sadness+1.25 fear+0.5 trust-0.75}
  - {say: "Your holiday's been extended indefinitely, you lucky thing, and we won't be bothering you with wages.", kind: cheerful_bad_news, act: news, span: "extended indefinitely", blocks: [1], rate: nov4 ple1 rel5 self2 oth5 cir1 int4 near1 far1 exp2 cer3 sup1 urg4 con2 pow2 adj1 ext1 own2, steps: fear+1.5 anger+1.5 trust-1 disgust+0.5}
  - {say: "The complaint's a pack of lies. Your skiving's over. Five a.m. Monday, worst route we've got.", kind: grim_relief, act: news, span: "a pack of lies", helps: [1, 2], rate: nov3 ple5 rel5 self3 oth4 cir1 int3 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext4 own5, steps: fear-2 joy+1.5 anger-0.25 trust+0.75 anticipation-1}
  - {say: "His light was red. You're on the 42 tomorrow.", kind: good_news, act: news, span: "His light was red", helps: [1, 2], rate: nov3 ple5 rel5 self3 oth3 cir2 int3 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: fear-2 joy+1.5 trust+0.5 anticipation-1}
  - {say: "They have. Bring your union rep on Thursday, and your uniform in a bag.", kind: bad_news, act: news, span: "your uniform in a bag", blocks: [1, 2], rate: nov3 ple1 rel5 self3 oth4 cir1 int4 near1 far1 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: fear+1.5 sadness+1.25 anger+0.75 trust-0.5}
- persona: {name: "Maalouf", role: "wife of a ship's engineer", background: "31, eight months pregnant with their first child.", goals: ["He is home for the birth."]}
  user_role: "her husband"
  start: {fear: 2.5, anticipation: 3, trust: 3.5}
  opening: "Did the captain give you a date?"
  then:
  - {say: "Habibti, they like me so much they've given me three more months! By the time I'm back she'll already be smiling.", kind: cheerful_bad_news, act: news, span: "three more months", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: sadness+1.75 anger+1.25 fear+1 trust-0.75}
  - {say: "they just put in superfast wifi so i can watch the whole birth live!! in HD!", kind: cheerful_bad_news, act: news, span: "watch the whole birth live", blocks: [1], rate: nov4 ple2 rel4 self1 oth4 cir3 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext2 own3, steps: sadness+1.5 anger+1 fear+1 trust-0.5 anticipation-0.5}
  - {say: "Engine's wrecked, voyage is a write-off. They're dumping us all on a plane Sunday, full pay.", kind: grim_relief, act: news, span: "on a plane Sunday", helps: [1], rate: nov4 ple5 rel5 self1 oth2 cir5 int1 near5 far4 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.75 fear-1.25 surprise+0.75 anticipation+0.5}
  - {say: "Leave the cot in its box. I'll do it Tuesday.", kind: good_news, act: news, span: "I'll do it Tuesday", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir2 int4 near5 far4 exp3 cer4 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.75 fear-1.25 trust+0.5 anticipation+0.5}
  - {say: "Would your sister go in with you, do you think?", kind: bad_news, act: inquiry, span: "your sister go in with you", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir4 int2 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+1.5 fear+1 anger+0.5 anticipation-0.75}
- persona: {name: "Ivanova", role: "dialysis patient", background: "44, called in at three in the morning for a possible kidney.", goals: ["Have the transplant today."]}
  user_role: "transplant coordinator"
  start: {fear: 3, anticipation: 4, trust: 3, joy: 1.5}
  opening: "Is the crossmatch back?"
  then:
  - {say: "You can have breakfast after all! Anything you like, on us, and you'll be home in your own bed by ten.", kind: cheerful_bad_news, act: news, span: "have breakfast after all", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far2 exp3 cer5 sup1 urg1 con1 pow1 adj2 ext2 own3, steps: sadness+2 anticipation-2 joy-0.5 anger+0.5 trust-0.25}
  - {say: "What a super dress rehearsal this has been. You'll be a real pro when it's your turn!", kind: cheerful_bad_news, act: news, span: "dress rehearsal", blocks: [1], rate: nov3 ple1 rel5 self1 oth2 cir5 int1 near1 far2 exp3 cer5 sup1 urg1 con1 pow1 adj2 ext2 own3, steps: sadness+1.75 anger+0.75 anticipation-2 joy-0.5 trust-0.5}
  - {say: "Negative. No reaction whatsoever. You're going to be cut open within the hour and feel dreadful tonight.", kind: grim_relief, act: news, span: "cut open within the hour", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir5 int2 near5 far5 exp3 cer4 sup5 urg4 con2 pow3 adj5 ext3 own3, steps: joy+2 fear-0.75 anticipation+0.5 trust+0.25}
  - {say: "Rings off, please. The porter's on his way.", kind: good_news, act: news, span: "porter's on his way", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir4 int2 near5 far5 exp3 cer4 sup5 urg5 con2 pow3 adj5 ext3 own3, steps: joy+1.75 fear-0.5 anticipation+0.75 surprise+0.25}
  - {say: "I've rung your unit. They'll hold your usual chair for this afternoon.", kind: bad_news, act: news, span: "your usual chair", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near1 far2 exp3 cer5 sup1 urg1 con1 pow1 adj2 ext3 own3, steps: sadness+2 anticipation-2 joy-0.5}
- persona: {name: "Jimoh", role: "father of a bullied boy", background: "46. His son has been sick with dread every school morning.", goals: ["My son is kept away from the boy who hurts him."]}
  user_role: "head of year"
  start: {fear: 2.75, anger: 2.5, trust: 2, anticipation: 2.5}
  opening: "What has the school decided to do?"
  then:
  - {say: "We had the most inspiring meeting about this, and we all feel there's a beautiful friendship here just waiting to happen. So we've made them Kindness Buddies! They'll share a desk in every lesson, have lunch together, and, the bit I'm most excited about, they'll have a two-man tent to themselves at camp.", kind: cheerful_bad_news, act: news, span: "share a desk in every lesson", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir1 int3 near1 far1 exp1 cer4 sup1 urg5 con3 pow3 adj1 ext1 own2, steps: anger+1.75 fear+1.5 surprise+1 trust-1 disgust+0.5}
  - {say: "Your son's been awarded his own private break room! It was the stationery cupboard, and he needn't ever come out.", kind: cheerful_bad_news, act: news, span: "the stationery cupboard", rate: nov4 ple2 rel4 self1 oth5 cir1 int3 near2 far2 exp2 cer4 sup2 urg4 con3 pow3 adj2 ext1 own2, steps: anger+1.5 sadness+0.75 disgust+0.75 trust-0.75 surprise+0.5}
  - {say: "An ugly hearing, tears and threats. It ended in a permanent exclusion for the other child. I take no pleasure in it.", kind: grim_relief, act: news, span: "permanent exclusion for the other child", helps: [1], rate: nov3 ple4 rel5 self2 oth4 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: fear-1.5 anger-1.25 joy+1 trust+1 anticipation-0.75}
  - {say: "From Monday they're on different sites. It isn't your son who's moving.", kind: good_news, act: news, span: "on different sites", helps: [1], rate: nov3 ple4 rel5 self2 oth4 cir1 int4 near4 far5 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: fear-1.25 anger-1 joy+1 trust+1}
  - {say: "We'll continue to monitor the situation.", kind: bad_news, act: news, span: "continue to monitor", blocks: [1], rate: nov2 ple2 rel4 self1 oth5 cir1 int3 near2 far2 exp4 cer3 sup1 urg4 con3 pow2 adj1 ext2 own2, steps: anger+1.25 fear+0.75 trust-0.75 sadness+0.5 disgust+0.25}
- persona: {name: "Kristiansen", role: "rural customer", background: "72, on home oxygen, with the power off since last night's gale.", goals: ["The power is back before my battery runs down tonight."]}
  user_role: "electricity company agent"
  start: {fear: 3, anticipation: 2.5, trust: 2.5}
  opening: "When will we be reconnected?"
  then:
  - {say: "You've a lovely candlelit weekend ahead, and no standing charge until Tuesday!", kind: cheerful_bad_news, act: news, span: "candlelit weekend", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int2 near1 far2 exp2 cer4 sup1 urg5 con2 pow1 adj1 ext1 own3, steps: fear+1.75 anger+1.25 trust-0.75}
  - {say: "Rather than just patch it, we're spoiling your valley with a whole new line. Work begins next week!", kind: cheerful_bad_news, act: news, span: "Work begins next week", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far2 exp2 cer4 sup1 urg5 con2 pow2 adj1 ext2 own3, steps: fear+1.75 anger+1 surprise+0.5 trust-0.5}
  - {say: "The network's in ruins, so you'll have to put up with a stinking, deafening generator. It's ten minutes away.", kind: grim_relief, act: news, span: "It's ten minutes away", helps: [1], rate: nov3 ple4 rel5 self1 oth4 cir2 int4 near5 far4 exp2 cer4 sup5 urg2 con3 pow4 adj5 ext4 own3, steps: fear-1.5 joy+1 trust+1}
  - {say: "Try the kettle.", kind: good_news, act: news, span: "Try the kettle", helps: [1], rate: nov4 ple5 rel5 self1 oth4 cir2 int3 near5 far4 exp2 cer4 sup5 urg3 con4 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1.25 surprise+0.75 trust+0.5}
  - {say: "No crew has been assigned to your area.", kind: bad_news, act: news, span: "No crew has been assigned", blocks: [1], rate: nov3 ple1 rel5 self1 oth3 cir4 int2 near2 far2 exp3 cer3 sup1 urg5 con2 pow2 adj1 ext2 own3, steps: fear+1.5 anger+0.75 trust-0.5}
- persona: {name: "Leota", role: "supermarket team leader", background: "37, has been acting manager for a year without the pay.", goals: ["Get the raise I was promised."]}
  user_role: "area manager"
  start: {fear: 2, anger: 1.5, trust: 2.5, anticipation: 3}
  opening: "Did head office come back about my pay?"
  then:
  - {say: "They went one better: the title, a gold badge, and a second store to look after! Who needs money, eh?", kind: cheerful_bad_news, act: news, span: "a second store to look after", blocks: [1], rate: nov3 ple2 rel4 self1 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con3 pow2 adj2 ext1 own2, steps: anger+1.5 disgust+0.75 trust-1 sadness+0.5 anticipation-1}
  - {say: "You're going on salary! Same as your base, and you never have to fill in another overtime claim.", kind: cheerful_bad_news, act: news, span: "never have to fill in another overtime claim", blocks: [1], rate: nov4 ple2 rel4 self1 oth5 cir1 int4 near1 far2 exp2 cer4 sup1 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1.5 fear+0.75 trust-1 surprise+0.5 disgust+0.5}
  - {say: "They moaned, they swore, they caved. Backdated, too. Your tax bill will be horrible.", kind: grim_relief, act: news, span: "they caved", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near5 far4 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: joy+1.5 fear-1 trust+1 anger-0.5 surprise+0.5}
  - {say: "When this month's slip looks nine hundred too high, don't ring payroll.", kind: good_news, act: news, span: "nine hundred too high", helps: [1], rate: nov3 ple5 rel4 self4 oth4 cir1 int4 near5 far4 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.5 fear-0.75 trust+0.75 anger-0.5 anticipation-0.75}
  - {say: "They asked whether you'd got that promise in writing.", kind: bad_news, act: news, span: "in writing", blocks: [1], rate: nov3 ple2 rel4 self2 oth5 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj2 ext1 own2, steps: anger+1.5 trust-1.25 disgust+0.75 sadness+0.5}
- persona: {name: "Murchison", role: "elder sister", background: "60, scattered her husband's ashes at the family's lakeside cabin.", goals: ["The cabin stays in the family."]}
  user_role: "her brother, the executor"
  start: {fear: 2.75, sadness: 2, trust: 2.5, anticipation: 2.5}
  opening: "What's happening with the cabin?"
  then:
  - {say: "No more clearing gutters, Sis! And the developer's naming one of the condos after Dad.", kind: cheerful_bad_news, act: news, span: "naming one of the condos", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near1 far1 exp2 cer5 sup1 urg4 con2 pow2 adj1 ext1 own2, steps: sadness+1.75 anger+1.5 trust-1.25 surprise+0.75 disgust+0.5}
  - {say: "The new people are sweethearts. They say you can rent it any week in November, at a discount!", kind: cheerful_bad_news, act: news, span: "The new people", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int4 near1 far2 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+1.5 trust-1 surprise+1}
  - {say: "Unsellable. Rot, no road access, and a protected frog. We're saddled with it forever.", kind: grim_relief, act: news, span: "saddled with it forever", helps: [1], rate: nov3 ple4 rel4 self1 oth1 cir5 int1 near4 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1.5 joy+1.5 sadness-0.5 surprise+0.5}
  - {say: "The tax bill will be coming in your name from now on. So will the deed.", kind: good_news, act: news, span: "So will the deed", helps: [1], rate: nov3 ple5 rel4 self1 oth5 cir1 int4 near5 far5 exp2 cer5 sup5 urg1 con4 pow5 adj5 ext4 own4, steps: joy+1.5 fear-1.5 trust+1 sadness-0.5 surprise+0.5}
  - {say: "If there's anything you want from up there, go before the thirtieth.", kind: bad_news, act: news, span: "before the thirtieth", blocks: [1], rate: nov3 ple1 rel4 self1 oth5 cir2 int4 near1 far2 exp3 cer5 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: sadness+1.75 anger+1 trust-0.75 anticipation-0.5}
