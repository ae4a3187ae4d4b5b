emotions: plutchik
talks:
- persona: {name: "Ottoline Reeve", role: "daughter of a stroke patient", background: "54, a piano teacher, outside her mother's room.", goals: ["Mum recovers."]}
  user_role: "stroke registrar"
  start: {fear: 3, sadness: 2.25, trust: 2.75, anticipation: 2.5}
  versions:
  - turns:
    - {say: "We've been watching the bleed on her scans.", reply: "And what's it doing?"}
    then:
    - {say: "It stopped during the night.", kind: after_context, act: news, span: "It stopped", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir5 int1 near4 far4 exp3 cer4 sup5 urg1 con1 pow3 adj4 ext3 own3, steps: fear-1.25 joy+1 sadness-0.5 anticipation-0.5}
    - {say: "It's getting stronger by the hour, I'd say.", kind: after_context, act: news, span: "getting stronger", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer3 sup1 urg5 con1 pow1 adj1 ext3 own3, steps: fear+1.5 sadness+1 anticipation+0.5}
  - turns:
    - {say: "We've been watching her heart on the monitor.", reply: "And what's it doing?"}
    then:
    - {say: "It stopped during the night.", kind: after_context, act: news, span: "It stopped", blocks: [1], rate: nov5 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer4 sup1 urg5 con1 pow1 adj1 ext2 own3, steps: fear+1.5 sadness+1.75 surprise+1.5}
    - {say: "It's getting stronger by the hour, I'd say.", kind: after_context, act: news, span: "getting stronger", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir5 int1 near4 far4 exp3 cer3 sup5 urg1 con1 pow3 adj4 ext3 own3, steps: fear-1.25 joy+1.25 sadness-0.5 trust+0.25}
- persona: {name: "Deshawn Rucker", role: "community college student", background: "23, works nights at a gas station to pay his tuition.", goals: ["I graduate this spring."]}
  user_role: "academic advisor"
  start: {anticipation: 2.5, joy: 2, trust: 2.75, fear: 1.5}
  versions:
  - turns:
    - {say: "Is this still your address, on Fulton?", reply: "Yes ma'am. That's where the diploma goes."}
    then:
    - {say: "You're three credits short, so you can't graduate in May.", kind: bad_news, act: news, span: "can't graduate in May", blocks: [1], rate: nov5 ple1 rel4 self2 oth2 cir4 int1 near1 far2 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext3 own2, steps: surprise+1.25 sadness+1.25 anger+0.75 fear+0.75 joy-1}
    - {say: "So I ran your audit, and most of it looks great, your GPA's fine, your math is done. The snag is that the speech class you took at your old school didn't transfer, and I don't know why nobody caught that. It means one more course, and it isn't offered until fall, so we're looking at December.", kind: bad_news, act: news, span: "we're looking at December", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir4 int2 near1 far2 exp1 cer4 sup1 urg4 con2 pow2 adj2 ext2 own3, steps: surprise+1 sadness+1.25 anger+1.25 fear+0.5 joy-1 trust-0.5}
  - turns:
    - {say: "Your speech class didn't transfer, and nobody caught it. You're three credits short until December.", reply: "My grandma already bought her ticket."}
    - {say: "Is this still your address, on Fulton?", reply: "Yeah."}
    then:
    - {say: "You're three credits short, so you can't graduate in May.", kind: heard_again, act: news, span: "can't graduate in May", rate: nov1 ple2 rel2 self1 oth3 cir4 int2 near3 far3 exp5 cer5 sup2 urg2 con2 pow2 adj3 ext3 own3, steps: sadness+0.25 anger+0.25}
    - {say: "So I ran your audit, and most of it looks great, your GPA's fine, your math is done. The snag is that the speech class you took at your old school didn't transfer, and I don't know why nobody caught that. It means one more course, and it isn't offered until fall, so we're looking at December.", kind: heard_again, act: news, span: "we're looking at December", rate: nov1 ple2 rel2 self1 oth3 cir4 int2 near3 far3 exp5 cer5 sup2 urg2 con2 pow2 adj3 ext3 own3, steps: anger+0.25}
- persona: {name: "Sigrun Runarsdottir", role: "hotel guest", background: "61, a retired pilot, checking in for a week in Lisbon."}
  user_role: "receptionist"
  start: {joy: 2, trust: 2.75, anticipation: 1.75}
  versions:
  - turns:
    - {say: "Any preferences for the room?", reply: "As high as you can. I came for the view."}
    then:
    - {say: "You're on the very top floor, up the spiral staircase.", kind: after_context, act: news, span: "very top floor", rate: nov2 ple5 rel2 self2 oth4 cir2 int4 near4 far4 exp3 cer5 sup5 urg1 con4 pow4 adj5 ext4 own3, steps: joy+0.75 anticipation+0.5 trust+0.25}
  - turns:
    - {say: "Any preferences for the room?", reply: "Ground floor, as I wrote to you. I'm on crutches."}
    then:
    - {say: "You're on the very top floor, up the spiral staircase.", kind: after_context, act: news, span: "very top floor", rate: nov4 ple2 rel3 self1 oth4 cir2 int3 near2 far2 exp1 cer4 sup1 urg4 con3 pow3 adj2 ext2 own2, steps: anger+1 surprise+0.5 trust-0.75 joy-0.75 fear+0.25}
- persona: {name: "Fiachra Ruane", role: "prospective adopter", background: "42, a librarian, three years into the adoption process with his husband.", goals: ["We become parents."]}
  user_role: "adoption social worker"
  start: {anticipation: 3, fear: 2.5, trust: 3, sadness: 1.5}
  versions:
  - turns:
    - {say: "The panel said yes. Unanimously. She's going to be your daughter.", reply: "I can't speak."}
    then:
    - {say: "The match has been approved.", kind: heard_again, act: news, span: "approved", rate: nov1 ple4 rel2 self3 oth3 cir2 int3 near3 far4 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own4, steps: joy+0.25 fear-0.25}
    - {say: "youre going to be dads", kind: heard_again, act: news, span: "going to be dads", rate: nov1 ple5 rel3 self3 oth3 cir2 int4 near4 far4 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: joy+0.5 anticipation+0.25}
  - turns:
    - {say: "Sorry to keep you, the panel ran over.", reply: "We've read every poster in this corridor."}
    then:
    - {say: "The match has been approved.", kind: good_news, act: news, span: "approved", helps: [1], rate: nov3 ple5 rel5 self4 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+2 fear-1.5 sadness-0.5 trust+0.5 surprise+0.25}
    - {say: "youre going to be dads", kind: good_news, act: news, span: "going to be dads", helps: [1], rate: nov3 ple5 rel5 self4 oth4 cir2 int4 near5 far5 exp3 cer5 sup5 urg2 con3 pow4 adj5 ext5 own5, steps: joy+2 fear-1.25 sadness-0.5 trust+0.5 surprise+0.5 anticipation+0.5}
- persona: {name: "Meera Ramaswamy", role: "software developer", background: "29, in a one-to-one with her lead.", goals: ["I am valued on this team."]}
  user_role: "team lead"
  start: {trust: 2.75, fear: 1.75, joy: 1.5}
  versions:
  - turns:
    - {say: "What did you want to raise?", reply: "Would it be all right if I left at four on Thursday?"}
    then:
    - {say: "Sure, fine by me. Makes no difference.", kind: after_context, act: promise, span: "fine by me", rate: nov1 ple4 rel2 self2 oth4 cir1 int3 near4 far3 exp4 cer5 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: joy+0.25 fear-0.25}
    - {say: "i doubt anyone will even notice", kind: after_context, act: sympathy, span: "even notice", rate: nov1 ple4 rel1 self1 oth3 cir1 int3 near3 far3 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext3 own3, steps: fear-0.25}
  - turns:
    - {say: "What did you want to raise?", reply: "After five years here, I'm thinking of resigning."}
    then:
    - {say: "Sure, fine by me. Makes no difference.", kind: after_context, act: insult, span: "Makes no difference", blocks: [1], rate: nov4 ple1 rel4 self2 oth5 cir1 int4 near2 far2 exp1 cer4 sup1 urg3 con3 pow3 adj2 ext2 own1, steps: sadness+1.25 anger+1 trust-1 surprise+0.75 joy-0.5}
    - {say: "i doubt anyone will even notice", kind: after_context, act: insult, span: "even notice", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near1 far2 exp1 cer4 sup1 urg3 con3 pow3 adj2 ext1 own1, steps: anger+1.5 sadness+1.25 trust-1.25 surprise+0.75 disgust+0.5 joy-0.5}
