/** One number for each club, in file order. */
export type Series = readonly number[];

export function sum(series: Series): number {
  return series.reduce((total, value) => total + value, 0);
}

/** `weight` times the first series, plus the others. */
export function weighted(weight: number, series: Series, second: Series, third?: Series): number[] {
  return series.map((value, club) => weight * value + (second[club] ?? 0) + (third?.[club] ?? 0));
}

export function minus(series: Series, second: Series, third?: Series): number[] {
  return series.map((value, club) => value - (second[club] ?? 0) - (third?.[club] ?? 0));
}

/** At how many clubs two series differ. It stops counting once that is more than `allowed`. */
export function misses(a: Series, b: Series, allowed = a.length): number {
  let count = 0;
  for (let club = 0; club < a.length && count <= allowed; club++) if (a[club] !== b[club]) count++;
  return count;
}

export function median(series: Series): number {
  return Float64Array.from(series).sort()[series.length >> 1] ?? 0;
}

export function isConstant(series: Series): boolean {
  return series.every((value) => value === series[0]);
}

export function neverRises(series: Series): boolean {
  return series.every((value, club) => value <= (series[club - 1] ?? value));
}

/** Whether these are the numbers from 1 to the count of clubs, in any order. */
export function isNumbering(series: Series): boolean {
  return (
    series.every((value) => value >= 1 && value <= series.length) && new Set(series).size === series.length
  );
}

/** Pearson's coefficient, or 0 if either series is constant. */
export function correlation(a: Series, b: Series): number {
  const covariance = (x: Series, y: Series): number =>
    x.length * sum(x.map((value, club) => value * (y[club] ?? 0))) - sum(x) * sum(y);
  return covariance(a, b) / Math.sqrt(covariance(a, a) * covariance(b, b)) || 0;
}

export function share<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(1, items.length);
}

/** The first of the items with the highest score. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

export function atEitherEnd<Item>(items: readonly Item[], count: number): Item[] {
  return items.filter((_, index) => index < count || index >= items.length - count);
}
