import { useEffect, useRef, useState } from "preact/hooks";
import { limits, sameFaces, sidesOf } from "../../decks/deck";
import { frontFrom } from "../../decks/pictures";
import type { Faces, Front } from "../../game/deal";
import type { Stores } from "../../session/stores";
import { problemOf } from "../../storage/format";
import type { OwnDeck, Saved } from "../../storage/own-decks";

export const blankRow = (): Front[] => [{ name: "" }, { name: "" }];
export const isEmpty = (row: Front[]) => sidesOf(row).length === 0;

/** A deck in the editor. Each change is jotted down at once, so that no reload can lose it. */
export function useDraft(stores: Stores, opened: OwnDeck) {
  const [deck, setDeck] = useState(() => ({
    ...opened,
    edit: stores.newId(),
    faces: opened.faces.length > 0 ? opened.faces : [blankRow()],
  }));
  // Pictures arrive later, and must go into the deck as it then is.
  const latest = useRef(deck);
  const queue = useRef(Promise.resolve());
  const [scaling, setScaling] = useState(0);
  const [messages, setMessages] = useState<string[]>([]);
  const say = (message: string) =>
    setMessages((old) => (old.includes(message) ? old : [...old, message]));

  const { id, edit } = deck;
  useEffect(() => {
    stores.editing = { id, edit };
    return () => void (stores.editing = undefined);
  }, [stores, id, edit]);

  const draft = () => ({
    deck: { ...latest.current, faces: latest.current.faces.filter((row) => !isEmpty(row)) },
    base: opened.edit,
  });

  function change(part: { name?: string; faces?: Faces }): void {
    if ((part.faces?.length ?? 0) > limits.rows) {
      say("A deck holds at most 20,000 rows.");
      return;
    }
    setDeck((latest.current = { ...latest.current, ...part }));
    if (!stores.ownDecks.jot(draft()))
      say("This browser is not keeping what you type, so a reload would lose it.");
  }

  const changeRows = (changed: (rows: Faces) => Faces) =>
    change({ faces: changed(latest.current.faces) });

  /** One at a time, since a decoded photo can take 100 MB. */
  function addPictures(files: File[], place: (front: Front, rows: Faces) => Faces): void {
    setScaling((old) => old + files.length);
    for (const file of files) {
      queue.current = queue.current.then(async () => {
        const front = await frontFrom(file);
        if (front)
          await stores.pictures.keep([[front]]).catch((error: unknown) => say(problemOf(error)));
        const others = latest.current.faces.flat().filter(({ picture }) => picture);
        const twin = others.find(({ picture }) => picture === front?.picture);
        if (!front) say(`“${file.name}” is not a picture that this browser can open.`);
        else if (twin) say(`“${file.name}” is already in the deck, as “${twin.name}”.`);
        else changeRows((rows) => place({ ...front, name: unusedName(front.name, others) }, rows));
        setScaling((old) => old - 1);
      });
    }
  }

  /** Once the pictures are in. Null if there is nothing new to save. */
  async function save(): Promise<Saved | null> {
    await queue.current;
    const now = draft();
    if (now.deck.name !== opened.name || !sameFaces(now.deck.faces, opened.faces))
      return stores.ownDecks.save(now);
    stores.ownDecks.discard(now);
    return null;
  }

  return { deck, change, changeRows, addPictures, scaling, messages, save };
}

/** A screen reader tells pictures apart by name alone. */
function unusedName(stem: string, others: Front[]): string {
  let name = stem;
  for (let copy = 2; others.some((front) => front.name === name); ++copy) name = `${stem} ${copy}`;
  return name;
}
