"""`world`."""

import argparse
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from rich.progress import track

from cpm_graph import Engine, InputError, NotFoundError
from cpm_graph.cli import transcript
from cpm_graph.cli.arguments import open_engine, open_store
from cpm_graph.cli.terminal import console, show, show_json, tell
from cpm_graph.files.text import write_whole
from cpm_graph.world import Group, Town
from cpm_graph.world.town.state import TownStep

_STYLES = {"success": "green", "fail": "red", "news": "yellow", "chat": "cyan", "user": "cyan"}


def world(args: argparse.Namespace) -> bool:
    if args.name and (args.resume or args.replay or args.list or args.delete):
        raise InputError("Give a world's name or a stored town's id, not both.")
    if args.replay or args.list or args.delete:
        with open_store(args) as engine:
            return (_replay if args.replay else _list if args.list else _delete)(args, engine)
    with open_engine(args) as engine:
        if args.resume:
            town = Town.resume(engine, args.resume)
        else:
            town = Town.start(engine, args.name or "small-town", seed=args.seed)
        tell(f"{town.world.title}. Carry it on with: cpm-graph world --resume {town.id}")
        if args.say:
            town.say(*args.say)
            _show(args, town.steps[-1])
        ticks = max(0, town.world.ticks - town.tick) if args.ticks is None else args.ticks
        for step in track(town.run(ticks), "Ticks", ticks, console=console(True), transient=True):
            _show(args, step)
        _close(args, town, town.steps)
    return True


def _show(args: argparse.Namespace, step: TownStep) -> None:
    if args.json:
        return
    show(f"\nTick {step.tick}", "bold")
    for done in step.happenings:
        to = f" to {done.to}" if done.to else ""
        show(f"  {done.who}{to} [{done.kind}] {done.text}", _STYLES.get(done.kind, ""))
        if done.reply:
            show(f"    {done.to}: {done.reply}", "cyan")


def _close(args: argparse.Namespace, town: Town, steps: Sequence[TownStep], **more: Any) -> None:
    if args.output:
        write_whole(Path(args.output), town.to_html())
    if args.json:
        story = [{"tick": s.tick, **done.model_dump()} for s in steps for done in s.happenings]
        now = {"world": town.id, "tick": steps[-1].tick, "residents": steps[-1].residents}
        show_json(now | {"happenings": story, "usage": town.usage, **more})
        return
    show()
    for resident in steps[-1].residents:
        plan = f"means to {resident.plan.goal}" if resident.plan else "has no plan"
        felt = transcript.levels(resident.emotions)
        show(f"{resident.name} is at {resident.place}, and {plan}: {felt}.")
    show(transcript.usage_line(town.usage), "dim")


def _replay(args: argparse.Namespace, engine: Engine) -> bool:
    town = Town.resume(engine, args.replay)
    again = town.replay()
    for step in again.steps[1:]:
        _show(args, step)
    _close(args, town, again.steps, divergence=again.divergence)
    tell(again.divergence or "Every tick came out the same, with no model call.")
    return again.divergence is None


def _list(args: argparse.Namespace, engine: Engine) -> bool:
    for kind, stored in (("world", Town.stored(engine)), ("group", Group.stored(engine))):
        for name, scene in stored.items():
            if args.json:
                show_json({kind: name, "title": scene.title})
            else:
                show(f"{name}  {kind}  {scene.title or ', '.join(scene.names)}")
    return True


def _delete(args: argparse.Namespace, engine: Engine) -> bool:
    for kind in (Town, Group):
        with suppress(NotFoundError):
            deleted = kind.delete_stored(engine, args.delete)
            if args.json:
                show_json({"deleted": deleted})
            else:
                show(f"Deleted {deleted} and its sessions.")
            return True
    raise NotFoundError(f"There is no town or group {args.delete}. See `cpm-graph world --list`.")
