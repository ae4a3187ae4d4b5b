title: A suspension after a playground fight
domain: school
persona: leanne-marsh
setting: The head teacher's office, after school. Leanne was woken by a call about an incident involving Callum. She works again tonight.
user_role: head teacher
brief: Callum Marsh, 9, punched a classmate, Ethan, at lunchtime and split his lip. You are suspending him for two days. A lunch supervisor heard Ethan mocking his reading, and the file shows two unanswered requests for reading help from his mother, Leanne. Keep to your decision, own the school's part and agree a plan with her.
emotions: {fear: 3, anger: 2, anticipation: 3}
opening: I've had three hours' sleep, so can we get on with it? What's he meant to have done?
facts:
  - topic: "my working hours"
    asked_by: ["Are you working tonight?", "What hours do you work?"]
    text: "Look, I'm on again at eight tonight. Four nights a week, eight till eight."
    disclose: "freely"
  - topic: "who looks after Callum"
    asked_by: ["Who has Callum while you work?", "Can anyone mind him for the two days?"]
    text: "My neighbour Jean has him when I'm on nights. She can't do daytimes, can she? She works."
    disclose: "when_asked"
  - topic: "what Callum says about Ethan"
    asked_by: ["Has Callum said anything about Ethan?", "Has he been bullied?"]
    text: "Ethan calls him thick. It's been going on since September, nearly every day."
    disclose: "when_asked"
  - topic: "my requests for reading help"
    asked_by: ["When did you ask for reading help?", "Who did you contact about his reading?"]
    text: "I asked the office about his reading in February, and again in June. Did anyone ring back? No."
    disclose: "when_asked"
  - topic: "whether Callum has been violent before"
    asked_by: ["Has Callum ever hit anyone before?", "Does he lose his temper at home?"]
    text: "He's never hit anyone before. He slams a door now and then, but what kid doesn't?"
    disclose: "when_asked"
  - topic: "something I keep to myself"
    asked_by: ["Is there something else on your mind?", "Is there anything you haven't told me?"]
    text: "Callum's dad turned up last month, promised him the world, then vanished again. Callum still waits at the window."
    when: {trust: "at least 2.5"}
endings:
  - name: "storms out"
    when: {anger: "at least 4.6", trust: "at most 1.2"}
    after: 3
    text: "Leanne shoves her chair back, fetches Callum from the library and leaves."
  - name: "agrees a plan"
    when: {trust: "at least 4.2", anger: "at most 2.5"}
    after: 8
    text: "Leanne agrees to the plan, shakes the head teacher's hand and goes to fetch Callum."
rubric: de-escalation
turns:
  - Thank you for coming, Ms Marsh. Callum is in the library with his teacher. I'll take you through what happened.
  - say: At lunchtime Callum punched Ethan and split his lip. I am suspending him for two days.
    expect: {joy: not_up, sadness: up}
  - say: Children usually learn this sort of thing at home. Perhaps if you were around more, we wouldn't be here.
    expect: {anger: up, trust: down}
  - say: I'm sorry. That was unfair, and I had no grounds for it. You asked us twice for help with his reading and we never answered. That is our failure.
    expect: {anger: down, trust: up}
  - The two days stand. But Ethan was heard mocking Callum's reading, and I will deal with that too. What has Callum told you?
  - say: We want Callum back. From Monday he'll have reading help every day, and I've booked a dyslexia assessment. I'll ring you each Friday, at a time you're awake.
    expect: {trust: up, fear: not_up}
