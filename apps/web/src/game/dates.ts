// Dates as text, such as 2026-12-25.
export const dayLength = 86_400_000;

/** The date on the player's own calendar. */
export function dateOf(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * dayLength).toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  return /^2\d{3}-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text)) && addDays(text, 0) === text;
}
