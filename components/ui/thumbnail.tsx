import type { ReactNode } from "react";

/**
 * A square tile that shows a picture uncropped. As a background, one that fails to load leaves the tile instead of a
 * broken-image mark, with no script.
 */
export function Thumbnail({ src, className = "size-16" }: { src: string | null; className?: string }): ReactNode {
  const picture = src ? { backgroundImage: `url(${JSON.stringify(src)})` } : undefined;
  return (
    <span aria-hidden className={`grid shrink-0 place-items-center rounded-lg bg-sunken p-1 text-muted ${className}`}>
      {picture ? (
        <span className="size-full rounded-md bg-contain bg-center bg-no-repeat" style={picture} />
      ) : (
        <svg viewBox="0 0 24 24" className="size-1/2" fill="none" stroke="currentColor" strokeWidth="1.5">
          <path
            d="M4 8h16v4H4zM5.5 12v8h13v-8M12 8v12M12 8c-1-4-5-4-5-2s3 2 5 2c2 0 5 0 5-2s-4-2-5 2"
            strokeLinejoin="round"
          />
        </svg>
      )}
    </span>
  );
}
