//! What the source tells, where playing alone cannot.

use std::collections::{BTreeMap, BTreeSet};

use syntax::{Node, Tree};

use super::lines;

const READS_A_KEY: &[&str] = &[
    "_getch", "_getche", "fgetc", "get", "getc", "getch", "getchar", "getche", "getwchar", "peek",
];
const READS_INTO: &[&str] =
    &["fgets", "fscanf", "get", "getline", "gets", "read", "scanf", "scanf_s"];
const SOURCES_OF_CHANCE: &[&str] =
    &["rand", "mt19937", "time", "clock", "chrono", "Tick", "ranlux"];
/// A choice in a menu, a yes, Enter alone, and an age.
pub(super) const USUAL_ANSWERS: [&str; 4] = ["1", "o", "", "18"];
const MOST_LITERALS: usize = 8;

#[derive(Debug)]
pub(super) struct Facts {
    /// Whether what is typed can change what the program does, rather than only make it wait.
    pub(super) listens: bool,
    /// Answers worth trying: the usual ones, then those that the source compares with.
    pub(super) answers: Vec<String>,
    /// Whether it may count on `rand()` giving 31 bits.
    pub(super) may_need_wide_rand: bool,
    /// Whether a loop counts so far that it may be a home-made pause.
    pub(super) counts_to_wait: bool,
    pub(super) has_chance: bool,
    /// Whether it calls `rand` and never `srand`.
    pub(super) never_seeds: bool,
    /// The words of the strings that it holds more than once.
    repeated_sentences: Vec<String>,
    /// Each number that the code uses, with the first line where it does.
    numbers: BTreeMap<u64, usize>,
}

impl Facts {
    pub(super) fn of(tree: &Tree) -> Facts {
        let mut uses: BTreeMap<&str, usize> = BTreeMap::new();
        for node in tree.nodes().filter(|node| node.kind().ends_with("identifier")) {
            *uses.entry(node.text()).or_default() += 1;
        }
        let macros: Vec<&str> = of_kind(tree, "preproc_arg").map(Node::text).collect();
        let in_macros = |name: &str| macros.iter().any(|body| body.contains(name));
        let mentions = |name: &str| uses.contains_key(name) || in_macros(name);

        let mut numbers = BTreeMap::new();
        for node in tree.nodes().filter(|it| matches!(it.kind(), "number_literal" | "preproc_arg"))
        {
            let is_unused =
                |name: Node<'_>| uses.get(name.text()) == Some(&1) && !in_macros(name.text());
            if !constant_set_by(node).is_some_and(is_unused) {
                for number in numbers_in(node) {
                    numbers.entry(number).or_insert(node.line());
                }
            }
        }
        let is_a_shift = |node: Node<'_>| operator(node) == ">>" && !is_input(node);
        let has_large = |least| numbers.range(least..).next().is_some();
        Facts {
            listens: listens(tree) || ["cin", "scanf", "getch"].into_iter().any(in_macros),
            answers: answers(tree),
            may_need_wide_rand: has_large(32769)
                || mentions("INT_MAX")
                || in_macros(">>")
                || tree.nodes().any(is_a_shift),
            counts_to_wait: has_large(10_000) && tree.nodes().any(is_an_idle_loop),
            has_chance: SOURCES_OF_CHANCE
                .iter()
                .any(|it| in_macros(it) || uses.keys().any(|name| name.contains(it)))
                || tree.source().contains("random"),
            never_seeds: mentions("rand") && !mentions("srand"),
            repeated_sentences: repeated_sentences(tree),
            numbers,
        }
    }

    /// The answers that the source compares with.
    pub(super) fn own_answers(&self) -> impl Iterator<Item = &str> {
        self.answers.iter().skip(USUAL_ANSWERS.len()).map(String::as_str)
    }

    /// Whether two places in the source may print a line with these words.
    pub(super) fn is_written_twice(&self, words: &str) -> bool {
        self.repeated_sentences.iter().any(|it| words.contains(it) && 2 * it.len() > words.len())
    }

    /// The first line where the code uses this number.
    pub(super) fn line_of(&self, number: u32) -> Option<usize> {
        self.numbers.get(&number.into()).copied()
    }
}

fn of_kind<'a>(tree: &'a Tree, kind: &'a str) -> impl Iterator<Item = Node<'a>> {
    tree.nodes().filter(move |node| node.kind() == kind)
}

fn repeated_sentences(tree: &Tree) -> Vec<String> {
    let mut seen = BTreeSet::new();
    let sentences = of_kind(tree, "string_content").map(|text| lines::words(text.text()));
    sentences.filter(|words| !seen.insert(words.clone())).collect()
}

fn numbers_in(node: Node<'_>) -> Vec<u64> {
    let text = node.text().split("//").next().unwrap_or_default().replace('\'', "");
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '.');
    let parse = |word: &str| match word.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16).ok(),
        None => word
            .starts_with(|first: char| first.is_ascii_digit())
            .then(|| word.parse::<f64>().ok())?
            .map(|it| it as u64),
    };
    words.filter_map(|word| parse(word.trim_end_matches(['u', 'U', 'l', 'L']))).collect()
}

