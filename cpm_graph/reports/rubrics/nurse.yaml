# Five ways of answering an emotion, known by their initials, in our own words.
name: NURSE
items:
  - name: naming
    description: Names the emotion that the person seems to feel.
    examples:
      - You sound angry.
      - It seems that you're frightened about this.
      - I can see that you're upset.
      - I wonder if you feel let down.
      - You look worried and worn out.
  - name: understanding
    description: Says that the feeling makes sense.
    examples:
      - Anyone in your place would feel the same.
      - It makes sense that you feel that way.
      - No wonder, after all that has happened.
      - That is a completely natural reaction.
      - I can understand why this is so hard.
  - name: respecting
    description: Praises the person's effort, strength or care.
    examples:
      - You have done so much for your mother.
      - It took courage to come and tell me.
      - I admire how hard you have worked at this.
      - You've handled all of this remarkably well.
      - She is lucky to have someone who cares as you do.
  - name: supporting
    description: Says that they will stay with the person, or help.
    examples:
      - I'll be with you at every step.
      - You won't have to face this alone.
      - We will work through it together.
      - Ring me whenever you need to.
      - My team and I are here to help, whatever happens.
  - name: exploring
    description: Asks to hear more about the feeling or the worry.
    examples:
      - Tell me more about that.
      - What worries you most?
      - What has that been like for you?
      - Could you say what you mean by giving up?
      - What goes through your mind when it happens?
