import { z } from "zod";
import type { StoredGift } from "@/lib/catalog/gift";
import { saveNotes } from "@/lib/catalog/notes";
import type { ShopContext } from "@/lib/catalog/storefront";
import { UserError } from "@/lib/contracts/errors";
import { type Note, noteOf } from "@/lib/contracts/note";
import type { Model, ModelMessage } from "@/lib/model/client";
import { isRefusedRequest } from "@/lib/model/failures";
import { createRateLimits, type RateLimits } from "@/lib/platform/rate-limits";
import { notedGifts } from "./products";
import { CONTAINS_IDS, instructionsFor, productJson } from "./prompt";

export const PRODUCTS_A_CALL = 10;
const MOST_TOKENS = 8000;

const list = z.array(z.string());
const answer = z.object({
  notes: z.array(
    z.object({
      id: z.string(),
      kind: list,
      interests: list,
      occasions: list,
      suits: list,
      style: list,
      contains: list,
    }),
  ),
});
const FORMAT = { name: "notes", schema: z.toJSONSchema(answer) };

interface Writer {
  model: Model;
  limits: RateLimits;
  language: string;
  signal: AbortSignal | undefined;
}

/**
 * Has a model write the notes that are due, and yields how many each call has saved. What is saved stays saved, so a
 * run that stops or fails is taken up by the next.
 */
export async function* writeNotes(shop: ShopContext, model: Model, signal?: AbortSignal): AsyncGenerator<number> {
  const { catalog } = await shop.storefront();
  const writer = { model, limits: createRateLimits(shop), language: catalog?.language ?? "en", signal };
  const batch: StoredGift[] = [];
  for await (const { gift, isDue } of notedGifts(shop)) {
    if (isDue && batch.push(gift) === PRODUCTS_A_CALL) yield await writeBatch(shop, writer, batch.splice(0));
  }
  if (batch.length > 0) yield await writeBatch(shop, writer, batch);
}

/** Products that go unanswered are asked for once more, without the pictures, which a server may be unable to fetch. */
async function writeBatch({ db }: ShopContext, writer: Writer, gifts: StoredGift[]): Promise<number> {
  const notes = await ask(writer, gifts, true).catch((error: unknown) =>
    isRefusedRequest(error) ? new Map<string, Note>() : Promise.reject(error),
  );
  const save = (some: StoredGift[], from: Map<string, Note>): Promise<void> =>
    saveNotes(
      db,
      some.map((gift) => ({ gift, note: from.get(gift.id) ?? noteOf(() => []) })),
      "model",
    );
  await save(
    gifts.filter(({ id }) => notes.has(id)),
    notes,
  );

  const unanswered = gifts.filter(({ id }) => !notes.has(id));
  const more = unanswered.length > 0 ? await ask(writer, unanswered, false) : notes;
  if (notes.size + more.size === 0)
    throw new UserError(
      "The model did not answer with notes in the form asked for.",
      "Set OPENAI_MODEL to a model with structured output.",
    );
  // One that is passed over twice gets an empty note, or it would be paid for without end.
  await save(unanswered, more);
  return gifts.length;
}

async function ask(
  { model, limits, language, signal }: Writer,
  gifts: StoredGift[],
  withPictures: boolean,
): Promise<Map<string, Note>> {
  if ((await limits.secondsToWait("model", "notes")) > 0) {
    throw new UserError(
      "The day's limit of calls for notes is reached.",
      "Writing goes on tomorrow, or raise OPENAI_DAILY_LIMIT.",
    );
  }
  const content = gifts.flatMap((gift) => {
    const [url] = withPictures ? gift.images.filter((each) => each.startsWith("https://")) : [];
    const picture = url ? [{ type: "image_url", image_url: { url, detail: "low" } } as const] : [];
    return [{ type: "text", text: productJson(gift) } as const, ...picture];
  });
  const messages: ModelMessage[] = [
    { role: "system", content: instructionsFor(language) },
    { role: "user", content },
  ];
  const { json } = await model.reply({ messages, format: FORMAT, maxTokens: MOST_TOKENS, signal });
  const notes = (answer.safeParse(json).data?.notes ?? []).filter(({ id }) => gifts.some((gift) => gift.id === id));
  return new Map(
    notes.map(({ id, ...note }) => [
      id,
      { ...note, contains: note.contains.filter((each) => CONTAINS_IDS.includes(each)) },
    ]),
  );
}
