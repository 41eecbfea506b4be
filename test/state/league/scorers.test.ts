import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/core/language';
import { entryRows } from '../../../src/core/league/entry/round-entry';
import { changesBetween } from '../../../src/core/league/history/fact-changes';
import { putMatches } from '../../../src/core/league/matches';
import { pairingKey } from '../../../src/core/league/pairings';
import { ageOf } from '../../../src/core/league/reconcile/age';
import { asMembersSee } from '../../../src/core/league/scorers/as-members-see';
import { countedScorers, goalsIn } from '../../../src/core/league/scorers/counted';
import {
  matchesToReview,
  renamePlayer,
  topScorers,
  withScorersSetting,
} from '../../../src/core/league/scorers/players';
import { withScorers } from '../../../src/core/league/scorers/sides';
import { writeLog } from '../../../src/formats/log/write';
import { readText } from '../../../src/formats/results/read';
import { createMatchEntry } from '../../../src/state/league/entry/match-entry';
import { createScorersEntry } from '../../../src/state/league/entry/scorers-entry';
import { leagueOf } from '../../core/league/build';
import { makeLink, parseLink } from '../../one-league';
import { opening, SENT_AS, secretaryOf, send } from './secretary';

const LEAGUE = leagueOf('ABCD', ['1: A 3-1 B', '1: C 2-2 D', '2: B 1-2 C', '2: D 0-4 A']);

const top = (league, club) =>
  topScorers(league, club).map(({ place, name, goals }) => `${place} ${name} ${goals}`);
const namesIn = ({ matches }) =>
  matches.flatMap(({ scorers = [] }) => scorers.map(({ name }) => name)).sort();

function write({ own }, index, club, text) {
  const entry = createScorersEntry(own, own.league.matches[index]);
  entry.sides.find((side) => side.club === club).typed.value = text;
  return entry.save();
}

function editMatch({ own }, index, edit) {
  const match = own.league.matches[index];
  const row = entryRows(own.league, [], match.round).find((other) => pairingKey(other) === pairingKey(match));
  const entry = createMatchEntry(own, row, false);
  edit(entry);
  return entry.save(async () => true);
}

async function withRuiAndNuno() {
  const ana = await secretaryOf(LEAGUE);
  await write(ana, 0, 0, 'rui 2, Nuno');
  return ana;
}

test('names used before are there to tap, up to the score', async () => {
  const ana = await withRuiAndNuno();
  const entry = createScorersEntry(ana.own, ana.own.league.matches[3]);
  const [side] = entry.sides;
  const [rui, nuno, ownGoal] = side.players.value;
  expect([entry.sides.length, side.players.value]).toEqual([
    1,
    [{ name: 'Rui' }, { name: 'Nuno' }, { name: '', own: true }],
  ]);
  for (const player of [nuno, nuno, ownGoal, nuno, rui]) side.addGoal(player);
  expect([side.left.value, side.isRefused.value]).toEqual([0, true]);
  side.typed.value = 'Tó';
  expect(await entry.save()).toBe(false);
  side.removeGoal(nuno);
  expect(await entry.save()).toBe(true);
  expect(top(ana.own.league)).toEqual(['1 Nuno 3', '2 Rui 2', '3 Tó 1']);
});

test('two spellings become one player, in that club alone', async () => {
  const ana = await withRuiAndNuno();
  await write(ana, 3, 0, 'Rui Silva 2, RUI');
  await write(ana, 0, 1, 'Rui');
  expect(top(ana.own.league, 0)).toEqual(['1 Rui 3', '2 Rui Silva 2', '3 Nuno 1']);
  const merged = renamePlayer(ana.own.league, 0, 'Rui', 'Rui Silva');
  expect(top(merged)).toEqual(['1 Rui Silva 5', '2 Nuno 1', '2 Rui 1']);
  expect(merged.matches[3].scorers).toEqual([{ club: 0, name: 'Rui Silva', goals: 3 }]);
});

test.each([
  ['lowered', (entry) => entry.type(['2', '1'])],
  ['cleared', (entry) => entry.type(['', ''])],
  ['awarded', (entry) => entry.choose('for-home')],
])('scorers of a score that is %s stop counting, and count again if it is put back', async (_, edit) => {
  const ana = await withRuiAndNuno();
  await editMatch(ana, 0, edit);
  expect([top(ana.own.league), matchesToReview(ana.own.league).length]).toEqual([[], 1]);
  expect(await createScorersEntry(ana.own, ana.own.league.matches[0]).save()).toBe(false);
  await editMatch(ana, 0, (entry) => {
    entry.choose('normal');
    entry.type(['3', '1']);
  });
  expect(top(ana.own.league)).toEqual(['1 Rui 2', '2 Nuno 1']);
});

