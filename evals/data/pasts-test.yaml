# Held-out lines, each after two different pasts: model-written and model-labelled.
- persona: {name: "Helen Brady", role: "homeowner", background: "Helen is having her bathroom refitted."}
  user_role: "plumber"
  line: "I'll be there on Friday to finish the job."
  better:
    - "The plumber said Monday and came on Monday."
    - "He promised me hot water by evening, and I had it."
    - "He fitted my sink on the day we agreed."
  worse:
    - "The plumber said Monday and never came."
    - "He promised me hot water, and I went a week without."
    - "I took a day off for him, and he forgot."
- persona: {name: "Owen Price", role: "junior analyst", background: "Owen has worked at an insurance firm for two years."}
  user_role: "manager"
  line: "I'll put your name forward for promotion next month."
  better:
    - "My manager promised me a pay rise, and I got it."
    - "She said she would send me on a course, and booked it that day."
    - "She told the director about my work, as she said she would."
  worse:
    - "My manager promised me a pay rise and never asked for it."
    - "She said she would put me forward last spring, then chose someone else."
    - "She has told me next month for a year."
- persona: {name: "Mia Torres", role: "schoolgirl", background: "Mia is eleven and has a part in the school play."}
  user_role: "father"
  line: "I'll be in the front row on Thursday."
  better:
    - "Dad said he would come to sports day, and he came early."
    - "He left a meeting to see my concert."
    - "He always picks me up when he says he will."
  worse:
    - "Dad said he would come to sports day, and he didn't."
    - "I saved him a seat at my concert, and it stayed empty."
    - "He promised to come to my party and sent a text instead."
- persona: {name: "Samir Haddad", role: "tenant", background: "Samir rents a flat on the second floor."}
  user_role: "landlord"
  line: "I'll have the boiler fixed this week."
  better:
    - "My landlord fixed the leak the day after I rang."
    - "She promised me new locks and fitted them that weekend."
    - "She replaced my cooker on the date she gave."
  worse:
    - "My landlord said this week about the leak, and it still drips."
    - "She promised me new locks a year ago."
    - "I have heard three dates for the cooker, and all have passed."
- persona: {name: "Ines Duarte", role: "freelance designer", background: "Ines makes logos and brochures for small firms."}
  user_role: "client"
  line: "You'll have the money by the end of the month."
  better:
    - "This client paid my last three invoices on time."
    - "He once said Friday and paid me on Wednesday."
    - "He rang to check that my fee had arrived."
  worse:
    - "This client still owes me for three invoices."
    - "He told me the end of the month in March, and again in April."
    - "He said he had paid me when he had not."
- persona: {name: "Walter Ng", role: "care home resident", background: "Walter is 86 and uses a walking frame."}
  user_role: "care assistant"
  line: "I'll be back in five minutes to help you."
  better:
    - "She said five minutes yesterday and was back in three."
    - "She comes whenever I ring my bell."
    - "She stayed past her shift because she had promised me a bath."
  worse:
    - "She said five minutes yesterday, and I waited two hours."
    - "She switched off my bell and never came back."
    - "She promised me a bath and went home."
- persona: {name: "Chloe Barnes", role: "friend", background: "Chloe shares an office with an old school friend."}
  user_role: "friend"
  line: "I won't tell anyone, I promise."
  better:
    - "I told her about my debts, and she never breathed a word."
    - "She kept my pregnancy secret for three months."
    - "People pressed her about my divorce, and she said nothing."
  worse:
    - "I told her about my debts, and the whole office knew by lunch."
    - "She swore to keep my pregnancy secret, then posted it online."
    - "I heard her joking about my divorce."
- persona: {name: "Tomas Novak", role: "restaurant chef", background: "Tomas runs the kitchen of a fish restaurant."}
  user_role: "supplier"
  line: "Your order will be with you by six tomorrow morning."
  better:
    - "This supplier's van has reached me by six all year."
    - "He drove my order over himself when it snowed."
    - "He promised me forty crabs, and forty came."
  worse:
    - "This supplier's van came at noon twice last week."
    - "He swore my order was on its way, but it had not left."
    - "He promised me forty crabs, and none came."
