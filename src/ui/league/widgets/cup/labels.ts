// The words for a cup's parts, wherever it is drawn. Only what is loaded for a cup imports this.

import { bracketOf, clubOn, type Side, type Stage, type Tie } from '../../../../core/league/cup/bracket';
import type { ClubStage } from '../../../../core/league/cup/club-stage';
import { groupLetter, roundOfLeg, stageOfRound, THIRD_PLACE_STAGE } from '../../../../core/league/cup/cup';
import { roundInPlay } from '../../../../core/league/cup/rounds';
import { type ClubId, clubNames, isDecided, type League, type Outcome } from '../../../../core/league/league';
import { cupText } from '../../../../i18n/cup';
import { formatDay } from '../../../../i18n/dates';
import { ordinal } from '../../../../i18n/figures';

export function stageName({ index, name, lastOf }: Pick<Stage, 'index' | 'name' | 'lastOf'>): string {
  const text = cupText();
  if (index === THIRD_PLACE_STAGE) return text.thirdPlace;
  return name ?? (lastOf ? text.lastOf(lastOf) : text.nthStage(index + 1));
}

/** What a match's round number means in a cup, such as "Semi-finals, 2nd leg". */
export function cupRoundName(league: League, round: number): string {
  const index = stageOfRound(round);
  if (index < 0) return cupText().groupRound(round);
  const stage = bracketOf(league).stages[index];
  const name = stageName(stage ?? { index, name: null, lastOf: null });
  const leg = round - roundOfLeg(index, 0);
  return stage?.legs === 2 || leg > 0 ? `${name}, ${cupText().legs[leg]}` : name;
}

/** Where the cup stands: the stage in play, or its end. */
export function cupProgress(league: League): string {
  const round = roundInPlay(league);
  if (round === null) return cupText().over;
  return stageOfRound(round) < 0 ? cupText().inGroups(round) : cupRoundName(league, round);
}

export function sideName(league: League, side: Side): string {
  const text = cupText().side;
  if (side.kind === 'club') return clubNames(league)(side.club);
  if (side.kind === 'place') return text.place(ordinal(side.place), groupLetter(side.group));
  if (side.kind === 'third') return text.third(side.place);
  return side.kind === 'bye' ? text.bye : text[side.kind](side.tie);
}

/** One side's line in a bracket, on a screen, a television or a picture. */
export interface TieLine {
  /** Null until it is known. */
  readonly club: ClubId | null;
  readonly name: string;
  /** "2", or "1 (4)" after a shoot-out. */
  readonly score: string;
  readonly isMarked: boolean;
  readonly fate: 'unknown' | 'open' | 'won' | 'lost';
}

/** `marked` is the club whose way through stands out. */
export function tieLines(league: League, tie: Tie, marked?: ClubId | null): [TieLine, TieLine] {
  const { sides, goals, penalties, winner } = tie;
  const isOpen = tie.state !== 'decided' || tie.by === 'bye';
  const line = (at: 0 | 1): TieLine => {
    const club = clubOn(sides[at]);
    return {
      club,
      name: sideName(league, sides[at]),
      score: goals ? `${goals[at]}${penalties ? ` (${penalties[at]})` : ''}` : '',
      isMarked: club !== null && club === marked,
      fate: club === null ? 'unknown' : isOpen ? 'open' : winner === at ? 'won' : 'lost',
    };
  };
  return [line(0), line(1)];
}

/** How a tie was settled, unless by its goals alone. */
export function tieNote({ state, by }: Tie): string {
  return state === 'level' ? cupText().level : by ? cupText().by[by] : '';
}

/** When the tie's next leg is played, and where if there is room to say. */
export function nextLegNote({ state, legs }: Tie, showsGround = false): string {
  const leg = state === 'decided' ? undefined : legs.find(({ match }) => !match || !isDecided(match));
  if (leg?.match?.status === 'postponed') return cupText().postponed;
  return [leg?.date && formatDay(leg.date, 'short'), leg?.time, showsGround && leg?.ground]
    .filter(Boolean)
    .join(' · ');
}

/** What follows a match's score: "a.e.t.", or "4–3 pens". */
export function afterScore(outcome: Outcome): string {
  if (!outcome.score) return '';
  if (outcome.penalties) return cupText().shootOut(outcome.penalties.join('–'));
  return outcome.extraTime ? cupText().afterExtraTime : '';
}

/** "in the semi-finals". */
function atStage(stage: Stage): string {
  const t = cupText().at;
  if (stage.index === THIRD_PLACE_STAGE) return t.thirdPlace;
  return stage.name ? t.named(stage.name) : t.stage(stageName(stage).toLowerCase(), stage.lastOf);
}

export function clubStageName(reached: ClubStage): string {
  const text = cupText();
  if (reached.kind === 'placed') return text.reached.placed[reached.place - 1] ?? '';
  if (reached.kind !== 'group') return text.reached[reached.kind](atStage(reached.stage));
  const letter = groupLetter(reached.group);
  if (reached.place === null) return text.group(letter);
  return text.reached[reached.isOut ? 'outInGroup' : 'inGroup'](ordinal(reached.place), letter);
}
