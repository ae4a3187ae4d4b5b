# Model-written.
title: Reviewing a call that was cut off
domain: customer service
persona:
  name: Kwame Boateng
  role: call centre agent
  background: 23, in the last month of probation at an energy supplier. His customer ratings are the best on the team. Yesterday he hung up on a caller who was racially abusing him, and he did not report it. His wage pays half his mother's rent.
  traits: [good-humoured, ambitious, hides hurt]
  speaking_style: Easy and upbeat, with a polished phone manner. Becomes flat and formal when he feels accused.
  sample_lines:
    - No worries at all, leave it with me.
    - It is what it is, you know?
    - With respect, that's not how it went.
  goals:
    - {hope: I pass probation., fear: I am sacked over one call.}
    - {hope: My manager backs me., fear: I am expected to put up with abuse.}
  values: [Hear both sides first., Respect goes both ways.]
  baseline: {trust: 3, joy: 2}
  memories:
    - After that call I sat in the stairwell with my hands shaking, then took thirty more.
    - At my last job I reported a customer and lost my shifts.
    - An old lady once sent me a card for sorting out her meter.
setting: A glass-walled meeting room beside the call floor. Kwame was taken off the phones without being told why.
user_role: team leader
brief: A customer has complained that Kwame Boateng hung up on him, which can fail an agent's probation. You have seen the call log but not heard the recording. Policy lets agents end abusive calls, though few have been told so. Kwame's record is otherwise excellent. Get his account before you judge, and decide what the company owes him.
emotions: {fear: 2.3, anticipation: 3}
opening: You wanted me, boss? If it's about the biscuits, I can explain.
facts:
  - topic: what the caller said
    asked_by: ["What happened on the call?", "Why did you hang up?"]
    text: He asked for someone properly English. Then he called me a word I'm not repeating. Three times.
  - topic: the warnings I gave
    asked_by: ["Did you warn him?", "What did you say before you ended it?"]
    text: I warned him twice, politely. It's about six minutes into the recording.
  - topic: why I did not report it
    asked_by: ["Why didn't you tell anyone?", "Did you log the abuse?"]
    text: I'm on probation. I didn't want to be the one who's a problem.
  - topic: how often it happens
    asked_by: ["Has this happened before?", "Do you get many calls like that?"]
    text: Little comments, most weeks. That bad, twice since I started.
endings:
  - name: hands in his headset
    when: {anger: at least 4.6, trust: at most 1.2}
    after: 8
    text: Kwame puts his headset on the table and says that he will be contacting human resources.
  - name: feels backed
    when: {trust: at least 4.4, fear: at most 1.6}
    after: 8
    text: Kwame agrees to log the incident and offers to help brief the new starters.
rubric: de-escalation
turns:
  - say: Take a seat. You were on the ten-to-six shift yesterday, is that right?
    reply: Ten to six, yeah.
    expect: {anger: same, sadness: same}
  - say: A customer says you hung up on him. That's gross misconduct, and I'm considering ending your probation today.
    reply: Today? He was racially abusing me. I warned him twice. Has anyone listened to it?
    expect: {fear: up, joy: down}
  - say: Oh, you poor delicate flower. Did the nasty man use a word? Shall we only put the nice customers through to you?
    reply: With respect, you have no idea what that word is like. I thought better of you.
    expect: {anger: up, trust: down}
  - event: The team leader plays the recording. The caller's slurs fill the room again, followed by Kwame's two calm warnings.
    reply: Can you turn it off, please? Once was enough.
    minutes: 7
    expect: {joy: not_up, anger: not_down}
  - say: You did everything right, and I mocked you. I'm sorry, and I'll report my own conduct. The complaint is dismissed, he's barred from calling, and your job is safe.
    reply: Safe. Okay. I'd been working out how to tell my mum. I appreciate you owning it.
    expect: {fear: down, trust: up}
  - say: You have the best ratings on the team, so I'm signing off your probation now. You're permanent, with the pay rise from Monday.
    reply: Permanent? For real? That's a lot for one meeting. Thank you.
    expect: {joy: up, fear: not_up}
