import type { Result } from '../../cards/result.ts';
import { type Language, LANGUAGES } from '../../engine/words.ts';
import { type LinkProblem, parseSetting } from '../../formats/link.ts';
import { language, linkLanguage } from '../core/words.ts';
import { settings } from '../storage/settings.ts';
import { changeAddress } from '../storage/tab.ts';

const KEY = 'sjuerkabal.language';

/** Gives the language that this tab last showed the game in, and keeps note of it from now on. */
function followTabLanguage(): Language | undefined {
  try {
    const last = LANGUAGES.find((each) => each === sessionStorage.getItem(KEY));
    language.subscribe((shown) => sessionStorage.setItem(KEY, shown));
    return last;
  } catch {
    return undefined;
  }
}

/** `lang` decides the language. The guide's links only suggest theirs, to a reader who has not got one already. */
export function takeLanguageFrom(query: URLSearchParams): Result<unknown, LinkProblem> {
  const linked = parseSetting(query, 'lang', LANGUAGES);
  if (linked.ok) linkLanguage.value = linked.value;
  const last = followTabLanguage();
  const guide = LANGUAGES.find((each) => each === query.get('guide'));
  if (guide === undefined) return linked;
  const wanted = linkLanguage.value ?? last ?? (settings.value.language === 'auto' ? guide : language.value);
  changeAddress((address) => {
    address.delete('guide');
    if (wanted !== language.value) address.set('lang', (linkLanguage.value = wanted));
  });
  return linked;
}
