import { Command } from "commander";
import type { FeedStatus } from "@/lib/contracts/import";
import { readFeed, stopFeed } from "@/lib/importer/feed";
import { shown } from "@/lib/importer/remote/fetcher";
import { describeInterval } from "../import/flags";
import { withShop } from "../with-shop";

export function command(): Command {
  return new Command("feed")
    .description("Show how scheduled refreshes of the catalog are going; exits with 1 if the latest failed")
    .option("--stop", "stop them, and keep the catalog as it is")
    .action(({ stop }: { stop?: boolean }) =>
      withShop(
        async ({ db }) => {
          if (stop) await stopFeed(db);
          const feed = await readFeed(db);
          console.log(
            feed ? describeFeed(feed) : "No refresh is scheduled. Start one with: giftgenius import URL --every 1h",
          );
          if (feed?.failure) process.exitCode = 1;
        },
        { writes: stop },
      ),
    );
}

function describeFeed({ url, everyMs, succeededAt, dueAt, failure }: FeedStatus): string {
  const lines = [
    `${shown(new URL(url))} is read every ${describeInterval(everyMs)} while GiftGenius is serving.`,
    `Last success: ${succeededAt.toISOString()}`,
    `Next due:     ${dueAt.toISOString()}`,
  ];
  if (failure)
    lines.push(
      `The refresh of ${failure.at.toISOString()} failed, so the last good catalog stays live.`,
      failure.refusal.message,
    );
  return lines.join("\n");
}
