import { useState } from "preact/hooks";
import {
  againstStudents,
  cardKinds,
  countsOf,
  estimateOf,
  fewestTests,
  gamesNeeded,
  justSeen,
  recentTests,
  students,
  type Subject,
  type Test,
} from "../game/memory";
import { t } from "../language/language";
import { deckLabel, joined } from "../language/wording";
import { decksOf, levelDeckOf, subjectOf } from "../state/queries";
import type { State } from "../state/state";
import { Select } from "./choice";
import { PlayersOffer } from "./players";
import { type PageProps, Sheet } from "./sheet";

function Findings({ tests }: { tests: Test[] }) {
  const counts = countsOf(tests);
  return (["soon", "later"] as const).map((when) => {
    const { found, tries } = counts[when];
    const tenths = Math.round((10 * found) / tries);
    return (
      tries > 0 && (
        <div class="finding" key={when}>
          <h3>{when === "soon" ? t.foundSoon(tenths) : t.foundLater(tenths, justSeen)}</h3>
          <span class="tenths" style={{ "--share": tenths / 10 }} />
          <small>{t.counted(found, tries, 10 * students[when])}</small>
        </div>
      )
    );
  });
}

/** Each deck that has an estimate of its own, and each kind that has been played. */
const subjectsOf = (state: State): { subject: Subject; label: string }[] => [
  ...decksOf(state)
    .map((deck) => ({ subject: subjectOf(deck), label: deckLabel(deck) }))
    .filter(
      ({ subject }) => subject.deck && recentTests(state.tested, subject).length >= fewestTests,
    ),
  ...cardKinds
    .filter((kind) => state.tested.some((game) => game.kind === kind))
    .map((kind) => ({ subject: { kind }, label: t.cardKinds[kind] })),
];

export function Memory({ state, commands }: PageProps) {
  const subjects = subjectsOf(state);
  const { kind, deck } = subjectOf(levelDeckOf(state, state.choices.deck));
  const nearest = subjects.findIndex(({ subject }) =>
    subject.deck ? subject.deck === deck : subject.kind === kind,
  );
  const [chosen, setChosen] = useState(Math.max(0, nearest));
  const subject = subjects[chosen]?.subject ?? { kind };
  const tests = recentTests(state.tested, subject);
  return (
    <Sheet title={t.memory} onClose={commands.closeSheet}>
      {subjects.length > 1 && (
        <Select
          label={t.deck}
          options={subjects.map(({ label }, index) => [String(index), label])}
          chosen={String(chosen)}
          onChoose={(index) => setChosen(Number(index))}
        />
      )}
      {tests.length < fewestTests ? (
        <p>
          {joined([t.triesSoFar(tests.length, fewestTests), t.gamesNeeded(gamesNeeded(tests))])}
        </p>
      ) : (
        <>
          <Findings tests={tests} />
          <p>
            {joined([
              t.compared[againstStudents(estimateOf(state.tested, subject))],
              subject.kind === "words" && t.wordsAreHarder,
            ])}
          </p>
        </>
      )}
      <p class="note">{joined([t.whatCounts, t.memoryNote])}</p>
      <PlayersOffer commands={commands} />
    </Sheet>
  );
}
