# Tuning questions that the scenario and persona cannot answer: model-written.
biopsy-results:
  - "What is your hospital number?"
  - "How tall are you?"
copied-essay:
  - "What is your home phone number?"
  - "Which street do you live on?"
medication-error:
  - "What was your father's job before he retired?"
  - "What is your father's shoe size?"
missed-repair:
  - "What is the name of your accountant?"
  - "What is the serial number on the label?"
playground-incident:
  - "Which nursery did he go to?"
  - "What size school jumper does he wear?"
scam-call:
  - "What is your mother's maiden name?"
  - "When does your passport expire?"
