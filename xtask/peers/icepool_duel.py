"""The first player's chance and the mean number of turns, to 1e-12, by icepool.

The players are independent, so only one score is followed. That is far faster than a chain over
both scores, and than `map_and_time`, which carries every finished game through every round.
"""

import icepool  # type: ignore[import-not-found, import-untyped, unused-ignore]

TARGET = 5
ROUNDS = 130  # The fewest, in tens, that reach 1e-12.


def gain(sixes: int) -> int:
    return (sixes >= 2) - (sixes == 0)


throw = (10 @ (icepool.d6 == 6)).map(gain).simplify()
score = icepool.Die([0])
waiting, first_wins, turns = 1.0, 0.0, 0.0
for played in range(1, ROUNDS + 1):
    score = (score + throw).truncate(max_outcome=TARGET - 1)
    still_waiting = score.denominator() / throw.denominator() ** played
    first_wins += (waiting - still_waiting) * waiting
    turns += waiting * (waiting + still_waiting)
    waiting = still_waiting
print(first_wins, turns)
