import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tournaments.http.limits import KB, MB


def test_json_at_the_limit_passes_and_a_byte_more_is_refused_by_name(client):
    assert client.post("/api/plain/", b"0" * 256 * KB, content_type="application/json").status_code == 200

    response = client.post(
        "/api/plain/", b"0" * (256 * KB + 1), content_type="application/json; charset=utf-8"
    )

    assert response.status_code == 413
    assert response.json()["errors"] == [
        {"code": "too_large", "detail": "A JSON body may be at most 256 KB. Nothing was saved.", "attr": None}
    ]


@pytest.mark.parametrize(("size", "status"), [(5 * MB, 200), (5 * MB + 17 * KB, 413)])
def test_an_upload_may_fill_its_limit(client, size, status):
    response = client.post("/plain/", {"roster": SimpleUploadedFile("players.csv", b"a" * size)})

    assert response.status_code == status
    assert ("An upload may be at most 5 MB" in response.text) == (status == 413)


def test_a_view_may_have_a_limit_of_its_own(client):
    assert client.post("/archive/", b"0" * 6 * MB, content_type="application/json").status_code == 200
    assert (
        "An archive may be at most 6 MB" in client.post("/archive/", b"0" * 7 * MB, "application/gzip").text
    )


def test_a_chunked_body_is_not_mistaken_for_an_empty_one(client):
    response = client.generic("PUT", "/api/plain/", headers={"Transfer-Encoding": "chunked"})

    assert response.status_code == 411
