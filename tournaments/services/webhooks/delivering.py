"""Sending a webhook its deliveries: oldest first, each until it is taken, and none while an earlier waits."""

import json
import math
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone, translation
from standardwebhooks import Webhook as Signer

from games.jsontypes import Json
from tournaments.models import Delivery, Webhook
from tournaments.services.base.actors import SERVER
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.subscribers import WebhookPaused
from tournaments.services.base.due import has_come
from tournaments.services.webhooks import discord, posting
from tournaments.services.webhooks.payloads import payload_of

Problem, Status = Delivery.Problem, Delivery.Status

# Seconds to wait after each failure in a row: about a day in all. One more failure pauses the webhook.
BACK_OFF = (5, 30, 120, 300, 900, 1800, 3600, 7200, 14400, 28800, 28800)
LONGEST_WAIT = timedelta(seconds=max(BACK_OFF))
# A wait that the receiver asks for is sat out if it is this short, and otherwise left to the sweep.
SHORT_WAIT = 3.0
LEASE = timedelta(seconds=posting.SECONDS + SHORT_WAIT + 2)
# These blame the message and not the receiver, so it is given up before it holds back the rest for long.
BAD_MESSAGE = (400, 413, 415, 422)
TRIES_OF_A_BAD_MESSAGE = 3
TRUSTED_429S = 3


class Outcome(NamedTuple):
    problem: str = ""
    http_status: int | None = None
    # The seconds that the receiver wants left before the next request.
    wait: float = 0
    # Of a text that has not all been sent, the lines that this request held.
    lines: int = 0


def due_webhooks() -> list[int]:
    waiting = Delivery.objects.waiting().filter(webhook=OuterRef("pk"))
    ready = Q(Exists(waiting), _rested(), paused="")
    due = _free().filter(ready | Q(Exists(waiting.filter(type=Delivery.TEST))))
    return list(due.values_list("pk", flat=True))


def deliver(webhook_id: int) -> None:
    """Send all that is due. A delivery is marked only once it is answered, so a crash means a repeat."""
    while _next_for(webhook_id):
        until = timezone.now() + LEASE
        if not _free().filter(pk=webhook_id).update(held_until=until):
            return
        # Read again, now that no other worker can be sending it.
        if delivery := _next_for(webhook_id):
            _attempt(delivery)
        Webhook.objects.filter(pk=webhook_id, held_until=until).update(held_until=None)


def _rested() -> Q:
    return Q(retry_at=None) | has_come("retry_at", LONGEST_WAIT)


def _free() -> QuerySet[Webhook]:
    return Webhook.objects.filter(Q(held_until=None) | has_come("held_until", LEASE))


def _next_for(webhook_id: int) -> Delivery | None:
    """The webhook's next delivery, if one is due. A test goes first, whatever state the webhook is in."""
    waiting = Delivery.objects.waiting().filter(webhook=webhook_id)
    waiting = waiting.select_related("webhook__club", "tournament").order_by("pk")
    ready = Webhook.objects.filter(_rested(), pk=webhook_id, paused="")
    return waiting.filter(type=Delivery.TEST).first() or (waiting.first() if ready.exists() else None)


def _attempt(delivery: Delivery) -> None:
    if (payload := payload_of(delivery)) is None:
        Delivery.objects.filter(pk=delivery.pk).update(status=Status.DROPPED)
        return
    outcome = _send(delivery, payload)
    with acting():
        _note_on_delivery(delivery, outcome)
        _note_on_webhook(delivery, outcome)
    if outcome.wait <= SHORT_WAIT:
        time.sleep(outcome.wait)


