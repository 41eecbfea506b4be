import { clubKey } from '../../../core/league/clubs';
import type { Outcome } from '../../../core/league/league';
import { type Findings, type FoundMatch, noFindings } from '../found-matches';
import { NOWHERE, type Place, placeUnder } from '../headings';
import { type SkipReason, type SourceLine, skip } from '../reading';
import { outcomeOf } from '../remarks';
import { judge, learnClubs } from './choose';
import { isChat, isTitle, LIKENESS } from './likeness';
import { type MatchLine, matchLinesOf } from './match-lines';
import type { Split } from './splits';

/** "10:11" where a score would be is as likely a score as a kick-off. */
function hasDoubtfulTime({ clean }: MatchLine, { time, score }: Split): boolean {
  if (!time || score) return false;
  const written = time.replace(/^0/, '');
  const [hour = 0, minute = 0] = time.split(':').map(Number);
  const isOdd = minute >= 10 && (hour < 8 || minute % 5 !== 0 || (minute === 10 && hour < 13));
  return isOdd && clean.includes(` ${written}`);
}

function outcomeIn({ home, away, score, remark, ruling }: Split): Outcome | SkipReason {
  if (!ruling) return outcomeOf(score, remark);
  const ruled = score && !ruling.isAwarded ? score : ruling.score;
  if (!ruled) return 'ambiguous';
  const status = ruling.isAwarded ? 'awarded' : 'played';
  if (ruling.winner === null) return { status, score: ruled };
  const [homeWon, awayWon] = [home, away].map((name) =>
    clubKey(ruling.winner ?? '').startsWith(clubKey(name)),
  );
  const [most, fewest] = [Math.max(...ruled), Math.min(...ruled)];
  return homeWon === awayWon ? 'ambiguous' : { status, score: homeWon ? [most, fewest] : [fewest, most] };
}

function draftOf(entry: MatchLine, split: Split, place: Place): FoundMatch | SkipReason {
  const outcome = outcomeIn(split);
  if (typeof outcome === 'string') return outcome;
  if (hasDoubtfulTime(entry, split)) return 'ambiguous';
  const { line, text } = entry;
  const { home, away, ground } = split;
  const [date, time] = [split.date ?? place.date, split.time ?? place.time];
  return { line, text, home, away, outcome, ground, round: place.round, date, time };
}

function isTitleLine({ text, clean }: MatchLine): boolean {
  const endsInSeason = / (?:19|20)\d\d(?:[-/]\d{2,4})?$/.test(clean);
  return /^\s*=+ /.test(text) || ((isTitle(clean) || endsInSeason) && !isChat(clean) && !/[?!:]/.test(clean));
}

/** Typed and pasted text, openfootball and RSSSF: matches a line each, under headings for rounds and dates. */
export function readLines(lines: readonly SourceLine[], knownClubs: readonly string[]): Findings {
  const findings = noFindings();
  // openfootball's summary of the file, whose dates are no heading.
  const isComment = ({ text }: SourceLine): boolean => /^\s{0,20}# (?:Date|Teams|Matches|Stages) /.test(text);
  const entries = matchLinesOf(lines.filter((line) => !isComment(line)));
  const likeness = learnClubs(entries, knownClubs);
  const verdicts = judge(entries, likeness);
  let place = NOWHERE;
  let headingLine = 0;

  entries.forEach((entry, index) => {
    const { ownHeading, resting } = entry;
    const verdict = verdicts[index] ?? 'not-a-result';
    const heading = entry.heading ?? (verdict === 'not-a-result' ? ownHeading : null);
    if (heading && !(heading.inPassing && place.round !== null)) {
      place = placeUnder(heading, place);
      headingLine = entry.line;
    } else if (resting.length > 0 && resting.every((name) => likeness(name) >= LIKENESS.capitalised)) {
      findings.resting.push(...resting);
    } else if (typeof verdict !== 'string') {
      const draft = draftOf(
        entry,
        verdict,
        ownHeading ? { ...place, round: ownHeading.round ?? null } : place,
      );
      if (typeof draft === 'string') findings.skipped.push(skip(entry, draft));
      else findings.matches.push(draft);
      // In openfootball's columns, a kick-off holds for the indented lines below it.
      const isIndented = /^ {7}/.test(entries[index + 1]?.text ?? '');
      if (verdict.time) place = { ...place, time: isIndented ? verdict.time : null };
    } else if (findings.title === null && findings.matches.length === 0 && isTitleLine(entry)) {
      findings.title = entry.clean;
    } else if (entry.line !== headingLine || verdict === 'ambiguous') {
      findings.skipped.push(skip(entry, verdict));
    }
  });
  return findings;
}
