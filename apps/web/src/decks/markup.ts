// The words inside Markdown, HTML and Anki's cloze notes.

/** Marks count only around words, so that 2*3*4, snake_case and a gap of ___ stay as they are. */
const markdown =
  /`([^`\t]+)`|(?<![\p{L}\p{N}*_\\)])(\*{1,3}|_{1,3})(?=[_*]?[\p{L}\p{N}(¿¡"“`])((?:(?!\2|[,;]\S)[^\t]){1,200})(?<!\s)\2(?![\p{L}\p{N}*])/gu;

export const withoutMarkdown = (text: string): string =>
  text.replace(
    markdown,
    (_, code?: string, _mark?: string, words?: string) => code ?? withoutMarkdown(words ?? ""),
  );

const anyHtml = /<[a-z/!]|&#?\w+;|\[sound:/i;
/** Formatting among words. A tag or an entity alone may be the very thing that a card teaches. */
const formatting =
  /<\/(b|i|u|p|em|strong|div|span|font|su[bp]|li|ruby)>|.<br ?\/?>|.&#?\w+;|&#?\w+;.|\[sound:/i;

/** `stated` is what the list says of itself, if anything. */
export const isHtml = (cell: string, stated?: boolean) =>
  stated !== false && (stated ? anyHtml : formatting).test(cell);

const smallLetters = {
  sup: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ",
  sub: "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢₖₗₘₙₒₚₛₜₓ",
};

/** Raised or lowered text as plain text, so that 2³ is not 23. What has no such letters gets ^ or _. */
export function shifted(text: string, way: "sup" | "sub"): string {
  const letters = Array.from(text.replaceAll("-", "−"), (letter) =>
    letter.trim()
      ? Array.from(smallLetters[way]).find((each) => each.normalize("NFKC") === letter)
      : letter,
  );
  return letters.includes(undefined) ? `${way === "sup" ? "^" : "_"}(${text})` : letters.join("");
}

let inert: Document | undefined;

/** The text that a browser would show. A parsed document runs no script and fetches nothing. */
export function withoutHtml(cell: string): string {
  const { body } = (inert ??= new DOMParser().parseFromString("", "text/html"));
  body.innerHTML = cell.replace(/\[sound:[^[\]]*\]/g, " ");
  for (const unseen of body.querySelectorAll("script, style, rt, rp")) unseen.remove();
  for (const way of ["sup", "sub"] as const)
    for (const small of body.querySelectorAll(way))
      small.replaceWith(shifted(small.textContent, way));
  for (const block of body.querySelectorAll("br, hr, div, p, li, td, th")) {
    block.before(" ");
    block.after(" ");
  }
  return body.textContent;
}

/** One with no other inside it: its number, its answer, and perhaps a hint. */
const deletion = /\{\{c(\d+)::((?:(?!\{\{c\d|::|\}\}).)*)(?:::[^{}]*)?\}\}/g;

export const isCloze = (text: string) => /\{\{c\d+::/.test(text);

/** A pair for each number in a cloze note, as Anki makes a card for each: text with gaps, and answer. */
export function clozePairs(note: string): string[][] {
  const numbers = new Set(note.match(/(?<=\{\{c)\d{1,2}(?=::)/g));
  return Array.from(numbers, (asked) => {
    const answers: string[] = [];
    let text = note;
    for (let depth = 0; depth < 3; ++depth) {
      text = text.replace(deletion, (_, number: string, answer: string) => {
        if (number !== asked) return answer;
        answers.push(answer);
        return "[…]";
      });
    }
    return [text, answers.join(", ")];
  });
}
