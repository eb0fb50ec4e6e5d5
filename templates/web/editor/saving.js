// Saving the recipe, and losing none of it.

import { byId, element } from "../common/dom.js";
import { say } from "../common/status.js";
import { draft } from "./draft.js";
import { saveFile } from "./folder.js";
import { ask, askText, isNewTo } from "./widgets.js";

/**
 * Gives whether the file now holds what the page showed.
 *
 * @param {string} name
 */
export async function save(name = draft.name) {
  await draft.settled();
  const { text } = draft;
  const saved = await saveFile(name, text, name === draft.name ? draft.saved : null);
  if (saved === null) return false;
  Object.assign(draft, { name, saved });
  if (saved !== text) await draft.rewrite(saved);
  say(saved === text ? `Saved ${name}.` : `Loaded ${name}. Undo brings yours back.`);
  showName();
  return saved === text;
}

async function saveAs() {
  const help = "The new recipe lies beside this one, and is built into a folder of its own.";
  const name = await askText("Save as", help, draft.name);
  if (name && (await save(name.endsWith(".toml") ? name : `${name}.toml`))) {
    // Its files go to another folder now, which the messages may depend on.
    await draft.proveAgain();
  }
}

/** Whether the maker has done nothing that leaving would lose. */
const isSafe = () => !draft.name || (!draft.isBehind && (draft.isSaved || !draft.canUndo));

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
  document.title = name ? `${name} – Sudoku Press` : "Sudoku Press";
  // So that loading the page again opens the same recipe.
  history.replaceState(null, "", `#${encodeURIComponent(name)}`);
}

draft.addEventListener("change", showName);
byId("save").addEventListener("click", () => save());
byId("save-as").addEventListener("click", saveAs);
window.addEventListener("beforeunload", (event) => isSafe() || event.preventDefault());
window.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key !== "s" || !draft.name) return;
  event.preventDefault();
  if (!document.querySelector("dialog")) save();
});
