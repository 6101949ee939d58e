import * as libmatch from "libmatch";
import { expect, test } from "vitest";
import { projectFile, thrownBy } from "./games";

const vectors = (kind: string) =>
  [...projectFile("tests/data/deal-vectors.txt").matchAll(/^(\w+) ([\d ]+): (.*)$/gm)]
    .filter((line) => line[1] === kind)
    .map(([, , inputs = "", expected]) => {
      const [seed = "", count, group] = inputs.split(" ");
      return { seed: BigInt(seed), count: Number(count), group: Number(group), expected };
    });

test("it deals every deal vector", () => {
  expect(vectors("deal").length).toBeGreaterThan(20);
  for (const { seed, count, group, expected } of vectors("deal")) {
    expect(libmatch.deal(count, seed, group).join(" ")).toBe(expected);
  }
});

test("it shuffles as the shuffle vectors say", () => {
  const quick = vectors("shuffle").filter(({ count }) => count <= 100_000);
  expect(quick.length).toBeGreaterThan(5);
  for (const { seed, count, expected } of quick) {
    const items = libmatch.shuffled([...Array(count).keys()], seed);
    const sum = items.reduce((total, item, at) => total + BigInt(item * (at + 1)), 0n);
    expect(String(BigInt.asUintN(64, sum))).toBe(expected);
  }
});

test("a deal is a Uint8Array of its own, which no later call changes", () => {
  const faces = libmatch.deal(16, 42n);
  expect(faces).toBeInstanceOf(Uint8Array);
  expect(faces.buffer.byteLength).toBe(16);
});

test("a refusal carries the library's code and message", () => {
  const error = thrownBy(() => libmatch.deal(1000, 1n));
  expect(error).toBeInstanceOf(libmatch.MatchError);
  expect(error).toHaveProperty("code", "bad-size");
  expect(String(error)).toBe("MatchError: A board holds 2 to 512 cards, not 1000.");
  expect(thrownBy(() => libmatch.fitGrid(12, NaN, 1))).toHaveProperty("code", "bad-size");
});

test("par is the mean of the turn distribution", () => {
  for (const picking of ["one-at-a-time", "together"] as const) {
    const chances = libmatch.turnDistribution(10, picking);
    const mean = chances.reduce((sum, chance, turns) => sum + chance * turns, 0);
    expect(mean).toBeCloseTo(libmatch.expectedTurns(10, picking), 9);
  }
  expect(libmatch.expectedTurns(10, "together")).toBe(19);
});

test("the version is the header's", () => {
  expect(projectFile("libmatch/include/match/version.hpp")).toContain(`"${libmatch.version}"`);
});

test("it names the levels, weakest first", () => {
  expect(libmatch.levels).toEqual(["easy", "normal", "hard", "perfect", "master"]);
});
