"""Entering a whole list of players.

    roster = read_upload(source=upload.read(MAX_BYTES + 1), encoding="", sheet="")  # or pasted text
    preview = preview_roster(actor=actor, tournament=tournament, rows=roster.rows)  # saves nothing
    import_roster(actor=actor, tournament=tournament, rows=roster.rows, choices={3: player.pk, 7: None})

Show `roster.notes` beside the preview. `choices` maps a preview row's `index` to one of its `candidates`, or
to None for a new player. A row without a choice is taken as the preview suggests.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from tournaments.models import Entrant, Player, Tournament
from tournaments.names import name_key
from tournaments.rosters import BadEmail, Roster, RosterError, RosterRow, read_roster
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.errors import Invalid
from tournaments.services.base.locks import organising
from tournaments.services.base.text import read_email, read_name
from tournaments.services.entrants.entering import admit
from tournaments.services.entrants.roster_matching import PreviewRow, match_rows
from tournaments.services.entrants.seeds import move_seeds
from tournaments.services.entrants.teams import read_team, set_teams


def read_upload(
    *, source: bytes | str, encoding: str = "", sheet: str = "", skip_bad_emails: bool = False
) -> Roster:
    try:
        return read_roster(source, encoding=encoding, sheet=sheet, skip_bad_emails=skip_bad_emails)
    except BadEmail as error:
        message = _("%(error)s Correct it, or go on without it by skipping bad emails.") % {"error": error}
        raise Invalid("bad_roster", message, row=error.row, retry_with="skip_bad_emails") from error
    except RosterError as error:
        raise Invalid("bad_roster", str(error), row=error.row) from error


def preview_roster(*, actor: Actor, tournament: Tournament, rows: Sequence[RosterRow]) -> list[PreviewRow]:
    require_organiser(actor, tournament.club_id)
    return match_rows(tournament, [_checked(row) for row in rows])


def import_roster(
    *,
    actor: Actor,
    tournament: Tournament,
    rows: Sequence[RosterRow],
    choices: Mapping[int, int | None] | None = None,
) -> list[Entrant]:
    """Enter a list of players, and return the new entrants.

    Once a heat is published, the list's seeds only order the newcomers among themselves.
    """
    with organising(actor, tournament.pk) as tournament:
        previews = preview_roster(actor=actor, tournament=tournament, rows=rows)
        people = _save_players(tournament, previews, choices or {})
        people.sort(key=lambda person: (person[0].seed is None, person[0].seed or 0))
        entered = set(tournament.entrants.values_list("player_id", flat=True))
        new = [Entrant(player=player, name=player.name) for _, player in people if player.pk not in entered]
        admit(actor, tournament, new)
        if teams := {player.pk: row.team for row, player in people if row.team}:
            ids = dict(tournament.entrants.values_list("player_id", "pk"))
            set_teams(actor=actor, tournament=tournament, teams={ids[pk]: team for pk, team in teams.items()})
        if (tournament.state, tournament.seeding) == (Tournament.State.OPEN, Tournament.Seeding.ORDER):
            _apply_seeds(actor, tournament, people)
        return list(tournament.entrants.select_related("player").filter(pk__in=[each.pk for each in new]))


def _checked(row: RosterRow) -> RosterRow:
    try:
        return replace(row, name=read_name(row.name), email=read_email(row.email), team=read_team(row.team))
    except Invalid as error:
        raise Invalid(
            error.code, _("Row %(row)s: %(error)s") % {"row": row.number, "error": error}, row=row.number
        ) from error


def _save_players(
    tournament: Tournament, previews: Sequence[PreviewRow], choices: Mapping[int, int | None]
) -> list[tuple[RosterRow, Player]]:
    people, new = [], []
    row_of: dict[Player, int] = {}
    readdressed = []
    for preview in previews:
        row, player = preview.row, _chosen(preview, choices)
        if player is None:
            player = Player(club_id=tournament.club_id, name=row.name, email=row.email)
            new.append(player)
        elif player in row_of:
            message = _("Rows %(row_of)s and %(row)s cannot both be %(player)s.") % {
                "row_of": row_of[player],
                "row": row.number,
                "player": player,
            }
            raise Invalid("chosen_twice", message, field="choices", row=row.number)
        else:
            row_of[player] = row.number
            if row.email and row.email != player.email:
                player.give_email(row.email)
                readdressed.append(player)
        people.append((row, player))
    Player.objects.bulk_create(new)
    Player.objects.bulk_update(readdressed, ["email", "email_by_sign_up"], batch_size=200)
    return people


def _chosen(preview: PreviewRow, choices: Mapping[int, int | None]) -> Player | None:
    # A form sent twice repeats its "new player", who by then is entered under that very name and email.
    player, row = preview.player, preview.row
    repeated = (
        preview.verdict == "entered"
        and player
        and (player.key, player.email) == (name_key(row.name), row.email)
    )
    if preview.index not in choices or (repeated and choices[preview.index] is None):
        return player
    chosen = next((each for each in preview.candidates if each.pk == choices[preview.index]), None)
    if chosen is None and choices[preview.index] is not None:
        message = _("Row %(row)s: the chosen player is not one whom %(name)s could be. Preview it again.") % {
            "row": row.number,
            "name": row.name,
        }
        raise Invalid("unknown_choice", message, field="choices", row=row.number)
    return chosen


def _apply_seeds(actor: Actor, tournament: Tournament, people: Sequence[tuple[RosterRow, Player]]) -> None:
    stored = {entrant.player_id: entrant for entrant in tournament.entrants.all()}
    seeds, last = {}, 0
    for row, player in people:
        if row.seed is not None:
            # Of two equal seeds, the earlier row stays ahead.
            seeds[stored[player.pk]] = last = max(row.seed, last + 1)
    if any(entrant.seed != seed for entrant, seed in seeds.items()):
        move_seeds(actor=actor, tournament=tournament, seeds={each.pk: seed for each, seed in seeds.items()})
