import { Brain, Play, Star } from "lucide-preact";
import { namesLanguageOf } from "../decks/built-in";
import { format, t } from "../language/language";
import { deckName } from "../language/wording";
import { decksOf, levelDeckOf } from "../state/queries";
import { Button } from "./buttons";
import { Select } from "./choice";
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

/** The path shows so many levels, in rows of five, with the next among them. */
const shown = 15;

export function Levels({ state, commands }: PageProps) {
  const { stars } = state;
  const next = stars.length + 1;
  const first = Math.max(0, 5 * Math.floor(stars.length / 5) - (shown - 5));
  const decks = decksOf(state).filter((deck) => levelDeckOf(state, deck.id).id === deck.id);
  const footer = (
    <>
      <Button icon={Brain} onClick={() => commands.switchSheet("memory")}>
        {t.memory}
      </Button>
      <Button icon={Play} tone="primary" onClick={commands.playLevel}>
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
            <b>{format.n(index + 1)}</b>
            {index < stars.length && <Stars count={stars[index] ?? 0} />}
          </li>
        ))}
      </ol>
      {next > 1 && <p class="note count">{t.stars(stars.reduce((sum, each) => sum + each))}</p>}
      <Select
        label={t.deck}
        options={decks.map((deck) => [
          deck.id,
          namesLanguageOf(deck.id) ? `${t.namesDeck} · ${deckName(deck)}` : deckName(deck),
        ])}
        chosen={levelDeckOf(state, state.choices.deck).id}
        onChoose={commands.chooseDeck}
      />
    </Sheet>
  );
}
