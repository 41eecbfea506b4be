import { fileURLToPath } from 'node:url';
import * as lucide from 'lucide-preact';
import type { VNode } from 'preact';
import { type Plugin, parseSync } from 'vite';
import type { Drawing } from '../ui/kit/create-icon.ts';

const CREATE_ICON = fileURLToPath(new URL('../ui/kit/create-icon.ts', import.meta.url));

function drawingOf(name: string): Drawing {
  const draw: (props: object) => VNode<{ icon: { node: Drawing } }> = Object(lucide)[name];
  return draw({}).props.icon.node.map(([tag, { key: _key, ...shape }]) => [tag, shape]);
}

/** Puts Lucide's drawings in the modules that name them. Through its one index, each would depend on every icon. */
export function inlineIcons(): Plugin {
  return {
    name: 'inline-icons',
    apply: 'build',
    transform: {
      filter: { id: /\.tsx?$/, code: 'lucide-preact' },
      handler(code, id) {
        const found = parseSync(id, code).module.staticImports.find(
          ({ moduleRequest }) => moduleRequest.value === 'lucide-preact',
        );
        if (!found) return null;
        const icons = found.entries.map(
          ({ importName, localName }) =>
            `const ${localName.value} = /* @__PURE__ */ lucideIcon(${JSON.stringify(drawingOf(importName.name ?? ''))});`,
        );
        const maker = `import { createIcon as lucideIcon } from ${JSON.stringify(CREATE_ICON)};`;
        return code.slice(0, found.start) + maker + icons.join('') + code.slice(found.end);
      },
    },
  };
}
