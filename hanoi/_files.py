"""Replacing a file only once the new one is whole."""

import errno
import os
import shutil
import stat
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

_DEVICE_FOLDERS = (Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd"))


def write_whole(path: str | os.PathLike[str], texts: Iterable[str]) -> None:
    """Write UTF-8 beside the file and then rename, so a failure leaves the old one as it was."""
    if os.path.basename(path) in ("", ".", ".."):  # Path would turn "pics/" into the file "pics"
        raise IsADirectoryError(errno.EISDIR, "Names a folder, not a file", os.fspath(path))
    given, real = Path(path), Path(os.path.realpath(path))
    exists = given.exists()
    # /dev/stdout may lead to a plain file, which the shell holds open.
    if exists and (not real.is_file() or given.absolute().parent in _DEVICE_FOLDERS):
        with given.open("ab") as device:
            device.writelines(map(str.encode, texts))
        return
    if exists:
        given.open("ab").close()  # a file that may not be written may not be replaced
    draft = real.with_name(f".hanoi-{os.urandom(8).hex()}")
    try:
        # Whoever opens a file keeps it open, so the draft is private until its access is set.
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if exists else 0o666)) as file:
            if exists:
                _copy_access(real, draft)
            file.writelines(map(str.encode, texts))
        draft.replace(real)
    except OSError as error:
        if error.filename == str(draft) and isinstance(error, PermissionError):
            error.filename = str(real.parent)
            error.strerror = f"{error.strerror}; saving makes a new file in this folder"
        elif error.filename == str(draft):
            error.filename = os.fspath(path)
        raise
    finally:
        with suppress(OSError):  # there may be no draft, nor any folder to hold one
            draft.unlink()


def _copy_access(old: Path, new: Path) -> None:
    """Give the new file the old one's group, mode and access list, or else less access."""
    if hasattr(os, "removexattr"):
        with suppress(OSError):  # it has an access list only if its folder hands one down
            os.removexattr(new, "system.posix_acl_access")
    status = old.stat()
    try:
        if new.stat().st_gid != status.st_gid:
            os.chown(new, -1, status.st_gid)
    except OSError:
        # People pass between the group and the others, so both get only what both had.
        shared = (status.st_mode >> 3) & status.st_mode & stat.S_IRWXO
        new.chmod((status.st_mode & stat.S_IRWXU) | (shared << 3) | shared)
    else:
        shutil.copystat(old, new)
