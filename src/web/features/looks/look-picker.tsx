import { batch, type Signal, useSignal } from '@preact/signals';
import { ImagePlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { PhotoPlace } from '../../../session/photo.ts';
import { sentences } from '../../../wording/text.ts';
import { numberText } from '../../core/words.ts';
import { storePhoto, tellOfChangedPhotos } from '../../storage/photos.ts';
import { Button } from '../../ui/controls.tsx';
import { LARGEST_FILE_MB, MOST_MEGAPIXELS, photoFrom, type PhotoProblem } from './own-photos.ts';
import type { PlacedPhoto } from './samples.tsx';
import { looksWords } from './words.ts';

const CENTRE = 50;

interface LookPickerProps<Name> {
  place: PhotoPlace;
  /** The first is the one to fall back on. */
  names: readonly [Name, ...Name[]];
  labels: Record<string, string>;
  chosen: Name | PlacedPhoto;
  photo: PlacedPhoto | undefined;
  /** Where the slider is while it is being moved. */
  slidTo: Signal<number | undefined>;
  Sample: (props: { look: Name | PlacedPhoto }) => JSX.Element;
  onChoose: (name: Name | 'photo') => void;
  onFocusPhoto: (focus: number) => void;
}

function problemText(problem: PhotoProblem): string {
  const { problems, nothingChanged } = looksWords.value;
  const limit = problem.code === 'file-too-large' ? LARGEST_FILE_MB : MOST_MEGAPIXELS;
  const cause =
    'size' in problem ? problems[problem.code](numberText(problem.size), limit) : problems[problem.code];
  return sentences(cause, nothingChanged);
}

/** The drawn looks for one place, and a photo of one's own. */
export function LookPicker<Name extends string>(props: LookPickerProps<Name>): JSX.Element {
  const { place, names, labels, chosen, photo, slidTo, Sample, onChoose, onFocusPhoto } = props;
  const text = looksWords.value;
  const group = useId();
  const element = useRef<HTMLFieldSetElement>(null);
  const isBusy = useSignal(false);
  const problem = useSignal<PhotoProblem | undefined>(undefined);

  // The control that adds or removes a photo is gone once it has done so.
  const hasChanged = useRef(false);
  useLayoutEffect(() => {
    if (hasChanged.current) element.current!.querySelector<HTMLElement>(':checked')?.focus();
    hasChanged.current = false;
  }, [photo === undefined]);
  useLayoutEffect(() => {
    if (problem.value) element.current!.querySelector('.fault')!.scrollIntoView({ block: 'nearest' });
  }, [problem.value]);

  const change = async (file: File | undefined): Promise<void> => {
    if (isBusy.value) return;
    [isBusy.value, problem.value] = [true, undefined];
    const made = file && (await photoFrom(file, place));
    if (made?.ok === false) problem.value = made.error;
    else if (!(await storePhoto(place, made?.value))) problem.value = { code: 'not-stored' };
    else {
      hasChanged.current = true;
      batch(() => {
        tellOfChangedPhotos();
        onFocusPhoto(CENTRE);
        onChoose(file ? 'photo' : names[0]);
      });
    }
    isBusy.value = false;
  };
  const fileInput = (label: string): JSX.Element => (
    <input
      type="file"
      accept="image/*"
      aria-label={`${label}: ${text.places[place]}`}
      onChange={({ currentTarget: input }) => {
        const file = input.files?.[0];
        // Or the same file could not be chosen twice.
        input.value = '';
        if (file) void change(file);
      }}
    />
  );
  const option = (name: Name | 'photo', label: string, look: Name | PlacedPhoto): JSX.Element => (
    <label key={name} class={look === chosen ? 'chosen' : undefined}>
      <input
        type="radio"
        name={group}
        checked={look === chosen}
        onChange={() => {
          problem.value = undefined;
          onChoose(name);
        }}
      />
      <Sample look={look} />
      {label}
    </label>
  );

  return (
    <fieldset class="looks" data-place={place} ref={element}>
      <legend>{text.places[place]}</legend>
      <div class="look-options">
        {names.map((name) => option(name, labels[name]!, name))}
        {photo ? (
          option('photo', text.photo, photo)
        ) : (
          <label>
            {fileInput(text.photo)}
            <span class="no-photo">
              <ImagePlus />
            </span>
            {text.photo}
          </label>
        )}
      </div>
      {photo && chosen === photo && (
        <div class="photo-tools">
          <Sample look={photo} />
          <label>
            {text.focus}
            <input
              type="range"
              step={2}
              value={photo.focus}
              onInput={({ currentTarget }) => (slidTo.value = currentTarget.valueAsNumber)}
              onChange={({ currentTarget }) => {
                onFocusPhoto(currentTarget.valueAsNumber);
                slidTo.value = undefined;
              }}
            />
          </label>
          <div class="actions">
            <label class="button file">
              {text.replace}
              {fileInput(text.replace)}
            </label>
            <Button onClick={() => void change(undefined)}>{text.remove}</Button>
          </div>
          <small>{text.photoHelp[place]}</small>
        </div>
      )}
      <p role="status">{isBusy.value && text.working}</p>
      <p role="alert" class="fault">
        {problem.value && problemText(problem.value)}
      </p>
    </fieldset>
  );
}
