"""The whole set-up: several forms that are shown, checked and saved as one."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.db.models import QuerySet

from games.registry import all_games
from tournaments.models import Club, Stage, Tournament
from tournaments.panel.screen import show_refusal
from tournaments.panel.setup.basics import BasicsForm
from tournaments.panel.setup.games import HeatGameForm
from tournaments.panel.setup.options import OptionsForm
from tournaments.panel.setup.scoring import ScoringForm, Worked, worked_points
from tournaments.panel.setup.stages import StageForm, StageForms
from tournaments.services.base.errors import ServiceError
from tournaments.services.clubs import setup, stages
from tournaments.services.clubs.setup_estimate import Outline, outline_of
from tournaments.services.clubs.stages import StageSettings, read_stages


class SetupSheet:
    # The stored values that the page is drawn from, for it to send back.
    shown = ""

    def __init__(
        self, data: Any, *, tournament: Tournament, plan: Sequence[StageSettings], clubs: QuerySet[Club]
    ) -> None:
        """`tournament` and `plan` give the starting values. The tournament need not be saved."""
        self._start = tournament, plan
        initial = {name: getattr(tournament, name) for name in setup.SETTINGS}
        self.basics = BasicsForm(data, initial=initial)
        self.basics.fields["club"].queryset = clubs  # type: ignore[attr-defined]
        self.basics.initial["club"] = clubs.first()
        self.options = {
            game.slug: OptionsForm(
                data, game=game, initial=tournament.options if game.slug == tournament.game else {}
            )
            for game in all_games()
        }
        self.scoring = ScoringForm(data, tournament=tournament)
        self.stages = StageForms(data, prefix="stages", initial=[dict(stage) for stage in plan])
        self.new_game = HeatGameForm(prefix="__game__", initial={"game": tournament.game})
        self.seated = bool(tournament.pk) and tournament.heats.exists()
        if self.seated:
            self._fix(tournament)

    def all_forms(self) -> list[forms.BaseForm]:
        games = [game for stage in self.stages for game in stage.games]
        editors = [*self.options.values(), *(editor for game in games for editor in game.editors.values())]
        return [self.basics, self.scoring, *editors, self.stages.management_form, *self.stages, *games]

    def parts(self) -> list[forms.BaseForm]:
        """The forms that count: not another game's options, nor a stage that was removed."""
        options = self.options.get(self.basics["game"].value())
        games = [game for stage in self._kept_stages() for game in stage.kept_games()]
        editors = [options, *(game.editors.get(game["game"].value()) for game in games)]
        return [self.basics, self.scoring, *filter(None, editors), *self._kept_stages(), *games]

    def is_valid(self) -> bool:
        return all([form.is_valid() for form in self.parts()])  # noqa: C419 (each form must get its errors)

    def has_errors(self) -> bool:
        return any(form.errors for form in self.parts())

    def settings(self) -> dict[str, Any]:
        values = self.basics.cleaned_data
        return {
            **{name: value for name, value in values.items() if name != "club"},
            "options": self.options[values["game"]].cleaned_data,
            "scale": self.scoring.scale(),
            "tiebreaks": self.scoring.tiebreaks(),
        }

    def plan(self) -> list[Any]:
        return [form.settings() for form in self._kept_stages()]

    def outline(self, players: int) -> Outline:
        tournament = setup.draft_tournament(**self.settings())
        return outline_of(tournament, read_stages(tournament, self.plan()), players)

    def worked(self) -> Worked:
        """The points at one table of the first stage, as the form has them."""
        tournament = setup.draft_tournament(**self.settings())
        return worked_points(read_stages(tournament, self.plan())[0])

    def worked_at_start(self) -> Worked:
        tournament, plan = self._start
        first = Stage(tournament=tournament, **plan[0])
        first.table_size = first.table_size or first.playing_in(1).rules.default_table_size
        return worked_points(first)

    def show(self, error: ServiceError) -> None:
        """Put a refusal beside the field that caused it, in whichever form that is."""
        form: forms.BaseForm = self.basics
        match (error.field or "").split("."):
            case ["stages", index, "games", game, name]:
                form, error.field = self._kept_stages()[int(index)].kept_games()[int(game)], name
            case ["stages", index, *inner] if int(index) < len(self._kept_stages()):
                form, error.field = self._kept_stages()[int(index)], "".join(inner[-1:])
            case ["options"]:
                form = self.options[self.basics.cleaned_data["game"]]
            case ["scale" | "tiebreaks"]:
                form = self.scoring
        show_refusal(form, error)

    def _kept_stages(self) -> list[StageForm]:
        return [form for form in self.stages if not form["DELETE"].value()]

    def _fix(self, tournament: Tournament) -> None:
        """Grey out what the services would refuse to change."""
        fixed = [field for name, field in self.basics.fields.items() if name in setup.FIXED_ONCE_SEATED]
        fixed += self.options[tournament.game].fields.values()
        heats_seated = dict(tournament.heats.values_list("stage__number", "number_in_stage"))
        for form, heats in zip(self.stages.forms, heats_seated.values(), strict=False):
            for game in form.games[:heats]:
                fixed += (field for each in (game, *game.editors.values()) for field in each.fields.values())
            fixed += (form.fields[name] for name in (*stages.FIXED_ONCE_SEATED, "DELETE"))
        for field in fixed:
            field.disabled = True
