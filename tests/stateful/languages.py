"""Acting in French or German, where whatever is translated carries a mark that must never be stored."""

from contextlib import contextmanager
from unittest import mock

from django.apps import apps
from django.db import models
from django.utils.translation import trans_real

ENGLISH, FOREIGN = "en-gb", ("fr", "de")
MARK = "¤"
# Drawn by chance each time, or the record of a language that someone chose.
NOT_COMPARED = {"secret", "random_seed", "key", "language"}
# First titles, which are for the organiser to read and to change, and so are rightly in their language.
TITLES = {"%(username)s’s club", "night %(number)s", "Sample night"}


class Marked(trans_real.DjangoTranslation):
    """The real catalogue. The mark also shows a sentence that it lacks, or that reads the same in English."""

    def gettext(self, message):
        if message in TITLES:
            return message
        return super().gettext(message).rpartition("\x04")[2] + MARK

    def ngettext(self, one, many, count):
        return super().ngettext(one, many, count).rpartition("\x04")[2] + MARK


@contextmanager
def marked_translations():
    with mock.patch.dict(trans_real._translations, {language: Marked(language) for language in FOREIGN}):
        yield


def stored_text():
    """The values of each column that can hold words or a written number, in order of row."""
    text = {}
    for model in apps.get_app_config("tournaments").get_models():
        columns = [
            field.name
            for field in model._meta.concrete_fields
            if isinstance(field, models.CharField | models.TextField | models.JSONField)
            and field.name not in NOT_COMPARED
        ]
        rows = list(model._base_manager.order_by("pk").values_list(*columns)) if columns else []
        text |= {(model.__name__, name): [row[at] for row in rows] for at, name in enumerate(columns)}
    return text
