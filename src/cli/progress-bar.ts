const WIDTH = 30;
const CLEAR_LINE = '\r\x1b[K';

/** Redraws a bar in place, and wipes it at the end. A pipe or a file gets nothing. */
export function showProgress(screen: Pick<NodeJS.WriteStream, 'isTTY' | 'write'>, done: number, total: number): void {
  if (!screen.isTTY) return;
  const bar = '█'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '░');
  screen.write(done < total ? `${CLEAR_LINE}${bar} ${done}/${total}` : CLEAR_LINE);
}
