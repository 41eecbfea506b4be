import { lazy } from './lazy';

export const LazyToast = lazy(() => import('./toast').then((code) => code.ToastView));
