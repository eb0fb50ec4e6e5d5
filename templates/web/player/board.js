// The board on the screen: the book's figure, a grid of cells over it, and a hint's arrows on top.

/** @import { Game } from "./game.js" */
/** @import { Overlay } from "./hints.js" */
import { candidateOf, digitsIn, partsOf } from "./digits.js";
import { byId, element, setVariables, svgElement } from "../common/dom.js";
import { boardFigure, withEmblems } from "./figure.js";
import { placeOf, spoken, word } from "./words.js";

/**
 * @typedef {object} CellLook
 * @property {string[]} states
 * @property {boolean} isSelected
 * @property {boolean} takesTab
 * @property {number} digit
 * @property {{ digit: number, marks: string }[]} notes
 */

/** A cell of fewer pixels is too small for a finger. */
const LEAST_TARGET = 24;
/** The width of a character, as a share of its size. */
const CHARACTER_WIDTH = 0.6;

/**
 * Where the notes lie in a cell, and in how many columns they come out largest.
 *
 * @param {Game} game
 */
function noteLayout({ shape: { symbols, labels, sums, ties } }) {
  const hasCornerSums = labels.length > 0 && sums.length > 0;
  // Dots and signs stand on the edges between tied cells.
  const margin = ties.length > 0 ? 0.13 : 0.05;
  const [top, edge] = hasCornerSums ? [0.32, 0.12] : [margin, margin];
  const [width, height] = [1 - 2 * edge, 1 - top - edge];
  const widest = Math.max(...symbols.map((it) => (/^[!-~]+$/.test(it) ? it.length : 1.6)));
  const layouts = symbols.map((_, at) => {
    const [columns, rows] = [at + 1, Math.ceil(symbols.length / (at + 1))];
    const size = Math.min(width / columns / (CHARACTER_WIDTH * widest), height / rows, 0.34);
    return { top, edge, width, height, columns, rows, size, widest };
  });
  const square = layouts[Math.ceil(Math.sqrt(symbols.length)) - 1];
  return hasCornerSums ? layouts.reduce((best, it) => (it.size > best.size ? it : best)) : square;
}

export class Board {
  node = byId("board");
  viewport = byId("viewport");

  /** @param {Game} game */
  constructor(game) {
    const { shape } = game;
    this.game = game;
    this.layout = noteLayout(game);
    this.cells = game.cells.map((cell) => {
      const { row, column } = placeOf(shape, cell);
      const node = element("div", { role: "gridcell", "aria-colindex": column, "data-cell": cell });
      setVariables(node, { row, column });
      const remarks = shape.remarks.filter(([cells]) => cells.includes(cell)).map((it) => it[1]);
      node.setAttribute("aria-description", remarks.join("; "));
      return node;
    });
    /** What each cell shows, so that only changes touch the page. */
    this.shown = game.cells.map(() => "");

    const rows = Array.from({ length: shape.side }, (_, at) => {
      const own = this.cells.filter((_, cell) => placeOf(shape, cell).row === at + 1);
      return element("div", { role: "row", "aria-rowindex": at + 1 }, ...own);
    });
    const counts = { "aria-rowcount": shape.side, "aria-colcount": shape.side };
    const grid = element("div", { role: "grid", "aria-labelledby": "name", ...counts }, ...rows);
    const viewBox = `0 0 ${shape.side} ${shape.side}`;
    this.arrows = svgElement("svg", { class: "arrows", viewBox, "aria-hidden": "true" });
    // Hints name cells by these.
    const rulers = ["across", "down"].map((way) => {
      const numbers = rows.map((_, at) => element("span", {}, String(at + 1)));
      return element("div", { class: `ruler ${way}`, "aria-hidden": "true" }, ...numbers);
    });
    this.node.replaceChildren(boardFigure(shape), grid, this.arrows, ...rulers);
    const { top, edge, columns, rows: noteRows, size, widest } = this.layout;
    setVariables(this.node, {
      side: shape.side,
      "digit-size": shape.digitSize * (widest >= 2 ? 0.85 : 1),
      drop: shape.drop,
      "note-top": top,
      "note-edge": edge,
      "note-columns": columns,
      "note-rows": noteRows,
      "note-size": size,
    });
  }

  get hasSmallCells() {
    return this.viewport.clientWidth / this.game.shape.side < LEAST_TARGET;
  }

