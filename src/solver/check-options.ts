export type Check = readonly [wanted: string, accepts: (value: unknown) => boolean];

/** Throws a RangeError that names the fault. A misspelt option must not pass for its default. */
export function checkEach(
  options: unknown,
  checks: Record<string, Check>,
  owner: string,
  example: string,
): void {
  if (typeof options !== 'object' || options === null) {
    throw new RangeError(`Give the options as an object, such as ${example}`);
  }
  for (const [name, value] of Object.entries(options as Record<string, unknown>)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(checks, name)) {
      throw new RangeError(`${owner} has no option "${name}". It has ${Object.keys(checks).join(', ')}`);
    }
    const [wanted, accepts] = checks[name]!;
    if (!accepts(value)) throw new RangeError(`The option "${name}" takes ${wanted}, not ${shown(value)}`);
  }
}

export function oneOf(values: readonly string[]): Check {
  return [values.map((value) => `"${value}"`).join(' or '), (value) => values.includes(value as string)];
}

function shown(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value === 'number' || typeof value === 'boolean' || value === null) return String(value);
  return `this ${typeof value}`;
}
