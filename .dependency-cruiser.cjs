/** From the top down. A layer imports only from itself and from the layers after it. */
const CORE_LAYERS = [
  'library',
  'loading',
  'games',
  'kit',
  'wording',
  'session',
  'advice',
  'solver',
  'formats',
  'engine',
  'cards',
];
const PAGE_LAYERS = ['shell', 'guide', 'features', 'table', 'ui', 'core', 'workers', 'storage', 'art'];
const FRONT_ENDS = ['web/', 'cli/', 'index\\.ts$'];
/** The packages that the core may use, all of which run anywhere. */
const PORTABLE_PACKAGES = ['papaparse', 'valibot'];

const inSource = (names) => `^src/(${names.join('|')})`;
const folders = (layers) => layers.map((layer) => `${layer}/`);
const CORE = inSource(folders(CORE_LAYERS));

/** The rule books need only `engine` and `cards`, so every layer above those may look a game up in the list. */
const THE_LIST = '^src/games/(index|books)\\.ts$';
const COMPARISON = '^src/wording/guide/compare/';

const layerRules = CORE_LAYERS.map((layer, index) => ({
  name: `${layer}-imports-downwards`,
  // A game's two doors to the library lead upwards, and the guide's comparison takes figures from the games.
  from: { path: `^src/${layer}/`, pathNot: ['^src/games/[^/]+/(subpath|whole)\\.ts$', COMPARISON] },
  to: {
    path: '^src/',
    pathNot: [
      inSource(folders(CORE_LAYERS.slice(index))),
      ...(index < CORE_LAYERS.indexOf('engine') ? [THE_LIST] : []),
    ],
  },
}));

const pageRules = PAGE_LAYERS.map((layer, index) => ({
  name: `page-${layer}-imports-downwards`,
  from: { path: `^src/web/${layer}/` },
  to: { path: '^src/web/[^/]+/', pathNot: `^src/web/(${PAGE_LAYERS.slice(index).join('|')})/` },
}));

const rules = [
  ...layerRules,
  ...pageRules,
  {
    name: 'games-keep-apart',
    from: { path: '^src/games/([^/]+)/' },
    to: { path: '^src/games/[^/]+/', pathNot: '^src/games/$1/' },
  },
  {
    name: 'shared-code-imports-no-game',
    from: {
      path: '^src/',
      pathNot: ['^src/games/(index\\.ts$|[^/]+/)', '^src/library/released-types\\.ts$', COMPARISON],
    },
    to: { path: '^src/games/[^/]+/' },
  },
  {
    name: 'front-ends-keep-apart',
    from: { path: inSource(FRONT_ENDS) },
    to: { path: inSource(FRONT_ENDS), pathNot: '^src/$1' },
  },
  {
    name: 'every-folder-is-a-layer',
    from: { path: '^src/' },
    to: { path: '^src/', pathNot: [CORE, inSource(FRONT_ENDS)] },
  },
  {
    name: 'core-runs-anywhere',
    from: { path: [CORE, '^src/index\\.ts$'] },
    to: { pathNot: ['^src/', `node_modules/(${PORTABLE_PACKAGES.join('|')})/`] },
  },
  { name: 'page-has-no-node', from: { path: '^src/web/' }, to: { dependencyTypes: ['core'] } },
  {
    name: 'command-has-no-dev-packages',
    from: { path: '^src/cli/' },
    to: { dependencyTypes: ['npm-dev', 'npm-no-pkg'] },
  },
  { name: 'no-cycles', from: {}, to: { circular: true } },
  { name: 'imports-resolve', from: {}, to: { couldNotResolve: true, pathNot: '^virtual:' } },
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    // Imports of types alone count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
