// Entering digits and notes, and playing to the end.

import assert from "node:assert/strict";
import {
  DESK,
  PHONE,
  blanks,
  button,
  cell,
  cellTexts,
  generate,
  inBrowser,
  site,
  status,
} from "./support.js";

inBrowser("a classic is played to the end with the mouse", DESK, async (page) => {
  const [record] = generate("classic", "-n 2 -d easy --seed 1");
  await page.goto(`${site}/classic.html`);
  await page.getByRole("link", { name: "Puzzle 1" }).click();
  await page.getByRole("grid").waitFor();
  assert.deepEqual(
    await cellTexts(page),
    [...record.puzzle].map((it) => it.replace(".", "")),
  );
  for (const at of blanks(record)) {
    await cell(page, at).click();
    await page.locator(`[data-digit="${record.solution[at]}"]`).click();
  }
  assert.match(await status(page), /^Solved in \d+:\d\d! And without any help/);
  await page.getByRole("link", { name: "Next puzzle" }).click();
  await page.getByRole("heading", { name: "Puzzle 2" }).waitFor();
  await page.getByRole("link", { name: "All puzzles" }).click();
  await page.getByRole("link", { name: /Puzzle 1 Easy Solved/ }).waitFor();
  assert.equal(await page.locator("[role=gridcell]").count(), 0);
});

for (const [variant, side] of [
  ["killer", 9],
  ["samurai", 21],
]) {
  inBrowser(`a ${variant} is played to the end by keys`, DESK, async (page) => {
    const [{ puzzle, solution }] = generate(variant, `--variant ${variant} -d easy --seed 1`);
    await page.goto(`${site}/${variant}.html`);
    while (!(await cell(page, 0).evaluate((it) => it === document.activeElement))) {
      await page.keyboard.press("Tab");
    }
    const rows = await page
      .getByRole("row")
      .evaluateAll((all) => all.map((it) => it.children.length));
    assert.equal(rows.length, side);
    let at = 0;
    for (const length of rows) {
      // Down from the first column would pass over a row that starts further in.
      await cell(page, at).focus();
      for (const end = at + length; at < end; at++) {
        if (puzzle[at] === ".") await page.keyboard.press(solution[at]);
        await page.keyboard.press("ArrowRight");
      }
    }
    assert.match(await status(page), /^Solved/);
  });
}

inBrowser("the arrow keys reach every cell of overlapping grids", DESK, async (page) => {
  generate("windmill", "--variant windmill -d easy --seed 1");
  await page.goto(`${site}/windmill.html`);
  const selected = async () =>
    Number(await page.locator("[aria-selected=true]").getAttribute("data-cell"));
  const after = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return cell(page, await selected()).getAttribute("aria-label");
  };
  assert.match(await after("ArrowDown"), /^Row 1, column 4:/);
  assert.match(await after("ArrowUp", "ArrowLeft"), /^Row 1, column 4:/);
  assert.match(await after(...Array(6).fill("ArrowDown"), "End"), /^Row 7, column 21:/);
  assert.match(await after("PageDown", "Home", "PageDown"), /^Row 18, column 1:/);
});

for (const [name, args] of [
  ["samurai", "--variant samurai"],
  ["16×16", "--size 16 --symbols numbers"],
]) {
  inBrowser(`a ${name} is whole on a phone, and large enough once tapped`, PHONE, async (page) => {
    const [record] = generate("large", `${args} -d easy --seed 1`);
    await page.goto(`${site}/large.html`);
    const [first, last] = [blanks(record)[0], blanks(record).at(-1)];
    const box = await page.getByRole("grid").boundingBox();
    assert.ok(box.x >= 0 && box.x + box.width <= 360 && box.width > 330);
    for (const at of [first, last]) {
      await cell(page, at).tap();
      const digit = String(parseInt(record.solution[at], 17));
      await button(page, digit).tap();
      assert.equal(await cell(page, at).textContent(), digit);
      assert.ok((await cell(page, at).boundingBox()).width >= 36);
    }
    assert.deepEqual(
      await page.evaluate(() => [document.documentElement.scrollWidth, scrollY]),
      [360, 0],
    );
  });
}

inBrowser("two keys make a number above 9", DESK, async (page) => {
  const [record] = generate("twelve", "--size 12 --symbols numbers -d easy --seed 1");
  await page.goto(`${site}/twelve.html`);
  const own = cell(page, blanks(record)[0]);
  await own.click();
  for (const [keys, shown] of [
    [["1", "2"], "12"],
    [["Control+z"], ""],
    [["a"], "10"],
    [["1", "5"], "5"],
  ]) {
    for (const key of keys) await page.keyboard.press(key);
    assert.equal(await own.textContent(), shown);
  }
});

