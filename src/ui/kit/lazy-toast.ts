import { lazy } from './lazy';

export const LazyToast = lazy(async () => (await import('./toast')).ToastView);
