// The files in the recipe's folder, and adding to them.

import { element } from "../common/dom.js";
import { say } from "../common/status.js";
import { Refusal, address, get, post, setup } from "./server.js";
import { ask, input, isNewTo } from "./widgets.js";

/** @type {string[]} */
let names = [];

/** It sends `change` when it has other files than before, and counts how often. */
export const listing = Object.assign(new EventTarget(), { count: 0 });

export async function listFiles() {
  names = await get("files");
  if (!isNewTo(listing, names)) return;
  listing.count += 1;
  listing.dispatchEvent(new Event("change"));
}

/** @param {string[]} extensions With their dots. None means any. */
export function filesWith(extensions) {
  const fits = (/** @type {string} */ name) =>
    extensions.length === 0 || extensions.some((it) => name.toLowerCase().endsWith(it));
  return names.filter((name) => fits(name) && !name.endsWith("manifest.json"));
}

/**
 * Copies `file` into the folder, and gives the name that it has there.
 *
 * @param {File} file
 * @returns {Promise<string>}
 */
export async function upload(file) {
  const most = setup.mostUploadedBytes;
  if (file.size > most) throw new Refusal(`${file.name} is past the limit of ${most >> 20} MB.`);
  const name = await post(address("upload", file.name), file);
  await listFiles();
  return name;
}

/**
 * Lets the maker choose files on their computer, and gives their names in the folder.
 *
 * @param {string[]} extensions
 * @param {boolean} areSeveral
 */
export async function pickFiles(extensions, areSeveral) {
  const picker = input({ type: "file", accept: extensions.join(",") });
  picker.multiple = areSeveral;
  await new Promise((done) => {
    picker.onchange = picker.oncancel = done;
    picker.click();
  });
  const [uploaded, renamed] = /** @type {string[][]} */ ([[], []]);
  for (const file of picker.files ?? []) {
    const name = await upload(file);
    uploaded.push(name);
    if (name !== file.name)
      renamed.push(`Another file is called ${file.name}, so this one is ${name}.`);
  }
  if (uploaded.length === 0) return uploaded;
  // A page that came with a picture still names the other one.
  if (uploaded.length > 1 && renamed.length > 0) {
    const advice = "A page that should show the new file must be given its new name.";
    await ask(
      "A name was taken",
      [...renamed, advice].map((it) => element("p", {}, it)),
      ["OK"],
    );
  }
  say(renamed.join(" ") || `Copied ${uploaded.join(", ")} into the recipe's folder.`);
  return uploaded;
}

/**
 * Saves `text`, and asks first if the file is no longer as it was `former`ly.
 *
 * @param {string} name
 * @param {string} text
 * @param {string | null} former
 * @param {boolean} mayLoad Whether the maker could get `text` back after taking the file's.
 * @returns {Promise<string | null>} The text to go on with, or `null` if nothing was decided.
 */
export async function saveFile(name, text, former, mayLoad) {
  const { found } = await post("save", { name, text, former });
  if (found === null) return text;
  const [load, replace] = ["Load that file", "Replace it with mine"];
  const answer = await ask(
    former === null ? `${name} is there already` : `${name} was changed outside this page`,
    [element("p", {}, "Nothing was saved. It now says:"), element("pre", { tabindex: 0 }, found)],
    mayLoad ? [load, replace] : [replace],
  );
  if (answer === replace) return saveFile(name, text, found, mayLoad);
  return answer === load ? found : null;
}
