// The book's drawings in the colours of the page: boards, and the symbols that are not written.

/** @import { Shape } from "./types.js" */
import { byId, svgElement } from "../common/dom.js";
import { pack } from "./pack.js";

/**
 * A grey becomes that share of the ink around it, and so turns round in the dark. A colour stays.
 *
 * @param {string} markup
 */
function themed(markup) {
  const drawing = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  for (const path of drawing.querySelectorAll("path")) {
    for (const paint of ["fill", "stroke"]) {
      const grey = path.getAttribute(paint)?.match(/^#(..)\1\1$/);
      if (!grey) continue;
      const paper = Math.round((parseInt(grey[1], 16) / 255) * 100);
      path.style.setProperty(paint, `color-mix(in srgb, currentColor, var(--paper) ${paper}%)`);
    }
  }
  for (const size of ["width", "height"]) drawing.removeAttribute(size);
  return drawing;
}

/** @param {Shape} shape */
export function boardFigure({ side, figure, labels }) {
  const texts = labels.map(([[x, y, size], text]) =>
    // Browsers set type of a fraction of a pixel badly, however far it is scaled up.
    svgElement("text", { x: x * 100, y: y * 100, "font-size": size * 100 }, text),
  );
  const viewBox = `0 0 ${side * 100} ${side * 100}`;
  return svgElement("svg", { viewBox, "aria-hidden": "true" }, themed(figure), ...texts);
}

const emblemCharacters = Object.keys(pack.emblems).sort();

export function defineEmblems() {
  emblemCharacters.forEach((character, at) => {
    const drawing = themed(pack.emblems[character]);
    drawing.id = `emblem-${at + 1}`;
    byId("emblems").append(drawing);
  });
}

/**
 * `text`, with a drawing in the place of each character that stands for one.
 *
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function withEmblems(text) {
  return text.split(/(\p{Private_Use})/u).map((piece) => {
    const number = emblemCharacters.indexOf(piece) + 1;
    if (number === 0) return piece;
    const use = svgElement("use", { href: `#emblem-${number}` });
    return svgElement("svg", { class: "emblem", role: "img", "aria-label": number }, use);
  });
}