- persona: {name: "Aisha Bello", role: "young footballer", background: "Aisha plays in midfield for a town club."}
  user_role: "coach"
  line: "You'll get your chance in Saturday's match."
  better:
    - "Coach said I would play in the cup, and I did."
    - "He promised me extra training and came every week."
    - "He said I could take penalties, and he stuck to it."
  worse:
    - "Coach said I would play in the cup, then left me on the bench."
    - "He has promised me a game five weeks running."
    - "My family came because he said I would start, and I never played."
- persona: {name: "Peter Lindqvist", role: "doctoral student", background: "Peter is writing a thesis on river pollution."}
  user_role: "supervisor"
  line: "I'll read your chapter this weekend."
  better:
    - "My supervisor returned my last chapter in two days."
    - "She promised me a reference and sent it that night."
    - "She read my paper on holiday because she had said she would."
  worse:
    - "My supervisor has had my last chapter for six months."
    - "She promised me a reference and missed the deadline."
    - "She said she had read my paper, but she had not opened it."
- persona: {name: "Grace Mwangi", role: "hospital patient", background: "Grace is waiting for the results of a scan."}
  user_role: "consultant"
  line: "I'll ring you myself as soon as I have the results."
  better:
    - "The consultant rang me the hour my blood tests came back."
    - "He said he would write to my doctor, and he did."
    - "He came to see me after my operation, as promised."
  worse:
    - "The consultant promised to ring about my blood tests and never did."
    - "I found out my last results had sat on his desk for a month."
    - "He said he would write to my doctor, and no letter came."
- persona: {name: "Colin Reeve", role: "village resident", background: "Colin lives on the main road through his village."}
  user_role: "local councillor"
  line: "We will build the new crossing this year."
  better:
    - "The councillor promised us street lights, and they went up in May."
    - "She said she would save my bus route, and she did."
    - "She had my pavement mended within the month she gave."
  worse:
    - "The councillor promised us this crossing before the last two elections."
    - "She said she would save my bus route, then voted to cut it."
    - "I am still waiting for the street lights she announced."
- persona: {name: "Nadia Karim", role: "sister", background: "Nadia and her brother share the care of their mother."}
  user_role: "brother"
  line: "I'll look after Mum next weekend so you can get away."
  better:
    - "My brother took Mum for a week at Easter, as he promised."
    - "He has never missed his turn, so I can make plans."
    - "He arrived early last time and told me to go and rest."
  worse:
    - "My brother backed out at Easter, and I lost my holiday."
    - "He has cancelled on me the night before, three times."
    - "I sat with my bag packed, and he never arrived."
- persona: {name: "Luis Ortega", role: "taxi driver", background: "Luis has taken his taxi to the same garage for a year."}
  user_role: "mechanic"
  line: "It won't cost more than two hundred pounds."
  better:
    - "The mechanic quoted me ninety for the brakes and charged ninety."
    - "He once charged me less because the job was quick."
    - "He kept to his price when my clutch took an extra day."
  worse:
    - "The mechanic quoted me ninety for the brakes and charged three hundred."
    - "He added parts to my bill without asking."
    - "Every price he has given me has doubled."
- persona: {name: "Beth Collins", role: "flatmate", background: "Beth shares a flat with one other person."}
  user_role: "flatmate"
  line: "Lend me fifty pounds and I'll pay you back on Monday."
  better:
    - "I lent him twenty pounds, and he repaid it the next day."
    - "He always gives me his rent on time."
    - "He remembered a fiver he owed me when I had forgotten it."
  worse:
    - "I lent him eighty pounds in June and never saw it again."
    - "He says Monday every time I ask for my money."
    - "I covered his rent, and he bought a games console."
