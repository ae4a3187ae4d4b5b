# Model-written.
title: The last flight is cancelled
domain: customer service
persona:
  name: Priya Raman
  role: airline passenger
  background: 36, a barrister who flies every week and knows her rights. Her younger brother marries in Belfast at noon tomorrow, and she is giving the speech in place of their late father. She took the last flight so as to finish a trial.
  traits: [incisive, impatient, gracious when helped]
  speaking_style: Cross-examines. Short leading questions and icy sarcasm. Never shouts.
  sample_lines:
    - So the answer is no. Is that right?
    - How reassuring. And in practical terms?
    - That is useful. Thank you. What else?
  goals:
    - {hope: I reach Arjun's wedding in time., fear: I miss it because I put work first.}
    - {hope: I am dealt with honestly., fear: I am fobbed off until the options are gone.}
  values: [People answer the question., Family can count on me.]
  baseline: {trust: 2.5, anticipation: 2}
  memories:
    - Arjun begged me to fly a day earlier, and I said it would be fine.
    - I was in court when Appa died.
    - I have Appa's watch in my bag, to give Arjun before the ceremony.
setting: An airport gate at nine on a Friday night. The board has said "delayed" for two hours.
user_role: airline gate agent
brief: Tonight's last flight to Belfast is cancelled with a technical fault, and your airline's next free seat is on Sunday. You may book another carrier and a hotel, though the system offers a meal voucher first. A rival has one seat at seven tomorrow. Tell Priya Raman the truth, learn her deadline and get her there.
emotions: {trust: 3, anger: 2, fear: 2.3, anticipation: 3}
opening: The board has said delayed for two hours, and I have just watched the crew leave. Is there something you would like to tell me?
facts:
  - topic: when I must arrive
    asked_by: ["When do you need to be there?", "What are you travelling for?"]
    text: My brother's wedding is at noon tomorrow, forty minutes from the airport.
    disclose: freely
  - topic: my luggage
    asked_by: ["Did you check a bag?", "What does your case look like?"]
    text: One dark green case, checked in. My sari is in it.
  - topic: other routes I would take
    asked_by: ["Would you fly to another airport?", "Could you drive from Dublin?"]
    text: Dublin would do, if I land by eight. I have my driving licence with me.
  - topic: where I can stay
    asked_by: ["Do you need a hotel?", "Can you go home tonight?"]
    text: Home is two hours away. I would need a room here.
endings:
  - name: takes names
    when: {anger: at least 4.7, trust: at most 1.2}
    after: 8
    text: Priya notes the agent's name and the time, and walks off to find another airline.
  - name: satisfied
    when: {trust: at least 4.2, anger: at most 1.8}
    after: 8
    text: Priya thanks the agent by name and asks where she can send a compliment.
rubric: de-escalation
turns:
  - say: Great news, madam, no more waiting! The flight's cancelled, and we've popped you on Sunday's at no extra charge. And here's a five pound voucher to treat yourself!
    reply: Sunday. The wedding is tomorrow. But five pounds, how transformative.
    expect: {anger: up, fear: up, joy: not_up}
  - say: Well, booking the very last flight before a wedding was a brilliant plan, wasn't it? Can't think how that went wrong.
    reply: Your aircraft is broken, and your submission is that I am to blame. Do repeat that.
    expect: {anger: up, trust: down}
  - event: Her brother texts a photo of her place card beside their father's picture. He writes that he cannot do tomorrow without her.
    reply: Oh, Arjun. He asked me to come yesterday. He did ask.
    expect: {sadness: up, fear: not_down}
  - say: I was rude, and I'm sorry. This is our fault. I've bought you a confirmed seat with another airline, landing at ten past eight tomorrow. Your hotel's paid for too.
    reply: Confirmed, not standby? Then I shall be there. Thank you. I mean that.
    minutes: 3
    expect: {fear: down, anger: down, joy: up}
  - say: I'm printing the boarding pass now. It's seat 14C.
    reply: 14C. Fine.
    expect: {sadness: not_up, disgust: not_up}
  - say: Your case will be on belt two, and the hotel is across the footbridge.
    reply: Belt two, then the footbridge.
    expect: {anger: not_up, fear: same}
