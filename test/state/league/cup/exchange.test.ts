import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../../src/core/language';
import { addClub } from '../../../../src/core/league/clubs';
import { bracketOf } from '../../../../src/core/league/cup/bracket';
import { drawTie } from '../../../../src/core/league/cup/draw';
import { enterOutcome } from '../../../../src/core/league/cup/entry';
import { scheduleLeg, withCupFixtures } from '../../../../src/core/league/cup/fixtures';
import { laterChanges } from '../../../../src/core/league/cup/later-changes';
import { changesBetween } from '../../../../src/core/league/history/fact-changes';
import { historyOf } from '../../../../src/core/league/history/history';
import { isDecided } from '../../../../src/core/league/league';
import { writeLog } from '../../../../src/formats/log/write';
import { readText } from '../../../../src/formats/results/read';
import { makeBackup, parseBackup } from '../../../../src/formats/stored/backup';
import { createBackup } from '../../../../src/state/backup';
import { keepLeague } from '../../../../src/state/league/keeping';
import { leaguesOf } from '../../../../src/state/league/leagues';
import { inspectBackup } from '../../../../src/state/restore';
import { tableImport } from '../../../core/league/build';
import {
  cupOf,
  idOf,
  nextStep,
  play,
  playedOut,
  randomCup,
  randomResult,
  stagesOf,
} from '../../../core/league/cup/build';
import { fixture } from '../../../fixture';
import { seededRandom } from '../../../generated-season';
import { parseLeagueFile, parseLink } from '../../../one-league';
import { createDevice, memoryStorage } from '../../device';
import { opening, SENT_AS, secretaryOf, send } from '../secretary';

const readLog = async (text) => (await readText(text, { today: '2026-12-13', knownClubs: [] })).value;
const twoSecretaries = (cup, seed = 0) =>
  Promise.all([1, 2].map((who) => secretaryOf(cup, createDevice(memoryStorage(), 10 * seed + who))));

test('any cup, at any point, comes whole through a file, a link and a log', async () => {
  for (let seed = 1; seed <= 25; seed++) {
    const played = playedOut(randomCup(seed), seededRandom(seed), 2 * seed);
    const cup = { ...played, history: historyOf(played) };
    for (const way of ['file', 'link', 'log', 'log without its code']) {
      const { league, skipped = [] } = await SENT_AS[way](cup);
      expect([seed, way, changesBetween(cup, league), skipped]).toEqual([seed, way, [], []]);
      if (way !== 'log without its code') expect(league.history.stamps).toEqual(cup.history.stamps);
    }
  }
});

test('a backup restores it', async () => {
  const { app, own } = await secretaryOf(playedOut(randomCup(3), seededRandom(3)));
  const fresh = createDevice().openTab();
  await (await inspectBackup(fresh, parseBackup(makeBackup(await createBackup(app))).value)).restore();
  expect(leaguesOf(fresh).kept.value[0].league).toEqual(own.league);
});

test('the tournament that this version wrote opens the same from its file, link and logs', async () => {
  const cup = parseLeagueFile(fixture('v2/cup.liga')).value;
  expect(stagesOf(cup)).toEqual(JSON.parse(fixture('v2/cup-stages.json')));
  expect(parseLink(fixture('v2/cup-link.txt', 'utf8')).value).toEqual(cup);
  for (const language of LANGUAGES) {
    const { league, skipped } = await readLog(fixture(`v2/cup-log-${language}.txt`, 'utf8'));
    expect([changesBetween(cup, league), league.history.stamps, skipped]).toEqual([
      [],
      cup.history.stamps,
      [],
    ]);
  }
});

test('a result typed into a log by hand, under its round, moves its winner on', async () => {
  const log = writeLog(play(cupOf(4), 'A 1-0 B'), 'pt-PT');
  expect(log).toContain('Eliminatória 1: Meias-finais\nA 1-0 B\n');
  const { league } = await readLog(log.replace('A 1-0 B', 'A 1-0 B\nC 2-2 D (3-4 g.p.)'));
  expect(stagesOf(league)[1]).toEqual(['A v D']);
});

test('two devices that enter different ties, and times of different places, merge without a question', async () => {
  const [ana, rui] = await twoSecretaries(cupOf(8));
  const plan = (tie, time) => (cup) =>
    scheduleLeg(cup, bracketOf(cup).stages[1].ties[tie].legs[0], { date: null, time, ground: null });
  await ana.own.change((cup) => plan(0, '15:00')(play(cup, ['A 1-1 B', { penalties: [2, 4] }])));
  await rui.own.change((cup) => plan(1, '16:00')(play(cup, 'C 2-0 D')));
  expect([(await send(ana, rui, 'link')).conflicts, (await send(rui, ana, 'log')).conflicts]).toEqual([0, 0]);
  for (const { own } of [ana, rui]) {
    expect(stagesOf(own.league)[1][0]).toBe('B v C');
    expect(bracketOf(own.league).stages[1].ties.map(({ legs }) => legs[0].time)).toEqual(['15:00', '16:00']);
  }
});

