// Writing one of the maker's own pages, which is a file of Markdown.

import { element } from "../common/dom.js";
import { pickFiles, saveFile, upload } from "./folder.js";
import { PICTURES } from "./layout.js";
import { Refusal, post } from "./server.js";
import { ask, button } from "./widgets.js";

const HELP =
  "# starts a heading and - an item of a list. *Italic* and **bold** stand between stars, and an " +
  "empty line parts paragraphs.";
const EXAMPLE = "# Welcome\n\nA few words to your readers.\n";

/**
 * Gives the text as the maker leaves it, or `null` if they cancel.
 *
 * @param {string} heading
 * @param {string} text
 */
async function write(heading, text) {
  const area = document.createElement("textarea");
  Object.assign(area, { value: text, rows: 16, ariaLabel: "Text of the page" });
  const addPicture = async () => {
    const [name] = await pickFiles(PICTURES, false);
    if (name)
      area.setRangeText(`\n\n![](<${name}>)\n\n`, area.selectionEnd, area.selectionEnd, "end");
    area.focus();
  };
  const tools = element("div", {}, button("Add a picture…", addPicture));
  const content = [element("p", { class: "help" }, HELP), area, tools];
  return (await ask(heading, content, ["Save"], () => area.value === text)) ? area.value : null;
}

/**
 * Asks for a text until `keep` has taken it, so that no refusal costs the maker their words.
 *
 * @param {string} heading
 * @param {string} first
 * @param {(text: string) => Promise<string | null>} keep
 */
async function writeUntilKept(heading, first, keep) {
  for (let text = await write(heading, first); text !== null; text = await write(heading, text)) {
    try {
      const kept = await keep(text);
      if (kept !== null) return kept;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      heading = error.message;
    }
  }
  return null;
}

/**
 * Gives the name of the new file, if one was written.
 *
 * @param {string} key
 */
export const writeNewPage = (key) =>
  writeUntilKept("A page of your own", EXAMPLE, (text) => upload(new File([text], `${key}.md`)));

/** @param {string} name */
export async function editPage(name) {
  const former = await post("read", { name });
  await writeUntilKept(name, former ?? "", (text) => saveFile(name, text, former, false));
}
