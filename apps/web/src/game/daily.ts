// The daily board. A date must deal the same board in every release.
import { dayLength } from "./dates";
import type { Deal } from "./deal";

const decks = ["animals", "food", "travel"] as const;

export function dailyDeal(date: string): Deal {
  const deck = decks[(Date.parse(date) / dayLength) % decks.length] ?? decks[0];
  return {
    settings: {
      size: "tricky",
      group: 2,
      players: 1,
      preview: false,
      countdown: false,
      lives: false,
      deck,
    },
    seed: date.replaceAll("-", ""),
    daily: date,
  };
}
