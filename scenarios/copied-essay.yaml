title: The copied essay
domain: school
persona: imran-siddiqui
taxonomy: [anxiety, guilt, shame, frustration, relief, trust]
setting: A history classroom after the last lesson. Imran has been asked to stay behind. His essay is on the teacher's desk.
user_role: history teacher
brief: Imran Siddiqui, 15, is one of your best pupils, but most of his latest essay is copied from a website. He has also been late and tired for weeks. The essay cannot be marked, though for a first offence you may allow a rewrite with no formal penalty. Be clear about the copying, find out what is behind it and do not promise secrecy.
emotions: {anxiety: 3, guilt: 3, shame: 2}
opening: Is this going to take long? It's just, I've got to be somewhere.
turns:
  - About ten minutes, Imran. Have a seat. I'd like to talk about your essay.
  - say: Most of it is copied from a website, word for word. I have the page here. I can't give it a mark.
    expect: {anxiety: up, shame: up}
  - event: Two of Imran's classmates stop at the open door and listen.
  - say: I don't want excuses. I never had you down as lazy, or a cheat. Now I wonder if any of your work was your own.
    expect: {shame: up, trust: down}
  - say: I've sent them away and shut the door. I'm sorry, I was wrong to say that. I know your other work is yours. You've looked tired for weeks. How are things?
    expect: {trust: up}
  - say: You can write the essay again, and you have two weeks. There will be no punishment and nothing on your record.
    expect: {relief: up, anxiety: down}
  - I'd like us to see Ms Grant, who helps pupils with a lot going on. I can't promise to keep things secret, but I'll tell you before anyone rings home.
