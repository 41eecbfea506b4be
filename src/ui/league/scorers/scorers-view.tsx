import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type ClubId, clubNames } from '../../../core/league/league';
import { pairingKey } from '../../../core/league/pairings';
import { goalsIn } from '../../../core/league/scorers/counted';
import {
  countedGoals,
  matchesToReview,
  type ScorersSetting,
  topScorers,
  withScorersSetting,
} from '../../../core/league/scorers/players';
import { scorersText } from '../../../i18n/scorers';
import { LinkButton } from '../../kit/buttons';
import { bound, Checkbox, Select } from '../../kit/fields';
import { openSheet } from '../../kit/overlays';
import { ClubBadge } from '../widgets/badge';
import { commit, type OpenProps, type OwnProps } from '../widgets/changes';
import { listed } from '../widgets/cup-code';
import { matchText } from '../widgets/match-note';
import { PlayerSheet } from './player-sheet';
import { openScorers } from './scorers-sheet';
import './scorers.css';

const ROWS_AT_FIRST = 20;

function TopScorers({ open, club }: OpenProps & { readonly club?: ClubId }): VNode {
  const t = scorersText();
  const [league, { own }] = [listed(open.league), open];
  const showsAll = useSignal(false);
  const rows = useMemo(() => topScorers(league, club), [league, club]);
  const ownGoals =
    club === undefined ? 0 : goalsIn(countedGoals(league, club).filter((scorer) => scorer.own));
  const shown = showsAll.value ? rows : rows.slice(0, ROWS_AT_FIRST);
  const nameOf = clubNames(league);
  if (rows.length + ownGoals === 0) return <p class="muted">{t.none}</p>;
  return (
    <>
      {rows.length > 0 && (
        <div class="card top-scorers">
          <table aria-label={t.top}>
            <thead>
              <tr>
                <th scope="col">
                  <span class="spoken">{t.place}</span>
                </th>
                <th scope="col">{t.player.heading}</th>
                <th scope="col">{t.goals}</th>
              </tr>
            </thead>
            <tbody>
              {shown.map((row) => {
                const who = (
                  <>
                    {club === undefined && <ClubBadge open={open} club={row.club} />}
                    <span>
                      {row.name} {club === undefined && <small>{nameOf(row.club)}</small>}
                    </span>
                  </>
                );
                const edit =
                  own && (() => openSheet((close) => <PlayerSheet own={own} player={row} close={close} />));
                return (
                  <tr
                    key={`${row.club} ${row.name}`}
                    class={club === undefined && row.club === league.ourClub ? 'ours' : undefined}
                  >
                    <td>{row.place}</td>
                    <th scope="row">
                      {edit ? (
                        <button type="button" onClick={edit}>
                          {who}
                        </button>
                      ) : (
                        <div>{who}</div>
                      )}
                    </th>
                    <td>{row.goals}</td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        </div>
      )}
      {shown.length < rows.length && (
        <LinkButton
          label={t.more(rows.length - shown.length)}
          onClick={() => bound(showsAll).onChange(true)}
        />
      )}
      {ownGoals > 0 && <p class="muted">{t.ownGoals(ownGoals)}</p>}
    </>
  );
}

function ToReview({ own }: OwnProps): VNode | null {
  const t = scorersText();
  const matches = matchesToReview(listed(own.league));

  if (matches.length === 0) return null;
  return (
    <section class="notice warning stack">
      <p>{t.toReview}</p>
      {matches.map((match) => (
        <LinkButton
          key={pairingKey(match)}
          label={matchText(own.league, match)}
          onClick={() => openScorers(own, match)}
        />
      ))}
    </section>
  );
}

function Settings({ own }: OwnProps): VNode {
  const t = scorersText().settings;
  const option = (setting: ScorersSetting): VNode => (
    <Checkbox
      checked={own.league[setting] ?? false}
      onChange={(isOn) =>
        commit(own, (stored) => withScorersSetting(stored, setting, isOn), t[setting][isOn ? 'on' : 'off'])
      }
    >
      <span>
        {t[setting].label} <small>{t[setting].hint}</small>
      </span>
    </Checkbox>
  );
  return (
    <div class="card list">
      {option('publishesScorers')}
      {own.league.ourClub !== null && option('onlyOurScorers')}
    </div>
  );
}

/** The competition's top scorers, or one club's. The secretary also says here who may see them. */
export function ScorersView({ open }: OpenProps): VNode {
  const t = scorersText();
  const [league, { own }] = [listed(open.league), open];
  const chosen = useSignal<ClubId | undefined>(undefined);
  const scoring = useMemo(() => new Set(countedGoals(league).map(({ club }) => club)), [league]);
  const clubs = league.clubs
    .filter(({ id }) => scoring.has(id))
    .sort((a, b) => a.name.localeCompare(b.name, 'pt'));
  const club = clubs.length === 1 ? clubs[0] : clubs.find(({ id }) => id === chosen.value);
  return (
    <div class="columns">
      <div class="stack">
        {own && <ToReview own={own} />}
        {clubs.length > 1 ? (
          <Select
            label={t.top}
            value={club?.id}
            options={[[undefined, t.allClubs], ...clubs.map(({ id, name }) => [id, name] as const)]}
            onChange={bound(chosen).onChange}
          />
        ) : (
          <h2>{club?.name ?? t.top}</h2>
        )}
        <TopScorers open={open} club={club?.id} />
      </div>
      {own && (
        <div class="stack">
          <p class="muted">{clubs.length > 0 ? t.tapName : t.howToAdd}</p>
          <Settings own={own} />
        </div>
      )}
    </div>
  );
}

export function ClubScorers({ open, club }: OpenProps & { readonly club: ClubId }): VNode | null {
  if (countedGoals(listed(open.league), club).length === 0) return null;
  return (
    <>
      <h3>{scorersText().top}</h3>
      <TopScorers open={open} club={club} />
    </>
  );
}
