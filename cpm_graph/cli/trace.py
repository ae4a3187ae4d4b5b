"""`trace`: what each node did, and why an emotion moved."""

import argparse
import json
from collections.abc import Iterator
from typing import Any

from rich.tree import Tree

from cpm_graph import InputError, Turn
from cpm_graph.cli.arguments import open_store
from cpm_graph.cli.terminal import counted, draw, plain, show, show_json
from cpm_graph.domain.fields import suggest
from cpm_graph.domain.trace import NODES, ModelCall, NodeTrace

_NOTEWORTHY = 0.1
_DECIDED = 0.6
_CAUSES = ("trigger", "appraisals", "changes", "critic")
_NOTHING_FOUND = {"peer_review": "no amendment", "integration": "no step", "critic": "no objection"}


def trace(args: argparse.Namespace) -> None:
    with open_store(args) as engine:
        session = engine.resume(args.id)
        turns = session.turns
    if args.turn and args.turn > len(turns):
        raise InputError(f"The session has {counted(len(turns), 'turn')}, so no turn {args.turn}.")
    if args.node and args.node not in NODES:
        raise InputError(f"'{args.node}' is no node. {suggest(args.node, NODES)}")
    label = args.why and args.why.lower()
    if label and label not in session.initial:
        raise InputError(f"'{label}' is not in the taxonomy. {suggest(label, session.initial)}")
    turns = [turns[args.turn - 1]] if args.turn else turns
    if label and not args.turn:
        turns = [turn for turn in turns if abs(turn.delta[label]) >= _NOTEWORTHY]
    runs = {t.index: [run for run in t.trace if args.node in (None, run.node)] for t in turns}
    if args.json:
        shown = {"index", "input", "delta", "decay", "emotions", *_CAUSES}
        listed = [t.model_dump(include=shown) | {"trace": runs[t.index]} for t in turns]
        show_json({"session": session.id, "turns": listed})
        return
    if label and not turns:
        show(f"No turn moved {label} by {_NOTEWORTHY} or more.")
    for turn in turns:
        if label:
            show_causes(turn, label)
            continue
        tree = _root(turn)
        for run in runs[turn.index]:
            _add_run(tree, run, full=args.full or bool(args.node))
        draw(tree)


def _root(turn: Turn) -> Tree:
    said = f"set {turn.input}" if turn.kind == "set" else turn.input
    return Tree(plain(f"Turn {turn.index}: {said}", "bold"))


def show_causes(turn: Turn, only: str | None = None) -> None:
    """From each change back through its cause and the decided ratings to the words."""
    tree = _root(turn)
    for label, delta in turn.delta.items():
        if label == only or (only is None and abs(delta) >= _NOTEWORTHY):
            line = f"{label} {delta:+.2f} to {turn.emotions[label]:.2f}"
            branch = tree.add(plain(f"{line} (decay {turn.decay[label]:+.2f})", "yellow"))
            change = turn.changes.get(label)
            branch.add(plain(_change(change.model_dump()) if change else "Set by hand."))
    if turn.trigger:
        tree.add(plain(f'trigger: "{turn.trigger.span}"')).add(plain(turn.trigger.event))
    for name, appraisal in turn.appraisals.items():
        if appraisal:
            branch = tree.add(plain(f"{name}: {appraisal.summary}"))
            for check, rating in appraisal.ratings.items():
                if abs(rating.value - 3) >= _DECIDED:
                    branch.add(plain(f"{check} {rating.value:g}: {rating.reason}"))
    for finding in turn.critic.findings if turn.critic else ():
        tree.add(plain(f"critic, round {finding.round}: {finding.feedback}"))
    draw(tree)


def _change(change: Any) -> str:
    return f"step {change['step']:+g}, confidence {change['confidence']:.0%}: {change['cause']}"


def _add_run(tree: Tree, run: NodeTrace, full: bool) -> None:
    title = run.node + (f", revision {run.round}" if run.round else "")
    cost = (
        f"{run.seconds:.2f} s, {counted(len(run.calls), 'call')}"
        if run.status == "done"
        else run.status
    )
    branch = tree.add(
        plain(f"{title} ({cost})", {"done": "cyan", "skipped": "dim"}.get(run.status, "red"))
    )
    if run.note:
        branch.add(plain(run.note, "dim"))
    if full and run.inputs:
        branch.add(plain(f"inputs: {json.dumps(run.inputs, ensure_ascii=False)}", "dim"))
    for number, call in enumerate(run.calls, start=1):
        if full:
            _add_call(branch.add(plain(f"call {number} to {call.model}", "bold")), call)
        else:
            for remark in (*call.retries, *call.repairs):
                branch.add(plain(remark, "magenta"))
    if run.status == "done":
        for line in list(_outline(run.result)) or [_NOTHING_FOUND.get(run.node, "nothing")]:
            branch.add(plain(line))


def _add_call(branch: Tree, call: ModelCall) -> None:
    used = call.usage
    tokens = (
        f"{used.input_tokens} tokens in ({used.cached_tokens} cached), {used.output_tokens} out"
    )
    lines = [
        f"{call.seconds:.2f} s, {tokens}, finish {call.finish}",
        f"settings: {json.dumps(call.settings)}",
        f"prompt:\n{call.prompt_text}",
        *([f"reasoning: {call.reasoning}"] if call.reasoning else []),
        f"answer: {call.raw}",
        *([f"log probabilities: {json.dumps(call.next_words)}"] if call.next_words else []),
        *(f"retry: {retry}" for retry in call.retries),
        *(f"repair: {repair}" for repair in call.repairs),
        *([f"{call.error.kind}: {call.error.message}"] if call.error else []),
    ]
    for line in lines:
        branch.add(plain(line))


def _outline(value: Any, name: str = "") -> Iterator[str]:
    """A node's result, a line for each part of it that says something."""
    match value:
        case {"value": rating, "reason": reason}:
            yield f"{name} {rating}: {reason}"
        case {"step": int() | float() as step, "cause": _, "confidence": int() | float()}:
            if step:
                yield f"{name} {_change(value)}"
        case {"check": check, "before": before, "after": after, "reason": reason}:
            yield f"{check} {before} to {after}: {reason}"
        case {"check": check, "stage": stage, "feedback": feedback}:
            yield f"objects on {check}, to {stage}: {feedback}"
        case {"score": score, "text": text}:
            yield f"{text} (score {score})"
        case dict():
            for key, item in value.items():
                if key != "readings":
                    yield from _outline(item, key)
        case [str(), *_]:
            yield f"{name}: {', '.join(map(str, value))}"
        case list():
            for item in value:
                yield from _outline(item, name)
        case _ if value:
            yield f"{name}: {value}" if name else str(value)
