// A chunk in the page arrives a round trip sooner, and leaves one more of HTTP/1.1's six connections to the others. But
// nothing can import from an inline script, so its exports are handed over in a global. They are copied once it has run:
// no other chunk sees a later assignment to an exported `let`.
import { posix } from 'node:path';
import { parseSync, type Rolldown } from 'vite';
import { chunksOf } from './first-screens.ts';

type Chunk = Rolldown.OutputChunk;

function replace(code: string, { start, end }: { start: number; end: number }, text: string): string {
  return code.slice(0, start) + text + code.slice(end);
}

function withImportsFromGlobals({ fileName, code }: Chunk, globals: ReadonlyMap<string, string>): string {
  return parseSync(fileName, code).module.staticImports.reduceRight((edited, statement) => {
    const global = globals.get(posix.join(posix.dirname(fileName), statement.moduleRequest.value));
    const names = statement.entries.map(
      ({ importName, localName }) => `${importName.name}:${localName.value}`,
    );
    return global ? replace(edited, statement, `const{${names}}=${global};`) : edited;
  }, code);
}

function withExportsInGlobal({ fileName, code }: Chunk, global?: string): string {
  const [list] = parseSync(fileName, code).module.staticExports;
  if (!list || /<\/script|<!--/.test(code)) throw new Error(`${fileName} cannot go in the page.`);
  const values = list.entries.map(({ exportName, localName }) => `${exportName.name}:${localName.name}`);
  return replace(code, list, `${global}={${values}};`);
}

/** What decides how the other chunks are rewritten, which happens after their names are hashed. */
export function rewritingFor(taken: readonly Rolldown.RenderedChunk[]): string {
  return [takeScripts, withImportsFromGlobals, ...taken.map(({ name }) => name)].join();
}

/** Takes these chunks out of the bundle, as the text of one inline script. Each but the last keeps its names to itself. */
export function takeScripts(taken: readonly Chunk[], bundle: Rolldown.OutputBundle): string {
  const globals = new Map(taken.map(({ fileName }, index) => [fileName, `self.salao${index}`]));
  for (const chunk of chunksOf(bundle)) chunk.code = withImportsFromGlobals(chunk, globals);
  for (const { fileName } of taken) delete bundle[fileName];
  return taken
    .map((chunk) => withExportsInGlobal(chunk, globals.get(chunk.fileName)))
    .reduce((earlier, code) => `(()=>{${earlier}})();${code}`);
}
