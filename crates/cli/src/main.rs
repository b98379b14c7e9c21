fn main() -> std::process::ExitCode {
    bulkhead::run()
}
