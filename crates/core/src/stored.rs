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
        it.box_size.map_or(Ok::<_, ShapeError>(kind), |box_size| kind.with_box(box_size))
    }
);

#[derive(Serialize, Deserialize)]
struct StoredShape {
    kind: Kind,
    regions: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    constraints: Vec<Constraint>,
}

serde_as!(
    Shape => StoredShape,
    |shape| StoredShape { kind: shape.kind(), regions: shape.regions(), constraints: shape.constraints().to_vec() },
    |it| match it.regions.map_or(Shape::of(it.kind), |regions| Shape::jigsaw_with(&regions, it.kind.variants())) {
        Ok(shape) if shape.kind() != it.kind => Err(format!("the regions are those of a {shape}")),
        Ok(shape) if !it.constraints.is_empty() => shape.with_constraints(it.constraints).map_err(|error| error.to_string()),
        shape => shape.map_err(|error| error.to_string()),
    }
);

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
