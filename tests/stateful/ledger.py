"""What the organiser has decided, written down by the actions as a second person at the desk would."""

from tournaments.models import Entrant, Match


class Ledger:
    """Entrants and matches are ids, and stages are numbers."""

    def __init__(self, scale, entrants):
        self.scale = scale
        self.present = set(entrants)
        # Each penalty or bonus that stands, as (entrant, stage number, points, reason). Reasons are unique.
        self.adjustments = []
        # The stage in which each leaver's matches are void.
        self.voided = {}
        # By stage number: who has been absent at any time since its cut, and so may have been passed over.
        self.away = {}
        # The matches whose result has counted at some time since they were last replayed.
        self.decided = set()

    def observe(self, tournament):
        """Called after each service, to note what the organiser would have seen happen."""
        matches = Match.objects.filter(tournament=tournament)
        rows = list(matches.values_list("pk", "status", "heat__stage__number"))
        self.decided &= {match for match, _, _ in rows}
        self.decided |= {match for match, status, _ in rows if status == "confirmed"}
        absent = (
            set(Entrant.objects.filter(tournament=tournament).values_list("pk", flat=True)) - self.present
        )
        self.away = {stage: self.away.get(stage, set()) | absent for _, _, stage in rows}

    def renumber(self, entrants, matches):
        """Follow entrants and matches to new ids. Those that are not in the mappings keep theirs."""

        def moved(ids, mapping):
            return {mapping.get(each, each) for each in ids}

        self.present = moved(self.present, entrants)
        self.adjustments = [(entrants.get(who, who), *rest) for who, *rest in self.adjustments]
        self.away = {stage: moved(away, entrants) for stage, away in self.away.items()}
        self.voided = {entrants.get(who, who): stage for who, stage in self.voided.items()}
        self.decided = moved(self.decided, matches)
