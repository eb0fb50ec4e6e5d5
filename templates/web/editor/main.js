// Shows the gallery or a recipe, and says what the program refuses.

/** @import { Start } from "./types.js" */

import { byId, element } from "../common/dom.js";
import { say } from "../common/status.js";
import { closeResult } from "./build.js";
import { draft } from "./draft.js";
import { listFiles } from "./folder.js";
import { resetForm } from "./form.js";
import { drawGallery } from "./gallery.js";
import { clearPreview, refreshIfIdle } from "./preview.js";
import { loadIfUntouched, mayLeave, showName } from "./saving.js";
import { Refusal, address, post, setup } from "./server.js";

/** @param {"gallery" | "desk"} screen */
function show(screen) {
  document.body.className = screen;
  byId("gallery").hidden = screen !== "gallery";
  byId("desk").hidden = byId("actions").hidden = screen !== "desk";
  byId(screen === "desk" ? "form" : "welcome").focus({ preventScroll: true });
  window.scrollTo(0, 0);
}

/** @type {(name: string, text: string, saved: string | null) => Promise<void>} */
async function edit(name, text, saved) {
  clearPreview();
  await listFiles();
  await draft.open(name, text, saved);
  show("desk");
  resetForm();
}

/** @param {string} name */
async function openOwn(name) {
  const text = await post("read", { name });
  await (text === null ? showGallery() : edit(name, text, text));
}

/** @param {Start} start */
async function begin(start) {
  const [free, text] = await post(address("start", start.name));
  const isAwaited = setup.recipe && (await post("read", { name: setup.recipe })) === null;
  await edit((isAwaited && setup.recipe) || free, text, null);
}

async function showGallery() {
  draft.name = "";
  showName();
  say();
  closeResult();
  clearPreview();
  show("gallery");
  await drawGallery(openOwn, begin);
}

window.addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  say(element("span", { class: "error" }, event.reason.message));
});
// The maker may come back from changing a picture or a page in another program.
window.addEventListener(
  "focus",
  () => draft.name && listFiles().then(loadIfUntouched).then(refreshIfIdle),
);
draft.addEventListener("change", () => {
  byId("undo").ariaDisabled = String(!draft.canUndo);
});
byId("undo").addEventListener("click", () => draft.undo());
window.addEventListener("keydown", (event) => {
  // Where there is text, the browser undoes the typing.
  const isTyping = document.activeElement?.matches("textarea, [type=text], dialog *");
  if ((event.ctrlKey || event.metaKey) && event.key === "z" && draft.name && !isTyping)
    draft.undo();
});
byId("home").addEventListener("click", async () => (await mayLeave()) && showGallery());

const name = decodeURIComponent(location.hash.slice(1)) || setup.recipe;
(name ? openOwn(name) : showGallery()).catch((error) =>
  showGallery().then(() => Promise.reject(error)),
);
