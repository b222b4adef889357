"""Mapping over a stream in order and in constant memory, on every core once that has proved worth it."""

from __future__ import annotations

import os
import signal
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from itertools import islice
from typing import TypeVar

from sudoku_tui.cli.status import UsageError

Item = TypeVar("Item")
A = TypeVar("A")
R = TypeVar("R")

WORTH_WORKERS = 0.4  # seconds of work done alone, which is a few times what starting them costs
CHUNKS_IN_THAT_TIME = 8
CHUNKS_AHEAD = 4  # for each worker
MOST_WORKERS = 60  # Windows can wait on no more


def map_in_order(
    work: Callable[[A], R], items: Iterator[Item], argument: Callable[[Item], A | None], jobs: int | None
) -> Generator[tuple[Item, R | None], None, None]:
    """Each item with `work(argument(item))`, or with None where it has no argument."""
    jobs = min(jobs or _cores(), MOST_WORKERS)
    deadline = time.process_time() + WORTH_WORKERS
    for done, item in enumerate(items, 1):
        yield item, _apply(work, [argument(item)])[0]
        if jobs > 1 and time.process_time() > deadline:
            yield from _in_workers(work, _chunks(items, done // CHUNKS_IN_THAT_TIME + 1), argument, jobs)


def _chunks(items: Iterator[Item], size: int) -> Iterator[list[Item]]:
    while chunk := list(islice(items, size)):
        yield chunk


def _in_workers(
    work: Callable[[A], R], chunks: Iterator[list[Item]], argument: Callable[[Item], A | None], jobs: int
) -> Iterator[tuple[Item, R | None]]:
    import multiprocessing

    # Workers inherit the ignoring of Ctrl-C where they can, so that not even one still starting prints a traceback.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        # Spawned everywhere, as Windows must, so that there is one behaviour to test.
        pool = multiprocessing.get_context("spawn").Pool(jobs, _ignore_interrupts)
    finally:
        signal.signal(signal.SIGINT, handler)
    with pool:
        workers = multiprocessing.active_children()
        started = ((chunk, pool.apply_async(_apply, (work, list(map(argument, chunk))))) for chunk in chunks)
        waiting = deque(islice(started, jobs * CHUNKS_AHEAD))
        while waiting:
            chunk, results = waiting.popleft()
            while not results.ready():
                results.wait(0.2)
                if not all(worker.is_alive() for worker in workers):  # the pool would wait for its chunk for ever
                    raise UsageError("a worker process was killed; --jobs 1 uses none")
            waiting.extend(islice(started, 1))
            yield from zip(chunk, results.get(), strict=True)


def _apply(work: Callable[[A], R], arguments: list[A | None]) -> list[R | None]:
    return [None if each is None else work(each) for each in arguments]


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
