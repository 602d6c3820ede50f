"""An organiser's day, through the API alone."""

from tests.factories import SWISS, Event, names
from tests.support.api import Api

CUP = "tournaments/cup/"
ROUND = {"scores": [4, 3, 2, 1]}


def seated(match):
    return [seat["entrant"] for seat in match["seats"]]


def test_stages_can_be_sent_back_as_they_were_read(organiser):
    stages = organiser.get(CUP)["stages"]
    stages[0]["heats"] = 5
    changed = organiser.patch(CUP, {"stages": stages, "scale": {"kind": "wins"}, "date": "2030-01-02"})
    assert (changed["stages"][0]["heats"], changed["scale"]["kind"], changed["public"]) == (5, "wins", True)
    assert organiser.get(f"{CUP}outline/?entrants=7")["stages"][0]["tables"] == [4, 3]
    assert organiser.create(f"{CUP}copy/", {"name": "Again"})["stages"] == changed["stages"]
    organiser.delete(CUP)
    assert [each["slug"] for each in organiser.get("tournaments/")["results"]] == ["again"]


def test_signing_up_checking_in_and_a_replaced_link(organiser, public):
    organiser.patch(CUP, {"sign_up": True, "check_in": True, "self_check_in": True, "cap": 9})
    own, late = (public.create(f"{CUP}sign-up/", {"name": name}) for name in ("Ann", "Bo"))
    assert (own["status"], late["status"]) == ("expected", "waiting")
    phone = Api(own["token"])
    assert phone.post(f"entrants/{own['id']}/check-in/")["status"] == "present"
    organiser.create(f"{CUP}heats/", {"publish": True})
    me = phone.get("me/")
    assert (me["organiser"], seated(me["match"])[me["seat"] - 1]) == (None, own["id"])
    new = organiser.post(f"entrants/{own['id']}/link/")
    phone.refused(401, "GET", "me/")
    assert Api(new["token"]).get("me/")["entrant"]["name"] == "Ann"


def test_seeds_pins_and_pairs_shape_a_draft(event, organiser):
    one, two, eight = (event[name].pk for name in ("P1", "P2", "P8"))
    organiser.call("PUT", f"{CUP}seeds/", {"entrants": [eight]}, expect=204)
    assert organiser.put(f"entrants/{one}/seed/", {"seed": 8})["seed"] == 8
    assert organiser.get(f"{CUP}entrants/")["results"][0]["id"] == eight
    organiser.put(f"entrants/{one}/pin/", {"table": 2})
    organiser.create(f"{CUP}kept-apart/", {"first": two, "second": one})
    first, second = organiser.create(f"{CUP}heats/")["matches"]
    assert (two in seated(first), one in seated(second)) == (True, True)
    assert one in seated(organiser.post(f"{CUP}heats/1/swap/", {"first": one, "second": two})["matches"][0])

    organiser.post(f"entrants/{eight}/drop/", {"reason": "Went home"})
    assert organiser.get(f"{CUP}heats/1/")["out_of_date"]
    assert organiser.post(f"entrants/{eight}/check-in/")["status"] == "present"
    assert organiser.post(f"{CUP}heats/1/publish/")["status"] == "published"
    assert organiser.post(f"{CUP}heats/1/take-back/")["status"] == "draft"
    organiser.delete(f"{CUP}heats/1/")
    organiser.delete(f"entrants/{eight}/")
    assert organiser.get(f"{CUP}entrants/")["count"] == 7


def test_a_draft_marks_repeats_and_byes(db):
    event = Event(5, SWISS | {"fill": "byes"}, slug="cup")
    (played,) = event.play_heat()
    draft = Api.of(event.organiser).create(f"{CUP}heats/")
    again = sorted({event[name].pk for name in names(played)} - set(draft["byes"]))
    assert draft["repeats"] == [again[:2], again[::2], again[1:]]


def test_a_dispute_a_correction_and_their_history(organiser, match):
    path = f"matches/{match.pk}/"
    assert organiser.post(f"{path}rounds/1/preview/", ROUND)["places"] == [1, 2, 3, 4]
    organiser.put(f"{path}rounds/1/", ROUND)
    assert organiser.post(f"{path}dispute/", {"reason": "Upside down"})["dispute"] == "Upside down"
    organiser.post(f"{path}rounds/1/correct/", {"round": {"scores": [1, 2, 3, 4]}, "reason": "Agreed"})
    settled = organiser.post(f"{path}settle/")
    assert (settled["status"], settled["seats"][0]["place"]) == ("confirmed", 4)
    _, old = organiser.get(f"{path}versions/")["results"]
    assert (old["round"], old["withdrawn_because"]) == (ROUND, "Agreed")
    history = organiser.get(f"{CUP}history/?match={match.pk}&action=round")["results"]
    assert [entry["action"] for entry in history] == ["round.corrected", "round.entered"]


