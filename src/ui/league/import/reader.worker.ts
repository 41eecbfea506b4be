import { recognise } from '../../../formats/recognise';

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof recognise>>) => {
  // A rejection inside a worker would otherwise never reach the page.
  recognise(...data).then((found) => postMessage(found), reportError);
});
