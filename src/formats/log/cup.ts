// A cup in a log: the headings of its knockout rounds, and the lines that give its draw and rules.
import type { Day } from '../../core/days';
import {
  type Cup,
  type Entrant,
  groupLetter,
  type Recall,
  roundOfLeg,
  slotKey,
  stageOfRound,
  THIRD_PLACE_STAGE,
} from '../../core/league/cup/cup';
import type { ClubId, Schedule } from '../../core/league/league';
import { V1_LIMITS } from '../league/v1';
import type { SourceLine } from '../results/reading';
import { parseDay, parseDetails, type RoundHeading } from './read-match';
import type { Roster } from './roster';
import { fieldsOf, labelled, numbered, parseText, type Style, scheduleFields, writeText } from './syntax';
import { meaningOf, STAGE_NAMES, type Word, type Words } from './words';

function stageField(stage: number, words: Words): string {
  return stage === THIRD_PLACE_STAGE ? words.thirdPlaceMatch : `${words.stage} ${stage + 1}`;
}

function parseStage(field = ''): number | null {
  if (meaningOf(field) === 'thirdPlaceMatch') return THIRD_PLACE_STAGE;
  const found = numbered(field);
  return found?.word === 'stage' && found.number >= 1 && found.number <= THIRD_PLACE_STAGE
    ? found.number - 1
    : null;
}

function legField(cup: Cup, round: number, words: Words): string | false {
  const stage = stageOfRound(round);
  return round > roundOfLeg(stage, 0) ? words.secondLeg : Boolean(cup.twoLegs?.[stage]) && words.firstLeg;
}

function roundIn(stage: number, fields: readonly string[]): number {
  return roundOfLeg(stage, Number(fields.some((field) => meaningOf(field) === 'secondLeg')));
}

/** "Knockout round 2: Semi-finals; second leg; 2026-07-04". The name is only for the reader. Null in the groups. */
export function stageHeading(cup: Cup, round: number, date: Day | null, style: Style): string | null {
  const stage = stageOfRound(round);
  if (stage < 0 || stage > THIRD_PLACE_STAGE) return null;
  const { words, language } = style;
  const given = cup.names?.[stage];
  const name = given
    ? JSON.stringify(given)
    : STAGE_NAMES[language][(cup.draw.lines?.length ?? 0) / 2 ** stage];
  const fields = [name, legField(cup, round, words), date && style.day(date)].filter(Boolean);
  return [stageField(stage, words), fields.join('; ')].filter(Boolean).join(': ');
}

export function parseStageHeading(text: string): RoundHeading | null {
  const [title = '', ...rest] = text.split(':');
  const [stage, fields] = [parseStage(title), fieldsOf(rest.join(':'))];
  return stage === null ? null : { round: roundIn(stage, fields), date: parseDay(fields.at(-1) ?? '') };
}

/** What is not a club goes in brackets, which a club's name has only within quotes. */
function entrantField(entrant: Entrant, { words, label }: Style): string {
  if (typeof entrant === 'number') return label(entrant);
  if (entrant === null || entrant === 'third') return `(${entrant ? words.bestThird : words.bye})`;
  return `(${words.place} ${entrant[1]}, ${words.group} ${groupLetter(entrant[0])})`;
}

function parseGroup(text: string): number | undefined {
  const [, word = '', letters] = /^(\S{1,20}) ([A-Z]{1,2})$/.exec(text.trim()) ?? [];
  if (meaningOf(word) !== 'group') return undefined;
  return Array.from({ length: V1_LIMITS.clubs }, (_, group) => group).find(
    (group) => groupLetter(group) === letters,
  );
}

function parseEntrant(field: string, roster: Roster): Entrant | undefined {
  if (!field.startsWith('(')) return roster.find(field);
  const [first = '', second = ''] = field.slice(1, -1).split(',');
  if (meaningOf(first) === 'bye') return null;
  if (meaningOf(first) === 'bestThird') return 'third';
  const [place, group] = [numbered(first), parseGroup(second)];
  return place?.word === 'place' && group !== undefined ? [group, place.number] : undefined;
}

export function cupLines(cup: Cup, style: Style): string[] {
  const { words, label } = style;
  const { groups, lines } = cup.draw;
  const line = (word: Word, ...fields: readonly (string | number | false | null | undefined)[]): string =>
    `${words[word]}: ${fields.filter((field) => field || field === 0).join('; ')}`;
  const stages = Object.keys(cup.twoLegs ?? {}).map((stage) => stageField(Number(stage), words));
  return [
    line('draw', lines ? words.fixedBracket : words.freshDraws),
    ...(groups?.clubs ?? []).map(
      (clubs, group) => `${words.group} ${groupLetter(group)}: ${clubs.map(label).join('; ')}`,
    ),
    ...(groups ? [line('topOfEach', groups.topOfEach), line('bestThirds', groups.bestThirds)] : []),
    ...(lines ?? []).flatMap((entrant, at, all) =>
      at % 2 === 0
        ? line('pair', entrantField(entrant, style), entrantField(all[at + 1] ?? null, style))
        : [],
    ),
    ...(stages.length > 0 ? [line('twoLegs', ...stages)] : []),
    ...(['awayGoals', 'thirdPlace'] as const).flatMap((rule) => (cup[rule] ? line(rule, words.yes) : [])),
    ...Object.entries(cup.names ?? {}).map(([stage, name]) =>
      line('stageName', stageField(Number(stage), words), writeText(name)),
    ),
    ...(cup.recalled ?? []).map(({ stage, club }) => line('recalled', stageField(stage, words), label(club))),
    ...Object.entries(cup.schedules ?? {}).map(([slot, schedule]) => {
      const [round = 0, tie = 0] = slot.split('-').map(Number);
      const where = [
        stageField(stageOfRound(round), words),
        `${words.tie} ${tie + 1}`,
        legField(cup, round, words),
      ];
      return line('planned', ...where, ...scheduleFields(schedule, style));
    }),
  ];
}

