"""Celery tasks. Each carries only ids and is harmless when repeated."""

from contextlib import suppress

from celery import shared_task

from tournaments.services.base import backstage
from tournaments.services.base.errors import NotFound
from tournaments.services.base.queue import beat
from tournaments.services.heats.publishing import seat_automatically
from tournaments.services.matches.bots import play_for_bots
from tournaments.services.progression.sweep import resend_owed_work
from tournaments.services.ranking import final_ranks
from tournaments.services.ranking.rating_steps import store_ratings


@shared_task
def play_match(match_id: int) -> None:
    beat()
    play_for_bots(match_id)


@shared_task
def advance(tournament_id: int) -> None:
    with suppress(NotFound):
        seat_automatically(tournament_id)


@shared_task
def clear_away(club_id: int) -> None:
    beat()
    backstage.clear_away(club_id, in_a_task=True)


@shared_task
def rate_club(club_id: int) -> None:
    beat()
    store_ratings(club_id)


@shared_task
def store_ranks(tournament_id: int) -> None:
    beat()
    final_ranks.store_ranks(tournament_id)


@shared_task
def sweep() -> None:
    beat()
    resend_owed_work()
