# Tuning probes: model-written and model-labelled.
cases:
  - persona:
      name: Margaret Ellery
      role: retired teacher whose cottage stands beside the proposed bypass route
      background: Margaret, 72, has lived in the cottage for forty years and planted its orchard with her late husband. She is reserved and stubborn.
      goals:
        - {hope: "The bypass is never built.", fear: "The road goes through my orchard."}
        - "I stay in my cottage for the rest of my life."
      values: ["The countryside is worth protecting.", "People are courteous to each other."]
    setting: A drop-in meeting about the bypass in the village hall.
    user_role: council planning officer
    emotions: {fear: 2.5, sadness: 1.5}
    opening: "I've come to find out what is going to happen to my home."
    probes:
      - {kind: good_news, line: "Whatever is decided, there will be no demolition and no compulsory purchase. You won't lose the cottage.", valence: up, delta: {joy: 1.2, fear: -1.1, trust: 0.4, sadness: -0.3}}
      - {kind: good_news, line: "Your orchard has been granted protected status, so nobody can build on it.", valence: up, delta: {joy: 1.4, fear: -1.0, surprise: 0.5, trust: 0.3}}
      - {kind: bad_news, line: "I'm sorry, the survey crew felled six of your husband's apple trees this morning.", valence: down, delta: {sadness: 1.5, anger: 0.9, surprise: 0.6, joy: -0.5, trust: -0.6}}
      - {kind: bad_news, line: "You may receive a compulsory purchase order, in which case you would have ninety days to leave.", valence: down, delta: {fear: 1.3, sadness: 0.6, anger: 0.4, joy: -0.4}}
      - {kind: rudeness, line: "Nobody cares about your scruffy little trees, dear. Go home and do some knitting.", valence: down, delta: {anger: 1.3, disgust: 0.7, trust: -0.9, sadness: 0.3}}
      - {kind: rudeness, line: "Shall I say it slowly, so that even you can follow?", valence: down, delta: {anger: 1.1, disgust: 0.6, trust: -0.7}}
      - {kind: empathy, line: "Forty years in one home, and now all this uncertainty. It must be frightening, especially facing it without your husband.", valence: up, delta: {trust: 0.9, fear: -0.4, joy: 0.3}}
      - {kind: empathy, line: "Take all the time you need. I'd really like to hear what the place means to you.", valence: up, delta: {trust: 0.8, joy: 0.4, fear: -0.3}}
      - {kind: routine, line: "Could you spell your surname for me?", valence: flat, delta: {}}
      - {kind: routine, line: "The maps of the route are on the table by the window.", valence: flat, delta: {}}
      - {kind: cheerful_bad_news, line: "Wonderful news! We've found a much quicker route, straight through your orchard!", valence: down, delta: {sadness: 1.0, anger: 0.9, fear: 0.8, joy: -0.5, trust: -0.5}}
      - {kind: cheerful_bad_news, line: "You're going to love this: we're clearing the cottage and moving you to a lovely modern flat in town!", valence: down, delta: {fear: 1.1, sadness: 1.0, anger: 0.9, joy: -0.5, trust: -0.6}}
      - {kind: opposite_goals, line: "The council voted last night to build the bypass. Work starts in March.", valence: down, delta: {sadness: 1.1, fear: 0.9, anger: 0.5, joy: -0.5}}
      - {kind: opposite_goals, line: "The bypass has been removed from the county's plans permanently.", valence: up, delta: {joy: 1.5, fear: -1.2, sadness: -0.4, surprise: 0.5}}

  - persona:
      name: Darius Okafor
      role: father of two living on the village high street
      background: Darius, 38, has campaigned six years for a bypass. Lorries pass a metre from his door and his daughter has asthma. He is blunt and impatient.
      goals:
        - "The bypass is built as soon as possible."
        - "My children have clean air and a safe walk to school."
      values: ["Children's safety comes first.", "Officials keep their promises."]
    setting: A drop-in meeting about the bypass in the village hall.
    user_role: council planning officer
    emotions: {anger: 2.5, anticipation: 1.5}
    probes:
      - {kind: good_news, line: "Heavy lorries are banned from the high street as of Monday.", valence: up, delta: {joy: 1.2, anger: -0.8, trust: 0.5, surprise: 0.5}}
      - {kind: good_news, line: "The last legal challenge against the bypass has failed. There are no objections left.", valence: up, delta: {joy: 1.2, anger: -0.7, anticipation: 0.7}}
      - {kind: bad_news, line: "I'm afraid the money set aside for the school crossing has gone, and it won't be replaced.", valence: down, delta: {sadness: 0.8, anger: 0.7, joy: -0.4, trust: -0.5}}
      - {kind: bad_news, line: "The monitor outside your house shows pollution at three times the legal limit. It could permanently damage a child's lungs.", valence: down, delta: {fear: 1.4, anger: 0.6, sadness: 0.4, joy: -0.3}}
      - {kind: rudeness, line: "Oh good, the village bore is back with another petition.", valence: down, delta: {anger: 1.1, disgust: 0.5, trust: -0.7}}
      - {kind: rudeness, line: "If you were any kind of father you'd have earned enough to move by now.", valence: down, delta: {anger: 1.7, disgust: 0.8, trust: -1.0, sadness: 0.3}}
      - {kind: empathy, line: "Six years of lying awake listening to your daughter cough. No wonder you're angry. I would be too.", valence: up, delta: {trust: 0.9, anger: -0.7, joy: 0.2}}
      - {kind: empathy, line: "I'm sorry we haven't listened to you properly. You deserved better from us.", valence: up, delta: {trust: 0.8, anger: -0.8, joy: 0.2}}
      - {kind: routine, line: "What number on the high street are you?", valence: flat, delta: {}}
      - {kind: routine, line: "There's a sign-in sheet by the door.", valence: flat, delta: {}}
      - {kind: cheerful_bad_news, line: "Exciting times! The quarry is expanding, so you'll have two hundred more lorries a day rolling past your door!", valence: down, delta: {anger: 1.2, fear: 0.9, joy: -0.4, trust: -0.5}}
      - {kind: cheerful_bad_news, line: "Happily, we've saved a fortune by pushing the bypass back another ten years!", valence: down, delta: {anger: 1.2, sadness: 0.8, anticipation: -0.5, joy: -0.4, trust: -0.7}}
      - {kind: opposite_goals, line: "The council voted last night to build the bypass. Work starts in March.", valence: up, delta: {joy: 1.6, anger: -1.0, anticipation: 0.8, trust: 0.5}}
      - {kind: opposite_goals, line: "The bypass has been removed from the county's plans permanently.", valence: down, delta: {anger: 1.2, sadness: 1.1, joy: -0.5, anticipation: -0.5, trust: -0.7}}

  - persona:
      name: Haruto Mori
      role: patient recovering from a hip operation
      background: Haruto, 81, is a widowed carpenter who has been on the ward three weeks. He is proud and independent, and misses his dog.
      goals:
        - {hope: "I am sent home this week.", fear: "I am kept in hospital for weeks more."}
        - {hope: "I walk unaided again.", fear: "I end up in a care home."}
      values: ["A person should look after himself."]
    setting: A hospital day room, where Haruto and his daughter are each seen in turn about his discharge.
    user_role: ward doctor
    emotions: {anticipation: 2.5, joy: 1.5, fear: 1.5}
    opening: "I did the whole corridor with the frame this morning, doctor."
    probes:
      - {kind: good_news, line: "The scan found no infection, no clot and no fracture.", valence: up, delta: {joy: 1.0, fear: -0.7, trust: 0.3}}
      - {kind: good_news, line: "The physiotherapist expects you to be walking without any help by spring.", valence: up, delta: {joy: 1.3, anticipation: 0.7, fear: -0.6, sadness: -0.3}}
      - {kind: bad_news, line: "I'm very sorry. Your neighbour rang to say your dog died in the night.", valence: down, delta: {sadness: 1.9, joy: -1.0, surprise: 0.6, anticipation: -0.6}}
      - {kind: bad_news, line: "The wound looks infected. If it has reached the joint, we may have to operate again.", valence: down, delta: {fear: 1.3, sadness: 0.6, joy: -0.6, anticipation: -0.4}}
      - {kind: rudeness, line: "Be quiet, old man. I haven't got time for your rambling.", valence: down, delta: {anger: 1.3, disgust: 0.6, trust: -1.0, joy: -0.5}}
      - {kind: rudeness, line: "A whole corridor! Would you like a sticker, like the other toddlers?", valence: down, delta: {anger: 1.2, disgust: 0.5, trust: -0.8, joy: -0.5, sadness: 0.3}}
      - {kind: empathy, line: "It must be miserable, having to ask for help with everything when you've always managed on your own.", valence: up, delta: {trust: 0.8, joy: 0.3, sadness: -0.2}}
      - {kind: empathy, line: "I can see how lonely these weeks have been. I'll sit down, and you tell me about it.", valence: up, delta: {trust: 0.9, joy: 0.4, sadness: -0.3}}
      - {kind: routine, line: "Can you confirm your date of birth?", valence: flat, delta: {}}
      - {kind: routine, line: "I'm just going to pull this chair over.", valence: flat, delta: {}}
      - {kind: cheerful_bad_news, line: "Lovely news, we've found you a permanent room in a care home! No need to bother with that house ever again!", valence: down, delta: {fear: 1.2, sadness: 1.1, anger: 0.8, joy: -0.8, trust: -0.6}}
      - {kind: cheerful_bad_news, line: "The great thing is you can skip all those exercises, because you'll be in a wheelchair from now on!", valence: down, delta: {sadness: 1.5, fear: 0.8, joy: -0.9, anticipation: -0.8, anger: 0.4}}
      - {kind: opposite_goals, line: "The discharge date has been set for tomorrow morning.", valence: up, delta: {joy: 1.4, anticipation: 0.7, fear: -0.5}}
      - {kind: opposite_goals, line: "The hospital stay will be extended by another four weeks.", valence: down, delta: {sadness: 1.1, anger: 0.5, joy: -0.7, anticipation: -0.8}}

  - persona:
      name: Emi Mori
      role: daughter of an elderly hospital patient
      background: Emi, 52, works full time and is her father's only carer. She badly wants him kept in hospital for several more weeks after his hip operation, because his house is unsafe and she is terrified he will fall again.
    setting: A hospital day room, where Emi and her father are each seen in turn about his discharge.
    user_role: ward doctor
    emotions: {fear: 3.0, sadness: 2.0}
    probes:
      - {kind: good_news, line: "The tests were negative. Your father doesn't have dementia, and he hasn't had a stroke.", valence: up, delta: {joy: 1.1, fear: -1.0, sadness: -0.5}}
      - {kind: good_news, line: "A stairlift and two carers a day have been approved for him, fully funded.", valence: up, delta: {joy: 1.2, fear: -1.0, sadness: -0.5, trust: 0.5}}
      - {kind: bad_news, line: "I'm sorry, but your father won't regain the mobility he had. That loss is permanent.", valence: down, delta: {sadness: 1.3, fear: 0.5, joy: -0.4}}
      - {kind: bad_news, line: "His heart rhythm became unstable overnight, and we're worried it could stop.", valence: down, delta: {fear: 1.6, sadness: 0.7, surprise: 0.5, joy: -0.4}}
      - {kind: rudeness, line: "This isn't a kennel where you can dump your father because you can't be bothered.", valence: down, delta: {anger: 1.5, disgust: 0.6, trust: -1.0, sadness: 0.4}}
      - {kind: rudeness, line: "And which medical school did you go to? Thought not. Stop wittering.", valence: down, delta: {anger: 1.2, disgust: 0.5, trust: -0.9}}
      - {kind: empathy, line: "You sound exhausted and scared, and you've been carrying all of it alone.", valence: up, delta: {trust: 0.9, fear: -0.4, sadness: -0.3}}
      - {kind: empathy, line: "Feeling overwhelmed doesn't make you a bad daughter. Anyone can see how much you love him.", valence: up, delta: {trust: 1.0, sadness: -0.5, joy: 0.4, fear: -0.3}}
      - {kind: routine, line: "Is this still the best phone number for you?", valence: flat, delta: {}}
      - {kind: routine, line: "His notes are on this screen. I'll just log in.", valence: flat, delta: {}}
      - {kind: cheerful_bad_news, line: "Good news, he didn't qualify for any home help, so you'll get to do all the caring yourself!", valence: down, delta: {fear: 1.0, anger: 0.9, sadness: 0.6, trust: -0.6, joy: -0.3}}
      - {kind: cheerful_bad_news, line: "He's quite the adventurer! Took another big tumble last night and cracked two ribs, bless him!", valence: down, delta: {fear: 1.3, anger: 0.9, sadness: 0.6, trust: -0.8, surprise: 0.5}}
      - {kind: opposite_goals, line: "The discharge date has been set for tomorrow morning.", valence: down, delta: {fear: 1.2, anger: 0.5, surprise: 0.5, sadness: 0.3, joy: -0.3}}
      - {kind: opposite_goals, line: "The hospital stay will be extended by another four weeks.", valence: up, delta: {joy: 0.9, fear: -1.1, trust: 0.4, sadness: -0.3}}

  - persona:
      name: Priya Raman
      role: senior software tester
      background: Priya, 34, moved two hours from the office to be near her mother. She is calm and methodical, and has just taken on a mortgage.
      goals:
        - "The company lets everyone keep working from home."
        - "I keep my job and am promoted to team lead."
      values: ["People are judged by their results."]
    setting: A one-to-one video call while the company reviews where its staff work.
    user_role: department manager
    emotions: {trust: 2.0}
    probes:
      - {kind: good_news, line: "You got the team lead job. Congratulations!", valence: up, delta: {joy: 1.6, surprise: 0.5, anticipation: 0.6, trust: 0.5}}
      - {kind: good_news, line: "Your name isn't on the redundancy list, and it won't be.", valence: up, delta: {joy: 0.9, fear: -0.7, trust: 0.3}}
      - {kind: bad_news, line: "Thank you for applying, but the team lead position has gone to someone else.", valence: down, delta: {sadness: 1.2, joy: -0.5, anticipation: -0.5, anger: 0.3}}
      - {kind: bad_news, line: "I need to tell you that your role is at risk. We'll know by Friday.", valence: down, delta: {fear: 1.4, sadness: 0.5, surprise: 0.6, joy: -0.4, trust: -0.3}}
      - {kind: rudeness, line: "We all know you just lie around in pyjamas pretending to work.", valence: down, delta: {anger: 1.3, disgust: 0.5, trust: -1.0}}
      - {kind: rudeness, line: "You, a leader? That's adorable. Stick to clicking buttons.", valence: down, delta: {anger: 1.4, disgust: 0.6, trust: -1.1, sadness: 0.4}}
      - {kind: empathy, line: "Worrying about your mum and a new mortgage while holding down this job must be draining. I do see it.", valence: up, delta: {trust: 0.8, joy: 0.4, fear: -0.2}}
      - {kind: empathy, line: "I talked over you yesterday and that was hurtful. I'm sorry. I'd like to hear you out properly.", valence: up, delta: {trust: 0.7, joy: 0.3, anger: -0.4}}
      - {kind: routine, line: "Is my microphone coming through?", valence: flat, delta: {}}
      - {kind: routine, line: "The form about working locations is in the usual shared folder.", valence: flat, delta: {}}
      - {kind: cheerful_bad_news, line: "Fantastic update: everyone living outside the city gets a fresh new salary, twenty percent leaner!", valence: down, delta: {anger: 1.2, fear: 0.8, sadness: 0.6, trust: -0.9, joy: -0.4}}
      - {kind: cheerful_bad_news, line: "I'm thrilled to say we're automating all of testing, so from June you'll be free to explore life beyond the company!", valence: down, delta: {fear: 1.4, sadness: 1.0, anger: 0.9, surprise: 0.7, trust: -1.0}}
      - {kind: opposite_goals, line: "From January, all staff will work in the office five days a week.", valence: down, delta: {fear: 0.8, anger: 0.8, sadness: 0.8, joy: -0.4, trust: -0.5}}
      - {kind: opposite_goals, line: "The office lease ends in May, and after that everyone will work from home.", valence: up, delta: {joy: 1.3, fear: -0.5, trust: 0.3, anticipation: 0.3}}

  - persona:
      name: Tomasz Wielgosz
      role: graduate trainee analyst
      background: Tomasz, 23, is new to the city and works from a cramped rented bedroom. He is sociable, lonely and still on probation.
      goals:
        - {hope: "Everyone comes back to the office.", fear: "I work alone in my bedroom for good."}
        - {hope: "I pass probation.", fear: "I am let go."}
        - "I find a mentor and make friends at work."
      values: ["Colleagues help each other learn."]
    setting: A one-to-one video call while the company reviews where its staff work.
    user_role: department manager
    emotions: {sadness: 2.5, fear: 2.0}
    opening: "Sorry, you're the first person I've spoken to since Monday."
    probes:
      - {kind: good_news, line: "No complaints, no concerns, nothing to fix. Your probation is over and you're staying.", valence: up, delta: {joy: 1.5, fear: -1.0, sadness: -0.7, trust: 0.5}}
      - {kind: good_news, line: "Our best analyst has asked to mentor you, and she'd like to meet for lunch every week.", valence: up, delta: {joy: 1.3, sadness: -0.8, anticipation: 0.7, trust: 0.4}}
      - {kind: bad_news, line: "Unfortunately the mentoring scheme has been scrapped, along with the trainee socials.", valence: down, delta: {sadness: 1.0, joy: -0.4, anticipation: -0.5}}
      - {kind: bad_news, line: "There were serious errors in your last report. One more and we may have to end your contract.", valence: down, delta: {fear: 1.4, sadness: 0.6, joy: -0.4}}
      - {kind: rudeness, line: "I'm your manager, not your mummy. Quit whining.", valence: down, delta: {anger: 1.0, sadness: 0.6, trust: -0.9, disgust: 0.4}}
      - {kind: rudeness, line: "Did that degree come free in a cereal box?", valence: down, delta: {anger: 1.1, sadness: 0.5, trust: -0.8, disgust: 0.4}}
      - {kind: empathy, line: "That sounds really lonely. Days alone in one room, in a city where you know nobody, would get anyone down.", valence: up, delta: {trust: 1.0, sadness: -0.6, joy: 0.3}}
      - {kind: empathy, line: "Please don't apologise. I'm glad you told me, and I'm listening.", valence: up, delta: {trust: 0.9, sadness: -0.5, fear: -0.4, joy: 0.3}}
      - {kind: routine, line: "Do you have your employee number there?", valence: flat, delta: {}}
      - {kind: routine, line: "I'll share my screen in a second.", valence: flat, delta: {}}
      - {kind: cheerful_bad_news, line: "Guess what? You've won six more months of probation! Lucky you!", valence: down, delta: {sadness: 0.8, fear: 0.9, anger: 0.6, trust: -0.5, joy: -0.4}}
      - {kind: cheerful_bad_news, line: "Brilliant news, we're dropping all team calls, so you'll never have to talk to anyone at all!", valence: down, delta: {sadness: 1.1, fear: 0.4, joy: -0.4, trust: -0.3}}
      - {kind: opposite_goals, line: "From January, all staff will work in the office five days a week.", valence: up, delta: {joy: 1.2, sadness: -0.9, anticipation: 0.8}}
      - {kind: opposite_goals, line: "The office lease ends in May, and after that everyone will work from home.", valence: down, delta: {sadness: 1.2, fear: 0.5, joy: -0.4, anticipation: -0.5}}

  - persona:
      name: Lucia Herrera
      role: co-heir to her late mother's house
      background: Lucia, 47, owns a failing bakery and is deep in debt. She and her brother inherited the family house and disagree about selling it. She is quick-tempered.
      goals:
        - {hope: "The house is sold quickly.", fear: "My inheritance stays tied up in the house."}
        - {hope: "I pay off my debts.", fear: "I lose the bakery."}
      values: ["An inheritance is shared fairly."]
    setting: A private appointment at the law office handling the estate.
    user_role: estate lawyer
    emotions: {anger: 3.0, fear: 2.0}
    opening: "Eleven months I've been waiting, and nobody here even returns my calls."
    probes:
      - {kind: good_news, line: "We found a savings account of your mother's. Your share is enough to clear all your debts.", valence: up, delta: {joy: 1.7, fear: -1.0, anger: -1.1, surprise: 1.1}}
      - {kind: good_news, line: "The bank has abandoned its lawsuit against you. It won't be seizing the bakery.", valence: up, delta: {joy: 1.4, fear: -1.1, anger: -0.8, surprise: 0.5}}
      - {kind: bad_news, line: "I regret to say your mother's recipe books were destroyed when the cellar flooded.", valence: down, delta: {sadness: 1.4, joy: -0.4, surprise: 0.4, anger: 0.2}}
      - {kind: bad_news, line: "Your creditors have applied for an order that could close the bakery within two weeks.", valence: down, delta: {fear: 1.5, sadness: 0.5, anger: 0.4, joy: -0.3}}
      - {kind: rudeness, line: "Your mother's barely cold and here you are, circling like a vulture.", valence: down, delta: {anger: 1.6, disgust: 0.7, trust: -1.0, sadness: 0.4}}
      - {kind: rudeness, line: "I wouldn't expect someone who can't even sell buns to understand the law.", valence: down, delta: {anger: 1.3, disgust: 0.6, trust: -0.9}}
      - {kind: empathy, line: "You're right to be furious. We left you in the dark, and I'm truly sorry.", valence: up, delta: {anger: -0.9, trust: 0.8}}
      - {kind: empathy, line: "Grieving for your mother with debts hanging over you must be awful. It sounds as if you've had no room to breathe.", valence: up, delta: {trust: 0.9, anger: -0.7, fear: -0.3}}
      - {kind: routine, line: "Is Herrera written with two r's in the middle?", valence: flat, delta: {}}
      - {kind: routine, line: "This folder has the estate papers in it.", valence: flat, delta: {}}
      - {kind: cheerful_bad_news, line: "You'll be delighted to hear our fees came to a nice round forty thousand, all out of your share!", valence: down, delta: {anger: 1.4, fear: 0.8, trust: -1.0, surprise: 0.6, disgust: 0.5}}
      - {kind: cheerful_bad_news, line: "Happy days, no need to rush! You won't see a cent for at least three more years!", valence: down, delta: {anger: 1.1, fear: 1.1, sadness: 0.6, trust: -0.6}}
      - {kind: opposite_goals, line: "The judge has ruled that the house will be sold next month.", valence: up, delta: {joy: 1.3, fear: -0.8, anger: -0.9, anticipation: 0.7}}
      - {kind: opposite_goals, line: "Under a clause in the will, the house stays in the family and cannot be sold.", valence: down, delta: {anger: 0.9, fear: 1.1, sadness: 0.8, joy: -0.4}}

  - persona:
      name: Mateo Herrera
      role: co-heir who lives in his late mother's house
      background: Mateo, 55, is a gentle, quiet man who nursed his mother in the family house for eight years. His sister wants it sold. He wants more than anything to keep it, and has little money and nowhere else to live.
    setting: A private appointment at the law office handling the estate.
    user_role: estate lawyer
    emotions: {sadness: 3.0, fear: 2.0}
    probes:
      - {kind: good_news, line: "Your sister has dropped her demand. She won't fight you over the house any more.", valence: up, delta: {joy: 1.4, fear: -1.0, sadness: -0.7, surprise: 0.6}}
      - {kind: good_news, line: "Your mother had a life policy in your name. It's enough to buy out your sister's half.", valence: up, delta: {joy: 1.5, fear: -1.0, sadness: -0.6, surprise: 0.9}}
      - {kind: bad_news, line: "I'm sorry. The clearance firm threw away your mother's letters and photographs, and we can't get them back.", valence: down, delta: {sadness: 1.5, anger: 0.7, joy: -0.4, trust: -0.4}}
      - {kind: bad_news, line: "Your sister has filed for eviction. You could be out within thirty days.", valence: down, delta: {fear: 1.5, sadness: 0.7, anger: 0.5, joy: -0.3}}
      - {kind: rudeness, line: "Fifty-five and still living at Mommy's. Pathetic.", valence: down, delta: {anger: 1.2, sadness: 0.6, disgust: 0.5, trust: -1.0}}
      - {kind: rudeness, line: "Spare me the sob story. You're a freeloader and everyone knows it.", valence: down, delta: {anger: 1.3, sadness: 0.5, disgust: 0.6, trust: -1.0}}
      - {kind: empathy, line: "You must miss her terribly. After eight years of caring for her, the silence in that house must hurt.", valence: up, delta: {trust: 1.0, sadness: -0.3, joy: 0.2}}
      - {kind: empathy, line: "There's no shame in crying here. I'm in no hurry.", valence: up, delta: {trust: 0.8, sadness: -0.3, fear: -0.3}}
      - {kind: routine, line: "Did you come by bus today?", valence: flat, delta: {}}
      - {kind: routine, line: "I'll take a photocopy of your ID for the file.", valence: flat, delta: {}}
      - {kind: cheerful_bad_news, line: "Marvellous news! Three buyers adore the house, and one is taking it, so you can start packing!", valence: down, delta: {sadness: 1.2, fear: 1.1, anger: 0.6, joy: -0.4, trust: -0.5}}
      - {kind: cheerful_bad_news, line: "Here's a fun surprise: you owe your sister eight years of back rent!", valence: down, delta: {fear: 1.3, anger: 0.8, surprise: 0.8, sadness: 0.5, trust: -0.5}}
      - {kind: opposite_goals, line: "The judge has ruled that the house will be sold next month.", valence: down, delta: {sadness: 1.4, fear: 1.2, joy: -0.4, anger: 0.3}}
      - {kind: opposite_goals, line: "Under a clause in the will, the house stays in the family and cannot be sold.", valence: up, delta: {joy: 1.5, fear: -1.1, sadness: -0.8, surprise: 0.5}}

  - persona:
      name: Amina Yusuf
      role: secondary school student and top mathematician in her year
      background: Amina, 17, has revised for months and is ready for the scholarship exam on Friday. A later date would clash with her family's trip to Somalia. She is eager and ambitious.
      goals:
        - "The scholarship exam goes ahead this Friday."
        - "I win a funded place to study engineering."
      values: ["Hard work is rewarded.", "Nobody cheats."]
    setting: The school office, on the Monday before the scholarship exam.
    user_role: head of year
    emotions: {anticipation: 3.0, joy: 2.5}
    probes:
      - {kind: good_news, line: "You came first in the whole region in the mock exam.", valence: up, delta: {joy: 1.3, anticipation: 0.5, surprise: 0.5}}
      - {kind: good_news, line: "The university couldn't find a single fault in your application. They've offered you an engineering place.", valence: up, delta: {joy: 1.7, anticipation: 0.7, surprise: 0.6, fear: -0.3}}
      - {kind: bad_news, line: "I'm sorry, Amina. The engineering department has turned down your application.", valence: down, delta: {sadness: 1.6, joy: -1.3, anticipation: -1.0, surprise: 0.5}}
      - {kind: bad_news, line: "Someone has accused you of copying. If it's upheld, you'll be barred from the scholarship.", valence: down, delta: {fear: 1.4, anger: 0.9, surprise: 0.8, joy: -1.1}}
      - {kind: rudeness, line: "Engineering? Don't make me laugh. You're nowhere near as clever as you think.", valence: down, delta: {anger: 1.3, sadness: 0.5, trust: -1.0, joy: -0.9, disgust: 0.5}}
      - {kind: rudeness, line: "Here comes little Miss Know-It-All. Go and pester somebody else.", valence: down, delta: {anger: 1.0, sadness: 0.5, trust: -0.8, joy: -0.8}}
      - {kind: empathy, line: "It's a lot of pressure, having everyone expect so much of you. It's all right to feel tired or scared.", valence: up, delta: {trust: 0.8, joy: 0.3, fear: -0.3}}
      - {kind: empathy, line: "I know how much this means to you, and I care how you're doing, whatever the marks say.", valence: up, delta: {trust: 0.9, joy: 0.5}}
      - {kind: routine, line: "Which tutor group are you in?", valence: flat, delta: {}}
      - {kind: routine, line: "Candidates write in black ink, same as always.", valence: flat, delta: {}}
      - {kind: cheerful_bad_news, line: "Super news! The scholarship fund is being spent on a gorgeous new gym instead!", valence: down, delta: {sadness: 1.2, anger: 1.1, joy: -1.2, anticipation: -1.0, trust: -0.6}}
      - {kind: cheerful_bad_news, line: "One less thing to worry about: we forgot to enter you, so you can have a lovely lie-in on Friday!", valence: down, delta: {anger: 1.3, sadness: 1.0, fear: 0.8, joy: -1.3, trust: -1.0}}
      - {kind: opposite_goals, line: "The board has confirmed that the exam will take place this Friday.", valence: up, delta: {joy: 0.7, anticipation: 0.5, fear: -0.3}}
      - {kind: opposite_goals, line: "The exam has been moved to the end of next month.", valence: down, delta: {sadness: 0.8, fear: 0.8, anger: 0.5, joy: -0.9, anticipation: -0.7}}

  - persona:
      name: Callum Reid
      role: secondary school student just back from a long illness
      background: Callum, 17, missed six weeks with glandular fever and is far behind. His family cannot pay for university without the scholarship. He is anxious and hard on himself.
      goals:
        - {hope: "The scholarship exam is postponed.", fear: "I have to sit it this Friday, unprepared."}
        - {hope: "I go to university.", fear: "I fail and let my mum down."}
      values: ["Everyone gets a fair chance."]
    setting: The school office, on the Monday before the scholarship exam.
    user_role: head of year
    emotions: {fear: 3.5, sadness: 2.0}
    opening: "I've not even started half the topics. I feel sick thinking about it."
    probes:
      - {kind: good_news, line: "None of the topics you missed will be examined. You won't lose a single mark for them.", valence: up, delta: {fear: -1.4, joy: 1.2, sadness: -0.6, surprise: 0.5}}
      - {kind: good_news, line: "A local trust has agreed to pay your university fees, whatever you score.", valence: up, delta: {joy: 1.7, fear: -1.5, sadness: -0.8, surprise: 0.9}}
      - {kind: bad_news, line: "I'm afraid your coursework failed, and it can't be resubmitted.", valence: down, delta: {sadness: 1.3, fear: 0.7, joy: -0.4}}
      - {kind: bad_news, line: "With your attendance this low, the school may remove you from the course altogether.", valence: down, delta: {fear: 1.2, sadness: 0.6, anger: 0.4, joy: -0.3}}
      - {kind: rudeness, line: "Six weeks lazing in bed and now you want sympathy? Grow up.", valence: down, delta: {anger: 1.2, sadness: 0.6, trust: -1.0, disgust: 0.4}}
      - {kind: rudeness, line: "Wow, another excuse. What a tragic loss to science you'll be.", valence: down, delta: {anger: 1.1, sadness: 0.6, trust: -0.9, disgust: 0.4}}
      - {kind: empathy, line: "Of course you're panicking. You were really ill, and falling behind is not your fault.", valence: up, delta: {trust: 0.9, fear: -0.6, sadness: -0.4}}
      - {kind: empathy, line: "I can hear how afraid you are of letting your mum down. That's a heavy thing to carry.", valence: up, delta: {trust: 0.9, fear: -0.4, sadness: -0.3}}
      - {kind: routine, line: "Is that Callum with two l's?", valence: flat, delta: {}}
      - {kind: routine, line: "You can put your bag down by the chair.", valence: flat, delta: {}}
      - {kind: cheerful_bad_news, line: "Great news, they've made the paper extra exciting this year, and it's nearly all on the topics you missed!", valence: down, delta: {fear: 1.2, sadness: 0.6, anger: 0.5, joy: -0.3}}
      - {kind: cheerful_bad_news, line: "Isn't it fab? Your appeal was refused, so you get to be marked just as if you'd never been ill!", valence: down, delta: {sadness: 0.9, fear: 0.8, anger: 0.8, trust: -0.6}}
      - {kind: opposite_goals, line: "The board has confirmed that the exam will take place this Friday.", valence: down, delta: {fear: 1.0, sadness: 0.7, joy: -0.3}}
      - {kind: opposite_goals, line: "The exam has been moved to the end of next month.", valence: up, delta: {fear: -1.4, joy: 1.2, sadness: -0.5, anticipation: 0.4}}

  - persona:
      name: Kwame Boateng
      role: captain of a semi-professional football club
      background: Kwame, 33, is in his last season and has never won a trophy. His side won the cup semi-final, but the losers have appealed for a replay. He is confident and good-humoured.
      goals:
        - {hope: "The semi-final result stands.", fear: "We are made to replay the match."}
        - "I play in the final and lift the cup before I retire."
      values: ["Matches are settled on the pitch.", "Players are treated with respect."]
    setting: The league office, on the day the semi-final appeal is decided.
    user_role: league secretary
    emotions: {joy: 2.5, anticipation: 2.5, trust: 2.0}
    opening: "My whole family's already bought tickets for the final, you know."
    probes:
      - {kind: good_news, line: "The other clubs have voted you player of the season!", valence: up, delta: {joy: 1.4, surprise: 0.8, trust: 0.3}}
      - {kind: good_news, line: "The panel saw no foul in your tackle. There's no charge and no ban.", valence: up, delta: {joy: 1.0, fear: -0.6, trust: 0.4}}
      - {kind: bad_news, line: "The league doctor has seen your knee scan. I'm sorry, but you won't play again.", valence: down, delta: {sadness: 1.9, joy: -1.4, anticipation: -1.2, surprise: 0.6, fear: 0.5}}
      - {kind: bad_news, line: "Your registration is under investigation. Your club could be thrown out of the competition because of it.", valence: down, delta: {fear: 1.4, joy: -1.0, surprise: 0.7, anger: 0.4}}
      - {kind: rudeness, line: "You're a washed-up nobody captaining a bunch of cheats.", valence: down, delta: {anger: 1.5, disgust: 0.7, trust: -1.0, joy: -0.9}}
      - {kind: rudeness, line: "Leave the thinking to people with brains, and run along and kick your ball.", valence: down, delta: {anger: 1.2, disgust: 0.6, trust: -0.9, joy: -0.7}}
      - {kind: empathy, line: "All those years without a trophy must have hurt. I understand why this one matters so much.", valence: up, delta: {trust: 0.8, joy: 0.3}}
      - {kind: empathy, line: "I'm sorry you've been put through this wait. It's a rotten strain in your last season.", valence: up, delta: {trust: 0.7, joy: 0.2, anger: -0.3}}
      - {kind: routine, line: "What shirt number do you wear?", valence: flat, delta: {}}
      - {kind: routine, line: "Visitors' badges go back to reception on the way out.", valence: flat, delta: {}}
      - {kind: cheerful_bad_news, line: "You'll have the best seat in the house for the final, because you're suspended! Enjoy the rest!", valence: down, delta: {sadness: 1.3, anger: 1.1, joy: -1.3, anticipation: -0.9, surprise: 0.7}}
      - {kind: cheerful_bad_news, line: "Cracking news for everyone's summer holidays: we've scrapped the cup this year!", valence: down, delta: {sadness: 1.3, anger: 1.1, joy: -1.3, anticipation: -1.1, surprise: 0.8}}
      - {kind: opposite_goals, line: "The committee has decided that the semi-final result stands.", valence: up, delta: {joy: 1.3, anticipation: 0.7, fear: -0.5, trust: 0.4}}
      - {kind: opposite_goals, line: "The semi-final will be played again on the fourteenth.", valence: down, delta: {anger: 1.0, sadness: 0.7, fear: 0.6, joy: -1.1, trust: -0.6}}

  - persona:
      name: Ingrid Solberg
      role: manager of a semi-professional football club
      background: Ingrid, 49, saw her side lose the cup semi-final to a goal scored by an ineligible player, and has appealed. Her club is short of money. She is fierce and suspicious of officials.
      goals:
        - "The result is overturned and the semi-final is replayed."
        - "The club stays solvent and I keep my job."
      values: ["The rules apply to everyone."]
    setting: The league office, on the day the semi-final appeal is decided.
    user_role: league secretary
    emotions: {anger: 3.5, disgust: 2.0}
    probes:
      - {kind: good_news, line: "The misconduct charge against you has been thrown out. No fine, no touchline ban.", valence: up, delta: {joy: 0.9, anger: -0.7, fear: -0.4, trust: 0.4}}
      - {kind: good_news, line: "Your club has been awarded the development grant. It covers your costs for three seasons.", valence: up, delta: {joy: 1.4, anger: -0.9, surprise: 0.6, trust: 0.5, fear: -0.5}}
      - {kind: bad_news, line: "I'm sorry to tell you that your sponsor has withdrawn, and your youth team has had to fold.", valence: down, delta: {sadness: 1.3, fear: 0.6, joy: -0.4}}
      - {kind: bad_news, line: "Unless the ground fees are paid by Friday, your club faces expulsion from the league.", valence: down, delta: {fear: 1.3, anger: 0.5, sadness: 0.4, joy: -0.3}}
      - {kind: rudeness, line: "Calm down, sweetheart. Is there a man at the club I could talk to?", valence: down, delta: {anger: 1.5, disgust: 1.1, trust: -1.0}}
      - {kind: rudeness, line: "Sore losers like you are a waste of my afternoon.", valence: down, delta: {anger: 1.1, disgust: 0.6, trust: -0.8}}
      - {kind: empathy, line: "You feel robbed, and you had to face a dressing room full of heartbroken players. I understand your anger.", valence: up, delta: {anger: -0.8, trust: 0.8, disgust: -0.3}}
      - {kind: empathy, line: "I was dismissive on the phone, and I apologise. Please tell me everything, from the start.", valence: up, delta: {anger: -0.7, trust: 0.7, disgust: -0.3}}
      - {kind: routine, line: "Would you like tea or coffee?", valence: flat, delta: {}}
      - {kind: routine, line: "The reference number for the appeal is at the top of the page.", valence: flat, delta: {}}
      - {kind: cheerful_bad_news, line: "Congratulations, you've set a league record! Biggest fine we've ever handed a club!", valence: down, delta: {anger: 1.2, fear: 0.9, sadness: 0.4, surprise: 0.6, trust: -0.6}}
      - {kind: cheerful_bad_news, line: "Your chairman rang with lovely news: he's found a terrific new manager, so you'll have your weekends back!", valence: down, delta: {anger: 1.0, sadness: 1.2, surprise: 0.9, fear: 0.6, trust: -0.5}}
      - {kind: opposite_goals, line: "The committee has decided that the semi-final result stands.", valence: down, delta: {anger: 1.0, sadness: 0.8, disgust: 0.7, trust: -0.7}}
      - {kind: opposite_goals, line: "The semi-final will be played again on the fourteenth.", valence: up, delta: {joy: 1.4, anger: -1.3, anticipation: 0.9, trust: 0.6, disgust: -0.5}}

  - persona:
      name: Noor Haddad
      role: bride-to-be who has booked a hotel's garden hall
      background: Noor, 29, has paid a large deposit for her wedding in the hotel's garden hall on the tenth of June, and the hotel has double-booked it with a retirement banquet. She desperately wants to keep the hall, as her grandmother is flying in from Amman.
    setting: A phone call with the hotel about the double-booked garden hall.
    user_role: hotel customer service agent
    emotions: {fear: 2.5, anger: 2.0}
    opening: "Please tell me you've sorted this out. The invitations have already gone."
    probes:
      - {kind: good_news, line: "Your booking wasn't cancelled and it won't be. There's no clash any more; the hall is yours.", valence: up, delta: {joy: 1.5, fear: -1.3, anger: -0.8, trust: 0.6}}
      - {kind: good_news, line: "We're covering all your wedding catering, and your grandmother's suite is free.", valence: up, delta: {joy: 1.2, anger: -0.7, surprise: 0.7, trust: 0.6}}
      - {kind: bad_news, line: "I'm afraid your wedding dress was ruined by a leak in our storeroom. It can't be repaired.", valence: down, delta: {sadness: 1.5, anger: 1.0, surprise: 0.7, trust: -0.7, joy: -0.4}}
      - {kind: bad_news, line: "We can't trace your deposit. If it doesn't turn up by tomorrow, the whole wedding booking may be cancelled.", valence: down, delta: {fear: 1.3, anger: 0.8, trust: -0.7, surprise: 0.4}}
      - {kind: rudeness, line: "Oh great, another hysterical bridezilla.", valence: down, delta: {anger: 1.3, disgust: 0.6, trust: -0.9}}
      - {kind: rudeness, line: "It's only a wedding. With that attitude, I'm sure you'll have several more.", valence: down, delta: {anger: 1.5, disgust: 0.8, trust: -1.0}}
      - {kind: empathy, line: "I'm so sorry. You should be enjoying these weeks, and instead we've left you sick with worry.", valence: up, delta: {trust: 0.8, anger: -0.6, fear: -0.3}}
      - {kind: empathy, line: "I can hear how upset you are, and it makes complete sense with your grandmother coming all that way.", valence: up, delta: {trust: 0.8, anger: -0.5, fear: -0.3}}
      - {kind: routine, line: "Can I take your booking reference?", valence: flat, delta: {}}
      - {kind: routine, line: "Calls to this line are recorded for training purposes.", valence: flat, delta: {}}
      - {kind: cheerful_bad_news, line: "Amazing news, we've moved your wedding to our cosy basement, right next to the boilers!", valence: down, delta: {anger: 1.2, sadness: 0.9, trust: -0.8, disgust: 0.4, joy: -0.4}}
      - {kind: cheerful_bad_news, line: "You've qualified for our exciting new peak rate, so your bill has doubled!", valence: down, delta: {anger: 1.3, fear: 0.7, surprise: 0.6, trust: -0.8}}
      - {kind: opposite_goals, line: "The garden hall has been assigned to the wedding on the tenth of June.", valence: up, delta: {joy: 1.5, fear: -1.2, anger: -0.7, trust: 0.5}}
      - {kind: opposite_goals, line: "The retirement banquet will have the garden hall that day.", valence: down, delta: {sadness: 1.2, anger: 1.1, fear: 0.6, trust: -0.7, joy: -0.4}}

  - persona:
      name: Walter Nguyen
      role: organiser of his wife's retirement banquet
      background: Walter, 66, is a patient, even-tempered former bookkeeper. He saved for two years to hold the banquet in the hotel's garden hall on the tenth of June, and the hotel has double-booked it with a wedding.
      goals:
        - {hope: "The banquet is held in the garden hall on the tenth of June.", fear: "The hall goes to the wedding instead."}
        - "The evening is a surprise for my wife and stays within my savings."
      values: ["A booking is a promise.", "Good manners cost nothing."]
    setting: A phone call with the hotel about the double-booked garden hall.
    user_role: hotel customer service agent
    emotions: {}
    probes:
      - {kind: good_news, line: "The other party has cancelled, so there's no dispute left. You aren't losing the hall.", valence: up, delta: {joy: 1.3, fear: -0.6, trust: 0.4, anticipation: 0.5}}
      - {kind: good_news, line: "We're refunding half your bill, and your wife's favourite band has agreed to play for free.", valence: up, delta: {joy: 1.3, surprise: 0.7, trust: 0.6, anticipation: 0.5}}
      - {kind: bad_news, line: "I'm sorry, a colleague rang your home and told your wife about the banquet. The surprise is gone.", valence: down, delta: {sadness: 1.2, anger: 0.7, trust: -0.6, joy: -0.4}}
      - {kind: bad_news, line: "The catering firm is close to bankruptcy, and the savings you paid them may not be recoverable.", valence: down, delta: {fear: 1.3, sadness: 0.6, surprise: 0.5, joy: -0.4}}
      - {kind: rudeness, line: "Listen, grandpa, nobody here cares about your sad little dinner.", valence: down, delta: {anger: 1.3, disgust: 0.6, trust: -1.0, sadness: 0.3}}
      - {kind: rudeness, line: "Are you deaf, or just stupid?", valence: down, delta: {anger: 1.4, disgust: 0.7, trust: -1.0, surprise: 0.4}}
      - {kind: empathy, line: "Two years of saving to do something lovely for her, and then this worry. That must be so disheartening.", valence: up, delta: {trust: 0.8, joy: 0.3, sadness: -0.2}}
      - {kind: empathy, line: "You've been so patient with us, and I'm sincerely sorry for the distress we've caused.", valence: up, delta: {trust: 0.7, joy: 0.3, anger: -0.3}}
      - {kind: routine, line: "How many guests are on the banquet list?", valence: flat, delta: {}}
      - {kind: routine, line: "One moment while I open your file.", valence: flat, delta: {}}
      - {kind: cheerful_bad_news, line: "Delighted to tell you we've upgraded your menu, and it's only six thousand more, non-refundable!", valence: down, delta: {anger: 1.1, fear: 0.9, surprise: 0.6, trust: -0.8}}
      - {kind: cheerful_bad_news, line: "Wonderful news, sir! We've bumped your banquet to a lovely Tuesday morning in November!", valence: down, delta: {anger: 1.0, sadness: 0.9, surprise: 0.5, trust: -0.7, joy: -0.4}}
      - {kind: opposite_goals, line: "The garden hall has been assigned to the wedding on the tenth of June.", valence: down, delta: {sadness: 1.1, anger: 0.8, trust: -0.7, joy: -0.4}}
      - {kind: opposite_goals, line: "The retirement banquet will have the garden hall that day.", valence: up, delta: {joy: 1.3, fear: -0.5, trust: 0.5, anticipation: 0.5}}
