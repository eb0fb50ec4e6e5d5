// The pages that are in view, and the ways to turn them. No other page is ever drawn.

/** @import { Book } from "./types.js" */

import { byId, element, setVariables } from "../common/dom.js";
import { address } from "./server.js";
import { isNewTo, offer } from "./widgets.js";

/** It comes before page 1. */
export const COVER = 0;

const contents = /** @type {HTMLSelectElement} */ (byId("contents"));
const [pageBox, zoom] = ["page", "zoom"].map((id) => /** @type {HTMLInputElement} */ (byId(id)));

/** @type {{ id: number, book: Book } | null} */
let proof = null;
/** The page that the maker asked for. A book may be too short for it, for a while. */
let wanted = COVER;
let latest = 0;

/** @type {(book: Book, page: number) => number} */
const within = (book, page) => Math.max(book.folds ? COVER : 1, Math.min(page, book.pages));

/**
 * The pages that are seen with `page`.
 *
 * @param {Book} book
 * @param {number} page
 */
function spreadOf(book, page) {
  if (page === COVER || !book.hasSpreads) return [page];
  const left = page - (page % 2);
  return [left, left + 1].filter((it) => it >= 1 && it <= book.pages);
}

/** @type {(id: number, book: Book, page: number) => Promise<HTMLElement>} */
async function leaf(id, book, page) {
  const image = new Image();
  image.alt = page === COVER ? "The cover" : `Page ${page}`;
  image.src = address("page", id, page === COVER ? "cover" : page);
  try {
    await image.decode();
  } catch {
    return element("p", { class: "leaf" }, `${image.alt} cannot be drawn.`);
  }
  const side = page === COVER || !book.hasSpreads ? "" : page % 2 ? "right" : "left";
  const node = element("div", { class: `leaf ${side}` }, image);
  setVariables(node, { proportion: image.naturalWidth / image.naturalHeight });
  for (const share of page === COVER ? (book.folds ?? []) : []) {
    setVariables(node.appendChild(element("span", { class: "fold" })), { share });
  }
  return node;
}

/** Old pages stay until the new ones are ready. */
async function draw() {
  const turn = ++latest;
  byId("turning").toggleAttribute("hidden", !proof);
  if (!proof) return byId("spread").replaceChildren();
  const { id, book } = proof;
  const page = within(book, wanted);
  const pages = spreadOf(book, page);
  const drawing = Promise.all(pages.map((it) => leaf(id, book, it)));
  /** @type {[string, number][]} */
  const places = [["First page", 1], ...book.contents.filter((it) => it[1] > 1)];
  if (book.folds) places.unshift(["Cover", COVER]);
  offer(
    contents,
    places.map(([title, start]) => [String(start), title]),
  );
  contents.selectedIndex = places.findLastIndex(([, start]) => start <= Math.max(...pages));
  if (document.activeElement !== pageBox) pageBox.value = page === COVER ? "" : String(page);
  pageBox.max = String(book.pages);
  if (isNewTo(pageBox, book.pages)) byId("pages").textContent = `of ${book.pages}`;
  const leaves = await drawing;
  if (turn !== latest) return;
  setVariables(byId("spread"), { across: page !== COVER && book.hasSpreads ? 2 : 1 });
  byId("spread").replaceChildren(...leaves);
}

/**
 * Shows another proof, at the same place unless a `page` is given.
 *
 * @param {{ id: number, book: Book } | null} next
 * @param {number} page
 */
export function showProof(next, page = wanted) {
  [proof, wanted] = [next, page];
  return draw();
}

/** @param {number} page */
export function turnTo(page) {
  wanted = page;
  return draw();
}

/**
 * Turns to a section, unless some of it is in view.
 *
 * @param {number} index
 */
export function turnToSection(index) {
  const { sectionPages = {}, contents: lines = [] } = proof?.book ?? {};
  const start = sectionPages[index];
  if (start === undefined) return;
  const end = lines.find(([, page]) => page > start)?.[1] ?? Infinity;
  if (wanted < start || wanted >= end) turnTo(start);
}

/** @param {number} step */
function leafThrough(step) {
  if (!proof) return;
  const pages = spreadOf(proof.book, within(proof.book, wanted));
  turnTo(within(proof.book, (step < 0 ? pages[0] : Math.max(...pages)) + step));
}

byId("back").addEventListener("click", () => leafThrough(-1));
byId("forward").addEventListener("click", () => leafThrough(1));
contents.addEventListener("change", () => turnTo(Number(contents.value)));
pageBox.addEventListener(
  "input",
  () => pageBox.valueAsNumber >= 1 && turnTo(Math.floor(pageBox.valueAsNumber)),
);
zoom.addEventListener("change", () => byId("spread").classList.toggle("zoomed", zoom.checked));
byId("spread").addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && !zoom.checked) leafThrough(step);
});
