"""A finished Swiss of Bag of Chips, of any size, written straight into a SQLite database.

Playing the largest through the services would take an hour. The tables are those of the first migration, which
never change, so that any checkout can migrate the file and then work on the same rows.
"""

# ruff: noqa: E501 (a row reads best with its columns together)
import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path

from games.play import play_match
from games.replay import replay

SLUG = CLUB = "largest"
DIFFERENT_MATCHES = 2003
AT = "2026-01-01 12:00:00.123456"


def fill(path: Path, entrants: int, heats: int) -> None:
    chance = random.Random(1)
    field = list(range(1, entrants // 4 * 4 + 1))
    count = min(DIFFERENT_MATCHES, len(field) // 4 * heats)
    results = [replay(play_match("bag-of-chips", {}, ["greedy"] * 4, str(seed))) for seed in range(count)]

    # fmt: off
    with closing(sqlite3.connect(path)) as database, database:

        def add(model: str, /, **row: object) -> int | None:
            names, marks = ", ".join(f'"{name}"' for name in row), ", ".join("?" * len(row))
            values = [json.dumps(each) if isinstance(each, dict | list) else each for each in row.values()]
            return database.execute(f"INSERT INTO tournaments_{model} ({names}) VALUES ({marks})", values).lastrowid

        def log(action: str, summary: str, entrant: int, **data: int) -> None:
            add("auditentry", at=AT, actor_name=f"Entrant number {entrant}", action=action, reason="", data=data,
                summary=f"Heat {heat}, table {table}: {summary}", club_id=1, tournament_id=1, match_id=match,
                entrant_id=entrant)

        add("club", name=CLUB)
        add("tournament", uid="1" * 32, club_id=1, name=SLUG, slug=SLUG, description="", game="bag-of-chips",
            options=dict(results[0].record.options), scale={"kind": "places"}, seeding="order", draws=heats,
            tiebreaks=["wins", "opponents", "share", "head_to_head", "lot"], confirmation="player", auto_seat=0,
            public=1, standings_hidden=0, check_in=0, self_check_in=0, sign_up=0, state="finished",
            random_seed=SLUG, created_at=AT)
        add("revision", tournament_id=1, standings=1, seating=1, settled=1)
        add("stage", tournament_id=1, number=1, name="", format="swiss", table_size=4, heats=heats, fill="byes",
            bot_level="", reset=1, online=0, duplicate=0, move_seconds=60, suited_heats=heats, plan={})
        for pk in field:
            add("player", club_id=1, name=f"Entrant number {pk}", email="", anonymised=0)
            add("entrant", tournament_id=1, player_id=pk, name=f"Entrant number {pk}", bot="", status="present",
                seed=pk, lot=pk, token_generation=1)
        for heat in range(1, heats + 1):
            add("heat", tournament_id=1, stage_id=1, number=heat, number_in_stage=heat, status="closed",
                published_at=AT)
            chance.shuffle(field)
            for table in range(1, len(field) // 4 + 1):
                result, seated = chance.choice(results), field[table * 4 - 4 : table * 4]
                match = add("match", tournament_id=1, heat_id=heat, table=table, node="", status="confirmed",
                    version=len(result.rounds) + 2, finished=1, evidence=result.evidence, dispute="", dealt=0,
                    rounds_played=len(result.rounds), extra_seconds=0, random_seed=chance.randbytes(32).hex(),
                    steps=[], bot_attempts=0, bot_error="")
                for seat, entrant in enumerate(seated):
                    add("seat", match_id=match, heat_id=heat, number=seat + 1, entrant_id=entrant, bot="",
                        place=result.places[seat], measure=str(result.measures[seat]), forfeited=0)
                for number, data in enumerate(result.record.rounds, 1):
                    add("round", match_id=match, number=number, version=1, data=data, entrant_id=seated[0],
                        created_at=AT, withdrawn_because="")
                    log("round.entered", f"entered round {number}", seated[0], round=number)
                log("match.confirmed", "confirmed the result", seated[1])
    # fmt: on
