import { estimateChances } from '../../src/core/league/chances/estimate';
import { computeOutlook } from '../../src/core/league/outlook/outlook';
import { afterRound, generatedSeason } from '../generated-season';
import { median } from './measure';

function measure(size, round, runs) {
  const [times, cpuTimes] = [[], []];
  let seasons = 0;
  for (let seed = 1; seed <= runs; seed++) {
    const league = { ...afterRound(generatedSeason(size, seed), round), ourClub: 0 };
    const outlook = computeOutlook(league);
    const [start, cpu] = [performance.now(), process.cpuUsage()];
    seasons = estimateChances(league, outlook).seasons;
    times.push(performance.now() - start);
    const { user, system } = process.cpuUsage(cpu);
    cpuTimes.push((user + system) / 1000);
  }
  console.log(
    `${size} clubs after round ${round}, ${seasons} seasons: median ${median(times).toFixed(0)} ms ` +
      `(${median(cpuTimes).toFixed(0)} ms of CPU), worst ${Math.max(...times).toFixed(0)} ms`,
  );
}

console.log('Target at 18 clubs: 10,000 seasons under 1,000 ms');
measure(18, 5, 7);
measure(18, 25, 7);
measure(10, 5, 7);
measure(60, 5, 3);
