import { clubIdentity } from '../../../../src/core/league/names/club-identity';
import { computeTable } from '../../../../src/core/league/table';

export function identities({ clubs }) {
  return new Map(clubs.map((club) => [club.id, clubIdentity(club)]));
}

/** A result, whichever club is at home. */
export function resultOf(league, { home, away, score }) {
  const names = identities(league);
  return [`${names.get(home)} ${score[0]}`, `${names.get(away)} ${score[1]}`].sort().join(' - ');
}

export function entriesOf(league) {
  return new Set([
    ...league.matches.filter(({ status }) => status === 'played').map((match) => resultOf(league, match)),
    ...league.adjustments.filter(({ origin }) => origin === 'ruling').map(({ reason }) => reason),
  ]);
}

/** All that a league says, whatever numbers its clubs have here. */
export function contentOf(league) {
  const nameOf = (id) => league.clubs.find((club) => club.id === id)?.name;
  const { name, rules, zones } = league;
  return {
    settings: {
      name,
      rules,
      zones,
      ourClub: nameOf(league.ourClub),
      settledTies: league.settledTies?.map(({ clubs }) => clubs.map(nameOf)),
    },
    clubs: league.clubs
      .map(({ name, withdrawal: left }) =>
        JSON.stringify([name, left?.matches, left?.fromRound, left?.unlisted]),
      )
      .sort(),
    matches: league.matches
      .map(
        (match) =>
          `${match.round} ${nameOf(match.home)} ${nameOf(match.away)} ${match.status} ${match.score} ${match.date}`,
      )
      .sort(),
    rulings: league.adjustments
      .map(({ club, points, reason }) => `${nameOf(club)} ${points} ${reason}`)
      .sort(),
    table: computeTable(league)
      .rows.map((row) => `${row.name} ${row.played} ${row.goalsFor}-${row.goalsAgainst} ${row.points}`)
      .sort(),
  };
}
