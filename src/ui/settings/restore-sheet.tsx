import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { fail } from '../../core/result';
import { OWN_LISTS_KEY, summariseArcade } from '../../formats/stored/arcade';
import { BACKUP_LIMIT_BYTES, type Backup, parseBackup } from '../../formats/stored/backup';
import { loadTexts } from '../../i18n/catalogue';
import { formatMoment } from '../../i18n/dates';
import { importText } from '../../i18n/import';
import { settingsText } from '../../i18n/settings';
import { app } from '../../state/app';
import { type BackupPart, inspectBackup, type Restoring } from '../../state/restore';
import { whileBusy } from '../kit/busy';
import { bound, Checkbox } from '../kit/fields';
import { closeSheets, notify, openSheet } from '../kit/overlays';
import { type Closable, Sheet } from '../kit/sheet';
import { SheetButtons } from '../kit/sheet-buttons';
import { Differences } from '../league/import/differences';
import { progressOf } from '../league/widgets/progress';

function nameOf(part: BackupPart, backup: Backup): string {
  const t = settingsText().restore;
  if (part.kind === 'league') {
    const { league, deleted } = part.kept;
    return `${league.name} (${deleted ? t.deleted : progressOf(league)})`;
  }
  if (part.kind !== 'arcade') return t[part.kind];
  const { players, ownLists } = summariseArcade({ [part.key]: backup.documents[part.key] });
  return part.key === OWN_LISTS_KEY ? t.lists(ownLists) : t.arcade(players);
}

function Part({
  part,
  backup,
  hasTried,
}: {
  readonly part: BackupPart;
  readonly backup: Backup;
  readonly hasTried: boolean;
}): VNode {
  const t = settingsText().restore;
  const label = (
    <span>
      {nameOf(part, backup)} <small>{t.presence[part.presence]}</small>
    </span>
  );
  if (part.presence === 'same')
    return (
      <div class="card list">
        <div>{label}</div>
      </div>
    );
  return (
    <>
      <div class="card list">
        <Checkbox checked={part.isTicked.value} onChange={bound(part.isTicked).onChange}>
          {label}
        </Checkbox>
      </div>
      {part.kind === 'league' && part.review && part.isTicked.value && (
        <div class="stack inset">
          <Differences review={part.review} hasTried={hasTried} />
          {part.typed > 0 && <p class="muted">{t.typed(part.typed)}</p>}
        </div>
      )}
    </>
  );
}

function RestoreSheet({
  backup,
  parts,
  unreadable,
  restore,
  close,
}: Closable & Restoring & { readonly backup: Backup }): VNode {
  const { restore: t, backup: titles } = settingsText();
  const problem = useSignal<string | null>(null);
  const submit = async (): Promise<void> => {
    const outcome = await restore();
    if (outcome === 'restored' || outcome === 'nothing') {
      closeSheets();
      await loadTexts();
      notify(settingsText().restore[outcome]);
    } else problem.value = outcome === 'failed' ? t.failed : importText().obstacle[outcome];
  };
  return (
    <Sheet
      title={titles.restore}
      close={close}
      onSubmit={submit}
      actions={<SheetButtons close={close} label={t.button} error={problem.value} />}
    >
      <p>{t.made(formatMoment(backup.createdAt))}</p>
      {[...new Set(unreadable)].map((why) => (
        <p key={why} class="notice warning">
          {t.unreadable[why]}
        </p>
      ))}
      {parts.map((part) => (
        <Part key={part.key} part={part} backup={backup} hasTried={problem.value !== null} />
      ))}
    </Sheet>
  );
}

export async function previewBackup(file: Blob): Promise<void> {
  const { restore: t, backup: titles } = settingsText();
  const parsed =
    file.size > BACKUP_LIMIT_BYTES
      ? fail('too-large')
      : await whileBusy(async () => parseBackup(await file.text()));
  if (parsed.ok) {
    const contents = await whileBusy(() => inspectBackup(app, parsed.value));
    return openSheet((close) => <RestoreSheet backup={parsed.value} {...contents} close={close} />);
  }
  openSheet((close) => (
    <Sheet title={titles.restore} close={close}>
      <p role="alert">{t.problem[parsed.problem]}</p>
    </Sheet>
  ));
}
