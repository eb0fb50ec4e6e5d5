// Making a book in the editor, from the gallery to its files.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import axe from "axe-core";
import { RECIPE, fact, field, inEditor, settled, unfoldAll, upload } from "./editor.js";
import { DESK, PHONE, PROGRAM, assertAccessible, button, status } from "./support.js";

const OPEN = { "book.toml": RECIPE };
const ART = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 2"><circle r="9" fill="red"/></svg>`;

/** @type {(file: string) => string} */
const read = (file) => fs.readFileSync(file, "utf8");

/** @param {import("playwright-core").Page} page */
async function build(page) {
  await button(page, "Build the files").click();
  await page.getByRole("heading", { name: "Your files are ready" }).waitFor();
}

inEditor("a newcomer gets from the gallery to the files", DESK, {}, async (page, file) => {
  await page.waitForFunction(() => document.querySelector(".tile img").naturalWidth > 0);
  await page.getByRole("button", { name: /^letter / }).click();
  await field(page, "Title").clear();
  await field(page, "Title").pressSequentially("Sunday Puzzles");
  await settled(page);
  assert.equal(await field(page, "Title").inputValue(), "Sunday Puzzles");
  await field(page, "Author").fill("Your Name");
  await field(page, "Printer and layout").selectOption("kdp-6x9");
  await field(page, "Page size").selectOption("5x8in");
  await field(page, "Language").selectOption({ label: "German" });

  await button(page, "Remove section 2").click();
  await page.getByText("Removed section 2").waitFor();
  await button(page, "Add a section").click();
  await field(page, "Grid size").selectOption("9");
  await field(page, "Number of puzzles").fill("2");
  await field(page, "Pattern").press("ArrowDown");
  await page.keyboard.press("Escape");
  await settled(page);
  assert.equal(await button(page, "Remove heart").count(), 0);
  await field(page, "Pattern").selectOption("heart");
  await field(page, "Heading").fill("Hearts");
  await button(page, "Move section 3 up").click();

  await unfoldAll(page);
  await field(page, "Puzzles on a page").fill("1");
  await field(page, "Hints").check();
  await field(page, "Lessons").check();
  await button(page, "Write: Your pages at the front").click();
  await field(page, "Text of the page").fill("# Vorwort\n\nHallo.");
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await button(page, "Edit front.md").waitFor();
  await field(page, "Cover files").selectOption("cover.pdf");
  await field(page, "Design").selectOption("classic");
  await field(page, "Main colour").fill("#402030");
  await upload(page, button(page, "Upload: Picture for the front"), "art.svg", ART);
  await page
    .locator("#book-cover-art option:checked", { hasText: "art.svg" })
    .waitFor({ state: "attached" });
  await settled(page);
  await page.getByRole("img", { name: "The cover" }).waitFor();
  const places = await page.locator("#contents option").allTextContents();
  assert.deepEqual(places.slice(-5, -2), ["Leicht", "Hearts", "Schwer"]);
  assert.ok(places.includes("Vorwort"));
  await page.getByRole("heading", { name: "Rules of KDP" }).waitFor();

  await build(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "book.pdf" }).click(),
  ]);
  const again = spawnSync(PROGRAM, ["build", "book.toml", "--out", "again"], { cwd: file("") });
  assert.ok(fs.readFileSync(await download.path()).equals(fs.readFileSync(file("again/book.pdf"))));
  assert.equal(read(file("output/book/manifest.json")), read(file("again/manifest.json")));
  const spine = parseFloat(await fact(page, "Spine")).toFixed(3);
  assert.match(
    String(again.stderr),
    new RegExp(`book: ${await fact(page, "Pages")} pages of 5.00.*\nspine: ${spine} in`),
  );
  assert.match(await page.locator("#command").textContent(), /^sudoku-press build .*book\.toml/);

  await button(page, "Start the next volume…").click();
  await page.getByRole("textbox", { name: "The next volume" }).press("Enter");
  await button(page, "Remove output/book/puzzles.jsonl").waitFor();
  // Even with the same seed, it repeats nothing.
  await field(page, "Seed").fill(read(file("book.toml")).match(/seed = (\d+)/)[1]);
  await build(page);
  await field(page, "Author").fill("Another");
  await page.getByText("The recipe has changed since").waitFor();
  const volumes = ["book", "book-2"].map((it) => file(`output/${it}/puzzles.jsonl`));
  const ids = volumes.flatMap((it) => read(it).match(/"id":"\w+"/g));
  assert.equal(new Set(ids).size, 2 * 26);
});

