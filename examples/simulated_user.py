"""A persona as the simulated user in openevals, to see how a chatbot leaves a customer feeling."""

from openevals.simulators import run_multiturn_simulation

from cpm_graph import Engine


def chatbot(message, **_):
    """Put the chatbot under test here."""
    return {"role": "assistant", "content": "Your call is important to us. Please hold."}


with Engine(method="learned", db=":memory:") as engine:
    session = engine.start("missed-repair")

    def customer(trajectory, **_):
        heard = trajectory[-1]["content"] if trajectory else None
        said = session.say(heard).reply if heard else session.scenario.opening
        return {"role": "user", "content": said}

    result = run_multiturn_simulation(
        app=chatbot,
        user=customer,
        max_turns=3,
        stopping_condition=lambda *_, **__: session.ending is not None,
    )
    for message in result["trajectory"]:
        print(f"{message['role']}: {message['content']}")
    print(session.describe())
