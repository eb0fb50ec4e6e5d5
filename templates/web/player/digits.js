// Digits, sets of them, and candidates, as numbers.

const MOST_DIGITS = 16;

/** @param {number} digit */
export function bit(digit) {
  return digit === 0 ? 0 : 1 << (digit - 1);
}

/** @param {number} set */
export function digitsIn(set) {
  return Array.from({ length: MOST_DIGITS }, (_, at) => at + 1).filter((it) => set & bit(it));
}

/** @param {string} text A symbol for each cell, `0` for none. */
export function parseCells(text) {
  return Array.from(text, (symbol) => parseInt(symbol, MOST_DIGITS + 1));
}

/**
 * @param {number} cell
 * @param {number} digit
 */
export function candidateOf(cell, digit) {
  return cell * MOST_DIGITS + digit - 1;
}

/** @param {number} candidate */
export function partsOf(candidate) {
  return { cell: Math.floor(candidate / MOST_DIGITS), digit: (candidate % MOST_DIGITS) + 1 };
}
