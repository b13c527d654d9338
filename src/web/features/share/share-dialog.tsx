import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { encode } from 'uqr';
import { makeShareLink } from '../../../formats/link.ts';
import { makeResult } from '../../../formats/shared-result.ts';
import { session } from '../../core/current.ts';
import { words } from '../../core/words.ts';
import { Button, Dialog, Switch } from '../../ui/controls.tsx';
import { isOwnWin, resultLines, resultOf } from './own-result.ts';
import { resultWords } from './words.ts';

/** A longer link gives a code too dense for a phone's camera. */
const LONGEST_IN_CODE = 1700;
/** Common web servers refuse an address of over 8 kB. */
const LONGEST_LINK = 8000;
const THIS_DEVICE = /^(?:127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(?:.+\.)?localhost)$/u;

export function ShareDialog(): JSX.Element {
  const [text, resultText] = [words.value.share, resultWords.value.sharing];
  const shown = session.peek();
  const { record, moves } = shown;
  const withResult = useSignal(isOwnWin(shown));
  const withMoves = useSignal(false);
  const outcome = useSignal<{ message: string; text: string } | undefined>(undefined);
  const linkWith = (line: typeof moves): string =>
    new URL(`?${makeShareLink({ ...record, moves: line })}`, location.href).href;
  const doMovesFit = linkWith(moves).length <= LONGEST_LINK;
  const link = withResult.value
    ? `${linkWith([])}&result=${makeResult(resultOf(shown))}`
    : linkWith(withMoves.value ? moves : []);
  const message = withResult.value ? [...resultLines(shown), link].join('\n') : link;
  const said = withResult.value ? resultText : text;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(message);
      outcome.value = { message, text: said.copied };
    } catch {
      outcome.value = { message, text: said.copyByHand };
    }
  };
  // A result goes as one text, since some apps drop the text that comes beside an address.
  const send = (): void =>
    void navigator.share(withResult.value ? { text: message } : { url: link }).catch(() => undefined);
  const footer = (
    <>
      {'share' in navigator && <Button onClick={send}>{text.send}</Button>}
      <Button kind="primary" autofocus onClick={() => void copy()}>
        {said.copy}
      </Button>
    </>
  );
  return (
    <Dialog title={text.title} footer={footer}>
      {THIS_DEVICE.test(location.hostname) && <p class="caution">{text.onlyHere(location.hostname)}</p>}
      {withResult.value ? (
        <textarea
          class="field result-lines"
          aria-label={resultText.lines}
          readOnly
          rows={7}
          value={message}
          onFocus={(event) => event.currentTarget.select()}
        />
      ) : (
        <>
          {link.length > LONGEST_IN_CODE ? <p>{text.tooLong}</p> : <QrCode link={link} />}
          {moves.length > 0 && (
            <Switch
              label={text.withMoves}
              help={doMovesFit ? undefined : text.tooManyMoves}
              disabled={!doMovesFit}
              value={withMoves.value}
              onChange={(value) => (withMoves.value = value)}
            />
          )}
          <input
            class="field"
            aria-label={text.link}
            readOnly
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
        </>
      )}
      {isOwnWin(shown) && (
        <Switch
          label={resultText.withResult}
          help={resultText.withResultHelp}
          value={withResult.value}
          onChange={(value) => (withResult.value = value)}
        />
      )}
      <p role="status">{outcome.value?.message === message && outcome.value.text}</p>
    </Dialog>
  );
}

function QrCode({ link }: { link: string }): JSX.Element {
  const { data, size } = encode(link, { border: 4 });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={words.value.share.code}>
      <path d={modules.join('')} />
    </svg>
  );
}
