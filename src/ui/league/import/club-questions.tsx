import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { ClubAnswer } from '../../../core/league/reconcile/club-questions';
import { importText } from '../../../i18n/import';
import type { ClubNaming } from '../../../state/league/import/club-naming';
import { Button, LinkButton } from '../../kit/buttons';
import { bound, ErrorText, Select } from '../../kit/fields';

interface ClubQuestionsProps {
  readonly naming: ClubNaming;
  readonly showsErrors: boolean;
}

const SAME_AS = '=';

function spell(answer: ClubAnswer | undefined): string {
  return typeof answer === 'object' ? SAME_AS + answer.sameAs : (answer ?? '');
}

/** No club is merged or created until the user has said which it is. */
export function ClubQuestions({ naming, showsErrors }: ClubQuestionsProps): VNode | null {
  const t = importText();
  const { answers } = naming;
  const isOneByOne = useSignal(false);
  const all = naming.questions.value;
  if (all.length === 0) return null;
  const suggested = all.filter(({ suggestion }) => suggestion !== null);
  const together = isOneByOne.value || suggested.length < 2 ? [] : suggested;
  const questions = all.filter((question) => !together.includes(question));
  const isAccepted = naming.obvious().length === 0;
  const answer = (name: string, choice: string): void => {
    const given = new Map(answers.value);
    if (choice === '') given.delete(name);
    else
      given.set(
        name,
        choice === 'new' || choice === 'skip' ? choice : { sameAs: choice.slice(SAME_AS.length) },
      );
    answers.value = given;
  };
  const firstOpen = questions.find(({ name }) => !answers.value.has(name));
  return (
    <section class={naming.unanswered().length === 0 ? 'notice stack' : 'notice warning stack'}>
      <h3>{t.unknownClubs}</h3>
      {together.length > 0 && (
        <>
          {!isAccepted && (
            <ul class="plain-list">
              {together.map(({ name, suggestion }) => (
                <li key={name}>
                  {name} → <strong>{suggestion}</strong>
                </li>
              ))}
            </ul>
          )}
          <div class="row">
            <Button
              primary={!isAccepted}
              label={isAccepted ? `✓ ${t.accepted(together.length)}` : t.acceptAll(together.length)}
              aria-disabled={isAccepted}
              onClick={naming.acceptObvious}
            />
            <LinkButton label={t.oneByOne} onClick={() => bound(isOneByOne).onChange(true)} />
          </div>
          <ErrorText text={showsErrors && !isAccepted && t.mustAccept} />
        </>
      )}
      {questions.map((question) => {
        const { name, candidates, suggestion } = question;
        const options: (readonly [string, string])[] = [
          ['', t.choose],
          ['new', t.newClub],
          ['skip', t.skipClub],
          ...candidates.toSorted((a, b) => a.localeCompare(b)).map((club) => [SAME_AS + club, club] as const),
        ];
        return (
          <div key={name}>
            <Select
              label={t.whoIs(name)}
              value={spell(answers.value.get(name))}
              options={options}
              error={showsErrors && question === firstOpen ? t.mustChoose : null}
              onChange={(choice) => answer(name, choice)}
            />
            {suggestion && !answers.value.has(name) && (
              <button type="button" class="link-button" onClick={() => answer(name, SAME_AS + suggestion)}>
                {t.suggestion(suggestion)}
              </button>
            )}
          </div>
        );
      })}
    </section>
  );
}
