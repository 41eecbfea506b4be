import { writeXlsx } from 'hucre/xlsx';
import { createLeague, UNSCHEDULED } from '../../src/core/league/league';
import { writeLog } from '../../src/formats/log/write';
import { resultsCsv } from '../../src/formats/results/export';
import { readSheet } from '../../src/formats/results/read';
import { median } from './measure';

/** A double round robin: every club is at home to each of the others, one step further each round. */
function season(count) {
  const names = Array.from({ length: count }, (_, club) => `União da Várzea ${1900 + club}`);
  const matches = names.slice(1).flatMap((_, step) =>
    names.map((_, home) => ({
      ...UNSCHEDULED,
      round: step + 1,
      home,
      away: (home + step + 1) % count,
      status: 'played',
      score: [home % 4, step % 3],
      date: '2026-09-20',
      time: '15:00',
    })),
  );
  return { ...createLeague('', 'Liga', names), matches };
}

const FORMATS = {
  text: (league) => writeLog(league, 'en').split('\n').slice(2, -3).join('\n'),
  log: (league) => writeLog(league, 'en'),
  csv: (league) => resultsCsv(league, 'en'),
  xlsx: (league) => {
    const rows = resultsCsv(league, 'en').trim().split('\r\n');
    return writeXlsx({ sheets: [{ name: 'Results', rows: rows.map((row) => row.split(',')) }] });
  },
};

for (const [format, write] of Object.entries(FORMATS)) {
  const figures = [];
  for (const league of [18, 60, 200].map(season)) {
    const bytes = Buffer.from(await write(league));
    const times = [];
    for (let run = 0; run < 3; run++) {
      const start = performance.now();
      const { value } = await readSheet(bytes, { today: '2026-10-01', knownClubs: [] });
      times.push(performance.now() - start);
      if ((value.results ?? value.league).matches.length !== league.matches.length)
        throw new Error(`${format} was misread`);
    }
    figures.push(`${league.matches.length} matches ${median(times).toFixed(0)} ms`);
  }
  console.log(`${format.padEnd(5)} ${figures.join(', ')}`);
}
