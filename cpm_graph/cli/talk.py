"""`chat`, `say` and `regenerate`."""

import argparse
import sys
from contextlib import suppress
from functools import partial

from cpm_graph import Engine, InputError, NotFoundError, Persona, Scenario, Session, Turn
from cpm_graph.cli import group, transcript
from cpm_graph.cli.arguments import open_engine, resume
from cpm_graph.cli.keyboard import typing_loop
from cpm_graph.cli.stored import emotions_of
from cpm_graph.cli.terminal import show, show_json, tell
from cpm_graph.cli.trace import show_causes
from cpm_graph.world import Group
from cpm_graph.world.files import load_any
from cpm_graph.world.scene import GroupScene
from cpm_graph.world.town.world import World

_HELP = """\
/event TEXT    something happens          /state   how the persona is
/set fear=4    set emotions by hand       /why     the causes of the last turn
/again         make the last reply again  /undo    fork the session one turn back
...            say nothing                /quit    leave; the session is stored"""


def _report(args: argparse.Namespace, session: Session, turn: Turn) -> None:
    if args.json:
        show_json({"session": session.id, **transcript.turn_json(session, turn)})
    else:
        transcript.show_turn(session, turn)


def say(args: argparse.Namespace) -> None:
    with open_engine(args) as engine:
        session = resume(engine, args.id)
        when = {"minutes": args.minutes, "idempotency_key": args.idempotency_key}
        if args.event or args.no_reply:
            turn = session.observe(args.line, speaker=None if args.event else "user", **when)
        else:
            turn = session.say(args.line, **when)
        _report(args, session, turn)


def regenerate(args: argparse.Namespace) -> None:
    with open_engine(args) as engine:
        session = resume(engine, args.id)
        _report(args, session, session.regenerate())


def chat(args: argparse.Namespace) -> bool:
    if args.resume and args.scenario:
        raise InputError("Give a scenario or --resume, not both.")
    with open_engine(args) as engine:
        session = _opened(args, engine)
        if sys.stdin.isatty() and not args.resume:
            engine.warm_up()  # any download is over before the user starts to type
        if isinstance(session, Group):
            return group.chat(args, session)
        if not args.json:
            if session.scenario.brief:
                show(f"{session.scenario.brief}\n", "italic")
            transcript.show_opening(session)
            for turn in session.turns:
                transcript.show_turn(session, turn)
        return typing_loop(session, session.scenario.user_role, partial(_answer, args))


def _opened(args: argparse.Namespace, engine: Engine) -> Session | Group:
    if args.resume:
        with suppress(NotFoundError):
            return Group.resume(engine, args.resume)
        return resume(engine, args.resume)
    found = load_any(args.scenario or "biopsy-results")
    if isinstance(found, World):
        raise InputError("That is a world. Talk to a resident with `cpm-graph world --say`.")
    if isinstance(found, GroupScene):
        return Group.start(engine, found)
    return engine.start(Scenario(persona=found) if isinstance(found, Persona) else found)


def _answer(args: argparse.Namespace, session: Session, line: str) -> Session:
    command, _, rest = line.partition(" ")
    match command:
        case "/help":
            tell(_HELP)
        case "/state":
            (tell if args.json else show)(
                f"{session.describe()} ({transcript.levels(session.emotions)})"
            )
        case "/why" if not args.json:
            for turn in session.turns[-1:]:
                show_causes(turn)
        case "/undo":
            session = session.fork(at=max(0, len(session.turns) - 1))
            tell(f"Now in session {session.id}, after turn {len(session.turns)}.")
        case "/event" if not rest:
            raise InputError("Say what happens, as in: /event The phone rings.")
        case "/event":
            _report(args, session, session.observe(rest))
        case "/again":
            _report(args, session, session.regenerate())
        case "/set":
            _report(args, session, session.set_emotions(emotions_of(rest.split())))
        case _ if command.startswith("/"):
            raise InputError(f"{command} is no command here. /help lists them.")
        case _ if args.json:
            _report(args, session, session.say(line))
        case _:
            if not (sys.stdin.isatty() and sys.stdout.isatty()):
                transcript.show_line(session.scenario, len(session.turns) + 1, "user", line)
            transcript.show_live(session, session.stream(line))
    return session
