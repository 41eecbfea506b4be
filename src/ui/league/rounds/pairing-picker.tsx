import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { isCovered } from '../../../core/league/games-in-hand';
import { type ClubId, clubNames, type League } from '../../../core/league/league';
import { roundsText } from '../../../i18n/rounds';
import { Button } from '../../kit/buttons';

interface PairingPickerProps {
  readonly league: League;
  readonly free: readonly ClubId[];
  readonly onPair: (home: ClubId, away: ClubId) => void;
}

/** Two taps make a match. Only free clubs are offered, so none can play itself or twice. */
export function PairingPicker({ league, free, onPair }: PairingPickerProps): VNode {
  const t = roundsText();
  const nameOf = clubNames(league);
  const picked = useSignal<ClubId | null>(null);
  const home = free.find((club) => club === picked.value);
  const pick = (club: ClubId): void => {
    picked.value = home === undefined ? club : null;
    if (home !== undefined && home !== club) onPair(home, club);
  };
  return (
    <fieldset class="pairing-picker" tabIndex={-1} data-after-scores>
      <legend aria-live="polite">{home === undefined ? t.pickHome : t.pickAway(nameOf(home))}</legend>
      {free
        .toSorted((a, b) => nameOf(a).localeCompare(nameOf(b)))
        .map((club) => (
          <Button key={club} label={nameOf(club)} aria-pressed={club === home} onClick={() => pick(club)} />
        ))}
    </fieldset>
  );
}

interface RestingProps {
  readonly league: League;
  readonly round: number;
  readonly free: readonly ClubId[];
}

/** The odd club out. In a round that the opening totals cover, it may well have played. */
export function Resting({ league, round, free }: RestingProps): VNode | null {
  const [club] = free;
  if (club === undefined || free.length > 1 || isCovered(league, { round })) return null;
  return <p class="muted">{roundsText().resting(clubNames(league)(club))}</p>;
}
