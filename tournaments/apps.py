from django.apps import AppConfig

from roundkeeper.messages import follow_reader
from tournaments.wording import language_now


class TournamentsConfig(AppConfig):
    name = "tournaments"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        follow_reader(language_now)
