import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ExtraAnswer, ExtraMeeting } from '../../../core/league/entry/extra-meetings';
import { clubNames, type League } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import { roundsText } from '../../../i18n/rounds';
import type { AskAboutExtra } from '../../../state/league/entry/extra-meeting';
import { bound, Radios } from '../../kit/fields';
import { openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';

interface ExtraMeetingProps extends Closable {
  readonly league: League;
  readonly extra: ExtraMeeting;
  readonly answer: (answer: ExtraAnswer | null) => void;
}

function ExtraMeetingSheet({ league, extra: { pairing, rounds }, answer, close }: ExtraMeetingProps): VNode {
  const t = roundsText().extra;
  const nameOf = clubNames(league);
  const choice = useSignal<ExtraAnswer | null>(null);
  useEffect(() => () => answer(null), [answer]);
  const submit = (): void => {
    answer(choice.value);
    close();
  };
  const options: [ExtraAnswer | null, string][] = [
    [null, t.mistake],
    ['once', t.once],
  ];
  if (rounds.length < LIMITS.legs) options.push(['more-legs', t.moreLegs(rounds.length + 1)]);
  return (
    <Sheet
      title={`${nameOf(pairing.home)} – ${nameOf(pairing.away)}`}
      close={close}
      onSubmit={submit}
      actions={<SheetButtons close={close} label={choice.value ? undefined : t.back} />}
    >
      <p class="notice warning">{t.met(rounds)}</p>
      <Radios label={t.question} options={options} {...bound(choice)} />
    </Sheet>
  );
}

export function askAboutExtra(league: League): AskAboutExtra {
  return (extra) =>
    new Promise((answer) =>
      openSheet((close) => <ExtraMeetingSheet league={league} extra={extra} answer={answer} close={close} />),
    );
}
