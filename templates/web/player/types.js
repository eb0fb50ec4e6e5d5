// The data that a page holds, as `crates/book/src/player` writes it. No code is here.
//
// A cell is a place in the puzzle, from 0. A digit counts from 1, and 0 is none. A set of digits
// has a bit for each. A candidate is a cell and a digit in one number, as `digits.js` makes it.

/**
 * @typedef {object} Pack
 * @property {string} title
 * @property {string[]} byline
 * @property {Record<string, string>} words
 * @property {Record<string, string>} phrases Other words of the book.
 * @property {Record<string, [name: string, summary: string]>} techniques
 * @property {Record<string, string>} emblems The SVG of each character that stands for a drawing.
 * @property {string[]} sections
 * @property {Shape[]} shapes
 * @property {string[]} bundles Steps, as a list for each key, in compressed JSON and Base64.
 * @property {Puzzle[]} puzzles
 */

/**
 * @typedef {object} Puzzle
 * @property {string} number
 * @property {string | null} level
 * @property {string | null} date Such as `2027-01-31`.
 * @property {string | null} day The same in words.
 * @property {number} section
 * @property {number} shape
 * @property {string} key What its progress is stored under.
 * @property {string} givens
 * @property {string} solution
 * @property {[bundle: number, start: number, end: number]} steps
 */

/**
 * Lengths are shares of a cell.
 *
 * @typedef {object} Shape
 * @property {string} name
 * @property {string} rule
 * @property {string[]} symbols
 * @property {number} side How many rows and columns the canvas has.
 * @property {number[]} places Where on the canvas each cell lies, in reading order.
 * @property {[cells: number[], name: string][]} houses
 * @property {[number, number][]} apart Other cells that differ.
 * @property {[cell: number, digits: number][]} domains
 * @property {[from: number, to: number, table: number][]} ties
 * @property {number[][]} tables What each digit of one cell leaves to another.
 * @property {[plus: number[], minus: number[], total: number][]} sums
 * @property {[cells: number[], text: string][]} remarks
 * @property {string} figure SVG.
 * @property {[[x: number, y: number, size: number], string][]} labels
 * @property {number} digitSize
 * @property {number} drop How far below the middle of its cell a digit stands.
 */

/**
 * @typedef {object} Step
 * @property {string} technique
 * @property {string} look
 * @property {string} reason
 * @property {number[]} lit The cells to look at.
 * @property {number[]} shaded The cells of the pattern.
 * @property {boolean} needsCandidates
 * @property {number[]} rings
 * @property {number[]} squares
 * @property {number[]} starts
 * @property {[from: number, to: number, holds: boolean][]} arrows
 * @property {number[]} struck
 * @property {number | null} placed
 */

export {};
