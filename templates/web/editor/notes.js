// Errors and warnings: each at the field that caused it, and all together beside the pages.

/** @import { Note, Spot } from "./types.js" */

import { byId, element } from "../common/dom.js";
import { draft } from "./draft.js";
import { idOf } from "./field.js";
import { labelOf } from "./layout.js";
import { setup } from "./server.js";
import { button, isNewTo } from "./widgets.js";

const SEVERITIES = { error: "Error", warning: "Warning", note: "Note" };

/** @type {Map<string, string>} The field at which each text stands, and so stays. */
let standing = new Map();

/**
 * The id of the field or card that the form has for `spot`, if it has one.
 *
 * @param {Spot} spot
 */
function fieldAt({ table, key }) {
  const isOfBook = table === null || String(table) === String(draft.book);
  const ids = [idOf(table, key), idOf(null, key)];
  if (key && isOfBook) ids.unshift(idOf("book", key));
  // Another book has fields for its keys only while it is shown.
  if (!isOfBook && table?.[0] === "output" && setup.fields.some((it) => it.key === key))
    ids.splice(1, 1, idOf(table, null));
  return ids.find((id) => document.getElementById(`${id}-notes`));
}

/** @param {Note} note One about a key that has no field can be mended only in the text. */
const isOfText = ({ line, spots: [spot] }) => !!line && !!spot?.key && !fieldAt(spot);

/**
 * Of the fields that may be at fault, the one that was just changed is.
 *
 * @param {Note} note
 */
function homeOf(note) {
  if (isOfText(note)) return "top";
  const { text, spots } = note;
  const ids = spots.flatMap((spot) => fieldAt(spot) ?? []);
  const changed = draft.author === "top" ? undefined : draft.author;
  return [standing.get(text), changed].find((id) => id && ids.includes(id)) ?? ids[0] ?? "top";
}

/**
 * A note's text, in which a key is called as its field is.
 *
 * @param {Note} note
 */
export function worded(note) {
  const { severity, line } = note;
  const text = isOfText(note) ? `line ${line} of the recipe: ${note.text}` : note.text;
  const parts = text.split("`").map((part, at) => {
    if (at % 2 === 0) return part;
    const [key, value] = part.split(" = ");
    if (isOfText(note) || !setup.fields.some((it) => it.key === key))
      return element("code", {}, part);
    return element("i", {}, value ? `${labelOf(key)}: ${value}` : labelOf(key));
  });
  return element("p", { class: severity }, element("b", {}, `${SEVERITIES[severity]}: `), ...parts);
}

/** @param {string} id */
function unfold(id) {
  for (
    let it = byId(`${id}-notes`).closest("details");
    it;
    it = it.parentElement?.closest("details") ?? null
  ) {
    it.open = true;
  }
}

/** @param {string} id */
function placeOf(id) {
  const card = document.getElementById(id)?.closest("li[data-list]")?.querySelector("summary");
  const label = document.querySelector(`label[for="${id}"]`);
  return [card, label].flatMap((it) => it?.textContent ?? []).join(" › ");
}

/** @type {(note: Note, id: string) => HTMLElement} */
function entry(note, id) {
  const goThere = () => {
    unfold(id);
    byId(id).focus();
    byId(`${id}-notes`).scrollIntoView({ block: "center" });
    const [source, lines] = [byId(id), draft.text.split("\n").slice(0, note.line ?? 0)];
    if (id === "top" && source instanceof HTMLTextAreaElement) {
      const end = lines.join("\n").length;
      source.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    }
  };
  return element("li", {}, worded(note), button(placeOf(id) || "Show", goThere, { class: "link" }));
}

/** @param {Note[] | null} known `null` while nothing has been checked. */
export function showNotes(known) {
  const notes = known ?? [];
  const order = Object.keys(SEVERITIES);
  const sorted = notes.toSorted(
    (one, other) => order.indexOf(one.severity) - order.indexOf(other.severity),
  );
  const homes = sorted.map(homeOf);
  const places = homes.map(placeOf);
  // A screen reader would speak them again.
  if (!isNewTo(byId("notes"), known, homes, places)) return;
  for (const node of byId("form").querySelectorAll(".notes:not(:empty)")) node.replaceChildren();
  for (const node of byId("form").querySelectorAll("[aria-invalid]")) node.ariaInvalid = null;
  for (const [at, note] of sorted.entries()) {
    const id = homes[at];
    // At its field, the key need not be said again.
    const text = note.text.replace(/^`([a-z-]+)`: /, (all, key) => (id.endsWith(key) ? "" : all));
    byId(`${id}-notes`).append(worded({ ...note, text }));
    if (note.severity === "error" && byId(id).matches("input, select, textarea"))
      byId(id).ariaInvalid = "true";
    if (note.severity !== "note" && !standing.has(note.text)) unfold(id);
  }
  standing = new Map(sorted.map((note, at) => [note.text, homes[at]]));
  const list = element("ul", {}, ...sorted.map((note, at) => entry(note, homes[at])));
  const none = element("p", { class: "well" }, known ? "No errors, and no warnings." : "…");
  byId("notes").replaceChildren(element("h2", {}, "Checks"), notes.length > 0 ? list : none);
}
