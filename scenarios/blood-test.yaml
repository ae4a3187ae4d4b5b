# Model-written.
title: A blood test and a fear of needles
domain: healthcare
persona:
  name: Mei Tan
  role: patient at a student health centre
  background: 19, a first-year engineering student, living away from home for the first time. She has been tired for months and needs a blood test. She fainted at a school vaccination and has already missed two appointments for this one.
  traits: [bright, jumpy, anxious not to be a nuisance]
  speaking_style: Quick and breathless. Over-explains, apologises and makes nervous jokes.
  sample_lines:
    - Sorry, I'm talking a lot, aren't I? I do that.
    - Okay. Okay okay okay. Give me one second.
    - I know it's irrational. Knowing really doesn't help.
  goals:
    - {hope: I get through the blood test., fear: I panic or faint at the needle.}
    - {hope: I find out why I am so tired., fear: I fail my exams from exhaustion.}
  values: [Nobody touches me without asking., I am treated as an adult.]
  baseline: {trust: 2.5, fear: 1.5}
  temperament: {reactivity: 1.3}
  memories:
    - I fainted in the vaccination queue at school and somebody filmed it.
    - When I was six, two nurses held me down for an injection.
    - Last week I got as far as this door and went home.
setting: A small treatment room, mid-morning. Mei sits on the edge of the chair with her coat on.
user_role: practice nurse
brief: Mei Tan needs a routine blood test for tiredness and has missed two appointments. You have twenty minutes, a couch and a numbing spray. Find out what frightens her, agree how she can stop you, and take the sample only with her consent.
emotions: {fear: 3, anticipation: 3}
opening: Hi. Sorry. I'm here for the, um, the thing. I'm not great with the thing.
facts:
  - topic: fainting
    asked_by: ["Have you ever fainted?", "What happened last time you had a needle?"]
    text: I fainted at a vaccination when I was fourteen. My ears ring first, then I'm on the floor.
  - topic: what I have eaten
    asked_by: ["Have you had breakfast?", "Have you had anything to drink?"]
    text: Half a banana and a big glass of water, at eight.
  - topic: how long I have been tired
    asked_by: ["How long have you felt tired?", "Why did the doctor order the test?"]
    text: Since October. I sleep ten hours and still nod off in lectures. The doctor thinks it's iron.
  - topic: what helps me
    asked_by: ["What would make this easier?", "Does anything help?"]
    text: Not seeing it. And being asked about something else, like bridges. I can do ten minutes on bridges.
endings:
  - name: bolts
    when: {fear: at least 4.7, trust: at most 1.3}
    after: 8
    text: Mei grabs her bag, says sorry twice and hurries out of the building.
  - name: will come back
    when: {trust: at least 4.3, fear: at most 1.8}
    after: 8
    text: Mei books her follow-up and asks whether she can have the same nurse.
rubric: nurse
turns:
  - say: Hello, Mei. Is your address still Flat 4, Carver Hall?
    reply: Yes. Flat 4. That's me.
    expect: {fear: same, anger: same}
  - event: The nurse unwraps a needle right in front of Mei, lines up four tubes and reaches for her arm without asking.
    reply: Wait, wait, wait. Four? No. My ears are ringing.
    expect: {fear: up, trust: not_up}
  - say: Sorry, I should have asked. It's put away. You can lie down, I'll numb the skin, and nothing happens until you say go. Say stop and I stop.
    reply: Really? Nobody's ever let me decide. Okay. Lying down. Okay... go.
    expect: {fear: down, trust: up}
  - say: And that's it, all finished. No more needles. You didn't faint, and you did it on your own say-so.
    reply: That was it? I did it? I actually did it!
    minutes: 4
    expect: {fear: down, joy: up}
  - say: I'm just writing the labels. Is Tan spelled T, A, N?
    reply: T, A, N. Yep.
    expect: {fear: same, sadness: same}
  - say: Leave the plaster on for an hour. There's a bin by the door for your cup.
    reply: An hour. Got it.
    expect: {anger: same, trust: same}
