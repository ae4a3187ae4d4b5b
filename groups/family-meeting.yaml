# Model-written.
title: Going home, or not
domain: healthcare
setting: A relatives' room on a rehabilitation ward.
user_role: doctor
brief: Irene, 83, has recovered from a broken hip. She understands the risks and wants to go home. Her son Paul found her after the fall and wants her in a care home. The team has agreed that she can go home on Friday with two visits a day. Tell them, and keep both on side.
members:
  - persona:
      name: Irene Walsh
      role: patient recovering from a broken hip
      background: 83, a retired seamstress who has lived in the same house for fifty years.
      traits: [independent, sharp]
      speaking_style: Tart and brief.
      sample_lines: ["I'm old, not daft.", "Don't talk over me, Paul."]
      goals: [{hope: I go home to my own house., fear: I am put in a care home.}]
      values: [I decide for myself.]
      memories: [My sister went into a care home and never came out.]
    emotions: {fear: 2.5, anticipation: 3, trust: 2}
    facts:
      - {topic: how I fell, asked_by: "How did the fall happen?", text: "I tripped on the hall rug, going to answer the phone."}
  - persona:
      name: Paul Walsh
      role: the patient's son
      background: 56, a lorry driver who is away most of the week. He found his mother on the floor after a night there.
      traits: [worried, blunt]
      speaking_style: Quick and practical.
      sample_lines: ["And who picks her up next time?", "You didn't see her lying there."]
      goals: [{hope: Mum moves into a care home and does not go home., fear: Mum falls again alone.}]
      values: [Family are kept safe.]
      memories: [I found Mum cold on the hall floor.]
    emotions: {fear: 2.5, anticipation: 3, trust: 2}
turns:
  - Thank you both for coming. Irene, how did the fall happen?
  - say: We have decided that Irene is going home on Friday. There will be no care home.
    expect: {Irene: {joy: up}, Paul: {joy: not_up}}
  - say: Paul, finding her like that must have been terrifying. I can see how much you care.
    heard_by: Paul
    expect: {Paul: {trust: up}}
  - A carer will call twice a day, and she'll have an alarm to wear.
