"""What stands for a player's name in public, where the club or the player wants it kept back.

An alias is numbered across the club, so "Anna B. (2)" is the same child in every tournament and season.
The first to have one goes without a number, so that a newcomer changes nobody else's.
"""

from itertools import count

from django.db.models import Q
from django.utils.translation import gettext as _

from tournaments.limits import MAX_NICKNAME
from tournaments.models import Player, ShownAs
from tournaments.names import gives_away, name_key, numbered, shortened, unnumbered, visible
from tournaments.services.base.errors import Invalid
from tournaments.services.base.text import check_storable, read_line


def read_nickname(text: str, name: str) -> str:
    check_storable(text, "nickname")
    nickname = read_line(visible(text), "nickname", limit=MAX_NICKNAME, required=False)
    if gives_away(name, nickname):
        message = _("A nickname is public, so it should not be the whole name.")
        raise Invalid("nickname_is_name", message, field="nickname")
    return nickname


def alias_for(name: str, nickname: str, shown_as: str) -> str:
    """A player's public name, before namesakes are numbered. Empty where the whole name is shown.

    Someone who is shown by nickname but has chosen none gets a first name and an initial.
    """
    if shown_as == ShownAs.WHOLE:
        return ""
    return nickname if shown_as == ShownAs.NICKNAME and nickname else shortened(name)


def refresh_aliases(club_id: int) -> dict[int, str]:
    """Bring the stored aliases up to date, and return them by player. Whole names cost no rows."""
    plain = Q(club__shown_as=ShownAs.WHOLE, shown_as="", alias="")
    players = Player.objects.filter(~plain, club=club_id).order_by("pk")
    aliases, outdated = {}, {}
    for pk, name, nickname, own, usual, alias, anonymised in players.values_list(
        "pk", "name", "nickname", "shown_as", "club__shown_as", "alias", "anonymised"
    ):
        wanted = "" if anonymised else alias_for(name, nickname, own or usual)
        if unnumbered(alias)[0] == wanted:
            aliases[pk] = alias
        else:
            outdated[pk] = wanted
    taken = set(map(name_key, aliases.values()))
    numbers: dict[str, count[int]] = {}
    for pk, wanted in outdated.items():
        alias = wanted
        while alias and name_key(alias) in taken:
            alias = numbered(wanted, next(numbers.setdefault(wanted, count(2))))
        taken.add(name_key(alias))
        aliases[pk] = alias
    Player.objects.bulk_update(
        [Player(pk=pk, alias=aliases[pk]) for pk in outdated], ["alias"], batch_size=200
    )
    return aliases
