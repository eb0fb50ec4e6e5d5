// What there is to start from: the maker's own recipes, and the built-in ones.

/** @import { Start } from "./types.js" */

import { byId, element } from "../common/dom.js";
import { pickFiles } from "./folder.js";
import { address, get, setup } from "./server.js";
import { button } from "./widgets.js";

/**
 * @param {(name: string) => unknown} openOwn
 * @param {(start: Start) => unknown} begin
 */
export async function drawGallery(openOwn, begin) {
  const tile = (/** @type {Start} */ start) => {
    const node = button("", () => begin(start), { class: "tile" });
    const page = element("img", { src: address("sample", start.name), alt: "", loading: "lazy" });
    node.append(
      element("span", { class: "sample" }, page),
      element("b", {}, start.name),
      " ",
      start.description.replaceAll("`", ""),
    );
    return element("li", {}, node);
  };
  if (!byId("recipes").firstChild) {
    byId("folder").textContent = setup.folder;
    for (const it of setup.starts) byId(it.isTemplate ? "templates" : "recipes").append(tile(it));
  }
  const bring = async () => (await pickFiles([".toml"], false)).map(openOwn);
  /** @type {[name: string, title: string | null][]} */
  const own = await get("recipes");
  const buttons = [
    ...own.map(([name, title]) => button(title ? `${title} (${name})` : name, () => openOwn(name))),
    button("Upload a recipe…", bring),
  ];
  byId("own").replaceChildren(...buttons.map((it) => element("li", {}, it)));
}