/// `AUBERGE`, for the 19 of `const int AUBERGE = 19`, of a `#define` or of an `enum`.
fn constant_set_by(value: Node<'_>) -> Option<Node<'_>> {
    let parent = value.parent()?;
    match parent.kind() {
        "init_declarator" => parent.field("declarator"),
        "preproc_def" | "enumerator" => parent.field("name"),
        _ => None,
    }
}

fn is_an_idle_loop(node: Node<'_>) -> bool {
    matches!(node.kind(), "for_statement" | "while_statement")
        && !node.descendants().any(|it| it.kind() == "call_expression" || operator(it) == "<<")
}

fn operator(node: Node<'_>) -> &str {
    let operator = (node.kind() == "binary_expression").then(|| node.field("operator")).flatten();
    operator.map_or("", Node::text)
}

/// `get` for `std::cin.get(…)`.
fn callee(node: Node<'_>) -> &str {
    let function = (node.kind() == "call_expression").then(|| node.field("function")).flatten();
    function.and_then(|it| it.text().rsplit(['.', ':', '>']).next()).unwrap_or_default()
}

fn is_input(node: Node<'_>) -> bool {
    operator(node) == ">>" && node.text().split(">>").next().is_some_and(|it| it.contains("cin"))
}

fn is_output(node: Node<'_>) -> bool {
    operator(node) == "<<" || ["printf", "puts"].contains(&callee(node))
}

/// Whether some input is used for more than being printed back.
fn listens(tree: &Tree) -> bool {
    let mut targets = BTreeSet::new();
    let is_a_read = |node: Node<'_>| is_input(node) || READS_INTO.contains(&callee(node));
    for node in tree.nodes() {
        if is_a_read(node) {
            let into = node.field(if is_input(node) { "right" } else { "arguments" });
            let names = into.into_iter().flat_map(Node::descendants);
            targets.extend(names.filter(|it| it.kind().ends_with("identifier")).map(Node::text));
        }
        if READS_A_KEY.contains(&callee(node)) && !is_thrown_away(node) {
            return true;
        }
    }
    let steers = |name: Node<'_>| {
        let in_a_call = |it: &Node<'_>| {
            matches!(it.kind(), "argument_list" | "pointer_expression" | "qualified_identifier")
        };
        let user = name.ancestors().find(|it| !in_a_call(it));
        !user.is_some_and(|it| {
            is_a_read(it)
                || is_output(it)
                || it.kind().contains("declara")
                    && it.field("value").is_none_or(|value| value.bytes() != name.bytes())
        })
    };
    let is_a_target = |it: &Node<'_>| {
        targets.contains(it.text()) && !["cin", "std", "stdin", "ws"].contains(&it.text())
    };
    tree.nodes().filter(|it| it.kind().ends_with("identifier")).filter(is_a_target).any(steers)
}

/// A key that is only waited for: `cin.get();` or `while (getchar() != '\n');`.
fn is_thrown_away(read: Node<'_>) -> bool {
    read.parent().is_some_and(|user| {
        user.kind() == "expression_statement"
            || operator(user) == "!=" && user.text().ends_with("'\\n'")
    })
}

fn answers(tree: &Tree) -> Vec<String> {
    let is_compared = |literal: &Node<'_>| {
        literal.parent().is_some_and(|user| {
            ["==", "!="].contains(&operator(user))
                || user.kind() == "case_statement"
                || user.parent().is_some_and(|call| callee(call).contains("cmp"))
        })
    };
    let literals = tree.nodes().filter(|it| matches!(it.kind(), "char_literal" | "string_literal"));
    let texts = literals
        .filter(is_compared)
        .map(|it| it.text().trim_matches(['"', '\'']).trim_end_matches("\\n"));
    let is_typable =
        |text: &&str| *text == " " || text.len() < 16 && text.chars().all(char::is_alphanumeric);
    let mut answers = USUAL_ANSWERS.map(String::from).to_vec();
    for text in texts.filter(is_typable) {
        if answers.len() < USUAL_ANSWERS.len() + MOST_LITERALS
            && !answers.iter().any(|it| it == text)
        {
            answers.push(text.to_owned());
        }
    }
    answers
}

#[cfg(test)]
mod tests {
    use syntax::Language;

    use super::*;

    fn facts(body: &str) -> Facts {
        Facts::of(&Tree::parse(Language::Cpp, &format!("int main() {{ {body} }}")).unwrap())
    }

    #[test]
    fn a_program_listens_when_an_answer_can_steer_it() {
        for (body, listens) in [
            ("cin.get(); while (getchar() != '\\n');", false),
            ("string nom; getline(std::cin, nom); cout << nom;", false),
            ("char nom[9]; scanf(\"%s\", nom); printf(\"%s\", nom);", false),
            ("char r; cin >> r; if (r == 'o') jouer();", true),
            ("int n; scanf(\"%d\", &n); jouer(n);", true),
            ("if (getch() == 27) return 0;", true),
        ] {
            assert_eq!(facts(body).listens, listens, "{body}");
        }
    }

    #[test]
    fn a_number_counts_only_where_the_code_uses_it() {
        assert_eq!(facts("const int A = 19;\nif (p == A) {}").line_of(19), Some(1));
        assert_eq!(facts("const int A = 19; cout << \"19\"; // 19\n").line_of(19), None);
    }
}
