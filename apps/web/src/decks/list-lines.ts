// A word list's lines, without what the program that wrote it put around the words.

export interface Line {
  /** From 1, in the text as it was given. */
  number: number;
  text: string;
  /** Whether a Markdown table's rule follows it. */
  heads?: boolean;
}

export interface List {
  lines: Line[];
  /** What the list says of itself, as Anki's and Excel's exports do. */
  separator?: string;
  html: boolean;
  /** Columns that hold no side of a card, from 0. */
  sidelined: number[];
}

const ankiSeparators = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", space: " ", pipe: "|", colon: ":" }),
);

/** Takes in one of the lines with which an export describes itself. */
function takeDirective(list: List, text: string): boolean {
  const [, key, value = ""] =
    /^#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)$/.exec(text) ??
    /^"?(sep)=(.)"?\s*$/.exec(text) ??
    [];
  if (key === "separator" || key === "sep")
    list.separator = ankiSeparators.get(value.toLowerCase()) ?? value;
  if (key === "html") list.html = value.trim() === "true";
  if (key?.endsWith(" column")) list.sidelined.push(Number(value) - 1);
  return key !== undefined;
}

const tableRule = /^[\s|:]*-[-\s|:]*$/;
const listMarker = /^\s*(\(?\d{1,5}[.)]|[-*+•◦▪·–—])\s+(?=\S)/;

export function listOf(text: string): List {
  const list: List = { lines: [], html: false, sidelined: [] };
  let lines = text.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/);
  // Quizlet can put a semicolon between its cards, in place of a line end.
  if (
    !/[\r\n]/.test(text.trim()) &&
    text.split(";").filter((part) => /.[\t,]./.test(part)).length > 2
  )
    lines = text.trim().split(";");
  lines.forEach((line, index) => {
    const last = list.lines.at(-1);
    if (line.trim() === "" || (!last && takeDirective(list, line))) return;
    if (!tableRule.test(line)) list.lines.push({ number: index + 1, text: line });
    else if (last && line.includes("|")) [last.heads, list.separator] = [true, "|"];
  });
  // Only in a list that has them throughout, since one alone may be a minus or an ordinal.
  if (list.lines.filter((line) => listMarker.test(line.text)).length > list.lines.length / 2) {
    for (const line of list.lines) line.text = line.text.replace(listMarker, "");
  }
  return list;
}

const entities = new Map(
  Object.entries({ nbsp: " ", amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }),
);

/** The words of one of Anki's fields. */
export function withoutHtml(field: string): string {
  return field
    .replace(/<\/?(br|div|p|li)\b[^<>]*>|\[sound:[^[\]]*\]/gi, " ")
    .replace(/<[^<>]*>/g, "")
    .replace(/&(#x[\da-f]{1,5}|#\d{1,6}|[a-z]+);/gi, (whole, name: string) =>
      name.startsWith("#")
        ? String.fromCodePoint(Number(`0${name.slice(1)}`))
        : (entities.get(name) ?? whole),
    );
}
