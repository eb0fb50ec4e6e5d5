// One option in the form: its label, its control, its help, and what there is to say of it.

/** @import { Address, Declaration, Value } from "./types.js" */

import { element } from "../common/dom.js";
import { controlFor } from "./controls.js";
import { draft } from "./draft.js";
import { listing } from "./folder.js";
import { GROUPED_KEYS, labelOf } from "./layout.js";
import { button, isNewTo } from "./widgets.js";

/** @typedef {Address | "book"} Scope A table, or wherever the book that is shown has a key. */

/**
 * The id of the field for `key`, or of the card for all of `scope`.
 *
 * @param {Scope} scope
 * @param {string | null} key
 */
export const idOf = (scope, key) => [scope ?? "top", key ?? []].flat().join("-");

/** @param {string} help Some of it tells only of the command line. */
const forForm = (help) =>
  help.replace(/; repeatable\b| \(`[^)]*\)| \[default: drawn afresh\]/g, "");

export const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);

export class Field {
  /**
   * @param {Declaration} declaration
   * @param {Scope} scope
   */
  constructor(declaration, scope) {
    const { key, valueName } = declaration;
    const [help, usual = ""] = forForm(declaration.help).split(/ \[default: (.*)\]/);
    const id = idOf(scope, key);
    this.declaration = declaration;
    this.scope = scope;
    this.id = id;
    // A longer one is a rule, and no value.
    this.usual = /^[\w.]+$/.test(usual) ? usual : (usual.match(/^(\w+)[,;]/)?.[1] ?? "");
    this.control = controlFor(declaration, (value) => this.set(value));
    this.control.main.id = id;
    this.control.main.setAttribute("aria-describedby", `${id}-notes ${id}-help`);
    const isHeading = key === "title" && scope !== "book";
    const label = element("label", { for: id }, isHeading ? "Heading" : labelOf(key));
    const extras =
      key === "seed" && scope === null ? [button("Other puzzles", () => this.set(newSeed()))] : [];
    this.node = element(
      "div",
      {
        class: valueName === null ? "field switch" : "field",
      },
      label,
      element("div", { class: "row" }, ...this.control.nodes, ...extras),
      element("div", { id: `${id}-notes`, class: "notes" }),
      element(
        "p",
        { id: `${id}-help`, class: "help" },
        usual ? `${help}. Usually ${usual}.` : help,
      ),
    );
  }

  /** The table that has its key, or that is to have it. */
  get table() {
    if (this.scope !== "book") return this.scope;
    const [{ key, owner }, { book, books }] = [this.declaration, draft];
    const isOwn = owner === "output" || key in draft.values(book);
    return isOwn || (books.length > 1 && !(key in draft.values(null))) ? book : null;
  }

  /** @param {Value} value */
  set(value) {
    draft.change({ action: "set", table: this.table, key: this.declaration.key, value }, this.id);
  }

  /** @param {Record<string, string | undefined>} settings What the book makes of some keys. */
  show(settings) {
    const [{ key, owner }, { table }] = [this.declaration, this];
    const values = draft.values(table);
    const isInherited = table !== null && (owner === "request" || owner === "book");
    const inherited = isInherited ? draft.values(null)[key]?.join(", ") : undefined;
    const name =
      owner === "section" && key === "title" && !values["hide-name"] ? values.name?.[0] : undefined;
    const setting = this.scope === "book" && !values[key] ? settings[key] : undefined;
    const fallback = inherited ?? name ?? setting ?? this.usual;
    if (isNewTo(this, values[key], fallback, listing.count, draft.name, draft.packFolder)) {
      this.control.show(values[key], fallback);
      // What a template switches on, no recipe can switch off.
      this.control.main.toggleAttribute(
        "disabled",
        this.declaration.valueName === null && setting === "true",
      );
    }
    // The book that is shown has some of its keys in the groups, and not on its card.
    const isOnCard = this.scope !== "book";
    const isInGroups =
      owner === "output" && String(table) === String(draft.book) && GROUPED_KEYS.includes(key);
    this.node.toggleAttribute("hidden", isOnCard ? isInGroups : owner === "output" && !table);
  }
}
