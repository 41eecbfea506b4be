import { array, banditype, type Cast, fail, type Infer, object, unknown } from 'banditypes';
import { memoized } from '../../core/memoized';
import { tidyName } from '../../core/names';
import { isRecord } from '../../core/record';
import { parseOrNull } from '../schema';
import { type Findings, noFindings } from './found-matches';
import { momentIn, outcomeIn, roundIn } from './grid/cells';
import { skip } from './reading';

const text = banditype((given) =>
  typeof given === 'string' || typeof given === 'number' ? tidyName(String(given).slice(0, 300)) : fail(),
);

function orElse<Value, Blank>(schema: Cast<Value>, blank: Blank): Cast<Value | Blank> {
  return (given) => (given === null || given === undefined ? blank : schema(given));
}

const optionalText = orElse(text, '');
const named: Cast<string> = (given) => text(isRecord(given) ? given.name : given);
const goals = array(optionalText);
const periods = object({ ft: orElse(goals, null), et: orElse(goals, null) });

/** openfootball's football.json, which has spelt clubs and scores in three ways over the years. */
const matchSchema = object({
  round: optionalText,
  date: optionalText,
  time: optionalText,
  team1: named,
  team2: named,
  score: orElse(
    (given) => (isRecord(given) ? periods(given) : Array.isArray(given) ? goals(given) : text(given)),
    null,
  ),
  score1: optionalText,
  score2: optionalText,
  status: optionalText,
  ground: orElse(named, ''),
});

const list = orElse(array(unknown()), []);
const fileSchema = object({
  name: text.or(() => ''),
  matches: list,
  rounds: orElse(array(object({ name: optionalText, matches: list })), []),
});

function scoreCells({ score, score1, score2 }: Infer<typeof matchSchema>): string[] {
  if (typeof score === 'string') return [score];
  return (Array.isArray(score) ? score : (score?.et ?? score?.ft)) ?? [score1, score2];
}

/** JSON has no lines to speak of, so a match's `line` is its place in the list. */
export function readJson(json: unknown): Findings {
  const findings = noFindings();
  const file = parseOrNull(fileSchema, Array.isArray(json) ? { matches: json } : json);
  if (!file) return findings;
  findings.title = file.name;
  const [momentOf, roundOf] = [memoized(momentIn), memoized(roundIn)];
  let line = 0;
  for (const round of [{ name: '', matches: file.matches }, ...file.rounds]) {
    for (const item of round.matches) {
      line++;
      const match = parseOrNull(matchSchema, item);
      if (!match) {
        findings.skipped.push(skip({ line, text: '' }, 'not-a-result'));
        continue;
      }
      const { team1: home, team2: away, ground } = match;
      const source = { line, text: `${home} ${scoreCells(match).join('-') || '-'} ${away}` };
      const outcome = outcomeIn(scoreCells(match), [match.status]);
      if (typeof outcome === 'string') {
        findings.skipped.push(skip(source, outcome));
        continue;
      }
      const [day, hour] = [momentOf(match.date), momentOf(match.time)];
      const label = match.round || round.name;
      const moment = {
        date: day?.date ?? null,
        time: hour?.time ?? day?.time ?? null,
        badMoment: !day || !hour,
      };
      findings.matches.push({
        ...source,
        ...moment,
        home,
        away,
        outcome,
        ground,
        round: roundOf(label),
        badRound: label !== '' && roundOf(label) === null,
      });
    }
  }
  return findings;
}
