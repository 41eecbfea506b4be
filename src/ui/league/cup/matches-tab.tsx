import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { withCupFixtures } from '../../../core/league/cup/fixtures';
import { cupRounds, type RoundPart, roundParts } from '../../../core/league/cup/rounds';
import { entryRows } from '../../../core/league/entry/round-entry';
import { usualWhen } from '../../../core/league/round-dates';
import { cupText } from '../../../i18n/cup';
import { app } from '../../../state/app';
import { unsavedCupRounds, usualCupRound } from '../../../state/league/cup/round-typing';
import { followedClub } from '../../../state/league/following';
import { lazy } from '../../kit/lazy';
import { redirect } from '../../router';
import { leagueHref } from '../../routes';
import { notesOn, RoundPicker } from '../rounds/round-picker';
import { ScheduleButton } from '../share/schedule-button';
import type { OpenProps, PageProps } from '../widgets/changes';
import { cupRoundName } from '../widgets/cup/labels';
import { MatchList } from '../widgets/match-list';
import { partTitle, tieRemark, WaitingLine } from './match-lines';
import './cup.css';

const CupRoundForm = lazy(() => import('./round-form').then((code) => code.CupRoundForm));

function Part({ open, part }: OpenProps & { readonly part: RoundPart }): VNode {
  const { league } = open;
  const title = partTitle(part);
  return (
    <>
      {title && <h2 class="part-title">{title}</h2>}
      {part.matches.length > 0 && (
        <MatchList
          league={league}
          matches={part.matches}
          ours={followedClub(app, open)}
          heading={usualWhen(part.matches)}
          label={part.group === null ? (match) => tieRemark(league, match) : undefined}
        />
      )}
      {part.waiting.length > 0 && (
        <ul class="card matches">
          {part.waiting.map(({ tie, leg }) => (
            <WaitingLine key={tie.number} league={league} tie={tie} leg={leg} />
          ))}
        </ul>
      )}
    </>
  );
}

export function MatchesTab({ open, page }: PageProps): VNode {
  const t = cupText();
  const { league, own } = open;
  const rounds = cupRounds(league);
  const [usual] = useState(() => usualCupRound(open));
  const asked = page.tab === 'rounds' ? page.round : undefined;
  const round = [asked, usual].find((wanted) => wanted && rounds.includes(wanted)) ?? rounds[0] ?? usual;
  const hrefOf = (other: number): string => leagueHref({ tab: 'rounds', round: other }, open.link);
  const unsaved = unsavedCupRounds(open).find((other) => other !== round);
  const rows = entryRows(withCupFixtures(league), own?.draft.matches.value ?? [], round);
  const parts = roundParts(league, round);

  const top = (
    <>
      <RoundPicker
        round={round}
        rounds={rounds}
        nameOf={(other) => cupRoundName(league, other)}
        notes={notesOn(league, rows)}
        onPick={(picked) => redirect(hrefOf(picked))}
      />
      <ScheduleButton open={open} />
      {unsaved && (
        <a class="notice warning" href={hrefOf(unsaved)}>
          {t.unsavedIn(cupRoundName(league, unsaved))}
        </a>
      )}
    </>
  );
  if (own) return <CupRoundForm own={own} round={round} top={top} />;
  return (
    <div class="stack cup-matches">
      {top}
      {parts.length === 0 && <p class="notice">{t.notDrawn}</p>}
      {parts.map((part) => (
        <Part key={part.group} open={open} part={part} />
      ))}
    </div>
  );
}
