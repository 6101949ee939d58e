// The parts of the page that a game can start without, and which are therefore fetched apart.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Commands } from "../state/store";

/** A hook that gives the part, or undefined until it has come. */
function partHook<Part>(fetchPart: () => Promise<Part>, report: (commands: Commands) => void) {
  let fetched: Part | undefined;
  return function usePart(commands: Commands): Part | undefined {
    const [part, setPart] = useState(fetched);
    useLayoutEffect(() => {
      fetchPart().then(
        (module) => setPart((fetched = module)),
        () => report(commands),
      );
    }, [commands]);
    return part;
  };
}

const missing = { kind: "part-missing" } as const;

export const useSheets = partHook(
  () => import("./sheets"),
  (commands) => commands.setNotice(missing),
);

/** The editor and the files, which most visits need neither of. */
export const useDeckTools = partHook(
  () => import("./decks/editor"),
  (commands) => commands.setReplies([missing]),
);
