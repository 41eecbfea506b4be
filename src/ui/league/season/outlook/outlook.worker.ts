import { doJob, type OutlookJob } from './outlook-job';

addEventListener('message', ({ data }: MessageEvent<OutlookJob>) => postMessage(doJob(data)));
