// Where the form puts its fields, and what it calls them.
//
// This only arranges. An option that is not named here gets a field too, under "More".

/** @type {[title: string, keys: string[]][]} */
export const BOOK_GROUPS = [
  ["Book", ["title", "subtitle", "author", "template", "page", "language"]],
  ["Pages", ["per-page", "solutions", "lessons", "hints", "front", "back", "logo"]],
  [
    "Cover",
    [
      "cover",
      "cover-design",
      "blurb",
      "cover-colour",
      "cover-text-colour",
      "cover-accent-colour",
      "cover-art",
      "cover-wrap",
      "paper",
      "spine",
    ],
  ],
  ["Publishing", ["publisher", "isbn", "edition", "published", "first-number", "extra-pages"]],
];

export const GROUPED_KEYS = BOOK_GROUPS.flatMap(([, keys]) => keys);

/** The keys that stand outside "More": for all sections, in a section, and in an output. */
export const CHIEF_KEYS = {
  top: ["exclude", "seed", "order"],
  section: ["variant", "difficulty", "count", "size", "pattern", "title"],
  output: ["path"],
};

/** @type {Record<string, string | undefined>} */
const LABELS = {
  template: "Printer and layout",
  page: "Page size",
  "per-page": "Puzzles on a page",
  front: "Your pages at the front",
  back: "Your pages at the back",
  cover: "Cover files",
  "cover-design": "Design",
  "cover-colour": "Main colour",
  "cover-text-colour": "Text colour",
  "cover-accent-colour": "Accent colour",
  "cover-art": "Picture for the front",
  "cover-wrap": "Picture for the whole cover",
  blurb: "Text on the back",
  "grid-size": "Size of a picture",
  isbn: "ISBN",
  qr: "QR code",
  exclude: "Earlier volumes",
  variant: "Kind of puzzle",
  difficulty: "Level",
  count: "Number of puzzles",
  size: "Grid size",
  path: "File name",
};

/** @param {string} key */
export function labelOf(key) {
  const own = Object.hasOwn(LABELS, key) ? LABELS[key] : undefined;
  return own ?? key.replaceAll("-", " ").replace(/^./, (it) => it.toUpperCase());
}

/** The keys that the first page and the cover print. */
export const BYLINE = ["title", "subtitle", "author"];

export const PICTURES = [".png", ".jpg", ".jpeg", ".svg"];

/** @type {Record<string, string[] | undefined>} The files that are offered for a key. */
export const EXTENSIONS = {
  template: [".toml"],
  language: [".toml"],
  front: [".md"],
  back: [".md"],
  logo: PICTURES,
  "cover-art": PICTURES,
  "cover-wrap": PICTURES,
  pattern: [".txt"],
  exclude: [".jsonl", ".json", ".csv", ".txt", ".sdm", ".xlsx", ".parquet", ".gz"],
};
