// Times the editor in Chromium: a change to a book, against turning to another spread of it.
//
// `node bench/editor.js PROGRAM` needs `npm ci`. The benchmark's group `editor` runs it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";
import { CHROMIUM, QUIET } from "../tests/browser/chromium.js";

const ROUNDS = 15;
/** "About the time" of a spread. */
const TARGET = 1.5;

/** @type {(count: number, keys: string) => string} */
function recipe(count, keys) {
  const sections = ["easy", "medium", "hard", "expert"].map(
    (it) => `[[section]]\ndifficulty = "${it}"\n`,
  );
  const top = `seed = 1\norder = "effort"\ncount = ${count / 4}\ntemplate = "letter"\nper-page = 4\n${keys}\n`;
  return `${top}${sections.join("")}[[output]]\npath = "book.pdf"\ncover = "cover.pdf"\n`;
}

/**
 * Runs in the page: the milliseconds from typing `value` until the frame after the new pages.
 *
 * @param {[id: string, value: string]} typed
 */
async function timeOf([id, value]) {
  const frame = () => new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
  while (document.querySelector("#desk[aria-busy]")) await frame();
  await frame();
  const [field, start] = [document.getElementById(id), performance.now()];
  await new Promise((drawn) => {
    new MutationObserver(drawn).observe(document.getElementById("spread"), { childList: true });
    field.value = value;
    field.dispatchEvent(new Event("input"));
  });
  await frame();
  return performance.now() - start;
}

/** @param {number[]} values */
const sorted = (values) => values.toSorted((one, other) => one - other);
/** @param {number[]} values */
const median = (values) => sorted(values)[values.length >> 1];

/**
 * @param {import("playwright-core").Page} page
 * @param {string} label
 * @param {(round: number) => [string, string]} change
 */
async function compare(page, label, change) {
  const [turns, changes] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    // Pages of puzzles, which are quicker to draw than those of solutions.
    turns.push(await page.evaluate(timeOf, ["page", String(26 + 2 * (round % 2))]));
    changes.push(await page.evaluate(timeOf, change(round)));
  }
  const ratios = sorted(changes.map((it, at) => it / turns[at])).map((it) => it.toFixed(2));
  const ratio = ratios[ROUNDS >> 1];
  const times = `${median(changes).toFixed(0)} ms, a spread ${median(turns).toFixed(0)} ms`;
  const figures = `${times} = ${ratio}× (${ratios[0]} to ${ratios.at(-1)})`;
  console.log(
    `  ${label.padEnd(30)} ${figures.padEnd(64)} ${ratio <= TARGET ? "meets" : "MISSES"} ${TARGET}×`,
  );
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "sudoku-press-"));
const editor = spawn(process.argv[2], ["edit", "--no-open", folder]);
const browser = await chromium.launch({ executablePath: CHROMIUM, args: QUIET });
try {
  const address = String((await once(editor.stdout, "data"))[0]).trim();
  for (const count of [200, 2000]) {
    for (const keys of ["", "hints = true\nlessons = true"]) {
      fs.writeFileSync(path.join(folder, "book.toml"), recipe(count, keys));
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      await page.goto(`${address}#book.toml`);
      await page.locator("#spread img").waitFor();
      const retitle = (round) => ["book-title", `Volume ${round}`];
      await compare(
        page,
        keys ? "  with hints and lessons" : `${count} puzzles, the title`,
        retitle,
      );
      const recount = (round) => ["section-0-count", String(count / 4 + 1 + round)];
      if (!keys) await compare(page, "  one more puzzle", recount);
      await page.close();
    }
  }
} finally {
  await browser.close();
  editor.kill();
  fs.rmSync(folder, { recursive: true });
}
