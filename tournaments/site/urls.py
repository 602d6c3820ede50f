from django.conf import settings
from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

urlpatterns = [
    path("favicon.ico", RedirectView.as_view(url=f"{settings.STATIC_URL}site/logo.svg")),
    path("admin/", admin.site.urls),
    path("api/", include("tournaments.api.urls")),
    path("", include("tournaments.web.urls")),
]

handler500 = "tournaments.site.outage.server_error"
