import { expect, it } from 'vitest';

/** For `describeHintsShown`. A reason that is given too often stops being heard. */
export function itSpreadsItsReasons(shown): void {
  it('gives no one reason for more than a fifth of the hints', () => {
    const codes = shown.map(({ step }) => step.reason.code);
    const isTooCommon = (code) => codes.filter((each) => each === code).length > codes.length / 5;
    expect([...new Set(codes)].filter(isTooCommon)).toEqual([]);
  });
}
