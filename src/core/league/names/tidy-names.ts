const LINK = /^(?:d[aeo]s?|e|ao?)$/i;
/** Initials of the kind of body that a club is. */
const INITIALS = /^(?:[acegsu][cdfgr]{1,3}|aa|ae[cf]|adt|ca|sad|uf|ii|iii|ec|ed)$/i;
/** Words that are shortened to their consonants. */
const SHORTENED = /^(?:dr|st|sp)$/i;

function tidyWord(word: string, index: number, words: readonly string[]): string {
  if (index > 0 && index < words.length - 1 && LINK.test(word) && words[index - 1] !== '-')
    return word.toLowerCase();
  const isInitials =
    /^\p{Lu}\p{Ll}{1,3}$/u.test(word) && (INITIALS.test(word) || /^[b-df-hj-np-tv-z]+$/i.test(word));
  return isInitials && !SHORTENED.test(word) ? word.toUpperCase() : word;
}

/** A name whose every word was given one capital, as people write it: "Cf Os Armacenenses" is "CF Os Armacenenses". */
export function withUsualCapitals(name: string): string {
  return name.split(' ').map(tidyWord).join(' ');
}
