import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { settingsWords } from '../../core/settings-words.ts';
import { changeSettings, type Settings, settings } from '../../storage/settings.ts';
import { Choice } from '../../ui/controls.tsx';

export function TextSize(): JSX.Element {
  const text = settingsWords.value;
  const element = useRef<HTMLDivElement>(null);
  // All the text above grows too, and would push the buttons out from under the finger.
  const resize = (textSize: Settings['textSize']): void => {
    const buttons = element.current!.querySelector('label')!;
    const before = buttons.getBoundingClientRect().top;
    changeSettings({ textSize });
    const moved = buttons.getBoundingClientRect().top - before;
    buttons.closest('.dialog-body')!.scrollBy(0, moved);
  };
  return (
    <div class="previewed text-size" ref={element}>
      <Choice
        label={text.textSize}
        value={settings.value.textSize}
        options={(['normal', 'large', 'largest'] as const).map((size) => [size, text.textSizes[size]])}
        onChange={resize}
      />
      <div class="sample">
        <p>{text.textSample}</p>
      </div>
    </div>
  );
}
