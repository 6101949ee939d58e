// Every sheet, by its name. This file is fetched once the table has been drawn.
import { Bests } from "./bests";
import { Daily } from "./daily";
import { Ending } from "./ending";
import { LanguageChoice } from "./language-choice";
import { Levels } from "./levels";
import { Memory } from "./memory";
import { NewGame } from "./new-game";
import { Players } from "./players";
import { Share } from "./share";
import { Unfinished } from "./unfinished";

export const sheets = {
  "new-game": NewGame,
  daily: Daily,
  bests: Bests,
  share: Share,
  unfinished: Unfinished,
  ending: Ending,
  levels: Levels,
  memory: Memory,
  players: Players,
  language: LanguageChoice,
};
