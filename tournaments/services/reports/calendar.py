"""A club's tournaments as an iCalendar feed."""

import datetime
from collections.abc import Callable, Iterable

from django.utils import timezone
from icalendar import Calendar, Event

from tournaments.models import Club, Tournament

# Nobody states when a night ends, and calendars draw an event with no end as a sliver.
USUAL_LENGTH = datetime.timedelta(hours=3)
REFRESH = datetime.timedelta(hours=6)
# A year outside these is a slip, and may overflow in another zone.
YEARS = range(1970, 3000)


def calendar_of(club: Club, tournaments: Iterable[Tournament], address: Callable[[Tournament], str]) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Roundkeeper//Roundkeeper//EN")
    calendar.add("version", "2.0")
    calendar.add("name", club.name)
    calendar.add("x-wr-calname", club.name)
    calendar.add("refresh-interval", REFRESH, parameters={"VALUE": "DURATION"})
    for tournament in tournaments:
        if tournament.date and tournament.date.year in YEARS:
            calendar.add_component(_event(tournament, tournament.date, address(tournament)))
    return bytes(calendar.to_ical())


def _event(tournament: Tournament, day: datetime.date, address: str) -> Event:
    event = Event()
    event.add("uid", str(tournament.uid))
    event.add("dtstamp", timezone.now())
    event.add("summary", tournament.name)
    if tournament.time is None:
        event.add("dtstart", day)
        event.add("dtend", day + datetime.timedelta(days=1))
    else:
        start = datetime.datetime.combine(day, tournament.time, timezone.get_default_timezone())
        event.add("dtstart", start.astimezone(datetime.UTC))
        event.add("dtend", start.astimezone(datetime.UTC) + USUAL_LENGTH)
    event.add("url", address)
    event.add("description", "\n\n".join(filter(None, (tournament.description, address))))
    if tournament.place:
        event.add("location", tournament.place)
    return event
