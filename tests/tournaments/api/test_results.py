from tests.tournaments.api.test_files import upload

CUP = "tournaments/cup/"
SHEET = "Round;Table;Player 1;VP 1;Player 2;VP 2\n1;1;P1;7,5;Zoë;10\n"


def test_a_sheet_is_previewed_and_then_imported_once(organiser, public, client):
    preview = organiser.post(f"{CUP}results/preview/", {"text": SHEET})
    assert [(row["name"], row["score"]) for row in preview["rows"]] == [("P1", 7.5), ("Zoë", 10)]
    assert (preview["entered"], public.get(f"{CUP}matches/")["count"]) == (["Zoë"], 0)
    assert upload(organiser, f"{CUP}results/", SHEET.encode("cp1252")).json()["tables"] == preview["tables"]
    assert organiser.create(f"{CUP}results/", {"text": SHEET})["tables"][0]["verdict"] == "same"

    [match] = public.get(f"{CUP}matches/?evidence=imported")["results"]
    assert [seat["place"] for seat in match["seats"]] == [2, 1]
    assert public.post("verify/", public.get(f"matches/{match['id']}/record/"))["evidence"] == "imported"
    assert "Evidence: imported" in client.get(f"/m/{match['id']}/").text

    changed = {"text": SHEET.replace("7,5", "12")}
    assert organiser.refused(409, "POST", f"{CUP}results/", changed)["code"] == "result_differs"
    organiser.create(f"{CUP}results/", changed | {"replace": True})
    assert public.get(f"{CUP}standings/")["standings"][0]["name"] == "P1"


def test_a_bad_sheet_is_refused_by_its_row(organiser):
    error = organiser.refused(400, "POST", f"{CUP}results/", {"text": SHEET + "1;2;P2;x;P3;1"})
    assert (error["code"], error["details"]) == ("bad_results", {"row": 3})
