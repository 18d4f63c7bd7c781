//! Whether a program is this gridwalk, and would start on Gradescope. It may be for another system than this one, so it
//! is read, not run.

use elf::ElfBytes;
use elf::abi::{EM_X86_64, PT_INTERP, SHT_GNU_VERNEED, VER_FLG_WEAK};
use elf::endian::AnyEndian;
use elf::gnu_symver::VerNeedIterator;

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Every gridwalk of this version has these bytes, since it has this check.
static SIGNATURE: &str = concat!("[this is gridwalk ", env!("CARGO_PKG_VERSION"), "]");
/// Of Gradescope's usual image, Ubuntu 22.04.
const LOADER: &[u8] = b"/lib64/ld-linux-x86-64.so.2\0";
const GLIBC: (u32, u32) = (2, 35);

/// An error goes on from the file's name.
pub(crate) fn check_binary(bytes: &[u8]) -> Result<(), String> {
    let program = ElfBytes::<AnyEndian>::minimal_parse(bytes).ok().filter(|it| it.ehdr.e_machine == EM_X86_64);
    let program = program.ok_or("is no program for Linux on x86-64, which Gradescope runs")?;
    if memchr::memmem::find(bytes, std::hint::black_box(SIGNATURE).as_bytes()).is_none() {
        return Err(format!("is not gridwalk {VERSION}"));
    }
    let loader = program.segments().and_then(|segments| segments.iter().find(|segment| segment.p_type == PT_INTERP));
    if loader.is_some_and(|loader| program.segment_data(&loader).ok() != Some(LOADER)) {
        return Err("needs a C library that Gradescope's image does not have".into());
    }
    match newest_glibc(&program).filter(|&needed| needed > GLIBC) {
        Some((major, minor)) => {
            Err(format!("needs glibc {major}.{minor}, and Gradescope's image has {}.{}", GLIBC.0, GLIBC.1))
        }
        None => Ok(()),
    }
}

/// The newest version of the C library that it cannot do without; none if it is linked statically.
fn newest_glibc(program: &ElfBytes<AnyEndian>) -> Option<(u32, u32)> {
    let sections = program.section_headers()?;
    let needs = sections.iter().find(|section| section.sh_type == SHT_GNU_VERNEED)?;
    let names = program.section_data_as_strtab(&sections.get(needs.sh_link as usize).ok()?).ok()?;
    let (data, _) = program.section_data(&needs).ok()?;
    let libraries = VerNeedIterator::new(program.ehdr.endianness, program.ehdr.class, needs.sh_info.into(), 0, data);
    let versions = libraries.flat_map(|(_, versions)| versions).filter(|version| version.vna_flags & VER_FLG_WEAK == 0);
    let number = |name: &str| {
        let mut parts = name.strip_prefix("GLIBC_")?.split('.').map(str::parse);
        Some((parts.next()?.ok()?, parts.next()?.ok()?))
    };
    versions.filter_map(|version| number(names.get(version.vna_name as usize).ok()?)).max()
}
