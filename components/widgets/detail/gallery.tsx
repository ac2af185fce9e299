import { type ReactNode, useState } from "react";
import { Picture } from "@/components/widgets/parts/picture";
import { useWidget } from "@/components/widgets/state/hooks";

const MOST_PICTURES = 10;

export function Gallery({
  images,
  featured,
  title,
}: {
  images: string[];
  featured?: string;
  title: string;
}): ReactNode {
  const { t } = useWidget();
  // A picture that the shopper picked gives way to that of the next variant that they choose.
  const [picked, setPicked] = useState<{ image: string; over?: string }>();
  const shown = (picked?.over === featured && picked?.image) || featured || images[0];
  const thumbnails = [...new Set(images)].slice(0, MOST_PICTURES);
  return (
    <div>
      <Picture src={shown} width={1000} alt={title} className="w-full rounded-2xl max-sm:aspect-4/3" />
      {thumbnails.length > 1 && (
        <div className="mt-2 grid grid-cols-5 gap-2">
          {thumbnails.map((image, index) => (
            <button
              key={image}
              aria-label={t("picture", { number: index + 1, count: thumbnails.length })}
              aria-pressed={image === shown}
              className="rounded-xl border-2 border-transparent aria-pressed:border-gray-1000"
              onClick={() => setPicked({ image, over: featured })}
            >
              <Picture src={image} className="rounded-lg" />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
