//! The errors of `serde_json` in our messages.

/// What `error` says, on one line, and without a place that is not the file's.
pub fn cause_of(error: &serde_json::Error) -> String {
    error.to_string().split(" at line").next().unwrap_or_default().replace(char::is_control, " ")
}
