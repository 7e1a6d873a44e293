//! What makes no difference, one change at a time, and what does.

use syntax::Language::{self, Cpp, Python};

use crate::compare_texts;

const PYTHON: &str = "import random
def roll(count):
    return [random.randint(1, 6) for _ in range(count)]
def play(score):
    dice = roll(10)
    if dice.count(6) >= 2:
        score += 1
    else:
        print('raté', dice)
    return score
total = 0
while total < 5:
    total = play(total)
print('Alice:', total)
";

const CPP: &str = "#include <iostream>
struct Pawn { int square; void move(int by) { square += by; } };
int roll() { return rand() % 6 + 1; }
int main() {
    Pawn pawn;
    int turns = 0;
    for (int i = 0; i < 63; i++) {
        pawn.move(roll());
        if (pawn.square == 6) turns++; else std::cout << \"case \" << pawn.square << std::endl;
    }
    return turns;
}
";

fn score(language: Language, original: &str, (from, to): (&str, &str)) -> f64 {
    assert!(original.contains(from), "{from}");
    compare_texts(language, &[original, &original.replace(from, to)]).pairs()[0].score
}

#[test]
fn python_rewritings_make_no_difference() {
    for change in [
        ("score", "max"),
        ("dice", "total"),
        ("    ", "\t"),
        ("def play(score):", "def play(score: int) -> int:  # un tour\n    '''Joue.'''"),
        ("score += 1", "score = 1 + score"),
        ("total < 5", "not (5 <= total)"),
        (">= 2", "> 1"),
        ("range(count)", "range(0, count)"),
        ("random.randint", "randint"),
        ("'Alice:', total", "f\"Alice : {total}\""),
        ("'Alice:', total", "'Alice: ' + str(total)"),
        ("'Alice:', total", "'Alice: {}'.format(total)"),
        ("while total < 5", "GOAL = 5\nwhile total < GOAL"),
        ("total = play(total)", "new = play(total)\n    total = new"),
        (
            ">= 2:\n        score += 1\n    else:\n        print('raté', dice)",
            "< 2:\n        print('raté', dice)\n    else:\n        score += 1",
        ),
    ] {
        assert_eq!(score(Python, PYTHON, change), 1.0, "{change:?}");
    }
}

#[test]
fn dead_python_makes_no_difference() {
    for dead in [
        "pass",
        "spare = len(dice) * score",
        "log = []\n    log.append(dice)",
        "n = 0\n    while n < 3: n += 1",
        "debug = False\n    if debug: print(dice)",
        "for k in range(0): score = 0",
        "score = score",
        "kept = score\n    score = kept",
        "assert True",
        "print()",
        "def unused(x): print(x, 'jamais')",
        "return score\n    print('fin')",
    ] {
        let change = ("    return score", &*format!("    {dead}\n    return score"));
        assert_eq!(score(Python, PYTHON, change), 1.0, "{dead}");
    }
}

#[test]
fn cpp_rewritings_and_dead_code_make_no_difference() {
    for change in [
        ("square", "size"),
        ("std::", ""),
        ("std::endl", "'\\n'"),
        ("int turns = 0", "long turns{0}"),
        ("square += by", "this->square = this->square + by"),
        ("turns++;", "{ ++turns; /* pont */ }"),
        ("rand() % 6 + 1", "(1 + (rand() % 6))"),
        ("i < 63", "62 >= i"),
        ("for (int i = 0; i < 63;", "const int LAST = 63; int i; for (i = 0; i < LAST;"),
        ("{ square += by; } };", "; }; void Pawn::move(int by) { square += by; }"),
        ("Pawn pawn;", "Pawn pawn; int spare[3]; spare[0] = 1; void declared(int); if (0) roll();"),
        ("turns++;", "{ turns++; int turns; try { int x = 1 / 1; } catch (...) {} }"),
        ("int roll()", "int unused(int a) { return a * a; }\nint roll()"),
    ] {
        assert_eq!(score(Cpp, CPP, change), 1.0, "{change:?}");
    }
}

#[test]
fn a_real_change_lowers_the_score() {
    for change in
        [("roll(10)", "roll(9)"), ("+= 1", "-= 1"), ("randint", "randrange"), ("Alice", "Bob")]
    {
        assert!(score(Python, PYTHON, change) < 1.0, "{change:?}");
    }
    for change in [("== 6", "!= 6"), ("i < 63", "63 < i"), ("turns++", "i++")] {
        assert!(score(Cpp, CPP, change) < 1.0, "{change:?}");
    }
}

#[test]
fn a_program_with_a_syntax_error_is_still_compared() {
    assert!(score(Python, PYTHON, ("'Alice:'", "'d'Alice:'")) > 0.8);
    assert!(score(Cpp, CPP, ("int turns = 0;", "int turns = 0")) > 0.8);
}
