"""Counts of where features meet, so that a run shows whether it has really tried them together."""

from tests.stateful.hall import crossing, invariant
from tests.stateful.model import results_in
from tournaments.models import Seat, SitOut


def _has_played(entrant):
    return entrant.seats.filter(match__status="confirmed").exists()


@crossing("drop")
def a_team_member_drops_after_playing(hall, entrant):
    return any(each.team and _has_played(each) for each in hall.entrants(pk=entrant.pk, status="present"))


@crossing("void_matches")
def a_team_member_is_voided(hall, entrant):
    return entrant.team


@crossing("correct_round", "declare_result", "take_back_round")
def a_bots_result_is_corrected_among_mixed_games(hall, match, **_):
    games = {each.game for each in hall.published_matches()}
    with_bots = Seat.objects.filter(match=match, match__finished=True).exclude(bot="")
    return len(games) > 1 and with_bots.exists()


@crossing("merge_players")
def players_with_finished_nights_in_a_season_are_merged(hall, keep, duplicate):
    nights = [season.tournaments.filter(state="finished") for season in keep.club.seasons.all()]
    return any(all(each.entries.filter(tournament__in=own) for each in (keep, duplicate)) for own in nights)


@crossing("export_table", "export_archive")
def short_names_are_exported(hall, **_):
    return any(each.name != each.whole_name for each in hall.entrants())


@crossing("import_results")
def results_are_imported_after_a_voiding(hall, **_):
    return hall.ledger.voided


@crossing("enter_bot")
def a_remote_bot_is_entered(hall, level, **_):
    return level == "remote"


@invariant
def count_results_left_out(hall):
    """It checks nothing itself: the model of the points does, in the same state."""
    if not (best := hall.ledger.scale.get("best")):
        return
    for stage in hall.tournament.stages.all():
        beyond = {who for who, own in results_in(hall, stage).items() if len(own) > best}
        byes = SitOut.objects.filter(heat__stage=stage, kind="bye").exclude(heat__status="draft")
        penalised = {who for who, number, _ in hall.ledger.adjustments if number == stage.number}
        if beyond & set(byes.values_list("entrant", flat=True)) & penalised:
            hall.reached("best_results_leave_one_out_beside_a_bye_and_a_penalty")
