import type { VNode } from 'preact';
import { isSeasonOver } from '../../../core/league/counted-matches';
import { roundToEnter } from '../../../core/league/next-round';
import { keptText } from '../../../i18n/kept';
import { Button } from '../../kit/buttons';
import { loadForTap } from '../../kit/lazy';
import { leagueHref } from '../../routes';
import type { OwnProps } from '../widgets/changes';

/** The next round to enter or, once there is none, the next season. */
export function MainAction({ own }: OwnProps): VNode {
  const t = keptText();
  const startNext = async (): Promise<void> =>
    (await loadForTap(import('../setup/open-setup'))).openSetup(own, 'nextSeason');
  return isSeasonOver(own.league) ? (
    <Button primary={!own.hasNewResults} label={t.nextSeason} onClick={startNext} />
  ) : (
    <a class={own.hasNewResults ? 'button' : 'button primary'} href={leagueHref({ tab: 'rounds' })}>
      {t.enterRound(roundToEnter(own.league))}
    </a>
  );
}
