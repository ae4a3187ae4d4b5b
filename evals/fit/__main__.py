"""Refit every constant of the readout method, and write the file."""

import argparse
import sys
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from cpm_graph import CpmError, Engine, Turn
from cpm_graph.appraisal.readout import calibration
from cpm_graph.appraisal.readout.analyzer import act_chances, act_features
from cpm_graph.appraisal.readout.calibration import ACT_HEADS, PATTERN_HEADS, Calibration, Head
from cpm_graph.appraisal.readout.hopes import hope_cues
from cpm_graph.appraisal.readout.integration import features_of, themes_of
from cpm_graph.appraisal.readout.passage import remark
from cpm_graph.appraisal.readout.reader import Reader
from cpm_graph.appraisal.readout.stems import FEELING, READINGS, SCALES, VALENCE_CHECKS
from cpm_graph.concurrency import blocking
from cpm_graph.domain.appraisal import rating_values
from evals.fit.cases import Case, cases
from evals.fit.heads import Examples, Features, fit_chance, fit_rating
from evals.fit.panas import fit_items
from evals.lab import Lab

_ACT_RIDGE, _PATTERN_RIDGE = 2.0, 1.0
_UNFITTED = dict.fromkeys(PATTERN_HEADS, Head())


def _examples(target: str, every: Sequence[Case], read: Sequence[Features | None]) -> Examples:
    pairs = zip(every, read, strict=True)
    return [(x, case.targets[target]) for case, x in pairs if x and target in case.targets]


def fit(lab: Lab, every: Sequence[Case]) -> Calibration:
    def act(case: Case) -> Features:
        return act_features(
            act_chances(blocking(lab.asker("fit").next_words(remark(case.context))))
        )

    kinds = lab.each(act, every, "speech acts")
    acts = {name: fit_chance(name, _examples(name, every, kinds), _ACT_RIDGE) for name in ACT_HEADS}

    async def read(i: int) -> dict[str, Features]:
        llm = lab.asker("fit")
        reader = Reader(llm, every[i].context, {})
        cues = {name: head.chance(kinds[i]) for name, head in acts.items()}
        cues |= await hope_cues(llm, every[i].context, cues)
        # Only revisions read the second stems, and half of the cases are enough for those.
        names = [name for name in READINGS if name in SCALES or i % 2]
        return {FEELING: await reader.words(FEELING)} | {
            n: await reader.features(n, cues) for n in names
        }

    words = lab.each(lambda i: blocking(read(i)), range(len(every)), "stems")
    events = [i for i, case in enumerate(every) if case.context.speaker is None]
    readings = {}
    for name, (check, _) in READINGS.items():
        # Events are rated check by check, and probes only by their kind, so events count twice.
        again = [] if check in VALENCE_CHECKS else events
        rows = [*range(len(every)), *again]
        examples = _examples(check, [every[i] for i in rows], [words[i].get(name) for i in rows])
        readings[name] = fit_rating(check, examples)
    fitted = Calibration(
        model=lab.transport.name, readings=readings, acts=acts, full=_UNFITTED, quick=_UNFITTED
    )

    def appraise(engine: Engine, case: Case) -> Turn:
        context = case.context
        return engine.start(context.scenario).observe(context.input, speaker=context.speaker)

    turns = {}
    with tempfile.TemporaryDirectory() as folder:
        so_far = Path(folder) / "calibration.json"
        so_far.write_text(fitted.model_dump_json(), "utf-8")
        for field, mode in (("full", "full"), ("quick", "fast")):
            engine = lab.engine(mode=mode, calibration=so_far, max_revisions=0)
            turns[mode] = lab.each(partial(appraise, engine), every, mode)
            rated = [
                features_of(rating_values(turn.appraisals), own[FEELING])
                for turn, own in zip(turns[mode], words, strict=True)
            ]
            heads = {
                name: fit_chance(name, _examples(name, every, rated), _PATTERN_RIDGE)
                for name in PATTERN_HEADS
            }
            fitted = fitted.model_copy(update={field: heads})

    def themes(i: int) -> Features:
        turn = turns["full"][i]
        assert turn.trigger
        ratings, cues = rating_values(turn.appraisals), turn.trigger.readings
        found = themes_of(ratings, words[i][FEELING], cues, fitted.full)
        return {theme: presence.amount for theme, presence in found.items()}

    items = fit_items([(themes(i), case.panas) for i, case in enumerate(every) if case.panas])
    return fitted.model_copy(update={"panas": items})


def main() -> None:
    parser = argparse.ArgumentParser("python -m evals.fit", description=__doc__)
    parser.add_argument("--model", help="a .gguf file, or a name with --base-url")
    parser.add_argument("--base-url")
    parser.add_argument("-o", "--output", type=Path, help="the shipped file, if no model is named")
    args = parser.parse_args()
    if args.model and not args.output:
        parser.error("give --output, so that the shipped constants are not overwritten")
    try:
        fitted = fit(Lab(args.model, args.base_url, "readout"), cases())
    except CpmError as error:
        sys.exit(f"Error: {error}")
    output = args.output or Path(calibration.__file__).with_suffix(".json")
    output.write_text(fitted.model_dump_json(indent=0) + "\n", "utf-8")


if __name__ == "__main__":
    main()
