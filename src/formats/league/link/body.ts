import { fail, ok, type Result } from '../../../core/result';
import { Coder, TooLarge } from './coder';
import { type Channel, rangeReader } from './range-coder';

// A few characters can stand for many answers. The most matches allowed take about 2.3 million.
const MOST_ANSWERS = 3_000_000;

export function parseBody<Value>(
  body: string,
  code: (coder: Coder) => Value,
): Result<Value, { readonly code: 'corrupt' | 'too-large' }> {
  const read = rangeReader(body);
  let answers = 0;
  const capped: Channel = (chance) => {
    if (++answers > MOST_ANSWERS) throw new TooLarge();
    return read(chance, undefined);
  };
  try {
    return ok(code(new Coder(capped)));
  } catch (error) {
    if (error instanceof TooLarge) return fail({ code: 'too-large' });
    if (error instanceof RangeError || error instanceof SyntaxError) return fail({ code: 'corrupt' });
    throw error;
  }
}
