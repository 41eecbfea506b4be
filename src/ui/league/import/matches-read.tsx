import type { VNode } from 'preact';
import type { ListedMatch } from '../../../core/league/listing';
import { importText } from '../../../i18n/import';
import { readingText } from '../../../i18n/reading';
import { roundsText } from '../../../i18n/rounds';
import { LinkButton } from '../../kit/buttons';
import { scoreOf } from '../widgets/match-note';
import { ShowMore } from './show-more';
import './matches-read.css';

interface MatchesReadProps {
  readonly matches: readonly ListedMatch[];
  readonly onMend: (match: ListedMatch, text: string) => void;
}

function remarksOf(match: ListedMatch): string {
  const { settled } = importText();
  return [
    roundsText().status[match.status],
    match.score && match.extraTime && settled.extraTime,
    match.score && match.penalties && settled.penalties(match.penalties.join('–')),
    match.listedScorers?.text,
  ]
    .flatMap((words) => (words ? ` (${words})` : []))
    .join('');
}

/** The match as a line that reads back the same. */
export function lineOf(match: ListedMatch): string {
  return `${match.home} ${scoreOf(match)} ${match.away}${remarksOf(match)}`;
}

/** Each match as it was understood, for the user to correct. */
export function MatchesRead({ matches, onMend }: MatchesReadProps): VNode {
  const t = readingText().mend;
  return (
    <details>
      <summary>{t.misread}</summary>
      <ShowMore items={matches}>
        {(shown) => (
          <ul class="plain-list matches-read">
            {shown.map((match, index) => (
              <li key={index}>
                <span>
                  {match.home} <strong>{scoreOf(match)}</strong> {match.away}
                  {remarksOf(match)}
                </span>
                <LinkButton
                  label={t.open}
                  aria-label={`${t.open}: ${lineOf(match)}`}
                  onClick={() => onMend(match, lineOf(match))}
                />
              </li>
            ))}
          </ul>
        )}
      </ShowMore>
    </details>
  );
}
