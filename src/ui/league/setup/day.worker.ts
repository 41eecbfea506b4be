import { orderDay } from '../../../core/league/day/lay-out';
import type { DayJob } from '../../../state/league/entry/day-form';
import { answerWith } from '../../kit/answer';

answerWith(({ matches, rules }: DayJob) => orderDay(matches, rules));
