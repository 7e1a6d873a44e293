//! Numbers as each language writes them, with no digit that the error does not support.

use game_core::{Lang, tr};

use crate::Figure;

/// How many significant digits a figure gets when its error does not show.
const DIGITS: i32 = 6;

/// `1 000 000` or `1,000,000`.
pub(crate) fn whole(number: u64, lang: Lang) -> String {
    decimal(number as f64, 0, lang)
}

pub(super) fn decimal(number: f64, decimals: i32, lang: Lang) -> String {
    let plain = format!("{number:.*}", decimals.max(0) as usize);
    let (units, fraction) = plain.split_at(plain.find('.').unwrap_or(plain.len()));
    let mut text = String::new();
    for (index, digit) in units.chars().enumerate() {
        if index > 0 && (units.len() - index).is_multiple_of(3) {
            text.push(lang.pick('\u{a0}', ','));
        }
        text.push(digit);
    }
    text + &fraction.replace('.', lang.pick(",", "."))
}

/// `31,8302`, `12` or `1,50000 × 10⁻⁸`. A number that needs fewer digits gets fewer.
pub(super) fn significant(number: f64, digits: i32, lang: Lang) -> String {
    let (scaled, power) = split_power(number);
    let most = (digits - 1 - magnitude(scaled)).max(0);
    let is_enough = |decimals: &i32| {
        format!("{scaled:.*}", *decimals as usize)
            .parse()
            .is_ok_and(|shown: f64| (shown - scaled).abs() <= scaled * 2.0 * f64::EPSILON)
    };
    decimal(scaled, (0..most).find(is_enough).unwrap_or(most), lang) + &times_ten_to(power)
}

/// `12,5 %`. What is neither impossible nor certain is not rounded to look so.
pub(super) fn percent(chance: f64, lang: Lang) -> String {
    let number = match chance * 100.0 {
        0.0 => "0".to_owned(),
        ..0.05 => format!("< {}", decimal(0.1, 1, lang)),
        99.95..99.999_999_999 => format!("> {}", decimal(99.9, 1, lang)),
        percent => decimal(percent, 1, lang),
    };
    number + percent_sign(lang)
}

pub(super) fn percent_sign(lang: Lang) -> &'static str {
    lang.pick("\u{a0}%", "%")
}

/// `10,6886 %`, `31,83 ± 0,04` or `infini`.
pub(super) fn figure(figure: &Figure, is_chance: bool, lang: Lang) -> String {
    let Some(value) = figure.value else { return tr!(lang, "infini", "infinite") };
    let (scale, sign) = if is_chance { (100.0, percent_sign(lang)) } else { (1.0, "") };
    let (value, error) = (value * scale, figure.error * scale);
    // A number that is whole but for its last digits is not passed off as 0 % or 100 %.
    let is_whole = figure.exact.as_ref().is_some_and(|fraction| fraction.ends_with("/1"));
    let number = if is_chance && !is_whole && value + error < 1e-280 {
        format!("< 1{}", times_ten_to(-280))
    } else if error > value * 1e-7 {
        with_error(value, error, lang)
    } else if is_chance && !is_whole && value > 99.999_95 {
        format!("> {}", decimal(99.9999, 4, lang))
    } else {
        significant(value, DIGITS, lang)
    };
    format!("{}{number}{sign}", if figure.lower_bound { "≥ " } else { "" })
}

/// The error keeps two digits. It is rounded up, to cover the rounding of the value too.
fn with_error(value: f64, error: f64, lang: Lang) -> String {
    let (_, power) = split_power(value.max(error));
    let [value, error] = [value, error].map(|number| number / 10_f64.powi(power));
    let decimals = (1 - magnitude(error)).max(0);
    let scale = 10_f64.powi(decimals);
    let shown = (value * scale).round();
    let error = (error * scale + (shown - value * scale).abs()).ceil();
    let [value, error] = [shown, error].map(|number| decimal(number / scale, decimals, lang));
    match power {
        0 => format!("{value} ± {error}"),
        _ => format!("({value} ± {error}){}", times_ten_to(power)),
    }
}

/// Takes a power of ten out of a number that would be too long to read.
fn split_power(number: f64) -> (f64, i32) {
    match magnitude(number) {
        -5..9 => (number, 0),
        power => (number / 10_f64.powi(power), power),
    }
}

/// The power of ten of the first digit.
fn magnitude(number: f64) -> i32 {
    if number > 0.0 { (number.log10().floor() as i32).max(-300) } else { 0 }
}

fn times_ten_to(power: i32) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raise = |sign: char| sign.to_digit(10).map_or('⁻', |digit| RAISED[digit as usize]);
    match power {
        0 => String::new(),
        _ => format!(" × 10{}", power.to_string().chars().map(raise).collect::<String>()),
    }
}

#[cfg(test)]
mod tests {
    use dashu_ratio::RBig;

    use super::*;

    #[test]
    fn each_language_has_its_separators() {
        assert_eq!(decimal(1_234_567.891, 2, Lang::Fr), "1\u{a0}234\u{a0}567,89");
        assert_eq!(decimal(1_234_567.891, 2, Lang::En), "1,234,567.89");
    }

    #[test]
    fn a_figure_shows_only_what_is_known() {
        let tiny = RBig::from(10).pow(-400);
        for (value, is_chance, shown) in [
            (Figure::within(31.830_204, 1e-14), false, "31.8302"),
            (Figure::within(31.8349, 0.0412), false, "31.835 ± 0.042"),
            (Figure::within(4.987e28, 2.13e25), false, "(4.9870 ± 0.0022) × 10²⁸"),
            (Figure::within(1.234_567_8e-11, 1e-27), true, "1.23457 × 10⁻⁹%"),
            (Figure::within(0.0, 0.0369), true, "0.0 ± 3.7%"),
            (Figure::exactly(&RBig::ONE), true, "100%"),
            (Figure::exactly(&(RBig::ONE - &tiny)), true, "> 99.9999%"),
            (Figure::exactly(&tiny), true, "< 1 × 10⁻²⁸⁰%"),
            (Figure::INFINITE, false, "infinite"),
        ] {
            assert_eq!(figure(&value, is_chance, Lang::En), shown);
        }
    }
}
