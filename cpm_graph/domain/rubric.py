"""The skills that a debrief looks for in a learner's lines."""

from typing import Annotated

from pydantic import Field, model_validator

from cpm_graph.domain.fields import Authored, Many, Name, Sentence


class RubricItem(Authored):
    """`examples` are lines that show the skill. A small model needs three or more."""

    name: Name
    description: Sentence
    examples: Annotated[Many[Sentence], Field(max_length=30)] = ()


class Rubric(Authored):
    name: Name
    items: Annotated[Many[RubricItem], Field(min_length=1, max_length=20)]

    @model_validator(mode="after")
    def _names_differ(self) -> "Rubric":
        names = [item.name.lower() for item in self.items]
        if repeated := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"has two items named '{repeated[0]}'. Rename one.")
        return self
