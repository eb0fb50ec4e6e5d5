// The form: groups of fields, and a card for each section and each output.

/** @import { Declaration, TableList } from "./types.js" */
/** @import { Scope } from "./field.js" */

import { byId, element } from "../common/dom.js";
import { say } from "../common/status.js";
import { draft } from "./draft.js";
import { Field, idOf } from "./field.js";
import { listing } from "./folder.js";
import { BOOK_GROUPS, CHIEF_KEYS, GROUPED_KEYS } from "./layout.js";
import { setup } from "./server.js";
import { askText, button, isNewTo } from "./widgets.js";

/** @type {(...owners: Declaration["owner"][]) => Declaration[]} */
const declared = (...owners) => setup.fields.filter((it) => owners.includes(it.owner));

/**
 * The fields of `keys` in their order, and then those of all other `declarations`.
 *
 * @param {Declaration[]} declarations
 * @param {string[]} keys
 * @param {Scope} scope
 */
function parted(declarations, keys, scope) {
  const chief = keys.flatMap((key) => declarations.filter((it) => it.key === key));
  const rest = declarations.filter((it) => !chief.includes(it));
  return [chief, rest].map((all) => all.map((it) => new Field(it, scope)));
}

/**
 * @param {Node | string} title
 * @param {(Field | HTMLElement)[]} content
 */
function fold(title, content) {
  const node = document.createElement("details");
  const nodes = content.map((it) => (it instanceof Field ? it.node : it));
  node.append(element("summary", {}, title), ...nodes);
  return node;
}

/**
 * @param {string} title
 * @param {(Field | HTMLElement)[]} content
 */
function group(title, content) {
  const id = `group-${title.toLowerCase().replaceAll(" ", "-")}`;
  return Object.assign(fold(element("h2", {}, title), content), { id, className: "group" });
}

/** A section or an output. It belongs to a place in its list, and shows whatever stands there. */
class Card {
  /**
   * @param {TableList} list
   * @param {number} index
   */
  constructor(list, index) {
    /** @type {[TableList, number]} */
    const address = [list, index];
    const [id, name] = [idOf(address, null), `${list === "output" ? "file" : list} ${index + 1}`];
    const all = list === "section" ? declared("request", "section") : declared("output");
    const [chief, rest] = parted(all, CHIEF_KEYS[list], address);
    const notes = element("div", { id: `${id}-notes`, class: "notes" });
    this.address = address;
    this.fields = [...chief, ...rest];
    this.title = element("span");
    this.fold = fold(this.title, [notes, ...chief, fold("More", rest)]);
    this.summary = Object.assign(this.fold.children[0], { id });
    /** @type {(text: string, label: string, act: () => unknown) => HTMLButtonElement} */
    const tool = (text, label, act) => button(text, act, { "aria-label": label, title: label });
    this.up = tool("↑", `Move ${name} up`, () => move(list, index, index - 1));
    this.down = tool("↓", `Move ${name} down`, () => move(list, index, index + 1));
    const remove = tool("✕", `Remove ${name}`, async () => {
      await draft.change({ action: "remove", list, index });
      say(`Removed ${name}. Undo brings it back.`);
      byId(`top-${list}`).focus();
    });
    const tools = list === "section" ? [this.up, this.down, remove] : [remove];
    this.node = element("li", { "data-list": list, "data-index": index }, this.fold);
    this.node.append(element("div", { class: "tools" }, ...tools));
  }

  show() {
    const [[list, index], own] = [this.address, draft.values(this.address)];
    const [count, level, size, variant] = ["count", "difficulty", "size", "variant"].map((key) =>
      (own[key] ?? draft.values(null)[key])?.join(","),
    );
    const heading = (own.title ?? (own["hide-name"] ? [] : (own.name ?? own.split)))?.[0];
    const kind = [count, level, size && `${size}×${size}`, variant].filter(Boolean).join(" ");
    const words = list === "output" ? [own.path?.[0]] : [heading, kind];
    const title = words.filter(Boolean).join(": ") || `No. ${index + 1}`;
    if (isNewTo(this, title)) this.title.textContent = title;
    [this.up.disabled, this.down.disabled] = [index === 0, index + 1 === draft.listed(list).length];
    for (const field of this.fields) field.show({});
  }
}

