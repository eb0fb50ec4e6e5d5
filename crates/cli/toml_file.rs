//! Reading TOML files.
