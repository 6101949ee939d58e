import { type Layout, readWordPairs, type Source } from "../../../../apps/web/src/decks/word-pairs";
import type { Faces } from "../../../../apps/web/src/game/deal";

export const joined = (faces: Faces) =>
  faces.map((fronts) => fronts.map((front) => front.name).join("|"));

/** The pairs that are proposed, each as "one side|the other". */
export const pairsOf = (source: Source, chosen?: Partial<Layout>) =>
  joined(readWordPairs(source, chosen).faces);
