use dice_duel::DiceDuel;
use grader::{Points, Rubric};

#[test]
fn the_duel_is_out_of_twenty_with_both_penalties() {
    let rubric = Rubric::of::<DiceDuel>().unwrap();
    assert_eq!((rubric.criteria.len(), rubric.out_of()), (10, Points::new(20.0)));
    assert_eq!(rubric.penalties.late, Points::new(1.0));
    assert_eq!(rubric.penalties.copy, Points::new(10.0));
}
