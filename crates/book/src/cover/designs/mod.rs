//! The compositions. Their sizes are in a jacket's units, and their places shares of its height.
//!
//! A fold may shift in binding, so only the maker's picture has an edge along one. The bar code's
//! place stays plain, and type stands on a colour that is known, never on that picture.

mod classic;
mod composition;
mod kids;
mod mosaic;
mod poster;
mod tiles;
mod toys;

use composition::Composition;

use crate::cover_design::CoverDesign;

pub fn named(name: CoverDesign) -> &'static dyn Composition {
    match name {
        CoverDesign::Tiles => &tiles::TilesCover,
        CoverDesign::Poster => &poster::PosterCover,
        CoverDesign::Classic => &classic::ClassicCover,
        CoverDesign::Mosaic => &mosaic::MosaicCover,
        CoverDesign::Kids => &kids::KidsCover,
    }
}
