import { renderToString } from 'preact-render-to-string';
import { GUIDE_PAGES } from '../../wording/guide/pages.ts';
import { LANGUAGES } from '../../wording/language.ts';
import { Edition } from './edition.ts';
import { Page } from './page.tsx';
import { Pictures } from './pictures.ts';
import figureStyles from './styles/figures.css?raw';
import pageStyles from './styles/page.css?raw';
import printStyles from './styles/print.css?raw';
import textStyles from './styles/text.css?raw';

/** Every file of the guide, by its address from the root of the site. It runs at build time only. */
export function guideFiles(): Map<string, string> {
  const files = new Map([
    ['guide/guide.css', [pageStyles, textStyles, figureStyles, printStyles].join('\n')],
  ]);
  for (const language of LANGUAGES) {
    const pictures = new Pictures(language);
    for (const [name, pages] of Object.entries(GUIDE_PAGES)) {
      const html = renderToString(
        <Edition.Provider value={{ language, pictures }}>
          <Page name={name} page={pages[language]} />
        </Edition.Provider>,
      );
      files.set(`guide/${language}/${name}.html`, `<!doctype html>${html}`);
    }
    for (const [address, svg] of pictures.used) files.set(`guide/${language}/${address}`, svg);
  }
  return files;
}
