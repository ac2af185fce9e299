import { expect, test } from "vitest";
import type { StoredGift } from "@/lib/catalog/gift";
import { startShop } from "@/tests/support/shop";
import { SAMPLES, sample } from "./fixtures";
import { dryRun, imported, pricesIn, problemsIn, refusalFrom } from "./support";

const read = (name: string) => imported(sample(name), SAMPLES[name]);
const EUR = { currency: "EUR" };

function optionsIn(gifts: Record<string, StoredGift>) {
  const named = ({ variants }: StoredGift) => variants.map(({ options }) => Object.values(options).join(", "));
  return Object.fromEntries(Object.entries(gifts).map(([id, gift]) => [id, named(gift)]));
}

test("Wix: a variant costs its product's price and its surcharge, less the product's discount", async () => {
  const { report, gifts } = await read("wix.csv");
  expect(report).toMatchObject({ format: "wix-csv", counts: { products: 3, hidden: 1 }, problems: [] });
  expect(gifts.product_a).toMatchObject({
    category: "Prints",
    images: ["https://static.wixstatic.com/media/a1_b2~mv2.jpg", "https://static.wixstatic.com/media/c3_d4~mv2.png"],
    personalisation: [{ label: "Name on the back", required: true, maxLength: 12 }],
    variants: [
      { options: { Size: "Small" }, price: 2700n, wasPrice: 3600n, stock: 4 },
      { options: { Size: "Large" }, price: 3900n, stock: 0 },
    ],
  });
  expect(gifts.product_b).toMatchObject({
    description: "Cold pressed.\nIngredients\nAlmond oil",
    variants: ["Moss", "Rust"].map((Colour) => ({ options: { Colour }, price: 700n, stock: 6, stockId: "*" })),
  });
});

test("Wix's new catalog: variants have their own prices, pictures have rows, and a pre-order is on sale", async () => {
  const { gifts } = await read("wix-new.csv");
  expect(gifts).toMatchObject({
    P1: {
      category: "small bags",
      images: ["https://static.wixstatic.com/media/e5_f6~mv2.jpg"],
      variants: [
        { options: { Color: "moss" }, price: 2000n, wasPrice: 2500n, stock: 5 },
        { price: 2200n, stock: 0 },
      ],
    },
    P2: { variants: [{ stock: "unknown", availableOn: "unknown" }] },
  });
});

test("Wix: a modifier that must be chosen is an option of every variant", async () => {
  const { gifts } = await imported(
    [
      "handle,fieldType,name,price,productOptionName1,productOptionChoices1,modifierName1,modifierType1,modifierMandatory1,modifierDescription1",
      "cap,PRODUCT,Cap,9,,,Badge,TEXT_CHOICES,TRUE,Fox;Owl",
      "bag,PRODUCT,Bag,,Size,S,Badge,TEXT_CHOICES,TRUE,Fox;Owl",
      "bag,VARIANT,,12,Size,S,,,,",
      "pin,PRODUCT,Pin,3,,,Box,TEXT_CHOICES,FALSE,Red;Blue",
    ],
    EUR,
  );
  expect(optionsIn(gifts)).toEqual({ cap: ["Fox", "Owl"], bag: ["S, Fox", "S, Owl"], pin: [""] });
});

test("Square: an item's rows are its variants, and its stock is that of the locations that sell it", async () => {
  const { report, gifts } = await read("square.csv");
  expect(gifts).toMatchObject({
    "cafe-candle": {
      category: "Home",
      variants: [
        { options: { Option: "Small" }, price: 750n, stock: 7 },
        { price: 1600n, stock: 3 },
      ],
    },
    "tin-whistle": { variants: [{ stock: 0 }] },
    "staff-lunch": { status: "hidden" },
    "old-calendar": { status: "hidden" },
    "orchard-reserve": { minAge: 18, variants: [{ stock: "unknown" }] },
  });
  expect(gifts["tin-whistle"]!.variants[0]!.options).toEqual({});
  expect(problemsIn(report)).toEqual(["8 unreadable_price"]);
});

