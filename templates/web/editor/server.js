// Asking the program. Every address is relative, and so has the secret.

/** @import { Progress, Setup } from "./types.js" */

/** What the program would not or could not do, in words for the maker. */
export class Refusal extends Error {}

const GONE =
  "The editor has stopped. To keep changes that are not saved, copy them from “The recipe as " +
  "text”. Then run sudoku-press edit again.";

/**
 * @template T
 * @param {Promise<T>} answer
 * @returns {Promise<T>}
 */
const unlessGone = (answer) =>
  answer.catch((error) => Promise.reject(error instanceof TypeError ? new Refusal(GONE) : error));

/** @param {(string | number)[]} parts */
export const address = (...parts) => parts.map(encodeURIComponent).join("/");

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
async function request(path, options) {
  const response = await unlessGone(fetch(path, options));
  if (!response.ok) throw new Refusal(await response.text());
  return response;
}

/** @param {string} path */
export const get = async (path) => (await request(path)).json();

/**
 * @param {string} path
 * @param {Blob | object} content
 */
export async function post(path, content = {}) {
  const body = content instanceof Blob ? content : JSON.stringify(content);
  return (await request(path, { method: "POST", body })).json();
}

/**
 * Asks for work that may take long. It stops once `signal` is aborted.
 *
 * @param {string} path
 * @param {object} question
 * @param {AbortSignal} signal
 * @param {(line: { draft?: object, progress?: Progress }) => void} hear
 */
export async function work(path, question, signal, hear = () => {}) {
  const { body } = await request(path, { method: "POST", body: JSON.stringify(question), signal });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let [unread, last] = ["", /** @type {{ result?: any, failure?: string }} */ ({})];
  for (let piece; reader && (piece = (await unlessGone(reader.read())).value);) {
    const lines = (unread + piece).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines.map((it) => JSON.parse(it))) {
      hear(line);
      last = line;
    }
  }
  signal.throwIfAborted();
  if (!("result" in last)) throw new Refusal(last.failure ?? "The work broke off.");
  return last.result;
}

/** @type {Setup} */
export const setup = await get("setup");
