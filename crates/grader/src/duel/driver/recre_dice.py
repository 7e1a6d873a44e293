"""Stands in for chance, below every function of `random` and `secrets`."""

from __future__ import annotations

import _random
import os
import random

from recre_records import Request, current_line, record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, NoReturn

MOST_RECORDED = 200_000
MOST_SAME_SEEDS = 8  # a test may replay a seed a few times
SPARE_THROWS = 150


class Dice:
    """A script is a seed, whether to steer, the number of the first scripted roll, then faces.

    A roll is a draw among as many values as a die has faces, or a draw of a real number. Rolls
    outside the script or scripted as 0, and all other draws, come from the seed.
    """

    def __init__(self, request: Request, script: list[int], end: Callable[[str], NoReturn]) -> None:
        self.faces = request.faces
        self.end = end
        self.seed, self.steered, self.first, *self.script = script
        self.generator = _random.Random(self.seed)
        self.far_beyond = self.first + len(self.script) + SPARE_THROWS * request.dice
        self.may_never_end = request.may_never_end
        self.rolls = bytearray()
        self.draws = 0
        self.line = 0
        self.habits: set[str] = set()
        self.last_seed: object = None
        self.same_seeds = 0

    def install(self) -> None:
        if not self.steered:
            random.seed(self.seed)
            return
        choice, sample = random.Random.choice, random.Random.sample

        def choose(generator: random.Random, seq: Sequence[Any]) -> Any:
            if len(seq) == self.faces and all(type(face) is int for face in seq):
                seq = sorted(seq)
            elif len(seq) and not str(seq[0]).isdigit():
                return seq[int(self.spare() * len(seq))]
            return choice(generator, seq)

        def take(generator: random.Random, population: Any, k: int, **options: Any) -> Any:
            if k > 1:
                self.habits.add("dependent")
            return sample(generator, population, k, **options)

        methods = {
            "random": lambda _: self.real(),
            "_randbelow": lambda _, bound: self.below(bound),
            "getrandbits": lambda _, k: self.bits(k),
            "seed": lambda _, a=None, version=2: self.reseed(a),
            "choice": choose,
            "sample": take,
        }
        for name, method in methods.items():
            setattr(random.Random, name, method)
            setattr(random.SystemRandom, name, method)
            if hasattr(random, name):
                setattr(random, name, getattr(vars(random)["_inst"], name))
        vars(os)["urandom"] = lambda size: self.bits(8 * size).to_bytes(size, "big")

    def spare(self) -> float:
        self.draws += 1
        if self.draws % 16 == 1:
            self.line = current_line()
            if self.may_never_end and self.draws > self.far_beyond:
                self.end("cut")
        return self.generator.random()

    def roll(self) -> int:
        face = int(self.spare() * self.faces) + 1
        index = len(self.rolls) - self.first
        if 0 <= index < len(self.script):
            face = self.script[index] or face
        self.rolls.append(face)
        return face

    def real(self) -> float:
        # Anywhere in the face's share of the range, so that uneven rounding shows.
        return (self.roll() - 0.999 + 0.998 * self.generator.random()) / self.faces

    def below(self, bound: int) -> int:
        if bound == self.faces:
            return self.roll() - 1
        return self.bits(bound.bit_length() + 32) % bound

    def bits(self, count: int) -> int:
        self.spare()
        return self.generator.getrandbits(count)

    def reseed(self, seed: object) -> None:
        if seed is not None:
            self.habits.add("seeded")
            self.same_seeds = self.same_seeds + 1 if seed == self.last_seed else 1
            self.last_seed = seed
            if self.same_seeds > MOST_SAME_SEEDS and self.draws >= MOST_SAME_SEEDS:
                self.habits.add("reseeded")

    def report(self) -> bytes:
        rolls = record("rolls", bytes(self.rolls[:MOST_RECORDED]))
        habits = b"".join(record(habit, "") for habit in sorted(self.habits))
        return rolls + habits + record("draws", f"{self.draws} {self.line}")