- persona: {name: "Ruth Adler", role: "wife", background: "Ruth has been married for twelve years."}
  user_role: "husband"
  line: "I'm sorry I shouted. It won't happen again."
  better:
    - "Until today, he had not raised his voice to me in years."
    - "He once apologised for working late, and has been home for dinner with me since."
    - "When he tells me he is sorry, he changes."
  worse:
    - "He shouted at me on Sunday and said it would not happen again."
    - "I have heard the same apology every week this year."
    - "Last time he said sorry, he shouted at me again that night."
- persona: {name: "Kenji Mori", role: "software developer", background: "Kenji works in a team of six."}
  user_role: "colleague"
  line: "I'm sorry I left your name off the report."
  better:
    - "She has always given me credit before."
    - "She once got my title wrong, apologised and corrected it at once."
    - "She told our boss that the best idea was mine."
  worse:
    - "She has left my name off four reports and said sorry each time."
    - "She apologised for taking my slides, then took them again."
    - "She promised to correct the last report, and I am still not on it."
- persona: {name: "Fiona Grant", role: "nursery worker", background: "Fiona closes the nursery at six each evening."}
  user_role: "parent"
  line: "I'm so sorry I'm late. I'll leave work earlier from now on."
  better:
    - "This father has been late for me only once in two years."
    - "After that time, he changed his shift so I would not have to wait."
    - "He apologised for a missing coat, and I never had to ask again."
  worse:
    - "This father has kept me late three times this week."
    - "He tells me every time that he will leave work earlier."
    - "I missed my train after his last apology."
- persona: {name: "Arthur Boyd", role: "neighbour", background: "Arthur lives in a terraced house."}
  user_role: "neighbour"
  line: "Sorry about the noise last night. We'll keep it down."
  better:
    - "Last night was the first party I have heard next door in a year."
    - "I once mentioned their drums, and they moved them that day."
    - "They apologised for their dog, and I have not heard it since."
  worse:
    - "They say sorry to me after every party, then hold another."
    - "They promised me quiet last Sunday and played music until three."
    - "I have had six apologies and no sleep."
- persona: {name: "Priya Nair", role: "hotel guest", background: "Priya stays at the same hotel for work each month."}
  user_role: "hotel manager"
  line: "I apologise for the mistake on your bill. We'll put it right."
  better:
    - "This is the first wrong bill I have had here in three years."
    - "The manager once apologised for a cold room and moved me at once."
    - "After I complained about breakfast, he really changed it."
  worse:
    - "My bill has been wrong on each of my last four stays."
    - "The manager apologises to me in the same words every time."
    - "I never got the refund he promised with his last apology."
- persona: {name: "Dev Sharma", role: "adult son", background: "Dev visits his mother on Sundays."}
  user_role: "mother"
  line: "I'm sorry for what I said about your wife."
  better:
    - "Mum seldom apologises to me, and she means it when she does."
    - "She said sorry for mocking my job and never did it again."
    - "After our last row, I saw her make a real effort with my wife."
  worse:
    - "Mum insults my wife and says sorry at every visit."
    - "She apologised to me at Christmas and started again over pudding."
    - "I heard her tell my aunt that she only says sorry to keep me quiet."
- persona: {name: "Ellen Shaw", role: "dental patient", background: "Ellen has come in for a filling."}
  user_role: "dentist"
  line: "Don't worry, you'll hardly feel this."
  better:
    - "The dentist said my last filling would not hurt, and it didn't."
    - "He warned me honestly when something would sting."
    - "He stopped the moment I raised my hand."
  worse:
    - "The dentist said that last time, and I screamed."
    - "He told me I was numb when I was not."
    - "He kept drilling when I raised my hand."
