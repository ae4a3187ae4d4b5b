title: The repair that never came
domain: customer service
persona: frank-delaney
setting: A phone call to the supplier, Wednesday lunchtime. Frank is in his cafe kitchen and has been on hold for twenty-five minutes.
user_role: support agent at the appliance supplier
brief: Frank Delaney's cafe fridge has failed under warranty, and your company has missed two repair visits. The part it needs is ten days away. You can send a loan fridge tomorrow morning and open a claim for spoiled stock, but you cannot approve the payment. Give him the bad news and reach an arrangement you can keep.
emotions: {anger: 3, disgust: 2, fear: 2}
opening: A human being. Marvellous. Delaney's Cafe, dead fridge, fourth call. Do not put me on hold.
facts:
  - topic: "what is wrong with the fridge"
    asked_by: ["What is the fridge doing?", "Can you describe the fault?"]
    text: "The light's on, the motor clicks, and it's fourteen degrees inside. It's a cupboard."
    disclose: "freely"
  - topic: "the missed engineer visits"
    asked_by: ["When was the engineer meant to come?", "Which days were the visits booked for?"]
    text: "Your engineer was due last Friday, then Monday. I waited until eight both nights. Nobody."
    disclose: "when_asked"
  - topic: "the food I threw out"
    asked_by: ["What food did you lose?", "How much was the spoiled stock worth?"]
    text: "Six hundred pounds of salmon, chicken and cream, in the bin. I've got photos and receipts."
    disclose: "when_asked"
  - topic: "the size of the wedding lunch"
    asked_by: ["How many guests are you catering for?", "What do you need for Saturday?"]
    text: "Sixty guests, Saturday, one o'clock. The food arrives Friday morning, and it needs somewhere cold."
    disclose: "when_asked"
  - topic: "access for a delivery"
    asked_by: ["Where should the driver deliver?", "What time is someone there to let us in?"]
    text: "Deliveries come to the back door, on Mill Lane. No steps. I'm here from six."
    disclose: "when_asked"
  - topic: "something I keep to myself"
    asked_by: ["Is there something else on your mind?", "Is there anything you haven't told me?"]
    text: "I've borrowed against the house to keep this cafe open. My wife doesn't know."
    when: {trust: "at least 2.1"}
endings:
  - name: "hangs up"
    when: {anger: "at least 4.6", trust: "at most 1.2"}
    after: 3
    text: "Frank says he will take his business elsewhere and slams the phone down."
  - name: "agrees a plan"
    when: {trust: "at least 3.2", anger: "at most 2.5"}
    after: 8
    text: "Frank reads the arrangement back, says a gruff thank you and returns to his customers."
rubric: de-escalation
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
