//! Records taken apart into columns, which the workers do.

use super::leaf::Leaf;
use super::nested::{CONSTRAINTS, ColumnType, NESTED_STEPS, STEPS};
use crate::field::{Field, NamedField};
use crate::record::Record;
use crate::run::Worker;
use crate::write::spec::OutputSpec;
use crate::write::value::FieldValue;

/// The column of `field`, in parquet's own notation. Any value may be null.
pub fn schema_of(field: Field, spec: &OutputSpec) -> String {
    let member = match field {
        Field::Index
        | Field::Clues
        | Field::Effort
        | Field::Size
        | Field::Copy
        | Field::Depth
        | Field::Solutions => ColumnType::Integer,
        Field::Rating => ColumnType::Number,
        Field::Date => return "optional int32 date (DATE);".into(),
        Field::Techniques | Field::SolutionList => ColumnType::List(&ColumnType::Text),
        _ => structs_of(field, spec).unwrap_or(ColumnType::Text),
    };
    member.schema("optional", field.name())
}

/// The type of `field`, if it is a list of structs.
fn structs_of(field: Field, spec: &OutputSpec) -> Option<ColumnType> {
    match field {
        Field::Steps if spec.is_nested => Some(NESTED_STEPS),
        Field::Steps => Some(STEPS),
        Field::Constraints => Some(CONSTRAINTS),
        _ => None,
    }
}

/// Consecutive records, column by column.
pub struct ColumnBatch {
    pub count: usize,
    pub leaves: Vec<Leaf>,
}

impl ColumnBatch {
    pub fn new(spec: &OutputSpec, records: &[&Record], worker: &Worker) -> Self {
        let mut leaves = Vec::new();
        for field in spec.fields.iter().map(NamedField::field) {
            let values = records.iter().map(|record| FieldValue::of(field, record, worker));
            if let Some(structs) = structs_of(field, spec) {
                let lists = values.map(|value| match value {
                    Some(FieldValue::Steps(steps)) => serde_json::to_value(steps).ok(),
                    Some(FieldValue::Constraints(all)) => serde_json::to_value(all).ok(),
                    _ => None,
                });
                leaves.extend(structs.leaves_of(lists));
            } else {
                let mut leaf = Leaf::default();
                values.for_each(|value| leaf.push_value(value, spec.blank));
                leaf.bytes.shrink_to_fit();
                leaves.push(leaf);
            }
        }
        Self { count: records.len(), leaves }
    }
}
