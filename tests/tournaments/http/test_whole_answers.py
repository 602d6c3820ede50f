from django.core.signals import request_finished
from django.http import HttpResponse, StreamingHttpResponse

from tournaments.http.whole_answers import with_whole_answers


def test_an_answer_goes_as_one_piece_and_ends_its_request(transactional_db):
    finished = []

    def note(**_):
        finished.append(True)

    request_finished.connect(note)
    assert with_whole_answers(lambda *_: HttpResponse("Table 5"))({}, None) == [b"Table 5"]
    assert finished == [True]


def test_a_file_is_still_streamed():
    streamed = StreamingHttpResponse(iter([b"one", b"two"]))
    assert with_whole_answers(lambda *_: streamed)({}, None) is streamed
