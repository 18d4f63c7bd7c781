//! Windows, through a job object. All that an entry starts is in its job, and ends with it, even if the judge is killed.

#![expect(unsafe_code, reason = "no crate wraps these calls")]

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Wdk::System::SystemInformation::{NtQuerySystemInformation, SystemProcessInformation};
use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS, STATUS_INFO_LENGTH_MISMATCH};
use windows_sys::Win32::System::Diagnostics::Debug::{SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode};
use windows_sys::Win32::System::JobObjects::TerminateJobObject;
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};
use windows_sys::Win32::System::WindowsProgramming::{SYSTEM_PROCESS_INFORMATION, SYSTEM_THREAD_INFORMATION};

use super::{Tree, Usage};

/// A thread's states: ready, running, next to run, and ready but not yet given a processor.
const RUNNABLE: [u32; 4] = [1, 2, 3, 7];

// The standard library keeps the handle of the first thread to itself, so the process is resumed as a whole.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

pub(in crate::run) struct Processes(Job);

impl Processes {
    pub fn new() -> io::Result<Self> {
        // SAFETY: it takes no pointer. Children inherit the mode, so no dialog holds up one that crashes.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        Ok(Self(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?))
    }

    /// The program is in the job before it first runs. In a group of its own, Ctrl-C reaches the judge alone.
    pub fn start(&self, mut command: Command) -> io::Result<Child> {
        let mut child = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let resumed = self.0.assign_process(child.as_raw_handle() as isize).map_err(io::Error::from).and_then(|()| {
            // SAFETY: `child` keeps the handle open.
            let status = unsafe { NtResumeProcess(child.as_raw_handle()) };
            if status < 0 { Err(io::Error::other(format!("it cannot be resumed: {status:#X}"))) } else { Ok(()) }
        });
        resumed.inspect_err(|_| drop(child.kill())).map(|()| child)
    }

    /// Ends them all, and waits a while for that, since their files cannot be deleted before.
    pub fn end(&self) {
        // SAFETY: `self` keeps the handle open.
        unsafe { TerminateJobObject(self.0.handle() as HANDLE, 1) };
        let is_active = || self.0.query_basic_and_io_accounting_info().is_ok_and(|job| job.active_processes > 0);
        (0..2000).take_while(|_| is_active()).for_each(|_| std::thread::sleep(Duration::from_millis(1)));
    }

    /// With that of the processes that have ended.
    pub fn cpu(&self) -> Duration {
        let accounts = self.0.query_basic_and_io_accounting_info();
        accounts.map_or(Duration::ZERO, |job| job.total_user_time + job.total_kernel_time)
    }

    /// The peak of resident bytes of one process, which may have ended.
    pub fn peak_of(child: &Child) -> u64 {
        let counters = win32job::utils::get_process_memory_info(child.as_raw_handle() as isize);
        counters.map_or(0, |counters| counters.peak_working_set_size as u64)
    }
}

impl Tree for Processes {
    /// A look reads the list of all the system's threads.
    const TICK: Duration = Duration::from_millis(50);

    /// The job's own figure for memory would count pages that were never touched, such as those of a large array.
    fn usage(&self, _: u64) -> Usage {
        let (ids, list) = (self.0.query_process_id_list().unwrap_or_default(), system_list());
        let (mut usage, mut next) = (Usage::default(), Some(&list[..]));
        while let Some((process, rest)) =
            next.and_then(|rest| Some((record::<SYSTEM_PROCESS_INFORMATION>(rest)?, rest)))
        {
            if ids.contains(&(process.UniqueProcessId as usize)) {
                usage.processes += 1;
                usage.memory += process.WorkingSetSize as u64;
                let threads = rest[size_of_val(&process)..].chunks(size_of::<SYSTEM_THREAD_INFORMATION>());
                for thread in
                    threads.take(process.NumberOfThreads as usize).filter_map(record::<SYSTEM_THREAD_INFORMATION>)
                {
                    let [kernel, user, _created] = thread.Reserved1;
                    usage.cpu += Duration::from_nanos(100 * (kernel + user) as u64);
                    usage.is_runnable |= RUNNABLE.contains(&thread.ThreadState);
                }
            }
            next = rest.get(process.NextEntryOffset as usize..).filter(|_| process.NextEntryOffset > 0);
        }
        // Wine keeps no accounts for a job.
        Usage { cpu: usage.cpu.max(self.cpu()), ..usage }
    }
}

/// A record for each process, followed by one for each of its threads.
fn system_list() -> Vec<u8> {
    let mut bytes = 1 << 20;
    loop {
        let mut list = vec![0u64; bytes as usize / 8];
        let room = size_of_val(&list[..]) as u32;
        // SAFETY: the buffer has that room, and is aligned for the records.
        match unsafe { NtQuerySystemInformation(SystemProcessInformation, list.as_mut_ptr().cast(), room, &mut bytes) }
        {
            STATUS_INFO_LENGTH_MISMATCH => bytes = 2 * bytes.max(room),
            0.. => return bytemuck::cast_slice(&list)[..bytes.min(room) as usize].to_vec(),
            _ => return Vec::new(),
        }
    }
}

/// Only for the records of that list.
fn record<T: Copy>(bytes: &[u8]) -> Option<T> {
    // SAFETY: the bytes are enough, and any are valid for these structs of numbers and raw pointers.
    (bytes.len() >= size_of::<T>()).then(|| unsafe { bytes.as_ptr().cast::<T>().read_unaligned() })
}
