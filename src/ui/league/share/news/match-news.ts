import { formIn } from '../../../../core/league/form';
import { clubNames, involves, type Match } from '../../../../core/league/league';
import { isSameWhen, usualWhen } from '../../../../core/league/round-dates';
import { type LastResult, type Meeting, meetingIn } from '../../../../core/league/summary';
import { formatDay } from '../../../../i18n/dates';
import { leagueText } from '../../../../i18n/league';
import { roundsText } from '../../../../i18n/rounds';
import { shareText } from '../../../../i18n/share';
import { roundName } from '../../widgets/cup-code';
import { whenOf } from '../../widgets/match-note';
import { sideScorersText } from '../../widgets/scorers-text';
import { type Coming, comingText, resultText, whenText } from '../../widgets/summary-text';
import { type MatchCard, paintMatchCard } from '../picture/match-card';
import { type MatchRow, paintMatchRows } from '../picture/match-rows';
import {
  competitionOf,
  frameOf,
  joined,
  linesOf,
  matchLine,
  type News,
  sidesOf,
  type Team,
  type Telling,
} from './team';

export type CardNews = News & { readonly card: MatchCard };
export type ListNews = News & { readonly rows: readonly MatchRow[] };

export function middleOf({ score }: Match): string {
  return score ? score.join('–') : shareText().news.versus;
}

function sidesWith(team: Team, match: Match, noteOf: (club: number) => string): MatchCard['sides'] {
  const [home, away] = sidesOf(team, match);
  return [
    { ...home, note: noteOf(match.home) },
    { ...away, note: noteOf(match.away) },
  ];
}

/** The next match. It is never "tomorrow", since a message may be read on any day. */
export function comingMatch({ league, summary }: Team): Coming | undefined {
  return summary ? comingText(league, { ...summary, awaited: null }).at(-1) : undefined;
}

function whatFollows(team: Team): MatchCard['strip'] {
  const coming = comingMatch(team);
  return coming?.detail ? { heading: coming.heading, text: coming.detail } : null;
}

/** A list of names that wraps only after its commas. */
function unbroken(names: string): string {
  return names.replace(/([^,]) /g, '$1\u00a0');
}

function resultNews(team: Team, last: LastResult): CardNews {
  const t = shareText().news;
  const { league, standing } = team;
  const { match } = last;
  const isWin = last.form === 'won' && match.status === 'played';
  const headline = team.headline ?? (isWin ? `${resultText(last)}!` : resultText(last));
  // A defeat is told, not proclaimed.
  const title =
    team.headline ??
    (isWin ? headline : last.form === 'drawn' ? leagueText().summary.result.drawn : t.finalScore);
  const scorersOf = (club: number): string => sideScorersText(league, match, club);
  const card: MatchCard = {
    sides: sidesWith(team, match, (club) => unbroken(scorersOf(club))),
    middle: middleOf(match),
    remark: joined(roundsText().status[match.status], team.afterScore(match)),
    tiles: standing?.tiles ?? [],
    strip: whatFollows(team),
  };
  const round = roundName(team.league, match.round);
  return {
    ...frameOf(team, round, t.result),
    title,
    label: t.result,
    hasHeadline: true,
    caption: linesOf(
      `*${headline}*`,
      competitionOf(team, round),
      matchLine(team, match),
      ...[match.home, match.away].map(
        (club) => scorersOf(club) && `⚽ ${clubNames(league)(club)}: ${scorersOf(club)}`,
      ),
      standing?.long,
      card.strip && joined(card.strip.heading, card.strip.text),
    ),
    card,
    paint: (brush, box) => paintMatchCard(brush, box, card),
  };
}

function nextNews(team: Team, { match, atHome }: Meeting): CardNews {
  const t = shareText().news;
  const { date, time, ground } = match;
  const where = atHome ? t.atHome : t.away;
  const card: MatchCard = {
    sides: sidesWith(team, match, team.introduce),
    middle: middleOf(match),
    remark: '',
    tiles: [
      date
        ? { value: formatDay(date, 'date'), label: formatDay(date, 'name') }
        : { value: t.toBeSet, label: t.day },
      ...(time ? [{ value: time, label: t.kickOff }] : []),
    ],
    strip: ground ? { heading: ground, text: where } : { heading: where, text: '' },
  };
  const round = roundName(team.league, match.round);
  return {
    ...frameOf(team, round, t.nextMatch),
    label: t.nextMatch,
    hasHeadline: true,
    caption: linesOf(
      `*${t.nextMatch}*`,
      competitionOf(team, round),
      matchLine(team, match),
      joined((date || match.status === 'postponed') && whenText(team.league, match), ground),
    ),
    card,
    paint: (brush, box) => paintMatchCard(brush, box, card),
  };
}

function roundNews(team: Team, { title, matches }: NonNullable<Telling['lastRound']>): ListNews {
  const t = shareText().news;
  const usual = usualWhen(matches);
  const noteOf = (match: Match): string =>
    joined(
      roundsText().status[match.status],
      !match.score && !isSameWhen(match, usual) && whenOf(match, 'short'),
    );
  const rows = matches.map((match) => ({
    label: '',
    note: joined(noteOf(match), team.afterScore(match)),
    sides: sidesOf(team, match),
    middle: middleOf(match),
    mark: null,
    standsOut: team.summary !== null && involves(match, team.summary.club),
  }));
  return {
    ...frameOf(team, title, t.results),
    label: team.league.cup ? t.results : t.round,
    caption: linesOf(
      `*${t.results}*`,
      competitionOf(team, title),
      whenOf({ ...usual, time: null }, 'weekday'),
      ...matches.map((match) => joined(matchLine(team, match), noteOf(match))),
    ),
    rows,
    paint: (brush, box) => paintMatchRows(brush, box, rows),
  };
}

/** Our last result is news if it is of the latest round, or of a late match played since. */
export function freshResult({ summary, lastRound }: Team): LastResult | null {
  const last = summary?.last;
  if (!last || !lastRound) return null;
  const { date } = usualWhen(lastRound.matches);
  const isInRound = lastRound.matches.some(
    (match) => match.round === last.match.round && involves(match, summary.club),
  );
  return isInRound || (date && last.match.date && last.match.date >= date) ? last : null;
}

/** Every picture that a team has. The first, which a single tap sends, is that of a `late` result just entered. */
export function newsOf(team: Team, late: Match | null = null): [News, ...News[]] {
  const { summary, lastRound } = team;
  const last =
    summary && (late ? { ...meetingIn(late, summary.club), form: formIn(late, summary.club) } : summary.last);
  const result = last ? [resultNews(team, last)] : [];
  const next = summary?.next.meeting ? [nextNews(team, summary.next.meeting)] : [];
  const round = lastRound ? [roundNews(team, lastRound)] : [];
  const overviews = team.overviews();
  const hasBegun = lastRound !== null || team.league.opening !== null;
  const first = (late || freshResult(team) ? result[0] : !hasBegun && next[0]) || overviews[0];
  return [first, ...[...result, ...overviews, ...round, ...next].filter((news) => news !== first)];
}
