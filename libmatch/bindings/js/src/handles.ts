/// <reference lib="esnext.disposable" preserve="true" />
// How a game or a deck holds its part of the module's memory.

interface Handle {
  delete(): void;
}

// Safari has no such symbol. A compiled `using` looks for this one, or else for any at all.
if (!Reflect.has(Symbol, "dispose")) Reflect.set(Symbol, "dispose", Symbol.for("Symbol.dispose"));

/**
 * An owner keeps its handle behind a function, under this key. A framework's proxy cannot reach a
 * private field, and would wrap an object in a proxy of its own, but it leaves a function alone.
 */
const key = Symbol("handle");

const unfreed = new FinalizationRegistry<Handle>((handle) => {
  handle.delete();
});

const boxOf = (owner: object) => (Reflect.get(owner, key) as () => { handle: Handle | null })();

export function hold(owner: object, handle: Handle): void {
  const box = { handle };
  Object.defineProperty(owner, key, { value: () => box, writable: true, configurable: true });
  unfreed.register(box, handle, box);
}

/** Call it only after checking any object that the caller gave, whose getters could free the owner. */
export function held(owner: object, noun: string): Handle {
  const { handle } = boxOf(owner);
  if (!handle) throw new TypeError(`The ${noun} has been freed.`);
  return handle;
}

/** Lets a proxy see that the owner has changed, so that a framework draws it again. */
export function changed<T>(owner: object, result: T): T {
  const box = boxOf(owner);
  Reflect.set(owner, key, () => box); // On a frozen owner this does nothing.
  return result;
}

export function release(owner: object): void {
  const box = boxOf(owner);
  unfreed.unregister(box);
  box.handle?.delete();
  box.handle = null;
}
