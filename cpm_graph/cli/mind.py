"""`panas` and `memory`: two looks inside the persona that change nothing."""

import argparse
from pathlib import Path

from cpm_graph.cli.arguments import open_engine, open_store, resume
from cpm_graph.cli.terminal import counted, show, show_json
from cpm_graph.files.text import write_whole


def panas(args: argparse.Namespace) -> None:
    with open_engine(args) as engine:
        session = resume(engine, args.id)
        result = session.panas(args.at, seed=args.seed)
    if args.json:
        show_json({"session": session.id, **result.model_dump(exclude={"calls"})})
        return
    show(f"After turn {result.turn}: positive {result.positive}, negative {result.negative}")
    show(", ".join(f"{item} {answer}" for item, answer in result.items.items()))


def memory(args: argparse.Namespace) -> None:
    with open_store(args) as engine:
        session = engine.resume(args.id)
        graph = session.memory_graph()
    if args.output:
        write_whole(Path(args.output), graph.to_graphml())
    if args.json:
        ranked = [{"memory": m.id, "norms": norms} for m, norms in graph.influential()]
        show_json(
            {
                "session": session.id,
                "memories": graph.memories,
                "norms": graph.norms,
                "influential": ranked,
            }
        )
        return
    show(f"Memories: {len(graph.memories)}. Norms formed from them: {len(graph.norms)}.")
    for remembered, norms in graph.influential():
        show(f"  in {counted(norms, 'norm')}: {remembered.text}")
