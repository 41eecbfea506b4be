import { Download, Send } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { reachedRound } from '../../../core/league/rounds';
import { fileName } from '../../../formats/export/file-name';
import { leagueText } from '../../../i18n/league';
import { shareText } from '../../../i18n/share';
import { shellText } from '../../../i18n/shell';
import { app } from '../../../state/app';
import type { OutgoingFile } from '../../../state/environment';
import type { OpenLeague } from '../../../state/league/open-league';
import { Button } from '../../kit/buttons';
import { saveFile } from '../../kit/save-file';
import { type Closable, Sheet } from '../../kit/sheet';
import type { OpenProps } from '../widgets/changes';
import { bulletinOf } from './bulletin';
import { drawPicture } from './picture/draw-picture';

interface Picture {
  readonly file: OutgoingFile;
  readonly url: string;
}

async function makePicture(open: OpenLeague): Promise<Picture | 'failed'> {
  const { league } = open;
  const blob = await drawPicture(bulletinOf(open));
  if (!blob) return 'failed';
  const round = reachedRound(league);
  const name = fileName(`${league.name} ${round > 0 ? leagueText().round(round) : ''}`, 'png');
  const content = new Uint8Array(await blob.arrayBuffer());
  return { file: { name, type: blob.type, content }, url: URL.createObjectURL(blob) };
}

function PictureButtons({ file }: Pick<Picture, 'file'>): VNode {
  const t = shareText();
  const save = (): Promise<boolean> => saveFile(file, t.downloaded);
  const send = async (): Promise<void> => {
    if ((await app.outbox.share(file)) === 'unavailable') await save();
  };
  return (
    <>
      <Button icon={Download} label={t.download} onClick={save} />
      <Button primary icon={Send} label={t.sendPicture} onClick={send} />
    </>
  );
}

/** The picture is drawn before the tap that sends it, because Safari shares only at once after a tap. */
export function PictureSheet({ open, close }: OpenProps & Closable): VNode {
  const t = shareText();
  const [picture, setPicture] = useState<Picture | 'drawing' | 'failed'>('drawing');
  useEffect(() => {
    const making = makePicture(open);
    making.then(setPicture);
    return () => void making.then((made) => made !== 'failed' && URL.revokeObjectURL(made.url));
  }, [open]);
  const isDrawn = typeof picture !== 'string';
  return (
    <Sheet title={t.picture} close={close} actions={isDrawn && <PictureButtons file={picture.file} />}>
      {isDrawn ? (
        <img class="picture" src={picture.url} alt={t.pictureAlt(open.league.name)} />
      ) : (
        <p role="status">{picture === 'failed' ? t.noPicture : shellText().working}</p>
      )}
    </Sheet>
  );
}
