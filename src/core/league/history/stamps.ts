import { type League, type Match, meetingKey } from '../league';

/** Which save of which device wrote a fact. With no stamp, `save` is NaN, and so neither before nor after any other. */
export function parseStamp(stamp = ''): { readonly device: string; readonly save: number } {
  const [device = '', save] = stamp.split(':');
  return { device, save: Number(save) };
}

export function stampOf({ history }: League, match: Match, fact: 'outcome' | 'pairing'): string | undefined {
  return history?.stamps[`${fact}:${meetingKey(match)}`];
}

/** Whether one result was saved after the other. Null if different devices saved them, which tells nothing. */
export function wasSavedAfter(league: League, result: Match, other: Match): boolean | null {
  const saveOf = (match: Match): ReturnType<typeof parseStamp> =>
    parseStamp(stampOf(league, match, 'outcome'));
  const [first, second] = [saveOf(other), saveOf(result)];
  return first.device === second.device ? second.save > first.save : null;
}
