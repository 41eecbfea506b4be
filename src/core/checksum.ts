import { crc32 } from '@foxglove/crc';

const encoder = new TextEncoder();

/** CRC-32, of a text in UTF-8. */
export function checksumOf(data: string | Uint8Array): number {
  return crc32(typeof data === 'string' ? encoder.encode(data) : data);
}