/** The cup as far as its lines have been parsed. */
interface CupSoFar {
  isFixed: boolean;
  groups: ClubId[][];
  figures: { topOfEach: number; bestThirds: number };
  lines: Entrant[];
  recalled: Recall[];
  rules: Omit<Cup, 'draw'>;
}

function parsePlanned(stage: number, fields: readonly string[]): Record<string, Schedule> | null {
  const tie = numbered(fields[0] ?? '');
  const isLeg = (field: string): boolean => ['firstLeg', 'secondLeg'].includes(meaningOf(field) ?? '');
  const details = parseDetails(
    fields.slice(1).filter((field) => !isLeg(field)),
    null,
  );
  if (tie?.word !== 'tie' || tie.number < 1 || !details) return null;
  const { date, time, ground } = details;
  return { [slotKey(roundIn(stage, fields), tie.number - 1)]: { date, time, ground } };
}

/** Takes in one line of the form "word: value". False if it makes no sense, and undefined if it is not about the cup. */
function parseCupLine(cup: CupSoFar, word: Word, value: string, roster: Roster): boolean | undefined {
  const [first, ...rest] = fieldsOf(value);
  const stage = parseStage(first);
  const { rules } = cup;
  switch (word) {
    case 'draw':
      cup.isFixed = meaningOf(value) === 'fixedBracket';
      return cup.isFixed || meaningOf(value) === 'freshDraws';
    case 'topOfEach':
    case 'bestThirds':
      if (!/^\d{1,3}$/.test(value)) return false;
      cup.figures[word] = Number(value);
      return true;
    case 'pair': {
      const pair = [first, rest[0]].map((field = '') => parseEntrant(field, roster));
      cup.lines.push(...pair.map((entrant) => entrant ?? null));
      return !pair.includes(undefined);
    }
    case 'awayGoals':
    case 'thirdPlace':
      if (meaningOf(value) === 'yes') cup.rules = { ...rules, [word]: true };
      return true;
    case 'twoLegs': {
      const stages = fieldsOf(value).map(parseStage);
      cup.rules = {
        ...rules,
        twoLegs: Object.fromEntries(stages.flatMap((each) => (each === null ? [] : [[each, true]]))),
      };
      return !stages.includes(null);
    }
    case 'stageName':
      if (stage === null) return false;
      cup.rules = {
        ...rules,
        names: { ...rules.names, [stage]: parseText(rest.join('; ')).slice(0, V1_LIMITS.text) },
      };
      return true;
    case 'recalled': {
      const club = roster.find(rest[0] ?? '');
      return stage !== null && club !== undefined && cup.recalled.push({ stage, club }) > 0;
    }
    case 'planned': {
      const planned = stage === null ? null : parsePlanned(stage, rest);
      if (planned) cup.rules = { ...rules, schedules: { ...rules.schedules, ...planned } };
      return planned !== null;
    }
    default:
      return undefined;
  }
}

function parseGroupLine(cup: CupSoFar, text: string, roster: Roster): boolean | undefined {
  const colon = text.indexOf(':');
  const group = colon > 0 ? parseGroup(text.slice(0, colon)) : undefined;
  if (group === undefined) return undefined;
  const clubs = fieldsOf(text.slice(colon + 1)).map((field) => roster.find(field));
  cup.groups[group] = clubs.filter((club) => club !== undefined);
  return !clubs.includes(undefined);
}

export interface ParsedCup {
  readonly cup: Cup | null;
  /** The lines that are not about the cup. */
  readonly others: readonly SourceLine[];
  readonly unclear: readonly SourceLine[];
}

export function parseCup(lines: readonly SourceLine[], roster: Roster): ParsedCup {
  if (!lines.some(({ text }) => labelled(text)?.word === 'draw'))
    return { cup: null, others: lines, unclear: [] };
  const cup: CupSoFar = {
    isFixed: false,
    groups: [],
    figures: { topOfEach: 1, bestThirds: 0 },
    lines: [],
    recalled: [],
    rules: {},
  };
  const [others, unclear]: [SourceLine[], SourceLine[]] = [[], []];
  for (const source of lines) {
    const setting = labelled(source.text);
    const isClear = setting
      ? parseCupLine(cup, setting.word, setting.value, roster)
      : parseGroupLine(cup, source.text, roster);
    if (!isClear) (isClear === undefined ? others : unclear).push(source);
  }
  const clubs = Array.from(cup.groups, (members = []) => members);
  const draw = {
    ...(clubs.length > 0 && { groups: { clubs, ...cup.figures } }),
    ...(cup.isFixed && { lines: cup.lines }),
  };
  const { recalled } = cup;
  return { cup: { draw, ...cup.rules, ...(recalled.length > 0 && { recalled }) }, others, unclear };
}
