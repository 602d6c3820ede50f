"""Where a one-time link leads. It is the panel's only page, beside the sign-in, that needs no account."""

from typing import Any

from axes.utils import reset as lift_lockout
from django import forms
from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.generic import TemplateView

from tournaments.limits import MAX_NAME
from tournaments.models import AccountLink, User
from tournaments.panel.screen import show_refusal
from tournaments.services.base.errors import NotFound, ServiceError
from tournaments.services.clubs import account_links
from tournaments.web.actors import session_actor

NEW_PASSWORD = forms.PasswordInput({"autocomplete": "new-password"})


class PasswordForm(forms.Form):
    password = forms.CharField(
        label=gettext_lazy("Choose a password"),
        help_text=gettext_lazy("At least 8 characters, and not one that you use anywhere else."),
        strip=False,
        widget=NEW_PASSWORD,
    )
    again = forms.CharField(label=gettext_lazy("The password again"), strip=False, widget=NEW_PASSWORD)

    def clean_again(self) -> None:
        if self.cleaned_data["again"] != self.data.get("password"):
            raise forms.ValidationError(_("The two passwords are not the same."))


class AccountForm(PasswordForm):
    username = forms.CharField(
        label=gettext_lazy("Choose a username"),
        help_text=gettext_lazy("You sign in with it. One word, such as your first name."),
        max_length=150,
        widget=forms.TextInput({"autocapitalize": "none", "autocomplete": "username"}),
    )
    field_order = ["username"]


class FirstForm(AccountForm):
    name = forms.CharField(
        label=gettext_lazy("Your club’s name"),
        help_text=gettext_lazy("Players see it. You can change it later."),
        max_length=MAX_NAME,
    )


FORMS: dict[str, type[forms.Form]] = {
    AccountLink.Kind.FIRST: FirstForm,
    AccountLink.Kind.INVITATION: AccountForm,
    AccountLink.Kind.RESET: PasswordForm,
}


@method_decorator([never_cache, sensitive_post_parameters()], name="dispatch")
class Welcome(TemplateView):
    site: Any = None
    template_name = "panel/welcome.html"
    http_method_names = ["get", "head", "post"]

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.token, self.user = kwargs["token"], session_actor(request).user
        try:
            self.link = account_links.find_link(self.token)
            return super().dispatch(request)
        except NotFound as error:
            return self.show(404, error=error.message)

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self.show(link=self.link, form=FORMS[self.link.kind]())

    def post(self, request: HttpRequest) -> HttpResponse:
        joining = self.user if "as_myself" in request.POST else None
        form = FORMS[self.link.kind](None if joining else request.POST)
        try:
            if joining:
                account_links.join_with_account(token=self.token, user=joining)
                return redirect("admin:index")
            if form.is_valid():
                return self.sign_in(self.use(form.cleaned_data))
        except NotFound:
            raise
        except ServiceError as error:
            if joining:
                return self.show(link=self.link, form=form, error=error.message)
            show_refusal(form, error)
        return self.show(link=self.link, form=form)

    def use(self, values: dict[str, str]) -> User:
        given = {"token": self.token, "password": values["password"]}
        if self.link.user:
            return account_links.choose_new_password(**given)
        if self.link.club:
            return account_links.join_with_new_account(**given, username=values["username"])
        return account_links.found_first_club(**given, username=values["username"], club_name=values["name"])

    def sign_in(self, user: User) -> HttpResponse:
        lift_lockout(username=user.username)
        login(self.request, user, backend="django.contrib.auth.backends.ModelBackend")
        messages.success(self.request, _("You are signed in as %(name)s.") % {"name": user.username})
        return redirect("admin:index")

    def show(self, status: int = 200, **context: Any) -> HttpResponse:
        frame = {**self.site.each_context(self.request), "signed_in": self.user}
        return self.render_to_response(frame | context, status=status)
