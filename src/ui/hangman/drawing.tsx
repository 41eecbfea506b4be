import type { VNode } from 'preact';
import { app } from '../../state/app';
import { lazy } from '../kit/lazy';
import { type DrawingProps, Gallows } from './gallows';

const Tree = lazy(() => import('./tree').then((code) => code.Tree));

const hasTree = (): boolean => app.settings.current.value.drawing === 'tree';

export async function preloadDrawing(): Promise<void> {
  if (hasTree()) await Tree.preload();
}

export function Drawing(props: DrawingProps): VNode {
  return hasTree() ? <Tree {...props} /> : <Gallows {...props} />;
}
