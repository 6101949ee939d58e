import { Brain, Play, Star } from "lucide-preact";
import { useState } from "preact/hooks";
import { format, t } from "../language/language";
import { deckLabel } from "../language/wording";
import { decksOf, levelDeckOf } from "../state/queries";
import { Button, Pager } from "./buttons";
import { Select } from "./choice";
import { PlayersOffer } from "./players";
import { type PageProps, Sheet } from "./sheet";

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={t.stars(count)}>
      {[0, 1, 2].map((index) => (
        <Star key={index} data-won={index < count} />
      ))}
    </span>
  );
}

/** A page of the path shows so many levels. */
const shown = 15;

export function Levels({ state, commands }: PageProps) {
  const { stars } = state;
  const next = stars.length + 1;
  const pages = Math.ceil(next / shown);
  const [page, setPage] = useState(pages - 1);
  const first = page * shown;
  const decks = decksOf(state).filter((deck) => levelDeckOf(state, deck.id).id === deck.id);
  const footer = (
    <>
      <Button icon={Brain} onClick={() => commands.switchSheet("memory")}>
        {t.memory}
      </Button>
      <Button icon={Play} tone="primary" onClick={() => commands.playLevel()}>
        {t.playLevel(next)}
      </Button>
    </>
  );
  return (
    <Sheet title={t.levels} footer={footer} onClose={commands.closeSheet}>
      <p class="note">{t.levelsNote}</p>
      <ol class="path" start={first + 1}>
        {Array.from({ length: shown }, (_, nth) => first + nth).map((index) => (
          <li
            key={index}
            aria-current={index + 1 === next && "step"}
            data-cleared={index < stars.length}
          >
            {index < stars.length ? (
              <button type="button" onClick={() => commands.playLevel(index + 1)}>
                <span class="unseen">{t.level(index + 1)}</span>
                <b aria-hidden>{format.n(index + 1)}</b>
                <Stars count={stars[index] ?? 0} />
              </button>
            ) : (
              <b>{format.n(index + 1)}</b>
            )}
          </li>
        ))}
      </ol>
      <Pager page={page} pages={pages} onTurn={setPage} />
      {next > 1 && (
        <p class="note count">
          {t.stars(stars.reduce((sum, each) => sum + each))} · {t.replayNote}
        </p>
      )}
      <Select
        label={t.deck}
        options={decks.map((deck) => [deck.id, deckLabel(deck)])}
        chosen={levelDeckOf(state, state.choices.deck).id}
        onChoose={commands.chooseDeck}
      />
      {state.others.length === 0 && <PlayersOffer commands={commands} />}
    </Sheet>
  );
}
