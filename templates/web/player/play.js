// One puzzle on the screen: it takes the player's commands, and keeps the page and the storage true.

/** @import { Puzzle } from "./types.js" */
/** @import { Hint, Overlay } from "./hints.js" */
import { Board } from "./board.js";
import { Clock } from "./clock.js";
import { byId, element } from "../common/dom.js";
import { withEmblems } from "./figure.js";
import { Game } from "./game.js";
import { nextHint, unpackSteps } from "./hints.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { Keypad } from "./keypad.js";
import { linksOfTheDay, nextPuzzle } from "./list.js";
import { pack } from "./pack.js";
import { say, sayUnseen } from "../common/status.js";
import { loadProgress, saveProgress, watchProgress } from "./storage.js";
import { cellName, duration, filled, word } from "./words.js";

/** How many wrong cells a check names. */
const MOST_NAMED = 12;

export class Play {
  /** @type {number | null} */
  selected = null;
  #clock = new Clock(0);
  #helps = 0;
  #modes = { notes: false, pause: false, zoom: false };
  #hasChosenZoom = false;
  /** @type {Overlay} */
  #overlay = {};
  /** @type {{ hint: Hint, stage: number } | null} */
  #hinting = null;
  /** Whether a reason has the room of the keypad. */
  #isExplaining = false;
  #open = new AbortController();

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    const shape = pack.shapes[puzzle.shape];
    this.puzzle = puzzle;
    this.game = new Game(puzzle, shape);
    this.steps = unpackSteps(puzzle);
    this.keypad = new Keypad(this.game);
    this.board = new Board(this.game);
    this.board.zoom(false, null);

    const name = filled(pack.phrases.puzzle, { number: puzzle.number });
    const facts = [puzzle.day, puzzle.level, shape.rule && shape.name, pack.title];
    document.title = `${name} · ${pack.title}`;
    byId("name").textContent = name;
    byId("facts").textContent = facts.filter(Boolean).join(" · ");
    byId("rule").replaceChildren(...withEmblems(shape.rule));
    byId("zoom").hidden = shape.side <= 9 && shape.labels.length === 0;
    byId("others").replaceChildren(...linksOfTheDay(puzzle));

