import { covers, wordsAt } from "@/lib/taxonomy/text/tokens";
import type { Item } from "./items";
import type { MarkedText, MarkOf } from "./marks";
import type { Opinion } from "./stances";

export interface Tastes {
  segments: string[];
  avoid: string[];
  alreadyHas: string[];
}

/** An id, except for a narrower subject: "pandas" says more than `wildlife` does. */
function segmentOf(text: MarkedText, mark: MarkOf<"interest">): string {
  return mark.narrow ? wordsAt(text, mark).toLowerCase() : mark.interest.id;
}

function isProduct(item: Item): boolean {
  return item.goods || item.product;
}

function isKnown(item: Item): boolean {
  return (
    item.interests.some(({ doubtful }) => !doubtful) ||
    isProduct(item) ||
    item.quality !== undefined ||
    item.substance !== undefined
  );
}

/** "Has a dog" and "has a garden" tell of an interest; "has a yoga mat" also of a thing not to give. */
function isOwned({ item, stance }: Opinion): boolean {
  const pet = item.interests.some((mark) => covers(mark, item) && mark.interest.family === "animals");
  return !pet && (stance === "owns" || (stance === "has" && isProduct(item)));
}

function isAvoided({ item, stance, direct }: Opinion): boolean {
  if (stance === "denied") return isKnown(item);
  return stance === "avoids" && (direct || item.substance !== undefined);
}

function segmentsOf(text: MarkedText, opinion: Opinion): string[] {
  const { item, stance, direct } = opinion;
  if (stance === "avoids" || stance === "denied" || stance === "ignored") return [];
  const liked = stance === "likes" && direct;
  // Owning too many candles is no sign of wanting more.
  if (isOwned(opinion) && item.goods && item.interests.some((mark) => covers(mark, item))) return [];
  const named = item.interests.filter(
    (mark) => !mark.doubtful || (covers(mark, item) && (liked || item.verb || (item.alone && stance === "mentioned"))),
  );
  if (named.length > 0) return named.map((mark) => (isOwned(opinion) ? mark.interest.id : segmentOf(text, mark)));
  if (isOwned(opinion)) return item.serves && !item.goods ? [item.serves.id] : [];
  const wanted = liked || (stance === "mentioned" && item.product && direct);
  return wanted && item.brief && !item.substance && item.quality?.type !== "style" ? [item.words] : [];
}

/** What they like, what is ruled out and what they own. */
export function readTastes(text: MarkedText, opinions: Opinion[]): Tastes {
  const avoided = opinions.filter(isAvoided).map(({ item }) => item);
  const disliked = avoided.flatMap((item) =>
    item.interests.filter((mark) => covers(mark, item)).map((mark) => segmentOf(text, mark)),
  );
  const habits = text.marks.flatMap((mark) => (mark.is === "habit" ? mark.rulesOut : []));
  return {
    segments: opinions
      .flatMap((opinion) => segmentsOf(text, opinion))
      .filter((segment) => ![...disliked, ...habits].includes(segment)),
    avoid: [
      ...habits,
      ...avoided.flatMap(
        (item) => item.substance ?? (item.brief ? item.words : item.interests.map((mark) => wordsAt(text, mark))),
      ),
    ],
    alreadyHas: opinions
      .filter((opinion) => isOwned(opinion) && opinion.direct && opinion.item.brief)
      .map(({ item }) => item.words),
  };
}
