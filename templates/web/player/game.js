// A puzzle under way: what the player has written, and the way back.

/** @import { Puzzle, Shape } from "./types.js" */
/** @import { Progress } from "./storage.js" */
import { bit, parseCells } from "./digits.js";
import { Rules } from "./rules.js";

/**
 * @typedef {object} Position
 * @property {number[]} digits
 * @property {number[]} notes
 * @property {number[]} struck The notes that were taken out on purpose.
 * @property {boolean} isRevealed
 */

export class Game {
  /** @type {Position[]} */
  past = [];
  /** @type {Position[]} */
  future = [];

  /**
   * @param {Puzzle} puzzle
   * @param {Shape} shape
   */
  constructor(puzzle, shape) {
    this.shape = shape;
    this.rules = new Rules(shape);
    this.givens = parseCells(puzzle.givens);
    this.solution = parseCells(puzzle.solution);
    this.cells = [...this.givens.keys()];
    /** @type {Position} */
    this.position = this.#start();
  }

  /** @param {Progress} progress */
  resume({ state, digits, notes, struck }) {
    const { symbols } = this.shape;
    this.position = {
      digits: digits.map((digit, cell) => this.givens[cell] || (symbols[digit - 1] ? digit : 0)),
      notes: notes.map((set) => set & ((1 << symbols.length) - 1)),
      struck,
      isRevealed: state === "revealed",
    };
  }

  #start() {
    const none = () => this.cells.map(() => 0);
    return { digits: [...this.givens], notes: none(), struck: none(), isRevealed: false };
  }

  /** @returns {Progress["state"]} */
  get state() {
    const { digits, notes, isRevealed } = this.position;
    if (digits.every((it, cell) => it === this.solution[cell])) {
      return isRevealed ? "revealed" : "solved";
    }
    return this.cells.some((it) => digits[it] !== this.givens[it] || notes[it]) ? "started" : "new";
  }

  get isOver() {
    return this.state === "solved" || this.state === "revealed";
  }

  get emptyCells() {
    return this.cells.filter((cell) => !this.position.digits[cell]);
  }

  get wrongCells() {
    const { digits } = this.position;
    return this.cells.filter((cell) => digits[cell] && digits[cell] !== this.solution[cell]);
  }

  /**
   * What an empty `cell` could hold, less what was struck out.
   *
   * @param {number} cell
   */
  candidates(cell) {
    const { digits, struck } = this.position;
    return digits[cell] ? 0 : this.rules.open(digits, cell) & ~struck[cell];
  }

  /**
   * Makes one move, which can be undone unless it changes nothing.
   *
   * @param {(position: Position) => void} change
   */
  #move(change) {
    const next = structuredClone(this.position);
    change(next);
    if (JSON.stringify(next) === JSON.stringify(this.position)) return;
    this.past.push(this.position);
    this.future = [];
    this.position = next;
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  place(cell, digit) {
    this.#move(({ digits, notes }) => {
      digits[cell] = digit;
      for (const peer of this.rules.peers[cell]) notes[peer] &= ~bit(digit);
    });
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  toggleNote(cell, digit) {
    this.#move(({ digits, notes, struck }) => {
      notes[cell] = digits[cell] ? bit(digit) : notes[cell] ^ bit(digit);
      const isNoneLeft = digits[cell] || !notes[cell];
      struck[cell] = isNoneLeft ? 0 : (struck[cell] | bit(digit)) & ~notes[cell];
      digits[cell] = 0;
    });
  }

  /**
   * Takes the digit out, or else the notes.
   *
   * @param {number} cell
   */
  erase(cell) {
    this.#move(({ digits, notes, struck }) => {
      if (!digits[cell]) [notes[cell], struck[cell]] = [0, 0];
      digits[cell] = 0;
    });
  }

  fillNotes() {
    this.#move(({ notes }) => this.emptyCells.forEach((it) => (notes[it] = this.candidates(it))));
  }

  /**
   * Rules candidates out. A cell whose notes are not yet whole gets those that are left.
   *
   * @param {{ cell: number, digit: number }[]} candidates
   */
  strike(candidates) {
    this.#move(({ digits, notes, struck }) => {
      for (const { cell, digit } of candidates.filter((it) => !digits[it.cell])) {
        if (!(notes[cell] & bit(this.solution[cell]))) notes[cell] = this.candidates(cell);
        notes[cell] &= ~bit(digit);
        struck[cell] |= bit(digit);
      }
    });
  }

  /** @param {number} cell */
  reveal(cell) {
    this.place(cell, this.solution[cell]);
  }

  revealAll() {
    this.#move((next) => Object.assign(next, { digits: [...this.solution], isRevealed: true }));
  }

  restart() {
    this.#move((next) => Object.assign(next, this.#start()));
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /**
   * @param {Position[]} from
   * @param {Position[]} to
   */
  #travel(from, to) {
    const position = from.pop();
    if (!position) return;
    to.push(this.position);
    this.position = position;
  }
}
