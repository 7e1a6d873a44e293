//! Reads the names in a zip, which does not say reliably how they are encoded.

use std::path::Path;

use encoding_rs::{MACINTOSH, WINDOWS_1252};

/// Bytes 128 to 255 of code page 850, in which Windows zips names in western Europe. Its letters
/// from 128 to 165 are those of code page 437, the format's own default, but for `ø` and `Ø`.
const CODE_PAGE_850: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
    └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";

/// UTF-8 if it can be, or else the old encoding in which it reads most like a name.
pub(super) fn decode(raw: &[u8]) -> String {
    if let Ok(name) = str::from_utf8(raw) {
        return name.to_owned();
    }
    let dos = raw.iter().map(|&byte| match byte.checked_sub(128) {
        Some(index) => CODE_PAGE_850.chars().nth(index.into()).unwrap_or('?'),
        None => byte.into(),
    });
    let [mac, windows] =
        [MACINTOSH, WINDOWS_1252].map(|it| it.decode_without_bom_handling(raw).0.into_owned());
    // The last wins a tie.
    [mac, windows, dos.collect()].into_iter().max_by_key(|it| likelihood(it)).unwrap_or_default()
}

/// `unzip` leaves old encodings as they are in the names that it writes to disk.
pub(super) fn of_file(path: &Path) -> String {
    decode(path.file_name().unwrap_or_default().as_encoded_bytes())
}

/// The path without its empty parts, unless it leads out of the zip.
pub(super) fn enclosed(name: &str) -> Option<String> {
    let parts: Vec<_> = name.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
    let has_drive = matches!(name.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b':', ..]);
    let leaves = name.starts_with('/') || has_drive || parts.contains(&"..") || parts.is_empty();
    (!leaves).then(|| parts.join("/"))
}

fn likelihood(name: &str) -> i32 {
    let previous = std::iter::once(' ').chain(name.chars());
    let letters = previous.zip(name.chars()).filter(|(_, letter)| !letter.is_ascii());
    let scores = letters.map(|(previous, letter)| match letter.to_lowercase().next() {
        _ if letter.is_uppercase() && previous.is_lowercase() => -2,
        Some('é') => 4,
        Some('è' | 'ë' | 'ï' | 'ç') => 3,
        Some('à' | 'â' | 'ê' | 'î' | 'ô' | 'û' | 'ü' | 'œ' | 'ñ') => 2,
        _ if letter.is_alphabetic() => 1,
        _ => -2,
    });
    scores.sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_are_read_in_every_encoding() {
        assert_eq!(CODE_PAGE_850.chars().count(), 128);
        assert_eq!(decode(b"H\x82l\x8ane Fran\x87ois"), "Hélène François");
        assert_eq!(decode(b"LEF\xd4VRE Beno\x8ct"), "LEFÈVRE Benoît");
        for name in ["Hélène", "Noël", "Loïc", "François", "Lebœuf", "Éloïse", "Jérôme"] {
            assert_eq!(decode(name.as_bytes()), name);
            assert_eq!(decode(&WINDOWS_1252.encode(name).0), name);
            assert_eq!(decode(&MACINTOSH.encode(name).0), name);
        }
    }
}
