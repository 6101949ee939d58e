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
  Math.min(0.75, Math.max(0.35, 0.8 - 0.08 * Math.log2(halfLife)));
/** So that one early slip does not end the first levels. */
const fewestLives = (level: number) => (level === 1 ? 3 : level <= 3 ? 2 : 1);
/** Times par. A little under two, since it is measured on few games. */
const tedious = 1.8;
/** A countdown's milliseconds for each turn that is fair, which is about twice what a turn takes. */
const timePerTurn = 8000;

/** So many matches in a row earn a glimpse of so many cards, for so many milliseconds. */
export const glimpse = { run: 2, cards: 4, time: 2500 };

const twists = ["preview", "countdown", "triples", "sides", "bonus", "half-up"] as const;
/** Each twist comes first at one of these levels. Then they take turns at every second level. */
const debuts = [5, 8, 11, 13, 16, 19];
const twistOf = (level: number) =>
  twists[level < 22 ? debuts.indexOf(level) : ((level - 22) / 2) % twists.length];

/** What a level explains before it starts, if anything. */
export function newsOf(level: number, { group, faceUp }: Settings) {
  if (level <= 3) return (["limit", "shape", "glimpse"] as const)[level - 1];
  const twist = faceUp ? "half-up" : twistOf(level);
  return twist === "triples" && group !== 3 ? undefined : twist;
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

/** A deck that always has sides shows its questions where another would gain sides. */
function twistedSettings(level: number, deck: Offer): Settings {
  const twist = twistOf(level);
  const halfUp = twist === "half-up" || (twist === "sides" && deck.sides);
  return {
    ...defaultSettings,
    size: "whole",
    group: twist === "triples" && deck.triples ? 3 : 2,
    preview: twist === "preview",
    countdown: twist === "countdown" || twist === "bonus",
    deck: deck.id,
    ...((deck.sides || halfUp || twist === "sides") && { sides: true }),
    ...(halfUp && { faceUp: "first-side" }),
    ...(twist === "bonus" && { bonus: true }),
  };
}

export function planLevel(
  level: number,
  memory: { halfLife: number; spread: number },
  deck: Offer,
): { settings: Settings; fitted: Fitted } {
  const settings = twistedSettings(level, deck);
  const { group, preview, countdown, bonus, sides = false, faceUp = "none" } = settings;
  const rules: Partial<Rules> = {
    lifeLostOn: "slip",
    preview: { kind: preview ? "until-put-away" : "none" },
    faceUp,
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
