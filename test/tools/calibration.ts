// Compares the chances with how real seasons ended: npm run calibration -- DIR
// DIR is laid out as for the conformance runner, and its seasons/ and forecasts/ are read.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { aimsOf } from '../../src/core/league/chances/aims';
import { chanceOf, whyNoChances } from '../../src/core/league/chances/chances';
import { estimateChances } from '../../src/core/league/chances/estimate';
import { computeOutlook } from '../../src/core/league/outlook/outlook';
import { lastRound } from '../../src/core/league/rounds';
import { computeTable } from '../../src/core/league/table';
import { datedLeague, meanScores } from '../conformance/forecasts';
import { seasonLeague } from '../conformance/season-league';
import { afterRound } from '../generated-season';

const STAGES = [0.2, 0.4, 0.6, 0.8, 0.92];
const BANDS = [0, 0.01, 0.05, 0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85, 0.95, 0.99, 1];

const [argument] = process.argv.slice(2);
if (!argument) {
  console.error('Usage: npm run calibration -- DIR');
  process.exit(2);
}

function filesOf(kind) {
  const folder = resolve(process.env.INIT_CWD ?? '.', argument, kind);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  return names.map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));
}

/** A season that gives no rounds lists its matches in order of date. */
function withRounds(season) {
  const perRound = Math.floor((season.table.length + season.withdrawn.length) / 2);
  const matches = season.matches.map(([round, ...rest], index) => [
    round ?? 1 + Math.floor(index / perRound),
    ...rest,
  ]);
  return { ...season, matches };
}

/** Each chance that would have been shown during a season, and whether the thing came about. */
function claimsOf(season) {
  const finalPlace = new Map(computeTable(season).rows.map((row) => [row.club, row.position]));
  const size = Math.ceil(season.clubs.length / 8);
  const aims = aimsOf({ ...season, zones: { promoted: size, relegated: size } });
  const tops = season.clubs.slice(1).map((_, index) => ({ first: 1, last: index + 1 }));
  return STAGES.flatMap((stage) => {
    const league = afterRound(season, Math.round(stage * lastRound(season)));
    const outlook = computeOutlook(league);
    if (!outlook || whyNoChances(league)) return [];
    return [...estimateChances(league, outlook).clubs].flatMap(([club, prospect]) =>
      [...aims, ...tops].map((places) => ({
        isAim: 'kind' in places,
        chance: chanceOf(prospect, places),
        happened: finalPlace.get(club) >= places.first && finalPlace.get(club) <= places.last,
      })),
    );
  });
}

function report(title, claims) {
  console.log(`\n${title}`);
  const percent = (items, figure) =>
    `${((100 * items.reduce((sum, item) => sum + item[figure], 0)) / items.length).toFixed(1)}%`.padStart(6);
  const line = (label, items) => {
    if (items.length === 0) return;
    const [given, happened] = [percent(items, 'chance'), percent(items, 'happened')];
    console.log(`${label.padEnd(11)} given ${given}, happened ${happened}, of ${items.length}`);
  };
  const open = claims.filter(({ chance }) => chance > 0 && chance < 1);
  line(
    'ruled out',
    claims.filter(({ chance }) => chance === 0),
  );
  BANDS.slice(1).forEach((top, index) => {
    const inBand = open.filter(({ chance }) => chance >= BANDS[index] && chance < top);
    line(`${Math.round(100 * BANDS[index])} to ${Math.round(100 * top)}%`, inBand);
  });
  line(
    'certain',
    claims.filter(({ chance }) => chance === 1),
  );
}

const dated = filesOf('forecasts').flatMap((file) => file.seasons);
if (dated.length > 0) {
  const { ours, odds, count } = meanScores(dated);
  console.log(
    `Ranked probability score of ${count} matches: ${ours.toFixed(4)}; of the odds: ${odds.toFixed(4)}`,
  );
}
const all = [
  ...filesOf('seasons').map((season) => seasonLeague(withRounds(season))),
  ...dated.map(datedLeague),
];
// A season found in both folders counts once, with the tie-breaks that seasons/ gives it.
const scoresOf = (league) => `${league.matches.map(({ score }) => score.join('-')).sort()}`;
const seasons = [...new Map(all.toReversed().map((league) => [scoresOf(league), league])).values()];
const claims = seasons.map(claimsOf).filter((some) => some.length > 0);
console.log(`${claims.length} seasons, each at up to ${STAGES.length} stages`);
report(
  'The title, the top eighth and the bottom eighth',
  claims.flat().filter(({ isAim }) => isAim),
);
report(
  'Finishing in each place or above it',
  claims.flat().filter(({ isAim }) => !isAim),
);
