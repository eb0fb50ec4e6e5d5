//! PNG files to give to a book.

use png::ColorType;

pub fn encoded(width: u32, height: u32, colour_type: ColorType, samples: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(colour_type);
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    bytes
}

/// One that is all of one `colour`.
pub fn plain_png(width: u32, height: u32, colour: [u8; 3]) -> Vec<u8> {
    encoded(width, height, ColorType::Rgb, &colour.repeat((width * height) as usize))
}
