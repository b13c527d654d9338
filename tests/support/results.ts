import type { Result } from '../../src/cards/result.ts';

export function valueOf<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(`Expected success, got ${JSON.stringify(result.error)}`);
  return result.value;
}

export function errorOf<Failure>(result: Result<unknown, Failure>): Failure {
  if (result.ok) throw new Error(`Expected failure, got ${JSON.stringify(result.value)}`);
  return result.error;
}
