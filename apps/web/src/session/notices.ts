/** Messages that the player has not dismissed. */
export class Notices {
  readonly #byTopic = new Map<string, string>();
  readonly #said = new Set<string>();

  constructor(private readonly onChange: () => void) {}

  get all(): string[] {
    return [...this.#byTopic.values()];
  }

  /** Replaces what was said of this topic, which is no longer news. */
  set(topic: string, message: string | null): void {
    if (message === (this.#byTopic.get(topic) ?? null)) return;
    if (message === null) this.#byTopic.delete(topic);
    else this.#byTopic.set(topic, message);
    // Not at once, since a result that is read while drawing may be what is damaged.
    queueMicrotask(this.onChange);
  }

  /** Storage fails the same way on every move, and once is enough to say so. */
  addOnce(message: string): void {
    if (!this.#said.has(message)) this.set(message, message);
    this.#said.add(message);
  }

  dismiss(): void {
    this.#byTopic.clear();
    this.onChange();
  }
}
