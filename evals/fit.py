"""Refit every constant of the readout method on the tuning probes, and write the file."""

import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from statistics import fmean, pstdev

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from cpm_graph import Turn, TurnContext
from cpm_graph.agents.readout import calibration as bundled
from cpm_graph.agents.readout.analyzer import act_chances, act_features
from cpm_graph.agents.readout.calibration import PATTERN_HEADS, Calibration, Centring, Head
from cpm_graph.agents.readout.integration import features_of
from cpm_graph.agents.readout.passage import remark
from cpm_graph.agents.readout.reader import Reader
from cpm_graph.agents.readout.stems import FEELING, SCALES, SECOND_OPINION, VALENCE_CHECKS, Words
from cpm_graph.domain.appraisal import rating_values
from cpm_graph.engine.options import Setup
from cpm_graph.models.asker import Asker
from evals.cache import Cached
from evals.harness import engine_for, parser, with_progress
from evals.probes import Probe, load

Features = Mapping[str, float]
_STEMS = {name: scale.stem for name, scale in SCALES.items()} | {"second opinion": SECOND_OPINION}
_SECONDS = {f"{name} again": scale.second for name, scale in SCALES.items() if scale.second}
_SIDED = (*VALENCE_CHECKS, "second opinion", "pleasantness again", "goal_support again")
_RIDGE = 0.5
_NEUTRAL = Calibration(
    model="",
    readings={},
    acts=dict.fromkeys(bundled.ACT_HEADS, Head()),
    full=dict.fromkeys(PATTERN_HEADS, Head()),
    quick=dict.fromkeys(PATTERN_HEADS, Head()),
)

# The theory gives each weight its sign, and the data only its size. So opposite appraisals cannot
# give the same feeling, whatever the sample's accidents.
_VALENCE = dict.fromkeys(VALENCE_CHECKS, 1)
_STANDARDS = {"external_standards": 1, "internal_standards": 1}
_SIGNS: Mapping[str, Mapping[str, int]] = {
    "matters": {"plain": -1, "telling": 1, "hostile": 1, "warm": 1},
    "rude": {"plain": -1, "telling": -1, "hostile": 1, "warm": -1},
    "kind": {"plain": -1, "telling": -1, "hostile": -1, "warm": 1},
    "favourable": _VALENCE | _STANDARDS | {"power": 1, "adjustment": 1},
    "offence": {"external_standards": -1, "internal_standards": -1, "cause_other": 1},
    "care": _STANDARDS | {"pleasantness": 1, "goal_support": 1},
    "threat": {"felt_threat": 1, "urgency": 1, "power": -1, "far_consequences": -1, "control": 1},
    "loss": {"felt_loss": 1, "control": -1, "adjustment": -1, "cause_circumstances": 1},
    "obstruction": {"felt_obstruction": 1, "cause_other": 1, "external_standards": -1, "power": 1},
}


def _is_news(probe: Probe) -> bool:
    return probe.kind not in ("routine", "rudeness", "empathy")


def _share(label: str) -> Callable[[Probe], float | None]:
    def target(probe: Probe) -> float | None:
        rises = {k: max(0.0, probe.delta.get(k, 0.0)) for k in ("fear", "sadness", "anger")}
        harmful = _is_news(probe) and probe.valence == "down" and any(rises.values())
        return rises[label] / sum(rises.values()) if harmful else None

    return target


# What each head should say of a probe, or None where the probe has no bearing on it.
_TARGETS: Mapping[str, Callable[[Probe], float | None]] = {
    "matters": lambda p: p.kind != "routine",
    "rude": lambda p: p.kind == "rudeness",
    "kind": lambda p: p.kind == "empathy",
    "favourable": lambda p: p.valence == "up" if _is_news(p) else None,
    "offence": lambda p: p.kind == "rudeness",
    "care": lambda p: p.kind == "empathy",
    "threat": _share("fear"),
    "loss": _share("sadness"),
    "obstruction": _share("anger"),
}


