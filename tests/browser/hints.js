// Hints, from the start and from wherever a player has got to.

import assert from "node:assert/strict";
import {
  DESK,
  blanks,
  button,
  cell,
  cellTexts,
  generate,
  hint,
  inBrowser,
  run,
  site,
  status,
} from "./support.js";

/**
 * Takes hints until the puzzle is solved. Gives every message, and each cell whose digit or notes
 * ever denied the `solution`.
 *
 * @param {import("playwright-core").Page} page
 * @param {string} solution
 */
function followHints(page, solution) {
  return page.evaluate(async (solution) => {
    const [said, denied] = [[], []];
    const status = document.querySelector("[role=status]");
    while (!status.textContent.startsWith("Solved") && said.length < 3000) {
      const changed = new Promise((it) =>
        new MutationObserver(it).observe(status, { childList: true }),
      );
      document.getElementById("hint").click();
      await changed;
      said.push(status.textContent);
      document.querySelectorAll("[role=gridcell]").forEach(({ textContent }, at) => {
        if (textContent && !textContent.includes(solution[at])) denied.push(at);
      });
    }
    return { said, denied };
  }, solution);
}

inBrowser("a hint names a mistake, then a place, then its reason", DESK, async (page) => {
  const [record] = generate("stages", "-d easy --seed 1");
  const [step] = JSON.parse(run("explain stages.jsonl --format jsonl")).steps;
  await page.goto(`${site}/stages.html`);
  const [start, last] = [await cellTexts(page), blanks(record).at(-1)];
  await cell(page, last).click();
  await page.keyboard.press(record.solution[last] === "1" ? "2" : "1");
  assert.match(await hint(page), /mistake: [12] does not belong in R9C/);
  await hint(page);

  assert.match(await hint(page), /^Look at [^.]*\.$/);
  assert.deepEqual([await cellTexts(page), await page.locator(".lit").count()], [start, 9]);
  const { row, column, digit } = step.placements[0];
  assert.match(
    await hint(page),
    RegExp(`^Hidden single .* So ${digit} goes in R${row}C${column}\\.`),
  );
  await button(page, "Do it").click();
  assert.equal(await status(page), `Row ${row}, column ${column}: ${digit}`);
});

inBrowser(
  "notes that have lost the right digit are a mistake, and jottings none",
  DESK,
  async (page) => {
    const [record] = generate("lost", "-d extreme --seed 1");
    await page.goto(`${site}/lost.html`);
    const [at] = blanks(record);
    await cell(page, at).click();
    await page.keyboard.press(`Shift+Digit${(record.solution[at] % 9) + 1}`);
    assert.match(await hint(page), /^Look/);
    await button(page, "Fill notes").click();
    const wide = (await cellTexts(page)).findIndex((it) => it.length > 4);
    await cell(page, wide).click();
    await page.keyboard.press(`Shift+Digit${record.solution[wide]}`);
    assert.match(await hint(page), /mistake: the right digit is gone/);
    assert.match(await hint(page), RegExp(`notes.* ${record.solution[wide]}`));
  },
);

inBrowser("hints go on from the player's own digits, through chains", DESK, async (page) => {
  const [record] = generate("chains", "--rating 8.3-8.9 --seed 1");
  await page.goto(`${site}/chains.html`);
  const own = blanks(record).slice(-2);
  for (const at of own) {
    await cell(page, at).click();
    await page.keyboard.press(record.solution[at]);
  }
  const { said, denied } = await followHints(page, record.solution);
  const placed = said.filter((it) => it.includes(" goes in "));
  assert.deepEqual([denied, placed.length], [[], blanks(record).length - own.length]);
  assert.ok(said.some((it) => it.includes("Suppose this")));
});

for (const kind of [
  "jigsaw+killer --size 6",
  "kropki+thermo --size 6",
  "odd-even+xv-pairs --size 6",
  "anti-knight+arrow",
  "diagonal+non-consecutive",
]) {
  inBrowser(`the notes and the hints of ${kind} keep to its solution`, DESK, async (page) => {
    const [record] = generate("variant", `--variant ${kind} -d any --seed 1`);
    await page.goto(`${site}/variant.html`);
    await button(page, "Fill notes").click();
    const { said, denied } = await followHints(page, record.solution);
    assert.deepEqual([denied, await page.locator(".clash").count()], [[], 0]);
    assert.match(said.at(-1), /^Solved/);
  });
}

inBrowser("filled-in notes are the digits that a plain count leaves", DESK, async (page) => {
  const [{ puzzle }] = generate("knight", "--variant anti-knight+non-consecutive -d easy --seed 1");
  await page.goto(`${site}/knight.html`);
  await button(page, "Fill notes").click();
  const box = (at) => Math.floor(at / 27) * 3 + Math.floor((at % 9) / 3);
  const forbids = (at, digit) => (given, other) => {
    const [down, right] = [Math.floor(at / 9) - Math.floor(other / 9), (at % 9) - (other % 9)];
    const distance = down * down + right * right;
    const isPeer = down === 0 || right === 0 || box(at) === box(other) || distance === 5;
    return (isPeer && given === digit) || (distance === 1 && Math.abs(given - digit) === 1);
  };
  const open = (at) =>
    [..."123456789"].filter((it) => ![...puzzle].some(forbids(at, it))).join(" ");
  assert.deepEqual(
    await cellTexts(page),
    [...puzzle].map((it, at) => (it === "." ? open(at) : it)),
  );
});

inBrowser("a single that the player has opened comes before a harder step", DESK, async (page) => {
  const [record] = generate("opened", "-d expert --seed 1");
  const { steps } = JSON.parse(run("explain opened.jsonl --format jsonl"));
  const placeOf = ({ placements: [{ row, column }] }) => (row - 1) * 9 + column - 1;
  const easy = steps
    .slice(
      0,
      steps.findIndex((it) => it.placements.length === 0),
    )
    .map(placeOf);
  // The rest of the last open row leaves its one empty cell a single.
  const last = blanks(record).findLast((it) => !easy.includes(it));
  const own = blanks(record).filter((it) => it < last && it >= last - (last % 9));
  await page.goto(`${site}/opened.html`);
  for (const at of [...easy, ...own]) {
    await cell(page, at).focus();
    await page.keyboard.press(record.solution[at]);
  }
  await hint(page);
  const [, digit, row, column] = (await hint(page)).match(
    /^Hidden single .* (\d) goes in R(\d)C(\d)/,
  );
  assert.equal(digit, record.solution[placeOf({ placements: [{ row, column: Number(column) }] })]);
  await page.keyboard.press("Escape");
  assert.deepEqual([await status(page), await page.locator(".lit").count()], ["", 0]);
});

inBrowser("every puzzle of a long pack has its own hints", DESK, async (page) => {
  const made = generate("long", "-n 66 --size 6 -d any --seed 1");
  for (const number of [32, 33, 66]) {
    await page.goto("about:blank");
    await page.goto(`${site}/long.html#${number}`);
    const { said, denied } = await followHints(page, made[number - 1].solution);
    assert.deepEqual([denied, said.at(-1).startsWith("Solved")], [[], true]);
  }
});
