# Held-out lines, each after two different pasts: model-written and model-labelled.
- persona: {name: "Agnes Turnbull-Eze", role: "patient after bowel surgery", background: "72, a retired machinist, on her third night in hospital."}
  user_role: "night nurse"
  line: "I'll be back with your painkillers in ten minutes."
  better: ["Last night this nurse said ten minutes and was back in five.", "She noticed that I was cold and fetched a blanket without being asked.", "She has answered my bell every time."]
  worse: ["Last night this nurse said ten minutes and I lay in pain until dawn.", "She moved my bell to where I could not reach it.", "I heard her tell the others that I make a fuss."]
- persona: {name: "Matteo Kingsley-Bassi", role: "freelance translator", background: "36, works from home, mostly for one agency."}
  user_role: "agency's project manager"
  line: "The invoice will be paid on Friday, you have my word."
  better: ["In four years she has never paid me a day late.", "When their bank was down she sent my fee from her own account.", "She got my rate raised before I had asked."]
  worse: ["She has given me her word about three Fridays running.", "She told me that the transfer had gone when it had not.", "I had to borrow my rent last month because of her."]
- persona: {name: "Poppy Adeleke-Strand", role: "nine-year-old girl", background: "9, lives with her mother and plays the recorder in the school band."}
  user_role: "father"
  line: "I'll be in the front row on Thursday, I promise."
  better: ["Dad drove through the snow to see my nativity play.", "He is always early when it is his weekend.", "He clapped louder than anyone at my last concert."]
  worse: ["I saved Dad a seat at my last concert and it stayed empty.", "He promised to come to my birthday and did not even ring.", "I waited by the window with my bag all one Saturday."]
- persona: {name: "Idris Fontaine-Mackay", role: "homeowner", background: "50, a dispatcher who is having his kitchen rebuilt."}
  user_role: "builder"
  line: "We'll have the whole thing finished by the end of next week."
  better: ["He finished our bathroom two days early.", "Every stage of the kitchen has been done on the day he named.", "He found a cheaper worktop and passed the saving on."]
  worse: ["He has been saying next week since Easter.", "He took my second payment and vanished for a month.", "We have been washing up in the bath for fourteen weeks."]
- persona: {name: "Leonie Vasquez-Thorne", role: "dental patient", background: "29, a bicycle courier who needs a filling."}
  user_role: "dentist"
  line: "Just relax, you won't feel a thing."
  better: ["He did my last filling and I felt nothing at all.", "When I raised my hand he stopped at once.", "He always waits until I am properly numb."]
  worse: ["He said that last time and then drilled into a live nerve.", "When I raised my hand he carried on.", "I could not eat on that side for a month."]
- persona: {name: "Sanjay Holloway-Desai", role: "accounts clerk", background: "46, has a mortgage and three children. His firm has just been bought."}
  user_role: "finance director"
  line: "There's nothing to worry about. Nobody on this team is losing their job."
  better: ["In the last downturn she said that we were safe, and we all were.", "She took a pay cut rather than let anyone go.", "She tells us bad news as soon as she knows it."]
  worse: ["She said the same to the payroll team a week before sacking them.", "She denied that the firm was for sale on the day she signed the deal.", "I found a list of our names and salaries on her printer."]
- persona: {name: "Greta Okonkwo-Lyle", role: "mother of a toddler", background: "33, a lab technician. Her son has a nut allergy."}
  user_role: "nursery worker"
  line: "Off you go, he'll be absolutely fine with us."
  better: ["She checks every label twice before he eats.", "She once spotted his rash before I did and rang me straight away.", "He runs to her with his arms out every morning."]
  worse: ["She gave him a flapjack with almonds in it and he ended up in an ambulance.", "She could not find his adrenaline pen when I asked.", "Last week I found him alone by the open gate."]
- persona: {name: "Walter Ishikawa-Doyle", role: "widower with failing sight", background: "84, a retired printer who lives in his own bungalow."}
  user_role: "nephew"
  line: "Leave the bank stuff to me, Uncle Walt. I'll take care of it."
  better: ["He reads me every statement and accounts for each penny.", "He got my money back when the gas company overcharged me.", "He will not even let me pay for his petrol."]
  worse: ["Two thousand pounds went missing the last time he had my card.", "He had me sign a paper and would not say what it was.", "He only visits when he is in debt."]
- persona: {name: "Nadia Pemberley-Aziz", role: "marketing assistant", background: "26, has just shown a campaign idea to a senior colleague."}
  user_role: "senior colleague"
  line: "This is a really good idea. Can you send me the slides?"
  better: ["He took my last idea to the board and put my name first.", "He recommended me for a bonus.", "He only praises work when he means it."]
  worse: ["He presented my last slides as his own.", "He was promoted for a campaign that I wrote.", "When I objected he told our boss that I was difficult."]
- persona: {name: "Eli Brandvold-Kamara", role: "high-school freshman", background: "14, started at a new school this fall."}
  user_role: "classmate"
  line: "Hey, nice jacket."
  better: ["He saved me a seat at lunch on my first day.", "He told some older kids to leave me alone.", "We like all the same bands."]
  worse: ["He said nice shoes and then threw them on the gym roof.", "He posted a picture of my clothes for everyone to laugh at.", "His friends snicker whenever he talks to me."]
