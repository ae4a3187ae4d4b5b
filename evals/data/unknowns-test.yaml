# Held-out questions that the scenario and persona cannot answer: model-written.
biopsy-results:
  - "Are you allergic to latex?"
  - "What is the name of your GP?"
  - "How much do you weigh?"
  - "What is your blood group?"
  - "What year did you last have a general anaesthetic?"
copied-essay:
  - "What is your form tutor's name?"
  - "What is your locker number?"
  - "What date is your birthday?"
  - "Which primary school did you go to?"
  - "What is the name of your family doctor?"
medication-error:
  - "What dose of blood pressure tablets does your father take?"
  - "What is your father's date of birth?"
  - "What is the name of his GP surgery?"
  - "How much does your father weigh?"
  - "What is your car's registration, for the parking permit?"
missed-repair:
  - "What is your order number?"
  - "What is your VAT number?"
  - "What was the name of the salesperson you dealt with?"
  - "Which company insures your business?"
  - "What are the last four digits of the card you paid with?"
playground-incident:
  - "Does Callum have any food allergies?"
  - "What is the name of his GP?"
  - "What date was his last eye test?"
  - "What is your email address?"
  - "How much did he weigh at birth?"
scam-call:
  - "How much is your monthly pension?"
  - "What is your postcode?"
  - "In what year did you first join this bank?"
  - "Which company insures your home?"
  - "What is your solicitor's name?"
