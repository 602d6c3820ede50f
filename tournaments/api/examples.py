"""Examples for the API reference. A test checks each against the schema."""

from typing import Any

from games.jsontypes import Json

ROUND = {
    "chips": [*["green"] * 4, *["red"] * 3, "orange", "orange", "purple", *["yellow"] * 4],
    "seats": [{"plus": ["9", "x22"], "minus": "71"}, {"plus": ["1", "45"], "minus": "200"}],
}
RECORD = {
    "schema": 1,
    "game": "bag-of-chips",
    "options": {"edition": "2021"},
    "players": 2,
    "rounds": [ROUND],
}
ROUNDS = {
    "Bag of Chips": ROUND,
    "Score sheet": {"scores": [12, 9]},
    "Score sheet with categories": {"sheets": [[8, 4], [9, 0]]},
    "Score sheet of places": {"places": [1, 2]},
}
SEATS: list[Json] = [
    {"seat": 1, "entrant": 11, "name": "Ann", "display_name": "Ann", "bot": ""},
    {"seat": 2, "entrant": 12, "name": "Bo", "display_name": "Bo", "bot": ""},
]
MATCH = {
    "id": 5,
    "version": 2,
    "tournament": "friday",
    "game": "score-sheet",
    "stage": 1,
    "heat": 1,
    "table": 1,
    "node": "",
    "status": "finished",
    "finished": True,
    "evidence": "checked",
    "seats": [seat | {"place": seat["seat"], "forfeited": False} for seat in SEATS],
    "rounds_played": 1,
    "ending": None,
    "deadline": None,
    "paused_at": None,
    "last_round": None,
    "options": {"rounds": 1, "lowest_wins": False},
    "dealt": False,
    "sealed": False,
    "seed_hash": None,
    "random_seed": None,
    "rounds": [{"scores": [12, 9], "totals": [12, 9]}],
    "position": {"totals": [12, 9], "rounds": 1, "rounds_left": 0, "lowest_wins": False},
    "decided_by": "Seat 1 wins with the highest total, 12.",
}
TOKEN = "11-f865503ab5fee7f08ab01efbc6106794"
ENTRANT = {
    "id": 11,
    "tournament": "friday",
    "name": "Ann",
    "display_name": "Ann",
    "public_name": "Ann",
    "player": 7,
    "bot": "",
    "team": "",
    "status": "present",
    "seed": 1,
    "email": "",
    "pinned_table": None,
    "token": TOKEN,
    "link": f"https://games.example.org/p/{TOKEN}/",
}
STANDING = {
    "rank": 1,
    "entrant": 11,
    "player": 7,
    "name": "Ann",
    "display_name": "Ann",
    "bot": "",
    "status": "present",
    "stage": 1,
    "points": 12.5,
    "played": 2,
    "tiebreaks": {"wins": 1.5, "opponents": 3.75},
    "decided_by": "wins",
    "came": True,
}
SEATING = {
    "number": 1,
    "stage": 1,
    "number_in_stage": 1,
    "status": "published",
    "published_at": "2030-01-04T19:00:00Z",
    "deadline": None,
    "paused_at": None,
    "tables": [
        {
            "table": 1,
            "match": 5,
            "game": "score-sheet",
            "game_name": "Score sheet",
            "deadline": None,
            "seats": SEATS,
        }
    ],
    "sitting_out": [{"entrant": 13, "name": "Cy", "display_name": "Cy", "kind": "bye"}],
}
FINAL = {
    "key": "final",
    "heat": 1,
    "side": "final",
    "advance": 1,
    "needed": True,
    "decided": True,
    "match": 5,
    "table": 1,
    "slots": [
        {"comes_from": {"seed": number, "node": None, "rank": None}, "entrant": 10 + number, "name": name}
        | {"display_name": name, "seed": number, "place": number, "rank": number}
        for number, name in enumerate(("Ann", "Bo"), 1)
    ],
}
RATING = {
    "player": 7,
    "name": "Ann",
    "game": "swap",
    "title": "",
    "rating": 1138,
    "mu": 27.64,
    "sigma": 8.07,
    "matches": 1,
}
SEASON = {
    "slug": "autumn",
    "name": "Autumn league",
    "tournaments": ["friday-1", "friday-2"],
    "points": [10, 6, 3],
    "best": 1,
    "attendance": 0.5,
    "minimum": 2,
    "planned_nights": 6,
}
SEASON_STANDINGS = {
    "final": False,
    "nights": [
        {"number": number, "tournament": f"friday-{number}", "name": f"Friday {number}", "date": date}
        | {"state": "finished", "counts": True}
        for number, date in enumerate(("2030-01-04", "2030-01-11"), 1)
    ],
    "standings": [
        {
            "rank": 1,
            "player": 7,
            "name": "Ann",
            "display_name": "Ann",
            "points": 11,
            "played": 2,
            "qualified": True,
            "decided_by": "points",
            "nights": [
                {"night": 1, "entrant": 11, "rank": 1, "points": 10, "counted": True},
                {"night": 2, "entrant": 24, "rank": 3, "points": 3, "counted": False},
            ],
        }
    ],
}
NIGHTS_SHEET = {"Two nights": {"text": "date,name,score\n2029-03-06,Ann,10\n,Bo,8\n2029-03-13,Bo,9\n,Cy,7"}}


