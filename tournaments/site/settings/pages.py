"""Templates, static files, language and time."""

from pathlib import Path
from wsgiref.headers import Headers
from zoneinfo import ZoneInfo

from tzlocal import get_localzone_name

from tournaments.site.builds import build_of
from tournaments.site.game_packages import game_folders
from tournaments.site.settings.apps import DEBUG
from tournaments.site.settings.environment import checked


def _own_zone() -> str:
    try:
        return get_localzone_name() or "UTC"
    except (LookupError, ValueError):
        return "UTC"


def _use_while_checking(headers: Headers, path: str, url: str) -> None:
    """For an evening, a phone draws a page from the files that it has, and does not first wait to ask."""
    if not DEBUG:
        headers["Cache-Control"] = f"{headers['Cache-Control']}, stale-while-revalidate=21600"


TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": game_folders("templates"),
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.i18n", "tournaments.templatetags.words"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}

STATICFILES_DIRS = game_folders("static")
# See http/middleware/builds.py.
BUILD = build_of([Path(__file__).parents[2] / "static", *STATICFILES_DIRS])
STATIC_URL = f"/static/{BUILD}/"
WHITENOISE_STATIC_PREFIX = "/static/"
# Files are served from where they are installed, so there is no collectstatic step to forget.
WHITENOISE_USE_FINDERS = True
WHITENOISE_AUTOREFRESH = DEBUG
WHITENOISE_ADD_HEADERS_FUNCTION = _use_while_checking

LANGUAGE_CODE = "en-gb"
LANGUAGES = [("en-gb", "English"), ("fr", "Français"), ("de", "Deutsch")]
# The first wins, so an outside game's catalogue adds words but changes none of ours.
LOCALE_PATHS = [Path(__file__).parents[2] / "locale", *game_folders("locale")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_HTTPONLY = True
LANGUAGE_COOKIE_SAMESITE = "Lax"

TIME_ZONE = (
    checked("ROUNDKEEPER_TIME_ZONE", "", ZoneInfo, "name a zone, such as Europe/London") or _own_zone()
)
USE_TZ = True
