import { useEffect, useMemo, useState } from "preact/hooks";
import { fitText, lineHeight } from "./fit-text";
import { useBox } from "./use-box";

const font = "650 100px Figtree, system-ui, sans-serif";
const ruler = document.createElement("canvas").getContext("2d");

function measure(text: string): number {
  if (ruler) ruler.font = font;
  return (ruler?.measureText(text).width ?? 60 * text.length) / 100;
}

/** Words as large as their box allows. `large` ones take more of it, and would rather break. */
export function Words({ text, large = false }: { text: string; large?: boolean }) {
  const [box, { width, height }] = useBox<HTMLSpanElement>();
  const [fontReady, setFontReady] = useState(() => document.fonts.check(font));
  useEffect(() => void document.fonts.ready.then(() => setFontReady(true)), []);
  const { size, lines } = useMemo(() => {
    if (width === 0) return { size: 1, lines: [{ text, broken: false }] };
    // The fallback font is as wide as it likes, so it gets some room to spare.
    return fitText(
      text,
      fontReady ? width : width - 1,
      height,
      {
        largest: Math.max(12, (large ? 0.45 : 0.3) * Math.min(width, height)),
        easy: large ? 24 : 13,
        least: 9,
      },
      measure,
    );
  }, [text, width, height, large, fontReady]);
  return (
    <span class="words" ref={box} style={{ fontSize: size, lineHeight }} dir="auto">
      {lines.map((line, index) => (
        <span key={index} data-broken={line.broken}>
          {line.text}
        </span>
      ))}
    </span>
  );
}
