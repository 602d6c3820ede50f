"""The headers that people give the columns of their results, and the words for a heat and a table."""

import re
from enum import StrEnum
from functools import lru_cache

from tournaments.names import fold
from tournaments.rosters.headers import Field, field_of, header_key


class Column(StrEnum):
    HEAT = "heat"
    TABLE = "table"
    GAME = "game"
    SEAT = "seat"
    NAME = "name"
    SCORE = "score"
    POINTS = "points"
    TOTAL = "total"
    RESULT = "result"
    PLACE = "place"
    STATUS = "status"
    EVIDENCE = "evidence"


# Written as `header_key` leaves them.
WORDS = {
    Column.HEAT: """heat heats round rounds rd rnd session hanchan ronde manche tour runde durchgang ronda
        jornada turno rodada runda тур раунд""",
    Column.TABLE: "table tables tbl board pod group tisch mesa tafel tavolo bord stol стол",
    Column.GAME: "game games match jeu partie spiel partida juego partij spel gioco partita",
    Column.SEAT: "seat turnorder startposition siege sitz sitzplatz asiento stoel",
    Column.SCORE: """score scores finalscore gamescore totalscore rawscore vp vps victorypoints gamepoints
        pointsvictoire pv punktzahl siegpunkte spielpunkte puntosvictoria puntuacion punteggio счет""",
    Column.POINTS: "points point pts punkte puntos punten punti pontos poang punkty очки",
    Column.TOTAL: "total sum summe gesamt totaal totale",
    Column.RESULT: "result results resultat ergebnis resultado uitslag risultato",
    Column.PLACE: """place placing placement position pos rank finish finishingposition finalplace rang
        classement platz platzierung puesto posicion plaats posto miejsce место""",
    Column.STATUS: "status statut estado",
    Column.EVIDENCE: "evidence preuve nachweis",
}
COLUMNS = {fold(word): column for column, words in WORDS.items() for word in words.split()}
SCORES = (Column.SCORE, Column.POINTS, Column.RESULT, Column.TOTAL)
"""From the surest word for what a player scored at the table to the least sure."""

NUMBERED = re.compile(r"(.+?)(?:number|num|no|nr|nummer|numero|id|n)")
WINDS = {"east": 1, "south": 2, "west": 3, "north": 4}
SIDES = WINDS | {"white": 1, "black": 2, "home": 1, "away": 2, "opponent": 2}
PLACES = {"winner": 1, "first": 1, "runnerup": 2, "loser": 2, "second": 2, "third": 3, "fourth": 4}
ORDINAL = re.compile(r"(\d)(?:st|nd|rd|th)")
# "Player 2", "P2 score", "Score B" and "East" each name one seat of a row that holds a whole table.
SEATED = re.compile(rf"\b(?:(?:p|s|seat ?)?\d\d?|[a-h]|{'|'.join(SIDES)})\b|(?<=[a-z])\d\d?\b")


@lru_cache(maxsize=1024)
def column_of(cell: str) -> Column | None:
    """What a column with this header holds, for the one seat of its row or for one seat of several."""
    if len(cell) > 60:
        return None
    if whole := _column_of_key(header_key(cell)):
        return whole
    if place_of(cell):
        return Column.NAME
    words = fold(cell).replace("_", " ")
    rest = SEATED.sub("", re.sub(rf"\b({'|'.join(PLACES)}|{ORDINAL.pattern})\b( place)?", "1", words))
    if rest == words:
        return Column.NAME if field_of(cell) is Field.NAME else None
    key = re.sub("^player(?=.)", "", header_key(rest))
    if not key:
        return Column.NAME if re.search("[a-z].", words) else None
    column = Column.NAME if field_of(rest) is Field.NAME else _column_of_key(key)
    return column if column in (Column.NAME, Column.PLACE, *SCORES) else None


def _column_of_key(key: str) -> Column | None:
    numbered = NUMBERED.fullmatch(key)
    return COLUMNS.get(key) or (COLUMNS.get(numbered[1]) if numbered else None)


def place_of(cell: str) -> int | None:
    """The place of everyone under a header such as "Winner" or "2nd"."""
    key = header_key(cell).removesuffix("place")
    return int(found[1]) if (found := ORDINAL.fullmatch(key)) else PLACES.get(key)


def seat_of(cell: str) -> int:
    """Which seat of a table a header is about, or 0 if it does not say."""
    found = SEATED.search(fold(cell).replace("_", " "))
    if not found:
        return place_of(cell) or 0
    figures = re.sub(r"\D", "", found[0])
    return int(figures) if figures else SIDES.get(found[0]) or ord(found[0]) - ord("a") + 1


def is_header(cell: str) -> bool:
    return column_of(cell) is not None or field_of(cell) in (Field.FIRST, Field.LAST, Field.NICKNAME)


def _one_of(*columns: Column) -> str:
    return "|".join(word for word, column in COLUMNS.items() if column in columns)


HEAT_HEADING = re.compile(rf"\b(?:{_one_of(Column.HEAT)}|r)\W{{0,3}}(\d{{1,4}})\b")
TABLE_HEADING = re.compile(rf"\b(?:{_one_of(Column.TABLE)})\W{{0,3}}(\d{{1,4}}|(?<=\W)[a-z])\b")
GAME_HEADING = re.compile(rf"\b(?:{_one_of(Column.GAME)})\W{{0,3}}(\d{{1,4}})\b")
FINALS = re.compile(r"(grand |semi.?|quarter.?|demi.?|halb|viertel|halve )?final(e|s|es)?|top \d+")


def heading_in(text: str) -> tuple[str, str]:
    """The heat and the table that a heading such as "Round 2, table 5" names. Either may be empty."""
    words = fold(text)
    heat, table, game = (each.search(words) for each in (HEAT_HEADING, TABLE_HEADING, GAME_HEADING))
    heat, table = heat or game, table or (game if heat else None)
    return heat[1] if heat else text if FINALS.fullmatch(words) else "", table[1] if table else ""
