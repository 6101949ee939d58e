interface Generator {
  getRandomValues(bytes: Uint8Array): Uint8Array;
}

let fallback: Generator | undefined;

/** For a runtime that has no global `crypto`. */
export function provideGenerator(generator: Generator): void {
  fallback = generator;
}

export function randomBytes(count: number): Uint8Array {
  const generator = (globalThis as { crypto?: Generator }).crypto ?? fallback;
  if (!generator) throw new TypeError("Without crypto.getRandomValues, give a seed or faces.");
  return generator.getRandomValues(new Uint8Array(count));
}
