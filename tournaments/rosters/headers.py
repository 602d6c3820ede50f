"""The headers that people give their columns, in English, French, German, Spanish, Dutch and a few more."""

import re
import unicodedata
from enum import StrEnum
from functools import lru_cache


class Field(StrEnum):
    NAME = "name"
    FIRST = "first name"
    MIDDLE = "middle name"
    LAST = "last name"
    NICKNAME = "nickname"
    EMAIL = "email"
    SEED = "seed"
    RANK = "rank"


# Written as `_key` leaves them: no accents, spaces or filler words.
WORDS = {
    Field.NAME: """name names fullname displayname firstandlastname firstlastname nameandsurname namesurname
        nom noms nomcomplet nometprenom prenometnom nomprenom prenomnom namen vollstandigername
        vorundnachname nombre nombres nombrecompleto nombreyapellido nombreyapellidos naam volledigenaam
        voorenachternaam nome nomecompleto nomeecognome namn navn imieinazwisko
        имя фио 名前 氏名 姓名""",
    Field.FIRST: """first firstname firstnames fname forename forenames given givenname christianname prenom
        vorname voornaam roepnaam primernombre fornamn fornavn imie""",
    Field.MIDDLE: "middle middlename tussenvoegsel tussenvoegsels voorvoegsel",
    Field.LAST: """last lastname lname surname familyname nomfamille nachname familienname apellido apellidos
        achternaam familienaam cognome sobrenome efternamn efternavn nazwisko фамилия""",
    Field.NICKNAME: "nick nickname username handle alias gamertag pseudo spitzname apodo bijnaam",
    Field.EMAIL: """email emails mail emailaddress mailaddress emailid contactemail courriel mel adresseemail
        adressemail adressecourriel adresseelectronique emailadresse mailadresse correo correoelectronico
        direccioncorreo direccioncorreoelectronico emailadres mailadres epost почта""",
    Field.SEED: """seed seeds seeding seedno seednumber seedrank seedorder teteserie setzliste setzplatz
        setzung setzposition cabezaserie siembra plaatsing reekshoofd testadiserie""",
    Field.RANK: "rank ranking rang classement rangliste clasificacion",
}
FIELDS = {word: field for field, words in WORDS.items() for word in words.split()}

PEOPLE = re.compile(
    "(player|participante?|entrant|member|attendee|competitor|person|people|joueur|joueuse|membre|spieler"
    "|teilnehmer|mitglied|jugador|speler|deelnemer|giocatore|jogador)(s|es|in|innen)?"
)
FILLER = {"s", "your", "what", "is", "the", "of", "please", "enter", "du", "de", "del", "des", "van", "votre"}


@lru_cache(maxsize=1024)
def field_of(cell: str) -> Field | None:
    """What a column with this header holds, if it is of use."""
    if len(cell) > 60 or "@" in cell:
        return None
    key = _key(cell)
    if PEOPLE.fullmatch(key):
        return Field.NAME
    person = PEOPLE.match(key)
    if person and (field := FIELDS.get(key[person.end() :]) or FIELDS.get(key[person.end(1) :])):
        return field
    return FIELDS.get(key) or FIELDS.get(re.sub(f"{PEOPLE.pattern}$", "", key))


def names_people(cell: str) -> bool:
    """Whether a header is a bare "Player", which may as well hold a number as a name."""
    return PEOPLE.fullmatch(_key(cell)) is not None


def _key(cell: str) -> str:
    plain = unicodedata.normalize("NFKD", re.sub(r"\(.*?\)|\[.*?\]", "", cell).casefold())
    words = re.findall(r"[^\W_]+", "".join(char for char in plain if not unicodedata.combining(char)))
    return "".join(word for word in words if word not in FILLER)
