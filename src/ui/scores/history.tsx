import type { VNode } from 'preact';
import { formatDay } from '../../i18n/format';
import { scoresText } from '../../i18n/scores';
import { shellText } from '../../i18n/shell';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { LinkButton } from '../kit/buttons';
import { withForms } from './board';
import { describeChange } from './describe-change';

export function History({ most }: { readonly most?: number }): VNode {
  const changes = arcadeOf(app).scores.value.history.slice(0, most);
  const { undo, hangman } = shellText();
  if (changes.length === 0) return <p class="card empty-board">{scoresText().emptyHistory}</p>;
  return (
    <ul class="card list">
      {changes.map((change) => {
        const text = describeChange(change);
        return (
          <li key={change.id}>
            <span class="grow">
              {text}
              {'day' in change && (
                <small>
                  {formatDay(change.day, 'weekday')}
                  {change.kind === 'win' && ` · ${hangman}`}
                </small>
              )}
            </span>
            <LinkButton
              label={undo}
              aria-label={`${undo}: ${text}`}
              onClick={() => withForms((forms) => forms.undo(change))}
            />
          </li>
        );
      })}
    </ul>
  );
}
