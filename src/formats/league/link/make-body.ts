import { Coder } from './coder';
import { BASE, type Channel, DIGITS, shareOfYes, TOP_DIGIT, WINDOW } from './range-coder';

export function rangeWriter(): { readonly channel: Channel; readonly finish: () => string } {
  const digits: number[] = [];
  let low = 0;
  let range = WINDOW;

  // The digit may be 62 or more; `finish` carries the excess.
  function shift(): void {
    digits.push((low - (low % TOP_DIGIT)) / TOP_DIGIT);
    low = (low % TOP_DIGIT) * BASE;
    range *= BASE;
  }

  function channel(chance: number, answer = false): boolean {
    const yes = shareOfYes(range, chance);
    if (!answer) low += yes;
    range = answer ? yes : range - yes;
    while (range < TOP_DIGIT) shift();
    return answer;
  }

  function finish(): string {
    // One more digit, followed by the zeros that a reader supplies, falls inside the range.
    low += TOP_DIGIT - 1;
    shift();
    let carry = 0;
    return digits.reduceRight((text, digit) => {
      const sum = digit + carry;
      carry = Math.floor(sum / BASE);
      return DIGITS.charAt(sum % BASE) + text;
    }, '');
  }

  return { channel, finish };
}

/** Whatever `code` writes, as letters and digits. */
export function makeBody(code: (coder: Coder) => void): string {
  const { channel, finish } = rangeWriter();
  code(new Coder(channel));
  return finish();
}
