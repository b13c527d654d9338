import { useLayoutEffect, useState } from 'preact/hooks';

/** What `load` gives, or nothing until it has. It loads anew when an input changes, and drops a late answer. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Value | undefined {
  const [loaded, setLoaded] = useState<{ value: Value; inputs: readonly unknown[] }>();
  useLayoutEffect(() => {
    let isWanted = true;
    void load().then((value) => isWanted && setLoaded({ value, inputs }));
    return () => void (isWanted = false);
  }, inputs);
  return loaded?.inputs.every((input, index) => input === inputs[index]) ? loaded.value : undefined;
}
