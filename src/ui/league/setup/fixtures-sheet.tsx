import { ClipboardPaste, Clock } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isDecided } from '../../../core/league/league';
import { roundsText } from '../../../i18n/rounds';
import { setupText } from '../../../i18n/setup';
import { createFixturesForm, fixturesOffer } from '../../../state/league/setup/fixtures-form';
import { LinkButton } from '../../kit/buttons';
import { bound, Field, numberOptions, Select } from '../../kit/fields';
import { loadForTap } from '../../kit/lazy';
import { openSheet } from '../../kit/overlays';
import { Sheet } from '../../kit/sheet';
import { openPasteSheet } from '../import/entry-points';
import { EditSheet, type SetupProps } from './edit-sheet';

export function FixturesSheet(props: SetupProps): VNode {
  const t = setupText().fixtures;
  const { match } = roundsText();
  const league = props.own.league;
  const [form] = useState(() => createFixturesForm(league));
  const offer = fixturesOffer(league);
  const planDay = async (): Promise<void> => {
    const { DaySheet } = await loadForTap(import('./day-sheet'));
    openSheet((close) => <DaySheet own={props.own} close={close} />);
  };
  const otherWays = (
    <div class="notes">
      <LinkButton icon={ClipboardPaste} label={t.paste} onClick={() => openPasteSheet()} />
      {!league.matches.every(isDecided) && <LinkButton icon={Clock} label={t.oneDay} onClick={planDay} />}
    </div>
  );

  if (typeof offer === 'string') {
    return (
      <Sheet title={t.title} close={props.close}>
        <p>{offer === 'too-few-clubs' ? roundsText().tooFewClubs : t.underWay}</p>
        {otherWays}
      </Sheet>
    );
  }
  return (
    <EditSheet {...props} title={t.title} done={t.drawn} label={t.draw} edit={form.edit}>
      {offer.effect && <p class="notice warning">{t[offer.effect]}</p>}
      <Select
        label={t.legs}
        options={numberOptions(offer.fewest, offer.most, t.times)}
        {...bound(form.legs)}
      />
      <Field
        label={t.start}
        type="date"
        value={form.start}
        hint={t.weekly}
        error={form.hasBadDate() ? match.badDate : null}
      />
      <Field label={match.time} type="time" value={form.time} />
      {otherWays}
    </EditSheet>
  );
}
