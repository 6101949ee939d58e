// What Import will add, and all that it will not.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tidy } from "../../decks/rows";
import type { LeftOut, WordPairs } from "../../decks/word-pairs";
import type { Faces } from "../../game/deal";
import { t } from "../../language/language";
import { joined } from "../../language/wording";
import { Pager } from "../buttons";
import { directionOf } from "../words";

const pageLength = 100;

function Paged<Item>({ all, draw }: { all: Item[]; draw: (page: Item[]) => ComponentChildren }) {
  const [chosen, setPage] = useState(0);
  const pages = Math.ceil(all.length / pageLength);
  const page = Math.min(chosen, pages - 1);
  return (
    <>
      {pages > 0 && draw(all.slice(page * pageLength, (page + 1) * pageLength))}
      <Pager page={page} pages={pages} onTurn={setPage} />
    </>
  );
}

const pairTable = (faces: Faces) => (
  <table class="read">
    <tbody>
      {faces.map((fronts, index) => (
        <tr key={index}>
          {fronts.map((front, side) => (
            <td key={side} dir={directionOf(front.name)}>
              {front.name}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

const problemList = (problems: string[]) => (
  <ul class="problems">
    {problems.map((problem, index) => (
      <li key={index}>{problem}</li>
    ))}
  </ul>
);

export const Pairs = ({ faces }: { faces: Faces }) => <Paged all={faces} draw={pairTable} />;
export const Problems = ({ all }: { all: string[] }) => <Paged all={all} draw={problemList} />;

const shortened = (text: string) => tidy(text.slice(0, 400)).replace(/^(.{120}).+/u, "$1…");

export function leftOutText({ number, text, fault }: LeftOut): string {
  const line = t.line(number, shortened(text));
  if (fault.kind === "parts") return joined([line, t.wrongParts(fault.parts, fault.expected)]);
  if (fault.kind !== "repeat") return joined([line, t.faults[fault.kind]]);
  return joined([line, fault.row ? t.repeatsLine(fault.row) : t.repeatsDeck]);
}

/** The first cells of every column, and what becomes of each. */
export function Columns({ read, used }: { read: WordPairs; used: number[] }) {
  const stateOf = (index: number) =>
    t.columns[read.layout?.columns.indexOf(index) ?? -1] ??
    (used.includes(index) ? t.added : t.leftOut);
  return (
    <ol class="columns" aria-label={t.allColumns}>
      {read.columns?.map(({ index, cells }) => (
        <li key={index} data-chosen={read.layout?.columns.includes(index)}>
          <b>{t.column(index + 1, stateOf(index))}</b>
          {cells.map((cell, row) => (
            <span key={row} dir={directionOf(cell)}>
              {shortened(cell)}
            </span>
          ))}
        </li>
      ))}
    </ol>
  );
}
