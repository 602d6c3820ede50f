"""The engine's word on what is on a pad, before it is saved. Nothing here is stored."""

from django.template.loader import render_to_string

from games.jsontypes import Json
from tournaments.services.matches.rounds import has_preview, is_stored, preview_round, preview_steps
from tournaments.web.player.table import Pad


def verdict_on(pad: Pad, number: int, *, round: object, steps: object) -> Json:
    """`view` is the round so far. Once it is whole, `entry` is what to save and `verdict` its HTML.

    If another phone has saved this round, the answer is `same`, or else `rival` with both versions.
    """
    if steps is not None:
        view = preview_steps(match=pad.match, number=number, steps=steps)
        if view["entry"] is None:
            return {"view": view}
        round = view["entry"]
    overtaken = 1 <= number <= len(pad.result.rounds) and not pad.correcting
    if overtaken and is_stored(pad.match, pad.result.record, number, round):
        return {"same": True}

    result = preview_round(match=pad.match, number=number, data=round) if has_preview(pad.match) else None
    answer = {"entry": round, "view": result and result.rounds[-1], "finished": result and result.finished}
    context = pad.context | {"number": number, "outcome": answer["view"]}
    if overtaken:
        context |= {
            "stored": pad.result.rounds[number - 1],
            "saved_by": pad.author_of(number),
            "may_take_back": number == len(pad.result.rounds) and pad.may_take_back,
        }
        return answer | {"rival": True, "verdict": render_to_string("player/rivals.html", context)}
    if result:
        context |= {
            "position": result.position,
            "finished": result.finished,
            "winners": pad.winners_of(result),
            "decided_by": result.decided_by,
        }
    return answer | {"verdict": render_to_string("player/verdict.html", context)}
