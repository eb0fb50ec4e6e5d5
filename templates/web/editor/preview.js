// Keeping the pages, the measures and the notes in step with the recipe.

/** @import { Proving } from "./draft.js" */
/** @import { Book, Fact } from "./types.js" */

import { byId, element } from "../common/dom.js";
import { draft } from "./draft.js";
import { idOf } from "./field.js";
import { add, showForm } from "./form.js";
import { BYLINE } from "./layout.js";
import { showNotes, worded } from "./notes.js";
import { address, work } from "./server.js";
import { COVER, showProof, turnTo, turnToSection } from "./viewer.js";
import { button, isNewTo, offer, progressBar } from "./widgets.js";

/** In milliseconds. */
const BLINK = 300;

const books = /** @type {HTMLSelectElement} */ (byId("books"));

/** @type {(title: string, facts: Fact[]) => HTMLElement[]} */
function factList(title, facts) {
  const rows = facts.flatMap(([name, value]) => [
    element("dt", {}, name),
    element("dd", {}, value),
  ]);
  return facts.length > 0 ? [element("h2", {}, title), element("dl", {}, ...rows)] : [];
}

/** @param {Book | null} book */
function showFacts(book) {
  const [facts, rules] = [book?.facts ?? [], book?.rules ?? []];
  const { printer } = book ?? {};
  if (isNewTo(byId("facts"), facts, printer, rules))
    byId("facts").replaceChildren(
      ...factList("This book", facts),
      ...factList(`Rules of ${printer}`, rules),
    );
  offer(
    books,
    draft.books.map((it) => [String(it.address?.[1]), it.values.path?.[0] ?? ""]),
  );
  books.value = String(draft.book?.[1]);
  books.toggleAttribute("hidden", draft.books.length < 2);
}

/** @param {HTMLElement[]} why There are no pages to show, or only older ones. */
function obstruct(...why) {
  byId("obstacle").replaceChildren(...why);
  byId("table").classList.toggle("obstructed", why.length > 0);
}

function offerBook() {
  const addBook = () => add("output", { path: "book.pdf" });
  const why = element("p", {}, "This recipe makes no book. Its files are listed under “Files”.");
  obstruct(why, button("Add a book", addBook));
}

/**
 * Waits for a proof, and shows its progress if it takes longer than a blink.
 *
 * @param {Proving} proving
 */
function resultOf(proving) {
  const bar = element("div", { class: "waiting" });
  const timer = setTimeout(() => byId("table").append(bar), BLINK);
  proving.hear = progressBar(bar);
  return proving.result.finally(() => {
    clearTimeout(timer);
    bar.remove();
  });
}

/** @type {string[]} The contents of the last book. */
let titles = [];

/**
 * The page that shows what was just changed, where there is one such.
 *
 * @param {Book | null} book
 */
function placeOfChange(book) {
  const [former, contents] = [titles, book?.contents ?? []];
  titles = contents.map(([title]) => title);
  const focused = document.activeElement;
  const isOfByline = BYLINE.some((key) => draft.author === idOf("book", key));
  if (isOfByline && focused?.id === draft.author) return COVER;
  // The maker may have gone on to the cover meanwhile.
  if (focused?.closest("#group-cover")) return undefined;
  const hasGrown = former.length > 0 && titles.length > former.length;
  return hasGrown ? contents.find(([title], at) => title !== former[at])?.[1] : undefined;
}

/** @param {Proving} proving */
async function show(proving) {
  const proof = await resultOf(proving);
  byId("facts").classList.toggle("stale", "notes" in proof);
  if ("notes" in proof) {
    showNotes(proof.notes);
    return obstruct(...proof.notes.filter((it) => it.severity === "error").map(worded));
  }
  const { id, book } = proof;
  if (book) obstruct();
  else offerBook();
  const drawn = showProof(book && { id, book }, placeOfChange(book));
  showFacts(book);
  showForm(book?.settings ?? {});
  await drawn;
  follow(document.getElementById(draft.author));
  // All other pages are gone through only once those in view are there.
  showNotes(await work(address("notes", id), {}, proving.stopper.signal));
}

/** @type {Proving | null} */
let watched = null;

async function refresh() {
  const { proving } = draft;
  if (!proving) return;
  [watched, byId("desk").ariaBusy] = [proving, "true"];
  try {
    await show(proving);
  } catch (error) {
    if (!proving.stopper.signal.aborted) throw error;
  } finally {
    if (watched === proving) byId("desk").ariaBusy = null;
  }
}

/** Looks again at the files that the recipe names, unless that is being done. */
export async function refreshIfIdle() {
  if (draft.name && !byId("desk").ariaBusy) await draft.proveAgain();
}

/**
 * Turns to what the maker is working on.
 *
 * @param {Element | null} control
 */
function follow(control) {
  if (!control || control !== document.activeElement) return;
  const section = control.closest("[data-list=section]")?.getAttribute("data-index");
  if (section) turnToSection(Number(section));
  else if (control.closest("#group-cover")) turnTo(COVER);
}

/** For a recipe that has nothing to do with the last. */
export function clearPreview() {
  draft.proving?.stopper.abort();
  obstruct();
  showFacts(null);
  titles = [];
  showNotes(null);
  showProof(null);
  turnTo(COVER);
}

draft.addEventListener("change", refresh);
byId("form").addEventListener("focusin", () => follow(document.activeElement));
books.addEventListener("change", () => {
  draft.chosenBook = Number(books.value);
  draft.proveAgain();
});
