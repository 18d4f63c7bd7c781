//! Numbers as a spreadsheet has them: with a decimal point or a decimal comma, and perhaps with the thousands parted.

/// The number, if it is one where `mark` is the decimal mark.
pub(super) fn read(text: &str, mark: char) -> Option<f64> {
    let (whole, fraction) = text.split_once(mark).unwrap_or((text, "0"));
    let groups: Vec<&str> = whole.split(['.', ',', ' ', '\u{a0}', '\u{202f}', '\'', '’']).collect();
    let is_grouped_well = match groups[..] {
        [_] => true,
        [first, ref rest @ ..] => {
            (1..=3).contains(&first.len()) && !first.starts_with('0') && rest.iter().all(|group| group.len() == 3)
        }
        [] => false,
    };
    let is_digits = |part: &&str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_number = is_grouped_well && groups.iter().chain([&fraction]).all(is_digits);
    is_number.then(|| format!("{}.{fraction}", groups.concat()).parse().ok())?
}

pub(super) fn is_number(text: &str) -> bool {
    read(text, '.').or(read(text, ',')).is_some()
}

/// The decimal mark, if the text is a number with only one of the two. `1,000` and `20` show none.
pub(super) fn mark_in(text: &str) -> Option<char> {
    match (read(text, '.'), read(text, ',')) {
        (Some(_), None) => Some('.'),
        (None, Some(_)) => Some(','),
        _ => None,
    }
}

/// A score out of 100 as its share of some points, to two places.
pub(super) fn share(score: f64, points: f64, mark: char) -> String {
    let share = ((score * points).round() / 100.0).min(points);
    share.to_string().replace('.', mark.encode_utf8(&mut [0; 4]))
}
