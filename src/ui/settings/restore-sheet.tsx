import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { fail } from '../../core/result';
import { OWN_LISTS_KEY, summariseArcade } from '../../formats/stored/arcade';
import { BACKUP_LIMIT_BYTES, type Backup, parseBackup } from '../../formats/stored/backup';
import { formatMoment } from '../../i18n/format';
import { settingsText } from '../../i18n/settings';
import { app } from '../../state/app';
import { type BackupContents, type BackupPart, inspectBackup } from '../../state/backup';
import { whileBusy } from '../kit/busy';
import { Checkbox } from '../kit/fields';
import { closeSheets, notify, openSheet } from '../kit/overlays';
import { type Closable, Sheet } from '../kit/sheet';
import { SheetButtons } from '../kit/sheet-buttons';
import { progressOf } from '../league/widgets/progress';

function nameOf(part: BackupPart, backup: Backup): string {
  const t = settingsText().restore;
  if (part.kind === 'league') {
    const { league, deleted } = part.kept;
    return `${league.name} (${deleted ? t.deleted : progressOf(league)})`;
  }
  if (part.kind === 'preferences') return t.preferences;
  const { players, ownLists } = summariseArcade({ [part.key]: backup.documents[part.key] });
  return part.key === OWN_LISTS_KEY ? t.lists(ownLists) : t.arcade(players);
}

function RestoreSheet({
  backup,
  parts,
  unreadable,
  close,
}: Closable & BackupContents & { readonly backup: Backup }): VNode {
  const { restore: t, backup: titles } = settingsText();
  // What would put older or other data in the place of the device's own must be asked for.
  const ticked = useSignal(parts.filter(({ standing }) => standing === 'new' || standing === 'newer'));
  const tick = (part: BackupPart, isTicked: boolean): void => {
    ticked.value = parts.filter((other) => (other === part ? isTicked : ticked.value.includes(other)));
  };
  const restore = async (): Promise<void> => {
    let isWhole = true;
    for (const part of ticked.value) isWhole = (await part.restore()) && isWhole;
    closeSheets();
    notify(ticked.value.length === 0 ? t.nothing : isWhole ? t.done : t.failed);
  };
  return (
    <Sheet
      title={titles.restore}
      close={close}
      onSubmit={restore}
      actions={<SheetButtons close={close} label={t.button} />}
    >
      <p>{t.made(formatMoment(backup.createdAt))}</p>
      {[...new Set(unreadable)].map((why) => (
        <p key={why} class="notice warning">
          {t.unreadable[why]}
        </p>
      ))}
      <div class="card list">
        {parts.map((part) => {
          const label = (
            <span>
              {nameOf(part, backup)} <small>{t.standing[part.standing]}</small>
            </span>
          );
          if (part.standing === 'same') return <div key={part.key}>{label}</div>;
          return (
            <Checkbox
              key={part.key}
              checked={ticked.value.includes(part)}
              onChange={(isTicked) => tick(part, isTicked)}
            >
              {label}
            </Checkbox>
          );
        })}
      </div>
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
