"""Fixed English that is stored, or used as a key, and is translated only when it is shown."""

from roundkeeper.messages import Message, Term

# Settings, fields and kinds of thing, as a refusal or the history names them.
NOUNS: dict[str, Term] = {
    term: term
    for term in (
        Term("noun", "name"),
        Term("noun", "slug"),
        Term("noun", "date"),
        Term("noun", "description"),
        Term("noun", "language"),
        Term("noun", "game"),
        Term("noun", "options"),
        Term("noun", "scale"),
        Term("noun", "tiebreaks"),
        Term("noun", "seeding"),
        Term("noun", "confirmation"),
        Term("noun", "auto seat"),
        Term("noun", "public"),
        Term("noun", "listed"),
        Term("noun", "standings hidden"),
        Term("noun", "check in"),
        Term("noun", "self check in"),
        Term("noun", "sign up"),
        Term("noun", "cap"),
        Term("noun", "random seed"),
        Term("noun", "stages"),
        Term("noun", "format"),
        Term("noun", "table size"),
        Term("noun", "heats"),
        Term("noun", "entrants"),
        Term("noun", "advance"),
        Term("noun", "reset"),
        Term("noun", "reason"),
        Term("noun", "email"),
        Term("noun", "team"),
        Term("noun", "username"),
        Term("noun", "title"),
        Term("noun", "tournament"),
        Term("noun", "club"),
        Term("noun", "player"),
        Term("noun", "entrant"),
        Term("noun", "stage"),
        Term("noun", "heat"),
        Term("noun", "match"),
        Term("noun", "adjustment"),
        Term("noun", "reseating"),
        Term("noun", "saved sheet"),
        Term("noun", "season"),
        Term("noun", "webhook"),
        Term("noun", "delivery"),
        Term("noun", "bye"),
        Term("noun", "forfeit"),
        Term("noun", "random"),
        Term("noun", "greedy"),
        Term("noun", "expert"),
    )
}

# What Roundkeeper itself writes where a person's reason or name would go.
HEAT_TAKEN_BACK = Message("The heat was taken back.")
REPLAYED = Message("A correction changed who plays this match.")
REPLACED = Message("Replaced by an imported result.")
WORKER_STOPPED = Message("The worker stopped each time that it played this match.")
VISITOR = Message("A visitor")
_STAGES = (
    Message("Swiss"),
    Message("Rotation"),
    Message("Knockout"),
    Message("Double knockout"),
    Message("Final"),
)
_STOCK: dict[str, str] = {
    each: each for each in (HEAT_TAKEN_BACK, REPLAYED, REPLACED, WORKER_STOPPED, VISITOR, *_STAGES)
}
_BOTS = {
    "random": Message("random bot"),
    "greedy": Message("greedy bot"),
    "expert": Message("expert bot"),
    "remote": Message("remote bot"),
}


def noun(key: object) -> str:
    """`noun("table_size")` is "table size", or its translation."""
    words = str(key).replace("_", " ")
    return str(NOUNS.get(words, words))


def bot_of(level: str) -> str:
    """As in "greedy bot". The built-in levels are whole phrases, because their adjectives inflect."""
    return str(_BOTS.get(level) or Message("{level} bot", level=level))


def stock(stored: str) -> str:
    """Stored text for the present reader: translated if Roundkeeper wrote it, and otherwise as it is."""
    return str(_STOCK.get(stored, stored))
