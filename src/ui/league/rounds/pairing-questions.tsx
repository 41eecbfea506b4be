import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Counted } from '../../../core/league/brought-forward';
import type { ExtraAnswer, ExtraMeeting } from '../../../core/league/entry/extra-meetings';
import { clubNames, type League, type Match } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import { roundsText } from '../../../i18n/rounds';
import type { PairingQuestions } from '../../../state/league/entry/pairing-questions';
import { type Asking, askInSheet } from '../../kit/confirm';
import { bound, Radios } from '../../kit/fields';
import { Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { CountedChoice } from '../widgets/choices';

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

interface CountedProps extends Asking<Counted | null> {
  readonly league: League;
  readonly results: readonly Match[];
}

function CountedSheet({ league, results, answer, close }: CountedProps): VNode {
  const t = roundsText().counted;
  const counted = useSignal<Counted>(new Map());
  const hasTried = useSignal(false);
  const isUnanswered = counted.value.size === 0;
  const submit = (): void => {
    hasTried.value = true;
    if (!isUnanswered) answer(counted.value);
  };
  return (
    <Sheet
      title={t.title}
      close={close}
      onSubmit={submit}
      actions={<SheetButtons close={close} error={hasTried.value && isUnanswered && t.unanswered} />}
    >
      <CountedChoice league={league} results={results} {...bound(counted)} />
    </Sheet>
  );
}

export function pairingQuestions(league: League): PairingQuestions {
  return {
    extra: (extra) =>
      askInSheet<ExtraAnswer | null>((asking) => (
        <ExtraMeetingSheet league={league} extra={extra} {...asking} />
      )),
    counted: (results) =>
      askInSheet<Counted | null>((asking) => <CountedSheet league={league} results={results} {...asking} />),
  };
}
