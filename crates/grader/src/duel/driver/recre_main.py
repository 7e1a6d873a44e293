"""Plays scripted games against one student's program, each in a fork of this process.

The request on standard input and the reports on standard output are records. This file only
runs the program and says what happened: all judging is done by the caller.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]  # `signal` takes longer to load than a game
import builtins
import os
import sys

from recre_asserts import Asserts, compile_watching_asserts
from recre_console import Console
from recre_dice import Dice
from recre_habits import AbsentModule, stand_in_for_habits
from recre_records import STUDENT, Request, current_line, record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import NoReturn

PROCESSOR_SECONDS = 1.0
GIVE_UP = 3  # the status of a game after which no other is worth its time-out
leave = os._exit


class Game:
    """One run of the program. It ends the process, so that no `except` can catch the end."""

    def __init__(self, request: Request, script: list[int], channel: int) -> None:
        self.request = request
        self.channel = channel
        self.process = os.getpid()
        self.dice = Dice(request, script, self.end)
        self.console = Console(request, self.dice, self.end)
        self.asserts = Asserts(self.console, carry_on=not request.catches_errors)

    def play(self, program: CodeType) -> NoReturn:
        main = type(sys)("__main__")
        main.__file__ = STUDENT
        sys.modules["__main__"] = main
        sys.argv = [STUDENT]
        vars(builtins)["__watch_assert__"] = self.asserts.watch
        self.dice.install()
        self.console.install()
        absent = stand_in_for_habits(self.request, self.dice.seed)
        vars(os)["_exit"] = lambda _status: self.end("exit")
        vars(os)["abort"] = lambda: self.end("crash", detail="os.abort()")
        self.start_timer()
        try:
            exec(program, vars(main))  # noqa: S102
        except SystemExit as stop:
            self.console.catch_up()
            if isinstance(stop.code, str):
                self.console.write(stop.code.encode(errors="replace") + b"\n")
        except BaseException as error:  # noqa: BLE001
            self.console.catch_up()
            self.end_on(error, absent)
        self.console.catch_up()
        self.end("exit")

    def start_timer(self) -> None:
        if hasattr(_signal, "setitimer"):
            _signal.signal(_signal.SIGVTALRM, lambda *_: self.end("timeout"))
            _signal.setitimer(_signal.ITIMER_VIRTUAL, PROCESSOR_SECONDS)

    def end_on(self, error: BaseException, absent: list[str]) -> NoReturn:
        line, trace = 0, error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == STUDENT:
                line = trace.tb_lineno
            trace = trace.tb_next
        if isinstance(error, (AbsentModule, NameError)) and absent:
            self.end("module", line, absent[-1])
        if isinstance(error, ModuleNotFoundError):
            self.end("module", line, error.name or "")
        if isinstance(error, MemoryError):
            self.end("timeout", line)
        kind = "refused" if isinstance(error, OSError) else "crash"
        kind = "assert" if error is self.asserts.last_error else kind
        self.end(kind, line, f"{type(error).__name__}: {error}"[:300])

    def end(self, kind: str, line: int = 0, detail: str = "") -> NoReturn:
        if os.getpid() == self.process:
            report = self.dice.report() + self.console.report() + self.asserts.report()
            send(self.channel, report + record("end", f"{kind} {line or current_line()} {detail}"))
        leave(GIVE_UP if kind in ("timeout", "flood") else 0)


def send(channel: int, data: bytes) -> None:
    while data:
        data = data[os.write(channel, data) :]


def describe_installation() -> None:
    """Says where this Python lives, for the sandbox to let it in."""
    library = os.path.dirname(os.__file__)
    executable = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
    paths = [executable, library, os.path.join(sys.base_prefix, "lib")]
    send(1, "\n".join([str(sys.version_info[1]), *paths]).encode())


def main() -> None:
    request = Request(sys.stdin.buffer.read())
    channel = os.dup(1)
    os.dup2(2, 1)
    try:
        program = compile_watching_asserts(request.source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line, cause = getattr(error, "lineno", 0) or 0, getattr(error, "msg", error)
        send(channel, record("end", f"syntax {line} {type(error).__name__}: {cause}"))
        return
    for script in request.scripts:
        # Without `fork`, one game is played and the caller starts us again for the next.
        child = os.fork() if hasattr(os, "fork") else 0
        if child == 0:
            Game(request, [int(number) for number in script.split()], channel).play(program)
        if os.waitpid(child, 0)[1] != 0:
            return


def start() -> NoReturn:
    if sys.argv[1:] == ["describe"]:
        describe_installation()
    else:
        main()
    leave(0)
