// The recipe as this page has it. Its text is all the state there is, and the program changes it.

/** @import { Address, Change, Note, Progress, Proof, Table, TableList } from "./types.js" */

import { work } from "./server.js";

/**
 * @typedef {object} Proving The laying out of a text, which the next change stops.
 * @property {AbortController} stopper
 * @property {(line: { progress?: Progress }) => void} hear
 * @property {Promise<Proof | { notes: Note[] }>} result
 */

/** It sends `change` once all that was asked of it is done. */
class Draft extends EventTarget {
  name = "";
  text = "";
  /** @type {string | null} What its file was last seen to hold. */
  saved = null;
  /** @type {Table[] | null} `null` while the text is no TOML. */
  tables = null;
  /** Where it is built, with a `/` at the end. */
  packFolder = "";
  /** The output that the maker wants to see. */
  chosenBook = 0;
  /** What the last change came from. */
  author = "";
  /** @type {Proving | null} */
  proving = null;
  /** @type {string[]} */
  #history = [];
  #queue = Promise.resolve();
  #waiting = 0;

  get isSaved() {
    return this.text === this.saved;
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /** Whether some change is not yet in its text. */
  get isBehind() {
    return this.#waiting > 0;
  }

  /** @param {TableList} list */
  listed(list) {
    return this.tables?.filter((it) => it.address?.[0] === list) ?? [];
  }

  /** @param {Address} address */
  values(address) {
    return (address ? this.listed(address[0])[address[1]] : this.tables?.[0])?.values ?? {};
  }

  get books() {
    return this.listed("output").filter((it) => it.isBook);
  }

  /** The output that is shown, if any is a book. */
  get book() {
    const { books, chosenBook } = this;
    return (books.find((it) => it.address?.[1] === chosenBook) ?? books[0])?.address ?? null;
  }

  /**
   * @param {string} name
   * @param {string} text
   * @param {string | null} saved
   */
  open(name, text, saved) {
    return this.#inTurn(async () => {
      this.chosenBook = 0;
      Object.assign(this, await this.#ask({ name, text }), { name, saved, author: "" });
      this.#history = [];
    });
  }

  /**
   * @param {Change} change
   * @param {string} author Changes by one author in a row are undone together.
   */
  change(change, author = "") {
    return this.#inTurn(() => this.#become({ text: this.text, change }, author));
  }

  /**
   * @param {string} text
   * @param {string} author
   */
  rewrite(text, author = "") {
    return this.#inTurn(() => this.#become({ text }, author));
  }

  /** For when the text is as it was, but its book or its name may not be. */
  proveAgain() {
    return this.#inTurn(async () => void Object.assign(this, await this.#ask({ text: this.text })));
  }

  undo() {
    return this.#inTurn(async () => {
      const text = this.#history.at(-1) ?? this.text;
      Object.assign(this, await this.#ask({ text }), { author: "" });
      this.#history.pop();
    });
  }

  /**
   * @param {{ text: string, change?: Change }} question
   * @param {string} author
   */
  async #become(question, author) {
    const answer = await this.#ask(question);
    if (answer.text !== this.text && !(author && author === this.author)) {
      this.#history.push(this.text);
    }
    Object.assign(this, answer, { author });
  }

  /**
   * Gives the text, tables and pack folder that `question` comes to. The request goes on to a proof.
   *
   * @param {{ name?: string, text: string, change?: Change }} question
   * @returns {Promise<{ text?: string }>}
   */
  #ask(question) {
    this.proving?.stopper.abort();
    const stopper = new AbortController();
    const whole = { name: this.name, output: this.chosenBook, ...question };
    return new Promise((answer, fail) => {
      const result = work("proof", whole, stopper.signal, (line) =>
        line.draft ? answer(line.draft) : this.proving?.hear(line),
      );
      this.proving = { stopper, hear: () => {}, result };
      result.catch(fail);
    });
  }

  /**
   * Does `step` after all earlier ones, since each starts from the text that the last has left.
   *
   * @param {() => Promise<void>} step
   */
  async #inTurn(step) {
    this.#waiting += 1;
    const stepped = this.#queue.then(step).finally(() => (this.#waiting -= 1));
    // After a failure the form stays as it is, and so keeps what was typed.
    const done = stepped.then(
      () => void (this.isBehind || this.dispatchEvent(new Event("change"))),
    );
    this.#queue = done.catch(() => {});
    // A promise of its own, since nobody would hear of a failure that the queue has caught.
    await done;
  }

  /** Waits for all changes so far. */
  settled() {
    return this.#queue;
  }
}

export const draft = new Draft();
