use intake::Moment;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn days(deadline: &str, handed_in: &str) -> u32 {
    Moment::parse(handed_in).unwrap().days_after(&Moment::parse(deadline).unwrap())
}

#[test]
fn every_spelling_gives_the_same_moment() {
    for written in [
        "13/12/2022 22h05",
        "13/12/22 à 22 h 05",
        "13.12.2022 22:05:00",
        "2022/12/13 22:05",
        "2022-12-13T22:05:00.000",
        "mardi 13 décembre 2022, 22:05",
        "mar. 13 déc. 2022 22:05",
        "mar. 13/12/2022 22:05",
        "Tuesday, 13 December 2022, 10:05 PM",
        "December 13th, 2022 at 10:05\u{202f}pm",
    ] {
        assert_eq!(Moment::parse(written), Moment::parse("2022-12-13 22:05"), "{written}");
    }
}

#[test]
fn each_day_begun_counts() {
    for deadline in ["14/12/2022 23h59", "2022-12-14T23:59:00", "2022-12-14T23:59:59", "14/12/2022"]
    {
        assert_eq!(days(deadline, "01/12/2022 08:00"), 0);
        assert_eq!(days(deadline, "14/12/2022 23:59:59"), 0);
        assert_eq!(days(deadline, "15/12/2022 00:00"), 1);
        assert_eq!(days(deadline, "15/12/2022 23:59:59"), 1);
        assert_eq!(days(deadline, "16/12/2022 00:05"), 2);
    }
    assert_eq!(days("14/12/2022 18h", "Wednesday, 14 December 2022, 12:30 AM"), 0);
    assert_eq!(days("14/12/2022 18h", "14/12/2022"), 0);
    assert_eq!(days("14/12/2022 18h", "14/12/2022 18:01"), 1);
}

#[test]
fn zones_are_respected() {
    assert_eq!(days("2022-12-14T23:59+01:00", "2022-12-14T23:30:00Z"), 1);
    assert_eq!(days("2022-12-14T23:59+01:00", "2022-12-15T00:30:00+0200"), 0);
    assert_eq!(days("2022-12-14T23:59+01:00", "14/12/2022 23:30"), 0);
}

#[test]
fn what_is_no_date_or_could_be_two_is_refused() {
    for written in [
        "demain",
        "31/02/2022",
        "12/14/2022",
        "14/12",
        "14/12/2022 25h",
        "44909",
        "12/11/2022 9:00 PM",
        "2022-12-14 10:00 EST",
    ] {
        assert!(Moment::parse(written).unwrap_err().en.contains(written), "{written}");
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(5), ..Config::default() })]

    #[test]
    fn any_text_is_read_or_quoted_back(written in "(14/12/2022 )?([0-9]{1,5}|[/:hTZ+é€ -]|mars|pm){0,9}") {
        match Moment::parse(&written) {
            Ok(moment) => prop_assert_eq!(moment.days_after(&moment), 0),
            Err(cause) => prop_assert!(cause.fr.contains(&written)),
        }
    }
}
