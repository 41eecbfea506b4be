import { fail, ok, type Result } from '../../../core/result';
import { Coder, TooLarge } from './coder';
import { rangeReader } from './range-coder';

// A few characters can stand for many answers. The most matches allowed take about 2.3 million.
const MOST_ANSWERS = 3_000_000;

/** Read with it inside `tryReading`. */
export function bodyReader(body: string): Coder {
  const read = rangeReader(body);
  let answers = 0;
  return new Coder((chance) => {
    if (++answers > MOST_ANSWERS) throw new TooLarge();
    return read(chance, undefined);
  });
}

export function tryReading<Value>(
  read: () => Value,
): Result<Value, { readonly code: 'corrupt' | 'too-large' }> {
  try {
    return ok(read());
  } catch (error) {
    if (error instanceof TooLarge) return fail({ code: 'too-large' });
    if (error instanceof RangeError || error instanceof SyntaxError) return fail({ code: 'corrupt' });
    throw error;
  }
}
