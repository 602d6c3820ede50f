import pytest

from tests.factories import Event, history, refused
from tests.tournaments.services.base.changes import stories
from tests.tournaments.services.base.changes.readers import Readers
from tournaments.models import AuditEntry, Revision
from tournaments.services.base.changes import KINDS, Touches, acting, announce
from tournaments.services.base.changes.entrants import Dropped, SeedsReordered
from tournaments.services.base.errors import Conflict
from tournaments.services.entrants import attendance
from tournaments.services.reports.history import lines_of

pytestmark = pytest.mark.django_db


def first_stale(story):
    """The first action of a story after which a reader holds an old body, and their addresses."""
    readers = None
    for event in story():
        readers = readers or Readers(event)
        if stale := readers.stale():
            return history(event.tournament.club)[0], stale
    assert [url for url in readers.unread() if not url.endswith(("/bracket/", "/seating/"))] == []
    return None


@pytest.mark.slow
@pytest.mark.parametrize("story", stories.STORIES)
def test_whenever_a_body_changes_so_does_its_etag(story):
    assert first_stale(story) is None


@pytest.mark.parametrize(
    ("action", "story", "noticed_at"),
    [
        ("clock.set", stories.at_a_table, "Heat 1: Started the clock"),
        ("entrant.present", stories.at_the_desk, "Checked in P1"),
    ],
)
def test_that_check_fails_when_a_kind_declares_too_little(monkeypatch, action, story, noticed_at):
    monkeypatch.setattr(KINDS[action], "touches", Touches.NOTHING)
    after, stale = first_stale(story)
    assert after.startswith(noticed_at)
    assert any(url.startswith("/api/v1/") for url in stale)


def test_the_stories_make_every_kind_of_change_and_the_history_words_each(monkeypatch):
    made = set()
    for action, kind in KINDS.items():

        def noting(change, action=action, ids=kind.tournament_ids):
            made.add(action)
            return ids(change)

        monkeypatch.setattr(kind, "tournament_ids", noting)
    for story in stories.STORIES:
        list(story())

    assert made == KINDS.keys()
    lines = lines_of(AuditEntry.objects.all())
    assert [line.summary for line in lines if line.summary in KINDS or "None" in line.summary] == []
    assert "P1" not in str(list(AuditEntry.objects.exclude(tournament=None).values()))


def revisions(event):
    return Revision.objects.values_list("standings", "seating").get(pk=event.tournament.pk)


def test_an_action_advances_a_revision_once_and_a_refused_part_of_it_counts_for_nothing():
    event = Event(1)
    standings, seating = revisions(event)

    def refused_part():
        with acting():
            announce(KINDS["link.revoked"](event.organiser, event.tournament, event["P1"]))
            raise Conflict("no", "No.")

    with acting():
        announce(SeedsReordered(event.organiser, event.tournament))
        with refused("no", 409):
            refused_part()
        announce(Dropped(event.organiser, event.tournament, event["P1"]))

    assert revisions(event) == (standings + 1, seating)
    assert history(event.tournament)[:3] == ["Dropped P1", "Reordered the seeds", "Entered P1"]


def test_a_change_outside_an_action_is_a_mistake():
    event = Event(0)
    with pytest.raises(RuntimeError, match="acting"):
        announce(SeedsReordered(event.organiser, event.tournament))


def test_a_forfeit_is_undone_if_the_drop_that_goes_with_it_fails(monkeypatch):
    def broken(**arguments):
        raise Conflict("no", "No.")

    event = Event(4)
    [match] = event.seat()
    before = history(event.tournament), revisions(event)
    monkeypatch.setattr(attendance, "drop", broken)
    with refused("no", 409):
        attendance.leave_seat(actor=event.organiser, match=match, seat=1, replaced=False, dropped=True)
    assert (history(event.tournament), revisions(event), match.heat.seats.count()) == (*before, 4)
