import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

// Vite runs the TypeScript. Left unset, this would become `development`, and so would the builds that are measured.
process.env.NODE_ENV = 'production';
await runnerImport(fileURLToPath(new URL('main.ts', import.meta.url)));
