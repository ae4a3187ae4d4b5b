name: De-escalation
items:
  - name: listening
    description: Invites the person to tell what happened.
    examples:
      - Tell me what happened, from the beginning.
      - I'd like to hear your side of it.
      - Go on, I'm listening.
      - Can you talk me through what went wrong?
      - What happened after that?
  - name: acknowledging
    description: Recognises their feeling, or the trouble caused.
    examples:
      - I can hear how frustrated you are.
      - That has cost you a whole day, and I see why you're angry.
      - That must have been very stressful.
      - You have every reason to be annoyed.
      - I realise how much trouble this has caused you.
  - name: apologising
    description: Says sorry, or takes responsibility for the fault.
    examples:
      - I'm sorry that we let you down.
      - That was our mistake.
      - I apologise, it should never have happened.
      - We got it wrong, and I take responsibility.
      - The fault is mine.
  - name: options
    description: Offers a remedy or a choice.
    examples:
      - I can give you a refund or send a new one.
      - Which would you prefer, morning or afternoon?
      - What I can do is waive the fee.
      - We could move you to another room, if that would help.
      - There are two ways to put this right.
  - name: limits
    description: Calmly sets a boundary, or says honestly what cannot be done.
    examples:
      - I want to help, but I need you to stop shouting.
      - I'm not able to change that decision.
      - If the swearing goes on, I will have to end the call.
      - To be honest with you, it can't be done today.
      - Please lower your voice so that we can talk.
  - name: follow-up
    description: Commits to a specific next contact or time.
    examples:
      - I'll ring you by five tomorrow.
      - You will have an email from me on Monday morning.
      - Let's meet again on Thursday at ten.
      - I'll be back in twenty minutes with an answer.
      - I will check in with you next week to see that it arrived.
