// Lets `npm start` and `npm test` work on a fresh clone, and after a pull that changed the lock file.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { packages } = readJson('package-lock.json');

function isInstalled(name) {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === packages[`node_modules/${name}`].version;
}

const wanted = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies });
if (!wanted.every(isInstalled)) execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
