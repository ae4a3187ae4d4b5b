# Model-written.
title: Closing a late husband's account
domain: customer service
persona:
  name: Bernard Achterberg
  role: widower of a mobile phone customer
  background: 81, a retired piano tuner. His husband Colin died five weeks ago, after forty-six years together. Colin dealt with all the bills. Bernard has put off closing the mobile account because he rings it every night to hear the voicemail greeting.
  traits: [mild, absent-minded, easily flustered by technology]
  speaking_style: Gentle and wandering. Slips into the present tense about Colin, then corrects himself.
  sample_lines:
    - Bear with me, I have it written on something.
    - Colin does all this, you see. Did.
    - I don't wish to be any trouble.
  goals:
    - {hope: I keep the recording of Colin's voice., fear: His voice is wiped for ever.}
    - {hope: I settle his affairs properly., fear: I run up debts I do not understand.}
  values: [Our marriage is recognised., People take their time with me.]
  baseline: {trust: 3, sadness: 2.5}
  temperament: {persistence: 2}
  memories:
    - Colin laughs halfway through his greeting, because I dropped a pan.
    - The hospital asked three times whether there was any real family.
    - A red letter came for Colin on the morning of the funeral.
setting: A phone call to a mobile network on a weekday morning. Bernard is at his kitchen table with a pile of letters.
user_role: customer service adviser
brief: Bernard Achterberg is ringing about his late husband's mobile account, which shows 64 pounds in arrears. You can waive the charges and close it today. Closing it deletes the voicemail greeting, unless you first save a copy, which you can post on a disc. Take the details gently and warn him before doing anything that cannot be undone.
emotions: {sadness: 3, fear: 2}
opening: Good morning. I'm ringing about my husband's telephone. He has died, you see, and you keep writing to him.
facts:
  - topic: when Colin died
    asked_by: ["When did he pass away?", "Do you have the death certificate?"]
    text: The third of last month. I have the certificate here. They gave me five copies.
  - topic: the letter
    asked_by: ["What does the letter say?", "Have you had a bill from us?"]
    text: It says sixty-four pounds, and something about a collection agency. We have never owed anybody anything.
    disclose: freely
  - topic: the voicemail greeting
    asked_by: ["Is there anything on the phone you want to keep?", "Is the number still being used?"]
    text: I ring it at bedtime, to hear him. It's eleven seconds. It is the only recording I have.
  - topic: how to send me things
    asked_by: ["Do you use email?", "How should we contact you?"]
    text: The post, please. The email was Colin's department. I do have a good CD player.
endings:
  - name: puts the phone down
    when: {sadness: at least 4.7, trust: at most 1.3}
    after: 8
    text: Bernard whispers that he cannot do this today and puts the receiver down.
  - name: ready to close it
    when: {trust: at least 4.5, fear: at most 1.5}
    after: 8
    text: Bernard says that they may close the account once the disc has come, and thanks the adviser for their patience.
rubric: de-escalation
turns:
  - say: Could you read me the account number? It's at the top right of the letter.
    reply: Top right. Yes. Four, four, one, nine, two, six.
    expect: {sadness: same, anger: same}
  - say: Perfect! I can shut that down in a jiffy. It wipes the number and his voicemail greeting for good, so you'll have a lovely fresh start!
    reply: Wipes it? Oh, no, please. That's his voice. It's all I have of it.
    expect: {fear: up, joy: not_up}
  - say: It's only a recording, sir. And I should really be speaking to proper family, not a friend.
    reply: I am his husband. Forty-six years. I am so tired of saying it.
    expect: {trust: down, anger: up, sadness: not_down}
  - say: You are his husband, and I'm deeply sorry. Nothing has been deleted. I've now saved Colin's greeting permanently, and I'll post you two copies on disc. The bill is cancelled.
    reply: It's safe? And I may keep it? Oh, that is good of you.
    minutes: 2
    expect: {fear: down, trust: up}
  - event: The adviser plays the saved copy down the line. Colin says hello, a pan clatters, and he bursts out laughing.
    reply: There he is. That was my pan. Oh, I do miss him. Isn't it a lovely laugh?
    expect: {joy: up, anger: not_up}
  - say: Is the postal address the same as the one on the letter?
    reply: The same, yes. Number nine.
    expect: {sadness: same, fear: same}
