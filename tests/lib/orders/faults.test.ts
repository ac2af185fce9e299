import { expect, test } from "vitest";
import { GET as revisit, POST as sendAddress } from "@/app/gift/[token]/send/route";
import { POST as sendOrder } from "@/app/orders/[id]/[action]/route";
import { createLog } from "@/lib/platform/log";
import { provideServices } from "@/lib/services/registry";
import type { Services } from "@/lib/services/services";

const TOKEN = "ab".repeat(16);
const context = { params: Promise.resolve({ id: TOKEN, token: TOKEN, action: "submit" }) };

test.each([
  ["order", sendOrder],
  ["address", sendAddress],
])(
  "with the database down, the %s form gets a reference in the reader's language, and the log no secret",
  async (_, post) => {
    const lines: string[] = [];
    const findUnique = () => Promise.reject(new Error(`No connection for ${TOKEN} of ada@buyer.test`));
    const log = createLog("error", { write: (line) => lines.push(line) });
    provideServices({ log, db: { order: { findUnique } } } as unknown as Services);

    const response = await post(
      new Request("http://localhost/", { method: "POST", headers: { "accept-language": "de" } }),
      context,
    );
    expect([response.status, response.headers.get("cache-control")]).toEqual([500, "no-store"]);
    expect(await response.text()).toContain(`Referenz ${JSON.parse(lines[0]!).reference}`);
    expect(lines.join()).not.toMatch(new RegExp(`${TOKEN}|ada@buyer`));
  },
);

test("coming back to a posted address form leads to its page", async () => {
  expect((await revisit(new Request("http://localhost/"), context)).headers.get("location")).toBe(`/gift/${TOKEN}`);
});
