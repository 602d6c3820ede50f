"""Nothing that is stored depends on the language of whoever acted."""

from tests.stateful.hall import invariant
from tests.stateful.languages import MARK, stored_text


@invariant
def no_translation_is_stored(hall):
    found = [
        (*column, each) for column, values in stored_text().items() for each in values if MARK in str(each)
    ]
    assert not found
