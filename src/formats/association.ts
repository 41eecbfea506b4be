import { type Cast, object, string } from 'banditypes';
import { type Association, CREST_LIMITS } from '../core/association/association';
import { LIMITS } from '../core/league/limits';
import { matching, orAbsent, where } from './schema';

/** A crest is only ever pixels that came with it: never an address to fetch, nor a drawing that could hold a script. */
const CREST = /^data:image\/(png|jpeg|webp);base64,[\d+/A-Za-z]+={0,2}$/;

export const associationSchema: Cast<Association> = object({
  name: where(string(), ({ length }) => length <= LIMITS.nameLength),
  colour: matching(/^#[\da-f]{6}$/),
  crest: orAbsent(where(string(), (crest) => crest.length <= CREST_LIMITS.characters && CREST.test(crest))),
});
