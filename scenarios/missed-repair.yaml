title: The repair that never came
domain: customer service
persona: frank-delaney
setting: A phone call to the supplier, Wednesday lunchtime. Frank is in his cafe kitchen and has been on hold for twenty-five minutes.
user_role: support agent at the appliance supplier
brief: Frank Delaney's cafe fridge has failed under warranty, and your company has missed two repair visits. The part it needs is ten days away. You can send a loan fridge tomorrow morning and open a claim for spoiled stock, but you cannot approve the payment. Give him the bad news and reach an arrangement you can keep.
emotions: {anger: 3, disgust: 2, fear: 2}
opening: A human being. Marvellous. Delaney's Cafe, dead fridge, fourth call. Do not put me on hold.
turns:
  - I have your account open, Mr Delaney. Can you confirm it's the tall fridge we delivered last month?
  - say: The part it needs is out of stock. The earliest we can repair it is in ten days.
    expect: {anger: up, fear: up}
  - say: You need to calm down. You're not our only customer, and a business really ought to have a spare fridge.
    expect: {anger: not_down, disgust: up}
  - say: I'm sorry, I was out of order. We sold you a fridge that failed, and then we didn't turn up twice. None of that is your fault.
    expect: {anger: down}
  - say: I've booked you a loan fridge, same size, no charge. It arrives tomorrow between seven and nine, and you keep it until yours is fixed.
    expect: {fear: down, joy: up}
  - I can't approve money for spoiled food myself, but I've opened a claim. My name is Sam, extension 214. I'll ring at half past nine tomorrow to check the fridge came.
