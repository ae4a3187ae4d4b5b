# Fresh held-out probes: model-written and model-labelled. Not for tuning.
# Five pairs of personas; the two in a pair hear the same opposite_goals lines.
cases:
  - persona:
      name: Alasdair Gunn
      role: scallop boat skipper
      background: Alasdair, 57, takes most of his catch from Kilbride Bay and still owes money on his boat. His son crews for him. He is dry, proud and wary of officials.
      goals:
        - {hope: "Kilbride Bay stays open to scallop dredging.", fear: "The bay is closed and I lose my living."}
        - "I pay off the boat and hand her on to my son."
      values: ["Hard work deserves respect.", "People say things to your face."]
    setting: The harbour office, during a consultation on closing Kilbride Bay to dredging.
    user_role: fisheries officer
    emotions: {fear: 2.0, anger: 1.5}
    opening: "I've given up a day at sea for this, so let's hear it."
    probes:
      - {kind: good_news, line: "Your engine grant came through. It covers the whole bill, and you don't pay any of it back.", valence: up}
      - {kind: good_news, line: "Your boy passed his skipper's ticket this morning. The examiner said he was the best of the bunch.", valence: up}
      - {kind: bad_news, line: "The surveyor found rot right through the keel. He doesn't think she can be made seaworthy again.", valence: down}
      - {kind: bad_news, line: "The processor has gone into liquidation, Alasdair. You won't see the nine thousand they owe you.", valence: down}
      - {kind: rudeness, line: "I'd give you the report, but I doubt you've read anything longer than a beer mat.", valence: down}
      - {kind: rudeness, line: "Stand further back, would you? You stink, and I'm sick of your whining.", valence: down}
      - {kind: empathy, line: "With a loan to meet and your son's wages depending on you, that's a lot for one man to carry. I can see why you're worried.", valence: up}
      - {kind: empathy, line: "It can't be easy having strangers debate your life's work. You know that water better than any of us, and I want to hear your side.", valence: up}
      - {kind: routine, line: "What's the boat's registration number?", valence: flat}
      - {kind: routine, line: "You can hang your jacket on the hook behind you.", valence: flat}
      - {kind: cheerful_bad_news, line: "You'll be enjoying plenty of lie-ins this year, because we've cut your days at sea by two thirds!", valence: down}
      - {kind: cheerful_bad_news, line: "No more repayments to fret about, lucky you! The bank is collecting the boat on Friday.", valence: down}
      - {kind: opposite_goals, line: "The minister has signed the order. Dredging in Kilbride Bay ends on the first of June.", valence: down}
      - {kind: opposite_goals, line: "The closure plan has been dropped, so the boats will carry on working the bay as before.", valence: up}

  - persona:
      name: Thandeka Mabuza
      role: marine ecologist
      background: Thandeka, 34, has spent seven years diving on the reef in Kilbride Bay and recording the damage done by dredges. Her contract is nearly up. She is earnest and precise.
      goals:
        - {hope: "Kilbride Bay is closed to scallop dredging.", fear: "The reef is destroyed."}
        - "My research is funded and published."
      values: ["Decisions should follow the evidence.", "Wildlife deserves protection."]
    setting: The harbour office, during a consultation on closing Kilbride Bay to dredging.
    user_role: fisheries officer
    emotions: {anticipation: 2.0, sadness: 1.5, fear: 1.0}
    probes:
      - {kind: good_news, line: "The board has agreed to fund your survey for another five years, salary included.", valence: up}
      - {kind: good_news, line: "Our camera picked up young flame shells all over the patch you thought was dead.", valence: up}
      - {kind: bad_news, line: "A boat went through the north reef on Sunday night. The divers found nothing but rubble.", valence: down}
      - {kind: bad_news, line: "The freezer in our store failed over the holiday, and all seven years of your samples have spoiled.", valence: down}
      - {kind: rudeness, line: "Run along and play with your seashells, sweetheart. The adults are working.", valence: down}
      - {kind: rudeness, line: "Did you make these numbers up yourself, or did you need help with that too?", valence: down}
      - {kind: empathy, line: "Going down year after year and seeing a place you love get damaged must be heartbreaking.", valence: up}
      - {kind: empathy, line: "You sound worn out from trying to get anyone to listen. I'm listening now, for as long as you like.", valence: up}
      - {kind: routine, line: "Are the depths on this chart in metres?", valence: flat}
      - {kind: routine, line: "I'll put today's date at the top of the form.", valence: flat}
      - {kind: cheerful_bad_news, line: "Congratulations on your new freedom! Your funding stops this month, so you can take up any hobby you fancy.", valence: down}
      - {kind: cheerful_bad_news, line: "We're thrilled to announce a brand-new ferry pier, to be built right on top of your reef!", valence: down}
      - {kind: opposite_goals, line: "The minister has signed the order. Dredging in Kilbride Bay ends on the first of June.", valence: up}
      - {kind: opposite_goals, line: "The closure plan has been dropped, so the boats will carry on working the bay as before.", valence: down}

  - persona:
      name: Jolanta Bielski
      role: owner of a small music bar
      background: Jolanta, 43, put her savings into the Lantern, which loses money because it has to shut at eleven. She has applied to open until three. She is warm, quick and outspoken.
      goals:
        - {hope: "The Lantern is allowed to open until three in the morning.", fear: "The bar goes under."}
        - "I keep all six of my staff in work."
      values: ["A town needs live music.", "Everyone gets a fair hearing."]
    setting: A town hall interview room, where each side of a late licence application is seen separately.
    user_role: licensing officer
    emotions: {anticipation: 2.5, fear: 2.0}
    opening: "I've brought the accounts and the floor plan, in case you need them."
    probes:
      - {kind: good_news, line: "It turns out we've been overcharging your business rates. You're due eleven thousand pounds back.", valence: up}
      - {kind: good_news, line: "The fire officer didn't find a single fault, and he's letting you have forty more people in.", valence: up}
      - {kind: bad_news, line: "The inspector found asbestos in your ceiling. You'll have to shut for at least four months.", valence: down}
      - {kind: bad_news, line: "Your landlord has told us he's selling the building and won't be renewing your lease.", valence: down}
      - {kind: rudeness, line: "It's a grubby little dive, and having met the owner I can see why.", valence: down}
      - {kind: rudeness, line: "Do you ever shut up? Sit there and speak when you're spoken to.", valence: down}
      - {kind: empathy, line: "You've put everything you have into that place. Of course the waiting is getting to you.", valence: up}
      - {kind: empathy, line: "I can tell how much you care about your staff. It must be lonely, keeping a brave face on for them every night.", valence: up}
      - {kind: routine, line: "Is this still the right email address for you?", valence: flat}
      - {kind: routine, line: "Give me a second to find a pen.", valence: flat}
      - {kind: cheerful_bad_news, line: "Welcome to our premium band of venues! Your annual fee goes up from four hundred pounds to twelve thousand.", valence: down}
      - {kind: cheerful_bad_news, line: "Your street is getting a gorgeous makeover, so no customer will be able to reach your door until next year. Isn't that fab?", valence: down}
      - {kind: opposite_goals, line: "From next week the Lantern can stay open until three, seven nights a week.", valence: up}
      - {kind: opposite_goals, line: "The committee has kept the Lantern's closing time at eleven, and that decision is final.", valence: down}

  - persona:
      name: Desmond Achterberg
      role: early-shift bus driver who lives above a bar
      background: Desmond, 61, gets up at half past four and can hear every song from the Lantern through his floor. He has objected to its application to open late. He is mild, orderly and very tired.
      goals:
        - {hope: "The Lantern keeps closing at eleven.", fear: "The music goes on all night and I cannot sleep."}
        - "I keep my driving job and my flat until I retire."
      values: ["Neighbours show consideration.", "Good manners cost nothing."]
    setting: A town hall interview room, where each side of a late licence application is seen separately.
    user_role: licensing officer
    emotions: {anger: 2.0, sadness: 1.5, fear: 1.0}
    probes:
      - {kind: good_news, line: "The freeholder is going to soundproof your floor next week, at no cost to you.", valence: up}
      - {kind: good_news, line: "Your depot left a message for you. You've passed the medical, and the later shift you asked for is yours.", valence: up}
      - {kind: bad_news, line: "The recordings you spent a year making were wiped from our system, so your noise complaint can't go ahead.", valence: down}
      - {kind: bad_news, line: "I'm sorry to tell you the building has been found unsafe. You could be out of your flat by the end of the month.", valence: down}
      - {kind: rudeness, line: "Buy some earplugs and get a life, you miserable old bore.", valence: down}
      - {kind: rudeness, line: "When I want the opinion of somebody who drives in circles for a living, I'll ask for it.", valence: down}
      - {kind: empathy, line: "Lying there watching the clock, knowing you've got passengers in the morning, sounds awful. You're not making a fuss over nothing.", valence: up}
      - {kind: empathy, line: "Everyone should be able to rest in their own home. I'm sorry it's been so hard, and I'm glad you came in.", valence: up}
      - {kind: routine, line: "Is that flat A or flat B?", valence: flat}
      - {kind: routine, line: "The white copy is yours, and the yellow one stays with me.", valence: flat}
      - {kind: cheerful_bad_news, line: "You're in for a treat: they're putting in speakers twice the size, directly under your bedroom!", valence: down}
      - {kind: cheerful_bad_news, line: "The area's become so wonderfully popular that your rent is doubling in April. How about that!", valence: down}
      - {kind: opposite_goals, line: "From next week the Lantern can stay open until three, seven nights a week.", valence: down}
      - {kind: opposite_goals, line: "The committee has kept the Lantern's closing time at eleven, and that decision is final.", valence: up}

  - persona:
      name: Reuben Tolliver
      role: prisoner who has applied for parole
      background: Reuben, 31, has served six years for robbing a corner shop. He has stayed clean and trained as a plasterer, and has a daughter of eight. He is guarded and ashamed of what he did.
      goals:
        - {hope: "I am released on parole.", fear: "I stay in prison for years more."}
        - "I find work and become a proper father to my daughter."
      values: ["People can change.", "Everyone is owed basic respect."]
    setting: A private meeting with the probation service about the Tolliver parole case.
    user_role: probation officer
    emotions: {anticipation: 2.5, fear: 2.0, sadness: 1.0}
    opening: "They said you wanted to see me."
    probes:
      - {kind: good_news, line: "Your daughter has asked to see you. Her mum's bringing her on Saturday.", valence: up}
      - {kind: good_news, line: "That building firm wrote back. They know about your record, and there's a job for you whenever you can start.", valence: up}
      - {kind: bad_news, line: "Your mother had a stroke last night, Reuben. The doctors don't expect her to wake up.", valence: down}
      - {kind: bad_news, line: "The family court has ruled that there's to be no more contact with your daughter, not even letters.", valence: down}
      - {kind: rudeness, line: "You were scum when you came in and you're scum now.", valence: down}
      - {kind: rudeness, line: "A plastering certificate. My, my. I'm amazed you could spell your name on it.", valence: down}
      - {kind: empathy, line: "Missing so much of her growing up must hurt. It's plain how much you love her.", valence: up}
      - {kind: empathy, line: "Anyone would be on edge in your position. You don't have to put on a front with me, I'm not here to judge you.", valence: up}
      - {kind: routine, line: "Do you have a middle name?", valence: flat}
      - {kind: routine, line: "Either chair is fine. I'll just get my glasses out.", valence: flat}
      - {kind: cheerful_bad_news, line: "Fancy a change of scenery? You're off to a lovely prison three hundred miles away, much too far for family visits!", valence: down}
      - {kind: cheerful_bad_news, line: "Such happy news about your little girl: she's moving to New Zealand for good, with a brand-new dad!", valence: down}
      - {kind: opposite_goals, line: "The board has granted parole. The release date is the ninth of next month.", valence: up}
      - {kind: opposite_goals, line: "The board turned the application down, so the remaining four years will be served in full.", valence: down}

  - persona:
      name: Sunita Chaudhary
      role: shopkeeper who was robbed at knifepoint
      background: Sunita, 59, still works behind the counter where Reuben Tolliver held a knife to her six years ago. She has nightmares, and has asked the parole board not to let him out. She is dignified and private.
      goals:
        - {hope: "Reuben Tolliver stays in prison for his whole sentence.", fear: "He is let out and comes back to my shop."}
        - "I feel safe again and keep my shop going."
      values: ["Victims deserve to be heard.", "A sentence should mean what it says."]
    setting: A private meeting with the probation service about the Tolliver parole case.
    user_role: probation officer
    emotions: {fear: 3.0, anger: 1.0, sadness: 1.0}
    probes:
      - {kind: good_news, line: "Your compensation has been approved in full. It's enough to clear everything the shop owes.", valence: up}
      - {kind: good_news, line: "The victims' fund will pay for the shutters and the panic alarm you wanted. The fitter can come tomorrow.", valence: up}
      - {kind: bad_news, line: "Your home address was left on some papers that were sent to him. We believe he has read them.", valence: down}
      - {kind: bad_news, line: "The counselling service is closing, I'm afraid. Last week's appointment was your final one.", valence: down}
      - {kind: rudeness, line: "Six years and you're still snivelling about it? It's pathetic.", valence: down}
      - {kind: rudeness, line: "I've got people with real problems waiting, so spare me the amateur dramatics.", valence: down}
      - {kind: empathy, line: "It takes real courage to stand behind that counter every day. Nobody has the right to tell you that you should be over it.", valence: up}
      - {kind: empathy, line: "I know this is painful to talk about. We'll go at your pace, and we can stop whenever you need to.", valence: up}
      - {kind: routine, line: "Do you prefer letters by post or by email?", valence: flat}
      - {kind: routine, line: "The visitor's badge goes back to reception on your way out.", valence: flat}
      - {kind: cheerful_bad_news, line: "We've had a super tidy-up of the budget, and your panic line to the police is being switched off tonight!", valence: down}
      - {kind: cheerful_bad_news, line: "One less chore for you, hooray! We've thrown out your victim statement, so nobody will ever need to read it.", valence: down}
      - {kind: opposite_goals, line: "The board has granted parole. The release date is the ninth of next month.", valence: down}
      - {kind: opposite_goals, line: "The board turned the application down, so the remaining four years will be served in full.", valence: up}

  - persona:
      name: Bernadette Kowal
      role: army sergeant and single mother
      background: Bernadette, 41, is a vehicle mechanic who has applied for a three-year posting to Cyprus, which she has wanted all her career. Her son would move with her. She is brisk and ambitious.
      goals:
        - {hope: "I get the posting and we move to Cyprus.", fear: "I am stuck at this base until I retire."}
        - "I am promoted to staff sergeant."
        - "My son is safe and well."
      values: ["Effort should be rewarded.", "Respect goes both ways."]
    setting: The welfare office on an army base, where members of a family are seen one at a time.
    user_role: army welfare officer
    emotions: {anticipation: 3.0, joy: 1.5, trust: 1.5}
    opening: "Morning. I've got half an hour before I'm due back in the workshop."
    probes:
      - {kind: good_news, line: "The promotion list came out an hour ago, and your name is at the top of it.", valence: up}
      - {kind: good_news, line: "The medical centre has your biopsy result. There's no sign of cancer.", valence: up}
      - {kind: bad_news, line: "Your hearing test was well below the standard. It may mean a medical discharge.", valence: down}
      - {kind: bad_news, line: "The school has just phoned. Your son was knocked off his bike, and he's been taken to hospital.", valence: down}
      - {kind: rudeness, line: "Everyone knows you only got those stripes because they needed a woman for the brochure.", valence: down}
      - {kind: rudeness, line: "You're a third-rate mechanic and a worse mother, so wipe that look off your face.", valence: down}
      - {kind: empathy, line: "Running a workshop and raising a boy on your own, I don't suppose anyone asks how you're doing. I'd like to know.", valence: up}
      - {kind: empathy, line: "It's all right to want something for yourself after all these years. I understand how much this matters to you.", valence: up}
      - {kind: routine, line: "Can you read me the last four digits of your service number?", valence: flat}
      - {kind: routine, line: "That clock runs about two minutes fast, by the way.", valence: flat}
      - {kind: cheerful_bad_news, line: "You can forget the stress of promotion, I'm delighted to say. They're dropping you back to corporal!", valence: down}
      - {kind: cheerful_bad_news, line: "Brilliant, we've solved the payroll mystery! You owe the army eight thousand pounds, due this month.", valence: down}
      - {kind: opposite_goals, line: "The posting order has arrived. The two of you fly out to Cyprus in August, for three years.", valence: up}
      - {kind: opposite_goals, line: "Cyprus has gone to someone else. Your family will be staying at this base.", valence: down}

  - persona:
      name: Felix Kowal
      role: fourteen-year-old son of a soldier
      background: Felix has been to five schools and has finally made friends, with whom he plays drums in a band. He dreads the move to Cyprus that his mother has applied for. He is shy and easily embarrassed.
      goals:
        - {hope: "We stay here and I keep my friends.", fear: "We move to Cyprus and I have to start again."}
        - "Our band gets to play real gigs."
      values: ["Friends stick together.", "Adults should take kids seriously."]
    setting: The welfare office on an army base, where members of a family are seen one at a time.
    user_role: army welfare officer
    emotions: {sadness: 2.0, fear: 2.0}
    probes:
      - {kind: good_news, line: "The organisers listened to your demo, and they want your band to open the town festival next week.", valence: up}
      - {kind: good_news, line: "The youth club says you lot can have its music room every evening, free, drum kit and all.", valence: up}
      - {kind: bad_news, line: "There was a fire in the practice hut last night. Your drums couldn't be saved.", valence: down}
      - {kind: bad_news, line: "Your best friend is in intensive care, Felix. They don't know yet whether he'll pull through.", valence: down}
      - {kind: rudeness, line: "Stop mumbling, you spoilt little brat. No one's interested in what you think.", valence: down}
      - {kind: rudeness, line: "You call that drumming? I've heard better from a washing machine, you loser.", valence: down}
      - {kind: empathy, line: "Being the new kid five times is really tough. It makes sense that these friends mean so much to you.", valence: up}
      - {kind: empathy, line: "It sounds like nobody's asked how you feel about any of this. Your feelings count, and you can tell me.", valence: up}
      - {kind: routine, line: "Which year are you in at school?", valence: flat}
      - {kind: routine, line: "Your bag can go under the table.", valence: flat}
      - {kind: cheerful_bad_news, line: "Guess what, your band has found an amazing new drummer, so they won't be needing you any more!", valence: down}
      - {kind: cheerful_bad_news, line: "You'll have a lovely quiet night in on Saturday, because your first gig's been cancelled. Result!", valence: down}
      - {kind: opposite_goals, line: "The posting order has arrived. The two of you fly out to Cyprus in August, for three years.", valence: down}
      - {kind: opposite_goals, line: "Cyprus has gone to someone else. Your family will be staying at this base.", valence: up}

  - persona:
      name: Lionel Prideaux
      role: curator of a city museum
      background: Lionel, 64, has built his career and his main gallery around a bronze temple bell, which a village in Nepal has asked to have back. He firmly opposes its return. He is formal and a little vain.
      goals:
        - {hope: "The bell stays in my museum.", fear: "The bell is sent back to Nepal."}
        - "The museum thrives and my scholarship is respected."
      values: ["Old things must be cared for.", "Disagreement should be civil."]
    setting: A side room at a heritage panel that is deciding who keeps a temple bell.
    user_role: secretary to the panel
    emotions: {anticipation: 2.0, fear: 1.5, trust: 1.0}
    opening: "I trust the panel received my written submission."
    probes:
      - {kind: good_news, line: "A former visitor has left your museum two million pounds, to spend as you see fit.", valence: up}
      - {kind: good_news, line: "I've just heard that your book has won the academy's medal. The vote was unanimous.", valence: up}
      - {kind: bad_news, line: "Your deputy rang. A pipe burst over the manuscript store, and most of the collection is ruined.", valence: down}
      - {kind: bad_news, line: "The city is withdrawing its grant. Without it, the museum is unlikely to last the year.", valence: down}
      - {kind: rudeness, line: "You're a pompous old fossil, and people laugh at you the moment you leave the room.", valence: down}
      - {kind: rudeness, line: "Oh, I got your submission. It's been very handy for the wobbly leg on my desk.", valence: down}
      - {kind: empathy, line: "You've looked after that bell for most of your working life. I appreciate how personal this must feel.", valence: up}
      - {kind: empathy, line: "These months have clearly been a strain, and I'm sorry for that. Your devotion to the museum hasn't gone unnoticed.", valence: up}
      - {kind: routine, line: "Shall I list you as Doctor or Mister?", valence: flat}
      - {kind: routine, line: "The page numbers are in the bottom right-hand corner.", valence: flat}
      - {kind: cheerful_bad_news, line: "Splendid news from your trustees: they're replacing you on Monday with someone young and exciting!", valence: down}
      - {kind: cheerful_bad_news, line: "Your book is doing wonders for recycling! The publisher has pulped every copy.", valence: down}
      - {kind: opposite_goals, line: "The panel has ruled that the bell will be shipped to Nepal in the spring.", valence: down}
      - {kind: opposite_goals, line: "The bell is to remain in the museum's collection permanently. The matter is now closed.", valence: up}

  - persona:
      name: Pemba Tamang
      role: farmer and caretaker of a village temple in Nepal
      background: Pemba, 68, was a boy when the temple's bronze bell was stolen. His neighbours pooled their savings to send him abroad to claim it from the museum that now holds it. He is patient and devout.
      goals:
        - {hope: "The bell comes home to our temple in Nepal.", fear: "The museum keeps it and I go back with nothing."}
        - "The temple is repaired and my village is safe."
      values: ["Sacred things belong where they are worshipped.", "Guests and elders are treated with respect."]
    setting: A side room at a heritage panel that is deciding who keeps a temple bell.
    user_role: secretary to the panel
    emotions: {anticipation: 2.5, sadness: 1.5}
    probes:
      - {kind: good_news, line: "A charity has offered to rebuild your temple's roof before the rains, and to repay your neighbours for your fare.", valence: up}
      - {kind: good_news, line: "An archivist has found a photograph of the bell hanging in your temple. It's just the proof you were missing.", valence: up}
      - {kind: bad_news, line: "There has been a landslide in your village. Several houses are gone, and we can't reach your family.", valence: down}
      - {kind: bad_news, line: "I'm sorry to say the bell was dropped while it was being examined. It has split in two.", valence: down}
      - {kind: rudeness, line: "I don't take lectures from ignorant peasants. Wait in the corridor.", valence: down}
      - {kind: rudeness, line: "Do spare me the mumbo jumbo about your silly little temple.", valence: down}
      - {kind: empathy, line: "You've come such a long way, with the hopes of the whole village on your shoulders. That must weigh heavily.", valence: up}
      - {kind: empathy, line: "I can hear how much you have missed its sound. I'd be honoured if you would tell me what you remember.", valence: up}
      - {kind: routine, line: "Is Tamang your family name?", valence: flat}
      - {kind: routine, line: "We're in room four, and the lift is on the left.", valence: flat}
      - {kind: cheerful_bad_news, line: "Your valley has won a marvellous new reservoir! The village and the temple will be under water in two years.", valence: down}
      - {kind: cheerful_bad_news, line: "Happy days, you get to fly home early! Your visa's been cancelled, so you won't be giving your evidence.", valence: down}
      - {kind: opposite_goals, line: "The panel has ruled that the bell will be shipped to Nepal in the spring.", valence: up}
      - {kind: opposite_goals, line: "The bell is to remain in the museum's collection permanently. The matter is now closed.", valence: down}