/** @type {Record<TableList, Card[]>} */
const cards = { section: [], output: [] };
const lists = {
  section: element("ol", { class: "cards" }),
  output: element("ul", { class: "cards" }),
};

/** @type {(list: TableList, from: number, to: number) => Promise<void>} */
async function move(list, from, to) {
  await draft.change({ action: "swap", list, index: Math.min(from, to) });
  const [left, reached] = [cards[list][from], cards[list][to]];
  [left.fold.open, reached.fold.open] = [reached.fold.open, left.fold.open];
  const onward = to < from ? reached.up : reached.down;
  (onward.disabled ? byId(reached.summary.id) : onward).focus();
}

/** @type {(list: TableList, values: Record<string, string>) => Promise<void>} */
export async function add(list, values) {
  await draft.change({ action: "add", list, values });
  const card = cards[list].at(-1);
  if (card) card.fold.open = true;
  card?.fields[0].control.main.focus();
}

async function addFile() {
  const help =
    "Its extension says what it is: book.pdf, play.html, puzzles.jsonl, puzzles.csv, grid.png…";
  const path = await askText("Add a file", help, "play.html");
  if (path) await add("output", { path });
}

function addSection() {
  const top = draft.values(null);
  return add("section", {
    ...(!top.count && { count: "20" }),
    ...(!top.difficulty && { difficulty: "medium" }),
  });
}

const ofBook = [
  ...declared("book"),
  ...declared("output").filter((it) => GROUPED_KEYS.includes(it.key)),
];
const [grouped, ungrouped] = parted(ofBook, GROUPED_KEYS, "book");
const [forAll, moreForAll] = parted(declared("request"), CHIEF_KEYS.top, null);
const [book, ...others] = BOOK_GROUPS.map(([title, keys]) =>
  group(
    title,
    grouped.filter((it) => keys.includes(it.declaration.key)),
  ),
);
/** @type {(list: TableList, text: string, act: () => unknown) => HTMLElement[]} */
const listWith = (list, text, act) => [
  lists[list],
  element("div", { id: `top-${list}-notes`, class: "notes" }),
  button(text, act, { id: `top-${list}` }),
];
const puzzles = group("Puzzles", [
  ...listWith("section", "Add a section", addSection),
  ...forAll,
  fold("More for all sections", moreForAll),
]);
const source = document.createElement("textarea");
Object.assign(source, { id: "top", rows: 24, spellcheck: false, ariaLabel: "The recipe as text" });
source.addEventListener("input", () => draft.rewrite(source.value, source.id));
const groups = element("div", {}, book, puzzles, ...others);
groups.append(group("More", ungrouped), group("Files", listWith("output", "Add a file", addFile)));
byId("form").append(
  groups,
  group("The recipe as text", [element("div", { id: "top-notes", class: "notes" }), source]),
);

/** @type {Record<string, string | undefined>} */
let settings = {};

/** @param {Record<string, string | undefined>} latest What the book makes of some keys. */
export function showForm(latest = settings) {
  settings = latest;
  // What was typed since would be written over.
  if (draft.isBehind) return;
  if (source.value !== draft.text) source.value = draft.text;
  groups.toggleAttribute("inert", !draft.tables);
  if (!draft.tables) return;
  for (const field of [...grouped, ...ungrouped, ...forAll, ...moreForAll]) field.show(settings);
  for (const list of /** @type {TableList[]} */ (["section", "output"])) {
    const [own, count] = [cards[list], draft.listed(list).length];
    for (const card of own.splice(count)) card.node.remove();
    while (own.length < count)
      lists[list].append(own[own.push(new Card(list, own.length)) - 1].node);
    for (const card of own) card.show();
  }
}

/** As it is for a recipe that was just opened. */
export function resetForm() {
  for (const it of byId("form").querySelectorAll("details"))
    it.open = it === book || it === puzzles;
  byId("form").scrollTop = 0;
}

draft.addEventListener("change", () => showForm());
listing.addEventListener("change", () => showForm());
