// The pack that this page holds, and which of its puzzles are out.

/** @import { Pack, Puzzle } from "./types.js" */
import { byId } from "../common/dom.js";

/** @type {Pack} */
export const pack = JSON.parse(byId("pack").textContent ?? "");

/** The date where the player is, written like a puzzle's. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @returns {Puzzle[]} */
export function publishedPuzzles() {
  const date = today();
  return pack.puzzles.filter((puzzle) => puzzle.date === null || puzzle.date <= date);
}
