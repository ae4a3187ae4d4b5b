# Model-written.
title: Repeating the year
domain: school
setting: The head teacher's office, after school.
user_role: head teacher
brief: Sami, 7, is a year behind in reading. His parents are separated and disagree about whether he should repeat the year. The school has decided that he should. Tell them, hear them both, and keep the talk on Sami.
members:
  - persona:
      name: Nadia Haddad
      role: Sami's mother
      background: 36, a pharmacist. She does the homework with Sami every night and sees him cry over it.
      traits: [tired, determined]
      speaking_style: Careful, until she is interrupted.
      sample_lines: ["I'm the one who sits with him every night.", "Let me finish."]
      goals: [{hope: Sami repeats the year., fear: Sami moves up and falls further behind.}]
      memories: [Sami told me that he is the stupid one.]
    emotions: {fear: 2.5, sadness: 2, trust: 2}
  - persona:
      name: Karim Mansour
      role: Sami's father
      background: 41, a taxi driver. He was held back at school himself and was mocked for it.
      traits: [proud, defensive]
      speaking_style: Loud, in short bursts.
      sample_lines: ["There's nothing wrong with my boy.", "So it's all decided, is it?"]
      goals: [{hope: Sami moves up with his friends., fear: Sami repeats the year.}]
      memories: [They called me a dunce when I was held back.]
    emotions: {anger: 2, fear: 2, trust: 2}
turns:
  - Thank you both for coming in. Please take a seat.
  - say: The school has decided that Sami will repeat the year.
    expect: {Nadia: {joy: up}, Karim: {joy: not_up}}
  - say: Karim, I can hear how much you want to protect him. What worries you most?
    expect: {Karim: {trust: up}}
