import { lazy } from '../kit/lazy';

export const Welcome = lazy(async () => (await import('./welcome')).Welcome);
export const SiteWait = lazy(async () => (await import('./viewer/site-wait')).SiteWait);
export const KeptScreen = lazy(async () => (await import('./kept-screen')).KeptScreen);
export const SeenScreen = lazy(async () => (await import('./seen-screen')).SeenScreen);
export const NamedTeam = lazy(async () => (await import('./viewer/named-team')).NamedTeam);
export const OurTeamsScreen = lazy(
  async () => (await import('./association/association-screen')).OurTeamsScreen,
);
export const AssociationScreen = lazy(
  async () => (await import('./association/association-screen')).AssociationScreen,
);
export const BadLink = lazy(async () => (await import('./viewer/bad-link')).BadLink);
