//! What the driver reports about one game.

use std::ops::Range;

use super::transcript::quotable;

#[derive(Clone, Debug, Default)]
pub(super) struct Run {
    pub(super) ending: Ending,
    pub(super) output: Vec<u8>,
    /// From which offset of the output on each line of the source printed.
    pub(super) sources: Vec<(usize, usize)>,
    /// The offsets of the output at which the program waited for an answer.
    pub(super) prompts: Vec<usize>,
    /// The faces given to the draws that looked like rolls.
    pub(super) rolls: Vec<u8>,
    /// How many draws there were, of any kind.
    pub(super) draws: usize,
    /// A line of the source that draws.
    pub(super) drawing_line: Option<usize>,
    /// The line of each assert that ran, and the output that it printed.
    pub(super) asserts: Vec<(usize, Range<usize>)>,
    pub(super) failed_assert: Option<FailedAssert>,
    /// The program seeded the generator.
    pub(super) seeded: bool,
    /// It gave the same seed again and again.
    pub(super) reseeded: bool,
    /// It drew several values without replacement.
    pub(super) dependent: bool,
    /// It asked for a number, and we made one up.
    pub(super) guessed: bool,
}

#[derive(Clone, Debug)]
pub(super) struct FailedAssert {
    pub(super) line: Option<usize>,
    /// How much had been printed.
    pub(super) offset: usize,
    pub(super) cause: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Ending {
    Exit,
    Syntax {
        line: Option<usize>,
        cause: String,
    },
    Crash {
        line: Option<usize>,
        cause: String,
    },
    /// A failed assert ended it.
    Assert,
    /// It was refused a file or a call, and did not recover.
    Refused {
        line: Option<usize>,
        cause: String,
    },
    /// It needs a module that is not there.
    Module {
        line: Option<usize>,
        name: String,
    },
    /// It ran out of time or memory.
    Timeout {
        line: Option<usize>,
    },
    /// It kept printing, without drawing.
    Flood {
        line: Option<usize>,
    },
    /// We ended it, far beyond its script.
    Cut,
    /// It accepted none of our answers.
    Prompt {
        line: Option<usize>,
    },
    /// It vanished without a report.
    #[default]
    Lost,
}

impl Run {
    /// Every whole report. The program could have written anything, so nothing is assumed.
    pub(super) fn parse_all(mut records: &[u8]) -> Vec<Run> {
        let (mut runs, mut run) = (Vec::new(), Run::default());
        while let Some((name, contents, rest)) = next_record(records) {
            run.fill(name, contents);
            if name == "end" {
                runs.push(std::mem::take(&mut run));
            }
            records = rest;
        }
        runs
    }

    /// The line of the source that printed the output at `offset`.
    pub(super) fn source_at(&self, offset: usize) -> Option<usize> {
        let after = self.sources.partition_point(|&(start, _)| start <= offset);
        self.sources[..after].last().and_then(|&(_, line)| known(line))
    }

    fn fill(&mut self, name: &str, contents: &[u8]) {
        let text = || String::from_utf8_lossy(contents);
        let numbers = || text().split(' ').map_while(|it| it.parse().ok()).collect::<Vec<usize>>();
        match name {
            "output" => self.output = contents.to_vec(),
            "rolls" => self.rolls = contents.to_vec(),
            "prompts" => self.prompts = numbers(),
            "sources" => {
                self.sources = numbers().chunks_exact(2).map(|it| (it[0], it[1])).collect()
            }
            "asserts" => {
                self.asserts = numbers().chunks_exact(3).map(|it| (it[0], it[1]..it[2])).collect();
            }
            "draws" => {
                if let [draws, line] = numbers()[..] {
                    (self.draws, self.drawing_line) = (draws, known(line));
                }
            }
            "failed_assert" => {
                if let [line, offset] = numbers()[..] {
                    let cause = detail(&text());
                    self.failed_assert = Some(FailedAssert { line: known(line), offset, cause });
                }
            }
            "seeded" => self.seeded = true,
            "reseeded" => self.reseeded = true,
            "dependent" => self.dependent = true,
            "guessed" => self.guessed = true,
            "end" => self.end(&text()),
            _ => {}
        }
    }

    fn end(&mut self, text: &str) {
        let mut words = text.split(' ');
        let kind = words.next().unwrap_or_default();
        let line = words.next().and_then(|line| line.parse().ok()).and_then(known);
        let cause = detail(text);
        self.ending = match kind {
            "exit" => Ending::Exit,
            "syntax" => Ending::Syntax { line, cause },
            "crash" => Ending::Crash { line, cause },
            "refused" => Ending::Refused { line, cause },
            "module" => Ending::Module { line, name: cause },
            "timeout" => Ending::Timeout { line },
            "flood" => Ending::Flood { line },
            "cut" => Ending::Cut,
            "prompt" => Ending::Prompt { line },
            "assert" => {
                self.failed_assert = Some(FailedAssert { line, offset: self.output.len(), cause });
                Ending::Assert
            }
            _ => Ending::Lost,
        };
    }
}

impl Ending {
    /// Whether further games would only cost time.
    pub(super) fn halts(&self) -> bool {
        matches!(
            self,
            Ending::Syntax { .. } | Ending::Timeout { .. } | Ending::Flood { .. } | Ending::Lost
        )
    }
}

fn next_record(records: &[u8]) -> Option<(&str, &[u8], &[u8])> {
    let (header, rest) = records.split_at(records.iter().position(|&byte| byte == b'\n')? + 1);
    let (name, length) = str::from_utf8(header).ok()?.trim_end().split_once(' ')?;
    let (contents, rest) = rest.split_at_checked(length.parse().ok()?)?;
    Some((name, contents, rest))
}

/// What follows the two first words.
fn detail(text: &str) -> String {
    quotable(text.splitn(3, ' ').nth(2).unwrap_or_default().trim_end_matches([':', ' ']))
}

fn known(line: usize) -> Option<usize> {
    (line > 0).then_some(line)
}
