"""Celery tasks. Each carries only ids and is harmless when repeated."""

from contextlib import suppress

from celery import shared_task

from tournaments.services.base import backstage
from tournaments.services.base.errors import NotFound
from tournaments.services.base.queue import beat
from tournaments.services.heats.publishing import seat_automatically
from tournaments.services.mail.sending import send_due_letters
from tournaments.services.matches.bots import play_for_bots
from tournaments.services.outbox import owed, reading
from tournaments.services.outbox.couriers import couriers
from tournaments.services.progression.sweep import resend_owed_work
from tournaments.services.ranking import final_ranks
from tournaments.services.ranking.rating_steps import store_ratings
from tournaments.services.webhooks import delivering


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
def read_outbox(tournament_id: int) -> None:
    couriers.send(reading.read_outbox, tournament_id)


@shared_task
def deliver(webhook_id: int) -> None:
    couriers.send(delivering.deliver, webhook_id)


@shared_task
def send_mail(_: int) -> None:
    couriers.send(send_due_letters)


@shared_task
def forget_old_messages() -> None:
    owed.forget_old_messages()


@shared_task
def sweep() -> None:
    beat()
    resend_owed_work()
    owed.resend_owed_messages()
