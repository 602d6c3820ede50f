"""The admin site: who may come in, and the sidebar."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.views import LogoutView
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.response import SimpleTemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import escape
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_htmx.http import HttpResponseClientRefresh
from unfold.sites import UnfoldAdminSite

from tournaments.models import User
from tournaments.models.readers import whole_names
from tournaments.panel.forgotten import Forgotten
from tournaments.panel.screen import Screen
from tournaments.panel.unsent import keep_unsent
from tournaments.panel.urls import ROUTES
from tournaments.panel.welcome import Welcome
from tournaments.services.base.visibility import organised_clubs
from tournaments.web.actors import session_actor

STILL_TYPING = gettext_lazy(
    "You have been signed out. Saving will ask you to sign in, and keeps what you typed."
)


class SignInForm(AdminAuthenticationForm):
    error_messages = {
        **AdminAuthenticationForm.error_messages,
        "invalid_login": gettext_lazy(
            "That username and password do not match. Capital letters count in both."
        ),
    }

    @property
    def no_organiser(self) -> bool:
        return not User.objects.exists()


class Panel(UnfoldAdminSite):  # type: ignore[misc]
    login_form = SignInForm
    login_template = "panel/sign_in.html"

    def get_urls(self) -> list[URLPattern]:
        """The panel's routes. Django's own are left out: they reach models by permission, not by club."""
        return [
            path("login/", self.login, name="login"),
            path("logout/", LogoutView.as_view(next_page="admin:login"), name="logout"),
            path("forgotten/", Forgotten.as_view(site=self), name="forgotten"),
            path("welcome/<str:token>/", Welcome.as_view(site=self), name="welcome"),
            *(path(route, self.guard(screen), name=name) for route, screen, name in ROUTES),
        ]

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        return {**super().each_context(request), "mail_is_set": settings.MAIL_IS_SET}

    def guard(self, screen: type[Screen]) -> Callable[..., HttpResponseBase]:
        view = self.admin_view(screen.as_view(site=self))

        @wraps(view)
        def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
            if not self.has_permission(request):
                # A redirect would put the sign-in page inside the region that asked.
                if "HX-Request" in request.headers:
                    # Only a form that is being filled in posts in this way, and a reload would empty it.
                    return (
                        HttpResponse(str(STILL_TYPING))
                        if request.method == "POST"
                        else HttpResponseClientRefresh()
                    )
                if request.method == "POST":
                    keep_unsent(request)
            with whole_names():
                response: HttpResponseBase = view(request, **kwargs)
                if isinstance(response, SimpleTemplateResponse):
                    response.render()
            return response

        return guarded

    def get_sidebar_list(self, request: HttpRequest) -> list[dict[str, Any]]:
        def item(title: str, icon: str, name: str, *args: object) -> dict[str, Any]:
            link = reverse(f"admin:{name}", args=args)
            # Unfold prints titles unescaped.
            shown = {"title": escape(title), "icon": icon, "link": link}
            return {**shown, "active": request.path == link, "has_permission": True}

        clubs = [
            {
                "title": club.name,
                "separator": True,
                "items": [
                    item(_("Club players"), "groups", "club_players", club.pk),
                    item(_("Seasons"), "calendar_month", "seasons", club.pk),
                    item(_("Score sheets"), "table_edit", "sheets", club.pk),
                    item(_("Organisers"), "badge", "club", club.pk),
                    item(_("Webhooks"), "webhook", "webhooks", club.pk),
                    item(_("Privacy"), "shield_person", "privacy", club.pk),
                    item(_("Club history"), "history", "club_history", club.pk),
                ],
            }
            for club in organised_clubs(session_actor(request))
        ]
        return [
            {
                "items": [
                    item(_("Tournaments"), "trophy", "index"),
                    item(_("New tournament"), "add", "presets"),
                ]
            },
            *clubs,
            {"separator": True, "items": [item(_("Your account"), "key", "account")]},
        ]


panel = Panel()