- persona: {name: "Alvin Strickland", role: "patient with a foot ulcer", background: "65, a retired longshoreman with diabetes.", goals: ["I keep my foot."]}
  user_role: "vascular surgeon"
  start: {fear: 3, trust: 2.75, sadness: 1.75, anticipation: 2.5}
  versions:
  - turns:
    - {say: "We're going to have to take two of the toes.", reply: "Two toes. Okay. I can live with that."}
    - {say: "Hold on, your new scan just came up.", reply: "What's it say?"}
    then:
    - {say: "We have to amputate below the knee.", kind: bad_news, act: news, span: "amputate below the knee", blocks: [1], rate: nov4 ple1 rel5 self2 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg4 con1 pow1 adj1 ext3 own3, steps: sadness+2 fear+1.5 surprise+1}
    - {say: "The foot can't be saved, Mr. Strickland.", kind: bad_news, act: news, span: "can't be saved", blocks: [1], rate: nov4 ple1 rel5 self2 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg3 con1 pow1 adj2 ext3 own3, steps: sadness+2 fear+1.25 surprise+1 anticipation-0.5}
  - turns:
    - {say: "I'm sorry. You're going to lose the leg, from just below the knee.", reply: "Aw, no. No."}
    - {say: "Who's at home with you?", reply: "Just my wife."}
    then:
    - {say: "We have to amputate below the knee.", kind: heard_again, act: news, span: "amputate below the knee", rate: nov1 ple2 rel3 self2 oth1 cir5 int1 near3 far2 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: fear+0.25 sadness+0.25}
    - {say: "The foot can't be saved, Mr. Strickland.", kind: heard_again, act: news, span: "can't be saved", rate: nov1 ple2 rel2 self2 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+0.5}
- persona: {name: "Kirra Stapleton", role: "pupil in Year 7", background: "12, from Townsville, has just got her science test back.", goals: ["I do well in science."]}
  user_role: "her grandfather"
  start: {trust: 3.25, joy: 1.75, fear: 1.5, sadness: 1.25}
  versions:
  - turns:
    - {say: "How'd you go, then?", reply: "Ninety-eight! Top of the year!"}
    then:
    - {say: "Can't say I'm surprised.", kind: after_context, act: praise, span: "Can't say I'm surprised", helps: [1], rate: nov1 ple5 rel2 self5 oth3 cir1 int4 near4 far3 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext4 own5, steps: joy+0.75 trust+0.25}
    - {say: "And I bet you'll get the same next time.", kind: after_context, act: praise, span: "the same next time", helps: [1], rate: nov1 ple4 rel2 self4 oth3 cir1 int4 near4 far4 exp4 cer3 sup4 urg1 con4 pow4 adj5 ext4 own4, steps: joy+0.5 anticipation+0.25}
  - turns:
    - {say: "How'd you go, then?", reply: "Nineteen. I came last. I really tried, Pop."}
    then:
    - {say: "Can't say I'm surprised.", kind: after_context, act: insult, span: "Can't say I'm surprised", blocks: [1], rate: nov3 ple1 rel3 self3 oth5 cir1 int4 near2 far2 exp2 cer4 sup2 urg2 con2 pow2 adj2 ext2 own1, steps: sadness+1.25 trust-0.75 anger+0.5 joy-0.75}
    - {say: "And I bet you'll get the same next time.", kind: after_context, act: insult, span: "the same next time", blocks: [1], rate: nov3 ple1 rel3 self2 oth5 cir1 int5 near2 far2 exp2 cer3 sup1 urg2 con2 pow2 adj2 ext1 own1, steps: sadness+1.25 anger+0.75 trust-1 fear+0.25 joy-0.75}
