"""Templates, static files, language and time."""

from zoneinfo import ZoneInfo

from tzlocal import get_localzone_name

from tournaments.site.game_packages import game_folders
from tournaments.site.settings.apps import DEBUG
from tournaments.site.settings.environment import checked


def _own_zone() -> str:
    try:
        return get_localzone_name() or "UTC"
    except (LookupError, ValueError):
        return "UTC"


TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": game_folders("templates"),
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

_IN_PROCESS = "django.core.cache.backends.locmem.LocMemCache"
CACHES = {
    "default": {"BACKEND": _IN_PROCESS},
    # Apart, so that rows of standings cannot push out the counts behind rate limits.
    "template_fragments": {"BACKEND": _IN_PROCESS, "LOCATION": "fragments", "OPTIONS": {"MAX_ENTRIES": 2000}},
}

STATIC_URL = "/static/"
STATICFILES_DIRS = game_folders("static")
# Files are served from where they are installed, so there is no collectstatic step to forget.
WHITENOISE_USE_FINDERS = True
WHITENOISE_AUTOREFRESH = DEBUG

LANGUAGE_CODE = "en-gb"
TIME_ZONE = (
    checked("ROUNDKEEPER_TIME_ZONE", "", ZoneInfo, "name a zone, such as Europe/London") or _own_zone()
)
USE_TZ = True
