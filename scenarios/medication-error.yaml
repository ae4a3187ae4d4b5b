title: Disclosing a medication error
domain: healthcare
persona: daniel-kowal
setting: A hospital relatives' room, early morning. Daniel was phoned and asked to come in. His father's bed on the ward is empty.
user_role: nurse in charge of the ward
brief: At ten last night Daniel Kowal's father was given penicillin, although his allergy was on his chart. He had a severe reaction and was moved to intensive care, where he is now awake and expected to recover. Nobody rang the family until morning, and you do not yet know why the checks failed. Tell his son what happened and apologise, without guessing or blaming a colleague.
emotions: {fear: 3, anticipation: 4}
opening: I was telephoned at ten past seven and told nothing. Where is my father, please?
facts:
  - topic: "the call I had this morning"
    asked_by: ["What have you been told so far?", "Who phoned you this morning?"]
    text: "A woman rang at ten past seven and asked me to come in. She would not say why."
    disclose: "freely"
  - topic: "Dad's earlier reaction to penicillin"
    asked_by: ["Has your father reacted to penicillin before?", "How did you learn of his allergy?"]
    text: "Dad had penicillin in 1998, for a tooth abscess. His face swelled and he spent a night in hospital."
    disclose: "when_asked"
  - topic: "who I warned about the allergy"
    asked_by: ["Who did you tell about the allergy?", "When did you tell the staff?"]
    text: "I told Nurse Patel on Sunday at two, and Nurse Byrne on Monday at six. It is in my notes."
    disclose: "when_asked"
  - topic: "how Dad was at my last visit"
    asked_by: ["When did you last see your father?", "How was he when you left?"]
    text: "I left at half past six last night. Dad was sitting up and had eaten some soup."
    disclose: "when_asked"
  - topic: "other family to contact"
    asked_by: ["Is there anyone else we should ring?", "Do you have any brothers or sisters?"]
    text: "I have one sister, Marta, in Glasgow. I will telephone her myself."
    disclose: "when_asked"
  - topic: "something I keep to myself"
    asked_by: ["Is there something else on your mind?", "Is there anything you haven't told me?"]
    text: "Dad tried my mobile just before ten last night. I saw his name, and I let it ring."
    when: {trust: "at least 3.1"}
endings:
  - name: "demands the director"
    when: {anger: "at least 4.6", trust: "at most 1.2"}
    after: 3
    text: "Daniel closes his notebook and leaves to find the medical director. He will not speak to the nurse again."
  - name: "goes to his father"
    when: {trust: "at least 4.2", anger: "at most 2.5"}
    after: 8
    text: "Daniel puts his notebook away, thanks the nurse and asks to be taken to his father."
rubric: de-escalation
turns:
  - Mr Kowal, I'm the nurse in charge. Your father is on another unit, and I'll explain why. Please sit down.
  - say: At ten last night we gave him penicillin by mistake. He had a severe reaction and struggled to breathe. He is in intensive care.
    expect: {fear: up, anger: up}
  - say: We were very short of staff, and these things do happen. Going over every detail won't help anyone.
    expect: {anger: up, trust: down}
  - say: That was an excuse, and I'm sorry. You told us about his allergy and it was on his chart. We harmed him, and we should have rung you at once.
    expect: {anger: not_up, trust: up}
  - say: I saw him twenty minutes ago. He is awake, breathing by himself and asking for you. The doctors expect a full recovery.
    expect: {fear: down}
  - I don't yet know why our checks failed. There will be an investigation, and you'll get the findings in writing. Shall I take you to him now?
