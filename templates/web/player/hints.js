// The next hint from where the player stands.
//
// The page holds one path from the givens to the solution. Its first step that would still change
// something holds for the player too, since all that it rests on is then on their board. Their own
// moves may have opened a single, which comes before a harder step.

/** @import { Puzzle, Step } from "./types.js" */
/** @import { Game } from "./game.js" */
import { bit, partsOf } from "./digits.js";
import { pack } from "./pack.js";
import { hiddenSingle, nakedSingle } from "./singles.js";
import { cellName, word } from "./words.js";

/**
 * What is drawn on the board, with `candidates` for each cell in the place of the player's notes.
 *
 * @typedef {Partial<Step> & { wrong?: number[], candidates?: number[] }} Overlay
 */

/**
 * @typedef {object} Stage
 * @property {string} text
 * @property {[name: string, summary: string]} [technique]
 * @property {Overlay} overlay
 * @property {number} cell The one to bring into view.
 */

/**
 * @typedef {object} Hint
 * @property {Stage[]} stages
 * @property {() => void} apply
 */

/**
 * @param {Puzzle} puzzle
 * @returns {Promise<Step[]>}
 */
export async function unpackSteps({ steps: [bundle, start, end] }) {
  const bytes = Uint8Array.from(atob(pack.bundles[bundle]), (symbol) => symbol.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const columns = Object.entries(await new Response(json).json());
  const row = (/** @type {number} */ at) => columns.map(([key, values]) => [key, values[at]]);
  return Array.from({ length: end - start }, (_, at) => Object.fromEntries(row(start + at)));
}

/**
 * @param {Game} game One that is not over.
 * @param {Step[]} steps
 * @returns {Hint}
 */
export function nextHint(game, steps) {
  const at = steps.findIndex((step) => isNews(game, step));
  const candidates = game.cells.map((cell) => game.candidates(cell));
  for (const { struck } of at < 0 ? steps : steps.slice(0, at)) {
    for (const { cell, digit } of struck.map(partsOf)) candidates[cell] &= ~bit(digit);
  }
  const next = at < 0 ? null : steps[at];
  const step =
    (next?.technique === "hidden-single" ? next : hiddenSingle(game, candidates)) ??
    (next?.placed == null ? nakedSingle(game, candidates) : null) ??
    next;
  return mistakeHint(game) ?? (step ? stepHint(game, step, candidates) : stuckHint(game));
}

/**
 * @param {Game} game
 * @param {Step} step
 */
function isNews(game, { placed, struck }) {
  const { digits, notes } = game.position;
  if (placed !== null) return !digits[partsOf(placed).cell];
  return struck.map(partsOf).some(({ cell, digit }) => {
    // Notes that lack the right digit are a few jottings, and rule nothing out.
    const noted = notes[cell] & bit(game.solution[cell]) ? notes[cell] : ~0;
    return game.candidates(cell) & noted & bit(digit);
  });
}

/**
 * @param {Game} game
 * @returns {Hint | null}
 */
function mistakeHint(game) {
  const { shape, position, solution } = game;
  const isLost = (/** @type {number} */ cell) => position.struck[cell] & bit(solution[cell]);
  const cell = game.wrongCells.at(0) ?? game.emptyCells.find(isLost);
  if (cell === undefined) return null;
  const digit = position.digits[cell];
  const values = { cell: cellName(shape, cell), digit: shape.symbols[digit - 1] };
  return {
    stages: [{ text: word(digit ? "mistake" : "lost", values), overlay: { wrong: [cell] }, cell }],
    apply: () => (digit ? game.erase(cell) : game.toggleNote(cell, solution[cell])),
  };
}

/**
 * @param {Game} game
 * @returns {Hint}
 */
function stuckHint(game) {
  const [cell] = game.emptyCells;
  const text = word("stuck", { cell: cellName(game.shape, cell) });
  return {
    stages: [{ text, overlay: { shaded: [cell] }, cell }],
    apply: () => game.reveal(cell),
  };
}

/**
 * @param {Game} game
 * @param {Step} step
 * @param {number[]} candidates
 * @returns {Hint}
 */
function stepHint(game, step, candidates) {
  const { lit, shaded, look, reason, technique, needsCandidates } = step;
  const [placed, struck] = [
    step.placed === null ? null : partsOf(step.placed),
    step.struck.map(partsOf),
  ];
  // Where the task is to find a place in a house, the first stage must not give it away.
  const where = placed && lit.includes(placed.cell) ? { lit } : { lit, shaded };
  const { cell } = placed ?? struck[0];
  return {
    stages: [
      { text: look, overlay: where, cell: where.shaded?.at(0) ?? lit[lit.length >> 1] ?? cell },
      {
        text: reason,
        technique: pack.techniques[technique],
        overlay: needsCandidates ? { ...step, candidates } : step,
        cell,
      },
    ],
    apply: () => (placed ? game.place(placed.cell, placed.digit) : game.strike(struck)),
  };
}
