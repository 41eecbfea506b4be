import { type Contest, type Rival, underPressure } from './contest';
import { overloads } from './counting';

/** Whether any results keep the whole group within its room. A "no" is proof only if steps are left. */
export function hasResults(group: readonly Rival[], contest: Contest): boolean {
  const pressed = underPressure(group, contest);
  if (pressed.length === 0) return true;
  if (contest.steps <= 0 || overloads(pressed, contest).length > 0) return false;

  const rival = tightest(pressed);
  const opponent = tightest(rival.opponents.filter((other) => pressed.includes(other)));
  const { win, draw } = contest;
  const tryGains = (own: number, other: number): boolean => {
    rival.room -= own;
    opponent.room -= other;
    const works = rival.room >= 0 && opponent.room >= 0 && hasResults(pressed, contest);
    rival.room += own;
    opponent.room += other;
    return works;
  };

  rival.opponents.splice(rival.opponents.indexOf(opponent), 1);
  opponent.opponents.splice(opponent.opponents.indexOf(rival), 1);
  const works = tryGains(0, win) || tryGains(draw, draw) || tryGains(win, 0);
  rival.opponents.push(opponent);
  opponent.opponents.push(rival);
  return works;
}

function tightest(rivals: readonly Rival[]): Rival {
  return rivals.reduce((least, rival) => (rival.room < least.room ? rival : least));
}
