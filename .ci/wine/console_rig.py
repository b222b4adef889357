"""The Windows Python's `sitecustomize` in these tests, to make up for what Wine's console lacks."""

import ctypes
import os
import struct
import threading
import time
from pathlib import Path

kernel = ctypes.windll.kernel32
kernel.GetStdHandle.restype = ctypes.c_void_p
keyboard = ctypes.c_void_p(kernel.GetStdHandle(-10))
count = ctypes.byref(ctypes.c_ulong())

# No key arrives until the process has peeked once.
kernel.PeekConsoleInputW(keyboard, ctypes.create_string_buffer(20), 1, count)


def relay_clicks(mailbox):
    """Clicks do not pass through a pseudo-terminal, so the test leaves `y x` in a file."""
    while True:
        if mailbox.exists():
            y, x = map(int, mailbox.read_text().split())
            mailbox.unlink()
            for buttons in (1, 0):
                kernel.WriteConsoleInputW(keyboard, struct.pack("HhhhIII", 2, 0, x, y, buttons, 0, 0), 1, count)
        time.sleep(0.05)


if os.environ.get("RIG_CLICKS"):
    threading.Thread(target=relay_clicks, args=(Path(os.environ["RIG_CLICKS"]),), daemon=True).start()
