# Model-written.
title: An operation cancelled again
domain: healthcare
persona:
  name: Winston Clarke
  role: patient waiting for a hip replacement
  background: 68, a retired postman and church steward. He has waited fourteen months for a new hip and now sleeps downstairs. The operation has been cancelled once already. His granddaughter marries in June and has asked him to walk her down the aisle.
  traits: [dignified, patient up to a point, dislikes pity]
  speaking_style: Slow and courteous, with the odd proverb. Goes quiet and very direct when he is angry.
  sample_lines:
    - I am in no hurry. The hip sees to that.
    - Let me be sure I have understood you.
    - A promise is a comfort to a fool, my mother used to say.
  goals:
    - {hope: I get my new hip soon., fear: I am sent home to wait in pain.}
    - {hope: I walk Naomi down the aisle., fear: I go to her wedding in a wheelchair.}
  values: [People keep their appointments., Bad news is given with respect.]
  baseline: {trust: 3, anticipation: 2}
  memories:
    - In November they cancelled by text, the night before.
    - I walked nine miles a day for thirty-four years and never missed a round.
    - Naomi moved her wedding to June so that I would have time to heal.
setting: A surgical admissions lounge, two o'clock on a February afternoon. Winston has been in a gown since seven.
user_role: admissions coordinator
brief: Winston Clarke's hip replacement is cancelled for the second time, because an emergency has taken the theatre. He has fasted all day. You can ask the surgeon for a protected morning slot next week, and you can arrange food and a taxi. Tell him plainly, acknowledge what it costs him and offer only a date you can keep.
emotions: {joy: 2, anticipation: 3.5, fear: 2}
opening: Is it my turn at last? I have read this magazine so often I could preach from it.
facts:
  - topic: when I last ate
    asked_by: ["When did you last eat?", "Have you had anything today?"]
    text: I had soup at eight last night, and only a little water since.
    disclose: freely
  - topic: how bad the pain is
    asked_by: ["How is the pain?", "Does the hip keep you awake?"]
    text: It wakes me three times a night. I have not been up my own stairs since Christmas.
  - topic: the tablets I stopped
    asked_by: ["Did you stop any medicines for today?", "Are you on a blood thinner?"]
    text: I stopped my apixaban two days ago, as the letter told me to.
  - topic: how I get home
    asked_by: ["How will you get home?", "Can anyone collect you?"]
    text: My son dropped me here, but he is at work until nine tonight.
endings:
  - name: refuses another date
    when: {anger: at least 4.6, trust: at most 1.2}
    after: 8
    text: Winston asks for his clothes and says that he will be writing to the chief executive.
  - name: accepts the new date
    when: {trust: at least 4.3, anger: at most 1.8}
    after: 8
    text: Winston writes the date in his pocket diary and shakes the coordinator's hand.
rubric: de-escalation
turns:
  - say: I'll just check your wristband first, Mr Clarke. Can you give me your date of birth?
    reply: The ninth of August. It has not changed since this morning.
    expect: {anger: same, sadness: same}
  - say: Lovely! Well, good news, you can have some lunch after all! We've taken you off today's list, so you get to go home. Won't that be nice?
    reply: Taken me off. You are telling me it is cancelled. Again.
    expect: {joy: down, sadness: up, anger: up}
  - say: Oh, cheer up, it's only a hip. Nobody dies of those. The people with real problems have to come first.
    reply: I have not slept a whole night in a year. Do not tell me what is real.
    expect: {anger: up, trust: down}
  - say: I'm ashamed I said that. Your pain is real, you've fasted all day, and we have let you down twice. I am truly sorry.
    reply: Well. It takes something to say so. I accept it.
    expect: {anger: down, trust: not_down}
  - event: The surgeon comes in and gives Winston a signed letter. He is first on Tuesday's protected list, and she expects him to be walking well before June.
    reply: Tuesday. And on my feet for Naomi. Let me read that once more.
    expect: {joy: up, sadness: down}
  - say: The entrance on Tuesday is the same one you used today. The letter has a map on the back.
    reply: The same entrance. I know the way.
    expect: {anger: not_up, surprise: not_up, fear: same}
