// The time spent on a puzzle.

export class Clock {
  /** @type {number | null} */
  #since = null;
  #before;

  /** @param {number} seconds */
  constructor(seconds) {
    this.#before = seconds;
  }

  get seconds() {
    return this.#before + (this.#since === null ? 0 : (performance.now() - this.#since) / 1000);
  }

  /** @param {boolean} isRunning */
  run(isRunning) {
    this.#before = this.seconds;
    this.#since = isRunning ? performance.now() : null;
  }
}
