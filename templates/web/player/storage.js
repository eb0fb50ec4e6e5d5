// Progress, kept by the address of the page and the key of each puzzle. So it outlasts a rebuilt
// pack, whatever becomes of the numbers, and two packs on one site stay apart.

/** @import { Puzzle } from "./types.js" */

/**
 * What is stored. A later release may add to it, but must read it as it is.
 *
 * @typedef {object} Progress
 * @property {"new" | "started" | "solved" | "revealed"} state
 * @property {number[]} digits
 * @property {number[]} notes
 * @property {number[]} struck
 * @property {number} seconds
 * @property {number} helps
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
 * @param {Puzzle} puzzle
 * @returns {Progress | null}
 */
export function loadProgress(puzzle) {
  try {
    const key = storageKey(puzzle);
    const progress = JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "");
    const isWhole = (/** @type {unknown[]} */ cells) =>
      cells.length === puzzle.givens.length && cells.every(Number.isInteger);
    const isSound =
      [progress.digits, progress.notes, progress.struck].every(isWhole) &&
      [progress.seconds, progress.helps].every(Number.isFinite) &&
      ["new", "started", "solved", "revealed"].includes(progress.state);
    return isSound ? progress : null;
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
