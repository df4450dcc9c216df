// A chunk of its own: only a browser without working WebGL needs it to draw.
export { CanvasRenderer } from 'pixi.js';