- persona: {name: "Zoltán Réti", role: "motorist", background: "50, a piano mover, disputing a parking fine.", goals: ["Get the fine cancelled"]}
  user_role: "parking office clerk"
  start: {anger: 2.5, trust: 2, anticipation: 2}
  versions:
  - turns:
    - {say: "Registration number?", reply: "It's on the ticket."}
    - {say: "And you say the sign was behind a tree.", reply: "I sent you the photograph."}
    then:
    - {say: "The ticket's been cancelled.", kind: good_news, act: news, span: "cancelled", helps: [1], rate: nov3 ple4 rel3 self4 oth3 cir1 int3 near4 far3 exp2 cer5 sup5 urg1 con4 pow4 adj5 ext4 own4, steps: joy+1 anger-1 trust+0.5 surprise+0.5 anticipation-0.75}
  - turns:
    - {say: "We've looked at your photograph and you won't have to pay.", reply: "Good. Thank you."}
    - {say: "Do you want that by post or email?", reply: "Email."}
    then:
    - {say: "The ticket's been cancelled.", kind: heard_again, act: news, span: "cancelled", rate: nov1 ple3 rel1 self3 oth3 cir1 int3 near3 far3 exp5 cer5 sup4 urg1 con4 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Abimbola Shitta", role: "woman after a miscarriage", background: "35, a solicitor, at a follow-up appointment.", goals: ["I have a child one day."]}
  user_role: "gynaecologist"
  start: {sadness: 3, fear: 2.5, trust: 2.75}
  versions:
  - opening: "Was it because I kept working?"
    then:
    - {say: "Absolutely not.", kind: after_context, act: sympathy, span: "Absolutely not", rate: nov2 ple4 rel4 self1 oth2 cir5 int2 near4 far4 exp3 cer5 sup4 urg1 con2 pow3 adj4 ext4 own5, steps: sadness-0.75 fear-0.5 trust+0.5}
    - {say: "I think so, yes.", kind: after_context, act: news, span: "I think so, yes", rate: nov4 ple1 rel5 self5 oth1 cir2 int1 near1 far2 exp2 cer4 sup1 urg2 con2 pow1 adj1 ext2 own1, steps: sadness+1.75 fear+0.5 surprise+0.5 trust-0.25}
  - opening: "Will I be able to carry another?"
    then:
    - {say: "Absolutely not.", kind: after_context, act: news, span: "Absolutely not", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp2 cer5 sup1 urg2 con1 pow1 adj1 ext2 own2, steps: sadness+2 surprise+1 fear+0.5 anger+0.5 trust-0.5}
    - {say: "I think so, yes.", kind: after_context, act: news, span: "I think so, yes", helps: [1], rate: nov2 ple4 rel5 self1 oth1 cir5 int1 near4 far5 exp3 cer3 sup4 urg1 con3 pow3 adj4 ext3 own3, steps: fear-1 sadness-0.5 joy+0.75 anticipation+0.5}
- persona: {name: "Norbert Schimmel", role: "grandfather", background: "75, a retired optician who has been baking for his family's visit.", goals: ["The family is here for Easter."]}
  user_role: "his son, on the phone"
  start: {joy: 2.5, anticipation: 2.75, trust: 3.25}
  versions:
  - turns:
    - {say: "Papa, we can't come. Both children have chickenpox.", reply: "Ach. I've made up the beds."}
    - {say: "How's your knee?", reply: "The same."}
    then:
    - {say: "So we'll be staying home this Easter.", kind: heard_again, act: news, span: "staying home this Easter", rate: nov1 ple2 rel2 self1 oth2 cir4 int1 near3 far3 exp5 cer5 sup2 urg1 con1 pow3 adj4 ext3 own3, steps: sadness+0.25}
    - {say: "And I don't think we'll manage the summer either.", kind: bad_news, act: news, span: "the summer either", blocks: [1], rate: nov3 ple2 rel4 self1 oth4 cir2 int3 near2 far2 exp2 cer4 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+1.25 joy-0.75 anticipation-0.75 trust-0.25 anger+0.25}
  - turns:
    - {say: "What's that noise, the mixer?", reply: "Third cake. Don't tell the children."}
    - {say: "How's your knee?", reply: "The same."}
    then:
    - {say: "So we'll be staying home this Easter.", kind: bad_news, act: news, span: "staying home this Easter", blocks: [1], rate: nov4 ple1 rel3 self1 oth5 cir2 int3 near2 far2 exp1 cer5 sup1 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+1.25 joy-1.25 anticipation-1.5 surprise+0.75 anger+0.25}
    - {say: "And I don't think we'll manage the summer either.", kind: bad_news, act: news, span: "the summer either", blocks: [1], rate: nov4 ple1 rel4 self1 oth4 cir2 int3 near2 far2 exp1 cer4 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: sadness+1.25 joy-1.25 anticipation-1 surprise+1 trust-0.25}
- persona: {name: "Tamika Rolle", role: "shop customer", background: "32, a nursery nurse in Nassau, returning a blender."}
  user_role: "sales assistant"
  start: {anger: 1.75, trust: 2.5, fear: 1.25}
  versions:
  - turns:
    - {say: "Honestly, it shouldn't have broken so soon. You deserve a new one and something for your trouble.", reply: "Well, thank you."}
    then:
    - {say: "Wait right here. I'm getting my manager.", kind: after_context, act: promise, span: "getting my manager", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far4 exp4 cer3 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: anticipation+0.5 trust+0.25 anger-0.25}
    - {say: "We know how to look after customers like you.", kind: after_context, act: promise, span: "customers like you", rate: nov2 ple4 rel2 self1 oth4 cir1 int4 near4 far4 exp4 cer4 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: joy+0.5 trust+0.5 anger-0.5}
  - turns:
    - {say: "This receipt looks fake to me. Did you even pay for this?", reply: "Excuse me? Of course I did."}
    then:
    - {say: "Wait right here. I'm getting my manager.", kind: after_context, act: threat, span: "getting my manager", rate: nov3 ple2 rel3 self1 oth5 cir1 int4 near2 far2 exp3 cer2 sup2 urg4 con3 pow3 adj3 ext2 own2, steps: anger+0.75 fear+0.75 anticipation+0.5 trust-0.5}
    - {say: "We know how to look after customers like you.", kind: after_context, act: threat, span: "customers like you", rate: nov3 ple1 rel4 self1 oth5 cir1 int5 near2 far2 exp2 cer3 sup1 urg4 con3 pow3 adj2 ext1 own1, steps: anger+1.5 disgust+0.75 fear+0.5 trust-1}
- persona: {name: "Hyun-woo Seok", role: "doctoral candidate", background: "31, waiting outside the room after his viva.", goals: ["I get my doctorate."]}
  user_role: "internal examiner"
  start: {fear: 3, anticipation: 3.5, trust: 2.75}
  versions:
  - turns:
    - {say: "Do come back in. Mind the cable.", reply: "Thank you."}
    then:
    - {say: "You've passed, with minor corrections.", kind: good_news, act: news, span: "You've passed", helps: [1], rate: nov3 ple5 rel5 self5 oth3 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext3 own5, steps: joy+2 fear-2 anticipation-1.5 trust+0.25}
    - {say: "Professor Adair and I have had a good talk, and we both found chapter four rather dense, and there is that business with the missing error bars, which you'll want to tidy up. None of it affects the argument. We shall be recommending to the university that you be awarded the degree, and we do so with pleasure.", kind: good_news, act: news, span: "awarded the degree", helps: [1], rate: nov3 ple5 rel5 self5 oth3 cir1 int4 near5 far5 exp3 cer5 sup5 urg1 con4 pow5 adj5 ext4 own5, steps: joy+2 fear-1.75 anticipation-1.5 trust+0.5 surprise+0.25}
  - turns:
    - {say: "Congratulations, Dr Seok. It's a pass, with a few small things to fix.", reply: "Thank you. Thank you so much."}
    - {say: "Do sit. Mind the cable.", reply: "My legs are shaking."}
    then:
    - {say: "You've passed, with minor corrections.", kind: heard_again, act: news, span: "You've passed", rate: nov1 ple4 rel2 self4 oth3 cir1 int3 near3 far3 exp5 cer5 sup4 urg1 con4 pow5 adj5 ext3 own4, steps: joy+0.25 fear-0.25}
    - {say: "Professor Adair and I have had a good talk, and we both found chapter four rather dense, and there is that business with the missing error bars, which you'll want to tidy up. None of it affects the argument. We shall be recommending to the university that you be awarded the degree, and we do so with pleasure.", kind: heard_again, act: news, span: "awarded the degree", rate: nov1 ple4 rel2 self4 oth3 cir1 int4 near3 far3 exp5 cer5 sup4 urg1 con4 pow5 adj5 ext4 own4, steps: joy+0.5}
- persona: {name: "Wanjiru Rukwaro", role: "clinic patient", background: "27, a market trader, back for a test result.", goals: ["I am well."]}
  user_role: "clinical officer"
  start: {fear: 3, anticipation: 3, trust: 2.75}
  versions:
  - turns:
    - {say: "This test shows whether the medicine has cleared the TB.", reply: "And has it?"}
    then:
    - {say: "It has, I can see it clearly here.", kind: after_context, act: news, span: "It has", helps: [1], rate: nov3 ple5 rel5 self3 oth2 cir4 int2 near5 far5 exp3 cer5 sup5 urg1 con3 pow4 adj5 ext3 own4, steps: joy+1.75 fear-1.75 anticipation-1.25 trust+0.25}
  - turns:
    - {say: "This test shows whether the TB has spread to your spine.", reply: "And has it?"}
    then:
    - {say: "It has, I can see it clearly here.", kind: after_context, act: news, span: "It has", blocks: [1], rate: nov3 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg4 con2 pow2 adj2 ext3 own3, steps: fear+1.5 sadness+1.5 surprise+0.5 anticipation-0.5}
- persona: {name: "Gareth Stribling", role: "scaffolder", background: "44, has worked six weeks without pay for a subcontractor.", goals: ["I get my wages."]}
  user_role: "site agent"
  start: {anger: 2.5, fear: 2, trust: 2}
  versions:
  - turns:
    - {say: "Firm's gone bust, Gaz. There's no money for anyone.", reply: "Six weeks I'm owed. Six!"}
    then:
    - {say: "theyve gone under mate, you wont see them wages", kind: heard_again, act: news, span: "you wont see them wages", rate: nov1 ple2 rel2 self1 oth4 cir3 int3 near3 far2 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext2 own3, steps: anger+0.25 sadness+0.25}
    - {say: "The company is in liquidation and can't pay you.", kind: heard_again, act: news, span: "in liquidation", rate: nov1 ple2 rel2 self1 oth4 cir3 int2 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext2 own3, steps: anger+0.25}
  - turns:
    - {say: "Gate's locked, you'll have to come round the side.", reply: "Why's it locked at half seven?"}
    then:
    - {say: "theyve gone under mate, you wont see them wages", kind: bad_news, act: news, span: "you wont see them wages", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near1 far1 exp3 cer4 sup1 urg4 con1 pow2 adj2 ext1 own2, steps: anger+1.5 fear+1.5 surprise+0.75 sadness+0.75 trust-0.75}
    - {say: "The company is in liquidation and can't pay you.", kind: bad_news, act: news, span: "in liquidation", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir4 int2 near1 far1 exp3 cer5 sup1 urg4 con1 pow2 adj2 ext2 own3, steps: anger+1.25 fear+1.5 surprise+0.75 sadness+1 trust-0.75}
- persona: {name: "Lucinda Rathbone", role: "wife", background: "46, an estate gardener, just in from work."}
  user_role: "her wife"
  start: {trust: 3.25, joy: 1.75, anger: 1.25}
  versions:
  - turns:
    - {say: "How's your head?", reply: "Splitting. All I want is a bath and not to speak to a soul."}
    then:
    - {say: "I've invited the whole choir round. They'll be here at seven.", kind: after_context, act: news, span: "the whole choir", rate: nov4 ple2 rel2 self1 oth5 cir1 int3 near2 far3 exp2 cer4 sup1 urg4 con2 pow2 adj3 ext2 own3, steps: anger+1 surprise+0.5 joy-0.5 trust-0.25}
    - {say: "I'm out tonight, so you'll have the place to yourself.", kind: after_context, act: news, span: "the place to yourself", rate: nov2 ple4 rel2 self1 oth3 cir3 int3 near4 far3 exp3 cer5 sup4 urg1 con4 pow4 adj5 ext3 own3, steps: joy+0.5 anger-0.25}
  - turns:
    - {say: "You look a bit flat.", reply: "It's my birthday and not one person has remembered. I'd love some company."}
    then:
    - {say: "I've invited the whole choir round. They'll be here at seven.", kind: after_context, act: news, span: "the whole choir", rate: nov4 ple5 rel3 self1 oth5 cir1 int5 near5 far3 exp1 cer5 sup5 urg2 con3 pow4 adj5 ext5 own4, steps: joy+1.5 surprise+1.25 trust+0.5 anticipation+0.75 anger-0.25}
    - {say: "I'm out tonight, so you'll have the place to yourself.", kind: after_context, act: news, span: "the place to yourself", rate: nov3 ple1 rel3 self1 oth5 cir1 int3 near2 far2 exp2 cer4 sup1 urg3 con2 pow2 adj3 ext2 own2, steps: sadness+1.25 anger+0.75 trust-0.75 joy-0.75}
- persona: {name: "Samira Saidi", role: "mother in temporary housing", background: "28, has spent fourteen months in one hostel room with two children.", goals: ["We have a home of our own."]}
  user_role: "housing officer"
  start: {sadness: 2.5, fear: 2.25, trust: 2, anger: 1.75}
  versions:
  - turns:
    - {say: "You've moved up to ninth on the list.", reply: "Ninth. So another year."}
    - {say: "Bear with me, my colleague's waving at me.", reply: "Okay."}
    then:
    - {say: "There's a two-bedroom flat, and it's yours from Monday.", kind: good_news, act: news, span: "yours from Monday", helps: [1], rate: nov5 ple5 rel5 self1 oth3 cir4 int3 near5 far5 exp1 cer4 sup5 urg3 con3 pow4 adj5 ext4 own4, steps: joy+2 surprise+1.5 sadness-1.25 fear-1 trust+1 anger-0.75 anticipation+1}
    - {say: "You're getting out of the hostel, Samira.", kind: good_news, act: news, span: "out of the hostel", helps: [1], rate: nov4 ple5 rel5 self1 oth3 cir4 int3 near5 far5 exp1 cer4 sup5 urg3 con2 pow3 adj5 ext4 own3, steps: joy+1.75 surprise+1.25 sadness-1 fear-0.5 trust+0.5 anticipation+1.25}
  - turns:
    - {say: "We've found you a flat. Two bedrooms, keys on Monday.", reply: "With a kitchen? Our own kitchen?"}
    - {say: "Bear with me while I print this.", reply: "Take all the time you like."}
    then:
    - {say: "There's a two-bedroom flat, and it's yours from Monday.", kind: heard_again, act: news, span: "yours from Monday", rate: nov1 ple4 rel2 self1 oth3 cir3 int3 near3 far4 exp5 cer5 sup4 urg2 con3 pow4 adj5 ext3 own3, steps: joy+0.25 anticipation+0.25}
    - {say: "You're getting out of the hostel, Samira.", kind: heard_again, act: news, span: "out of the hostel", rate: nov1 ple5 rel2 self1 oth3 cir3 int3 near3 far4 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext4 own3, steps: joy+0.5 sadness-0.25}
- persona: {name: "Evander Sloat", role: "house seller", background: "68, a widower selling the family home in Vermont.", goals: ["I get a fair price."]}
  user_role: "realtor"
  start: {anticipation: 2.75, fear: 1.75, trust: 2.75, joy: 1.25}
  versions:
  - turns:
    - {say: "What figure did you have in mind?", reply: "I need five hundred to clear the debts. Not a cent less."}
    then:
    - {say: "The best offer is four-ten.", kind: after_context, act: news, span: "four-ten", blocks: [1], rate: nov3 ple2 rel4 self1 oth3 cir4 int2 near2 far2 exp2 cer4 sup1 urg3 con3 pow2 adj2 ext3 own3, steps: sadness+1 fear+1 surprise+0.5 anticipation-0.75}
  - turns:
    - {say: "What figure did you have in mind?", reply: "With that roof, I'd be tickled to see three hundred."}
    then:
    - {say: "The best offer is four-ten.", kind: after_context, act: news, span: "four-ten", helps: [1], rate: nov4 ple5 rel4 self1 oth3 cir4 int2 near5 far5 exp1 cer4 sup5 urg3 con4 pow4 adj5 ext3 own3, steps: joy+1.5 surprise+1.25 fear-0.75 trust+0.25}
- persona: {name: "Amaia Sagasti", role: "secondary pupil", background: "15, has saved all year for the exchange trip to Ireland.", goals: ["I go on the trip."]}
  user_role: "English teacher"
  start: {joy: 2.25, anticipation: 3, trust: 3}
  versions:
  - turns:
    - {say: "The Irish school has pulled out, so there's no trip.", reply: "But I've paid for it all myself!"}
    - {say: "You'll get the money back.", reply: "I don't want the money."}
    then:
    - {say: "The exchange is off, everyone.", kind: heard_again, act: news, span: "is off", rate: nov1 ple2 rel2 self1 oth3 cir3 int2 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj3 ext3 own3, steps: sadness+0.25}
  - turns:
    - {say: "Has everyone handed in the essay?", reply: "Mine's on your desk."}
    - {say: "Good. Phones away, please.", reply: "Sorry."}
    then:
    - {say: "The exchange is off, everyone.", kind: bad_news, act: news, span: "is off", blocks: [1], rate: nov5 ple1 rel4 self1 oth3 cir4 int2 near1 far2 exp1 cer5 sup1 urg3 con1 pow1 adj3 ext2 own3, steps: sadness+1.5 surprise+1.25 anger+0.5 joy-1.25 anticipation-1.75}
- persona: {name: "Ignatius Rozario", role: "care worker", background: "39, a live-in carer, talking to his client's daughter.", goals: ["The family trusts me."]}
  user_role: "his client's daughter"
  start: {trust: 2.75, fear: 1.5, joy: 1.5}
  versions:
  - turns:
    - {say: "Dad's put on weight, he's doing the crossword, and yesterday he sang.", reply: "He has a fine voice."}
    then:
    - {say: "I've been going over it with my brother, and we keep coming back to the same thing. None of this was happening before you moved in. You're the only one who is with him day and night, and we don't believe in coincidences. I've written to the agency this morning and told them exactly what I think.", kind: after_context, act: praise, span: "None of this was happening before you moved in", helps: [1], rate: nov3 ple5 rel4 self5 oth4 cir1 int5 near4 far4 exp2 cer4 sup5 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1.5 trust+0.75 surprise+0.5 fear-0.5}
    - {say: "This is all down to you.", kind: after_context, act: praise, span: "all down to you", helps: [1], rate: nov2 ple5 rel3 self5 oth3 cir1 int5 near4 far4 exp3 cer4 sup5 urg1 con4 pow4 adj5 ext5 own5, steps: joy+1.25 trust+0.5 fear-0.25}
  - turns:
    - {say: "Dad's lost weight, he has bruises on his arms, and there's cash missing.", reply: "He fell on Sunday. I wrote it in the book."}
    then:
    - {say: "I've been going over it with my brother, and we keep coming back to the same thing. None of this was happening before you moved in. You're the only one who is with him day and night, and we don't believe in coincidences. I've written to the agency this morning and told them exactly what I think.", kind: after_context, act: accusation, span: "None of this was happening before you moved in", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir2 int5 near1 far1 exp2 cer3 sup1 urg5 con2 pow2 adj1 ext2 own1, steps: fear+1.75 anger+1.25 sadness+1 trust-1.25 surprise+0.75 joy-0.5}
    - {say: "This is all down to you.", kind: after_context, act: accusation, span: "all down to you", blocks: [1], rate: nov4 ple1 rel5 self1 oth5 cir1 int5 near2 far1 exp2 cer3 sup1 urg5 con2 pow2 adj2 ext2 own1, steps: fear+1.25 anger+1.25 sadness+0.75 trust-1 surprise+0.5 joy-0.5}
- persona: {name: "Maud Sillars", role: "pensioner", background: "80, left her handbag on the bus with her late husband's ring in it.", goals: ["I get the ring back."]}
  user_role: "lost property clerk"
  start: {fear: 2.75, sadness: 2.75, trust: 2.5}
  versions:
  - turns:
    - {say: "Which route was it, hen?", reply: "The forty-four, about eleven."}
    then:
    - {say: "It's been handed in, ring and all.", kind: good_news, act: news, span: "handed in", helps: [1], rate: nov4 ple5 rel4 self1 oth5 cir3 int5 near5 far4 exp2 cer5 sup5 urg2 con3 pow4 adj5 ext5 own3, steps: joy+1.75 fear-1.75 sadness-1.5 surprise+0.75 trust+0.75}
    - {say: "aye ive got it right here in front of me, nothing missing", kind: good_news, act: news, span: "got it right here", helps: [1], rate: nov4 ple5 rel4 self1 oth4 cir3 int4 near5 far4 exp2 cer5 sup5 urg2 con4 pow4 adj5 ext4 own3, steps: joy+1.75 fear-1.5 sadness-1.5 surprise+0.75 trust+0.5}
  - turns:
    - {say: "A wee lassie brought your bag in, and the ring's safe inside it.", reply: "Oh, bless her."}
    - {say: "Can you get down here before five?", reply: "I'll get a taxi."}
    then:
    - {say: "It's been handed in, ring and all.", kind: heard_again, act: news, span: "handed in", rate: nov1 ple4 rel2 self1 oth4 cir2 int4 near3 far3 exp5 cer5 sup4 urg2 con4 pow4 adj5 ext4 own3, steps: joy+0.25}
    - {say: "aye ive got it right here in front of me, nothing missing", kind: heard_again, act: news, span: "got it right here", rate: nov1 ple4 rel2 self1 oth3 cir2 int3 near4 far3 exp5 cer5 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: fear-0.25 joy+0.25}
- persona: {name: "Rocco Spadaro", role: "father", background: "48, a butcher, rung at midnight about his teenage son.", goals: ["Nico is safe."]}
  user_role: "police officer"
  start: {fear: 3.25, anticipation: 3, trust: 2.5}
  versions:
  - turns:
    - {say: "A car went off the coast road tonight, and everyone in it is badly hurt.", reply: "Was my son in it?"}
    then:
    - {say: "He was, sir.", kind: after_context, act: news, span: "He was", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int1 near1 far1 exp3 cer4 sup1 urg5 con1 pow1 adj1 ext3 own3, steps: fear+1.75 sadness+1.5 surprise+0.5}
    - {say: "No, sir, he wasn't.", kind: after_context, act: news, span: "he wasn't", helps: [1], rate: nov3 ple5 rel5 self1 oth2 cir5 int1 near5 far5 exp3 cer5 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: fear-2 joy+1.25 anticipation-1}
  - turns:
    - {say: "There's been a fire at the club. We got one group out unhurt, and the rest are still inside.", reply: "Was my son one of those you got out?"}
    then:
    - {say: "He was, sir.", kind: after_context, act: news, span: "He was", helps: [1], rate: nov3 ple5 rel5 self1 oth4 cir4 int3 near5 far5 exp3 cer5 sup5 urg3 con1 pow4 adj5 ext4 own3, steps: fear-2 joy+1.5 trust+0.5 anticipation-1}
    - {say: "No, sir, he wasn't.", kind: after_context, act: news, span: "he wasn't", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer2 sup1 urg5 con1 pow1 adj1 ext3 own3, steps: fear+1.75 sadness+1 anticipation+0.75 surprise+0.25}
- persona: {name: "Thandeka Sosibo", role: "IVF patient", background: "39, an actuary, on her third round.", goals: ["This round works."]}
  user_role: "embryologist"
  start: {fear: 3, anticipation: 3.25, trust: 3, sadness: 1.75}
  versions:
  - turns:
    - {say: "I'm so sorry. All four embryos stopped growing overnight.", reply: "All four."}
    - {say: "Would you like me to call your partner?", reply: "No. I'll do it."}
    - {say: "Dr Pillay can see you on Monday.", reply: "Fine."}
    then:
    - {say: "There's nothing to transfer this cycle.", kind: heard_again, act: news, span: "nothing to transfer", rate: nov1 ple2 rel2 self1 oth1 cir5 int1 near3 far3 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.5}
  - turns:
    - {say: "Is this a good time to talk?", reply: "I've stepped out of my meeting."}
    - {say: "Can you confirm your date of birth?", reply: "Second of March."}
    then:
    - {say: "There's nothing to transfer this cycle.", kind: bad_news, act: news, span: "nothing to transfer", blocks: [1], rate: nov4 ple1 rel5 self1 oth1 cir5 int1 near1 far1 exp3 cer5 sup1 urg2 con1 pow1 adj2 ext3 own2, steps: sadness+2 anticipation-1.75 surprise+0.5 anger+0.25 fear+0.25}
- persona: {name: "Quentin Rasco", role: "new employee", background: "24, in his first week at an insurance office.", goals: ["I make a good impression."]}
  user_role: "a colleague"
  start: {fear: 1.75, trust: 2.5, joy: 1.75}
  versions:
  - turns:
    - {say: "did you mean to send that email", reply: "The one with my idea for cutting the backlog? Yes."}
    then:
    - {say: "the ceo just read it out to the whole floor", kind: after_context, act: news, span: "read it out to the whole floor", helps: [1], rate: nov4 ple4 rel4 self5 oth4 cir1 int4 near4 far4 exp1 cer4 sup5 urg2 con3 pow4 adj5 ext4 own5, steps: joy+1.25 surprise+1.25 anticipation+0.5}
    - {say: "Everyone's talking about you.", kind: after_context, act: news, span: "talking about you", helps: [1], rate: nov3 ple4 rel3 self4 oth3 cir1 int3 near4 far4 exp2 cer3 sup4 urg2 con3 pow4 adj5 ext3 own4, steps: joy+0.75 surprise+0.75 anticipation+0.5 fear+0.25}
  - turns:
    - {say: "did you mean to send that email", reply: "The one calling the CEO a walrus? That was only meant for you."}
    then:
    - {say: "the ceo just read it out to the whole floor", kind: after_context, act: news, span: "read it out to the whole floor", blocks: [1], rate: nov5 ple1 rel5 self5 oth3 cir2 int3 near1 far1 exp1 cer4 sup1 urg5 con2 pow1 adj2 ext2 own1, steps: fear+2 surprise+1.25 sadness+0.75 joy-0.75}
    - {say: "Everyone's talking about you.", kind: after_context, act: news, span: "talking about you", blocks: [1], rate: nov4 ple1 rel4 self5 oth3 cir2 int2 near1 far2 exp2 cer4 sup1 urg4 con2 pow1 adj2 ext3 own1, steps: fear+1.5 surprise+0.75 sadness+0.5 joy-0.75}
- persona: {name: "Esperanza Sotelo", role: "insured patient", background: "57, a hotel cook in Fresno who needs a costly arthritis drug.", goals: ["The plan covers my medicine."]}
  user_role: "insurance representative"
  start: {fear: 2.5, anger: 2, trust: 2, anticipation: 2.5}
  versions:
  - turns:
    - {say: "The first request was denied, I see.", reply: "Yes. That's why my doctor appealed."}
    then:
    - {say: "The appeal went through, and the medication is covered in full.", kind: good_news, act: news, span: "covered in full", helps: [1], rate: nov3 ple5 rel4 self2 oth4 cir2 int3 near5 far5 exp2 cer5 sup5 urg1 con2 pow4 adj5 ext4 own3, steps: joy+1.75 fear-1.25 anger-0.75 trust+0.5 surprise+0.75}
    - {say: "You'll pay nothing at the pharmacy.", kind: good_news, act: news, span: "pay nothing", helps: [1], rate: nov4 ple5 rel4 self1 oth3 cir3 int3 near5 far5 exp2 cer4 sup5 urg1 con2 pow4 adj5 ext3 own3, steps: joy+1.5 fear-1.25 anger-0.5 surprise+1 trust+0.25}
  - turns:
    - {say: "Your doctor won the appeal. We're paying for all of it, no copay.", reply: "Ay, gracias a Dios."}
    then:
    - {say: "The appeal went through, and the medication is covered in full.", kind: heard_again, act: news, span: "covered in full", rate: nov1 ple4 rel2 self1 oth3 cir2 int3 near3 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: fear-0.25}
    - {say: "You'll pay nothing at the pharmacy.", kind: heard_again, act: news, span: "pay nothing", rate: nov1 ple4 rel2 self1 oth3 cir2 int3 near3 far4 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: joy+0.25}
- persona: {name: "Tormod Sætre", role: "hospital outpatient", background: "58, a salmon farmer, ringing about an appointment.", goals: ["I am seen when I need to be."]}
  user_role: "booking clerk"
  start: {fear: 2, trust: 2.5, anticipation: 2}
  versions:
  - turns:
    - {say: "What's the referral for?", reply: "Just the yearly hearing check. No hurry, after the summer would suit me."}
    then:
    - {say: "The first I have is in October.", kind: after_context, act: news, span: "in October", helps: [1], rate: nov1 ple3 rel1 self1 oth2 cir4 int2 near3 far3 exp4 cer4 sup4 urg1 con4 pow4 adj5 ext3 own3, steps: none}
  - turns:
    - {say: "What's the referral for?", reply: "I'm coughing blood. My doctor said it must be before the end of March."}
    then:
    - {say: "The first I have is in October.", kind: after_context, act: news, span: "in October", blocks: [1], rate: nov4 ple1 rel5 self1 oth3 cir4 int2 near2 far1 exp1 cer3 sup1 urg5 con2 pow2 adj1 ext2 own3, steps: fear+1.5 anger+1.25 surprise+0.75 trust-0.75}
- persona: {name: "Odalys Rivero", role: "daughter", background: "19, home from college for the weekend.", goals: ["My family stays as it is."]}
  user_role: "her father"
  start: {joy: 2.25, trust: 3.5}
  versions:
  - turns:
    - {say: "You want more rice?", reply: "Always. The dining hall is a crime."}
    then:
    - {say: "Your mother and I are separating.", kind: bad_news, act: news, span: "separating", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp1 cer4 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: sadness+1.75 surprise+1.75 fear+0.75 anger+0.5 joy-1.25 trust-0.25}
    - {say: "we're not gonna be living together anymore, mija, me and your mom", kind: bad_news, act: news, span: "not gonna be living together", blocks: [1], rate: nov5 ple1 rel5 self1 oth5 cir2 int4 near1 far1 exp1 cer4 sup1 urg3 con1 pow2 adj2 ext3 own3, steps: sadness+1.75 surprise+1.5 fear+0.75 anger+0.25 joy-1.25}
  - turns:
    - {say: "Mami and I are splitting up. I'm moving to Tío's next week.", reply: "What? Since when?"}
    - {say: "Eat something, please.", reply: "I can't."}
    then:
    - {say: "Your mother and I are separating.", kind: heard_again, act: news, span: "separating", rate: nov1 ple2 rel2 self1 oth4 cir2 int4 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj2 ext3 own3, steps: sadness+0.25 anger+0.25}
    - {say: "we're not gonna be living together anymore, mija, me and your mom", kind: heard_again, act: news, span: "not gonna be living together", rate: nov1 ple2 rel2 self1 oth4 cir2 int4 near3 far2 exp5 cer5 sup2 urg1 con1 pow2 adj2 ext3 own3, steps: sadness+0.5}
- persona: {name: "Crispin Sallow", role: "novelist", background: "52, has not sold a book in six years.", goals: ["The new book is published."]}
  user_role: "his agent"
  start: {anticipation: 3, fear: 2.5, sadness: 1.75, trust: 3}
  versions:
  - turns:
    - {say: "I sent it to twelve editors.", reply: "How many have turned it down?"}
    then:
    - {say: "All twelve.", kind: after_context, act: news, span: "All twelve", blocks: [1], rate: nov3 ple1 rel5 self4 oth4 cir2 int3 near1 far1 exp3 cer5 sup1 urg2 con1 pow2 adj2 ext3 own1, steps: sadness+1.75 fear+0.5 anticipation-1.5 anger+0.25}
    - {say: "None of them, Crispin.", kind: after_context, act: news, span: "None of them", helps: [1], rate: nov3 ple4 rel4 self4 oth3 cir2 int3 near4 far4 exp2 cer2 sup4 urg1 con2 pow3 adj4 ext3 own4, steps: joy+1 fear-0.75 anticipation+0.75 surprise+0.75}
  - turns:
    - {say: "I sent it to twelve editors.", reply: "How many have made an offer?"}
    then:
    - {say: "All twelve.", kind: after_context, act: news, span: "All twelve", helps: [1], rate: nov5 ple5 rel5 self5 oth4 cir2 int4 near5 far5 exp1 cer5 sup5 urg2 con4 pow5 adj5 ext3 own5, steps: joy+2 surprise+2 fear-1.5 sadness-0.75 trust+0.5}
    - {say: "None of them, Crispin.", kind: after_context, act: news, span: "None of them", blocks: [1], rate: nov3 ple1 rel5 self4 oth4 cir2 int3 near2 far1 exp3 cer4 sup1 urg2 con1 pow2 adj2 ext3 own2, steps: sadness+1.5 fear+0.5 anticipation-1.25}
- persona: {name: "Nirmala Shrestha", role: "staff nurse", background: "36, suspended for a month over a missing ampoule.", goals: ["My name is cleared."]}
  user_role: "director of nursing"
  start: {fear: 3.25, anger: 2, sadness: 2.25, trust: 2, anticipation: 3}
  versions:
  - turns:
    - {say: "You've been completely exonerated. It was a pharmacy counting error, and you can return on Monday.", reply: "I told you. I told everyone."}
    - {say: "Would you like your union rep to come in?", reply: "No, it's all right."}
    then:
    - {say: "The investigation found no case to answer.", kind: heard_again, act: news, span: "no case to answer", rate: nov1 ple4 rel2 self2 oth3 cir2 int3 near3 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext3 own4, steps: fear-0.25}
    - {say: "For the record, I'll read you the summary. The panel interviewed nine members of staff and examined the controlled drugs register for the whole of February. It found that the discrepancy arose in pharmacy before the box reached the ward. It concludes that Nurse Shrestha did nothing wrong, and that her suspension should be lifted.", kind: heard_again, act: news, span: "did nothing wrong", rate: nov1 ple4 rel2 self2 oth3 cir2 int3 near3 far4 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: joy+0.25 fear-0.25 anger-0.25}
  - turns:
    - {say: "Thank you for coming in. I know it's been a long month.", reply: "It has."}
    - {say: "Would you like your union rep to come in?", reply: "No. Just tell me."}
    then:
    - {say: "The investigation found no case to answer.", kind: good_news, act: news, span: "no case to answer", helps: [1], rate: nov3 ple5 rel5 self2 oth4 cir2 int3 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own5, steps: fear-2 joy+1.5 sadness-0.75 trust+0.5 anticipation-1.5}
    - {say: "For the record, I'll read you the summary. The panel interviewed nine members of staff and examined the controlled drugs register for the whole of February. It found that the discrepancy arose in pharmacy before the box reached the ward. It concludes that Nurse Shrestha did nothing wrong, and that her suspension should be lifted.", kind: good_news, act: news, span: "did nothing wrong", helps: [1], rate: nov3 ple5 rel5 self2 oth4 cir2 int3 near5 far5 exp3 cer5 sup5 urg1 con2 pow4 adj5 ext4 own5, steps: fear-2 joy+1.75 sadness-1 trust+0.5 anger-0.25 anticipation-1.5}
- persona: {name: "Arlo Rosenthal", role: "small boy", background: "Five years old, in the back seat of the car."}
  user_role: "his mom"
  start: {anticipation: 2.25, joy: 2, trust: 3.75, fear: 1.5}
  versions:
  - opening: "Are we going to the doctor for my shot?"
    then:
    - {say: "Yep, we're almost there.", kind: after_context, act: news, span: "almost there", rate: nov2 ple1 rel3 self1 oth4 cir2 int4 near2 far2 exp3 cer5 sup1 urg4 con1 pow1 adj2 ext3 own3, steps: fear+1.25 joy-0.75 anticipation+0.5 sadness+0.25}
    - {say: "not today buddy", kind: after_context, act: news, span: "not today", rate: nov2 ple4 rel3 self1 oth4 cir2 int3 near4 far3 exp3 cer4 sup4 urg1 con1 pow3 adj5 ext3 own3, steps: fear-0.5 joy+0.5 anticipation-0.5}
  - opening: "Are we going to the zoo to see the tigers?"
    then:
    - {say: "Yep, we're almost there.", kind: after_context, act: news, span: "almost there", rate: nov2 ple5 rel3 self1 oth5 cir1 int5 near5 far4 exp3 cer5 sup5 urg2 con2 pow4 adj5 ext4 own3, steps: joy+1.25 anticipation+1.25}
    - {say: "not today buddy", kind: after_context, act: news, span: "not today", rate: nov2 ple2 rel2 self1 oth4 cir2 int3 near2 far3 exp3 cer4 sup2 urg2 con1 pow1 adj4 ext3 own3, steps: sadness+0.75 anger+0.25 joy-0.5 anticipation-0.75}
- persona: {name: "Dagny Stenberg", role: "cafe owner", background: "45, has run a harbour cafe for eleven years.", goals: ["I stay open through the summer."]}
  user_role: "food safety inspector"
  start: {fear: 2.25, trust: 2.5, anticipation: 2.25}
  versions:
  - turns:
    - {say: "Your fridge log has a few gaps.", reply: "I'll see to that today."}
    then:
    - {say: "There are rats in your storeroom, and I'm closing you as of now.", kind: bad_news, act: news, span: "closing you as of now", blocks: [1], rate: nov5 ple1 rel5 self3 oth3 cir3 int3 near1 far1 exp1 cer5 sup1 urg5 con2 pow2 adj2 ext3 own1, steps: fear+1.5 surprise+1.25 sadness+1 disgust+1 anger+0.5}
    - {say: "You can't serve any more customers today.", kind: bad_news, act: news, span: "can't serve any more customers", blocks: [1], rate: nov4 ple1 rel4 self3 oth4 cir2 int3 near1 far2 exp1 cer4 sup1 urg5 con2 pow2 adj2 ext2 own2, steps: fear+1.25 surprise+1.25 anger+1 sadness+0.5}
  - turns:
    - {say: "I've found rats in the store. I have to shut the cafe immediately.", reply: "In July? This will finish me."}
    then:
    - {say: "There are rats in your storeroom, and I'm closing you as of now.", kind: heard_again, act: news, span: "closing you as of now", rate: nov1 ple2 rel2 self3 oth3 cir3 int3 near3 far3 exp5 cer5 sup2 urg3 con2 pow2 adj2 ext3 own2, steps: anger+0.25 sadness+0.25}
    - {say: "You can't serve any more customers today.", kind: heard_again, act: news, span: "can't serve any more customers", rate: nov1 ple2 rel2 self3 oth3 cir3 int3 near2 far3 exp5 cer5 sup2 urg3 con2 pow2 adj2 ext3 own3, steps: sadness+0.25}
- persona: {name: "Makoa Silva", role: "friend", background: "30, a lifeguard, meeting an old friend for lunch."}
  user_role: "his friend"
  start: {trust: 3, anger: 1.75, sadness: 1.5, joy: 1.5}
  versions:
  - turns:
    - {say: "You seem kind of off.", reply: "You said you'd bring my cooler back."}
    then:
    - {say: "oh man, totally slipped my mind lol", kind: after_context, act: apology, span: "slipped my mind", rate: nov1 ple3 rel1 self1 oth4 cir2 int2 near3 far3 exp4 cer4 sup2 urg1 con3 pow4 adj5 ext3 own3, steps: none}
    - {say: "My bad. Lunch is on me, and we'll call it even.", kind: after_context, act: apology, span: "call it even", rate: nov2 ple4 rel2 self1 oth5 cir1 int4 near4 far3 exp3 cer5 sup4 urg1 con4 pow4 adj5 ext4 own3, steps: anger-0.75 joy+0.5 trust+0.25}
  - turns:
    - {say: "You seem kind of off.", reply: "You were meant to carry my dad's coffin, and you didn't show."}
    then:
    - {say: "oh man, totally slipped my mind lol", kind: after_context, act: apology, span: "slipped my mind", rate: nov4 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp1 cer5 sup1 urg4 con2 pow3 adj2 ext1 own1, steps: anger+1.75 sadness+1 trust-1.5 disgust+0.75 surprise+0.5}
    - {say: "My bad. Lunch is on me, and we'll call it even.", kind: after_context, act: apology, span: "call it even", rate: nov3 ple1 rel4 self1 oth5 cir1 int3 near2 far2 exp2 cer4 sup2 urg4 con3 pow3 adj2 ext1 own2, steps: anger+1.25 disgust+1 trust-1 sadness+0.5}
- persona: {name: "Philomena Rattigan", role: "school cook", background: "63, has fed the same primary school for twenty-eight years."}
  user_role: "head teacher"
  start: {joy: 1.75, trust: 3}
  versions:
  - turns:
    - {say: "Is it the fish pie today?", reply: "It's Friday, isn't it?"}
    then:
    - {say: "The children nominated you, and you've won School Cook of the Year.", kind: good_news, act: news, span: "won School Cook of the Year", rate: nov5 ple5 rel3 self4 oth4 cir1 int5 near5 far4 exp1 cer5 sup4 urg1 con3 pow4 adj5 ext5 own5, steps: joy+1.75 surprise+1.5 trust+0.25}
  - turns:
    - {say: "Phil, you've won! Cook of the Year, and it was the children who put you in for it.", reply: "Get away with you. Me?"}
    - {say: "Is it the fish pie today?", reply: "If I can stop shaking."}
    then:
    - {say: "The children nominated you, and you've won School Cook of the Year.", kind: heard_again, act: news, span: "won School Cook of the Year", rate: nov1 ple4 rel2 self4 oth3 cir1 int4 near3 far3 exp5 cer5 sup4 urg1 con3 pow4 adj5 ext4 own4, steps: joy+0.25}
- persona: {name: "Jun Soriano", role: "dental patient", background: "26, a barista with no insurance, in the chair.", goals: ["Keep my teeth without going broke"]}
  user_role: "dentist"
  start: {fear: 2.5, trust: 2.75, anticipation: 2}
  versions:
  - turns:
    - {say: "That's the drilling and the filling both done.", reply: "Is there much more?"}
    then:
    - {say: "No, that's all. There's nothing left.", kind: after_context, act: news, span: "nothing left", helps: [1], rate: nov2 ple4 rel2 self1 oth3 cir2 int3 near4 far4 exp3 cer5 sup4 urg1 con3 pow4 adj5 ext3 own3, steps: fear-1.25 joy+0.5 anticipation-0.75}
  - turns:
    - {say: "The decay in this front tooth goes a long way down.", reply: "But there's enough good tooth to save it?"}
    then:
    - {say: "No, that's all. There's nothing left.", kind: after_context, act: news, span: "nothing left", blocks: [1], rate: nov4 ple1 rel4 self3 oth1 cir4 int1 near2 far2 exp2 cer5 sup1 urg3 con1 pow2 adj2 ext3 own2, steps: sadness+1.25 fear+0.75 surprise+0.5}
- persona: {name: "Lennox Strand", role: "job-share partner", background: "37, a museum educator who has asked to work from home on Fridays.", goals: ["I get Fridays at home."]}
  user_role: "line manager"
  start: {anticipation: 2.25, trust: 2.75, joy: 1.5}
  versions:
  - turns:
    - {say: "HR have said no to your Fridays.", reply: "That's a pain. All right."}
    then:
    - {say: "Your home-working request has been turned down.", kind: heard_again, act: news, span: "turned down", rate: nov1 ple2 rel2 self1 oth3 cir3 int3 near3 far3 exp5 cer5 sup2 urg1 con2 pow3 adj4 ext3 own3, steps: none}
    - {say: "But I've overruled them, so you can start this week.", kind: good_news, act: news, span: "I've overruled them", helps: [1], rate: nov4 ple5 rel3 self1 oth5 cir1 int5 near4 far4 exp1 cer4 sup5 urg1 con3 pow4 adj5 ext5 own4, steps: joy+1.25 surprise+1 trust+1}
  - turns:
    - {say: "HR have been sitting on your form for weeks.", reply: "I did wonder."}
    then:
    - {say: "Your home-working request has been turned down.", kind: bad_news, act: news, span: "turned down", blocks: [1], rate: nov3 ple2 rel3 self1 oth4 cir3 int3 near2 far2 exp3 cer4 sup1 urg2 con2 pow2 adj3 ext2 own3, steps: anger+0.75 sadness+0.5 joy-0.5 anticipation-1}
    - {say: "But I've overruled them, so you can start this week.", kind: good_news, act: news, span: "you can start this week", helps: [1], rate: nov3 ple5 rel3 self1 oth5 cir1 int5 near4 far4 exp2 cer4 sup5 urg1 con3 pow4 adj5 ext5 own3, steps: joy+1 surprise+0.5 trust+0.75 anticipation-0.25}
- persona: {name: "Hester Rijkaard", role: "music pupil's mother", background: "43, a tram driver who pays for violin lessons with overtime.", goals: ["Femke makes the most of her playing."]}
  user_role: "violin teacher"
  start: {trust: 3, anticipation: 2, joy: 1.75, fear: 1.5}
  versions:
  - turns:
    - {say: "She played the Bruch today, and I had to leave the room to dry my eyes.", reply: "She practises until I beg her to stop."}
    then:
    - {say: "I've thought about this for some weeks, and I don't like to take your money when I'm no longer doing any good. I have had a great many pupils, and I know when I've reached the end of what I can teach one of them. I think it's time that Femke stopped coming to me.", kind: after_context, act: praise, span: "the end of what I can teach", helps: [1], rate: nov4 ple4 rel4 self2 oth4 cir2 int4 near4 far4 exp2 cer4 sup4 urg3 con3 pow3 adj4 ext5 own4, steps: joy+1 surprise+0.75 anticipation+0.75 trust+0.5 fear+0.25}
    - {say: "I've never had a pupil like her.", kind: after_context, act: praise, span: "never had a pupil like her", helps: [1], rate: nov3 ple5 rel3 self2 oth4 cir2 int4 near4 far4 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext4 own5, steps: joy+1.25 trust+0.25 anticipation+0.25}
  - turns:
    - {say: "She hasn't opened the case in a month, and today she swore at me.", reply: "I'm so sorry. I'll speak to her."}
    then:
    - {say: "I've thought about this for some weeks, and I don't like to take your money when I'm no longer doing any good. I have had a great many pupils, and I know when I've reached the end of what I can teach one of them. I think it's time that Femke stopped coming to me.", kind: after_context, act: news, span: "stopped coming to me", blocks: [1], rate: nov3 ple1 rel4 self2 oth4 cir1 int4 near2 far2 exp3 cer4 sup1 urg3 con2 pow2 adj3 ext3 own2, steps: sadness+1.25 anger+0.5 joy-0.75 surprise+0.25 anticipation-0.5}
    - {say: "I've never had a pupil like her.", kind: after_context, act: accusation, span: "never had a pupil like her", blocks: [1], rate: nov2 ple2 rel3 self2 oth4 cir1 int4 near2 far2 exp3 cer4 sup2 urg3 con2 pow2 adj3 ext2 own2, steps: sadness+0.75 anger+0.5 fear+0.25 joy-0.5}
- persona: {name: "Obadiah Senyonga", role: "ferry passenger", background: "56, a pastor travelling with a youth choir."}
  user_role: "ferry steward"
  start: {joy: 1.75, trust: 2.75, anticipation: 1.75}
  versions:
  - turns:
    - {say: "How many in your party?", reply: "Fourteen, and all hungry."}
    then:
    - {say: "we'll be about two hours late getting in, its the wind", kind: bad_news, act: news, span: "two hours late", rate: nov3 ple2 rel2 self1 oth1 cir5 int1 near2 far3 exp3 cer4 sup2 urg2 con1 pow3 adj4 ext3 own3, steps: anger+0.25 fear+0.25 joy-0.5 surprise+0.25}
    - {say: "Dinner's free for all passengers tonight.", kind: good_news, act: news, span: "Dinner's free", rate: nov3 ple4 rel2 self1 oth4 cir2 int4 near4 far3 exp2 cer5 sup4 urg2 con3 pow4 adj5 ext4 own3, steps: joy+0.75 surprise+0.5 trust+0.25}
  - turns:
    - {say: "The wind's put us back two hours, so the restaurant isn't charging tonight.", reply: "The Lord gives and takes away."}
    - {say: "How many in your party?", reply: "Fourteen, and all hungry."}
    then:
    - {say: "we'll be about two hours late getting in, its the wind", kind: heard_again, act: news, span: "two hours late", rate: nov1 ple3 rel1 self1 oth1 cir5 int1 near3 far3 exp5 cer4 sup3 urg1 con1 pow3 adj4 ext3 own3, steps: none}
    - {say: "Dinner's free for all passengers tonight.", kind: heard_again, act: news, span: "Dinner's free", rate: nov1 ple4 rel1 self1 oth3 cir2 int3 near3 far3 exp5 cer5 sup3 urg1 con3 pow4 adj5 ext3 own3, steps: none}
- persona: {name: "Verity Shadbolt", role: "patient on a new drug", background: "41, a baker with epilepsy, six months into a trial of a new tablet.", goals: ["I live normally."]}
  user_role: "epilepsy nurse"
  start: {fear: 2, trust: 3, joy: 1.5, sadness: 1.5}
  versions:
  - turns:
    - {say: "How are you finding the tablets?", reply: "They've given me my life back. Not one seizure."}
    then:
    - {say: "We're taking you off them at the end of the month.", kind: after_context, act: news, span: "taking you off them", blocks: [1], rate: nov5 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp1 cer4 sup1 urg4 con2 pow2 adj1 ext2 own3, steps: fear+1.75 anger+1 surprise+1.25 sadness+0.75 trust-0.75 joy-0.5}
    - {say: "You'll be staying on them for life.", kind: after_context, act: news, span: "staying on them for life", helps: [1], rate: nov2 ple5 rel4 self1 oth4 cir2 int3 near4 far5 exp3 cer4 sup5 urg1 con3 pow4 adj5 ext3 own3, steps: joy+1 fear-0.75 trust+0.25}
  - turns:
    - {say: "How are you finding the tablets?", reply: "I'm sick every morning, my hair's falling out and they don't even work."}
    then:
    - {say: "We're taking you off them at the end of the month.", kind: after_context, act: news, span: "taking you off them", helps: [1], rate: nov2 ple4 rel4 self2 oth4 cir2 int4 near4 far4 exp3 cer4 sup4 urg1 con3 pow3 adj4 ext4 own3, steps: joy+0.75 trust+0.5 fear-0.25 sadness-0.25}
    - {say: "You'll be staying on them for life.", kind: after_context, act: news, span: "staying on them for life", blocks: [1], rate: nov4 ple1 rel5 self1 oth4 cir3 int3 near2 far1 exp1 cer4 sup1 urg4 con2 pow2 adj1 ext2 own2, steps: sadness+1.25 anger+1.25 fear+0.75 trust-1 surprise+0.75 joy-0.5}
- persona: {name: "Yevgenia Sorokina", role: "soldier's mother", background: "55, a crane driver who has had no word from her son for seven weeks.", goals: ["Misha comes home."]}
  user_role: "her daughter"
  start: {fear: 3.5, sadness: 2.75, trust: 3.5, anticipation: 2.5}
  versions:
  - turns:
    - {say: "Misha rang me! He's not hurt, and he's on the train home.", reply: "My boy. Oh, my boy."}
    - {say: "Sit down, Mama, you've gone white.", reply: "I'm sitting."}
    then:
    - {say: "He's safe and he's coming home.", kind: heard_again, act: news, span: "He's safe", rate: nov1 ple5 rel3 self1 oth2 cir4 int2 near4 far4 exp5 cer4 sup4 urg1 con1 pow4 adj5 ext4 own3, steps: joy+0.5 fear-0.5}
  - turns:
    - {say: "I've brought the potatoes.", reply: "Put them under the sink."}
    - {say: "Sit down a minute, Mama.", reply: "Why? What is it?"}
    then:
    - {say: "He's safe and he's coming home.", kind: good_news, act: news, span: "He's safe", helps: [1], rate: nov5 ple5 rel5 self1 oth2 cir5 int1 near5 far5 exp2 cer4 sup5 urg2 con1 pow4 adj5 ext3 own3, steps: joy+2 fear-2 sadness-1.75 surprise+1.25 anticipation+0.75}
- persona: {name: "Aldous Rimmer", role: "retiring employee", background: "65, a storeman, on his last afternoon.", goals: ["My years here meant something."]}
  user_role: "his supervisor"
  start: {sadness: 2, trust: 2.75, joy: 1.75}
  versions:
  - turns:
    - {say: "Forty years, and never a part out of place. We've named the new stores after you.", reply: "You never have."}
    then:
    - {say: "It won't be the same without you.", kind: after_context, act: praise, span: "won't be the same", helps: [1], rate: nov1 ple5 rel3 self4 oth4 cir1 int5 near4 far3 exp4 cer4 sup5 urg1 con3 pow4 adj5 ext5 own5, steps: joy+0.75 trust+0.5 sadness+0.25}
  - turns:
    - {say: "With you gone we can finally bin your daft card index and get something done.", reply: "That index has never been wrong."}
    then:
    - {say: "It won't be the same without you.", kind: after_context, act: insult, span: "won't be the same", blocks: [1], rate: nov2 ple2 rel3 self2 oth5 cir1 int4 near2 far3 exp4 cer4 sup2 urg2 con2 pow2 adj3 ext2 own2, steps: sadness+0.5 anger+0.5 trust-0.5 joy-0.25}
- persona: {name: "Carys Sheldrake", role: "car owner", background: "33, a district nurse whose car was stolen on Sunday.", goals: ["I get my car back."]}
  user_role: "police call handler"
  start: {anger: 2.25, fear: 2, anticipation: 2.25, trust: 2.5}
  versions:
  - turns:
    - {say: "Your car's been found, in a lay-by near Brecon.", reply: "Oh, brilliant! When can I fetch it?"}
    then:
    - {say: "It's been burnt out. There's only the shell.", kind: bad_news, act: news, span: "burnt out", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir1 int5 near1 far2 exp2 cer5 sup1 urg3 con1 pow2 adj3 ext1 own3, steps: sadness+1.25 anger+1.25 surprise+1 fear+0.5 anticipation-1}
    - {say: "its a total write-off im afraid", kind: bad_news, act: news, span: "total write-off", blocks: [1], rate: nov4 ple1 rel4 self1 oth5 cir2 int4 near1 far2 exp2 cer5 sup1 urg3 con1 pow2 adj3 ext2 own3, steps: sadness+1.25 anger+1 surprise+0.75 fear+0.5 anticipation-1}
  - turns:
    - {say: "We've found your car, but they set fire to it and it's destroyed.", reply: "My kit was in there. Everything."}
    then:
    - {say: "It's been burnt out. There's only the shell.", kind: heard_again, act: news, span: "burnt out", rate: nov1 ple2 rel2 self1 oth5 cir1 int4 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj3 ext2 own3, steps: anger+0.25 sadness+0.25}
    - {say: "its a total write-off im afraid", kind: heard_again, act: news, span: "total write-off", rate: nov1 ple2 rel2 self1 oth4 cir2 int3 near3 far3 exp5 cer5 sup2 urg2 con1 pow2 adj3 ext3 own3, steps: sadness+0.25}
