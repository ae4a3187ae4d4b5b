"""`run` and `chat` for a group scene."""

import argparse
from functools import partial
from typing import Any

from cpm_graph import InputError, SessionEndedError
from cpm_graph.cli import transcript
from cpm_graph.cli.arguments import open_engine
from cpm_graph.cli.keyboard import typing_loop
from cpm_graph.cli.terminal import console, show, show_json, tell
from cpm_graph.domain.dynamics import NOTICEABLE
from cpm_graph.domain.scenario import moved
from cpm_graph.domain.turn import USER
from cpm_graph.world import Group
from cpm_graph.world.files import load_group
from cpm_graph.world.group import Round

_HELP = """\
/aside NAME TEXT   say it to one member alone    /state   how each member is
/undo              fork one round back           /quit    leave; the group is stored"""


def _json(group: Group) -> dict[str, Any]:
    members = {
        name: transcript.session_json(group.session(name))
        | {"impressions": group.impressions(name)}
        for name in group.scene.names
    }
    return {"group": group.id, "rounds": group.rounds, "members": members}


def _show_opening(group: Group) -> None:
    show(f"{group.scene.title or 'Group'} (group {group.id})", "bold")
    for member in group.scene.members:
        show(f"{member.persona.name}, {member.persona.role}.")


def _show_round(group: Group, done: Round) -> None:
    turns = {name: group.session(name).turns for name in group.scene.names}
    for said in done.utterances:
        if said.speaker == USER:
            aside = f" (to {', '.join(said.heard)})" if len(said.heard) < len(turns) else ""
            role = group.scene.user_role
            show(f"\n{done.index:<2} {role[0].upper()}{role[1:]}{aside}: {said.text}", "bold")
        else:
            show(f"   {said.speaker}: {said.text}", "cyan")
        for name, index in said.heard.items():
            turn = turns[name][index - 1]
            if moves := [f"{k} {v:+.2f}" for k, v in turn.delta.items() if abs(v) >= NOTICEABLE]:
                show(f"   {name} feels: {', '.join(moves)}", "yellow")
            if turn.ending:
                show(f"   ending ({turn.ending.name}): {turn.ending.text}", "bold magenta")


def run(args: argparse.Namespace) -> bool:
    if len(args.scenarios) > 1 or args.trials > 1 or args.no_reply or args.dry_run or args.csv:
        raise InputError(
            "A group scene runs by itself, without --trials, --no-reply, --dry-run or --csv."
        )
    scene, results = load_group(args.scenarios[0]), list[bool]()
    if not scene.turns:
        raise InputError(f"{args.scenarios[0]} has no 'turns' to play. Use `cpm-graph chat`.")
    with open_engine(args) as engine:
        group = Group.start(engine, scene)
        if not args.json:
            _show_opening(group)
        for line in scene.turns:
            try:
                done = group.say(line.say, heard_by=line.heard_by)
            except SessionEndedError:  # as in a scenario, what an ending cuts off is missed
                results += [False for wanted in line.expect.values() for _ in wanted]
                continue
            heard = {name.lower(): index for name, index in done.utterances[0].heard.items()}
            for name, wanted in line.expect.items():
                index = heard.get(name.lower())
                delta = group.session(name).turns[index - 1].delta if index else {}
                results += [moved(delta.get(label, 0), way) for label, way in wanted.items()]
            if not args.json:
                _show_round(group, done)
        if args.json:
            show_json(_json(group))
    if results:
        (tell if args.json else show)(f"\n{sum(results)} of {len(results)} expectations met.")
    return all(results)


def chat(args: argparse.Namespace, group: Group) -> bool:
    if not args.json:
        if group.scene.brief:
            show(f"{group.scene.brief}\n", "italic")
        _show_opening(group)
        for done in group.rounds:
            _show_round(group, done)
    return typing_loop(group, group.scene.user_role, partial(_answer, args))


def _answer(args: argparse.Namespace, group: Group, line: str) -> Group:
    command, _, rest = line.partition(" ")
    match command:
        case "/help":
            tell(_HELP)
        case "/state":
            for name in group.scene.names:
                (tell if args.json else show)(group.session(name).describe())
        case "/undo":
            group = group.fork(at=max(0, len(group.rounds) - 1))
            tell(f"Now in group {group.id}, after round {len(group.rounds)}.")
        case "/aside":
            called = (n for n in group.scene.names if rest.lower().startswith(f"{n.lower()} "))
            name = next(called, rest.partition(" ")[0])
            _say(args, group, rest[len(name) :], name)
        case _ if command.startswith("/"):
            raise InputError(f"{command} is no command here. /help lists them.")
        case _:
            _say(args, group, line)
    return group


def _say(args: argparse.Namespace, group: Group, line: str, *heard_by: str) -> None:
    with console(stderr=True).status("   appraising"):
        done = group.say(line, heard_by=heard_by)
    if args.json:
        show_json({"group": group.id, **done.model_dump()})
    else:
        _show_round(group, done)
