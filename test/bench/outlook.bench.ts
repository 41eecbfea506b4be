import { computeOutlook } from '../../src/core/league/outlook/outlook';
import { afterRound, generatedSeason } from '../generated-season';
import { median } from './measure';

function measure(size, seasons, rounds) {
  const times = [];
  let unproved = 0;
  for (let seed = 1; seed <= seasons; seed++) {
    const season = generatedSeason(size, seed);
    for (const round of rounds) {
      const league = afterRound(season, round);
      const start = performance.now();
      const outlook = computeOutlook(league);
      times.push(performance.now() - start);
      unproved += outlook
        .flatMap((range) => [range.bestProved, range.worstProved])
        .filter((is) => !is).length;
    }
  }
  console.log(
    `${size} clubs, ${times.length} tables: median ${median(times).toFixed(1)} ms, ` +
      `worst ${Math.max(...times).toFixed(0)} ms, ${unproved} of ${times.length * size * 2} bounds unproved`,
  );
}

console.log('Target at 18 clubs: median under 20 ms, worst under 1,000 ms');
measure(18, 50, [...Array(34).keys()]);
measure(24, 5, [...Array(46).keys()]);
measure(60, 1, [0, 30, 60, 90, 110]);
measure(250, 1, [0, 250, 400, 490]);
