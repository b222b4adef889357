"""Time spent on a game."""

from collections.abc import Callable

# Laps are taken several times a second. A longer one means that the computer slept or the process was stopped.
LONGEST_LAP = 5.0


class Clock:
    """A stopwatch. It is told the time, so that tests can turn it."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._since: float | None = None

    @property
    def is_running(self) -> bool:
        return self._since is not None

    def lap(self, *, running: bool) -> float:
        """The seconds it has run since the last lap. From here on it runs or stands, as told."""
        now = self._now()
        seconds = 0.0 if self._since is None else now - self._since
        self._since = now if running else None
        return min(seconds, LONGEST_LAP)


def clock_face(seconds: float) -> str:
    """`04:12`, or `1:04:12`."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute:02}:{second:02}"
