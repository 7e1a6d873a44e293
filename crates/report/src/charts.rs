//! A student's flowcharts, in a form that a page can hold safely.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use game_core::{Lang, files, tr};
use intake::{File, Kind};
use minijinja::{Value, context};

/// How files of each type start. A file's name proves nothing.
const SIGNATURES: [(&[u8], &str); 6] = [
    (b"\x89PNG", "image/png"),
    (b"\xff\xd8\xff", "image/jpeg"),
    (b"GIF8", "image/gif"),
    (b"RIFF", "image/webp"),
    (b"BM", "image/bmp"),
    (b"%PDF-", "application/pdf"),
];

pub(crate) fn of(files: &[File], lang: Lang) -> Vec<Value> {
    files.iter().flat_map(|file| figures(file, lang)).collect()
}

fn figures(file: &File, lang: Lang) -> Vec<Value> {
    let name = &file.name;
    let embedded = |kind: &str| {
        // Base 64 and our own types need no escaping.
        let url =
            Value::from_safe_string(format!("data:{kind};base64,{}", STANDARD.encode(&file.bytes)));
        vec![context! { name, url, is_pdf => kind == "application/pdf" }]
    };
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| file.bytes.starts_with(start)) {
        return embedded(kind);
    }
    let problem = match drawing::read(&file.bytes) {
        Ok(pages) => {
            let figure =
                |page: drawing::Page| context! { name, svg => Value::from_safe_string(page.svg) };
            return pages.into_iter().map(figure).collect();
        }
        // In an `img` element, an SVG runs no script and loads nothing.
        Err(_) if files::decode(&file.bytes).contains("<svg") => return embedded("image/svg+xml"),
        Err(error) if file.kind == Kind::Drawio && !file.bytes.is_empty() => {
            error.message(lang).into()
        }
        Err(_) => tr!(
            lang,
            "fichier vide, trop gros ou d'un format inconnu",
            "the file is empty, too large or of an unknown format"
        ),
    };
    vec![context! { name, problem }]
}
