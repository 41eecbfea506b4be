import type { League } from '../../../../core/league/league';
import { computeOutlook } from '../../../../core/league/outlook/outlook';

addEventListener('message', ({ data }: MessageEvent<League>) => postMessage(computeOutlook(data)));
