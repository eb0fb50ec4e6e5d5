// What a key means.

/** @import { Shape } from "./types.js" */
import { placeOf } from "./words.js";

/** @typedef {{ down: number, right: number, far: boolean }} Direction */

/**
 * @typedef {{ digit: number, isNote: boolean, isSecondHalf?: boolean }
 *   | Direction
 *   | { action: string }} Command
 */

/** @type {Record<string, Command>} */
const PLAIN_KEYS = {
  ArrowUp: { down: -1, right: 0, far: false },
  ArrowDown: { down: 1, right: 0, far: false },
  ArrowLeft: { down: 0, right: -1, far: false },
  ArrowRight: { down: 0, right: 1, far: false },
  PageUp: { down: -1, right: 0, far: true },
  PageDown: { down: 1, right: 0, far: true },
  Home: { down: 0, right: -1, far: true },
  End: { down: 0, right: 1, far: true },
  Backspace: { action: "erase" },
  Delete: { action: "erase" },
  0: { action: "erase" },
  " ": { action: "notes" },
  n: { action: "notes" },
  "?": { action: "hint" },
  h: { action: "hint" },
  Escape: { action: "escape" },
  p: { action: "pause" },
};

/** The keys of the digits in their order, whatever the symbols are. */
const DIGIT_KEYS = [..."123456789abcdefg"];
/** A digit that follows a 1 within so many milliseconds makes 10 to 16 with it. */
const TWO_DIGIT_PAUSE = 700;

export class Keyboard {
  /** @type {{ cell: number | null, time: number } | null} */
  #lastOne = null;

  /** @param {Shape} shape */
  constructor({ symbols }) {
    this.symbols = symbols.map((symbol) => symbol.toLowerCase());
    this.exactSymbols = symbols;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number | null} cell The one that is selected.
   * @returns {Command | undefined}
   */
  read(event, cell) {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const followsOne =
      this.#lastOne?.cell === cell && event.timeStamp - this.#lastOne.time < TWO_DIGIT_PAUSE;
    this.#lastOne = null;
    if (event.ctrlKey || event.metaKey) {
      if (key === "y" || (key === "z" && event.shiftKey)) return { action: "redo" };
      return key === "z" ? { action: "undo" } : undefined;
    }
    const number = event.code.match(/^Digit(\d)$/)?.[1];
    // A French keyboard needs Shift for a digit, so there it makes no note.
    const isNote = event.altKey || (event.shiftKey && !/^\d$/.test(key));
    const teen = followsOne ? this.symbols.indexOf(`1${number ?? key}`) : -1;
    if (teen >= 0) return { digit: teen + 1, isNote, isSecondHalf: true };

    const found = [
      this.exactSymbols.indexOf(event.key),
      this.symbols.indexOf(key),
      this.symbols.indexOf(number ?? ""),
      DIGIT_KEYS.indexOf(key),
      DIGIT_KEYS.indexOf(number ?? ""),
    ].find((at) => at >= 0 && at < this.symbols.length);
    if (found === undefined) return event.altKey ? undefined : PLAIN_KEYS[key];
    if (this.symbols[found] === "1") this.#lastOne = { cell, time: event.timeStamp };
    return { digit: found + 1, isNote };
  }
}

/**
 * The nearest or the farthest cell in a direction, across any gap. At the edge it is `cell` itself.
 *
 * @param {Shape} shape
 * @param {number} cell
 * @param {Direction} direction
 */
export function cellAhead(shape, cell, { down, right, far }) {
  const from = placeOf(shape, cell);
  const ahead = [...shape.places.keys()].filter((other) => {
    const { row, column } = placeOf(shape, other);
    return Math.sign(row - from.row) === down && Math.sign(column - from.column) === right;
  });
  if (down + right < 0) ahead.reverse();
  return ahead.at(far ? -1 : 0) ?? cell;
}
