// Saving the recipe, and losing none of it.

import { byId, element } from "../common/dom.js";
import { say } from "../common/status.js";
import { draft } from "./draft.js";
import { saveFile } from "./folder.js";
import { post } from "./server.js";
import { ask, askText, isNewTo } from "./widgets.js";

let saves = Promise.resolve(true);

/**
 * Gives whether the file now holds what the page showed.
 *
 * @param {string} name
 */
export async function save(name = "") {
  // Each must know what the one before it has written.
  const done = saves.then(() => write(name || draft.name));
  saves = done.catch(() => false);
  // A promise of its own, since nobody would hear of a failure that the next save has caught.
  return await done;
}

/** @param {string} name */
async function write(name) {
  await draft.settled();
  const { text } = draft;
  const saved = await saveFile(name, text, name === draft.name ? draft.saved : null, true);
  if (saved === null) return false;
  Object.assign(draft, { name, saved });
  if (saved !== text) await draft.rewrite(saved);
  say(saved === text ? `Saved ${name}.` : `Loaded ${name}. Undo brings yours back.`);
  showName();
  return saved === text;
}

/**
 * Gives whether the recipe now has another name.
 *
 * @param {string} question
 * @param {string} help
 * @param {string} proposal
 */
export async function saveAs(question, help, proposal) {
  const [former, name] = [draft.name, await askText(question, help, proposal)];
  const isSaved = name !== "" && (await save(name.endsWith(".toml") ? name : `${name}.toml`));
  // Its files go to another folder now, which the messages may depend on.
  await draft.proveAgain();
  return isSaved && draft.name !== former;
}

/** Takes over what another program has saved, unless there are changes here too. */
export async function loadIfUntouched() {
  await saves;
  const { name, saved } = draft;
  const text = await post("read", { name });
  const isUntouched =
    draft.name === name && draft.saved === saved && draft.isSaved && !draft.isBehind;
  if (!isUntouched || text === null || text === saved) return;
  draft.saved = text;
  await draft.rewrite(text);
  say(`${name} was changed outside this page, and has been loaded again.`);
}

/** Whether the maker has done nothing that leaving would lose. */
const isSafe = () =>
  !draft.name || (!draft.isBehind && (draft.isSaved || (draft.saved === null && !draft.canUndo)));

/** Gives whether the recipe may be put away. */
export async function mayLeave() {
  await draft.settled();
  if (isSafe()) return true;
  const loss = element("p", {}, "Its last changes are lost unless you do.");
  const answer = await ask(`Save ${draft.name}?`, [loss], ["Save", "Discard the changes"]);
  return answer === "Save" ? save() : answer !== "";
}

export function showName() {
  const { name, isSaved } = draft;
  if (!isNewTo(byId("name"), name, isSaved)) return;
  byId("name").textContent = name && (isSaved ? name : `${name} (not saved)`);
  if (!isSaved && byId("status").textContent?.startsWith("Saved")) say();
  document.title = name ? `${name} – Sudoku Press` : "Sudoku Press";
  // So that loading the page again opens the same recipe.
  history.replaceState(null, "", `#${encodeURIComponent(name)}`);
}

draft.addEventListener("change", showName);
byId("save").addEventListener("click", () => save());
byId("save-as").addEventListener("click", () =>
  saveAs(
    "Save as",
    "The new recipe lies beside this one, and is built into a folder of its own.",
    draft.name,
  ),
);
window.addEventListener("beforeunload", (event) => isSafe() || event.preventDefault());
window.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key !== "s" || !draft.name) return;
  event.preventDefault();
  if (!document.querySelector("dialog")) save();
});
