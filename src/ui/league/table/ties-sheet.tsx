import { ArrowUpDown } from 'lucide-preact';
import type { VNode } from 'preact';
import { countedMatches } from '../../../core/league/counted-matches';
import type { ClubId, Edit, League } from '../../../core/league/league';
import type { Standing, TableView } from '../../../core/league/table';
import { tallyMatches } from '../../../core/league/tally';
import { forgetHandOrder, moveUpByHand, orderByHand } from '../../../core/league/ties/hand-order';
import { unbrokenRuns } from '../../../core/league/ties/settled-ties';
import { meetingsAmong, type TieBreak } from '../../../core/league/ties/tie-breaks';
import { tiesText } from '../../../i18n/ties';
import type { OpenLeague, OwnLeague } from '../../../state/league/open-league';
import { IconButton, LinkButton } from '../../kit/buttons';
import { openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { commit, type OpenProps } from '../widgets/changes';
import { MatchList } from '../widgets/match-list';
import { Standings } from '../widgets/standings';
import { neighboursIn, tieSentence } from './tie-sentence';

interface TieProps {
  /** Turns a change to this table's league into one to the stored league, of which it may be a group. */
  readonly asStored: (edit: Edit) => Edit;
  readonly league: League;
  readonly tie: TieBreak<Standing>;
  readonly afterRound?: number;
  readonly own: OwnLeague | null;
}

function MiniTable({ league, tie, afterRound }: TieProps): VNode | null {
  const t = tiesText();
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
  const t = tiesText();
  const { tie, own, afterRound, asStored } = props;
  const runs = own ? unbrokenRuns(tie) : [];
  const shared = runs.filter(({ by }) => by === 'nothing');
  const order = (edit: Edit): unknown => own && commit(own, asStored(edit), t.ordered);
  const moveUp = (club: ClubId): unknown => {
    const run = runs.find(({ clubs }) => clubs.includes(club));
    return run && order((league) => moveUpByHand(league, run.clubs, club, afterRound));
  };
  const [toggled, toggle] = shared.length > 0 ? [shared, orderByHand] : [runs, forgetHandOrder];

  return (
    <section class="stack">
      <h3>{t.level(tie.order.length, tie.order[0]?.points ?? 0)}</h3>
      <ul class="card list">
        {neighboursIn(tie).map((pair, index) => (
          <li key={index}>
            <span class="grow">{tieSentence(pair)}</span>
            {own && ['nothing', 'hand'].includes(pair.verdict.by) && (
              <IconButton
                icon={ArrowUpDown}
                label={t.putAbove(pair.below.name)}
                onClick={() => moveUp(pair.below.club)}
              />
            )}
          </li>
        ))}
      </ul>
      {tie.obstacles.map((obstacle) => (
        <p key={obstacle} class="muted">
          {t.obstacle[obstacle]}
        </p>
      ))}
      {runs.length > 0 && (
        <LinkButton
          label={shared.length > 0 ? t.keepOrder : t.shareAgain}
          onClick={() =>
            order((league) =>
              toggled.reduce((edited, { clubs }) => toggle(edited, clubs, afterRound), league),
            )
          }
        />
      )}
      <MiniTable {...props} />
    </section>
  );
}

function TiesSheet({
  open,
  tableView,
  asStored,
  close,
}: OpenProps & Closable & Pick<TieProps, 'asStored'> & { readonly tableView?: TableView }): VNode {
  const { league, own } = open;
  return (
    <Sheet title={tiesText().title} close={close}>
      {open.tableFor(tableView ?? {}).ties.map((tie, index) => (
        <Tie
          key={index}
          league={league}
          tie={tie}
          asStored={asStored}
          afterRound={tableView?.afterRound}
          own={(tableView?.venue ?? 'all') === 'all' ? own : null}
        />
      ))}
    </Sheet>
  );
}

export function openTies(
  open: OpenLeague,
  tableView?: TableView,
  asStored = (edit: Edit): Edit => edit,
): void {
  openSheet((close) => <TiesSheet open={open} tableView={tableView} asStored={asStored} close={close} />);
}
