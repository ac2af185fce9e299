/** Each is one built HTML file. `finder` is for the shop's own site; the others are MCP resources. */
export const WIDGET_KINDS = ["cards", "detail", "compare", "order", "finder"] as const;
export type WidgetKind = (typeof WIDGET_KINDS)[number];
