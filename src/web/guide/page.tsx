import type { JSX } from 'preact';
import { LANGUAGES } from '../../engine/words.ts';
import { FRAME_WORDS } from '../../wording/guide/frame.ts';
import type { GuidePage } from '../../wording/guide/page.ts';
import { gameAddress, ICON_ADDRESS, pageAddress, STYLES_ADDRESS, TOUCH_ICON_ADDRESS } from './addresses.ts';
import { Blocks } from './blocks.tsx';
import { useEdition } from './edition.ts';
import { Icon } from './icon.tsx';
import { PageLinks } from './page-links.tsx';

export function Page({ name, page }: { name: string; page: GuidePage }): JSX.Element {
  const { language } = useEdition();
  const words = FRAME_WORDS[language];
  return (
    <html lang={language}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="description" content={page.summary} />
        <meta name="theme-color" content="#1d5c41" />
        <title>{`${page.title} – Sjuerkabal`}</title>
        <link rel="icon" href={ICON_ADDRESS} type="image/svg+xml" />
        <link rel="apple-touch-icon" href={TOUCH_ICON_ADDRESS} />
        <link rel="stylesheet" href={STYLES_ADDRESS} />
      </head>
      <body>
        <header>
          <SiteLinks name={name} />
          <Cover page={page} />
        </header>
        <PageLinks current={name} />
        <div class="spread">
          <Contents page={page} />
          <main>
            {page.sections.map(({ id, title, blocks }) => (
              <section id={id}>
                <h2>{title}</h2>
                <Blocks blocks={blocks} />
                <a class="to-contents" href="#contents">
                  <Icon name="up" />
                  {words.toContents}
                </a>
              </section>
            ))}
          </main>
        </div>
        <footer>
          <a href={gameAddress(language)}>
            <Icon name="left" />
            {words.toGame}
          </a>
          <p>{words.credits}</p>
        </footer>
      </body>
    </html>
  );
}

function SiteLinks({ name }: { name: string }): JSX.Element {
  const { language } = useEdition();
  return (
    <nav aria-label={FRAME_WORDS[language].site}>
      <a href={gameAddress(language)}>
        <Icon name="left" />
        {FRAME_WORDS[language].toGame}
      </a>
      {LANGUAGES.filter((other) => other !== language).map((other) => (
        <a href={pageAddress(other, name)} lang={other} hreflang={other}>
          {FRAME_WORDS[other].languageName}
        </a>
      ))}
    </nav>
  );
}

function Cover({ page }: { page: GuidePage }): JSX.Element {
  const { pictures } = useEdition();
  return (
    <div class="cover">
      <div>
        <h1>{page.title}</h1>
        <p>{page.summary}</p>
      </div>
      <div class="hand">
        {page.cover.map((card) => (
          <img src={pictures.face(card, 'counted')} alt="" width={100} height={140} />
        ))}
      </div>
    </div>
  );
}

function Contents({ page }: { page: GuidePage }): JSX.Element {
  const { language } = useEdition();
  return (
    <nav id="contents" aria-labelledby="contents-title">
      <h2 id="contents-title">{FRAME_WORDS[language].contents}</h2>
      <ol>
        {page.sections.map(({ id, title }) => (
          <li>
            <a href={`#${id}`}>{title}</a>
          </li>
        ))}
      </ol>
    </nav>
  );
}
