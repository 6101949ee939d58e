import type { Card } from "libmatch";
import { Eye, X } from "lucide-preact";
import type { Turn } from "../game/review";
import { liesOpen } from "../game/settings";
import { t } from "../language/language";
import { about, placeText } from "../language/wording";
import type { Scene } from "../state/queries";
import { shapeOf } from "./board";
import { Pager } from "./buttons";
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
    const side = scene.view.cards[slot]?.side ?? 0;
    const card = seen ?? picked ?? matched ?? (liesOpen(scene.deal.settings, side) && { slot });
    return (
      <div
        key={slot}
        class="card"
        data-slot={slot}
        data-state={matched ? "matched" : card ? "turned" : "face-down"}
        data-side={scene.view.sides ? side : undefined}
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
      <div class="board" dir="ltr" style={shapeOf(rows)} data-words={scene.hasWords}>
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
  const slips = turns.flatMap((each, index) => (each.slip ? [index] : []));
  /** Cards that look alike are named once. */
  const story = (cards: Card[], sentence: typeof t.picked) => (
    <>
      {sentence([...new Set(cards.map((card) => scene.frontOf(card).name))])}
      <span class="unseen">{cards.map(({ slot }) => ` ${placeText(layout, slot)}.`)}</span>
    </>
  );
  const footer = slips.length > 1 && (
    <Pager
      page={slips.indexOf(shown)}
      pages={slips.length}
      onTurn={(page) => onShow(slips[page] ?? null)}
    />
  );
  return (
    <Sheet title={t.slipOn(shown + 1)} wide footer={footer} onClose={() => onShow(null)}>
      <Moment key={shown} scene={scene} turn={turn} earlier={turns.slice(0, shown)} />
      <div class="story" aria-live="polite">
        {view.players.length > 1 && <h3>{about(t.names, deal.settings, turn.player)}</h3>}
        <p>
          {pickedPin}
          {story(turn.cards, t.picked)}
        </p>
        <p>
          {seenPin}
          {story(turn.overlooked, t.overlooked)}
        </p>
      </div>
    </Sheet>
  );
}
