// A puzzle under way: what the player has written, and the way back.

/** @import { Puzzle, Shape } from "./types.js" */
/** @import { Position, Progress } from "./storage.js" */
import { bit, parseCells } from "./digits.js";
import { Rules } from "./rules.js";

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

  /**
   * Goes on from stored progress, and tells whether that is another position.
   *
   * @param {Progress} progress
   */
  resume({ position, previous }) {
    const isSame = JSON.stringify(position) === JSON.stringify(this.position);
    if (isSame && this.past.length + this.future.length > 0) return false;
    [this.position, this.past, this.future] = [position, previous ? [previous] : [], []];
    return !isSame;
  }

  /** @returns {Position} */
  #start() {
    const [notes, struck, covered] = [0, 0, 0].map(() => this.cells.map(() => 0));
    return { digits: [...this.givens], notes, struck, covered, isRevealed: false, record: null };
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
    this.#uncover(next);
    if (JSON.stringify(next) === JSON.stringify(this.position)) return;
    this.past.push(this.position);
    this.future = [];
    this.position = next;
  }

  /**
   * Brings back the notes that a digit took, once it is gone.
   *
   * @param {Position} position
   */
  #uncover({ digits, notes, covered }) {
    for (const cell of this.cells.filter((it) => covered[it])) {
      const seen = [...this.rules.peers[cell]].reduce((all, peer) => all | bit(digits[peer]), 0);
      notes[cell] |= covered[cell] & ~seen;
      covered[cell] &= seen;
    }
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  place(cell, digit) {
    this.#move(({ digits, notes, covered }) => {
      digits[cell] = digit;
      for (const peer of this.rules.peers[cell]) {
        covered[peer] |= notes[peer] & bit(digit);
        notes[peer] &= ~bit(digit);
      }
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
    this.#move(({ digits, notes, struck, covered }) => {
      if (!digits[cell]) [notes[cell], struck[cell], covered[cell]] = [0, 0, 0];
      digits[cell] = 0;
    });
  }

  fillNotes() {
    this.#move(({ notes, struck, covered }) => {
      for (const cell of this.emptyCells) {
        notes[cell] = this.candidates(cell);
        const isOwn = (/** @type {number} */ peer) => !this.givens[peer];
        const taken = [...this.rules.peers[cell]]
          .filter(isOwn)
          .map((it) => this.position.digits[it]);
        const atStart = this.rules.open(this.givens, cell) & ~struck[cell];
        covered[cell] = taken.reduce((all, digit) => all | bit(digit), 0) & atStart;
      }
    });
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
