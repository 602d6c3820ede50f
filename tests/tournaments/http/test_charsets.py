import pytest
from django.core.handlers.wsgi import WSGIRequest
from django.test import RequestFactory

from tournaments.http.charsets import in_utf_8


def read(content_type):
    environ = RequestFactory().get("/?name=%5Cud800%C3%A9").environ | {"CONTENT_TYPE": content_type}
    return in_utf_8(lambda environ, _: WSGIRequest(environ))(environ, None)


@pytest.mark.parametrize("parameter", ["charset=hex", "CHARSET=unicode_escape", "x*=nonsense''%41"])
def test_a_query_is_utf_8_whatever_the_content_type_says(parameter):
    assert read(f"application/json; {parameter}").GET["name"] == "\\ud800é"


def test_a_form_keeps_its_boundary():
    assert read("multipart/form-data; charset=hex; boundary=charset").content_params == {
        "boundary": "charset"
    }
