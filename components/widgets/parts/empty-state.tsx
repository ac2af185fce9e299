import { EmptyMessage } from "@openai/apps-sdk-ui/components/EmptyMessage";
import type { ReactNode } from "react";

interface EmptyStateProps {
  icon: ReactNode;
  title: string;
  text: string;
  children?: ReactNode;
}

export function EmptyState({ icon, title, text, children }: EmptyStateProps): ReactNode {
  return (
    <EmptyMessage fill="none" className="py-6">
      <EmptyMessage.Icon>{icon}</EmptyMessage.Icon>
      <EmptyMessage.Title>{title}</EmptyMessage.Title>
      <EmptyMessage.Description>{text}</EmptyMessage.Description>
      {children && <div className="mt-4 flex flex-wrap justify-center gap-2">{children}</div>}
    </EmptyMessage>
  );
}
