fn main() -> std::process::ExitCode {
    morabis::morsetup()
}
