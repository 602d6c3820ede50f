import pytest

from tests.tournaments.rosters.files import NAMES, PEOPLE, SAMPLES, read, written
from tournaments.rosters import RosterError, read_roster

ROW = "{name},{email},{seed}"
CLEAN = written(ROW, "name,email,seed\n")

WHOLE = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "separator hint": "sep=:\r\n" + CLEAN.replace(",", ":"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "doubled line ends": CLEAN.replace("\n", "\r\r\n"),
    "quoted": written('"{name}", "{email}", "{seed}"', '"Name", "E-mail", "Seed"\n'),
    "titles and empty rows": "Spring open, 2026\nPlayers,,\n,,\n" + CLEAN.replace("\n", "\n,,\n"),
    "total": CLEAN + "Total,,4\n4 players\nExported on 2026-03-01\n",
    "repeated header": CLEAN.replace("Chloé", "name,email,seed\nChloé"),
    "no header": written(ROW),
    "no header, other order": written("{seed};{email};{name}"),
    "no header, title": written(ROW, "Friday club night\n"),
    "no header, dated title": written(ROW, "Spring Open 2026\n"),
    "no header, bare title": written(ROW, "Players\n"),
    "no header, club and rating": written("{name},North End,15{seed}0,{email},{seed}"),
    "no header, names apart": written("{last}\t{first}\t{email}\t{seed}"),
    "unknown header": written(ROW, "Pelaaja,Sähköposti,Sijoitus\n"),
    "extra columns": written(
        "7{seed},x,{seed},{name},{email}", "#,Team name,Seeding,Player's name,Contact\n"
    ),
    "form": written(
        "1/2/2026,{email},{name},{seed}", "Time,Email Address,What is your name?,Seed (if any)\n"
    ),
    "player number": written("9{seed},{name},{email},{seed}", "Player,Name,Email,Seed\n"),
    "names apart": written("{last},{first},{email},{seed}", "Surname,first_name,mail,rank\n"),
    "both ways": written("{first},{name},{email},{seed}", "First name,Name,Email,Seed\n"),
    "French": written("{last};{first};{email};{seed}", "Nom;Prénom;Adresse e-mail;Tête de série\n"),
    "German": written("{last};{first};{email};{seed},0", "Name;Vorname;E-Mail-Adresse;Setzplatz\n"),
    "Spanish": written(
        "{first};{last};{email};{seed}", "Nombre;Apellidos;Correo electrónico;Cabeza de serie\n"
    ),
    "Dutch": written(
        "{first};;{last};{email};{seed}", "Voornaam;Tussenvoegsel;Achternaam;E-mailadres;Plaatsing\n"
    ),
    "last, first": written('"{last}, {first}",{email},{seed}', "name,email,seed\n"),
    "unseen characters": written(
        "\u200b{first}\xa0 {last}\u202c ,mailto:{email}\xa0,#{seed}", "name\xa0,email,seed\n"
    ),
    "decomposed accents": CLEAN.replace("é", "e\u0301"),
    "encoded twice": CLEAN.encode().decode("cp1252"),
    "markdown": written(
        "| {name} | {email} | {seed} |", "```\n| Name | Email | Seed |\n|---|:--|--:|\n", "```"
    ),
    "aligned": written("{name:20}{email:22}{seed}", "Name                Email                 Seed\n"),
    "spaces": written("{name} {email} {seed}"),
    "spaces under a header": written("{name} {email} {seed}", "name email seed\n"),
    "unused rows": written("{seed},{name},{email}", "seed,name,email\n", "5,,\n6,,\n"),
    "signed up twice": CLEAN + "Ada Example,ADA@example.org,1\n",
}
BULLETS = [
    "",
    "{seed}. ",
    "{seed}) ",
    "({seed}) ",
    "{seed} - ",
    "{seed} ",
    "#{seed} ",
    "- ",
    "* ",
    "•\t",
    "- [x] ",
]


@pytest.mark.parametrize("form", WHOLE)
def test_a_saved_form_reads_as_the_clean_file(form):
    assert read(WHOLE[form]) == read(WHOLE[form].encode()) == PEOPLE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_common_encodings_need_no_choice(encoding):
    assert read(CLEAN.encode(encoding)) == PEOPLE


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Иван Петров", "cp1251"), ("Muñoz", "mac-roman"), ("Małgorzata", "cp1250"), ("Muñoz", "cp850")],
)
def test_another_encoding_is_asked_for_and_can_be_chosen(name, encoding):
    data = f"name\n{name}\n".encode(encoding)
    with pytest.raises(RosterError, match=r"Row 2: .* another encoding"):
        read(data)
    assert read(data, encoding=encoding) == [(name, "", None)]


