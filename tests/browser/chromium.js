// Finding Chromium.

import fs from "node:fs";
import path from "node:path";

export const CHROMIUM =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((folder) => path.join(folder, "chromium"))
    .find(fs.existsSync);

/** The flags that keep it from calling home. */
export const QUIET = ["--disable-background-networking", "--disable-quic"];
