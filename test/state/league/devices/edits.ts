import { expect } from 'vitest';
import { addRuling, removeAdjustment } from '../../../../src/core/league/adjustments';
import { addClub, removeClub, renameClub } from '../../../../src/core/league/clubs';
import { changesBetween } from '../../../../src/core/league/history/fact-changes';
import { isDecided, meetingKey } from '../../../../src/core/league/league';
import { clubIdentity } from '../../../../src/core/league/names/club-identity';
import { freeClubs } from '../../../../src/core/league/rounds';
import { orderByHand } from '../../../../src/core/league/ties/hand-order';
import { reinstateClub, withdrawClub } from '../../../../src/core/league/withdrawal';
import { createMatchEntry } from '../../../../src/state/league/entry/match-entry';
import { createRoundEntry } from '../../../../src/state/league/entry/round-typing';
import { entriesOf } from './league-content';
import { CLUBS, set } from './secretaries';

const answering = (isCounted) => ({
  extra: async () => 'more-legs',
  counted: async (results) => new Map(results.map((result) => [meetingKey(result), isCounted])),
});
const agree = answering(false);

export function createEdits({ start, history, random, pick, nextSerial, newScore }) {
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
  return {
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
      if ((await entry.save(answering(true))) !== 'saved') entry.discard();
    },
    correct: saving((entry, { score }) => Boolean(score) && entry.type(newScore().map(String))),
    clear: saving((entry) => entry.choose('normal') || entry.type(['', ''])),
    postpone: saving((entry, match) => !isDecided(match) && entry.choose('postponed')),
    redate: saving((entry) => set(entry.date, `2026-12-${10 + (nextSerial() % 20)}`)),
    swap: saving((entry) => entry.swap()),
    remove: onMatch((entry) => entry.remove()),
    rule: onClub((league, club) => {
      const serial = nextSerial();
      return addRuling(league, club, -serial, `ruling ${serial}`);
    }),
    lift: ({ own }) =>
      own.change((league) =>
        league.adjustments.length > 0 ? removeAdjustment(league, pick(league.adjustments)) : league,
      ),
    withdraw: ({ own }) =>
      own.attempt((league) =>
        withdrawClub(league, pick(league.clubs).id, { matches: pick(['void', 'awarded']), fromRound: 1 }),
      ),
    reinstate: onClub(reinstateClub),
    rename: onClub((league, club) => renameClub(league, club, `Clube ${nextSerial()}`)),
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
      expect(changesBetween(who.earlier, who.own.league), 'left by an undo').toEqual([]);
      for (const entry of before) if (!entriesOf(who.own.league).has(entry)) who.undone.add(entry);
    },
  };
}
