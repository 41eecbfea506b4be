import { ChevronRight, Flag, Trash2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { badgeOf } from '../../../core/league/badges';
import { forgetSpelling, removeClub } from '../../../core/league/clubs';
import { hiddenMatches } from '../../../core/league/games-in-hand';
import { type Club, involves } from '../../../core/league/league';
import { reinstateClub } from '../../../core/league/withdrawal';
import { leagueText } from '../../../i18n/league';
import { setupText } from '../../../i18n/setup';
import { app } from '../../../state/app';
import { openLeague } from '../../../state/league/open-league';
import { createClubForm, createNewClubForm } from '../../../state/league/setup/club-forms';
import { Button, IconButton, LinkButton } from '../../kit/buttons';
import { confirm } from '../../kit/confirm';
import { bound, Field } from '../../kit/fields';
import { loadForTap } from '../../kit/lazy';
import { closeSheets, openSheet } from '../../kit/overlays';
import { RowButton } from '../../kit/row-button';
import { Sheet } from '../../kit/sheet';
import { ClubBadge, Shield } from '../widgets/badge';
import { commit } from '../widgets/changes';
import { ColourField } from '../widgets/colour-field';
import { EditSheet, type SetupProps } from './edit-sheet';
import { WithdrawalSheet } from './withdrawal-sheet';
import './clubs-sheet.css';

function ClubSheet({ club, own, close }: SetupProps & { readonly club: Club }): VNode {
  const { clubs: t, withdrawal } = setupText();
  const league = own.league;
  const spellings = league.clubs.find(({ id }) => id === club.id)?.aliases ?? [];
  const [{ name, colour, problem, preview, edit }] = useState(() => createClubForm(own, club));
  const badge = badgeOf(preview(), club.id, openLeague(app, own.key).association);
  const remove = async (): Promise<void> => {
    const matches = league.matches.filter((match) => involves(match, club.id)).length;
    const text = `${t.removeText(club.name, matches)} ${hiddenMatches(league, club.id) === 0 ? '' : t.removeHidden}`;
    if (!(await confirm({ title: t.remove, text, yes: t.remove, danger: true }))) return;
    if (await commit(own, (stored) => removeClub(stored, club.id), t.removed)) closeSheets();
  };
  const withdraw = async (): Promise<void> => {
    const Withdrawal = league.cup
      ? (await loadForTap(import('./cup/withdrawal-sheet'))).CupWithdrawalSheet
      : WithdrawalSheet;
    openSheet((done) => <Withdrawal club={club} own={own} close={done} />);
  };
  const reinstate = async (): Promise<void> => {
    if (await commit(own, (stored) => reinstateClub(stored, club.id), withdrawal.reinstated)) closeSheets();
  };
  return (
    <EditSheet own={own} close={close} title={club.name} done={t.saved} edit={edit}>
      <div class="named-club">
        <Shield badge={badge} />
        <Field label={t.name} value={name} error={problem.value && t.problem[problem.value]} />
      </div>
      <ColourField label={t.colour} {...bound(colour)} value={badge.colour} />
      {colour.value && (
        <LinkButton
          label={t.usualColour}
          onClick={() => {
            colour.value = undefined;
          }}
        />
      )}
      {spellings.length > 0 && (
        <section class="stack">
          <h3>{t.spellings}</h3>
          <ul class="card list">
            {spellings.map((spelling) => (
              <li key={spelling}>
                <span class="grow">{spelling}</span>
                <IconButton
                  icon={X}
                  label={t.forget(spelling)}
                  onClick={() => own.change((stored) => forgetSpelling(stored, club.id, spelling))}
                />
              </li>
            ))}
          </ul>
        </section>
      )}
      <div class="card list">
        <RowButton
          icon={Flag}
          label={club.withdrawal ? withdrawal.reinstate : withdrawal.open}
          onClick={club.withdrawal ? reinstate : withdraw}
        />
        <RowButton icon={Trash2} label={t.remove} onClick={remove} />
      </div>
    </EditSheet>
  );
}

export function ClubsSheet({ own, close }: SetupProps): VNode {
  const t = setupText().clubs;
  const league = own.league;
  const [{ name, problem, add }] = useState(() => createNewClubForm(own));
  return (
    <Sheet title={`${t.title} (${league.clubs.length})`} close={close} onSubmit={add}>
      <Field label={t.newName} value={name} error={problem.value && t.problem[problem.value]} />
      <Button type="submit" label={t.add} />
      <div class="card list">
        {league.clubs
          .toSorted((a, b) => a.name.localeCompare(b.name))
          .map((club) => (
            <button
              key={club.id}
              type="button"
              onClick={() => openSheet((done) => <ClubSheet club={club} own={own} close={done} />)}
            >
              <ClubBadge open={openLeague(app, own.key)} club={club.id} />
              <span class="grow">
                {club.name} {club.withdrawal && <small>{leagueText().table.withdrawn}</small>}
              </span>
              <ChevronRight size={20} />
            </button>
          ))}
      </div>
    </Sheet>
  );
}
