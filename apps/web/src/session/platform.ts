import type { Database } from "../storage/pictures";

/** All that a session takes from the world outside. */
export interface Platform {
  /** Milliseconds on a clock that never goes back. */
  now(): number;
  date(): Date;
  randomSeed(): bigint;
  tabStorage: () => Storage;
  sharedStorage: () => Storage;
  database: Database;
}
