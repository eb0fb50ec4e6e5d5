// The data that the server sends, as `crates/pack/src/editing` writes it. No code is here.

/** @typedef {"section" | "output"} TableList */

/** @typedef {[list: TableList, index: number] | null} Address `null` is the top of the recipe. */

/** @typedef {string | string[] | boolean | null} Value `null` takes a key out. */

/**
 * @typedef {object} Table
 * @property {Address} address
 * @property {Record<string, string[] | undefined>} values The texts of each value's items.
 * @property {boolean} isBook
 */

/**
 * @typedef {{ action: "set", table: Address, key: string, value: Value }
 *   | { action: "add", list: TableList, values: Record<string, Value> }
 *   | { action: "remove" | "swap", list: TableList, index: number }} Change
 */

/**
 * @typedef {object} Declaration One option, as its flag has it.
 * @property {"book" | "request" | "section" | "output"} owner
 * @property {string} key
 * @property {string} help
 * @property {string | null} valueName A switch has none.
 * @property {boolean} isList
 * @property {string[]} choices
 * @property {boolean} isOpen Whether it takes values besides its choices.
 */

/** @typedef {{ name: string, description: string, isTemplate: boolean }} Start */

/**
 * @typedef {object} Setup
 * @property {string | null} recipe The one that the command named.
 * @property {string} folder
 * @property {Declaration[]} fields
 * @property {Start[]} starts
 * @property {number} mostUploadedBytes
 */

/** @typedef {{ table: Address, key: string | null }} Spot */

/**
 * @typedef {object} Note
 * @property {"error" | "warning" | "note"} severity
 * @property {string} text Keys and values stand between backticks.
 * @property {Spot[]} spots What may have caused it, the likeliest first.
 * @property {number | null} line
 */

/** @typedef {[name: string, value: string]} Fact */

/**
 * @typedef {object} Book
 * @property {number} pages
 * @property {boolean} hasSpreads
 * @property {number[] | null} folds Those of its cover, as shares of the width, if it has one.
 * @property {[title: string, page: number][]} contents
 * @property {Record<number, number | undefined>} sectionPages
 * @property {Record<string, string | undefined>} settings What some keys come to.
 * @property {Fact[]} facts
 * @property {string | null} printer
 * @property {Fact[]} rules
 */

/** @typedef {{ id: number, book: Book | null }} Proof */

/** @typedef {{ isMaking: boolean, done: number, total: number | null }} Progress */

/**
 * @typedef {object} Pack
 * @property {string} folder
 * @property {{ path: string, bytes: number }[]} files
 * @property {string[]} removed
 */

export {};
