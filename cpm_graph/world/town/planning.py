"""The world's rules, and the search for ways to a goal that keep them."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import chain, product

from cpm_graph.world.town.state import Course, ResidentState
from cpm_graph.world.town.world import FULL_VIGOUR, Activity, World

REST = Activity(name="rest", minutes=30, effort=-3)
_DEEPEST, _LONGEST, _MOST_WAYS, _MOST_SHIFTS = 8, 30, 12, 3
_FEELING_WEIGHT = 0.75


class Rules:
    def __init__(self, world: World) -> None:
        self.world = world
        self.at = {place.name: place.activities for place in world.places}
        self.place_of = {a.name: place for place, listed in self.at.items() for a in listed}
        self.activities = {REST.name: REST} | {a.name: a for own in self.at.values() for a in own}

    def closed_by(self, news: Collection[int]) -> dict[str, int]:
        return {name: number for number in news for name in self.world.news[number].closes}

    def allows(self, who: ResidentState, activity: Activity) -> bool:
        return (
            self.place_of.get(activity.name, who.place) == who.place
            and activity.costs <= who.money
            and activity.minutes <= who.minutes
            and activity.effort <= who.vigour
            and all(who.has.count(n) >= activity.needs.count(n) for n in activity.needs)
        )

    def perform(self, who: ResidentState, activity: Activity) -> None:
        who.money += activity.pays - activity.costs
        who.minutes -= activity.minutes
        who.vigour = min(FULL_VIGOUR, who.vigour - activity.effort)
        for thing in activity.needs:
            who.has.remove(thing)
        who.has += activity.gives

    def courses(self, who: ResidentState, item: str) -> list[Course]:
        """The ways to `item` that the resident can afford and does not know to be closed."""
        closed = self.closed_by(who.news)
        usable = [activity for activity in self.activities.values() if activity.name not in closed]
        jobs = [[job] * n for job in usable if job.pays for n in range(1, _MOST_SHIFTS + 1)]
        found: list[Course | None] = []
        for way in _ways(item, who.has, usable):
            direct = self.priced(who, way)
            found += [direct] if direct else [self.priced(who, [*job, *way]) for job in jobs]
        return list(dict.fromkeys(course for course in found if course))

    def priced(self, who: ResidentState, way: Sequence[Activity]) -> Course | None:
        """Walk through a way on a copy of the resident, resting where vigour runs short."""
        trial, steps = who.model_copy(update={"has": list(who.has)}), []
        for activity in way:
            while trial.vigour < activity.effort and self.allows(trial, REST):
                self.perform(trial, REST)
                steps.append(REST)
            if (place := self.place_of.get(activity.name, trial.place)) != trial.place:
                trial.place, trial.minutes = place, trial.minutes - self.world.walk_minutes
            if not self.allows(trial, activity):
                return None
            self.perform(trial, activity)
            steps.append(activity)
        return Course(
            steps=tuple(step.name for step in steps),
            money=sum(step.costs for step in steps),
            minutes=who.minutes - trial.minutes,
            vigour=sum(max(0, step.effort) for step in steps),
        )


def _ways(item: str, has: Sequence[str], usable: Sequence[Activity]) -> list[list[Activity]]:
    """The cheapest few. A thing in hand may be fetched too, since a way can need two of it."""

    @cache
    def to(thing: str, depth: int) -> list[list[Activity]]:
        found: list[list[Activity]] = [[]] if thing in has else []
        for last in usable if depth else ():
            if thing in last.gives:
                earlier = product(*(to(need, depth - 1)[:3] for need in last.needs))
                found += [[*chain(*parts), last] for parts in earlier]
        found.sort(key=lambda way: (sum(a.costs for a in way), sum(a.minutes for a in way)))
        return [way for way in found if len(way) <= _LONGEST][:_MOST_WAYS]

    return to(item, _DEEPEST)


def cheapest(courses: Sequence[Course], who: ResidentState) -> Course:
    """Each price counts as a share of what is left. Fear makes money dear, anger time, and
    sadness effort."""
    felt: Mapping[str, float] = who.emotions

    def cost(course: Course) -> float:
        shares = {
            "fear": course.money / max(1, who.money),
            "anger": course.minutes / max(1, who.minutes),
            "sadness": course.vigour / max(1, who.vigour),
        }
        return sum(s * (1 + _FEELING_WEIGHT * (felt[label] - 1)) for label, s in shares.items())

    return min(courses, key=cost)