  /**
   * @param {number | null} selected
   * @param {Overlay} overlay
   */
  draw(selected, overlay) {
    const { givens, rules, position } = this.game;
    const { digits } = position;
    const clashes = rules.clashes(digits);
    const current = overlay.lit || this.game.isOver ? null : selected;
    const found = overlay.placed == null || overlay.arrows?.length ? null : partsOf(overlay.placed);
    this.game.cells.forEach((cell) => {
      const states = {
        given: givens[cell] > 0,
        peer: current !== null && rules.peers[current].has(cell),
        same: current !== null && digits[cell] > 0 && digits[cell] === digits[current],
        clash: clashes.has(cell),
        wrong: overlay.wrong?.includes(cell),
        lit: overlay.lit?.includes(cell),
        shaded: overlay.shaded?.includes(cell),
        found: found?.cell === cell,
      };
      const notes = digits[cell] ? [] : digitsIn((overlay.candidates ?? position.notes)[cell]);
      this.#show(cell, {
        states: Object.entries(states).flatMap(([name, isOn]) => (isOn ? [name] : [])),
        isSelected: cell === selected,
        takesTab: cell === (selected ?? 0),
        digit: found?.cell === cell ? found.digit : digits[cell],
        notes: notes.map((digit) => {
          const isSame = current !== null && digits[current] === digit;
          return { digit, marks: noteMarks(candidateOf(cell, digit), overlay, isSame) };
        }),
      });
    });
    this.node.classList.toggle("teaching", overlay.candidates !== undefined);
    this.arrows.replaceChildren(...(overlay.arrows ?? []).map((it) => this.#arrow(...it)));
  }

  /**
   * @param {number} cell
   * @param {CellLook} look
   */
  #show(cell, look) {
    if (JSON.stringify(look) === this.shown[cell]) return;
    this.shown[cell] = JSON.stringify(look);
    const [node, { states, isSelected, takesTab, digit, notes }] = [this.cells[cell], look];
    node.className = states.join(" ");
    node.tabIndex = takesTab ? 0 : -1;
    node.setAttribute("aria-selected", String(isSelected));
    node.setAttribute("aria-readonly", String(states.includes("given")));
    node.setAttribute("aria-label", this.#label(cell, look));

    const symbol = (/** @type {number} */ it) => withEmblems(this.game.shape.symbols[it - 1]);
    const spans = notes.flatMap(({ digit, marks }) => {
      const span = element("span", { class: `note ${marks}` }, ...symbol(digit));
      const { row, column } = this.#slot(digit);
      span.style.gridArea = `${row + 1} / ${column + 1}`;
      return [" ", span];
    });
    const content = digit
      ? [element("span", { class: "digit" }, ...symbol(digit))]
      : spans.slice(1);
    node.replaceChildren(...content);
  }

  /**
   * @param {number} cell
   * @param {CellLook} look
   */
  #label(cell, { states, digit, notes }) {
    const { shape } = this.game;
    const digits = notes.map((it) => spoken(shape, it.digit)).join(" ");
    const content = digit ? spoken(shape, digit) : word(digits ? "noted" : "empty", { digits });
    const said = states.filter((it) => ["given", "clash", "wrong"].includes(it));
    const rest = [content, ...said.map((it) => word(it))];
    return `${word("place", placeOf(shape, cell))}: ${rest.join(", ")}`;
  }

  /** @param {number} digit */
  #slot(digit) {
    const { columns } = this.layout;
    return { row: Math.floor((digit - 1) / columns), column: (digit - 1) % columns };
  }

  /** @param {number} candidate */
  #spot(candidate) {
    const { cell, digit } = partsOf(candidate);
    const [place, slot] = [placeOf(this.game.shape, cell), this.#slot(digit)];
    const { top, edge, width, height, columns, rows } = this.layout;
    return {
      x: place.column - 1 + edge + (width * (slot.column + 0.5)) / columns,
      y: place.row - 1 + top + (height * (slot.row + 0.5)) / rows,
    };
  }

  /**
   * A curve that stops short of both candidates, and bends to clear the digits between them.
   *
   * @param {number} from
   * @param {number} to
   * @param {boolean} holds
   */
  #arrow(from, to, holds) {
    const [start, end] = [this.#spot(from), this.#spot(to)];
    const [right, down] = [end.x - start.x, end.y - start.y];
    const [length, clearance] = [Math.hypot(right, down), this.layout.size * 0.6];
    if (length < clearance * 3) return "";
    const bend = Math.min(0.15, 0.5 / length);
    const via = { x: start.x + right / 2 - down * bend, y: start.y + down / 2 + right * bend };
    const short = (/** @type {{ x: number, y: number }} */ { x, y }) => {
      const share = clearance / Math.hypot(via.x - x, via.y - y);
      return `${x + (via.x - x) * share} ${y + (via.y - y) * share}`;
    };
    const d = `M${short(start)}Q${via.x} ${via.y} ${short(end)}`;
    return svgElement("path", { d, class: holds ? "holds" : "fails" });
  }

  /**
   * Scrolls a zoomed board so that `cell` is in view, with its neighbours. The page stays put.
   *
   * @param {number} cell
   */
  bringIntoView(cell) {
    const [inner, outer] = [this.cells[cell], this.viewport].map((it) =>
      it.getBoundingClientRect(),
    );
    const beyond = (/** @type {number} */ before, /** @type {number} */ after) =>
      Math.min(before - inner.width, 0) || Math.max(after + inner.width, 0);
    this.viewport.scrollBy(
      beyond(inner.left - outer.left, inner.right - outer.right),
      beyond(inner.top - outer.top, inner.bottom - outer.bottom),
    );
  }

  /**
   * @param {boolean} isZoomed
   * @param {number | null} cell The one to have in the middle.
   */
  zoom(isZoomed, cell) {
    this.viewport.classList.toggle("zoomed", isZoomed);
    const { side } = this.game.shape;
    const { row, column } = placeOf(this.game.shape, cell ?? 0);
    const scrolled = (/** @type {number} */ line) =>
      ((line - 0.5) / side) * this.viewport.scrollWidth - this.viewport.clientWidth / 2;
    this.viewport.scrollTo(scrolled(column), scrolled(row));
  }
}

/**
 * The classes of a note.
 *
 * @param {number} candidate
 * @param {Overlay} overlay
 * @param {boolean} isSame Whether the selected cell holds its digit.
 */
function noteMarks(candidate, { rings, squares, starts, struck, placed }, isSame) {
  const lists = { ring: rings, square: squares, start: starts, struck, placed: [placed] };
  const marks = Object.entries(lists).filter(([, list]) => list?.includes(candidate));
  return [...marks.map(([name]) => name), isSame ? "same" : ""].join(" ");
}
