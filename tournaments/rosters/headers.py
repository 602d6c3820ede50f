"""The headers that people give their columns, in English, French, German, Spanish, Dutch and a few more."""

import re
from enum import StrEnum
from functools import lru_cache

from tournaments.names import fold


class Field(StrEnum):
    NAME = "name"
    FIRST = "first name"
    MIDDLE = "middle name"
    PARTICLE = "particle before the last name"
    LAST = "last name"
    SECOND_LAST = "second last name"
    SUFFIX = "suffix"
    NICKNAME = "nickname"
    EMAIL = "email"
    SEED = "seed"
    RANK = "rank"
    TEAM = "team"


# In the order in which they are joined.
NAME_PARTS = (Field.FIRST, Field.MIDDLE, Field.PARTICLE, Field.LAST, Field.SECOND_LAST, Field.SUFFIX)


# Written as `header_key` leaves them: no accents, spaces or filler words.
WORDS = {
    Field.NAME: """name names fullname displayname firstandlastname firstlastname nameandsurname namesurname
        nom noms nomcomplet nometprenom prenometnom nomprenom prenomnom namen vollstandigername
        vorundnachname nombre nombres nombrecompleto nombreyapellido nombreyapellidos naam volledigenaam
        voorenachternaam nome nomecompleto nomeecognome namn navn imieinazwisko
        jmeno имя фио 名前 氏名 姓名""",
    Field.FIRST: """first firstname firstnames namefirst fname forename forenames given givenname givennames
        christianname firstname1 prenom prenoms prenom1 vorname vornamen vorname1 voornaam voornamen roepnaam
        primernombre nombre1 1ernombre nombrepila primeironome nomeproprio fornamn fornavn imie etunimi
        keresztnev krestnijmeno prenume ad adi ονομα 名""",
    Field.MIDDLE: """middle middlename middlenames namemiddle middleinitial firstname2 prenom2 deuxiemeprenom
        zweitervorname zweitname vorname2 segundonombre nombre2 2onombre nomedomeio secondonome mellannamn
        mellemnavn mellomnavn drugieimie patronymic отчество""",
    Field.PARTICLE: "tussenvoegsel tussenvoegsels tussenv voorvoegsel voorvoegsels infix particule",
    Field.LAST: """last lastname lastnames namelast lname surname surnames familyname lastname1 surname1
        firstsurname 1stsurname paternalsurname paternallastname nomfamille nachname nachname1
        familienname zuname apellido apellidos apellido1 1apellido 1erapellido primerapellido apellidopaterno
        appaterno paterno cognom cognoms cognom1 primercognom achternaam familienaam cognome sobrenome
        sobrenome1 apelido apelidos ultimonome efternamn efternavn etternavn nazwisko sukunimi vezeteknev
        prijmeni soyad soyadi επωνυμο фамилия 姓""",
    Field.SECOND_LAST: """lastname2 surname2 secondsurname 2ndsurname secondlastname maternalsurname
        maternallastname nachname2 apellido2 2apellido 2oapellido 2doapellido segundoapellido apellidomaterno
        apmaterno materno cognom2 segoncognom sobrenome2 segundosobrenome secondocognome""",
    Field.SUFFIX: "suffix namesuffix",
    Field.TEAM: """team teams teamname equipe nomequipe mannschaft equipo nombreequipo ploeg teamnaam squadra
        equipa druzyna команда""",
    Field.NICKNAME: "nick nickname username handle alias gamertag pseudo spitzname apodo bijnaam",
    Field.EMAIL: """email emails mail emailaddress mailaddress emailid contactemail courriel mel adresseemail
        adressemail adressecourriel adresseelectronique emailadresse mailadresse correo correoelectronico
        direccioncorreo direccioncorreoelectronico emailadres mailadres epost почта""",
    Field.SEED: """seed seeds seeding seedno seednumber seedrank seedorder teteserie setzliste setzplatz
        setzung setzposition cabezaserie siembra plaatsing reekshoofd testadiserie""",
    Field.RANK: "rank ranking rang classement rangliste clasificacion",
}
FIELDS = {fold(word): field for field, words in WORDS.items() for word in words.split()}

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
    # Brackets may hold the part of a name, as in "Name (first)", or only a remark.
    return _field_of_key(header_key(cell, brackets=True)) or _field_of_key(header_key(cell))


def _field_of_key(key: str) -> Field | None:
    if PEOPLE.fullmatch(key):
        return Field.NAME
    person = PEOPLE.match(key)
    if person and (field := FIELDS.get(key[person.end() :]) or FIELDS.get(key[person.end(1) :])):
        return field
    return FIELDS.get(key) or FIELDS.get(re.sub(f"{PEOPLE.pattern}$", "", key))


def names_people(cell: str) -> bool:
    """Whether a header is a bare "Player", which may as well hold a number as a name."""
    return PEOPLE.fullmatch(header_key(cell)) is not None


def header_key(cell: str, *, brackets: bool = False) -> str:
    words = re.findall(r"[^\W_]+", fold(cell if brackets else re.sub(r"\(.*?\)|\[.*?\]", "", cell)))
    return "".join(word for word in words if word not in FILLER)
