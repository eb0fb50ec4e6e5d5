// What takes an option's value. The sort of control follows from the option's declaration.

/** @import { Declaration, Value } from "./types.js" */

import { element } from "../common/dom.js";
import { draft } from "./draft.js";
import { filesWith, pickFiles } from "./folder.js";
import { EXTENSIONS, PICTURES, labelOf } from "./layout.js";
import { setup } from "./server.js";
import { askText, button, input, isNewTo, offer } from "./widgets.js";
import { editPage, writeNewPage } from "./writer.js";

/**
 * @typedef {object} Control
 * @property {HTMLElement} main What its label names.
 * @property {HTMLElement[]} nodes All of it.
 * @property {(items: string[] | undefined, fallback: string) => void} show
 */

/** @typedef {(value: Value) => void} Setter */

/** The choice of typing a value. No recipe has this one. */
const OTHER = "\u{fdd0}";

/** @type {(declaration: Declaration) => boolean} */
const readsFiles = ({ owner, valueName }) => owner !== "output" && !!valueName?.includes("FILE");

/** @param {string} name Neither the recipe nor what it makes can be an input of its own. */
const isForeign = (name) => name !== draft.name && !name.startsWith(draft.packFolder);

/** @type {(declaration: Declaration, set: Setter) => Control} */
export function controlFor(declaration, set) {
  const { valueName, isList, choices } = declaration;
  if (valueName === null) return tickBox(set);
  if (valueName === "COLOUR") return colourWell(declaration, set);
  if (isList) return list(declaration, set);
  return choices.length > 0 || readsFiles(declaration)
    ? menu(declaration, set)
    : line(declaration, set);
}

/** @type {(set: Setter) => Control} */
function tickBox(set) {
  const main = input({ type: "checkbox" });
  let usual = false;
  main.addEventListener("change", () => set(main.checked === usual ? null : main.checked));
  /** @type {Control["show"]} */
  const show = (items, fallback) => {
    usual = fallback === "true";
    main.checked = items ? items[0] === "true" : usual;
  };
  return { main, nodes: [main], show };
}

/** @type {(declaration: Declaration, set: Setter) => Control} */
function line({ valueName }, set) {
  // Words may have line breaks, which an input would drop.
  const main =
    valueName === "TEXT"
      ? Object.assign(document.createElement("textarea"), { rows: 1 })
      : input({ type: "text", autocomplete: "off" });
  main.addEventListener("input", () => set(main.value || null));
  /** @type {Control["show"]} */
  const show = (items, fallback) => {
    const text = items?.join(",") ?? "";
    if (main.value !== text) main.value = text;
    main.placeholder = fallback;
  };
  return { main, nodes: [main], show };
}

/** @type {(declaration: Declaration, set: Setter) => Control} */
function colourWell(declaration, set) {
  const well = input({ type: "color", "aria-label": `Pick: ${labelOf(declaration.key)}` });
  const typed = line(declaration, set);
  well.addEventListener("input", () => set(well.value));
  /** @type {Control["show"]} */
  const show = (items, fallback) => {
    typed.show(items, fallback);
    well.value = `#${[items?.[0], fallback, "808080"].join().match(/[0-9a-f]{6}/i)?.[0]}`;
  };
  return { main: typed.main, nodes: [well, typed.main], show };
}

/** @type {(declaration: Declaration, name: string) => string} */
function wordsFor({ key }, name) {
  const start = key === "template" && setup.starts.find((it) => it.name === name);
  if (start) return `${name}: ${start.description}`;
  const isLanguage = key === "language" && /^[a-z]{2}$/.test(name);
  return (isLanguage && new Intl.DisplayNames("en", { type: "language" }).of(name)) || name;
}

/**
 * A list to choose from, and the other ways to a value: typing it, or bringing a file.
 *
 * @param {Declaration} declaration
 * @param {(names: string[]) => void} take
 */
