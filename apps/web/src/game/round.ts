// One game as a plain value. The package's `Game` lives only while an input is being applied.
import { Game, type GameEvent, type Rules, type Stopwatch, type View } from "libmatch";
import * as v from "valibot";
import { boardOf, type Deal, dealSchema, rulesOf } from "./deal";
import { memoized } from "./memoized";
import { summarize, type Summary } from "./review";
import { opponentOf } from "./settings";

/** The game's events, what came of asking for a hint, and a tap on the side that has had its pick. */
export type Happening =
  GameEvent | { kind: "hinted"; slots: number[] } | { kind: "same-side"; slot: number };

export const savedRoundSchema = v.object({
  id: v.string(),
  /** When it last took an input, in milliseconds since 1970. */
  played: v.number(),
  deal: dealSchema,
  /** It gives every face away, so nothing that draws may read it. */
  record: v.string(),
  hints: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  /** The slots that the last hint points at, while the player follows it. */
  hinted: v.optional(v.array(v.number()), () => []),
  /** The turn, from 0, on which the first hint or glimpse came. */
  helpedOnTurn: v.optional(v.nullable(v.number()), null),
  /** Earned and not yet used. */
  glimpses: v.optional(v.number(), 0),
  /** Whether the level has had or declined its one extra, after being lost. */
  extended: v.optional(v.boolean(), false),
  /** Whether the player asked for it, or only hid the page. */
  pause: v.optional(v.nullable(v.picklist(["pause", "hide"])), null),
  /** Whether another game has shown this player the board. Null until this one shows a card. */
  seenBefore: v.optional(v.nullable(v.boolean()), null),
  /** What became of its result. Only version 2 stored "failed". */
  kept: v.optional(v.nullable(v.picklist(["new-best", "failed"])), null),
});

export interface Round extends v.InferOutput<typeof savedRoundSchema> {
  view: View;
  /** Whether the rules would accept a glimpse now. */
  takesGlimpse: boolean;
  /** Null while the game's time stands. One that runs is replaced, and never changed. */
  clock: Stopwatch | null;
  lastEvent: GameEvent | undefined;
  /** When the cards became the present player's to turn, in the game's time. */
  handedOverAt: number;
  /** What came of the last input that did anything. */
  happenings: Happening[];
  /** Present once the game is over. */
  summary: Summary | null;
}

/** Frees the game after use. Throws if it is given as a record that does not load. */
export function withGame<T>(source: Game | string, use: (game: Game) => T): T {
  const game = typeof source === "string" ? Game.load(source) : source;
  try {
    return use(game);
  } finally {
    game.free();
  }
}

/** What a round keeps of its game, which must be asked again after every move. */
export const factsOf = (game: Game) => ({
  view: game.view(),
  takesGlimpse: game.canApply({ kind: "glimpse", length: { kind: "until-put-away" } }),
});

/** `game` is what its record holds. Its clock stands until the first move or `resume`. */
export const loadRound = (saved: v.InferOutput<typeof savedRoundSchema>, game: Game): Round => ({
  ...saved,
  ...factsOf(game),
  clock: null,
  lastEvent: game.events().at(-1),
  handedOverAt: -Infinity,
  happenings: [],
  summary: game.view().ending && summarize(game),
});

/** For each slot, which of the rows dealt its card is of, and which of that row's fronts it has. */
export const placesOf = memoized((deal: Deal) =>
  withGame(Game.start(boardOf(deal)), (game) => {
    const copies = deal.settings.sides
      ? game.view().cards.map(({ side }) => side)
      : game.copies(BigInt(deal.seed));
    return Array.from(game.board().faces, (row, slot) => ({ row, copy: copies[slot] ?? 0 }));
  }),
);

export function newRound(id: string, deal: Deal, missRules: Partial<Rules>): Round {
  const { seed, ...size } = boardOf(deal);
  const matches = deal.own?.matches;
  const cards = matches
    ? { faces: placesOf(deal).map(({ row }) => matches[row] ?? row) }
    : { seed };
  return withGame(Game.start({ ...size, ...cards }, { ...rulesOf(deal), ...missRules }), (game) =>
    loadRound(v.parse(savedRoundSchema, { id, played: 0, deal, record: game.save() }), game),
  );
}

export const isOver = ({ view }: Round) => view.phase === "over";

export const isShowingMiss = ({ view }: Round) =>
  view.phase === "revealing" && !view.previewing && !view.glimpsing;

/** Whether it has shown a card. */
export const hasBegun = ({ clock, seenBefore, view }: Round) =>
  clock !== null || seenBefore !== null || view.now > 0 || view.turns + view.turned.length > 0;

/** Whether it is a level that was lost, and can have a little more. */
export const canExtend = ({ deal, view, extended }: Round) =>
  deal.fitted !== undefined && view.canReopen && !extended;

/** Whether clearing it earns stars: it is the player's own level, on a board new to them. */
export const earnsStars = ({ deal, seenBefore }: Round) => deal.level !== undefined && !seenBefore;

export const isUnfinished = (round: Round) =>
  hasBegun(round) && (!isOver(round) || canExtend(round));

export const isComputersTurn = ({ deal, view }: Round) =>
  opponentOf(deal.settings) !== null && view.player === 1;
