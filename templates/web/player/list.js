// The list of the puzzles that are out, by section.

/** @import { Puzzle } from "./types.js" */
import { byId, element } from "../common/dom.js";
import { pack, publishedPuzzles, today } from "./pack.js";
import { loadProgress } from "./storage.js";
import { duration, filled, word } from "./words.js";

/** @param {Puzzle} puzzle */
function listEntry(puzzle) {
  const progress = loadProgress(puzzle);
  const state = progress?.state ?? "new";
  const time = progress && state === "solved" ? ` · ${duration(progress.effort.seconds)}` : "";
  const day = puzzle.date === today() ? word("today") : puzzle.day;
  const lines = [
    element("strong", {}, filled(pack.phrases.puzzle, { number: puzzle.number })),
    ...[day, puzzle.level].flatMap((text) => (text ? [element("span", {}, text)] : [])),
    element("span", { class: "state" }, word(state) + time),
  ];
  const parted = lines.flatMap((line) => [line, " "]);
  return element("li", {}, element("a", { href: `#${puzzle.number}`, class: state }, ...parted));
}

/**
 * @param {string} title
 * @param {Puzzle[]} puzzles
 */
function listSection(title, puzzles) {
  // The newest come first.
  const sorted = puzzles.toSorted((one, other) => (other.date ?? "").localeCompare(one.date ?? ""));
  const list = element("ul");
  for (const puzzle of sorted) list.append(listEntry(puzzle));
  const solved = list.querySelectorAll(".solved").length;
  const progress = element("span", {}, word("progress", { solved, count: puzzles.length }));
  const summary = element("summary", {}, element("h2", {}, title), " ", progress);
  return element("details", { open: "" }, summary, list);
}

export function drawList() {
  const puzzles = publishedPuzzles();
  const todays = puzzles.filter((puzzle) => puzzle.date === today());
  byId("sections").replaceChildren(todays.length > 1 ? listSection(word("today"), todays) : "");
  pack.sections.forEach((title, at) => {
    const own = puzzles.filter((puzzle) => puzzle.section === at);
    if (own.length > 0) byId("sections").append(listSection(title, own));
  });
}

/**
 * Links to the other puzzles of the same day.
 *
 * @param {Puzzle} puzzle
 */
export function linksOfTheDay(puzzle) {
  const others = pack.puzzles.filter((it) => it !== puzzle && it.date && it.date === puzzle.date);
  return others.map(({ number, section }) =>
    element("a", { href: `#${number}` }, pack.sections[section]),
  );
}

/**
 * One that is not finished: of the same day, or else the next of its section, or else any. Through
 * days it goes backwards.
 *
 * @param {Puzzle} puzzle
 */
export function nextPuzzle(puzzle) {
  const all = puzzle.date ? publishedPuzzles().reverse() : publishedPuzzles();
  const at = all.indexOf(puzzle);
  const others = [...all.slice(at + 1), ...all.slice(0, at)];
  const isOpen = (/** @type {Puzzle} */ it) =>
    ["new", "started"].includes(loadProgress(it)?.state ?? "new");
  return (
    others.find((it) => it.date && it.date === puzzle.date && isOpen(it)) ??
    others.find((it) => it.section === puzzle.section && isOpen(it)) ??
    others.find(isOpen)
  );
}
