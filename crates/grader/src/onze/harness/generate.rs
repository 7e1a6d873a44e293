//! The C that is written for one student: a few lines a function, around `driver.c`.

use crate::onze::bench::{Bench, Root};
use crate::onze::outline::{Outline, Type, Variable};

/// The file to compile. With no bench, it only shows whether the student's file compiles.
pub(super) fn harness(outline: &Outline<'_>, benches: &[&Bench<'_>], small_draws: bool) -> String {
    let mut code = String::from("#include <recre_driver.h>\n");
    if small_draws {
        code += "#include <stdlib.h>\n#undef RAND_MAX\n#define RAND_MAX 32767\n";
    }
    // This also renames variables called `main`, French for a hand, here and in the student's file.
    code += "#define main student_main\n#include \"student.c\"\n\n";
    code.extend(benches.iter().map(|bench| bench_function(bench)));

    code += "static void recre_each_global(void) {\n";
    for Variable { name, .. } in outline.globals.iter().filter(|_| !benches.is_empty()) {
        code += &format!("    recre_restore((void *)&{name}, sizeof {name});\n");
    }
    code += "}\nstatic void (*const recre_benches[])(void) = {";
    code.extend(benches.iter().map(|bench| format!("recre_bench_{}, ", bench.number)));
    code + "0};\n#undef main\nint main(void) { return recre_serve(recre_benches, recre_each_global); }\n"
}

/// A statement that reports the variables of `main` and leaves it. It holds no line break.
pub(super) fn probe(bench: &Bench<'_>) -> String {
    format!(" {{ recre_end_call(); {} recre_leave_main(); }} ", dumps(bench).join(" "))
}

fn bench_function(bench: &Bench<'_>) -> String {
    let statements = match bench.function.name {
        "main" => vec!["recre_begin_call();".to_owned(), "recre_enter_main(main);".to_owned()],
        _ => [arguments(bench), loads(bench), call(bench), dumps(bench)].concat(),
    };
    let body = statements.join("\n    ");
    format!("static void recre_bench_{}(void) {{\n    {body}\n}}\n", bench.number)
}

/// They are static, so that a call can find what the one before left.
fn arguments(bench: &Bench<'_>) -> Vec<String> {
    let declare = |(index, Variable { ty, spelling, .. }): (usize, &Variable<'_>)| match ty {
        Type::Array(..) => {
            format!("static __typeof__(&(*(__typeof__({spelling}) *)0)[0]) recre_{index};")
        }
        Type::Pointer(target) if **target == Type::Stream => {
            format!("void *recre_{index} = recre_output();")
        }
        _ => format!("static __typeof__({spelling}) recre_{index};"),
    };
    bench.function.parameters.iter().enumerate().map(declare).collect()
}

fn loads(bench: &Bench<'_>) -> Vec<String> {
    let pointers = bench.pointers.iter();
    let provided = pointers.map(|it| format!("recre_provide((void *)&{it}, sizeof *{it});"));
    let slots = bench.slots.iter().filter(|slot| slot.root != Root::Returned);
    let loaded = slots.map(|slot| format!("recre_load(&(struct recre_place){});", slot.place));
    provided.chain(loaded).collect()
}

fn call(bench: &Bench<'_>) -> Vec<String> {
    let function = bench.function;
    let arguments: Vec<_> =
        (0..function.parameters.len()).map(|it| format!("recre_{it}")).collect();
    let mut call = format!("{}({})", function.name, arguments.join(", "));
    if bench.slots.iter().any(|slot| slot.root == Root::Returned) {
        call = format!("__typeof__({call}) recre_result = {call}");
    }
    let statements = ["recre_begin_call()", "recre_paint_stack()", &call, "recre_end_call()"];
    statements.map(|statement| format!("{statement};")).into()
}

fn dumps(bench: &Bench<'_>) -> Vec<String> {
    let places = bench.slots.iter().map(|slot| &slot.place);
    places.map(|place| format!("recre_dump(&(struct recre_place){place});")).collect()
}
