"""What each kind of kept answer hangs on. Each takes the argument in its view's path, and is one query."""

from tournaments.http.keeping import Stamp
from tournaments.services.base.revisions import entrant_revision, match_revision, revisions_at
from tournaments.services.base.season_revisions import season_revision


def tournament(slug: str) -> Stamp:
    now = revisions_at(slug)
    return Stamp(now, public=bool(now.public))


def standings(slug: str) -> Stamp:
    now = revisions_at(slug)
    return Stamp((now.uid, now.standings), public=bool(now.public))


def seating(slug: str) -> Stamp:
    now = revisions_at(slug)
    return Stamp((now.uid, now.seating), public=bool(now.public))


def match(match_id: int) -> Stamp:
    """A match as the public sees it. Other tables' results seldom change that, so they can wait."""
    now = match_revision(match_id)
    return Stamp(now._replace(standings=None), public=bool(now.public), leisurely=now.standings)


def table(match_id: int) -> Stamp:
    """A match as one of its players or an organiser sees it."""
    return Stamp(match_revision(match_id)._replace(standings=None))


def home(entrant_id: int) -> Stamp:
    """A player's own page.

    Their rank moves with nearly every result, so it can wait and their seat cannot.
    """
    now = entrant_revision(entrant_id)
    return Stamp(now._replace(standings=None), leisurely=now.standings)


def news(entrant_id: int) -> Stamp:
    """An entrant's table and turn, which their rank does not bear on."""
    return Stamp(home(entrant_id).revision)


def season(slug: str) -> Stamp:
    now = season_revision(slug=slug.lower())
    return Stamp(now.shown, public=now.public)
