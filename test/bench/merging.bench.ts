import { recordSave } from '../../src/core/league/history/history';
import { putMatches } from '../../src/core/league/matches';
import { reconcile } from '../../src/core/league/reconcile/reconcile';
import { afterRound, generatedSeason } from '../generated-season';
import { medianMs } from './measure';

for (const [size, runs] of [
  [18, 25],
  [60, 5],
  [250, 1],
]) {
  const season = generatedSeason(size, 1);
  const start = afterRound(season, size);
  const mine = recordSave(start, { ...start, name: 'Mine' }, 'device');
  const played = putMatches(
    mine,
    season.matches.filter(({ round }) => round === size + 1),
  );
  const theirs = JSON.stringify(recordSave(mine, played, 'second'));
  const stamping = medianMs(() => recordSave(mine, played, 'device'), runs);
  const comparing = medianMs(
    () => reconcile({ kind: 'link', league: JSON.parse(theirs) }, mine, { id: '' }),
    runs,
  );
  console.log(
    `${size} clubs: stamping a round ${stamping.toFixed(1)} ms, merging one ${comparing.toFixed(1)} ms`,
  );
}
