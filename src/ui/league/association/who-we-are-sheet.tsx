import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { likeOurClub } from '../../../core/association/like-our-club';
import type { ClubId } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import { tidyName } from '../../../core/names';
import { associationText } from '../../../i18n/association';
import { keptText } from '../../../i18n/kept';
import { app } from '../../../state/app';
import { associationOf } from '../../../state/league/association';
import { answer, likelyOurs } from '../../../state/league/first-question';
import { Field, Select } from '../../kit/fields';
import { openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import type { OwnProps } from '../widgets/changes';
import { clubOptions } from '../widgets/choices';

function WhoWeAreSheet({ own, close }: OwnProps & Closable): VNode {
  const { whoWeAre: t, details } = associationText();
  const { league } = own;
  const like = (ourClub: ClubId | null): ReturnType<typeof likeOurClub> =>
    likeOurClub([{ ...league, ourClub }]);
  const asksName = !associationOf(app).current.value?.name;
  const club = useSignal(likelyOurs(app, league));
  const name = useSignal(like(club.value).name);
  const choose = (chosen: ClubId | null): void => {
    // The name follows the club until it is typed over.
    if (name.value === like(club.value).name) name.value = like(chosen).name;
    club.value = chosen;
  };
  const submit = async (): Promise<void> => {
    const typed = asksName && tidyName(name.value);
    if (await answer(app, own, club.value, typed ? { ...like(club.value), name: typed } : null)) close();
  };
  return (
    <Sheet title={t.title} close={close} onSubmit={submit} actions={<SheetButtons close={close} />}>
      <Select<ClubId | null>
        label={keptText().question.club}
        hint={t.clubHint}
        options={[[null, t.none], ...clubOptions(league)]}
        value={club.value}
        onChange={choose}
      />
      {asksName && (
        <Field label={details.name} hint={details.nameHint} value={name} maxLength={LIMITS.nameLength} />
      )}
    </Sheet>
  );
}

export function openWhoWeAre(own: OwnProps['own']): void {
  openSheet((close) => <WhoWeAreSheet own={own} close={close} />);
}
