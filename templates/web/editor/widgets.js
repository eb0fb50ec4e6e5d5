// Buttons, bars and questions.

/** @import { Progress } from "./types.js" */

import { element } from "../common/dom.js";

/**
 * @param {string} text
 * @param {() => unknown} act
 * @param {Record<string, string>} attributes
 */
export function button(text, act, attributes = {}) {
  const node = element("button", { type: "button", class: "plain", ...attributes }, text);
  node.addEventListener("click", () => act());
  return /** @type {HTMLButtonElement} */ (node);
}

/** @param {Record<string, string>} attributes */
export const input = (attributes) => /** @type {HTMLInputElement} */ (element("input", attributes));

/** @type {WeakMap<object, string>} */
const lastShown = new WeakMap();

/**
 * Whether `view` has not yet shown `content`. Nearly all of the page stays as it is from one change
 * to the next, and touching it would hold up the pages.
 *
 * @param {object} view
 * @param {unknown[]} content
 */
export function isNewTo(view, ...content) {
  const [last, text] = [lastShown.get(view), JSON.stringify(content)];
  lastShown.set(view, text);
  return text !== last;
}

/**
 * Gives `select` these `options`. Where it has them already, an open list stays open.
 *
 * @param {HTMLSelectElement} select
 * @param {[value: string, text: string][]} options
 */
export function offer(select, options) {
  if (!isNewTo(select, options)) return;
  select.replaceChildren(...options.map(([value, text]) => element("option", { value }, text)));
}

/**
 * Fills `node` with a bar, and gives what moves that.
 *
 * @param {HTMLElement} node
 * @returns {(line: { progress?: Progress }) => void}
 */
export function progressBar(node) {
  const [words, bar] = [element("span", {}, "Working…"), document.createElement("progress")];
  node.replaceChildren(element("label", { class: "progress" }, words, bar));
  return ({ progress }) => {
    if (!progress) return;
    const { isMaking, done, total } = progress;
    const count = `${done.toLocaleString("en")} of ${total?.toLocaleString("en")}`;
    words.textContent = isMaking ? `Making puzzles: ${count}` : "Setting the pages…";
    if (isMaking && total && done) bar.value = done / total;
    else bar.removeAttribute("value");
  };
}

/**
 * Asks in a dialog, and gives the answer that was chosen, or "" for none.
 *
 * @param {string} question
 * @param {(Node | string)[]} content
 * @param {string[]} answers Enter chooses the first.
 * @param {() => boolean} mayEscape
 * @returns {Promise<string>}
 */
export function ask(question, content, answers, mayEscape = () => true) {
  const buttons = [...answers, ""].map((value, at) =>
    element("button", { value, class: at ? "plain" : "primary" }, value || "Cancel"),
  );
  const dialog = document.createElement("dialog");
  dialog.setAttribute("aria-label", question);
  const row = element("div", { class: "row" }, ...buttons);
  dialog.append(
    element("form", { method: "dialog" }, element("h2", {}, question), ...content, row),
  );
  document.body.append(dialog);
  dialog.showModal();
  dialog.addEventListener("cancel", (event) => mayEscape() || event.preventDefault());
  return new Promise((answer) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      answer(dialog.returnValue);
    }),
  );
}

/**
 * Asks for a line of text, and gives "" for none.
 *
 * @param {string} question
 * @param {string} help
 * @param {string} value
 */
export async function askText(question, help, value) {
  const line = input({ value, "aria-label": question });
  const answer = ask(question, [element("p", { class: "help" }, help), line], ["OK"]);
  line.select();
  return (await answer) && line.value.trim();
}
