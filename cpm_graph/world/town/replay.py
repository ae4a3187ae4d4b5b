"""Run a town again from its recorded answers and recollections."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from cpm_graph import errors
from cpm_graph.domain.appraisal import Retrieval
from cpm_graph.domain.fields import Frozen
from cpm_graph.domain.trace import ModelCall, prompt_as_text
from cpm_graph.domain.turn import Turn, TurnContext
from cpm_graph.engine.engine import Engine
from cpm_graph.models.transport import Answer, Fault, Listener, Request, Transport
from cpm_graph.world.town.state import TownStep

if TYPE_CHECKING:
    from cpm_graph.world.town.town import Town

_NOT_COMPARED: Any = {"residents": {"__all__": {"session"}}, "decisions": {"__all__": {"calls"}}}


class TownReplay(Frozen):
    """`steps` stops before the first divergence, if there is one."""

    steps: tuple[TownStep, ...]
    divergence: str | None = None


class _FromRecord(Transport):
    name = "record"
    infers = True

    def __init__(self, calls: Iterable[ModelCall]) -> None:
        self._calls: dict[str, deque[ModelCall]] = defaultdict(deque)
        for call in calls:
            self._calls[call.prompt_text].append(call)

    def send(self, request: Request, listener: Listener | None = None) -> Answer:
        if not (held := self._calls[prompt_as_text(request.prompt)]):
            raise errors.DivergenceError(request.node, "it sends a prompt that the record lacks")
        call = held.popleft()
        if call.error:
            raise Fault(getattr(errors, call.error.kind, errors.ModelError)(call.error.message))
        if listener:
            listener.hear(call.raw)
        return Answer(call.raw, call.finish, call.reasoning, call.next_words, call.usage)


def _recalled(turns: Sequence[Turn], context: TurnContext, *_: object) -> Retrieval:
    return Retrieval(
        memories=turns[context.index - 1].recalled if turns[context.index - 1 :] else ()
    )


def replay(town: "Town") -> TownReplay:
    turns = {name: member.turns for name, member in town._cast.members.items()}
    calls = [c for own in turns.values() for turn in own for run in turn.trace for c in run.calls]
    calls += [call for step in town.steps for made in step.decisions for call in made.calls]
    settings = next(iter(town._cast.members.values())).settings
    with Engine(_FromRecord(calls), db=":memory:") as engine:
        engine._setup.settings = settings
        again, same = type(town).start(engine, town.world, seed=town.seed), [town.steps[0]]
        for name, member in again._cast.members.items():
            member._writer.retrieve = partial(_recalled, turns[name])  # type: ignore[method-assign]
        for step in town.steps[1:]:
            try:
                if said := [done for done in step.happenings if done.kind == "user"]:
                    again.say(str(said[0].to), said[0].text)
                else:
                    again.step()
            except errors.DivergenceError as error:
                why = f"Tick {step.tick}, at {error.node}: {error}."
                return TownReplay(steps=tuple(same), divergence=why)
            old, new = (s.model_dump(exclude=_NOT_COMPARED) for s in (step, again.steps[-1]))
            if changed := [part for part in old if old[part] != new[part]]:
                why = f"Tick {step.tick}: the {changed[0]} differ."
                return TownReplay(steps=tuple(same), divergence=why)
            same.append(again.steps[-1])
    return TownReplay(steps=tuple(same))
