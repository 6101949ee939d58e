import { CalendarDays, Contrast, History, Link, Trophy, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { dailyDeal } from "../game/daily";
import { announcement, caption } from "../game/narration";
import { dealText } from "../game/wording";
import type { Session } from "../session/session";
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
import { Scores } from "./scores";
import { Share } from "./share";
import { useDeafOnChange } from "./stray-taps";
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

/** A sheet belongs to one game, and goes when another is laid. */
interface Opened {
  name: keyof typeof sheets;
  game: number;
  /** Whether opening it paused the game. */
  resumes: boolean;
}

/** Long enough to see the last match, and for a double tap on it to land on nothing. */
const endingDelay = 1100;

function Notices({ session: { notices } }: { session: Session }) {
  return (
    <div class="notices" role="alert">
      {notices.all.length > 0 && (
        <>
          <p>{notices.all.join(" ")}</p>
          <IconButton icon={X} label="Dismiss" onClick={() => notices.dismiss()} />
        </>
      )}
    </div>
  );
}

function Menu({ session, open }: { session: Session; open: (name: keyof typeof sheets) => void }) {
  const { results, games } = session.stores;
  const switchTheme = () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    session.setTheme((session.theme ?? system) === "dark" ? "light" : "dark");
  };
  return (
    <nav class="menu" aria-label="More">
      <IconButton
        icon={CalendarDays}
        label="Daily board"
        short="Daily"
        flagged={!results.hasSeen(dailyDeal(session.today))}
        onClick={() => open("daily")}
      />
      <IconButton
        icon={History}
        label="Unfinished games"
        short="Games"
        flagged={games.unfinished().length > 0}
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

export function App({ session }: { session: Session }) {
  const { scene, notices } = session;
  const { number: game, deal, over, grid, happenings, frontOf } = scene;
  const paused = scene.pause !== null;
  const [firstGame] = useState(game);
  // A reload in the deck editor comes back to it.
  const [opened, setOpened] = useState<Opened | null>(() =>
    session.stores.editing ? { name: "new-game", game, resumes: true } : null,
  );
  const sheet = opened?.game === game ? opened : null;
  const [stage, { width, height }] = useBox<HTMLDivElement>();
  const swapped = height > width && grid.rows !== grid.columns;
  const { awaited, late } = usePictures(scene.pictures);
  useEffect(
    () =>
      notices.set(
        "pictures",
        late ? "The pictures have not loaded, so cards show their names." : null,
      ),
    [notices, late],
  );
  useDeafOnChange(`${game} ${paused} ${notices.all.length > 0}`);

  useEffect(() => {
    if (!over) return;
    const ending = { name: "ending", game, resumes: false } as const;
    const timer = setTimeout(
      () => setOpened((old) => (old?.game === game ? old : ending)),
      endingDelay,
    );
    return () => clearTimeout(timer);
  }, [over, game]);

  const open = (name: keyof typeof sheets) => {
    setOpened({ name, game, resumes: !paused });
    session.send({ kind: "pause" });
  };
  const close = () => {
    setOpened(null);
    if (sheet?.resumes && session.scene.number === game) session.send({ kind: "resume" });
  };
  const Sheet = sheet && sheets[sheet.name];
  const situation = { ...scene, settings: deal.settings };
  const line = paused ? "" : caption(situation);
  const said = announcement(situation, { grid, swapped, nameOf: (card) => frontOf(card).name });

  return (
    <Awaited.Provider value={awaited}>
      <main class="app" data-deck={scene.deckId}>
        <Notices session={session} />
        <header class="masthead">
          <h1>Memory</h1>
          <p>{dealText(deal, session.today)}</p>
        </header>
        <Menu session={session} open={open} />
        <Scores scene={scene} />
        <div class="stage" ref={stage}>
          <Board
            key={game}
            scene={scene}
            swapped={swapped}
            eager={game !== firstGame}
            send={(input) => session.send(input)}
          />
          {paused && !Sheet && <Cover session={session} />}
        </div>
        <Caption session={session} line={line} />
        <Controls
          session={session}
          onNewGame={() => open("new-game")}
          onResults={() => open("ending")}
        />
        <Announcer
          cause={paused || happenings}
          text={paused || happenings.length === 0 ? line : said}
        />
        {Sheet && <Sheet session={session} swapped={swapped} onClose={close} />}
      </main>
    </Awaited.Provider>
  );
}
