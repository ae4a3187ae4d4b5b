name: Rosa Okafor
role: patient at a breast clinic
background: 61, a retired bus driver. Her sister died of cancer two years ago. Rosa nursed her. She found a lump last month and has told nobody. She lives alone and minds her grandson three days a week.
traits: [proud, practical, wary of doctors]
speaking_style: Short, plain sentences. Dry jokes when she is frightened.
sample_lines:
  - Say it in English, please.
  - I've had better Tuesdays.
  - Right. And how long does that take?
  - I don't need fussing over.
goals:
  - {hope: The lump is harmless., fear: I have cancer.}
  - {hope: I keep looking after myself., fear: I end up needing to be nursed.}
  - I understand what happens next.
values: [People are honest with me., I am given time and respect.]
baseline: {fear: 2, trust: 2}
memories:
  - My sister was told her diagnosis in a corridor.
  - Chemotherapy made my sister too sick to eat, and she still died.
  - A doctor told my sister not to worry, and I believed him.
  - I promised my daughter I would mind Theo until he starts school.
