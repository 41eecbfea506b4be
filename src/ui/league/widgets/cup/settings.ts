import { bracketOf, entrantSide, tiesOf } from '../../../../core/league/cup/bracket';
import type { Draw } from '../../../../core/league/cup/cup';
import { groupLetter } from '../../../../core/league/cup/cup';
import { clubNames, type League } from '../../../../core/league/league';
import { cupText } from '../../../../i18n/cup';
import { formatDay } from '../../../../i18n/dates';
import { cupRoundName, sideName, stageName } from './labels';

/** What one of a cup's settings is about. `path` leads to it from the cup. */
export function cupSettingName(league: League, [name, key = '']: readonly string[]): string {
  const t = cupText().setting;
  const bracket = bracketOf(league);
  if (name === 'schedules') {
    const tie = tiesOf(bracket).find(({ legs }) => legs.some(({ slot }) => slot === key));
    const round = cupRoundName(league, Number.parseInt(key, 10));
    return tie ? `${round}, ${tie.sides.map((side) => sideName(league, side)).join(' – ')}` : round;
  }
  const stage = stageName({ index: Number(key), lastOf: null, ...bracket.stages[Number(key)], name: null });
  return name === 'twoLegs' || name === 'names' ? t[name](stage) : String(Object(t)[name ?? '']);
}

function drawText(league: League, { groups, lines }: Draw): string {
  const nameOf = clubNames(league);
  const sides = (lines ?? []).map((line) => sideName(league, entrantSide(line, groups?.topOfEach ?? 0)));
  const parts = [
    ...(groups?.clubs ?? []).map(
      (clubs, group) => `${cupText().group(groupLetter(group))}: ${clubs.map(nameOf).join(', ')}`,
    ),
    ...sides.flatMap((side, at) => (at % 2 === 0 ? `${side} – ${sides[at + 1]}` : [])),
  ];
  return (lines ? parts : [...parts, cupText().setting.drawnAfresh]).join('; ');
}

/** How the league has that setting, where its value would not speak for itself. */
export function cupSettingText(league: League, [name, key = '']: readonly string[]): string | undefined {
  const { cup } = league;
  if (name === 'draw') return cup && drawText(league, cup.draw);
  if (name === 'recalled') return cup?.recalled?.map(({ club }) => clubNames(league)(club)).join(', ');
  const schedule = name === 'schedules' ? cup?.schedules?.[key] : undefined;
  return (
    schedule &&
    [schedule.date && formatDay(schedule.date, 'short'), schedule.time, schedule.ground]
      .filter(Boolean)
      .join(' · ')
  );
}
