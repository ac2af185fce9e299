import { services } from "@/lib/services/registry";
import { handleChatRequest } from "./handle-chat";

export function POST(request: Request): Promise<Response> {
  return handleChatRequest(request, services());
}