inBrowser("notes, clashes, check, reveal and restart can all be undone", DESK, async (page) => {
  const [record] = generate("moves", "-d hard --seed 1");
  await page.goto(`${site}/moves.html`);
  const [start, [at]] = [await cellTexts(page), blanks(record)];
  const own = cell(page, at);
  await own.click();
  assert.equal(await page.locator(".peer").count(), 20);
  await page.keyboard.press("Shift+Digit7");
  await button(page, "Notes").click();
  await button(page, "2").click();
  assert.match(await own.getAttribute("aria-label"), /notes 2 7$/);
  await button(page, "Notes").click();

  const inRow = [...record.puzzle.slice(0, 9)].find((it) => it !== ".");
  await page.keyboard.press(inRow);
  assert.match(await own.getAttribute("aria-label"), /clashes$/);
  assert.equal(
    await page.locator("[role=gridcell].same").count(),
    record.puzzle.split(inRow).length,
  );
  await button(page, "Check").click();
  assert.equal(await status(page), `Wrong so far: R1C${at + 1}.`);
  await button(page, "Reveal cell").click();
  assert.equal(await own.textContent(), record.solution[at]);
  await cell(page, record.puzzle.indexOf(inRow)).click();
  await page.keyboard.press("Delete");
  assert.match(await status(page), /is given/);

  const before = await cellTexts(page);
  await button(page, "Reveal all").click();
  assert.equal((await cellTexts(page)).join(""), record.solution);
  assert.doesNotMatch(await status(page), /Solved/);
  await button(page, "Restart").click();
  assert.deepEqual(await cellTexts(page), start);
  for (const name of ["Undo", "Undo", "Undo", "Redo"]) await button(page, name).click();
  assert.deepEqual(await cellTexts(page), before);
});

inBrowser("a cage that is full and has another sum clashes", DESK, async (page) => {
  const [{ constraints, solution }] = generate("sums", "--variant killer --seed 1");
  await page.goto(`${site}/sums.html`);
  const { cells, value } = constraints.find((it) => it.cells.length === 2);
  const other = [1, 2, 3].find((it) => !cells.some((at) => solution[at] === String(it)));
  for (const [at, digit] of [
    [cells[0], solution[cells[0]]],
    [cells[1], other],
  ]) {
    assert.equal(await page.locator(".clash").count(), 0);
    await cell(page, at).click();
    await page.keyboard.press(String(digit));
  }
  assert.equal(await page.locator(".clash").count(), 2);
  assert.match(
    await cell(page, cells[0]).getAttribute("aria-description"),
    RegExp(`add up to ${value}`),
  );
});

inBrowser("a pause stops the clock, hides the board and takes no move", DESK, async (page) => {
  const [record] = generate("timed", "--seed 1");
  await page.clock.install();
  await page.goto(`${site}/timed.html`);
  await cell(page, blanks(record)[0]).click();
  await page.clock.fastForward("10:00");
  await button(page, "Pause").click();
  const time = await page.getByRole("timer").textContent();
  await page.clock.fastForward("10:00");
  await page.keyboard.press("5");
  assert.equal(await page.getByRole("grid").count(), 0);
  assert.equal(await page.getByRole("timer").textContent(), time);
  await button(page, "Resume").click();
  assert.equal(await cell(page, blanks(record)[0]).textContent(), "");
  await page.reload();
  assert.match(await page.getByRole("timer").textContent(), /^10:/);
});

inBrowser("a digit that is taken back gives back the notes that it took", DESK, async (page) => {
  const [record] = generate("notes", "-d hard --seed 1");
  await page.goto(`${site}/notes.html`);
  await button(page, "Fill notes").click();
  const before = await cellTexts(page);
  const at = before.findIndex((it) => it.length > 2);
  await cell(page, at).click();
  const wrong = before[at].split(" ").find((it) => it !== record.solution[at]);
  await button(page, wrong).click();
  assert.ok((await cellTexts(page)).some((it, other) => other !== at && it !== before[other]));
  await button(page, "Fill notes").click();
  await page.keyboard.press("Backspace");
  assert.deepEqual(await cellTexts(page), before);
  await page.keyboard.press("Space");
  assert.equal(await button(page, "Notes").getAttribute("aria-pressed"), "true");
});

inBrowser("a restart is undone after a reload, with the record", DESK, async (page) => {
  const [record] = generate("again", "--size 4 --seed 1");
  await page.goto(`${site}/again.html`);
  for (const at of blanks(record)) {
    await cell(page, at).click();
    await button(page, "Reveal cell").click();
  }
  const finish = await status(page);
  assert.match(finish, RegExp(`Hints and checks: ${blanks(record).length}`));
  await button(page, "Restart").click();
  await page.reload();
  await button(page, "Undo").click();
  assert.equal(await status(page), finish);
});

inBrowser("a key means its own symbol, in its own cell", DESK, async (page) => {
  const [hex] = generate("hex", "--size 12 --symbols 0123456789AB -d easy --seed 1");
  const [first, second] = blanks(hex);
  await page.goto(`${site}/hex.html`);
  await cell(page, first).click();
  for (const key of ["Shift+Digit5", "Shift+Digit0"]) await page.keyboard.press(key);
  assert.equal(await cell(page, first).textContent(), "0 5");

  generate("teens", "--size 12 --symbols numbers -d easy --seed 1");
  await page.goto(`${site}/teens.html`);
  for (const [at, key] of [
    [first, "1"],
    [second, "2"],
  ]) {
    await cell(page, at).focus();
    await page.keyboard.press(key);
  }
  assert.deepEqual(
    [await cell(page, first).textContent(), await cell(page, second).textContent()],
    ["1", "2"],
  );
});
