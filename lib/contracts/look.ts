/** How a shop's own pages look. */
export interface Look {
  /** The logo's address. */
  logo?: string;
  headline?: string;
  accent?: Record<"light" | "dark", Shades>;
}

export interface Shades {
  accent: string;
  /** A background that the accent can be read on. */
  soft: string;
  /** For text on the accent. */
  on: string;
}
