// Three secretaries with wrong clocks edit one league, export it in every format, and open each other's exports in any
// order, accepting the defaults. Every score and ruling that is entered is unique, so each can be followed by its value.
import { expect, test } from 'vitest';
import { addRuling, removeAdjustment } from '../../../src/core/league/adjustments';
import { addClub, clubIdentity, removeClub, renameClub } from '../../../src/core/league/clubs';
import { generateFixtures } from '../../../src/core/league/fixtures';
import { orderByHand } from '../../../src/core/league/hand-order';
import { timesPlayed } from '../../../src/core/league/history';
import { createLeague, isDecided } from '../../../src/core/league/league';
import { reconcile } from '../../../src/core/league/reconcile/reconcile';
import { freeClubs } from '../../../src/core/league/rounds';
import { computeTable } from '../../../src/core/league/table';
import { reinstateClub, withdrawClub } from '../../../src/core/league/withdrawal';
import { makeBackup, parseBackup } from '../../../src/formats/stored/backup';
import { createBackup } from '../../../src/state/backup';
import { leaguesOf } from '../../../src/state/league/leagues';
import { createMatchEntry } from '../../../src/state/league/match-entry';
import { createRoundEntry } from '../../../src/state/league/round-typing';
import { inspectBackup } from '../../../src/state/restore';
import { tableImport } from '../../core/league/build';
import { seededRandom } from '../../generated-season';
import { createDevice, memoryStorage } from '../device';
import { opening, SENT_AS, secretaryOf } from './secretary';

const SEQUENCES = Number(process.env.SEQUENCES ?? 250);
const FIRST = Number(process.env.FIRST_SEQUENCE ?? 1);
const STEPS = 18;
const WITH_STAMPS = ['file', 'link', 'log', 'backup'];
const CLUBS = ['Foz', 'Ponte', 'Eiras', 'Lagoa'];

function set(signal, value) {
  signal.value = value;
}

const agree = async () => 'more-legs';

function identities({ clubs }) {
  return new Map(clubs.map((club) => [club.id, clubIdentity(club)]));
}

/** A result, whichever club is at home. */
function resultOf(league, { home, away, score }) {
  const names = identities(league);
  return [`${names.get(home)} ${score[0]}`, `${names.get(away)} ${score[1]}`].sort().join(' - ');
}

function entriesOf(league) {
  return new Set([
    ...league.matches.filter(({ status }) => status === 'played').map((match) => resultOf(league, match)),
    ...league.adjustments.filter(({ origin }) => origin === 'ruling').map(({ reason }) => reason),
  ]);
}

/** All that a league says, whatever numbers its clubs have here. */
function contentOf(league) {
  const nameOf = (id) => league.clubs.find((club) => club.id === id)?.name;
  const { name, rules, zones } = league;
  return {
    settings: {
      name,
      rules,
      zones,
      ourClub: nameOf(league.ourClub),
      settledTies: league.settledTies?.map(({ clubs }) => clubs.map(nameOf)),
    },
    clubs: league.clubs
      .map(({ name, withdrawal: left }) =>
        JSON.stringify([name, left?.matches, left?.fromRound, left?.unlisted]),
      )
      .sort(),
    matches: league.matches
      .map(
        (match) =>
          `${match.round} ${nameOf(match.home)} ${nameOf(match.away)} ${match.status} ${match.score} ${match.date}`,
      )
      .sort(),
    rulings: league.adjustments
      .map(({ club, points, reason }) => `${nameOf(club)} ${points} ${reason}`)
      .sort(),
    table: computeTable(league)
      .rows.map((row) => `${row.name} ${row.played} ${row.goalsFor}-${row.goalsAgainst} ${row.points}`)
      .sort(),
  };
}

