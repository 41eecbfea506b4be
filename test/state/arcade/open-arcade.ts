import { gameOf } from '../../../src/core/hangman/dealing';
import { choosePlayer } from '../../../src/core/hangman/players';
import { ALL_TIME } from '../../../src/core/scores/boards';
import { enterPoints } from '../../../src/core/scores/entries';
import { undoChange } from '../../../src/core/scores/undo';
import { arcadeOf } from '../../../src/state/arcade/arcade';
import { boardsOf } from '../../../src/state/arcade/boards';
import { hangmanOf } from '../../../src/state/arcade/hangman';
import { fruitFile, lettersFor } from '../../fruits';
import { createDevice } from '../device';

export function createArcadeDevice() {
  const device = createDevice();
  for (const list of ['frutas', 'fruits']) device.site.set(`${list}.txt`, fruitFile(list));
  return device;
}

/** A tab with the arcade's models, and short ways to play it. */
export async function openArcade(device = createArcadeDevice()) {
  const tab = device.openTab();
  const saved = arcadeOf(tab);
  const hangman = hangmanOf(tab);
  await saved.loaded;
  const game = (mode = 'free') => gameOf(saved.current.value.play, mode);
  const type = async (letters, mode) => {
    const seen = game(mode);
    for (const letter of letters) await hangman.move(seen, { letter });
  };
  const rows = (view = ALL_TIME) => boardsOf(tab)(view, 'en').rows;
  return {
    device,
    tab,
    saved,
    hangman,
    game,
    addPoints: (typed) => saved.changeScores((scores, today) => enterPoints(scores, typed, today)),
    undo: (id) => saved.changeScores((scores) => undoChange(scores, id)),
    rows,
    name: (name, wins) => saved.change((latest) => choosePlayer(latest, name, wins)),
    miss: (times, mode) => type(lettersFor(game(mode).word).wrong.slice(0, times), mode),
    win: (mode) => type(lettersFor(game(mode).word).right, mode),
    score: (name) => rows().find((row) => row.name === name)?.score,
  };
}

export async function inesPlays(mode = 'free', deck = undefined) {
  const arcade = await openArcade();
  await arcade.name('Inês');
  await arcade.hangman.deal(mode, deck);
  return arcade;
}
