fn main() -> std::process::ExitCode {
    morabis::morabis()
}
