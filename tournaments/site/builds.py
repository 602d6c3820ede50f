"""A name for the scripts and styles as they are installed, which changes when any of them does."""

from collections.abc import Iterable
from hashlib import blake2s
from pathlib import Path


def build_of(folders: Iterable[Path]) -> str:
    """From the contents alone, so that every machine with the same files gives the same name."""
    digest = blake2s(digest_size=4)
    for folder in folders:
        files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
        for name in sorted(files):
            digest.update(name.encode() + files[name].read_bytes())
    return digest.hexdigest()
