import { useEffect, useState } from "preact/hooks";
import { namesLanguageOf } from "../decks/built-in";
import { isOver } from "../game/round";
import { language } from "../language/language";
import { announcement, caption } from "../language/narration";
import { sceneOf } from "../state/queries";
import { Announcer } from "./announcer";
import { Board } from "./board";
import { Caption } from "./caption";
import { Controls } from "./controls";
import { Cover } from "./cover";
import { Masthead } from "./masthead";
import { Menu } from "./menu";
import { Notices } from "./notices";
import { Scores } from "./scores";
import type { PageProps } from "./sheet";
import { useArrival } from "./taps";
import { useBox } from "./use-box";
import { useNames } from "./use-names";
import { useSheets } from "./use-parts";
import { Awaited, usePictures } from "./use-pictures";
import { useSpeech } from "./use-speech";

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

  const sheets = useSheets(commands)?.sheets;
  const Sheet = state.sheet && sheets?.[state.sheet.name];
  const line = paused ? "" : caption(scene);
  const said = announcement(scene, scene.layout, (card) => scene.frontOf(card).name);
  return (
    <Awaited.Provider value={awaited}>
      <main class="app" data-deck={scene.deckId}>
        <Masthead {...page} />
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
