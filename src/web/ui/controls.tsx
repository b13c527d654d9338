import { ChevronDown, type LucideIcon, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { closeDialog } from '../core/dialog.ts';
import { words } from '../core/words.ts';

export function CloseButton({ label, onClose }: { label?: string; onClose: () => void }): JSX.Element {
  return (
    <button type="button" class="close" aria-label={label ?? words.value.close} onClick={onClose}>
      <X />
    </button>
  );
}

interface ButtonProps {
  kind?: 'primary' | 'golden';
  autofocus?: boolean;
  disabled?: boolean;
  onClick: (event: MouseEvent) => void;
  children: ComponentChildren;
}

export function Button({ kind, ...rest }: ButtonProps): JSX.Element {
  return <button type="button" class={kind ? `button ${kind}` : 'button'} {...rest} />;
}

export function FileButton({
  label,
  onChosen,
}: {
  label: string;
  onChosen: (file: File) => void;
}): JSX.Element {
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    // Or the same file could not be chosen twice.
    input.value = '';
    if (file) onChosen(file);
  };
  return (
    <label class="button file">
      {label}
      <input type="file" onChange={take} />
    </label>
  );
}

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  enabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon: Icon, label, enabled = true, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="button icon"
      title={label}
      aria-label={label}
      aria-disabled={!enabled}
      onClick={() => enabled && onClick()}
    >
      <Icon />
    </button>
  );
}

type EntryProps = { icon: LucideIcon; label: string; help?: string } & (
  { onClick: () => void; disabled?: boolean } | { href: string }
);

/** A line in a menu. */
export function Entry({ icon: Icon, label, help, ...action }: EntryProps): JSX.Element {
  const content = (
    <>
      <Icon />
      <span>
        {label} {help && <small>{help}</small>}
      </span>
    </>
  );
  return 'href' in action ? (
    <a {...action}>{content}</a>
  ) : (
    <button type="button" {...action}>
      {content}
    </button>
  );
}

interface PanelProps {
  title: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

/** A message at the foot of the table. */
export function Panel({ title, onClose, children }: PanelProps): JSX.Element {
  return (
    <section class="panel scrolls" role="alert">
      <header>
        <h2>{title}</h2>
        <CloseButton onClose={onClose} />
      </header>
      {children}
    </section>
  );
}

interface DialogProps {
  title: string;
  children: ComponentChildren;
  footer?: ComponentChildren;
  /** For content that arrives or changes, so that the dialog does not jump. */
  isTall?: boolean;
  /** For a tall footer, which goes beside the content on a phone held sideways. */
  isSplit?: boolean;
  /** For a dialog with styles of its own. */
  class?: string;
}

export function Dialog({ title, children, footer, isTall, isSplit, class: own }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    // Where one dialog leads to another, the focus must first go back to where it was.
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={[isTall && 'tall', isSplit && 'split', own].filter(Boolean).join(' ')}
      aria-labelledby={titleId}
      onClose={(event) => event.currentTarget.isConnected && closeDialog()}
      onClick={(event) => event.target === element.current && closeDialog()}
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
  help?: string;
  value: Value;
  options: readonly (readonly [Value, string])[];
  onChange: (value: Value) => void;
}

export function Choice<const Value>({
  label,
  help,
  value,
  options,
  onChange,
}: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={text} class={option === value ? 'chosen' : undefined}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
      {help && <small>{help}</small>}
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  help?: string;
  value: boolean;
  disabled?: boolean;
  onChange: (value: boolean) => void;
}

export function Switch({ label, help, value, disabled, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <span>
        {label}
        {help && <small>{help}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        disabled={disabled}
        onChange={() => onChange(!value)}
      />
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
