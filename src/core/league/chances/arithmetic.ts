// Engines may round Math.exp, Math.log and ** differently. Sums, products and square roots are the same in all of them.

/** e to the x, within a ten-thousandth of it for x between -30 and 30. */
export function exp(x: number): number {
  const small = x / 256;
  let power = 1 + small * (1 + small * (1 / 2 + small * (1 / 6 + small / 24)));
  for (let squarings = 0; squarings < 8; squarings++) power *= power;
  return power;
}

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** The same numbers for the same seed: a counter passed through MurmurHash3's final mix. */
export function seededRandom(seed: number): Random {
  const counter = Int32Array.of(seed);
  return () => {
    let bits = ((counter[0] ?? 0) + 0x9e3779b9) | 0;
    counter[0] = bits;
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 4_294_967_296;
  };
}

/** Close to a normal deviate: mean 0 and variance 1. */
export function deviate(random: Random): number {
  return (random() + random() + random() + random() + random() + random() - 3) * Math.SQRT2;
}

/** Poisson's law for a mean, with its chance of zero worked out once for many draws. */
export interface Poisson {
  readonly mean: number;
  readonly zero: number;
}

export function poisson(mean: number): Poisson {
  return { mean, zero: exp(-mean) };
}

export function drawCount({ mean, zero }: Poisson, random: Random): number {
  let count = 0;
  let chance = zero;
  // Rounding may leave the chances a little short of 1 in all.
  for (let rest = random() - zero; rest > 0 && chance > 1e-15; rest -= chance) chance *= mean / ++count;
  return count;
}
