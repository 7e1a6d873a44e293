"""Watches each `assert`: whether it runs, whether it holds, and what it prints."""

from __future__ import annotations

import _ast

from recre_records import STUDENT, record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

    from recre_console import Console

MOST_RECORDED = 1000
ABOUT_THE_MACHINE = (OSError, ImportError, MemoryError)


class Asserts:
    """With `carry_on`, a failed assert is noted and the game goes on, so that it is judged too."""

    def __init__(self, console: Console, carry_on: bool) -> None:
        self.console = console
        self.carry_on = carry_on
        self.running: list[tuple[int, int]] = []
        self.lines: set[int] = set()
        self.spans: list[str] = []
        self.failure = b""
        self.last_error: BaseException | None = None

    def watch(self, line: int) -> Asserts:
        self.console.catch_up()
        self.running.append((line, len(self.console.output)))
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        self.console.catch_up()
        line, start = self.running.pop()
        end = len(self.console.output)
        if (line not in self.lines or end > start) and len(self.spans) < MOST_RECORDED:
            self.lines.add(line)
            self.spans.append(f"{line} {start} {end}")
        if not isinstance(error, Exception) or isinstance(error, ABOUT_THE_MACHINE):
            return False
        self.last_error = error
        if self.carry_on and not self.failure:
            cause = f"{type(error).__name__}: {error}"[:300]
            self.failure = record("failed_assert", f"{line} {start} {cause}")
        return self.carry_on

    def report(self) -> bytes:
        return record("asserts", " ".join(self.spans)) + self.failure


def compile_watching_asserts(source: str) -> CodeType:
    """Compiles the program as if each assert stood under `with __watch_assert__(line):`."""
    module: Any = compile(source, STUDENT, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    blocks = [module.body]
    for block in blocks:
        for index, statement in enumerate(block):
            if isinstance(statement, _ast.Assert):
                block[index] = watched(statement)
            for field in ("body", "orelse", "finalbody", "handlers", "cases"):
                blocks += filter(None, [getattr(statement, field, None)])
    program: CodeType = compile(module, STUDENT, "exec", dont_inherit=True)
    return program


def watched(statement: _ast.Assert) -> _ast.With:
    place: dict[str, Any] = {"lineno": statement.lineno, "col_offset": 0}
    place.update(end_lineno=statement.lineno, end_col_offset=0)
    watch = _ast.Name("__watch_assert__", _ast.Load(), **place)
    call = _ast.Call(watch, [_ast.Constant(statement.lineno, **place)], [], **place)
    return _ast.With([_ast.withitem(call)], [statement], **place)
