// Building the saved recipe, and handing over its files.

/** @import { Address, Note, Pack, Value } from "./types.js" */

import { byId, element } from "../common/dom.js";
import { say } from "../common/status.js";
import { draft } from "./draft.js";
import { newSeed } from "./field.js";
import { listFiles } from "./folder.js";
import { showNotes, worded } from "./notes.js";
import { save, saveAs } from "./saving.js";
import { address, work } from "./server.js";
import { button, progressBar } from "./widgets.js";

/** A pack may have thousands of pictures. */
const MOST_LINKS = 24;

/** @type {AbortController | null} */
let building = null;
/** @type {{ name?: string, text?: string | null, hasFiles?: boolean }} What was last built. */
let built = {};
const outdated = element("p", { class: "warning" }, "The recipe has changed since. Build again.");

/**
 * @param {string} title
 * @param {HTMLElement[]} content
 */
function report(title, ...content) {
  byId("result").hidden = false;
  byId("result-title").textContent = title;
  byId("result-body").replaceChildren(...content);
  byId("result-title").focus();
}

export function closeResult() {
  building?.abort();
  byId("result").hidden = true;
}

function closer() {
  return button("Close", () => {
    closeResult();
    byId("build").focus();
  });
}

/** @param {number} bytes */
const sizeOf = (bytes) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/** @type {(name: string, pack: Pack, command: string) => HTMLElement[]} */
function handOver(name, { folder, files, removed }, command) {
  const own = files.filter((it) => !it.path.startsWith("."));
  const links = own.slice(0, MOST_LINKS).map(({ path, bytes }) => {
    const parts = path.split("/");
    const link = { href: address("built", name, ...parts), download: parts.at(-1) ?? "" };
    return element("li", {}, element("a", link, path), ` ${sizeOf(bytes)}`);
  });
  if (own.length > MOST_LINKS) links.push(element("li", {}, `and ${own.length - MOST_LINKS} more`));
  const copy = () => navigator.clipboard.writeText(command).then(() => say("Copied the command."));
  return [
    element("ul", { class: "row" }, ...links),
    element(
      "p",
      {},
      "They are in ",
      element("code", {}, folder),
      ". This command makes them again:",
    ),
    element(
      "div",
      { class: "row" },
      element("code", { id: "command" }, command),
      button("Copy", copy),
    ),
    ...(removed.length > 0
      ? [element("p", {}, `No longer made, and so removed: ${removed.join(", ")}`)]
      : []),
  ];
}

/**
 * Offers a copy of the recipe that repeats none of `pack`, if that has a file to tell its puzzles.
 *
 * @param {Pack} pack
 * @param {string} packFolder
 */
function sequel({ files }, packFolder) {
  const list = files.find((it) => /\.jsonl?$/.test(it.path));
  const start = async () => {
    const [earlier, help] = [
      packFolder + list?.path,
      "It gets other puzzles, none of this volume's, and no ISBN.",
    ];
    const next = draft.name.replace(
      /(?:-(\d+))?\.toml$/,
      (_, number = 1) => `-${Number(number) + 1}.toml`,
    );
    if (!(await saveAs("The next volume", help, next))) return;
    closeResult();
    const exclude = [...(draft.values(null).exclude ?? []), earlier];
    /** @type {[Address, string, Value][]} */
    const changes = [
      [null, "seed", newSeed()],
      [null, "exclude", exclude],
      [null, "isbn", null],
      [draft.book, "isbn", null],
    ];
    for (const [table, key, value] of changes)
      draft.change({ action: "set", table, key, value }, "sequel");
    await save();
  };
  return list ? [button("Start the next volume…", start)] : [];
}

/** @param {AbortController} stopper */
async function buildSaved(stopper) {
  const [{ name, saved: text, packFolder }, bar] = [draft, element("div")];
  report(
    "Building",
    bar,
    button("Cancel", () => stopper.abort()),
  );
  /** @type {{ pack: Pack | null, command: string, notes: Note[] }} */
  const { pack, command, notes } = await work(
    "build",
    { name, text },
    stopper.signal,
    progressBar(bar),
  );
  const said = notes.filter((it) => it.severity !== "note").map(worded);
  built = { name, text, hasFiles: !!pack };
  if (pack) {
    const next = element("div", { class: "row" }, ...sequel(pack, packFolder), closer());
    report("Your files are ready", outdated, ...handOver(name, pack, command), ...said, next);
  } else {
    report("Nothing was built", ...said, closer());
    if (draft.text === text) showNotes(notes);
  }
  showAge();
  await listFiles();
}

async function build() {
  if (building) return;
  const stopper = (building = new AbortController());
  try {
    if (await save()) await buildSaved(stopper);
  } catch (error) {
    if (!stopper.signal.aborted) {
      closeResult();
      throw error;
    }
    const comfort = element("p", {}, "The next build goes on where this one stopped.");
    if (!byId("result").hidden) report("Cancelled", comfort, closer());
  } finally {
    building = null;
  }
}

function showAge() {
  outdated.hidden = draft.name === built.name && draft.text === built.text;
  // The reason for which nothing was built may be gone.
  if (!outdated.hidden && !built.hasFiles && !building) closeResult();
}

byId("build").addEventListener("click", build);
draft.addEventListener("change", showAge);
