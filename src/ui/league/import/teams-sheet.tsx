import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Teams } from '../../../core/association/association';
import { badgeFor } from '../../../core/league/badges';
import type { LeagueImport } from '../../../core/league/reconcile/source';
import { parseTeamsLink } from '../../../formats/league/link/link';
import { associationText } from '../../../i18n/association';
import { importText } from '../../../i18n/import';
import { keptText } from '../../../i18n/kept';
import { shellText } from '../../../i18n/shell';
import { app } from '../../../state/app';
import { associationOf } from '../../../state/league/association';
import {
  type AssociationImport,
  createAssociationImport,
} from '../../../state/league/import/association-import';
import type { ImportOrigin } from '../../../state/league/import/import-session';
import {
  createTeamsImport,
  type TeamImport,
  type TeamsImport,
  type TeamsImported,
} from '../../../state/league/import/teams-import';
import { type KeyedLeague, leaguesOf } from '../../../state/league/leagues';
import { bound, Checkbox, Select } from '../../kit/fields';
import { closeSheets, notify, openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { go, route } from '../../router';
import { leagueHref } from '../../routes';
import { Shield } from '../widgets/badge';
import { progressOf } from '../widgets/progress';
import { Differences } from './differences';
import { ImportSheet } from './import-sheet';

function AssociationDetails({ arrived, details }: AssociationImport): VNode | null {
  const t = associationText().import;
  const held = associationOf(app).current.value;
  if (!arrived || details.length === 0) return null;
  return (
    <div class="card list">
      {details.map(({ detail, isTicked }) => (
        <Checkbox key={detail} checked={isTicked.value} onChange={bound(isTicked).onChange}>
          <span class="grow">
            {t.detail[detail]}
            {detail === 'name' && `: ${arrived.name}`}
            {held?.[detail] && (
              <small>{detail === 'name' ? `${t.replaces}: ${held.name}` : t.replaces}</small>
            )}
          </span>
          {detail !== 'name' && (
            <Shield
              badge={badgeFor(arrived.name, detail === 'crest' ? arrived : { colour: arrived.colour })}
            />
          )}
        </Checkbox>
      ))}
    </div>
  );
}

interface TeamProps {
  readonly team: TeamImport;
  /** The leagues that it could go into instead. */
  readonly targets: readonly KeyedLeague[];
  readonly hasTried: boolean;
}

function Team({ team, targets, hasTried }: TeamProps): VNode {
  const [t, { into, newLeague, older }] = [associationText().import, importText()];
  const { league, session, isTicked } = team;
  const [effect, target] = [team.effect(), session.target.value];
  const isElsewhere = target && target.league.name !== league.name;
  return (
    <section class="stack" aria-label={league.name}>
      <div class="card list">
        <Checkbox checked={isTicked.value} onChange={bound(isTicked).onChange}>
          <span>
            <strong>{league.name}</strong> <small>{progressOf(league)}</small>
            <small>{isElsewhere ? `${into}: ${target.league.name}` : t.effect[effect]}</small>
          </span>
        </Checkbox>
      </div>
      {isTicked.value && effect === 'merges' && (
        <div class="stack inset">
          {session.review.reconciled.value.isOlder && <p class="muted">{older}</p>}
          <Differences review={session.review} hasTried={hasTried} />
        </div>
      )}
      {isTicked.value && targets.length > 0 && (
        <details class="inset">
          <summary>{t.otherTarget}</summary>
          <Select<string | null>
            label={into}
            value={target?.key ?? null}
            options={[
              ...targets.map(
                (kept) => [kept.key, `${kept.league.name} (${progressOf(kept.league)})`] as const,
              ),
              [null, newLeague],
            ]}
            onChange={session.chooseTarget}
          />
        </details>
      )}
    </section>
  );
}

function showImported({ teams, changedAssociation, undo }: TeamsImported): void {
  const t = associationText();
  const count = (change: string): number => teams.filter((team) => team.change === change).length;
  const news = [
    count('added') > 0 && t.import.added(count('added')),
    count('changed') > 0 && t.import.merged(count('changed')),
    changedAssociation && t.details.saved,
  ];
  closeSheets();
  if (teams[0]) {
    leaguesOf(app).select(teams[0].key);
    go(leagueHref({ tab: teams.length > 1 ? 'association' : 'table' }));
  }
  const takeBack = async (): Promise<void> =>
    notify((await undo()) ? keptText().undoing.undone : t.import.notUndone);
  if (news.some(Boolean)) notify(news.filter(Boolean).join(' '), { label: shellText().undo, run: takeBack });
  else notify(importText().nothingChanged);
}

interface TeamsSheetProps extends Closable {
  readonly kind: LeagueImport['kind'];
  readonly model: TeamsImport;
  /** The link that they were pasted in. */
  readonly payload?: string;
}

function TeamsSheet({ kind, model, payload, close }: TeamsSheetProps): VNode {
  const [t, files] = [associationText().import, importText()];
  const hasTried = useSignal(false);
  const hasFailed = useSignal(false);
  const submit = async (): Promise<void> => {
    hasTried.value = true;
    if (model.obstacle()) return;
    const imported = await model.submit();
    hasFailed.value = !imported;
    if (imported) showImported(imported);
  };
  const obstacle = hasTried.value && model.obstacle();
  const error = obstacle
    ? `${obstacle.league.name}: ${obstacle.code === 'same-target' ? t.sameTarget : files.obstacle[obstacle.code]}`
    : hasFailed.value && t.failed;
  return (
    <Sheet
      wide
      title={`${files.title[kind]}: ${t.title(model.teams.length)}`}
      close={close}
      onSubmit={submit}
      isSlow
      actions={<SheetButtons close={close} label={files.import} error={error} />}
    >
      {payload && (
        <a class="link-button" href={leagueHref({ tab: 'association' }, payload)}>
          {t.look}
        </a>
      )}
      {model.teams.map((team) => (
        <Team
          key={team.league.id}
          team={team}
          targets={model.targetsFor(team)}
          hasTried={obstacle ? obstacle.league === team.league : false}
        />
      ))}
      <AssociationDetails {...model.association} />
    </Sheet>
  );
}

/** Previews whole versions of one league or several, with the association that came beside them. */
export function previewTeams(
  kind: LeagueImport['kind'],
  teams: Teams,
  origin: ImportOrigin,
  payload?: string,
): void {
  if (teams.leagues.length > 1) {
    const model = createTeamsImport(app, kind, teams);
    openSheet((close) => <TeamsSheet kind={kind} model={model} payload={payload} close={close} />);
    return;
  }
  const association = createAssociationImport(app, teams.association);
  const source = signal({ kind, league: teams.leagues[0] });
  openSheet((close) => (
    <ImportSheet source={source} origin={origin} association={association} close={close}>
      <AssociationDetails {...association} />
    </ImportSheet>
  ));
}

/** A link of several teams is previewed, if it was pasted among the leagues. Any other just opens, as a member expects. */
export function openPastedLink(payload: string): void {
  const parsed = parseTeamsLink(payload);
  const isAmongLeagues = route.value.part === 'league' && route.value.link === null;
  if (parsed.ok && parsed.value.leagues.length > 1 && isAmongLeagues)
    previewTeams('link', parsed.value, {}, payload);
  else go(leagueHref(undefined, payload));
}
