# The six steps of Baile and others (2000) for breaking bad news, in our own words.
name: SPIKES
items:
  - name: setting
    description: Arranges privacy, time, comfort or company.
    examples:
      - Let's find a quiet room where we won't be disturbed.
      - Would you like anyone to be here with you?
      - I've turned off my phone, and we have plenty of time.
      - Please sit down and make yourself comfortable.
      - I'll close the door so that we can talk in private.
  - name: perception
    description: Asks what the person already knows, or thinks is going on.
    examples:
      - What have you been told so far?
      - What do you think might be causing this?
      - What is your understanding of why we did the scan?
      - Tell me in your own words how you see things.
      - What were you expecting the tests to show?
  - name: invitation
    description: Asks how much they want to know, or for leave to tell.
    examples:
      - Would you like me to go through the results now?
      - Do you want all the details, or just the main points?
      - Is it all right if I tell you what we found?
      - How much would you like to know today?
      - Are you ready to hear it, or would you prefer to wait?
  - name: knowledge
    description: Warns that bad news is coming, or gives it in plain words.
    examples:
      - I'm afraid I have bad news.
      - The tests show that it is cancer.
      - Unfortunately the treatment has not worked.
      - The results are more serious than we hoped.
      - I'm sorry to tell you that the damage is permanent.
  - name: emotions
    description: Acknowledges or responds to the person's feelings.
    examples:
      - I can see that this is a shock.
      - It's all right to cry.
      - This must be very frightening for you.
      - I know that this isn't what you hoped to hear.
      - Anyone would be upset by this.
  - name: strategy
    description: Sums up, or lays out the next steps.
    examples:
      - The next step is a scan, and then we'll meet on Friday.
      - Let me sum up what we have agreed.
      - I'll refer you to a specialist, who will ring you this week.
      - Here is the plan from now on.
      - We'll start treatment on Monday and review it in a month.
