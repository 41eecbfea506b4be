import type { FunctionComponent } from 'preact';
import { shellText } from '../../i18n/shell';
import { Screen } from '../kit/screen';

export async function loadHangmanPart(): Promise<FunctionComponent> {
  return () => <Screen title={shellText().hangman}>{null}</Screen>;
}
