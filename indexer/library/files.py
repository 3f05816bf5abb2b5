"""Writing a file so that a crash, a power cut or a full disk leaves either the old one or the new one."""

import os
import time
from pathlib import Path


def write_atomically(path: Path, content: bytes) -> None:
    """The caller holds the library's lock, so one draft serves a folder, and crashes cannot pile them up."""
    draft = path.with_name(".draft")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            # The file system's own clock may be too coarse to tell two quick writes apart.
            os.utime(draft, ns=(time.time_ns(),) * 2)
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise OSError(error.errno, error.strerror, str(path)) from error
