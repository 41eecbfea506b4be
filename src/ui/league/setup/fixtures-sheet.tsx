import { useSignal } from '@preact/signals';
import { ClipboardPaste, Clock } from 'lucide-preact';
import type { VNode } from 'preact';
import {
  generateFixtures,
  hasTooFewClubs,
  isMatchDay,
  legsToKeep,
  mostLegs,
} from '../../../core/league/fixtures';
import { type Edit, isDecided } from '../../../core/league/league';
import { roundsText } from '../../../i18n/rounds';
import { setupText } from '../../../i18n/setup';
import { LinkButton } from '../../kit/buttons';
import { bound, Field, numberOptions, Select } from '../../kit/fields';
import { withTexts } from '../../kit/lazy';
import { openSheet } from '../../kit/overlays';
import { Sheet } from '../../kit/sheet';
import { openPasteSheet } from '../import/entry-points';
import { EditSheet, type SetupProps } from './edit-sheet';

export function FixturesSheet(props: SetupProps): VNode {
  const t = setupText().fixtures;
  const { match } = roundsText();
  const league = props.own.league;
  const kept = legsToKeep(league);
  const legs = useSignal(Math.min(Math.max(league.rules.legs, (kept ?? 0) + 1), mostLegs(league)));
  const start = useSignal('');
  const time = useSignal('');
  const hasTried = useSignal(false);
  const isBadDate = start.value !== '' && !isMatchDay(start.value);
  const edit = (): Edit | null => {
    hasTried.value = true;
    const plan = { legs: legs.value, start: start.value || null, time: time.value.slice(0, 5) || null };
    return isBadDate ? null : (stored) => generateFixtures(stored, plan);
  };
  const planDay = async (): Promise<void> => {
    const { DaySheet } = await withTexts(import('./day-sheet'));
    openSheet((close) => <DaySheet own={props.own} close={close} />);
  };
  const otherWays = (
    <div class="notes">
      <LinkButton icon={ClipboardPaste} label={t.paste} onClick={() => openPasteSheet()} />
      {!league.matches.every(isDecided) && <LinkButton icon={Clock} label={t.oneDay} onClick={planDay} />}
    </div>
  );

  if (kept === null || hasTooFewClubs(league)) {
    return (
      <Sheet title={t.title} close={props.close}>
        <p>{hasTooFewClubs(league) ? roundsText().tooFewClubs : t.underWay}</p>
        {otherWays}
      </Sheet>
    );
  }
  return (
    <EditSheet {...props} title={t.title} done={t.drawn} label={t.draw} edit={edit}>
      {league.matches.length > 0 && <p class="notice warning">{kept === 0 ? t.replaces : t.returnLegs}</p>}
      <Select label={t.legs} options={numberOptions(kept + 1, mostLegs(league), t.times)} {...bound(legs)} />
      <Field
        label={t.start}
        type="date"
        value={start}
        hint={t.weekly}
        error={hasTried.value && isBadDate ? match.badDate : null}
      />
      <Field label={match.time} type="time" value={time} />
      {otherWays}
    </EditSheet>
  );
}
