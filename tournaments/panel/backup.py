"""The whole server as one file."""

from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from django import forms
from django.conf import settings
from django.contrib.auth import authenticate
from django.core.management import CommandError, call_command
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.panel.downloads import attachment
from tournaments.panel.screen import Question
from tournaments.services.base.errors import Conflict, Invalid
from tournaments.services.clubs.whole_server import release_backup
from tournaments.services.reports.exports import Download


class OwnPasswordForm(forms.Form):
    password = forms.CharField(
        label=gettext_lazy("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )


class DownloadBackup(Question):
    """Hands over a backup. It asks for the password, because a laptop is often left open at the desk."""

    title = gettext_lazy("Download a backup")
    text = gettext_lazy(
        "One file holds everything on this server, and its secret key. Anyone who has it can act as any "
        "player or organiser, so keep it private."
    )
    button = gettext_lazy("Download the backup")
    cancel = gettext_lazy("Back")
    form_class = OwnPasswordForm

    def perform(self, password: str) -> HttpResponse:
        if not authenticate(self.request, username=self.actor.name, password=password):
            raise Invalid("wrong_password", _("That is not your password."), field="password")
        release_backup(actor=self.actor)
        try:
            # The server's own parts lie above the panel, which reaches them as a person would.
            with TemporaryDirectory(prefix="download-", dir=settings.HOME) as folder:
                call_command("backup", folder, stdout=StringIO())
                [file] = Path(folder).iterdir()
                return attachment(
                    Download(
                        filename=file.name, content_type="application/octet-stream", content=file.read_bytes()
                    )
                )
        except (CommandError, OSError) as error:
            message = _("The backup could not be written: %(reason)s") % {"reason": error}
            raise Conflict("backup_failed", message) from error
