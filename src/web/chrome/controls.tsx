import { ChevronDown, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { openDialog } from '../state/dialog.ts';
import { words } from '../state/words.ts';

export function CloseButton({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <button type="button" class="close" aria-label={words.value.close} onClick={onClose}>
      <X />
    </button>
  );
}

interface DialogProps {
  title: string;
  children: ComponentChildren;
  footer?: ComponentChildren;
}

export function closeDialog(): void {
  // Closing the element first hands the focus back to where it was.
  document.querySelector('dialog')?.close();
  openDialog.value = undefined;
}

export function Dialog({ title, children, footer }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => element.current!.showModal(), []);
  return (
    <dialog
      ref={element}
      aria-labelledby={titleId}
      onClose={closeDialog}
      onMouseDown={(event) => event.target === element.current && closeDialog()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <CloseButton onClose={closeDialog} />
      </header>
      <div class="dialog-body">{children}</div>
      {footer && <footer>{footer}</footer>}
    </dialog>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [Value, string])[];
  onChange: (value: Value) => void;
}

export function Choice<const Value>({ label, value, options, onChange }: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={text}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  help?: string;
  value: boolean;
  onChange: (value: boolean) => void;
}

export function Switch({ label, help, value, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <span>
        {label}
        {help && <small>{help}</small>}
      </span>
      <input type="checkbox" role="switch" checked={value} onChange={() => onChange(!value)} />
    </label>
  );
}

interface FoldProps {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}

export function Fold({ title, open = false, children }: FoldProps): JSX.Element {
  const element = useRef<HTMLDetailsElement>(null);
  const reveal = (): void => {
    if (element.current?.open) element.current.scrollIntoView({ block: 'nearest' });
  };
  return (
    <details class="fold" ref={element} open={open} onToggle={reveal}>
      <summary>
        {title}
        <ChevronDown />
      </summary>
      <div>{children}</div>
    </details>
  );
}
