import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { firstPosition } from '../../../engine/start.ts';
import type { Coded } from '../../../engine/words.ts';
import { parseDealNumber } from '../../../formats/deck.ts';
import { decodeText } from '../../../formats/decode.ts';
import { LONGEST_DEAL_BYTES } from '../../../formats/read-deal.ts';
import type { Asked } from '../../../formats/reader.ts';
import { type GameReading, readingsOf } from '../../../formats/readings.ts';
import { lastDealOf } from '../../../games/books.ts';
import { readingSources } from '../../../wording/reading.ts';
import { closeDialog } from '../../core/dialog.ts';
import { fetchGame } from '../../core/loading.ts';
import { startGame } from '../../core/opening.ts';
import { namesOf, problemText, words } from '../../core/words.ts';
import { Button, FileButton } from '../../ui/controls.tsx';
import { changeDraft, draft } from './editor/draft.ts';
import { showGuide } from './guide.ts';
import { myGameWords } from './words.ts';

/** A game that is to be solved can be corrected like one that was tapped in, and so lists its known cards. */
async function begin({ start, rules, named }: GameReading, solves: boolean): Promise<void> {
  closeDialog();
  const game = await fetchGame(rules);
  if (game === undefined) return;
  const keys = game
    .piles(firstPosition(game, start, rules))
    .flatMap(({ cards }) => cards.map(({ key }) => key));
  startGame(game, start, rules, { named: named ?? (solves && start.kind !== 'deal' ? keys : undefined) });
  if (solves) showGuide('answer');
}

/** A text opens as the game that its shape shows. Where that may be either of two, the player says which. */
export function PastedDeal(asked: Asked): JSX.Element {
  const text = myGameWords.value.start;
  const { pasted } = draft.value;
  const problem = useSignal<Coded | undefined>(undefined);
  const choice = useSignal<{ readings: GameReading[]; solves: boolean } | undefined>(undefined);
  const open = (input: string | Uint8Array, solves = false): void => {
    const number = typeof input === 'string' && parseDealNumber(input, lastDealOf(asked.rules));
    if (number && number.ok)
      return void begin({ start: { kind: 'deal', number: number.value }, rules: asked.rules }, solves);
    const readings = readingsOf(input, asked);
    problem.value = readings.ok ? undefined : readings.error;
    choice.value =
      readings.ok && readings.value.length > 1 ? { readings: readings.value, solves } : undefined;
    if (readings.ok && !choice.value) void begin(readings.value[0]!, solves);
  };
  const type = (typed: string): void => {
    choice.value = undefined;
    changeDraft({ pasted: typed });
  };
  // One byte past the limit is enough to have it refused.
  const openFile = async (file: File): Promise<void> => {
    const bytes = new Uint8Array(await file.slice(0, LONGEST_DEAL_BYTES + 1).arrayBuffer());
    // So that a fault in it can be mended here.
    if (bytes.length <= LONGEST_DEAL_BYTES) type(decodeText(bytes));
    open(bytes, true);
  };
  return (
    <>
      <label class="labelled">
        {text.paste}
        <textarea
          class="field"
          rows={3}
          spellcheck={false}
          aria-invalid={problem.value !== undefined}
          value={pasted}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      {problem.value && (
        <p class="fault" role="alert" ref={(shown) => shown?.scrollIntoView({ block: 'nearest' })}>
          {problemText(problem.value, ...readingSources(asked.readers))}
        </p>
      )}
      {choice.value && (
        <>
          <p role="alert">{text.whichGame}</p>
          <div class="actions">
            {choice.value.readings.map((reading) => (
              <Button key={reading.rules.game} onClick={() => void begin(reading, choice.value!.solves)}>
                {namesOf(reading.rules).game}
              </Button>
            ))}
          </div>
        </>
      )}
      <div class="actions">
        <FileButton label={text.openFile} onChosen={(file) => void openFile(file)} />
        <Button onClick={() => open(pasted)}>{words.value.newGame.go}</Button>
        <Button kind="primary" onClick={() => open(pasted, true)}>
          {text.solve}
        </Button>
      </div>
    </>
  );
}
