emotions: plutchik
talks:
- persona: {name: "Carmichael", role: "eye patient", background: "74, lives six miles from a shop.", goals: ["Stay independent"]}
  user_role: "optometrist"
  start: {sadness: 3, fear: 3, anger: 2, trust: 2.5}
  turns:
  - {say: "Your sight is below the legal limit for driving.", reply: "I'll be a prisoner."}
  then:
  - {say: "Giving up the keys is a hard, hard loss. It was your freedom.", kind: sympathy, act: sympathy, span: "a hard, hard loss", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext4 own4, steps: trust+0.5 anger-0.25 sadness-0.25}
  - {say: "Curse me if it helps. I'd dread it too.", kind: sympathy, act: sympathy, span: "I'd dread it too", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near3 far3 exp2 cer3 sup3 urg1 con3 pow3 adj3 ext4 own3, steps: anger-0.5 trust+0.5}
  - {say: "Being stranded is a real fear, and I won't just wave you off with it.", kind: sympathy, act: sympathy, span: "I won't just wave you off", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext5 own3, steps: fear-0.5 trust+0.5}
  - {say: "No more driving. Correct.", kind: heard_again, act: news, span: "No more driving", blocks: [1], rate: nov1 ple2 rel2 self1 oth2 cir5 int1 near3 far2 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: anger+0.25}
  - {say: "Within two years you are unlikely to be able to read, either.", kind: bad_news, act: news, span: "unlikely to be able to read", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near2 far1 exp2 cer3 sup1 urg2 con1 pow1 adj1 ext3 own3, steps: fear+1.5 sadness+1.25 surprise+0.75}
- persona: {name: "Diallo", role: "university student", background: "21, the first of his family to study.", goals: ["I graduate with my year."]}
  user_role: "academic adviser"
  start: {sadness: 3, fear: 3.5, trust: 2.5}
  turns:
  - {say: "You failed the resit, so you must repeat the year.", reply: "How do I tell my mother?"}
  then:
  - {say: "That call's the part you dread most, isn't it? It's a heavy load, a whole family's hopes.", kind: sympathy, act: sympathy, span: "It's a heavy load", rate: nov2 ple4 rel3 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg2 con3 pow3 adj3 ext5 own3, steps: trust+0.75 fear-0.25 sadness-0.25}
  - {say: "You sat it exhausted, off a night shift. I see no disgrace in that.", kind: sympathy, act: sympathy, span: "no disgrace", rate: nov2 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext5 own5, steps: sadness-0.5 fear-0.25 trust+0.5}
  - {say: "Wretched news. I'm sorry.", kind: sympathy, act: sympathy, span: "I'm sorry", rate: nov1 ple4 rel2 self1 oth4 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: trust+0.25 sadness-0.25}
  - {say: "Second year over again, yes.", kind: heard_again, act: news, span: "over again", blocks: [1], rate: nov1 ple2 rel2 self4 oth2 cir2 int2 near3 far3 exp5 cer5 sup2 urg2 con2 pow2 adj3 ext3 own2, steps: sadness+0.25}
  - {say: "That sounds really difficult. There's a website for that. Next, please.", kind: polite_put_down, act: insult, span: "There's a website for that", rate: nov3 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: anger+0.75 trust-0.75 sadness+0.5}
