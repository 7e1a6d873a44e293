//! The layout, on machines that no game would write.

use game_core::machine::{Case, Kind, Legend, Machine, State};
use game_core::{Lang, Seeded};
use test_support::{drawio, geometry};

const WORDS: [&str; 12] = [
    "i",
    "←",
    "main[j]",
    "et",
    "≠",
    "Où",
    "WWWWWWWWWWWW",
    "<b>&amp;",
    "0",
    "taille(paquet)",
    "Œuf",
    "x\ny",
];

struct Inventor {
    chance: Seeded,
    states_left: u32,
}

impl Inventor {
    fn label(&mut self) -> String {
        let count = 1 + self.chance.below(3) * self.chance.below(5);
        (0..count).map(|_| WORDS[self.chance.below(12) as usize]).collect::<Vec<_>>().join(" ")
    }

    fn block(&mut self, most: u32) -> Vec<State> {
        (0..self.chance.below(most + 1)).filter_map(|_| self.state()).collect()
    }

    fn state(&mut self) -> Option<State> {
        self.states_left = self.states_left.checked_sub(1)?;
        let name = format!("s{}", self.states_left);
        let kind = match self.chance.below(10) {
            0 | 1 => Kind::If { yes: self.block(3), no: self.block(2) },
            2 => Kind::While(self.block(3)),
            3 => Kind::For(self.block(2)),
            4 => Kind::Match(
                (0..=self.chance.below(4))
                    .map(|_| Case::new(self.label(), self.block(2)))
                    .collect(),
            ),
            5 => Kind::Call(Box::new(Machine::new(
                "callee",
                String::new(),
                String::new(),
                Vec::new(),
            ))),
            6 => Kind::Output,
            _ => Kind::Action,
        };
        Some(State::new(&name, self.label(), kind))
    }
}

/// From 0 to 60 states.
fn random_machine(seed: u32) -> Machine {
    let mut inventor = Inventor { chance: Seeded::new(seed.into()), states_left: seed % 61 };
    let body = std::iter::from_fn(|| inventor.state()).collect();
    let rows = (0..seed % 40).map(|_| vec![inventor.label(), inventor.label()]).collect();
    let legend =
        seed.is_multiple_of(5).then(|| Legend { header: vec!["a".into(), "b".into()], rows });
    Machine::new(&format!("m{seed}"), inventor.label(), "f()".into(), body).with_legend(legend)
}

#[test]
fn random_machines_have_every_transition_and_no_crossing() {
    for machine in (0..244).map(random_machine) {
        let page = drawio::read(&flowchart::drawio(&[&machine], Lang::Fr)).remove(0);
        assert_eq!(geometry::faults(&page), [""; 0]);

        let id = |state: Option<&str>, terminal: String| {
            state.map_or(terminal, |state| machine.id(state))
        };
        let transitions = machine.transitions();
        let mut expected: Vec<_> = transitions
            .iter()
            .map(|it| {
                (id(it.from, flowchart::start_id(&machine)), id(it.to, flowchart::end_id(&machine)))
            })
            .collect();
        let mut drawn: Vec<_> =
            page.arrows.into_iter().map(|arrow| (arrow.place.source, arrow.place.target)).collect();
        expected.sort();
        drawn.sort();
        assert_eq!(drawn, expected);
    }
}

#[test]
fn in_drawio_their_text_fits_and_their_labels_are_clear() {
    let machines: Vec<Machine> = (0..61).step_by(3).map(random_machine).collect();
    let file = tempfile::NamedTempFile::new().unwrap();
    for lang in Lang::ALL {
        std::fs::write(&file, flowchart::drawio(&machines.iter().collect::<Vec<_>>(), lang))
            .unwrap();
        let Some(pages) = drawio::draw(file.path()) else { return };
        assert_eq!(pages.iter().flat_map(geometry::faults).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn the_check_of_geometry_sees_a_spoilt_chart() {
    let faults_after = |spoil: fn(&mut drawio::Page)| {
        let mut page = drawio::read(&flowchart::drawio(&[&random_machine(60)], Lang::Fr)).remove(0);
        spoil(&mut page);
        geometry::faults(&page).join("\n")
    };
    assert!(
        faults_after(|page| page.boxes[2].place = page.boxes[1].place).contains("boxes overlap")
    );
    assert!(
        faults_after(|page| page.boxes[1].text_place = Some([0.0, 0.0, 999.0, 9.0]))
            .contains("text overflows")
    );
    let slashed =
        faults_after(|page| page.arrows[0].place.points = vec![[0.0, 0.0], [9999.0, 9999.0]]);
    for fault in ["slanted", "through a box", "arrows cross", "no straight spine"] {
        assert!(slashed.contains(fault), "{fault}");
    }
}

#[test]
fn pseudo_code_is_written_as_in_school() {
    let state = |label: &str, kind| State::new("s", label.into(), kind);
    let show = || vec![state("Afficher i", Kind::Output)];
    let cases = vec![Case::new("1\n2".into(), show()), Case::new("autre".into(), Vec::new())];
    let branch = Kind::If {
        yes: vec![state("i", Kind::Match(cases))],
        no: vec![state("i de 1 à 2", Kind::For(show()))],
    };
    let body = vec![
        state("i ← 0\nj ← 1", Kind::Action),
        state("i < 3", Kind::While(vec![state("i = j", branch)])),
    ];
    let machine = Machine::new("m", "Essai".into(), "essai()".into(), body);
    let expected = "\
// Essai
Algorithme essai()
Début
    i ← 0
    j ← 1
    Tant que i < 3 faire
        Si i = j alors
            Selon i
                Cas 1
                Cas 2
                    Afficher i
                Cas autre
                    ne rien faire
            Fin selon
        Sinon
            Pour i de 1 à 2 faire
                Afficher i
            Fin pour
        Fin si
    Fin tant que
Fin
";
    assert_eq!(flowchart::pseudo_code(&machine, Lang::Fr), expected);
}
