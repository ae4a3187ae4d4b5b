"""The cap on concurrency, budgets, usage and prices."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from cpm_graph import BudgetError
from cpm_graph.domain.checks import APPRAISERS
from cpm_graph.domain.trace import Usage
from cpm_graph.models.requests import Answer
from tests.models.wire import LINE, SCENARIO, at, calls_of, error, say


def test_the_cap_is_reached_and_holds_across_sessions(server, connect):
    pair = threading.Barrier(2, timeout=30)

    def meet(received):
        if received.node == "trigger":
            pair.wait()

    server.hook, server.delay = meet, 0.01
    engine = connect(concurrency=2, retries=0)
    sessions = [engine.start(SCENARIO) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda session: session.say(LINE), sessions))
    seen = server.requests
    assert max(sum(b.started <= a.started < b.ended for b in seen) for a in seen) == 2


def test_the_four_appraisers_ask_at_once(server, connect):
    panel = threading.Barrier(4, timeout=30)

    def meet(received):
        if received.node in [appraiser.name for appraiser in APPRAISERS]:
            panel.wait()

    server.hook = meet
    assert say(connect(retries=0)).missing == {}


def test_a_budget_of_calls_stops_a_turn_whole(server, connect):
    engine = connect(max_calls=13)
    session = engine.start(SCENARIO)
    first = session.say(LINE)
    with pytest.raises(BudgetError, match="13 model calls"):
        session.say(LINE)
    assert 11 <= len(server.requests) <= 13  # appraisers that were under way are cancelled
    assert engine.resume(session.id).turns == [first]


def test_retries_count_against_the_budget(server, connect):
    server.hook = lambda received: error(500, "Oops")
    with pytest.raises(BudgetError):
        say(connect(max_calls=2, retries=10))
    assert len(server.requests) == 2


@pytest.mark.parametrize("reported", [True, False])
def test_a_budget_of_tokens_holds_whether_or_not_they_are_reported(reported, server, connect):
    if not reported:
        server.hook = lambda received: Answer(server.model.answer(received.request).text)
    with pytest.raises(BudgetError, match="100 tokens"):
        say(connect(max_tokens=100))
    assert len(server.requests) == 1


def test_usage_counts_every_request_and_prices_cached_tokens_apart(server, connect):
    used, busy = (
        Usage(input_tokens=100, cached_tokens=60, output_tokens=10),
        at("coping", error(503, ""), 1),
    )
    server.hook = lambda got: busy(got) or Answer(server.model.answer(got.request).text, usage=used)
    turn = say(connect(prices={"input": 2, "output": 8, "cached": 0.5}))
    answered = len(server.requests) - 1
    assert turn.usage == Usage(
        calls=answered + 1,
        input_tokens=100 * answered,
        cached_tokens=60 * answered,
        output_tokens=10 * answered,
        cost=turn.usage.cost,
    )
    assert turn.usage.cost == pytest.approx(answered * (40 * 2 + 60 * 0.5 + 10 * 8) / 1e6)


def test_prices_by_model_leave_other_models_unpriced(connect):
    turn = say(connect(node_models={"critic": "big"}, prices={"big": {"input": 1, "output": 1}}))
    assert calls_of(turn, "trigger")[0].usage.cost is None
    assert turn.usage.cost == calls_of(turn, "critic")[0].usage.cost > 0


def test_a_trace_holds_the_settings_that_were_sent(server, connect):
    [call] = calls_of(say(connect()), "trigger")
    sent = server.requests[0].body
    assert call.settings == {k: v for k, v in sent.items() if k not in ("messages", "stream")}
    assert [message.model_dump() for message in call.prompt] == sent["messages"]
