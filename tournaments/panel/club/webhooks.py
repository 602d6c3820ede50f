"""A club's webhooks, and the log of each."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.models import Delivery, News, Webhook
from tournaments.panel.screen import Button, Question, Screen
from tournaments.services.base.queue import worker_is_alive
from tournaments.services.webhooks import managing

TYPES = {
    News.Topic.HEAT_PUBLISHED.value: gettext_lazy("A heat is published"),
    News.Topic.HEAT_RESEATED.value: gettext_lazy("A published seating changes"),
    News.Topic.HEAT_TAKEN_BACK.value: gettext_lazy("A heat is taken back"),
    News.Topic.MATCH_CONFIRMED.value: gettext_lazy("A result is confirmed"),
    News.Topic.MATCH_REOPENED.value: gettext_lazy("A result is reopened"),
    News.Topic.RESULTS_IMPORTED.value: gettext_lazy("Results are imported"),
    News.Topic.TOURNAMENT_FINISHED.value: gettext_lazy("A tournament finishes"),
    News.Topic.TOURNAMENT_REOPENED.value: gettext_lazy("A tournament is reopened"),
}


class Webhooks(Screen):
    title = gettext_lazy("Webhooks of {club}")
    template_name = "panel/club/webhooks.html"

    def context(self) -> dict[str, Any]:
        return {"webhooks": self.club.webhooks.all()}


class WebhookLog(Screen):
    title = gettext_lazy("Webhook to {webhook}")
    template_name = "panel/club/webhook.html"

    def context(self) -> dict[str, Any]:
        page = self.page_of(self.webhook.deliveries.select_related("tournament").defer("data"))
        waiting = self.webhook.deliveries.waiting()
        return {
            "page": page,
            "rows": [(each, TYPES.get(each.type, _("Test"))) for each in page],
            "waiting": waiting.count(),
            "testing": waiting.filter(type=Delivery.TEST).exists(),
            "worker_is_alive": worker_is_alive(),
        }


class WebhookQuestion(Question):
    def home(self) -> str:
        if "webhook" in self.found:
            return reverse("admin:webhook", args=[self.club.pk, self.webhook.pk])
        return reverse("admin:webhooks", args=[self.club.pk])

    def show_secret(self, webhook: Webhook) -> HttpResponse:
        self.found["webhook"] = self.webhook = webhook
        self.title, self.template_name = _("The webhook’s secret"), "panel/club/secret.html"
        text = _("The receiver checks each message’s signature with it, as Standard Webhooks describes.")
        context = self.get_context_data(label=_("Secret"), secret=webhook.secret, text=text)
        return self.render_to_response(context)


class WebhookForm(forms.Form):
    format = forms.ChoiceField(
        label=gettext_lazy("Send to"),
        choices=Webhook.Format.choices[::-1],
        initial=Webhook.Format.DISCORD,
        widget=forms.RadioSelect,
    )
    url = forms.CharField(
        label=gettext_lazy("Address"),
        help_text=gettext_lazy("Discord gives you one in a channel’s settings, under Integrations."),
        widget=forms.URLInput({"autocomplete": "off"}),
    )
    types = forms.MultipleChoiceField(
        label=gettext_lazy("Send a message when"),
        choices=TYPES,
        initial=list(TYPES),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": gettext_lazy("Choose at least one.")},
    )
    private = forms.BooleanField(
        label=gettext_lazy("Also send what only organisers see"),
        help_text=gettext_lazy("Private tournaments, hidden standings and whole names."),
        required=False,
    )

    def clean_types(self) -> list[str]:
        chosen: list[str] = self.cleaned_data["types"]
        return [] if set(chosen) == set(TYPES) else chosen


class NewWebhook(WebhookQuestion):
    title = gettext_lazy("Add a webhook")
    button = gettext_lazy("Add the webhook")
    form_class = WebhookForm

    def perform(self, **values: Any) -> str | HttpResponse:
        webhook = managing.add_webhook(actor=self.actor, club=self.club, **values)
        if webhook.format == Webhook.Format.STANDARD:
            return self.show_secret(webhook)
        self.found["webhook"] = self.webhook = webhook
        return _("Added the webhook. Send a test to see it in the channel.")


class ChangeWebhook(WebhookQuestion):
    title = gettext_lazy("Change the webhook to {webhook}")
    form_class = WebhookForm

    def initial(self) -> dict[str, Any]:
        webhook = self.webhook
        return {"url": webhook.shown_url, "types": webhook.types or list(TYPES), "private": webhook.private}

    def prepare(self, form: Any) -> None:
        del form.fields["format"]
        if self.webhook.format != Webhook.Format.DISCORD:
            form.fields["url"].help_text = ""

    def perform(self, **values: Any) -> str:
        managing.change_webhook(actor=self.actor, webhook=self.webhook, **values)
        return _("Changed the webhook.")


class ReplaceSecret(WebhookQuestion):
    title = gettext_lazy("Make a new secret?")
    text = gettext_lazy("The receiver will refuse every message until you give it the new one.")
    button = gettext_lazy("Make the secret")

    def perform(self) -> HttpResponse:
        return self.show_secret(managing.replace_secret(actor=self.actor, webhook=self.webhook))


class DeleteWebhook(WebhookQuestion):
    title = gettext_lazy("Delete the webhook to {webhook}?")
    text = gettext_lazy("Its log goes with it, and nothing that is waiting will be sent.")
    button = gettext_lazy("Delete the webhook")
    danger = True

    def perform(self) -> str:
        managing.delete_webhook(actor=self.actor, webhook=self.found.pop("webhook"))
        return _("Deleted the webhook.")


class SendTest(WebhookQuestion, Button):
    def perform(self) -> str:
        managing.send_test(actor=self.actor, webhook=self.webhook)
        return ""


class PauseWebhook(WebhookQuestion, Button):
    def perform(self) -> str:
        managing.pause_webhook(actor=self.actor, webhook=self.webhook)
        return ""


class ResumeForm(forms.Form):
    discard = forms.BooleanField(required=False)


class ResumeWebhook(WebhookQuestion, Button):
    form_class = ResumeForm

    def perform(self, discard: bool) -> str:
        managing.resume_webhook(actor=self.actor, webhook=self.webhook, discard=discard)
        return _("Messages are going out again.")


class SendAgain(WebhookQuestion, Button):
    def perform(self) -> str:
        managing.send_again(actor=self.actor, delivery=self.delivery)
        return _("The message will be sent again.")