inEditor(
  "the pages on the screen are those of the PDF",
  DESK,
  { ...OPEN, "art.svg": ART, "a.md": "![](art.svg)" },
  async (page, file) => {
    if (spawnSync("pdftoppm", ["-v"]).error) {
      assert.notEqual(process.env.SUDOKU_PRESS_STRICT, "1", "pdftoppm is missing");
      return console.log("skipped: it needs pdftoppm");
    }
    await unfoldAll(page);
    await field(page, "Printer and layout").selectOption("kdp-6x9");
    await field(page, "Extra pages").fill("99");
    await field(page, "Your pages at the front").selectOption("a.md");
    await settled(page);
    await build(page);
    /** @type {(name: string, args: string) => Promise<number>} The worst gap between small patches. */
    const distance = async (name, args) => {
      const png = execFileSync("pdftoppm", ["-png", "-r", "120", ...args.split(" ")], {
        cwd: file("output/book"),
      });
      return page.getByRole("img", { name, exact: true }).evaluate(async (shown, data) => {
        const printed = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
        await printed.decode();
        const { width, height } = printed;
        const patches = async (image) => {
          const canvas = new OffscreenCanvas(width, height);
          const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white" });
          pen.fillRect(0, 0, width, height);
          pen.drawImage(image, 0, 0, width, height);
          const sums = [];
          pen.getImageData(0, 0, width, height).data.forEach((part, at) => {
            const [x, y] = [(at >> 2) % width, (at >> 2) / width].map((it) => Math.floor(it / 20));
            sums[(y * 100 + x) * 4 + (at % 4)] =
              (sums[(y * 100 + x) * 4 + (at % 4)] ?? 0) + part / 400;
          });
          return sums;
        };
        const [one, other] = [await patches(shown), await patches(printed)];
        return one.reduce((worst, it, at) => Math.max(worst, Math.abs(it - other[at])), 0);
      }, png.toString("base64"));
    };
    await field(page, "Go to").selectOption("Cover");
    const trimmed = Math.round((parseFloat(await fact(page, "Cover with bleed")) - 0.25) * 120);
    const distances = [await distance("The cover", `-x 15 -y 15 -W ${trimmed} -H 1080 cover.pdf`)];
    const starts = await page
      .locator("#contents option")
      .evaluateAll((all) => all.map((it) => +it.value));
    const [easy, hard, solutions] = starts.slice(-3).map((opener) => opener + 1);
    // Page 3 has a red picture, which prints in grey.
    for (const number of [3, solutions, easy]) {
      await field(page, "Page").fill(String(number));
      distances.push(await distance(`Page ${number}`, `-f ${number} -l ${number} book.pdf`));
    }
    const toOtherPuzzles = await distance(`Page ${easy}`, `-f ${hard} -l ${hard} book.pdf`);
    assert.ok(Math.max(...distances) < 30 && toOtherPuzzles > 45, `${distances} ${toOtherPuzzles}`);
  },
);

inEditor(
  "an error stands at its field, and the rest of the recipe is kept",
  DESK,
  OPEN,
  async (page, file) => {
    const markup = "<img src=x onerror=alert(1)>";
    await page.getByText("4 hard").click();
    await field(page, "Number of puzzles").fill(markup);
    await page.locator("#section-1-count[aria-invalid]").waitFor();
    assert.match(
      await page.locator("#section-1-count-notes").textContent(),
      /^Error: <img .* is no count/,
    );
    assert.equal(await page.locator("#form img, #notes img, #obstacle img").count(), 0);
    await button(page, "Undo").click();

    // Several fields have a say in these, and the one that was just changed gets them.
    await field(page, "Printer and layout").selectOption("kdp-hardcover-6x9");
    await page.locator("#book-template-notes", { hasText: "needs at least 75" }).waitFor();
    await field(page, "Number of puzzles").fill("3000");
    await page.locator("#section-1-count-notes", { hasText: "takes at most" }).waitFor();
    await button(page, "Undo").click();
    await button(page, "Undo").click();

    await unfoldAll(page);
    await field(page, "The recipe as text").fill(`${RECIPE}[oops`);
    await page.locator("#top-notes", { hasText: "book.toml, line 21" }).waitFor();
    await button(page, "Undo").click();
    await field(page, "The recipe as text").fill(`dificulty = "easy"\n${RECIPE}`);
    await page.locator("#top-notes", { hasText: /line 1 .* did you mean difficulty/ }).waitFor();
    await button(page, "Undo").click();
    await field(page, "Title").fill(markup);
    await page.keyboard.press("Control+s");
    await page.keyboard.type("x");
    await page.keyboard.press("Control+s");
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Control+s");
    await page.evaluate(() => import("./editor/saving.js").then(({ save }) => save()));
    await page.getByText("Saved book.toml").waitFor();
    assert.equal(read(file("book.toml")), RECIPE.replace("home\n", `home\ntitle = "${markup}"\n`));
    await page.reload();
    assert.equal(await field(page, "Title").inputValue(), markup);
  },
);

