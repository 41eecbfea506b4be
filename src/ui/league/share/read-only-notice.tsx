import type { VNode } from 'preact';
import type { League } from '../../../core/league/league';
import { compareLeagues } from '../../../core/league/merge/compare-leagues';
import { formatMoment } from '../../../i18n/format';
import { leagueText } from '../../../i18n/league';
import { findKept, updateCopy } from '../../../state/league/copies';
import { confirm } from '../../kit/confirm';
import { useOneAtATime } from '../../kit/one-at-a-time';
import { notify } from '../../kit/overlays';
import { go } from '../../router';
import { onSite, PUBLISHED_KEY, published, shelf } from '../models';
import type { LeagueView, ViewProps } from '../view';
import './read-only-notice.css';

interface Notice {
  readonly text: string;
  readonly warns?: boolean;
  readonly action?: readonly [label: string, run: () => unknown];
}

function show(key: string): void {
  shelf.select(key);
  go('#/league');
}

async function keep(league: League): Promise<void> {
  const key = await shelf.add(league, 'copy');
  if (!key) return;
  show(key);
  notify(leagueText().viewer.kept);
}

async function update(copy: Pick<LeagueView, 'key' | 'league'>, newer: League): Promise<void> {
  const t = leagueText().viewer;
  const { resultsLost } = compareLeagues(copy.league, newer);
  if (
    resultsLost > 0 &&
    !(await confirm({ title: t.update, text: t.changesResults(resultsLost), yes: t.update }))
  )
    return;
  if (!(await updateCopy(shelf, copy.key, newer))) return;
  show(copy.key);
  notify(t.updated);
}

function newerOnSite(league: League): League | null {
  const version = onSite(league);
  return version && version.changedAt > league.changedAt ? version : null;
}

function aboutLink({ league }: LeagueView): Notice {
  const t = leagueText().viewer;
  const keeping = [t.keep, () => keep(league)] as const;
  const kept = findKept(shelf, league);
  if (!kept && newerOnSite(league))
    return { text: t.siteIsNewer, warns: true, action: [t.openNewest, () => show(PUBLISHED_KEY)] };
  if (!kept) return { text: t.link, action: keeping };
  const age = league.changedAt - kept.league.changedAt;
  const texts = t.versus[kept.role];
  if (age <= 0)
    return {
      text: age < 0 ? texts.older : texts.same,
      warns: age < 0,
      action: [t.openMine, () => show(kept.key)],
    };
  // The secretary's original is never replaced by a link: the newer version can only be kept beside it.
  return {
    text: texts.newer,
    action: kept.role === 'copy' ? [t.update, () => update(kept, league)] : keeping,
  };
}

function aboutCopy(view: LeagueView): Notice {
  const t = leagueText().viewer;
  const newer = newerOnSite(view.league);
  return newer
    ? { text: t.siteIsNewer, warns: true, action: [t.update, () => update(view, newer)] }
    : { text: t.copy };
}

function aboutPublished(): Notice {
  const check = published.check.value;
  return { text: leagueText().viewer.published[check], warns: check === 'offline' || check === 'unreadable' };
}

/** One line above a league that cannot be changed: what it is, how old, and what can be done with it. */
export function ReadOnlyNotice({ view }: ViewProps): VNode {
  const about = view.access === 'link' ? aboutLink : view.access === 'copy' ? aboutCopy : aboutPublished;
  const { text, warns, action } = about(view);
  const run = useOneAtATime();
  return (
    <div class={warns ? 'notice warning read-only' : 'notice read-only'}>
      <p class="grow" aria-live="polite">
        <strong>{text}</strong> <span>{formatMoment(view.league.changedAt)}</span>
      </p>
      {action && (
        <button type="button" class="link-button" onClick={() => run(action[1])}>
          {action[0]}
        </button>
      )}
    </div>
  );
}
