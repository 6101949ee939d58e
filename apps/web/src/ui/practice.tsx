import { Check, GraduationCap, X } from "lucide-preact";
import type { Deck } from "../decks/deck";
import { t } from "../language/language";
import { outcomesOf } from "../practice/outcomes";
import { progressOf } from "../practice/practice";
import { placesOf } from "../game/round";
import { deckNamed } from "../state/queries";
import type { State } from "../state/state";
import { Button } from "./buttons";
import { KeepDeck } from "./keep-deck";
import { type PageProps, Sheet, type SheetProps } from "./sheet";
import { directionOf } from "./words";

function progressText({ practice }: State, deck: Deck): string {
  const { fresh, learning, known } = progressOf(deck.faces, practice);
  return t.rowProgress(fresh, learning, known);
}

export function PracticeOffer({ state, commands, deck }: PageProps & { deck: Deck }) {
  return (
    <p class="note practice-offer">
      <span>{progressText(state, deck)}</span>
      <Button icon={GraduationCap} onClick={() => commands.practise(deck.id)}>
        {t.practise}
      </Button>
    </p>
  );
}

/** The board's pairs, the missed ones first. */
export function PracticeEnding({ state, commands, scene }: SheetProps) {
  const outcomes = outcomesOf(scene);
  const deck = deckNamed(state, scene.deckId);
  const cards = placesOf(scene.deal).map((place, slot) => ({
    ...place,
    ...scene.frontOf({ slot }),
  }));
  const pairs = cards
    .filter(({ copy }) => copy === 0)
    .map(({ row }) => ({ row, missed: outcomes.get(row) === "missed" }))
    .sort((a, b) => Number(b.missed) - Number(a.missed));
  const footer = (
    <Button icon={GraduationCap} tone="primary" onClick={commands.dealAgain}>
      {t.practiseMore}
    </Button>
  );
  return (
    <Sheet
      title={pairs[0]?.missed ? t.cleared : t.flawless}
      footer={footer}
      onClose={commands.closeSheet}
    >
      <table class="read practised">
        <tbody>
          {pairs.map(({ row, missed }) => (
            <tr key={row} data-missed={missed}>
              <td>{missed ? <X role="img" aria-label={t.missed} /> : <Check aria-hidden />}</td>
              {cards
                .filter((card) => card.row === row)
                .map(({ copy, name, picture, lang }) => (
                  <td key={copy} dir={directionOf(name)} lang={lang}>
                    {picture ? <img src={picture} alt={name} /> : name}
                  </td>
                ))}
            </tr>
          ))}
        </tbody>
      </table>
      {pairs[0]?.missed && <p class="note">{t.comeBack}</p>}
      {deck && <p class="note">{progressText(state, deck)}</p>}
      <KeepDeck state={state} commands={commands} />
    </Sheet>
  );
}
