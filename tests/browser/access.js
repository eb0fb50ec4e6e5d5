// What axe-core finds on each screen, light and dark.

import axe from "axe-core";
import {
  DESK,
  PHONE,
  assertAccessible,
  blanks,
  button,
  cell,
  generate,
  hint,
  inBrowser,
  site,
} from "./support.js";

for (const [colorScheme, device, variant] of [
  ["light", PHONE, "twin"],
  ["dark", DESK, "killer"],
]) {
  const options = { ...device, colorScheme, reducedMotion: "reduce" };
  inBrowser(`no screen has a finding in the ${colorScheme}`, options, async (page) => {
    const [record] = generate("access", `-n 2 -d hard --seed 1 --variant ${variant}`);
    await page.goto(`${site}/access.html`);
    await page.evaluate(axe.source);
    const [first, ...others] = blanks(record);
    const screens = {
      list: async () => {},
      board: () => page.getByRole("link").first().click(),
      notes: () => button(page, "Fill notes").click(),
      hint: () => hint(page).then(() => hint(page)),
      pause: () => button(page, "Pause").click(),
      resumed: () => button(page, "Resume").click(),
      solved: async () => {
        for (const at of [first, ...others]) {
          await cell(page, at).focus();
          await page.keyboard.press(record.solution[at]);
        }
        await page.getByText("Solved in").waitFor();
      },
    };
    for (const [name, show] of Object.entries(screens)) {
      await show();
      await assertAccessible(page, name);
    }
  });
}
