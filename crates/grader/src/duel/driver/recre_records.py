"""What the driver is asked and how it answers: records of the form `name length\\ncontents`."""

from __future__ import annotations

import sys

STUDENT = "programme.py"


class Request:
    """The rules, the program, and the games to play against it."""

    def __init__(self, data: bytes) -> None:
        fields: dict[str, list[str]] = {}
        start = 0
        while start < len(data):
            contents = data.index(b"\n", start) + 1
            name, length = data[start:contents].decode().split()
            start = contents + int(length)
            fields.setdefault(name, []).append(data[contents:start].decode())
        self.source = fields["source"][0]
        self.players = fields["player"]
        self.dice, self.faces, self.target = map(int, fields["rules"][0].split())
        self.longest_output = int(fields["longest_output"][0])
        self.catches_errors = "catches_errors" in fields
        self.may_never_end = "may_never_end" in fields
        self.words = fields.get("word", [])
        self.modules = dict(zip(fields.get("module_name", []), fields.get("module", [])))
        self.scripts = fields["script"]


def record(name: str, contents: str | bytes) -> bytes:
    data = contents.encode(errors="replace") if isinstance(contents, str) else contents
    return f"{name} {len(data)}\n".encode() + data


def current_line() -> int:
    """The line of the student's program that is running, or 0."""
    frame = sys._getframe().f_back
    while frame and frame.f_code.co_filename != STUDENT:
        frame = frame.f_back
    return (frame.f_lineno or 0) if frame else 0
