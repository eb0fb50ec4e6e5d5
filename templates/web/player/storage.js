// Progress, kept by the address of the page and the key of each puzzle. So it outlasts a rebuilt
// pack, whatever becomes of the numbers, and two packs on one site stay apart.

/** @import { Puzzle } from "./types.js" */
import { parseCells } from "./digits.js";
import { pack } from "./pack.js";

/**
 * @typedef {object} Position
 * @property {number[]} digits
 * @property {number[]} notes
 * @property {number[]} struck The notes that were taken out on purpose.
 * @property {number[]} covered Those that a peer's digit has taken.
 * @property {boolean} isRevealed
 * @property {Effort | null} record What it took, once it is solved.
 */

/** @typedef {{ seconds: number, helps: number }} Effort */

/**
 * What is stored. A later release may add to it, but must read it as it is.
 *
 * @typedef {object} Progress
 * @property {"new" | "started" | "solved" | "revealed"} state
 * @property {Effort} effort
 * @property {Position} position
 * @property {Position | null} previous So that a slip can be undone after a reload too.
 */

/**
 * What the browser would not take.
 *
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/** @param {Puzzle} puzzle */
function storageKey(puzzle) {
  return `sudoku-press ${location.pathname.replace(/index\.html?$/, "")} ${puzzle.key}`;
}

/**
 * Any page of the site can write to the storage. This may also throw.
 *
 * @param {Progress} progress
 * @param {Puzzle} puzzle
 */
function isSound({ state, effort, position, previous }, puzzle) {
  const [givens, size] = [parseCells(puzzle.givens), pack.shapes[puzzle.shape].symbols.length];
  const areBelow = (/** @type {number[]} */ cells, /** @type {number} */ limit) =>
    cells.length === givens.length && cells.every((it) => it >>> 0 === it && it < limit);
  const fits = (/** @type {Position} */ { digits, notes, struck, covered }) =>
    areBelow(digits, size + 1) &&
    givens.every((given, cell) => !given || given === digits[cell]) &&
    [notes, struck, covered].every((sets) => areBelow(sets, 1 << size));
  return (
    ["new", "started", "solved", "revealed"].includes(state) &&
    [effort.seconds, effort.helps].every(Number.isFinite) &&
    [position, previous ?? position].every(fits)
  );
}

/**
 * @param {Puzzle} puzzle
 * @returns {Progress | null}
 */
export function loadProgress(puzzle) {
  try {
    const key = storageKey(puzzle);
    const text = unsaved.get(key) ?? localStorage.getItem(key);
    const progress = text === null ? null : JSON.parse(text);
    return progress && isSound(progress, puzzle) ? progress : null;
  } catch {
    return null;
  }
}

/**
 * Tells whether it will outlast the page.
 *
 * @param {Puzzle} puzzle
 * @param {Progress} progress
 */
export function saveProgress(puzzle, progress) {
  const [key, text] = [storageKey(puzzle), JSON.stringify(progress)];
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  return !unsaved.has(key);
}

/**
 * Calls `changed` when another window stores the progress of `puzzle`, until the `signal`.
 *
 * @param {Puzzle} puzzle
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function watchProgress(puzzle, changed, signal) {
  window.addEventListener("storage", ({ key }) => key === storageKey(puzzle) && changed(), {
    signal,
  });
}
