// What filled cells forbid. Every variant comes as the same four things: cells that differ, the
// digits that a cell may hold, ties between two cells, and sums.

/** @import { Shape } from "./types.js" */
import { bit } from "./digits.js";

export class Rules {
  /** @param {Shape} shape */
  constructor(shape) {
    this.sums = shape.sums;
    this.peers = shape.places.map(() => /** @type {Set<number>} */ (new Set()));
    for (const cells of [...shape.houses.map(([own]) => own), ...shape.apart]) {
      for (const cell of cells) {
        for (const other of cells) if (other !== cell) this.peers[cell].add(other);
      }
    }
    this.domains = shape.places.map(() => (1 << shape.symbols.length) - 1);
    for (const [cell, digits] of shape.domains) this.domains[cell] &= digits;
    /** @type {{ from: number, table: number[] }[][]} */
    this.tiesTo = shape.places.map(() => []);
    for (const [from, to, at] of shape.ties)
      this.tiesTo[to].push({ from, table: shape.tables[at] });
  }

  /**
   * The digits that the other cells leave to `cell`.
   *
   * @param {number[]} digits
   * @param {number} cell
   */
  open(digits, cell) {
    let left = this.domains[cell];
    for (const peer of this.peers[cell]) left &= ~bit(digits[peer]);
    for (const { from, table } of this.tiesTo[cell]) {
      if (digits[from]) left &= table[digits[from] - 1];
    }
    return left;
  }

  /**
   * The cells whose digits break a rule.
   *
   * @param {number[]} digits
   */
  clashes(digits) {
    const cells = [...digits.keys()];
    const found = cells.filter((it) => digits[it] && !(this.open(digits, it) & bit(digits[it])));
    const sum = (/** @type {number[]} */ some) => some.reduce((all, it) => all + digits[it], 0);
    for (const [plus, minus, total] of this.sums) {
      const all = [...plus, ...minus];
      if (all.every((it) => digits[it]) && sum(plus) - sum(minus) !== total) found.push(...all);
    }
    return new Set(found);
  }
}
