"""The commands and their options. Nothing heavy is imported until one of them runs."""

import argparse
from collections.abc import Callable

from cpm_graph import __version__
from cpm_graph.cli.arguments import Parser, add_engine_options, at_least, pair


def command_parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="cpm-graph",
        description="Role-play characters with feelings of their own.",
        epilog="Start with: cpm-graph run biopsy-results",
    )
    parser.add_argument("--version", action="version", version=f"cpm-graph {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(handler: str, about: str, *, takes: str = "") -> argparse.ArgumentParser:
        name = handler.partition(":")[2].strip("_").replace("_", "-")
        made = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        made.set_defaults(handler=handler)
        if "id" in takes:
            made.add_argument("id", help="a session's id, or the start of it")
        made.add_argument("--json", action="store_true", help="print JSON")
        made.add_argument("-v", "--verbose", action="store_true", help="log each node and retry")
        made.add_argument("--db", help="a file, a database URL or :memory: (CPM_DB)")
        if "model" in takes:
            add_engine_options(made, speaks="silent" not in takes)
        return made

    run = command("run:run", "play scenarios and check their expectations", takes="model")
    run.add_argument("scenarios", nargs="+", metavar="SCENARIO", help="a bundled name or a file")
    run.add_argument("--no-reply", action="store_true", help="appraise only")
    run.add_argument("--trials", type=at_least(1), default=1, help="runs of each scenario")
    run.add_argument("--jobs", type=at_least(1), help="sessions at once (4; 1 when embedded)")
    run.add_argument("--fresh", action="store_true", help="do not carry on an interrupted run")
    run.add_argument("--dry-run", action="store_true", help="estimate calls, tokens and cost")
    run.add_argument("--csv", metavar="FILE", help="also write the trajectories")

    chat = command("talk:chat", "talk to a persona", takes="model")
    chat.add_argument("scenario", nargs="?", help="a scenario, persona or group (biopsy-results)")
    chat.add_argument("--resume", metavar="ID", help="carry on a stored session or group")

    say = command("talk:say", "add one turn to a session", takes="id model")
    say.add_argument("line", help="what you say, in quotes")
    say.add_argument("--event", action="store_true", help="it happens, and is not said")
    say.add_argument("--no-reply", action="store_true", help="appraise only")
    say.add_argument("--minutes", type=float, default=1.0, help="the time since the last turn")
    say.add_argument("--idempotency-key", metavar="KEY", help="makes a retry count once")
    command("talk:regenerate", "make the last reply again", takes="id model")

    command("files:list_", "list what is bundled")
    check = command("files:check", "check persona, scenario, group and world files")
    check.add_argument("files", nargs="+", metavar="FILE")
    schema = command("files:schema", "print the JSON Schema of a kind of file")
    schema.add_argument("kind", choices=["persona", "scenario"])
    prompts = command("files:prompts", "copy the prompts to a folder, to edit for --prompts")
    prompts.add_argument("folder")

    command("stored:sessions", "list the stored sessions")
    command("stored:show", "show a session", takes="id")
    trace = command("trace:trace", "show what each node did", takes="id")
    trace.add_argument("--turn", type=at_least(1), help="only this turn")
    trace.add_argument("--node", help="only this node, in full")
    trace.add_argument("--full", action="store_true", help="with inputs, prompts and raw answers")
    trace.add_argument("--why", metavar="EMOTION", help="explain each move of one emotion")
    fork = command("stored:fork", "start a session from another's first turns", takes="id")
    fork.add_argument("--at", type=at_least(0), metavar="N", help="the turns to keep (all)")
    later = command("stored:follow_up", "start a later meeting that remembers one", takes="id")
    later.add_argument("--minutes", type=float, required=True, help="the time in between")
    later.add_argument("--scenario", help="another scenario with the same persona")
    by_hand = command("stored:set_", "set emotions by hand", takes="id")
    by_hand.add_argument("emotions", nargs="+", metavar="LABEL=VALUE")
    command("replay:replay", "run a session again, from its record or on a model", takes="id model")
    panas = command("mind:panas", "give the persona the PANAS", takes="id model")
    panas.add_argument("--at", type=at_least(0), metavar="N", help="after this turn (the last)")
    panas.add_argument("--seed", type=int, default=0, help="sets the order of the items")
    memory = command("mind:memory", "show the most influential memories", takes="id")
    memory.add_argument("-o", "--output", metavar="FILE", help="write the whole graph as GraphML")
    export = command("stored:export", "write a session as one file", takes="id")
    export.add_argument("-o", "--output", metavar="FILE", help="standard output by default")
    export.add_argument("--csv", action="store_true", help="only its trajectory, as CSV")
    command("stored:import_", "store an exported session").add_argument("file")
    command("stored:delete", "delete a session", takes="id")
    command("doctor:doctor", "test a model, and say what to change", takes="model")

    report = command("report:report", "write a debrief as one HTML file", takes="id model")
    report.add_argument("-o", "--output", metavar="FILE", help="standard output by default")
    report.add_argument("--panas", action="store_true", help="give it at the start and the end")
    report.add_argument("--secrets", action="store_true", help="show the facts that were not told")

    _add_research(command)

    serve = command("serve:serve", "start the practice room and the HTTP API", takes="model")
    serve.add_argument("--host", default="127.0.0.1", help="any but loopback needs a token")
    serve.add_argument("--port", type=at_least(0), default=8000)
    serve.add_argument("--scenarios", metavar="DIR", help="also serve the files in this folder")
    serve.add_argument("--token", help="the owner's password (CPM_TOKEN)")
    serve.add_argument("--workers", type=at_least(1), default=1)
    serve.add_argument("--rate-limit", type=at_least(1), default=120, help="a learner's, a minute")

    spar = command("spar:spar", "let a persona or a chatbot take your side", takes="model")
    spar.add_argument("scenario")
    spar.add_argument("--turns", type=at_least(1), default=6)
    other = spar.add_mutually_exclusive_group().add_argument
    other("--persona", help="who takes your side; by default, someone made from the brief")
    other("--chatbot", metavar="MODEL", help="a chat model to test (its key: CPM_CHATBOT_KEY)")
    spar.add_argument("--chatbot-url", metavar="URL")
    spar.add_argument("--chatbot-system", metavar="FILE", help="its system prompt")

    world = command("town:world", "run a town of personas", takes="model")
    world.add_argument("name", nargs="?", help="a bundled world or a file (small-town)")
    world.add_argument("--ticks", type=at_least(0), metavar="N", help="the rest of the day")
    world.add_argument("--seed", type=int, default=0)
    world.add_argument("--say", nargs=2, metavar=("RESIDENT", "LINE"), help="step in first")
    world.add_argument("-o", "--output", metavar="FILE", help="also write the report")
    stored = world.add_mutually_exclusive_group().add_argument
    stored("--resume", metavar="ID", help="carry on a stored town")
    stored("--replay", metavar="ID", help="run one again from its record")
    stored("--list", action="store_true", help="list the stored towns and groups")
    stored("--delete", metavar="ID", help="delete a town or a group, with its sessions")
    return parser


def _add_research(command: Callable[..., argparse.ArgumentParser]) -> None:
    about = "write one speaker's feelings beside each row of a transcript"
    add = command("research:annotate", about, takes="silent model").add_argument
    add("file", help="CSV, TSV, XLSX, JSONL, or text with 'Name: line' lines")
    add("--speaker", dest="whose", required=True, metavar="NAME", help="whose feelings")
    add("--persona", metavar="FILE", help="who they are: a persona or a scenario")
    add("-o", "--output", required=True, metavar="OUT.csv")
    add("--taxonomy", help="ekman, panas, or labels such as anxiety,guilt (plutchik)")
    for column in ("speaker", "text", "dialogue"):
        add(f"--{column}-column", metavar="NAME", help=f"if it is not called '{column}'")
    add("--sheet", metavar="NAME", help="of a workbook that has lines on several")
    add("--checks", action="store_true", help="add each check's rating")
    add("--causes", action="store_true", help="add the cause of each move")
    add("--spans", action="store_true", help="add the words that carried each line")
    add("--sessions", action="store_true", help="add the stored session and turn, for `view`")
    add("--prefix", default="", help="goes before the name of each new column")
    add("--jobs", type=at_least(1), help="dialogues at once (4; 1 when embedded)")

    about = "estimate an experiment's cost, run it, and compare its conditions"
    run = command("research:experiment", about, takes="model")
    run.add_argument("file")
    run.add_argument("--dry-run", action="store_true", help="only estimate")
    run.add_argument("--max-cost", type=float, metavar="SUM", help="stop if the estimate is higher")
    run.add_argument("--jobs", type=at_least(1), help="trials at once (4; 1 when embedded)")
    compare = command("research:compare", "compare the conditions of an experiment that has run")
    compare.add_argument("experiment", help="its name or its file")
    compare.add_argument("--baseline", metavar="CONDITION", help="the first by default")
    tables = command("research:tables", "write sessions, turns, emotions, ratings and calls")
    for each in (run, compare, tables):
        each.add_argument("-o", "--output", metavar="DIR", required=each is tables)
        each.add_argument("--format", choices=["csv", "parquet"], default="csv")

    view = command("view:view", "read traces in a browser", takes="model")
    view.add_argument("-o", "--output", metavar="FILE", help="save one offline page instead")
    view.add_argument("--secrets", action="store_true", help="put locked facts in that page")
    view.add_argument("--port", type=at_least(0), default=0, help="any free one by default")
    view.add_argument("--no-browser", action="store_true", help="only print the address")
    for each in (tables, view):
        each.add_argument(
            "names", nargs="*", metavar="NAME", help="experiments or session ids (all)"
        )

    about = "fork a session, with one rating of a turn changed"
    add = command("research:what_if", about, takes="id model").add_argument
    add("--turn", type=at_least(1), required=True)
    add("--rating", type=pair, action="append", default=[], metavar="CHECK=VALUE")
    add("--off", action="append", default=[], metavar="APPRAISER", help="from this turn on")
    add("--replies", action="store_true", help="make the replies anew; they are kept by default")
