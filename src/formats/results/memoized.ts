/** A season repeats a few names and dates thousands of times: each is worked out once. */
export function memoized<Value>(compute: (text: string) => Value): (text: string) => Value {
  const values = new Map<string, Value>();
  return (text) => {
    if (!values.has(text)) values.set(text, compute(text));
    return values.get(text) as Value;
  };
}
