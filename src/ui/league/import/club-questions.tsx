import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { ClubAnswer, ClubQuestion } from '../../../core/league/reconcile/club-questions';
import { filesText } from '../../../i18n/files';
import { Select } from '../../kit/fields';

interface ClubQuestionsProps {
  readonly questions: readonly ClubQuestion[];
  readonly answers: Signal<ReadonlyMap<string, ClubAnswer>>;
  readonly showsErrors: boolean;
}

const SAME_AS = '=';

function spell(answer: ClubAnswer | undefined): string {
  return typeof answer === 'object' ? SAME_AS + answer.sameAs : (answer ?? '');
}

/** No club is merged or created until the user has said which it is. */
export function ClubQuestions({ questions, answers, showsErrors }: ClubQuestionsProps): VNode | null {
  const t = filesText().import;
  if (questions.length === 0) return null;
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
    <section class="notice warning stack">
      <h3>{t.unknownClubs}</h3>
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
