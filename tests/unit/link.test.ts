import { describe, expect, it } from 'vitest';
import { ORDERED_DECK } from '../../src/cards/card.ts';
import type { Start } from '../../src/engine/start.ts';
import { faultIn, makeLink, parseLink } from '../../src/formats/link.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { PRESETS } from '../../src/games/klondike/rules.ts';
import { RULE_SETS } from '../support/positions.ts';
import { errorOf, valueOf } from '../support/results.ts';

const read = (query: string) => parseLink(new URLSearchParams(query));
const DEAL: Start = { kind: 'deal', number: 42 };

describe('a link', () => {
  it.each<Start>([DEAL, { kind: 'deck', deck: ORDERED_DECK }])('carries a $kind under any rules', (start) => {
    for (const rules of [...RULE_SETS, ...Object.values(PRESETS)]) {
      expect(valueOf(read(makeLink(start, rules)))).toEqual({ moves: [], start, rules });
    }
  });

  it('spells out only what differs from the classic rules', () => {
    expect(makeLink(DEAL, PRESETS.classic)).toBe('deal=42');
    expect(makeLink(DEAL, PRESETS.vegasThree)).toBe('deal=42&draw=3&passes=3&takeBack=yes&scoring=vegas');
  });

  it('may spell out the defaults, in any case, among foreign parameters', () => {
    const query = 'game=Klondike&deal=42&deal=42&draw=1&passes=unlimited&takeBack=NO&scoring=none&fbclid=x';
    expect(valueOf(read(query))).toEqual({ moves: [], start: DEAL, rules: PRESETS.classic });
  });

  it('may give rules alone, or no game at all', () => {
    expect(valueOf(read('draw=3'))).toEqual({ moves: [], start: undefined, rules: PRESETS.drawThree });
    expect(valueOf(read('lang=nb'))).toBeUndefined();
  });

  it.each([
    ['deal=', { code: 'bad-deal-number' }],
    ['deal=1000000000', { code: 'bad-deal-number' }],
    ['deck=ASKH', { code: 'not-a-deck', count: 2 }],
    ['deal=1&deck=AS', { code: 'deal-and-deck' }],
    ['deal=1&deal=2', { code: 'repeated-setting', name: 'deal' }],
    ['deal=1&draw=2', { code: 'bad-setting', name: 'draw', text: '2', allowed: ['1', '3'] }],
    ['deal=1&takeBack=true', { code: 'bad-setting', allowed: ['yes', 'no'] }],
    ['deal=1&game=chess', { code: 'bad-setting', name: 'game' }],
  ])('names the fault in ?%s', (query, problem) => {
    expect(errorOf(read(query))).toMatchObject(problem);
  });
});

describe('a position in a link', () => {
  const text = '9C5D9HTS..TCKCQD6DKDQH.TD.JD.KS.TH-KH.QS-9D.QCJH-7D.JCJS-8D.2';
  const readPosition = (position, rest = '') => parseLink(new URLSearchParams(`position=${position}${rest}`));

  it('comes back as it was written', () => {
    const { start, rules } = readPosition(text, '&draw=3').value;
    expect(start.layout.columns[5]).toEqual({ faceDown: ['QC', 'JH'], faceUp: ['7D'] });
    expect(makeLink(start, rules)).toBe(`position=${text}&draw=3`);
  });

  it.each([
    ['not-a-position', 'hello', ''],
    ['not-a-position', text.replace('9C5D', '9C5C'), ''],
    ['not-a-deck', text.replace('9C', '8C'), ''],
    ['column-count', text.replace('.TD.', '..TD.'), ''],
    ['broken-run', text.replace('TH-KH', 'THKH'), ''],
    ['top-face-down', text.replace('TH-KH', 'THKH-'), ''],
    ['no-such-pass', text, '&passes=1'],
    ['deal-and-deck', text, '&deal=1'],
  ])('is refused as %s', (code, position, rest) => {
    const link = readPosition(position, rest);
    expect((link.error ?? faultIn(link.value, gameOf(link.value.rules))).code).toBe(code);
  });
});
