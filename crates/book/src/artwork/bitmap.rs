//! Opaque pixels.

/// Rows from the top, each from the left.
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Bitmap {
    pub fn from_fn(width: usize, height: usize, at: impl Fn(usize, usize) -> [u8; 3]) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        (0..height).for_each(|y| pixels.extend((0..width).map(|x| at(x, y))));
        Self { width, height, pixels }
    }

    /// With one pixel for each square of `factor` to a side.
    pub fn reduced(self, factor: usize) -> Self {
        if factor <= 1 {
            return self;
        }
        Self::from_fn(self.width.div_ceil(factor), self.height.div_ceil(factor), |x, y| {
            let (mut sums, mut count) = ([0; 3], 0);
            for row in self.pixels.chunks(self.width).skip(y * factor).take(factor) {
                for pixel in row[x * factor..].iter().take(factor) {
                    sums = std::array::from_fn(|part| sums[part] + usize::from(pixel[part]));
                    count += 1;
                }
            }
            sums.map(|sum| ((sum + count / 2) / count) as u8)
        })
    }

    /// After the turn and the mirroring that an Exif `orientation` asks for.
    pub(super) fn oriented(self, orientation: u32) -> Self {
        let Self { width, height, .. } = self;
        let (mirrors_x, mirrors_y) = match orientation {
            2 | 8 => (true, false),
            3 | 7 => (true, true),
            4 | 6 => (false, true),
            5 => (false, false),
            _ => return self,
        };
        let at = |x: usize, y: usize| {
            let x = if mirrors_x { width - 1 - x } else { x };
            self.pixels[if mirrors_y { height - 1 - y } else { y } * width + x]
        };
        match is_sideways(orientation) {
            true => Self::from_fn(height, width, |x, y| at(y, x)),
            false => Self::from_fn(width, height, at),
        }
    }
}

/// Whether a picture of this Exif `orientation` is stored with its rows as columns.
pub fn is_sideways(orientation: u32) -> bool {
    (5..=8).contains(&orientation)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbered() -> Bitmap {
        Bitmap::from_fn(3, 2, |x, y| [(y * 3 + x) as u8 * 10; 3])
    }

    fn numbers(bitmap: &Bitmap) -> (usize, Vec<u8>) {
        (bitmap.width, bitmap.pixels.iter().map(|pixel| pixel[0]).collect())
    }

    #[test]
    fn a_photograph_that_was_taken_sideways_is_stood_upright() {
        assert_eq!(numbers(&numbered().oriented(3)), (3, vec![50, 40, 30, 20, 10, 0]));
        assert_eq!(numbers(&numbered().oriented(6)), (2, vec![30, 0, 40, 10, 50, 20]));
        assert_eq!(numbers(&numbered().oriented(8)), (2, vec![20, 50, 10, 40, 0, 30]));
    }

    #[test]
    fn a_reduced_pixel_is_the_mean_of_those_that_are_there() {
        assert_eq!(numbers(&numbered().reduced(2)), (2, vec![20, 35]));
    }
}
