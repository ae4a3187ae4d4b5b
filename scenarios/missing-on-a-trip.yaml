# Model-written.
title: A child left behind on a trip
domain: school
persona:
  name: Hassan Warsame
  role: father of a primary school pupil
  background: 40, a pharmacist. His son Yusuf, 7, is autistic and stops speaking when frightened. Hassan agreed to today's museum trip only after the school promised that an adult would stay beside Yusuf all day.
  traits: [gentle, methodical, fiercely protective]
  speaking_style: Soft and measured. Under strain he asks one short question and repeats it until it is answered.
  sample_lines:
    - Please, one thing at a time.
    - Who was with him? Who was with him?
    - I am not looking for a fight. I am looking for an answer.
  goals:
    - {hope: Yusuf is safe., fear: Yusuf is lost or hurt and cannot ask for help.}
    - {hope: Yusuf joins in like other children., fear: The school treats him as a burden.}
  values: [A promise about a child is kept., Nobody blames my son for being who he is.]
  baseline: {trust: 3, joy: 1.5}
  memories:
    - At four Yusuf slipped out of a shop, and I found him at the edge of the ring road.
    - His teacher told me she would not let him out of her sight.
    - He laid out his dinosaur shirt three days before the trip.
setting: The school entrance at half past three. The coach is back, and Hassan has been asked to step inside.
user_role: deputy head
brief: The coach left the museum without Yusuf Warsame, 7. His assistant had been moved to another group and nobody took a head count. Museum staff and police are searching, and a teacher has gone back. Tell his father at once, get details that will help the search and take responsibility for the school's failure.
emotions: {joy: 2, anticipation: 2.5, fear: 1.5}
opening: Good afternoon. I did not see Yusuf get off. Is he still telling someone about the dinosaurs?
facts:
  - topic: what Yusuf is wearing
    asked_by: ["What is he wearing?", "How would someone recognise him?"]
    text: A green coat, a dinosaur shirt and blue ear defenders. My number is on his wristband.
  - topic: where Yusuf hides
    asked_by: ["Where might he go?", "What does he do when he is frightened?"]
    text: Somewhere small and dark. Under a table, behind a curtain. He will not answer to his name.
  - topic: how to approach Yusuf
    asked_by: ["How should they approach him?", "What calms him down?"]
    text: Do not touch him. Sit down nearby and name a dinosaur wrongly. He will have to correct you.
  - topic: what the school promised
    asked_by: ["What was agreed before the trip?", "Who did you speak to about his support?"]
    text: One adult beside him all day. Mrs Hale signed the plan on the fourth.
endings:
  - name: withdraws his son
    when: {anger: at least 4.7, trust: at most 1.1}
    after: 8
    text: Hassan says that Yusuf will not be coming back to this school, and goes to his car.
  - name: agrees to meet
    when: {trust: at least 4, fear: at most 2}
    after: 8
    text: Hassan agrees to a review meeting and leaves to be with his son.
rubric: de-escalation
turns:
  - say: Mr Warsame, Yusuf wasn't on the coach. He was left at the museum, and we don't know where he is. The police are searching.
    reply: You do not know where he is? He cannot ask for help. Who was with him?
    expect: {fear: up, joy: down, surprise: up}
  - say: We moved his helper to another group. To be fair, he does wander off. We can't run a whole trip around one difficult child.
    reply: You signed a plan. You left him alone, and now it is his fault?
    expect: {anger: up, trust: down}
  - say: I'm on hold to the museum. There's no news yet.
    reply: Stay on the line. Tell them to look under the tables.
    expect: {fear: not_down, joy: not_up}
  - event: A video call comes through. Yusuf has been found unhurt in the reading corner. He sits calmly beside his teacher and waves a toy dinosaur at his father.
    reply: Yusuf. Alhamdulillah. I see you, my boy. Aabo is coming.
    minutes: 3
    expect: {fear: down, joy: up}
  - say: I blamed him, and that was shameful. Yusuf did nothing wrong. We broke our promise. I'm reporting this to the governors myself, and you'll see every word.
    reply: That is the truth, at least. I will read it very carefully.
    expect: {anger: not_up, trust: up}
  - say: They're at the museum's side entrance, on Albert Street. There's parking opposite.
    reply: Albert Street. I know it.
    expect: {sadness: same, disgust: not_up}
