import { type ReactNode, useState } from "react";
import { sizedPicture } from "./sized-picture";

/** A photo fills its tile. Other formats are often cut-outs, which need room around them. */
const PHOTO = /\.jpe?g\b/i;

interface PictureProps {
  src?: string;
  /** Left empty where the title stands beside the picture. */
  alt?: string;
  className?: string;
  /** In the pixels of a sharp screen. */
  width?: number;
}

/** A square tile, so that photos of any shape line up uncropped, with a stand-in for a missing or broken one. */
export function Picture({ src, alt = "", className = "rounded-2xl", width = 500 }: PictureProps): ReactNode {
  const [broken, setBroken] = useState<string>();
  return (
    <span
      className={`relative isolate grid aspect-square shrink-0 place-items-center overflow-hidden bg-surface-tertiary dark:bg-gray-350 ${className}`}
    >
      {src && src !== broken ? (
        <img
          src={sizedPicture(src, width)}
          alt={alt}
          referrerPolicy="no-referrer"
          decoding="async"
          className={`absolute size-full object-contain light:mix-blend-multiply ${PHOTO.test(src) ? "" : "scale-80"}`}
          onError={() => setBroken(src)}
        />
      ) : (
        <GiftBox />
      )}
    </span>
  );
}

function GiftBox(): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 24 24" className="w-1/3 max-w-16 fill-none stroke-current text-tertiary">
      <path
        strokeWidth="1.1"
        strokeLinejoin="round"
        d="M3.5 8h17v4h-17zM5 12v8.5h14V12M12 8v12.5M12 8c-1-3-2.5-4.5-4-4.5a2.25 2.25 0 0 0 0 4.5m4 0c1-3 2.5-4.5 4-4.5a2.25 2.25 0 0 1 0 4.5"
      />
    </svg>
  );
}
