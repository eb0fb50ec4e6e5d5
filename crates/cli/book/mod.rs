//! Books, covers and pictures of grids.
