import { services } from "@/lib/services/registry";
import { handleMcpRequest } from "@/mcp/http/connector";

export const dynamic = "force-dynamic";

function handle(request: Request): Promise<Response> {
  return handleMcpRequest(request, services());
}

export { handle as DELETE, handle as GET, handle as OPTIONS, handle as POST };
