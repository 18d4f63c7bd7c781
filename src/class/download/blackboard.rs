//! Blackboard's names: the assignment's title, the user's name, a word in the site's language, and the time. Each
//! attempt has a receipt.
//!
//! ```text
//! Week 3_jdoe_attempt_2027-01-31-09-30-00_sol.py      Semaine 3_jdoe_Tentative_2027-01-31-09-30-00.txt
//! ```

use std::collections::HashSet;

use super::owner::{Attempt, Owner, Top, is_number};
use crate::class::gradebook::Gradebook;
use crate::class::listing::Listing;
use crate::class::person::Person;

const RECEIPT: &str = "receipt.txt";
const STAMP: [usize; 6] = [4, 2, 2, 2, 2, 2];

/// Its id still starts with the title. Both may have underscores, so only [`title`] can tell where that ends.
pub(super) fn owner(name: &str) -> Option<Owner> {
    let is_stamp = |text: &str| text.split('-').map(str::len).eq(STAMP) && text.split('-').all(is_number);
    let at = name.match_indices('_').map(|(at, _)| at).find(|&at| name.get(at + 1..at + 20).is_some_and(is_stamp))?;
    let (title_and_user, _word) = name[..at].rsplit_once('_')?;
    let file = match &name[at + 20..] {
        ".txt" => RECEIPT,
        "" => "",
        rest => rest.strip_prefix('_')?,
    };
    title_and_user.split_once('_').filter(|(_, user)| !user.is_empty())?;
    let person = Person::new(title_and_user, title_and_user);
    Some(Owner { person, attempt: Attempt::At(name[at + 1..at + 20].into()), file: file.into(), ..Owner::default() })
}

/// What all the names start with before the user's, if they have that in common, and whether that is certain.
pub(super) fn title(
    named: &[(&Top, &Owner)],
    listing: &mut Listing,
    gradebook: Option<&Gradebook>,
) -> Option<(String, bool)> {
    let ids: Vec<&str> = named.iter().map(|(_, owner)| &owner.person.id[..]).collect();
    let first = ids.first()?;
    let starts = first.match_indices('_').map(|(end, _)| &first[..=end]);
    let is_shared = |start: &&str| ids.iter().all(|id| id.len() > start.len() && id.starts_with(start));
    let titles: Vec<&str> = starts.filter(is_shared).collect();
    if titles.len() < 2 {
        return titles.first().map(|&title| (title.into(), true));
    }

    // A receipt begins as in `Name: Jane Doe (jdoe)`.
    let mut receipts = named.iter().filter(|(_, owner)| owner.file == RECEIPT);
    let by_receipt = receipts.find_map(|(top, owner)| {
        let text = listing.read(top.items.first()?.0, 1000).ok()?;
        let text = String::from_utf8_lossy(&text);
        let (_, user) = text.lines().next()?.trim_end().strip_suffix(')')?.rsplit_once('(')?;
        owner.person.id.strip_suffix(user).filter(|title| titles.contains(title))
    });
    let listed_users = |title: &&str| {
        let users: HashSet<&str> = ids.iter().map(|id| &id[title.len()..]).collect();
        users.into_iter().filter(|user| gradebook.is_some_and(|book| book.has_id(user))).count()
    };
    // One user is not enough to go against the likeliest: `van_berg` may be missing where `berg` is listed.
    let likeliest = likeliest(&titles);
    let is_borne_out = |title: &&str| listed_users(title) > usize::from(*title != likeliest);
    let by_roster = titles.iter().copied().rev().filter(is_borne_out).max_by_key(listed_users);
    let certain = by_receipt.or(by_roster);
    Some((certain.unwrap_or(likeliest).into(), certain.is_some()))
}

/// No user's name has a space, and few start with a number and an underscore.
fn likeliest<'a>(titles: &[&'a str]) -> &'a str {
    let last_part = |title: &'a str| title.trim_end_matches('_').rsplit('_').next().unwrap_or_default();
    let spaced = titles.iter().rposition(|title| last_part(title).contains(' ')).unwrap_or(0);
    let numbered = titles[spaced + 1..].iter().take_while(|title| is_number(last_part(title))).count();
    titles[spaced + numbered]
}
