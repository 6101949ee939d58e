"""Saved games on disk."""

import codecs
import errno
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory

from libmatch import _core
from libmatch._errors import MatchError

# UTF-16 takes at most twice the room of UTF-8, after its mark.
_MOST_BYTES = 2 * _core.max_record_bytes + len(codecs.BOM_UTF16)


def read_save(path: str | PathLike[str]) -> str:
    with Path(path).open("rb") as file:
        data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise MatchError("The file is too large to be a saved game.", "record-too-large")
    if not data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-8", "surrogateescape")
    try:
        return data.decode("utf-16")
    except UnicodeDecodeError as error:
        raise MatchError(f"The file's UTF-16 is broken: {error.reason}.", "bad-record") from error


def write_save(path: str | PathLike[str], text: str) -> None:
    data = text.encode("utf-8", "surrogateescape")
    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(data)  # A pipe or a device cannot be replaced.
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def _replace(target: Path, data: bytes) -> None:
    # Replacing a file needs no right to write it, and root has every right, so both are asked.
    if target.exists() and not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
        raise OSError(errno.EACCES, "The file is read-only")
    with TemporaryDirectory(prefix=".match-", dir=target.parent) as folder:
        draft = Path(folder, "draft")
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file)
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        with _kept_from_games(target):
            draft.replace(target)


@contextmanager
def _kept_from_games(target: Path) -> Iterator[None]:
    """Refuse a save that a terminal game has claimed. docs/records.md says how it does that."""
    busy = OSError(errno.EBUSY, "A running game is using the file")
    if sys.platform == "win32":
        if Path(f"{target}.lock").exists():
            raise busy
    elif target.exists():
        import fcntl

        while True:
            with target.open("rb") as file:
                try:
                    fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
                except BlockingIOError:
                    raise busy from None
                except OSError:
                    break  # Where a file system has no locks, the games take none.
                # Otherwise this version has just been replaced, and the next one is to be tried.
                if os.path.samestat(os.fstat(file.fileno()), target.stat()):
                    yield
                    return
    yield
