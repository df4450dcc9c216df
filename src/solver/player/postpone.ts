/**
 * A way to a turn-up, without the moves that could just as well follow it. They lose nothing by waiting, and are then
 * chosen with one more card known. `endOf` tells apart the positions that moves end in, and gives nothing if one is illegal.
 */
export function withoutWhatCanWait(
  path: readonly number[],
  endOf: (path: readonly number[]) => number | undefined,
): number[] {
  const end = endOf(path);
  const kept = [...path];
  const waiting: number[] = [];
  for (let index = path.length - 2; index >= 0; index--) {
    const reordered = [...kept.slice(0, index), ...kept.slice(index + 1), path[index]!, ...waiting];
    if (endOf(reordered) === end) waiting.unshift(...kept.splice(index, 1));
  }
  return kept;
}
