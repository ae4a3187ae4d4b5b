# Model-written.
title: The refund decision
domain: customer service
persona: judith-pell
setting: A private room in the bank, a week after Judith reported the scam. She has been asked to come in and hear the result of her claim.
user_role: bank adviser
brief: Judith Pell's 8,000 pounds has been refunded in full. Her son has since rung the branch asking to take over her accounts. He has no authority and was told nothing. Fraudsters often try again, posing as recovery agents. Give her the good news, tell her about her son's call and agree safeguards that leave her in charge.
emotions: {fear: 3.2, sadness: 2.6, anticipation: 3.4}
opening: I'm a little early, I'm afraid. I have prepared myself for the worst, so you needn't soften it.
facts:
  - topic: a new call I had
    asked_by: ["Has anyone else rung you?", "Have you had any more suspicious calls?"]
    text: A woman rang on Friday, offering to recover the money for a fee. I put the receiver down.
  - topic: how my son found out
    asked_by: ["Does your son know?", "Have you told your family?"]
    text: Martin saw the police leaflet on my dresser. He was very kind, which was rather worse.
  - topic: how I have managed
    asked_by: ["How have you been managing?", "Have you been short of money?"]
    text: I have kept the heating off. Only in the daytime. Well, and the evenings.
  - topic: the safeguards I would accept
    asked_by: ["Would you like a limit on transfers?", "What would make you feel safer?"]
    text: A day's delay on anything over five hundred pounds. But I should like you to ring me, not Martin.
endings:
  - name: moves her account
    when: {anger: at least 4.5, trust: at most 1.3}
    after: 8
    text: Judith asks, very politely, for the form to move her account to another bank.
  - name: in charge again
    when: {trust: at least 4.6, fear: at most 2}
    after: 8
    text: Judith enters the refund in her own account book, rules a line under it and says good morning.
rubric: de-escalation
turns:
  - say: Do sit down, Mrs Pell. May I see your card, just to bring up the account?
    reply: Of course. Here it is.
    expect: {sadness: same, anger: same}
  - say: Your claim has been upheld. All 8,000 pounds went back into your account this morning, and it's yours to keep.
    reply: All of it? Oh. Oh, Alan's money. I beg your pardon, I seem to be crying.
    expect: {joy: up, fear: down, sadness: down}
  - say: There's something else. Your son rang us. He said you're no longer fit to manage money, and asked how to take over your accounts.
    reply: Martin said that? Without a word to me? I see. Can he do it?
    expect: {joy: down, fear: up, sadness: up}
  - say: He can't, and we told him nothing. You spotted the fraud and kept better records than we did. Nobody touches your account unless you decide so.
    reply: Unless I decide. Thank you. You can't know what it is to hear that.
    expect: {fear: down, trust: up}
  - event: The adviser prints a statement and puts it in an envelope.
    reply: Thank you. I shall file it when I get home.
    expect: {anger: same, fear: not_up}
  - say: Would you like your statements to keep coming monthly, by post?
    reply: Monthly, by post, just as before.
    expect: {joy: same, trust: same}
