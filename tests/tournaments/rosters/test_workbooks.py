import pytest

from tests.tournaments.rosters.files import PEOPLE, TABLE, ods, read, xlsx, zipped
from tournaments.rosters import RosterError, read_roster


def test_xlsx_and_ods_read_as_the_clean_file():
    assert read(xlsx(One=TABLE)) == read(ods(TABLE)) == PEOPLE


def test_rows_are_numbered_as_the_spreadsheet_shows_them():
    with pytest.raises(RosterError, match="Row 9: the seed"):
        read(xlsx(One={2: ["Spring open"], 4: ["", *TABLE[0]], 8: ["", "Ada", "", 1.5]}))


def test_a_number_as_a_name_has_no_decimals():
    assert read(xlsx(One=[["name"], [47]])) == [("47", "", None)]


def test_the_sheet_with_players_is_found_among_others():
    data = xlsx(Notes=[["Bring snacks"]], Empty=[], Old=TABLE[:2], Friday=TABLE, hidden=["Old"])
    assert read(data) == PEOPLE
    assert read_roster(data).notes == ("Read the sheet “Friday”, out of “Notes”, “Friday”.",)


def test_two_sheets_of_players_need_a_choice():
    data = xlsx(Friday=TABLE[:3], Sunday=TABLE)
    with pytest.raises(RosterError, match=r"“Friday”, “Sunday”\. Choose one"):
        read(data)
    with pytest.raises(RosterError, match="no sheet “Monday”"):
        read(data, sheet="Monday")
    assert read(data, sheet="sunday") == PEOPLE


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (xlsx(One=TABLE)[:900], "not a readable xlsx or ods"),
        (zipped({"word/document.xml": "<document/>"}), "This is a Word document"),
        (zipped({"photos/list.xml": "<list/>"}), "not a readable xlsx or ods"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old xls file"),
        (xlsx(One=[]), "no players"),
    ],
    ids=["cut short", "a letter", "another zip", "xls", "empty"],
)
def test_other_files_are_refused(data, message):
    with pytest.raises(RosterError, match=message):
        read(data)