test('they stay with their club when the sides are swapped, and do not count in a void match', async () => {
  const ana = await withRuiAndNuno();
  await editMatch(ana, 0, (entry) => entry.swap());
  const { league } = ana.own;
  expect([league.matches[0].home, top(league, 0)]).toEqual([1, ['1 Rui 2', '2 Nuno 1']]);
  const clubs = league.clubs.with(1, { ...league.clubs[1], withdrawal: { matches: 'void', fromRound: 1 } });
  expect([top({ ...league, clubs }), matchesToReview({ ...league, clubs })]).toEqual([[], []]);
});

test('a club that is taken out of a match is warned about, and leaves no scorers in another’s match', async () => {
  const ana = await withRuiAndNuno();
  await write(ana, 1, 2, 'Zé');
  await editMatch(ana, 1, (entry) => entry.type(['', '']));
  await editMatch(ana, 0, (entry) => {
    entry.pick('home', 2);
    expect(entry.losingScorers.value).toEqual([0]);
  });
  expect(namesIn(ana.own.league)).toEqual([]);
});

test('a sheet left open does not pass a score that was lowered since', async () => {
  const ana = await secretaryOf(LEAGUE);
  const entry = createScorersEntry(ana.own, ana.own.league.matches[0]);
  entry.sides[0].typed.value = 'Rui 3';
  await editMatch(ana, 0, (match) => match.type(['1', '1']));
  expect([await entry.save(), entry.problem.value]).toEqual([false, 'changed']);
});

test('a link has names only once the secretary says so, and then only those that are kept', async () => {
  const ana = await withRuiAndNuno();
  await write(ana, 0, 1, 'Zé');
  const linked = (league) => parseLink(makeLink(league)).value;
  const { league } = ana.own;
  expect(JSON.stringify([linked(league), asMembersSee(league)])).not.toMatch(/Rui|Nuno|Zé/);
  expect(ageOf(league, linked(league)).age).toBe('same');
  const shown = withScorersSetting(league, 'publishesScorers', true);
  expect(namesIn(linked(shown))).toEqual(['Nuno', 'Rui', 'Zé']);
  expect(namesIn(linked({ ...shown, ourClub: 1, onlyOurScorers: true }))).toEqual(['Zé']);
});

test('a device that took a link without names deletes none, and takes them from a file later', async () => {
  const [ana, rita] = [await withRuiAndNuno(), await secretaryOf(LEAGUE)];
  await editMatch(ana, 1, (entry) => entry.type(['5', '2']));
  await send(ana, rita, 'link');
  await write(rita, 0, 1, 'Zé');
  await send(rita, ana, 'log');
  expect(namesIn(ana.own.league)).toEqual(['Nuno', 'Rui', 'Zé']);
  await send(ana, rita, 'file');
  expect([namesIn(rita.own.league), rita.own.league.history.scorersSeen]).toEqual([
    ['Nuno', 'Rui', 'Zé'],
    undefined,
  ]);
});

test('undoing the merge that brought only names deletes them nowhere else', async () => {
  const [ana, rita] = [await withRuiAndNuno(), await secretaryOf(LEAGUE)];
  await editMatch(ana, 1, (entry) => entry.type(['5', '2']));
  await send(ana, rita, 'link');
  await send(ana, rita, 'file');
  await rita.own.undo();
  await send(rita, ana, 'file');
  expect([namesIn(rita.own.league), namesIn(ana.own.league)]).toEqual([[], ['Nuno', 'Rui']]);
});

test('a removal travels, and two lists for one side are a question that can keep both', async () => {
  const [ana, rita] = [await withRuiAndNuno(), await secretaryOf(LEAGUE)];
  await send(ana, rita);
  await rita.own.change((league) => putMatches(league, [withScorers(league.matches[0], [])]));
  await send(rita, ana);
  expect(namesIn(ana.own.league)).toEqual([]);
  await write(ana, 3, 0, 'Rui 2, Tó');
  await write(rita, 3, 0, 'Rui, Nuno');
  expect((await send(ana, rita, 'file', 'both')).conflicts).toBe(1);
  expect(top(rita.own.league)).toEqual(['1 Rui 2', '2 Nuno 1', '2 Tó 1']);
});

