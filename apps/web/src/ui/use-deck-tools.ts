import { useEffect, useState } from "preact/hooks";
import type { Commands } from "../state/store";

/** The editor and the files are fetched apart, since most visits need neither. */
const fetchDeckTools = () => import("./decks/editor");

type DeckTools = Awaited<ReturnType<typeof fetchDeckTools>>;
let fetched: DeckTools | undefined;

/** Undefined until they have come. */
export function useDeckTools(commands: Commands): DeckTools | undefined {
  const [tools, setTools] = useState(fetched);
  useEffect(() => {
    fetchDeckTools().then(
      (module) => setTools((fetched = module)),
      () => commands.setReplies([{ kind: "part-missing" }]),
    );
  }, [commands]);
  return tools;
}
