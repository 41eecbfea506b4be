import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { createLeague } from '../../../../core/league/league';
import { LIMITS } from '../../../../core/league/limits';
import { tidyName } from '../../../../core/names';
import { type ClubListProblem, parseClubList } from '../../../../formats/club-list';
import { cupSetupText } from '../../../../i18n/cup-setup';
import { setupText } from '../../../../i18n/setup';
import { app, onePerApp } from '../../../../state/app';
import { createPlanForm } from '../../../../state/league/cup/plan-form';
import { keptText } from '../../../../state/league/entry/draft';
import { newId } from '../../../../state/league/keeping';
import { Field } from '../../../kit/fields';
import { openSheet } from '../../../kit/overlays';
import { type Closable, Sheet } from '../../../kit/sheet';
import { SheetButtons } from '../../../kit/sheet-buttons';
import { addLeague, clubListProblemText } from '../new-league';
import { PlanFields } from './plan-fields';

const clubsText = onePerApp((owner) => keptText(owner, 'cup-clubs'));

function NewCupSheet({ close }: Closable): VNode {
  const t = cupSetupText().start;
  const typedClubs = clubsText(app);
  const name = useSignal('');
  const problem = useSignal<ClubListProblem | null>(null);
  const clubCount = (): number => {
    const clubs = parseClubList(typedClubs.value);
    return clubs.ok ? clubs.value.length : 0;
  };
  const form = useMemo(() => createPlanForm(clubCount), []);
  const submit = async (): Promise<void> => {
    const clubs = parseClubList(typedClubs.value);
    problem.value = clubs.ok ? null : clubs.problem;
    if (!clubs.ok) return;
    const title = tidyName(name.value) || (form.format.value === 'groups' ? t.tournament : t.cup);
    const league = createLeague(newId(app), title, clubs.value);
    if (await addLeague(form.draw(league, app.random))) typedClubs.value = '';
  };
  return (
    <Sheet
      title={t.title}
      close={close}
      onSubmit={submit}
      actions={<SheetButtons close={close} label={t.create} />}
    >
      <Field label={t.name} value={name} placeholder={t.example} maxLength={LIMITS.nameLength} />
      <Field
        label={setupText().start.clubs}
        value={typedClubs}
        rows={5}
        error={problem.value && clubListProblemText(problem.value)}
      />
      <PlanFields form={form} clubs={clubCount()} />
    </Sheet>
  );
}

export function startCup(): void {
  openSheet((close) => <NewCupSheet close={close} />);
}
