"""Scores every pair of files in a folder with copydetect or compare50, at their defaults.

Usage: copy_scores.py TOOL FOLDER. Prints JSON in the form of `recre copies --all --json`.
"""

import contextlib
import importlib
import itertools
import json
import sys
from collections.abc import Iterator
from pathlib import Path

Score = tuple[Path, Path, float]


def copydetect(files: list[Path]) -> Iterator[Score]:
    """Its report lists a pair by the share of either file that is found in the other."""
    tool = importlib.import_module("copydetect")
    noise = tool.defaults.NOISE_THRESHOLD
    window = tool.defaults.GUARANTEE_THRESHOLD - noise + 1
    prints = {file: tool.CodeFingerprint(str(file), noise, window) for file in files}
    for a, b in itertools.combinations(files, 2):
        _, shares, _ = tool.compare_files(prints[a], prints[b])
        yield a, b, float(max(shares))


def compare50(files: list[Path]) -> Iterator[Score]:
    """Its report ranks the pairs by its first pass, which compares structure."""
    tool = importlib.import_module("compare50")
    structure = importlib.import_module("compare50.passes").structure
    preprocessor = tool._data.Preprocessor(structure.preprocessors)
    submissions = [tool.Submission(file, [file], preprocessor=preprocessor) for file in files]
    with tool._api.progress_bar("", disable=True):
        scores = tool.rank(submissions, [], set(), structure, n=len(files) ** 2)
    for score in scores:
        yield score.sub_a.path, score.sub_b.path, float(score.score)


def main() -> None:
    tool = {"copydetect": copydetect, "compare50": compare50}[sys.argv[1]]
    files = sorted(Path(sys.argv[2]).resolve().iterdir())
    with contextlib.redirect_stdout(sys.stderr):
        pairs = [{"a": a.name, "b": b.name, "score": score} for a, b, score in tool(files)]
    json.dump({"similar": pairs}, sys.stdout)


if __name__ == "__main__":
    main()
