import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { errorCode, errorMessage } from "@/lib/contracts/errors";
import { clip } from "@/lib/contracts/text";
import type { Environment } from "@/lib/platform/environment";
import { APP_ID, APP_VERSION } from "@/mcp/manifest";
import { fault, type Finding, ok, warning } from "./finding";

const TIMEOUT_MS = 10_000;

/** Connects to the public address as a host would. */
export async function checkConnector({ PUBLIC_URL, origin, TRUST_PROXY }: Environment): Promise<Finding> {
  if (!PUBLIC_URL)
    return warning("ChatGPT cannot reach this machine.", "Set PUBLIC_URL to a public HTTPS address or tunnel.");
  const url = `${origin}/mcp`;
  const client = new Client({ name: "giftgenius-doctor", version: APP_VERSION });
  try {
    await client.connect(
      new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: { "user-agent": APP_ID } } }),
      { timeout: TIMEOUT_MS },
    );
    if (client.getServerVersion()?.name !== APP_ID)
      return fault(`${url} is another app.`, "Point PUBLIC_URL at this server.");
    const { tools } = await client.listTools(undefined, { timeout: TIMEOUT_MS });
    const answers = `${url} answers with ${tools.length} tools`;
    if (!origin.startsWith("https:"))
      return warning(`${answers}, but not over HTTPS.`, "ChatGPT needs an https:// address.");
    if (TRUST_PROXY === 0)
      return warning(`${answers}, but all callers share the proxy's rate limit.`, "Remove TRUST_PROXY=0.");
    return ok(`${answers}.`);
  } catch (error) {
    const cause = errorCode(error instanceof Error && error.cause) ?? clip(errorMessage(error), 300);
    return fault(
      `${url} does not answer as a connector (${cause}).`,
      "Start the server with this PUBLIC_URL, and check the tunnel or proxy.",
    );
  } finally {
    await client.close();
  }
}
