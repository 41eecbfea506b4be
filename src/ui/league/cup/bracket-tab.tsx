import { useSignal } from '@preact/signals';
import { Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { bracketOf, type Stage, type Tie } from '../../../core/league/cup/bracket';
import { stageOfRound } from '../../../core/league/cup/cup';
import { roundInPlay, stagesShown } from '../../../core/league/cup/rounds';
import { clubNames } from '../../../core/league/league';
import { cupText } from '../../../i18n/cup';
import { leagueText } from '../../../i18n/league';
import { app } from '../../../state/app';
import { followedClub } from '../../../state/league/following';
import { Button } from '../../kit/buttons';
import { lazy, loadForTap } from '../../kit/lazy';
import { isWide } from '../../kit/screen';
import { leagueHref } from '../../routes';
import { ScheduleButton } from '../share/schedule-button';
import { ChooseOurClub } from '../table/choose-our-club';
import { OurClub } from '../table/our-club';
import { SafetyNotice } from '../table/safety-notice';
import type { OpenProps, PageProps } from '../widgets/changes';
import { BracketView } from '../widgets/cup/bracket';
import { stageName } from '../widgets/cup/labels';
import { GroupTables } from './group-tables';
import './cup.css';

const ToSettle = lazy(() => import('./to-settle').then((code) => code.ToSettle));

/** With more ties than this, as on any phone, the whole bracket is too tall: it starts at the stage that is picked. */
const MOST_TIES_WHOLE = 8;

function Knockout({ open }: OpenProps): VNode {
  const t = cupText();
  const { league } = open;
  const stages = stagesShown(bracketOf(league));
  const inPlay = stages.find(
    ({ ties }) => ties.length === 0 || ties.some(({ state }) => state !== 'decided'),
  );
  const picked = useSignal<number | null>(null);
  const isTall = ({ ties }: Stage): boolean => !isWide.value || ties.length > MOST_TIES_WHOLE;
  const tall = stages.findLastIndex(isTall);
  const shown = Math.min(
    picked.value ?? Math.min(inPlay?.index ?? stages.length, tall + 1),
    stages.length - 1,
  );
  const hrefOf = ({ legs }: Tie): string => {
    const leg = legs.find(({ match }) => !match?.score) ?? legs.at(-1);
    return leagueHref({ tab: 'rounds', round: leg?.round }, open.link);
  };
  return (
    <section class="stack knockout" aria-label={t.knockout}>
      <h2 class="spoken">{t.knockout}</h2>
      {stages.length > 1 && tall >= 0 && (
        <div class="stage-chips">
          {stages.map((stage) => (
            <button
              key={stage.index}
              type="button"
              aria-pressed={stage.index === shown}
              onClick={() => {
                picked.value = stage.index;
              }}
            >
              {stage.name ?? t.short[stage.lastOf ?? 0] ?? stageName(stage)}
            </button>
          ))}
        </div>
      )}
      <BracketView key={shown} open={open} marked={followedClub(app, open)} from={shown} hrefOf={hrefOf} />
    </section>
  );
}

export function BracketTab({ open }: PageProps): VNode {
  const t = cupText();
  const { league, own } = open;
  const { groupStage, champion, stages } = bracketOf(league);
  const round = roundInPlay(league);
  const areGroupsOver = groupStage?.groups.every(({ isOver }) => isOver) && groupStage.deadTies.length === 0;
  const groups = groupStage && <GroupTables open={open} stage={groupStage} />;
  const isToDraw = round !== null && stages[stageOfRound(round)]?.ties.length === 0;
  const share = async (): Promise<void> =>
    (await loadForTap(import('../share/share-sheet'))).openShareSheet(open);
  return (
    <>
      <div class="cup-top">
        <OurClub open={open} />
        {champion !== null && (
          <p class="champion">
            <Trophy size={32} />
            <span>
              {t.reached.placed[0]} <strong>{clubNames(league)(champion)}</strong>
            </span>
          </p>
        )}
      </div>
      {own && <ToSettle own={own} />}
      {champion === null && <ScheduleButton open={open} />}
      {!areGroupsOver && groups}
      <Knockout open={open} />
      {areGroupsOver && groups}
      <div class="notes">
        <ChooseOurClub open={open} />
      </div>
      <SafetyNotice open={open} />
      <div class={own ? 'actions' : 'actions at-end'}>
        {own && round !== null && (
          <a class={own.hasNewResults ? 'button' : 'button primary'} href={leagueHref({ tab: 'rounds' })}>
            {isToDraw ? t.enterDraw : t.enterResults}
          </a>
        )}
        <Button
          primary={!own || (round === null && !own.hasNewResults)}
          label={leagueText().table.share}
          onClick={share}
        />
      </div>
    </>
  );
}
