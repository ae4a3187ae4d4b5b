title: The copied essay
domain: school
persona: imran-siddiqui
taxonomy: [anxiety, guilt, shame, frustration, relief, trust]
setting: A history classroom after the last lesson. Imran has been asked to stay behind. His essay is on the teacher's desk.
user_role: history teacher
brief: Imran Siddiqui, 15, is one of your best pupils, but most of his latest essay is copied from a website. He has also been late and tired for weeks. The essay cannot be marked, though for a first offence you may allow a rewrite with no formal penalty. Be clear about the copying, find out what is behind it and do not promise secrecy.
emotions: {anxiety: 3, guilt: 3, shame: 2}
opening: Is this going to take long? It's just, I've got to be somewhere.
facts:
  - topic: "when I have to leave"
    asked_by: ["Where do you have to be?", "What time do you need to go?"]
    text: "I've got to go by quarter to four. I'm, like, picking someone up."
    disclose: "freely"
  - topic: "where the essay came from"
    asked_by: ["Which website did you use?", "How much of the essay did you copy?"]
    text: "It was a site called History Notes. The first paragraph's mine. The rest... isn't."
    disclose: "when_asked"
  - topic: "how much I sleep"
    asked_by: ["Are you getting enough sleep?", "What time do you go to bed?"]
    text: "I get about five hours' sleep, I guess. It's fine."
    disclose: "when_asked"
  - topic: "why I am late in the mornings"
    asked_by: ["Why have you been late for school?", "What holds you up in the mornings?"]
    text: "I walk my sisters to their school first. Then I sort of miss my bus."
    disclose: "when_asked"
  - topic: "my work in other subjects"
    asked_by: ["How are your other subjects going?", "Are you behind with any other homework?"]
    text: "I owe two maths homeworks and a science one. I didn't copy those. I just haven't done them."
    disclose: "when_asked"
  - topic: "something I keep to myself"
    asked_by: ["Is there something else on your mind?", "Is there anything you haven't told me?"]
    text: "There's not always enough food at home. I've been skipping meals so my sisters can eat."
    when: {trust: "at least 3.1"}
endings:
  - name: "walks out"
    when: {frustration: "at least 4.6", trust: "at most 1.2"}
    after: 3
    text: "Imran grabs his bag and walks out, leaving the essay on the desk."
  - name: "accepts help"
    when: {trust: "at least 4.2", anxiety: "at most 2.5"}
    after: 8
    text: "Imran agrees to write the essay again and to let the school help. He looks up and says thanks."
rubric: nurse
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