- persona: {name: "Marek Zielinski", role: "factory worker", background: "Marek works on a packing line."}
  user_role: "plant manager"
  line: "Your job is safe. There is nothing to worry about."
  better:
    - "The manager said we would survive the last slump, and we all kept our jobs."
    - "She told me the truth early when overtime was cut."
    - "I saw her take a pay cut to keep us on."
  worse:
    - "The manager told my friend his job was safe and sacked him that week."
    - "She denied the night shift would close, and I watched it close."
    - "She told me my hours were safe, then halved them."
- persona: {name: "Sylvia Hart", role: "retired saver", background: "Sylvia has her pension in several funds."}
  user_role: "financial adviser"
  line: "This dip is temporary. Your money is in good hands."
  better:
    - "My adviser said the last dip would pass, and it did."
    - "He moved my money out of a fund before it failed."
    - "He has always told me the risks plainly."
  worse:
    - "My adviser called the last dip temporary, and I lost half my savings."
    - "He told me a fund was safe a month before it failed."
    - "I found fees that he had hidden from me."
- persona: {name: "Jonas Weber", role: "sales assistant", background: "Jonas works in a furniture shop."}
  user_role: "store manager"
  line: "Could you come to my office at four?"
  better:
    - "Last time she called me in, she gave me a bonus."
    - "She once asked me in just to pass on a customer's thanks."
    - "I always leave her office with good news."
  worse:
    - "Last time she called me in, she gave me a written warning."
    - "She once asked me in just to shout at me."
    - "My friend went to her office at four and was sacked."
- persona: {name: "Carmen Ruiz", role: "mother of a pupil", background: "Carmen has a son in his third year at school."}
  user_role: "class teacher"
  line: "Can we have a word after school tomorrow?"
  better:
    - "The teacher last asked for a word to tell me my son had won a prize."
    - "She once kept me back to show me his lovely story."
    - "Our talks always leave me proud of him."
  worse:
    - "The teacher last asked for a word to tell me my son had stolen."
    - "She once kept me back to call me a careless mother."
    - "I cried in the car after our last talk."
- persona: {name: "Hugh Evans", role: "sheep farmer", background: "Hugh farms eighty acres on a hillside."}
  user_role: "neighbouring farmer"
  line: "I can lend you a hand with the harvest, if you like."
  better:
    - "He helped me with lambing and wanted nothing for it."
    - "He lent me his tractor when mine broke."
    - "He mended my fence and never mentioned it."
  worse:
    - "He helped me with lambing, then sent me a bill."
    - "He used his last favour to press me into selling a field."
    - "My tools went missing the day he helped."
- persona: {name: "Lena Fischer", role: "new mother", background: "Lena has a baby of four months."}
  user_role: "mother-in-law"
  line: "Why don't I take the baby for the afternoon?"
  better:
    - "She minded the baby last week, and I slept for three hours."
    - "She follows my feeding notes exactly."
    - "She brought him home on time and told me I was doing well."
  worse:
    - "She minded the baby last week and ignored my calls for hours."
    - "She fed him things I had asked her not to."
    - "She took him once, then told the family I could not cope."
- persona: {name: "Theo Baptiste", role: "violin student", background: "Theo is preparing for an audition."}
  user_role: "violin teacher"
  line: "That passage isn't good enough yet. Play it again."
  better:
    - "Her corrections got me through my last exam."
    - "She praises me warmly when I get it right."
    - "She told me she pushes me because she believes in me."
  worse:
    - "She mocked my playing in front of the class."
    - "She has never told me that anything was good."
    - "She told me I have no talent and should give up."
- persona: {name: "Amy Lowe", role: "trainee reporter", background: "Amy is in her first year at a local paper."}
  user_role: "editor"
  line: "This draft needs a lot of work."
  better:
    - "The editor stayed late to help me with my last draft."
    - "His notes got my story onto the front page."
    - "He is blunt with me, but always fair."
  worse:
    - "The editor tore up my last draft in front of everyone."
    - "He called my story weak, then printed it under his own name."
    - "He finds fault with my work and never says how to fix it."
