import type { VNode } from 'preact';
import { bracketOf } from '../../../core/league/cup/bracket';
import { groupLetter } from '../../../core/league/cup/cup';
import { roundInPlay, roundLastPlayed, roundParts, stagesShown } from '../../../core/league/cup/rounds';
import { clubNames, type League } from '../../../core/league/league';
import { cupText } from '../../../i18n/cup';
import { openGroup } from '../../../state/league/cup/open-group';
import type { OpenProps } from '../widgets/changes';
import { BracketView } from '../widgets/cup/bracket';
import { cupRoundName } from '../widgets/cup/labels';
import { Footnotes } from '../widgets/footnotes';
import { LeagueTable } from '../widgets/league-table';
import { RoundListing } from '../widgets/match-list';

/** A page holds no taller a bracket. Earlier stages are left out once they are over. */
const MOST_TIES = 16;

function Groups({ open }: OpenProps): VNode {
  const t = cupText();
  return (
    <div class="group-tables">
      {bracketOf(open.league).groupStage?.groups.map((group) => {
        const { index, league, table } = group;
        const title = t.group(groupLetter(index));
        return (
          <section key={index}>
            <h2>{title}</h2>
            <LeagueTable
              open={openGroup(open, group)}
              table={table}
              adjustments={league.adjustments}
              group={{ title, through: t.through }}
            />
            <Footnotes league={league} adjustments={league.adjustments} />
          </section>
        );
      })}
    </div>
  );
}

/** The groups with their last and next rounds while they are played, and the bracket. */
export function CupPoster({ open, league }: OpenProps & { readonly league: League }): VNode {
  const bracket = bracketOf(league);
  const { groupStage, champion } = bracket;
  const isInGroups = groupStage?.groups.some(({ isOver }) => !isOver);
  const rounds = isInGroups
    ? [...new Set([roundLastPlayed(league) ?? [], roundInPlay(league) ?? []].flat())]
    : [];
  const stages = stagesShown(bracket);
  const from = Math.max(
    0,
    stages.findIndex(({ ties }) => ties.length <= MOST_TIES || ties.some(({ state }) => state !== 'decided')),
  );
  return (
    <>
      {champion !== null && (
        <h2>
          {cupText().reached.placed[0]}: {clubNames(league)(champion)}
        </h2>
      )}
      {groupStage && <Groups open={open} />}
      <div class="rounds">
        {rounds.map((round) => (
          <RoundListing
            key={round}
            league={league}
            title={cupRoundName(league, round)}
            matches={roundParts(league, round).flatMap(({ matches }) => matches)}
          />
        ))}
      </div>
      <div class="knockout" style={{ '--stages': stages.length - from }}>
        <BracketView open={{ league, association: open.association }} marked={league.ourClub} from={from} />
      </div>
    </>
  );
}
