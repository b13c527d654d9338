import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { MANIFEST_ICONS } from './icons.ts';
import { SCRIPT_TARGET } from './targets.ts';

const FELT = '#1d5c41';

/** Adds the manifest, and the service worker with its list of every file in the site. */
export function offline(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: '.',
    filename: 'service-worker.ts',
    // The page registers it, and chooses the moment for an update.
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      globPatterns: ['**/*'],
      // The plugin lists the manifest itself.
      globIgnores: ['manifest.webmanifest'],
      rollupFormat: 'iife',
      target: SCRIPT_TARGET,
    },
    // The worker's own build would otherwise ignore --logLevel.
    integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
    manifest: {
      name: 'Sjuerkabal',
      short_name: 'Sjuerkabal',
      description: 'Klondike solitaire (7er kabal): free, with no account and no adverts.',
      categories: ['games'],
      start_url: './',
      scope: './',
      display: 'standalone',
      theme_color: FELT,
      background_color: FELT,
      icons: MANIFEST_ICONS,
    },
  });
}
