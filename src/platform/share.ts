import type { Device, Sharing } from '../game/ports/device';

/** It opens only during a tap, so `data` must be ready beforehand. */
async function openShareSheet(data: ShareData): Promise<Sharing> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    return (error as Error).name === 'AbortError' ? 'cancelled' : 'refused';
  }
}

export const shareFile: Device['shareFile'] = (file) => openShareSheet({ files: [file as File] });

export const share: Device['share'] = async (url, title) => {
  const sharing = await openShareSheet({ url, title });
  if (sharing !== 'refused') return sharing;
  // Most desktops have no share sheet, and plain HTTP has no clipboard either.
  try {
    await navigator.clipboard.writeText(url);
    return 'copied';
  } catch {
    return 'manual';
  }
};
