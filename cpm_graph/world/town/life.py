"""What a resident does in one tick. The model chooses, and the code keeps the world's rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cpm_graph.models.quoting import quoted
from cpm_graph.world.impressions import in_words
from cpm_graph.world.town.mind import Mind
from cpm_graph.world.town.planning import REST, Rules, cheapest
from cpm_graph.world.town.state import Happening, Kind, Plan, ResidentState, Verdict
from cpm_graph.world.town.world import FULL_VIGOUR

MOST_ACTIONS = 5
_GO = "go to "
_MOST_OF_A_KIND = 3
_CHAT_MINUTES, _TICKS_BETWEEN_CHATS = 10, 4
_KEEP_AWAY = "keep away"


@dataclass
class Life:
    rules: Rules
    mind: Mind
    minds: Mapping[str, Mind]
    tick: int
    happenings: list[Happening]
    on_plan: bool = True  # whether the last action served the plan

    @property
    def me(self) -> ResidentState:
        return self.mind.state

    @property
    def is_free(self) -> bool:
        return self.me.busy_minutes < self.rules.world.tick_minutes and self.me.minutes > 0

    def note(self, kind: Kind, text: str, **more: Any) -> None:
        where = {"who": self.me.name, "place": self.me.place}
        self.happenings.append(Happening(kind=kind, text=text, **where | more))

    def learn(self, number: int) -> None:
        """The resident sees it, or is sent word of it."""
        self.me.news[number], text = None, self.rules.world.news[number].text
        self.note("news", text, news=number)
        self.mind.feel(text)

    def plan(self, advice: str | None = None) -> None:
        """Keep the plan that there is, unless it cannot work or the user has just had a word."""
        me, rules = self.me, self.rules
        if me.plan and (why := self._obstacle(me.plan)):
            self._close("fail", f"I could not {me.plan.goal}. {why}")
        if me.plan and not advice:
            return
        resident = rules.world.residents[rules.world.names.index(me.name)]
        unmet = [w for w in resident.wants if w.goal not in me.settled and w.item not in me.has]
        ways = {want.goal: (want, own) for want in unmet if (own := rules.courses(me, want.item))}
        if not ways:
            return
        facts = [want.problem for want, _ in ways.values()]
        facts += [f"{me.name} was just told: {quoted(advice)}"] if advice else self.mind.memories()
        want, courses = ways[self.mind.choose("plan", facts, list(ways))]
        if me.plan and me.plan.goal == want.goal:
            return
        steps, me.tries = cheapest(courses, me).steps, 0
        me.plan = Plan(
            problem=want.problem,
            goal=want.goal,
            rubric=f"{me.name} has: {want.item}",
            item=want.item,
            distance=min(len(course.steps) for course in courses),
            options=tuple(courses),
            steps=steps,
        )
        self.note("plan", f"{want.goal}: {', then '.join(steps)}")

    def approach(self) -> tuple[str, str] | None:
        """Whom to go up to, and how."""
        me = self.me
        near = [
            name
            for name, other in self.minds.items()
            if other.state.place == me.place and other is not self.mind
            if self._news_for(name) is not None
            or self.tick - me.last_chat.get(name, -self.tick - 9) >= _TICKS_BETWEEN_CHATS
        ]
        near.sort(key=lambda name: -abs(me.impressions.get(name, 0)))
        ways, facts = dict[str, tuple[str, str]](), [f"{me.name} is at {me.place}."]
        for name in near[:_MOST_OF_A_KIND] if me.minutes >= _CHAT_MINUTES else ():
            ways |= {f"{manner} {name}": (name, manner) for manner in ("chat with", "confront")}
            facts.append(f"{me.name} {in_words(me.impressions.get(name, 0))} {name}.")
            if self._news_for(name) is not None:
                facts.append(f"{me.name} has news for {name}.")
        if me.plan:
            facts.append(f"{me.name} wants to {me.plan.goal}.")
        return ways.get(self.mind.choose("chat", facts, [*ways, _KEEP_AWAY], by_lot=True))

    def chat(self, name: str, manner: str) -> None:
        """News is passed on in its own words, so it cannot be garbled or made up."""
        me, other, number = self.me, self.minds[name], self._news_for(name)
        news = "" if number is None else self.rules.world.news[number].text
        after = f", on my way to {me.plan.goal}" if me.plan else ""
        told = f", and tell {name}: {news}" if news else "."
        self.mind.feel(f"I go over to {manner} {name} at {me.place}{after}{told}")
        line = f"{news} {self.mind.session.regenerate().reply}".strip()
        reply = str(other.feel(line, me.name, reply=True).reply)
        self.mind.feel(reply, name)
        for one, two in ((me, other.state), (other.state, me)):
            one.last_chat[two.name] = self.tick
            one.busy_minutes += (spent := min(_CHAT_MINUTES, one.minutes))
            one.minutes -= spent
            if number is not None:
                one.shared.setdefault(two.name, []).append(number)
        if number is not None:
            other.state.news.setdefault(number, me.name)
        self.note("chat", line, to=name, reply=reply, news=number)

    def choose(self) -> str | None:
        me, rules = self.me, self.rules
        closed, facts = rules.closed_by(me.news), [f"{me.name} is at {me.place}."]
        here = [a for a in rules.at[me.place] if a.is_pastime and a.name not in closed]
        options = [a.name for a in here if rules.allows(me, a)][:_MOST_OF_A_KIND]
        if me.vigour <= FULL_VIGOUR // 2 and rules.allows(me, REST):
            options.append(REST.name)
            facts.append(f"{me.name} is tired.")
        if step := self._next_action():
            assert me.plan
            options.insert(0, step)
            facts += [me.plan.problem, f"{me.name}'s next step is to {step}."]
        elif me.minutes >= rules.world.walk_minutes:
            lively = [p for p, own in rules.at.items() if any(a.is_pastime for a in own)]
            options += [_GO + place for place in lively if place != me.place][:_MOST_OF_A_KIND]
        facts += self.mind.memories()[:1]
        options = list(dict.fromkeys(options))
        chosen = self.mind.choose("action", facts, options, by_lot=True) if options else None
        self.on_plan = chosen == step
        return chosen

    def is_a_move(self, action: str) -> bool:
        return action not in self.rules.activities

    def move(self, action: str) -> None:
        me, minutes = self.me, self.rules.world.walk_minutes
        me.place, me.tries = action.removeprefix(_GO), me.tries + 1
        me.minutes, me.busy_minutes = me.minutes - minutes, me.busy_minutes + minutes
        self.note("move", action)

    def act(self, action: str) -> None:
        me, activity, world = self.me, self.rules.activities[action], self.rules.world
        past = [number for number, news in enumerate(world.news) if news.tick <= self.tick]
        if (closure := self.rules.closed_by(past).get(action)) is not None:
            self.learn(closure)
            return
        self.rules.perform(me, activity)
        me.busy_minutes, me.tries = me.busy_minutes + activity.minutes, me.tries + 1
        if me.plan and me.plan.steps[:1] == (action,):
            me.plan, me.tries = me.plan.model_copy(update={"steps": me.plan.steps[1:]}), 0
        self.note("act", action)

    def criticise(self) -> Verdict:
        """The rules judge first. The model is asked only when the resident has strayed."""
        me, plan = self.me, self.me.plan
        if plan is None:
            return "not_finished_yet"
        if plan.item in me.has:
            me.settled.append(plan.goal)
            return self._close("success", f"I managed to {plan.goal}.")
        if why := self._obstacle(plan):
            return self._close("fail", f"I could not {plan.goal}. {why}")
        if me.tries >= MOST_ACTIONS or (not self.on_plan and self._gives_up(plan)):
            me.settled.append(plan.goal)
            return self._close("fail", f"I gave up trying to {plan.goal}.")
        return "not_finished_yet"

    def _gives_up(self, plan: Plan) -> bool:
        persona, name = self.mind.session.scenario.persona, self.me.name
        facts = [f"{name} hopes: {quoted(goal.hope)}" for goal in persona.goals[:1]]
        facts += [*self.mind.memories()[:1], plan.problem, f"{name} still wants to {plan.goal}."]
        return self.mind.choose("critic", facts, ["carry on", "give up"]) == "give up"

    def _close(self, verdict: Verdict, outcome: str) -> Verdict:
        assert verdict != "not_finished_yet"
        self.me.plan = None
        self.note(verdict, outcome)
        self.mind.feel(outcome)
        return verdict

    def _obstacle(self, plan: Plan) -> str | None:
        """Why the rest of the plan cannot work, as far as the resident knows."""
        closed = self.rules.closed_by(self.me.news)
        if shut := [step for step in plan.steps if step in closed]:
            return self.rules.world.news[closed[shut[0]]].text
        course = self.rules.priced(self.me, [self.rules.activities[step] for step in plan.steps])
        if course is None:
            return "There was not enough time or money left."
        # Straying can cost the vigour that the plan counted on, so it may have gained a rest.
        self.me.plan = plan.model_copy(update={"steps": course.steps})
        return None

    def _next_action(self) -> str | None:
        me = self.me
        if not me.plan or not me.plan.steps:
            return None
        step = me.plan.steps[0]
        place = self.rules.place_of.get(step, me.place)
        if place != me.place:
            return _GO + place if me.minutes >= self.rules.world.walk_minutes else None
        return step if self.rules.allows(me, self.rules.activities[step]) else None

    def _news_for(self, name: str) -> int | None:
        shared: Sequence[int] = self.me.shared.get(name, ())
        return max((number for number in self.me.news if number not in shared), default=None)
