import { ArrowRight, Download, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { addDays, localDay } from '../../core/days';
import { playedOn } from '../../core/league/entry/late-result';
import { clubNames } from '../../core/league/league';
import { shareText } from '../../i18n/share';
import { app } from '../../state/app';
import { type DueTeam, nextDueTeam } from '../../state/league/entry/next-steps';
import { leaguesOf } from '../../state/league/leagues';
import type { OpenLeague } from '../../state/league/open-league';
import { teamsToSend } from '../../state/league/share/teams-to-send';
import { IconButton, LinkButton } from '../kit/buttons';
import { loadForTap } from '../kit/lazy';
import { recoverFocus } from '../kit/overlays';
import { go } from '../router';
import { leagueHref } from '../routes';
import { addressOf, type OpenTeams } from './share/address';
import { newsOf } from './share/news/match-news';
import { readTeam, readTeams } from './share/news/read-team';
import type { News, Team } from './share/news/team';
import { weekendNews } from './share/news/weekend-news';
import { openNewsSheet } from './share/news-sheet';
import { QuickSend } from './share/quick-send';
import { useCurrent } from './share/use-current';
import { openWeekendSheet } from './share/weekend-sheet';
import type { OpenProps, OwnProps } from './widgets/changes';
import './next-steps.css';

interface Steps {
  readonly team: Team;
  readonly news: News;
  readonly due: DueTeam | null;
  /** Once no team is due, the weekend of them all is what there is to send. */
  readonly weekend: { readonly news: News; readonly teams: OpenTeams } | null;
}

async function stepsAfter(open: OpenLeague): Promise<Steps> {
  const team = await readTeam(app, open);
  const told = await readTeams(app, open.teams);
  const due = nextDueTeam(open, localDay(app.now()), (one) => (told.get(one) ?? one).league);
  const [first = open, ...others] = open.teams;
  const chosen = teamsToSend(app, [first, ...others]);
  const isWeekend = !due && chosen.length > 1 && chosen.includes(open);
  const teams = chosen.flatMap((one) => told.get(one) ?? []) as [Team, ...Team[]];
  const weekend = isWeekend ? { news: weekendNews(teams), teams: chosen } : null;
  return { team, news: newsOf(team, open.own?.lateResult)[0], due, weekend };
}

function enter({ team, round, match }: DueTeam): void {
  leaguesOf(app).select(team.key);
  go(leagueHref({ tab: 'rounds', round, home: match?.home }));
}

function Downloads({ open }: OpenProps): VNode {
  const t = shareText().steps;
  const download = (what: 'downloadTable' | 'downloadLog') => async (): Promise<void> =>
    (await loadForTap(import('./files/downloads')))[what](open, 'own');
  return (
    <div class="row">
      {!open.league.cup && (
        <LinkButton
          icon={Download}
          label={t.tableFile}
          aria-label={t.downloadTable}
          onClick={download('downloadTable')}
        />
      )}
      <LinkButton
        icon={Download}
        label={t.log}
        aria-label={t.downloadLog}
        onClick={download('downloadLog')}
      />
    </div>
  );
}

/** With its real day, a late match is the latest on the card, and is in its weekend. */
function LateMatchDay({ own }: OwnProps): VNode | null {
  const t = shareText().steps;
  const late = own.lateResult;
  if (!late?.date) return null;
  const nameOf = clubNames(own.league);
  const answer = (daysAgo: number) => (): Promise<unknown> =>
    own.change((league) => playedOn(league, late, addDays(localDay(app.now()), -daysAgo))).then(recoverFocus);
  return (
    <div class="notice row">
      <strong class="grow">{t.whenPlayed(`${nameOf(late.home)} – ${nameOf(late.away)}`)}</strong>
      <LinkButton label={t.today} onClick={answer(0)} />
      <LinkButton label={t.yesterday} onClick={answer(1)} />
    </div>
  );
}

function Sending({
  open,
  steps: { team, news, due, weekend },
}: OpenProps & { readonly steps: Steps }): VNode {
  const t = shareText();
  const address = (): string => addressOf(weekend?.teams ?? [open]);
  return (
    <QuickSend
      primary={!due}
      picture={weekend?.news ?? news}
      address={address}
      label={weekend ? t.weekend.send : t.sendNews}
      onMore={() => (weekend ? openWeekendSheet(open.teams) : openNewsSheet(open, team, address))}
    >
      <Downloads open={open} />
    </QuickSend>
  );
}

/** What a secretary does once results are in: send them, download the files, and go on to the next team. */
export function NextSteps({ open, own }: OpenProps & OwnProps): VNode {
  const t = shareText().steps;
  const { league, association, teams } = open;
  const chosen = teamsToSend(app, [open, ...teams]).length;
  const steps = useCurrent<Steps | null>(null, () => stepsAfter(open), [league, association, teams, chosen]);
  const putAway = (): void => {
    own.forgetNewResults();
    recoverFocus();
  };
  const due = steps?.due;
  return (
    <>
      <LateMatchDay own={own} />
      <section class="card next-steps" aria-label={t.title}>
        {steps ? <Sending open={open} steps={steps} /> : <div class="quick-send" />}
        <IconButton icon={X} size={20} label={t.hide} onClick={putAway} />
        {due && (
          <button type="button" class="button primary" onClick={() => enter(due)}>
            <ArrowRight /> <span>{t.nextTeam(due.team.league.name)}</span>
          </button>
        )}
      </section>
    </>
  );
}
