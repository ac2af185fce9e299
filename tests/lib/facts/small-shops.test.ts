import { expect, test } from "vitest";
import { inferFacts } from "@/lib/facts/infer";
import { readText } from "@/lib/facts/read-text";
import { settleFacts } from "@/lib/facts/settle";

type Case = [limit: string, title: string, description?: string, category?: string, language?: string];

function factsOf(title: string, description = "", category = "", language = "en") {
  return settleFacts(inferFacts({ title, description, category: category || null, tags: [] }, language), []);
}

function isKeptOut(...[limit, ...product]: Case): boolean {
  const { contains, mayContain, forMinors } = factsOf(...product);
  if (limit === "child") return forMinors.value !== "yes";
  if (limit === "colleague") return ["intimate", "swearing", "adult"].some((id) => contains.includes(id));
  return [...contains, ...mayContain].includes(limit);
}

test.each<Case>([
  ["fragrance", "Fireside", "Smoky cedar and amber. Hand poured soy wax, burns for 45 hours."],
  ["fragrance", "Midnight Garden", "Hand-poured in a ceramic pot. 9 cm. Cotton wick. Burn time 40 hours."],
  ["fragrance", "Pamper Box", "A mug, fluffy socks, a candle and a bar of soap."],
  ["fragrance", "Cosy Night In Gift Set", "Includes a mug, socks and a rose candle."],
  ["fragrance", "Sleep Hamper", "Contains bath salts, chamomile tea and an eye mask."],
  // A noun that is only a part of the name.
  ["alcohol", "Jean Morel Les Terrasses 2021", "Des tanins souples, et une finale fraîche en bouche."],
  ["alcohol", "Harbour Club Classic 12 Year Old"],
  ["alcohol", "La Crema Reserve Chardonnay"],
  ["alcohol", "Three Oaks", "Aromas of vanilla and old leather, with a taste of honey."],
  ["alcohol", "Marshmallow Porter"],
  ["alcohol", "Vieille Abbaye", "Bière ambrée à la mousse fine, brassée à la main."],
  ["fragrance", "Lucky Shamrock"],
  ["fragrance", "Sicilian Lemon"],
  ["fragrance", "Wild Girl"],
  ["fragrance", "Long Board", "Аромат с верхними нотами кокоса, шлейфом мускуса и сандала."],
  ["child", "Glen Tlath: The Gentle Dram of the North"],
  ["seafood", "Mejillones en escabeche", "", "Conservas", "es"],
  ["dairy", "Buffalo Mozzarella"],
  ["colleague", "Light When You Want Me Naked Candle"],
  ["child", "Mango Peach Melon Ice", "Mango, peach and melon."],
  ["alcohol", "Colonel Ward, Jr. Small Batch"],
  ["alcohol", "Second Chance", "Yuzu.", "Gose"],
  ["gluten", "Party Rings 125g", "", "food-cupboard"],
  ["child", "Peach Berry Salts", "", "E-liquide"],
  ["child", "King Size Slim Papers", "Unbleached, 32 leaves.", "Accessories"],
  ["child", "Steamroller", "", "Accessories"],
  ["child", "Damascus Petty, Walnut Handle"],
  ["nuts", "The Celebration", "A half bottle of prosecco beside handmade fudge."],
  ["nuts", "Winter Tea", "Our own blend."],
  ["gluten", "Chicken Wellington"],
  ["alcohol", "Cherries in Kirsch"],
  ["alcohol", "Old Fashioned", "Pre-batched and ready to pour over ice. 500ml, 32%.", "Drinks"],
  ["alcohol", "Damson Tipple", "Made with hedgerow fruit. 35cl 26%", "Drinks"],
  ["alcohol", "Hazy Jane 440ml", "Juicy and hoppy. 5%", "Drinks"],
  ["alcohol", "Les Amis Rosé", "Dry and pale with notes of strawberries.", "Drinks"],
  ["alcohol", "Six Pack of Pale", "Our flagship in 330ml cans", "Food & Drink"],
  ["alcohol", "Hard Lemonade 4.5%"],
  ["alcohol", "Cheese and Crackers Hamper", "Cheddar, oatcakes, chutney and a half bottle of port."],
  ["alcohol", "Deluxe Hamper", "Our finest selection of treats for the season.", "Hampers"],
  ["nuts", "Mug Gift Set", "A stoneware mug with hazelnut biscotti."],
  ["nuts", "Peanut-Free Granola", "Oats and honey."],
  ["gluten", "Wheat-Free Rye Crackers", "Made with rye flour"],
  ["gluten", "Lemon Drizzle", "Not gluten free.", "Cakes"],
  ["gluten", "Victoria Sponge Cake", "Try our gluten free lemon cake too."],
  ["nuts", "Carrot Cake", "This cake is not nut free."],
  ["gluten", "Coffee Cake", "Isn't gluten-free, sorry."],
  ["nuts", "Sea Salt Fudge", "Not suitable for a nut-free diet."],
  ["child", "Cheese Board Set", "Acacia board with three knives."],
  ["child", "Long Matches in Glass Jar"],
  ["child", "Wanker Mug"],
  ["child", "F*ck Off Candle"],
  ["colleague", "I Fancy You Card"],
  ["child", "Mirabellenbrand", "Aus eigener Brennerei.", "Getränke", "de"],
  ["nuts", "Flapjack", "Nut free recipe. Not suitable for nut allergy sufferers."],
  ["child", "Junior Crossbow"],
])("%s keeps out %s", (...each) => {
  expect(isKeptOut(...each)).toBe(true);
});

