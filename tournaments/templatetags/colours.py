"""A colour's key, as records and class names have it, in the reader's words."""

from django import template
from django.utils.translation import pgettext_lazy

from games.colours import COLOUR_LABELS, COLOUR_WORDS

register = template.Library()

# Not simply each word's first letter: "vert" and "violet" would share one, as would "gelb" and "grün".
LETTERS = {
    # Translators: no two colours of one edition may share a letter.
    "yellow": pgettext_lazy("letter on a yellow chip", "Y"),
    "green": pgettext_lazy("letter on a green chip", "G"),
    "red": pgettext_lazy("letter on a red chip", "R"),
    "orange": pgettext_lazy("letter on an orange chip", "O"),
    "purple": pgettext_lazy("letter on a purple chip", "P"),
    "brown": pgettext_lazy("letter on a brown chip", "B"),
}


@register.filter
def colour_word(colour: str) -> str:
    return str(COLOUR_WORDS.get(colour, colour))


@register.filter
def colour_label(colour: str) -> str:
    """A colour's name with a capital, to stand alone and not within a sentence."""
    return str(COLOUR_LABELS.get(colour, colour))


@register.filter
def colour_letter(colour: str) -> str:
    return str(LETTERS.get(colour) or colour_word(colour)[:1].upper())
