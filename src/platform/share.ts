import type { Device } from '../game/ports/device';

export const share: Device['share'] = async (url, title) => {
  try {
    await navigator.share({ url, title });
    return 'shared';
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return 'cancelled';
  }
  // Most desktops have no share sheet, and plain HTTP has no clipboard either.
  try {
    await navigator.clipboard.writeText(url);
    return 'copied';
  } catch {
    return 'manual';
  }
};
