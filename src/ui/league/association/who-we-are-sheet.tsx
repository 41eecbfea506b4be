import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ClubId } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import { associationText } from '../../../i18n/association';
import { keptText } from '../../../i18n/kept';
import { app } from '../../../state/app';
import { createWhoWeAreForm } from '../../../state/league/setup/who-we-are-form';
import { Field, Select } from '../../kit/fields';
import { openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import type { OwnProps } from '../widgets/changes';
import { clubOptions } from '../widgets/choices';

function WhoWeAreSheet({ own, close }: OwnProps & Closable): VNode {
  const { whoWeAre: t, details } = associationText();
  const { club, name, asksName, choose, save } = useMemo(() => createWhoWeAreForm(app, own), [own]);
  const submit = async (): Promise<void> => {
    if (await save()) close();
  };
  return (
    <Sheet title={t.title} close={close} onSubmit={submit} actions={<SheetButtons close={close} />}>
      <Select<ClubId | null>
        label={keptText().question.club}
        hint={t.clubHint}
        options={[[null, t.none], ...clubOptions(own.league)]}
        value={club.value}
        onChange={choose}
      />
      {asksName() && (
        <Field label={details.name} hint={details.nameHint} value={name} maxLength={LIMITS.nameLength} />
      )}
    </Sheet>
  );
}

export function openWhoWeAre(own: OwnProps['own']): void {
  openSheet((close) => <WhoWeAreSheet own={own} close={close} />);
}