const someone = fc.nat(2);
const step = fc.oneof(
  fc.record({
    does: fc.constant('scorer'),
    by: someone,
    match: fc.nat(3),
    side: fc.constantFrom('home', 'away'),
  }),
  fc.record({
    does: fc.constant('score'),
    by: someone,
    match: fc.nat(3),
    goals: fc.tuple(fc.nat(3), fc.nat(3)),
  }),
  fc.record({ does: fc.constantFrom('swap', 'publish'), by: someone, match: fc.nat(3) }),
  {
    weight: 3,
    arbitrary: fc.record({
      does: fc.constant('send'),
      by: someone,
      to: fc.nat(1),
      way: fc.constantFrom('link', 'link', 'published', 'file', 'log'),
    }),
  },
);

test('among three devices, no merge deletes a name unasked, none exceeds a score, and all end alike', async () => {
  async function deliver(from, to, way) {
    const source = await (way === 'published'
      ? SENT_AS.file(asMembersSee(from.own.league))
      : SENT_AS[way](from.own.league));
    const session = opening(to, source);
    const conflicts = session.review.reconciled.value.differences.filter(
      ({ verdict }) => verdict === 'conflict',
    );
    session.review.choose(conflicts, 'theirs');
    const overruled = conflicts.flatMap(({ changes }) =>
      changes.flatMap(({ mine }) =>
        mine?.kind === 'scorers' ? mine.match.scorers.map(({ name }) => name) : [],
      ),
    );
    await session.submit();
    return overruled;
  }
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 20 }), async (steps) => {
      const devices = [await secretaryOf(LEAGUE), await secretaryOf(LEAGUE), await secretaryOf(LEAGUE)];
      const [written, overruled] = [[], []];
      for (const [turn, { does, by, match, side, goals, to, way }] of steps.entries()) {
        const device = devices[by];
        const { league } = device.own;
        if (does === 'send') {
          const receiver = devices[(by + 1 + to) % 3];
          const before = namesIn(receiver.own.league);
          overruled.push(...(await deliver(device, receiver, way)));
          expect([...namesIn(receiver.own.league), ...overruled]).toEqual(expect.arrayContaining(before));
        } else if (does === 'publish')
          await device.own.change((stored) =>
            withScorersSetting(stored, 'publishesScorers', !stored.publishesScorers),
          );
        else if (does !== 'scorer')
          await editMatch(device, match, (entry) => (goals ? entry.type(goals.map(String)) : entry.swap()));
        else if (league.matches[match].score[side === 'home' ? 0 : 1] > 0) {
          const name = `Jogador ${String.fromCharCode(65 + turn)}`;
          if (await write(device, match, league.matches[match][side], name)) written.push(name);
        }
        for (const { own } of devices)
          for (const held of own.league.matches)
            for (const [at, club] of [held.home, held.away].entries())
              expect(goalsIn(countedScorers(own.league, held, club))).toBeLessThanOrEqual(held.score[at]);
      }
      for (const [from, to] of [
        [1, 0],
        [2, 0],
        [0, 1],
        [0, 2],
      ])
        overruled.push(...(await deliver(devices[from], devices[to], 'file')));
      const [first, ...others] = devices.map(({ own }) => own.league);
      expect(others.flatMap((other) => changesBetween(first, other))).toEqual([]);
      expect([...namesIn(first), ...overruled]).toEqual(expect.arrayContaining(written));
    }),
    { numRuns: Number(process.env.SEQUENCES ?? 40) },
  );
});

test('any scorers come back from a league file, a link that has names, and a log in any language', async () => {
  const name = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 8 }),
    fc.constantFrom('', 'Rui (2)', 'autogolo', 'A; "B"', 'Zé 2', '(own goal)'),
  );
  const scorer = fc.record(
    { club: fc.nat(3), name, goals: fc.integer({ min: 1, max: 99 }), own: fc.constant(true) },
    { requiredKeys: ['club', 'name', 'goals'], noNullPrototype: true },
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(scorer, { maxLength: 8 }),
      fc.constantFrom(...LANGUAGES),
      async (scorers, language) => {
        const matches = LEAGUE.matches.map((match, index) => withScorers(match, scorers.slice(index)));
        const league = { ...LEAGUE, matches, publishesScorers: true };
        const { value: log } = await readText(writeLog(league, language), {
          today: '2026-12-13',
          knownClubs: [],
        });
        for (const read of [await SENT_AS.file(league), await SENT_AS.link(league), log])
          expect([read.league.matches, read.league.publishesScorers]).toEqual([matches, true]);
        expect([log.skipped, log.league.history !== undefined]).toEqual([[], true]);
      },
    ),
    { numRuns: 40 },
  );
});
