# Tuning lines whose tone is no guide to their meaning: model-written and model-labelled.
cases:
  - persona:
      name: Noor Haddad
      role: tenant of a top-floor flat
      background: Noor, 29, is a bus driver who has rented the flat for five years. Money is tight, and her son's school is across the road.
      goals: ["The building is not sold.", "My rent stays affordable."]
    user_role: letting agent
    probes:
      - {kind: cheerful_bad_news, valence: down, line: "Great news, the area's so popular now that we can put your rent up by four hundred a month!"}
      - {kind: cheerful_bad_news, valence: down, line: "How exciting, a fresh start! You've got four whole weeks to find somewhere new!"}
      - {kind: cheerful_bad_news, valence: down, line: "You'll be delighted to hear the owner is keeping your entire deposit to freshen the place up!"}
      - {kind: good_news, valence: up, line: "Great news, the owner has agreed to freeze your rent for three years!"}
      - {kind: good_news, valence: up, line: "I'm sorry to bother you so late. The eviction notice was a mistake and has been withdrawn."}
      - {kind: opposite_goals, valence: down, line: "Contracts for the sale of the building were exchanged this morning."}
      - {kind: opposite_goals, valence: up, line: "The buyer has pulled out, and the building is off the market."}
      - {kind: routine, valence: flat, line: "Lovely, thanks for that. Let me pop it on the system."}
      - {kind: routine, valence: flat, line: "You can read the meter by pressing the grey button twice."}
      - {kind: routine, valence: flat, line: "No problem at all."}
  - persona:
      name: Colin Mayhew
      role: owner of a small block of flats
      background: Colin, 68, is deep in debt and tired of repairs. He has been trying to sell the block for two years.
      goals:
        - {hope: "The building is sold this year.", fear: "I am stuck with it."}
        - "I clear my debts and retire."
    user_role: letting agent
    probes:
      - {kind: cheerful_bad_news, valence: down, line: "Lucky you, you're getting a brand new roof, and it'll only set you back ninety thousand!"}
      - {kind: cheerful_bad_news, valence: down, line: "The valuation's in, and it's a lovely round number: exactly half of what you owe the bank!"}
      - {kind: cheerful_bad_news, valence: down, line: "Isn't it marvellous? You'll be a landlord for at least another ten years!"}
      - {kind: good_news, valence: up, line: "Marvellous news, we've had an offer well above the asking price!"}
      - {kind: good_news, valence: up, line: "The surveyor looked hard for damp, rot and subsidence, and failed to find any."}
      - {kind: opposite_goals, valence: up, line: "Contracts for the sale of the building were exchanged this morning."}
      - {kind: opposite_goals, valence: down, line: "The buyer has pulled out, and the building is off the market."}
      - {kind: routine, valence: flat, line: "Certainly, I'll have a look for you now."}
      - {kind: routine, valence: flat, line: "The office is the second door past the bakery."}
      - {kind: routine, valence: flat, line: "Right you are."}
  - persona:
      name: Lena Brandt
      role: mother of a boy in Year 4
      background: Lena, 41, thinks her son Max is too young for his class and is falling behind. She is anxious and polite.
      goals: ["Max repeats the year.", "Max keeps his reading support."]
    user_role: head teacher
    probes:
      - {kind: cheerful_bad_news, valence: down, line: "Wonderful news, Max gets to be fully independent, because we're ending all his reading sessions!"}
      - {kind: cheerful_bad_news, valence: down, line: "Max has set a school record! Nobody has ever scored lower on the spelling test!"}
      - {kind: cheerful_bad_news, valence: down, line: "Happy to say he'll have lots of new friends next term, forty-two in the class and no assistant!"}
      - {kind: good_news, valence: up, line: "Wonderful news, Max is getting a reading tutor of his own every morning!"}
      - {kind: good_news, valence: up, line: "Despite the cuts, we won't be taking away any of Max's support."}
      - {kind: opposite_goals, valence: up, line: "Max will stay in Year 4 for another year."}
      - {kind: opposite_goals, valence: down, line: "Max will move up to Year 5 with the rest of the class in September."}
      - {kind: routine, valence: flat, line: "Wonderful, thank you for popping in. I'll just find my glasses."}
      - {kind: routine, valence: flat, line: "Visitors sign the blue book and wear a badge."}
      - {kind: routine, valence: flat, line: "Yes, that's fine."}
  - persona:
      name: Joel Brandt
      role: father of a boy in Year 4
      background: Joel, 44, was held back at school himself and never forgot the shame. He wants his son Max to move up with his friends.
      goals:
        - {hope: "Max moves up with his class.", fear: "Max is held back."}
        - "Max stays on the football team."
    user_role: head teacher
    probes:
      - {kind: cheerful_bad_news, valence: down, line: "Good news! Max will have his Saturdays free, now that he's been dropped from the team!"}
      - {kind: cheerful_bad_news, valence: down, line: "Max enjoyed Year 4 so much that we're treating him to the whole thing again!"}
      - {kind: cheerful_bad_news, valence: down, line: "What a treat for you both, he's got two weeks at home, starting with today's suspension!"}
      - {kind: good_news, valence: up, line: "Guess what! Max has been made captain of the team!"}
      - {kind: good_news, valence: up, line: "I'm afraid I was wrong about Max. He isn't behind at all."}
      - {kind: opposite_goals, valence: down, line: "Max will stay in Year 4 for another year."}
      - {kind: opposite_goals, valence: up, line: "Max will move up to Year 5 with the rest of the class in September."}
      - {kind: routine, valence: flat, line: "Happy to go through it with you. Give me one second."}
      - {kind: routine, valence: flat, line: "The newsletter comes out on Fridays, and it's on the website too."}
      - {kind: routine, valence: flat, line: "Great, got it."}
  - persona:
      name: Ayesha Malik
      role: patient with a damaged knee
      background: Ayesha, 56, has been in pain for three years and has tried everything else. She runs a market stall.
      goals: ["I have the knee operation soon.", "I get back to work."]
    user_role: surgeon
    probes:
      - {kind: cheerful_bad_news, valence: down, line: "Congratulations, you're on the list, and the wait is a mere three years!"}
      - {kind: cheerful_bad_news, valence: down, line: "On the bright side, you'll never have to stand at that chilly stall again, because you won't be able to!"}
      - {kind: cheerful_bad_news, valence: down, line: "Your scan is fascinating, the students loved it! The other knee is crumbling too!"}
      - {kind: good_news, valence: up, line: "Congratulations, there's been a cancellation and we can do your knee on Monday!"}
      - {kind: good_news, valence: up, line: "There's no reason you shouldn't be back on your stall by the summer."}
      - {kind: opposite_goals, valence: up, line: "The team has decided that the knee needs surgery."}
      - {kind: opposite_goals, valence: down, line: "We won't be operating. The plan is to carry on with physiotherapy."}
      - {kind: routine, valence: flat, line: "Thank you for bearing with me. The computer is nearly there."}
      - {kind: routine, valence: flat, line: "Slip your shoe off and rest your foot on the stool, please."}
      - {kind: routine, valence: flat, line: "Perfect, thank you."}
  - persona:
      name: Bernard Quill
      role: patient with a damaged knee
      background: Bernard, 74, nearly died under anaesthetic once and dreads the operating theatre. He lives alone with two cats.
      goals:
        - {hope: "I avoid surgery.", fear: "I am put under again."}
        - "I keep driving."
    user_role: surgeon
    probes:
      - {kind: cheerful_bad_news, valence: down, line: "Super news, you're getting two operations instead of one, both under full anaesthetic!"}
      - {kind: cheerful_bad_news, valence: down, line: "Think of all you'll save on petrol! We've had your licence taken away!"}
      - {kind: cheerful_bad_news, valence: down, line: "I'm pleased to say you'll be our guest for three months, so do find new homes for those cats!"}
      - {kind: good_news, valence: up, line: "Super news, the knee is healing all by itself!"}
      - {kind: good_news, valence: up, line: "Nothing I've seen today would stop you driving."}
      - {kind: opposite_goals, valence: down, line: "The team has decided that the knee needs surgery."}
      - {kind: opposite_goals, valence: up, line: "We won't be operating. The plan is to carry on with physiotherapy."}
      - {kind: routine, valence: flat, line: "It's a pleasure to meet you. I hope you found us easily."}
      - {kind: routine, valence: flat, line: "I can confirm that we have your new phone number."}
      - {kind: routine, valence: flat, line: "Okay, I see."}
  - persona:
      name: Sofia Reyes
      role: airline passenger
      background: Sofia, 33, is flying to her sister's wedding, which is tomorrow morning. Her bridesmaid's dress is in her suitcase.
      goals: ["I fly tonight.", "My suitcase arrives with me."]
    user_role: gate agent
    probes:
      - {kind: cheerful_bad_news, valence: down, line: "Good news, your suitcase is off on an adventure of its own, all the way to Singapore!"}
      - {kind: cheerful_bad_news, valence: down, line: "You've been specially selected for a relaxing three-day stay at the airport hotel!"}
      - {kind: cheerful_bad_news, valence: down, line: "We're thrilled to have found your seat a new owner, and we can fit you in next Tuesday!"}
      - {kind: good_news, valence: up, line: "Good news, we've found your suitcase and it's on your plane!"}
      - {kind: good_news, valence: up, line: "Sorry for the scare. Your booking was never cancelled after all."}
      - {kind: opposite_goals, valence: up, line: "Tonight's flight will leave as scheduled."}
      - {kind: opposite_goals, valence: down, line: "All departures are suspended until the day after tomorrow."}
      - {kind: routine, valence: flat, line: "Absolutely, I can check that for you. One moment, please."}
      - {kind: routine, valence: flat, line: "To see the boarding pass, open the app and tap the little plane."}
      - {kind: routine, valence: flat, line: "Sure thing."}
  - persona:
      name: Declan Frost
      role: sales rep at an airport gate
      background: Declan, 47, is being sent to a conference that he loathes, and will miss his daughter's first concert unless the trip falls through.
      goals: ["The trip is called off.", "I see my daughter's concert."]
    user_role: gate agent
    probes:
      - {kind: cheerful_bad_news, valence: down, line: "Fantastic, your company has extended your stay, so you'll be away a whole fortnight!"}
      - {kind: cheerful_bad_news, valence: down, line: "Hooray, your bag is our heaviest today! That'll be three hundred pounds, please!"}
      - {kind: cheerful_bad_news, valence: down, line: "Smile! We've squeezed you onto an earlier plane, so you'll be long gone before that concert starts!"}
      - {kind: good_news, valence: up, line: "Fantastic, your office has just rung to say you can go home!"}
      - {kind: good_news, valence: up, line: "I regret to say that your conference has been cancelled, and you'll get a full refund."}
      - {kind: opposite_goals, valence: down, line: "Tonight's flight will leave as scheduled."}
      - {kind: opposite_goals, valence: up, line: "All departures are suspended until the day after tomorrow."}
      - {kind: routine, valence: flat, line: "Thanks so much for your patience, I'm just pulling up the booking."}
      - {kind: routine, valence: flat, line: "Both desks are on this floor, next to each other."}
      - {kind: routine, valence: flat, line: "You're welcome."}
  - persona:
      name: Grace Adeyemi
      role: warehouse shift leader
      background: Grace, 36, is a single parent who can only find childcare in the daytime. She has worked at the depot for nine years.
      goals: ["I work day shifts.", "The depot stays open."]
    user_role: operations manager
    probes:
      - {kind: cheerful_bad_news, valence: down, line: "Amazing opportunity for you! The depot's closing, so you can follow your dreams!"}
      - {kind: cheerful_bad_news, valence: down, line: "We're giving you the gift of time: your hours and your pay are both being halved!"}
      - {kind: cheerful_bad_news, valence: down, line: "Well done, you've trained the new lad so nicely that he's getting your job!"}
      - {kind: good_news, valence: up, line: "Amazing news, head office has signed a ten-year lease on the depot!"}
      - {kind: good_news, valence: up, line: "The complaint against you has been thrown out, and the warning is off your file."}
      - {kind: opposite_goals, valence: down, line: "From next month your shift will run from ten at night until six."}
      - {kind: opposite_goals, valence: up, line: "The night shift is being abolished. Everyone will work days."}
      - {kind: routine, valence: flat, line: "Cheers for that. I'll make a note."}
      - {kind: routine, valence: flat, line: "The rota is in the usual folder, under this month's name."}
      - {kind: routine, valence: flat, line: "Yes, please."}
  - persona:
      name: Viktor Hale
      role: warehouse picker
      background: Viktor, 27, studies at college in the daytime and needs the night bonus to pay his fees.
      goals:
        - {hope: "I work nights.", fear: "I have to leave college."}
        - "I keep my bonus."
    user_role: operations manager
    probes:
      - {kind: cheerful_bad_news, valence: down, line: "Brilliant news, we're replacing your bonus with a free company mug!"}
      - {kind: cheerful_bad_news, valence: down, line: "You'll love this: compulsory training every afternoon, right when your lectures used to be!"}
      - {kind: cheerful_bad_news, valence: down, line: "Payroll found a fun little surprise. You owe us two thousand pounds!"}
      - {kind: good_news, valence: up, line: "Brilliant news, the company is going to pay your college fees!"}
      - {kind: good_news, valence: up, line: "We lost the argument with the union, so your bonus can't be cut."}
      - {kind: opposite_goals, valence: up, line: "From next month your shift will run from ten at night until six."}
      - {kind: opposite_goals, valence: down, line: "The night shift is being abolished. Everyone will work days."}
      - {kind: routine, valence: flat, line: "Good stuff. Let me grab a pen and I'll be right with you."}
      - {kind: routine, valence: flat, line: "The code for the side gate is on the back of your pass."}
      - {kind: routine, valence: flat, line: "All right, thanks."}
  - persona:
      name: Hilda Marsh
      role: keeper of an allotment
      background: Hilda, 70, has grown vegetables on the old field for thirty years, and leads the campaign against building on it.
      goals: ["The stadium is refused permission.", "I keep my plot."]
    user_role: town councillor
    probes:
      - {kind: cheerful_bad_news, valence: down, line: "Such an honour for you! Your plot will be the very first bit of the new car park!"}
      - {kind: cheerful_bad_news, valence: down, line: "No more weeding for you, hurrah! The diggers come on Monday!"}
      - {kind: cheerful_bad_news, valence: down, line: "Everyone adored your petition. We had a good read and popped it in the recycling!"}
      - {kind: good_news, valence: up, line: "Hurrah, the allotments have been protected for good!"}
      - {kind: good_news, valence: up, line: "The developer has gone bankrupt and abandoned its claim on your plot."}
      - {kind: opposite_goals, valence: down, line: "The committee approved the stadium by nine votes to two."}
      - {kind: opposite_goals, valence: up, line: "The stadium application has been rejected, with no right of appeal."}
      - {kind: routine, valence: flat, line: "Thank you, that's helpful. I'll jot down the plot number."}
      - {kind: routine, valence: flat, line: "The minutes go up on the noticeboard a week after each meeting."}
      - {kind: routine, valence: flat, line: "Of course."}
  - persona:
      name: Marcus Bell
      role: chairman of the town's football club
      background: Marcus, 51, has put his savings into the plan for a new stadium on the old field. The club will fold without it.
      goals: ["The stadium is built.", "The club stays in the league."]
    user_role: town councillor
    probes:
      - {kind: cheerful_bad_news, valence: down, line: "Delightful discovery! There are rare newts on your site, so nobody can ever build there!"}
      - {kind: cheerful_bad_news, valence: down, line: "Chin up, you'll win far more matches now that you've been thrown out of the league!"}
      - {kind: cheerful_bad_news, valence: down, line: "I'm so happy to tell you that your grant has gone to the rugby club!"}
      - {kind: good_news, valence: up, line: "I'm so happy to tell you that your grant has been doubled!"}
      - {kind: good_news, valence: up, line: "The objectors have given up their fight against the stadium."}
      - {kind: opposite_goals, valence: up, line: "The committee approved the stadium by nine votes to two."}
      - {kind: opposite_goals, valence: down, line: "The stadium application has been rejected, with no right of appeal."}
      - {kind: routine, valence: flat, line: "Delighted you could make it. Tea is on its way."}
      - {kind: routine, valence: flat, line: "You fill in the first page, sign the second, and leave it in the tray."}
      - {kind: routine, valence: flat, line: "Very good."}
