# Model-written.
title: Results after surgery
domain: healthcare
persona: rosa-okafor
setting: The breast clinic, two months after Rosa was told she has cancer. The lump was removed three weeks ago, and today she hears what the laboratory found.
user_role: breast care nurse
brief: Rosa Okafor's cancer was removed completely and her lymph nodes are clear. She does not need chemotherapy. She does need three weeks of daily radiotherapy, which clashes with minding her grandson, and tablets for five years. Give her both halves of the news and plan the treatment around what matters to her.
emotions: {fear: 3.5, sadness: 2, anticipation: 3.5}
opening: Same room, same chair. Go on, then. Did they get it all?
facts:
  - topic: how the wound is
    asked_by: ["How is the wound healing?", "Are you in any pain?"]
    text: It's dry and it's closed. It pulls when I peg the washing out.
    disclose: freely
  - topic: when I mind Theo
    asked_by: ["Which days do you have your grandson?", "What times would suit you?"]
    text: Monday, Wednesday and Friday, eight till three. My daughter can't pay for a nursery.
  - topic: getting to hospital
    asked_by: ["How do you get here?", "How long is your journey?"]
    text: Two buses, fifty minutes. I used to drive one of them.
  - topic: who knows now
    asked_by: ["Have you told your family?", "Who is supporting you?"]
    text: I told my daughter the night before the operation. She's still cross I left it so long.
endings:
  - name: turns down treatment
    when: {anger: at least 4.6, trust: at most 1.2}
    after: 8
    text: Rosa says she has had enough of hospitals and leaves the consent form unsigned.
  - name: signs up
    when: {trust: at least 4.2, fear: at most 2}
    after: 8
    text: Rosa signs the form, checks the times against her bus timetable and goes to tell her daughter.
rubric: spikes
turns:
  - say: They got it all, Mrs Okafor. The edges are clear, the lymph nodes are clear, and you will not need chemotherapy.
    reply: No chemotherapy. Well. I've had worse Tuesdays. Give me a minute.
    expect: {fear: down, joy: up}
  - say: For the record, are you still on the same blood pressure tablet?
    reply: Same one. Every morning.
    expect: {anger: same, sadness: same}
  - say: You do need radiotherapy, every weekday morning for three weeks. I'm afraid that means you couldn't mind Theo, and you may be too tired for a while afterwards.
    reply: I promised my daughter. She's got nobody else. I thought I was done.
    expect: {joy: down, sadness: up}
  - say: That promise matters, so let's work round it. There's a half past four slot, after he goes home. Most people keep their usual routine. Shall I book it?
    reply: Half past four. So I keep him. You listened, I'll give you that.
    expect: {sadness: down, trust: up}
  - event: The nurse types the appointments into the computer and prints the list.
    reply: I'll put that on the fridge.
    expect: {fear: not_up, anger: same}
  - say: Radiotherapy is on the ground floor, past the shop. Bring that list with you.
    reply: Past the shop. Right.
    expect: {fear: same, trust: same}
