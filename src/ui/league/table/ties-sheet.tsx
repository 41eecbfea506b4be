import { ArrowUp } from 'lucide-preact';
import type { VNode } from 'preact';
import { orderByHand } from '../../../core/league/clubs';
import type { League } from '../../../core/league/league';
import { countedMatches } from '../../../core/league/standing-matches';
import { computeTable, type Standing, type TableView } from '../../../core/league/table';
import { tallyMatches } from '../../../core/league/tally';
import { meetingsAmong, type TieBreak } from '../../../core/league/tie-breaks';
import { leagueText } from '../../../i18n/league';
import { openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { type Desk, deskFor } from '../desk';
import { MatchList } from '../rounds/match-list';
import type { LeagueView, ViewProps } from '../view';
import { Standings } from './standings';
import { type Neighbours, neighboursIn, tieSentence } from './tie-sentence';

interface TieProps {
  readonly league: League;
  readonly tie: TieBreak<Standing>;
  readonly afterRound?: number;
  readonly desk: Desk | null;
}

function MiniTable({ league, tie, afterRound }: TieProps): VNode | null {
  const t = leagueText().ties;
  const meetings = meetingsAmong(
    tie.order.map((row) => row.club),
    countedMatches(league, afterRound),
  );
  if (meetings.length === 0) return null;
  const tallyOf = tallyMatches(meetings, league.rules.scoring);
  const rows = tie.order.map(({ club, name, position }) => ({
    position,
    record: { name, ...tallyOf(club) },
  }));
  return (
    <details>
      <summary>{t.miniTable}</summary>
      <div class="stack">
        <Standings label={t.miniTable} rows={rows} />
        <MatchList league={league} matches={meetings} />
      </div>
    </details>
  );
}

function Tie(props: TieProps): VNode {
  const t = leagueText().ties;
  const { tie, desk } = props;
  const clubs = tie.order.map((row) => row.club);
  const moveUp = ({ above, below }: Neighbours): void => {
    const order = clubs
      .with(clubs.indexOf(above.club), below.club)
      .with(clubs.indexOf(below.club), above.club);
    desk?.commit((league) => orderByHand(league, order), t.ordered);
  };
  const keepOrder = (): void => void desk?.commit((league) => orderByHand(league, clubs), t.ordered);
  const forget = (): void =>
    void desk?.commit(
      (league) => ({ ...league, handOrder: league.handOrder.filter((club) => !clubs.includes(club)) }),
      t.ordered,
    );
  const has = (by: string): boolean => desk !== null && tie.verdicts.some((verdict) => verdict.by === by);

  return (
    <section class="stack">
      <h3>{t.level(clubs.length, tie.order[0]?.points ?? 0)}</h3>
      <ul class="card list">
        {neighboursIn(tie).map((pair, index) => (
          <li key={index}>
            <span class="grow">{tieSentence(pair)}</span>
            {desk && ['nothing', 'hand'].includes(pair.verdict.by) && (
              <button
                type="button"
                class="icon-button"
                aria-label={t.putAbove(pair.below.name)}
                title={t.putAbove(pair.below.name)}
                onClick={() => moveUp(pair)}
              >
                <ArrowUp />
              </button>
            )}
          </li>
        ))}
      </ul>
      {tie.obstacles.map((obstacle) => (
        <p key={obstacle} class="muted">
          {t.obstacle[obstacle]}
        </p>
      ))}
      {(has('nothing') || has('hand')) && (
        <button type="button" class="link-button" onClick={has('nothing') ? keepOrder : forget}>
          {has('nothing') ? t.keepOrder : t.shareAgain}
        </button>
      )}
      <MiniTable {...props} />
    </section>
  );
}

function TiesSheet({
  view,
  tableView,
  close,
}: ViewProps & Closable & { readonly tableView?: TableView }): VNode {
  const desk = view.access === 'own' ? deskFor(view.key) : null;
  const league = desk?.league() ?? view.league;
  return (
    <Sheet title={leagueText().ties.title} close={close}>
      {computeTable(league, tableView).ties.map((tie, index) => (
        <Tie key={index} league={league} tie={tie} afterRound={tableView?.afterRound} desk={desk} />
      ))}
    </Sheet>
  );
}

export function openTies(view: LeagueView, tableView?: TableView): void {
  openSheet((close) => <TiesSheet view={view} tableView={tableView} close={close} />);
}
