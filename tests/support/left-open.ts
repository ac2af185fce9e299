/** What to close when the test file ends, unless a test has closed it by then. */
export const leftOpen = new Set<() => Promise<void>>();