test("Square: what no location sells is hidden, and the price is the one that its locations agree on", async () => {
  const { gifts } = await imported(
    [
      "Token,Item Name,Variation Name,Price,Enabled Main,Current Quantity Main,Price Main,Enabled Van,Current Quantity Van,Price Van",
      "T1,Mug,Regular,10.00,N,0,,N,0,",
      "T2,Bowl,Regular,10.00,Y,3,14.00,N,0,",
      "T3,Jug,Regular,10.00,Y,3,,Y,1,12.00",
    ],
    EUR,
  );
  expect(gifts).toMatchObject({
    mug: { status: "hidden" },
    bowl: { variants: [{ price: 1400n }] },
    jug: { variants: [{ price: 1000n }] },
  });
});

test("Square: two items of one name stay two, and a name for customers holds for all of an item's rows", async () => {
  const { products } = await imported(
    [
      "Token,Item Name,Customer-facing Name,Variation Name,Price,Contains Alcohol",
      "T1,Cider,,Small,4,N",
      "T2,Cider,,Small,6,Y",
      "T3,Cider,,Large,9,",
      "T4,PL-7,Plum punch,Small,5,Y",
      "T5,PL-7,,Large,8,",
    ],
    EUR,
  );
  const told = products.map(
    ({ title, minAge, variants }) => `${title} ${minAge} ${variants.map(({ id }) => id).join()}`,
  );
  expect(told.sort()).toEqual(["Cider 18 T2,T3", "Cider null T1", "Plum punch 18 T4,T5"]);
});

test("what a file says contains alcohol is kept from a child, and from anyone who avoids it", async () => {
  const { call } = await startShop(
    "id,title,price,currency,Contains Alcohol",
    "o,Orchard Reserve,21,USD,Y",
    "j,Orchard jam,6,USD,N",
  );
  const segments = ["Orchard Reserve"];
  const shown = async (more: object) => JSON.stringify((await call("recommend_gifts", { segments, ...more })).items);
  expect(await shown({})).toContain('"id":"o"');
  expect(await shown({ avoid: ["alcohol"] })).not.toContain('"id":"o"');
  expect(await shown({ recipient: { age: 9 } })).not.toContain('"id":"o"');
});

test("Squarespace: a product links to its page, and a sale counts only while it is on", async () => {
  const { gifts } = await read("squarespace.csv");
  expect(gifts).toMatchObject({
    "5f1a": {
      url: "https://shop.example/shop/p/cafe-napkins",
      category: "table linen",
      images: { length: 2 },
      variants: [
        { options: { Set: "Four" }, price: 1800n, stock: 3 },
        { price: 4400n, stock: "unlimited" },
      ],
    },
    "5f1b": { delivery: "physical", variants: [{ stock: 0 }] },
    "5f1c": { status: "hidden" },
  });
});

test("BigCommerce: a count means what the product's tracking says, and a variant without a price has the product's", async () => {
  const { gifts } = await read("bigcommerce.csv");
  expect(gifts).toMatchObject({
    11: {
      url: "https://shop.example/cafe-towel/",
      category: null,
      images: ["https://pictures.example/front.jpg", "https://pictures.example/back.jpg"],
      variants: [
        { options: { Size: "Small", Colour: "Silver" }, price: 1500n, stock: 4 },
        { price: 2600n, stock: 0 },
      ],
    },
    12: { variants: [{ price: 4500n, wasPrice: 6000n, stock: "unlimited" }] },
    13: {
      variants: [
        { stock: 2, stockId: "*" },
        { stock: 2, stockId: "*" },
      ],
    },
    14: { status: "hidden" },
  });
});

