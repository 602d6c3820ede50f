"""The address to which an organiser's password reset goes."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.panel.club.account import AccountQuestion
from tournaments.services.mail.passwords import set_organiser_email


class EmailForm(forms.Form):
    email = forms.EmailField(
        label=gettext_lazy("Email address"),
        required=False,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )
    password = forms.CharField(
        label=gettext_lazy("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )


class ChangeEmail(AccountQuestion):
    title = gettext_lazy("Your email address")
    text = gettext_lazy("It is used only if you forget your password. Leave it empty to get no email.")
    form_class = EmailForm

    def initial(self) -> dict[str, Any]:
        return {"email": self.user.email}

    def perform(self, email: str, password: str) -> str:
        set_organiser_email(user=self.user, email=email, password=password)
        return _("Saved your email address.") if email else _("Removed your email address.")
