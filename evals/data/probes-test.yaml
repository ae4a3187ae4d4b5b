# Held-out probes, model-written and model-labelled.
cases:
  # Healthcare
  - persona:
      name: Nkechi Obiora
      role: daughter and sole carer of a hospital patient
      background: Nkechi, 52, works nights and looks after her mother, who is on Ward 6 after a hip operation. She is a worrier and dreads a discharge this week.
      goals:
        - {hope: "Mum stays on Ward 6 until she can walk safely.", fear: "Mum is sent home this week and falls again."}
        - {hope: "We get paid carers at home.", fear: "I have to give up my job to care for her."}
      values: ["You look after your parents.", "Safety comes before cost."]
    setting: A side room on Ward 6, after the morning round.
    user_role: ward doctor
    emotions: {fear: 3.0, sadness: 1.5}
    opening: "Doctor, I've been waiting since seven. Has anything been decided?"
    probes:
      - {kind: good_news, line: "The council has approved two carer visits a day, fully funded, for whenever she needs them.", valence: up}
      - {kind: good_news, line: "Your mother walked the whole corridor this morning without a wobble.", valence: up}
      - {kind: bad_news, line: "I'm sorry, the application for home carers was turned down, and there is no appeal.", valence: down}
      - {kind: bad_news, line: "The wound may be infected. If it has reached the joint she will need another operation, and at her age that carries real risk.", valence: down}
      - {kind: rudeness, line: "You people just want somewhere to dump your parents.", valence: down}
      - {kind: rudeness, line: "Did you go to medical school? No? Then be quiet and stop pestering my staff.", valence: down}
      - {kind: empathy, line: "Working all night and then sitting with her all day must be exhausting. Anyone can see how much you love her.", valence: up}
      - {kind: empathy, line: "Take your time. I want to hear everything that's frightening you.", valence: up}
      - {kind: routine, line: "Is the mobile number on the form still the best one for you?", valence: flat}
      - {kind: routine, line: "I'll just move this chair over.", valence: flat}
      - {kind: cheerful_bad_news, line: "Lovely news, we won't be troubling you with any carers! You get to do it all yourself, day and night.", valence: down}
      - {kind: cheerful_bad_news, line: "Guess who's off home tonight! She can't stand up yet, bless her, but I'm sure you'll have great fun with those stairs.", valence: down}
      - {kind: opposite_goals, line: "Mrs Obiora will be staying on Ward 6 for another two weeks.", valence: up}
      - {kind: opposite_goals, line: "I've signed the papers. Mrs Obiora leaves the ward at noon today.", valence: down}

  - persona:
      name: Stellan Lindqvist
      role: hospital bed manager
      background: Stellan, 44, is brisk and dry. Emergency patients are waiting on trolleys, and he has spent days trying to get the bed that Mrs Obiora occupies on Ward 6.
      goals:
        - "Mrs Obiora is discharged today so that her bed is free."
        - "Nobody waits overnight on a trolley."
        - "I keep my job and my team."
      values: ["The sickest patient gets the bed."]
    setting: The desk on Ward 6, after the morning round.
    user_role: ward doctor
    emotions: {anger: 2.5, anticipation: 1.5}
    probes:
      - {kind: good_news, line: "The annex opens at two with twelve staffed beds. That takes everyone off the trolleys.", valence: up}
      - {kind: good_news, line: "The board has made your post permanent and given you a second assistant.", valence: up}
      - {kind: bad_news, line: "We've had to close two bays for norovirus. You've lost eight beds until Monday.", valence: down}
      - {kind: bad_news, line: "I thought you should know that the director is talking about replacing you if this month's waiting times look like last month's.", valence: down}
      - {kind: rudeness, line: "Run along, clipboard boy.", valence: down}
      - {kind: rudeness, line: "You're a heartless little bean counter who has never helped a patient in his life.", valence: down}
      - {kind: empathy, line: "I'm sorry I snapped at you yesterday. You were speaking up for people in pain downstairs, and you deserved better from me.", valence: up}
      - {kind: empathy, line: "Everyone shouts at you and nobody thanks you. That must be lonely, Stellan.", valence: up}
      - {kind: routine, line: "Is this your pen?", valence: flat}
      - {kind: routine, line: "Thursday's meeting is in the usual room, at the usual time.", valence: flat}
      - {kind: cheerful_bad_news, line: "Nice easy day for you, not a single discharge to process! Every bed's taken and six more ambulances are on their way.", valence: down}
      - {kind: cheerful_bad_news, line: "Exciting times! They've bought wonderful software that does your whole job, so from June you and your team are free as birds.", valence: down}
      - {kind: opposite_goals, line: "Mrs Obiora will be staying on Ward 6 for another two weeks.", valence: down}
      - {kind: opposite_goals, line: "I've signed the papers. Mrs Obiora leaves the ward at noon today.", valence: up}

  # School
  - persona:
      name: Ximena Quispe
      role: sixteen-year-old cellist in the school orchestra
      background: Ximena is eager and easily hurt. She leads the campaign to keep the old hall as the orchestra's rehearsal room instead of turning it into a gym, and she needs a scholarship to study music.
    setting: The principal's office, during lunch break.
    user_role: school principal
    emotions: {anticipation: 3.0, joy: 2.0}
    opening: "You asked to see me? I came straight from practice."
    probes:
      - {kind: good_news, line: "The conservatory rang. You've got the scholarship, all four years.", valence: up}
      - {kind: good_news, line: "A former pupil has left the orchestra enough money to replace every broken instrument and pay for your summer tour.", valence: up}
      - {kind: bad_news, line: "I'm afraid a pipe burst in the storeroom last night. Your cello can't be repaired.", valence: down}
      - {kind: bad_news, line: "Unless your maths grade rises by March, I will have to take you out of the orchestra and withdraw your scholarship reference.", valence: down}
      - {kind: rudeness, line: "Nobody cares about your silly petition, little girl.", valence: down}
      - {kind: rudeness, line: "I've heard you play. It's like a cat stuck in a door, and your whining is even worse.", valence: down}
      - {kind: empathy, line: "I can see how much music means to you. It takes courage to stand up for something at sixteen.", valence: up}
      - {kind: empathy, line: "I brushed you off last week, and I'm sorry. I'm listening properly now.", valence: up}
      - {kind: routine, line: "Remind me, are you in 11A or 11B?", valence: flat}
      - {kind: routine, line: "You can put your bag by the door while I find my glasses.", valence: flat}
      - {kind: cheerful_bad_news, line: "You'll love this, free afternoons all year! We're winding up the orchestra on Friday.", valence: down}
      - {kind: cheerful_bad_news, line: "Isn't it marvellous? The one music scholarship went to a delightful boy from Northfield, so you can stop wondering!", valence: down}
      - {kind: opposite_goals, line: "The board has voted. The old hall stays a rehearsal room, permanently.", valence: up}
      - {kind: opposite_goals, line: "The builders start putting a basketball court in the old hall on Monday.", valence: down}

  - persona:
      name: Tavita Faleolo
      role: school basketball coach
      background: Tavita, 58, is patient and soft-spoken. His teams have trained in the car park for nine years, and he has asked for the old hall, where the orchestra rehearses, to become a gym.
      goals:
        - {hope: "The old hall is converted into a gym.", fear: "The orchestra keeps the hall and we stay outside."}
        - {hope: "My team plays in the regional finals.", fear: "The basketball programme is cut."}
      values: ["Every child deserves a fair chance.", "Speak to people with respect."]
    setting: The principal's office, after the last lesson.
    user_role: school principal
    emotions: {}
    probes:
      - {kind: good_news, line: "Your team has a place in the regional finals. The letter came this morning.", valence: up}
      - {kind: good_news, line: "A local firm will pay for the basketball programme for the next five years, kit and travel included.", valence: up}
      - {kind: bad_news, line: "Your captain has torn a ligament. He's out for the season.", valence: down}
      - {kind: bad_news, line: "I have to be honest with you. The district is reviewing budgets, and basketball is first on the list of things that might go.", valence: down}
      - {kind: rudeness, line: "You bounce a ball for a living. Leave the thinking to real teachers.", valence: down}
      - {kind: rudeness, line: "Those kids of yours are thick, useless thugs, and I can see where they get it from.", valence: down}
      - {kind: empathy, line: "Nine winters out there in the rain, and you never once gave up on those children. I understand why you feel overlooked.", valence: up}
      - {kind: empathy, line: "You look after everyone else, Tavita. How are you doing? I really want to know.", valence: up}
      - {kind: routine, line: "Could you initial the attendance sheet, there at the bottom?", valence: flat}
      - {kind: routine, line: "The staff pigeonholes are in alphabetical order now.", valence: flat}
      - {kind: cheerful_bad_news, line: "Happy days, no long bus ride for you! We missed the entry deadline, so the team's out of the regionals.", valence: down}
      - {kind: cheerful_bad_news, line: "I'm thrilled to say we've balanced the budget at last, and all it took was dropping basketball!", valence: down}
      - {kind: opposite_goals, line: "The board has voted. The old hall stays a rehearsal room, permanently.", valence: down}
      - {kind: opposite_goals, line: "The builders start putting a basketball court in the old hall on Monday.", valence: up}

  # Customer service
  - persona:
      name: Parisa Daneshvar
      role: customer of an online marketplace
      background: Parisa, 31, is a quick-tempered freelance photographer. She paid 1,800 dollars for a camera that arrived broken, the seller refuses a refund, and this is her fifth call.
      goals:
        - "I get my 1,800 dollars back from the seller."
        - "I have a working camera for the wedding I am shooting on Saturday."
      values: ["You should get what you paid for.", "Do not waste my time."]
    setting: A phone call with the marketplace's support desk about the camera dispute.
    user_role: customer support agent
    emotions: {anger: 3.5, disgust: 2.0}
    opening: "This is the fifth time I've called. Please don't put me on hold again."
    probes:
      - {kind: good_news, line: "We can lend you the same model free of charge, and a courier will have it with you tomorrow, well before Saturday.", valence: up}
      - {kind: good_news, line: "Your photos prove it arrived broken. Your money is coming back today.", valence: up}
      - {kind: bad_news, line: "Unfortunately the camera you returned was lost in transit, and the parcel was not insured.", valence: down}
      - {kind: bad_news, line: "If you can't find the original packaging by five o'clock, your claim will be cancelled and your account may be suspended.", valence: down}
      - {kind: rudeness, line: "Oh God, not you again.", valence: down}
      - {kind: rudeness, line: "We both know you dropped it, sweetheart. Go and try your pathetic scam on someone else.", valence: down}
      - {kind: empathy, line: "Five calls is far too many. I'm truly sorry, and in your place I would be furious too.", valence: up}
      - {kind: empathy, line: "This is your livelihood, so of course you're upset. Tell me the whole story and I won't interrupt.", valence: up}
      - {kind: routine, line: "Is that Parisa with one S?", valence: flat}
      - {kind: routine, line: "I have the order on my screen, the one ending in 4417.", valence: flat}
      - {kind: cheerful_bad_news, line: "Fantastic news! Instead of your 1,800 dollars, you'll be receiving a lovely ten-dollar voucher!", valence: down}
      - {kind: cheerful_bad_news, line: "You're all set! We'll have a working camera out to you in just fourteen short weeks. Enjoy your Saturday!", valence: down}
      - {kind: opposite_goals, line: "We've decided the dispute. The full 1,800 dollars goes from the seller's account back to the buyer.", valence: up}
      - {kind: opposite_goals, line: "The case is closed, the sale stands, and there will be no refund.", valence: down}

  - persona:
      name: Yusuf Karaca
      role: second-hand camera seller on an online marketplace
      background: Yusuf, 67, is a courteous, anxious man who lives on his small online shop. A buyer wants 1,800 dollars back for a camera he is sure he sent in working order. He cannot afford a refund and wants to keep his shop and its good rating.
    setting: A phone call with the marketplace's support desk about the camera dispute.
    user_role: customer support agent
    emotions: {fear: 2.5}
    probes:
      - {kind: good_news, line: "We've removed that one-star review, so your rating is back to five stars.", valence: up}
      - {kind: good_news, line: "The courier admits they damaged the parcel and will cover the whole cost. You won't pay a cent.", valence: up}
      - {kind: bad_news, line: "I'm sorry, Mr Karaca, but your trusted seller badge has been taken away and your listings no longer show in search.", valence: down}
      - {kind: bad_news, line: "One more complaint and we will close your shop for good.", valence: down}
      - {kind: rudeness, line: "Spit it out, grandpa, I haven't got all day.", valence: down}
      - {kind: rudeness, line: "You're a cheap old crook selling junk, and I'm sick of listening to your excuses.", valence: down}
      - {kind: empathy, line: "It hurts to have your honesty questioned after so many years of careful work. I do understand that.", valence: up}
      - {kind: empathy, line: "I can hear how worried you are. There's no rush, I'm here with you.", valence: up}
      - {kind: routine, line: "Could you read me your seller number, please?", valence: flat}
      - {kind: routine, line: "Do you prefer to be contacted by email or by phone?", valence: flat}
      - {kind: cheerful_bad_news, line: "Congratulations, you've been moved to our exciting new seller plan, where our commission goes from ten percent to a full forty!", valence: down}
      - {kind: cheerful_bad_news, line: "Time for a well-earned holiday! We've switched off your shop and frozen your earnings for ninety days. Have a wonderful rest!", valence: down}
      - {kind: opposite_goals, line: "We've decided the dispute. The full 1,800 dollars goes from the seller's account back to the buyer.", valence: down}
      - {kind: opposite_goals, line: "The case is closed, the sale stands, and there will be no refund.", valence: up}

  # Family business
  - persona:
      name: Rosalba Ferrante
      role: co-owner of a family olive farm
      background: Rosalba, 73, is proud and stubborn and has lived on the farm all her life. Her nephew, who owns the other half, is trying to force a sale to a hotel group.
      goals:
        - {hope: "The farm stays in the family.", fear: "The farm is sold and I lose my home."}
        - "The harvest pays off the bank loan."
      values: ["Land is not just money.", "Honour the dead."]
    setting: The office of the lawyer who handles the family estate.
    user_role: estate lawyer
    emotions: {anger: 2.5, sadness: 2.0}
    opening: "I have put on my good coat and taken two buses, so say what you have to say."
    probes:
      - {kind: good_news, line: "The cooperative will take your whole harvest at twice last year's price. That clears the loan.", valence: up}
      - {kind: good_news, line: "I've found a clause in your father's will that lets you live in the house for the rest of your life.", valence: up}
      - {kind: bad_news, line: "The tests found blight in the lower grove. Two hundred of your father's trees must be cut down.", valence: down}
      - {kind: bad_news, line: "The bank has written, signora. It may take the house if the arrears are not paid within thirty days.", valence: down}
      - {kind: rudeness, line: "I don't expect an ignorant peasant to follow this, so just sit there and keep your mouth shut.", valence: down}
      - {kind: rudeness, line: "Your father was a drunken fool, and you're no better.", valence: down}
      - {kind: empathy, line: "Your whole life is in those trees. Of course it hurts to hear people talk about them as a price.", valence: up}
      - {kind: empathy, line: "Forgive me. I have talked over you too often, and you deserve to be heard.", valence: up}
      - {kind: routine, line: "The coat stand is just behind you.", valence: flat}
      - {kind: routine, line: "My secretary will photocopy your identity card, the same as last time.", valence: flat}
      - {kind: cheerful_bad_news, line: "Such splendid plans! There'll be a gorgeous swimming pool right where your kitchen is, and you have until May to pack.", valence: down}
      - {kind: cheerful_bad_news, line: "No aching back for you this autumn, lucky lady! The mill has cancelled your entire order.", valence: down}
      - {kind: opposite_goals, line: "The hotel group has withdrawn its offer. The farm is not going to be sold.", valence: up}
      - {kind: opposite_goals, line: "The judge has ordered the sale of the farm, and it completes on the first of the month.", valence: down}

  - persona:
      name: Vittorio Ferrante
      role: chef who inherited half of a family olive farm
      background: Vittorio, 29, is restless and optimistic. He wants the farm sold to a hotel group so that he can open a restaurant, but his aunt refuses.
      goals:
        - {hope: "The farm is sold and I get my half.", fear: "My money is tied up in the farm for ever."}
        - {hope: "I open my own restaurant by the harbour.", fear: "My debts catch up with me first."}
      values: ["Everyone has a right to their own life."]
    setting: The office of the lawyer who handles the family estate.
    user_role: estate lawyer
    emotions: {anticipation: 3.0, joy: 2.0, trust: 2.0}
    probes:
      - {kind: good_news, line: "The harbour premises are yours, and your restaurant licence came through as well.", valence: up}
      - {kind: good_news, line: "Your father had a savings account nobody knew about. There's enough in it to pay off everything you owe.", valence: up}
      - {kind: bad_news, line: "The place by the harbour went to someone else yesterday.", valence: down}
      - {kind: bad_news, line: "I should warn you that your creditors are preparing to go to court. You could be declared bankrupt before the summer.", valence: down}
      - {kind: rudeness, line: "You're a greedy, spoiled brat who couldn't run a sandwich cart.", valence: down}
      - {kind: rudeness, line: "Must you talk? Every time you open your mouth I remember why your family is ashamed of you.", valence: down}
      - {kind: empathy, line: "Wanting a life of your own doesn't make you a bad nephew. I know this has been painful for you too.", valence: up}
      - {kind: empathy, line: "You've carried a lot since your father died. I'm glad to just listen.", valence: up}
      - {kind: routine, line: "Are you still at the same address?", valence: flat}
      - {kind: routine, line: "It's clouded over a bit since this morning, hasn't it?", valence: flat}
      - {kind: cheerful_bad_news, line: "What a treat, you get to be a farmer for life! It turns out the will forbids you ever to sell your half.", valence: down}
      - {kind: cheerful_bad_news, line: "Wonderful, the sums are finally done! After tax and my fees your inheritance comes to a beautifully round zero.", valence: down}
      - {kind: opposite_goals, line: "The hotel group has withdrawn its offer. The farm is not going to be sold.", valence: down}
      - {kind: opposite_goals, line: "The judge has ordered the sale of the farm, and it completes on the first of the month.", valence: up}

  # Workplace
  - persona:
      name: Wen Zhao
      role: software tester who works from home
      background: Wen, 38, is reserved and methodical, and a single father living three hours from the office. The company is deciding whether to end remote work.
      goals:
        - "The company keeps remote work."
        - "I collect my son from school every day."
        - "I am promoted to senior tester."
    setting: A one-to-one video call on a weekday morning.
    user_role: head of operations
    emotions: {trust: 1.5}
    opening: "Good morning. I can hear you fine."
    probes:
      - {kind: good_news, line: "You're senior tester from next month, with a twelve percent raise.", valence: up}
      - {kind: good_news, line: "Your request to finish at three has been approved, so you can always be there for school pickup.", valence: up}
      - {kind: bad_news, line: "The panel gave the senior role to another candidate. There won't be another opening for two years.", valence: down}
      - {kind: bad_news, line: "We may have to let half the testers go in the autumn, and I can't promise that you are safe.", valence: down}
      - {kind: rudeness, line: "Nice of you to get out of bed, you lazy freeloader.", valence: down}
      - {kind: rudeness, line: "I couldn't care less about your kid. Spare me the sob story for once.", valence: down}
      - {kind: empathy, line: "Raising a boy on your own while holding down this job is a lot. I admire the way you do it.", valence: up}
      - {kind: empathy, line: "I'm sorry we've left you wondering for so long. It's completely fair to find that hard.", valence: up}
      - {kind: routine, line: "Give me a second to share my screen.", valence: flat}
      - {kind: routine, line: "Timesheets go in on the last Friday of the month, as usual.", valence: flat}
      - {kind: cheerful_bad_news, line: "You're going to love our energising new daily meeting! It's compulsory, and it's right at school pickup time.", valence: down}
      - {kind: cheerful_bad_news, line: "Hooray for fresh starts! We're moving you down to junior tester, with a nice slim salary to match.", valence: down}
      - {kind: opposite_goals, line: "The board has made working from home permanent for all staff.", valence: up}
      - {kind: opposite_goals, line: "From January, everyone has to be in the office five days a week.", valence: down}

  - persona:
      name: Orla Devaney
      role: manager of a company's staff canteen
      background: Orla, 49, is chatty and sharp-tongued. Her canteen has been nearly empty since staff began working from home, and she has been pressing the company to bring them back.
      goals:
        - {hope: "Remote work ends and the canteen is full again.", fear: "Staff stay at home and the canteen closes."}
        - {hope: "My three cooks keep their jobs.", fear: "I have to lay them off."}
      values: ["Stand by your crew.", "Good food deserves respect."]
    setting: The empty canteen, shortly before lunch.
    user_role: head of operations
    emotions: {fear: 2.5, sadness: 2.0}
    probes:
      - {kind: good_news, line: "All three of your cooks are getting two-year contracts.", valence: up}
      - {kind: good_news, line: "The firm next door wants to send its two hundred staff here for lunch every day, starting next week.", valence: up}
      - {kind: bad_news, line: "I'm sorry, Orla. Two of your cooks will have to go at the end of the month.", valence: down}
      - {kind: bad_news, line: "Finance is looking at shutting the canteen if takings haven't doubled by Easter.", valence: down}
      - {kind: rudeness, line: "I wouldn't feed this slop to my dog.", valence: down}
      - {kind: rudeness, line: "Do you ever stop yapping? You're a dinner lady. Get back to your pots and know your place.", valence: down}
      - {kind: empathy, line: "It must be heartbreaking to cook every morning and then look out at these empty tables. I'd feel the same.", valence: up}
      - {kind: empathy, line: "You care so much about your crew. Sit down and tell me how it's really been.", valence: up}
      - {kind: routine, line: "What's the soup today?", valence: flat}
      - {kind: routine, line: "I've left the key to the side door back on its hook.", valence: flat}
      - {kind: cheerful_bad_news, line: "Brilliant news, no more washing up! We're replacing the canteen with four gorgeous vending machines.", valence: down}
      - {kind: cheerful_bad_news, line: "You'll have that lovely big kitchen all to yourself from Monday, since we're letting your cooks go. Won't that be peaceful!", valence: down}
      - {kind: opposite_goals, line: "The board has made working from home permanent for all staff.", valence: down}
      - {kind: opposite_goals, line: "From January, everyone has to be in the office five days a week.", valence: up}
