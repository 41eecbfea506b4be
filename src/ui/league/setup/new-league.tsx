import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { localDay } from '../../../core/days';
import { createLeague, type League } from '../../../core/league/league';
import { sampleLeague } from '../../../core/league/sample';
import { tidyName } from '../../../core/names';
import { type ClubListProblem, parseClubList } from '../../../formats/club-list';
import { setupText } from '../../../i18n/setup';
import { welcomeText } from '../../../i18n/welcome';
import { app, onePerApp } from '../../../state/app';
import { keptText } from '../../../state/league/entry/draft';
import { keepLeague, newId } from '../../../state/league/keeping';
import { Field } from '../../kit/fields';
import { openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { showLeague } from '../widgets/changes';
import { NameFields } from './name-sheet';

const clubsText = onePerApp((owner) => keptText(owner, 'clubs'));

let isAdding = false;

/** Keeps a new league and shows its table. A second tap, while the first is being stored, adds none. */
export async function addLeague(league: League): Promise<boolean> {
  if (isAdding) return false;
  isAdding = true;
  const key = await keepLeague(app, league).finally(() => {
    isAdding = false;
  });
  if (key) showLeague(key);
  return key !== null;
}

export function clubListProblemText(problem: ClubListProblem): string {
  const { start, clubs } = setupText();
  if (problem.code === 'repeated') return start.repeated(problem.name);
  if (problem.code === 'too-long') return `${problem.name} ${clubs.problem['too-long']}`;
  return problem.code === 'too-few' ? start.tooFew : clubs.problem['too-many'];
}

function StartSheet({ close }: Closable): VNode {
  const t = setupText();
  const typedClubs = clubsText(app);
  const name = useSignal('');
  const season = useSignal('');
  const problem = useSignal<ClubListProblem | null>(null);
  const submit = async (): Promise<void> => {
    const clubs = parseClubList(typedClubs.value);
    problem.value = clubs.ok ? null : clubs.problem;
    if (!clubs.ok) return;
    const league = createLeague(newId(app), tidyName(name.value) || t.naming.defaultName, clubs.value);
    if (await addLeague({ ...league, season: tidyName(season.value) })) typedClubs.value = '';
  };
  return (
    <Sheet
      title={welcomeText().start}
      close={close}
      onSubmit={submit}
      actions={<SheetButtons close={close} label={t.start.create} />}
    >
      <NameFields name={name} season={season} />
      <Field
        label={t.start.clubs}
        value={typedClubs}
        rows={7}
        error={problem.value && clubListProblemText(problem.value)}
      />
    </Sheet>
  );
}

export function startLeague(): void {
  openSheet((close) => <StartSheet close={close} />);
}

export async function trySample(): Promise<void> {
  await addLeague(sampleLeague(newId(app), welcomeText().sampleName, localDay(app.now())));
}
