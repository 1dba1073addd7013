//! The figures of docs/performance.md. `scripts/benchmark` runs this.

#[cfg(target_os = "linux")]
mod console;
#[cfg(target_os = "linux")]
mod process;
#[cfg(target_os = "linux")]
mod window;

#[cfg(target_os = "linux")]
fn main() {
    let home = tempfile::tempdir().unwrap();
    println!("| Figure | Morabis | Against |\n|---|---|---|");
    window::measure(home.path());
    console::measure(home.path());
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The benchmark needs Linux, for Xvfb and /proc.");
}
