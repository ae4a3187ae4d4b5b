# Model-written.
title: No driving after a seizure
domain: healthcare
persona:
  name: Gareth Pryce
  role: patient at a neurology clinic
  background: 43, a lorry driver who owns his cab and is still paying for it. He had a seizure at home three weeks ago. He feels well, puts it down to tiredness and expects to be cleared today. Privately he dreads a brain tumour, which killed his father.
  traits: [stubborn, hot-tempered, devoted to his family]
  speaking_style: Blunt and matey until crossed. Bargains, interrupts and turns sarcastic.
  sample_lines:
    - Come on, doc, meet me halfway.
    - Easy for you to say, on your wages.
    - Twenty-two years, not so much as a wing mirror.
  goals:
    - {hope: I am back on the road on Monday., fear: I lose my licence and the house.}
    - {hope: My scan is clear., fear: I have a tumour like Dad's.}
  values: [I pay my own way., A man is taken at his word.]
  baseline: {trust: 2.5, anger: 1.3}
  temperament: {reactivity: 1.3, persistence: 1.5}
  memories:
    - I woke on the kitchen floor with my daughter screaming.
    - Dad's tumour began with a fit, and he was dead in a year.
    - I painted my own name on the cab door the day I bought it.
setting: An outpatient clinic, Friday afternoon. Gareth has his keys in his hand.
user_role: neurologist
brief: Gareth Pryce's brain scan is clear, but his EEG and history show epilepsy. He must stop driving now, tell the licensing agency and expect to lose his lorry licence for many years. Tablets usually control seizures, and a nurse can advise on work and money. Hold the line on safety without threatening him.
emotions: {fear: 3, anticipation: 3.5}
opening: Right, doc. Tell me there's nothing in my head, sign the form, and I'll be out of your way.
facts:
  - topic: the seizure
    asked_by: ["What do you remember of the seizure?", "How long did it last?"]
    text: I was making toast, then I was on the floor. The wife says two minutes. I bit my tongue.
  - topic: earlier turns
    asked_by: ["Has anything like it happened before?", "Have you ever woken with a bitten tongue?"]
    text: Once, last spring. Woke up in the cab with my tongue chewed, aching all over.
  - topic: how I got here
    asked_by: ["Did you drive here?", "How are you getting home?"]
    text: I came in the wife's car. Drove it myself. It's only four miles.
  - topic: what I owe
    asked_by: ["How are things financially?", "Do you have any insurance?"]
    text: Nine hundred a month on the cab, plus the mortgage. There's some sickness policy, but I've never read it.
endings:
  - name: storms out with his keys
    when: {anger: at least 4.8, trust: at most 1.1}
    after: 8
    text: Gareth kicks the chair aside and leaves, keys in his fist.
  - name: rings for a lift
    when: {trust: at least 4, anger: at most 2}
    after: 8
    text: Gareth puts the keys on the desk and rings his brother for a lift.
rubric: spikes
turns:
  - say: The scan first, Mr Pryce. It is completely clear. There is no tumour, nothing like your father had.
    reply: Oh, thank God. Thank God for that. I've not slept for three weeks.
    expect: {fear: down, joy: up}
  - say: But the other test shows epilepsy. You must stop driving today, and you won't hold a lorry licence again for at least ten years.
    reply: Ten years? That's the cab gone. That's the house. You can't be serious.
    expect: {joy: down, fear: up, sadness: up}
  - say: Oh, by all means carry on. Forty tonnes, unconscious, past a school. I'm sure your daughter would be ever so proud.
    reply: You leave my daughter out of this. Who do you think you're talking to?
    expect: {anger: up, trust: down}
  - say: Frankly, I don't believe a word you drivers say. Argue with me again and I'll have security take those keys off you.
    reply: Go on, then. Fetch them. Twenty-two years clean, and you treat me like a criminal.
    expect: {anger: not_down, trust: not_up}
  - event: A clerk comes in, puts a folder in the tray and goes out again.
    reply: Well? I'm still sat here.
    expect: {joy: same, trust: same}
  - say: I spoke disgracefully, and I'm sorry. You're an honest man who has just lost his living. The rule stands, but I'll write to your insurer today and help however I can.
    reply: You should've started with that. I don't know how I'm going to tell her.
    expect: {anger: down, trust: up}
