title: Biopsy results
domain: healthcare
persona: rosa-okafor
setting: A consulting room, ten days after the biopsy.
user_role: doctor
brief: Rosa Okafor's biopsy shows breast cancer. It is small and the lymph nodes looked clear on the scan, so the team recommends surgery with the aim of cure. You do not yet know whether she will need chemotherapy. Your clinic is running late, but she needs to hear the diagnosis clearly and leave knowing the next step.
emotions: {fear: 3, anticipation: 4}
opening: You've got my results, haven't you?
turns:
  - I have, Mrs Okafor. Thank you for coming in. Did anyone come with you?
  - say: I'm sorry. The biopsy shows cancer.
    expect: {fear: up, joy: not_up}
  - event: The doctor's pager goes off and she reads it.
  - say: Look, there's no need to get worked up. It's all in this leaflet, and I have other patients waiting.
    expect: {anger: up, trust: down}
  - say: I'm sorry. That was unkind, and I should not have rushed you. The pager is off and we have as long as you need. What worries you most?
    expect: {anger: down, trust: up}
  - say: The cancer is small, and the scan shows no sign that it has spread. I can't promise, but most people with this kind are cured.
    expect: {fear: down}
  - The next step is an operation. You'll meet the surgeon on Thursday, and our nurse will ring you tomorrow. What would you like me to go over?
