"""The processes that share a simulation."""

import os
import pickle
import signal
from collections.abc import Iterator
from concurrent import futures
from contextlib import contextmanager

from pukk_rules import Bot, PukkError, Text

_MOST_JOBS = 61  # what Windows allows


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def workers(jobs: int | None, bots: list[Bot | str]) -> Iterator[futures.Executor | None]:
    """By default there is one for each core. None stands for this process."""
    jobs = min(jobs or _cores(), _MOST_JOBS)
    if jobs == 1 or not _can_be_sent(bots):
        yield None
        return
    # Ctrl-C reaches the workers too. They leave it to this process, which calls off the rest.
    ignore = (signal.SIGINT, signal.SIG_IGN)
    executor = futures.ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=ignore)
    try:
        usual = signal.signal(*ignore)  # so that they inherit it, and are deaf while they start
        for _ in range(jobs):
            executor.submit(int)
        signal.signal(signal.SIGINT, usual)
        yield executor
    except futures.BrokenExecutor:
        raise PukkError(Text("problem.interrupted.worker")) from None
    finally:
        executor.shutdown(cancel_futures=True)


def _can_be_sent(bots: list[Bot | str]) -> bool:
    """A lambda cannot go to another process, and is run in this one."""
    try:
        pickle.dumps(bots)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    return True
