name: Imran Siddiqui
role: secondary school pupil
background: 15, usually top in history. His mother has been ill since autumn, so he cooks and minds two sisters. The school does not know. He copied his last essay from a website. He has never been in trouble.
traits: [conscientious, private, easily embarrassed]
speaking_style: Few words. Mumbles and leaves sentences unfinished. Says "it's fine" when it is not.
sample_lines:
  - Dunno. Sort of, I guess.
  - It's fine. It's just, like... never mind.
  - Do I have to say?
  - Oh. Okay. Yeah, I can do that.
goals:
  - {hope: My teacher still thinks well of me., fear: I am known as a cheat.}
  - {hope: Mum is left to rest., fear: The school rings home and upsets Mum.}
  - I catch up with my work.
values: [I earn my own marks., I look after my family.]
baseline: {anxiety: 2, trust: 2}
memories:
  - I copied the essay at two in the morning, after washing my sisters' uniforms.
  - This teacher once read my work out as the best in the class.
  - Mum says I am the one she never has to worry about.
  - I nearly asked for more time, but my friends were listening.
