"""`replay`: from the record, or on another model or mode beside the original."""

import argparse

from cpm_graph.cli import transcript
from cpm_graph.cli.arguments import engine_options, open_engine, open_store
from cpm_graph.cli.terminal import counted, show, show_json, tell
from cpm_graph.domain.settings import Limits


def replay(args: argparse.Namespace) -> bool:
    options = engine_options(args)
    if set(options) - {"prompts", "calibration", "weights", *Limits.model_fields}:
        _side_by_side(args)
        return True
    reads_prompts = {"speaker": "chat"}  # so that --prompts is taken, whatever the session ran on
    with open_store(args, **reads_prompts | options) as engine:
        session, result = engine.resume(args.id), engine.replay(args.id)
        if args.json:
            replayed = transcript.session_json(session, result.turns)
            show_json(replayed | {"divergence": result.divergence})
        else:
            transcript.show_opening(session)
            for turn in result.turns:
                transcript.show_turn(session, turn)
    say = tell if args.json else show
    if found := result.divergence:
        say(f"\nThe replay first diverges on turn {found.turn}, at {found.node}. {found.reason}")
    else:
        say(f"\n{counted(len(result.turns), 'turn')} came out the same, with no model call.")
    return found is None


def _side_by_side(args: argparse.Namespace) -> None:
    with open_engine(args) as engine:
        old = engine.resume(args.id)
        tell(f"Running {counted(len(old.turns), 'turn')} again on {engine.settings.model}.")
        new = engine.rerun(args.id)
        if args.json:
            show_json(transcript.session_json(new) | {"original": transcript.session_json(old)})
            return
        for side, session in (("Left", old), ("Right", new)):
            used = session.settings
            show(f"{side}: session {session.id}, {used.model}, {used.method}, mode {used.mode}")
        transcript.show_trajectory(old, new)