inEditor(
  "neither the page's changes nor another program's are lost",
  DESK,
  OPEN,
  async (page, file) => {
    const theirs = `author = "Theirs"\n${RECIPE}`;
    await field(page, "Author").fill("Mine");
    await button(page, "Gallery").click();
    await button(page, "Cancel").click();
    fs.writeFileSync(file("book.toml"), theirs);
    for (const [asking, answer] of [
      ["Build the files", "Cancel"],
      ["Save", "Load that file"],
    ]) {
      await button(page, asking).click();
      await page.getByRole("dialog", { name: "book.toml was changed outside this page" }).waitFor();
      await button(page, answer).click();
    }
    await page.getByText("Loaded book.toml").waitFor();
    assert.equal(await field(page, "Author").inputValue(), "Theirs");
    assert.deepEqual([read(file("book.toml")), fs.existsSync(file("output"))], [theirs, false]);

    await button(page, "Undo").click();
    fs.writeFileSync(file("book.toml"), RECIPE);
    await button(page, "Save").click();
    await button(page, "Replace it with mine").click();
    await page.getByText("Saved book.toml").waitFor();
    assert.match(read(file("book.toml")), /author = "Mine"/);

    await button(page, "Undo").click();
    await button(page, "Gallery").click();
    await button(page, "Discard the changes").click();
    await upload(page, button(page, "Upload a recipe…"), "book.toml", theirs);
    await page.locator("#name", { hasText: "book-2.toml" }).waitFor();
    assert.match(await status(page), /Another file is called book\.toml, so this one is book-2/);
  },
);

inEditor(
  "a slow request shows its progress, and can be left and cancelled",
  DESK,
  OPEN,
  async (page, file) => {
    await unfoldAll(page);
    const endless = RECIPE.replace(
      `difficulty = "hard"`,
      `clues = 17\nsymmetry = "none"\nbudget = 1e9`,
    );
    await field(page, "The recipe as text").fill(endless);
    await page
      .locator("#table")
      .getByRole("progressbar", { name: /Making puzzles: \d of 8/ })
      .waitFor();
    await button(page, "Next page").click();
    await page.getByRole("img", { name: "Page 1", exact: true }).waitFor();
    await button(page, "Build the files").dblclick();
    await page
      .locator("#result")
      .getByRole("progressbar", { name: /Making puzzles/ })
      .waitFor();
    await button(page, "Cancel").click();
    await page.getByRole("heading", { name: "Cancelled" }).waitFor();
    assert.ok(!fs.existsSync(file("output/book/book.pdf")));
    await button(page, "Undo").click();
    await build(page);
  },
);

inEditor(
  "every declared option has a field, and no screen has a finding",
  { ...DESK, colorScheme: "dark" },
  OPEN,
  async (page) => {
    await page.evaluate(axe.source);
    await build(page);
    await page.evaluate(() =>
      document.querySelectorAll("details").forEach((it) => (it.open = true)),
    );
    const { fields } = await page.evaluate(async () => (await fetch("setup")).json());
    const scopes = { book: "book", request: "section-0", section: "section-0", output: "output-1" };
    const shown = await page
      .locator(".field :is(input, select, textarea):visible")
      .evaluateAll((all) => all.map((it) => it.id));
    assert.deepEqual(
      fields.filter((it) => !shown.includes(`${scopes[it.owner]}-${it.key}`)),
      [],
    );
    assert.ok(fields.length > 60);

    await page.evaluate(() =>
      document.querySelectorAll("details details").forEach((it) => (it.open = false)),
    );
    await field(page, "ISBN").fill("1");
    await page.locator("#book-isbn[aria-invalid]").waitFor();
    await assertAccessible(page, "an error");
    await page.emulateMedia({ colorScheme: "light" });
    await page.setViewportSize(PHONE.viewport);
    await button(page, "Undo").click();
    await settled(page);
    await assertAccessible(page, "a phone");
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      PHONE.viewport.width,
    );
    await button(page, "Save as…").click();
    await assertAccessible(page, "a dialog");
    await page.keyboard.press("Escape");
    await button(page, "Gallery").click();
    await button(page, "book.toml").waitFor();
    await assertAccessible(page, "the gallery");
  },
);

inEditor(
  "typed words outlast a changed page and a stopped program",
  DESK,
  { "book.toml": `title = "A\\nB"\nfront = "a.md"\n${RECIPE}`, "a.md": "Old" },
  async (page, file, editor) => {
    assert.equal(await field(page, "Title").inputValue(), "A\nB");
    await unfoldAll(page);
    await button(page, "Edit a.md").click();
    await field(page, "Text of the page").fill("Mine");
    fs.writeFileSync(file("a.md"), "Theirs");
    await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
    await page
      .getByRole("dialog", { name: /changed outside/ })
      .getByText("Cancel")
      .click();
    assert.equal(await field(page, "Text of the page").inputValue(), "Mine");
    await button(page, "Cancel").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await settled(page);
    assert.equal(read(file("a.md")), "Theirs");

    editor.kill();
    await once(editor, "exit");
    await field(page, "The recipe as text").fill("# Not lost");
    await page.getByText("The editor has stopped").waitFor();
    assert.equal(await field(page, "The recipe as text").inputValue(), "# Not lost");
    await page.locator("#status").evaluate((it) => it.replaceChildren());
    await button(page, "Save").click();
    await page.getByText("The editor has stopped").waitFor();
  },
);
