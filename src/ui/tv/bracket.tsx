import type { VNode } from 'preact';
import { bracketOf, clubOn, type Tie } from '../../core/league/cup/bracket';
import { THIRD_PLACE_STAGE } from '../../core/league/cup/cup';
import { clubNames } from '../../core/league/league';
import { app } from '../../state/app';
import { followedClub } from '../../state/league/following';
import type { OpenLeague } from '../../state/league/open-league';
import type { TeamSlide } from '../../state/tv/slides';
import { ClubBadge } from '../league/widgets/badge';
import { nextLegNote, stageName, tieLines, tieNote } from '../league/widgets/cup/labels';
import { Name } from './name';
import './bracket.css';
import { cupText } from '../../i18n/cup';

function TieBox({ team, tie }: { readonly team: OpenLeague; readonly tie: Tie }): VNode {
  const ours = followedClub(app, team);
  const { champion, stages } = bracketOf(team.league);
  const isFinal = tie.stage === stages.at(-1)?.index && tie.sides.some((side) => clubOn(side) === champion);
  const winner =
    champion !== null && isFinal && `${cupText().reached.placed[0]}: ${clubNames(team.league)(champion)}`;
  const notes = [cupText().tie(tie.number), tieNote(tie), nextLegNote(tie), winner];
  return (
    <div class="tv-tie">
      {tieLines(team.league, tie, ours).map(({ club, name, score, isMarked, fate }, at) => (
        <p
          key={at}
          class={`${isMarked ? 'ours' : ''} ${fate === 'lost' || fate === 'unknown' ? 'faint' : ''}`}
        >
          {club !== null && <ClubBadge open={team} club={club} />}
          <Name name={name} />
          <strong>{score}</strong>
        </p>
      ))}
      <small>{notes.filter(Boolean).join(' · ')}</small>
    </div>
  );
}

/** A column for each stage. A bye leaves its place empty, so that ties stay level with those that feed them. */
export function Bracket({
  slide: { team, stages, isFixed },
}: {
  readonly slide: TeamSlide & { kind: 'bracket' };
}): VNode {
  return (
    <div class={isFixed ? 'tv-bracket fixed' : 'tv-bracket'}>
      {stages.map((stage) => (
        <section key={stage.index} class={stage.index === THIRD_PLACE_STAGE ? 'third-place' : undefined}>
          <h3>{stageName(stage)}</h3>
          <ul>
            {stage.ties.map((tie, at) => (
              <li key={at}>{tie.by !== 'bye' && <TieBox team={team} tie={tie} />}</li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
