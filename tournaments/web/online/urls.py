from django.urls import path

from tournaments.web.online import review, table

urlpatterns = [
    path("play/m/<int:match_id>/online/", table.page, name="online"),
    path("play/m/<int:match_id>/online/table/", table.poll, name="online-table"),
    path("play/m/<int:match_id>/online/move/", table.move, name="online-move"),
    path("play/m/<int:match_id>/review/", review.page, name="review"),
]
