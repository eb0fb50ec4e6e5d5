//! QR codes.

use qrcodegen::{QrCode, QrCodeEcc};
use sudoku_press_common::Result;
use sudoku_press_common::internal::{error, option};

use crate::contour::Contour;
use crate::geometry::{Length, Point, Rect};
use crate::page::{Ink, Page};

/// The least side of one square of a code: five dots at 300 dpi, which a phone reads from a page.
const MODULE: Length = Length::mm(0.4234);
/// Phones do not focus on a smaller code.
const LEAST_SIDE: Length = Length::mm(13.0);
/// A longer text gets less protection from smudges, which keeps its code smaller.
const SHORT: usize = 120;
/// The paper that stays white around a code. It is four squares of the coarsest.
pub const QUIET: Length = Length::mm(2.5);

fn encode(text: &str) -> Result<QrCode> {
    let protection = if text.len() <= SHORT { QrCodeEcc::Medium } else { QrCodeEcc::Low };
    QrCode::encode_text(text, protection).map_err(|_| {
        error!(
            "{} comes to {} bytes, and a QR code holds 2,953; shorten it",
            option("qr"),
            text.len()
        )
    })
}

/// The side at which a code of `length` bytes can be read.
pub fn side(length: usize) -> Result<Length> {
    Ok((MODULE * f64::from(encode(&"x".repeat(length))?.size())).max(LEAST_SIDE))
}

/// Draws the code of `text` in `square`, as one shape so that no seam shows between its rows.
pub fn draw(page: &mut Page, square: Rect, text: &str) -> Result<()> {
    let code = encode(text)?;
    let step = square.width / f64::from(code.size());
    let corner = |(x, y)| square.top_left() + Point::new(step * f64::from(x), step * f64::from(y));
    let mut bars = Vec::new();
    for y in 0..code.size() {
        let columns = Vec::from_iter(0..code.size());
        let runs =
            columns.chunk_by(|&one, &next| code.get_module(one, y) == code.get_module(next, y));
        for run in runs.filter(|run| code.get_module(run[0], y)) {
            let (left, right) = (run[0], run[0] + run.len() as i32);
            bars.push(Contour::polygon(
                [(left, y), (right, y), (right, y + 1), (left, y + 1)].map(corner),
            ));
        }
    }
    page.paint(bars.into_iter().collect(), Some(Ink::BLACK), None);
    Ok(())
}
