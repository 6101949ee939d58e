import { useEffect, useState } from "preact/hooks";
import { namesPath } from "../decks/artwork";
import type { Commands } from "../state/store";

type Names = Record<string, string | undefined>;

/** The built-in pictures' names in a language, by their paths. There are none until they have come. */
export function useNames(language: string | undefined, commands: Commands): Names {
  const [fetched, setFetched] = useState<Record<string, Names | undefined>>({});
  useEffect(() => {
    if (!language) return;
    fetch(namesPath(language))
      .then((response) => response.json())
      .then(
        (names: Names) => setFetched((old) => ({ ...old, [language]: names })),
        () => commands.setNotice({ kind: "language-missing" }),
      );
  }, [language, commands]);
  return fetched[language ?? ""] ?? {};
}
