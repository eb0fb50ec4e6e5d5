//! The blanks that phrases have: a type for each set of names.

/// The names that a phrase may have in braces, in the order in which their values are given.
pub trait Blanks {
    const NAMES: &[&str];
}

macro_rules! blanks {
    ($($type:ident: $($name:literal),+;)+) => {$(
        #[derive(Clone, Debug)]
        pub enum $type {}

        impl Blanks for $type {
            const NAMES: &[&str] = &[$($name),+];
        }
    )+};
}

blanks! {
    OfAddress: "number", "link";
    OfAuthor: "author";
    OfCagedAndRestAndTotal: "caged", "rest", "total";
    OfCagedAndTotal: "caged", "total";
    OfCell: "row", "column";
    OfCellAndChoice: "cell", "choice";
    OfCellAndDigit: "cell", "digit";
    OfCellAndFirstAndLast: "cell", "first", "last";
    OfCellAndSum: "cell", "sum";
    OfCells: "cells";
    OfCellsAndChoice: "cells", "choice";
    OfCellsAndDigits: "cells", "digits";
    OfCellsAndPlaces: "cells", "places";
    OfCellsAndSum: "cells", "sum";
    OfChoiceAndDigit: "choice", "digit";
    OfCount: "count";
    OfDate: "weekday", "day", "month", "month-number", "year";
    OfDigit: "digit";
    OfDigitAndPlaces: "digit", "places";
    OfDigits: "digits";
    OfEquation: "equation";
    OfIsbn: "isbn";
    OfLast: "last";
    OfMonth: "month", "year";
    OfNumber: "number";
    OfNumberAndTechnique: "number", "technique";
    OfNumbers: "numbers";
    OfOneCell: "cell";
    OfOtherShape: "shape";
    OfPage: "page";
    OfPattern: "technique", "cells";
    OfPlaces: "places";
    OfProgress: "solved", "count";
    OfPublication: "date";
    OfPublisher: "publisher";
    OfRemovals: "removals";
    OfRule: "variant", "rule";
    OfSection: "shape", "level";
    OfShape: "variant", "size";
    OfStatement: "statement";
    OfStatements: "statements";
    OfStep: "technique", "digit", "row", "column";
    OfSummaryAndTechnique: "summary", "technique";
    OfTime: "time";
    OfTotal: "total";
    OfTwo: "first", "last";
    OfWays: "ways";
}
