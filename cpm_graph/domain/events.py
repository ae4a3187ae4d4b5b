"""What `Session.stream` yields."""

from typing import Literal

from cpm_graph.domain.affect import Affect
from cpm_graph.domain.fields import Emotions, Frozen
from cpm_graph.domain.trace import NodeTrace
from cpm_graph.domain.turn import Turn


class NodeFinished(Frozen):
    type: Literal["node"] = "node"
    trace: NodeTrace

    @property
    def node(self) -> str:
        return self.trace.node


class FeelingsChanged(Frozen):
    """The turn's feelings, once the critic is done and before the first word of the reply."""

    type: Literal["feelings"] = "feelings"
    emotions: Emotions
    delta: Emotions
    affect: Affect


class ReplyText(Frozen):
    """The next piece of the reply."""

    type: Literal["text"] = "text"
    text: str


class ReplyRestarted(Frozen):
    """The reply was cut off or rejected and starts again. Discard its text so far."""

    type: Literal["restart"] = "restart"


class TurnFinished(Frozen):
    """The last event. The turn is stored by now."""

    type: Literal["turn"] = "turn"
    turn: Turn


Event = NodeFinished | FeelingsChanged | ReplyText | ReplyRestarted | TurnFinished
