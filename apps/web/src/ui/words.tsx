import { useLayoutEffect, useRef } from "preact/hooks";
import type { Front } from "../game/deal";
import { fitText } from "./fit-text";
import { useBox } from "./use-box";

/** Such as 250,25 or 12:30 or 1 000 000 or 2 3/4 or 50 %. */
const number = /\p{Nd}+(?:[.,:/'’٫٬]\p{Nd}+| \p{Nd}{3}| \p{Nd}+\/\p{Nd}+)*(?: ?%)?/u;
/** Of the scripts whose words grow long, and whose letters can stand apart. */
const longWord = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}]{6,}/u;
const operator = /(?<=[\p{Nd})])[-+−×÷*=](?=[\p{Nd}(])/u;
const pieces = new RegExp(`(${number.source})|(${longWord.source})|(${operator.source})`, "u");

/** Text with no letter has no direction of its own. Sums in Arabic digits run from the right. */
export const directionOf = (text: string) =>
  /\p{L}/u.test(text) ? "auto" : /[٠-٩]/.test(text) ? "rtl" : "ltr";

/** The same text, with a class on each piece that has its own rule for breaking. */
const marked = (text: string) =>
  text.split(pieces).map((piece, index) => {
    const kind = [undefined, "figure", "long", "operator"][index % 4];
    return piece && kind ? (
      <span key={index} class={kind}>
        {piece}
      </span>
    ) : (
      piece
    );
  });

/** Words as large as their box allows. `large` ones take more of it. */
export function Words({
  front: { name: text, lang },
  large = false,
}: {
  front: Front;
  large?: boolean;
}) {
  const [box, { width, height }] = useBox<HTMLSpanElement>();
  const words = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const largest = Math.max(12, (large ? 0.45 : 0.3) * Math.min(width, height));
    const fit = () => words.current && width > 0 && fitText(words.current, height, largest);
    fit();
    document.fonts.addEventListener("loadingdone", fit);
    return () => document.fonts.removeEventListener("loadingdone", fit);
  }, [text, width, height, large]);
  return (
    <span class="words" ref={box}>
      <span ref={words} dir={directionOf(text)} lang={lang}>
        {marked(text)}
      </span>
    </span>
  );
}
