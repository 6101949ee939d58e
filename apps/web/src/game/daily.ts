// The daily board. A date must deal the same board in every release.
import { dayLength } from "./dates";
import type { Deal } from "./deal";
import { defaultSettings } from "./settings";

const decks = ["animals", "food", "travel"] as const;

export function dailyDeal(date: string): Deal {
  const deck = decks[(Date.parse(date) / dayLength) % decks.length] ?? decks[0];
  const settings = { ...defaultSettings, size: "tricky", deck } as const;
  return { settings, seed: date.replaceAll("-", ""), daily: date };
}