async function runSequence(seed, story) {
  const random = seededRandom(seed * 7919);
  const pick = (items) => items[Math.floor(random() * items.length)];
  let serial = 0;
  const newScore = () => [Math.floor(++serial / 9), (serial % 9) + 1];

  const drawn = generateFixtures(createLeague('league', 'Liga', CLUBS), { legs: 2, start: null, time: null });
  const history = drawn.matches
    .filter(({ round }) => round <= 2)
    .map((match) => ({ ...match, status: 'played', score: newScore() }));
  const start = [
    drawn,
    { ...drawn, matches: [] },
    reconcile(tableImport({ ...drawn, matches: history }), drawn, { id: '' }).league,
  ][seed % 3];
  /** Each meeting that anybody ever gave a result. */
  const played = new Set(
    start.opening
      ? history.map(
          ({ round, home, away }) => `${round} ${[home, away].map((id) => CLUBS[id].toLowerCase()).sort()}`,
        )
      : [],
  );

  const people = [];
  for (const year of [2026, 2001, 2090]) {
    const device = createDevice(memoryStorage(), seed * 31 + year);
    device.time = new Date(year, 5, 1);
    // By entry, how often this device knows it to have been made or taken back: an odd count means that it stands.
    people.push({
      ...(await secretaryOf(start, device)),
      known: new Map(),
      undone: new Set(),
      label: 'ABC'[people.length],
    });
  }
  const note = (who, before, after) => {
    for (const entry of new Set([...before, ...after]))
      if (((who.known.get(entry) ?? 0) % 2 === 1) !== after.has(entry))
        who.known.set(entry, (who.known.get(entry) ?? 0) + 1);
  };

  const onMatch =
    (edit) =>
    async ({ own }) => {
      const match = pick(own.league.matches);
      if (!match) return;
      const entry = createRoundEntry(own, match.round);
      const row = entry.rows.value.find(({ saved }) => saved === match);
      await edit(createMatchEntry(own, row, entry.isInOpening()), match);
    };
  const saving = (edit) => onMatch((entry, match) => edit(entry, match) !== false && entry.save(agree));
  const onClub =
    (edit) =>
    ({ own }) =>
      own.change((league) => edit(league, pick(league.clubs).id));
  const enterRound = async ({ own }) => {
    const round = (own.league.opening?.round ?? 0) + 1 + Math.floor(random() * 3);
    const entry = createRoundEntry(own, round);
    const free = freeClubs(own.league, entry.rows.value).sort(() => random() - 0.5);
    const hasMet = own.league.matches.some(({ home, away }) => home === free[0] && away === free[1]);
    if (free.length > 1 && !hasMet) entry.type(free[0], free[1], newScore().map(String));
    for (const row of entry.rows.value.filter(({ saved }) => saved && !isDecided(saved) && random() < 0.8))
      entry.type(row.home, row.away, newScore().map(String));
    await entry.save(agree);
  };
  const edits = {
    enterRound,
    enterAnother: enterRound,
    enterMore: enterRound,
    async listEarlier({ own }) {
      const { round, home, away, score } = pick(history);
      if (
        !start.opening ||
        ![home, away].every((id) =>
          own.league.clubs.some((club) => club.id === id && clubIdentity(club) === CLUBS[id].toLowerCase()),
        )
      )
        return;
      if (
        own.league.matches.some(
          (match) => match.round === round && match.score && [home, away].includes(match.home),
        )
      )
        return;
      const entry = createRoundEntry(own, round);
      entry.earlier.value = 'in-opening';
      entry.type(home, away, score.map(String));
      if ((await entry.save(agree)) !== 'saved') entry.discard();
    },
    correct: saving((entry, { score }) => Boolean(score) && entry.type(newScore().map(String))),
    clear: saving((entry) => entry.choose('normal') || entry.type(['', ''])),
    postpone: saving((entry, match) => !isDecided(match) && entry.choose('postponed')),
    redate: saving((entry) => set(entry.date, `2026-12-${10 + (++serial % 20)}`)),
    swap: saving((entry) => entry.swap()),
    remove: onMatch((entry) => entry.remove()),
    rule: onClub((league, club) => addRuling(league, club, -++serial, `ruling ${serial}`)),
    lift: ({ own }) =>
      own.change((league) =>
        league.adjustments.length > 0 ? removeAdjustment(league, pick(league.adjustments)) : league,
      ),
    withdraw: ({ own }) =>
      own.attempt((league) =>
        withdrawClub(league, pick(league.clubs).id, { matches: pick(['void', 'awarded']), fromRound: 1 }),
      ),
    reinstate: onClub(reinstateClub),
    rename: onClub((league, club) => renameClub(league, club, `Clube ${++serial}`)),
    addClub: onClub((league) => addClub(league, pick(['Serra', 'Cais']))),
    removeClub: onClub((league, club) =>
      league.clubs.length > 3 && random() < 0.5 ? removeClub(league, club) : league,
    ),
    setRule: onClub((league) => ({
      ...league,
      rules: { ...league.rules, ...pick([{ forfeitGoals: pick([3, 5, 7]) }, { criteria: ['wins'] }]) },
    })),
    setOurs: onClub((league, ourClub) => ({
      ...league,
      ourClub,
      zones: { ...league.zones, promoted: pick([0, 1, 2]) },
    })),
    order: onClub((league, club) => orderByHand(league, [...new Set([club, pick(league.clubs).id])])),
    async undo(who) {
      const before = entriesOf(who.own.league);
      if (who.lastWas !== 'edit' || (await who.own.undo()) !== 'undone') return;
      for (const entry of before) if (!entriesOf(who.own.league).has(entry)) who.undone.add(entry);
    },
  };

  async function exported(who, way) {
    const source =
      way === 'backup' ? makeBackup(await createBackup(who.app)) : await SENT_AS[way](who.own.league);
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
    if (!restoring) set(session.answers, new Map(session.questions.value.map(({ name }) => [name, 'skip'])));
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

  const exports = [];
  for (let step = 0; step < STEPS; step++) {
    const [who, roll] = [pick(people), random()];
    if (roll < 0.5) {
      const [name, edit] = pick(Object.entries(edits));
      const [before, { changedAt }] = [entriesOf(who.own.league), who.own.league];
      await edit(who);
      story.push(
        `${who.label} ${name}: ${JSON.stringify(contentOf(who.own.league).matches.filter((match) => !match.endsWith('scheduled null null')))}`,
      );
      if (who.own.league.changedAt !== changedAt) who.lastWas = name === 'undo' ? 'undo' : 'edit';
      // Results that went with their club may come back if the club does.
      if (name === 'removeClub')
        for (const entry of before) if (!entriesOf(who.own.league).has(entry)) who.undone.add(entry);
      note(who, before, entriesOf(who.own.league));
      expectCountedOnce(who);
    } else if (roll < 0.7 || exports.length === 0) {
      const sent = await exported(who, pick([...Object.keys(SENT_AS), 'backup']));
      if (sent.source) exports.push(sent);
    } else await open(who, pick(exports));
  }

  const [a, b, c] = people;
  for (const [from, to] of [
    [b, a],
    [c, a],
  ])
    await open(to, await exported(from, pick(WITH_STAMPS)));
  for (const to of [b, c]) {
    expect(await open(to, await exported(a, pick(WITH_STAMPS))), 'conflicts that were already answered').toBe(
      0,
    );
    expect(contentOf(to.own.league), 'after a full exchange').toEqual(contentOf(a.own.league));
  }
}

test(`nothing is lost, doubled or undone in ${SEQUENCES} sequences`, { timeout: 600_000 }, async () => {
  const failures = [];
  for (let seed = FIRST; seed < FIRST + SEQUENCES; seed++) {
    const story = [];
    await runSequence(seed, story).catch((error) => failures.push({ seed, error, story }));
  }
  const [shortest] = failures.sort((x, y) => x.story.length - y.story.length);
  if (shortest)
    console.log(
      `Sequence ${shortest.seed}:\n${shortest.story.join('\n')}`,
      shortest.error.message,
      shortest.error.actual,
      shortest.error.expected,
    );
  expect(failures.map(({ seed, error }) => `${seed}: ${error.message.slice(0, 90)}`)).toEqual([]);
});
