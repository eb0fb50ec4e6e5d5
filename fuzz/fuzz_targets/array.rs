//! NumPy arrays: a line with the end of the header, and then the values.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let length = data.iter().position(|&byte| byte == b'\n').unwrap_or(data.len());
    let start = b"{'descr': '";
    let length = ((start.len() + length) as u16).to_le_bytes();
    sudoku_press_fuzz::check("", &[&b"\x93NUMPY\x01\0"[..], &length, start, data].concat());
});
