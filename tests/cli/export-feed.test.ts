import { expect, test } from "vitest";
import { shopOf } from "@/tests/lib/recommender/support";
import { runCommand } from "@/tests/support/command";

test("OpenAI's feed has a line for each variant on sale, and names what it had to leave out", async () => {
  const cap = { id: "cap", title: "Tweed cap", url: "https://shop.example/cap", image: "https://shop.example/cap.jpg" };
  const { variables } = await shopOf(
    { ...cap, variant_id: "s", options: "Size=S", price: 30, was_price: 40, stock: 2 },
    { ...cap, variant_id: "l", options: "Size=L", price: 32.5, stock: 0 },
    { ...cap, id: "draft", published: "false" },
    { id: "bare", title: "Flask" },
  );
  const { stdout, stderr } = await runCommand(["export", "--format", "openai"], variables);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    {
      item_id: "cap:s",
      group_id: "cap",
      price: "40.00 USD",
      sale_price: "30.00 USD",
      availability: "in_stock",
      variant_dict: { Size: "S" },
    },
    { item_id: "cap:l", price: "32.50 USD", availability: "out_of_stock", image_url: cap.image },
  ]);
  expect(stderr).toMatch(/left out.*1, such as "bare"/);
});
