import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { hasAllFixtures, unlistedMeetings } from '../../../core/league/counted-matches';
import type { TypedMatch } from '../../../core/league/entry/round-entry';
import { type Club, type ClubId, clubNames, type League } from '../../../core/league/league';
import { pairingKey } from '../../../core/league/pairings';
import { knowsOpponents } from '../../../core/league/withdrawal';
import { leagueText } from '../../../i18n/league';
import { setupText } from '../../../i18n/setup';
import { createWithdrawalForm } from '../../../state/league/setup/withdrawal-form';
import { bound, Radios, Select } from '../../kit/fields';
import { closeSheets } from '../../kit/overlays';
import { Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { confirmChange } from '../widgets/changes';
import { clubOptions, RoundSelect } from '../widgets/choices';
import { GoalPad } from '../widgets/goals/goal-pad';
import { ScoreBoxes } from '../widgets/goals/score-boxes';
import type { SetupProps } from './edit-sheet';

interface HiddenResultProps {
  readonly league: League;
  readonly club: ClubId;
  readonly round: number;
  readonly match: TypedMatch | null;
  readonly onChange: (match: TypedMatch | null) => void;
}

/** Asks whom a club played in a round that only the opening totals know of, and how it ended. */
function HiddenResult({ league, club, round, match, onChange }: HiddenResultProps): VNode {
  const t = setupText().withdrawal;
  const nameOf = clubNames(league);
  const opponents = clubOptions(league).filter(([id]) => id !== club);
  const pairings = [
    ...opponents.map(([id, name]) => ({ round, home: club, away: id, label: t.atHome(name) })),
    ...opponents.map(([id, name]) => ({ round, home: id, away: club, label: t.awayTo(name) })),
  ];
  const choose = (key: string | null): void => {
    const pairing = pairings.find((candidate) => pairingKey(candidate) === key);
    onChange(pairing ? { ...pairing, goals: match?.goals ?? ['', ''] } : null);
  };
  return (
    <div>
      <Select
        label={leagueText().round(round)}
        value={match && pairingKey(match)}
        options={[
          [null, t.didNotPlay],
          ...pairings.map((pairing) => [pairingKey(pairing), pairing.label] as const),
        ]}
        onChange={choose}
      />
      {match && (
        <div class="card match">
          <ScoreBoxes
            home={nameOf(match.home)}
            away={nameOf(match.away)}
            goals={match.goals}
            onChange={(goals) => onChange({ ...match, goals })}
          />
        </div>
      )}
    </div>
  );
}

export function WithdrawalSheet({ club, own, close }: SetupProps & { readonly club: Club }): VNode {
  const t = setupText().withdrawal;
  const league = own.league;
  const form = useMemo(() => createWithdrawalForm(own, club.id), []);
  const { kind, fromRound, hidden, problem } = form;
  const unlisted = unlistedMeetings(league, club.id).length;
  const unlistedNote = knowsOpponents(league, club.id)
    ? unlisted > 0 && t.unlisted(unlisted)
    : !hasAllFixtures(league) && t.needsFixtures;

  const submit = async (): Promise<void> => {
    if (!(await form.save())) return;
    closeSheets();
    confirmChange(own, t.saved);
  };
  const error =
    problem.value &&
    (problem.value.code === 'results-missing'
      ? t.missing(problem.value.count)
      : t.misfit(problem.value.round));
  const actions = (
    <>
      <GoalPad />
      <SheetButtons close={close} error={error} />
    </>
  );
  return (
    <Sheet title={t.title(club.name)} close={close} onSubmit={submit} actions={actions}>
      <Radios
        label={t.question}
        options={[
          ['all', t.all],
          ['from', t.from],
          ['awarded', t.awarded(league.rules.forfeitGoals)],
        ]}
        {...bound(kind)}
      />
      {kind.value === 'from' && <RoundSelect label={t.fromRound} league={league} {...bound(fromRound)} />}
      {kind.value === 'awarded' && unlistedNote && <p class="notice">{unlistedNote}</p>}
      {hidden.value.size > 0 && <p class="notice warning">{t.hidden}</p>}
      {[...hidden.value].map(([round, match]) => (
        <HiddenResult
          key={round}
          league={league}
          club={club.id}
          round={round}
          match={match}
          onChange={(typed) => form.type(round, typed)}
        />
      ))}
    </Sheet>
  );
}
