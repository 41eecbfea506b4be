import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Tie } from '../../../../core/league/cup/bracket';
import { enterOutcome, tieWith } from '../../../../core/league/cup/entry';
import type { LaterChange } from '../../../../core/league/cup/later-changes';
import { clubNames, type Edit, type League, type Match, type Outcome } from '../../../../core/league/league';
import { cupSetupText } from '../../../../i18n/cup-setup';
import { type CupQuestions, changeCup } from '../../../../state/league/cup/change-cup';
import { createSettling, type SettledBy, type SettlingProblem } from '../../../../state/league/cup/settling';
import type { OwnLeague } from '../../../../state/league/open-league';
import { type Asking, askInSheet } from '../../../kit/confirm';
import { Checkbox, Radios } from '../../../kit/fields';
import { Sheet } from '../../../kit/sheet';
import { SheetButtons } from '../../../kit/sheet-buttons';
import { GoalPad } from '../goals/goal-pad';
import { ScoreBoxes } from '../goals/score-boxes';
import { matchText } from '../match-note';
import { LaterChanges } from './later-changes';

interface QuestionProps<Answer> extends Asking<Answer> {
  readonly league: League;
}

interface SettleProps extends QuestionProps<Outcome> {
  readonly tie: Tie;
  readonly match: Match;
}

function SettleSheet({ league, tie, match, answer, close }: SettleProps): VNode {
  const t = cupSetupText().settle;

  const wouldDecide = (outcome: Outcome): boolean =>
    tieWith(enterOutcome(league, match, outcome), match)?.tie.state === 'decided';
  const settling = useMemo(() => createSettling(match, wouldDecide), []);
  const problem = useSignal<SettlingProblem | null>(null);
  const [home, away] = [clubNames(league)(match.home), clubNames(league)(match.away)];
  const by = settling.by.value;
  const goals = by === 'penalties' ? settling.penalties : by === 'extra-time' ? settling.finalScore : null;
  const submit = (): void => {
    const outcome = settling.outcome();
    problem.value = outcome.ok ? null : outcome.problem;
    if (outcome.ok) answer(outcome.value);
  };
  const options = [
    ['penalties', t.penalties],
    ['extra-time', t.extraTime],
    ['lots-home', t.lots(home)],
    ['lots-away', t.lots(away)],
    ['not-yet', t.notYet],
  ] as const;
  const result = matchText(league, match);
  const actions = (
    <>
      <GoalPad />
      <SheetButtons close={close} error={problem.value && t.problem[problem.value]} />
    </>
  );
  return (
    <Sheet title={t.title} close={close} onSubmit={submit} actions={actions}>
      <p>{tie.legs.length > 1 ? t.levelOverLegs(result, tie.goals?.join('–') ?? '') : t.level(result)}</p>
      {goals && (
        <fieldset key={by} class="field">
          <legend>{by === 'penalties' ? t.shootOut : t.finalScore}</legend>
          <div class="card match">
            <ScoreBoxes
              home={home}
              away={away}
              goals={goals.value}
              onChange={(typed) => {
                [goals.value, problem.value] = [typed, null];
              }}
            />
          </div>
        </fieldset>
      )}
      {by !== 'extra-time' && (
        <Checkbox
          checked={settling.hadExtraTime.value}
          onChange={(had) => {
            settling.hadExtraTime.value = had;
          }}
        >
          {t.hadExtraTime}
        </Checkbox>
      )}
      <Radios<SettledBy>
        label={t.how}
        value={by}
        options={options}
        onChange={(chosen) => {
          [settling.by.value, problem.value] = [chosen, null];
        }}
      />
    </Sheet>
  );
}

function LaterSheet(props: QuestionProps<boolean> & { readonly changes: readonly LaterChange[] }): VNode {
  const t = cupSetupText().later;
  const { league, changes, answer, close } = props;

  return (
    <Sheet
      title={t.title}
      close={close}
      onSubmit={() => answer(true)}
      actions={<SheetButtons close={close} label={t.yes} />}
    >
      <LaterChanges league={league} changes={changes} />
    </Sheet>
  );
}

export const cupQuestions: CupQuestions = {
  async howSettled(league, tie) {
    const match = tie.legs.at(-1)?.match;
    return match
      ? askInSheet<Outcome>((asking) => <SettleSheet league={league} tie={tie} match={match} {...asking} />)
      : null;
  },
  mayChangeLater: async (league, changes) =>
    (await askInSheet<boolean>((asking) => <LaterSheet league={league} changes={changes} {...asking} />)) ??
    false,
};

export function changeAsking(own: OwnLeague, edit: Edit): Promise<boolean> {
  return changeCup(own, edit, cupQuestions);
}

/** Asks again how a tie that was played was settled. True once the answer is stored. */
export async function settleAgain(own: OwnLeague, tie: Tie): Promise<boolean> {
  const match = tie.legs.at(-1)?.match;
  const outcome = await cupQuestions.howSettled(own.league, tie);
  if (!match || !outcome) return false;
  // It has just been answered, even if with "not yet".
  const questions = { ...cupQuestions, howSettled: async () => outcome };
  return changeCup(own, (league) => enterOutcome(league, match, outcome), questions);
}
