"""The organiser's own password and API token."""

from typing import Any, cast

from django import forms
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.forms import PasswordChangeForm
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.models import User
from tournaments.panel.screen import Question, Screen
from tournaments.services.base.tokens import issue_organiser_token


class Account(Screen):
    title = gettext_lazy("Your account")
    template_name = "panel/club/account.html"


class AccountQuestion(Question):
    @property
    def user(self) -> User:
        return cast(User, self.request.user)

    def home(self) -> str:
        return reverse("admin:account")


class ChangePassword(AccountQuestion):
    title = gettext_lazy("Change your password")
    button = gettext_lazy("Change the password")

    def build_form(self, data: Any = None, files: Any = None) -> forms.BaseForm:
        self.form = PasswordChangeForm(self.user, data)
        self.form.fields["new_password1"].help_text = _("At least 8 characters, and not a common password.")
        return self.form

    def perform(self, **passwords: str) -> str:
        update_session_auth_hash(self.request, self.form.save())
        return _("Changed your password.")


class NewToken(AccountQuestion):
    title = gettext_lazy("Make a new API token?")
    text = gettext_lazy("Any token that you made before stops working.")
    button = gettext_lazy("Make the token")

    def perform(self) -> HttpResponse:
        token = issue_organiser_token(user=self.user)
        self.title, self.template_name = gettext_lazy("Your API token"), "panel/club/secret.html"
        text = _(
            "A script sends it in the header “Authorization: Bearer TOKEN”, and can then do all that you can."
        )
        return self.render_to_response(self.get_context_data(label=_("Token"), secret=token, text=text))
