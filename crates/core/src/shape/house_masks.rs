//! Sets of cells as a word for each house, with a bit for each of its cells in the house's own order.

use crate::House;
use crate::set::Indexed;
use crate::width::{CellSet, HouseIndex, HouseSet};

/// The sets of cells that a [`HouseBoard`](crate::internal::HouseBoard) is made with.
#[derive(Clone)]
pub struct HouseMasks {
    /// The words of each set: 32, 64 or 192.
    pub length: usize,
    pub(crate) all: Vec<u16>,
    /// Every bit, in the words of the blocks.
    pub(crate) blocks: Vec<u16>,
    /// Each cell alone, and the peers of each.
    pub(crate) own: Vec<u16>,
    pub(crate) peers: Vec<u16>,
}

impl HouseMasks {
    pub(super) fn new(houses: &[House], blocks: HouseSet, peers: &[CellSet]) -> Self {
        let length =
            [32, 64].into_iter().find(|&it| it >= houses.len()).unwrap_or(<HouseSet>::ROOM);
        let (own, all) = (vec![0; peers.len() * length], vec![0; length]);
        let mut masks = Self { length, blocks: all.clone(), all, peers: own.clone(), own };
        for (index, house) in houses.iter().enumerate() {
            for (place, cell) in house.cells().iter().enumerate() {
                masks.own[cell.index() * length + index] = 1 << place;
                masks.all[index] |= 1 << place;
            }
            let is_block = blocks.contains(HouseIndex::from_index(index));
            masks.blocks[index] = if is_block { u16::MAX } else { 0 };
        }
        let (own, _) = masks.own.as_chunks::<32>();
        for (words, peers) in masks.peers.chunks_mut(length).zip(peers) {
            for (at, words) in words.as_chunks_mut::<32>().0.iter_mut().enumerate() {
                for own in peers.iter().map(|peer| &own[peer.index() * length / 32 + at]) {
                    words.iter_mut().zip(own).for_each(|(word, own)| *word |= own);
                }
            }
        }
        masks
    }
}
