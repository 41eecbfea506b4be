import { useSignal } from '@preact/signals';
import { ImagePlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { badgeFor } from '../../../core/league/badges';
import { LIMITS } from '../../../core/league/limits';
import { associationText } from '../../../i18n/association';
import { app } from '../../../state/app';
import { createAssociationForm } from '../../../state/league/setup/association-form';
import { whileBusy } from '../../kit/busy';
import { LinkButton } from '../../kit/buttons';
import { bound, ErrorText, Field } from '../../kit/fields';
import { FileButton } from '../../kit/file-button';
import { closeSheets, notify, openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { Shield } from '../widgets/badge';
import { ColourField } from '../widgets/colour-field';
import { readCrest } from './read-crest';
import './association-sheet.css';

function AssociationSheet({ close }: Closable): VNode {
  const t = associationText().details;
  const [form] = useState(() => createAssociationForm(app));
  const { name, colour, crest } = form;
  const problem = useSignal<string | null>(null);
  const typed = form.typed();
  const badge = badgeFor(typed.name, typed);

  const takeCrest = async (file: File): Promise<void> => {
    const read = await whileBusy(() => readCrest(file));
    problem.value = read.ok ? null : t.problem[read.problem.code](file.name, read.problem.limit);
    if (read.ok) crest.value = read.value;
  };
  const submit = async (): Promise<void> => {
    if (!(await form.save())) return;
    closeSheets();
    notify(t.saved);
  };
  return (
    <Sheet title={t.title} close={close} onSubmit={submit} actions={<SheetButtons close={close} />}>
      <p class="association-banner" style={{ background: badge.colour, color: badge.ink }}>
        <Shield badge={badge} /> {typed.name}
      </p>
      <Field label={t.name} value={name} maxLength={LIMITS.nameLength} />
      <ColourField label={t.colour} {...bound(colour)} />
      <fieldset class="field">
        <legend>{t.crest}</legend>
        <div class="row">
          <FileButton accept="image/*" onFile={takeCrest}>
            <ImagePlus /> {crest.value ? t.changeCrest : t.chooseCrest}
          </FileButton>
          {crest.value && (
            <LinkButton label={t.removeCrest} onClick={() => bound(crest).onChange(undefined)} />
          )}
        </div>
        <ErrorText text={problem.value} />
        <p class="muted">{t.crestHint}</p>
      </fieldset>
    </Sheet>
  );
}

export function openAssociationSheet(): void {
  openSheet((close) => <AssociationSheet close={close} />);
}
