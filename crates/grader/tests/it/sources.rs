//! Files as they are handed in, whatever the game.

use dice_duel::DiceDuel;
use game_core::files::decode;
use grader::{Behaviour, Judge, Points, Submission};

use crate::duel::grader;

#[test]
fn the_way_a_file_is_saved_changes_nothing() {
    let Some(grader) = grader() else { return };
    let model = DiceDuel::ASSIGNMENT.model_submission();
    let crlf = decode(&model.bytes).replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    let expected = grader.grade(&model).unwrap();
    for bytes in [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        crlf.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        crlf.chars().map(|letter| u8::try_from(letter).unwrap()).chain([0x1a]).collect(),
    ] {
        let mut submission = model.clone();
        submission.bytes = bytes;
        assert_eq!(grader.grade(&submission).unwrap(), expected);
    }
}

#[test]
fn a_file_that_holds_no_program_says_why() {
    let Some(grader) = grader() else { return };
    let nested = format!("x = {}{}", "[".repeat(5000), "]".repeat(5000));
    for (bytes, rule, behaviour, pending) in [
        (Vec::new(), "source.empty", Behaviour::Wrong, 0.0),
        (b"\xef\xbb\xbf \r\n".to_vec(), "source.empty", Behaviour::Wrong, 0.0),
        (b"PK\x03\x04\x14\0\0\0word/document.xml".to_vec(), "source.binary", Behaviour::Wrong, 0.0),
        (b"# TODO".to_vec(), "source.empty", Behaviour::Wrong, 0.0),
        (vec![0; 4096], "source.binary", Behaviour::Wrong, 0.0),
        (b"x = 1\n".repeat(100_000), "source.too-large", Behaviour::Unknown, 18.0),
        (b"x = 1\n".repeat(1_000_000), "source.too-large", Behaviour::Unknown, 18.0),
        (nested.into_bytes(), "source.too-large", Behaviour::Unknown, 18.0),
    ] {
        let grade = grader.grade(&Submission::new("roux.py", bytes).by("Roux")).unwrap();
        assert_eq!((grade.behaviour, grade.pending().value()), (behaviour, pending), "{rule}");
        assert_eq!(grade.mark(), Points::new(2.0), "only the file's name earns anything");
        assert_eq!(grade.criterion("works").unwrap().findings[0].rule.id(), rule);
    }
}