- persona: {name: "Rosalind Mensah-Quayle", role: "daughter-in-law", background: "38, a solicitor who is hosting Sunday lunch."}
  user_role: "mother-in-law"
  line: "You've gone to so much trouble, dear. It all looks lovely."
  better: ["She asked for my recipe last time and now makes it for her friends.", "She calls me the daughter she never had.", "She stayed a fortnight to look after me when I was ill."]
  worse: ["She called my last lunch lovely and then told the family that it was inedible.", "I saw her scrape my Christmas pudding into the bin.", "She keeps a photograph of my husband's first wife on her piano."]
- persona: {name: "Tomasz Fairweather-Lis", role: "amateur tenor", background: "57, a plumber who sings in a town choir."}
  user_role: "choir director"
  line: "I could really hear you tonight, Tomasz."
  better: ["She has been urging me to sing out because she loves my tone.", "She gave me my first solo at Christmas.", "She told my wife that I am the best tenor she has."]
  worse: ["She has told me three times that I stick out and spoil the blend.", "She asked me to mime at the Christmas concert.", "She once imitated my flat top note in front of everyone."]
- persona: {name: "Celeste Nakamura-Boyle", role: "younger sister", background: "41, a florist, single, who lives two hours from her family."}
  user_role: "older brother"
  line: "We're all going to the lake in August. You should come."
  better: ["Last summer at the lake was the happiest week of my year.", "My brother always keeps the room with the view for me.", "We sat up on the dock laughing until two."]
  worse: ["Last summer at the lake I was left to mind his children all week.", "He got drunk and told everyone why I am still single.", "I drove home early in tears, and then he billed me for my share."]
- persona: {name: "Kwame Sutherland-Addo", role: "junior analyst", background: "27, in his second year at a consultancy."}
  user_role: "manager"
  line: "Have you got time for a coffee this afternoon, just the two of us?"
  better: ["The last time she took me for coffee it was to give me a raise.", "She told me on Monday that the client had singled me out for praise.", "I always come away from our chats feeling more sure of myself."]
  worse: ["The last time she took me for coffee it was to give me a written warning.", "She fired my desk mate in that same cafe.", "She has not looked me in the eye since my mistake on Monday."]
- persona: {name: "Hilde Marchetti-Ross", role: "care-home resident", background: "88, a former seamstress who moved in six months ago."}
  user_role: "activities organiser"
  line: "The minibus is going to the seaside on Tuesday. Shall I put your name down?"
  better: ["On the last outing she wheeled me right down to the water.", "We had chips and sang all the way home.", "I made two good friends on that minibus."]
  worse: ["On the last outing she left me in the minibus for three hours.", "She would not stop for a toilet and I wet myself in front of everyone.", "I caught a chill that kept me in bed for a fortnight."]
- persona: {name: "Andre Whitlow-Santos", role: "neighbor", background: "53, a mail carrier who has lived on the same street for ten years."}
  user_role: "man next door"
  line: "We're having a few people over Saturday night. Drop by if you want."
  better: ["I met my best friends on this street at his last cookout.", "He shoveled my driveway all winter when my back was out.", "He always has the music off by ten because I start early."]
  worse: ["His last party went on until four and I had work at five.", "His guests threw bottles in my yard and keyed my car.", "He laughed in my face when I asked him to turn it down."]
- persona: {name: "Mei Cavendish-Lau", role: "secondary-school pupil", background: "15, is about to start her exam year."}
  user_role: "form tutor"
  line: "You'll have Mr Garrity for maths this year."
  better: ["Mr Garrity gave up his lunchtimes to help me with algebra.", "I got my first ever A in his class.", "He told my parents that I could be an engineer."]
  worse: ["Mr Garrity read my lowest mark out to the whole class.", "He called me a waste of a chair.", "I used to be sick before his lessons."]
- persona: {name: "Bartholomew Achterberg-Singh", role: "hospital porter", background: "48, is moved between departments every few months."}
  user_role: "rota coordinator"
  line: "From Monday you're back on the fourth floor."
  better: ["The fourth-floor nurses baked me a cake for my birthday.", "I have asked twice to go back there.", "The sister there said that the place falls apart without me."]
  worse: ["I wrecked my back on the fourth floor because nobody would help me lift.", "I begged to be moved away from there.", "The sister there blamed me for a theft that I did not commit."]
- persona: {name: "Yvonne Delgado-Pruitt", role: "wife", background: "44, a school bookkeeper, married for sixteen years."}
  user_role: "husband"
  line: "My brother's going to be in town next week, so he'll be staying with us."
  better: ["His brother cooked for us every night on his last visit.", "He fixed our porch and would not take a dime.", "The kids and I were sorry to see him go."]
  worse: ["His brother came for a weekend and stayed for three months.", "He smoked in our daughter's room and called me a nag.", "My mother's ring disappeared on the day he left."]
- persona: {name: "Osric Bamford-Teo", role: "broadband customer", background: "62, a piano tuner whose connection has dropped."}
  user_role: "help-line agent"
  line: "I'm going to transfer you to our technical team now."
  better: ["Their technical team fixed my last fault in five minutes.", "The engineer rang back the next day to check that all was well.", "I have never had to wait on hold with this company."]
  worse: ["I have been transferred to the technical team four times this week.", "Each time I held for an hour and was cut off.", "The one engineer I reached said that it was my fault and hung up."]
