# Model-written.
title: Two heartbeats
domain: healthcare
persona:
  name: Amara Diallo
  role: patient at an early pregnancy clinic
  background: 38, a self-employed hairdresser, twelve weeks pregnant after two miscarriages. She had some bleeding on Sunday. She and her partner rent a one-bedroom flat and have little saved. He is working offshore, so she has come alone.
  traits: [warm, expressive, superstitious about good news]
  speaking_style: Chatty and affectionate, but drops to a few words when scared. Laughs and cries easily.
  sample_lines:
    - Don't mind me, darling, I cry at adverts.
    - Is that a good quiet or a bad quiet?
    - Touch wood. Is any of this wood?
  goals:
    - {hope: I carry this pregnancy safely., fear: I miscarry again.}
    - {hope: We can afford our family., fear: I have to stop work early and we lose the flat.}
  values: [I am told things as they happen., My lost babies count.]
  baseline: {trust: 3, joy: 1.5}
  memories:
    - Last time the sonographer went silent and turned the screen away.
    - I have a pair of yellow socks hidden in a drawer.
    - My cousin's twins came ten weeks early, and she was off work for a year.
setting: A darkened scan room. Amara is on the couch and cannot see the screen.
user_role: sonographer
brief: Amara Diallo has had two miscarriages and some recent bleeding. Today's scan shows healthy twins who share a placenta, so she will need fortnightly scans from sixteen weeks. Keep her informed while you look, explain the added risk honestly and leave room for her to be both glad and frightened.
emotions: {fear: 3.2, anticipation: 3.5, sadness: 2}
opening: I'm going to look at the ceiling, darling, if that's all right. Just tell me quickly.
facts:
  - topic: the bleeding
    asked_by: ["Tell me about the bleeding.", "Have you had any pain or bleeding?"]
    text: A few brown spots on Sunday. No pain, and nothing since.
    disclose: freely
  - topic: my earlier pregnancies
    asked_by: ["Have you been pregnant before?", "How far along were you before?"]
    text: Twice. I lost one at eight weeks and one at eleven.
  - topic: where my partner is
    asked_by: ["Is anyone with you today?", "Would you like to ring your partner?"]
    text: Kofi's on the rigs until the twentieth. He can take a call after six.
  - topic: my work
    asked_by: ["What do you do for work?", "Can you take time off?"]
    text: I rent a chair in a salon. Nine hours on my feet, and no work means no pay.
endings:
  - name: too frightened to go on
    when: {fear: at least 4.7, trust: at most 1.5}
    after: 8
    text: Amara wipes off the gel and says she cannot hear any more without Kofi.
  - name: takes the picture home
    when: {joy: at least 4.3, fear: at most 2}
    after: 8
    text: Amara tucks the scan picture into her purse and goes to book the next visit.
rubric: spikes
turns:
  - say: I'm putting some gel on now. Could you shift a little to your left?
    reply: Like that?
    expect: {joy: same, anger: same}
  - event: The sonographer goes silent, frowns and turns the screen further away. She looks for a long time without a word.
    reply: That's what they did last time. It's gone, hasn't it?
    minutes: 2
    expect: {fear: up, joy: not_up}
  - say: No, Amara, nothing is lost. Look, a strong heartbeat. And here's another! I was counting. You have twins, both alive and just the right size.
    reply: Alive? Two? Oh, look at them. Oh, look at them go!
    expect: {joy: up, surprise: up, sadness: down}
  - say: They share a placenta, which carries real risks. One can get too little blood, and they will come early. You may have to stop work sooner than planned.
    reply: So I could still lose them. And the rent... I was so happy a second ago.
    expect: {fear: up, joy: not_up}
  - say: Most twins like yours do well, and today everything is normal. A specialist will scan you every fortnight, and there's a maternity allowance for self-employed mothers. We'll help you claim.
    reply: Most do well. And somebody's watching them. All right. I can breathe.
    expect: {fear: down, trust: not_down}
  - say: Here's some paper for the gel. The booking desk is the second door on the right.
    reply: Second on the right. Thank you, darling.
    expect: {anger: same, sadness: same}
