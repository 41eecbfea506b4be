import { useEffect, useState } from 'preact/hooks';
import type { League } from '../../../core/league/league';
import type { Range } from '../../../core/league/outlook/outlook';
import { hasAllFixtures } from '../../../core/league/standing-matches';
import { whileBusy } from '../../kit/busy';

type Outlook = readonly Range[] | null;

const known = new WeakMap<League, Outlook>();

/** Starts the search in a worker, and returns the function that stops it. */
function search(league: League, done: (outlook: Outlook) => void): () => void {
  const worker = new Worker(new URL('./outlook.worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Outlook>) => {
    worker.terminate();
    done(data);
  };
  // Where the worker cannot start, a pause is better than no answer.
  worker.onerror = async (event) => {
    event.preventDefault();
    const { computeOutlook } = await import('../../../core/league/outlook/outlook');
    done(await whileBusy(() => computeOutlook(league)));
  };
  worker.postMessage(league);
  return () => worker.terminate();
}

/** Every club's range, in table order; null while the season's matches are not all known. */
export function useOutlook(league: League): Outlook | 'working' {
  const [, setAnswered] = useState<League | null>(null);
  if (!known.has(league) && !hasAllFixtures(league)) known.set(league, null);
  useEffect(() => {
    if (known.has(league)) return;
    return search(league, (outlook) => {
      known.set(league, outlook);
      setAnswered(league);
    });
  }, [league]);
  const outlook = known.get(league);
  return outlook === undefined ? 'working' : outlook;
}
