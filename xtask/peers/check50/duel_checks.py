"""Five checks of the dice duel, as a teacher would write them for check50."""

import importlib
import re
from collections.abc import Callable

check50 = importlib.import_module("check50")

Check = Callable[[], None]
check: Callable[..., Callable[[Check], Check]] = check50.check


def play() -> str:
    return str(check50.run("python3 duel.py").stdout(timeout=30))


@check()
def exists() -> None:
    """duel.py exists"""
    check50.exists("duel.py")


@check(exists)
def compiles() -> None:
    """duel.py has no syntax error"""
    importlib.import_module("check50.py").compile("duel.py")


@check(compiles)
def throws_ten_dice() -> None:
    """Alice starts, with ten dice"""
    if not re.match(r"Alice: \[([1-6], ){9}[1-6]\]", play()):
        raise check50.Failure("the first line is not Alice's ten dice")


@check(compiles)
def keeps_the_score() -> None:
    """each score follows from the dice"""
    scores = {"Alice": 0, "Bob": 0}
    for name, dice, shown in re.findall(r"(Alice|Bob): (\[.*\])\s+.*est: (-?\d+)", play()):
        scores[name] += min(dice.count("6"), 2) - 1
        if scores[name] != int(shown):
            raise check50.Mismatch(scores[name], shown)


@check(compiles)
def names_the_winner() -> None:
    """the game ends at five points"""
    if not re.search(r"(Alice|Bob) est: 5\s+\1 a gagné\s*$", play()):
        raise check50.Failure("the player who reaches five points is not the winner")
