import {
  ArchiveRestore,
  CalendarDays,
  CalendarPlus,
  Check,
  Diff,
  type LucideIcon,
  Pencil,
  Plus,
  Scale,
  Shield,
  Star,
  Trash2,
} from 'lucide-preact';
import type { FunctionComponent, VNode } from 'preact';
import type { League } from '../../../core/league/league';
import { setupText } from '../../../i18n/setup';
import { shellText } from '../../../i18n/shell';
import { confirm } from '../../kit/confirm';
import { closeSheets, notify, openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { deskFor } from '../desk';
import { PUBLISHED_KEY, published, shelf } from '../models';
import { progressOf } from '../progress';
import type { LeagueView, ViewProps } from '../view';
import { AdjustmentsSheet } from './adjustments-sheet';
import { bringBack, openBin, showLeague } from './bin-sheet';
import { ClubsSheet } from './clubs-sheet';
import type { SetupProps } from './edit-sheet';
import { FixturesSheet } from './fixtures-sheet';
import { NameSheet } from './name-sheet';
import { NextSeasonSheet } from './next-season-sheet';
import { RulesSheet } from './rules-sheet';
import { ZonesSheet } from './zones-sheet';

const SETUP = [
  ['clubs', Shield, ClubsSheet],
  ['fixtures', CalendarDays, FixturesSheet],
  ['rules', Scale, RulesSheet],
  ['zones', Star, ZonesSheet],
  ['adjustments', Diff, AdjustmentsSheet],
  ['naming', Pencil, NameSheet],
  ['next', CalendarPlus, NextSeasonSheet],
] as const satisfies readonly (readonly [string, LucideIcon, FunctionComponent<SetupProps>])[];

async function deleteLeague({ key, league }: LeagueView): Promise<void> {
  const t = setupText().menu;
  if (!(await confirm({ title: t.delete, text: t.deleteText(league.name), yes: t.delete, danger: true })))
    return;
  if (!(await shelf.mark(key, { deleted: true }))) return;
  closeSheets();
  notify(t.deleted, { label: shellText().undo, run: () => bringBack(key) });
}

async function makeOwn({ key }: LeagueView): Promise<void> {
  const t = setupText().menu;
  const agreed = await confirm({ title: t.makeOwn, text: t.makeOwnText, yes: t.makeOwnYes });
  if (agreed && (await shelf.mark(key, { role: 'own' }))) closeSheets();
}

function ThisLeague({ view }: ViewProps): VNode {
  const t = setupText();
  return (
    <div class="card list">
      {view.access === 'own' ? (
        SETUP.map(([name, Icon, Setup]) => (
          <button
            key={name}
            type="button"
            onClick={() => openSheet((close) => <Setup desk={deskFor(view.key)} close={close} />)}
          >
            <Icon size={20} /> {t[name].title}
          </button>
        ))
      ) : (
        <button type="button" onClick={() => makeOwn(view)}>
          <Pencil size={20} /> {t.menu.makeOwn}
        </button>
      )}
      <button type="button" onClick={() => deleteLeague(view)}>
        <Trash2 size={20} /> {t.menu.delete}
      </button>
    </div>
  );
}

function MenuSheet({ view, close }: ViewProps & Closable): VNode {
  const { menu: t, bin } = setupText();
  const choice = (key: string, league: League, remark: string | false): VNode => (
    <button key={key} type="button" aria-current={key === view.key} onClick={() => showLeague(key)}>
      <span class="grow">
        {league.name} <small>{[progressOf(league), remark].filter(Boolean).join(' · ')}</small>
      </span>
      {key === view.key && <Check size={20} />}
    </button>
  );
  return (
    <Sheet title={view.league.name} close={close}>
      {(view.access === 'own' || view.access === 'copy') && <ThisLeague view={view} />}
      <h3>{t.title}</h3>
      <div class="card list">
        {shelf.leagues.value.map(({ key, league, role }) => choice(key, league, role === 'copy' && t.copy))}
        {published.league.value && choice(PUBLISHED_KEY, published.league.value, t.published)}
        <a href="#/league/new">
          <Plus size={20} /> {t.newLeague}
        </a>
        {shelf.bin.value.length > 0 && (
          <button type="button" onClick={openBin}>
            <ArchiveRestore size={20} /> {bin.title}
          </button>
        )}
      </div>
    </Sheet>
  );
}

export function openMenu(view: LeagueView): void {
  openSheet((close) => <MenuSheet view={view} close={close} />);
}