@pytest.mark.parametrize("encoding", ["klingon", "hex", "utf-8", "a\0"])
def test_an_encoding_that_cannot_work_is_refused(encoding):
    with pytest.raises(RosterError, match="encoding"):
        read(CLEAN.encode("cp1252"), encoding=encoding)


@pytest.mark.parametrize("bullet", BULLETS)
@pytest.mark.parametrize("head", ["", "Name\n", "Who is coming:\n\n"])
@pytest.mark.parametrize("name", ["{name}", "{last}, {first}"])
def test_a_list_gives_its_names(bullet, head, name):
    assert [row[0] for row in read(written(bullet + name, head))] == NAMES


@pytest.mark.parametrize(
    "text",
    [
        written("{name} <{email}>"),
        written("{seed}. {name} ({email})"),
        written("{name} - {email}", "Name\n"),
        written("{last}, {first} <{email}>"),
        written('"{last}, {first}" <{email}>'),
        written("{name} <{email}>; ").replace("\n", ""),
        written('"{last}, {first}" <{email}>, ').replace("\n", ""),
    ],
)
def test_addresses_copied_from_mail(text):
    assert read(text) == [(name, email, None) for name, email, _ in PEOPLE]


@pytest.mark.parametrize(
    "names",
    [
        ["Ada Example", "Sample, Bruno", "Chloe"],
        ["Ada Example", "Bruno Sample, Jr.", "Chloe"],
        ["Nick", "Mel", "Na", "50 Cent", "A. Example", "=1+1", "<b>x</b>", "🎲", "نیک\u200cنام", "O'Neil"],
        ['"Ace" Ada', 'Bruno "B" Sample', "Gary Player"],
        ["Sam Lee", "Sam Lee"],
        ["Player 2025", "Player 2026", "Player 3"],
        ["Ada"],
    ],
)
def test_names_stay_as_written(names):
    assert [row[0] for row in read("\n".join(names))] == names
    assert [row[0] for row in read("\n".join(["name", *names]))] == names


def test_one_line_of_names():
    assert [row[0] for row in read(", ".join(NAMES))] == NAMES


def test_a_player_without_an_email_is_no_title():
    assert read("Zoe Early\n" + written(ROW))[0] == ("Zoe Early", "", None)


def test_what_was_skipped_or_guessed_is_said():
    notes = read_roster(written("{name},3{seed}", "Club night\n")).notes
    assert notes == (
        "Row 1: “Club night” was skipped as a heading or a total.",
        "Columns not used, for want of a header: B.",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN + ",eve@example.org,5", "Row 6: there is no name"),
        (CLEAN + "Eve,eve at example.org,5", "Row 6: “eve at example.org” is not an email"),
        (CLEAN + "Eve,e ve@example.org,5", "Row 6: .* is not an email"),
        (CLEAN + "Eve,a@example.org b@example.org,5", "Row 6: .* more than one email"),
        (CLEAN + "Eve,,1.5", "Row 6: the seed “1.5”"),
        (CLEAN + "Eve,,0", "Row 6: the seed “0”"),
        (CLEAN + "Eve,," + "9" * 5000, "Row 6: the seed"),
        (CLEAN + "Late, Eve,eve@example.org,5", "Row 6: there are more cells than headers"),
        (CLEAN + '"Eve,,5\nFemi,,6\n', "Row 6: a quotation mark"),
        (CLEAN + "E\0ve,,5", "Row 6: there is a NUL"),
        (CLEAN + "Ren\ufffd,,5", "Row 6: .* lost a letter"),
        (CLEAN + "e" * 101, "Row 6: .* longer than 100 characters"),
        (CLEAN + "\nBring snacks", "Row 7: “Bring snacks” stands apart"),
        (written("{name}", "Thursday at the Crown\n\n"), "Row 1: .* stands apart"),
        (
            written("{name},x{name}", "Name,Full name\n"),
            "Row 1: columns A .* and B .* could both be the name",
        ),
        (written("{first},{last}"), "Row 1: it is not clear which of “Ada” and “Example”"),
        ("Ada Example, Bruno Sample\nChloe Tester, Dev Mock", "Row 1: it is not clear"),
        ("Ada Example\nBruno Sample, Chloe Tester\nDev Mock", "Row 2: it is not clear"),
        ("Ada, Bruno", "Row 1: .* one player or two"),
        ("ada@example.org\nbruno@example.org", "Row 1: there is no name"),
        ('[{"name": "Ada"}]', "not a list of players"),
        ("name,email\n", "no players"),
        (" \n", "no players"),
    ],
    ids=lambda value: value[-24:].replace("\0", ""),
)
def test_a_doubt_names_its_row_and_cause(text, message):
    with pytest.raises(RosterError, match=message):
        read(text)


