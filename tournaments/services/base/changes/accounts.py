"""What organisers do with their accounts. No entry holds a link or its note."""

from django.utils.translation import gettext_noop

from tournaments.services.base.changes.change import Change, Touches, kind


@kind("organiser.invited", Touches.NOTHING)
class InvitationIssued(Change):
    sentence = gettext_noop("Made a link to invite an organiser")


@kind("organiser.reset_link", Touches.NOTHING)
class ResetLinkIssued(Change):
    username: str
    sentence = gettext_noop("Made a link for {username} to choose a new password")


@kind("organiser.link_withdrawn", Touches.NOTHING)
class LinkWithdrawn(Change):
    sentence = gettext_noop("Withdrew a one-time link")


@kind("organiser.password_reset", Touches.NOTHING)
class PasswordReset(Change):
    sentence = gettext_noop("Chose a new password through a one-time link")


@kind("backup.downloaded", Touches.NOTHING)
class BackupDownloaded(Change):
    sentence = gettext_noop("Downloaded a backup of the whole server")
