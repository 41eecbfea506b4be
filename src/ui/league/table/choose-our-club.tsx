import type { VNode } from 'preact';
import { notesText } from '../../../i18n/notes';
import { app } from '../../../state/app';
import { followedClub } from '../../../state/league/following';
import { LinkButton } from '../../kit/buttons';
import type { OpenProps } from '../widgets/changes';
import { chooseClub } from './our-club';

/** The way to a card, while there is none. */
export function ChooseOurClub({ open }: OpenProps): VNode | null {
  const t = notesText().follow;
  if (followedClub(app, open) !== null) return null;
  return (
    <LinkButton
      class="link-button choose-club"
      label={open.own ? t.chooseOurs : t.first}
      onClick={() => chooseClub(open)}
    />
  );
}
