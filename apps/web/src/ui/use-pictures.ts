import { createContext } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";

/** The pictures that have not come yet. A card shows its name in place of one. */
export const Awaited = createContext<ReadonlySet<string>>(new Set());

/** After this long, a picture that has not come is late. In milliseconds. */
const patience = 3000;

/** Fetches the pictures, and again when the network is back. */
export function usePictures(pictures: string[]) {
  const [loaded, setLoaded] = useState<ReadonlyMap<string, HTMLImageElement>>(new Map());
  const [overdue, setOverdue] = useState<string[] | null>(null);
  const awaited = useMemo(
    () =>
      new Set(pictures.filter((picture) => !picture.startsWith("data:") && !loaded.has(picture))),
    [pictures, loaded],
  );
  useEffect(() => {
    const giveUp = () => setOverdue(pictures);
    const fetchAll = () => {
      for (const src of pictures.filter((picture) => !picture.startsWith("data:"))) {
        const image = Object.assign(new Image(), { src, onerror: giveUp });
        // Holding the image keeps it ready for its card.
        image.onload = () =>
          setLoaded((old) => (old.has(src) ? old : new Map(old).set(src, image)));
      }
    };
    fetchAll();
    const timer = setTimeout(giveUp, patience);
    addEventListener("online", fetchAll);
    return () => {
      clearTimeout(timer);
      removeEventListener("online", fetchAll);
    };
  }, [pictures]);
  return { awaited, late: overdue === pictures && awaited.size > 0 };
}
