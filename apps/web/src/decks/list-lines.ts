// A word list's lines, without what the program that wrote it put around the words.
import { languagesIn } from "./columns";

export interface Line {
  /** From 1, in the text as it was given. */
  number: number;
  text: string;
  /** Whether the list itself marks it as a heading, as a Markdown table does. */
  heads?: boolean;
}

/** Its lines, and what it says of itself. */
export interface List {
  lines: Line[];
  /** Markdown's titles, and comments. */
  comments: Line[];
  separator?: string;
  /** The program whose headers it has. */
  writer?: "anki" | "excel" | "game";
  html?: boolean;
  /** Whether its lines have a list's numbers, bullets or endings. */
  marked?: boolean;
  /** Columns that hold no side of a card, from 0. */
  sidelined: number[];
}

const ankiSeparators = { tab: "\t", comma: ",", semicolon: ";", space: " ", pipe: "|", colon: ":" };
const ankiHeader =
  /^"?#\s*(separator|html|tags|columns|deck|notetype|if matches|match scope|\w+ column)\s*:(.*)/i;

/** A value may be followed by the separators with which a spreadsheet fills its rows. */
function takeAnkiHeader(list: List, text: string): void {
  const [, key, value = ""] = ankiHeader.exec(text.toLowerCase()) ?? [];
  const [word = ""] = /\w+/.exec(value) ?? [];
  if (key === "html") list.html = word === "true";
  if (key?.endsWith(" column")) list.sidelined.push(Number(word) - 1);
  if (key !== "separator") return;
  const typed = value.replace(/^ +(?=[^ ])/, "")[0];
  const named = Object.entries(ankiSeparators).find(([name, mark]) =>
    word ? name === word : mark === typed,
  );
  if (named) list.separator = named[1];
}

/** The lines that follow the headers. */
function takeHeaders(list: List, lines: Line[]): Line[] {
  const [first, ...rest] = lines;
  const [, stated] = /^"?sep=([\t,;|])/i.exec(first?.text ?? "") ?? [];
  const own = [",", ";", "\t"].find((mark) =>
    languagesIn(first?.text.replaceAll('"', "").split(mark) ?? []),
  );
  if (stated) {
    [list.writer, list.separator] = ["excel", stated];
    return rest;
  }
  if (first && own) [list.writer, list.separator, first.heads] = ["game", own, true];
  const end = lines.findIndex(({ text }) => !text.startsWith("#") && !ankiHeader.test(text));
  const headers = end < 0 ? lines : lines.slice(0, end);
  if (!headers.some(({ text }) => ankiHeader.test(text))) return lines;
  list.writer = "anki";
  for (const { text } of headers) takeAnkiHeader(list, text);
  return lines.slice(headers.length);
}

const markdownTitle = /^#{1,6} +[\p{L}\p{N}\p{Emoji_Presentation}*][^\t]*$/u;
const tableRule = /^[\s|:]*-[-\s|:]*$/;
const listNumber = /^\s*\(?(\d{1,5})[.)](?:\s+|(?=\p{L}))(?=\S)/u;
const bullet = /^\s*[-*+•◦▪·–—]\s+(\[[ x]\] )?(?=\S)/u;
/** But not the semicolon that ends an entity. */
const lineEnding = /(?<!&#?\w{1,8}|[\s,;，；、])[\s,;，；、]*[,;，；、]\s*$/;

/** A number is a list's only if it counts up with one beside it, as the day of a date does not. */
function numbered(lines: Line[]): Line[] {
  const all = lines.filter(({ text }) => listNumber.test(text));
  const numberAt = (index: number) => Number(listNumber.exec(all[index]?.text ?? "")?.[1]);
  return all.filter((_, at) => [-1, 1].some((step) => numberAt(at + step) === numberAt(at) + step));
}

/** A mark counts only in a list that has it throughout, since one alone may be part of a side. */
function takeMarks(list: List, strip: boolean): void {
  for (const pattern of [listNumber, bullet, lineEnding]) {
    const marked =
      pattern === listNumber
        ? numbered(list.lines)
        : list.lines.filter(({ text }) => pattern.test(text));
    if (marked.length <= list.lines.length / 2) continue;
    list.marked = true;
    if (strip) for (const line of marked) line.text = line.text.replace(pattern, "");
  }
}

export function listOf(text: string, stripMarks = true): List {
  const list: List = { lines: [], comments: [], sidelined: [] };
  let texts = text.split(/\r\n|[\r\n\u2028\u2029]/);
  // Quizlet can put a semicolon between its cards, in place of a line end.
  if (
    !/[\r\n]/.test(text.trim()) &&
    text.split(";").filter((part) => /.[\t,]./.test(part)).length > 2
  )
    texts = text.trim().split(";");
  const all = texts.map((each, index) => ({ number: index + 1, text: each }));
  const lines = takeHeaders(
    list,
    all.filter((line) => /[^\s,;]/.test(line.text)),
  );
  if (list.writer === "game") return { ...list, lines };
  for (const line of lines) {
    const last = list.lines.at(-1);
    if (list.writer === "anki" ? line.text.startsWith("#") : markdownTitle.test(line.text))
      list.comments.push(line);
    else if (!tableRule.test(line.text)) list.lines.push(line);
    else if (last && line.text.includes("|")) [last.heads, list.separator] = [true, "|"];
  }
  if (!list.writer) takeMarks(list, stripMarks);
  return list;
}
