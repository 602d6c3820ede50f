from django.urls import include, path

from tournaments.web.player import actions, calls, home, joining, links, news, pad, privacy

table = [
    path("", pad.page, name="pad"),
    path("table/", pad.table, name="pad-table"),
    path("check/", actions.check, name="pad-check"),
    path("save/", actions.save, name="pad-save"),
    path("turn/", actions.turn, name="pad-turn"),
    path("take-back-move/", actions.take_back_move, name="pad-take-back-move"),
    path("take-back-throw/", actions.take_back_throw, name="pad-take-back-throw"),
    path("take-back/", actions.take_back, name="pad-take-back"),
    path("end/", actions.end, name="pad-end"),
    path("resume/", actions.resume, name="pad-resume"),
    path("confirm/", actions.confirm, name="pad-confirm"),
    path("call/", calls.call, name="call"),
    path("withdraw-call/", calls.withdraw, name="withdraw-call"),
    path("dispute/", actions.dispute, name="pad-dispute"),
]

urlpatterns = [
    path("p/<str:token>/", links.open_link, name="link"),
    path("play/", home.home, name="player-home"),
    path("play/as/<int:entrant_id>/", links.switch, name="switch"),
    path("play/as/<int:entrant_id>/day/", home.day, name="player-day"),
    path("play/as/<int:entrant_id>/news/", news.news, name="player-news"),
    path("play/as/<int:entrant_id>/sign-out/", links.sign_out, name="sign-out"),
    path("play/as/<int:entrant_id>/privacy/", privacy.page, name="player-privacy"),
    path("play/as/<int:entrant_id>/privacy/data.json", privacy.download, name="player-data"),
    path("play/as/<int:entrant_id>/privacy/anonymise/", privacy.ask, name="player-anonymise"),
    path("play/as/<int:entrant_id>/next-night/", links.next_night, name="next-night"),
    path("play/worker.js", pad.worker, name="pad-worker"),
    path("play/m/<int:match_id>/", include(table)),
    path("t/<slug:slug>/join/", joining.join, name="join"),
    path("t/<slug:slug>/check-in/", joining.check_in, name="check-in"),
]
