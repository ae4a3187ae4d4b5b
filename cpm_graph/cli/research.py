"""`annotate`, `experiment`, `compare`, `tables` and `what-if`."""

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path

from rich import box
from rich.table import Table

from cpm_graph import Engine, InputError, NotFoundError, Session, research
from cpm_graph.cli import transcript
from cpm_graph.cli.arguments import engine_options, open_engine, open_store, resume
from cpm_graph.cli.terminal import counted, draw, plain, progress_bar, show, show_json, tell
from cpm_graph.domain.fields import one_line
from cpm_graph.domain.trace import Usage
from cpm_graph.files.document import read_document
from cpm_graph.files.text import make_folder
from cpm_graph.research.annotation import DETAILS
from cpm_graph.research.extras import require
from cpm_graph.research.records import superseded
from cpm_graph.research.table import write_tables


def annotate(args: argparse.Namespace) -> None:
    passed = ("persona", "prefix", "jobs", "speaker_column", "text_column", "dialogue_column")
    labels = args.taxonomy and [label for label in args.taxonomy.split(",") if label.strip()]
    with open_engine(args) as engine, progress_bar("Lines") as progress:
        rows = research.annotate(
            engine,
            args.file,
            args.whose,
            args.output,
            taxonomy=labels if "," in (args.taxonomy or "") else args.taxonomy,
            details=[detail for detail in DETAILS if getattr(args, detail)],
            progress=progress,
            sheet=args.sheet,
            **{name: getattr(args, name) for name in passed},
        )
    if args.json:
        show_json({"file": args.output, "rows": rows})
    else:
        tell(f"Wrote {counted(rows, 'row')} to {args.output}.")


def experiment(args: argparse.Namespace) -> bool:
    plan, options = research.load_experiment(args.file), engine_options(args) | {"db": args.db}
    require("An experiment", "scipy", "matplotlib", *["pyarrow"] * (args.format == "parquet"))
    left = research.estimate_experiment(plan, **options)
    total = Usage.total(usage for _, usage in left.values())
    say = show if args.dry_run and not args.json else tell
    for name, (trials, usage) in left.items():
        say(f"{name}: {counted(trials, 'trial')} to run, about {transcript.usage_line(usage)}.")
    if total.calls:
        advice = "" if total.cost is not None else " Add --prices for a cost."
        say(f"In all, with no revision, about {transcript.usage_line(total)}.{advice}")
    if args.dry_run:
        if args.json:
            show_json({n: {"trials": trials, "estimate": u} for n, (trials, u) in left.items()})
        return True
    if (
        args.max_cost is not None
        and total.calls
        and (total.cost is None or total.cost > args.max_cost)
    ):
        raise InputError(f"The estimate is unknown or over --max-cost {args.max_cost:g}.")
    folder = args.output and make_folder(args.output)
    with progress_bar("Turns") as progress:
        name = research.run_experiment(plan, jobs=args.jobs, progress=progress, **options)
    with open_store(args) as engine:
        results = research.results_of(engine, name)
        if folder:
            _write_tables(results, folder, args.format)
        return _report(args, results, None)


def compare(args: argparse.Namespace) -> bool:
    if Path(args.experiment).is_file():
        tell("This is the experiment as it was last run. After a change, run `experiment` again.")
    with open_store(args) as engine:
        return _report(args, research.results_of(engine, _name_of(args.experiment)), args.baseline)


def _name_of(given: str) -> str:
    """An experiment is named by its name, or by its file."""
    if not (path := Path(given)).is_file():
        return given
    value = read_document(path).value
    return one_line(str((isinstance(value, dict) and value.get("name")) or path.stem))


def _report(args: argparse.Namespace, results: research.Results, baseline: str | None) -> bool:
    found = research.compare(results, baseline)
    if args.output:
        found.write(args.output, args.format)
        tell(f"Wrote the tables and plots to {args.output}.")
    if args.json:
        parts = {name: getattr(found, name).rows for name in ("means", "differences")}
        about = {"experiment": results.name, "baseline": found.baseline, "unit": found.unit}
        show_json(about | parts | {"failures": found.failures})
    else:
        _show(found, results.conditions)
    for failure in found.failures:
        tell(f"Failed: {failure}")
    return not found.failures


def _number(value: float, sign: str = "") -> str:
    return format(value, f"{sign},.0f" if abs(value) >= 100 else f"{sign}.3f")


def _show(found: research.Comparison, conditions: Sequence[str]) -> None:
    others = [name for name in conditions if name != found.baseline]
    table = Table("measure", box=box.SIMPLE_HEAD)
    for name in (found.baseline, *(f"{name}, difference" for name in others)):
        table.add_column(plain(name), justify="right")
    gaps = {}
    for row in found.differences.rows:
        gap, low, high = (row[name] for name in ("difference", "low", "high"))
        within = "" if low is None else f" ({_number(low, '+')} to {_number(high, '+')})"
        gaps[row["measure"], row["condition"]] = f"{_number(gap, '+')}{within}" + (
            " *" if row["differs"] else "  "
        )
    for row in found.means.rows:
        if row["condition"] == found.baseline:
            cells = (gaps.get((row["measure"], name), "") for name in others)
            table.add_row(*map(plain, (row["measure"], _number(row["mean"]), *cells)))
    draw(table)
    show("Each figure is a mean for one session.", "dim")
    if others:
        is_tested = any(row["low"] is not None for row in found.differences.rows)
        tested = (
            f"Brackets are 95% intervals, paired over {found.unit}s. A * marks a difference that "
            "holds after allowing for the number of tests."
        )
        show(tested if is_tested else "Nothing is tested: add scenarios or repeats.", "dim")


def chosen_sessions(engine: Engine, names: Sequence[str]) -> list[str]:
    """The ids of these sessions and experiments, or of all that is stored and not superseded."""
    ids = []
    if not names:
        outdated = superseded(engine)
        ids = [info.id for info in engine.sessions() if info.id not in outdated]
    for name in names:
        try:
            ids += [str(t.session) for t in research.results_of(engine, _name_of(name)).trials]
        except NotFoundError as no_experiment:
            try:
                ids.append(engine.resume(name).id)
            except NotFoundError as no_session:
                raise NotFoundError(f"{no_experiment} {no_session}") from None
    return list(dict.fromkeys(ids))


def _write_tables(sessions: Iterable[Session], folder: Path, ending: str) -> dict[str, int]:
    made = research.tables(sessions)
    write_tables(made, folder, ending)
    return {f"{name}.{ending}": len(table.rows) for name, table in made.items()}


def tables(args: argparse.Namespace) -> None:
    with open_store(args) as engine:
        sessions = map(engine.resume, chosen_sessions(engine, args.names))
        written = _write_tables(sessions, make_folder(args.output), args.format)
    if args.json:
        show_json({"folder": args.output, "rows": written})
    else:
        tell("\n".join(f"Wrote {name}, {counted(rows, 'row')}." for name, rows in written.items()))


def what_if(args: argparse.Namespace) -> None:
    with open_engine(args) as engine:
        old = resume(engine, args.id)
        new = old.what_if(args.turn, dict(args.rating), without=args.off, replies=args.replies)
        if args.json:
            show_json(transcript.session_json(new) | {"original": transcript.session_json(old)})
            return
        for title, session in (("As it was", old), ("As supposed", new)):
            show(f"{title}, in session {session.id}:", "bold")
            transcript.show_feelings(session, session.history[args.turn - 1])
        transcript.show_trajectory(old, new)
        show("Each cell is: as it was | as supposed.", "dim")
