// What ../cup-code.ts loads.
export { withCupFixtures } from '../../../../core/league/cup/fixtures';
export { cupSummaryOf } from '../../../../core/league/cup/summary';
export { afterScore, clubStageName, cupProgress, cupRoundName, sideName } from './labels';
export { cupSettingName, cupSettingText } from './settings';