test("BigCommerce's older export is read, and a product whose prices follow rules is held back", async () => {
  const report = await dryRun(
    [
      "Item Type,Product ID,Product Name,Price,Product Visible?,Track Inventory,Current Stock Level",
      "Product,1,Jug,30,Y,by option,0",
      "  SKU,7,[RB]Size=Small,,,,2",
      '  SKU,8,"[RB]Size=Large,[CS]Colour=Blue:#00f",[ADD]6,,,2',
      "Product,2,Vase,30,Y,none,0",
      "  Rule,3,[RB]Size=Large,[FIXED]45,,,",
    ],
    EUR,
  );
  expect(report.gifts).toMatchObject([{ live: true }, { live: false }]);
  expect(pricesIn(report).Jug).toEqual([30, 36]);
  expect(problemsIn(report)).toEqual(["6 price_rules"]);
});

test("Magento: a configurable product takes in its simple ones, and a further store view only translates", async () => {
  const { report, gifts } = await read("magento.csv");
  expect(Object.keys(gifts)).toEqual(["ABACUS", "CAP", "GLOBE", "INK", "KIT", "QUILL"]);
  expect(problemsIn(report)).toEqual(["7 store_view"]);
  expect(gifts).toMatchObject({
    CAP: {
      status: "live",
      category: "Hats",
      url: "https://shop.example/cap.html",
      variants: [
        {
          options: { Size: "S" },
          price: 3000n,
          stock: 4,
          image: "https://shop.example/media/catalog/product/c/a/cap-s.jpg",
        },
        { options: { Size: "L" }, price: 2700n, stock: 0 },
      ],
    },
    GLOBE: { translations: { fr: { title: "Globe de bureau" } }, maxQuantity: 2, variants: [{ price: 6000n }] },
    QUILL: { variants: [{ stock: "unlimited" }] },
    INK: { variants: [{ stock: "unlimited", availableOn: "unknown" }] },
    KIT: { variants: [{ price: 1500n, stock: "unknown" }] },
    ABACUS: { status: "hidden" },
  });
  expect(gifts.CAP!.maxQuantity).toBeUndefined();
});

test.each([
  ["1", 4],
  ["0", 0],
])("Magento: a configurable product with is_in_stock %s leaves its variant a stock of %i", async (inStock, stock) => {
  const rows = [
    "sku,store_view_code,product_type,name,price,qty,is_in_stock,configurable_variations",
    "CAP-S,,simple,Cap S,30,4,1,",
    `CAP,,configurable,Cap,,0,${inStock},"sku=CAP-S,size=S"`,
  ];
  expect((await imported(rows, EUR)).gifts).toMatchObject({ CAP: { variants: [{ stock }] } });
});

test("Magento: the default store view has the say, and another's price is reported wherever its row is", async () => {
  const { report, gifts } = await imported(
    [
      "sku,store_view_code,product_websites,name,product_online,price,special_price,alcohol",
      "RUM,,base,Old name,1,30,,yes",
      "RUM,cz,,,,700,,",
      "RUM,default,,Spiced rum,,,24,",
      "MUG,,base,Mug,1,9,,",
      "MUG,default,,,2,,,",
      "JUG,,,Jug,1,9,,",
      "RUM,pl,,,,120,,",
    ],
    EUR,
  );
  expect(gifts).toMatchObject({
    RUM: { title: "Spiced rum", minAge: 18, variants: [{ price: 2400n, wasPrice: 3000n }] },
    MUG: { status: "hidden" },
    JUG: { status: "hidden" },
  });
  expect(problemsIn(report)).toEqual(["3 store_view", "8 store_view"]);
});

test("Magento: a custom option that must be given is asked for, and one that costs more holds its product back", async () => {
  const wrap = (required: number, price: number) =>
    ["Red", "Blue"]
      .map((value) => `name=Wrap,type=radio,required=${required},price=${price}.00,option_title=${value}`)
      .join("|");
  const { report, gifts } = await imported(
    [
      "sku,product_online,product_type,name,price,custom_options,bundle_price_type,bundle_values",
      `PEN,1,simple,Pen,10,"name=Initials,type=field,required=1,price=0,max_characters=3|${wrap(1, 0)}",,`,
      `INK,1,simple,Ink,10,"${wrap(0, 2)}",,`,
      `PAD,1,simple,Pad,10,"${wrap(1, 2)}",,`,
      'KIT,1,bundle,Kit,10,,fixed,"name=Nib,type=select,required=1,sku=NIB,price=4.00"',
    ],
    EUR,
  );
  expect(optionsIn(gifts)).toMatchObject({ PEN: ["Red", "Blue"], INK: [""] });
  expect(gifts.PEN!.personalisation).toEqual([{ label: "Initials", required: true, maxLength: 3 }]);
  expect(problemsIn(report)).toEqual(["4 price_rules", "5 price_rules"]);
});