function chooser(declaration, take) {
  const { key, help, choices, isOpen, isList } = declaration;
  const [main, extensions] = [document.createElement("select"), EXTENSIONS[key] ?? []];
  let current = "";
  main.addEventListener("change", async () => {
    const isOther = main.value === OTHER;
    const name = isOther ? await askText(labelOf(key), help, current) : main.value;
    main.value = isOther || isList ? current : name;
    if (name || !isOther) take(name ? [name] : []);
  });
  // In a closed list these keys would choose, and so add, every item that they pass.
  main.addEventListener("keydown", (event) => {
    const chooses =
      !event.ctrlKey && !event.metaKey && /^(Arrow.*|Page.*|Home|End|\S)$/.test(event.key);
    if (!isList || !chooses || !main.showPicker) return;
    event.preventDefault();
    main.showPicker();
  });
  const bring = async () => {
    // A page's pictures may come with it, and are no pages themselves.
    const extras = extensions.includes(".md") ? PICTURES : [];
    const names = await pickFiles([...extensions, ...extras], isList);
    const own = names.filter((name) => !extras.some((it) => name.toLowerCase().endsWith(it)));
    if (own.length > 0) take(own);
  };
  const hasFiles = readsFiles(declaration);
  const upload = button("Upload…", bring, { "aria-label": `Upload: ${labelOf(key)}` });
  /**
   * @param {string} none What stands for no value.
   * @param {string} value
   * @param {string[]} taken
   */
  const show = (none, value, taken) => {
    const files = hasFiles ? filesWith(extensions).filter(isForeign) : [];
    const names = [...new Set([...choices, ...files, value])];
    const free = names.filter((it) => it && !taken.includes(it));
    /** @type {[string, string][]} */
    const options = [
      ["", none],
      ...free.map((it) => /** @type {[string, string]} */ ([it, wordsFor(declaration, it)])),
    ];
    if (isOpen) options.push([OTHER, "Something else…"]);
    offer(main, options);
    main.value = current = value;
  };
  return { main, nodes: hasFiles ? [main, upload] : [main], show };
}

/** @type {(declaration: Declaration, set: Setter) => Control} */
function menu(declaration, set) {
  const { main, nodes, show } = chooser(declaration, ([name]) => set(name ?? null));
  const none = readsFiles(declaration) && declaration.choices.length === 0 ? "None" : "As usual";
  return {
    main,
    nodes,
    show: (items, fallback) =>
      show(
        fallback ? `${none}: ${wordsFor(declaration, fallback)}` : none,
        items?.join(",") ?? "",
        [],
      ),
  };
}

/** @type {(declaration: Declaration, set: Setter) => Control} */
function list(declaration, set) {
  const [rows, isPages] = [element("ul"), EXTENSIONS[declaration.key]?.includes(".md")];
  /** @type {string[]} */
  let names = [];
  const setAll = (/** @type {string[]} */ all) => set((names = all).length > 0 ? all : null);
  const { main, nodes, show } = chooser(declaration, (more) => setAll([...names, ...more]));
  const writeOne = async () => {
    const name = await writeNewPage(declaration.key);
    if (name) setAll([...names, name]);
  };
  const write = button("Write…", writeOne, { "aria-label": `Write: ${labelOf(declaration.key)}` });
  /** @type {(name: string, at: number) => HTMLElement} */
  const row = (name, at) => {
    const remove = () => {
      setAll(names.toSpliced(at, 1));
      main.focus();
    };
    // The recipe stays as it is, but its book does not.
    const edit = () => editPage(name).then(() => draft.proveAgain());
    const canEdit = isPages && !name.includes("/");
    return element(
      "li",
      {},
      element("span", {}, name),
      ...(canEdit ? [button("Edit", edit, { "aria-label": `Edit ${name}` })] : []),
      button("Remove", remove, { "aria-label": `Remove ${name}` }),
    );
  };
  return {
    main,
    nodes: [rows, ...nodes, ...(isPages ? [write] : [])],
    show(items = [], fallback) {
      names = items;
      if (isNewTo(rows, items)) rows.replaceChildren(...items.map(row));
      show(fallback && items.length === 0 ? `Add… (as usual: ${fallback})` : "Add…", "", items);
    },
  };
}
