"""Reading a page as a visitor does."""

import re
from html import unescape

from django.utils.html import strip_tags

TABS = ("", "seating/", "bracket/", "projector/", "embed/", "share/")


def words(response):
    assert response.status_code == 200
    return " ".join(unescape(strip_tags(response.text)).split())


def address(event, tab=""):
    return f"/t/{event.tournament.slug}/{tab}"


def names_in(response):
    """The factory's names, in the order that they first appear."""
    assert response.status_code == 200
    return list(dict.fromkeys(re.findall(r"<bdi[^>]*>(P\d+)</bdi>", response.text)))