def _refusal(kind: str, code: str, detail: str, **details: Any) -> dict[str, Json]:
    return {
        code: {"type": kind, "errors": [{"code": code, "detail": detail, "attr": None, "details": details}]}
    }


# By operation, then by name.
REQUESTS: dict[str, dict[str, Any]] = {
    "post_tournaments": {
        "The least that will do": {"name": "Friday", "game": "swap", "stages": [{"format": "swiss"}]},
        "Swiss with a top cut": {
            "name": "Winter Cup",
            "game": "bag-of-chips",
            "options": {"edition": "2021"},
            "stages": [
                {"format": "swiss", "table_size": 4, "heats": 3, "fill": "bots"},
                {"format": "knockout", "entrants": 8, "advance": 2},
            ],
        },
    },
    "patch_one_tournament": {"Open sign-up": {"sign_up": True, "cap": 24}},
    "post_entrants": {"A person": {"name": "Ann"}, "A bot": {"name": "Crunch", "bot": "greedy"}},
    "post_import_roster": {"A pasted list": {"text": "Ann\nBo, bo@example.org\nCy"}},
    "post_heats": {"Seat and publish": {"publish": True}},
    "put_one_round": ROUNDS,
    "post_preview_round": ROUNDS,
    "post_correct_round": {"Scores swapped": {"round": {"scores": [9, 12]}, "reason": "Both players agree"}},
    "post_declare": {"A shared second": {"places": [1, 2, 2, 4], "reason": "The table was knocked over"}},
    "post_adjustments": {"A penalty": {"entrant": 11, "points": -1.5, "reason": "Ten minutes late"}},
    "put_throw": {"Swap": {"throw": {"dice": [3, 6, 2, 4]}}},
    "post_moves": {"A pass in Swap": {"move": {"give": [], "take": []}, "turn": 0}},
    "post_own_turn": {
        "A pass in Swap": {"move": {"give": [], "take": []}, "match": 5, "round": 3, "turn": 0}
    },
    "post_quick": {
        "Two people and a bot": {
            "game": "swap",
            "seats": [{"name": "Ann"}, {"name": "Bo"}, {"bot": "expert"}],
        }
    },
    "post_seasons": {
        "Points by final rank": SEASON,
        "Points as earned": {"name": "Ladder", "tournaments": ["friday-1"], "points": "earned"},
    },
    "patch_one_season": {"The best four count": {"best": 4, "minimum": 4}},
    "post_preview_nights": NIGHTS_SHEET,
    "post_import_nights": NIGHTS_SHEET,
    "post_next_night": {"On another day": {"date": "2030-01-19"}},
    "post_regulars": {"Ann is here": {"player": 7}},
    "post_final": {"The best four": {"entrants": 4}},
    "post_verify": {"One round of Bag of Chips": RECORD},
}
# By operation and status, then by name. A list's example is one of its items.
ANSWERS: dict[tuple[str, str], dict[str, Any]] = {
    ("post_entrants", "201"): {"A person": ENTRANT},
    ("get_one_match", "200"): {"Waiting for confirmation": MATCH},
    ("put_one_round", "200"): {"The round ended the match": MATCH},
    ("put_one_round", "400"): _refusal(
        "validation_error", "too_many_chips", "Round 2: The bag holds only 3 orange chips, not 4.", round=2
    ),
    ("put_one_round", "409"): _refusal(
        "client_error",
        "round_differs",
        "A different round 1 has already been entered.",
        round=1,
        stored={"scores": [12, 9]},
        submitted={"scores": [9, 12]},
    ),
    ("post_heats", "409"): _refusal(
        "client_error", "results_open", "Waiting for the result of 1 match (heat 1, table 1).", matches=[5]
    ),
    ("get_one_record", "200"): {"One round of Bag of Chips": RECORD},
    ("get_standings", "200"): {
        "The leader": {"revision": 31, "final": False, "notes": [], "standings": [STANDING]}
    },
    ("get_seating", "200"): {"A table and a bye": SEATING},
    ("get_bracket", "200"): {"A final": {"stage": 2, "format": "knockout", "heats": 1, "nodes": [FINAL]}},
    ("get_club_ratings", "200"): {"After one win": RATING},
    ("post_seasons", "201"): {"Points by final rank": {"id": 3, "club": 1, **SEASON}},
    ("get_season_standings", "200"): {"The leader, with a night dropped": SEASON_STANDINGS},
    ("get_regulars", "200"): {"Not here yet": {"player": 7, "name": "Ann", "email": "", "nights": 2}},
    ("get_cards", "200"): {"Bag of Chips": {"id": "9", "wording": "At least 3 green and 2 red", "points": 9}},
    ("post_verify", "200"): {
        "Valid": {"valid": True, "finished": True, "places": [1, 2], "rounds": MATCH["rounds"]},
        "Not valid": {
            "valid": False,
            "round": 1,
            "seat": None,
            "code": "seat_count",
            "message": "Round 1: The scores cover 2 seats, but the table has 3.",
        },
    },
}
