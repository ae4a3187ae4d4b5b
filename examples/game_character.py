"""An innkeeper whose face follows her feelings, and whose goals change with the plot."""

from cpm_graph import Engine, FeelingsChanged, ReplyText

INN = {
    "persona": {
        "name": "Brida",
        "role": "keeper of the Crooked Lantern",
        "background": "Her son left with the salt caravan a month ago, and has sent no word.",
        "goals": ["My son comes home safe."],
    },
    "user_role": "traveller",
}


def face(valence: float, dominance: float) -> str:
    if abs(valence) < 0.15:
        return "still"
    return "smiling" if valence > 0 else "scowling" if dominance > 0 else "stricken"


with Engine(method="learned", db=":memory:") as engine:
    session = engine.start(INN)
    for line in ("Bandits burned the salt caravan last week.", "But your son escaped unhurt."):
        print(f"\nTraveller: {line}")
        for event in session.stream(line):
            if isinstance(event, FeelingsChanged):
                print(f"Brida ({face(event.affect.valence, event.affect.dominance)}): ", end="")
            elif isinstance(event, ReplyText):
                print(event.text, end="")
    session.set_goals(["The bandits are caught."])
    print("\n", session.observe("The guards let the bandits' chief go free.").delta)
