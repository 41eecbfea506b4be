import { useEffect, useMemo, useState } from 'preact/hooks';
import { fileName } from '../../formats/export/file-name';
import type { OutgoingFile } from '../../state/environment';
import { afterPaint } from '../kit/after-paint';
import { drawPicture, type Picture, type Shape } from './picture';

export interface Drawing {
  /** Null while it is being drawn, and if the browser cannot draw it. */
  readonly url: string | null;
  readonly hasFailed: boolean;
  /** For a tap that comes before the picture is ready. Null if it cannot be drawn. */
  readonly file: Promise<OutgoingFile | null>;
}

async function draw(picture: Picture, shape: Shape): Promise<OutgoingFile | null> {
  const blob = await drawPicture(picture, shape);
  const name = fileName(picture.name, 'png');
  return blob && { name, type: blob.type, content: new Uint8Array(await blob.arrayBuffer()) };
}

/** Draws before the tap that sends, because a browser shares only at once after a tap. `picture` must be memoized. */
export function useDrawing(picture: Picture, shape: Shape): Drawing {
  const file = useMemo(() => afterPaint().then(() => draw(picture, shape)), [picture, shape]);
  const [drawn, setDrawn] = useState<{ of: Drawing['file']; url: string | null } | null>(null);
  useEffect(() => {
    let isWanted = true;
    let url: string | null = null;
    file.then((made) => {
      if (!isWanted) return;
      url = made && URL.createObjectURL(new Blob([made.content], { type: made.type }));
      setDrawn({ of: file, url });
    });
    return () => {
      isWanted = false;
      if (url) URL.revokeObjectURL(url);
    };
  }, [file]);
  const isCurrent = drawn?.of === file;
  return { file, url: isCurrent ? drawn.url : null, hasFailed: isCurrent && drawn.url === null };
}
