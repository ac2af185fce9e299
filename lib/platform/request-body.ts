/** For every body but an upload: a tool call or a form is a few kilobytes. */
export const MAX_BODY_BYTES = 256 * 1024;

/** A request's body, or undefined if it is over the limit, in which case the rest is never read. */
export async function readBodyBytes(request: Request, maxBytes = MAX_BODY_BYTES): Promise<Buffer | undefined> {
  if (Number(request.headers.get("content-length")) > maxBytes) return undefined;
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
    size += next.value.length;
    if (size > maxBytes) return undefined;
    chunks.push(next.value);
  }
  return Buffer.concat(chunks);
}

export async function readBodyText(request: Request, maxBytes = MAX_BODY_BYTES): Promise<string | undefined> {
  return (await readBodyBytes(request, maxBytes))?.toString("utf8");
}
