# Model-written.
title: Feedback on a failed lesson
domain: school
persona:
  name: Tom Ashworth
  role: trainee science teacher
  background: 29, left a well-paid laboratory job to train as a teacher. He plans until one in the morning and cannot control his Year 9 class. Today's observed lesson fell apart. He has drafted an email withdrawing from the course.
  traits: [earnest, perfectionist, quick to blame himself]
  speaking_style: Rambling and self-mocking. Criticises himself before anyone else can.
  sample_lines:
    - No, that's fair. That's completely fair.
    - I had a slide for that. I had forty slides, actually.
    - Sorry, is that a silly question?
  goals:
    - {hope: I qualify as a teacher., fear: I fail the placement.}
    - {hope: My pupils come to love science., fear: They would be better off without me.}
  values: [Criticism comes with a way to improve., Every child is worth the effort.]
  baseline: {trust: 3, fear: 1.8}
  temperament: {reactivity: 1.2}
  memories:
    - My father said I would be back in the lab by Easter.
    - Kayla, who never speaks, once stayed behind to ask me about stars.
    - I sat in the car park for twenty minutes this morning before I could come in.
setting: An empty school laboratory at lunchtime. There are paper towels all over the floor.
user_role: school mentor
brief: Tom Ashworth's observed lesson did not meet the standard, because he lost control of a practical. His explanations were good. He can be observed again in three weeks, and most trainees pass then. Give him the judgement clearly, choose one thing to work on and check how he is coping.
emotions: {fear: 2.8, sadness: 2.3, anticipation: 3}
opening: So, on a scale of one to calling the fire brigade, how bad was it?
facts:
  - topic: where the lesson went wrong
    asked_by: ["How do you think it went?", "When did you lose them?"]
    text: I gave out the equipment before the instructions. After that I was just a man talking near some children.
    disclose: freely
  - topic: how long I plan
    asked_by: ["How long did you spend planning?", "How late do you work?"]
    text: Five hours for that one lesson. I usually stop about one in the morning.
  - topic: the behaviour policy
    asked_by: ["Why didn't you give any warnings?", "Have you used the behaviour policy?"]
    text: I've never given a detention. I keep thinking it's my fault they're bored.
  - topic: whether I want to go on
    asked_by: ["Are you thinking of leaving?", "Do you still want to teach?"]
    text: I do want to. But there's a withdrawal email in my drafts. It's been there since Sunday.
endings:
  - name: withdraws
    when: {sadness: at least 4.7, trust: at most 1.5}
    after: 8
    text: Tom leaves his lanyard on the bench and says he will email the university.
  - name: tries again
    when: {trust: at least 4.4, sadness: at most 1.8}
    after: 8
    text: Tom deletes the draft email and writes one target at the top of his planner.
rubric: nurse
turns:
  - say: I'll fill in the top of the form first. That was 9C, period three?
    reply: 9C, period three. Yes.
    expect: {sadness: same, joy: same}
  - say: I have to record it as a fail, Tom. The practical wasn't under control, and the university will be told.
    reply: Right. I knew, really. It's different hearing it.
    expect: {sadness: up, fear: up}
  - say: Still, forty slides, what a triumph. And I loved the bit where you begged them to stop. Truly inspiring. Did they teach you that in the lab?
    reply: I know it was bad. I didn't think you'd enjoy it.
    expect: {trust: down, joy: not_up, sadness: not_down}
  - say: That was cruel, and I'm sorry. I failed my first observation too. You get another in three weeks, I'll coach you daily, and I honestly expect you to pass.
    reply: You failed one? And there's another go. I thought that was the end of it.
    expect: {fear: down, trust: up}
  - event: Kayla from 9C comes in with a diagram she has finished over lunch. She tells Tom it is the first time science has made sense to her.
    reply: You did this in your lunch break? Kayla, it's exactly right. Thank you.
    expect: {joy: up, sadness: down}
  - say: Initial the form at the bottom, please. The yellow copy is yours.
    reply: Just here? Done.
    expect: {anger: same, disgust: same}
