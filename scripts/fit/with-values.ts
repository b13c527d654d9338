/**
 * Runs `work` with other values in one of the program's own tables, and then puts the old ones back. So a fit
 * measures the very code that is shipped, and that code needs no parameter for it.
 */
export function withValues<Table extends object, Result>(
  table: Table,
  values: Table,
  work: () => Result,
): Result {
  const committed = { ...table };
  Object.assign(table, values);
  try {
    return work();
  } finally {
    Object.assign(table, committed);
  }
}
