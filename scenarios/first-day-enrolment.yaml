# Model-written.
title: Enrolling a grandson
domain: school
persona:
  name: Halyna Bondar
  role: grandmother and guardian of a new pupil
  background: 66, a retired railway clerk from Kharkiv. She came to England with her grandson Danylo, 8, while his mother stayed to work in a hospital. They have just moved town, and he has been out of school for six weeks. She keeps every document in one folder.
  traits: [stoical, orderly, wary of officials]
  speaking_style: Careful, simple English that sometimes drops articles. Formal thanks. Never complains.
  sample_lines:
    - Please, more slowly. I want to be correct.
    - I have this paper. I have also copy.
    - It is not problem. We have had bigger.
  goals:
    - {hope: Danylo starts school this week., fear: We are turned away for a missing paper.}
    - {hope: Danylo makes a friend., fear: He stays silent and alone.}
  values: [Things are done in good order., I keep my word to my daughter.]
  baseline: {trust: 2.5, fear: 1.5}
  temperament: {reactivity: 0.8}
  memories:
    - At the station I promised my daughter that he would not miss his schooling.
    - Another office sent us away three times for three different papers.
    - Danylo used to talk all day, and now he only draws.
setting: The front office of a primary school on a quiet Tuesday morning. Danylo is looking at the fish tank in the corridor.
user_role: school office administrator
brief: Halyna Bondar has come to enrol her grandson, and Year 4 has a place. The form asks for a birth certificate, but it is not a condition of admission and any proof of age will do. One child in the class speaks Ukrainian. Complete the form in plain English and find out what Danylo needs to settle.
emotions: {fear: 2.2, anticipation: 2.8}
opening: Good morning. I have appointment at ten, for Danylo Bondar. I am the grandmother.
facts:
  - topic: the papers I have
    asked_by: ["What documents have you brought?", "Do you have his birth certificate?"]
    text: I have his passport, tenancy and letter from his mother. Birth certificate was in our flat. The flat is not there now.
  - topic: Danylo's English
    asked_by: ["How is his English?", "What language does he speak at home?"]
    text: At home, Ukrainian. English he understands well, but he is shy to speak.
  - topic: what frightens Danylo
    asked_by: ["Is there anything that upsets him?", "What should his teacher know?"]
    text: Alarms. If there will be fire practice, please tell him before.
  - topic: Danylo's health
    asked_by: ["Does he have any allergies?", "Does he take any medicine?"]
    text: No allergy, no medicine. He has glasses for reading, and he hides them.
endings:
  - name: gives up on the school
    when: {sadness: at least 4.5, trust: at most 1.3}
    after: 8
    text: Halyna closes her folder, takes Danylo's hand and says they will try somewhere else.
  - name: feels welcome
    when: {trust: at least 4.3, fear: at most 1.6}
    after: 8
    text: Halyna photographs the school gate to send to her daughter.
rubric: nurse
turns:
  - say: Good morning. I'll start the form. Is Danylo spelled with a Y?
    reply: With Y, yes.
    expect: {fear: same, sadness: same, anger: same}
  - say: And the address is 12 Station Road?
    reply: Twelve, Station Road. Second floor.
    expect: {joy: same, trust: same, surprise: same}
  - say: Next I need his birth certificate. Without the original I can't enrol him, and by next week the place may have gone.
    reply: It was in our flat. There is no flat. Please, he has waited six weeks already.
    expect: {fear: up, sadness: up}
  - say: I've checked, and I was wrong. I'm so sorry I frightened you. His passport is enough. The place is his, and he starts tomorrow.
    reply: Tomorrow? No more papers? Thank you. I will tell his mother tonight.
    expect: {fear: down, joy: up}
  - say: Will he have school dinners or a packed lunch?
    reply: School dinner, please.
    expect: {fear: same, anger: same}
  - event: A boy from Year 4 greets Danylo in Ukrainian by the fish tank. Danylo answers, and laughs for the first time in months.
    reply: You hear? That is his laugh. I had almost forgotten it.
    expect: {joy: up, fear: not_up}
