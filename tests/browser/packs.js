// The pack around the puzzles: dates, storage, frames, and the maker's words.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import {
  DESK,
  PHONE,
  blanks,
  button,
  cell,
  folder,
  generate,
  hint,
  inBrowser,
  records,
  run,
  site,
  status,
} from "./support.js";

/**
 * Builds `name/index.html` from the keys of a recipe.
 *
 * @param {string} name
 * @param {string} keys
 */
function build(name, keys) {
  const outputs = "[[output]]\npath = 'index.html'\n[[output]]\npath = 'all.jsonl'";
  fs.writeFileSync(path.join(folder, "recipe.toml"), `seed = 1\n${keys}\n${outputs}`);
  run(`build recipe.toml --out ${name}`);
  return records(`${name}/all.jsonl`);
}

/** @type {(view: import("./support.js").View, at: number, digit: string) => Promise<void>} */
async function write(view, at, digit) {
  await cell(view, at).click();
  await button(view, digit).click();
}

// There it is already the next day.
inBrowser(
  "a dated pack opens on today, and hides what is to come",
  { timezoneId: "Pacific/Auckland" },
  async (page) => {
    build("daily", "start = 2027-01-01\nsection = [{ count = 5 }]");
    await page.clock.setFixedTime("2027-01-02T13:00Z");
    await page.goto(`${site}/daily/index.html`);
    assert.match(await page.locator("#heading").innerText(), /Puzzle 3\s+3 January 2027/);
    await page.goto(`${site}/daily/index.html#4`);
    await page.getByText("Puzzle 4 is not out yet.").waitFor();
    const links = await page.getByRole("link").allTextContents();
    assert.deepEqual(
      links.map((it) => it.split(" Medium")[0]),
      ["Puzzle 3 Today", "Puzzle 2 2 January 2027", "Puzzle 1 1 January 2027"],
    );
    await page.goto(`${site}/daily/index.html#99`);
    await page.getByText("There is no puzzle 99.").waitFor();

    await page.clock.setFixedTime("2026-12-01T00:00Z");
    await page.goto(`${site}/daily/index.html`);
    assert.equal(await status(page), "The first puzzle is for 1 January 2027.");
    assert.equal(await page.getByRole("link").count(), 0);
  },
);

inBrowser("progress outlasts a rebuilt pack, and stays out of another", DESK, async (page) => {
  const sections = (count) =>
    `section = [{ difficulty = 'easy', count = ${count} }, { difficulty = 'hard' }]`;
  const [at] = blanks(build("grown", sections(1))[1]);
  await page.goto(`${site}/grown/index.html#2`);
  await write(page, at, "4");
  await page.reload();
  assert.equal(await cell(page, at).textContent(), "4");

  for (const [name, shown] of [
    ["grown", "4"],
    ["other", ""],
  ]) {
    build(name, sections(3));
    await page.goto("about:blank");
    await page.goto(`${site}/${name}/index.html#4`);
    assert.equal(await cell(page, at).textContent(), shown);
  }
});

inBrowser(
  "two windows share one game, and damaged storage starts a new one",
  DESK,
  async (page) => {
    const [first, second] = blanks(generate("twice", "--seed 1")[0]);
    const other = await page.context().newPage();
    for (const it of [page, other]) await it.goto(`${site}/twice.html`);
    await write(page, first, "4");
    await cell(other, first).getByText("4").waitFor();
    await write(other, second, "5");
    await cell(page, second).getByText("5").waitFor();
    await other.close();
    for (const name of ["Undo", "Redo"]) {
      await button(page, name).click();
      assert.equal(await cell(page, first).textContent(), "4");
    }
    await page.reload();
    assert.equal(
      (await cell(page, first).textContent()) + (await cell(page, second).textContent()),
      "45",
    );

    await page.goto(`${site}/twice.html#all`);
    await page.getByRole("link", { name: "Started" }).waitFor();
    await page.evaluate(() => localStorage.setItem(localStorage.key(0), '{"digits": [1]}'));
    await page.goto(`${site}/twice.html#1`);
    assert.equal(await cell(page, first).textContent(), "");
  },
);

