import type { Installation } from '../state/environment';

export function watchInstallation(): Installation {
  let offer: (Event & { prompt?(): Promise<unknown> }) | null = null;
  addEventListener('beforeinstallprompt', (event) => {
    offer = event;
  });
  return {
    way() {
      if (matchMedia('(display-mode: standalone)').matches) return 'installed';
      // Only Safari on iPhone and iPad has both.
      if ('standalone' in navigator && navigator.maxTouchPoints > 0) return 'ios';
      return offer ? 'prompt' : 'menu';
    },
    async prompt() {
      const used = offer;
      offer = null;
      await used?.prompt?.();
    },
  };
}
