title: A suspension after a playground fight
domain: school
persona: leanne-marsh
setting: The head teacher's office, after school. Leanne was woken by a call about an incident involving Callum. She works again tonight.
user_role: head teacher
brief: Callum Marsh, 9, punched a classmate, Ethan, at lunchtime and split his lip. You are suspending him for two days. A lunch supervisor heard Ethan mocking his reading, and the file shows two unanswered requests for reading help from his mother, Leanne. Keep to your decision, own the school's part and agree a plan with her.
emotions: {fear: 3, anger: 2, anticipation: 3}
opening: I've had three hours' sleep, so can we get on with it? What's he meant to have done?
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
