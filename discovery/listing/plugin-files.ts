import { z } from "zod";
import type { Storefront } from "@/lib/catalog/storefront";
import { LANGUAGES } from "@/lib/contracts/language";
import { checkoutMode } from "@/lib/orders/checkout-mode";
import { stripAccents } from "@/lib/taxonomy/text/words";
import { type Manifest, manifestOf } from "@/mcp/manifest";
import { reviewCases } from "./review";

const SCHEMAS = "https://agent-plugins.org/schemas/1.0.0";

/** What only the publisher knows. */
export interface Publisher {
  developer?: string;
  demoRecording?: string;
  releaseNotes?: string;
  /** Empty means all. */
  countries?: string[];
}

const text = (most: number): z.ZodString => z.string().min(1).max(most);
const testCase = z.object({ description: z.string().min(1), prompt: z.string().min(1) });

/** `plugin.json` with the directory's limits. What a merchant has yet to set up is for `directoryWarnings`. */
export const pluginFile = z.object({
  $schema: z.url(),
  name: text(64).regex(/^[a-z0-9]+(-[a-z0-9]+)*$/),
  version: z.string().regex(/^\d+\.\d+\.\d+/),
  description: z.string().min(1),
  extensions: z.object({
    "com.openai": z.object({
      interface: z.object({
        displayName: text(30),
        shortDescription: text(30),
        longDescription: text(4000),
        developerName: text(80),
        category: z.literal("Other"),
        defaultPrompt: z.array(text(128).regex(/^[^@]*$/, "must not hold an @")).max(3),
        websiteURL: z.url(),
        supportURL: z.url(),
        privacyPolicyURL: z.url(),
        termsOfServiceURL: z.url(),
        logo: z.string().startsWith("./assets/"),
        composerIcon: z.string().startsWith("./assets/"),
        screenshots: z.array(z.string().startsWith("./assets/")).optional(),
      }),
      review: z.object({
        test_cases: z.object({
          positive: z.array(testCase.extend({ tools_triggered: z.string(), expected_behavior: z.string() })).length(5),
          negative: z.array(testCase).length(3),
        }),
        demo_recording_url: z.string(),
        commerce: z.literal(true),
        commerce_description: z.string().min(1),
      }),
      publication: z.object({
        release_notes: z.string().min(1),
        countries: z.array(z.string().length(2)),
        translations: z.record(z.string(), z.object({ subtitle: text(30), description: text(4000) })),
      }),
    }),
  }),
});

export type PluginFile = z.infer<typeof pluginFile>;

const PAYMENT = {
  test: "Orders are tests, and no money moves.",
  shop: "An order is a link to the cart or product page on the merchant's own site, where the buyer pays.",
  invoice: "The buyer confirms the order on a page at the app's domain, and pays the merchant by invoice.",
  stripe: "The buyer confirms the order on a page at the app's domain, and pays the merchant through Stripe Checkout.",
};

export function pluginOf(storefront: Storefront, manifest: Manifest, publisher: Publisher): PluginFile {
  const { origin, settings } = storefront;
  const translations = LANGUAGES.filter((language) => language !== "en").map((language) => {
    const { subtitle, longDescription } = manifestOf(storefront, language);
    return [language, { subtitle, description: longDescription }] as const;
  });
  return {
    $schema: `${SCHEMAS}/plugin.schema.json`,
    name: pluginName(manifest),
    version: manifest.version,
    description: manifest.description,
    extensions: {
      "com.openai": {
        interface: {
          displayName: manifest.name,
          shortDescription: manifest.subtitle,
          longDescription: manifest.longDescription,
          developerName: publisher.developer ?? manifest.name,
          // The directory has no category for shopping.
          category: "Other",
          defaultPrompt: manifest.starters,
          websiteURL: settings.url?.startsWith("https:") ? settings.url : origin,
          supportURL: `${origin}/support`,
          privacyPolicyURL: `${origin}/privacy`,
          termsOfServiceURL: `${origin}/terms`,
          logo: "./assets/logo.png",
          composerIcon: "./assets/icon.png",
        },
        review: {
          test_cases: reviewCases(manifest),
          demo_recording_url: publisher.demoRecording ?? "",
          commerce: true,
          commerce_description: `It sells one merchant's products, with no surcharge and no payment in the chat. ${PAYMENT[checkoutMode(storefront)]}`,
        },
        publication: {
          release_notes: publisher.releaseNotes ?? `Version ${manifest.version}. ${manifest.description}`,
          countries: publisher.countries ?? [],
          translations: Object.fromEntries(translations),
        },
      },
    },
  };
}

export function mcpFileOf({ origin }: Storefront, manifest: Manifest): object {
  const server = { type: "streamable-http", url: `${origin}/mcp`, auth: "none" };
  return { $schema: `${SCHEMAS}/mcp.schema.json`, mcpServers: { [pluginName(manifest)]: server } };
}

/** How to work with the tools, for hosts that load skills. It holds whether or not cards are showing. */
export function skillOf(manifest: Manifest): { path: string; text: string } {
  const name = pluginName(manifest);
  const description = `Find, compare and order gifts from ${manifest.name}. Use when someone wants gift ideas for a person or a team.`;
  const text = `---\nname: ${name}\ndescription: ${JSON.stringify(description)}\n---\n\n${manifest.instructions.replaceAll("\n", "\n\n")}\n`;
  return { path: `skills/${name}/SKILL.md`, text };
}

/** A name with no Latin letters leaves ours. */
function pluginName({ name, id }: Manifest): string {
  const plain = stripAccents(name.toLowerCase()).replace(/['’]/g, "");
  return plain.match(/[a-z0-9]+/g)?.join("-") ?? id;
}
