// Starts the real editor in a folder of its own, and works its page.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { PROGRAM, folder, inBrowser } from "./support.js";

/** A small book, with a comment and a table that the form does not show. */
export const RECIPE = `# Mine
seed = 1
count = 4
template = "a4"  # at home

[[section]]
difficulty = "easy"

[[section]]
difficulty = "hard"

[[output]]
path = "book.pdf"
cover = "cover.pdf"

[[output]]
path = "puzzles.jsonl"

[card]
license = "mit"
`;

/** @typedef {import("playwright-core").Page} Page */

/**
 * A test with the editor open: on `book.toml` if that is among `files`, and else on the gallery.
 *
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {Record<string, string>} files
 * @param {(page: Page, file: (name: string) => string, editor: import("node:child_process").ChildProcess) => Promise<void>} body
 */
export function inEditor(name, device, files, body) {
  inBrowser(name, device, async (page, mayAsk) => {
    const cwd = fs.mkdtempSync(path.join(folder, "editor-"));
    const file = (name) => path.join(cwd, name);
    for (const [name, text] of Object.entries(files)) fs.writeFileSync(file(name), text);
    const recipe = "book.toml" in files ? ["book.toml"] : [];
    const editor = spawn(PROGRAM, ["edit", "--no-open", ...recipe], { cwd });
    try {
      const address = String((await once(editor.stdout, "data"))[0]).trim();
      mayAsk(address);
      // An unoptimised program makes a book slowly, and other tests share the cores.
      page.setDefaultTimeout(120_000);
      await page.goto(address);
      await page
        .locator(recipe.length > 0 ? "#notes :is(li, .well)" : "#own button")
        .first()
        .waitFor();
      await body(page, file, editor);
      await page.close();
    } finally {
      editor.kill();
    }
  });
}

/**
 * Waits until the pages and the notes are those of the recipe as it now is.
 *
 * @param {Page} page
 */
export async function settled(page) {
  await page.evaluate(() => import("./editor/draft.js").then(({ draft }) => draft.settled()));
  await page.locator("#desk:not([aria-busy])").waitFor();
}

/** @param {Page} page */
export const unfoldAll = (page) =>
  page.evaluate(() => document.querySelectorAll(".group").forEach((it) => (it.open = true)));

/** @type {(page: Page, label: string) => import("playwright-core").Locator} */
export const field = (page, label) =>
  page.getByLabel(label, { exact: true }).filter({ visible: true });

/** @type {(page: Page, name: string) => Promise<string>} */
export const fact = (page, name) =>
  page.locator(`dt:text-is("${name}") + dd`).first().textContent();

/**
 * Chooses a file after a click on `button`.
 *
 * @param {Page} page
 * @param {import("playwright-core").Locator} button
 * @param {string} name
 * @param {string} content
 */
export async function upload(page, button, name, content) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button.click()]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}
