import * as v from 'valibot';

/** A schema whose description says what the option takes. */
export type Check = v.GenericSchema;

/** Throws a RangeError that names the fault. A misspelt option must not pass for its default. */
export function checkEach(
  options: unknown,
  checks: Record<string, Check>,
  owner: string,
  example: string,
): void {
  if (!v.is(v.object({}), options)) throw new RangeError(`Give the options as an object, such as ${example}`);
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const { issues } = v.safeParse(v.partial(v.strictObject(checks)), given);
  if (issues === undefined) return;
  const { key: name, origin, value } = issues[0].path![0] as v.ObjectPathItem;
  throw new RangeError(
    origin === 'key'
      ? `${owner} has no option "${name}". It has ${Object.keys(checks).join(', ')}`
      : `The option "${name}" takes ${v.getDescription(checks[name]!)}, not ${shown(value)}`,
  );
}

/* @__NO_SIDE_EFFECTS__ */
export function oneOf(values: readonly string[]): Check {
  return v.pipe(v.picklist(values), v.description(values.map((value) => `"${value}"`).join(' or ')));
}

function shown(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value === 'number' || typeof value === 'boolean' || value === null) return String(value);
  return `this ${typeof value}`;
}
