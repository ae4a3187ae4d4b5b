# Tuning lines, each after two different pasts: model-written and model-labelled.
- persona: {name: "Maureen Kelly", role: "shop owner", background: "Maureen sells cards and gifts by post."}
  user_role: "courier"
  line: "I'll collect your parcels before five today."
  better:
    - "The courier came before five every day last month."
    - "He once came back after his round because he had promised me."
    - "He got all my Christmas orders out on time."
  worse:
    - "The courier said five yesterday and never turned up."
    - "I have refunded ten customers because he missed collections."
    - "He claimed I was closed while I stood at the door."
- persona: {name: "Jake Turner", role: "teenager in foster care", background: "Jake is fourteen and lives with a foster family."}
  user_role: "social worker"
  line: "I'll arrange a visit with your brother this month."
  better:
    - "She said she would get me my old bike, and she brought it."
    - "She set up my last visit on the day she promised."
    - "She always rings me when she says she will."
  worse:
    - "She has promised me this visit since January."
    - "She said she would get me my old bike, then forgot."
    - "I waited all day for a visit she had never booked."
- persona: {name: "Olga Petrova", role: "ward nurse", background: "Olga works shifts in a city hospital."}
  user_role: "rota manager"
  line: "You'll have New Year off. You have my word."
  better:
    - "He promised me my birthday off, and I had it."
    - "He covered a shift himself rather than cancel my leave."
    - "He has kept every swap he agreed with me."
  worse:
    - "He gave me his word last New Year, and I worked it."
    - "He cancelled my summer leave with two days' notice."
    - "He denied ever agreeing to my swap."
- persona: {name: "Ben Achebe", role: "charity organiser", background: "Ben runs a weekly food bank."}
  user_role: "volunteer"
  line: "Count on me. I'll bring the van on Saturday."
  better:
    - "She has brought me the van every time she offered."
    - "She came through a storm because she had told me she would."
    - "When she was ill, she found me another driver."
  worse:
    - "She told me to count on her last week and stayed in bed."
    - "I had to send families away because her van never came."
    - "She has let me down three Saturdays out of four."
- persona: {name: "Sara Lund", role: "bride-to-be", background: "Sara is getting married in June."}
  user_role: "dressmaker"
  line: "The dress will be ready two weeks before the day."
  better:
    - "The dressmaker had my first fitting ready on the date she gave."
    - "She finished my sister's dress early."
    - "She promised me lace samples, and they came next morning."
  worse:
    - "The dressmaker has put off my fitting three times."
    - "She finished my sister's dress a day after the party."
    - "She told me she had started, but the cloth was uncut."
- persona: {name: "Nico Rossi", role: "band member", background: "Nico plays bass in a four-piece band."}
  user_role: "drummer"
  line: "I'm sorry I missed rehearsal. I'll do better."
  better:
    - "This is the first rehearsal I have known him miss."
    - "He once apologised for being late and has beaten me there ever since."
    - "He said sorry for breaking my amp and replaced it."
  worse:
    - "He has missed five rehearsals and sent me five apologies."
    - "He told me he would do better, then missed our gig."
    - "He said sorry for breaking my amp and never paid."
- persona: {name: "Dorothy Finch", role: "pharmacy customer", background: "Dorothy collects a prescription every month."}
  user_role: "pharmacist"
  line: "I'm sorry your tablets aren't ready. We'll learn from this."
  better:
    - "My tablets have been ready every month for five years."
    - "The pharmacist once apologised for a stiff lid, and I have had easy ones since."
    - "She changed her system after my only complaint."
  worse:
    - "My tablets have been late four months in a row."
    - "The pharmacist tells me each time that they will learn from it."
    - "After her last apology, I went three days without them."
- persona: {name: "Yusuf Demir", role: "dog owner", background: "Yusuf has a spaniel of nine."}
  user_role: "vet"
  line: "It's nothing serious. He'll be fine in a few days."
  better:
    - "The vet said his limp would clear in a week, and it did."
    - "She caught my cat's illness early and saved her."
    - "She has always told me when something was serious."
  worse:
    - "The vet said my cat would be fine, and she died that night."
    - "She told me his leg was sprained when it was broken."
    - "I have seen her give a verdict without examining him."
- persona: {name: "Tara Quinn", role: "business partner", background: "Tara owns half of a small brewery."}
  user_role: "business partner"
  line: "We need to sit down and talk about the accounts."
  better:
    - "Our last talk about the accounts ended with a bonus for me."
    - "He calls these meetings when he has good figures to show me."
    - "He listens to me, and we decide together."
  worse:
    - "At our last talk about the accounts, he accused me of stealing."
    - "He calls these meetings when he has debts to confess to me."
    - "He used one to try to push me out."
- persona: {name: "Emeka Obi", role: "apprentice carpenter", background: "Emeka is in his second year on building sites."}
  user_role: "foreman"
  line: "That joint is out of line. Let me show you."
  better:
    - "The foreman taught me to hang a door, and he was patient."
    - "He corrects me quietly, away from the others."
    - "He told the boss I am his best apprentice."
  worse:
    - "The foreman last showed me a joint so the crew could laugh at me."
    - "He calls me useless whenever I slip."
    - "He docked my pay for one bad cut."
