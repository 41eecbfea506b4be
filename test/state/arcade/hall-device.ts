import { gameOf } from '../../../src/core/hangman/dealing';
import { choosePlayer } from '../../../src/core/hangman/players';
import { createAttendant } from '../../../src/state/arcade/attendant';
import { createHangman } from '../../../src/state/arcade/hangman';
import { createArcadeStore } from '../../../src/state/arcade/store';
import { fruitFile, lettersFor } from '../../fruits';
import { createDevice } from '../device';

export function createHallDevice() {
  const device = createDevice();
  for (const list of ['frutas', 'fruits']) device.site.set(`${list}.txt`, fruitFile(list));
  return device;
}

/** A tab with the arcade's models, and short ways to play it. */
export async function openArcade(device = createHallDevice()) {
  const tab = device.openTab();
  const store = createArcadeStore(tab);
  const hangman = createHangman(tab, store);
  await store.loaded;
  const game = (mode = 'free') => gameOf(store.current.value.play, mode);
  const type = async (letters, mode) => {
    const seen = game(mode);
    for (const letter of letters) await hangman.move(seen, { letter });
  };
  return {
    device,
    tab,
    store,
    hangman,
    game,
    attendant: createAttendant(store),
    name: (name) => store.change((arcade) => choosePlayer(arcade, name)),
    miss: (times, mode) => type(lettersFor(game(mode).word).wrong.slice(0, times), mode),
    win: (mode) => type(lettersFor(game(mode).word).right, mode),
    score: (name) => store.ranking.value.find((row) => row.name === name)?.score,
  };
}
