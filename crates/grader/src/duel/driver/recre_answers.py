"""Answers prompts as a player would who wants exactly one game, by the rules."""

from __future__ import annotations

from recre_records import Request

YES = ["oui", "o", "yes", "y", "ok", "go", "lancer", "jouer", "1"]
NO = ["non", "n", "no", "q", "quitter", "stop", "0", "2"]
REPLAY = ["rejou", "recommenc", "nouvelle partie", "autre partie", "refaire", "revanche", "again"]
NAME = {"nom", "prénom", "prenom", "pseudo", "name", "appelle", "appelles", "appelez"}
KEY = {"entrée", "entree", "enter", "appuyez", "appuie", "appuyer", "press", "touche"}


class Answers:
    """A reply that is refused is followed by another, down to every word of the source."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.names_given = 0
        self.last_question: tuple[str, int, int] | None = None
        self.refusals = 0
        self.guessed = False

    def give(self, prompt: str, printed_before: str, line: int, draws: int) -> str:
        question = (prompt, line, draws)
        self.refusals = self.refusals + 1 if question == self.last_question else 0
        self.last_question = question
        text = prompt if any(map(str.isalpha, prompt)) else printed_before.strip().split("\n")[-1]
        code = "".join(self.request.source.split("\n")[line - 1 : line])
        replies = [self.first_reply(text.lower(), code), *self.request.words, *YES, ""]
        return replies[self.refusals % len(replies)]

    def first_reply(self, text: str, code: str) -> str:
        words = set("".join(letter if letter.isalpha() else " " for letter in text).split())
        wants_a_number = "int(input" in code.replace(" ", "").replace("print(", "")
        if any(hint in text for hint in REPLAY):
            return "0" if wants_a_number else self.expected(NO, text) or "n"
        if words & {"combien", "nombre", "many"} and not words & KEY or wants_a_number:
            return self.number(words)
        if "commence" in words and "qui" in words:
            return self.request.players[0]
        asks_for_a_player = words & {"joueur", "player"} and len(words) <= 2
        if words & NAME or asks_for_a_player:
            self.names_given += 1
            return self.request.players[(self.names_given - 1) % len(self.request.players)]
        if words & {"quitter", "abandonner", "arrêter", "arreter"} and "?" in text:
            return self.expected(YES if words & {"continuer", "lancer"} else NO, text)
        return "" if words & KEY and "" in self.request.words else self.expected(YES, text)

    def expected(self, meanings: list[str], text: str) -> str:
        """The word for one of `meanings` that the prompt offers, spelt as the program has it."""
        offered = "".join(letter if letter.isalnum() else " " for letter in text).split()
        compared = {word.lower(): word for word in reversed(self.request.words)}
        both = [word for word in meanings if word in offered and word in compared]
        if meanings is YES:
            both += [word for word in compared if word in offered and word not in NO]
        known = [word for word in meanings if word in compared]
        best = [*both, *(word for word in meanings[:4] if word in offered), *known, ""][0]
        return compared.get(best, best)

    def number(self, words: set[str]) -> str:
        request = self.request
        for hints, number in [
            ({"faces"}, request.faces),
            ({"points", "point", "score"}, request.target),
            ({"joueurs", "players"}, len(request.players)),
            ({"parties", "games", "tapez", "tape", "choix"}, 1),
            ({"dés", "des", "dice"}, request.dice),
        ]:
            if words & hints:
                return str(number)
        self.guessed = True
        return "1"
