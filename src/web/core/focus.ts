/** When the control that has the focus goes away, the focus goes to the table and not to the top of the page. */
export function keepFocus(): void {
  let focused: Element | undefined;
  addEventListener('focusin', ({ target }) => (focused = target as Element));
  new MutationObserver(() => {
    if (focused?.isConnected !== false || document.activeElement !== document.body) return;
    focused = undefined;
    document.querySelector<HTMLElement>('[data-pile][tabindex="0"]')?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
