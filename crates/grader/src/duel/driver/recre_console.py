"""Keeps what the program prints, with the line that printed it, and answers its prompts."""

from __future__ import annotations

import builtins
import io
import sys

from recre_answers import Answers
from recre_records import Request, current_line, record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

    from recre_dice import Dice

MOST_PROMPTS_WITHOUT_A_DRAW = 100


class Console(io.RawIOBase):
    """Ends the game when it floods the screen, or goes on far beyond its script."""

    def __init__(self, request: Request, dice: Dice, end: Callable[[str], NoReturn]) -> None:
        self.dice = dice
        self.end = end
        self.answers = Answers(request)
        self.output = bytearray()
        self.longest = request.longest_output
        self.draws = 0
        self.printed_at_last_draw = 0
        self.prompts_since_last_draw = 0
        self.line = 0
        self.sources: list[int] = []
        self.prompts: list[int] = []

    def install(self) -> None:
        buffer: Any = self
        stdout = io.TextIOWrapper(buffer, "utf-8", "replace", "\n", write_through=True)
        vars(sys).update(stdout=stdout, __stdout__=stdout, stderr=io.StringIO())
        vars(sys)["stdin"] = Keyboard(self.ask)
        vars(builtins)["input"] = self.ask

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Stays open, for programs that wrap `sys.stdout.buffer` anew."""

    def catch_up(self) -> None:
        """Such a wrapper holds text back."""
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.closed:
            sys.stdout.flush()

    def write(self, data: Any) -> int:
        printed = len(self.output)
        if not printed or self.output[-1] == ord("\n"):
            self.start_line(printed)
        self.output += data[: 2 * self.longest]
        if len(self.output) - self.printed_at_last_draw > self.longest:
            self.end("flood")
        return len(data)

    def start_line(self, printed: int) -> None:
        self.notice_draws()
        line = current_line()
        if line != self.line:
            self.line = line
            self.sources += (printed, line)
        far_beyond = self.draws > self.dice.far_beyond and printed > self.longest // 4
        if far_beyond or printed > 8 * self.longest:
            self.end("cut")

    def notice_draws(self) -> None:
        if self.draws != self.dice.draws:
            self.draws = self.dice.draws
            self.printed_at_last_draw = len(self.output)
            self.prompts_since_last_draw = 0

    def ask(self, prompt: object = "", /) -> str:
        self.catch_up()
        self.notice_draws()
        text = str(prompt)
        before = self.output[max(self.printed_at_last_draw, len(self.output) - 200) :]
        self.write(text.encode(errors="replace") + b"\n")
        self.prompts.append(len(self.output) - 1)
        self.prompts_since_last_draw += 1
        if self.prompts_since_last_draw > MOST_PROMPTS_WITHOUT_A_DRAW:
            self.end("prompt")
        return self.answers.give(text, before.decode(errors="replace"), current_line(), self.draws)

    def report(self) -> bytes:
        return (
            record("output", bytes(self.output))
            + record("sources", " ".join(map(str, self.sources)))
            + record("prompts", " ".join(map(str, self.prompts)))
            + (record("guessed", "") if self.answers.guessed else b"")
        )


class Keyboard(io.StringIO):
    """Standard input, for programs that read it without `input`."""

    def __init__(self, ask: Callable[[], str]) -> None:
        super().__init__()
        self.ask = ask

    def readline(self, _size: int = -1, /) -> str:  # type: ignore[override]
        return self.ask() + "\n"
