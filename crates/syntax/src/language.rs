//! The languages that we read, and the file names that announce them.

use std::fmt;

/// A programming language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Language {
    /// Python 3.
    Python,
    /// C.
    C,
    /// C++.
    Cpp,
}

impl Language {
    /// The language of a file, named as students name them: `Dupond.PY`, `dupond.py.txt`,
    /// `dupond.py (1)`. A path is fine. A `.h` file counts as C++, whose grammar reads C too.
    pub fn from_file_name(name: &str) -> Option<Language> {
        let name = name.rsplit(['/', '\\']).next()?.to_ascii_lowercase();
        let (_stem, extensions) = name.split_once('.')?;
        let extension = extensions
            .rsplit('.')
            .map(without_copy_mark)
            .find(|extension| !matches!(*extension, "txt" | ""))?;
        match extension {
            "py" | "pyw" | "py3" => Some(Language::Python),
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" | "c++" | "cp" | "h" | "hpp" | "hh" | "hxx" => Some(Language::Cpp),
            _ => None,
        }
    }

    /// The usual extension, without its dot.
    pub fn extension(self) -> &'static str {
        match self {
            Language::Python => "py",
            Language::C => "c",
            Language::Cpp => "cpp",
        }
    }

    pub(crate) fn grammar(self) -> tree_sitter::Language {
        match self {
            Language::Python => tree_sitter_python::LANGUAGE.into(),
            Language::C => tree_sitter_c::LANGUAGE.into(),
            Language::Cpp => tree_sitter_cpp::LANGUAGE.into(),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Language::Python => "Python",
            Language::C => "C",
            Language::Cpp => "C++",
        })
    }
}

/// Browsers and file managers add ` (1)` or ` - Copie` after what they take for the stem.
fn without_copy_mark(extension: &str) -> &str {
    extension.trim_start().split([' ', '(']).next().unwrap_or_default()
}
