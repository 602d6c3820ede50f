"""What is stored. Change it only through `tournaments.services`."""

from tournaments.models.account_link import AccountLink
from tournaments.models.adjustment import Adjustment
from tournaments.models.advancement import Advancement, Qualifier, Reseating
from tournaments.models.audit import AuditEntry, Mention
from tournaments.models.club import Club, Player, ShownAs
from tournaments.models.dispute import Dispute
from tournaments.models.entrant import Entrant, KeepApart
from tournaments.models.final_ranks import FinalRanks
from tournaments.models.heartbeat import Heartbeat
from tournaments.models.heat import Heat, SitOut
from tournaments.models.late_round import LateRound
from tournaments.models.mail import Letter, Mailbox
from tournaments.models.match import Match, Seat
from tournaments.models.merged_entry import MergedEntry
from tournaments.models.outbox import News
from tournaments.models.playing import Playing
from tournaments.models.quick import QuickStart, QuickTable
from tournaments.models.rating import Ladder, RatingStep
from tournaments.models.round import Round
from tournaments.models.sample import Sample
from tournaments.models.saved_sheet import SavedSheet
from tournaments.models.season import Night, Season
from tournaments.models.stage import Stage
from tournaments.models.tournament import Revision, Tournament
from tournaments.models.user import OrganiserToken, User
from tournaments.models.webhook import Delivery, Webhook

__all__ = [
    "AccountLink",
    "Adjustment",
    "Advancement",
    "AuditEntry",
    "Club",
    "Delivery",
    "Dispute",
    "Entrant",
    "FinalRanks",
    "Heartbeat",
    "Heat",
    "KeepApart",
    "Ladder",
    "LateRound",
    "Letter",
    "Mailbox",
    "Match",
    "Mention",
    "MergedEntry",
    "News",
    "Night",
    "OrganiserToken",
    "Player",
    "Playing",
    "Qualifier",
    "QuickStart",
    "QuickTable",
    "RatingStep",
    "Reseating",
    "Revision",
    "Round",
    "Sample",
    "SavedSheet",
    "Season",
    "Seat",
    "ShownAs",
    "SitOut",
    "Stage",
    "Tournament",
    "User",
    "Webhook",
]
