// Makes pages with the real program, serves them on loopback, and opens them in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { CHROMIUM, QUIET } from "./chromium.js";

export const PROGRAM =
  process.env.SUDOKU_PRESS ?? path.join(import.meta.dirname, "../../target/debug/sudoku-press");

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const DESK = { viewport: { width: 1280, height: 800 } };

export const folder = fs.mkdtempSync(path.join(os.tmpdir(), "sudoku-press-"));
const server = http.createServer((request, response) => {
  response.setHeader("Content-Type", "text/html");
  response.setHeader("Cache-Control", "no-cache");
  fs.readFile(path.join(folder, request.url.split("?")[0]), (_, bytes) => response.end(bytes));
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
export const site = `http://127.0.0.1:${server.address().port}`;

// Players have that cache, and a page that returns from it has missed all events.
const ignoreDefaultArgs = ["--disable-back-forward-cache"];
const browser =
  CHROMIUM && (await chromium.launch({ executablePath: CHROMIUM, args: QUIET, ignoreDefaultArgs }));

after(async () => {
  await browser?.close();
  server.close();
  fs.rmSync(folder, { recursive: true });
});

/**
 * Runs the program with `args`, split at spaces, and then `more` as they are.
 *
 * @param {string} args
 * @param {string[]} more
 */
export function run(args, ...more) {
  return execFileSync(PROGRAM, [...args.split(" "), "-q", ...more], { cwd: folder }).toString();
}

/** @param {string} name A file of JSON Lines. */
export function records(name) {
  const lines = fs.readFileSync(path.join(folder, name), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/**
 * Writes `name.html`, and gives its records.
 *
 * @param {string} name
 * @param {string} args
 */
export function generate(name, args) {
  run(`generate ${args} -o ${name}.html -o ${name}.jsonl`);
  return records(`${name}.jsonl`);
}

/**
 * A test with a fresh page. It fails on any error in the page, and on any request but for a page or below
 * an address that `body` allows.
 *
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {(page: import("playwright-core").Page, mayAsk: (address: string) => void) => Promise<void>} body
 */
export function inBrowser(name, device, body) {
  test(name, async (t) => {
    if (!browser) {
      assert.notEqual(process.env.SUDOKU_PRESS_STRICT, "1", "Chromium is missing");
      return t.skip("it needs chromium on the path, or in CHROMIUM");
    }
    const [context, faults, allowed] = [await browser.newContext(device), [], []];
    const isAllowed = (it) =>
      it.isNavigationRequest() || allowed.some((start) => it.url().startsWith(start));
    t.after(() => context.close());
    // A test may stop the program that it asks.
    const isRefused = (it) => allowed.length > 0 && it.text().includes("ERR_CONNECTION_REFUSED");
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on(
      "console",
      (it) => it.type() === "error" && !isRefused(it) && faults.push(it.text()),
    );
    context.on("request", (it) => isAllowed(it) || faults.push(it.url()));
    await body(await context.newPage(), (address) => allowed.push(address));
    assert.deepEqual(faults, []);
  });
}

/** @typedef {import("playwright-core").Page | import("playwright-core").Frame} View */

/** @type {(view: View, at: number) => import("playwright-core").Locator} */
export const cell = (view, at) => view.locator("[role=gridcell]").nth(at);

/** @type {(view: View, name: string) => import("playwright-core").Locator} */
export const button = (view, name) => view.getByRole("button", { name, exact: true });

/** @type {(view: View) => Promise<string>} */
export const status = async (view) =>
  (await view.getByRole("status").textContent()).replaceAll("\u00a0", " ");

/** @type {(view: View) => Promise<string[]>} */
export const cellTexts = (view) => view.locator("[role=gridcell]").allTextContents();

/** @type {(record: { puzzle: string }) => number[]} */
export const blanks = ({ puzzle }) => [...puzzle].flatMap((it, at) => (it === "." ? [at] : []));

/**
 * Asks for the next stage of a hint, and gives what is said.
 *
 * @param {View} view
 */
export async function hint(view) {
  const before = await status(view);
  await view.locator("#hint").click();
  await view.waitForFunction(
    (old) => document.querySelector("[role=status]").textContent.replaceAll("\u00a0", " ") !== old,
    before,
  );
  return status(view);
}

/**
 * Requires that axe-core, which the page must have loaded, finds nothing on the screen called `name`.
 *
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
export async function assertAccessible(page, name) {
  const { violations, passes } = await page.evaluate(() => window.axe.run());
  const found = violations.map((it) => [it.id, it.nodes[0].html, it.nodes[0].failureSummary]);
  assert.deepEqual(found, [], name);
  assert.ok(
    passes.some((it) => it.id === "color-contrast"),
    name,
  );
}
