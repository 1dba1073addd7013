//! The figures of docs/performance.md. `scripts/benchmark` runs this.

// The library exports no part of the machine, so the two layers that hold the tube are built in here.
#[allow(unused)]
#[path = "../../src/base/mod.rs"]
mod base;
#[allow(unused)]
#[path = "../../src/pc/mod.rs"]
mod pc;

#[cfg(target_os = "linux")]
mod console;
#[cfg(target_os = "linux")]
mod glass;
#[cfg(target_os = "linux")]
mod process;
#[cfg(target_os = "linux")]
#[allow(unused)]
#[path = "../devices/rig/mod.rs"]
mod rig;
#[cfg(target_os = "linux")]
mod window;

#[cfg(target_os = "linux")]
fn main() {
    if std::env::var_os(window::BARE_LOOP).is_some() {
        return window::bare_loop();
    }
    let home = tempfile::tempdir().unwrap();
    println!("| Figure | Morabis | Against |\n|---|---|---|");
    let asked = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    for (name, measure) in [
        ("window", window::measure as fn(&std::path::Path)),
        ("glass", glass::measure),
        ("console", console::measure),
    ] {
        if asked.is_empty() || asked.iter().any(|asked| asked == name) {
            measure(home.path());
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The benchmark needs Linux, for Xvfb and /proc.");
}
