/** Runs in the page. All text under `selector` that is too small, cut or covered, at the least and the greatest text size. */
export function legibilityFaults(selector: string): string[] {
  const SMALLEST_PX = 12;
  const SLACK_PX = 1.5;
  const found = new Set<string>();
  const { dataset } = document.documentElement;
  const note = (fault: string) => found.add(`${dataset.textSize}: ${fault}`);
  const isUnseen = (element: Element) =>
    element.closest('.for-readers, option, details:not([open]) > div') !== null || !element.checkVisibility();

  /** Text may lie beyond a part that scrolls up and down. That part must then be in view in its stead. */
  const placeOf = (text: DOMRect, parent: Element): 'cut' | 'scrolled' | 'shown' => {
    let { top, bottom } = text;
    let place: 'scrolled' | 'shown' = 'shown';
    for (let around = parent; around !== null; around = around.parentElement) {
      const { overflowY, contain } = getComputedStyle(around);
      const isFrame = around.matches('button:not(.game-button), label, .dock, dialog, body');
      if (overflowY === 'visible' && contain !== 'content' && !isFrame) continue;
      const box = around.getBoundingClientRect();
      if (text.left < box.left - SLACK_PX || text.right > box.right + SLACK_PX) return 'cut';
      if (top < box.top - SLACK_PX || bottom > box.bottom + SLACK_PX) {
        if (overflowY !== 'auto' || around.matches('dialog') || box.height < 2 * text.height) return 'cut';
        ({ top, bottom } = box);
        place = 'scrolled';
      }
      if (around.matches('dialog')) break;
    }
    return place;
  };

  const inspect = (root: Element) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const [parent, words] = [node.parentElement, node.textContent.trim().slice(0, 30)];
      if (words === '' || isUnseen(parent)) continue;
      const size = Number.parseFloat(getComputedStyle(parent).fontSize);
      if (size < SMALLEST_PX) note(`"${words}" is ${size} px`);
      const range = document.createRange();
      range.selectNode(node);
      for (const line of range.getClientRects()) {
        // A line's box reaches a little above and below its letters.
        const letters = new DOMRect(line.x, line.y + line.height * 0.15, line.width, line.height * 0.7);
        const place = placeOf(letters, parent);
        if (place === 'cut') note(`"${words}" is cut`);
        if (place !== 'shown' || line.width < 4) continue;
        const onTop = document.elementFromPoint(line.x + line.width / 2, line.y + line.height / 2);
        const control = onTop?.closest('button, footer');
        if (control && !control.contains(parent) && !parent.closest('.chance, .deal-name'))
          note(`"${words}" is under "${control.textContent.slice(0, 20)}"`);
      }
    }
    for (const button of root.querySelectorAll('button')) {
      if (!isUnseen(button) && placeOf(button.getBoundingClientRect(), button.parentElement) === 'cut')
        note(`the button "${button.ariaLabel ?? button.textContent}" is cut`);
    }
  };

  const roots = document.querySelectorAll(selector);
  if (roots.length === 0) return [`there is no ${selector}`];
  const chosen = dataset.textSize;
  for (dataset.textSize of ['normal', 'largest']) for (const root of roots) inspect(root);
  dataset.textSize = chosen;
  return [...found];
}
