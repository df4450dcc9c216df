import { basename } from 'node:path';
import type { Plugin } from 'vite';

/** These register loaders, video, sprite sheets and masks, and name chunks that `skipExtensionImports` never loads. */
const REGISTRATIONS = /\/pixi\.js\/lib\/(index|rendering\/init|spritesheet\/init)\.mjs$/;

/** Each is a file with one class, which a renderer or `pixi.js/unsafe-eval` names whether it is used or not. */
const UNUSED_CLASSES = [
  'AlphaMaskPipe',
  'StencilMaskPipe',
  'CanvasStencilMaskPipe',
  'GlGraphicsAdaptor',
  'CanvasGraphicsAdaptor',
  'GlMeshAdaptor',
  'ParticleBuffer',
  'ExtractSystem',
  'GenerateTextureSystem',
];
const UNUSED = new RegExp(`/pixi\\.js/lib/.*/(${UNUSED_CLASSES.join('|')})\\.mjs$`);

/** Teaches Pixi the colours' names in CSS. The table gives it no colour at all. */
const COLOUR_NAMES = /\/colord\/plugins\/names\.mjs$/;

/**
 * The table draws nothing but sprites, so the build leaves out what Pixi adds for everything else.
 * To use a mask, a Graphics or `Texture.from`, take its part off the lists above.
 */
export const spritesOnly: Plugin = {
  name: 'sprites-only',
  apply: 'build',
  transform: { filter: { id: REGISTRATIONS }, handler: (code) => ({ code, moduleSideEffects: false }) },
  load: {
    filter: { id: [UNUSED, COLOUR_NAMES] },
    handler: (id) => (UNUSED.test(id) ? emptyExtension(basename(id, '.mjs')) : 'export default () => {};'),
  },
};

/** It has no type, so Pixi adds it to nothing. */
function emptyExtension(name: string): string {
  return `export class ${name} { static extension = { type: [] }; }`;
}
