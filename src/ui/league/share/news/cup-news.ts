import { type Bracket, bracketOf, clubOn, type Leg, tiesOf } from '../../../../core/league/cup/bracket';
import { clubStage } from '../../../../core/league/cup/club-stage';
import { groupLetter, stageOfRound } from '../../../../core/league/cup/cup';
import { legsOf, withCupFixtures } from '../../../../core/league/cup/fixtures';
import type { Group } from '../../../../core/league/cup/groups';
import { roundInPlay, roundLastPlayed, roundParts } from '../../../../core/league/cup/rounds';
import { isDecided, type League, type Match } from '../../../../core/league/league';
import { pairingKey } from '../../../../core/league/pairings';
import { hasBegun } from '../../../../core/league/table';
import type { TextTable } from '../../../../formats/export/html-table';
import { cupText } from '../../../../i18n/cup';
import { shareText } from '../../../../i18n/share';
import { columnsIn, rowsIn } from '../../../picture/brush';
import { paintRanking } from '../../../picture/ranking';
import { afterScore, clubStageName, cupRoundName, sideName } from '../../widgets/cup/labels';
import { matchNote, whenOf } from '../../widgets/match-note';
import { standingLines } from '../bulletin';
import { bracketNews, championLine } from './bracket-news';
import { rankingOf, textTableOf } from './league-news';
import {
  type Competition,
  competitionOf,
  frameOf,
  joined,
  linesOf,
  matchLine,
  type News,
  type Telling,
} from './team';

const MOST_GROUPS_DRAWN = 8;

const groupName = ({ index }: Group): string => cupText().group(groupLetter(index));

function factsOfGroup(facts: Competition, { league, table }: Group): Competition {
  return { ...facts, league, table, moves: new Map() };
}

function groupsNews(facts: Competition, groups: readonly Group[], label: string): News {
  const rankings = groups.map((group) => ({
    ...rankingOf(factsOfGroup(facts, group)),
    title: groupName(group),
    legend: [],
  }));
  const leaders = groups.map(
    (group) => hasBegun(group.table) && `${groupName(group)}: ${standingLines(group)[0]}`,
  );
  return {
    ...frameOf(facts, '', label),
    label,
    caption: linesOf(`*${label}*`, competitionOf(facts, ''), ...leaders),
    paint(brush, box) {
      const across = rankings.length > 3 ? 2 : 1;
      const cells = rowsIn(box, Math.ceil(rankings.length / across), 560, 22).flatMap((row) =>
        columnsIn(row, across, 22),
      );
      for (const [index, ranking] of rankings.entries()) paintRanking(brush, cells[index] ?? box, ranking);
    },
  };
}

function overviewsOf(facts: Competition, bracket: Bracket): [News, ...News[]] {
  const groups = bracket.groupStage?.groups ?? [];
  const pages = Array.from({ length: Math.ceil(groups.length / MOST_GROUPS_DRAWN) }, (_, page) => {
    const some = groups.slice(page * MOST_GROUPS_DRAWN, (page + 1) * MOST_GROUPS_DRAWN);
    const letters = [some[0], some.at(-1)].map((group) => groupLetter(group?.index ?? 0)).join('–');
    return groupsNews(facts, some, cupText().groupStage + (some.length < groups.length ? ` ${letters}` : ''));
  });
  const [first, ...others] = pages;
  const knockout = bracketNews(facts, bracket);
  return first && groups.some(({ isOver }) => !isOver) ? [first, ...others, knockout] : [knockout, ...pages];
}

/** The shoot-out or extra time and, after a second leg, how the whole tie ended. */
function afterScoreIn(bracket: Bracket, match: Match): string {
  const tie = tiesOf(bracket).find(
    ({ legs: [, second] }) => second?.match && pairingKey(second.match) === pairingKey(match),
  );
  const goals =
    match.score && tie?.goals && (clubOn(tie.sides[0]) === match.home ? tie.goals : tie.goals.toReversed());
  const lots = match.score && match.lots ? cupText().by.lots : '';
  const awayGoals = tie?.by === 'away-goals' && cupText().by['away-goals'];
  return [afterScore(match), goals && shareText().news.aggregate(goals.join('–')), awayGoals, lots]
    .filter(Boolean)
    .join(', ');
}

