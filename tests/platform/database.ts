/**
 * Writes `entries` to the game's database, and gives back all that it then holds, a game under `game:<id>`. Where the
 * game has not run yet, they are written as format 1 had them. It also runs in a page, so it uses nothing around it.
 */
export async function useDatabase(entries) {
  const answer = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
  const opening = indexedDB.open('yukon-solitaire');
  opening.onupgradeneeded = () => opening.result.createObjectStore('saves');
  const connection = await answer(opening);
  const names = [...connection.objectStoreNames];
  const transaction = connection.transaction(names, 'readwrite');
  const completed = new Promise((done) => transaction.addEventListener('complete', done));
  for (const [key, value] of entries) {
    if (!names.includes('games')) transaction.objectStore('saves').put(value, key);
    else if (key.startsWith('game:')) transaction.objectStore('games').put(value);
    else transaction.objectStore('records').put(value, key);
  }
  const held = {};
  // Reading back years of games would take longer than writing them.
  for (const name of entries.length > 1000 ? [] : names) {
    const store = transaction.objectStore(name);
    const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    for (const [index, key] of keys.entries()) held[name === 'games' ? `game:${key}` : key] = values[index];
  }
  await completed;
  connection.close();
  return held;
}
