// Fills in the page's words, and shows what its address asks for.

import { byId, element } from "../common/dom.js";
import { defineEmblems } from "./figure.js";
import { drawList } from "./list.js";
import { pack, publishedPuzzles, today } from "./pack.js";
import { Play } from "./play.js";
import { say } from "../common/status.js";
import { word } from "./words.js";

/** @type {Play | null} */
let playing = null;

/**
 * The puzzle that the address means, or else what to say above the list.
 *
 * @param {string} hash
 */
function route(hash) {
  const out = publishedPuzzles();
  const number = hash.match(/^#0*(\d+)$/)?.[1];
  if (number !== undefined) {
    const exists = pack.puzzles.some((puzzle) => puzzle.number === number);
    const excuse = word(exists ? "notYet" : "unknown", { number });
    return out.find((puzzle) => puzzle.number === number) ?? excuse;
  }
  if (out.length === 0) {
    const first = pack.puzzles.reduce((one, it) => ((it.date ?? "") < (one.date ?? "") ? it : one));
    return word("noneYet", { date: first.day ?? "" });
  }
  if (hash === "#all") return "";
  return out.find((puzzle) => puzzle.date === today() || pack.puzzles.length === 1) ?? "";
}

function show() {
  const target = route(location.hash);
  const isList = typeof target === "string";
  playing?.close();
  playing = null;
  byId("list").hidden = !isList;
  byId("play").hidden = isList;
  byId(isList ? "notice" : "message").append(byId("status"));
  if (isList) {
    document.title = pack.title;
    drawList();
    say(target);
  } else {
    byId("sections").replaceChildren();
    playing = new Play(target);
  }
  return isList;
}

for (const node of document.querySelectorAll("[data-word]")) {
  node.append(word(node.getAttribute("data-word") ?? ""));
}
for (const node of document.querySelectorAll("[data-label]")) {
  node.setAttribute("aria-label", word(node.getAttribute("data-label") ?? ""));
}
byId("byline").append(...pack.byline.map((line) => element("p", {}, line)));
const theme = new URLSearchParams(location.search).get("theme");
if (theme === "light" || theme === "dark") document.documentElement.style.colorScheme = theme;
defineEmblems();
show();

window.addEventListener("hashchange", () => {
  // The link that was followed is gone, so the keyboard goes on from the heading.
  byId(show() ? "title" : "name").focus({ preventScroll: true });
  window.scrollTo(0, 0);
});
document.addEventListener("click", (event) => {
  // In a frame that has no address of its own, a link would lead to the page around it.
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  location.hash = link.getAttribute("href") ?? "";
});
