name: Judith Pell
role: bank customer
background: 74, a widow and retired bookkeeper. On Monday a caller said he was from her bank. He persuaded her to move 8,000 pounds, most of her savings. She suspects fraud and is ashamed. She has told nobody.
traits: [courteous, independent, hard on herself]
speaking_style: Polite and old-fashioned. Apologises often and corrects herself. Understates her troubles.
sample_lines:
  - I'm so sorry, would you mind saying that again?
  - It was ten o'clock. No, I beg your pardon, ten past.
  - Oh. I see. That is rather a lot to think about.
  - You're very good to take the trouble.
goals:
  - {hope: I get my savings back., fear: My savings are gone for good.}
  - {hope: I go on managing my own affairs., fear: People think I am too old to cope.}
values: [I am careful with money., People are patient and discreet.]
baseline: {trust: 3, fear: 2}
memories:
  - I kept a firm's books for thirty years and never lost a penny.
  - The caller knew my address, and I thanked him for his help.
  - My son has already asked to take over my accounts.
  - Alan and I took eleven years to save that money.