def test_a_name_that_stands_twice_is_two_people_and_is_pointed_out():
    roster = read_roster("Ann Lee\nBo\nann lee")
    assert [row.name for row in roster.rows] == ["Ann Lee", "Bo", "ann lee"]
    assert roster.notes == ("Row 3: “ann lee” is in row 1 too. They are taken as two people.",)


def test_both_surnames_are_read():
    names = [row[0] for row in read((SAMPLES / "two-surnames.csv").read_bytes())]
    assert names == ["Lucía Ejemplo Uno", "Lucía Muestra Dos", "Iván Prueba"]


@pytest.mark.parametrize(
    ("header", "row", "name"),
    [
        ("Primer apellido;Segundo apellido;Nombre", "Ejemplo;Uno;Lucía", "Lucía Ejemplo Uno"),
        ("Nombre;1er Apellido;2º Apellido", "Lucía;Ejemplo;Uno", "Lucía Ejemplo Uno"),
        ("Apellido materno;Apellido paterno;Nombre(s)", "Uno;Ejemplo;Ana Luz", "Ana Luz Ejemplo Uno"),
        ("Primer nombre;Segundo nombre;Apellido 1;Apellido 2", "Ana;Luz;Ejemplo;-", "Ana Luz Ejemplo"),
        ("nombre;apellido1;apellido2", "Lucía;;Uno", "Lucía Uno"),
        ("Nom;Cognom 1;Cognom 2", "Núria;Exemple;Dos", "Núria Exemple Dos"),
        ("First name;Surname 1;Surname 2", "Ada;Example;Two", "Ada Example Two"),
        ("Last;First;Middle initial;Suffix", "Example;Ada;B.;Jr.", "Ada B. Example Jr."),
        ("Name (First);Name (Last)", "Ada;Example", "Ada Example"),
        ("Voornaam;Middle name;Tussenvoegsel;Achternaam", "Jan;Piet;van der;Proef", "Jan Piet van der Proef"),
        ("Фамилия;Имя;Отчество", "Примеров;Иван;Петрович", "Иван Петрович Примеров"),
        ("Příjmení;Jméno", "Vzorek;Jan", "Jan Vzorek"),
        ("姓;名", "山田;花子", "山田 花子"),
        ("Name;;Club", "Ada;Example;North", "Ada Example"),
        ("Name;;Club", "Ada Example;paid;North", "Ada Example"),
        ("Name;Surname 1;Surname 2", "Ada Example Two;Example;Two", "Ada Example Two"),
    ],
)
def test_a_name_is_read_from_all_its_parts(header, row, name):
    assert read(f"{header}\n{row}\n") == [(name, "", None)]


def test_a_team_column_is_read():
    rows = read_roster("Équipe;Nom\nLes Dés;Ada\n-;Bruno\n").rows
    assert [(row.name, row.team) for row in rows] == [("Ada", "Les Dés"), ("Bruno", "")]


@pytest.mark.parametrize(
    "email", ["eve at example.org", "eve@example", "e..ve@example.org", "ève@example.org", "a@b.org c@d.org"]
)
def test_a_list_can_be_read_without_its_bad_email(email):
    text = f"{CLEAN}Eve,{email},5"
    with pytest.raises(RosterError, match=f"Row 6: “{email}”"):
        read(text)
    assert read(text, skip_bad_emails=True) == [*PEOPLE, ("Eve", "", 5)]
    [fault] = read_roster(text, skip_bad_emails=True).bad_emails
    assert fault.startswith(f"Row 6: “{email}”")


@pytest.mark.parametrize("line", ["Eve Late <eve@example>", "Eve Late eve@example", "Eve Late - eve@ x.org"])
def test_a_mistyped_email_does_not_become_part_of_a_name(line):
    assert read(written("{name} <{email}>") + line, skip_bad_emails=True)[-1] == ("Eve Late", "", None)
