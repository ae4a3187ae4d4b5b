"""Which memories formed which norms."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cpm_graph.domain.appraisal import Norm
from cpm_graph.domain.record import Memory
from cpm_graph.domain.turn import Turn

_NOT_IN_XML = re.compile("[\ufffe\uffff]")


class Influence(NamedTuple):
    memory: Memory
    norms: int


@dataclass(frozen=True)
class MemoryGraph:
    """`norms` is keyed by the id of the memory that each belongs to."""

    memories: tuple[Memory, ...]
    norms: dict[str, Norm]

    @classmethod
    def of(cls, memories: Sequence[Memory], turns: Sequence[Turn]) -> "MemoryGraph":
        owners = {memory.turn: memory.id for memory in memories}
        norms = {owners[t.index]: t.norm for t in turns if t.norm and t.index in owners}
        return cls(tuple(memories), norms)

    def influential(self, limit: int = 5) -> list[Influence]:
        """The memories that have gone into the most norms."""
        counts = dict.fromkeys((memory.id for memory in self.memories), 0)
        for norm in self.norms.values():
            for source in norm.memories:
                counts[source] = counts.get(source, 0) + 1
        ranked = sorted(self.memories, key=lambda m: (-counts[m.id], -m.salience))
        return [Influence(m, counts[m.id]) for m in ranked[:limit] if counts[m.id]]

    def to_graphml(self) -> str:
        """GraphML, which Gephi, yEd and NetworkX read. Edges run memory, norm, next memory."""
        root = Element("graphml", xmlns="http://graphml.graphdrawing.org/xmlns")
        for name, owner in (("kind", "node"), ("text", "node"), ("relation", "edge")):
            SubElement(
                root, "key", {"id": name, "for": owner, "attr.name": name, "attr.type": "string"}
            )
        graph = SubElement(root, "graph", edgedefault="directed")

        def add(tag: str, attributes: dict[str, str], **data: str) -> None:
            element = SubElement(graph, tag, attributes)
            for key, value in data.items():
                SubElement(element, "data", key=key).text = _NOT_IN_XML.sub("\ufffd", value)

        for memory in self.memories:
            add("node", {"id": memory.id}, kind="memory", text=memory.text)
        for owner, norm in self.norms.items():
            node = f"norm-of-{owner}"
            add("node", {"id": node}, kind="norm", text=norm.text)
            add("edge", {"source": node, "target": owner}, relation="belongs_to")
            for source in norm.memories:
                add("edge", {"source": source, "target": node}, relation="formed")
        indent(root)
        return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, "unicode") + "\n"
