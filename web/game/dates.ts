// Dates as `2026-03-14`, in the player's own time, so that the daily puzzle changes at their midnight.
const DAY_MS = 86_400_000;

export function dateAt(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const today = (): string => dateAt(Date.now());

export const mondayOf = (date: string): string => daysAfter(date, -((new Date(date).getUTCDay() + 6) % 7));

export function daysAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}