test.each([
  ["8", "Name;Reference;Category;Price (tax excl.);Price (tax incl.);Quantity;Status;Position", ";0;1", ";1;2"],
  [
    "8, in Dutch",
    "Naam;Referentie;Categorie;Prijs (excl. btw);Prijs (incl. btw);Aantal;Status;Positie",
    ";0;1",
    ";1;2",
  ],
  ["9", "Name;Reference;Category;Price (tax excl.);Price (tax incl.);Quantity", "", ""],
])("PrestaShop %s: the list does not say what is disabled, and the report tells", async (_, header, one, other) => {
  const { report, gifts } = await imported(
    [
      `Product ID;Image;${header}`,
      `1;;Jug;J;Pots;20.000000;24;8${one}`,
      `2;;Pot;P;Pots;10.000000;12;0${other}`,
      `Total;;;;;30;36;8${other}`,
    ],
    EUR,
  );
  expect(gifts).toMatchObject({
    1: { status: "live", variants: [{ price: 2400n, stock: 8 }] },
    2: { status: "live", variants: [{ stock: 0 }] },
  });
  expect(problemsIn(report)).toEqual(["0 no_status"]);
});

test("PrestaShop: the price is the one with tax, in the back office's language too", async () => {
  const { gifts } = await read("prestashop.csv");
  expect(gifts).toMatchObject({
    1: {
      url: "https://shop.example/index.php?controller=product&id_product=1",
      variants: [{ price: 2400n, stock: 8 }],
    },
    2: { status: "hidden" },
    3: { variants: [{ price: 1199n, stock: 0 }] },
  });
  const french = await dryRun(
    ["ID;Image;Nom;Référence;Catégorie;Montant HT;Montant TTC;Quantité;État;Position", "1;;Pichet;J;;20;24;8;1;1"],
    EUR,
  );
  expect([french.format, pricesIn(french)]).toEqual(["prestashop-csv", { Pichet: [24] }]);
});

test("PrestaShop: a price without tax is not sold at until the merchant chooses it", async () => {
  const file = [
    "ID;Active (0/1);Name *;Price tax excluded;Tax rules ID;Discount percent;Discount to (yyyy-mm-dd)",
    "1;1;Jug;20;1;10;0000-00-00",
    "2;1;Pot;20;1;10;2001-01-01",
  ];
  expect((await refusalFrom(dryRun(file, EUR))).message).toContain("a price without tax");
  expect(pricesIn(await dryRun(file, { ...EUR, map: { price: "Price tax excluded" } }))).toEqual({
    Jug: [18],
    Pot: [20],
  });
});

test("Meta: either of its two states hides an item", async () => {
  const { report, gifts } = await read("meta.csv");
  expect(report.format).toBe("meta-table");
  expect(gifts).toMatchObject({
    dial: { variants: [{ options: { Finish: "Matt", Base: "Oak" }, price: 1500n, stock: 4 }, { stock: 0 }] },
    m3: { status: "hidden" },
    m4: { status: "hidden" },
    m5: { status: "live", variants: [{ availableOn: "unknown" }] },
  });
});

test.each([
  ["Tee (black) - S", "Tee (black) - M", "Tee (black)"],
  ["Tee, size S", "Tee, size M", "Tee"],
  ["Acme - Tee S", "Acme - Tee M", "Acme - Tee"],
  ["Tee (small)", "Tee (medium)", "Tee"],
  ["Gold hoop", "Gold band", "Gold hoop"],
  ["Little tee", "Big tee", "Little tee"],
])("a feed's variants %j and %j make the gift %j", async (small, medium, title) => {
  const row = (name: string, size: string) => `${size},tee,"${name}",${size},9 EUR,in_stock`;
  const report = await dryRun(["id,item_group_id,title,size,price,availability", row(small, "S"), row(medium, "M")]);
  expect(report.gifts).toMatchObject([{ title }]);
});

