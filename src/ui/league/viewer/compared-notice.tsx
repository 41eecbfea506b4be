import type { VNode } from 'preact';
import { keptText } from '../../../i18n/kept';
import { leagueText } from '../../../i18n/league';
import { app } from '../../../state/app';
import { viewingOf } from '../../../state/league/viewer';
import type { OpenProps } from '../widgets/changes';
import { ViewingNotice } from './viewing-notice';

/** The notice on a device that keeps leagues, with which the one on screen is compared. */
export function ComparedNotice({ open }: OpenProps): VNode | null {
  const viewing = viewingOf(app, open);
  const [alone, kept] = [leagueText().viewer, keptText()];
  const texts = { status: { ...alone.status, ...kept.status }, offer: { ...alone.offer, ...kept.offer } };
  return viewing && <ViewingNotice open={open} viewing={viewing} texts={texts} />;
}
