import { useEffect, useState } from 'preact/hooks';
import { hasAllFixtures } from '../../../../core/league/counted-matches';
import type { League } from '../../../../core/league/league';
import type { Range } from '../../../../core/league/outlook/outlook';
import { askWorker, whileBusy } from '../../../kit/busy';

type Outlook = readonly Range[] | null;

const known = new WeakMap<League, Outlook>();

/** Null if `signal` stopped it first. Where the worker cannot start, a pause is better than no answer. */
function search(league: League, signal: AbortSignal): Promise<{ answer: Outlook } | null> {
  const worker = new Worker(new URL('./outlook.worker.ts', import.meta.url), { type: 'module' });
  return askWorker<Outlook>(worker, league, signal).catch(async () => {
    const { computeOutlook } = await import('../../../../core/league/outlook/outlook');
    return { answer: await whileBusy(() => computeOutlook(league)) };
  });
}

/** Every club's range, in table order; null while the season's matches are not all known. */
export function useOutlook(league: League): Outlook | 'working' {
  const [, setAnswered] = useState<League | null>(null);
  if (!known.has(league) && !hasAllFixtures(league)) known.set(league, null);
  useEffect(() => {
    if (known.has(league)) return;
    const searching = new AbortController();
    search(league, searching.signal).then((found) => {
      if (!found) return;
      known.set(league, found.answer);
      setAnswered(league);
    });
    return () => searching.abort();
  }, [league]);
  const outlook = known.get(league);
  return outlook === undefined ? 'working' : outlook;
}
