import pytest
from django.db import DatabaseError


@pytest.mark.parametrize(
    ("accept", "kind"), [("text/html", "text/html"), ("application/json", "application/json")]
)
def test_a_database_that_does_not_answer_is_a_503(client, accept, kind):
    response = client.get("/locked/", headers={"Accept": accept})

    assert (response.status_code, response["Retry-After"]) == (503, "5")
    assert response["Content-Type"].startswith(kind)
    assert "The database is not answering" in response.text
    assert "no-store" in response["Cache-Control"]


@pytest.mark.django_db
def test_a_faulty_query_is_not_passed_off_as_an_outage(client):
    with pytest.raises(DatabaseError, match="nowhere"):
        client.get("/faulty/")
