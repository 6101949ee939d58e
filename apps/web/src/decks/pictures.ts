// A person's own pictures, cut square and scaled down to the size of a card.
import type { Front } from "../game/deal";

const longestSide = 400;

/** Has the browser read a picture's size. It decodes no pixel until the picture is drawn. */
function loadPicture(source: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error("It is no picture."));
    image.src = source;
  });
}

export const longestSideOf = (picture: string) =>
  loadPicture(picture).then(({ width, height }) => Math.max(width, height));

/** The square in the middle, on white, since JPEG has no transparency. */
function squareOf(source: HTMLImageElement | HTMLCanvasElement, side: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d");
  if (!context || side === 0) throw new Error("There is nothing to draw.");
  const scale = side / Math.min(source.width, source.height);
  const [width, height] = [source.width * scale, source.height * scale];
  context.fillStyle = "#fff";
  context.fillRect(0, 0, side, side);
  context.imageSmoothingQuality = "high";
  context.drawImage(source, (side - width) / 2, (side - height) / 2, width, height);
  return canvas;
}

/** A card's front, named after the file. It has no picture if the browser cannot open one. */
export async function frontFrom(file: File): Promise<Front> {
  const address = URL.createObjectURL(file);
  try {
    const image = await loadPicture(address);
    const whole = Math.min(image.width, image.height);
    // By halves, since Firefox and WebKit skip pixels in a longer step. A phone refuses a canvas
    // of much over 4,000 pixels a side.
    let side = Math.min(longestSide, whole);
    while (2 * side < whole && 2 * side <= 4000) side *= 2;
    let canvas = squareOf(image, side);
    while (canvas.width > longestSide) canvas = squareOf(canvas, canvas.width / 2);
    const name = file.name.replace(/(.)\.[^.]*$/, "$1");
    return { name, picture: canvas.toDataURL("image/jpeg", 0.85) };
  } catch {
    return { name: file.name };
  } finally {
    URL.revokeObjectURL(address);
  }
}
