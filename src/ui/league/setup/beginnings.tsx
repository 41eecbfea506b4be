import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { localDay } from '../../../core/days';
import { createLeague, type League } from '../../../core/league/league';
import { sampleLeague } from '../../../core/league/sample';
import { tidyName } from '../../../core/names';
import { type ClubListProblem, parseClubList } from '../../../formats/club-list';
import { leagueText } from '../../../i18n/league';
import { setupText } from '../../../i18n/setup';
import { app } from '../../../state/app';
import { keptText } from '../../../state/league/typed-text';
import { Field } from '../../kit/fields';
import { closeSheets, openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { go } from '../../router';
import { shelf } from '../models';
import { NameFields } from './name-sheet';

const typedClubs = keptText(app, 'clubs');

/** Keeps a new league and shows its table. */
export async function begin(league: League): Promise<boolean> {
  if (!(await shelf.add(league))) return false;
  closeSheets();
  go('#/league');
  return true;
}

function problemText(problem: ClubListProblem): string {
  const { start, clubs } = setupText();
  if (problem.code === 'repeated') return start.repeated(problem.name);
  if (problem.code === 'too-long') return `${problem.name} ${clubs.problem['too-long']}`;
  return problem.code === 'too-few' ? start.tooFew : clubs.problem['too-many'];
}

function StartSheet({ close }: Closable): VNode {
  const t = setupText();
  const name = useSignal('');
  const season = useSignal('');
  const problem = useSignal<ClubListProblem | null>(null);
  const submit = async (): Promise<void> => {
    const clubs = parseClubList(typedClubs.value);
    problem.value = clubs.ok ? null : clubs.problem;
    if (!clubs.ok) return;
    const league = createLeague(shelf.newId(), tidyName(name.value) || t.naming.defaultName, clubs.value);
    if (await begin({ ...league, season: tidyName(season.value) })) typedClubs.value = '';
  };
  return (
    <Sheet
      title={leagueText().welcome.start}
      close={close}
      onSubmit={submit}
      actions={<SheetButtons close={close} label={t.start.create} />}
    >
      <NameFields name={name} season={season} />
      <Field
        label={t.start.clubs}
        value={typedClubs}
        rows={7}
        error={problem.value && problemText(problem.value)}
      />
    </Sheet>
  );
}

export function startLeague(): void {
  openSheet((close) => <StartSheet close={close} />);
}

export async function trySample(): Promise<void> {
  await begin(sampleLeague(shelf.newId(), leagueText().welcome.sampleName, localDay(app.now())));
}
