/** One number for each club, in file order. */
export type Series = readonly number[];

export function sum(series: Series): number {
  return series.reduce((total, value) => total + value, 0);
}

export function minus(series: Series, ...others: Series[]): number[] {
  return series.map((value, club) => others.reduce((rest, other) => rest - (other[club] ?? 0), value));
}

/** `weight` times the first series, plus the others. */
export function weighted(weight: number, series: Series, ...others: Series[]): number[] {
  return series.map((value, club) =>
    others.reduce((total, other) => total + (other[club] ?? 0), weight * value),
  );
}

/** At how many clubs two series differ. It stops counting once that is more than `allowed`. */
export function misses(a: Series, b: Series, allowed = a.length): number {
  let count = 0;
  for (let club = 0; club < a.length && count <= allowed; club++) if (a[club] !== b[club]) count++;
  return count;
}
