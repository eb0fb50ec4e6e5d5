// The two simplest steps, looked for on the player's own board. They need no rule of any variant.

/** @import { Step } from "./types.js" */
/** @import { Game } from "./game.js" */
import { bit, candidateOf, digitsIn } from "./digits.js";
import { pack } from "./pack.js";
import { cellName, filled } from "./words.js";

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit
 * @param {Pick<Step, "technique" | "look" | "lit" | "needsCandidates">} known
 * @param {string[]} reasons Phrases, whose blanks the cell and the digit fill.
 * @returns {Step}
 */
function placing({ shape }, cell, digit, known, reasons) {
  const name = cellName(shape, cell);
  const values = { cell: name, choice: name, digit: shape.symbols[digit - 1] };
  return {
    ...known,
    reason: [...reasons, pack.phrases.place].map((it) => filled(it, values)).join(" "),
    shaded: [cell],
    placed: candidateOf(cell, digit),
    rings: [],
    squares: [],
    starts: [],
    arrows: [],
    struck: [],
  };
}

/**
 * A digit that has one place left in a house.
 *
 * @param {Game} game
 * @param {number[]} candidates
 */
export function hiddenSingle(game, candidates) {
  const { shape, rules, position } = game;
  // Boxes come last among the houses, and are the easiest to scan.
  for (const [lit, name] of shape.houses.toReversed()) {
    for (let digit = 1; digit <= shape.symbols.length; digit++) {
      const places = lit.filter((cell) => candidates[cell] & bit(digit));
      if (places.length !== 1) continue;
      const look = filled(pack.phrases.look, { places: name });
      const isOpen = (/** @type {number} */ cell) =>
        !position.digits[cell] && rules.open(position.digits, cell) & bit(digit);
      const needsCandidates = lit.filter(isOpen).length > 1;
      const known = { technique: "hidden-single", look, lit, needsCandidates };
      return placing(game, places[0], digit, known, [look, pack.phrases.fitsOnly]);
    }
  }
  return null;
}

/**
 * A cell that has one candidate left.
 *
 * @param {Game} game
 * @param {number[]} candidates
 */
export function nakedSingle(game, candidates) {
  const cell = candidates.findIndex((set) => digitsIn(set).length === 1);
  if (cell < 0) return null;
  const look = filled(pack.phrases.look, { places: cellName(game.shape, cell) });
  const lit = [...game.rules.peers[cell]];
  const known = { technique: "naked-single", look, lit, needsCandidates: false };
  return placing(game, cell, digitsIn(candidates[cell])[0], known, [pack.phrases.lastCandidate]);
}
