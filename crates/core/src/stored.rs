//! How the value types are stored with serde. All that is read is checked.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::cell::MOST_CELLS;
use crate::name::serde_as_text;
use crate::set::Indexed;
use crate::{
    BoxSize, Cell, Constraint, Digit, DigitSet, Grid, Id, Kind, Shape, ShapeError, Size, VariantSet,
};

serde_as_text!(Id);
serde_as_text!(BoxSize);
serde_as_text!(VariantSet);

/// Stores `$type` as `$stored`. Reading it back may fail, with any error that prints.
#[doc(hidden)]
#[macro_export]
macro_rules! __serde_as {
    ($type:ty => $stored:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $stored = $write;
                write(self).serialize(to)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let read: fn($stored) -> Result<Self, _> = $read;
                read(<$stored>::deserialize(from)?).map_err(D::Error::custom)
            }
        }
    };
}
pub use __serde_as as serde_as;

serde_as!(Digit => u8, |it| it.get(), |it| Digit::new(it).ok_or("a digit is from 1 to 16"));
serde_as!(DigitSet => Vec<Digit>, |it| it.iter().collect(), |it| {
    Ok::<_, std::convert::Infallible>(it.into_iter().collect())
});
serde_as!(Cell => usize, |it| Cell::index(*it), |index| {
    (index < MOST_CELLS).then(|| Cell::from_index(index)).ok_or("no shape has such a cell")
});

#[derive(Serialize, Deserialize)]
struct StoredKind {
    size: Size,
    variant: VariantSet,
    #[serde(rename = "box")]
    box_size: Option<BoxSize>,
}

serde_as!(
    Kind => StoredKind,
    |kind| StoredKind { size: kind.size(), variant: kind.variants(), box_size: kind.box_size() },
    |it| {
        let kind = Kind::new(it.size, it.variant)?;
        it.box_size.map_or(Ok::<_, ShapeError>(kind), |box_size| kind.with_box_size(box_size))
    }
);

#[derive(Serialize, Deserialize)]
struct StoredShape {
    kind: Kind,
    regions: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    constraints: Vec<Constraint>,
}

impl StoredShape {
    fn of(shape: &Shape) -> Self {
        let constraints = shape.constraints().to_vec();
        Self { kind: shape.kind(), regions: shape.regions(), constraints }
    }

    fn check(self) -> Result<Shape, Box<dyn std::error::Error>> {
        let shape = match self.regions {
            Some(regions) => Shape::jigsaw_with_variants(&regions, self.kind.variants())?,
            None => Shape::of(self.kind)?,
        };
        if shape.kind() != self.kind {
            Err(format!("the regions are those of a {shape}").into())
        } else if self.constraints.is_empty() {
            Ok(shape)
        } else {
            Ok(shape.with_constraints(self.constraints)?)
        }
    }
}

serde_as!(Shape => StoredShape, StoredShape::of, StoredShape::check);

#[derive(Serialize, Deserialize)]
struct StoredGrid {
    shape: Shape,
    cells: String,
}

serde_as!(
    Grid => StoredGrid,
    |grid| StoredGrid { shape: grid.shape().clone(), cells: grid.to_string() },
    |it| Grid::parse(it.shape, &it.cells)
);
