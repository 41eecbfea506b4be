import { lazy } from '../kit/lazy';

export const Welcome = lazy(() => import('./welcome').then((code) => code.Welcome));
export const SiteWait = lazy(() => import('./viewer/site-wait').then((code) => code.SiteWait));
export const KeptScreen = lazy(() => import('./kept-screen').then((code) => code.KeptScreen));
export const SeenScreen = lazy(() => import('./seen-screen').then((code) => code.SeenScreen));
export const NamedTeam = lazy(() => import('./viewer/named-team').then((code) => code.NamedTeam));
export const OurTeamsScreen = lazy(() =>
  import('./association/association-screen').then((code) => code.OurTeamsScreen),
);
export const AssociationScreen = lazy(() =>
  import('./association/association-screen').then((code) => code.AssociationScreen),
);
export const BadLink = lazy(() => import('./viewer/bad-link').then((code) => code.loadBadLink()));
