/** FNV-1a, of 32 bits. Stored keys are made with it, so it must not change. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; ++at) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return hash >>> 0;
}

/** A short key for a text, which no two texts on one device are likely to share. */
export const keyOf = (text: string) =>
  [text, `${text.length}${text}`].map((each) => hashOf(each).toString(36)).join("-");
