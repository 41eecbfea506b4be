import { useSignal } from '@preact/signals';
import { Plus, Shuffle } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { entrantSide } from '../../../../core/league/cup/bracket';
import { groupLetter } from '../../../../core/league/cup/cup';
import {
  clubsLeftOut,
  hasPlayed,
  joinGroup,
  lostToNewDraw,
  swapInGroups,
  swapPlaces,
} from '../../../../core/league/cup/redraw';
import { activeClubs, clubNames, type Edit } from '../../../../core/league/league';
import { cupText } from '../../../../i18n/cup';
import { cupSetupText } from '../../../../i18n/cup-setup';
import { app } from '../../../../state/app';
import { createPlanForm } from '../../../../state/league/cup/plan-form';
import { Button } from '../../../kit/buttons';
import { confirm } from '../../../kit/confirm';
import { bound, Select } from '../../../kit/fields';
import { closeSheets, notify, openSheet } from '../../../kit/overlays';
import { RowButton } from '../../../kit/row-button';
import { Sheet } from '../../../kit/sheet';
import { SheetButtons } from '../../../kit/sheet-buttons';
import { commit, confirmChange } from '../../widgets/changes';
import { sideName } from '../../widgets/cup/labels';
import type { SetupProps } from '../edit-sheet';
import { PlanFields } from './plan-fields';

function RedrawSheet({ own, close }: SetupProps): VNode {
  const t = cupSetupText().draw;
  const clubs = activeClubs(own.league).length;
  const form = useMemo(() => createPlanForm(() => clubs, { like: own.league }), []);
  const submit = async (): Promise<void> => {
    const { results, ties, hasTimes } = lostToNewDraw(own.league);
    const losses = [
      results > 0 && t.erases(results),
      ties > 0 && t.erasesTies(ties),
      hasTimes && t.erasesTimes,
    ];
    const text = losses.filter(Boolean).join(' ');
    if (text && !(await confirm({ title: t.again, text, yes: t.yes, danger: true }))) return;
    if (!(await own.change((stored) => form.draw(stored, app.random)))) return;
    closeSheets();
    confirmChange(own, t.drawn);
  };
  return (
    <Sheet
      title={t.again}
      close={close}
      onSubmit={submit}
      actions={<SheetButtons close={close} label={t.yes} />}
    >
      <PlanFields form={form} clubs={clubs} />
    </Sheet>
  );
}

interface SwapProps {
  readonly title: string;
  readonly options: readonly (readonly [number, string])[];
  readonly onSwap: (a: number, b: number) => unknown;
}

function Swap({ title, options, onSwap }: SwapProps): VNode {
  const t = cupSetupText().draw;
  const [a, b] = [useSignal(options[0]?.[0] ?? 0), useSignal(options.at(-1)?.[0] ?? 0)];
  return (
    <fieldset class="field stack">
      <legend>
        <h3>{title}</h3>
      </legend>
      <Select label={t.this} {...bound(a)} options={options} />
      <Select label={t.with} {...bound(b)} options={options} />
      <Button label={t.swap} disabled={a.value === b.value} onClick={() => onSwap(a.value, b.value)} />
    </fieldset>
  );
}

/** Puts a draw right by hand, as when it was made in the hall and only copied here. */
export function DrawSheet({ own, close }: SetupProps): VNode {
  const t = cupSetupText().draw;
  const { league } = own;
  const nameOf = clubNames(league);
  const { groups, lines = [] } = league.cup?.draw ?? {};
  const inGroups = (groups?.clubs ?? []).flatMap((members, group) =>
    members
      .filter((club) => !hasPlayed(league, club))
      .map((club) => [club, `${cupText().group(groupLetter(group))}: ${nameOf(club)}`] as const),
  );
  const leftOut = clubsLeftOut(league);
  const [latecomer] = leftOut;
  const places = [
    ...lines.map((line, at) => `${at + 1}. ${sideName(league, entrantSide(line, groups?.topOfEach ?? 0))}`),
    ...leftOut.map((club) => t.leftOut(nameOf(club))),
  ];
  const change = async (edit: Edit, done: string): Promise<void> => {
    if (edit(league) === league) notify(t.nothingToSwap);
    else if (await commit(own, edit, done)) closeSheets();
  };
  return (
    <Sheet title={t.title} close={close}>
      <div class="card list">
        <RowButton
          icon={Shuffle}
          label={t.again}
          hint={t.againHint}
          onClick={() => openSheet((done) => <RedrawSheet own={own} close={done} />)}
        />
      </div>
      {groups && latecomer !== undefined && (
        <div class="card list">
          {groups.clubs.map((members, group) => (
            <RowButton
              key={group}
              icon={Plus}
              label={t.join(nameOf(latecomer), groupLetter(group))}
              hint={members.map(nameOf).join(', ')}
              onClick={() => change((stored) => joinGroup(stored, latecomer, group), t.joined)}
            />
          ))}
        </div>
      )}
      {inGroups.length > 1 && (
        <Swap
          title={t.inGroups}
          options={inGroups}
          onSwap={(a, b) => change((stored) => swapInGroups(stored, a, b), t.swapped)}
        />
      )}
      {lines.length > 0 && (
        <Swap
          title={t.inBracket}
          options={[...places.entries()]}
          onSwap={(a, b) => change((stored) => swapPlaces(stored, a, b), t.swapped)}
        />
      )}
    </Sheet>
  );
}
