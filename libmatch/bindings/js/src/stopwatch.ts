import * as check from "./arguments.js";

/** A game's clock that can be paused. Give each call your own time, such as `performance.now()`. */
export class Stopwatch {
  private banked: number;
  private started: number | null = null;

  /** A paused stopwatch that shows this much: a loaded game's `view().now`, to resume it. */
  constructor(elapsed = 0) {
    this.banked = check.time(elapsed, "elapsed");
  }

  /** Whether it has been started and not paused since. */
  get running(): boolean {
    return this.started !== null;
  }

  /** Starts it, or goes on after a pause. Does nothing if it is running. */
  start(now: number): void {
    this.started ??= check.time(now, "now");
  }

  /** Holds its reading. Does nothing if it is paused. */
  pause(now: number): void {
    this.banked = this.elapsed(now);
    this.started = null;
  }

  /** Its reading, for `apply` and `advance`. A time before the last start counts as that start. */
  elapsed(now: number): number {
    return this.banked + Math.max(0, check.time(now, "now") - (this.started ?? now));
  }
}
