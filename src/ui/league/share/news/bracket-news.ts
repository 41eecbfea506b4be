import { badgeOf } from '../../../../core/league/badges';
import type { Bracket, Stage, Tie } from '../../../../core/league/cup/bracket';
import { matchOfLeg } from '../../../../core/league/cup/fixtures';
import { stagesFrom } from '../../../../core/league/cup/rounds';
import { clubNames } from '../../../../core/league/league';
import { cupText } from '../../../../i18n/cup';
import { shareText } from '../../../../i18n/share';
import { nextLegNote, stageName, type TieLine, tieLines, tieNote } from '../../widgets/cup/labels';
import { type BracketDrawing, paintBracket, type TieBox, type TieSide } from '../picture/bracket';
import { type MatchRow, paintMatchRows } from '../picture/match-rows';
import { middleOf } from './match-news';
import { type Competition, competitionOf, frameOf, joined, linesOf, type News, sidesOf } from './team';

const STAGES_DRAWN = 3;
const MOST_TIES_DRAWN = 16;

/** The first stage that is not over, or else the last. */
function currentStage({ stages }: Bracket): Stage | undefined {
  const drawn = stages.filter(({ ties }) => ties.length > 0);
  return drawn.find(({ ties }) => ties.some(({ state }) => state !== 'decided')) ?? drawn.at(-1);
}

/** As many stages as can be read side by side: the current one, and those around it. None while it is too large. */
function stagesDrawn(bracket: Bracket): Stage[] {
  const played = currentStage(bracket)?.ties.filter(({ by }) => by !== 'bye') ?? [];
  if (played.length > MOST_TIES_DRAWN) return [];
  const stages = bracket.stages.filter(({ ties }) => ties.length > 0 && ties.length <= MOST_TIES_DRAWN);
  return stagesFrom(stages, stages.indexOf(currentStage(bracket) as Stage), STAGES_DRAWN);
}

function tieBox({ league, association, summary }: Competition, tie: Tie): TieBox {
  const [first, second] = tieLines(league, tie, summary?.club);
  const withBadge = (line: TieLine): TieSide => ({
    ...line,
    badge: line.club === null ? null : badgeOf(league, line.club, association),
  });
  const note =
    tieNote(tie) || (tie.state === 'decided' ? '' : joined(cupText().tie(tie.number), nextLegNote(tie)));
  return { sides: [withBadge(first), withBadge(second)], note };
}

export function bracketDrawing(facts: Competition, bracket: Bracket): BracketDrawing {
  const { league, association } = facts;
  const { isFixed, thirdPlace, champion } = bracket;
  const stages = stagesDrawn(bracket);
  const endsInFinal = stages.at(-1)?.ties.length === 1;
  const [third] = thirdPlace?.ties.filter(({ by }) => by !== 'bye') ?? [];
  return {
    isFixed,
    stages: stages.map((stage) => ({
      name: stageName(stage),
      ties: stage.ties.map((tie) => (tie.by === 'bye' ? null : tieBox(facts, tie))),
    })),
    thirdPlace:
      endsInFinal && thirdPlace && third ? { name: stageName(thirdPlace), tie: tieBox(facts, third) } : null,
    champion:
      endsInFinal && champion !== null
        ? {
            title: cupText().reached.placed[0] ?? '',
            name: clubNames(league)(champion),
            badge: badgeOf(league, champion, association),
          }
        : null,
  };
}

export function championLine({ league }: Competition, { champion }: Bracket): string {
  return champion === null ? '' : `🏆 ${cupText().reached.placed[0]}: ${clubNames(league)(champion)}`;
}

/** In place of a stage that is too large to draw, or that has no ties yet. */
function tieRows(facts: Competition, stage: Stage | undefined): MatchRow[] {
  const plain = { label: '', note: '', mark: null };
  const rows = (stage?.ties ?? [])
    .flatMap(({ legs }) => legs.flatMap((leg) => matchOfLeg(leg) ?? []))
    .map((match) => {
      const sides = sidesOf(facts, match);
      return { ...plain, sides, middle: middleOf(match), standsOut: sides.some(({ isOurs }) => isOurs) };
    });
  if (rows.length === 0) return [{ ...plain, sides: null, middle: shareText().news.notDrawn }];
  return rows.sort((a, b) => Number(b.standsOut) - Number(a.standsOut));
}

export function bracketNews(
  facts: Competition,
  bracket: Bracket,
): News & { readonly rows: MatchRow[] | null } {
  const label = shareText().news.bracket;
  const stage = currentStage(bracket);
  const part = stage ? stageName(stage) : '';
  const drawing = bracketDrawing(facts, bracket);
  const rows = drawing.stages.length === 0 ? tieRows(facts, stage) : null;
  return {
    ...frameOf(facts, part, label),
    label,
    caption: linesOf(`*${label}*`, competitionOf(facts, part), championLine(facts, bracket)),
    rows,
    paint: (brush, box) => (rows ? paintMatchRows(brush, box, rows) : paintBracket(brush, box, drawing)),
  };
}
