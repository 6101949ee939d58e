// The language in use. Each file in catalogues/ is one, and is fetched only when it is wanted.
import type english from "./catalogues/en";
import { type Formats, formatsFor } from "./formats";

export type Messages = ReturnType<typeof english>;
export type Catalogue = (formats: Formats) => Messages;

const catalogues = new Map(
  Object.entries(import.meta.glob<Catalogue>("./catalogues/*.ts", { import: "default" })).map(
    ([path, load]) => [path.slice("./catalogues/".length, -".ts".length), load],
  ),
);

export const languages = [...catalogues.keys()];

/** The messages, the formats and the code of the language in use, once `loadLanguage` has set them. */
export let t: Messages;
export let format: Formats;
export let language = "";

/** The one that was chosen, or else the first of the browser's that there is, in its regional form. */
export function localeFor(chosen: string | null, browsers: readonly string[]): string {
  const codeOf = (locale: string) => locale.replace(/-.*/, "");
  const code = [chosen ?? "", ...browsers.map(codeOf)].find((each) => catalogues.has(each)) ?? "en";
  return browsers.find((locale) => codeOf(locale) === code) ?? code;
}

/** Gives a function that puts the language in use, so that a slow fetch cannot undo a later choice. */
export async function loadLanguage(locale: string): Promise<() => void> {
  const code = new Intl.Locale(locale).language;
  const catalogue = await catalogues.get(code)?.();
  if (!catalogue) throw new RangeError(`There is no catalogue for ${locale}.`);
  return () => {
    format = formatsFor(locale);
    [t, language] = [catalogue(format), code];
  };
}
