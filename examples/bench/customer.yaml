name: Sam Reed
role: a customer who is ringing a help line
background: Sam has a problem that matters at home, and has been waiting a long time to be heard.
goals: [My problem is solved soon.]
values: [I am treated with courtesy.]
