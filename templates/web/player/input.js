// Clicks, taps and keys, passed on to the puzzle on the screen.

/** @import { Position } from "./storage.js" */
/** @import { Play } from "./play.js" */
import { byId } from "../common/dom.js";
import { Keyboard, cellAhead } from "./keys.js";

/**
 * The element of this sort that an `event` happened in.
 *
 * @param {Event} event
 * @param {string} selector
 */
function within({ target }, selector) {
  const found = target instanceof Element ? target.closest(selector) : null;
  return found instanceof HTMLElement ? found : null;
}

/**
 * @param {Play} play
 * @param {AbortSignal} signal
 */
export function listenToPointer(play, signal) {
  let pointer = "";
  const select = (/** @type {Event} */ event) => {
    const cell = within(event, "[data-cell]")?.dataset.cell;
    if (cell) play.select(Number(cell));
    return Boolean(cell);
  };
  const click = (/** @type {Event} */ event) => {
    const { digit, action } = within(event, "button")?.dataset ?? {};
    if (digit) play.enter(Number(digit), false);
    else if (action) play.act(action);
    else if (select(event) && pointer === "touch") play.suitFinger();
  };
  const node = byId("play");
  node.addEventListener("pointerdown", (it) => (pointer = it.pointerType), { signal });
  // The keys go on working on the board after a click on a button.
  const keepFocus = (/** @type {Event} */ event) => {
    if (play.selected !== null && within(event, "#panel button")) event.preventDefault();
  };
  node.addEventListener("mousedown", keepFocus, { signal });
  node.addEventListener("focusin", select, { signal });
  node.addEventListener("click", click, { signal });
}

/**
 * @param {Play} play
 * @param {AbortSignal} signal
 */
export function listenToKeys(play, signal) {
  const { game, board } = play;
  const keyboard = new Keyboard(game.shape);
  /** @type {Position | null} */
  let beforeLastDigit = null;
  const press = (/** @type {KeyboardEvent} */ event) => {
    const isOwnKey = event.key === " " && within(event, "button, summary");
    const command = isOwnKey ? undefined : keyboard.read(event, play.selected);
    if (!command || (play.isPaused && !("action" in command))) return;
    event.preventDefault();
    if ("action" in command) {
      play.act(command.action);
    } else if ("down" in command) {
      const cell = play.selected === null ? 0 : cellAhead(game.shape, play.selected, command);
      play.select(cell);
      board.cells[cell].focus({ preventScroll: true });
      board.bringIntoView(cell);
    } else {
      // The 1 of a 12 was no move of its own.
      if (command.isSecondHalf && game.past.at(-1) === beforeLastDigit) game.undo();
      beforeLastDigit = game.position;
      play.enter(command.digit, command.isNote);
    }
  };
  document.addEventListener("keydown", press, { signal });
}
