import type { Language } from '../../core/language';
import type { ClubId, League, Match, Opening } from '../../core/league/league';
import { roundsOf } from '../../core/league/rounds';
import type { Rules } from '../../core/league/rules';
import { LEAGUE_VERSION } from '../league/version';
import { cupLines, stageHeading } from './cup';
import { makeIdentity } from './identity';
import { scorerLines } from './scorers';
import {
  clubLabels,
  OPENING_FIGURES,
  type Style,
  scheduleFields,
  settlementFields,
  UNSAID_RULES,
  writeText,
} from './syntax';
import { WORDS, type Word, type Words } from './words';

function inBrackets(details: readonly (string | false | null)[]): string {
  const given = details.filter(Boolean);
  return given.length > 0 ? ` (${given.join('; ')})` : '';
}

function roundLines({ cup }: League, round: number, matches: readonly Match[], style: Style): string[] {
  const { words, label, day } = style;
  const dates = new Set(matches.map(({ date }) => date));
  const [sharedDate = null] = dates.size === 1 ? dates : [];
  const lines = matches.flatMap((match) => {
    const { home, away, score, status } = match;
    const details = inBrackets([
      status !== 'played' && status !== 'scheduled' && words[status],
      ...settlementFields(match, words),
      ...scheduleFields(sharedDate ? { ...match, date: null } : match, style),
    ]);
    return [
      `${label(home)} ${score?.join('-') ?? '-'} ${label(away)}${details}`,
      ...scorerLines(match, words, label),
    ];
  });
  const heading = cup && stageHeading(cup, round, sharedDate, style);
  return [heading ?? `${words.round} ${round}${inBrackets([sharedDate && day(sharedDate)])}`, ...lines];
}

function openingLines({ round, ranked, rows }: Opening, { words, label }: Style): string[] {
  const names = rows.map(({ club }, index) => `${String(index + 1).padStart(2)}. ${label(club)}`);
  const width = Math.max(0, ...names.map((name) => name.length));
  const aligned = (name: string, cells: readonly (string | number)[]): string =>
    [name.padEnd(width), ...cells.map((cell) => String(cell).padStart(3))].join(' ');
  return [
    `${ranked ? words.opening : words.unrankedOpening} ${round}`,
    aligned('', words.columns.split(' ')),
    ...rows.map((row, index) => {
      const figures = OPENING_FIGURES.map((figure) => row[figure] ?? '?');
      const restored = inBrackets([row.restored !== 0 && `${words.restored}: ${row.restored}`]);
      return aligned(names[index] ?? '', figures) + restored;
    }),
  ];
}

function rulingLines({ adjustments, clubs }: League, { words, label }: Style): string[] {
  const line = (word: Word, fields: readonly (string | false)[]): string =>
    `${words[word]}: ${fields.filter(Boolean).join('; ')}`;
  return [
    ...adjustments.map(({ origin, club, points, round, reason }) =>
      line(origin, [
        label(club),
        points > 0 ? `+${points}` : `${points}`,
        // A reason always follows a round, so that it cannot be taken for one.
        (round > 0 || /\d$/.test(reason)) && `${words.fromRound} ${round}`,
        reason !== '' && writeText(reason),
      ]),
    ),
    ...clubs.flatMap(({ id, withdrawal }) => {
      if (!withdrawal) return [];
      const fate = withdrawal.matches === 'void' ? words.void : words.forfeited;
      return line('withdrawal', [
        label(id),
        fate,
        `${words.fromRound} ${withdrawal.fromRound}`,
        withdrawal.unlisted ? words.unlisted : false,
      ]);
    }),
  ];
}

function ruleValues(rules: Rules, words: Words): [Word, string][] {
  const { win, draw, loss } = rules.scoring;
  return [
    ['scoring', `${win}; ${draw}; ${loss}`],
    ['criteria', rules.criteria.map((criterion) => words[criterion]).join('; ') || words.none],
    ['reapplyHeadToHead', rules.reapplyHeadToHead ? words.yes : ''],
    ['headToHeadAtEnd', rules.headToHeadFrom === 'season-end' ? words.yes : ''],
    ['headToHeadGoalsWait', rules.headToHeadFrom === 'goals-after-all-legs' ? words.yes : ''],
    ['legs', `${rules.legs}`],
    ['forfeitGoals', `${rules.forfeitGoals}`],
  ];
}

function settingLines(league: League, { words, label }: Style): string[] {
  const list = (clubs: readonly ClubId[]): string => clubs.map(label).filter(Boolean).join('; ');
  const { promotedName, relegatedName } = league.zones;
  const unsaid = new Map(ruleValues(UNSAID_RULES, words));
  const values: [Word, string | number][] = [
    ['clubs', list(league.clubs.map(({ id }) => id))],
    ['ourClub', league.ourClub === null ? '' : label(league.ourClub)],
    ['promoted', league.zones.promoted],
    ['relegated', league.zones.relegated],
    ['promotedName', promotedName ? writeText(promotedName) : ''],
    ['relegatedName', relegatedName ? writeText(relegatedName) : ''],
    ...ruleValues(league.rules, words).filter(([word, value]) => value !== unsaid.get(word)),
    ['publishesScorers', league.publishesScorers ? words.yes : ''],
    ['onlyOurScorers', league.onlyOurScorers ? words.yes : ''],
    ['handOrder', list(league.handOrder)],
    ...(league.settledTies ?? []).map(({ clubs, played }): [Word, string] => [
      'settledTie',
      `${list(clubs)}; ${words.playedInAll}: ${played}`,
    ]),
  ];
  return values.flatMap(([word, value]) => (value ? `${words[word]}: ${value}` : []));
}

/** The whole season as plain text, to read, print and open again. docs/results-formats.md gives the format. */
export function writeLog(league: League, language: Language): string {
  const words = WORDS[language];
  const labels = clubLabels(league.clubs);
  const style: Style = {
    language,
    words,
    label: (club) => labels.get(club) ?? '',
    // English readers differ on the order of day and month.
    day: (day) => (language === 'en' ? day : day.split('-').reverse().join('/')),
  };
  const blocks = [
    [
      league.name && writeText(league.name),
      league.season && `${words.season}: ${writeText(league.season)}`,
      league.sample ? `${words.sample}: ${words.yes}` : '',
      `Salão: ${words.format} ${LEAGUE_VERSION}`,
    ].filter(Boolean),
    ...[...roundsOf(league)].map(([round, matches]) => roundLines(league, round, matches, style)),
    league.cup ? cupLines(league.cup, style) : [],
    league.opening ? openingLines(league.opening, style) : [],
    rulingLines(league, style),
    [...settingLines(league, style), `${words.identity}: ${makeIdentity(league)}`, words.end],
  ];
  return `${blocks.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`;
}
