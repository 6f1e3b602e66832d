// What is too large for `localStorage`, in IndexedDB. A browser may refuse it or empty it, so
// whoever keeps something here also notes elsewhere that it should be there.

const DATABASE = "marelle";
const TABLE = "bulky";

/** The request's result, once it is on disk; undefined if the browser refuses. */
function attempt<T>(
  mode: IDBTransactionMode,
  use: (table: IDBObjectStore) => IDBRequest<T>,
): Promise<T | undefined> {
  const opened = new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
  const transact = (database: IDBDatabase): Promise<T> =>
    new Promise<T>((resolve, reject) => {
      const transaction = database.transaction(TABLE, mode);
      const request = use(transaction.objectStore(TABLE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
    }).finally(() => database.close());
  return opened.then(transact).catch(() => undefined);
}

export function readBulky(name: string): Promise<unknown> {
  return attempt("readonly", (table) => table.get(name));
}

/** False if the browser refused it. */
export async function writeBulky(name: string, text: string): Promise<boolean> {
  return (await attempt("readwrite", (table) => table.put(text, name))) !== undefined;
}

/** Removes every entry whose name begins with `start`. */
export async function removeBulky(start: string): Promise<void> {
  await attempt("readwrite", (table) => table.delete(IDBKeyRange.bound(start, `${start}\uffff`)));
}
