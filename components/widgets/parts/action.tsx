import { Button, type ButtonProps } from "@openai/apps-sdk-ui/components/Button";
import type { ReactNode } from "react";

type ActionProps = Omit<ButtonProps, "color"> & { primary?: boolean };

/** The kit's button, soft unless primary. It stays enabled while loading, or the keyboard would lose its place. */
export function Action({ primary = false, loading, ...rest }: ActionProps): ReactNode {
  const look = primary ? ({ color: "primary" } as const) : ({ color: "secondary", variant: "soft" } as const);
  return <Button {...look} size="lg" loading={loading} aria-busy={loading} inert={false} {...rest} />;
}
