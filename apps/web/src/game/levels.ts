// What each level is for one player. Every limit and size comes from the package's simulations.
import { type Bot, fairLimits, type Rules, simulate, type View } from "libmatch";
import { type Fitted, mostLives } from "./deal";
import { defaultSettings, type Settings } from "./settings";
import { shapesOf } from "./shapes";

export const fewestCards = 6;
const mostCards = 64;
/** A little under three in four, since a limit is rounded up and glimpses help. */
const chance = 0.7;
/** Times par. A little under two, since it is measured on few games. */
const tedious = 1.8;
/** A countdown's milliseconds for each turn that is fair, which is about twice what a turn takes. */
const timePerTurn = 8000;

/** So many matches in a row earn a glimpse of so many cards, for so many milliseconds. */
export const glimpse = { run: 2, cards: 4, time: 2500 };

type Twist = "preview" | "countdown" | "triples";
const firstTwists: Record<number, Twist> = { 5: "preview", 8: "countdown", 11: "triples" };
const laterTwists: Record<number, Twist> = { 1: "preview", 3: "countdown", 5: "triples" };
const twistOf = (level: number) => (level < 14 ? firstTwists[level] : laterTwists[level % 7]);

/** What a level explains before it starts, if anything. */
export function newsOf(level: number, { preview, countdown, group }: Settings) {
  if (level <= 3) return (["limit", "shape", "glimpse"] as const)[level - 1];
  return preview ? "preview" : countdown ? "countdown" : group === 3 ? "triples" : undefined;
}

/** The most groups, up to `wanted`, that this memory clears without it being tedious. */
function groupsWithin(
  wanted: number,
  halfLife: number,
  groupSize: number,
  rules: Partial<Rules>,
): number {
  const turnsOf = (bot: Bot, groups: number) =>
    simulate([bot], {
      games: 50,
      seed: 1n,
      grid: { rows: 1, columns: groups * groupSize },
      groupSize,
      rules,
    }).reduce((sum, { turns }) => sum + turns, 0);
  let [fine, tooMany] = [fewestCards / groupSize, wanted + 1];
  while (tooMany - fine > 1) {
    const groups = Math.floor((fine + tooMany) / 2);
    if (turnsOf({ halfLife }, groups) <= tedious * turnsOf("perfect", groups)) fine = groups;
    else tooMany = groups;
  }
  return fine;
}

/** `deck` says how many faces there are to deal from, and whether three cards can share one. */
export function planLevel(
  level: number,
  halfLife: number,
  deck: { id: string; faces: number; triples: boolean },
): { settings: Settings; fitted: Fitted } {
  const twist = twistOf(level);
  const group = twist === "triples" && deck.triples ? 3 : 2;
  const rules: Partial<Rules> = {
    lifeLostOn: "slip",
    preview: { kind: twist === "preview" ? "until-put-away" : "none" },
  };
  const grown = Math.min(mostCards, fewestCards + 2 * (level - 1));
  const wanted = Math.floor(grown / group);
  const most = groupsWithin(Math.min(wanted, deck.faces), halfLife, group, rules);
  // Levels that cannot grow vary in size instead.
  const stuck = group === 2 && (most < wanted || grown === mostCards);
  const faces = Math.max(fewestCards / group, most - (stuck && most > 5 ? level % 2 : 0));
  const { lives, turns } = fairLimits({ halfLife }, faces * group, rules, chance, group);
  const shapes = shapesOf(faces * group);
  const plain = level % 4 === 0;
  const shaped = shapes.filter((shape) => shape.includes("."));
  return {
    settings: {
      ...defaultSettings,
      size: "whole",
      faces,
      group,
      preview: twist === "preview",
      countdown: twist === "countdown",
      deck: deck.id,
    },
    fitted: {
      shape:
        (plain ? undefined : shaped[level % shaped.length]) ??
        shapes[0] ??
        "#".repeat(faces * group),
      lives,
      ...(lives > mostLives && { turns }),
      ...(twist === "countdown" && { time: turns * timePerTurn }),
    },
  };
}

/** One to three, by how many of the slips that the level allowed for were made. */
export function starsOf({ lives }: Fitted, { players: [stats] }: View): number {
  const [slips, allowed] = [stats?.slips ?? 0, lives - 1];
  return slips <= Math.floor(allowed / 3) ? 3 : slips <= Math.ceil((2 * allowed) / 3) ? 2 : 1;
}

/** A little more of all that ran out, or is too little to clear the board. */
export function extraFor({ timeLeft, groupsLeft, players: [stats] }: View) {
  return {
    time: timeLeft === 0 ? 30_000 : 0,
    turns: (stats?.turnsLeft ?? Infinity) < groupsLeft ? groupsLeft + 2 : 0,
    lives: stats?.livesLeft === 0 ? 1 : 0,
  };
}