def fit_head(
    name: str, probes: Sequence[Probe], features: Sequence[Features], ridge: float = _RIDGE
) -> Head:
    """Ridge logistic regression with signed weights. A yes-or-no target has balanced classes."""
    pairs = [
        (f, t)
        for p, f in zip(probes, features, strict=True)
        if (t := _TARGETS[name](p)) is not None
    ]
    signs = {key: sign for key, sign in _SIGNS[name].items() if key in features[0]}
    x = np.array([[1.0, *(f[key] for key in signs)] for f, _ in pairs])
    y = np.array([target for _, target in pairs], float)
    weight = np.ones(len(y))
    if name == "favourable":
        weight = np.where(y > 0, 0.5 / y.mean(), 0.5 / (1 - y.mean()))

    def loss(w: NDArray[np.float64]) -> float:
        z = x @ w
        return float(weight @ (np.logaddexp(0, z) - y * z) + ridge / 2 * w[1:] @ w[1:])

    bounds = [(None, None), *((0, None) if sign > 0 else (None, 0) for sign in signs.values())]
    bias, *weights = minimize(loss, np.zeros(x.shape[1]), bounds=bounds).x.round(3).tolist()
    return Head(bias=bias, weights={k: w for k, w in zip(signs, weights, strict=True) if w})


def _centring(name: str, probes: Sequence[Probe], log_odds: Mapping[int, float]) -> Centring:
    """A sided reading is centred between good and bad news, and any other on its mean."""
    heard = {i: value for i, value in log_odds.items() if probes[i].kind != "routine"}
    centre = fmean(heard.values())
    if name in _SIDED:
        news = [i for i in heard if _is_news(probes[i])]
        centre = fmean(
            fmean(heard[i] for i in news if probes[i].valence == side) for side in ("up", "down")
        )
    return Centring(centre=round(centre, 3), scale=round(max(0.3, pstdev(heard.values())), 3))


def fit_readings(ask: Asker, probes: Sequence[Probe]) -> tuple[Calibration, list[Words]]:
    acts, feelings = [], []
    log_odds: dict[str, dict[int, float]] = {name: {} for name in _STEMS | _SECONDS}
    for i, probe in enumerate(with_progress(probes, "readings")):
        context = TurnContext(scenario=probe.scenario, input=probe.line)
        reader = Reader(ask, context, _NEUTRAL)
        acts.append(act_features(act_chances(ask.next_words(remark(context)))))
        feelings.append(reader.words(FEELING))
        # Stems that only revisions read need just a centre, which every third probe gives.
        for name, stem in sorted(
            (_STEMS | (_SECONDS if i % 3 == 0 else {})).items(), key=lambda s: s[1].text
        ):
            log_odds[name][i] = stem.log_odds(reader.words(stem.text))
        ask.calls.clear()
    fitted = {
        "readings": {name: _centring(name, probes, read) for name, read in log_odds.items()},
        "acts": {name: fit_head(name, probes, acts, ridge=2.0) for name in bundled.ACT_HEADS},
    }
    return _NEUTRAL.model_copy(update=fitted), feelings


def fit_patterns(
    probes: Sequence[Probe], turns: Sequence[Turn], feelings: Sequence[Words]
) -> dict[str, Head]:
    ratings = [rating_values(turn.appraisals) for turn in turns]
    features = [features_of(rated, felt) for rated, felt in zip(ratings, feelings, strict=True)]
    return {name: fit_head(name, probes, features) for name in PATTERN_HEADS}


def main() -> None:
    options = parser(__doc__)
    shipped = Path(bundled.__file__).with_suffix(".json")
    options.add_argument(
        "-o", "--output", type=Path, help="needed with --model; else the shipped file"
    )
    args = options.parse_args()
    args.method, probes = "readout", load("tuning")
    if args.model and not args.output:
        options.error("give --output, so that the shipped constants are not overwritten")
    gateway = Setup(args.model, {"base_url": args.base_url, "method": "readout"}).gateway
    if not args.no_cache:
        gateway.default = Cached(gateway.default)
    fitted, feelings = fit_readings(Asker(gateway, "fit"), probes)
    gateway.close()
    patterns = {}
    with tempfile.TemporaryDirectory() as folder:
        partial = Path(folder) / "calibration.json"
        partial.write_text(fitted.model_dump_json())
        for heads, mode in (("full", "full"), ("quick", "fast")):
            with engine_for(args, mode=mode, calibration=partial, max_revisions=0) as engine:
                turns = [probe.run(engine) for probe in with_progress(probes, mode)]
            patterns[heads] = fit_patterns(probes, turns, feelings)
    fitted = fitted.model_copy(update={"model": gateway.default.name, **patterns})
    (args.output or shipped).write_text(fitted.model_dump_json(indent=1) + "\n")


if __name__ == "__main__":
    main()
