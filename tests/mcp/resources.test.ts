import { expect, test } from "vitest";
import { saveSettings } from "@/lib/shop/settings";
import { startShopWith } from "../support/shop";

const { client, services } = await startShopWith(
  { PUBLIC_URL: "https://gifts.example" },
  "id,title,price,currency,image",
  "chess,Chess board game,30,USD,https://pictures.example/chess.jpg",
);

test("every tool's widget is one HTML document, under each host's key", async () => {
  const { tools } = await client.listTools();
  const withWidget = tools.filter(({ _meta }) => _meta?.["openai/outputTemplate"]);
  expect(withWidget.length).toBeGreaterThan(3);
  for (const { _meta } of withWidget) {
    const uri = _meta!["openai/outputTemplate"] as string;
    expect(_meta).toMatchObject({ ui: { resourceUri: uri }, "ui/resourceUri": uri });
    const { contents } = await client.readResource({ uri });
    expect(contents).toMatchObject([
      { uri, mimeType: "text/html;profile=mcp-app", text: expect.stringMatching(/^<!doctype html>/i) },
    ]);
  }
});

test("the content policy names only our origin, the picture hosts and, for links, the shop", async () => {
  await saveSettings(services.db, { url: "https://shop.example/store" });
  const pictures = ["https://gifts.example", "https://pictures.example"];
  const { resources } = await client.listResources();
  const { contents } = await client.readResource({ uri: resources[0].uri });
  expect(contents[0]._meta).toEqual(resources[0]._meta);
  expect(contents[0]._meta).toMatchObject({
    ui: { csp: { connectDomains: [], resourceDomains: pictures }, preferredDisplayMode: "inline" },
    "openai/widgetDomain": "https://gifts.example",
    "openai/widgetCSP": {
      resource_domains: pictures,
      redirect_domains: ["https://gifts.example", "https://shop.example"],
    },
  });
  expect(contents[0]._meta?.ui).not.toHaveProperty("domain");
});

test("an unknown address is an error", async () => {
  await expect(client.readResource({ uri: "ui://giftgenius/../../.env" })).rejects.toThrow(/No resource/);
});
