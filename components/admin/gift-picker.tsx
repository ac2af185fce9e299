"use client";

import { type ReactNode, useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Thumbnail } from "@/components/ui/thumbnail";
import { Icon, type IconName } from "./icon";
import { useFormTexts } from "./submission";

export interface PickedGift {
  id: string;
  title: string;
  image: string | null;
  /** Its price, or why it is not shown. */
  note: string;
}

interface GiftPickerProps {
  initial: PickedGift[];
  /** Answers `?search=` with gifts. */
  source: string;
  texts: Record<"search" | "add" | "remove" | "up" | "down" | "none", string>;
}

const TYPING_PAUSE_MS = 200;

/** Gifts in an order, sent as a list of `id` fields. */
export function GiftPicker({ initial, source, texts }: GiftPickerProps): ReactNode {
  const [gifts, setGifts] = useState(initial);
  const [search, setSearch] = useState("");
  const found = useFound(source, search);
  const { noAnswer } = useFormTexts();
  const others = Array.isArray(found) ? found.filter(({ id }) => !gifts.some((gift) => gift.id === id)) : undefined;
  const moved = (gift: PickedGift, to: number): PickedGift[] =>
    gifts.filter((each) => each !== gift).toSpliced(to, 0, gift);
  const button = (
    gift: PickedGift,
    does: keyof typeof texts,
    icon: IconName,
    next: PickedGift[] | false,
  ): ReactNode => (
    <Button
      type="button"
      look="quiet"
      small
      className="px-1.5!"
      aria-label={`${texts[does]}: ${gift.title}`}
      disabled={!next}
      onClick={() => next && setGifts(next)}
    >
      <Icon name={icon} />
    </Button>
  );
  return (
    <>
      <ol className="divide-y rounded-box border empty:hidden">
        {gifts.map((gift, at) => (
          <Row key={gift.id} gift={gift}>
            <input type="hidden" name="id" value={gift.id} />
            {button(gift, "up", "up", at > 0 && moved(gift, at - 1))}
            {button(gift, "down", "down", at < gifts.length - 1 && moved(gift, at + 1))}
            {button(gift, "remove", "close", gifts.toSpliced(at, 1))}
          </Row>
        ))}
      </ol>
      <TextField
        type="search"
        label={texts.search}
        value={search}
        onChange={({ currentTarget }) => setSearch(currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <ul className="divide-y rounded-box border border-dashed empty:hidden">
        {others?.map((gift) => (
          <Row key={gift.id} gift={gift}>
            {button(gift, "add", "plus", [...gifts, gift])}
          </Row>
        ))}
      </ul>
      <p role="status" className="text-sm text-muted empty:hidden">
        {found === "failed" ? noAnswer : found?.length === 0 && texts.none}
      </p>
    </>
  );
}

function Row({ gift: { title, image, note }, children }: { gift: PickedGift; children: ReactNode }): ReactNode {
  return (
    <li className="flex items-center p-2 text-sm">
      <Thumbnail src={image} className="size-10 sm:size-12" />
      <span className="min-w-0 flex-1 px-2.5">
        <span className="line-clamp-2 font-medium wrap-anywhere">{title}</span>
        <span className="text-muted">{note}</span>
      </span>
      {children}
    </li>
  );
}

function useFound(source: string, search: string): PickedGift[] | "failed" | undefined {
  const [found, setFound] = useState<PickedGift[] | "failed">();
  useEffect(() => {
    if (!search.trim()) return undefined;
    const stale = new AbortController();
    const find = (): void =>
      void fetch(`${source}?${new URLSearchParams({ search })}`, { signal: stale.signal })
        .then((response) => response.json() as Promise<PickedGift[]>)
        .then(setFound, () => stale.signal.aborted || setFound("failed"));
    const timer = setTimeout(find, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [source, search]);
  return search.trim() ? found : undefined;
}