    const { signal } = this.#open;
    listenToPointer(this, signal);
    listenToKeys(this, signal);
    watchProgress(puzzle, () => this.#resume(), signal);
    // A page that was frozen has missed what other windows stored.
    const turn = () => (document.hidden ? this.#save() : this.#resume());
    document.addEventListener("visibilitychange", turn, { signal });
    window.addEventListener("pagehide", () => this.#save(), { signal });
    window.addEventListener("focus", () => this.#setClock(), { signal });
    window.addEventListener("blur", () => this.#setClock(), { signal });
    const ticking = setInterval(() => this.#drawTime(), 250);
    signal.addEventListener("abort", () => clearInterval(ticking));
    this.#resume();
    this.#showPosition();
    this.#save();
  }

  close() {
    this.#save();
    this.#open.abort();
    this.board.node.replaceChildren();
  }

  get isPaused() {
    return this.#modes.pause;
  }

  /** @param {number} cell */
  select(cell) {
    this.selected = cell;
    this.#isExplaining = false;
    this.#draw();
  }

  /** Zooms in on cells that are too small to tap, unless the player has had their say. */
  suitFinger() {
    if (!this.#hasChosenZoom && this.board.hasSmallCells) this.#toggle("zoom");
  }

  /**
   * @param {number} digit
   * @param {boolean} isNote
   */
  enter(digit, isNote) {
    const { game } = this;
    const asNote = isNote || this.#modes.notes;
    this.#edit((cell) => (asNote ? game.toggleNote(cell, digit) : game.place(cell, digit)));
  }

  /** @param {string} action */
  act(action) {
    const { game } = this;
    /** @type {Record<string, () => void>} */
    const anyTime = {
      undo: () => this.#move(() => game.undo()),
      redo: () => this.#move(() => game.redo()),
      restart: () => this.#restart(),
      zoom: () => this.#toggle("zoom"),
    };
    /** @type {Record<string, () => void>} */
    const underWay = {
      pause: () => this.#toggle("pause"),
      escape: () => (this.#hinting ? this.#move(() => {}) : this.#toggle("pause")),
      notes: () => this.#toggle("notes"),
      erase: () => this.#edit((cell) => game.erase(cell)),
      fill: () => this.#move(() => game.fillNotes()),
      hint: () => this.#hint(),
      check: () => this.#check(),
      revealCell: () => this.#edit((cell) => this.#help(() => game.reveal(cell))),
      revealAll: () => this.#move(() => this.#help(() => game.revealAll())),
    };
    if (this.isPaused && !["pause", "escape"].includes(action)) return;
    (anyTime[action] ?? (game.isOver ? null : underWay[action]))?.();
  }

  /**
   * Makes a `change` to the selected cell, or says why it cannot be changed.
   *
   * @param {(cell: number) => void} change
   */
  #edit(change) {
    const { selected: cell, game } = this;
    if (game.isOver) return;
    if (cell === null) return say(word("choose"));
    if (game.givens[cell]) return say(word("fixed", { cell: cellName(game.shape, cell) }));
    this.#move(() => change(cell), cell);
  }

  /**
   * @param {() => void} change
   * @param {number} [cell] The one that changes, which a screen reader is told of.
   */
  #move(change, cell) {
    const focused = document.activeElement;
    change();
    const { state, position } = this.game;
    if (state === "solved") this.#effort = position.record ??= this.#effort;
    this.#save();
    this.#showPosition(cell);
    // A button that vanishes would take the keyboard's place in the page with it.
    if (focused instanceof HTMLElement && focused !== document.body && !focused.offsetParent) {
      ["next", "hint", "restart"]
        .map(byId)
        .find((it) => it.offsetParent)
        ?.focus();
    }
  }

  /**
   * @template T
   * @param {() => T} help
   */
  #help(help) {
    this.#helps += 1;
    return help();
  }

  #restart() {
    // A puzzle that was solved starts with a clean record.
    if (this.game.state === "solved") this.#effort = { seconds: 0, helps: 0 };
    this.#move(() => this.game.restart());
    say(word("restarted"));
  }

  /** @param {"notes" | "pause" | "zoom"} mode */
  #toggle(mode) {
    const isOn = (this.#modes[mode] = !this.#modes[mode]);
    this.#draw();
    if (mode === "zoom") {
      this.#hasChosenZoom = true;
      this.board.zoom(isOn, this.selected);
    } else if (mode === "pause") {
      this.#move(() => {});
      say(isOn ? word("paused") : "");
      (isOn ? byId("resume") : this.board.cells[this.selected ?? 0]).focus();
    } else {
      sayUnseen(word(isOn ? "notes" : "keypad"));
    }
  }

  #check() {
    const { shape, wrongCells: wrong, emptyCells } = this.game;
    const names = wrong.slice(0, MOST_NAMED).map((cell) => cellName(shape, cell));
    const cells = [...names, ...(wrong.length > MOST_NAMED ? ["…"] : [])].join(", ");
    say(cells ? word("wrongs", { cells }) : word("right", { count: emptyCells.length }));
    [this.#overlay, this.#hinting] = [{ wrong }, null];
    this.#help(() => this.#draw());
  }

  /** Shows the next stage of the hint, and after the last one makes its move. */
  async #hint() {
    const steps = await this.steps;
    if (this.#open.signal.aborted || this.game.isOver) return;
    const hint = this.#hinting?.hint ?? this.#help(() => nextHint(this.game, steps));
    const stage = this.#hinting ? this.#hinting.stage + 1 : 0;
    if (stage === hint.stages.length) {
      this.selected = hint.stages[stage - 1].cell;
      return this.#move(hint.apply, this.selected);
    }
    const { text, technique: [name, summary] = [], overlay, cell } = hint.stages[stage];
    [this.#overlay, this.#hinting] = [overlay, { hint, stage }];
    this.#isExplaining = name !== undefined;
    const title = name ? [element("strong", {}, name), " "] : [];
    const lesson = summary ? [" ", element("small", {}, summary)] : [];
    say(...title, ...withEmblems(text), ...lesson);
    this.#draw();
    this.board.bringIntoView(cell);
  }

  /** @param {number} [cell] */
  #showPosition(cell) {
    const { state, emptyCells, isOver } = this.game;
    [this.#overlay, this.#hinting] = [{}, null];
    this.#draw();
    if (state === "solved") {
      const time = element("strong", {}, word("finished", { time: duration(this.#clock.seconds) }));
      say(time, " ", this.#helps ? word("aided", { count: this.#helps }) : word("unaided"));
    } else if (emptyCells.length === 0) {
      say(word(isOver ? "shown" : "full"));
    } else {
      sayUnseen(
        cell === undefined ? "" : (this.board.cells[cell].getAttribute("aria-label") ?? ""),
      );
    }
    const next = isOver ? nextPuzzle(this.puzzle) : undefined;
    byId("next").hidden = !next;
    byId("next").setAttribute("href", `#${next?.number ?? ""}`);
  }

  #draw() {
    const [{ game }, { notes, pause }, hinting] = [this, this.#modes, this.#hinting];
    this.board.draw(this.selected, this.#overlay);
    this.keypad.draw();
    this.#drawTime();
    const looks = { noting: notes, paused: pause, aided: this.#helps, hinting };
    const all = Object.entries({ ...looks, explaining: hinting && this.#isExplaining });
    byId("play").className = [
      game.state,
      ...all.flatMap(([name, isOn]) => (isOn ? [name] : [])),
    ].join(" ");
    for (const [mode, isOn] of Object.entries(this.#modes)) {
      byId(mode).setAttribute("aria-pressed", String(isOn));
    }
    byId("undo").setAttribute("aria-disabled", String(game.past.length === 0));
    byId("redo").setAttribute("aria-disabled", String(game.future.length === 0));
    const isLast = hinting && hinting.stage === hinting.hint.stages.length - 1;
    byId("onward").hidden = !hinting;
    byId("onward").textContent = word(isLast ? "apply" : "explain");
  }

  #drawTime() {
    const time = duration(this.#clock.seconds);
    if (byId("time").textContent !== time) byId("time").textContent = time;
  }

  get #effort() {
    return { seconds: Math.floor(this.#clock.seconds), helps: this.#helps };
  }

  set #effort({ seconds, helps }) {
    [this.#clock, this.#helps] = [new Clock(seconds), helps];
  }

  #setClock() {
    // Reading the article around a frame is no part of solving.
    const isAttended = !document.hidden && (window === window.top || document.hasFocus());
    this.#clock.run(isAttended && !this.game.isOver && !this.isPaused);
  }

  /** Takes up what is stored, from an earlier visit or from another window. */
  #resume() {
    const progress = loadProgress(this.puzzle);
    if (progress) this.#effort = progress.effort;
    if (progress && this.game.resume(progress)) this.#showPosition();
    this.#setClock();
  }

  #save() {
    const { state, position, past } = this.game;
    this.#setClock();
    const progress = { state, effort: this.#effort, position, previous: past.at(-1) ?? null };
    byId("unsaved").hidden = saveProgress(this.puzzle, progress);
  }
}
