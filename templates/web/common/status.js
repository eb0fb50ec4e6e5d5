// The one place for messages, which a screen reader speaks as they come.

import { byId, element } from "./dom.js";

/** @param {(Node | string)[]} message */
export function say(...message) {
  byId("status").replaceChildren(...message);
}

/**
 * Says what the eye can see on the board already.
 *
 * @param {string} message
 */
export function sayUnseen(message) {
  say(element("span", { class: "unseen" }, message));
}
