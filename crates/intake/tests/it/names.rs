use intake::Identity;

use crate::support::register;

const CLASS: &str = "Élève\nDUPOND Jean\nDA SILVA Maria\nLEFÈVRE Zoé\nMARTIN Léa\nMARTIN Paul\n\
    ROUX Martin\nLE Minh\nN'GUYEN-PETIT Anaïs\nLEGOFF Yann\nDUPONT Alice\n";

/// Whom the file goes to, or after `?` whom it might be.
fn owners(file: &str) -> String {
    let students = register(&[file], Some(CLASS)).students;
    let owners = students.iter().filter(|student| student.hand_in.is_some());
    let owners = owners.map(|student| match &student.identity {
        Identity::Listed(pupil) => pupil.name.clone(),
        Identity::Ambiguous(some) => {
            some.iter().map(|&it| format!("?{}", students[it].name)).collect()
        }
        _ => "?".into(),
    });
    owners.collect::<Vec<_>>().join(" + ")
}

#[test]
fn names_match_whatever_their_case_accents_and_order() {
    for (file, owner) in [
        ("Dupond.PY", "DUPOND Jean"),
        ("jean-dupond.py", "DUPOND Jean"),
        ("DupondJean_TP3.py", "DUPOND Jean"),
        ("jdupond.py", "DUPOND Jean"),
        ("jeu_de_des_dupond.py", "DUPOND Jean"),
        ("dasilva.py", "DA SILVA Maria"),
        ("lefe\u{300}vre.py", "LEFÈVRE Zoé"),
        ("zoe.py", "LEFÈVRE Zoé"),
        ("martin_lea.py", "MARTIN Léa"),
        ("martin_p.py", "MARTIN Paul"),
        ("martin roux.py", "ROUX Martin"),
        ("le.py", "LE Minh"),
        ("nguyen.py", "N'GUYEN-PETIT Anaïs"),
        ("le_goff.py", "LEGOFF Yann"),
        ("dupond_et_lefevre.py", "DUPOND Jean + LEFÈVRE Zoé"),
        ("Jean Dupond - mon super jeu.py", "DUPOND Jean"),
        ("projet/lefevre.py", "LEFÈVRE Zoé"),
    ] {
        assert_eq!(owners(file), owner, "{file}");
    }
}

#[test]
fn a_doubtful_name_is_not_guessed() {
    for (file, owner) in [
        ("martin.py", "?MARTIN Léa?MARTIN Paul"),
        ("dupond_pierre.py", "?DUPOND Jean"),
        ("alice_et_bob.py", "?DUPONT Alice"),
        ("Jean Lefèvre_3_assignsubmission_file/a.py", "?DUPOND Jean?LEFÈVRE Zoé"),
        ("jean_lefevre.py", "?DUPOND Jean?LEFÈVRE Zoé"),
        ("dupon.py", "?"),
        ("le_jeu.py", "?"),
    ] {
        assert_eq!(owners(file), owner, "{file}");
    }
}
