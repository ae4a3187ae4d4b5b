"""`run`: scenarios and trials, side by side, carrying on where an interrupted run stopped."""

import argparse
import hashlib
import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from multiprocessing.pool import ThreadPool
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout
from platformdirs import user_state_path
from rich.progress import MofNCompleteColumn, Progress

from cpm_graph import (
    BudgetError,
    CpmError,
    Engine,
    ModelSetupError,
    Scenario,
    Session,
    StoreError,
    TurnFinished,
    load_scenario,
)
from cpm_graph.cli import group, transcript
from cpm_graph.cli.arguments import engine_options, open_engine
from cpm_graph.cli.terminal import console, counted, show, show_json, tell
from cpm_graph.domain.expectations import tally
from cpm_graph.domain.trace import Usage
from cpm_graph.environment import environment
from cpm_graph.errors import InputError
from cpm_graph.files.text import write_whole
from cpm_graph.world.files import kind_of

MAX_SESSIONS = 100_000
_ENDPOINT_JOBS = 4


def run(args: argparse.Namespace) -> bool:
    if any(kind_of(source) == "group" for source in args.scenarios):
        return group.run(args)
    scenarios = [load_scenario(source) for source in args.scenarios]
    for source, scenario in zip(args.scenarios, scenarios, strict=True):
        if not scenario.turns:
            raise InputError(f"{source} has no 'turns' to play. Add some, or use `cpm-graph chat`.")
    if len(scenarios) * args.trials > MAX_SESSIONS:
        raise InputError(f"One run takes at most {MAX_SESSIONS:,} sessions. Lower --trials.")
    if args.dry_run:
        _estimate(args, scenarios)
        return True
    with open_engine(args) as engine, _batch(args, engine, scenarios) as (batch, resumed, finish):
        trials = [scenario for scenario in scenarios for _ in range(args.trials)]
        sessions = [engine.start(s, idempotency_key=f"{batch}-{n}") for n, s in enumerate(trials)]
        if resumed and any(session.length for session in sessions):
            tell("Carrying on an interrupted run. Add --fresh to start again.")
        elif resumed:
            tell("The database holds no turn of the interrupted run, so it starts afresh.")
        if len(sessions) == 1 and not args.json:
            _play_live(sessions[0], not args.no_reply)
        elif not _play_all(args, engine, sessions):
            return False
        if args.csv:
            write_whole(Path(args.csv), transcript.trajectories_csv(sessions))
        finish.set()
        return _expectations_met(sessions, quiet=args.json)


def _estimate(args: argparse.Namespace, scenarios: Sequence[Scenario]) -> None:
    with Engine(db=":memory:", **engine_options(args)) as engine:
        each = [engine.estimate(scenario, reply=not args.no_reply) for scenario in scenarios]
    total, sessions = Usage.total(each * args.trials), len(each) * args.trials
    if args.json:
        show_json({"sessions": sessions, "estimate": total})
        return
    show(f"Estimate for {counted(sessions, 'session')}: {transcript.usage_line(total)}.")
    show("It assumes no revision, no routine line, and four characters to a token.")
    show("The cost assumes no caching." if total.cost is not None else "Add --prices for a cost.")


@contextmanager
def _batch(
    args: argparse.Namespace, engine: Engine, scenarios: Sequence[Scenario]
) -> Iterator[tuple[str, bool, threading.Event]]:
    """A name for this run's sessions, and whether it is an old one. It is kept until the event."""
    db = args.db or environment().db or ""
    where = db if "://" in db or not db else os.path.abspath(db)
    same = (where, args.trials, args.no_reply, engine.settings, list(scenarios))
    marker = (
        user_state_path("cpm-graph") / "runs" / hashlib.sha256(ascii(same).encode()).hexdigest()
    )
    name, finish, lock = uuid4().hex, threading.Event(), FileLock(f"{marker}.lock")
    resumed = False
    try:
        if db == ":memory:":
            raise Timeout(lock.lock_file)
        marker.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
        if marker.exists() and not args.fresh:
            name, resumed = marker.read_text("utf-8") or name, True
        marker.write_text(name, "utf-8")
    except OSError:  # the same command is running now, or nothing can be kept: this run is new
        lock.release()
    try:
        yield name, resumed, finish
        if finish.is_set() and lock.is_locked:
            marker.unlink(missing_ok=True)
    finally:
        if lock.is_locked and not finish.is_set():
            tell("The run is not finished. The same command carries it on.")
        lock.release()


def _play_live(session: Session, reply: bool) -> None:
    scenario, done = session.scenario, session.turns
    transcript.show_opening(session)
    for turn in done:
        transcript.show_turn(session, turn)
    events = session.play(reply=reply)
    heard = sum(turn.kind != "set" for turn in done)
    for index, line in enumerate(scenario.turns[heard:], start=len(done) + 1):
        if session.ending:
            break
        transcript.show_line(scenario, index, line.say and (line.by or "user"), line.text)
        transcript.show_live(session, events)
    transcript.show_closing(session)


def _play_all(args: argparse.Namespace, engine: Engine, sessions: Sequence[Session]) -> bool:
    """One session's failure leaves the others running, unless it would stop them all."""
    jobs = args.jobs or min(engine.concurrency, _ENDPOINT_JOBS)
    stop, failures = threading.Event(), 0
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(
        *columns,
        console=console(stderr=True),
        redirect_stdout=False,
        transient=True,
        disable=not console(stderr=True).is_terminal,
    )
    total, done = sum(len(s.scenario.turns) for s in sessions), sum(s.length for s in sessions)
    task = progress.add_task("Turns", total=total, completed=done)

    def play(session: Session) -> CpmError | None:
        try:
            for event in () if stop.is_set() else session.play(reply=not args.no_reply):
                if stop.is_set():
                    break
                if isinstance(event, TurnFinished):
                    progress.advance(task)
        except CpmError as error:
            if isinstance(error, ModelSetupError | BudgetError | StoreError | InputError):
                fatal.append(error)
                stop.set()
            return error
        return None

    fatal: list[CpmError] = []
    with progress, ThreadPool(jobs) as pool:
        try:
            for session, error in zip(sessions, pool.imap(play, sessions), strict=True):
                if fatal:
                    raise fatal[0]
                progress.live.stop()  # or the bar would be drawn through the result
                if error:
                    failures += 1
                    tell(f"Error in session {session.id}: {error}")
                elif args.json:
                    show_json(transcript.session_json(session))
                else:
                    transcript.show_session(session)
                    show()
                progress.start()
        finally:
            stop.set()
    if failures:
        tell(f"{failures} of {len(sessions)} sessions stopped.")
    return not failures


def _expectations_met(sessions: Sequence[Session], quiet: bool) -> bool:
    met, wanted = map(sum, zip(*(tally(s.scenario, s.history) for s in sessions), strict=True))
    if wanted:
        (tell if quiet else show)(f"{met} of {wanted} expectations met.")
    return met == wanted
