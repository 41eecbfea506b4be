import { type Day, daysBetween, localDay } from '../days';
import { isSeasonOver } from '../league/counted-matches';
import { hasResults, isDecided, type League } from '../league/league';
import { foldText } from '../names';
import { byTeam } from './team-order';

/** Longer than any winter break, and about the gap between two seasons. */
const IDLE_DAYS = 100;
const LONG_PAST_DAYS = 180;
/** A team with no dates that was worked on this lately is still playing. */
const PLAYING_DAYS = 21;
/** A year in a name that is further back than this is a year of birth or founding, as in "Benjamins 2016". */
const OLDEST_NAMED_SEASON = 3;

const YEARS = /\b((?:19|20)\d\d)(\s*[/–-]\s*\d{2,4})?/;

/** The years that a label such as "2026/27" or "2026" spans, a winter season going from one summer to the next. */
function spanOf(label: string): { readonly from: number; readonly to: number } | null {
  const [, year, next] = YEARS.exec(label) ?? [];
  const from = Number(year) + (next ? 0.5 : 0);
  return year ? { from, to: from + 1 } : null;
}

interface Season {
  readonly league: League;
  /** Its name without the years or the phase. */
  readonly team: string;
  readonly span: ReturnType<typeof spanOf>;
  readonly isOver: boolean;
  /** The last day on which it was played or, for all that is known, worked on. */
  readonly lastActive: Day;
}

/** Opening or correcting a season that is over, or whose matches are long past, does not bring it back. */
function lastActiveDay({ matches, cup, changedAt }: League, isOver: boolean): Day {
  const changed = localDay(new Date(changedAt));
  let [last, dated] = ['', 0];
  for (const { date } of cup?.schedules ? [...matches, ...Object.values(cup.schedules)] : matches) {
    if (date) dated++;
    if (date && date > last) last = date;
  }
  if (!last) return changed;
  const isLongPast = dated * 2 > matches.length && daysBetween(last, changed) > LONG_PAST_DAYS;
  return isOver || isLongPast || last > changed ? last : changed;
}

function seasonOf(league: League, today: Day): Season {
  const isOver = isSeasonOver(league);
  const latest = lastActiveDay(league, isOver);
  const named = spanOf(league.name);
  const namesSeason = named !== null && named.from >= Number.parseInt(latest, 10) - OLDEST_NAMED_SEASON;
  return {
    league,
    team: foldText(namesSeason ? league.name.replace(YEARS, '') : league.name)
      .replace(/, 2\S* (fase|phase)$/, '')
      .trim(),
    span: spanOf(league.season) ?? (namesSeason ? named : null),
    isOver,
    lastActive: latest < today ? latest : today,
  };
}

/** A next season may be prepared while this one is played, and the seniors may start theirs before the juniors end. */
function goesOnBeside(season: Season, later: Season, today: Day): boolean {
  const hasMatchAhead = season.league.matches.some(
    (match) => !isDecided(match) && (match.date ?? '') >= today,
  );
  const hasLaterBegun = hasResults(later.league);
  if (season.team === later.team) return hasMatchAhead && !hasLaterBegun;
  return hasMatchAhead || (!hasLaterBegun && daysBetween(season.lastActive, today) <= PLAYING_DAYS);
}

function isLeftBehind(season: Season, other: Season, today: Day): boolean {
  if (season.span && other.span) {
    if (other.span.to <= season.span.from) return false;
    if (season.span.to <= other.span.from) return !goesOnBeside(season, other, today);
  }
  // A league labelled as the same season may wait months for its start, or for its secretary.
  const isOfSameSeason = season.span !== null && season.span.from === other.span?.from;
  const isIdle =
    season.lastActive < other.lastActive && daysBetween(season.lastActive, other.lastActive) > IDLE_DAYS;
  if (isIdle && (season.isOver || !isOfSameSeason || season.team === other.team)) return true;
  return other.team === season.team && season.isOver && !other.isOver;
}

/** Which of the leagues are being played now: neither the sample, nor a season that another of them has left behind. */
export function currentLeagues(leagues: readonly League[], today: Day): League[] {
  const seasons = leagues.filter(({ sample }) => !sample).map((league) => seasonOf(league, today));
  return seasons
    .filter((season) => !seasons.some((other) => isLeftBehind(season, other, today)))
    .map(({ league }) => league);
}

/** The association's teams among the leagues, in order. Of two versions of one league, the first given counts. */
export function currentTeams(leagues: readonly League[], today: Day): League[] {
  return currentLeagues(leagues, today)
    .filter((league, index, all) => all.findIndex(({ id }) => id === league.id) === index)
    .sort(byTeam);
}
