import type { JSX } from 'preact';
import { FRAME_WORDS } from '../../wording/guide/frame.ts';
import { pageAddress } from './addresses.ts';
import { useEdition } from './edition.ts';

export function PageLinks({ current }: { current: string }): JSX.Element {
  const { language, guide } = useEdition();
  return (
    <nav class="pages" aria-label={FRAME_WORDS[language].pages}>
      <ul>
        {Object.entries(guide).map(([name, pages]) => (
          <li>
            <a href={pageAddress(language, name)} aria-current={name === current ? 'page' : undefined}>
              {pages[language].label}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
