"""The demo: an organiser, and whichever of its tournaments do not exist yet."""

from dataclasses import dataclass

from django.conf import settings
from django.db import transaction

from seeds import events, seasons
from tournaments.models import Entrant, Season, Tournament, User
from tournaments.services.base.actors import Actor
from tournaments.services.base.tokens import entrant_link
from tournaments.services.clubs.demo_account import USERNAME, demo_password
from tournaments.services.clubs.organisers import create_organiser

SEASON = "demo-league"
EVENTS = {
    "demo-swap-online": events.swap_online,
    "demo-chips-online": events.chips_online,
    "demo-swap": events.swap_for_bots,
    "demo-chips": events.chips_for_bots,
    "demo-teams": events.team_cup,
    "demo-night": events.club_night,
}
PAGES = {
    "demo-chips": "Bots playing Bag of Chips",
    "demo-swap": "Bots playing Swap",
    "demo-teams": "Teams, on a score sheet",
    "demo-night": "A club night in progress",
}
PRIVATE_LINKS = {
    "demo-night": "One player's link for that night",
    "demo-teams": "A player's link for the team event",
    "demo-chips-online": "Play against three bots",
    "demo-swap-online": "The same, at Swap",
}


@dataclass(frozen=True)
class Demo:
    username: str
    password: str
    links: list[tuple[str, str]]


@transaction.atomic
def build() -> Demo:
    password = demo_password()
    user = User.objects.filter(username=USERNAME).first()
    if user is None:
        user = create_organiser(username=USERNAME, club_name="Demo club", password=password)[0].user
    club = user.clubs.earliest("pk")
    for slug, make in EVENTS.items():
        if not Tournament.objects.filter(slug=slug).exists():
            make(Actor(user=user), club, slug)
    if not Season.objects.filter(slug=SEASON).exists():
        seasons.club_league(
            Actor(user=user), club, SEASON, club.tournaments.filter(slug="demo-night").first()
        )

    links = [(label, f"{settings.PUBLIC_URL}/t/{slug}/") for slug, label in PAGES.items()]
    links.append(("The season that it will decide", f"{settings.PUBLIC_URL}/s/{SEASON}/"))
    for slug, label in PRIVATE_LINKS.items():
        if entrant := Entrant.objects.filter(tournament__slug=slug, tournament__club=club).first():
            links.append((label, entrant_link(entrant)))
    links.append(("Organiser's panel", f"{settings.PUBLIC_URL}/admin/"))
    return Demo(USERNAME, password if user.check_password(password) else "(the one that you chose)", links)
