"""Changes to who is told what. A webhook is named by its host alone, since its address may be a secret."""

from django.utils.translation import gettext_lazy as _

from tournaments.services.base.changes.change import Change, Touches, kind


@kind("webhook.added", Touches.NOTHING)
class WebhookAdded(Change):
    host: str
    sentence = _("Added a webhook to {host}")


@kind("webhook.changed", Touches.NOTHING)
class WebhookChanged(Change):
    host: str
    sentence = _("Changed the webhook to {host}")


@kind("webhook.paused", Touches.NOTHING)
class WebhookPaused(Change):
    host: str
    sentence = _("Paused the webhook to {host}")


@kind("webhook.resumed", Touches.NOTHING)
class WebhookResumed(Change):
    host: str
    sentence = _("Resumed the webhook to {host}")


@kind("webhook.deleted", Touches.NOTHING)
class WebhookDeleted(Change):
    host: str
    sentence = _("Deleted the webhook to {host}")


@kind("links.mailed", Touches.NOTHING)
class LinksMailed(Change):
    count: int
    sentence = _("Emailed private links ({count})")
