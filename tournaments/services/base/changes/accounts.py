"""What organisers do with their accounts. No entry holds a link or its note."""

from django.utils.translation import gettext_lazy as _

from tournaments.services.base.changes.change import Change, Touches, kind


@kind("organiser.invited", Touches.NOTHING)
class InvitationIssued(Change):
    sentence = _("Made a link to invite an organiser")


@kind("organiser.reset_link", Touches.NOTHING)
class ResetLinkIssued(Change):
    username: str
    sentence = _("Made a link for {username} to choose a new password")


@kind("organiser.link_withdrawn", Touches.NOTHING)
class LinkWithdrawn(Change):
    sentence = _("Withdrew a one-time link")


@kind("organiser.password_reset", Touches.NOTHING)
class PasswordReset(Change):
    sentence = _("Chose a new password through a one-time link")


@kind("backup.downloaded", Touches.NOTHING)
class BackupDownloaded(Change):
    sentence = _("Downloaded a backup of the whole server")
