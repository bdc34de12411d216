"""Work that goes on side by side: compilers, up to a limit, and the threads that wait for them."""

from __future__ import annotations

import os
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from dataclasses import dataclass, field, replace
from functools import partial
from threading import Event, Semaphore, Thread, Timer
from typing import Generic, TypeVar

from legalize_fix.errors import OutOfTime, UsageError

Item = TypeVar("Item")
Made = TypeVar("Made")

POLL_SECONDS = 0.05  # how soon a wait notices that it was cancelled

interrupted = Event()  # by a signal, which cancels all work


class Cancelled(BaseException):
    """Unwinds work whose result nobody wants any more."""


@dataclass(frozen=True)
class _Scope:
    limit: int
    slots: Semaphore
    turn: Semaphore | None = None  # held while this thread runs our code; see `each`
    stops: tuple[Event, ...] = ()  # its own, and those of the scopes around it
    threads: list[Thread] = field(default_factory=list)


_current: ContextVar[_Scope | None] = ContextVar("scope", default=None)


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def limit() -> int:
    return scope.limit if (scope := _current.get()) else 1


@contextmanager
def at_most(count: int | None) -> Iterator[None]:
    """So many compilers at once, unless a limit holds already. No task that starts inside outlives this."""
    if count is not None and count < 1:
        raise UsageError(f"jobs must be 1 or more, not {count}")
    count = count or available_cores()
    outer = _current.get() or _Scope(count, Semaphore(count))
    with _inside(replace(outer, stops=(*outer.stops, stop := Event()), threads=[])) as scope:
        try:
            yield
        finally:
            stop.set()
            for thread in scope.threads:
                thread.join()


@contextmanager
def within(seconds: float | None) -> Iterator[None]:
    """Cancel all the work inside once so much time has passed. For use inside `at_most`."""
    if seconds is None or (outer := _current.get()) is None:
        yield
        return
    if not seconds > 0:
        raise UsageError(f"the time limit must be over 0 seconds, not {seconds}")
    is_over = Event()
    (timer := Timer(seconds, is_over.set)).start()
    try:
        with _inside(replace(outer, stops=(*outer.stops, is_over))):
            yield
    except Cancelled:
        if not is_over.is_set():
            raise
        raise OutOfTime(f"the run has met its limit of {seconds:g} seconds. --time-limit sets that") from None
    finally:
        timer.cancel()


def check_cancelled() -> None:
    if (scope := _current.get()) and any(stop.is_set() for stop in (interrupted, *scope.stops)):
        raise Cancelled


@contextmanager
def slot() -> Iterator[None]:
    """Leave to run one child process."""
    slots = scope.slots if (scope := _current.get()) else Semaphore()
    with _waiting():
        while not slots.acquire(timeout=POLL_SECONDS):
            check_cancelled()
        try:
            check_cancelled()
            yield
        finally:
            slots.release()


class Task(Generic[Made]):
    """Work that starts now, in a thread. With one job, it is done only if its result is asked for."""

    def __init__(self, work: Callable[[], Made]) -> None:
        self._work, self._stop = work, Event()
        self._future: Future[Made] = Future()
        self._is_started = False
        if (outer := _current.get()) and outer.limit > 1:
            (context := copy_context()).run(_current.set, replace(outer, turn=None, stops=(*outer.stops, self._stop)))
            (thread := Thread(target=context.run, args=[self._run])).start()
            outer.threads.append(thread)
            self._is_started = True

    @property
    def is_running(self) -> bool:
        return self._is_started and not self._future.done()

    @property
    def is_done(self) -> bool:
        return self._future.done()

    def result(self) -> Made:
        if not self._is_started:
            self._is_started = True
            self._run()
        return _awaited(self._future)

    def cancel(self) -> None:
        self._stop.set()

    def _run(self) -> None:
        try:
            self._future.set_result(self._work())
        except BaseException as error:
            self._future.set_exception(error)


def side_by_side(work: Callable[[Item], Made], items: Iterable[Item]) -> Generator[Made, None, None]:
    """`map`, for work that mostly waits for a compiler. What is left when the caller stops reading is cancelled."""
    tasks = [Task(partial(work, item)) for item in items]
    try:
        yield from (task.result() for task in tasks)
    finally:
        for task in tasks:
            task.cancel()
        with _waiting():
            wait([task._future for task in tasks if task.is_running])


@contextmanager
def each(work: Callable[[Item], Made], items: list[Item]) -> Iterator[Iterator[Made]]:
    """`map`, for work that is not safe in threads, as rules and references may not be.

    The threads take turns, the caller's too: one runs Python, while the others wait for their compilers.
    """
    outer = _current.get()
    if outer is None or min(outer.limit, len(items)) == 1:
        yield map(work, items)
        return
    scope = replace(outer, turn=(turn := Semaphore()), stops=(*outer.stops, stop := Event()))

    def in_turn(item: Item) -> Made:
        with _inside(scope), turn:
            check_cancelled()
            return work(item)

    with ThreadPoolExecutor(outer.limit) as pool, _inside(scope), turn:
        try:
            yield map(_awaited, [pool.submit(in_turn, item) for item in items])
        finally:
            stop.set()


def _awaited(future: Future[Made]) -> Made:
    with _waiting():
        while not future.done():
            wait([future], POLL_SECONDS)  # a signal that lands on another thread does not end an endless wait
    return future.result()


@contextmanager
def _inside(scope: _Scope) -> Iterator[_Scope]:
    token = _current.set(scope)
    try:
        yield scope
    finally:
        _current.reset(token)


@contextmanager
def _waiting() -> Iterator[None]:
    """Another thread may have the turn meanwhile."""
    turn = scope.turn if (scope := _current.get()) else None
    if turn:
        turn.release()
    try:
        yield
    finally:
        if turn:
            turn.acquire()
