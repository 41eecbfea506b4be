import type { VNode } from 'preact';
import { bracketOf, type Stage, type Tie } from '../../../../core/league/cup/bracket';
import { stagesShown } from '../../../../core/league/cup/rounds';
import { type ClubId, clubNames, type League } from '../../../../core/league/league';
import { cupText } from '../../../../i18n/cup';
import { ClubBadge } from '../badge';
import { nextLegNote, sideName, stageName, tieLines, tieNote } from './labels';
import './bracket.css';

interface BracketViewProps {
  readonly open: Parameters<typeof ClubBadge>[0]['open'];
  /** The club whose way through stands out. */
  readonly marked?: ClubId | null;
  /** The first stage to draw. A later one needs less height. */
  readonly from?: number;
  /** Makes each tie a link. */
  readonly hrefOf?: (tie: Tie) => string;
}

/** The score of each leg played, the first side's goals first. A single match needs none beside its tie's. */
function legScores({ legs, sides }: Tie): string[] {
  return (legs.length > 1 ? legs : []).flatMap(({ match, home }) =>
    match?.score ? (home === sides[0] ? match.score : match.score.toReversed()).join('–') : [],
  );
}

/** The tie as it would be read out. */
function tieSentence(league: League, tie: Tie): string {
  const t = cupText();
  const [first = '', second = ''] = tie.sides.map((side) => sideName(league, side));
  const winner = tie.winner === null ? '' : tie.winner === 0 ? first : second;
  if (tie.by === 'bye') return `${winner}: ${t.by.bye}.`;
  const { goals, penalties } = tie;
  const parts = [
    `${t.tie(tie.number)}: ${goals ? `${first} ${goals[0]}, ${second} ${goals[1]}` : t.versus(first, second)}`,
    ...legScores(tie).map((score, leg) => `${t.legs[leg]}, ${score}`),
    [tieNote(tie), penalties?.join('–')].filter(Boolean).join(', '),
    nextLegNote(tie, true),
    winner && t.wonBy(winner),
  ];
  return `${parts.filter(Boolean).join('. ')}.`;
}

function TieCard({ open, marked, hrefOf, tie }: BracketViewProps & { readonly tie: Tie }): VNode {
  const { league } = open;
  const isBye = tie.by === 'bye';
  const lines = tieLines(league, tie, marked).map(
    ({ club, name, score, isMarked, fate }, at) =>
      tie.sides[at]?.kind !== 'bye' && (
        <span key={at} class={`tie-side ${fate} ${isMarked ? 'marked' : ''}`}>
          {club !== null && <ClubBadge open={open} club={club} />}
          <span class="tie-name">{name}</span>
          <b>{score}</b>
        </span>
      ),
  );
  const scores = legScores(tie);
  const legs = scores.length === 1 && tie.state !== 'decided' ? cupText().legs[0] : scores.join(', ');
  const note = [!isBye && cupText().tie(tie.number), legs, tieNote(tie), nextLegNote(tie, true)]
    .filter(Boolean)
    .join(' · ');
  const content = (
    <>
      <span class="spoken">{tieSentence(league, tie)}</span>
      <span aria-hidden="true">
        {lines}
        <span class="tie-note">{note}</span>
      </span>
    </>
  );
  const look = `tie ${isBye ? 'bye' : tie.state}`;
  return hrefOf && !isBye ? (
    <a class={look} href={hrefOf(tie)}>
      {content}
    </a>
  ) : (
    <div class={look}>{content}</div>
  );
}

function Undrawn({ league, stage }: { readonly league: League; readonly stage: Stage }): VNode {
  const t = cupText();
  const names = stage.undrawn.map(clubNames(league)).sort((a, b) => a.localeCompare(b));
  const heading = stage.ties.length > 0 ? t.withoutTie : t.toBeDrawn;
  return (
    <p class="tie bye undrawn">
      <b>{heading}</b> {names.join(', ')}
    </p>
  );
}

/** A column for each stage. It is sized in em, and scrolls sideways where it does not fit. */
export function BracketView(props: BracketViewProps): VNode {
  const { open, from = 0 } = props;
  const bracket = bracketOf(open.league);
  const { isFixed, thirdPlace } = bracket;
  const stages = stagesShown(bracket).slice(from);
  return (
    // With no links in it, a keyboard needs the focus here to scroll it.
    <div class={isFixed ? 'bracket fixed' : 'bracket'} tabIndex={props.hrefOf ? undefined : 0}>
      {stages.map((stage) => (
        <div key={stage.index} class="bracket-stage">
          <h3>{stageName(stage)}</h3>
          {stage.ties.length > 0 && (
            <ol aria-label={stageName(stage)}>
              {stage.ties.map((tie, at) => (
                <li key={at}>
                  {tie.sides.some(({ kind }) => kind !== 'bye') && <TieCard {...props} tie={tie} />}
                </li>
              ))}
            </ol>
          )}
          {!isFixed && (stage.undrawn.length > 0 || stage.ties.length === 0) && (
            <Undrawn league={open.league} stage={stage} />
          )}
          {stage === stages.at(-1) &&
            thirdPlace?.ties.map((tie) => (
              <div key={tie.number} class="third-place">
                <h3>{stageName(thirdPlace)}</h3>
                <TieCard {...props} tie={tie} />
              </div>
            ))}
        </div>
      ))}
    </div>
  );
}
