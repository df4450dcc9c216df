import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { licenceNotices } from './.config/licence-notices.ts';
import { spritesOnly } from './.config/sprites-only.ts';
import { words } from './.config/words.ts';
import manifest from './package.json' with { type: 'json' };

const { description, version } = manifest;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  // Safari 15.4 does not know `worker-src`, and looks here instead.
  "child-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

// A meta tag, so that the policy holds on any static host. The dev server injects styles, so it goes without.
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head-prepend' },
  ],
};

const offline = VitePWA({
  registerType: 'prompt',
  injectRegister: false,
  strategies: 'injectManifest',
  srcDir: 'src/platform',
  filename: 'sw.ts',
  injectManifest: {
    globPatterns: ['**/*.{html,js,css,woff2,otf,webp,svg}', 'icons/apple-touch-icon.png', 'licences.txt'],
    globIgnores: ['screenshots/**'],
    // A classic script, since older Firefox has no module service workers.
    rollupFormat: 'iife',
  },
  manifest: {
    name: 'Yukon Solitaire',
    short_name: 'Yukon',
    description,
    display: 'standalone',
    categories: ['games'],
    theme_color: '#1b5e46',
    background_color: '#1b5e46',
    icons: [
      { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
    screenshots: [
      { src: 'screenshots/phone.webp', sizes: '780x1688', form_factor: 'narrow', label: 'A hint on a fresh deal' },
      { src: 'screenshots/coach.webp', sizes: '780x1688', form_factor: 'narrow', label: 'The move that lost a game' },
      { src: 'screenshots/desktop.webp', sizes: '1920x1200', form_factor: 'wide', label: 'A game of Yukon' },
    ],
  },
});

// Asks Chromium to compile the main script on another thread as it arrives, not function by function in mid-play.
// The hint counts only on the first line, where Vite puts code of its own ahead of any banner.
const compileHint: Plugin = {
  name: 'compile-hint',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

// The bundler sees neither the service worker nor where the art in assets/ came from.
const IN_SERVICE_WORKER = ['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies'];
const IN_ART = ['@letele/playing-cards', '@fontsource/barlow-semi-condensed'];
const siteNotices = licenceNotices([...IN_SERVICE_WORKER, ...IN_ART]);

const SOAK_TESTS = 'tests/**/*.soak.test.ts';

const define = { APP_VERSION: JSON.stringify(version) };

const site: ViteUserConfig = {
  base: './',
  define,
  plugins: [words(), spritesOnly, contentSecurityPolicy, compileHint, siteNotices.write, offline],
  worker: { plugins: () => [siteNotices.collect] },
  // Phones that are 320 px wide stop at iOS 15.
  build: {
    target: ['safari15', 'ios15', 'chrome100', 'firefox100'],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  // The time limit is there to catch a hang. A slow or busy machine must not reach it.
  test: {
    setupFiles: 'src/words/english.ts',
    testTimeout: 600_000,
    // Left alone, Vitest keeps a core for itself, which halves its speed on two.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'quick', include: ['tests/**/*.test.ts'], exclude: [SOAK_TESTS] } },
      { extends: true, test: { name: 'soak', include: [SOAK_TESTS] } },
    ],
  },
};

const commandLine: ViteUserConfig = {
  define,
  publicDir: false,
  plugins: [words(), licenceNotices().write],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: '.cli',
    target: 'node20',
    rolldownOptions: { input: { main: 'src/cli/main.ts', 'survey-worker': 'src/cli/survey-worker.ts' } },
  },
};

export default defineConfig(({ mode }) => (mode === 'cli' ? commandLine : site));
