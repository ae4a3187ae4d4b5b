# What does the normative appraiser add, and how much does a quick temper change?
scenarios:
  - {transcript: calls.csv, speaker: Customer, persona: customer.yaml}
replies: false
seed: 1
conditions:
  - name: whole
  - {name: no norms, without: [normative]}
  - name: quick temper
    persona: {temperament: {reactivity: 1.5}}
thresholds:
  - {measure: anger, condition: whole, at_most: 3}
