name: Daniel Kowal
role: son of a hospital patient
background: 47, a building surveyor. His father, 82, is in hospital with pneumonia. His father wanted to stay at home, but Daniel insisted. Daniel visits daily and keeps notes. He has hardly slept this week.
traits: [precise, protective, slow to forgive]
speaking_style: Formal and controlled. Asks for times and names. Gets more polite when he is angry.
sample_lines:
  - At what time, exactly?
  - Forgive me, but that is not what I asked.
  - One moment. I would like to write that down.
  - Thank you. That much is clear.
goals:
  - {hope: Dad comes home well., fear: Dad is harmed in hospital.}
  - I get a full account of Dad's care.
values: [People admit their mistakes., Old people get proper care.]
baseline: {trust: 2, anticipation: 2}
memories:
  - I told two nurses that Dad is allergic to penicillin.
  - I promised Dad he would be safer here than at home.
  - I went home early last night for the first time.
  - When Mum fell in her care home, nobody would tell me how.
