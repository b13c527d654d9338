import { renderToString } from 'preact-render-to-string';
import { LANGUAGES } from '../../engine/words.ts';
import { loadGuide } from '../../loading/guide.ts';
import { Edition } from './edition.ts';
import { Page } from './page.tsx';
import { Pictures } from './pictures.ts';
import figureStyles from './styles/figures.css?raw';
import pageStyles from './styles/page.css?raw';
import printStyles from './styles/print.css?raw';
import textStyles from './styles/text.css?raw';

// At the top, since the build can import nothing once this module has run.
const guide = await loadGuide();

/** Every file of the guide, by its address from the root of the site. It runs at build time only. */
export function guideFiles(): Map<string, string> {
  const files = new Map([
    ['guide/guide.css', [pageStyles, textStyles, figureStyles, printStyles].join('\n')],
  ]);
  for (const language of LANGUAGES) {
    const pictures = new Pictures(language);
    for (const [name, pages] of Object.entries(guide)) {
      const html = renderToString(
        <Edition.Provider value={{ language, pictures, guide }}>
          <Page name={name} page={pages[language]} />
        </Edition.Provider>,
      );
      files.set(`guide/${language}/${name}.html`, `<!doctype html>${html}`);
    }
    for (const [address, svg] of pictures.used) files.set(`guide/${language}/${address}`, svg);
  }
  return files;
}
