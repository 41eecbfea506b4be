import type { RefObject, VNode } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { type Match, meetingKey } from '../../../core/league/league';
import { isSameMeeting } from '../../../core/league/pairings';
import { type Difference, subjectOf } from '../../../core/league/reconcile/differences';
import { type SummaryLine, summarise } from '../../../core/league/reconcile/summary';
import { differencesText } from '../../../i18n/differences';
import { importText } from '../../../i18n/import';
import type { Review } from '../../../state/league/import/review';
import { LinkButton } from '../../kit/buttons';
import { bound, Checkbox } from '../../kit/fields';
import { CountedChoice, EarlierChoice } from '../widgets/choices';
import { roundName } from '../widgets/cup-code';
import { MatchList } from '../widgets/match-list';
import { matchText, whenOf } from '../widgets/match-note';
import { differenceText } from './difference-text';
import { ShowMore } from './show-more';
import './differences.css';

/** A browser would break a line after the dash of "2–1". */
function WholeScores({ text }: { readonly text: string }): VNode {
  const parts = text.split(/(\d+–\d+)/);
  return <>{parts.map((part, at) => (at % 2 ? <span class="whole-score">{part}</span> : part))}</>;
}

/** A question that was left unanswered takes the focus, which brings it back into view. */
function useQuestionBox<Box extends HTMLElement>(isMissed: boolean): RefObject<Box | null> {
  const box = useRef<Box>(null);
  useEffect(() => {
    if (isMissed) box.current?.querySelector('input')?.focus();
  }, [isMissed]);
  return box;
}

interface ReviewProps {
  readonly review: Review;
}

interface ConflictProps extends ReviewProps {
  readonly difference: Difference;
  /** It is the first without an answer, and the user has tried to go on. */
  readonly isMissed: boolean;
}

