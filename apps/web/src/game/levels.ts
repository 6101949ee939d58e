// What each level is for one player. Every limit and size comes from the package's simulations.
import { type Bot, fairLimits, type Rules, simulate, type View } from "libmatch";
import { type Fitted, mostLives } from "./deal";
import { bonusStart, defaultSettings, type Settings } from "./settings";
import { shapesOf } from "./shapes";

export const fewestCards = 6;
const mostCards = 64;
/**
 * The chance that a limit is fitted for. More levels than that are cleared, since a limit is rounded
 * up and glimpses help, and both do most for a strong memory.
 */
const chanceFor = (halfLife: number) =>
  Math.min(0.75, Math.max(0.35, 0.82 - 0.08 * Math.log2(halfLife)));
/** So that one early slip does not end the first levels. */
const fewestLives = (level: number) => (level === 1 ? 3 : level <= 3 ? 2 : 1);
/** Times par. A little under two, since it is measured on few games. */
const tedious = 1.8;
/** A countdown's milliseconds for each turn that is fair, which is about twice what a turn takes. */
const timePerTurn = 8000;

/** So many matches in a row earn a glimpse of so many cards, for so many milliseconds. */
export const glimpse = { run: 2, cards: 4, time: 2500 };

type Twist = "preview" | "countdown" | "triples" | "sides" | "bonus";
const debuts: Record<number, Twist> = {
  5: "preview",
  8: "countdown",
  11: "triples",
  13: "sides",
  16: "bonus",
};
/** From this level, every second one has two twists. */
const firstMix = 19;
const mixes: Twist[][] = [
  ["sides", "bonus"],
  ["preview", "countdown"],
  ["triples", "bonus"],
  ["preview", "sides"],
  ["countdown", "triples"],
  ["countdown", "sides"],
];
const twistsOf = (level: number): Twist[] =>
  [level < firstMix ? debuts[level] : mixes[((level - firstMix) / 2) % mixes.length]].flatMap(
    (each) => each ?? [],
  );

/** What a level explains before it starts. */
export function newsOf(level: number, { group }: Settings) {
  if (level <= 3) return (["limit", "shape", "glimpse"] as const).slice(level - 1, level);
  return twistsOf(level).filter((twist) => twist !== "triples" || group === 3);
}

/** The most groups, up to `wanted`, that this memory clears without it being tedious. */
function groupsWithin(
  wanted: number,
  halfLife: number,
  game: { groupSize: number; sides: boolean; rules: Partial<Rules> },
): number {
  const { groupSize } = game;
  const turnsOf = (bot: Bot, groups: number) =>
    simulate([bot], {
      games: 50,
      seed: 1n,
      grid: { rows: 1, columns: groups * groupSize },
      ...game,
    }).reduce((sum, { turns }) => sum + turns, 0);
  let [fine, tooMany] = [fewestCards / groupSize, wanted + 1];
  while (tooMany - fine > 1) {
    const groups = Math.floor((fine + tooMany) / 2);
    if (turnsOf({ halfLife }, groups) <= tedious * turnsOf("perfect", groups)) fine = groups;
    else tooMany = groups;
  }
  return fine;
}

/** What a deck can deal: so many faces, of which three cards can share one, or with two sides. */
interface Offer {
  id: string;
  faces: number;
  triples: boolean;
  sides: boolean;
}

/** No card lies face up, since a limit that is fair to a memory allows for no unknown word. */
function twistedSettings(level: number, deck: Offer): Settings {
  const has = (twist: Twist) => twistsOf(level).includes(twist);
  return {
    ...defaultSettings,
    size: "whole",
    group: has("triples") && deck.triples ? 3 : 2,
    preview: has("preview"),
    countdown: has("countdown") || has("bonus"),
    deck: deck.id,
    ...((deck.sides || has("sides")) && { sides: true }),
    ...(has("bonus") && { bonus: true }),
  };
}

export function planLevel(
  level: number,
  memory: { halfLife: number; spread: number },
  deck: Offer,
): { settings: Settings; fitted: Fitted } {
  const settings = twistedSettings(level, deck);
  const { group, preview, countdown, bonus, sides = false } = settings;
  const rules: Partial<Rules> = {
    lifeLostOn: "slip",
    preview: { kind: preview ? "until-put-away" : "none" },
  };
  const grown = Math.min(mostCards, fewestCards + 2 * (level - 1));
  const wanted = Math.floor(grown / group);
  const game = { groupSize: group, sides, rules };
  const most = groupsWithin(Math.min(wanted, deck.faces), memory.halfLife, game);
  // Levels that cannot grow vary in size instead.
  const stuck = group === 2 && (most < wanted || grown === mostCards);
  const faces = Math.max(fewestCards / group, most - (stuck && most > 5 ? level % 2 : 0));
  const chance = chanceFor(memory.halfLife);
  const { lives, turns } = fairLimits(memory, faces * group, rules, chance, group, sides);
  const shapes = shapesOf(faces * group);
  const plain = level % 4 === 0;
  const shaped = shapes.filter((shape) => shape.includes("."));
  return {
    settings: { ...settings, faces },
    fitted: {
      shape:
        (plain ? undefined : shaped[level % shaped.length]) ??
        shapes[0] ??
        "#".repeat(faces * group),
      lives: Math.max(lives, fewestLives(level)),
      ...(lives > mostLives && { turns }),
      ...(countdown && { time: Math.round(turns * timePerTurn * (bonus ? bonusStart : 1)) }),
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
