from django.utils.translation import gettext as _
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request

from roundkeeper.messages import Message
from tournaments.services.base.errors import Invalid


class Pages(PageNumberPagination):
    page_size = 100
    max_page_size = 500
    page_size_query_param = "page_size"
    page_size_query_description = f"From 1 to {max_page_size}. The default is {page_size}."
    invalid_page_message = Message("The list has no such page.")

    def get_page_size(self, request: Request) -> int | None:
        size, asked = super().get_page_size(request), request.query_params.get("page_size")
        if asked and not (asked.isdecimal() and asked.strip("0")):
            raise Invalid("invalid", _("The page size is a whole number, 1 or more."), field="page_size")
        return size
