//! What `scripts/check_licences.py` cannot see in a crate's manifest.

use std::fs;

#[test]
fn the_program_holds_no_colour_profile() {
    // `printpdf` has one under terms of Adobe's, which is linked in once its serializer is called.
    let program = fs::read(crate::support::PROGRAM).unwrap();
    let holds = |text: &str| memchr::memmem::find(&program, text.as_bytes()).is_some();
    assert!(holds("SUDOKU_PRESS_SIMD") && !holds("prtrCMYKLab"));
}
