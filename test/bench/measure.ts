export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** The median time of a call in milliseconds, after as many calls again to warm up. */
export function medianMs(call, runs) {
  const times = Array.from({ length: runs * 2 }, () => {
    const start = performance.now();
    call();
    return performance.now() - start;
  });
  return median(times.slice(runs));
}

/** Those of the cases that the command line names, or all if it names none. */
export function casesAsked(cases) {
  const asked = cases.filter((one) => process.argv.includes(String(one)));
  return asked.length > 0 ? asked : cases;
}
