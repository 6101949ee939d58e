// The largest size at which some words fit their box. The browser breaks the lines.

/**
 * How freely lines may break, and down to what size in pixels each way is tried before the next.
 * card.css says what each means. The last has no real floor, so that no text is ever cut short.
 */
const stages = [
  { breaks: "spaces", least: 13 },
  { breaks: "usual", least: 8 },
  { breaks: "letters", least: 1, most: 12 },
];

/** Sets the font size and `data-breaks` of an element that is as wide as its box. */
export function fitText(words: HTMLElement, height: number, largest: number): void {
  const fitsAt = (size: number) => {
    words.style.fontSize = `${size}px`;
    return words.scrollWidth <= words.clientWidth && words.offsetHeight <= height;
  };
  for (const { breaks, least, most = largest } of stages) {
    words.dataset.breaks = breaks;
    if (fitsAt(most)) return;
    if (least > most || !fitsAt(least)) continue;
    let [fitting, tooLarge] = [least, most];
    while (tooLarge > 1.04 * fitting) {
      const size = (fitting + tooLarge) / 2;
      if (fitsAt(size)) fitting = size;
      else tooLarge = size;
    }
    fitsAt(fitting);
    return;
  }
}
