use proptest::prelude::*;

use super::*;

/// All that one cut of a band makes of a text.
fn cuts(text: &str, band: std::ops::Range<usize>) -> Vec<String> {
    let counts = Outline::of(text).all_counts().into_iter().filter(|count| count.items() >= band.end);
    counts
        .flat_map(|count| Vec::from_iter(count.mends().iter().map(|&it| count.cut(text, band.clone(), it).0)))
        .collect()
}

#[test]
fn a_cut_keeps_each_usual_form() {
    for (text, wanted) in [
        ("4\n7 8 9 6\n5 6 7 8\n", "2\n7 6\n5 8\n"),
        ("4 5\nabcde\nfghij\nklmno\npqrst\n", "2 5\nabcde\npqrst\n"),
        ("4 5\nabcde\nfghij\nklmno\npqrst\n", "4 3\nade\nfij\nkno\npst\n"),
        ("4\nabcd\nefgh\nijkl\nmnop\n", "2\nad\nmp\n"),
        ("4 4\nabcd\nefgh\nijkl\nmnop\n", "2 4\nabcd\nmnop\n"),
        ("x\n4 10 20 30 40\n", "x\n2 10 40\n"),
        ("5\n5 3 1 4 2\n", "3\n3 2 1\n"),
        ("5 1\n9 8 7 6 9\n2 5\n", "3 1\n9 6 9\n1 3\n"),
        ("5\n4 2\n2 5\n5 1\n3 1\n", "3\n3 1\n2 1\n"),
        ("4 3\n7 7\n8 8\n9 9\n6 6\n1 1\n2 2\n3 3\n", "4 1\n7 7\n8 8\n9 9\n6 6\n1 1\n"),
        ("hello\nworld!\n", "hlo\nworld!\n"),
    ] {
        assert!(cuts(text, 1..3).contains(&wanted.into()), "{text:?}: {:?}", cuts(text, 1..3));
    }
}

#[test]
fn a_count_can_be_cut_again() {
    let text = "4 2\n1 1\n2 2\n3 3\n4 4\n5 6 7 8\n";
    let (text, count) = Outline::of(text).whole_counts()[0].cut(text, 0..2, Mend::Nothing);
    assert_eq!(count.cut(&text, 1..2, Mend::Nothing).0, "1 2\n3 3\n7\n");
}

#[test]
fn a_bound_shrinks_with_the_labels_below_it() {
    let text = "900 2\n17 850 5000\n850 33 7000\n";
    let outline = Outline::of(text);
    assert!(outline.numbers(text).all_smaller().any(|it| it == "3 2\n1 3 5000\n3 2 7000\n"));
}

proptest! {
    #[test]
    fn any_text_can_be_cut_and_varied(text in "([0-4aé]{0,2}[ \n]|-9223372036854775808 |18446744073709551615\n){0,14}", seed: u64) {
        let outline = Outline::of(&text);
        for cut in cuts(&text, 0..1).into_iter().chain(cuts(&text, 1..2)) {
            prop_assert!(cut.lines().count() <= text.lines().count());
        }
        let numbers = outline.numbers(&text);
        for other in numbers.all_smaller().chain((0..numbers.count()).flat_map(|nth| numbers.one_smaller(nth))) {
            prop_assert_eq!(other.split_whitespace().count(), text.split_whitespace().count());
        }
        prop_assert!(variation(&[&text], &mut crate::random::Random::new(seed, 0)).lines().count() <= text.lines().count());
    }
}
