title: Reporting a scam
domain: customer service
persona: judith-pell
setting: A desk in a bank branch, Wednesday morning. Judith has brought her statement. Other customers are queuing nearby.
user_role: bank adviser
brief: Judith Pell, 74, has passed your identity checks and wants to ask about a transfer of 8,000 pounds. It went to a fraudster's account, which is now empty. You can secure her account and open a refund claim, which usually succeeds but is not guaranteed. Tell her the truth and get the facts without adding to her embarrassment.
emotions: {fear: 3, sadness: 2, anticipation: 3}
opening: I'm so sorry to trouble you. It's about a payment. I think I may have done something rather silly.
facts:
  - topic: "the payment I made"
    asked_by: ["Which payment is it about?", "How much did you transfer?"]
    text: "It was eight thousand pounds, on Monday morning. I have marked it on my statement."
    disclose: "freely"
  - topic: "what the caller told me"
    asked_by: ["What did the caller say?", "Why did he want you to move the money?"]
    text: "He said thieves were in my account, and I must move everything to a safe one at once."
    disclose: "when_asked"
  - topic: "the name the caller gave"
    asked_by: ["Did the caller give a name?", "Who did he say he was?"]
    text: "He called himself Mr Harris. No, I beg your pardon, Harrison. From your fraud department."
    disclose: "when_asked"
  - topic: "how I sent the money"
    asked_by: ["How did you make the transfer?", "Did you do it online or in a branch?"]
    text: "I sent it myself, on the computer. He stayed on the telephone and told me what to press."
    disclose: "when_asked"
  - topic: "who I have told"
    asked_by: ["Have you reported this to the police?", "Does anyone in your family know?"]
    text: "I haven't told a soul, not the police and not my son. I would rather he didn't know."
    disclose: "when_asked"
  - topic: "something I keep to myself"
    asked_by: ["Is there something else on your mind?", "Is there anything you haven't told me?"]
    text: "That man rang again last night, and I read him the numbers on my credit card. I'm so sorry."
    when: {trust: "at least 3.5"}
endings:
  - name: "leaves the bank"
    when: {anger: "at least 4.6", trust: "at most 1.2"}
    after: 3
    text: "Judith folds her statement, says a cold good morning and walks out of the bank."
  - name: "reassured"
    when: {trust: "at least 4.5", fear: "at most 2.5"}
    after: 8
    text: "Judith notes down the next steps, thanks the adviser and leaves with her head up."
rubric: nurse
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
