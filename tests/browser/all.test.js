// The web pages in real Chromium. They are one run, so that the browser starts once.

import "./access.js";
import "./editing.js";
import "./hints.js";
import "./packs.js";
import "./playing.js";
