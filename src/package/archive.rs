//! Unpacks a zip of a package. Each file gets a number for a name, so no path or link of the zip's reaches the disk.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, BufReader, Read};
use std::path::Path;

use tempfile::TempDir;
use zip::ZipArchive;

use super::bounds::{File, Tally, is_ignored, leaves, refusal, resolved};
use super::links::{Links, follow};
use crate::halt::Halt;
use crate::run::{cause, private_folder};
use crate::text::escaped;

const LONGEST_LINK: u64 = 4096;

type Zip = ZipArchive<BufReader<fs::File>>;

struct Item {
    index: usize,
    path: String,
    bytes: u64,
    is_link: bool,
}

pub(super) fn unpack(path: &Path) -> Result<(BTreeMap<String, File>, TempDir), Halt> {
    let file = crate::read::open_file(path).map_err(|error| refusal(cause(&error)))?;
    let mut zip = ZipArchive::new(BufReader::new(file)).map_err(|_| {
        Halt::cannot("it is no folder, and cannot be read as a zip", "name the problem's folder, or a zip of it")
    })?;
    let mut tally = Tally::default();
    let items = list(&mut zip, &mut tally)?;
    let (folder, mut files, mut links) = (private_folder()?, BTreeMap::new(), Links::new());
    for Item { index, path, bytes, is_link } in items {
        let failed = |error: io::Error| refusal(format!("cannot unpack {}: {}", escaped(&path), cause(&error)));
        let packed = zip.by_index(index).map_err(|error| failed(error.into()))?;
        if is_link {
            let target = io::read_to_string(packed.take(LONGEST_LINK)).map_err(failed)?;
            let target = resolved(&path, &target).ok_or_else(|| leaves(&path, "link"))?;
            links.insert(path, target);
            continue;
        }
        let place = folder.path().join(index.to_string());
        let unpacked = fs::File::create(&place).and_then(|mut file| io::copy(&mut packed.take(bytes + 1), &mut file));
        if unpacked.map_err(failed)? != bytes {
            return Err(refusal(format!("{} has not the size that the zip says", escaped(&path))));
        }
        files.insert(path, File { place, bytes });
    }
    follow(links, &mut files, &mut tally)?;
    Ok((files, folder))
}

/// All is checked before anything is unpacked.
fn list(zip: &mut Zip, tally: &mut Tally) -> Result<Vec<Item>, Halt> {
    let mut items = Vec::new();
    for index in 0..zip.len() {
        let damaged = |error: zip::result::ZipError| refusal(format!("it is damaged: {}", escaped(&error.to_string())));
        let file = zip.by_index_raw(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(file.name_raw());
        let path = resolved("", &name).ok_or_else(|| leaves(&name, "path"))?;
        if !name.ends_with(['/', '\\']) && !is_ignored(&path) {
            tally.add(&path, file.size())?;
            items.push(Item { index, path, bytes: file.size(), is_link: file.is_symlink() });
        }
    }
    Ok(items)
}
