"""What an organiser does with a club's webhooks."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from tournaments.models import Club, Delivery, Webhook
from tournaments.models.webhook import new_secret
from tournaments.services.base import queue
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.subscribers import (
    WebhookAdded,
    WebhookChanged,
    WebhookDeleted,
    WebhookPaused,
    WebhookResumed,
)
from tournaments.services.base.errors import Conflict, Invalid
from tournaments.services.base.locks import reread
from tournaments.services.webhooks.addresses import read_url
from tournaments.services.webhooks.payloads import TYPES

MOST_WEBHOOKS = 10


@acting()
def add_webhook(
    *,
    actor: Actor,
    club: Club,
    url: str,
    format: str = Webhook.Format.STANDARD,
    types: Sequence[str] = (),
    private: bool = False,
) -> Webhook:
    require_organiser(actor, club.pk)
    webhook = Webhook(club=club, url=read_url(url), format=format, types=_read_types(types), private=private)
    _check(webhook)
    if club.webhooks.count() >= MOST_WEBHOOKS:
        message = _("A club can have at most %(limit)s webhooks. Delete one first.")
        raise Conflict("too_many_webhooks", message % {"limit": MOST_WEBHOOKS})
    webhook.save()
    announce(WebhookAdded(actor, club, str(webhook)))
    return webhook


@acting()
def change_webhook(
    *,
    actor: Actor,
    webhook: Webhook,
    url: str | None = None,
    types: Sequence[str] | None = None,
    private: bool | None = None,
) -> Webhook:
    """Change the settings that are given. What is waiting goes to a new address at once."""
    webhook = _own(actor, webhook)
    if url is not None and url != webhook.shown_url:
        webhook.url = read_url(url)
        _check(webhook)
        webhook.save(update_fields=["url"])
        _try_now(webhook)
    webhook.types = webhook.types if types is None else _read_types(types)
    webhook.private = webhook.private if private is None else private
    webhook.save(update_fields=["types", "private"])
    announce(WebhookChanged(actor, webhook.club, str(webhook)))
    return webhook


@acting()
def replace_secret(*, actor: Actor, webhook: Webhook) -> Webhook:
    webhook = _own(actor, webhook)
    webhook.secret = new_secret()
    webhook.save(update_fields=["secret"])
    announce(WebhookChanged(actor, webhook.club, str(webhook)))
    return webhook


@acting()
def pause_webhook(*, actor: Actor, webhook: Webhook) -> Webhook:
    """Stop sending. What is waiting is kept, and what happens during the pause is never sent."""
    webhook = _own(actor, webhook)
    if not webhook.paused:
        webhook.paused = Webhook.Paused.BY_ORGANISER
        webhook.save(update_fields=["paused"])
        announce(WebhookPaused(actor, webhook.club, str(webhook)))
    return webhook


@acting()
def resume_webhook(*, actor: Actor, webhook: Webhook, discard: bool = False) -> Webhook:
    """End a pause or a back-off. With `discard`, what was waiting is not sent."""
    webhook = _own(actor, webhook)
    if discard:
        webhook.deliveries.waiting().update(status=Delivery.Status.DROPPED)
    if webhook.paused:
        webhook.paused = ""
        webhook.save(update_fields=["paused"])
        announce(WebhookResumed(actor, webhook.club, str(webhook)))
    _try_now(webhook)
    return webhook


@acting()
def delete_webhook(*, actor: Actor, webhook: Webhook) -> None:
    webhook = _own(actor, webhook)
    announce(WebhookDeleted(actor, webhook.club, str(webhook)))
    webhook.delete()


@acting()
def send_test(*, actor: Actor, webhook: Webhook) -> Delivery:
    """Queue a test, which is tried once and ahead of the rest. Asking again meanwhile adds no other."""
    webhook = _own(actor, webhook)
    waiting = webhook.deliveries.waiting().filter(type=Delivery.TEST).first()
    queue.send("deliver", [webhook.pk])
    return waiting or webhook.deliveries.create(type=Delivery.TEST)


@acting()
def send_again(*, actor: Actor, delivery: Delivery) -> Delivery:
    """Queue a delivery again, under the same `webhook-id`, so that a receiver can tell it is a repeat."""
    webhook = _own(actor, delivery.webhook)
    over = webhook.deliveries.filter(pk=delivery.pk).exclude(status=Delivery.Status.WAITING)
    over.update(status=Delivery.Status.WAITING, lines_sent=0)
    _try_now(webhook)
    return reread(delivery)


def _own(actor: Actor, webhook: Webhook) -> Webhook:
    require_organiser(actor, webhook.club_id)
    return reread(webhook)


def _try_now(webhook: Webhook) -> None:
    webhook.failures, webhook.retry_at = 0, None
    webhook.save(update_fields=["failures", "retry_at"])
    queue.send("deliver", [webhook.pk])


def _read_types(types: Sequence[str]) -> list[str]:
    if not set(types) <= set(TYPES):
        message = _("The types are %(types)s.") % {"types": ", ".join(TYPES)}
        raise Invalid("unknown_type", message, field="types")
    return [each for each in TYPES if each in types]


def _check(webhook: Webhook) -> None:
    if webhook.format not in Webhook.Format.values:
        raise Invalid("unknown_format", _("The format is standard or discord."), field="format")
    twins = webhook.club.webhooks.filter(url=webhook.url, format=webhook.format).exclude(pk=webhook.pk)
    if twins.exists():
        raise Conflict("webhook_exists", _("The club already has a webhook at this address."), field="url")
