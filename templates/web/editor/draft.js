// The recipe as this page has it. Its text is all the state there is, and the program changes it.

/** @import { Address, Change, Table, TableList } from "./types.js" */

import { post } from "./server.js";

/** It sends `change` once all that was asked of it is done. */
class Draft extends EventTarget {
  name = "";
  text = "";
  /** @type {string | null} What its file was last seen to hold. */
  saved = null;
  /** @type {Table[] | null} `null` while the text is no TOML. */
  tables = null;
  /** The output that the maker wants to see. */
  chosenBook = 0;
  /** What the last change came from. */
  author = "";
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
    return this.inTurn(async () => {
      Object.assign(this, await post("change", { name, text }), { name, saved });
      [this.#history, this.author, this.chosenBook] = [[], "", 0];
    });
  }

  /**
   * @param {Change} change
   * @param {string} author Changes by one author in a row are undone together.
   */
  change(change, author = "") {
    return this.inTurn(() => this.#become({ text: this.text, change }, author));
  }

  /**
   * @param {string} text
   * @param {string} author
   */
  rewrite(text, author = "") {
    return this.inTurn(() => this.#become({ text }, author));
  }

  undo() {
    return this.inTurn(async () => {
      const text = this.#history.at(-1) ?? this.text;
      Object.assign(this, await post("change", { name: this.name, text }), { author: "" });
      this.#history.pop();
    });
  }

  /**
   * @param {{ text: string, change?: Change }} question
   * @param {string} author
   */
  async #become(question, author) {
    const answer = await post("change", { name: this.name, ...question });
    if (answer.text !== this.text && !(author && author === this.author)) {
      this.#history.push(this.text);
    }
    Object.assign(this, answer, { author });
  }

  /**
   * Does `step` after all earlier ones, since each starts from the text that the last has left.
   *
   * @param {() => Promise<void>} step
   */
  inTurn(step) {
    this.#waiting += 1;
    const done = this.#queue.then(step).finally(() => {
      this.#waiting -= 1;
      if (!this.isBehind) this.dispatchEvent(new Event("change"));
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Waits for all changes so far. */
  settled() {
    return this.#queue;
  }
}

export const draft = new Draft();
