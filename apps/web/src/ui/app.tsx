import { CalendarDays, Contrast, History, Link, Trophy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { dailyDeal } from "../game/daily";
import { announcement, caption } from "../game/narration";
import { isOver } from "../game/round";
import { dealText } from "../game/wording";
import { hasSeen, sceneOf } from "../state/queries";
import { todayOf } from "../state/state";
import { Announcer } from "./announcer";
import { Bests } from "./bests";
import { Board } from "./board";
import { IconButton } from "./buttons";
import { Caption } from "./caption";
import { Controls } from "./controls";
import { Cover } from "./cover";
import { Daily } from "./daily";
import { Ending } from "./ending";
import { NewGame } from "./new-game";
import { Notices } from "./notices";
import { Scores } from "./scores";
import { Share } from "./share";
import type { PageProps } from "./sheet";
import { useArrival } from "./taps";
import { Unfinished } from "./unfinished";
import { useBox } from "./use-box";
import { Awaited, usePictures } from "./use-pictures";

const sheets = {
  "new-game": NewGame,
  daily: Daily,
  bests: Bests,
  share: Share,
  unfinished: Unfinished,
  ending: Ending,
};

/** Long enough to see the last match, and for a double tap on it to land on nothing. */
const endingDelay = 1100;

function Menu({ state, commands: { openSheet: open, setTheme } }: PageProps) {
  const switchTheme = () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    setTheme((state.theme ?? system) === "dark" ? "light" : "dark");
  };
  return (
    <nav class="menu" aria-label="More">
      <IconButton
        icon={CalendarDays}
        label="Daily board"
        short="Daily"
        flagged={!hasSeen(state, dailyDeal(todayOf(state)))}
        onClick={() => open("daily")}
      />
      <IconButton
        icon={History}
        label="Unfinished games"
        short="Games"
        flagged={state.waiting.length > 0}
        onClick={() => open("unfinished")}
      />
      <IconButton icon={Trophy} label="Best results" short="Best" onClick={() => open("bests")} />
      <IconButton
        icon={Link}
        label="Share this board"
        short="Share"
        onClick={() => open("share")}
      />
      <IconButton
        icon={Contrast}
        label="Theme: light or dark"
        short="Theme"
        onClick={switchTheme}
      />
    </nav>
  );
}

export function App(page: PageProps) {
  const { state, commands } = page;
  const [stage, { width, height }] = useBox<HTMLDivElement>();
  const scene = sceneOf(state.table, height > width);
  const { id, happenings } = scene;
  const [paused, over] = [scene.pause !== null, isOver(scene)];
  const [firstId] = useState(id);
  const { awaited, late } = usePictures(scene.pictures);
  useEffect(() => commands.setNotice({ kind: "pictures-late" }, late), [commands, late]);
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
        <Notices {...page} />
        <header class="masthead">
          <h1>Memory</h1>
          <p>{dealText(scene.deal, todayOf(state))}</p>
        </header>
        <Menu {...page} />
        <Scores scene={scene} />
        <div class="stage" ref={stage}>
          <Board key={id} scene={scene} eager={id !== firstId} send={commands.play} />
          {paused && !Sheet && <Cover scene={scene} commands={commands} />}
        </div>
        <Caption {...page} scene={scene} line={line} />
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
