/** A calendar day as YYYY-MM-DD. It has no time zone, so daylight saving cannot move it. */
export type Day = string;

const DAY_MS = 86_400_000;

function dayAt(utcMs: number): Day {
  return new Date(utcMs).toISOString().slice(0, 10);
}

/** The day that a wall calendar shows at this moment. */
export function localDay(moment: Date): Day {
  return dayAt(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

export function isDay(text: string): boolean {
  // Every month has 28 days, which spares most a slow `Date`. A day past the month's end runs over into the next.
  return (
    /^\d{4}-(0[1-9]|1[0-2])-(?!00)\d\d$/.test(text) &&
    (Number(text.slice(8)) < 29 || new Date(text).getUTCDate() === Number(text.slice(8)))
  );
}

export function addDays(day: Day, count: number): Day {
  return dayAt(Date.parse(day) + count * DAY_MS);
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}
