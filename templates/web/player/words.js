// The book's words, with their blanks filled in.

/** @import { Shape } from "./types.js" */
import { pack } from "./pack.js";

/**
 * @param {string} phrase
 * @param {Record<string, string | number>} values
 */
export function filled(phrase, values) {
  return phrase.replace(/\{([a-z]+)\}/g, (blank, name) => String(values[name] ?? blank));
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function word(key, values = {}) {
  return filled(pack.words[key], values);
}

/**
 * The row and the column of `cell`, from 1.
 *
 * @param {Shape} shape
 * @param {number} cell
 */
export function placeOf({ places, side }, cell) {
  return { row: Math.floor(places[cell] / side) + 1, column: (places[cell] % side) + 1 };
}

/**
 * @param {Shape} shape
 * @param {number} cell
 */
export function cellName(shape, cell) {
  return filled(pack.phrases.cell, placeOf(shape, cell));
}

/**
 * What is said for `digit`. A drawing has no name, so it goes by its number.
 *
 * @param {Shape} shape
 * @param {number} digit
 */
export function spoken({ symbols }, digit) {
  return symbols[digit - 1] in pack.emblems ? String(digit) : symbols[digit - 1];
}

/** @param {number} seconds */
export function duration(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(Math.floor(seconds) % 60)}`;
}
