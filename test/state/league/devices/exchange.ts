// Exporting and opening, with the checks that nothing is lost, doubled or brought back.
import { expect } from 'vitest';
import { timesPlayed } from '../../../../src/core/league/history/history';
import { isDecided } from '../../../../src/core/league/league';
import { computeTable } from '../../../../src/core/league/table';
import { makeBackup, parseBackup } from '../../../../src/formats/stored/backup';
import { createBackup } from '../../../../src/state/backup';
import { leaguesOf } from '../../../../src/state/league/leagues';
import { inspectBackup } from '../../../../src/state/restore';
import { opening, SENT_AS } from '../secretary';
import { contentOf, entriesOf, identities, resultOf } from './league-content';
import { note, set } from './secretaries';

export const WITH_STAMPS = ['file', 'link', 'log', 'backup'];

export function createExchange({ played, pick }, story) {
  const exports = [];

  async function exported(who, way) {
    const source =
      way === 'backup' ? makeBackup(await createBackup(who.app)) : await SENT_AS[way](who.own.league);
    if (way !== 'link' && way !== 'backup') who.own.noteDownload();
    story.push(`${who.label} exports ${way} #${exports.length}`);
    return {
      way,
      source,
      number: exports.length,
      entries: entriesOf(who.own.league),
      known: new Map(who.known),
      undone: new Set(who.undone),
    };
  }

  /** Imports as the preview comes, and gives the entries that the user was asked about. */
  async function accept(who, { way, source }) {
    const restoring = way === 'backup' && (await inspectBackup(who.app, parseBackup(source).value));
    const session = restoring || opening(who, source, { place: 'league' });
    const review = restoring ? restoring.parts[0].review : session.review;
    const { isNew, table } = review.reconciled.value;
    // Only a table of zeros may offer another league: the next season.
    expect(isNew && table?.verdict !== 'zeros', 'a second league').toBe(false);
    if (isNew) return { asked: new Set(), isSkipped: true };
    if (!restoring)
      set(session.naming.answers, new Map(session.naming.questions.value.map(({ name }) => [name, 'skip'])));
    const { differences, mine, theirs } = review.reconciled.value;
    const conflicts = differences.filter(({ verdict }) => verdict === 'conflict');
    for (const conflict of conflicts) review.choose([conflict], pick(['mine', 'theirs']));
    // Asked whose opened table is right, people choose the one that does not count matches twice.
    const playedWith = (totals, choice) =>
      review.choose([totals], choice) || timesPlayed(review.reconciled.value.league);
    for (const totals of conflicts.filter(({ key }) => key === 'opening'))
      review.choose([totals], playedWith(totals, 'mine') < playedWith(totals, 'theirs') ? 'mine' : 'theirs');
    if (review.obstacle() === 'doubt') review.earlier.value = 'in-opening';
    story.push(
      `  ${differences.map((difference) => `${difference.key}=${difference.verdict}/${review.choiceOn(difference)}`).join(' ')}`,
    );
    expect(await (restoring ? restoring.restore() : session.submit())).toBeTruthy();
    const entriesIn = (league, fact) =>
      fact?.rulings?.map(({ reason }) => reason) ??
      (fact?.match?.score ? [resultOf(league, fact.match)] : []);
    const changes = conflicts.flatMap((conflict) => conflict.changes);
    return {
      asked: new Set(
        changes.flatMap((change) => [...entriesIn(mine, change.mine), ...entriesIn(theirs, change.theirs)]),
      ),
      conflicts: conflicts.length,
    };
  }

  function expectCountedOnce({ own: { league }, app }) {
    const names = identities(league);
    for (const match of league.matches.filter(isDecided))
      played.add(`${match.round} ${[names.get(match.home), names.get(match.away)].sort()}`);
    const places = league.matches.flatMap(({ round, home, away }) => [
      `${round} ${home}`,
      `${round} ${away}`,
    ]);
    expect(new Set(places).size, 'a club plays once a round').toBe(places.length);
    const results = league.matches
      .filter(({ status }) => status === 'played')
      .map((match) => resultOf(league, match));
    expect(new Set(results).size, 'a result is listed once').toBe(results.length);
    const onThePitch = { ...league, clubs: league.clubs.map((club) => ({ ...club, withdrawal: null })) };
    for (const row of computeTable(onThePitch).rows)
      expect(row.played, `matches of ${row.name}`).toBeLessThanOrEqual(
        [...played].filter((meeting) => meeting.includes(names.get(row.club))).length,
      );
    expect(leaguesOf(app).kept.value).toHaveLength(1);
  }

  async function open(who, sent) {
    story.push(`${who.label} opens ${sent.way} #${sent.number}`);
    const before = entriesOf(who.own.league);
    const { asked, conflicts, isSkipped } = await accept(who, sent);
    if (isSkipped) return 0;
    const after = entriesOf(who.own.league);
    const hasStamps = WITH_STAMPS.includes(sent.way);
    const countOf = (side, entry) => side.known.get(entry) ?? 0;
    for (const entry of new Set([...before, ...after, ...sent.entries])) {
      if (asked.has(entry)) continue;
      const [here, there] = [countOf(who, entry), hasStamps ? countOf(sent, entry) : 0];
      if (before.has(entry) && there <= here) expect(after, `${entry} is lost`).toContain(entry);
      if (hasStamps && sent.entries.has(entry) && here === 0)
        expect(after, `${entry} does not arrive`).toContain(entry);
      const wasTakenBack = !before.has(entry) && here > 0 && !who.undone.has(entry);
      if (wasTakenBack && there <= here) expect(after, `${entry} is back`).not.toContain(entry);
    }
    if (hasStamps)
      for (const [entry, count] of sent.known) who.known.set(entry, Math.max(count, countOf(who, entry)));
    if (hasStamps) for (const entry of sent.undone) who.undone.add(entry);
    note(who, [...before, ...who.known.keys()], after);
    expectCountedOnce(who);

    const once = contentOf(who.own.league);
    expect((await accept(who, sent)).conflicts ?? 0, 'conflicts the second time').toBe(0);
    expect(contentOf(who.own.league), 'opened twice').toEqual(once);
    who.lastWas = 'import';
    return conflicts;
  }

  return { exports, exported, open, expectCountedOnce };
}
