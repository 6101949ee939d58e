import { useEffect, useState } from "preact/hooks";
import { namesLanguageOf } from "../decks/built-in";
import { isOver } from "../game/round";
import { language, t } from "../language/language";
import { announcement, caption } from "../language/narration";
import { dealText } from "../language/wording";
import { sceneOf } from "../state/queries";
import { todayOf } from "../state/state";
import { Announcer } from "./announcer";
import { Bests } from "./bests";
import { Board } from "./board";
import { Caption } from "./caption";
import { Controls } from "./controls";
import { Cover } from "./cover";
import { Daily } from "./daily";
import { Ending } from "./ending";
import { LanguageChoice } from "./language-choice";
import { Levels } from "./levels";
import { Memory } from "./memory";
import { Menu } from "./menu";
import { NewGame } from "./new-game";
import { Notices } from "./notices";
import { Scores } from "./scores";
import { Share } from "./share";
import type { PageProps } from "./sheet";
import { useArrival } from "./taps";
import { Unfinished } from "./unfinished";
import { useBox } from "./use-box";
import { useNames } from "./use-names";
import { Awaited, usePictures } from "./use-pictures";
import { useSpeech } from "./use-speech";

const sheets = {
  "new-game": NewGame,
  daily: Daily,
  bests: Bests,
  share: Share,
  unfinished: Unfinished,
  ending: Ending,
  levels: Levels,
  memory: Memory,
  language: LanguageChoice,
};

/** Long enough to see the last match, and for a double tap on it to land on nothing. */
const endingDelay = 1100;

export function App(page: PageProps) {
  const { state, commands } = page;
  const [stage, { width, height }] = useBox<HTMLDivElement>();
  const dealt = sceneOf(state.table, height > width);
  // The built-in pictures come with their English names.
  const ownNames = useNames(language === "en" ? undefined : language, commands);
  const deckNames = useNames(namesLanguageOf(dealt.deckId), commands);
  const frontOf = (card: { slot: number }) => {
    const front = dealt.frontOf(card);
    return {
      ...front,
      name: deckNames[front.names ?? ""] ?? ownNames[front.picture ?? ""] ?? front.name,
    };
  };
  const scene = { ...dealt, frontOf };
  useSpeech(state.speech, scene, commands);
  const { id, happenings } = scene;
  const [paused, over] = [scene.pause !== null, isOver(scene)];
  const [firstId] = useState(id);
  const { awaited, late } = usePictures(scene.pictures);
  useEffect(() => commands.setNotice({ kind: "pictures-late" }, late), [commands, late]);
  const { evidence } = state;
  useEffect(() => void (evidence.length > 0 && commands.schedule()), [commands, evidence]);
  useArrival("dialog", state.sheet?.name === "ending");

  useEffect(() => {
    const timer = over ? setTimeout(() => commands.openSheet("ending"), endingDelay) : undefined;
    return () => clearTimeout(timer);
  }, [commands, over, id]);

  const Sheet = state.sheet && sheets[state.sheet.name];
  const line = paused ? "" : caption(scene);
  const said = announcement(scene, scene.layout, (card) => scene.frontOf(card).name);
  return (
    <Awaited.Provider value={awaited}>
      <main class="app" data-deck={scene.deckId}>
        <header class="masthead">
          <h1>{t.title}</h1>
          <p>{dealText(scene.deal, todayOf(state))}</p>
        </header>
        <Menu {...page} />
        <Scores scene={scene} />
        <div class="stage" ref={stage}>
          <Board key={id} scene={scene} eager={id !== firstId} send={commands.play} />
          {paused && !Sheet && <Cover scene={scene} commands={commands} />}
        </div>
        <Caption {...page} scene={scene} line={line} />
        <Notices {...page} />
        <Controls scene={scene} commands={commands} />
        <Announcer
          cause={paused || happenings}
          text={paused || happenings.length === 0 ? line : said}
        />
        {Sheet && <Sheet {...page} scene={scene} />}
      </main>
    </Awaited.Provider>
  );
}
