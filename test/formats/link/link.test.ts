import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordSave } from '../../../src/core/league/history/history';
import { createLeague, UNPLAYED } from '../../../src/core/league/league';
import { LIMITS } from '../../../src/core/league/limits';
import { putMatches } from '../../../src/core/league/matches';
import { byRound } from '../../../src/core/league/rounds';
import { DIGITS } from '../../../src/formats/league/link/range-coder';
import { arbitraryLeague } from '../../arbitrary-league';
import { fixture } from '../../fixture';
import { generatedSeason, seededRandom, shuffled } from '../../generated-season';
import { makeLink, parseLink } from '../../one-league';
import { FULL_LEAGUE } from '../full-league';

const link = makeLink(FULL_LEAGUE);
const codeOf = (text) => parseLink(text).problem?.code;
const stored = (name) => fixture(`v1/${name}`, 'utf8');
const carried = (league) => ({
  ...league,
  clubs: league.clubs.map((club) => ({ ...club, aliases: [] })),
  tableSource: null,
});

/** A link built from docs/league-file.md. */
function linkAround(body, version = 2) {
  const digits = (value, width) =>
    Array.from(
      { length: width },
      (_, place) => DIGITS[Math.floor(value / 62 ** (width - 1 - place)) % 62],
    ).join('');
  return `L${version}${digits(body.length, 4)}${digits(crc32(version + body), 6)}${body}`;
}

test('opens the version 1 fixtures', () => {
  expect(parseLink(stored('link.txt')).value).toEqual(carried(FULL_LEAGUE));
  expect(parseLink(stored('link-season.txt')).value.matches).toEqual(generatedSeason(18, 1).matches);
});

test('any league comes back but for its aliases and table source', () => {
  fc.assert(
    fc.property(arbitraryLeague, (league) => {
      expect(parseLink(makeLink(league)).value).toEqual(carried(league));
    }),
    { numRuns: 300 },
  );
});

test('is letters and digits behind the documented header', () => {
  expect(link).toMatch(/^[\dA-Za-z]+$/);
  expect(linkAround(link.slice(12))).toBe(link);
});

test('carries any text, and numbers at their limits', () => {
  const unit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));
  const text = fc.string({
    unit: fc.oneof(unit, fc.constantFrom(...'\0\x01\x02ÿĀa')),
    maxLength: 100,
    size: 'max',
  });
  fc.assert(
    fc.property(text, text, fc.constantFrom(0, 8e15), (id, name, changedAt) => {
      const league = {
        ...createLeague(id, name, []),
        changedAt,
        clubs: [65_535, 0].map((clubId) => ({ id: clubId, name, aliases: [], withdrawal: null })),
        matches: ['9999-12-31', '0000-01-01'].map((date) => ({
          ...FULL_LEAGUE.matches[0],
          round: 999,
          away: 65_535,
          date,
        })),
        adjustments: [2 ** 31, -(2 ** 31)].map((points) => ({ ...FULL_LEAGUE.adjustments[0], points })),
      };
      expect(parseLink(makeLink(league)).value).toEqual(league);
    }),
  );
});

const places =
  'Alvarelhos Bustelo Cernache Dornelas Esmoriz Fiães Gandra Ílhavo Joane Lixa Mêda Nespereira Ourique Pevidém Quiaios Resende Sátão Tocha';
const kinds = ['União Desportiva de', 'Sport Clube', 'Grupo Recreativo de'];
const LONG_NAMES = places.split(' ').map((place, index) => `${kinds[index % 3]} ${place}`);

test('a finished 18-club season fits 1,500 characters with its address, in any order', () => {
  for (let seed = 1; seed <= 10; seed++) {
    const season = generatedSeason(18, seed);
    const clubs = season.clubs.map((club) => ({ ...club, name: LONG_NAMES[club.id] }));
    for (const [matches, most] of [
      [season.matches, 750],
      [shuffled(season.matches, seededRandom(seed)), 1_500],
    ]) {
      const league = { ...season, clubs, matches };
      const payload = makeLink(league);
      expect(60 + '#/view/'.length + payload.length).toBeLessThanOrEqual(most);
      expect(parseLink(payload).value).toEqual(league);
    }
  }
});