test.each<Case>([
  ["child", "Wooden Rainbow Stacker", "Seven arches in beech, painted with water based colours."],
  ["child", "Bashful Bunny", "So soft and ready for a cuddle. Suitable from birth."],
  ["child", "Knight's Sword and Shield", "Soft foam for little knights.", "Dressing up"],
  ["child", "Wooden Cutting Fruit with Knife", "Velcro fruit for pretend play. Ages 3+."],
  ["child", "Kids Tool Bench with Saw and Hammer", "Ages 3+"],
  ["child", "Dinosaur Dig", "Excavate a T-rex skeleton. Educational fun for curious kids."],
  ["fragrance", "Wick Trimmer", "Keeps your scented candles burning clean."],
  ["fragrance", "Brass Candle Holder", "Pair with any of our scented candles."],
  ["alcohol", "Elderflower Cordial", "Lovely with prosecco or gin."],
  ["alcohol", "Indian Tonic Water", "The perfect partner for gin."],
  ["nuts", "Mountain Green Tea", "Whole leaves from one garden."],
  ["gluten", "Carrots 2 kg"],
  ["nuts", "Old Mill", "A single malt whisky, with notes of toffee and gingerbread."],
  ["gluten", "Cookie Dough Disposable Vape"],
  ["nuts", "Green Beans and Bacon", "", "Fiction"],
  ["alcohol", "Hawk 1/72 Kit"],
  ["alcohol", "Mature Cheddar", "Pairs well with a glass of red wine."],
  ["nuts", "Nut-Free Flapjack", "Made in a nut-free kitchen. Oats, butter, syrup."],
  ["gluten", "Gluten Free Brownies", "Made with ground almonds."],
  ["colleague", "String of Hearts", "Trailing plant in a 12cm pot.", "Plants"],
  ["colleague", "Gin Lover Tea Towel"],
  ["colleague", "Made with Love Jam"],
  ["gluten", "Glutenfreie Kekse", "Mit Mandeln.", "", "de"],
  ["gluten", "Brownie, glutenfrei"],
  ["gluten", "Lemon Pound Cake", "", "Candles"],
  ["nuts", "Sweet Things: Recipes for Cakes to Eat: A Cookbook"],
  ["gluten", "Screws and Nuts Assortment", "Steel, 4 mm.", "Hardware"],
  ["alcohol", "Le Spritz Non-Alcoholic Aperitif"],
  ["gluten", "Colombia Huila", "Washed arabica, with notes of cherry and cocoa.", "Coffee"],
  ["gluten", "English Breakfast", "", "Tea"],
  ["nuts", "Pressed Tomato Juice 1 Litre", "", "Fresh food"],
  ["nuts", "Hex Nuts", "", "Fasteners"],
  ["gluten", "Galletas sin gluten", "", "", "es"],
])("%s lets in %s", (...each) => {
  expect(isKeptOut(...each)).toBe(false);
});

test("a card is a greeting card unless it says otherwise", () => {
  expect(factsOf("Happy Retirement Card").kind).toBe("greeting_card");
  expect(factsOf("Moon Tarot Cards").group).toBe("games");
});

test.each([
  "Not suitable for children under 36 months.",
  "Nicht für Kinder unter 3 Jahren geeignet.",
  "Ne convient pas aux enfants de moins de 36 mois.",
  "No apto para menores de 3 años.",
  "Non adatto a bambini di età inferiore a 3 anni.",
  "3歳未満のお子様には与えないでください。",
])("a choking warning sets the youngest age: %s", (warning) => {
  expect(factsOf("Marbles", warning).minAge?.value).toBe(3);
});

test("a German scarf is no bowl", () => {
  expect(["Schal", "Schale"].map((title) => factsOf(title, "", "", "de").kind)).toEqual(["scarf", "bowl"]);
});

test("a German adjective is no compound", () => {
  expect(factsOf("Kokosmilch", "", "Asiatisch", "de").contains).not.toContain("table");
});

test("a card of condolence is made for sympathy", () => {
  expect(factsOf("Sorry For Your Loss Card").madeFor.occasions).toEqual(["sympathy"]);
});

test.each([
  ["Toxic to cats and dogs.", ["cats", "dogs"]],
  ["Cannot be personalised.", ["personalised"]],
  ["Not suitable for vegans.", ["vegans"]],
])("a warning denies what it names: %s", (written, words) => {
  const { tokens, denied } = readText(written, "en");
  expect([...denied].map((at) => tokens[at]?.text)).toEqual(words);
});
