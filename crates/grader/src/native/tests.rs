use sandbox::Program;

use super::compiler::Compiler;
use super::*;

struct Bench {
    sandbox: Sandbox,
    toolchain: Toolchain,
}

impl Bench {
    fn new() -> Option<Bench> {
        if !(test_support::needs("gcc") && test_support::needs("g++")) {
            return None;
        }
        let sandbox = Sandbox::new().unwrap_or_else(|_| Sandbox::unconfined());
        Some(Bench {
            toolchain: Toolchain::new(&sandbox, Language::C, Additions::default()).unwrap(),
            sandbox,
        })
    }

    fn build(&self, language: Language, source: &str, scratch: &Scratch) -> Build {
        let job = Job { language, source, companions: &[], harness: None, flags: &[] };
        self.toolchain.compile(job, scratch).unwrap()
    }

    #[track_caller]
    fn output(&self, language: Language, source: &str) -> String {
        let scratch = self.sandbox.scratch().unwrap();
        let build = self.build(language, source, &scratch);
        let Build::Done(path) = build else { panic!("{source}\n{build:?}") };
        let outcome = self.sandbox.run(&Program::new(path, &scratch)).unwrap();
        assert!(matches!(outcome.end, End::Exited(_)), "{source}\n{:?}", outcome.end);
        String::from_utf8(outcome.stdout).unwrap()
    }

    fn failure(&self, language: Language, source: &str) -> Build {
        self.build(language, source, &self.sandbox.scratch().unwrap())
    }
}

#[test]
fn old_habits_in_c_build_and_never_wait() {
    let Some(bench) = Bench::new() else { return };
    let source = r#"
        #include <Stdio.h>
        #include <stdlib.h>
        #include <time.h>
        #include <Windows.h>
        #include <conio.h>
        int random(int low, int high) { return low + high; }
        main() {
            int *pointer = 0, number = pointer;
            time_t end = time(0) + 600;
            while (time(0) < end) {}
            SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED);
            system("echo shell"); Sleep(60000); sleep(60); getch();
            while (!kbhit()) {}
            printf("%d", later() + random(1, 2));
        }
        int later() { return 4; }"#;
    assert_eq!(bench.output(Language::C, source), "7");
}

#[test]
fn old_and_new_habits_in_cpp_build() {
    let Some(bench) = Bench::new() else { return };
    for source in [
        "#include <cstdio>\nvoid main() { char text[4]; puts(itoa(7, text, 10)); }",
        "#include <cstdio>\n#include <cstring>\nint index = 7;\nint main() { printf(\"%d\\n\", index); }",
        "#include <cstdio>\n#include <array>\nusing namespace std;\nint size = 7;\n\
         int main() { printf(\"%d\\n\", size); }",
        "#include <cstdio>\n#include <set>\n\
         int main() { printf(\"%d\\n\", 6 + std::set<int>{1}.contains(1)); }",
    ] {
        assert_eq!(bench.output(Language::Cpp, source), "7\n");
    }
}

#[test]
fn a_program_in_several_files_builds() {
    let Some(bench) = Bench::new() else { return };
    let hand_in = crate::Submission::new("oie.c", "")
        .with("de.h", "int lancer(void);")
        .with("de.c", "int lancer(void) { return 4; }")
        .with("brouillon.c", "int main() {}");
    let source = "#include \"de.h\"\nint main() { return lancer(); }";
    let companions = &hand_in.companions;
    let job = Job { language: Language::C, source, companions, harness: None, flags: &[] };
    let build = bench.toolchain.compile(job, &bench.sandbox.scratch().unwrap()).unwrap();
    assert!(matches!(build, Build::Done(_)), "{build:?}");
}

#[test]
fn the_first_error_comes_with_its_line() {
    let Some(bench) = Bench::new() else { return };
    for (source, line, words) in [
        ("int main() {\n  int de = 1;\n  return dee + other;\n}", Some(3), "dee"),
        ("\n#include <stdoi.h>\nint main() {}", Some(2), "stdoi.h"),
        ("int lancer(void);\nint main() { return lancer(); }", None, "lancer"),
        ("int de;", None, "fonction main"),
    ] {
        let Build::Refused(error) = bench.failure(Language::C, source) else { panic!("{source}") };
        assert_eq!(error.line, line);
        assert!(error.cause(game_core::Lang::Fr).contains(words), "{error:?}");
    }
}

#[test]
fn what_may_exist_on_the_students_machine_is_not_called_an_error() {
    let Some(bench) = Bench::new() else { return };
    for source in [
        "#include \"plateau.h\"\nint main() {}",
        "#include <windows.h>\nint main() { SetCurrentConsoleFontEx(0, 0, 0); }",
    ] {
        assert!(matches!(bench.failure(Language::C, source), Build::Undecided(_)), "{source}");
    }
}

#[test]
fn the_compiler_cannot_read_the_teachers_files() {
    let Some(bench) = Bench::new().filter(|bench| bench.sandbox.is_confined()) else { return };
    let teacher = bench.sandbox.scratch().unwrap();
    let answer = teacher.write("answer.c", "int main() { return 0; }").unwrap();
    let source = format!("#include \"{}\"\n", answer.display());
    let Build::Refused(error) = bench.failure(Language::C, &source) else { panic!() };
    assert!(error.message.ends_with("Permission denied"), "{error:?}");
}

#[test]
fn a_missing_or_broken_compiler_is_our_error() {
    let Some(bench) = Bench::new() else { return };
    let missing = Compiler::find_in(&"".into(), &bench.sandbox, Language::Cpp).err().unwrap();
    assert!(!missing.is_input() && missing.to_string().contains("g++ est introuvable"));

    let (source, flags) = ("int main() {}", &["-lmissing_library"]);
    let job = Job { language: Language::C, source, companions: &[], harness: None, flags };
    let broken = bench.toolchain.compile(job, &bench.sandbox.scratch().unwrap()).unwrap_err();
    assert!(broken.to_string().contains("ne fonctionne pas"));
}

#[test]
fn a_harness_builds_with_the_address_sanitizer() {
    let Some(bench) = Bench::new() else { return };
    let job = Job {
        language: Language::C,
        source: "int read_card(int *hand) { return hand[9]; }",
        companions: &[],
        harness: Some(
            "#include \"student.c\"\nint main() { int hand[9]; return read_card(hand); }",
        ),
        flags: &["-fsanitize=address"],
    };
    let scratch = bench.sandbox.scratch().unwrap();
    let Build::Done(path) = bench.toolchain.compile(job, &scratch).unwrap() else { panic!() };
    let outcome = bench.sandbox.run(&Program::new(path, &scratch).address_sanitizer()).unwrap();
    assert!(String::from_utf8_lossy(&outcome.stderr).contains("stack-buffer-overflow"));
}

#[test]
fn the_precompiled_header_is_only_used_where_it_changes_nothing() {
    for (source, expected) in [
        ("/* a */ // b\n#include <ctime> // c\n#include<iostream>", true),
        ("#define cout x\n#include <iostream>", false),
        ("// #include <iostream>\nint main() {}", false),
        ("/*<iostream*/", false),
    ] {
        assert_eq!(kit::opens_with_iostream(source), expected, "{source}");
    }
}
