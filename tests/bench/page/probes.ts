// Init scripts: they run in the page before its own code, and watch it through the browser's interfaces.

/** Marks `first-frame` once a frame with WebGL drawing in it has been handed to the compositor. */
export function watchFirstFrame() {
  const { prototype } = WebGL2RenderingContext;
  const { drawElements } = prototype;
  window.firstFrame = new Promise((resolve) => {
    prototype.drawElements = function (...parameters) {
      prototype.drawElements = drawElements;
      window.afterFrame(() => resolve(performance.mark('first-frame').startTime));
      return drawElements.apply(this, parameters);
    };
  });
}

/** Counts the page's requests for animation frames, and gives other probes a way to wait for one uncounted. */
export function countFrames() {
  const request = requestAnimationFrame.bind(window);
  window.framesRequested = 0;
  window.requestAnimationFrame = (callback) => {
    window.framesRequested++;
    return request(callback);
  };
  window.afterFrame = (callback) => request(() => scheduler.postTask(callback, { priority: 'user-blocking' }));
}

export function countTextures() {
  const { prototype } = WebGL2RenderingContext;
  const { createTexture, deleteTexture } = prototype;
  window.textures = new Set();
  prototype.createTexture = function () {
    const texture = createTexture.call(this);
    window.textures.add(texture);
    return texture;
  };
  prototype.deleteTexture = function (texture) {
    window.textures.delete(texture);
    deleteTexture.call(this, texture);
  };
}

/** After each touch, `tapShown` says whether the canvas's pixels had changed in the first frame after the release. */
export function watchTaps() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    return getContext.call(this, type, { ...options, preserveDrawingBuffer: true });
  };
  const picture = () => document.querySelector('canvas').toDataURL();
  let before = '';
  addEventListener('pointerdown', () => {
    before = picture();
  });
  // This hears the release after the page does, so its frame callback runs after the page's.
  addEventListener('pointerup', () => {
    window.tapShown = new Promise((resolve) => requestAnimationFrame(() => resolve(picture() !== before)));
  });
}

/** Marks each click or choice. `shown` gives the ms from it to the frame that has the element that `awaitNew` named. */
export function watchDialogs() {
  for (const type of ['click', 'input']) addEventListener(type, () => performance.mark('asked'), { capture: true });
  window.awaitNew = (selector) => {
    const old = document.querySelector(selector);
    window.shown = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if ([old, null].includes(document.querySelector(selector))) return;
        observer.disconnect();
        window.afterFrame(() =>
          resolve(performance.mark('shown').startTime - performance.getEntriesByName('asked').at(-1).startTime),
        );
      });
      observer.observe(document.body, { childList: true, subtree: true });
    });
  };
}
