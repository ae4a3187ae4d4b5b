"""A world's file: its places, what can be done there, its residents and what befalls them."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import BeforeValidator, Field, model_validator

from cpm_graph.domain import fields
from cpm_graph.domain.dynamics import Dynamics
from cpm_graph.domain.fields import Authored, ByLabel, Intensity, Many, Name, Sentence, lowercase
from cpm_graph.domain.persona import Persona
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.taxonomy import TAXONOMIES

FULL_VIGOUR = 10
Amount = Annotated[int, Field(ge=0, le=10**9)]


class Activity(Authored):
    """Named by a verb phrase, such as `buy a loaf`. What it `needs` is used up."""

    name: Name
    minutes: int = Field(default=30, ge=1, le=1_440)
    costs: Amount = 0
    pays: Amount = 0
    effort: int = Field(default=0, ge=-FULL_VIGOUR, le=FULL_VIGOUR)
    needs: Annotated[Many[Name], Field(max_length=5)] = ()
    gives: Many[Name] = ()

    @property
    def is_pastime(self) -> bool:
        return not (self.gives or self.pays)


class Place(Authored):
    name: Name
    activities: Annotated[Many[Activity], Field(max_length=50)] = ()


class Want(Authored):
    """What is wrong, the goal that would mend it as a verb phrase, and the thing that shows it."""

    problem: Sentence
    goal: Name
    item: Name


class Resident(Authored):
    persona: Persona
    place: Name
    money: Amount = 0
    minutes: Amount = 720
    vigour: int = Field(default=FULL_VIGOUR, ge=0, le=FULL_VIGOUR)
    has: Many[Name] = ()
    wants: Annotated[Many[Want], Field(max_length=20)] = ()
    emotions: ByLabel[Intensity] = {}


class News(Authored):
    """It happens at the start of `tick`. Those at `place`, and those in `told_to`, learn of it."""

    text: Sentence
    tick: int = Field(default=1, ge=1)
    place: Name | None = None
    told_to: Many[Name] = ()
    closes: Many[Name] = ()


class World(Authored):
    places: Annotated[Many[Place], Field(min_length=1, max_length=200)]
    residents: Annotated[Many[Resident], Field(min_length=1, max_length=200)]
    title: Name = "A town"
    setting: Sentence | None = None
    ticks: int = Field(default=12, ge=1)
    tick_minutes: int = Field(default=60, ge=1, le=1_440)
    walk_minutes: int = Field(default=20, ge=1, le=1_440)
    dynamics: Annotated[Dynamics, BeforeValidator(lowercase)] = "halving"
    news: Many[News] = ()

    @model_validator(mode="after")
    def _is_sound(self) -> "World":
        fields.refuse(self._faults())
        return self

    def _faults(self) -> Iterator[tuple[fields.Place, str]]:
        places, names = [p.name for p in self.places], self.names
        every = [activity for place in self.places for activity in place.activities]
        activities = [activity.name for activity in every]
        things = {thing for activity in every for thing in activity.gives}
        things |= {thing for resident in self.residents for thing in resident.has}
        for key, listed in (("places", places), ("residents", names), ("places", activities)):
            if twice := [name for name in set(listed) if listed.count(name) > 1]:
                yield (key,), f"'{min(twice)}' is named twice. Rename one."
        built_in = {"rest", *(f"go to {place}" for place in places)}
        for name in built_in.intersection(activities):
            yield ("places",), f"'{name}' is what every resident can do already. Rename it."
        if "user" in names:
            yield ("residents",), "'user' is the name of whoever steps in. Rename that resident."
        uses: list[tuple[fields.Place, list[str], list[str]]] = []
        for i, place in enumerate(self.places):
            for j, activity in enumerate(place.activities):
                uses += [(("places", i, "activities", j, "needs"), [*activity.needs], [*things])]
        for i, resident in enumerate(self.residents):
            uses += [
                (("residents", i, "place"), [resident.place], places),
                (("residents", i, "wants"), [want.item for want in resident.wants], [*things]),
                (("residents", i, "emotions"), [*resident.emotions], [*TAXONOMIES["plutchik"]]),
            ]
        for i, news in enumerate(self.news):
            uses += [
                (("news", i, "place"), [news.place] if news.place else [], places),
                (("news", i, "told_to"), [*news.told_to], names),
                (("news", i, "closes"), [*news.closes], activities),
            ]
        for where, used, known in uses:
            for name in used:
                if name not in known:
                    yield where, f"'{name}' is not known. {fields.suggest(name, sorted(known))}"

    @property
    def names(self) -> list[str]:
        return [resident.persona.short_name for resident in self.residents]

    def scenario_of(self, resident: Resident) -> Scenario:
        return Scenario(
            persona=resident.persona,
            title=f"{self.title[:150]}: {resident.persona.short_name[:40]}",
            setting=self.setting,
            user_role="visitor",
            dynamics=self.dynamics,
            emotions=resident.emotions,
        )
