import type { Fact } from '../../../core/league/history/facts';
import { clubNames, type League, type Match, type SettledTie } from '../../../core/league/league';
import { facing } from '../../../core/league/outcomes';
import { type Difference, subjectOf } from '../../../core/league/reconcile/differences';
import type { Reconciled } from '../../../core/league/reconcile/reconcile';
import type { Mismatch } from '../../../core/league/reconcile/table/mismatches';
import type { Criterion } from '../../../core/league/rules';
import { scorersOf } from '../../../core/league/scorers/sides';
import { differencesText } from '../../../i18n/differences';
import { formatSigned } from '../../../i18n/figures';
import { importText } from '../../../i18n/import';
import { leagueText } from '../../../i18n/league';
import { notesText } from '../../../i18n/notes';
import { roundsText } from '../../../i18n/rounds';
import { afterScore, cupCode, roundName } from '../widgets/cup-code';
import { matchText, scoreOf, whenOf } from '../widgets/match-note';
import { listScorers } from '../widgets/scorers-text';

const MOST_MATCHES_NAMED = 3;

/** A difference in words: what it is about, and how each side has it. */
export interface DifferenceText {
  readonly subject: string;
  readonly mine: string;
  readonly theirs: string;
}

function outcomeText(match: Match): string {
  const lots = match.score && match.lots && differencesText().lots[match.lots];
  return [match.score && scoreOf(match), afterScore(match), lots, roundsText().status[match.status]]
    .filter(Boolean)
    .join(' · ');
}

function settingText(league: League, path: readonly string[]): string {
  const t = differencesText();
  const inCup = path[0] === 'cup' && cupCode()?.cupSettingText(league, path.slice(1));
  if (inCup) return inCup;
  const value = path.reduce<unknown>((group, name) => Object(group)[name], league);
  const [name] = path.slice(-1);
  const items = [value ?? []].flat().map((item: unknown) => {
    if (name === 'ourClub' || name === 'handOrder') return clubNames(league)(Number(item));
    if (name === 'settledTies') return (item as SettledTie).clubs.map(clubNames(league)).join(' > ');
    if (name === 'criteria') return notesText().ties.criterion[item as Criterion];
    return Object(t.value)[String(item)] ?? String(item);
  });
  return items.join(', ') || t.none.setting;
}

/** How one side has what `subject` is about. A match is always read from the subject's home club. */
function sideText(league: League, facts: readonly Fact[], subject: Fact): string {
  const t = differencesText();
  if (subject.kind === 'setting') return settingText(league, subject.path);
  if (subject.kind === 'opening') return league.opening ? t.totals(league.opening.round) : t.none.opening;
  const fact = facts.find(({ key }) => key === subject.key);
  if (subject.kind === 'pairing') {
    const matches = facts.flatMap((other) => (other.kind === 'pairing' ? other.match : []));
    const named = matches
      .slice(0, MOST_MATCHES_NAMED)
      .map((match) => `${matchText(league, match)} (${roundName(league, match.round)})`);
    const more = matches.length - named.length;
    return (
      [named.join('; '), more > 0 && importText().andMore(more)].filter(Boolean).join(' ') || t.none.pairing
    );
  }
  switch (fact?.kind) {
    case 'club':
      return fact.club.name;
    case 'colour':
      return t.colour(fact.value);
    case 'withdrawal':
      return t.withdrawal[fact.club.withdrawal?.matches ?? 'void'](fact.club.withdrawal?.fromRound ?? 1);
    case 'rulings':
      return fact.rulings
        .map(
          ({ points, reason }) =>
            t.points(formatSigned(points), Math.abs(points)) + (reason && ` (${reason})`),
        )
        .join(', ');
    case 'outcome':
      return [
        outcomeText('match' in subject ? facing(fact.match, subject.match) : fact.match),
        ...facts.flatMap((other) =>
          other.kind === 'scorers' ? listScorers(scorersOf(other.match, other.side)) : [],
        ),
      ].join(' · ');
    case 'scorers':
      return listScorers(scorersOf(fact.match, fact.side));
    case 'schedule':
      return [whenOf(fact.match, 'short'), fact.match.ground].filter(Boolean).join(' · ');
    default:
      return t.none[subject.kind];
  }
}

function subjectText(subject: Fact, { changes: [lead] }: Difference, league: League): string {
  const t = differencesText();
  if (subject.kind === 'setting' && subject.path[0] === 'cup')
    return cupCode()?.cupSettingName(league, subject.path.slice(1)) ?? '';
  if (subject.kind === 'setting') return Object(t.setting)[subject.path.join('.')] ?? t.otherSetting;
  if (subject.kind === 'opening') return t.opening;
  if (subject.kind === 'pairing') return lead?.mine && lead.theirs ? t.sides : t.match;
  if (subject.kind === 'club') return lead?.mine && lead.theirs ? t.clubName : t.club;
  const nameOf = clubNames(league);
  if ('club' in subject) return nameOf(subject.club.id);
  const match = `${nameOf(subject.match.home)} – ${nameOf(subject.match.away)}`;
  return subject.kind === 'scorers' ? t.scorersOf(nameOf(subject.side), match) : match;
}

export function differenceText(difference: Difference, { mine, theirs }: Reconciled): DifferenceText {
  const subject = subjectOf(difference);
  if (!subject) return { subject: '', mine: '', theirs: '' };
  const factsOn = (side: 'mine' | 'theirs'): Fact[] =>
    difference.changes.flatMap((change) => change[side] ?? []);
  return {
    subject: subjectText(subject, difference, difference.changes[0]?.theirs ? theirs : mine),
    mine: sideText(mine, factsOn('mine'), subject),
    theirs: sideText(theirs, factsOn('theirs'), subject),
  };
}

/** "P 9 → 10, Pts 20 → 23". */
export function figuresText(figures: Mismatch['figures']): string {
  const names = { ...leagueText().table.short, position: importText().official.position };
  return figures
    .map(({ figure, held, listed }) => [names[figure], held, '→', listed].join('\u00a0'))
    .join(', ');
}
