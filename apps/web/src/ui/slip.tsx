import type { Card } from "libmatch";
import { ChevronLeft, ChevronRight, Eye, X } from "lucide-preact";
import type { Turn } from "../game/review";
import type { Scene } from "../state/queries";
import { placeText, playerName } from "../game/wording";
import { shapeOf } from "./board";
import { Button } from "./buttons";
import { Sides } from "./card";
import { Sheet } from "./sheet";

interface Props {
  scene: Scene;
  turns: Turn[];
  /** Indexes `turns`. */
  shown: number;
  onShow: (turn: number | null) => void;
}

const seenPin = (
  <span class="pin" aria-hidden>
    <Eye />
  </span>
);
const pickedPin = (
  <span class="pin picked" aria-hidden>
    <X />
  </span>
);

function Moment({ scene, turn, earlier }: Pick<Props, "scene"> & { turn: Turn; earlier: Turn[] }) {
  const rows = scene.layout;
  const found = earlier.flatMap(({ matched, cards }) => (matched ? cards : []));
  const cell = (slot: number | null, column: number) => {
    if (slot === null) return <div key={`hole ${column}`} />;
    const [seen, picked, matched] = [turn.overlooked, turn.cards, found].map((cards) =>
      cards.find((card) => card.slot === slot),
    );
    const card = seen ?? picked ?? matched;
    return (
      <div
        key={slot}
        class="card"
        data-slot={slot}
        data-state={matched ? "matched" : card ? "turned" : "face-down"}
        data-seen={seen !== undefined}
        data-missed={picked !== undefined}
      >
        <Sides front={card ? scene.frontOf(card) : null} deckId={scene.deckId} />
        {picked && pickedPin}
        {seen && seenPin}
      </div>
    );
  };
  return (
    <div class="stage moment" aria-hidden>
      <div class="board" style={shapeOf(rows)} data-words={scene.hasWords}>
        {rows.map((slots, row) => (
          <div class="board-row" key={row}>
            {slots.map(cell)}
          </div>
        ))}
      </div>
    </div>
  );
}

/** The board at the moment of a slip, with the cards that had been seen turned up. */
export function Slip({ scene, turns, shown, onShow }: Props) {
  const turn = turns[shown];
  if (!turn) return null;
  const { layout, deal, view } = scene;
  const who = view.players.length > 1 ? playerName(deal.settings, turn.player) : "You";
  const slips = turns.flatMap((each, index) => (each.slip ? [index] : []));
  const nth = slips.indexOf(shown);
  const step = (by: number) => () => onShow(slips.at((nth + by) % slips.length) ?? null);
  const list = (cards: Card[]) =>
    [...Map.groupBy(cards, (card) => scene.frontOf(card).name)].map(([name, alike], index) => (
      <>
        {index > 0 && " and "}
        <b dir="auto">{name}</b>
        <span class="unseen">
          {" "}
          at {alike.map(({ slot }) => placeText(layout, slot)).join(" and ")}
        </span>
      </>
    ));
  const footer = slips.length > 1 && (
    <>
      <Button icon={ChevronLeft} onClick={step(-1)}>
        Earlier
      </Button>
      <span class="note count">
        {nth + 1} of {slips.length}
      </span>
      <Button onClick={step(1)}>
        Later <ChevronRight aria-hidden />
      </Button>
    </>
  );
  return (
    <Sheet title={`A slip on turn ${shown + 1}`} wide footer={footer} onClose={() => onShow(null)}>
      <Moment key={shown} scene={scene} turn={turn} earlier={turns.slice(0, shown)} />
      <div class="story" aria-live="polite">
        <p>
          {pickedPin}
          {who} turned {list(turn.cards)}.
        </p>
        <p>
          {seenPin}
          {who} had already seen {list(turn.overlooked)}.
        </p>
      </div>
    </Sheet>
  );
}
