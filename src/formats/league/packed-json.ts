import { deflateSync, Inflate } from 'fflate';
import { fail, ok, type Result } from '../../core/result';

// DEFLATE expands about 1,000 times at most, so one step passes the cap by no more than 2 MB.
const STEP_BYTES = 2_048;

export function packJson(value: unknown): Uint8Array {
  return deflateSync(new TextEncoder().encode(JSON.stringify(value)), { level: 9 });
}

/** Inflates in steps, and gives up as soon as the text passes `mostBytes`. */
export function unpackJson(
  packed: Uint8Array,
  mostBytes: number,
): Result<unknown, { readonly code: 'corrupt' | 'too-large' }> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let size = 0;
  const inflater = new Inflate((bytes, isLast) => {
    size += bytes.length;
    text += decoder.decode(bytes, { stream: !isLast });
  });
  try {
    for (let start = 0; start < packed.length; start += STEP_BYTES) {
      inflater.push(packed.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= packed.length);
      if (size > mostBytes) return fail({ code: 'too-large' });
    }
    return ok(JSON.parse(text));
  } catch {
    return fail({ code: 'corrupt' });
  }
}
