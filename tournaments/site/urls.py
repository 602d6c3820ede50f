from django.conf import settings
from django.urls import include, path
from django.views.generic import RedirectView

from tournaments.panel.site import panel

urlpatterns = [
    path("favicon.ico", RedirectView.as_view(url=f"{settings.STATIC_URL}site/logo.svg")),
    path("admin/", panel.urls),
    path("api/", include("tournaments.api.urls")),
    path("", include("tournaments.web.urls")),
]

handler500 = "tournaments.http.outage.server_error"
