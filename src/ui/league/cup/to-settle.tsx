import { useSignal } from '@preact/signals';
import { ArrowUp } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { bracketOf, tiesOf } from '../../../core/league/cup/bracket';
import { groupLetter } from '../../../core/league/cup/cup';
import { type DeadTie, settleDeadTie } from '../../../core/league/cup/groups';
import { heirTo, passToHeir } from '../../../core/league/cup/later-changes';
import { clubsLeftOut, missingInGroups, withGroupsCompleted } from '../../../core/league/cup/redraw';
import { clubNames, type League, type Match } from '../../../core/league/league';
import { removeMatches } from '../../../core/league/matches';
import { cupText } from '../../../i18n/cup';
import { cupSetupText } from '../../../i18n/cup-setup';
import { formatList } from '../../../i18n/format-list';
import { IconButton, LinkButton } from '../../kit/buttons';
import { openSheet } from '../../kit/overlays';
import { EditSheet, type SetupProps } from '../setup/edit-sheet';
import { openSetup } from '../setup/open-setup';
import { commit, type OwnProps } from '../widgets/changes';
import { sideName } from '../widgets/cup/labels';
import { cupMatchText } from '../widgets/cup/later-changes';
import { settleTie } from './match-sheets';

function DeadTieSheet({ own, tie, close }: SetupProps & { readonly tie: DeadTie }): VNode {
  const t = cupSetupText().deadTie;
  const nameOf = clubNames(own.league);
  const order = useSignal(tie.clubs);
  const edit = (stored: League): League => settleDeadTie(stored, { ...tie, clubs: order.value });
  return (
    <EditSheet own={own} close={close} title={t.settle} done={t.saved} edit={() => edit}>
      <p>{t.hint}</p>
      <ol class="card list">
        {order.value.map((club, at) => (
          <li key={club}>
            <span class="grow">{`${at + 1}. ${nameOf(club)}`}</span>
            <IconButton
              icon={ArrowUp}
              label={t.up(nameOf(club))}
              disabled={at === 0}
              onClick={() => {
                order.value = order.value.toSpliced(at, 1).toSpliced(at - 1, 0, club);
              }}
            />
          </li>
        ))}
      </ol>
    </EditSheet>
  );
}

function Notice({ text, children }: { readonly text: string; readonly children: ComponentChildren }): VNode {
  return (
    <div class="notice warning to-settle">
      <p>{text}</p>
      {children}
    </div>
  );
}

function SetAside({ own, match, more }: OwnProps & { readonly match: Match; readonly more: number }): VNode {
  const t = cupSetupText().setAside;
  const { league } = own;
  const heir = heirTo(league, match);
  const nameOf = clubNames(league);
  return (
    <Notice text={`${t.text(cupMatchText(league, match))} ${more > 0 ? t.more(more) : ''}`}>
      {heir && (
        <LinkButton
          label={t.pass(nameOf(heir.now), nameOf(heir.was))}
          onClick={() => commit(own, (stored) => passToHeir(stored, match, heir), t.passed)}
        />
      )}
      <LinkButton
        label={t.remove}
        onClick={() => commit(own, (stored) => removeMatches(stored, [match]), t.removed)}
      />
    </Notice>
  );
}

/** Whatever holds the cup up, or no longer fits it, each with its way out. */
export function ToSettle({ own }: OwnProps): VNode {
  const t = cupSetupText();
  const { league } = own;
  const nameOf = clubNames(league);
  const bracket = bracketOf(league);
  // Putting the first right often brings back the later ones.
  const [firstAside, ...laterAside] = bracket.setAside.toSorted((a, b) => a.round - b.round);
  const missing = missingInGroups(league).length;
  const leftOut = clubsLeftOut(league);
  const where = ({ group }: DeadTie): string =>
    group === null
      ? cupText().bestThirds((bracket.groupStage?.topOfEach ?? 0) + 1)
      : cupText().group(groupLetter(group));
  return (
    <>
      {bracket.groupStage?.deadTies.map((tie) => (
        <Notice key={tie.clubs.join()} text={t.deadTie.text(where(tie), formatList(tie.clubs.map(nameOf)))}>
          <LinkButton
            label={t.deadTie.settle}
            onClick={() => openSheet((close) => <DeadTieSheet own={own} tie={tie} close={close} />)}
          />
        </Notice>
      ))}
      {tiesOf(bracket)
        .filter(({ state }) => state === 'level')
        .map((tie) => (
          <Notice
            key={tie.number}
            text={t.settle.pending(formatList(tie.sides.map((side) => sideName(league, side))))}
          >
            <LinkButton label={t.settle.open} onClick={() => settleTie(own, tie)} />
          </Notice>
        ))}
      {firstAside && <SetAside own={own} match={firstAside} more={laterAside.length} />}
      {missing > 0 && (
        <Notice text={t.draw.missing(missing)}>
          <LinkButton
            label={t.draw.complete}
            onClick={() => commit(own, withGroupsCompleted, t.draw.completed)}
          />
        </Notice>
      )}
      {leftOut.length > 0 && (
        <Notice text={t.draw.notIn(formatList(leftOut.map(nameOf)))}>
          <LinkButton label={t.draw.change} onClick={() => openSetup(own, 'draw')} />
        </Notice>
      )}
    </>
  );
}
