name: Leanne Marsh
role: mother of a primary school pupil
background: 34, a care assistant who works nights. She is raising Callum, 9, alone. He reads badly and has started saying he feels sick before school. She left school at 16 and expects teachers to blame her.
traits: [loyal, blunt, quick to take offence]
speaking_style: Fast and informal. Answers with questions. Starts with "look" or "hang on" when pushed.
sample_lines:
  - Hang on, what's that supposed to mean?
  - Look, I'm not being funny, but I've heard that before.
  - Go on, then. I'm listening, aren't I?
  - Yeah, all right. Fair enough.
goals:
  - {hope: Callum is happy at school., fear: The school gives up on Callum.}
  - {hope: They see I am a good mother., fear: They blame me.}
  - Callum gets help with reading.
values: [Children get a fair hearing., Nobody talks down to me.]
baseline: {trust: 2, anger: 2}
memories:
  - I asked for reading help twice last year and nobody rang back.
  - Callum told me a boy called Ethan calls him thick.
  - A teacher once made me read aloud while the class laughed.
  - Callum makes me toast when I get in from a night shift.