function Conflict({ review, difference, isMissed }: ConflictProps): VNode {
  const t = differencesText();
  const { subject, mine, theirs } = differenceText(difference, review.reconciled.value);
  const name = useId();
  const box = useQuestionBox<HTMLFieldSetElement>(isMissed);
  const options = [
    ['mine', t.mine, mine],
    ['theirs', t.theirs, theirs],
    ...(difference.allowsBoth ? ([['both', t.both, '']] as const) : []),
  ] as const;
  const about = subjectOf(difference);
  return (
    <fieldset ref={box} class="notice warning conflict">
      <legend>
        <strong>{about && 'match' in about ? t.bothChangedMatch : t.bothChanged}</strong>{' '}
        <WholeScores text={subject} />
      </legend>
      <div>
        {options.map(([choice, label, value]) => (
          <label key={choice} class="choice">
            <input
              type="radio"
              name={name}
              checked={review.choiceOn(difference) === choice}
              onChange={() => review.choose([difference], choice)}
            />
            <span>
              {label}{' '}
              <strong>
                <WholeScores text={value} />
              </strong>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function SingleText({ review, difference }: ReviewProps & { readonly difference: Difference }): VNode {
  const t = differencesText();
  const reconciled = review.reconciled.value;
  const { subject, mine, theirs } = differenceText(difference, reconciled);
  const about = subjectOf(difference);
  const hasMine = difference.changes.some((change) => change.mine) || about?.kind === 'setting';
  const repeated = [...(reconciled.list?.repeats ?? [])].find(
    ([match]) => about && 'match' in about && isSameMeeting(match, about.match),
  )?.[1];
  let remark = hasMine ? t.youHave(mine) : '';
  if (difference.verdict === 'undoes') remark = hasMine ? t.corrected(mine) : t.removed;
  if (repeated) remark = t.repeats(matchText(reconciled.theirs, repeated), repeated.round);
  const match = about && 'match' in about ? about.match : undefined;
  const otherRound = match && reconciled.list?.guesses.get(meetingKey(match));
  if (otherRound) remark = [remark, t.whichMeeting(match.round, otherRound)].filter(Boolean).join(' · ');
  return (
    <span>
      <WholeScores text={subject} />:{' '}
      <strong>
        <WholeScores text={theirs} />
      </strong>{' '}
      <small>
        <WholeScores text={remark} />
      </small>
    </span>
  );
}

function Line({ review, line }: ReviewProps & { readonly line: SummaryLine }): VNode {
  const t = differencesText();
  const { differences, topic, round, matches } = line;
  const [first] = differences;
  const { theirs } = review.reconciled.value;
  const label = (match: Match): string =>
    [
      round === undefined && roundName(theirs, match.round),
      topic === 'dates' && match.score && whenOf(match, 'short'),
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <li>
      <Checkbox
        checked={review.choiceOn(first) === 'theirs'}
        onChange={(isTicked) => review.choose(differences, isTicked ? 'theirs' : 'mine')}
      >
        {topic ? (
          <span>
            {round !== undefined && <strong>{roundName(theirs, round)}, </strong>}
            {t.topic[topic](matches.length)}{' '}
            {topic === 'dates' && first.verdict !== 'take' && <small>{t.otherDates}</small>}
          </span>
        ) : (
          <SingleText review={review} difference={first} />
        )}
      </Checkbox>
      {topic && (
        <details
          open={
            topic === 'scorers' ||
            topic === 'removed' ||
            (review.reconciled.value.list && topic === 'results' && round !== undefined)
          }
        >
          <summary>{t.seeMatches}</summary>
          <ShowMore items={matches}>
            {(shown) => (
              <MatchList
                showsWithheld
                league={theirs}
                matches={shown}
                label={round === undefined ? label : undefined}
              />
            )}
          </ShowMore>
        </details>
      )}
    </li>
  );
}

/** What a source would change: first the questions, then a box to tick for each difference. */
export function Differences({ review, hasTried }: ReviewProps & { readonly hasTried: boolean }): VNode {
  const reconciled = review.reconciled.value;
  const { differences, doubt, theirs } = reconciled;
  const conflicts = differences.filter(({ verdict }) => verdict === 'conflict');
  const missed = conflicts.find((conflict) => !review.choiceOn(conflict));
  const uncertain = reconciled.list?.uncertain ?? [];
  const isInDoubt = hasTried && review.obstacle() === 'doubt';
  const lacksCounted = uncertain.some((result) => !review.counted.value.has(meetingKey(result)));
  // Which results the totals already count is not known until the user has said.
  const lines = summarise(reconciled).filter(
    ({ differences: [first], topic }) =>
      first.verdict !== 'conflict' && !(lacksCounted && topic === 'restored'),
  );
  const countedBox = useQuestionBox(isInDoubt && lacksCounted);
  const earlierBox = useQuestionBox(isInDoubt && !lacksCounted);
  const t = importText();
  return (
    <>
      {differences.some(({ verdict }) => verdict === 'doubtful') && (
        <p class="notice warning">{t.otherSeason}</p>
      )}
      {conflicts.length > 2 && (
        <div class="row">
          {(['mine', 'theirs'] as const).map((choice) => (
            <LinkButton
              key={choice}
              label={differencesText().always[choice](conflicts.length)}
              onClick={() => review.choose(conflicts, choice)}
            />
          ))}
        </div>
      )}
      {conflicts.map((conflict) => (
        <Conflict
          key={conflict.key}
          review={review}
          difference={conflict}
          isMissed={hasTried && conflict === missed}
        />
      ))}
      {uncertain.length > 0 && (
        <section ref={countedBox} class="notice warning stack">
          <CountedChoice league={theirs} results={uncertain} {...bound(review.counted)} />
        </section>
      )}
      {doubt?.matches.some((match) => !uncertain.includes(match)) && (
        <section ref={earlierBox} class="notice warning stack">
          <p>{t.doubt}</p>
          <ShowMore items={doubt.matches}>
            {(shown) => <MatchList league={theirs} matches={shown} />}
          </ShowMore>
          <EarlierChoice value={doubt.answer} onChange={bound(review.earlier).onChange} />
        </section>
      )}
      {lines.length > 0 && (
        <ShowMore items={lines}>
          {(shown) => (
            <ul class="card differences">
              {shown.map((line) => (
                <Line key={line.differences[0].key} review={review} line={line} />
              ))}
            </ul>
          )}
        </ShowMore>
      )}
    </>
  );
}
