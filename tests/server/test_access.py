import pytest

from cpm_graph.cli.main import main
from tests.server.conftest import TOKEN, begin

SECRET = "screening letters"


def learner(client, link, name="Lee"):
    joined = client.post(
        f"/api/links/{link}/learners", json={"name": name}, headers={"Authorization": ""}
    )
    return {"Authorization": f"Bearer {joined.json()['token']}"}


def new_link(client):
    return client.post("/api/links", json={"scenario": "biopsy-results"}).json()["link"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Host": "rebound.example"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "[oops"}, 400),
    ],
)
def test_host_and_origin_are_checked(serve, headers, status):
    assert serve().client.get("/api/sessions", headers=headers).status_code == status


def test_another_address_needs_a_token(capsys):
    assert main(["serve", "--host", "0.0.0.0", "--db", ":memory:"]) == 2
    assert "needs a token" in capsys.readouterr().err


def test_with_a_token_nothing_opens_without_it(serve):
    client = serve(token=TOKEN).client
    for wrong in ("", "Bearer wrong", "Bearer learner-guess"):
        assert client.get("/api/sessions", headers={"Authorization": wrong}).status_code == 401
    assert client.get("/api/sessions", headers={"Host": "school.example"}).status_code == 200


def test_a_learner_opens_their_own_attempts_alone_and_sees_no_secret(serve):
    client = serve(token=TOKEN).client
    link, key = new_link(client), {"Idempotency-Key": "same"}
    lee, kim = learner(client, link), learner(client, link, "Kim")
    own, other = (begin(client, None, headers=who | key) for who in (lee, kim))
    seen = [
        client.post(f"{own}/turns", json={"text": "Anything else?", "stream": True}, headers=lee),
        *(client.post(f"{own}/{part}", headers=lee) for part in ("report", "debrief")),
        client.post(f"{own}/forks", json={"at": 1}, headers=lee),
        *(client.get(path, headers=lee) for path in (own, "/api/me", "/api/sessions")),
    ]
    assert all(response.is_success for response in seen)
    assert not any(SECRET in r.text or "one stage of a pipeline" in r.text for r in seen)
    assert "something I keep to myself" in seen[1].text
    assert len(seen[-1].json()) == 2
    assert SECRET in client.post(f"{own}/report").text
    assert client.get(other, headers=lee).status_code == 404
    assert client.get(f"{own}/chart?beside={other[-16:]}", headers=lee).status_code == 404
    for path in (f"{own}/turns/1/trace", f"{own}/export", "/api/scenarios/scam-call", "/api/links"):
        assert client.get(path, headers=lee).status_code == 403
    assert (
        client.post("/api/sessions", json={"scenario": "scam-call"}, headers=lee).status_code == 403
    )

    [listed] = client.get("/api/links").json()
    assert sorted(attempt["learner"] for attempt in listed["attempts"]) == ["Kim", "Lee", "Lee"]
    client.delete(f"/api/links/{link}")
    assert client.get(own, headers=lee).status_code == 401


def test_size_and_rate_limits_say_what_they_are(serve):
    client = serve(rate_limit=2).client
    large = client.post("/api/cases/read", content=iter([b"x" * 600_000] * 2))
    assert (large.status_code, "1,000,000 bytes" in large.text) == (413, True)
    assert client.post("/api/cases/check", content="[" * 100_000).status_code in (400, 422)
    assert "4000" in client.post(f"{begin(client)}/turns", json={"text": "x" * 4_001}).text
    lee = learner(client, new_link(client))
    *allowed, refused = (client.post("/api/sessions", json={}, headers=lee) for _ in range(3))
    assert [response.status_code for response in allowed] == [201, 201]
    assert (refused.status_code, "2 requests a minute" in refused.text) == (429, True)
    assert int(refused.headers["Retry-After"]) > 0
