"""Playing matches, and doing whatever the product says comes next."""

from dataclasses import replace

from games.play import play_rest
from tests.factories import fresh
from tests.stateful.model import places_for
from tournaments.models import Reseating
from tournaments.services.base.actors import Actor
from tournaments.services.base.records import record_of
from tournaments.services.entrants.attendance import check_in
from tournaments.services.entrants.entering import enter_player
from tournaments.services.heats.publishing import publish_heat, seat_heat
from tournaments.services.matches.bots import play_for_bots
from tournaments.services.matches.confirmation import confirm, settle_dispute
from tournaments.services.matches.late_rounds import accept_late_rounds, question_at, set_late_rounds_aside
from tournaments.services.matches.rounds import submit_round
from tournaments.services.matches.rulings import declare_result
from tournaments.services.progression.reseating import decide_reseating
from tournaments.services.reports.next_step import next_step


def people_at(match):
    return [Actor(entrant=seat.entrant) for seat in match.seats.all() if not seat.server_plays]


def is_typed_in(match):
    """Whether people can enter this match's rounds whole, with no part for the server."""
    return not match.dealt and not any(seat.bot for seat in match.seats.all())


def random_round(chance, match, number):
    record = record_of(match)
    if record.game == "score-sheet":
        # Few values, so that ties are common.
        scores = [chance.randint(0, 2 * record.players) for _ in range(record.players)]
        if "categories" in record.options:
            return {"sheets": [[score + seat % 2, seat % 2] for seat, score in enumerate(scores)]}
        return {"places": places_for(scores)} if "entry" in record.options else {"scores": scores}
    before = replace(record, rounds=record.rounds[: number - 1], ending=None)
    return play_rest(before, ["random"] * record.players, str(chance.random())).rounds[number - 1]


def random_places(chance, match):
    return places_for([(not seat.forfeited) * chance.randint(1, 9) for seat in match.seats.all()])


def check_places(match):
    """A score sheet's places are those of its totals, unless the organiser has ruled otherwise."""
    record = record_of(match := fresh(match))
    if record.game == "score-sheet" and match.finished and not match.ending:
        totals = [sum(merits) for merits in zip(*map(_merits, record.rounds), strict=True)]
        assert [seat.place for seat in match.seats.all()] == places_for(totals)


def _merits(round):
    """What a round adds for each seat, where more is better. A loan also counts a little against a tie."""
    if "sheets" in round:
        return [100 * (gains - loans) - loans for gains, loans in round["sheets"]]
    if "places" in round:
        return [sum((own < other) - (own > other) for other in round["places"]) for own in round["places"]]
    return round["scores"]


def work_for_bots(*, actor, match):
    """The worker's task, in the form of a service."""
    play_for_bots(match.pk)


def finish_match(hall, chance, match):
    if not people_at(match) and match.bots_due_at:
        hall.must(work_for_bots, match=match)
    elif is_typed_in(match) and record_of(match).game == "score-sheet":
        while not match.finished:
            number = match.rounds_played + 1
            data = random_round(chance, match, number)
            match = hall.must(submit_round, match=match, number=number, data=data)
        check_places(match)
    else:
        hall.must(declare_result, match=match, places=random_places(chance, match), reason="On paper")


def enter(hall):
    entrant = hall.must(enter_player, tournament=hall.tournament, name=hall.new_name())
    hall.ledger.present.add(entrant.pk)


def decide(hall, reseating, *, replay, may_refuse=False):
    seated = {match.pk: set(match.seats.values_list("entrant")) for match in hall.matches()}
    (hall.attempt if may_refuse else hall.must)(decide_reseating, reseating=reseating, replay=replay)
    for match in hall.matches():
        if set(match.seats.values_list("entrant")) != seated.get(match.pk):
            assert not match.has_begun, f"{match} has new players and the old result."
            hall.ledger.decided.discard(match.pk)


def decide_late_rounds(hall, chance, match):
    """What the panel offers must not be refused."""
    accept = not question_at(match).obstacle and chance.random() < 0.7
    hall.must(accept_late_rounds if accept else set_late_rounds_aside, match=match)


def take_next_step(hall, chance, *, tables=1):
    """Do as the next step says, which must not be refused, at up to so many tables. Returns its code."""
    tournament = hall.tournament
    step = next_step(tournament)
    match step.code:
        case "add_players":
            enter(hall)
        case "check_in":
            hall.must(check_in, entrant=hall.entrants(status="expected")[0])
        case "seat" | "seat_again":
            hall.must(seat_heat, tournament=tournament, number=step.number)
        case "publish":
            hall.must(publish_heat, heat=step.heat)
        case "start_clock" | "wait" | "call_time":
            playing = hall.published_matches(status="playing")
            assert playing, f"The next step is {step.code}, but no table is playing."
            for match in playing[:tables]:
                if hall.matches(pk=match.pk, status="playing", version=match.version):
                    finish_match(hall, chance, match)
        case "confirm":
            finished = hall.published_matches(status="finished")
            assert finished, "The next step is to confirm, but no result is waiting."
            for match in finished[:tables]:
                if hall.matches(pk=match.pk, status="finished"):
                    hall.must(confirm, match=match)
        case "settle_dispute":
            hall.must(settle_dispute, match=step.match)
        case "late_round":
            decide_late_rounds(hall, chance, step.match)
        case "decide_reseating":
            waiting = Reseating.objects.filter(stage__tournament=tournament, kept=False)
            decide(hall, waiting.first(), replay=chance.random() < 0.7)
        case "finished":
            assert tournament.state == "finished"
        case code:
            raise AssertionError(f"Nobody knows how to {code}.")
    return step.code