inBrowser("it plays in a frame that has no storage, and says so", DESK, async (page) => {
  const [record] = generate("framed", "-n 2 --seed 1");
  const frame = '<iframe sandbox="allow-scripts" src="framed.html#1" width="480" height="720">';
  fs.writeFileSync(path.join(folder, "host.html"), `<link rel="icon" href="data:,">${frame}`);
  await page.goto(`${site}/host.html`);
  const [view, [at]] = [page.frames()[1], blanks(record)];
  await write(view, at, record.solution[at]);
  assert.match(await hint(view), /^Look/);
  await view.getByText("does not let the page save").waitFor();
  await view.getByRole("link", { name: "All puzzles" }).click();
  await view.getByRole("link", { name: /Puzzle 1.*Started/ }).click();
  assert.equal(await cell(view, at).textContent(), record.solution[at]);
  assert.equal(page.url(), `${site}/host.html`);
});

inBrowser("a file on the disk plays, and may fetch nothing", { offline: true }, async (page) => {
  generate("offline", "--seed 1 --first-number 12 -n 2");
  await page.goto(`${pathToFileURL(path.join(folder, "offline.html"))}#13`);
  await page.getByRole("heading", { name: "Puzzle 13" }).waitFor();
  assert.match(await hint(page), /^Look/);
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  assert.match(policy, /^default-src 'none'; script-src 'sha256-[^' ]+'; style-src 'sha256-/);
});

inBrowser("a maker's text stays text", PHONE, async (page) => {
  const text = "</script><img src=x onerror=alert(1)> {number} $& " + "w".repeat(80);
  build(
    "typed",
    `title = '${text}'\nauthor = '${text}'\nsection = [{ title = '${text}', count = 2 }]`,
  );
  await page.goto(`${site}/typed/index.html`);
  assert.deepEqual(await page.getByRole("heading").allTextContents(), [text, text]);
  assert.equal(await page.title(), text);
  for (const hash of ["#all", "#1"]) {
    await page.goto(`${site}/typed/index.html${hash}`);
    assert.deepEqual(
      await page.evaluate(() => [document.images.length, document.documentElement.scrollWidth]),
      [0, 360],
    );
  }
});

inBrowser("the book's language and symbols apply", DESK, async (page) => {
  const [record] = generate("letters", "--size 4 --language de --symbols 春夏秋冬 --seed 1");
  await page.goto(`${site}/letters.html`);
  assert.equal(await page.locator("html").getAttribute("lang"), "de");
  await write(page, blanks(record)[0], "秋");
  assert.match(await status(page), /^Zeile \d, Spalte \d: 秋/);

  generate("shapes", "--size 4 --symbols shapes --seed 1");
  await page.goto(`${site}/shapes.html`);
  assert.equal(await page.locator("[role=gridcell] .emblem").count(), record.clues);
  await hint(page);
  assert.doesNotMatch(await hint(page), /\p{Private_Use}/u);
  assert.ok((await page.locator("[role=status] .emblem use").first().boundingBox()).width > 8);
});

inBrowser("a page that comes back from the history takes up newer progress", DESK, async (page) => {
  const [[at], other] = [blanks(generate("left", "--seed 1")[0]), await page.context().newPage()];
  generate("away", "--seed 2");
  await page.goto(`${site}/left.html`);
  await page.evaluate(() => (window.isTheSamePage = true));
  await page.goto(`${site}/away.html`);
  await other.goto(`${site}/left.html`);
  await write(other, at, "4");
  await page.evaluate(() => history.back());
  await page.waitForURL("**/left.html", { waitUntil: "commit" });
  await page.waitForFunction(
    (it) =>
      window.isTheSamePage && document.querySelectorAll("[role=gridcell]")[it].textContent === "4",
    at,
  );
});

inBrowser(
  "all of today's puzzles are one tap apart, in the theme that is asked for",
  PHONE,
  async (page) => {
    build("both", "start = 2027-01-01\nsection = [{ difficulty = 'easy:3,hard:3' }]");
    await page.clock.setFixedTime("2027-01-02T12:00");
    await page.goto(`${site}/both/index.html?theme=dark`);
    assert.equal(
      await page.evaluate(() => getComputedStyle(document.body).backgroundColor),
      "rgb(18, 22, 29)",
    );
    await page.getByRole("link", { name: "Hard" }).tap();
    await page.getByRole("heading", { name: "Puzzle 5" }).waitFor();
    await button(page, "Reveal all").tap();
    assert.equal(await page.getByRole("link", { name: "Next puzzle" }).getAttribute("href"), "#2");
    await page.getByRole("link", { name: "All puzzles" }).tap();
    await page.getByRole("heading", { name: "Today" }).waitFor();
    assert.deepEqual(await page.getByRole("heading", { level: 2 }).allTextContents(), [
      "Today",
      "Easy",
      "Hard",
    ]);
  },
);
