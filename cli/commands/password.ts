import { Command } from "commander";
import { setAdminPassword } from "@/lib/services/admin/password";
import { withShop } from "../with-shop";

export function command(): Command {
  return new Command("password")
    .description("replace the console's password with a new one, and sign everyone out")
    .action(async () => {
      const password = await withShop((shop) => setAdminPassword(shop), { writes: true });
      console.log(`The console's new password, shown only this once: ${password}`);
    });
}
