//! The console on Windows: none for a double click, and an orderly end when one is closed.
//!
//! The program is a console program, since a shell waits for no other kind and hands it no keys.
//! Its manifest asks for no console of its own, but older systems still make one.

use std::{
    io::{self, IsTerminal},
    os::windows::io::AsRawHandle,
    ptr,
    sync::LazyLock,
    thread,
};

use signal_hook::{consts::SIGTERM, low_level::raise};
use windows_sys::{
    Win32::{
        System::Console::*,
        UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW},
    },
    core::{BOOL, w},
};

/// Whether no shell started us and no file takes our errors, so that they would vanish with us.
pub fn is_alone() -> bool {
    static IS_ALONE: LazyLock<bool> = LazyLock::new(|| {
        // SAFETY: there is room for the one process that is asked for.
        let sharers = unsafe { GetConsoleProcessList(&mut 0, 1) };
        sharers <= 1 && (io::stderr().is_terminal() || io::stderr().as_raw_handle().is_null())
    });
    *IS_ALONE
}

/// For what a double click starts that has no window to run in.
pub fn open() {
    if is_alone() {
        // SAFETY: it does nothing if there is a console already.
        unsafe { AllocConsole() };
    }
}

/// A shell's console stays.
pub fn close() {
    if is_alone() {
        // SAFETY: the handles are forgotten first, or a file opened later could be taken for one.
        unsafe {
            for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
                SetStdHandle(stream, ptr::null_mut());
            }
            FreeConsole();
        }
    }
}

pub fn show_error(text: &str) {
    close();
    let text = Vec::from_iter(text.encode_utf16().chain([0]));
    let style = MB_ICONERROR | MB_SETFOREGROUND;
    // SAFETY: both strings end in a zero.
    unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), w!("Morabis"), style) };
}

/// Makes a SIGTERM of Ctrl+Break and of the console's closing, which would both end us at once.
pub fn terminate_on_closing() -> io::Result<()> {
    extern "system" fn handle(event: u32) -> BOOL {
        if event == CTRL_C_EVENT || raise(SIGTERM).is_err() {
            return false.into();
        }
        // Windows ends the process when this returns, or else after five seconds.
        loop {
            thread::park();
        }
    }
    // SAFETY: the handler may run on any thread at any time.
    match unsafe { SetConsoleCtrlHandler(Some(handle), true.into()) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
