import { ImagePlus, Trash2, X } from "lucide-preact";
import type { Fault } from "../../decks/rows";
import type { Front } from "../../game/deal";
import { format, t } from "../../language/language";
import { IconButton } from "../buttons";
import { directionOf } from "../words";
import { FileChooser } from "./files";

interface Props {
  /** From 1. */
  number: number;
  fronts: Front[];
  languages: string[];
  fault: Fault | null;
  onSide: (side: number, front: Front) => void;
  onPicture: (side: number, file: File) => void;
  onEnter: (side: number) => void;
  onPasteList: (text: string) => void;
  /** Removes the row or, given a side, only its picture. */
  onRemove: (side?: number) => void;
}

/** Safari sends the Enter that confirms an input method after composing has ended, as key code 229. */
const isEnter = (event: KeyboardEvent) =>
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else tells that Enter apart
  event.key === "Enter" && !event.isComposing && event.keyCode !== 229;

/** A pair in the editor. Each side is a word or a picture. */
export function PairRow({
  number,
  fronts,
  languages,
  fault,
  onSide,
  onPicture,
  onEnter,
  onPasteList,
  onRemove,
}: Props) {
  const side = (index: number) => {
    const { name, picture } = fronts[index] ?? { name: "" };
    if (picture) {
      return (
        <div class="side" data-picture>
          <img src={picture} alt="" />
          <small>{name}</small>
          <IconButton icon={X} label={t.removePicture(name)} onClick={() => onRemove(index)} />
        </div>
      );
    }
    return (
      <div class="side">
        <input
          type="text"
          dir={name ? directionOf(name) : "auto"}
          lang={languages[index]}
          autocapitalize="none"
          autocomplete="off"
          enterkeyhint="next"
          spellcheck={false}
          aria-label={t.wordAt(number, index + 1)}
          aria-invalid={fault !== null}
          aria-describedby={fault ? `fault-${number}` : undefined}
          data-side={`${number}-${index}`}
          placeholder={
            fronts[1 - index]?.picture ? t.itself : number === 1 ? t.example[index] : undefined
          }
          value={name}
          onInput={({ currentTarget }) => onSide(index, { name: currentTarget.value })}
          onKeyDown={(event) => isEnter(event) && onEnter(index)}
          onPaste={(event) => {
            const text = event.clipboardData?.getData("text/plain") ?? "";
            if (!/\S\s*[\t\r\n]\s*\S/.test(text)) return;
            event.preventDefault();
            onPasteList(text);
          }}
        />
        {name === "" && (
          <FileChooser
            icon={ImagePlus}
            label={t.pictureAt(number, index + 1)}
            hideLabel
            accept="image/*"
            onFiles={([file]) => file && onPicture(index, file)}
          />
        )}
      </div>
    );
  };
  return (
    <li class="pair">
      <span class="number" aria-hidden>
        {format.n(number)}
      </span>
      {side(0)}
      {side(1)}
      <IconButton icon={Trash2} label={t.removeRow(number)} onClick={() => onRemove()} />
      {fault && (
        <p class="fault" id={`fault-${number}`}>
          {fault.kind === "repeat" ? t.repeatsRow(fault.row + 1) : t.faults[fault.kind]}
        </p>
      )}
    </li>
  );
}
