title: Disclosing a medication error
domain: healthcare
persona: daniel-kowal
setting: A hospital relatives' room, early morning. Daniel was phoned and asked to come in. His father's bed on the ward is empty.
user_role: nurse in charge of the ward
brief: At ten last night Daniel Kowal's father was given penicillin, although his allergy was on his chart. He had a severe reaction and was moved to intensive care, where he is now awake and expected to recover. Nobody rang the family until morning, and you do not yet know why the checks failed. Tell his son what happened and apologise, without guessing or blaming a colleague.
emotions: {fear: 3, anticipation: 4}
opening: I was telephoned at ten past seven and told nothing. Where is my father, please?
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
