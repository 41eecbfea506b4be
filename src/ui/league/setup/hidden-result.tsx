import type { VNode } from 'preact';
import { type ClubId, clubNames, type League, pairingKey } from '../../../core/league/league';
import type { TypedMatch } from '../../../core/league/round-entry';
import { leagueText } from '../../../i18n/league';
import { setupText } from '../../../i18n/setup';
import { Select } from '../../kit/fields';
import { clubOptions } from '../widgets/choices';
import { ScoreBoxes } from '../widgets/score-boxes';

interface HiddenResultProps {
  readonly league: League;
  readonly club: ClubId;
  readonly round: number;
  readonly match: TypedMatch | null;
  readonly onChange: (match: TypedMatch | null) => void;
}

/** Asks whom a club played in a round that only the opening totals know of, and how it ended. */
export function HiddenResult({ league, club, round, match, onChange }: HiddenResultProps): VNode {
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
            twoDigits
            onChange={(goals) => onChange({ ...match, goals })}
          />
        </div>
      )}
    </div>
  );
}
