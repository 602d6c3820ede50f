"""Getting players their private links: by email, or as a sheet for a mail merge."""

from dataclasses import dataclass, field

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from tournaments.models import Entrant, Letter, Tournament
from tournaments.models.mail import LetterQuerySet
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.subscribers import LinksMailed
from tournaments.services.base.errors import Conflict, NotFound
from tournaments.services.base.locks import organising, reread
from tournaments.services.base.tokens import entrant_link
from tournaments.services.mail.mailboxes import address_of, digest_of, held_back, require_mail, wishes_in
from tournaments.services.mail.sending import hurry, post
from tournaments.services.reports.exports import Download
from tournaments.services.reports.spreadsheets import FORMATS, Row

Status = Letter.Status


@dataclass
class Mailing:
    """Everyone who has a place, by what has become of the email with their present link."""

    unsent: list[Entrant] = field(default_factory=list)
    waiting: list[Entrant] = field(default_factory=list)
    sent: list[Entrant] = field(default_factory=list)
    failed: list[Entrant] = field(default_factory=list)
    no_address: list[Entrant] = field(default_factory=list)
    stopped: list[Entrant] = field(default_factory=list)
    # Too many signed up with their address.
    held_back: list[Entrant] = field(default_factory=list)
    # Some of those that are waiting have been tried, and not taken.
    delayed: bool = False


def mailing_of(*, actor: Actor, tournament: Tournament) -> Mailing:
    require_organiser(actor, tournament.club_id)
    letters = _letters(tournament)
    # The latest of each, where one has been sent again.
    statuses = {key.partition("#")[0]: status for key, status in letters.values_list("key", "status")}
    mailing, wishes, too_many = Mailing(), wishes_in(tournament.club_id), held_back(tournament)
    mailing.delayed = letters.waiting().filter(attempts__gt=0).exists()
    by_status = {Status.WAITING: mailing.waiting, Status.SENT: mailing.sent, Status.FAILED: mailing.failed}
    for entrant in _with_a_place(tournament):
        address = address_of(entrant)
        if not address:
            mailing.no_address.append(entrant)
        elif wishes.get(address) is False:
            mailing.stopped.append(entrant)
        elif (status := Status(statuses.get(_key(entrant), Status.DROPPED))) in by_status:
            by_status[status].append(entrant)
        elif entrant.pk in too_many:
            mailing.held_back.append(entrant)
        else:
            mailing.unsent.append(entrant)
    return mailing


def mail_links(*, actor: Actor, tournament: Tournament) -> int:
    """Send the link of everyone who has not been sent it, ending any back-off, and say how many go."""
    with organising(actor, tournament.pk) as tournament:
        require_mail()
        mailing = mailing_of(actor=actor, tournament=tournament)
        _post(actor, tournament, owed := mailing.unsent + mailing.failed)
        return len(owed) + hurry(_letters(tournament))


def mail_link(*, actor: Actor, entrant: Entrant) -> None:
    """Send one entrant's link, even if it has been sent before."""
    with organising(actor, entrant.tournament_id) as tournament:
        require_mail()
        entrant = reread(entrant)
        if not (address := address_of(entrant)):
            raise Conflict("no_address", _("%(name)s has no email address.") % {"name": entrant})
        if wishes_in(tournament.club_id).get(address) is False:
            message = _("%(name)s has asked for no more email from the club.") % {"name": entrant}
            raise Conflict("mail_stopped", message)
        if not entrant.letters.waiting().filter(key__startswith=_key(entrant)).exists():
            _post(actor, tournament, [entrant])


def links_sheet(*, actor: Actor, tournament: Tournament, format: str) -> Download:
    require_organiser(actor, tournament.club_id)
    if format not in FORMATS:
        raise NotFound("unknown_export", _("The links come as csv or xlsx."))
    # A mail merge names its columns, so they are the same in every language.
    rows: list[Row] = [("Name", "Email", "Link")]
    rows += [(each.whole_name, address_of(each), entrant_link(each)) for each in _with_a_place(tournament)]
    content_type, write = FORMATS[format]
    return Download(f"{tournament.slug}-links.{format}", content_type, write(rows))


def _letters(tournament: Tournament) -> LetterQuerySet:
    return Letter.objects.filter(entrant__tournament=tournament, kind=Letter.Kind.LINK)


def _with_a_place(tournament: Tournament) -> QuerySet[Entrant]:
    people = tournament.entrants.admitted().filter(bot="").select_related("player")
    return people.exclude(status=Entrant.Status.DROPPED)


def _key(entrant: Entrant) -> str:
    return f"link:{entrant.pk}:{entrant.token_generation}:{digest_of(address_of(entrant))}"


def _post(actor: Actor, tournament: Tournament, entrants: list[Entrant]) -> None:
    """Queue an email with each entrant's link.

    The caller holds the tournament's lock, so two presses cannot both find a link unsent.
    """
    if entrants:
        press = f"{timezone.now().timestamp():.6f}"
        post([Letter(kind=Letter.Kind.LINK, key=f"{_key(each)}#{press}", entrant=each) for each in entrants])
        announce(LinksMailed(actor, tournament, len(entrants)))
