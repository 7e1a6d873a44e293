"""The goose's mean number of turns, by icepool's solver for absorbing chains."""

import icepool  # type: ignore[import-not-found, import-untyped, unused-ignore]

LAST = 63
JUMPS = {6: 12, 42: 30, 58: 1}
INN, WELL, PRISON = 19, 31, 52


def turn(square: int, die: int) -> int:
    """A pawn that must wait stands on the negative of its square."""
    if square == LAST:
        return LAST
    if square < 0:
        return -square if square == -INN or die == 6 else square
    square = min(square + die, LAST)
    return -square if square in (INN, WELL, PRISON) else JUMPS.get(square, square)


print(float(icepool.mean_time_to_absorb(turn, 0, icepool.d6)))
