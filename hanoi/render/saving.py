"""Writing a picture to a file."""

import os
from pathlib import Path

from hanoi._files import write_whole
from hanoi.model import require

_OTHER_FORMATS = {".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".pdf", ".eps"}


def save(picture: str, path: str | os.PathLike[str]) -> None:
    """Write a picture or a walkthrough to a file, as UTF-8.

    An old file is replaced only once the new one is whole, so the folder must be writable.
    The new file keeps the old one's group and permissions, but not
    its owner or hard links. If you are not in that group, the new file's group gets no more access
    than everyone had. A symbolic link is followed.

    :param picture: what any of the functions above returned.
    :param path: where to write it.
    :raises ValueError: if the name is that of another format, such as ``.png``.
    :raises OSError: if the file cannot be written, or the path is a folder's.

    >>> import os
    >>> hanoi.render.save(hanoi.render.to_svg(State.tower(3)), os.devnull)
    """
    suffix = Path(path).suffix.lower()
    if require.instance("picture", picture, str).startswith("<!DOCTYPE html>"):
        if suffix in _OTHER_FORMATS or suffix == ".svg":
            raise ValueError(f"a walkthrough is HTML, not {suffix}, so name the file .html")
    elif suffix in _OTHER_FORMATS:
        raise ValueError(f"saving writes SVG or text, not {suffix}, so name the file .svg or .txt")
    write_whole(path, [picture, "\n"])