def _send(delivery: Delivery, payload: Json) -> Outcome:
    webhook, part = delivery.webhook, 0
    url = webhook.url
    if webhook.format == Webhook.Format.DISCORD:
        if not (lines := _worded(delivery, payload)[delivery.lines_sent :]):
            return Outcome()
        payload, taken = discord.next_message(lines)
        url, part = discord.waiting_url(url), taken if taken < len(lines) else 0
    body, now = json.dumps(payload, ensure_ascii=False, separators=(",", ":")), timezone.now()
    headers = {
        "webhook-id": delivery.message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Signer(webhook.secret).sign(delivery.message_id, now, body),
    }
    try:
        reply = posting.post(url, body.encode(), headers)
    except posting.NoReply as failure:
        return Outcome(failure.problem)
    if 200 <= reply.status < 300:
        return Outcome("", reply.status, _wait_asked(reply), part)
    problem = Problem.REDIRECT if 300 <= reply.status < 400 else Problem.BAD_STATUS
    return Outcome(Problem.RATE_LIMITED if reply.status == 429 else problem, reply.status, _wait_asked(reply))


def _worded(delivery: Delivery, payload: Json) -> Sequence[str]:
    tournament = delivery.tournament or delivery.webhook.club.tournaments.first()
    with translation.override(tournament.language if tournament else settings.LANGUAGE_CODE):
        return discord.lines_of(payload)


def _wait_asked(reply: posting.Reply) -> float:
    """The seconds for which the receiver asks to be left alone.

    Discord says it in a 429's body, and beforehand when its bucket is empty. Others use Retry-After.
    """
    waits = [0.0]
    with suppress(ValueError, KeyError, TypeError, RecursionError, OverflowError):
        waits.append(float(json.loads(reply.body)["retry_after"]))
    if reply.headers.get("x-ratelimit-remaining") == "0":
        with suppress(ValueError):
            waits.append(float(reply.headers.get("x-ratelimit-reset-after", "")))
    if reply.status >= 400 and (after := reply.headers.get("retry-after")):
        with suppress(ValueError, TypeError, OverflowError):
            is_date = after[:1].isalpha()
            left = (parsedate_to_datetime(after) - timezone.now()).total_seconds() if is_date else after
            waits.append(float(left))
    return min(max(filter(math.isfinite, waits)), LONGEST_WAIT.total_seconds())


def _note_on_delivery(delivery: Delivery, outcome: Outcome) -> None:
    attempts = delivery.attempts + 1
    hopeless = outcome.http_status in BAD_MESSAGE and attempts >= TRIES_OF_A_BAD_MESSAGE
    noted = {}
    if not (outcome.problem or outcome.lines):
        noted["status"] = Status.DELIVERED
    elif hopeless or delivery.type == Delivery.TEST:
        noted["status"] = Status.FAILED
    Delivery.objects.filter(pk=delivery.pk).update(
        attempts=attempts,
        attempted_at=timezone.now(),
        http_status=outcome.http_status,
        problem=outcome.problem,
        lines_sent=delivery.lines_sent + outcome.lines,
        **noted,
    )


def _note_on_webhook(delivery: Delivery, outcome: Outcome) -> None:
    webhook = delivery.webhook
    # Its address may have been put right while the old one was being tried.
    row = Webhook.objects.filter(pk=webhook.pk, url=webhook.url)
    if not outcome.problem:
        row.update(failures=0, retry_at=_after(outcome.wait))
    elif delivery.type == Delivery.TEST:
        return
    elif _is_gone(webhook, outcome) or webhook.failures >= len(BACK_OFF):
        why = Webhook.Paused.GONE if _is_gone(webhook, outcome) else Webhook.Paused.FAILING
        if row.filter(paused="").update(paused=why):
            announce(WebhookPaused(SERVER, webhook.club, str(webhook)))
    else:
        # A 429 is taken at its word, until so many come in a row that they are failures like the rest.
        wait, failures = outcome.wait, webhook.failures
        if not (outcome.problem == Problem.RATE_LIMITED and wait and failures < TRUSTED_429S):
            wait = max(wait, BACK_OFF[failures])
        row.update(failures=failures + 1, retry_at=_after(wait))


def _is_gone(webhook: Webhook, outcome: Outcome) -> bool:
    """Whether the answer means never to try again. Discord bars a server that keeps trying a dead webhook."""
    final = (401, 403, 404, 410) if webhook.format == Webhook.Format.DISCORD else (410,)
    return outcome.http_status in final


def _after(seconds: float) -> datetime | None:
    return timezone.now() + timedelta(seconds=seconds) if seconds > SHORT_WAIT else None