test('a finished 18-club season that two secretaries kept, with many corrections, stays under 900 characters', () => {
  for (let seed = 1; seed <= 5; seed++) {
    const season = generatedSeason(18, seed);
    const clubs = season.clubs.map((club) => ({ ...club, name: LONG_NAMES[club.id] }));
    let league = { ...season, clubs, matches: season.matches.map((match) => ({ ...match, ...UNPLAYED })) };
    const random = seededRandom(seed);
    const save = (matches) => {
      league = recordSave(league, putMatches(league, matches), random() < 0.5 ? 'device' : 'second');
    };
    // Saturday's results with a slip among them, and then Sunday's with its correction.
    for (const matches of byRound(season.matches).values()) {
      save(matches.slice(0, 4).with(3, { ...matches[3], score: [9, 9] }));
      save(matches.slice(3));
    }
    const payload = makeLink(league);
    expect(60 + '#/view/'.length + payload.length).toBeLessThan(900);
    expect(parseLink(payload).value).toMatchObject({
      ...league,
      history: { ...league.history, replaced: league.history.replaced.slice(-16) },
    });
  }
});

test('carries a full season of the most clubs allowed', () => {
  const league = generatedSeason(LIMITS.clubs, 1);
  expect(
    JSON.stringify(
      parseLink(makeLink(league)).value.matches.map(({ home, away, score }) => [home, away, score]),
    ),
  ).toBe(JSON.stringify(league.matches.map(({ home, away, score }) => [home, away, score])));
});

test.each([
  ['an address', `https://example.org/liga/#/view/${link}`],
  ['a message', `Classificação: https://example.org/#/view/${link}. Bom domingo!`],
  ['words straight after it', `https://example.org/#/view/${link}\nAbraço`],
  ['an escaped address', `https://example.org/%23%2Fview%2F${link}`],
  ['a quoted mail', `> https://example.org/#/view/${link.replace(/.{60}/g, '$&\r\n> ')}`],
])('is found in %s', (_, text) => {
  expect(parseLink(text).value).toEqual(carried(FULL_LEAGUE));
});

test('a link cut anywhere is cut short', () => {
  for (let length = 0; length < link.length; length++) {
    expect(codeOf(`https://example.org/#/view/${link.slice(0, length)}…`)).toBe('cut-short');
    if (length > 0) expect(codeOf(link.slice(0, length))).toBe('cut-short');
  }
});

test('a changed version, checksum or body is corrupt', () => {
  const changed = (at) => [...link].with(at, link[at] === '2' ? '3' : '2').join('');
  expect(codeOf(changed(1))).toBe('corrupt');
  for (let at = 6; at < link.length; at++) expect(codeOf(changed(at))).toBe('corrupt');
});

test('a sound link of a later version is newer', () => {
  expect(parseLink(linkAround('anything', 3)).problem).toEqual({ code: 'newer', version: 3 });
});

test.each(['', 'Liga dos Campeões', 'https://example.org/#/league', '#/view/hello'])(
  '%j is not a link',
  (text) => {
    expect(codeOf(text)).toBe('not-a-link');
  },
);

test('refuses a link that is, or unpacks to, too much', () => {
  expect(codeOf(link.padEnd(500_001, 'a'))).toBe('too-large');
  expect(codeOf(makeLink(createLeague('', '', Array(LIMITS.clubs + 1).fill('A'))))).toBe('too-large');
  expect(codeOf(makeLink(createLeague('', 'a'.repeat(LIMITS.nameLength + 1), [])))).toBe('too-large');
  const adjustments = Array(4_000).fill({ ...FULL_LEAGUE.adjustments[0], reason: 'a'.repeat(100) });
  expect(codeOf(makeLink({ ...FULL_LEAGUE, adjustments }))).toBe('too-large');
});

test('any body under a right checksum gives a league or a problem', () => {
  const body = link.slice(12);
  const noise = fc.string({ unit: fc.constantFrom(...DIGITS), maxLength: 300, size: 'max' });
  fc.assert(
    fc.property(fc.nat(body.length), noise, (kept, rest) => {
      // A body that counts several leagues is a newer Salão's.
      expect([undefined, 'corrupt', 'too-large', 'newer']).toContain(
        codeOf(linkAround(body.slice(0, kept) + rest)),
      );
    }),
    { numRuns: 600 },
  );
});

test('any text gives a problem', () => {
  fc.assert(
    fc.property(fc.constantFrom('', 'L1', '#/view/L1'), fc.string({ unit: 'binary' }), (start, rest) => {
      expect(['not-a-link', 'cut-short', 'corrupt']).toContain(codeOf(start + rest));
    }),
  );
});
