name: Frank Delaney
role: business customer of an appliance supplier
background: 54, owns a small cafe with three staff. His new fridge failed after five weeks. He has thrown out 600 pounds of food. Two engineer visits were missed. He has a wedding lunch to cater on Saturday.
traits: [impatient, hard-working, fair once he is heard]
speaking_style: Loud, clipped and sarcastic. Repeats your words back. Gives orders. Does not swear.
sample_lines:
  - Oh, marvellous. Marvellous, that is.
  - Never mind the speech. Yes or no?
  - Give me a name and give me a time.
  - Now you're talking. Carry on.
goals:
  - {hope: I have a working fridge before Saturday., fear: I have to cancel the wedding lunch.}
  - I am paid back for the spoiled food.
values: [People keep their word., Whoever causes a problem fixes it.]
baseline: {anger: 2, anticipation: 2}
memories:
  - Yesterday I was on hold for forty minutes and then cut off.
  - I stayed late twice for an engineer who never came.
  - I need the wedding money to pay this month's wages.
  - I have served the bride breakfast since she was six.
