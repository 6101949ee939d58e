// The largest size at which some words fit a box, and their lines at that size.

export interface Line {
  text: string;
  /** Whether it ends inside a word. */
  broken: boolean;
}

/** The width of a text, in ems. */
export type Measure = (text: string) => number;

export const lineHeight = 1.15;
/** In pixels. A word is kept whole down to `easy`, and what does not fit at `least` is cut short. */
export interface Sizes {
  largest: number;
  easy: number;
  least: number;
}

/** Scripts that have no spaces between their words break without a hyphen. */
const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}ー]/u;
const vowel = /[aeiouyаеиоуыэюяαεηιουω]/i;
const isVowel = (letter = "") => vowel.test(letter.normalize("NFD"));

const lettersOf = (word: string) =>
  Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);

/** A word that is too wide, in parts of about one length, each cut before a syllable if it can be. */
function partsOf(word: string, width: number, measure: Measure): Line[] {
  const letters = lettersOf(word);
  if (measure(word) <= width || letters.length < 2) return [{ text: word, broken: false }];
  const hyphen = unspaced.test(word) ? "" : "-";
  let most = 1;
  while (
    most < letters.length - 1 &&
    measure(letters.slice(0, most + 1).join("") + hyphen) <= width
  )
    ++most;
  const even = Math.min(most, Math.ceil(letters.length / Math.ceil(letters.length / most)));
  const startsSyllable = (at: number) =>
    at > 1 &&
    at <= most &&
    at < letters.length - 1 &&
    !isVowel(letters[at]) &&
    isVowel(letters[at + 1]);
  const cut = [even, even + 1, even - 1].find(startsSyllable) ?? even;
  const first = { text: letters.slice(0, cut).join(""), broken: hyphen !== "" };
  return [first, ...partsOf(letters.slice(cut).join(""), width, measure)];
}

/** Each line keeps the space after it, so that together they are the text. */
function linesOf(text: string, width: number, measure: Measure): Line[] {
  const lines: Line[] = [];
  for (const word of text.match(/[^ -]*-+ ?|[^ -]+ ?| /g) ?? []) {
    const last = lines.at(-1);
    if (last && measure((last.text + word).trimEnd()) <= width) {
      last.text += word;
    } else {
      const parts = partsOf(word.trimEnd(), width, measure);
      const end = parts.at(-1);
      if (end && word.endsWith(" ")) end.text += " ";
      lines.push(...parts);
    }
  }
  return lines;
}

export function fitText(
  text: string,
  width: number,
  height: number,
  sizes: Sizes,
  measure: Measure,
) {
  const fits = (size: number, lines: Line[]) => lines.length * lineHeight * size <= height;
  let broken: { size: number; lines: Line[] } | undefined;
  for (let size = sizes.largest; size >= sizes.least; size *= 0.95) {
    // Breaking a word is worth it only to be easy to read, or much larger.
    if (broken && size < sizes.easy && size < 0.8 * broken.size) break;
    const lines = linesOf(text, width / size, measure);
    if (!fits(size, lines)) continue;
    if (!lines.some((line) => line.broken)) return { size, lines };
    if (!broken || (size >= sizes.easy && lines.length < broken.lines.length))
      broken = { size, lines };
  }
  if (broken) return broken;
  const size = sizes.least;
  const all = linesOf(text, width / size, measure);
  const lines = all.slice(0, Math.max(1, Math.floor(height / lineHeight / size)));
  const last = lines.length < all.length && lines.pop();
  if (last)
    lines.push({ text: `${lettersOf(last.text.trimEnd()).slice(0, -1).join("")}…`, broken: false });
  return { size, lines };
}
