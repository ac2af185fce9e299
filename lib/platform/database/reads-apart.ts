import type { SqlDriverAdapterFactory } from "@prisma/client/runtime/client";

/**
 * Gives plain reads connections of their own. Writes may all be waiting for one lock, and a search must not queue
 * behind them. Whatever is in a transaction counts as a write.
 */
export function readsApart(
  reading: SqlDriverAdapterFactory,
  writing: SqlDriverAdapterFactory,
): SqlDriverAdapterFactory {
  return {
    provider: writing.provider,
    adapterName: writing.adapterName,
    async connect() {
      const [reader, writer] = await Promise.all([reading.connect(), writing.connect()]);
      return {
        provider: writer.provider,
        adapterName: writer.adapterName,
        queryRaw: (query) => (/^\s*SELECT\b/i.test(query.sql) ? reader : writer).queryRaw(query),
        executeRaw: (query) => writer.executeRaw(query),
        executeScript: (script) => writer.executeScript(script),
        startTransaction: (isolation) => writer.startTransaction(isolation),
        getConnectionInfo: writer.getConnectionInfo?.bind(writer),
        async dispose() {
          await Promise.all([reader.dispose(), writer.dispose()]);
        },
      };
    },
  };
}
