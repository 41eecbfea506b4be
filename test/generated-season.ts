import { addDays } from '../src/core/days';
import { createLeague, UNPLAYED } from '../src/core/league/league';

/** The same numbers from 0 up to 1 for the same seed (Park and Miller's generator). */
export function seededRandom(seed) {
  let state = (seed * 2_654_435_761 + 1) % 2_147_483_647;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

export function shuffled(items, random) {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

function poisson(mean, random) {
  let goals = 0;
  for (let product = random(); product > Math.exp(-mean); product *= random()) goals++;
  return goals;
}

/** A finished double round robin of an even number of clubs, weekly, from evenly matched to lopsided by its seed. */
export function generatedSeason(size, seed) {
  const random = seededRandom(seed);
  const league = createLeague(
    'k3v9x0q7m2ab',
    'Campeonato Distrital',
    Array.from({ length: size }, (_, index) => `Clube ${index + 1}`),
  );
  const spread = 1.2 * random();
  const strength = league.clubs.map(() => spread * random());
  const ids = league.clubs.map((club) => club.id);
  const [pivot, ...wheel] = shuffled(ids, random);
  const firstLeg = wheel.flatMap((_, turn) => {
    const seats = [pivot, ...wheel.slice(turn), ...wheel.slice(0, turn)];
    const pairs = seats.slice(0, size / 2).map((club, seat) => shuffled([club, seats.at(-1 - seat)], random));
    return shuffled(pairs, random).map(([home, away]) => [turn + 1, home, away]);
  });
  const secondLeg = firstLeg.map(([round, home, away]) => [round + size - 1, away, home]);
  const matches = [...firstLeg, ...secondLeg].map(([round, home, away]) => {
    const edge = Math.exp(strength[home] - strength[away]);
    const score = [poisson(1.45 * edge, random), poisson(1.1 / edge, random)];
    return {
      round,
      home,
      away,
      status: 'played',
      score,
      date: addDays('2026-08-30', 7 * round),
      time: '15:00',
      ground: null,
    };
  });
  return { ...league, matches };
}

export function afterRound(league, round) {
  return {
    ...league,
    matches: league.matches.map((match) => (match.round > round ? { ...match, ...UNPLAYED } : match)),
  };
}
