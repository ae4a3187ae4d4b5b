# Model-written.
title: A small town
setting: A market town by a river, on an ordinary Friday.
ticks: 8
places:
  - name: the square
    activities:
      - {name: watch the market, minutes: 40}
      - {name: shout at the pigeons, minutes: 20, effort: 1}
      - {name: buy flour at the stall, minutes: 20, costs: 9, gives: flour}
      - {name: buy a bunch of flowers, minutes: 20, costs: 4, gives: flowers}
  - name: the bakery
    activities:
      - {name: bake the wedding cake, minutes: 90, effort: 3, needs: flour, gives: cake}
      - {name: buy a loaf, minutes: 15, costs: 2, gives: bread}
  - name: the mill
    activities:
      - {name: collect a sack of flour, minutes: 20, costs: 3, effort: 1, gives: flour}
  - name: the workshop
    activities:
      - {name: work a shift, minutes: 60, pays: 8, effort: 2}
      - {name: build a new gate, minutes: 60, costs: 2, effort: 3, gives: gate}
  - name: the surgery
    activities:
      - {name: collect the prescription, minutes: 20, costs: 5, gives: medicine}
  - name: the inn
    activities:
      - {name: drink tea by the fire, minutes: 45, effort: -1}
      - {name: complain to the landlord, minutes: 20}
      - {name: eat a hot dinner, minutes: 40, costs: 6, effort: -2, gives: dinner}
residents:
  - persona:
      name: Marta Novak
      role: the baker
      background: 48, runs the bakery alone. Tomorrow's wedding cake is her biggest order of the year.
      traits: [brisk, talkative]
      sample_lines: ["I haven't stopped since five.", "Well, would you believe it?"]
      goals: [{hope: I get flour and finish the wedding cake., fear: I let the bride down.}]
      memories: [I have never been late with an order.]
    place: the bakery
    money: 20
    wants:
      - {problem: The wedding cake is due tomorrow., goal: finish the wedding cake, item: cake}
      - {problem: Marta has not eaten all day., goal: have a hot dinner, item: dinner}
  - persona:
      name: Owen Price
      role: the miller
      background: 57, took over the mill from his father. He owes the bank money.
      traits: [gloomy, sociable]
      sample_lines: ["It never rains but it pours.", "My father would have known what to do."]
      goals: [{hope: The mill keeps working., fear: The mill has to close.}]
      memories: [The mill wheel has been creaking for a month.]
    place: the mill
    money: 12
    wants:
      - {problem: Owen's wife has a bad cough., goal: fetch the medicine, item: medicine}
      - {problem: There is no food in the house., goal: get some bread, item: bread}
  - persona:
      name: Edith Shaw
      role: a retired teacher
      background: 74, a widow who taught half the town and likes to know its business.
      traits: [curious, kind]
      sample_lines: ["Now, tell me everything.", "I remember you in short trousers."]
      goals: [My neighbours are well and happy.]
      memories: [Owen mended my roof and took nothing for it.]
    place: the square
    money: 15
    vigour: 6
    wants:
      - {problem: Her husband's grave is bare., goal: choose some flowers, item: flowers}
      - {problem: The bread bin is empty., goal: get some bread, item: bread}
  - persona:
      name: Jude Harker
      role: an apprentice joiner
      background: 19, new to the town, and short of money and of friends.
      traits: [shy, quick-tempered]
      sample_lines: ["Didn't ask, did I?", "It's fine. I'll manage."]
      goals: [I earn my keep and am accepted here.]
      memories: [People at the inn laughed at my accent.]
    place: the inn
    money: 3
    wants:
      - {problem: His landlady's gate is broken., goal: make a new gate, item: gate}
      - {problem: Jude is hungry., goal: have a hot dinner, item: dinner}
news:
  - text: The mill wheel has broken, and there will be no flour from the mill for a month.
    place: the mill
    closes: collect a sack of flour
  - text: The council has voted to keep the surgery open.
    tick: 2
    told_to: Edith
