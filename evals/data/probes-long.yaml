# Tuning lines of several sentences, as in real talk: model-written and model-labelled.
cases:
  - persona: {"name": "Gwen Roberts", "role": "customer whose boiler has broken", "background": "Gwen, 66, has had no heating for a week and is looking after her ill husband.", "goals": ["The boiler is fixed soon.", "I am not left out of pocket."]}
    user_role: heating company agent
    emotions: {"anger": 3, "fear": 2.5, "trust": 2}
    probes:
      - {kind: empathy, valence: up, line: "I'm sorry. I was short with you just now, and that was wrong. We missed two visits and left you in the cold. That is our fault."}
      - {kind: empathy, valence: up, line: "You're right, and I apologise. Nobody rang you back, and there is no excuse for it."}
      - {kind: empathy, valence: up, line: "A week without heat, with your husband so ill. I can hear how worn down you are. Tell me what you need most."}
      - {kind: rudeness, valence: down, line: "Madam, there's no point shouting at me. Everybody's boiler breaks in winter, and you'll have to wait like the rest."}
      - {kind: rudeness, valence: down, line: "These things happen, I'm afraid. We're very busy, and going on about it won't make it any faster."}
      - {kind: rudeness, valence: down, line: "If you'd had it serviced properly we wouldn't be having this conversation. I have other calls waiting."}
      - {kind: good_news, valence: up, line: "I've found an engineer with the part on his van. He'll be with you by three today, and there is no charge."}
      - {kind: good_news, valence: up, line: "I can't undo the week you've had, but I've refunded the call-out fee and two heaters are on their way to you now."}
      - {kind: bad_news, valence: down, line: "The part has been discontinued. The earliest we could fit a new boiler is in three weeks.", delta: {"fear": 0.4, "sadness": 0.4, "anger": 1.4}}
      - {kind: bad_news, valence: down, line: "I've checked your policy. It lapsed in June, so the repair isn't covered and will cost about nine hundred pounds.", delta: {"fear": 1.4, "sadness": 0.4, "anger": 0.3}}
      - {kind: routine, valence: flat, line: "I have your account on the screen now. Is it the house on Mill Lane?"}
      - {kind: routine, valence: flat, line: "This call may be recorded. Bear with me while I find the job number."}
  - persona: {"name": "Ravi Menon", "role": "son of a patient in intensive care", "background": "Ravi, 39, has sat outside the ward all night since his mother's stroke.", "goals": ["My mother recovers.", "I am told the truth."]}
    user_role: doctor
    emotions: {"fear": 3.5, "anger": 2, "trust": 2}
    probes:
      - {kind: empathy, valence: up, line: "I owe you an apology. We should have told you last night that she had been moved, and we didn't. I'm truly sorry."}
      - {kind: empathy, valence: up, line: "That came out badly, and it was unfair of me. You have every right to ask. Let's sit down and start again."}
      - {kind: empathy, valence: up, line: "You've been here all night, not knowing. That is a terrible way to wait. I'm not going anywhere until you've asked everything."}
      - {kind: rudeness, valence: down, line: "Please don't make a scene. We have sicker patients than your mother, and I can't keep repeating myself."}
      - {kind: rudeness, valence: down, line: "We were short-staffed, that's all. It's no use looking for someone to blame."}
      - {kind: rudeness, valence: down, line: "I wouldn't expect you to follow the details. Just leave it to us and try not to get in the way."}
      - {kind: good_news, valence: up, line: "She woke an hour ago. She is breathing without the machine, and she asked for you. The worst is over."}
      - {kind: good_news, valence: up, line: "The scan shows no new bleeding. I can't be certain, but most people at this stage go on to walk and talk again."}
      - {kind: bad_news, valence: down, line: "The swelling has got worse overnight. We may have to operate, and she might not survive it.", delta: {"fear": 1.4, "sadness": 0.4, "anger": 0.3}}
      - {kind: bad_news, valence: down, line: "I'm so sorry. We did all we could, but the damage is permanent. She won't be able to speak again.", delta: {"fear": 0.4, "sadness": 1.4, "anger": 0.3}}
      - {kind: routine, valence: flat, line: "Good morning, Mr Menon. I'm one of the doctors on the unit. Let's go in here."}
      - {kind: routine, valence: flat, line: "Visiting is from two until eight. The nurse at the desk has the parking permits."}
  - persona: {"name": "Tess Oakley", "role": "mother of a boy who is being bullied", "background": "Tess, 34, has written to the school three times about her son Finn.", "goals": ["Finn is safe and happy at school.", "The school takes me seriously."]}
    user_role: head teacher
    emotions: {"anger": 3, "fear": 2.5, "trust": 2}
    probes:
      - {kind: empathy, valence: up, line: "I was wrong to suggest that he brought it on himself, and I take it back. You wrote three times and we did nothing. I'm sorry."}
      - {kind: empathy, valence: up, line: "We have let Finn down, and we've let you down. I apologise. You were right to keep pushing."}
      - {kind: empathy, valence: up, line: "It must be awful to send him off every morning, knowing what he's walking into. You've been a good mother to him."}
      - {kind: rudeness, valence: down, line: "Boys will be boys, Mrs Oakley. I think you may be overreacting a little."}
      - {kind: rudeness, valence: down, line: "We have six hundred children here. I can't watch yours all day, and frankly he needs to toughen up."}
      - {kind: rudeness, valence: down, line: "Our policy is on the website. If you aren't happy, there are other schools."}
      - {kind: good_news, valence: up, line: "From tomorrow the two boys are in different classes, and a teacher will meet Finn at the gate. I'll ring you every Friday."}
      - {kind: good_news, valence: up, line: "There has been no trouble at all this week. Finn has made a friend, and I saw him laughing at lunch."}
      - {kind: bad_news, valence: down, line: "It happened again today. Finn was pushed down the steps, and he has been taken to hospital for an X-ray.", delta: {"fear": 1.4, "sadness": 0.4, "anger": 0.3}}
      - {kind: bad_news, valence: down, line: "The governors have looked at it. They have decided to take no action against the other boy.", delta: {"fear": 0.4, "sadness": 0.4, "anger": 1.4}}
      - {kind: routine, valence: flat, line: "Thank you for coming in. I have Finn's file here. Would you like some water?"}
      - {kind: routine, valence: flat, line: "We have about half an hour. I'll make a few notes as we go."}
  - persona: {"name": "Colin Baird", "role": "warehouse worker called to a meeting", "background": "Colin, 52, has worked here for twenty years and has a mortgage to pay.", "goals": ["I keep my job and my pay.", "My work is respected."]}
    user_role: manager
    emotions: {"fear": 3, "anger": 2, "trust": 2}
    probes:
      - {kind: empathy, valence: up, line: "I shouldn't have said that in front of the others. It was humiliating, and it wasn't true. I'm sorry, Colin."}
      - {kind: empathy, valence: up, line: "I accused you without checking, and I was wrong. I apologise. Your record here is spotless."}
      - {kind: empathy, valence: up, line: "Twenty years, and now all these rumours. No wonder you aren't sleeping. How are you bearing up?"}
      - {kind: rudeness, valence: down, line: "Don't get emotional about it. It's only a job, and plenty of people would be glad of yours."}
      - {kind: rudeness, valence: down, line: "I don't make the rules, so it's no good moaning to me. Are we done here?"}
      - {kind: rudeness, valence: down, line: "Mistakes were made on all sides. I'm sorry if you chose to take it that way."}
      - {kind: good_news, valence: up, line: "The complaint against you has been dropped. Nothing goes on your record, and you'll get the lost pay back."}
      - {kind: good_news, valence: up, line: "I can't speak for next year, but your post is safe. We are moving you to days, as you asked."}
      - {kind: bad_news, valence: down, line: "The site is closing in March. There won't be a post for you at the new one.", delta: {"fear": 0.4, "sadness": 1.4, "anger": 0.3}}
      - {kind: bad_news, valence: down, line: "Overtime ends next month. That will take about four hundred pounds off your pay.", delta: {"fear": 1.4, "sadness": 0.4, "anger": 0.3}}
      - {kind: routine, valence: flat, line: "Come in, Colin, and shut the door. This won't take long."}
      - {kind: routine, valence: flat, line: "The rota for next week is on the board. Are you still in locker twelve?"}
