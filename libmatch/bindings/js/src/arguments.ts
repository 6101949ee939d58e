// Checks that a value reaches C++ whole. Each check returns a copy, so that no getter or proxy runs
// inside the module. Whether a value makes sense in a game is for the library to say.
import { allocated } from "./error.js";
import native, { type SeedHalves } from "./native.js";
import { randomBytes } from "./random.js";
import type { Memory, Points, Rules } from "./types.js";

export const facts = allocated(native.facts());

type Check<T> = (value: unknown, name: string) => T;

/** The module makes room for a list before the library sees it, so it must be one that fits. */
export const longestList = 2 ** 24;

function wrongType(name: string, wanted: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${wanted}, not ${value === null ? "null" : typeof value}.`);
}

export function number(value: unknown, name: string): number {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  return value;
}

export function whole(value: unknown, name: string, most = 2 ** 31 - 1): number {
  const given = number(value, name);
  if (Number.isInteger(given) && given >= 0 && given <= most) return given;
  throw new RangeError(`${name} must be a whole number from 0 to ${most}, not ${given}.`);
}

/** The library's longest, which stands for "never" in a save from another language. */
const longestTime = 2 ** 63 / 1000;

export function time(value: unknown, name: string): number {
  const given = number(value, name);
  if (given >= 0 && given <= longestTime) return given;
  throw new RangeError(`${name} must be from 0 to ${longestTime} milliseconds, not ${given}.`);
}

function signedTime(value: unknown, name: string): number {
  const given = number(value, name);
  return given < 0 ? -time(-given, `-${name}`) : time(given, name);
}

export function seed(value: unknown, name = "seed"): SeedHalves {
  if (typeof value !== "bigint") throw wrongType(name, "a bigint, such as 42n", value);
  if (BigInt.asUintN(64, value) !== value) {
    throw new RangeError(`${name} must be from 0 to 2^64 - 1.`);
  }
  return [Number(value >> 32n), Number(BigInt.asUintN(32, value))];
}

export function flag(value: unknown, name: string): boolean {
  if (typeof value !== "boolean") throw wrongType(name, "true or false", value);
  return value;
}

export function text(value: unknown, name: string): string {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  if (/\p{Surrogate}/u.test(value)) throw new RangeError(`${name} must be well-formed Unicode.`);
  return value;
}

/** The name of a choice. One longer than any name is cut to a length that is still refused. */
export function word(value: unknown, name: string): string {
  return text(value, name).slice(0, 64);
}

/** Unlike `instanceof`, this knows an array from another realm, such as a frame's or Jest's. */
function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && Reflect.get(value, Symbol.toStringTag) === "Uint8Array";
}

function numbers(value: unknown, name: string, most?: number): number[] {
  if (!Array.isArray(value) && !isBytes(value)) {
    throw wrongType(name, "an array", value);
  }
  const items: ArrayLike<unknown> = value;
  const length = whole(items.length, `${name}.length`, facts.maxCards);
  return Array.from({ length }, (_, index) => whole(items[index], `${name}[${index}]`, most));
}

export const slots: Check<number[]> = (value, name) => numbers(value, name);

export function list<T>(check: Check<T>, most = longestList): Check<T[]> {
  return (value, name) => {
    if (!Array.isArray(value)) throw wrongType(name, "an array", value);
    const length = whole(value.length, `${name}.length`, most);
    return Array.from({ length }, (_, index) => check(value[index], `${name}[${index}]`));
  };
}

function optional<T>(check: Check<T>): Check<T | undefined> {
  return (value, name) => (value === undefined ? undefined : check(value, name));
}

function nullable<T>(check: Check<T>): Check<T | undefined> {
  return (value, name) => optional(check)(value ?? undefined, name);
}

type Checks<T> = { [Key in keyof T]: Check<T[Key]> };

/** An object with at least these fields. */
function someFields<T>(checks: Checks<T>): Check<T> {
  const entries = Object.entries<Check<unknown>>(checks);
  return (value, name) => {
    if (typeof value !== "object" || value === null) throw wrongType(name, "an object", value);
    const checked: Record<string, unknown> = {};
    for (const [key, check] of entries) {
      checked[key] = check(Reflect.get(value, key), `${name}.${key}`);
    }
    return checked as T;
  };
}

/** An object with these fields and no others, so that a misspelt one is not ignored. */
function fields<T>(checks: Checks<T>): Check<T> {
  const known = someFields(checks);
  return (value, name) => {
    const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
    const stranger = keys.find((key) => !Object.hasOwn(checks, key));
    if (stranger !== undefined) throw new TypeError(`${name} has no field "${stranger}".`);
    return known(value, name);
  };
}

const timingFields = fields({ kind: word, duration: optional(time) });

const timing = optional((value, name) => {
  const checked = timingFields(value, name);
  if (checked.kind === "timed") time(checked.duration, `${name}.duration`);
  return checked;
});

const count = nullable((value, name) => whole(value, name, 2 ** 63));

export const rules = fields<Record<keyof Rules, unknown>>({
  picking: optional(word),
  players: optional(whole),
  matchKeepsTurn: optional(flag),
  peekAllowed: optional(flag),
  timeLimit: timing,
  matchReveal: timing,
  missReveal: timing,
  revealPausesClock: optional(flag),
  preview: timing,
  lives: count,
  lifeLostOn: optional(word),
  turnLimit: count,
  turnTime: nullable(time),
  helpAllowed: optional(flag),
  faceUp: optional(word),
  timePerMatch: optional(signedTime),
  timePerMiss: optional(signedTime),
});

const gridChecks = {
  rows: whole,
  columns: whole,
  holes: optional(list(fields({ row: whole, column: whole }), facts.maxCards)),
};

/** A board will do for its grid. */
export const grid: Check<object> = someFields(gridChecks);

const groupSize: Check<number> = (value = 2, name) => whole(value, name);

const sides: Check<boolean> = (value = false, name) => flag(value, name);

const boardFields = fields({
  ...gridChecks,
  groupSize,
  sides,
  seed: nullable(seed),
  faces: optional((value, name) => numbers(value, name, 255)),
});

export const board: Check<object> = (value, name) => {
  const checked = boardFields(value, name);
  if (checked.seed ?? checked.faces) return checked;
  return { ...checked, randomBytes: randomBytes(facts.randomBytes) };
};

function absent(value: unknown, name: string): undefined {
  if (value !== undefined) throw new TypeError(`${name} is only for a pick or a glimpse.`);
}

const named = { kind: word, player: optional(whole), slots: absent };
const kindOf = someFields({ kind: word, player: optional(whole) });
const actions = new Map<string, Check<object>>([
  ["pick", fields({ ...named, slots })],
  [
    "grant",
    fields({
      ...named,
      time: optional(time),
      lives: count,
      turns: count,
      clocksWait: optional(flag),
    }),
  ],
  ["glimpse", fields({ ...named, length: timing, slots: optional(slots) })],
]);
const plainAction = fields(named);

export const action: Check<object> = (value, name) => {
  const { kind, player } = kindOf(value, name);
  // A seat that was looked up and not found must not act for whoever has the turn.
  if (Object.hasOwn(value as object, "player")) number(player, `${name}.player`);
  return { ...(actions.get(kind) ?? plainAction)(value, name), kind };
};

export const memory: Check<object> = fields<Record<keyof Memory, unknown>>({
  cards: optional(whole),
  reliability: optional(number),
  halfLife: nullable(number),
  spread: optional(number),
});

const points = fields<Record<keyof Points, unknown>>({
  perMatch: optional(number),
  streakBonus: optional(number),
  missPenalty: optional(number),
  perSecondLeft: optional(number),
});

function wordOr(check: Check<object>): Check<string | object> {
  return (value, name) => (typeof value === "object" && value !== null ? check : word)(value, name);
}

export const bot = wordOr(memory);
export const scoring = wordOr(points);

export const recallTests: Check<object[]> = list(
  someFields({ player: optional(whole), age: whole, choices: whole, recalled: flag }),
);

const cell: Check<string | number> = (value, name) => {
  if (typeof value === "string" || typeof value === "number") return value;
  throw wrongType(name, "a string or a number", value);
};

export const deckRows = list((value, name) => {
  const cells = list(cell)(value, name);
  if (cells.length !== 2) throw new TypeError(`${name} must be a question and its answer.`);
  return cells;
}, facts.maxDeckRows);

export const simulation = fields({
  games: optional((value, name) => whole(value, name, longestList)),
  seed: optional(seed),
  seeds: optional(list(seed)),
  grid: (value = { rows: 4, columns: 4 }, name) => grid(value, name),
  groupSize,
  sides,
  rules: (value = {}, name) => rules(value, name),
  timePerMove: (value = 0, name) => time(value, name),
  giveUpAfter: optional(whole),
});

export function notes(given: Map<unknown, unknown>): [string, string][] {
  let length = 0;
  return Array.from(given, ([key, value]) => {
    const pair: [string, string] = [text(key, "A note's key"), text(value, "A note")];
    length += pair[0].length + pair[1].length;
    if (length > facts.maxRecordBytes) throw new RangeError("The notes are too long to save.");
    return pair;
  });
}
