"""Tables at which the server deals, rolls or plays."""

import hashlib

from tests.factories import Event, player
from tests.support.api import Api
from tournaments.services.base.actors import Actor

PAIR = {"format": "swiss", "table_size": 2, "heats": 1}


def test_an_online_match_is_sealed_until_its_heat_closes(public):
    event = Event(4, PAIR | {"online": True, "duplicate": True}, game="bag-of-chips", slug="cup")
    match, other = event.seat()
    path, phones = f"matches/{match.pk}/", [Api.of(player(match, seat)) for seat in (1, 2)]
    hands = [phone.get(f"{path}play/")["in_play"]["hand"] for phone in phones]
    assert hands[0] != hands[1]
    for _ in range(3):
        for phone in phones:
            view = phone.get(f"{path}play/")["in_play"]
            shown = phone.post(
                f"{path}rounds/1/moves/", {"move": view["moves"][0]["move"], "turn": view["turn"]}
            )
    assert len(shown["rounds"]) == 1

    outsider = Api.of(player(other))
    for caller in (public, outsider):
        seen = caller.get(f"{path}play/")
        assert [seen[key] for key in ("rounds", "position", "decided_by", "in_play", "random_seed")] == [
            None
        ] * 5
        assert (
            caller.get(path)["rounds"]
            is caller.get("tournaments/cup/records/")["results"][0]["record"]
            is None
        )
        assert caller.refused(404, "GET", f"{path}record/")["code"] == "sealed"
    outsider.refused(404, "POST", f"{path}rounds/2/preview/", {})

    Api.of(event.organiser).post("tournaments/cup/heats/1/call-time/", {"finish_round": False})
    closed = public.get(path)
    assert (
        hashlib.sha256(closed["random_seed"].encode()).hexdigest()
        == closed["seed_hash"]
        == shown["seed_hash"]
    )
    assert public.post("verify/", public.get(f"{path}record/"))["seeded_rounds"] == [1]
    assert phones[0].get(f"{path}review/")["total"] == 3


def test_a_physical_table_plays_turn_by_turn_with_a_bot(db):
    event = Event(1, PAIR, bots=1, game="swap")
    (match,) = event.seat()
    path, phone = f"matches/{match.pk}/", Api.of(Actor(entrant=event["P1"]))
    thrown = phone.put(f"{path}rounds/1/throw/", {"throw": {"dice": [3, 6, 2, 4]}})
    assert phone.refused(409, "PUT", f"{path}rounds/1/throw/", {"throw": {"dice": [1, 1, 1, 1]}})["details"][
        "stored"
    ]
    move = {"move": thrown["in_play"]["moves"][0]["move"]}
    assert phone.post(f"{path}rounds/1/moves/", move, if_match=str(thrown["version"]))["rounds_played"] == 1
    phone.put(f"{path}rounds/2/throw/", {"throw": {"dice": [1, 2, 3, 4]}})
    assert Api.of(event.organiser).post(f"{path}take-back-throw/")["in_play"]["needs_chance"]
