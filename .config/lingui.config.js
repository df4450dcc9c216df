import { fileURLToPath } from 'node:url';
import { formatter } from '@lingui/format-po';

export default {
  rootDir: fileURLToPath(new URL('..', import.meta.url)),
  sourceLocale: 'en',
  locales: ['en', 'de', 'es', 'fr', 'it', 'pl', 'pt-BR'],
  catalogs: [{ path: '<rootDir>/src/words/locales/{locale}', include: ['<rootDir>/src'], exclude: ['**/*.d.ts'] }],
  orderBy: 'origin',
  format: formatter({ lineNumbers: false, printPlaceholdersInComments: false }),
};
