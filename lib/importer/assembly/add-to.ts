/** Adds a value to the list of that key, and gives the list's new length. */
export function addTo<Value>(lists: Map<string, Value[]>, key: string, value: Value): number {
  const list = lists.get(key);
  if (list) return list.push(value);
  lists.set(key, [value]);
  return 1;
}
