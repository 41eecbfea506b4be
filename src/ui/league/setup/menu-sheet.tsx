import {
  ArchiveRestore,
  CalendarDays,
  CalendarPlus,
  Check,
  Clock,
  Diff,
  Flag,
  type LucideIcon,
  Pencil,
  Plus,
  Scale,
  Shield,
  Shuffle,
  Star,
  Trash2,
  Trophy,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { isDecided, type League } from '../../../core/league/league';
import { associationText } from '../../../i18n/association';
import { setupText } from '../../../i18n/setup';
import { shellText } from '../../../i18n/shell';
import { welcomeText } from '../../../i18n/welcome';
import { app } from '../../../state/app';
import { associationOf } from '../../../state/league/association';
import { heldLeagues } from '../../../state/league/held';
import { markLeague } from '../../../state/league/keeping';
import { leaguesOf } from '../../../state/league/leagues';
import type { OpenLeague } from '../../../state/league/open-league';
import { confirm } from '../../kit/confirm';
import { closeSheets, notify, openSheet } from '../../kit/overlays';
import { RowButton } from '../../kit/row-button';
import { type Closable, Sheet } from '../../kit/sheet';
import { leagueHref } from '../../routes';
import { TvLink } from '../../tv/tv-link';
import { type OpenProps, showLeague } from '../widgets/changes';
import { progressOf } from '../widgets/progress';
import { openAssociationSheet } from './association-sheet';
import { bringBack, openDeletedLeagues } from './deleted-leagues-sheet';
import { openSetup, type SetupName } from './open-setup';

type Row = readonly [sheet: SetupName, icon: LucideIcon, label: string];

function setupRows({ cup, opening, matches }: League): Row[] {
  const t = setupText();
  const hasGroups = Boolean(cup?.draw.groups);
  const hasResults = opening !== null || matches.some(isDecided);
  const rows: (Row | false)[] = [
    ['clubs', Shield, t.clubs.title],
    cup ? ['draw', Shuffle, t.cup.draw] : ['fixtures', CalendarDays, t.fixtures.title],
    cup ? ['cupRules', Trophy, t.cup.cupRules] : ['rules', Scale, t.rules.title],
    Boolean(cup) && ['day', Clock, t.cup.day],
    hasGroups && ['rules', Scale, t.cup.groupRules],
    ['zones', Star, cup ? t.zones.ours : t.zones.title],
    (!cup || hasGroups) && ['adjustments', Diff, t.adjustments.title],
    ['naming', Pencil, cup ? t.naming.cupTitle : t.naming.title],
    !cup && hasResults && ['playOff', Trophy, t.cup.playOff],
    !cup && ['nextSeason', CalendarPlus, t.next.title],
  ];
  return rows.filter((row) => row !== false);
}

function deleteLabel({ cup }: League): string {
  return setupText()[cup ? 'cup' : 'menu'].delete;
}

async function deleteLeague({ key, league }: OpenLeague): Promise<void> {
  const t = setupText().menu;
  const title = deleteLabel(league);
  if (!(await confirm({ title, text: t.deleteText(league.name), yes: title, danger: true }))) return;
  if (!(await markLeague(app, key, { deleted: true }))) return;
  closeSheets();
  notify(t.deleted(league.name), { label: shellText().undo, run: () => bringBack(key) });
}

async function makeOwn({ key, association }: OpenLeague): Promise<void> {
  const t = setupText().menu;
  const agreed = await confirm({ title: t.makeOwn, text: t.makeOwnText, yes: t.makeOwnYes });
  if (!agreed || !(await markLeague(app, key, { role: 'own' }))) return;
  closeSheets();
  await associationOf(app).change((held) => held ?? association);
}

function ThisLeague({ open }: OpenProps): VNode {
  const t = setupText();
  const { own } = open;
  return (
    <div class="card list">
      {own ? (
        setupRows(own.league).map(([name, Icon, label]) => (
          <RowButton key={name} icon={Icon} label={label} onClick={() => openSetup(own, name)} />
        ))
      ) : (
        <RowButton icon={Pencil} label={t.menu.makeOwn} onClick={() => makeOwn(open)} />
      )}
      <RowButton icon={Trash2} label={deleteLabel(open.league)} onClick={() => deleteLeague(open)} />
    </div>
  );
}

/** The same league as kept here and as published. Other leagues are chosen from the title. */
function Versions({ open }: OpenProps): VNode | null {
  const t = setupText().menu;
  const remarks = { own: '', copy: t.copy, published: t.published, link: '' };
  const versions = heldLeagues(app).filter(
    ({ league, access }) => league.id === open.league.id && access !== 'link',
  );
  if (versions.every(({ key }) => key === open.key)) return null;
  return (
    <div class="card list">
      {versions.map(({ key, league, access }) => (
        <button key={key} type="button" aria-current={key === open.key} onClick={() => showLeague(key)}>
          <span class="grow">
            {league.name} <small>{[progressOf(league), remarks[access]].filter(Boolean).join(' · ')}</small>
          </span>
          {key === open.key && <Check size={20} />}
        </button>
      ))}
    </div>
  );
}

function MenuSheet({ open, close }: OpenProps & Closable): VNode {
  const { deletedLeagues } = setupText();
  return (
    <Sheet title={open.league.name} close={close}>
      {(open.access === 'own' || open.access === 'copy') && <ThisLeague open={open} />}
      <Versions open={open} />
      <div class="card list">
        {open.own && !open.league.sample && (
          <RowButton icon={Flag} label={associationText().details.title} onClick={openAssociationSheet} />
        )}
        <TvLink />
        <a href={leagueHref({ tab: 'new' })}>
          <Plus size={20} /> {welcomeText().newLeague}
        </a>
        {leaguesOf(app).deleted.value.length > 0 && (
          <RowButton icon={ArchiveRestore} label={deletedLeagues.title} onClick={openDeletedLeagues} />
        )}
      </div>
    </Sheet>
  );
}

export function openMenu(open: OpenLeague): void {
  openSheet((close) => <MenuSheet open={open} close={close} />);
}
