//! What cannot be made is refused with the reason.

use crate::support::Scratch;

#[test]
fn a_variant_that_cannot_be_made_says_why() {
    let scratch = Scratch::new();
    for (flags, reason) in [
        ("--variant samurai+jigsaw", "both layouts"),
        ("--variant samurai --size 6", "9×9 only"),
        ("--variant killer --size 12", "markings go up to 9×9"),
        ("--variant anti-king --size 4", "found no full 4×4 anti-king grid"),
        ("--variant non-consecutive+consecutive", "nothing to mark"),
        ("--variant twin --symmetry mirror", "use one of rotate180"),
        ("--variant thermo --technique innie", "no thermo puzzle needs innie"),
        ("--variant killer --method permutation --clues 82", "at most 80 clues"),
        ("--variant sandwich", "`sandwich`"),
    ] {
        scratch.run(&format!("generate --format jsonl {flags}")).fails(2, &[reason]);
    }
}
