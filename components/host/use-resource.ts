import { useEffect, useState } from "react";
import type { WidgetResource } from "./connector";

interface Loading {
  resource?: WidgetResource;
  failed: boolean;
  retry: () => void;
}

export function useResource(load: (address: string) => Promise<WidgetResource>, address: string): Loading {
  const [resource, setResource] = useState<WidgetResource>();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (!failed) load(address).then(setResource, () => setFailed(true));
  }, [load, address, failed]);
  return { resource, failed, retry: () => setFailed(false) };
}