- persona: {name: "Ashkenazi", role: "removals customer", background: "55, has just moved across the country.", goals: ["My things arrive whole."]}
  user_role: "claims handler"
  start: {anger: 3.5, sadness: 3, trust: 2}
  turns:
  - {say: "The dresser fell off the ramp and split.", reply: "My grandfather built that."}
  then:
  - {say: "A hundred years in the family and smashed in a second. No wonder you're raging.", kind: sympathy, act: sympathy, span: "No wonder you're raging", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp2 cer3 sup3 urg1 con3 pow3 adj3 ext4 own4, steps: anger-0.5 trust+0.5}
  - {say: "oh no. thats not furniture thats him. im so sorry", kind: sympathy, act: sympathy, span: "thats not furniture thats him", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup3 urg1 con3 pow3 adj3 ext5 own4, steps: anger-0.75 sadness-0.25 trust+0.5}
  - {say: "I shall not insult you by calling it replaceable. It is a grievous loss.", kind: sympathy, act: sympathy, span: "a grievous loss", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near3 far3 exp3 cer3 sup3 urg1 con3 pow3 adj3 ext5 own3, steps: anger-0.5 trust+0.5 sadness-0.25}
  - {say: "It's broken in two, as I say.", kind: heard_again, act: news, span: "broken in two", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir2 int2 near3 far3 exp5 cer5 sup2 urg2 con2 pow3 adj3 ext3 own3, steps: anger+0.25}
  - {say: "Have you got the booking number handy?", kind: routine, act: inquiry, span: "booking number", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Baptiste", role: "paramedic", background: "36, just back from a call to a drowned child.", goals: ["I did all that could be done."]}
  user_role: "crewmate"
  start: {sadness: 4, fear: 2, anger: 2, trust: 3.5}
  turns:
  - {say: "Hospital rang. The little lad didn't make it.", reply: "I keep counting the minutes."}
  then:
  - {say: "I was there. You didn't waste a second, and he was dying before we got the call.", kind: sympathy, act: sympathy, span: "You didn't waste a second", helps: [1], rate: nov2 ple4 rel4 self3 oth4 cir2 int5 near4 far4 exp3 cer4 sup4 urg1 con2 pow3 adj4 ext5 own5, steps: sadness-0.5 fear-0.5 trust+0.5 anger-0.25}
  - {say: "Kids are the worst. It's tearing me up too.", kind: sympathy, act: sympathy, span: "tearing me up too", rate: nov1 ple4 rel2 self1 oth4 cir2 int4 near4 far3 exp4 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: trust+0.5 sadness-0.25}
  - {say: "Engine's off. We'll sit here till you're ready.", kind: sympathy, act: sympathy, span: "till you're ready", rate: nov1 ple4 rel2 self1 oth5 cir1 int5 near4 far3 exp4 cer4 sup3 urg1 con4 pow3 adj4 ext5 own3, steps: trust+0.5 sadness-0.25 anger-0.25 fear-0.25}
  - {say: "They lost him, yeah.", kind: heard_again, act: news, span: "They lost him", rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "The family's saying you were too slow. There'll be an inquiry.", kind: bad_news, act: news, span: "There'll be an inquiry", blocks: [1], rate: nov4 ple1 rel5 self2 oth4 cir2 int4 near2 far2 exp2 cer2 sup1 urg3 con2 pow2 adj2 ext2 own1, steps: fear+1.5 sadness+0.75 anger+0.5 surprise+0.75 anticipation+0.5}
- persona: {name: "Csonka", role: "grandmother", background: "70, minded the twins every day since their birth.", goals: ["I see my grandchildren often."]}
  user_role: "husband"
  start: {sadness: 3.5, fear: 2, trust: 3.5}
  turns:
  - {say: "Anna took the job. They're emigrating to Canada.", reply: "They'll forget me."}
  then:
  - {say: "It's like having an arm torn off, I know. We'll miss them together, old girl.", kind: sympathy, act: sympathy, span: "We'll miss them together", rate: nov1 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp4 cer4 sup4 urg1 con3 pow3 adj4 ext4 own3, steps: sadness-0.5 trust+0.5 fear-0.25}
  - {say: "Forget the woman who sat up through every fever? Never.", kind: sympathy, act: sympathy, span: "Never", rate: nov2 ple4 rel3 self3 oth4 cir1 int4 near4 far4 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext4 own5, steps: fear-0.5 sadness-0.5 trust+0.25 joy+0.25}
  - {say: "Weep, then. It's worth weeping over.", kind: sympathy, act: sympathy, span: "worth weeping over", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp3 cer3 sup3 urg1 con3 pow2 adj3 ext4 own4, steps: sadness-0.25 trust+0.5}
  - {say: "They're leaving the country. It's decided.", kind: heard_again, act: news, span: "It's decided", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir2 int3 near3 far2 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+0.25}
  - {say: "There, there, it's all very sad. Is there any supper?", kind: polite_put_down, act: insult, span: "Is there any supper", rate: nov2 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp3 cer3 sup2 urg2 con3 pow3 adj3 ext2 own2, steps: anger+0.75 sadness+0.25 trust-0.5}
- persona: {name: "Dacosta", role: "kidney patient", background: "40, four years on dialysis.", goals: ["Get a transplant."]}
  user_role: "transplant coordinator"
  start: {sadness: 3.5, anger: 2.5, fear: 2.5, trust: 2.5}
  turns:
  - {say: "The donor kidney isn't usable. The operation's off.", reply: "I'm already in the gown."}
  then:
  - {say: "To have it dangled and snatched away is brutal.", kind: sympathy, act: sympathy, span: "is brutal", rate: nov1 ple4 rel2 self1 oth4 cir2 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: anger-0.5 trust+0.5 sadness-0.25}
  - {say: "You let yourself hope, and now you've got to go home and ring everybody and be back on that machine on Thursday. I think it's the cruellest thing we put people through. You don't owe me a brave face, and you haven't lost your place on the list.", kind: sympathy, act: sympathy, span: "You don't owe me a brave face", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg1 con2 pow3 adj3 ext5 own4, steps: trust+0.75 sadness-0.5 fear-0.5 anger-0.5}
  - {say: "I'm gutted for you.", kind: sympathy, act: sympathy, span: "gutted for you", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp4 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: trust+0.5 anger-0.25}
  - {say: "No surgery tonight.", kind: heard_again, act: news, span: "No surgery", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg1 con1 pow1 adj3 ext3 own3, steps: none}
  - {say: "Your heart trace was abnormal, too, so we're taking you off the list.", kind: bad_news, act: news, span: "taking you off the list", blocks: [1], rate: nov5 ple1 rel5 self1 oth2 cir5 int2 near1 far1 exp1 cer4 sup1 urg3 con1 pow1 adj1 ext3 own3, steps: fear+1.75 sadness+1.25 surprise+1.25 anger+0.5}
- persona: {name: "Applegate", role: "first-grader", background: "6, feeds the class rabbit every morning.", goals: ["Biscuit is okay."]}
  user_role: "teacher"
  start: {sadness: 4, fear: 2, trust: 3.5}
  turns:
  - {say: "Biscuit died last night, sweetheart.", reply: "Was it my carrot?"}
  then:
  - {say: "No, honey. He died because he was very old. You were his best friend.", kind: sympathy, act: sympathy, span: "You were his best friend", rate: nov2 ple4 rel4 self2 oth4 cir2 int5 near4 far3 exp3 cer5 sup4 urg1 con2 pow3 adj4 ext5 own5, steps: fear-0.75 sadness-0.5 trust+0.5}
  - {say: "It hurts so much when somebody dies. I cried too.", kind: sympathy, act: sympathy, span: "I cried too", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp2 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: sadness-0.25 trust+0.5}
  - {say: "What a big, awful sad. You can sit by me all morning.", kind: sympathy, act: sympathy, span: "sit by me all morning", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con4 pow3 adj4 ext5 own3, steps: sadness-0.5 fear-0.25 trust+0.5}
  - {say: "He isn't alive anymore.", kind: heard_again, act: news, span: "isn't alive anymore", blocks: [1], rate: nov1 ple2 rel2 self2 oth1 cir5 int1 near2 far3 exp5 cer5 sup2 urg1 con1 pow1 adj3 ext3 own3, steps: sadness+0.25}
  - {say: "Let's hang your coat on its hook.", kind: routine, act: routine, span: "hang your coat", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Bondarenko", role: "visa applicant", background: "37, has not seen her mother for five years.", goals: ["Mama can visit."]}
  user_role: "immigration solicitor"
  start: {sadness: 3.5, anger: 3, trust: 2.5}
  turns:
  - {say: "They have refused your mother's visa.", reply: "She is eighty. What danger is she?"}
  then:
  - {say: "None whatever. It is a callous decision, and your anger is wholly justified.", kind: sympathy, act: sympathy, span: "your anger is wholly justified", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con2 pow3 adj3 ext4 own4, steps: trust+0.75 anger-0.5}
  - {say: "You're afraid of running out of time with her. That's a terrible thing to live with.", kind: sympathy, act: sympathy, span: "a terrible thing to live with", rate: nov2 ple4 rel3 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext5 own3, steps: trust+0.5 sadness-0.25 anger-0.25}
  - {say: "so sorry. five years is far too long to go without your mum", kind: sympathy, act: sympathy, span: "far too long", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp4 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: sadness-0.25 trust+0.5}
  - {say: "Application denied, that's what it says.", kind: heard_again, act: news, span: "Application denied", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir4 int3 near3 far3 exp5 cer5 sup2 urg2 con2 pow2 adj2 ext3 own3, steps: anger+0.25}
  - {say: "They have also barred her from applying for ten years.", kind: bad_news, act: news, span: "barred her from applying", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir3 int4 near2 far1 exp1 cer4 sup1 urg3 con2 pow1 adj1 ext1 own3, steps: sadness+1.25 anger+1.25 fear+1 surprise+1}
- persona: {name: "Cullinane", role: "chef and owner", background: "43, put his house into a bistro.", goals: ["The restaurant survives."]}
  user_role: "bookkeeper"
  start: {sadness: 3.5, fear: 3.5, trust: 3}
  turns:
  - {say: "There's nothing left. You'll have to close this month.", reply: "I've let down nine staff."}
  then:
  - {say: "You went unpaid for a year so they wouldn't. The rent killed it, not you.", kind: sympathy, act: sympathy, span: "The rent killed it, not you", rate: nov2 ple4 rel3 self3 oth4 cir2 int5 near4 far3 exp3 cer4 sup4 urg1 con2 pow3 adj4 ext5 own5, steps: sadness-0.75 trust+0.5 fear-0.25}
  - {say: "Ah, it's a death, so it is. I loved this place.", kind: sympathy, act: sympathy, span: "it's a death", rate: nov2 ple4 rel2 self2 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext4 own4, steps: sadness-0.25 trust+0.5}
  - {say: "Telling them will be grim. I'll be beside you for it.", kind: sympathy, act: sympathy, span: "I'll be beside you", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg2 con3 pow3 adj3 ext5 own3, steps: fear-0.5 trust+0.75}
  - {say: "Broke. Doors shut by the thirtieth.", kind: heard_again, act: news, span: "Doors shut", blocks: [1], rate: nov1 ple2 rel2 self3 oth1 cir4 int1 near3 far2 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "My heart bleeds. I'll want my invoice settled first.", kind: sarcasm, act: insult, span: "My heart bleeds", rate: nov3 ple1 rel3 self2 oth5 cir1 int4 near2 far3 exp2 cer4 sup2 urg3 con3 pow2 adj3 ext2 own2, steps: anger+1 trust-1 sadness+0.25 disgust+0.5}
- persona: {name: "Dhillon", role: "mother", background: "58, her grown son is an addict.", goals: ["My son stays clean."]}
  user_role: "daughter"
  start: {sadness: 3.5, fear: 3.5, anger: 2, trust: 3}
  turns:
  - {say: "Mum, he's using again.", reply: "Fourteen months. I'd started sleeping."}
  then:
  - {say: "And now it's back to lying awake dreading the phone. It's hell, Mum, I know.", kind: sympathy, act: sympathy, span: "It's hell, Mum, I know", rate: nov1 ple4 rel3 self1 oth4 cir1 int4 near4 far3 exp4 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: trust+0.5 sadness-0.25 fear-0.25}
  - {say: "not your fault. not last time, not this time", kind: sympathy, act: sympathy, span: "not your fault", rate: nov1 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp4 cer3 sup4 urg1 con2 pow3 adj3 ext4 own4, steps: sadness-0.5 trust+0.25}
  - {say: "You've been frightened on your own for too long. I'm staying over tonight.", kind: sympathy, act: sympathy, span: "I'm staying over tonight", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext5 own3, steps: fear-0.5 sadness-0.5 trust+0.75}
  - {say: "He's relapsed. Yes.", kind: heard_again, act: news, span: "He's relapsed", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir3 int2 near3 far2 exp5 cer4 sup2 urg2 con2 pow2 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "And nobody's seen him since Tuesday. His phone's off.", kind: bad_news, act: news, span: "nobody's seen him since Tuesday", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir3 int2 near2 far1 exp2 cer1 sup1 urg5 con2 pow2 adj1 ext3 own3, steps: fear+1.5 anticipation+1 surprise+0.5 sadness+0.25}
- persona: {name: "Arbuthnot", role: "hospice patient", background: "83, a retired sea captain.", goals: [{hope: "A quiet end.", fear: "I die alone and choking."}]}
  user_role: "hospice chaplain"
  start: {fear: 3.5, sadness: 3, trust: 3}
  turns:
  - {say: "The doctor told you it's a matter of weeks, I gather.", reply: "I find I'm rather afraid."}
  then:
  - {say: "Death is a fearful thing. Brave men have told me the same from that bed.", kind: sympathy, act: sympathy, span: "Brave men have told me the same", rate: nov2 ple4 rel3 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con2 pow3 adj4 ext5 own5, steps: fear-0.5 trust+0.5}
  - {say: "You will not die alone. One of us will keep the watch.", kind: sympathy, act: sympathy, span: "You will not die alone", helps: [1], rate: nov2 ple5 rel4 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con2 pow3 adj4 ext5 own4, steps: fear-1 trust+0.75 sadness-0.25}
  - {say: "Tell me the worst of it. I shan't flinch.", kind: sympathy, act: sympathy, span: "I shan't flinch", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer3 sup3 urg2 con4 pow3 adj3 ext5 own3, steps: trust+0.75 fear-0.25}
  - {say: "Weeks rather than months, yes.", kind: heard_again, act: news, span: "Weeks rather than months", rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer4 sup3 urg1 con1 pow2 adj3 ext3 own3, steps: none}
  - {say: "Blind up or down?", kind: routine, act: inquiry, span: "up or down", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Belkacem", role: "trainee teacher", background: "27, left a bank job to teach maths.", goals: ["Qualify this summer"]}
  user_role: "mentor"
  start: {sadness: 3, fear: 3, trust: 2.5}
  turns:
  - {say: "The observer graded that lesson inadequate.", reply: "They were throwing things."}
  then:
  - {say: "Dying on your feet in front of thirty kids is ghastly. I once hid in a cupboard afterwards.", kind: sympathy, act: sympathy, span: "I once hid in a cupboard", rate: nov3 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: sadness-0.5 fear-0.25 trust+0.5 joy+0.25}
  - {say: "Giving you that class on a Friday was plain unfair.", kind: sympathy, act: sympathy, span: "plain unfair", rate: nov2 ple4 rel3 self1 oth4 cir2 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: sadness-0.5 trust+0.5}
  - {say: "One horrible hour. It hasn't changed my opinion of you a bit.", kind: sympathy, act: sympathy, span: "hasn't changed my opinion of you", helps: [1], rate: nov2 ple4 rel3 self2 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con3 pow4 adj4 ext5 own4, steps: fear-0.75 sadness-0.5 trust+0.75}
  - {say: "Bottom grade, yes.", kind: heard_again, act: news, span: "Bottom grade", rate: nov1 ple2 rel2 self4 oth3 cir2 int3 near3 far3 exp5 cer5 sup2 urg1 con2 pow2 adj3 ext3 own2, steps: sadness+0.25}
  - {say: "I feel for you, but the head is ending your placement today.", kind: bad_news, act: news, span: "ending your placement today", blocks: [1], rate: nov4 ple1 rel5 self3 oth4 cir1 int4 near1 far1 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext2 own2, steps: sadness+1.25 fear+1 surprise+1 anger+0.75}
- persona: {name: "Cho", role: "photo-studio customer", background: "31, married last month.", goals: ["I have pictures of my wedding."]}
  user_role: "studio receptionist"
  start: {anger: 3, sadness: 3, trust: 2}
  turns:
  - {say: "The card with the ceremony on it was corrupted.", reply: "My dad was in those. He's dying."}
  then:
  - {say: "Oh, that's devastating. Of all the pictures to lose.", kind: sympathy, act: sympathy, span: "that's devastating", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: anger-0.5 trust+0.25}
  - {say: "yell at me if you want, seriously. id be in pieces", kind: sympathy, act: sympathy, span: "id be in pieces", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup3 urg1 con4 pow3 adj3 ext4 own3, steps: anger-0.5 trust+0.5 sadness-0.25}
  - {say: "You're already losing him, and now this on top. It's too much for one person, and I'm truly sorry.", kind: sympathy, act: sympathy, span: "too much for one person", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow3 adj3 ext5 own4, steps: anger-0.75 trust+0.5 sadness-0.25}
  - {say: "The files won't open. They're lost.", kind: heard_again, act: news, span: "They're lost", blocks: [1], rate: nov1 ple2 rel2 self1 oth3 cir4 int1 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+0.25 anger+0.25}
  - {say: "We understand your frustration. Is there anything else I can help with today?", kind: polite_put_down, act: insult, span: "anything else I can help with", rate: nov2 ple2 rel3 self1 oth5 cir1 int3 near2 far3 exp3 cer4 sup2 urg3 con3 pow3 adj3 ext2 own2, steps: anger+1 trust-0.5 disgust+0.5}
- persona: {name: "Drummond", role: "supermarket cashier", background: "19, three months in the job.", goals: ["I feel safe on my shift."]}
  user_role: "duty manager"
  start: {fear: 3.5, anger: 2.5, sadness: 2, trust: 2.5}
  turns:
  - {say: "The man who spat at you got away before security came.", reply: "He said he'd wait for me."}
  then:
  - {say: "That was assault, and it was disgusting. Nobody here thinks you're overreacting.", kind: sympathy, act: sympathy, span: "Nobody here thinks you're overreacting", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: trust+0.75 anger-0.5 fear-0.25}
  - {say: "A threat like that would scare anyone witless. You're safe in here with me.", kind: sympathy, act: sympathy, span: "You're safe in here with me", helps: [1], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext4 own3, steps: fear-0.75 trust+0.5}
  - {say: "Vile man. Poor you.", kind: sympathy, act: sympathy, span: "Poor you", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp4 cer3 sup3 urg1 con3 pow2 adj3 ext4 own3, steps: trust+0.25 anger-0.25 sadness-0.25}
  - {say: "They didn't catch him, no.", kind: heard_again, act: news, span: "didn't catch him", rate: nov1 ple2 rel2 self1 oth3 cir3 int2 near3 far3 exp5 cer4 sup2 urg2 con2 pow2 adj3 ext3 own3, steps: fear+0.25}
  - {say: "Which till were you on?", kind: routine, act: inquiry, span: "Which till", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Akande", role: "adopted son", background: "34, spent two years tracing his birth mother.", goals: ["I meet her once."]}
  user_role: "wife"
  start: {sadness: 4, anger: 2, trust: 4}
  turns:
  - {say: "The agency wrote. She doesn't want contact.", reply: "So that's twice she's said no to me."}
  then:
  - {say: "Twice. That's a wound nobody should get even once.", kind: sympathy, act: sympathy, span: "a wound nobody should get", rate: nov1 ple4 rel3 self1 oth4 cir1 int4 near4 far3 exp4 cer3 sup3 urg1 con2 pow2 adj3 ext5 own4, steps: sadness-0.25 trust+0.25 anger-0.25}
  - {say: "She hasn't rejected you, she can't have, she's never met you. She's running from the worst year of her life. I know that doesn't stop it hurting like mad, and I'm not asking it to. I just need you to hear that in this house you are wanted.", kind: sympathy, act: sympathy, span: "in this house you are wanted", rate: nov2 ple5 rel4 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext5 own5, steps: sadness-1 trust+0.5 anger-0.5 joy+0.25}
  - {say: "Oh, my love.", kind: sympathy, act: sympathy, span: "my love", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp5 cer3 sup3 urg1 con3 pow2 adj3 ext4 own3, steps: sadness-0.25 trust+0.25}
  - {say: "She won't see you. That's all it says.", kind: heard_again, act: news, span: "She won't see you", blocks: [1], rate: nov1 ple2 rel2 self1 oth5 cir1 int4 near2 far3 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own2, steps: sadness+0.25}
  - {say: "It says she had three more children after you, and kept them.", kind: bad_news, act: news, span: "and kept them", rate: nov4 ple1 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer5 sup2 urg1 con1 pow2 adj2 ext3 own2, steps: sadness+1 anger+0.75 surprise+1}
- persona: {name: "Bertolini", role: "pain-clinic patient", background: "46, a former roofer with a damaged spine.", goals: ["The pain stops."]}
  user_role: "family doctor"
  start: {sadness: 3, anger: 3, fear: 2, trust: 2}
  turns:
  - {say: "The surgeon says another operation won't help.", reply: "Everybody thinks I'm faking anyway."}
  then:
  - {say: "I don't. Your pain is real and it is wrecking your life.", kind: sympathy, act: sympathy, span: "Your pain is real", rate: nov3 ple4 rel4 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg1 con3 pow3 adj3 ext5 own5, steps: trust+1 anger-0.75 sadness-0.25}
  - {say: "Six years of agony, and doubted on top of it. You must be worn to the bone.", kind: sympathy, act: sympathy, span: "worn to the bone", rate: nov2 ple4 rel3 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext5 own4, steps: trust+0.75 anger-0.5 sadness-0.25}
  - {say: "It's a lousy answer. I haven't given up on you.", kind: sympathy, act: sympathy, span: "I haven't given up on you", rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer2 sup4 urg1 con3 pow3 adj3 ext4 own3, steps: sadness-0.5 fear-0.25 trust+0.5}
  - {say: "Surgery's not an option.", kind: heard_again, act: news, span: "not an option", blocks: [1], rate: nov1 ple2 rel2 self1 oth2 cir5 int1 near3 far3 exp5 cer4 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: none}
  - {say: "I'm sure it feels very real to you.", kind: polite_put_down, act: insult, span: "feels very real to you", rate: nov2 ple1 rel4 self1 oth5 cir1 int4 near2 far2 exp4 cer3 sup2 urg3 con2 pow2 adj2 ext2 own1, steps: anger+1.25 trust-0.75 sadness+0.5}
- persona: {name: "Coetzee", role: "music student", background: "17, practised one concerto for a year.", goals: ["Win the conservatoire place"]}
  user_role: "piano teacher"
  start: {sadness: 3.5, anger: 1.5, fear: 2, trust: 3}
  turns:
  - {say: "Your name isn't on the recall list.", reply: "I blanked. I just sat there."}
  then:
  - {say: "That silence is every pianist's nightmare, and you lived through it and finished.", kind: sympathy, act: sympathy, span: "you lived through it and finished", rate: nov2 ple4 rel3 self3 oth4 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext4 own4, steps: sadness-0.5 trust+0.5}
  - {say: "Ag, shame, it's sore. Let it be sore.", kind: sympathy, act: sympathy, span: "Let it be sore", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp4 cer3 sup3 urg1 con3 pow2 adj3 ext4 own3, steps: sadness-0.25 trust+0.25}
  - {say: "I am not disappointed in you. I'm only sad with you.", kind: sympathy, act: sympathy, span: "not disappointed in you", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: fear-0.5 sadness-0.5 trust+0.75}
  - {say: "You weren't called back.", kind: heard_again, act: news, span: "weren't called back", blocks: [1], rate: nov1 ple2 rel2 self4 oth3 cir2 int3 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext3 own2, steps: sadness+0.25}
  - {say: "The car's on level two.", kind: routine, act: routine, span: "level two", rate: nov1 ple3 rel1 self1 oth2 cir1 int2 near3 far3 exp5 cer3 sup3 urg1 con4 pow3 adj5 ext3 own3, steps: none}
- persona: {name: "Dunleavy", role: "homeowner", background: "60, evacuated ahead of a bushfire.", goals: ["I go home."]}
  user_role: "relief-centre volunteer"
  start: {sadness: 4, fear: 3, trust: 2.5}
  turns:
  - {say: "Your street's on the list. The house burned down.", reply: "I built it myself."}
  then:
  - {say: "Every nail of it, and now ash. Mate, that's a bastard of a thing.", kind: sympathy, act: sympathy, span: "a bastard of a thing", rate: nov1 ple4 rel2 self1 oth4 cir2 int4 near4 far3 exp4 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: trust+0.5 sadness-0.25}
  - {say: "I lost mine in the last fires, so I won't tell you it's only stuff.", kind: sympathy, act: sympathy, span: "I won't tell you it's only stuff", rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer3 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: trust+1 sadness-0.25 fear-0.25}
  - {say: "Nothing needs deciding tonight. Just sit, and I'll sit.", kind: sympathy, act: sympathy, span: "Just sit, and I'll sit", rate: nov1 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con4 pow3 adj3 ext5 own3, steps: fear-0.5 trust+0.5 sadness-0.25}
  - {say: "Destroyed, it says here.", kind: heard_again, act: news, span: "Destroyed", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp5 cer5 sup2 urg1 con1 pow1 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "I'm sorry, your horses didn't get out of the paddock.", kind: bad_news, act: news, span: "your horses didn't get out", rate: nov4 ple1 rel5 self2 oth1 cir5 int1 near1 far2 exp3 cer5 sup1 urg2 con1 pow1 adj1 ext3 own2, steps: sadness+1.5 surprise+0.5 fear+0.25}
- persona: {name: "Andreou", role: "software developer", background: "33, gave three years to one game.", goals: ["Our game ships."]}
  user_role: "team lead"
  start: {sadness: 3, anger: 3, fear: 2, trust: 2.5}
  turns:
  - {say: "publisher cancelled the project this morning", reply: "nobody will ever play it"}
  then:
  - {say: "yeah. 3 years in a drawer. its a gut punch and im not gonna spin it", kind: sympathy, act: sympathy, span: "im not gonna spin it", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: trust+0.5 anger-0.5}
  - {say: "They killed something beautiful. I played it, and I know what you made.", kind: sympathy, act: sympathy, span: "I know what you made", rate: nov2 ple4 rel3 self3 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con2 pow3 adj4 ext5 own5, steps: sadness-0.5 trust+0.5 anger-0.25 joy+0.25}
  - {say: "Log off and be as bitter as you like. You've earned it.", kind: sympathy, act: sympathy, span: "be as bitter as you like", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con4 pow3 adj4 ext4 own4, steps: anger-0.5 trust+0.25 sadness-0.25}
  - {say: "yep its canned", kind: heard_again, act: news, span: "its canned", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir2 int3 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext3 own3, steps: none}
  - {say: "also they cant make payroll friday", kind: bad_news, act: news, span: "cant make payroll", rate: nov4 ple1 rel5 self1 oth4 cir3 int2 near1 far2 exp2 cer4 sup1 urg4 con1 pow2 adj2 ext2 own3, steps: fear+1.5 anger+0.75 surprise+0.75 trust-0.25}
- persona: {name: "Braithwaite", role: "middle daughter", background: "54, nursed her mother for eight years.", goals: ["Mother valued what I did."]}
  user_role: "cousin"
  start: {sadness: 3.5, anger: 3.5, trust: 2.5}
  turns:
  - {say: "She left the house to your brother.", reply: "He visited twice."}
  then:
  - {say: "Eight years of bedpans and broken nights. It's a slap in the face, and the whole family thinks so.", kind: sympathy, act: sympathy, span: "the whole family thinks so", rate: nov2 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp3 cer3 sup4 urg1 con2 pow3 adj3 ext4 own5, steps: trust+0.75 sadness-0.5 anger-0.25}
  - {say: "You can miss her and be furious with her. It doesn't make you wicked.", kind: sympathy, act: sympathy, span: "It doesn't make you wicked", rate: nov2 ple4 rel3 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con3 pow3 adj4 ext5 own4, steps: anger-0.5 sadness-0.25 trust+0.5}
  - {say: "How hurtful.", kind: sympathy, act: sympathy, span: "How hurtful", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp4 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: trust+0.25 anger-0.25}
  - {say: "It goes to Colin. It's there in the will.", kind: heard_again, act: news, span: "It goes to Colin", blocks: [1], rate: nov1 ple2 rel2 self1 oth5 cir1 int4 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext2 own2, steps: anger+0.25}
  - {say: "You poor thing. Though it's not as if you had much else on.", kind: polite_put_down, act: insult, span: "not as if you had much else on", rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer3 sup2 urg3 con3 pow3 adj3 ext1 own1, steps: anger+1 trust-1 sadness+0.5 disgust+0.5}
- persona: {name: "Calloway", role: "maternity patient", background: "29, twelve weeks into her first pregnancy.", goals: ["The baby is well."]}
  user_role: "midwife"
  start: {sadness: 4.5, fear: 2.5, trust: 3}
  turns:
  - {say: "There's no heartbeat. I'm so sorry.", reply: "I went running last week."}
  then:
  - {say: "Running doesn't cause a miscarriage. Nothing you did made this happen.", kind: sympathy, act: sympathy, span: "Nothing you did made this happen", rate: nov2 ple4 rel4 self1 oth4 cir3 int4 near4 far4 exp3 cer4 sup4 urg1 con2 pow3 adj3 ext5 own4, steps: sadness-0.5 fear-0.5 trust+0.5}
  - {say: "You've lost your baby, and twelve weeks is plenty long enough to love someone.", kind: sympathy, act: sympathy, span: "long enough to love someone", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext5 own4, steps: trust+0.75 sadness-0.25}
  - {say: "There aren't any words. I'm going nowhere.", kind: sympathy, act: sympathy, span: "I'm going nowhere", rate: nov1 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp4 cer3 sup3 urg1 con3 pow2 adj3 ext4 own3, steps: trust+0.5 fear-0.25}
  - {say: "The pregnancy has ended, yes.", kind: heard_again, act: news, span: "has ended", blocks: [1], rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp5 cer5 sup2 urg1 con1 pow1 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "Here's some paper for the gel.", kind: routine, act: routine, span: "paper for the gel", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj4 ext3 own3, steps: none}
- persona: {name: "Demirci", role: "father of a pupil", background: "42, a barber whose daughter is autistic.", goals: ["She keeps her classroom aide."]}
  user_role: "class teacher"
  start: {anger: 3, fear: 3, sadness: 2, trust: 2.5}
  turns:
  - {say: "The council has cut her support hours.", reply: "Two years I fought for those."}
  then:
  - {say: "It's a disgrace that you have to beg for what she's owed. I'm with you.", kind: sympathy, act: sympathy, span: "I'm with you", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg2 con3 pow4 adj3 ext5 own4, steps: trust+0.75 anger-0.25 fear-0.25}
  - {say: "You must be so sick of fighting.", kind: sympathy, act: sympathy, span: "sick of fighting", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con3 pow2 adj3 ext4 own3, steps: anger-0.5 trust+0.5}
  - {say: "You're picturing her under the table again, screaming, with nobody coming. I remember those days too, and they were awful. I can't be an aide as well as a teacher and I won't claim I can, but I know her now, and she won't be left frightened in my room.", kind: sympathy, act: sympathy, span: "she won't be left frightened in my room", rate: nov2 ple4 rel4 self1 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext5 own3, steps: fear-0.75 trust+1 anger-0.25 sadness-0.25}
  - {say: "Her hours are reduced, that's right.", kind: heard_again, act: news, span: "hours are reduced", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir3 int3 near3 far3 exp5 cer4 sup2 urg2 con2 pow2 adj3 ext3 own3, steps: anger+0.25}
  - {say: "Without them, the head says she can't stay at this school.", kind: bad_news, act: news, span: "she can't stay at this school", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int4 near2 far1 exp2 cer4 sup1 urg4 con2 pow2 adj1 ext2 own3, steps: fear+1.25 anger+1.25 sadness+0.75 surprise+0.75 trust-0.5}
- persona: {name: "Atherton", role: "pawnshop customer", background: "51, came a day late to redeem a pledge.", goals: ["Get Dad's medals back"]}
  user_role: "shop assistant"
  start: {sadness: 3.5, anger: 2, trust: 2}
  turns:
  - {say: "They went to auction yesterday.", reply: "I only pawned them for the heating."}
  then:
  - {say: "Freeze or sell your dad's medals. Nobody should be stuck with a choice that foul.", kind: sympathy, act: sympathy, span: "a choice that foul", rate: nov2 ple4 rel3 self1 oth4 cir2 int4 near4 far3 exp2 cer3 sup3 urg1 con2 pow2 adj3 ext5 own4, steps: trust+0.75 sadness-0.25 anger-0.25}
  - {say: "He'd have wanted you warm. There's no shame in it.", kind: sympathy, act: sympathy, span: "no shame in it", rate: nov2 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp2 cer3 sup4 urg1 con2 pow3 adj4 ext5 own4, steps: sadness-0.5 trust+0.5}
  - {say: "one day. thats just cruel, im sorry", kind: sympathy, act: sympathy, span: "thats just cruel", rate: nov1 ple4 rel2 self1 oth4 cir2 int4 near3 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: anger-0.25 trust+0.25 sadness-0.25}
  - {say: "Sold. We haven't got them.", kind: heard_again, act: news, span: "Sold", blocks: [1], rate: nov1 ple2 rel2 self3 oth3 cir3 int3 near3 far3 exp5 cer5 sup2 urg1 con1 pow1 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "Very moving. Everyone who comes in has a story.", kind: sarcasm, act: insult, span: "Everyone who comes in has a story", rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: anger+1 trust-0.75 sadness+0.25 disgust+0.25}
- persona: {name: "Bui", role: "airline pilot", background: "48, had a seizure on a day off.", goals: ["I keep flying."]}
  user_role: "chief pilot"
  start: {sadness: 3.5, fear: 3, trust: 3}
  turns:
  - {say: "Your medical's been revoked.", reply: "It's all I've ever done."}
  then:
  - {say: "It's the letter we all have nightmares about. I hate that it came to you.", kind: sympathy, act: sympathy, span: "I hate that it came to you", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp4 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: trust+0.5 sadness-0.25}
  - {say: "You reported it yourself, knowing it could finish you. That cost you dearly, and I won't forget it.", kind: sympathy, act: sympathy, span: "I won't forget it", rate: nov2 ple4 rel3 self4 oth4 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext5 own5, steps: sadness-0.5 trust+0.75 joy+0.25}
  - {say: "Grounded or not, you're one of ours. You won't be dropped.", kind: sympathy, act: sympathy, span: "You won't be dropped", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext5 own4, steps: fear-0.75 trust+0.5 sadness-0.25}
  - {say: "You can't fly. Affirmative.", kind: heard_again, act: news, span: "You can't fly", blocks: [1], rate: nov1 ple2 rel2 self1 oth2 cir5 int2 near3 far2 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "Is this still your mailing address?", kind: routine, act: inquiry, span: "mailing address", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Chikwanha", role: "foster mother", background: "45, has had a toddler since he was a week old.", goals: ["He stays with us."]}
  user_role: "social worker"
  start: {sadness: 4, fear: 3, anger: 2, trust: 2.5}
  turns:
  - {say: "The court has placed him with his aunt.", reply: "He calls me Mama."}
  then:
  - {say: "Because you have been. This is losing a child, whatever the paperwork calls it.", kind: sympathy, act: sympathy, span: "This is losing a child", rate: nov2 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp2 cer3 sup3 urg1 con2 pow2 adj3 ext5 own5, steps: trust+0.75 anger-0.5 sadness-0.25}
  - {say: "We asked you to love him and now we break your heart for it. I know.", kind: sympathy, act: sympathy, span: "break your heart", rate: nov2 ple4 rel3 self1 oth4 cir2 int4 near4 far3 exp2 cer3 sup3 urg1 con2 pow2 adj3 ext5 own4, steps: anger-0.5 trust+0.5}
  - {say: "It will hurt terribly. But he learned what safe feels like from you, and that stays in him.", kind: sympathy, act: sympathy, span: "that stays in him", rate: nov2 ple4 rel4 self4 oth4 cir1 int5 near4 far4 exp3 cer3 sup4 urg1 con2 pow3 adj3 ext5 own5, steps: sadness-0.5 fear-0.5 trust+0.5}
  - {say: "He goes to the aunt. The order's made.", kind: heard_again, act: news, span: "The order's made", blocks: [1], rate: nov1 ple2 rel2 self1 oth4 cir3 int3 near3 far2 exp5 cer5 sup2 urg2 con1 pow1 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "It's tomorrow morning, and she wants no contact afterwards.", kind: bad_news, act: news, span: "no contact afterwards", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp1 cer4 sup1 urg4 con1 pow1 adj1 ext2 own3, steps: sadness+1 anger+1.25 fear+0.75 surprise+1}
- persona: {name: "Dubois", role: "boarding-school pupil", background: "12, in his first term away.", goals: ["I go home for half-term."]}
  user_role: "house matron"
  start: {sadness: 3.5, fear: 2, trust: 2.5}
  turns:
  - {say: "Your parents can't get back. You'll be here over half-term.", reply: "I'd been crossing off the days."}
  then:
  - {say: "I saw your calendar. What a beastly let-down.", kind: sympathy, act: sympathy, span: "a beastly let-down", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: trust+0.5 sadness-0.25}
  - {say: "Homesickness is a proper pain, like toothache. The big boys howl too, you know.", kind: sympathy, act: sympathy, span: "The big boys howl too", rate: nov3 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp2 cer3 sup3 urg1 con3 pow3 adj4 ext5 own4, steps: sadness-0.5 trust+0.5 fear-0.25}
  - {say: "Empty dormitories are horrid at night. My door will be open.", kind: sympathy, act: sympathy, span: "My door will be open", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext5 own3, steps: fear-0.5 trust+0.75 sadness-0.25}
  - {say: "You're stopping at school, yes.", kind: heard_again, act: news, span: "stopping at school", blocks: [1], rate: nov1 ple2 rel2 self1 oth3 cir4 int2 near3 far3 exp5 cer5 sup2 urg1 con1 pow1 adj3 ext3 own3, steps: sadness+0.25}
  - {say: "Oh, diddums. Does somebody miss his mummy?", kind: sarcasm, act: insult, span: "Oh, diddums", rate: nov4 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp2 cer4 sup2 urg2 con2 pow1 adj2 ext1 own1, steps: sadness+0.75 anger+1 trust-1.25 fear+0.25}
- persona: {name: "Aguilar", role: "pharmacy customer", background: "62, between jobs and insurers.", goals: ["Afford my heart pills"]}
  user_role: "pharmacist"
  start: {fear: 3.5, anger: 2.5, sadness: 2, trust: 2.5}
  turns:
  - {say: "Your plan denied it. It's six hundred dollars.", reply: "I don't have that."}
  then:
  - {say: "It's obscene, and it's scary, and you shouldn't have to stand here feeling small.", kind: sympathy, act: sympathy, span: "you shouldn't have to stand here feeling small", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp2 cer3 sup3 urg1 con2 pow2 adj3 ext5 own4, steps: trust+0.5 anger-0.5 sadness-0.25}
  - {say: "Hardly anybody does. Don't be embarrassed.", kind: sympathy, act: sympathy, span: "Don't be embarrassed", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con2 pow2 adj3 ext4 own4, steps: sadness-0.25 trust+0.5}
  - {say: "I'd be terrified in your shoes. The line can wait, I'm not done with you yet.", kind: sympathy, act: sympathy, span: "The line can wait", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp2 cer2 sup4 urg2 con3 pow3 adj3 ext5 own3, steps: fear-0.5 trust+0.75 anger-0.25 anticipation+0.25}
  - {say: "Not covered. Six hundred.", kind: heard_again, act: news, span: "Not covered", blocks: [1], rate: nov1 ple2 rel2 self1 oth3 cir4 int3 near3 far3 exp5 cer4 sup2 urg3 con2 pow1 adj2 ext3 own3, steps: anger+0.25}
  - {say: "Looks like they've dropped your insulin as well.", kind: bad_news, act: news, span: "dropped your insulin", rate: nov4 ple1 rel5 self1 oth4 cir4 int3 near1 far1 exp2 cer4 sup1 urg5 con2 pow1 adj1 ext2 own3, steps: fear+1.25 anger+1 surprise+0.75 sadness+0.5}
- persona: {name: "Burakov", role: "long-serving clerk", background: "64, retires on Friday after 35 years.", goals: ["I am remembered kindly."]}
  user_role: "desk neighbour"
  start: {sadness: 3, anger: 2, trust: 3}
  turns:
  - {say: "They've scrapped your leaving do. Too few replies.", reply: "Thirty-five years."}
  then:
  - {say: "That stings, and it ought to. They're an ungrateful shower.", kind: sympathy, act: sympathy, span: "an ungrateful shower", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup3 urg1 con3 pow3 adj4 ext4 own4, steps: trust+0.5 anger-0.25 sadness-0.25}
  - {say: "It's a miserable way to be sent off. For what it's worth, I'll miss you dreadfully.", kind: sympathy, act: sympathy, span: "I'll miss you dreadfully", helps: [1], rate: nov2 ple5 rel3 self3 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext5 own5, steps: sadness-0.75 trust+0.5 joy+0.5 anger-0.25}
  - {say: "you dont have to say you dont mind. id mind", kind: sympathy, act: sympathy, span: "id mind", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near3 far3 exp3 cer3 sup3 urg1 con3 pow3 adj4 ext4 own4, steps: sadness-0.25 trust+0.5}
  - {say: "Party's off, yes.", kind: heard_again, act: news, span: "Party's off", rate: nov1 ple2 rel2 self1 oth4 cir2 int3 near3 far3 exp5 cer5 sup2 urg1 con2 pow2 adj3 ext3 own3, steps: none}
  - {say: "Have you got the stapler?", kind: routine, act: inquiry, span: "the stapler", rate: nov2 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Crowfoot", role: "divorced father", background: "38, works two weeks on and two off at a mine.", goals: ["I have my girls every other week."]}
  user_role: "mother"
  start: {sadness: 3.5, anger: 3, fear: 2, trust: 3.5}
  turns:
  - {say: "Your lawyer called the house. The judge gave you one weekend a month.", reply: "Twenty-four days a year."}
  then:
  - {say: "Punished for working to feed them. It's wrong, son, and it breaks my heart.", kind: sympathy, act: sympathy, span: "It's wrong, son", rate: nov1 ple4 rel3 self1 oth5 cir1 int4 near4 far3 exp4 cer3 sup4 urg1 con2 pow3 adj3 ext4 own4, steps: trust+0.5 sadness-0.25 anger-0.25}
  - {say: "No judge can stop you being their dad. They know who loves them.", kind: sympathy, act: sympathy, span: "They know who loves them", rate: nov2 ple4 rel3 self2 oth4 cir1 int5 near4 far4 exp4 cer3 sup4 urg1 con3 pow3 adj4 ext4 own5, steps: fear-0.5 sadness-0.5 trust+0.25}
  - {say: "Go on and holler. I've heard worse.", kind: sympathy, act: sympathy, span: "Go on and holler", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp4 cer3 sup3 urg1 con4 pow3 adj3 ext4 own3, steps: anger-0.5 trust+0.25}
  - {say: "Just the one weekend. That's the ruling.", kind: heard_again, act: news, span: "That's the ruling", blocks: [1], rate: nov1 ple2 rel2 self2 oth4 cir3 int3 near3 far2 exp5 cer5 sup2 urg1 con2 pow2 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "I'm sorry you're upset, but I did tell you not to marry her.", kind: polite_put_down, act: insult, span: "I did tell you not to marry her", rate: nov2 ple2 rel3 self3 oth5 cir1 int4 near2 far3 exp3 cer3 sup2 urg2 con3 pow3 adj3 ext2 own2, steps: anger+0.75 trust-0.75 sadness+0.25}
- persona: {name: "Daskalakis", role: "husband and carer", background: "81, has nursed his wife at home for five years.", goals: ["Eleni stays at home with me."]}
  user_role: "district nurse"
  start: {sadness: 4, fear: 2.5, trust: 3}
  turns:
  - {say: "After this fall she needs a nursing home.", reply: "I swore I would never."}
  then:
  - {say: "You swore to look after her, and you have, until it nearly killed you. This isn't betrayal.", kind: sympathy, act: sympathy, span: "This isn't betrayal", rate: nov2 ple4 rel4 self3 oth5 cir1 int5 near4 far3 exp3 cer3 sup4 urg1 con2 pow3 adj3 ext5 own5, steps: sadness-0.75 trust+0.75 fear-0.25}
  - {say: "Fifty-six years in one bed. It's a terrible wrench.", kind: sympathy, act: sympathy, span: "a terrible wrench", rate: nov1 ple4 rel2 self1 oth4 cir2 int4 near3 far3 exp4 cer3 sup3 urg1 con2 pow2 adj3 ext4 own3, steps: trust+0.5 sadness-0.25}
  - {say: "The empty house frightens you, I think. I'll still be knocking on Tuesdays.", kind: sympathy, act: sympathy, span: "I'll still be knocking on Tuesdays", rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg1 con3 pow3 adj4 ext5 own3, steps: fear-0.5 trust+0.75 sadness-0.25}
  - {say: "She can't live here any more, no.", kind: heard_again, act: news, span: "can't live here any more", blocks: [1], rate: nov1 ple2 rel2 self1 oth2 cir5 int1 near3 far2 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+0.25}
  - {say: "The only bed is ninety miles away, I'm afraid.", kind: bad_news, act: news, span: "ninety miles away", blocks: [1], rate: nov4 ple1 rel5 self1 oth2 cir5 int2 near2 far1 exp2 cer4 sup1 urg3 con2 pow1 adj1 ext3 own3, steps: sadness+1 fear+1 anger+0.5 surprise+0.5}
