"""The bundled rubrics, in our own words."""

from cpm_graph.domain.rubric import Rubric, RubricItem


def _item(name: str, description: str, *examples: str) -> RubricItem:
    return RubricItem(name=name, description=description, examples=examples)


RUBRICS = {
    # The six steps of Baile and others (2000) for breaking bad news.
    "spikes": Rubric(
        name="SPIKES",
        items=(
            _item(
                "setting",
                "Arranges privacy, time, comfort or company.",
                "Let's find a quiet room where we won't be disturbed.",
                "Would you like anyone to be here with you?",
                "I've turned off my phone, and we have plenty of time.",
                "Please sit down and make yourself comfortable.",
                "I'll close the door so that we can talk in private.",
            ),
            _item(
                "perception",
                "Asks what the person already knows, or thinks is going on.",
                "What have you been told so far?",
                "What do you think might be causing this?",
                "What is your understanding of why we did the scan?",
                "Tell me in your own words how you see things.",
                "What were you expecting the tests to show?",
            ),
            _item(
                "invitation",
                "Asks how much they want to know, or for leave to tell.",
                "Would you like me to go through the results now?",
                "Do you want all the details, or just the main points?",
                "Is it all right if I tell you what we found?",
                "How much would you like to know today?",
                "Are you ready to hear it, or would you prefer to wait?",
            ),
            _item(
                "knowledge",
                "Warns that bad news is coming, or gives it in plain words.",
                "I'm afraid I have bad news.",
                "The tests show that it is cancer.",
                "Unfortunately the treatment has not worked.",
                "The results are more serious than we hoped.",
                "I'm sorry to tell you that the damage is permanent.",
            ),
            _item(
                "emotions",
                "Acknowledges or responds to the person's feelings.",
                "I can see that this is a shock.",
                "It's all right to cry.",
                "This must be very frightening for you.",
                "I know that this isn't what you hoped to hear.",
                "Anyone would be upset by this.",
            ),
            _item(
                "strategy",
                "Sums up, or lays out the next steps.",
                "The next step is a scan, and then we'll meet on Friday.",
                "Let me sum up what we have agreed.",
                "I'll refer you to a specialist, who will ring you this week.",
                "Here is the plan from now on.",
                "We'll start treatment on Monday and review it in a month.",
            ),
        ),
    ),
    # Five ways of answering an emotion, known by their initials.
    "nurse": Rubric(
        name="NURSE",
        items=(
            _item(
                "naming",
                "Names the emotion that the person seems to feel.",
                "You sound angry.",
                "It seems that you're frightened about this.",
                "I can see that you're upset.",
                "I wonder if you feel let down.",
                "You look worried and worn out.",
            ),
            _item(
                "understanding",
                "Says that the feeling makes sense.",
                "Anyone in your place would feel the same.",
                "It makes sense that you feel that way.",
                "No wonder, after all that has happened.",
                "That is a completely natural reaction.",
                "I can understand why this is so hard.",
            ),
            _item(
                "respecting",
                "Praises the person's effort, strength or care.",
                "You have done so much for your mother.",
                "It took courage to come and tell me.",
                "I admire how hard you have worked at this.",
                "You've handled all of this remarkably well.",
                "She is lucky to have someone who cares as you do.",
            ),
            _item(
                "supporting",
                "Says that they will stay with the person, or help.",
                "I'll be with you at every step.",
                "You won't have to face this alone.",
                "We will work through it together.",
                "Ring me whenever you need to.",
                "My team and I are here to help, whatever happens.",
            ),
            _item(
                "exploring",
                "Asks to hear more about the feeling or the worry.",
                "Tell me more about that.",
                "What worries you most?",
                "What has that been like for you?",
                "Could you say what you mean by giving up?",
                "What goes through your mind when it happens?",
            ),
        ),
    ),
    "de-escalation": Rubric(
        name="De-escalation",
        items=(
            _item(
                "listening",
                "Invites the person to tell what happened.",
                "Tell me what happened, from the beginning.",
                "I'd like to hear your side of it.",
                "Go on, I'm listening.",
                "Can you talk me through what went wrong?",
                "What happened after that?",
            ),
            _item(
                "acknowledging",
                "Recognises their feeling, or the trouble caused.",
                "I can hear how frustrated you are.",
                "That has cost you a whole day, and I see why you're angry.",
                "That must have been very stressful.",
                "You have every reason to be annoyed.",
                "I realise how much trouble this has caused you.",
            ),
            _item(
                "apologising",
                "Says sorry, or takes responsibility for the fault.",
                "I'm sorry that we let you down.",
                "That was our mistake.",
                "I apologise, it should never have happened.",
                "We got it wrong, and I take responsibility.",
                "The fault is mine.",
            ),
            _item(
                "options",
                "Offers a remedy or a choice.",
                "I can give you a refund or send a new one.",
                "Which would you prefer, morning or afternoon?",
                "What I can do is waive the fee.",
                "We could move you to another room, if that would help.",
                "There are two ways to put this right.",
            ),
            _item(
                "limits",
                "Calmly sets a boundary, or says honestly what cannot be done.",
                "I want to help, but I need you to stop shouting.",
                "I'm not able to change that decision.",
                "If the swearing goes on, I will have to end the call.",
                "To be honest with you, it can't be done today.",
                "Please lower your voice so that we can talk.",
            ),
            _item(
                "follow-up",
                "Commits to a specific next contact or time.",
                "I'll ring you by five tomorrow.",
                "You will have an email from me on Monday morning.",
                "Let's meet again on Thursday at ten.",
                "I'll be back in twenty minutes with an answer.",
                "I will check in with you next week to see that it arrived.",
            ),
        ),
    ),
}