def test_rulings_and_the_clock(event, organiser):
    first, second = (f"matches/{match.pk}/" for match in event.seat())
    deadline = organiser.post(f"{CUP}heats/1/clock/start/", {"minutes": 30})["deadline"]
    assert organiser.post(f"{first}add-time/", {"minutes": 5})["deadline"] > deadline
    assert len(organiser.post(f"{first}seats/4/forfeit/")["seats"]) == 3
    late = event.enter("Late").pk
    assert late in seated(organiser.post(f"{first}seats/", {"entrant": late}))
    spare = event.enter("Spare").pk
    assert seated(organiser.post(f"{second}seats/1/replace/", {"substitute": spare}))[0] == spare
    assert len(organiser.get(f"{CUP}heats/1/")["forfeits"]) == 2

    assert organiser.post(f"{first}call-time/")["ending"]["time_called"]
    assert organiser.post(f"{first}withdraw-ruling/")["status"] == "playing"
    ruled = [
        organiser.post(f"{each}declare/", {"places": [1, 2, 2, 4], "reason": "Spilt"})
        for each in (first, second)
    ]
    seen = [{"id": ruled[0]["id"], "version": ruled[0]["version"]}, {"id": ruled[1]["id"], "version": 1}]
    assert organiser.post(f"{CUP}heats/1/confirm/", {"matches": seen})["matches"] == [ruled[0]["id"]]


def test_a_penalty_counts_until_it_is_withdrawn(event, organiser):
    penalty = organiser.create(
        f"{CUP}adjustments/", {"entrant": event["P1"].pk, "points": -1.5, "reason": "Late"}
    )
    assert organiser.get(f"{CUP}standings/")["standings"][-1]["points"] == penalty["points"] == -1.5
    organiser.post(f"{CUP}adjustments/{penalty['id']}/withdraw/")
    assert organiser.get(f"{CUP}standings/")["standings"][-1]["points"] == 0


def test_a_penalty_that_moves_the_cut_shows_in_the_seating(public):
    event = Event(4, SWISS | {"heats": 1}, {"format": "knockout", "table_size": 2, "entrants": 2}, slug="cup")
    event.play_heat()
    event.seat()
    before = public.get(f"{CUP}seating/")
    penalty = {"entrant": event["P1"].pk, "points": -50, "reason": "Cheated", "stage": 1}
    Api.of(event.organiser).create(f"{CUP}adjustments/", penalty)
    tables = (seating["tables"][0] for seating in (before, public.get(f"{CUP}seating/")))
    assert [{seat["name"] for seat in table["seats"]} for table in tables] == [{"P1", "P2"}, {"P2", "P3"}]


def test_a_correction_that_awaits_a_reseating_says_so(db):
    event = Event(8, {"format": "knockout"}, slug="cup", confirmation="none")
    organiser, (first, second) = Api.of(event.organiser), event.play_heat()
    (final,) = event.play_heat()
    scores = [int(name[1]) for name in names(first)]
    corrected = organiser.post(f"matches/{first.pk}/rounds/1/correct/", {"round": {"scores": scores}})
    (reseating,) = organiser.get(f"{CUP}reseatings/")["results"]
    assert (corrected["reseatings"], organiser.get(f"matches/{second.pk}/")["reseatings"]) == (
        [reseating["id"]],
        [],
    )
    (effect,) = reseating["consequences"]
    assert (effect["match"], effect["begun"], sorted(effect["coming"])) == (final.pk, True, ["P5", "P8"])
    organiser.call("POST", f"{CUP}reseatings/{reseating['id']}/decide/", {"replay": True}, expect=204)
    assert "P8" in names(final)


def test_the_organiser_is_warned_when_a_lot_decides_the_cut(db):
    event = Event(8, SWISS | {"heats": 1}, {"format": "knockout", "entrants": 3}, slug="cup")
    event.play_heat()
    organiser = Api.of(event.organiser)
    organiser.patch(CUP, {"tiebreaks": ["lot"]})
    assert "A lot decides the cut" in organiser.get(f"{CUP}next-step/")["warning"]


def test_players_and_co_organisers(event, organiser):
    club = f"clubs/{organiser.get('me/')['organiser']['clubs'][0]['id']}/"
    added = organiser.create("players/", {"name": "Anne", "email": "ann@example.org"})
    assert organiser.patch(f"players/{added['id']}/", {"name": "Ann"})["email"] == "ann@example.org"
    (entrant,) = organiser.create(f"{CUP}entrants/known/", {"players": [added["id"]]})["entrants"]
    assert (entrant["name"], entrant["email"]) == ("Ann", "ann@example.org")
    invited = organiser.create(f"{club}organisers/invite/", {"username": "sam"})
    assert event.tournament.club.organisers.get(pk=invited["id"]).check_password(invited["password"])
    organiser.delete(f"{club}organisers/{invited['id']}/")
    assert Api(organiser.create("me/token/")["token"]).get(f"{club}organisers/")["count"] == 1
    organiser.refused(401, "GET", "me/")


def test_ids_from_another_club_are_not_found(event, organiser, match):
    foreign = Event(1)["P1"]
    for path, body in {
        f"{CUP}entrants/known/": {"players": [foreign.player_id]},
        f"{CUP}kept-apart/": {"first": event["P1"].pk, "second": foreign.pk},
        f"{CUP}adjustments/": {"entrant": foreign.pk, "points": 1, "reason": "R"},
        f"matches/{match.pk}/seats/1/replace/": {"substitute": foreign.pk},
        "players/": {"name": "N", "club": foreign.tournament.club_id},
    }.items():
        assert organiser.refused(404, "POST", path, body)["attr"] in body
