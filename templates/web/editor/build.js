// Building the saved recipe, and handing over its files.

/** @import { Note, Pack } from "./types.js" */

import { byId, element } from "../common/dom.js";
import { say } from "../common/status.js";
import { draft } from "./draft.js";
import { listFiles } from "./folder.js";
import { worded } from "./notes.js";
import { save } from "./saving.js";
import { address, work } from "./server.js";
import { button, progressBar } from "./widgets.js";

/** A pack may have thousands of pictures. */
const MOST_LINKS = 24;

/** @type {AbortController | null} */
let building = null;
/** The text that the files in view were made from. */
let built = "";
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

async function build() {
  if (building || !(await save())) return;
  const { name, saved: text } = draft;
  const [own, bar] = [(building = new AbortController()), element("div")];
  report(
    "Building",
    bar,
    button("Cancel", () => own.abort()),
  );
  try {
    /** @type {{ pack: Pack | null, command: string, notes: Note[] }} */
    const { pack, command, notes } = await work(
      "build",
      { name, text },
      own.signal,
      progressBar(bar),
    );
    const said = notes.filter((it) => it.severity !== "note").map(worded);
    built = text ?? "";
    showAge();
    if (pack)
      report("Your files are ready", outdated, ...handOver(name, pack, command), ...said, closer());
    else report("Nothing was built", ...said, closer());
    await listFiles();
  } catch (error) {
    if (!own.signal.aborted) {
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
  outdated.hidden = draft.text === built;
}

byId("build").addEventListener("click", build);
draft.addEventListener("change", showAge);
