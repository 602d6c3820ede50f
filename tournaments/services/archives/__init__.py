"""A whole tournament as one file, which docs/records.md describes.

    download = export_archive(actor=actor, tournament=tournament)  # filename, content_type, content
    tournament = import_archive(actor=actor, club=club, data=upload.read(MAX_ARCHIVE + 1), slug="")

A view that takes an archive needs `@body_limit(MAX_ARCHIVE, "An archive")`.
"""

from tournaments.services.archives.loading import import_archive
from tournaments.services.archives.packing import MAX_ARCHIVE
from tournaments.services.archives.saving import export_archive

__all__ = ["MAX_ARCHIVE", "export_archive", "import_archive"]
