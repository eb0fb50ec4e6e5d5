// The buttons of the digits.

/** @import { Game } from "./game.js" */
import { byId, element, setVariables } from "../common/dom.js";
import { withEmblems } from "./figure.js";
import { spoken } from "./words.js";

export class Keypad {
  /** @param {Game} game */
  constructor(game) {
    const { shape } = game;
    this.game = game;
    this.buttons = shape.symbols.map((symbol, at) => {
      const attributes = {
        type: "button",
        "data-digit": at + 1,
        "aria-label": spoken(shape, at + 1),
      };
      return element("button", attributes, ...withEmblems(symbol));
    });
    const count = shape.symbols.length;
    byId("keypad").replaceChildren(...this.buttons);
    setVariables(byId("keypad"), {
      "in-a-row": count > 9 ? count / 2 : count,
      "in-a-block": count % 3 === 0 && count < 12 ? 3 : 4,
    });
  }

  /** Dims each digit that stands on the board as often as it will at the end. */
  draw() {
    const { position, solution } = this.game;
    this.buttons.forEach((button, at) => {
      const count = (/** @type {number[]} */ digits) => digits.filter((it) => it === at + 1).length;
      button.classList.toggle("spent", count(position.digits) >= count(solution));
    });
  }
}
