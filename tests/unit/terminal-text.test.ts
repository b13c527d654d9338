import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { kabal } from '../support/command.ts';
import { scratchFolder } from '../support/piped-command.ts';

const { folder, write } = scratchFolder();
const TYPED = 'a\u001B[2J\u009B\u202E\r\nb';
const SHOWN = String.raw`a\u001b[2J\u009b\u202e\r\nb`;

describe('text from the user reaches the terminal with its escapes shown', () => {
  it.each([
    ['a file name', ['solve', TYPED]],
    ['a part to merge', ['survey', '--merge', TYPED]],
    ['a state path', ['survey', '--deals', '1', '--state', join(folder, 'missing', TYPED)]],
    ['a value of a flag', ['deal', '1', '--draw', TYPED]],
    ['a flag', ['solve', `--${TYPED}`]],
    ['a command', [TYPED]],
  ])('in %s', async (_, args) => {
    const { stderr } = await kabal(...args);
    expect(stderr).toContain(SHOWN);
    expect(stderr.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202E]/u);
  });

  it('in the contents of a file', async () => {
    const { stderr } = await kabal('solve', write('AS 2S 3S 4S 5S x\u001Bc\u0007'));
    expect(stderr).toContain('Card 6, "x\uFFFDc\uFFFD", is not a card');
  });

  it('and a suggestion keeps its own line', async () => {
    const { stderr } = await kabal('solv');
    expect(stderr).toBe(
      "error: unknown command 'solv'\n(Did you mean solve?)\nAdd --help to see the usage.\n",
    );
  });
});
