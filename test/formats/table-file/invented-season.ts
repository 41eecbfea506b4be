import { seededRandom } from '../../generated-season';

/** Seeded choices, so that file number N is always the same file. */
export function dice(seed) {
  const next = seededRandom(seed + 1);
  const between = (least, most) => least + Math.floor(next() * (most - least + 1));
  return {
    next,
    between,
    chance: (odds) => next() < odds,
    pick: (items) => items[between(0, items.length - 1)],
    shuffle: (items) =>
      items
        .map((item) => [next(), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item),
  };
}

const KINDS = 'FC |GD |SC |União de |Atlético |Águias de |Leões de |Grupo Desportivo de |'.split('|');
export const PLACES = (
  'Poço Frio|Graça|Alcôrrego|Caniçal|Fontaínhas|Vale Côvo|Eiras|Outeirão|Pêro Moço|Vila Chã|Fojo|Olival|' +
  'Ribeirão|São Brás|Lameirões|Moinhos|Três Fontes|Penedo Só|Monte Açor|Seixo Alvo|Corujeira|Água Alta|' +
  '1.º de Maio|Casal Régio|Azenha Nova|Louriçal|Foz do Côa|Santa Inês|Sobreiró|Pinhal Novo'
).split('|');

export function inventNames(roll, count, fits) {
  const names = KINDS.flatMap((kind) => PLACES.map((place) => kind + place));
  return roll.shuffle(names.filter(fits)).slice(0, count);
}

function goals(roll, mean) {
  let count = 0;
  for (let product = roll.next(); product > Math.exp(-mean); product *= roll.next()) count++;
  return count;
}

/** One round of a round-robin, as [home, away, goals, goals] by the clubs' indexes. */
export function playRound(roll, strengths, round, meanGoals) {
  const seats = strengths.length + (strengths.length % 2);
  const seat = (index) => (index === seats - 1 ? index : (index + round) % (seats - 1));
  return Array.from({ length: seats / 2 }, (_, index) => [seat(index), seat(seats - 1 - index)])
    .filter((pair) => pair.every((club) => club < strengths.length))
    .map(([home, away]) => {
      const edge = strengths[home] / strengths[away];
      return [home, away, goals(roll, meanGoals * edge), goals(roll, meanGoals / edge)];
    });
}

export function addResults(clubs, results, pointsPerWin) {
  for (const [home, away, homeGoals, awayGoals] of results) {
    for (const [club, scored, conceded] of [
      [clubs[home], homeGoals, awayGoals],
      [clubs[away], awayGoals, homeGoals],
    ]) {
      club.played++;
      club[scored > conceded ? 'won' : scored === conceded ? 'drawn' : 'lost']++;
      club.points += scored > conceded ? pointsPerWin : Number(scored === conceded);
      club.goalsFor += scored;
      club.goalsAgainst += conceded;
      club.goalDifference += scored - conceded;
    }
  }
}

/** The clubs' totals after so many rounds, in the order of their codes. */
export function inventSeason(roll, { names, rounds, pointsPerWin, meanGoals = 1.3, postponed = 0 }) {
  const zeros = {
    points: 0,
    played: 0,
    won: 0,
    drawn: 0,
    lost: 0,
    goalsFor: 0,
    goalsAgainst: 0,
    goalDifference: 0,
  };
  const clubs = names.map((name, index) => ({ name, code: index + 1, ...zeros }));
  const strengths = names.map(() => 0.75 + roll.next() * 0.6);
  for (let round = 0; round < rounds; round++) {
    const results = playRound(roll, strengths, round, meanGoals);
    addResults(
      clubs,
      results.filter((_, index) => index === 0 || !roll.chance(postponed)),
      pointsPerWin,
    );
  }
  return clubs;
}