test('so do the two legs of one tie', async () => {
  const [ana, rui] = await twoSecretaries(cupOf(4, { twoLegs: { 0: true } }));
  await ana.own.change((cup) => play(cup, 'A 1-0 B'));
  await rui.own.change((cup) =>
    enterOutcome(cup, { round: 102, home: 1, away: 0 }, { status: 'played', score: [2, 0] }),
  );
  expect([(await send(rui, ana)).conflicts, stagesOf(ana.own.league)[1]]).toEqual([0, ['B v winner2']]);
});

test('so do two halves of one fresh draw, each with its own latecomer', async () => {
  const [ana, rui] = await twoSecretaries(cupOf(4, { isDrawnAfresh: true }));
  await ana.own.change((cup) => drawTie(addClub(cup, 'E'), 0, 0, 4));
  await rui.own.change((cup) => drawTie(addClub(cup, 'F'), 0, 1, 4));
  expect((await send(rui, ana)).conflicts).toBe(0);
  expect([stagesOf(ana.own.league)[0], idOf(ana.own.league, 'F')]).toEqual([['A v E', 'B v F'], 5]);
});

test('a table never goes into a cup of the same clubs, and a shoot-out goes to the cup', async () => {
  const cup = cupOf(4);
  const { cup: _cup, ...plain } = { ...cup, id: 'league' };
  const who = await secretaryOf(plain);
  const [leagueKey, cupKey] = [who.key, await keepLeague(who.app, cup)];
  leaguesOf(who.app).select(cupKey);
  const { targets } = opening(who, tableImport(plain), { place: 'league' });
  expect(targets.value.map(({ key }) => key)).toEqual([leagueKey]);
  leaguesOf(who.app).select(leagueKey);
  const pasted = await readText('A 1-1 B (4-3 g.p.)', { today: '2026-12-13', knownClubs: ['A', 'B'] });
  expect(opening(who, pasted.value).target.value.key).toBe(cupKey);
});

test('a shoot-out adds to a level score, and two different ones conflict', async () => {
  const [ana, rui] = await twoSecretaries(cupOf(4));
  await ana.own.change((cup) => play(cup, 'A 1-1 B', ['C 0-0 D', { penalties: [1, 3] }]));
  await rui.own.change((cup) =>
    play(cup, ['B 1-1 A', { penalties: [5, 4] }], ['C 0-0 D', { penalties: [3, 1] }]),
  );
  const { differences } = opening(ana, await SENT_AS.file(rui.own.league)).review.reconciled.value;
  const outcomes = differences.filter(({ key }) => key.startsWith('outcome'));
  expect(outcomes.map(({ verdict }) => verdict)).toEqual(['take', 'conflict']);
});

test('a correction that arrives says what it changes later, and loses nothing', async () => {
  const [ana, rui] = await twoSecretaries(play(cupOf(4), 'A 1-0 B', 'C 1-0 D'));
  await ana.own.change((cup) => play(cup, 'A 2-0 C'));
  await rui.own.change((cup) => play(cup, 'A 0-1 B'));
  const { mine, league } = opening(ana, await SENT_AS.link(rui.own.league)).review.reconciled.value;
  expect(laterChanges(mine, league).map(({ kind }) => kind)).toEqual(['replaced', 'set-aside', 'champion']);
  expect(league.matches).toHaveLength(3);
});

test('two devices that play on, correct and exchange in any order end with one cup', async () => {
  for (let seed = 1; seed <= 25; seed++) {
    const random = seededRandom(seed * 31);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const both = await twoSecretaries(playedOut(randomCup(seed), random, seed), seed);
    const correct = (cup) => {
      const match = pick(withCupFixtures(cup).matches);
      return match ? randomResult(cup, match, random) : cup;
    };
    for (let step = 0; step < 14; step++) {
      const [who, other] = pick([both, both.toReversed()]);
      if (random() < 0.7) await who.own.change(pick([(cup) => nextStep(cup, random), correct]));
      else {
        const before = other.own.league.matches.filter(isDecided).length;
        const { conflicts } = await send(who, other, pick(['file', 'link', 'log']), pick(['mine', 'theirs']));
        if (conflicts === 0 && other.own.league.cup.draw.lines)
          expect(other.own.league.matches.filter(isDecided).length).toBeGreaterThanOrEqual(before);
      }
    }
    await send(both[0], both[1], 'file', 'theirs');
    expect((await send(both[1], both[0], 'file')).conflicts).toBe(0);
    const [first, second] = both.map(({ own }) => own.league);
    expect([seed, changesBetween(first, second)]).toEqual([seed, []]);
    expect(stagesOf(first).map((ties) => ties.toSorted())).toEqual(
      stagesOf(second).map((ties) => ties.toSorted()),
    );
  }
});
