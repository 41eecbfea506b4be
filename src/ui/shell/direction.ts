import { type ComponentChildren, options, toChildArray, type VNode } from 'preact';
import { hasRightToLeft, isolateRightToLeft } from '../../core/direction';

function holdsRightToLeft(children: ComponentChildren): boolean {
  return Array.isArray(children)
    ? children.some(holdsRightToLeft)
    : typeof children === 'string' && hasRightToLeft(children);
}

function isolateNames({ props }: VNode): void {
  const children = toChildArray(props.children);
  const text = children.filter((child) => typeof child !== 'object').join('');
  // A name alone in its element needs no marks, and is copied and searched without them.
  if (isolateRightToLeft(text).slice(1, -1) !== text)
    props.children = children.map((child) => (typeof child === 'string' ? isolateRightToLeft(child) : child));
}

/** Keeps every text that is drawn in order, whatever names are in it. Labels and fields' values stay as they are. */
export function isolateNamesInPages(): void {
  const { vnode: next } = options;
  options.vnode = (vnode) => {
    if (holdsRightToLeft(vnode.props.children)) isolateNames(vnode);
    next?.(vnode);
  };
}
