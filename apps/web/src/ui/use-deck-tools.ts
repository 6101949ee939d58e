import { useEffect, useState } from "preact/hooks";
import type { Session } from "../session/session";

/** The editor and the files are fetched apart, since most visits need neither. */
export const fetchDeckTools = () => import("./decks/index");

type DeckTools = Awaited<ReturnType<typeof fetchDeckTools>>;
let fetched: DeckTools | undefined;

/** Undefined until they have come. */
export function useDeckTools({ notices }: Session): DeckTools | undefined {
  const [tools, setTools] = useState(fetched);
  useEffect(() => {
    fetchDeckTools().then(
      (module) => setTools((fetched = module)),
      () =>
        notices.set("tools", "The deck editor could not be fetched. Reload the page to try again."),
    );
  }, [notices]);
  return tools;
}