function lastRoundOf(stored: League): Telling['lastRound'] {
  const round = roundLastPlayed(stored);
  if (round === null) return null;
  const matches = roundParts(stored, round).flatMap((part) => part.matches);
  return { title: cupRoundName(stored, round), matches };
}

function legLine(league: League, leg: Leg): string {
  return joined(
    `${sideName(league, leg.home)} – ${sideName(league, leg.away)}`,
    whenOf(leg, 'short'),
    leg.ground,
  );
}

function knockoutTable(facts: Competition, bracket: Bracket): TextTable {
  const { league, summary } = facts;
  const rows = tiesOf(bracket)
    .flatMap(legsOf)
    .map((leg) => {
      const { round, home, away, match } = leg;
      const result = match?.score
        ? joined(match.score.join('–'), afterScoreIn(bracket, match))
        : whenOf(leg, 'short');
      const cells = [cupRoundName(league, round), sideName(league, home), result, sideName(league, away)];
      return { cells, standsOut: [home, away].some((side) => clubOn(side) === summary?.club) };
    });
  return { caption: competitionOf(facts, ''), headings: shareText().news.knockoutHeadings, rows, notes: [] };
}

function messageOf(
  facts: Competition,
  bracket: Bracket,
  last: Telling['lastRound'],
  address: string | null,
): string {
  const { league } = facts;
  const isInGroups = stageOfRound(last?.matches[0]?.round ?? 0) < 0;
  const told = { league, afterScore: (match: Match): string => afterScoreIn(bracket, match) };
  const round = roundInPlay(league);
  const next = (round === null ? [] : roundParts(league, round)).flatMap(({ matches, waiting }) => [
    ...matches
      .filter((match) => !isDecided(match))
      .map((match) => joined(matchLine(told, match), matchNote(match, true))),
    ...waiting.map(({ leg }) => legLine(league, leg)),
  ]);
  const groups = isInGroups ? (bracket.groupStage?.groups ?? []) : [];
  return [
    linesOf(`*${league.name}*`, league.season, championLine(facts, bracket)),
    last &&
      linesOf(`*${last.title}*`, ...last.matches.filter(isDecided).map((match) => matchLine(told, match))),
    ...groups.map((group) => linesOf(`*${groupName(group)}*`, ...standingLines(group))),
    round && next.length > 0 && linesOf(`*${shareText().news.upNext(cupRoundName(league, round))}*`, ...next),
    address,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** A cup's `league` has the fixtures that follow from its results. */
export function tellCup(stored: Competition): Telling & Pick<Competition, 'league'> {
  const bracket = bracketOf(stored.league);
  const league = withCupFixtures(stored.league);
  const facts = { ...stored, league };
  const reached = facts.summary && clubStage(stored.league, facts.summary.club);
  const where = reached ? clubStageName(reached) : '';
  const lastRound = lastRoundOf(stored.league);
  const t = shareText().news;
  return {
    league,
    lastRound,
    standing: reached
      ? {
          short: where,
          long: where,
          tiles: [{ value: where, label: league.name }],
        }
      : null,
    headline: reached?.kind === 'placed' && reached.place === 1 ? t.champions : undefined,
    afterScore: (match) => afterScoreIn(bracket, match),
    introduce(club) {
      const stage = clubStage(stored.league, club);
      return stage?.kind === 'group' ? clubStageName(stage) : '';
    },
    overviews: () => overviewsOf(facts, bracket),
    tables: () => [
      ...(bracket.groupStage?.groups ?? []).map((group) =>
        textTableOf(factsOfGroup(facts, group), competitionOf(facts, groupName(group))),
      ),
      knockoutTable(facts, bracket),
    ],
    message: (address) => messageOf(stored, bracket, lastRound, address),
  };
}
