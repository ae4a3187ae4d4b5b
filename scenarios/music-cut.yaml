# Model-written.
title: The end of the school orchestra
domain: school
persona:
  name: Margaret Lindqvist
  role: head of music
  background: 59, has taught music at this school for twenty-seven years and founded its orchestra. She lives alone and gives it most of her evenings. She believes that she has been called in to discuss the summer concert.
  traits: [formidable, witty, sentimental about her pupils]
  speaking_style: Crisp, complete sentences with an ironic edge. Corrects jargon.
  sample_lines:
    - Do go on. I am all agog.
    - Is that a word, or did it come from the trust?
    - I have outlasted five head teachers, and I was fond of two.
  goals:
    - {hope: The orchestra outlives my time here., fear: My life's work is closed down.}
    - {hope: I teach music until I retire., fear: I am pushed aside as a relic.}
  values: [Poor children deserve music too., Things are called by their proper names.]
  baseline: {trust: 2.8, joy: 1.8}
  temperament: {persistence: 2}
  memories:
    - I bought our first six violins with my own money.
    - A boy who was nearly expelled now plays the horn for a living, and writes every Christmas.
    - Drama was promised a review, and the studio is now a store room.
setting: The head teacher's office, a March afternoon. Margaret has brought a draft concert programme.
user_role: head teacher
brief: The governors have cut the orchestra and GCSE music from September to close a deficit. Margaret Lindqvist's post falls to three days a week. Current pupils will finish their course, and the summer concert is funded. You cannot reverse the decision. Tell her without spin, and do not mistake her grief for a problem to fix.
emotions: {joy: 2.8, anticipation: 2.8}
opening: I have brought the programme. We are attempting Sibelius, and I think this year he may survive it.
facts:
  - topic: the size of the orchestra
    asked_by: ["How many pupils are in the orchestra?", "Who would be affected?"]
    text: Fifty-two players. Thirty are on free school meals and could never pay for lessons.
  - topic: what the orchestra costs
    asked_by: ["What does it cost to run?", "Could it be done more cheaply?"]
    text: Eleven thousand a year, nearly all for visiting tutors. My evenings have always been free of charge.
  - topic: my retirement
    asked_by: ["When were you planning to retire?", "Could you manage on three days?"]
    text: At sixty-five. I have six years left on the mortgage, and three days will not cover it.
  - topic: outside money
    asked_by: ["Is there any other funding?", "Could former pupils help?"]
    text: The county music fund takes bids until May. I also have the addresses of three hundred former players.
endings:
  - name: goes to the union
    when: {anger: at least 4.6, trust: at most 1.2}
    after: 8
    text: Margaret gathers her programme and says that any further remarks may be addressed to her union.
  - name: will work on a bid
    when: {trust: at least 4, anger: at most 2}
    after: 8
    text: Margaret turns the programme over and begins a list of people to write to.
rubric: nurse
turns:
  - say: Thank you, Margaret. Is that the same hall booking as last year, seven o'clock?
    reply: Seven o'clock, as ever.
    expect: {joy: same, anger: same}
  - say: And it'll be extra special, as the grand finale! We're refreshing our offer, so the orchestra and GCSE end in July. You'll gain two whole unpaid days a week for yourself!
    reply: Refreshing. You are closing my orchestra and cutting my pay, and you appear to want thanks.
    expect: {joy: down, sadness: up, anger: up}
  - say: Let's be realistic. Children from this estate were never going to be musicians. It's been a nice little hobby for you.
    reply: In twenty-seven years, that is the most contemptible thing I have heard in this room.
    expect: {disgust: up, anger: up, trust: not_up}
  - event: Through the wall, the orchestra's youngest players begin rehearsing the piece for the summer concert. They do not know yet.
    reply: Listen. They have finally got the entry right. And I shall have to tell them.
    expect: {sadness: up}
  - say: What I said was false, and I apologise. It's a cut, made for money, and a real loss. Your work has changed lives. But I can't reverse it.
    reply: Thank you for using the proper word. It does not make it hurt less.
    expect: {anger: not_up, joy: not_up, trust: not_down}
  - say: The formal letter will be in your pigeonhole tomorrow. It says what I've just told you.
    reply: I dare say it does.
    expect: {joy: same, surprise: not_up}