test("OpenAI: rows of a group are variants, and one that is not eligible for search is hidden", async () => {
  const { gifts } = await read("openai.jsonl");
  expect(gifts).toMatchObject({
    cap: {
      url: "https://shop.example/cap",
      variants: [
        { options: { Size: "S" }, price: 2400n },
        { price: 3200n, availableOn: "2999-06-01" },
      ],
    },
    flask: { minAge: 21, variants: [{ stock: 0 }] },
    pin: { status: "hidden" },
  });
});

test("OpenAI: a product object has its prices in minor units", async () => {
  const variant = { id: "s", title: "S", price: { amount: 1999, currency: "USD" }, availability: { available: false } };
  const report = await dryRun(JSON.stringify({ id: "tee", title: "Tee", variants: [variant] }));
  expect(report).toMatchObject({
    format: "openai-feed",
    gifts: [{ variants: [{ price: { amount: 19.99 }, available: false }] }],
  });
});

test("Yandex: offers of a group are variants, and an offer without a name has its type, maker and model", async () => {
  const { report, gifts } = await read("yandex.xml");
  expect(report).toMatchObject({ format: "yandex-yml", currency: "RUB", problems: [] });
  expect(gifts).toMatchObject({
    7: {
      category: "Mugs",
      description: "Glaze: Ash",
      variants: [
        { options: { Size: "300 ml" }, price: 90000n, wasPrice: 110000n, stock: 3 },
        { price: 120050n, stock: 0 },
      ],
    },
    3: { title: "Corkscrew Tula K2", minAge: 18 },
    4: { status: "hidden" },
  });
});

test("Yandex: an offer with no count has that of its outlets", async () => {
  const offer = (id, ...counts) =>
    `<offer id="${id}"><name>Mug ${id}</name><price>900</price><currencyId>RUB</currencyId><outlets>` +
    `${counts.map((count, outlet) => `<outlet id="${outlet}" instock="${count}"/>`).join("")}</outlets></offer>`;
  const { gifts } = await imported(
    `<yml_catalog><shop><offers>${offer(1, 0)}${offer(2, 2, 3)}</offers></shop></yml_catalog>`,
  );
  expect(gifts).toMatchObject({ 1: { variants: [{ stock: 0 }] }, 2: { variants: [{ stock: 5 }] } });
});

const yandex = (shop: string, ...offers: [string, string][]) =>
  `<yml_catalog><shop>${shop}<offers>${offers
    .map(
      ([marks, more]) =>
        `<offer ${marks}><name>Tea</name><price>900</price><currencyId>RUB</currencyId>${more}</offer>`,
    )
    .join("")}</offers></shop></yml_catalog>`;

test("Yandex: days of delivery beyond the shop's own are handling time, and blank ones promise no day", async () => {
  const days = (text: string) => `<delivery-options><option cost="0" days="${text}"/></delivery-options>`;
  const { gifts } = await imported(yandex(days("1-2"), ['id="1"', ""], ['id="2"', days("8-10")], ['id="3"', days("")]));
  expect(gifts).toMatchObject({
    1: { leadDays: null },
    2: { leadDays: 8 },
    3: { variants: [{ availableOn: "unknown" }] },
  });
});

test("Yandex: a parameter that tells a group's offers apart is their option", async () => {
  const offer = (grams: number): [string, string] => [
    `id="${grams}" group_id="tea"`,
    `<param name="Leaf">Green</param><param name="Barcode">4${grams}</param><param name="Weight" unit="g">${grams}</param>`,
  ];
  expect(optionsIn((await imported(yandex("", offer(50), offer(200)))).gifts)).toEqual({ tea: ["50 g", "200 g"] });
});
