//! Bytes to a map, with notes and places.
//!
//! A clean file takes the [`quick`] path, which hands out its rows as they are. At the first doubt reading starts
//! again in the [`forgiving`] path, which alone words notes and refusals about a file's form.

mod alphabet;
mod build;
mod caption;
mod cells;
mod draft;
mod error;
mod fence;
pub(crate) mod forgiving;
mod list;
mod margin;
mod methods;
mod options;
pub(crate) mod quick;
mod row;
mod sheet;
mod size_line;
mod source;
mod square;
mod stream;
#[cfg(test)]
mod tests;
mod utf8;
mod watch;

#[cfg(feature = "cli")]
pub(crate) use self::alphabet::Meaning;
pub(crate) use self::build::{from_fn, set};
pub use self::error::{ReadError, ReadErrorKind};
pub(crate) use self::methods::map_methods;
pub use self::options::ReadOptions;
pub(crate) use self::source::MapSource;
#[cfg(feature = "cli")]
pub(crate) use self::source::open_file;
pub(crate) use self::watch::Watch;
use crate::map::{Legend, Map};

pub(crate) fn from_reader(
    reader: impl std::io::Read,
    legend: &Legend,
    options: &ReadOptions,
) -> Result<Map, ReadError> {
    from_source(&MapSource::from_reader(reader, options.most_cells(legend))?, legend, options)
}

pub(crate) fn from_source(source: &MapSource, legend: &Legend, options: &ReadOptions) -> Result<Map, ReadError> {
    let map = quick::read(source, legend, options).unwrap_or_else(|| forgiving::read(source, legend, options))?;
    options.check_size(map.grid.size(), legend).map(|()| map)
}

/// For what is text already. It needs no decoder, whose tables would be a fifth of the playground.
#[cfg(feature = "web")]
pub(crate) fn from_text(text: &str, legend: &Legend, options: &ReadOptions) -> Result<Map, ReadError> {
    let text = utf8::text(text.trim_start_matches('\u{feff}').as_bytes())?;
    let map = forgiving::read_text(text, &alphabet::Alphabet::new(legend, &options.signs)?, options)?;
    options.check_size(map.grid.size(), legend).map(|()| map)
}
