import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { ExtraAnswer, ExtraMeeting } from '../../../core/league/entry/extra-meetings';
import { clubNames, type League } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import { roundsText } from '../../../i18n/rounds';
import type { AskAboutExtra } from '../../../state/league/entry/extra-meeting';
import { type Asking, askInSheet } from '../../kit/confirm';
import { bound, Radios } from '../../kit/fields';
import { Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';

interface ExtraMeetingProps extends Asking<ExtraAnswer | null> {
  readonly league: League;
  readonly extra: ExtraMeeting;
}

function ExtraMeetingSheet({ league, extra: { pairing, rounds }, answer, close }: ExtraMeetingProps): VNode {
  const t = roundsText().extra;
  const nameOf = clubNames(league);
  const choice = useSignal<ExtraAnswer | null>(null);

  const options: [ExtraAnswer | null, string][] = [
    [null, t.mistake],
    ['once', t.once],
  ];
  if (rounds.length < LIMITS.legs) options.push(['more-legs', t.moreLegs(rounds.length + 1)]);
  return (
    <Sheet
      title={`${nameOf(pairing.home)} – ${nameOf(pairing.away)}`}
      close={close}
      onSubmit={() => answer(choice.value)}
      actions={<SheetButtons close={close} label={choice.value ? undefined : t.back} />}
    >
      <p class="notice warning">{t.met(rounds)}</p>
      <Radios label={t.question} options={options} {...bound(choice)} />
    </Sheet>
  );
}

export function askAboutExtra(league: League): AskAboutExtra {
  return (extra) =>
    askInSheet<ExtraAnswer | null>((asking) => (
      <ExtraMeetingSheet league={league} extra={extra} {...asking} />
    ));
}
