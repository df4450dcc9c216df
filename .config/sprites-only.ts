import { basename } from 'node:path';
import type { Plugin } from 'vite';

/** These register loaders, video, sprite sheets and masks, and name chunks that `skipExtensionImports` never loads. */
const REGISTRATIONS = /\/pixi\.js\/lib\/(index|rendering\/init|spritesheet\/init)\.mjs$/;

/** Each is a file with one class, which a renderer or `pixi.js/unsafe-eval` names whether it is used or not. */
const UNUSED_CLASSES = [
  ...['AlphaMaskPipe', 'StencilMaskPipe', 'CanvasStencilMaskPipe'],
  ...['GlStencilSystem', 'GlColorMaskSystem', 'GlBackBufferSystem', 'GlUboSystem', 'GpuUboSystem', 'UboSystem'],
  ...['GlGraphicsAdaptor', 'CanvasGraphicsAdaptor', 'GlMeshAdaptor', 'ParticleBuffer', 'CustomRenderPipe'],
  ...['ExtractSystem', 'GenerateTextureSystem', 'TextureGCSystem', 'RenderableGCSystem', 'HelloSystem'],
];

/** What stands in for a file, by its name. */
const STAND_INS: Record<string, string> = {
  // With no type, a class is added to nothing.
  ...Object.fromEntries(
    UNUSED_CLASSES.map((name) => [name, `export class ${name} { static extension = { type: [] }; }`]),
  ),
  // Shaders for WebGPU.
  GpuProgram: 'export class GpuProgram { static from() {} }',
  generateUboSyncPolyfill: 'export let generateUboSyncPolyfillSTD40, generateUboSyncPolyfillWGSL;',
  // These need `eval`, so `pixi.js/unsafe-eval` replaces them.
  generateUniformsSync: 'export let generateUniformsSync;',
  GenerateShaderSyncCode: 'export let generateShaderSyncCode;',
  // Only filters and text take from the pools. The view just tells them its size.
  TexturePool: 'export let TexturePoolClass; export const TexturePool = new Proxy({}, { get: () => () => {} });',
  CanvasPool: 'export let CanvasPoolClass; export const CanvasPool = new Proxy({}, { get: () => () => {} });',
  generateParticleUpdatePolyfill: 'export let generateParticleUpdatePolyfill;',
  glUploadCompressedTextureResource: 'export let glUploadCompressedTextureResource;',
  glUploadVideoResource: 'export let glUploadVideoResource;',
};
const STOOD_IN_FOR = new RegExp(`/pixi\\.js/lib/.*/(${Object.keys(STAND_INS).join('|')})\\.mjs$`);

/** Reads colours as CSS writes them. The table gives Pixi only numbers. */
const COLOUR_PARSER = /\/colord\/(index|plugins\/names)\.mjs$/;
const NO_COLOUR_PARSER = 'export const extend = () => {}; export let colord; export default undefined;';

/**
 * The table draws nothing but sprites, so the build leaves out what Pixi adds for everything else.
 * To use a mask, a Graphics or `Texture.from`, take its part off the lists above.
 */
export const spritesOnly: Plugin = {
  name: 'sprites-only',
  apply: 'build',
  transform: { filter: { id: REGISTRATIONS }, handler: (code) => ({ code, moduleSideEffects: false }) },
  load: {
    filter: { id: [STOOD_IN_FOR, COLOUR_PARSER] },
    handler: (id) => (COLOUR_PARSER.test(id) ? NO_COLOUR_PARSER : STAND_INS[basename(id, '.mjs')]),
  },
};
