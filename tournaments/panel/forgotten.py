"""Asking for a link that sets a new password. It needs no account, and exists only where mail is set."""

from typing import Any

from django import forms
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.generic import FormView

from tournaments.panel.screen import show_refusal
from tournaments.services.base.errors import ServiceError
from tournaments.services.base.text import MAX_EMAIL
from tournaments.services.mail.passwords import ask_for_password


class WhoForm(forms.Form):
    username = forms.CharField(
        label=gettext_lazy("Your username or email address"),
        max_length=MAX_EMAIL,
        widget=forms.TextInput({"autocapitalize": "none", "autocomplete": "username"}),
    )


@method_decorator(never_cache, name="dispatch")
class Forgotten(FormView[WhoForm]):
    site: Any = None
    template_name = "panel/forgotten.html"
    form_class = WhoForm
    http_method_names = ["get", "head", "post"]

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.MAIL_IS_SET:
            raise Http404
        return super().dispatch(request, *args, **kwargs)

    def get_context_data(self, **extra: Any) -> dict[str, Any]:
        return {**self.site.each_context(self.request), **super().get_context_data(**extra)}

    def form_valid(self, form: WhoForm) -> HttpResponse:
        try:
            ask_for_password(form.cleaned_data["username"])
        except ServiceError as error:
            show_refusal(form, error)
            return self.form_invalid(form)
        return redirect(reverse("admin:forgotten", query={"asked": 1}))
