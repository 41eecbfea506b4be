import { dice } from './invented-season';

export function randomBytes(length, seed, byte = (roll) => roll.between(0, 255)) {
  const roll = dice(seed);
  return new Uint8Array(length).map(() => byte(roll));
}

/** Real names at a stride, each followed by bytes that invite the search to try every naming of columns. */
export function namesAmong(clubs, recordBytes, byte, extraBytes = 0) {
  const bytes = randomBytes(clubs * recordBytes + extraBytes, clubs + recordBytes, byte);
  for (let club = 0; club < clubs; club++) {
    const name = new TextEncoder().encode(`Clube ${club} de Vila Nova`);
    bytes.set([name.length, ...name], Math.floor(extraBytes / 2) + club * recordBytes);
  }
  return bytes;
}
