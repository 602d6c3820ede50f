"""The tournament can always go on."""

import random

from tests.stateful.hall import invariant
from tests.stateful.playing import take_next_step
from tournaments.models import Reseating


@invariant
def the_next_step_can_be_taken(hall):
    waiting = Reseating.objects.filter(stage__tournament=hall.tournament_id, kept=False).exists()
    with hall.rehearsal():
        code = take_next_step(hall, random.Random(0))
    assert (code == "decide_reseating") == waiting
