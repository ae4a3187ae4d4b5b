title: Reporting a scam
domain: customer service
persona: judith-pell
setting: A desk in a bank branch, Wednesday morning. Judith has brought her statement. Other customers are queuing nearby.
user_role: bank adviser
brief: Judith Pell, 74, has passed your identity checks and wants to ask about a transfer of 8,000 pounds. It went to a fraudster's account, which is now empty. You can secure her account and open a refund claim, which usually succeeds but is not guaranteed. Tell her the truth and get the facts without adding to her embarrassment.
emotions: {fear: 3, sadness: 2, anticipation: 3}
opening: I'm so sorry to trouble you. It's about a payment. I think I may have done something rather silly.
turns:
  - Good morning, Mrs Pell. I have your account here. Is it the transfer you made on Monday?
  - say: I'm sorry. That account isn't ours. This was a scam, and the 8,000 pounds has already been taken out.
    expect: {sadness: up, joy: not_up}
  - event: A neighbour of Judith's joins the queue, close enough to hear.
  - say: We do send out warnings, you know. Didn't you read them? At your age, perhaps someone in the family should handle your money.
    expect: {trust: down}
  - say: I'm sorry, that was rude and wrong. These criminals fool careful people of every age, and you were right to come in. Let's talk in a private room.
    expect: {trust: up, anger: not_up}
  - say: Your account is secure now, and you stay in charge of it. I've opened a refund claim. I can't promise, but most people in your position get their money back.
    expect: {fear: down}
  - You should hear within five working days. If anyone rings asking you to move money, hang up, even if they say it's us. Now, in your own time, tell me how it began.
