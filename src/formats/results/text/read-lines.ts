import type { Outcome } from '../../../core/league/league';
import { clubKey } from '../../../core/league/names/club-identity';
import { namesCategory } from '../../../core/league/reconcile/sections';
import { type Findings, type FoundMatch, noFindings } from '../found-matches';
import { NOWHERE, type Place, placeUnder } from '../headings';
import { namesGroup } from '../knockout';
import { LONGEST_SENTENCE, type SkipReason, type SourceLine, skip } from '../reading';
import { remarkedOutcome } from '../remarks';
import { isSectionHeading } from '../sections/headings';
import { type Choice, MatchReader } from './choose';
import { scoreIn } from './details';
import { KnownClubs } from './known-clubs';
import { isChat, isTitle, LIKENESS } from './likeness';
import { type MatchLine, matchLinesOf } from './match-lines';
import { castsDoubt } from './sentence';
import { SHAPE, type Split } from './splits';

const STILL_PLAYING =
  /^aos \d|^int\.?$|\bfaltam? \d+ ?(?:min|['’])|\bainda (?:a jogar|n[ãa]o acabou|decorre)/i;

/** "10:11" where a score would be is as likely a score as a kick-off. */
function hasDoubtfulTime({ clean }: MatchLine, { time, score }: Split): boolean {
  if (!time || score) return false;
  const written = time.replace(/^0/, '');
  const [hour = 0, minute = 0] = time.split(':').map(Number);
  const isOdd = minute >= 10 && (hour < 8 || minute % 5 !== 0 || (minute === 10 && hour < 13));
  return isOdd && clean.includes(` ${written}`);
}

function outcomeIn({ home, away, score, remark, ruling }: Split): Outcome | SkipReason {
  if (!ruling) return remarkedOutcome(score, remark);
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

/** A bare score that the final one could have grown from is the half-time score, which nobody misses. */
function isHalfTime(text: string, { score }: Split): boolean {
  const half = /^\d\d? ?[-x:] ?\d\d?$/.test(text) ? scoreIn(text) : null;
  return half !== null && score !== null && half[0] <= score[0] && half[1] <= score[1];
}

function foundMatchOf(entry: MatchLine, split: Split, place: Place): FoundMatch | SkipReason {
  const outcome = outcomeIn(split);
  if (typeof outcome === 'string') return outcome;
  const rest = split.rest.filter((text) => !isHalfTime(text, split));
  if (rest.some((text) => STILL_PLAYING.test(text))) return 'unfinished';
  if (hasDoubtfulTime(entry, split) || rest.some((text) => !/\d/.test(text) && castsDoubt(text)))
    return 'ambiguous';
  return {
    line: entry.line,
    text: entry.text,
    home: split.home,
    away: split.away,
    outcome,
    ground: split.ground,
    round: entry.ownHeading ? (entry.ownHeading.round ?? null) : place.round,
    date: split.date ?? place.date,
    time: split.time ?? place.time,
    sidesUnsure: split.sidesUnsure,
    rest,
    knockout: { ...place.knockout, ...entry.knockout },
    section: entry.section ?? rest.find((text) => namesCategory(text) || isSectionHeading(text)),
  };
}

function isTitleLine({ text, clean }: MatchLine): boolean {
  const endsInSeason = / (?:19|20)\d\d(?:[-/]\d{2,4})?$/.test(clean);
  return /^\s*=+ /.test(text) || ((isTitle(clean) || endsInSeason) && !isChat(clean) && !/[?!:]/.test(clean));
}

/** A weak shape such as "A - B" is a match only under a heading or beside others. */
function vouching(entries: readonly MatchLine[]): (choice: Choice, index: number) => boolean {
  const choices = entries.map(({ chosen }) => (typeof chosen === 'object' ? chosen : null));
  const capitalised = choices.filter((choice) => choice && choice.least >= LIKENESS.capitalised).length;
  // Somebody who types clubs in lower case does so throughout; among capitals, such a line is talk.
  const typesCasually = choices.filter(Boolean).length > 2 * capitalised;
  return ({ split, least, most }, index) => {
    const beside = (step: number): Choice | null =>
      Math.abs((entries[index + step]?.line ?? -9) - (entries[index]?.line ?? 0)) <= 2
        ? (choices[index + step] ?? null)
        : null;
    const [above, below] = [beside(-1), beside(1)];
    if (least < LIKENESS.capitalised && !typesCasually) return false;
    if (split.shape === SHAPE.score || entries[index - 1]?.heading || (above && below)) return true;
    const isAlike = (other: Choice | null): boolean =>
      other !== null &&
      (most >= LIKENESS.club || (other.split.shape === split.shape && !other.split.score === !split.score));
    return isAlike(above) || isAlike(below);
  };
}

/** Why a line that gave no match is listed. Only `not-a-result` needs no attention. */
export function whyUnused({ text, clean }: Pick<MatchLine, 'text' | 'clean'>, clubs: KnownClubs): SkipReason {
  if (text.length > LONGEST_SENTENCE) return 'too-long';
  if (!scoreIn(clean) && isSectionHeading(clean)) return 'not-a-result';
  const holdsScore = scoreIn(clean) !== null && !clean.includes('://');
  if (
    holdsScore ||
    /\p{L}[ ,:(-]{1,3}\d\d?(?:,\d)? ?[-x] ?(?:\?|\d\b|\p{Lu}\p{L}* \p{Lu})|\p{L} [-x] \d\d? \p{Lu}|\p{L}(?: \d+){4}/u.test(
      clean,
    )
  )
    return 'ambiguous';
  return clubs.areNamedIn(clean) ? 'names-club' : 'not-a-result';
}

/** Typed and pasted text, openfootball and RSSSF: matches under headings for rounds and dates. */
export function readLines(lines: readonly SourceLine[], knownClubs: readonly string[]): Findings {
  const findings = noFindings();
  const reader = new MatchReader(new KnownClubs(knownClubs));
  // openfootball's summary of the file, whose dates are no heading.
  const isSummary = ({ text }: SourceLine): boolean => /^\s{0,20}# (?:Date|Teams|Matches|Stages) /.test(text);
  const entries = matchLinesOf(
    lines.filter((line) => !isSummary(line)),
    reader,
  );
  const isVouchedFor = vouching(entries);
  const isResting = (name: string): boolean =>
    reader.likeness(name) >= LIKENESS.capitalised || reader.clubs.anyIn(name)[0]?.end === name.length;
  let place = NOWHERE;

  entries.forEach((entry, index) => {
    const { chosen, resting } = entry;
    const heading = entry.heading ?? (chosen ? null : entry.ownHeading);
    if (!chosen && namesGroup(entry.clean)) place = { ...place, knockout: { stage: 'groups' } };
    if (resting?.every(isResting)) {
      findings.resting.push(...resting.map((name) => ({ line: entry.line, name })));
    } else if (heading && !(heading.inPassing && place.round !== null)) {
      place = placeUnder(heading, place);
      const isMissed = scoreIn(entry.clean) && !heading.date && reader.clubs.areNamedIn(entry.clean);
      if (isMissed) findings.skipped.push(skip(entry, 'ambiguous', place.round));
      else findings.headings.push(entry);
    } else if (chosen && chosen !== 'ambiguous' && (chosen.sure || isVouchedFor(chosen, index))) {
      const found = foundMatchOf(entry, chosen.split, place);
      if (typeof found === 'string') findings.skipped.push(skip(entry, found, place.round));
      else findings.matches.push(found);
      // In openfootball's columns, a kick-off holds for the indented lines below it.
      const { time } = chosen.split;
      if (time) place = { ...place, time: /^ {7}/.test(entries[index + 1]?.text ?? '') ? time : null };
    } else if (findings.title === null && findings.matches.length === 0 && isTitleLine(entry)) {
      findings.title = entry.clean;
      findings.headings.push(entry);
    } else
      findings.skipped.push(skip(entry, chosen ? 'ambiguous' : whyUnused(entry, reader.clubs), place.round));
  });
  return findings;
}
