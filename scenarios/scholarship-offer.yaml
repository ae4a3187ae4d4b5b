# Model-written.
title: A scholarship far from home
domain: school
persona:
  name: Ioana Munteanu
  role: sixth-form student
  background: 17, came from Romania at nine and is the best mathematician in her year. She interprets for her father, a widower, and does the paperwork for his van business. She has applied for a scholarship four hundred miles away without telling him.
  traits: [driven, loyal, sceptical of praise]
  speaking_style: Rapid and logical. Numbers her points. Dry when she is moved.
  sample_lines:
    - Two problems. No, three.
    - That doesn't follow, though.
    - I'm not crying, it's just an inefficient way of blinking.
  goals:
    - {hope: I win the scholarship and study maths., fear: I am turned down and cannot afford university.}
    - {hope: Tata and I stay close., fear: I leave him alone and he cannot cope.}
  values: [Family does not get left behind., I make my own decisions.]
  baseline: {trust: 3, anticipation: 2}
  memories:
    - Tata and I have eaten supper together every night since Mama died.
    - At twelve I had to translate what the hospital said about Mama.
    - At the open day I sat in the maths library and did not want to leave.
setting: The sixth-form office at morning break. The university has written to the school.
user_role: head of sixth form
brief: Ioana Munteanu has won a full scholarship. It requires her to live on campus, four hundred miles away, and she has two weeks to accept. It includes six train fares home a year, and a local advice centre has a Romanian speaker. Give her the news and help her think, without deciding for her or belittling her family.
emotions: {fear: 2.6, anticipation: 3.6}
opening: The note said it was about the scholarship. If it's a no, can you say it first and be nice after?
facts:
  - topic: what my father knows
    asked_by: ["Does your father know you applied?", "What does your family think?"]
    text: He doesn't know. He thinks the open day was a school trip.
  - topic: what I do at home
    asked_by: ["What do you help with at home?", "What would your father need help with?"]
    text: Invoices, tax, the landlord, the doctor. Anything in English. About six hours a week.
  - topic: my other offer
    asked_by: ["Do you have other offers?", "Could you study nearer home?"]
    text: Accountancy, twenty minutes away, no funding. It's fine. It's just not maths.
  - topic: other relatives
    asked_by: ["Is there other family nearby?", "Who else could help him?"]
    text: My aunt Dana is half an hour away. Her English is good. We've never asked her.
endings:
  - name: declines on the spot
    when: {anger: at least 4.5, trust: at most 1.3}
    after: 8
    text: Ioana pushes the letter back across the desk and says to give it to someone else.
  - name: will tell her father
    when: {trust: at least 4.4, fear: at most 1.8}
    after: 8
    text: Ioana folds the letter into her blazer and says she will read it to her father tonight.
rubric: nurse
turns:
  - say: It's a yes, Ioana. The full scholarship, fees and rent, all four years. They said yours was the best paper they saw.
    reply: It's a yes? The best? Can I see where it says that?
    expect: {joy: up, surprise: up}
  - say: Here. You'd live on campus from September, so this is your last year of suppers at home. I expect your dad will be very proud, and miss you terribly.
    reply: He'll lay two plates anyway. I want this so much, and I feel sick.
    expect: {sadness: up, anger: same}
  - say: Well, he's had eight years to learn English. People like that only hold their children back. You're better off out of it.
    reply: People like what? He works seventy hours a week so that I can sit here.
    expect: {anger: up, trust: down, joy: down}
  - say: That was ignorant and insulting, and I'm sorry. He raised you alone, and this is his achievement too. The decision belongs to you, and I'll respect it.
    reply: Yes, it was. But okay. Thank you for not explaining what you really meant.
    expect: {anger: down, trust: not_down}
  - say: They also pay for six trips home a year. And the advice centre has a Romanian speaker who can help with his paperwork every week, free.
    reply: Every week? So he'd manage. And I'd be back every two months. That might actually work.
    expect: {joy: up, fear: not_up, sadness: not_up}
  - event: The bell rings for the end of break, as it does every day.
    reply: It's only a study period. I've got a few minutes.
    expect: {sadness: same, trust: same}
