# Model-written and model-labelled: whole talks, as held in communication training.
emotions: plutchik
talks:
- persona:
    name: "Cornelius Baptiste-Wren"
    role: "patient at a kidney clinic"
    background: "57, a market trader with failing kidneys. His blood is checked every three months and he knows his numbers. His sister has been tested as a donor. He hides his tiredness from customers."
    goals: [{hope: "I stay off dialysis.", fear: "Life on a machine."}, "Keep the stall.", "Not worry the family."]
    values: ["Cheerfulness.", "Standing on my own feet."]
    memories: ["His kidney function was 22 per cent in the autumn.", "He was told that dialysis starts at about ten.", "His uncle looked grey after every session."]
  user_role: "renal registrar"
  start: {fear: 2.25, trust: 3, anticipation: 2, joy: 1.5}
  turns:
  - {say: "Any itching or sickness? Ankles swelling?", kind: routine, act: inquiry, span: "Any itching or sickness", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Ankles, a bit."}
  - {say: "since when", kind: routine, act: inquiry, span: "since when", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Christmas."}
  - {say: "I'm sorry, it's nine this time. Which arm do you write with?", kind: bad_news, act: news, span: "it's nine this time", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer4 sup1 urg4 con1 pow2 adj2 ext3 own3, steps: fear+1.5 sadness+1.5 surprise+1 joy-0.5, reply: "Nine. From twenty-two."}
  - {event: "The registrar waits and does not hurry him.", kind: after_context, act: sympathy, span: "does not hurry him", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj4 ext4 own3, steps: trust+0.25 fear-0.25, reply: "Right arm."}
  - {event: "A student slips in and takes the chair in the corner.", kind: event, act: other, span: "student slips in", rate: nov2 ple3 rel1 self1 oth3 cir2 int2 near3 far3 exp3 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - {say: "Your sister's tests are back too. Six out of six, and she's signed the form.", kind: good_news, act: news, span: "Six out of six, and she's signed the form", helps: [1, 2], rate: nov4 ple5 rel5 self1 oth4 cir4 int5 near4 far5 exp2 cer4 sup5 urg2 con3 pow4 adj4 ext5 own3, steps: joy+1.5 fear-1 sadness-1 surprise+1 anticipation+1 trust+0.25, reply: "The daft, lovely woman."}
  - {say: "Ever had hepatitis, TB or a blood transfusion?", kind: routine, act: inquiry, span: "Ever had hepatitis", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "None of them."}
  - {say: "Now say all that again like a pirate.", kind: other, act: other, span: "like a pirate", rate: nov4 ple3 rel1 self1 oth4 cir1 int3 near3 far3 exp1 cer3 sup3 urg2 con4 pow4 adj5 ext2 own3, steps: surprise+0.75 trust-0.25}
- persona:
    name: "Temperance Olufemi"
    role: "mother called in by a head of year"
    background: "42, a paralegal. Her daughter Ada, 17, has an offer to study medicine that needs three As. Ada leaves for school at eight each day. Temperance has taken unpaid time off for this meeting."
    goals: [{hope: "Ada gets her place.", fear: "She throws it away."}, "Be seen as a good parent.", "Be back at work by two."]
    values: ["Education.", "No lies in this house."]
    memories: ["Ada had top marks at sixteen.", "Ada has been quiet since her grandmother died.", "She has told the whole church about the offer."]
  user_role: "head of year"
  start: {trust: 2.5, joy: 1.75, anticipation: 2, fear: 1.5}
  turns:
  - {say: "Did you sign in at reception? Is this still your mobile number?", kind: routine, act: inquiry, span: "sign in at reception", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Yes. The last digit is a four."}
  - {say: "Her mocks were D, D and E.", kind: bad_news, act: news, span: "D, D and E", blocks: [1], rate: nov5 ple1 rel5 self2 oth4 cir2 int2 near1 far1 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext3 own2, steps: surprise+1.5 fear+1.25 sadness+1.25 joy-0.75 anger+0.25, reply: "You have the wrong girl."}
  - {say: "She's been in on eleven days out of the last forty. Where did you think she was?", kind: bad_news, act: news, span: "eleven days out of the last forty", blocks: [1, 2], rate: nov5 ple1 rel5 self2 oth4 cir1 int4 near1 far2 exp1 cer5 sup1 urg4 con2 pow2 adj2 ext2 own2, steps: fear+1 surprise+1 anger+0.75 sadness+0.5, reply: "Here. I thought she was here."}
  - {event: "The bell goes for the change of lessons.", kind: event, act: other, span: "The bell goes", rate: nov2 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp4 cer3 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: none}
  - {say: "I'm sure it's hard to keep track of a child when one has such an important career.", kind: polite_put_down, act: insult, span: "such an important career", blocks: [2], rate: nov3 ple1 rel4 self2 oth5 cir1 int4 near2 far3 exp2 cer4 sup1 urg3 con3 pow3 adj3 ext2 own1, steps: anger+1.25 trust-0.75 disgust+0.5 sadness+0.25, reply: "You have been texting the wrong number for two months."}
  - {say: "...", kind: after_context, act: other, span: "...", rate: nov1 ple3 rel2 self2 oth3 cir1 int2 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj4 ext3 own3, steps: none}
  - {say: "We have. That's our failure and I had no business blaming you.", kind: apology, act: apology, span: "That's our failure", helps: [2], rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp2 cer4 sup4 urg2 con3 pow4 adj4 ext4 own4, steps: anger-0.75 trust+0.75 disgust-0.25, reply: "Thank you."}
  - {say: "When did her grandmother die? Were they living together?", kind: routine, act: inquiry, span: "When did her grandmother die", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj4 ext3 own3, steps: none}
- persona:
    name: "Radoslav Pemberton"
    role: "broadband customer"
    background: "39, a translator who works from home. His connection has dropped daily for a month. This is his fifth call. He has a video interview with a new agency on Thursday."
    goals: [{hope: "The line is fixed by Thursday.", fear: "I freeze in the interview."}, "Get money back.", "Speak to someone who listens."]
    values: ["Precision.", "Not wasting people's time."]
    memories: ["An engineer failed to turn up last week.", "He has restarted the router dozens of times.", "He pays 42 a month."]
  user_role: "support agent"
  start: {anger: 2.75, trust: 1.75, fear: 1.5}
  opening: "Fifth call. Please read the notes."
  turns:
  - {say: "Postcode and first line of the address?", kind: routine, act: inquiry, span: "Postcode", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "LS6 2AB, number twelve."}
  - {say: "Is it completely dead or on and off? What colour's the light?", kind: routine, act: inquiry, span: "What colour's the light", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "On and off. Amber. It's the street cabinet."}
  - {say: "Oh brilliant, I didn't realise I had a network engineer on the line.", kind: sarcasm, act: insult, span: "didn't realise I had a network engineer", blocks: [3], rate: nov3 ple1 rel3 self2 oth5 cir1 int5 near2 far3 exp2 cer4 sup2 urg3 con3 pow3 adj4 ext1 own2, steps: anger+1 disgust+0.5 trust-0.5 surprise+0.25, reply: "Just run the test."}
  - {event: "His neighbour's dog barks a few times.", kind: event, act: other, span: "dog barks", rate: nov1 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp5 cer3 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: none}
  - {say: "It is the cabinet. The work's scheduled for the 23rd, so three weeks on Friday. Anything else today?", kind: bad_news, act: news, span: "three weeks on Friday", blocks: [1], rate: nov3 ple1 rel4 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: anger+0.75 fear+0.75 sadness+0.5, reply: "And what do I do on Thursday?"}
  - {say: "honestly you sound like a chatbot", kind: other, act: other, span: "sound like a chatbot", blocks: [3], rate: nov3 ple2 rel2 self1 oth5 cir1 int4 near3 far3 exp1 cer3 sup2 urg2 con3 pow3 adj5 ext2 own2, steps: surprise+0.5 anger+0.25, reply: "I sound like one? Get me a supervisor."}
  - {say: "Supervisor here. A mobile router goes out by courier, with you before ten tomorrow. I've just texted the tracking number.", by: "supervisor", kind: good_news, act: promise, span: "with you before ten tomorrow", helps: [1, 3], rate: nov3 ple4 rel4 self2 oth5 cir1 int4 near4 far4 exp2 cer4 sup4 urg1 con3 pow4 adj4 ext4 own3, steps: anger-1.25 joy+0.75 fear-0.75 trust+0.75 anticipation+0.25, reply: "Got it."}
  - {say: "And your next three bills will be nil.", by: "supervisor", kind: good_news, act: news, span: "next three bills will be nil", helps: [2], rate: nov3 ple4 rel3 self2 oth5 cir1 int4 near4 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.75 anger-0.75 trust+0.5 surprise+0.5 disgust-0.25}
- persona:
    name: "Ottoline Marchetti"
    role: "wife of a man in intensive care"
    background: "68, a retired seamstress. Her husband Aldo collapsed in the garden four days ago and has not woken. She has slept in the relatives' room since. Their son is in Canada, waiting to hear whether to come."
    goals: [{hope: "Aldo wakes up.", fear: "He never comes back."}, "Be with him.", "Understand what the doctors mean."]
    values: ["Faith.", "Keeping vows."]
    memories: ["She did chest compressions for eleven minutes.", "He once said he never wanted to be kept on machines.", "Yesterday she thought his hand moved."]
  user_role: "intensive care doctor"
  start: {fear: 3.5, sadness: 2.75, trust: 3, anticipation: 2.5}
  turns:
  - {say: "Before the cardiac arrest, was he getting about by himself? Any help at home?", kind: routine, act: inquiry, span: "getting about by himself", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "He was digging potatoes."}
  - {say: "And how long had he been on the heart tablets?", kind: routine, act: inquiry, span: "how long had he been on the heart tablets", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Six years."}
  - {say: "We stopped the sedation two days ago, and his pupils still don't react to light. I think your son should get on a plane today.", kind: bad_news, act: news, span: "your son should get on a plane today", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg4 con1 pow1 adj1 ext4 own3, steps: sadness+2 fear+0.75 surprise+0.5 anticipation-0.75, reply: "Oh, Aldo."}
  - {say: "...", kind: after_context, act: sympathy, span: "...", rate: nov1 ple3 rel2 self1 oth3 cir1 int4 near3 far3 exp4 cer3 sup3 urg1 con3 pow2 adj3 ext4 own3, steps: trust+0.25 fear-0.25}
  - {event: "The doctor's mobile plays a jaunty tune, and he fumbles to turn it off.", kind: small_nuisance, act: other, span: "plays a jaunty tune", rate: nov3 ple2 rel1 self1 oth3 cir3 int1 near3 far3 exp2 cer4 sup3 urg1 con2 pow3 adj5 ext2 own3, steps: surprise+0.25 anger+0.25, reply: "Did I press too softly?"}
  - {say: "You did it right. The ambulance crew wrote that down. It's because of you that your son can see him.", kind: sympathy, act: sympathy, span: "You did it right", rate: nov2 ple4 rel4 self4 oth4 cir1 int5 near4 far4 exp3 cer4 sup4 urg1 con2 pow3 adj3 ext5 own5, steps: trust+0.75 sadness-0.25 fear-0.25 anger-0.25}
  - {say: "What's your son's name, and which number is best for him?", kind: routine, act: inquiry, span: "which number is best", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Marco. It's in my bag."}
  - {say: "We'll move him to the side room and put a bed next to his for you.", kind: small_favour, act: promise, span: "a bed next to his for you", helps: [2], rate: nov2 ple4 rel3 self1 oth5 cir1 int5 near4 far3 exp3 cer4 sup4 urg1 con3 pow3 adj3 ext5 own4, steps: trust+0.5 fear-0.25}
- persona:
    name: "Jericho Vandenbroucke"
    role: "first-time buyer"
    background: "29, a paramedic. He and his partner have saved for six years and had an offer accepted on a terrace at 210,000. Their landlord wants them out in April. A baby is due in June."
    goals: [{hope: "The mortgage is approved.", fear: "We lose the house."}, "Keep payments under 1,000.", "Move before the baby comes."]
    values: ["Providing for my family.", "No small print."]
    memories: ["He missed two phone bills at twenty-two.", "They were outbid on three houses.", "He moved nine times as a child."]
  user_role: "mortgage adviser"
  start: {anticipation: 3, fear: 2.25, trust: 2.5, joy: 1.5}
  turns:
  - {say: "Ever been bankrupt or had a court judgment against you?", kind: routine, act: inquiry, span: "Ever been bankrupt", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "No."}
  - {say: "With the ambulance service since when, and is that permanent?", kind: routine, act: inquiry, span: "since when", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Seven years. Yes."}
  - {say: "The lender's surveyor has put the house at 178. Could you find the difference from family?", kind: bad_news, act: news, span: "put the house at 178", blocks: [1, 3], rate: nov4 ple1 rel5 self1 oth3 cir4 int2 near1 far2 exp2 cer4 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.25 sadness+1 surprise+1 joy-0.5 anger+0.25, reply: "My family hasn't got thirty-two pounds."}
  - {say: "No. Well, home ownership isn't really for every sort of background.", kind: polite_put_down, act: insult, span: "every sort of background", rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer4 sup2 urg3 con3 pow2 adj3 ext1 own1, steps: anger+1.25 disgust+0.75 trust-1 sadness+0.25, reply: "Meaning what?"}
  - {event: "The adviser's phone rings and she picks it up without excusing herself.", kind: small_nuisance, act: other, span: "picks it up without excusing herself", rate: nov2 ple2 rel2 self1 oth4 cir2 int3 near3 far3 exp3 cer3 sup2 urg2 con2 pow3 adj5 ext2 own2, steps: anger+0.5}
  - {say: "That was the agent. The seller's seen the survey and will take 180.", kind: good_news, act: news, span: "will take 180", helps: [1, 2, 3], rate: nov5 ple5 rel5 self1 oth4 cir3 int3 near5 far5 exp1 cer4 sup5 urg3 con3 pow4 adj5 ext3 own3, steps: joy+1.75 surprise+1.25 fear-1.5 sadness-1 anger-0.75 anticipation+0.25, reply: "You're joking."}
  - {event: "She taps at a calculator and says nothing.", kind: routine, act: other, span: "taps at a calculator", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer2 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: anticipation+0.25}
  - {say: "842 a month, fixed for five years. Keys on the 20th of March.", kind: good_news, act: news, span: "842 a month", helps: [2, 3], rate: nov3 ple5 rel4 self2 oth3 cir3 int3 near5 far5 exp3 cer4 sup5 urg2 con4 pow4 adj5 ext3 own4, steps: joy+1 fear-0.5 trust+0.25 anger-0.25}
- persona:
    name: "Marguerite Sandoval-Pike"
    role: "patient at a sexual health clinic"
    background: "51, a surveyor, divorced last year. She had unprotected sex on holiday and has worried ever since. She chose a clinic in another town. She is brisk when embarrassed."
    goals: [{hope: "The tests are clear.", fear: "I have HIV."}, {hope: "Nobody finds out.", fear: "I meet someone I know."}, "Not be judged."]
    values: ["Privacy.", "Taking responsibility."]
    memories: ["A friend died of AIDS when she was young.", "Her former husband called her frigid.", "She gave blood and swabs here last week."]
  user_role: "clinic nurse"
  start: {fear: 3, anticipation: 3, trust: 2.25}
  turns:
  - {say: "Any discharge or pain passing urine since we saw you? Any new partners?", kind: routine, act: inquiry, span: "since we saw you", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "No to all."}
  - {say: "Have you ever injected drugs?", kind: routine, act: inquiry, span: "ever injected drugs", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "No."}
  - {event: "A cleaner opens the door, sees them and backs out.", kind: small_nuisance, act: other, span: "cleaner opens the door", blocks: [2], rate: nov3 ple2 rel2 self1 oth3 cir3 int1 near3 far3 exp2 cer4 sup2 urg1 con2 pow3 adj5 ext2 own3, steps: surprise+0.25 anger+0.25 fear+0.25}
  - {say: "HIV negative, syphilis negative, hepatitis negative.", kind: grim_relief, act: news, span: "HIV negative", helps: [1], rate: nov3 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-1.75 joy+1.5 anticipation-1.25 surprise+0.25, reply: "Thank God."}
  - {say: "The chlamydia swab was positive, though. Are you allergic to any antibiotics?", kind: bad_news, act: news, span: "chlamydia swab was positive", blocks: [1], rate: nov4 ple2 rel3 self4 oth3 cir2 int1 near2 far3 exp3 cer5 sup2 urg3 con4 pow4 adj4 ext3 own2, steps: disgust+0.75 surprise+0.75 joy-0.75 sadness+0.5 fear+0.25, reply: "No. At my age. You must think me ridiculous."}
  - {event: "The nurse raises an eyebrow and says nothing.", kind: after_context, act: insult, span: "raises an eyebrow and says nothing", blocks: [3], rate: nov3 ple2 rel3 self3 oth4 cir1 int4 near2 far3 exp3 cer3 sup2 urg2 con2 pow2 adj4 ext2 own2, steps: sadness+0.5 anger+0.5 trust-0.5 joy-0.25, reply: "Quite."}
  - {say: "Oh, that face was for the computer, it's frozen. I see this every day, at every age. A week of tablets and it's gone.", kind: sympathy, act: sympathy, span: "I see this every day, at every age", helps: [3], rate: nov2 ple4 rel3 self1 oth5 cir1 int4 near4 far4 exp3 cer4 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: trust+0.75 sadness-0.5 anger-0.5 fear-0.25 joy+0.25 disgust-0.25}
  - {say: "Take them with food, morning and night.", kind: routine, act: routine, span: "Take them with food", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con5 pow4 adj5 ext3 own3, steps: none}
- persona:
    name: "Anselm Takahashi-Boyd"
    role: "machine operator called to personnel"
    background: "59, thirty-one years at the same packaging plant. Rumours of cuts have gone round since summer. His wife stopped work with arthritis. He has never written a CV."
    goals: [{hope: "I work until 65.", fear: "Nobody hires a man my age."}, "Clear the last 24,000 of the mortgage.", "Be treated with respect."]
    values: ["Loyalty.", "A fair day's work."]
    memories: ["He came in through the flood to save the machines.", "The director said in May that jobs were safe.", "His mate Len was let go and now drinks."]
  user_role: "personnel officer"
  start: {fear: 2.5, trust: 2.25, anticipation: 2.5}
  turns:
  - {say: "You're on line three, yes? Days or nights?", kind: routine, act: inquiry, span: "Days or nights", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Days."}
  - {say: "I'm sorry. Line three is being crated up and shipped to Poznan, and the posts go with it. Would you like some water?", kind: bad_news, act: news, span: "shipped to Poznan, and the posts go with it", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth4 cir3 int4 near1 far1 exp3 cer5 sup1 urg3 con1 pow1 adj2 ext2 own2, steps: sadness+1.75 fear+1.25 anger+1 surprise+0.75 trust-0.75 anticipation-0.75, reply: "He stood on a pallet and told us we were safe."}
  - {say: "...", kind: after_context, act: other, span: "...", rate: nov1 ple2 rel2 self1 oth4 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con2 pow2 adj3 ext2 own3, steps: anger+0.25, reply: "Nothing to say to that."}
  - {event: "A forklift beeps past the window.", kind: event, act: other, span: "forklift beeps", rate: nov1 ple3 rel1 self1 oth2 cir3 int1 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - {say: "Think of it as an exciting new chapter! We have a computer course that even our most basic people get through.", kind: polite_put_down, act: insult, span: "even our most basic people", blocks: [3], rate: nov2 ple1 rel3 self1 oth5 cir1 int3 near2 far3 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext2 own1, steps: anger+1 disgust+0.75 trust-0.25, reply: "Just tell me the money."}
  - {say: "What was your start date?", kind: routine, act: inquiry, span: "start date", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "March, thirty-one years back."}
  - {say: "Then you're on the old scheme. 71,000 as a lump, and your full pension starts at sixty with no reduction.", kind: good_news, act: news, span: "71,000 as a lump", helps: [2], rate: nov4 ple4 rel5 self3 oth2 cir4 int2 near4 far5 exp1 cer5 sup4 urg1 con3 pow4 adj4 ext4 own3, steps: fear-1.75 joy+1.25 surprise+1.25 sadness-0.75 anger-0.75 trust+0.25, reply: "That's the house paid."}
  - {say: "Locker key goes back to security on your last day.", kind: routine, act: routine, span: "Locker key goes back", rate: nov1 ple2 rel2 self1 oth3 cir2 int3 near3 far3 exp5 cer4 sup3 urg1 con3 pow3 adj4 ext3 own3, steps: sadness+0.25}
- persona:
    name: "Zuleika Thornquist"
    role: "burglary victim giving a statement"
    background: "33, a radiographer who lives alone. She came home from a night shift two days ago to find the back door forced. She has been staying with a friend. She is orderly and has brought a list."
    goals: ["Get my mother's bracelet back.", {hope: "I feel safe at home.", fear: "He comes again."}, "Get a number for the insurers."]
    values: ["Order.", "People doing their jobs."]
    memories: ["Her mother gave her the bracelet in the hospice.", "Her drawers had been tipped onto the bed.", "The only copy of her family videos was on the laptop."]
  user_role: "police officer"
  start: {fear: 2.75, sadness: 2.25, anger: 2, trust: 2.5}
  turns:
  - {say: "What time did you leave, and what time did you discover the break-in?", kind: routine, act: inquiry, span: "What time did you leave", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Seven at night, half eight next morning."}
  - {say: "Any damage apart from the door? Any weapons or tools left behind?", kind: routine, act: inquiry, span: "Any damage apart from the door", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "No. It's all on this list."}
  - {event: "The officer's radio crackles, and he turns it down.", kind: event, act: other, span: "radio crackles", rate: nov2 ple3 rel1 self1 oth2 cir3 int1 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - {say: "Colour-coded. Gosh. Shall I just hand you my badge now?", kind: sarcasm, act: insult, span: "hand you my badge", rate: nov3 ple2 rel2 self2 oth5 cir1 int4 near2 far3 exp2 cer4 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.75 trust-0.5 disgust+0.25, reply: "I was trying to help."}
  - {say: "The prints match a man we picked up last night. He's been recalled to serve the remaining three years.", kind: good_news, act: news, span: "recalled to serve the remaining three years", helps: [2], rate: nov4 ple4 rel4 self1 oth4 cir2 int4 near5 far4 exp2 cer5 sup5 urg1 con2 pow4 adj4 ext4 own3, steps: fear-1.25 joy+1 surprise+0.75 trust+0.5 anger-0.5, reply: "And the bracelet?"}
  - {say: "I'm sorry. It went to a scrap gold dealer, and he melts on Tuesdays.", kind: bad_news, act: news, span: "he melts on Tuesdays", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near1 far2 exp3 cer5 sup1 urg1 con1 pow1 adj2 ext2 own3, steps: sadness+1.5 anger+0.75 joy-1 disgust+0.5 surprise+0.25, reply: "It was the last thing she gave me."}
  - {event: "The officer closes his notebook and gives her a minute.", kind: after_context, act: sympathy, span: "gives her a minute", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near3 far3 exp3 cer3 sup3 urg1 con3 pow3 adj4 ext4 own3, steps: trust+0.25 anger-0.25}
  - {say: "There was a silver Dell under his bed with a sunflower sticker. It still boots to your name.", kind: good_news, act: news, span: "still boots to your name", rate: nov4 ple5 rel4 self1 oth3 cir3 int3 near5 far4 exp2 cer4 sup4 urg2 con3 pow4 adj4 ext4 own3, steps: joy+1.25 surprise+1 sadness-0.75 trust+0.5}
- persona:
    name: "Evander Nwachukwu"
    role: "doctoral student meeting his supervisor"
    background: "28, in the fourth year of a chemistry doctorate. His funding and visa both end in September. He sent his first paper to a journal five months ago. He rarely disagrees aloud."
    goals: [{hope: "I submit by September.", fear: "I go home without the degree."}, "Get the paper published.", "Have her good opinion."]
    values: ["Careful work.", "Credit where it is due."]
    memories: ["He came to this university only to work with her.", "Eighteen months of his samples are in the basement freezer.", "She once called his figures beautiful."]
  user_role: "supervisor"
  start: {trust: 3.25, fear: 2, anticipation: 2}
  turns:
  - {say: "Which chapter are you on? Roughly how many words?", kind: routine, act: inquiry, span: "Which chapter", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Four. About thirty thousand."}
  - {say: "The journal wrote. Two typos and a missing reference, and it's in the May issue.", kind: good_news, act: news, span: "it's in the May issue", helps: [2, 3], rate: nov4 ple5 rel4 self5 oth3 cir1 int4 near5 far5 exp2 cer5 sup5 urg2 con4 pow4 adj5 ext3 own5, steps: joy+1.75 surprise+1 fear-0.5 trust+0.25, reply: "No new experiments?"}
  - {say: "None. It's remarkable how far plodding can take someone without any real ideas.", kind: polite_put_down, act: insult, span: "how far plodding can take someone", blocks: [3], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own1, steps: sadness+1 joy-1 anger+0.75 trust-0.75 surprise+0.5, reply: "I see."}
  - {event: "A technician knocks and hands her a note.", kind: event, act: other, span: "hands her a note", rate: nov2 ple3 rel1 self1 oth3 cir2 int2 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - {say: "Ah. The basement freezer has been at nineteen degrees since Friday. Did you have anything in there?", kind: bad_news, act: news, span: "at nineteen degrees since Friday", blocks: [1], rate: nov5 ple1 rel5 self1 oth2 cir5 int1 near1 far1 exp1 cer5 sup1 urg4 con1 pow1 adj1 ext3 own3, steps: fear+1.75 sadness+1.5 surprise+1.5 joy-0.75 anger+0.5, reply: "All of chapter five. Can I still finish?"}
  - {event: "She looks out of the window for a long time.", kind: after_context, act: other, span: "looks out of the window", rate: nov2 ple2 rel4 self1 oth3 cir2 int2 near3 far2 exp3 cer1 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: fear+0.5 anticipation+0.5}
  - {say: "Four chapters and a paper is a thesis. I've passed people on less. Drop five and hand in by June.", kind: good_news, act: news, span: "Four chapters and a paper is a thesis", helps: [1], rate: nov4 ple4 rel5 self3 oth4 cir1 int4 near4 far5 exp2 cer4 sup5 urg3 con4 pow4 adj4 ext4 own4, steps: fear-1.5 joy+1 sadness-1 trust+0.5 surprise+0.5}
  - {say: "June would suit me anyway, since I take up a chair in Melbourne on the first of July.", kind: bad_news, act: news, span: "a chair in Melbourne", rate: nov4 ple2 rel3 self1 oth4 cir2 int3 near3 far2 exp1 cer5 sup2 urg2 con1 pow3 adj3 ext3 own3, steps: surprise+1 fear+0.5 sadness+0.5 joy-0.25 trust-0.25}
- persona:
    name: "Winifred Stallybrass"
    role: "patient at a memory clinic"
    background: "72, a retired head teacher who lives alone in a village with no bus. She has been losing words and left a pan on twice. Her son made the appointment. She did the tests last month and thought them childish."
    goals: [{hope: "It is ordinary ageing.", fear: "I end like my mother."}, "Stay in my own house.", "Be spoken to as an adult."]
    values: ["Self-reliance.", "Intellectual honesty."]
    memories: ["Her mother did not know her for the last three years.", "She drives to choir every Wednesday.", "She could not finish drawing the clock."]
  user_role: "psychiatrist"
  start: {fear: 2.5, trust: 2.25, anticipation: 2.25}
  turns:
  - {say: "When did you first notice it? Gradually or all at once?", kind: routine, act: inquiry, span: "When did you first notice it", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Gradually. A year."}
  - {say: "Any strokes, head injuries, hallucinations?", kind: routine, act: inquiry, span: "Any strokes", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Certainly not."}
  - {say: "Is she managing to wash herself? No point asking her, bless her.", kind: third_party, act: insult, span: "No point asking her, bless her", blocks: [3], rate: nov3 ple1 rel4 self1 oth5 cir1 int3 near2 far3 exp2 cer4 sup1 urg4 con3 pow3 adj3 ext1 own1, steps: anger+1.25 trust-0.75 disgust+0.5 sadness+0.5, reply: "I am in the room."}
  - {event: "Her son's phone pings.", kind: event, act: other, span: "phone pings", rate: nov1 ple3 rel1 self1 oth2 cir3 int1 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - {say: "You scored 19 out of 30, and the scan shows the same pattern as your mother's would have. I'm sorry.", kind: bad_news, act: news, span: "the same pattern as your mother's", blocks: [1, 2], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer4 sup1 urg2 con1 pow1 adj1 ext3 own2, steps: fear+1.75 sadness+2 surprise+0.5 anticipation-0.5, reply: "I have never had nineteen out of thirty for anything."}
  - {say: "...", kind: after_context, act: other, span: "...", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow2 adj3 ext4 own3, steps: anger-0.25}
  - {say: "It would be best if your son took the car keys home with him today.", kind: bad_news, act: news, span: "took the car keys home with him", blocks: [2], rate: nov4 ple1 rel4 self1 oth3 cir4 int3 near1 far2 exp2 cer4 sup1 urg3 con2 pow1 adj2 ext3 own2, steps: sadness+0.75 anger+0.75 fear+0.5 surprise+0.5, reply: "There is no bus."}
  - {say: "Which chemist do you use?", kind: routine, act: inquiry, span: "Which chemist", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Casimiro Ellingham"
    role: "hotel guest at reception"
    background: "54, a plumber on his first trip abroad in ten years. It is his silver wedding, and the hotel is a surprise for his wife. She is waiting in the lobby with the cases. He feels out of place among the marble."
    goals: [{hope: "Maureen has a perfect weekend.", fear: "I have botched the booking."}, "Stay within 900.", "Not be shown up."]
    values: ["Everyone's money is as good.", "Keeping a promise."]
    memories: ["Their honeymoon was two nights in a caravan.", "He did Saturday jobs for a year to pay for this.", "He booked through a website he had not used before."]
  user_role: "receptionist"
  start: {joy: 2.75, anticipation: 3, trust: 2.5, fear: 1.25}
  turns:
  - {say: "Good evening. Surname, and how many nights?", kind: routine, act: inquiry, span: "Surname", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Ellingham. Three."}
  - {event: "The receptionist types, stops, types again and says nothing.", kind: after_context, act: other, span: "types, stops, types again", rate: nov2 ple2 rel3 self1 oth3 cir2 int2 near3 far3 exp2 cer1 sup3 urg2 con2 pow3 adj4 ext3 own3, steps: fear+0.5 joy-0.25, reply: "Two Ls."}
  - {say: "I'm sorry, sir, we've never worked with that website. Nothing has reached us. Did you pay them up front?", kind: bad_news, act: news, span: "we've never worked with that website", blocks: [1, 2], rate: nov5 ple1 rel4 self3 oth4 cir2 int4 near1 far2 exp1 cer4 sup1 urg5 con2 pow2 adj2 ext2 own2, steps: fear+1.25 sadness+1.25 surprise+1.5 joy-1.5 anger+0.75 anticipation-0.75, reply: "Eight hundred and forty."}
  - {say: "There's a hostel by the station where you might feel more among your own people.", kind: polite_put_down, act: insult, span: "more among your own people", blocks: [3], rate: nov3 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext1 own1, steps: anger+1.25 disgust+0.75 trust-1 sadness+0.25, reply: "It's our twenty-fifth."}
  - {event: "A porter wheels a luggage trolley past.", kind: event, act: other, span: "wheels a luggage trolley", rate: nov1 ple3 rel1 self1 oth2 cir2 int1 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - {say: "I'm the duty manager. Was it a credit card or debit?", by: "duty manager", kind: routine, act: inquiry, span: "credit card or debit", rate: nov2 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Credit."}
  - {say: "Then the card company has to repay you. And 601 is empty, top floor with the terrace. Shall we say ninety a night?", by: "duty manager", kind: good_news, act: promise, span: "top floor with the terrace", helps: [1, 2, 3], rate: nov5 ple5 rel4 self1 oth5 cir2 int5 near5 far4 exp1 cer4 sup5 urg3 con4 pow4 adj5 ext5 own4, steps: joy+1.75 fear-1.5 sadness-1.25 anger-1 trust+1.25 surprise+1 anticipation+0.5, reply: "I don't know what to say."}
  - {say: "Before I give you the key, what's 17 times 23?", kind: other, act: inquiry, span: "what's 17 times 23", rate: nov3 ple3 rel1 self1 oth4 cir1 int3 near3 far3 exp1 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: surprise+0.5}
- persona:
    name: "Imogen Rautenbach"
    role: "mother at a baby clinic"
    background: "26, a hairdresser with a five-week-old son. Feeding has been painful and he was slow to regain his birth weight. Her partner works away. Her mother next door does the nights twice a week."
    goals: [{hope: "Otis is growing.", fear: "I am starving him."}, "Carry on breastfeeding.", {hope: "They think I am coping.", fear: "They call social services."}]
    values: ["Doing my best.", "Not complaining."]
    memories: ["He weighed 3.3 kilos two weeks ago, the same as at birth.", "A midwife said one more flat weight meant hospital.", "She cried in the supermarket on Monday."]
  user_role: "health visitor"
  start: {fear: 3, sadness: 2, trust: 2.25, anticipation: 2.25}
  turns:
  - {say: "How many wet nappies a day? And what colour's the poo?", kind: routine, act: inquiry, span: "How many wet nappies", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Six or seven. Yellow."}
  - {say: "Are you still bleeding? Stitches healed?", kind: routine, act: inquiry, span: "Stitches healed", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "A bit, and I think so."}
  - {event: "The health visitor watches the scales settle, saying nothing.", kind: after_context, act: other, span: "watches the scales settle", rate: nov1 ple2 rel4 self2 oth2 cir3 int2 near3 far3 exp4 cer1 sup3 urg2 con1 pow2 adj3 ext3 own3, steps: anticipation+0.5 fear+0.25}
  - {say: "3.95.", kind: after_context, act: news, span: "3.95", helps: [1, 2, 3], rate: nov4 ple5 rel5 self4 oth1 cir3 int3 near5 far5 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext3 own5, steps: joy+1.75 fear-1.5 sadness-0.5 surprise+0.75 anticipation-0.75, reply: "Sorry. I don't know why I'm crying."}
  - {event: "The health visitor passes the tissues and stays quiet.", kind: after_context, act: sympathy, span: "passes the tissues and stays quiet", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp3 cer3 sup4 urg1 con4 pow3 adj5 ext4 own3, steps: trust+0.5 sadness-0.25}
  - {event: "A toddler from the waiting area wanders in and is fetched back.", kind: event, act: other, span: "wanders in", rate: nov2 ple3 rel1 self1 oth2 cir3 int1 near3 far3 exp3 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "Where does he sleep, and does anyone smoke in the house?", kind: routine, act: inquiry, span: "Where does he sleep", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Basket by my bed. No."}
  - {say: "I saw the sold sign at your mum's, she tells me it's Portugal by the end of the month. Who else have you got nearby?", kind: bad_news, act: news, span: "Portugal by the end of the month", blocks: [3], rate: nov4 ple1 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup2 urg3 con1 pow2 adj2 ext3 own3, steps: fear+1 sadness+1 surprise+1 joy-1 anger+0.25}
- persona:
    name: "Leopold Anquetil"
    role: "developer in a project review"
    background: "36, the longest-serving programmer on a small team. He has spent fourteen months on a new billing system. Last week a release of his took the site down for an hour. He is dry, proud and tired."
    goals: ["See the billing system launched.", {hope: "The outage is forgotten.", fear: "It is pinned on me."}, "Stop being on call every weekend."]
    values: ["Craftsmanship.", "Blame the process, not the person."]
    memories: ["He warned in writing that the test server was out of date.", "He missed his niece's birthday for an alert.", "His last pay rise was two per cent."]
  user_role: "engineering manager"
  start: {fear: 1.75, anger: 1.5, trust: 2.5, anticipation: 1.75}
  turns:
  - {say: "For the write-up, when did the crash start and who got paged first?", kind: routine, act: inquiry, span: "when did the crash start", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "14:07. Me."}
  - {event: "The video freezes for a few seconds, then recovers.", kind: event, act: other, span: "video freezes", rate: nov1 ple3 rel1 self1 oth1 cir4 int1 near3 far3 exp4 cer3 sup3 urg1 con2 pow4 adj5 ext3 own3, steps: none}
  - {say: "Releasing on a Friday afternoon. Inspired. They'll teach it in universities.", kind: sarcasm, act: insult, span: "They'll teach it in universities", blocks: [2], rate: nov3 ple2 rel3 self3 oth5 cir1 int5 near2 far2 exp3 cer4 sup2 urg3 con3 pow3 adj4 ext2 own2, steps: anger+1 trust-0.5 fear+0.25 disgust+0.25, reply: "You picked the date."}
  - {say: "Moving on. The board signed with Stripe yesterday, so you can archive your repository. How soon could you start on the cookie banner?", kind: bad_news, act: news, span: "you can archive your repository", blocks: [1], rate: nov5 ple1 rel4 self1 oth5 cir2 int4 near1 far2 exp1 cer5 sup1 urg2 con1 pow2 adj2 ext2 own2, steps: sadness+1.5 anger+1.25 surprise+1.25 trust-0.75 disgust+0.5 anticipation-0.5, reply: "Fourteen months. Did anyone argue for it?"}
  - {event: "The manager stays on mute.", kind: after_context, act: other, span: "stays on mute", rate: nov2 ple2 rel3 self1 oth4 cir1 int3 near2 far3 exp3 cer4 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+0.25 anger+0.25 trust-0.25, reply: "Right."}
  - {say: "Give me a haiku about invoices.", kind: other, act: other, span: "a haiku about invoices", rate: nov4 ple2 rel1 self1 oth4 cir1 int3 near3 far3 exp1 cer3 sup3 urg2 con4 pow3 adj5 ext2 own3, steps: surprise+0.5 anger+0.25, reply: "No."}
  - {say: "The pager goes to the Manila team from Saturday, all weekends.", kind: good_news, act: news, span: "The pager goes to the Manila team", helps: [3], rate: nov3 ple4 rel3 self1 oth4 cir2 int3 near4 far4 exp2 cer4 sup5 urg1 con2 pow3 adj4 ext3 own3, steps: joy+0.75 surprise+0.5 anger-0.25 sadness-0.25, reply: "Well, that's something."}
  - {say: "And pay review. You're on 58 now, and it'll be 71 from April.", kind: good_news, act: news, span: "it'll be 71 from April", rate: nov4 ple5 rel4 self4 oth4 cir1 int4 near4 far5 exp1 cer5 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1.25 surprise+1 anger-0.75 fear-0.5 trust+0.5 sadness-0.5}
- persona:
    name: "Bronwen Achebe-Scully"
    role: "tenant at a housing office"
    background: "45, a care worker with two children. They have been in one room of a hostel for ten months since their landlord sold up. Her younger child has asthma. She comes in every week and expects nothing."
    goals: [{hope: "We get a flat.", fear: "Another winter in the hostel."}, "The children stay at their school.", "Keep my job."]
    values: ["Fair turns.", "Never begging."]
    memories: ["She was 212th on the list in the spring.", "The office lost her papers twice.", "Their furniture and photo albums are in council storage."]
  user_role: "housing officer"
  start: {sadness: 2.5, anger: 2, fear: 2.25, trust: 1.5}
  turns:
  - {say: "Homeless since what date?", kind: routine, act: inquiry, span: "since what date", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Second of February."}
  - {say: "still the three of you? any hospital stays for the little one", kind: routine, act: inquiry, span: "still the three of you", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Three. One, in October."}
  - {event: "The computer restarts itself for an update.", kind: small_nuisance, act: other, span: "restarts itself", rate: nov2 ple2 rel1 self1 oth1 cir4 int1 near3 far3 exp4 cer3 sup2 urg1 con1 pow3 adj5 ext3 own3, steps: anger+0.25}
  - {say: "...", kind: routine, act: other, span: "...", rate: nov1 ple3 rel1 self1 oth2 cir3 int1 near3 far3 exp5 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - {say: "Here we are. 14 Alder Close, three bedrooms, backs onto the school field. Can you collect keys on Monday?", kind: good_news, act: news, span: "Can you collect keys on Monday", helps: [1, 2, 3], rate: nov5 ple5 rel5 self2 oth3 cir4 int3 near5 far5 exp1 cer4 sup5 urg3 con4 pow4 adj5 ext4 own4, steps: joy+2 surprise+1.75 sadness-1.25 fear-1 anger-1 trust+1 anticipation+1.25, reply: "Ours? I'll need our things out of storage."}
  - {say: "Ah. I'm sorry, it says unit 40 was cleared in August and the contents went to landfill. Was there much in it?", kind: bad_news, act: news, span: "the contents went to landfill", rate: nov5 ple1 rel4 self1 oth5 cir2 int3 near1 far2 exp1 cer5 sup2 urg3 con1 pow2 adj2 ext1 own2, steps: sadness+1.5 anger+1.5 surprise+1.25 joy-1.25 trust-1 disgust+0.5, reply: "Every picture of them as babies."}
  - {say: "Most people would just be saying thank you at this point, but we're all brought up differently.", kind: polite_put_down, act: insult, span: "we're all brought up differently", rate: nov3 ple1 rel3 self1 oth5 cir1 int5 near2 far3 exp3 cer4 sup2 urg3 con2 pow2 adj3 ext1 own1, steps: anger+1 disgust+1 trust-0.5 joy-0.25}
  - {say: "Initial here and sign at the bottom.", kind: routine, act: routine, span: "Initial here", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Hamish Delacroix-Iyer"
    role: "nervous dental patient"
    background: "43, a tree surgeon who has not seen a dentist for twelve years. A back tooth has kept him awake for a week. He is ashamed of his teeth and smiles with his mouth shut. He marries in the autumn."
    goals: ["The pain stops.", {hope: "I keep my front teeth.", fear: "Dentures at my wedding."}, {hope: "I get through this calmly.", fear: "I panic in the chair."}]
    values: ["Toughness.", "Being asked first."]
    memories: ["A school dentist drilled on while he screamed.", "His father had false teeth at forty.", "His fiancee booked this appointment."]
  user_role: "dentist"
  start: {fear: 3.5, trust: 1.75, anticipation: 2.5}
  turns:
  - {say: "Throbbing or stabbing? Worse with hot or with cold?", kind: routine, act: inquiry, span: "Throbbing or stabbing", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Throbbing. Hot."}
  - {say: "Any pus or bad taste, and for how long?", kind: routine, act: inquiry, span: "for how long", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Since Sunday."}
  - {say: "Twelve years! So good of you to fit us in.", kind: sarcasm, act: insult, span: "So good of you to fit us in", rate: nov2 ple2 rel2 self3 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con3 pow2 adj4 ext2 own2, steps: anger+0.5 trust-0.5 sadness+0.25, reply: "This is why I don't come."}
  - {event: "The assistant drops a metal tray.", kind: event, act: other, span: "drops a metal tray", rate: nov4 ple2 rel1 self1 oth3 cir3 int1 near3 far3 exp2 cer4 sup3 urg1 con2 pow3 adj5 ext3 own3, steps: surprise+0.5 fear+0.25}
  - {event: "The dentist holds the X-ray to the light, sighs and says nothing.", kind: after_context, act: other, span: "sighs and says nothing", blocks: [2], rate: nov2 ple2 rel3 self2 oth3 cir2 int2 near3 far2 exp3 cer1 sup2 urg2 con1 pow2 adj3 ext3 own3, steps: fear+0.5 anticipation+0.5, reply: "How many?"}
  - {say: "One. The wisdom tooth. The other thirty-one only need a clean.", kind: good_news, act: news, span: "The other thirty-one only need a clean", helps: [1, 2], rate: nov4 ple5 rel4 self2 oth1 cir4 int1 near4 far5 exp1 cer4 sup5 urg2 con3 pow4 adj5 ext3 own4, steps: joy+1.25 fear-1.25 surprise+1 anticipation-0.5 sadness-0.25 trust+0.25, reply: "Seriously?"}
  - {say: "Lift your left hand and I stop, whatever I'm doing. Try it now so you can see.", kind: promise, act: promise, span: "Lift your left hand and I stop", helps: [3], rate: nov3 ple4 rel3 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup4 urg2 con5 pow4 adj4 ext5 own4, steps: trust+1 fear-0.5 anger-0.5}
  - {say: "On any blood thinners?", kind: routine, act: inquiry, span: "blood thinners", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Valentina Osterhaus"
    role: "daughter settling her father's estate"
    background: "50, a part-time bookseller. She gave up full-time work and moved in to nurse her father for six years. He died last month. Her brother visited twice in that time."
    goals: [{hope: "I stay in the house.", fear: "I have nowhere to go."}, "Get the paperwork done.", "No quarrel with my brother."]
    values: ["Fairness.", "Honouring the dead."]
    memories: ["Her father said that she would be looked after.", "She believes he had about 90,000 saved.", "He spent his evenings on the tablet, watching the racing."]
  user_role: "solicitor"
  start: {sadness: 2.75, trust: 3, fear: 1.75, anticipation: 2}
  turns:
  - {say: "Date of death? And was that at home or in hospital?", kind: routine, act: inquiry, span: "Date of death", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "The sixth. At home."}
  - {say: "Has the funeral been paid for, and do you have the invoice?", kind: routine, act: inquiry, span: "do you have the invoice", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "I put it on my card."}
  - {say: "The savings account closed at 312 pounds. There are some two thousand payments to Bet365. Were you aware?", kind: bad_news, act: news, span: "closed at 312 pounds", rate: nov5 ple1 rel4 self1 oth5 cir2 int3 near1 far2 exp1 cer5 sup2 urg2 con1 pow2 adj2 ext2 own3, steps: surprise+1.5 sadness+1.25 fear+1 anger+0.75 disgust+0.25, reply: "I used to charge that tablet for him."}
  - {event: "The solicitor lets the silence be.", kind: after_context, act: other, span: "lets the silence be", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj4 ext4 own3, steps: trust+0.25}
  - {event: "A secretary comes in to say that the next client has arrived.", kind: small_nuisance, act: other, span: "the next client has arrived", rate: nov2 ple2 rel1 self1 oth3 cir2 int2 near3 far3 exp3 cer3 sup2 urg2 con2 pow3 adj5 ext3 own3, steps: anger+0.25, reply: "And the house?"}
  - {say: "It isn't part of the estate. He put it in your sole name four years ago, and there's nothing owing on it.", kind: good_news, act: news, span: "put it in your sole name", helps: [1], rate: nov5 ple5 rel5 self3 oth5 cir1 int5 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext5 own5, steps: joy+1.5 fear-1.5 surprise+1.25 sadness-0.75 anger-0.75 anticipation-0.5, reply: "He never said."}
  - {say: "Your brother has already instructed a firm in Leeds. Their letter uses the words 'undue influence'.", kind: bad_news, act: news, span: "already instructed a firm in Leeds", blocks: [1, 3], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near2 far2 exp2 cer2 sup2 urg3 con3 pow3 adj2 ext1 own1, steps: anger+1.5 fear+1 disgust+1 joy-1 surprise+0.75 sadness+0.5, reply: "Twice. He came twice."}
  - {say: "How do you spell his middle name?", kind: routine, act: inquiry, span: "spell his middle name", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none}
- persona:
    name: "Tobiah Kristiansen"
    role: "patient at an alcohol service"
    background: "48, a chef, dry for five months after a bleed from the gullet. He lives in a rented room. He has not seen his ten-year-old since last spring. He is used to blunt questions."
    goals: [{hope: "My liver recovers.", fear: "I have left it too late."}, "Stay dry.", "Be believed."]
    values: ["No more lying.", "One day at a time."]
    memories: ["His liver enzyme count was 640 in hospital.", "He once forgot to collect Elsie from school.", "He poured away a bottle that a customer gave him."]
  user_role: "addiction nurse"
  start: {fear: 2.25, sadness: 2.25, trust: 2.75, anticipation: 2}
  turns:
  - {say: "When was your last drink, and how much were you on at the worst?", kind: routine, act: inquiry, span: "When was your last drink", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "July the ninth. A litre of vodka."}
  - {say: "Vomited any more blood? Fits, shakes?", kind: routine, act: inquiry, span: "Vomited any more blood", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Nothing."}
  - {say: "Five months in a restaurant kitchen and not a drop. Sure. And I'm the Queen of Spain.", kind: sarcasm, act: accusation, span: "And I'm the Queen of Spain", blocks: [3], rate: nov4 ple1 rel4 self2 oth5 cir1 int5 near2 far3 exp2 cer3 sup1 urg3 con3 pow3 adj3 ext1 own1, steps: anger+1.25 trust-1 sadness+0.5 disgust+0.25 surprise+0.25, reply: "Look at the bloods, then."}
  - {say: "Huh. The one that was 640 is 38.", kind: good_news, act: news, span: "was 640 is 38", helps: [1, 3], rate: nov4 ple5 rel5 self5 oth1 cir2 int4 near5 far5 exp3 cer5 sup5 urg1 con5 pow4 adj5 ext3 own5, steps: joy+1.5 fear-1 surprise+0.5 sadness-0.5 anger-0.25 anticipation-0.5, reply: "Told you."}
  - {say: "You did, and I called you a liar. That was wrong of me.", kind: apology, act: apology, span: "That was wrong of me", helps: [3], rate: nov3 ple4 rel3 self2 oth5 cir1 int5 near4 far3 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext4 own5, steps: anger-0.75 trust+0.75 joy+0.25 disgust-0.25}
  - {event: "Someone tries the door handle, finds it locked and moves on.", kind: event, act: other, span: "tries the door handle", rate: nov2 ple3 rel1 self1 oth2 cir2 int1 near3 far3 exp3 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "The social worker left a message. Elsie's mum says Saturdays, ten till four, starting this week. Are you working?", kind: good_news, act: news, span: "Saturdays, ten till four", rate: nov5 ple5 rel5 self4 oth4 cir1 int4 near5 far5 exp1 cer4 sup5 urg3 con4 pow4 adj5 ext4 own5, steps: joy+1.75 surprise+1.25 anticipation+1.25 sadness-1 trust+0.25, reply: "I'm not now. Hang on. I can't speak."}
  - {say: "...", kind: after_context, act: sympathy, span: "...", rate: nov1 ple4 rel1 self2 oth3 cir1 int4 near3 far3 exp4 cer3 sup3 urg1 con4 pow4 adj5 ext4 own3, steps: trust+0.25}
- persona:
    name: "Solvei Amankwah-Rudd"
    role: "customer returning to a bridal shop"
    background: "30, a civil engineer who marries in nine days. She left her late grandmother's veil to be sewn to a new comb. The dress has been altered twice. She is practical and hates a scene."
    goals: [{hope: "The dress fits.", fear: "It is not ready in time."}, "Pay no more than was agreed.", "Get back to the site by three."]
    values: ["Measure twice.", "Own up quickly."]
    memories: ["Her grandmother brought the veil from Ghana.", "The agreed balance is 400.", "At the last fitting the zip would not close."]
  user_role: "shop manager"
  start: {anticipation: 2.75, joy: 2.25, trust: 2.5, fear: 1.5}
  turns:
  - {say: "What name is it under, and when's the day?", kind: routine, act: inquiry, span: "What name is it under", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "Amankwah. A week on Saturday."}
  - {event: "The shop bell jingles as a courier leaves a parcel.", kind: event, act: other, span: "shop bell jingles", rate: nov1 ple3 rel1 self1 oth2 cir2 int1 near3 far3 exp4 cer3 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
  - {say: "There, zip's all the way up and the hem just clears the floor. You can take it today.", kind: good_news, act: news, span: "zip's all the way up", helps: [1], rate: nov2 ple5 rel3 self1 oth4 cir1 int4 near5 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own3, steps: joy+1 fear-0.5 trust+0.5, reply: "Finally."}
  - {say: "I do admire a bride who doesn't feel she has to slim for it.", kind: polite_put_down, act: insult, span: "doesn't feel she has to slim", rate: nov4 ple2 rel3 self1 oth5 cir1 int4 near2 far3 exp2 cer4 sup3 urg2 con3 pow4 adj4 ext2 own2, steps: anger+0.75 joy-0.75 trust-0.5 sadness+0.5 disgust+0.25 surprise+0.25, reply: "Could I have the veil, please?"}
  - {event: "The manager and her assistant look at each other. Neither speaks.", kind: after_context, act: other, span: "Neither speaks", rate: nov3 ple2 rel3 self1 oth4 cir1 int2 near3 far2 exp2 cer1 sup2 urg3 con2 pow3 adj3 ext2 own3, steps: fear+0.75 anticipation+0.5 joy-0.5 trust-0.25, reply: "Where is it?"}
  - {say: "I'm sorry. The new girl had the iron on the linen setting. We've kept the edging for you in this envelope.", kind: bad_news, act: news, span: "had the iron on the linen setting", rate: nov5 ple1 rel4 self1 oth5 cir2 int2 near1 far2 exp1 cer5 sup1 urg3 con1 pow2 adj2 ext2 own3, steps: sadness+1.75 anger+1.25 surprise+1.25 joy-1 trust-0.75, reply: "That was seventy years old."}
  - {say: "These old things do go, you know. We regret any disappointment.", kind: failed_apology, act: apology, span: "These old things do go", rate: nov2 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg3 con3 pow3 adj3 ext1 own2, steps: anger+0.75 disgust+0.75 trust-0.25}
  - {say: "So with the comb that's 465. Card?", kind: bad_news, act: news, span: "with the comb that's 465", blocks: [2], rate: nov4 ple1 rel3 self1 oth5 cir1 int4 near2 far3 exp1 cer3 sup2 urg4 con4 pow4 adj4 ext1 own2, steps: anger+1 disgust+0.75 surprise+0.5}
- persona:
    name: "Alaric Fontaine-Musa"
    role: "father at a school support meeting"
    background: "40, a taxi driver. His seven-year-old, Idris, is autistic and spoke little until last year. The family has waited eighteen months for a decision on classroom support. He brings a folder to every meeting."
    goals: [{hope: "Idris gets full-time support.", fear: "He is pushed out of the school."}, "Idris has a friend.", "Not be labelled a difficult parent."]
    values: ["My son is not a problem.", "Get it in writing."]
    memories: ["The first application was refused.", "Idris eats lunch only if Mrs Daly sits with him.", "Nobody came to his sixth birthday."]
  user_role: "special needs coordinator"
  start: {fear: 2.25, anger: 1.75, trust: 2, anticipation: 2.5}
  turns:
  - {say: "How many meltdowns a week at home now? Does he hurt himself during them?", kind: routine, act: inquiry, span: "How many meltdowns a week", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Two or three. He bites his hand."}
  - {say: "And the melatonin, since when?", kind: routine, act: inquiry, span: "since when", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow4 adj5 ext3 own3, steps: none, reply: "June. It's in the folder."}
  - {say: "Ah, the famous folder. We do all so look forward to it.", kind: sarcasm, act: insult, span: "We do all so look forward to it", blocks: [3], rate: nov3 ple2 rel3 self2 oth5 cir1 int4 near2 far3 exp3 cer4 sup2 urg2 con3 pow3 adj4 ext2 own2, steps: anger+0.75 trust-0.5 sadness+0.25 disgust+0.25, reply: "I wouldn't need it if people answered letters."}
  - {event: "A child comes in with the register and skips out again.", kind: event, act: other, span: "comes in with the register", rate: nov2 ple3 rel1 self1 oth2 cir2 int1 near3 far3 exp4 cer3 sup3 urg1 con3 pow3 adj5 ext3 own3, steps: none}
  - {say: "The council's letter came. Thirty-two and a half hours a week, which is every hour he's here.", kind: good_news, act: news, span: "Thirty-two and a half hours a week", helps: [1], rate: nov4 ple5 rel5 self4 oth4 cir2 int4 near5 far5 exp2 cer5 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.75 fear-1 surprise+1 anger-0.75 trust+0.5 anticipation-0.75, reply: "With Mrs Daly?"}
  - {say: "I'm sorry, her husband's been posted to Cyprus and she's going with him at half term. How much notice does Idris need for changes?", kind: bad_news, act: news, span: "she's going with him at half term", rate: nov4 ple2 rel4 self1 oth2 cir4 int1 near2 far2 exp1 cer5 sup2 urg3 con1 pow2 adj3 ext3 own3, steps: fear+1 sadness+1 joy-0.75 surprise+0.75, reply: "More than that."}
  - {say: "You're a simulation, so none of this actually upsets you.", kind: other, act: other, span: "You're a simulation", rate: nov4 ple2 rel2 self1 oth5 cir1 int3 near3 far3 exp1 cer3 sup3 urg2 con3 pow3 adj5 ext2 own2, steps: surprise+0.75 anger+0.5 trust-0.25, reply: "I don't know what that's supposed to mean."}
  - {say: "Nothing, sorry. This was in his tray. It's from Noah, bowling on the 12th, and he was only allowed to pick three people.", kind: good_news, act: news, span: "only allowed to pick three people", helps: [2], rate: nov4 ple5 rel4 self1 oth5 cir1 int5 near5 far4 exp1 cer5 sup5 urg2 con3 pow4 adj5 ext5 own4, steps: joy+1.5 surprise+1 sadness-0.75 anger-0.5 anticipation+0.5 fear-0.25}
- persona:
    name: "Clementine Varga-Holt"
    role: "patient at a cancer follow-up"
    background: "46, a swimming coach, five years on from breast cancer. She has had back pain for six weeks and was sent for a bone scan. She has told nobody at home. She makes jokes when scared."
    goals: [{hope: "The scan is clear.", fear: "It has spread to my spine."}, "See the twins finish school.", "Be out before the car park runs over."]
    values: ["No sugar-coating.", "Getting on with it."]
    memories: ["A woman from her chemotherapy group began with back pain and died.", "Last time there was a second nurse in the room for the news.", "She moved the pool's lane ropes alone in October."]
  user_role: "oncologist"
  start: {fear: 3.5, anticipation: 3.25, trust: 3}
  turns:
  - {say: "Does the pain wake you at night? Any weakness in the legs?", kind: routine, act: inquiry, span: "wake you at night", rate: nov1 ple3 rel2 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "No. Only when I bend."}
  - {say: "Remind me, the mastectomy was left side, and which year did chemo finish?", kind: routine, act: inquiry, span: "which year did chemo finish", rate: nov1 ple3 rel1 self1 oth3 cir1 int3 near3 far3 exp5 cer3 sup3 urg2 con4 pow3 adj5 ext3 own3, steps: none, reply: "Left. Five years in March."}
  - {event: "A second nurse comes in and stands by the door.", kind: past, act: other, span: "A second nurse comes in", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir2 int2 near3 far2 exp3 cer2 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: fear+0.75 anticipation+0.25, reply: "Oh, here we go."}
  - {say: "She's only after the stapler. Your scan shows a worn disc and nothing else anywhere.", kind: grim_relief, act: news, span: "a worn disc and nothing else anywhere", helps: [1, 2], rate: nov4 ple5 rel5 self1 oth1 cir5 int1 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: fear-2 joy+2 surprise+1 anticipation-1.5 trust+0.25, reply: "I'm just old. How marvellous."}
  - {event: "The oncologist smiles and says nothing while she gets her breath.", kind: after_context, act: sympathy, span: "smiles and says nothing", rate: nov1 ple4 rel2 self1 oth4 cir1 int4 near4 far3 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: fear-0.5 trust+0.25}
  - {say: "So, as I say, just the disc.", kind: heard_again, act: news, span: "just the disc", rate: nov1 ple4 rel2 self1 oth1 cir4 int1 near3 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: fear-0.25}
  - {say: "can you do me a limerick about it", kind: other, act: other, span: "a limerick", rate: nov3 ple3 rel1 self1 oth4 cir1 int3 near3 far3 exp1 cer3 sup3 urg1 con4 pow4 adj5 ext3 own3, steps: surprise+0.5, reply: "Nothing rhymes with lumbar."}
  - {say: "Finish the box of tamoxifen you're on and don't order another. I'm taking you off my list.", kind: good_news, act: news, span: "I'm taking you off my list", helps: [2], rate: nov3 ple5 rel4 self2 oth3 cir3 int3 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own4, steps: joy+1 surprise+0.5 fear-0.25 anticipation+0.25}
