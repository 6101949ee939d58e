// Every stored value is JSON of the form {version, data}. docs/browser.md lists them.
import * as v from "valibot";

/** Version 2 added fields, each with a default, so one schema reads both. */
const version = 2;

export const wrap = (data: unknown) => JSON.stringify({ version, data });

export type Unwrapped<T> = { data: T } | { fault: "newer" | "damaged" };

export function unwrap<T>(text: unknown, schema: v.GenericSchema<unknown, T>): Unwrapped<T> {
  const envelope = v.object({ version: v.number(), data: v.optional(v.unknown()) });
  const outer = v.safeParse(v.pipe(v.string(), v.parseJson(), envelope), text);
  if (outer.success && outer.output.version > version) return { fault: "newer" };
  if (!outer.success || ![1, 2].includes(outer.output.version)) return { fault: "damaged" };
  const inner = v.safeParse(schema, outer.output.data);
  return inner.success ? { data: inner.output } : { fault: "damaged" };
}

export const problems = {
  blocked: "This browser is blocking storage. You can play, but nothing will be kept.",
  full: "This browser’s storage is full. You can play, but what is new will not be kept.",
  damaged: "Something that was stored here is damaged, and has been set aside.",
  newer: "Something here was stored by a newer version of the game, and has been left alone.",
};

export const problemOf = (error: unknown) =>
  error instanceof Error && error.name === "QuotaExceededError" ? problems.full : problems.blocked;

/** Is given a sentence for the player. */
export type Report = (problem: string) => void;
