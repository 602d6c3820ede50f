"""The zip file round a workbook, unpacked under a limit."""

import io
import zipfile
import zlib

from roundkeeper.messages import Message
from tournaments.rosters.formats import refuse_zipped
from tournaments.rosters.limits import MAX_UNPACKED_BYTES
from tournaments.rosters.roster import RosterError

MAX_PARTS = 2000
DAMAGED = Message("This is not a readable xlsx or ods file. Open it and save it again, or save it as CSV.")
TOO_LARGE = Message(
    "The workbook unpacks to more than {most} MB. Keep only the players.", most=MAX_UNPACKED_BYTES // 2**20
)


def unpack(data: bytes) -> dict[str, bytes]:
    """The parts that can hold cells. Bytes are counted as they come, whatever sizes the zip declares."""
    parts: dict[str, bytes] = {}
    room = MAX_UNPACKED_BYTES
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as package:
            refuse_zipped(package.namelist())
            members = package.infolist()
            if len(members) > MAX_PARTS or sum(member.file_size for member in members) > room:
                raise RosterError(TOO_LARGE)
            for member in members:
                if not member.filename.lower().endswith((".xml", ".rels", "mimetype")):
                    continue
                # Other methods cannot be unpacked a little at a time, and no spreadsheet writes them.
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise RosterError(DAMAGED)
                with package.open(member) as part:
                    parts[member.filename] = part.read(room + 1)
                room -= len(parts[member.filename])
                if room < 0:
                    raise RosterError(TOO_LARGE)
    except RosterError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError, OSError):
        raise RosterError(DAMAGED) from None
    return parts


def repack(parts: dict[str, bytes]) -> io.BytesIO:
    """A new zip of the measured parts, so that the library cannot find anything else in the upload."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package:
        for name, content in parts.items():
            package.writestr(name, content)
    packed.seek(0)
    return packed
